# The interface, in Greek. Model-translated, and unchecked by a native speaker.

# Around the board
help: Πώς παίζεται
statistics: Στατιστικά
settings: Ρυθμίσεις
modes: Τρόποι παιχνιδιού
language_menu: Γλώσσα
credits: Ευχαριστίες
close: Κλείσιμο
new_game: Νέο παιχνίδι
next_word: Επόμενη λέξη
todays_puzzle: Σημερινός γρίφος
share: Αποστολή
review: Ανάλυση
hint: Βοήθεια
clue: Στοιχείο
clue_is: "Στοιχείο: {clue}"
points: Πόντοι
best: Ρεκόρ
number: "#{n}"
yesterday: Χθες
phrase:
  one: "{n} λέξη ({sizes})"
  other: "{n} λέξεις ({sizes})"
made_with: Φτιάχτηκε με το Wordkiln.
mode_daily: Ημερήσιο
mode_practice: Εξάσκηση

# Under the board, when a guess is refused
too_short: Λείπουν γράμματα
too_long: Περισσεύουν γράμματα
has_blanks: Βάλε πρώτα γράμματα στα κενά
not_a_word: Δεν υπάρχει στη λίστα
repeated: Έχεις ήδη δοκιμάσει αυτή τη λέξη
own_rule: "{message}"
not_a_letter: Το «{letter}» δεν είναι γράμμα αυτού του παιχνιδιού
rule_place: Το {n}ο γράμμα πρέπει να είναι {letter}
rule_use: Η λέξη πρέπει να περιέχει {letter}
rule_count:
  one: Η λέξη πρέπει να περιέχει {letter} {n} φορά
  other: Η λέξη πρέπει να περιέχει {letter} {n} φορές
rule_misplace: Το {n}ο γράμμα δεν μπορεί να είναι {letter}
rule_avoid: Η λέξη δεν μπορεί να περιέχει {letter}
rule_excess:
  one: Η λέξη μπορεί να περιέχει {letter} μόνο μία φορά
  other: Η λέξη μπορεί να περιέχει {letter} μόνο {n} φορές

# Under the board, at the end of a round
won:
  one: Μπράβο! Κέρδισες με {n} προσπάθεια.
  other: Μπράβο! Κέρδισες με {n} προσπάθειες.
lost: Η λέξη ήταν {word}
lost_several: Οι λέξεις ήταν {word}
lost_untold: Όχι αυτή τη φορά. Η λέξη θα φανεί αργότερα.
time_up: Τέλος χρόνου.
points_won:
  one: +{n} πόντος
  other: +{n} πόντοι
points_earlier:
  one: "{n} πόντος σε προηγούμενη επίσκεψη"
  other: "{n} πόντοι σε προηγούμενη επίσκεψη"
next_puzzle: Επόμενος γρίφος σε {time}
next_puzzle_on: "Επόμενος γρίφος: {date}"
hints_used:
  one: "{n} βοήθεια"
  other: "{n} βοήθειες"
copied: Αντιγράφηκε
copy_by_hand: Επίλεξε αυτό το κείμενο και αντίγραψέ το.

# Beside a word’s picture or sound
listen: Άκουσε
sound_failed: Δεν ήταν δυνατή η αναπαραγωγή του ήχου.
picture: Εικόνα
picture_enlarge: Μεγέθυνση εικόνας
clue_in_browser: Το στοιχείο αυτής της λέξης είναι εικόνα ή ήχος, που ανοίγει μόνο σε πρόγραμμα περιήγησης.

# In How to play
help_goal:
  one: Βρες την κρυμμένη λέξη με {n} προσπάθεια. Τα κουτάκια δείχνουν πόσο κοντά είσαι.
  other: Βρες την κρυμμένη λέξη με {n} προσπάθειες. Μετά από καθεμία, τα κουτάκια δείχνουν πόσο κοντά είσαι.
