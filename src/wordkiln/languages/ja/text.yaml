# The interface, in Japanese. Model-translated, and unchecked by a native speaker.

# Around the board
help: 遊び方
statistics: 成績
settings: 設定
modes: モード
language_menu: 言語
credits: クレジット
close: 閉じる
new_game: 新ゲーム
next_word: 次の単語
todays_puzzle: 今日の問題
share: 共有
review: 分析
hint: ヒント
clue: 手がかり
clue_is: 手がかり：{clue}
points: 得点
best: 最高
number: "#{n}"
yesterday: 昨日
phrase: "{n}語（{sizes}）"
made_with: Wordkilnで作成。
mode_daily: 日替わり
mode_practice: 練習

# Under the board, when a guess is refused
too_short: 文字が足りません
too_long: 文字が多すぎます
has_blanks: 先に空欄を文字で埋めてください
not_a_word: 単語リストにありません
repeated: その単語は回答済みです
own_rule: "{message}"
not_a_letter: 「{letter}」はこのゲームでは使えない文字です
rule_place: "{n}文字目は「{letter}」にしてください"
rule_use: 「{letter}」を入れてください
rule_count: 「{letter}」を{n}個入れてください
rule_misplace: "{n}文字目に「{letter}」は使えません"
rule_avoid: 「{letter}」は使えません
rule_excess: 「{letter}」は{n}個までしか使えません

# Under the board, at the end of a round
won: お見事！{n}回で正解しました。
lost: 正解は「{word}」でした
lost_several: 正解は「{word}」でした
lost_untold: 残念！正解はあとで公開されます。
time_up: 時間切れです。
points_won: +{n}点
points_earlier: 以前のプレイで{n}点
next_puzzle: 次の問題まで {time}
next_puzzle_on: 次の問題は{date}です
hints_used: ヒント{n}回
copied: コピーしました
copy_by_hand: このテキストを選択してコピーしてください。

# Beside a word’s picture or sound
listen: 聞く
sound_failed: 音声を再生できませんでした。
picture: 画像
picture_enlarge: 画像を拡大
clue_in_browser: この単語の手がかりは画像か音声なので、ブラウザでしか使えません。

# In How to play
help_goal: 隠れた単語を{n}回以内に当てましょう。回答するたびに、マスの色で正解への近さがわかります。
help_correct: この文字は正しい位置にあります。
help_present: この文字は単語の別の位置にあります。
help_absent: この文字は単語にないか、これほど多くはありません。
help_repeats: 同じ文字があるとき
help_once: 隠れた単語の1文字につき、色がつくマスは1つだけです。
help_example: この例の正解は「{word}」です。「{letter}」は1つしかないので、色がつくのも1つだけです。
help_points: 1回目で正解すると{most}点、回答が1回増えるごとに100点ずつ減ります。得点は続けて遊んでいる間は加算され、最高得点が保存されます。
help_own_rules: このゲームには独自のルールがあります。
help_lie: どの行でも、ちょうど1マスの色がウソです。そのぶん3回多く回答できます。あやしいマスかその番号を押すと、印をつけられます。
help_timed: 最初の文字を入力すると3分の計測が始まり、ページを離れても止まりません。正解でも不正解でも次の単語に進み、1語正解するごとに100点です。

# In Statistics
played: プレイ数
win_rate: 勝率
mean: 平均回数
mean_words: 平均
percent: "{n}%"
streak: 連勝
best_streak: 最多連勝
guess_counts: 正解までの回数
wins_in: "{n}回で正解した数：{wins}"
word_counts: 正解した単語数
runs_of: "{n}語正解したゲーム：{wins}"
counting: 記録を集計中…

# In Ways to play
mode_daily_note: 1日1問、みんな同じ単語です。
mode_practice_note: 好きなだけ遊べます。
mode_adversary: いじわる
mode_adversary_note: 追い詰められるまで、正解が逃げ回ります。
mode_lie: ウソがひとつ
mode_lie_note: どの行も、1マスの色がウソです。
mode_timed: タイムアタック
mode_timed_note: 3分でできるだけ多く当てましょう。
mode_archive: 過去の問題
mode_puzzle: 共有された問題
mode_length: "{n}文字"
mode_boards: "{n}面"
word_length: 単語の長さ
several_boards: 複数の盤面
several_boards_note: 回答はすべての盤面に入ります。

