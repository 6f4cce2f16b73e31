# The interface, in Korean. Model-translated, and unchecked by a native speaker.

# Around the board
help: 게임 방법
statistics: 통계
settings: 설정
modes: 게임 모드
language_menu: 언어
credits: 만든 이들
close: 닫기
new_game: 새 게임
next_word: 다음 단어
todays_puzzle: 오늘의 문제
share: 공유
review: 분석
hint: 힌트
clue: 단서
clue_is: "단서: {clue}"
points: 점수
best: 최고
number: "#{n}"
yesterday: 어제
phrase: "{n}단어({sizes})"
made_with: Wordkiln으로 만들었어요.
mode_daily: 매일
mode_practice: 연습

# Under the board, when a guess is refused
too_short: 자모가 부족해요
too_long: 자모가 너무 많아요
has_blanks: 먼저 빈칸을 자모로 채우세요
not_a_word: 단어 목록에 없어요
repeated: 이미 시도한 단어예요
own_rule: "{message}"
not_a_letter: "이 게임에서 쓰지 않는 문자예요: “{letter}”"
rule_place: "{n}번째 칸에는 {letter} 자모가 와야 해요"
rule_use: "{letter} 자모가 들어가야 해요"
rule_count: "{letter} 자모가 {n}번 들어가야 해요"
rule_misplace: "{n}번째 칸에는 {letter} 자모가 올 수 없어요"
rule_avoid: "{letter} 자모는 쓸 수 없어요"
rule_excess: "{letter} 자모는 {n}번만 쓸 수 있어요"

# Under the board, at the end of a round
won: 잘했어요! {n}번 만에 맞혔어요.
lost: "정답: {word}"
lost_several: "정답: {word}"
lost_untold: 아쉬워요. 정답은 나중에 공개돼요.
time_up: 시간이 다 됐어요.
points_won: +{n}점
points_earlier: 이전 접속에서 {n}점
next_puzzle: 다음 문제까지 {time}
next_puzzle_on: 다음 문제는 {date}에 나와요
hints_used: 힌트 {n}개
copied: 복사했어요
copy_by_hand: 이 글을 선택해서 복사하세요.

# Beside a word’s picture or sound
listen: 듣기
sound_failed: 소리를 재생하지 못했어요.
picture: 그림
picture_enlarge: 그림 크게 보기
clue_in_browser: 이 단어의 단서는 그림이나 소리라서 브라우저에서만 확인할 수 있어요.

# In How to play
help_goal: 숨은 단어를 {n}번 안에 맞혀 보세요. 시도할 때마다 칸의 색이 정답에 얼마나 가까운지 알려 줘요.
help_correct: 자모가 맞는 자리에 있어요.
help_present: 자모가 단어의 다른 자리에 있어요.
help_absent: 자모가 단어에 없거나, 그만큼 많지 않아요.
help_repeats: 반복되는 자모
help_once: 숨은 단어의 자모 하나는 한 칸에만 색을 입혀요.
help_example: "이 예시의 정답: {word}. {letter} 자모가 하나뿐이라 한 칸만 색이 바뀌어요."
help_points: 첫 시도에 맞히면 {most}점이고, 시도가 늘 때마다 100점씩 줄어요. 점수는 접속해 있는 동안 쌓이고 최고 점수는 저장돼요.
help_own_rules: 이 게임에는 고유한 규칙이 있어요.
help_lie: 줄마다 딱 한 칸의 색이 거짓이고, 대신 세 번 더 시도할 수 있어요. 의심되는 칸이나 그 번호를 눌러 표시해 두세요.
help_timed: 첫 자모를 입력하면 3분이 흐르기 시작하고, 나가도 멈추지 않아요. 맞히든 놓치든 새 단어가 이어지고, 맞힌 단어마다 100점을 받아요.

# In Statistics
played: 게임 수
win_rate: 승률
mean: 평균 시도
mean_words: 평균
percent: "{n}%"
streak: 연승
best_streak: 최다 연승
guess_counts: 맞히기까지의 시도 횟수
wins_in: "{n}번 만에 맞힌 횟수: {wins}"
word_counts: 맞힌 단어 수
runs_of: "단어 {n}개를 맞힌 게임: {wins}"
counting: 기록을 세는 중…

