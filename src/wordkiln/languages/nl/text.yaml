# The interface, in Dutch. Model-translated, and unchecked by a native speaker.

# Around the board
help: Speluitleg
statistics: Statistieken
settings: Instellingen
modes: Spelvormen
language_menu: Taal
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
yesterday: Gisteren
phrase:
  one: "{n} woord ({sizes})"
  other: "{n} woorden ({sizes})"
made_with: Gemaakt met Wordkiln.
mode_daily: Dagelijks
mode_practice: Oefenen

# Under the board, when a guess is refused
too_short: Te weinig letters
too_long: Te veel letters
has_blanks: Vervang eerst de open plekken door letters
not_a_word: Staat niet in de woordenlijst
repeated: Dat woord heb je al geprobeerd
own_rule: "{message}"
not_a_letter: ‘{letter}’ is geen letter van dit spel
rule_place: Letter {n} moet {letter} zijn
rule_use: Het woord moet {letter} bevatten
rule_count: Het woord moet {n} keer {letter} bevatten
rule_misplace: Letter {n} mag geen {letter} zijn
rule_avoid: Het woord mag geen {letter} bevatten
rule_excess:
  one: Het woord mag maar één keer {letter} bevatten
  other: Het woord mag maar {n} keer {letter} bevatten

# Under the board, at the end of a round
won:
  one: Goed gedaan! Geraden in {n} poging.
  other: Goed gedaan! Geraden in {n} pogingen.
lost: Het woord was {word}
lost_several: De woorden waren {word}
lost_untold: Deze keer niet. Het woord zie je later.
time_up: De tijd is om.
points_won:
  one: +{n} punt
  other: +{n} punten
points_earlier:
  one: "{n} punt bij een eerder bezoek"
  other: "{n} punten bij een eerder bezoek"
next_puzzle: Volgende puzzel over {time}
next_puzzle_on: De volgende puzzel komt op {date}
hints_used:
  one: "{n} hint"
  other: "{n} hints"
copied: Gekopieerd
copy_by_hand: Selecteer deze tekst en kopieer hem.

# Beside a word’s picture or sound
listen: Luisteren
sound_failed: Het geluid kon niet worden afgespeeld.
picture: Afbeelding
picture_enlarge: Afbeelding vergroten
clue_in_browser: De tip bij dit woord is een afbeelding of een geluid. Dat werkt alleen in een browser.

# In How to play
help_goal:
  one: Raad het verborgen woord in {n} poging. De vakjes laten zien hoe dichtbij je bent.
  other: Raad het verborgen woord in {n} pogingen. Na elke poging laten de vakjes zien hoe dichtbij je bent.
help_correct: De letter staat op de juiste plek.
help_present: De letter staat ergens anders in het woord.
help_absent: De letter zit niet in het woord, of niet zo vaak.
help_repeats: Herhaalde letters
help_once: Elke letter van het verborgen woord kleurt maar één vakje.
help_example: Hier is het woord {word}. Er zit maar één {letter} in, dus er kleurt er maar één.
help_points: In één keer raden levert {most} punten op, en elke extra poging kost er 100. De punten van een bezoek tellen op en je record blijft bewaard.
help_own_rules: Dit spel heeft eigen regels.
help_lie: In elke rij liegt precies één vakje, en je krijgt drie extra pogingen. Druk op een vakje, of op het nummer ervan, om het als verdacht te markeren.
help_timed: De klok start bij je eerste letter en loopt drie minuten, ook als je weggaat. Na elk woord, geraden of niet, komt er een nieuw, en elk geraden woord levert 100 punten op.

# In Statistics
played: Rondes
win_rate: Winst
mean: Gem. beurten
mean_words: Gemiddeld
percent: "{n}%"
streak: Reeks
best_streak: Beste reeks
guess_counts: Pogingen tot winst
wins_in:
  one: "Gewonnen in {n} poging: {wins}"
  other: "Gewonnen in {n} pogingen: {wins}"
word_counts: Geraden woorden
runs_of:
  one: "Rondes met {n} woord: {wins}"
  other: "Rondes met {n} woorden: {wins}"
counting: Je rondes worden geteld…

# In Ways to play
mode_daily_note: Eén woord per dag, voor iedereen hetzelfde.
mode_practice_note: Zoveel rondes als je wilt.
mode_adversary: Tegenstander
mode_adversary_note: Het woord ontwijkt je pogingen tot het geen kant meer op kan.
mode_lie: Eén leugen
mode_lie_note: In elke rij liegt één vakje.
mode_timed: Tegen de klok
mode_timed_note: Zoveel mogelijk woorden in drie minuten.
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

