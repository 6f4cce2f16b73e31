# The interface, in German. Model-translated, and unchecked by a native speaker.

# The page
help: Spielanleitung
statistics: Statistik
settings: Einstellungen
modes: Spielarten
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
made_with: Erstellt mit Wordkiln.

# For screen readers
board: Spielbrett
board_number: Brett {n}
row: Versuch {n}
keyboard: Tastatur
enter: Enter
backspace: Löschen
type_here: Gib dein Wort ein
tile_correct: "{letter}, an der richtigen Stelle"
tile_present: "{letter}, an anderer Stelle im Wort"
tile_absent: "{letter}, nicht im Wort"

# A guess that is refused
too_short: Zu wenige Buchstaben
not_a_word: Nicht in der Wortliste
not_a_letter: „{letter}“ ist kein Buchstabe dieses Spiels
rule_place: Der {n}. Buchstabe muss {letter} sein
rule_use: Das Wort muss {letter} enthalten
rule_count: Das Wort muss {letter} {n}-mal enthalten
rule_misplace: Der {n}. Buchstabe darf nicht {letter} sein
rule_avoid: Das Wort darf kein {letter} enthalten
rule_excess:
  one: Das Wort darf {letter} nur einmal enthalten
  other: Das Wort darf {letter} nur {n}-mal enthalten

# The end of a round
won:
  one: Gut gemacht! Du hast mit {n} Versuch gewonnen.
  other: Gut gemacht! Du hast mit {n} Versuchen gewonnen.
lost: Das Wort war {word}
lost_several: Die Wörter waren {word}
points_won:
  one: +{n} Punkt
  other: +{n} Punkte
next_puzzle: Nächstes Rätsel in {time}
hints_used:
  one: "{n} Tipp"
  other: "{n} Tipps"
copied: Kopiert
copy_by_hand: Markiere diesen Text und kopiere ihn.
leave_title: Neues Spiel beginnen?
leave_lost: Diese Runde zählt dann als verloren.
leave_kept: Deine Versuche bleiben erhalten, und du kannst später weitermachen.
keep_playing: Weiterspielen

# Trouble
unsaved: Der Speicher dieses Browsers ist gesperrt oder voll. Dein Fortschritt wird nicht gespeichert.
load_failed: Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
start_failed: Das Spiel konnte nicht starten. Prüfe deine Verbindung und lade neu, oder nimm einen neueren Browser.
needs_script: Dieses Spiel braucht JavaScript.

# How to play
help_goal:
  one: Finde das gesuchte Wort mit {n} Versuch. Die Felder zeigen, wie nah du dran bist.
  other: Finde das gesuchte Wort mit {n} Versuchen. Nach jedem zeigen die Felder, wie nah du dran bist.
help_correct: Der Buchstabe steht an der richtigen Stelle.
help_present: Der Buchstabe steht an anderer Stelle im Wort.
help_absent: Der Buchstabe kommt im Wort nicht vor.
help_repeats: Mehrfache Buchstaben
help_once: Jeder Buchstabe des gesuchten Wortes färbt nur ein Feld.
help_example: Hier ist das Wort {word}. Es hat nur ein {letter}, also wird nur eines gefärbt.
help_points: Ein Sieg im ersten Versuch bringt {most} Punkte, jeder weitere Versuch kostet 100. Die Punkte eines Besuchs werden addiert, und dein Rekord bleibt gespeichert.
help_own_rules: Dieses Spiel hat eigene Regeln.

# Statistics
played: Gespielt
win_rate: Siege
percent: "{n} %"
streak: Serie
best_streak: Beste Serie
guess_counts: Versuche bis zum Sieg
wins_in:
  one: "Siege mit {n} Versuch: {wins}"
  other: "Siege mit {n} Versuchen: {wins}"

# Settings
difficulty: Schwierigkeit
difficulty_normal: Normal
difficulty_hard: Schwer
difficulty_strict: Streng
difficulty_normal_note: Jedes Wort ist erlaubt.
difficulty_hard_note: Jeder aufgedeckte Buchstabe muss wieder verwendet werden.
difficulty_strict_note: Jeder Versuch muss zu allem passen, was die Felder gezeigt haben.
difficulty_locked: Die Schwierigkeit lässt sich nur vor dem ersten Versuch erhöhen.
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
backup: Sicherung
backup_note: Dein Verlauf liegt nur auf diesem Gerät. Exportiere ihn, um ihn zu sichern oder auf ein anderes zu übertragen.
export: Exportieren
import: Importieren
imported:
  one: "{n} Runde hinzugefügt."
  other: "{n} Runden hinzugefügt."
