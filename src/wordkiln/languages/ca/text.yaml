# The interface, in Catalan. Model-translated, and unchecked by a native speaker.

# Around the board
help: Com s’hi juga
statistics: Estadístiques
settings: Configuració
modes: Modes de joc
language_menu: Llengua
credits: Crèdits
close: Tanca
new_game: Nova partida
next_word: Paraula següent
todays_puzzle: Repte d’avui
share: Comparteix
review: Anàlisi
hint: Ajuda
clue: Pista
clue_is: "Pista: {clue}"
points: Punts
best: Rècord
number: "#{n}"
yesterday: Ahir
phrase:
  one: "{n} paraula ({sizes})"
  other: "{n} paraules ({sizes})"
made_with: Fet amb Wordkiln.
mode_daily: Diari
mode_practice: Pràctica

# Under the board, when a guess is refused
too_short: Hi falten lletres
too_long: Hi sobren lletres
has_blanks: Abans, omple els buits amb lletres
not_a_word: No és a la llista
repeated: Ja has provat aquesta paraula
own_rule: "{message}"
not_a_letter: «{letter}» no és una lletra d’aquest joc
rule_place: La lletra {n} ha de ser {letter}
rule_use: L’intent ha de contenir {letter}
rule_count:
  one: L’intent ha de contenir {letter} {n} cop
  other: L’intent ha de contenir {letter} {n} cops
rule_misplace: La lletra {n} no pot ser {letter}
rule_avoid: L’intent no pot contenir {letter}
rule_excess:
  one: L’intent només pot contenir {letter} un cop
  other: L’intent només pot contenir {letter} {n} cops

# Under the board, at the end of a round
won:
  one: Molt bé! Has guanyat en {n} intent.
  other: Molt bé! Has guanyat en {n} intents.
lost: La paraula era {word}
lost_several: Les paraules eren {word}
lost_untold: Aquest cop no. La paraula es mostrarà més tard.
time_up: S’ha acabat el temps.
points_won:
  one: +{n} punt
  other: +{n} punts
points_earlier:
  one: "{n} punt en una visita anterior"
  other: "{n} punts en una visita anterior"
next_puzzle: Pròxim repte d’aquí a {time}
next_puzzle_on: "Pròxim repte: {date}"
hints_used:
  one: "{n} ajuda"
  other: "{n} ajudes"
copied: Copiat
copy_by_hand: Selecciona aquest text i copia’l.

# Beside a word’s picture or sound
listen: Escolta
sound_failed: No s’ha pogut reproduir el so.
picture: Imatge
picture_enlarge: Amplia la imatge
clue_in_browser: La pista d’aquesta paraula és una imatge o un so, i només funciona en un navegador.

# In How to play
help_goal:
  one: Troba la paraula amagada en {n} intent. Les caselles indiquen si t’hi acostes.
  other: Troba la paraula amagada en {n} intents. Després de cadascun, les caselles indiquen si t’hi acostes.
help_correct: La lletra és al lloc correcte.
help_present: La lletra és en un altre lloc de la paraula.
help_absent: La lletra no és a la paraula, o no tants cops.
help_repeats: Lletres repetides
help_once: Cada lletra de la paraula amagada encén una sola casella.
help_example: Aquí la paraula és {word}. Només té una {letter}, i per això només se n’encén una.
help_points: Encertar-la al primer intent dona {most} punts, i cada intent de més en resta 100. Els punts se sumen durant la visita i se’n desa el millor total.
help_own_rules: Aquest joc té regles pròpies.
help_lie: A cada fila, exactament una casella té una marca falsa, i tens tres intents més. Prem una casella, o el seu número, per marcar-la com a sospitosa.
help_timed: El rellotge arrenca amb la primera lletra i corre tres minuts, encara que surtis. Després de cada paraula encertada o fallada en ve una altra, i cada encert val 100 punts.

