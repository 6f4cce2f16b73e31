# The interface, in English. {names} are filled in. A mapping gives the plural forms of {n}.
# The most seen come first, and each comment tells a translator where its strings appear.

# Around the board
help: How to play
statistics: Statistics
settings: Settings
modes: Ways to play
language_menu: Language
credits: Credits
close: Close
new_game: New game
next_word: Next word
todays_puzzle: Today’s puzzle
share: Share
review: Review
hint: Hint
clue: Clue
clue_is: "Clue: {clue}"
points: Points
best: Best
number: "#{n}"
yesterday: Yesterday
phrase: "{n} words ({sizes})"
made_with: Made with Wordkiln.
mode_daily: Daily
mode_practice: Practice

# Under the board, when a guess is refused
too_short: Not enough letters
too_long: Too many letters
has_blanks: Replace the blanks with letters first
not_a_word: Not in word list
repeated: You have tried that word
own_rule: "{message}"
not_a_letter: “{letter}” is not a letter of this game
rule_place: Letter {n} must be {letter}
rule_use: Guess must contain {letter}
rule_count: Guess must contain {letter} {n} times
rule_misplace: Letter {n} cannot be {letter}
rule_avoid: Guess cannot contain {letter}
rule_excess:
  one: Guess can contain {letter} only once
  other: Guess can contain {letter} only {n} times

# Under the board, at the end of a round
won:
  one: Well done! You won in {n} guess.
  other: Well done! You won in {n} guesses.
lost: The word was {word}
lost_several: The words were {word}
lost_untold: Not this time. The word will be shown later.
time_up: Time is up.
points_won: +{n} points
points_earlier: "{n} points on an earlier visit"
next_puzzle: Next puzzle in {time}
next_puzzle_on: The next puzzle is on {date}
hints_used:
  one: "{n} hint"
  other: "{n} hints"
copied: Copied
copy_by_hand: Select this text and copy it.

# Beside a word’s picture or sound
listen: Listen
sound_failed: The sound could not be played.
picture: Picture
picture_enlarge: Enlarge the picture
clue_in_browser: This word has a picture or a sound as its clue, which only a browser can give.

# In How to play
help_goal:
  one: Find the hidden word in {n} guess. Its tiles show how close you are.
  other: Find the hidden word in {n} guesses. After each, the tiles show how close you are.
help_correct: The letter is in the right place.
help_present: The letter is elsewhere in the word.
help_absent: The letter is not in the word, or not that often.
help_repeats: Repeated letters
help_once: Each letter of the hidden word lights up one tile only.
help_example: Here the word is {word}. It has just one {letter}, so only one lights up.
help_points: A win on the first guess earns {most}, and each further guess 100 less. Points add up during a visit, and your best total is kept.
help_own_rules: This game has rules of its own.
help_lie: In every row, exactly one tile has a false mark, and you get three more tries. Press a tile, or its number, to flag it as your suspect.
help_timed: The clock starts with your first letter and runs for three minutes, even if you leave. A new word follows each one that you solve or miss, and each solved word earns 100 points.

# In Statistics
played: Played
win_rate: Win rate
mean: Average guesses
mean_words: Average
percent: "{n}%"
streak: Streak
best_streak: Best streak
guess_counts: Guesses to win
wins_in:
  one: "Wins in {n} guess: {wins}"
  other: "Wins in {n} guesses: {wins}"
word_counts: Words solved
runs_of:
  one: "Rounds with {n} word: {wins}"
  other: "Rounds with {n} words: {wins}"
counting: Counting your rounds…

# In Ways to play
mode_daily_note: One word a day, the same for everyone.
mode_practice_note: As many rounds as you like.
mode_adversary: Adversary
mode_adversary_note: The word dodges your guesses until you corner it.
mode_lie: One lie
mode_lie_note: One mark in every row is false.
mode_timed: Timed
mode_timed_note: As many words as you can in three minutes.
mode_archive: Archive
mode_puzzle: Shared puzzle
mode_length:
  one: "{n} letter"
  other: "{n} letters"
mode_boards:
  one: "{n} board"
  other: "{n} boards"
word_length: Word length
several_boards: Several boards
several_boards_note: Each guess goes on every board.

# In Hints
hint_note: Your shared result will say how many hints you used.
hint_count: How many words are left?
hint_letter: Show one letter
hint_guess: Suggest a guess
hint_count_is:
  one: "{n} word is left"
  other: "{n} words are left"
hint_letter_is: Letter {n} is {letter}
hint_guess_is: Try {word}
hint_probe_is: Try {word}. It cannot be the word, but tests useful letters.
hint_none: No more hints for this guess.
coach_waiting: Working it out…
coach_list_only: The coach counts only words in the game’s list. This word may not be one of them.
coach_off: The coach is off in this round.

