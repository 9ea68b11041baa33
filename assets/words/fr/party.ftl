party-title = Fête
party-how = Scannez ceci avec un téléphone sur le même Wi-Fi : il devient votre manette.
party-link = Ou ouvrez { $link }
party-no-network = Cette machine n’est sur aucun réseau : aucun téléphone ne peut la joindre. Connectez-la, puis rouvrez « Fête ».
party-scan = Scannez pour jouer
party-stand-in = Un seigneur tient chaque coin en attendant son téléphone. Les retardataires peuvent scanner en pleine partie.
party-rules = Règles
party-start = Jouer
party-nobody = personne n’est encore de la fête. Revenez en arrière et scannez le code

party-phone = Téléphone
party-keys = Clavier, manette

party-phone-awaited = Attend un téléphone
party-phone-here = Joueur { $number }, sur téléphone
party-phone-away = Le téléphone est absent

controller-name = Votre nom
controller-taps = Sans maintenir
controller-buzz = Vibreur
controller-catch = Attraper
controller-drag = Glissez ou touchez pour bouger
controller-rail = Votre bouclier, de gauche à droite
controller-top-left = En haut à gauche
controller-top-right = En haut à droite
controller-bottom-right = En bas à droite
controller-bottom-left = En bas à gauche

controller-connecting = Connexion…
controller-reconnecting = Le jeu est injoignable. Un seigneur vous remplace pendant la reconnexion.
controller-wrong-code = Ce code n’est pas celui de la fête. Scannez celui de l’écran.
controller-full = Tous les coins sont pris. Le prochain qui se libère est à vous.
controller-no-script = Cette page a besoin de JavaScript. Autorisez-le, puis rechargez.
controller-waiting = Vous y êtes. Regardez le grand écran.
controller-playing = Maintenez Attraper pour saisir une boule.
controller-playing-taps = Touchez Attraper juste avant qu’une boule arrive.
controller-holding = Visez, puis relâchez pour lancer.
controller-holding-taps = Visez, puis touchez Attraper pour lancer.
controller-fallen = Votre roi est tombé.
controller-won = Vous avez gagné !
controller-lost = La partie est finie.
