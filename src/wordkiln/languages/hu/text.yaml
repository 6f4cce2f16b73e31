# The interface, in Hungarian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Játékszabály
statistics: Statisztika
settings: Beállítások
modes: Játékmódok
language_menu: Nyelv
credits: Köszönet
close: Bezárás
new_game: Új játék
next_word: Következő szó
todays_puzzle: Mai feladvány
share: Megosztás
review: Elemzés
hint: Segítség
clue: Súgás
clue_is: "Súgás: {clue}"
points: Pont
best: Rekord
number: "#{n}"
yesterday: Tegnap
phrase: "{n} szó ({sizes})"
made_with: A Wordkilnnel készült.
mode_daily: Napi
mode_practice: Gyakorlás

# Under the board, when a guess is refused
too_short: Túl kevés betű
too_long: Túl sok betű
has_blanks: Előbb írj betűt az üres helyekre
not_a_word: Nincs a szólistában
repeated: Ezt a szót már próbáltad
own_rule: "{message}"
not_a_letter: "„{letter}”: ilyen betű nincs ebben a játékban"
rule_place: "{n}. betű: csak {letter} lehet"
rule_use: A tippben kell lennie {letter} betűnek
rule_count: A tippben kell lennie {n} darab {letter} betűnek
rule_misplace: "{n}. betű: nem lehet {letter}"
rule_avoid: A tippben nem lehet {letter} betű
rule_excess: A tippben csak {n} darab {letter} betű lehet

# Under the board, at the end of a round
won: Szép munka! {n} tippből nyertél.
lost: "A szó ez volt: {word}"
lost_several: "A szavak ezek voltak: {word}"
lost_untold: Most nem sikerült. A szó később derül ki.
time_up: Lejárt az idő.
points_won: +{n} pont
points_earlier: "{n} pont egy korábbi látogatáskor"
next_puzzle: Új feladvány {time} múlva
next_puzzle_on: "Következő feladvány: {date}"
hints_used: "{n} segítség"
copied: Másolva
copy_by_hand: Jelöld ki és másold ki ezt a szöveget.

# Beside a word’s picture or sound
listen: Lejátszás
sound_failed: A hangot nem sikerült lejátszani.
picture: Kép
picture_enlarge: Kép nagyítása
clue_in_browser: Ehhez a szóhoz kép vagy hang a súgás, ez pedig csak böngészőben érhető el.

# In How to play
help_goal:
  one: Találd ki a rejtett szót {n} tippből. A mezők megmutatják, milyen közel jársz.
  other: Találd ki a rejtett szót {n} tippből. Minden tipp után a mezők megmutatják, milyen közel jársz.
help_correct: A betű jó helyen van.
help_present: A betű máshol van a szóban.
help_absent: A betű nincs a szóban, vagy nem ennyiszer.
help_repeats: Ismétlődő betűk
help_once: A rejtett szó minden betűje csak egy mezőt színez be.
help_example: "Itt a szó: {word}. Csak egy {letter} van benne, ezért csak egy színeződik be."
help_points: Ha elsőre nyersz, {most} pont jár, és minden további tipp 100 ponttal kevesebbet ér. Egy látogatás pontjai összeadódnak, a rekordod pedig megmarad.
help_own_rules: Ennek a játéknak saját szabályai vannak.
help_lie: Minden sorban pontosan egy mező hazudik, cserébe hárommal több tipped van. Nyomd meg a mezőt vagy a számát, hogy gyanúsnak jelöld.
help_timed: Az óra az első betűddel indul, és három percig megy, akkor is, ha kilépsz. Minden megfejtett vagy elvétett szó után új jön, és minden megfejtett szó 100 pontot ér.

# In Statistics
played: Játék
win_rate: Nyerés
mean: Tippátlag
mean_words: Átlag
percent: "{n}%"
streak: Sorozat
best_streak: Max. sorozat
guess_counts: Tippek a győzelemig
wins_in: "Győzelem {n} tippből: {wins}"
word_counts: Megfejtett szavak
runs_of: "{n} szavas körök: {wins}"
counting: Köreid összesítése…

