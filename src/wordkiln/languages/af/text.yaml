# The interface, in Afrikaans. Model-translated, and unchecked by a native speaker.

# Around the board
help: Hoe om te speel
statistics: Statistiek
settings: Instellings
modes: Speelwyses
language_menu: Taal
credits: Erkennings
close: Maak toe
new_game: Nuwe spel
next_word: Volgende woord
todays_puzzle: Vandag se raaisel
share: Deel
review: Ontleding
hint: Wenk
clue: Leidraad
clue_is: "Leidraad: {clue}"
points: Punte
best: Rekord
number: "#{n}"
yesterday: Gister
phrase:
  one: "{n} woord ({sizes})"
  other: "{n} woorde ({sizes})"
made_with: Gemaak met Wordkiln.
mode_daily: Daagliks
mode_practice: Oefen

# Under the board, when a guess is refused
too_short: Te min letters
too_long: Te veel letters
has_blanks: Vul eers die gapings met letters
not_a_word: Nie in die woordelys nie
repeated: Jy het dié woord al probeer
own_rule: "{message}"
not_a_letter: “{letter}” is nie ’n letter in dié spel nie
rule_place: Letter {n} moet {letter} wees
rule_use: Die woord moet {letter} bevat
rule_count: Die woord moet {letter} {n} keer bevat
rule_misplace: Letter {n} mag nie {letter} wees nie
rule_avoid: Die woord mag nie {letter} bevat nie
rule_excess:
  one: Die woord mag {letter} net een keer bevat
  other: Die woord mag {letter} net {n} keer bevat

# Under the board, at the end of a round
won:
  one: Mooi so! Jy het met {n} raaiskoot gewen.
  other: Mooi so! Jy het met {n} raaiskote gewen.
lost: Die woord was {word}
lost_several: Die woorde was {word}
lost_untold: Nie dié keer nie. Die woord word later gewys.
time_up: Die tyd is om.
points_won:
  one: +{n} punt
  other: +{n} punte
points_earlier:
  one: "{n} punt tydens ’n vorige besoek"
  other: "{n} punte tydens ’n vorige besoek"
next_puzzle: Volgende raaisel oor {time}
next_puzzle_on: Die volgende raaisel is op {date}
hints_used:
  one: "{n} wenk"
  other: "{n} wenke"
copied: Gekopieer
copy_by_hand: Merk hierdie teks en kopieer dit.

# Beside a word’s picture or sound
listen: Luister
sound_failed: Die klank kon nie gespeel word nie.
picture: Prent
picture_enlarge: Vergroot die prent
clue_in_browser: Dié woord se leidraad is ’n prent of ’n klank, en daarvoor is ’n blaaier nodig.

# In How to play
help_goal:
  one: Vind die geheime woord met {n} raaiskoot. Die blokkies wys hoe naby jy is.
  other: Vind die geheime woord met {n} raaiskote. Ná elkeen wys die blokkies hoe naby jy is.
help_correct: Die letter is op die regte plek.
help_present: Die letter is elders in die woord.
help_absent: Die letter is nie in die woord nie, of nie so baie keer nie.
help_repeats: Herhaalde letters
help_once: Elke letter van die geheime woord kleur net een blokkie in.
help_example: Hier is die woord {word}. Dit het net een {letter}, so net een kry kleur.
help_points: Wen met die eerste raaiskoot en kry {most} punte; elke verdere raaiskoot kos 100. Punte tel op tydens ’n besoek, en jou rekord word gehou.
help_own_rules: Dié spel het sy eie reëls.
help_lie: In elke ry jok presies een blokkie, en jy kry drie ekstra raaiskote. Druk ’n blokkie, of sy nommer, om dit as verdag te merk.
help_timed: Die horlosie begin by jou eerste letter en loop drie minute lank, al gaan jy weg. Ná elke woord, opgelos of nie, kom ’n nuwe een, en elke opgeloste woord verdien 100 punte.

# In Statistics
played: Gespeel
win_rate: Gewen
mean: Gemiddeld
mean_words: Gemiddeld
percent: "{n}%"
streak: Wenreeks
best_streak: Beste reeks
guess_counts: Raaiskote om te wen
wins_in:
  one: "Gewen met {n} raaiskoot: {wins}"
  other: "Gewen met {n} raaiskote: {wins}"
