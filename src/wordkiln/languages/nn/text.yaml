# The interface, in Norwegian Nynorsk. Model-translated, and unchecked by a native speaker.

# Around the board
help: Slik spelar du
statistics: Statistikk
settings: Innstillingar
modes: Spelmåtar
language_menu: Språk
credits: Takk til
close: Lukk
new_game: Nytt spel
next_word: Neste ord
todays_puzzle: Dagens ord
share: Del
review: Analyse
hint: Hint
clue: Leietråd
clue_is: "Leietråd: {clue}"
points: Poeng
best: Rekord
number: "#{n}"
yesterday: I går
phrase: "{n} ord ({sizes})"
made_with: Laga med Wordkiln.
mode_daily: Dagleg
mode_practice: Trening

# Under the board, when a guess is refused
too_short: For få bokstavar
too_long: For mange bokstavar
has_blanks: Fyll dei tomme rutene først
not_a_word: Ikkje i ordlista
repeated: Du har prøvd det ordet
own_rule: "{message}"
not_a_letter: «{letter}» er ikkje ein bokstav i dette spelet
rule_place: Bokstav {n} må vere {letter}
rule_use: Ordet må innehalde {letter}
rule_count: Ordet må innehalde {letter} {n} gonger
rule_misplace: Bokstav {n} kan ikkje vere {letter}
rule_avoid: Ordet kan ikkje innehalde {letter}
rule_excess:
  one: Ordet kan berre innehalde {letter} éin gong
  other: Ordet kan berre innehalde {letter} {n} gonger

# Under the board, at the end of a round
won: Bra jobba! Du klarte det på {n} forsøk.
lost: Ordet var {word}
lost_several: Orda var {word}
lost_untold: Ikkje denne gongen. Ordet blir vist seinare.
time_up: Tida er ute.
points_won: +{n} poeng
points_earlier: "{n} poeng ved eit tidlegare besøk"
next_puzzle: Neste ord om {time}
next_puzzle_on: Neste ord kjem {date}
hints_used: "{n} hint"
copied: Kopiert
copy_by_hand: Merk teksten og kopier han.

# Beside a word’s picture or sound
listen: Lytt
sound_failed: Klarte ikkje å spele av lyden.
picture: Bilete
picture_enlarge: Forstørr biletet
clue_in_browser: Leietråden til dette ordet er eit bilete eller ein lyd, og det krev ein nettlesar.

# In How to play
help_goal:
  one: Finn det løynde ordet på {n} forsøk. Rutene viser kor nær du er.
  other: Finn det løynde ordet på {n} forsøk. Etter kvart forsøk viser rutene kor nær du er.
help_correct: Bokstaven står på rett plass.
help_present: Bokstaven står ein annan stad i ordet.
help_absent: Bokstaven er ikkje i ordet, eller ikkje så mange gonger.
help_repeats: Gjentekne bokstavar
help_once: Kvar bokstav i det løynde ordet fargar berre éi rute.
help_example: Her er ordet {word}. Det har berre éin {letter}, så berre éin blir farga.
help_points: Siger på første forsøk gir {most} poeng, og kvart nytt forsøk kostar 100. Poenga blir lagde saman under eit besøk, og rekorden din blir lagra.
help_own_rules: Dette spelet har eigne reglar.
help_lie: I kvar rad lyg nøyaktig éi rute, og du får tre ekstra forsøk. Trykk på ei rute eller nummeret hennar for å merke henne som mistenkt.
help_timed: Klokka startar ved første bokstav og går i tre minutt, også om du forlèt spelet. Etter kvart ord, løyst eller ikkje, kjem eit nytt, og kvart løyste ord gir 100 poeng.

# In Statistics
played: Spela
win_rate: Sigrar
mean: Snitt
mean_words: Snitt
percent: "{n} %"
streak: Rekkje
best_streak: Beste rekkje
guess_counts: Forsøk til siger
wins_in: "Sigrar på {n} forsøk: {wins}"
word_counts: Løyste ord
runs_of: "Rundar med {n} ord: {wins}"
counting: Tel rundane dine…

# In Ways to play
mode_daily_note: Eitt ord om dagen, det same for alle.
mode_practice_note: Så mange rundar du vil.
mode_adversary: Motstandar
mode_adversary_note: Ordet smett unna til du har ringa det inn.
mode_lie: Éi løgn
mode_lie_note: Éi rute i kvar rad lyg.
mode_timed: På tid
mode_timed_note: Så mange ord du rekk på tre minutt.
mode_archive: Arkiv
mode_puzzle: Delt gåte
mode_length:
  one: "{n} bokstav"
  other: "{n} bokstavar"
