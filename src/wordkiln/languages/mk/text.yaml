# The interface, in Macedonian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Како се игра
statistics: Статистика
settings: Поставки
modes: Начини на игра
language_menu: Јазик
credits: Благодарност
close: Затвори
new_game: Нова игра
next_word: Следен збор
todays_puzzle: Денешна загатка
share: Сподели
review: Анализа
hint: Помош
clue: Трага
clue_is: "Трага: {clue}"
points: Поени
best: Рекорд
number: "#{n}"
yesterday: Вчера
phrase:
  one: "{n} збор ({sizes})"
  other: "{n} збора ({sizes})"
made_with: Направено со Wordkiln.
mode_daily: Збор на денот
mode_practice: Вежба

# Under the board, when a guess is refused
too_short: Нема доволно букви
too_long: Премногу букви
has_blanks: Прво пополни ги празнините
not_a_word: Зборот не е на списокот
repeated: Тој збор е веќе пробан
own_rule: "{message}"
not_a_letter: „{letter}“ не е буква во оваа игра
rule_place: На место {n} мора да биде {letter}
rule_use: Зборот мора да содржи {letter}
rule_count:
  one: Зборот мора да содржи {letter} {n} пат
  other: Зборот мора да содржи {letter} {n} пати
rule_misplace: На место {n} не смее да биде {letter}
rule_avoid: Зборот не смее да содржи {letter}
rule_excess:
  one: Зборот смее да содржи {letter} само {n} пат
  other: Зборот смее да содржи {letter} само {n} пати

# Under the board, at the end of a round
won:
  one: Браво! Победа со {n} обид.
  other: Браво! Победа со {n} обиди.
lost: Зборот беше {word}
lost_several: Зборовите беа {word}
lost_untold: Не овој пат. Зборот ќе го видиш подоцна.
time_up: Времето истече.
points_won:
  one: +{n} поен
  other: +{n} поени
points_earlier:
  one: "{n} поен при претходна посета"
  other: "{n} поени при претходна посета"
next_puzzle: Следна загатка за {time}
next_puzzle_on: Следната загатка е на {date}
hints_used:
  one: "Помош: {n} пат"
  other: "Помош: {n} пати"
copied: Копирано
copy_by_hand: Означи го текстов и копирај го.

# Beside a word’s picture or sound
listen: Слушни
sound_failed: Звукот не може да се пушти.
picture: Слика
picture_enlarge: Зголеми ја сликата
clue_in_browser: Трагата за овој збор е слика или звук и е достапна само во прелистувач.

# In How to play
help_goal:
  one: Погоди го скриениот збор во {n} обид. Полињата покажуваат колку си блиску.
  other: Погоди го скриениот збор во {n} обиди. По секој од нив полињата покажуваат колку си блиску.
help_correct: Буквата е на вистинското место.
help_present: Буквата е на друго место во зборот.
help_absent: Буквата ја нема во зборот или ја нема толку пати.
help_repeats: Повторени букви
help_once: Секоја буква од скриениот збор обојува само едно поле.
help_example: Тука зборот е {word}. Има само едно {letter}, па се обојува само едно.
help_points: Победа од прв обид носи {most} поени, а секој следен обид 100 помалку. Поените се собираат во текот на посетата, а рекордот се памети.
help_own_rules: Оваа игра има свои правила.
help_lie: Во секој ред точно едно поле лаже, а ти имаш три обиди повеќе. Притисни поле или неговиот број за да го означиш како сомнително.
help_timed: Часовникот тргнува со првата буква и работи три минути, дури и ако излезеш. По секој збор, погоден или не, доаѓа нов, а секој погоден носи 100 поени.

# In Statistics
played: Игри
win_rate: Победи
mean: Просек обиди
mean_words: Просек
percent: "{n} %"
streak: Низа
best_streak: Најдолга низа
guess_counts: Обиди до победа
wins_in:
  one: "Победи со {n} обид: {wins}"
  other: "Победи со {n} обиди: {wins}"
word_counts: Погодени зборови
runs_of:
  one: "Рунди со {n} збор: {wins}"
  other: "Рунди со {n} збора: {wins}"
counting: Се бројат рундите…

# In Ways to play
mode_daily_note: Еден збор дневно, ист за сите.
mode_practice_note: Рунди колку што сакаш.
mode_adversary: Противник
mode_adversary_note: Зборот им бега на твоите обиди додека не го притераш во ќош.
mode_lie: Една лага
mode_lie_note: Во секој ред едно поле лаже.
mode_timed: На време
mode_timed_note: Што повеќе зборови за три минути.
mode_archive: Архива
mode_puzzle: Споделена загатка
mode_length:
  one: "{n} буква"
  other: "{n} букви"
