# The interface, in Polish. Model-translated, and unchecked by a native speaker.

# The page
help: Jak grać
statistics: Statystyki
settings: Ustawienia
modes: Tryby gry
credits: Podziękowania
close: Zamknij
new_game: Nowa gra
next_word: Następne słowo
todays_puzzle: Dzisiejsza zagadka
share: Wyślij
review: Analiza
hint: Podpowiedź
clue: Trop
clue_is: "Trop: {clue}"
points: Punkty
best: Rekord
number: "#{n}"
made_with: Stworzono w Wordkiln.

# For screen readers
board: Plansza
board_number: Plansza {n}
row: Próba {n}
keyboard: Klawiatura
enter: Enter
backspace: Usuń
type_here: Wpisz słowo
tile_correct: "{letter}, na właściwym miejscu"
tile_present: "{letter}, w innym miejscu słowa"
tile_absent: "{letter}, nie ma w słowie"

# A guess that is refused
too_short: Za mało liter
not_a_word: Nie ma takiego słowa na liście
not_a_letter: „{letter}” nie jest literą w tej grze
rule_place: "{n}. literą musi być {letter}"
rule_use: Słowo musi zawierać literę {letter}
rule_count:
  one: Słowo musi zawierać literę {letter} {n} raz
  few: Słowo musi zawierać literę {letter} {n} razy
  many: Słowo musi zawierać literę {letter} {n} razy
  other: Słowo musi zawierać literę {letter} {n} razy
rule_misplace: "{n}. literą nie może być {letter}"
rule_avoid: Słowo nie może zawierać litery {letter}
rule_excess:
  one: Słowo może zawierać literę {letter} tylko raz
  few: Słowo może zawierać literę {letter} tylko {n} razy
  many: Słowo może zawierać literę {letter} tylko {n} razy
  other: Słowo może zawierać literę {letter} tylko {n} razy

# The end of a round
won:
  one: Brawo! Wygrana w {n} próbie.
  few: Brawo! Wygrana w {n} próbach.
  many: Brawo! Wygrana w {n} próbach.
  other: Brawo! Wygrana w {n} próbach.
lost: Szukane słowo to {word}
lost_several: Szukane słowa to {word}
points_won:
  one: +{n} punkt
  few: +{n} punkty
  many: +{n} punktów
  other: +{n} punktów
next_puzzle: Następna zagadka za {time}
hints_used:
  one: "{n} podpowiedź"
  few: "{n} podpowiedzi"
  many: "{n} podpowiedzi"
  other: "{n} podpowiedzi"
copied: Skopiowano
copy_by_hand: Zaznacz ten tekst i skopiuj go.
leave_title: Zacząć nową grę?
leave_lost: Ta runda będzie się liczyć jako przegrana.
leave_kept: Twoje próby zostaną zachowane i możesz do nich wrócić.
keep_playing: Graj dalej

# Trouble
unsaved: Pamięć przeglądarki jest zablokowana lub pełna, więc postępy nie są zapisywane.
load_failed: Nie udało się wczytać części gry. Sprawdź połączenie i spróbuj ponownie.
start_failed: Nie udało się uruchomić gry. Sprawdź połączenie i odśwież stronę albo użyj nowszej przeglądarki.
needs_script: Ta gra wymaga obsługi JavaScriptu.

# How to play
help_goal:
  one: Odgadnij ukryte słowo w {n} próbie. Pola pokażą, jak blisko jesteś.
  few: Odgadnij ukryte słowo w {n} próbach. Po każdej z nich pola pokażą, jak blisko jesteś.
  many: Odgadnij ukryte słowo w {n} próbach. Po każdej z nich pola pokażą, jak blisko jesteś.
  other: Odgadnij ukryte słowo w {n} próbach. Po każdej z nich pola pokażą, jak blisko jesteś.
help_correct: Litera jest na właściwym miejscu.
help_present: Litera jest w innym miejscu słowa.
help_absent: Tej litery nie ma w słowie.
help_repeats: Powtórzone litery
help_once: Każda litera ukrytego słowa podświetla tylko jedno pole.
help_example: Tutaj słowo to {word}. Ma tylko jedną literę {letter}, więc podświetla się tylko jedna.
help_points: Wygrana w pierwszej próbie daje {most} punktów, a każda kolejna próba to o 100 mniej. Punkty sumują się podczas wizyty, a rekord zostaje zapisany.
help_own_rules: Ta gra ma własne zasady.