# In Ways to play
mode_daily_note: 하루에 한 단어, 모두에게 같은 문제예요.
mode_practice_note: 원하는 만큼 할 수 있어요.
mode_adversary: 술래잡기
mode_adversary_note: 궁지에 몰릴 때까지 정답이 요리조리 도망가요.
mode_lie: 거짓말 하나
mode_lie_note: 줄마다 한 칸의 색이 거짓이에요.
mode_timed: 시간 도전
mode_timed_note: 3분 동안 최대한 많이 맞혀 보세요.
mode_archive: 지난 문제
mode_puzzle: 공유된 문제
mode_length: 자모 {n}개
mode_boards: 판 {n}개
word_length: 단어 길이
several_boards: 여러 판
several_boards_note: 입력한 단어가 모든 판에 들어가요.

# In Hints
hint_note: 공유하는 결과에 힌트를 몇 개 썼는지 표시돼요.
hint_count: 단어가 몇 개 남았나요?
hint_letter: 자모 하나 보기
hint_guess: 단어 추천받기
hint_count_is: 단어가 {n}개 남았어요
hint_letter_is: "{n}번째 자모: {letter}"
hint_guess_is: "추천 단어: {word}"
hint_probe_is: "추천 단어: {word}. 정답은 아니지만 쓸모 있는 자모를 확인할 수 있어요."
hint_none: 이번 시도에는 힌트가 더 없어요.
coach_waiting: 계산 중…
coach_list_only: 코치는 게임 목록에 있는 단어만 계산해요. 이 단어는 목록에 없을 수도 있어요.
coach_off: 이번 게임에서는 코치를 쓸 수 없어요.

# In the question that New game asks
leave_title: 새 게임을 시작할까요?
leave_lost: 이번 게임은 패배로 기록돼요.
leave_kept: 지금까지의 시도는 저장되니 나중에 이어서 할 수 있어요.
leave_old: 그곳에 끝내지 않은 게임이 있어요. 새로 시작하면 그 게임은 패배로 기록돼요.
continue_round: 그 게임 이어 하기
keep_playing: 계속하기

# In Settings
difficulty: 난이도
difficulty_normal: 보통
difficulty_hard: 어려움
difficulty_strict: 엄격
difficulty_normal_note: 어떤 단어든 입력할 수 있어요.
difficulty_hard_note: 드러난 자모는 모두 다시 써야 해요.
difficulty_strict_note: 모든 시도가 지금까지 칸이 보여 준 내용과 맞아야 해요.
difficulty_locked: 난이도는 첫 시도 전에만 올릴 수 있어요.
difficulty_next_round: 다음 게임부터 적용돼요. 이미 시작한 게임은 {level} 난이도 그대로예요.
scheme: 화면 모드
scheme_system: 자동
scheme_light: 밝게
scheme_dark: 어둡게
palette: 색상
palette_standard: 기본
palette_colour_blind: 색각 보정
motion: 움직임
motion_system: 자동
motion_reduced: 줄이기
layout: 키보드 배열
key_size: 키 크기
key_size_standard: 보통
key_size_large: 크게
enter_side: 입력 키
enter_side_left: 왼쪽
enter_side_right: 오른쪽
blank_key: 빈칸 키
blank_key_hidden: 숨기기
blank_key_shown: 보이기
blank_key_note: 생각하는 동안 빈칸으로 자리를 비워 둘 수 있어요. _ 또는 ? 키로도 입력할 수 있어요.

