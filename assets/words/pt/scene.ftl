seat-crimson = Carmesim
seat-azure = Azul
seat-violet = Violeta
seat-emerald = Esmeralda

scene-round = Rodada { $round }
scene-you = Você
scene-ally = Aliado
scene-your-ally = Seu aliado
scene-with-partner = Com { $partner }
scene-poor-connection = Conexão ruim
scene-ghost = Fantasma
scene-ghost-may-rise = Fantasma, por ora
scene-fallen = Caído
scene-stand-in = Substituto joga
scene-wins-of = { $won } de { $needed }
scene-fury = Fúria { $level }
scene-ping = { $ms } ms
scene-ping-unknown = – ms
scene-in-sync = em sincronia
scene-diverged = sem sincronia
scene-diverged-tick = tick { $tick }

scene-parry-now = Apare!
scene-parried = Aparou!
scene-stunned = Atordoado
scene-fumbled = Escapou
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
scene-chilled = Congelado
scene-strained = Aperte menos!

scene-defend = Defenda seu rei
scene-match-point = Ponto decisivo
scene-assisted = { $name } joga com auxílios
scene-takes-rune = { $name } ganha { $rune }
scene-crumble = As muralhas começam a ruir
scene-haste = O fogo se atiça
scene-shrink = Os escudos se desgastam
scene-collapse = Os castelos estão desabando
scene-fells = { $victor } derruba { $fallen }
scene-has-fallen = { $fallen } caiu
scene-rises = { $name } se reergue
scene-wins = { $name } vence
scene-team-wins = { $name } e { $partner } vencem
scene-round-of = Rodada { $round } · vence quem fizer { $wins }

finish-blow-ghost = Do além, { $victor } derruba { $fallen }
finish-blow-parry = { $victor } derruba { $fallen } com uma aparada
finish-blow-blaze = { $victor } derruba { $fallen } com uma labareda
finish-blow-bare = { $victor }, já sem muralha, derruba { $fallen }
finish-blow-throw = { $victor } derruba { $fallen } com um lançamento
finish-gif-saved = O GIF está em { $place }
finish-gif-not-saved = O GIF não foi salvo: { $cause }

result-column-rounds = Rodadas
result-column-kings = Reis
result-column-bricks = Tijolos
result-column-saves = Defesas
result-column-catches = Pegadas
result-column-parries = Aparadas
result-one-round = A rodada durou { $length }
result-rounds = { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    } · a última durou { $length }
result-row = Posição { $place }: { $name } { $award }

award-revenant = Fênix · { $count ->
        [one] { $count } volta
       *[other] { $count } voltas
    } do além
award-duellist = Duelista · { $count ->
        [one] { $count } labareda aparada
       *[other] { $count } labaredas aparadas
    }
award-kingslayer = Regicida · { $count ->
        [one] { $count } rei derrubado
       *[other] { $count } reis derrubados
    }
award-firestarter = Lança-chamas · { $count ->
        [one] { $count } bola incendiada
       *[other] { $count } bolas incendiadas
    }
award-wrecker = Quebra-tudo · { $count ->
        [one] { $count } tijolo quebrado
       *[other] { $count } tijolos quebrados
    }
award-iron-wall = Muralha de ferro · { $count ->
        [one] { $count } defesa
       *[other] { $count } defesas
    }
award-battering-ram = Aríete · { $count ->
        [one] { $count } tijolo
       *[other] { $count } tijolos
    } num só golpe
award-safe-hands = Mãos firmes · { $count ->
        [one] { $count } bola pega
       *[other] { $count } bolas pegas
    }

thinking-tracking = { $warlord }: segue a bola
thinking-no-threat = { $warlord }: sem ameaça
thinking-no-plan = { $warlord }: sem plano
thinking-aims = { $warlord }: mira em { $victim }

network-ping = Ping
network-delay = Atraso
network-confirmed = Tick confirmado
network-checksum = Checksum
network-predicting = Previsão
network-depth = Nível de rollback
network-lags = Recuo das bolas
network-corrections = Correções
network-false-hits = Golpes falsos
network-ticks = { $count ->
        [0] { $count } ticks
        [one] { $count } tick
       *[other] { $count } ticks
    }
network-lag-ticks = { $first } e { $second } ticks
