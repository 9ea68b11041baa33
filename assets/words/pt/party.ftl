party-title = Festa
party-how = Leia isto com um celular no mesmo Wi-Fi, e ele vira seu controle.
party-link = Ou abra { $link }
party-no-network = Esta máquina não está em nenhuma rede, então nenhum celular a alcança. Conecte-a e abra “Festa” de novo.
party-scan = Leia para jogar
party-stand-in = Um chefe de guerra guarda cada canto até o celular chegar. Quem se atrasar pode ler o código durante a partida.
party-rules = Regras
party-start = Começar
party-nobody = ainda não há ninguém na festa. Volte e leia o código

party-phone = Celular
party-keys = Teclas/controle

party-phone-awaited = Esperando um celular
party-phone-here = Jogador { $number }, no celular
party-phone-away = O celular está ausente

controller-name = Seu nome
controller-taps = Só toques
controller-buzz = Vibrar
controller-catch = Pegar
controller-drag = Arraste ou toque para mover o escudo
controller-rail = Seu escudo, da esquerda para a direita
controller-top-left = Em cima, à esquerda
controller-top-right = Em cima, à direita
controller-bottom-right = Embaixo, à direita
controller-bottom-left = Embaixo, à esquerda

controller-connecting = Conectando…
controller-reconnecting = Sem conexão com o jogo. Um chefe de guerra joga por você até ela voltar.
controller-wrong-code = Este código não é o da festa. Leia o que está na tela.
controller-full = Todos os cantos estão ocupados. O próximo que vagar é seu.
controller-no-script = Esta página precisa de JavaScript. Permita-o e recarregue.
controller-waiting = Você entrou. Olhe para a tela grande.
controller-playing = Segure Pegar para pegar uma bola.
controller-playing-taps = Toque em Pegar logo antes de a bola chegar.
controller-holding = Mire e solte para lançar.
controller-holding-taps = Mire e toque em Pegar para lançar.
controller-fallen = Seu rei caiu.
controller-won = Você venceu!
controller-lost = A partida acabou.
