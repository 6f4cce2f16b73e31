# The interface, in Serbian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Како се игра
statistics: Статистика
settings: Подешавања
modes: Начини игре
language_menu: Језик
credits: Захвалнице
close: Затвори
new_game: Нова игра
next_word: Следећа реч
todays_puzzle: Данашња загонетка
share: Подели
review: Анализа
hint: Помоћ
clue: Траг
clue_is: "Траг: {clue}"
points: Поени
best: Рекорд
number: "#{n}"
yesterday: Јуче
phrase:
  one: "{n} реч ({sizes})"
  few: "{n} речи ({sizes})"
  other: "{n} речи ({sizes})"
made_with: Направљено алатом Wordkiln.
mode_daily: Реч дана
mode_practice: Вежба

# Under the board, when a guess is refused
too_short: Премало слова
too_long: Превише слова
has_blanks: Прво попуни празнине
not_a_word: Реч није на списку
repeated: Та реч је већ била
own_rule: "{message}"
not_a_letter: „{letter}“ није слово ове игре
rule_place: "{n}. слово мора бити {letter}"
rule_use: Реч мора да садржи {letter}
rule_count:
  one: Реч мора да садржи {letter} {n} пут
  few: Реч мора да садржи {letter} {n} пута
  other: Реч мора да садржи {letter} {n} пута
rule_misplace: "{n}. слово не сме бити {letter}"
rule_avoid: Реч не сме да садржи {letter}
rule_excess:
  one: Реч сме да садржи {letter} само {n} пут
  few: Реч сме да садржи {letter} само {n} пута
  other: Реч сме да садржи {letter} само {n} пута

# Under the board, at the end of a round
won: Браво! Погодак из {n}. покушаја.
lost: Тражена реч је била {word}
lost_several: Тражене речи су биле {word}
lost_untold: Овог пута није успело. Реч ћеш сазнати касније.
time_up: Време је истекло.
points_won:
  one: +{n} поен
  few: +{n} поена
  other: +{n} поена
points_earlier:
  one: "{n} поен у ранијој посети"
  few: "{n} поена у ранијој посети"
  other: "{n} поена у ранијој посети"
next_puzzle: Следећа загонетка за {time}
next_puzzle_on: "Следећа загонетка: {date}"
hints_used:
  one: "{n} помоћ"
  few: "{n} помоћи"
  other: "{n} помоћи"
copied: Копирано
copy_by_hand: Означи овај текст и копирај га.

# Beside a word’s picture or sound
listen: Послушај
sound_failed: Звук не може да се пусти.
picture: Слика
picture_enlarge: Увећај слику
clue_in_browser: Траг за ову реч је слика или звук, што је доступно само у прегледачу.

# In How to play
help_goal:
  one: Погоди скривену реч у {n} покушају. Поља показују колико си близу.
  few: Погоди скривену реч у {n} покушаја. После сваког од њих поља показују колико си близу.
  other: Погоди скривену реч у {n} покушаја. После сваког од њих поља показују колико си близу.
help_correct: Слово је на правом месту.
help_present: Слово је на другом месту у речи.
help_absent: Слова нема у речи или га нема толико пута.
help_repeats: Поновљена слова
help_once: Свако слово скривене речи боји само једно поље.
help_example: Овде се тражи {word}. Има само једно {letter}, па се само једно обоји.
help_points: Погодак из првог покушаја доноси {most} поена, а сваки следећи покушај 100 мање. Поени се сабирају током посете, а рекорд се памти.
help_own_rules: Ова игра има своја правила.
help_lie: У сваком реду тачно једно поље лаже, а ти имаш три покушаја више. Притисни поље или његов број да га означиш као сумњиво.
help_timed: Сат креће с првим словом и ради три минута, чак и ако одеш. После сваке речи, погођене или не, долази нова, а свака погођена доноси 100 поена.

# In Statistics
played: Игре
win_rate: Победе
mean: Просек покушаја
mean_words: Просек
percent: "{n}%"
streak: Низ
best_streak: Најдужи низ
guess_counts: Покушаји до победе
wins_in: "Победе из {n}. покушаја: {wins}"
word_counts: Погођене речи
runs_of:
  one: "{n} реч у рунди: {wins}"
  few: "{n} речи у рунди: {wins}"
  other: "{n} речи у рунди: {wins}"
counting: Бројим рунде…

