# The interface, in Dutch. Model-translated, and unchecked by a native speaker.

# The page
help: Speluitleg
statistics: Statistieken
settings: Instellingen
modes: Spelvormen
credits: Colofon
close: Sluiten
new_game: Nieuw spel
next_word: Volgend woord
todays_puzzle: Puzzel van vandaag
share: Delen
review: Analyse
hint: Hint
clue: Tip
clue_is: "Tip: {clue}"
points: Punten
best: Record
number: "#{n}"
made_with: Gemaakt met Wordkiln.

# For screen readers
board: Bord
board_number: Bord {n}
row: Poging {n}
keyboard: Toetsenbord
enter: Enter
backspace: Wissen
type_here: Typ je woord
tile_correct: "{letter}, op de juiste plek"
tile_present: "{letter}, ergens anders in het woord"
tile_absent: "{letter}, niet in het woord"

# A guess that is refused
too_short: Te weinig letters
not_a_word: Staat niet in de woordenlijst
not_a_letter: ‘{letter}’ is geen letter van dit spel
rule_place: Letter {n} moet {letter} zijn
rule_use: Het woord moet {letter} bevatten
rule_count: Het woord moet {n} keer {letter} bevatten
rule_misplace: Letter {n} mag geen {letter} zijn
rule_avoid: Het woord mag geen {letter} bevatten
rule_excess:
  one: Het woord mag maar één keer {letter} bevatten
  other: Het woord mag maar {n} keer {letter} bevatten

# The end of a round
won:
  one: Goed gedaan! Je hebt gewonnen in {n} poging.
  other: Goed gedaan! Je hebt gewonnen in {n} pogingen.
lost: Het woord was {word}
lost_several: De woorden waren {word}
points_won:
  one: +{n} punt
  other: +{n} punten
next_puzzle: Volgende puzzel over {time}
hints_used:
  one: "{n} hint"
  other: "{n} hints"
copied: Gekopieerd
copy_by_hand: Selecteer deze tekst en kopieer hem.
leave_title: Nieuw spel beginnen?
leave_lost: Deze ronde telt dan als verloren.
leave_kept: Je pogingen blijven bewaard en je kunt later verdergaan.
keep_playing: Verder spelen

# Trouble
unsaved: De opslag van deze browser is geblokkeerd of vol, dus je voortgang wordt niet bewaard.
load_failed: Een deel van het spel kon niet worden geladen. Controleer je verbinding en probeer het opnieuw.
start_failed: Het spel kon niet starten. Controleer je verbinding en laad opnieuw, of probeer een nieuwere browser.
needs_script: Dit spel heeft JavaScript nodig.

# How to play
help_goal:
  one: Raad het verborgen woord in {n} poging. De vakjes laten zien hoe dichtbij je bent.
  other: Raad het verborgen woord in {n} pogingen. Na elke poging laten de vakjes zien hoe dichtbij je bent.
help_correct: De letter staat op de juiste plek.
help_present: De letter staat ergens anders in het woord.
help_absent: De letter zit niet in het woord.
help_repeats: Herhaalde letters
help_once: Elke letter van het verborgen woord kleurt maar één vakje.
help_example: Hier is het woord {word}. Er zit maar één {letter} in, dus er kleurt er maar één.
help_points: In één keer raden levert {most} punten op, en elke extra poging kost er 100. De punten van een bezoek tellen op en je record blijft bewaard.
help_own_rules: Dit spel heeft eigen regels.

# Statistics
played: Gespeeld
win_rate: Winst
percent: "{n}%"
streak: Reeks
best_streak: Beste reeks
guess_counts: Pogingen tot winst
wins_in:
  one: "Gewonnen in {n} poging: {wins}"
  other: "Gewonnen in {n} pogingen: {wins}"

# Settings
difficulty: Moeilijkheid
difficulty_normal: Normaal
difficulty_hard: Moeilijk
difficulty_strict: Streng
difficulty_normal_note: Elk woord is toegestaan.
difficulty_hard_note: Elke gevonden letter moet je opnieuw gebruiken.
difficulty_strict_note: Elke poging moet kloppen met alles wat de vakjes lieten zien.
difficulty_locked: Je kunt de moeilijkheid alleen vóór de eerste poging verhogen.
scheme: Weergave
scheme_system: Auto
scheme_light: Licht
scheme_dark: Donker
palette: Kleuren
palette_standard: Standaard
palette_colour_blind: Kleurenblind
motion: Animaties
motion_system: Auto
motion_reduced: Minder
layout: Toetsenbordindeling
backup: Back-up
backup_note: Je geschiedenis staat alleen op dit apparaat. Exporteer die om een kopie te bewaren of over te zetten.
export: Exporteren
import: Importeren
imported:
  one: "{n} ronde toegevoegd."
  other: "{n} rondes toegevoegd."
