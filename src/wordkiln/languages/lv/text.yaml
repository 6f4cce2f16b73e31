# The interface, in Latvian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Kā spēlēt
statistics: Statistika
settings: Iestatījumi
modes: Spēles veidi
language_menu: Valoda
credits: Pateicības
close: Aizvērt
new_game: Jauna spēle
next_word: Nākamais vārds
todays_puzzle: Dienas mīkla
share: Kopīgot
review: Analīze
hint: Padoms
clue: Norāde
clue_is: "Norāde: {clue}"
points: Punkti
best: Rekords
number: Nr. {n}
yesterday: Vakar
phrase:
  zero: "{n} vārdu ({sizes})"
  one: "{n} vārds ({sizes})"
  other: "{n} vārdi ({sizes})"
made_with: Veidots ar Wordkiln.
mode_daily: Dienas vārds
mode_practice: Treniņš

# Under the board, when a guess is refused
too_short: Par maz burtu
too_long: Par daudz burtu
has_blanks: Vispirms tukšumus aizstāj ar burtiem
not_a_word: Šī vārda nav sarakstā
repeated: Šo vārdu jau mēģināji
own_rule: "{message}"
not_a_letter: Burta “{letter}” šajā spēlē nav
rule_place: "{n}. burtam jābūt {letter}"
rule_use: Minējumā jābūt {letter}
rule_count:
  zero: Burtam {letter} minējumā jābūt {n} reižu
  one: Burtam {letter} minējumā jābūt {n} reizi
  other: Burtam {letter} minējumā jābūt {n} reizes
rule_misplace: "{n}. burts nevar būt {letter}"
rule_avoid: Minējumā nedrīkst būt {letter}
rule_excess:
  zero: Burts {letter} minējumā drīkst būt tikai {n} reižu
  one: Burts {letter} minējumā drīkst būt tikai {n} reizi
  other: Burts {letter} minējumā drīkst būt tikai {n} reizes

# Under the board, at the end of a round
won:
  one: Lieliski! Tu uzminēji ar {n} minējumu.
  other: Lieliski! Tu uzminēji ar {n} minējumiem.
lost: Vārds bija {word}
lost_several: Vārdi bija {word}
lost_untold: Šoreiz nesanāca. Vārds tiks parādīts vēlāk.
time_up: Laiks ir beidzies.
points_won:
  zero: +{n} punktu
  one: +{n} punkts
  other: +{n} punkti
points_earlier:
  zero: "{n} punktu agrākā apmeklējumā"
  one: "{n} punkts agrākā apmeklējumā"
  other: "{n} punkti agrākā apmeklējumā"
next_puzzle: Nākamā mīkla pēc {time}
next_puzzle_on: "Nākamā mīkla: {date}"
hints_used:
  zero: "{n} padomu"
  one: "{n} padoms"
  other: "{n} padomi"
copied: Nokopēts
copy_by_hand: Iezīmē šo tekstu un nokopē to.

# Beside a word’s picture or sound
listen: Klausīties
sound_failed: Neizdevās atskaņot skaņu.
picture: Attēls
picture_enlarge: Palielināt attēlu
clue_in_browser: Šī vārda norāde ir attēls vai skaņa, tāpēc vajadzīgs pārlūks.

# In How to play
help_goal:
  one: Uzmini paslēpto vārdu ar {n} minējumu. Pēc katra minējuma lauciņi rāda, cik tuvu esi.
  other: Uzmini paslēpto vārdu ar {n} minējumiem. Pēc katra minējuma lauciņi rāda, cik tuvu esi.
