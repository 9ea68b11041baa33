language-name = 日本語
language-name-in-english = Japanese
common-decimal-mark = .

common-back = 戻る
common-cancel = キャンセル
common-ok = OK
common-done = 完了
common-on = オン
common-off = オフ
common-yes = はい
common-no = いいえ
common-delete = 削除
common-paste = 貼り付け
common-save = 保存
common-leave = 退出
common-settings = 設定
common-percent = { $value }％
common-setting = { $name }：{ $value }
common-sentences = { $first }{ $next }
common-full-stop = { $sentence }。
common-because = { $problem }：{ $cause }

common-list-comma = { $first }、{ $next }
common-list-and = { $first }と{ $next }

keyboard-shift = シフト
keyboard-space = 空白
keyboard-erase = 消去
