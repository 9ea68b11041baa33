match-paused = Pause
match-resume = Weiter
match-restart = Neustart
match-restart-question = Partie neu starten?
match-restart-yes = Ja, neu starten
match-leave = Partie verlassen
match-leave-question = Partie verlassen?
match-leave-yes = Ja, verlassen
match-ends-here = Diese endet hier, ohne Sieger.
match-thinking = Pläne der Kriegsherren (F1)
match-network = Netzwerkdaten (F2)
match-ready = Bereit

match-tap-to-throw = Zum Werfen Fangen tippen
match-hurry = Halte Fangen, um zum Rundenende zu spulen
match-hurry-taps = Tippe Fangen, um zum Rundenende zu spulen
match-catch = Fangen
match-parry = Parieren

match-continue = Weiter
match-fight-again = Neuer Kampf
match-try-again = Noch mal
match-rematch = Revanche
match-result = Ergebnis
match-see-again = Zeitlupe
match-gif-save = GIF sichern
match-gif-saving = Speichert…
match-gif-not-saved = Das GIF wurde nicht gespeichert: { $cause }
match-blow = Der letzte Schlag
match-blow-press = Der letzte Schlag · weiter mit jeder Taste
match-blow-tap = Der letzte Schlag · weiter mit Tippen

match-replay-not-saved = Das Replay wird nicht gespeichert: { $cause }
match-trace-not-saved = Der Trace wird nicht gespeichert: { $cause }
match-tron-not-saved = Was Tron gelernt hat, ist nicht gespeichert: { $cause }
match-record-not-saved = Diese Partie fehlt in deiner Bilanz: { $cause }

controls-drag = In deiner Ecke ziehen
controls-any = Maus, Tasten oder Gamepad
controls-arrows = Pfeile
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = Gamepad oder { $moves } + { $catch }
controls-mouse-or-keys = Maus oder { $moves } + { $catch }

hint-pause-touch = Pause: Taste oben
hint-pause-pad = Pause: Start oder Esc
hint-pause-keys = Pause: Esc
hint-menu-touch = Menü: Taste oben
hint-menu-pad = Menü: Start oder Esc
hint-menu-keys = Menü: Esc
hint-move-touch = Bewegen: irgendwo ziehen
hint-move-pad = Bewegen: Stick oder Steuerkreuz
hint-move-keys = Steuern: Maus, { $first }, { $second }
hint-arrows = Pfeile
hint-hold-touch = Fangen: zweiten Finger halten
hint-hold-pad = Fangen: untere Taste halten
hint-hold-keys = Fangen: Klick oder { $key } halten
hint-tap-touch = Fangen, werfen: tippen
hint-tap-pad = Fangen, werfen: untere Taste
hint-tap-keys = Fangen, werfen: Klick oder { $key }
hint-parry = Lohe parieren: beim Aufprall tippen

hint-ghost-rise = Stürze einen König und kehr zurück
hint-ghost-ally = Kämpf weiter für dein Team
hint-ghost-choose = Kämpf weiter: Entscheide, wer siegt
