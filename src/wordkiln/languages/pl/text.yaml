# The interface, in Polish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Jak grać
statistics: Statystyki
settings: Ustawienia
modes: Tryby gry
language_menu: Język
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
yesterday: Wczoraj
phrase:
  one: "{n} słowo ({sizes})"
  few: "{n} słowa ({sizes})"
  many: "{n} słów ({sizes})"
  other: "{n} słów ({sizes})"
made_with: Stworzono w Wordkiln.
mode_daily: Słowo dnia
mode_practice: Trening

# Under the board, when a guess is refused
too_short: Za mało liter
too_long: Za dużo liter
has_blanks: Najpierw zastąp luki literami
not_a_word: Nie ma takiego słowa na liście
repeated: To słowo już było
own_rule: "{message}"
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

# Under the board, at the end of a round
won:
  one: Brawo! Wygrana w {n} próbie.
  few: Brawo! Wygrana w {n} próbach.
  many: Brawo! Wygrana w {n} próbach.
  other: Brawo! Wygrana w {n} próbach.
lost: Szukane słowo to {word}
lost_several: Szukane słowa to {word}
lost_untold: Nie tym razem. Słowo poznasz później.
time_up: Koniec czasu.
points_won:
  one: +{n} punkt
  few: +{n} punkty
  many: +{n} punktów
  other: +{n} punktów
points_earlier:
  one: "{n} punkt podczas wcześniejszej wizyty"
  few: "{n} punkty podczas wcześniejszej wizyty"
  many: "{n} punktów podczas wcześniejszej wizyty"
  other: "{n} punktów podczas wcześniejszej wizyty"
next_puzzle: Następna zagadka za {time}
next_puzzle_on: "Następna zagadka: {date}"
hints_used:
  one: "{n} podpowiedź"
  few: "{n} podpowiedzi"
  many: "{n} podpowiedzi"
  other: "{n} podpowiedzi"
copied: Skopiowano
copy_by_hand: Zaznacz ten tekst i skopiuj go.

# Beside a word’s picture or sound
listen: Posłuchaj
sound_failed: Nie udało się odtworzyć dźwięku.
picture: Obrazek
picture_enlarge: Powiększ obrazek
clue_in_browser: Tropem do tego słowa jest obrazek lub dźwięk, dostępny tylko w przeglądarce.

# In How to play
help_goal:
  one: Odgadnij ukryte słowo w {n} próbie. Pola pokażą, jak blisko jesteś.
  few: Odgadnij ukryte słowo w {n} próbach. Po każdej z nich pola pokażą, jak blisko jesteś.
  many: Odgadnij ukryte słowo w {n} próbach. Po każdej z nich pola pokażą, jak blisko jesteś.
  other: Odgadnij ukryte słowo w {n} próbach. Po każdej z nich pola pokażą, jak blisko jesteś.
help_correct: Litera jest na właściwym miejscu.
help_present: Litera jest w innym miejscu słowa.
help_absent: Tej litery nie ma w słowie albo występuje mniej razy.
help_repeats: Powtórzone litery
help_once: Każda litera ukrytego słowa podświetla tylko jedno pole.
help_example: Tutaj słowo to {word}. Ma tylko jedną literę {letter}, więc podświetla się tylko jedna.
help_points: Wygrana w pierwszej próbie daje {most} punktów, a każda kolejna próba to o 100 mniej. Punkty sumują się podczas wizyty, a rekord zostaje zapisany.
help_own_rules: Ta gra ma własne zasady.
help_lie: W każdym wierszu kłamie dokładnie jedno pole, a ty masz o trzy próby więcej. Naciśnij pole lub jego numer, aby oznaczyć je jako podejrzane.
help_timed: Zegar rusza z pierwszą literą i odlicza trzy minuty, nawet jeśli wyjdziesz. Po każdym słowie, odgadniętym lub nie, pojawia się nowe, a każde odgadnięte daje 100 punktów.

