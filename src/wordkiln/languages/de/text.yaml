# The interface, in German. Model-translated, and unchecked by a native speaker.

# Around the board
help: Spielanleitung
statistics: Statistik
settings: Einstellungen
modes: Spielarten
language_menu: Sprache
credits: Danksagung
close: Schließen
new_game: Neues Spiel
next_word: Nächstes Wort
todays_puzzle: Heutiges Rätsel
share: Teilen
review: Analyse
hint: Tipp
clue: Hinweis
clue_is: "Hinweis: {clue}"
points: Punkte
best: Rekord
number: "#{n}"
yesterday: Gestern
phrase:
  one: "{n} Wort ({sizes})"
  other: "{n} Wörter ({sizes})"
made_with: Erstellt mit Wordkiln.
mode_daily: Täglich
mode_practice: Training

# Under the board, when a guess is refused
too_short: Zu wenige Buchstaben
too_long: Zu viele Buchstaben
has_blanks: Ersetze erst die Lücken durch Buchstaben
not_a_word: Nicht in der Wortliste
repeated: Das Wort hast du schon versucht
own_rule: "{message}"
not_a_letter: „{letter}“ ist kein Buchstabe dieses Spiels
rule_place: Der {n}. Buchstabe muss {letter} sein
rule_use: Das Wort muss {letter} enthalten
rule_count: Das Wort muss {letter} {n}-mal enthalten
rule_misplace: Der {n}. Buchstabe darf nicht {letter} sein
rule_avoid: Das Wort darf kein {letter} enthalten
rule_excess:
  one: Das Wort darf {letter} nur einmal enthalten
  other: Das Wort darf {letter} nur {n}-mal enthalten

# Under the board, at the end of a round
won:
  one: Gut gemacht! Mit {n} Versuch gelöst.
  other: Gut gemacht! Mit {n} Versuchen gelöst.
lost: Das Wort war {word}
lost_several: Die Wörter waren {word}
lost_untold: Diesmal nicht. Das Wort wird später verraten.
time_up: Die Zeit ist um.
points_won:
  one: +{n} Punkt
  other: +{n} Punkte
points_earlier:
  one: "{n} Punkt bei einem früheren Besuch"
  other: "{n} Punkte bei einem früheren Besuch"
next_puzzle: Nächstes Rätsel in {time}
next_puzzle_on: Das nächste Rätsel kommt am {date}
hints_used:
  one: "{n} Tipp"
  other: "{n} Tipps"
copied: Kopiert
copy_by_hand: Markiere diesen Text und kopiere ihn.

# Beside a word’s picture or sound
listen: Anhören
sound_failed: Der Ton konnte nicht abgespielt werden.
picture: Bild
picture_enlarge: Bild vergrößern
clue_in_browser: Der Hinweis zu diesem Wort ist ein Bild oder ein Ton. Das geht nur im Browser.

# In How to play
help_goal:
  one: Finde das gesuchte Wort mit {n} Versuch. Die Felder zeigen, wie nah du dran bist.
  other: Finde das gesuchte Wort mit {n} Versuchen. Nach jedem zeigen die Felder, wie nah du dran bist.
help_correct: Der Buchstabe steht an der richtigen Stelle.
help_present: Der Buchstabe steht an anderer Stelle im Wort.
help_absent: Der Buchstabe kommt im Wort nicht vor, oder nicht so oft.
help_repeats: Mehrfache Buchstaben
help_once: Jeder Buchstabe des gesuchten Wortes färbt nur ein Feld.
help_example: Hier lautet das Wort {word}. Es hat nur ein {letter}, also wird nur eines gefärbt.
help_points: Ein Sieg im ersten Versuch bringt {most} Punkte, jeder weitere Versuch kostet 100. Die Punkte eines Besuchs werden addiert, und dein Rekord bleibt gespeichert.
help_own_rules: Dieses Spiel hat eigene Regeln.
help_lie: In jeder Zeile lügt genau ein Feld, und du hast drei Versuche mehr. Drücke auf ein Feld oder seine Nummer, um es als verdächtig zu markieren.
help_timed: Die Uhr startet mit deinem ersten Buchstaben und läuft drei Minuten, auch wenn du das Spiel verlässt. Auf jedes Wort, gelöst oder nicht, folgt ein neues, und jedes gelöste bringt 100 Punkte.

