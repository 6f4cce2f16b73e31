# The interface, in Lithuanian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Kaip žaisti
statistics: Statistika
settings: Nustatymai
modes: Žaidimo būdai
language_menu: Kalba
credits: Padėkos
close: Uždaryti
new_game: Kita partija
next_word: Kitas žodis
todays_puzzle: Dienos mįslė
share: Dalytis
review: Analizė
hint: Patarimas
clue: Užuomina
clue_is: "Užuomina: {clue}"
points: Taškai
best: Rekordas
number: "#{n}"
yesterday: Vakar
phrase:
  one: "{n} žodis ({sizes})"
  few: "{n} žodžiai ({sizes})"
  other: "{n} žodžių ({sizes})"
made_with: Sukurta su „Wordkiln“.
mode_daily: Dienos žodis
mode_practice: Treniruotė

# Under the board, when a guess is refused
too_short: Per mažai raidžių
too_long: Per daug raidžių
has_blanks: Pirma tarpus pakeisk raidėmis
not_a_word: Tokio žodžio sąraše nėra
repeated: Šį žodį jau bandei
own_rule: "{message}"
not_a_letter: Raidės „{letter}“ šiame žaidime nėra
rule_place: "{n}-oji raidė turi būti {letter}"
rule_use: Spėjime turi būti {letter}
rule_count:
  one: Raidė {letter} spėjime turi būti {n} kartą
  few: Raidė {letter} spėjime turi būti {n} kartus
  other: Raidė {letter} spėjime turi būti {n} kartų
rule_misplace: "{n}-oji raidė negali būti {letter}"
rule_avoid: Spėjime negali būti {letter}
rule_excess:
  one: Raidė {letter} spėjime gali būti tik {n} kartą
  few: Raidė {letter} spėjime gali būti tik {n} kartus
  other: Raidė {letter} spėjime gali būti tik {n} kartų

# Under the board, at the end of a round
won:
  one: Puiku! Atspėjai per {n} spėjimą.
  few: Puiku! Atspėjai per {n} spėjimus.
  other: Puiku! Atspėjai per {n} spėjimų.
lost: Žodis buvo {word}
lost_several: Žodžiai buvo {word}
lost_untold: Šįkart nepavyko. Žodis bus parodytas vėliau.
time_up: Laikas baigėsi.
points_won:
  one: +{n} taškas
  few: +{n} taškai
  other: +{n} taškų
points_earlier:
  one: "{n} taškas per ankstesnį apsilankymą"
  few: "{n} taškai per ankstesnį apsilankymą"
  other: "{n} taškų per ankstesnį apsilankymą"
next_puzzle: Kita mįslė po {time}
next_puzzle_on: Kita mįslė – {date}
hints_used:
  one: "{n} patarimas"
  few: "{n} patarimai"
  other: "{n} patarimų"
copied: Nukopijuota
copy_by_hand: Pažymėk šį tekstą ir nukopijuok.

# Beside a word’s picture or sound
listen: Klausyti
sound_failed: Nepavyko paleisti garso.
picture: Paveikslėlis
picture_enlarge: Padidinti paveikslėlį
clue_in_browser: Šio žodžio užuomina yra paveikslėlis arba garsas, todėl reikia naršyklės.

# In How to play
help_goal:
  one: Atspėk paslėptą žodį per {n} spėjimą. Po kiekvieno spėjimo langeliai parodo, ar esi arti.
  few: Atspėk paslėptą žodį per {n} spėjimus. Po kiekvieno spėjimo langeliai parodo, ar esi arti.
  other: Atspėk paslėptą žodį per {n} spėjimų. Po kiekvieno spėjimo langeliai parodo, ar esi arti.
