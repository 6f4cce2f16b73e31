# The interface, in Bulgarian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Как се играе
statistics: Статистика
settings: Настройки
modes: Режими на игра
language_menu: Език
credits: Благодарности
close: Затвори
new_game: Нова игра
next_word: Следваща дума
todays_puzzle: Днешната загадка
share: Сподели
review: Анализ
hint: Подсказка
clue: Насока
clue_is: "Насока: {clue}"
points: Точки
best: Рекорд
number: № {n}
yesterday: Вчера
phrase:
  one: "{n} дума ({sizes})"
  other: "{n} думи ({sizes})"
made_with: Създадено с Wordkiln.
mode_daily: Дума на деня
mode_practice: Тренировка

# Under the board, when a guess is refused
too_short: Недостатъчно букви
too_long: Твърде много букви
has_blanks: Първо попълни празните места
not_a_word: Думата не е в списъка
repeated: Тази дума вече е пробвана
own_rule: "{message}"
not_a_letter: „{letter}“ не е буква от тази игра
rule_place: На позиция {n} трябва да е {letter}
rule_use: Думата трябва да съдържа {letter}
rule_count:
  one: Думата трябва да съдържа {letter} {n} път
  other: Думата трябва да съдържа {letter} {n} пъти
rule_misplace: На позиция {n} не може да е {letter}
rule_avoid: Думата не може да съдържа {letter}
rule_excess:
  one: Думата може да съдържа {letter} само {n} път
  other: Думата може да съдържа {letter} само {n} пъти

# Under the board, at the end of a round
won:
  one: Браво! Позна с {n} опит.
  other: Браво! Позна с {n} опита.
lost: Думата беше {word}
lost_several: Думите бяха {word}
lost_untold: Не и този път. Ще видиш думата по-късно.
time_up: Времето изтече.
points_won:
  one: +{n} точка
  other: +{n} точки
points_earlier:
  one: "{n} точка при предишно посещение"
  other: "{n} точки при предишно посещение"
next_puzzle: Следваща загадка след {time}
next_puzzle_on: Следващата загадка е на {date}
hints_used:
  one: "{n} подсказка"
  other: "{n} подсказки"
copied: Копирано
copy_by_hand: Маркирай този текст и го копирай.

# Beside a word’s picture or sound
listen: Чуй
sound_failed: Звукът не можа да се пусне.
picture: Картинка
picture_enlarge: Увеличи картинката
clue_in_browser: Насоката за тази дума е картинка или звук и е достъпна само в браузър.

# In How to play
help_goal:
  one: Познай скритата дума с {n} опит. Полетата показват колко си близо.
  other: Познай скритата дума с {n} опита. След всеки от тях полетата показват колко си близо.
help_correct: Буквата е на правилното място.
help_present: Буквата е на друго място в думата.
help_absent: Буквата я няма в думата или не се среща толкова пъти.
help_repeats: Повтарящи се букви
help_once: Всяка буква от скритата дума оцветява само едно поле.
help_example: Тук думата е {word}. В нея има само едно {letter}, затова се оцветява само едно.
help_points: Победа от първи опит носи {most} точки, а всеки следващ опит – със 100 по-малко. Точките се трупат по време на посещението, а рекордът се пази.
help_own_rules: Тази игра има свои правила.
help_lie: На всеки ред точно едно поле лъже, а ти имаш три опита повече. Натисни поле или номера му, за да го отбележиш като съмнително.
help_timed: Часовникът тръгва с първата буква и върви три минути, дори да излезеш. След всяка дума, позната или не, идва нова, а всяка позната носи 100 точки.

# In Statistics
played: Игри
win_rate: Победи
mean: Средно опити
mean_words: Средно
percent: "{n}%"
streak: Серия
best_streak: Рекордна серия
guess_counts: Опити до победа
wins_in:
  one: "Победи с {n} опит: {wins}"
  other: "Победи с {n} опита: {wins}"
word_counts: Познати думи
runs_of:
  one: "Рундове с {n} дума: {wins}"
  other: "Рундове с {n} думи: {wins}"
counting: Броене на рундовете…

# In Ways to play
mode_daily_note: По една дума на ден, еднаква за всички.
mode_practice_note: Колкото рунда поискаш.
mode_adversary: Противник
mode_adversary_note: Думата бяга от опитите ти, докато не я притиснеш в ъгъла.
mode_lie: Една лъжа
mode_lie_note: На всеки ред едно поле лъже.
mode_timed: За време
mode_timed_note: Колкото може повече думи за три минути.
mode_archive: Архив
mode_puzzle: Споделена загадка
mode_length:
  one: "{n} буква"
  other: "{n} букви"
