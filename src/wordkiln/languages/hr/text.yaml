# The interface, in Croatian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Kako igrati
statistics: Statistika
settings: Postavke
modes: Načini igre
language_menu: Jezik
credits: Zahvale
close: Zatvori
new_game: Nova igra
next_word: Sljedeća riječ
todays_puzzle: Današnja zagonetka
share: Podijeli
review: Analiza
hint: Pomoć
clue: Trag
clue_is: "Trag: {clue}"
points: Bodovi
best: Rekord
number: "#{n}"
yesterday: Jučer
phrase:
  one: "{n} riječ ({sizes})"
  few: "{n} riječi ({sizes})"
  other: "{n} riječi ({sizes})"
made_with: Izrađeno alatom Wordkiln.
mode_daily: Riječ dana
mode_practice: Vježba

# Under the board, when a guess is refused
too_short: Premalo slova
too_long: Previše slova
has_blanks: Najprije popuni praznine
not_a_word: Riječ nije na popisu
repeated: Ta je riječ već bila
own_rule: "{message}"
not_a_letter: „{letter}” nije slovo ove igre
rule_place: "{n}. slovo mora biti {letter}"
rule_use: Riječ mora sadržavati {letter}
rule_count:
  one: Riječ mora sadržavati {letter} {n} put
  few: Riječ mora sadržavati {letter} {n} puta
  other: Riječ mora sadržavati {letter} {n} puta
rule_misplace: "{n}. slovo ne smije biti {letter}"
rule_avoid: Riječ ne smije sadržavati {letter}
rule_excess:
  one: Riječ smije sadržavati {letter} samo {n} put
  few: Riječ smije sadržavati {letter} samo {n} puta
  other: Riječ smije sadržavati {letter} samo {n} puta

# Under the board, at the end of a round
won: Bravo! Pogodak iz {n}. pokušaja.
lost: Tražena riječ bila je {word}
lost_several: Tražene riječi bile su {word}
lost_untold: Ovaj put nije uspjelo. Riječ ćeš doznati poslije.
time_up: Vrijeme je isteklo.
points_won:
  one: +{n} bod
  few: +{n} boda
  other: +{n} bodova
points_earlier:
  one: "{n} bod u ranijem posjetu"
  few: "{n} boda u ranijem posjetu"
  other: "{n} bodova u ranijem posjetu"
next_puzzle: Sljedeća zagonetka za {time}
next_puzzle_on: "Sljedeća zagonetka: {date}"
hints_used:
  one: "{n} pomoć"
  few: "{n} pomoći"
  other: "{n} pomoći"
copied: Kopirano
copy_by_hand: Označi ovaj tekst i kopiraj ga.

# Beside a word’s picture or sound
listen: Poslušaj
sound_failed: Zvuk se ne može reproducirati.
picture: Slika
picture_enlarge: Povećaj sliku
clue_in_browser: Trag za ovu riječ je slika ili zvuk, što je dostupno samo u pregledniku.

# In How to play
help_goal:
  one: Pogodi skrivenu riječ u {n} pokušaju. Polja pokazuju koliko si blizu.
  few: Pogodi skrivenu riječ u {n} pokušaja. Nakon svakog od njih polja pokazuju koliko si blizu.
  other: Pogodi skrivenu riječ u {n} pokušaja. Nakon svakog od njih polja pokazuju koliko si blizu.
help_correct: Slovo je na pravom mjestu.
help_present: Slovo je drugdje u riječi.
help_absent: Slova nema u riječi ili ga nema toliko puta.
help_repeats: Ponovljena slova
help_once: Svako slovo skrivene riječi boji samo jedno polje.
help_example: Ovdje se traži {word}. Ima samo jedno {letter}, pa se samo jedno oboji.
help_points: Pogodak iz prvog pokušaja donosi {most} bodova, a svaki sljedeći pokušaj 100 manje. Bodovi se zbrajaju tijekom posjeta, a rekord se pamti.
help_own_rules: Ova igra ima svoja pravila.
help_lie: U svakom retku točno jedno polje laže, a ti imaš tri pokušaja više. Pritisni polje ili njegov broj da ga označiš kao sumnjivo.
help_timed: Sat kreće s prvim slovom i teče tri minute, čak i ako odeš. Nakon svake riječi, pogođene ili ne, dolazi nova, a svaka pogođena donosi 100 bodova.

