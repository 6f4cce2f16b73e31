# The interface, in French. Model-translated, and unchecked by a native speaker.

# Around the board
help: Comment jouer
statistics: Statistiques
settings: Réglages
modes: Modes de jeu
language_menu: Langue
credits: Crédits
close: Fermer
new_game: Rejouer
next_word: Mot suivant
todays_puzzle: Défi du jour
share: Partager
review: Analyse
hint: Aide
clue: Indice
clue_is: "Indice : {clue}"
points: Points
best: Record
number: n°{n}
yesterday: Hier
phrase:
  one: "{n} mot ({sizes})"
  other: "{n} mots ({sizes})"
made_with: Créé avec Wordkiln.
mode_daily: Mot du jour
mode_practice: Libre

# Under the board, when a guess is refused
too_short: Pas assez de lettres
too_long: Trop de lettres
has_blanks: Remplacez d’abord les blancs par des lettres
not_a_word: Ce mot n’est pas dans la liste
repeated: Vous avez déjà essayé ce mot
own_rule: "{message}"
not_a_letter: « {letter} » n’est pas une lettre de ce jeu
rule_place: La lettre {n} doit être {letter}
rule_use: Le mot doit contenir {letter}
rule_count: Le mot doit contenir {n} fois {letter}
rule_misplace: La lettre {n} ne peut pas être {letter}
rule_avoid: Le mot ne peut pas contenir {letter}
rule_excess:
  one: Le mot ne peut contenir {letter} qu’une fois
  other: Le mot ne peut contenir {letter} que {n} fois

# Under the board, at the end of a round
won:
  one: Bravo ! Vous avez gagné en {n} essai.
  other: Bravo ! Vous avez gagné en {n} essais.
lost: Le mot était {word}
lost_several: Les mots étaient {word}
lost_untold: Pas cette fois. Le mot sera dévoilé plus tard.
time_up: Le temps est écoulé.
points_won:
  one: +{n} point
  other: +{n} points
points_earlier:
  one: "{n} point lors d’une visite précédente"
  other: "{n} points lors d’une visite précédente"
next_puzzle: Prochain défi dans {time}
next_puzzle_on: Prochain défi le {date}
hints_used:
  one: "{n} aide"
  other: "{n} aides"
copied: Copié
copy_by_hand: Sélectionnez ce texte et copiez-le.

# Beside a word’s picture or sound
listen: Écouter
sound_failed: Le son n’a pas pu être lu.
picture: Image
picture_enlarge: Agrandir l’image
clue_in_browser: "L’indice de ce mot est une image ou un son : il faut un navigateur pour l’obtenir."

# In How to play
help_goal:
  one: Trouvez le mot caché en {n} essai. Les cases montrent si vous vous en approchez.
  other: Trouvez le mot caché en {n} essais. Après chacun, les cases montrent si vous vous en approchez.
help_correct: La lettre est à la bonne place.
help_present: La lettre est ailleurs dans le mot.
help_absent: La lettre n’est pas dans le mot, ou pas autant de fois.
help_repeats: Lettres répétées
help_once: Chaque lettre du mot caché n’allume qu’une seule case.
help_example: Ici, le mot est {word}. Il ne contient qu’un {letter}, donc un seul s’allume.
help_points: Gagner du premier coup rapporte {most} points, et chaque essai de plus en retire 100. Les points s’additionnent pendant la visite et votre record est conservé.
help_own_rules: Ce jeu a ses propres règles.
help_lie: Dans chaque ligne, une case et une seule ment, et vous avez trois essais de plus. Appuyez sur une case, ou sur son numéro, pour la marquer comme suspecte.
help_timed: Le chrono démarre à votre première lettre et tourne trois minutes, même si vous partez. Trouvé ou manqué, chaque mot est suivi d’un autre, et chaque mot trouvé rapporte 100 points.

# In Statistics
played: Parties
win_rate: Victoires
mean: Essais moyens
mean_words: Moyenne
percent: "{n} %"
streak: Série
best_streak: Série max
guess_counts: Essais pour gagner
wins_in:
  one: "Victoires en {n} essai : {wins}"
  other: "Victoires en {n} essais : {wins}"
