# The interface, in Hebrew. Model-translated, and unchecked by a native speaker.

# Around the board
help: איך משחקים
statistics: סטטיסטיקה
settings: הגדרות
modes: מצבי משחק
language_menu: שפה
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
yesterday: אתמול
phrase:
  one: מילה אחת ({sizes})
  two: שתי מילים ({sizes})
  other: "{n} מילים ({sizes})"
made_with: נוצר בעזרת Wordkiln.
mode_daily: יומי
mode_practice: אימון

# Under the board, when a guess is refused
too_short: אין מספיק אותיות
too_long: יותר מדי אותיות
has_blanks: קודם מלאו אותיות במקומות הריקים
not_a_word: המילה לא ברשימה
repeated: כבר ניסיתם את המילה הזאת
own_rule: "{message}"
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

# Under the board, at the end of a round
won:
  one: כל הכבוד! ניצחתם תוך ניחוש אחד.
  two: כל הכבוד! ניצחתם תוך שני ניחושים.
  other: כל הכבוד! ניצחתם תוך {n} ניחושים.
lost: המילה הייתה {word}
lost_several: המילים היו {word}
lost_untold: לא הפעם. המילה תוצג בהמשך.
time_up: הזמן נגמר.
points_won:
  one: קיבלתם נקודה אחת
  two: קיבלתם שתי נקודות
  other: קיבלתם {n} נקודות
points_earlier:
  one: נקודה אחת בביקור קודם
  two: שתי נקודות בביקור קודם
  other: "{n} נקודות בביקור קודם"
next_puzzle: החידה הבאה בעוד {time}
next_puzzle_on: "החידה הבאה: {date}"
hints_used:
  one: עזרה אחת
  two: שתי עזרות
  other: "{n} עזרות"
copied: הועתק
copy_by_hand: סמנו את הטקסט הזה והעתיקו אותו.

# Beside a word’s picture or sound
listen: השמעה
sound_failed: לא ניתן להשמיע את הצליל.
picture: תמונה
picture_enlarge: הגדלת התמונה
clue_in_browser: הרמז למילה הזאת הוא תמונה או צליל, והוא זמין רק בדפדפן.

# In How to play
help_goal:
  one: מצאו את המילה הנסתרת תוך ניחוש אחד. המשבצות מראות כמה התקרבתם.
  two: מצאו את המילה הנסתרת תוך שני ניחושים. אחרי כל ניחוש המשבצות מראות כמה התקרבתם.
  other: מצאו את המילה הנסתרת תוך {n} ניחושים. אחרי כל ניחוש המשבצות מראות כמה התקרבתם.
help_correct: האות במקום הנכון.
help_present: האות נמצאת במקום אחר במילה.
help_absent: האות לא נמצאת במילה, או שהיא מופיעה בה פחות פעמים.
help_repeats: אותיות חוזרות
help_once: כל אות במילה הנסתרת צובעת משבצת אחת בלבד.
help_example: כאן המילה היא {word}. יש בה רק {letter} אחת, ולכן רק אחת נצבעת.
help_points: ניצחון בניחוש הראשון שווה {most} נקודות, וכל ניחוש נוסף מוריד 100. הנקודות מצטברות במהלך הביקור, והשיא שלכם נשמר.
help_own_rules: למשחק הזה יש חוקים משלו.
help_lie: בכל שורה בדיוק משבצת אחת משקרת, ויש לכם שלושה ניחושים נוספים. לחצו על משבצת, או על המספר שלה, כדי לסמן אותה כחשודה.
help_timed: השעון מתחיל עם האות הראשונה ורץ שלוש דקות, גם אם תצאו. אחרי כל מילה שפתרתם או החמצתם מגיעה מילה חדשה, וכל מילה שנפתרה שווה 100 נקודות.

# In Statistics
played: משחקים
win_rate: הצלחה
mean: ממוצע ניחושים
mean_words: ממוצע
percent: "{n}%"
streak: רצף
best_streak: רצף שיא
guess_counts: ניחושים עד לניצחון
wins_in:
  one: "ניצחונות תוך ניחוש אחד: {wins}"
  two: "ניצחונות תוך שני ניחושים: {wins}"
  other: "ניצחונות תוך {n} ניחושים: {wins}"
