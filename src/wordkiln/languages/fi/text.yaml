# The interface, in Finnish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Peliohjeet
statistics: Tilastot
settings: Asetukset
modes: Pelitavat
language_menu: Kieli
credits: Kiitokset
close: Sulje
new_game: Uusi peli
next_word: Seuraava sana
todays_puzzle: Päivän tehtävä
share: Jaa
review: Analyysi
hint: Vinkki
clue: Vihje
clue_is: "Vihje: {clue}"
points: Pisteet
best: Ennätys
number: "#{n}"
yesterday: Eilen
phrase:
  one: "{n} sana ({sizes})"
  other: "{n} sanaa ({sizes})"
made_with: Tehty Wordkilnillä.
mode_daily: Päivän sana
mode_practice: Harjoitus

# Under the board, when a guess is refused
too_short: Liian vähän kirjaimia
too_long: Liikaa kirjaimia
has_blanks: Korvaa ensin aukot kirjaimilla
not_a_word: Ei sanalistalla
repeated: Olet jo kokeillut tätä sanaa
own_rule: "{message}"
not_a_letter: ”{letter}” ei ole tämän pelin kirjain
rule_place: "{n}. kirjaimen on oltava {letter}"
rule_use: Arvauksessa on oltava {letter}
rule_count: Arvauksessa on oltava {letter} {n} kertaa
rule_misplace: "{n}. kirjain ei voi olla {letter}"
rule_avoid: Arvauksessa ei saa olla kirjainta {letter}
rule_excess:
  one: Arvauksessa saa olla {letter} vain kerran
  other: Arvauksessa saa olla {letter} vain {n} kertaa

# Under the board, at the end of a round
won: Hienoa! Voitit {n} arvauksella.
lost: Sana oli {word}
lost_several: Sanat olivat {word}
lost_untold: Ei tällä kertaa. Sana paljastetaan myöhemmin.
time_up: Aika loppui.
points_won:
  one: +{n} piste
  other: +{n} pistettä
points_earlier:
  one: "{n} piste aiemmalla käynnillä"
  other: "{n} pistettä aiemmalla käynnillä"
next_puzzle: Seuraavaan tehtävään {time}
next_puzzle_on: Seuraava tehtävä tulee {date}
hints_used:
  one: "{n} vinkki"
  other: "{n} vinkkiä"
copied: Kopioitu
copy_by_hand: Valitse tämä teksti ja kopioi se.

# Beside a word’s picture or sound
listen: Kuuntele
sound_failed: Ääntä ei voitu toistaa.
picture: Kuva
picture_enlarge: Suurenna kuva
clue_in_browser: Tämän sanan vihje on kuva tai ääni, joka toimii vain selaimessa.

# In How to play
help_goal:
  one: Löydä salainen sana {n} arvauksella. Ruudut näyttävät, kuinka lähellä olet.
  other: Löydä salainen sana {n} arvauksella. Jokaisen jälkeen ruudut näyttävät, kuinka lähellä olet.
help_correct: Kirjain on oikealla paikalla.
help_present: Kirjain on muualla sanassa.
help_absent: Kirjain ei ole sanassa, tai ei näin monta kertaa.
help_repeats: Toistuvat kirjaimet
help_once: Kukin salaisen sanan kirjain värittää vain yhden ruudun.
help_example: Tässä sana on {word}. Siinä on vain yksi {letter}, joten vain yksi saa värin.
help_points: Voitosta ensimmäisellä arvauksella saa {most} pistettä, ja jokainen lisäarvaus vähentää 100. Saman käynnin pisteet lasketaan yhteen, ja ennätyksesi säilyy.
help_own_rules: Tässä pelissä on omat säännöt.
help_lie: Joka rivillä tasan yksi ruutu valehtelee, ja saat kolme lisäarvausta. Merkitse ruutu epäillyksi painamalla sitä tai sen numeroa.
help_timed: Kello käynnistyy ensimmäisestä kirjaimestasi ja käy kolme minuuttia, vaikka poistuisit. Jokaisen sanan jälkeen tulee uusi, ratkesi se tai ei, ja jokaisesta ratkaistusta saa 100 pistettä.

# In Statistics
played: Pelit
win_rate: Voitot
mean: Keskim.
mean_words: Keskiarvo
percent: "{n} %"
streak: Putki
best_streak: Paras putki
guess_counts: Arvauksia voittoon
wins_in: "Voitot {n} arvauksella: {wins}"
word_counts: Ratkaistut sanat
runs_of: "{n} sanan kierrokset: {wins}"
counting: Lasketaan kierroksiasi…