mode_boards:
  one: "{n} табла"
  other: "{n} табли"
word_length: Должина на зборот
several_boards: Повеќе табли
several_boards_note: Секој обид важи за сите табли.

# In Hints
hint_note: Во споделениот резултат ќе пишува колку пати е користена помош.
hint_count: Колку зборови остануваат?
hint_letter: Покажи една буква
hint_guess: Предложи збор
hint_count_is:
  one: Останува {n} збор
  other: Остануваат {n} збора
hint_letter_is: На место {n} е {letter}
hint_guess_is: Пробај {word}
hint_probe_is: Пробај {word}. Не може да биде решението, но проверува корисни букви.
hint_none: Нема повеќе помош за овој обид.
coach_waiting: Се пресметува…
coach_list_only: Тренерот ги брои само зборовите од списокот на играта. Овој можеби не е меѓу нив.
coach_off: Во оваа рунда тренерот е исклучен.

# In the question that New game asks
leave_title: Нова игра?
leave_lost: Оваа рунда ќе се смета за пораз.
leave_kept: Твоите обиди се чуваат и можеш да им се вратиш.
leave_old: Таму имаш незавршена рунда. Ако почнеш нова, старата ќе се смета за пораз.
continue_round: Продолжи ја таа рунда
keep_playing: Играј понатаму

# In Settings
difficulty: Тежина
difficulty_normal: Обична
difficulty_hard: Тешка
difficulty_strict: Строга
difficulty_normal_note: Можеш да пробаш кој било збор.
difficulty_hard_note: Секоја откриена буква мора повторно да се употреби.
difficulty_strict_note: Секој обид мора да одговара на сѐ што покажале полињата.
difficulty_locked: Тежината може да се зголеми само пред првиот обид.
difficulty_next_round: Важи од следната рунда. Во започнатата тежината останува {level}.
scheme: Изглед
scheme_system: Авто
scheme_light: Светол
scheme_dark: Темен
palette: Бои
palette_standard: Стандардни
palette_colour_blind: За далтонисти
motion: Анимации
motion_system: Авто
motion_reduced: Намалени
layout: Распоред на копчињата
key_size: Копчиња
key_size_standard: Обични
key_size_large: Големи
enter_side: Копче Enter
enter_side_left: Лево
enter_side_right: Десно
blank_key: Копче за празнина
blank_key_hidden: Скриено
blank_key_shown: Прикажано
blank_key_note: Празнината чува место додека размислуваш. Можеш да ја внесеш и како _ или ?.

# In the Review
coach_choice: Избор на тренерот
skill: Вештина
luck: Среќа
review_note: Вештината покажува колку обидот го стеснува изборот, без оглед на решението. Среќата покажува како испаднало. Двете се од 0 до 99.
words_left: Можни зборови
words_before: "Можни зборови пред: {n}"
words_after: "Можни зборови потоа: {n}"
words_more: и уште {n}
decimal: "{whole},{tenths}"
why_found: Остануваше само еден збор и ти го најде.
why_missed: Остануваше само еден збор, но не овој.
why_won: Го избра вистинскиот збор, со шанса 1 од {n}.
why_last_chance: Овој збор можеше да победи, со шанса 1 од {n}.
why_last_wasted: За последниот обид требаше збор што сѐ уште може да победи.
why_best: Тренерот не најде ништо значително подобро.
why_close: Речиси исто толку добро како {word}.
why_worse: "Можни зборови во просек: {yours} по овој обид, а {best} по {word}."
why_ruled_out: Едно поле отиде на веќе исклучената буква {letter}.
why_nothing: Обидот не можеше да исклучи ниту еден збор.
why_fits: Обидот одговараше на сѐ што покажаа полињата.
why_clashes: Обидот не одговараше на тоа што го покажаа полињата.
why_unlisted: Обидот одговараше на сѐ што покажаа полињата, но не е меѓу решенијата на оваа игра.
review_hinted: Помошта ги намали можните зборови од {before} на {n}.

# In a shared list or a set of words
word_of: Збор {n} од {count}
solved: "Погодени: {n} од {count}"
played_before: Овие зборови се веќе играни на овој уред
show_result: Покажи го резултатот
start_again: Почни одново
start_again_note: Играј го списоков од првиот збор.
series_note: Врати се на последната отворена.
link_broken: Линкот до загатката е нецелосен или изменет. Побарај го повторно.
link_newer: Овој линк бара понова верзија на играта.
mode_set: Збирки зборови
set_size:
  one: "{n} збор"
  other: "{n} збора"