# In Statistics
played: Igre
win_rate: Pobjede
mean: Prosjek pokušaja
mean_words: Prosjek
percent: "{n} %"
streak: Niz
best_streak: Najdulji niz
guess_counts: Pokušaji do pobjede
wins_in: "Pobjede iz {n}. pokušaja: {wins}"
word_counts: Pogođene riječi
runs_of:
  one: "{n} riječ u rundi: {wins}"
  few: "{n} riječi u rundi: {wins}"
  other: "{n} riječi u rundi: {wins}"
counting: Brojim runde…

# In Ways to play
mode_daily_note: Jedna riječ dnevno, ista za sve.
mode_practice_note: Koliko god rundi želiš.
mode_adversary: Protivnik
mode_adversary_note: Riječ izmiče tvojim pokušajima dok je ne stjeraš u kut.
mode_lie: Jedna laž
mode_lie_note: U svakom retku jedno polje laže.
mode_timed: Na vrijeme
mode_timed_note: Što više riječi u tri minute.
mode_archive: Arhiva
mode_puzzle: Podijeljena zagonetka
mode_length:
  one: "{n} slovo"
  few: "{n} slova"
  other: "{n} slova"
mode_boards:
  one: "{n} ploča"
  few: "{n} ploče"
  other: "{n} ploča"
word_length: Duljina riječi
several_boards: Više ploča
several_boards_note: Svaki pokušaj vrijedi za sve ploče.

# In Hints
hint_note: U podijeljenom rezultatu pisat će broj iskorištenih pomoći.
hint_count: Koliko je riječi ostalo?
hint_letter: Pokaži jedno slovo
hint_guess: Predloži riječ
hint_count_is:
  one: Ostala je {n} riječ
  few: Ostale su {n} riječi
  other: Ostalo je {n} riječi
hint_letter_is: "{n}. slovo je {letter}"
hint_guess_is: Probaj {word}
hint_probe_is: Probaj {word}. Ne može biti rješenje, ali provjerava korisna slova.
hint_none: Za ovaj pokušaj nema više pomoći.
coach_waiting: Računam…
coach_list_only: Trener broji samo riječi s popisa igre. Ova riječ možda nije na njemu.
coach_off: U ovoj je rundi trener isključen.

# In the question that New game asks
leave_title: Započeti novu igru?
leave_lost: Ova će se runda računati kao poraz.
leave_kept: Tvoji pokušaji ostaju spremljeni i možeš im se vratiti.
leave_old: Ondje imaš nedovršenu rundu. Započneš li novu, stara će se računati kao poraz.
continue_round: Nastavi tu rundu
keep_playing: Igraj dalje

# In Settings
difficulty: Težina
difficulty_normal: Obična
difficulty_hard: Teška
difficulty_strict: Stroga
difficulty_normal_note: Možeš probati bilo koju riječ.
difficulty_hard_note: Svako otkriveno slovo moraš ponovno upotrijebiti.
difficulty_strict_note: Svaki pokušaj mora odgovarati svemu što su polja pokazala.
difficulty_locked: Težinu možeš povećati samo prije prvog pokušaja.
difficulty_next_round: Vrijedi od sljedeće runde. U započetoj ostaje težina {level}.
scheme: Izgled
scheme_system: Auto
scheme_light: Svijetli
scheme_dark: Tamni
palette: Boje
palette_standard: Obične
palette_colour_blind: Za daltoniste
motion: Animacije
motion_system: Auto
motion_reduced: Smanjene
layout: Raspored tipki
key_size: Tipke
key_size_standard: Obične
key_size_large: Velike
enter_side: Tipka Enter
enter_side_left: Lijevo
enter_side_right: Desno
blank_key: Tipka praznine
blank_key_hidden: Skrivena
blank_key_shown: Prikazana
blank_key_note: Praznina čuva mjesto dok razmišljaš. Možeš je upisati i kao _ ili ?.

