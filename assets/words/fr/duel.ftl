form-piece =
    { $piece ->
        [king] roi
        [rook] tour
        [bishop] fou
        [knight] cavalier
       *[other] dame
    }
form-the =
    { $piece ->
        [king] le roi
        [rook] la tour
        [bishop] le fou
        [knight] le cavalier
       *[other] la dame
    }
form-blue =
    { $piece ->
        [king] le roi bleu
        [rook] la tour bleue
        [bishop] le fou bleu
        [knight] le cavalier bleu
       *[other] la dame bleue
    }

duel-title = Tron contre { form-the }
duel-your-move = À vous de jouer
duel-thinking = Tron réfléchit
duel-moves-left = Encore { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
duel-knows = Tout ce que sait Tron

duel-new = Nouveau duel
duel-hint = Indice
duel-practise = L’entraîner
duel-pieces = Autres pièces
duel-print = Imprimer
duel-memory = Mémoire

duel-give-up = Abandonner ce duel ?
duel-give-up-why = Il ne comptera pas, et Tron n’en apprendra rien.
duel-play-on = Continuer
duel-yes-new = Oui, recommencer
duel-yes-practise = Oui, l’entraîner
duel-yes-pieces = Oui, changer
duel-yes-leave = Oui, quitter

duel-grid-capture = { $number } · prise
duel-grid-cornered = { $number } · acculé
duel-grid-learned = { $number } · appris

duel-legend-dot = Tron peut aller ici
duel-legend-cross = Vous attaquez ici
duel-legend-capture = Tron peut prendre
duel-legend-strike = Barré : coup perdant

duel-opening = Vous êtes { form-blue }. Allez sur une croix bleue et tâchez de ne laisser à Tron aucune case sûre. Évitez ses points rouges, sinon il vous prend.
duel-opening-hopeless = Vous êtes { form-blue }. { $reason } Évitez ses points rouges le plus longtemps possible.
duel-own-piece = C’est votre { form-piece }. Choisissez maintenant une croix bleue.
duel-cannot-go = Pas là : { form-the } ne peut pas aller de { $from } à { $to }. Choisissez une croix bleue.
duel-out-of-turn = Ce n’est pas à vous de jouer.
duel-looks-up = Il cherche le plateau dans sa mémoire. C’est la position { $number }. Il veut un point rouge sans croix et non barré.
duel-looks-up-mirrored = Il cherche le plateau dans sa mémoire. C’est la position { $number }, vue dans un miroir. Il veut un point rouge sans croix et non barré.
duel-looks-up-turned = Il cherche le plateau dans sa mémoire. C’est la position { $number }, tournée. Il veut un point rouge sans croix et non barré.
duel-now-you = À vous d’essayer.
duel-try = Essayez { $square }, la case dorée. { $prospect }
duel-not-loaded = { $problem } D’ici là, Tron oubliera ces duels quand vous partirez.
tron-prospect-capture = Prenez Tron !
tron-prospect-hope = Vous y êtes à l’abri, et pouvez encore attraper Tron.
tron-prospect-safe-or-hope = Cela assure la nulle. Pour attraper Tron, il faudrait prendre un risque.
tron-prospect-draw = D’ici, on ne peut pas attraper Tron, mais cela assure la nulle.
tron-prospect-danger = Aucune case n’est sûre longtemps, mais c’est là que vous tenez le plus.
tron-prospect-lost = Mais Tron atteint toutes vos cases : ce duel est perdu.
tron-captures = Tron prend votre { form-piece } en { $to }.
tron-remembers = Tron se souvient d’avoir perdu d’ici avec { $struck }, alors il va en { $to }.
tron-only-square = Tron va en { $to }, sa seule case sûre.
tron-by-chance = Tron a { $count ->
        [one] { $count } case sûre
       *[other] { $count } cases sûres
    } et choisit { $to } au hasard.
tron-all-struck = Tron est acculé : il a barré tous ses coups sûrs. Il tente quand même { $to }.
tron-no-safe-move = Tron est acculé : aucune case n’est sûre. Il doit aller en { $to }. Prenez-le !

tron-loses-and-learns = Gagné, et Tron apprend
tron-lesson-no-square = Tron est allé de { $from } à { $to }, et votre { form-piece } en { $square } ne lui a laissé aucune case sûre. Il barre donc ce coup dans la position { $number }, que le plateau soit tourné ou en miroir.
tron-lesson-only-struck = Tron est allé de { $from } à { $to }, et votre { form-piece } en { $square } ne lui a laissé que des coups déjà perdants. Il barre donc ce coup dans la position { $number }, que le plateau soit tourné ou en miroir.
tron-loses = Vous gagnez
tron-loses-why = Tron était acculé dès le début. Il n’a jamais eu le choix, et n’a donc aucun coup à barrer.
tron-wins = Tron gagne
tron-wins-why = Votre { form-piece } était à portée de Tron, qui ne rate jamais une prise. Il n’apprend que lorsqu’il perd.
tron-draw = Partie nulle
tron-draw-apart = Ces deux pièces ne peuvent jamais se rencontrer, donc personne ne peut gagner.
tron-draw-limit = Aucune prise en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }. Plus Tron apprend, plus les duels finissent ainsi.

tron-tally = { $games ->
        [one] { $games } duel
       *[other] { $games } duels
    }, { $losses ->
        [one] { $losses } perdu
       *[other] { $losses } perdus
    }, { $strikes ->
        [one] { $strikes } coup barré
       *[other] { $strikes } coups barrés
    }
