# The interface, in Spanish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Cómo jugar
statistics: Estadísticas
settings: Ajustes
modes: Modos de juego
language_menu: Idioma
credits: Créditos
close: Cerrar
new_game: Otra partida
next_word: Siguiente palabra
todays_puzzle: Reto de hoy
share: Compartir
review: Análisis
hint: Ayuda
clue: Pista
clue_is: "Pista: {clue}"
points: Puntos
best: Récord
number: "#{n}"
yesterday: Ayer
phrase:
  one: "{n} palabra ({sizes})"
  other: "{n} palabras ({sizes})"
made_with: Hecho con Wordkiln.
mode_daily: Diario
mode_practice: Práctica

# Under the board, when a guess is refused
too_short: Faltan letras
too_long: Sobran letras
has_blanks: Cambia antes los huecos por letras
not_a_word: No está en la lista
repeated: Ya has probado esa palabra
own_rule: "{message}"
not_a_letter: «{letter}» no es una letra de este juego
rule_place: La letra {n} debe ser {letter}
rule_use: El intento debe contener {letter}
rule_count:
  one: El intento debe contener {letter} {n} vez
  other: El intento debe contener {letter} {n} veces
rule_misplace: La letra {n} no puede ser {letter}
rule_avoid: El intento no puede contener {letter}
rule_excess:
  one: El intento solo puede contener {letter} una vez
  other: El intento solo puede contener {letter} {n} veces

# Under the board, at the end of a round
won:
  one: ¡Muy bien! Has ganado en {n} intento.
  other: ¡Muy bien! Has ganado en {n} intentos.
lost: La palabra era {word}
lost_several: Las palabras eran {word}
lost_untold: Esta vez no. La palabra se mostrará más tarde.
time_up: Se acabó el tiempo.
points_won:
  one: +{n} punto
  other: +{n} puntos
points_earlier:
  one: "{n} punto en una visita anterior"
  other: "{n} puntos en una visita anterior"
next_puzzle: Próximo reto en {time}
next_puzzle_on: El próximo reto será el {date}
hints_used:
  one: "{n} ayuda"
  other: "{n} ayudas"
copied: Copiado
copy_by_hand: Selecciona este texto y cópialo.

# Beside a word’s picture or sound
listen: Escuchar
sound_failed: No se pudo reproducir el sonido.
picture: Imagen
picture_enlarge: Ampliar la imagen
clue_in_browser: La pista de esta palabra es una imagen o un sonido, y para eso hace falta un navegador.

# In How to play
help_goal:
  one: Adivina la palabra oculta en {n} intento. Las casillas indican cuánto te has acercado.
  other: Adivina la palabra oculta en {n} intentos. Tras cada uno, las casillas indican cuánto te has acercado.
help_correct: La letra está en su sitio.
help_present: La letra está en otro sitio de la palabra.
help_absent: La letra no está en la palabra, o no tantas veces.
help_repeats: Letras repetidas
help_once: Cada letra de la palabra oculta ilumina una sola casilla.
help_example: Aquí la palabra es {word}. Solo tiene una {letter}, así que solo se ilumina una.
help_points: Acertar a la primera da {most} puntos, y cada intento más resta 100. Los puntos se suman durante la visita y tu récord se guarda.
help_own_rules: Este juego tiene sus propias reglas.
help_lie: En cada fila miente exactamente una casilla, y tienes tres intentos más. Pulsa una casilla, o su número, para señalarla como sospechosa.
help_timed: El reloj arranca con tu primera letra y corre tres minutos, aunque salgas. Tras cada palabra, la aciertes o no, llega otra, y cada acierto da 100 puntos.

# In Statistics
played: Jugadas
win_rate: Victorias
mean: Media intentos
mean_words: Media
percent: "{n} %"
streak: Racha
best_streak: Mejor racha
guess_counts: Intentos para ganar
wins_in:
  one: "Victorias en {n} intento: {wins}"
  other: "Victorias en {n} intentos: {wins}"