# In the Review
coach_choice: Trenerov izbor
skill: Vještina
luck: Sreća
review_note: Vještina govori koliko pokušaj sužava izbor, bez obzira na rješenje. Sreća govori kako je ispalo. Obje idu od 0 do 99.
words_left: Moguće riječi
words_before: "Mogućih riječi prije: {n}"
words_after: "Mogućih riječi poslije: {n}"
words_more: i još {n}
decimal: "{whole},{tenths}"
why_found: Ostala je samo jedna riječ, i to baš ova.
why_missed: Ostala je samo jedna riječ, ali ne ova.
why_won: Prava riječ, pogođena uz izglede 1 od {n}.
why_last_chance: Ova je riječ mogla pobijediti, uz izglede 1 od {n}.
why_last_wasted: Za zadnji pokušaj trebala je riječ koja još može pobijediti.
why_best: Trener nije našao ništa osjetno bolje.
why_close: Gotovo jednako dobro kao {word}.
why_worse: "Prosječno mogućih riječi: {yours} nakon ovog pokušaja, a {best} nakon riječi {word}."
why_ruled_out: Jedno je polje otišlo na već isključeno slovo {letter}.
why_nothing: Pokušaj nije mogao isključiti nijednu riječ.
why_fits: Pokušaj je odgovarao svemu što su polja pokazala.
why_clashes: Pokušaj nije odgovarao onome što su polja pokazala.
why_unlisted: Pokušaj je odgovarao svemu što su polja pokazala, ali nije među rješenjima ove igre.
review_hinted: Pomoć je smanjila broj mogućih riječi s {before} na {n}.

# In a shared list or a set of words
word_of: Riječ {n} od {count}
solved: Pogođeno {n} od {count}
played_before: Ove su riječi već odigrane na ovom uređaju
show_result: Pokaži rezultat
start_again: Počni ispočetka
start_again_note: Igraj ovaj popis od prve riječi.
series_note: Vrati se na zadnju otvorenu.
link_broken: Poveznica na zagonetku je nepotpuna ili izmijenjena. Zatraži je ponovno.
link_newer: Ova poveznica traži noviju verziju igre.
mode_set: Zbirke riječi
set_size:
  one: "{n} riječ"
  few: "{n} riječi"
  other: "{n} riječi"
set_played: Odigrano {n} od {count}
set_opens: Otvara se {date}
set_gone: U igri nema takve zbirke riječi. Možda je preimenovana.

# In the Archive
archive_note: Odigraj bilo koji prošli dan. Naknadne pobjede ne ulaze u niz.
previous_month: Prethodni mjesec
next_month: Sljedeći mjesec
day_won: pobjeda iz {n}. pokušaja
day_lost: poraz
day_begun: započeto
day_shut: Zagonetka tog dana nije dostupna.

# In timed and one lie rounds
flag_a_tile: Jedno od ovih polja laže. Pritisni ga da ga označiš.
clock_waits: "{time} od prvog slova"
word_solved: Točno, {word}
words_solved:
  one: "{n} riječ"
  few: "{n} riječi"
  other: "{n} riječi"
time_up_solved:
  one: Imaš {n} pogođenu riječ.
  few: Imaš {n} pogođene riječi.
  other: Imaš {n} pogođenih riječi.

# In the board’s place, when there is nothing to play
starts_on: "Prva zagonetka: {date}"
no_puzzle_today: Danas nema zagonetke
too_few_words: Još nema riječi za ovaj način igre.

# Read out by screen readers
board: Ploča
board_number: Ploča {n}
row: Pokušaj {n}
keyboard: Tipkovnica
enter: Enter
backspace: Izbriši
blank: Praznina
type_here: Upiši riječ
tile_correct: "{letter}, na pravom mjestu"
tile_present: "{letter}, drugdje u riječi"
tile_absent: "{letter}, nije u riječi"
tile_surplus: "{letter}, nije u riječi toliko puta"
tile_suspect: "{tile}. Označi kao laž"
tile_lied: "{tile}. Ovo je bila laž"

# Under the board, when something goes wrong
unsaved: Pohrana preglednika je blokirana ili puna, pa se napredak ne sprema.
course_unsaved: Napredak ne stiže do tečaja. Ostavi stranicu otvorenu dok pokušava ponovno.
course_unrecorded: Ovo je pretpregled ili pregled, pa se ništa ne bilježi.
load_failed: Dio igre nije se učitao. Provjeri vezu i pokušaj ponovno.
referee_retrying: Nema veze s mrežom. Pokušavam ponovno…
start_failed: Igra se nije pokrenula. Provjeri vezu i osvježi stranicu ili probaj noviji preglednik.
needs_script: Za ovu igru potreban je JavaScript.