# In Statistics
played: Gespielt
win_rate: Siege
mean: Schnitt
mean_words: Schnitt
percent: "{n} %"
streak: Serie
best_streak: Beste Serie
guess_counts: Versuche bis zum Sieg
wins_in:
  one: "Siege mit {n} Versuch: {wins}"
  other: "Siege mit {n} Versuchen: {wins}"
word_counts: Gelöste Wörter
runs_of:
  one: "Runden mit {n} Wort: {wins}"
  other: "Runden mit {n} Wörtern: {wins}"
counting: Deine Runden werden gezählt…

# In Ways to play
mode_daily_note: Ein Wort am Tag, für alle dasselbe.
mode_practice_note: So viele Runden, wie du magst.
mode_adversary: Gegenspieler
mode_adversary_note: Das Wort weicht dir aus, bis du es in die Enge treibst.
mode_lie: Eine Lüge
mode_lie_note: In jeder Zeile lügt ein Feld.
mode_timed: Auf Zeit
mode_timed_note: So viele Wörter wie möglich in drei Minuten.
mode_archive: Archiv
mode_puzzle: Geteiltes Rätsel
mode_length:
  one: "{n} Buchstabe"
  other: "{n} Buchstaben"
mode_boards:
  one: "{n} Brett"
  other: "{n} Bretter"
word_length: Wortlänge
several_boards: Mehrere Bretter
several_boards_note: Jeder Versuch gilt für alle Bretter.

# In Hints
hint_note: Dein geteiltes Ergebnis zeigt, wie viele Tipps du genutzt hast.
hint_count: Wie viele Wörter sind übrig?
hint_letter: Einen Buchstaben zeigen
hint_guess: Ein Wort vorschlagen
hint_count_is:
  one: "{n} Wort ist übrig"
  other: "{n} Wörter sind übrig"
hint_letter_is: Der {n}. Buchstabe ist {letter}
hint_guess_is: Probier {word}
hint_probe_is: Probier {word}. Es kann nicht die Lösung sein, testet aber nützliche Buchstaben.
hint_none: Keine weiteren Tipps für diesen Versuch.
coach_waiting: Wird berechnet…
coach_list_only: Der Coach zählt nur Wörter aus der Liste des Spiels. Dieses Wort gehört vielleicht nicht dazu.
coach_off: Der Coach ist in dieser Runde ausgeschaltet.

# In the question that New game asks
leave_title: Neues Spiel beginnen?
leave_lost: Diese Runde zählt dann als verloren.
leave_kept: Deine Versuche bleiben erhalten, und du kannst später weitermachen.
leave_old: Du hast dort noch eine offene Runde. Beginnst du eine neue, zählt die alte als verloren.
continue_round: Runde fortsetzen
keep_playing: Weiterspielen

# In Settings
difficulty: Schwierigkeit
difficulty_normal: Normal
difficulty_hard: Schwer
difficulty_strict: Streng
difficulty_normal_note: Jedes Wort ist erlaubt.
difficulty_hard_note: Jeder aufgedeckte Buchstabe muss wieder verwendet werden.
difficulty_strict_note: Jeder Versuch muss zu allem passen, was die Felder gezeigt haben.
difficulty_locked: Die Schwierigkeit lässt sich nur vor dem ersten Versuch erhöhen.
difficulty_next_round: Das gilt ab der nächsten Runde. Die begonnene bleibt auf „{level}“.
scheme: Darstellung
scheme_system: Auto
scheme_light: Hell
scheme_dark: Dunkel
palette: Farben
palette_standard: Standard
palette_colour_blind: Farbenblind
motion: Animationen
motion_system: Auto
motion_reduced: Reduziert
layout: Tastaturbelegung
key_size: Tasten
key_size_standard: Normal
key_size_large: Groß
enter_side: Enter-Taste
enter_side_left: Links
enter_side_right: Rechts
blank_key: Lückentaste
blank_key_hidden: Aus
blank_key_shown: An
blank_key_note: Eine Lücke hält einen Platz frei, während du überlegst. Du kannst dafür auch _ oder ? tippen.

# In the Review
coach_choice: Wahl des Coachs
skill: Können
luck: Glück
review_note: Können zeigt, wie gut ein Versuch die Wörter eingrenzt, egal wie die Lösung lautet. Glück zeigt, wie gut er ausging. Beides reicht von 0 bis 99.
words_left: Übrige Wörter
words_before: "Übrige Wörter vorher: {n}"
words_after: "Übrige Wörter nachher: {n}"
words_more:
  one: und {n} weiteres
  other: und {n} weitere
