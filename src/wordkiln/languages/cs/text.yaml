# The interface, in Czech. Model-translated, and unchecked by a native speaker.

# Around the board
help: Jak hrát
statistics: Statistiky
settings: Nastavení
modes: Režimy hry
language_menu: Jazyk
credits: Poděkování
close: Zavřít
new_game: Nová hra
next_word: Další slovo
todays_puzzle: Dnešní hádanka
share: Sdílet
review: Rozbor
hint: Nápověda
clue: Indicie
clue_is: "Indicie: {clue}"
points: Body
best: Rekord
number: "#{n}"
yesterday: Včera
phrase:
  one: "{n} slovo ({sizes})"
  few: "{n} slova ({sizes})"
  other: "{n} slov ({sizes})"
made_with: Vytvořeno ve Wordkilnu.
mode_daily: Slovo dne
mode_practice: Trénink

# Under the board, when a guess is refused
too_short: Příliš málo písmen
too_long: Příliš mnoho písmen
has_blanks: Nejdřív doplň prázdná místa
not_a_word: Slovo není v seznamu
repeated: Tohle slovo už bylo
own_rule: "{message}"
not_a_letter: „{letter}“ není písmeno této hry
rule_place: "{n}. písmeno musí být {letter}"
rule_use: Slovo musí obsahovat {letter}
rule_count: Slovo musí obsahovat {letter} {n}×
rule_misplace: "{n}. písmeno nesmí být {letter}"
rule_avoid: Slovo nesmí obsahovat {letter}
rule_excess: Slovo smí obsahovat {letter} jen {n}×

# Under the board, at the end of a round
won: Výborně! Uhodnuto na {n}. pokus.
lost: Hledané slovo bylo {word}
lost_several: Hledaná slova byla {word}
lost_untold: Tentokrát to nevyšlo. Slovo se dozvíš později.
time_up: Čas vypršel.
points_won:
  one: +{n} bod
  few: +{n} body
  other: +{n} bodů
points_earlier:
  one: "{n} bod při dřívější návštěvě"
  few: "{n} body při dřívější návštěvě"
  other: "{n} bodů při dřívější návštěvě"
next_puzzle: Další hádanka za {time}
next_puzzle_on: "Další hádanka: {date}"
hints_used:
  one: "{n} nápověda"
  few: "{n} nápovědy"
  other: "{n} nápověd"
copied: Zkopírováno
copy_by_hand: Označ tento text a zkopíruj ho.

# Beside a word’s picture or sound
listen: Poslechnout
sound_failed: Zvuk se nepodařilo přehrát.
picture: Obrázek
picture_enlarge: Zvětšit obrázek
clue_in_browser: Indicií k tomuto slovu je obrázek nebo zvuk, který je dostupný jen v prohlížeči.

# In How to play
help_goal:
  one: Uhodni skryté slovo na {n} pokus. Políčka ukážou, jak blízko jsi.
  few: Uhodni skryté slovo na {n} pokusy. Po každém z nich políčka ukážou, jak blízko jsi.
  other: Uhodni skryté slovo na {n} pokusů. Po každém z nich políčka ukážou, jak blízko jsi.
help_correct: Písmeno je na správném místě.
help_present: Písmeno je ve slově jinde.
help_absent: Písmeno ve slově není, nebo ne tolikrát.
help_repeats: Opakovaná písmena
help_once: Každé písmeno skrytého slova rozsvítí jen jedno políčko.
help_example: Tady hledáme slovo {word}. Má jen jedno {letter}, a tak se rozsvítí jen jedno.
help_points: Výhra na první pokus vynese {most} bodů, každý další pokus o 100 méně. Body se během návštěvy sčítají a rekord se ukládá.
help_own_rules: Tato hra má vlastní pravidla.
help_lie: V každém řádku právě jedno políčko lže a ty máš tři pokusy navíc. Podezřelé políčko označíš klepnutím nebo jeho číslem.
help_timed: Čas se spustí s prvním písmenem a běží tři minuty, i když odejdeš. Po každém slově, uhodnutém i neuhodnutém, přijde nové a za každé uhodnuté je 100 bodů.