word_counts: Mots trouvés
runs_of:
  one: "Parties à {n} mot : {wins}"
  other: "Parties à {n} mots : {wins}"
counting: Décompte de vos parties…

# In Ways to play
mode_daily_note: Un mot par jour, le même pour tout le monde.
mode_practice_note: Autant de parties que vous voulez.
mode_adversary: Adversaire
mode_adversary_note: Le mot esquive vos essais jusqu’à ce que vous le coinciez.
mode_lie: Un mensonge
mode_lie_note: Dans chaque ligne, une case ment.
mode_timed: Chrono
mode_timed_note: Un maximum de mots en trois minutes.
mode_archive: Archives
mode_puzzle: Défi partagé
mode_length:
  one: "{n} lettre"
  other: "{n} lettres"
mode_boards:
  one: "{n} grille"
  other: "{n} grilles"
word_length: Longueur du mot
several_boards: Plusieurs grilles
several_boards_note: Chaque essai s’inscrit dans toutes les grilles.

# In Hints
hint_note: Votre résultat partagé indiquera le nombre d’aides utilisées.
hint_count: Combien de mots reste-t-il ?
hint_letter: Montrer une lettre
hint_guess: Suggérer un mot
hint_count_is:
  one: Il reste {n} mot
  other: Il reste {n} mots
hint_letter_is: La lettre {n} est {letter}
hint_guess_is: Essayez {word}
hint_probe_is: Essayez {word}. Ce ne peut pas être la réponse, mais il teste des lettres utiles.
hint_none: Plus d’aide pour cet essai.
coach_waiting: Calcul en cours…
coach_list_only: Le coach ne compte que les mots de la liste du jeu. Celui-ci n’en fait peut-être pas partie.
coach_off: Le coach est désactivé pour cette partie.

# In the question that New game asks
leave_title: Commencer une nouvelle partie ?
leave_lost: Cette partie comptera comme une défaite.
leave_kept: Vos essais sont conservés, vous pourrez y revenir.
leave_old: Vous y avez une partie en cours. Si vous en commencez une autre, elle comptera comme une défaite.
continue_round: Reprendre cette partie
keep_playing: Continuer

# In Settings
difficulty: Difficulté
difficulty_normal: Normal
difficulty_hard: Difficile
difficulty_strict: Strict
difficulty_normal_note: Tous les mots sont permis.
difficulty_hard_note: Chaque lettre révélée doit être réutilisée.
difficulty_strict_note: Chaque essai doit respecter tout ce que les cases ont montré.
difficulty_locked: La difficulté ne peut être augmentée qu’avant le premier essai.
difficulty_next_round: Ce choix s’applique dès la prochaine partie. Celle en cours reste au niveau {level}.
scheme: Thème
scheme_system: Auto
scheme_light: Clair
scheme_dark: Sombre
palette: Couleurs
palette_standard: Standard
palette_colour_blind: Daltonisme
motion: Animations
motion_system: Auto
motion_reduced: Réduites
layout: Disposition du clavier
key_size: Touches
key_size_standard: Normales
key_size_large: Grandes
enter_side: Touche Entrée
enter_side_left: À gauche
enter_side_right: À droite
blank_key: Touche de blanc
blank_key_hidden: Masquée
blank_key_shown: Affichée
blank_key_note: Un blanc garde une place pendant que vous réfléchissez. Vous pouvez aussi taper « _ » ou « ? ».

# In the Review
coach_choice: Choix du coach
skill: Habileté
luck: Chance
review_note: L’habileté mesure combien un essai réduit les possibilités, quelle que soit la réponse. La chance, à quel point il est bien tombé. Les deux vont de 0 à 99.
words_left: Mots restants
words_before: "Mots restants avant : {n}"
words_after: "Mots restants après : {n}"
words_more:
  one: et {n} autre
  other: et {n} autres