mode_boards:
  one: "{n} дъска"
  other: "{n} дъски"
word_length: Дължина на думата
several_boards: Няколко дъски
several_boards_note: Всеки опит важи за всички дъски.

# In Hints
hint_note: Споделеният резултат ще показва колко подсказки са използвани.
hint_count: Колко думи остават?
hint_letter: Покажи една буква
hint_guess: Предложи дума
hint_count_is:
  one: Остава {n} дума
  other: Остават {n} думи
hint_letter_is: На позиция {n} е {letter}
hint_guess_is: Опитай {word}
hint_probe_is: Опитай {word}. Не може да е отговорът, но проверява полезни букви.
hint_none: Няма повече подсказки за този опит.
coach_waiting: Пресмятане…
coach_list_only: Треньорът брои само думите от списъка на играта. Тази може да не е сред тях.
coach_off: В този рунд треньорът е изключен.

# In the question that New game asks
leave_title: Нова игра?
leave_lost: Този рунд ще се брои за загуба.
leave_kept: Опитите ти се пазят и можеш да се върнеш към тях.
leave_old: Там имаш недовършен рунд. Ако започнеш нов, старият ще се брои за загуба.
continue_round: Продължи онзи рунд
keep_playing: Продължи играта

# In Settings
difficulty: Трудност
difficulty_normal: Нормална
difficulty_hard: Висока
difficulty_strict: Строга
difficulty_normal_note: Можеш да опиташ всяка дума.
difficulty_hard_note: Всяка разкрита буква трябва да се използва отново.
difficulty_strict_note: Всеки опит трябва да отговаря на всичко, което са показали полетата.
difficulty_locked: Трудността може да се повиши само преди първия опит.
difficulty_next_round: Важи от следващия рунд. В започнатия трудността остава {level}.
scheme: Изглед
scheme_system: Авто
scheme_light: Светъл
scheme_dark: Тъмен
palette: Цветове
palette_standard: Стандартни
palette_colour_blind: За далтонисти
motion: Анимации
motion_system: Авто
motion_reduced: Намалени
layout: Подредба на клавишите
key_size: Клавиши
key_size_standard: Обикновени
key_size_large: Големи
enter_side: Клавиш Enter
enter_side_left: Вляво
enter_side_right: Вдясно
blank_key: Празен клавиш
blank_key_hidden: Скрит
blank_key_shown: Показан
blank_key_note: Празното поле пази място, докато мислиш. Можеш да го въведеш и с _ или ?.

# In the Review
coach_choice: Избор на треньора
skill: Умение
luck: Късмет
review_note: Умението показва колко добре опитът стеснява избора, какъвто и да е отговорът. Късметът – как се е получило. И двете са от 0 до 99.
words_left: Възможни думи
words_before: "Възможни думи преди: {n}"
words_after: "Възможни думи след: {n}"
words_more: и още {n}
decimal: "{whole},{tenths}"
why_found: Оставаше само една дума и ти я откри.
why_missed: Оставаше само една дума, но не беше тази.
why_won: Избра правилната дума при шанс 1 от {n}.
why_last_chance: Тази дума можеше да спечели, с шанс 1 от {n}.
why_last_wasted: За последния опит трябваше дума, която още може да спечели.
why_best: Треньорът не намери нищо явно по-добро.
why_close: Почти толкова добре, колкото {word}.
why_worse: "Средно остават думи: {yours} след този опит, но {best} след {word}."
why_ruled_out: Едно поле отиде за вече изключената буква {letter}.
why_nothing: Опитът не можеше да изключи нито една дума.
why_fits: Опитът отговаряше на всичко, което бяха показали полетата.
why_clashes: Опитът не отговаряше на това, което бяха показали полетата.
why_unlisted: Опитът отговаряше на всичко показано, но не е сред отговорите в тази игра.
review_hinted: Подсказка намали възможните думи от {before} на {n}.

# In a shared list or a set of words
word_of: Дума {n} от {count}
solved: "Познати: {n} от {count}"
played_before: Тези думи вече са играни на това устройство
show_result: Покажи резултата
start_again: Започни отначало
start_again_note: Изиграй този списък от първата дума.
series_note: Върни се към последната отворена.
link_broken: Връзката към загадката е непълна или променена. Поискай я отново.
link_newer: Тази връзка изисква по-нова версия на играта.
mode_set: Набори от думи
set_size:
  one: "{n} дума"
  other: "{n} думи"
