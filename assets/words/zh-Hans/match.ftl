match-paused = 已暂停
match-resume = 继续
match-restart = 重来
match-restart-question = 重新开始对局？
match-restart-yes = 是，重来
match-leave = 离开对局
match-leave-question = 离开对局？
match-leave-yes = 是，离开
match-ends-here = 本局到此结束，不分胜负。
match-thinking = 领主的思路（F1）
match-network = 网络数据（F2）
match-ready = 准备

match-tap-to-throw = 按一下接球键投球
match-hurry = 按住接球键，快进到回合结束
match-hurry-taps = 按一下接球键，快进到回合结束
match-catch = 接球
match-parry = 弹反

match-continue = 继续
match-fight-again = 再战一场
match-try-again = 再试一次
match-rematch = 再来一局
match-result = 结果
match-see-again = 再看一遍
match-gif-save = 保存 GIF
match-gif-saving = 保存中…
match-gif-not-saved = GIF 未保存：{ $cause }
match-blow = 制胜一击
match-blow-press = 制胜一击 · 按任意键跳过
match-blow-tap = 制胜一击 · 点按跳过

match-replay-not-saved = 目前无法保存回放：{ $cause }
match-trace-not-saved = 目前无法保存跟踪记录：{ $cause }
match-tron-not-saved = 特隆学到的东西未保存：{ $cause }
match-record-not-saved = 本局未计入你的战绩：{ $cause }

controls-drag = 在你的角落拖动
controls-any = 鼠标、键盘或手柄
controls-arrows = 方向键
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = 手柄，或 { $moves } + { $catch }
controls-mouse-or-keys = 鼠标，或 { $moves } + { $catch }

hint-pause-touch = 暂停：顶部按钮
hint-pause-pad = 暂停：Start 或 Esc
hint-pause-keys = 暂停：Esc
hint-menu-touch = 菜单：顶部按钮
hint-menu-pad = 菜单：Start 或 Esc
hint-menu-keys = 菜单：Esc
hint-move-touch = 移动：任意位置拖动
hint-move-pad = 移动：摇杆或十字键
hint-move-keys = 移动：鼠标、{ $first } 或 { $second }
hint-arrows = 方向键
hint-hold-touch = 接球：用第二根手指按住
hint-hold-pad = 接球：按住下方按钮
hint-hold-keys = 接球：按住鼠标键或{ $key }键
hint-tap-touch = 接球或投球：点按
hint-tap-pad = 接球或投球：下方按钮
hint-tap-keys = 接球或投球：鼠标键或{ $key }键
hint-parry = 弹反烈焰：击中瞬间按接球键

hint-ghost-rise = 击倒一位国王即可复活
hint-ghost-ally = 为盟友继续战斗
hint-ghost-choose = 继续战斗：谁赢由你决定
