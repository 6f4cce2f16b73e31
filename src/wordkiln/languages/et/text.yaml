# The interface, in Estonian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Kuidas mängida
statistics: Statistika
settings: Seaded
modes: Mänguviisid
language_menu: Keel
credits: Tänusõnad
close: Sulge
new_game: Uus mäng
next_word: Järgmine sõna
todays_puzzle: Tänane mõistatus
share: Jaga
review: Analüüs
hint: Abi
clue: Vihje
clue_is: "Vihje: {clue}"
points: Punktid
best: Rekord
number: "#{n}"
yesterday: Eile
phrase: "{n} sõna ({sizes})"
made_with: Tehtud Wordkilniga.
mode_daily: Päevasõna
mode_practice: Harjutamine

# Under the board, when a guess is refused
too_short: Liiga vähe tähti
too_long: Liiga palju tähti
has_blanks: Täida kõigepealt lüngad tähtedega
not_a_word: Seda sõna pole loendis
repeated: Seda sõna oled juba proovinud
own_rule: "{message}"
not_a_letter: „{letter}“ ei ole selle mängu täht
rule_place: "{n}. täht peab olema {letter}"
rule_use: Sõnas peab olema {letter}
rule_count: Sõnas peab {letter} olema {n} korda
rule_misplace: "{n}. täht ei tohi olla {letter}"
rule_avoid: Sõnas ei tohi olla tähte {letter}
rule_excess:
  one: Sõnas tohib {letter} olla vaid ühe korra
  other: Sõnas tohib {letter} olla vaid {n} korda

# Under the board, at the end of a round
won: Tubli! Võitsid {n} katsega.
lost: Sõna oli {word}
lost_several: Sõnad olid {word}
lost_untold: Seekord mitte. Sõna näed hiljem.
time_up: Aeg on läbi.
points_won:
  one: +{n} punkt
  other: +{n} punkti
points_earlier:
  one: "{n} punkt varasemal külastusel"
  other: "{n} punkti varasemal külastusel"
next_puzzle: Järgmise mõistatuseni {time}
next_puzzle_on: "Järgmine mõistatus: {date}"
hints_used:
  one: abi {n} kord
  other: abi {n} korda
copied: Kopeeritud
copy_by_hand: Vali see tekst ja kopeeri.

# Beside a word’s picture or sound
listen: Kuula
sound_failed: Heli ei õnnestunud esitada.
picture: Pilt
picture_enlarge: Suurenda pilti
clue_in_browser: Selle sõna vihje on pilt või heli, mille jaoks on vaja brauserit.

# In How to play
help_goal:
  one: Leia peidetud sõna {n} katsega. Ruudud näitavad, kui lähedal oled.
  other: Leia peidetud sõna {n} katsega. Pärast iga katset näitavad ruudud, kui lähedal oled.
help_correct: Täht on õigel kohal.
help_present: Täht on sõnas mujal.
help_absent: Seda tähte sõnas pole või on seda vähem.
help_repeats: Korduvad tähed
help_once: Peidetud sõna iga täht värvib vaid ühe ruudu.
help_example: Siin on sõna {word}. Selles on ainult üks {letter}, seega värvub vaid üks.
help_points: Võit esimesel katsel annab {most} punkti, iga järgmine katse 100 võrra vähem. Ühe külastuse punktid liidetakse ja sinu rekord jääb alles.
help_own_rules: Sellel mängul on oma reeglid.
help_lie: Igas reas valetab täpselt üks ruut ja sa saad kolm lisakatset. Vajuta ruudule või selle numbrile, et see kahtlaseks märkida.
help_timed: Kell käivitub esimesest tähest ja käib kolm minutit, ka siis, kui lahkud. Igale sõnale, arvatud või mitte, järgneb uus ja iga arvatud sõna annab 100 punkti.

