# The interface, in Hindi. Model-translated, and unchecked by a native speaker.

# Around the board
help: कैसे खेलें
statistics: आँकड़े
settings: सेटिंग
modes: खेलने के तरीके
language_menu: भाषा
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
yesterday: बीता कल
phrase: "{n} शब्द ({sizes})"
made_with: Wordkiln से बनाया गया।
mode_daily: दैनिक
mode_practice: अभ्यास

# Under the board, when a guess is refused
too_short: अक्षर कम हैं
too_long: अक्षर ज़्यादा हैं
has_blanks: पहले खाली जगहों में अक्षर भरें
not_a_word: यह शब्द सूची में नहीं है
repeated: यह शब्द आप आज़मा चुके हैं
own_rule: "{message}"
not_a_letter: “{letter}” इस खेल का अक्षर नहीं है
rule_place: स्थान {n} पर {letter} होना चाहिए
rule_use: शब्द में {letter} होना चाहिए
rule_count: शब्द में {letter} {n} बार होना चाहिए
rule_misplace: स्थान {n} पर {letter} नहीं हो सकता
rule_avoid: शब्द में {letter} नहीं हो सकता
rule_excess: शब्द में {letter} सिर्फ़ {n} बार आ सकता है

# Under the board, at the end of a round
won:
  one: शाबाश! आपने {n} प्रयास में जीत हासिल की।
  other: शाबाश! आपने {n} प्रयासों में जीत हासिल की।
lost: "शब्द था: {word}"
lost_several: "शब्द थे: {word}"
lost_untold: इस बार नहीं। शब्द बाद में दिखाया जाएगा।
time_up: समय खत्म।
points_won: +{n} अंक
points_earlier: पिछली किसी बैठक में {n} अंक
next_puzzle: अगली पहेली {time} में
next_puzzle_on: अगली पहेली {date} को आएगी
hints_used: "{n} संकेत"
copied: कॉपी हो गया
copy_by_hand: इस टेक्स्ट को चुनकर कॉपी करें।

# Beside a word’s picture or sound
listen: सुनें
sound_failed: आवाज़ नहीं चल सकी।
picture: तस्वीर
picture_enlarge: तस्वीर बड़ी करें
clue_in_browser: इस शब्द का सुराग तस्वीर या आवाज़ है, जो सिर्फ़ ब्राउज़र में मिल सकता है।

# In How to play
help_goal:
  one: छिपा शब्द {n} प्रयास में खोजें। खानों के रंग बताते हैं कि आप कितने करीब हैं।
  other: छिपा शब्द {n} प्रयासों में खोजें। हर प्रयास के बाद खानों के रंग बताते हैं कि आप कितने करीब हैं।
help_correct: अक्षर सही जगह पर है।
help_present: अक्षर शब्द में कहीं और है।
help_absent: अक्षर शब्द में नहीं है, या इतनी बार नहीं है।
help_repeats: दोहराए गए अक्षर
help_once: छिपे शब्द का हर अक्षर सिर्फ़ एक खाने को रंगता है।
help_example: यहाँ शब्द {word} है। इसमें {letter} एक ही बार है, इसलिए एक ही खाना रंगता है।
help_points: पहले प्रयास में जीतने पर {most} अंक मिलते हैं, और हर अगले प्रयास पर 100 कम। एक बैठक के अंक जुड़ते जाते हैं, और आपका रिकॉर्ड सहेजा जाता है।
help_own_rules: इस खेल के अपने नियम हैं।
help_lie: हर पंक्ति में ठीक एक खाने का रंग झूठा होता है, और आपको तीन प्रयास ज़्यादा मिलते हैं। जिस खाने पर शक हो, उस पर निशान लगाने के लिए उसे या उसका नंबर दबाएँ।
help_timed: घड़ी आपके पहले अक्षर से शुरू होकर तीन मिनट चलती है, चाहे आप बाहर चले जाएँ। शब्द हल हो या छूटे, उसके बाद नया शब्द आता है। हर हल किए शब्द के 100 अंक मिलते हैं।