help_correct: Burts ir pareizajā vietā.
help_present: Burts ir citā vārda vietā.
help_absent: Burta vārdā nav vai nav tik daudz reižu.
help_repeats: Atkārtoti burti
help_once: Katrs paslēptā vārda burts iekrāso tikai vienu lauciņu.
help_example: Šeit vārds ir {word}. Tajā ir tikai viens {letter}, tāpēc iekrāsojas tikai viens.
help_points: Uzvara ar pirmo minējumu dod {most} punktu, bet katrs nākamais minējums – par 100 mazāk. Apmeklējuma punkti summējas, un labākā summa tiek saglabāta.
help_own_rules: Šai spēlei ir savi noteikumi.
help_lie: Katrā rindā tieši vienam lauciņam ir nepatiesa atzīme, un tev ir trīs papildu minējumi. Nospied lauciņu vai tā numuru, lai atzīmētu to kā aizdomīgu.
help_timed: Pulkstenis sāk iet ar pirmo burtu un iet trīs minūtes, pat ja aizej. Pēc katra uzminētā vai neuzminētā vārda seko jauns, un katrs uzminētais dod 100 punktu.

# In Statistics
played: Spēles
win_rate: Uzvaras
mean: Vidēji minējumu
mean_words: Vidēji
percent: "{n}%"
streak: Sērija
best_streak: Garākā sērija
guess_counts: Minējumi līdz uzvarai
wins_in:
  one: "Uzvaras ar {n} minējumu: {wins}"
  other: "Uzvaras ar {n} minējumiem: {wins}"
word_counts: Uzminētie vārdi
runs_of:
  one: "Partijas ar {n} vārdu: {wins}"
  other: "Partijas ar {n} vārdiem: {wins}"
counting: Skaita partijas…

# In Ways to play
mode_daily_note: Viens vārds dienā, visiem vienāds.
mode_practice_note: Tik partiju, cik vēlies.
mode_adversary: Pretinieks
mode_adversary_note: Vārds izvairās no minējumiem, līdz iedzen to stūrī.
mode_lie: Vieni meli
mode_lie_note: Viena atzīme katrā rindā ir nepatiesa.
mode_timed: Uz laiku
mode_timed_note: Pēc iespējas vairāk vārdu trīs minūtēs.
mode_archive: Arhīvs
mode_puzzle: Kopīgota mīkla
mode_length:
  zero: "{n} burtu"
  one: "{n} burts"
  other: "{n} burti"
mode_boards:
  zero: "{n} laukumu"
  one: "{n} laukums"
  other: "{n} laukumi"
word_length: Vārda garums
several_boards: Vairāki laukumi
several_boards_note: Katrs minējums nonāk visos laukumos.

# In Hints
hint_note: Kopīgotajā rezultātā būs redzams, cik padomu izmantoji.
hint_count: Cik vārdu atlicis?
hint_letter: Parādīt vienu burtu
hint_guess: Ieteikt minējumu
hint_count_is:
  one: Atlicis {n} vārds
  other: Atlikuši {n} vārdi
hint_letter_is: "{n}. burts ir {letter}"
hint_guess_is: Pamēģini {word}
hint_probe_is: Pamēģini {word}. Tā nav atbilde, bet pārbauda noderīgus burtus.
hint_none: Šim minējumam padomu vairs nav.
coach_waiting: Aprēķina…
coach_list_only: Treneris skaita tikai spēles saraksta vārdus. Šī vārda tajā var nebūt.
coach_off: Šajā partijā treneris ir izslēgts.

# In the question that New game asks
leave_title: Sākt jaunu spēli?
leave_lost: Šī partija skaitīsies zaudēta.
leave_kept: Tavi minējumi tiek saglabāti, un pie tiem varēsi atgriezties.
leave_old: Tur tev ir nepabeigta partija. Sākot jaunu, tā skaitīsies zaudēta.
continue_round: Turpināt to partiju
keep_playing: Spēlēt tālāk