# In Statistics
played: Mänge
win_rate: Võite
mean: Keskmine
mean_words: Keskmine
percent: "{n}%"
streak: Seeria
best_streak: Parim seeria
guess_counts: Katseid võiduni
wins_in: "Võite {n} katsega: {wins}"
word_counts: Arvatud sõnu
runs_of: "Voore {n} sõnaga: {wins}"
counting: Loen sinu voore…

# In Ways to play
mode_daily_note: Üks sõna päevas, kõigile sama.
mode_practice_note: Nii palju voore, kui soovid.
mode_adversary: Vastane
mode_adversary_note: Sõna põikleb eest, kuni ajad ta nurka.
mode_lie: Üks vale
mode_lie_note: Igas reas valetab üks ruut.
mode_timed: Aja peale
mode_timed_note: Nii palju sõnu, kui kolme minutiga jõuad.
mode_archive: Arhiiv
mode_puzzle: Jagatud mõistatus
mode_length:
  one: "{n} täht"
  other: "{n} tähte"
mode_boards:
  one: "{n} laud"
  other: "{n} lauda"
word_length: Sõna pikkus
several_boards: Mitu lauda
several_boards_note: Iga pakkumine läheb kõigile laudadele.

# In Hints
hint_note: Jagatud tulemusest on näha, mitu korda abi kasutasid.
hint_count: Mitu sõna on alles?
hint_letter: Näita üht tähte
hint_guess: Soovita sõna
hint_count_is: Alles on {n} sõna
hint_letter_is: "{n}. täht on {letter}"
hint_guess_is: Proovi sõna {word}
hint_probe_is: Proovi sõna {word}. See ei saa olla vastus, aga kontrollib kasulikke tähti.
hint_none: Selleks katseks rohkem abi pole.
coach_waiting: Arvutan…
coach_list_only: Treener loeb ainult mängu loendi sõnu. See sõna ei pruugi nende seas olla.
coach_off: Selles voorus on treener välja lülitatud.

# In the question that New game asks
leave_title: Kas alustad uut mängu?
leave_lost: See voor läheb kirja kaotusena.
leave_kept: Sinu pakkumised jäävad alles ja saad hiljem jätkata.
leave_old: Sul on seal voor pooleli. Kui alustad uut, läheb eelmine kirja kaotusena.
continue_round: Jätka seda vooru
keep_playing: Mängi edasi

# In Settings
difficulty: Raskusaste
difficulty_normal: Tavaline
difficulty_hard: Raske
difficulty_strict: Range
difficulty_normal_note: Pakkuda võib iga sõna.
difficulty_hard_note: Iga leitud tähte tuleb uuesti kasutada.
difficulty_strict_note: Iga pakkumine peab sobima kõigega, mida ruudud on näidanud.
difficulty_locked: Raskusastet saab tõsta ainult enne esimest katset.
difficulty_next_round: See kehtib järgmisest voorust. Alustatud vooru astmeks jääb „{level}“.
scheme: Välimus
scheme_system: Auto
scheme_light: Hele
scheme_dark: Tume
palette: Värvid
palette_standard: Tavalised
palette_colour_blind: Värvipimedale
motion: Animatsioonid
motion_system: Auto
motion_reduced: Vähem
layout: Klaviatuuri paigutus
key_size: Klahvid
key_size_standard: Tavalised
key_size_large: Suured
enter_side: Sisestusklahv
enter_side_left: Vasakul
enter_side_right: Paremal
blank_key: Lüngaklahv
blank_key_hidden: Peidus
blank_key_shown: Nähtav
blank_key_note: Lünk hoiab kohta, kuni mõtled. Selleks võid trükkida ka _ või ?.

