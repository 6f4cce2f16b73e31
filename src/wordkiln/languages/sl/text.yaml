# The interface, in Slovenian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Kako igrati
statistics: Statistika
settings: Nastavitve
modes: Načini igre
language_menu: Jezik
credits: Zahvale
close: Zapri
new_game: Nova igra
next_word: Naslednja beseda
todays_puzzle: Današnja uganka
share: Deli
review: Analiza
hint: Namig
clue: Opis
clue_is: "Opis: {clue}"
points: Točke
best: Rekord
number: "#{n}"
yesterday: Včeraj
phrase:
  one: "{n} beseda ({sizes})"
  two: "{n} besedi ({sizes})"
  few: "{n} besede ({sizes})"
  other: "{n} besed ({sizes})"
made_with: Narejeno z orodjem Wordkiln.
mode_daily: Beseda dneva
mode_practice: Vaja

# Under the board, when a guess is refused
too_short: Premalo črk
too_long: Preveč črk
has_blanks: Najprej zapolni prazna mesta
not_a_word: Besede ni na seznamu
repeated: Ta beseda je že bila
own_rule: "{message}"
not_a_letter: »{letter}« ni črka te igre
rule_place: "{n}. črka mora biti {letter}"
rule_use: Beseda mora vsebovati {letter}
rule_count: Beseda mora vsebovati {letter} {n}-krat
rule_misplace: "{n}. črka ne sme biti {letter}"
rule_avoid: Beseda ne sme vsebovati črke {letter}
rule_excess: Beseda sme vsebovati {letter} le {n}-krat

# Under the board, at the end of a round
won: Bravo! Zmaga v {n}. poskusu.
lost: Iskana beseda je bila {word}
lost_several: "Iskane besede: {word}"
lost_untold: Tokrat ni šlo. Besedo izveš pozneje.
time_up: Čas je potekel.
points_won:
  one: +{n} točka
  two: +{n} točki
  few: +{n} točke
  other: +{n} točk
points_earlier:
  one: "{n} točka ob prejšnjem obisku"
  two: "{n} točki ob prejšnjem obisku"
  few: "{n} točke ob prejšnjem obisku"
  other: "{n} točk ob prejšnjem obisku"
next_puzzle: Naslednja uganka čez {time}
next_puzzle_on: "Naslednja uganka: {date}"
hints_used:
  one: "{n} namig"
  two: "{n} namiga"
  few: "{n} namigi"
  other: "{n} namigov"
copied: Kopirano
copy_by_hand: Označi to besedilo in ga kopiraj.

# Beside a word’s picture or sound
listen: Poslušaj
sound_failed: Zvoka ni bilo mogoče predvajati.
picture: Slika
picture_enlarge: Povečaj sliko
clue_in_browser: To besedo opisuje slika ali zvok, ki je na voljo le v brskalniku.

# In How to play
help_goal:
  one: Ugani skrito besedo v {n} poskusu. Polja pokažejo, kako blizu si.
  two: Ugani skrito besedo v {n} poskusih. Po vsakem od njih polja pokažejo, kako blizu si.
  few: Ugani skrito besedo v {n} poskusih. Po vsakem od njih polja pokažejo, kako blizu si.
  other: Ugani skrito besedo v {n} poskusih. Po vsakem od njih polja pokažejo, kako blizu si.
help_correct: Črka je na pravem mestu.
help_present: Črka je drugje v besedi.
help_absent: Črke ni v besedi ali pa ne tolikokrat.
help_repeats: Ponovljene črke
help_once: Vsaka črka skrite besede obarva le eno polje.
help_example: Tu iščemo besedo {word}. Črka {letter} je v njej le enkrat, zato se obarva le eno polje.
help_points: Zmaga v prvem poskusu prinese {most} točk, vsak nadaljnji poskus pa 100 manj. Točke se med obiskom seštevajo, rekord pa se shrani.
help_own_rules: Ta igra ima svoja pravila.
help_lie: V vsaki vrstici laže natanko eno polje, ti pa imaš tri poskuse več. Pritisni polje ali njegovo številko, da ga označiš kot sumljivo.
help_timed: Ura se sproži s prvo črko in teče tri minute, tudi če odideš. Vsaki besedi, uganjeni ali ne, sledi nova, vsaka uganjena pa prinese 100 točk.

