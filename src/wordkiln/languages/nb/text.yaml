# The interface, in Norwegian Bokmål. Model-translated, and unchecked by a native speaker.

# Around the board
help: Slik spiller du
statistics: Statistikk
settings: Innstillinger
modes: Spillmåter
language_menu: Språk
credits: Takk til
close: Lukk
new_game: Nytt spill
next_word: Neste ord
todays_puzzle: Dagens ord
share: Del
review: Analyse
hint: Hint
clue: Ledetråd
clue_is: "Ledetråd: {clue}"
points: Poeng
best: Rekord
number: "#{n}"
yesterday: I går
phrase: "{n} ord ({sizes})"
made_with: Laget med Wordkiln.
mode_daily: Daglig
mode_practice: Trening

# Under the board, when a guess is refused
too_short: For få bokstaver
too_long: For mange bokstaver
has_blanks: Fyll de tomme rutene først
not_a_word: Ikke i ordlisten
repeated: Du har prøvd det ordet
own_rule: "{message}"
not_a_letter: «{letter}» er ikke en bokstav i dette spillet
rule_place: Bokstav {n} må være {letter}
rule_use: Ordet må inneholde {letter}
rule_count: Ordet må inneholde {letter} {n} ganger
rule_misplace: Bokstav {n} kan ikke være {letter}
rule_avoid: Ordet kan ikke inneholde {letter}
rule_excess:
  one: Ordet kan bare inneholde {letter} én gang
  other: Ordet kan bare inneholde {letter} {n} ganger

# Under the board, at the end of a round
won: Bra jobba! Du klarte det på {n} forsøk.
lost: Ordet var {word}
lost_several: Ordene var {word}
lost_untold: Ikke denne gangen. Ordet vises senere.
time_up: Tiden er ute.
points_won: +{n} poeng
points_earlier: "{n} poeng ved et tidligere besøk"
next_puzzle: Neste ord om {time}
next_puzzle_on: Neste ord kommer {date}
hints_used: "{n} hint"
copied: Kopiert
copy_by_hand: Merk teksten og kopier den.

# Beside a word’s picture or sound
listen: Lytt
sound_failed: Lyden kunne ikke spilles av.
picture: Bilde
picture_enlarge: Forstørr bildet
clue_in_browser: Ledetråden til dette ordet er et bilde eller en lyd, og det krever en nettleser.

# In How to play
help_goal:
  one: Finn det skjulte ordet på {n} forsøk. Rutene viser hvor nær du er.
  other: Finn det skjulte ordet på {n} forsøk. Etter hvert forsøk viser rutene hvor nær du er.
help_correct: Bokstaven står på riktig plass.
help_present: Bokstaven står et annet sted i ordet.
help_absent: Bokstaven er ikke i ordet, eller ikke så mange ganger.
help_repeats: Gjentatte bokstaver
help_once: Hver bokstav i det skjulte ordet farger bare én rute.
help_example: Her er ordet {word}. Det har bare én {letter}, så bare én blir farget.
help_points: Seier på første forsøk gir {most} poeng, og hvert nytt forsøk koster 100. Poengene legges sammen under et besøk, og rekorden din lagres.
help_own_rules: Dette spillet har egne regler.
help_lie: I hver rad lyver nøyaktig én rute, og du får tre ekstra forsøk. Trykk på en rute eller nummeret dens for å merke den som mistenkt.
help_timed: Klokka starter ved første bokstav og går i tre minutter, også om du forlater spillet. Etter hvert ord, løst eller ikke, kommer et nytt, og hvert løste ord gir 100 poeng.

# In Statistics
played: Spilt
win_rate: Seire
mean: Snitt
mean_words: Snitt
percent: "{n} %"
streak: Rekke
best_streak: Beste rekke
guess_counts: Forsøk til seier
wins_in: "Seire på {n} forsøk: {wins}"
word_counts: Løste ord
runs_of: "Runder med {n} ord: {wins}"
counting: Teller rundene dine…

# In Ways to play
mode_daily_note: Ett ord om dagen, det samme for alle.
mode_practice_note: Så mange runder du vil.
mode_adversary: Motstander
mode_adversary_note: Ordet smetter unna til du har ringet det inn.
mode_lie: Én løgn
mode_lie_note: Én rute i hver rad lyver.
mode_timed: På tid
mode_timed_note: Så mange ord du rekker på tre minutter.
mode_archive: Arkiv
mode_puzzle: Delt gåte
mode_length:
  one: "{n} bokstav"
  other: "{n} bokstaver"