word_counts: Palabras resueltas
runs_of:
  one: "Partidas con {n} palabra: {wins}"
  other: "Partidas con {n} palabras: {wins}"
counting: Contando tus partidas…

# In Ways to play
mode_daily_note: Una palabra al día, la misma para todos.
mode_practice_note: Tantas partidas como quieras.
mode_adversary: Adversario
mode_adversary_note: La palabra esquiva tus intentos hasta que la acorralas.
mode_lie: Una mentira
mode_lie_note: En cada fila miente una casilla.
mode_timed: Contrarreloj
mode_timed_note: Todas las palabras que puedas en tres minutos.
mode_archive: Archivo
mode_puzzle: Reto compartido
mode_length:
  one: "{n} letra"
  other: "{n} letras"
mode_boards:
  one: "{n} tablero"
  other: "{n} tableros"
word_length: Longitud de la palabra
several_boards: Varios tableros
several_boards_note: Cada intento vale para todos los tableros.

# In Hints
hint_note: Al compartir tu resultado se verá cuántas ayudas usaste.
hint_count: ¿Cuántas palabras quedan?
hint_letter: Mostrar una letra
hint_guess: Sugerir una palabra
hint_count_is:
  one: Queda {n} palabra
  other: Quedan {n} palabras
hint_letter_is: La letra {n} es {letter}
hint_guess_is: Prueba con {word}
hint_probe_is: Prueba con {word}. No puede ser la palabra, pero comprueba letras útiles.
hint_none: No hay más ayudas para este intento.
coach_waiting: Calculando…
coach_list_only: El entrenador solo cuenta las palabras de la lista del juego. Puede que esta no sea una de ellas.
coach_off: En esta partida no hay entrenador.

# In the question that New game asks
leave_title: ¿Empezar otra partida?
leave_lost: Esta partida contará como derrota.
leave_kept: Tus intentos se guardan y podrás retomarlos.
leave_old: Tienes ahí una partida sin terminar. Si empiezas otra, contará como derrota.
continue_round: Retomar esa partida
keep_playing: Seguir jugando

# In Settings
difficulty: Dificultad
difficulty_normal: Normal
difficulty_hard: Difícil
difficulty_strict: Estricta
difficulty_normal_note: Vale cualquier palabra.
difficulty_hard_note: Hay que volver a usar cada letra descubierta.
difficulty_strict_note: Cada intento debe encajar con todo lo que han mostrado las casillas.
difficulty_locked: Solo se puede subir la dificultad antes del primer intento.
difficulty_next_round: Se aplica desde la próxima partida. La que has empezado sigue en dificultad «{level}».
scheme: Aspecto
scheme_system: Auto
scheme_light: Claro
scheme_dark: Oscuro
palette: Colores
palette_standard: Estándar
palette_colour_blind: Daltonismo
motion: Animaciones
motion_system: Auto
motion_reduced: Reducidas
layout: Distribución del teclado
key_size: Teclas
key_size_standard: Normales
key_size_large: Grandes
enter_side: Tecla Enviar
enter_side_left: Izquierda
enter_side_right: Derecha
blank_key: Tecla de hueco
blank_key_hidden: Oculta
blank_key_shown: Visible
blank_key_note: Un hueco guarda un sitio mientras piensas. También puedes escribirlo con _ o ?.

