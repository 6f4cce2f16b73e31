# The interface, in Ukrainian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Як грати
statistics: Статистика
settings: Налаштування
modes: Режими гри
language_menu: Мова
credits: Подяки
close: Закрити
new_game: Нова гра
next_word: Наступне слово
todays_puzzle: Сьогоднішня загадка
share: Поділитися
review: Розбір
hint: Підказка
clue: Натяк
clue_is: "Натяк: {clue}"
points: Бали
best: Рекорд
number: № {n}
yesterday: Учора
phrase:
  one: "{n} слово ({sizes})"
  few: "{n} слова ({sizes})"
  many: "{n} слів ({sizes})"
  other: "{n} слів ({sizes})"
made_with: Створено у Wordkiln.
mode_daily: Слово дня
mode_practice: Тренування

# Under the board, when a guess is refused
too_short: Замало літер
too_long: Забагато літер
has_blanks: Спершу заповніть пропуски
not_a_word: Такого слова немає у списку
repeated: Це слово вже було
own_rule: "{message}"
not_a_letter: «{letter}» не є літерою цієї гри
rule_place: На {n}-му місці має бути {letter}
rule_use: Слово має містити {letter}
rule_count:
  one: Слово має містити {letter} {n} раз
  few: Слово має містити {letter} {n} рази
  many: Слово має містити {letter} {n} разів
  other: Слово має містити {letter} {n} разів
rule_misplace: На {n}-му місці не може бути {letter}
rule_avoid: Слово не може містити {letter}
rule_excess:
  one: Слово може містити {letter} лише {n} раз
  few: Слово може містити {letter} лише {n} рази
  many: Слово може містити {letter} лише {n} разів
  other: Слово може містити {letter} лише {n} разів

# Under the board, at the end of a round
won:
  one: Чудово! Ви вгадали за {n} спробу.
  few: Чудово! Ви вгадали за {n} спроби.
  many: Чудово! Ви вгадали за {n} спроб.
  other: Чудово! Ви вгадали за {n} спроб.
lost: "Загадане слово: {word}"
lost_several: "Загадані слова: {word}"
lost_untold: Не цього разу. Слово покажемо пізніше.
time_up: Час вийшов.
points_won:
  one: +{n} бал
  few: +{n} бали
  many: +{n} балів
  other: +{n} балів
points_earlier:
  one: "{n} бал за попередній візит"
  few: "{n} бали за попередній візит"
  many: "{n} балів за попередній візит"
  other: "{n} балів за попередній візит"
next_puzzle: Наступна загадка через {time}
next_puzzle_on: "Наступна загадка: {date}"
hints_used:
  one: "{n} підказка"
  few: "{n} підказки"
  many: "{n} підказок"
  other: "{n} підказок"
copied: Скопійовано
copy_by_hand: Виділіть цей текст і скопіюйте його.

# Beside a word’s picture or sound
listen: Послухати
sound_failed: Не вдалося відтворити звук.
picture: Малюнок
picture_enlarge: Збільшити малюнок
clue_in_browser: Натяк до цього слова — малюнок або звук, доступний лише в браузері.

# In How to play
help_goal:
  one: Відгадайте слово за {n} спробу. Клітинки покажуть, наскільки ви близько.
  few: Відгадайте слово за {n} спроби. Після кожної з них клітинки покажуть, наскільки ви близько.
  many: Відгадайте слово за {n} спроб. Після кожної з них клітинки покажуть, наскільки ви близько.
  other: Відгадайте слово за {n} спроб. Після кожної з них клітинки покажуть, наскільки ви близько.
help_correct: Літера на своєму місці.
help_present: Літера є у слові, але в іншому місці.
help_absent: Літери немає у слові або вона трапляється менше разів.
help_repeats: Повторені літери
help_once: Кожна літера загаданого слова підсвічує лише одну клітинку.
help_example: Тут загадано слово {word}. У ньому лише одна літера {letter}, тож підсвічено тільки одну.
help_points: Перемога з першої спроби дає {most} балів, а кожна наступна спроба — на 100 менше. Бали додаються протягом візиту, а рекорд зберігається.
help_own_rules: Ця гра має власні правила.
help_lie: У кожному рядку рівно одна клітинка бреше, а ви маєте на три спроби більше. Натисніть клітинку або її номер, щоб позначити її як підозрілу.
help_timed: Відлік починається з першої літери й триває три хвилини, навіть якщо ви вийдете. Після кожного слова, відгаданого чи ні, з’являється нове, а кожне відгадане дає 100 балів.