decimal: "{whole},{tenths}"
why_found: Il ne restait qu’un mot, et vous l’avez trouvé.
why_missed: Il ne restait qu’un mot, et ce n’était pas celui-ci.
why_won: Vous avez choisi le bon mot, avec 1 chance sur {n}.
why_last_chance: Ce mot pouvait gagner, avec 1 chance sur {n}.
why_last_wasted: Au dernier essai, il fallait un mot qui pouvait encore gagner.
why_best: Le coach n’a rien trouvé de nettement meilleur.
why_close: Presque aussi bon que le mot {word}.
why_worse: "Mots restants en moyenne : {yours} après cet essai, mais {best} après {word}."
why_ruled_out: Une case a servi à la lettre {letter}, déjà éliminée.
why_nothing: Cet essai ne pouvait éliminer aucun mot.
why_fits: Cet essai respectait tout ce que les cases avaient montré.
why_clashes: Cet essai ne respectait pas ce que les cases avaient montré.
why_unlisted: Cet essai respectait tout ce que les cases avaient montré, mais ne fait pas partie des réponses du jeu.
review_hinted: Une aide a fait passer les mots restants de {before} à {n}.

# In a shared list or a set of words
word_of: Mot {n} sur {count}
solved:
  one: "{n} trouvé sur {count}"
  other: "{n} trouvés sur {count}"
played_before: Ces mots ont déjà été joués sur cet appareil
show_result: Voir ce résultat
start_again: Recommencer
start_again_note: Jouez cette liste depuis le premier mot.
series_note: Revenez au dernier que vous avez ouvert.
link_broken: Le lien de ce défi est tronqué ou modifié. Redemandez-le.
link_newer: Le lien de ce défi nécessite une version plus récente du jeu.
mode_set: Collections
set_size:
  one: "{n} mot"
  other: "{n} mots"
set_played:
  one: "{n} joué sur {count}"
  other: "{n} joués sur {count}"
set_opens: Ouvre le {date}
set_gone: Cette collection n’existe pas dans ce jeu. Elle a peut-être été renommée.

# In the Archive
archive_note: Jouez n’importe quel jour passé. Les victoires tardives ne comptent pas dans votre série.
previous_month: Mois précédent
next_month: Mois suivant
day_won:
  one: gagné en {n} essai
  other: gagné en {n} essais
day_lost: perdu
day_begun: commencé
day_shut: Le défi de ce jour-là n’est pas disponible.

# In timed and one lie rounds
flag_a_tile: Une de ces cases ment. Appuyez sur une case pour la marquer.
clock_waits: "{time} dès la première lettre"
word_solved: C’était bien {word}
words_solved:
  one: "{n} mot"
  other: "{n} mots"
time_up_solved:
  one: Vous avez trouvé {n} mot.
  other: Vous avez trouvé {n} mots.

# In the board’s place, when there is nothing to play
starts_on: Premier défi le {date}
no_puzzle_today: Pas de défi aujourd’hui
too_few_words: Les mots de ce mode de jeu ne sont pas encore arrivés.

# Read out by screen readers
board: Grille
board_number: Grille {n}
row: Essai {n}
keyboard: Clavier
enter: Entrée
backspace: Effacer
blank: Blanc
type_here: Tapez votre mot
tile_correct: "{letter}, à la bonne place"
tile_present: "{letter}, ailleurs dans le mot"
tile_absent: "{letter}, pas dans le mot"
tile_surplus: "{letter}, pas autant de fois dans le mot"
tile_suspect: "{tile}. Marquer comme mensonge"
tile_lied: "{tile}. C’était le mensonge"

# Under the board, when something goes wrong
unsaved: "Le stockage du navigateur est bloqué ou plein : votre progression n’est pas enregistrée."
course_unsaved: Votre progression n’arrive pas jusqu’au cours. Gardez cette page ouverte pendant qu’elle réessaie.
course_unrecorded: "Ceci est un aperçu ou une relecture : rien n’est enregistré."
load_failed: Un élément du jeu n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
referee_retrying: Pas de connexion. Nouvelle tentative…
start_failed: Le jeu n’a pas pu démarrer. Vérifiez votre connexion et rechargez la page, ou essayez un navigateur plus récent.
needs_script: Ce jeu nécessite JavaScript.