# In Hints
hint_note: In je gedeelde resultaat staat hoeveel hints je hebt gebruikt.
hint_count: Hoeveel woorden zijn er over?
hint_letter: Toon één letter
hint_guess: Stel een woord voor
hint_count_is:
  one: Nog {n} woord over
  other: Nog {n} woorden over
hint_letter_is: Letter {n} is {letter}
hint_guess_is: Probeer {word}
hint_probe_is: Probeer {word}. Het kan het antwoord niet zijn, maar test nuttige letters.
hint_none: Geen hints meer voor deze poging.
coach_waiting: Even rekenen…
coach_list_only: De coach telt alleen woorden uit de lijst van het spel. Dit woord staat daar misschien niet in.
coach_off: De coach staat in deze ronde uit.

# In the question that New game asks
leave_title: Nieuw spel beginnen?
leave_lost: Deze ronde telt dan als verloren.
leave_kept: Je pogingen blijven bewaard en je kunt later verdergaan.
leave_old: Je hebt daar nog een ronde openstaan. Begin je een nieuwe, dan telt de oude als verloren.
continue_round: Die ronde hervatten
keep_playing: Verder spelen

# In Settings
difficulty: Moeilijkheid
difficulty_normal: Normaal
difficulty_hard: Moeilijk
difficulty_strict: Streng
difficulty_normal_note: Elk woord is toegestaan.
difficulty_hard_note: Elke gevonden letter moet je opnieuw gebruiken.
difficulty_strict_note: Elke poging moet kloppen met alles wat de vakjes lieten zien.
difficulty_locked: Je kunt de moeilijkheid alleen vóór de eerste poging verhogen.
difficulty_next_round: Dit geldt vanaf de volgende ronde. De ronde waar je mee bezig bent, blijft op {level}.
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
key_size: Toetsen
key_size_standard: Normaal
key_size_large: Groot
enter_side: Entertoets
enter_side_left: Links
enter_side_right: Rechts
blank_key: Toets voor open plek
blank_key_hidden: Verborgen
blank_key_shown: Zichtbaar
blank_key_note: Een open plek houdt een vakje vrij terwijl je nadenkt. Je kunt ook _ of ? typen.

# In the Review
coach_choice: Keuze van de coach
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
why_unlisted: Dit klopte met alles wat de vakjes lieten zien, maar hoort niet bij de antwoorden van dit spel.
review_hinted: Een hint bracht het aantal woorden terug van {before} naar {n}.

# In a shared list or a set of words
word_of: Woord {n} van {count}
solved: "{n} van {count} opgelost"
played_before: Deze woorden zijn al gespeeld op dit apparaat
show_result: Toon dat resultaat
start_again: Opnieuw beginnen
start_again_note: Speel deze lijst vanaf het eerste woord.
series_note: Ga terug naar de laatste die je opende.
link_broken: Die puzzellink is afgebroken of gewijzigd. Vraag er opnieuw om.
link_newer: Voor die puzzellink is een nieuwere versie van dit spel nodig.
mode_set: Woordensets
set_size:
  one: "{n} woord"
  other: "{n} woorden"
set_played: "{n} van {count} gespeeld"
set_opens: Opent op {date}
set_gone: Dit spel heeft die woordenset niet. Misschien is de naam veranderd.

# In the Archive
archive_note: Speel een eerdere dag. Achteraf winnen telt niet mee voor je reeks.
previous_month: Vorige maand
next_month: Volgende maand
day_won:
  one: gewonnen in {n} poging
  other: gewonnen in {n} pogingen
day_lost: verloren
day_begun: begonnen
day_shut: De puzzel van die dag is niet beschikbaar.

# In timed and one lie rounds
flag_a_tile: Eén van deze vakjes liegt. Druk op een vakje om het te markeren.
clock_waits: "{time} vanaf je eerste letter"
word_solved: "{word} is goed"
words_solved:
  one: "{n} woord"
  other: "{n} woorden"
time_up_solved:
  one: Je hebt {n} woord geraden.
  other: Je hebt {n} woorden geraden.

# In the board’s place, when there is nothing to play
starts_on: De eerste puzzel komt op {date}
no_puzzle_today: Vandaag is er geen puzzel
too_few_words: De woorden voor deze spelvorm zijn er nog niet.

