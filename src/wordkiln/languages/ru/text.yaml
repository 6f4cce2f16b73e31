# The interface, in Russian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Как играть
statistics: Статистика
settings: Настройки
modes: Режимы игры
language_menu: Язык
credits: Благодарности
close: Закрыть
new_game: Новая игра
next_word: Следующее слово
todays_puzzle: Загадка дня
share: Поделиться
review: Разбор
hint: Подсказка
clue: Намёк
clue_is: "Намёк: {clue}"
points: Очки
best: Рекорд
number: №{n}
yesterday: Вчера
phrase:
  one: "{n} слово ({sizes})"
  few: "{n} слова ({sizes})"
  many: "{n} слов ({sizes})"
  other: "{n} слов ({sizes})"
made_with: Сделано в Wordkiln.
mode_daily: Слово дня
mode_practice: Практика

# Under the board, when a guess is refused
too_short: Не хватает букв
too_long: Слишком много букв
has_blanks: Сначала замените пропуски буквами
not_a_word: Такого слова нет в списке
repeated: Это слово уже было
own_rule: "{message}"
not_a_letter: Буквы «{letter}» в этой игре нет
rule_place: На {n}-м месте должна быть буква {letter}
rule_use: В слове должна быть буква {letter}
rule_count:
  one: Буква {letter} должна встречаться {n} раз
  few: Буква {letter} должна встречаться {n} раза
  many: Буква {letter} должна встречаться {n} раз
  other: Буква {letter} должна встречаться {n} раз
rule_misplace: На {n}-м месте не может быть буквы {letter}
rule_avoid: В слове не должно быть буквы {letter}
rule_excess:
  one: Буква {letter} может встречаться только {n} раз
  few: Буква {letter} может встречаться только {n} раза
  many: Буква {letter} может встречаться только {n} раз
  other: Буква {letter} может встречаться только {n} раз

# Under the board, at the end of a round
won:
  one: Отлично! Победа за {n} попытку.
  few: Отлично! Победа за {n} попытки.
  many: Отлично! Победа за {n} попыток.
  other: Отлично! Победа за {n} попыток.
lost: Было загадано слово {word}
lost_several: Были загаданы слова {word}
lost_untold: Не в этот раз. Слово откроется позже.
time_up: Время вышло.
points_won:
  one: +{n} очко
  few: +{n} очка
  many: +{n} очков
  other: +{n} очков
points_earlier:
  one: "{n} очко в прошлое посещение"
  few: "{n} очка в прошлое посещение"
  many: "{n} очков в прошлое посещение"
  other: "{n} очков в прошлое посещение"
next_puzzle: Новая загадка через {time}
next_puzzle_on: Следующая загадка — {date}
hints_used:
  one: "{n} подсказка"
  few: "{n} подсказки"
  many: "{n} подсказок"
  other: "{n} подсказок"
copied: Скопировано
copy_by_hand: Выделите этот текст и скопируйте его.

# Beside a word’s picture or sound
listen: Слушать
sound_failed: Не удалось воспроизвести звук.
picture: Картинка
picture_enlarge: Увеличить картинку
clue_in_browser: Намёк к этому слову — картинка или звук, а они доступны только в браузере.

# In How to play
help_goal:
  one: Угадайте слово за {n} попытку. После каждой попытки клетки покажут, насколько вы близки.
  few: Угадайте слово за {n} попытки. После каждой попытки клетки покажут, насколько вы близки.
  many: Угадайте слово за {n} попыток. После каждой попытки клетки покажут, насколько вы близки.
  other: Угадайте слово за {n} попыток. После каждой попытки клетки покажут, насколько вы близки.
help_correct: Буква стоит на своём месте.
help_present: Буква есть в слове, но в другом месте.
help_absent: Этой буквы в слове нет, или она встречается меньше раз.
help_repeats: Повторяющиеся буквы
help_once: Каждая буква загаданного слова подсвечивает только одну клетку.
help_example: Здесь загадано слово {word}. В нём только одна буква {letter}, поэтому подсвечена только одна.
help_points: Победа с первой попытки приносит {most} очков, с каждой следующей — на 100 меньше. Очки за одно посещение складываются, а рекорд сохраняется.
help_own_rules: У этой игры свои правила.
help_lie: В каждой строке ровно одна клетка лжёт, зато у вас на три попытки больше. Нажмите на клетку или на её номер, чтобы пометить её как подозрительную.
help_timed: Отсчёт начинается с первой буквы и идёт три минуты, даже если вы уйдёте. За каждым словом, угаданным или нет, следует новое. Угаданное слово приносит 100 очков.