# In Statistics
played: Hry
win_rate: Výhry
mean: Průměr pokusů
mean_words: Průměr
percent: "{n} %"
streak: Série
best_streak: Nejdelší série
guess_counts: Pokusy k výhře
wins_in: "Výhry na {n}. pokus: {wins}"
word_counts: Uhodnutá slova
runs_of:
  one: "Kola s {n} slovem: {wins}"
  few: "Kola s {n} slovy: {wins}"
  other: "Kola s {n} slovy: {wins}"
counting: Počítám kola…

# In Ways to play
mode_daily_note: Jedno slovo denně, pro všechny stejné.
mode_practice_note: Tolik kol, kolik chceš.
mode_adversary: Protivník
mode_adversary_note: Slovo tvým pokusům uhýbá, dokud ho nezaženeš do kouta.
mode_lie: Jedna lež
mode_lie_note: V každém řádku jedno políčko lže.
mode_timed: Na čas
mode_timed_note: Co nejvíc slov za tři minuty.
mode_archive: Archiv
mode_puzzle: Sdílená hádanka
mode_length:
  one: "{n} písmeno"
  few: "{n} písmena"
  other: "{n} písmen"
mode_boards:
  one: "{n} mřížka"
  few: "{n} mřížky"
  other: "{n} mřížek"
word_length: Délka slova
several_boards: Více mřížek
several_boards_note: Každý pokus platí pro všechny mřížky.

# In Hints
hint_note: Ve sdíleném výsledku bude počet použitých nápověd.
hint_count: Kolik slov zbývá?
hint_letter: Ukázat jedno písmeno
hint_guess: Navrhnout slovo
hint_count_is:
  one: Zbývá {n} slovo
  few: Zbývají {n} slova
  other: Zbývá {n} slov
hint_letter_is: "{n}. písmeno je {letter}"
hint_guess_is: Zkus {word}
hint_probe_is: Zkus {word}. Řešením být nemůže, ale prověří užitečná písmena.
hint_none: K tomuto pokusu už další nápověda není.
coach_waiting: Počítám…
coach_list_only: Trenér počítá jen slova ze seznamu hry. Toto slovo v něm být nemusí.
coach_off: V tomto kole je trenér vypnutý.

# In the question that New game asks
leave_title: Začít novou hru?
leave_lost: Toto kolo se započítá jako prohra.
leave_kept: Tvé pokusy zůstanou uložené a můžeš se k nim vrátit.
leave_old: Máš tam rozehrané kolo. Když začneš nové, to původní se započítá jako prohra.
continue_round: Dohrát to kolo
keep_playing: Hrát dál

# In Settings
difficulty: Obtížnost
difficulty_normal: Běžná
difficulty_hard: Těžká
difficulty_strict: Přísná
difficulty_normal_note: Zkusit můžeš jakékoli slovo.
difficulty_hard_note: Každé odhalené písmeno musíš znovu použít.
difficulty_strict_note: Každý pokus musí odpovídat všemu, co políčka ukázala.
difficulty_locked: Obtížnost lze zvýšit jen před prvním pokusem.
difficulty_next_round: Změna platí od příštího kola. V rozehraném zůstává obtížnost {level}.
scheme: Vzhled
scheme_system: Auto
scheme_light: Světlý
scheme_dark: Tmavý
palette: Barvy
palette_standard: Běžné
palette_colour_blind: Pro barvoslepé
motion: Animace
motion_system: Auto
motion_reduced: Omezené
layout: Rozložení kláves
key_size: Klávesy
key_size_standard: Běžné
key_size_large: Velké
enter_side: Klávesa Enter
enter_side_left: Vlevo
enter_side_right: Vpravo
blank_key: Prázdná klávesa
blank_key_hidden: Skrýt
blank_key_shown: Zobrazit
blank_key_note: Prázdné políčko drží místo, než se rozmyslíš. Napíšeš ho i jako _ nebo ?.