set_played: "Одиграни: {n} од {count}"
set_opens: Се отвора на {date}
set_gone: Во играта нема таква збирка зборови. Можеби е преименувана.

# In the Archive
archive_note: Одиграј кој било минат ден. Задоцнетите победи не се бројат во низата.
previous_month: Претходен месец
next_month: Следен месец
day_won:
  one: победа со {n} обид
  other: победа со {n} обиди
day_lost: пораз
day_begun: започната
day_shut: Загатката за тој ден не е достапна.

# In timed and one lie rounds
flag_a_tile: Едно од овие полиња лаже. Притисни го за да го означиш.
clock_waits: "{time} од првата буква"
word_solved: Точно, {word}
words_solved:
  one: "{n} збор"
  other: "{n} збора"
time_up_solved:
  one: Погоди {n} збор.
  other: Погоди {n} збора.

# In the board’s place, when there is nothing to play
starts_on: Првата загатка е на {date}
no_puzzle_today: Денес нема загатка
too_few_words: Сѐ уште нема зборови за овој начин на игра.

# Read out by screen readers
board: Табла
board_number: Табла {n}
row: Обид {n}
keyboard: Тастатура
enter: Enter
backspace: Избриши
blank: Празнина
type_here: Напиши збор
tile_correct: "{letter}, на вистинското место"
tile_present: "{letter}, на друго место во зборот"
tile_absent: "{letter}, ја нема во зборот"
tile_surplus: "{letter}, ја нема толку пати во зборот"
tile_suspect: "{tile}. Означи како лага"
tile_lied: "{tile}. Ова беше лагата"

# Under the board, when something goes wrong
unsaved: Меморијата на прелистувачот е блокирана или полна, па напредокот не се зачувува.
course_unsaved: Напредокот не стигнува до курсот. Остави ја страницата отворена додека се обидува повторно.
course_unrecorded: Ова е преглед, па ништо не се запишува.
load_failed: Дел од играта не се вчита. Провери ја врската и обиди се повторно.
referee_retrying: Врската е прекината. Нов обид…
start_failed: Играта не можеше да почне. Провери ја врската и освежи или пробај понов прелистувач.
needs_script: За оваа игра е потребен JavaScript.

# On a pupil’s pages of a class
class_go_to: Скенирај го кодот или отвори
class_joined:
  one: Се приклучи {n} ученик
  other: Се приклучија {n} ученици
class_your_name: Твоето име
class_name_note: Наставникот ги гледа ова име и твоите обиди. Другите ученици не ги гледаат.
class_bad_name:
  one: Внеси име до {n} знак.
  other: Внеси име до {n} знаци.
class_join: Приклучи се
class_joining_closed: Овој клас не прима нови ученици.
class_joined_before: Веќе учествуваш?
class_ask_for_pass: За да ја продолжиш својата игра, побарај личен код од наставникот.
class_code: Твојот код
class_play: Играј
class_continue: Продолжи
class_finished: Завршено
class_opens: "Почеток: {time}"
class_closes: "Крај: {time}"
class_closed: Оваа задача е затворена.
class_nothing_yet: Сѐ уште нема што да се игра.
class_your_words: Твоите зборови
class_back: Мојот клас
class_hint_note: Наставникот ќе види колку пати е користена помош.
class_help_points: Победа од прв обид носи {most} поени, а секој следен обид 100 помалку.
class_played_elsewhere: Играта е продолжена во друг прозорец.
class_other_device: Користи друг уред
class_pass_note:
  one: Скенирај го ова со другиот уред или внеси го таму како свој код. Важи еднаш, во рок од {n} ден. Не покажувај го никому.
  other: Скенирај го ова со другиот уред или внеси го таму како свој код. Важи еднаш, во рок од {n} дена. Не покажувај го никому.
class_change_pupil: Смени ученик
class_change_warning: За повторно да играш тука како {name}, ќе ти треба код од наставникот. Да се смени ученикот?

