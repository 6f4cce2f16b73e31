# The interface, in Italian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Come si gioca
statistics: Statistiche
settings: Impostazioni
modes: Modalità di gioco
language_menu: Lingua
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
yesterday: Ieri
phrase:
  one: "{n} parola ({sizes})"
  other: "{n} parole ({sizes})"
made_with: Creato con Wordkiln.
mode_daily: Del giorno
mode_practice: Pratica

# Under the board, when a guess is refused
too_short: Mancano delle lettere
too_long: Troppe lettere
has_blanks: Prima sostituisci i vuoti con delle lettere
not_a_word: Non è nell’elenco
repeated: Hai già provato questa parola
own_rule: "{message}"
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

# Under the board, at the end of a round
won:
  one: Complimenti! Hai vinto in {n} tentativo.
  other: Complimenti! Hai vinto in {n} tentativi.
lost: La parola era {word}
lost_several: Le parole erano {word}
lost_untold: Non stavolta. La parola sarà svelata più tardi.
time_up: Tempo scaduto.
points_won:
  one: +{n} punto
  other: +{n} punti
points_earlier:
  one: "{n} punto in una visita precedente"
  other: "{n} punti in una visita precedente"
next_puzzle: Prossima sfida tra {time}
next_puzzle_on: "Prossima sfida: {date}"
hints_used:
  one: "{n} aiuto"
  other: "{n} aiuti"
copied: Copiato
copy_by_hand: Seleziona questo testo e copialo.

# Beside a word’s picture or sound
listen: Ascolta
sound_failed: Impossibile riprodurre il suono.
picture: Immagine
picture_enlarge: Ingrandisci l’immagine
clue_in_browser: L’indizio di questa parola è un’immagine o un suono, quindi serve un browser.

# In How to play
help_goal:
  one: Trova la parola nascosta in {n} tentativo. Le caselle mostrano quanto ti avvicini.
  other: Trova la parola nascosta in {n} tentativi. Dopo ognuno, le caselle mostrano quanto ti avvicini.
help_correct: La lettera è al posto giusto.
help_present: La lettera è in un altro punto della parola.
help_absent: La lettera non è nella parola, o non così tante volte.
help_repeats: Lettere ripetute
help_once: Ogni lettera della parola nascosta accende una sola casella.
help_example: Qui la parola è {word}. Ha una sola {letter}, quindi se ne accende una sola.
help_points: Vincere al primo tentativo vale {most} punti, e ogni tentativo in più ne toglie 100. I punti si sommano durante la visita e il tuo record resta salvato.
help_own_rules: Questo gioco ha regole tutte sue.
help_lie: In ogni riga mente esattamente una casella, e hai tre tentativi in più. Premi una casella, o il suo numero, per segnarla come sospetta.
help_timed: Il tempo parte con la prima lettera e scorre per tre minuti, anche se esci. Dopo ogni parola, indovinata o no, ne arriva un’altra, e ognuna indovinata vale 100 punti.

# In Statistics
played: Partite
win_rate: Vittorie
mean: Media tentativi
mean_words: Media
percent: "{n}%"
streak: Serie
best_streak: Serie max
guess_counts: Tentativi per vincere
wins_in:
  one: "Vittorie in {n} tentativo: {wins}"
  other: "Vittorie in {n} tentativi: {wins}"
word_counts: Parole indovinate
runs_of:
  one: "Partite con {n} parola: {wins}"
  other: "Partite con {n} parole: {wins}"
counting: Conteggio delle partite…

# In Ways to play
mode_daily_note: Una parola al giorno, uguale per tutti.
mode_practice_note: Tutte le partite che vuoi.
mode_adversary: Avversario
mode_adversary_note: La parola schiva i tuoi tentativi finché non la metti alle strette.
mode_lie: Una bugia
mode_lie_note: In ogni riga una casella mente.
mode_timed: A tempo
mode_timed_note: Più parole che puoi in tre minuti.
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

# In Hints
hint_note: Il risultato condiviso dirà quanti aiuti hai usato.
hint_count: Quante parole restano?
hint_letter: Mostra una lettera
hint_guess: Suggerisci una parola
hint_count_is:
  one: Resta {n} parola
  other: Restano {n} parole