# In Statistics
played: Ігри
win_rate: Перемоги
mean: Спроб у середньому
mean_words: Середнє
percent: "{n}%"
streak: Серія
best_streak: Рекорд серії
guess_counts: Спроби до перемоги
wins_in:
  one: "Перемоги за {n} спробу: {wins}"
  few: "Перемоги за {n} спроби: {wins}"
  many: "Перемоги за {n} спроб: {wins}"
  other: "Перемоги за {n} спроб: {wins}"
word_counts: Відгадані слова
runs_of:
  one: "Раунди з {n} словом: {wins}"
  few: "Раунди з {n} словами: {wins}"
  many: "Раунди з {n} словами: {wins}"
  other: "Раунди з {n} словами: {wins}"
counting: Рахуємо раунди…

# In Ways to play
mode_daily_note: Одне слово на день, однакове для всіх.
mode_practice_note: Скільки завгодно раундів.
mode_adversary: Суперник
mode_adversary_note: Слово тікає від ваших спроб, доки ви не заженете його в кут.
mode_lie: Одна брехня
mode_lie_note: У кожному рядку одна клітинка бреше.
mode_timed: На час
mode_timed_note: Якнайбільше слів за три хвилини.
mode_archive: Архів
mode_puzzle: Загадка за посиланням
mode_length:
  one: "{n} літера"
  few: "{n} літери"
  many: "{n} літер"
  other: "{n} літер"
mode_boards:
  one: "{n} поле"
  few: "{n} поля"
  many: "{n} полів"
  other: "{n} полів"
word_length: Довжина слова
several_boards: Кілька полів
several_boards_note: Кожна спроба йде на всі поля.

# In Hints
hint_note: У надісланому результаті буде вказано кількість підказок.
hint_count: Скільки слів лишилося?
hint_letter: Показати одну літеру
hint_guess: Запропонувати слово
hint_count_is:
  one: Лишилося {n} слово
  few: Лишилося {n} слова
  many: Лишилося {n} слів
  other: Лишилося {n} слів
hint_letter_is: На {n}-му місці — {letter}
hint_guess_is: Спробуйте {word}
hint_probe_is: Спробуйте {word}. Це не відповідь, але так ви перевірите корисні літери.
hint_none: Для цієї спроби підказок більше немає.
coach_waiting: Рахуємо…
coach_list_only: Тренер рахує лише слова зі списку гри. Цього слова там може не бути.
coach_off: У цьому раунді тренера вимкнено.

# In the question that New game asks
leave_title: Почати нову гру?
leave_lost: Цей раунд буде зараховано як поразку.
leave_kept: Ваші спроби збережуться, і до них можна повернутися.
leave_old: Там є незавершений раунд. Якщо почати новий, попередній буде зараховано як поразку.
continue_round: Продовжити той раунд
keep_playing: Грати далі

# In Settings
difficulty: Складність
difficulty_normal: Звичайна
difficulty_hard: Висока
difficulty_strict: Сувора
difficulty_normal_note: Можна вводити будь-яке слово.
difficulty_hard_note: Кожну відкриту літеру треба використати знову.
difficulty_strict_note: Кожна спроба має відповідати всьому, що показали клітинки.
difficulty_locked: Підвищити складність можна лише до першої спроби.
difficulty_next_round: Діє з наступного раунду. У розпочатому лишається складність «{level}».
scheme: Вигляд
scheme_system: Авто
scheme_light: Світлий
scheme_dark: Темний
palette: Кольори
palette_standard: Звичайні
palette_colour_blind: Для дальтоніків
motion: Анімація
motion_system: Авто
motion_reduced: Зменшена
layout: Розкладка
key_size: Клавіші
key_size_standard: Звичайні
key_size_large: Великі
enter_side: Клавіша Enter
enter_side_left: Ліворуч
enter_side_right: Праворуч
blank_key: Клавіша пропуску
blank_key_hidden: Сховати
blank_key_shown: Показати
blank_key_note: Пропуск тримає місце, поки ви думаєте. Його можна ввести і як _ або ?.