# In Hints
hint_note: 共有する結果には、ヒントを使った回数が表示されます。
hint_count: 候補はあと何語？
hint_letter: 1文字見る
hint_guess: おすすめの単語を見る
hint_count_is: 候補は残り{n}語です
hint_letter_is: "{n}文字目は「{letter}」です"
hint_guess_is: 「{word}」を試してみましょう
hint_probe_is: 「{word}」を試してみましょう。正解ではありませんが、役立つ文字を調べられます。
hint_none: この回答で使えるヒントはもうありません。
coach_waiting: 計算中…
coach_list_only: コーチが数えるのはゲームのリストにある単語だけです。この単語はリストにないかもしれません。
coach_off: このゲームではコーチを使えません。

# In the question that New game asks
leave_title: 新しいゲームを始めますか？
leave_lost: このゲームは負けとして記録されます。
leave_kept: ここまでの回答は保存され、あとで再開できます。
leave_old: そちらに途中のゲームがあります。新しく始めると、負けとして記録されます。
continue_round: 途中から再開
keep_playing: 続ける

# In Settings
difficulty: 難易度
difficulty_normal: ふつう
difficulty_hard: 難しい
difficulty_strict: 厳格
difficulty_normal_note: どの単語でも回答できます。
difficulty_hard_note: 判明した文字はすべて次の回答でも使います。
difficulty_strict_note: どの回答も、マスが示したすべての情報に合っている必要があります。
difficulty_locked: 難易度を上げられるのは最初の回答の前だけです。
difficulty_next_round: 次のゲームから適用されます。プレイ中のゲームは「{level}」のままです。
scheme: 外観
scheme_system: 自動
scheme_light: ライト
scheme_dark: ダーク
palette: 配色
palette_standard: 標準
palette_colour_blind: 色覚対応
motion: 動き
motion_system: 自動
motion_reduced: 控えめ
layout: キー配列
key_size: キーの大きさ
key_size_standard: 標準
key_size_large: 大きめ
enter_side: 決定キー
enter_side_left: 左
enter_side_right: 右
blank_key: 空欄キー
blank_key_hidden: 非表示
blank_key_shown: 表示
blank_key_note: 考えている間、マスを空欄にしておけます。「_」や「?」でも入力できます。

# In the Review
coach_choice: コーチのおすすめ
skill: 実力
luck: 運
review_note: 実力は、正解が何であれ候補をどれだけ絞れる回答だったかを表します。運は、結果がどれだけよかったかを表します。どちらも0〜99です。
words_left: 残りの候補
words_before: 回答前の候補：{n}語
words_after: 回答後の候補：{n}語
words_more: ほか{n}語
decimal: "{whole}.{tenths}"
why_found: 残り1語の候補を見事に当てました。
why_missed: 候補は残り1語でしたが、この単語ではありませんでした。
why_won: "{n}分の1の確率で正解を選びました。"
why_last_chance: この単語は{n}分の1の確率で正解の可能性がありました。
why_last_wasted: 最後の回答には、正解の可能性がある単語が必要でした。
why_best: コーチも、これより明らかによい単語は見つけられませんでした。
why_close: 「{word}」に迫るよい回答です。
why_worse: 残る候補の平均：この回答では{yours}語、「{word}」なら{best}語です。
why_ruled_out: すでに除外された「{letter}」に1マス使いました。
why_nothing: 候補を1つも除外できない回答でした。
why_fits: マスが示したすべての情報に合っていました。
why_clashes: マスが示した情報に合っていませんでした。
why_unlisted: マスが示したすべての情報に合っていましたが、このゲームの正解候補にはない単語です。
review_hinted: ヒントで候補が{before}語から{n}語に減りました。

# In a shared list or a set of words
word_of: "{count}語中{n}語目"
solved: "{count}語中{n}語正解"
played_before: この問題はこの端末でプレイ済みです
show_result: 結果を見る
start_again: 最初から
start_again_note: このリストを1語目から遊びます。
series_note: 最後に開いた問題に戻ります。
link_broken: 問題のリンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。
link_newer: この問題のリンクには、新しいバージョンのゲームが必要です。
mode_set: 単語セット
set_size: "{n}語"
set_played: "{count}語中{n}語プレイ済み"
set_opens: "{date}に公開"
set_gone: その単語セットはこのゲームにありません。名前が変わったのかもしれません。

