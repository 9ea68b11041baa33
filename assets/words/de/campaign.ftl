campaign-title = Feldzug
campaign-fight = Kämpfen
campaign-battle = Schlacht { $number }
campaign-battle-named = Schlacht { $number }: { $title }
campaign-won = { $won } von { $all ->
        [one] { $all } Schlacht
       *[other] { $all } Schlachten
    } gewonnen
campaign-stars = { $stars } von { $all }
campaign-crowned = Die Krone ist dein. Jede Schlacht bleibt offen, für die restlichen Sterne.
campaign-crowned-with-all = Die Krone ist dein, mit allen Sternen.
campaign-best = Bestzeit: { $seconds } s
campaign-best-assisted = Bestzeit mit Hilfen: { $seconds } s
campaign-players = Spieler
campaign-alone = Ein Spieler
campaign-together = Zwei Spieler
campaign-rival = { $rank }, { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    }
campaign-ally = Verbündet, { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    }

campaign-verdict = { $headline } { $earned }
campaign-battle-won = Schlacht { $number } ist gewonnen.
campaign-last-won = Die Krone ist dein.
campaign-one-star = Ein Stern. Behalte { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    } für zwei.
campaign-two-stars = Zwei Sterne. Behalte { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    } für drei.
campaign-three-stars = Alle drei Sterne.

campaign-unreadable = Der Fortschritt wird nicht gespeichert: { $cause }. Die Datei bleibt, wie sie ist.
campaign-unwritable = Der Fortschritt wird nicht gespeichert: { $cause }.
campaign-start-afresh = Datei beiseitelegen und neu anfangen
campaign-put-aside = Die alte Datei ist jetzt { $place }

rival-name-aldric = Aldric
rival-name-anselm = Anselm
rival-name-brenna = Brenna
rival-name-corvin = Corvin
rival-name-grim = Grim
rival-name-gudrun = Gudrun
rival-name-hob = Hob
rival-name-isolde = Isolde
rival-name-maud = Maud
rival-name-morwen = Morwen
rival-name-nessa = Nessa
rival-name-odo = Odo
rival-name-osric = Osric
rival-name-percival = Parzival
rival-name-ragna = Ragna
rival-name-sigrid = Sigrid
rival-name-tilda = Tilda
rival-name-tron = Tron
rival-name-wat = Wat
rival-name-wilmot = Wilmot

battle-title-gate = Das Zolltor
battle-story-gate = Baron Odo hat ein Tor auf den Weg zur Krone gestellt, und er kassiert pro Fuß.
battle-advice-gate = Triff den Ball mit dem Ende deines Schilds, dann fliegt er schräg davon.

battle-title-twins = Vom selben Schlag
battle-story-twins = Die Zwillinge sind sich nie einig, außer darin, dass deine Burg ihnen gut stünde.
battle-advice-twins = Jede Berührung erhitzt den Ball. Ein heißer Ball fliegt schneller und bricht mehr Steine.

battle-title-ruin = Der alte Tempel
battle-story-ruin = Äbtissin Maud hütet den Tempel und hat noch nie etwas Geliehenes zurückgegeben.
battle-advice-ruin = Halte einen gefangenen Ball, bis er lodert. Eine Lohe schadet auch, wenn sie geblockt wird.

battle-title-forge = Hammer und Amboss
battle-story-forge = Brenna bewaffnet das halbe Reich und erprobt ihre Ware an der anderen Hälfte.
battle-advice-forge = Eine Lohe lässt sich nicht fangen. Drücke Fangen genau beim Aufprall, und du parierst sie.

battle-title-fair = Ehrliches Spiel
battle-story-fair = Tilda führt jede Bude auf dem Jahrmarkt, und noch nie hat jemand etwas gewonnen.
battle-advice-fair = Schick einen Ball durch eine Rune, und sie gehört dir.

battle-title-granary = Die Zehntscheune
battle-story-granary = Vogt Osric nimmt von allem den Zehnten. Jetzt kommt er deine Steine holen.
battle-advice-granary = Steine, die du brichst, kommen in deine Mauer. Eine Lohe schlägt glatt durch eine Kiste.

