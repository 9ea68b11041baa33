language-name = Português
language-name-in-english = Portuguese
common-decimal-mark = ,

common-back = Voltar
common-cancel = Cancelar
common-ok = OK
common-done = Pronto
common-on = Ligado
common-off = Desligado
common-yes = Sim
common-no = Não
common-delete = Excluir
common-paste = Colar
common-save = Salvar
common-leave = Sair
common-settings = Opções
common-percent = { $value }%
common-setting = { $name }: { $value }
common-sentences = { $first } { $next }
common-full-stop = { $sentence }.
common-because = { $problem }: { $cause }

common-list-comma = { $first }, { $next }
common-list-and = { $first } e { $next }

keyboard-shift = Shift
keyboard-space = Espaço
keyboard-erase = Apagar