word_counts: מילים שנפתרו
runs_of:
  one: "סיבובים עם מילה אחת: {wins}"
  two: "סיבובים עם שתי מילים: {wins}"
  other: "סיבובים עם {n} מילים: {wins}"
counting: סופרים את הסיבובים שלכם…

# In Ways to play
mode_daily_note: מילה אחת ביום, אותה מילה לכולם.
mode_practice_note: כמה סיבובים שתרצו.
mode_adversary: יריב
mode_adversary_note: המילה מתחמקת מהניחושים עד שתדחקו אותה לפינה.
mode_lie: שקר אחד
mode_lie_note: בכל שורה משבצת אחת משקרת.
mode_timed: נגד השעון
mode_timed_note: כמה שיותר מילים בשלוש דקות.
mode_archive: ארכיון
mode_puzzle: חידה משותפת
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

# In Hints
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
hint_probe_is: נסו את המילה {word}. היא לא התשובה, אבל היא בודקת אותיות מועילות.
hint_none: אין עוד עזרות לניחוש הזה.
coach_waiting: בחישוב…
coach_list_only: המאמן סופר רק מילים מרשימת המשחק. ייתכן שהמילה הזאת אינה ביניהן.
coach_off: המאמן כבוי בסיבוב הזה.

# In the question that New game asks
leave_title: להתחיל משחק חדש?
leave_lost: הסיבוב הזה ייחשב להפסד.
leave_kept: הניחושים שלכם נשמרים, ואפשר לחזור אליהם.
leave_old: יש לכם שם סיבוב שלא הסתיים. אם תתחילו חדש, הוא ייחשב להפסד.
continue_round: להמשיך בסיבוב ההוא
keep_playing: להמשיך לשחק

# In Settings
difficulty: רמת קושי
difficulty_normal: רגיל
difficulty_hard: קשה
difficulty_strict: קפדני
difficulty_normal_note: אפשר לנחש כל מילה.
difficulty_hard_note: חובה להשתמש שוב בכל אות שנחשפה.
difficulty_strict_note: כל ניחוש חייב להתאים לכל מה שהמשבצות הראו.
difficulty_locked: אפשר להעלות את רמת הקושי רק לפני הניחוש הראשון.
difficulty_next_round: השינוי יחול מהסיבוב הבא. הסיבוב שהתחלתם נשאר ברמה ״{level}״.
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
key_size: מקשים
key_size_standard: רגילים
key_size_large: גדולים
enter_side: מקש האישור
enter_side_left: משמאל
enter_side_right: מימין
blank_key: מקש מקום ריק
blank_key_hidden: מוסתר
blank_key_shown: מוצג
blank_key_note: מקום ריק שומר על המשבצת בזמן שאתם חושבים. אפשר גם להקליד _ או ? במקומו.

# In the Review
coach_choice: בחירת המאמן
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
why_unlisted: הניחוש התאים לכל מה שהמשבצות הראו, אבל אינו בין התשובות של המשחק הזה.
review_hinted: עזרה צמצמה את מספר המילים שנותרו מ־{before} ל־{n}.

# In a shared list or a set of words
word_of: מילה {n} מתוך {count}
solved:
  one: נפתרה {n} מתוך {count}
  other: נפתרו {n} מתוך {count}
played_before: כבר שיחקו במילים האלה במכשיר הזה
show_result: הצגת התוצאה
start_again: להתחיל מחדש
start_again_note: שחקו ברשימה הזאת מהמילה הראשונה.
series_note: חזרה לחידה האחרונה שפתחתם.
link_broken: הקישור לחידה קטוע או שעבר שינוי. בקשו אותו שוב.
link_newer: הקישור לחידה דורש גרסה חדשה יותר של המשחק.
mode_set: אוספי מילים
set_size:
  one: מילה אחת
  two: שתי מילים
  other: "{n} מילים"
set_played:
  one: שוחקה {n} מתוך {count}
  two: שוחקו {n} מתוך {count}
  other: שוחקו {n} מתוך {count}