# In Statistics
played: Gry
win_rate: "% wygr."
mean: Średnio prób
mean_words: Średnia
percent: "{n}%"
streak: Seria
best_streak: Rekord serii
guess_counts: Próby do wygranej
wins_in:
  one: "Wygrane w {n} próbie: {wins}"
  few: "Wygrane w {n} próbach: {wins}"
  many: "Wygrane w {n} próbach: {wins}"
  other: "Wygrane w {n} próbach: {wins}"
word_counts: Odgadnięte słowa
runs_of:
  one: "Rundy z {n} słowem: {wins}"
  few: "Rundy z {n} słowami: {wins}"
  many: "Rundy z {n} słowami: {wins}"
  other: "Rundy z {n} słowami: {wins}"
counting: Trwa liczenie rund…

# In Ways to play
mode_daily_note: Jedno słowo dziennie, to samo dla wszystkich.
mode_practice_note: Tyle rund, ile chcesz.
mode_adversary: Przeciwnik
mode_adversary_note: Słowo wymyka się twoim próbom, dopóki go nie osaczysz.
mode_lie: Kłamstwo
mode_lie_note: W każdym wierszu jedno pole kłamie.
mode_timed: Na czas
mode_timed_note: Jak najwięcej słów w trzy minuty.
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

# In Hints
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
hint_probe_is: Spróbuj słowa {word}. Nie może być odpowiedzią, ale sprawdza przydatne litery.
hint_none: Nie ma więcej podpowiedzi do tej próby.
coach_waiting: Trwa liczenie…
coach_list_only: Trener liczy tylko słowa z listy gry. Tego słowa może na niej nie być.
coach_off: W tej rundzie trener jest wyłączony.

# In the question that New game asks
leave_title: Zacząć nową grę?
leave_lost: Ta runda będzie się liczyć jako przegrana.
leave_kept: Twoje próby zostaną zachowane i możesz do nich wrócić.
leave_old: Masz tam niedokończoną rundę. Jeśli zaczniesz nową, tamta będzie się liczyć jako przegrana.
continue_round: Wróć do tamtej rundy
keep_playing: Graj dalej

# In Settings
difficulty: Poziom trudności
difficulty_normal: Zwykły
difficulty_hard: Trudny
difficulty_strict: Ścisły
difficulty_normal_note: Można wpisać dowolne słowo.
difficulty_hard_note: Każdej odkrytej litery trzeba użyć ponownie.
difficulty_strict_note: Każda próba musi pasować do wszystkiego, co pokazały pola.
difficulty_locked: Poziom trudności można podnieść tylko przed pierwszą próbą.
difficulty_next_round: Zmiana zadziała od następnej rundy. W rozpoczętej zostaje poziom {level}.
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
key_size: Klawisze
key_size_standard: Zwykłe
key_size_large: Duże
enter_side: Klawisz Enter
enter_side_left: Po lewej
enter_side_right: Po prawej
blank_key: Klawisz luki
blank_key_hidden: Ukryty
blank_key_shown: Widoczny
blank_key_note: Luka trzyma miejsce, gdy się zastanawiasz. Możesz ją też wpisać jako _ lub ?.

# In the Review
coach_choice: Wybór trenera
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
why_unlisted: Próba pasowała do wszystkiego, co pokazały pola, ale tego słowa nie ma wśród odpowiedzi w tej grze.
review_hinted: Podpowiedź zmniejszyła liczbę możliwych słów z {before} do {n}.

# In a shared list or a set of words
word_of: Słowo {n} z {count}
solved: Odgadnięto {n} z {count}
played_before: Te słowa były już odgadywane na tym urządzeniu
show_result: Pokaż ten wynik
start_again: Zacznij od nowa
start_again_note: Zagraj w tę listę od pierwszego słowa.
series_note: Wróć do ostatnio otwartej.
link_broken: Link do zagadki jest ucięty lub zmieniony. Poproś o niego ponownie.
link_newer: Ten link do zagadki wymaga nowszej wersji gry.
mode_set: Zestawy słów
set_size:
  one: "{n} słowo"
  few: "{n} słowa"
  many: "{n} słów"
  other: "{n} słów"
