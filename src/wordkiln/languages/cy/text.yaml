# The interface, in Welsh. Model-translated, and unchecked by a native speaker.

# Around the board
help: Sut i chwarae
statistics: Ystadegau
settings: Gosodiadau
modes: Ffyrdd o chwarae
language_menu: Iaith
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
yesterday: Ddoe
phrase:
  two: "{n} air ({sizes})"
  other: "{n} gair ({sizes})"
made_with: Wedi’i wneud gyda Wordkiln.
mode_daily: Dyddiol
mode_practice: Ymarfer

# Under the board, when a guess is refused
too_short: Dim digon o lythrennau
too_long: Gormod o lythrennau
has_blanks: Rhowch lythrennau yn y bylchau yn gyntaf
not_a_word: Ddim yn y rhestr eiriau
repeated: Rydych wedi cynnig y gair hwnnw’n barod
own_rule: "{message}"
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

# Under the board, at the end of a round
won:
  two: Da iawn! Ennill mewn {n} gynnig.
  few: Da iawn! Ennill mewn {n} chynnig.
  many: Da iawn! Ennill mewn {n} chynnig.
  other: Da iawn! Ennill mewn {n} cynnig.
lost: Y gair oedd {word}
lost_several: Y geiriau oedd {word}
lost_untold: Nid y tro hwn. Caiff y gair ei ddangos yn nes ymlaen.
time_up: Mae’r amser ar ben.
points_won:
  two: +{n} bwynt
  few: +{n} phwynt
  many: +{n} phwynt
  other: +{n} pwynt
points_earlier:
  two: "{n} bwynt ar ymweliad blaenorol"
  few: "{n} phwynt ar ymweliad blaenorol"
  many: "{n} phwynt ar ymweliad blaenorol"
  other: "{n} pwynt ar ymweliad blaenorol"
next_puzzle: Pos nesaf ymhen {time}
next_puzzle_on: Bydd y pos nesaf ar {date}
hints_used: "{n} awgrym"
copied: Wedi’i gopïo
copy_by_hand: Dewiswch y testun hwn a’i gopïo.

# Beside a word’s picture or sound
listen: Gwrando
sound_failed: Methwyd chwarae’r sain.
picture: Llun
picture_enlarge: Chwyddo’r llun
clue_in_browser: Llun neu sain yw cliw’r gair hwn, a dim ond porwr all ei roi.

# In How to play
help_goal:
  two: Dewch o hyd i’r gair cudd mewn {n} gynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
  few: Dewch o hyd i’r gair cudd mewn {n} chynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
  many: Dewch o hyd i’r gair cudd mewn {n} chynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
  other: Dewch o hyd i’r gair cudd mewn {n} cynnig. Ar ôl pob cynnig, mae’r teils yn dangos pa mor agos ydych chi.
help_correct: Mae’r llythyren yn y lle cywir.
help_present: Mae’r llythyren rywle arall yn y gair.
help_absent: Nid yw’r llythyren yn y gair, neu ddim mor aml â hynny.
help_repeats: Llythrennau sy’n ailadrodd
help_once: Dim ond un deilsen y mae pob llythyren yn y gair cudd yn ei goleuo.
help_example: Y gair yma yw {word}. Dim ond un {letter} sydd ynddo, felly dim ond un sy’n goleuo.
help_points: Mae ennill ar y cynnig cyntaf yn werth {most} o bwyntiau, a phob cynnig arall 100 yn llai. Mae’r pwyntiau’n cronni yn ystod ymweliad, a chaiff eich sgôr gorau ei gadw.
help_own_rules: Mae gan y gêm hon ei rheolau ei hun.
help_lie: Ym mhob rhes, mae un deilsen yn union yn dweud celwydd, a chewch dri chynnig ychwanegol. Pwyswch deilsen, neu ei rhif, i nodi eich bod yn ei hamau.
help_timed: Mae’r cloc yn dechrau gyda’ch llythyren gyntaf ac yn rhedeg am dri munud, hyd yn oed os byddwch yn gadael. Daw gair newydd ar ôl pob un, wedi’i ddatrys neu beidio, ac mae pob gair a ddatryswch yn werth 100 pwynt.