# In the Review
coach_choice: Вибір тренера
skill: Вправність
luck: Удача
review_note: Вправність показує, як добре спроба звужує вибір, хоч би якою була відповідь. Удача — як добре все склалося. Обидві від 0 до 99.
words_left: Можливі слова
words_before: "Можливих слів до спроби: {n}"
words_after: "Можливих слів після спроби: {n}"
words_more: і ще {n}
decimal: "{whole},{tenths}"
why_found: Лишалося одне слово, і ви його знайшли.
why_missed: Лишалося одне слово, але не це.
why_won: Ви обрали правильне слово з шансом 1 із {n}.
why_last_chance: Це слово могло виграти з шансом 1 із {n}.
why_last_wasted: Для останньої спроби потрібне було слово, яке ще могло виграти.
why_best: Тренер не знайшов нічого помітно кращого.
why_close: Майже так само добре, як {word}.
why_worse: "У середньому лишається слів: {yours} після цієї спроби, але {best} після слова {word}."
why_ruled_out: Одну клітинку витрачено на вже виключену літеру {letter}.
why_nothing: Спроба не могла виключити жодного слова.
why_fits: Спроба відповідала всьому, що показали клітинки.
why_clashes: Спроба не відповідала тому, що показали клітинки.
why_unlisted: Спроба відповідала всьому, що показали клітинки, але цього слова немає серед відповідей гри.
review_hinted: Підказка зменшила кількість можливих слів із {before} до {n}.

# In a shared list or a set of words
word_of: Слово {n} із {count}
solved: Відгадано {n} із {count}
played_before: Ці слова вже відгадували на цьому пристрої
show_result: Показати результат
start_again: Почати спочатку
start_again_note: Зіграйте цей список із першого слова.
series_note: Поверніться до останньої відкритої.
link_broken: Посилання на загадку обрізане або змінене. Попросіть його ще раз.
link_newer: Це посилання потребує новішої версії гри.
mode_set: Набори слів
set_size:
  one: "{n} слово"
  few: "{n} слова"
  many: "{n} слів"
  other: "{n} слів"
set_played: Зіграно {n} із {count}
set_opens: Відкриється {date}
set_gone: У грі немає такого набору слів. Можливо, його перейменували.

# In the Archive
archive_note: Зіграйте будь-який минулий день. Пізні перемоги не йдуть у серію.
previous_month: Попередній місяць
next_month: Наступний місяць
day_won:
  one: перемога за {n} спробу
  few: перемога за {n} спроби
  many: перемога за {n} спроб
  other: перемога за {n} спроб
day_lost: поразка
day_begun: розпочато
day_shut: Загадка цього дня недоступна.

# In timed and one lie rounds
flag_a_tile: Одна з цих клітинок бреше. Натисніть її, щоб позначити.
clock_waits: "{time} від першої літери"
word_solved: Так, це {word}
words_solved:
  one: "{n} слово"
  few: "{n} слова"
  many: "{n} слів"
  other: "{n} слів"
time_up_solved:
  one: Ви відгадали {n} слово.
  few: Ви відгадали {n} слова.
  many: Ви відгадали {n} слів.
  other: Ви відгадали {n} слів.

# In the board’s place, when there is nothing to play
starts_on: "Перша загадка: {date}"
no_puzzle_today: Сьогодні загадки немає
too_few_words: Слів для цього режиму ще немає.

# Read out by screen readers
board: Поле
board_number: Поле {n}
row: Спроба {n}
keyboard: Клавіатура
enter: Enter
backspace: Стерти
blank: Пропуск
type_here: Введіть слово
tile_correct: "{letter}, на своєму місці"
tile_present: "{letter}, в іншому місці слова"
tile_absent: "{letter}, немає у слові"
tile_surplus: "{letter}, не трапляється у слові стільки разів"
tile_suspect: "{tile}. Позначити як брехню"
tile_lied: "{tile}. Це була брехня"

# Under the board, when something goes wrong
unsaved: Сховище браузера заблоковане або заповнене, тому поступ не зберігається.
course_unsaved: Поступ не надходить до курсу. Не закривайте сторінку, доки тривають повторні спроби.
course_unrecorded: Це перегляд, тому нічого не записується.
load_failed: Не вдалося завантажити частину гри. Перевірте з’єднання та спробуйте ще раз.
referee_retrying: Немає з’єднання. Пробуємо знову…
start_failed: Не вдалося запустити гру. Перевірте з’єднання й оновіть сторінку або спробуйте новіший браузер.
needs_script: Для цієї гри потрібен JavaScript.

# On a pupil’s pages of a class
class_go_to: Відскануйте код або відкрийте
class_joined:
  one: Приєднався {n} учень
  few: Приєдналися {n} учні
  many: Приєдналося {n} учнів
  other: Приєдналося {n} учнів