mode_boards: "{n} brett"
word_length: Ordlengd
several_boards: Fleire brett
several_boards_note: Kvart forsøk gjeld på alle bretta.

# In Hints
hint_note: Resultatet du deler, viser kor mange hint du brukte.
hint_count: Kor mange ord er att?
hint_letter: Vis éin bokstav
hint_guess: Foreslå eit ord
hint_count_is: "{n} ord er att"
hint_letter_is: Bokstav {n} er {letter}
hint_guess_is: Prøv {word}
hint_probe_is: Prøv {word}. Det kan ikkje vere svaret, men testar nyttige bokstavar.
hint_none: Ingen fleire hint til dette forsøket.
coach_waiting: Reknar på det…
coach_list_only: Trenaren tel berre ord i lista til spelet. Dette ordet er kanskje ikkje med der.
coach_off: Trenaren er slått av i denne runden.

# In the question that New game asks
leave_title: Starte eit nytt spel?
leave_lost: Denne runden tel då som tap.
leave_kept: Forsøka dine blir lagra, og du kan halde fram seinare.
leave_old: Du har ein uferdig runde der. Startar du ein ny, tel den gamle som tap.
continue_round: Hald fram med den runden
keep_playing: Spel vidare

# In Settings
difficulty: Vanskegrad
difficulty_normal: Normal
difficulty_hard: Vanskeleg
difficulty_strict: Streng
difficulty_normal_note: Du kan gjette kva ord som helst.
difficulty_hard_note: Alle avslørte bokstavar må brukast igjen.
difficulty_strict_note: Kvart forsøk må stemme med alt rutene har vist.
difficulty_locked: Vanskegraden kan berre aukast før første forsøk.
difficulty_next_round: Dette gjeld frå neste runde. Den du har byrja på, blir ståande på «{level}».
scheme: Utsjånad
scheme_system: Auto
scheme_light: Lys
scheme_dark: Mørk
palette: Fargar
palette_standard: Standard
palette_colour_blind: Fargeblind
motion: Animasjonar
motion_system: Auto
motion_reduced: Færre
layout: Tastaturoppsett
key_size: Tastar
key_size_standard: Vanlege
key_size_large: Store
enter_side: Enter-tast
enter_side_left: Venstre
enter_side_right: Høgre
blank_key: Luketast
blank_key_hidden: Gøymd
blank_key_shown: Synleg
blank_key_note: Ei luke held av ein plass medan du tenkjer. Du kan òg skrive _ eller ?.

# In the Review
coach_choice: Trenaren sitt val
skill: Dugleik
luck: Flaks
review_note: Dugleik er kor godt eit forsøk snevrar inn orda, same kva svaret er. Flaks er kor godt det slo ut. Begge går frå 0 til 99.
words_left: Ord att
words_before: "Ord att før: {n}"
words_after: "Ord att etter: {n}"
words_more: og {n} til
decimal: "{whole},{tenths}"
why_found: Berre eitt ord var att, og du fann det.
why_missed: Berre eitt ord var att, og det var ikkje dette.
why_won: Du valde rett ord, med ein sjanse på 1 av {n}.
why_last_chance: Dette ordet kunne ha vunne, med ein sjanse på 1 av {n}.
why_last_wasted: Siste forsøk måtte vere eit ord som framleis kunne vinne.
why_best: Trenaren fann ikkje noko som var klart betre.
why_close: Nesten like bra som {word}.
why_worse: "Ord att i snitt: {yours} etter dette forsøket, men {best} etter {word}."
why_ruled_out: Det brukte ei rute på {letter}, som alt var utelukka.
why_nothing: Det kunne ikkje utelukke nokon ord.
why_fits: Det stemde med alt rutene hadde vist.
why_clashes: Det stemde ikkje med det rutene hadde vist.
why_unlisted: Det stemde med alt rutene hadde vist, men er ikkje blant svara i dette spelet.
review_hinted: Eit hint kutta talet på ord frå {before} til {n}.

# In a shared list or a set of words
word_of: Ord {n} av {count}
solved: "{n} av {count} løyste"
played_before: Desse orda er alt spela på denne eininga
show_result: Vis resultatet
start_again: Start på nytt
start_again_note: Spel lista frå første ord.
series_note: Gå tilbake til det du opna sist.
link_broken: Lenkja til gåta er kutta eller endra. Be om henne på nytt.
link_newer: Lenkja til gåta krev ein nyare versjon av spelet.
mode_set: Ordpakkar
set_size: "{n} ord"
set_played: "{n} av {count} spela"
set_opens: Opnar {date}
set_gone: Den ordpakken finst ikkje i spelet. Han kan ha fått nytt namn.

