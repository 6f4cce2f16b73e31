# The interface, in Basque. Model-translated, and unchecked by a native speaker.

# Around the board
help: Nola jokatu
statistics: Estatistikak
settings: Ezarpenak
modes: Joko-moduak
language_menu: Hizkuntza
credits: Kredituak
close: Itxi
new_game: Beste bat
next_word: Hurrengo hitza
todays_puzzle: Gaurko erronka
share: Partekatu
review: Analisia
hint: Laguntza
clue: Pista
clue_is: "Pista: {clue}"
points: Puntuak
best: Onena
number: "#{n}"
yesterday: Atzo
phrase:
  one: Hitz bat ({sizes})
  other: "{n} hitz ({sizes})"
made_with: Wordkiln erabiliz egina.
mode_daily: Egunekoa
mode_practice: Praktika

# Under the board, when a guess is refused
too_short: Letrak falta dira
too_long: Letra gehiegi
has_blanks: Bete hutsuneak letrekin lehenik
not_a_word: Ez dago hitz-zerrendan
repeated: Hitz hori probatu duzu lehendik
own_rule: "{message}"
not_a_letter: «{letter}» ez da joko honetako letra
rule_place: "{n}. letrak {letter} izan behar du"
rule_use: Hitzak {letter} eduki behar du
rule_count:
  one: Hitzak {letter} behin eduki behar du
  other: Hitzak {letter} {n} aldiz eduki behar du
rule_misplace: "{n}. letra ezin da {letter} izan"
rule_avoid: Hitzak ezin du {letter} eduki
rule_excess:
  one: Hitzak {letter} behin bakarrik eduki dezake
  other: Hitzak {letter} {n} aldiz bakarrik eduki dezake

# Under the board, at the end of a round
won:
  one: Oso ondo! Lehen saiakeran asmatu duzu.
  other: Oso ondo! {n} saiakeratan asmatu duzu.
lost: "Hitza hau zen: {word}"
lost_several: "Hitzak hauek ziren: {word}"
lost_untold: Oraingoan ez. Hitza geroago erakutsiko da.
time_up: Denbora amaitu da.
points_won: +{n} puntu
points_earlier:
  one: Puntu bat aurreko bisita batean
  other: "{n} puntu aurreko bisita batean"
next_puzzle: "Hurrengo erronkarako: {time}"
next_puzzle_on: "Hurrengo erronka: {date}"
hints_used:
  one: Laguntza bat
  other: "{n} laguntza"
copied: Kopiatuta
copy_by_hand: Hautatu testu hau eta kopiatu.

# Beside a word’s picture or sound
listen: Entzun
sound_failed: Ezin izan da soinua erreproduzitu.
picture: Irudia
picture_enlarge: Handitu irudia
clue_in_browser: Hitz honen pista irudia edo soinua da, eta nabigatzailean bakarrik dabil.

# In How to play
help_goal:
  one: Asmatu ezkutuko hitza saiakera batean. Laukiek zein gertu zauden erakusten dute.
  other: Asmatu ezkutuko hitza {n} saiakeratan. Bakoitzaren ondoren, laukiek zein gertu zauden erakusten dute.
help_correct: Letra leku egokian dago.
help_present: Letra hitzaren beste leku batean dago.
help_absent: Letra ez dago hitzean, edo ez hainbeste aldiz.
help_repeats: Letra errepikatuak
help_once: Ezkutuko hitzaren letra bakoitzak lauki bakarra pizten du.
help_example: Hemen hitza {word} da. {letter} bakarra duenez, bat bakarrik pizten da.
help_points: Lehen saiakeran asmatzeak {most} puntu ematen ditu, eta beste saiakera bakoitzak 100 kentzen. Puntuak bisitan zehar batzen dira, eta emaitzarik onena gordetzen da.
help_own_rules: Joko honek bere arauak ditu.
help_lie: Errenkada bakoitzean lauki batek marka faltsua du, eta hiru saiakera gehiago dituzu. Sakatu lauki bat, edo haren zenbakia, susmagarri gisa markatzeko.
help_timed: Erlojua lehen letrarekin abiatzen da eta hiru minutuz dabil, irteten bazara ere. Hitz bat asmatu edo huts egin ondoren beste bat dator, eta asmatutako bakoitzak 100 puntu balio ditu.