word_counts: Woorde opgelos
runs_of:
  one: "Rondtes met {n} woord: {wins}"
  other: "Rondtes met {n} woorde: {wins}"
counting: Tel jou rondtes…

# In Ways to play
mode_daily_note: Een woord per dag, dieselfde vir almal.
mode_practice_note: Soveel rondtes as wat jy wil.
mode_adversary: Teenstander
mode_adversary_note: Die woord ontduik jou totdat jy dit vaskeer.
mode_lie: Een leuen
mode_lie_note: Een blokkie in elke ry jok.
mode_timed: Teen tyd
mode_timed_note: Soveel woorde as wat jy in drie minute kan kry.
mode_archive: Argief
mode_puzzle: Gedeelde raaisel
mode_length:
  one: "{n} letter"
  other: "{n} letters"
mode_boards:
  one: "{n} bord"
  other: "{n} borde"
word_length: Woordlengte
several_boards: Verskeie borde
several_boards_note: Elke raaiskoot tel op elke bord.

# In Hints
hint_note: Jou gedeelde uitslag sal wys hoeveel wenke jy gebruik het.
hint_count: Hoeveel woorde is oor?
hint_letter: Wys een letter
hint_guess: Stel ’n woord voor
hint_count_is:
  one: "{n} woord is oor"
  other: "{n} woorde is oor"
hint_letter_is: Letter {n} is {letter}
hint_guess_is: Probeer {word}
hint_probe_is: Probeer {word}. Dit kan nie die antwoord wees nie, maar toets nuttige letters.
hint_none: Geen wenke meer vir dié raaiskoot nie.
coach_waiting: Werk dit uit…
coach_list_only: Die afrigter tel net woorde in die spel se lys. Dié woord is dalk nie daarin nie.
coach_off: Die afrigter is af in dié rondte.

# In the question that New game asks
leave_title: Begin ’n nuwe spel?
leave_lost: Dié rondte sal as verloor tel.
leave_kept: Jou raaiskote word gehou, en jy kan later aangaan.
leave_old: Jy het ’n onvoltooide rondte daar. As jy ’n nuwe een begin, tel die oue as verloor.
continue_round: Gaan aan met daardie rondte
keep_playing: Speel verder

# In Settings
difficulty: Moeilikheidsgraad
difficulty_normal: Normaal
difficulty_hard: Moeilik
difficulty_strict: Streng
difficulty_normal_note: Jy mag enige woord raai.
difficulty_hard_note: Elke onthulde letter moet weer gebruik word.
difficulty_strict_note: Elke raaiskoot moet pas by alles wat die blokkies gewys het.
difficulty_locked: Die moeilikheidsgraad kan net voor die eerste raaiskoot verhoog word.
difficulty_next_round: Dit geld van die volgende rondte af. Die een waarmee jy besig is, bly op “{level}”.
scheme: Voorkoms
scheme_system: Outo
scheme_light: Lig
scheme_dark: Donker
palette: Kleure
palette_standard: Standaard
palette_colour_blind: Kleurblind
motion: Beweging
motion_system: Outo
motion_reduced: Minder
layout: Sleutelborduitleg
key_size: Sleutels
key_size_standard: Gewoon
key_size_large: Groot
enter_side: Enter-sleutel
enter_side_left: Links
enter_side_right: Regs
blank_key: Gapingsleutel
blank_key_hidden: Versteek
blank_key_shown: Sigbaar
blank_key_note: ’n Gaping hou ’n plek oop terwyl jy dink. Jy kan dit ook as _ of ? tik.