# In the Review
coach_choice: Elección del entrenador
skill: Destreza
luck: Suerte
review_note: La destreza mide cuánto reduce un intento las opciones, sea cual sea la respuesta. La suerte, lo bien que salió. Ambas van de 0 a 99.
words_left: Palabras posibles
words_before: "Palabras posibles antes: {n}"
words_after: "Palabras posibles después: {n}"
words_more: y {n} más
decimal: "{whole},{tenths}"
why_found: Solo quedaba una palabra y la encontraste.
why_missed: Solo quedaba una palabra y no era esta.
why_won: Elegiste la palabra correcta, con una probabilidad de 1 entre {n}.
why_last_chance: Esta palabra podía ganar, con una probabilidad de 1 entre {n}.
why_last_wasted: El último intento pedía una palabra que aún pudiera ganar.
why_best: El entrenador no encontró nada claramente mejor.
why_close: Casi tan buena como {word}.
why_worse: "Palabras posibles de media: {yours} tras este intento, pero {best} tras {word}."
why_ruled_out: Gastó una casilla en {letter}, que ya estaba descartada.
why_nothing: No podía descartar ninguna palabra.
why_fits: Encajaba con todo lo que habían mostrado las casillas.
why_clashes: No encajaba con lo que habían mostrado las casillas.
why_unlisted: Encajaba con todo lo que habían mostrado las casillas, pero no está entre las respuestas de este juego.
review_hinted: Una ayuda redujo las palabras posibles de {before} a {n}.

# In a shared list or a set of words
word_of: Palabra {n} de {count}
solved:
  one: "{n} de {count} resuelta"
  other: "{n} de {count} resueltas"
played_before: Estas palabras ya se han jugado en este dispositivo
show_result: Ver ese resultado
start_again: Empezar de nuevo
start_again_note: Juega esta lista desde la primera palabra.
series_note: Vuelve al último que abriste.
link_broken: El enlace del reto está cortado o alterado. Pídelo de nuevo.
link_newer: El enlace del reto necesita una versión más reciente del juego.
mode_set: Colecciones
set_size:
  one: "{n} palabra"
  other: "{n} palabras"
set_played:
  one: "{n} de {count} jugada"
  other: "{n} de {count} jugadas"
set_opens: Se abre el {date}
set_gone: Este juego no tiene esa colección. Puede que haya cambiado de nombre.

# In the Archive
archive_note: Juega cualquier día pasado. Las victorias tardías no cuentan para tu racha.
previous_month: Mes anterior
next_month: Mes siguiente
day_won:
  one: ganado en {n} intento
  other: ganado en {n} intentos
day_lost: perdido
day_begun: empezado
day_shut: El reto de ese día no está disponible.

# In timed and one lie rounds
flag_a_tile: Una de estas casillas miente. Pulsa una para señalarla.
clock_waits: "{time} desde tu primera letra"
word_solved: "{word} es correcta"
words_solved:
  one: "{n} palabra"
  other: "{n} palabras"
time_up_solved:
  one: Has resuelto {n} palabra.
  other: Has resuelto {n} palabras.

# In the board’s place, when there is nothing to play
starts_on: El primer reto será el {date}
no_puzzle_today: Hoy no hay reto
too_few_words: Aún no han llegado las palabras para este modo de juego.

# Read out by screen readers
board: Tablero
board_number: Tablero {n}
row: Intento {n}
keyboard: Teclado
enter: Enviar
backspace: Borrar
blank: Hueco
type_here: Escribe tu intento
tile_correct: "{letter}, en su sitio"
tile_present: "{letter}, en otro sitio de la palabra"
tile_absent: "{letter}, no está en la palabra"
tile_surplus: "{letter}, no está tantas veces en la palabra"
tile_suspect: "{tile}. Señalar como la mentira"
tile_lied: "{tile}. Esta era la mentira"

# Under the board, when something goes wrong
unsaved: El almacenamiento del navegador está bloqueado o lleno, así que tu progreso no se guarda.
course_unsaved: Tu progreso no está llegando al curso. Deja esta página abierta mientras se reintenta.
course_unrecorded: Esto es una vista previa o un repaso, así que no se registra nada.
load_failed: No se pudo cargar parte del juego. Revisa tu conexión e inténtalo de nuevo.
referee_retrying: Sin conexión. Reintentando…
start_failed: No se pudo iniciar el juego. Revisa tu conexión y recarga, o prueba con un navegador más reciente.
needs_script: Este juego necesita JavaScript.

