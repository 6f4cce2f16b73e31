# The interface, in Galician. Model-translated, and unchecked by a native speaker.

# Around the board
help: Como xogar
statistics: Estatísticas
settings: Axustes
modes: Modos de xogo
language_menu: Idioma
credits: Créditos
close: Pechar
new_game: Outra partida
next_word: Seguinte palabra
todays_puzzle: Reto de hoxe
share: Compartir
review: Análise
hint: Axuda
clue: Pista
clue_is: "Pista: {clue}"
points: Puntos
best: Récord
number: "#{n}"
yesterday: Onte
phrase:
  one: "{n} palabra ({sizes})"
  other: "{n} palabras ({sizes})"
made_with: Feito con Wordkiln.
mode_daily: Diario
mode_practice: Práctica

# Under the board, when a guess is refused
too_short: Faltan letras
too_long: Sobran letras
has_blanks: Cambia antes os ocos por letras
not_a_word: Non está na lista
repeated: Xa probaches esa palabra
own_rule: "{message}"
not_a_letter: «{letter}» non é unha letra deste xogo
rule_place: A letra {n} debe ser {letter}
rule_use: O intento debe conter {letter}
rule_count:
  one: O intento debe conter {letter} {n} vez
  other: O intento debe conter {letter} {n} veces
rule_misplace: A letra {n} non pode ser {letter}
rule_avoid: O intento non pode conter {letter}
rule_excess:
  one: O intento só pode conter {letter} unha vez
  other: O intento só pode conter {letter} {n} veces

# Under the board, at the end of a round
won:
  one: Moi ben! Gañaches en {n} intento.
  other: Moi ben! Gañaches en {n} intentos.
lost: A palabra era {word}
lost_several: As palabras eran {word}
lost_untold: Esta vez non. A palabra amosarase máis tarde.
time_up: Acabou o tempo.
points_won:
  one: +{n} punto
  other: +{n} puntos
points_earlier:
  one: "{n} punto nunha visita anterior"
  other: "{n} puntos nunha visita anterior"
next_puzzle: Próximo reto en {time}
next_puzzle_on: O próximo reto é o {date}
hints_used:
  one: "{n} axuda"
  other: "{n} axudas"
copied: Copiado
copy_by_hand: Selecciona este texto e cópiao.

# Beside a word’s picture or sound
listen: Escoitar
sound_failed: Non se puido reproducir o son.
picture: Imaxe
picture_enlarge: Ampliar a imaxe
clue_in_browser: A pista desta palabra é unha imaxe ou un son, e só funciona nun navegador.

# In How to play
help_goal:
  one: Atopa a palabra oculta en {n} intento. As fichas indican se estás preto.
  other: Atopa a palabra oculta en {n} intentos. Despois de cada un, as fichas indican se estás preto.
help_correct: A letra está no lugar correcto.
help_present: A letra está noutro lugar da palabra.
help_absent: A letra non está na palabra, ou non tantas veces.
help_repeats: Letras repetidas
help_once: Cada letra da palabra oculta acende unha soa ficha.
help_example: Aquí a palabra é {word}. Só ten un {letter}, así que só se acende un.
help_points: Acertar á primeira dá {most} puntos, e cada intento de máis resta 100. Os puntos súmanse durante a visita e gárdase o teu mellor total.
help_own_rules: Este xogo ten regras propias.
help_lie: En cada fila, exactamente unha ficha ten unha marca falsa, e tes tres intentos máis. Preme unha ficha, ou o seu número, para sinalala como sospeitosa.
help_timed: O reloxo comeza coa primeira letra e corre tres minutos, aínda que saias. Tras cada palabra acertada ou fallada vén outra, e cada acerto vale 100 puntos.

# In Statistics
played: Partidas
win_rate: Vitorias
mean: Media
mean_words: Media
percent: "{n}%"
streak: Serie
best_streak: Mellor serie
guess_counts: Intentos para gañar
wins_in:
  one: "Vitorias en {n} intento: {wins}"
  other: "Vitorias en {n} intentos: {wins}"
word_counts: Palabras acertadas
runs_of:
  one: "Partidas con {n} palabra: {wins}"
  other: "Partidas con {n} palabras: {wins}"
counting: Contando as partidas…

# In Ways to play
mode_daily_note: Unha palabra ao día, a mesma para todo o mundo.
mode_practice_note: Tantas partidas como queiras.
mode_adversary: Adversario
mode_adversary_note: A palabra esquiva os teus intentos ata que a acurralas.
mode_lie: Unha mentira
mode_lie_note: Unha marca de cada fila é falsa.
mode_timed: Contra o reloxo
mode_timed_note: Todas as palabras que poidas en tres minutos.
mode_archive: Arquivo
mode_puzzle: Reto compartido
mode_length:
  one: "{n} letra"
  other: "{n} letras"