decimal: "{whole},{tenths}"
why_found: Nur ein Wort war übrig, und du hast es gefunden.
why_missed: Nur ein Wort war übrig, und dieses war es nicht.
why_won: Du hast das richtige Wort gewählt, bei einer Chance von 1 aus {n}.
why_last_chance: Dieses Wort hätte gewinnen können, bei einer Chance von 1 aus {n}.
why_last_wasted: Der letzte Versuch brauchte ein Wort, das noch gewinnen konnte.
why_best: Der Coach hat nichts deutlich Besseres gefunden.
why_close: Fast so gut wie {word}.
why_worse: "Übrige Wörter im Schnitt: {yours} nach diesem Versuch, aber {best} nach {word}."
why_ruled_out: Ein Feld ging an {letter}, das schon ausgeschlossen war.
why_nothing: Der Versuch konnte kein Wort ausschließen.
why_fits: Der Versuch passte zu allem, was die Felder gezeigt hatten.
why_clashes: Der Versuch passte nicht zu dem, was die Felder gezeigt hatten.
why_unlisted: Der Versuch passte zu allem, was die Felder gezeigt hatten, gehört aber nicht zu den Lösungen dieses Spiels.
review_hinted: Ein Tipp hat die übrigen Wörter von {before} auf {n} verringert.

# In a shared list or a set of words
word_of: Wort {n} von {count}
solved: "{n} von {count} gelöst"
played_before: Diese Wörter wurden auf diesem Gerät schon gespielt
show_result: Ergebnis zeigen
start_again: Neu beginnen
start_again_note: Spiele diese Liste ab dem ersten Wort.
series_note: Zurück zu dem, das du zuletzt geöffnet hast.
link_broken: Dieser Rätsellink ist abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.
link_newer: Dieser Rätsellink braucht eine neuere Version des Spiels.
mode_set: Wortpakete
set_size:
  one: "{n} Wort"
  other: "{n} Wörter"
set_played: "{n} von {count} gespielt"
set_opens: Öffnet am {date}
set_gone: Dieses Wortpaket gibt es hier nicht. Vielleicht wurde es umbenannt.

# In the Archive
archive_note: Spiele einen vergangenen Tag. Nachgeholte Siege zählen nicht für deine Serie.
previous_month: Voriger Monat
next_month: Nächster Monat
day_won:
  one: mit {n} Versuch gewonnen
  other: mit {n} Versuchen gewonnen
day_lost: verloren
day_begun: begonnen
day_shut: Das Rätsel dieses Tages ist nicht verfügbar.

# In timed and one lie rounds
flag_a_tile: Eines dieser Felder lügt. Drücke auf eines, um es zu markieren.
clock_waits: "{time} ab dem ersten Buchstaben"
word_solved: "{word} ist richtig"
words_solved:
  one: "{n} Wort"
  other: "{n} Wörter"
time_up_solved:
  one: Du hast {n} Wort gelöst.
  other: Du hast {n} Wörter gelöst.

# In the board’s place, when there is nothing to play
starts_on: Das erste Rätsel kommt am {date}
no_puzzle_today: Heute gibt es kein Rätsel
too_few_words: Die Wörter für diese Spielart sind noch nicht da.

# Read out by screen readers
board: Spielbrett
board_number: Brett {n}
row: Versuch {n}
keyboard: Tastatur
enter: Enter
backspace: Löschen
blank: Lücke
type_here: Gib dein Wort ein
tile_correct: "{letter}, an der richtigen Stelle"
tile_present: "{letter}, an anderer Stelle im Wort"
tile_absent: "{letter}, nicht im Wort"
tile_surplus: "{letter}, nicht so oft im Wort"
tile_suspect: "{tile}. Als Lüge markieren"
tile_lied: "{tile}. Das war die Lüge"

# Under the board, when something goes wrong
unsaved: Der Speicher dieses Browsers ist gesperrt oder voll. Dein Fortschritt wird nicht gespeichert.
course_unsaved: Dein Fortschritt kommt nicht im Kurs an. Lass diese Seite offen, während sie es weiter versucht.
course_unrecorded: Dies ist eine Vorschau oder ein Rückblick, daher wird nichts gespeichert.
load_failed: Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
referee_retrying: Keine Verbindung. Wird erneut versucht…
start_failed: Das Spiel konnte nicht starten. Prüfe deine Verbindung und lade neu, oder nimm einen neueren Browser.
needs_script: Dieses Spiel braucht JavaScript.