help_correct: Το γράμμα είναι στη σωστή θέση.
help_present: Το γράμμα βρίσκεται αλλού στη λέξη.
help_absent: Το γράμμα δεν υπάρχει στη λέξη, ή όχι τόσες φορές.
help_repeats: Επαναλαμβανόμενα γράμματα
help_once: Κάθε γράμμα της κρυμμένης λέξης χρωματίζει μόνο ένα κουτάκι.
help_example: Εδώ η λέξη είναι {word}. Έχει μόνο ένα {letter}, άρα χρωματίζεται μόνο ένα.
help_points: Η νίκη με την πρώτη δίνει {most} πόντους και κάθε επιπλέον προσπάθεια αφαιρεί 100. Οι πόντοι κάθε επίσκεψης αθροίζονται και το ρεκόρ σου φυλάσσεται.
help_own_rules: Αυτό το παιχνίδι έχει δικούς του κανόνες.
help_lie: Σε κάθε σειρά ακριβώς ένα κουτάκι λέει ψέματα, και έχεις τρεις προσπάθειες παραπάνω. Πάτησε ένα κουτάκι ή τον αριθμό του για να το σημειώσεις ως ύποπτο.
help_timed: Ο χρόνος ξεκινά με το πρώτο σου γράμμα και τρέχει για τρία λεπτά, ακόμη κι αν φύγεις. Μετά από κάθε λέξη που βρίσκεις ή χάνεις έρχεται νέα, και κάθε λέξη που βρίσκεις δίνει 100 πόντους.

# In Statistics
played: Γύροι
win_rate: Νίκες
mean: Μέσος όρος
mean_words: Μέσος όρος
percent: "{n}%"
streak: Σερί
best_streak: Ρεκόρ σερί
guess_counts: Προσπάθειες ως τη νίκη
wins_in:
  one: "Νίκες με {n} προσπάθεια: {wins}"
  other: "Νίκες με {n} προσπάθειες: {wins}"
word_counts: Λέξεις που βρήκες
runs_of:
  one: "Γύροι με {n} λέξη: {wins}"
  other: "Γύροι με {n} λέξεις: {wins}"
counting: Μέτρηση των γύρων σου…

# In Ways to play
mode_daily_note: Μία λέξη τη μέρα, ίδια για όλους.
mode_practice_note: Όσοι γύροι θέλεις.
mode_adversary: Αντίπαλος
mode_adversary_note: Η λέξη σού ξεφεύγει μέχρι να τη στριμώξεις.
mode_lie: Ένα ψέμα
mode_lie_note: Σε κάθε σειρά ένα κουτάκι λέει ψέματα.
mode_timed: Με χρόνο
mode_timed_note: Όσες λέξεις προλάβεις σε τρία λεπτά.
mode_archive: Παλιοί γρίφοι
mode_puzzle: Γρίφος από σύνδεσμο
mode_length:
  one: "{n} γράμμα"
  other: "{n} γράμματα"
mode_boards:
  one: "{n} πίνακας"
  other: "{n} πίνακες"
word_length: Μήκος λέξης
several_boards: Πολλοί πίνακες
several_boards_note: Κάθε προσπάθεια μπαίνει σε όλους τους πίνακες.

# In Hints
hint_note: Το αποτέλεσμα που θα στείλεις θα δείχνει πόσες βοήθειες πήρες.
hint_count: Πόσες λέξεις μένουν;
hint_letter: Δείξε ένα γράμμα
hint_guess: Πρότεινε μια λέξη
hint_count_is:
  one: Μένει {n} λέξη
  other: Μένουν {n} λέξεις
hint_letter_is: Το {n}ο γράμμα είναι {letter}
hint_guess_is: Δοκίμασε τη λέξη {word}
hint_probe_is: Δοκίμασε τη λέξη {word}. Δεν είναι η λύση, αλλά ελέγχει χρήσιμα γράμματα.
hint_none: Δεν υπάρχουν άλλες βοήθειες για αυτή την προσπάθεια.
coach_waiting: Υπολογισμός…
coach_list_only: Ο προπονητής μετρά μόνο τις λέξεις της λίστας του παιχνιδιού. Αυτή η λέξη ίσως δεν είναι ανάμεσά τους.
coach_off: Σε αυτόν τον γύρο δεν υπάρχει προπονητής.

# In the question that New game asks
leave_title: Να ξεκινήσει νέο παιχνίδι;
leave_lost: Αυτός ο γύρος θα μετρήσει ως ήττα.
leave_kept: Οι προσπάθειές σου φυλάσσονται και μπορείς να συνεχίσεις αργότερα.
leave_old: Έχεις εκεί έναν μισοτελειωμένο γύρο. Αν ξεκινήσεις νέο, εκείνος θα μετρήσει ως ήττα.
continue_round: Πίσω σε εκείνον τον γύρο
keep_playing: Συνέχεια

