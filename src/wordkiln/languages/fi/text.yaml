# The interface, in Finnish. Model-translated, and unchecked by a native speaker.

# The page
help: Peliohjeet
statistics: Tilastot
settings: Asetukset
modes: Pelitavat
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
made_with: Tehty Wordkilnillä.

# For screen readers
board: Ruudukko
board_number: Ruudukko {n}
row: Arvaus {n}
keyboard: Näppäimistö
enter: Enter
backspace: Poista
type_here: Kirjoita arvauksesi
tile_correct: "{letter}, oikealla paikalla"
tile_present: "{letter}, muualla sanassa"
tile_absent: "{letter}, ei ole sanassa"

# A guess that is refused
too_short: Liian vähän kirjaimia
not_a_word: Ei sanalistalla
not_a_letter: ”{letter}” ei ole tämän pelin kirjain
rule_place: "{n}. kirjaimen on oltava {letter}"
rule_use: Arvauksessa on oltava {letter}
rule_count: Arvauksessa on oltava {letter} {n} kertaa
rule_misplace: "{n}. kirjain ei voi olla {letter}"
rule_avoid: Arvauksessa ei saa olla kirjainta {letter}
rule_excess:
  one: Arvauksessa saa olla {letter} vain kerran
  other: Arvauksessa saa olla {letter} vain {n} kertaa

# The end of a round
won: Hienoa! Voitit {n} arvauksella.
lost: Sana oli {word}
lost_several: Sanat olivat {word}
points_won:
  one: +{n} piste
  other: +{n} pistettä
next_puzzle: Seuraavaan tehtävään {time}
hints_used:
  one: "{n} vinkki"
  other: "{n} vinkkiä"
copied: Kopioitu
copy_by_hand: Valitse tämä teksti ja kopioi se.
leave_title: Aloitetaanko uusi peli?
leave_lost: Tämä kierros lasketaan tappioksi.
leave_kept: Arvauksesi säilyvät, ja voit palata niihin.
keep_playing: Jatka peliä

# Trouble
unsaved: Selaimen tallennustila on estetty tai täynnä, joten edistymisesi ei tallennu.
load_failed: Osaa pelistä ei voitu ladata. Tarkista yhteys ja yritä uudelleen.
start_failed: Peli ei käynnistynyt. Tarkista yhteys ja lataa sivu uudelleen tai kokeile uudempaa selainta.
needs_script: Tämä peli tarvitsee JavaScriptin.

# How to play
help_goal:
  one: Löydä salainen sana {n} arvauksella. Ruudut näyttävät, kuinka lähellä olet.
  other: Löydä salainen sana {n} arvauksella. Jokaisen jälkeen ruudut näyttävät, kuinka lähellä olet.
help_correct: Kirjain on oikealla paikalla.
help_present: Kirjain on muualla sanassa.
help_absent: Kirjain ei ole sanassa.
help_repeats: Toistuvat kirjaimet
help_once: Kukin salaisen sanan kirjain värittää vain yhden ruudun.
help_example: Tässä sana on {word}. Siinä on vain yksi {letter}, joten vain yksi saa värin.
help_points: Voitosta ensimmäisellä arvauksella saa {most} pistettä, ja jokainen lisäarvaus vähentää 100. Saman käynnin pisteet lasketaan yhteen, ja ennätyksesi säilyy.
help_own_rules: Tässä pelissä on omat säännöt.

# Statistics
played: Pelit
win_rate: Voitot
percent: "{n} %"
streak: Putki
best_streak: Paras putki
guess_counts: Arvauksia voittoon
wins_in: "Voitot {n} arvauksella: {wins}"

