language-name = 繁體中文
language-name-in-english = Traditional Chinese
common-decimal-mark = .

common-back = 返回
common-cancel = 取消
common-ok = 確定
common-done = 完成
common-on = 開
common-off = 關
common-yes = 是
common-no = 否
common-delete = 刪除
common-paste = 貼上
common-save = 儲存
common-leave = 離開
common-settings = 設定
common-percent = { $value }%
common-setting = { $name }：{ $value }
common-sentences = { $first }{ $next }
common-full-stop = { $sentence }。
common-because = { $problem }：{ $cause }

common-list-comma = { $first }、{ $next }
common-list-and = { $first }和{ $next }

keyboard-shift = 大寫
keyboard-space = 空格
keyboard-erase = 刪除
