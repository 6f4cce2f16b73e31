# The interface, in Slovak. Model-translated, and unchecked by a native speaker.

# Around the board
help: Ako hrať
statistics: Štatistiky
settings: Nastavenia
modes: Režimy hry
language_menu: Jazyk
credits: Poďakovanie
close: Zavrieť
new_game: Nová hra
next_word: Ďalšie slovo
todays_puzzle: Dnešná hádanka
share: Zdieľať
review: Rozbor
hint: Pomôcka
clue: Indícia
clue_is: "Indícia: {clue}"
points: Body
best: Rekord
number: "#{n}"
yesterday: Včera
phrase:
  one: "{n} slovo ({sizes})"
  few: "{n} slová ({sizes})"
  other: "{n} slov ({sizes})"
made_with: Vytvorené vo Wordkilne.
mode_daily: Slovo dňa
mode_practice: Tréning

# Under the board, when a guess is refused
too_short: Málo písmen
too_long: Priveľa písmen
has_blanks: Najprv doplň prázdne miesta
not_a_word: Slovo nie je v zozname
repeated: Toto slovo už bolo
own_rule: "{message}"
not_a_letter: „{letter}“ nie je písmeno tejto hry
rule_place: "{n}. písmeno musí byť {letter}"
rule_use: Slovo musí obsahovať {letter}
rule_count: Slovo musí obsahovať {letter} {n}-krát
rule_misplace: "{n}. písmeno nesmie byť {letter}"
rule_avoid: Slovo nesmie obsahovať {letter}
rule_excess: Slovo smie obsahovať {letter} len {n}×

# Under the board, at the end of a round
won: Výborne! Uhádnuté na {n}. pokus.
lost: Hľadané slovo bolo {word}
lost_several: Hľadané slová boli {word}
lost_untold: Tentoraz to nevyšlo. Slovo sa dozvieš neskôr.
time_up: Čas vypršal.
points_won:
  one: +{n} bod
  few: +{n} body
  other: +{n} bodov
points_earlier:
  one: "{n} bod pri skoršej návšteve"
  few: "{n} body pri skoršej návšteve"
  other: "{n} bodov pri skoršej návšteve"
next_puzzle: Ďalšia hádanka o {time}
next_puzzle_on: "Ďalšia hádanka: {date}"
hints_used:
  one: "{n} pomôcka"
  few: "{n} pomôcky"
  other: "{n} pomôcok"
copied: Skopírované
copy_by_hand: Označ tento text a skopíruj ho.

# Beside a word’s picture or sound
listen: Vypočuť
sound_failed: Zvuk sa nepodarilo prehrať.
picture: Obrázok
picture_enlarge: Zväčšiť obrázok
clue_in_browser: Indíciou k tomuto slovu je obrázok alebo zvuk, ktorý je dostupný len v prehliadači.

# In How to play
help_goal:
  one: Uhádni skryté slovo na {n} pokus. Políčka ukážu, ako blízko si.
  few: Uhádni skryté slovo na {n} pokusy. Po každom z nich políčka ukážu, ako blízko si.
  other: Uhádni skryté slovo na {n} pokusov. Po každom z nich políčka ukážu, ako blízko si.
help_correct: Písmeno je na správnom mieste.
help_present: Písmeno je v slove inde.
help_absent: Písmeno v slove nie je, alebo nie toľkokrát.
help_repeats: Opakované písmená
help_once: Každé písmeno skrytého slova rozsvieti len jedno políčko.
help_example: Tu hľadáme slovo {word}. Má len jedno {letter}, a tak sa rozsvieti len jedno.
help_points: Výhra na prvý pokus prinesie {most} bodov, každý ďalší pokus o 100 menej. Body sa počas návštevy sčítavajú a rekord sa ukladá.
help_own_rules: Táto hra má vlastné pravidlá.
help_lie: V každom riadku práve jedno políčko klame a ty máš tri pokusy navyše. Podozrivé políčko označíš ťuknutím alebo jeho číslom.
help_timed: Čas sa spustí prvým písmenom a beží tri minúty, aj keď odídeš. Po každom slove, uhádnutom či nie, príde nové a za každé uhádnuté je 100 bodov.

# In Statistics
played: Hry
win_rate: Výhry
mean: Priemer pokusov
mean_words: Priemer
percent: "{n} %"
streak: Séria
best_streak: Najdlhšia séria
guess_counts: Pokusy na výhru
wins_in: "Výhry na {n}. pokus: {wins}"
word_counts: Uhádnuté slová
runs_of:
  one: "Kolá s {n} slovom: {wins}"
  few: "Kolá s {n} slovami: {wins}"
  other: "Kolá s {n} slovami: {wins}"