# In the Archive
archive_note: Spel ein tidlegare dag. Sigrar i ettertid tel ikkje med i rekkja di.
previous_month: Førre månad
next_month: Neste månad
day_won: vunne på {n} forsøk
day_lost: tapt
day_begun: påbyrja
day_shut: Ordet for den dagen er ikkje ope.

# In timed and one lie rounds
flag_a_tile: Ei av desse rutene lyg. Trykk på ei for å merke henne.
clock_waits: "{time} frå første bokstav"
word_solved: "{word} er rett"
words_solved: "{n} ord"
time_up_solved: Du løyste {n} ord.

# In the board’s place, when there is nothing to play
starts_on: Det første ordet kjem {date}
no_puzzle_today: Det er ikkje noko ord i dag
too_few_words: Orda til denne spelmåten har ikkje kome enno.

# Read out by screen readers
board: Spelebrett
board_number: Brett {n}
row: Forsøk {n}
keyboard: Tastatur
enter: Enter
backspace: Slett
blank: Luke
type_here: Skriv ordet ditt
tile_correct: "{letter}, på rett plass"
tile_present: "{letter}, ein annan stad i ordet"
tile_absent: "{letter}, ikkje i ordet"
tile_surplus: "{letter}, ikkje så mange gonger i ordet"
tile_suspect: "{tile}. Merk som løgna"
tile_lied: "{tile}. Dette var løgna"

# Under the board, when something goes wrong
unsaved: Lagringa i nettlesaren er blokkert eller full, så framgangen din blir ikkje lagra.
course_unsaved: Framgangen din når ikkje fram til kurset. Hald sida open medan ho prøver igjen.
course_unrecorded: Dette er ei førehandsvising eller ein gjennomgang, så ingenting blir lagra.
load_failed: Klarte ikkje å laste ein del av spelet. Sjekk tilkoplinga og prøv igjen.
referee_retrying: Inga tilkopling. Prøver igjen…
start_failed: Spelet kunne ikkje starte. Sjekk tilkoplinga og last inn på nytt, eller prøv ein nyare nettlesar.
needs_script: Dette spelet krev JavaScript.

# On a pupil’s pages of a class
class_go_to: Skann koden, eller gå til
class_joined:
  one: "{n} elev har blitt med"
  other: "{n} elevar har blitt med"
class_your_name: Namnet ditt
class_name_note: Læraren ser namnet og forsøka dine. Det gjer ikkje andre elevar.
class_bad_name: Skriv eit namn på høgst {n} teikn.
class_join: Bli med
class_joining_closed: Klassen tek ikkje imot nye elevar.
class_joined_before: Har du vore med før?
class_ask_for_pass: Be læraren om ein eigen kode, så kan du halde fram der du slapp.
class_code: Koden din
class_play: Spel
class_continue: Hald fram
class_finished: Ferdig
class_opens: "Opnar: {time}"
class_closes: "Stengjer: {time}"
class_closed: Oppgåva er stengd.
class_nothing_yet: Det er ikkje noko å spele enno.
class_your_words: Orda dine
class_back: Klassen min
class_hint_note: Læraren ser kor mange hint du brukte.
class_help_points: Siger på første forsøk gir {most} poeng, og kvart nytt forsøk kostar 100.
class_played_elsewhere: Du har spela vidare i eit anna vindauge.
class_other_device: Bruk ei anna eining
class_pass_note: Skann denne på den andre eininga, eller skriv han inn der som koden din. Han verkar éin gong, innan {n} døgn. Ikkje vis han til andre.
class_change_pupil: Byt elev
class_change_warning: For å spele som {name} her igjen treng du ein kode frå læraren. Byte elev?

