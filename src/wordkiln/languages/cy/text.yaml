# The interface, in Welsh. Model-translated, and unchecked by a native speaker.

# The page
help: Sut i chwarae
statistics: Ystadegau
settings: Gosodiadau
modes: Ffyrdd o chwarae
credits: Cydnabyddiaeth
close: Cau
new_game: Gêm newydd
next_word: Gair nesaf
todays_puzzle: Pos heddiw
share: Rhannu
review: Adolygu
hint: Awgrym
clue: Cliw
clue_is: "Cliw: {clue}"
points: Sgôr
best: Gorau
number: "#{n}"
made_with: Wedi’i wneud gyda Wordkiln.

# For screen readers
board: Bwrdd
board_number: Bwrdd {n}
row: Cynnig {n}
keyboard: Bysellfwrdd
enter: Enter
backspace: Dileu
type_here: Teipiwch eich cynnig
tile_correct: "{letter}, yn y lle cywir"
tile_present: "{letter}, rywle arall yn y gair"
tile_absent: "{letter}, ddim yn y gair"

# A guess that is refused
too_short: Dim digon o lythrennau
not_a_word: Ddim yn y rhestr eiriau
not_a_letter: Nid yw “{letter}” yn llythyren yn y gêm hon
rule_place: Rhaid i lythyren {n} fod yn {letter}
rule_use: Rhaid i’r cynnig gynnwys {letter}
rule_count:
  one: Rhaid i’r cynnig gynnwys {letter} unwaith
  two: Rhaid i’r cynnig gynnwys {letter} ddwywaith
  other: Rhaid i’r cynnig gynnwys {letter} {n} gwaith
rule_misplace: Ni all llythyren {n} fod yn {letter}
rule_avoid: Ni all y cynnig gynnwys {letter}
rule_excess:
  one: Dim ond unwaith y gall y cynnig gynnwys {letter}
  two: Dim ond dwywaith y gall y cynnig gynnwys {letter}
  other: Dim ond {n} gwaith y gall y cynnig gynnwys {letter}

# The end of a round
won:
  two: Da iawn! Fe enilloch chi mewn {n} gynnig.
  few: Da iawn! Fe enilloch chi mewn {n} chynnig.
  many: Da iawn! Fe enilloch chi mewn {n} chynnig.
  other: Da iawn! Fe enilloch chi mewn {n} cynnig.
lost: Y gair oedd {word}
lost_several: Y geiriau oedd {word}
points_won:
  two: +{n} bwynt
  few: +{n} phwynt
  many: +{n} phwynt
  other: +{n} pwynt
next_puzzle: Pos nesaf ymhen {time}
hints_used: "{n} awgrym"
copied: Wedi’i gopïo
copy_by_hand: Dewiswch y testun hwn a’i gopïo.
leave_title: Dechrau gêm newydd?
leave_lost: Bydd y rownd hon yn cyfrif fel un a gollwyd.
leave_kept: Caiff eich cynigion eu cadw, a gallwch ddod yn ôl atyn nhw.
keep_playing: Dal i chwarae

# Trouble
unsaved: Mae storfa’r porwr wedi’i rhwystro neu’n llawn, felly nid yw eich cynnydd yn cael ei gadw.
load_failed: Methwyd llwytho rhan o’r gêm. Gwiriwch eich cysylltiad a rhowch gynnig arall arni.
start_failed: Methwyd dechrau’r gêm. Gwiriwch eich cysylltiad ac ail-lwytho, neu defnyddiwch borwr mwy newydd.
needs_script: Mae angen JavaScript ar y gêm hon.

# How to play
help_goal:
  two: Dewch o hyd i’r gair cudd mewn {n} gynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
  few: Dewch o hyd i’r gair cudd mewn {n} chynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
  many: Dewch o hyd i’r gair cudd mewn {n} chynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
  other: Dewch o hyd i’r gair cudd mewn {n} cynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
