language-name = 简体中文
language-name-in-english = Simplified Chinese
common-decimal-mark = .

common-back = 返回
common-cancel = 取消
common-ok = 确定
common-done = 完成
common-on = 开
common-off = 关
common-yes = 是
common-no = 否
common-delete = 删除
common-paste = 粘贴
common-save = 保存
common-leave = 离开
common-settings = 设置
common-percent = { $value }%
common-setting = { $name }：{ $value }
common-sentences = { $first }{ $next }
common-full-stop = { $sentence }。
common-because = { $problem }：{ $cause }

common-list-comma = { $first }、{ $next }
common-list-and = { $first }和{ $next }

keyboard-shift = 大写
keyboard-space = 空格
keyboard-erase = 删除
