# The interface, in Arabic. Model-translated, and unchecked by a native speaker.

# Around the board
help: طريقة اللعب
statistics: الإحصاءات
settings: الإعدادات
modes: أنماط اللعب
language_menu: اللغة
credits: شكر وتقدير
close: إغلاق
new_game: لعبة جديدة
next_word: الكلمة التالية
todays_puzzle: لغز اليوم
share: مشاركة
review: تحليل
hint: مساعدة
clue: تلميح
clue_is: "تلميح: {clue}"
points: النقاط
best: الأفضل
number: رقم {n}
yesterday: أمس
phrase:
  one: كلمة واحدة ({sizes})
  two: كلمتان ({sizes})
  few: "{n} كلمات ({sizes})"
  other: "{n} كلمة ({sizes})"
made_with: صُنعت باستخدام Wordkiln.
mode_daily: يومي
mode_practice: تدريب

# Under the board, when a guess is refused
too_short: الحروف غير كافية
too_long: الحروف أكثر من اللازم
has_blanks: املأ الفراغات بالحروف أولًا
not_a_word: الكلمة ليست في القائمة
repeated: جرّبت هذه الكلمة من قبل
own_rule: "{message}"
not_a_letter: الرمز «{letter}» ليس من حروف هذه اللعبة
rule_place: يجب أن يكون الحرف رقم {n} هو {letter}
rule_use: يجب أن تحتوي الكلمة على الحرف {letter}
rule_count:
  one: يجب أن تحتوي الكلمة على الحرف {letter} مرة واحدة
  two: يجب أن تحتوي الكلمة على الحرف {letter} مرتين
  few: يجب أن تحتوي الكلمة على الحرف {letter} {n} مرات
  other: يجب أن تحتوي الكلمة على الحرف {letter} {n} مرة
rule_misplace: لا يمكن أن يكون الحرف رقم {n} هو {letter}
rule_avoid: لا يمكن أن تحتوي الكلمة على الحرف {letter}
rule_excess:
  one: يمكن أن تحتوي الكلمة على الحرف {letter} مرة واحدة فقط
  two: يمكن أن تحتوي الكلمة على الحرف {letter} مرتين فقط
  few: يمكن أن تحتوي الكلمة على الحرف {letter} {n} مرات فقط
  other: يمكن أن تحتوي الكلمة على الحرف {letter} {n} مرة فقط

# Under the board, at the end of a round
won:
  one: أحسنت! فزت في محاولة واحدة.
  two: أحسنت! فزت في محاولتين.
  few: أحسنت! فزت في {n} محاولات.
  other: أحسنت! فزت في {n} محاولة.
lost: "كانت الكلمة: {word}"
lost_several: "كانت الكلمات: {word}"
lost_untold: ليس هذه المرة. ستظهر الكلمة لاحقًا.
time_up: انتهى الوقت.
points_won:
  one: ربحت نقطة واحدة
  two: ربحت نقطتين
  few: ربحت {n} نقاط
  other: ربحت {n} نقطة
points_earlier:
  one: نقطة واحدة في زيارة سابقة
  two: نقطتان في زيارة سابقة
  few: "{n} نقاط في زيارة سابقة"
  other: "{n} نقطة في زيارة سابقة"
next_puzzle: اللغز التالي بعد {time}
next_puzzle_on: "موعد اللغز التالي: {date}"
hints_used:
  one: مساعدة واحدة
  two: مساعدتان
  few: "{n} مساعدات"
  other: "{n} مساعدة"
copied: تم النسخ
copy_by_hand: حدّد هذا النص وانسخه.

# Beside a word’s picture or sound
listen: استمع
sound_failed: تعذّر تشغيل الصوت.
picture: صورة
picture_enlarge: تكبير الصورة
clue_in_browser: تلميح هذه الكلمة صورة أو صوت، ولا يتوفر إلا في المتصفح.

