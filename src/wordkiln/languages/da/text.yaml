# The interface, in Danish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Sådan spiller du
statistics: Statistik
settings: Indstillinger
modes: Spiltyper
language_menu: Sprog
credits: Tak til
close: Luk
new_game: Nyt spil
next_word: Næste ord
todays_puzzle: Dagens ord
share: Del
review: Analyse
hint: Tip
clue: Ledetråd
clue_is: "Ledetråd: {clue}"
points: Point
best: Rekord
number: "#{n}"
yesterday: I går
phrase: "{n} ord ({sizes})"
made_with: Lavet med Wordkiln.
mode_daily: Dagligt
mode_practice: Træning

# Under the board, when a guess is refused
too_short: For få bogstaver
too_long: For mange bogstaver
has_blanks: Udfyld først hullerne med bogstaver
not_a_word: Ikke på ordlisten
repeated: Det ord har du prøvet
own_rule: "{message}"
not_a_letter: “{letter}” er ikke et bogstav i dette spil
rule_place: Bogstav {n} skal være {letter}
rule_use: Ordet skal indeholde {letter}
rule_count: Ordet skal indeholde {letter} {n} gange
rule_misplace: Bogstav {n} må ikke være {letter}
rule_avoid: Ordet må ikke indeholde {letter}
rule_excess:
  one: Ordet må kun indeholde {letter} én gang
  other: Ordet må kun indeholde {letter} {n} gange

# Under the board, at the end of a round
won: Flot! Du klarede det på {n} forsøg.
lost: Ordet var {word}
lost_several: Ordene var {word}
lost_untold: Ikke denne gang. Ordet bliver vist senere.
time_up: Tiden er gået.
points_won: +{n} point
points_earlier: "{n} point ved et tidligere besøg"
next_puzzle: Næste ord om {time}
next_puzzle_on: Næste ord kommer {date}
hints_used: "{n} tip"
copied: Kopieret
copy_by_hand: Markér teksten, og kopiér den.

# Beside a word’s picture or sound
listen: Lyt
sound_failed: Lyden kunne ikke afspilles.
picture: Billede
picture_enlarge: Forstør billedet
clue_in_browser: Ledetråden til dette ord er et billede eller en lyd, og det kræver en browser.

# In How to play
help_goal:
  one: Find det skjulte ord på {n} forsøg. Felterne viser, hvor tæt du er på.
  other: Find det skjulte ord på {n} forsøg. Efter hvert gæt viser felterne, hvor tæt du er på.
help_correct: Bogstavet står på den rigtige plads.
help_present: Bogstavet står et andet sted i ordet.
help_absent: Bogstavet er ikke i ordet, eller ikke så mange gange.
help_repeats: Gentagne bogstaver
help_once: Hvert bogstav i det skjulte ord farver kun ét felt.
help_example: Her er ordet {word}. Det har kun ét {letter}, så kun ét bliver farvet.
help_points: En sejr i første forsøg giver {most} point, og hvert ekstra forsøg koster 100. Pointene lægges sammen under et besøg, og din rekord bliver gemt.
help_own_rules: Dette spil har sine egne regler.
help_lie: I hver række lyver præcis ét felt, og du får tre ekstra forsøg. Tryk på et felt eller dets nummer for at markere det som mistænkt.
help_timed: Uret starter ved dit første bogstav og kører i tre minutter, også hvis du forlader spillet. Efter hvert ord, løst eller ej, kommer et nyt, og hvert løst ord giver 100 point.

# In Statistics
played: Spillet
win_rate: Sejre
mean: Snit
mean_words: Snit
percent: "{n} %"
streak: Stime
best_streak: Bedste stime
guess_counts: Forsøg til sejr
wins_in: "Sejre på {n} forsøg: {wins}"
word_counts: Løste ord
runs_of: "Runder med {n} ord: {wins}"
counting: Tæller dine runder…

# In Ways to play
mode_daily_note: Ét ord om dagen, det samme for alle.
mode_practice_note: Så mange runder, du har lyst til.
mode_adversary: Modstander
mode_adversary_note: Ordet smutter fra dig, indtil du får det trængt op i en krog.
mode_lie: Én løgn
mode_lie_note: Ét felt i hver række lyver.
mode_timed: På tid
mode_timed_note: Så mange ord, du kan nå på tre minutter.
mode_archive: Arkiv
mode_puzzle: Delt gåde
mode_length:
  one: "{n} bogstav"
  other: "{n} bogstaver"