# In Statistics
played: Игры
win_rate: Победы
mean: Сред. ходов
mean_words: Среднее
percent: "{n} %"
streak: Серия
best_streak: Макс. серия
guess_counts: Попыток до победы
wins_in:
  one: "Побед за {n} попытку: {wins}"
  few: "Побед за {n} попытки: {wins}"
  many: "Побед за {n} попыток: {wins}"
  other: "Побед за {n} попыток: {wins}"
word_counts: Угадано слов
runs_of:
  one: "Раундов с {n} словом: {wins}"
  few: "Раундов с {n} словами: {wins}"
  many: "Раундов с {n} словами: {wins}"
  other: "Раундов с {n} словами: {wins}"
counting: Считаем ваши раунды…

# In Ways to play
mode_daily_note: Одно слово в день, общее для всех.
mode_practice_note: Сколько угодно раундов.
mode_adversary: Соперник
mode_adversary_note: Слово ускользает от вас, пока вы не загоните его в угол.
mode_lie: Одна ложь
mode_lie_note: В каждой строке одна клетка лжёт.
mode_timed: На время
mode_timed_note: Как можно больше слов за три минуты.
mode_archive: Архив
mode_puzzle: Загадка по ссылке
mode_length:
  one: "{n} буква"
  few: "{n} буквы"
  many: "{n} букв"
  other: "{n} букв"
mode_boards:
  one: "{n} поле"
  few: "{n} поля"
  many: "{n} полей"
  other: "{n} полей"
word_length: Длина слова
several_boards: Несколько полей
several_boards_note: Каждая попытка идёт сразу на все поля.

# In Hints
hint_note: Когда вы поделитесь результатом, в нём будет указано число подсказок.
hint_count: Сколько слов осталось?
hint_letter: Открыть одну букву
hint_guess: Предложить слово
hint_count_is:
  one: Осталось {n} слово
  few: Осталось {n} слова
  many: Осталось {n} слов
  other: Осталось {n} слов
hint_letter_is: "{n}-я буква — {letter}"
hint_guess_is: Попробуйте слово {word}
hint_probe_is: Попробуйте слово {word}. Это не ответ, но оно проверит нужные буквы.
hint_none: Для этой попытки подсказок больше нет.
coach_waiting: Идёт расчёт…
coach_list_only: Тренер учитывает только слова из списка игры. Этого слова там может не быть.
coach_off: В этом раунде тренер отключён.

# In the question that New game asks
leave_title: Начать новую игру?
leave_lost: Этот раунд будет засчитан как проигрыш.
leave_kept: Ваши попытки сохранятся, к ним можно будет вернуться.
leave_old: Там у вас есть незаконченный раунд. Если начать новый, он будет засчитан как проигрыш.
continue_round: Доиграть тот раунд
keep_playing: Играть дальше

# In Settings
difficulty: Сложность
difficulty_normal: Обычно
difficulty_hard: Сложно
difficulty_strict: Строго
difficulty_normal_note: Можно вводить любое слово.
difficulty_hard_note: Каждую открытую букву нужно использовать снова.
difficulty_strict_note: Каждая попытка должна учитывать всё, что показали клетки.
difficulty_locked: Повысить сложность можно только до первой попытки.
difficulty_next_round: Это подействует со следующего раунда. В начатом останется уровень «{level}».
scheme: Тема
scheme_system: Авто
scheme_light: Светлая
scheme_dark: Тёмная
palette: Цвета
palette_standard: Обычные
palette_colour_blind: Дальтонизм
motion: Анимация
motion_system: Авто
motion_reduced: Меньше
layout: Раскладка клавиатуры
key_size: Клавиши
key_size_standard: Обычные
key_size_large: Крупные
enter_side: Клавиша ввода
enter_side_left: Слева
enter_side_right: Справа
blank_key: Клавиша пропуска
blank_key_hidden: Скрыта
blank_key_shown: Видна
blank_key_note: Пропуск держит место, пока вы думаете. Его также можно ввести знаком «_» или «?».