counting: Počítam kolá…

# In Ways to play
mode_daily_note: Jedno slovo denne, pre všetkých rovnaké.
mode_practice_note: Toľko kôl, koľko chceš.
mode_adversary: Protivník
mode_adversary_note: Slovo tvojim pokusom uhýba, kým ho nezaženieš do kúta.
mode_lie: Jedna lož
mode_lie_note: V každom riadku jedno políčko klame.
mode_timed: Na čas
mode_timed_note: Čo najviac slov za tri minúty.
mode_archive: Archív
mode_puzzle: Zdieľaná hádanka
mode_length:
  one: "{n} písmeno"
  few: "{n} písmená"
  other: "{n} písmen"
mode_boards:
  one: "{n} mriežka"
  few: "{n} mriežky"
  other: "{n} mriežok"
word_length: Dĺžka slova
several_boards: Viac mriežok
several_boards_note: Každý pokus platí pre všetky mriežky.

# In Hints
hint_note: V zdieľanom výsledku bude počet použitých pomôcok.
hint_count: Koľko slov zostáva?
hint_letter: Ukázať jedno písmeno
hint_guess: Navrhnúť slovo
hint_count_is:
  one: Zostáva {n} slovo
  few: Zostávajú {n} slová
  other: Zostáva {n} slov
hint_letter_is: "{n}. písmeno je {letter}"
hint_guess_is: Skús {word}
hint_probe_is: Skús {word}. Riešením byť nemôže, ale preverí užitočné písmená.
hint_none: K tomuto pokusu už ďalšia pomôcka nie je.
coach_waiting: Počítam…
coach_list_only: Tréner počíta len slová zo zoznamu hry. Toto slovo v ňom byť nemusí.
coach_off: V tomto kole je tréner vypnutý.

# In the question that New game asks
leave_title: Začať novú hru?
leave_lost: Toto kolo sa započíta ako prehra.
leave_kept: Tvoje pokusy zostanú uložené a môžeš sa k nim vrátiť.
leave_old: Máš tam rozohrané kolo. Ak začneš nové, pôvodné sa započíta ako prehra.
continue_round: Dohrať to kolo
keep_playing: Hrať ďalej

# In Settings
difficulty: Obťažnosť
difficulty_normal: Bežná
difficulty_hard: Ťažká
difficulty_strict: Prísna
difficulty_normal_note: Skúsiť môžeš akékoľvek slovo.
difficulty_hard_note: Každé odhalené písmeno musíš znova použiť.
difficulty_strict_note: Každý pokus musí zodpovedať všetkému, čo políčka ukázali.
difficulty_locked: Obťažnosť možno zvýšiť len pred prvým pokusom.
difficulty_next_round: Zmena platí od ďalšieho kola. V rozohranom zostáva obťažnosť {level}.
scheme: Vzhľad
scheme_system: Auto
scheme_light: Svetlý
scheme_dark: Tmavý
palette: Farby
palette_standard: Bežné
palette_colour_blind: Pre farboslepých
motion: Animácie
motion_system: Auto
motion_reduced: Obmedzené
layout: Rozloženie klávesov
key_size: Klávesy
key_size_standard: Bežné
key_size_large: Veľké
enter_side: Kláves Enter
enter_side_left: Vľavo
enter_side_right: Vpravo
blank_key: Prázdny kláves
blank_key_hidden: Skryť
blank_key_shown: Zobraziť
blank_key_note: Prázdne políčko drží miesto, kým premýšľaš. Napíšeš ho aj ako _ alebo ?.