# In How to play
help_goal:
  one: اكتشف الكلمة المخفية في محاولة واحدة. بعد كل محاولة تُظهر المربعات مدى اقترابك.
  two: اكتشف الكلمة المخفية في محاولتين. بعد كل محاولة تُظهر المربعات مدى اقترابك.
  few: اكتشف الكلمة المخفية في {n} محاولات. بعد كل محاولة تُظهر المربعات مدى اقترابك.
  other: اكتشف الكلمة المخفية في {n} محاولة. بعد كل محاولة تُظهر المربعات مدى اقترابك.
help_correct: الحرف في مكانه الصحيح.
help_present: الحرف في مكان آخر من الكلمة.
help_absent: الحرف ليس في الكلمة، أو لا يتكرر فيها بهذا العدد.
help_repeats: الحروف المكررة
help_once: كل حرف في الكلمة المخفية يلوّن مربعًا واحدًا فقط.
help_example: الكلمة هنا هي {word}. يرد فيها الحرف {letter} مرة واحدة، لذا يتلوّن مربع واحد فقط.
help_points: الفوز من المحاولة الأولى يمنحك {most} نقطة، وكل محاولة إضافية تُنقص 100. تُجمع النقاط خلال الزيارة، ويُحفظ أفضل مجموع لك.
help_own_rules: لهذه اللعبة قواعد خاصة بها.
help_lie: في كل صف مربع واحد فقط لونه كاذب، ولك ثلاث محاولات إضافية. اضغط على مربع، أو على رقمه، لتضع عليه علامة الشك.
help_timed: يبدأ الوقت مع أول حرف تكتبه ويستمر ثلاث دقائق، حتى لو غادرت. بعد كل كلمة تحلّها أو تخطئها تأتي كلمة جديدة، وكل كلمة تحلّها تمنحك 100 نقطة.

# In Statistics
played: الجولات
win_rate: نسبة الفوز
mean: متوسط المحاولات
mean_words: المتوسط
percent: "{n}%"
streak: السلسلة
best_streak: أطول سلسلة
guess_counts: المحاولات حتى الفوز
wins_in:
  one: "مرات الفوز في محاولة واحدة: {wins}"
  two: "مرات الفوز في محاولتين: {wins}"
  few: "مرات الفوز في {n} محاولات: {wins}"
  other: "مرات الفوز في {n} محاولة: {wins}"
word_counts: الكلمات المحلولة
runs_of:
  one: "جولات حُلّت فيها كلمة واحدة: {wins}"
  two: "جولات حُلّت فيها كلمتان: {wins}"
  few: "جولات حُلّت فيها {n} كلمات: {wins}"
  other: "جولات حُلّت فيها {n} كلمة: {wins}"
counting: جارٍ عدّ جولاتك…

# In Ways to play
mode_daily_note: كلمة واحدة كل يوم، هي نفسها للجميع.
mode_practice_note: العب ما شئت من الجولات.
mode_adversary: الخصم
mode_adversary_note: تراوغ الكلمة محاولاتك حتى تحاصرها.
mode_lie: كذبة واحدة
mode_lie_note: في كل صف مربع واحد لونه كاذب.
mode_timed: ضد الساعة
mode_timed_note: أكبر عدد من الكلمات في ثلاث دقائق.
mode_archive: الأرشيف
mode_puzzle: لغز مُشارَك
mode_length:
  one: حرف واحد
  two: حرفان
  few: "{n} أحرف"
  many: "{n} حرفًا"
  other: "{n} حرف"
mode_boards:
  one: لوحة واحدة
  two: لوحتان
  few: "{n} لوحات"
  other: "{n} لوحة"
word_length: طول الكلمة
several_boards: عدة لوحات
several_boards_note: تُكتب كل محاولة في جميع اللوحات.

# In Hints
hint_note: ستُظهر نتيجتك عند مشاركتها عدد المساعدات التي استخدمتها.
hint_count: كم كلمة بقيت؟
hint_letter: اكشف حرفًا واحدًا
hint_guess: اقترح كلمة
hint_count_is:
  one: بقيت كلمة واحدة
  two: بقيت كلمتان
  few: بقيت {n} كلمات
  other: بقيت {n} كلمة
