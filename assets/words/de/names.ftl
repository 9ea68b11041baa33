mode-name-classic = Klassisch
mode-name-siege = Belagerung
mode-about-classic = Lange, stete Abwehr, während die Mauern bröckeln.
mode-about-siege = Kurze Runden: Ball erhitzen, durchbrechen, auferstehen.

warlord-name-easy = Kriegsherr, leicht
warlord-name-medium = Kriegsherr, mittel
warlord-name-hard = Kriegsherr, schwer
warlord-name-champion = Champion
warlord-name-tron = Tron
warlord-name-random = Wirrer Kriegsherr

warlord-rank-easy = Leicht
warlord-rank-medium = Mittel
warlord-rank-hard = Schwer
warlord-rank-champion = Champion
warlord-rank-tron = Tron
warlord-rank-random = Wirr

warlord-about-easy = Langsam und zittrig
warlord-about-medium = Sicher, fängt manchmal
warlord-about-hard = Zielt auf den Schwächsten
warlord-about-champion = Ahnt jeden Abpraller
warlord-about-tron = Lernt deine Tricks
warlord-about-random = Hat gar keinen Plan
role-local-about = An diesem Rechner
role-online-about = Wartet auf Freunde
role-idle-about = Bewegt sich nie
role-empty-about = Keine Burg hier

role-local = Lokaler Spieler
role-online = Online-Spieler
role-idle = Träger König
role-empty = Leer
role-player = Spieler { $number }