# In the Review
coach_choice: Voľba trénera
skill: Dôvtip
luck: Šťastie
review_note: Dôvtip hovorí, ako dobre pokus zužuje výber, nech je riešenie akékoľvek. Šťastie hovorí, ako to dopadlo. Oboje je od 0 do 99.
words_left: Zostáva slov
words_before: "Možných slov predtým: {n}"
words_after: "Možných slov potom: {n}"
words_more: a ešte {n}
decimal: "{whole},{tenths}"
why_found: Zostávalo jediné slovo a bolo to ono.
why_missed: Zostávalo jediné slovo, ale toto to nebolo.
why_won: Správne slovo, trafené so šancou 1 z {n}.
why_last_chance: Toto slovo mohlo vyhrať, so šancou 1 z {n}.
why_last_wasted: Posledný pokus si žiadal slovo, ktoré ešte mohlo vyhrať.
why_best: Tréner nenašiel nič výrazne lepšie.
why_close: Takmer také dobré ako {word}.
why_worse: "Priemerne zostáva slov: {yours} po tomto pokuse, ale {best} po slove {word}."
why_ruled_out: Jedno políčko padlo na už vylúčené {letter}.
why_nothing: Pokus nemohol vylúčiť žiadne slovo.
why_fits: Pokus zodpovedal všetkému, čo políčka ukázali.
why_clashes: Pokus nezodpovedal tomu, čo políčka ukázali.
why_unlisted: Pokus zodpovedal všetkému, čo políčka ukázali, ale medzi riešeniami tejto hry nie je.
review_hinted: Pomôcka znížila počet možných slov z {before} na {n}.

# In a shared list or a set of words
word_of: Slovo {n} z {count}
solved: "Uhádnuté: {n} z {count}"
played_before: Tieto slová sa už na tomto zariadení hrali
show_result: Ukázať výsledok
start_again: Začať znova
start_again_note: Zahraj si tento zoznam od prvého slova.
series_note: Vráť sa k naposledy otvorenej.
link_broken: Odkaz na hádanku je neúplný alebo zmenený. Vypýtaj si ho znova.
link_newer: Tento odkaz vyžaduje novšiu verziu hry.
mode_set: Súbory slov
set_size:
  one: "{n} slovo"
  few: "{n} slová"
  other: "{n} slov"
set_played: "Odohrané: {n} z {count}"
set_opens: Otvorí sa {date}
set_gone: Taký súbor slov hra nemá. Možno bol premenovaný.

# In the Archive
archive_note: Zahraj si ktorýkoľvek minulý deň. Dodatočné výhry sa do série nerátajú.
previous_month: Predchádzajúci mesiac
next_month: Ďalší mesiac
day_won: výhra na {n}. pokus
day_lost: prehra
day_begun: rozohrané
day_shut: Hádanka z tohto dňa nie je dostupná.

# In timed and one lie rounds
flag_a_tile: Jedno z týchto políčok klame. Označ ho ťuknutím.
clock_waits: "{time} od prvého písmena"
word_solved: Áno, je to {word}
words_solved:
  one: "{n} slovo"
  few: "{n} slová"
  other: "{n} slov"
time_up_solved:
  one: Máš {n} uhádnuté slovo.
  few: Máš {n} uhádnuté slová.
  other: Máš {n} uhádnutých slov.

# In the board’s place, when there is nothing to play
starts_on: "Prvá hádanka: {date}"
no_puzzle_today: Dnes nie je žiadna hádanka
too_few_words: Slová pre tento režim zatiaľ nie sú k dispozícii.

# Read out by screen readers
board: Mriežka
board_number: Mriežka {n}
row: Pokus {n}
keyboard: Klávesnica
enter: Enter
backspace: Vymazať
blank: Prázdne
type_here: Napíš slovo
tile_correct: "{letter}, na správnom mieste"
tile_present: "{letter}, inde v slove"
tile_absent: "{letter}, v slove nie je"
tile_surplus: "{letter}, v slove nie je toľkokrát"
tile_suspect: "{tile}. Označiť ako lož"
tile_lied: "{tile}. Toto bola lož"

# Under the board, when something goes wrong
unsaved: Úložisko prehliadača je zablokované alebo plné, takže sa postup neukladá.
course_unsaved: Postup sa nedarí odoslať do kurzu. Nechaj stránku otvorenú, skúša sa to znova.
course_unrecorded: Toto je ukážka alebo prehliadanie, nič sa nezaznamenáva.
load_failed: Časť hry sa nepodarilo načítať. Skontroluj pripojenie a skús to znova.
referee_retrying: Bez pripojenia. Skúšam znova…
start_failed: Hru sa nepodarilo spustiť. Skontroluj pripojenie a obnov stránku alebo skús novší prehliadač.
needs_script: Táto hra potrebuje JavaScript.

# On a pupil’s pages of a class
class_go_to: Naskenuj kód alebo prejdi na
class_joined:
  one: Pripojil sa {n} žiak
  few: Pripojili sa {n} žiaci
  other: Pripojilo sa {n} žiakov