# In Statistics
played: Gemau
win_rate: Ennill
mean: Cymedr cynigion
mean_words: Cymedr
percent: "{n}%"
streak: Rhediad
best_streak: Rhediad gorau
guess_counts: Cynigion i ennill
wins_in:
  two: "Wedi ennill mewn {n} gynnig: {wins}"
  few: "Wedi ennill mewn {n} chynnig: {wins}"
  many: "Wedi ennill mewn {n} chynnig: {wins}"
  other: "Wedi ennill mewn {n} cynnig: {wins}"
word_counts: Geiriau a ddatryswyd
runs_of:
  two: "Rowndiau gyda {n} air: {wins}"
  other: "Rowndiau gyda {n} gair: {wins}"
counting: Wrthi’n cyfrif eich rowndiau…

# In Ways to play
mode_daily_note: Un gair y dydd, yr un peth i bawb.
mode_practice_note: Cynifer o rowndiau ag y mynnwch.
mode_adversary: Gwrthwynebydd
mode_adversary_note: Mae’r gair yn osgoi eich cynigion nes i chi ei gornelu.
mode_lie: Un celwydd
mode_lie_note: Mae un deilsen ym mhob rhes yn dweud celwydd.
mode_timed: Yn erbyn y cloc
mode_timed_note: Cynifer o eiriau ag y gallwch mewn tri munud.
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

# In Hints
hint_note: Bydd y canlyniad a rannwch yn dweud sawl awgrym a ddefnyddioch chi.
hint_count: Sawl gair sydd ar ôl?
hint_letter: Dangos un llythyren
hint_guess: Awgrymu cynnig
hint_count_is:
  two: "{n} air ar ôl"
  other: "{n} gair ar ôl"
hint_letter_is: Llythyren {n} yw {letter}
hint_guess_is: Rhowch gynnig ar {word}
hint_probe_is: Rhowch gynnig ar {word}. Nid dyna’r ateb, ond mae’n profi llythrennau defnyddiol.
hint_none: Dim rhagor o awgrymiadau ar gyfer y cynnig hwn.
coach_waiting: Wrthi’n cyfrifo…
coach_list_only: Dim ond geiriau yn rhestr y gêm y mae’r hyfforddwr yn eu cyfrif. Efallai nad yw’r gair hwn yn un ohonyn nhw.
coach_off: Nid yw’r hyfforddwr ar gael yn y rownd hon.

# In the question that New game asks
leave_title: Dechrau gêm newydd?
leave_lost: Bydd y rownd hon yn cyfrif fel un a gollwyd.
leave_kept: Caiff eich cynigion eu cadw, a gallwch ddod yn ôl atyn nhw.
leave_old: Mae gennych rownd heb ei gorffen yno. O ddechrau un newydd, bydd honno’n cyfrif fel un a gollwyd.
continue_round: Parhau â’r rownd honno
keep_playing: Dal i chwarae

# In Settings
difficulty: Anhawster
difficulty_normal: Arferol
difficulty_hard: Anodd
difficulty_strict: Llym
difficulty_normal_note: Cewch gynnig unrhyw air.
difficulty_hard_note: Rhaid ailddefnyddio pob llythyren a ddatgelwyd.
difficulty_strict_note: Rhaid i bob cynnig gyd-fynd â phopeth y mae’r teils wedi’i ddangos.
difficulty_locked: Dim ond cyn y cynnig cyntaf y gellir codi’r anhawster.
difficulty_next_round: Daw hyn i rym o’r rownd nesaf. Mae’r un sydd ar y gweill yn aros ar “{level}”.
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
key_size: Bysellau
key_size_standard: Arferol
key_size_large: Mawr
enter_side: Bysell Enter
enter_side_left: Chwith
enter_side_right: De
blank_key: Bysell bwlch
blank_key_hidden: Cuddio
blank_key_shown: Dangos
blank_key_note: Mae bwlch yn cadw lle tra byddwch yn meddwl. Gallwch hefyd ei deipio fel _ neu ?.

# In the Review
coach_choice: Dewis yr hyfforddwr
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
why_unlisted: Roedd yn cyd-fynd â phopeth yr oedd y teils wedi’i ddangos, ond nid yw ymhlith atebion y gêm hon.
review_hinted: Torrodd awgrym nifer y geiriau ar ôl o {before} i {n}.

