# The interface, in Persian. Model-translated, and unchecked by a native speaker.

# Around the board
help: راهنمای بازی
statistics: آمار
settings: تنظیمات
modes: شیوه‌های بازی
language_menu: زبان
credits: سپاس و منابع
close: بستن
new_game: بازی تازه
next_word: کلمهٔ بعدی
todays_puzzle: معمای امروز
share: هم‌رسانی
review: بررسی
hint: کمک
clue: سرنخ
clue_is: "سرنخ: {clue}"
points: امتیاز
best: بهترین
number: شمارهٔ {n}
yesterday: دیروز
phrase: "{n} کلمه ({sizes})"
made_with: ساخته‌شده با Wordkiln.
mode_daily: روزانه
mode_practice: تمرین

# Under the board, when a guess is refused
too_short: حرف‌ها کافی نیست
too_long: حرف‌ها زیاد است
has_blanks: اول جاهای خالی را با حرف پر کنید
not_a_word: در فهرست کلمه‌ها نیست
repeated: این کلمه را امتحان کرده‌اید
own_rule: "{message}"
not_a_letter: «{letter}» از حرف‌های این بازی نیست
rule_place: حرف شمارهٔ {n} باید {letter} باشد
rule_use: حدس باید {letter} داشته باشد
rule_count: حدس باید {n} بار {letter} داشته باشد
rule_misplace: حرف شمارهٔ {n} نمی‌تواند {letter} باشد
rule_avoid: حدس نباید {letter} داشته باشد
rule_excess: حدس فقط {n} بار می‌تواند {letter} داشته باشد

# Under the board, at the end of a round
won: آفرین! با {n} حدس بردید.
lost: کلمه {word} بود
lost_several: "کلمه‌ها این‌ها بودند: {word}"
lost_untold: این بار نشد. کلمه بعداً نشان داده می‌شود.
time_up: وقت تمام شد.
points_won: +{n} امتیاز
points_earlier: "{n} امتیاز در بازدیدی پیشین"
next_puzzle: معمای بعدی تا {time} دیگر
next_puzzle_on: معمای بعدی در {date} است
hints_used: "{n} کمک"
copied: کپی شد
copy_by_hand: این متن را انتخاب و کپی کنید.

# Beside a word’s picture or sound
listen: شنیدن
sound_failed: صدا پخش نشد.
picture: تصویر
picture_enlarge: بزرگ کردن تصویر
clue_in_browser: سرنخ این کلمه تصویر یا صداست و فقط در مرورگر در دسترس است.

# In How to play
help_goal: کلمهٔ پنهان را با {n} حدس پیدا کنید. پس از هر حدس، خانه‌ها نشان می‌دهند چقدر نزدیک شده‌اید.
help_correct: حرف در جای درست است.
help_present: حرف در جای دیگری از کلمه است.
help_absent: حرف در کلمه نیست، یا به این تعداد نیست.
help_repeats: حرف‌های تکراری
help_once: هر حرفِ کلمهٔ پنهان فقط یک خانه را رنگی می‌کند.
help_example: اینجا کلمه {word} است. فقط یک {letter} دارد، پس تنها یکی رنگی می‌شود.
help_points: برد با حدس اول {most} امتیاز دارد و با هر حدس دیگر 100 امتیاز کم می‌شود. امتیازهای یک بازدید جمع می‌شوند و بهترین مجموع شما نگه داشته می‌شود.
help_own_rules: این بازی قانون‌های خودش را دارد.
help_lie: در هر ردیف، رنگ دقیقاً یک خانه دروغ است و سه حدس بیشتر دارید. برای نشان کردن خانهٔ مشکوک، آن خانه یا شماره‌اش را بزنید.
help_timed: زمان با اولین حرف شما آغاز می‌شود و سه دقیقه ادامه دارد، حتی اگر از بازی بیرون بروید. پس از هر کلمه، چه پیدایش کنید چه نه، کلمهٔ تازه‌ای می‌آید و هر کلمهٔ حل‌شده 100 امتیاز دارد.

# In Statistics
played: بازی‌ها
win_rate: درصد برد
mean: میانگین حدس‌ها
mean_words: میانگین
percent: "{n}٪"
streak: برد پیاپی
best_streak: بیشترین برد پیاپی
guess_counts: تعداد حدس تا برد
wins_in: "برد با {n} حدس: {wins}"
word_counts: کلمه‌های حل‌شده
runs_of: "دورهای با {n} کلمه: {wins}"
counting: در حال شمردن دورهای شما…

