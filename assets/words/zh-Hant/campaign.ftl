campaign-title = 戰役
campaign-fight = 出戰
campaign-battle = 第{ $number }戰
campaign-battle-named = 第{ $number }戰：{ $title }
campaign-won = 已贏{ $won }場，共{ $all }場
campaign-stars = { $stars }/{ $all }
campaign-crowned = 王冠歸你了。每場戰鬥都能重玩，去摘下剩餘的星星吧。
campaign-crowned-with-all = 王冠和所有星星都歸你了。
campaign-best = 最佳：{ $seconds }秒
campaign-best-assisted = 最佳（有輔助）：{ $seconds }秒
campaign-players = 人數
campaign-alone = 單人
campaign-together = 雙人
campaign-rival = { $rank }，{ $bricks }塊磚
campaign-ally = 盟友，{ $bricks }塊磚

campaign-verdict = { $headline }{ $earned }
campaign-battle-won = 第{ $number }戰獲勝。
campaign-last-won = 王冠歸你了。
campaign-one-star = 一顆星。保住{ $bricks }塊磚可得兩顆。
campaign-two-stars = 兩顆星。保住{ $bricks }塊磚可得三顆。
campaign-three-stars = 三顆星全部到手。

campaign-unreadable = 進度未儲存：{ $cause }。檔案保持原樣。
campaign-unwritable = 進度未儲存：{ $cause }。
campaign-start-afresh = 把該檔案移到一旁，建立新檔
campaign-put-aside = 舊檔案現在是 { $place }

rival-name-aldric = 奧德里克
rival-name-anselm = 安瑟姆
rival-name-brenna = 布蘭娜
rival-name-corvin = 柯爾文
rival-name-grim = 格里姆
rival-name-gudrun = 古德倫
rival-name-hob = 霍布
rival-name-isolde = 伊索德
rival-name-maud = 茉德
rival-name-morwen = 莫爾溫
rival-name-nessa = 妮莎
rival-name-odo = 奧多
rival-name-osric = 奧斯里克
rival-name-percival = 帕西法
rival-name-ragna = 拉格娜
rival-name-sigrid = 西格麗德
rival-name-tilda = 蒂妲
rival-name-tron = 特隆
rival-name-wat = 華特
rival-name-wilmot = 威爾莫特

battle-title-gate = 過路費
battle-story-gate = 奧多男爵在通往王冠的路上設了關卡，按步收費。
battle-advice-gate = 用盾牌的兩端碰球，就能把球斜著打出去。

battle-title-twins = 一對活寶
battle-story-twins = 這對雙胞胎事事不合，唯獨都看中了你的城堡。
battle-advice-twins = 球每被碰一次就更熱。越熱飛得越快，擊碎的磚塊也越多。

battle-title-ruin = 古老神殿
battle-story-ruin = 茉德院長掌管神殿，借來的東西從沒還過一次。
battle-advice-ruin = 接球後持球，直到它化為烈焰。烈焰即使被格擋也能造成傷害。

battle-title-forge = 打鐵趁熱
battle-story-forge = 布蘭娜為半個王國打造兵器，再拿另一半試刀。
battle-advice-forge = 烈焰接不住。在它擊中的瞬間按一下接球鍵，就能彈反。

battle-title-fair = 童叟無欺
battle-story-fair = 市集上的攤位全歸蒂妲，至今沒人中過獎。
battle-advice-fair = 讓球穿過符文，符文就歸你。

battle-title-granary = 什一稅倉
battle-story-granary = 稅官奧斯里克見什麼都抽一成。這回他盯上了你的磚。
battle-advice-granary = 你擊碎的磚塊會補進你的城牆。烈焰能直接撞穿木箱。

battle-title-mill = 患難之交
battle-story-mill = 磨坊主人們截斷了布蘭娜的河。她願與你並肩作戰，僅此一次。
battle-advice-mill = 盟友在你的對角。只要有一人撐到最後，你們就一起獲勝。

battle-title-lists = 事關榮譽
battle-story-lists = 帕西法爵士要求一決高下，只是盔甲太重，遲到了一天。
battle-advice-lists = 這裡的盾牌又長又慢。投個反彈球，他就來不及趕過去。

battle-title-strait = 沉沒的王庭
battle-story-strait = 漩渦捲來什麼，伊索德船長就統治什麼。今天捲來的是你。
battle-advice-strait = 水流會讓球路順時針彎曲。看線，別看球。

battle-title-watch = 守夜人
battle-story-watch = 你白天砸壞多少，西格麗德的石匠夜裡就補好多少。
battle-advice-watch = 城牆會恢復，所以要盯住一個對手，直到擊倒其國王。

battle-title-cloister = 靜默之誓
battle-story-cloister = 安瑟姆院長三十年沒開過口。他一直在練球。
battle-advice-cloister = 兩側的隔牆會讓偏出的球提早折返。每次碰球後都別鬆懈。

battle-title-feud = 世仇
battle-story-feud = 拉格娜和柯爾文鬥得太久，來個新敵人簡直像過節。
battle-advice-feud = 倒下了也要繼續：用幽靈的盾牌擊倒一位國王，你就能復活。

battle-title-crypt = 家族墓園
battle-story-crypt = 守墓人格里姆在地下照看歷代國王，連你的位置都量好了。
battle-advice-crypt = 這裡無人能復活。球進入傳送門，會從對面的門出來。

battle-title-beacons = 烽火連天
battle-story-beacons = 你的名聲傳進了山裡，真的燒得火紅。
battle-advice-beacons = 這裡的球很快就化為烈焰。按準一次，勝過亂按十次。

battle-title-furnace = 三頂王冠
battle-story-furnace = 三位君主簽了和約，唯一的條款就是你。
battle-advice-furnace = 他們專打最弱的城牆。別讓那道牆是你的。

battle-title-machine = 磨坊怪客
battle-story-machine = 特隆沒有脾氣，也沒有傲氣，只是記得漏掉的每一顆球。
battle-advice-machine = 特隆每次失手都會學習，下次也還記得。多變換球路。

battle-title-eddies = 河堰女巫
battle-story-eddies = 妮莎用符文占卜未來。她說你的未來不長。
battle-advice-eddies = 符文會接連出現。搶走對手需要的那些。

battle-title-feast = 熱烈歡迎
battle-story-feast = 蒂妲當上了女王的弄臣，還為你留了席位。每道菜都帶著火上桌。
battle-advice-feast = 球一到手，很快就會燒到自己。先選好目標再接球。

battle-title-champion = 女王的冠軍騎士
battle-story-champion = 奧德里克爵士想保住的磚，從來沒丟過一塊。
battle-advice-champion = 大多數烈焰都會被他彈反。趁他忙著應付另一顆球時出手。

battle-title-crown = 唯一的王冠
battle-story-crown = 莫爾溫女王帶著她的冠軍騎士和機器，在空地上等你。
battle-advice-crown = 他們彼此也是對手。讓他們互相消耗，再看準時機出手。