# In Ways to play
mode_daily_note: Yksi sana päivässä, kaikille sama.
mode_practice_note: Niin monta kierrosta kuin haluat.
mode_adversary: Vastustaja
mode_adversary_note: Sana väistelee arvauksiasi, kunnes ajat sen nurkkaan.
mode_lie: Yksi valhe
mode_lie_note: Joka rivillä yksi ruutu valehtelee.
mode_timed: Aikapeli
mode_timed_note: Mahdollisimman monta sanaa kolmessa minuutissa.
mode_archive: Arkisto
mode_puzzle: Jaettu tehtävä
mode_length:
  one: "{n} kirjain"
  other: "{n} kirjainta"
mode_boards:
  one: "{n} ruudukko"
  other: "{n} ruudukkoa"
word_length: Sanan pituus
several_boards: Monta ruudukkoa
several_boards_note: Jokainen arvaus tulee kaikkiin ruudukoihin.

# In Hints
hint_note: Jaetussa tuloksessasi näkyy, montako vinkkiä käytit.
hint_count: Montako sanaa on jäljellä?
hint_letter: Näytä yksi kirjain
hint_guess: Ehdota arvausta
hint_count_is:
  one: "{n} sana jäljellä"
  other: "{n} sanaa jäljellä"
hint_letter_is: "{n}. kirjain on {letter}"
hint_guess_is: Kokeile sanaa {word}
hint_probe_is: Kokeile sanaa {word}. Se ei voi olla vastaus, mutta testaa hyödyllisiä kirjaimia.
hint_none: Tähän arvaukseen ei ole enempää vinkkejä.
coach_waiting: Lasketaan…
coach_list_only: Valmentaja laskee vain pelin sanalistan sanat. Tämä sana ei ehkä ole listalla.
coach_off: Valmentaja ei ole käytössä tällä kierroksella.

# In the question that New game asks
leave_title: Aloitetaanko uusi peli?
leave_lost: Tämä kierros lasketaan tappioksi.
leave_kept: Arvauksesi säilyvät, ja voit palata niihin.
leave_old: Sinulla on siellä kierros kesken. Jos aloitat uuden, vanha lasketaan tappioksi.
continue_round: Jatka sitä kierrosta
keep_playing: Jatka peliä

# In Settings
difficulty: Vaikeustaso
difficulty_normal: Normaali
difficulty_hard: Vaikea
difficulty_strict: Tiukka
difficulty_normal_note: Mitä tahansa sanaa saa arvata.
difficulty_hard_note: Jokaista paljastunutta kirjainta on käytettävä uudelleen.
difficulty_strict_note: Jokaisen arvauksen on sovittava kaikkeen, mitä ruudut ovat näyttäneet.
difficulty_locked: Vaikeustasoa voi nostaa vain ennen ensimmäistä arvausta.
difficulty_next_round: Muutos tulee voimaan seuraavalla kierroksella. Aloitetun kierroksen tasona pysyy {level}.
scheme: Ulkoasu
scheme_system: Autom.
scheme_light: Vaalea
scheme_dark: Tumma
palette: Värit
palette_standard: Tavalliset
palette_colour_blind: Värisokeille
motion: Animaatiot
motion_system: Autom.
motion_reduced: Vähemmän
layout: Näppäinasettelu
key_size: Näppäimet
key_size_standard: Tavalliset
key_size_large: Suuret
enter_side: Enter-näppäin
enter_side_left: Vasen
enter_side_right: Oikea
blank_key: Aukkonäppäin
blank_key_hidden: Piilossa
blank_key_shown: Näkyvissä
blank_key_note: Aukko varaa paikan, kun mietit. Voit kirjoittaa sen myös merkillä _ tai ?.

# In the Review
coach_choice: Valmentajan valinta
skill: Taito
luck: Tuuri
review_note: Taito kertoo, kuinka hyvin arvaus karsii sanoja vastauksesta riippumatta. Tuuri kertoo, kuinka hyvin kävi. Molempien asteikko on 0–99.
words_left: Sanoja jäljellä
words_before: "Sanoja jäljellä ennen arvausta: {n}"
words_after: "Sanoja jäljellä arvauksen jälkeen: {n}"
words_more:
  one: ja {n} muu
  other: ja {n} muuta