# In Statistics
played: Partides
win_rate: Victòries
mean: Mitjana d’intents
mean_words: Mitjana
percent: "{n}%"
streak: Ratxa
best_streak: Millor ratxa
guess_counts: Intents per guanyar
wins_in:
  one: "Victòries en {n} intent: {wins}"
  other: "Victòries en {n} intents: {wins}"
word_counts: Paraules encertades
runs_of:
  one: "Partides amb {n} paraula: {wins}"
  other: "Partides amb {n} paraules: {wins}"
counting: Comptant les partides…

# In Ways to play
mode_daily_note: Una paraula al dia, la mateixa per a tothom.
mode_practice_note: Tantes partides com vulguis.
mode_adversary: Adversari
mode_adversary_note: La paraula esquiva els teus intents fins que l’acorrales.
mode_lie: Una mentida
mode_lie_note: Una marca de cada fila és falsa.
mode_timed: Contrarellotge
mode_timed_note: Tantes paraules com puguis en tres minuts.
mode_archive: Arxiu
mode_puzzle: Repte compartit
mode_length:
  one: "{n} lletra"
  other: "{n} lletres"
mode_boards:
  one: "{n} tauler"
  other: "{n} taulers"
word_length: Llargada de la paraula
several_boards: Diversos taulers
several_boards_note: Cada intent va a tots els taulers.

# In Hints
hint_note: El resultat compartit dirà quantes ajudes has fet servir.
hint_count: Quantes paraules queden?
hint_letter: Mostra una lletra
hint_guess: Suggereix una paraula
hint_count_is:
  one: Queda {n} paraula
  other: Queden {n} paraules
hint_letter_is: La lletra {n} és {letter}
hint_guess_is: Prova {word}
hint_probe_is: Prova {word}. No pot ser la solució, però comprova lletres útils.
hint_none: No hi ha més ajudes per a aquest intent.
coach_waiting: Calculant…
coach_list_only: L’entrenador només compta les paraules de la llista del joc. Potser aquesta no hi és.
coach_off: L’entrenador està desactivat en aquesta partida.

# In the question that New game asks
leave_title: Vols començar una partida nova?
leave_lost: Aquesta partida comptarà com a perduda.
leave_kept: Els teus intents es desen, i hi pots tornar.
leave_old: Hi tens una partida a mitges. Si en comences una altra, l’anterior comptarà com a perduda.
continue_round: Continua aquella partida
keep_playing: Continua jugant

# In Settings
difficulty: Dificultat
difficulty_normal: Normal
difficulty_hard: Difícil
difficulty_strict: Estricta
difficulty_normal_note: Pots provar qualsevol paraula.
difficulty_hard_note: Cal tornar a usar totes les lletres descobertes.
difficulty_strict_note: Cada intent ha d’encaixar amb tot el que han mostrat les caselles.
difficulty_locked: La dificultat només es pot apujar abans del primer intent.
difficulty_next_round: S’aplica a partir de la pròxima partida. La que has començat es queda en {level}.
scheme: Aspecte
scheme_system: Automàtic
scheme_light: Clar
scheme_dark: Fosc
palette: Colors
palette_standard: Estàndard
palette_colour_blind: Daltonisme
motion: Animacions
motion_system: Automàtiques
motion_reduced: Reduïdes
layout: Disposició del teclat
key_size: Tecles
key_size_standard: Normals
key_size_large: Grans
enter_side: Tecla de retorn
enter_side_left: Esquerra
enter_side_right: Dreta
blank_key: Tecla de buit
blank_key_hidden: Amagada
blank_key_shown: Visible
blank_key_note: Un buit guarda el lloc mentre penses. També el pots escriure amb _ o ?.