# In the Review
coach_choice: Afrigter se keuse
skill: Vernuf
luck: Geluk
review_note: Vernuf is hoe goed ’n raaiskoot die woorde uitdun, wat die antwoord ook al is. Geluk is hoe goed dit uitgewerk het. Albei loop van 0 tot 99.
words_left: Woorde oor
words_before: "Woorde oor vooraf: {n}"
words_after: "Woorde oor daarna: {n}"
words_more: en nog {n}
decimal: "{whole},{tenths}"
why_found: Net een woord was oor, en jy het dit gekry.
why_missed: Net een woord was oor, en dit was nie dié een nie.
why_won: Jy het die regte woord gekies, met ’n kans van 1 uit {n}.
why_last_chance: Dié woord kon gewen het, met ’n kans van 1 uit {n}.
why_last_wasted: Die laaste raaiskoot moes ’n woord wees wat nog kon wen.
why_best: Die afrigter het niks gekry wat duidelik beter is nie.
why_close: Amper so goed soos {word}.
why_worse: "Woorde gemiddeld oor: {yours} ná dié raaiskoot, maar {best} ná {word}."
why_ruled_out: Dit het ’n blokkie gemors op {letter}, wat reeds uitgeskakel was.
why_nothing: Dit kon geen woord uitskakel nie.
why_fits: Dit het gepas by alles wat die blokkies gewys het.
why_clashes: Dit het nie gepas by wat die blokkies gewys het nie.
why_unlisted: Dit het gepas by alles wat die blokkies gewys het, maar is nie een van dié spel se antwoorde nie.
review_hinted: ’n Wenk het die woorde van {before} tot {n} verminder.

# In a shared list or a set of words
word_of: Woord {n} van {count}
solved: "{n} van {count} opgelos"
played_before: Dié woorde is al op hierdie toestel gespeel
show_result: Wys die uitslag
start_again: Begin oor
start_again_note: Speel dié lys van die eerste woord af.
series_note: Gaan terug na die een wat jy laaste oopgemaak het.
link_broken: Die raaiselskakel is afgesny of verander. Vra weer daarvoor.
link_newer: Die raaiselskakel het ’n nuwer weergawe van die spel nodig.
mode_set: Woordstelle
set_size:
  one: "{n} woord"
  other: "{n} woorde"
set_played: "{n} van {count} gespeel"
set_opens: Open op {date}
set_gone: Dié spel het nie so ’n woordstel nie. Dit is dalk hernoem.

# In the Archive
archive_note: Speel enige vorige dag. Wat jy laat wen, tel nie vir jou wenreeks nie.
previous_month: Vorige maand
next_month: Volgende maand
day_won:
  one: gewen met {n} raaiskoot
  other: gewen met {n} raaiskote
day_lost: verloor
day_begun: begin
day_shut: Daardie dag se raaisel is nie oop nie.

# In timed and one lie rounds
flag_a_tile: Een van dié blokkies jok. Druk een om dit te merk.
clock_waits: "{time} vanaf jou eerste letter"
word_solved: "{word} is reg"
words_solved:
  one: "{n} woord"
  other: "{n} woorde"
time_up_solved:
  one: Jy het {n} woord opgelos.
  other: Jy het {n} woorde opgelos.

# In the board’s place, when there is nothing to play
starts_on: Die eerste raaisel is op {date}
no_puzzle_today: Daar is nie vandag ’n raaisel nie
too_few_words: Die woorde vir dié speelwyse het nog nie gekom nie.

# Read out by screen readers
board: Bord
board_number: Bord {n}
row: Raaiskoot {n}
keyboard: Sleutelbord
enter: Enter
backspace: Vee uit
blank: Gaping
type_here: Tik jou raaiskoot
tile_correct: "{letter}, op die regte plek"
tile_present: "{letter}, elders in die woord"
tile_absent: "{letter}, nie in die woord nie"
tile_surplus: "{letter}, nie so baie keer in die woord nie"
tile_suspect: "{tile}. Merk as die leuen"
tile_lied: "{tile}. Dit was die leuen"

# Under the board, when something goes wrong
unsaved: Dié blaaier se stoorplek is geblokkeer of vol, so jou vordering word nie gestoor nie.
course_unsaved: Jou vordering bereik nie die kursus nie. Hou dié bladsy oop terwyl dit weer probeer.
course_unrecorded: Dit is ’n voorskou of ’n terugblik, so niks word aangeteken nie.
load_failed: ’n Deel van die spel kon nie laai nie. Gaan jou verbinding na en probeer weer.
referee_retrying: Geen verbinding nie. Probeer tans weer…
start_failed: Die spel kon nie begin nie. Gaan jou verbinding na en herlaai, of probeer ’n nuwer blaaier.
needs_script: Dié spel het JavaScript nodig.