help_correct: Raidė yra savo vietoje.
help_present: Raidė yra kitoje žodžio vietoje.
help_absent: Raidės žodyje nėra arba ji tiek kartų nesikartoja.
help_repeats: Pasikartojančios raidės
help_once: Kiekviena paslėpto žodžio raidė nuspalvina tik vieną langelį.
help_example: Čia žodis yra {word}. Jame tik viena {letter}, todėl nusispalvina tik viena.
help_points: Atspėjus iš pirmo karto skiriama {most} taškų, o su kiekvienu kitu spėjimu – 100 mažiau. Apsilankymo taškai sumuojami, o geriausia suma išsaugoma.
help_own_rules: Šis žaidimas turi savų taisyklių.
help_lie: Kiekvienoje eilutėje lygiai vieno langelio žymė klaidinga, o tu gauni tris papildomus spėjimus. Paspausk langelį arba jo numerį, kad pažymėtum jį kaip įtartiną.
help_timed: Laikrodis įsijungia su pirmąja raide ir eina tris minutes, net jei išeini. Po kiekvieno atspėto ar neatspėto žodžio gauni naują, o už kiekvieną atspėtą – 100 taškų.

# In Statistics
played: Žaista
win_rate: Pergalės
mean: Spėjimų vidurkis
mean_words: Vidurkis
percent: "{n} %"
streak: Serija
best_streak: Ilgiausia serija
guess_counts: Spėjimai iki pergalės
wins_in:
  one: "Pergalės per {n} spėjimą: {wins}"
  few: "Pergalės per {n} spėjimus: {wins}"
  other: "Pergalės per {n} spėjimų: {wins}"
word_counts: Atspėti žodžiai
runs_of:
  one: "Partijos, kuriose {n} žodis: {wins}"
  few: "Partijos, kuriose {n} žodžiai: {wins}"
  other: "Partijos, kuriose {n} žodžių: {wins}"
counting: Skaičiuojamos partijos…

# In Ways to play
mode_daily_note: Vienas žodis per dieną, visiems tas pats.
mode_practice_note: Tiek partijų, kiek nori.
mode_adversary: Varžovas
mode_adversary_note: Žodis išsisukinėja, kol įspeiti jį į kampą.
mode_lie: Vienas melas
mode_lie_note: Viena kiekvienos eilutės žymė klaidinga.
mode_timed: Ribotas laikas
mode_timed_note: Kuo daugiau žodžių per tris minutes.
mode_archive: Archyvas
mode_puzzle: Atsiųsta mįslė
mode_length:
  one: "{n} raidė"
  few: "{n} raidės"
  other: "{n} raidžių"
mode_boards:
  one: "{n} lenta"
  few: "{n} lentos"
  other: "{n} lentų"
word_length: Žodžio ilgis
several_boards: Kelios lentos
several_boards_note: Kiekvienas spėjimas įrašomas visose lentose.

# In Hints
hint_note: Bendrinamame rezultate bus nurodyta, kiek patarimų panaudojai.
hint_count: Kiek žodžių liko?
hint_letter: Parodyti vieną raidę
hint_guess: Pasiūlyti spėjimą
hint_count_is:
  one: Liko {n} žodis
  few: Liko {n} žodžiai
  other: Liko {n} žodžių
hint_letter_is: "{n}-oji raidė yra {letter}"
hint_guess_is: Pabandyk {word}
hint_probe_is: Pabandyk {word}. Tai ne atsakymas, bet patikrinsi naudingas raides.
hint_none: Šiam spėjimui patarimų nebėra.
coach_waiting: Skaičiuojama…
coach_list_only: Treneris skaičiuoja tik žaidimo sąrašo žodžius. Šio žodžio jame gali nebūti.
coach_off: Šioje partijoje treneris išjungtas.

# In the question that New game asks
leave_title: Pradėti naują žaidimą?
leave_lost: Ši partija bus laikoma pralaimėta.
leave_kept: Tavo spėjimai išsaugomi, galėsi prie jų grįžti.
leave_old: Ten turi nebaigtą partiją. Pradėjus naują, ji bus laikoma pralaimėta.
continue_round: Tęsti tą partiją
keep_playing: Žaisti toliau