# In the Archive
archive_note: 過去の問題を遊べます。あとから正解しても連勝には数えません。
previous_month: 前の月
next_month: 次の月
day_won: "{n}回で正解"
day_lost: 負け
day_begun: プレイ中
day_shut: その日の問題は公開されていません。

# In timed and one lie rounds
flag_a_tile: どれか1つの色がウソです。マスを押すと印をつけられます。
clock_waits: 最初の文字から {time}
word_solved: 「{word}」正解！
words_solved: "{n}語"
time_up_solved: "{n}語正解しました。"

# In the board’s place, when there is nothing to play
starts_on: 最初の問題は{date}です
no_puzzle_today: 今日の問題はありません
too_few_words: このモードの単語はまだありません。

# Read out by screen readers
board: 盤面
board_number: 盤面{n}
row: "{n}回目"
keyboard: キーボード
enter: 決定
backspace: 削除
blank: 空欄
type_here: 単語を入力
tile_correct: "{letter}、正しい位置"
tile_present: "{letter}、単語の別の位置にあります"
tile_absent: "{letter}、単語にありません"
tile_surplus: "{letter}、単語にこれほど多くはありません"
tile_suspect: "{tile}。ウソの印をつける"
tile_lied: "{tile}。これがウソでした"

# Under the board, when something goes wrong
unsaved: ブラウザの保存領域が使えないか満杯のため、進行状況は保存されていません。
course_unsaved: 進行状況がコースに届いていません。再送する間、このページを開いたままにしてください。
course_unrecorded: プレビューまたは見直し中のため、何も記録されません。
load_failed: ゲームの一部を読み込めませんでした。接続を確認して、もう一度お試しください。
referee_retrying: 接続できません。再試行中…
start_failed: ゲームを開始できませんでした。接続を確認して再読み込みするか、新しいブラウザでお試しください。
needs_script: このゲームにはJavaScriptが必要です。

# On a pupil’s pages of a class
class_go_to: コードを読み取るか、次のアドレスを開いてください
class_joined: "{n}人が参加しました"
class_your_name: 名前
class_name_note: この名前と回答は先生に見えます。ほかの生徒には見えません。
class_bad_name: 名前を{n}文字以内で入力してください。
class_join: 参加する
class_joining_closed: このクラスは新しい参加を受け付けていません。
class_joined_before: 前に参加したことがありますか？
class_ask_for_pass: 続きから遊ぶには、先生に自分用のコードをもらってください。
class_code: 自分のコード
class_play: 遊ぶ
class_continue: 続ける
class_finished: 完了
class_opens: 開始：{time}
class_closes: 締切：{time}
class_closed: この課題は締め切られました。
class_nothing_yet: 遊べる課題はまだありません。
class_your_words: あなたの単語
class_back: マイクラス
class_hint_note: ヒントを使った回数は先生に表示されます。
class_help_points: 1回目で正解すると{most}点、回答が1回増えるごとに100点ずつ減ります。
class_played_elsewhere: 別のウィンドウでゲームが進んでいます。
class_other_device: 別の端末で使う
class_pass_note: 別の端末でこれを読み取るか、自分のコードとして入力してください。{n}日以内に1回だけ使えます。ほかの人には見せないでください。
class_change_pupil: 生徒を切り替える
class_change_warning: ここでもう一度「{name}」として遊ぶには、先生からのコードが必要です。生徒を切り替えますか？