# In the Review
coach_choice: Tria de l’entrenador
skill: Habilitat
luck: Sort
review_note: L’habilitat és com de bé un intent redueix les paraules, sigui quina sigui la solució. La sort és com ha sortit. Totes dues van de 0 a 99.
words_left: Paraules restants
words_before: "Paraules restants abans: {n}"
words_after: "Paraules restants després: {n}"
words_more: i {n} més
decimal: "{whole},{tenths}"
why_found: Només quedava una paraula, i l’has trobada.
why_missed: Només quedava una paraula, i no era aquesta.
why_won: Has triat la paraula bona, amb una probabilitat d’1 entre {n}.
why_last_chance: Aquesta paraula podia guanyar, amb una probabilitat d’1 entre {n}.
why_last_wasted: A l’últim intent calia una paraula que encara pogués guanyar.
why_best: L’entrenador no ha trobat res clarament millor.
why_close: Gairebé tan bona com {word}.
why_worse: "Paraules restants de mitjana: {yours} amb aquest intent, però {best} amb {word}."
why_ruled_out: Ha gastat una casella en la lletra {letter}, que ja estava descartada.
why_nothing: No podia descartar cap paraula.
why_fits: Encaixava amb tot el que havien mostrat les caselles.
why_clashes: No encaixava amb el que havien mostrat les caselles.
why_unlisted: Encaixava amb tot el que havien mostrat les caselles, però no és entre les solucions del joc.
review_hinted: "Una ajuda ha reduït les paraules restants: {before} abans, {n} després."

# In a shared list or a set of words
word_of: Paraula {n}/{count}
solved: "Encertades: {n}/{count}"
played_before: Aquestes paraules ja s’han jugat en aquest dispositiu
show_result: Mostra’n el resultat
start_again: Torna a començar
start_again_note: Juga aquesta llista des de la primera paraula.
series_note: Torna a l’última que has obert.
link_broken: L’enllaç del repte està tallat o alterat. Torna’l a demanar.
link_newer: L’enllaç del repte necessita una versió més nova del joc.
mode_set: Grups de paraules
set_size:
  one: "{n} paraula"
  other: "{n} paraules"
set_played: "Jugades: {n}/{count}"
set_opens: S’obre el dia {date}
set_gone: El joc no té aquest grup de paraules. Potser ha canviat de nom.

# In the Archive
archive_note: Juga qualsevol dia passat. Les victòries tardanes no compten per a la ratxa.
previous_month: Mes anterior
next_month: Mes següent
day_won:
  one: guanyat en {n} intent
  other: guanyat en {n} intents
day_lost: perdut
day_begun: començat
day_shut: El repte d’aquell dia no està obert.

# In timed and one lie rounds
flag_a_tile: Una d’aquestes marques és falsa. Prem una casella per assenyalar-la.
clock_waits: "{time} des de la primera lletra"
word_solved: "{word} és correcta"
words_solved:
  one: "{n} paraula"
  other: "{n} paraules"
time_up_solved:
  one: Has encertat {n} paraula.
  other: Has encertat {n} paraules.

# In the board’s place, when there is nothing to play
starts_on: El primer repte és el dia {date}
no_puzzle_today: Avui no hi ha repte
too_few_words: Encara no han arribat les paraules d’aquest mode de joc.

# Read out by screen readers
board: Tauler
board_number: Tauler {n}
row: Intent {n}
keyboard: Teclat
enter: Envia
backspace: Esborra
blank: Buit
type_here: Escriu el teu intent
tile_correct: "{letter}, al lloc correcte"
tile_present: "{letter}, en un altre lloc de la paraula"
tile_absent: "{letter}, no és a la paraula"
tile_surplus: "{letter}, no hi és tants cops"
tile_suspect: "{tile}. Marca-la com a mentida"
tile_lied: "{tile}. Aquesta era la mentida"

# Under the board, when something goes wrong
unsaved: L’emmagatzematge del navegador està blocat o ple, i el progrés no es desa.
course_unsaved: El teu progrés no arriba al curs. Deixa la pàgina oberta mentre es torna a provar.
course_unrecorded: Això és una previsualització o una revisió, i no es registra res.
load_failed: No s’ha pogut carregar una part del joc. Comprova la connexió i torna-ho a provar.
referee_retrying: Sense connexió. Es torna a provar…
start_failed: El joc no s’ha pogut iniciar. Comprova la connexió i recarrega, o prova un navegador més nou.
needs_script: Aquest joc necessita JavaScript.