# In Settings
difficulty: Δυσκολία
difficulty_normal: Κανονικό
difficulty_hard: Δύσκολο
difficulty_strict: Αυστηρό
difficulty_normal_note: Επιτρέπεται οποιαδήποτε λέξη.
difficulty_hard_note: Κάθε γράμμα που αποκαλύπτεται πρέπει να ξαναχρησιμοποιείται.
difficulty_strict_note: Κάθε προσπάθεια πρέπει να ταιριάζει με όλα όσα έδειξαν τα κουτάκια.
difficulty_locked: Η δυσκολία αυξάνεται μόνο πριν από την πρώτη προσπάθεια.
difficulty_next_round: Ισχύει από τον επόμενο γύρο. Αυτός που ξεκίνησες μένει στο «{level}».
scheme: Θέμα
scheme_system: Αυτόματο
scheme_light: Φωτεινό
scheme_dark: Σκούρο
palette: Χρώματα
palette_standard: Κανονικά
palette_colour_blind: Δαλτονισμός
motion: Κίνηση
motion_system: Αυτόματη
motion_reduced: Μειωμένη
layout: Διάταξη πληκτρολογίου
key_size: Πλήκτρα
key_size_standard: Κανονικά
key_size_large: Μεγάλα
enter_side: Πλήκτρο Enter
enter_side_left: Αριστερά
enter_side_right: Δεξιά
blank_key: Πλήκτρο κενού
blank_key_hidden: Κρυφό
blank_key_shown: Ορατό
blank_key_note: Το κενό κρατά μια θέση όσο σκέφτεσαι. Μπορείς να το γράψεις και ως «_» ή «?».

# In the Review
coach_choice: Επιλογή προπονητή
skill: Ικανότητα
luck: Τύχη
review_note: Η ικανότητα δείχνει πόσο περιορίζει τις λέξεις μια προσπάθεια, όποια κι αν είναι η λύση. Η τύχη, πόσο καλά βγήκε. Και οι δύο πάνε από 0 έως 99.
words_left: Πιθανές λέξεις
words_before: "Πιθανές λέξεις πριν: {n}"
words_after: "Πιθανές λέξεις μετά: {n}"
words_more: και {n} ακόμη
decimal: "{whole},{tenths}"
why_found: Είχε μείνει μόνο μία λέξη και τη βρήκες.
why_missed: Είχε μείνει μόνο μία λέξη και δεν ήταν αυτή.
why_won: Διάλεξες τη σωστή λέξη, με πιθανότητα 1 στις {n}.
why_last_chance: Αυτή η λέξη μπορούσε να κερδίσει, με πιθανότητα 1 στις {n}.
why_last_wasted: Η τελευταία προσπάθεια ήθελε μια λέξη που μπορούσε ακόμη να κερδίσει.
why_best: Ο προπονητής δεν βρήκε κάτι σαφώς καλύτερο.
why_close: Σχεδόν τόσο καλή όσο η λέξη {word}.
why_worse: "Πιθανές λέξεις κατά μέσο όρο: {yours} μετά από αυτή την προσπάθεια, αλλά {best} μετά τη λέξη {word}."
why_ruled_out: Ξόδεψε ένα κουτάκι στο γράμμα {letter}, που είχε ήδη αποκλειστεί.
why_nothing: Δεν μπορούσε να αποκλείσει καμία λέξη.
why_fits: Ταίριαζε με όλα όσα είχαν δείξει τα κουτάκια.
why_clashes: Δεν ταίριαζε με όσα είχαν δείξει τα κουτάκια.
why_unlisted: Ταίριαζε με όλα όσα είχαν δείξει τα κουτάκια, αλλά δεν είναι στις λύσεις αυτού του παιχνιδιού.
review_hinted: Μια βοήθεια μείωσε τις πιθανές λέξεις από {before} σε {n}.

# In a shared list or a set of words
word_of: Λέξη {n} από {count}
solved:
  one: Βρέθηκε {n} από {count}
  other: Βρέθηκαν {n} από {count}
