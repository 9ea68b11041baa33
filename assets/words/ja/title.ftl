title-name = Bulwark
title-motto = 四人の王。四つの城壁。王冠は一つ。
title-learn = はじめての方
title-quick-play = すぐ遊ぶ
title-mode = モード：{ $mode }

title-campaign = キャンペーン
title-local = ローカル対戦
title-host = ルームを作る
title-join = ルームに参加
title-party = パーティー

title-record = 戦績
title-replays = リプレイ
title-duel = トロンと決闘
title-guide = 遊び方
title-quit = 終了

title-resume-hosting = ホストを再開
title-rejoin = 再参加
title-forget = 消去
title-forget-question = そのルームの記録を消去しますか？
title-forget-warning = タイトルからは戻れなくなります。あなたがホストだった場合、ルールとスコアも失われます。
title-forget-yes = はい、消去