# Read out by screen readers
board: Bord
board_number: Bord {n}
row: Poging {n}
keyboard: Toetsenbord
enter: Enter
backspace: Wissen
blank: Open plek
type_here: Typ je woord
tile_correct: "{letter}, op de juiste plek"
tile_present: "{letter}, ergens anders in het woord"
tile_absent: "{letter}, niet in het woord"
tile_surplus: "{letter}, niet zo vaak in het woord"
tile_suspect: "{tile}. Markeren als de leugen"
tile_lied: "{tile}. Dit was de leugen"

# Under the board, when something goes wrong
unsaved: De opslag van deze browser is geblokkeerd of vol, dus je voortgang wordt niet bewaard.
course_unsaved: Je voortgang komt niet aan bij de cursus. Laat deze pagina open terwijl die het opnieuw probeert.
course_unrecorded: Dit is een voorbeeld of een terugblik, dus er wordt niets vastgelegd.
load_failed: Een deel van het spel kon niet worden geladen. Controleer je verbinding en probeer het opnieuw.
referee_retrying: Geen verbinding. Opnieuw proberen…
start_failed: Het spel kon niet starten. Controleer je verbinding en laad opnieuw, of probeer een nieuwere browser.
needs_script: Dit spel heeft JavaScript nodig.

# On a pupil’s pages of a class
class_go_to: Scan de code of ga naar
class_joined:
  one: "{n} leerling doet mee"
  other: "{n} leerlingen doen mee"
class_your_name: Je naam
class_name_note: Je leraar ziet deze naam en je pogingen. Andere leerlingen niet.
class_bad_name:
  one: Geef een naam van hoogstens {n} teken.
  other: Geef een naam van hoogstens {n} tekens.
class_join: Meedoen
class_joining_closed: Deze klas neemt geen nieuwe leerlingen aan.
class_joined_before: Heb je al eerder meegedaan?
class_ask_for_pass: Vraag je leraar om een eigen code om verder te gaan waar je was.
class_code: Je code
class_play: Spelen
class_continue: Verder
class_finished: Klaar
class_opens: "Opent: {time}"
class_closes: "Sluit: {time}"
class_closed: Deze opdracht is gesloten.
class_nothing_yet: Er is nog niets te spelen.
class_your_words: Jouw woorden
class_back: Mijn klas
class_hint_note: Je leraar ziet hoeveel hints je hebt gebruikt.
class_help_points: In één keer raden levert {most} punten op, en elke extra poging kost er 100.
class_played_elsewhere: Je hebt in een ander venster verder gespeeld.
class_other_device: Ander apparaat gebruiken
class_pass_note:
  one: Scan dit op het andere apparaat, of typ het daar als je code. De code werkt één keer, binnen {n} dag. Laat hem aan niemand zien.
  other: Scan dit op het andere apparaat, of typ het daar als je code. De code werkt één keer, binnen {n} dagen. Laat hem aan niemand zien.
class_change_pupil: Andere leerling
class_change_warning: Om hier weer als {name} te spelen, heb je een code van je leraar nodig. Van leerling wisselen?

# On the pages of a group of friends, who share a secret word each day
friends_about: Elke dag één geheim woord, alleen voor deze groep.
friends_name_note: De anderen zien deze naam, en je pogingen zodra ze zelf ook klaar zijn.
friends_joining_closed: Deze groep neemt geen nieuwe leden aan.
friends_ask_for_pass: Kies ‘{button}’ op een apparaat waarop je speelt. Of vraag de organisator om een code.
friends_back: Mijn groep
friends_see_others: Kijk hoe de anderen het deden
friends_closed: De tijd voor dit woord is om. In je groep wacht een nieuw woord.
friends_today: Vandaag
friends_week: Week
friends_all_time: Totaal
friends_earlier: Eerder
friends_later: Later
friends_name: Naam
friends_guesses: Pogingen
friends_playing: Bezig
friends_not_played: Niet gespeeld
friends_unfinished: Niet afgemaakt
friends_hidden: Maak je ronde af om het woord en de borden van de anderen te zien.
friends_pending: Een dag komt in deze tabel zodra je de ronde van die dag af hebt.
friends_how_day: Het woord wisselt om middernacht ({zone}). Heb je dan al een poging gedaan, dan mag je de volgende dag verder. Het telt voor de dag waarop je begon.
friends_how_average: Wie gemiddeld de minste pogingen nodig heeft, staat bovenaan. Een overgeslagen dag telt niet mee.
friends_how_lost: Een verloren of niet afgemaakte ronde telt als {n}.
friends_how_place: "Speeldagen nodig voor een plaats in de stand: {n}."
friends_how_resting:
  one: Na {n} dag afwezigheid heb je geen plaats tot je weer speelt.
  other: Na {n} dagen afwezigheid heb je geen plaats tot je weer speelt.
