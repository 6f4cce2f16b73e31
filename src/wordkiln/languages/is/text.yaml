# The interface, in Icelandic. Model-translated, and unchecked by a native speaker.

# Around the board
help: Svona er spilað
statistics: Tölfræði
settings: Stillingar
modes: Leikgerðir
language_menu: Tungumál
credits: Þakkir
close: Loka
new_game: Nýr leikur
next_word: Næsta orð
todays_puzzle: Þraut dagsins
share: Deila
review: Greining
hint: Ábending
clue: Vísbending
clue_is: "Vísbending: {clue}"
points: Stig
best: Met
number: "#{n}"
yesterday: Í gær
phrase: "{n} orð ({sizes})"
made_with: Búið til með Wordkiln.
mode_daily: Daglegt
mode_practice: Æfing

# Under the board, when a guess is refused
too_short: Of fáir stafir
too_long: Of margir stafir
has_blanks: Fylltu fyrst í eyðurnar
not_a_word: Ekki í orðalistanum
repeated: Þú hefur prófað þetta orð
own_rule: "{message}"
not_a_letter: „{letter}“ er ekki stafur í þessum leik
rule_place: "{n}. stafur verður að vera {letter}"
rule_use: Orðið verður að innihalda {letter}
rule_count:
  one: Orðið verður að innihalda {letter} {n} sinni
  other: Orðið verður að innihalda {letter} {n} sinnum
rule_misplace: "{n}. stafur má ekki vera {letter}"
rule_avoid: Orðið má ekki innihalda {letter}
rule_excess:
  one: Orðið má aðeins innihalda {letter} {n} sinni
  other: Orðið má aðeins innihalda {letter} {n} sinnum

# Under the board, at the end of a round
won:
  one: Vel gert! Þú vannst í {n} tilraun.
  other: Vel gert! Þú vannst í {n} tilraunum.
lost: Orðið var {word}
lost_several: Orðin voru {word}
lost_untold: Ekki í þetta sinn. Orðið verður birt síðar.
time_up: Tíminn er liðinn.
points_won: +{n} stig
points_earlier: "{n} stig í fyrri heimsókn"
next_puzzle: Næsta þraut eftir {time}
next_puzzle_on: Næsta þraut kemur {date}
hints_used:
  one: "{n} ábending"
  other: "{n} ábendingar"
copied: Afritað
copy_by_hand: Veldu textann og afritaðu hann.

# Beside a word’s picture or sound
listen: Hlusta
sound_failed: Ekki tókst að spila hljóðið.
picture: Mynd
picture_enlarge: Stækka myndina
clue_in_browser: Vísbendingin við þetta orð er mynd eða hljóð, og til þess þarf vafra.

# In How to play
help_goal:
  one: Finndu leyniorðið í {n} tilraun. Reitirnir sýna hversu nálægt þú ert.
  other: Finndu leyniorðið í {n} tilraunum. Eftir hverja þeirra sýna reitirnir hversu nálægt þú ert.
help_correct: Stafurinn er á réttum stað.
help_present: Stafurinn er annars staðar í orðinu.
help_absent: Stafurinn er ekki í orðinu, eða ekki svona oft.
help_repeats: Endurteknir stafir
help_once: Hver stafur í leyniorðinu litar aðeins einn reit.
help_example: Hér er orðið {word}. Í því er bara eitt {letter}, svo aðeins eitt fær lit.
help_points: Sigur í fyrstu tilraun gefur {most} stig og hver tilraun í viðbót kostar 100. Stigin safnast upp í hverri heimsókn og metið þitt er geymt.
help_own_rules: Þessi leikur hefur sínar eigin reglur.
help_lie: Í hverri röð lýgur nákvæmlega einn reitur og þú færð þrjár aukatilraunir. Ýttu á reit, eða númer hans, til að merkja hann sem grunsamlegan.
help_timed: Klukkan fer af stað við fyrsta staf og gengur í þrjár mínútur, líka þótt þú farir. Á eftir hverju orði, leystu eða ekki, kemur nýtt, og hvert leyst orð gefur 100 stig.

# In Statistics
played: Leikir
win_rate: Sigrar
mean: Meðaltal
mean_words: Meðaltal
percent: "{n}%"
streak: Í röð
best_streak: Flestir í röð
guess_counts: Tilraunir til sigurs
wins_in:
  one: "Sigrar í {n} tilraun: {wins}"
  other: "Sigrar í {n} tilraunum: {wins}"