# In Statistics
played: खेले
win_rate: जीत दर
mean: औसत प्रयास
mean_words: औसत
percent: "{n}%"
streak: लगातार
best_streak: लगातार रिकॉर्ड
guess_counts: जीत में लगे प्रयास
wins_in:
  one: "{n} प्रयास में जीत: {wins}"
  other: "{n} प्रयासों में जीत: {wins}"
word_counts: हल किए शब्द
runs_of:
  one: "{n} शब्द वाली बाज़ियाँ: {wins}"
  other: "{n} शब्दों वाली बाज़ियाँ: {wins}"
counting: आपकी बाज़ियाँ गिनी जा रही हैं…

# In Ways to play
mode_daily_note: रोज़ एक शब्द, सबके लिए वही।
mode_practice_note: जितनी चाहें उतनी बाज़ियाँ।
mode_adversary: प्रतिद्वंद्वी
mode_adversary_note: शब्द तब तक बचता रहता है, जब तक आप उसे घेर न लें।
mode_lie: एक झूठ
mode_lie_note: हर पंक्ति में एक रंग झूठा है।
mode_timed: समय से दौड़
mode_timed_note: तीन मिनट में जितने हो सकें उतने शब्द।
mode_archive: पुरानी पहेलियाँ
mode_puzzle: शेयर की गई पहेली
mode_length: "{n} अक्षर"
mode_boards: "{n} बोर्ड"
word_length: शब्द की लंबाई
several_boards: कई बोर्ड
several_boards_note: हर प्रयास सभी बोर्ड पर लगता है।

# In Hints
hint_note: शेयर किए गए नतीजे में दिखेगा कि आपने कितने संकेत लिए।
hint_count: कितने शब्द बचे हैं?
hint_letter: एक अक्षर दिखाएँ
hint_guess: कोई शब्द सुझाएँ
hint_count_is:
  one: "{n} शब्द बचा है"
  other: "{n} शब्द बचे हैं"
hint_letter_is: स्थान {n} पर {letter} है
hint_guess_is: "{word} आज़माएँ"
hint_probe_is: "{word} आज़माएँ। यह जवाब नहीं है, पर इससे काम के अक्षर परखे जाएँगे।"
hint_none: इस प्रयास के लिए और संकेत नहीं हैं।
coach_waiting: हिसाब लग रहा है…
coach_list_only: कोच सिर्फ़ खेल की सूची के शब्द गिनता है। हो सकता है यह शब्द उनमें न हो।
coach_off: इस बाज़ी में कोच बंद है।

# In the question that New game asks
leave_title: नया खेल शुरू करें?
leave_lost: यह बाज़ी हार में गिनी जाएगी।
leave_kept: आपके प्रयास सहेजे रहेंगे, और आप बाद में यहाँ लौट सकते हैं।
leave_old: वहाँ आपकी एक बाज़ी अधूरी है। नई शुरू करने पर वह हार में गिनी जाएगी।
continue_round: वही बाज़ी जारी रखें
keep_playing: खेलते रहें

# In Settings
difficulty: कठिनाई
difficulty_normal: सामान्य
difficulty_hard: कठिन
difficulty_strict: सख़्त
difficulty_normal_note: कोई भी शब्द आज़मा सकते हैं।
difficulty_hard_note: पता चल चुका हर अक्षर दोबारा इस्तेमाल करना होगा।
difficulty_strict_note: हर प्रयास खानों से मिली पूरी जानकारी से मेल खाना चाहिए।
difficulty_locked: कठिनाई सिर्फ़ पहले प्रयास से पहले बढ़ाई जा सकती है।
difficulty_next_round: यह अगली बाज़ी से लागू होगा। शुरू हो चुकी बाज़ी {level} ही रहेगी।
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
key_size: बटन
key_size_standard: सामान्य
key_size_large: बड़े
enter_side: एंटर बटन
enter_side_left: बाएँ
enter_side_right: दाएँ
blank_key: खाली जगह का बटन
blank_key_hidden: छिपाएँ
blank_key_shown: दिखाएँ
blank_key_note: सोचते समय आप किसी खाने को खाली छोड़ सकते हैं। इसके लिए _ या ? भी लिख सकते हैं।