# In a shared list or a set of words
word_of: Gair {n} o {count}
solved: Wedi datrys {n} o {count}
played_before: Mae’r geiriau hyn wedi’u chwarae ar y ddyfais hon
show_result: Dangos y canlyniad
start_again: Dechrau eto
start_again_note: Chwaraewch y rhestr hon o’i gair cyntaf.
series_note: Ewch yn ôl i’r un diwethaf a agoroch chi.
link_broken: Mae dolen y pos wedi’i thorri neu ei newid. Gofynnwch amdani eto.
link_newer: Mae angen fersiwn mwy newydd o’r gêm ar ddolen y pos.
mode_set: Setiau geiriau
set_size:
  two: "{n} air"
  other: "{n} gair"
set_played: Wedi chwarae {n} o {count}
set_opens: Yn agor ar {date}
set_gone: Nid oes set o eiriau o’r fath yn y gêm hon. Efallai iddi gael ei hailenwi.

# In the Archive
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

# In timed and one lie rounds
flag_a_tile: Mae un o’r teils hyn yn dweud celwydd. Pwyswch un i’w nodi.
clock_waits: "{time} o’ch llythyren gyntaf"
word_solved: Mae {word} yn gywir
words_solved:
  two: "{n} air"
  other: "{n} gair"
time_up_solved:
  two: Fe ddatrysoch chi {n} air.
  other: Fe ddatrysoch chi {n} gair.

# In the board’s place, when there is nothing to play
starts_on: Bydd y pos cyntaf ar {date}
no_puzzle_today: Nid oes pos heddiw
too_few_words: Nid yw’r geiriau ar gyfer y ffordd hon o chwarae wedi cyrraedd eto.

# Read out by screen readers
board: Bwrdd
board_number: Bwrdd {n}
row: Cynnig {n}
keyboard: Bysellfwrdd
enter: Enter
backspace: Dileu
blank: Bwlch
type_here: Teipiwch eich cynnig
tile_correct: "{letter}, yn y lle cywir"
tile_present: "{letter}, rywle arall yn y gair"
tile_absent: "{letter}, ddim yn y gair"
tile_surplus: "{letter}, ddim yn y gair mor aml â hynny"
tile_suspect: "{tile}. Nodi fel y celwydd"
tile_lied: "{tile}. Dyma oedd y celwydd"

# Under the board, when something goes wrong
unsaved: Mae storfa’r porwr wedi’i rhwystro neu’n llawn, felly nid yw eich cynnydd yn cael ei gadw.
course_unsaved: Nid yw eich cynnydd yn cyrraedd y cwrs. Cadwch y dudalen hon ar agor tra bydd yn ceisio eto.
course_unrecorded: Rhagolwg neu adolygiad yw hwn, felly ni chaiff dim ei gofnodi.
load_failed: Methwyd llwytho rhan o’r gêm. Gwiriwch eich cysylltiad a rhowch gynnig arall arni.
referee_retrying: Dim cysylltiad. Yn ceisio eto…
start_failed: Methwyd dechrau’r gêm. Gwiriwch eich cysylltiad ac ail-lwytho, neu defnyddiwch borwr mwy newydd.
needs_script: Mae angen JavaScript ar y gêm hon.

# On a pupil’s pages of a class
class_go_to: Sganiwch y cod, neu ewch i
class_joined:
  two: Mae {n} ddisgybl wedi ymuno
  other: Mae {n} disgybl wedi ymuno
class_your_name: Eich enw
class_name_note: Mae eich athro’n gweld yr enw hwn a’ch cynigion. Nid yw disgyblion eraill yn eu gweld.
class_bad_name: Rhowch enw hyd at {n} nod.
class_join: Ymuno
class_joining_closed: Nid yw’r dosbarth hwn yn derbyn disgyblion newydd.
class_joined_before: Ydych chi wedi ymuno o’r blaen?
class_ask_for_pass: I barhau o ble roeddech chi, gofynnwch i’ch athro am eich cod eich hun.
class_code: Eich cod
class_play: Chwarae
class_continue: Parhau
class_finished: Wedi gorffen
class_opens: "Yn agor: {time}"
class_closes: "Yn cau: {time}"
class_closed: Mae’r dasg hon wedi cau.
class_nothing_yet: Nid oes dim i’w chwarae eto.
class_your_words: Eich geiriau
class_back: Fy nosbarth
class_hint_note: Bydd eich athro’n gweld sawl awgrym a ddefnyddioch chi.
class_help_points: Mae ennill ar y cynnig cyntaf yn werth {most} o bwyntiau, a phob cynnig arall 100 yn llai.
class_played_elsewhere: Rydych wedi parhau i chwarae mewn ffenestr arall.
class_other_device: Defnyddio dyfais arall
class_pass_note:
  two: Sganiwch hwn ar y ddyfais arall, neu teipiwch ef yno fel eich cod. Mae’n gweithio unwaith, o fewn {n} ddiwrnod. Peidiwch â’i ddangos i neb arall.
  other: Sganiwch hwn ar y ddyfais arall, neu teipiwch ef yno fel eich cod. Mae’n gweithio unwaith, o fewn {n} diwrnod. Peidiwch â’i ddangos i neb arall.
