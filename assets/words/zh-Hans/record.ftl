record-title = 你的战绩
record-empty = 还没有记录。你打完的每一局都会计入这里：本地、战役和在线。
record-total = { $played }局{ $won }胜
record-parries = 弹反{ $tried }次，成功{ $made }次
record-total-assisted = 有{ $count }局使用了辅助。
record-filter = 统计范围
record-all = 全部对局
record-unassisted = 无辅助
record-assisted = 有辅助

record-trend-wins = 胜率：起初{ $first }%，最近{ $last }%
record-trend-parries = 弹反成功率：起初{ $first }%，最近{ $last }%
record-trend-span = { $from }至{ $to }
record-trend-later = 打完六局后，这里会画出你的走势。

record-modes = 按模式
record-arenas = 按竞技场
record-warlords = 对阵领主
record-friends = 对阵朋友
record-friend-here = { $name }（本机）
record-wins = { $played }局{ $won }胜
record-wins-assisted = { $played }局{ $won }胜，{ $assisted }局有辅助
record-more = 显示更多
record-rooms = 回到最近的房间

record-cannot-use = 无法使用 { $file }，已保持原样
record-impossible = 其中有一局不可能发生的对局
record-month-full = 本月的文件已满

record-profile = 导出或导入
profile-title = 个人资料
profile-about = 一个文件就装下你的战绩、设置、星星、奖牌、房间、竞技场和保留的回放。带到另一台电脑或浏览器上，就能以原来的身份继续玩。
profile-export = 导出到文件
profile-export-question = 导出个人资料？
profile-export-warning = 文件里有你的密钥。拿到它的人就能以你的身份游玩并管理你的房间，请勿交给他人。
profile-export-yes = 是，导出
profile-exported = 个人资料已保存到 { $place }
profile-import = 导入
profile-import-question = 导入这份个人资料？
profile-import-warning = 它会并入现有数据，不会丢失任何内容。此后你将使用它的密钥游玩，所以请只导入自己的资料。
profile-import-yes = 是，导入
profile-imported =
    { $count ->
        [0] 这份个人资料里没有新内容。
       *[other] 已导入。添加或合并了{ $count }个文件。
    }
profile-not-one = 这不是可导入的个人资料
profile-too-large = 个人资料最多容纳10,000个文件，共256 MiB。请删除一些保留的回放
profile-left-out = 已略过 { $file }
profile-unknown = 此版本不使用这种文件
profile-namesakes = 这里的同名文件太多
profile-over-limit = 合并后会超出大小上限

file-choose = 选择文件
file-open = 打开
file-open-named = 打开 { $name }
file-path = 文件路径
file-hint = 输入或粘贴文件的位置。
file-missing = { $path } 处没有文件
file-unreadable = 该文件无法读取，或大于{ $megabytes } MiB
