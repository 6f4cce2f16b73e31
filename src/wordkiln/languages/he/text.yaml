# The interface, in Hebrew. Model-translated, and unchecked by a native speaker.

# The page
help: איך משחקים
statistics: סטטיסטיקה
settings: הגדרות
modes: מצבי משחק
credits: תודות
close: סגירה
new_game: משחק חדש
next_word: המילה הבאה
todays_puzzle: החידה של היום
share: שיתוף
review: ניתוח
hint: עזרה
clue: רמז
clue_is: "רמז: {clue}"
points: נקודות
best: שיא
number: מס׳ {n}
made_with: נוצר בעזרת Wordkiln.

# For screen readers
board: לוח
board_number: לוח {n}
row: ניחוש {n}
keyboard: מקלדת
enter: אישור
backspace: מחיקה
type_here: הקלידו ניחוש
tile_correct: "{letter}, במקום הנכון"
tile_present: "{letter}, במקום אחר במילה"
tile_absent: "{letter}, לא במילה"

# A guess that is refused
too_short: אין מספיק אותיות
not_a_word: המילה לא ברשימה
not_a_letter: התו ״{letter}״ אינו אות במשחק הזה
rule_place: אות {n} חייבת להיות {letter}
rule_use: הניחוש חייב לכלול את האות {letter}
rule_count:
  one: הניחוש חייב לכלול את האות {letter} פעם אחת
  two: הניחוש חייב לכלול את האות {letter} פעמיים
  other: הניחוש חייב לכלול את האות {letter} {n} פעמים
rule_misplace: אות {n} לא יכולה להיות {letter}
rule_avoid: הניחוש לא יכול לכלול את האות {letter}
rule_excess:
  one: הניחוש יכול לכלול את האות {letter} רק פעם אחת
  two: הניחוש יכול לכלול את האות {letter} רק פעמיים
  other: הניחוש יכול לכלול את האות {letter} רק {n} פעמים

# The end of a round
won:
  one: כל הכבוד! ניצחתם תוך ניחוש אחד.
  two: כל הכבוד! ניצחתם תוך שני ניחושים.
  other: כל הכבוד! ניצחתם תוך {n} ניחושים.
lost: המילה הייתה {word}
lost_several: המילים היו {word}
points_won:
  one: קיבלתם נקודה אחת
  two: קיבלתם שתי נקודות
  other: קיבלתם {n} נקודות
next_puzzle: החידה הבאה בעוד {time}
hints_used:
  one: עזרה אחת
  two: שתי עזרות
  other: "{n} עזרות"
copied: הועתק
copy_by_hand: סמנו את הטקסט הזה והעתיקו אותו.
leave_title: להתחיל משחק חדש?
leave_lost: הסיבוב הזה ייחשב להפסד.
leave_kept: הניחושים שלכם נשמרים, ואפשר לחזור אליהם.
keep_playing: להמשיך לשחק

# Trouble
unsaved: האחסון בדפדפן חסום או מלא, ולכן ההתקדמות שלכם לא נשמרת.
load_failed: חלק מהמשחק לא נטען. בדקו את החיבור ונסו שוב.
start_failed: לא ניתן להפעיל את המשחק. בדקו את החיבור וטענו מחדש, או נסו דפדפן חדש יותר.
needs_script: המשחק הזה דורש JavaScript.

# How to play
help_goal:
  one: מצאו את המילה הנסתרת תוך ניחוש אחד. המשבצות מראות כמה התקרבתם.
  two: מצאו את המילה הנסתרת תוך שני ניחושים. אחרי כל ניחוש המשבצות מראות כמה התקרבתם.
  other: מצאו את המילה הנסתרת תוך {n} ניחושים. אחרי כל ניחוש המשבצות מראות כמה התקרבתם.
help_correct: האות במקום הנכון.
help_present: האות נמצאת במקום אחר במילה.
help_absent: האות לא נמצאת במילה.
help_repeats: אותיות חוזרות
help_once: כל אות במילה הנסתרת צובעת משבצת אחת בלבד.
help_example: כאן המילה היא {word}. יש בה רק {letter} אחת, ולכן רק אחת נצבעת.
help_points: ניצחון בניחוש הראשון שווה {most} נקודות, וכל ניחוש נוסף מוריד 100. הנקודות מצטברות במהלך הביקור, והשיא שלכם נשמר.
help_own_rules: למשחק הזה יש חוקים משלו.