# In Settings
difficulty: Grūtības pakāpe
difficulty_normal: Parasta
difficulty_hard: Grūta
difficulty_strict: Stingra
difficulty_normal_note: Drīkst minēt jebkuru vārdu.
difficulty_hard_note: Visi atklātie burti jāizmanto atkal.
difficulty_strict_note: Katram minējumam jāatbilst visam, ko parādījuši lauciņi.
difficulty_locked: Grūtības pakāpi var paaugstināt tikai pirms pirmā minējuma.
difficulty_next_round: Tas būs spēkā no nākamās partijas. Iesāktā paliek līmenī “{level}”.
scheme: Izskats
scheme_system: Automātisks
scheme_light: Gaišs
scheme_dark: Tumšs
palette: Krāsas
palette_standard: Parastās
palette_colour_blind: Daltoniķiem
motion: Animācija
motion_system: Automātiska
motion_reduced: Samazināta
layout: Tastatūras izkārtojums
key_size: Taustiņi
key_size_standard: Parasti
key_size_large: Lieli
enter_side: Ievades taustiņš
enter_side_left: Pa kreisi
enter_side_right: Pa labi
blank_key: Tukšuma taustiņš
blank_key_hidden: Paslēpts
blank_key_shown: Redzams
blank_key_note: Tukšums aizņem vietu, kamēr domā. To var ievadīt arī ar _ vai ?.

# In the Review
coach_choice: Trenera izvēle
skill: Prasme
luck: Veiksme
review_note: Prasme rāda, cik labi minējums sašaurina vārdu loku neatkarīgi no atbildes. Veiksme rāda, cik labi tas izdevās. Abas vērtē no 0 līdz 99.
words_left: Atlikušie vārdi
words_before: "Vārdi pirms minējuma: {n}"
words_after: "Vārdi pēc minējuma: {n}"
words_more: un vēl {n}
decimal: "{whole},{tenths}"
why_found: Bija atlicis viens vārds, un tu to atradi.
why_missed: Bija atlicis viens vārds, bet ne šis.
why_won: Tu izvēlējies pareizo vārdu ar izredzēm 1 no {n}.
why_last_chance: Šis vārds varēja uzvarēt ar izredzēm 1 no {n}.
why_last_wasted: Pēdējam minējumam vajadzēja vārdu, kas vēl varēja uzvarēt.
why_best: Treneris neatrada neko nepārprotami labāku.
why_close: Gandrīz tikpat labi kā {word}.
why_worse: "Vidēji atlikušie vārdi: {yours} pēc šī minējuma, bet {best} pēc {word}."
why_ruled_out: Lauciņš iztērēts jau izslēgtajam burtam {letter}.
why_nothing: Tas nevarēja izslēgt nevienu vārdu.
why_fits: Tas atbilda visam, ko parādīja lauciņi.
why_clashes: Tas neatbilda tam, ko parādīja lauciņi.
why_unlisted: Tas atbilda visam, ko parādīja lauciņi, bet nav starp šīs spēles atbildēm.
review_hinted: Padoms samazināja atlikušo vārdu skaitu no {before} līdz {n}.

# In a shared list or a set of words
word_of: "{n}. vārds no {count}"
solved: "Uzminēts: {n} no {count}"
played_before: Šie vārdi šajā ierīcē jau ir spēlēti
show_result: Rādīt to rezultātu
start_again: Sākt no jauna
start_again_note: Spēlē šo sarakstu no pirmā vārda.
series_note: Atgriezies pie pēdējā atvērtā.
link_broken: Mīklas saite ir aprauta vai mainīta. Palūdz to vēlreiz.
link_newer: Šai saitei vajadzīga jaunāka spēles versija.
mode_set: Vārdu kopas
set_size:
  zero: "{n} vārdu"
  one: "{n} vārds"
  other: "{n} vārdi"
set_played: "Izspēlēts: {n} no {count}"
set_opens: "Atvēršana: {date}"
set_gone: Šādas vārdu kopas spēlē nav. Varbūt tā ir pārdēvēta.

# In the Archive
archive_note: Spēlē jebkuru pagājušo dienu. Vēlākas uzvaras sērijā neieskaita.
previous_month: Iepriekšējais mēnesis
next_month: Nākamais mēnesis
day_won:
  one: uzvarēts ar {n} minējumu
  other: uzvarēts ar {n} minējumiem
