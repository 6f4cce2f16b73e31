# The interface, in Romanian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Cum se joacă
statistics: Statistici
settings: Setări
modes: Moduri de joc
language_menu: Limbă
credits: Mulțumiri
close: Închide
new_game: Joc nou
next_word: Alt cuvânt
todays_puzzle: Jocul zilei
share: Distribuie
review: Analiză
hint: Ajutor
clue: Indiciu
clue_is: "Indiciu: {clue}"
points: Puncte
best: Record
number: "#{n}"
yesterday: Ieri
phrase:
  one: "{n} cuvânt ({sizes})"
  few: "{n} cuvinte ({sizes})"
  other: "{n} de cuvinte ({sizes})"
made_with: Creat cu Wordkiln.
mode_daily: Zilnic
mode_practice: Antrenament

# Under the board, when a guess is refused
too_short: Prea puține litere
too_long: Prea multe litere
has_blanks: Pune mai întâi litere în locurile libere
not_a_word: Nu este în lista de cuvinte
repeated: Ai încercat deja acest cuvânt
own_rule: "{message}"
not_a_letter: „{letter}” nu este o literă din acest joc
rule_place: Litera {n} trebuie să fie {letter}
rule_use: Cuvântul trebuie să conțină {letter}
rule_count:
  one: Cuvântul trebuie să conțină {letter} o dată
  few: Cuvântul trebuie să conțină {letter} de {n} ori
  other: Cuvântul trebuie să conțină {letter} de {n} de ori
rule_misplace: Litera {n} nu poate fi {letter}
rule_avoid: Cuvântul nu poate conține {letter}
rule_excess:
  one: Cuvântul poate conține {letter} doar o dată
  few: Cuvântul poate conține {letter} doar de {n} ori
  other: Cuvântul poate conține {letter} doar de {n} de ori

# Under the board, at the end of a round
won:
  one: Bravo! Ai ghicit din prima încercare.
  few: Bravo! Ai ghicit din {n} încercări.
  other: Bravo! Ai ghicit din {n} de încercări.
lost: Cuvântul era {word}
lost_several: Cuvintele erau {word}
lost_untold: Nu de data asta. Cuvântul va fi arătat mai târziu.
time_up: Timpul a expirat.
points_won:
  one: +{n} punct
  few: +{n} puncte
  other: +{n} de puncte
points_earlier:
  one: "{n} punct la o vizită anterioară"
  few: "{n} puncte la o vizită anterioară"
  other: "{n} de puncte la o vizită anterioară"
next_puzzle: Următorul joc peste {time}
next_puzzle_on: Următorul joc este pe {date}
hints_used:
  one: "{n} ajutor"
  few: "{n} ajutoare"
  other: "{n} de ajutoare"
copied: Copiat
copy_by_hand: Selectează acest text și copiază-l.

# Beside a word’s picture or sound
listen: Ascultă
sound_failed: Sunetul nu a putut fi redat.
picture: Imagine
picture_enlarge: Mărește imaginea
clue_in_browser: Indiciul acestui cuvânt este o imagine sau un sunet, disponibile doar în browser.

# In How to play
help_goal:
  one: Găsește cuvântul ascuns dintr-o singură încercare. Căsuțele îți arată cât de aproape ești.
  few: Găsește cuvântul ascuns din {n} încercări. După fiecare, căsuțele îți arată cât de aproape ești.
  other: Găsește cuvântul ascuns din {n} de încercări. După fiecare, căsuțele îți arată cât de aproape ești.
help_correct: Litera este la locul potrivit.
help_present: Litera este în alt loc în cuvânt.
help_absent: Litera nu este în cuvânt sau nu apare de atâtea ori.
help_repeats: Litere repetate
help_once: Fiecare literă a cuvântului ascuns colorează o singură căsuță.
help_example: Aici cuvântul este {word}. Are un singur {letter}, deci se colorează doar unul.
help_points: Dacă ghicești din prima, primești {most} de puncte, iar cu fiecare încercare în plus, cu 100 mai puțin. Punctele se adună pe durata vizitei, iar cel mai bun total se păstrează.
help_own_rules: Acest joc are reguli proprii.
help_lie: Pe fiecare rând, exact o căsuță are un marcaj fals, iar tu primești trei încercări în plus. Apasă o căsuță sau numărul ei pentru a o marca drept suspectă.
help_timed: Cronometrul pornește la prima literă și merge trei minute, chiar dacă pleci. După fiecare cuvânt ghicit sau ratat urmează altul, iar fiecare cuvânt ghicit aduce 100 de puncte.