set_played: "Изиграни: {n} от {count}"
set_opens: Отваря се на {date}
set_gone: В играта няма такъв набор от думи. Може да е преименуван.

# In the Archive
archive_note: Изиграй който и да е минал ден. Закъснелите победи не се броят за серията.
previous_month: Предишен месец
next_month: Следващ месец
day_won:
  one: победа с {n} опит
  other: победа с {n} опита
day_lost: загуба
day_begun: започната
day_shut: Загадката за този ден не е достъпна.

# In timed and one lie rounds
flag_a_tile: Едно от тези полета лъже. Натисни го, за да го отбележиш.
clock_waits: "{time} от първата буква"
word_solved: Точно така, {word}
words_solved:
  one: "{n} дума"
  other: "{n} думи"
time_up_solved:
  one: Позна {n} дума.
  other: Позна {n} думи.

# In the board’s place, when there is nothing to play
starts_on: Първата загадка е на {date}
no_puzzle_today: Днес няма загадка
too_few_words: Още няма думи за този режим.

# Read out by screen readers
board: Дъска
board_number: Дъска {n}
row: Опит {n}
keyboard: Клавиатура
enter: Enter
backspace: Изтрий
blank: Празно
type_here: Напиши дума
tile_correct: "{letter}, на правилното място"
tile_present: "{letter}, на друго място в думата"
tile_absent: "{letter}, няма я в думата"
tile_surplus: "{letter}, не се среща толкова пъти"
tile_suspect: "{tile}. Отбележи като лъжа"
tile_lied: "{tile}. Това беше лъжата"

# Under the board, when something goes wrong
unsaved: Паметта на браузъра е блокирана или пълна, затова напредъкът не се запазва.
course_unsaved: Напредъкът не стига до курса. Остави страницата отворена, докато опитва отново.
course_unrecorded: Това е преглед, затова нищо не се записва.
load_failed: Част от играта не се зареди. Провери връзката и опитай пак.
referee_retrying: Няма връзка. Нов опит…
start_failed: Играта не можа да тръгне. Провери връзката и презареди или опитай с по-нов браузър.
needs_script: Тази игра изисква JavaScript.

# On a pupil’s pages of a class
class_go_to: Сканирай кода или отвори
class_joined:
  one: Присъедини се {n} ученик
  other: Присъединиха се {n} ученици
class_your_name: Твоето име
class_name_note: Учителят вижда това име и опитите ти. Другите ученици – не.
class_bad_name:
  one: Въведи име до {n} знак.
  other: Въведи име до {n} знака.
class_join: Влез
class_joining_closed: Този клас не приема нови ученици.
class_joined_before: Вече участваш ли?
class_ask_for_pass: За да продължиш играта си, поискай от учителя личен код.
class_code: Твоят код
class_play: Играй
class_continue: Продължи
class_finished: Готово
class_opens: "Начало: {time}"
class_closes: "Край: {time}"
class_closed: Тази задача е затворена.
class_nothing_yet: Още няма нищо за игра.
class_your_words: Твоите думи
class_back: Моят клас
class_hint_note: Учителят ще види броя на подсказките ти.
class_help_points: Победа от първи опит носи {most} точки, а всеки следващ опит – със 100 по-малко.
class_played_elsewhere: Играта е продължена в друг прозорец.
class_other_device: Използвай друго устройство
class_pass_note:
  one: Сканирай това с другото устройство или го въведи там като свой код. Важи веднъж, в срок от {n} ден. Не го показвай на никого.
  other: Сканирай това с другото устройство или го въведи там като свой код. Важи веднъж, в срок от {n} дни. Не го показвай на никого.
class_change_pupil: Смени ученика
class_change_warning: За да играеш пак тук като {name}, ще ти трябва код от учителя. Смяна на ученика?