day_lost: zaudēts
day_begun: iesākts
day_shut: Tās dienas mīkla nav atvērta.

# In timed and one lie rounds
flag_a_tile: Viena no šīm atzīmēm ir nepatiesa. Nospied aizdomīgo lauciņu.
clock_waits: "{time} no pirmā burta"
word_solved: "{word} ir pareizi"
words_solved:
  zero: "{n} vārdu"
  one: "{n} vārds"
  other: "{n} vārdi"
time_up_solved:
  zero: Tu uzminēji {n} vārdu.
  one: Tu uzminēji {n} vārdu.
  other: Tu uzminēji {n} vārdus.

# In the board’s place, when there is nothing to play
starts_on: "Pirmā mīkla: {date}"
no_puzzle_today: Šodien mīklas nav
too_few_words: Šī spēles veida vārdu vēl nav.

# Read out by screen readers
board: Laukums
board_number: "{n}. laukums"
row: "{n}. minējums"
keyboard: Tastatūra
enter: Ievadīt
backspace: Dzēst
blank: Tukšums
type_here: Ieraksti minējumu
tile_correct: "{letter}, pareizajā vietā"
tile_present: "{letter}, citā vārda vietā"
tile_absent: "{letter}, vārdā nav"
tile_surplus: "{letter}, vārdā nav tik daudz reižu"
tile_suspect: "{tile}. Atzīmēt kā melus"
tile_lied: "{tile}. Šie bija meli"

# Under the board, when something goes wrong
unsaved: Pārlūka krātuve ir bloķēta vai pilna, tāpēc progress netiek saglabāts.
course_unsaved: Tavs progress nenonāk kursā. Neaizver lapu, kamēr notiek jauns mēģinājums.
course_unrecorded: Šis ir priekšskatījums vai pārskats, tāpēc nekas netiek reģistrēts.
load_failed: Daļu spēles neizdevās ielādēt. Pārbaudi savienojumu un mēģini vēlreiz.
referee_retrying: Nav savienojuma. Mēģina vēlreiz…
start_failed: Spēli neizdevās palaist. Pārbaudi savienojumu un pārlādē lapu vai izmēģini jaunāku pārlūku.
needs_script: Šai spēlei vajadzīgs JavaScript.

# On a pupil’s pages of a class
class_go_to: Noskenē kodu vai atver
class_joined:
  one: Pievienojies {n} skolēns
  other: Pievienojušies {n} skolēni
class_your_name: Tavs vārds
class_name_note: Šo vārdu un tavus minējumus redz skolotājs. Citi skolēni tos neredz.
class_bad_name:
  one: Ieraksti vārdu, kurā ir līdz {n} rakstzīmei.
  other: Ieraksti vārdu, kurā ir līdz {n} rakstzīmēm.
class_join: Pievienoties
class_joining_closed: Šī klase jaunus skolēnus neuzņem.
class_joined_before: Vai jau pievienojies agrāk?
class_ask_for_pass: Lai turpinātu iesākto, palūdz skolotājam savu kodu.
class_code: Tavs kods
class_play: Spēlēt
class_continue: Turpināt
class_finished: Pabeigts
class_opens: "Sākums: {time}"
class_closes: "Beigas: {time}"
class_closed: Šis uzdevums ir slēgts.
class_nothing_yet: Vēl nav ko spēlēt.
class_your_words: Tavi vārdi
class_back: Mana klase
class_hint_note: Skolotājs redzēs, cik padomu izmantoji.
class_help_points: Uzvara ar pirmo minējumu dod {most} punktu, bet katrs nākamais minējums – par 100 mazāk.
class_played_elsewhere: Tu turpināji spēli citā logā.
class_other_device: Izmantot citu ierīci
class_pass_note:
  one: Noskenē šo otrā ierīcē vai ievadi tur kā savu kodu. Tas der vienu reizi {n} dienas laikā. Nerādi to citiem.
  other: Noskenē šo otrā ierīcē vai ievadi tur kā savu kodu. Tas der vienu reizi {n} dienu laikā. Nerādi to citiem.