# In Statistics
played: Partidak
win_rate: Garaipenak
mean: Batez beste
mean_words: Batez beste
percent: "% {n}"
streak: Bolada
best_streak: Bolada onena
guess_counts: Irabazteko saiakerak
wins_in:
  one: "Garaipenak saiakera batean: {wins}"
  other: "Garaipenak {n} saiakeratan: {wins}"
word_counts: Asmatutako hitzak
runs_of:
  one: "Hitz bateko partidak: {wins}"
  other: "{n} hitzeko partidak: {wins}"
counting: Partidak zenbatzen…

# In Ways to play
mode_daily_note: Egunean hitz bat, denentzat bera.
mode_practice_note: Nahi adina partida.
mode_adversary: Aurkaria
mode_adversary_note: Hitzak ihes egiten dizu, inguratzen duzun arte.
mode_lie: Gezur bat
mode_lie_note: Errenkada bakoitzeko marka bat faltsua da.
mode_timed: Erlojuaren aurka
mode_timed_note: Ahalik eta hitz gehien hiru minututan.
mode_archive: Artxiboa
mode_puzzle: Erronka partekatua
mode_length:
  one: Letra bat
  other: "{n} letra"
mode_boards:
  one: Taula bat
  other: "{n} taula"
word_length: Hitzaren luzera
several_boards: Hainbat taula
several_boards_note: Saiakera bakoitza taula guztietara doa.

# In Hints
hint_note: Partekatutako emaitzak zenbat laguntza erabili dituzun esango du.
hint_count: Zenbat hitz geratzen dira?
hint_letter: Erakutsi letra bat
hint_guess: Iradoki hitz bat
hint_count_is:
  one: Hitz bat geratzen da
  other: "{n} hitz geratzen dira"
hint_letter_is: "{n}. letra {letter} da"
hint_guess_is: Probatu {word}
hint_probe_is: Probatu {word}. Ezin da erantzuna izan, baina letra baliagarriak aztertzen ditu.
hint_none: Ez dago laguntza gehiagorik saiakera honetarako.
coach_waiting: Kalkulatzen…
coach_list_only: Entrenatzaileak jokoaren zerrendako hitzak bakarrik zenbatzen ditu. Baliteke hau horietako bat ez izatea.
coach_off: Entrenatzailea desaktibatuta dago partida honetan.

# In the question that New game asks
leave_title: Partida berria hasi?
leave_lost: Partida hau galdutzat joko da.
leave_kept: Hemengo saiakerak gorde egiten dira, eta itzul zaitezke.
leave_old: Amaitu gabeko partida bat duzu han. Berri bat hasiz gero, aurrekoa galdutzat joko da.
continue_round: Jarraitu partida harekin
keep_playing: Jarraitu jokatzen

# In Settings
difficulty: Zailtasuna
difficulty_normal: Arrunta
difficulty_hard: Zaila
difficulty_strict: Zorrotza
difficulty_normal_note: Edozein hitz proba daiteke.
difficulty_hard_note: Agertutako letra guztiak berriz erabili behar dira.
difficulty_strict_note: Saiakera bakoitzak bat etorri behar du laukiek erakutsitako guztiarekin.
difficulty_locked: Zailtasuna lehen saiakeraren aurretik bakarrik igo daiteke.
difficulty_next_round: "Hurrengo partidatik aurrera aplikatuko da. Hasitakoak maila honetan jarraitzen du: {level}."
scheme: Itxura
scheme_system: Automatikoa
scheme_light: Argia
scheme_dark: Iluna
palette: Koloreak
palette_standard: Estandarra
palette_colour_blind: Daltonismoa
motion: Animazioak
motion_system: Automatikoak
motion_reduced: Murriztuak
layout: Teklatuaren diseinua
key_size: Teklak
key_size_standard: Arruntak
key_size_large: Handiak
enter_side: Sartu tekla
enter_side_left: Ezkerrean
enter_side_right: Eskuinean
blank_key: Hutsune-tekla
blank_key_hidden: Ezkutuan
blank_key_shown: Ikusgai
blank_key_note: Hutsuneak lekua gordetzen du pentsatzen duzun bitartean. _ edo ? sakatuta ere idatz dezakezu.