# In the Review
coach_choice: कोच की पसंद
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
why_unlisted: यह खानों से मिली पूरी जानकारी से मेल खाता था, पर इस खेल के जवाबों में नहीं है।
review_hinted: एक संकेत से बचे शब्दों की गिनती {before} से घटकर {n} रह गई।

# In a shared list or a set of words
word_of: "{count} में से शब्द {n}"
solved: "{count} में से {n} हल"
played_before: ये शब्द इस डिवाइस पर खेले जा चुके हैं
show_result: वह नतीजा दिखाएँ
start_again: फिर से शुरू करें
start_again_note: यह सूची पहले शब्द से खेलें।
series_note: पिछली बार खोली गई पहेली पर लौटें।
link_broken: पहेली का लिंक अधूरा है या बदल गया है। इसे दोबारा माँगें।
link_newer: पहेली के इस लिंक के लिए खेल का नया संस्करण चाहिए।
mode_set: शब्दों के सेट
set_size: "{n} शब्द"
set_played:
  one: "{count} में से {n} खेला"
  other: "{count} में से {n} खेले"
set_opens: "{date} को खुलेगा"
set_gone: इस खेल में शब्दों का ऐसा कोई सेट नहीं है। शायद उसका नाम बदल गया है।

# In the Archive
archive_note: किसी भी बीते दिन की पहेली खेलें। देर से मिली जीत लगातार जीत में नहीं गिनी जाती।
previous_month: पिछला महीना
next_month: अगला महीना
day_won:
  one: "{n} प्रयास में जीत"
  other: "{n} प्रयासों में जीत"
day_lost: हार
day_begun: जारी
day_shut: उस दिन की पहेली उपलब्ध नहीं है।

# In timed and one lie rounds
flag_a_tile: इनमें से एक रंग झूठा है। निशान लगाने के लिए खाना दबाएँ।
clock_waits: पहले अक्षर से {time}
word_solved: "{word} सही है"
words_solved: "{n} शब्द"
time_up_solved:
  one: आपने {n} शब्द हल किया।
  other: आपने {n} शब्द हल किए।

# In the board’s place, when there is nothing to play
starts_on: पहली पहेली {date} को आएगी
no_puzzle_today: आज कोई पहेली नहीं है
too_few_words: खेलने के इस तरीके के शब्द अभी नहीं आए हैं।

# Read out by screen readers
board: बोर्ड
board_number: बोर्ड {n}
row: प्रयास {n}
keyboard: कीबोर्ड
enter: एंटर
backspace: मिटाएँ
blank: खाली जगह
type_here: अपना शब्द लिखें
tile_correct: "{letter}, सही जगह पर"
tile_present: "{letter}, शब्द में कहीं और"
tile_absent: "{letter}, शब्द में नहीं"
tile_surplus: "{letter}, शब्द में इतनी बार नहीं"
tile_suspect: "{tile}। झूठ का निशान लगाएँ"
tile_lied: "{tile}। यही झूठ था"

# Under the board, when something goes wrong
unsaved: इस ब्राउज़र का स्टोरेज बंद है या भर गया है, इसलिए आपकी प्रगति सहेजी नहीं जा रही है।
course_unsaved: आपकी प्रगति कोर्स तक नहीं पहुँच रही है। दोबारा कोशिश होने तक यह पेज खुला रखें।
course_unrecorded: यह प्रीव्यू या समीक्षा है, इसलिए कुछ दर्ज नहीं हो रहा है।
load_failed: खेल का एक हिस्सा लोड नहीं हो सका। कनेक्शन जाँचें और फिर कोशिश करें।
referee_retrying: कनेक्शन नहीं है। फिर कोशिश हो रही है…
start_failed: खेल शुरू नहीं हो सका। कनेक्शन जाँचकर पेज फिर से लोड करें, या कोई नया ब्राउज़र आज़माएँ।
needs_script: इस खेल के लिए JavaScript ज़रूरी है।