# On a pupil’s pages of a class
class_go_to: Skandeer die kode, of gaan na
class_joined:
  one: "{n} leerder het aangesluit"
  other: "{n} leerders het aangesluit"
class_your_name: Jou naam
class_name_note: Jou onderwyser sien dié naam en jou raaiskote. Ander leerders sien dit nie.
class_bad_name: Gee ’n naam van hoogstens {n} karakters.
class_join: Sluit aan
class_joining_closed: Dié klas neem nie nuwe leerders in nie.
class_joined_before: Het jy al voorheen aangesluit?
class_ask_for_pass: Vra jou onderwyser vir jou eie kode om aan te gaan waar jy was.
class_code: Jou kode
class_play: Speel
class_continue: Gaan voort
class_finished: Klaar
class_opens: "Open: {time}"
class_closes: "Sluit: {time}"
class_closed: Dié opdrag is gesluit.
class_nothing_yet: Daar is nog niks om te speel nie.
class_your_words: Jou woorde
class_back: My klas
class_hint_note: Jou onderwyser sal sien hoeveel wenke jy gebruik het.
class_help_points: Wen met die eerste raaiskoot en kry {most} punte; elke verdere raaiskoot kos 100.
class_played_elsewhere: Jy het in ’n ander venster verder gespeel.
class_other_device: Gebruik ’n ander toestel
class_pass_note:
  one: Skandeer dit op die ander toestel, of tik dit daar as jou kode in. Dit werk een keer, binne {n} dag. Moet dit vir niemand wys nie.
  other: Skandeer dit op die ander toestel, of tik dit daar as jou kode in. Dit werk een keer, binne {n} dae. Moet dit vir niemand wys nie.
class_change_pupil: Ruil leerder
class_change_warning: Om weer hier as {name} te speel, sal jy ’n kode by jou onderwyser moet kry. Ruil leerder?

# On the pages of a group of friends, who share a secret word each day
friends_about: Een geheime woord per dag, net vir dié groep.
friends_name_note: Die ander sien dié naam, en jou raaiskote sodra hulle ook klaar is.
friends_joining_closed: Dié groep neem nie nuwe lede in nie.
friends_ask_for_pass: Kies “{button}” op ’n toestel waarop jy speel. Of vra die organiseerder vir ’n kode.
friends_back: My groep
friends_see_others: Kyk hoe die ander gevaar het
friends_closed: Dié woord se dag is verby. ’n Nuwe woord wag in jou groep.
friends_today: Vandag
friends_week: Week
friends_all_time: Algeheel
friends_earlier: Vroeër
friends_later: Later
friends_name: Naam
friends_guesses: Raaiskote
friends_playing: Speel nog
friends_not_played: Nie gespeel nie
friends_unfinished: Onvoltooid
friends_hidden: Voltooi jou rondte om die woord en die ander se borde te sien.
friends_pending: ’n Dag kom in dié tabel sodra jy sy rondte voltooi het.
friends_how_day: Die woord verander om middernag ({zone}). As jy teen dan al geraai het, kan jy die volgende dag klaarmaak, en dit tel vir die dag waarop jy begin het.
friends_how_average: Wie gemiddeld die minste raaiskote gebruik, loop voor. ’n Dag wat jy oorslaan, tel nie vir of teen jou nie.
friends_how_lost: ’n Verlore of onvoltooide rondte tel as {n}.
friends_how_place: "Dae wat jy moet speel om ’n plek te kry: {n}."
friends_how_resting:
  one: Ná {n} dag weg het jy geen plek totdat jy weer speel nie.
  other: Ná {n} dae weg het jy geen plek totdat jy weer speel nie.
friends_invite: Nooi iemand
friends_export: Voer my rondtes uit
friends_backup_note: Voeg jou voltooide rondtes as oefening by die gewone spel. Kies “{button}” in sy instellings.
friends_spreadsheet: Sigblad
friends_spreadsheet_note: ’n Reël vir elke dag, met jou raaiskote, vernuf en geluk.
friends_sign_out: Meld hier af
friends_sign_out_warning: Om weer hier as {name} te speel, sal jy ’n kode van ’n ander toestel of die organiseerder nodig hê. Meld af?
friends_leave: Verlaat die groep
friends_leave_note: As jy die groep verlaat, word jou naam en al jou rondtes vir goed uitgevee. Jy kan eers ’n kopie maak.
friends_erase: Verlaat en vee uit
friends_left: Jy het die groep verlaat. Jou naam en jou rondtes is uitgevee.