word_counts: Leyst orð
runs_of:
  one: "Umferðir með {n} orði: {wins}"
  other: "Umferðir með {n} orðum: {wins}"
counting: Tel umferðirnar þínar…

# In Ways to play
mode_daily_note: Eitt orð á dag, það sama fyrir alla.
mode_practice_note: Eins margar umferðir og þú vilt.
mode_adversary: Andstæðingur
mode_adversary_note: Orðið víkur sér undan þar til þú króar það af.
mode_lie: Ein lygi
mode_lie_note: Einn reitur í hverri röð lýgur.
mode_timed: Á tíma
mode_timed_note: Eins mörg orð og þú nærð á þremur mínútum.
mode_archive: Eldri þrautir
mode_puzzle: Send þraut
mode_length:
  one: "{n} stafur"
  other: "{n} stafir"
mode_boards: "{n} borð"
word_length: Orðlengd
several_boards: Mörg borð
several_boards_note: Hver ágiskun fer á öll borðin.

# In Hints
hint_note: Þegar þú deilir úrslitunum sést hve margar ábendingar þú notaðir.
hint_count: Hve mörg orð eru eftir?
hint_letter: Sýna einn staf
hint_guess: Stinga upp á orði
hint_count_is:
  one: "{n} orð er eftir"
  other: "{n} orð eru eftir"
hint_letter_is: "{n}. stafur er {letter}"
hint_guess_is: Prófaðu {word}
hint_probe_is: Prófaðu {word}. Það getur ekki verið svarið en kannar gagnlega stafi.
hint_none: Engar fleiri ábendingar í þessari tilraun.
coach_waiting: Reikna…
coach_list_only: Þjálfarinn telur aðeins orð á lista leiksins. Þetta orð er kannski ekki þar.
coach_off: Slökkt er á þjálfaranum í þessari umferð.

# In the question that New game asks
leave_title: Byrja nýjan leik?
leave_lost: Þessi umferð telst þá töpuð.
leave_kept: Ágiskanirnar þínar geymast og þú getur haldið áfram síðar.
leave_old: Þú átt ólokna umferð þar. Ef þú byrjar nýja telst sú fyrri töpuð.
continue_round: Klára þá umferð
keep_playing: Spila áfram

# In Settings
difficulty: Erfiðleikastig
difficulty_normal: Venjulegt
difficulty_hard: Erfitt
difficulty_strict: Strangt
difficulty_normal_note: Giska má á hvaða orð sem er.
difficulty_hard_note: Nota þarf aftur alla stafi sem hafa fundist.
difficulty_strict_note: Hver ágiskun þarf að passa við allt sem reitirnir hafa sýnt.
difficulty_locked: Aðeins er hægt að hækka erfiðleikastigið fyrir fyrstu ágiskun.
difficulty_next_round: Þetta gildir frá næstu umferð. Sú sem er hafin helst á „{level}“.
scheme: Útlit
scheme_system: Sjálfvirkt
scheme_light: Ljóst
scheme_dark: Dökkt
palette: Litir
palette_standard: Venjulegir
palette_colour_blind: Litblinda
motion: Hreyfing
motion_system: Sjálfvirk
motion_reduced: Minni
layout: Lyklaborð
key_size: Takkar
key_size_standard: Venjulegir
key_size_large: Stórir
enter_side: Enter-takki
enter_side_left: Vinstri
enter_side_right: Hægri
blank_key: Eyðutakki
blank_key_hidden: Falinn
blank_key_shown: Sýnilegur
blank_key_note: Eyða heldur plássi á meðan þú hugsar. Þú getur líka slegið inn _ eða ?.