# In the Review
coach_choice: Volba trenéra
skill: Důvtip
luck: Štěstí
review_note: Důvtip říká, jak dobře pokus zužuje výběr, ať je řešení jakékoli. Štěstí říká, jak to dopadlo. Obojí je od 0 do 99.
words_left: Zbývá slov
words_before: "Možných slov předtím: {n}"
words_after: "Možných slov potom: {n}"
words_more: a ještě {n}
decimal: "{whole},{tenths}"
why_found: Zbývalo jediné slovo a bylo to ono.
why_missed: Zbývalo jediné slovo, ale tohle to nebylo.
why_won: Správné slovo, trefené s šancí 1 z {n}.
why_last_chance: Toto slovo mohlo vyhrát, s šancí 1 z {n}.
why_last_wasted: Poslední pokus chtěl slovo, které ještě mohlo vyhrát.
why_best: Trenér nenašel nic výrazně lepšího.
why_close: Skoro tak dobré jako {word}.
why_worse: "Průměrně zbývá slov: {yours} po tomto pokusu, ale {best} po slově {word}."
why_ruled_out: Jedno políčko padlo na už vyloučené {letter}.
why_nothing: Pokus nemohl vyloučit žádné slovo.
why_fits: Pokus odpovídal všemu, co políčka ukázala.
why_clashes: Pokus neodpovídal tomu, co políčka ukázala.
why_unlisted: Pokus odpovídal všemu, co políčka ukázala, ale mezi řešeními této hry není.
review_hinted: Nápověda snížila počet možných slov z {before} na {n}.

# In a shared list or a set of words
word_of: Slovo {n} z {count}
solved: Uhodnuto {n} z {count}
played_before: Tato slova se už na tomto zařízení hrála
show_result: Ukázat výsledek
start_again: Začít znovu
start_again_note: Zahraj si tento seznam od prvního slova.
series_note: Vrať se k naposledy otevřené.
link_broken: Odkaz na hádanku je neúplný nebo změněný. Řekni si o něj znovu.
link_newer: Tento odkaz vyžaduje novější verzi hry.
mode_set: Sady slov
set_size:
  one: "{n} slovo"
  few: "{n} slova"
  other: "{n} slov"
set_played: Odehráno {n} z {count}
set_opens: Otevře se {date}
set_gone: Takovou sadu slov hra nemá. Možná byla přejmenována.

# In the Archive
archive_note: Zahraj si kterýkoli minulý den. Dodatečné výhry se do série nepočítají.
previous_month: Předchozí měsíc
next_month: Další měsíc
day_won: výhra na {n}. pokus
day_lost: prohra
day_begun: rozehráno
day_shut: Hádanka z tohoto dne není dostupná.

# In timed and one lie rounds
flag_a_tile: Jedno z těchto políček lže. Označ ho klepnutím.
clock_waits: "{time} od prvního písmene"
word_solved: Ano, je to {word}
words_solved:
  one: "{n} slovo"
  few: "{n} slova"
  other: "{n} slov"
time_up_solved:
  one: Máš {n} uhodnuté slovo.
  few: Máš {n} uhodnutá slova.
  other: Máš {n} uhodnutých slov.

# In the board’s place, when there is nothing to play
starts_on: "První hádanka: {date}"
no_puzzle_today: Dnes žádná hádanka není
too_few_words: Slova pro tento režim zatím nejsou k dispozici.

# Read out by screen readers
board: Mřížka
board_number: Mřížka {n}
row: Pokus {n}
keyboard: Klávesnice
enter: Enter
backspace: Smazat
blank: Prázdné
type_here: Napiš slovo
tile_correct: "{letter}, na správném místě"
tile_present: "{letter}, jinde ve slově"
tile_absent: "{letter}, ve slově není"
tile_surplus: "{letter}, ve slově není tolikrát"
tile_suspect: "{tile}. Označit jako lež"
tile_lied: "{tile}. Tohle byla lež"

# Under the board, when something goes wrong
unsaved: Úložiště prohlížeče je zablokované nebo plné, takže se postup neukládá.
course_unsaved: Postup se nedaří odeslat do kurzu. Nech stránku otevřenou, zkouší se to znovu.
course_unrecorded: Toto je náhled nebo prohlížení, nic se nezaznamenává.
load_failed: Část hry se nepodařilo načíst. Zkontroluj připojení a zkus to znovu.
referee_retrying: Bez připojení. Zkouším znovu…
start_failed: Hru se nepodařilo spustit. Zkontroluj připojení a obnov stránku, nebo zkus novější prohlížeč.
needs_script: Tato hra potřebuje JavaScript.

# On a pupil’s pages of a class
class_go_to: Naskenuj kód, nebo přejdi na
class_joined:
  one: Připojil se {n} žák
  few: Připojili se {n} žáci
  other: Připojilo se {n} žáků