mode_boards:
  one: "{n} plade"
  other: "{n} plader"
word_length: Ordlængde
several_boards: Flere plader
several_boards_note: Hvert gæt gælder på alle plader.

# In Hints
hint_note: Dit delte resultat viser, hvor mange tip du brugte.
hint_count: Hvor mange ord er der tilbage?
hint_letter: Vis ét bogstav
hint_guess: Foreslå et gæt
hint_count_is: Der er {n} ord tilbage
hint_letter_is: Bogstav {n} er {letter}
hint_guess_is: Prøv {word}
hint_probe_is: Prøv {word}. Det kan ikke være svaret, men tester nyttige bogstaver.
hint_none: Ikke flere tip til dette gæt.
coach_waiting: Regner på det…
coach_list_only: Træneren tæller kun ord på spillets liste. Dette ord er måske ikke med.
coach_off: Træneren er slået fra i denne runde.

# In the question that New game asks
leave_title: Vil du starte et nyt spil?
leave_lost: Denne runde tæller så som tabt.
leave_kept: Dine gæt bliver gemt, og du kan vende tilbage til dem.
leave_old: Du har en uafsluttet runde der. Starter du en ny, tæller den gamle som tabt.
continue_round: Fortsæt den runde
keep_playing: Spil videre

# In Settings
difficulty: Sværhedsgrad
difficulty_normal: Normal
difficulty_hard: Svær
difficulty_strict: Streng
difficulty_normal_note: Du må gætte på alle ord.
difficulty_hard_note: Alle afslørede bogstaver skal bruges igen.
difficulty_strict_note: Hvert gæt skal passe med alt, hvad felterne har vist.
difficulty_locked: Sværhedsgraden kan kun hæves før første gæt.
difficulty_next_round: Det gælder fra næste runde. Den, du er i gang med, bliver på “{level}”.
scheme: Udseende
scheme_system: Auto
scheme_light: Lyst
scheme_dark: Mørkt
palette: Farver
palette_standard: Standard
palette_colour_blind: Farveblind
motion: Animationer
motion_system: Auto
motion_reduced: Færre
layout: Tastaturlayout
key_size: Taster
key_size_standard: Normale
key_size_large: Store
enter_side: Enter-tast
enter_side_left: Venstre
enter_side_right: Højre
blank_key: Hultast
blank_key_hidden: Skjult
blank_key_shown: Vist
blank_key_note: Et hul holder en plads, mens du tænker. Du kan også skrive _ eller ?.

# In the Review
coach_choice: Trænerens valg
skill: Snilde
luck: Held
review_note: Snilde er, hvor godt et gæt indsnævrer ordene, uanset svaret. Held er, hvor godt det faldt ud. Begge går fra 0 til 99.
words_left: Ord tilbage
words_before: "Ord tilbage før: {n}"
words_after: "Ord tilbage efter: {n}"
words_more: og {n} mere
decimal: "{whole},{tenths}"
why_found: Der var kun ét ord tilbage, og du fandt det.
why_missed: Der var kun ét ord tilbage, og det var ikke dette.
why_won: Du valgte det rigtige ord med en chance på 1 ud af {n}.
why_last_chance: Dette ord kunne have vundet med en chance på 1 ud af {n}.
why_last_wasted: Det sidste gæt skulle have været et ord, der stadig kunne vinde.
why_best: Træneren fandt ikke noget, der var klart bedre.
why_close: Næsten lige så godt som {word}.
why_worse: "Ord tilbage i snit: {yours} efter dette gæt, men {best} efter {word}."
why_ruled_out: Det brugte et felt på {letter}, som allerede var udelukket.
why_nothing: Det kunne ikke udelukke nogen ord.
why_fits: Det passede med alt, hvad felterne havde vist.
why_clashes: Det passede ikke med det, felterne havde vist.
why_unlisted: Det passede med alt, hvad felterne havde vist, men er ikke blandt spillets svar.
review_hinted: Et tip skar antallet af ord ned fra {before} til {n}.

# In a shared list or a set of words
word_of: Ord {n} af {count}
solved: "{n} af {count} løst"
played_before: Disse ord er allerede spillet på denne enhed
show_result: Vis resultatet
start_again: Start forfra
start_again_note: Spil listen fra det første ord.
series_note: Gå tilbage til det, du sidst åbnede.
link_broken: Linket til gåden er klippet over eller ændret. Bed om det igen.
link_newer: Linket til gåden kræver en nyere version af spillet.
mode_set: Ordpakker
set_size: "{n} ord"
set_played: "{n} af {count} spillet"
set_opens: Åbner {date}
set_gone: Den ordpakke findes ikke i spillet. Den har måske fået nyt navn.