backup_foreign: Dat bestand is geen back-up van een spel. Er is niets gewijzigd.
backup_damaged: Die back-up is beschadigd of onvolledig. Er is niets gewijzigd.
backup_newer: Die back-up komt uit een nieuwere versie van het spel. Er is niets gewijzigd.
backup_other_game: Die back-up hoort bij een ander spel ({game}). Er is niets gewijzigd.
set_aside:
  one: Deze versie kan {n} opgeslagen ronde niet lezen. Die blijft ongewijzigd bewaard.
  other: Deze versie kan {n} opgeslagen rondes niet lezen. Die blijven ongewijzigd bewaard.

# Ways to play
mode_daily: Dagelijks
mode_daily_note: Eén woord per dag, voor iedereen hetzelfde.
mode_practice: Oefenen
mode_practice_note: Zoveel rondes als je wilt.
mode_adversary: Tegenstander
mode_adversary_note: Het woord ontwijkt je pogingen tot het geen kant meer op kan.
mode_archive: Archief
mode_puzzle: Gedeelde puzzel
mode_length:
  one: "{n} letter"
  other: "{n} letters"
mode_boards:
  one: "{n} bord"
  other: "{n} borden"
word_length: Woordlengte
several_boards: Meerdere borden
several_boards_note: Elke poging komt op alle borden.
archive_note: Speel een eerdere dag. Achteraf winnen telt niet mee voor je reeks.
previous_month: Vorige maand
next_month: Volgende maand
day_won:
  one: gewonnen in {n} poging
  other: gewonnen in {n} pogingen
day_lost: verloren
day_begun: begonnen
day_shut: De puzzel van die dag is niet beschikbaar.

# Make a puzzle
make: Maak een puzzel
make_note: Typ één woord, of maximaal {n}, elk op een eigen regel. Een tip zet je achter een dubbele punt.
make_link: Maak de link
make_empty: Typ minstens één woord.
make_too_many:
  one: Een puzzel heeft hoogstens {n} woord.
  other: Een puzzel heeft hoogstens {n} woorden.
make_bad_letter: ‘{word}’ bevat ‘{letter}’, en dat is geen letter van dit spel.
make_bad_length: ‘{word}’ moet {fewest} tot {most} letters hebben.
make_long_clue:
  one: De tip bij ‘{word}’ is langer dan {n} teken.
  other: De tip bij ‘{word}’ is langer dan {n} tekens.
link: Link
link_ready:
  one: Je puzzel van {n} woord
  other: Je puzzel van {n} woorden
link_local: Dit spel is een bestand, dus de link werkt alleen op dit apparaat.
copy_link: Link kopiëren
play_it: Spelen
qr_code: QR-code van de link
qr_too_long: Deze link is te lang voor een QR-code. Gebruik minder woorden of kortere tips.
link_broken: Die puzzellink is afgebroken of gewijzigd. Vraag er opnieuw om.
link_newer: Voor die puzzellink is een nieuwere versie van dit spel nodig.
word_of: Woord {n} van {count}
solved: "{n} van {count} opgelost"

# Terminal
quit: Stoppen
file: Bestand
exported: Opgeslagen als {file}
file_failed: "{file} kon niet worden gebruikt ({reason}). Er is niets gewijzigd."
folder_unsaved: Je gegevensmap is vergrendeld of vol, dus je voortgang wordt niet bewaard.
history_damaged: Je geschiedenis is beschadigd. Die is bewaard als {file} en er is een nieuwe begonnen.

# Coach
coach_waiting: Even rekenen…
coach_choice: Keuze van de coach
coach_list_only: De coach telt alleen woorden uit de lijst van het spel. Dit woord staat daar misschien niet in.
skill: Inzicht
luck: Geluk
review_note: Inzicht is hoe goed een poging woorden uitsluit, wat het antwoord ook is. Geluk is hoe goed het uitpakte. Beide lopen van 0 tot 99.
words_left: Woorden over
words_before: "Woorden over ervoor: {n}"
words_after: "Woorden over erna: {n}"
words_more: en nog {n}
decimal: "{whole},{tenths}"
why_found: Er was nog één woord over, en je hebt het gevonden.
why_missed: Er was nog één woord over, en dit was het niet.
why_won: Je koos het juiste woord, met een kans van 1 op {n}.
why_last_chance: Dit woord had kunnen winnen, met een kans van 1 op {n}.
why_last_wasted: De laatste poging vroeg om een woord dat nog kon winnen.
why_best: De coach vond niets dat duidelijk beter was.
why_close: Bijna even goed als {word}.
why_worse: "Gemiddeld aantal woorden over: {yours} na deze poging, maar {best} na {word}."
why_ruled_out: Er ging een vakje op aan {letter}, die al was uitgesloten.
why_nothing: Deze poging kon geen enkel woord uitsluiten.
why_fits: Dit klopte met alles wat de vakjes lieten zien.
why_clashes: Dit klopte niet met wat de vakjes lieten zien.
hint_note: In je gedeelde resultaat staat hoeveel hints je hebt gebruikt.
hint_count: Hoeveel woorden zijn er over?
hint_letter: Toon één letter
hint_guess: Stel een woord voor
hint_count_is:
  one: Nog {n} woord over
  other: Nog {n} woorden over
hint_letter_is: Letter {n} is {letter}
hint_guess_is: Probeer {word}
hint_none: Geen hints meer voor deze poging.