mode_boards:
  one: "{n} taboleiro"
  other: "{n} taboleiros"
word_length: Lonxitude da palabra
several_boards: Varios taboleiros
several_boards_note: Cada intento vai a todos os taboleiros.

# In Hints
hint_note: O resultado compartido dirá cantas axudas usaches.
hint_count: Cantas palabras quedan?
hint_letter: Amosar unha letra
hint_guess: Suxerir unha palabra
hint_count_is:
  one: Queda {n} palabra
  other: Quedan {n} palabras
hint_letter_is: A letra {n} é {letter}
hint_guess_is: Proba {word}
hint_probe_is: Proba {word}. Non pode ser a solución, pero comproba letras útiles.
hint_none: Non hai máis axudas para este intento.
coach_waiting: Calculando…
coach_list_only: O adestrador só conta as palabras da lista do xogo. Pode que esta non estea nela.
coach_off: O adestrador está desactivado nesta partida.

# In the question that New game asks
leave_title: Comezar outra partida?
leave_lost: Esta partida contará como perdida.
leave_kept: Os teus intentos gárdanse, e podes volver a eles.
leave_old: Tes alí unha partida sen rematar. Se comezas outra, a anterior contará como perdida.
continue_round: Continuar esa partida
keep_playing: Seguir xogando

# In Settings
difficulty: Dificultade
difficulty_normal: Normal
difficulty_hard: Difícil
difficulty_strict: Estrita
difficulty_normal_note: Podes probar calquera palabra.
difficulty_hard_note: Hai que volver usar todas as letras descubertas.
difficulty_strict_note: Cada intento debe encaixar con todo o que amosaron as fichas.
difficulty_locked: A dificultade só se pode subir antes do primeiro intento.
difficulty_next_round: Aplícase desde a próxima partida. A que comezaches segue en {level}.
scheme: Aparencia
scheme_system: Automática
scheme_light: Clara
scheme_dark: Escura
palette: Cores
palette_standard: Estándar
palette_colour_blind: Daltonismo
motion: Animacións
motion_system: Automáticas
motion_reduced: Reducidas
layout: Disposición do teclado
key_size: Teclas
key_size_standard: Normais
key_size_large: Grandes
enter_side: Tecla Intro
enter_side_left: Esquerda
enter_side_right: Dereita
blank_key: Tecla de oco
blank_key_hidden: Oculta
blank_key_shown: Visible
blank_key_note: Un oco garda o sitio mentres pensas. Tamén o podes escribir con _ ou ?.

# In the Review
coach_choice: Escolla do adestrador
skill: Destreza
luck: Sorte
review_note: A destreza é o ben que un intento reduce as palabras, sexa cal for a solución. A sorte é o ben que saíu. As dúas van de 0 a 99.
words_left: Palabras restantes
words_before: "Palabras restantes antes: {n}"
words_after: "Palabras restantes despois: {n}"
words_more: e {n} máis
decimal: "{whole},{tenths}"
why_found: Só quedaba unha palabra, e atopáchela.
why_missed: Só quedaba unha palabra, e non era esta.
why_won: Escolliches a palabra correcta, cunha probabilidade de 1 entre {n}.
why_last_chance: Esta palabra podía gañar, cunha probabilidade de 1 entre {n}.
why_last_wasted: No último intento cumpría unha palabra que aínda puidese gañar.
why_best: O adestrador non atopou nada claramente mellor.
why_close: Case tan boa como {word}.
why_worse: "Palabras restantes de media: {yours} con este intento, pero {best} con {word}."
why_ruled_out: Gastou unha ficha na letra {letter}, que xa estaba descartada.
why_nothing: Non podía descartar ningunha palabra.
why_fits: Encaixaba con todo o que amosaran as fichas.
why_clashes: Non encaixaba co que amosaran as fichas.
why_unlisted: Encaixaba con todo o que amosaran as fichas, pero non está entre as solucións do xogo.
review_hinted: Unha axuda reduciu as palabras restantes de {before} a {n}.

# In a shared list or a set of words
word_of: Palabra {n} de {count}
solved: "Acertadas: {n} de {count}"
played_before: Estas palabras xa se xogaron neste dispositivo
show_result: Amosar ese resultado
start_again: Comezar de novo
start_again_note: Xoga esta lista desde a primeira palabra.
series_note: Volve á última que abriches.
link_broken: A ligazón do reto está cortada ou alterada. Pídea outra vez.
link_newer: A ligazón do reto precisa unha versión máis nova do xogo.
mode_set: Grupos de palabras
set_size:
  one: "{n} palabra"
  other: "{n} palabras"