# On a pupil’s pages of a class
class_go_to: Skeniraj kod ili otvori
class_joined:
  one: Pridružio se {n} učenik
  few: Pridružila se {n} učenika
  other: Pridružilo se {n} učenika
class_your_name: Tvoje ime
class_name_note: Ovo ime i tvoje pokušaje vidi učitelj. Drugi učenici ne vide.
class_bad_name:
  one: Upiši ime od najviše {n} znaka.
  few: Upiši ime od najviše {n} znaka.
  other: Upiši ime od najviše {n} znakova.
class_join: Pridruži se
class_joining_closed: Ovaj razred ne prima nove učenike.
class_joined_before: Već sudjeluješ?
class_ask_for_pass: Za nastavak svoje igre zatraži od učitelja vlastiti kod.
class_code: Tvoj kod
class_play: Igraj
class_continue: Nastavi
class_finished: Završeno
class_opens: "Početak: {time}"
class_closes: "Kraj: {time}"
class_closed: Ovaj je zadatak zatvoren.
class_nothing_yet: Još nema ničega za igru.
class_your_words: Tvoje riječi
class_back: Moj razred
class_hint_note: Učitelj će vidjeti broj iskorištenih pomoći.
class_help_points: Pogodak iz prvog pokušaja donosi {most} bodova, a svaki sljedeći pokušaj 100 manje.
class_played_elsewhere: Igra je nastavljena u drugom prozoru.
class_other_device: Prijeđi na drugi uređaj
class_pass_note: Skeniraj ovo drugim uređajem ili ondje upiši kao svoj kod. Vrijedi jednom, u roku od {n} dana. Nikome ga ne pokazuj.
class_change_pupil: Promijeni učenika
class_change_warning: Da ovdje opet igraš kao {name}, trebat će ti kod od učitelja. Promijeniti učenika?

# On the pages of a group of friends, who share a secret word each day
friends_about: Jedna tajna riječ dnevno, samo za ovu grupu.
friends_name_note: Ostali vide ovo ime, a kad i sami završe, i tvoje pokušaje.
friends_joining_closed: Ova grupa ne prima nove članove.
friends_ask_for_pass: Na uređaju na kojem igraš odaberi „{button}”. Ili zatraži kod od organizatora.
friends_back: Moja grupa
friends_see_others: Pogledaj kako su prošli ostali
friends_closed: Dan ove riječi je prošao. U grupi te čeka nova.
friends_today: Danas
friends_week: Tjedan
friends_all_time: Ukupno
friends_earlier: Ranije
friends_later: Kasnije
friends_name: Ime
friends_guesses: Pokušaji
friends_playing: Igra
friends_not_played: Nije igrano
friends_unfinished: Nedovršeno
friends_hidden: Završi svoju rundu da vidiš riječ i ploče ostalih.
friends_pending: Dan ulazi u tablicu kad završiš njegovu rundu.
friends_how_day: Riječ se mijenja u ponoć ({zone}). Ako dotad imaš barem jedan pokušaj, možeš završiti sutradan, a računa se za dan početka.
friends_how_average: Vodi najniži prosjek pokušaja. Preskočeni dan ne pomaže ti i ne šteti.
friends_how_lost: Izgubljena ili nedovršena runda računa se kao {n}.
friends_how_place: "Broj odigranih dana potreban za plasman: {n}."
friends_how_resting: Nakon {n} dana bez igre nemaš plasman dok opet ne zaigraš.
friends_invite: Pozovi nekoga
friends_export: Izvezi moje runde
friends_backup_note: Dodaje tvoje završene runde u običnu igru, kao vježbu. U njezinim postavkama odaberi „{button}”.
friends_spreadsheet: Tablica
friends_spreadsheet_note: Redak za svaki dan, s tvojim pokušajima, vještinom i srećom.
friends_sign_out: Odjavi se ovdje
friends_sign_out_warning: Da ovdje opet igraš kao {name}, trebat će ti kod s drugog uređaja ili od organizatora. Odjaviti se?
friends_leave: Napusti grupu
friends_leave_note: Odlaskom zauvijek brišeš svoje ime i sve svoje runde. Prije toga možeš preuzeti kopiju.
friends_erase: Napusti i izbriši
friends_left: Više nisi u grupi. Tvoje ime i runde su izbrisani.