hint_letter_is: الحرف رقم {n} هو {letter}
hint_guess_is: جرّب كلمة {word}
hint_probe_is: جرّب كلمة {word}. ليست هي الجواب، لكنها تختبر حروفًا مفيدة.
hint_none: لا مزيد من المساعدات لهذه المحاولة.
coach_waiting: جارٍ الحساب…
coach_list_only: لا يحسب المدرب إلا كلمات قائمة اللعبة. قد لا تكون هذه الكلمة منها.
coach_off: المدرب متوقف في هذه الجولة.

# In the question that New game asks
leave_title: هل تبدأ لعبة جديدة؟
leave_lost: ستُحسب هذه الجولة خسارة.
leave_kept: محاولاتك هنا محفوظة، ويمكنك العودة إليها.
leave_old: لديك هناك جولة لم تكتمل. إن بدأت جولة جديدة فستُحسب السابقة خسارة.
continue_round: متابعة تلك الجولة
keep_playing: متابعة اللعب

# In Settings
difficulty: الصعوبة
difficulty_normal: عادي
difficulty_hard: صعب
difficulty_strict: صارم
difficulty_normal_note: يمكنك تجربة أي كلمة.
difficulty_hard_note: يجب إعادة استخدام كل حرف انكشف.
difficulty_strict_note: يجب أن توافق كل محاولة كل ما أظهرته المربعات.
difficulty_locked: لا يمكن رفع الصعوبة إلا قبل المحاولة الأولى.
difficulty_next_round: يسري هذا من الجولة التالية. الجولة التي بدأتها تبقى على مستوى «{level}».
scheme: المظهر
scheme_system: تلقائي
scheme_light: فاتح
scheme_dark: داكن
palette: الألوان
palette_standard: عادية
palette_colour_blind: عمى الألوان
motion: الحركة
motion_system: تلقائية
motion_reduced: مخفّفة
layout: تخطيط لوحة المفاتيح
key_size: المفاتيح
key_size_standard: عادية
key_size_large: كبيرة
enter_side: مفتاح الإدخال
enter_side_left: يسار
enter_side_right: يمين
blank_key: مفتاح الفراغ
blank_key_hidden: مخفي
blank_key_shown: ظاهر
blank_key_note: يحجز الفراغ مكانًا ريثما تفكر. يمكنك أيضًا كتابته بالرمز «_» أو «?».

# In the Review
coach_choice: اختيار المدرب
skill: المهارة
luck: الحظ
review_note: المهارة هي مدى تضييق المحاولة للاحتمالات، أيًّا كان الجواب. والحظ هو مدى توفيقها فعلًا. وكلاهما من 0 إلى 99.
words_left: الكلمات المتبقية
words_before: "الكلمات المتبقية قبلها: {n}"
words_after: "الكلمات المتبقية بعدها: {n}"
words_more:
  one: بالإضافة إلى كلمة أخرى
  two: بالإضافة إلى كلمتين أخريين
  few: بالإضافة إلى {n} كلمات أخرى
  other: بالإضافة إلى {n} كلمة أخرى
decimal: "{whole}.{tenths}"
why_found: بقيت كلمة واحدة فقط، وقد وجدتها.
why_missed: بقيت كلمة واحدة فقط، ولم تكن هذه.
why_won: اخترت الكلمة الصحيحة، باحتمال 1 من {n}.
why_last_chance: كان يمكن أن تفوز هذه الكلمة، باحتمال 1 من {n}.
why_last_wasted: كانت المحاولة الأخيرة تحتاج إلى كلمة ما زال يمكنها الفوز.
why_best: لم يجد المدرب ما هو أفضل بوضوح.
why_close: تكاد تعادل كلمة {word}.
why_worse: "متوسط الكلمات المتبقية: {yours} بعد هذه المحاولة، مقابل {best} بعد كلمة {word}."
why_ruled_out: أهدرت المحاولة مربعًا على الحرف {letter} المستبعد من قبل.
why_nothing: لم يكن بإمكانها استبعاد أي كلمة.
why_fits: وافقت المحاولة كل ما أظهرته المربعات.
why_clashes: لم توافق المحاولة ما أظهرته المربعات.
why_unlisted: وافقت المحاولة كل ما أظهرته المربعات، لكنها ليست من أجوبة هذه اللعبة.
review_hinted: قلّصت مساعدة عدد الكلمات المتبقية من {before} إلى {n}.

