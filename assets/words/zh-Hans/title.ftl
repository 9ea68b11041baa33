title-name = Bulwark
title-motto = 四位国王，四道城墙，一顶王冠。
title-learn = 新手教程
title-quick-play = 快速开始
title-mode = 模式：{ $mode }

title-campaign = 战役
title-local = 本地对局
title-host = 创建房间
title-join = 加入房间
title-party = 派对

title-record = 你的战绩
title-replays = 回放
title-duel = 特隆的决斗
title-guide = 玩法
title-quit = 退出

title-resume-hosting = 重开房间
title-rejoin = 重连
title-forget = 移除
title-forget-question = 移除那个房间的记录？
title-forget-warning = 将无法再从标题画面回去。如果你是房主，它的规则和比分都会丢失。
title-forget-yes = 是，移除