# In the Review
coach_choice: Entrenatzailearen aukera
skill: Trebezia
luck: Zortea
review_note: Trebeziak saiakerak hitzak zenbat murrizten dituen neurtzen du, erantzuna edozein dela ere. Zorteak, zein ondo atera den. Biak 0tik 99ra doaz.
words_left: Geratzen diren hitzak
words_before: "Hitzak aurretik: {n}"
words_after: "Hitzak ondoren: {n}"
words_more: eta beste {n}
decimal: "{whole},{tenths}"
why_found: Hitz bakarra geratzen zen, eta aurkitu duzu.
why_missed: Hitz bakarra geratzen zen, eta ez zen hau.
why_won: Hitz zuzena aukeratu duzu, 1/{n} probabilitatearekin.
why_last_chance: Hitz honek irabaz zezakeen, 1/{n} probabilitatearekin.
why_last_wasted: Azken saiakeran oraindik irabaz zezakeen hitz bat behar zen.
why_best: Entrenatzaileak ez du argi eta garbi hoberik aurkitu.
why_close: Ia {word} bezain ona.
why_worse: "Geratzen diren hitzak, batez beste: {yours} saiakera honekin, baina {best} {word} hitzarekin."
why_ruled_out: Lauki bat {letter} letran xahutu du, baztertuta zegoen arren.
why_nothing: Ezin zuen hitzik baztertu.
why_fits: Bat zetorren laukiek erakutsitako guztiarekin.
why_clashes: Ez zetorren bat laukiek erakutsitakoarekin.
why_unlisted: Bat zetorren laukiek erakutsitako guztiarekin, baina ez dago joko honen erantzunen artean.
review_hinted: "Laguntza batek hitzak murriztu ditu: lehen {before}, gero {n}."

# In a shared list or a set of words
word_of: "Hitza: {n}/{count}"
solved: "Asmatuta: {n}/{count}"
played_before: Hitz hauek lehendik jokatu dira gailu honetan
show_result: Erakutsi emaitza hura
start_again: Hasi berriro
start_again_note: Jokatu zerrenda hau lehen hitzetik.
series_note: Itzuli ireki duzun azkenera.
link_broken: Erronkaren esteka moztuta edo aldatuta dago. Eskatu berriro.
link_newer: Esteka horrek jokoaren bertsio berriagoa behar du.
mode_set: Hitz-sortak
set_size:
  one: Hitz bat
  other: "{n} hitz"
set_played: "Jokatuta: {n}/{count}"
set_opens: "Irekiera: {date}"
set_gone: Joko honek ez du hitz-sorta hori. Agian izena aldatu diote.

# In the Archive
archive_note: Jokatu iraganeko edozein egun. Garaipen berantiarrek ez dute boladarako balio.
previous_month: Aurreko hilabetea
next_month: Hurrengo hilabetea
day_won:
  one: saiakera batean irabazia
  other: "{n} saiakeratan irabazia"
day_lost: galdua
day_begun: hasia
day_shut: Egun horretako erronka ez dago irekita.

# In timed and one lie rounds
flag_a_tile: Marka hauetako bat faltsua da. Sakatu lauki bat markatzeko.
clock_waits: "{time} lehen letratik aurrera"
word_solved: "{word} zuzena da"
words_solved:
  one: Hitz bat
  other: "{n} hitz"
time_up_solved:
  one: Hitz bat asmatu duzu.
  other: "{n} hitz asmatu dituzu."

# In the board’s place, when there is nothing to play
starts_on: "Lehen erronka: {date}"
no_puzzle_today: Gaur ez dago erronkarik
too_few_words: Joko-modu honetako hitzak ez dira oraindik iritsi.

# Read out by screen readers
board: Taula
board_number: "{n}. taula"
row: "{n}. saiakera"
keyboard: Teklatua
enter: Sartu
backspace: Ezabatu
blank: Hutsunea
type_here: Idatzi zure hitza
tile_correct: "{letter}, leku egokian"
tile_present: "{letter}, hitzaren beste leku batean"
tile_absent: "{letter}, ez dago hitzean"
tile_surplus: "{letter}, ez dago hainbeste aldiz"
tile_suspect: "{tile}. Markatu gezur gisa"
tile_lied: "{tile}. Hau zen gezurra"

# Under the board, when something goes wrong
unsaved: Nabigatzailearen biltegia blokeatuta edo beteta dago, eta aurrerapena ez da gordetzen ari.
course_unsaved: Zure aurrerapena ez da ikastarora iristen ari. Utzi orria irekita berriro saiatzen den bitartean.
course_unrecorded: Hau aurrebista edo berrikuspena da, eta ez da ezer erregistratzen.
load_failed: Ezin izan da jokoaren zati bat kargatu. Egiaztatu konexioa eta saiatu berriro.
referee_retrying: Konexiorik ez. Berriro saiatzen…
start_failed: Ezin izan da jokoa abiarazi. Egiaztatu konexioa eta kargatu berriro, edo probatu nabigatzaile berriago bat.
needs_script: Joko honek JavaScript behar du.