# In a shared list or a set of words
word_of: الكلمة {n} من {count}
solved: تم حل {n} من {count}
played_before: سبق لعب هذه الكلمات على هذا الجهاز
show_result: عرض تلك النتيجة
start_again: البدء من جديد
start_again_note: العب هذه القائمة من أول كلمة.
series_note: عُد إلى آخر لغز فتحته.
link_broken: رابط اللغز ناقص أو معدَّل. اطلبه من جديد.
link_newer: يحتاج رابط اللغز إلى إصدار أحدث من اللعبة.
mode_set: مجموعات الكلمات
set_size:
  one: كلمة واحدة
  two: كلمتان
  few: "{n} كلمات"
  other: "{n} كلمة"
set_played: تم لعب {n} من {count}
set_opens: تُفتح في {date}
set_gone: لا توجد في اللعبة مجموعة كلمات بهذا الاسم. ربما تغيّر اسمها.

# In the Archive
archive_note: العب لغز أي يوم مضى. الفوز المتأخر لا يُحسب في سلسلتك.
previous_month: الشهر السابق
next_month: الشهر التالي
day_won:
  one: فوز في محاولة واحدة
  two: فوز في محاولتين
  few: فوز في {n} محاولات
  other: فوز في {n} محاولة
day_lost: خسارة
day_begun: قيد اللعب
day_shut: لغز ذلك اليوم غير متاح.

# In timed and one lie rounds
flag_a_tile: أحد هذه الألوان كاذب. اضغط على مربع لتضع عليه علامة.
clock_waits: "{time} من أول حرف"
word_solved: كلمة {word} صحيحة
words_solved:
  one: كلمة واحدة
  two: كلمتان
  few: "{n} كلمات"
  other: "{n} كلمة"
time_up_solved:
  one: حللت كلمة واحدة.
  two: حللت كلمتين.
  few: حللت {n} كلمات.
  other: حللت {n} كلمة.

# In the board’s place, when there is nothing to play
starts_on: "موعد اللغز الأول: {date}"
no_puzzle_today: لا يوجد لغز اليوم
too_few_words: لم تصل كلمات هذا النمط بعد.

# Read out by screen readers
board: اللوحة
board_number: اللوحة {n}
row: المحاولة {n}
keyboard: لوحة المفاتيح
enter: إدخال
backspace: حذف
blank: فراغ
type_here: اكتب كلمتك
tile_correct: "{letter}، في مكانه الصحيح"
tile_present: "{letter}، في مكان آخر من الكلمة"
tile_absent: "{letter}، ليس في الكلمة"
tile_surplus: "{letter}، لا يتكرر في الكلمة بهذا العدد"
tile_suspect: "{tile}. ضع عليه علامة الكذبة"
tile_lied: "{tile}. هذه كانت الكذبة"

# Under the board, when something goes wrong
unsaved: مساحة التخزين في المتصفح محظورة أو ممتلئة، لذا لا يُحفظ تقدمك.
course_unsaved: تقدمك لا يصل إلى المقرر. أبقِ هذه الصفحة مفتوحة ريثما تُعاد المحاولة.
course_unrecorded: هذه معاينة أو مراجعة، لذا لا يُسجَّل شيء.
load_failed: تعذّر تحميل جزء من اللعبة. تحقق من اتصالك وحاول مجددًا.
referee_retrying: لا يوجد اتصال. جارٍ إعادة المحاولة…
start_failed: تعذّر تشغيل اللعبة. تحقق من اتصالك وأعد التحميل، أو جرّب متصفحًا أحدث.
needs_script: تحتاج هذه اللعبة إلى JavaScript.

# On a pupil’s pages of a class
class_go_to: امسح الرمز، أو انتقل إلى
class_joined:
  one: انضم طالب واحد
  two: انضم طالبان
  few: انضم {n} طلاب
  many: انضم {n} طالبًا
  other: انضم {n} طالب