# In the Review
coach_choice: Treeneri valik
skill: Oskus
luck: Õnn
review_note: Oskus näitab, kui hästi pakkumine sõnu vähendab, vastusest sõltumata. Õnn näitab, kui hästi see välja kukkus. Mõlemad on vahemikus 0–99.
words_left: Sõnu alles
words_before: "Sõnu enne: {n}"
words_after: "Sõnu pärast: {n}"
words_more: ja veel {n}
decimal: "{whole},{tenths}"
why_found: Alles oli vaid üks sõna ja sa leidsid selle.
why_missed: Alles oli vaid üks sõna, aga mitte see.
why_won: Valisid õige sõna, võimalus oli 1/{n}.
why_last_chance: See sõna oleks võinud võita, võimalus oli 1/{n}.
why_last_wasted: Viimaseks katseks oli vaja sõna, mis võis veel võita.
why_best: Treener ei leidnud midagi selgelt paremat.
why_close: Peaaegu sama hea kui {word}.
why_worse: "Sõnu jääb keskmiselt alles: selle pakkumisega {yours}, aga sõnaga {word} {best}."
why_ruled_out: Üks ruut kulus tähele {letter}, mis oli juba välistatud.
why_nothing: See ei saanud välistada ühtegi sõna.
why_fits: See sobis kõigega, mida ruudud olid näidanud.
why_clashes: See ei sobinud sellega, mida ruudud olid näidanud.
why_unlisted: See sobis kõigega, mida ruudud olid näidanud, aga pole selle mängu vastuste seas.
review_hinted: "Abi vähendas sõnade arvu: enne {before}, pärast {n}."

# In a shared list or a set of words
word_of: Sõna {n}/{count}
solved: Arvatud {n}/{count}
played_before: Neid sõnu on selles seadmes juba mängitud
show_result: Näita tulemust
start_again: Alusta uuesti
start_again_note: Mängi seda loendit esimesest sõnast.
series_note: Mine tagasi viimati avatu juurde.
link_broken: Mõistatuse link on poolik või muudetud. Küsi seda uuesti.
link_newer: Mõistatuse link vajab mängu uuemat versiooni.
mode_set: Sõnapakid
set_size: "{n} sõna"
set_played: Mängitud {n}/{count}
set_opens: "Avaneb: {date}"
set_gone: Sellist sõnapakki mängus pole. Võib-olla on selle nime muudetud.

# In the Archive
archive_note: Mängi mõnd möödunud päeva. Hilisemad võidud seeriasse ei lähe.
previous_month: Eelmine kuu
next_month: Järgmine kuu
day_won: võidetud {n} katsega
day_lost: kaotatud
day_begun: alustatud
day_shut: Selle päeva mõistatus pole avatud.

# In timed and one lie rounds
flag_a_tile: Üks neist ruutudest valetab. Märkimiseks vajuta ruudule.
clock_waits: "{time} alates esimesest tähest"
word_solved: "{word} on õige"
words_solved: "{n} sõna"
time_up_solved: Arvasid ära {n} sõna.

# In the board’s place, when there is nothing to play
starts_on: "Esimene mõistatus: {date}"
no_puzzle_today: Täna mõistatust pole
too_few_words: Selle mänguviisi sõnad pole veel saabunud.

# Read out by screen readers
board: Mängulaud
board_number: Laud {n}
row: Katse {n}
keyboard: Klaviatuur
enter: Sisesta
backspace: Kustuta
blank: Lünk
type_here: Kirjuta oma pakkumine
tile_correct: "{letter}, õigel kohal"
tile_present: "{letter}, sõnas mujal"
tile_absent: "{letter}, pole sõnas"
tile_surplus: "{letter}, pole sõnas nii mitu korda"
tile_suspect: "{tile}. Märgi valeks"
tile_lied: "{tile}. See oli vale"

# Under the board, when something goes wrong
unsaved: Brauseri salvestusruum on blokeeritud või täis, seega sinu mänguseisu ei salvestata.
course_unsaved: Sinu tulemused ei jõua kursusele. Hoia leht lahti, kuni see uuesti proovib.
course_unrecorded: See on eelvaade või ülevaatus, seega midagi ei salvestata.
load_failed: Osa mängust jäi laadimata. Kontrolli ühendust ja proovi uuesti.
referee_retrying: Ühendus puudub. Proovin uuesti…
start_failed: Mäng ei käivitunud. Kontrolli ühendust ja laadi leht uuesti või proovi uuemat brauserit.
needs_script: See mäng vajab JavaScripti.