# On a pupil’s pages of a class
class_go_to: "Eskaneatu kodea edo joan hona:"
class_joined:
  one: Ikasle bat sartu da
  other: "{n} ikasle sartu dira"
class_your_name: Zure izena
class_name_note: Irakasleak izen hau eta zure saiakerak ikusten ditu. Beste ikasleek ez.
class_bad_name: Idatzi gehienez {n} karaktereko izena.
class_join: Sartu
class_joining_closed: Gela honek ez du ikasle berririk hartzen.
class_joined_before: Lehendik sartu zara?
class_ask_for_pass: Utzitako lekutik jarraitzeko, eskatu irakasleari zeure kodea.
class_code: Zure kodea
class_play: Jokatu
class_continue: Jarraitu
class_finished: Amaituta
class_opens: "Irekiera: {time}"
class_closes: "Itxiera: {time}"
class_closed: Zeregin hau itxita dago.
class_nothing_yet: Oraindik ez dago zer jokatu.
class_your_words: Zure hitzak
class_back: Nire gela
class_hint_note: Irakasleak zenbat laguntza erabili dituzun ikusiko du.
class_help_points: Lehen saiakeran asmatzeak {most} puntu ematen ditu, eta beste saiakera bakoitzak 100 kentzen.
class_played_elsewhere: Beste leiho batean jarraitu duzu jokatzen.
class_other_device: Erabili beste gailu bat
class_pass_note:
  one: Eskaneatu hau beste gailuan, edo idatzi han kode gisa. Behin bakarrik balio du, egun bateko epean. Ez erakutsi inori.
  other: Eskaneatu hau beste gailuan, edo idatzi han kode gisa. Behin bakarrik balio du, {n} eguneko epean. Ez erakutsi inori.
class_change_pupil: Aldatu ikaslea
class_change_warning: Hemen berriro {name} gisa jokatzeko, irakaslearen kode bat beharko duzu. Ikaslea aldatu?

# On the pages of a group of friends, who share a secret word each day
friends_about: Egunean ezkutuko hitz bat, talde honentzat bakarrik.
friends_name_note: Besteek izen hau ikusten dute, eta zure saiakerak haiek ere amaitzean.
friends_joining_closed: Talde honek ez du kide berririk hartzen.
friends_ask_for_pass: Jokatzen duzun gailu batean, aukeratu «{button}». Edo eskatu kode bat antolatzaileari.
friends_back: Nire taldea
friends_see_others: Ikusi besteen emaitzak
friends_closed: Hitz honen eguna amaitu da. Hitz berri bat duzu zain taldean.
friends_today: Gaur
friends_week: Astea
friends_all_time: Guztira
friends_earlier: Aurrekoa
friends_later: Hurrengoa
friends_name: Izena
friends_guesses: Saiakerak
friends_playing: Jokatzen
friends_not_played: Jokatu gabe
friends_unfinished: Amaitu gabe
friends_hidden: Amaitu partida hitza eta besteen taulak ikusteko.
friends_pending: Egun bat sailkapenean sartzen da haren partida amaitzen duzunean.
friends_how_day: Hitza gauerdian aldatzen da ({zone}). Ordurako saiakeraren bat egin baduzu, biharamunean amai dezakezu, eta hasi zinen egunerako balio du.
friends_how_average: Batez beste saiakera gutxien behar dituena doa aurretik. Jokatu gabeko egunak ez du ez alde ez kontra egiten.
friends_how_lost: Galdutako edo amaitu gabeko partidak {n} balio du.
friends_how_place: "Sailkatzeko jokatu beharreko egunak: {n}."
friends_how_resting:
  one: Egun bat jokatu gabe eman ondoren, ez duzu posturik berriro jokatu arte.
  other: "{n} egun jokatu gabe eman ondoren, ez duzu posturik berriro jokatu arte."