class_your_name: اسمك
class_name_note: يرى معلمك هذا الاسم ومحاولاتك، ولا يراها الطلاب الآخرون.
class_bad_name:
  one: اكتب اسمًا لا يزيد على حرف واحد.
  two: اكتب اسمًا لا يزيد على حرفين.
  few: اكتب اسمًا لا يزيد على {n} أحرف.
  many: اكتب اسمًا لا يزيد على {n} حرفًا.
  other: اكتب اسمًا لا يزيد على {n} حرف.
class_join: انضمام
class_joining_closed: هذا الصف لا يقبل طلابًا جددًا.
class_joined_before: هل انضممت من قبل؟
class_ask_for_pass: لتتابع من حيث توقفت، اطلب من معلمك رمزًا خاصًا بك.
class_code: رمزك
class_play: العب
class_continue: متابعة
class_finished: مكتمل
class_opens: "يُفتح: {time}"
class_closes: "يُغلق: {time}"
class_closed: هذا الواجب مغلق.
class_nothing_yet: لا يوجد ما تلعبه بعد.
class_your_words: كلماتك
class_back: صفّي
class_hint_note: سيرى معلمك عدد المساعدات التي استخدمتها.
class_help_points: الفوز من المحاولة الأولى يمنحك {most} نقطة، وكل محاولة إضافية تُنقص 100.
class_played_elsewhere: لقد تابعت اللعب في نافذة أخرى.
class_other_device: استخدام جهاز آخر
class_pass_note:
  one: امسح هذا الرمز بالجهاز الآخر، أو اكتبه هناك في خانة رمزك. يعمل مرة واحدة خلال يوم واحد. لا تُطلع عليه أحدًا.
  two: امسح هذا الرمز بالجهاز الآخر، أو اكتبه هناك في خانة رمزك. يعمل مرة واحدة خلال يومين. لا تُطلع عليه أحدًا.
  few: امسح هذا الرمز بالجهاز الآخر، أو اكتبه هناك في خانة رمزك. يعمل مرة واحدة خلال {n} أيام. لا تُطلع عليه أحدًا.
  many: امسح هذا الرمز بالجهاز الآخر، أو اكتبه هناك في خانة رمزك. يعمل مرة واحدة خلال {n} يومًا. لا تُطلع عليه أحدًا.
  other: امسح هذا الرمز بالجهاز الآخر، أو اكتبه هناك في خانة رمزك. يعمل مرة واحدة خلال {n} يوم. لا تُطلع عليه أحدًا.
class_change_pupil: تغيير الطالب
class_change_warning: لتلعب هنا باسم {name} مجددًا، ستحتاج إلى رمز من معلمك. هل تغيّر الطالب؟