# On a pupil’s pages of a class
class_go_to: Skanni kood või ava
class_joined:
  one: Liitunud on {n} õpilane
  other: Liitunud on {n} õpilast
class_your_name: Sinu nimi
class_name_note: Õpetaja näeb seda nime ja sinu pakkumisi. Teised õpilased ei näe.
class_bad_name: Sisesta kuni {n} märgi pikkune nimi.
class_join: Liitu
class_joining_closed: See klass ei võta uusi õpilasi vastu.
class_joined_before: Kas oled varem liitunud?
class_ask_for_pass: Pooleli jäänud kohast jätkamiseks küsi õpetajalt isiklik kood.
class_code: Sinu kood
class_play: Mängi
class_continue: Jätka
class_finished: Tehtud
class_opens: "Avaneb: {time}"
class_closes: "Sulgub: {time}"
class_closed: See ülesanne on suletud.
class_nothing_yet: Veel pole midagi mängida.
class_your_words: Sinu sõnad
class_back: Minu klass
class_hint_note: Õpetaja näeb, mitu korda abi kasutasid.
class_help_points: Võit esimesel katsel annab {most} punkti, iga järgmine katse 100 võrra vähem.
class_played_elsewhere: Oled teises aknas edasi mänginud.
class_other_device: Kasuta teist seadet
class_pass_note: Skanni see teise seadmega või sisesta seal oma koodina. See kehtib ühe korra {n} päeva jooksul. Ära näita seda teistele.
class_change_pupil: Vaheta õpilast
class_change_warning: Et siin uuesti nimega {name} mängida, vajad õpetajalt koodi. Kas vahetad õpilast?

# On the pages of a group of friends, who share a secret word each day
friends_about: Üks salajane sõna päevas, ainult sellele rühmale.
friends_name_note: Teised näevad seda nime ja, kui on ise lõpetanud, ka sinu pakkumisi.
friends_joining_closed: See rühm ei võta uusi liikmeid vastu.
friends_ask_for_pass: Vali „{button}“ seadmes, kus sa mängid. Või küsi korraldajalt kood.
friends_back: Minu rühm
friends_see_others: Vaata, kuidas teistel läks
friends_closed: Selle sõna päev on läbi. Rühmas ootab uus sõna.
friends_today: Täna
friends_week: Nädal
friends_all_time: Kokku
friends_earlier: Varem
friends_later: Hiljem
friends_name: Nimi
friends_guesses: Katseid
friends_playing: Mängib
friends_not_played: Mängimata
friends_unfinished: Jäi pooleli
friends_hidden: Sõna ja teiste laudade nägemiseks lõpeta oma voor.
friends_pending: Päev lisandub tabelisse, kui oled selle vooru lõpetanud.
friends_how_day: Sõna vahetub südaööl ({zone}). Kui oled selleks ajaks pakkumise teinud, võid lõpetada järgmisel päeval ja tulemus läheb kirja alustamise päevale.
friends_how_average: Juhib see, kelle keskmine katsete arv on väikseim. Vahele jäetud päev tulemust ei mõjuta.
friends_how_lost: Kaotatud või pooleli jäänud vooru tulemus on {n}.
friends_how_place: "Koha saamiseks vajalikke mängupäevi: {n}."
friends_how_resting: Pärast {n} päeva pikkust pausi pole sul kohta, kuni jälle mängid.
friends_invite: Kutsu keegi
friends_export: Ekspordi minu voorud
friends_backup_note: Lisab sinu lõpetatud voorud tavamängu harjutustena. Vali selle seadetes „{button}“.
friends_spreadsheet: Tabel
friends_spreadsheet_note: Iga päeva kohta rida sinu pakkumiste, oskuse ja õnnega.
friends_sign_out: Logi siit välja
friends_sign_out_warning: Et siin uuesti nimega {name} mängida, vajad koodi teisest seadmest või korraldajalt. Kas logid välja?
friends_leave: Lahku rühmast
friends_leave_note: Lahkumisel kustutatakse sinu nimi ja kõik voorud jäädavalt. Enne võid teha koopia.
friends_erase: Lahku ja kustuta
friends_left: Oled lahkunud. Sinu nimi ja voorud on kustutatud.

