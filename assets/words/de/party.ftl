party-title = Party
party-how = Scanne das mit einem Handy im selben WLAN, und es wird dein Controller.
party-link = Oder öffne { $link }
party-no-network = Dieser Rechner ist in keinem Netzwerk, also erreicht ihn kein Handy. Verbinde ihn und öffne „Party“ erneut.
party-scan = Scannen und mitspielen
party-stand-in = Ein Kriegsherr hält jede Ecke, bis ihr Handy da ist. Wer später kommt, kann während der Partie scannen.
party-rules = Regeln
party-start = Start
party-nobody = Noch ist niemand auf der Party. Geh zurück und scanne den Code

party-phone = Handy
party-keys = Tasten, Gamepad

party-phone-awaited = Wartet auf ein Handy
party-phone-here = Spieler { $number }, am Handy
party-phone-away = Das Handy ist weg

controller-name = Dein Name
controller-taps = Nur tippen
controller-buzz = Vibration
controller-catch = Fangen
controller-drag = Ziehen oder Tippen bewegt den Schild
controller-rail = Dein Schild, von links nach rechts
controller-top-left = Oben links
controller-top-right = Oben rechts
controller-bottom-right = Unten rechts
controller-bottom-left = Unten links

controller-connecting = Verbindet…
controller-reconnecting = Keine Verbindung zum Spiel. Ein Kriegsherr vertritt dich, bis sie wieder steht.
controller-wrong-code = Das ist nicht der Code dieser Party. Scanne den auf dem Bildschirm.
controller-full = Alle Ecken sind besetzt. Du bekommst die nächste, die frei wird.
controller-no-script = Diese Seite braucht JavaScript. Erlaube es und lade neu.
controller-waiting = Du bist dabei. Schau auf den großen Bildschirm.
controller-playing = Halte „Fangen“, um einen Ball zu fangen.
controller-playing-taps = Tippe auf „Fangen“, kurz bevor ein Ball kommt.
controller-holding = Ziele und lass zum Werfen los.
controller-holding-taps = Ziele und tippe zum Werfen auf „Fangen“.
controller-fallen = Dein König ist gefallen.
controller-won = Du hast gewonnen!
controller-lost = Die Partie ist vorbei.
