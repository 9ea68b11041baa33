title-name = Bulwark
title-motto = 四位國王，四道城牆，一頂王冠。
title-learn = 新手教學
title-quick-play = 快速開始
title-mode = 模式：{ $mode }

title-campaign = 戰役
title-local = 本機對局
title-host = 建立房間
title-join = 加入房間
title-party = 派對

title-record = 你的戰績
title-replays = 重播
title-duel = 特隆的決鬥
title-guide = 玩法
title-quit = 結束

title-resume-hosting = 重開房間
title-rejoin = 重連
title-forget = 移除
title-forget-question = 移除那個房間的記錄？
title-forget-warning = 將無法再從標題畫面回去。如果你是房主，它的規則和比分都會遺失。
title-forget-yes = 是，移除
