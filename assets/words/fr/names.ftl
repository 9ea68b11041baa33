mode-name-classic = Classique
mode-name-siege = Siège
mode-about-classic = Une longue défense, tandis que les remparts s’effritent.
mode-about-siege = Manches courtes : chauffez la boule, percez, relevez-vous.

warlord-name-easy = Seigneur facile
warlord-name-medium = Seigneur moyen
warlord-name-hard = Seigneur difficile
warlord-name-champion = Champion
warlord-name-tron = Tron
warlord-name-random = Seigneur aléatoire

warlord-rank-easy = Facile
warlord-rank-medium = Moyen
warlord-rank-hard = Difficile
warlord-rank-champion = Champion
warlord-rank-tron = Tron
warlord-rank-random = Aléatoire

warlord-about-easy = Lent et hésitant
warlord-about-medium = Régulier, attrape parfois
warlord-about-hard = Vise le plus faible
warlord-about-champion = Prévoit chaque rebond
warlord-about-tron = Apprend vos ruses
warlord-about-random = N’a aucun plan
role-local-about = Sur cette machine
role-online-about = Attend un ami
role-idle-about = Ne bouge jamais
role-empty-about = Pas de château ici

role-local = Joueur local
role-online = Joueur en ligne
role-idle = Roi fainéant
role-empty = Vide
role-player = Joueur { $number }