# In a live game, on a player’s page
live_game: Regstreekse spel
live_name_note: Almal sien dié naam en jou punte, maar net die aanbieder sien jou raaiskote.
live_nickname_note: Die ander sien jou onder ’n bynaam. Net die aanbieder sien dié naam, en jy kan dit leeg laat.
live_joining_closed: Dié spel neem nie nuwe spelers in nie.
live_in: Jy is in!
live_starts_soon: Die volgende woord sal hier verskyn.
live_ready: Maak gereed
live_ranking: Ranglys
live_rank: Plek {n} uit {count}
live_points:
  one: "{n} punt"
  other: "{n} punte"
live_behind:
  one: "{n} punt agter {name}"
  other: "{n} punte agter {name}"
live_leading: Jy loop voor!
live_over: Einduitslag
live_help_points: Elke raaiskoot wat jy spaar, verdien 1000 punte. Spoed verdien tot 999 ekstra.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Wag vir spelers…
live_players:
  one: "{n} speler"
  other: "{n} spelers"
live_first: "Eerste reg: {name}"
live_start: Begin
live_show_answer: Wys die antwoord
live_solvers: "{n} van {count} het dit opgelos"
live_skip: Slaan oor
live_more_time: +30 sekondes
live_again: Speel weer
live_results: Uitslae
live_end: Beëindig die spel
live_end_ask: Beëindig die spel nou en wys die einduitslag?
live_lock: Sluit inskrywing
live_unlock: Open inskrywing
live_nicknames: Gebruik byname
live_nicknames_ask: Vervang elke naam op dié skerm met ’n bynaam? Dit kan nie ongedaan gemaak word nie.
live_remove: Verwyder {name} uit die spel?
live_full_screen: Volskerm

# In Make a puzzle
make: Maak ’n raaisel
make_note: Tik een woord, of tot {n} met een op elke reël. Sit ’n leidraad ná ’n dubbelpunt.
make_columns: Jy kan ook kolomme uit ’n sigblad plak, in die volgorde woord, leidraad, betekenis.
make_word: Woord
make_meaning: Betekenis
make_left_out: "Uitgelaat: {things}"
make_left_marks: nommers en kolpunte
make_left_column: kolom {name}
make_doubtful: “{text}” word as ’n woord gelees. Vee dit uit as dit ’n opskrif is.
make_word_or_clue: Is “{text}” die leidraad vir “{other}”, of nog ’n woord?
make_phrase_or_words: Is “{text}” een frase, of aparte woorde?
make_heading_or_word: Is “{text}” ’n opskrif, of ’n woord om te raai?
make_header_or_entry: Is “{text}” ’n opskrif, of ’n woord met sy leidraad?
make_meaning_or_clue: Is “{text}” ’n betekenis, of die res van ’n leidraad?
make_is_meaning: ’n Betekenis
make_is_clue: ’n Leidraad
make_is_word: ’n Woord
make_is_phrase: Een frase
make_is_words: Aparte woorde
make_is_heading: ’n Opskrif
make_which_column: Dis nie duidelik in watter kolom die woorde is nie. Sit elke woord eerste op sy eie reël.
make_unclear_line: Reël {n} is onduidelik weens ’n komma, ’n ekstra sel of ’n aanhalingsteken. Probeer ’n dubbelpunt tussen elke woord en sy leidraad.
make_no_word: Reël {n} het “{text}”, maar geen woord nie.
make_unsettled: Die lys is nog nie duidelik nie. Sien die nota daaronder.
make_terms: Titel en reëls
make_title: Titel
make_tries: Raaiskote per woord
make_seconds: Tyd per woord
make_no_limit: Onbeperk
make_hints: Wenke
make_hints_on: Toegelaat
make_hints_off: Geen
make_edit: Wysig
make_another: Maak nog een
make_forget: Verwyder
made_here: Op dié toestel gemaak
make_link: Maak die skakel
make_empty: Tik minstens een woord.
make_too_many: ’n Raaisel hou hoogstens {n} woorde.
make_bad_letter: “{word}” bevat “{letter}”, wat nie ’n letter in dié spel is nie.
make_bad_length: “{word}” moet {fewest} tot {most} letters hê.
make_long_clue: Die leidraad vir “{word}” is langer as {n} karakters.
make_long_meaning: Die betekenis van “{word}” is langer as {n} karakters.
make_long_title: Die titel is langer as {n} karakters.
make_bad_terms: ’n Woord kan hoogstens {tries} raaiskote en {seconds} sekondes hê.
link: Skakel
link_ready:
  one: Jou raaisel met {n} woord
  other: Jou raaisel met {n} woorde
