party-title = 派對
party-how = 用連著同一 Wi-Fi 的手機掃描，手機就成了你的控制器。
party-link = 或開啟 { $link }
party-no-network = 本機未連上網路，手機連不上它。請連線後重新開啟「派對」。
party-scan = 掃描佔個角落
party-stand-in = 手機連上之前，由領主代守角落。晚到的人在對局中也能掃描加入。
party-rules = 規則
party-start = 開始
party-nobody = 派對裡還沒有人。請返回並掃描 QR 碼

party-phone = 手機
party-keys = 鍵盤或手把

party-phone-awaited = 等待手機連線
party-phone-here = 玩家{ $number }，使用手機
party-phone-away = 手機暫時離線

controller-name = 你的名字
controller-taps = 點按取代按住
controller-buzz = 震動
controller-catch = 接球
controller-drag = 拖曳或點按來移動盾牌
controller-rail = 你的盾牌，從左到右
controller-top-left = 左上
controller-top-right = 右上
controller-bottom-right = 右下
controller-bottom-left = 左下

controller-connecting = 連線中…
controller-reconnecting = 連不上遊戲。重試期間由領主替你上場。
controller-wrong-code = 這不是本派對的 QR 碼。請掃描螢幕上的那個。
controller-full = 所有角落都有人了。下一個空位歸你。
controller-no-script = 此頁面需要 JavaScript。請允許後重新載入。
controller-waiting = 你已加入。請看大螢幕。
controller-playing = 按住「接球」來接住球。
controller-playing-taps = 在球到達前點一下「接球」。
controller-holding = 瞄準，然後放手投球。
controller-holding-taps = 瞄準，然後點「接球」投出。
controller-fallen = 你的國王倒下了。
controller-won = 你贏了！
controller-lost = 對局結束了。