set_played: "Xogadas: {n} de {count}"
set_opens: Abre o {date}
set_gone: O xogo non ten ese grupo de palabras. Quizais cambiou de nome.

# In the Archive
archive_note: Xoga calquera día pasado. As vitorias tardías non contan para a serie.
previous_month: Mes anterior
next_month: Mes seguinte
day_won:
  one: gañado en {n} intento
  other: gañado en {n} intentos
day_lost: perdido
day_begun: comezado
day_shut: O reto dese día non está aberto.

# In timed and one lie rounds
flag_a_tile: Unha destas marcas é falsa. Preme unha ficha para sinalala.
clock_waits: "{time} desde a primeira letra"
word_solved: "{word} é correcta"
words_solved:
  one: "{n} palabra"
  other: "{n} palabras"
time_up_solved:
  one: Acertaches {n} palabra.
  other: Acertaches {n} palabras.

# In the board’s place, when there is nothing to play
starts_on: O primeiro reto é o {date}
no_puzzle_today: Hoxe non hai reto
too_few_words: Aínda non chegaron as palabras deste modo de xogo.

# Read out by screen readers
board: Taboleiro
board_number: Taboleiro {n}
row: Intento {n}
keyboard: Teclado
enter: Enviar
backspace: Borrar
blank: Oco
type_here: Escribe o teu intento
tile_correct: "{letter}, no lugar correcto"
tile_present: "{letter}, noutro lugar da palabra"
tile_absent: "{letter}, non está na palabra"
tile_surplus: "{letter}, non está tantas veces"
tile_suspect: "{tile}. Sinalar como a mentira"
tile_lied: "{tile}. Esta era a mentira"

# Under the board, when something goes wrong
unsaved: O almacenamento do navegador está bloqueado ou cheo, así que non se garda o teu progreso.
course_unsaved: O teu progreso non chega ao curso. Mantén a páxina aberta mentres se tenta de novo.
course_unrecorded: Isto é unha vista previa ou unha revisión, así que non se rexistra nada.
load_failed: Non se puido cargar unha parte do xogo. Comproba a conexión e téntao de novo.
referee_retrying: Sen conexión. Tentando de novo…
start_failed: O xogo non puido comezar. Comproba a conexión e recarga, ou proba un navegador máis novo.
needs_script: Este xogo precisa JavaScript.

# On a pupil’s pages of a class
class_go_to: Escanea o código ou vai a
class_joined:
  one: Entrou {n} estudante
  other: Entraron {n} estudantes
class_your_name: O teu nome
class_name_note: O teu docente ve este nome e os teus intentos. O resto da clase, non.
class_bad_name: Escribe un nome de ata {n} caracteres.
class_join: Entrar
class_joining_closed: Esta clase non admite novos estudantes.
class_joined_before: Xa entraras antes?
class_ask_for_pass: Para seguir onde estabas, pídelle un código persoal ao teu docente.
class_code: O teu código
class_play: Xogar
class_continue: Continuar
class_finished: Rematada
class_opens: "Abre: {time}"
class_closes: "Pecha: {time}"
class_closed: Esta tarefa está pechada.
class_nothing_yet: Aínda non hai nada para xogar.
class_your_words: As túas palabras
class_back: A miña clase
class_hint_note: O teu docente verá cantas axudas usaches.
class_help_points: Acertar á primeira dá {most} puntos, e cada intento de máis resta 100.
class_played_elsewhere: Seguiches xogando noutra xanela.
class_other_device: Usar outro dispositivo
class_pass_note:
  one: Escanéao no outro dispositivo ou escríbeo alí como código. Funciona unha soa vez, durante {n} día. Non llo amoses a ninguén.
  other: Escanéao no outro dispositivo ou escríbeo alí como código. Funciona unha soa vez, durante {n} días. Non llo amoses a ninguén.
class_change_pupil: Cambiar de estudante
class_change_warning: Para volver xogar aquí como {name}, precisarás un código do teu docente. Cambiar de estudante?