# On the pages of a group of friends, who share a secret word each day
friends_about: По една тайна дума на ден, само за тази група.
friends_name_note: Другите виждат това име, а щом и те приключат – и опитите ти.
friends_joining_closed: Тази група не приема нови членове.
friends_ask_for_pass: На устройство, на което играеш, избери „{button}“. Или поискай код от организатора.
friends_back: Моята група
friends_see_others: Виж как се справиха другите
friends_closed: Денят на тази дума свърши. В групата те чака нова.
friends_today: Днес
friends_week: Седмица
friends_all_time: Общо
friends_earlier: По-рано
friends_later: По-късно
friends_name: Име
friends_guesses: Опити
friends_playing: Играе
friends_not_played: Без игра
friends_unfinished: Недовършен
friends_hidden: Довърши рунда си, за да видиш думата и дъските на другите.
friends_pending: Денят влиза в таблицата, щом довършиш рунда му.
friends_how_day: Думата се сменя в полунощ ({zone}). Ако дотогава имаш поне един опит, можеш да довършиш на другия ден, а резултатът се брои за деня на започване.
friends_how_average: Води най-ниският среден брой опити. Пропуснат ден нито помага, нито вреди.
friends_how_lost: Загубен или недовършен рунд се брои за {n}.
friends_how_place: "Дни игра, нужни за класиране: {n}."
friends_how_resting:
  one: След {n} ден без игра оставаш извън класирането, докато не играеш отново.
  other: След {n} дни без игра оставаш извън класирането, докато не играеш отново.
friends_invite: Покани някого
friends_export: Експорт на моите рундове
friends_backup_note: Добавя довършените ти рундове към обикновената игра като тренировка. В настройките ѝ избери „{button}“.
friends_spreadsheet: Таблица
friends_spreadsheet_note: По един ред за всеки ден с твоите опити, умение и късмет.
friends_sign_out: Излез от това устройство
friends_sign_out_warning: За да играеш пак тук като {name}, ще ти трябва код от друго устройство или от организатора. Излизаш ли?
friends_leave: Напусни групата
friends_leave_note: Напускането изтрива завинаги името ти и всичките ти рундове. Първо можеш да си вземеш копие.
friends_erase: Напусни и изтрий
friends_left: Вече не си в групата. Името и рундовете ти са изтрити.

# In a live game, on a player’s page
live_game: Игра на живо
live_name_note: Всички виждат това име и точките ти, но само водещият вижда опитите ти.
live_nickname_note: Другите ще те виждат с прякор. Само водещият вижда това име и можеш да го оставиш празно.
live_joining_closed: Тази игра не приема нови играчи.
live_in: В играта си!
live_starts_soon: Следващата дума ще се появи тук.
live_ready: Приготви се
live_ranking: Класиране
live_rank: Място {n} от {count}
live_points:
  one: "{n} точка"
  other: "{n} точки"
live_behind:
  one: "{n} точка зад {name}"
  other: "{n} точки зад {name}"
live_leading: Ти водиш!
live_over: Краен резултат
live_help_points: Всеки спестен опит носи 1000 точки, а бързината – още до 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Чакаме играчите…
live_players:
  one: "{n} играч"
  other: "{n} играчи"
live_first: "Най-бързо позна: {name}"
live_start: Старт
live_show_answer: Покажи отговора
live_solvers: "Познали: {n} от {count}"
live_skip: Пропусни
live_more_time: +30 секунди
live_again: Играй отново
live_results: Резултати
live_end: Край на играта
live_end_ask: Да приключи ли играта сега и да се покаже крайният резултат?
live_lock: Спри влизането
live_unlock: Разреши влизането
live_nicknames: Използвай прякори
live_nicknames_ask: Да се заменят ли всички имена на този екран с прякори? Това е необратимо.
live_remove: Да се премахне ли {name} от играта?
live_full_screen: Цял екран

# In Make a puzzle
make: Създай загадка
make_note: Напиши една дума или до {n}, всяка на отделен ред. Насока се добавя след двоеточие.
make_columns: Можеш и да поставиш колони от таблица в реда дума, насока, значение.
make_word: Дума
make_meaning: Значение
make_left_out: "Пропуснато: {things}"
make_left_marks: номера и водещи знаци
make_left_column: колона {name}
make_doubtful: „{text}“ се чете като дума. Ако е заглавие, изтрий го.
make_word_or_clue: „{text}“ насока за „{other}“ ли е, или друга дума?
make_phrase_or_words: „{text}“ един израз ли е, или отделни думи?
make_heading_or_word: „{text}“ заглавие ли е, или дума за познаване?
make_header_or_entry: „{text}“ заглавие ли е, или дума с насока?
make_meaning_or_clue: „{text}“ значение ли е, или продължение на насоката?
make_is_meaning: Значение
make_is_clue: Насока
make_is_word: Дума
make_is_phrase: Един израз
make_is_words: Отделни думи
make_is_heading: Заглавие
make_which_column: Не е ясно в коя колона са думите. Сложи всяка дума в началото на отделен ред.
make_unclear_line: Ред {n} е неясен заради запетая, излишна клетка или кавичка. Опитай с двоеточие между думата и насоката.
make_no_word: На ред {n} има „{text}“, но няма дума.
make_unsettled: Списъкът още не е ясен. Виж бележката под него.
make_terms: Заглавие и правила
make_title: Заглавие
make_tries: Опити за дума
make_seconds: Време за дума
make_no_limit: Без ограничение
make_hints: Подсказки
make_hints_on: Разрешени
make_hints_off: Без
make_edit: Промени
make_another: Създай друга
make_forget: Забрави я
made_here: Създадени на това устройство
make_link: Създай връзка
make_empty: Напиши поне една дума.
make_too_many:
  one: Загадката може да има най-много {n} дума.
  other: Загадката може да има най-много {n} думи.
