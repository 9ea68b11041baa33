campaign-title = Campagne
campaign-fight = Combattre
campaign-battle = Bataille { $number }
campaign-battle-named = Bataille { $number } : { $title }
campaign-won = { $won ->
        [one] { $won } bataille gagnée
       *[other] { $won } batailles gagnées
    } sur { $all }
campaign-stars = { $stars } sur { $all }
campaign-crowned = La couronne est à vous. Chaque bataille reste ouverte, pour les étoiles qui manquent.
campaign-crowned-with-all = La couronne est à vous, avec toutes les étoiles.
campaign-best = Record : { $seconds } s
campaign-best-assisted = Record avec aides : { $seconds } s
campaign-players = Joueurs
campaign-alone = Un joueur
campaign-together = Deux joueurs
campaign-rival = { $rank }, { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    }
campaign-ally = À vos côtés, { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    }

campaign-verdict = { $headline } { $earned }
campaign-battle-won = La bataille { $number } est gagnée.
campaign-last-won = La couronne est à vous.
campaign-one-star = Une étoile. Gardez { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    } pour en avoir deux.
campaign-two-stars = Deux étoiles. Gardez { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    } pour en avoir trois.
campaign-three-stars = Les trois étoiles.

campaign-unreadable = La progression n’est pas enregistrée : { $cause }. Le fichier reste tel quel.
campaign-unwritable = La progression n’est pas enregistrée : { $cause }.
campaign-start-afresh = Écarter ce fichier et en créer un autre
campaign-put-aside = L’ancien fichier est maintenant { $place }

rival-name-aldric = Aldric
rival-name-anselm = Anselme
rival-name-brenna = Brenna
rival-name-corvin = Corvin
rival-name-grim = Grim
rival-name-gudrun = Gudrun
rival-name-hob = Hob
rival-name-isolde = Isolde
rival-name-maud = Maud
rival-name-morwen = Morwen
rival-name-nessa = Nessa
rival-name-odo = Odon
rival-name-osric = Osric
rival-name-percival = Perceval
rival-name-ragna = Ragna
rival-name-sigrid = Sigrid
rival-name-tilda = Tilda
rival-name-tron = Tron
rival-name-wat = Wat
rival-name-wilmot = Wilmot

battle-title-gate = Le péage
battle-story-gate = Le baron Odon a barré la route de la couronne, et il fait payer chaque pas.
battle-advice-gate = Recevez la boule du bout du bouclier pour la renvoyer en biais.

battle-title-twins = Les deux font la paire
battle-story-twins = Les jumeaux ne s’accordent sur rien, sauf sur ceci : votre château leur irait bien.
battle-advice-twins = Chaque contact chauffe la boule. Chaude, elle va plus vite et casse plus de briques.

battle-title-ruin = Le vieux temple
battle-story-ruin = L’abbesse Maud garde le temple, comme tout ce qu’on lui a jamais prêté.
battle-advice-ruin = Tenez une boule jusqu’à ce qu’elle s’embrase. Même bloqué, un brasier fait mal.

battle-title-forge = Marteau et enclume
battle-story-forge = Brenna arme la moitié du royaume, et essaie sa marchandise sur l’autre.
battle-advice-forge = Un brasier ne s’attrape pas. Appuyez sur Attraper juste à l’impact pour le parer.

battle-title-fair = Foire d’empoigne
battle-story-fair = Tilda tient tous les stands de la foire, et personne n’a jamais gagné de lot.
battle-advice-fair = Envoyez une boule à travers une rune, et la rune est à vous.

battle-title-granary = La grange aux dîmes
battle-story-granary = Le bailli Osric prend un dixième de tout. Il vient pour vos briques.
battle-advice-granary = Les briques que vous cassez rejoignent votre rempart. Un brasier passe à travers une caisse.

battle-title-mill = Une amie dans le besoin
battle-story-mill = Les meuniers ont barré la rivière de Brenna. Elle sera à vos côtés, pour cette fois.
battle-advice-mill = Votre alliée tient le coin opposé. Si l’un de vous reste debout, vous gagnez ensemble.

battle-title-lists = Un point d’honneur
battle-story-lists = Sire Perceval demande réparation, dans une armure si lourde qu’il a un jour de retard.
battle-advice-lists = Ici, les boucliers sont longs et lents. Lancez par la bande : il n’arrivera pas à temps.

battle-title-strait = La cour engloutie
battle-story-strait = La capitaine Isolde règne sur ce que le tourbillon lui apporte. Aujourd’hui, c’est vous.
battle-advice-strait = Le courant courbe les tirs dans le sens horaire. Regardez la ligne, pas la boule.

battle-title-watch = La ronde de nuit
battle-story-watch = Les maçons de Sigrid réparent la nuit ce que vous cassez le jour.
battle-advice-watch = Les remparts repoussent : visez le même rival jusqu’à ce que son roi tombe.

battle-title-cloister = Vœu de silence
battle-story-cloister = Le prieur Anselme n’a pas dit un mot en trente ans. Il les a passés à s’entraîner.
battle-advice-cloister = Les murs latéraux renvoient tôt un tir large. Restez en garde après chaque contact.

battle-title-feud = La vieille querelle
battle-story-feud = Ragna et Corvin se battent depuis si longtemps qu’un nouvel ennemi est une fête.
battle-advice-feud = Si vous tombez, continuez : abattez un roi avec votre bouclier fantôme pour vous relever.

battle-title-crypt = Caveau de famille
battle-story-crypt = Grim le fossoyeur garde les anciens rois en bas, et a une niche à vos mesures.
battle-advice-crypt = Ici, nul ne se relève. Une boule qui entre dans un portail sort par celui d’en face.

battle-title-beacons = Les fanaux s’allument
battle-story-beacons = Votre renom a gagné les collines, et on y a mis le feu.
battle-advice-beacons = Ici, les boules s’embrasent tôt. Un appui à temps en vaut dix à la hâte.

battle-title-furnace = Trois couronnes
battle-story-furnace = Trois souverains ont signé la paix. Son unique clause, c’est vous.
battle-advice-furnace = Ils visent le rempart le plus faible. Veillez à ce que ce ne soit pas le vôtre.

battle-title-machine = La chose du moulin
battle-story-machine = Tron n’a ni colère ni orgueil, et se souvient de chaque boule qu’il a laissée passer.
battle-advice-machine = Tron apprend de chaque raté, et s’en souvient la fois suivante. Variez vos tirs.

battle-title-eddies = La sorcière du gué
battle-story-eddies = Nessa lit l’avenir dans les runes. Le vôtre, dit-elle, est bref.
battle-advice-eddies = Les runes pleuvent. Prenez celles dont vos rivaux ont besoin.

battle-title-feast = Un accueil chaleureux
battle-story-feast = Devenue bouffonne de la reine, Tilda a mis votre couvert. Tous les plats sont flambés.
battle-advice-feast = Une boule tenue brûle presque aussitôt. Choisissez votre cible avant d’attraper.

battle-title-champion = Le champion de la reine
battle-story-champion = Sire Aldric n’a jamais perdu une brique qu’il comptait garder.
battle-advice-champion = Il pare la plupart des brasiers. Lancez le vôtre quand l’autre boule l’occupe.

battle-title-crown = Une couronne
battle-story-crown = La reine Morwen attend en terrain découvert, avec son champion et sa machine.
battle-advice-crown = Ils sont aussi rivaux entre eux. Laissez-les s’user, et choisissez votre moment.