set_opens: "מועד הפתיחה: {date}"
set_gone: אין במשחק אוסף מילים כזה. ייתכן ששמו השתנה.

# In the Archive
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

# In timed and one lie rounds
flag_a_tile: אחת המשבצות האלה משקרת. לחצו על משבצת כדי לסמן אותה.
clock_waits: "{time} מהאות הראשונה"
word_solved: "נכון: {word}"
words_solved:
  one: מילה אחת
  two: שתי מילים
  other: "{n} מילים"
time_up_solved:
  one: פתרתם מילה אחת.
  two: פתרתם שתי מילים.
  other: פתרתם {n} מילים.

# In the board’s place, when there is nothing to play
starts_on: "החידה הראשונה: {date}"
no_puzzle_today: היום אין חידה
too_few_words: המילים למצב המשחק הזה עוד לא הגיעו.

# Read out by screen readers
board: לוח
board_number: לוח {n}
row: ניחוש {n}
keyboard: מקלדת
enter: אישור
backspace: מחיקה
blank: מקום ריק
type_here: הקלידו ניחוש
tile_correct: "{letter}, במקום הנכון"
tile_present: "{letter}, במקום אחר במילה"
tile_absent: "{letter}, לא במילה"
tile_surplus: "{letter}, מופיעה במילה פחות פעמים"
tile_suspect: "{tile}. סימון כשקר"
tile_lied: "{tile}. זה היה השקר"

# Under the board, when something goes wrong
unsaved: האחסון בדפדפן חסום או מלא, ולכן ההתקדמות שלכם לא נשמרת.
course_unsaved: ההתקדמות שלכם לא מגיעה לקורס. השאירו את הדף פתוח בזמן שהמשחק מנסה שוב.
course_unrecorded: זו תצוגה מקדימה או סקירה, ולכן דבר לא נרשם.
load_failed: חלק מהמשחק לא נטען. בדקו את החיבור ונסו שוב.
referee_retrying: אין חיבור. מנסים שוב…
start_failed: לא ניתן להפעיל את המשחק. בדקו את החיבור וטענו מחדש, או נסו דפדפן חדש יותר.
needs_script: המשחק הזה דורש JavaScript.

# On a pupil’s pages of a class
class_go_to: סרקו את הקוד, או היכנסו לכתובת
class_joined:
  one: תלמיד אחד הצטרף
  two: שני תלמידים הצטרפו
  other: "{n} תלמידים הצטרפו"
class_your_name: השם שלכם
class_name_note: השם הזה והניחושים שלכם גלויים למורה, אבל לא לתלמידים אחרים.
class_bad_name:
  one: כתבו שם באורך של עד תו אחד.
  two: כתבו שם באורך של עד שני תווים.
  other: כתבו שם באורך של עד {n} תווים.
class_join: הצטרפות
class_joining_closed: הכיתה הזאת לא מקבלת תלמידים חדשים.
class_joined_before: כבר הצטרפתם בעבר?
class_ask_for_pass: כדי להמשיך מהמקום שבו עצרתם, בקשו מהמורה קוד אישי.
class_code: הקוד שלכם
class_play: לשחק
class_continue: להמשיך
class_finished: הושלמה
class_opens: "פתיחה: {time}"
class_closes: "סגירה: {time}"
class_closed: המשימה הזאת סגורה.
class_nothing_yet: עדיין אין במה לשחק.
class_your_words: המילים שלכם
class_back: הכיתה שלי
class_hint_note: מספר העזרות שבהן השתמשתם יוצג למורה.
class_help_points: ניצחון בניחוש הראשון שווה {most} נקודות, וכל ניחוש נוסף מוריד 100.
class_played_elsewhere: המשכתם לשחק בחלון אחר.
class_other_device: מעבר למכשיר אחר
class_pass_note:
  one: סרקו את הקוד במכשיר האחר, או הקלידו אותו שם. הוא תקף לשימוש אחד, תוך יום אחד. אל תראו אותו לאף אחד.
  two: סרקו את הקוד במכשיר האחר, או הקלידו אותו שם. הוא תקף לשימוש אחד, תוך יומיים. אל תראו אותו לאף אחד.
  other: סרקו את הקוד במכשיר האחר, או הקלידו אותו שם. הוא תקף לשימוש אחד, תוך {n} ימים. אל תראו אותו לאף אחד.