# In Ways to play
mode_daily_note: روزی یک کلمه، برای همه یکسان.
mode_practice_note: هر چند دور که بخواهید.
mode_adversary: حریف
mode_adversary_note: کلمه از حدس‌هایتان می‌گریزد تا وقتی گیرش بیندازید.
mode_lie: یک دروغ
mode_lie_note: در هر ردیف یکی از رنگ‌ها دروغ است.
mode_timed: زمان‌دار
mode_timed_note: در سه دقیقه هر چند کلمه که می‌توانید.
mode_archive: بایگانی
mode_puzzle: معمای فرستاده‌شده
mode_length: "{n} حرف"
mode_boards: "{n} جدول"
word_length: طول کلمه
several_boards: چند جدول
several_boards_note: هر حدس در همهٔ جدول‌ها می‌نشیند.

# In Hints
hint_note: در نتیجه‌ای که هم‌رسانی می‌کنید، تعداد کمک‌هایتان می‌آید.
hint_count: چند کلمه مانده است؟
hint_letter: نمایش یک حرف
hint_guess: پیشنهاد یک حدس
hint_count_is: "{n} کلمه مانده است"
hint_letter_is: حرف شمارهٔ {n}، {letter} است
hint_guess_is: "{word} را امتحان کنید"
hint_probe_is: "{word} را امتحان کنید. جواب نیست، اما حرف‌های مفیدی را می‌آزماید."
hint_none: برای این حدس کمک دیگری نیست.
coach_waiting: در حال محاسبه…
coach_list_only: مربی فقط کلمه‌های فهرست بازی را می‌شمارد. شاید این کلمه در آن نباشد.
coach_off: مربی در این دور خاموش است.

# In the question that New game asks
leave_title: بازی تازه‌ای شروع شود؟
leave_lost: این دور باخت حساب می‌شود.
leave_kept: حدس‌هایتان نگه داشته می‌شود و می‌توانید به آن‌ها برگردید.
leave_old: آنجا یک دور ناتمام دارید. با شروع دور تازه، باخت حساب می‌شود.
continue_round: ادامهٔ آن دور
keep_playing: ادامهٔ بازی

# In Settings
difficulty: سختی
difficulty_normal: معمولی
difficulty_hard: سخت
difficulty_strict: سخت‌گیرانه
difficulty_normal_note: هر کلمه‌ای را می‌توان حدس زد.
difficulty_hard_note: هر حرفی که پیدا شده باید دوباره به کار برود.
difficulty_strict_note: هر حدس باید با همهٔ آنچه خانه‌ها نشان داده‌اند بخواند.
difficulty_locked: سختی را فقط پیش از حدس اول می‌توان بالا برد.
difficulty_next_round: این تغییر از دور بعد اعمال می‌شود. دوری که شروع کرده‌اید {level} می‌ماند.
scheme: ظاهر
scheme_system: خودکار
scheme_light: روشن
scheme_dark: تیره
palette: رنگ‌ها
palette_standard: استاندارد
palette_colour_blind: کوررنگی
motion: پویانمایی
motion_system: خودکار
motion_reduced: کمتر
layout: چیدمان صفحه‌کلید
key_size: کلیدها
key_size_standard: معمولی
key_size_large: بزرگ
enter_side: کلید ثبت
enter_side_left: چپ
enter_side_right: راست
blank_key: کلید جای خالی
blank_key_hidden: پنهان
blank_key_shown: نمایان
blank_key_note: جای خالی تا وقتی فکر می‌کنید جای یک حرف را نگه می‌دارد. می‌توانید آن را با _ یا ? هم بنویسید.