# On the pages of a group of friends, who share a secret word each day
friends_about: このグループだけの秘密の単語を、毎日ひとつ。
friends_name_note: この名前はほかのメンバーに見えます。回答は、相手も解き終えると見えます。
friends_joining_closed: このグループは新しいメンバーを受け付けていません。
friends_ask_for_pass: いつも遊んでいる端末で「{button}」を選ぶか、主催者にコードをもらってください。
friends_back: マイグループ
friends_see_others: みんなの結果を見る
friends_closed: この単語の日は終わりました。グループで新しい単語が待っています。
friends_today: 今日
friends_week: 週間
friends_all_time: 通算
friends_earlier: 前へ
friends_later: 次へ
friends_name: 名前
friends_guesses: 回数
friends_playing: プレイ中
friends_not_played: 未プレイ
friends_unfinished: 未完了
friends_hidden: 解き終えると、正解とみんなの盤面が見られます。
friends_pending: その日の問題を解き終えると、この表に加わります。
friends_how_day: 単語は午前0時（{zone}）に変わります。それまでに1回でも回答していれば翌日に続きができ、始めた日の記録になります。
friends_how_average: 平均回数が少ない人が上位です。休んだ日は成績に影響しません。
friends_how_lost: 不正解や未完了は{n}回として数えます。
friends_how_place: 順位がつくのに必要なプレイ日数：{n}日
friends_how_resting: "{n}日休むと、次に遊ぶまで順位がつきません。"
friends_invite: 招待する
friends_export: 自分の記録を書き出す
friends_backup_note: 終えた記録を、通常のゲームに練習として追加します。そちらの設定で「{button}」を選んでください。
friends_spreadsheet: 表計算ファイル
friends_spreadsheet_note: 1日1行で、回答・実力・運が入ります。
friends_sign_out: この端末でログアウト
friends_sign_out_warning: ここでまた{name}として遊ぶには、別の端末か主催者からのコードが必要です。ログアウトしますか？
friends_leave: グループを抜ける
friends_leave_note: 抜けると、名前とすべての記録が完全に消えます。先にコピーを保存できます。
friends_erase: 抜けて消去する
friends_left: グループを抜けました。名前と記録は消去されました。

# In a live game, on a player’s page
live_game: ライブゲーム
live_name_note: この名前と得点は全員に見えますが、回答はホストにだけ見えます。
live_nickname_note: ほかの人にはニックネームで表示されます。この名前はホストにだけ見え、空欄でもかまいません。
live_joining_closed: このゲームは新しい参加者を受け付けていません。
live_in: 参加しました！
live_starts_soon: 次の問題はここに表示されます。
live_ready: まもなく開始
live_ranking: ランキング
live_rank: "{count}人中{n}位"
live_points: "{n}点"
live_behind: "{name}まであと{n}点"
live_leading: トップです！
live_over: 最終結果
live_help_points: 残した回数1回につき1000点。速さで最大999点が加わります。

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: 参加者を待っています…
live_players: "{n}人"
live_first: 最初の正解者：{name}
live_start: スタート
live_show_answer: 正解を表示
live_solvers: "{count}人中{n}人が正解"
live_skip: スキップ
live_more_time: +30秒
live_again: もう一度遊ぶ
live_results: 結果
live_end: ゲームを終了
live_end_ask: ゲームを終了して、最終結果を表示しますか？
live_lock: 受付を締め切る
live_unlock: 受付を再開
live_nicknames: ニックネームにする
live_nicknames_ask: この画面の名前をすべてニックネームに変えますか？元には戻せません。
live_remove: "{name}をゲームから外しますか？"
live_full_screen: 全画面

