practice-title = Prática
practice-name-parry = A aparada
practice-name-throw = O tiro certeiro
practice-name-bank = O tiro de tabela
practice-about-parry = Dez labaredas. Quanto mais você ousar esperar, mais pontos faz.
practice-about-throw = Dez lançamentos num aro que encolhe e, no fim, se move.
practice-about-bank = Dez lançamentos que precisam quicar numa lateral.

practice-how-parry = Receba cada labareda e aperte { $button } bem quando ela chegar.
practice-how-throw = Segure { $button } para pegar. Deslize para mirar e solte para acertar o aro.
practice-how-throw-tap = Aperte { $button } para pegar. Deslize para mirar e aperte para acertar o aro.
practice-how-bank = Pegue a bola e lance-a no aro, quicando numa lateral.

outcome-parried = Aparou, { $millis } ms antes do impacto: +{ $points }
outcome-early = Cedo demais por { $millis } ms
outcome-late = Tarde demais por { $millis } ms
outcome-hasty = Toques muito seguidos. Aperte só uma vez
outcome-not-pressed = Bloqueou, mas não aparou. Aperte quando ela chegar
outcome-wide = Para fora pela largura de { $widths ->
        [one] { $widths } bola
       *[other] { $widths } bolas
    }
outcome-hit = No aro: +{ $points }
outcome-straight = Essa foi reta. Faça-a quicar numa lateral
outcome-not-caught = Pegue-a primeiro. Lá vem ela de novo

practice-no-medal = Sem medalha
practice-bronze = Bronze
practice-silver = Prata
practice-gold = Ouro
practice-points = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
practice-best = Recorde: { $points } · { $medal }
practice-best-assisted = Recorde com auxílios: { $points } · { $medal }
practice-untried = Ainda sem tentativas
practice-new-best = Seu novo recorde
practice-new-best-assisted = Seu novo recorde com auxílios
practice-next-medal = { $medal } a partir de { $points }
practice-again = De novo
practice-restart = Reiniciar
practice-restart-title = Reiniciar o treino?
practice-restart-yes = Sim, reiniciar
practice-leave-title = Sair do treino?
practice-stop-text = Os pontos feitos até aqui não vão contar.

daily-title = Desafio diário
daily-of = Desafio diário de { $date }
daily-about = Uma partida por dia, igual para todos. Envie o replay a um amigo como prova.
daily-goal = Vença três chefes de guerra o mais rápido que puder. Tente quantas vezes quiser. Um novo desafio começa à meia-noite UTC.
daily-play = Jogar
daily-results = Resultados de hoje
daily-sharing = Um resultado é o seu replay. O jogo o reproduz inteiro, e o lista aqui se for uma partida limpa deste dia.
daily-save = Salvar meu melhor replay
daily-saved = Salvo em { $place }
daily-open = Abrir replay de um amigo
daily-streak = Vitórias seguidas: { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }

daily-won = vitória em { $seconds } s
daily-lost = derrota, com { $bricks ->
        [0] { $bricks } tijolos quebrados
        [one] { $bricks } tijolo quebrado
       *[other] { $bricks } tijolos quebrados
    }
daily-best = Seu recorde de hoje: { $score }
daily-best-assisted = Seu recorde de hoje com auxílios: { $score }
daily-standing = { $name }: { $score }
daily-standing-assisted = { $name }, com auxílios: { $score }
daily-verdict = Seu resultado: { $score }. Seu recorde de hoje: { $best }.
daily-verdict-best = Seu recorde de hoje: { $score }.
daily-verified = Resultado autêntico do desafio diário de { $date }: { $score }, sem auxílios.
daily-verified-assisted = Resultado autêntico do desafio diário de { $date }: { $score }. Auxílios: { $assists }.

daily-refused = Não é um resultado do desafio diário de { $date }. { $reason }
daily-flaw-other-start = Não começa como a partida daquele dia nesta versão.
daily-flaw-restored = Salta para uma posição a que não se chegou jogando.
daily-flaw-stand-in = Um chefe de guerra jogou uma parte.
daily-flaw-unfinished = A partida não foi jogada até o fim.