# On the pages of a group of friends, who share a secret word each day
friends_about: Eitt hemmeleg ord om dagen, berre for denne gruppa.
friends_name_note: Dei andre ser namnet, og forsøka dine når dei sjølve er ferdige.
friends_joining_closed: Gruppa tek ikkje imot nye medlemmer.
friends_ask_for_pass: Vel «{button}» på ei eining der du spelar. Eller be arrangøren om ein kode.
friends_back: Gruppa mi
friends_see_others: Sjå korleis det gjekk for dei andre
friends_closed: Dagen for dette ordet er over. Eit nytt ord ventar i gruppa di.
friends_today: I dag
friends_week: Veke
friends_all_time: Totalt
friends_earlier: Tidlegare
friends_later: Seinare
friends_name: Namn
friends_guesses: Forsøk
friends_playing: Spelar
friends_not_played: Ikkje spela
friends_unfinished: Ikkje fullført
friends_hidden: Fullfør runden for å sjå ordet og bretta til dei andre.
friends_pending: Ein dag kjem med i tabellen når du har fullført runden for den dagen.
friends_how_day: Ordet blir bytt ved midnatt ({zone}). Har du gjetta før det, kan du fullføre neste dag, og det tel for dagen du byrja.
friends_how_average: Den som bruker færrast forsøk i snitt, leier. Ein dag du hoppar over, tel verken for eller mot deg.
friends_how_lost: Ein tapt eller uferdig runde tel som {n}.
friends_how_place: "Dagar du må spele for å få ei plassering: {n}."
friends_how_resting: Etter {n} døgn utan å spele har du inga plassering før du spelar igjen.
friends_invite: Inviter nokon
friends_export: Eksporter rundane mine
friends_backup_note: Legg dei fullførte rundane dine til i det vanlege spelet som trening. Vel «{button}» i innstillingane der.
friends_spreadsheet: Rekneark
friends_spreadsheet_note: Éi linje per dag, med forsøk, dugleik og flaks.
friends_sign_out: Logg ut her
friends_sign_out_warning: For å spele som {name} her igjen treng du ein kode frå ei anna eining eller arrangøren. Logge ut?
friends_leave: Forlat gruppa
friends_leave_note: Forlèt du gruppa, blir namnet og alle rundane dine sletta for godt. Du kan ta ein kopi først.
friends_erase: Forlat og slett
friends_left: Du har forlate gruppa. Namnet og rundane dine er sletta.

# In a live game, on a player’s page
live_game: Livespel
live_name_note: Alle ser namnet og poenga dine, men berre verten ser forsøka dine.
live_nickname_note: Dei andre ser deg under eit kallenamn. Berre verten ser dette namnet, og du kan la det stå tomt.
live_joining_closed: Spelet tek ikkje imot nye spelarar.
live_in: Du er med!
live_starts_soon: Neste ord kjem her.
live_ready: Gjer deg klar
live_ranking: Stilling
live_rank: Plass {n} av {count}
live_points: "{n} poeng"
live_behind: "{n} poeng bak {name}"
live_leading: Du leier!
live_over: Sluttresultat
live_help_points: Kvart forsøk du sparer, gir 1000 poeng. Fart gir opptil 999 ekstra.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Ventar på spelarar…
live_players:
  one: "{n} spelar"
  other: "{n} spelarar"
live_first: "Først til å løyse det: {name}"
live_start: Start
live_show_answer: Vis svaret
live_solvers: "{n} av {count} klarte det"
live_skip: Hopp over
live_more_time: +30 sekund
live_again: Spel igjen
live_results: Resultat
live_end: Avslutt spelet
live_end_ask: Avslutte spelet no og vise sluttresultatet?
live_lock: Steng for nye
live_unlock: Opne for nye
live_nicknames: Bruk kallenamn
live_nicknames_ask: Byte ut alle namn på denne skjermen med kallenamn? Dette kan ikkje angrast.
live_remove: Fjerne {name} frå spelet?
live_full_screen: Fullskjerm