class_your_name: Tvé jméno
class_name_note: Toto jméno a tvé pokusy vidí učitel. Ostatní žáci ne.
class_bad_name:
  one: Zadej jméno o délce do {n} znaku.
  few: Zadej jméno o délce do {n} znaků.
  other: Zadej jméno o délce do {n} znaků.
class_join: Připojit se
class_joining_closed: Tato třída nepřijímá nové žáky.
class_joined_before: Už tady hraješ?
class_ask_for_pass: Chceš-li pokračovat ve své hře, požádej učitele o vlastní kód.
class_code: Tvůj kód
class_play: Hrát
class_continue: Pokračovat
class_finished: Hotovo
class_opens: "Začátek: {time}"
class_closes: "Konec: {time}"
class_closed: Tento úkol je uzavřený.
class_nothing_yet: Zatím není co hrát.
class_your_words: Tvá slova
class_back: Moje třída
class_hint_note: Učitel uvidí počet použitých nápověd.
class_help_points: Výhra na první pokus vynese {most} bodů, každý další pokus o 100 méně.
class_played_elsewhere: Hra pokračovala v jiném okně.
class_other_device: Použít jiné zařízení
class_pass_note:
  one: Naskenuj to na druhém zařízení, nebo to tam zadej jako svůj kód. Funguje jednou, do {n} dne. Nikomu ho neukazuj.
  few: Naskenuj to na druhém zařízení, nebo to tam zadej jako svůj kód. Funguje jednou, do {n} dnů. Nikomu ho neukazuj.
  other: Naskenuj to na druhém zařízení, nebo to tam zadej jako svůj kód. Funguje jednou, do {n} dnů. Nikomu ho neukazuj.
class_change_pupil: Změnit žáka
class_change_warning: Až tu budeš chtít znovu hrát jako {name}, budeš potřebovat kód od učitele. Změnit žáka?

# On the pages of a group of friends, who share a secret word each day
friends_about: Jedno tajné slovo denně, jen pro tuto skupinu.
friends_name_note: Ostatní vidí toto jméno, a až sami dohrají, i tvé pokusy.
friends_joining_closed: Tato skupina nepřijímá nové členy.
friends_ask_for_pass: Na zařízení, kde hraješ, zvol „{button}“. Nebo požádej o kód organizátora.
friends_back: Moje skupina
friends_see_others: Jak dopadli ostatní
friends_closed: Den tohoto slova skončil. Ve skupině čeká nové.
friends_today: Dnes
friends_week: Týden
friends_all_time: Celkově
friends_earlier: Dříve
friends_later: Později
friends_name: Jméno
friends_guesses: Pokusy
friends_playing: Hraje
friends_not_played: Nehráno
friends_unfinished: Nedohráno
friends_hidden: Dohraj své kolo a uvidíš slovo i mřížky ostatních.
friends_pending: Den se v tabulce objeví, až dohraješ jeho kolo.
friends_how_day: Slovo se mění o půlnoci ({zone}). Máš-li do té doby aspoň jeden pokus, můžeš dohrát další den a výsledek se počítá ke dni začátku.
friends_how_average: Vede nejnižší průměr pokusů. Vynechaný den ti nepomůže ani neuškodí.
friends_how_lost: Prohrané nebo nedohrané kolo se počítá jako {n}.
friends_how_place: "Počet odehraných dnů nutný k umístění: {n}."
friends_how_resting:
  one: Po {n} dni bez hry jsi mimo pořadí, dokud si znovu nezahraješ.
  few: Po {n} dnech bez hry jsi mimo pořadí, dokud si znovu nezahraješ.
  other: Po {n} dnech bez hry jsi mimo pořadí, dokud si znovu nezahraješ.
friends_invite: Pozvat někoho
friends_export: Exportovat má kola
friends_backup_note: Přidá tvá dohraná kola do běžné hry jako trénink. V jejím nastavení zvol „{button}“.
friends_spreadsheet: Tabulka
friends_spreadsheet_note: Řádek pro každý den s tvými pokusy, důvtipem a štěstím.
friends_sign_out: Odhlásit se zde
friends_sign_out_warning: Až tu budeš chtít znovu hrát jako {name}, budeš potřebovat kód z jiného zařízení nebo od organizátora. Odhlásit se?
friends_leave: Opustit skupinu
friends_leave_note: Odchodem navždy smažeš své jméno i všechna svá kola. Nejdřív si můžeš stáhnout kopii.
friends_erase: Odejít a smazat
friends_left: Už nejsi ve skupině. Tvé jméno i kola jsou smazána.