# On the pages of a group of friends, who share a secret word each day
friends_about: كلمة سرية واحدة كل يوم، لهذه المجموعة وحدها.
friends_name_note: يرى الآخرون هذا الاسم، ويرون محاولاتك بعد أن ينتهوا هم أيضًا.
friends_joining_closed: هذه المجموعة لا تقبل أعضاء جددًا.
friends_ask_for_pass: اختر «{button}» على جهاز تلعب عليه، أو اطلب رمزًا من المنظِّم.
friends_back: مجموعتي
friends_see_others: شاهد نتائج الآخرين
friends_closed: انتهى يوم هذه الكلمة. كلمة جديدة تنتظرك في مجموعتك.
friends_today: اليوم
friends_week: الأسبوع
friends_all_time: كل الأوقات
friends_earlier: السابق
friends_later: التالي
friends_name: الاسم
friends_guesses: المحاولات
friends_playing: قيد اللعب
friends_not_played: لم تُلعب
friends_unfinished: لم تكتمل
friends_hidden: أنهِ جولتك لترى الكلمة ولوحات الآخرين.
friends_pending: يُضاف اليوم إلى هذا الجدول بعد أن تنهي جولته.
friends_how_day: تتغير الكلمة عند منتصف الليل ({zone}). إن بدأت التخمين قبل ذلك فيمكنك الإكمال في اليوم التالي، وتُحسب الجولة لليوم الذي بدأت فيه.
friends_how_average: يتصدر صاحب أقل متوسط للمحاولات. اليوم الذي تفوّته لا يُحسب لك ولا عليك.
friends_how_lost: الجولة الخاسرة أو غير المكتملة تُحسب {n} من المحاولات.
friends_how_place: "عدد الأيام التي يجب أن تلعبها لتدخل الترتيب: {n}."
friends_how_resting: إذا بلغت أيام غيابك {n}، تخرج من الترتيب حتى تلعب مجددًا.
friends_invite: ادعُ شخصًا
friends_export: تصدير جولاتي
friends_backup_note: يضيف جولاتك المكتملة إلى اللعبة العادية بوصفها تدريبًا. اختر «{button}» في إعداداتها.
friends_spreadsheet: جدول بيانات
friends_spreadsheet_note: سطر لكل يوم، فيه محاولاتك ومهارتك وحظك.
friends_sign_out: تسجيل الخروج هنا
friends_sign_out_warning: لتلعب هنا باسم {name} مجددًا، ستحتاج إلى رمز من جهاز آخر أو من المنظِّم. هل تسجّل الخروج؟
friends_leave: مغادرة المجموعة
friends_leave_note: المغادرة تمحو اسمك وكل جولاتك نهائيًا. يمكنك أخذ نسخة أولًا.
friends_erase: مغادرة ومحو
friends_left: لقد غادرت. مُحي اسمك وجولاتك.

# In a live game, on a player’s page
live_game: لعبة مباشرة
live_name_note: يرى الجميع هذا الاسم ونقاطك، لكن المضيف وحده يرى محاولاتك.
live_nickname_note: سيراك الآخرون باسم مستعار. المضيف وحده يرى هذا الاسم، ويمكنك تركه فارغًا.
live_joining_closed: هذه اللعبة لا تقبل لاعبين جددًا.
live_in: لقد انضممت!
live_starts_soon: ستظهر الكلمة التالية هنا.
live_ready: استعد
live_ranking: الترتيب
live_rank: المركز {n} من {count}
live_points:
  one: نقطة واحدة
  two: نقطتان
  few: "{n} نقاط"
  other: "{n} نقطة"
live_behind:
  one: بفارق نقطة واحدة خلف {name}
  two: بفارق نقطتين خلف {name}
  few: بفارق {n} نقاط خلف {name}
  other: بفارق {n} نقطة خلف {name}
live_leading: أنت في الصدارة!
live_over: النتيجة النهائية
live_help_points: كل محاولة توفّرها تمنحك 1000 نقطة، والسرعة تمنحك حتى 999 نقطة أخرى.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: في انتظار اللاعبين…
live_players:
  one: لاعب واحد
  two: لاعبان
  few: "{n} لاعبين"
  many: "{n} لاعبًا"
  other: "{n} لاعب"
live_first: "أول من حلّها: {name}"
live_start: ابدأ
live_show_answer: أظهر الإجابة
live_solvers: "من عرفوا الكلمة: {n} من {count}"
live_skip: تخطَّ
live_more_time: 30 ثانية إضافية
live_again: العب مجددًا
live_results: النتائج
live_end: أنهِ اللعبة
live_end_ask: هل تنهي اللعبة الآن وتعرض النتيجة النهائية؟
live_lock: أغلق الانضمام
live_unlock: افتح الانضمام
live_nicknames: أسماء مستعارة
live_nicknames_ask: هل تضع اسمًا مستعارًا مكان كل اسم على هذه الشاشة؟ لا يمكن التراجع عن ذلك.
live_remove: هل تزيل {name} من اللعبة؟
live_full_screen: ملء الشاشة