# In Settings
difficulty: Sunkumas
difficulty_normal: Įprastas
difficulty_hard: Sunkus
difficulty_strict: Griežtas
difficulty_normal_note: Galima spėti bet kurį žodį.
difficulty_hard_note: Visas atskleistas raides reikia naudoti toliau.
difficulty_strict_note: Kiekvienas spėjimas turi atitikti viską, ką parodė langeliai.
difficulty_locked: Sunkumą galima padidinti tik prieš pirmą spėjimą.
difficulty_next_round: Tai galios nuo kitos partijos. Pradėtosios lygis lieka „{level}“.
scheme: Išvaizda
scheme_system: Automatinė
scheme_light: Šviesi
scheme_dark: Tamsi
palette: Spalvos
palette_standard: Įprastos
palette_colour_blind: Daltonikams
motion: Animacija
motion_system: Automatinė
motion_reduced: Sumažinta
layout: Klaviatūros išdėstymas
key_size: Klavišai
key_size_standard: Įprasti
key_size_large: Dideli
enter_side: Įvedimo klavišas
enter_side_left: Kairėje
enter_side_right: Dešinėje
blank_key: Tarpo klavišas
blank_key_hidden: Slepiamas
blank_key_shown: Rodomas
blank_key_note: Tarpas palaiko vietą, kol galvoji. Jį taip pat įvesi klavišu _ arba ?.

# In the Review
coach_choice: Trenerio pasirinkimas
skill: Meistriškumas
luck: Sėkmė
review_note: Meistriškumas rodo, kaip gerai spėjimas susiaurina žodžių ratą, kad ir koks būtų atsakymas. Sėkmė rodo, kaip pasisekė. Abu vertinami nuo 0 iki 99.
words_left: Liko žodžių
words_before: "Žodžių prieš spėjimą: {n}"
words_after: "Žodžių po spėjimo: {n}"
words_more: ir dar {n}
decimal: "{whole},{tenths}"
why_found: Buvo likęs vienas žodis, ir tu jį radai.
why_missed: Buvo likęs vienas žodis, bet ne šis.
why_won: Pasirinkai teisingą žodį, tikimybė buvo 1 iš {n}.
why_last_chance: Šis žodis galėjo laimėti, tikimybė buvo 1 iš {n}.
why_last_wasted: Paskutiniam spėjimui reikėjo žodžio, kuris dar galėjo laimėti.
why_best: Treneris nerado nieko aiškiai geresnio.
why_close: Beveik taip pat gerai kaip {word}.
why_worse: "Vidutiniškai lieka žodžių: po šio spėjimo – {yours}, o po {word} – {best}."
why_ruled_out: Langelis išeikvotas jau atmestai raidei {letter}.
why_nothing: Jis negalėjo atmesti nė vieno žodžio.
why_fits: Jis atitiko viską, ką parodė langeliai.
why_clashes: Jis neatitiko to, ką parodė langeliai.
why_unlisted: Jis atitiko viską, ką parodė langeliai, bet nėra tarp šio žaidimo atsakymų.
review_hinted: Patarimas sumažino likusių žodžių skaičių nuo {before} iki {n}.

# In a shared list or a set of words
word_of: Žodis {n} iš {count}
solved: Atspėta {n} iš {count}
played_before: Šie žodžiai šiame įrenginyje jau žaisti
show_result: Rodyti tą rezultatą
start_again: Pradėti iš naujo
start_again_note: Žaisk šį sąrašą nuo pirmo žodžio.
series_note: Grįžk prie paskutinio atverto.
link_broken: Mįslės nuoroda nukirpta arba pakeista. Paprašyk jos dar kartą.
link_newer: Šiai nuorodai reikia naujesnės žaidimo versijos.
mode_set: Žodžių rinkiniai
set_size:
  one: "{n} žodis"
  few: "{n} žodžiai"
  other: "{n} žodžių"
set_played: Sužaista {n} iš {count}
set_opens: Atsivers {date}
set_gone: Tokio žodžių rinkinio žaidime nėra. Gal jis pervadintas.

# In the Archive
archive_note: Žaisk bet kurią praėjusią dieną. Pavėluotos pergalės į seriją neįskaitomos.
previous_month: Ankstesnis mėnuo
next_month: Kitas mėnuo
day_won:
  one: laimėta per {n} spėjimą
  few: laimėta per {n} spėjimus
  other: laimėta per {n} spėjimų