# In the question that New game asks
leave_title: Start a new game?
leave_lost: This round will count as a loss.
leave_kept: Your guesses here are kept, and you can come back to them.
leave_old: You have an unfinished round there. A new one would count it as a loss.
continue_round: Continue that round
keep_playing: Keep playing

# In Settings
difficulty: Difficulty
difficulty_normal: Normal
difficulty_hard: Hard
difficulty_strict: Strict
difficulty_normal_note: Any word may be guessed.
difficulty_hard_note: Every revealed letter must be used again.
difficulty_strict_note: Every guess must fit all that the tiles have shown.
difficulty_locked: Difficulty can only be raised before the first guess.
difficulty_next_round: This applies from the next round. The one that you have begun stays {level}.
scheme: Appearance
scheme_system: Automatic
scheme_light: Light
scheme_dark: Dark
palette: Colours
palette_standard: Standard
palette_colour_blind: Colour-blind
motion: Motion
motion_system: Automatic
motion_reduced: Reduced
layout: Keyboard layout
key_size: Keys
key_size_standard: Regular
key_size_large: Large
enter_side: Enter key
enter_side_left: Left
enter_side_right: Right
blank_key: Blank key
blank_key_hidden: Hidden
blank_key_shown: Shown
blank_key_note: A blank holds a place while you think. You can also type it as _ or ?.

# In the Review
coach_choice: Coach’s choice
skill: Skill
luck: Luck
review_note: Skill is how well a guess narrows the words, whatever the answer. Luck is how well it turned out. Both go from 0 to 99.
words_left: Words left
words_before: "Words left before: {n}"
words_after: "Words left after: {n}"
words_more: and {n} more
decimal: "{whole}.{tenths}"
why_found: Only one word was left, and you found it.
why_missed: Only one word was left, and this was not it.
why_won: "You picked the right word, with a chance of 1 in {n}."
why_last_chance: "This word could have won, with a chance of 1 in {n}."
why_last_wasted: The last guess needed a word that could still win.
why_best: The coach found nothing clearly better.
why_close: Nearly as good as {word}.
why_worse: "Words left on average: {yours} after this guess, but {best} after {word}."
why_ruled_out: It spent a tile on {letter}, which was already ruled out.
why_nothing: It could not rule out any word.
why_fits: It fitted all that the tiles had shown.
why_clashes: It did not fit what the tiles had shown.
why_unlisted: It fitted all that the tiles had shown, but is not among this game’s answers.
review_hinted: A hint cut the words left from {before} to {n}.

# In a shared list or a set of words
word_of: Word {n} of {count}
solved: "{n} of {count} solved"
played_before: These words have been played on this device
show_result: Show that result
start_again: Start again
start_again_note: Play this list from its first word.
series_note: Go back to the last one that you opened.
link_broken: That puzzle link is cut off or altered. Ask for it again.
link_newer: That puzzle link needs a newer version of this game.
mode_set: Word sets
set_size:
  one: "{n} word"
  other: "{n} words"
set_played: "{n} of {count} played"
set_opens: Opens on {date}
set_gone: This game has no such set of words. It may have been renamed.

# In the Archive
archive_note: Play any past day. Late wins do not count towards your streak.
previous_month: Previous month
next_month: Next month
day_won:
  one: won in {n} guess
  other: won in {n} guesses
day_lost: lost
day_begun: begun
day_shut: That day’s puzzle is not open.

# In timed and one lie rounds
flag_a_tile: One of these marks is false. Press a tile to flag it.
clock_waits: "{time} from your first letter"
word_solved: "{word} is right"
words_solved:
  one: "{n} word"
  other: "{n} words"
time_up_solved:
  one: You solved {n} word.
  other: You solved {n} words.

# In the board’s place, when there is nothing to play
starts_on: The first puzzle is on {date}
no_puzzle_today: There is no puzzle today
too_few_words: The words for this way to play have not come yet.

# Read out by screen readers
board: Board
board_number: Board {n}
row: Guess {n}
keyboard: Keyboard
enter: Enter
backspace: Backspace
blank: Blank
type_here: Type your guess
tile_correct: "{letter}, in the right place"
tile_present: "{letter}, elsewhere in the word"
tile_absent: "{letter}, not in the word"
tile_surplus: "{letter}, not in the word that often"
tile_suspect: "{tile}. Flag as the lie"
tile_lied: "{tile}. This was the lie"