# In the Review
coach_choice: 코치의 선택
skill: 실력
luck: 운
review_note: 실력은 정답과 상관없이 후보를 얼마나 잘 좁히는 시도였는지, 운은 결과가 얼마나 좋았는지를 나타내요. 둘 다 0부터 99까지예요.
words_left: 남은 단어
words_before: "시도 전 남은 단어: {n}개"
words_after: "시도 후 남은 단어: {n}개"
words_more: 외 {n}개
decimal: "{whole}.{tenths}"
why_found: 하나 남은 단어를 찾아냈어요.
why_missed: 남은 단어는 하나였는데 이 단어는 아니었어요.
why_won: "{n}분의 1 확률로 정답을 골랐어요."
why_last_chance: "{n}분의 1 확률로 정답일 수 있는 단어였어요."
why_last_wasted: 마지막 시도에는 정답일 가능성이 있는 단어가 필요했어요.
why_best: 코치도 확실히 더 나은 단어를 찾지 못했어요.
why_close: "{word} 못지않게 좋은 선택이었어요."
why_worse: "평균적으로 남는 단어: 이번 시도 후 {yours}개, {word} 입력 후에는 {best}개."
why_ruled_out: 이미 제외된 {letter} 자모에 한 칸을 썼어요.
why_nothing: 어떤 단어도 제외할 수 없는 시도였어요.
why_fits: 칸이 보여 준 내용과 모두 맞았어요.
why_clashes: 칸이 보여 준 내용과 맞지 않았어요.
why_unlisted: 칸이 보여 준 내용과 모두 맞았지만, 이 게임의 정답 목록에는 없는 단어예요.
review_hinted: 힌트로 남은 단어가 {before}개에서 {n}개로 줄었어요.

# In a shared list or a set of words
word_of: 단어 {count}개 중 {n}번째
solved: "{count}개 중 {n}개 정답"
played_before: 이 기기에서 이미 풀어 본 단어들이에요
show_result: 그 결과 보기
start_again: 처음부터 하기
start_again_note: 이 목록을 첫 단어부터 풀어요.
series_note: 마지막으로 연 문제로 돌아가요.
link_broken: 문제 링크가 잘렸거나 바뀌었어요. 다시 보내 달라고 하세요.
link_newer: 이 문제 링크를 열려면 더 새로운 버전의 게임이 필요해요.
mode_set: 단어 모음
set_size: 단어 {n}개
set_played: "{count}개 중 {n}개 완료"
set_opens: "{date}에 열려요"
set_gone: 이 게임에는 그런 단어 모음이 없어요. 이름이 바뀌었을 수도 있어요.

# In the Archive
archive_note: 지난 날짜의 문제를 풀어 보세요. 뒤늦게 맞힌 문제는 연승에 포함되지 않아요.
previous_month: 이전 달
next_month: 다음 달
day_won: "{n}번 만에 승리"
day_lost: 패배
day_begun: 진행 중
day_shut: 그 날짜의 문제는 열려 있지 않아요.

# In timed and one lie rounds
flag_a_tile: 이 중 한 칸의 색은 거짓이에요. 칸을 눌러 표시하세요.
clock_waits: 첫 자모부터 {time}
word_solved: "{word} 정답!"
words_solved: 단어 {n}개
time_up_solved: 단어 {n}개를 맞혔어요.

# In the board’s place, when there is nothing to play
starts_on: 첫 문제는 {date}에 나와요
no_puzzle_today: 오늘은 문제가 없어요
too_few_words: 이 모드에 쓸 단어가 아직 나오지 않았어요.

# Read out by screen readers
board: 게임판
board_number: "{n}번 판"
row: "{n}번째 시도"
keyboard: 키보드
enter: 입력
backspace: 지우기
blank: 빈칸
type_here: 단어를 입력하세요
tile_correct: "{letter}, 맞는 자리"
tile_present: "{letter}, 단어의 다른 자리에 있음"
tile_absent: "{letter}, 단어에 없음"
tile_surplus: "{letter}, 단어에 그만큼 많지 않음"
tile_suspect: "{tile}. 거짓으로 표시"
tile_lied: "{tile}. 이 칸이 거짓이었음"

# Under the board, when something goes wrong
unsaved: 브라우저 저장 공간이 차단되었거나 가득 차서 진행 상황이 저장되지 않아요.
course_unsaved: 진행 상황이 강좌에 전달되지 않고 있어요. 다시 시도하는 동안 이 페이지를 열어 두세요.
course_unrecorded: 미리 보기나 다시 보기 중이라 아무것도 기록되지 않아요.
load_failed: 게임의 일부를 불러오지 못했어요. 연결을 확인하고 다시 시도하세요.
referee_retrying: 연결이 끊겼어요. 다시 시도하는 중…
start_failed: 게임을 시작하지 못했어요. 연결을 확인하고 새로 고치거나 최신 브라우저를 써 보세요.
needs_script: 이 게임에는 JavaScript가 필요해요.

