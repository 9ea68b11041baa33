seat-crimson = Carmin
seat-azure = Azur
seat-violet = Violet
seat-emerald = Émeraude

scene-round = Manche { $round }
scene-you = Vous
scene-ally = Allié
scene-your-ally = Votre allié
scene-with-partner = Avec { $partner }
scene-poor-connection = Connexion faible
scene-ghost = Fantôme
scene-ghost-may-rise = Fantôme en sursis
scene-fallen = À terre
scene-stand-in = Remplaçant en jeu
scene-wins-of = { $won } sur { $needed }
scene-fury = Fureur { $level }
scene-ping = { $ms } ms
scene-ping-unknown = – ms
scene-in-sync = synchro
scene-diverged = désynchro
scene-diverged-tick = tick { $tick }

scene-parry-now = Parez !
scene-parried = Paré !
scene-stunned = Sonné
scene-fumbled = Lâchée
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
scene-chilled = Gelé
scene-strained = Doucement !

scene-defend = Défendez votre roi
scene-match-point = Balle de match
scene-assisted = { $name } joue avec des aides
scene-takes-rune = { $name } prend la rune { $rune }
scene-crumble = Les remparts s’effritent
scene-haste = Le feu s’emballe
scene-shrink = Les boucliers s’usent
scene-collapse = Les châteaux s’écroulent
scene-fells = { $victor } abat { $fallen }
scene-has-fallen = { $fallen } tombe
scene-rises = { $name } se relève
scene-wins = { $name } gagne
scene-team-wins = { $name } et { $partner } gagnent
scene-round-of = Manche { $round } · victoire à { $wins }

finish-blow-ghost = { $victor } abat { $fallen } d’outre-tombe
finish-blow-parry = { $victor } abat { $fallen } d’une parade
finish-blow-blaze = { $victor } abat { $fallen } d’un brasier
finish-blow-bare = Sans rempart, { $victor } abat { $fallen }
finish-blow-throw = { $victor } abat { $fallen } d’un lancer
finish-gif-saved = Le GIF est dans { $place }
finish-gif-not-saved = Le GIF n’a pas été enregistré : { $cause }

result-column-rounds = Manches
result-column-kings = Rois
result-column-bricks = Briques
result-column-saves = Arrêts
result-column-catches = Prises
result-column-parries = Parades
result-one-round = La manche a duré { $length }
result-rounds = { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    } · la dernière a duré { $length }
result-row = Rang { $place } : { $name } { $award }

award-revenant = Revenant · { $count ->
        [one] { $count } retour
       *[other] { $count } retours
    } d’outre-tombe
award-duellist = Duelliste · { $count ->
        [one] { $count } brasier paré
       *[other] { $count } brasiers parés
    }
award-kingslayer = Régicide · { $count ->
        [one] { $count } roi abattu
       *[other] { $count } rois abattus
    }
award-firestarter = Boutefeu · { $count ->
        [one] { $count } boule embrasée
       *[other] { $count } boules embrasées
    }
award-wrecker = Démolisseur · { $count ->
        [one] { $count } brique cassée
       *[other] { $count } briques cassées
    }
award-iron-wall = Mur de fer · { $count ->
        [one] { $count } arrêt
       *[other] { $count } arrêts
    }
award-battering-ram = Bélier · { $count ->
        [one] { $count } brique
       *[other] { $count } briques
    } d’un coup
award-safe-hands = Mains sûres · { $count ->
        [one] { $count } prise
       *[other] { $count } prises
    }

thinking-tracking = { $warlord } : suit la boule
thinking-no-threat = { $warlord } : aucune menace
thinking-no-plan = { $warlord } : aucun plan
thinking-aims = { $warlord } : vise { $victim }

network-ping = Ping
network-delay = Délai d’entrée
network-confirmed = Tick confirmé
network-checksum = Empreinte
network-predicting = Prédiction
network-depth = Retour arrière
network-lags = Retard des boules
network-corrections = Corrections
network-false-hits = Faux impacts
network-ticks = { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }
network-lag-ticks = { $first } et { $second } ticks
