mode-name-classic = Clássico
mode-name-siege = Cerco
mode-about-classic = Uma defesa longa e firme enquanto as muralhas ruem.
mode-about-siege = Rodadas curtas: esquente a bola, abra brechas e reerga-se.

warlord-name-easy = Chefe fácil
warlord-name-medium = Chefe médio
warlord-name-hard = Chefe difícil
warlord-name-champion = Campeão
warlord-name-tron = Tron
warlord-name-random = Chefe aleatório

warlord-rank-easy = Fácil
warlord-rank-medium = Médio
warlord-rank-hard = Difícil
warlord-rank-champion = Campeão
warlord-rank-tron = Tron
warlord-rank-random = Aleatório

warlord-about-easy = Lento e vacilante
warlord-about-medium = Firme, às vezes pega
warlord-about-hard = Mira no mais fraco
warlord-about-champion = Prevê cada rebote
warlord-about-tron = Aprende seus truques
warlord-about-random = Não tem plano nenhum
role-local-about = Nesta máquina
role-online-about = Esperando um amigo
role-idle-about = Nunca se move
role-empty-about = Sem castelo aqui

role-local = Jogador local
role-online = Jogador online
role-idle = Rei parado
role-empty = Vazio
role-player = Jogador { $number }