# Under the board, when something goes wrong
unsaved: This browser’s storage is blocked or full, so your progress is not being saved.
course_unsaved: Your progress is not reaching the course. Keep this page open while it tries again.
course_unrecorded: This is a preview or a review, so nothing is recorded.
load_failed: Part of the game could not be loaded. Check your connection and try again.
referee_retrying: No connection. Trying again…
start_failed: The game could not start. Check your connection and reload, or try a newer browser.
needs_script: This game needs JavaScript.

# On a pupil’s pages of a class
class_go_to: Scan the code, or go to
class_joined:
  one: "{n} pupil has joined"
  other: "{n} pupils have joined"
class_your_name: Your name
class_name_note: Your teacher sees this name and your guesses. Other pupils do not.
class_bad_name: Give a name of up to {n} characters.
class_join: Join
class_joining_closed: This class is not taking new pupils.
class_joined_before: Have you joined before?
class_ask_for_pass: To carry on where you were, ask your teacher for a code of your own.
class_code: Your code
class_play: Play
class_continue: Continue
class_finished: Finished
class_opens: "Opens: {time}"
class_closes: "Closes: {time}"
class_closed: This assignment is closed.
class_nothing_yet: There is nothing to play yet.
class_your_words: Your words
class_back: My class
class_hint_note: Your teacher will see how many hints you used.
class_help_points: A win on the first guess earns {most}, and each further guess 100 less.
class_played_elsewhere: You have played on in another window.
class_other_device: Use another device
class_pass_note: Scan this on the other device, or type it there as your code. It works once, within {n} days. Show it to nobody else.
class_change_pupil: Change pupil
class_change_warning: To play as {name} here again, you will need a code from your teacher. Change pupil?

# On the pages of a group of friends, who share a secret word each day
friends_about: One secret word a day, just for this group.
friends_name_note: The others see this name, and your guesses once they have finished too.
friends_joining_closed: This group is not taking new members.
friends_ask_for_pass: On a device where you play, choose “{button}”. Or ask the organiser for a code.
friends_back: My group
friends_see_others: See how the others did
friends_closed: This word’s day is over. A new word is waiting in your group.
friends_today: Today
friends_week: Week
friends_all_time: All time
friends_earlier: Earlier
friends_later: Later
friends_name: Name
friends_guesses: Guesses
friends_playing: Playing
friends_not_played: Not played
friends_unfinished: Left unfinished
friends_hidden: Finish your round to see the word and the others’ boards.
friends_pending: A day joins this table once you have finished its round.
friends_how_day: The word changes at midnight ({zone}). If you have made a guess by then, you can finish the next day, and it counts for the day you began.
friends_how_average: The lowest average of guesses leads. A day you skip counts neither for nor against you.
friends_how_lost: A round that is lost or left unfinished counts as {n}.
friends_how_place: "Days you must play to get a place: {n}."
friends_how_resting: After {n} days away, you have no place until you play again.
friends_invite: Invite someone
friends_export: Export my rounds
friends_backup_note: Adds your finished rounds to the ordinary game, as practice. Choose “{button}” in its settings.
friends_spreadsheet: Spreadsheet
friends_spreadsheet_note: A line for each day, with your guesses, skill and luck.
friends_sign_out: Sign out here
friends_sign_out_warning: To play as {name} here again, you will need a code from another device or the organiser. Sign out?
friends_leave: Leave the group
friends_leave_note: Leaving erases your name and all your rounds, for good. You can take a copy first.
friends_erase: Leave and erase
friends_left: You have left. Your name and your rounds are erased.

# In a live game, on a player’s page
live_game: Live game
live_name_note: Everyone sees this name and your points, but only the host sees your guesses.
live_nickname_note: The others will see you under a nickname. Only the host sees this name, and you may leave it empty.
live_joining_closed: This game is not taking new players.
live_in: You are in!
live_starts_soon: The next word will appear here.
live_ready: Get ready
live_ranking: Ranking
live_rank: Rank {n} of {count}
live_points:
  one: "{n} point"
  other: "{n} points"
live_behind:
  one: "{n} point behind {name}"
  other: "{n} points behind {name}"
live_leading: You are in the lead!
live_over: Final result
live_help_points: Each guess that you save earns 1000 points. Speed earns up to 999 more.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Waiting for players…
live_players:
  one: "{n} player"
  other: "{n} players"
live_first: "First to solve it: {name}"
live_start: Start
live_show_answer: Show the answer
live_solvers: "{n} of {count} solved it"
live_skip: Skip
live_more_time: +30 seconds
live_again: Play again
live_results: Results
live_end: End the game
live_end_ask: End the game now, and show the final result?
live_lock: Close joining
live_unlock: Open joining
live_nicknames: Use nicknames
live_nicknames_ask: Replace every name on this screen with a nickname? This cannot be undone.
live_remove: Remove {name} from the game?
live_full_screen: Full screen