# In Statistics
played: Jucate
win_rate: Victorii
mean: Media încercărilor
mean_words: Media
percent: "{n}%"
streak: Serie
best_streak: Serie record
guess_counts: Încercări până la victorie
wins_in:
  one: "Victorii din prima încercare: {wins}"
  few: "Victorii din {n} încercări: {wins}"
  other: "Victorii din {n} de încercări: {wins}"
word_counts: Cuvinte ghicite
runs_of:
  one: "Runde cu {n} cuvânt: {wins}"
  few: "Runde cu {n} cuvinte: {wins}"
  other: "Runde cu {n} de cuvinte: {wins}"
counting: Se numără rundele…

# In Ways to play
mode_daily_note: Un cuvânt pe zi, același pentru toți.
mode_practice_note: Câte runde vrei.
mode_adversary: Adversar
mode_adversary_note: Cuvântul se ferește de încercările tale până îl încolțești.
mode_lie: O minciună
mode_lie_note: Un marcaj de pe fiecare rând este fals.
mode_timed: Contra cronometru
mode_timed_note: Cât mai multe cuvinte în trei minute.
mode_archive: Arhivă
mode_puzzle: Joc distribuit
mode_length:
  one: "{n} literă"
  few: "{n} litere"
  other: "{n} de litere"
mode_boards:
  one: "{n} grilă"
  few: "{n} grile"
  other: "{n} de grile"
word_length: Lungimea cuvântului
several_boards: Mai multe grile
several_boards_note: Fiecare încercare apare în toate grilele.

# In Hints
hint_note: Rezultatul distribuit va arăta câte ajutoare ai folosit.
hint_count: Câte cuvinte au rămas?
hint_letter: Arată o literă
hint_guess: Sugerează un cuvânt
hint_count_is:
  one: A rămas {n} cuvânt
  few: Au rămas {n} cuvinte
  other: Au rămas {n} de cuvinte
hint_letter_is: Litera {n} este {letter}
hint_guess_is: Încearcă {word}
hint_probe_is: Încearcă {word}. Nu poate fi răspunsul, dar verifică litere utile.
hint_none: Nu mai sunt ajutoare pentru această încercare.
coach_waiting: Se calculează…
coach_list_only: Antrenorul numără doar cuvintele din lista jocului. Acesta s-ar putea să nu fie printre ele.
coach_off: Antrenorul este oprit în această rundă.

# In the question that New game asks
leave_title: Începi un joc nou?
leave_lost: Această rundă va fi socotită pierdută.
leave_kept: Încercările de aici se păstrează și poți reveni la ele.
leave_old: Ai acolo o rundă neterminată. Dacă începi alta, cea veche va fi socotită pierdută.
continue_round: Continuă acea rundă
keep_playing: Joacă mai departe

# In Settings
difficulty: Dificultate
difficulty_normal: Normal
difficulty_hard: Greu
difficulty_strict: Strict
difficulty_normal_note: Poți încerca orice cuvânt.
difficulty_hard_note: Orice literă descoperită trebuie refolosită.
difficulty_strict_note: Fiecare încercare trebuie să respecte tot ce au arătat căsuțele.
difficulty_locked: Dificultatea poate fi mărită doar înainte de prima încercare.
difficulty_next_round: Se aplică de la runda următoare. Cea începută rămâne la nivelul {level}.
scheme: Aspect
scheme_system: Automat
scheme_light: Luminos
scheme_dark: Întunecat
palette: Culori
palette_standard: Standard
palette_colour_blind: Daltonism
motion: Animații
motion_system: Automat
motion_reduced: Reduse
layout: Aranjamentul tastelor
key_size: Taste
key_size_standard: Normale
key_size_large: Mari
enter_side: Tasta Enter
enter_side_left: Stânga
enter_side_right: Dreapta
blank_key: Tasta pentru loc liber
blank_key_hidden: Ascunsă
blank_key_shown: Vizibilă
blank_key_note: Un loc liber ține poziția cât te gândești. Îl poți tasta și ca _ sau ?.