day_lost: pralaimėta
day_begun: pradėta
day_shut: Tos dienos mįslė neatverta.

# In timed and one lie rounds
flag_a_tile: Viena iš šių žymių klaidinga. Paspausk įtartiną langelį.
clock_waits: "{time} nuo pirmos raidės"
word_solved: "{word} – teisingai"
words_solved:
  one: "{n} žodis"
  few: "{n} žodžiai"
  other: "{n} žodžių"
time_up_solved:
  one: Atspėjai {n} žodį.
  few: Atspėjai {n} žodžius.
  other: Atspėjai {n} žodžių.

# In the board’s place, when there is nothing to play
starts_on: Pirmoji mįslė – {date}
no_puzzle_today: Šiandien mįslės nėra
too_few_words: Šio žaidimo būdo žodžių dar nėra.

# Read out by screen readers
board: Lenta
board_number: Lenta {n}
row: Spėjimas {n}
keyboard: Klaviatūra
enter: Įvesti
backspace: Trinti
blank: Tarpas
type_here: Įrašyk spėjimą
tile_correct: "{letter}, savo vietoje"
tile_present: "{letter}, kitoje žodžio vietoje"
tile_absent: "{letter}, žodyje nėra"
tile_surplus: "{letter}, tiek kartų žodyje nėra"
tile_suspect: "{tile}. Pažymėti kaip melą"
tile_lied: "{tile}. Tai buvo melas"

# Under the board, when something goes wrong
unsaved: Naršyklės saugykla užblokuota arba pilna, todėl pažanga neišsaugoma.
course_unsaved: Tavo pažanga nepasiekia kurso. Neuždaryk puslapio, kol bandoma iš naujo.
course_unrecorded: Tai peržiūra, todėl niekas neįrašoma.
load_failed: Nepavyko įkelti žaidimo dalies. Patikrink ryšį ir bandyk dar kartą.
referee_retrying: Nėra ryšio. Bandoma iš naujo…
start_failed: Nepavyko paleisti žaidimo. Patikrink ryšį ir įkelk iš naujo arba bandyk naujesnę naršyklę.
needs_script: Šiam žaidimui reikia „JavaScript“.

# On a pupil’s pages of a class
class_go_to: Nuskaityk kodą arba eik į
class_joined:
  one: Prisijungė {n} mokinys
  few: Prisijungė {n} mokiniai
  other: Prisijungė {n} mokinių
class_your_name: Tavo vardas
class_name_note: Šį vardą ir tavo spėjimus mato mokytojas. Kiti mokiniai nemato.
class_bad_name:
  one: Įrašyk vardą iki {n} simbolio.
  other: Įrašyk vardą iki {n} simbolių.
class_join: Prisijungti
class_joining_closed: Ši klasė naujų mokinių nepriima.
class_joined_before: Jau jungeisi anksčiau?
class_ask_for_pass: Jei nori tęsti, paprašyk mokytojo asmeninio kodo.
class_code: Tavo kodas
class_play: Žaisti
class_continue: Tęsti
class_finished: Baigta
class_opens: "Pradžia: {time}"
class_closes: "Pabaiga: {time}"
class_closed: Ši užduotis uždaryta.
class_nothing_yet: Kol kas nėra ką žaisti.
class_your_words: Tavo žodžiai
class_back: Mano klasė
class_hint_note: Mokytojas matys, kiek patarimų panaudojai.
class_help_points: Atspėjus iš pirmo karto skiriama {most} taškų, o su kiekvienu kitu spėjimu – 100 mažiau.
class_played_elsewhere: Žaidimą tęsei kitame lange.
class_other_device: Naudoti kitą įrenginį
class_pass_note:
  one: Nuskaityk tai kitu įrenginiu arba įvesk ten kaip savo kodą. Jis veikia vieną kartą ir galioja {n} dieną. Niekam jo nerodyk.
  few: Nuskaityk tai kitu įrenginiu arba įvesk ten kaip savo kodą. Jis veikia vieną kartą ir galioja {n} dienas. Niekam jo nerodyk.
  other: Nuskaityk tai kitu įrenginiu arba įvesk ten kaip savo kodą. Jis veikia vieną kartą ir galioja {n} dienų. Niekam jo nerodyk.
