# The interface, in Hindi. Model-translated, and unchecked by a native speaker.

# The page
help: कैसे खेलें
statistics: आँकड़े
settings: सेटिंग
modes: खेलने के तरीके
credits: आभार
close: बंद करें
new_game: नया खेल
next_word: अगला शब्द
todays_puzzle: आज की पहेली
share: शेयर
review: समीक्षा
hint: संकेत
clue: सुराग
clue_is: "सुराग: {clue}"
points: अंक
best: रिकॉर्ड
number: "#{n}"
made_with: Wordkiln से बनाया गया।

# For screen readers
board: बोर्ड
board_number: बोर्ड {n}
row: प्रयास {n}
keyboard: कीबोर्ड
enter: एंटर
backspace: मिटाएँ
type_here: अपना शब्द लिखें
tile_correct: "{letter}, सही जगह पर"
tile_present: "{letter}, शब्द में कहीं और"
tile_absent: "{letter}, शब्द में नहीं"

# A guess that is refused
too_short: अक्षर कम हैं
not_a_word: यह शब्द सूची में नहीं है
not_a_letter: “{letter}” इस खेल का अक्षर नहीं है
rule_place: स्थान {n} पर {letter} होना चाहिए
rule_use: शब्द में {letter} होना चाहिए
rule_count: शब्द में {letter} {n} बार होना चाहिए
rule_misplace: स्थान {n} पर {letter} नहीं हो सकता
rule_avoid: शब्द में {letter} नहीं हो सकता
rule_excess: शब्द में {letter} सिर्फ़ {n} बार आ सकता है

# The end of a round
won:
  one: शाबाश! आपने {n} प्रयास में जीत हासिल की।
  other: शाबाश! आपने {n} प्रयासों में जीत हासिल की।
lost: "शब्द था: {word}"
lost_several: "शब्द थे: {word}"
points_won: +{n} अंक
next_puzzle: अगली पहेली {time} में
hints_used: "{n} संकेत"
copied: कॉपी हो गया
copy_by_hand: इस टेक्स्ट को चुनकर कॉपी करें।
leave_title: नया खेल शुरू करें?
leave_lost: यह बाज़ी हार में गिनी जाएगी।
leave_kept: आपके प्रयास सहेजे रहेंगे, और आप बाद में यहाँ लौट सकते हैं।
keep_playing: खेलते रहें

# Trouble
unsaved: इस ब्राउज़र का स्टोरेज बंद है या भर गया है, इसलिए आपकी प्रगति सहेजी नहीं जा रही है।
load_failed: खेल का एक हिस्सा लोड नहीं हो सका। कनेक्शन जाँचें और फिर कोशिश करें।
start_failed: खेल शुरू नहीं हो सका। कनेक्शन जाँचकर पेज फिर से लोड करें, या कोई नया ब्राउज़र आज़माएँ।
needs_script: इस खेल के लिए JavaScript ज़रूरी है।

# How to play
help_goal:
  one: छिपा शब्द {n} प्रयास में खोजें। खानों के रंग बताते हैं कि आप कितने करीब हैं।
  other: छिपा शब्द {n} प्रयासों में खोजें। हर प्रयास के बाद खानों के रंग बताते हैं कि आप कितने करीब हैं।
help_correct: अक्षर सही जगह पर है।
help_present: अक्षर शब्द में कहीं और है।
help_absent: अक्षर शब्द में नहीं है।
help_repeats: दोहराए गए अक्षर
help_once: छिपे शब्द का हर अक्षर सिर्फ़ एक खाने को रंगता है।
help_example: यहाँ शब्द {word} है। इसमें {letter} एक ही बार है, इसलिए एक ही खाना रंगता है।
help_points: पहले प्रयास में जीतने पर {most} अंक मिलते हैं, और हर अगले प्रयास पर 100 कम। एक बैठक के अंक जुड़ते जाते हैं, और आपका रिकॉर्ड सहेजा जाता है।
help_own_rules: इस खेल के अपने नियम हैं।

