language-name = Français
language-name-in-english = French
common-decimal-mark = ,

common-back = Retour
common-cancel = Annuler
common-ok = OK
common-done = Terminé
common-on = Oui
common-off = Non
common-yes = Oui
common-no = Non
common-delete = Supprimer
common-paste = Coller
common-save = Enregistrer
common-leave = Quitter
common-settings = Réglages
common-percent = { $value } %
common-setting = { $name } : { $value }
common-sentences = { $first } { $next }
common-full-stop = { $sentence }.
common-because = { $problem } : { $cause }

common-list-comma = { $first }, { $next }
common-list-and = { $first } et { $next }

keyboard-shift = Maj
keyboard-space = Espace
keyboard-erase = Effacer