# On a pupil’s pages of a class
class_go_to: Scannez le code ou allez sur
class_joined:
  one: "{n} élève a rejoint la classe"
  other: "{n} élèves ont rejoint la classe"
class_your_name: Votre nom
class_name_note: Votre professeur voit ce nom et vos essais. Pas les autres élèves.
class_bad_name:
  one: Donnez un nom de {n} caractère au plus.
  other: Donnez un nom de {n} caractères au plus.
class_join: Rejoindre
class_joining_closed: Cette classe n’accepte pas de nouveaux élèves.
class_joined_before: Vous avez déjà participé ?
class_ask_for_pass: Pour reprendre où vous en étiez, demandez un code personnel à votre professeur.
class_code: Votre code
class_play: Jouer
class_continue: Continuer
class_finished: Terminé
class_opens: "Ouverture : {time}"
class_closes: "Fermeture : {time}"
class_closed: Ce devoir est fermé.
class_nothing_yet: Il n’y a encore rien à jouer.
class_your_words: Vos mots
class_back: Ma classe
class_hint_note: Votre professeur verra le nombre d’aides utilisées.
class_help_points: Gagner du premier coup rapporte {most} points, et chaque essai de plus en retire 100.
class_played_elsewhere: Vous avez continué dans une autre fenêtre.
class_other_device: Changer d’appareil
class_pass_note:
  one: Scannez ceci sur l’autre appareil, ou tapez-le là-bas comme code. Il ne sert qu’une fois, dans un délai de {n} jour. Ne le montrez à personne.
  other: Scannez ceci sur l’autre appareil, ou tapez-le là-bas comme code. Il ne sert qu’une fois, dans un délai de {n} jours. Ne le montrez à personne.
class_change_pupil: Changer d’élève
class_change_warning: Pour rejouer ici sous le nom {name}, il vous faudra un code de votre professeur. Changer d’élève ?

# On the pages of a group of friends, who share a secret word each day
friends_about: Un mot secret par jour, rien que pour ce groupe.
friends_name_note: Les autres voient ce nom, et vos essais une fois qu’ils ont fini eux aussi.
friends_joining_closed: Ce groupe n’accepte pas de nouveaux membres.
friends_ask_for_pass: Sur un appareil où vous jouez, choisissez « {button} ». Ou demandez un code à l’organisateur.
friends_back: Mon groupe
friends_see_others: Voir les résultats des autres
friends_closed: La journée de ce mot est finie. Un nouveau mot vous attend dans votre groupe.
friends_today: Aujourd’hui
friends_week: Semaine
friends_all_time: Général
friends_earlier: Précédent
friends_later: Suivant
friends_name: Nom
friends_guesses: Essais
friends_playing: En cours
friends_not_played: Non joué
friends_unfinished: Inachevé
friends_hidden: Finissez votre partie pour voir le mot et les grilles des autres.
friends_pending: Une journée entre dans ce tableau quand vous avez fini sa partie.
friends_how_day: Le mot change à minuit ({zone}). Si vous avez déjà fait un essai, vous pouvez finir le lendemain, et la partie compte pour le jour où vous l’avez commencée.
friends_how_average: La plus petite moyenne d’essais l’emporte. Un jour sans jouer ne compte ni pour ni contre vous.
friends_how_lost: Une partie perdue ou inachevée compte pour {n}.
friends_how_place: "Jours à jouer pour figurer au classement : {n}."
friends_how_resting:
  one: Après {n} jour d’absence, vous sortez du classement jusqu’à votre retour.
  other: Après {n} jours d’absence, vous sortez du classement jusqu’à votre retour.
friends_invite: Inviter quelqu’un
friends_export: Exporter mes parties
friends_backup_note: Ajoute vos parties finies au jeu ordinaire, comme parties libres. Choisissez « {button} » dans ses réglages.
friends_spreadsheet: Tableur
friends_spreadsheet_note: Une ligne par jour, avec vos essais, votre habileté et votre chance.
friends_sign_out: Se déconnecter ici
friends_sign_out_warning: Pour rejouer ici sous le nom {name}, il vous faudra un code d’un autre appareil ou de l’organisateur. Se déconnecter ?
friends_leave: Quitter le groupe
friends_leave_note: Quitter efface pour toujours votre nom et toutes vos parties. Vous pouvez d’abord en garder une copie.
friends_erase: Quitter et effacer
friends_left: Vous avez quitté le groupe. Votre nom et vos parties sont effacés.