mode_boards: "{n} brett"
word_length: Ordlengde
several_boards: Flere brett
several_boards_note: Hvert forsøk gjelder på alle brettene.

# In Hints
hint_note: Resultatet du deler, viser hvor mange hint du brukte.
hint_count: Hvor mange ord er igjen?
hint_letter: Vis én bokstav
hint_guess: Foreslå et ord
hint_count_is: "{n} ord er igjen"
hint_letter_is: Bokstav {n} er {letter}
hint_guess_is: Prøv {word}
hint_probe_is: Prøv {word}. Det kan ikke være svaret, men tester nyttige bokstaver.
hint_none: Ingen flere hint til dette forsøket.
coach_waiting: Regner på det…
coach_list_only: Treneren teller bare ord i spillets liste. Dette ordet er kanskje ikke med der.
coach_off: Treneren er slått av i denne runden.

# In the question that New game asks
leave_title: Starte et nytt spill?
leave_lost: Denne runden teller da som tap.
leave_kept: Forsøkene dine lagres, og du kan fortsette senere.
leave_old: Du har en uferdig runde der. Starter du en ny, teller den gamle som tap.
continue_round: Fortsett den runden
keep_playing: Spill videre

# In Settings
difficulty: Vanskelighetsgrad
difficulty_normal: Normal
difficulty_hard: Vanskelig
difficulty_strict: Streng
difficulty_normal_note: Du kan gjette hvilket som helst ord.
difficulty_hard_note: Alle avslørte bokstaver må brukes igjen.
difficulty_strict_note: Hvert forsøk må stemme med alt rutene har vist.
difficulty_locked: Vanskelighetsgraden kan bare økes før første forsøk.
difficulty_next_round: Dette gjelder fra neste runde. Den du har begynt på, blir stående på «{level}».
scheme: Utseende
scheme_system: Auto
scheme_light: Lyst
scheme_dark: Mørkt
palette: Farger
palette_standard: Standard
palette_colour_blind: Fargeblind
motion: Animasjoner
motion_system: Auto
motion_reduced: Færre
layout: Tastaturoppsett
key_size: Taster
key_size_standard: Vanlige
key_size_large: Store
enter_side: Enter-tast
enter_side_left: Venstre
enter_side_right: Høyre
blank_key: Luketast
blank_key_hidden: Skjult
blank_key_shown: Synlig
blank_key_note: En luke holder av en plass mens du tenker. Du kan også skrive _ eller ?.

# In the Review
coach_choice: Trenerens valg
skill: Ferdighet
luck: Flaks
review_note: Ferdighet er hvor godt et forsøk snevrer inn ordene, uansett svar. Flaks er hvor godt det slo ut. Begge går fra 0 til 99.
words_left: Ord igjen
words_before: "Ord igjen før: {n}"
words_after: "Ord igjen etter: {n}"
words_more: og {n} til
decimal: "{whole},{tenths}"
why_found: Bare ett ord var igjen, og du fant det.
why_missed: Bare ett ord var igjen, og det var ikke dette.
why_won: Du valgte riktig ord, med en sjanse på 1 av {n}.
why_last_chance: Dette ordet kunne ha vunnet, med en sjanse på 1 av {n}.
why_last_wasted: Siste forsøk måtte være et ord som fortsatt kunne vinne.
why_best: Treneren fant ikke noe som var klart bedre.
why_close: Nesten like bra som {word}.
why_worse: "Ord igjen i snitt: {yours} etter dette forsøket, men {best} etter {word}."
why_ruled_out: Det brukte en rute på {letter}, som allerede var utelukket.
why_nothing: Det kunne ikke utelukke noen ord.
why_fits: Det stemte med alt rutene hadde vist.
why_clashes: Det stemte ikke med det rutene hadde vist.
why_unlisted: Det stemte med alt rutene hadde vist, men er ikke blant svarene i dette spillet.
review_hinted: Et hint kuttet antall ord fra {before} til {n}.

# In a shared list or a set of words
word_of: Ord {n} av {count}
solved: "{n} av {count} løst"
played_before: Disse ordene er allerede spilt på denne enheten
show_result: Vis resultatet
start_again: Start på nytt
start_again_note: Spill listen fra første ord.
series_note: Gå tilbake til det du åpnet sist.
link_broken: Lenken til gåten er kuttet eller endret. Be om den på nytt.
link_newer: Lenken til gåten krever en nyere versjon av spillet.
mode_set: Ordpakker
set_size: "{n} ord"
set_played: "{n} av {count} spilt"
set_opens: Åpner {date}
set_gone: Den ordpakken finnes ikke i spillet. Den kan ha fått nytt navn.

