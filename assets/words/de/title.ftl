title-name = Bulwark
title-motto = Vier Könige. Vier Mauern. Eine Krone.
title-learn = Spielen lernen
title-quick-play = Schnelles Spiel
title-mode = Modus: { $mode }

title-campaign = Feldzug
title-local = Lokale Partie
title-host = Raum öffnen
title-join = Raum beitreten
title-party = Party

title-record = Deine Bilanz
title-replays = Replays
title-duel = Trons Duell
title-guide = Anleitung
title-quit = Beenden

title-resume-hosting = Wieder öffnen
title-rejoin = Zurückkehren
title-forget = Vergessen
title-forget-question = Diesen Raum vergessen?
title-forget-warning = Das Hauptmenü führt dann nicht mehr dorthin. Warst du der Host, gehen Regeln und Spielstand verloren.
title-forget-yes = Ja, vergessen
