language-name = Русский
language-name-in-english = Russian
common-decimal-mark = ,

common-back = Назад
common-cancel = Отмена
common-ok = ОК
common-done = Готово
common-on = Вкл.
common-off = Выкл.
common-yes = Да
common-no = Нет
common-delete = Удалить
common-paste = Вставить
common-save = Сохранить
common-leave = Выйти
common-settings = Настройки
common-percent = { $value } %
common-setting = { $name }: { $value }
common-sentences = { $first } { $next }
common-full-stop = { $sentence }.
common-because = { $problem }: { $cause }

common-list-comma = { $first }, { $next }
common-list-and = { $first } и { $next }

keyboard-shift = Регистр
keyboard-space = Пробел
keyboard-erase = Стереть