friends_invite: Gonbidatu norbait
friends_export: Esportatu nire partidak
friends_backup_note: Amaitutako partidak joko arruntera gehitzen ditu, praktika gisa. Aukeratu «{button}» haren ezarpenetan.
friends_spreadsheet: Kalkulu-orria
friends_spreadsheet_note: Lerro bat eguneko, zure saiakerekin, trebeziarekin eta zortearekin.
friends_sign_out: Itxi saioa hemen
friends_sign_out_warning: Hemen berriro {name} gisa jokatzeko, beste gailu baten edo antolatzailearen kodea beharko duzu. Saioa itxi?
friends_leave: Utzi taldea
friends_leave_note: Taldea uztean, zure izena eta partida guztiak betiko ezabatzen dira. Aurretik kopia bat gorde dezakezu.
friends_erase: Utzi eta ezabatu
friends_left: Taldea utzi duzu. Zure izena eta partidak ezabatu dira.

# In a live game, on a player’s page
live_game: Zuzeneko jokoa
live_name_note: Denek ikusten dituzte izen hau eta zure puntuak, baina gidariak bakarrik zure saiakerak.
live_nickname_note: Besteek ezizen batekin ikusiko zaituzte. Gidariak bakarrik ikusten du izen hau, eta hutsik utz dezakezu.
live_joining_closed: Joko honek ez du jokalari berririk hartzen.
live_in: Barruan zaude!
live_starts_soon: Hurrengo hitza hemen agertuko da.
live_ready: Prestatu
live_ranking: Sailkapena
live_rank: "Postua: {n}/{count}"
live_points:
  one: Puntu bat
  other: "{n} puntu"
live_behind:
  one: "{name} puntu bat aurrerago dago"
  other: "{name} {n} puntu aurrerago dago"
live_leading: Lehen postuan zaude!
live_over: Azken emaitza
live_help_points: Aurreztutako saiakera bakoitzak 1000 puntu ematen ditu. Abiadurak beste 999 gehienez.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Jokalarien zain…
live_players:
  one: Jokalari bat
  other: "{n} jokalari"
live_first: "Asmatzen lehena: {name}"
live_start: Hasi
live_show_answer: Erakutsi erantzuna
live_solvers: "Asmatu dutenak: {n}/{count}"
live_skip: Saltatu
live_more_time: +30 segundo
live_again: Jokatu berriro
live_results: Emaitzak
live_end: Amaitu jokoa
live_end_ask: Jokoa orain amaitu eta azken emaitza erakutsi?
live_lock: Itxi sarrera
live_unlock: Ireki sarrera
live_nicknames: Erabili ezizenak
live_nicknames_ask: Pantaila honetako izen guztiak ezizenez ordeztu? Ezin da desegin.
live_remove: "{name} jokotik kendu?"
live_full_screen: Pantaila osoa

# In Make a puzzle
make: Sortu erronka bat
make_note: Idatzi hitz bat, edo gehienez {n}, bat lerro bakoitzean. Pista gehitzeko, jarri bi punturen ondoren.
make_columns: "Kalkulu-orri bateko zutabeak ere itsats ditzakezu, ordena honetan: hitza, pista, esanahia."
make_word: Hitza
make_meaning: Esanahia
make_left_out: "Kanpoan utzita: {things}"
make_left_marks: zenbakiak eta buletak
make_left_column: "{name} zutabea"
make_doubtful: «{text}» hitz gisa irakurri da. Izenburua bada, ezabatu.
make_word_or_clue: «{text}» «{other}» hitzaren pista da, ala beste hitz bat?
make_phrase_or_words: «{text}» esapide bat da, ala hitz solteak?
make_heading_or_word: «{text}» izenburua da, ala asmatzeko hitza?
make_header_or_entry: «{text}» izenburua da, ala hitz bat bere pistarekin?
make_meaning_or_clue: «{text}» esanahia da, ala pistaren jarraipena?
make_is_meaning: Esanahia
make_is_clue: Pista
make_is_word: Hitza
make_is_phrase: Esapide bat
make_is_words: Hitz solteak
make_is_heading: Izenburua
make_which_column: Ez dago argi zein zutabetan dauden hitzak. Jarri hitz bakoitza bere lerroaren hasieran.
make_unclear_line: "{n}. lerroa ez dago argi, koma, soberako gelaxka edo komatxo batengatik. Jarri bi puntu hitz bakoitzaren eta haren pistaren artean."
make_no_word: "{n}. lerroak «{text}» du, baina hitzik ez."
make_unsettled: Zerrenda ez dago argi oraindik. Ikusi azpiko oharra.
make_terms: Izenburua eta arauak
make_title: Izenburua
make_tries: Saiakerak hitzeko
make_seconds: Denbora hitzeko
make_no_limit: Mugarik ez
make_hints: Laguntzak
make_hints_on: Onartuta
make_hints_off: Bat ere ez
make_edit: Editatu
make_another: Sortu beste bat
make_forget: Ahaztu
made_here: Gailu honetan sortuak
make_link: Sortu esteka
make_empty: Idatzi hitz bat gutxienez.
make_too_many: Erronka batek gehienez {n} hitz ditu.
make_bad_letter: «{word}» hitzak «{letter}» du, eta ez da joko honetako letra.
make_bad_length: «{word}» hitzak {fewest}–{most} letra izan behar ditu.
make_long_clue: «{word}» hitzaren pistak {n} karaktere baino gehiago ditu.
make_long_meaning: «{word}» hitzaren esanahiak {n} karaktere baino gehiago ditu.
make_long_title: Izenburuak {n} karaktere baino gehiago ditu.
make_bad_terms: Hitz batek gehienez {tries} saiakera eta {seconds} segundo izan ditzake.
link: Esteka
link_ready:
  one: Zure hitz bateko erronka
  other: Zure {n} hitzeko erronka