set_played: Rozegrano {n} z {count}
set_opens: Dostępny od {date}
set_gone: W tej grze nie ma takiego zestawu słów. Być może zmienił nazwę.

# In the Archive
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

# In timed and one lie rounds
flag_a_tile: Jedno z tych pól kłamie. Naciśnij pole, aby je oznaczyć.
clock_waits: "{time} od pierwszej litery"
word_solved: Tak, to {word}
words_solved:
  one: "{n} słowo"
  few: "{n} słowa"
  many: "{n} słów"
  other: "{n} słów"
time_up_solved:
  one: Odgadnięto {n} słowo.
  few: Odgadnięto {n} słowa.
  many: Odgadnięto {n} słów.
  other: Odgadnięto {n} słów.

# In the board’s place, when there is nothing to play
starts_on: "Pierwsza zagadka: {date}"
no_puzzle_today: Dziś nie ma zagadki
too_few_words: Nie ma jeszcze słów do tego trybu gry.

# Read out by screen readers
board: Plansza
board_number: Plansza {n}
row: Próba {n}
keyboard: Klawiatura
enter: Enter
backspace: Usuń
blank: Luka
type_here: Wpisz słowo
tile_correct: "{letter}, na właściwym miejscu"
tile_present: "{letter}, w innym miejscu słowa"
tile_absent: "{letter}, nie ma w słowie"
tile_surplus: "{letter}, nie występuje w słowie tyle razy"
tile_suspect: "{tile}. Oznacz jako kłamstwo"
tile_lied: "{tile}. To było kłamstwo"

# Under the board, when something goes wrong
unsaved: Pamięć przeglądarki jest zablokowana lub pełna, więc postępy nie są zapisywane.
course_unsaved: Postępy nie docierają do kursu. Nie zamykaj tej strony, trwa ponawianie.
course_unrecorded: To podgląd lub przegląd, więc nic nie jest zapisywane.
load_failed: Nie udało się wczytać części gry. Sprawdź połączenie i spróbuj ponownie.
referee_retrying: Brak połączenia. Ponawianie…
start_failed: Nie udało się uruchomić gry. Sprawdź połączenie i odśwież stronę albo użyj nowszej przeglądarki.
needs_script: Ta gra wymaga obsługi JavaScriptu.

# On a pupil’s pages of a class
class_go_to: Zeskanuj kod lub wejdź na
class_joined:
  one: Dołączył {n} uczeń
  few: Dołączyło {n} uczniów
  many: Dołączyło {n} uczniów
  other: Dołączyło {n} uczniów
class_your_name: Twoje imię
class_name_note: Nauczyciel widzi to imię i twoje próby. Inni uczniowie ich nie widzą.
class_bad_name:
  one: Podaj imię o długości do {n} znaku.
  few: Podaj imię o długości do {n} znaków.
  many: Podaj imię o długości do {n} znaków.
  other: Podaj imię o długości do {n} znaków.
class_join: Dołącz
class_joining_closed: Ta klasa nie przyjmuje nowych uczniów.
class_joined_before: Już tu grasz?
class_ask_for_pass: Aby kontynuować swoją grę, poproś nauczyciela o własny kod.
class_code: Twój kod
class_play: Zagraj
class_continue: Kontynuuj
class_finished: Ukończone
class_opens: "Początek: {time}"
class_closes: "Koniec: {time}"
class_closed: To zadanie jest zamknięte.
class_nothing_yet: Na razie nie ma w co grać.
class_your_words: Twoje słowa
class_back: Moja klasa
class_hint_note: Nauczyciel zobaczy liczbę użytych podpowiedzi.
class_help_points: Wygrana w pierwszej próbie daje {most} punktów, a każda kolejna próba to o 100 mniej.
class_played_elsewhere: Gra była kontynuowana w innym oknie.
class_other_device: Użyj innego urządzenia
class_pass_note:
  one: Zeskanuj to na drugim urządzeniu lub wpisz tam jako swój kod. Działa jeden raz, w ciągu {n} dnia. Nikomu go nie pokazuj.
  few: Zeskanuj to na drugim urządzeniu lub wpisz tam jako swój kod. Działa jeden raz, w ciągu {n} dni. Nikomu go nie pokazuj.
  many: Zeskanuj to na drugim urządzeniu lub wpisz tam jako swój kod. Działa jeden raz, w ciągu {n} dni. Nikomu go nie pokazuj.
  other: Zeskanuj to na drugim urządzeniu lub wpisz tam jako swój kod. Działa jeden raz, w ciągu {n} dni. Nikomu go nie pokazuj.