# In the Archive
archive_note: Spill en tidligere dag. Seire i ettertid teller ikke med i rekken din.
previous_month: Forrige måned
next_month: Neste måned
day_won: vunnet på {n} forsøk
day_lost: tapt
day_begun: påbegynt
day_shut: Ordet for den dagen er ikke åpent.

# In timed and one lie rounds
flag_a_tile: En av disse rutene lyver. Trykk på en for å merke den.
clock_waits: "{time} fra første bokstav"
word_solved: "{word} er riktig"
words_solved: "{n} ord"
time_up_solved: Du løste {n} ord.

# In the board’s place, when there is nothing to play
starts_on: Det første ordet kommer {date}
no_puzzle_today: Det er ikke noe ord i dag
too_few_words: Ordene til denne spillmåten har ikke kommet ennå.

# Read out by screen readers
board: Spillebrett
board_number: Brett {n}
row: Forsøk {n}
keyboard: Tastatur
enter: Enter
backspace: Slett
blank: Luke
type_here: Skriv ordet ditt
tile_correct: "{letter}, på riktig plass"
tile_present: "{letter}, et annet sted i ordet"
tile_absent: "{letter}, ikke i ordet"
tile_surplus: "{letter}, ikke så mange ganger i ordet"
tile_suspect: "{tile}. Merk som løgnen"
tile_lied: "{tile}. Dette var løgnen"

# Under the board, when something goes wrong
unsaved: Nettleserens lagring er blokkert eller full, så fremgangen din lagres ikke.
course_unsaved: Fremgangen din når ikke frem til kurset. Hold siden åpen mens den prøver igjen.
course_unrecorded: Dette er en forhåndsvisning eller en gjennomgang, så ingenting lagres.
load_failed: En del av spillet kunne ikke lastes. Sjekk tilkoblingen og prøv igjen.
referee_retrying: Ingen tilkobling. Prøver igjen…
start_failed: Spillet kunne ikke starte. Sjekk tilkoblingen og last inn på nytt, eller prøv en nyere nettleser.
needs_script: Dette spillet krever JavaScript.

# On a pupil’s pages of a class
class_go_to: Skann koden, eller gå til
class_joined:
  one: "{n} elev har blitt med"
  other: "{n} elever har blitt med"
class_your_name: Navnet ditt
class_name_note: Læreren ser navnet og forsøkene dine. Det gjør ikke andre elever.
class_bad_name: Skriv et navn på høyst {n} tegn.
class_join: Bli med
class_joining_closed: Klassen tar ikke imot nye elever.
class_joined_before: Har du vært med før?
class_ask_for_pass: Be læreren om en egen kode, så kan du fortsette der du slapp.
class_code: Koden din
class_play: Spill
class_continue: Fortsett
class_finished: Ferdig
class_opens: "Åpner: {time}"
class_closes: "Stenger: {time}"
class_closed: Oppgaven er stengt.
class_nothing_yet: Det er ikke noe å spille ennå.
class_your_words: Ordene dine
class_back: Klassen min
class_hint_note: Læreren ser hvor mange hint du brukte.
class_help_points: Seier på første forsøk gir {most} poeng, og hvert nytt forsøk koster 100.
class_played_elsewhere: Du har spilt videre i et annet vindu.
class_other_device: Bruk en annen enhet
class_pass_note: Skann denne på den andre enheten, eller skriv den inn der som koden din. Den virker én gang, innen {n} døgn. Ikke vis den til andre.
class_change_pupil: Bytt elev
class_change_warning: For å spille som {name} her igjen trenger du en kode fra læreren. Bytte elev?