# On a pupil’s pages of a class
class_go_to: 코드를 스캔하거나 다음 주소로 들어가세요
class_joined: 학생 {n}명이 참여했어요
class_your_name: 이름
class_name_note: 이 이름과 입력한 단어는 선생님에게 보여요. 다른 학생에게는 보이지 않아요.
class_bad_name: 이름을 {n}자 이내로 입력하세요.
class_join: 참여하기
class_joining_closed: 이 반은 새 학생을 받지 않아요.
class_joined_before: 전에 참여한 적이 있나요?
class_ask_for_pass: 하던 곳부터 이어 하려면 선생님께 개인 코드를 받으세요.
class_code: 내 코드
class_play: 풀기
class_continue: 이어 하기
class_finished: 완료
class_opens: "시작: {time}"
class_closes: "마감: {time}"
class_closed: 마감된 과제예요.
class_nothing_yet: 아직 풀 문제가 없어요.
class_your_words: 내 단어
class_back: 우리 반
class_hint_note: 힌트를 몇 개 썼는지 선생님에게 보여요.
class_help_points: 첫 시도에 맞히면 {most}점이고, 시도가 늘 때마다 100점씩 줄어요.
class_played_elsewhere: 다른 창에서 게임을 이어서 했어요.
class_other_device: 다른 기기에서 하기
class_pass_note: 다른 기기에서 스캔하거나 내 코드 칸에 입력하세요. {n}일 안에 한 번만 쓸 수 있어요. 다른 사람에게 보여 주지 마세요.
class_change_pupil: 학생 바꾸기
class_change_warning: 여기서 다시 {name} 이름으로 하려면 선생님께 코드를 받아야 해요. 학생을 바꿀까요?

# On the pages of a group of friends, who share a secret word each day
friends_about: 이 그룹만의 비밀 단어가 하루에 하나씩 나와요.
friends_name_note: 이 이름은 다른 멤버에게 보여요. 입력한 단어는 상대도 다 풀고 나면 보여요.
friends_joining_closed: 이 그룹은 새 멤버를 받지 않아요.
friends_ask_for_pass: 게임을 하던 기기에서 “{button}” 버튼을 누르세요. 또는 그룹장에게 코드를 받으세요.
friends_back: 내 그룹
friends_see_others: 다른 멤버의 결과 보기
friends_closed: 이 단어의 날은 지났어요. 그룹에 새 단어가 기다리고 있어요.
friends_today: 오늘
friends_week: 주간
friends_all_time: 전체
friends_earlier: 이전
friends_later: 다음
friends_name: 이름
friends_guesses: 시도
friends_playing: 푸는 중
friends_not_played: 안 함
friends_unfinished: 미완료
friends_hidden: 끝까지 풀면 정답과 다른 멤버의 게임판을 볼 수 있어요.
friends_pending: 그날의 문제를 끝내면 이 표에 반영돼요.
friends_how_day: 단어는 자정({zone})에 바뀌어요. 그전에 한 번이라도 입력했다면 다음 날 마저 풀 수 있고, 시작한 날의 기록이 돼요.
friends_how_average: 평균 시도 횟수가 적을수록 순위가 높아요. 건너뛴 날은 성적에 영향을 주지 않아요.
friends_how_lost: 못 맞히거나 끝내지 않은 게임은 {n}번으로 쳐요.
friends_how_place: "순위에 오르려면 필요한 날: {n}일"
friends_how_resting: "{n}일 동안 쉬면 다시 할 때까지 순위에서 빠져요."
friends_invite: 초대하기
friends_export: 내 기록 내보내기
friends_backup_note: 끝낸 게임을 일반 게임에 연습으로 추가해요. 그 게임의 설정에서 “{button}” 버튼을 누르세요.
friends_spreadsheet: 스프레드시트
friends_spreadsheet_note: 하루에 한 줄씩 입력한 단어, 실력, 운이 담겨요.
friends_sign_out: 이 기기에서 로그아웃
friends_sign_out_warning: 여기서 다시 {name} 님으로 하려면 다른 기기나 그룹장의 코드가 필요해요. 로그아웃할까요?
friends_leave: 그룹 나가기
friends_leave_note: 나가면 이름과 모든 기록이 영구히 지워져요. 먼저 사본을 저장할 수 있어요.
friends_erase: 나가고 지우기
friends_left: 그룹에서 나왔어요. 이름과 기록이 지워졌어요.

