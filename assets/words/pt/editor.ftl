title-editor = Editor de arenas
shelf-title = Editor de arenas
shelf-new = Nova arena
shelf-new-name = Minha arena
shelf-code = Código ou link de um amigo
shelf-paste = Colar e abrir
shelf-open = Abrir
shelf-bad-code = Isso não é um código de arena completo. Um código começa com “bwa”: copie-o inteiro.
shelf-newer-code = Esse código é de uma versão mais nova. Atualize o Bulwark para abri-lo.
shelf-own = Suas arenas
shelf-none = Nenhuma ainda. As que você salvar no editor ou guardar de um anfitrião aparecem aqui e em todo saguão.
shelf-built-in = Partir de uma arena do jogo
shelf-delete-title = Excluir esta arena?
shelf-delete-text = “{ $name }” sumirá para sempre, a menos que alguém tenha o código.
shelf-delete-yes = Sim, excluir
shelf-not-deleted = A arena não foi excluída. { $cause }
shelf-full = Cabem { $most } arenas. Exclua uma primeiro
shelf-damaged = { $file } fica como está, pois não pode ser lido
shelf-too-many = Há arquivos demais em { $folder } para mostrar todos.

editor-title = Editor de arenas
editor-canvas = A arena. Aperte para levantar a peça escolhida
editor-empty = Escolha uma peça acima. Ela aparece quatro vezes, para todos os cantos ficarem iguais.
editor-carrying = Clique ou toque onde ela vai. Ou mova-a com as setas ou o controle, e confirme.
editor-name = Nome
editor-look = Visual
editor-piece = Peça
editor-move = Mover
editor-remove = Remover
editor-move-far-end = Mover o extremo
editor-radius = Raio
editor-radius-of = Raio { $units }
editor-width = Largura
editor-width-of = Largura { $units }
editor-height = Altura
editor-height-of = Altura { $units }
editor-strength = Resistência
editor-hits = { $hits ->
        [one] Aguenta { $hits } golpe
       *[other] Aguenta { $hits } golpes
    }
editor-way = Sentido
editor-motion = Movimento
editor-still = Não se move
editor-slides = Desliza
editor-clockwise = Horário
editor-anticlockwise = Anti-horário
editor-lap = Tempo da volta
editor-seconds = { $seconds } s por volta
editor-undo = Desfazer
editor-redo = Refazer
editor-rules = Regras…
editor-share = Enviar…
editor-try = Testar
editor-saved = “{ $name }” já está entre as suas arenas.
editor-not-saved = A arena não foi salva. { $cause }
editor-leave-title = Sair sem salvar?
editor-leave-text = Suas últimas mudanças nesta arena serão perdidas.
editor-leave-yes = Sim, sair

editor-add-stone = Pôr pedra
editor-numbered-stone = Pedra { $number }
editor-about-stone = Pedra: as bolas quicam nela. Pode deslizar ou circular o centro.
editor-add-wall = Pôr muro
editor-numbered-wall = Muro { $number }
editor-about-wall = Muro: as bolas quicam nos seus lados planos.
editor-add-bumper = Pôr rebatedor
editor-numbered-bumper = Rebatedor { $number }
editor-about-bumper = Rebatedor: esquenta a bola e a manda a um rival. Também pode se mover.
editor-add-crate = Pôr caixote
editor-numbered-crate = Caixote { $number }
editor-about-crate = Caixote: quebra após alguns golpes. Uma labareda o atravessa de uma vez.
editor-add-portal = Pôr portal
editor-numbered-portal = Portal { $number }
editor-about-portal = Portal: a bola que entra sai pelo oposto.
editor-add-fire = Pôr fogueira
editor-numbered-fire = Fogueira { $number }
editor-about-fire = Fogueira: esquenta a bola que entra.
editor-add-current = Pôr corrente
editor-numbered-current = Corrente { $number }
editor-about-current = Corrente: curva o caminho da bola.

editor-floor-courtyard = Lajotas
editor-floor-pillars = Mármore
editor-floor-forge = Basalto
editor-floor-mill = Carvalho
editor-floor-whirlpool = Pedras molhadas
editor-floor-cloister = Jardim
editor-floor-crypt = Cripta
editor-floor-fair = Feira
editor-floor-granary = Celeiro
editor-floor-meadow = Campina

editor-checking = Jogando algumas rodadas aqui, para testá-la…
editor-plays-well = Funciona bem. Uma rodada dura cerca de { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
editor-piece-traps = { $piece } prende a bola. Deixe uma saída mais larga.
editor-traps = As bolas ficam presas aqui. Deixe saídas mais largas.
editor-piece-blocks = { $piece } barra os lançamentos de um trilho. Mova ou diminua essa peça.
editor-blocks = Poucos lançamentos chegam de um trilho a um rival. Libere algum espaço.
editor-drags = As rodadas se arrastam por cerca de { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. Abra mais caminhos até os castelos.
editor-needs-name = A arena precisa de um nome de no máximo { $most } bytes.
editor-needs-players = Uma arena é para dois jogadores ou para quatro.
editor-too-many = Numa arena cabem { $most } peças.
editor-fault-outside = { $piece } sai da arena.
editor-fault-values = { $piece } tem tamanho, resistência ou movimento que seu tipo não permite.
editor-fault-fast = { $piece } se move rápido demais.
editor-fault-castle = { $piece } chega perto demais de um castelo.
editor-fault-serve = { $piece } cobre o centro, de onde saem as bolas.
editor-fault-portal = { $piece } precisa de espaço livre em volta.

editor-rules-title = Regras desta arena
editor-players = Jogadores
editor-for-four = Para quatro
editor-for-two = Para dois
editor-runes = Runas
editor-share-title = Enviar esta arena
editor-share-text = O código contém a arena inteira e suas regras. Seu amigo o cola no editor de arenas.
editor-copy-code = Copiar código
editor-code-copied = O código está na área de transferência.
editor-copy-link = Copiar link
editor-link-copied = O link está na área de transferência.
editor-no-link = Para ter também um link, indique a página do jogo em “Criar sala”.