tron-no-mistakes = Tron n’a plus d’erreur à barrer. Il n’a plus rien à apprendre ici.
tron-mistakes-out-of-reach = Tron peut encore se tromper dans { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }, où aucun de vos duels ne peut le mener.
tron-mistakes = Tron n’anticipe jamais, et peut encore se tromper dans { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }. Saurez-vous l’attraper ?
tron-no-longer-caught = On ne peut plus attraper Tron, sauf si vous le faites oublier dans Mémoire.
tron-never-caught = Après une ouverture équitable, { form-the } ne peut jamais attraper un Tron qui a ces coups.
tron-trained = Tron a joué { $games ->
        [one] { $games } duel
       *[other] { $games } duels
    } : il en a perdu { $losses }, gagné { $wins } et annulé { $draws }. Sa dernière défaite était le duel { $last }.
tron-trained-unbeaten = Tron a joué { $games ->
        [one] { $games } duel
       *[other] { $games } duels
    } : il n’en a perdu aucun, gagné { $wins } et annulé { $draws }.
tron-learned-nothing = Aucun tir n’a encore trompé Tron, il n’a donc rien appris.
tron-learned-nothing-new = Tron n’a rien appris de nouveau. Il connaît { $shots ->
        [one] { $shots } tir piégeux
       *[other] { $shots } tirs piégeux
    }.
tron-learned = Tron a barré { $strikes ->
        [one] { $strikes } position du bouclier qui a
       *[other] { $strikes } positions du bouclier qui ont
    } laissé passer une boule, et connaît maintenant { $shots ->
        [one] { $shots } tir piégeux
       *[other] { $shots } tirs piégeux
    }.
tron-arena-blank = Tron n’a encore manqué aucune boule. Donnez-lui un coin dans une partie, et il commencera à apprendre.
tron-arena-knows = Tron connaît { $shots ->
        [one] { $shots } tir piégeux
       *[other] { $shots } tirs piégeux
    }, et a barré { $strikes ->
        [one] { $strikes } position du bouclier qui a
       *[other] { $strikes } positions du bouclier qui ont
    } laissé passer une boule.
tron-cannot-load = impossible d’utiliser la mémoire de Tron dans { $file } ({ $cause }). Le fichier reste tel quel : déplacez-le ou supprimez-le pour repartir de zéro
tron-cannot-save = impossible d’enregistrer la mémoire de Tron

memory-title = La mémoire de Tron
memory-afresh = Repartir de zéro
memory-arena = Dans l’arène
memory-shots = Tirs
memory-shots-hint = Chaque image est un tir qui a trompé Tron. Face à ce tir, il ne se place plus sur un point barré, dans aucun coin.
memory-duel = En duel
memory-duels = Duels
memory-no-duel = Tron n’a encore joué aucun duel.
memory-rivalry = Contre { form-the }, avec les coups { $moves }
memory-page = Page { $page } sur { $pages }
memory-forget = Oublier
memory-forget-arena = Oublier l’arène
memory-forget-all = Tout oublier
memory-forget-question = Faire oublier Tron ?
memory-forget-arena-why = Tron oubliera tous les tirs appris dans l’arène, et refera ses anciennes erreurs.
memory-forget-duel-why = Tron oubliera ce qu’il a appris contre { form-the }, avec les coups { $moves }, et refera ses anciennes erreurs.
memory-forget-all-why = Tron oubliera tout, dans l’arène et dans chaque duel, et refera ses anciennes erreurs.
memory-keep = Garder
memory-yes-forget = Oui, oublier

pieces-title = Choisissez les pièces
pieces-play = Jouer
pieces-usual = Coups d’origine
pieces-yours = Votre pièce
pieces-tron = Les coups de Tron
pieces-hint = Choisissez une case pour ajouter ou retirer un coup. Ses jumeaux tournés et en miroir le suivent.
pieces-last-move = Tron a besoin d’au moins un coup. Ajoutez-en un autre avant de retirer celui-ci.
pieces-balance = Sur les 33 positions, Tron peut prendre dans { $captures }. Il n’a aucun coup sûr dans { $cornered ->
        [one] { $cornered } position
       *[other] { $cornered } positions
    }.
piece-name-king = Roi
piece-name-queen = Dame
piece-name-rook = Tour
piece-name-bishop = Fou
piece-name-knight = Cavalier
piece-moves-king = Une case dans toute direction
piece-moves-queen = Sans limite, droit ou en diagonale
piece-moves-rook = Sans limite, en ligne droite
piece-moves-bishop = Sans limite, en diagonale
piece-moves-knight = Saute deux cases et une de côté

sheet-saved = La feuille à imprimer est { $file }
sheet-downloaded = La feuille à imprimer est dans vos téléchargements.
sheet-subtitle = Les 33 positions, trait à Tron. Ses coups (avant, droite) : { $moves }
sheet-dot = Tron peut aller ici.
sheet-cross = Case attaquée par { form-the }.
sheet-target = Tron peut prendre.
sheet-strike = Barré : ce coup a perdu un duel.
sheet-heading = Soyez la machine
sheet-step-coins = Posez deux jetons sur le grand plateau : Tron et { form-the }.
sheet-step-find =
    Jouez en premier. Puis trouvez la grille qui ressemble au plateau.
    Il faudra peut-être le tourner, ou le voir dans un miroir.
sheet-step-move =
    Tron prend s’il le peut. Sinon, il va sur un point sans croix
    et non barré. Sans un tel point, il est acculé.
sheet-step-strike = Si Tron est acculé et perd, barrez le coup qui l’y a mené.
sheet-step-draw = Après { $count } de vos coups, la partie est nulle. Rejouez !