hint_letter_is: La lettera {n} è {letter}
hint_guess_is: Prova {word}
hint_probe_is: Prova {word}. Non può essere la soluzione, ma verifica lettere utili.
hint_none: Non ci sono altri aiuti per questo tentativo.
coach_waiting: Calcolo in corso…
coach_list_only: Il coach conta solo le parole nell’elenco del gioco. Questa potrebbe non esserci.
coach_off: In questa partita il coach è disattivato.

# In the question that New game asks
leave_title: Iniziare una nuova partita?
leave_lost: Questa partita conterà come una sconfitta.
leave_kept: I tuoi tentativi restano salvati e potrai riprenderli.
leave_old: Lì hai una partita in sospeso. Se ne inizi un’altra, quella conterà come una sconfitta.
continue_round: Riprendi quella partita
keep_playing: Continua a giocare

# In Settings
difficulty: Difficoltà
difficulty_normal: Normale
difficulty_hard: Difficile
difficulty_strict: Rigorosa
difficulty_normal_note: Vale qualsiasi parola.
difficulty_hard_note: Ogni lettera scoperta va usata di nuovo.
difficulty_strict_note: Ogni tentativo deve rispettare tutto ciò che le caselle hanno mostrato.
difficulty_locked: Puoi aumentare la difficoltà solo prima del primo tentativo.
difficulty_next_round: Vale dalla prossima partita. Quella in corso resta a difficoltà {level}.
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
key_size: Tasti
key_size_standard: Normali
key_size_large: Grandi
enter_side: Tasto Invio
enter_side_left: A sinistra
enter_side_right: A destra
blank_key: Tasto del vuoto
blank_key_hidden: Nascosto
blank_key_shown: Visibile
blank_key_note: Un vuoto tiene il posto mentre pensi. Puoi anche scriverlo con _ o ?.

# In the Review
coach_choice: Scelta del coach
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
why_unlisted: Rispettava tutto ciò che le caselle avevano mostrato, ma non è tra le soluzioni di questo gioco.
review_hinted: Un aiuto ha ridotto le parole rimaste da {before} a {n}.

# In a shared list or a set of words
word_of: Parola {n} di {count}
solved:
  one: "{n} su {count} indovinata"
  other: "{n} su {count} indovinate"
played_before: Queste parole sono già state giocate su questo dispositivo
show_result: Mostra il risultato
start_again: Ricomincia
start_again_note: Gioca questo elenco dalla prima parola.
series_note: Torna all’ultima che hai aperto.
link_broken: Il link della sfida è troncato o alterato. Fattelo rimandare.
link_newer: Il link della sfida richiede una versione più recente del gioco.
mode_set: Raccolte
set_size:
  one: "{n} parola"
  other: "{n} parole"
set_played:
  one: "{n} su {count} giocata"
  other: "{n} su {count} giocate"
set_opens: "Apertura: {date}"
set_gone: Questo gioco non ha quella raccolta. Forse ha cambiato nome.

# In the Archive
archive_note: Gioca un giorno passato. Le vittorie in ritardo non contano per la serie.
previous_month: Mese precedente
next_month: Mese successivo
day_won:
  one: vinta in {n} tentativo
  other: vinta in {n} tentativi
day_lost: persa
day_begun: iniziata
day_shut: La sfida di quel giorno non è disponibile.

# In timed and one lie rounds
flag_a_tile: Una di queste caselle mente. Premine una per segnarla.
clock_waits: "{time} dalla prima lettera"
word_solved: "{word} è giusta"
words_solved:
  one: "{n} parola"
  other: "{n} parole"
time_up_solved:
  one: Hai indovinato {n} parola.
  other: Hai indovinato {n} parole.

# In the board’s place, when there is nothing to play
starts_on: "Prima sfida: {date}"
no_puzzle_today: Oggi non c’è nessuna sfida
too_few_words: Le parole per questa modalità non sono ancora arrivate.

# Read out by screen readers
board: Griglia
board_number: Griglia {n}
row: Tentativo {n}
keyboard: Tastiera
enter: Invio
backspace: Cancella
blank: Vuoto
type_here: Scrivi la tua parola
tile_correct: "{letter}, al posto giusto"
tile_present: "{letter}, in un altro punto della parola"
tile_absent: "{letter}, non è nella parola"
tile_surplus: "{letter}, non così tante volte nella parola"
tile_suspect: "{tile}. Segna come bugia"
tile_lied: "{tile}. Questa era la bugia"

