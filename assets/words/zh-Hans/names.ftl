mode-name-classic = 经典
mode-name-siege = 围城
mode-about-classic = 城墙渐渐崩塌，打一场稳扎稳打的持久战。
mode-about-siege = 回合短促：把球加热，攻破城墙，倒下再复活。

warlord-name-easy = 简单领主
warlord-name-medium = 中等领主
warlord-name-hard = 困难领主
warlord-name-champion = 冠军
warlord-name-tron = 特隆
warlord-name-random = 随机领主

warlord-rank-easy = 简单
warlord-rank-medium = 中等
warlord-rank-hard = 困难
warlord-rank-champion = 冠军
warlord-rank-tron = 特隆
warlord-rank-random = 随机

warlord-about-easy = 动作慢，手不稳
warlord-about-medium = 稳健，偶尔接球
warlord-about-hard = 专打最弱的一方
warlord-about-champion = 看穿每一次反弹
warlord-about-tron = 会摸清你的招数
warlord-about-random = 毫无章法
role-local-about = 在本机游玩
role-online-about = 等待朋友加入
role-idle-about = 一动不动
role-empty-about = 这里没有城堡

role-local = 本地玩家
role-online = 在线玩家
role-idle = 发呆国王
role-empty = 空位
role-player = 玩家{ $number }