# Statistics
played: Gry
win_rate: Wygrane
percent: "{n}%"
streak: Seria
best_streak: Rekord serii
guess_counts: Próby do wygranej
wins_in:
  one: "Wygrane w {n} próbie: {wins}"
  few: "Wygrane w {n} próbach: {wins}"
  many: "Wygrane w {n} próbach: {wins}"
  other: "Wygrane w {n} próbach: {wins}"

# Settings
difficulty: Poziom trudności
difficulty_normal: Zwykły
difficulty_hard: Trudny
difficulty_strict: Surowy
difficulty_normal_note: Można wpisać dowolne słowo.
difficulty_hard_note: Każdej odkrytej litery trzeba użyć ponownie.
difficulty_strict_note: Każda próba musi pasować do wszystkiego, co pokazały pola.
difficulty_locked: Poziom trudności można podnieść tylko przed pierwszą próbą.
scheme: Motyw
scheme_system: Auto
scheme_light: Jasny
scheme_dark: Ciemny
palette: Kolory
palette_standard: Zwykłe
palette_colour_blind: Daltonizm
motion: Animacje
motion_system: Auto
motion_reduced: Ograniczone
layout: Układ klawiatury
backup: Kopia zapasowa
backup_note: Historia jest zapisana tylko na tym urządzeniu. Wyeksportuj ją, aby mieć kopię lub przenieść ją na inne.
export: Eksportuj
import: Importuj
imported:
  one: Dodano {n} rundę.
  few: Dodano {n} rundy.
  many: Dodano {n} rund.
  other: Dodano {n} rund.
backup_foreign: Ten plik nie jest kopią zapasową gry. Niczego nie zmieniono.
backup_damaged: Ta kopia jest uszkodzona lub niepełna. Niczego nie zmieniono.
backup_newer: Ta kopia pochodzi z nowszej wersji gry. Niczego nie zmieniono.
backup_other_game: Ta kopia należy do innej gry ({game}). Niczego nie zmieniono.
set_aside:
  one: Ta wersja nie może odczytać {n} zapisanej rundy. Pozostaje nietknięta.
  few: Ta wersja nie może odczytać {n} zapisanych rund. Pozostają nietknięte.
  many: Ta wersja nie może odczytać {n} zapisanych rund. Pozostają nietknięte.
  other: Ta wersja nie może odczytać {n} zapisanych rund. Pozostają nietknięte.

# Ways to play
mode_daily: Słowo dnia
mode_daily_note: Jedno słowo dziennie, to samo dla wszystkich.
mode_practice: Trening
mode_practice_note: Tyle rund, ile chcesz.
mode_adversary: Przeciwnik
mode_adversary_note: Słowo wymyka się twoim próbom, dopóki go nie osaczysz.
mode_archive: Archiwum
mode_puzzle: Zagadka z linku
mode_length:
  one: "{n} litera"
  few: "{n} litery"
  many: "{n} liter"
  other: "{n} liter"
mode_boards:
  one: "{n} plansza"
  few: "{n} plansze"
  many: "{n} plansz"
  other: "{n} plansz"
word_length: Długość słowa
several_boards: Kilka plansz
several_boards_note: Każda próba trafia na wszystkie plansze.
archive_note: Zagraj w zagadkę z dowolnego minionego dnia. Spóźnione wygrane nie liczą się do serii.
previous_month: Poprzedni miesiąc
next_month: Następny miesiąc
day_won:
  one: wygrana w {n} próbie
  few: wygrana w {n} próbach
  many: wygrana w {n} próbach
  other: wygrana w {n} próbach
day_lost: przegrana
day_begun: rozpoczęta
day_shut: Zagadka z tego dnia jest niedostępna.

