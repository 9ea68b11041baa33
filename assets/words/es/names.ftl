mode-name-classic = Clásico
mode-name-siege = Asedio
mode-about-classic = Una defensa larga y firme mientras caen las murallas.
mode-about-siege = Rondas cortas: calienta la bola, abre brecha y álzate de nuevo.

warlord-name-easy = Caudillo fácil
warlord-name-medium = Caudillo medio
warlord-name-hard = Caudillo difícil
warlord-name-champion = Campeón
warlord-name-tron = Tron
warlord-name-random = Caudillo errático

warlord-rank-easy = Fácil
warlord-rank-medium = Medio
warlord-rank-hard = Difícil
warlord-rank-champion = Campeón
warlord-rank-tron = Tron
warlord-rank-random = Errático

warlord-about-easy = Lento y tembloroso
warlord-about-medium = Firme, a veces atrapa
warlord-about-hard = Apunta al más débil
warlord-about-champion = Prevé cada rebote
warlord-about-tron = Aprende tus trucos
warlord-about-random = No tiene ningún plan
role-local-about = En este equipo
role-online-about = Esperando a un amigo
role-idle-about = Nunca se mueve
role-empty-about = Aquí no hay castillo

role-local = Jugador local
role-online = Jugador en línea
role-idle = Rey inmóvil
role-empty = Vacía
role-player = Jugador { $number }
