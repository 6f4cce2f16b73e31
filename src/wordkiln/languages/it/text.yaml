# The interface, in Italian. Model-translated, and unchecked by a native speaker.

# The page
help: Come si gioca
statistics: Statistiche
settings: Impostazioni
modes: Modalità di gioco
credits: Riconoscimenti
close: Chiudi
new_game: Rigioca
next_word: Prossima parola
todays_puzzle: Sfida di oggi
share: Condividi
review: Analisi
hint: Aiuto
clue: Indizio
clue_is: "Indizio: {clue}"
points: Punti
best: Record
number: "#{n}"
made_with: Creato con Wordkiln.

# For screen readers
board: Griglia
board_number: Griglia {n}
row: Tentativo {n}
keyboard: Tastiera
enter: Invio
backspace: Cancella
type_here: Scrivi la tua parola
tile_correct: "{letter}, al posto giusto"
tile_present: "{letter}, in un altro punto della parola"
tile_absent: "{letter}, non è nella parola"

# A guess that is refused
too_short: Mancano delle lettere
not_a_word: Non è nell’elenco
not_a_letter: «{letter}» non è una lettera di questo gioco
rule_place: La lettera {n} deve essere {letter}
rule_use: La parola deve contenere {letter}
rule_count:
  one: La parola deve contenere {letter} {n} volta
  other: La parola deve contenere {letter} {n} volte
rule_misplace: La lettera {n} non può essere {letter}
rule_avoid: La parola non può contenere {letter}
rule_excess:
  one: La parola può contenere {letter} solo una volta
  other: La parola può contenere {letter} solo {n} volte

# The end of a round
won:
  one: Complimenti! Hai vinto in {n} tentativo.
  other: Complimenti! Hai vinto in {n} tentativi.
lost: La parola era {word}
lost_several: Le parole erano {word}
points_won:
  one: +{n} punto
  other: +{n} punti
next_puzzle: Prossima sfida tra {time}
hints_used:
  one: "{n} aiuto"
  other: "{n} aiuti"
copied: Copiato
copy_by_hand: Seleziona questo testo e copialo.
leave_title: Iniziare una nuova partita?
leave_lost: Questa partita conterà come una sconfitta.
leave_kept: I tuoi tentativi restano salvati e potrai riprenderli.
keep_playing: Continua a giocare

# Trouble
unsaved: La memoria del browser è bloccata o piena, quindi i tuoi progressi non vengono salvati.
load_failed: Impossibile caricare una parte del gioco. Controlla la connessione e riprova.
start_failed: Impossibile avviare il gioco. Controlla la connessione e ricarica, o prova un browser più recente.
needs_script: Questo gioco richiede JavaScript.

# How to play
help_goal:
  one: Trova la parola nascosta in {n} tentativo. Le caselle mostrano quanto ti avvicini.
  other: Trova la parola nascosta in {n} tentativi. Dopo ognuno, le caselle mostrano quanto ti avvicini.
help_correct: La lettera è al posto giusto.
help_present: La lettera è in un altro punto della parola.
help_absent: La lettera non è nella parola.
help_repeats: Lettere ripetute
help_once: Ogni lettera della parola nascosta accende una sola casella.
help_example: Qui la parola è {word}. Ha una sola {letter}, quindi se ne accende una sola.
help_points: Vincere al primo tentativo vale {most} punti, e ogni tentativo in più ne toglie 100. I punti si sommano durante la visita e il tuo record resta salvato.
help_own_rules: Questo gioco ha regole tutte sue.

# Statistics
played: Partite
win_rate: Vittorie
percent: "{n}%"
streak: Serie
best_streak: Serie max
guess_counts: Tentativi per vincere
wins_in:
  one: "Vittorie in {n} tentativo: {wins}"
  other: "Vittorie in {n} tentativi: {wins}"

# Settings
difficulty: Difficoltà
difficulty_normal: Normale
difficulty_hard: Difficile
difficulty_strict: Rigorosa
difficulty_normal_note: Vale qualsiasi parola.
difficulty_hard_note: Ogni lettera scoperta va usata di nuovo.
difficulty_strict_note: Ogni tentativo deve rispettare tutto ciò che le caselle hanno mostrato.
difficulty_locked: Puoi aumentare la difficoltà solo prima del primo tentativo.
scheme: Aspetto
scheme_system: Auto
scheme_light: Chiaro
scheme_dark: Scuro
palette: Colori
palette_standard: Standard
palette_colour_blind: Daltonismo
motion: Animazioni
motion_system: Auto
motion_reduced: Ridotte
layout: Layout della tastiera
backup: Backup
backup_note: La tua cronologia è solo su questo dispositivo. Esportala per averne una copia o spostarla su un altro.
export: Esporta
import: Importa
imported:
  one: "{n} partita aggiunta."
  other: "{n} partite aggiunte."