# In Ways to play
mode_daily_note: Једна реч дневно, иста за све.
mode_practice_note: Колико год рунди желиш.
mode_adversary: Противник
mode_adversary_note: Реч измиче твојим покушајима док је не сатераш у ћошак.
mode_lie: Једна лаж
mode_lie_note: У сваком реду једно поље лаже.
mode_timed: На време
mode_timed_note: Што више речи за три минута.
mode_archive: Архива
mode_puzzle: Подељена загонетка
mode_length:
  one: "{n} слово"
  few: "{n} слова"
  other: "{n} слова"
mode_boards:
  one: "{n} табла"
  few: "{n} табле"
  other: "{n} табли"
word_length: Дужина речи
several_boards: Више табли
several_boards_note: Сваки покушај важи за све табле.

# In Hints
hint_note: У подељеном резултату писаће број искоришћених помоћи.
hint_count: Колико је речи остало?
hint_letter: Покажи једно слово
hint_guess: Предложи реч
hint_count_is:
  one: Остала је {n} реч
  few: Остале су {n} речи
  other: Остало је {n} речи
hint_letter_is: "{n}. слово је {letter}"
hint_guess_is: Пробај {word}
hint_probe_is: Пробај {word}. Не може бити решење, али проверава корисна слова.
hint_none: За овај покушај нема више помоћи.
coach_waiting: Рачунам…
coach_list_only: Тренер броји само речи са списка игре. Ова реч можда није на њему.
coach_off: У овој рунди тренер је искључен.

# In the question that New game asks
leave_title: Започети нову игру?
leave_lost: Ова рунда ће се рачунати као пораз.
leave_kept: Твоји покушаји остају сачувани и можеш да им се вратиш.
leave_old: Тамо имаш незавршену рунду. Ако започнеш нову, стара ће се рачунати као пораз.
continue_round: Настави ту рунду
keep_playing: Играј даље

# In Settings
difficulty: Тежина
difficulty_normal: Обична
difficulty_hard: Тешка
difficulty_strict: Строга
difficulty_normal_note: Можеш да пробаш било коју реч.
difficulty_hard_note: Свако откривено слово мораш поново да употребиш.
difficulty_strict_note: Сваки покушај мора да одговара свему што су поља показала.
difficulty_locked: Тежину можеш да повећаш само пре првог покушаја.
difficulty_next_round: Важи од следеће рунде. У започетој остаје тежина {level}.
scheme: Изглед
scheme_system: Ауто
scheme_light: Светли
scheme_dark: Тамни
palette: Боје
palette_standard: Обичне
palette_colour_blind: За далтонисте
motion: Анимације
motion_system: Ауто
motion_reduced: Смањене
layout: Распоред тастера
key_size: Тастери
key_size_standard: Обични
key_size_large: Велики
enter_side: Тастер за унос
enter_side_left: Лево
enter_side_right: Десно
blank_key: Тастер празнине
blank_key_hidden: Скривен
blank_key_shown: Приказан
blank_key_note: Празнина чува место док размишљаш. Можеш да је унесеш и као _ или ?.

# In the Review
coach_choice: Избор тренера
skill: Вештина
luck: Срећа
review_note: Вештина говори колико покушај сужава избор, без обзира на решење. Срећа говори како је испало. Обе иду од 0 до 99.
words_left: Могуће речи
words_before: "Могућих речи пре: {n}"
words_after: "Могућих речи после: {n}"
words_more: и још {n}
decimal: "{whole},{tenths}"
why_found: Остала је само једна реч, и то баш ова.
why_missed: Остала је само једна реч, али не ова.
why_won: Права реч, погођена уз шансу 1 од {n}.
why_last_chance: Ова реч је могла да победи, уз шансу 1 од {n}.
why_last_wasted: За последњи покушај била је потребна реч која још може да победи.
why_best: Тренер није нашао ништа осетно боље.
why_close: Скоро једнако добро као {word}.
why_worse: "Просечно могућих речи: {yours} после овог покушаја, а {best} после речи {word}."
why_ruled_out: Једно поље је отишло на већ искључено слово {letter}.
why_nothing: Покушај није могао да искључи ниједну реч.
why_fits: Покушај је одговарао свему што су поља показала.
why_clashes: Покушај није одговарао ономе што су поља показала.
why_unlisted: Покушај је одговарао свему што су поља показала, али није међу решењима ове игре.
review_hinted: Помоћ је смањила број могућих речи са {before} на {n}.

# In a shared list or a set of words
word_of: Реч {n} од {count}
solved: Погођено {n} од {count}
played_before: Ове речи су већ одигране на овом уређају
show_result: Прикажи резултат
start_again: Почни испочетка
start_again_note: Играј овај списак од прве речи.
series_note: Врати се на последњу отворену.
link_broken: Линк до загонетке је непотпун или измењен. Затражи га поново.
link_newer: Овај линк захтева новију верзију игре.
mode_set: Збирке речи
set_size:
  one: "{n} реч"
  few: "{n} речи"
  other: "{n} речи"