# In Statistics
played: Igre
win_rate: Zmage
mean: Povprečje poskusov
mean_words: Povprečje
percent: "{n} %"
streak: Niz
best_streak: Najdaljši niz
guess_counts: Poskusi do zmage
wins_in: "Zmage v {n}. poskusu: {wins}"
word_counts: Uganjene besede
runs_of:
  one: "{n} beseda v krogu: {wins}"
  two: "{n} besedi v krogu: {wins}"
  few: "{n} besede v krogu: {wins}"
  other: "{n} besed v krogu: {wins}"
counting: Štejem kroge …

# In Ways to play
mode_daily_note: Ena beseda na dan, za vse enaka.
mode_practice_note: Toliko krogov, kolikor želiš.
mode_adversary: Nasprotnik
mode_adversary_note: Beseda se izmika tvojim poskusom, dokler je ne stisneš v kot.
mode_lie: Ena laž
mode_lie_note: V vsaki vrstici eno polje laže.
mode_timed: Na čas
mode_timed_note: Čim več besed v treh minutah.
mode_archive: Arhiv
mode_puzzle: Deljena uganka
mode_length:
  one: "{n} črka"
  two: "{n} črki"
  few: "{n} črke"
  other: "{n} črk"
mode_boards:
  one: "{n} mreža"
  two: "{n} mreži"
  few: "{n} mreže"
  other: "{n} mrež"
word_length: Dolžina besede
several_boards: Več mrež
several_boards_note: Vsak poskus velja za vse mreže.

# In Hints
hint_note: V deljenem rezultatu bo število uporabljenih namigov.
hint_count: Koliko besed je še možnih?
hint_letter: Pokaži eno črko
hint_guess: Predlagaj besedo
hint_count_is:
  one: Še {n} možna beseda
  two: Še {n} možni besedi
  few: Še {n} možne besede
  other: Še {n} možnih besed
hint_letter_is: "{n}. črka je {letter}"
hint_guess_is: Poskusi {word}
hint_probe_is: Poskusi {word}. Ne more biti rešitev, a preveri koristne črke.
hint_none: Za ta poskus ni več namigov.
coach_waiting: Računam …
coach_list_only: Trener šteje le besede s seznama igre. Te besede morda ni na njem.
coach_off: V tem krogu je trener izklopljen.

# In the question that New game asks
leave_title: Začneš novo igro?
leave_lost: Ta krog se bo štel kot poraz.
leave_kept: Tvoji poskusi ostanejo shranjeni in k njim se lahko vrneš.
leave_old: Tam imaš nedokončan krog. Če začneš novega, se bo prejšnji štel kot poraz.
continue_round: Nadaljuj tisti krog
keep_playing: Igraj naprej

# In Settings
difficulty: Težavnost
difficulty_normal: Običajna
difficulty_hard: Težka
difficulty_strict: Stroga
difficulty_normal_note: Poskusiš lahko katero koli besedo.
difficulty_hard_note: Vsako razkrito črko moraš znova uporabiti.
difficulty_strict_note: Vsak poskus se mora ujemati z vsem, kar so pokazala polja.
difficulty_locked: Težavnost lahko zvišaš le pred prvim poskusom.
difficulty_next_round: Velja od naslednjega kroga. V začetem ostane težavnost {level}.
scheme: Videz
scheme_system: Samodejno
scheme_light: Svetel
scheme_dark: Temen
palette: Barve
palette_standard: Običajne
palette_colour_blind: Barvna slepota
motion: Animacije
motion_system: Samodejno
motion_reduced: Omejene
layout: Razpored tipk
key_size: Tipke
key_size_standard: Običajne
key_size_large: Velike
enter_side: Tipka Enter
enter_side_left: Levo
enter_side_right: Desno
blank_key: Prazna tipka
blank_key_hidden: Skrita
blank_key_shown: Prikazana
blank_key_note: Prazno polje drži mesto, medtem ko razmišljaš. Vneseš ga lahko tudi kot _ ali ?.

