record-title = 你的戰績
record-empty = 還沒有記錄。你打完的每一局都會計入這裡：本機、戰役和線上。
record-total = { $played }局{ $won }勝
record-parries = 彈反{ $tried }次，成功{ $made }次
record-total-assisted = 有{ $count }局使用了輔助。
record-filter = 統計範圍
record-all = 全部對局
record-unassisted = 無輔助
record-assisted = 有輔助

record-trend-wins = 勝率：起初{ $first }%，最近{ $last }%
record-trend-parries = 彈反成功率：起初{ $first }%，最近{ $last }%
record-trend-span = { $from }至{ $to }
record-trend-later = 打完六局後，這裡會畫出你的走勢。

record-modes = 依模式
record-arenas = 依競技場
record-warlords = 對戰領主
record-friends = 對戰朋友
record-friend-here = { $name }（本機）
record-wins = { $played }局{ $won }勝
record-wins-assisted = { $played }局{ $won }勝，{ $assisted }局有輔助
record-more = 顯示更多
record-rooms = 回到最近的房間

record-cannot-use = 無法使用 { $file }，已保持原樣
record-impossible = 其中有一局不可能發生的對局
record-month-full = 本月的檔案已滿

record-profile = 匯出或匯入
profile-title = 個人資料
profile-about = 一個檔案就裝下你的戰績、設定、星星、獎牌、房間、競技場和保留的重播。帶到另一台電腦或瀏覽器上，就能以原來的身分繼續玩。
profile-export = 匯出成檔案
profile-export-question = 匯出個人資料？
profile-export-warning = 檔案裡有你的金鑰。拿到它的人就能以你的身分遊玩並管理你的房間，請勿交給他人。
profile-export-yes = 是，匯出
profile-exported = 個人資料已儲存到 { $place }
profile-import = 匯入
profile-import-question = 匯入這份個人資料？
profile-import-warning = 它會併入現有資料，不會遺失任何內容。此後你將使用它的金鑰遊玩，所以請只匯入自己的資料。
profile-import-yes = 是，匯入
profile-imported =
    { $count ->
        [0] 這份個人資料裡沒有新內容。
       *[other] 已匯入。新增或合併了{ $count }個檔案。
    }
profile-not-one = 這不是可匯入的個人資料
profile-too-large = 個人資料最多容納10,000個檔案，共256 MiB。請刪除一些保留的重播
profile-left-out = 已略過 { $file }
profile-unknown = 此版本不使用這種檔案
profile-namesakes = 這裡的同名檔案太多
profile-over-limit = 合併後會超出大小上限

file-choose = 選擇檔案
file-open = 開啟
file-open-named = 開啟 { $name }
file-path = 檔案路徑
file-hint = 輸入或貼上檔案的位置。
file-missing = 找不到檔案 { $path }
file-unreadable = 該檔案無法讀取，或大於{ $megabytes } MiB