played_before: Αυτές οι λέξεις έχουν παιχτεί σε αυτή τη συσκευή
show_result: Δες το αποτέλεσμα
start_again: Από την αρχή
start_again_note: Παίξε τη λίστα από την πρώτη της λέξη.
series_note: Γύρνα στον τελευταίο που άνοιξες.
link_broken: Ο σύνδεσμος του γρίφου είναι κομμένος ή αλλοιωμένος. Ζήτησέ τον ξανά.
link_newer: Ο σύνδεσμος του γρίφου χρειάζεται νεότερη έκδοση του παιχνιδιού.
mode_set: Συλλογές λέξεων
set_size:
  one: "{n} λέξη"
  other: "{n} λέξεις"
set_played:
  one: Παίχτηκε {n} από {count}
  other: Παίχτηκαν {n} από {count}
set_opens: "Ανοίγει: {date}"
set_gone: Το παιχνίδι δεν έχει τέτοια συλλογή λέξεων. Ίσως άλλαξε όνομα.

# In the Archive
archive_note: Παίξε όποια περασμένη μέρα θέλεις. Οι καθυστερημένες νίκες δεν μετρούν στο σερί σου.
previous_month: Προηγούμενος μήνας
next_month: Επόμενος μήνας
day_won:
  one: νίκη με {n} προσπάθεια
  other: νίκη με {n} προσπάθειες
day_lost: ήττα
day_begun: σε εξέλιξη
day_shut: Ο γρίφος εκείνης της μέρας δεν είναι διαθέσιμος.

# In timed and one lie rounds
flag_a_tile: Ένα από αυτά τα κουτάκια λέει ψέματα. Πάτησέ το για να το σημειώσεις.
clock_waits: "{time} από το πρώτο γράμμα"
word_solved: "Σωστά: {word}"
words_solved:
  one: "{n} λέξη"
  other: "{n} λέξεις"
time_up_solved:
  one: Βρήκες {n} λέξη.
  other: Βρήκες {n} λέξεις.

# In the board’s place, when there is nothing to play
starts_on: "Πρώτος γρίφος: {date}"
no_puzzle_today: Σήμερα δεν υπάρχει γρίφος
too_few_words: Οι λέξεις για αυτόν τον τρόπο παιχνιδιού δεν έχουν έρθει ακόμη.

# Read out by screen readers
board: Πίνακας
board_number: Πίνακας {n}
row: Προσπάθεια {n}
keyboard: Πληκτρολόγιο
enter: Enter
backspace: Διαγραφή
blank: Κενό
type_here: Γράψε τη λέξη σου
tile_correct: "{letter}, στη σωστή θέση"
tile_present: "{letter}, αλλού στη λέξη"
tile_absent: "{letter}, δεν υπάρχει στη λέξη"
tile_surplus: "{letter}, δεν υπάρχει τόσες φορές στη λέξη"
tile_suspect: "{tile}. Σημείωσέ το ως ψέμα"
tile_lied: "{tile}. Αυτό ήταν το ψέμα"

# Under the board, when something goes wrong
unsaved: Ο αποθηκευτικός χώρος του προγράμματος περιήγησης είναι αποκλεισμένος ή γεμάτος, οπότε η πρόοδός σου δεν αποθηκεύεται.
course_unsaved: Η πρόοδός σου δεν φτάνει στο μάθημα. Κράτα τη σελίδα ανοιχτή όσο γίνεται νέα προσπάθεια.
course_unrecorded: Είσαι σε προεπισκόπηση ή ανασκόπηση, οπότε δεν καταγράφεται τίποτα.
load_failed: Ένα μέρος του παιχνιδιού δεν φορτώθηκε. Έλεγξε τη σύνδεσή σου και δοκίμασε ξανά.
referee_retrying: Δεν υπάρχει σύνδεση. Επανασύνδεση…
start_failed: Το παιχνίδι δεν ξεκίνησε. Έλεγξε τη σύνδεσή σου και ανανέωσε τη σελίδα ή δοκίμασε νεότερο πρόγραμμα περιήγησης.
needs_script: Αυτό το παιχνίδι χρειάζεται JavaScript.

# On a pupil’s pages of a class
class_go_to: Σκάναρε τον κωδικό ή μπες στο
class_joined:
  one: Μπήκε {n} μαθητής
  other: Μπήκαν {n} μαθητές
