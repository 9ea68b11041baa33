seat-crimson = Karmin
seat-azure = Azur
seat-violet = Violett
seat-emerald = Smaragd

scene-round = Runde { $round }
scene-you = Du
scene-ally = Verbündet
scene-your-ally = Mit dir verbündet
scene-with-partner = Mit { $partner }
scene-poor-connection = Schwaches Netz
scene-ghost = Geist
scene-ghost-may-rise = Geist mit Chance
scene-fallen = Gefallen
scene-stand-in = Vertretung spielt
scene-wins-of = { $won } von { $needed }
scene-fury = Wut { $level }
scene-ping = { $ms } ms
scene-ping-unknown = – ms
scene-in-sync = synchron
scene-diverged = asynchron
scene-diverged-tick = Tick { $tick }

scene-parry-now = Pariere!
scene-parried = Pariert!
scene-stunned = Betäubt
scene-fumbled = Entglitten
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
scene-chilled = Vereist
scene-strained = Nicht hämmern!

scene-defend = Schütze deinen König
scene-match-point = Matchball
scene-assisted = { $name } spielt mit Hilfen
scene-takes-rune = { $name } nimmt die Rune { $rune }
scene-crumble = Die Mauern bröckeln
scene-haste = Das Feuer wird schneller
scene-shrink = Die Schilde schwinden
scene-collapse = Die Burgen stürzen ein
scene-fells = { $victor } stürzt { $fallen }
scene-has-fallen = { $fallen } ist gefallen
scene-rises = { $name } ist auferstanden
scene-wins = { $name } gewinnt
scene-team-wins = { $name } und { $partner } gewinnen
scene-round-of = Runde { $round } · Sieg bei { $wins }

finish-blow-ghost = { $victor } stürzt { $fallen } aus dem Jenseits
finish-blow-parry = { $victor } stürzt { $fallen } mit einer Parade
finish-blow-blaze = { $victor } stürzt { $fallen } mit einer Lohe
finish-blow-bare = { $victor }, selbst ohne Mauer, stürzt { $fallen }
finish-blow-throw = { $victor } stürzt { $fallen } mit einem Wurf
finish-gif-saved = Das GIF liegt in { $place }
finish-gif-not-saved = Das GIF wurde nicht gespeichert: { $cause }

result-column-rounds = Runden
result-column-kings = Könige
result-column-bricks = Steine
result-column-saves = Abwehr
result-column-catches = Fänge
result-column-parries = Paraden
result-one-round = Die Runde dauerte { $length }
result-rounds = { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } · die letzte dauerte { $length }
result-row = Platz { $place }: { $name } { $award }

award-revenant = Wiedergänger · { $count }-mal auferstanden
award-duellist = Duellant · { $count ->
        [one] { $count } Lohe
       *[other] { $count } Lohen
    } pariert
award-kingslayer = Königsmörder · { $count ->
        [one] { $count } König
       *[other] { $count } Könige
    } gestürzt
award-firestarter = Feuerteufel · { $count ->
        [one] { $count } Ball
       *[other] { $count } Bälle
    } entfacht
award-wrecker = Abrissbirne · { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    } gebrochen
award-iron-wall = Eiserne Mauer · { $count ->
        [one] { $count } Ball
       *[other] { $count } Bälle
    } abgewehrt
award-battering-ram = Rammbock · { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    } auf einen Schlag
award-safe-hands = Sichere Hand · { $count ->
        [one] { $count } Fang
       *[other] { $count } Fänge
    }

thinking-tracking = { $warlord }: folgt dem Ball
thinking-no-threat = { $warlord }: keine Gefahr
thinking-no-plan = { $warlord }: kein Plan
thinking-aims = { $warlord }: zielt auf { $victim }

network-ping = Ping
network-delay = Verzögerung
network-confirmed = Bestätigter Tick
network-checksum = Prüfsumme
network-predicting = Vorhersage
network-depth = Rollback-Tiefe
network-lags = Versatz der Bälle
network-corrections = Korrekturen
network-false-hits = Falsche Treffer
network-ticks = { $count ->
        [one] { $count } Tick
       *[other] { $count } Ticks
    }
network-lag-ticks = { $first } und { $second } Ticks