# In the Review
coach_choice: Trenerjeva izbira
skill: Spretnost
luck: Sreča
review_note: Spretnost pove, kako dobro poskus zoži izbor ne glede na rešitev. Sreča pove, kako se je izšlo. Obe segata od 0 do 99.
words_left: Možne besede
words_before: "Možnih besed prej: {n}"
words_after: "Možnih besed potem: {n}"
words_more: in še {n}
decimal: "{whole},{tenths}"
why_found: Ostala je le ena beseda in to je bila prava.
why_missed: Ostala je le ena beseda, a ne ta.
why_won: Prava beseda, zadeta z verjetnostjo 1 od {n}.
why_last_chance: Ta beseda bi lahko zmagala, z verjetnostjo 1 od {n}.
why_last_wasted: Zadnji poskus je zahteval besedo, ki bi še lahko zmagala.
why_best: Trener ni našel nič očitno boljšega.
why_close: Skoraj tako dobro kot {word}.
why_worse: "Povprečno možnih besed: {yours} po tem poskusu, a {best} po besedi {word}."
why_ruled_out: Eno polje je šlo za že izločeno črko {letter}.
why_nothing: Poskus ni mogel izločiti nobene besede.
why_fits: Poskus se je ujemal z vsem, kar so pokazala polja.
why_clashes: Poskus se ni ujemal s tem, kar so pokazala polja.
why_unlisted: Poskus se je ujemal z vsem, kar so pokazala polja, a ni med rešitvami te igre.
review_hinted: "Namig je zmanjšal število možnih besed: {before} → {n}."

# In a shared list or a set of words
word_of: Beseda {n} od {count}
solved: "Uganjeno: {n} od {count}"
played_before: Te besede so bile v tej napravi že odigrane
show_result: Pokaži rezultat
start_again: Začni znova
start_again_note: Igraj ta seznam od prve besede.
series_note: Vrni se k nazadnje odprti.
link_broken: Povezava do uganke je odrezana ali spremenjena. Znova prosi zanjo.
link_newer: Ta povezava zahteva novejšo različico igre.
mode_set: Zbirke besed
set_size:
  one: "{n} beseda"
  two: "{n} besedi"
  few: "{n} besede"
  other: "{n} besed"
set_played: "Odigrano: {n} od {count}"
set_opens: "Na voljo od: {date}"
set_gone: V igri ni take zbirke besed. Morda je bila preimenovana.

# In the Archive
archive_note: Igraj kateri koli pretekli dan. Poznejše zmage ne štejejo v niz.
previous_month: Prejšnji mesec
next_month: Naslednji mesec
day_won: zmaga v {n}. poskusu
day_lost: poraz
day_begun: začeto
day_shut: Uganka tega dne ni na voljo.

# In timed and one lie rounds
flag_a_tile: Eno od teh polj laže. Pritisni ga, da ga označiš.
clock_waits: "{time} od prve črke"
word_solved: Tako je, {word}
words_solved:
  one: "{n} beseda"
  two: "{n} besedi"
  few: "{n} besede"
  other: "{n} besed"
time_up_solved:
  one: Imaš {n} uganjeno besedo.
  two: Imaš {n} uganjeni besedi.
  few: Imaš {n} uganjene besede.
  other: Imaš {n} uganjenih besed.

# In the board’s place, when there is nothing to play
starts_on: "Prva uganka: {date}"
no_puzzle_today: Danes ni uganke
too_few_words: Besed za ta način igre še ni.

