party-title = パーティー
party-how = 同じWi-Fiのスマホで読み取ると、スマホがコントローラーになります。
party-link = または{ $link }を開く
party-no-network = この端末はネットワークにつながっていないため、スマホから接続できません。接続してから「パーティー」を開き直してください。
party-scan = 読み取って参加
party-stand-in = スマホがつながるまでは武将がコーナーを守ります。試合中でも読み取って参加できます。
party-rules = ルール
party-start = 開始
party-nobody = まだ誰も参加していません。戻ってコードを読み取ってください

party-phone = スマホ
party-keys = キーかパッド

party-phone-awaited = スマホを待っています
party-phone-here = プレイヤー{ $number }（スマホ）
party-phone-away = スマホは離席中

controller-name = 名前
controller-taps = タップ操作
controller-buzz = 振動
controller-catch = キャッチ
controller-drag = ドラッグかタップで盾を移動
controller-rail = あなたの盾、左から右へ
controller-top-left = 左上
controller-top-right = 右上
controller-bottom-right = 右下
controller-bottom-left = 左下

controller-connecting = 接続中…
controller-reconnecting = ゲームに接続できません。再接続の間は武将が代役を務めます。
controller-wrong-code = このパーティーのコードではありません。画面のコードを読み取ってください。
controller-full = コーナーは満席です。次に空いたらあなたの番です。
controller-no-script = このページにはJavaScriptが必要です。許可して再読み込みしてください。
controller-waiting = 参加しました。大きな画面を見てください。
controller-playing = 「キャッチ」を長押しでボールをキャッチ。
controller-playing-taps = ボールが来る直前に「キャッチ」をタップ。
controller-holding = 狙って、指を離すと投げます。
controller-holding-taps = 狙って、「キャッチ」をタップで投げます。
controller-fallen = あなたの王は倒れました。
controller-won = あなたの勝ちです！
controller-lost = 試合終了です。