# In Ways to play
mode_daily_note: Naponta egy szó, mindenkinek ugyanaz.
mode_practice_note: Annyi kör, amennyit csak szeretnél.
mode_adversary: Ellenfél
mode_adversary_note: A szó kitér a tippjeid elől, amíg sarokba nem szorítod.
mode_lie: Egy hazugság
mode_lie_note: Minden sorban egy mező hazudik.
mode_timed: Időre
mode_timed_note: Minél több szó három perc alatt.
mode_archive: Archívum
mode_puzzle: Megosztott feladvány
mode_length: "{n} betű"
mode_boards: "{n} tábla"
word_length: Szóhossz
several_boards: Több tábla
several_boards_note: Minden tipp az összes táblára felkerül.

# In Hints
hint_note: A megosztott eredményben látszik majd, hány segítséget kértél.
hint_count: Hány szó maradt?
hint_letter: Mutass egy betűt
hint_guess: Javasolj egy tippet
hint_count_is: "{n} szó maradt"
hint_letter_is: "{n}. betű: {letter}"
hint_guess_is: "Próbáld ezt: {word}"
hint_probe_is: "Próbáld ezt: {word}. Nem ez a megfejtés, de hasznos betűket próbál ki."
hint_none: Ehhez a tipphez nincs több segítség.
coach_waiting: Számolás…
coach_list_only: Az edző csak a játék listáján szereplő szavakat számolja. Lehet, hogy ez a szó nincs köztük.
coach_off: Ebben a körben nincs edző.

# In the question that New game asks
leave_title: Új játékot kezdesz?
leave_lost: Ez a kör vereségnek fog számítani.
leave_kept: A tippjeid megmaradnak, később visszatérhetsz hozzájuk.
leave_old: Van ott egy befejezetlen köröd. Ha újat kezdesz, a régi vereségnek számít.
continue_round: Folytatom azt a kört
keep_playing: Folytatom

# In Settings
difficulty: Nehézség
difficulty_normal: Normál
difficulty_hard: Nehéz
difficulty_strict: Szigorú
difficulty_normal_note: Bármelyik szót tippelheted.
difficulty_hard_note: Minden felfedett betűt újra fel kell használni.
difficulty_strict_note: Minden tippnek illenie kell mindahhoz, amit a mezők mutattak.
difficulty_locked: A nehézség csak az első tipp előtt növelhető.
difficulty_next_round: "Ez a következő körtől érvényes. A megkezdett kör szintje marad: {level}."
scheme: Megjelenés
scheme_system: Auto
scheme_light: Világos
scheme_dark: Sötét
palette: Színek
palette_standard: Alap
palette_colour_blind: Színtévesztő
motion: Animáció
motion_system: Auto
motion_reduced: Kevesebb
layout: Billentyűzetkiosztás
key_size: Billentyűk
key_size_standard: Normál
key_size_large: Nagy
enter_side: Enter billentyű
enter_side_left: Balra
enter_side_right: Jobbra
blank_key: Üres hely billentyű
blank_key_hidden: Rejtett
blank_key_shown: Látható
blank_key_note: Az üres hellyel kihagyhatsz egy betűt, amíg gondolkodsz. Az _ vagy a ? jellel is beírhatod.

