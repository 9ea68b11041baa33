title-name = Bulwark
title-motto = Cuatro reyes. Cuatro murallas. Una corona.
title-learn = Aprende a jugar
title-quick-play = Partida rápida
title-mode = Modo: { $mode }

title-campaign = Campaña
title-local = Partida local
title-host = Crear sala
title-join = Unirse a sala
title-party = Fiesta

title-record = Tu historial
title-replays = Repeticiones
title-duel = Duelo de Tron
title-guide = Cómo jugar
title-quit = Salir

title-resume-hosting = Reabrir la sala
title-rejoin = Volver
title-forget = Olvidar
title-forget-question = ¿Olvidar esa sala?
title-forget-warning = La pantalla de inicio ya no llevará a ella. Si la creaste tú, se pierden sus reglas y su marcador.
title-forget-yes = Sí, olvidar