help_correct: Mae’r llythyren yn y lle cywir.
help_present: Mae’r llythyren rywle arall yn y gair.
help_absent: Nid yw’r llythyren yn y gair.
help_repeats: Llythrennau sy’n ailadrodd
help_once: Dim ond un deilsen y mae pob llythyren yn y gair cudd yn ei goleuo.
help_example: Y gair yma yw {word}. Dim ond un {letter} sydd ynddo, felly dim ond un sy’n goleuo.
help_points: Mae ennill ar y cynnig cyntaf yn werth {most} o bwyntiau, a phob cynnig arall 100 yn llai. Mae’r pwyntiau’n cronni yn ystod ymweliad, a chaiff eich sgôr gorau ei gadw.
help_own_rules: Mae gan y gêm hon ei rheolau ei hun.

# Statistics
played: Gemau
win_rate: Ennill
percent: "{n}%"
streak: Rhediad
best_streak: Rhediad gorau
guess_counts: Cynigion i ennill
wins_in:
  two: "Wedi ennill mewn {n} gynnig: {wins}"
  few: "Wedi ennill mewn {n} chynnig: {wins}"
  many: "Wedi ennill mewn {n} chynnig: {wins}"
  other: "Wedi ennill mewn {n} cynnig: {wins}"

# Settings
difficulty: Anhawster
difficulty_normal: Arferol
difficulty_hard: Anodd
difficulty_strict: Llym
difficulty_normal_note: Cewch gynnig unrhyw air.
difficulty_hard_note: Rhaid ailddefnyddio pob llythyren a ddatgelwyd.
difficulty_strict_note: Rhaid i bob cynnig gyd-fynd â phopeth y mae’r teils wedi’i ddangos.
difficulty_locked: Dim ond cyn y cynnig cyntaf y gellir codi’r anhawster.
scheme: Golwg
scheme_system: Awto
scheme_light: Golau
scheme_dark: Tywyll
palette: Lliwiau
palette_standard: Safonol
palette_colour_blind: Lliwddall
motion: Symudiad
motion_system: Awto
motion_reduced: Llai
layout: Cynllun y bysellfwrdd
backup: Copi wrth gefn
backup_note: Dim ond ar y ddyfais hon y cedwir eich hanes. Allforiwch ef i gadw copi neu i’w symud i ddyfais arall.
export: Allforio
import: Mewnforio
imported: Ychwanegwyd {n} rownd.
backup_foreign: Nid copi wrth gefn o gêm yw’r ffeil honno. Ni newidiwyd dim.
backup_damaged: Mae’r copi wrth gefn wedi’i ddifrodi neu’n anghyflawn. Ni newidiwyd dim.
backup_newer: Daw’r copi wrth gefn o fersiwn mwy newydd o’r gêm. Ni newidiwyd dim.
backup_other_game: Mae’r copi wrth gefn yn perthyn i gêm arall ({game}). Ni newidiwyd dim.
set_aside: Ni all y fersiwn hwn ddarllen {n} rownd a gadwyd. Mae’r data’n aros heb ei newid.

# Ways to play
mode_daily: Dyddiol
mode_daily_note: Un gair y dydd, yr un peth i bawb.
mode_practice: Ymarfer
mode_practice_note: Cynifer o rowndiau ag y mynnwch.
mode_adversary: Gwrthwynebydd
mode_adversary_note: Mae’r gair yn osgoi eich cynigion nes i chi ei gornelu.
mode_archive: Archif
mode_puzzle: Pos a rannwyd
mode_length:
  two: "{n} lythyren"
  other: "{n} llythyren"
mode_boards:
  two: "{n} fwrdd"
  other: "{n} bwrdd"
word_length: Hyd y gair
several_boards: Sawl bwrdd
several_boards_note: Mae pob cynnig yn mynd ar bob bwrdd.
archive_note: Chwaraewch unrhyw ddiwrnod a fu. Nid yw ennill yn hwyr yn cyfrif tuag at eich rhediad.
previous_month: Mis blaenorol
next_month: Mis nesaf
day_won:
  two: wedi ennill mewn {n} gynnig
  few: wedi ennill mewn {n} chynnig
  many: wedi ennill mewn {n} chynnig
  other: wedi ennill mewn {n} cynnig
day_lost: wedi colli
day_begun: wedi dechrau
day_shut: Nid yw pos y diwrnod hwnnw ar agor.

# Make a puzzle
make: Creu pos
make_note: Teipiwch un gair, neu hyd at {n} gydag un ar bob llinell. I ychwanegu cliw, rhowch ef ar ôl colon.
make_link: Creu’r ddolen
make_empty: Teipiwch o leiaf un gair.
make_too_many:
  two: Mae lle i {n} air ar y mwyaf mewn pos.
  other: Mae lle i {n} gair ar y mwyaf mewn pos.