set_played: Одиграно {n} од {count}
set_opens: "Отвара се: {date}"
set_gone: У игри нема такве збирке речи. Можда је преименована.

# In the Archive
archive_note: Одиграј било који прошли дан. Накнадне победе не улазе у низ.
previous_month: Претходни месец
next_month: Следећи месец
day_won: победа из {n}. покушаја
day_lost: пораз
day_begun: започето
day_shut: Загонетка тог дана није доступна.

# In timed and one lie rounds
flag_a_tile: Једно од ових поља лаже. Притисни га да га означиш.
clock_waits: "{time} од првог слова"
word_solved: Тачно, {word}
words_solved:
  one: "{n} реч"
  few: "{n} речи"
  other: "{n} речи"
time_up_solved:
  one: Имаш {n} погођену реч.
  few: Имаш {n} погођене речи.
  other: Имаш {n} погођених речи.

# In the board’s place, when there is nothing to play
starts_on: "Прва загонетка: {date}"
no_puzzle_today: Данас нема загонетке
too_few_words: Још нема речи за овај начин игре.

# Read out by screen readers
board: Табла
board_number: Табла {n}
row: Покушај {n}
keyboard: Тастатура
enter: Унос
backspace: Обриши
blank: Празнина
type_here: Упиши реч
tile_correct: "{letter}, на правом месту"
tile_present: "{letter}, на другом месту у речи"
tile_absent: "{letter}, није у речи"
tile_surplus: "{letter}, није у речи толико пута"
tile_suspect: "{tile}. Означи као лаж"
tile_lied: "{tile}. Ово је била лаж"

# Under the board, when something goes wrong
unsaved: Меморија прегледача је блокирана или пуна, па се напредак не чува.
course_unsaved: Напредак не стиже до курса. Остави страницу отворену док покушава поново.
course_unrecorded: Ово је пробни приказ или преглед, па се ништа не бележи.
load_failed: Део игре није учитан. Провери везу и покушај поново.
referee_retrying: Веза је прекинута. Покушавам поново…
start_failed: Игра није покренута. Провери везу и освежи страницу или пробај новији прегледач.
needs_script: За ову игру је потребан JavaScript.

# On a pupil’s pages of a class
class_go_to: Скенирај код или отвори
class_joined:
  one: Придружио се {n} ученик
  few: Придружила се {n} ученика
  other: Придружило се {n} ученика
class_your_name: Твоје име
class_name_note: Ово име и твоје покушаје види наставник. Други ученици не виде.
class_bad_name:
  one: Упиши име од највише {n} знака.
  few: Упиши име од највише {n} знака.
  other: Упиши име од највише {n} знакова.
class_join: Придружи се
class_joining_closed: Ово одељење не прима нове ученике.
class_joined_before: Већ учествујеш?
class_ask_for_pass: Да наставиш своју игру, затражи од наставника лични код.
class_code: Твој код
class_play: Играј
class_continue: Настави
class_finished: Завршено
class_opens: "Почетак: {time}"
class_closes: "Крај: {time}"
class_closed: Овај задатак је затворен.
class_nothing_yet: Још нема ничега за игру.
class_your_words: Твоје речи
class_back: Моје одељење
class_hint_note: Наставник ће видети број искоришћених помоћи.
class_help_points: Погодак из првог покушаја доноси {most} поена, а сваки следећи покушај 100 мање.
class_played_elsewhere: Игра је настављена у другом прозору.
class_other_device: Пређи на други уређај
class_pass_note: Скенирај ово другим уређајем или тамо упиши као свој код. Важи једном, у року од {n} дана. Никоме га не показуј.
class_change_pupil: Промени ученика
class_change_warning: Да овде опет играш као {name}, требаће ти код од наставника. Променити ученика?