class_change_pupil: Mainīt skolēnu
class_change_warning: Lai šeit atkal spēlētu kā {name}, vajadzēs kodu no skolotāja. Mainīt skolēnu?

# On the pages of a group of friends, who share a secret word each day
friends_about: Viens slepens vārds dienā, tikai šai grupai.
friends_name_note: Citi redz šo vārdu, bet tavus minējumus – kad arī paši ir pabeiguši.
friends_joining_closed: Šī grupa jaunus dalībniekus neuzņem.
friends_ask_for_pass: Ierīcē, kurā spēlē, izvēlies “{button}”. Vai palūdz kodu organizatoram.
friends_back: Mana grupa
friends_see_others: Kā veicās citiem
friends_closed: Šī vārda diena ir beigusies. Grupā gaida jauns vārds.
friends_today: Šodien
friends_week: Nedēļa
friends_all_time: Kopā
friends_earlier: Agrāk
friends_later: Vēlāk
friends_name: Vārds
friends_guesses: Minējumi
friends_playing: Spēlē
friends_not_played: Nav spēlēts
friends_unfinished: Nav pabeigts
friends_hidden: Pabeidz partiju, lai redzētu vārdu un citu laukumus.
friends_pending: Diena nonāk tabulā, kad pabeidz tās partiju.
friends_how_day: Vārds mainās pusnaktī ({zone}). Ja līdz tam izdarīts kāds minējums, vari pabeigt nākamajā dienā, un to ieskaita dienā, kad sāki.
friends_how_average: Vadībā ir mazākais vidējais minējumu skaits. Izlaista diena ne palīdz, ne kaitē.
friends_how_lost: Zaudēta vai nepabeigta partija skaitās kā {n}.
friends_how_place: "Cik dienu jāspēlē, lai iegūtu vietu: {n}."
friends_how_resting:
  one: Pēc {n} dienas pārtraukuma tev nav vietas, līdz atkal uzspēlē.
  other: Pēc {n} dienu pārtraukuma tev nav vietas, līdz atkal uzspēlē.
friends_invite: Uzaicināt
friends_export: Eksportēt manas partijas
friends_backup_note: Pievieno pabeigtās partijas parastajai spēlei kā treniņu. Tās iestatījumos izvēlies “{button}”.
friends_spreadsheet: Izklājlapa
friends_spreadsheet_note: Katrai dienai viena rinda ar minējumiem, prasmi un veiksmi.
friends_sign_out: Izrakstīties šeit
friends_sign_out_warning: Lai šeit atkal spēlētu kā {name}, vajadzēs kodu no citas ierīces vai organizatora. Izrakstīties?
friends_leave: Pamest grupu
friends_leave_note: Pametot grupu, tavs vārds un visas partijas tiek neatgriezeniski dzēsti. Pirms tam vari saglabāt kopiju.
friends_erase: Pamest un dzēst
friends_left: Tu pameti grupu. Tavs vārds un partijas ir dzēsti.

# In a live game, on a player’s page
live_game: Spēle reāllaikā
live_name_note: Šo vārdu un tavus punktus redz visi, bet minējumus – tikai vadītājs.
live_nickname_note: Citi tevi redzēs ar iesauku. Šo vārdu redz tikai vadītājs, un to vari nerakstīt.
live_joining_closed: Šī spēle jaunus spēlētājus neuzņem.
live_in: Tu esi spēlē!
live_starts_soon: Nākamais vārds parādīsies šeit.
live_ready: Sagatavojies
live_ranking: Kopvērtējums
live_rank: "{n}. vieta no {count}"
live_points:
  zero: "{n} punktu"
  one: "{n} punkts"
  other: "{n} punkti"
live_behind:
  one: "{name} ir priekšā par {n} punktu"
  other: "{name} ir priekšā par {n} punktiem"