# In Make a puzzle
make: إنشاء لغز
make_note: اكتب كلمة أو أكثر (بحد أقصى {n})، كل كلمة في سطر. لإضافة تلميح، اكتبه بعد نقطتين رأسيتين.
make_columns: "يمكنك أيضًا لصق أعمدة من جدول بيانات بهذا الترتيب: الكلمة، التلميح، المعنى."
make_word: الكلمة
make_meaning: المعنى
make_left_out: "استُبعد: {things}"
make_left_marks: الترقيم والتعداد النقطي
make_left_column: العمود {name}
make_doubtful: يُقرأ النص «{text}» على أنه كلمة. إن كان عنوانًا فاحذفه.
make_word_or_clue: هل «{text}» تلميح لكلمة «{other}» أم كلمة أخرى؟
make_phrase_or_words: هل «{text}» عبارة واحدة أم كلمات منفصلة؟
make_heading_or_word: هل «{text}» عنوان أم كلمة للتخمين؟
make_header_or_entry: هل «{text}» عنوان أم كلمة مع تلميحها؟
make_meaning_or_clue: هل «{text}» معنى أم تتمة تلميح؟
make_is_meaning: معنى
make_is_clue: تلميح
make_is_word: كلمة
make_is_phrase: عبارة واحدة
make_is_words: كلمات منفصلة
make_is_heading: عنوان
make_which_column: ليس واضحًا أي عمود فيه الكلمات. اكتب كل كلمة في أول سطر خاص بها.
make_unclear_line: السطر {n} غير واضح بسبب فاصلة أو خلية زائدة أو علامة اقتباس. جرّب وضع نقطتين رأسيتين بين كل كلمة وتلميحها.
make_no_word: في السطر {n} «{text}»، لكن ليس فيه كلمة.
make_unsettled: القائمة غير واضحة بعد. انظر الملاحظة تحتها.
make_terms: العنوان والقواعد
make_title: العنوان
make_tries: المحاولات لكل كلمة
make_seconds: الوقت لكل كلمة
make_no_limit: بلا حد
make_hints: المساعدات
make_hints_on: مسموحة
make_hints_off: ممنوعة
make_edit: تعديل
make_another: إنشاء لغز آخر
make_forget: حذف
made_here: أُنشئت على هذا الجهاز
make_link: إنشاء الرابط
make_empty: اكتب كلمة واحدة على الأقل.
make_too_many:
  one: لا يتسع اللغز لأكثر من كلمة واحدة.
  two: لا يتسع اللغز لأكثر من كلمتين.
  few: لا يتسع اللغز لأكثر من {n} كلمات.
  other: لا يتسع اللغز لأكثر من {n} كلمة.
make_bad_letter: في الكلمة «{word}» الرمز «{letter}»، وهو ليس من حروف هذه اللعبة.
make_bad_length: يجب أن يكون عدد حروف «{word}» من {fewest} إلى {most}.
make_long_clue:
  one: تلميح الكلمة «{word}» أطول من حرف واحد.
  two: تلميح الكلمة «{word}» أطول من حرفين.
  few: تلميح الكلمة «{word}» أطول من {n} أحرف.
  many: تلميح الكلمة «{word}» أطول من {n} حرفًا.
  other: تلميح الكلمة «{word}» أطول من {n} حرف.
make_long_meaning:
  one: معنى الكلمة «{word}» أطول من حرف واحد.
  two: معنى الكلمة «{word}» أطول من حرفين.
  few: معنى الكلمة «{word}» أطول من {n} أحرف.
  many: معنى الكلمة «{word}» أطول من {n} حرفًا.
  other: معنى الكلمة «{word}» أطول من {n} حرف.
make_long_title:
  one: العنوان أطول من حرف واحد.
  two: العنوان أطول من حرفين.
  few: العنوان أطول من {n} أحرف.
  many: العنوان أطول من {n} حرفًا.
  other: العنوان أطول من {n} حرف.
make_bad_terms: الحد الأقصى لكل كلمة هو {tries} من المحاولات و{seconds} من الثواني.
link: الرابط
link_ready:
  one: لغزك المكوّن من كلمة واحدة
  two: لغزك المكوّن من كلمتين
  few: لغزك المكوّن من {n} كلمات
  other: لغزك المكوّن من {n} كلمة