# In the Review
coach_choice: Выбор тренера
skill: Мастерство
luck: Удача
review_note: Мастерство — насколько хорошо попытка сужает выбор, каким бы ни был ответ. Удача — насколько вам с ней повезло. Обе оценки — от 0 до 99.
words_left: Осталось слов
words_before: "Слов до попытки: {n}"
words_after: "Слов после попытки: {n}"
words_more: и ещё {n}
decimal: "{whole},{tenths}"
why_found: Оставалось одно слово, и вы его нашли.
why_missed: Оставалось одно слово, но не это.
why_won: Вы выбрали верное слово с шансом 1 из {n}.
why_last_chance: Это слово могло выиграть с шансом 1 из {n}.
why_last_wasted: В последней попытке нужно было слово, которое ещё могло выиграть.
why_best: Тренер не нашёл ничего заметно лучше.
why_close: Почти так же хорошо, как {word}.
why_worse: "В среднем остаётся слов: {yours} после этой попытки, но {best} после слова {word}."
why_ruled_out: Одна клетка ушла на уже исключённую букву {letter}.
why_nothing: Попытка не могла исключить ни одного слова.
why_fits: Попытка учитывала всё, что показали клетки.
why_clashes: Попытка противоречила тому, что показали клетки.
why_unlisted: Попытка учитывала всё, что показали клетки, но этого слова нет среди ответов игры.
review_hinted: Подсказка сократила число слов с {before} до {n}.

# In a shared list or a set of words
word_of: Слово {n} из {count}
solved: Угадано {n} из {count}
played_before: Эти слова уже разгадывали на этом устройстве
show_result: Показать результат
start_again: Начать заново
start_again_note: Сыграть этот список с первого слова.
series_note: Вернуться к последней открытой загадке.
link_broken: Ссылка на загадку обрезана или изменена. Попросите прислать её снова.
link_newer: Для этой ссылки нужна более новая версия игры.
mode_set: Наборы слов
set_size:
  one: "{n} слово"
  few: "{n} слова"
  many: "{n} слов"
  other: "{n} слов"
set_played: Сыграно {n} из {count}
set_opens: Откроется {date}
set_gone: В этой игре нет такого набора слов. Возможно, его переименовали.

# In the Archive
archive_note: Сыграйте за любой прошедший день. Поздние победы не идут в серию.
previous_month: Предыдущий месяц
next_month: Следующий месяц
day_won:
  one: победа за {n} попытку
  few: победа за {n} попытки
  many: победа за {n} попыток
  other: победа за {n} попыток
day_lost: проигрыш
day_begun: начато
day_shut: Загадка этого дня недоступна.

# In timed and one lie rounds
flag_a_tile: Одна из этих клеток лжёт. Нажмите на клетку, чтобы пометить её.
clock_waits: "{time} с первой буквы"
word_solved: "{word} — верно"
words_solved:
  one: "{n} слово"
  few: "{n} слова"
  many: "{n} слов"
  other: "{n} слов"
time_up_solved:
  one: Вы угадали {n} слово.
  few: Вы угадали {n} слова.
  many: Вы угадали {n} слов.
  other: Вы угадали {n} слов.

# In the board’s place, when there is nothing to play
starts_on: Первая загадка — {date}
no_puzzle_today: Сегодня загадки нет
too_few_words: Слова для этого режима ещё не появились.

# Read out by screen readers
board: Поле
board_number: Поле {n}
row: Попытка {n}
keyboard: Клавиатура
enter: Ввод
backspace: Стереть
blank: Пропуск
type_here: Введите слово
tile_correct: "{letter}, на своём месте"
tile_present: "{letter}, в другом месте слова"
tile_absent: "{letter}, нет в слове"
tile_surplus: "{letter}, в слове встречается меньше раз"
tile_suspect: "{tile}. Пометить как ложь"
tile_lied: "{tile}. Это была ложь"

# Under the board, when something goes wrong
unsaved: Хранилище браузера заблокировано или заполнено, поэтому прогресс не сохраняется.
course_unsaved: Ваш прогресс не доходит до курса. Не закрывайте страницу, пока игра пробует снова.
course_unrecorded: Это предпросмотр или повторный просмотр, поэтому ничего не записывается.
load_failed: Не удалось загрузить часть игры. Проверьте соединение и попробуйте ещё раз.
referee_retrying: Нет соединения. Пробуем снова…
start_failed: Не удалось запустить игру. Проверьте соединение и обновите страницу или откройте её в более новом браузере.
needs_script: Для этой игры нужен JavaScript.