# In the Review
coach_choice: Az edző választása
skill: Ügyesség
luck: Szerencse
review_note: Az ügyesség azt méri, mennyire szűkíti a tipp a lehetőségeket, bármi is a megfejtés. A szerencse azt, hogy mennyire jött be. Mindkettő 0-tól 99-ig terjed.
words_left: Lehetséges szavak
words_before: "Lehetséges szavak előtte: {n}"
words_after: "Lehetséges szavak utána: {n}"
words_more: és még {n}
decimal: "{whole},{tenths}"
why_found: Csak egy szó maradt, és megtaláltad.
why_missed: Csak egy szó maradt, de nem ez volt az.
why_won: A jó szót választottad, 1/{n} eséllyel.
why_last_chance: Ez a szó nyerhetett volna, 1/{n} eséllyel.
why_last_wasted: Az utolsó tipphez olyan szó kellett volna, amely még nyerhet.
why_best: Az edző nem talált egyértelműen jobbat.
why_close: "Majdnem olyan jó, mint ez: {word}."
why_worse: "Átlagosan ennyi szó marad: e tipp után {yours}, de {word} után {best}."
why_ruled_out: "Egy mező már kizárt betűre ment el: {letter}."
why_nothing: Egyetlen szót sem zárhatott ki.
why_fits: Illett mindahhoz, amit a mezők mutattak.
why_clashes: Nem illett ahhoz, amit a mezők mutattak.
why_unlisted: Illett mindahhoz, amit a mezők mutattak, de nincs a játék megfejtései között.
review_hinted: "Egy segítség szűkítette a lehetséges szavakat: {before} helyett {n} maradt."

# In a shared list or a set of words
word_of: "Szó: {n}/{count}"
solved: "Megfejtve: {n}/{count}"
played_before: Ezeket a szavakat már játszották ezen az eszközön
show_result: Mutasd az eredményt
start_again: Újrakezdés
start_again_note: Játszd végig a listát az első szótól.
series_note: Vissza a legutóbb megnyitotthoz.
link_broken: A feladvány linkje csonka vagy módosult. Kérd el újra.
link_newer: Ehhez a linkhez a játék újabb verziója kell.
mode_set: Szócsomagok
set_size: "{n} szó"
set_played: "Lejátszva: {n}/{count}"
set_opens: "Megnyílik: {date}"
set_gone: Ebben a játékban nincs ilyen szócsomag. Lehet, hogy átnevezték.

# In the Archive
archive_note: Játssz bármelyik korábbi nappal. Az utólagos győzelem nem számít bele a sorozatba.
previous_month: Előző hónap
next_month: Következő hónap
day_won: megnyerve {n} tippből
day_lost: elvesztve
day_begun: elkezdve
day_shut: Az aznapi feladvány nem érhető el.

# In timed and one lie rounds
flag_a_tile: Az egyik mező hazudik. Nyomj meg egyet, hogy megjelöld.
clock_waits: "{time} az első betűtől"
word_solved: "Talált: {word}"
words_solved: "{n} szó"
time_up_solved: "{n} szót fejtettél meg."

# In the board’s place, when there is nothing to play
starts_on: "Az első feladvány napja: {date}"
no_puzzle_today: Ma nincs feladvány
too_few_words: Ehhez a játékmódhoz még nem érkeztek szavak.

# Read out by screen readers
board: Tábla
board_number: "{n}. tábla"
row: "{n}. tipp"
keyboard: Billentyűzet
enter: Enter
backspace: Törlés
blank: Üres hely
type_here: Írd be a tipped
tile_correct: "{letter}, jó helyen van"
tile_present: "{letter}, máshol van a szóban"
tile_absent: "{letter}, nincs a szóban"
tile_surplus: "{letter}, nincs ennyiszer a szóban"
tile_suspect: "{tile}. Megjelölés hazugságként"
tile_lied: "{tile}. Ez volt a hazugság"

# Under the board, when something goes wrong
unsaved: A böngésző tárhelye le van tiltva vagy megtelt, ezért az eredményeidet nem lehet menteni.
course_unsaved: Az eredményeid nem jutnak el a kurzushoz. Hagyd nyitva az oldalt, amíg újra próbálkozik.
course_unrecorded: Ez előnézet vagy visszanézés, ezért semmit sem rögzítünk.
load_failed: A játék egy részét nem sikerült betölteni. Ellenőrizd a kapcsolatot, és próbáld újra.
referee_retrying: Nincs kapcsolat. Újrapróbálkozás…
start_failed: A játék nem indult el. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt, vagy próbálj újabb böngészőt.
needs_script: Ehhez a játékhoz JavaScript kell.