# In the Archive
archive_note: Spil en tidligere dag. Sene sejre tæller ikke med i din stime.
previous_month: Forrige måned
next_month: Næste måned
day_won: vundet på {n} forsøg
day_lost: tabt
day_begun: begyndt
day_shut: Den dags ord er ikke åbent.

# In timed and one lie rounds
flag_a_tile: Et af disse felter lyver. Tryk på et for at markere det.
clock_waits: "{time} fra dit første bogstav"
word_solved: "{word} er rigtigt"
words_solved: "{n} ord"
time_up_solved: Du løste {n} ord.

# In the board’s place, when there is nothing to play
starts_on: Det første ord kommer {date}
no_puzzle_today: Der er ikke noget ord i dag
too_few_words: Ordene til denne spiltype er ikke kommet endnu.

# Read out by screen readers
board: Spilleplade
board_number: Plade {n}
row: Gæt {n}
keyboard: Tastatur
enter: Enter
backspace: Slet
blank: Hul
type_here: Skriv dit gæt
tile_correct: "{letter}, på den rigtige plads"
tile_present: "{letter}, et andet sted i ordet"
tile_absent: "{letter}, ikke i ordet"
tile_surplus: "{letter}, ikke så mange gange i ordet"
tile_suspect: "{tile}. Markér som løgnen"
tile_lied: "{tile}. Dette var løgnen"

# Under the board, when something goes wrong
unsaved: Browserens lager er blokeret eller fuldt, så dine fremskridt bliver ikke gemt.
course_unsaved: Dine fremskridt når ikke frem til kurset. Hold siden åben, mens den prøver igen.
course_unrecorded: Dette er en forhåndsvisning eller en gennemgang, så intet bliver gemt.
load_failed: En del af spillet kunne ikke indlæses. Tjek forbindelsen, og prøv igen.
referee_retrying: Ingen forbindelse. Prøver igen…
start_failed: Spillet kunne ikke starte. Tjek forbindelsen og genindlæs, eller prøv en nyere browser.
needs_script: Dette spil kræver JavaScript.

# On a pupil’s pages of a class
class_go_to: Scan koden, eller gå til
class_joined:
  one: "{n} elev er med"
  other: "{n} elever er med"
class_your_name: Dit navn
class_name_note: Din lærer kan se navnet og dine gæt. Det kan andre elever ikke.
class_bad_name: Skriv et navn på højst {n} tegn.
class_join: Deltag
class_joining_closed: Klassen tager ikke imod nye elever.
class_joined_before: Har du været med før?
class_ask_for_pass: Bed din lærer om din egen kode, så du kan fortsætte, hvor du slap.
class_code: Din kode
class_play: Spil
class_continue: Fortsæt
class_finished: Færdig
class_opens: "Åbner: {time}"
class_closes: "Lukker: {time}"
class_closed: Opgaven er lukket.
class_nothing_yet: Der er ikke noget at spille endnu.
class_your_words: Dine ord
class_back: Min klasse
class_hint_note: Din lærer kan se, hvor mange tip du brugte.
class_help_points: En sejr i første forsøg giver {most} point, og hvert ekstra forsøg koster 100.
class_played_elsewhere: Du har spillet videre i et andet vindue.
class_other_device: Brug en anden enhed
class_pass_note: Scan den her på den anden enhed, eller skriv den der som din kode. Den virker én gang inden for {n} døgn. Vis den ikke til andre.
class_change_pupil: Skift elev
class_change_warning: For at spille som {name} her igen skal du have en kode af din lærer. Vil du skifte elev?