class_your_name: Το όνομά σου
class_name_note: Ο δάσκαλός σου βλέπει αυτό το όνομα και τις προσπάθειές σου. Οι άλλοι μαθητές όχι.
class_bad_name:
  one: Γράψε ένα όνομα με έως {n} χαρακτήρα.
  other: Γράψε ένα όνομα με έως {n} χαρακτήρες.
class_join: Είσοδος
class_joining_closed: Αυτή η τάξη δεν δέχεται νέους μαθητές.
class_joined_before: Έχεις ξαναμπεί;
class_ask_for_pass: Για να συνεχίσεις από εκεί που έμεινες, ζήτησε από τον δάσκαλό σου προσωπικό κωδικό.
class_code: Ο κωδικός σου
class_play: Παίξε
class_continue: Συνέχεια
class_finished: Ολοκληρώθηκε
class_opens: "Ανοίγει: {time}"
class_closes: "Κλείνει: {time}"
class_closed: Αυτή η εργασία έχει κλείσει.
class_nothing_yet: Δεν υπάρχει ακόμη κάτι να παίξεις.
class_your_words: Οι λέξεις σου
class_back: Η τάξη μου
class_hint_note: Ο δάσκαλός σου θα δει πόσες βοήθειες πήρες.
class_help_points: Η νίκη με την πρώτη δίνει {most} πόντους και κάθε επιπλέον προσπάθεια αφαιρεί 100.
class_played_elsewhere: Συνέχισες το παιχνίδι σε άλλο παράθυρο.
class_other_device: Σε άλλη συσκευή
class_pass_note:
  one: Σκάναρέ το με την άλλη συσκευή ή γράψε το εκεί ως κωδικό σου. Ισχύει μία φορά, μέσα σε {n} μέρα. Μην το δείξεις σε κανέναν άλλο.
  other: Σκάναρέ το με την άλλη συσκευή ή γράψε το εκεί ως κωδικό σου. Ισχύει μία φορά, μέσα σε {n} μέρες. Μην το δείξεις σε κανέναν άλλο.
class_change_pupil: Αλλαγή μαθητή
class_change_warning: Για να ξαναπαίξεις εδώ ως {name}, θα χρειαστείς κωδικό από τον δάσκαλό σου. Να γίνει αλλαγή μαθητή;

# On the pages of a group of friends, who share a secret word each day
friends_about: Μία μυστική λέξη τη μέρα, μόνο για αυτή την παρέα.
friends_name_note: Οι άλλοι βλέπουν αυτό το όνομα, και τις προσπάθειές σου όταν τελειώσουν κι εκείνοι.
friends_joining_closed: Αυτή η παρέα δεν δέχεται νέα μέλη.
friends_ask_for_pass: Σε μια συσκευή όπου παίζεις, διάλεξε «{button}». Ή ζήτησε κωδικό από τον διοργανωτή.
friends_back: Η παρέα μου
friends_see_others: Δες πώς τα πήγαν οι άλλοι
friends_closed: Η μέρα αυτής της λέξης πέρασε. Μια νέα λέξη σε περιμένει στην παρέα σου.
friends_today: Σήμερα
friends_week: Εβδομάδα
friends_all_time: Συνολικά
friends_earlier: Νωρίτερα
friends_later: Αργότερα
friends_name: Όνομα
friends_guesses: Προσπ.
friends_playing: Παίζει
friends_not_played: Δεν έπαιξε
friends_unfinished: Έμεινε στη μέση
friends_hidden: Τελείωσε τον γύρο σου για να δεις τη λέξη και τους πίνακες των άλλων.
friends_pending: Μια μέρα μπαίνει σε αυτόν τον πίνακα όταν τελειώσεις τον γύρο της.
friends_how_day: Η λέξη αλλάζει τα μεσάνυχτα ({zone}). Αν ως τότε έχεις κάνει μια προσπάθεια, μπορείς να τελειώσεις την επόμενη μέρα, και μετράει για τη μέρα που ξεκίνησες.
friends_how_average: Προηγείται ο χαμηλότερος μέσος όρος προσπαθειών. Μια μέρα που παραλείπεις δεν μετράει ούτε υπέρ ούτε κατά.
friends_how_lost: Ένας γύρος που χάνεται ή μένει στη μέση μετράει ως {n}.
friends_how_place: "Μέρες που πρέπει να παίξεις για να πάρεις θέση: {n}."
friends_how_resting: Μετά από {n} μέρες απουσίας, δεν έχεις θέση μέχρι να ξαναπαίξεις.
friends_invite: Κάλεσε κάποιον
friends_export: Εξαγωγή των γύρων μου
friends_backup_note: Προσθέτει τους ολοκληρωμένους γύρους σου στο κανονικό παιχνίδι, ως εξάσκηση. Διάλεξε «{button}» στις ρυθμίσεις του.
friends_spreadsheet: Υπολογιστικό φύλλο
friends_spreadsheet_note: Μία γραμμή για κάθε μέρα, με τις προσπάθειες, την ικανότητα και την τύχη σου.
friends_sign_out: Αποσύνδεση εδώ
friends_sign_out_warning: Για να ξαναπαίξεις εδώ ως {name}, θα χρειαστείς κωδικό από άλλη συσκευή ή από τον διοργανωτή. Να γίνει αποσύνδεση;
friends_leave: Αποχώρηση από την παρέα
friends_leave_note: Η αποχώρηση σβήνει οριστικά το όνομα και όλους τους γύρους σου. Μπορείς πρώτα να κρατήσεις αντίγραφο.
friends_erase: Αποχώρηση και διαγραφή
friends_left: Αποχώρησες. Το όνομα και οι γύροι σου σβήστηκαν.