# In the Review
coach_choice: Val þjálfarans
skill: Leikni
luck: Heppni
review_note: Leikni segir hve vel ágiskun fækkar orðunum, hvert sem svarið er. Heppni segir hve vel tókst til. Hvort tveggja er frá 0 til 99.
words_left: Orð eftir
words_before: "Möguleg orð áður: {n}"
words_after: "Möguleg orð á eftir: {n}"
words_more: og {n} í viðbót
decimal: "{whole},{tenths}"
why_found: Aðeins eitt orð var eftir og þú fannst það.
why_missed: Aðeins eitt orð var eftir og það var ekki þetta.
why_won: Þú valdir rétta orðið. Líkurnar voru 1 af {n}.
why_last_chance: Þetta orð hefði getað unnið. Líkurnar voru 1 af {n}.
why_last_wasted: Í síðustu tilraun þurfti orð sem gat enn unnið.
why_best: Þjálfarinn fann ekkert greinilega betra.
why_close: Næstum jafn gott og {word}.
why_worse: "Orð eftir að meðaltali: {yours} með þessari ágiskun en {best} með {word}."
why_ruled_out: Einn reitur fór í {letter}, sem var þegar útilokað.
why_nothing: Hún gat ekki útilokað neitt orð.
why_fits: Hún passaði við allt sem reitirnir höfðu sýnt.
why_clashes: Hún passaði ekki við það sem reitirnir höfðu sýnt.
why_unlisted: Hún passaði við allt sem reitirnir höfðu sýnt en er ekki meðal svara leiksins.
review_hinted: Ábending fækkaði orðunum úr {before} í {n}.

# In a shared list or a set of words
word_of: Orð {n} af {count}
solved: "{n} af {count} leyst"
played_before: Þessi orð hafa þegar verið spiluð í þessu tæki
show_result: Sýna úrslitin
start_again: Byrja aftur
start_again_note: Spilaðu listann frá fyrsta orði.
series_note: Farðu aftur í það sem þú opnaðir síðast.
link_broken: Það vantar á tengilinn eða honum hefur verið breytt. Biddu um hann aftur.
link_newer: Þessi tengill þarf nýrri útgáfu af leiknum.
mode_set: Orðapakkar
set_size: "{n} orð"
set_played:
  one: "{n} af {count} spilað"
  other: "{n} af {count} spiluð"
set_opens: Opnast {date}
set_gone: Þessi orðapakki er ekki í leiknum. Hann gæti hafa fengið nýtt nafn.

# In the Archive
archive_note: Spilaðu hvaða liðna dag sem er. Sigrar eftir á teljast ekki til sigra í röð.
previous_month: Fyrri mánuður
next_month: Næsti mánuður
day_won:
  one: sigur í {n} tilraun
  other: sigur í {n} tilraunum
day_lost: tap
day_begun: hafið
day_shut: Þraut þess dags er ekki opin.

# In timed and one lie rounds
flag_a_tile: Einn þessara reita lýgur. Ýttu á reit til að merkja hann.
clock_waits: "{time} frá fyrsta staf"
word_solved: "{word} er rétt"
words_solved: "{n} orð"
time_up_solved: Þú leystir {n} orð.

# In the board’s place, when there is nothing to play
starts_on: Fyrsta þrautin kemur {date}
no_puzzle_today: Það er engin þraut í dag
too_few_words: Orðin fyrir þessa leikgerð eru ekki komin.

# Read out by screen readers
board: Leikborð
board_number: Borð {n}
row: Tilraun {n}
keyboard: Lyklaborð
enter: Enter
backspace: Eyða staf
blank: Eyða
type_here: Sláðu inn ágiskun
tile_correct: "{letter}, á réttum stað"
tile_present: "{letter}, annars staðar í orðinu"
tile_absent: "{letter}, ekki í orðinu"
tile_surplus: "{letter}, ekki svona oft í orðinu"
tile_suspect: "{tile}. Merkja sem lygina"
tile_lied: "{tile}. Þetta var lygin"

# Under the board, when something goes wrong
unsaved: Geymsla vafrans er lokuð eða full, svo framvindan þín vistast ekki.
course_unsaved: Framvindan þín skilar sér ekki í námskeiðið. Hafðu síðuna opna á meðan reynt er aftur.
course_unrecorded: Þetta er forskoðun eða upprifjun, svo ekkert er skráð.
load_failed: Ekki tókst að hlaða hluta leiksins. Athugaðu tenginguna og reyndu aftur.
referee_retrying: Engin tenging. Reyni aftur…
start_failed: Ekki tókst að ræsa leikinn. Athugaðu tenginguna og endurhladdu, eða prófaðu nýrri vafra.
needs_script: Þessi leikur þarf JavaScript.