# In a live game, on a player’s page
live_game: Otsemäng
live_name_note: Kõik näevad seda nime ja sinu punkte, aga pakkumisi näeb ainult mängujuht.
live_nickname_note: Teised näevad sind hüüdnime all. Seda nime näeb ainult mängujuht ja võid selle tühjaks jätta.
live_joining_closed: See mäng ei võta uusi mängijaid vastu.
live_in: Oled mängus!
live_starts_soon: Järgmine sõna ilmub siia.
live_ready: Ole valmis
live_ranking: Edetabel
live_rank: Koht {n}/{count}
live_points:
  one: "{n} punkt"
  other: "{n} punkti"
live_behind: "{name} on {n} punktiga ees"
live_leading: Sina juhid!
live_over: Lõpptulemus
live_help_points: Iga säästetud katse annab 1000 punkti. Kiirus annab kuni 999 lisaks.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Ootame mängijaid…
live_players:
  one: "{n} mängija"
  other: "{n} mängijat"
live_first: "Esimesena arvas ära: {name}"
live_start: Alusta
live_show_answer: Näita vastust
live_solvers: "Äraarvajaid: {n}/{count}"
live_skip: Jäta vahele
live_more_time: +30 sekundit
live_again: Mängi uuesti
live_results: Tulemused
live_end: Lõpeta mäng
live_end_ask: Kas lõpetada mäng kohe ja näidata lõpptulemust?
live_lock: Sulge liitumine
live_unlock: Ava liitumine
live_nicknames: Kasuta hüüdnimesid
live_nicknames_ask: Kas asendada kõik nimed sellel ekraanil hüüdnimedega? Seda ei saa tagasi võtta.
live_remove: Kas eemaldada {name} mängust?
live_full_screen: Täisekraan

# In Make a puzzle
make: Loo mõistatus
make_note: Kirjuta üks sõna või kuni {n}, igaüks eri reale. Vihje lisa kooloni järele.
make_columns: Võid kleepida ka tabeli veerud järjekorras sõna, vihje, tähendus.
make_word: Sõna
make_meaning: Tähendus
make_left_out: "Välja jäetud: {things}"
make_left_marks: numbrid ja täpid
make_left_column: veerg {name}
make_doubtful: „{text}“ loetakse sõnaks. Kui see on pealkiri, kustuta see.
make_word_or_clue: Kas „{text}“ on sõna „{other}“ vihje või omaette sõna?
make_phrase_or_words: Kas „{text}“ on üks väljend või eraldi sõnad?
make_heading_or_word: Kas „{text}“ on pealkiri või arvatav sõna?
make_header_or_entry: Kas „{text}“ on pealkiri või sõna koos vihjega?
make_meaning_or_clue: Kas „{text}“ on tähendus või vihje jätk?
make_is_meaning: Tähendus
make_is_clue: Vihje
make_is_word: Sõna
make_is_phrase: Üks väljend
make_is_words: Eraldi sõnad
make_is_heading: Pealkiri
make_which_column: Pole selge, millises veerus sõnad on. Pane iga sõna eraldi rea algusesse.
make_unclear_line: Rida {n} on koma, liigse lahtri või jutumärgi tõttu ebaselge. Pane sõna ja vihje vahele koolon.
make_no_word: Real {n} on „{text}“, aga sõna puudub.
make_unsettled: Loend pole veel selge. Vaata märkust selle all.
make_terms: Pealkiri ja reeglid
make_title: Pealkiri
make_tries: Katseid sõna kohta
make_seconds: Aega sõna kohta
make_no_limit: Piiranguta
make_hints: Abi
make_hints_on: Lubatud
make_hints_off: Keelatud
make_edit: Muuda
make_another: Loo veel üks
make_forget: Eemalda
made_here: Loodud selles seadmes
make_link: Loo link
make_empty: Kirjuta vähemalt üks sõna.
make_too_many: Mõistatusse mahub kuni {n} sõna.
make_bad_letter: Sõnas „{word}“ on „{letter}“, mis ei ole selle mängu täht.
make_bad_length: Sõnas „{word}“ peab olema {fewest}–{most} tähte.
make_long_clue: Sõna „{word}“ vihje on pikem kui {n} märki.
make_long_meaning: Sõna „{word}“ tähendus on pikem kui {n} märki.
make_long_title: Pealkiri on pikem kui {n} märki.
make_bad_terms: Ühe sõna jaoks saab olla kuni {tries} katset ja {seconds} sekundit.
link: Link
link_ready: Sinu {n} sõnaga mõistatus
link_local: See mäng on fail, seega töötab link ainult selles seadmes.
link_loopback: Link viib aadressile {host}, seega töötab see ainult selles seadmes. Jagamiseks loo mõistatus mängu avalikul aadressil.
copy_link: Kopeeri link
play_it: Mängi
qr_code: Lingi QR-kood
qr_enlarge: Suur kood
qr_shrink: Tagasi
qr_too_long: Link on QR-koodi jaoks liiga pikk. Kasuta vähem sõnu või lühemaid vihjeid.