# Under the board, when something goes wrong
unsaved: La memoria del browser è bloccata o piena, quindi i tuoi progressi non vengono salvati.
course_unsaved: I tuoi progressi non arrivano al corso. Tieni aperta questa pagina mentre riprova.
course_unrecorded: Questa è un’anteprima o una revisione, quindi non viene registrato nulla.
load_failed: Impossibile caricare una parte del gioco. Controlla la connessione e riprova.
referee_retrying: Nessuna connessione. Riprovo…
start_failed: Impossibile avviare il gioco. Controlla la connessione e ricarica, o prova un browser più recente.
needs_script: Questo gioco richiede JavaScript.

# On a pupil’s pages of a class
class_go_to: Inquadra il codice o vai su
class_joined:
  one: "{n} alunno è entrato"
  other: "{n} alunni sono entrati"
class_your_name: Il tuo nome
class_name_note: L’insegnante vede questo nome e i tuoi tentativi. Gli altri alunni no.
class_bad_name:
  one: Scrivi un nome di al massimo {n} carattere.
  other: Scrivi un nome di al massimo {n} caratteri.
class_join: Entra
class_joining_closed: Questa classe non accetta nuovi alunni.
class_joined_before: Hai già partecipato?
class_ask_for_pass: Per riprendere da dove eri, chiedi all’insegnante un codice personale.
class_code: Il tuo codice
class_play: Gioca
class_continue: Continua
class_finished: Finito
class_opens: "Apertura: {time}"
class_closes: "Chiusura: {time}"
class_closed: Questo compito è chiuso.
class_nothing_yet: Non c’è ancora niente da giocare.
class_your_words: Le tue parole
class_back: La mia classe
class_hint_note: L’insegnante vedrà quanti aiuti hai usato.
class_help_points: Vincere al primo tentativo vale {most} punti, e ogni tentativo in più ne toglie 100.
class_played_elsewhere: Hai continuato a giocare in un’altra finestra.
class_other_device: Usa un altro dispositivo
class_pass_note:
  one: Inquadralo con l’altro dispositivo, o scrivilo lì come tuo codice. Vale una sola volta, entro {n} giorno. Non mostrarlo a nessuno.
  other: Inquadralo con l’altro dispositivo, o scrivilo lì come tuo codice. Vale una sola volta, entro {n} giorni. Non mostrarlo a nessuno.
class_change_pupil: Cambia alunno
class_change_warning: Per giocare di nuovo qui come {name} ti servirà un codice dell’insegnante. Cambiare alunno?

# On the pages of a group of friends, who share a secret word each day
friends_about: Una parola segreta al giorno, solo per questo gruppo.
friends_name_note: Gli altri vedono questo nome, e i tuoi tentativi quando hanno finito anche loro.
friends_joining_closed: Questo gruppo non accetta nuovi membri.
friends_ask_for_pass: Su un dispositivo dove giochi, scegli «{button}». Oppure chiedi un codice a chi organizza.
friends_back: Il mio gruppo
friends_see_others: Guarda com’è andata agli altri
friends_closed: Il giorno di questa parola è finito. Nel gruppo te ne aspetta una nuova.
friends_today: Oggi
friends_week: Settimana
friends_all_time: Sempre
friends_earlier: Precedente
friends_later: Successivo
friends_name: Nome
friends_guesses: Tentativi
friends_playing: In corso
friends_not_played: Non giocata
friends_unfinished: Non finita
friends_hidden: Finisci la partita per vedere la parola e le griglie degli altri.
friends_pending: Un giorno entra in questa tabella quando ne hai finito la partita.
friends_how_day: La parola cambia a mezzanotte ({zone}). Se hai già fatto un tentativo, puoi finire il giorno dopo, e vale per il giorno in cui hai iniziato.
friends_how_average: È in testa chi ha la media di tentativi più bassa. Un giorno saltato non conta né a favore né contro.
friends_how_lost: Una partita persa o non finita conta come {n}.
friends_how_place: "Giorni da giocare per entrare in classifica: {n}."
friends_how_resting:
  one: Dopo {n} giorno di assenza, esci dalla classifica finché non rigiochi.
  other: Dopo {n} giorni di assenza, esci dalla classifica finché non rigiochi.