# On a pupil’s pages of a class
class_go_to: Escaneja el codi o ves a
class_joined:
  one: Ha entrat {n} alumne
  other: Han entrat {n} alumnes
class_your_name: El teu nom
class_name_note: El teu docent veu aquest nom i els teus intents. Els altres alumnes, no.
class_bad_name: Escriu un nom de fins a {n} caràcters.
class_join: Entra
class_joining_closed: Aquesta classe no admet alumnes nous.
class_joined_before: Ja hi havies entrat?
class_ask_for_pass: Per continuar on eres, demana un codi personal al teu docent.
class_code: El teu codi
class_play: Juga
class_continue: Continua
class_finished: Acabada
class_opens: "S’obre: {time}"
class_closes: "Es tanca: {time}"
class_closed: Aquesta tasca està tancada.
class_nothing_yet: Encara no hi ha res per jugar.
class_your_words: Les teves paraules
class_back: La meva classe
class_hint_note: El teu docent veurà quantes ajudes has fet servir.
class_help_points: Encertar-la al primer intent dona {most} punts, i cada intent de més en resta 100.
class_played_elsewhere: Has continuat jugant en una altra finestra.
class_other_device: Usa un altre dispositiu
class_pass_note:
  one: Escaneja’l a l’altre dispositiu o escriu-l’hi com a codi. Funciona un sol cop, durant {n} dia. No l’ensenyis a ningú.
  other: Escaneja’l a l’altre dispositiu o escriu-l’hi com a codi. Funciona un sol cop, durant {n} dies. No l’ensenyis a ningú.
class_change_pupil: Canvia d’alumne
class_change_warning: Per tornar a jugar aquí com a {name}, necessitaràs un codi del teu docent. Vols canviar d’alumne?

# On the pages of a group of friends, who share a secret word each day
friends_about: Una paraula secreta al dia, només per a aquest grup.
friends_name_note: Els altres veuen aquest nom, i els teus intents quan també han acabat.
friends_joining_closed: Aquest grup no admet membres nous.
friends_ask_for_pass: En un dispositiu on juguis, tria «{button}». O demana un codi a qui organitza el grup.
friends_back: El meu grup
friends_see_others: Mira com els ha anat als altres
friends_closed: El dia d’aquesta paraula s’ha acabat. Te n’espera una de nova al grup.
friends_today: Avui
friends_week: Setmana
friends_all_time: Total
friends_earlier: Anterior
friends_later: Següent
friends_name: Nom
friends_guesses: Intents
friends_playing: Jugant
friends_not_played: Sense jugar
friends_unfinished: Sense acabar
friends_hidden: Acaba la partida per veure la paraula i els taulers dels altres.
friends_pending: Un dia entra a la taula quan n’has acabat la partida.
friends_how_day: La paraula canvia a mitjanit ({zone}). Si ja has fet un intent, pots acabar l’endemà, i compta per al dia que vas començar.
friends_how_average: Va al davant qui té la mitjana d’intents més baixa. Un dia sense jugar no compta ni a favor ni en contra.
friends_how_lost: Una partida perduda o sense acabar compta com a {n}.
friends_how_place: "Dies que cal jugar per classificar-se: {n}."
friends_how_resting:
  one: Després de passar {n} dia sense jugar, surts de la classificació fins que tornis.
  other: Després de passar {n} dies sense jugar, surts de la classificació fins que tornis.
