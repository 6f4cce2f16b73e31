# The interface, in Arabic. Model-translated, and unchecked by a native speaker.

# The page
help: طريقة اللعب
statistics: الإحصاءات
settings: الإعدادات
modes: أنماط اللعب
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
made_with: صُنعت باستخدام Wordkiln.

# For screen readers
board: اللوحة
board_number: اللوحة {n}
row: المحاولة {n}
keyboard: لوحة المفاتيح
enter: إدخال
backspace: حذف
type_here: اكتب كلمتك
tile_correct: "{letter}، في مكانه الصحيح"
tile_present: "{letter}، في مكان آخر من الكلمة"
tile_absent: "{letter}، ليس في الكلمة"

# A guess that is refused
too_short: الحروف غير كافية
not_a_word: الكلمة ليست في القائمة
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

# The end of a round
won:
  one: أحسنت! فزت في محاولة واحدة.
  two: أحسنت! فزت في محاولتين.
  few: أحسنت! فزت في {n} محاولات.
  other: أحسنت! فزت في {n} محاولة.
lost: "كانت الكلمة: {word}"
lost_several: "كانت الكلمات: {word}"
points_won:
  one: ربحت نقطة واحدة
  two: ربحت نقطتين
  few: ربحت {n} نقاط
  other: ربحت {n} نقطة
next_puzzle: اللغز التالي بعد {time}
hints_used:
  one: مساعدة واحدة
  two: مساعدتان
  few: "{n} مساعدات"
  other: "{n} مساعدة"
copied: تم النسخ
copy_by_hand: حدّد هذا النص وانسخه.
leave_title: هل تبدأ لعبة جديدة؟
leave_lost: ستُحسب هذه الجولة خسارة.
leave_kept: محاولاتك هنا محفوظة، ويمكنك العودة إليها.
keep_playing: متابعة اللعب

# Trouble
unsaved: مساحة التخزين في المتصفح محظورة أو ممتلئة، لذا لا يُحفظ تقدمك.
load_failed: تعذّر تحميل جزء من اللعبة. تحقق من اتصالك وحاول مجددًا.
start_failed: تعذّر تشغيل اللعبة. تحقق من اتصالك وأعد التحميل، أو جرّب متصفحًا أحدث.
needs_script: تحتاج هذه اللعبة إلى JavaScript.

# How to play
help_goal:
  one: اكتشف الكلمة المخفية في محاولة واحدة. بعد كل محاولة تُظهر المربعات مدى اقترابك.
  two: اكتشف الكلمة المخفية في محاولتين. بعد كل محاولة تُظهر المربعات مدى اقترابك.
  few: اكتشف الكلمة المخفية في {n} محاولات. بعد كل محاولة تُظهر المربعات مدى اقترابك.
  other: اكتشف الكلمة المخفية في {n} محاولة. بعد كل محاولة تُظهر المربعات مدى اقترابك.
help_correct: الحرف في مكانه الصحيح.
help_present: الحرف في مكان آخر من الكلمة.
help_absent: الحرف ليس في الكلمة.
help_repeats: الحروف المكررة
help_once: كل حرف في الكلمة المخفية يلوّن مربعًا واحدًا فقط.
help_example: الكلمة هنا هي {word}. يرد فيها الحرف {letter} مرة واحدة، لذا يتلوّن مربع واحد فقط.
help_points: الفوز من المحاولة الأولى يمنحك {most} نقطة، وكل محاولة إضافية تُنقص 100. تُجمع النقاط خلال الزيارة، ويُحفظ أفضل مجموع لك.
help_own_rules: لهذه اللعبة قواعد خاصة بها.

# Statistics
played: الجولات
win_rate: نسبة الفوز
percent: "{n}%"
streak: السلسلة
best_streak: أطول سلسلة
guess_counts: المحاولات حتى الفوز
wins_in:
  one: "مرات الفوز في محاولة واحدة: {wins}"
  two: "مرات الفوز في محاولتين: {wins}"
  few: "مرات الفوز في {n} محاولات: {wins}"
  other: "مرات الفوز في {n} محاولة: {wins}"

# Settings
difficulty: الصعوبة
difficulty_normal: عادي
difficulty_hard: صعب
difficulty_strict: صارم
difficulty_normal_note: يمكنك تجربة أي كلمة.
difficulty_hard_note: يجب إعادة استخدام كل حرف انكشف.
difficulty_strict_note: يجب أن توافق كل محاولة كل ما أظهرته المربعات.
difficulty_locked: لا يمكن رفع الصعوبة إلا قبل المحاولة الأولى.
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
backup: النسخ الاحتياطي
backup_note: سجلّك محفوظ على هذا الجهاز فقط. صدّره لتحتفظ بنسخة أو لتنقله إلى جهاز آخر.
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
set_aside:
  one: لا يستطيع هذا الإصدار قراءة جولة محفوظة واحدة. تبقى البيانات كما هي.
  two: لا يستطيع هذا الإصدار قراءة جولتين محفوظتين. تبقى البيانات كما هي.
  few: لا يستطيع هذا الإصدار قراءة {n} جولات محفوظة. تبقى البيانات كما هي.
  other: لا يستطيع هذا الإصدار قراءة {n} جولة محفوظة. تبقى البيانات كما هي.

# Ways to play
mode_daily: يومي
mode_daily_note: كلمة واحدة كل يوم، هي نفسها للجميع.
mode_practice: تدريب
mode_practice_note: العب ما شئت من الجولات.
mode_adversary: الخصم
mode_adversary_note: تراوغ الكلمة محاولاتك حتى تحاصرها.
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

# Make a puzzle
make: إنشاء لغز
make_note: اكتب كلمة أو أكثر (بحد أقصى {n})، كل كلمة في سطر. لإضافة تلميح، اكتبه بعد نقطتين رأسيتين.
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
link: الرابط
link_ready:
  one: لغزك المكوّن من كلمة واحدة
  two: لغزك المكوّن من كلمتين
  few: لغزك المكوّن من {n} كلمات
  other: لغزك المكوّن من {n} كلمة
link_local: هذه اللعبة ملف، لذا يعمل الرابط على هذا الجهاز فقط.
copy_link: نسخ الرابط
play_it: العب
qr_code: رمز QR للرابط
qr_too_long: هذا الرابط أطول من أن يتسع له رمز QR. استخدم كلمات أقل أو تلميحات أقصر.
link_broken: رابط اللغز ناقص أو معدَّل. اطلبه من جديد.
link_newer: يحتاج رابط اللغز إلى إصدار أحدث من اللعبة.
word_of: الكلمة {n} من {count}
solved: تم حل {n} من {count}

# Terminal
quit: خروج
file: الملف
exported: تم الحفظ باسم {file}
file_failed: "تعذّر استخدام الملف {file}. السبب: {reason}. لم يتغير شيء."
folder_unsaved: مجلد بياناتك مقفل أو ممتلئ، لذا لا يُحفظ تقدمك.
history_damaged: سجلّك المحفوظ تالف. احتُفظ به باسم {file}، وبدأ سجل جديد.

# Coach
coach_waiting: جارٍ الحساب…
coach_choice: اختيار المدرب
coach_list_only: لا يحسب المدرب إلا كلمات قائمة اللعبة. قد لا تكون هذه الكلمة منها.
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
hint_none: لا مزيد من المساعدات لهذه المحاولة.