# On the pages of a group of friends, who share a secret word each day
friends_about: Unha palabra secreta ao día, só para este grupo.
friends_name_note: Os demais ven este nome, e os teus intentos cando tamén rematan.
friends_joining_closed: Este grupo non admite novos membros.
friends_ask_for_pass: Nun dispositivo onde xogues, escolle «{button}». Ou pídelle un código a quen organiza o grupo.
friends_back: O meu grupo
friends_see_others: Ver como lles foi aos demais
friends_closed: O día desta palabra rematou. Agárdate outra no teu grupo.
friends_today: Hoxe
friends_week: Semana
friends_all_time: Total
friends_earlier: Anterior
friends_later: Seguinte
friends_name: Nome
friends_guesses: Intentos
friends_playing: Xogando
friends_not_played: Sen xogar
friends_unfinished: Sen rematar
friends_hidden: Remata a partida para ver a palabra e os taboleiros dos demais.
friends_pending: Cada día entra nesta táboa cando rematas a súa partida.
friends_how_day: A palabra cambia á medianoite ({zone}). Se xa fixeches un intento, podes rematar ao día seguinte, e conta para o día en que comezaches.
friends_how_average: Vai en cabeza quen ten a media de intentos máis baixa. Un día sen xogar non conta nin a favor nin en contra.
friends_how_lost: Unha partida perdida ou sen rematar conta como {n}.
friends_how_place: "Días que debes xogar para ter posto: {n}."
friends_how_resting:
  one: Tras {n} día sen xogar, non tes posto ata que volvas.
  other: Tras {n} días sen xogar, non tes posto ata que volvas.
friends_invite: Convidar a alguén
friends_export: Exportar as miñas partidas
friends_backup_note: Engade as partidas rematadas ao xogo normal, como práctica. Escolle «{button}» nos seus axustes.
friends_spreadsheet: Folla de cálculo
friends_spreadsheet_note: Unha fila por día, cos teus intentos, destreza e sorte.
friends_sign_out: Pechar sesión aquí
friends_sign_out_warning: Para volver xogar aquí como {name}, precisarás un código doutro dispositivo ou de quen organiza o grupo. Pechar a sesión?
friends_leave: Saír do grupo
friends_leave_note: Ao saír bórranse para sempre o teu nome e todas as túas partidas. Antes podes gardar unha copia.
friends_erase: Saír e borrar
friends_left: Saíches do grupo. Borráronse o teu nome e as túas partidas.

# In a live game, on a player’s page
live_game: Xogo en directo
live_name_note: Todos ven este nome e os teus puntos, pero só o anfitrión ve os teus intentos.
live_nickname_note: Os demais verante cun alcume. Só o anfitrión ve este nome, e podes deixalo baleiro.
live_joining_closed: Este xogo non admite novos xogadores.
live_in: Xa estás dentro!
live_starts_soon: A próxima palabra aparecerá aquí.
live_ready: Prepárate
live_ranking: Clasificación
live_rank: Posto {n} de {count}
live_points:
  one: "{n} punto"
  other: "{n} puntos"
live_behind:
  one: A {n} punto de {name}
  other: A {n} puntos de {name}
live_leading: Vas en cabeza!
live_over: Resultado final
live_help_points: Cada intento que aforras vale 1000 puntos. A rapidez suma ata 999 máis.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Agardando xogadores…
live_players:
  one: "{n} xogador"
  other: "{n} xogadores"
live_first: "Primeiro acerto: {name}"
live_start: Comezar
live_show_answer: Amosar a solución
live_solvers: "Acertárona: {n} de {count}"
live_skip: Saltar
live_more_time: +30 segundos
live_again: Xogar outra vez
live_results: Resultados
live_end: Rematar o xogo
live_end_ask: Rematar xa o xogo e amosar o resultado final?
live_lock: Pechar o acceso
live_unlock: Abrir o acceso
live_nicknames: Usar alcumes
live_nicknames_ask: Cambiar todos os nomes desta pantalla por alcumes? Non se pode desfacer.
live_remove: Quitar a {name} do xogo?
live_full_screen: Pantalla completa