# On a pupil’s pages of a class
class_go_to: Escanea el código o entra en
class_joined:
  one: Se ha unido {n} alumno
  other: Se han unido {n} alumnos
class_your_name: Tu nombre
class_name_note: Tu profe ve este nombre y tus intentos. Los demás alumnos, no.
class_bad_name:
  one: Escribe un nombre de hasta {n} carácter.
  other: Escribe un nombre de hasta {n} caracteres.
class_join: Unirse
class_joining_closed: Esta clase no admite alumnos nuevos.
class_joined_before: ¿Ya te habías unido?
class_ask_for_pass: Para seguir donde lo dejaste, pide a tu profe un código personal.
class_code: Tu código
class_play: Jugar
class_continue: Continuar
class_finished: Terminada
class_opens: "Se abre: {time}"
class_closes: "Se cierra: {time}"
class_closed: Esta tarea está cerrada.
class_nothing_yet: Aún no hay nada que jugar.
class_your_words: Tus palabras
class_back: Mi clase
class_hint_note: Tu profe verá cuántas ayudas usaste.
class_help_points: Acertar a la primera da {most} puntos, y cada intento más resta 100.
class_played_elsewhere: Has seguido jugando en otra ventana.
class_other_device: Usar otro dispositivo
class_pass_note:
  one: Escanea esto en el otro dispositivo, o escríbelo allí como tu código. Sirve una sola vez, en un plazo de {n} día. No se lo enseñes a nadie.
  other: Escanea esto en el otro dispositivo, o escríbelo allí como tu código. Sirve una sola vez, en un plazo de {n} días. No se lo enseñes a nadie.
class_change_pupil: Cambiar de alumno
class_change_warning: Para volver a jugar aquí como {name}, necesitarás un código de tu profe. ¿Cambiar de alumno?

# On the pages of a group of friends, who share a secret word each day
friends_about: Una palabra secreta al día, solo para este grupo.
friends_name_note: Los demás ven este nombre, y tus intentos cuando también han terminado.
friends_joining_closed: Este grupo no admite miembros nuevos.
friends_ask_for_pass: En un dispositivo donde juegues, elige «{button}». O pide un código a quien organiza el grupo.
friends_back: Mi grupo
friends_see_others: Ver cómo les fue a los demás
friends_closed: El día de esta palabra ha terminado. Te espera otra en tu grupo.
friends_today: Hoy
friends_week: Semana
friends_all_time: Total
friends_earlier: Anterior
friends_later: Siguiente
friends_name: Nombre
friends_guesses: Intentos
friends_playing: Jugando
friends_not_played: Sin jugar
friends_unfinished: Sin terminar
friends_hidden: Termina tu partida para ver la palabra y los tableros de los demás.
friends_pending: Cada día entra en esta tabla cuando terminas su partida.
friends_how_day: La palabra cambia a medianoche ({zone}). Si ya has hecho un intento, puedes terminar al día siguiente, y cuenta para el día en que empezaste.
friends_how_average: Lidera la media de intentos más baja. Un día sin jugar no cuenta ni a favor ni en contra.
friends_how_lost: Una partida perdida o sin terminar cuenta como {n}.
friends_how_place: "Días que debes jugar para tener puesto: {n}."
friends_how_resting:
  one: Tras {n} día sin jugar, no tienes puesto hasta que vuelvas.
  other: Tras {n} días sin jugar, no tienes puesto hasta que vuelvas.
friends_invite: Invitar a alguien
friends_export: Exportar mis partidas
friends_backup_note: Añade tus partidas terminadas al juego normal, como práctica. Elige «{button}» en sus ajustes.
friends_spreadsheet: Hoja de cálculo
friends_spreadsheet_note: Una fila por día, con tus intentos, destreza y suerte.
friends_sign_out: Cerrar sesión aquí
friends_sign_out_warning: Para volver a jugar aquí como {name}, necesitarás un código de otro dispositivo o de quien organiza el grupo. ¿Cerrar sesión?
friends_leave: Salir del grupo
friends_leave_note: Al salir se borran para siempre tu nombre y todas tus partidas. Antes puedes guardar una copia.
friends_erase: Salir y borrar
friends_left: Has salido. Tu nombre y tus partidas se han borrado.