# On a pupil’s pages of a class
class_go_to: "Olvasd be a kódot, vagy nyisd meg ezt:"
class_joined: "{n} tanuló csatlakozott"
class_your_name: A neved
class_name_note: A tanárod látja ezt a nevet és a tippjeidet. A többi tanuló nem.
class_bad_name: Legfeljebb {n} karakteres nevet adj meg.
class_join: Csatlakozás
class_joining_closed: Ez az osztály nem fogad új tanulókat.
class_joined_before: Csatlakoztál már korábban?
class_ask_for_pass: Ha ott folytatnád, ahol abbahagytad, kérj saját kódot a tanárodtól.
class_code: A kódod
class_play: Játék
class_continue: Folytatás
class_finished: Kész
class_opens: "Megnyílik: {time}"
class_closes: "Lezárul: {time}"
class_closed: Ez a feladat lezárult.
class_nothing_yet: Még nincs mivel játszani.
class_your_words: A szavaid
class_back: Osztályom
class_hint_note: A tanárod látni fogja, hány segítséget kértél.
class_help_points: Ha elsőre nyersz, {most} pont jár, és minden további tipp 100 ponttal kevesebbet ér.
class_played_elsewhere: Egy másik ablakban folytattad a játékot.
class_other_device: Másik eszközre váltok
class_pass_note: Olvasd be ezt a másik eszközön, vagy írd be ott kódként. Egyszer használható, {n} napon belül. Ne mutasd meg senkinek.
class_change_pupil: Tanulóváltás
class_change_warning: Ha itt újra {name} néven játszanál, kódot kell kérned a tanárodtól. Tanulót váltasz?

# On the pages of a group of friends, who share a secret word each day
friends_about: Naponta egy titkos szó, csak ennek a csoportnak.
friends_name_note: A többiek látják ezt a nevet, és a tippjeidet is, ha már ők is végeztek.
friends_joining_closed: Ez a csoport nem fogad új tagokat.
friends_ask_for_pass: "Egy eszközön, amelyen játszol, válaszd ezt: „{button}”. Vagy kérj kódot a szervezőtől."
friends_back: A csoportom
friends_see_others: Nézd meg a többiek eredményét
friends_closed: Ennek a szónak lejárt a napja. A csoportodban új szó vár.
friends_today: Ma
friends_week: Hét
friends_all_time: Összesen
friends_earlier: Korábbi
friends_later: Későbbi
friends_name: Név
friends_guesses: Tippek
friends_playing: Játszik
friends_not_played: Nem játszott
friends_unfinished: Félbehagyta
friends_hidden: Fejezd be a köröd, hogy lásd a szót és a többiek tábláját.
friends_pending: Egy nap akkor kerül a táblázatba, ha befejezted az aznapi kört.
friends_how_day: A szó éjfélkor változik ({zone}). Ha addig már tippeltél, másnap is befejezheted, és ahhoz a naphoz számít, amelyen elkezdted.
friends_how_average: Az vezet, akinek a legkisebb a tippátlaga. A kihagyott nap nem javít és nem is ront.
friends_how_lost: Az elvesztett vagy félbehagyott kör {n} tippnek számít.
friends_how_place: "Ennyi napon kell játszanod a helyezéshez: {n}."
friends_how_resting: "{n} nap kihagyás után nincs helyezésed, amíg újra nem játszol."
friends_invite: Hívj meg valakit
friends_export: Köreim exportálása
friends_backup_note: "A befejezett köreidet gyakorlásként hozzáadja a rendes játékhoz. Annak beállításaiban válaszd ezt: „{button}”."
friends_spreadsheet: Táblázat
friends_spreadsheet_note: Minden naphoz egy sor a tippjeiddel, az ügyességeddel és a szerencséddel.
friends_sign_out: Kijelentkezés itt
friends_sign_out_warning: Ha itt újra {name} néven játszanál, kód kell egy másik eszközről vagy a szervezőtől. Kijelentkezel?
friends_leave: Kilépés a csoportból
friends_leave_note: A kilépés végleg törli a neved és az összes köröd. Előtte készíthetsz másolatot.
friends_erase: Kilépés és törlés
friends_left: Kiléptél. A nevedet és a köreidet töröltük.