battle-title-mill = Freunde in der Not
battle-story-mill = Die Müller haben Brennas Fluss gestaut. Sie steht dir bei, dieses eine Mal.
battle-advice-mill = Deine Verbündete hat die Ecke gegenüber. Bleibt einer von euch stehen, gewinnt ihr beide.

battle-title-lists = Ehrensache
battle-story-lists = Ritter Parzival fordert Genugtuung, in so schwerer Rüstung, dass er einen Tag zu spät kam.
battle-advice-lists = Hier sind die Schilde lang und langsam. Wirf über Bande, dann kommt er nicht rechtzeitig hin.

battle-title-strait = Der versunkene Hof
battle-story-strait = Kapitänin Isolde herrscht über alles, was der Strudel ihr bringt. Heute bringt er dich.
battle-advice-strait = Die Strömung krümmt Schüsse im Uhrzeigersinn. Achte auf die Linie, nicht auf den Ball.

battle-title-watch = Die Nachtwache
battle-story-watch = Sigrids Maurer flicken bei Nacht, was du bei Tag zerbrichst.
battle-advice-watch = Die Mauern wachsen nach, also bleib an einem Rivalen dran, bis sein König fällt.

battle-title-cloister = Das Gelübde
battle-story-cloister = Prior Anselm schweigt seit dreißig Jahren. Er hat sie zum Üben genutzt.
battle-advice-cloister = Die Wände an den Seiten lenken weite Schüsse früh ab. Bleib nach jeder Berührung bereit.

battle-title-feud = Die alte Fehde
battle-story-feud = Ragna und Corvin streiten schon so lange, dass ein neuer Feind ein Fest ist.
battle-advice-feud = Fällst du, spiel weiter: Stürze als Geist einen König, und du erstehst wieder auf.

battle-title-crypt = Familiengrab
battle-story-crypt = Küster Grim verwahrt unten die alten Könige und hat schon ein Fach für dich ausgemessen.
battle-advice-crypt = Hier ersteht niemand auf. Fliegt ein Ball in ein Portal, kommt er gegenüber heraus.

battle-title-beacons = Die Feuer brennen
battle-story-beacons = Die Kunde von dir hat die Hügel erreicht, und dort hat man sie gleich angezündet.
battle-advice-beacons = Hier lodern die Bälle früh. Einmal rechtzeitig drücken ist besser als zehnmal hastig.

battle-title-furnace = Drei Kronen
battle-story-furnace = Drei Herrscher haben Frieden geschlossen. Die einzige Klausel bist du.
battle-advice-furnace = Sie zielen auf die schwächste Mauer. Sorge dafür, dass es nicht deine ist.

battle-title-machine = Das Ding in der Mühle
battle-story-machine = Tron kennt weder Zorn noch Stolz und merkt sich jeden Ball, der vorbeikam.
battle-advice-machine = Tron lernt aus jedem Fehler und weiß es beim nächsten Mal noch. Wechsle deine Schüsse.

battle-title-eddies = Die Hexe vom Wehr
battle-story-eddies = Nessa liest die Zukunft aus den Runen. Deine, sagt sie, ist kurz.
battle-advice-eddies = Die Runen kommen Schlag auf Schlag. Nimm die, die deine Rivalen brauchen.

battle-title-feast = Ein warmer Empfang
battle-story-feast = Tilda ist jetzt Hofnärrin der Königin und hat für dich gedeckt. Jeder Gang wird flambiert.
battle-advice-feast = Ein gehaltener Ball brennt fast sofort. Wähle dein Ziel, bevor du fängst.

battle-title-champion = Champion der Königin
battle-story-champion = Ritter Aldric hat noch nie einen Stein verloren, den er behalten wollte.
battle-advice-champion = Er pariert die meisten Lohen. Wirf deine, wenn er mit dem anderen Ball zu tun hat.

battle-title-crown = Eine Krone
battle-story-crown = Königin Morwen wartet auf offenem Feld, mit ihrem Champion und ihrer Maschine.
battle-advice-crown = Auch sie sind Rivalen. Lass sie einander zermürben und warte auf deinen Moment.
