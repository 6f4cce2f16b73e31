# The interface, in Swedish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Så spelar du
statistics: Statistik
settings: Inställningar
modes: Spelsätt
language_menu: Språk
credits: Tack till
close: Stäng
new_game: Nytt spel
next_word: Nästa ord
todays_puzzle: Dagens ord
share: Dela
review: Analys
hint: Tips
clue: Ledtråd
clue_is: "Ledtråd: {clue}"
points: Poäng
best: Rekord
number: "#{n}"
yesterday: I går
phrase: "{n} ord ({sizes})"
made_with: Gjort med Wordkiln.
mode_daily: Dagligt
mode_practice: Träning

# Under the board, when a guess is refused
too_short: För få bokstäver
too_long: För många bokstäver
has_blanks: Fyll luckorna med bokstäver först
not_a_word: Finns inte i ordlistan
repeated: Du har redan provat det ordet
own_rule: "{message}"
not_a_letter: ”{letter}” är ingen bokstav i det här spelet
rule_place: Bokstav {n} måste vara {letter}
rule_use: Ordet måste innehålla {letter}
rule_count: Ordet måste innehålla {letter} {n} gånger
rule_misplace: Bokstav {n} får inte vara {letter}
rule_avoid: Ordet får inte innehålla {letter}
rule_excess:
  one: Ordet får bara innehålla {letter} en gång
  other: Ordet får bara innehålla {letter} {n} gånger

# Under the board, at the end of a round
won: Snyggt! Du klarade det på {n} försök.
lost: Ordet var {word}
lost_several: Orden var {word}
lost_untold: Inte den här gången. Ordet visas senare.
time_up: Tiden är ute.
points_won: +{n} poäng
points_earlier: "{n} poäng vid ett tidigare besök"
next_puzzle: Nästa ord om {time}
next_puzzle_on: Nästa ord kommer {date}
hints_used: "{n} tips"
copied: Kopierat
copy_by_hand: Markera texten och kopiera den.

# Beside a word’s picture or sound
listen: Lyssna
sound_failed: Ljudet kunde inte spelas upp.
picture: Bild
picture_enlarge: Förstora bilden
clue_in_browser: Ledtråden till det här ordet är en bild eller ett ljud, och det kräver en webbläsare.

# In How to play
help_goal:
  one: Hitta det hemliga ordet på {n} försök. Rutorna visar hur nära du är.
  other: Hitta det hemliga ordet på {n} försök. Efter varje gissning visar rutorna hur nära du är.
help_correct: Bokstaven står på rätt plats.
help_present: Bokstaven finns på en annan plats i ordet.
help_absent: Bokstaven finns inte i ordet, eller inte så många gånger.
help_repeats: Upprepade bokstäver
help_once: Varje bokstav i det hemliga ordet färgar bara en ruta.
help_example: Här är ordet {word}. Det har bara ett {letter}, så bara ett färgas.
help_points: Vinst på första försöket ger {most} poäng, och varje nytt försök kostar 100. Poängen läggs ihop under besöket, och ditt rekord sparas.
help_own_rules: Det här spelet har egna regler.
help_lie: På varje rad ljuger exakt en ruta, och du får tre extra försök. Tryck på en ruta eller dess nummer för att markera den som misstänkt.
help_timed: Klockan startar vid din första bokstav och går i tre minuter, även om du lämnar spelet. Efter varje ord, löst eller inte, kommer ett nytt, och varje löst ord ger 100 poäng.

# In Statistics
played: Spelade
win_rate: Vinster
mean: Snitt
mean_words: Snitt
percent: "{n} %"
streak: Svit
best_streak: Längsta svit
guess_counts: Försök till vinst
wins_in: "Vinster på {n} försök: {wins}"
word_counts: Lösta ord
runs_of: "Omgångar med {n} ord: {wins}"
counting: Räknar dina omgångar…

# In Ways to play
mode_daily_note: Ett ord om dagen, samma för alla.
mode_practice_note: Så många omgångar du vill.
mode_adversary: Motståndare
mode_adversary_note: Ordet smiter undan tills du har ringat in det.
mode_lie: En lögn
mode_lie_note: En ruta på varje rad ljuger.
mode_timed: På tid
mode_timed_note: Så många ord du hinner på tre minuter.
mode_archive: Arkiv
mode_puzzle: Delat pussel
mode_length:
  one: "{n} bokstav"
  other: "{n} bokstäver"