# Read out by screen readers
board: Mreža
board_number: Mreža {n}
row: Poskus {n}
keyboard: Tipkovnica
enter: Enter
backspace: Izbriši
blank: Prazno
type_here: Vpiši besedo
tile_correct: "{letter}, na pravem mestu"
tile_present: "{letter}, drugje v besedi"
tile_absent: "{letter}, ni v besedi"
tile_surplus: "{letter}, ni tolikokrat v besedi"
tile_suspect: "{tile}. Označi kot laž"
tile_lied: "{tile}. To je bila laž"

# Under the board, when something goes wrong
unsaved: Shramba brskalnika je blokirana ali polna, zato se napredek ne shranjuje.
course_unsaved: Napredek ne prihaja do tečaja. Med ponovnimi poskusi pusti stran odprto.
course_unrecorded: To je predogled ali pregled, zato se nič ne beleži.
load_failed: Dela igre ni bilo mogoče naložiti. Preveri povezavo in poskusi znova.
referee_retrying: Ni povezave. Poskušam znova …
start_failed: Igre ni bilo mogoče zagnati. Preveri povezavo in osveži stran ali uporabi novejši brskalnik.
needs_script: Ta igra potrebuje JavaScript.

# On a pupil’s pages of a class
class_go_to: Skeniraj kodo ali odpri
class_joined:
  one: Pridružil se je {n} učenec
  two: Pridružila sta se {n} učenca
  few: Pridružili so se {n} učenci
  other: Pridružilo se je {n} učencev
class_your_name: Tvoje ime
class_name_note: To ime in tvoje poskuse vidi učitelj. Drugi učenci jih ne vidijo.
class_bad_name:
  one: Vpiši ime, dolgo največ {n} znak.
  two: Vpiši ime, dolgo največ {n} znaka.
  few: Vpiši ime, dolgo največ {n} znake.
  other: Vpiši ime, dolgo največ {n} znakov.
class_join: Pridruži se
class_joining_closed: Ta razred ne sprejema novih učencev.
class_joined_before: Že sodeluješ?
class_ask_for_pass: Če želiš nadaljevati svojo igro, prosi učitelja za svojo kodo.
class_code: Tvoja koda
class_play: Igraj
class_continue: Nadaljuj
class_finished: Končano
class_opens: "Začetek: {time}"
class_closes: "Konec: {time}"
class_closed: Ta naloga je zaprta.
class_nothing_yet: Za zdaj še ni česa igrati.
class_your_words: Tvoje besede
class_back: Moj razred
class_hint_note: Učitelj bo videl število uporabljenih namigov.
class_help_points: Zmaga v prvem poskusu prinese {most} točk, vsak nadaljnji poskus pa 100 manj.
class_played_elsewhere: Igra se je nadaljevala v drugem oknu.
class_other_device: Uporabi drugo napravo
class_pass_note:
  one: Skeniraj to z drugo napravo ali tam vpiši kot svojo kodo. Deluje enkrat, v {n} dnevu. Ne kaži je nikomur.
  two: Skeniraj to z drugo napravo ali tam vpiši kot svojo kodo. Deluje enkrat, v {n} dneh. Ne kaži je nikomur.
  few: Skeniraj to z drugo napravo ali tam vpiši kot svojo kodo. Deluje enkrat, v {n} dneh. Ne kaži je nikomur.
  other: Skeniraj to z drugo napravo ali tam vpiši kot svojo kodo. Deluje enkrat, v {n} dneh. Ne kaži je nikomur.
class_change_pupil: Zamenjaj učenca
class_change_warning: Za ponovno igranje kot {name} bo tu potrebna učiteljeva koda. Zamenjaš učenca?