# In a live game, on a player’s page
live_game: Partie en direct
live_name_note: Tout le monde voit ce nom et vos points, mais seul l’animateur voit vos essais.
live_nickname_note: Les autres vous verront sous un pseudo. Seul l’animateur voit ce nom, et vous pouvez le laisser vide.
live_joining_closed: Cette partie n’accepte pas de nouveaux joueurs.
live_in: Vous y êtes !
live_starts_soon: Le prochain mot s’affichera ici.
live_ready: Préparez-vous
live_ranking: Classement
live_rank: Rang {n} sur {count}
live_points:
  one: "{n} point"
  other: "{n} points"
live_behind:
  one: À {n} point derrière {name}
  other: À {n} points derrière {name}
live_leading: Vous êtes en tête !
live_over: Résultat final
live_help_points: Chaque essai économisé rapporte 1000 points. La vitesse en ajoute jusqu’à 999.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: En attente des joueurs…
live_players:
  one: "{n} joueur"
  other: "{n} joueurs"
live_first: "Première bonne réponse : {name}"
live_start: Commencer
live_show_answer: Montrer la réponse
live_solvers: "Ont trouvé : {n} sur {count}"
live_skip: Passer
live_more_time: +30 secondes
live_again: Rejouer
live_results: Résultats
live_end: Finir la partie
live_end_ask: Finir la partie maintenant et afficher le résultat final ?
live_lock: Fermer l’accès
live_unlock: Ouvrir l’accès
live_nicknames: Utiliser des pseudos
live_nicknames_ask: Remplacer tous les noms de cet écran par des pseudos ? C’est irréversible.
live_remove: Retirer {name} de la partie ?
live_full_screen: Plein écran

# In Make a puzzle
make: Créer un défi
make_note: Tapez un mot, ou jusqu’à {n}, un par ligne. Pour ajouter un indice, écrivez-le après un deux-points.
make_columns: Vous pouvez aussi coller des colonnes d’un tableur, dans l’ordre mot, indice, définition.
make_word: Mot
make_meaning: Définition
make_left_out: "Laissé de côté : {things}"
make_left_marks: numéros et puces
make_left_column: colonne {name}
make_doubtful: « {text} » est lu comme un mot. Si c’est un en-tête, supprimez-le.
make_word_or_clue: « {text} » est-il l’indice pour « {other} », ou un autre mot ?
make_phrase_or_words: « {text} » est-il une seule expression, ou des mots séparés ?
make_heading_or_word: « {text} » est-il un en-tête, ou un mot à deviner ?
make_header_or_entry: « {text} » est-il un en-tête, ou un mot avec son indice ?
make_meaning_or_clue: « {text} » est-il une définition, ou la suite d’un indice ?
make_is_meaning: Une définition
make_is_clue: Un indice
make_is_word: Un mot
make_is_phrase: Une expression
make_is_words: Des mots séparés
make_is_heading: Un en-tête
make_which_column: On ne sait pas quelle colonne contient les mots. Mettez chaque mot au début de sa propre ligne.
make_unclear_line: La ligne {n} est ambiguë à cause d’une virgule, d’une cellule en trop ou d’un guillemet. Essayez un deux-points entre chaque mot et son indice.
make_no_word: La ligne {n} contient « {text} », mais pas de mot.
make_unsettled: La liste n’est pas encore claire. Voyez la note en dessous.
make_terms: Titre et règles
make_title: Titre
make_tries: Essais par mot
make_seconds: Temps par mot
make_no_limit: Illimité
make_hints: Aides
make_hints_on: Permises
make_hints_off: Aucune
make_edit: Modifier
make_another: En créer un autre
make_forget: L’oublier
made_here: Créés sur cet appareil
make_link: Créer le lien
make_empty: Tapez au moins un mot.
make_too_many:
  one: Un défi contient au plus {n} mot.
  other: Un défi contient au plus {n} mots.