decimal: "{whole},{tenths}"
why_found: Jäljellä oli vain yksi sana, ja löysit sen.
why_missed: Jäljellä oli vain yksi sana, eikä se ollut tämä.
why_won: Valitsit oikean sanan, kun todennäköisyys oli 1/{n}.
why_last_chance: Tämä sana olisi voinut voittaa todennäköisyydellä 1/{n}.
why_last_wasted: Viimeiseen arvaukseen olisi tarvittu sana, jolla voi vielä voittaa.
why_best: Valmentaja ei löytänyt mitään selvästi parempaa.
why_close: Melkein yhtä hyvä kuin {word}.
why_worse: "Sanoja jäljellä keskimäärin: tällä arvauksella {yours}, mutta sanalla {word} vain {best}."
why_ruled_out: Yksi ruutu kului kirjaimeen {letter}, joka oli jo suljettu pois.
why_nothing: Arvaus ei voinut sulkea pois yhtään sanaa.
why_fits: Arvaus sopi kaikkeen, mitä ruudut olivat näyttäneet.
why_clashes: Arvaus ei sopinut siihen, mitä ruudut olivat näyttäneet.
why_unlisted: Arvaus sopi kaikkeen, mitä ruudut olivat näyttäneet, mutta se ei kuulu tämän pelin vastauksiin.
review_hinted: "Vinkki karsi sanoja: ennen {before}, jälkeen {n}."

# In a shared list or a set of words
word_of: Sana {n}/{count}
solved: "{n}/{count} ratkaistu"
played_before: Nämä sanat on jo pelattu tällä laitteella
show_result: Näytä tulos
start_again: Aloita alusta
start_again_note: Pelaa tämä lista ensimmäisestä sanasta alkaen.
series_note: Palaa siihen, jonka avasit viimeksi.
link_broken: Tehtävän linkki on katkennut tai muuttunut. Pyydä se uudelleen.
link_newer: Tehtävän linkki vaatii pelin uudemman version.
mode_set: Sanapaketit
set_size:
  one: "{n} sana"
  other: "{n} sanaa"
set_played: "{n}/{count} pelattu"
set_opens: Avautuu {date}
set_gone: Tässä pelissä ei ole sellaista sanapakettia. Sen nimi on ehkä vaihtunut.

# In the Archive
archive_note: Pelaa mikä tahansa mennyt päivä. Myöhäiset voitot eivät kasvata putkea.
previous_month: Edellinen kuukausi
next_month: Seuraava kuukausi
day_won: voitettu {n} arvauksella
day_lost: hävitty
day_begun: aloitettu
day_shut: Sen päivän tehtävä ei ole avoinna.

# In timed and one lie rounds
flag_a_tile: Yksi näistä ruuduista valehtelee. Merkitse ruutu painamalla sitä.
clock_waits: "{time} ensimmäisestä kirjaimesta"
word_solved: "{word} on oikein"
words_solved:
  one: "{n} sana"
  other: "{n} sanaa"
time_up_solved:
  one: Ratkaisit {n} sanan.
  other: Ratkaisit {n} sanaa.

# In the board’s place, when there is nothing to play
starts_on: Ensimmäinen tehtävä tulee {date}
no_puzzle_today: Tänään ei ole tehtävää
too_few_words: Tämän pelitavan sanat eivät ole vielä tulleet.

# Read out by screen readers
board: Ruudukko
board_number: Ruudukko {n}
row: Arvaus {n}
keyboard: Näppäimistö
enter: Enter
backspace: Poista
blank: Aukko
type_here: Kirjoita arvauksesi
tile_correct: "{letter}, oikealla paikalla"
tile_present: "{letter}, muualla sanassa"
tile_absent: "{letter}, ei ole sanassa"
tile_surplus: "{letter}, ei ole sanassa näin monta kertaa"
tile_suspect: "{tile}. Merkitse valheeksi"
tile_lied: "{tile}. Tämä oli valhe"

# Under the board, when something goes wrong
unsaved: Selaimen tallennustila on estetty tai täynnä, joten edistymisesi ei tallennu.
course_unsaved: Edistymisesi ei välity kurssille. Pidä tämä sivu auki, kun se yrittää uudelleen.
course_unrecorded: Tämä on esikatselu tai kertaus, joten mitään ei tallenneta.
load_failed: Osaa pelistä ei voitu ladata. Tarkista yhteys ja yritä uudelleen.
referee_retrying: Ei yhteyttä. Yritetään uudelleen…
start_failed: Peli ei käynnistynyt. Tarkista yhteys ja lataa sivu uudelleen tai kokeile uudempaa selainta.
needs_script: Tämä peli tarvitsee JavaScriptin.