# In the Review
coach_choice: Alegerea antrenorului
skill: Pricepere
luck: Noroc
review_note: Priceperea arată cât de bine restrânge o încercare lista, oricare ar fi răspunsul. Norocul arată cât de bine a ieșit. Ambele merg de la 0 la 99.
words_left: Cuvinte rămase
words_before: "Cuvinte rămase înainte: {n}"
words_after: "Cuvinte rămase după: {n}"
words_more: și încă {n}
decimal: "{whole},{tenths}"
why_found: Rămăsese un singur cuvânt și l-ai găsit.
why_missed: Rămăsese un singur cuvânt și nu era acesta.
why_won: Ai ales cuvântul corect, cu o șansă din {n}.
why_last_chance: Acest cuvânt putea câștiga, cu o șansă din {n}.
why_last_wasted: La ultima încercare trebuia un cuvânt care mai putea câștiga.
why_best: Antrenorul nu a găsit nimic clar mai bun.
why_close: Aproape la fel de bun ca {word}.
why_worse: "Cuvinte rămase în medie: {yours} după această încercare, dar {best} după {word}."
why_ruled_out: A irosit o căsuță pe litera {letter}, deja exclusă.
why_nothing: Nu putea exclude niciun cuvânt.
why_fits: Respecta tot ce arătaseră căsuțele.
why_clashes: Nu respecta ce arătaseră căsuțele.
why_unlisted: Respecta tot ce arătaseră căsuțele, dar nu este printre răspunsurile jocului.
review_hinted: Un ajutor a redus cuvintele rămase de la {before} la {n}.

# In a shared list or a set of words
word_of: Cuvântul {n} din {count}
solved: "Ghicite: {n} din {count}"
played_before: Aceste cuvinte au mai fost jucate pe acest dispozitiv
show_result: Arată acel rezultat
start_again: Ia-o de la capăt
start_again_note: Joacă lista de la primul cuvânt.
series_note: Revino la ultima listă deschisă.
link_broken: Linkul este incomplet sau modificat. Cere-l din nou.
link_newer: Linkul necesită o versiune mai nouă a jocului.
mode_set: Seturi de cuvinte
set_size:
  one: "{n} cuvânt"
  few: "{n} cuvinte"
  other: "{n} de cuvinte"
set_played: "Jucate: {n} din {count}"
set_opens: Se deschide pe {date}
set_gone: Jocul nu are acest set de cuvinte. Poate a fost redenumit.

# In the Archive
archive_note: Joacă orice zi trecută. Victoriile târzii nu contează pentru serie.
previous_month: Luna trecută
next_month: Luna următoare
day_won:
  one: câștigat din prima încercare
  few: câștigat din {n} încercări
  other: câștigat din {n} de încercări
day_lost: pierdut
day_begun: început
day_shut: Jocul din acea zi nu este deschis.

# In timed and one lie rounds
flag_a_tile: Unul dintre marcaje este fals. Apasă căsuța pe care o bănuiești.
clock_waits: "{time} de la prima literă"
word_solved: "{word} este corect"
words_solved:
  one: "{n} cuvânt"
  few: "{n} cuvinte"
  other: "{n} de cuvinte"
time_up_solved:
  one: Ai ghicit {n} cuvânt.
  few: Ai ghicit {n} cuvinte.
  other: Ai ghicit {n} de cuvinte.

# In the board’s place, when there is nothing to play
starts_on: Primul joc este pe {date}
no_puzzle_today: Azi nu este niciun joc
too_few_words: Cuvintele pentru acest mod de joc nu au sosit încă.

# Read out by screen readers
board: Grilă
board_number: Grila {n}
row: Încercarea {n}
keyboard: Tastatură
enter: Enter
backspace: Șterge
blank: Loc liber
type_here: Scrie un cuvânt
tile_correct: "{letter}, la locul potrivit"
tile_present: "{letter}, în alt loc în cuvânt"
tile_absent: "{letter}, nu este în cuvânt"
tile_surplus: "{letter}, nu apare de atâtea ori"
tile_suspect: "{tile}. Marchează ca minciună"
tile_lied: "{tile}. Aceasta a fost minciuna"

# Under the board, when something goes wrong
unsaved: Stocarea browserului este blocată sau plină, așa că progresul nu se salvează.
course_unsaved: Progresul tău nu ajunge la curs. Ține pagina deschisă cât timp se reîncearcă.
course_unrecorded: Aceasta este o previzualizare sau o revedere, deci nu se înregistrează nimic.
load_failed: O parte din joc nu s-a încărcat. Verifică conexiunea și încearcă din nou.
referee_retrying: Fără conexiune. Se reîncearcă…
start_failed: Jocul nu a pornit. Verifică conexiunea și reîncarcă pagina sau încearcă un browser mai nou.
needs_script: Acest joc are nevoie de JavaScript.