# In a live game, on a player’s page
live_game: Hra naživo
live_name_note: Toto jméno a tvé body vidí všichni, tvé pokusy jen moderátor.
live_nickname_note: Ostatní tě uvidí pod přezdívkou. Toto jméno vidí jen moderátor a nemusíš ho vyplňovat.
live_joining_closed: Tato hra nepřijímá nové hráče.
live_in: Jsi ve hře!
live_starts_soon: Další slovo se objeví tady.
live_ready: Připrav se
live_ranking: Pořadí
live_rank: "{n}. místo z {count}"
live_points:
  one: "{n} bod"
  few: "{n} body"
  other: "{n} bodů"
live_behind:
  one: "{name} má o {n} bod víc"
  few: "{name} má o {n} body víc"
  other: "{name} má o {n} bodů víc"
live_leading: Vedeš!
live_over: Konečný výsledek
live_help_points: Za každý ušetřený pokus je 1000 bodů. Za rychlost až 999 navíc.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Čekáme na hráče…
live_players:
  one: "{n} hráč"
  few: "{n} hráči"
  other: "{n} hráčů"
live_first: "Nejrychlejší řešení: {name}"
live_start: Spustit
live_show_answer: Ukázat řešení
live_solvers: "Úspěšní hráči: {n} z {count}"
live_skip: Přeskočit
live_more_time: +30 sekund
live_again: Hrát znovu
live_results: Výsledky
live_end: Ukončit hru
live_end_ask: Ukončit hru hned a ukázat konečný výsledek?
live_lock: Zavřít vstup
live_unlock: Otevřít vstup
live_nicknames: Použít přezdívky
live_nicknames_ask: Nahradit všechna jména na této obrazovce přezdívkami? Nelze to vrátit.
live_remove: Odebrat ze hry hráče {name}?
live_full_screen: Celá obrazovka

# In Make a puzzle
make: Vytvořit hádanku
make_note: Napiš jedno slovo nebo více (nejvýš {n}), každé na svůj řádek. Indicii přidáš za dvojtečku.
make_columns: Můžeš také vložit sloupce z tabulky v pořadí slovo, indicie, význam.
make_word: Slovo
make_meaning: Význam
make_left_out: "Vynecháno: {things}"
make_left_marks: čísla a odrážky
make_left_column: sloupec {name}
make_doubtful: „{text}“ se bere jako slovo. Pokud je to nadpis, smaž ho.
make_word_or_clue: Je „{text}“ indicie ke slovu „{other}“, nebo další slovo?
make_phrase_or_words: Je „{text}“ jedno spojení, nebo samostatná slova?
make_heading_or_word: Je „{text}“ nadpis, nebo slovo k hádání?
make_header_or_entry: Je „{text}“ nadpis, nebo slovo s indicií?
make_meaning_or_clue: Je „{text}“ význam, nebo zbytek indicie?
make_is_meaning: Význam
make_is_clue: Indicie
make_is_word: Slovo
make_is_phrase: Jedno spojení
make_is_words: Samostatná slova
make_is_heading: Nadpis
make_which_column: Není jasné, ve kterém sloupci jsou slova. Dej každé slovo na začátek vlastního řádku.
make_unclear_line: Řádek {n} je nejasný kvůli čárce, buňce navíc nebo uvozovkám. Zkus oddělit slovo od indicie dvojtečkou.
make_no_word: Na řádku {n} je „{text}“, ale chybí slovo.
make_unsettled: Seznam ještě není jasný. Podívej se na poznámku pod ním.
make_terms: Název a pravidla
make_title: Název
make_tries: Pokusy na slovo
make_seconds: Čas na slovo
make_no_limit: Bez omezení
make_hints: Nápovědy
make_hints_on: Povolené
make_hints_off: Žádné
make_edit: Upravit
make_another: Vytvořit další
make_forget: Zapomenout
made_here: Vytvořeno na tomto zařízení
make_link: Vytvořit odkaz
make_empty: Napiš aspoň jedno slovo.
make_too_many:
  one: Hádanka může mít nejvýš {n} slovo.
  few: Hádanka může mít nejvýš {n} slova.
  other: Hádanka může mít nejvýš {n} slov.