link_local: Joko hau fitxategi bat da, eta estekak gailu honetan bakarrik balio du.
link_loopback: Esteka {host} helbidera doa, eta gailu honetan bakarrik balio du. Erronka partekatzeko, sortu jokoaren helbide publikoan.
copy_link: Kopiatu esteka
play_it: Jokatu
qr_code: Estekaren QR kodea
qr_enlarge: Kode handia
qr_shrink: Atzera
qr_too_long: Esteka luzeegia da QR kode baterako. Erabili hitz gutxiago edo pista laburragoak.

# In Settings, under Backup
backup: Babeskopia
backup_note: Historia gailu honetan bakarrik gordetzen da. Esportatu kopia bat izateko edo beste batera eramateko. iPhone edo iPad baten hasierako pantaila beste gailutzat hartzen da.
framed_note: Beste orri baten barruan, nabigatzaileak historia hau jokoarenetik bereiz gorde, lehenago ezabatu edo esportazioa blokea dezake.
export: Esportatu
import: Inportatu
imported:
  one: Partida bat gehitu da.
  other: "{n} partida gehitu dira."
backup_foreign: Fitxategi hori ez da joko baten babeskopia. Ez da ezer aldatu.
backup_damaged: Babeskopia hondatuta edo osatu gabe dago. Ez da ezer aldatu.
backup_newer: Babeskopia jokoaren bertsio berriago batekoa da. Ez da ezer aldatu.
backup_other_game: Babeskopia beste joko batena da ({game}). Ez da ezer aldatu.
backup_doubtful: Babeskopiak ez ditu joko honen hitz berak; beste joko batena izango da. Haren partidak zure estatistiketara gehituko lirateke, eta egun bateko erronka ordezka lezakete.
import_anyway: Inportatu hala ere
cancel: Utzi
set_aside:
  one: Bertsio honek ezin du gordetako partida bat irakurri. Ukitu gabe gordeko da.
  other: Bertsio honek ezin ditu gordetako {n} partida irakurri. Ukitu gabe gordeko dira.

# In Statistics, under totals from another game
totals: Beste joko bateko emaitzak
totals_add: Gehitu beste joko batekoak
totals_change: Aldatu gehitutako emaitzak
totals_bar:
  one: Garaipenak saiakera batean
  other: Garaipenak {n} saiakeratan
totals_with_today: Gaurko erronka barne dago?
totals_with_day: "Egun hau barne dago: {date}?"
totals_no: Ez
totals_yes: Bai
totals_save: Gorde
totals_remove: Kendu
totals_not_a_number: «{text}» ez da 0 eta {most} arteko zenbaki osoa.
totals_none: Idatzi zenbat partida jokatu dituzun.
totals_over_played: Sei barren batura {wins} da, baina {played} bakarrik jokatu dituzu.
totals_over_best: Bolada onena ({best}) ezin da unekoa ({streak}) baino txikiagoa izan.
totals_over_wins: Bolada onena {best} da, baina sei barren batura {wins} baino ez da.

# In the terminal only
quit: Irten
file: Fitxategia
exported: "{file} gisa gorde da"
file_failed: Ezin izan da {file} erabili ({reason}). Ez da ezer aldatu.
folder_unsaved: Datuen karpeta blokeatuta edo beteta dago, eta aurrerapena ez da gordetzen ari.
history_damaged: Gordetako historia hondatuta dago. {file} gisa gorde da, eta berri bat hasi da.
