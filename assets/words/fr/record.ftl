record-title = Votre palmarès
record-empty = Rien pour l’instant. Chaque partie jouée jusqu’au bout compte ici : locale, en campagne ou en ligne.
record-total = { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } en { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }
record-parries = { $made ->
        [one] { $made } parade réussie
       *[other] { $made } parades réussies
    } sur { $tried }
record-total-assisted = { $count ->
        [one] { $count } partie a été jouée
       *[other] { $count } parties ont été jouées
    } avec des aides.
record-filter = Parties comptées
record-all = Toutes
record-unassisted = Sans aides
record-assisted = Avec aides

record-trend-wins = Parties gagnées : { $first } % au début, { $last } % récemment
record-trend-parries = Parades réussies : { $first } % au début, { $last } % récemment
record-trend-span = Du { $from } au { $to }
record-trend-later = Votre courbe s’affiche ici après six parties.

record-modes = Par mode
record-arenas = Par arène
record-warlords = Contre les seigneurs
record-friends = Contre des amis
record-friend-here = { $name } (ici)
record-wins = { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    } sur { $played }
record-wins-assisted = { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    } sur { $played }, { $assisted } avec aides
record-more = Voir plus
record-rooms = Revenir dans un salon récent

record-cannot-use = impossible d’utiliser { $file }, qui reste tel quel
record-impossible = il contient une partie qui n’a pas pu être jouée
record-month-full = le fichier de ce mois est plein

record-profile = Exporter, importer
profile-title = Votre profil
profile-about = Un seul fichier contient vos palmarès, réglages, étoiles, médailles, salons, arènes et replays gardés. Emportez-le sur un autre ordinateur ou navigateur, et continuez sous votre nom.
profile-export = Exporter le fichier
profile-export-question = Exporter votre profil ?
profile-export-warning = Le fichier contient votre clé. Quiconque l’a peut jouer sous votre nom et gérer vos salons : gardez-le pour vous.
profile-export-yes = Oui, exporter
profile-exported = Votre profil est dans { $place }
profile-import = Importer
profile-import-question = Importer ce profil ?
profile-import-warning = Il s’ajoute à ce qui est ici, et rien n’est perdu. Vous jouerez désormais avec sa clé : n’importez que le vôtre.
profile-import-yes = Oui, importer
profile-imported = { $count ->
        [0] Ce profil n’avait rien de nouveau.
        [one] Importé. { $count } fichier a été ajouté ou fusionné.
       *[other] Importé. { $count } fichiers ont été ajoutés ou fusionnés.
    }
profile-not-one = ce n’est pas un profil importable
profile-too-large = un profil contient au plus 256 Mio en 10 000 fichiers. Supprimez des replays gardés
profile-left-out = { $file } a été ignoré
profile-unknown = cette version ne garde pas ce genre de fichier
profile-namesakes = trop de fichiers portent ici le même nom
profile-over-limit = une fois fusionné, il dépasserait sa taille limite

file-choose = Choisir un fichier
file-open = Ouvrir
file-open-named = Ouvrir { $name }
file-path = Chemin du fichier
file-hint = Tapez ou collez l’emplacement du fichier.
file-missing = il n’y a pas de fichier à l’emplacement { $path }
file-unreadable = ce fichier est illisible, ou dépasse { $megabytes } Mio