# In a live game, on a player’s page
live_game: 라이브 게임
live_name_note: 이 이름과 점수는 모두에게 보이지만, 입력한 단어는 진행자에게만 보여요.
live_nickname_note: 다른 사람에게는 별명으로 보여요. 이 이름은 진행자에게만 보이고, 비워 둬도 돼요.
live_joining_closed: 이 게임은 새 참가자를 받지 않아요.
live_in: 참가했어요!
live_starts_soon: 다음 단어가 여기에 나와요.
live_ready: 준비하세요
live_ranking: 순위
live_rank: "{count}명 중 {n}위"
live_points: "{n}점"
live_behind: "{name} 님과 {n}점 차"
live_leading: 선두예요!
live_over: 최종 결과
live_help_points: 남긴 기회 한 번마다 1000점을 받아요. 빨리 풀면 최대 999점을 더 받아요.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: 참가자를 기다리는 중…
live_players: "{n}명"
live_first: "첫 정답자: {name}"
live_start: 시작
live_show_answer: 정답 보기
live_solvers: "{count}명 중 {n}명 정답"
live_skip: 건너뛰기
live_more_time: +30초
live_again: 다시 하기
live_results: 결과
live_end: 게임 끝내기
live_end_ask: 지금 게임을 끝내고 최종 결과를 볼까요?
live_lock: 참가 마감
live_unlock: 참가 열기
live_nicknames: 별명 쓰기
live_nicknames_ask: 이 화면의 모든 이름을 별명으로 바꿀까요? 되돌릴 수 없어요.
live_remove: "{name} 님을 게임에서 내보낼까요?"
live_full_screen: 전체 화면

# In Make a puzzle
make: 문제 만들기
make_note: 단어를 한 줄에 하나씩, 최대 {n}개까지 입력하세요. 단서는 쌍점(:) 뒤에 적으면 돼요.
make_columns: 스프레드시트의 열을 단어, 단서, 뜻 순서로 붙여 넣어도 돼요.
make_word: 단어
make_meaning: 뜻
make_left_out: "뺀 내용: {things}"
make_left_marks: 번호와 글머리 기호
make_left_column: "{name} 열"
make_doubtful: "“{text}”: 단어로 읽었어요. 제목이라면 지우세요."
make_word_or_clue: "“{text}”: “{other}”의 단서인가요, 다른 단어인가요?"
make_phrase_or_words: "“{text}”: 한 구절인가요, 각각 다른 단어인가요?"
make_heading_or_word: "“{text}”: 제목인가요, 맞힐 단어인가요?"
make_header_or_entry: "“{text}”: 제목인가요, 단어와 그 단서인가요?"
make_meaning_or_clue: "“{text}”: 뜻인가요, 단서의 나머지인가요?"
make_is_meaning: 뜻
make_is_clue: 단서
make_is_word: 단어
make_is_phrase: 한 구절
make_is_words: 각각의 단어
make_is_heading: 제목
make_which_column: 어느 열이 단어인지 알 수 없어요. 단어를 한 줄에 하나씩, 줄 맨 앞에 적으세요.
make_unclear_line: "{n}번째 줄은 쉼표나 남는 셀, 따옴표 때문에 분명하지 않아요. 단어와 단서 사이에 쌍점(:)을 넣어 보세요."
make_no_word: "{n}번째 줄에 “{text}”만 있고 단어가 없어요."
make_unsettled: 목록에 아직 분명하지 않은 곳이 있어요. 아래 안내를 확인하세요.
make_terms: 제목과 규칙
make_title: 제목
make_tries: 단어당 시도 횟수
make_seconds: 단어당 시간
make_no_limit: 제한 없음
make_hints: 힌트
make_hints_on: 허용
make_hints_off: 없음
make_edit: 수정
make_another: 하나 더 만들기
make_forget: 삭제
made_here: 이 기기에서 만든 문제
make_link: 링크 만들기
make_empty: 단어를 하나 이상 입력하세요.
make_too_many: 한 문제에는 단어를 {n}개까지 넣을 수 있어요.
make_bad_letter: "“{word}” 단어에 이 게임에서 쓰지 않는 문자가 있어요: “{letter}”"
make_bad_length: "“{word}”: 자모가 {fewest}개 이상 {most}개 이하여야 해요."
make_long_clue: “{word}” 단어의 단서가 {n}자를 넘어요.
make_long_meaning: “{word}” 단어의 뜻이 {n}자를 넘어요.
make_long_title: 제목이 {n}자를 넘어요.
make_bad_terms: 단어 하나에 시도는 {tries}번, 시간은 {seconds}초까지 줄 수 있어요.
link: 링크
link_ready: 단어 {n}개로 만든 문제
link_local: 이 게임은 파일이라서 링크가 이 기기에서만 열려요.
link_loopback: 이 링크는 {host} 주소로 연결돼서 이 기기에서만 열려요. 문제를 공유하려면 게임이 공개된 주소에서 만드세요.
copy_link: 링크 복사
play_it: 풀어 보기
qr_code: 링크의 QR 코드
qr_enlarge: 코드 크게
qr_shrink: 뒤로
qr_too_long: 링크가 너무 길어서 QR 코드를 만들 수 없어요. 단어 수를 줄이거나 단서를 짧게 쓰세요.

