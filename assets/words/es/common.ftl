language-name = Español
language-name-in-english = Spanish
common-decimal-mark = ,

common-back = Atrás
common-cancel = Cancelar
common-ok = Aceptar
common-done = Listo
common-on = Sí
common-off = No
common-yes = Sí
common-no = No
common-delete = Eliminar
common-paste = Pegar
common-save = Guardar
common-leave = Salir
common-settings = Ajustes
common-percent = { $value } %
common-setting = { $name }: { $value }
common-sentences = { $first } { $next }
common-full-stop = { $sentence }.
common-because = { $problem }: { $cause }

common-list-comma = { $first }, { $next }
common-list-and = { $first } y { $next }

keyboard-shift = Mayús
keyboard-space = Espacio
keyboard-erase = Borrar
