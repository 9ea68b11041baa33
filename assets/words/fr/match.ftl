match-paused = Pause
match-resume = Reprendre
match-restart = Recommencer
match-restart-question = Recommencer la partie ?
match-restart-yes = Oui, recommencer
match-leave = Quitter la partie
match-leave-question = Quitter la partie ?
match-leave-yes = Oui, quitter
match-ends-here = Celle-ci s’arrête là, sans vainqueur.
match-thinking = Plans des seigneurs (F1)
match-network = Mesures réseau (F2)
match-ready = En garde

match-tap-to-throw = Appuyez pour lancer
match-hurry = Maintenez Attraper pour accélérer la manche
match-hurry-taps = Appuyez sur Attraper pour accélérer la manche
match-catch = Attraper
match-parry = Parer

match-continue = Continuer
match-fight-again = Rejouer
match-try-again = Réessayer
match-rematch = Revanche
match-result = Résultat
match-see-again = Revoir
match-gif-save = Créer un GIF
match-gif-saving = Création…
match-gif-not-saved = Le GIF n’a pas été enregistré : { $cause }
match-blow = Le coup décisif
match-blow-press = Le coup décisif · une touche pour passer
match-blow-tap = Le coup décisif · touchez pour passer

match-replay-not-saved = le replay n’est pas enregistré : { $cause }
match-trace-not-saved = la trace n’est pas enregistrée : { $cause }
match-tron-not-saved = ce que Tron a appris n’est pas enregistré : { $cause }
match-record-not-saved = cette partie n’est pas dans votre palmarès : { $cause }

controls-drag = Glissez dans votre coin
controls-any = Souris, clavier ou manette
controls-arrows = Flèches
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = Manette ou { $moves } + { $catch }
controls-mouse-or-keys = Souris ou { $moves } + { $catch }

hint-pause-touch = Pause : bouton du haut
hint-pause-pad = Pause : Start ou Échap
hint-pause-keys = Pause : Échap
hint-menu-touch = Menu : bouton du haut
hint-menu-pad = Menu : Start ou Échap
hint-menu-keys = Menu : Échap
hint-move-touch = Bouger : glissez n’importe où
hint-move-pad = Bouger : stick ou croix
hint-move-keys = Bouger : souris, { $first } ou { $second }
hint-arrows = flèches
hint-hold-touch = Attraper : tenez un second doigt
hint-hold-pad = Attraper : tenez le bouton du bas
hint-hold-keys = Attraper : tenez le clic ou { $key }
hint-tap-touch = Attraper, lancer : touchez
hint-tap-pad = Attraper, lancer : bouton du bas
hint-tap-keys = Attraper, lancer : clic ou { $key }
hint-parry = Parer un brasier : appui à l’impact

hint-ghost-rise = Abattez un roi pour vous relever
hint-ghost-ally = Luttez encore pour votre allié
hint-ghost-choose = Luttez : choisissez qui gagne
