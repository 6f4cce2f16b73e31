# The interface, in Japanese. Model-translated, and unchecked by a native speaker.

# The page
help: 遊び方
statistics: 成績
settings: 設定
modes: モード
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
made_with: Wordkilnで作成。

# For screen readers
board: 盤面
board_number: 盤面{n}
row: "{n}回目"
keyboard: キーボード
enter: 決定
backspace: 削除
type_here: 単語を入力
tile_correct: "{letter}、正しい位置"
tile_present: "{letter}、単語の別の位置にあります"
tile_absent: "{letter}、単語にありません"

# A guess that is refused
too_short: 文字が足りません
not_a_word: 単語リストにありません
not_a_letter: 「{letter}」はこのゲームでは使えない文字です
rule_place: "{n}文字目は「{letter}」にしてください"
rule_use: 「{letter}」を入れてください
rule_count: 「{letter}」を{n}個入れてください
rule_misplace: "{n}文字目に「{letter}」は使えません"
rule_avoid: 「{letter}」は使えません
rule_excess: 「{letter}」は{n}個までしか使えません

# The end of a round
won: お見事！{n}回で正解しました。
lost: 正解は「{word}」でした
lost_several: 正解は「{word}」でした
points_won: +{n}点
next_puzzle: 次の問題まで {time}
hints_used: ヒント{n}回
copied: コピーしました
copy_by_hand: このテキストを選択してコピーしてください。
leave_title: 新しいゲームを始めますか？
leave_lost: このゲームは負けとして記録されます。
leave_kept: ここまでの回答は保存され、あとで再開できます。
keep_playing: 続ける

# Trouble
unsaved: ブラウザの保存領域が使えないか満杯のため、進行状況は保存されていません。
load_failed: ゲームの一部を読み込めませんでした。接続を確認して、もう一度お試しください。
start_failed: ゲームを開始できませんでした。接続を確認して再読み込みするか、新しいブラウザでお試しください。
needs_script: このゲームにはJavaScriptが必要です。

# How to play
help_goal: 隠れた単語を{n}回以内に当てましょう。回答するたびに、マスの色で正解への近さがわかります。
help_correct: この文字は正しい位置にあります。
help_present: この文字は単語の別の位置にあります。
help_absent: この文字は単語にありません。
help_repeats: 同じ文字があるとき
help_once: 隠れた単語の1文字につき、色がつくマスは1つだけです。
help_example: この例の正解は「{word}」です。「{letter}」は1つしかないので、色がつくのも1つだけです。
help_points: 1回目で正解すると{most}点、回答が1回増えるごとに100点ずつ減ります。得点は続けて遊んでいる間は加算され、最高得点が保存されます。
help_own_rules: このゲームには独自のルールがあります。

# Statistics
played: プレイ数
win_rate: 勝率
percent: "{n}%"
streak: 連勝
best_streak: 最多連勝
guess_counts: 正解までの回数
wins_in: "{n}回で正解した数：{wins}"

# Settings
difficulty: 難易度
difficulty_normal: ふつう
difficulty_hard: 難しい
difficulty_strict: 厳格
difficulty_normal_note: どの単語でも回答できます。
difficulty_hard_note: 判明した文字はすべて次の回答でも使います。
difficulty_strict_note: どの回答も、マスが示したすべての情報に合っている必要があります。
difficulty_locked: 難易度を上げられるのは最初の回答の前だけです。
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
backup: バックアップ
backup_note: 履歴はこの端末にだけ保存されます。控えを残したり別の端末に移したりするには、書き出してください。
export: 書き出す
import: 読み込む
imported: "{n}件の記録を追加しました。"
backup_foreign: このファイルはゲームのバックアップではありません。何も変更していません。
backup_damaged: このバックアップは壊れているか、途中で切れています。何も変更していません。
backup_newer: このバックアップは新しいバージョンのものです。何も変更していません。
backup_other_game: このバックアップは別のゲーム（{game}）のものです。何も変更していません。
set_aside: 保存された記録のうち{n}件は、このバージョンでは読み込めません。そのまま保管されています。

# Ways to play
mode_daily: 日替わり
mode_daily_note: 1日1問、みんな同じ単語です。
mode_practice: 練習
mode_practice_note: 好きなだけ遊べます。
mode_adversary: いじわる
mode_adversary_note: 追い詰められるまで、正解が逃げ回ります。
mode_archive: 過去の問題
mode_puzzle: 共有された問題
mode_length: "{n}文字"
mode_boards: "{n}面"
word_length: 単語の長さ
several_boards: 複数の盤面
several_boards_note: 回答はすべての盤面に入ります。
archive_note: 過去の問題を遊べます。あとから正解しても連勝には数えません。
previous_month: 前の月
next_month: 次の月
day_won: "{n}回で正解"
day_lost: 負け
day_begun: プレイ中
day_shut: その日の問題は公開されていません。

# Make a puzzle
make: 問題を作る
make_note: 単語を1行に1つずつ、{n}個まで入力してください。手がかりはコロン（：）のあとに書きます。
make_link: リンクを作る
make_empty: 単語を1つ以上入力してください。
make_too_many: 1つの問題に入れられる単語は{n}個までです。
make_bad_letter: 「{word}」の「{letter}」は、このゲームでは使えない文字です。
make_bad_length: 「{word}」は{fewest}〜{most}文字にしてください。
make_long_clue: 「{word}」の手がかりが{n}文字を超えています。
link: リンク
link_ready: 作った問題（{n}語）
link_local: このゲームはファイルなので、リンクはこの端末でしか開けません。
copy_link: リンクをコピー
play_it: 遊ぶ
qr_code: リンクのQRコード
qr_too_long: リンクが長すぎてQRコードにできません。単語を減らすか、手がかりを短くしてください。
link_broken: 問題のリンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。
link_newer: この問題のリンクには、新しいバージョンのゲームが必要です。
word_of: "{count}語中{n}語目"
solved: "{count}語中{n}語正解"

# Terminal
quit: 終了
file: ファイル
exported: "{file} に保存しました"
file_failed: "{file} を使えませんでした（{reason}）。何も変更していません。"
folder_unsaved: データフォルダがロックされているか満杯のため、進行状況は保存されていません。
history_damaged: 保存された履歴が壊れています。{file} として保管し、新しい履歴を始めました。

# Coach
coach_waiting: 計算中…
coach_choice: コーチのおすすめ
coach_list_only: コーチが数えるのはゲームのリストにある単語だけです。この単語はリストにないかもしれません。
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
hint_note: 共有する結果には、ヒントを使った回数が表示されます。
hint_count: 候補はあと何語？
hint_letter: 1文字見る
hint_guess: おすすめの単語を見る
hint_count_is: 候補は残り{n}語です
hint_letter_is: "{n}文字目は「{letter}」です"
hint_guess_is: 「{word}」を試してみましょう
hint_none: この回答で使えるヒントはもうありません。