class_change_pupil: Newid disgybl
class_change_warning: I chwarae fel {name} yma eto, bydd angen cod gan eich athro. Newid disgybl?

# On the pages of a group of friends, who share a secret word each day
friends_about: Un gair cudd y dydd, i’r grŵp hwn yn unig.
friends_name_note: Mae’r lleill yn gweld yr enw hwn, a’ch cynigion ar ôl iddyn nhw orffen hefyd.
friends_joining_closed: Nid yw’r grŵp hwn yn derbyn aelodau newydd.
friends_ask_for_pass: Ar ddyfais lle rydych yn chwarae, dewiswch “{button}”. Neu gofynnwch i’r trefnydd am god.
friends_back: Fy ngrŵp
friends_see_others: Gweld sut wnaeth y lleill
friends_closed: Mae diwrnod y gair hwn ar ben. Mae gair newydd yn aros yn eich grŵp.
friends_today: Heddiw
friends_week: Wythnos
friends_all_time: Erioed
friends_earlier: Cynt
friends_later: Wedyn
friends_name: Enw
friends_guesses: Cynigion
friends_playing: Yn chwarae
friends_not_played: Heb chwarae
friends_unfinished: Heb orffen
friends_hidden: Gorffennwch eich rownd i weld y gair a byrddau’r lleill.
friends_pending: Daw diwrnod i’r tabl hwn ar ôl i chi orffen ei rownd.
friends_how_day: Mae’r gair yn newid am hanner nos ({zone}). Os ydych wedi cynnig erbyn hynny, gallwch orffen drannoeth, a bydd yn cyfrif at y diwrnod y dechreuoch.
friends_how_average: Y sawl â’r cyfartaledd cynigion isaf sydd ar y blaen. Nid yw diwrnod heb chwarae yn cyfrif o’ch plaid nac yn eich erbyn.
friends_how_lost: Mae rownd a gollwyd neu sydd heb ei gorffen yn cyfrif fel {n}.
friends_how_place: "Dyddiau i’w chwarae i gael safle: {n}."
friends_how_resting:
  two: Ar ôl {n} ddiwrnod i ffwrdd, nid oes gennych safle nes chwarae eto.
  other: Ar ôl {n} diwrnod i ffwrdd, nid oes gennych safle nes chwarae eto.
friends_invite: Gwahodd rhywun
friends_export: Allforio fy rowndiau
friends_backup_note: Yn ychwanegu’r rowndiau a orffennoch at y gêm arferol, fel ymarfer. Dewiswch “{button}” yn ei gosodiadau.
friends_spreadsheet: Taenlen
friends_spreadsheet_note: Llinell i bob diwrnod, gyda’ch cynigion, sgil a lwc.
friends_sign_out: Allgofnodi yma
friends_sign_out_warning: I chwarae fel {name} yma eto, bydd angen cod o ddyfais arall neu gan y trefnydd. Allgofnodi?
friends_leave: Gadael y grŵp
friends_leave_note: Mae gadael yn dileu eich enw a’ch holl rowndiau am byth. Gallwch gadw copi yn gyntaf.
friends_erase: Gadael a dileu
friends_left: Rydych wedi gadael. Mae eich enw a’ch rowndiau wedi’u dileu.

# In a live game, on a player’s page
live_game: Gêm fyw
live_name_note: Mae pawb yn gweld yr enw hwn a’ch pwyntiau, ond dim ond yr arweinydd sy’n gweld eich cynigion.
live_nickname_note: Bydd y lleill yn eich gweld dan lysenw. Dim ond yr arweinydd sy’n gweld yr enw hwn, a gallwch ei adael yn wag.
live_joining_closed: Nid yw’r gêm hon yn derbyn chwaraewyr newydd.
live_in: Rydych i mewn!
live_starts_soon: Bydd y gair nesaf yn ymddangos yma.
live_ready: Byddwch yn barod
live_ranking: Safleoedd
live_rank: Safle {n} o {count}
live_points:
  two: "{n} bwynt"
  few: "{n} phwynt"
  many: "{n} phwynt"
  other: "{n} pwynt"