# Statistics
played: खेले
win_rate: जीत दर
percent: "{n}%"
streak: लगातार
best_streak: लगातार रिकॉर्ड
guess_counts: जीत में लगे प्रयास
wins_in:
  one: "{n} प्रयास में जीत: {wins}"
  other: "{n} प्रयासों में जीत: {wins}"

# Settings
difficulty: कठिनाई
difficulty_normal: सामान्य
difficulty_hard: कठिन
difficulty_strict: सख़्त
difficulty_normal_note: कोई भी शब्द आज़मा सकते हैं।
difficulty_hard_note: पता चल चुका हर अक्षर दोबारा इस्तेमाल करना होगा।
difficulty_strict_note: हर प्रयास खानों से मिली पूरी जानकारी से मेल खाना चाहिए।
difficulty_locked: कठिनाई सिर्फ़ पहले प्रयास से पहले बढ़ाई जा सकती है।
scheme: थीम
scheme_system: ऑटो
scheme_light: हल्की
scheme_dark: गहरी
palette: रंग
palette_standard: सामान्य
palette_colour_blind: वर्णांधता
motion: ऐनिमेशन
motion_system: ऑटो
motion_reduced: कम
layout: कीबोर्ड लेआउट
backup: बैकअप
backup_note: आपका इतिहास सिर्फ़ इसी डिवाइस पर रहता है। कॉपी रखने या दूसरे डिवाइस पर ले जाने के लिए इसे एक्सपोर्ट करें।
export: एक्सपोर्ट
import: इंपोर्ट
imported:
  one: "{n} बाज़ी जोड़ी गई।"
  other: "{n} बाज़ियाँ जोड़ी गईं।"
backup_foreign: यह फ़ाइल किसी खेल का बैकअप नहीं है। कुछ नहीं बदला गया।
backup_damaged: यह बैकअप खराब या अधूरा है। कुछ नहीं बदला गया।
backup_newer: यह बैकअप खेल के नए संस्करण का है। कुछ नहीं बदला गया।
backup_other_game: यह बैकअप किसी दूसरे खेल ({game}) का है। कुछ नहीं बदला गया।
set_aside:
  one: यह संस्करण {n} सहेजी गई बाज़ी नहीं पढ़ सकता। वह जस की तस रखी गई है।
  other: यह संस्करण {n} सहेजी गई बाज़ियाँ नहीं पढ़ सकता। वे जस की तस रखी गई हैं।

# Ways to play
mode_daily: दैनिक
mode_daily_note: रोज़ एक शब्द, सबके लिए वही।
mode_practice: अभ्यास
mode_practice_note: जितनी चाहें उतनी बाज़ियाँ।
mode_adversary: प्रतिद्वंद्वी
mode_adversary_note: शब्द तब तक बचता रहता है, जब तक आप उसे घेर न लें।
mode_archive: पुरानी पहेलियाँ
mode_puzzle: शेयर की गई पहेली
mode_length: "{n} अक्षर"
mode_boards: "{n} बोर्ड"
word_length: शब्द की लंबाई
several_boards: कई बोर्ड
several_boards_note: हर प्रयास सभी बोर्ड पर लगता है।
archive_note: किसी भी बीते दिन की पहेली खेलें। देर से मिली जीत लगातार जीत में नहीं गिनी जाती।
previous_month: पिछला महीना
next_month: अगला महीना
day_won:
  one: "{n} प्रयास में जीत"
  other: "{n} प्रयासों में जीत"
day_lost: हार
day_begun: जारी
day_shut: उस दिन की पहेली उपलब्ध नहीं है।

# Make a puzzle
make: पहेली बनाएँ
make_note: एक या ज़्यादा से ज़्यादा {n} शब्द लिखें, हर पंक्ति में एक। सुराग जोड़ना हो तो उसे कोलन (:) के बाद लिखें।
make_link: लिंक बनाएँ
make_empty: कम से कम एक शब्द लिखें।
make_too_many:
  one: एक पहेली में ज़्यादा से ज़्यादा {n} शब्द हो सकता है।
  other: एक पहेली में ज़्यादा से ज़्यादा {n} शब्द हो सकते हैं।