# Make a puzzle
make: Ułóż zagadkę
make_note: Wpisz jedno słowo lub więcej (najwyżej {n}), każde w osobnym wierszu. Trop możesz dodać po dwukropku.
make_link: Utwórz link
make_empty: Wpisz co najmniej jedno słowo.
make_too_many:
  one: Zagadka może mieć najwyżej {n} słowo.
  few: Zagadka może mieć najwyżej {n} słowa.
  many: Zagadka może mieć najwyżej {n} słów.
  other: Zagadka może mieć najwyżej {n} słów.
make_bad_letter: Słowo „{word}” zawiera znak „{letter}”, który nie jest literą w tej grze.
make_bad_length: Słowo „{word}” musi mieć od {fewest} do {most} liter.
make_long_clue:
  one: Trop do słowa „{word}” ma ponad {n} znak.
  few: Trop do słowa „{word}” ma ponad {n} znaki.
  many: Trop do słowa „{word}” ma ponad {n} znaków.
  other: Trop do słowa „{word}” ma ponad {n} znaków.
link: Link
link_ready:
  one: "Twoja zagadka: {n} słowo"
  few: "Twoja zagadka: {n} słowa"
  many: "Twoja zagadka: {n} słów"
  other: "Twoja zagadka: {n} słów"
link_local: Ta gra jest plikiem, więc link działa tylko na tym urządzeniu.
copy_link: Kopiuj link
play_it: Zagraj
qr_code: Kod QR linku
qr_too_long: Ten link jest za długi na kod QR. Użyj mniej słów lub krótszych tropów.
link_broken: Link do zagadki jest ucięty lub zmieniony. Poproś o niego ponownie.
link_newer: Ten link do zagadki wymaga nowszej wersji gry.
word_of: Słowo {n} z {count}
solved: Odgadnięto {n} z {count}

# Terminal
quit: Zakończ
file: Plik
exported: Zapisano jako {file}
file_failed: Nie udało się użyć pliku {file} ({reason}). Niczego nie zmieniono.
folder_unsaved: Folder danych jest zablokowany lub pełny, więc postępy nie są zapisywane.
history_damaged: Zapisana historia jest uszkodzona. Zachowano ją jako {file} i rozpoczęto nową.

# Coach
coach_waiting: Trwa liczenie…
coach_choice: Wybór trenera
coach_list_only: Trener liczy tylko słowa z listy gry. Tego słowa może na niej nie być.
skill: Spryt
luck: Szczęście
review_note: Spryt mówi, jak dobrze próba zawęża wybór, bez względu na odpowiedź. Szczęście – jak dobrze się ułożyło. Obie oceny są w skali od 0 do 99.
words_left: Możliwe słowa
words_before: "Możliwe słowa przed próbą: {n}"
words_after: "Możliwe słowa po próbie: {n}"
words_more: i jeszcze {n}
decimal: "{whole},{tenths}"
why_found: Zostało tylko jedno słowo i udało ci się je znaleźć.
why_missed: Zostało tylko jedno słowo, ale nie to.
why_won: To właściwe słowo, trafione z szansą 1 na {n}.
why_last_chance: To słowo mogło wygrać, z szansą 1 na {n}.
why_last_wasted: W ostatniej próbie potrzebne było słowo, które mogło jeszcze wygrać.
why_best: Trener nie znalazł nic wyraźnie lepszego.
why_close: Prawie tak dobre jak {word}.
why_worse: "Średnia liczba możliwych słów: {yours} po tej próbie, ale {best} po słowie {word}."
why_ruled_out: Jedno pole zajęła wykluczona już litera {letter}.
why_nothing: Ta próba nie mogła wykluczyć żadnego słowa.
why_fits: Próba pasowała do wszystkiego, co pokazały pola.
why_clashes: Próba nie pasowała do tego, co pokazały pola.
hint_note: W wysłanym wyniku będzie widać liczbę użytych podpowiedzi.
hint_count: Ile słów zostało?
hint_letter: Pokaż jedną literę
hint_guess: Zaproponuj słowo
hint_count_is:
  one: Zostało {n} słowo
  few: Zostały {n} słowa
  many: Zostało {n} słów
  other: Zostało {n} słów
hint_letter_is: "{n}. litera to {letter}"
hint_guess_is: Spróbuj słowa {word}
hint_none: Nie ma więcej podpowiedzi do tej próby.