# On a pupil’s pages of a class
class_go_to: Отсканируйте код или откройте адрес
class_joined:
  one: Присоединился {n} ученик
  few: Присоединились {n} ученика
  many: Присоединились {n} учеников
  other: Присоединились {n} учеников
class_your_name: Ваше имя
class_name_note: Учитель видит это имя и ваши попытки. Другие ученики — нет.
class_bad_name:
  one: Введите имя не длиннее {n} символа.
  few: Введите имя не длиннее {n} символов.
  many: Введите имя не длиннее {n} символов.
  other: Введите имя не длиннее {n} символов.
class_join: Войти
class_joining_closed: Этот класс не принимает новых учеников.
class_joined_before: Вы уже входили раньше?
class_ask_for_pass: Чтобы продолжить с того же места, попросите у учителя личный код.
class_code: Ваш код
class_play: Играть
class_continue: Продолжить
class_finished: Завершено
class_opens: "Откроется: {time}"
class_closes: "Закроется: {time}"
class_closed: Это задание закрыто.
class_nothing_yet: Заданий пока нет.
class_your_words: Ваши слова
class_back: Мой класс
class_hint_note: Учитель увидит, сколько подсказок вы взяли.
class_help_points: Победа с первой попытки приносит {most} очков, с каждой следующей — на 100 меньше.
class_played_elsewhere: Вы продолжили игру в другом окне.
class_other_device: Сменить устройство
class_pass_note:
  one: Отсканируйте это на другом устройстве или введите там как свой код. Он сработает один раз в течение {n} дня. Никому его не показывайте.
  few: Отсканируйте это на другом устройстве или введите там как свой код. Он сработает один раз в течение {n} дней. Никому его не показывайте.
  many: Отсканируйте это на другом устройстве или введите там как свой код. Он сработает один раз в течение {n} дней. Никому его не показывайте.
  other: Отсканируйте это на другом устройстве или введите там как свой код. Он сработает один раз в течение {n} дней. Никому его не показывайте.
class_change_pupil: Сменить ученика
class_change_warning: Чтобы снова играть здесь под именем {name}, понадобится код от учителя. Сменить ученика?

# On the pages of a group of friends, who share a secret word each day
friends_about: Одно секретное слово в день, только для этой группы.
friends_name_note: Остальные видят это имя, а когда сами доиграют — и ваши попытки.
friends_joining_closed: Эта группа не принимает новых участников.
friends_ask_for_pass: На устройстве, где вы играете, выберите «{button}». Или попросите код у организатора.
friends_back: Моя группа
friends_see_others: Как сыграли остальные
friends_closed: День этого слова прошёл. В группе уже ждёт новое.
friends_today: Сегодня
friends_week: Неделя
friends_all_time: Всё время
friends_earlier: Раньше
friends_later: Позже
friends_name: Имя
friends_guesses: Попытки
friends_playing: Играет
friends_not_played: Не сыграно
friends_unfinished: Не доиграно
friends_hidden: Доиграйте раунд, чтобы увидеть слово и поля остальных.
friends_pending: День попадает в таблицу, когда вы доиграете его раунд.
friends_how_day: Слово меняется в полночь ({zone}). Если вы уже сделали попытку, можно доиграть на следующий день, а результат пойдёт в день начала.
friends_how_average: Лидирует наименьшее среднее число попыток. Пропущенный день не помогает и не вредит.
friends_how_lost: Проигранный или недоигранный раунд считается за {n}.
friends_how_place: "Сколько дней нужно сыграть, чтобы занять место: {n}."
friends_how_resting:
  one: После {n} дня без игры вы вне рейтинга, пока не сыграете снова.
  few: После {n} дней без игры вы вне рейтинга, пока не сыграете снова.
  many: После {n} дней без игры вы вне рейтинга, пока не сыграете снова.
  other: После {n} дней без игры вы вне рейтинга, пока не сыграете снова.
friends_invite: Пригласить
friends_export: Экспорт моих раундов
friends_backup_note: Добавляет ваши завершённые раунды в обычную игру как практику. В её настройках выберите «{button}».
friends_spreadsheet: Таблица
friends_spreadsheet_note: "Строка на каждый день: ваши попытки, мастерство и удача."
friends_sign_out: Выйти на этом устройстве
friends_sign_out_warning: Чтобы снова играть здесь под именем {name}, понадобится код с другого устройства или от организатора. Выйти?
friends_leave: Покинуть группу
friends_leave_note: Если покинуть группу, ваше имя и все раунды будут стёрты навсегда. Сначала можно сохранить копию.
friends_erase: Покинуть и стереть
friends_left: Вы покинули группу. Ваше имя и раунды стёрты.