live_behind:
  two: "{n} bwynt y tu ôl i {name}"
  few: "{n} phwynt y tu ôl i {name}"
  many: "{n} phwynt y tu ôl i {name}"
  other: "{n} pwynt y tu ôl i {name}"
live_leading: Rydych ar y blaen!
live_over: Canlyniad terfynol
live_help_points: Mae pob cynnig a arbedwch yn ennill 1000 o bwyntiau. Mae cyflymder yn ennill hyd at 999 arall.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Yn aros am chwaraewyr…
live_players: "{n} chwaraewr"
live_first: "Y cyntaf i’w ddatrys: {name}"
live_start: Dechrau
live_show_answer: Dangos yr ateb
live_solvers: "Wedi’i ddatrys: {n} o {count}"
live_skip: Hepgor
live_more_time: +30 eiliad
live_again: Chwarae eto
live_results: Canlyniadau
live_end: Gorffen y gêm
live_end_ask: Gorffen y gêm nawr, a dangos y canlyniad terfynol?
live_lock: Cau’r drws
live_unlock: Agor y drws
live_nicknames: Defnyddio llysenwau
live_nicknames_ask: Rhoi llysenw yn lle pob enw ar y sgrin hon? Ni ellir dadwneud hyn.
live_remove: Tynnu {name} o’r gêm?
live_full_screen: Sgrin lawn

# In Make a puzzle
make: Creu pos
make_note: Teipiwch un gair, neu hyd at {n} gydag un ar bob llinell. I ychwanegu cliw, rhowch ef ar ôl colon.
make_columns: Gallwch hefyd ludo colofnau o daenlen, yn y drefn gair, cliw, ystyr.
make_word: Gair
make_meaning: Ystyr
make_left_out: "Wedi’u hepgor: {things}"
make_left_marks: rhifau a bwledi
make_left_column: colofn {name}
make_doubtful: Darllenir “{text}” fel gair. Os mai pennawd ydyw, dilëwch ef.
make_word_or_clue: Ai’r cliw ar gyfer “{other}” yw “{text}”, neu air arall?
make_phrase_or_words: Ai un ymadrodd yw “{text}”, neu eiriau ar wahân?
make_heading_or_word: Ai pennawd yw “{text}”, neu air i’w ddyfalu?
make_header_or_entry: Ai pennawd yw “{text}”, neu air gyda’i gliw?
make_meaning_or_clue: Ai ystyr yw “{text}”, neu weddill cliw?
make_is_meaning: Ystyr
make_is_clue: Cliw
make_is_word: Gair
make_is_phrase: Un ymadrodd
make_is_words: Geiriau ar wahân
make_is_heading: Pennawd
make_which_column: Nid yw’n glir ym mha golofn y mae’r geiriau. Rhowch bob gair ar ddechrau ei linell ei hun.
make_unclear_line: Mae llinell {n} yn aneglur oherwydd coma, cell ychwanegol neu ddyfynnod. Rhowch golon rhwng pob gair a’i gliw.
make_no_word: Mae “{text}” ar linell {n}, ond dim gair.
make_unsettled: Nid yw’r rhestr yn glir eto. Gweler y nodyn oddi tani.
make_terms: Teitl a rheolau
make_title: Teitl
make_tries: Cynigion i bob gair
make_seconds: Amser i bob gair
make_no_limit: Dim terfyn
make_hints: Awgrymiadau
make_hints_on: Caniatáu
make_hints_off: Dim
make_edit: Golygu
make_another: Creu un arall
make_forget: Ei anghofio
made_here: Wedi’u creu ar y ddyfais hon
make_link: Creu’r ddolen
make_empty: Teipiwch o leiaf un gair.
make_too_many:
  two: Mae lle i {n} air ar y mwyaf mewn pos.
  other: Mae lle i {n} gair ar y mwyaf mewn pos.
