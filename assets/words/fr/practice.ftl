practice-title = Entraînement
practice-name-parry = La parade
practice-name-throw = Le lancer précis
practice-name-bank = Le tir par la bande
practice-about-parry = Dix brasiers. Plus vous osez appuyer tard, plus vous marquez.
practice-about-throw = Dix lancers vers un anneau qui rétrécit, et finit par bouger.
practice-about-bank = Dix lancers qui doivent rebondir sur la bande en chemin.

practice-how-parry = Placez-vous devant chaque brasier, et appuyez sur { $button } juste à l’impact.
practice-how-throw = Maintenez { $button } pour attraper. Visez, puis relâchez pour atteindre l’anneau.
practice-how-throw-tap = Appuyez sur { $button } pour attraper. Visez, puis appuyez pour atteindre l’anneau.
practice-how-bank = Attrapez la boule, et lancez-la par la bande dans l’anneau.

outcome-parried = Paré, { $millis } ms avant l’impact : +{ $points }
outcome-early = { $millis } ms trop tôt
outcome-late = { $millis } ms trop tard
outcome-hasty = Trop près du dernier appui. N’appuyez qu’une fois
outcome-not-pressed = Bloqué, mais pas paré. Appuyez à l’impact
outcome-wide = À côté, de { $widths ->
        [one] { $widths } largeur
       *[other] { $widths } largeurs
    } de boule
outcome-hit = Dans l’anneau : +{ $points }
outcome-straight = C’était un tir direct. Passez par la bande
outcome-not-caught = Attrapez-la d’abord. La revoici

practice-no-medal = Pas de médaille
practice-bronze = Bronze
practice-silver = Argent
practice-gold = Or
practice-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
practice-best = Record : { $points } · { $medal }
practice-best-assisted = Record avec aides : { $points } · { $medal }
practice-untried = Pas encore essayé
practice-new-best = Votre nouveau record
practice-new-best-assisted = Votre nouveau record avec aides
practice-next-medal = { $medal } à partir de { $points }
practice-again = Réessayer
practice-restart = Recommencer
practice-restart-title = Recommencer l’exercice ?
practice-restart-yes = Oui, recommencer
practice-leave-title = Quitter l’exercice ?
practice-stop-text = Les points déjà marqués ne compteront pas.

daily-title = Défi du jour
daily-of = Défi du { $date }
daily-about = Une partie par jour, la même pour tous. Envoyez son replay à un ami comme preuve.
daily-goal = Battez trois seigneurs le plus vite possible. Essayez autant que vous voulez. Un nouveau défi commence à minuit UTC.
daily-play = Jouer
daily-results = Résultats du jour
daily-sharing = Un résultat, c’est son replay. Le jeu le rejoue, et l’inscrit ici si c’est une partie valable de ce jour.
daily-save = Garder mon meilleur replay
daily-saved = Enregistré dans { $place }
daily-open = Ouvrir le replay d’un ami
daily-streak = Gagné { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite

daily-won = victoire en { $seconds } s
daily-lost = défaite, avec { $bricks ->
        [one] { $bricks } brique cassée
       *[other] { $bricks } briques cassées
    }
daily-best = Votre record du jour : { $score }
daily-best-assisted = Votre record du jour avec aides : { $score }
daily-standing = { $name } : { $score }
daily-standing-assisted = { $name }, avec aides : { $score }
daily-verdict = Votre résultat : { $score }. Votre record du jour : { $best }.
daily-verdict-best = Votre record du jour : { $score }.
daily-verified = Résultat authentique du défi du { $date } : { $score }, sans aides.
daily-verified-assisted = Résultat authentique du défi du { $date } : { $score }. Aides : { $assists }.

daily-refused = Ce n’est pas un résultat du défi du { $date }. { $reason }
daily-flaw-other-start = Il ne commence pas comme la partie de ce jour-là dans cette version.
daily-flaw-restored = Il saute à une position à laquelle le jeu n’a pas mené.
daily-flaw-stand-in = Un seigneur en a joué un morceau.
daily-flaw-unfinished = Il n’a pas été joué jusqu’au bout.