backup_foreign: Questo file non è il backup di un gioco. Nulla è stato modificato.
backup_damaged: Questo backup è danneggiato o incompleto. Nulla è stato modificato.
backup_newer: Questo backup viene da una versione più recente del gioco. Nulla è stato modificato.
backup_other_game: Questo backup è di un altro gioco ({game}). Nulla è stato modificato.
set_aside:
  one: Questa versione non può leggere {n} partita salvata. Resta intatta.
  other: Questa versione non può leggere {n} partite salvate. Restano intatte.

# Ways to play
mode_daily: Quotidiano
mode_daily_note: Una parola al giorno, uguale per tutti.
mode_practice: Pratica
mode_practice_note: Tutte le partite che vuoi.
mode_adversary: Avversario
mode_adversary_note: La parola schiva i tuoi tentativi finché non la metti alle strette.
mode_archive: Archivio
mode_puzzle: Sfida condivisa
mode_length:
  one: "{n} lettera"
  other: "{n} lettere"
mode_boards:
  one: "{n} griglia"
  other: "{n} griglie"
word_length: Lunghezza della parola
several_boards: Più griglie
several_boards_note: Ogni tentativo vale per tutte le griglie.
archive_note: Gioca un giorno passato. Le vittorie in ritardo non contano per la serie.
previous_month: Mese precedente
next_month: Mese successivo
day_won:
  one: vinta in {n} tentativo
  other: vinta in {n} tentativi
day_lost: persa
day_begun: iniziata
day_shut: La sfida di quel giorno non è disponibile.

# Make a puzzle
make: Crea una sfida
make_note: Scrivi una parola, o fino a {n}, una per riga. Per aggiungere un indizio, mettilo dopo i due punti.
make_link: Crea il link
make_empty: Scrivi almeno una parola.
make_too_many:
  one: Una sfida contiene al massimo {n} parola.
  other: Una sfida contiene al massimo {n} parole.
make_bad_letter: «{word}» contiene «{letter}», che non è una lettera di questo gioco.
make_bad_length: «{word}» deve avere da {fewest} a {most} lettere.
make_long_clue:
  one: L’indizio per «{word}» ha più di {n} carattere.
  other: L’indizio per «{word}» ha più di {n} caratteri.
link: Link
link_ready:
  one: La tua sfida di {n} parola
  other: La tua sfida di {n} parole
link_local: Questo gioco è un file, quindi il link funziona solo su questo dispositivo.
copy_link: Copia link
play_it: Gioca
qr_code: Codice QR del link
qr_too_long: Il link è troppo lungo per un codice QR. Usa meno parole o indizi più brevi.
link_broken: Il link della sfida è troncato o alterato. Fattelo rimandare.
link_newer: Il link della sfida richiede una versione più recente del gioco.
word_of: Parola {n} di {count}
solved:
  one: "{n} su {count} indovinata"
  other: "{n} su {count} indovinate"

# Terminal
quit: Esci
file: File
exported: Salvato come {file}
file_failed: Impossibile usare {file} ({reason}). Nulla è stato modificato.
folder_unsaved: La cartella dei dati è bloccata o piena, quindi i tuoi progressi non vengono salvati.
history_damaged: La tua cronologia è danneggiata. È conservata come {file} e ne è stata iniziata una nuova.

# Coach
coach_waiting: Calcolo in corso…
coach_choice: Scelta del coach
coach_list_only: Il coach conta solo le parole nell’elenco del gioco. Questa potrebbe non esserci.
skill: Abilità
luck: Fortuna
review_note: L’abilità misura quanto un tentativo restringe il campo, qualunque sia la soluzione. La fortuna, quanto è andato bene. Entrambe vanno da 0 a 99.
words_left: Parole rimaste
words_before: "Parole rimaste prima: {n}"
words_after: "Parole rimaste dopo: {n}"
words_more:
  one: e un’altra
  other: e altre {n}
decimal: "{whole},{tenths}"
why_found: Restava una sola parola e l’hai trovata.
why_missed: Restava una sola parola e non era questa.
why_won: Hai scelto la parola giusta, con 1 probabilità su {n}.
why_last_chance: Questa parola poteva vincere, con 1 probabilità su {n}.
why_last_wasted: All’ultimo tentativo serviva una parola che potesse ancora vincere.
why_best: Il coach non ha trovato nulla di nettamente migliore.
why_close: Quasi alla pari con {word}.
why_worse: "Parole rimaste in media: {yours} dopo questo tentativo, ma {best} dopo {word}."
why_ruled_out: Ha speso una casella per la lettera {letter}, già esclusa.
why_nothing: Non poteva escludere nessuna parola.
why_fits: Rispettava tutto ciò che le caselle avevano mostrato.
why_clashes: Non rispettava ciò che le caselle avevano mostrato.
hint_note: Il risultato condiviso dirà quanti aiuti hai usato.
hint_count: Quante parole restano?
hint_letter: Mostra una lettera
hint_guess: Suggerisci una parola
hint_count_is:
  one: Resta {n} parola
  other: Restano {n} parole
hint_letter_is: La lettera {n} è {letter}
hint_guess_is: Prova {word}
hint_none: Non ci sono altri aiuti per questo tentativo.