class_change_pupil: Keisti mokinį
class_change_warning: Kad vėl žaistum čia kaip {name}, reikės kodo iš mokytojo. Keisti mokinį?

# On the pages of a group of friends, who share a secret word each day
friends_about: Vienas slaptas žodis per dieną, tik šiai grupei.
friends_name_note: Kiti mato šį vardą, o tavo spėjimus – kai patys baigia.
friends_joining_closed: Ši grupė naujų narių nepriima.
friends_ask_for_pass: Įrenginyje, kuriame žaidi, pasirink „{button}“. Arba dėl kodo kreipkis į organizatorių.
friends_back: Mano grupė
friends_see_others: Kaip sekėsi kitiems
friends_closed: Šio žodžio diena baigėsi. Grupėje laukia naujas žodis.
friends_today: Šiandien
friends_week: Savaitė
friends_all_time: Iš viso
friends_earlier: Anksčiau
friends_later: Vėliau
friends_name: Vardas
friends_guesses: Spėjimai
friends_playing: Žaidžia
friends_not_played: Nežaista
friends_unfinished: Nebaigta
friends_hidden: Baik partiją ir pamatysi žodį bei kitų lentas.
friends_pending: Diena į lentelę įtraukiama, kai baigi jos partiją.
friends_how_day: Žodis keičiasi vidurnaktį ({zone}). Jei iki tol jau spėjai, gali baigti kitą dieną, o rezultatas įskaitomas tai dienai, kurią pradėjai.
friends_how_average: Pirmauja mažiausias spėjimų vidurkis. Praleista diena nei padeda, nei kenkia.
friends_how_lost: Pralaimėta ar nebaigta partija skaičiuojama kaip {n}.
friends_how_place: "Kiek dienų reikia žaisti, kad gautum vietą: {n}."
friends_how_resting:
  one: Po {n} dienos pertraukos vietos neturi, kol vėl nesužaidi.
  other: Po {n} dienų pertraukos vietos neturi, kol vėl nesužaidi.
friends_invite: Pakviesti
friends_export: Eksportuoti mano partijas
friends_backup_note: Baigtos partijos pridedamos prie įprasto žaidimo kaip treniruotės. Jo nustatymuose pasirink „{button}“.
friends_spreadsheet: Skaičiuoklė
friends_spreadsheet_note: "Po eilutę kiekvienai dienai: spėjimai, meistriškumas ir sėkmė."
friends_sign_out: Atsijungti čia
friends_sign_out_warning: Kad vėl žaistum čia kaip {name}, reikės kodo iš kito įrenginio arba organizatoriaus. Atsijungti?
friends_leave: Palikti grupę
friends_leave_note: Palikus grupę, tavo vardas ir visos partijos ištrinami visam laikui. Prieš tai gali pasidaryti kopiją.
friends_erase: Palikti ir ištrinti
friends_left: Palikai grupę. Tavo vardas ir partijos ištrinti.

# In a live game, on a player’s page
live_game: Žaidimas gyvai
live_name_note: Šį vardą ir tavo taškus mato visi, o spėjimus – tik vedėjas.
live_nickname_note: Kiti matys tavo slapyvardį. Šį vardą mato tik vedėjas, jo gali ir nerašyti.
live_joining_closed: Šis žaidimas naujų žaidėjų nepriima.
live_in: Prisijungei!
live_starts_soon: Kitas žodis pasirodys čia.
live_ready: Pasiruošk
live_ranking: Rikiuotė
live_rank: "{n} vieta iš {count}"
live_points:
  one: "{n} taškas"
  few: "{n} taškai"
  other: "{n} taškų"
live_behind:
  one: "{name} lenkia tave {n} tašku"
  few: "{name} lenkia tave {n} taškais"
  other: "{name} lenkia tave {n} taškų"
