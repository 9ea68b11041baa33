seat-crimson = Carmesí
seat-azure = Azur
seat-violet = Violeta
seat-emerald = Esmeralda

scene-round = Ronda { $round }
scene-you = Tú
scene-ally = Aliado
scene-your-ally = Tu aliado
scene-with-partner = Con { $partner }
scene-poor-connection = Mala conexión
scene-ghost = Fantasma
scene-ghost-may-rise = Fantasma, aún
scene-fallen = Caído
scene-stand-in = Juega un suplente
scene-wins-of = { $won } de { $needed }
scene-fury = Furia { $level }
scene-ping = { $ms } ms
scene-ping-unknown = – ms
scene-in-sync = en sincronía
scene-diverged = sin sincronía
scene-diverged-tick = tic { $tick }

scene-parry-now = ¡Párala!
scene-parried = ¡Parada!
scene-stunned = Aturdido
scene-fumbled = Se escapó
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
scene-chilled = Helado
scene-strained = ¡Pulsa menos!

scene-defend = Defiende a tu rey
scene-match-point = Punto decisivo
scene-assisted = { $name } juega con ayudas
scene-takes-rune = { $name } consigue { $rune }
scene-crumble = Las murallas se desmoronan
scene-haste = El fuego se aviva
scene-shrink = Los escudos se desgastan
scene-collapse = Los castillos se derrumban
scene-fells = { $victor } derriba a { $fallen }
scene-has-fallen = { $fallen } ha caído
scene-rises = { $name } se alza de nuevo
scene-wins = Gana { $name }
scene-team-wins = Ganan { $name } y { $partner }
scene-round-of = Ronda { $round } · se gana con { $wins }

finish-blow-ghost = { $victor } derriba a { $fallen } desde el más allá
finish-blow-parry = { $victor } derriba a { $fallen } con una parada
finish-blow-blaze = { $victor } derriba a { $fallen } con una llamarada
finish-blow-bare = { $victor }, ya sin muralla, derriba a { $fallen }
finish-blow-throw = { $victor } derriba a { $fallen } con un lanzamiento
finish-gif-saved = El GIF está en { $place }
finish-gif-not-saved = El GIF no se guardó: { $cause }

result-column-rounds = Rondas
result-column-kings = Reyes
result-column-bricks = Ladrillos
result-column-saves = Defensas
result-column-catches = Atrapadas
result-column-parries = Paradas
result-one-round = La ronda duró { $length }
result-rounds = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } · la última duró { $length }
result-row = Posición { $place }: { $name } { $award }

award-revenant = Fénix · { $count ->
        [one] { $count } regreso
       *[other] { $count } regresos
    } del más allá
award-duellist = Duelista · { $count ->
        [one] { $count } llamarada parada
       *[other] { $count } llamaradas paradas
    }
award-kingslayer = Matarreyes · { $count ->
        [one] { $count } rey derribado
       *[other] { $count } reyes derribados
    }
award-firestarter = Lanzallamas · { $count ->
        [one] { $count } bola encendida
       *[other] { $count } bolas encendidas
    }
award-wrecker = Rompemuros · { $count ->
        [one] { $count } ladrillo roto
       *[other] { $count } ladrillos rotos
    }
award-iron-wall = Muralla de hierro · { $count ->
        [one] { $count } defensa
       *[other] { $count } defensas
    }
award-battering-ram = Ariete · { $count ->
        [one] { $count } ladrillo
       *[other] { $count } ladrillos
    } de un golpe
award-safe-hands = Manos seguras · { $count ->
        [one] { $count } atrapada
       *[other] { $count } atrapadas
    }

thinking-tracking = { $warlord }: sigue la bola
thinking-no-threat = { $warlord }: sin peligro
thinking-no-plan = { $warlord }: sin plan
thinking-aims = { $warlord }: apunta a { $victim }

network-ping = Ping
network-delay = Retardo
network-confirmed = Tic confirmado
network-checksum = Checksum
network-predicting = Predicción
network-depth = Nivel de rollback
network-lags = Desfase de bolas
network-corrections = Correcciones
network-false-hits = Golpes falsos
network-ticks = { $count ->
        [one] { $count } tic
       *[other] { $count } tics
    }
network-lag-ticks = { $first } y { $second } tics