# In a live game, on a player’s page
live_game: Ζωντανό παιχνίδι
live_name_note: Όλοι βλέπουν αυτό το όνομα και τους πόντους σου, αλλά μόνο ο παρουσιαστής βλέπει τις προσπάθειές σου.
live_nickname_note: Οι άλλοι θα σε βλέπουν με ψευδώνυμο. Μόνο ο παρουσιαστής βλέπει αυτό το όνομα, και μπορείς να το αφήσεις κενό.
live_joining_closed: Αυτό το παιχνίδι δεν δέχεται νέους παίκτες.
live_in: Μπήκες!
live_starts_soon: Η επόμενη λέξη θα εμφανιστεί εδώ.
live_ready: Ετοιμάσου
live_ranking: Κατάταξη
live_rank: Θέση {n} από {count}
live_points:
  one: "{n} πόντος"
  other: "{n} πόντοι"
live_behind:
  one: "{name}: {n} πόντο μπροστά σου"
  other: "{name}: {n} πόντους μπροστά σου"
live_leading: Προηγείσαι!
live_over: Τελικό αποτέλεσμα
live_help_points: Κάθε προσπάθεια που γλιτώνεις δίνει 1000 πόντους. Η ταχύτητα δίνει έως 999 ακόμα.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Αναμονή για παίκτες…
live_players:
  one: "{n} παίκτης"
  other: "{n} παίκτες"
live_first: "Πρώτη λύση: {name}"
live_start: Έναρξη
live_show_answer: Απάντηση
live_solvers: "Τη βρήκαν: {n} από {count}"
live_skip: Παράλειψη
live_more_time: +30 δευτ.
live_again: Ξανά
live_results: Αποτελέσματα
live_end: Λήξη
live_end_ask: Να λήξει τώρα το παιχνίδι και να εμφανιστεί το τελικό αποτέλεσμα;
live_lock: Κλείσιμο εισόδου
live_unlock: Άνοιγμα εισόδου
live_nicknames: Ψευδώνυμα
live_nicknames_ask: Να αντικατασταθεί κάθε όνομα σε αυτή την οθόνη με ψευδώνυμο; Αυτό δεν αναιρείται.
live_remove: "Να αφαιρεθεί από το παιχνίδι: {name};"
live_full_screen: Πλήρης οθόνη