friends_invite: Iemand uitnodigen
friends_export: Mijn rondes exporteren
friends_backup_note: Voegt je gespeelde rondes als oefening toe aan het gewone spel. Kies daar ‘{button}’ in de instellingen.
friends_spreadsheet: Spreadsheet
friends_spreadsheet_note: Eén regel per dag, met je pogingen, inzicht en geluk.
friends_sign_out: Hier afmelden
friends_sign_out_warning: Om hier weer als {name} te spelen, heb je een code nodig van een ander apparaat of de organisator. Afmelden?
friends_leave: Groep verlaten
friends_leave_note: Als je vertrekt, worden je naam en al je rondes voorgoed gewist. Je kunt eerst een kopie bewaren.
friends_erase: Verlaten en wissen
friends_left: Je hebt de groep verlaten. Je naam en je rondes zijn gewist.

# In a live game, on a player’s page
live_game: Livespel
live_name_note: Iedereen ziet deze naam en je punten, maar alleen de spelleider ziet je pogingen.
live_nickname_note: De anderen zien je onder een bijnaam. Alleen de spelleider ziet deze naam, en je mag hem leeg laten.
live_joining_closed: Dit spel neemt geen nieuwe spelers aan.
live_in: Je doet mee!
live_starts_soon: Het volgende woord verschijnt hier.
live_ready: Maak je klaar
live_ranking: Ranglijst
live_rank: Plaats {n} van {count}
live_points:
  one: "{n} punt"
  other: "{n} punten"
live_behind:
  one: "{n} punt achter {name}"
  other: "{n} punten achter {name}"
live_leading: Je staat aan kop!
live_over: Eindstand
live_help_points: Elke poging die je overhoudt, levert 1000 punten op. Snelheid levert tot 999 extra op.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Wachten op spelers…
live_players:
  one: "{n} speler"
  other: "{n} spelers"
live_first: "Als eerste opgelost: {name}"
live_start: Starten
live_show_answer: Antwoord tonen
live_solvers: "Geraden door {n} van {count}"
live_skip: Overslaan
live_more_time: +30 seconden
live_again: Opnieuw spelen
live_results: Resultaten
live_end: Spel beëindigen
live_end_ask: Het spel nu beëindigen en de eindstand tonen?
live_lock: Deelname sluiten
live_unlock: Deelname openen
live_nicknames: Bijnamen gebruiken
live_nicknames_ask: Elke naam op dit scherm vervangen door een bijnaam? Dit kun je niet ongedaan maken.
live_remove: "{name} uit het spel verwijderen?"
live_full_screen: Volledig scherm

# In Make a puzzle
make: Maak een puzzel
make_note: Typ één woord, of maximaal {n}, elk op een eigen regel. Een tip zet je achter een dubbele punt.
make_columns: Je kunt ook kolommen uit een spreadsheet plakken, in de volgorde woord, tip, betekenis.
make_word: Woord
make_meaning: Betekenis
make_left_out: "Weggelaten: {things}"
make_left_marks: nummers en opsommingstekens
make_left_column: kolom {name}
make_doubtful: ‘{text}’ wordt als woord gelezen. Is het een kop, haal die dan weg.
make_word_or_clue: Is ‘{text}’ de tip bij ‘{other}’, of een ander woord?
make_phrase_or_words: Is ‘{text}’ één uitdrukking, of zijn het losse woorden?
make_heading_or_word: Is ‘{text}’ een kop, of een woord om te raden?
make_header_or_entry: Is ‘{text}’ een kop, of een woord met een tip?
make_meaning_or_clue: Is ‘{text}’ een betekenis, of de rest van een tip?
make_is_meaning: Een betekenis
make_is_clue: Een tip
make_is_word: Een woord
make_is_phrase: Eén uitdrukking
make_is_words: Losse woorden
make_is_heading: Een kop
make_which_column: Het is niet duidelijk in welke kolom de woorden staan. Zet elk woord vooraan op een eigen regel.
make_unclear_line: Regel {n} is onduidelijk door een komma, een extra cel of een aanhalingsteken. Probeer een dubbele punt tussen elk woord en de tip.
make_no_word: Op regel {n} staat ‘{text}’, maar geen woord.
make_unsettled: De lijst is nog niet duidelijk. Zie de opmerking eronder.
make_terms: Titel en regels
make_title: Titel
make_tries: Pogingen per woord
make_seconds: Tijd per woord
make_no_limit: Vrij
make_hints: Hints
make_hints_on: Toegestaan
make_hints_off: Geen
make_edit: Bewerken
make_another: Maak er nog een
make_forget: Vergeten
made_here: Gemaakt op dit apparaat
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
make_long_meaning:
  one: De betekenis van ‘{word}’ is langer dan {n} teken.
  other: De betekenis van ‘{word}’ is langer dan {n} tekens.