# On the pages of a group of friends, who share a secret word each day
friends_about: Ena skrivna beseda na dan, samo za to skupino.
friends_name_note: Drugi vidijo to ime, ko končajo tudi sami, pa še tvoje poskuse.
friends_joining_closed: Ta skupina ne sprejema novih članov.
friends_ask_for_pass: V napravi, kjer igraš, izberi »{button}«. Ali pa za kodo prosi organizatorja.
friends_back: Moja skupina
friends_see_others: Poglej, kako je šlo drugim
friends_closed: Dan te besede je minil. V skupini te čaka nova.
friends_today: Danes
friends_week: Teden
friends_all_time: Skupno
friends_earlier: Prej
friends_later: Pozneje
friends_name: Ime
friends_guesses: Poskusi
friends_playing: Igra
friends_not_played: Ni odigrano
friends_unfinished: Nedokončano
friends_hidden: Dokončaj svoj krog, da vidiš besedo in mreže drugih.
friends_pending: Dan pride v razpredelnico, ko dokončaš njegov krog.
friends_how_day: Beseda se zamenja opolnoči ({zone}). Če imaš do takrat vsaj en poskus, lahko končaš naslednji dan, šteje pa za dan začetka.
friends_how_average: Vodi najnižje povprečje poskusov. Izpuščen dan ti ne koristi in ne škodi.
friends_how_lost: Izgubljen ali nedokončan krog šteje kot {n}.
friends_how_place: "Število odigranih dni, potrebnih za uvrstitev: {n}."
friends_how_resting:
  one: Po {n} dnevu odsotnosti nimaš uvrstitve, dokler spet ne igraš.
  two: Po {n} dneh odsotnosti nimaš uvrstitve, dokler spet ne igraš.
  few: Po {n} dneh odsotnosti nimaš uvrstitve, dokler spet ne igraš.
  other: Po {n} dneh odsotnosti nimaš uvrstitve, dokler spet ne igraš.
friends_invite: Povabi koga
friends_export: Izvozi moje kroge
friends_backup_note: Tvoje dokončane kroge doda običajni igri kot vajo. V njenih nastavitvah izberi »{button}«.
friends_spreadsheet: Preglednica
friends_spreadsheet_note: Vrstica za vsak dan s tvojimi poskusi, spretnostjo in srečo.
friends_sign_out: Odjavi se tukaj
friends_sign_out_warning: Za ponovno igranje kot {name} bo tu potrebna koda iz druge naprave ali od organizatorja. Se odjaviš?
friends_leave: Zapusti skupino
friends_leave_note: Z odhodom za vedno izbrišeš svoje ime in vse kroge. Prej lahko shraniš kopijo.
friends_erase: Zapusti in izbriši
friends_left: Nisi več v skupini. Tvoje ime in krogi so izbrisani.

# In a live game, on a player’s page
live_game: Igra v živo
live_name_note: To ime in tvoje točke vidijo vsi, poskuse pa le voditelj.
live_nickname_note: Drugi te bodo videli pod vzdevkom. To ime vidi le voditelj in ga lahko pustiš prazno.
live_joining_closed: Ta igra ne sprejema novih igralcev.
live_in: V igri si!
live_starts_soon: Naslednja beseda se bo pojavila tukaj.
live_ready: Pripravi se
live_ranking: Lestvica
live_rank: "{n}. mesto od {count}"
live_points:
  one: "{n} točka"
  two: "{n} točki"
  few: "{n} točke"
  other: "{n} točk"
live_behind:
  one: "{name} ima {n} točko več"
  two: "{name} ima {n} točki več"
  few: "{name} ima {n} točke več"
  other: "{name} ima {n} točk več"
live_leading: Vodiš!
live_over: Končni izid
live_help_points: Vsak prihranjen poskus prinese 1000 točk, hitrost pa še do 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Čakamo na igralce …
live_players:
  one: "{n} igralec"
  two: "{n} igralca"
  few: "{n} igralci"
  other: "{n} igralcev"
