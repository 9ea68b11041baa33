language-name = Deutsch
language-name-in-english = German
common-decimal-mark = ,

common-back = Zurück
common-cancel = Abbrechen
common-ok = OK
common-done = Fertig
common-on = An
common-off = Aus
common-yes = Ja
common-no = Nein
common-delete = Löschen
common-paste = Einfügen
common-save = Speichern
common-leave = Verlassen
common-settings = Optionen
common-percent = { $value } %
common-setting = { $name }: { $value }
common-sentences = { $first } { $next }
common-full-stop = { $sentence }.
common-because = { $problem }: { $cause }

common-list-comma = { $first }, { $next }
common-list-and = { $first } und { $next }

keyboard-shift = Umschalt
keyboard-space = Leer
keyboard-erase = Löschen