# In Settings, under Backup
backup: 백업
backup_note: 기록은 이 기기에만 저장돼요. 사본을 보관하거나 다른 기기로 옮기려면 내보내세요. iPhone이나 iPad의 홈 화면은 다른 기기로 취급돼요.
framed_note: 다른 페이지 안에서는 브라우저가 이 기록을 게임의 원래 기록과 따로 보관하거나, 더 일찍 지우거나, 내보내기를 막을 수 있어요.
export: 내보내기
import: 가져오기
imported: 게임 기록 {n}개를 추가했어요.
backup_foreign: 게임 백업 파일이 아니에요. 바뀐 것은 없어요.
backup_damaged: 백업이 손상되었거나 잘렸어요. 바뀐 것은 없어요.
backup_newer: 더 새로운 버전에서 만든 백업이에요. 바뀐 것은 없어요.
backup_other_game: 다른 게임({game})의 백업이에요. 바뀐 것은 없어요.
backup_doubtful: 이 게임과 단어가 달라서 다른 게임의 백업인 것 같아요. 가져오면 그 기록이 통계에 합쳐지고, 어느 날의 문제를 대신할 수도 있어요.
import_anyway: 그래도 가져오기
cancel: 취소
set_aside: 저장된 기록 {n}개는 이 버전에서 읽을 수 없어요. 그대로 보관돼요.

# In Statistics, under totals from another game
totals: 다른 게임의 통계
totals_add: 다른 게임의 통계 추가
totals_change: 추가한 통계 수정
totals_bar: "{n}번 만에 맞힌 횟수"
totals_with_today: 오늘의 문제도 포함되어 있나요?
totals_with_day: "{date} 문제도 포함되어 있나요?"
totals_no: 아니요
totals_yes: 예
totals_save: 저장
totals_remove: 삭제
totals_not_a_number: "“{text}”: 0부터 {most}까지의 정수가 아니에요."
totals_none: 게임을 몇 번 했는지 입력하세요.
totals_over_played: 막대 여섯 개를 더하면 {wins}승인데, 게임 수는 {played}번뿐이에요.
totals_over_best: 최다 연승({best})은 현재 연승({streak})보다 적을 수 없어요.
totals_over_wins: 최다 연승은 {best}승인데, 막대 여섯 개를 더하면 {wins}승뿐이에요.

# In the terminal only
quit: 종료
file: 파일
exported: "{file} 파일로 저장했어요"
file_failed: "{file} 파일을 쓸 수 없어요({reason}). 바뀐 것은 없어요."
folder_unsaved: 데이터 폴더가 잠겼거나 가득 차서 진행 상황이 저장되지 않아요.
history_damaged: 저장된 기록이 손상되었어요. {file} 파일로 보관하고 새 기록을 시작했어요.
