rooms-title = Meine Räume
rooms-about = Ein eigener Raum behält Link, Regeln und Tabelle von einem Abend zum nächsten.
rooms-open = { $name } öffnen
rooms-move = Umziehen
rooms-name = Name des neuen Raums
rooms-make = Raum anlegen
rooms-delete-title = { $name } löschen?
rooms-delete-text = Der Link geht dann nicht mehr, und die Tabelle ist verloren.
rooms-delete-yes = Ja, löschen
rooms-recent = Besuchte Räume
rooms-forget = Vergessen
rooms-forget-title = { $name } vergessen?
rooms-forget-text = Zum Zurückkommen brauchst du dann den Link.
rooms-forget-yes = Ja, vergessen

room-waiting-title = Der Host ist fort
room-waiting-about = Dieser Raum ist gerade zu. Bleib hier, dann kommst du hinein, sobald der Host ihn öffnet.
room-waiting-doubt = Sind deine Freunde schon drin, ist zwischen euch etwas im Weg.

room-bad-name = Der Name eines Raums hat 1 bis { $most } Zeichen
room-name-taken = Es gibt schon einen Raum namens { $name }
room-open-already = { $name } ist schon offen, in einem anderen Fenster oder Prozess
room-file-damaged = { $file } ist nicht nutzbar und bleibt unverändert
room-line-damaged = Zeile { $number } ist beschädigt
room-another-room = Das ist ein anderer Raum
room-standings-full = { $file } ist voll
room-not-stored = Regeln und Sperren des Raums werden nicht gespeichert: { $cause }.
room-result-not-stored = Dieses Ergebnis ist nicht in der Tabelle gespeichert: { $cause }.

room-news-waiting = Der Host des Raums ist fort. Wir warten auf seine Rückkehr.
room-news-deferred = Das geschieht, wenn diese Partie vorbei ist.
room-news-deserted = Alle Spieler sind gegangen, darum endet die Partie.
room-news-muted = Der Host hat dich stummgeschaltet, darum liest das niemand.
room-news-stood-up = Du hast deinen Platz abgegeben. Nimm wieder Platz, wenn du spielen willst.
room-news-idle-warning = Die anderen warten. Melde dich in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } bereit, sonst verlierst du deinen Platz.
room-news-idle = { $name } ist nicht bereit und verliert in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } den Platz.

room-problem-no-controls = Das kann nur der Host oder ein Admin.
room-problem-owner-away = Das muss warten, bis der Host zurück ist.
room-problem-match-running = Eine Partie läuft. Warte auf ihr Ende.
room-problem-no-match = Es läuft keine Partie.
room-problem-no-such-guest = Diesen Gast gibt es nicht.
room-problem-nobody-seated = Niemand hat einen Platz.
room-problem-no-rivals = Eine Partie braucht Rivalen.
room-problem-no-such-arena = Das ist weder Name noch Code einer Arena.
room-problem-cup-size = Ein Pokal braucht { $least } bis { $most } Leute, die einen Platz haben oder auf einen warten.
room-problem-shared-machine = Im Pokal brauchen alle einen eigenen Rechner.
room-problem-too-fast = Zu viele Nachrichten. Warte einen Moment.
room-problem-impossible = Das geht in diesem Raum nicht.

admin-title = Admin-Link
admin-about = Wer damit hereinkommt, hat die Rechte des Hosts.
admin-copy = Admin-Link kopieren
admin-copied = Admin-Link kopiert. Schick ihn nur Leuten, denen du vertraust.
admin-replace = Ersetzen
admin-replace-title = Admin-Link ersetzen?
admin-replace-text = Der alte geht dann nicht mehr, und die anderen Admins verlieren die Rechte des Hosts. Der normale Link bleibt, wie er ist.
admin-replace-yes = Ja, ersetzen
invite-admin-link = Der Admin-Link ist { $invite }
invite-admin-link-button = Den Admin-Link kannst du unter „Leute“ kopieren.

standings-title = Tabelle
standings-empty = Die Tabelle beginnt mit dem ersten Ergebnis eines dauerhaften Raums.
standings-rating = Wertung
standings-wins = Siege
standings-played = Partien
standings-about = Die Wertung ergibt sich aus den Platzierungen. Der Durchschnitt ist 1000.
standings-assisted = { $name } *
standings-assisted-about = { "*" } Hat mit Hilfen gespielt.

cup-title = Pokal
cup-about = Ein Pokal ist für { $least } bis { $most } Leute und nimmt alle auf, die einen Platz haben oder auf einen warten. Jede Gruppe wird von selbst besetzt, und die besten zwei kommen weiter.
cup-begin = Pokal starten
cup-call-off = Pokal absagen
cup-call-off-title = Pokal absagen?
cup-call-off-text = Der Spielplan geht verloren. Die gespielten Partien zählen weiterhin.
cup-call-off-yes = Ja, absagen
cup-play-on = Weiter
cup-first-round = Vorrunde
cup-semi-finals = Halbfinale
cup-final = Finale
cup-undecided = Noch offen
cup-news-heat = Nächste Gruppe: { $names }.
cup-news-final = Das Finale: { $names }.
cup-news-champion = { $name } gewinnt den Pokal!
cup-news-called-off = Der Pokal ist abgesagt.

room-typed-done = Erledigt.
room-typed-unknown = Es gibt keinen Befehl { $word }. Gib /help ein, um alle zu sehen.
room-typed-nobody = Hier heißt niemand { $name }.
room-typed-no-admin-link = Nur Host und Admins eines dauerhaften Raums haben einen Admin-Link.
room-typed-usage = { $usage }: { $purpose }
room-typed-help-help = Zeigt die Befehle.
room-typed-help-who = Zeigt alle im Raum.
room-typed-help-say = Schreibt in den Chat.
room-typed-help-ignore = Blendet den Chat einer Person für dich aus.
room-typed-help-mute = Blendet den Chat einer Person für alle aus, ohne Host-Rechte nur für dich.
room-typed-help-unmute = Zeigt ihren Chat wieder.
room-typed-help-kick = Entfernt eine Person, die wiederkommen darf.
room-typed-help-bar = Sperrt eine Person dauerhaft.
room-typed-help-unbar = Lässt sie wieder herein.
room-typed-help-stand = Lässt eine Person ihren Platz abgeben.
room-typed-help-sit = Nimmt einen Platz oder stellt dich an.
room-typed-help-start = Startet sofort eine Partie, egal wer bereit ist.
room-typed-help-abandon = Beendet die Partie ohne Ergebnis.
room-typed-help-arena = Wählt die Arena, lost für jede Partie eine aus oder spielt sie reihum.
room-typed-help-wins = Legt die Runden zum Sieg fest.
room-typed-help-rotation = Wählt, wer für die Schlange Platz macht.
room-typed-help-cup = Startet einen Pokal oder sagt ihn ab.
room-typed-help-standings = Zeigt die Tabelle.
room-typed-help-admin = Zeigt den Admin-Link oder ersetzt ihn.
room-typed-standing = { $place }. { $name }: Wertung { $rating }, { $wins } von { $played } gewonnen
room-typed-who-hosts = { $names }: hält den Raum offen
room-typed-who-ready = { $names }: am Platz und bereit
room-typed-who-seated = { $names }: am Platz
room-typed-who-queued = { $names }: Nr. { $place } in der Schlange
room-typed-who-watches = { $names }: sieht zu