mode_boards:
  one: "{n} bräde"
  other: "{n} bräden"
word_length: Ordlängd
several_boards: Flera bräden
several_boards_note: Varje gissning hamnar på alla bräden.

# In Hints
hint_note: Ditt delade resultat visar hur många tips du tog.
hint_count: Hur många ord är kvar?
hint_letter: Visa en bokstav
hint_guess: Föreslå en gissning
hint_count_is: "{n} ord är kvar"
hint_letter_is: Bokstav {n} är {letter}
hint_guess_is: Prova {word}
hint_probe_is: Prova {word}. Det kan inte vara svaret, men testar bra bokstäver.
hint_none: Inga fler tips för det här försöket.
coach_waiting: Räknar…
coach_list_only: Coachen räknar bara ord i spelets lista. Det här ordet kanske inte är med där.
coach_off: Coachen är avstängd i den här omgången.

# In the question that New game asks
leave_title: Starta ett nytt spel?
leave_lost: Den här omgången räknas då som en förlust.
leave_kept: Dina gissningar sparas, och du kan fortsätta senare.
leave_old: Du har en påbörjad omgång där. Startar du en ny räknas den gamla som en förlust.
continue_round: Fortsätt den omgången
keep_playing: Spela vidare

# In Settings
difficulty: Svårighetsgrad
difficulty_normal: Normal
difficulty_hard: Svår
difficulty_strict: Strikt
difficulty_normal_note: Du får gissa på vilket ord som helst.
difficulty_hard_note: Varje avslöjad bokstav måste användas igen.
difficulty_strict_note: Varje gissning måste stämma med allt rutorna har visat.
difficulty_locked: Svårighetsgraden kan bara höjas före första gissningen.
difficulty_next_round: Det här gäller från nästa omgång. Den du har påbörjat ligger kvar på ”{level}”.
scheme: Utseende
scheme_system: Auto
scheme_light: Ljust
scheme_dark: Mörkt
palette: Färger
palette_standard: Standard
palette_colour_blind: Färgblind
motion: Animationer
motion_system: Auto
motion_reduced: Färre
layout: Tangentbordslayout
key_size: Tangenter
key_size_standard: Vanliga
key_size_large: Stora
enter_side: Enter-tangent
enter_side_left: Vänster
enter_side_right: Höger
blank_key: Lucktangent
blank_key_hidden: Dold
blank_key_shown: Synlig
blank_key_note: En lucka håller en plats medan du tänker. Du kan också skriva _ eller ?.

# In the Review
coach_choice: Coachens val
skill: Skicklighet
luck: Tur
review_note: Skicklighet är hur väl en gissning sållar bland orden, oavsett svaret. Tur är hur väl den föll ut. Båda går från 0 till 99.
words_left: Ord kvar
words_before: "Ord kvar före: {n}"
words_after: "Ord kvar efter: {n}"
words_more: och {n} till
decimal: "{whole},{tenths}"
why_found: Bara ett ord var kvar, och du hittade det.
why_missed: Bara ett ord var kvar, och det var inte det här.
why_won: Du valde rätt ord, med en chans på {n}.
why_last_chance: Det här ordet kunde ha vunnit, med en chans på {n}.
why_last_wasted: Sista gissningen behövde vara ett ord som fortfarande kunde vinna.
why_best: Coachen hittade inget som var klart bättre.
why_close: Nästan lika bra som {word}.
why_worse: "Ord kvar i snitt: {yours} efter den här gissningen, men {best} efter {word}."
why_ruled_out: En ruta gick åt till {letter}, som redan var uteslutet.
why_nothing: Den kunde inte utesluta något ord.
why_fits: Den stämde med allt rutorna hade visat.
why_clashes: Den stämde inte med det rutorna hade visat.
why_unlisted: Den stämde med allt rutorna hade visat, men hör inte till spelets svar.
review_hinted: Ett tips minskade antalet ord från {before} till {n}.

# In a shared list or a set of words
word_of: Ord {n} av {count}
solved: "{n} av {count} lösta"
played_before: De här orden har redan spelats på den här enheten
show_result: Visa resultatet
start_again: Börja om
start_again_note: Spela listan från första ordet.
series_note: Gå tillbaka till det du öppnade senast.
link_broken: Pussellänken är avklippt eller ändrad. Be om den igen.
link_newer: Pussellänken kräver en nyare version av spelet.
mode_set: Ordpaket
set_size: "{n} ord"
set_played: "{n} av {count} spelade"
set_opens: Öppnar {date}
set_gone: Det ordpaketet finns inte i spelet. Det kan ha bytt namn.