# On the pages of a group of friends, who share a secret word each day
friends_about: Ét hemmeligt ord om dagen, kun til denne gruppe.
friends_name_note: De andre kan se navnet, og dine gæt, når de selv er færdige.
friends_joining_closed: Gruppen tager ikke imod nye medlemmer.
friends_ask_for_pass: Vælg “{button}” på en enhed, hvor du spiller. Eller bed arrangøren om en kode.
friends_back: Min gruppe
friends_see_others: Se, hvordan det gik de andre
friends_closed: Tiden for dette ord er udløbet. Et nyt ord venter i din gruppe.
friends_today: I dag
friends_week: Uge
friends_all_time: I alt
friends_earlier: Tidligere
friends_later: Senere
friends_name: Navn
friends_guesses: Gæt
friends_playing: Spiller
friends_not_played: Ikke spillet
friends_unfinished: Ikke afsluttet
friends_hidden: Spil din runde færdig for at se ordet og de andres plader.
friends_pending: En dag kommer med i tabellen, når du har spillet dens runde færdig.
friends_how_day: Ordet skifter ved midnat ({zone}). Har du gættet inden da, kan du spille færdig næste dag, og det tæller for den dag, du begyndte.
friends_how_average: Den, der bruger færrest gæt i snit, fører. En dag, du springer over, tæller hverken for eller imod dig.
friends_how_lost: En tabt eller uafsluttet runde tæller som {n}.
friends_how_place: "Dage, du skal spille for at få en placering: {n}."
friends_how_resting: Efter {n} døgns pause har du ingen placering, før du spiller igen.
friends_invite: Invitér nogen
friends_export: Eksportér mine runder
friends_backup_note: Føjer dine afsluttede runder til det almindelige spil som træning. Vælg “{button}” i dets indstillinger.
friends_spreadsheet: Regneark
friends_spreadsheet_note: En linje for hver dag med gæt, snilde og held.
friends_sign_out: Log ud her
friends_sign_out_warning: For at spille som {name} her igen skal du have en kode fra en anden enhed eller arrangøren. Vil du logge ud?
friends_leave: Forlad gruppen
friends_leave_note: Forlader du gruppen, slettes dit navn og alle dine runder for altid. Du kan tage en kopi først.
friends_erase: Forlad og slet
friends_left: Du har forladt gruppen. Dit navn og dine runder er slettet.

# In a live game, on a player’s page
live_game: Livespil
live_name_note: Alle kan se navnet og dine point, men kun værten kan se dine gæt.
live_nickname_note: De andre ser dig under et kaldenavn. Kun værten kan se dette navn, og du må gerne lade det stå tomt.
live_joining_closed: Spillet tager ikke imod nye spillere.
live_in: Du er med!
live_starts_soon: Det næste ord vises her.
live_ready: Gør dig klar
live_ranking: Stilling
live_rank: Nr. {n} af {count}
live_points: "{n} point"
live_behind: "{n} point efter {name}"
live_leading: Du fører!
live_over: Slutresultat
live_help_points: Hvert gæt, du sparer, giver 1000 point. Fart giver op til 999 ekstra.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Venter på spillere…
live_players:
  one: "{n} spiller"
  other: "{n} spillere"
live_first: "Først til at løse det: {name}"
live_start: Start
live_show_answer: Vis svaret
live_solvers: "{n} af {count} har gættet det"
live_skip: Spring over
live_more_time: +30 sekunder
live_again: Spil igen
live_results: Resultater
live_end: Afslut spillet
live_end_ask: Vil du afslutte spillet nu og vise slutresultatet?
live_lock: Luk for nye
live_unlock: Åbn for nye
live_nicknames: Brug kaldenavne
live_nicknames_ask: Vil du erstatte alle navne på denne skærm med kaldenavne? Det kan ikke fortrydes.
live_remove: Vil du fjerne {name} fra spillet?
live_full_screen: Fuld skærm

