# The interface, in Korean. Model-translated, and unchecked by a native speaker.

# The page
help: 게임 방법
statistics: 통계
settings: 설정
modes: 게임 모드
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
made_with: Wordkiln으로 만들었어요.

# For screen readers
board: 게임판
board_number: "{n}번 판"
row: "{n}번째 시도"
keyboard: 키보드
enter: 입력
backspace: 지우기
type_here: 단어를 입력하세요
tile_correct: "{letter}, 맞는 자리"
tile_present: "{letter}, 단어의 다른 자리에 있음"
tile_absent: "{letter}, 단어에 없음"

# A guess that is refused
too_short: 자모가 부족해요
not_a_word: 단어 목록에 없어요
not_a_letter: "이 게임에서 쓰지 않는 문자예요: “{letter}”"
rule_place: "{n}번째 칸에는 {letter} 자모가 와야 해요"
rule_use: "{letter} 자모가 들어가야 해요"
rule_count: "{letter} 자모가 {n}번 들어가야 해요"
rule_misplace: "{n}번째 칸에는 {letter} 자모가 올 수 없어요"
rule_avoid: "{letter} 자모는 쓸 수 없어요"
rule_excess: "{letter} 자모는 {n}번만 쓸 수 있어요"

# The end of a round
won: 잘했어요! {n}번 만에 맞혔어요.
lost: "정답: {word}"
lost_several: "정답: {word}"
points_won: +{n}점
next_puzzle: 다음 문제까지 {time}
hints_used: 힌트 {n}개
copied: 복사했어요
copy_by_hand: 이 글을 선택해서 복사하세요.
leave_title: 새 게임을 시작할까요?
leave_lost: 이번 게임은 패배로 기록돼요.
leave_kept: 지금까지의 시도는 저장되니 나중에 이어서 할 수 있어요.
keep_playing: 계속하기

# Trouble
unsaved: 브라우저 저장 공간이 차단되었거나 가득 차서 진행 상황이 저장되지 않아요.
load_failed: 게임의 일부를 불러오지 못했어요. 연결을 확인하고 다시 시도하세요.
start_failed: 게임을 시작하지 못했어요. 연결을 확인하고 새로 고치거나 최신 브라우저를 써 보세요.
needs_script: 이 게임에는 JavaScript가 필요해요.

# How to play
help_goal: 숨은 단어를 {n}번 안에 맞혀 보세요. 시도할 때마다 칸의 색이 정답에 얼마나 가까운지 알려 줘요.
help_correct: 자모가 맞는 자리에 있어요.
help_present: 자모가 단어의 다른 자리에 있어요.
help_absent: 자모가 단어에 없어요.
help_repeats: 반복되는 자모
help_once: 숨은 단어의 자모 하나는 한 칸에만 색을 입혀요.
help_example: "이 예시의 정답: {word}. {letter} 자모가 하나뿐이라 한 칸만 색이 바뀌어요."
help_points: 첫 시도에 맞히면 {most}점이고, 시도가 늘 때마다 100점씩 줄어요. 점수는 접속해 있는 동안 쌓이고 최고 점수는 저장돼요.
help_own_rules: 이 게임에는 고유한 규칙이 있어요.

# Statistics
played: 게임 수
win_rate: 승률
percent: "{n}%"
streak: 연승
best_streak: 최다 연승
guess_counts: 맞히기까지의 시도 횟수
wins_in: "{n}번 만에 맞힌 횟수: {wins}"

# Settings
difficulty: 난이도
difficulty_normal: 보통
difficulty_hard: 어려움
difficulty_strict: 엄격
difficulty_normal_note: 어떤 단어든 입력할 수 있어요.
difficulty_hard_note: 드러난 자모는 모두 다시 써야 해요.
difficulty_strict_note: 모든 시도가 지금까지 칸이 보여 준 내용과 맞아야 해요.
difficulty_locked: 난이도는 첫 시도 전에만 올릴 수 있어요.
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
backup: 백업
backup_note: 기록은 이 기기에만 저장돼요. 사본을 보관하거나 다른 기기로 옮기려면 내보내세요.
export: 내보내기
import: 가져오기
imported: 게임 기록 {n}개를 추가했어요.
backup_foreign: 게임 백업 파일이 아니에요. 바뀐 것은 없어요.
backup_damaged: 백업이 손상되었거나 잘렸어요. 바뀐 것은 없어요.
backup_newer: 더 새로운 버전에서 만든 백업이에요. 바뀐 것은 없어요.
backup_other_game: 다른 게임({game})의 백업이에요. 바뀐 것은 없어요.
set_aside: 저장된 기록 {n}개는 이 버전에서 읽을 수 없어요. 그대로 보관돼요.