# On the pages of a group of friends, who share a secret word each day
friends_about: Једна тајна реч дневно, само за ову групу.
friends_name_note: Остали виде ово име, а кад и сами заврше, и твоје покушаје.
friends_joining_closed: Ова група не прима нове чланове.
friends_ask_for_pass: На уређају на ком играш изабери „{button}“. Или затражи код од организатора.
friends_back: Моја група
friends_see_others: Погледај како су прошли остали
friends_closed: Дан ове речи је прошао. У групи те чека нова.
friends_today: Данас
friends_week: Седмица
friends_all_time: Укупно
friends_earlier: Раније
friends_later: Касније
friends_name: Име
friends_guesses: Покушаји
friends_playing: Игра
friends_not_played: Није играно
friends_unfinished: Незавршено
friends_hidden: Заврши своју рунду да видиш реч и табле осталих.
friends_pending: Дан улази у табелу кад завршиш његову рунду.
friends_how_day: Реч се мења у поноћ ({zone}). Ако дотад имаш бар један покушај, можеш да завршиш сутрадан, а рачуна се за дан почетка.
friends_how_average: Води најнижи просек покушаја. Прескочен дан ти не помаже и не штети.
friends_how_lost: Изгубљена или незавршена рунда рачуна се као {n}.
friends_how_place: "Број одиграних дана потребан за пласман: {n}."
friends_how_resting: После {n} дана без игре немаш пласман док опет не заиграш.
friends_invite: Позови некога
friends_export: Извези моје рунде
friends_backup_note: Додаје твоје завршене рунде у обичну игру, као вежбу. У њеним подешавањима изабери „{button}“.
friends_spreadsheet: Табела
friends_spreadsheet_note: Ред за сваки дан, с твојим покушајима, вештином и срећом.
friends_sign_out: Одјави се овде
friends_sign_out_warning: Да овде опет играш као {name}, требаће ти код с другог уређаја или од организатора. Одјавити се?
friends_leave: Напусти групу
friends_leave_note: Одласком заувек бришеш своје име и све своје рунде. Пре тога можеш да преузмеш копију.
friends_erase: Напусти и обриши
friends_left: Више ниси у групи. Твоје име и рунде су обрисани.

# In a live game, on a player’s page
live_game: Игра уживо
live_name_note: Ово име и твоје поене виде сви, а покушаје само водитељ.
live_nickname_note: Остали ће те видети под надимком. Ово име види само водитељ и не мораш да га упишеш.
live_joining_closed: Ова игра не прима нове играче.
live_in: У игри си!
live_starts_soon: Следећа реч ће се појавити овде.
live_ready: Спреми се
live_ranking: Поредак
live_rank: "{n}. место од {count}"
live_points:
  one: "{n} поен"
  few: "{n} поена"
  other: "{n} поена"
live_behind:
  one: "{name} има {n} поен више"
  few: "{name} има {n} поена више"
  other: "{name} има {n} поена више"
live_leading: Водиш!
live_over: Коначан резултат
live_help_points: Сваки уштеђен покушај доноси 1000 поена, а брзина још до 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Чекамо играче…
live_players:
  one: "{n} играч"
  few: "{n} играча"
  other: "{n} играча"
live_first: "Најбрже решење: {name}"
live_start: Почни
live_show_answer: Покажи решење
live_solvers: "Погодили: {n} од {count}"
live_skip: Прескочи
live_more_time: +30 секунди
live_again: Играј поново
live_results: Резултати
live_end: Заврши игру
live_end_ask: Завршити игру сада и приказати коначан резултат?
live_lock: Затвори улаз
live_unlock: Отвори улаз
live_nicknames: Користи надимке
live_nicknames_ask: Заменити сва имена на овом екрану надимцима? То не може да се поништи.
live_remove: Уклонити играча {name} из игре?
live_full_screen: Цео екран

# In Make a puzzle
make: Направи загонетку
make_note: Упиши једну реч или више њих (највише {n}), сваку у свој ред. Траг додај после две тачке.
make_columns: "Можеш и да налепиш колоне из табеле, редом: реч, траг, значење."
make_word: Реч
make_meaning: Значење
make_left_out: "Изостављено: {things}"
make_left_marks: бројеви и ознаке
make_left_column: колона {name}
make_doubtful: „{text}“ се чита као реч. Ако је то наслов, обриши га.
make_word_or_clue: Да ли је „{text}“ траг за „{other}“ или нова реч?
make_phrase_or_words: Да ли је „{text}“ један израз или су то засебне речи?
make_heading_or_word: Да ли је „{text}“ наслов или реч за погађање?
make_header_or_entry: Да ли је „{text}“ наслов или реч с трагом?
make_meaning_or_clue: Да ли је „{text}“ значење или наставак трага?
make_is_meaning: Значење
make_is_clue: Траг
make_is_word: Реч
make_is_phrase: Један израз
make_is_words: Засебне речи
make_is_heading: Наслов
make_which_column: Није јасно у којој су колони речи. Стави сваку реч на почетак посебног реда.
make_unclear_line: Ред {n} није јасан због зареза, сувишне ћелије или наводника. Пробај да ставиш две тачке између речи и трага.
make_no_word: У реду {n} пише „{text}“, али нема речи.
make_unsettled: Списак још није јасан. Погледај напомену испод њега.
make_terms: Наслов и правила
make_title: Наслов
make_tries: Покушаји по речи
make_seconds: Време по речи
make_no_limit: Без ограничења
make_hints: Помоћ
make_hints_on: Дозвољена
make_hints_off: Без помоћи
make_edit: Измени
make_another: Направи нову
make_forget: Заборави
made_here: Направљено на овом уређају
make_link: Направи линк
make_empty: Упиши бар једну реч.
make_too_many:
  one: Загонетка може да има највише {n} реч.
  few: Загонетка може да има највише {n} речи.
  other: Загонетка може да има највише {n} речи.