# On a pupil’s pages of a class
class_go_to: Scanne den Code oder gehe auf
class_joined:
  one: "{n} Person ist beigetreten"
  other: "{n} Personen sind beigetreten"
class_your_name: Dein Name
class_name_note: Deine Lehrkraft sieht diesen Namen und deine Versuche. Die anderen in der Klasse nicht.
class_bad_name: Gib einen Namen mit höchstens {n} Zeichen ein.
class_join: Beitreten
class_joining_closed: Diese Klasse nimmt niemanden mehr auf.
class_joined_before: Bist du schon beigetreten?
class_ask_for_pass: Bitte deine Lehrkraft um einen eigenen Code, um weiterzumachen, wo du warst.
class_code: Dein Code
class_play: Spielen
class_continue: Weiter
class_finished: Fertig
class_opens: "Beginn: {time}"
class_closes: "Ende: {time}"
class_closed: Diese Aufgabe ist geschlossen.
class_nothing_yet: Es gibt noch nichts zu spielen.
class_your_words: Deine Wörter
class_back: Meine Klasse
class_hint_note: Deine Lehrkraft sieht, wie viele Tipps du genutzt hast.
class_help_points: Ein Sieg im ersten Versuch bringt {most} Punkte, jeder weitere Versuch kostet 100.
class_played_elsewhere: Du hast in einem anderen Fenster weitergespielt.
class_other_device: Anderes Gerät nutzen
class_pass_note:
  one: Scanne das mit dem anderen Gerät oder gib es dort als deinen Code ein. Er gilt einmal, innerhalb von {n} Tag. Zeige ihn niemandem.
  other: Scanne das mit dem anderen Gerät oder gib es dort als deinen Code ein. Er gilt einmal, innerhalb von {n} Tagen. Zeige ihn niemandem.
class_change_pupil: Person wechseln
class_change_warning: Um hier wieder als {name} zu spielen, brauchst du einen Code von deiner Lehrkraft. Person wechseln?

# On the pages of a group of friends, who share a secret word each day
friends_about: Ein geheimes Wort am Tag, nur für diese Gruppe.
friends_name_note: Die anderen sehen diesen Namen und, sobald sie selbst fertig sind, auch deine Versuche.
friends_joining_closed: Diese Gruppe nimmt niemanden mehr auf.
friends_ask_for_pass: Wähle „{button}“ auf einem Gerät, auf dem du spielst. Oder bitte die Gruppenleitung um einen Code.
friends_back: Meine Gruppe
friends_see_others: So lief es bei den anderen
friends_closed: Die Zeit für dieses Wort ist um. In deiner Gruppe wartet ein neues.
friends_today: Heute
friends_week: Woche
friends_all_time: Gesamt
friends_earlier: Früher
friends_later: Später
friends_name: Name
friends_guesses: Versuche
friends_playing: Spielt
friends_not_played: Nicht gespielt
friends_unfinished: Nicht beendet
friends_hidden: Beende deine Runde, um das Wort und die Bretter der anderen zu sehen.
friends_pending: Ein Tag zählt in dieser Tabelle, sobald du seine Runde beendet hast.
friends_how_day: Das Wort wechselt um Mitternacht ({zone}). Hast du bis dahin schon geraten, kannst du am nächsten Tag fertig spielen. Es zählt dann für den Tag, an dem du begonnen hast.
friends_how_average: Wer im Schnitt die wenigsten Versuche braucht, führt. Ausgelassene Tage zählen weder für noch gegen dich.
friends_how_lost: Eine verlorene oder nicht beendete Runde zählt als {n}.
friends_how_place: "Nötige Spieltage für einen Platz: {n}."
friends_how_resting:
  one: Nach {n} Tag Pause hast du keinen Platz, bis du wieder spielst.
  other: Nach {n} Tagen Pause hast du keinen Platz, bis du wieder spielst.
friends_invite: Jemanden einladen
friends_export: Meine Runden exportieren
friends_backup_note: Fügt deine beendeten Runden dem normalen Spiel als Training hinzu. Wähle dort in den Einstellungen „{button}“.
friends_spreadsheet: Tabelle
friends_spreadsheet_note: Eine Zeile pro Tag mit Versuchen, Können und Glück.
friends_sign_out: Hier abmelden
friends_sign_out_warning: Um hier wieder als {name} zu spielen, brauchst du einen Code von einem anderen Gerät oder der Gruppenleitung. Abmelden?
friends_leave: Gruppe verlassen
friends_leave_note: Wenn du gehst, werden dein Name und alle deine Runden für immer gelöscht. Du kannst vorher eine Kopie speichern.
friends_erase: Verlassen und löschen
friends_left: Du hast die Gruppe verlassen. Dein Name und deine Runden sind gelöscht.