make_bad_letter: Mae “{word}” yn cynnwys “{letter}”, nad yw’n llythyren yn y gêm hon.
make_bad_length: Rhaid i “{word}” gael o {fewest} i {most} o lythrennau.
make_long_clue: Mae’r cliw ar gyfer “{word}” dros {n} nod o hyd.
make_long_meaning: Mae ystyr “{word}” dros {n} nod o hyd.
make_long_title: Mae’r teitl dros {n} nod o hyd.
make_bad_terms: Gall gair gael {tries} o gynigion a {seconds} o eiliadau ar y mwyaf.
link: Dolen
link_ready:
  two: Eich pos {n} air
  other: Eich pos {n} gair
link_local: Ffeil yw’r gêm hon, felly dim ond ar y ddyfais hon y mae’r ddolen yn gweithio.
link_loopback: Mae’r ddolen hon yn arwain at {host}, felly dim ond ar y ddyfais hon y mae’n gweithio. I rannu pos, crëwch ef yng nghyfeiriad cyhoeddus y gêm.
copy_link: Copïo’r ddolen
play_it: Chwarae
qr_code: Cod QR y ddolen
qr_enlarge: Cod mawr
qr_shrink: Yn ôl
qr_too_long: Mae’r ddolen yn rhy hir i god QR. Defnyddiwch lai o eiriau neu gliwiau byrrach.

# In Settings, under Backup
backup: Copi wrth gefn
backup_note: Dim ond ar y ddyfais hon y cedwir eich hanes. Allforiwch ef i gadw copi neu i’w symud i ddyfais arall. Mae sgrin gartref iPhone neu iPad yn cyfrif fel dyfais arall.
framed_note: O fewn tudalen arall, gall eich porwr gadw’r hanes hwn ar wahân i hanes y gêm ei hun, ei glirio’n gynt, neu rwystro Allforio.
export: Allforio
import: Mewnforio
imported: Ychwanegwyd {n} rownd.
backup_foreign: Nid copi wrth gefn o gêm yw’r ffeil honno. Ni newidiwyd dim.
backup_damaged: Mae’r copi wrth gefn wedi’i ddifrodi neu’n anghyflawn. Ni newidiwyd dim.
backup_newer: Daw’r copi wrth gefn o fersiwn mwy newydd o’r gêm. Ni newidiwyd dim.
backup_other_game: Mae’r copi wrth gefn yn perthyn i gêm arall ({game}). Ni newidiwyd dim.
backup_doubtful: Mae geiriau’r copi wrth gefn yn wahanol i rai’r gêm hon, felly mae’n debyg ei fod o gêm arall. Byddai ei rowndiau’n ymuno â’ch ystadegau, a gallent gymryd lle pos rhyw ddiwrnod.
import_anyway: Mewnforio beth bynnag
cancel: Canslo
set_aside: Ni all y fersiwn hwn ddarllen {n} rownd a gadwyd. Mae’r data’n aros heb ei newid.

# In Statistics, under totals from another game
totals: Cyfansymiau o gêm arall
totals_add: Adio cyfansymiau o gêm arall
totals_change: Newid y cyfansymiau a adiwyd
totals_bar:
  two: Wedi ennill mewn {n} gynnig
  few: Wedi ennill mewn {n} chynnig
  many: Wedi ennill mewn {n} chynnig
  other: Wedi ennill mewn {n} cynnig
totals_with_today: Ydyn nhw’n cynnwys pos heddiw?
totals_with_day: Ydyn nhw’n cynnwys {date}?
totals_no: Nac ydyn
totals_yes: Ydyn
totals_save: Cadw
totals_remove: Tynnu
totals_not_a_number: Nid yw “{text}” yn rhif cyfan o 0 i {most}.
totals_none: Teipiwch sawl gêm rydych wedi’i chwarae.
totals_over_played: Mae’r chwe bar yn gwneud {wins} o fuddugoliaethau, ond dim ond {played} rydych wedi’u chwarae.
totals_over_best: Ni all eich rhediad gorau, {best}, fod yn llai na’ch rhediad, {streak}.
totals_over_wins: Eich rhediad gorau yw {best}, ond dim ond {wins} yw cyfanswm y chwe bar.

# In the terminal only
quit: Gadael
file: Ffeil
exported: Wedi’i gadw fel {file}
file_failed: Methwyd defnyddio {file} ({reason}). Ni newidiwyd dim.
folder_unsaved: Mae eich ffolder data ar glo neu’n llawn, felly nid yw eich cynnydd yn cael ei gadw.
history_damaged: Mae eich hanes wedi’i ddifrodi. Mae wedi’i gadw fel {file}, ac mae un newydd wedi dechrau.