# In a live game, on a player’s page
live_game: Élő játék
live_name_note: Ezt a nevet és a pontjaidat mindenki látja, de a tippjeidet csak a játékvezető.
live_nickname_note: A többiek becenéven látnak majd. Ezt a nevet csak a játékvezető látja, és üresen is hagyhatod.
live_joining_closed: Ez a játék nem fogad új játékosokat.
live_in: Bent vagy!
live_starts_soon: Itt jelenik meg a következő szó.
live_ready: Készülj
live_ranking: Rangsor
live_rank: "{n}. hely / {count}"
live_points: "{n} pont"
live_behind: "{n} ponttal {name} mögött"
live_leading: Te vezetsz!
live_over: Végeredmény
live_help_points: Minden megspórolt tipp 1000 pontot ér. A gyorsaságért még legfeljebb 999 jár.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Várjuk a játékosokat…
live_players: "{n} játékos"
live_first: "Első megfejtő: {name}"
live_start: Indítás
live_show_answer: Megfejtés
live_solvers: "Megfejtők: {n}/{count}"
live_skip: Kihagyás
live_more_time: +30 mp
live_again: Új játék
live_results: Eredmények
live_end: Befejezés
live_end_ask: Befejezed most a játékot, és megmutatod a végeredményt?
live_lock: Belépés lezárása
live_unlock: Belépés megnyitása
live_nicknames: Becenevek
live_nicknames_ask: Minden nevet becenévre cserélsz ezen a képernyőn? Ez nem vonható vissza.
live_remove: "Eltávolítod a játékból: {name}?"
live_full_screen: Teljes képernyő

# In Make a puzzle
make: Feladvány készítése
make_note: Írj be egy vagy legfeljebb {n} szót, soronként egyet. Súgást kettőspont után adhatsz meg.
make_columns: "Táblázatból is beilleszthetsz oszlopokat, ebben a sorrendben: szó, súgás, jelentés."
make_word: Szó
make_meaning: Jelentés
make_left_out: "Kimaradt: {things}"
make_left_marks: sorszámok és felsorolásjelek
make_left_column: "{name} oszlop"
make_doubtful: "„{text}”: ez szónak számít. Ha címsor, töröld."
make_word_or_clue: "„{text}”: ez súgás ehhez: „{other}”, vagy egy másik szó?"
make_phrase_or_words: "„{text}”: ez egy kifejezés, vagy külön szavak?"
make_heading_or_word: "„{text}”: ez címsor, vagy kitalálandó szó?"
make_header_or_entry: "„{text}”: ez címsor, vagy egy szó a súgásával?"
make_meaning_or_clue: "„{text}”: ez jelentés, vagy a súgás folytatása?"
make_is_meaning: Jelentés
make_is_clue: Súgás
make_is_word: Szó
make_is_phrase: Egy kifejezés
make_is_words: Külön szavak
make_is_heading: Címsor
make_which_column: Nem egyértelmű, melyik oszlopban vannak a szavak. Írj minden szót külön sorba, a sor elejére.
make_unclear_line: "{n}. sor: vessző, fölös cella vagy idézőjel miatt nem egyértelmű. Tegyél kettőspontot a szó és a súgása közé."
make_no_word: "{n}. sor: van benne „{text}”, de szó nincs."
make_unsettled: A lista még nem egyértelmű. Nézd meg alatta a megjegyzést.
make_terms: Cím és szabályok
make_title: Cím
make_tries: Tippek szavanként
make_seconds: Idő szavanként
make_no_limit: Korlátlan
make_hints: Segítség
make_hints_on: Kérhető
make_hints_off: Nincs
make_edit: Szerkesztés
make_another: Új feladvány
make_forget: Törlés
made_here: Ezen az eszközön készült
make_link: Link készítése
make_empty: Írj be legalább egy szót.
make_too_many: Egy feladványban legfeljebb {n} szó lehet.
make_bad_letter: "„{word}”: van benne „{letter}”, de ilyen betű nincs ebben a játékban."
make_bad_length: "„{word}”: a szó {fewest}–{most} betűs lehet."
make_long_clue: "„{word}”: a súgás hosszabb {n} karakternél."
make_long_meaning: "„{word}”: a jelentés hosszabb {n} karakternél."
make_long_title: A cím hosszabb {n} karakternél.
make_bad_terms: Egy szóra legfeljebb {tries} tipp és {seconds} másodperc adható.
link: Link
link_ready: "{n} szavas feladványod"
link_local: Ez a játék egy fájl, ezért a link csak ezen az eszközön működik.
link_loopback: "Ez a link ide vezet: {host}, ezért csak ezen az eszközön működik. Ha megosztanád a feladványt, a játék nyilvános címén készítsd el."
copy_link: Link másolása
play_it: Játék indítása
qr_code: A link QR-kódja
qr_enlarge: Nagy kód
qr_shrink: Vissza
qr_too_long: Ez a link túl hosszú a QR-kódhoz. Használj kevesebb szót vagy rövidebb súgásokat.

