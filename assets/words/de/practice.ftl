practice-title = Training
practice-name-parry = Die Parade
practice-name-throw = Der Zielwurf
practice-name-bank = Der Bandenschuss
practice-about-parry = Zehn Lohen. Je später du zu drücken wagst, desto mehr Punkte.
practice-about-throw = Zehn Würfe auf einen Ring, der schrumpft und zuletzt wandert.
practice-about-bank = Zehn Würfe, die unterwegs an der Bande abprallen müssen.

practice-how-parry = Stell dich jeder Lohe und drücke { $button } genau beim Aufprall.
practice-how-throw = Halte { $button } zum Fangen. Ziele und lass los, um den Ring zu treffen.
practice-how-throw-tap = Drücke kurz { $button } zum Fangen. Ziele und drücke erneut, um den Ring zu treffen.
practice-how-bank = Fang den Ball und wirf ihn über Bande in den Ring.

outcome-parried = Pariert, { $millis } ms vor dem Aufprall: +{ $points }
outcome-early = { $millis } ms zu früh
outcome-late = { $millis } ms zu spät
outcome-hasty = Zu kurz nach dem letzten Mal. Drücke nur einmal
outcome-not-pressed = Geblockt, nicht pariert. Drücke beim Aufprall
outcome-wide = Um { $widths ->
        [one] { $widths } Ballbreite
       *[other] { $widths } Ballbreiten
    } daneben
outcome-hit = Im Ring: +{ $points }
outcome-straight = Der ging geradeaus. Spiel über Bande
outcome-not-caught = Erst fangen. Hier kommt er wieder

practice-no-medal = Keine Medaille
practice-bronze = Bronze
practice-silver = Silber
practice-gold = Gold
practice-points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
practice-best = Rekord: { $points } · { $medal }
practice-best-assisted = Rekord mit Hilfen: { $points } · { $medal }
practice-untried = Noch nicht versucht
practice-new-best = Dein neuer Rekord
practice-new-best-assisted = Dein neuer Rekord mit Hilfen
practice-next-medal = { $medal } gibt es ab { $points }
practice-again = Noch mal
practice-restart = Neustart
practice-restart-title = Übung neu starten?
practice-restart-yes = Ja, neu starten
practice-leave-title = Übung verlassen?
practice-stop-text = Die bisherigen Punkte zählen dann nicht.

daily-title = Tagesaufgabe
daily-of = Tagesaufgabe vom { $date }
daily-about = Eine Partie am Tag, für alle dieselbe. Schick Freunden das Replay als Beweis.
daily-goal = Besiege drei Kriegsherren, so schnell du kannst. Versuch es, so oft du magst. Um Mitternacht UTC beginnt eine neue Aufgabe.
daily-play = Spielen
daily-results = Ergebnisse von heute
daily-sharing = Ein Ergebnis ist sein Replay. Das Spiel geht es durch und führt es hier auf, wenn es eine faire Partie dieses Tages ist.
daily-save = Bestes Replay speichern
daily-saved = Gespeichert in { $place }
daily-open = Replay von Freunden öffnen
daily-streak = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge gewonnen

daily-won = Sieg in { $seconds } s
daily-lost = verloren, { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    } gebrochen
daily-best = Dein Tagesrekord: { $score }
daily-best-assisted = Dein Tagesrekord mit Hilfen: { $score }
daily-standing = { $name }: { $score }
daily-standing-assisted = { $name }, mit Hilfen: { $score }
daily-verdict = Dein Ergebnis: { $score }. Dein Tagesrekord: { $best }.
daily-verdict-best = Dein Tagesrekord: { $score }.
daily-verified = Ein echtes Ergebnis der Tagesaufgabe vom { $date }: { $score }, ohne Hilfen.
daily-verified-assisted = Ein echtes Ergebnis der Tagesaufgabe vom { $date }: { $score }. Hilfen: { $assists }.

daily-refused = Kein Ergebnis der Tagesaufgabe vom { $date }. { $reason }
daily-flaw-other-start = Es beginnt nicht so wie die Partie jenes Tages in dieser Version.
daily-flaw-restored = Es springt zu einer Stellung, die nicht erspielt wurde.
daily-flaw-stand-in = Einen Teil davon hat ein Kriegsherr gespielt.
daily-flaw-unfinished = Es wurde nicht zu Ende gespielt.