class_your_name: Ваше ім’я
class_name_note: Це ім’я та ваші спроби бачить учитель. Інші учні — ні.
class_bad_name:
  one: Введіть ім’я завдовжки до {n} символу.
  few: Введіть ім’я завдовжки до {n} символів.
  many: Введіть ім’я завдовжки до {n} символів.
  other: Введіть ім’я завдовжки до {n} символів.
class_join: Приєднатися
class_joining_closed: Цей клас не приймає нових учнів.
class_joined_before: Ви вже приєднувалися?
class_ask_for_pass: Щоб продовжити свою гру, попросіть у вчителя особистий код.
class_code: Ваш код
class_play: Грати
class_continue: Продовжити
class_finished: Завершено
class_opens: "Початок: {time}"
class_closes: "Кінець: {time}"
class_closed: Це завдання закрито.
class_nothing_yet: Поки що немає в що грати.
class_your_words: Ваші слова
class_back: Мій клас
class_hint_note: Учитель побачить, скільки підказок ви взяли.
class_help_points: Перемога з першої спроби дає {most} балів, а кожна наступна спроба — на 100 менше.
class_played_elsewhere: Ви продовжили гру в іншому вікні.
class_other_device: Перейти на інший пристрій
class_pass_note:
  one: Відскануйте це на іншому пристрої або введіть там як свій код. Він діє один раз протягом {n} дня. Нікому його не показуйте.
  few: Відскануйте це на іншому пристрої або введіть там як свій код. Він діє один раз протягом {n} днів. Нікому його не показуйте.
  many: Відскануйте це на іншому пристрої або введіть там як свій код. Він діє один раз протягом {n} днів. Нікому його не показуйте.
  other: Відскануйте це на іншому пристрої або введіть там як свій код. Він діє один раз протягом {n} днів. Нікому його не показуйте.
class_change_pupil: Змінити учня
class_change_warning: Щоб знову грати тут як {name}, знадобиться код від учителя. Змінити учня?

# On the pages of a group of friends, who share a secret word each day
friends_about: Одне таємне слово на день, лише для цієї групи.
friends_name_note: Інші бачать це ім’я, а коли самі дограють — і ваші спроби.
friends_joining_closed: Ця група не приймає нових учасників.
friends_ask_for_pass: На пристрої, де ви граєте, виберіть «{button}». Або попросіть код в організатора.
friends_back: Моя група
friends_see_others: Як зіграли інші
friends_closed: День цього слова минув. У групі вже чекає нове.
friends_today: Сьогодні
friends_week: Тиждень
friends_all_time: Увесь час
friends_earlier: Раніше
friends_later: Пізніше
friends_name: Ім’я
friends_guesses: Спроби
friends_playing: Грає
friends_not_played: Не зіграно
friends_unfinished: Не завершено
friends_hidden: Завершіть свій раунд, щоб побачити слово й поля інших.
friends_pending: День потрапляє в таблицю, коли ви завершите його раунд.
friends_how_day: Слово змінюється опівночі ({zone}). Якщо ви вже зробили спробу, можна дограти наступного дня, а результат піде в день початку.
friends_how_average: Лідирує найменша середня кількість спроб. Пропущений день не допомагає і не шкодить.
friends_how_lost: Програний або незавершений раунд рахується як {n}.
friends_how_place: "Скільки днів треба зіграти, щоб посісти місце: {n}."
friends_how_resting:
  one: Після {n} дня без гри ви поза рейтингом, доки не зіграєте знову.
  few: Після {n} днів без гри ви поза рейтингом, доки не зіграєте знову.
  many: Після {n} днів без гри ви поза рейтингом, доки не зіграєте знову.
  other: Після {n} днів без гри ви поза рейтингом, доки не зіграєте знову.
friends_invite: Запросити когось
friends_export: Експортувати мої раунди
friends_backup_note: Додає ваші завершені раунди до звичайної гри як тренування. У її налаштуваннях виберіть «{button}».
friends_spreadsheet: Таблиця
friends_spreadsheet_note: "Рядок на кожен день: ваші спроби, вправність і удача."
friends_sign_out: Вийти на цьому пристрої
friends_sign_out_warning: Щоб знову грати тут як {name}, знадобиться код з іншого пристрою або від організатора. Вийти?
friends_leave: Покинути групу
friends_leave_note: Якщо покинути групу, ваше ім’я та всі раунди буде стерто назавжди. Спершу можна зберегти копію.
friends_erase: Покинути й стерти
friends_left: Ви покинули групу. Ваше ім’я та раунди стерто.