friends_invite: Convida algú
friends_export: Exporta les meves partides
friends_backup_note: Afegeix les partides acabades al joc normal, com a pràctica. Tria «{button}» a la seva configuració.
friends_spreadsheet: Full de càlcul
friends_spreadsheet_note: Una fila per dia, amb els intents, l’habilitat i la sort.
friends_sign_out: Tanca la sessió aquí
friends_sign_out_warning: Per tornar a jugar aquí com a {name}, necessitaràs un codi d’un altre dispositiu o de qui organitza el grup. Vols tancar la sessió?
friends_leave: Surt del grup
friends_leave_note: Si surts, s’esborren per sempre el teu nom i totes les teves partides. Abans en pots desar una còpia.
friends_erase: Surt i esborra
friends_left: Has sortit del grup. El teu nom i les teves partides s’han esborrat.

# In a live game, on a player’s page
live_game: Joc en directe
live_name_note: Tothom veu aquest nom i els teus punts, però només l’amfitrió veu els teus intents.
live_nickname_note: Els altres et veuran amb un sobrenom. Només l’amfitrió veu aquest nom, i el pots deixar buit.
live_joining_closed: Aquest joc no admet jugadors nous.
live_in: Ja ets dins!
live_starts_soon: La pròxima paraula apareixerà aquí.
live_ready: Prepara’t
live_ranking: Classificació
live_rank: Posició {n}/{count}
live_points:
  one: "{n} punt"
  other: "{n} punts"
live_behind:
  one: "{name} et treu {n} punt"
  other: "{name} et treu {n} punts"
live_leading: Vas al capdavant!
live_over: Resultat final
live_help_points: Cada intent que estalvies val 1000 punts. La rapidesa en suma fins a 999 més.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Esperant jugadors…
live_players:
  one: "{n} jugador"
  other: "{n} jugadors"
live_first: "Primer encert: {name}"
live_start: Comença
live_show_answer: Mostra la solució
live_solvers: "L’han encertada: {n} de {count}"
live_skip: Salta
live_more_time: +30 segons
live_again: Torna a jugar
live_results: Resultats
live_end: Acaba el joc
live_end_ask: Vols acabar el joc ara i mostrar el resultat final?
live_lock: Tanca l’accés
live_unlock: Obre l’accés
live_nicknames: Usa sobrenoms
live_nicknames_ask: Vols canviar tots els noms d’aquesta pantalla per sobrenoms? No es pot desfer.
live_remove: Vols treure {name} del joc?
live_full_screen: Pantalla completa

# In Make a puzzle
make: Crea un repte
make_note: Escriu una paraula, o fins a {n}, una per línia. Per afegir-hi una pista, posa-la després de dos punts.
make_columns: També pots enganxar columnes d’un full de càlcul, en l’ordre paraula, pista, significat.
make_word: Paraula
make_meaning: Significat
make_left_out: "S’ha omès: {things}"
make_left_marks: números i pics
make_left_column: columna {name}
make_doubtful: «{text}» es llegeix com a paraula. Si és un títol, esborra’l.
make_word_or_clue: «{text}» és la pista per a «{other}» o una altra paraula?
make_phrase_or_words: «{text}» és una expressió o són paraules separades?
make_heading_or_word: «{text}» és un títol o una paraula per endevinar?
make_header_or_entry: «{text}» és un títol o una paraula amb la seva pista?
make_meaning_or_clue: «{text}» és un significat o la resta d’una pista?
make_is_meaning: Un significat
make_is_clue: Una pista
make_is_word: Una paraula
make_is_phrase: Una expressió
make_is_words: Paraules separades
make_is_heading: Un títol
make_which_column: No queda clar quina columna té les paraules. Posa cada paraula al principi d’una línia pròpia.
make_unclear_line: La línia {n} no és clara per una coma, una cel·la de més o unes cometes. Prova de posar dos punts entre cada paraula i la seva pista.
make_no_word: La línia {n} té «{text}», però cap paraula.
make_unsettled: La llista encara no és clara. Mira la nota de sota.
make_terms: Títol i regles
make_title: Títol
make_tries: Intents per paraula
make_seconds: Temps per paraula
make_no_limit: Sense límit
make_hints: Ajudes
make_hints_on: Permeses
make_hints_off: Cap
make_edit: Edita
make_another: Crea’n un altre
make_forget: Oblida’l
made_here: Creats en aquest dispositiu
make_link: Crea l’enllaç
make_empty: Escriu almenys una paraula.
make_too_many: Un repte pot tenir fins a {n} paraules.
make_bad_letter: «{word}» conté «{letter}», que no és una lletra d’aquest joc.
make_bad_length: «{word}» ha de tenir entre {fewest} i {most} lletres.
make_long_clue: La pista per a «{word}» té més de {n} caràcters.
make_long_meaning: El significat per a «{word}» té més de {n} caràcters.
make_long_title: El títol té més de {n} caràcters.
make_bad_terms: Una paraula pot tenir fins a {tries} intents i {seconds} segons.
link: Enllaç
link_ready:
  one: El teu repte d’una paraula
  other: El teu repte amb {n} paraules