live_leading: Tu pirmauji!
live_over: Galutinis rezultatas
live_help_points: Kiekvienas sutaupytas spėjimas duoda 1000 taškų. Už greitį – dar iki 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Laukiama žaidėjų…
live_players:
  one: "{n} žaidėjas"
  few: "{n} žaidėjai"
  other: "{n} žaidėjų"
live_first: "Greičiausiai atspėjo: {name}"
live_start: Pradėti
live_show_answer: Rodyti atsakymą
live_solvers: "Atspėjo {n} iš {count}"
live_skip: Praleisti
live_more_time: +30 sekundžių
live_again: Žaisti dar kartą
live_results: Rezultatai
live_end: Baigti žaidimą
live_end_ask: Baigti žaidimą dabar ir rodyti galutinį rezultatą?
live_lock: Neleisti jungtis
live_unlock: Leisti jungtis
live_nicknames: Naudoti slapyvardžius
live_nicknames_ask: Pakeisti visus vardus šiame ekrane slapyvardžiais? To atšaukti negalima.
live_remove: "Pašalinti iš žaidimo: {name}?"
live_full_screen: Visas ekranas

# In Make a puzzle
make: Sukurti mįslę
make_note: Įrašyk vieną žodį arba iki {n}, po vieną eilutėje. Užuominą rašyk po dvitaškio.
make_columns: "Gali ir įklijuoti skaičiuoklės stulpelius tokia tvarka: žodis, užuomina, reikšmė."
make_word: Žodis
make_meaning: Reikšmė
make_left_out: "Praleista: {things}"
make_left_marks: numeriai ir ženkleliai
make_left_column: stulpelis {name}
make_doubtful: „{text}“ laikoma žodžiu. Jei tai antraštė, ištrink.
make_word_or_clue: Ar „{text}“ yra žodžio „{other}“ užuomina, ar kitas žodis?
make_phrase_or_words: Ar „{text}“ yra viena frazė, ar atskiri žodžiai?
make_heading_or_word: Ar „{text}“ yra antraštė, ar spėjamas žodis?
make_header_or_entry: Ar „{text}“ yra antraštė, ar žodis su užuomina?
make_meaning_or_clue: Ar „{text}“ yra reikšmė, ar užuominos tęsinys?
make_is_meaning: Reikšmė
make_is_clue: Užuomina
make_is_word: Žodis
make_is_phrase: Viena frazė
make_is_words: Atskiri žodžiai
make_is_heading: Antraštė
make_which_column: Neaišku, kuriame stulpelyje yra žodžiai. Kiekvieną žodį rašyk atskiros eilutės pradžioje.
make_unclear_line: Eilutė {n} neaiški dėl kablelio, papildomo langelio ar kabučių. Tarp žodžio ir jo užuominos dėk dvitaškį.
make_no_word: Eilutėje {n} yra „{text}“, bet nėra žodžio.
make_unsettled: Sąrašas dar neaiškus. Žr. pastabą po juo.
make_terms: Pavadinimas ir taisyklės
make_title: Pavadinimas
make_tries: Spėjimai vienam žodžiui
make_seconds: Laikas vienam žodžiui
make_no_limit: Neribotas
make_hints: Patarimai
make_hints_on: Leidžiami
make_hints_off: Jokių
make_edit: Taisyti
make_another: Kurti kitą
make_forget: Pamiršti
made_here: Sukurta šiame įrenginyje
make_link: Sukurti nuorodą
make_empty: Įrašyk bent vieną žodį.
make_too_many:
  one: Mįslėje telpa daugiausia {n} žodis.
  few: Mįslėje telpa daugiausia {n} žodžiai.
  other: Mįslėje telpa daugiausia {n} žodžių.
make_bad_letter: Žodyje „{word}“ yra „{letter}“, o tokios raidės šiame žaidime nėra.
make_bad_length: Žodyje „{word}“ turi būti nuo {fewest} iki {most} raidžių.
make_long_clue:
  one: Žodžio „{word}“ užuomina turi būti iki {n} simbolio.
  other: Žodžio „{word}“ užuomina turi būti iki {n} simbolių.
make_long_meaning:
  one: Žodžio „{word}“ reikšmė turi būti iki {n} simbolio.
  other: Žodžio „{word}“ reikšmė turi būti iki {n} simbolių.
