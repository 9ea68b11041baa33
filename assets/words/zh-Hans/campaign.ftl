campaign-title = 战役
campaign-fight = 出战
campaign-battle = 第{ $number }战
campaign-battle-named = 第{ $number }战：{ $title }
campaign-won = 已赢{ $won }场，共{ $all }场
campaign-stars = { $stars }/{ $all }
campaign-crowned = 王冠归你了。每场战斗都能重玩，去摘下剩余的星星吧。
campaign-crowned-with-all = 王冠和所有星星都归你了。
campaign-best = 最佳：{ $seconds }秒
campaign-best-assisted = 最佳（有辅助）：{ $seconds }秒
campaign-players = 人数
campaign-alone = 单人
campaign-together = 双人
campaign-rival = { $rank }，{ $bricks }块砖
campaign-ally = 盟友，{ $bricks }块砖

campaign-verdict = { $headline }{ $earned }
campaign-battle-won = 第{ $number }战获胜。
campaign-last-won = 王冠归你了。
campaign-one-star = 一颗星。保住{ $bricks }块砖可得两颗。
campaign-two-stars = 两颗星。保住{ $bricks }块砖可得三颗。
campaign-three-stars = 三颗星全部到手。

campaign-unreadable = 进度未保存：{ $cause }。文件保持原样。
campaign-unwritable = 进度未保存：{ $cause }。
campaign-start-afresh = 把该文件移到一旁，新建一个
campaign-put-aside = 旧文件现在是 { $place }

rival-name-aldric = 奥德里克
rival-name-anselm = 安瑟姆
rival-name-brenna = 布伦娜
rival-name-corvin = 科尔文
rival-name-grim = 格里姆
rival-name-gudrun = 古德伦
rival-name-hob = 霍布
rival-name-isolde = 伊索尔德
rival-name-maud = 莫德
rival-name-morwen = 莫尔温
rival-name-nessa = 妮莎
rival-name-odo = 奥多
rival-name-osric = 奥斯里克
rival-name-percival = 珀西瓦尔
rival-name-ragna = 拉格娜
rival-name-sigrid = 西格丽德
rival-name-tilda = 蒂尔达
rival-name-tron = 特隆
rival-name-wat = 沃特
rival-name-wilmot = 威尔莫特

battle-title-gate = 买路钱
battle-story-gate = 奥多男爵在通往王冠的路上设了关卡，按步收费。
battle-advice-gate = 用盾牌的两端碰球，就能把球斜着打出去。

battle-title-twins = 一对活宝
battle-story-twins = 这对双胞胎事事不合，唯独都看中了你的城堡。
battle-advice-twins = 球每被碰一次就更热。越热飞得越快，击碎的砖块也越多。

battle-title-ruin = 古老神殿
battle-story-ruin = 莫德院长掌管神殿，借来的东西从没还过一次。
battle-advice-ruin = 接球后持球，直到它化为烈焰。烈焰即使被格挡也能造成伤害。

battle-title-forge = 趁热打铁
battle-story-forge = 布伦娜为半个王国打造兵器，再拿另一半试刀。
battle-advice-forge = 烈焰接不住。在它击中的瞬间按一下接球键，就能弹反。

battle-title-fair = 童叟无欺
battle-story-fair = 集市上的摊位全归蒂尔达，至今没人中过奖。
battle-advice-fair = 让球穿过符文，符文就归你。

battle-title-granary = 什一税仓
battle-story-granary = 税官奥斯里克见什么都抽一成。这回他盯上了你的砖。
battle-advice-granary = 你击碎的砖块会补进你的城墙。烈焰能直接撞穿木箱。

battle-title-mill = 患难之交
battle-story-mill = 磨坊主们截断了布伦娜的河。她愿与你并肩作战，仅此一次。
battle-advice-mill = 盟友在你的对角。只要有一人撑到最后，你们就一起获胜。

battle-title-lists = 事关荣誉
battle-story-lists = 珀西瓦尔爵士要求一决高下，只是盔甲太重，迟到了一天。
battle-advice-lists = 这里的盾牌又长又慢。投个反弹球，他就来不及赶过去。

battle-title-strait = 沉没的王庭
battle-story-strait = 漩涡卷来什么，伊索尔德船长就统治什么。今天卷来的是你。
battle-advice-strait = 水流会让球路顺时针弯曲。看线，别看球。

battle-title-watch = 守夜人
battle-story-watch = 你白天砸坏多少，西格丽德的石匠夜里就补好多少。
battle-advice-watch = 城墙会恢复，所以要盯住一个对手，直到击倒其国王。

battle-title-cloister = 静默之誓
battle-story-cloister = 安瑟姆院长三十年没开过口。他一直在练球。
battle-advice-cloister = 两侧的隔墙会让偏出的球提早折返。每次碰球后都别松懈。

battle-title-feud = 世仇
battle-story-feud = 拉格娜和科尔文斗得太久，来个新敌人简直像过节。
battle-advice-feud = 倒下了也要继续：用幽灵的盾牌击倒一位国王，你就能复活。

battle-title-crypt = 家族墓地
battle-story-crypt = 守墓人格里姆在地下照看历代国王，连你的位置都量好了。
battle-advice-crypt = 这里无人能复活。球进入传送门，会从对面的门出来。

battle-title-beacons = 烽火连天
battle-story-beacons = 你的名声传进了山里，真的火了起来。
battle-advice-beacons = 这里的球很快就化为烈焰。按准一次，胜过乱按十次。

battle-title-furnace = 三顶王冠
battle-story-furnace = 三位君主签了和约，唯一的条款就是你。
battle-advice-furnace = 他们专打最弱的城墙。别让那堵墙是你的。

battle-title-machine = 磨坊怪客
battle-story-machine = 特隆没有脾气，也没有傲气，只是记得漏掉的每一个球。
battle-advice-machine = 特隆每次失手都会学习，下次也还记得。多变换球路。

battle-title-eddies = 河堰女巫
battle-story-eddies = 妮莎用符文占卜未来。她说你的未来不长。
battle-advice-eddies = 符文会接连出现。抢走对手需要的那些。

battle-title-feast = 热烈欢迎
battle-story-feast = 蒂尔达当上了女王的弄臣，还给你留了席位。每道菜都带着火上桌。
battle-advice-feast = 球一到手，很快就会烧到自己。先选好目标再接球。

battle-title-champion = 女王的冠军骑士
battle-story-champion = 奥德里克爵士想保住的砖，从来没丢过一块。
battle-advice-champion = 大多数烈焰都会被他弹反。趁他忙着应付另一个球时出手。

battle-title-crown = 唯一的王冠
battle-story-crown = 莫尔温女王带着她的冠军骑士和机器，在空地上等你。
battle-advice-crown = 他们彼此也是对手。让他们互相消耗，再看准时机出手。
