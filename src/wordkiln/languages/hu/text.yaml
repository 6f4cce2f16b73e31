# The interface, in Hungarian. Model-translated, and unchecked by a native speaker.

# The page
help: Játékszabály
statistics: Statisztika
settings: Beállítások
modes: Játékmódok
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
made_with: Wordkilnnel készült.

# For screen readers
board: Tábla
board_number: "{n}. tábla"
row: "{n}. tipp"
keyboard: Billentyűzet
enter: Enter
backspace: Törlés
type_here: Írd be a tipped
tile_correct: "{letter}, jó helyen van"
tile_present: "{letter}, máshol van a szóban"
tile_absent: "{letter}, nincs a szóban"

# A guess that is refused
too_short: Túl kevés betű
not_a_word: Nincs a szólistában
not_a_letter: "„{letter}”: ilyen betű nincs ebben a játékban"
rule_place: "{n}. betű: csak {letter} lehet"
rule_use: A tippben kell lennie {letter} betűnek
rule_count: A tippben kell lennie {n} darab {letter} betűnek
rule_misplace: "{n}. betű: nem lehet {letter}"
rule_avoid: A tippben nem lehet {letter} betű
rule_excess: A tippben csak {n} darab {letter} betű lehet

# The end of a round
won: Szép munka! {n} tippből nyertél.
lost: "A szó ez volt: {word}"
lost_several: "A szavak ezek voltak: {word}"
points_won: +{n} pont
next_puzzle: Új feladvány {time} múlva
hints_used: "{n} segítség"
copied: Másolva
copy_by_hand: Jelöld ki és másold ki ezt a szöveget.
leave_title: Új játékot kezdesz?
leave_lost: Ez a kör vereségnek fog számítani.
leave_kept: A tippjeid megmaradnak, később visszatérhetsz hozzájuk.
keep_playing: Folytatom

# Trouble
unsaved: A böngésző tárhelye le van tiltva vagy megtelt, ezért az eredményeidet nem lehet menteni.
load_failed: A játék egy részét nem sikerült betölteni. Ellenőrizd a kapcsolatot, és próbáld újra.
start_failed: A játék nem indult el. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt, vagy próbálj újabb böngészőt.
needs_script: Ehhez a játékhoz JavaScript kell.

# How to play
help_goal:
  one: Találd ki a rejtett szót {n} tippből. A mezők megmutatják, milyen közel jársz.
  other: Találd ki a rejtett szót {n} tippből. Minden tipp után a mezők megmutatják, milyen közel jársz.
help_correct: A betű jó helyen van.
help_present: A betű máshol van a szóban.
help_absent: A betű nincs a szóban.
help_repeats: Ismétlődő betűk
help_once: A rejtett szó minden betűje csak egy mezőt színez be.
help_example: "Itt a szó: {word}. Csak egy {letter} van benne, ezért csak egy színeződik be."
help_points: Ha elsőre nyersz, {most} pont jár, és minden további tipp 100 ponttal kevesebbet ér. Egy látogatás pontjai összeadódnak, a rekordod pedig megmarad.
help_own_rules: Ennek a játéknak saját szabályai vannak.

# Statistics
played: Játék
win_rate: Nyerés
percent: "{n}%"
streak: Sorozat
best_streak: Max. sorozat
guess_counts: Tippek a győzelemig
wins_in: "Győzelem {n} tippből: {wins}"