# On a pupil’s pages of a class
class_go_to: "कोड स्कैन करें, या यहाँ जाएँ:"
class_joined:
  one: "{n} विद्यार्थी जुड़ा है"
  other: "{n} विद्यार्थी जुड़े हैं"
class_your_name: आपका नाम
class_name_note: यह नाम और आपके प्रयास शिक्षक को दिखते हैं, दूसरे विद्यार्थियों को नहीं।
class_bad_name:
  one: ज़्यादा से ज़्यादा {n} वर्ण का नाम लिखें।
  other: ज़्यादा से ज़्यादा {n} वर्णों का नाम लिखें।
class_join: जुड़ें
class_joining_closed: इस कक्षा में नए विद्यार्थी नहीं जुड़ सकते।
class_joined_before: क्या आप पहले जुड़ चुके हैं?
class_ask_for_pass: जहाँ छोड़ा था वहीं से खेलने के लिए शिक्षक से अपना कोड माँगें।
class_code: आपका कोड
class_play: खेलें
class_continue: जारी रखें
class_finished: पूरा हुआ
class_opens: "खुलेगा: {time}"
class_closes: "बंद होगा: {time}"
class_closed: यह असाइनमेंट बंद है।
class_nothing_yet: अभी खेलने के लिए कुछ नहीं है।
class_your_words: आपके शब्द
class_back: मेरी कक्षा
class_hint_note: शिक्षक को दिखेगा कि आपने कितने संकेत लिए।
class_help_points: पहले प्रयास में जीतने पर {most} अंक मिलते हैं, और हर अगले प्रयास पर 100 कम।
class_played_elsewhere: आप दूसरी विंडो में आगे खेल चुके हैं।
class_other_device: दूसरे डिवाइस पर खेलें
class_pass_note:
  one: इसे दूसरे डिवाइस पर स्कैन करें, या वहाँ अपने कोड की जगह लिखें। यह {n} दिन के भीतर एक ही बार चलेगा। इसे किसी और को न दिखाएँ।
  other: इसे दूसरे डिवाइस पर स्कैन करें, या वहाँ अपने कोड की जगह लिखें। यह {n} दिनों के भीतर एक ही बार चलेगा। इसे किसी और को न दिखाएँ।
class_change_pupil: विद्यार्थी बदलें
class_change_warning: यहाँ फिर से {name} नाम से खेलने के लिए शिक्षक से कोड लेना होगा। विद्यार्थी बदलें?