# In a live game, on a player’s page
live_game: Гра наживо
live_name_note: Це ім’я та ваші бали бачать усі, а спроби — лише ведучий.
live_nickname_note: Інші бачитимуть вас під псевдонімом. Це ім’я бачить лише ведучий, і його можна не вказувати.
live_joining_closed: Ця гра не приймає нових гравців.
live_in: Ви у грі!
live_starts_soon: Наступне слово з’явиться тут.
live_ready: Приготуйтеся
live_ranking: Рейтинг
live_rank: Місце {n} із {count}
live_points:
  one: "{n} бал"
  few: "{n} бали"
  many: "{n} балів"
  other: "{n} балів"
live_behind:
  one: "{name} випереджає вас на {n} бал"
  few: "{name} випереджає вас на {n} бали"
  many: "{name} випереджає вас на {n} балів"
  other: "{name} випереджає вас на {n} балів"
live_leading: Ви лідируєте!
live_over: Підсумок
live_help_points: Кожна заощаджена спроба дає 1000 балів, а швидкість — ще до 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Чекаємо на гравців…
live_players:
  one: "{n} гравець"
  few: "{n} гравці"
  many: "{n} гравців"
  other: "{n} гравців"
live_first: "Найшвидша відповідь: {name}"
live_start: Почати
live_show_answer: Показати відповідь
live_solvers: "Відгадали: {n} із {count}"
live_skip: Пропустити
live_more_time: +30 секунд
live_again: Зіграти ще
live_results: Результати
live_end: Завершити гру
live_end_ask: Завершити гру зараз і показати підсумок?
live_lock: Закрити вхід
live_unlock: Відкрити вхід
live_nicknames: Увімкнути псевдоніми
live_nicknames_ask: Замінити всі імена на цьому екрані псевдонімами? Цього не можна скасувати.
live_remove: Вилучити гравця {name} з гри?
live_full_screen: На весь екран

# In Make a puzzle
make: Створити загадку
make_note: Введіть одне слово або до {n}, кожне з нового рядка. Натяк можна додати після двокрапки.
make_columns: "Можна також вставити стовпці з таблиці в порядку: слово, натяк, значення."
make_word: Слово
make_meaning: Значення
make_left_out: "Пропущено: {things}"
make_left_marks: номери й маркери
make_left_column: стовпець {name}
make_doubtful: «{text}» прочитано як слово. Якщо це заголовок, видаліть його.
make_word_or_clue: «{text}» — це натяк до слова «{other}» чи інше слово?
make_phrase_or_words: «{text}» — це один вислів чи окремі слова?
make_heading_or_word: «{text}» — це заголовок чи слово для відгадування?
make_header_or_entry: «{text}» — це заголовок чи слово з натяком?
make_meaning_or_clue: «{text}» — це значення чи продовження натяку?
make_is_meaning: Значення
make_is_clue: Натяк
make_is_word: Слово
make_is_phrase: Один вислів
make_is_words: Окремі слова
make_is_heading: Заголовок
make_which_column: Незрозуміло, у якому стовпці слова. Поставте кожне слово на початку окремого рядка.
make_unclear_line: Рядок {n} незрозумілий через кому, зайву клітинку або лапки. Спробуйте відділити слово від натяку двокрапкою.
make_no_word: У рядку {n} є «{text}», але немає слова.
make_unsettled: Список ще не зрозумілий. Дивіться примітку під ним.
make_terms: Назва і правила
make_title: Назва
make_tries: Спроб на слово
make_seconds: Час на слово
make_no_limit: Без обмежень
make_hints: Підказки
make_hints_on: Дозволені
make_hints_off: Немає
make_edit: Змінити
make_another: Створити ще
make_forget: Забути
made_here: Створено на цьому пристрої
make_link: Створити посилання
make_empty: Введіть принаймні одне слово.
make_too_many:
  one: Загадка вміщує щонайбільше {n} слово.
  few: Загадка вміщує щонайбільше {n} слова.
  many: Загадка вміщує щонайбільше {n} слів.
  other: Загадка вміщує щонайбільше {n} слів.