# In Settings, under Backup
backup: Biztonsági mentés
backup_note: Az előzményeid csak ezen az eszközön vannak meg. Exportáld őket, ha másolatot szeretnél, vagy másik eszközre vinnéd át őket. Az iPhone vagy iPad főképernyője külön eszköznek számít.
framed_note: Másik oldalba ágyazva a böngésző külön tárolhatja ezeket az előzményeket a játék sajátjaitól, hamarabb törölheti őket, vagy letilthatja az exportálást.
export: Exportálás
import: Importálás
imported: "{n} kör hozzáadva."
backup_foreign: Ez a fájl nem egy játék mentése. Semmi sem változott.
backup_damaged: Ez a mentés sérült vagy hiányos. Semmi sem változott.
backup_newer: Ez a mentés a játék újabb verziójából való. Semmi sem változott.
backup_other_game: Ez a mentés másik játékhoz tartozik ({game}). Semmi sem változott.
backup_doubtful: Ebben a mentésben más szavak vannak, mint a játékban, így valószínűleg másik játéké. A körei bekerülnének a statisztikádba, és átvehetnék egy-egy napi feladvány helyét.
import_anyway: Mégis importálom
cancel: Mégse
set_aside:
  one: Ez a verzió {n} mentett kört nem tud beolvasni. Ez érintetlenül megmarad.
  other: Ez a verzió {n} mentett kört nem tud beolvasni. Ezek érintetlenül megmaradnak.

# In Statistics, under totals from another game
totals: Eredmények másik játékból
totals_add: Átvétel másik játékból
totals_change: Átvett adatok módosítása
totals_bar: Győzelem {n} tippből
totals_with_today: Benne van a mai feladvány is?
totals_with_day: "Benne van ez a nap is: {date}?"
totals_no: Nem
totals_yes: Igen
totals_save: Mentés
totals_remove: Törlés
totals_not_a_number: "„{text}”: ez nem 0 és {most} közötti egész szám."
totals_none: Írd be, hány játékot játszottál.
totals_over_played: A hat sáv összesen {wins} győzelem, de csak {played} játékot játszottál.
totals_over_best: A leghosszabb sorozatod ({best}) nem lehet rövidebb a mostaninál ({streak}).
totals_over_wins: A leghosszabb sorozatod {best}, de a hat sáv összege csak {wins}.

# In the terminal only
quit: Kilépés
file: Fájl
exported: "Mentve ide: {file}"
file_failed: "Nem használható: {file} ({reason}). Semmi sem változott."
folder_unsaved: Az adatmappád zárolva van vagy megtelt, ezért az eredményeidet nem lehet menteni.
history_damaged: A mentett előzményeid megsérültek. Megmaradtak {file} néven, és új előzménylista indult.