# In the Archive
archive_note: Spela en tidigare dag. Vinster i efterhand räknas inte in i din svit.
previous_month: Föregående månad
next_month: Nästa månad
day_won: vinst på {n} försök
day_lost: förlust
day_begun: påbörjad
day_shut: Den dagens ord är inte öppet.

# In timed and one lie rounds
flag_a_tile: En av de här rutorna ljuger. Tryck på en för att markera den.
clock_waits: "{time} från första bokstaven"
word_solved: "{word} är rätt"
words_solved: "{n} ord"
time_up_solved: Du löste {n} ord.

# In the board’s place, when there is nothing to play
starts_on: Första ordet kommer {date}
no_puzzle_today: Det finns inget ord i dag
too_few_words: Orden till det här spelsättet har inte kommit än.

# Read out by screen readers
board: Spelbräde
board_number: Bräde {n}
row: Försök {n}
keyboard: Tangentbord
enter: Enter
backspace: Radera
blank: Lucka
type_here: Skriv din gissning
tile_correct: "{letter}, på rätt plats"
tile_present: "{letter}, på en annan plats i ordet"
tile_absent: "{letter}, inte i ordet"
tile_surplus: "{letter}, inte så många gånger i ordet"
tile_suspect: "{tile}. Markera som lögnen"
tile_lied: "{tile}. Det här var lögnen"

# Under the board, when something goes wrong
unsaved: Webbläsarens lagring är blockerad eller full, så dina framsteg sparas inte.
course_unsaved: Dina framsteg når inte kursen. Låt sidan vara öppen medan den försöker igen.
course_unrecorded: Det här är en förhandsvisning eller en genomgång, så inget sparas.
load_failed: En del av spelet kunde inte laddas. Kolla anslutningen och försök igen.
referee_retrying: Ingen anslutning. Försöker igen…
start_failed: Spelet kunde inte starta. Kolla anslutningen och ladda om, eller prova en nyare webbläsare.
needs_script: Det här spelet kräver JavaScript.

# On a pupil’s pages of a class
class_go_to: Skanna koden eller gå till
class_joined:
  one: "{n} elev har gått med"
  other: "{n} elever har gått med"
class_your_name: Ditt namn
class_name_note: Din lärare ser namnet och dina gissningar. Andra elever gör det inte.
class_bad_name: Ange ett namn på högst {n} tecken.
class_join: Gå med
class_joining_closed: Klassen tar inte emot nya elever.
class_joined_before: Har du gått med tidigare?
class_ask_for_pass: Be din lärare om en egen kod, så kan du fortsätta där du var.
class_code: Din kod
class_play: Spela
class_continue: Fortsätt
class_finished: Klar
class_opens: "Öppnar: {time}"
class_closes: "Stänger: {time}"
class_closed: Uppgiften är stängd.
class_nothing_yet: Det finns inget att spela än.
class_your_words: Dina ord
class_back: Min klass
class_hint_note: Din lärare ser hur många tips du tog.
class_help_points: Vinst på första försöket ger {most} poäng, och varje nytt försök kostar 100.
class_played_elsewhere: Du har spelat vidare i ett annat fönster.
class_other_device: Använd en annan enhet
class_pass_note: Skanna den här på den andra enheten, eller skriv in den där som din kod. Den fungerar en gång, inom {n} dygn. Visa den inte för någon annan.
class_change_pupil: Byt elev
class_change_warning: För att spela som {name} här igen behöver du en kod från din lärare. Byta elev?