# In a live game, on a player’s page
live_game: Juego en directo
live_name_note: Todos ven este nombre y tus puntos, pero solo el anfitrión ve tus intentos.
live_nickname_note: Los demás te verán con un apodo. Solo el anfitrión ve este nombre, y puedes dejarlo vacío.
live_joining_closed: Este juego no admite jugadores nuevos.
live_in: ¡Ya estás dentro!
live_starts_soon: La próxima palabra aparecerá aquí.
live_ready: Prepárate
live_ranking: Clasificación
live_rank: Puesto {n} de {count}
live_points:
  one: "{n} punto"
  other: "{n} puntos"
live_behind:
  one: A {n} punto de {name}
  other: A {n} puntos de {name}
live_leading: ¡Vas en cabeza!
live_over: Resultado final
live_help_points: Cada intento que ahorras vale 1000 puntos. La rapidez suma hasta 999 más.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Esperando jugadores…
live_players:
  one: "{n} jugador"
  other: "{n} jugadores"
live_first: "Primer acierto: {name}"
live_start: Empezar
live_show_answer: Mostrar la solución
live_solvers: "La acertaron: {n} de {count}"
live_skip: Saltar
live_more_time: +30 segundos
live_again: Jugar otra vez
live_results: Resultados
live_end: Terminar el juego
live_end_ask: ¿Terminar ya el juego y mostrar el resultado final?
live_lock: Cerrar el acceso
live_unlock: Abrir el acceso
live_nicknames: Usar apodos
live_nicknames_ask: ¿Cambiar todos los nombres de esta pantalla por apodos? No se puede deshacer.
live_remove: ¿Quitar a {name} del juego?
live_full_screen: Pantalla completa

# In Make a puzzle
make: Crear un reto
make_note: Escribe una palabra, o hasta {n}, una por línea. Para añadir una pista, ponla tras dos puntos.
make_columns: "También puedes pegar columnas de una hoja de cálculo, en este orden: palabra, pista, significado."
make_word: Palabra
make_meaning: Significado
make_left_out: "Se omite: {things}"
make_left_marks: números y viñetas
make_left_column: columna {name}
make_doubtful: «{text}» se lee como palabra. Si es un encabezado, bórralo.
make_word_or_clue: ¿«{text}» es la pista de «{other}» u otra palabra?
make_phrase_or_words: ¿«{text}» es una sola expresión o palabras sueltas?
make_heading_or_word: ¿«{text}» es un encabezado o una palabra que adivinar?
make_header_or_entry: ¿«{text}» es un encabezado o una palabra con su pista?
make_meaning_or_clue: ¿«{text}» es un significado o el resto de una pista?
make_is_meaning: Un significado
make_is_clue: Una pista
make_is_word: Una palabra
make_is_phrase: Una expresión
make_is_words: Palabras sueltas
make_is_heading: Un encabezado
make_which_column: No está claro qué columna tiene las palabras. Pon cada palabra al principio de su propia línea.
make_unclear_line: La línea {n} no está clara por una coma, una celda de más o unas comillas. Prueba a poner dos puntos entre cada palabra y su pista.
make_no_word: La línea {n} tiene «{text}», pero ninguna palabra.
make_unsettled: La lista aún no está clara. Mira la nota de debajo.
make_terms: Título y reglas
make_title: Título
make_tries: Intentos por palabra
make_seconds: Tiempo por palabra
make_no_limit: Libre
make_hints: Ayudas
make_hints_on: Permitidas
make_hints_off: Ninguna
make_edit: Editar
make_another: Crear otro
make_forget: Olvidarlo
made_here: Creados en este dispositivo
make_link: Crear el enlace
make_empty: Escribe al menos una palabra.
make_too_many:
  one: Un reto admite como máximo {n} palabra.
  other: Un reto admite como máximo {n} palabras.