# In the Review
coach_choice: انتخاب مربی
skill: مهارت
luck: شانس
review_note: مهارت یعنی یک حدس، جواب هرچه باشد، چقدر کلمه‌ها را کم می‌کند. شانس یعنی نتیجه‌اش چقدر خوب درآمد. هر دو از 0 تا 99 هستند.
words_left: کلمه‌های مانده
words_before: "کلمه‌های مانده پیش از حدس: {n}"
words_after: "کلمه‌های مانده پس از حدس: {n}"
words_more: و {n} کلمهٔ دیگر
decimal: "{whole}.{tenths}"
why_found: فقط یک کلمه مانده بود و پیدایش کردید.
why_missed: فقط یک کلمه مانده بود و این آن نبود.
why_won: با احتمال 1 در {n} کلمهٔ درست را انتخاب کردید.
why_last_chance: این کلمه با احتمال 1 در {n} می‌توانست برنده باشد.
why_last_wasted: حدس آخر باید کلمه‌ای می‌بود که هنوز امکان برد داشت.
why_best: مربی چیزی که آشکارا بهتر باشد پیدا نکرد.
why_close: تقریباً به خوبی {word}.
why_worse: "میانگین کلمه‌های مانده: {yours} پس از این حدس، اما {best} پس از {word}."
why_ruled_out: یک خانه را صرف {letter} کرد که پیش‌تر رد شده بود.
why_nothing: نمی‌توانست هیچ کلمه‌ای را کنار بگذارد.
why_fits: با همهٔ آنچه خانه‌ها نشان داده بودند می‌خواند.
why_clashes: با آنچه خانه‌ها نشان داده بودند نمی‌خواند.
why_unlisted: با همهٔ آنچه خانه‌ها نشان داده بودند می‌خواند، اما از جواب‌های این بازی نیست.
review_hinted: یک کمک، کلمه‌های مانده را از {before} به {n} رساند.

# In a shared list or a set of words
word_of: کلمهٔ {n} از {count}
solved: "{n} از {count} حل شد"
played_before: این کلمه‌ها روی این دستگاه بازی شده‌اند
show_result: نمایش آن نتیجه
start_again: شروع دوباره
start_again_note: این فهرست را از کلمهٔ اولش بازی کنید.
series_note: به آخرین موردی که باز کرده بودید برگردید.
link_broken: پیوند این معما ناقص است یا تغییر کرده. دوباره آن را بخواهید.
link_newer: پیوند این معما به نسخهٔ تازه‌تری از این بازی نیاز دارد.
mode_set: مجموعه‌های کلمه
set_size: "{n} کلمه"
set_played: "{n} از {count} بازی شد"
set_opens: در {date} باز می‌شود
set_gone: این بازی چنین مجموعه‌ای ندارد. شاید نامش عوض شده باشد.

# In the Archive
archive_note: هر روز گذشته را بازی کنید. بردهای دیرهنگام در برد پیاپی حساب نمی‌شوند.
previous_month: ماه قبل
next_month: ماه بعد
day_won: برد با {n} حدس
day_lost: باخت
day_begun: شروع‌شده
day_shut: معمای آن روز باز نیست.

# In timed and one lie rounds
flag_a_tile: یکی از این رنگ‌ها دروغ است. برای نشان کردن، خانه‌ای را بزنید.
clock_waits: "{time} از اولین حرف شما"
word_solved: "{word} درست است"
words_solved: "{n} کلمه"
time_up_solved: "{n} کلمه را حل کردید."

# In the board’s place, when there is nothing to play
starts_on: اولین معما در {date} است
no_puzzle_today: امروز معمایی نیست
too_few_words: کلمه‌های این شیوهٔ بازی هنوز نرسیده‌اند.

# Read out by screen readers
board: جدول
board_number: جدول {n}
row: حدس {n}
keyboard: صفحه‌کلید
enter: ثبت
backspace: پاک کردن
blank: جای خالی
type_here: حدس خود را بنویسید
tile_correct: "{letter}، در جای درست"
tile_present: "{letter}، در جای دیگری از کلمه"
tile_absent: "{letter}، در کلمه نیست"
tile_surplus: "{letter}، به این تعداد در کلمه نیست"
tile_suspect: "{tile}. نشان کردن به‌عنوان دروغ"
tile_lied: "{tile}. دروغ این بود"

# Under the board, when something goes wrong
unsaved: حافظهٔ این مرورگر بسته یا پر است، پس پیشرفت شما ذخیره نمی‌شود.
course_unsaved: پیشرفت شما به دورهٔ آموزشی نمی‌رسد. این صفحه را باز نگه دارید تا دوباره تلاش کند.
course_unrecorded: این پیش‌نمایش یا مرور است، پس چیزی ثبت نمی‌شود.
load_failed: بخشی از بازی بارگیری نشد. اتصال خود را بررسی و دوباره تلاش کنید.
referee_retrying: اتصال برقرار نیست. تلاش دوباره…
start_failed: بازی شروع نشد. اتصال خود را بررسی و صفحه را تازه کنید، یا مرورگر جدیدتری را امتحان کنید.
needs_script: این بازی به JavaScript نیاز دارد.