# In Make a puzzle
make: Lag ei gåte
make_note: Skriv eitt ord, eller opptil {n} med eitt på kvar linje. Ein leietråd skriv du etter eit kolon.
make_columns: Du kan òg lime inn kolonnar frå eit rekneark, i rekkjefølgja ord, leietråd, tyding.
make_word: Ord
make_meaning: Tyding
make_left_out: "Utelate: {things}"
make_left_marks: nummer og punktteikn
make_left_column: kolonne {name}
make_doubtful: «{text}» blir lese som eit ord. Slett det om det er ei overskrift.
make_word_or_clue: Er «{text}» leietråden til «{other}», eller eit ord til?
make_phrase_or_words: Er «{text}» eitt uttrykk, eller enkeltord?
make_heading_or_word: Er «{text}» ei overskrift, eller eit ord som skal gjettast?
make_header_or_entry: Er «{text}» ei overskrift, eller eit ord med leietråd?
make_meaning_or_clue: Er «{text}» ei tyding, eller resten av ein leietråd?
make_is_meaning: Ei tyding
make_is_clue: Ein leietråd
make_is_word: Eit ord
make_is_phrase: Eitt uttrykk
make_is_words: Enkeltord
make_is_heading: Ei overskrift
make_which_column: Det er uklart kva kolonne orda står i. Set kvart ord først på ei eiga linje.
make_unclear_line: Linje {n} er uklar på grunn av eit komma, ei ekstra celle eller eit hermeteikn. Prøv eit kolon mellom kvart ord og leietråden.
make_no_word: På linje {n} står det «{text}», men ikkje noko ord.
make_unsettled: Lista er ikkje eintydig enno. Sjå merknaden under.
make_terms: Tittel og reglar
make_title: Tittel
make_tries: Forsøk per ord
make_seconds: Tid per ord
make_no_limit: Inga grense
make_hints: Hint
make_hints_on: Tillate
make_hints_off: Ingen
make_edit: Rediger
make_another: Lag ei til
make_forget: Fjern
made_here: Laga på denne eininga
make_link: Lag lenkja
make_empty: Skriv minst eitt ord.
make_too_many: Ei gåte kan ha høgst {n} ord.
make_bad_letter: «{word}» inneheld «{letter}», som ikkje er ein bokstav i dette spelet.
make_bad_length: «{word}» må ha {fewest} til {most} bokstavar.
make_long_clue: Leietråden til «{word}» er lengre enn {n} teikn.
make_long_meaning: Tydinga av «{word}» er lengre enn {n} teikn.
make_long_title: Tittelen er lengre enn {n} teikn.
make_bad_terms: Eit ord kan ha høgst {tries} forsøk og {seconds} sekund.
link: Lenkje
link_ready: Gåta di med {n} ord
link_local: Dette spelet er ei fil, så lenkja verkar berre på denne eininga.
link_loopback: Lenkja går til {host} og verkar difor berre på denne eininga. Vil du dele ei gåte, må du lage henne på den publiserte adressa til spelet.
copy_link: Kopier lenkje
play_it: Spel
qr_code: QR-kode for lenkja
qr_enlarge: Stor kode
qr_shrink: Tilbake
qr_too_long: Lenkja er for lang for ein QR-kode. Bruk færre ord eller kortare leietrådar.

# In Settings, under Backup
backup: Reservekopi
backup_note: Historikken din ligg berre på denne eininga. Eksporter han for å ta vare på ein kopi eller flytte han. Heimskjermen på ein iPhone eller iPad blir rekna som ei anna eining.
framed_note: Inne på ei anna side kan nettlesaren halde historikken skild frå den i sjølve spelet, slette han tidlegare eller blokkere eksporten.
export: Eksporter
import: Importer
imported:
  one: "{n} runde lagd til."
  other: "{n} rundar lagde til."
backup_foreign: Fila er ikkje ein reservekopi av eit spel. Ingenting vart endra.
backup_damaged: Reservekopien er skadd eller ufullstendig. Ingenting vart endra.
backup_newer: Reservekopien er frå ein nyare versjon av spelet. Ingenting vart endra.
backup_other_game: Reservekopien høyrer til eit anna spel ({game}). Ingenting vart endra.
backup_doubtful: Reservekopien har andre ord enn dette spelet og høyrer nok til eit anna. Rundane ville hamna i statistikken din og kan erstatte ordet for ein dag.
import_anyway: Importer likevel
cancel: Avbryt
set_aside:
  one: Denne versjonen kan ikkje lese {n} lagra runde. Han blir liggjande urørt.
  other: Denne versjonen kan ikkje lese {n} lagra rundar. Dei blir liggjande urørte.

# In Statistics, under totals from another game
totals: Tal frå eit anna spel
totals_add: Legg til tal frå eit anna spel
totals_change: Endre tala du la til
totals_bar: Sigrar på {n} forsøk
totals_with_today: Er dagens ord rekna med?
totals_with_day: Er {date} rekna med?
totals_no: Nei
totals_yes: Ja
totals_save: Lagre
totals_remove: Fjern
totals_not_a_number: «{text}» er ikkje eit heilt tal frå 0 til {most}.
totals_none: Skriv kor mange gonger du har spela.
totals_over_played: Dei seks søylene blir {wins} til saman, men du har berre spela {played}.
totals_over_best: Den beste rekkja di, {best}, kan ikkje vere kortare enn rekkja di, {streak}.
totals_over_wins: Den beste rekkja di er {best}, men dei seks søylene blir berre {wins} til saman.

# In the terminal only
quit: Avslutt
file: Fil
exported: Lagra som {file}
file_failed: Klarte ikkje å bruke {file} ({reason}). Ingenting vart endra.
folder_unsaved: Datamappa di er låst eller full, så framgangen din blir ikkje lagra.
history_damaged: Den lagra historikken er skadd. Han er teken vare på som {file}, og ein ny er påbyrja.