# On a pupil’s pages of a class
class_go_to: Skannaa koodi tai mene osoitteeseen
class_joined:
  one: "{n} oppilas on liittynyt"
  other: "{n} oppilasta on liittynyt"
class_your_name: Nimesi
class_name_note: Opettajasi näkee tämän nimen ja arvauksesi. Muut oppilaat eivät näe.
class_bad_name:
  one: Anna nimi, jossa on enintään {n} merkki.
  other: Anna nimi, jossa on enintään {n} merkkiä.
class_join: Liity
class_joining_closed: Tähän luokkaan ei oteta uusia oppilaita.
class_joined_before: Oletko liittynyt jo aiemmin?
class_ask_for_pass: Pyydä opettajalta oma koodi, niin voit jatkaa siitä, mihin jäit.
class_code: Koodisi
class_play: Pelaa
class_continue: Jatka
class_finished: Valmis
class_opens: "Avautuu: {time}"
class_closes: "Sulkeutuu: {time}"
class_closed: Tämä tehtävä on suljettu.
class_nothing_yet: Pelattavaa ei vielä ole.
class_your_words: Sinun sanasi
class_back: Oma luokka
class_hint_note: Opettajasi näkee, montako vinkkiä käytit.
class_help_points: Voitosta ensimmäisellä arvauksella saa {most} pistettä, ja jokainen lisäarvaus vähentää 100.
class_played_elsewhere: Olet jatkanut peliä toisessa ikkunassa.
class_other_device: Käytä toista laitetta
class_pass_note: Skannaa tämä toisella laitteella tai kirjoita se siellä koodiksesi. Se toimii kerran, {n} päivän kuluessa. Älä näytä sitä muille.
class_change_pupil: Vaihda oppilasta
class_change_warning: Jos haluat pelata tässä taas nimellä {name}, tarvitset koodin opettajalta. Vaihdetaanko oppilasta?

# On the pages of a group of friends, who share a secret word each day
friends_about: Yksi salainen sana päivässä, vain tälle ryhmälle.
friends_name_note: Muut näkevät tämän nimen, ja arvauksesi sitten, kun ovat itsekin valmiita.
friends_joining_closed: Tämä ryhmä ei ota uusia jäseniä.
friends_ask_for_pass: Valitse ”{button}” laitteella, jolla pelaat. Tai pyydä koodi järjestäjältä.
friends_back: Oma ryhmä
friends_see_others: Katso, miten muilla meni
friends_closed: Tämän sanan päivä on ohi. Ryhmässäsi odottaa uusi sana.
friends_today: Tänään
friends_week: Viikko
friends_all_time: Kaikki
friends_earlier: Aiemmat
friends_later: Myöhemmät
friends_name: Nimi
friends_guesses: Arvaukset
friends_playing: Pelaamassa
friends_not_played: Ei pelattu
friends_unfinished: Jäi kesken
friends_hidden: Pelaa kierroksesi loppuun, niin näet sanan ja muiden ruudukot.
friends_pending: Päivä tulee taulukkoon, kun olet pelannut sen kierroksen loppuun.
friends_how_day: Sana vaihtuu keskiyöllä ({zone}). Jos olet siihen mennessä arvannut, voit pelata loppuun seuraavana päivänä, ja tulos lasketaan aloituspäivälle.
friends_how_average: Johdossa on se, jonka arvausten keskiarvo on pienin. Väliin jäänyt päivä ei vaikuta tulokseesi.
friends_how_lost: Hävityn tai kesken jääneen kierroksen tulos on {n}.
friends_how_place: "Sijoitukseen tarvittavat pelipäivät: {n}."
friends_how_resting: "{n} päivän tauon jälkeen sinulla ei ole sijoitusta, ennen kuin pelaat taas."
friends_invite: Kutsu mukaan
friends_export: Vie omat kierrokset
friends_backup_note: Lisää pelatut kierroksesi tavalliseen peliin harjoituksina. Valitse sen asetuksista ”{button}”.
friends_spreadsheet: Taulukko
friends_spreadsheet_note: "Rivi kullekin päivälle: arvauksesi, taito ja tuuri."
friends_sign_out: Kirjaudu ulos täältä
friends_sign_out_warning: Jotta voit taas pelata täällä nimellä {name}, tarvitset koodin toiselta laitteelta tai järjestäjältä. Kirjaudutaanko ulos?
friends_leave: Poistu ryhmästä
friends_leave_note: Kun poistut, nimesi ja kaikki kierroksesi poistetaan pysyvästi. Voit ottaa ensin kopion.
friends_erase: Poistu ja poista tiedot
friends_left: Olet poistunut ryhmästä. Nimesi ja kierroksesi on poistettu.