# On a pupil’s pages of a class
class_go_to: "کد را اسکن کنید، یا به این نشانی بروید:"
class_joined: "{n} دانش‌آموز پیوسته است"
class_your_name: نام شما
class_name_note: معلم این نام و حدس‌های شما را می‌بیند. دانش‌آموزان دیگر نمی‌بینند.
class_bad_name: نامی با حداکثر {n} نویسه بنویسید.
class_join: پیوستن
class_joining_closed: این کلاس دانش‌آموز تازه نمی‌پذیرد.
class_joined_before: قبلاً پیوسته‌اید؟
class_ask_for_pass: برای ادامه از همان‌جا که بودید، از معلم کد مخصوص خودتان را بخواهید.
class_code: کد شما
class_play: بازی
class_continue: ادامه
class_finished: تمام شد
class_opens: "آغاز: {time}"
class_closes: "پایان: {time}"
class_closed: این تکلیف بسته شده است.
class_nothing_yet: هنوز چیزی برای بازی نیست.
class_your_words: کلمه‌های شما
class_back: کلاس من
class_hint_note: معلم می‌بیند چند بار کمک گرفته‌اید.
class_help_points: برد با حدس اول {most} امتیاز دارد و با هر حدس دیگر 100 امتیاز کم می‌شود.
class_played_elsewhere: بازی را در پنجرهٔ دیگری ادامه داده‌اید.
class_other_device: استفاده از دستگاه دیگر
class_pass_note: این را با دستگاه دیگر اسکن کنید، یا آنجا به‌عنوان کد خود بنویسید. فقط یک بار و تا {n} روز کار می‌کند. آن را به کسی نشان ندهید.
class_change_pupil: تغییر دانش‌آموز
class_change_warning: برای اینکه دوباره اینجا با نام {name} بازی کنید، به کدی از معلم نیاز دارید. دانش‌آموز عوض شود؟

# On the pages of a group of friends, who share a secret word each day
friends_about: روزی یک کلمهٔ پنهان، فقط برای این گروه.
friends_name_note: دیگران این نام را می‌بینند، و حدس‌هایتان را وقتی خودشان هم تمام کردند.
friends_joining_closed: این گروه عضو تازه نمی‌پذیرد.
friends_ask_for_pass: روی دستگاهی که با آن بازی می‌کنید «{button}» را بزنید، یا از مدیر گروه کد بخواهید.
friends_back: گروه من
friends_see_others: دیدن نتیجهٔ دیگران
friends_closed: روز این کلمه گذشته است. کلمهٔ تازه‌ای در گروهتان منتظر است.
friends_today: امروز
friends_week: هفته
friends_all_time: از آغاز
friends_earlier: قبلی
friends_later: بعدی
friends_name: نام
friends_guesses: حدس‌ها
friends_playing: در حال بازی
friends_not_played: بازی نکرده
friends_unfinished: ناتمام ماند
friends_hidden: دور خود را تمام کنید تا کلمه و جدول‌های دیگران را ببینید.
friends_pending: هر روز وقتی به این جدول می‌آید که دور آن را تمام کرده باشید.
friends_how_day: کلمه نیمه‌شب ({zone}) عوض می‌شود. اگر تا آن وقت حدسی زده باشید، می‌توانید روز بعد تمامش کنید و برای روزی که شروع کرده‌اید حساب می‌شود.
friends_how_average: کمترین میانگین حدس در صدر است. روزی که بازی نکنید نه به سودتان حساب می‌شود و نه به زیانتان.
friends_how_lost: دور باخته یا ناتمام {n} حساب می‌شود.
friends_how_place: "تعداد روزهای لازم برای گرفتن رتبه: {n}."
friends_how_resting: پس از {n} روز غیبت، تا دوباره بازی نکنید رتبه‌ای ندارید.
friends_invite: دعوت از دیگران
friends_export: خروجی دورهای من
friends_backup_note: دورهای تمام‌شدهٔ شما را به‌عنوان تمرین به بازی معمولی می‌افزاید. در تنظیمات آن «{button}» را بزنید.
friends_spreadsheet: صفحه‌گسترده
friends_spreadsheet_note: برای هر روز یک خط، با حدس‌ها، مهارت و شانس شما.
friends_sign_out: خروج از این دستگاه
friends_sign_out_warning: برای اینکه دوباره اینجا با نام {name} بازی کنید، به کدی از دستگاه دیگر یا مدیر گروه نیاز دارید. خارج می‌شوید؟
friends_leave: ترک گروه
friends_leave_note: با ترک گروه، نام و همهٔ دورهایتان برای همیشه پاک می‌شود. می‌توانید اول نسخه‌ای بردارید.
friends_erase: ترک و پاک کردن
friends_left: گروه را ترک کردید. نام و دورهایتان پاک شد.