# Statistics
played: משחקים
win_rate: הצלחה
percent: "{n}%"
streak: רצף
best_streak: רצף שיא
guess_counts: ניחושים עד לניצחון
wins_in:
  one: "ניצחונות תוך ניחוש אחד: {wins}"
  two: "ניצחונות תוך שני ניחושים: {wins}"
  other: "ניצחונות תוך {n} ניחושים: {wins}"

# Settings
difficulty: רמת קושי
difficulty_normal: רגיל
difficulty_hard: קשה
difficulty_strict: קפדני
difficulty_normal_note: אפשר לנחש כל מילה.
difficulty_hard_note: חובה להשתמש שוב בכל אות שנחשפה.
difficulty_strict_note: כל ניחוש חייב להתאים לכל מה שהמשבצות הראו.
difficulty_locked: אפשר להעלות את רמת הקושי רק לפני הניחוש הראשון.
scheme: מראה
scheme_system: אוטומטי
scheme_light: בהיר
scheme_dark: כהה
palette: צבעים
palette_standard: רגילים
palette_colour_blind: עיוורון צבעים
motion: תנועה
motion_system: אוטומטית
motion_reduced: מופחתת
layout: פריסת מקלדת
backup: גיבוי
backup_note: ההיסטוריה שלכם נשמרת רק במכשיר הזה. ייצאו אותה כדי לשמור עותק או להעביר למכשיר אחר.
export: ייצוא
import: ייבוא
imported:
  one: נוסף סיבוב אחד.
  two: נוספו שני סיבובים.
  other: נוספו {n} סיבובים.
backup_foreign: הקובץ הזה אינו גיבוי של משחק. דבר לא השתנה.
backup_damaged: הגיבוי פגום או קטוע. דבר לא השתנה.
backup_newer: הגיבוי נוצר בגרסה חדשה יותר של המשחק. דבר לא השתנה.
backup_other_game: הגיבוי שייך למשחק אחר ({game}). דבר לא השתנה.
set_aside:
  one: הגרסה הזאת לא יכולה לקרוא סיבוב שמור אחד. הוא נשמר ללא שינוי.
  two: הגרסה הזאת לא יכולה לקרוא שני סיבובים שמורים. הם נשמרים ללא שינוי.
  other: הגרסה הזאת לא יכולה לקרוא {n} סיבובים שמורים. הם נשמרים ללא שינוי.

# Ways to play
mode_daily: יומי
mode_daily_note: מילה אחת ביום, אותה מילה לכולם.
mode_practice: אימון
mode_practice_note: כמה סיבובים שתרצו.
mode_adversary: יריב
mode_adversary_note: המילה מתחמקת מהניחושים עד שתדחקו אותה לפינה.
mode_archive: ארכיון
mode_puzzle: חידה ששותפה
mode_length:
  one: אות אחת
  two: שתי אותיות
  other: "{n} אותיות"
mode_boards:
  one: לוח אחד
  two: שני לוחות
  other: "{n} לוחות"
word_length: אורך המילה
several_boards: כמה לוחות
several_boards_note: כל ניחוש נכנס לכל הלוחות.
archive_note: שחקו בחידה של כל יום שעבר. ניצחונות באיחור לא נספרים ברצף.
previous_month: החודש הקודם
next_month: החודש הבא
day_won:
  one: ניצחון תוך ניחוש אחד
  two: ניצחון תוך שני ניחושים
  other: ניצחון תוך {n} ניחושים
day_lost: הפסד
day_begun: בתהליך
day_shut: החידה של היום ההוא אינה זמינה.

# Make a puzzle
make: יצירת חידה
make_note: הקלידו מילה אחת או עד {n} מילים, אחת בכל שורה. כדי להוסיף רמז, כתבו אותו אחרי נקודתיים.
make_link: יצירת קישור
make_empty: הקלידו לפחות מילה אחת.
make_too_many:
  one: חידה יכולה לכלול לכל היותר מילה אחת.
  two: חידה יכולה לכלול לכל היותר שתי מילים.
  other: חידה יכולה לכלול לכל היותר {n} מילים.
