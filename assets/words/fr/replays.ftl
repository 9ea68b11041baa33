replays-title = Replays
replays-none = Chaque partie que vous jouez est enregistrée ici. Il n’y en a pas encore.
replays-download = Exporter
replays-more = Plus
replays-kept = Gardé
replays-page = Page
replays-page-of = Page { $page } sur { $pages }
replays-pair = { $first } · { $second }
replays-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
replays-time = { $date }, { $clock }
replays-received = D’un fichier
replays-won = { $name } a gagné
replays-team-won = { $name } a gagné en équipe
replays-unfinished = Inachevé
replays-cut-off = Tronqué
replays-long = Une longue partie : { $megabytes } Mo
replays-damaged = Illisible. Ouvrez-le pour savoir pourquoi
replays-open = Ouvrir un fichier
replays-open-about = Choisissez un replay qu’on vous a envoyé. Il est vérifié, puis gardé parmi les vôtres.

replays-removed = { $place } a été supprimé
replays-cannot-play = impossible de lire { $place }
replays-not-playable = ce fichier ne peut pas être lu

replays-is-kept = Ce replay est gardé jusqu’à ce que vous le supprimiez.
replays-not-kept = Les anciens replays font place aux nouveaux, sauf si vous les gardez.
replays-keep = Garder
replays-delete-title = Supprimer ce replay ?
replays-delete-text = Il ne pourra pas être récupéré.
replays-delete-yes = Oui, supprimer

viewer-play = Lecture
viewer-pause = Pause
viewer-step-back = Reculer
viewer-step = Avancer
viewer-speed = Vitesse
viewer-times = { $times }×
viewer-thinking = Plans
viewer-take-over = Jouer d’ici
viewer-seek = Position
viewer-again = Revoir
viewer-tick = Tick { $tick }
viewer-result = { $subject } · tick { $tick }
viewer-end = Fin
viewer-left = La partie a été quittée ici
viewer-cut-off = L’enregistrement s’interrompt ici

takeover-about = Choisissez un coin, et jouez à partir de cet instant. Des seigneurs tiennent les autres. Le replay reste tel quel.
takeover-standing = { $name }, avec { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    }
takeover-fallen = { $name }, à terre