# In a live game, on a player’s page
live_game: Живая игра
live_name_note: Это имя и ваши очки видят все, а попытки — только ведущий.
live_nickname_note: Остальные увидят вас под псевдонимом. Это имя видит только ведущий, и его можно не указывать.
live_joining_closed: Эта игра не принимает новых игроков.
live_in: Вы в игре!
live_starts_soon: Следующее слово появится здесь.
live_ready: Приготовьтесь
live_ranking: Рейтинг
live_rank: Место {n} из {count}
live_points:
  one: "{n} очко"
  few: "{n} очка"
  many: "{n} очков"
  other: "{n} очков"
live_behind:
  one: "{name} опережает вас на {n} очко"
  few: "{name} опережает вас на {n} очка"
  many: "{name} опережает вас на {n} очков"
  other: "{name} опережает вас на {n} очков"
live_leading: Вы лидируете!
live_over: Итог
live_help_points: Каждая сэкономленная попытка приносит 1000 очков, а скорость — ещё до 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Ждём игроков…
live_players:
  one: "{n} игрок"
  few: "{n} игрока"
  many: "{n} игроков"
  other: "{n} игроков"
live_first: "Самый быстрый ответ: {name}"
live_start: Начать
live_show_answer: Показать ответ
live_solvers: "Угадали: {n} из {count}"
live_skip: Пропустить
live_more_time: +30 секунд
live_again: Сыграть ещё
live_results: Результаты
live_end: Завершить игру
live_end_ask: Завершить игру сейчас и показать итог?
live_lock: Закрыть вход
live_unlock: Открыть вход
live_nicknames: Включить псевдонимы
live_nicknames_ask: Заменить все имена на этом экране псевдонимами? Это нельзя отменить.
live_remove: Удалить игрока {name} из игры?
live_full_screen: Во весь экран

# In Make a puzzle
make: Создать загадку
make_note: Введите одно или несколько слов (не больше {n}), по одному в строке. Намёк можно добавить после двоеточия.
make_columns: "Можно также вставить столбцы из таблицы в таком порядке: слово, намёк, значение."
make_word: Слово
make_meaning: Значение
make_left_out: "Пропущено: {things}"
make_left_marks: номера и маркеры списка
make_left_column: столбец {name}
make_doubtful: «{text}» считается словом. Если это заголовок, удалите его.
make_word_or_clue: «{text}» — это намёк к слову «{other}» или ещё одно слово?
make_phrase_or_words: «{text}» — это одна фраза или отдельные слова?
make_heading_or_word: «{text}» — это заголовок или загаданное слово?
make_header_or_entry: «{text}» — это заголовок или слово с намёком?
make_meaning_or_clue: «{text}» — это значение или продолжение намёка?
make_is_meaning: Значение
make_is_clue: Намёк
make_is_word: Слово
make_is_phrase: Одна фраза
make_is_words: Отдельные слова
make_is_heading: Заголовок
make_which_column: Непонятно, в каком столбце слова. Пишите каждое слово в начале отдельной строки.
make_unclear_line: Строка {n} непонятна из-за запятой, лишней ячейки или кавычки. Попробуйте ставить двоеточие между словом и намёком.
make_no_word: В строке {n} есть «{text}», но нет слова.
make_unsettled: Со списком не всё ясно. Прочитайте примечание под ним.
make_terms: Название и правила
make_title: Название
make_tries: Попыток на слово
make_seconds: Время на слово
make_no_limit: Без лимита
make_hints: Подсказки
make_hints_on: Есть
make_hints_off: Нет
make_edit: Изменить
make_another: Создать ещё
make_forget: Удалить
made_here: Создано на этом устройстве
make_link: Создать ссылку
make_empty: Введите хотя бы одно слово.
make_too_many:
  one: В загадке может быть не больше {n} слова.
  few: В загадке может быть не больше {n} слов.
  many: В загадке может быть не больше {n} слов.
  other: В загадке может быть не больше {n} слов.