# On a pupil’s pages of a class
class_go_to: Skannaðu kóðann eða farðu á
class_joined:
  one: "{n} nemandi er með"
  other: "{n} nemendur eru með"
class_your_name: Nafnið þitt
class_name_note: Kennarinn sér nafnið og ágiskanirnar þínar. Aðrir nemendur sjá það ekki.
class_bad_name:
  one: Sláðu inn nafn, mest {n} staf.
  other: Sláðu inn nafn, mest {n} stafi.
class_join: Vera með
class_joining_closed: Þessi bekkur tekur ekki við nýjum nemendum.
class_joined_before: Hefurðu verið með áður?
class_ask_for_pass: Biddu kennarann um þinn eigin kóða til að halda áfram þar sem frá var horfið.
class_code: Kóðinn þinn
class_play: Spila
class_continue: Halda áfram
class_finished: Lokið
class_opens: "Opnast: {time}"
class_closes: "Lokast: {time}"
class_closed: Þetta verkefni er lokað.
class_nothing_yet: Það er ekkert til að spila enn.
class_your_words: Orðin þín
class_back: Bekkurinn minn
class_hint_note: Kennarinn sér hve margar ábendingar þú notaðir.
class_help_points: Sigur í fyrstu tilraun gefur {most} stig og hver tilraun í viðbót kostar 100.
class_played_elsewhere: Þú hefur spilað áfram í öðrum glugga.
class_other_device: Nota annað tæki
class_pass_note:
  one: Skannaðu þetta í hinu tækinu eða sláðu það inn þar sem kóðann þinn. Hann virkar einu sinni, innan {n} dags. Ekki sýna hann öðrum.
  other: Skannaðu þetta í hinu tækinu eða sláðu það inn þar sem kóðann þinn. Hann virkar einu sinni, innan {n} daga. Ekki sýna hann öðrum.
class_change_pupil: Skipta um nemanda
class_change_warning: Til að spila aftur hér sem {name} þarftu kóða frá kennaranum. Skipta um nemanda?

# On the pages of a group of friends, who share a secret word each day
friends_about: Eitt leyniorð á dag, bara fyrir þennan hóp.
friends_name_note: Hin sjá nafnið, og ágiskanirnar þínar þegar þau hafa líka klárað.
friends_joining_closed: Þessi hópur tekur ekki við nýjum félögum.
friends_ask_for_pass: Veldu „{button}“ í tæki sem þú spilar í. Eða biddu hópstjórann um kóða.
friends_back: Hópurinn minn
friends_see_others: Sjáðu hvernig hinum gekk
friends_closed: Dagur þessa orðs er liðinn. Nýtt orð bíður í hópnum þínum.
friends_today: Í dag
friends_week: Vika
friends_all_time: Alls
friends_earlier: Fyrr
friends_later: Síðar
friends_name: Nafn
friends_guesses: Tilraunir
friends_playing: Að spila
friends_not_played: Ekki spilað
friends_unfinished: Ólokið
friends_hidden: Kláraðu umferðina til að sjá orðið og borð hinna.
friends_pending: Dagur bætist í töfluna þegar þú hefur klárað umferð hans.
friends_how_day: Skipt er um orð á miðnætti ({zone}). Ef þú hefur giskað fyrir þann tíma máttu klára daginn eftir, og það telst til dagsins sem þú byrjaðir.
friends_how_average: Fæstar tilraunir að meðaltali gefa efsta sætið. Dagur sem þú sleppir telst hvorki með þér né á móti.
friends_how_lost: Töpuð eða ólokin umferð telst sem {n}.
friends_how_place: "Dagar sem þarf að spila til að fá sæti: {n}."
friends_how_resting:
  one: Eftir {n} dags hlé hefurðu ekkert sæti fyrr en þú spilar aftur.
  other: Eftir {n} daga hlé hefurðu ekkert sæti fyrr en þú spilar aftur.