# In a live game, on a player’s page
live_game: Live-Spiel
live_name_note: Alle sehen diesen Namen und deine Punkte, deine Versuche sieht nur die Spielleitung.
live_nickname_note: Die anderen sehen dich unter einem Spitznamen. Diesen Namen sieht nur die Spielleitung, und du darfst ihn leer lassen.
live_joining_closed: Dieses Spiel nimmt niemanden mehr auf.
live_in: Du bist dabei!
live_starts_soon: Das nächste Wort erscheint hier.
live_ready: Mach dich bereit
live_ranking: Rangliste
live_rank: Platz {n} von {count}
live_points:
  one: "{n} Punkt"
  other: "{n} Punkte"
live_behind:
  one: "{n} Punkt hinter {name}"
  other: "{n} Punkte hinter {name}"
live_leading: Du führst!
live_over: Endstand
live_help_points: Jeder gesparte Versuch bringt 1000 Punkte. Für Tempo gibt es bis zu 999 dazu.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Warten auf Mitspielende…
live_players:
  one: "{n} Person"
  other: "{n} Personen"
live_first: "Zuerst gelöst: {name}"
live_start: Start
live_show_answer: Lösung zeigen
live_solvers: "Gelöst: {n} von {count}"
live_skip: Überspringen
live_more_time: +30 Sekunden
live_again: Noch einmal spielen
live_results: Ergebnisse
live_end: Spiel beenden
live_end_ask: Spiel jetzt beenden und den Endstand zeigen?
live_lock: Beitritt sperren
live_unlock: Beitritt öffnen
live_nicknames: Spitznamen nutzen
live_nicknames_ask: Alle Namen auf diesem Bildschirm durch Spitznamen ersetzen? Das lässt sich nicht rückgängig machen.
live_remove: "{name} aus dem Spiel entfernen?"
live_full_screen: Vollbild

# In Make a puzzle
make: Rätsel erstellen
make_note: Gib ein Wort ein oder bis zu {n}, eines pro Zeile. Einen Hinweis schreibst du hinter einen Doppelpunkt.
make_columns: Du kannst auch Spalten aus einer Tabelle einfügen, in der Reihenfolge Wort, Hinweis, Bedeutung.
make_word: Wort
make_meaning: Bedeutung
make_left_out: "Weggelassen: {things}"
make_left_marks: Nummern und Aufzählungszeichen
make_left_column: Spalte {name}
make_doubtful: „{text}“ wird als Wort gelesen. Wenn es eine Überschrift ist, lösche sie.
make_word_or_clue: Ist „{text}“ der Hinweis zu „{other}“ oder ein weiteres Wort?
make_phrase_or_words: Ist „{text}“ ein Ausdruck, oder sind es einzelne Wörter?
make_heading_or_word: Ist „{text}“ eine Überschrift oder ein Wort zum Raten?
make_header_or_entry: Ist „{text}“ eine Überschrift oder ein Wort mit Hinweis?
make_meaning_or_clue: Ist „{text}“ eine Bedeutung oder der Rest eines Hinweises?
make_is_meaning: Eine Bedeutung
make_is_clue: Ein Hinweis
make_is_word: Ein Wort
make_is_phrase: Ein Ausdruck
make_is_words: Einzelne Wörter
make_is_heading: Eine Überschrift
make_which_column: Es ist unklar, in welcher Spalte die Wörter stehen. Setze jedes Wort an den Anfang einer eigenen Zeile.
make_unclear_line: Zeile {n} ist wegen eines Kommas, einer überzähligen Zelle oder eines Anführungszeichens unklar. Setze einen Doppelpunkt zwischen Wort und Hinweis.
make_no_word: In Zeile {n} steht „{text}“, aber kein Wort.
make_unsettled: Die Liste ist noch nicht eindeutig. Lies die Anmerkung darunter.
make_terms: Titel und Regeln
make_title: Titel
make_tries: Versuche pro Wort
make_seconds: Zeit pro Wort
make_no_limit: Beliebig
make_hints: Tipps
make_hints_on: Erlaubt
make_hints_off: Keine
make_edit: Bearbeiten
make_another: Noch eins erstellen
make_forget: Entfernen
made_here: Auf diesem Gerät erstellt
make_link: Link erstellen
make_empty: Gib mindestens ein Wort ein.
make_too_many:
  one: Ein Rätsel hat höchstens {n} Wort.
  other: Ein Rätsel hat höchstens {n} Wörter.
