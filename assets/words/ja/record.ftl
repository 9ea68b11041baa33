record-title = 戦績
record-empty = まだありません。ローカル、キャンペーン、オンラインで最後まで遊んだ試合がここに記録されます。
record-total = { $played }試合中{ $won }勝
record-parries = パリィ{ $tried }回中{ $made }回成功
record-total-assisted = アシストありの試合は{ $count }回です。
record-filter = 集計する試合
record-all = 全試合
record-unassisted = アシストなし
record-assisted = アシストあり

record-trend-wins = 勝率：当初{ $first }％、最近{ $last }％
record-trend-parries = パリィ成功率：当初{ $first }％、最近{ $last }％
record-trend-span = { $from }〜{ $to }
record-trend-later = 6試合遊ぶと、ここに推移が表示されます。

record-modes = モード別
record-arenas = アリーナ別
record-warlords = 武将との対戦
record-friends = 友達との対戦
record-friend-here = { $name }（この端末）
record-wins = { $played }戦{ $won }勝
record-wins-assisted = { $played }戦{ $won }勝、アシストあり{ $assisted }
record-more = 続きを表示
record-rooms = 最近のルームに戻る

record-cannot-use = { $file }は使えないため、そのまま残します
record-impossible = ありえない試合が含まれています
record-month-full = 今月のファイルがいっぱいです

record-profile = データの移行
profile-title = プロフィール
profile-about = 戦績、設定、星、メダル、ルーム、アリーナ、保管したリプレイを1つのファイルにまとめます。別のパソコンやブラウザーに移して、続きを遊べます。
profile-export = ファイルに出力
profile-export-question = プロフィールを出力しますか？
profile-export-warning = ファイルにはあなたの鍵が入っています。持っている人はあなたとして遊び、ルームを管理できるので、誰にも渡さないでください。
profile-export-yes = はい、出力
profile-exported = プロフィールの保存先：{ $place }
profile-import = 取り込み
profile-import-question = このプロフィールを取り込みますか？
profile-import-warning = 今のデータに追加され、何も失われません。以後はその鍵で遊ぶことになるので、自分のものだけを取り込んでください。
profile-import-yes = 取り込む
profile-imported =
    { $count ->
        [0] そのプロフィールに新しいものはありませんでした。
       *[other] 取り込みました。{ $count }個のファイルを追加または統合しました。
    }
profile-not-one = 取り込めるプロフィールではありません
profile-too-large = プロフィールは256 MiB、10,000ファイルまでです。保管したリプレイをいくつか削除してください
profile-left-out = { $file }は除外しました
profile-unknown = このバージョンでは使わないファイルです
profile-namesakes = 同じ名前のファイルが多すぎます
profile-over-limit = 統合するとサイズの上限を超えます

file-choose = ファイル選択
file-open = 開く
file-open-named = { $name }を開く
file-path = ファイルのパス
file-hint = ファイルの場所を入力するか、貼り付けてください。
file-missing = { $path }にファイルがありません
file-unreadable = そのファイルは読み込めないか、{ $megabytes } MiBを超えています