# On the pages of a group of friends, who share a secret word each day
friends_about: Ett hemmelig ord om dagen, bare for denne gruppen.
friends_name_note: De andre ser navnet, og forsøkene dine når de selv er ferdige.
friends_joining_closed: Gruppen tar ikke imot nye medlemmer.
friends_ask_for_pass: Velg «{button}» på en enhet der du spiller. Eller be arrangøren om en kode.
friends_back: Gruppen min
friends_see_others: Se hvordan det gikk for de andre
friends_closed: Dagen for dette ordet er over. Et nytt ord venter i gruppen din.
friends_today: I dag
friends_week: Uke
friends_all_time: Totalt
friends_earlier: Tidligere
friends_later: Senere
friends_name: Navn
friends_guesses: Forsøk
friends_playing: Spiller
friends_not_played: Ikke spilt
friends_unfinished: Ikke fullført
friends_hidden: Fullfør runden for å se ordet og de andres brett.
friends_pending: En dag kommer med i tabellen når du har fullført runden for den dagen.
friends_how_day: Ordet byttes ved midnatt ({zone}). Har du gjettet før det, kan du fullføre neste dag, og det teller for dagen du begynte.
friends_how_average: Den som bruker færrest forsøk i snitt, leder. En dag du hopper over, teller verken for eller mot deg.
friends_how_lost: En tapt eller uferdig runde teller som {n}.
friends_how_place: "Dager du må spille for å få en plassering: {n}."
friends_how_resting: Etter {n} døgn uten å spille har du ingen plassering før du spiller igjen.
friends_invite: Inviter noen
friends_export: Eksporter rundene mine
friends_backup_note: Legger de fullførte rundene dine til i det vanlige spillet som trening. Velg «{button}» i innstillingene der.
friends_spreadsheet: Regneark
friends_spreadsheet_note: Én linje per dag, med forsøk, ferdighet og flaks.
friends_sign_out: Logg ut her
friends_sign_out_warning: For å spille som {name} her igjen trenger du en kode fra en annen enhet eller arrangøren. Logge ut?
friends_leave: Forlat gruppen
friends_leave_note: Forlater du gruppen, slettes navnet og alle rundene dine for godt. Du kan ta en kopi først.
friends_erase: Forlat og slett
friends_left: Du har forlatt gruppen. Navnet og rundene dine er slettet.

# In a live game, on a player’s page
live_game: Livespill
live_name_note: Alle ser navnet og poengene dine, men bare verten ser forsøkene dine.
live_nickname_note: De andre ser deg under et kallenavn. Bare verten ser dette navnet, og du kan la det stå tomt.
live_joining_closed: Spillet tar ikke imot nye spillere.
live_in: Du er med!
live_starts_soon: Neste ord vises her.
live_ready: Gjør deg klar
live_ranking: Stilling
live_rank: Plass {n} av {count}
live_points: "{n} poeng"
live_behind: "{n} poeng bak {name}"
live_leading: Du leder!
live_over: Sluttresultat
live_help_points: Hvert forsøk du sparer, gir 1000 poeng. Fart gir opptil 999 ekstra.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Venter på spillere…
live_players:
  one: "{n} spiller"
  other: "{n} spillere"
live_first: "Først til å løse det: {name}"
live_start: Start
live_show_answer: Vis svaret
live_solvers: "{n} av {count} klarte det"
live_skip: Hopp over
live_more_time: +30 sekunder
live_again: Spill igjen
live_results: Resultater
live_end: Avslutt spillet
live_end_ask: Avslutte spillet nå og vise sluttresultatet?
live_lock: Steng for nye
live_unlock: Åpne for nye
live_nicknames: Bruk kallenavn
live_nicknames_ask: Bytte ut alle navn på denne skjermen med kallenavn? Dette kan ikke angres.
live_remove: Fjerne {name} fra spillet?
live_full_screen: Fullskjerm