# In a live game, on a player’s page
live_game: Igra uživo
live_name_note: Ovo ime i tvoje bodove vide svi, a pokušaje samo voditelj.
live_nickname_note: Ostali će te vidjeti pod nadimkom. Ovo ime vidi samo voditelj i ne moraš ga upisati.
live_joining_closed: Ova igra ne prima nove igrače.
live_in: U igri si!
live_starts_soon: Sljedeća riječ pojavit će se ovdje.
live_ready: Pripremi se
live_ranking: Poredak
live_rank: "{n}. mjesto od {count}"
live_points:
  one: "{n} bod"
  few: "{n} boda"
  other: "{n} bodova"
live_behind:
  one: "{name} ima {n} bod više"
  few: "{name} ima {n} boda više"
  other: "{name} ima {n} bodova više"
live_leading: Vodiš!
live_over: Konačni rezultat
live_help_points: Svaki ušteđeni pokušaj donosi 1000 bodova, a brzina još do 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Čekamo igrače…
live_players:
  one: "{n} igrač"
  few: "{n} igrača"
  other: "{n} igrača"
live_first: "Najbrže rješenje: {name}"
live_start: Počni
live_show_answer: Pokaži rješenje
live_solvers: "Pogodili: {n} od {count}"
live_skip: Preskoči
live_more_time: +30 sekundi
live_again: Igraj ponovno
live_results: Rezultati
live_end: Završi igru
live_end_ask: Završiti igru sada i pokazati konačni rezultat?
live_lock: Zatvori ulaz
live_unlock: Otvori ulaz
live_nicknames: Koristi nadimke
live_nicknames_ask: Zamijeniti sva imena na ovom zaslonu nadimcima? To se ne može poništiti.
live_remove: Ukloniti igrača {name} iz igre?
live_full_screen: Cijeli zaslon

# In Make a puzzle
make: Složi zagonetku
make_note: Upiši jednu riječ ili više njih (najviše {n}), svaku u svoj redak. Trag dodaj iza dvotočke.
make_columns: "Možeš i zalijepiti stupce iz tablice, redom: riječ, trag, značenje."
make_word: Riječ
make_meaning: Značenje
make_left_out: "Izostavljeno: {things}"
make_left_marks: brojevi i oznake
make_left_column: stupac {name}
make_doubtful: „{text}” se čita kao riječ. Ako je to naslov, izbriši ga.
make_word_or_clue: Je li „{text}” trag za „{other}” ili nova riječ?
make_phrase_or_words: Je li „{text}” jedan izraz ili su to zasebne riječi?
make_heading_or_word: Je li „{text}” naslov ili riječ za pogađanje?
make_header_or_entry: Je li „{text}” naslov ili riječ s tragom?
make_meaning_or_clue: Je li „{text}” značenje ili nastavak traga?
make_is_meaning: Značenje
make_is_clue: Trag
make_is_word: Riječ
make_is_phrase: Jedan izraz
make_is_words: Zasebne riječi
make_is_heading: Naslov
make_which_column: Nije jasno u kojem su stupcu riječi. Stavi svaku riječ na početak zasebnog retka.
make_unclear_line: Redak {n} nije jasan zbog zareza, suvišne ćelije ili navodnika. Probaj odvojiti riječ od traga dvotočkom.
make_no_word: U retku {n} piše „{text}”, ali nema riječi.
make_unsettled: Popis još nije jasan. Pogledaj napomenu ispod njega.
make_terms: Naslov i pravila
make_title: Naslov
make_tries: Pokušaji po riječi
make_seconds: Vrijeme po riječi
make_no_limit: Bez ograničenja
make_hints: Pomoć
make_hints_on: Dopuštena
make_hints_off: Bez pomoći
make_edit: Uredi
make_another: Složi novu
make_forget: Zaboravi
made_here: Složeno na ovom uređaju
make_link: Izradi poveznicu
make_empty: Upiši barem jednu riječ.
make_too_many:
  one: Zagonetka može imati najviše {n} riječ.
  few: Zagonetka može imati najviše {n} riječi.
  other: Zagonetka može imati najviše {n} riječi.