# In Make a puzzle
make: Crear un reto
make_note: Escribe unha palabra, ou ata {n}, unha por liña. Para engadir unha pista, pona despois de dous puntos.
make_columns: Tamén podes pegar columnas dunha folla de cálculo, na orde palabra, pista, significado.
make_word: Palabra
make_meaning: Significado
make_left_out: "Omitiuse: {things}"
make_left_marks: números e viñetas
make_left_column: columna {name}
make_doubtful: «{text}» lese como palabra. Se é un título, bórrao.
make_word_or_clue: «{text}» é a pista de «{other}» ou outra palabra?
make_phrase_or_words: «{text}» é unha expresión ou son palabras soltas?
make_heading_or_word: «{text}» é un título ou unha palabra para adiviñar?
make_header_or_entry: «{text}» é un título ou unha palabra coa súa pista?
make_meaning_or_clue: «{text}» é un significado ou o resto dunha pista?
make_is_meaning: Un significado
make_is_clue: Unha pista
make_is_word: Unha palabra
make_is_phrase: Unha expresión
make_is_words: Palabras soltas
make_is_heading: Un título
make_which_column: Non está claro que columna ten as palabras. Pon cada palabra ao comezo dunha liña propia.
make_unclear_line: A liña {n} non está clara por unha coma, unha cela de máis ou unhas comiñas. Proba a pór dous puntos entre cada palabra e a súa pista.
make_no_word: A liña {n} ten «{text}», pero ningunha palabra.
make_unsettled: A lista aínda non está clara. Mira a nota de abaixo.
make_terms: Título e regras
make_title: Título
make_tries: Intentos por palabra
make_seconds: Tempo por palabra
make_no_limit: Sen límite
make_hints: Axudas
make_hints_on: Permitidas
make_hints_off: Ningunha
make_edit: Editar
make_another: Crear outro
make_forget: Esquecelo
made_here: Creados neste dispositivo
make_link: Crear a ligazón
make_empty: Escribe polo menos unha palabra.
make_too_many: Un reto pode ter ata {n} palabras.
make_bad_letter: «{word}» contén «{letter}», que non é unha letra deste xogo.
make_bad_length: «{word}» debe ter de {fewest} a {most} letras.
make_long_clue: A pista de «{word}» ten máis de {n} caracteres.
make_long_meaning: O significado de «{word}» ten máis de {n} caracteres.
make_long_title: O título ten máis de {n} caracteres.
make_bad_terms: Unha palabra pode ter ata {tries} intentos e {seconds} segundos.
link: Ligazón
link_ready:
  one: O teu reto dunha palabra
  other: O teu reto de {n} palabras
link_local: Este xogo é un ficheiro, así que a ligazón só funciona neste dispositivo.
link_loopback: Esta ligazón leva a {host}, así que só funciona neste dispositivo. Para compartir un reto, créao no enderezo público do xogo.
copy_link: Copiar a ligazón
play_it: Xogalo
qr_code: Código QR da ligazón
qr_enlarge: Código grande
qr_shrink: Volver
qr_too_long: A ligazón é longa de máis para un código QR. Usa menos palabras ou pistas máis curtas.

# In Settings, under Backup
backup: Copia de seguranza
backup_note: O historial só se garda neste dispositivo. Expórtao para ter unha copia ou levalo a outro. A pantalla de inicio dun iPhone ou iPad conta como outro dispositivo.
framed_note: Dentro doutra páxina, o navegador pode gardar este historial á parte do do xogo, borralo antes ou bloquear a exportación.
export: Exportar
import: Importar
imported:
  one: Engadiuse {n} partida.
  other: Engadíronse {n} partidas.
backup_foreign: Ese ficheiro non é a copia dun xogo. Non se cambiou nada.
backup_damaged: A copia está danada ou incompleta. Non se cambiou nada.
backup_newer: A copia é dunha versión máis nova do xogo. Non se cambiou nada.
backup_other_game: A copia é doutro xogo ({game}). Non se cambiou nada.
backup_doubtful: A copia ten palabras distintas das deste xogo, así que debe de ser doutro. As súas partidas sumaríanse ás túas estatísticas e poderían substituír o reto dalgún día.
import_anyway: Importar igualmente
cancel: Cancelar
set_aside:
  one: Esta versión non pode ler {n} partida gardada. Consérvase intacta.
  other: Esta versión non pode ler {n} partidas gardadas. Consérvanse intactas.

# In Statistics, under totals from another game
totals: Totais doutro xogo
totals_add: Engadir totais doutro xogo
totals_change: Cambiar os totais engadidos
totals_bar:
  one: Vitorias en {n} intento
  other: Vitorias en {n} intentos
totals_with_today: Inclúen o reto de hoxe?
totals_with_day: Inclúen o {date}?
totals_no: Non
totals_yes: Si
totals_save: Gardar
totals_remove: Eliminar
totals_not_a_number: «{text}» non é un número enteiro de 0 a {most}.
totals_none: Escribe cantas partidas xogaches.
totals_over_played: As seis barras suman {wins}, pero só xogaches {played}.
totals_over_best: A mellor serie, {best}, non pode ser menor que a actual, {streak}.
totals_over_wins: A mellor serie é {best}, pero as seis barras só suman {wins}.

# In the terminal only
quit: Saír
file: Ficheiro
exported: Gardado como {file}
file_failed: Non se puido usar {file} ({reason}). Non se cambiou nada.
folder_unsaved: O cartafol de datos está bloqueado ou cheo, así que non se garda o teu progreso.
history_damaged: O historial gardado está danado. Consérvase como {file} e comezou un novo.
