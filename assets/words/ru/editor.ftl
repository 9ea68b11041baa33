title-editor = Редактор арен
shelf-title = Редактор арен
shelf-new = Новая арена
shelf-new-name = Моя арена
shelf-code = Код или ссылка от друга
shelf-paste = Вставить и открыть
shelf-open = Открыть
shelf-bad-code = Это не полный код арены. Код начинается с «bwa»: скопируйте его целиком.
shelf-newer-code = Этот код из более новой версии. Обновите Bulwark, чтобы открыть его.
shelf-own = Ваши арены
shelf-none = Пока пусто. Всё, что вы сохраните в редакторе или возьмёте у хозяина, появится здесь и в каждом лобби.
shelf-built-in = Начать со встроенной арены
shelf-delete-title = Удалить эту арену?
shelf-delete-text = Арена «{ $name }» пропадёт навсегда, если ни у кого нет её кода.
shelf-delete-yes = Да, удалить
shelf-not-deleted = Арена не удалена. { $cause }
shelf-full = Места хватает на { $most ->
        [one] { $most } арену
        [few] { $most } арены
       *[other] { $most } арен
    }. Сначала удалите одну
shelf-damaged = Файл { $file } не читается и оставлен как есть
shelf-too-many = В папке { $folder } слишком много файлов, показаны не все.

editor-title = Редактор арен
editor-canvas = Арена. Нажмите, чтобы взять выбранный объект
editor-empty = Выберите объект выше. Он появится четыре раза, чтобы все углы были на равных.
editor-carrying = Щёлкните или коснитесь нужного места. Или двигайте стрелками либо геймпадом и подтвердите.
editor-name = Название
editor-look = Вид
editor-piece = Объект
editor-move = Сдвинуть
editor-remove = Убрать
editor-move-far-end = Сдвинуть конец
editor-radius = Радиус
editor-radius-of = Радиус { $units }
editor-width = Ширина
editor-width-of = Ширина { $units }
editor-height = Высота
editor-height-of = Высота { $units }
editor-strength = Прочность
editor-hits = Держит { $hits ->
        [one] { $hits } удар
        [few] { $hits } удара
       *[other] { $hits } ударов
    }
editor-way = Направление
editor-motion = Движение
editor-still = На месте
editor-slides = Скользит
editor-clockwise = По часовой
editor-anticlockwise = Против часовой
editor-lap = Время круга
editor-seconds = { $seconds } с на круг
editor-undo = Отменить
editor-redo = Вернуть
editor-rules = Правила…
editor-share = Поделиться…
editor-try = Испытать
editor-saved = «{ $name }» теперь среди ваших арен.
editor-not-saved = Арена не сохранена. { $cause }
editor-leave-title = Выйти без сохранения?
editor-leave-text = Последние изменения этой арены пропадут.
editor-leave-yes = Да, выйти

editor-add-stone = + Камень
editor-numbered-stone = Камень { $number }
editor-about-stone = Камень: шары отскакивают от него. Может скользить или кружить вокруг центра.
editor-add-wall = + Стена
editor-numbered-wall = Стена { $number }
editor-about-wall = Стена: шары отскакивают от её плоских сторон.
editor-add-bumper = + Отбойник
editor-numbered-bumper = Отбойник { $number }
editor-about-bumper = Отбойник: греет шар и шлёт его в соперника. Тоже может двигаться.
editor-add-crate = + Ящик
editor-numbered-crate = Ящик { $number }
editor-about-crate = Ящик: ломается после нескольких ударов. Пламя пробивает его насквозь.
editor-add-portal = + Портал
editor-numbered-portal = Портал { $number }
editor-about-portal = Портал: влетевший шар вылетает из портала напротив.
editor-add-fire = + Огонь
editor-numbered-fire = Огонь { $number }
editor-about-fire = Огонь: греет влетевший шар.
editor-add-current = + Течение
editor-numbered-current = Течение { $number }
editor-about-current = Течение: искривляет путь шара.

editor-floor-courtyard = Плиты
editor-floor-pillars = Мрамор
editor-floor-forge = Базальт
editor-floor-mill = Дубовые доски
editor-floor-whirlpool = Мокрая мостовая
editor-floor-cloister = Сад
editor-floor-crypt = Склеп
editor-floor-fair = Ярмарка
editor-floor-granary = Амбар
editor-floor-meadow = Луг

editor-checking = Играем несколько раундов для проверки…
editor-plays-well = Играется хорошо. Раунд длится примерно { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }.
editor-piece-traps = { $piece } запирает шар. Сделайте выход шире.
editor-traps = Шары здесь застревают. Сделайте выходы шире.
editor-piece-blocks = { $piece } мешает броскам с рельса. Сдвиньте или уменьшите объект.
editor-blocks = До соперников долетает слишком мало бросков. Расчистите место.
editor-drags = Раунды тянутся примерно { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }. Откройте больше путей к замкам.
editor-needs-name = Арене нужно название не длиннее { $most ->
        [one] { $most } байта
        [few] { $most } байт
       *[other] { $most } байт
    }.
editor-needs-players = Арена бывает на двоих или на четверых.
editor-too-many = Арена вмещает { $most ->
        [one] { $most } объект
        [few] { $most } объекта
       *[other] { $most } объектов
    }.
editor-fault-outside = { $piece } выходит за край арены.
editor-fault-values = { $piece }: недопустимые размер, прочность или движение.
editor-fault-fast = { $piece } движется слишком быстро.
editor-fault-castle = { $piece } слишком близко к замку.
editor-fault-serve = { $piece } закрывает центр, откуда подаются шары.
editor-fault-portal = { $piece } требует свободного места вокруг.

editor-rules-title = Правила арены
editor-players = Игроки
editor-for-four = На четверых
editor-for-two = На двоих
editor-runes = Руны
editor-share-title = Поделиться ареной
editor-share-text = В коде — вся арена и её правила. Друг вставит его в редактор арен.
editor-copy-code = Копировать код
editor-code-copied = Код скопирован.
editor-copy-link = Копировать ссылку
editor-link-copied = Ссылка скопирована.
editor-no-link = Чтобы получить и ссылку, укажите веб-страницу игры в разделе «Создать игру».