make_bad_letter: У речи „{word}“ је „{letter}“, што није слово ове игре.
make_bad_length: Реч „{word}“ мора да има од {fewest} до {most} слова.
make_long_clue:
  one: Траг за „{word}“ дужи је од {n} знака.
  few: Траг за „{word}“ дужи је од {n} знака.
  other: Траг за „{word}“ дужи је од {n} знакова.
make_long_meaning:
  one: Значење речи „{word}“ дуже је од {n} знака.
  few: Значење речи „{word}“ дуже је од {n} знака.
  other: Значење речи „{word}“ дуже је од {n} знакова.
make_long_title:
  one: Наслов је дужи од {n} знака.
  few: Наслов је дужи од {n} знака.
  other: Наслов је дужи од {n} знакова.
make_bad_terms: Реч може да има највише {tries} покушаја и {seconds} секунди.
link: Линк
link_ready:
  one: "Твоја загонетка: {n} реч"
  few: "Твоја загонетка: {n} речи"
  other: "Твоја загонетка: {n} речи"
link_local: Ова игра је датотека, па линк ради само на овом уређају.
link_loopback: Линк води на {host}, па ради само на овом уређају. За дељење направи загонетку на јавној адреси игре.
copy_link: Копирај линк
play_it: Заиграј
qr_code: QR код линка
qr_enlarge: Увећај код
qr_shrink: Назад
qr_too_long: Линк је предугачак за QR код. Употреби мање речи или краће трагове.

# In Settings, under Backup
backup: Резервна копија
backup_note: Историја се чува само на овом уређају. Извези је да имаш копију или да је пренесеш на други. Почетни екран ајфона или ајпеда рачуна се као други уређај.
framed_note: Унутар друге странице прегледач може ову историју да чува одвојено од историје саме игре, да је раније обрише или да блокира извоз.
export: Извези
import: Увези
imported:
  one: Додата је {n} рунда.
  few: Додате су {n} рунде.
  other: Додато је {n} рунди.
backup_foreign: Та датотека није резервна копија игре. Ништа није промењено.
backup_damaged: Копија је оштећена или непотпуна. Ништа није промењено.
backup_newer: Копија је из новије верзије игре. Ништа није промењено.
backup_other_game: Копија припада другој игри ({game}). Ништа није промењено.
backup_doubtful: Копија има другачије речи од ове игре, па је вероватно из друге. Њене рунде би ушле у твоју статистику и могле би да замене загонетку неког дана.
import_anyway: Ипак увези
cancel: Откажи
set_aside:
  one: Ова верзија не може да прочита {n} сачувану рунду. Остаје нетакнута.
  few: Ова верзија не може да прочита {n} сачуване рунде. Остају нетакнуте.
  other: Ова верзија не може да прочита {n} сачуваних рунди. Остају нетакнуте.

# In Statistics, under totals from another game
totals: Резултати из друге игре
totals_add: Додај резултате из друге игре
totals_change: Промени додате резултате
totals_bar: Победе из {n}. покушаја
totals_with_today: Да ли укључују данашњу загонетку?
totals_with_day: Да ли укључују {date}?
totals_no: Не
totals_yes: Да
totals_save: Сачувај
totals_remove: Уклони
totals_not_a_number: „{text}“ није цео број од 0 до {most}.
totals_none: Упиши број одиграних игара.
totals_over_played: Збир шест стубаца је {wins}, а број игара само {played}.
totals_over_best: Најдужи низ ({best}) не може бити краћи од тренутног ({streak}).
totals_over_wins: Најдужи низ је {best}, а збир шест стубаца само {wins}.

# In the terminal only
quit: Излаз
file: Датотека
exported: Сачувано као {file}
file_failed: Датотека {file} не може да се употреби ({reason}). Ништа није промењено.
folder_unsaved: Фасцикла с подацима је закључана или пуна, па се напредак не чува.
history_damaged: Сачувана историја је оштећена. Задржана је као {file}, а започета је нова.