make_bad_letter: U riječi „{word}” je „{letter}”, što nije slovo ove igre.
make_bad_length: Riječ „{word}” mora imati od {fewest} do {most} slova.
make_long_clue:
  one: Trag za „{word}” dulji je od {n} znaka.
  few: Trag za „{word}” dulji je od {n} znaka.
  other: Trag za „{word}” dulji je od {n} znakova.
make_long_meaning:
  one: Značenje riječi „{word}” dulje je od {n} znaka.
  few: Značenje riječi „{word}” dulje je od {n} znaka.
  other: Značenje riječi „{word}” dulje je od {n} znakova.
make_long_title:
  one: Naslov je dulji od {n} znaka.
  few: Naslov je dulji od {n} znaka.
  other: Naslov je dulji od {n} znakova.
make_bad_terms: Riječ može imati najviše {tries} pokušaja i {seconds} sekundi.
link: Poveznica
link_ready:
  one: "Tvoja zagonetka: {n} riječ"
  few: "Tvoja zagonetka: {n} riječi"
  other: "Tvoja zagonetka: {n} riječi"
link_local: Ova je igra datoteka, pa poveznica radi samo na ovom uređaju.
link_loopback: Poveznica vodi na {host}, pa radi samo na ovom uređaju. Za dijeljenje složi zagonetku na javnoj adresi igre.
copy_link: Kopiraj poveznicu
play_it: Zaigraj
qr_code: QR kod poveznice
qr_enlarge: Povećaj kod
qr_shrink: Natrag
qr_too_long: Poveznica je preduga za QR kod. Upotrijebi manje riječi ili kraće tragove.

# In Settings, under Backup
backup: Sigurnosna kopija
backup_note: Povijest se čuva samo na ovom uređaju. Izvezi je da imaš kopiju ili je preneseš na drugi. Početni zaslon iPhonea ili iPada računa se kao drugi uređaj.
framed_note: Unutar druge stranice preglednik može ovu povijest čuvati odvojeno od povijesti same igre, ranije je izbrisati ili blokirati izvoz.
export: Izvezi
import: Uvezi
imported:
  one: Dodana je {n} runda.
  few: Dodane su {n} runde.
  other: Dodano je {n} rundi.
backup_foreign: Ta datoteka nije sigurnosna kopija igre. Ništa nije promijenjeno.
backup_damaged: Kopija je oštećena ili nepotpuna. Ništa nije promijenjeno.
backup_newer: Kopija je iz novije verzije igre. Ništa nije promijenjeno.
backup_other_game: Kopija pripada drugoj igri ({game}). Ništa nije promijenjeno.
backup_doubtful: Kopija ima drukčije riječi od ove igre, pa je vjerojatno iz druge. Njezine bi runde ušle u tvoju statistiku i mogle bi zamijeniti zagonetku nekog dana.
import_anyway: Ipak uvezi
cancel: Odustani
set_aside:
  one: Ova verzija ne može pročitati {n} spremljenu rundu. Ostaje netaknuta.
  few: Ova verzija ne može pročitati {n} spremljene runde. Ostaju netaknute.
  other: Ova verzija ne može pročitati {n} spremljenih rundi. Ostaju netaknute.

# In Statistics, under totals from another game
totals: Rezultati iz druge igre
totals_add: Dodaj rezultate iz druge igre
totals_change: Promijeni dodane rezultate
totals_bar: Pobjede iz {n}. pokušaja
totals_with_today: Uključuju li današnju zagonetku?
totals_with_day: Uključuju li dan {date}?
totals_no: Ne
totals_yes: Da
totals_save: Spremi
totals_remove: Ukloni
totals_not_a_number: „{text}” nije cijeli broj od 0 do {most}.
totals_none: Upiši broj odigranih igara.
totals_over_played: Zbroj šest stupaca je {wins}, a broj igara samo {played}.
totals_over_best: Najdulji niz ({best}) ne može biti kraći od trenutačnog ({streak}).
totals_over_wins: Najdulji niz je {best}, a zbroj šest stupaca samo {wins}.

# In the terminal only
quit: Izlaz
file: Datoteka
exported: Spremljeno kao {file}
file_failed: Datoteka {file} ne može se upotrijebiti ({reason}). Ništa nije promijenjeno.
folder_unsaved: Mapa s podacima je zaključana ili puna, pa se napredak ne sprema.
history_damaged: Spremljena povijest je oštećena. Sačuvana je kao {file}, a započeta je nova.
