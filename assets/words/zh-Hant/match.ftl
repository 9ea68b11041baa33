match-paused = 已暫停
match-resume = 繼續
match-restart = 重來
match-restart-question = 重新開始對局？
match-restart-yes = 是，重來
match-leave = 離開對局
match-leave-question = 離開對局？
match-leave-yes = 是，離開
match-ends-here = 本局到此結束，不分勝負。
match-thinking = 領主的思路（F1）
match-network = 網路數據（F2）
match-ready = 準備

match-tap-to-throw = 按一下接球鍵投球
match-hurry = 按住接球鍵，快轉到回合結束
match-hurry-taps = 按一下接球鍵，快轉到回合結束
match-catch = 接球
match-parry = 彈反

match-continue = 繼續
match-fight-again = 再戰一場
match-try-again = 再試一次
match-rematch = 再來一局
match-result = 結果
match-see-again = 再看一遍
match-gif-save = 儲存 GIF
match-gif-saving = 儲存中…
match-gif-not-saved = GIF 未儲存：{ $cause }
match-blow = 致勝一擊
match-blow-press = 致勝一擊 · 按任意鍵略過
match-blow-tap = 致勝一擊 · 點按略過

match-replay-not-saved = 目前無法儲存重播：{ $cause }
match-trace-not-saved = 目前無法儲存追蹤記錄：{ $cause }
match-tron-not-saved = 特隆學到的東西未儲存：{ $cause }
match-record-not-saved = 本局未計入你的戰績：{ $cause }

controls-drag = 在你的角落拖曳
controls-any = 滑鼠、鍵盤或手把
controls-arrows = 方向鍵
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = 手把，或 { $moves } + { $catch }
controls-mouse-or-keys = 滑鼠，或 { $moves } + { $catch }

hint-pause-touch = 暫停：頂端按鈕
hint-pause-pad = 暫停：Start 或 Esc
hint-pause-keys = 暫停：Esc
hint-menu-touch = 選單：頂端按鈕
hint-menu-pad = 選單：Start 或 Esc
hint-menu-keys = 選單：Esc
hint-move-touch = 移動：任意位置拖曳
hint-move-pad = 移動：搖桿或十字鍵
hint-move-keys = 移動：滑鼠、{ $first } 或 { $second }
hint-arrows = 方向鍵
hint-hold-touch = 接球：用第二根手指按住
hint-hold-pad = 接球：按住下方按鈕
hint-hold-keys = 接球：按住滑鼠鍵或{ $key }鍵
hint-tap-touch = 接球或投球：點按
hint-tap-pad = 接球或投球：下方按鈕
hint-tap-keys = 接球或投球：滑鼠鍵或{ $key }鍵
hint-parry = 彈反烈焰：擊中瞬間按接球鍵

hint-ghost-rise = 擊倒一位國王即可復活
hint-ghost-ally = 為盟友繼續戰鬥
hint-ghost-choose = 繼續戰鬥：誰贏由你決定