live_leading: Tu esi vadībā!
live_over: Gala rezultāts
live_help_points: Katrs ietaupītais minējums dod 1000 punktu. Ātrums dod vēl līdz 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Gaidām spēlētājus…
live_players:
  zero: "{n} spēlētāju"
  one: "{n} spēlētājs"
  other: "{n} spēlētāji"
live_first: "Visātrāk uzminēja: {name}"
live_start: Sākt
live_show_answer: Rādīt atbildi
live_solvers: "Uzminēja {n} no {count}"
live_skip: Izlaist
live_more_time: +30 sekundes
live_again: Spēlēt vēlreiz
live_results: Rezultāti
live_end: Beigt spēli
live_end_ask: Beigt spēli tagad un rādīt gala rezultātu?
live_lock: Slēgt pievienošanos
live_unlock: Atvērt pievienošanos
live_nicknames: Lietot iesaukas
live_nicknames_ask: Aizstāt visu spēlētāju vārdus šajā ekrānā ar iesaukām? To nevar atsaukt.
live_remove: "Izņemt no spēles: {name}?"
live_full_screen: Pilnekrāns

# In Make a puzzle
make: Izveidot mīklu
make_note: Ieraksti vienu vārdu vai līdz {n}, katru savā rindā. Norādi raksti aiz kola.
make_columns: "Vari arī ielīmēt izklājlapas kolonnas šādā secībā: vārds, norāde, nozīme."
make_word: Vārds
make_meaning: Nozīme
make_left_out: "Izlaists: {things}"
make_left_marks: numuri un aizzīmes
make_left_column: kolonna {name}
make_doubtful: “{text}” tiek uztverts kā vārds. Ja tas ir virsraksts, izdzēs to.
make_word_or_clue: Vai “{text}” ir norāde vārdam “{other}” vai cits vārds?
make_phrase_or_words: Vai “{text}” ir viena frāze vai atsevišķi vārdi?
make_heading_or_word: Vai “{text}” ir virsraksts vai minamais vārds?
make_header_or_entry: Vai “{text}” ir virsraksts vai vārds ar norādi?
make_meaning_or_clue: Vai “{text}” ir nozīme vai norādes turpinājums?
make_is_meaning: Nozīme
make_is_clue: Norāde
make_is_word: Vārds
make_is_phrase: Viena frāze
make_is_words: Atsevišķi vārdi
make_is_heading: Virsraksts
make_which_column: Nav skaidrs, kurā kolonnā ir vārdi. Raksti katru vārdu atsevišķas rindas sākumā.
make_unclear_line: "{n}. rinda nav skaidra komata, liekas šūnas vai pēdiņu dēļ. Starp vārdu un tā norādi liec kolu."
make_no_word: "{n}. rindā ir “{text}”, bet nav vārda."
make_unsettled: Saraksts vēl nav skaidrs. Skati piezīmi zem tā.
make_terms: Nosaukums un noteikumi
make_title: Nosaukums
make_tries: Minējumi katram vārdam
make_seconds: Laiks katram vārdam
make_no_limit: Neierobežots
make_hints: Padomi
make_hints_on: Atļauti
make_hints_off: Nav
make_edit: Labot
make_another: Veidot citu
make_forget: Aizmirst
made_here: Izveidots šajā ierīcē
make_link: Izveidot saiti
make_empty: Ieraksti vismaz vienu vārdu.
make_too_many:
  zero: Mīklā var būt ne vairāk kā {n} vārdu.
  one: Mīklā var būt ne vairāk kā {n} vārds.
  other: Mīklā var būt ne vairāk kā {n} vārdi.
make_bad_letter: Vārdā “{word}” ir “{letter}”, bet šāda burta šajā spēlē nav.
make_bad_length: Vārdā “{word}” jābūt no {fewest} līdz {most} burtiem.
make_long_clue:
  one: Vārda “{word}” norāde ir garāka par {n} rakstzīmi.
  other: Vārda “{word}” norāde ir garāka par {n} rakstzīmēm.