class_change_pupil: Zmień ucznia
class_change_warning: Aby znów grać tutaj jako {name}, będziesz potrzebować kodu od nauczyciela. Zmienić ucznia?

# On the pages of a group of friends, who share a secret word each day
friends_about: Jedno tajne słowo dziennie, tylko dla tej grupy.
friends_name_note: Inni widzą to imię, a gdy sami skończą, także twoje próby.
friends_joining_closed: Ta grupa nie przyjmuje nowych osób.
friends_ask_for_pass: Na urządzeniu, na którym grasz, wybierz „{button}”. Albo poproś organizatora o kod.
friends_back: Moja grupa
friends_see_others: Zobacz, jak poszło innym
friends_closed: Dzień tego słowa minął. W grupie czeka już nowe.
friends_today: Dziś
friends_week: Tydzień
friends_all_time: Ogółem
friends_earlier: Wcześniej
friends_later: Później
friends_name: Imię
friends_guesses: Próby
friends_playing: W grze
friends_not_played: Nie grano
friends_unfinished: Nieukończona
friends_hidden: Dokończ rundę, aby zobaczyć słowo i plansze innych.
friends_pending: Dzień trafia do tabeli, gdy skończysz jego rundę.
friends_how_day: Słowo zmienia się o północy ({zone}). Jeśli masz już wtedy choć jedną próbę, możesz dokończyć nazajutrz, a wynik liczy się do dnia rozpoczęcia.
friends_how_average: Prowadzi najniższa średnia prób. Opuszczony dzień ani nie pomaga, ani nie szkodzi.
friends_how_lost: Runda przegrana lub nieukończona liczy się jako {n}.
friends_how_place: "Liczba dni gry potrzebna do zajęcia miejsca: {n}."
friends_how_resting:
  one: Po {n} dniu przerwy wypadasz z rankingu, dopóki znów nie zagrasz.
  few: Po {n} dniach przerwy wypadasz z rankingu, dopóki znów nie zagrasz.
  many: Po {n} dniach przerwy wypadasz z rankingu, dopóki znów nie zagrasz.
  other: Po {n} dniach przerwy wypadasz z rankingu, dopóki znów nie zagrasz.
friends_invite: Zaproś kogoś
friends_export: Eksportuj moje rundy
friends_backup_note: Dodaje ukończone rundy do zwykłej gry jako trening. W jej ustawieniach wybierz „{button}”.
friends_spreadsheet: Arkusz
friends_spreadsheet_note: "Wiersz na każdy dzień: twoje próby, spryt i szczęście."
friends_sign_out: Wyloguj się tutaj
friends_sign_out_warning: Aby znów grać tutaj jako {name}, będziesz potrzebować kodu z innego urządzenia lub od organizatora. Wylogować?
friends_leave: Opuść grupę
friends_leave_note: Opuszczenie grupy trwale usuwa twoje imię i wszystkie rundy. Najpierw możesz pobrać kopię.
friends_erase: Odejdź i usuń
friends_left: Nie należysz już do grupy. Twoje imię i rundy zostały usunięte.

