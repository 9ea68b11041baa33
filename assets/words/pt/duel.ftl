form-the =
    { $piece ->
        [king] o rei
        [rook] a torre
        [bishop] o bispo
        [knight] o cavalo
       *[other] a dama
    }
form-your =
    { $piece ->
        [king] seu rei
        [rook] sua torre
        [bishop] seu bispo
        [knight] seu cavalo
       *[other] sua dama
    }
form-a =
    { $piece ->
        [king] um rei
        [rook] uma torre
        [bishop] um bispo
        [knight] um cavalo
       *[other] uma dama
    }

duel-title = Tron contra { form-the }
duel-your-move = Sua vez
duel-thinking = Tron está pensando
duel-moves-left = { $count ->
        [one] Resta { $count } lance
       *[other] Restam { $count } lances
    }
duel-knows = Tudo o que Tron sabe

duel-new = Novo duelo
duel-hint = Dica
duel-practise = Deixar treinar
duel-pieces = Trocar peças
duel-print = Imprimir folha
duel-memory = Memória

duel-give-up = Desistir deste duelo?
duel-give-up-why = Ele não será contado, e Tron não aprenderá nada com ele.
duel-play-on = Continuar
duel-yes-new = Sim, recomeçar
duel-yes-practise = Sim, treinar
duel-yes-pieces = Sim, trocar
duel-yes-leave = Sim, sair

duel-grid-capture = { $number } · captura
duel-grid-cornered = { $number } · cercado
duel-grid-learned = { $number } · aprendeu

duel-legend-dot = Tron pode ir aqui
duel-legend-cross = Você ataca aqui
duel-legend-capture = Tron pode capturar
duel-legend-strike = Riscado: perdeu

duel-opening = Você é { form-the } azul. Vá para uma cruz azul e tente deixar Tron sem casa segura. Evite os pontos vermelhos, ou ele captura você.
duel-opening-hopeless = Você é { form-the } azul. { $reason } Evite os pontos vermelhos enquanto puder.
duel-own-piece = Aí está { form-your }. Agora escolha uma cruz azul.
duel-cannot-go = Aí não: { form-the } não pode ir de { $from } para { $to }. Escolha uma cruz azul.
duel-out-of-turn = Não é a sua vez.
duel-looks-up = Ele procura o tabuleiro na memória. É a posição { $number }. Ele quer um ponto vermelho sem cruz e não riscado.
duel-looks-up-mirrored = Ele procura o tabuleiro na memória. É a posição { $number }, vista no espelho. Ele quer um ponto vermelho sem cruz e não riscado.
duel-looks-up-turned = Ele procura o tabuleiro na memória. É a posição { $number }, girada. Ele quer um ponto vermelho sem cruz e não riscado.
duel-now-you = Agora tente você.
duel-try = Tente { $square }, a casa dourada. { $prospect }
duel-not-loaded = { $problem } Até lá, Tron esquece estes duelos quando você sair.
tron-prospect-capture = Capture Tron!
tron-prospect-hope = Ali você fica a salvo, e ainda pode pegar Tron.
tron-prospect-safe-or-hope = Isso garante o empate. Para pegar Tron, você teria de arriscar.
tron-prospect-draw = Daqui não dá para pegar Tron, mas isso garante o empate.
tron-prospect-danger = Nenhuma casa é segura por muito tempo, mas ali você dura mais.
tron-prospect-lost = Mas Tron alcança todas as suas casas, então este duelo está perdido.
tron-captures = Tron captura { form-your } em { $to }.
tron-remembers = Tron lembra que daqui perdeu com { $struck }, então vai para { $to }.
tron-only-square = Tron vai para { $to }, sua única casa segura.
tron-by-chance = Tron tem { $count ->
        [one] { $count } casa segura
       *[other] { $count } casas seguras
    } e escolhe { $to } ao acaso.
tron-all-struck = Tron está cercado: riscou todos os lances seguros daqui. Mesmo assim tenta { $to }.
tron-no-safe-move = Tron está cercado: nenhuma casa é segura. Ele tem de ir para { $to }. Capture-o!

tron-loses-and-learns = Você vence, e Tron aprende
tron-lesson-no-square = Tron foi de { $from } para { $to }, e { form-your } em { $square } o deixou sem casa segura. Por isso ele risca esse lance na posição { $number }, mesmo com o tabuleiro girado ou espelhado.
tron-lesson-only-struck = Tron foi de { $from } para { $to }, e { form-your } em { $square } só lhe deixou lances que já tinham perdido. Por isso ele risca esse lance na posição { $number }, mesmo com o tabuleiro girado ou espelhado.
tron-loses = Você vence
tron-loses-why = Tron estava cercado desde o início. Nunca teve escolha, então não tem lance para riscar.
tron-wins = Tron vence
tron-wins-why = Tron alcançava { form-your }, e ele nunca perde uma captura. Só aprende quando perde.
tron-draw = Empate
tron-draw-apart = Estas duas peças nunca se encontram, então ninguém pode vencer.
tron-draw-limit = Ninguém capturou em { $count ->
        [one] { $count } lance
       *[other] { $count } lances
    }. Quanto mais Tron aprende, mais duelos terminam assim.

tron-tally = Duelos: { $games }, perdidos: { $losses }, lances riscados: { $strikes }
tron-no-mistakes = Tron não tem mais erros para riscar. Não há mais nada a aprender aqui.
tron-mistakes-out-of-reach = Tron ainda pode errar em { $count ->
        [one] { $count } posição
       *[other] { $count } posições
    }, aonde nenhum duelo seu pode levá-lo.