link_local: هذه اللعبة ملف، لذا يعمل الرابط على هذا الجهاز فقط.
link_loopback: يؤدي هذا الرابط إلى {host}، لذا يعمل على هذا الجهاز فقط. لمشاركة لغز، أنشئه من عنوان اللعبة المنشور.
copy_link: نسخ الرابط
play_it: العب
qr_code: رمز QR للرابط
qr_enlarge: تكبير الرمز
qr_shrink: رجوع
qr_too_long: هذا الرابط أطول من أن يتسع له رمز QR. استخدم كلمات أقل أو تلميحات أقصر.

# In Settings, under Backup
backup: النسخ الاحتياطي
backup_note: سجلّك محفوظ على هذا الجهاز فقط. صدّره لتحتفظ بنسخة أو لتنقله إلى جهاز آخر. تُعدّ الشاشة الرئيسية في آيفون أو آيباد جهازًا آخر.
framed_note: داخل صفحة أخرى، قد يحفظ المتصفح هذا السجل منفصلًا عن سجل اللعبة نفسها، أو يمسحه مبكرًا، أو يمنع التصدير.
export: تصدير
import: استيراد
imported:
  one: تمت إضافة جولة واحدة.
  two: تمت إضافة جولتين.
  few: تمت إضافة {n} جولات.
  other: تمت إضافة {n} جولة.
backup_foreign: هذا الملف ليس نسخة احتياطية للعبة. لم يتغير شيء.
backup_damaged: هذه النسخة تالفة أو ناقصة. لم يتغير شيء.
backup_newer: هذه النسخة من إصدار أحدث للعبة. لم يتغير شيء.
backup_other_game: هذه النسخة تخص لعبة أخرى ({game}). لم يتغير شيء.
backup_doubtful: كلمات هذه النسخة تختلف عن كلمات هذه اللعبة، فالأرجح أنها تخص لعبة أخرى. ستُضاف جولاتها إلى إحصاءاتك، وقد تحل محل لغز أحد الأيام.
import_anyway: استيراد رغم ذلك
cancel: إلغاء
set_aside:
  one: لا يستطيع هذا الإصدار قراءة جولة محفوظة واحدة. تبقى البيانات كما هي.
  two: لا يستطيع هذا الإصدار قراءة جولتين محفوظتين. تبقى البيانات كما هي.
  few: لا يستطيع هذا الإصدار قراءة {n} جولات محفوظة. تبقى البيانات كما هي.
  other: لا يستطيع هذا الإصدار قراءة {n} جولة محفوظة. تبقى البيانات كما هي.

# In Statistics, under totals from another game
totals: نتائج من لعبة أخرى
totals_add: إضافة نتائج من لعبة أخرى
totals_change: تعديل النتائج المضافة
totals_bar:
  one: مرات الفوز في محاولة واحدة
  two: مرات الفوز في محاولتين
  few: مرات الفوز في {n} محاولات
  other: مرات الفوز في {n} محاولة
totals_with_today: هل تشمل لغز اليوم؟
totals_with_day: هل تشمل يوم {date}؟
totals_no: لا
totals_yes: نعم
totals_save: حفظ
totals_remove: إزالة
totals_not_a_number: القيمة «{text}» ليست عددًا صحيحًا من 0 إلى {most}.
totals_none: اكتب عدد الجولات التي لعبتها.
totals_over_played: مجموع مرات الفوز في الأشرطة الستة {wins}، لكن عدد جولاتك {played} فقط.
totals_over_best: لا يمكن أن تكون أطول سلسلة ({best}) أقصر من سلسلتك الحالية ({streak}).
totals_over_wins: أطول سلسلة لك {best}، لكن مجموع الأشرطة الستة {wins} فقط.

# In the terminal only
quit: خروج
file: الملف
exported: تم الحفظ باسم {file}
file_failed: "تعذّر استخدام الملف {file}. السبب: {reason}. لم يتغير شيء."
folder_unsaved: مجلد بياناتك مقفل أو ممتلئ، لذا لا يُحفظ تقدمك.
history_damaged: سجلّك المحفوظ تالف. احتُفظ به باسم {file}، وبدأ سجل جديد.