# In Make a puzzle
make: 問題を作る
make_note: 単語を1行に1つずつ、{n}個まで入力してください。手がかりはコロン（：）のあとに書きます。
make_columns: 表計算ソフトの列も、単語、手がかり、意味の順で貼り付けられます。
make_word: 単語
make_meaning: 意味
make_left_out: 除いたもの：{things}
make_left_marks: 番号と行頭記号
make_left_column: 列「{name}」
make_doubtful: 「{text}」は単語として扱われます。見出しなら削除してください。
make_word_or_clue: 「{text}」は「{other}」の手がかりですか、別の単語ですか？
make_phrase_or_words: 「{text}」は1つの語句ですか、別々の単語ですか？
make_heading_or_word: 「{text}」は見出しですか、当てる単語ですか？
make_header_or_entry: 「{text}」は見出しですか、単語とその手がかりですか？
make_meaning_or_clue: 「{text}」は意味ですか、手がかりの続きですか？
make_is_meaning: 意味
make_is_clue: 手がかり
make_is_word: 単語
make_is_phrase: 1つの語句
make_is_words: 別々の単語
make_is_heading: 見出し
make_which_column: どの列が単語なのかわかりません。単語は1行に1つずつ、行の先頭に書いてください。
make_unclear_line: "{n}行目は、カンマ、余分なセル、引用符のどれかが原因で読み取れません。単語と手がかりをコロン（：）で区切ってみてください。"
make_no_word: "{n}行目には「{text}」がありますが、単語がありません。"
make_unsettled: リストに不明な点があります。下の説明を確認してください。
make_terms: タイトルとルール
make_title: タイトル
make_tries: 1語あたりの回答数
make_seconds: 1語あたりの時間
make_no_limit: 無制限
make_hints: ヒント
make_hints_on: あり
make_hints_off: なし
make_edit: 編集
make_another: もう1つ作る
make_forget: 削除
made_here: この端末で作った問題
make_link: リンクを作る
make_empty: 単語を1つ以上入力してください。
make_too_many: 1つの問題に入れられる単語は{n}個までです。
make_bad_letter: 「{word}」の「{letter}」は、このゲームでは使えない文字です。
make_bad_length: 「{word}」は{fewest}〜{most}文字にしてください。
make_long_clue: 「{word}」の手がかりが{n}文字を超えています。
make_long_meaning: 「{word}」の意味が{n}文字を超えています。
make_long_title: タイトルが{n}文字を超えています。
make_bad_terms: 1語あたりの回答は{tries}回まで、時間は{seconds}秒までです。
link: リンク
link_ready: 作った問題（{n}語）
link_local: このゲームはファイルなので、リンクはこの端末でしか開けません。
link_loopback: このリンクの行き先は {host} なので、この端末でしか開けません。問題を共有するには、ゲームの公開アドレスで作ってください。
copy_link: リンクをコピー
play_it: 遊ぶ
qr_code: リンクのQRコード
qr_enlarge: コードを拡大
qr_shrink: 戻る
qr_too_long: リンクが長すぎてQRコードにできません。単語を減らすか、手がかりを短くしてください。

# In Settings, under Backup
backup: バックアップ
backup_note: 履歴はこの端末にだけ保存されます。控えを残したり別の端末に移したりするには、書き出してください。iPhoneやiPadのホーム画面は別の端末として扱われます。
framed_note: 別のページの中では、ブラウザがこの履歴をゲーム本来の履歴と分けて保存したり、早めに消したり、書き出しを止めたりすることがあります。
export: 書き出す
import: 読み込む
imported: "{n}件の記録を追加しました。"
backup_foreign: このファイルはゲームのバックアップではありません。何も変更していません。
backup_damaged: このバックアップは壊れているか、途中で切れています。何も変更していません。
backup_newer: このバックアップは新しいバージョンのものです。何も変更していません。
backup_other_game: このバックアップは別のゲーム（{game}）のものです。何も変更していません。
backup_doubtful: このバックアップは単語がこのゲームと違うため、別のゲームのもののようです。読み込むと記録が成績に加わり、日替わり問題の記録の代わりになることもあります。
import_anyway: それでも読み込む
cancel: キャンセル
set_aside: 保存された記録のうち{n}件は、このバージョンでは読み込めません。そのまま保管されています。

# In Statistics, under totals from another game
totals: 別のゲームの成績
totals_add: 別のゲームの成績を追加
totals_change: 追加した成績を変更
totals_bar: "{n}回で正解した数"
totals_with_today: 今日の問題を含みますか？
totals_with_day: "{date}の分を含みますか？"
totals_no: いいえ
totals_yes: はい
totals_save: 保存
totals_remove: 削除
totals_not_a_number: 「{text}」は0〜{most}の整数ではありません。
totals_none: プレイ数を入力してください。
totals_over_played: 6本の棒の合計は{wins}勝ですが、プレイ数は{played}回しかありません。
totals_over_best: 最多連勝（{best}）は、現在の連勝（{streak}）より少なくできません。
totals_over_wins: 最多連勝は{best}ですが、6本の棒の合計は{wins}勝しかありません。

# In the terminal only
quit: 終了
file: ファイル
exported: "{file} に保存しました"
file_failed: "{file} を使えませんでした（{reason}）。何も変更していません。"
folder_unsaved: データフォルダがロックされているか満杯のため、進行状況は保存されていません。
history_damaged: 保存された履歴が壊れています。{file} として保管し、新しい履歴を始めました。