link_local: Dié spel is ’n lêer, so die skakel werk net op hierdie toestel.
link_loopback: Dié skakel lei na {host}, so dit werk net op hierdie toestel. Om ’n raaisel te deel, maak dit by die spel se gepubliseerde adres.
copy_link: Kopieer skakel
play_it: Speel dit
qr_code: QR-kode van die skakel
qr_enlarge: Groot kode
qr_shrink: Terug
qr_too_long: Dié skakel is te lank vir ’n QR-kode. Gebruik minder woorde of korter leidrade.

# In Settings, under Backup
backup: Rugsteun
backup_note: Jou geskiedenis word net op dié toestel gehou. Voer dit uit om ’n kopie te hou of dit te skuif. ’n iPhone of iPad se tuisskerm tel as ’n ander toestel.
framed_note: Binne ’n ander bladsy kan jou blaaier dié geskiedenis apart van die spel s’n hou, dit vroeër uitvee of die uitvoer blokkeer.
export: Voer uit
import: Voer in
imported:
  one: "{n} rondte bygevoeg."
  other: "{n} rondtes bygevoeg."
backup_foreign: Dié lêer is nie ’n rugsteun van ’n spel nie. Niks is verander nie.
backup_damaged: Dié rugsteun is beskadig of onvolledig. Niks is verander nie.
backup_newer: Dié rugsteun kom van ’n nuwer weergawe van die spel. Niks is verander nie.
backup_other_game: Dié rugsteun behoort aan ’n ander spel ({game}). Niks is verander nie.
backup_doubtful: Dié rugsteun het ander woorde as hierdie spel, so dis seker ’n ander spel s’n. Die rondtes sal by jou statistiek kom en kan ’n dag se raaisel vervang.
import_anyway: Voer tog in
cancel: Kanselleer
set_aside:
  one: Dié weergawe kan {n} gestoorde rondte nie lees nie. Dit word net so gehou.
  other: Dié weergawe kan {n} gestoorde rondtes nie lees nie. Hulle word net so gehou.

# In Statistics, under totals from another game
totals: Totale van ’n ander spel
totals_add: Voeg ’n ander spel se totale by
totals_change: Verander bygevoegde totale
totals_bar:
  one: Gewen met {n} raaiskoot
  other: Gewen met {n} raaiskote
totals_with_today: Sluit dit vandag se raaisel in?
totals_with_day: Sluit dit {date} in?
totals_no: Nee
totals_yes: Ja
totals_save: Stoor
totals_remove: Verwyder
totals_not_a_number: “{text}” is nie ’n heelgetal van 0 tot {most} nie.
totals_none: Tik hoeveel keer jy gespeel het.
totals_over_played: Die ses stawe is saam {wins}, maar jy het net {played} gespeel.
totals_over_best: Jou beste reeks, {best}, kan nie korter as jou wenreeks, {streak}, wees nie.
totals_over_wins: Jou beste reeks is {best}, maar die ses stawe is saam net {wins}.

# In the terminal only
quit: Verlaat
file: Lêer
exported: Gestoor as {file}
file_failed: "{file} kon nie gebruik word nie ({reason}). Niks is verander nie."
folder_unsaved: Jou datavouer is gesluit of vol, so jou vordering word nie gestoor nie.
history_damaged: Jou gestoorde geskiedenis is beskadig. Dit word as {file} gehou, en ’n nuwe een is begin.