class_change_pupil: החלפת תלמיד
class_change_warning: כדי לשחק כאן שוב בשם {name}, תצטרכו קוד מהמורה. להחליף תלמיד?

# On the pages of a group of friends, who share a secret word each day
friends_about: מילה סודית אחת ביום, רק לקבוצה הזאת.
friends_name_note: האחרים רואים את השם הזה, ואת הניחושים שלכם אחרי שגם הם מסיימים.
friends_joining_closed: הקבוצה הזאת לא מקבלת חברים חדשים.
friends_ask_for_pass: במכשיר שבו אתם משחקים, בחרו ״{button}״. או בקשו קוד ממארגני הקבוצה.
friends_back: הקבוצה שלי
friends_see_others: איך הלך לאחרים
friends_closed: היום של המילה הזאת נגמר. מילה חדשה מחכה בקבוצה שלכם.
friends_today: היום
friends_week: שבוע
friends_all_time: כל הזמנים
friends_earlier: הקודם
friends_later: הבא
friends_name: שם
friends_guesses: ניחושים
friends_playing: באמצע משחק
friends_not_played: טרם שוחק
friends_unfinished: לא הושלם
friends_hidden: סיימו את הסיבוב כדי לראות את המילה ואת הלוחות של האחרים.
friends_pending: יום נכנס לטבלה אחרי שסיימתם את הסיבוב שלו.
friends_how_day: המילה מתחלפת בחצות ({zone}). אם כבר ניחשתם עד אז, אפשר לסיים למחרת, והסיבוב נחשב ליום שבו התחלתם.
friends_how_average: ממוצע הניחושים הנמוך ביותר מוביל. יום שדילגתם עליו לא נספר, לא לטובה ולא לרעה.
friends_how_lost: סיבוב שנגמר בהפסד או שלא הושלם נספר בתור {n}.
friends_how_place: "מספר הימים שצריך לשחק כדי לקבל דירוג: {n}."
friends_how_resting: אחרי {n} ימים בלי לשחק, אין לכם דירוג עד שתשחקו שוב.
friends_invite: הזמנת חברים
friends_export: ייצוא הסיבובים שלי
friends_backup_note: מוסיף את הסיבובים שסיימתם למשחק הרגיל, בתור אימון. בחרו ״{button}״ בהגדרות שלו.
friends_spreadsheet: גיליון אלקטרוני
friends_spreadsheet_note: שורה לכל יום, עם הניחושים, המיומנות והמזל שלכם.
friends_sign_out: התנתקות כאן
friends_sign_out_warning: כדי לשחק כאן שוב בשם {name}, תצטרכו קוד ממכשיר אחר או ממארגני הקבוצה. להתנתק?
friends_leave: עזיבת הקבוצה
friends_leave_note: העזיבה מוחקת לתמיד את השם ואת כל הסיבובים שלכם. אפשר לשמור עותק קודם.
friends_erase: עזיבה ומחיקה
friends_left: עזבתם. השם והסיבובים שלכם נמחקו.

# In a live game, on a player’s page
live_game: משחק חי
live_name_note: כולם רואים את השם הזה ואת הנקודות שלכם, אבל הניחושים גלויים רק למנחה.
live_nickname_note: האחרים יראו אתכם בכינוי. השם הזה גלוי רק למנחה, ואפשר להשאיר אותו ריק.
live_joining_closed: המשחק הזה לא מקבל שחקנים חדשים.
live_in: אתם בפנים!
live_starts_soon: המילה הבאה תופיע כאן.
live_ready: היכונו
live_ranking: דירוג
live_rank: מקום {n} מתוך {count}
live_points:
  one: נקודה אחת
  two: שתי נקודות
  other: "{n} נקודות"
live_behind:
  one: נקודה אחת מאחורי {name}
  two: שתי נקודות מאחורי {name}
  other: "{n} נקודות מאחורי {name}"