# In Make a puzzle
make: Lav en gåde
make_note: Skriv ét ord, eller op til {n} med ét på hver linje. En ledetråd skriver du efter et kolon.
make_columns: Du kan også indsætte kolonner fra et regneark i rækkefølgen ord, ledetråd, betydning.
make_word: Ord
make_meaning: Betydning
make_left_out: "Udeladt: {things}"
make_left_marks: numre og punkttegn
make_left_column: kolonne {name}
make_doubtful: “{text}” læses som et ord. Slet det, hvis det er en overskrift.
make_word_or_clue: Er “{text}” ledetråden til “{other}” eller et ord mere?
make_phrase_or_words: Er “{text}” ét udtryk eller enkelte ord?
make_heading_or_word: Er “{text}” en overskrift eller et ord, der skal gættes?
make_header_or_entry: Er “{text}” en overskrift eller et ord med ledetråd?
make_meaning_or_clue: Er “{text}” en betydning eller resten af en ledetråd?
make_is_meaning: En betydning
make_is_clue: En ledetråd
make_is_word: Et ord
make_is_phrase: Ét udtryk
make_is_words: Enkelte ord
make_is_heading: En overskrift
make_which_column: Det er uklart, hvilken kolonne ordene står i. Sæt hvert ord først på sin egen linje.
make_unclear_line: Linje {n} er uklar på grund af et komma, en ekstra celle eller et anførselstegn. Prøv med et kolon mellem hvert ord og dets ledetråd.
make_no_word: På linje {n} står der “{text}”, men intet ord.
make_unsettled: Listen er ikke entydig endnu. Se noten under den.
make_terms: Titel og regler
make_title: Titel
make_tries: Forsøg pr. ord
make_seconds: Tid pr. ord
make_no_limit: Ingen grænse
make_hints: Tip
make_hints_on: Tilladt
make_hints_off: Ingen
make_edit: Rediger
make_another: Lav en til
make_forget: Fjern
made_here: Lavet på denne enhed
make_link: Lav linket
make_empty: Skriv mindst ét ord.
make_too_many: En gåde kan højst have {n} ord.
make_bad_letter: “{word}” indeholder “{letter}”, som ikke er et bogstav i dette spil.
make_bad_length: “{word}” skal have {fewest} til {most} bogstaver.
make_long_clue: Ledetråden til “{word}” er længere end {n} tegn.
make_long_meaning: Betydningen af “{word}” er længere end {n} tegn.
make_long_title: Titlen er længere end {n} tegn.
make_bad_terms: Et ord kan højst have {tries} forsøg og {seconds} sekunder.
link: Link
link_ready: Din gåde med {n} ord
link_local: Dette spil er en fil, så linket virker kun på denne enhed.
link_loopback: Linket fører til {host} og virker derfor kun på denne enhed. Vil du dele en gåde, så lav den på spillets offentlige adresse.
copy_link: Kopiér link
play_it: Spil den
qr_code: QR-kode til linket
qr_enlarge: Stor kode
qr_shrink: Tilbage
qr_too_long: Linket er for langt til en QR-kode. Brug færre ord eller kortere ledetråde.

# In Settings, under Backup
backup: Sikkerhedskopi
backup_note: Din historik ligger kun på denne enhed. Eksportér den for at gemme en kopi eller flytte den. Hjemmeskærmen på en iPhone eller iPad tæller som en anden enhed.
framed_note: Inde på en anden side kan browseren holde historikken adskilt fra spillets egen, slette den tidligere eller blokere eksporten.
export: Eksportér
import: Importér
imported:
  one: "{n} runde tilføjet."
  other: "{n} runder tilføjet."
backup_foreign: Filen er ikke en sikkerhedskopi af et spil. Intet er ændret.
backup_damaged: Sikkerhedskopien er beskadiget eller ufuldstændig. Intet er ændret.
backup_newer: Sikkerhedskopien er fra en nyere version af spillet. Intet er ændret.
backup_other_game: Sikkerhedskopien hører til et andet spil ({game}). Intet er ændret.
backup_doubtful: Sikkerhedskopien har andre ord end dette spil og hører nok til et andet. Dens runder ville komme med i din statistik og kunne erstatte en dags ord.
import_anyway: Importér alligevel
cancel: Annuller
set_aside:
  one: "{n} gemt runde kan ikke læses af denne version. Den bevares urørt."
  other: "{n} gemte runder kan ikke læses af denne version. De bevares urørt."

# In Statistics, under totals from another game
totals: Tal fra et andet spil
totals_add: Tilføj tal fra et andet spil
totals_change: Ret de tilføjede tal
totals_bar: Sejre på {n} forsøg
totals_with_today: Er dagens ord talt med?
totals_with_day: Er {date} talt med?
totals_no: Nej
totals_yes: Ja
totals_save: Gem
totals_remove: Fjern
totals_not_a_number: “{text}” er ikke et helt tal fra 0 til {most}.
totals_none: Skriv, hvor mange gange du har spillet.
totals_over_played: De seks søjler giver {wins} i alt, men du har kun spillet {played}.
totals_over_best: Din bedste stime, {best}, kan ikke være kortere end din stime, {streak}.
totals_over_wins: Din bedste stime er {best}, men de seks søjler giver kun {wins} i alt.

# In the terminal only
quit: Afslut
file: Fil
exported: Gemt som {file}
file_failed: "{file} kunne ikke bruges ({reason}). Intet er ændret."
folder_unsaved: Din datamappe er låst eller fuld, så dine fremskridt bliver ikke gemt.
history_damaged: Din gemte historik er beskadiget. Den er bevaret som {file}, og en ny er begyndt.