# On the pages of a group of friends, who share a secret word each day
friends_about: हर दिन एक गुप्त शब्द, सिर्फ़ इस समूह के लिए।
friends_name_note: दूसरों को यह नाम दिखता है, और अपनी बाज़ी पूरी करने पर आपके प्रयास भी।
friends_joining_closed: इस समूह में नए सदस्य नहीं जुड़ सकते।
friends_ask_for_pass: जिस डिवाइस पर आप खेलते हैं, उस पर “{button}” चुनें। या आयोजक से कोड माँगें।
friends_back: मेरा समूह
friends_see_others: देखें, दूसरों ने कैसा खेला
friends_closed: इस शब्द का दिन बीत गया। आपके समूह में नया शब्द तैयार है।
friends_today: आज
friends_week: हफ़्ता
friends_all_time: अब तक
friends_earlier: पहले
friends_later: बाद में
friends_name: नाम
friends_guesses: प्रयास
friends_playing: खेल जारी
friends_not_played: नहीं खेला
friends_unfinished: अधूरा छोड़ा
friends_hidden: शब्द और दूसरों के बोर्ड देखने के लिए अपनी बाज़ी पूरी करें।
friends_pending: किसी दिन की बाज़ी पूरी करने पर ही वह दिन इस तालिका में जुड़ता है।
friends_how_day: शब्द आधी रात को बदलता है ({zone})। तब तक एक प्रयास कर लिया हो तो अगले दिन पूरा कर सकते हैं, और वह शुरू करने वाले दिन में गिना जाएगा।
friends_how_average: प्रयासों का सबसे कम औसत सबसे आगे रहता है। छोड़े हुए दिन से न फ़ायदा होता है, न नुकसान।
friends_how_lost: हारी हुई या अधूरी बाज़ी {n} गिनी जाती है।
friends_how_place: "स्थान पाने के लिए इतने दिन खेलना ज़रूरी है: {n}।"
friends_how_resting: "{n} दिन न खेलने पर, दोबारा खेलने तक आपका कोई स्थान नहीं रहता।"
friends_invite: किसी को बुलाएँ
friends_export: मेरी बाज़ियाँ एक्सपोर्ट करें
friends_backup_note: आपकी पूरी हुई बाज़ियाँ सामान्य खेल में अभ्यास के रूप में जुड़ती हैं। उसकी सेटिंग में “{button}” चुनें।
friends_spreadsheet: स्प्रेडशीट
friends_spreadsheet_note: हर दिन की एक पंक्ति, जिसमें आपके प्रयास, कौशल और किस्मत हैं।
friends_sign_out: यहाँ साइन आउट करें
friends_sign_out_warning: यहाँ फिर से {name} नाम से खेलने के लिए दूसरे डिवाइस या आयोजक से कोड लेना होगा। साइन आउट करें?
friends_leave: समूह छोड़ें
friends_leave_note: छोड़ने पर आपका नाम और सारी बाज़ियाँ हमेशा के लिए मिट जाएँगी। आप पहले कॉपी ले सकते हैं।
friends_erase: छोड़ें और मिटाएँ
friends_left: आपने समूह छोड़ दिया। आपका नाम और बाज़ियाँ मिटा दी गई हैं।

# In a live game, on a player’s page
live_game: लाइव खेल
live_name_note: यह नाम और आपके अंक सबको दिखते हैं, पर आपके प्रयास सिर्फ़ मेज़बान को।
live_nickname_note: दूसरों को आप एक उपनाम से दिखेंगे। यह नाम सिर्फ़ मेज़बान को दिखता है, और आप इसे खाली छोड़ सकते हैं।
live_joining_closed: इस खेल में नए खिलाड़ी नहीं जुड़ सकते।
live_in: आप जुड़ गए!
live_starts_soon: अगला शब्द यहाँ दिखेगा।
live_ready: तैयार हो जाएँ
live_ranking: रैंकिंग
live_rank: "{count} में से स्थान {n}"
live_points: "{n} अंक"
live_behind: "{name} से {n} अंक पीछे"
live_leading: आप सबसे आगे हैं!
live_over: अंतिम नतीजा
live_help_points: हर बचे हुए प्रयास पर 1000 अंक मिलते हैं। तेज़ी पर 999 तक और।

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: खिलाड़ियों का इंतज़ार है…
live_players: "{n} खिलाड़ी"
live_first: "सबसे पहले हल किया: {name}"
live_start: शुरू करें
live_show_answer: जवाब दिखाएँ
live_solvers: "{count} में से {n} ने हल किया"
live_skip: छोड़ें
live_more_time: +30 सेकंड
live_again: फिर से खेलें
live_results: नतीजे
live_end: खेल खत्म करें
live_end_ask: खेल अभी खत्म करके अंतिम नतीजा दिखाएँ?
live_lock: जुड़ना बंद करें
live_unlock: जुड़ना चालू करें
live_nicknames: उपनाम इस्तेमाल करें
live_nicknames_ask: इस स्क्रीन के सभी नाम उपनामों से बदल दें? इसे वापस नहीं किया जा सकता।
live_remove: "{name} को खेल से हटाएँ?"
live_full_screen: पूरी स्क्रीन

