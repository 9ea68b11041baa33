form-piece =
    { $piece ->
        [king] キング
        [rook] ルーク
        [bishop] ビショップ
        [knight] ナイト
       *[other] クイーン
    }

duel-title = トロン対{ form-piece }
duel-your-move = あなたの番
duel-thinking = トロンが考え中
duel-moves-left = 残り{ $count }手
duel-knows = トロンの知識

duel-new = 新しい決闘
duel-hint = ヒント
duel-practise = 練習させる
duel-pieces = 駒を変える
duel-print = 印刷シート
duel-memory = 記憶

duel-give-up = この決闘をやめますか？
duel-give-up-why = 記録には残らず、トロンも何も学びません。
duel-play-on = 続ける
duel-yes-new = はい、最初から
duel-yes-practise = はい、練習
duel-yes-pieces = はい、変える
duel-yes-leave = はい、やめる

duel-grid-capture = { $number } · 取れる
duel-grid-cornered = { $number } · 窮地
duel-grid-learned = { $number } · 学習

duel-legend-dot = トロンが動ける
duel-legend-cross = あなたが狙える
duel-legend-capture = トロンが取れる
duel-legend-strike = 消した手：負けた

duel-opening = あなたは青い{ form-piece }です。青い×に動いて、トロンの安全なマスをなくしましょう。赤い点に入ると取られます。
duel-opening-hopeless = あなたは青い{ form-piece }です。{ $reason }できるだけ長く赤い点を避けましょう。
duel-own-piece = それはあなたの{ form-piece }です。青い×を選びましょう。
duel-cannot-go = { form-piece }は{ $from }から{ $to }へは動けません。青い×を選びましょう。
duel-out-of-turn = あなたの番ではありません。
duel-looks-up = トロンは記憶から盤面を探します。これは局面{ $number }です。×がなく、消されていない赤い点を選びます。
duel-looks-up-mirrored = トロンは記憶から盤面を探します。これは局面{ $number }を鏡に映した形です。×がなく、消されていない赤い点を選びます。
duel-looks-up-turned = トロンは記憶から盤面を探します。これは局面{ $number }を回した形です。×がなく、消されていない赤い点を選びます。
duel-now-you = 次はあなたの番です。
duel-try = 金色のマス、{ $square }を試しましょう。{ $prospect }
duel-not-loaded = { $problem }それまでは、ここを出るとトロンは決闘を忘れます。
tron-prospect-capture = トロンを取りましょう！
tron-prospect-hope = そこなら安全で、まだトロンを捕まえられるかもしれません。
tron-prospect-safe-or-hope = そこなら引き分けにできます。捕まえるには危険を冒す必要があります。
tron-prospect-draw = ここからは捕まえられませんが、引き分けにはできます。
tron-prospect-danger = ずっと安全なマスはありませんが、そこが一番長くもちます。
tron-prospect-lost = でも、どこへ動いてもトロンが届くので、この決闘は負けです。
tron-captures = トロンは{ $to }であなたの{ form-piece }を取ります。
tron-remembers = トロンはここから{ $struck }で負けたことを覚えているので、{ $to }へ動きます。
tron-only-square = トロンはただ一つの安全なマス、{ $to }へ動きます。
tron-by-chance = 安全なマスは{ $count }個。トロンはでたらめに{ $to }を選びます。
tron-all-struck = トロンは窮地です。安全な手をすべて消してしまいました。それでも{ $to }を試します。
tron-no-safe-move = トロンは窮地です。安全なマスがなく、{ $to }へ動くしかありません。取りましょう！

tron-loses-and-learns = あなたの勝ち。トロンは学ぶ
tron-lesson-no-square = トロンが{ $from }から{ $to }へ動くと、{ $square }の{ form-piece }のせいで安全なマスがなくなりました。そこで局面{ $number }のその手を消します。盤を回しても鏡に映しても同じです。
tron-lesson-only-struck = トロンが{ $from }から{ $to }へ動くと、{ $square }の{ form-piece }のせいで前に負けた手しか残りませんでした。そこで局面{ $number }のその手を消します。盤を回しても鏡に映しても同じです。
tron-loses = あなたの勝ち
tron-loses-why = トロンは最初から窮地でした。選ぶ余地がなかったので、消す手もありません。
tron-wins = トロンの勝ち
tron-wins-why = { form-piece }がトロンの届く所にいました。トロンは取れる駒を見逃しません。学ぶのは負けたときだけです。
tron-draw = 引き分け
tron-draw-apart = この二つの駒は決して出会わないので、どちらも勝てません。
tron-draw-limit = { $count }手の間、どちらも取れませんでした。トロンが学ぶほど、引き分けが増えます。