# On the pages of a group of friends, who share a secret word each day
friends_about: Еден таен збор дневно, само за оваа група.
friends_name_note: Другите го гледаат ова име, а кога и тие ќе завршат, и твоите обиди.
friends_joining_closed: Оваа група не прима нови членови.
friends_ask_for_pass: На уред на кој играш, избери „{button}“. Или побарај код од организаторот.
friends_back: Мојата група
friends_see_others: Види како поминаа другите
friends_closed: Денот на овој збор заврши. Во групата те чека нов.
friends_today: Денес
friends_week: Седмица
friends_all_time: Вкупно
friends_earlier: Порано
friends_later: Подоцна
friends_name: Име
friends_guesses: Обиди
friends_playing: Игра
friends_not_played: Не е играно
friends_unfinished: Незавршено
friends_hidden: Заврши ја рундата за да ги видиш зборот и таблите на другите.
friends_pending: Денот влегува во табелата кога ќе ја завршиш неговата рунда.
friends_how_day: Зборот се менува на полноќ ({zone}). Ако дотогаш имаш барем еден обид, можеш да завршиш утредента, а се смета за денот на почетокот.
friends_how_average: Води најнискиот просек на обиди. Прескокнат ден ниту помага ниту штети.
friends_how_lost: Изгубена или незавршена рунда се смета како {n}.
friends_how_place: "Одиграни денови потребни за пласман: {n}."
friends_how_resting:
  one: По {n} ден без игра немаш пласман додека повторно не заиграш.
  other: По {n} дена без игра немаш пласман додека повторно не заиграш.
friends_invite: Покани некого
friends_export: Извези ги моите рунди
friends_backup_note: Ги додава твоите завршени рунди во обичната игра, како вежба. Во нејзините поставки избери „{button}“.
friends_spreadsheet: Табела
friends_spreadsheet_note: По еден ред за секој ден, со твоите обиди, вештина и среќа.
friends_sign_out: Одјави се тука
friends_sign_out_warning: За повторно да играш тука како {name}, ќе ти треба код од друг уред или од организаторот. Се одјавуваш?
friends_leave: Напушти ја групата
friends_leave_note: Со напуштањето засекогаш се бришат твоето име и сите твои рунди. Прво можеш да преземеш копија.
friends_erase: Напушти и избриши
friends_left: Веќе не си во групата. Твоето име и рундите се избришани.

# In a live game, on a player’s page
live_game: Игра во живо
live_name_note: Ова име и твоите поени ги гледаат сите, а обидите само водителот.
live_nickname_note: Другите ќе те гледаат под прекар. Ова име го гледа само водителот и можеш да го оставиш празно.
live_joining_closed: Оваа игра не прима нови играчи.
live_in: Во игра си!
live_starts_soon: Следниот збор ќе се појави тука.
live_ready: Подготви се
live_ranking: Пласман
live_rank: Место {n} од {count}
live_points:
  one: "{n} поен"
  other: "{n} поени"
live_behind:
  one: "{n} поен зад {name}"
  other: "{n} поени зад {name}"
live_leading: Ти водиш!
live_over: Конечен резултат
live_help_points: Секој заштеден обид носи 1000 поени, а брзината уште до 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Ги чекаме играчите…
live_players:
  one: "{n} играч"
  other: "{n} играчи"
live_first: "Најбрзо погоди: {name}"
live_start: Почни
live_show_answer: Покажи го решението
live_solvers: "Погодија: {n} од {count}"
live_skip: Прескокни
live_more_time: +30 секунди
live_again: Играј повторно
live_results: Резултати
live_end: Заврши ја играта
live_end_ask: Да заврши играта сега и да се покаже конечниот резултат?
live_lock: Затвори влез
live_unlock: Отвори влез
live_nicknames: Користи прекари
live_nicknames_ask: Да се заменат сите имиња на овој екран со прекари? Ова не може да се врати.
live_remove: Да се отстрани {name} од играта?
live_full_screen: Цел екран

# In Make a puzzle
make: Направи загатка
make_note: Напиши еден збор или до {n}, секој во посебен ред. Трага се додава по две точки.
make_columns: "Можеш и да залепиш колони од табела, по редослед: збор, трага, значење."
make_word: Збор
make_meaning: Значење
make_left_out: "Изоставено: {things}"
make_left_marks: броеви и ознаки
make_left_column: колона {name}
make_doubtful: „{text}“ се чита како збор. Ако е наслов, избриши го.
make_word_or_clue: Дали „{text}“ е трага за „{other}“ или друг збор?
make_phrase_or_words: Дали „{text}“ е еден израз или одделни зборови?
make_heading_or_word: Дали „{text}“ е наслов или збор за погодување?
make_header_or_entry: Дали „{text}“ е наслов или збор со трага?
make_meaning_or_clue: Дали „{text}“ е значење или продолжение на трагата?
make_is_meaning: Значење
make_is_clue: Трага
make_is_word: Збор
make_is_phrase: Еден израз
make_is_words: Одделни зборови
make_is_heading: Наслов
make_which_column: Не е јасно во која колона се зборовите. Стави го секој збор на почеток на посебен ред.
make_unclear_line: Редот {n} е нејасен поради запирка, ќелија вишок или наводник. Пробај со две точки меѓу зборот и трагата.
make_no_word: Во редот {n} пишува „{text}“, но нема збор.
make_unsettled: Списокот сѐ уште не е јасен. Види ја белешката под него.
make_terms: Наслов и правила
make_title: Наслов
make_tries: Обиди по збор
make_seconds: Време по збор
make_no_limit: Без ограничување
make_hints: Помош
make_hints_on: Дозволена
make_hints_off: Без помош
make_edit: Измени
make_another: Направи друга
make_forget: Заборави ја
made_here: Направени на овој уред
make_link: Направи линк
make_empty: Напиши барем еден збор.
make_too_many:
  one: Загатката може да има најмногу {n} збор.
  other: Загатката може да има најмногу {n} збора.