live_leading: אתם מובילים!
live_over: תוצאה סופית
live_help_points: כל ניחוש שחסכתם שווה 1000 נקודות. מהירות מוסיפה עד 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: מחכים לשחקנים…
live_players:
  one: שחקן אחד
  two: שני שחקנים
  other: "{n} שחקנים"
live_first: "הפתרון הראשון: {name}"
live_start: התחלה
live_show_answer: הצגת התשובה
live_solvers: "פתרו: {n} מתוך {count}"
live_skip: דילוג
live_more_time: עוד 30 שניות
live_again: משחק נוסף
live_results: תוצאות
live_end: סיום המשחק
live_end_ask: לסיים את המשחק עכשיו ולהציג את התוצאה הסופית?
live_lock: סגירת ההצטרפות
live_unlock: פתיחת ההצטרפות
live_nicknames: כינויים
live_nicknames_ask: להחליף כל שם במסך הזה בכינוי? אי אפשר לבטל זאת.
live_remove: להסיר את {name} מהמשחק?
live_full_screen: מסך מלא

# In Make a puzzle
make: יצירת חידה
make_note: הקלידו מילה אחת או עד {n} מילים, אחת בכל שורה. כדי להוסיף רמז, כתבו אותו אחרי נקודתיים.
make_columns: "אפשר גם להדביק עמודות מגיליון אלקטרוני, לפי הסדר: מילה, רמז, פירוש."
make_word: מילה
make_meaning: פירוש
make_left_out: "הושמטו: {things}"
make_left_marks: מספור ותבליטים
make_left_column: עמודה {name}
make_doubtful: הטקסט ״{text}״ נקרא כמילה. אם זו כותרת, מחקו אותה.
make_word_or_clue: האם ״{text}״ הוא הרמז למילה ״{other}״, או מילה נוספת?
make_phrase_or_words: האם ״{text}״ הוא ביטוי אחד, או מילים נפרדות?
make_heading_or_word: האם ״{text}״ הוא כותרת, או מילה לניחוש?
make_header_or_entry: האם ״{text}״ הוא כותרת, או מילה עם הרמז שלה?
make_meaning_or_clue: האם ״{text}״ הוא פירוש, או המשך של רמז?
make_is_meaning: פירוש
make_is_clue: רמז
make_is_word: מילה
make_is_phrase: ביטוי אחד
make_is_words: מילים נפרדות
make_is_heading: כותרת
make_which_column: לא ברור באיזו עמודה נמצאות המילים. כתבו כל מילה בתחילת שורה משלה.
make_unclear_line: שורה {n} לא ברורה בגלל פסיק, תא מיותר או מירכאות. נסו לשים נקודתיים בין כל מילה לרמז שלה.
make_no_word: בשורה {n} כתוב ״{text}״, אבל אין בה מילה.
make_unsettled: הרשימה עדיין לא ברורה. ראו את ההערה שמתחתיה.
make_terms: כותרת וחוקים
make_title: כותרת
make_tries: ניחושים לכל מילה
make_seconds: זמן לכל מילה
make_no_limit: ללא הגבלה
make_hints: עזרות
make_hints_on: מותרות
make_hints_off: ללא
make_edit: עריכה
make_another: חידה נוספת
make_forget: מחיקה
made_here: נוצרו במכשיר הזה
make_link: יצירת קישור
make_empty: הקלידו לפחות מילה אחת.
make_too_many:
  one: חידה יכולה לכלול לכל היותר מילה אחת.
  two: חידה יכולה לכלול לכל היותר שתי מילים.
  other: חידה יכולה לכלול לכל היותר {n} מילים.
make_bad_letter: במילה ״{word}״ יש את התו ״{letter}״, שאינו אות במשחק הזה.
make_bad_length: במילה ״{word}״ צריכות להיות {fewest} עד {most} אותיות.
make_long_clue: "הרמז למילה ״{word}״ ארוך מדי: מותרים עד {n} תווים."
make_long_meaning:
  one: "הפירוש של ״{word}״ ארוך מדי: מותר תו אחד."
  two: "הפירוש של ״{word}״ ארוך מדי: מותרים עד שני תווים."
  other: "הפירוש של ״{word}״ ארוך מדי: מותרים עד {n} תווים."