make_bad_letter: „{word}“ enthält „{letter}“. Das ist kein Buchstabe dieses Spiels.
make_bad_length: „{word}“ muss {fewest} bis {most} Buchstaben haben.
make_long_clue: Der Hinweis zu „{word}“ ist länger als {n} Zeichen.
make_long_meaning: Die Bedeutung von „{word}“ ist länger als {n} Zeichen.
make_long_title: Der Titel ist länger als {n} Zeichen.
make_bad_terms: Pro Wort sind höchstens {tries} Versuche und {seconds} Sekunden möglich.
link: Link
link_ready:
  one: Dein Rätsel mit {n} Wort
  other: Dein Rätsel mit {n} Wörtern
link_local: Dieses Spiel ist eine Datei, daher funktioniert der Link nur auf diesem Gerät.
link_loopback: Dieser Link führt zu {host} und funktioniert daher nur auf diesem Gerät. Um ein Rätsel zu teilen, erstelle es unter der öffentlichen Adresse des Spiels.
copy_link: Link kopieren
play_it: Spielen
qr_code: QR-Code des Links
qr_enlarge: Großer Code
qr_shrink: Zurück
qr_too_long: Der Link ist zu lang für einen QR-Code. Nimm weniger Wörter oder kürzere Hinweise.

# In Settings, under Backup
backup: Sicherung
backup_note: Dein Verlauf liegt nur auf diesem Gerät. Exportiere ihn, um ihn zu sichern oder auf ein anderes zu übertragen. Der Home-Bildschirm eines iPhones oder iPads zählt als anderes Gerät.
framed_note: Innerhalb einer anderen Seite kann dein Browser diesen Verlauf getrennt von dem des Spiels speichern, ihn früher löschen oder den Export blockieren.
export: Exportieren
import: Importieren
imported:
  one: "{n} Runde hinzugefügt."
  other: "{n} Runden hinzugefügt."
backup_foreign: Diese Datei ist keine Sicherung eines Spiels. Nichts wurde geändert.
backup_damaged: Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.
backup_newer: Diese Sicherung stammt aus einer neueren Version des Spiels. Nichts wurde geändert.
backup_other_game: Diese Sicherung gehört zu einem anderen Spiel ({game}). Nichts wurde geändert.
backup_doubtful: Diese Sicherung enthält andere Wörter als dieses Spiel und gehört wohl zu einem anderen. Ihre Runden kämen in deine Statistik und könnten das Rätsel eines Tages ersetzen.
import_anyway: Trotzdem importieren
cancel: Abbrechen
set_aside:
  one: Diese Version kann {n} gespeicherte Runde nicht lesen. Sie bleibt unverändert erhalten.
  other: Diese Version kann {n} gespeicherte Runden nicht lesen. Sie bleiben unverändert erhalten.

# In Statistics, under totals from another game
totals: Werte aus einem anderen Spiel
totals_add: Werte aus anderem Spiel
totals_change: Eingetragene Werte ändern
totals_bar:
  one: Siege mit {n} Versuch
  other: Siege mit {n} Versuchen
totals_with_today: Ist das heutige Rätsel enthalten?
totals_with_day: Ist der {date} enthalten?
totals_no: Nein
totals_yes: Ja
totals_save: Speichern
totals_remove: Entfernen
totals_not_a_number: „{text}“ ist keine ganze Zahl von 0 bis {most}.
totals_none: Gib ein, wie oft du gespielt hast.
totals_over_played: Die sechs Balken ergeben {wins} Siege, aber du hast nur {played}-mal gespielt.
totals_over_best: Deine beste Serie ({best}) kann nicht kürzer sein als deine Serie ({streak}).
totals_over_wins: Deine beste Serie ist {best}, aber die sechs Balken ergeben nur {wins}.

# In the terminal only
quit: Beenden
file: Datei
exported: Gespeichert als {file}
file_failed: "{file} konnte nicht verwendet werden ({reason}). Nichts wurde geändert."
folder_unsaved: Dein Datenordner ist gesperrt oder voll. Dein Fortschritt wird nicht gespeichert.
history_damaged: Dein Verlauf ist beschädigt. Er bleibt als {file} erhalten, und ein neuer wurde angelegt.