# On a pupil’s pages of a class
class_go_to: Scanează codul sau intră pe
class_joined:
  one: "{n} elev a intrat"
  few: "{n} elevi au intrat"
  other: "{n} de elevi au intrat"
class_your_name: Numele tău
class_name_note: Profesorul vede acest nume și încercările tale. Ceilalți elevi nu le văd.
class_bad_name:
  one: Scrie un nume de cel mult {n} caracter.
  few: Scrie un nume de cel mult {n} caractere.
  other: Scrie un nume de cel mult {n} de caractere.
class_join: Intră
class_joining_closed: Această clasă nu mai primește elevi noi.
class_joined_before: Ai mai intrat înainte?
class_ask_for_pass: Ca să continui de unde ai rămas, cere-i profesorului un cod personal.
class_code: Codul tău
class_play: Joacă
class_continue: Continuă
class_finished: Terminat
class_opens: "Se deschide: {time}"
class_closes: "Se închide: {time}"
class_closed: Această temă este închisă.
class_nothing_yet: Încă nu este nimic de jucat.
class_your_words: Cuvintele tale
class_back: Clasa mea
class_hint_note: Profesorul va vedea câte ajutoare ai folosit.
class_help_points: Dacă ghicești din prima, primești {most} de puncte, iar cu fiecare încercare în plus, cu 100 mai puțin.
class_played_elsewhere: Ai continuat jocul în altă fereastră.
class_other_device: Folosește alt dispozitiv
class_pass_note:
  one: Scanează codul pe celălalt dispozitiv sau scrie-l acolo. Merge o singură dată, în cel mult {n} zi. Nu-l arăta nimănui.
  few: Scanează codul pe celălalt dispozitiv sau scrie-l acolo. Merge o singură dată, în cel mult {n} zile. Nu-l arăta nimănui.
  other: Scanează codul pe celălalt dispozitiv sau scrie-l acolo. Merge o singură dată, în cel mult {n} de zile. Nu-l arăta nimănui.
class_change_pupil: Schimbă elevul
class_change_warning: Ca să joci din nou aici ca {name}, vei avea nevoie de un cod de la profesor. Schimbi elevul?

# On the pages of a group of friends, who share a secret word each day
friends_about: Un cuvânt secret pe zi, doar pentru acest grup.
friends_name_note: Ceilalți văd acest nume și, după ce termină și ei, încercările tale.
friends_joining_closed: Acest grup nu mai primește membri noi.
friends_ask_for_pass: Pe un dispozitiv pe care joci, alege „{button}”. Sau cere-i un cod organizatorului.
friends_back: Grupul meu
friends_see_others: Vezi cum s-au descurcat ceilalți
friends_closed: Ziua acestui cuvânt s-a încheiat. În grup te așteaptă unul nou.
friends_today: Azi
friends_week: Săptămână
friends_all_time: General
friends_earlier: Anterior
friends_later: Următor
friends_name: Nume
friends_guesses: Încercări
friends_playing: Joacă acum
friends_not_played: Nejucat
friends_unfinished: Neterminat
friends_hidden: Termină runda ca să vezi cuvântul și grilele celorlalți.
friends_pending: O zi intră în tabel după ce îi termini runda.
friends_how_day: Cuvântul se schimbă la miezul nopții ({zone}). Dacă ai făcut deja o încercare, poți termina a doua zi, iar runda contează pentru ziua în care ai început.
friends_how_average: Conduce cine are cea mai mică medie de încercări. O zi sărită nu te ajută și nici nu te încurcă.
friends_how_lost: O rundă pierdută sau neterminată contează ca {n}.
friends_how_place: "Zile de jucat pentru a intra în clasament: {n}."
friends_how_resting:
  one: După {n} zi de absență, ieși din clasament până joci din nou.
  few: După {n} zile de absență, ieși din clasament până joci din nou.
  other: După {n} de zile de absență, ieși din clasament până joci din nou.
friends_invite: Invită pe cineva
friends_export: Exportă rundele mele
friends_backup_note: Adaugă rundele terminate în jocul obișnuit, ca antrenament. Alege „{button}” în setările lui.
friends_spreadsheet: Foaie de calcul
friends_spreadsheet_note: Un rând pe zi, cu încercările, priceperea și norocul tău.
friends_sign_out: Deconectează-te aici
friends_sign_out_warning: Ca să joci din nou aici ca {name}, vei avea nevoie de un cod de pe alt dispozitiv sau de la organizator. Te deconectezi?
friends_leave: Părăsește grupul
friends_leave_note: Plecarea îți șterge definitiv numele și toate rundele. Poți face mai întâi o copie.
friends_erase: Pleacă și șterge
friends_left: Ai plecat. Numele și rundele tale au fost șterse.