# Settings
difficulty: Nehézség
difficulty_normal: Normál
difficulty_hard: Nehéz
difficulty_strict: Szigorú
difficulty_normal_note: Bármelyik szót tippelheted.
difficulty_hard_note: Minden felfedett betűt újra fel kell használni.
difficulty_strict_note: Minden tippnek illenie kell mindahhoz, amit a mezők mutattak.
difficulty_locked: A nehézség csak az első tipp előtt növelhető.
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
backup: Biztonsági mentés
backup_note: Az előzményeid csak ezen az eszközön vannak meg. Exportáld őket, ha másolatot szeretnél, vagy másik eszközre vinnéd át őket.
export: Exportálás
import: Importálás
imported: "{n} kör hozzáadva."
backup_foreign: Ez a fájl nem egy játék mentése. Semmi sem változott.
backup_damaged: Ez a mentés sérült vagy hiányos. Semmi sem változott.
backup_newer: Ez a mentés a játék újabb verziójából való. Semmi sem változott.
backup_other_game: Ez a mentés másik játékhoz tartozik ({game}). Semmi sem változott.
set_aside:
  one: Ez a verzió {n} mentett kört nem tud beolvasni. Ez érintetlenül megmarad.
  other: Ez a verzió {n} mentett kört nem tud beolvasni. Ezek érintetlenül megmaradnak.

# Ways to play
mode_daily: Napi
mode_daily_note: Naponta egy szó, mindenkinek ugyanaz.
mode_practice: Gyakorlás
mode_practice_note: Annyi kör, amennyit csak szeretnél.
mode_adversary: Ellenfél
mode_adversary_note: A szó kitér a tippjeid elől, amíg sarokba nem szorítod.
mode_archive: Archívum
mode_puzzle: Megosztott feladvány
mode_length: "{n} betű"
mode_boards: "{n} tábla"
word_length: Szóhossz
several_boards: Több tábla
several_boards_note: Minden tipp az összes táblára felkerül.
archive_note: Játssz bármelyik korábbi nappal. Az utólagos győzelem nem számít bele a sorozatba.
previous_month: Előző hónap
next_month: Következő hónap
day_won: megnyerve {n} tippből
day_lost: elvesztve
day_begun: elkezdve
day_shut: Az aznapi feladvány nem érhető el.

# Make a puzzle
make: Feladvány készítése
make_note: Írj be egy vagy legfeljebb {n} szót, soronként egyet. Súgást kettőspont után adhatsz meg.
make_link: Link készítése
make_empty: Írj be legalább egy szót.
make_too_many: Egy feladványban legfeljebb {n} szó lehet.
make_bad_letter: "„{word}”: van benne „{letter}”, de ilyen betű nincs ebben a játékban."
make_bad_length: "„{word}”: a szó {fewest}–{most} betűs lehet."
make_long_clue: "„{word}”: a súgás hosszabb {n} karakternél."
link: Link
link_ready: "{n} szavas feladványod"
link_local: Ez a játék egy fájl, ezért a link csak ezen az eszközön működik.
copy_link: Link másolása
play_it: Játék indítása
qr_code: A link QR-kódja
qr_too_long: Ez a link túl hosszú a QR-kódhoz. Használj kevesebb szót vagy rövidebb súgásokat.
link_broken: A feladvány linkje csonka vagy módosult. Kérd el újra.
link_newer: Ehhez a linkhez a játék újabb verziója kell.
word_of: "Szó: {n}/{count}"
solved: "Megfejtve: {n}/{count}"

# Terminal
quit: Kilépés
file: Fájl
exported: "Mentve ide: {file}"
file_failed: "Nem használható: {file} ({reason}). Semmi sem változott."
folder_unsaved: Az adatmappád zárolva van vagy megtelt, ezért az eredményeidet nem lehet menteni.
history_damaged: A mentett előzményeid megsérültek. Megmaradtak {file} néven, és új előzménylista indult.

# Coach
coach_waiting: Számolás…
coach_choice: Az edző választása
coach_list_only: Az edző csak a játék listáján szereplő szavakat számolja. Lehet, hogy ez a szó nincs köztük.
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
hint_note: A megosztott eredményben látszik majd, hány segítséget kértél.
hint_count: Hány szó maradt?
hint_letter: Mutass egy betűt
hint_guess: Javasolj egy tippet
hint_count_is: "{n} szó maradt"
hint_letter_is: "{n}. betű: {letter}"
hint_guess_is: "Próbáld ezt: {word}"
hint_none: Ehhez a tipphez nincs több segítség.