# In a live game, on a player’s page
live_game: بازی زنده
live_name_note: همه این نام و امتیاز شما را می‌بینند، اما حدس‌هایتان را فقط میزبان می‌بیند.
live_nickname_note: دیگران شما را با نام مستعار می‌بینند. این نام را فقط میزبان می‌بیند و می‌توانید خالی‌اش بگذارید.
live_joining_closed: این بازی بازیکن تازه نمی‌پذیرد.
live_in: وارد شدید!
live_starts_soon: کلمهٔ بعدی اینجا می‌آید.
live_ready: آماده باشید
live_ranking: رده‌بندی
live_rank: رتبهٔ {n} از {count}
live_points: "{n} امتیاز"
live_behind: "{n} امتیاز عقب‌تر از {name}"
live_leading: شما در صدر هستید!
live_over: نتیجهٔ نهایی
live_help_points: هر حدس استفاده‌نشده 1000 امتیاز دارد. سرعت تا 999 امتیاز دیگر می‌افزاید.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: در انتظار بازیکنان…
live_players: "{n} بازیکن"
live_first: "اولین کسی که حل کرد: {name}"
live_start: شروع
live_show_answer: نمایش جواب
live_solvers: "{n} نفر از {count} نفر حل کردند"
live_skip: رد کردن
live_more_time: 30 ثانیهٔ دیگر
live_again: بازی دوباره
live_results: نتیجه‌ها
live_end: پایان بازی
live_end_ask: بازی اکنون تمام شود و نتیجهٔ نهایی نشان داده شود؟
live_lock: بستن ورود
live_unlock: باز کردن ورود
live_nicknames: نام‌های مستعار
live_nicknames_ask: همهٔ نام‌های این صفحه با نام مستعار جایگزین شود؟ این کار برگشت ندارد.
live_remove: "{name} از بازی حذف شود؟"
live_full_screen: تمام‌صفحه

# In Make a puzzle
make: ساختن معما
make_note: یک کلمه بنویسید، یا تا {n} کلمه، هر کدام در یک خط. برای افزودن سرنخ، آن را پس از دونقطه بیاورید.
make_columns: می‌توانید ستون‌های یک صفحه‌گسترده را هم بچسبانید، به ترتیب کلمه، سرنخ، معنی.
make_word: کلمه
make_meaning: معنی
make_left_out: "کنار گذاشته شد: {things}"
make_left_marks: شماره‌ها و نشانه‌های فهرست
make_left_column: ستون {name}
make_doubtful: «{text}» کلمه خوانده شد. اگر عنوان است، پاکش کنید.
make_word_or_clue: «{text}» سرنخ «{other}» است یا کلمه‌ای دیگر؟
make_phrase_or_words: «{text}» یک عبارت است یا چند کلمهٔ جدا؟
make_heading_or_word: «{text}» عنوان است یا کلمه‌ای برای حدس زدن؟
make_header_or_entry: «{text}» عنوان است یا کلمه‌ای با سرنخش؟
make_meaning_or_clue: «{text}» معنی است یا دنبالهٔ یک سرنخ؟
make_is_meaning: معنی
make_is_clue: سرنخ
make_is_word: کلمه
make_is_phrase: یک عبارت
make_is_words: کلمه‌های جدا
make_is_heading: عنوان
make_which_column: معلوم نیست کلمه‌ها در کدام ستون‌اند. هر کلمه را در خطی جدا و در آغاز آن بنویسید.
make_unclear_line: خط {n} به‌خاطر ویرگول، خانهٔ اضافه یا گیومه روشن نیست. میان هر کلمه و سرنخش دونقطه بگذارید.
make_no_word: خط {n} «{text}» را دارد، اما کلمه‌ای ندارد.
make_unsettled: فهرست هنوز روشن نیست. یادداشت زیر آن را ببینید.
make_terms: عنوان و قانون‌ها
make_title: عنوان
make_tries: تعداد حدس برای هر کلمه
make_seconds: زمان برای هر کلمه
make_no_limit: بدون محدودیت
make_hints: کمک‌ها
make_hints_on: مجاز
make_hints_off: بدون کمک
make_edit: ویرایش
make_another: ساختن یکی دیگر
make_forget: حذف
made_here: ساخته‌شده روی این دستگاه
make_link: ساختن پیوند
make_empty: دست‌کم یک کلمه بنویسید.
make_too_many: هر معما حداکثر {n} کلمه دارد.
make_bad_letter: در «{word}» حرف «{letter}» هست که از حرف‌های این بازی نیست.
make_bad_length: «{word}» باید {fewest} تا {most} حرف داشته باشد.
make_long_clue: سرنخ «{word}» از {n} نویسه بلندتر است.
make_long_meaning: معنی «{word}» از {n} نویسه بلندتر است.
make_long_title: عنوان از {n} نویسه بلندتر است.
make_bad_terms: هر کلمه حداکثر {tries} حدس و {seconds} ثانیه می‌تواند داشته باشد.
link: پیوند
link_ready: معمای {n} کلمه‌ای شما
link_local: این بازی یک فایل است، پس پیوند فقط روی این دستگاه کار می‌کند.
link_loopback: این پیوند به {host} می‌رود، پس فقط روی این دستگاه کار می‌کند. برای فرستادن معما، آن را در نشانی منتشرشدهٔ بازی بسازید.
copy_link: کپی پیوند
play_it: بازی کردن
qr_code: کد QR پیوند
qr_enlarge: کد بزرگ
qr_shrink: بازگشت
qr_too_long: این پیوند برای کد QR بیش از حد بلند است. کلمه‌های کمتر یا سرنخ‌های کوتاه‌تری بنویسید.