# In a live game, on a player’s page
live_game: Joc în direct
live_name_note: Toți îți văd numele și punctele, dar numai gazda îți vede încercările.
live_nickname_note: Ceilalți te vor vedea sub o poreclă. Numai gazda vede acest nume și îl poți lăsa gol.
live_joining_closed: Acest joc nu mai primește jucători noi.
live_in: Ai intrat!
live_starts_soon: Următorul cuvânt va apărea aici.
live_ready: Pregătește-te
live_ranking: Clasament
live_rank: Locul {n} din {count}
live_points:
  one: "{n} punct"
  few: "{n} puncte"
  other: "{n} de puncte"
live_behind:
  one: La {n} punct de {name}
  few: La {n} puncte de {name}
  other: La {n} de puncte de {name}
live_leading: Ești pe primul loc!
live_over: Rezultat final
live_help_points: Fiecare încercare economisită aduce 1000 de puncte. Viteza mai aduce până la 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Se așteaptă jucătorii…
live_players:
  one: "{n} jucător"
  few: "{n} jucători"
  other: "{n} de jucători"
live_first: "Primul răspuns corect: {name}"
live_start: Începe
live_show_answer: Arată răspunsul
live_solvers: "Au ghicit: {n} din {count}"
live_skip: Sari peste
live_more_time: +30 de secunde
live_again: Joacă din nou
live_results: Rezultate
live_end: Încheie jocul
live_end_ask: Închei jocul acum și arăți rezultatul final?
live_lock: Închide înscrierile
live_unlock: Deschide înscrierile
live_nicknames: Folosește porecle
live_nicknames_ask: Înlocuiești toate numele de pe ecran cu porecle? Nu se poate anula.
live_remove: Elimini jucătorul {name} din joc?
live_full_screen: Ecran complet

# In Make a puzzle
make: Creează un joc
make_note: Scrie un cuvânt sau până la {n}, câte unul pe rând. Poți adăuga un indiciu după două puncte.
make_columns: Poți lipi și coloane dintr-o foaie de calcul, în ordinea cuvânt, indiciu, sens.
make_word: Cuvânt
make_meaning: Sens
make_left_out: "Omise: {things}"
make_left_marks: numere și marcatori
make_left_column: coloana {name}
make_doubtful: „{text}” este citit ca un cuvânt. Dacă este un titlu, șterge-l.
make_word_or_clue: „{text}” este indiciul pentru „{other}” sau alt cuvânt?
make_phrase_or_words: „{text}” este o expresie sau sunt cuvinte separate?
make_heading_or_word: „{text}” este un titlu sau un cuvânt de ghicit?
make_header_or_entry: „{text}” este un titlu sau un cuvânt cu indiciul său?
make_meaning_or_clue: „{text}” este un sens sau restul unui indiciu?
make_is_meaning: Un sens
make_is_clue: Un indiciu
make_is_word: Un cuvânt
make_is_phrase: O expresie
make_is_words: Cuvinte separate
make_is_heading: Un titlu
make_which_column: Nu este clar în ce coloană sunt cuvintele. Pune fiecare cuvânt la începutul unui rând separat.
make_unclear_line: Rândul {n} este neclar din cauza unei virgule, a unei celule în plus sau a ghilimelelor. Pune două puncte între fiecare cuvânt și indiciul său.
make_no_word: Rândul {n} conține „{text}”, dar niciun cuvânt.
make_unsettled: Lista nu este încă clară. Vezi nota de sub ea.
make_terms: Titlu și reguli
make_title: Titlu
make_tries: Încercări pe cuvânt
make_seconds: Timp pe cuvânt
make_no_limit: Fără limită
make_hints: Ajutoare
make_hints_on: Permise
make_hints_off: Niciunul
make_edit: Modifică
make_another: Creează altul
make_forget: Elimină
made_here: Create pe acest dispozitiv
make_link: Creează linkul
make_empty: Scrie cel puțin un cuvânt.
make_too_many:
  one: Un joc are cel mult {n} cuvânt.
  few: Un joc are cel mult {n} cuvinte.
  other: Un joc are cel mult {n} de cuvinte.
