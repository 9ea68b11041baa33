title-editor = Éditeur d’arène
shelf-title = Éditeur d’arène
shelf-new = Nouvelle arène
shelf-new-name = Mon arène
shelf-code = Code ou lien d’un ami
shelf-paste = Coller et ouvrir
shelf-open = Ouvrir
shelf-bad-code = Ce n’est pas un code d’arène complet. Un code commence par « bwa » : copiez-le en entier.
shelf-newer-code = Ce code vient d’une version plus récente. Mettez Bulwark à jour pour l’ouvrir.
shelf-own = Vos arènes
shelf-none = Aucune pour l’instant. Celles que vous enregistrez dans l’éditeur, ou gardez d’un hôte, apparaissent ici et dans chaque antichambre.
shelf-built-in = Partir d’une arène du jeu
shelf-delete-title = Supprimer cette arène ?
shelf-delete-text = « { $name } » disparaîtra pour de bon, sauf si quelqu’un a son code.
shelf-delete-yes = Oui, supprimer
shelf-not-deleted = L’arène n’a pas été supprimée. { $cause }
shelf-full = Il y a de la place pour { $most } arènes. Supprimez-en une d’abord
shelf-damaged = { $file } est illisible et reste donc tel quel
shelf-too-many = Il y a trop de fichiers dans { $folder } pour tous les afficher.

editor-title = Éditeur d’arène
editor-canvas = L’arène. Appuyez pour saisir l’élément choisi
editor-empty = Choisissez un élément ci-dessus. Il apparaît quatre fois, pour que tous les coins soient à égalité.
editor-carrying = Cliquez ou touchez là où il va. Ou guidez-le aux flèches ou à la manette, et validez.
editor-name = Nom
editor-look = Décor
editor-piece = Élément
editor-move = Déplacer
editor-remove = Retirer
editor-move-far-end = Déplacer le bout
editor-radius = Rayon
editor-radius-of = Rayon { $units }
editor-width = Largeur
editor-width-of = Largeur { $units }
editor-height = Hauteur
editor-height-of = Hauteur { $units }
editor-strength = Force
editor-hits = { $hits ->
        [one] Cède en { $hits } coup
       *[other] Cède en { $hits } coups
    }
editor-way = Sens
editor-motion = Mouvement
editor-still = Immobile
editor-slides = Coulisse
editor-clockwise = Sens horaire
editor-anticlockwise = Sens antihoraire
editor-lap = Durée d’un tour
editor-seconds = { $seconds } s par tour
editor-undo = Annuler
editor-redo = Rétablir
editor-rules = Règles…
editor-share = Partager…
editor-try = Essayer
editor-saved = « { $name } » figure parmi vos arènes.
editor-not-saved = L’arène n’a pas été enregistrée. { $cause }
editor-leave-title = Quitter sans enregistrer ?
editor-leave-text = Vos dernières modifications de cette arène seront perdues.
editor-leave-yes = Oui, quitter

editor-add-stone = Nouvelle pierre
editor-numbered-stone = Pierre { $number }
editor-about-stone = Pierre : les boules y rebondissent. Elle peut coulisser, ou tourner autour du centre.
editor-add-wall = Nouveau mur
editor-numbered-wall = Mur { $number }
editor-about-wall = Mur : les boules rebondissent sur ses faces planes.
editor-add-bumper = Nouveau bumper
editor-numbered-bumper = Bumper { $number }
editor-about-bumper = Bumper : il chauffe la boule et l’envoie sur un rival. Il peut aussi bouger.
editor-add-crate = Nouvelle caisse
editor-numbered-crate = Caisse { $number }
editor-about-crate = Caisse : elle cède après quelques coups. Un brasier passe à travers.
editor-add-portal = Nouveau portail
editor-numbered-portal = Portail { $number }
editor-about-portal = Portail : une boule qui y entre sort par celui d’en face.
editor-add-fire = Nouveau feu
editor-numbered-fire = Feu { $number }
editor-about-fire = Feu : il chauffe la boule qui y entre.
editor-add-current = Nouveau courant
editor-numbered-current = Courant { $number }
editor-about-current = Courant : il courbe la trajectoire des boules.

editor-floor-courtyard = Dalles
editor-floor-pillars = Marbre
editor-floor-forge = Basalte
editor-floor-mill = Plancher
editor-floor-whirlpool = Pavés mouillés
editor-floor-cloister = Jardin
editor-floor-crypt = Crypte
editor-floor-fair = Champ de foire
editor-floor-granary = Grange
editor-floor-meadow = Prairie

editor-checking = Quelques manches d’essai sont en cours…
editor-plays-well = Elle se joue bien. Une manche dure environ { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
editor-piece-traps = { $piece } piège la boule. Laissez une sortie plus large.
editor-traps = Les boules restent piégées ici. Laissez des sorties plus larges.
editor-piece-blocks = { $piece } bloque les lancers depuis un rail. Déplacez ou réduisez cet élément.
editor-blocks = Trop peu de lancers vont d’un rail à un rival. Dégagez du terrain.
editor-drags = Les manches traînent environ { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }. Ouvrez plus de voies vers les châteaux.
editor-needs-name = Il faut à l’arène un nom de { $most } octets au plus.
editor-needs-players = Une arène se joue à deux ou à quatre.
editor-too-many = Une arène contient { $most } éléments au plus.
editor-fault-outside = { $piece } dépasse de l’arène.
editor-fault-values = { $piece } a une taille, une force ou un mouvement impossible pour son type.
editor-fault-fast = { $piece } bouge trop vite.
editor-fault-castle = { $piece } s’approche trop d’un château.
editor-fault-serve = { $piece } couvre le centre, d’où partent les boules.
editor-fault-portal = { $piece } a besoin d’espace libre tout autour.

editor-rules-title = Règles de l’arène
editor-players = Joueurs
editor-for-four = À quatre joueurs
editor-for-two = À deux joueurs
editor-runes = Runes
editor-share-title = Partager l’arène
editor-share-text = Le code contient toute l’arène et ses règles. Un ami le colle dans l’éditeur d’arène.
editor-copy-code = Copier le code
editor-code-copied = Le code est dans le presse-papiers.
editor-copy-link = Copier un lien
editor-link-copied = Le lien est dans le presse-papiers.
editor-no-link = Pour avoir aussi un lien, indiquez la page web du jeu dans « Héberger ».