link_local: Aquest joc és un fitxer, i l’enllaç només funciona en aquest dispositiu.
link_loopback: Aquest enllaç porta a {host}, i només funciona en aquest dispositiu. Per compartir un repte, crea’l a l’adreça pública del joc.
copy_link: Copia l’enllaç
play_it: Juga-hi
qr_code: Codi QR de l’enllaç
qr_enlarge: Codi gran
qr_shrink: Enrere
qr_too_long: L’enllaç és massa llarg per a un codi QR. Posa-hi menys paraules o pistes més curtes.

# In Settings, under Backup
backup: Còpia de seguretat
backup_note: L’historial només es desa en aquest dispositiu. Exporta’l per tenir-ne una còpia o passar-lo a un altre. La pantalla d’inici d’un iPhone o iPad compta com un altre dispositiu.
framed_note: Dins d’una altra pàgina, el navegador pot desar aquest historial a part del del joc, esborrar-lo abans o blocar l’exportació.
export: Exporta
import: Importa
imported:
  one: S’ha afegit {n} partida.
  other: S’han afegit {n} partides.
backup_foreign: Aquest fitxer no és la còpia d’un joc. No s’ha canviat res.
backup_damaged: La còpia està malmesa o incompleta. No s’ha canviat res.
backup_newer: La còpia és d’una versió més nova del joc. No s’ha canviat res.
backup_other_game: La còpia és d’un altre joc ({game}). No s’ha canviat res.
backup_doubtful: La còpia té paraules diferents de les d’aquest joc, i deu ser d’un altre. Les seves partides se sumarien a les teves estadístiques i podrien substituir el repte d’algun dia.
import_anyway: Importa igualment
cancel: Cancel·la
set_aside:
  one: Aquesta versió no pot llegir {n} partida desada. Es conserva intacta.
  other: Aquesta versió no pot llegir {n} partides desades. Es conserven intactes.

# In Statistics, under totals from another game
totals: Totals d’un altre joc
totals_add: Afegeix totals d’un altre joc
totals_change: Canvia els totals afegits
totals_bar:
  one: Victòries en {n} intent
  other: Victòries en {n} intents
totals_with_today: Inclouen el repte d’avui?
totals_with_day: Inclouen el dia {date}?
totals_no: "No"
totals_yes: Sí
totals_save: Desa
totals_remove: Elimina
totals_not_a_number: «{text}» no és un nombre enter de 0 a {most}.
totals_none: Escriu quantes partides has jugat.
totals_over_played: Les sis barres sumen {wins}, però només n’has jugat {played}.
totals_over_best: La millor ratxa, {best}, no pot ser inferior a l’actual, {streak}.
totals_over_wins: La millor ratxa és {best}, però les sis barres només sumen {wins}.

# In the terminal only
quit: Surt
file: Fitxer
exported: S’ha desat com a {file}
file_failed: No s’ha pogut usar {file} ({reason}). No s’ha canviat res.
folder_unsaved: La carpeta de dades està blocada o plena, i el progrés no es desa.
history_damaged: L’historial desat està malmès. Es conserva com a {file} i se n’ha començat un de nou.
