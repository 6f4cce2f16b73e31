# The interface, in French. Model-translated, and unchecked by a native speaker.

# The page
help: Comment jouer
statistics: Statistiques
settings: Réglages
modes: Modes de jeu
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
made_with: Créé avec Wordkiln.

# For screen readers
board: Grille
board_number: Grille {n}
row: Essai {n}
keyboard: Clavier
enter: Entrée
backspace: Effacer
type_here: Tapez votre mot
tile_correct: "{letter}, à la bonne place"
tile_present: "{letter}, ailleurs dans le mot"
tile_absent: "{letter}, pas dans le mot"

# A guess that is refused
too_short: Pas assez de lettres
not_a_word: Ce mot n’est pas dans la liste
not_a_letter: « {letter} » n’est pas une lettre de ce jeu
rule_place: La lettre {n} doit être {letter}
rule_use: Le mot doit contenir {letter}
rule_count: Le mot doit contenir {n} fois {letter}
rule_misplace: La lettre {n} ne peut pas être {letter}
rule_avoid: Le mot ne peut pas contenir {letter}
rule_excess:
  one: Le mot ne peut contenir {letter} qu’une fois
  other: Le mot ne peut contenir {letter} que {n} fois

# The end of a round
won:
  one: Bravo ! Vous avez gagné en {n} essai.
  other: Bravo ! Vous avez gagné en {n} essais.
lost: Le mot était {word}
lost_several: Les mots étaient {word}
points_won:
  one: +{n} point
  other: +{n} points
next_puzzle: Prochain défi dans {time}
hints_used:
  one: "{n} aide"
  other: "{n} aides"
copied: Copié
copy_by_hand: Sélectionnez ce texte et copiez-le.
leave_title: Commencer une nouvelle partie ?
leave_lost: Cette partie comptera comme une défaite.
leave_kept: Vos essais sont conservés, vous pourrez y revenir.
keep_playing: Continuer

# Trouble
unsaved: "Le stockage du navigateur est bloqué ou plein : votre progression n’est pas enregistrée."
load_failed: Un élément du jeu n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
start_failed: Le jeu n’a pas pu démarrer. Vérifiez votre connexion et rechargez la page, ou essayez un navigateur plus récent.
needs_script: Ce jeu nécessite JavaScript.

# How to play
help_goal:
  one: Trouvez le mot caché en {n} essai. Les cases montrent si vous vous en approchez.
  other: Trouvez le mot caché en {n} essais. Après chacun, les cases montrent si vous vous en approchez.
help_correct: La lettre est à la bonne place.
help_present: La lettre est ailleurs dans le mot.
help_absent: La lettre n’est pas dans le mot.
help_repeats: Lettres répétées
help_once: Chaque lettre du mot caché n’allume qu’une seule case.
help_example: Ici, le mot est {word}. Il ne contient qu’un {letter}, donc un seul s’allume.
help_points: Gagner du premier coup rapporte {most} points, et chaque essai de plus en retire 100. Les points s’additionnent pendant la visite et votre record est conservé.
help_own_rules: Ce jeu a ses propres règles.

# Statistics
played: Parties
win_rate: Victoires
percent: "{n} %"
streak: Série
best_streak: Série max
guess_counts: Essais pour gagner
wins_in:
  one: "Victoires en {n} essai : {wins}"
  other: "Victoires en {n} essais : {wins}"

# Settings
difficulty: Difficulté
difficulty_normal: Normal
difficulty_hard: Difficile
difficulty_strict: Strict
difficulty_normal_note: Tous les mots sont permis.
difficulty_hard_note: Chaque lettre révélée doit être réutilisée.
difficulty_strict_note: Chaque essai doit respecter tout ce que les cases ont montré.
difficulty_locked: La difficulté ne peut être augmentée qu’avant le premier essai.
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
backup: Sauvegarde
backup_note: Votre historique n’est conservé que sur cet appareil. Exportez-le pour en garder une copie ou le transférer.
export: Exporter
import: Importer
imported:
  one: "{n} partie ajoutée."
  other: "{n} parties ajoutées."
backup_foreign: Ce fichier n’est pas une sauvegarde de jeu. Rien n’a été modifié.
backup_damaged: Cette sauvegarde est endommagée ou incomplète. Rien n’a été modifié.
backup_newer: Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a été modifié.
backup_other_game: Cette sauvegarde appartient à un autre jeu ({game}). Rien n’a été modifié.
set_aside:
  one: Cette version ne peut pas lire {n} partie enregistrée. Elle reste intacte.
  other: Cette version ne peut pas lire {n} parties enregistrées. Elles restent intactes.

# Ways to play
mode_daily: Mot du jour
mode_daily_note: Un mot par jour, le même pour tout le monde.
mode_practice: Libre
mode_practice_note: Autant de parties que vous voulez.
mode_adversary: Adversaire
mode_adversary_note: Le mot esquive vos essais jusqu’à ce que vous le coinciez.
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
archive_note: Jouez n’importe quel jour passé. Les victoires tardives ne comptent pas dans votre série.
previous_month: Mois précédent
next_month: Mois suivant
day_won:
  one: gagné en {n} essai
  other: gagné en {n} essais
day_lost: perdu
day_begun: commencé
day_shut: Le défi de ce jour-là n’est pas disponible.

# Make a puzzle
make: Créer un défi
make_note: Tapez un mot, ou jusqu’à {n}, un par ligne. Pour ajouter un indice, écrivez-le après un deux-points.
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
link: Lien
link_ready:
  one: Votre défi en {n} mot
  other: Votre défi en {n} mots
link_local: "Ce jeu est un fichier : le lien ne fonctionne que sur cet appareil."
copy_link: Copier le lien
play_it: Jouer
qr_code: Code QR du lien
qr_too_long: Ce lien est trop long pour un code QR. Mettez moins de mots ou des indices plus courts.
link_broken: Le lien de ce défi est tronqué ou modifié. Redemandez-le.
link_newer: Le lien de ce défi nécessite une version plus récente du jeu.
word_of: Mot {n} sur {count}
solved:
  one: "{n} trouvé sur {count}"
  other: "{n} trouvés sur {count}"

# Terminal
quit: Quitter
file: Fichier
exported: Enregistré sous {file}
file_failed: Impossible d’utiliser {file} ({reason}). Rien n’a été modifié.
folder_unsaved: "Votre dossier de données est verrouillé ou plein : votre progression n’est pas enregistrée."
history_damaged: Votre historique est endommagé. Il est conservé sous {file} et un nouveau a été créé.

# Coach
coach_waiting: Calcul en cours…
coach_choice: Choix du coach
coach_list_only: Le coach ne compte que les mots de la liste du jeu. Celui-ci n’en fait peut-être pas partie.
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
hint_note: Votre résultat partagé indiquera le nombre d’aides utilisées.
hint_count: Combien de mots reste-t-il ?
hint_letter: Montrer une lettre
hint_guess: Suggérer un mot
hint_count_is:
  one: Il reste {n} mot
  other: Il reste {n} mots
hint_letter_is: La lettre {n} est {letter}
hint_guess_is: Essayez {word}
hint_none: Plus d’aide pour cet essai.