# In a live game, on a player’s page
live_game: Gra na żywo
live_name_note: To imię i twoje punkty widzą wszyscy, a próby tylko prowadzący.
live_nickname_note: Inni zobaczą cię pod pseudonimem. To imię widzi tylko prowadzący i możesz go nie podawać.
live_joining_closed: Ta gra nie przyjmuje nowych graczy.
live_in: Jesteś w grze!
live_starts_soon: Tu pojawi się następne słowo.
live_ready: Przygotuj się
live_ranking: Ranking
live_rank: Miejsce {n} z {count}
live_points:
  one: "{n} punkt"
  few: "{n} punkty"
  many: "{n} punktów"
  other: "{n} punktów"
live_behind:
  one: "{name} ma o {n} punkt więcej"
  few: "{name} ma o {n} punkty więcej"
  many: "{name} ma o {n} punktów więcej"
  other: "{name} ma o {n} punktów więcej"
live_leading: Prowadzisz!
live_over: Wynik końcowy
live_help_points: Każda zaoszczędzona próba daje 1000 punktów. Za szybkość dostajesz jeszcze do 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Czekamy na graczy…
live_players:
  one: "{n} gracz"
  few: "{n} graczy"
  many: "{n} graczy"
  other: "{n} graczy"
live_first: "Najszybsze rozwiązanie: {name}"
live_start: Start
live_show_answer: Pokaż odpowiedź
live_solvers: "Odgadli: {n} z {count}"
live_skip: Pomiń
live_more_time: +30 sekund
live_again: Zagraj ponownie
live_results: Wyniki
live_end: Zakończ grę
live_end_ask: Zakończyć grę teraz i pokazać wynik końcowy?
live_lock: Zamknij zapisy
live_unlock: Otwórz zapisy
live_nicknames: Użyj pseudonimów
live_nicknames_ask: Zastąpić wszystkie imiona na tym ekranie pseudonimami? Tego nie można cofnąć.
live_remove: Usunąć gracza {name} z gry?
live_full_screen: Pełny ekran

# In Make a puzzle
make: Ułóż zagadkę
make_note: Wpisz jedno słowo lub więcej (najwyżej {n}), każde w osobnym wierszu. Trop możesz dodać po dwukropku.
make_columns: "Możesz też wkleić kolumny z arkusza w kolejności: słowo, trop, znaczenie."
make_word: Słowo
make_meaning: Znaczenie
make_left_out: "Pominięto: {things}"
make_left_marks: numery i punktory
make_left_column: kolumna {name}
make_doubtful: „{text}” odczytano jako słowo. Jeśli to nagłówek, usuń go.
make_word_or_clue: Czy „{text}” to trop do słowa „{other}”, czy kolejne słowo?
make_phrase_or_words: Czy „{text}” to jedno wyrażenie, czy osobne słowa?
make_heading_or_word: Czy „{text}” to nagłówek, czy słowo do odgadnięcia?
make_header_or_entry: Czy „{text}” to nagłówek, czy słowo z tropem?
make_meaning_or_clue: Czy „{text}” to znaczenie, czy dalsza część tropu?
make_is_meaning: Znaczenie
make_is_clue: Trop
make_is_word: Słowo
make_is_phrase: Jedno wyrażenie
make_is_words: Osobne słowa
make_is_heading: Nagłówek
make_which_column: Nie wiadomo, w której kolumnie są słowa. Umieść każde słowo na początku osobnego wiersza.
make_unclear_line: Wiersz {n} jest niejasny przez przecinek, dodatkową komórkę lub cudzysłów. Spróbuj oddzielić każde słowo od tropu dwukropkiem.
make_no_word: W wierszu {n} jest „{text}”, ale brakuje słowa.
make_unsettled: Lista nie jest jeszcze jasna. Zobacz uwagę pod nią.
make_terms: Tytuł i zasady
make_title: Tytuł
make_tries: Próby na słowo
make_seconds: Czas na słowo
make_no_limit: Bez limitu
make_hints: Podpowiedzi
make_hints_on: Dozwolone
make_hints_off: Brak
make_edit: Edytuj
make_another: Ułóż kolejną
make_forget: Zapomnij
made_here: Ułożone na tym urządzeniu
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
make_long_meaning:
  one: Znaczenie słowa „{word}” ma ponad {n} znak.
  few: Znaczenie słowa „{word}” ma ponad {n} znaki.
  many: Znaczenie słowa „{word}” ma ponad {n} znaków.
  other: Znaczenie słowa „{word}” ma ponad {n} znaków.