make_bad_letter: Mae “{word}” yn cynnwys “{letter}”, nad yw’n llythyren yn y gêm hon.
make_bad_length: Rhaid i “{word}” gael o {fewest} i {most} o lythrennau.
make_long_clue: Mae’r cliw ar gyfer “{word}” dros {n} nod o hyd.
link: Dolen
link_ready:
  two: Eich pos {n} air
  other: Eich pos {n} gair
link_local: Ffeil yw’r gêm hon, felly dim ond ar y ddyfais hon y mae’r ddolen yn gweithio.
copy_link: Copïo’r ddolen
play_it: Chwarae
qr_code: Cod QR y ddolen
qr_too_long: Mae’r ddolen yn rhy hir i god QR. Defnyddiwch lai o eiriau neu gliwiau byrrach.
link_broken: Mae dolen y pos wedi’i thorri neu ei newid. Gofynnwch amdani eto.
link_newer: Mae angen fersiwn mwy newydd o’r gêm ar ddolen y pos.
word_of: Gair {n} o {count}
solved: Wedi datrys {n} o {count}

# Terminal
quit: Gadael
file: Ffeil
exported: Wedi’i gadw fel {file}
file_failed: Methwyd defnyddio {file} ({reason}). Ni newidiwyd dim.
folder_unsaved: Mae eich ffolder data ar glo neu’n llawn, felly nid yw eich cynnydd yn cael ei gadw.
history_damaged: Mae eich hanes wedi’i ddifrodi. Mae wedi’i gadw fel {file}, ac mae un newydd wedi dechrau.

# Coach
coach_waiting: Wrthi’n cyfrifo…
coach_choice: Dewis yr hyfforddwr
coach_list_only: Dim ond geiriau yn rhestr y gêm y mae’r hyfforddwr yn eu cyfrif. Efallai nad yw’r gair hwn yn un ohonyn nhw.
skill: Sgil
luck: Lwc
review_note: Sgil yw pa mor dda y mae cynnig yn cyfyngu’r geiriau, beth bynnag yw’r ateb. Lwc yw pa mor dda yr aeth pethau. Mae’r ddau’n mynd o 0 i 99.
words_left: Geiriau ar ôl
words_before: "Geiriau ar ôl cyn y cynnig: {n}"
words_after: "Geiriau ar ôl wedi’r cynnig: {n}"
words_more: "{n} arall hefyd"
decimal: "{whole}.{tenths}"
why_found: Dim ond un gair oedd ar ôl, ac fe ddaethoch o hyd iddo.
why_missed: Dim ond un gair oedd ar ôl, ac nid hwn oedd hwnnw.
why_won: Fe ddewisoch chi’r gair cywir, gyda siawns o 1 mewn {n}.
why_last_chance: Gallai’r gair hwn fod wedi ennill, gyda siawns o 1 mewn {n}.
why_last_wasted: Roedd angen gair a allai ennill o hyd ar gyfer y cynnig olaf.
why_best: Ni welodd yr hyfforddwr ddim byd amlwg gwell.
why_close: Bron cystal â’r gair {word}.
why_worse: "Geiriau ar ôl ar gyfartaledd: {yours} wedi’r cynnig hwn, ond {best} wedi {word}."
why_ruled_out: Gwariwyd teilsen ar {letter}, a oedd eisoes wedi’i diystyru.
why_nothing: Ni allai ddiystyru unrhyw air.
why_fits: Roedd yn cyd-fynd â phopeth yr oedd y teils wedi’i ddangos.
why_clashes: Nid oedd yn cyd-fynd â’r hyn yr oedd y teils wedi’i ddangos.
hint_note: Bydd y canlyniad a rannwch yn dweud sawl awgrym a ddefnyddioch chi.
hint_count: Sawl gair sydd ar ôl?
hint_letter: Dangos un llythyren
hint_guess: Awgrymu cynnig
hint_count_is:
  two: "{n} air ar ôl"
  other: "{n} gair ar ôl"
hint_letter_is: Llythyren {n} yw {letter}
hint_guess_is: Rhowch gynnig ar {word}
hint_none: Dim rhagor o awgrymiadau ar gyfer y cynnig hwn.
