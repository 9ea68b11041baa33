party-title = 派对
party-how = 用连着同一 Wi-Fi 的手机扫码，手机就成了你的控制器。
party-link = 或打开 { $link }
party-no-network = 本机未连接网络，手机连不上它。请联网后重新打开“派对”。
party-scan = 扫码占个角落
party-stand-in = 手机连上之前，由领主代守角落。晚到的人在对局中也能扫码加入。
party-rules = 规则
party-start = 开始
party-nobody = 派对里还没有人。请返回并扫码

party-phone = 手机
party-keys = 键盘或手柄

party-phone-awaited = 等待手机连接
party-phone-here = 玩家{ $number }，使用手机
party-phone-away = 手机暂时离线

controller-name = 你的名字
controller-taps = 点按代替按住
controller-buzz = 振动
controller-catch = 接球
controller-drag = 拖动或点按来移动盾牌
controller-rail = 你的盾牌，从左到右
controller-top-left = 左上
controller-top-right = 右上
controller-bottom-right = 右下
controller-bottom-left = 左下

controller-connecting = 连接中…
controller-reconnecting = 连不上游戏。重试期间由领主替你上场。
controller-wrong-code = 这不是本派对的二维码。请扫屏幕上的那个。
controller-full = 所有角落都有人了。下一个空位归你。
controller-no-script = 此页面需要 JavaScript。请允许后重新加载。
controller-waiting = 你已加入。请看大屏幕。
controller-playing = 按住“接球”来接住球。
controller-playing-taps = 在球到达前点一下“接球”。
controller-holding = 瞄准，然后松手投球。
controller-holding-taps = 瞄准，然后点“接球”投出。
controller-fallen = 你的国王倒下了。
controller-won = 你赢了！
controller-lost = 对局结束了。