class_your_name: Tvoje meno
class_name_note: Toto meno a tvoje pokusy vidí učiteľ. Ostatní žiaci nie.
class_bad_name:
  one: Zadaj meno s dĺžkou do {n} znaku.
  few: Zadaj meno s dĺžkou do {n} znakov.
  other: Zadaj meno s dĺžkou do {n} znakov.
class_join: Pripojiť sa
class_joining_closed: Táto trieda neprijíma nových žiakov.
class_joined_before: Už tu hráš?
class_ask_for_pass: Ak chceš pokračovať vo svojej hre, požiadaj učiteľa o vlastný kód.
class_code: Tvoj kód
class_play: Hrať
class_continue: Pokračovať
class_finished: Hotovo
class_opens: "Začiatok: {time}"
class_closes: "Koniec: {time}"
class_closed: Táto úloha je uzavretá.
class_nothing_yet: Zatiaľ nie je čo hrať.
class_your_words: Tvoje slová
class_back: Moja trieda
class_hint_note: Učiteľ uvidí počet použitých pomôcok.
class_help_points: Výhra na prvý pokus prinesie {most} bodov, každý ďalší pokus o 100 menej.
class_played_elsewhere: Hra pokračovala v inom okne.
class_other_device: Použiť iné zariadenie
class_pass_note:
  one: Naskenuj to na druhom zariadení alebo to tam zadaj ako svoj kód. Funguje raz, do {n} dňa. Nikomu ho neukazuj.
  few: Naskenuj to na druhom zariadení alebo to tam zadaj ako svoj kód. Funguje raz, do {n} dní. Nikomu ho neukazuj.
  other: Naskenuj to na druhom zariadení alebo to tam zadaj ako svoj kód. Funguje raz, do {n} dní. Nikomu ho neukazuj.
class_change_pupil: Zmeniť žiaka
class_change_warning: Keď tu budeš chcieť znova hrať ako {name}, budeš potrebovať kód od učiteľa. Zmeniť žiaka?

# On the pages of a group of friends, who share a secret word each day
friends_about: Jedno tajné slovo denne, len pre túto skupinu.
friends_name_note: Ostatní vidia toto meno, a keď sami dohrajú, aj tvoje pokusy.
friends_joining_closed: Táto skupina neprijíma nových členov.
friends_ask_for_pass: Na zariadení, kde hráš, zvoľ „{button}“. Alebo požiadaj o kód organizátora.
friends_back: Moja skupina
friends_see_others: Ako dopadli ostatní
friends_closed: Deň tohto slova sa skončil. V skupine čaká nové.
friends_today: Dnes
friends_week: Týždeň
friends_all_time: Celkovo
friends_earlier: Skôr
friends_later: Neskôr
friends_name: Meno
friends_guesses: Pokusy
friends_playing: Hrá
friends_not_played: Nehrané
friends_unfinished: Nedohrané
friends_hidden: Dohraj svoje kolo a uvidíš slovo aj mriežky ostatných.
friends_pending: Deň sa v tabuľke objaví, keď dohráš jeho kolo.
friends_how_day: Slovo sa mení o polnoci ({zone}). Ak máš dovtedy aspoň jeden pokus, môžeš dohrať na ďalší deň a výsledok sa ráta ku dňu začiatku.
friends_how_average: Vedie najnižší priemer pokusov. Vynechaný deň ti nepomôže ani neuškodí.
friends_how_lost: Prehrané alebo nedohrané kolo sa ráta ako {n}.
friends_how_place: "Počet odohraných dní potrebný na umiestnenie: {n}."
friends_how_resting:
  one: Po {n} dni bez hry si mimo poradia, kým si znova nezahráš.
  few: Po {n} dňoch bez hry si mimo poradia, kým si znova nezahráš.
  other: Po {n} dňoch bez hry si mimo poradia, kým si znova nezahráš.
friends_invite: Pozvať niekoho
friends_export: Exportovať moje kolá
friends_backup_note: Pridá tvoje dohrané kolá do bežnej hry ako tréning. V jej nastaveniach zvoľ „{button}“.
friends_spreadsheet: Tabuľka
friends_spreadsheet_note: Riadok pre každý deň s tvojimi pokusmi, dôvtipom a šťastím.
friends_sign_out: Odhlásiť sa tu
friends_sign_out_warning: Keď tu budeš chcieť znova hrať ako {name}, budeš potrebovať kód z iného zariadenia alebo od organizátora. Odhlásiť sa?
friends_leave: Opustiť skupinu
friends_leave_note: Odchodom navždy vymažeš svoje meno aj všetky svoje kolá. Najprv si môžeš stiahnuť kópiu.
friends_erase: Odísť a vymazať
friends_left: Už nie si v skupine. Tvoje meno aj kolá sú vymazané.