make_bad_letter: В слове «{word}» есть «{letter}», а такой буквы в этой игре нет.
make_bad_length: Число букв в слове «{word}» должно быть от {fewest} до {most}.
make_long_clue:
  one: Намёк к слову «{word}» длиннее {n} символа.
  few: Намёк к слову «{word}» длиннее {n} символов.
  many: Намёк к слову «{word}» длиннее {n} символов.
  other: Намёк к слову «{word}» длиннее {n} символов.
make_long_meaning:
  one: Значение слова «{word}» длиннее {n} символа.
  few: Значение слова «{word}» длиннее {n} символов.
  many: Значение слова «{word}» длиннее {n} символов.
  other: Значение слова «{word}» длиннее {n} символов.
make_long_title:
  one: Название длиннее {n} символа.
  few: Название длиннее {n} символов.
  many: Название длиннее {n} символов.
  other: Название длиннее {n} символов.
make_bad_terms: На одно слово можно дать не больше {tries} попыток и {seconds} секунд.
link: Ссылка
link_ready:
  one: Ваша загадка из {n} слова
  few: Ваша загадка из {n} слов
  many: Ваша загадка из {n} слов
  other: Ваша загадка из {n} слов
link_local: Эта игра открыта из файла, поэтому ссылка работает только на этом устройстве.
link_loopback: Эта ссылка ведёт на {host}, поэтому работает только на этом устройстве. Чтобы поделиться загадкой, создайте её на сайте, где опубликована игра.
copy_link: Копировать ссылку
play_it: Играть
qr_code: QR-код ссылки
qr_enlarge: Крупный код
qr_shrink: Назад
qr_too_long: Ссылка слишком длинная для QR-кода. Возьмите меньше слов или сократите намёки.

# In Settings, under Backup
backup: Резервная копия
backup_note: История хранится только на этом устройстве. Экспортируйте её, чтобы сохранить копию или перенести на другое. Экран «Домой» на iPhone или iPad считается другим устройством.
framed_note: Внутри другой страницы браузер может хранить эту историю отдельно от основной, стереть её раньше или заблокировать экспорт.
export: Экспорт
import: Импорт
imported:
  one: Добавлен {n} раунд.
  few: Добавлено {n} раунда.
  many: Добавлено {n} раундов.
  other: Добавлено {n} раундов.
backup_foreign: Этот файл — не резервная копия игры. Ничего не изменено.
backup_damaged: Эта копия повреждена или обрезана. Ничего не изменено.
backup_newer: Эта копия из более новой версии игры. Ничего не изменено.
backup_other_game: Эта копия от другой игры ({game}). Ничего не изменено.
backup_doubtful: Слова в этой копии не такие, как в игре, — вероятно, она от другой игры. Её раунды попадут в вашу статистику и могут занять место загадки дня.
import_anyway: Всё равно добавить
cancel: Отмена
set_aside:
  one: Эта версия не может прочитать {n} сохранённый раунд. Данные остаются нетронутыми.
  few: Эта версия не может прочитать {n} сохранённых раунда. Данные остаются нетронутыми.
  many: Эта версия не может прочитать {n} сохранённых раундов. Данные остаются нетронутыми.
  other: Эта версия не может прочитать {n} сохранённых раундов. Данные остаются нетронутыми.

# In Statistics, under totals from another game
totals: Итоги из другой игры
totals_add: Добавить итоги из другой игры
totals_change: Изменить добавленные итоги
totals_bar:
  one: Побед за {n} попытку
  few: Побед за {n} попытки
  many: Побед за {n} попыток
  other: Побед за {n} попыток
totals_with_today: В них учтена сегодняшняя загадка?
totals_with_day: В них учтена загадка от {date}?
totals_no: Нет
totals_yes: Да
totals_save: Сохранить
totals_remove: Удалить
totals_not_a_number: «{text}» — не целое число от 0 до {most}.
totals_none: Укажите, сколько игр вы сыграли.
totals_over_played: Побед в шести строках — {wins}, а сыграно игр всего {played}.
totals_over_best: Максимальная серия ({best}) не может быть меньше текущей ({streak}).
totals_over_wins: Ваша максимальная серия — {best}, а побед в шести строках всего {wins}.

# In the terminal only
quit: Выйти
file: Файл
exported: Сохранено как {file}
file_failed: Не удалось использовать файл {file} ({reason}). Ничего не изменено.
folder_unsaved: Папка данных заблокирована или заполнена, поэтому прогресс не сохраняется.
history_damaged: Ваша история повреждена. Она сохранена как {file}, и начата новая.