friends_invite: Invita qualcuno
friends_export: Esporta le mie partite
friends_backup_note: Aggiunge le partite finite al gioco normale, come pratica. Scegli «{button}» nelle sue impostazioni.
friends_spreadsheet: Foglio di calcolo
friends_spreadsheet_note: Una riga al giorno, con tentativi, abilità e fortuna.
friends_sign_out: Esci da questo dispositivo
friends_sign_out_warning: Per giocare di nuovo qui come {name} ti servirà un codice da un altro dispositivo o da chi organizza. Vuoi uscire?
friends_leave: Lascia il gruppo
friends_leave_note: Uscendo cancelli per sempre il tuo nome e tutte le tue partite. Prima puoi salvarne una copia.
friends_erase: Esci e cancella
friends_left: Hai lasciato il gruppo. Nome e partite sono stati cancellati.

# In a live game, on a player’s page
live_game: Gioco in diretta
live_name_note: Tutti vedono questo nome e i tuoi punti, ma solo chi conduce vede i tuoi tentativi.
live_nickname_note: Gli altri ti vedranno con un soprannome. Solo chi conduce vede questo nome, e puoi lasciarlo vuoto.
live_joining_closed: Questo gioco non accetta nuovi giocatori.
live_in: Ci sei!
live_starts_soon: La prossima parola apparirà qui.
live_ready: Preparati
live_ranking: Classifica
live_rank: Posizione {n} su {count}
live_points:
  one: "{n} punto"
  other: "{n} punti"
live_behind:
  one: A {n} punto da {name}
  other: A {n} punti da {name}
live_leading: Sei in testa!
live_over: Risultato finale
live_help_points: Ogni tentativo risparmiato vale 1000 punti. La velocità ne aggiunge fino a 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: In attesa dei giocatori…
live_players:
  one: "{n} giocatore"
  other: "{n} giocatori"
live_first: "Prima soluzione: {name}"
live_start: Inizia
live_show_answer: Mostra la soluzione
live_solvers: "Hanno indovinato: {n} su {count}"
live_skip: Salta
live_more_time: +30 secondi
live_again: Gioca ancora
live_results: Risultati
live_end: Termina il gioco
live_end_ask: Terminare ora il gioco e mostrare il risultato finale?
live_lock: Chiudi gli ingressi
live_unlock: Apri gli ingressi
live_nicknames: Usa soprannomi
live_nicknames_ask: Sostituire tutti i nomi su questo schermo con soprannomi? Non si può annullare.
live_remove: Togliere {name} dal gioco?
live_full_screen: Schermo intero

# In Make a puzzle
make: Crea una sfida
make_note: Scrivi una parola, o fino a {n}, una per riga. Per aggiungere un indizio, mettilo dopo i due punti.
make_columns: Puoi anche incollare colonne da un foglio di calcolo, nell’ordine parola, indizio, significato.
make_word: Parola
make_meaning: Significato
make_left_out: "Tralasciato: {things}"
make_left_marks: numeri e punti elenco
make_left_column: colonna {name}
make_doubtful: «{text}» viene letto come parola. Se è un’intestazione, cancellala.
make_word_or_clue: «{text}» è l’indizio per «{other}» o un’altra parola?
make_phrase_or_words: «{text}» è un’unica espressione o sono parole separate?
make_heading_or_word: «{text}» è un’intestazione o una parola da indovinare?
make_header_or_entry: «{text}» è un’intestazione o una parola con il suo indizio?
make_meaning_or_clue: «{text}» è un significato o il resto di un indizio?
make_is_meaning: Un significato
make_is_clue: Un indizio
make_is_word: Una parola
make_is_phrase: Un’espressione
make_is_words: Parole separate
make_is_heading: Un’intestazione
make_which_column: Non è chiaro quale colonna contenga le parole. Metti ogni parola all’inizio di una riga a sé.
make_unclear_line: La riga {n} non è chiara per via di una virgola, una cella in più o delle virgolette. Prova a mettere i due punti tra ogni parola e il suo indizio.
make_no_word: La riga {n} contiene «{text}», ma nessuna parola.
make_unsettled: L’elenco non è ancora chiaro. Leggi la nota sotto.
make_terms: Titolo e regole
make_title: Titolo
make_tries: Tentativi per parola
make_seconds: Tempo per parola
make_no_limit: Libero
make_hints: Aiuti
make_hints_on: Permessi
make_hints_off: Nessuno
make_edit: Modifica
make_another: Creane un’altra
make_forget: Dimentica
made_here: Create su questo dispositivo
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
make_long_meaning:
  one: Il significato di «{word}» ha più di {n} carattere.
  other: Il significato di «{word}» ha più di {n} caratteri.