# In a live game, on a player’s page
live_game: Livepeli
live_name_note: Kaikki näkevät tämän nimen ja pisteesi, mutta vain vetäjä näkee arvauksesi.
live_nickname_note: Muut näkevät sinut lempinimellä. Vain vetäjä näkee tämän nimen, ja voit jättää sen tyhjäksi.
live_joining_closed: Tämä peli ei ota uusia pelaajia.
live_in: Olet mukana!
live_starts_soon: Seuraava sana tulee tähän.
live_ready: Valmistaudu
live_ranking: Sijoitukset
live_rank: Sija {n}/{count}
live_points:
  one: "{n} piste"
  other: "{n} pistettä"
live_behind:
  one: "{name} on {n} pisteen edellä"
  other: "{name} on {n} pistettä edellä"
live_leading: Olet johdossa!
live_over: Lopputulos
live_help_points: Jokaisesta säästyneestä arvauksesta saa 1000 pistettä. Nopeudesta saa enintään 999 lisää.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Odotetaan pelaajia…
live_players:
  one: "{n} pelaaja"
  other: "{n} pelaajaa"
live_first: "Ensimmäinen ratkaisija: {name}"
live_start: Aloita
live_show_answer: Näytä vastaus
live_solvers: "Ratkaisijoita: {n}/{count}"
live_skip: Ohita
live_more_time: +30 sekuntia
live_again: Pelaa uudelleen
live_results: Tulokset
live_end: Lopeta peli
live_end_ask: Lopetetaanko peli nyt ja näytetään lopputulos?
live_lock: Estä liittyminen
live_unlock: Salli liittyminen
live_nicknames: Käytä lempinimiä
live_nicknames_ask: Korvataanko kaikki tämän näytön nimet lempinimillä? Tätä ei voi perua.
live_remove: Poistetaanko {name} pelistä?
live_full_screen: Koko näyttö

# In Make a puzzle
make: Tee tehtävä
make_note: Kirjoita yksi tai enintään {n} sanaa, kukin omalle rivilleen. Vihjeen voit lisätä kaksoispisteen perään.
make_columns: Voit myös liittää taulukosta sarakkeet järjestyksessä sana, vihje, merkitys.
make_word: Sana
make_meaning: Merkitys
make_left_out: "Jätetty pois: {things}"
make_left_marks: numerot ja luettelomerkit
make_left_column: sarake {name}
make_doubtful: ”{text}” luetaan sanaksi. Jos se on otsikko, poista se.
make_word_or_clue: Onko ”{text}” sanan ”{other}” vihje vai toinen sana?
make_phrase_or_words: Onko ”{text}” yksi ilmaus vai erillisiä sanoja?
make_heading_or_word: Onko ”{text}” otsikko vai arvattava sana?
make_header_or_entry: Onko ”{text}” otsikko vai sana ja sen vihje?
make_meaning_or_clue: Onko ”{text}” merkitys vai vihjeen loppuosa?
make_is_meaning: Merkitys
make_is_clue: Vihje
make_is_word: Sana
make_is_phrase: Yksi ilmaus
make_is_words: Erillisiä sanoja
make_is_heading: Otsikko
make_which_column: On epäselvää, missä sarakkeessa sanat ovat. Kirjoita jokainen sana oman rivinsä alkuun.
make_unclear_line: Rivi {n} on epäselvä pilkun, ylimääräisen solun tai lainausmerkin takia. Kokeile kaksoispistettä jokaisen sanan ja sen vihjeen välissä.
make_no_word: Rivillä {n} on ”{text}”, mutta ei sanaa.
make_unsettled: Lista ei ole vielä selvä. Katso huomautus sen alta.
make_terms: Nimi ja säännöt
make_title: Nimi
make_tries: Arvauksia sanaa kohti
make_seconds: Aikaa sanaa kohti
make_no_limit: Ei rajaa
make_hints: Vinkit
make_hints_on: Sallittu
make_hints_off: Ei vinkkejä
make_edit: Muokkaa
make_another: Tee uusi
make_forget: Unohda
made_here: Tehty tällä laitteella
make_link: Luo linkki
make_empty: Kirjoita ainakin yksi sana.
make_too_many:
  one: Tehtävässä voi olla enintään {n} sana.
  other: Tehtävässä voi olla enintään {n} sanaa.
