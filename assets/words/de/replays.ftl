replays-title = Replays
replays-none = Jede Partie, die du spielst, wird hier gespeichert. Noch gibt es keine.
replays-download = Download
replays-more = Mehr
replays-kept = Bleibt
replays-page = Seite
replays-page-of = Seite { $page } von { $pages }
replays-pair = { $first } · { $second }
replays-date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
replays-time = { $date }, { $clock }
replays-received = Aus einer Datei
replays-won = Sieg für { $name }
replays-team-won = Sieg für Team { $name }
replays-unfinished = Nicht beendet
replays-cut-off = Abgeschnitten
replays-long = Eine lange Partie: { $megabytes } MB
replays-damaged = Nicht abspielbar. Öffnen zeigt den Grund
replays-open = Datei öffnen
replays-open-about = Wähle ein Replay, das dir jemand geschickt hat. Es wird geprüft und bei deinen eigenen behalten.

replays-removed = { $place } wurde entfernt
replays-cannot-play = { $place } lässt sich nicht abspielen
replays-not-playable = Diese Datei lässt sich nicht abspielen

replays-is-kept = Dieses Replay bleibt, bis du es löschst.
replays-not-kept = Alte Replays machen neuen Platz, wenn du sie nicht behältst.
replays-keep = Behalten
replays-delete-title = Dieses Replay löschen?
replays-delete-text = Es lässt sich nicht zurückholen.
replays-delete-yes = Ja, löschen

viewer-play = Abspielen
viewer-pause = Pause
viewer-step-back = Tick zurück
viewer-step = Tick vor
viewer-speed = Tempo
viewer-times = { $times }×
viewer-thinking = Pläne
viewer-take-over = Übernehmen
viewer-seek = Spulen
viewer-again = Von vorn
viewer-tick = Tick { $tick }
viewer-result = { $subject } · Tick { $tick }
viewer-end = Ende
viewer-left = Hier wurde die Partie verlassen
viewer-cut-off = Hier bricht die Aufnahme ab

takeover-about = Wähle eine Ecke und spiel von hier an weiter. Die anderen übernehmen Kriegsherren. Das Replay bleibt, wie es ist.
takeover-standing = { $name }, mit { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steinen
    }
takeover-fallen = { $name }, gefallen