make_long_title:
  one: Il titolo ha più di {n} carattere.
  other: Il titolo ha più di {n} caratteri.
make_bad_terms: Una parola può avere al massimo {tries} tentativi e {seconds} secondi.
link: Link
link_ready:
  one: La tua sfida di {n} parola
  other: La tua sfida di {n} parole
link_local: Questo gioco è un file, quindi il link funziona solo su questo dispositivo.
link_loopback: Questo link porta a {host}, quindi funziona solo su questo dispositivo. Per condividere una sfida, creala all’indirizzo pubblico del gioco.
copy_link: Copia link
play_it: Gioca
qr_code: Codice QR del link
qr_enlarge: Codice grande
qr_shrink: Indietro
qr_too_long: Il link è troppo lungo per un codice QR. Usa meno parole o indizi più brevi.

# In Settings, under Backup
backup: Backup
backup_note: La tua cronologia è solo su questo dispositivo. Esportala per averne una copia o spostarla su un altro. La schermata Home di un iPhone o iPad conta come un altro dispositivo.
framed_note: Dentro un’altra pagina, il browser può tenere questa cronologia separata da quella del gioco, cancellarla prima o bloccare l’esportazione.
export: Esporta
import: Importa
imported:
  one: "{n} partita aggiunta."
  other: "{n} partite aggiunte."
backup_foreign: Questo file non è il backup di un gioco. Nulla è stato modificato.
backup_damaged: Questo backup è danneggiato o incompleto. Nulla è stato modificato.
backup_newer: Questo backup viene da una versione più recente del gioco. Nulla è stato modificato.
backup_other_game: Questo backup è di un altro gioco ({game}). Nulla è stato modificato.
backup_doubtful: Questo backup ha parole diverse da quelle del gioco, quindi probabilmente è di un altro. Le sue partite entrerebbero nelle tue statistiche e potrebbero prendere il posto della sfida di un giorno.
import_anyway: Importa comunque
cancel: Annulla
set_aside:
  one: Questa versione non può leggere {n} partita salvata. Resta intatta.
  other: Questa versione non può leggere {n} partite salvate. Restano intatte.

# In Statistics, under totals from another game
totals: Totali di un altro gioco
totals_add: Aggiungi totali di un altro gioco
totals_change: Modifica i totali aggiunti
totals_bar:
  one: Vittorie in {n} tentativo
  other: Vittorie in {n} tentativi
totals_with_today: Includono la sfida di oggi?
totals_with_day: Includono il giorno {date}?
totals_no: "No"
totals_yes: Sì
totals_save: Salva
totals_remove: Rimuovi
totals_not_a_number: «{text}» non è un numero intero da 0 a {most}.
totals_none: Scrivi quante partite hai giocato.
totals_over_played: Le sei barre danno in tutto {wins} vittorie, ma le partite giocate sono solo {played}.
totals_over_best: La tua serie max, {best}, non può essere minore della tua serie, {streak}.
totals_over_wins: La tua serie max è {best}, ma le sei barre danno in tutto solo {wins}.

# In the terminal only
quit: Esci
file: File
exported: Salvato come {file}
file_failed: Impossibile usare {file} ({reason}). Nulla è stato modificato.
folder_unsaved: La cartella dei dati è bloccata o piena, quindi i tuoi progressi non vengono salvati.
history_damaged: La tua cronologia è danneggiata. È conservata come {file} e ne è stata iniziata una nuova.
