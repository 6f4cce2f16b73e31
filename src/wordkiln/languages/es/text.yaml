# The interface, in Spanish. Model-translated, and unchecked by a native speaker.

# The page
help: Cómo jugar
statistics: Estadísticas
settings: Ajustes
modes: Modos de juego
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
made_with: Hecho con Wordkiln.

# For screen readers
board: Tablero
board_number: Tablero {n}
row: Intento {n}
keyboard: Teclado
enter: Enviar
backspace: Borrar
type_here: Escribe tu intento
tile_correct: "{letter}, en su sitio"
tile_present: "{letter}, en otro sitio de la palabra"
tile_absent: "{letter}, no está en la palabra"

# A guess that is refused
too_short: Faltan letras
not_a_word: No está en la lista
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

# The end of a round
won:
  one: ¡Muy bien! Has ganado en {n} intento.
  other: ¡Muy bien! Has ganado en {n} intentos.
lost: La palabra era {word}
lost_several: Las palabras eran {word}
points_won:
  one: +{n} punto
  other: +{n} puntos
next_puzzle: Próximo reto en {time}
hints_used:
  one: "{n} ayuda"
  other: "{n} ayudas"
copied: Copiado
copy_by_hand: Selecciona este texto y cópialo.
leave_title: ¿Empezar otra partida?
leave_lost: Esta partida contará como derrota.
leave_kept: Tus intentos se guardan y podrás retomarlos.
keep_playing: Seguir jugando

# Trouble
unsaved: El almacenamiento del navegador está bloqueado o lleno, así que tu progreso no se guarda.
load_failed: No se pudo cargar parte del juego. Revisa tu conexión e inténtalo de nuevo.
start_failed: No se pudo iniciar el juego. Revisa tu conexión y recarga, o prueba con un navegador más reciente.
needs_script: Este juego necesita JavaScript.

# How to play
help_goal:
  one: Adivina la palabra oculta en {n} intento. Las casillas indican cuánto te has acercado.
  other: Adivina la palabra oculta en {n} intentos. Tras cada uno, las casillas indican cuánto te has acercado.
help_correct: La letra está en su sitio.
help_present: La letra está en otro sitio de la palabra.
help_absent: La letra no está en la palabra.
help_repeats: Letras repetidas
help_once: Cada letra de la palabra oculta ilumina una sola casilla.
help_example: Aquí la palabra es {word}. Solo tiene una {letter}, así que solo se ilumina una.
help_points: Acertar a la primera da {most} puntos, y cada intento más resta 100. Los puntos se suman durante la visita y tu récord se guarda.
help_own_rules: Este juego tiene sus propias reglas.

# Statistics
played: Jugadas
win_rate: Victorias
percent: "{n} %"
streak: Racha
best_streak: Mejor racha
guess_counts: Intentos para ganar
wins_in:
  one: "Victorias en {n} intento: {wins}"
  other: "Victorias en {n} intentos: {wins}"

# Settings
difficulty: Dificultad
difficulty_normal: Normal
difficulty_hard: Difícil
difficulty_strict: Estricta
difficulty_normal_note: Vale cualquier palabra.
difficulty_hard_note: Hay que volver a usar cada letra descubierta.
difficulty_strict_note: Cada intento debe encajar con todo lo que han mostrado las casillas.
difficulty_locked: Solo se puede subir la dificultad antes del primer intento.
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
backup: Copia de seguridad
backup_note: Tu historial solo se guarda en este dispositivo. Expórtalo para tener una copia o llevarlo a otro.
export: Exportar
import: Importar
imported:
  one: "{n} partida añadida."
  other: "{n} partidas añadidas."
backup_foreign: Ese archivo no es una copia de seguridad de un juego. No se ha cambiado nada.
backup_damaged: Esa copia está dañada o incompleta. No se ha cambiado nada.
backup_newer: Esa copia es de una versión más reciente del juego. No se ha cambiado nada.
backup_other_game: Esa copia es de otro juego ({game}). No se ha cambiado nada.
set_aside:
  one: Esta versión no puede leer {n} partida guardada. Se conserva intacta.
  other: Esta versión no puede leer {n} partidas guardadas. Se conservan intactas.

# Ways to play
mode_daily: Diario
mode_daily_note: Una palabra al día, la misma para todos.
mode_practice: Práctica
mode_practice_note: Tantas partidas como quieras.
mode_adversary: Adversario
mode_adversary_note: La palabra esquiva tus intentos hasta que la acorralas.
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
archive_note: Juega cualquier día pasado. Las victorias tardías no cuentan para tu racha.
previous_month: Mes anterior
next_month: Mes siguiente
day_won:
  one: ganado en {n} intento
  other: ganado en {n} intentos
day_lost: perdido
day_begun: empezado
day_shut: El reto de ese día no está disponible.

# Make a puzzle
make: Crear un reto
make_note: Escribe una palabra, o hasta {n}, una por línea. Para añadir una pista, ponla tras dos puntos.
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
link: Enlace
link_ready:
  one: Tu reto de {n} palabra
  other: Tu reto de {n} palabras
link_local: Este juego es un archivo, así que el enlace solo funciona en este dispositivo.
copy_link: Copiar enlace
play_it: Jugar
qr_code: Código QR del enlace
qr_too_long: El enlace es demasiado largo para un código QR. Usa menos palabras o pistas más cortas.
link_broken: El enlace del reto está cortado o alterado. Pídelo de nuevo.
link_newer: El enlace del reto necesita una versión más reciente del juego.
word_of: Palabra {n} de {count}
solved:
  one: "{n} de {count} resuelta"
  other: "{n} de {count} resueltas"

# Terminal
quit: Salir
file: Archivo
exported: Guardado como {file}
file_failed: No se pudo usar {file} ({reason}). No se ha cambiado nada.
folder_unsaved: Tu carpeta de datos está bloqueada o llena, así que tu progreso no se guarda.
history_damaged: Tu historial está dañado. Se conserva como {file} y se ha empezado uno nuevo.

# Coach
coach_waiting: Calculando…
coach_choice: Elección del entrenador
coach_list_only: El entrenador solo cuenta las palabras de la lista del juego. Puede que esta no sea una de ellas.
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
hint_note: Al compartir tu resultado se verá cuántas ayudas usaste.
hint_count: ¿Cuántas palabras quedan?
hint_letter: Mostrar una letra
hint_guess: Sugerir una palabra
hint_count_is:
  one: Queda {n} palabra
  other: Quedan {n} palabras
hint_letter_is: La letra {n} es {letter}
hint_guess_is: Prueba con {word}
hint_none: No hay más ayudas para este intento.