# In Settings, under Backup
backup: پشتیبان
backup_note: سابقهٔ شما فقط روی این دستگاه نگه داشته می‌شود. برای داشتن نسخه‌ای از آن یا بردنش به دستگاه دیگر، خروجی بگیرید. صفحهٔ اصلی iPhone یا iPad دستگاهی جدا حساب می‌شود.
framed_note: درون صفحه‌ای دیگر، مرورگر ممکن است این سابقه را جدا از سابقهٔ خود بازی نگه دارد، زودتر پاکش کند یا جلوی خروجی گرفتن را بگیرد.
export: خروجی گرفتن
import: وارد کردن
imported: "{n} دور افزوده شد."
backup_foreign: این فایل پشتیبان یک بازی نیست. چیزی تغییر نکرد.
backup_damaged: این پشتیبان خراب یا ناقص است. چیزی تغییر نکرد.
backup_newer: این پشتیبان از نسخهٔ تازه‌تری از بازی است. چیزی تغییر نکرد.
backup_other_game: این پشتیبان مال بازی دیگری است ({game}). چیزی تغییر نکرد.
backup_doubtful: کلمه‌های این پشتیبان با این بازی فرق دارد، پس احتمالاً مال بازی دیگری است. دورهایش به آمار شما افزوده می‌شود و ممکن است جای معمای یک روز را بگیرد.
import_anyway: با این حال وارد شود
cancel: لغو
set_aside: این نسخه نمی‌تواند {n} دور ذخیره‌شده را بخواند. داده‌ها دست‌نخورده می‌مانند.

# In Statistics, under totals from another game
totals: آمار از بازی دیگر
totals_add: افزودن آمار از بازی دیگر
totals_change: تغییر آمار افزوده‌شده
totals_bar: برد با {n} حدس
totals_with_today: معمای امروز هم در آن‌ها هست؟
totals_with_day: "{date} هم در آن‌ها هست؟"
totals_no: خیر
totals_yes: بله
totals_save: ذخیره
totals_remove: حذف
totals_not_a_number: «{text}» عددی صحیح از 0 تا {most} نیست.
totals_none: بنویسید چند بار بازی کرده‌اید.
totals_over_played: جمع شش ستون {wins} است، اما فقط {played} بار بازی کرده‌اید.
totals_over_best: بیشترین برد پیاپی شما ({best}) نمی‌تواند از برد پیاپی کنونی ({streak}) کمتر باشد.
totals_over_wins: بیشترین برد پیاپی شما {best} است، اما جمع شش ستون فقط {wins} است.

# In the terminal only
quit: خروج
file: فایل
exported: با نام {file} ذخیره شد
file_failed: استفاده از {file} ممکن نشد ({reason}). چیزی تغییر نکرد.
folder_unsaved: پوشهٔ داده‌های شما قفل یا پر است، پس پیشرفتتان ذخیره نمی‌شود.
history_damaged: سابقهٔ ذخیره‌شدهٔ شما خراب است. با نام {file} نگه داشته شد و سابقهٔ تازه‌ای آغاز شد.