# On the pages of a group of friends, who share a secret word each day
friends_about: Ett hemligt ord om dagen, bara för den här gruppen.
friends_name_note: De andra ser namnet, och dina gissningar när de själva är klara.
friends_joining_closed: Gruppen tar inte emot nya medlemmar.
friends_ask_for_pass: Välj ”{button}” på en enhet där du spelar. Eller be arrangören om en kod.
friends_back: Min grupp
friends_see_others: Se hur det gick för de andra
friends_closed: Tiden för det här ordet är ute. Ett nytt ord väntar i din grupp.
friends_today: I dag
friends_week: Vecka
friends_all_time: Totalt
friends_earlier: Tidigare
friends_later: Senare
friends_name: Namn
friends_guesses: Försök
friends_playing: Spelar
friends_not_played: Inte spelat
friends_unfinished: Inte avslutat
friends_hidden: Spela klart din omgång för att se ordet och de andras bräden.
friends_pending: En dag kommer med i tabellen när du har spelat klart dess omgång.
friends_how_day: Ordet byts vid midnatt ({zone}). Har du gissat innan dess kan du spela klart nästa dag, och det räknas för dagen då du började.
friends_how_average: Den som har lägst antal försök i snitt leder. En dag du hoppar över räknas varken för eller emot dig.
friends_how_lost: En förlorad eller oavslutad omgång räknas som {n}.
friends_how_place: "Dagar du måste spela för att få en placering: {n}."
friends_how_resting: Efter {n} dygns uppehåll har du ingen placering förrän du spelar igen.
friends_invite: Bjud in någon
friends_export: Exportera mina omgångar
friends_backup_note: Lägger till dina avslutade omgångar som träning i det vanliga spelet. Välj ”{button}” i dess inställningar.
friends_spreadsheet: Kalkylark
friends_spreadsheet_note: En rad per dag, med gissningar, skicklighet och tur.
friends_sign_out: Logga ut här
friends_sign_out_warning: För att spela som {name} här igen behöver du en kod från en annan enhet eller arrangören. Logga ut?
friends_leave: Lämna gruppen
friends_leave_note: Om du lämnar raderas ditt namn och alla dina omgångar för gott. Du kan spara en kopia först.
friends_erase: Lämna och radera
friends_left: Du har lämnat gruppen. Ditt namn och dina omgångar är raderade.

# In a live game, on a player’s page
live_game: Livespel
live_name_note: Alla ser namnet och dina poäng, men bara spelledaren ser dina gissningar.
live_nickname_note: De andra ser dig under ett smeknamn. Bara spelledaren ser det här namnet, och du kan lämna det tomt.
live_joining_closed: Spelet tar inte emot nya spelare.
live_in: Du är med!
live_starts_soon: Nästa ord visas här.
live_ready: Gör dig redo
live_ranking: Topplista
live_rank: Plats {n} av {count}
live_points: "{n} poäng"
live_behind: "{n} poäng efter {name}"
live_leading: Du leder!
live_over: Slutresultat
live_help_points: Varje försök du har kvar ger 1000 poäng. Snabbhet ger upp till 999 extra.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Väntar på spelare…
live_players: "{n} spelare"
live_first: "Först att lösa det: {name}"
live_start: Starta
live_show_answer: Visa svaret
live_solvers: "{n} av {count} klarade det"
live_skip: Hoppa över
live_more_time: +30 sekunder
live_again: Spela igen
live_results: Resultat
live_end: Avsluta spelet
live_end_ask: Avsluta spelet nu och visa slutresultatet?
live_lock: Stäng för nya
live_unlock: Öppna för nya
live_nicknames: Använd smeknamn
live_nicknames_ask: Byta ut alla namn på den här skärmen mot smeknamn? Det går inte att ångra.
live_remove: Ta bort {name} från spelet?
live_full_screen: Helskärm