tron-mistakes = Tron nunca pensa à frente, e ainda pode errar em { $count ->
        [one] { $count } posição
       *[other] { $count } posições
    }. Consegue pegá-lo?
tron-no-longer-caught = Não dá mais para pegar Tron, a menos que você o faça esquecer em Memória.
tron-never-caught = Numa abertura justa, { form-a } nunca pega um Tron com estes movimentos.
tron-trained = Tron jogou { $games ->
        [one] { $games } duelo
       *[other] { $games } duelos
    }: perdeu { $losses }, venceu { $wins } e empatou { $draws }. A última derrota foi no duelo { $last }.
tron-trained-unbeaten = Tron jogou { $games ->
        [one] { $games } duelo
       *[other] { $games } duelos
    }: não perdeu nenhum, venceu { $wins } e empatou { $draws }.
tron-learned-nothing = Nenhum tiro enganou Tron ainda, então ele não aprendeu nada.
tron-learned-nothing-new = Tron não aprendeu nada de novo. Ele conhece { $shots ->
        [one] { $shots } tiro traiçoeiro
       *[other] { $shots } tiros traiçoeiros
    }.
tron-learned = Tron riscou { $strikes ->
        [one] { $strikes } posição do escudo que deixou
       *[other] { $strikes } posições do escudo que deixaram
    } passar uma bola, e agora conhece { $shots ->
        [one] { $shots } tiro traiçoeiro
       *[other] { $shots } tiros traiçoeiros
    }.
tron-arena-blank = Tron ainda não deixou passar nenhuma bola. Dê a ele um canto numa partida, e ele começa a aprender.
tron-arena-knows = Tron conhece { $shots ->
        [one] { $shots } tiro traiçoeiro
       *[other] { $shots } tiros traiçoeiros
    } e riscou { $strikes ->
        [one] { $strikes } posição do escudo que deixou
       *[other] { $strikes } posições do escudo que deixaram
    } passar uma bola.
tron-cannot-load = não é possível usar a memória de Tron em { $file } ({ $cause }). O arquivo fica como está: mova-o ou exclua-o para começar do zero
tron-cannot-save = não é possível salvar a memória de Tron

memory-title = A memória de Tron
memory-afresh = Começar do zero
memory-arena = Na arena
memory-shots = Tiros
memory-shots-hint = Cada imagem é um tiro que passou por Tron. Contra esse tiro ele não fica mais num ponto riscado, em nenhum canto.
memory-duel = No duelo
memory-duels = Duelos
memory-no-duel = Tron ainda não jogou nenhum duelo.
memory-rivalry = Contra { form-the }, movendo { $moves }
memory-page = Página { $page } de { $pages }
memory-forget = Esquecer
memory-forget-arena = Esquecer a arena
memory-forget-all = Esquecer tudo
memory-forget-question = Fazer Tron esquecer?
memory-forget-arena-why = Tron esquecerá todos os tiros que aprendeu na arena e repetirá os velhos erros.
memory-forget-duel-why = Tron esquecerá o que aprendeu contra { form-the }, movendo { $moves }, e repetirá os velhos erros.
memory-forget-all-why = Tron esquecerá tudo, na arena e em todos os duelos, e repetirá os velhos erros.
memory-keep = Manter
memory-yes-forget = Sim, esquecer

pieces-title = Escolha as peças
pieces-play = Jogar
pieces-usual = Os de sempre
pieces-yours = Sua peça
pieces-tron = Movimentos de Tron
pieces-hint = Escolha uma casa para pôr ou tirar um movimento. Os gêmeos girados e espelhados vão junto.
pieces-last-move = Tron precisa de pelo menos um movimento. Ponha outro antes de tirar este.
pieces-balance = Das 33 posições, Tron pode capturar em { $captures }. Ele não tem lance seguro em { $cornered ->
        [one] { $cornered } posição
       *[other] { $cornered } posições
    }.
piece-name-king = Rei
piece-name-queen = Dama
piece-name-rook = Torre
piece-name-bishop = Bispo
piece-name-knight = Cavalo
piece-moves-king = Uma casa em qualquer direção
piece-moves-queen = Sem limite, reto ou na diagonal
piece-moves-rook = Sem limite, em linha reta
piece-moves-bishop = Sem limite, na diagonal
piece-moves-knight = Salta duas casas e uma para o lado

sheet-saved = A folha para imprimir é { $file }
sheet-downloaded = A folha para imprimir está nos seus downloads.
sheet-subtitle = As 33 posições, com Tron a jogar. Seus movimentos (frente, direita): { $moves }
sheet-dot = Tron pode ir aqui.
sheet-cross = Casa que { form-the } ataca.
sheet-target = Tron pode capturar.
sheet-strike = Riscado: este lance perdeu um duelo.
sheet-heading = Seja a máquina
sheet-step-coins = Ponha duas moedas no tabuleiro grande: Tron e { form-the }.
sheet-step-find =
    Você joga primeiro. Depois ache a grade igual ao tabuleiro.
    Talvez precise girar o tabuleiro ou vê-lo no espelho.
sheet-step-move =
    Tron captura se puder. Se não, vai a qualquer ponto sem cruz
    e não riscado. Sem um ponto assim, está cercado.
sheet-step-strike = Se Tron for cercado e perder, risque o lance que o levou ali.
sheet-step-draw = Após { $count } lances seus, é empate. Jogue de novo!