make_bad_letter: במילה ״{word}״ יש את התו ״{letter}״, שאינו אות במשחק הזה.
make_bad_length: במילה ״{word}״ צריכות להיות {fewest} עד {most} אותיות.
make_long_clue: "הרמז למילה ״{word}״ ארוך מדי: מותרים עד {n} תווים."
link: קישור
link_ready:
  one: "החידה שלכם: מילה אחת"
  two: "החידה שלכם: שתי מילים"
  other: "החידה שלכם: {n} מילים"
link_local: המשחק הזה הוא קובץ, ולכן הקישור פועל רק במכשיר הזה.
copy_link: העתקת הקישור
play_it: לשחק
qr_code: קוד QR של הקישור
qr_too_long: הקישור ארוך מדי לקוד QR. השתמשו בפחות מילים או ברמזים קצרים יותר.
link_broken: הקישור לחידה קטוע או שעבר שינוי. בקשו אותו שוב.
link_newer: הקישור לחידה דורש גרסה חדשה יותר של המשחק.
word_of: מילה {n} מתוך {count}
solved:
  one: נפתרה {n} מתוך {count}
  other: נפתרו {n} מתוך {count}

# Terminal
quit: יציאה
file: קובץ
exported: נשמר בשם {file}
file_failed: "לא ניתן להשתמש בקובץ {file}. הסיבה: {reason}. דבר לא השתנה."
folder_unsaved: תיקיית הנתונים נעולה או מלאה, ולכן ההתקדמות שלכם לא נשמרת.
history_damaged: ההיסטוריה השמורה פגומה. היא נשמרה בשם {file}, ונפתחה היסטוריה חדשה.

# Coach
coach_waiting: בחישוב…
coach_choice: בחירת המאמן
coach_list_only: המאמן סופר רק מילים מרשימת המשחק. ייתכן שהמילה הזאת אינה ביניהן.
skill: מיומנות
luck: מזל
review_note: מיומנות היא עד כמה הניחוש מצמצם את האפשרויות, בלי קשר לתשובה. מזל הוא עד כמה הוא הצליח בפועל. שניהם נעים בין 0 ל־99.
words_left: מילים שנותרו
words_before: "מילים שנותרו לפני: {n}"
words_after: "מילים שנותרו אחרי: {n}"
words_more: ועוד {n}
decimal: "{whole}.{tenths}"
why_found: נותרה רק מילה אחת, ומצאתם אותה.
why_missed: נותרה רק מילה אחת, וזו לא הייתה היא.
why_won: בחרתם במילה הנכונה, בסיכוי של 1 מתוך {n}.
why_last_chance: המילה הזאת יכלה לנצח, בסיכוי של 1 מתוך {n}.
why_last_wasted: בניחוש האחרון נדרשה מילה שעוד יכלה לנצח.
why_best: המאמן לא מצא ניחוש טוב יותר בבירור.
why_close: טוב כמעט כמו {word}.
why_worse: "מילים שנותרות בממוצע: {yours} אחרי הניחוש הזה, אבל {best} אחרי {word}."
why_ruled_out: משבצת אחת בוזבזה על האות {letter}, שכבר נפסלה.
why_nothing: הניחוש לא יכול היה לפסול אף מילה.
why_fits: הניחוש התאים לכל מה שהמשבצות הראו.
why_clashes: הניחוש לא התאים למה שהמשבצות הראו.
hint_note: בתוצאה שתשתפו יופיע בכמה עזרות השתמשתם.
hint_count: כמה מילים נותרו?
hint_letter: חשיפת אות אחת
hint_guess: הצעה לניחוש
hint_count_is:
  one: נותרה מילה אחת
  two: נותרו שתי מילים
  other: נותרו {n} מילים
hint_letter_is: אות {n} היא {letter}
hint_guess_is: נסו את המילה {word}
hint_none: אין עוד עזרות לניחוש הזה.
