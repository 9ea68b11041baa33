title-name = Bulwark
title-motto = Quatro reis. Quatro muralhas. Uma coroa.
title-learn = Aprenda a jogar
title-quick-play = Jogo rápido
title-mode = Modo: { $mode }

title-campaign = Campanha
title-local = Partida local
title-host = Criar sala
title-join = Entrar em sala
title-party = Festa

title-record = Seu histórico
title-replays = Replays
title-duel = Duelo de Tron
title-guide = Como jogar
title-quit = Sair

title-resume-hosting = Reabrir a sala
title-rejoin = Retornar
title-forget = Esquecer
title-forget-question = Esquecer essa sala?
title-forget-warning = A tela inicial não levará mais a ela. Se foi você quem a criou, as regras e o placar se perdem.
title-forget-yes = Sim, esquecer