make_bad_letter: В „{word}“ има „{letter}“, което не е буква от тази игра.
make_bad_length: „{word}“ трябва да има от {fewest} до {most} букви.
make_long_clue:
  one: Насоката за „{word}“ е по-дълга от {n} знак.
  other: Насоката за „{word}“ е по-дълга от {n} знака.
make_long_meaning:
  one: Значението на „{word}“ е по-дълго от {n} знак.
  other: Значението на „{word}“ е по-дълго от {n} знака.
make_long_title:
  one: Заглавието е по-дълго от {n} знак.
  other: Заглавието е по-дълго от {n} знака.
make_bad_terms: За дума може да има най-много {tries} опита и {seconds} секунди.
link: Връзка
link_ready:
  one: Твоята загадка от {n} дума
  other: Твоята загадка от {n} думи
link_local: Тази игра е файл, затова връзката работи само на това устройство.
link_loopback: Връзката води към {host}, затова работи само на това устройство. За да споделиш загадка, създай я на публичния адрес на играта.
copy_link: Копирай връзката
play_it: Играй
qr_code: QR код на връзката
qr_enlarge: Увеличи кода
qr_shrink: Назад
qr_too_long: Връзката е твърде дълга за QR код. Използвай по-малко думи или по-кратки насоки.

# In Settings, under Backup
backup: Резервно копие
backup_note: Историята се пази само на това устройство. Експортирай я, за да имаш копие или да я преместиш. Началният екран на iPhone или iPad се брои за друго устройство.
framed_note: В друга страница браузърът може да пази тази история отделно от историята на самата игра, да я изтрие по-рано или да блокира експорта.
export: Експорт
import: Импорт
imported:
  one: Добавен е {n} рунд.
  other: Добавени са {n} рунда.
backup_foreign: Този файл не е резервно копие на игра. Нищо не е променено.
backup_damaged: Копието е повредено или непълно. Нищо не е променено.
backup_newer: Копието е от по-нова версия на играта. Нищо не е променено.
backup_other_game: Копието е от друга игра ({game}). Нищо не е променено.
backup_doubtful: В копието има различни думи от тези в играта, така че вероятно е от друга. Рундовете му ще влязат в статистиката ти и може да заместят загадката за някой ден.
import_anyway: Импортирай все пак
cancel: Отказ
set_aside:
  one: Тази версия не може да прочете {n} запазен рунд. Той остава непокътнат.
  other: Тази версия не може да прочете {n} запазени рунда. Те остават непокътнати.

# In Statistics, under totals from another game
totals: Резултати от друга игра
totals_add: Добави резултати от друга игра
totals_change: Промени добавените резултати
totals_bar:
  one: Победи с {n} опит
  other: Победи с {n} опита
totals_with_today: Включват ли днешната загадка?
totals_with_day: Включват ли {date}?
totals_no: Не
totals_yes: Да
totals_save: Запази
totals_remove: Премахни
totals_not_a_number: „{text}“ не е цяло число от 0 до {most}.
totals_none: Въведи броя на изиграните игри.
totals_over_played: Сборът на шестте стълба е {wins}, а игрите са само {played}.
totals_over_best: Най-дългата серия ({best}) не може да е по-къса от текущата ({streak}).
totals_over_wins: Най-дългата серия е {best}, а сборът на шестте стълба е само {wins}.

# In the terminal only
quit: Изход
file: Файл
exported: Запазено като {file}
file_failed: "{file} не може да се използва ({reason}). Нищо не е променено."
folder_unsaved: Папката с данни е заключена или пълна, затова напредъкът не се запазва.
history_damaged: Запазената история е повредена. Оставена е като {file} и е започната нова.