make_long_title:
  one: Tytuł ma ponad {n} znak.
  few: Tytuł ma ponad {n} znaki.
  many: Tytuł ma ponad {n} znaków.
  other: Tytuł ma ponad {n} znaków.
make_bad_terms: Na jedno słowo można dać do {tries} prób i do {seconds} sekund.
link: Link
link_ready:
  one: "Twoja zagadka: {n} słowo"
  few: "Twoja zagadka: {n} słowa"
  many: "Twoja zagadka: {n} słów"
  other: "Twoja zagadka: {n} słów"
link_local: Ta gra jest plikiem, więc link działa tylko na tym urządzeniu.
link_loopback: Ten link prowadzi do {host}, więc działa tylko na tym urządzeniu. Aby wysłać komuś zagadkę, ułóż ją pod publicznym adresem gry.
copy_link: Kopiuj link
play_it: Zagraj
qr_code: Kod QR linku
qr_enlarge: Powiększ kod
qr_shrink: Wróć
qr_too_long: Ten link jest za długi na kod QR. Użyj mniej słów lub krótszych tropów.

# In Settings, under Backup
backup: Kopia zapasowa
backup_note: Historia jest zapisana tylko na tym urządzeniu. Wyeksportuj ją, aby mieć kopię lub przenieść ją na inne. Ekran początkowy iPhone’a lub iPada liczy się jako inne urządzenie.
framed_note: Wewnątrz innej strony przeglądarka może trzymać tę historię osobno od historii samej gry, wcześniej ją usunąć lub zablokować eksport.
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
backup_doubtful: Ta kopia zawiera inne słowa niż ta gra, więc pewnie pochodzi z innej. Jej rundy trafiłyby do twoich statystyk i mogłyby zająć miejsce zagadki z któregoś dnia.
import_anyway: Importuj mimo to
cancel: Anuluj
set_aside:
  one: Ta wersja nie może odczytać {n} zapisanej rundy. Pozostaje nietknięta.
  few: Ta wersja nie może odczytać {n} zapisanych rund. Pozostają nietknięte.
  many: Ta wersja nie może odczytać {n} zapisanych rund. Pozostają nietknięte.
  other: Ta wersja nie może odczytać {n} zapisanych rund. Pozostają nietknięte.

# In Statistics, under totals from another game
totals: Wyniki z innej gry
totals_add: Dodaj wyniki z innej gry
totals_change: Zmień dodane wyniki
totals_bar:
  one: Wygrane w {n} próbie
  few: Wygrane w {n} próbach
  many: Wygrane w {n} próbach
  other: Wygrane w {n} próbach
totals_with_today: Czy obejmują dzisiejszą zagadkę?
totals_with_day: Czy obejmują dzień {date}?
totals_no: Nie
totals_yes: Tak
totals_save: Zapisz
totals_remove: Usuń
totals_not_a_number: „{text}” nie jest liczbą całkowitą od 0 do {most}.
totals_none: Wpisz liczbę rozegranych gier.
totals_over_played: Suma wygranych z sześciu słupków to {wins}, a liczba gier to tylko {played}.
totals_over_best: Rekord serii ({best}) nie może być mniejszy niż seria ({streak}).
totals_over_wins: Rekord serii to {best}, ale suma z sześciu słupków to tylko {wins}.

# In the terminal only
quit: Zakończ
file: Plik
exported: Zapisano jako {file}
file_failed: Nie udało się użyć pliku {file} ({reason}). Niczego nie zmieniono.
folder_unsaved: Folder danych jest zablokowany lub pełny, więc postępy nie są zapisywane.
history_damaged: Zapisana historia jest uszkodzona. Zachowano ją jako {file} i rozpoczęto nową.