make_bad_letter: Ve slově „{word}“ je „{letter}“, což není písmeno této hry.
make_bad_length: Slovo „{word}“ musí mít {fewest} až {most} písmen.
make_long_clue:
  one: Indicie ke slovu „{word}“ má víc než {n} znak.
  few: Indicie ke slovu „{word}“ má víc než {n} znaky.
  other: Indicie ke slovu „{word}“ má víc než {n} znaků.
make_long_meaning:
  one: Význam slova „{word}“ má víc než {n} znak.
  few: Význam slova „{word}“ má víc než {n} znaky.
  other: Význam slova „{word}“ má víc než {n} znaků.
make_long_title:
  one: Název má víc než {n} znak.
  few: Název má víc než {n} znaky.
  other: Název má víc než {n} znaků.
make_bad_terms: Na slovo může být nejvýš {tries} pokusů a {seconds} sekund.
link: Odkaz
link_ready:
  one: "Tvá hádanka: {n} slovo"
  few: "Tvá hádanka: {n} slova"
  other: "Tvá hádanka: {n} slov"
link_local: Tato hra je soubor, takže odkaz funguje jen na tomto zařízení.
link_loopback: Odkaz vede na {host}, takže funguje jen na tomto zařízení. Chceš-li hádanku sdílet, vytvoř ji na veřejné adrese hry.
copy_link: Kopírovat odkaz
play_it: Zahrát si
qr_code: QR kód odkazu
qr_enlarge: Zvětšit kód
qr_shrink: Zpět
qr_too_long: Odkaz je na QR kód příliš dlouhý. Použij méně slov nebo kratší indicie.

# In Settings, under Backup
backup: Záloha
backup_note: Historie se ukládá jen na tomto zařízení. Exportem si ji zálohuješ nebo přeneseš jinam. Plocha iPhonu či iPadu se počítá jako jiné zařízení.
framed_note: Uvnitř jiné stránky může prohlížeč vést tuto historii odděleně od historie samotné hry, dříve ji smazat nebo zablokovat export.
export: Exportovat
import: Importovat
imported:
  one: Přidáno {n} kolo.
  few: Přidána {n} kola.
  other: Přidáno {n} kol.
backup_foreign: Tento soubor není záloha hry. Nic se nezměnilo.
backup_damaged: Záloha je poškozená nebo neúplná. Nic se nezměnilo.
backup_newer: Záloha pochází z novější verze hry. Nic se nezměnilo.
backup_other_game: Záloha patří k jiné hře ({game}). Nic se nezměnilo.
backup_doubtful: Záloha obsahuje jiná slova než tato hra, takže je nejspíš z jiné. Její kola by se přidala do tvých statistik a mohla by nahradit hádanku některého dne.
import_anyway: Přesto importovat
cancel: Zrušit
set_aside:
  one: Tato verze neumí přečíst {n} uložené kolo. Zůstává beze změny.
  few: Tato verze neumí přečíst {n} uložená kola. Zůstávají beze změny.
  other: Tato verze neumí přečíst {n} uložených kol. Zůstávají beze změny.

# In Statistics, under totals from another game
totals: Výsledky z jiné hry
totals_add: Přidat výsledky z jiné hry
totals_change: Změnit přidané výsledky
totals_bar: Výhry na {n}. pokus
totals_with_today: Zahrnují dnešní hádanku?
totals_with_day: Zahrnují {date}?
totals_no: Ne
totals_yes: Ano
totals_save: Uložit
totals_remove: Odebrat
totals_not_a_number: „{text}“ není celé číslo od 0 do {most}.
totals_none: Zadej počet odehraných her.
totals_over_played: Součet šesti sloupců je {wins}, ale počet her jen {played}.
totals_over_best: Nejdelší série ({best}) nemůže být kratší než současná ({streak}).
totals_over_wins: Nejdelší série je {best}, ale součet šesti sloupců jen {wins}.

# In the terminal only
quit: Konec
file: Soubor
exported: Uloženo jako {file}
file_failed: Soubor {file} nelze použít ({reason}). Nic se nezměnilo.
folder_unsaved: Složka s daty je zamčená nebo plná, takže se postup neukládá.
history_damaged: Uložená historie je poškozená. Zůstává v souboru {file} a začala nová.