# In Make a puzzle
make: पहेली बनाएँ
make_note: एक या ज़्यादा से ज़्यादा {n} शब्द लिखें, हर पंक्ति में एक। सुराग जोड़ना हो तो उसे कोलन (:) के बाद लिखें।
make_columns: "स्प्रेडशीट के कॉलम भी पेस्ट कर सकते हैं, इस क्रम में: शब्द, सुराग, अर्थ।"
make_word: शब्द
make_meaning: अर्थ
make_left_out: "छोड़ा गया: {things}"
make_left_marks: क्रमांक और बुलेट
make_left_column: कॉलम {name}
make_doubtful: “{text}” को शब्द माना गया है। अगर यह शीर्षक है, तो इसे हटा दें।
make_word_or_clue: क्या “{text}”, “{other}” का सुराग है या एक और शब्द?
make_phrase_or_words: “{text}” एक वाक्यांश है या अलग-अलग शब्द?
make_heading_or_word: “{text}” शीर्षक है या बूझने का शब्द?
make_header_or_entry: “{text}” शीर्षक है या सुराग के साथ कोई शब्द?
make_meaning_or_clue: “{text}” अर्थ है या सुराग का बाकी हिस्सा?
make_is_meaning: अर्थ
make_is_clue: सुराग
make_is_word: शब्द
make_is_phrase: एक वाक्यांश
make_is_words: अलग-अलग शब्द
make_is_heading: शीर्षक
make_which_column: साफ़ नहीं है कि शब्द किस कॉलम में हैं। हर शब्द अलग पंक्ति में, सबसे पहले लिखें।
make_unclear_line: पंक्ति {n} कॉमा, अतिरिक्त सेल या उद्धरण चिह्न की वजह से साफ़ नहीं है। हर शब्द और उसके सुराग के बीच कोलन (:) लगाकर देखें।
make_no_word: पंक्ति {n} में “{text}” है, पर कोई शब्द नहीं।
make_unsettled: सूची अभी साफ़ नहीं है। उसके नीचे का नोट देखें।
make_terms: शीर्षक और नियम
make_title: शीर्षक
make_tries: हर शब्द के लिए प्रयास
make_seconds: हर शब्द के लिए समय
make_no_limit: असीमित
make_hints: संकेत
make_hints_on: चालू
make_hints_off: बंद
make_edit: बदलें
make_another: एक और बनाएँ
make_forget: हटाएँ
made_here: इस डिवाइस पर बनी पहेलियाँ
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
make_long_meaning:
  one: “{word}” का अर्थ {n} वर्ण से लंबा है।
  other: “{word}” का अर्थ {n} वर्णों से लंबा है।
make_long_title:
  one: शीर्षक {n} वर्ण से लंबा है।
  other: शीर्षक {n} वर्णों से लंबा है।
make_bad_terms: एक शब्द के लिए ज़्यादा से ज़्यादा {tries} प्रयास और {seconds} सेकंड हो सकते हैं।
link: लिंक
link_ready:
  one: आपकी {n} शब्द की पहेली
  other: आपकी {n} शब्दों की पहेली
link_local: यह खेल एक फ़ाइल है, इसलिए लिंक सिर्फ़ इसी डिवाइस पर चलेगा।
link_loopback: यह लिंक {host} पर जाता है, इसलिए सिर्फ़ इसी डिवाइस पर चलेगा। पहेली शेयर करनी हो तो उसे खेल के प्रकाशित पते पर बनाएँ।
copy_link: लिंक कॉपी करें
play_it: खेलें
qr_code: लिंक का QR कोड
qr_enlarge: बड़ा कोड
qr_shrink: वापस
qr_too_long: यह लिंक QR कोड के लिए बहुत लंबा है। कम शब्द या छोटे सुराग रखें।