make_long_title:
  one: "הכותרת ארוכה מדי: מותר תו אחד."
  two: "הכותרת ארוכה מדי: מותרים עד שני תווים."
  other: "הכותרת ארוכה מדי: מותרים עד {n} תווים."
make_bad_terms: לכל מילה אפשר לתת עד {tries} ניחושים ועד {seconds} שניות.
link: קישור
link_ready:
  one: "החידה שלכם: מילה אחת"
  two: "החידה שלכם: שתי מילים"
  other: "החידה שלכם: {n} מילים"
link_local: המשחק הזה הוא קובץ, ולכן הקישור פועל רק במכשיר הזה.
link_loopback: הקישור מוביל אל {host}, ולכן הוא פועל רק במכשיר הזה. כדי לשתף חידה, צרו אותה בכתובת שבה המשחק פורסם.
copy_link: העתקת הקישור
play_it: לשחק
qr_code: קוד QR של הקישור
qr_enlarge: קוד גדול
qr_shrink: חזרה
qr_too_long: הקישור ארוך מדי לקוד QR. השתמשו בפחות מילים או ברמזים קצרים יותר.

# In Settings, under Backup
backup: גיבוי
backup_note: ההיסטוריה שלכם נשמרת רק במכשיר הזה. ייצאו אותה כדי לשמור עותק או להעביר למכשיר אחר. מסך הבית באייפון או באייפד נחשב למכשיר אחר.
framed_note: בתוך דף אחר, הדפדפן עלול לשמור את ההיסטוריה הזאת בנפרד מזו של המשחק, למחוק אותה מוקדם יותר או לחסום את הייצוא.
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
backup_doubtful: המילים בגיבוי שונות מאלה של המשחק הזה, ולכן הוא כנראה שייך למשחק אחר. הסיבובים שבו יתווספו לסטטיסטיקה שלכם, ועלולים לתפוס את מקומה של חידה יומית.
import_anyway: לייבא בכל זאת
cancel: ביטול
set_aside:
  one: הגרסה הזאת לא יכולה לקרוא סיבוב שמור אחד. הוא נשמר ללא שינוי.
  two: הגרסה הזאת לא יכולה לקרוא שני סיבובים שמורים. הם נשמרים ללא שינוי.
  other: הגרסה הזאת לא יכולה לקרוא {n} סיבובים שמורים. הם נשמרים ללא שינוי.

# In Statistics, under totals from another game
totals: נתונים ממשחק אחר
totals_add: הוספת נתונים ממשחק אחר
totals_change: שינוי הנתונים שנוספו
totals_bar:
  one: ניצחונות תוך ניחוש אחד
  two: ניצחונות תוך שני ניחושים
  other: ניצחונות תוך {n} ניחושים
totals_with_today: האם הם כוללים את החידה של היום?
totals_with_day: האם הם כוללים את {date}?
totals_no: לא
totals_yes: כן
totals_save: שמירה
totals_remove: הסרה
totals_not_a_number: הערך ״{text}״ אינו מספר שלם בין 0 ל־{most}.
totals_none: הקלידו כמה משחקים שיחקתם.
totals_over_played: סך הניצחונות בששת הפסים הוא {wins}, אבל מספר המשחקים הוא רק {played}.
totals_over_best: רצף השיא ({best}) לא יכול להיות קצר מהרצף הנוכחי ({streak}).
totals_over_wins: רצף השיא שלכם הוא {best}, אבל הסכום של ששת הפסים הוא רק {wins}.

# In the terminal only
quit: יציאה
file: קובץ
exported: נשמר בשם {file}
file_failed: "לא ניתן להשתמש בקובץ {file}. הסיבה: {reason}. דבר לא השתנה."
folder_unsaved: תיקיית הנתונים נעולה או מלאה, ולכן ההתקדמות שלכם לא נשמרת.
history_damaged: ההיסטוריה השמורה פגומה. היא נשמרה בשם {file}, ונפתחה היסטוריה חדשה.