make_long_meaning:
  one: Vārda “{word}” nozīme ir garāka par {n} rakstzīmi.
  other: Vārda “{word}” nozīme ir garāka par {n} rakstzīmēm.
make_long_title:
  one: Nosaukums ir garāks par {n} rakstzīmi.
  other: Nosaukums ir garāks par {n} rakstzīmēm.
make_bad_terms: Vienam vārdam var atvēlēt līdz {tries} minējumiem un {seconds} sekundēm.
link: Saite
link_ready:
  one: Tava {n} vārda mīkla
  other: Tava {n} vārdu mīkla
link_local: Šī spēle ir fails, tāpēc saite darbojas tikai šajā ierīcē.
link_loopback: Saite ved uz {host}, tāpēc darbojas tikai šajā ierīcē. Lai mīklu kopīgotu, veido to spēles publiskajā adresē.
copy_link: Kopēt saiti
play_it: Spēlēt
qr_code: Saites QR kods
qr_enlarge: Liels kods
qr_shrink: Atpakaļ
qr_too_long: Saite ir par garu QR kodam. Izmanto mazāk vārdu vai īsākas norādes.

# In Settings, under Backup
backup: Rezerves kopija
backup_note: Vēsture glabājas tikai šajā ierīcē. Eksportē to, lai saglabātu kopiju vai pārnestu uz citu. iPhone vai iPad sākuma ekrāns skaitās cita ierīce.
framed_note: Citas lapas iekšienē pārlūks var šo vēsturi glabāt atsevišķi no spēles vēstures, ātrāk to izdzēst vai bloķēt eksportu.
export: Eksportēt
import: Importēt
imported:
  one: Pievienota {n} partija.
  other: Pievienotas {n} partijas.
backup_foreign: Šis fails nav spēles rezerves kopija. Nekas netika mainīts.
backup_damaged: Kopija ir bojāta vai nepilnīga. Nekas netika mainīts.
backup_newer: Kopija ir no jaunākas spēles versijas. Nekas netika mainīts.
backup_other_game: Kopija pieder citai spēlei ({game}). Nekas netika mainīts.
backup_doubtful: Kopijā ir citi vārdi, tāpēc tā, visticamāk, ir no citas spēles. Tās partijas nonāktu tavā statistikā un varētu aizstāt kādas dienas mīklu.
import_anyway: Tomēr importēt
cancel: Atcelt
set_aside:
  one: Šī versija nevar nolasīt {n} saglabātu partiju. Dati paliek neskarti.
  other: Šī versija nevar nolasīt {n} saglabātas partijas. Dati paliek neskarti.

# In Statistics, under totals from another game
totals: Citas spēles rezultāti
totals_add: Pievienot citas spēles rezultātus
totals_change: Mainīt pievienotos rezultātus
totals_bar:
  one: Uzvaras ar {n} minējumu
  other: Uzvaras ar {n} minējumiem
totals_with_today: Vai tajos ir šodienas mīkla?
totals_with_day: Vai tajos ir {date}?
totals_no: Nē
totals_yes: Jā
totals_save: Saglabāt
totals_remove: Noņemt
totals_not_a_number: “{text}” nav vesels skaitlis no 0 līdz {most}.
totals_none: Ieraksti, cik spēļu izspēlēji.
totals_over_played: Sešu joslu summa ir {wins}, bet izspēlētas tikai {played}.
totals_over_best: Garākā sērija ({best}) nevar būt īsāka par pašreizējo ({streak}).
totals_over_wins: Garākā sērija ir {best}, bet sešu joslu summa ir tikai {wins}.

# In the terminal only
quit: Iziet
file: Fails
exported: Saglabāts kā {file}
file_failed: Neizdevās izmantot {file} ({reason}). Nekas netika mainīts.
folder_unsaved: Datu mape ir slēgta vai pilna, tāpēc progress netiek saglabāts.
history_damaged: Saglabātā vēsture ir bojāta. Tā paturēta kā {file}, un ir sākta jauna.
