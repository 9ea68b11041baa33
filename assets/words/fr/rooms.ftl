rooms-title = Mes salons
rooms-about = Un salon à vous garde son lien, ses règles et son classement d’une soirée à l’autre.
rooms-open = Ouvrir { $name }
rooms-move = Déplacer
rooms-name = Nom du nouveau salon
rooms-make = Créer un salon
rooms-delete-title = Supprimer { $name } ?
rooms-delete-text = Son lien ne fonctionnera plus, et son classement sera perdu.
rooms-delete-yes = Oui, supprimer
rooms-recent = Salons visités
rooms-forget = Oublier
rooms-forget-title = Oublier { $name } ?
rooms-forget-text = Il vous faudra son lien pour y revenir.
rooms-forget-yes = Oui, oublier

room-waiting-title = L’hôte est absent
room-waiting-about = Ce salon est fermé pour le moment. Restez ici : vous entrerez dès que son hôte l’ouvrira.
room-waiting-doubt = Si vos amis y sont déjà, quelque chose fait obstacle entre eux et vous.

room-bad-name = le nom d’un salon compte de 1 à { $most } lettres
room-name-taken = un salon s’appelle déjà { $name }
room-open-already = le salon { $name } est déjà ouvert, dans une autre fenêtre ou un autre processus
room-file-damaged = impossible d’utiliser { $file }, qui reste tel quel
room-line-damaged = la ligne { $number } est endommagée
room-another-room = c’est un autre salon
room-standings-full = { $file } est plein
room-not-stored = Les règles et les bannissements du salon ne sont pas enregistrés : { $cause }.
room-result-not-stored = Ce résultat n’est pas enregistré au classement : { $cause }.

room-news-waiting = L’hôte du salon est absent. On attend son retour.
room-news-deferred = Ce sera fait à la fin de cette partie.
room-news-deserted = Tous les joueurs sont partis : la partie s’arrête.
room-news-muted = L’hôte vous a mis en sourdine : personne ne lit ce message.
room-news-stood-up = Vous avez cédé votre place. Reprenez-en une quand vous voudrez jouer.
room-news-idle-warning = Les autres attendent. Appuyez sur « Prêt » d’ici { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }, ou vous perdrez votre place.
room-news-idle = { $name } se fait attendre, et perdra sa place dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.

room-problem-no-controls = Seul l’hôte ou un admin peut faire cela.
room-problem-owner-away = Il faut attendre le retour de l’hôte.
room-problem-match-running = Une partie est en cours. Attendez la fin.
room-problem-no-match = Aucune partie n’est en cours.
room-problem-no-such-guest = Cet invité n’existe pas.
room-problem-nobody-seated = Personne n’a de place.
room-problem-no-rivals = Une partie demande des rivaux.
room-problem-no-such-arena = Ce n’est ni le nom ni le code d’une arène.
room-problem-cup-size = Une coupe demande de { $least } à { $most } personnes qui ont une place ou en attendent une.
room-problem-shared-machine = Dans une coupe, chacun doit avoir sa propre machine.
room-problem-too-fast = Trop de messages. Patientez un instant.
room-problem-impossible = C’est impossible dans ce salon.

admin-title = Lien admin
admin-about = Quiconque entre par ce lien a les droits de l’hôte.
admin-copy = Copier le lien admin
admin-copied = Lien admin copié. Ne l’envoyez qu’à des personnes de confiance.
admin-replace = Le remplacer
admin-replace-title = Remplacer le lien admin ?
admin-replace-text = L’ancien ne fonctionnera plus, et les autres admins perdront les droits de l’hôte. Le lien ordinaire ne change pas.
admin-replace-yes = Oui, remplacer
invite-admin-link = Le lien admin est { $invite }
invite-admin-link-button = Vous pouvez copier le lien admin dans « Présents ».

standings-title = Classement
standings-empty = Le classement commence au premier résultat d’un salon permanent.
standings-rating = Cote
standings-wins = Gagnées
standings-played = Jouées
standings-about = La cote dépend de l’ordre d’arrivée des joueurs. La moyenne est de 1000.
standings-assisted = { $name } *
standings-assisted-about = { "*" } A joué avec des aides.

cup-title = Coupe
cup-about = Une coupe réunit de { $least } à { $most } personnes : toutes celles qui ont une place ou en attendent une. Elle forme elle-même chaque poule, et les deux meilleurs se qualifient.
cup-begin = Lancer une coupe
cup-call-off = Annuler la coupe
cup-call-off-title = Annuler la coupe ?
cup-call-off-text = Son tableau sera perdu. Les parties déjà jouées comptent toujours.
cup-call-off-yes = Oui, l’annuler
cup-play-on = Continuer
cup-first-round = Premier tour
cup-semi-finals = Demi-finales
cup-final = Finale
cup-undecided = À déterminer
cup-news-heat = Prochaine poule : { $names }.
cup-news-final = La finale : { $names }.
cup-news-champion = { $name } remporte la coupe !
cup-news-called-off = La coupe est annulée.

room-typed-done = C’est fait.
room-typed-unknown = La commande { $word } n’existe pas. Tapez /help pour la liste.
room-typed-nobody = Personne ici ne s’appelle { $name }.
room-typed-no-admin-link = Seuls l’hôte et les admins d’un salon permanent ont un lien admin.
room-typed-usage = { $usage } : { $purpose }
room-typed-help-help = Liste les commandes.
room-typed-help-who = Liste les personnes du salon.
room-typed-help-say = Écrit dans le chat.
room-typed-help-ignore = Vous masque les messages de quelqu’un.
room-typed-help-mute = Masque les messages de quelqu’un pour tous ou, sans les droits de l’hôte, pour vous.
room-typed-help-unmute = Réaffiche ses messages.
room-typed-help-kick = Exclut quelqu’un, qui peut revenir.
room-typed-help-bar = Bannit quelqu’un pour de bon.
room-typed-help-unbar = Lui permet de revenir.
room-typed-help-stand = Fait céder sa place à quelqu’un.
room-typed-help-sit = Prend une place, ou un rang dans la file.
room-typed-help-start = Lance une partie sans attendre que tous soient prêts.
room-typed-help-abandon = Arrête la partie sans résultat.
room-typed-help-arena = Choisit l’arène, en tire une par partie, ou les enchaîne tour à tour.
room-typed-help-wins = Fixe le nombre de manches à gagner.
room-typed-help-rotation = Choisit qui cède sa place à la file.
room-typed-help-cup = Lance une coupe, ou l’annule.
room-typed-help-standings = Affiche le classement.
room-typed-help-admin = Affiche le lien admin, ou le remplace.
room-typed-standing = { $place }. { $name } : cote { $rating }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    } sur { $played }
room-typed-who-hosts = { $names } : tient le salon ouvert
room-typed-who-ready = { $names } : en place, prêt
room-typed-who-seated = { $names } : en place
room-typed-who-queued = { $names } : numéro { $place } dans la file
room-typed-who-watches = { $names } : regarde