make_bad_letter: “{word}” में “{letter}” है, जो इस खेल का अक्षर नहीं है।
make_bad_length: “{word}” में {fewest} से {most} अक्षर होने चाहिए।
make_long_clue:
  one: “{word}” का सुराग {n} वर्ण से लंबा है।
  other: “{word}” का सुराग {n} वर्णों से लंबा है।
link: लिंक
link_ready:
  one: आपकी {n} शब्द की पहेली
  other: आपकी {n} शब्दों की पहेली
link_local: यह खेल एक फ़ाइल है, इसलिए लिंक सिर्फ़ इसी डिवाइस पर चलेगा।
copy_link: लिंक कॉपी करें
play_it: खेलें
qr_code: लिंक का QR कोड
qr_too_long: यह लिंक QR कोड के लिए बहुत लंबा है। कम शब्द या छोटे सुराग रखें।
link_broken: पहेली का लिंक अधूरा है या बदल गया है। इसे दोबारा माँगें।
link_newer: पहेली के इस लिंक के लिए खेल का नया संस्करण चाहिए।
word_of: "{count} में से शब्द {n}"
solved: "{count} में से {n} हल"

# Terminal
quit: बाहर निकलें
file: फ़ाइल
exported: "{file} नाम से सहेजा गया"
file_failed: "{file} का इस्तेमाल नहीं हो सका ({reason})। कुछ नहीं बदला गया।"
folder_unsaved: आपका डेटा फ़ोल्डर लॉक है या भर गया है, इसलिए आपकी प्रगति सहेजी नहीं जा रही है।
history_damaged: आपका सहेजा इतिहास खराब हो गया है। उसे {file} नाम से रखा गया है, और नया इतिहास शुरू हुआ है।

# Coach
coach_waiting: हिसाब लग रहा है…
coach_choice: कोच की पसंद
coach_list_only: कोच सिर्फ़ खेल की सूची के शब्द गिनता है। हो सकता है यह शब्द उनमें न हो।
skill: कौशल
luck: किस्मत
review_note: कौशल बताता है कि कोई प्रयास विकल्पों को कितना घटाता है, जवाब चाहे जो हो। किस्मत बताती है कि नतीजा कितना अच्छा रहा। दोनों 0 से 99 तक होते हैं।
words_left: बचे शब्द
words_before: "पहले बचे शब्द: {n}"
words_after: "बाद में बचे शब्द: {n}"
words_more: और {n} अन्य
decimal: "{whole}.{tenths}"
why_found: एक ही शब्द बचा था, और आपने उसे खोज लिया।
why_missed: एक ही शब्द बचा था, और वह यह नहीं था।
why_won: आपने सही शब्द चुना, जिसकी संभावना {n} में से 1 थी।
why_last_chance: यह शब्द जिता सकता था, जिसकी संभावना {n} में से 1 थी।
why_last_wasted: आखिरी प्रयास में ऐसा शब्द चाहिए था जो अब भी जिता सके।
why_best: कोच को इससे साफ़ तौर पर बेहतर कुछ नहीं मिला।
why_close: लगभग {word} जितना अच्छा।
why_worse: "औसतन बचे शब्द: इस प्रयास के बाद {yours}, लेकिन {word} के बाद {best}।"
why_ruled_out: एक खाना {letter} पर खर्च हुआ, जो पहले ही बाहर हो चुका था।
why_nothing: इससे कोई भी शब्द बाहर नहीं हो सकता था।
why_fits: यह खानों से मिली पूरी जानकारी से मेल खाता था।
why_clashes: यह खानों से मिली जानकारी से मेल नहीं खाता था।
hint_note: शेयर किए गए नतीजे में दिखेगा कि आपने कितने संकेत लिए।
hint_count: कितने शब्द बचे हैं?
hint_letter: एक अक्षर दिखाएँ
hint_guess: कोई शब्द सुझाएँ
hint_count_is:
  one: "{n} शब्द बचा है"
  other: "{n} शब्द बचे हैं"
hint_letter_is: स्थान {n} पर {letter} है
hint_guess_is: "{word} आज़माएँ"
hint_none: इस प्रयास के लिए और संकेत नहीं हैं।
