campaign-title = キャンペーン
campaign-fight = 出陣
campaign-battle = 第{ $number }戦
campaign-battle-named = 第{ $number }戦：{ $title }
campaign-won = 全{ $all }戦中{ $won }勝
campaign-stars = { $stars }/{ $all }
campaign-crowned = 王冠はあなたのもの。残りの星を目指して、どの戦いにも再挑戦できます。
campaign-crowned-with-all = 王冠も、すべての星も、あなたのものです。
campaign-best = ベスト：{ $seconds }秒
campaign-best-assisted = ベスト（アシストあり）：{ $seconds }秒
campaign-players = 人数
campaign-alone = 1人
campaign-together = 2人
campaign-rival = { $rank }、レンガ{ $bricks }個
campaign-ally = 味方、レンガ{ $bricks }個

campaign-verdict = { $headline }{ $earned }
campaign-battle-won = 第{ $number }戦に勝利しました。
campaign-last-won = 王冠はあなたのものです。
campaign-one-star = 星1つ。レンガを{ $bricks }個残せば星2つです。
campaign-two-stars = 星2つ。レンガを{ $bricks }個残せば星3つです。
campaign-three-stars = 星3つ、すべて獲得です。

campaign-unreadable = 進行状況は保存されません：{ $cause }。ファイルはそのまま残します。
campaign-unwritable = 進行状況は保存されません：{ $cause }。
campaign-start-afresh = ファイルを退避して新しく始める
campaign-put-aside = 古いファイルの移動先：{ $place }

rival-name-aldric = アルドリック
rival-name-anselm = アンセルム
rival-name-brenna = ブレンナ
rival-name-corvin = コルヴィン
rival-name-grim = グリム
rival-name-gudrun = グズルーン
rival-name-hob = ホブ
rival-name-isolde = イゾルデ
rival-name-maud = モード
rival-name-morwen = モルウェン
rival-name-nessa = ネッサ
rival-name-odo = オド
rival-name-osric = オズリック
rival-name-percival = パーシヴァル
rival-name-ragna = ラグナ
rival-name-sigrid = シグリッド
rival-name-tilda = ティルダ
rival-name-tron = トロン
rival-name-wat = ワット
rival-name-wilmot = ウィルモット

battle-title-gate = 関所
battle-story-gate = オド男爵が王冠への道に関所を建てました。通行料は一歩ごとです。
battle-advice-gate = 盾の端でボールを受けると、斜めに返せます。

battle-title-twins = 似た者同士
battle-story-twins = 何ひとつ意見の合わない双子も、あなたの城が欲しい点では一致しています。
battle-advice-twins = ボールは触れるたびに熱くなります。熱いほど速く、多くのレンガを壊します。

battle-title-ruin = 古の神殿
battle-story-ruin = 神殿を守るモード修道院長は、借りた物を一度も返したことがありません。
battle-advice-ruin = キャッチしたらブレイズになるまで持ちましょう。ブレイズは防がれても効きます。

battle-title-forge = 鉄は熱いうちに
battle-story-forge = ブレンナは国の半分に武器を売り、残りの半分で切れ味を試します。
battle-advice-forge = ブレイズはキャッチできません。当たる瞬間にキャッチを押すとパリィできます。

battle-title-fair = あとの祭り
battle-story-fair = 祭りの屋台はすべてティルダの店。景品を当てた人はまだいません。
battle-advice-fair = ボールをルーンに通すと、そのルーンが手に入ります。

battle-title-granary = 年貢の納め時
battle-story-granary = 代官オズリックは何でも一割取り立てます。今日のお目当てはあなたのレンガです。
battle-advice-granary = 壊したレンガは自分の城壁になります。ブレイズは木箱を突き破ります。

battle-title-mill = 昨日の敵は今日の友
battle-story-mill = 粉ひきたちがブレンナの川をせき止めました。今回だけは彼女が味方です。
battle-advice-mill = 味方は対角のコーナーにいます。どちらかが残れば2人の勝ちです。

battle-title-lists = 名誉にかけて
battle-story-lists = パーシヴァル卿が果たし合いを求めています。鎧が重すぎて、到着は一日遅れでした。
battle-advice-lists = ここでは盾が長く、遅くなります。バンクショットなら卿は間に合いません。

battle-title-strait = 沈んだ宮廷
battle-story-strait = 大渦が運ぶものは、すべてイゾルデ船長のもの。今日運ばれてきたのは、あなたです。
battle-advice-strait = 流れはショットを時計回りに曲げます。ボールではなく線を見ましょう。

battle-title-watch = 夜警
battle-story-watch = 昼に何を壊しても、シグリッドの石工が夜のうちに直してしまいます。
battle-advice-watch = 城壁が直っていくので、王を倒すまで1人を狙い続けましょう。

battle-title-cloister = 沈黙の誓い
battle-story-cloister = アンセルム修道院長は30年間、口をきいていません。ずっと練習していたのです。
battle-advice-cloister = 外へそれたショットは、脇の壁で早めにはね返ります。返した後も構えましょう。

battle-title-feud = 積年の因縁
battle-story-feud = ラグナとコルヴィンは争い続けて幾年月。新しい敵は何よりのごちそうです。
battle-advice-feud = 倒れても続けましょう。ゴーストの盾で王を倒せば復活できます。

battle-title-crypt = 先祖代々の墓
battle-story-crypt = 墓守グリムは地下で歴代の王を預かっています。あなたの棚も採寸済みです。
battle-advice-crypt = ここでは誰も復活しません。ポータルに入ったボールは反対側から出ます。

battle-title-beacons = のろしは上がった
battle-story-beacons = あなたの噂は山々まで届き、さっそく火がつきました。文字どおりに。
battle-advice-beacons = ここではすぐブレイズになります。慌てた10回より、狙った1回です。

battle-title-furnace = 三つの王冠
battle-story-furnace = 三人の君主が和平を結びました。条文はただ一つ、あなたの始末です。
battle-advice-furnace = 敵は一番弱い城壁を狙います。それが自分にならないように。

battle-title-machine = 水車小屋の怪
battle-story-machine = トロンには怒りも誇りもありません。ただ、抜かれたボールはすべて覚えています。
battle-advice-machine = トロンはミスのたびに学び、次も忘れません。ショットに変化をつけましょう。

battle-title-eddies = 川辺の魔女
battle-story-eddies = ネッサはルーンで未来を占います。あなたの未来は短いそうです。
battle-advice-eddies = ルーンが次々に現れます。敵が欲しがるものを先に取りましょう。

battle-title-feast = 熱烈歓迎
battle-story-feast = 女王の道化になったティルダが、席を用意してくれました。料理はすべて火だるまです。
battle-advice-feast = 持ったボールはすぐ城壁を焼きます。キャッチの前に狙いを決めましょう。

battle-title-champion = 女王のチャンピオン
battle-story-champion = アルドリック卿は、守ると決めたレンガを失ったことがありません。
battle-advice-champion = 卿はブレイズをほとんどパリィします。もう一方のボールに気を取られた隙に投げましょう。

battle-title-crown = 王冠は一つ
battle-story-crown = 女王モルウェンが、チャンピオンとからくりを従えて広場で待っています。
battle-advice-crown = 相手同士も敵です。削り合うのを待って、好機をつかみましょう。