# Ways to play
mode_daily: 매일
mode_daily_note: 하루에 한 단어, 모두에게 같은 문제예요.
mode_practice: 연습
mode_practice_note: 원하는 만큼 할 수 있어요.
mode_adversary: 술래잡기
mode_adversary_note: 궁지에 몰릴 때까지 정답이 요리조리 도망가요.
mode_archive: 지난 문제
mode_puzzle: 공유된 문제
mode_length: 자모 {n}개
mode_boards: 판 {n}개
word_length: 단어 길이
several_boards: 여러 판
several_boards_note: 입력한 단어가 모든 판에 들어가요.
archive_note: 지난 날짜의 문제를 풀어 보세요. 뒤늦게 맞힌 문제는 연승에 포함되지 않아요.
previous_month: 이전 달
next_month: 다음 달
day_won: "{n}번 만에 승리"
day_lost: 패배
day_begun: 진행 중
day_shut: 그 날짜의 문제는 열려 있지 않아요.

# Make a puzzle
make: 문제 만들기
make_note: 단어를 한 줄에 하나씩, 최대 {n}개까지 입력하세요. 단서는 쌍점(:) 뒤에 적으면 돼요.
make_link: 링크 만들기
make_empty: 단어를 하나 이상 입력하세요.
make_too_many: 한 문제에는 단어를 {n}개까지 넣을 수 있어요.
make_bad_letter: "“{word}” 단어에 이 게임에서 쓰지 않는 문자가 있어요: “{letter}”"
make_bad_length: "“{word}”: 자모가 {fewest}개 이상 {most}개 이하여야 해요."
make_long_clue: “{word}” 단어의 단서가 {n}자를 넘어요.
link: 링크
link_ready: 단어 {n}개로 만든 문제
link_local: 이 게임은 파일이라서 링크가 이 기기에서만 열려요.
copy_link: 링크 복사
play_it: 풀어 보기
qr_code: 링크의 QR 코드
qr_too_long: 링크가 너무 길어서 QR 코드를 만들 수 없어요. 단어 수를 줄이거나 단서를 짧게 쓰세요.
link_broken: 문제 링크가 잘렸거나 바뀌었어요. 다시 보내 달라고 하세요.
link_newer: 이 문제 링크를 열려면 더 새로운 버전의 게임이 필요해요.
word_of: 단어 {count}개 중 {n}번째
solved: "{count}개 중 {n}개 정답"

# Terminal
quit: 종료
file: 파일
exported: "{file} 파일로 저장했어요"
file_failed: "{file} 파일을 쓸 수 없어요({reason}). 바뀐 것은 없어요."
folder_unsaved: 데이터 폴더가 잠겼거나 가득 차서 진행 상황이 저장되지 않아요.
history_damaged: 저장된 기록이 손상되었어요. {file} 파일로 보관하고 새 기록을 시작했어요.

# Coach
coach_waiting: 계산 중…
coach_choice: 코치의 선택
coach_list_only: 코치는 게임 목록에 있는 단어만 계산해요. 이 단어는 목록에 없을 수도 있어요.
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
hint_note: 공유하는 결과에 힌트를 몇 개 썼는지 표시돼요.
hint_count: 단어가 몇 개 남았나요?
hint_letter: 자모 하나 보기
hint_guess: 단어 추천받기
hint_count_is: 단어가 {n}개 남았어요
hint_letter_is: "{n}번째 자모: {letter}"
hint_guess_is: "추천 단어: {word}"
hint_none: 이번 시도에는 힌트가 더 없어요.
