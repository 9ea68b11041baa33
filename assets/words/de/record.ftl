record-title = Deine Bilanz
record-empty = Noch nichts. Hier zählt jede Partie, die du zu Ende spielst: lokal, im Feldzug und online.
record-total = { $won } von { $played ->
        [one] { $played } Partie
       *[other] { $played } Partien
    } gewonnen
record-parries = { $made } von { $tried ->
        [one] { $tried } Parade
       *[other] { $tried } Paraden
    } gelungen
record-total-assisted = { $count ->
        [one] { $count } Partie wurde
       *[other] { $count } Partien wurden
    } mit Hilfen gespielt.
record-filter = Gezählte Partien
record-all = Alle Partien
record-unassisted = Ohne Hilfen
record-assisted = Mit Hilfen

record-trend-wins = Siege: anfangs { $first } %, zuletzt { $last } %
record-trend-parries = Gelungene Paraden: anfangs { $first } %, zuletzt { $last } %
record-trend-span = Vom { $from } bis { $to }
record-trend-later = Nach sechs Partien erscheint hier dein Verlauf.

record-modes = Nach Modus
record-arenas = Nach Arena
record-warlords = Gegen Kriegsherren
record-friends = Gegen Freunde
record-friend-here = { $name } (hier)
record-wins = { $won } von { $played } gewonnen
record-wins-assisted = { $won ->
        [one] { $won } Sieg
       *[other] { $won } Siege
    } aus { $played }, { $assisted } mit Hilfen
record-more = Mehr zeigen
record-rooms = Zurück in einen der letzten Räume

record-cannot-use = { $file } ist nicht nutzbar und bleibt unverändert
record-impossible = Die Datei enthält eine Partie, die so nicht gespielt worden sein kann
record-month-full = Die Datei dieses Monats ist voll

record-profile = Export und Import
profile-title = Dein Profil
profile-about = Eine Datei enthält deine Bilanz, Optionen, Sterne, Medaillen, Räume, Arenen und behaltenen Replays. Nimm sie mit auf einen anderen Computer oder Browser und spiel dort als du selbst weiter.
profile-export = Als Datei sichern
profile-export-question = Dein Profil exportieren?
profile-export-warning = Die Datei enthält deinen Schlüssel. Wer sie hat, kann als du spielen und deine Räume führen, also behalte sie für dich.
profile-export-yes = Ja, exportieren
profile-exported = Dein Profil liegt in { $place }
profile-import = Import
profile-import-question = Dieses Profil importieren?
profile-import-warning = Es kommt zu dem hinzu, was hier ist, und nichts geht verloren. Ab dann spielst du mit seinem Schlüssel, also importiere nur dein eigenes.
profile-import-yes = Ja, importieren
profile-imported = { $count ->
        [0] In diesem Profil war nichts Neues.
        [one] Importiert. { $count } Datei wurde ergänzt oder zusammengeführt.
       *[other] Importiert. { $count } Dateien wurden ergänzt oder zusammengeführt.
    }
profile-not-one = Das ist kein Profil, das sich importieren lässt
profile-too-large = Ein Profil fasst höchstens 256 MiB in 10.000 Dateien. Lösche einige behaltene Replays
profile-left-out = { $file } wurde ausgelassen
profile-unknown = Diese Version führt keine solche Datei
profile-namesakes = Zu viele Dateien hier haben denselben Namen
profile-over-limit = Zusammengeführt wäre die Datei zu groß

file-choose = Datei wählen
file-open = Öffnen
file-open-named = { $name } öffnen
file-path = Pfad der Datei
file-hint = Tippe oder füge ein, wo die Datei liegt.
file-missing = Unter { $path } gibt es keine Datei
file-unreadable = Diese Datei ist nicht lesbar oder größer als { $megabytes } MiB