make_bad_letter: «{word}» contiene «{letter}», que no es una letra de este juego.
make_bad_length: «{word}» debe tener de {fewest} a {most} letras.
make_long_clue:
  one: La pista de «{word}» tiene más de {n} carácter.
  other: La pista de «{word}» tiene más de {n} caracteres.
make_long_meaning:
  one: El significado de «{word}» tiene más de {n} carácter.
  other: El significado de «{word}» tiene más de {n} caracteres.
make_long_title:
  one: El título tiene más de {n} carácter.
  other: El título tiene más de {n} caracteres.
make_bad_terms: Una palabra admite como máximo {tries} intentos y {seconds} segundos.
link: Enlace
link_ready:
  one: Tu reto de {n} palabra
  other: Tu reto de {n} palabras
link_local: Este juego es un archivo, así que el enlace solo funciona en este dispositivo.
link_loopback: Este enlace lleva a {host}, así que solo funciona en este dispositivo. Para compartir un reto, créalo en la dirección pública del juego.
copy_link: Copiar enlace
play_it: Jugar
qr_code: Código QR del enlace
qr_enlarge: Ampliar código
qr_shrink: Volver
qr_too_long: El enlace es demasiado largo para un código QR. Usa menos palabras o pistas más cortas.

# In Settings, under Backup
backup: Copia de seguridad
backup_note: Tu historial solo se guarda en este dispositivo. Expórtalo para tener una copia o llevarlo a otro. La pantalla de inicio de un iPhone o iPad cuenta como otro dispositivo.
framed_note: Dentro de otra página, el navegador puede guardar este historial aparte del propio del juego, borrarlo antes o bloquear Exportar.
export: Exportar
import: Importar
imported:
  one: "{n} partida añadida."
  other: "{n} partidas añadidas."
backup_foreign: Ese archivo no es una copia de seguridad de un juego. No se ha cambiado nada.
backup_damaged: Esa copia está dañada o incompleta. No se ha cambiado nada.
backup_newer: Esa copia es de una versión más reciente del juego. No se ha cambiado nada.
backup_other_game: Esa copia es de otro juego ({game}). No se ha cambiado nada.
backup_doubtful: Esa copia tiene palabras distintas a las de este juego, así que probablemente es de otro. Sus partidas se sumarían a tus estadísticas y podrían ocupar el lugar del reto de algún día.
import_anyway: Importar igualmente
cancel: Cancelar
set_aside:
  one: Esta versión no puede leer {n} partida guardada. Se conserva intacta.
  other: Esta versión no puede leer {n} partidas guardadas. Se conservan intactas.

# In Statistics, under totals from another game
totals: Totales de otro juego
totals_add: Añadir totales de otro juego
totals_change: Cambiar los totales añadidos
totals_bar:
  one: Victorias en {n} intento
  other: Victorias en {n} intentos
totals_with_today: ¿Incluyen el reto de hoy?
totals_with_day: ¿Incluyen el {date}?
totals_no: "No"
totals_yes: Sí
totals_save: Guardar
totals_remove: Quitar
totals_not_a_number: «{text}» no es un número entero de 0 a {most}.
totals_none: Escribe cuántas partidas has jugado.
totals_over_played: Las seis barras suman {wins} victorias, pero solo has jugado {played}.
totals_over_best: Tu mejor racha, {best}, no puede ser menor que tu racha, {streak}.
totals_over_wins: Tu mejor racha es {best}, pero las seis barras solo suman {wins}.

# In the terminal only
quit: Salir
file: Archivo
exported: Guardado como {file}
file_failed: No se pudo usar {file} ({reason}). No se ha cambiado nada.
folder_unsaved: Tu carpeta de datos está bloqueada o llena, así que tu progreso no se guarda.
history_damaged: Tu historial está dañado. Se conserva como {file} y se ha empezado uno nuevo.
