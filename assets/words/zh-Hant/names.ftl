mode-name-classic = 經典
mode-name-siege = 圍城
mode-about-classic = 城牆漸漸崩塌，打一場穩紮穩打的持久戰。
mode-about-siege = 回合短促：把球加熱，攻破城牆，倒下再復活。

warlord-name-easy = 簡單領主
warlord-name-medium = 中等領主
warlord-name-hard = 困難領主
warlord-name-champion = 冠軍
warlord-name-tron = 特隆
warlord-name-random = 隨機領主

warlord-rank-easy = 簡單
warlord-rank-medium = 中等
warlord-rank-hard = 困難
warlord-rank-champion = 冠軍
warlord-rank-tron = 特隆
warlord-rank-random = 隨機

warlord-about-easy = 動作慢，手不穩
warlord-about-medium = 穩健，偶爾接球
warlord-about-hard = 專打最弱的一方
warlord-about-champion = 看穿每一次反彈
warlord-about-tron = 會摸清你的招數
warlord-about-random = 毫無章法
role-local-about = 在本機遊玩
role-online-about = 等待朋友加入
role-idle-about = 一動也不動
role-empty-about = 這裡沒有城堡

role-local = 本機玩家
role-online = 線上玩家
role-idle = 發呆國王
role-empty = 空位
role-player = 玩家{ $number }