# In Make a puzzle
make: Make a puzzle
make_note: Type one word, or up to {n} with one on each line. To add a clue, put it after a colon.
make_columns: You can also paste columns from a spreadsheet, in the order word, clue, meaning.
make_word: Word
make_meaning: Meaning
make_left_out: "Left out: {things}"
make_left_marks: numbers and bullets
make_left_column: column {name}
make_doubtful: “{text}” is read as a word. If it is a heading, delete it.
make_word_or_clue: Is “{text}” the clue to “{other}”, or another word?
make_phrase_or_words: Is “{text}” one phrase, or separate words?
make_heading_or_word: Is “{text}” a heading, or a word to guess?
make_header_or_entry: Is “{text}” a heading, or a word with its clue?
make_meaning_or_clue: Is “{text}” a meaning, or the rest of a clue?
make_is_meaning: A meaning
make_is_clue: A clue
make_is_word: A word
make_is_phrase: One phrase
make_is_words: Separate words
make_is_heading: A heading
make_which_column: It is not clear which column holds the words. Give each word a line of its own, and put it first.
make_unclear_line: Line {n} is unclear because of a comma, an extra cell or a quotation mark. Try a colon between each word and its clue.
make_no_word: Line {n} has “{text}”, but no word.
make_unsettled: The list is not clear yet. See the note under it.
make_terms: Title and rules
make_title: Title
make_tries: Guesses for each word
make_seconds: Time for each word
make_no_limit: No limit
make_hints: Hints
make_hints_on: Allowed
make_hints_off: None
make_edit: Edit
make_another: Make another
make_forget: Forget it
made_here: Made on this device
make_link: Make the link
make_empty: Type at least one word.
make_too_many: A puzzle holds at most {n} words.
make_bad_letter: “{word}” has “{letter}”, which is not a letter of this game.
make_bad_length: “{word}” must have {fewest} to {most} letters.
make_long_clue: The clue for “{word}” is longer than {n} characters.
make_long_meaning: The meaning of “{word}” is longer than {n} characters.
make_long_title: The title is longer than {n} characters.
make_bad_terms: A word can have at most {tries} guesses and {seconds} seconds.
link: Link
link_ready:
  one: Your puzzle of {n} word
  other: Your puzzle of {n} words
link_local: This game is a file, so the link works only on this device.
link_loopback: This link leads to {host}, so it works only on this device. To share a puzzle, make it at the game’s published address.
copy_link: Copy link
play_it: Play it
qr_code: QR code of the link
qr_enlarge: Large code
qr_shrink: Back
qr_too_long: This link is too long for a QR code. Use fewer words or shorter clues to get one.

# In Settings, under Backup
backup: Backup
backup_note: Your history is kept on this device only. Export it to keep a copy or move it to another. An iPhone or iPad’s home screen counts as another device.
framed_note: Inside another page, your browser may keep this history apart from the game’s own, clear it sooner, or block Export.
export: Export
import: Import
imported:
  one: "{n} round added."
  other: "{n} rounds added."
backup_foreign: That file is not a backup of a game. Nothing was changed.
backup_damaged: That backup is damaged or cut short. Nothing was changed.
backup_newer: That backup is from a newer version of the game. Nothing was changed.
backup_other_game: That backup belongs to another game ({game}). Nothing was changed.
backup_doubtful: That backup has other words than this game, so it is probably another game’s. Its rounds would join your statistics, and could take the place of a day’s puzzle.
import_anyway: Import anyway
cancel: Cancel
set_aside:
  one: "{n} saved round cannot be read by this version. It is kept untouched."
  other: "{n} saved rounds cannot be read by this version. They are kept untouched."

# In Statistics, under totals from another game
totals: Totals from another game
totals_add: Add totals from another game
totals_change: Change the added totals
totals_bar:
  one: Wins in {n} guess
  other: Wins in {n} guesses
totals_with_today: Do they include today’s puzzle?
totals_with_day: Do they include {date}?
totals_no: "No"
totals_yes: "Yes"
totals_save: Save
totals_remove: Remove
totals_not_a_number: “{text}” is not a whole number from 0 to {most}.
totals_none: Type how many games you have played.
totals_over_played: The six bars add up to {wins}, but you have played only {played}.
totals_over_best: Your best streak, {best}, cannot be less than your streak, {streak}.
totals_over_wins: Your best streak is {best}, but the six bars add up to only {wins}.

# In the terminal only
quit: Quit
file: File
exported: Saved as {file}
file_failed: "{file} could not be used ({reason}). Nothing was changed."
folder_unsaved: Your data folder is locked or full, so your progress is not being saved.
history_damaged: Your saved history is damaged. It is kept as {file}, and a new one has begun.