# In Make a puzzle
make: Lag en gåte
make_note: Skriv ett ord, eller opptil {n} med ett på hver linje. En ledetråd skriver du etter et kolon.
make_columns: Du kan også lime inn kolonner fra et regneark, i rekkefølgen ord, ledetråd, betydning.
make_word: Ord
make_meaning: Betydning
make_left_out: "Utelatt: {things}"
make_left_marks: numre og punkttegn
make_left_column: kolonne {name}
make_doubtful: «{text}» leses som et ord. Slett det hvis det er en overskrift.
make_word_or_clue: Er «{text}» ledetråden til «{other}», eller et ord til?
make_phrase_or_words: Er «{text}» ett uttrykk, eller enkeltord?
make_heading_or_word: Er «{text}» en overskrift, eller et ord som skal gjettes?
make_header_or_entry: Er «{text}» en overskrift, eller et ord med ledetråd?
make_meaning_or_clue: Er «{text}» en betydning, eller resten av en ledetråd?
make_is_meaning: En betydning
make_is_clue: En ledetråd
make_is_word: Et ord
make_is_phrase: Ett uttrykk
make_is_words: Enkeltord
make_is_heading: En overskrift
make_which_column: Det er uklart hvilken kolonne ordene står i. Sett hvert ord først på en egen linje.
make_unclear_line: Linje {n} er uklar på grunn av et komma, en ekstra celle eller et anførselstegn. Prøv et kolon mellom hvert ord og ledetråden.
make_no_word: På linje {n} står det «{text}», men ikke noe ord.
make_unsettled: Listen er ikke entydig ennå. Se merknaden under den.
make_terms: Tittel og regler
make_title: Tittel
make_tries: Forsøk per ord
make_seconds: Tid per ord
make_no_limit: Ingen grense
make_hints: Hint
make_hints_on: Tillatt
make_hints_off: Ingen
make_edit: Rediger
make_another: Lag en til
make_forget: Fjern
made_here: Laget på denne enheten
make_link: Lag lenken
make_empty: Skriv minst ett ord.
make_too_many: En gåte kan ha høyst {n} ord.
make_bad_letter: «{word}» inneholder «{letter}», som ikke er en bokstav i dette spillet.
make_bad_length: «{word}» må ha {fewest} til {most} bokstaver.
make_long_clue: Ledetråden til «{word}» er lengre enn {n} tegn.
make_long_meaning: Betydningen av «{word}» er lengre enn {n} tegn.
make_long_title: Tittelen er lengre enn {n} tegn.
make_bad_terms: Et ord kan ha høyst {tries} forsøk og {seconds} sekunder.
link: Lenke
link_ready: Gåten din med {n} ord
link_local: Dette spillet er en fil, så lenken virker bare på denne enheten.
link_loopback: Lenken går til {host} og virker derfor bare på denne enheten. Vil du dele en gåte, må du lage den på spillets publiserte adresse.
copy_link: Kopier lenke
play_it: Spill den
qr_code: QR-kode for lenken
qr_enlarge: Stor kode
qr_shrink: Tilbake
qr_too_long: Lenken er for lang for en QR-kode. Bruk færre ord eller kortere ledetråder.

# In Settings, under Backup
backup: Sikkerhetskopi
backup_note: Historikken din ligger bare på denne enheten. Eksporter den for å ta vare på en kopi eller flytte den. Hjem-skjermen på en iPhone eller iPad regnes som en annen enhet.
framed_note: Inne på en annen side kan nettleseren holde historikken atskilt fra spillets egen, slette den tidligere eller blokkere eksporten.
export: Eksporter
import: Importer
imported:
  one: "{n} runde lagt til."
  other: "{n} runder lagt til."
backup_foreign: Filen er ikke en sikkerhetskopi av et spill. Ingenting ble endret.
backup_damaged: Sikkerhetskopien er skadet eller ufullstendig. Ingenting ble endret.
backup_newer: Sikkerhetskopien er fra en nyere versjon av spillet. Ingenting ble endret.
backup_other_game: Sikkerhetskopien hører til et annet spill ({game}). Ingenting ble endret.
backup_doubtful: Sikkerhetskopien har andre ord enn dette spillet og hører nok til et annet. Rundene ville havnet i statistikken din og kan erstatte ordet for en dag.
import_anyway: Importer likevel
cancel: Avbryt
set_aside:
  one: "{n} lagret runde kan ikke leses av denne versjonen. Den beholdes urørt."
  other: "{n} lagrede runder kan ikke leses av denne versjonen. De beholdes urørt."

# In Statistics, under totals from another game
totals: Tall fra et annet spill
totals_add: Legg til tall fra et annet spill
totals_change: Endre tallene du la til
totals_bar: Seire på {n} forsøk
totals_with_today: Er dagens ord regnet med?
totals_with_day: Er {date} regnet med?
totals_no: Nei
totals_yes: Ja
totals_save: Lagre
totals_remove: Fjern
totals_not_a_number: «{text}» er ikke et helt tall fra 0 til {most}.
totals_none: Skriv hvor mange ganger du har spilt.
totals_over_played: De seks søylene blir {wins} til sammen, men du har bare spilt {played}.
totals_over_best: Din beste rekke, {best}, kan ikke være kortere enn rekken din, {streak}.
totals_over_wins: Din beste rekke er {best}, men de seks søylene blir bare {wins} til sammen.

# In the terminal only
quit: Avslutt
file: Fil
exported: Lagret som {file}
file_failed: "{file} kunne ikke brukes ({reason}). Ingenting ble endret."
folder_unsaved: Datamappen din er låst eller full, så fremgangen din lagres ikke.
history_damaged: Den lagrede historikken er skadet. Den er beholdt som {file}, og en ny er påbegynt.
