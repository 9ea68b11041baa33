title-name = Bulwark
title-motto = Quatre rois. Quatre remparts. Une couronne.
title-learn = Apprendre à jouer
title-quick-play = Partie rapide
title-mode = Mode : { $mode }

title-campaign = Campagne
title-local = Partie locale
title-host = Héberger
title-join = Rejoindre
title-party = Fête

title-record = Palmarès
title-replays = Replays
title-duel = Duel de Tron
title-guide = Comment jouer
title-quit = Quitter

title-resume-hosting = Rouvrir le salon
title-rejoin = Revenir
title-forget = Oublier
title-forget-question = Oublier ce salon ?
title-forget-warning = L’accueil n’y ramènera plus. Si vous l’hébergiez, ses règles et son score seront perdus.
title-forget-yes = Oui, oublier