make_bad_letter: У слові «{word}» є «{letter}», а це не літера цієї гри.
make_bad_length: Слово «{word}» повинно мати від {fewest} до {most} літер.
make_long_clue:
  one: Натяк до слова «{word}» довший за {n} символ.
  few: Натяк до слова «{word}» довший за {n} символи.
  many: Натяк до слова «{word}» довший за {n} символів.
  other: Натяк до слова «{word}» довший за {n} символів.
make_long_meaning:
  one: Значення слова «{word}» довше за {n} символ.
  few: Значення слова «{word}» довше за {n} символи.
  many: Значення слова «{word}» довше за {n} символів.
  other: Значення слова «{word}» довше за {n} символів.
make_long_title:
  one: Назва довша за {n} символ.
  few: Назва довша за {n} символи.
  many: Назва довша за {n} символів.
  other: Назва довша за {n} символів.
make_bad_terms: На слово можна дати до {tries} спроб і до {seconds} секунд.
link: Посилання
link_ready:
  one: "Ваша загадка: {n} слово"
  few: "Ваша загадка: {n} слова"
  many: "Ваша загадка: {n} слів"
  other: "Ваша загадка: {n} слів"
link_local: Ця гра — файл, тому посилання працює лише на цьому пристрої.
link_loopback: Посилання веде на {host}, тому працює лише на цьому пристрої. Щоб поділитися загадкою, створіть її за публічною адресою гри.
copy_link: Копіювати посилання
play_it: Зіграти
qr_code: QR-код посилання
qr_enlarge: Збільшити код
qr_shrink: Назад
qr_too_long: Посилання задовге для QR-коду. Візьміть менше слів або коротші натяки.

# In Settings, under Backup
backup: Резервна копія
backup_note: Історія зберігається лише на цьому пристрої. Експортуйте її, щоб мати копію або перенести на інший. Початковий екран iPhone чи iPad вважається іншим пристроєм.
framed_note: Усередині іншої сторінки браузер може зберігати цю історію окремо від історії самої гри, стерти її раніше або заблокувати експорт.
export: Експорт
import: Імпорт
imported:
  one: Додано {n} раунд.
  few: Додано {n} раунди.
  many: Додано {n} раундів.
  other: Додано {n} раундів.
backup_foreign: Цей файл не є резервною копією гри. Нічого не змінено.
backup_damaged: Копія пошкоджена або неповна. Нічого не змінено.
backup_newer: Копію зроблено в новішій версії гри. Нічого не змінено.
backup_other_game: Копія належить іншій грі ({game}). Нічого не змінено.
backup_doubtful: У копії інші слова, ніж у цій грі, тож вона, мабуть, з іншої. Її раунди потраплять у вашу статистику й можуть замінити загадку якогось дня.
import_anyway: Усе одно імпортувати
cancel: Скасувати
set_aside:
  one: Ця версія не може прочитати {n} збережений раунд. Дані лишаються без змін.
  few: Ця версія не може прочитати {n} збережені раунди. Дані лишаються без змін.
  many: Ця версія не може прочитати {n} збережених раундів. Дані лишаються без змін.
  other: Ця версія не може прочитати {n} збережених раундів. Дані лишаються без змін.

# In Statistics, under totals from another game
totals: Результати з іншої гри
totals_add: Додати результати з іншої гри
totals_change: Змінити додані результати
totals_bar:
  one: Перемоги за {n} спробу
  few: Перемоги за {n} спроби
  many: Перемоги за {n} спроб
  other: Перемоги за {n} спроб
totals_with_today: Чи враховано сьогоднішню загадку?
totals_with_day: Чи враховано загадку за {date}?
totals_no: Ні
totals_yes: Так
totals_save: Зберегти
totals_remove: Вилучити
totals_not_a_number: «{text}» не є цілим числом від 0 до {most}.
totals_none: Введіть кількість зіграних ігор.
totals_over_played: Сума шести стовпців — {wins}, а зіграно лише {played}.
totals_over_best: Рекорд серії ({best}) не може бути меншим за поточну серію ({streak}).
totals_over_wins: Рекорд серії — {best}, а сума шести стовпців — лише {wins}.

# In the terminal only
quit: Вийти
file: Файл
exported: Збережено як {file}
file_failed: Не вдалося використати {file} ({reason}). Нічого не змінено.
folder_unsaved: Тека з даними заблокована або заповнена, тому поступ не зберігається.
history_damaged: Збережену історію пошкоджено. Її залишено як {file} і розпочато нову.
