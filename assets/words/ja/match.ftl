match-paused = ポーズ中
match-resume = 再開
match-restart = やり直す
match-restart-question = 試合をやり直しますか？
match-restart-yes = やり直す
match-leave = 試合を退出
match-leave-question = 試合を退出しますか？
match-leave-yes = はい、退出
match-ends-here = この試合は勝者なしで終わります。
match-thinking = 武将の思考（F1）
match-network = 通信情報（F2）
match-ready = 用意

match-tap-to-throw = キャッチを押して投げる
match-hurry = キャッチ長押しでラウンド終了まで早送り
match-hurry-taps = キャッチを押すとラウンド終了まで早送り
match-catch = キャッチ
match-parry = パリィ

match-continue = 次へ
match-fight-again = もう一戦
match-try-again = 再挑戦
match-rematch = 再戦
match-result = 結果
match-see-again = もう一度見る
match-gif-save = GIF保存
match-gif-saving = 保存中…
match-gif-not-saved = GIFを保存できませんでした：{ $cause }
match-blow = 決着の一撃
match-blow-press = 決着の一撃 · 何か押すとスキップ
match-blow-tap = 決着の一撃 · タップでスキップ

match-replay-not-saved = リプレイは保存されていません：{ $cause }
match-trace-not-saved = トレースは保存されていません：{ $cause }
match-tron-not-saved = トロンの学習内容は保存されていません：{ $cause }
match-record-not-saved = この試合は戦績に残っていません：{ $cause }

controls-drag = 自分のコーナーでドラッグ
controls-any = マウス、キー、パッド
controls-arrows = 矢印
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = パッドか{ $moves } + { $catch }
controls-mouse-or-keys = マウスか{ $moves } + { $catch }

hint-pause-touch = ポーズ：画面上部のボタン
hint-pause-pad = ポーズ：StartかEsc
hint-pause-keys = ポーズ：Esc
hint-menu-touch = メニュー：画面上部のボタン
hint-menu-pad = メニュー：StartかEsc
hint-menu-keys = メニュー：Esc
hint-move-touch = 移動：どこでもドラッグ
hint-move-pad = 移動：スティックか十字キー
hint-move-keys = 移動：マウス、{ $first }、{ $second }
hint-arrows = 矢印キー
hint-hold-touch = キャッチ：2本目の指で長押し
hint-hold-pad = キャッチ：下ボタン長押し
hint-hold-keys = キャッチ：クリックか{ $key }長押し
hint-tap-touch = キャッチ・投げる：タップ
hint-tap-pad = キャッチ・投げる：下ボタン
hint-tap-keys = キャッチ・投げる：クリックか{ $key }
hint-parry = パリィ：当たる瞬間にキャッチを押す

hint-ghost-rise = 王を倒して復活しよう
hint-ghost-ally = 味方のために戦い続けよう
hint-ghost-choose = 戦い続けて、勝者を左右しよう