make_bad_letter: Sanassa ”{word}” on ”{letter}”, joka ei ole tämän pelin kirjain.
make_bad_length: Sanassa ”{word}” on oltava {fewest}–{most} kirjainta.
make_long_clue:
  one: Sanan ”{word}” vihjeessä on yli {n} merkki.
  other: Sanan ”{word}” vihjeessä on yli {n} merkkiä.
make_long_meaning:
  one: Sanan ”{word}” merkityksessä on yli {n} merkki.
  other: Sanan ”{word}” merkityksessä on yli {n} merkkiä.
make_long_title:
  one: Nimessä on yli {n} merkki.
  other: Nimessä on yli {n} merkkiä.
make_bad_terms: Sanaa kohti voi olla enintään {tries} arvausta ja {seconds} sekuntia.
link: Linkki
link_ready: "{n} sanan tehtäväsi"
link_local: Tämä peli on tiedosto, joten linkki toimii vain tällä laitteella.
link_loopback: Linkki vie osoitteeseen {host}, joten se toimii vain tällä laitteella. Jos haluat jakaa tehtävän, tee se pelin julkisessa osoitteessa.
copy_link: Kopioi linkki
play_it: Pelaa
qr_code: Linkin QR-koodi
qr_enlarge: Suuri koodi
qr_shrink: Takaisin
qr_too_long: Linkki on liian pitkä QR-koodiksi. Vähennä sanoja tai lyhennä vihjeitä.

# In Settings, under Backup
backup: Varmuuskopio
backup_note: Historiasi on vain tällä laitteella. Vie se, jos haluat kopion tai siirtää sen toiselle laitteelle. iPhonen tai iPadin Koti-valikko lasketaan eri laitteeksi.
framed_note: Toisen sivun sisällä selain voi pitää tämän historian erillään pelin omasta, tyhjentää sen aiemmin tai estää viennin.
export: Vie
import: Tuo
imported:
  one: "{n} kierros lisätty."
  other: "{n} kierrosta lisätty."
backup_foreign: Tiedosto ei ole pelin varmuuskopio. Mitään ei muutettu.
backup_damaged: Varmuuskopio on vioittunut tai vajaa. Mitään ei muutettu.
backup_newer: Varmuuskopio on pelin uudemmasta versiosta. Mitään ei muutettu.
backup_other_game: Varmuuskopio kuuluu toiseen peliin ({game}). Mitään ei muutettu.
backup_doubtful: Varmuuskopiossa on eri sanoja kuin tässä pelissä, joten se lienee toisesta pelistä. Sen kierrokset tulisivat tilastoihisi ja voisivat korvata jonkin päivän tehtävän.
import_anyway: Tuo silti
cancel: Peruuta
set_aside:
  one: Tämä versio ei pysty lukemaan {n} tallennettua kierrosta. Se säilyy ennallaan.
  other: Tämä versio ei pysty lukemaan {n} tallennettua kierrosta. Ne säilyvät ennallaan.

# In Statistics, under totals from another game
totals: Luvut toisesta pelistä
totals_add: Lisää luvut toisesta pelistä
totals_change: Muuta lisättyjä lukuja
totals_bar: Voitot {n} arvauksella
totals_with_today: Onko tämän päivän tehtävä mukana?
totals_with_day: Onko {date} mukana?
totals_no: Ei
totals_yes: Kyllä
totals_save: Tallenna
totals_remove: Poista
totals_not_a_number: ”{text}” ei ole kokonaisluku väliltä 0–{most}.
totals_none: Kirjoita, montako peliä olet pelannut.
totals_over_played: Kuudessa palkissa on yhteensä {wins} voittoa, mutta pelejä on vain {played}.
totals_over_best: Paras putkesi ({best}) ei voi olla lyhyempi kuin nykyinen putkesi ({streak}).
totals_over_wins: Paras putkesi on {best}, mutta kuuden palkin summa on vain {wins}.

# In the terminal only
quit: Lopeta
file: Tiedosto
exported: Tallennettu nimellä {file}
file_failed: Tiedostoa {file} ei voitu käyttää ({reason}). Mitään ei muutettu.
folder_unsaved: Datakansiosi on lukittu tai täynnä, joten edistymisesi ei tallennu.
history_damaged: Tallennettu historiasi on vioittunut. Se säilyy nimellä {file}, ja uusi on aloitettu.