# In Settings, under Backup
backup: बैकअप
backup_note: आपका इतिहास सिर्फ़ इसी डिवाइस पर रहता है। कॉपी रखने या दूसरे डिवाइस पर ले जाने के लिए इसे एक्सपोर्ट करें। iPhone या iPad की होम स्क्रीन अलग डिवाइस मानी जाती है।
framed_note: किसी दूसरे पेज के अंदर, ब्राउज़र इस इतिहास को खेल के अपने इतिहास से अलग रख सकता है, जल्दी मिटा सकता है या एक्सपोर्ट रोक सकता है।
export: एक्सपोर्ट
import: इंपोर्ट
imported:
  one: "{n} बाज़ी जोड़ी गई।"
  other: "{n} बाज़ियाँ जोड़ी गईं।"
backup_foreign: यह फ़ाइल किसी खेल का बैकअप नहीं है। कुछ नहीं बदला गया।
backup_damaged: यह बैकअप खराब या अधूरा है। कुछ नहीं बदला गया।
backup_newer: यह बैकअप खेल के नए संस्करण का है। कुछ नहीं बदला गया।
backup_other_game: यह बैकअप किसी दूसरे खेल ({game}) का है। कुछ नहीं बदला गया।
backup_doubtful: इस बैकअप के शब्द इस खेल से अलग हैं, इसलिए यह शायद किसी दूसरे खेल का है। इसकी बाज़ियाँ आपके आँकड़ों में जुड़ जाएँगी और किसी दिन की पहेली की जगह ले सकती हैं।
import_anyway: फिर भी इंपोर्ट करें
cancel: रद्द करें
set_aside:
  one: यह संस्करण {n} सहेजी गई बाज़ी नहीं पढ़ सकता। वह जस की तस रखी गई है।
  other: यह संस्करण {n} सहेजी गई बाज़ियाँ नहीं पढ़ सकता। वे जस की तस रखी गई हैं।

# In Statistics, under totals from another game
totals: दूसरे खेल के आँकड़े
totals_add: दूसरे खेल के आँकड़े जोड़ें
totals_change: जोड़े गए आँकड़े बदलें
totals_bar:
  one: "{n} प्रयास में जीत"
  other: "{n} प्रयासों में जीत"
totals_with_today: क्या इनमें आज की पहेली शामिल है?
totals_with_day: क्या इनमें {date} की पहेली शामिल है?
totals_no: नहीं
totals_yes: हाँ
totals_save: सहेजें
totals_remove: हटाएँ
totals_not_a_number: “{text}” 0 से {most} तक की पूर्ण संख्या नहीं है।
totals_none: लिखें कि आपने कितनी बाज़ियाँ खेली हैं।
totals_over_played: छह पट्टियों में कुल जीत {wins} हैं, पर खेली गई बाज़ियाँ सिर्फ़ {played}।
totals_over_best: लगातार जीत का रिकॉर्ड ({best}) आपकी मौजूदा लगातार जीत ({streak}) से कम नहीं हो सकता।
totals_over_wins: लगातार जीत का आपका रिकॉर्ड {best} है, पर छह पट्टियों का जोड़ सिर्फ़ {wins} है।

# In the terminal only
quit: बाहर निकलें
file: फ़ाइल
exported: "{file} नाम से सहेजा गया"
file_failed: "{file} का इस्तेमाल नहीं हो सका ({reason})। कुछ नहीं बदला गया।"
folder_unsaved: आपका डेटा फ़ोल्डर लॉक है या भर गया है, इसलिए आपकी प्रगति सहेजी नहीं जा रही है।
history_damaged: आपका सहेजा इतिहास खराब हो गया है। उसे {file} नाम से रखा गया है, और नया इतिहास शुरू हुआ है।