# In Make a puzzle
make: Gör ett pussel
make_note: Skriv ett ord, eller upp till {n} med ett på varje rad. En ledtråd skriver du efter ett kolon.
make_columns: Du kan också klistra in kolumner från ett kalkylark, i ordningen ord, ledtråd, betydelse.
make_word: Ord
make_meaning: Betydelse
make_left_out: "Utelämnat: {things}"
make_left_marks: nummer och punkter
make_left_column: kolumn {name}
make_doubtful: ”{text}” läses som ett ord. Ta bort det om det är en rubrik.
make_word_or_clue: Är ”{text}” ledtråden till ”{other}” eller ett ord till?
make_phrase_or_words: Är ”{text}” ett uttryck eller separata ord?
make_heading_or_word: Är ”{text}” en rubrik eller ett ord att gissa?
make_header_or_entry: Är ”{text}” en rubrik eller ett ord med ledtråd?
make_meaning_or_clue: Är ”{text}” en betydelse eller resten av en ledtråd?
make_is_meaning: En betydelse
make_is_clue: En ledtråd
make_is_word: Ett ord
make_is_phrase: Ett uttryck
make_is_words: Separata ord
make_is_heading: En rubrik
make_which_column: Det är oklart vilken kolumn orden står i. Sätt varje ord först på en egen rad.
make_unclear_line: Rad {n} är oklar på grund av ett komma, en extra cell eller ett citattecken. Prova ett kolon mellan varje ord och dess ledtråd.
make_no_word: På rad {n} står ”{text}”, men inget ord.
make_unsettled: Listan är inte entydig än. Se anmärkningen under den.
make_terms: Titel och regler
make_title: Titel
make_tries: Försök per ord
make_seconds: Tid per ord
make_no_limit: Ingen gräns
make_hints: Tips
make_hints_on: Tillåtna
make_hints_off: Inga
make_edit: Redigera
make_another: Gör ett till
make_forget: Ta bort
made_here: Gjorda på den här enheten
make_link: Skapa länken
make_empty: Skriv minst ett ord.
make_too_many: Ett pussel rymmer högst {n} ord.
make_bad_letter: ”{word}” innehåller ”{letter}”, som inte är en bokstav i det här spelet.
make_bad_length: ”{word}” måste ha {fewest} till {most} bokstäver.
make_long_clue: Ledtråden till ”{word}” är längre än {n} tecken.
make_long_meaning: Betydelsen av ”{word}” är längre än {n} tecken.
make_long_title: Titeln är längre än {n} tecken.
make_bad_terms: Ett ord kan ha högst {tries} försök och {seconds} sekunder.
link: Länk
link_ready: Ditt pussel med {n} ord
link_local: Det här spelet är en fil, så länken fungerar bara på den här enheten.
link_loopback: Länken går till {host} och fungerar därför bara på den här enheten. Vill du dela ett pussel gör du det på spelets publicerade adress.
copy_link: Kopiera länk
play_it: Spela
qr_code: QR-kod för länken
qr_enlarge: Stor kod
qr_shrink: Tillbaka
qr_too_long: Länken är för lång för en QR-kod. Använd färre ord eller kortare ledtrådar.

# In Settings, under Backup
backup: Säkerhetskopia
backup_note: Din historik finns bara på den här enheten. Exportera den för att spara en kopia eller flytta den. Hemskärmen på en iPhone eller iPad räknas som en annan enhet.
framed_note: Inuti en annan sida kan webbläsaren hålla historiken skild från spelets egen, rensa den tidigare eller blockera exporten.
export: Exportera
import: Importera
imported:
  one: "{n} omgång lades till."
  other: "{n} omgångar lades till."
backup_foreign: Filen är ingen säkerhetskopia av ett spel. Inget ändrades.
backup_damaged: Säkerhetskopian är skadad eller ofullständig. Inget ändrades.
backup_newer: Säkerhetskopian kommer från en nyare version av spelet. Inget ändrades.
backup_other_game: Säkerhetskopian hör till ett annat spel ({game}). Inget ändrades.
backup_doubtful: Säkerhetskopian har andra ord än det här spelet och hör nog till ett annat. Dess omgångar skulle hamna i din statistik och kan ersätta en dags ord.
import_anyway: Importera ändå
cancel: Avbryt
set_aside:
  one: "{n} sparad omgång kan inte läsas av den här versionen. Den lämnas orörd."
  other: "{n} sparade omgångar kan inte läsas av den här versionen. De lämnas orörda."

# In Statistics, under totals from another game
totals: Resultat från ett annat spel
totals_add: Lägg till från ett annat spel
totals_change: Ändra tillagda resultat
totals_bar: Vinster på {n} försök
totals_with_today: Ingår dagens ord?
totals_with_day: Ingår {date}?
totals_no: Nej
totals_yes: Ja
totals_save: Spara
totals_remove: Ta bort
totals_not_a_number: ”{text}” är inte ett heltal från 0 till {most}.
totals_none: Skriv hur många gånger du har spelat.
totals_over_played: De sex staplarna blir {wins} ihop, men du har bara spelat {played}.
totals_over_best: Din längsta svit, {best}, kan inte vara kortare än din svit, {streak}.
totals_over_wins: Din längsta svit är {best}, men de sex staplarna blir bara {wins} ihop.

# In the terminal only
quit: Avsluta
file: Fil
exported: Sparad som {file}
file_failed: "{file} kunde inte användas ({reason}). Inget ändrades."
folder_unsaved: Din datamapp är låst eller full, så dina framsteg sparas inte.
history_damaged: Din sparade historik är skadad. Den finns kvar som {file}, och en ny har påbörjats.