# In Make a puzzle
make: Φτιάξε γρίφο
make_note: Γράψε μία λέξη ή έως {n}, μία σε κάθε γραμμή. Για να δώσεις στοιχείο, γράψε το μετά από άνω και κάτω τελεία.
make_columns: "Μπορείς και να επικολλήσεις στήλες από υπολογιστικό φύλλο, με τη σειρά: λέξη, στοιχείο, σημασία."
make_word: Λέξη
make_meaning: Σημασία
make_left_out: "Έμειναν εκτός: {things}"
make_left_marks: αριθμοί και κουκκίδες
make_left_column: στήλη {name}
make_doubtful: Το «{text}» διαβάζεται ως λέξη. Αν είναι επικεφαλίδα, σβήσε το.
make_word_or_clue: Το «{text}» είναι το στοιχείο για τη λέξη «{other}» ή άλλη λέξη;
make_phrase_or_words: Το «{text}» είναι μία φράση ή χωριστές λέξεις;
make_heading_or_word: Το «{text}» είναι επικεφαλίδα ή λέξη του γρίφου;
make_header_or_entry: Το «{text}» είναι επικεφαλίδα ή λέξη με το στοιχείο της;
make_meaning_or_clue: Το «{text}» είναι σημασία ή η συνέχεια του στοιχείου;
make_is_meaning: Σημασία
make_is_clue: Στοιχείο
make_is_word: Λέξη
make_is_phrase: Μία φράση
make_is_words: Χωριστές λέξεις
make_is_heading: Επικεφαλίδα
make_which_column: Δεν είναι σαφές ποια στήλη έχει τις λέξεις. Γράψε κάθε λέξη στην αρχή μιας δικής της γραμμής.
make_unclear_line: Η γραμμή {n} είναι ασαφής λόγω κόμματος, επιπλέον κελιού ή εισαγωγικών. Βάλε άνω και κάτω τελεία ανάμεσα σε κάθε λέξη και το στοιχείο της.
make_no_word: Η γραμμή {n} έχει «{text}», αλλά όχι λέξη.
make_unsettled: Η λίστα δεν είναι ακόμη σαφής. Δες τη σημείωση από κάτω.
make_terms: Τίτλος και κανόνες
make_title: Τίτλος
make_tries: Προσπάθειες ανά λέξη
make_seconds: Χρόνος ανά λέξη
make_no_limit: Χωρίς όριο
make_hints: Βοήθειες
make_hints_on: Ναι
make_hints_off: Όχι
make_edit: Αλλαγή
make_another: Φτιάξε άλλον
make_forget: Διαγραφή
made_here: Φτιάχτηκαν σε αυτή τη συσκευή
make_link: Δημιουργία συνδέσμου
make_empty: Γράψε τουλάχιστον μία λέξη.
make_too_many:
  one: Ένας γρίφος χωράει έως {n} λέξη.
  other: Ένας γρίφος χωράει έως {n} λέξεις.
make_bad_letter: Η λέξη «{word}» έχει «{letter}», που δεν είναι γράμμα αυτού του παιχνιδιού.
make_bad_length: Η λέξη «{word}» πρέπει να έχει από {fewest} έως {most} γράμματα.
make_long_clue:
  one: Το στοιχείο για τη λέξη «{word}» έχει πάνω από {n} χαρακτήρα.
  other: Το στοιχείο για τη λέξη «{word}» έχει πάνω από {n} χαρακτήρες.
make_long_meaning:
  one: Η σημασία της λέξης «{word}» έχει πάνω από {n} χαρακτήρα.
  other: Η σημασία της λέξης «{word}» έχει πάνω από {n} χαρακτήρες.
make_long_title:
  one: Ο τίτλος έχει πάνω από {n} χαρακτήρα.
  other: Ο τίτλος έχει πάνω από {n} χαρακτήρες.
make_bad_terms: Μια λέξη μπορεί να έχει έως {tries} προσπάθειες και {seconds} δευτερόλεπτα.
link: Σύνδεσμος
link_ready:
  one: Ο γρίφος σου με {n} λέξη
  other: Ο γρίφος σου με {n} λέξεις
link_local: Αυτό το παιχνίδι είναι αρχείο, οπότε ο σύνδεσμος λειτουργεί μόνο σε αυτή τη συσκευή.
link_loopback: Ο σύνδεσμος οδηγεί στο {host}, οπότε λειτουργεί μόνο σε αυτή τη συσκευή. Για να μοιραστείς έναν γρίφο, φτιάξε τον στη δημόσια διεύθυνση του παιχνιδιού.
copy_link: Αντιγραφή συνδέσμου
play_it: Παίξε
qr_code: Κωδικός QR του συνδέσμου
qr_enlarge: Μεγέθυνση
qr_shrink: Πίσω
qr_too_long: Ο σύνδεσμος είναι πολύ μεγάλος για κωδικό QR. Βάλε λιγότερες λέξεις ή πιο σύντομα στοιχεία.