backup_foreign: Diese Datei ist keine Sicherung eines Spiels. Nichts wurde geändert.
backup_damaged: Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.
backup_newer: Diese Sicherung stammt aus einer neueren Version des Spiels. Nichts wurde geändert.
backup_other_game: Diese Sicherung gehört zu einem anderen Spiel ({game}). Nichts wurde geändert.
set_aside:
  one: Diese Version kann {n} gespeicherte Runde nicht lesen. Sie bleibt unverändert erhalten.
  other: Diese Version kann {n} gespeicherte Runden nicht lesen. Sie bleiben unverändert erhalten.

# Ways to play
mode_daily: Täglich
mode_daily_note: Ein Wort am Tag, für alle dasselbe.
mode_practice: Training
mode_practice_note: So viele Runden, wie du magst.
mode_adversary: Gegenspieler
mode_adversary_note: Das Wort weicht dir aus, bis du es in die Enge treibst.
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
archive_note: Spiele einen vergangenen Tag. Nachgeholte Siege zählen nicht für deine Serie.
previous_month: Voriger Monat
next_month: Nächster Monat
day_won:
  one: mit {n} Versuch gewonnen
  other: mit {n} Versuchen gewonnen
day_lost: verloren
day_begun: begonnen
day_shut: Das Rätsel dieses Tages ist nicht verfügbar.

# Make a puzzle
make: Rätsel erstellen
make_note: Gib ein Wort ein oder bis zu {n}, eines pro Zeile. Einen Hinweis schreibst du hinter einen Doppelpunkt.
make_link: Link erstellen
make_empty: Gib mindestens ein Wort ein.
make_too_many:
  one: Ein Rätsel hat höchstens {n} Wort.
  other: Ein Rätsel hat höchstens {n} Wörter.
make_bad_letter: „{word}“ enthält „{letter}“. Das ist kein Buchstabe dieses Spiels.
make_bad_length: „{word}“ muss {fewest} bis {most} Buchstaben haben.
make_long_clue: Der Hinweis zu „{word}“ ist länger als {n} Zeichen.
link: Link
link_ready:
  one: Dein Rätsel mit {n} Wort
  other: Dein Rätsel mit {n} Wörtern
link_local: Dieses Spiel ist eine Datei, daher funktioniert der Link nur auf diesem Gerät.
copy_link: Link kopieren
play_it: Spielen
qr_code: QR-Code des Links
qr_too_long: Der Link ist zu lang für einen QR-Code. Nimm weniger Wörter oder kürzere Hinweise.
link_broken: Dieser Rätsellink ist abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.
link_newer: Dieser Rätsellink braucht eine neuere Version des Spiels.
word_of: Wort {n} von {count}
solved: "{n} von {count} gelöst"

# Terminal
quit: Beenden
file: Datei
exported: Gespeichert als {file}
file_failed: "{file} konnte nicht verwendet werden ({reason}). Nichts wurde geändert."
folder_unsaved: Dein Datenordner ist gesperrt oder voll. Dein Fortschritt wird nicht gespeichert.
history_damaged: Dein Verlauf ist beschädigt. Er bleibt als {file} erhalten, und ein neuer wurde angelegt.

# Coach
coach_waiting: Wird berechnet…
coach_choice: Wahl des Coachs
coach_list_only: Der Coach zählt nur Wörter aus der Liste des Spiels. Dieses Wort gehört vielleicht nicht dazu.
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
hint_note: Dein geteiltes Ergebnis zeigt, wie viele Tipps du genutzt hast.
hint_count: Wie viele Wörter sind übrig?
hint_letter: Einen Buchstaben zeigen
hint_guess: Ein Wort vorschlagen
hint_count_is:
  one: "{n} Wort ist übrig"
  other: "{n} Wörter sind übrig"
hint_letter_is: Der {n}. Buchstabe ist {letter}
hint_guess_is: Probier {word}
hint_none: Keine weiteren Tipps für diesen Versuch.