make_long_title:
  one: De titel is langer dan {n} teken.
  other: De titel is langer dan {n} tekens.
make_bad_terms: Per woord zijn hoogstens {tries} pogingen en {seconds} seconden mogelijk.
link: Link
link_ready:
  one: Je puzzel van {n} woord
  other: Je puzzel van {n} woorden
link_local: Dit spel is een bestand, dus de link werkt alleen op dit apparaat.
link_loopback: Deze link leidt naar {host} en werkt dus alleen op dit apparaat. Wil je een puzzel delen, maak die dan op het openbare adres van het spel.
copy_link: Link kopiëren
play_it: Spelen
qr_code: QR-code van de link
qr_enlarge: Grote code
qr_shrink: Terug
qr_too_long: Deze link is te lang voor een QR-code. Gebruik minder woorden of kortere tips.

# In Settings, under Backup
backup: Back-up
backup_note: Je geschiedenis staat alleen op dit apparaat. Exporteer die om een kopie te bewaren of over te zetten. Het beginscherm van een iPhone of iPad telt als een ander apparaat.
framed_note: Binnen een andere pagina kan je browser deze geschiedenis los van die van het spel bewaren, eerder wissen of het exporteren blokkeren.
export: Exporteren
import: Importeren
imported:
  one: "{n} ronde toegevoegd."
  other: "{n} rondes toegevoegd."
backup_foreign: Dat bestand is geen back-up van een spel. Er is niets gewijzigd.
backup_damaged: Die back-up is beschadigd of onvolledig. Er is niets gewijzigd.
backup_newer: Die back-up komt uit een nieuwere versie van het spel. Er is niets gewijzigd.
backup_other_game: Die back-up hoort bij een ander spel ({game}). Er is niets gewijzigd.
backup_doubtful: Die back-up bevat andere woorden dan dit spel en hoort dus waarschijnlijk bij een ander spel. De rondes zouden meetellen in je statistieken en kunnen de plaats van een dagpuzzel innemen.
import_anyway: Toch importeren
cancel: Annuleren
set_aside:
  one: Deze versie kan {n} opgeslagen ronde niet lezen. Die blijft ongewijzigd bewaard.
  other: Deze versie kan {n} opgeslagen rondes niet lezen. Die blijven ongewijzigd bewaard.

# In Statistics, under totals from another game
totals: Totalen uit een ander spel
totals_add: Totalen uit ander spel toevoegen
totals_change: Toegevoegde totalen wijzigen
totals_bar:
  one: Gewonnen in {n} poging
  other: Gewonnen in {n} pogingen
totals_with_today: Zit de puzzel van vandaag erbij?
totals_with_day: Zit {date} erbij?
totals_no: Nee
totals_yes: Ja
totals_save: Opslaan
totals_remove: Verwijderen
totals_not_a_number: ‘{text}’ is geen geheel getal van 0 tot en met {most}.
totals_none: Typ hoe vaak je hebt gespeeld.
totals_over_played: De zes balken tellen op tot {wins} keer winst, maar je hebt maar {played} keer gespeeld.
totals_over_best: Je beste reeks, {best}, kan niet korter zijn dan je reeks, {streak}.
totals_over_wins: Je beste reeks is {best}, maar de zes balken tellen op tot slechts {wins}.

# In the terminal only
quit: Stoppen
file: Bestand
exported: Opgeslagen als {file}
file_failed: "{file} kon niet worden gebruikt ({reason}). Er is niets gewijzigd."
folder_unsaved: Je gegevensmap is vergrendeld of vol, dus je voortgang wordt niet bewaard.
history_damaged: Je geschiedenis is beschadigd. Die is bewaard als {file} en er is een nieuwe begonnen.