# In Settings, under Backup
backup: Varukoopia
backup_note: Sinu ajalugu on ainult selles seadmes. Ekspordi see, et hoida koopiat või viia see teise seadmesse. iPhone’i või iPadi avakuva loetakse eraldi seadmeks.
framed_note: Teise lehe sees võib brauser hoida seda ajalugu mängu omast lahus, selle varem kustutada või ekspordi blokeerida.
export: Ekspordi
import: Impordi
imported:
  one: Lisati {n} voor.
  other: Lisati {n} vooru.
backup_foreign: See fail ei ole mängu varukoopia. Midagi ei muudetud.
backup_damaged: Varukoopia on vigane või poolik. Midagi ei muudetud.
backup_newer: Varukoopia on mängu uuemast versioonist. Midagi ei muudetud.
backup_other_game: Varukoopia kuulub teisele mängule ({game}). Midagi ei muudetud.
backup_doubtful: Varukoopias on teised sõnad kui selles mängus, seega on see ilmselt mõne teise mängu oma. Selle voorud lisanduksid sinu statistikasse ja võivad asendada mõne päeva mõistatuse.
import_anyway: Impordi ikkagi
cancel: Loobu
set_aside:
  one: See versioon ei suuda lugeda {n} salvestatud vooru. See jääb puutumata.
  other: See versioon ei suuda lugeda {n} salvestatud vooru. Need jäävad puutumata.

# In Statistics, under totals from another game
totals: Teise mängu tulemused
totals_add: Lisa teise mängu tulemused
totals_change: Muuda lisatud tulemusi
totals_bar: Võite {n} katsega
totals_with_today: Kas tänane mõistatus on sisse arvatud?
totals_with_day: Kas {date} on sisse arvatud?
totals_no: Ei
totals_yes: Jah
totals_save: Salvesta
totals_remove: Eemalda
totals_not_a_number: „{text}“ ei ole täisarv vahemikus 0–{most}.
totals_none: Sisesta, mitu mängu oled mänginud.
totals_over_played: Kuue tulba summa on {wins}, aga mänge on sul vaid {played}.
totals_over_best: Parim seeria ({best}) ei saa olla lühem kui praegune ({streak}).
totals_over_wins: Sinu parim seeria on {best}, aga kuue tulba summa on vaid {wins}.

# In the terminal only
quit: Välju
file: Fail
exported: Salvestatud failina {file}
file_failed: Faili {file} ei saanud kasutada ({reason}). Midagi ei muudetud.
folder_unsaved: Sinu andmekaust on lukus või täis, seega mänguseisu ei salvestata.
history_damaged: Salvestatud ajalugu on vigane. See on alles failina {file} ja alustati uut.