tron-tally = { $games }戦{ $losses }敗、消した手{ $strikes }
tron-no-mistakes = 消すべき間違いはもうありません。ここで学ぶことはすべて学びました。
tron-mistakes-out-of-reach = トロンはまだ{ $count }個の局面で間違えますが、あなたとの決闘でそこへ進むことはありません。
tron-mistakes = トロンは先を読まず、まだ{ $count }個の局面で間違えます。捕まえられますか？
tron-no-longer-caught = 「記憶」で忘れさせない限り、もうトロンは捕まりません。
tron-never-caught = 公平な初期配置からでは、{ form-piece }はこの動きのトロンを捕まえられません。
tron-trained = トロンは{ $games }戦して、{ $losses }敗{ $wins }勝{ $draws }分けでした。最後に負けたのは{ $last }戦目です。
tron-trained-unbeaten = トロンは{ $games }戦して、負けなしの{ $wins }勝{ $draws }分けでした。
tron-learned-nothing = トロンはまだどのショットにもだまされていないので、何も学びませんでした。
tron-learned-nothing-new = 新しく学んだことはありません。トロンは難しいショットを{ $shots }個知っています。
tron-learned = トロンはボールを通した盾の位置を{ $strikes }個消し、難しいショットを{ $shots }個覚えました。
tron-arena-blank = トロンはまだボールを逃していません。試合でコーナーを任せると学び始めます。
tron-arena-knows = トロンは難しいショットを{ $shots }個知っていて、ボールを通した盾の位置を{ $strikes }個消しました。
tron-cannot-load = { $file }にあるトロンの記憶を使えません（{ $cause }）。ファイルはそのままです。最初から始めるには移動か削除をしてください
tron-cannot-save = トロンの記憶を保存できません

memory-title = トロンの記憶
memory-afresh = 最初から始める
memory-arena = アリーナで
memory-shots = ショット
memory-shots-hint = どの絵もトロンを抜いたショットです。そのショットには、どのコーナーでも消した位置に立たなくなります。
memory-duel = 決闘で
memory-duels = 決闘
memory-no-duel = トロンはまだ決闘をしていません。
memory-rivalry = 対{ form-piece }、動き { $moves }
memory-page = { $page } / { $pages }ページ
memory-forget = 忘れる
memory-forget-arena = アリーナを忘れる
memory-forget-all = すべて忘れる
memory-forget-question = トロンに忘れさせますか？
memory-forget-arena-why = トロンはアリーナで学んだショットをすべて忘れ、同じ間違いを繰り返します。
memory-forget-duel-why = トロンは動き { $moves } で{ form-piece }から学んだことを忘れ、同じ間違いを繰り返します。
memory-forget-all-why = トロンはアリーナも決闘もすべて忘れ、同じ間違いを繰り返します。
memory-keep = 残す
memory-yes-forget = はい、忘れる

pieces-title = 駒を選ぶ
pieces-play = プレイ
pieces-usual = いつもの動き
pieces-yours = あなたの駒
pieces-tron = トロンの動き
pieces-hint = マスを選んで動きを足したり外したりします。回した形と鏡に映した形も一緒に変わります。
pieces-last-move = トロンには動きが一つは必要です。別の動きを足してから外してください。
pieces-balance = 33局面のうち、トロンが駒を取れるのは{ $captures }個、安全な手がないのは{ $cornered }個です。
piece-name-king = キング
piece-name-queen = クイーン
piece-name-rook = ルーク
piece-name-bishop = ビショップ
piece-name-knight = ナイト
piece-moves-king = どの方向にも1マス
piece-moves-queen = 縦横斜めにどこまでも
piece-moves-rook = 縦横にどこまでも
piece-moves-bishop = 斜めにどこまでも
piece-moves-knight = 2マス先の隣へ跳ぶ

sheet-saved = 印刷シートの保存先：{ $file }
sheet-downloaded = 印刷シートをダウンロードしました。
sheet-subtitle = トロンの番の33局面。トロンの動き（前、右）：{ $moves }
sheet-dot = トロンが動けるマス。
sheet-cross = { form-piece }が狙っているマス。
sheet-target = トロンが駒を取れるマス。
sheet-strike = 消した手：この手で負けました。
sheet-heading = 機械になろう
sheet-step-coins = 大きな盤にコインを2枚置きます。トロンと{ form-piece }です。
sheet-step-find =
    あなたが先に動き、盤と同じ図を探します。
    盤を回したり、鏡に映したりすることもあります。
sheet-step-move =
    トロンは取れるなら取ります。取れなければ、×がなく
    消されていない点へ動きます。それもなければ窮地です。
sheet-step-strike = トロンが窮地で負けたら、そこへ進んだ手を消します。
sheet-step-draw = あなたが{ $count }手動いたら引き分けです。もう一度どうぞ！