make_bad_letter: Во „{word}“ има „{letter}“, што не е буква во оваа игра.
make_bad_length: „{word}“ мора да има од {fewest} до {most} букви.
make_long_clue:
  one: Трагата за „{word}“ е подолга од {n} знак.
  other: Трагата за „{word}“ е подолга од {n} знаци.
make_long_meaning:
  one: Значењето на „{word}“ е подолго од {n} знак.
  other: Значењето на „{word}“ е подолго од {n} знаци.
make_long_title:
  one: Насловот е подолг од {n} знак.
  other: Насловот е подолг од {n} знаци.
make_bad_terms: За еден збор може да има најмногу {tries} обиди и {seconds} секунди.
link: Линк
link_ready:
  one: Твојата загатка од {n} збор
  other: Твојата загатка од {n} збора
link_local: Оваа игра е датотека, па линкот работи само на овој уред.
link_loopback: Линкот води до {host}, па работи само на овој уред. За да споделиш загатка, направи ја на јавната адреса на играта.
copy_link: Копирај линк
play_it: Играј
qr_code: QR-код на линкот
qr_enlarge: Зголеми го кодот
qr_shrink: Назад
qr_too_long: Линкот е предолг за QR-код. Употреби помалку зборови или пократки траги.

# In Settings, under Backup
backup: Резервна копија
backup_note: Историјата се чува само на овој уред. Извези ја за да имаш копија или да ја префрлиш на друг. Почетниот екран на iPhone или iPad се смета за друг уред.
framed_note: Во друга страница прелистувачот може да ја чува оваа историја одделно од историјата на самата игра, да ја избрише порано или да го блокира извозот.
export: Извези
import: Увези
imported:
  one: Додадена е {n} рунда.
  other: Додадени се {n} рунди.
backup_foreign: Таа датотека не е резервна копија на игра. Ништо не е променето.
backup_damaged: Копијата е оштетена или нецелосна. Ништо не е променето.
backup_newer: Копијата е од понова верзија на играта. Ништо не е променето.
backup_other_game: Копијата е од друга игра ({game}). Ништо не е променето.
backup_doubtful: Копијата има поинакви зборови од оваа игра, па веројатно е од друга. Нејзините рунди би влегле во твојата статистика и би можеле да ја заменат загатката за некој ден.
import_anyway: Сепак увези
cancel: Откажи
set_aside:
  one: Оваа верзија не може да прочита {n} зачувана рунда. Останува недопрена.
  other: Оваа верзија не може да прочита {n} зачувани рунди. Остануваат недопрени.

# In Statistics, under totals from another game
totals: Резултати од друга игра
totals_add: Додај резултати од друга игра
totals_change: Измени ги додадените резултати
totals_bar:
  one: Победи со {n} обид
  other: Победи со {n} обиди
totals_with_today: Дали ја вклучуваат денешната загатка?
totals_with_day: Дали го вклучуваат {date}?
totals_no: Не
totals_yes: Да
totals_save: Зачувај
totals_remove: Отстрани
totals_not_a_number: „{text}“ не е цел број од 0 до {most}.
totals_none: Внеси го бројот на одиграни игри.
totals_over_played: Збирот на шесте столбови е {wins}, а бројот на игри е само {played}.
totals_over_best: Најдолгата низа ({best}) не може да биде пократка од тековната ({streak}).
totals_over_wins: Најдолгата низа е {best}, а збирот на шесте столбови е само {wins}.

# In the terminal only
quit: Излез
file: Датотека
exported: Зачувано како {file}
file_failed: "{file} не може да се употреби ({reason}). Ништо не е променето."
folder_unsaved: Папката со податоци е заклучена или полна, па напредокот не се зачувува.
history_damaged: Зачуваната историја е оштетена. Задржана е како {file} и започната е нова.