# Settings
difficulty: Vaikeustaso
difficulty_normal: Normaali
difficulty_hard: Vaikea
difficulty_strict: Tiukka
difficulty_normal_note: Minkä tahansa sanan saa arvata.
difficulty_hard_note: Jokaista paljastunutta kirjainta on käytettävä uudelleen.
difficulty_strict_note: Jokaisen arvauksen on sovittava kaikkeen, mitä ruudut ovat näyttäneet.
difficulty_locked: Vaikeustasoa voi nostaa vain ennen ensimmäistä arvausta.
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
backup: Varmuuskopio
backup_note: Historiasi on vain tällä laitteella. Vie se, jos haluat kopion tai siirtää sen toiselle laitteelle.
export: Vie
import: Tuo
imported:
  one: "{n} kierros lisätty."
  other: "{n} kierrosta lisätty."
backup_foreign: Tiedosto ei ole pelin varmuuskopio. Mitään ei muutettu.
backup_damaged: Varmuuskopio on vioittunut tai vajaa. Mitään ei muutettu.
backup_newer: Varmuuskopio on pelin uudemmasta versiosta. Mitään ei muutettu.
backup_other_game: Varmuuskopio kuuluu toiseen peliin ({game}). Mitään ei muutettu.
set_aside:
  one: Tämä versio ei pysty lukemaan {n} tallennettua kierrosta. Se säilyy ennallaan.
  other: Tämä versio ei pysty lukemaan {n} tallennettua kierrosta. Ne säilyvät ennallaan.

# Ways to play
mode_daily: Päivän sana
mode_daily_note: Yksi sana päivässä, kaikille sama.
mode_practice: Harjoitus
mode_practice_note: Niin monta kierrosta kuin haluat.
mode_adversary: Vastustaja
mode_adversary_note: Sana väistelee arvauksiasi, kunnes ajat sen nurkkaan.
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
archive_note: Pelaa mikä tahansa mennyt päivä. Myöhäiset voitot eivät kasvata putkea.
previous_month: Edellinen kuukausi
next_month: Seuraava kuukausi
day_won: voitettu {n} arvauksella
day_lost: hävitty
day_begun: aloitettu
day_shut: Sen päivän tehtävä ei ole avoinna.

# Make a puzzle
make: Tee tehtävä
make_note: Kirjoita yksi tai enintään {n} sanaa, kukin omalle rivilleen. Vihjeen voit lisätä kaksoispisteen perään.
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
link: Linkki
link_ready: "{n} sanan tehtäväsi"
link_local: Tämä peli on tiedosto, joten linkki toimii vain tällä laitteella.
copy_link: Kopioi linkki
play_it: Pelaa
qr_code: Linkin QR-koodi
qr_too_long: Linkki on liian pitkä QR-koodiksi. Vähennä sanoja tai lyhennä vihjeitä.
link_broken: Tehtävän linkki on katkennut tai muuttunut. Pyydä se uudelleen.
link_newer: Tehtävän linkki vaatii pelin uudemman version.
word_of: Sana {n}/{count}
solved: "{n}/{count} ratkaistu"

# Terminal
quit: Lopeta
file: Tiedosto
exported: Tallennettu nimellä {file}
file_failed: Tiedostoa {file} ei voitu käyttää ({reason}). Mitään ei muutettu.
folder_unsaved: Datakansiosi on lukittu tai täynnä, joten edistymisesi ei tallennu.
history_damaged: Tallennettu historiasi on vioittunut. Se säilyy nimellä {file}, ja uusi on aloitettu.

# Coach
coach_waiting: Lasketaan…
coach_choice: Valmentajan valinta
coach_list_only: Valmentaja laskee vain pelin sanalistan sanat. Tämä sana ei ehkä ole listalla.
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
hint_note: Jaetussa tuloksessasi näkyy, montako vinkkiä käytit.
hint_count: Montako sanaa on jäljellä?
hint_letter: Näytä yksi kirjain
hint_guess: Ehdota arvausta
hint_count_is:
  one: "{n} sana jäljellä"
  other: "{n} sanaa jäljellä"
hint_letter_is: "{n}. kirjain on {letter}"
hint_guess_is: Kokeile sanaa {word}
hint_none: Tähän arvaukseen ei ole enempää vinkkejä.