# In Settings, under Backup
backup: Αντίγραφο ασφαλείας
backup_note: Το ιστορικό σου φυλάσσεται μόνο σε αυτή τη συσκευή. Κάνε εξαγωγή για να κρατήσεις αντίγραφο ή να το μεταφέρεις σε άλλη. Η οθόνη Αφετηρίας του iPhone ή του iPad μετρά ως άλλη συσκευή.
framed_note: Μέσα σε άλλη σελίδα, το πρόγραμμα περιήγησης ίσως κρατά αυτό το ιστορικό χωριστά από του παιχνιδιού, το σβήσει νωρίτερα ή εμποδίσει την εξαγωγή.
export: Εξαγωγή
import: Εισαγωγή
imported:
  one: Προστέθηκε {n} γύρος.
  other: Προστέθηκαν {n} γύροι.
backup_foreign: Αυτό το αρχείο δεν είναι αντίγραφο ασφαλείας παιχνιδιού. Δεν άλλαξε τίποτα.
backup_damaged: Το αντίγραφο είναι κατεστραμμένο ή ελλιπές. Δεν άλλαξε τίποτα.
backup_newer: Το αντίγραφο είναι από νεότερη έκδοση του παιχνιδιού. Δεν άλλαξε τίποτα.
backup_other_game: Το αντίγραφο ανήκει σε άλλο παιχνίδι ({game}). Δεν άλλαξε τίποτα.
backup_doubtful: Το αντίγραφο έχει άλλες λέξεις από αυτό το παιχνίδι, άρα μάλλον ανήκει σε άλλο. Οι γύροι του θα μπουν στα στατιστικά σου και ίσως πάρουν τη θέση του γρίφου κάποιας μέρας.
import_anyway: Να γίνει εισαγωγή
cancel: Ακύρωση
set_aside:
  one: Αυτή η έκδοση δεν μπορεί να διαβάσει {n} αποθηκευμένο γύρο. Παραμένει ανέπαφος.
  other: Αυτή η έκδοση δεν μπορεί να διαβάσει {n} αποθηκευμένους γύρους. Παραμένουν ανέπαφοι.

# In Statistics, under totals from another game
totals: Σύνολα από άλλο παιχνίδι
totals_add: Βάλε σύνολα από άλλο παιχνίδι
totals_change: Άλλαξε τα σύνολα που έβαλες
totals_bar:
  one: Νίκες με {n} προσπάθεια
  other: Νίκες με {n} προσπάθειες
totals_with_today: Περιλαμβάνουν τον σημερινό γρίφο;
totals_with_day: Περιλαμβάνουν την ημέρα {date};
totals_no: Όχι
totals_yes: Ναι
totals_save: Αποθήκευση
totals_remove: Αφαίρεση
totals_not_a_number: Το «{text}» δεν είναι ακέραιος από 0 έως {most}.
totals_none: Γράψε πόσους γύρους έχεις παίξει.
totals_over_played: Οι νίκες στις έξι μπάρες είναι {wins}, αλλά οι γύροι σου μόνο {played}.
totals_over_best: Το ρεκόρ σερί ({best}) δεν μπορεί να είναι μικρότερο από το σερί σου ({streak}).
totals_over_wins: Το ρεκόρ σερί σου είναι {best}, αλλά οι έξι μπάρες έχουν άθροισμα μόνο {wins}.

# In the terminal only
quit: Έξοδος
file: Αρχείο
exported: Αποθηκεύτηκε ως {file}
file_failed: Δεν ήταν δυνατή η χρήση του αρχείου {file} ({reason}). Δεν άλλαξε τίποτα.
folder_unsaved: Ο φάκελος δεδομένων είναι κλειδωμένος ή γεμάτος, οπότε η πρόοδός σου δεν αποθηκεύεται.
history_damaged: Το ιστορικό σου έχει καταστραφεί. Φυλάχτηκε ως {file} και ξεκίνησε καινούργιο.