live_first: "Najhitrejša rešitev: {name}"
live_start: Začni
live_show_answer: Pokaži rešitev
live_solvers: "Uganili: {n} od {count}"
live_skip: Preskoči
live_more_time: +30 sekund
live_again: Igraj znova
live_results: Rezultati
live_end: Končaj igro
live_end_ask: Končaš igro zdaj in pokažeš končni izid?
live_lock: Zapri vstop
live_unlock: Odpri vstop
live_nicknames: Uporabi vzdevke
live_nicknames_ask: Zamenjaš vsa imena na tem zaslonu z vzdevki? Tega ni mogoče razveljaviti.
live_remove: Odstraniš igralca {name} iz igre?
live_full_screen: Celoten zaslon

# In Make a puzzle
make: Sestavi uganko
make_note: Vpiši eno besedo ali več (največ {n}), vsako v svojo vrstico. Opis dodaš za dvopičjem.
make_columns: Prilepiš lahko tudi stolpce iz preglednice v vrstnem redu beseda, opis, pomen.
make_word: Beseda
make_meaning: Pomen
make_left_out: "Izpuščeno: {things}"
make_left_marks: številke in oznake
make_left_column: stolpec {name}
make_doubtful: »{text}« velja za besedo. Če je naslov, ga izbriši.
make_word_or_clue: Je »{text}« opis besede »{other}« ali nova beseda?
make_phrase_or_words: Je »{text}« ena besedna zveza ali več ločenih besed?
make_heading_or_word: Je »{text}« naslov ali beseda za ugibanje?
make_header_or_entry: Je »{text}« naslov ali beseda z opisom?
make_meaning_or_clue: Je »{text}« pomen ali nadaljevanje opisa?
make_is_meaning: Pomen
make_is_clue: Opis
make_is_word: Beseda
make_is_phrase: Ena zveza
make_is_words: Ločene besede
make_is_heading: Naslov
make_which_column: Ni jasno, v katerem stolpcu so besede. Vsako besedo postavi na začetek svoje vrstice.
make_unclear_line: Vrstica {n} je nejasna zaradi vejice, odvečne celice ali narekovaja. Besedo in opis poskusi ločiti z dvopičjem.
make_no_word: V vrstici {n} je »{text}«, besede pa ni.
make_unsettled: Seznam še ni jasen. Poglej opombo pod njim.
make_terms: Naslov in pravila
make_title: Naslov
make_tries: Poskusi na besedo
make_seconds: Čas na besedo
make_no_limit: Brez omejitve
make_hints: Namigi
make_hints_on: Dovoljeni
make_hints_off: Brez
make_edit: Uredi
make_another: Sestavi novo
make_forget: Pozabi
made_here: Sestavljeno v tej napravi
make_link: Ustvari povezavo
make_empty: Vpiši vsaj eno besedo.
make_too_many:
  one: Uganka ima lahko največ {n} besedo.
  two: Uganka ima lahko največ {n} besedi.
  few: Uganka ima lahko največ {n} besede.
  other: Uganka ima lahko največ {n} besed.
make_bad_letter: V besedi »{word}« je »{letter}«, kar ni črka te igre.
make_bad_length: Beseda »{word}« mora imeti od {fewest} do {most} črk.
make_long_clue:
  one: Opis besede »{word}« ima več kot {n} znak.
  two: Opis besede »{word}« ima več kot {n} znaka.
  few: Opis besede »{word}« ima več kot {n} znake.
  other: Opis besede »{word}« ima več kot {n} znakov.
make_long_meaning:
  one: Pomen besede »{word}« ima več kot {n} znak.
  two: Pomen besede »{word}« ima več kot {n} znaka.
  few: Pomen besede »{word}« ima več kot {n} znake.
  other: Pomen besede »{word}« ima več kot {n} znakov.
make_long_title:
  one: Naslov ima več kot {n} znak.
  two: Naslov ima več kot {n} znaka.
  few: Naslov ima več kot {n} znake.
  other: Naslov ima več kot {n} znakov.