make_long_title:
  one: Pavadinimas turi būti iki {n} simbolio.
  other: Pavadinimas turi būti iki {n} simbolių.
make_bad_terms: Vienam žodžiui galima skirti iki {tries} spėjimų ir {seconds} sekundžių.
link: Nuoroda
link_ready:
  one: Tavo {n} žodžio mįslė
  other: Tavo {n} žodžių mįslė
link_local: Šis žaidimas yra failas, todėl nuoroda veikia tik šiame įrenginyje.
link_loopback: Nuoroda veda į {host}, todėl veikia tik šiame įrenginyje. Jei nori dalytis mįsle, kurk ją viešuoju žaidimo adresu.
copy_link: Kopijuoti nuorodą
play_it: Žaisti
qr_code: Nuorodos QR kodas
qr_enlarge: Didelis kodas
qr_shrink: Atgal
qr_too_long: Nuoroda per ilga QR kodui. Naudok mažiau žodžių arba trumpesnes užuominas.

# In Settings, under Backup
backup: Atsarginė kopija
backup_note: Istorija saugoma tik šiame įrenginyje. Eksportuok ją, jei nori turėti kopiją ar perkelti kitur. „iPhone“ ar „iPad“ pradžios ekranas laikomas kitu įrenginiu.
framed_note: Kito puslapio viduje naršyklė gali šią istoriją laikyti atskirai nuo žaidimo istorijos, anksčiau ją ištrinti arba blokuoti eksportą.
export: Eksportuoti
import: Importuoti
imported:
  one: Pridėta {n} partija.
  few: Pridėtos {n} partijos.
  other: Pridėta {n} partijų.
backup_foreign: Šis failas nėra žaidimo kopija. Niekas nepakeista.
backup_damaged: Kopija sugadinta arba nepilna. Niekas nepakeista.
backup_newer: Kopija yra iš naujesnės žaidimo versijos. Niekas nepakeista.
backup_other_game: Kopija priklauso kitam žaidimui ({game}). Niekas nepakeista.
backup_doubtful: Kopijoje kiti žodžiai, tad ji tikriausiai iš kito žaidimo. Jos partijos patektų į tavo statistiką ir galėtų pakeisti kurios nors dienos mįslę.
import_anyway: Vis tiek importuoti
cancel: Atšaukti
set_aside:
  one: Ši versija negali perskaityti {n} išsaugotos partijos. Duomenys palikti nepakeisti.
  other: Ši versija negali perskaityti {n} išsaugotų partijų. Duomenys palikti nepakeisti.

# In Statistics, under totals from another game
totals: Kito žaidimo rezultatai
totals_add: Pridėti kito žaidimo rezultatus
totals_change: Keisti pridėtus rezultatus
totals_bar:
  one: Pergalės per {n} spėjimą
  few: Pergalės per {n} spėjimus
  other: Pergalės per {n} spėjimų
totals_with_today: Ar įskaičiuota šiandienos mįslė?
totals_with_day: Ar įskaičiuota {date}?
totals_no: Ne
totals_yes: Taip
totals_save: Išsaugoti
totals_remove: Pašalinti
totals_not_a_number: „{text}“ nėra sveikasis skaičius nuo 0 iki {most}.
totals_none: Įrašyk, kiek partijų sužaidei.
totals_over_played: Šešių juostų suma yra {wins}, bet sužaidei tik {played}.
totals_over_best: Ilgiausia serija ({best}) negali būti trumpesnė už dabartinę ({streak}).
totals_over_wins: Ilgiausia serija yra {best}, bet šešių juostų suma tik {wins}.

# In the terminal only
quit: Išeiti
file: Failas
exported: Išsaugota kaip {file}
file_failed: Nepavyko panaudoti {file} ({reason}). Niekas nepakeista.
folder_unsaved: Duomenų aplankas užrakintas arba pilnas, todėl pažanga neišsaugoma.
history_damaged: Išsaugota istorija sugadinta. Ji palikta kaip {file}, ir pradėta nauja.