make_bad_letter: „{word}” conține „{letter}”, care nu este o literă din acest joc.
make_bad_length: „{word}” trebuie să aibă între {fewest} și {most} litere.
make_long_clue:
  one: Indiciul pentru „{word}” depășește {n} caracter.
  few: Indiciul pentru „{word}” depășește {n} caractere.
  other: Indiciul pentru „{word}” depășește {n} de caractere.
make_long_meaning:
  one: Sensul lui „{word}” depășește {n} caracter.
  few: Sensul lui „{word}” depășește {n} caractere.
  other: Sensul lui „{word}” depășește {n} de caractere.
make_long_title:
  one: Titlul depășește {n} caracter.
  few: Titlul depășește {n} caractere.
  other: Titlul depășește {n} de caractere.
make_bad_terms: "Limitele pentru un cuvânt sunt: încercări, {tries}; secunde, {seconds}."
link: Link
link_ready:
  one: Jocul tău cu {n} cuvânt
  few: Jocul tău cu {n} cuvinte
  other: Jocul tău cu {n} de cuvinte
link_local: Acest joc este un fișier, deci linkul merge doar pe acest dispozitiv.
link_loopback: Linkul duce la {host}, deci merge doar pe acest dispozitiv. Ca să distribui un joc, creează-l la adresa publică a jocului.
copy_link: Copiază linkul
play_it: Joacă-l
qr_code: Codul QR al linkului
qr_enlarge: Cod mare
qr_shrink: Înapoi
qr_too_long: Linkul este prea lung pentru un cod QR. Folosește mai puține cuvinte sau indicii mai scurte.

# In Settings, under Backup
backup: Copie de rezervă
backup_note: Istoricul se păstrează doar pe acest dispozitiv. Exportă-l ca să ai o copie sau să-l muți pe altul. Ecranul principal al unui iPhone sau iPad contează ca alt dispozitiv.
framed_note: În interiorul altei pagini, browserul poate păstra acest istoric separat de cel al jocului, îl poate șterge mai devreme sau poate bloca exportul.
export: Exportă
import: Importă
imported:
  one: "{n} rundă adăugată."
  few: "{n} runde adăugate."
  other: "{n} de runde adăugate."
backup_foreign: Fișierul nu este copia de rezervă a unui joc. Nu s-a schimbat nimic.
backup_damaged: Copia este deteriorată sau incompletă. Nu s-a schimbat nimic.
backup_newer: Copia provine dintr-o versiune mai nouă a jocului. Nu s-a schimbat nimic.
backup_other_game: Copia aparține altui joc ({game}). Nu s-a schimbat nimic.
backup_doubtful: Copia are alte cuvinte decât acest joc, deci probabil aparține altuia. Rundele ei s-ar adăuga la statisticile tale și ar putea înlocui jocul unei zile.
import_anyway: Importă oricum
cancel: Anulează
set_aside:
  one: "{n} rundă salvată nu poate fi citită de această versiune. Rămâne neatinsă."
  few: "{n} runde salvate nu pot fi citite de această versiune. Rămân neatinse."
  other: "{n} de runde salvate nu pot fi citite de această versiune. Rămân neatinse."

# In Statistics, under totals from another game
totals: Totaluri din alt joc
totals_add: Adaugă totaluri din alt joc
totals_change: Modifică totalurile adăugate
totals_bar:
  one: Victorii din prima încercare
  few: Victorii din {n} încercări
  other: Victorii din {n} de încercări
totals_with_today: Includ jocul de azi?
totals_with_day: Includ ziua de {date}?
totals_no: Nu
totals_yes: Da
totals_save: Salvează
totals_remove: Elimină
totals_not_a_number: „{text}” nu este un număr întreg de la 0 la {most}.
totals_none: Scrie câte jocuri ai jucat.
totals_over_played: Cele șase bare însumează {wins}, dar ai jucat doar {played}.
totals_over_best: Seria record, {best}, nu poate fi mai mică decât seria actuală, {streak}.
totals_over_wins: Seria record este {best}, dar cele șase bare însumează doar {wins}.

# In the terminal only
quit: Ieși
file: Fișier
exported: Salvat ca {file}
file_failed: Nu s-a putut folosi {file} ({reason}). Nu s-a schimbat nimic.
folder_unsaved: Dosarul de date este blocat sau plin, așa că progresul nu se salvează.
history_damaged: Istoricul salvat este deteriorat. Se păstrează ca {file} și a început unul nou.