make_bad_terms: Za besedo je lahko največ {tries} poskusov in {seconds} sekund.
link: Povezava
link_ready:
  one: "Tvoja uganka: {n} beseda"
  two: "Tvoja uganka: {n} besedi"
  few: "Tvoja uganka: {n} besede"
  other: "Tvoja uganka: {n} besed"
link_local: Ta igra je datoteka, zato povezava deluje le v tej napravi.
link_loopback: Povezava vodi na {host}, zato deluje le v tej napravi. Če želiš uganko deliti, jo sestavi na javnem naslovu igre.
copy_link: Kopiraj povezavo
play_it: Igraj
qr_code: Koda QR povezave
qr_enlarge: Povečaj kodo
qr_shrink: Nazaj
qr_too_long: Povezava je predolga za kodo QR. Uporabi manj besed ali krajše opise.

# In Settings, under Backup
backup: Varnostna kopija
backup_note: Zgodovina je shranjena le v tej napravi. Izvozi jo, da dobiš kopijo ali jo preneseš drugam. Začetni zaslon iPhona ali iPada šteje kot druga naprava.
framed_note: Znotraj druge strani lahko brskalnik to zgodovino hrani ločeno od zgodovine same igre, jo prej izbriše ali prepreči izvoz.
export: Izvozi
import: Uvozi
imported:
  one: Dodan {n} krog.
  two: Dodana {n} kroga.
  few: Dodani {n} krogi.
  other: Dodanih {n} krogov.
backup_foreign: Ta datoteka ni varnostna kopija igre. Nič se ni spremenilo.
backup_damaged: Kopija je poškodovana ali nepopolna. Nič se ni spremenilo.
backup_newer: Kopija je iz novejše različice igre. Nič se ni spremenilo.
backup_other_game: Kopija pripada drugi igri ({game}). Nič se ni spremenilo.
backup_doubtful: V kopiji so druge besede kot v tej igri, zato je najbrž iz druge. Njeni krogi bi se prišteli tvoji statistiki in bi lahko nadomestili uganko katerega dne.
import_anyway: Vseeno uvozi
cancel: Prekliči
set_aside:
  one: Ta različica ne more prebrati {n} shranjenega kroga. Ostaja nedotaknjen.
  two: Ta različica ne more prebrati {n} shranjenih krogov. Ostajata nedotaknjena.
  few: Ta različica ne more prebrati {n} shranjenih krogov. Ostajajo nedotaknjeni.
  other: Ta različica ne more prebrati {n} shranjenih krogov. Ostajajo nedotaknjeni.

# In Statistics, under totals from another game
totals: Rezultati iz druge igre
totals_add: Dodaj rezultate iz druge igre
totals_change: Spremeni dodane rezultate
totals_bar: Zmage v {n}. poskusu
totals_with_today: Ali vključujejo današnjo uganko?
totals_with_day: Ali vključujejo {date}?
totals_no: Ne
totals_yes: Da
totals_save: Shrani
totals_remove: Odstrani
totals_not_a_number: »{text}« ni celo število od 0 do {most}.
totals_none: Vpiši število odigranih iger.
totals_over_played: Vsota šestih stolpcev je {wins}, število iger pa le {played}.
totals_over_best: Najdaljši niz ({best}) ne more biti krajši od trenutnega ({streak}).
totals_over_wins: Najdaljši niz je {best}, vsota šestih stolpcev pa le {wins}.

# In the terminal only
quit: Izhod
file: Datoteka
exported: Shranjeno kot {file}
file_failed: Datoteke {file} ni mogoče uporabiti ({reason}). Nič se ni spremenilo.
folder_unsaved: Mapa s podatki je zaklenjena ali polna, zato se napredek ne shranjuje.
history_damaged: Shranjena zgodovina je poškodovana. Ohranjena je kot {file}, začela pa se je nova.