# In a live game, on a player’s page
live_game: Hra naživo
live_name_note: Toto meno a tvoje body vidia všetci, tvoje pokusy len moderátor.
live_nickname_note: Ostatní ťa uvidia pod prezývkou. Toto meno vidí len moderátor a nemusíš ho vypĺňať.
live_joining_closed: Táto hra neprijíma nových hráčov.
live_in: Si v hre!
live_starts_soon: Ďalšie slovo sa objaví tu.
live_ready: Priprav sa
live_ranking: Poradie
live_rank: "{n}. miesto z {count}"
live_points:
  one: "{n} bod"
  few: "{n} body"
  other: "{n} bodov"
live_behind:
  one: "{name} má o {n} bod viac"
  few: "{name} má o {n} body viac"
  other: "{name} má o {n} bodov viac"
live_leading: Vedieš!
live_over: Konečný výsledok
live_help_points: Za každý ušetrený pokus je 1000 bodov. Za rýchlosť až 999 navyše.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Čakáme na hráčov…
live_players:
  one: "{n} hráč"
  few: "{n} hráči"
  other: "{n} hráčov"
live_first: "Najrýchlejšie riešenie: {name}"
live_start: Spustiť
live_show_answer: Ukázať riešenie
live_solvers: "Úspešní hráči: {n} z {count}"
live_skip: Preskočiť
live_more_time: +30 sekúnd
live_again: Hrať znova
live_results: Výsledky
live_end: Ukončiť hru
live_end_ask: Ukončiť hru hneď a ukázať konečný výsledok?
live_lock: Zavrieť vstup
live_unlock: Otvoriť vstup
live_nicknames: Použiť prezývky
live_nicknames_ask: Nahradiť všetky mená na tejto obrazovke prezývkami? Nedá sa to vrátiť.
live_remove: Odobrať z hry hráča {name}?
live_full_screen: Celá obrazovka

# In Make a puzzle
make: Vytvoriť hádanku
make_note: Napíš jedno slovo alebo viac (najviac {n}), každé do vlastného riadka. Indíciu pridáš za dvojbodku.
make_columns: Môžeš tiež vložiť stĺpce z tabuľky v poradí slovo, indícia, význam.
make_word: Slovo
make_meaning: Význam
make_left_out: "Vynechané: {things}"
make_left_marks: čísla a odrážky
make_left_column: stĺpec {name}
make_doubtful: „{text}“ sa berie ako slovo. Ak je to nadpis, vymaž ho.
make_word_or_clue: Je „{text}“ indícia k slovu „{other}“, alebo ďalšie slovo?
make_phrase_or_words: Je „{text}“ jedno spojenie, alebo samostatné slová?
make_heading_or_word: Je „{text}“ nadpis, alebo slovo na hádanie?
make_header_or_entry: Je „{text}“ nadpis, alebo slovo s indíciou?
make_meaning_or_clue: Je „{text}“ význam, alebo zvyšok indície?
make_is_meaning: Význam
make_is_clue: Indícia
make_is_word: Slovo
make_is_phrase: Jedno spojenie
make_is_words: Samostatné slová
make_is_heading: Nadpis
make_which_column: Nie je jasné, v ktorom stĺpci sú slová. Daj každé slovo na začiatok vlastného riadka.
make_unclear_line: Riadok {n} je nejasný pre čiarku, bunku navyše alebo úvodzovky. Skús oddeliť slovo od indície dvojbodkou.
make_no_word: V riadku {n} je „{text}“, ale chýba slovo.
make_unsettled: Zoznam ešte nie je jasný. Pozri si poznámku pod ním.
make_terms: Názov a pravidlá
make_title: Názov
make_tries: Pokusy na slovo
make_seconds: Čas na slovo
make_no_limit: Bez obmedzenia
make_hints: Pomôcky
make_hints_on: Povolené
make_hints_off: Žiadne
make_edit: Upraviť
make_another: Vytvoriť ďalšiu
make_forget: Zabudnúť
made_here: Vytvorené na tomto zariadení
make_link: Vytvoriť odkaz
make_empty: Napíš aspoň jedno slovo.
make_too_many:
  one: Hádanka môže mať najviac {n} slovo.
  few: Hádanka môže mať najviac {n} slová.
  other: Hádanka môže mať najviac {n} slov.