friends_invite: Bjóða í hópinn
friends_export: Flytja út umferðirnar mínar
friends_backup_note: Bætir loknum umferðum þínum við venjulega leikinn sem æfingu. Veldu „{button}“ í stillingum hans.
friends_spreadsheet: Tafla
friends_spreadsheet_note: Ein lína fyrir hvern dag, með ágiskunum þínum, leikni og heppni.
friends_sign_out: Skrá út hér
friends_sign_out_warning: Til að spila aftur hér sem {name} þarftu kóða úr öðru tæki eða frá hópstjóranum. Skrá út?
friends_leave: Hætta í hópnum
friends_leave_note: Ef þú hættir er nafninu þínu og öllum umferðum eytt fyrir fullt og allt. Þú getur tekið afrit fyrst.
friends_erase: Hætta og eyða
friends_left: Þú ert ekki lengur í hópnum. Nafninu þínu og umferðunum var eytt.

# In a live game, on a player’s page
live_game: Leikur í beinni
live_name_note: Allir sjá nafnið og stigin þín, en aðeins stjórnandinn sér ágiskanirnar.
live_nickname_note: Hin sjá þig undir gælunafni. Aðeins stjórnandinn sér þetta nafn og þú mátt sleppa því.
live_joining_closed: Þessi leikur tekur ekki við nýjum leikmönnum.
live_in: Þú ert með!
live_starts_soon: Næsta orð birtist hér.
live_ready: Alveg að byrja
live_ranking: Staðan
live_rank: "{n}. sæti af {count}"
live_points: "{n} stig"
live_behind:
  one: "{name} er {n} stigi á undan"
  other: "{name} er {n} stigum á undan"
live_leading: Þú ert með forystuna!
live_over: Lokastaða
live_help_points: Hver tilraun sem þú sparar gefur 1000 stig. Hraði gefur allt að 999 í viðbót.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Beðið eftir leikmönnum…
live_players:
  one: "{n} leikmaður"
  other: "{n} leikmenn"
live_first: "Fyrsta lausn: {name}"
live_start: Byrja
live_show_answer: Sýna svarið
live_solvers: "Hafa leyst: {n} af {count}"
live_skip: Sleppa
live_more_time: +30 sekúndur
live_again: Spila aftur
live_results: Úrslit
live_end: Ljúka leik
live_end_ask: Ljúka leiknum núna og sýna lokastöðuna?
live_lock: Loka skráningu
live_unlock: Opna skráningu
live_nicknames: Nota gælunöfn
live_nicknames_ask: Skipta öllum nöfnum á þessum skjá út fyrir gælunöfn? Ekki er hægt að afturkalla það.
live_remove: Á {name} að fara úr leiknum?
live_full_screen: Allur skjárinn

# In Make a puzzle
make: Búa til þraut
make_note: Skrifaðu eitt orð, eða allt að {n} með eitt í hverri línu. Vísbendingu seturðu á eftir tvípunkti.
make_columns: Þú getur líka límt inn dálka úr töflureikni, í röðinni orð, vísbending, merking.
make_word: Orð
make_meaning: Merking
make_left_out: "Sleppt: {things}"
make_left_marks: númer og punktar
make_left_column: dálkur {name}
make_doubtful: „{text}“ er lesið sem orð. Eyddu því ef það er fyrirsögn.
make_word_or_clue: Er „{text}“ vísbendingin við „{other}“ eða annað orð?
make_phrase_or_words: Er „{text}“ eitt orðasamband eða stök orð?
make_heading_or_word: Er „{text}“ fyrirsögn eða orð til að giska á?
make_header_or_entry: Er „{text}“ fyrirsögn eða orð með vísbendingu?
make_meaning_or_clue: Er „{text}“ merking eða framhald vísbendingar?
make_is_meaning: Merking
make_is_clue: Vísbending
make_is_word: Orð
make_is_phrase: Eitt orðasamband
make_is_words: Stök orð
make_is_heading: Fyrirsögn
make_which_column: Óljóst er í hvaða dálki orðin eru. Settu hvert orð fremst í sína eigin línu.
make_unclear_line: Lína {n} er óljós vegna kommu, aukareits eða gæsalappa. Prófaðu tvípunkt á milli orðs og vísbendingar.
make_no_word: Í línu {n} stendur „{text}“ en ekkert orð.
make_unsettled: Listinn er enn óljós. Sjáðu athugasemdina fyrir neðan hann.
make_terms: Titill og reglur
make_title: Titill
make_tries: Tilraunir á hvert orð
make_seconds: Tími á hvert orð
make_no_limit: Ótakmarkað
make_hints: Ábendingar
make_hints_on: Leyfðar
make_hints_off: Engar
make_edit: Breyta
make_another: Búa til aðra
make_forget: Fjarlægja
made_here: Búið til í þessu tæki
make_link: Búa til tengil
make_empty: Skrifaðu að minnsta kosti eitt orð.
make_too_many: Þraut rúmar mest {n} orð.
make_bad_letter: Í „{word}“ er „{letter}“, sem er ekki stafur í þessum leik.
make_bad_length: „{word}“ þarf að vera {fewest} til {most} stafir.
make_long_clue: Vísbendingin við „{word}“ er lengri en {n} stafir.
make_long_meaning: Merking „{word}“ er lengri en {n} stafir.
make_long_title: Titillinn er lengri en {n} stafir.
make_bad_terms: Hvert orð getur mest haft {tries} tilraunir og {seconds} sekúndur.
link: Tengill
link_ready:
  one: Þrautin þín með {n} orði
  other: Þrautin þín með {n} orðum
