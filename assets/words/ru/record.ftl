record-title = Статистика
record-empty = Пока пусто. Здесь учитывается каждый доигранный матч: локальный, в кампании и по сети.
record-total = Выиграно { $won } из { $played ->
        [one] { $played } матча
        [few] { $played } матчей
       *[other] { $played } матчей
    }
record-parries = Удалось { $made } из { $tried ->
        [one] { $tried } парирования
        [few] { $tried } парирований
       *[other] { $tried } парирований
    }
record-total-assisted = { $count ->
        [one] { $count } матч сыгран
        [few] { $count } матча сыграно
       *[other] { $count } матчей сыграно
    } с помощью.
record-filter = Какие матчи считать
record-all = Все матчи
record-unassisted = Без помощи
record-assisted = С помощью

record-trend-wins = Победы: сначала { $first } %, теперь { $last } %
record-trend-parries = Парирования: сначала { $first } %, теперь { $last } %
record-trend-span = С { $from } по { $to }
record-trend-later = График появится здесь после шести матчей.

record-modes = По режимам
record-arenas = По аренам
record-warlords = Против воевод
record-friends = Против друзей
record-friend-here = { $name } (здесь)
record-wins = Побед: { $won } из { $played }
record-wins-assisted = Побед: { $won } из { $played }, с помощью: { $assisted }
record-more = Показать ещё
record-rooms = В недавнюю комнату

record-cannot-use = не удаётся использовать { $file }, файл оставлен как есть
record-impossible = в нём записан невозможный матч
record-month-full = файл этого месяца заполнен

record-profile = Экспорт и импорт
profile-title = Ваш профиль
profile-about = В одном файле — ваши статистика, настройки, звёзды, медали, комнаты, арены и хранимые повторы. Перенесите его на другой компьютер или в браузер и играйте там под своим именем.
profile-export = Экспорт в файл
profile-export-question = Экспортировать профиль?
profile-export-warning = В файле ваш ключ. С ним любой сможет играть за вас и управлять вашими комнатами, так что никому его не давайте.
profile-export-yes = Да, экспорт
profile-exported = Ваш профиль здесь: { $place }
profile-import = Импорт
profile-import-question = Импортировать этот профиль?
profile-import-warning = Он добавится к тому, что уже есть, и ничего не пропадёт. Дальше вы будете играть с его ключом, поэтому импортируйте только свой.
profile-import-yes = Да, импорт
profile-imported = { $count ->
        [0] В этом профиле нет ничего нового.
        [one] Готово. Добавлен или объединён { $count } файл.
        [few] Готово. Добавлено или объединено { $count } файла.
       *[other] Готово. Добавлено или объединено { $count } файлов.
    }
profile-not-one = это не профиль, который можно импортировать
profile-too-large = профиль вмещает не больше 256 МиБ и 10 000 файлов. Удалите часть хранимых повторов
profile-left-out = файл { $file } пропущен
profile-unknown = в этой версии таких файлов нет
profile-namesakes = здесь слишком много файлов с таким именем
profile-over-limit = после объединения он превысил бы допустимый размер

file-choose = Выбрать файл
file-open = Открыть
file-open-named = Открыть { $name }
file-path = Путь к файлу
file-hint = Введите или вставьте путь к файлу.
file-missing = по пути { $path } файла нет
file-unreadable = файл не читается или больше { $megabytes } МиБ