make_bad_letter: V slove „{word}“ je „{letter}“, čo nie je písmeno tejto hry.
make_bad_length: Slovo „{word}“ musí mať {fewest} až {most} písmen.
make_long_clue:
  one: Indícia k slovu „{word}“ má viac ako {n} znak.
  few: Indícia k slovu „{word}“ má viac ako {n} znaky.
  other: Indícia k slovu „{word}“ má viac ako {n} znakov.
make_long_meaning:
  one: Význam slova „{word}“ má viac ako {n} znak.
  few: Význam slova „{word}“ má viac ako {n} znaky.
  other: Význam slova „{word}“ má viac ako {n} znakov.
make_long_title:
  one: Názov má viac ako {n} znak.
  few: Názov má viac ako {n} znaky.
  other: Názov má viac ako {n} znakov.
make_bad_terms: Na slovo môže byť najviac {tries} pokusov a {seconds} sekúnd.
link: Odkaz
link_ready:
  one: "Tvoja hádanka: {n} slovo"
  few: "Tvoja hádanka: {n} slová"
  other: "Tvoja hádanka: {n} slov"
link_local: Táto hra je súbor, takže odkaz funguje len na tomto zariadení.
link_loopback: Odkaz vedie na {host}, takže funguje len na tomto zariadení. Ak chceš hádanku zdieľať, vytvor ju na verejnej adrese hry.
copy_link: Kopírovať odkaz
play_it: Zahrať si
qr_code: QR kód odkazu
qr_enlarge: Zväčšiť kód
qr_shrink: Späť
qr_too_long: Odkaz je na QR kód pridlhý. Použi menej slov alebo kratšie indície.

# In Settings, under Backup
backup: Záloha
backup_note: História sa ukladá len na tomto zariadení. Exportom si ju zálohuješ alebo prenesieš inam. Plocha iPhonu či iPadu sa ráta ako iné zariadenie.
framed_note: Vnútri inej stránky môže prehliadač viesť túto históriu oddelene od histórie samotnej hry, skôr ju vymazať alebo zablokovať export.
export: Exportovať
import: Importovať
imported:
  one: Pribudlo {n} kolo.
  few: Pribudli {n} kolá.
  other: Pribudlo {n} kôl.
backup_foreign: Tento súbor nie je záloha hry. Nič sa nezmenilo.
backup_damaged: Záloha je poškodená alebo neúplná. Nič sa nezmenilo.
backup_newer: Záloha pochádza z novšej verzie hry. Nič sa nezmenilo.
backup_other_game: Záloha patrí k inej hre ({game}). Nič sa nezmenilo.
backup_doubtful: Záloha obsahuje iné slová ako táto hra, takže je asi z inej. Jej kolá by sa pridali do tvojich štatistík a mohli by nahradiť hádanku niektorého dňa.
import_anyway: Aj tak importovať
cancel: Zrušiť
set_aside:
  one: Táto verzia nevie prečítať {n} uložené kolo. Zostáva bez zmeny.
  few: Táto verzia nevie prečítať {n} uložené kolá. Zostávajú bez zmeny.
  other: Táto verzia nevie prečítať {n} uložených kôl. Zostávajú bez zmeny.

# In Statistics, under totals from another game
totals: Výsledky z inej hry
totals_add: Pridať výsledky z inej hry
totals_change: Zmeniť pridané výsledky
totals_bar: Výhry na {n}. pokus
totals_with_today: Zahŕňajú dnešnú hádanku?
totals_with_day: Zahŕňajú deň {date}?
totals_no: Nie
totals_yes: Áno
totals_save: Uložiť
totals_remove: Odstrániť
totals_not_a_number: „{text}“ nie je celé číslo od 0 do {most}.
totals_none: Zadaj počet odohraných hier.
totals_over_played: Súčet šiestich stĺpcov je {wins}, ale počet hier len {played}.
totals_over_best: Najdlhšia séria ({best}) nemôže byť kratšia ako súčasná ({streak}).
totals_over_wins: Najdlhšia séria je {best}, ale súčet šiestich stĺpcov len {wins}.

# In the terminal only
quit: Koniec
file: Súbor
exported: Uložené ako {file}
file_failed: Súbor {file} sa nedá použiť ({reason}). Nič sa nezmenilo.
folder_unsaved: Priečinok s údajmi je zamknutý alebo plný, takže sa postup neukladá.
history_damaged: Uložená história je poškodená. Zostáva v súbore {file} a začala sa nová.