make_bad_letter: « {word} » contient « {letter} », qui n’est pas une lettre de ce jeu.
make_bad_length: « {word} » doit avoir de {fewest} à {most} lettres.
make_long_clue:
  one: L’indice pour « {word} » dépasse {n} caractère.
  other: L’indice pour « {word} » dépasse {n} caractères.
make_long_meaning:
  one: La définition de « {word} » dépasse {n} caractère.
  other: La définition de « {word} » dépasse {n} caractères.
make_long_title:
  one: Le titre dépasse {n} caractère.
  other: Le titre dépasse {n} caractères.
make_bad_terms: Un mot permet au plus {tries} essais et {seconds} secondes.
link: Lien
link_ready:
  one: Votre défi en {n} mot
  other: Votre défi en {n} mots
link_local: "Ce jeu est un fichier : le lien ne fonctionne que sur cet appareil."
link_loopback: "Ce lien mène à {host} : il ne fonctionne que sur cet appareil. Pour partager un défi, créez-le à l’adresse publique du jeu."
copy_link: Copier le lien
play_it: Jouer
qr_code: Code QR du lien
qr_enlarge: Agrandir le code
qr_shrink: Retour
qr_too_long: Ce lien est trop long pour un code QR. Mettez moins de mots ou des indices plus courts.

# In Settings, under Backup
backup: Sauvegarde
backup_note: Votre historique n’est conservé que sur cet appareil. Exportez-le pour en garder une copie ou le transférer. L’écran d’accueil d’un iPhone ou d’un iPad compte comme un autre appareil.
framed_note: Dans une autre page, votre navigateur peut séparer cet historique de celui du jeu, l’effacer plus tôt ou bloquer l’export.
export: Exporter
import: Importer
imported:
  one: "{n} partie ajoutée."
  other: "{n} parties ajoutées."
backup_foreign: Ce fichier n’est pas une sauvegarde de jeu. Rien n’a été modifié.
backup_damaged: Cette sauvegarde est endommagée ou incomplète. Rien n’a été modifié.
backup_newer: Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a été modifié.
backup_other_game: Cette sauvegarde appartient à un autre jeu ({game}). Rien n’a été modifié.
backup_doubtful: "Cette sauvegarde contient d’autres mots que ce jeu : elle vient sans doute d’un autre. Ses parties s’ajouteraient à vos statistiques et pourraient prendre la place d’un défi du jour."
import_anyway: Importer quand même
cancel: Annuler
set_aside:
  one: Cette version ne peut pas lire {n} partie enregistrée. Elle reste intacte.
  other: Cette version ne peut pas lire {n} parties enregistrées. Elles restent intactes.

# In Statistics, under totals from another game
totals: Totaux d’un autre jeu
totals_add: Ajouter les totaux d’un autre jeu
totals_change: Modifier les totaux ajoutés
totals_bar:
  one: Victoires en {n} essai
  other: Victoires en {n} essais
totals_with_today: Incluent-ils le défi du jour ?
totals_with_day: Incluent-ils le {date} ?
totals_no: Non
totals_yes: Oui
totals_save: Enregistrer
totals_remove: Supprimer
totals_not_a_number: « {text} » n’est pas un nombre entier de 0 à {most}.
totals_none: Indiquez combien de parties vous avez jouées.
totals_over_played: Les six barres totalisent {wins} victoires, mais votre nombre de parties n’est que de {played}.
totals_over_best: Votre série max, {best}, ne peut pas être inférieure à votre série, {streak}.
totals_over_wins: Votre série max est de {best}, mais les six barres ne totalisent que {wins}.

# In the terminal only
quit: Quitter
file: Fichier
exported: Enregistré sous {file}
file_failed: Impossible d’utiliser {file} ({reason}). Rien n’a été modifié.
folder_unsaved: "Votre dossier de données est verrouillé ou plein : votre progression n’est pas enregistrée."
history_damaged: Votre historique est endommagé. Il est conservé sous {file} et un nouveau a été créé.