link_local: Þessi leikur er skrá, svo tengillinn virkar aðeins í þessu tæki.
link_loopback: Tengillinn vísar á {host} og virkar því aðeins í þessu tæki. Til að deila þraut skaltu búa hana til á opinberri slóð leiksins.
copy_link: Afrita tengil
play_it: Spila
qr_code: QR-kóði tengilsins
qr_enlarge: Stór kóði
qr_shrink: Til baka
qr_too_long: Tengillinn er of langur fyrir QR-kóða. Notaðu færri orð eða styttri vísbendingar.

# In Settings, under Backup
backup: Öryggisafrit
backup_note: Ferillinn þinn er aðeins geymdur í þessu tæki. Flyttu hann út til að eiga afrit eða færa hann. Heimaskjár iPhone eða iPad telst annað tæki.
framed_note: Inni á annarri síðu gæti vafrinn haldið þessum ferli aðskildum frá ferli leiksins, eytt honum fyrr eða hindrað útflutning.
export: Flytja út
import: Flytja inn
imported:
  one: "{n} umferð bætt við."
  other: "{n} umferðum bætt við."
backup_foreign: Þessi skrá er ekki öryggisafrit af leik. Engu var breytt.
backup_damaged: Afritið er skemmt eða ófullgert. Engu var breytt.
backup_newer: Afritið er úr nýrri útgáfu leiksins. Engu var breytt.
backup_other_game: Afritið tilheyrir öðrum leik ({game}). Engu var breytt.
backup_doubtful: Í afritinu eru önnur orð en í þessum leik, svo það er líklega úr öðrum. Umferðir þess færu í tölfræðina þína og gætu komið í stað þrautar einhvers dags.
import_anyway: Flytja samt inn
cancel: Hætta við
set_aside:
  one: Þessi útgáfa getur ekki lesið {n} vistaða umferð. Hún er geymd óbreytt.
  other: Þessi útgáfa getur ekki lesið {n} vistaðar umferðir. Þær eru geymdar óbreyttar.

# In Statistics, under totals from another game
totals: Tölur úr öðrum leik
totals_add: Bæta við tölum úr öðrum leik
totals_change: Breyta viðbættum tölum
totals_bar:
  one: Sigrar í {n} tilraun
  other: Sigrar í {n} tilraunum
totals_with_today: Er þraut dagsins talin með?
totals_with_day: Er {date} með í tölunum?
totals_no: Nei
totals_yes: Já
totals_save: Vista
totals_remove: Fjarlægja
totals_not_a_number: „{text}“ er ekki heil tala frá 0 til {most}.
totals_none: Sláðu inn hve marga leiki þú hefur spilað.
totals_over_played: Súlurnar sex eru samtals {wins} en þú hefur aðeins spilað {played}.
totals_over_best: Flestir sigrar í röð, {best}, geta ekki verið færri en sigrar í röð núna, {streak}.
totals_over_wins: Flestir sigrar í röð eru {best} en súlurnar sex eru aðeins {wins} samtals.

# In the terminal only
quit: Hætta
file: Skrá
exported: Vistað sem {file}
file_failed: Ekki tókst að nota {file} ({reason}). Engu var breytt.
folder_unsaved: Gagnamappan þín er læst eða full, svo framvindan þín vistast ekki.
history_damaged: Vistaði ferillinn þinn er skemmdur. Hann er geymdur sem {file} og nýr er hafinn.
