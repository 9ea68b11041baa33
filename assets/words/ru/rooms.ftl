rooms-title = Мои комнаты
rooms-about = Своя комната хранит ссылку, правила и таблицу от вечера к вечеру.
rooms-open = Открыть «{ $name }»
rooms-move = Перенести
rooms-name = Название новой комнаты
rooms-make = Создать комнату
rooms-delete-title = Удалить комнату «{ $name }»?
rooms-delete-text = Её ссылка перестанет действовать, а таблица пропадёт.
rooms-delete-yes = Да, удалить
rooms-recent = Комнаты, где вы бывали
rooms-forget = Забыть
rooms-forget-title = Забыть комнату «{ $name }»?
rooms-forget-text = Чтобы вернуться, понадобится её ссылка.
rooms-forget-yes = Да, забыть

room-waiting-title = Хозяина нет
room-waiting-about = Комната сейчас закрыта. Подождите здесь, и вы войдёте, как только хозяин её откроет.
room-waiting-doubt = Если друзья уже там, значит, что-то мешает связи между вами.

room-bad-name = в названии комнаты должно быть от 1 до { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[other] { $most } букв
    }
room-name-taken = комната «{ $name }» уже есть
room-open-already = комната «{ $name }» уже открыта в другом окне или процессе
room-file-damaged = не удаётся использовать { $file }, файл оставлен как есть
room-line-damaged = строка { $number } повреждена
room-another-room = это другая комната
room-standings-full = файл { $file } заполнен
room-not-stored = Правила комнаты и запреты на вход не сохраняются: { $cause }.
room-result-not-stored = Этот результат не сохранён в таблице: { $cause }.

room-news-waiting = Хозяина комнаты нет. Ждём его возвращения.
room-news-deferred = Это будет сделано после матча.
room-news-deserted = Все игроки ушли, поэтому матч окончен.
room-news-muted = Хозяин заглушил вас, так что этого никто не прочтёт.
room-news-stood-up = Вы уступили место. Займите новое, когда захотите играть.
room-news-idle-warning = Остальные ждут. Подтвердите готовность за { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }, иначе потеряете место.
room-news-idle = { $name }: нет готовности, место освободится через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }.

room-problem-no-controls = Это может только хозяин или админ.
room-problem-owner-away = С этим придётся подождать, пока не вернётся хозяин.
room-problem-match-running = Идёт матч. Дождитесь его конца.
room-problem-no-match = Сейчас матча нет.
room-problem-no-such-guest = Такого гостя нет.
room-problem-nobody-seated = Никто не занял места.
room-problem-no-rivals = Для матча нужны соперники.
room-problem-no-such-arena = Это не название и не код арены.
room-problem-cup-size = Для кубка нужно от { $least } до { $most } человек на местах или в очереди.
room-problem-shared-machine = В кубке каждому нужно своё устройство.
room-problem-too-fast = Слишком много сообщений. Подождите немного.
room-problem-impossible = В этой комнате так нельзя.

admin-title = Ссылка админа
admin-about = Кто войдёт по ней, получит права хозяина.
admin-copy = Копировать ссылку
admin-copied = Ссылка админа скопирована. Давайте её только тем, кому доверяете.
admin-replace = Заменить
admin-replace-title = Заменить ссылку админа?
admin-replace-text = Старая перестанет действовать, и другие админы потеряют права хозяина. Обычная ссылка не изменится.
admin-replace-yes = Да, заменить
invite-admin-link = Ссылка админа: { $invite }
invite-admin-link-button = Ссылку админа можно скопировать в разделе «Люди».

standings-title = Таблица
standings-empty = Таблица начнётся с первого результата в постоянной комнате.
standings-rating = Рейтинг
standings-wins = Победы
standings-played = Матчи
standings-about = Рейтинг зависит от того, кто какое место занял. Средний — 1000.
standings-assisted = { $name } *
standings-assisted-about = * Есть матчи с помощью.

cup-title = Кубок
cup-about = В кубке играют от { $least } до { $most } человек: все, кто на местах или в очереди. На каждую встречу он рассаживает сам, и двое лучших проходят дальше.
cup-begin = Начать кубок
cup-call-off = Отменить кубок
cup-call-off-title = Отменить кубок?
cup-call-off-text = Его сетка пропадёт. Сыгранные матчи останутся в зачёте.
cup-call-off-yes = Да, отменить
cup-play-on = Играть дальше
cup-first-round = Первый круг
cup-semi-finals = Полуфиналы
cup-final = Финал
cup-undecided = Пока неизвестно
cup-news-heat = Следующая встреча: { $names }.
cup-news-final = Финал: { $names }.
cup-news-champion = { $name } выигрывает кубок!
cup-news-called-off = Кубок отменён.

room-typed-done = Готово.
room-typed-unknown = Команды { $word } нет. Введите /help, чтобы увидеть список.
room-typed-nobody = Здесь нет никого по имени { $name }.
room-typed-no-admin-link = Ссылка админа есть только у хозяина и админов постоянной комнаты.
room-typed-usage = { $usage }: { $purpose }
room-typed-help-help = Показывает команды.
room-typed-help-who = Показывает всех в комнате.
room-typed-help-say = Пишет в чат.
room-typed-help-ignore = Скрывает от вас чьи-то сообщения.
room-typed-help-mute = Скрывает чьи-то сообщения от всех, а без прав хозяина — только от вас.
room-typed-help-unmute = Снова показывает эти сообщения.
room-typed-help-kick = Удаляет гостя, но тот может вернуться.
room-typed-help-bar = Закрывает гостю вход насовсем.
room-typed-help-unbar = Снова открывает гостю вход.
room-typed-help-stand = Освобождает чьё-то место.
room-typed-help-sit = Занимает место или ставит в очередь.
room-typed-help-start = Начинает матч сразу, даже если готовы не все.
room-typed-help-abandon = Прерывает матч без результата.
room-typed-help-arena = Задаёт арену: одну, случайную на каждый матч или все по очереди.
room-typed-help-wins = Задаёт число раундов для победы.
room-typed-help-rotation = Задаёт, кто уступает место очереди.
room-typed-help-cup = Начинает или отменяет кубок.
room-typed-help-standings = Показывает таблицу.
room-typed-help-admin = Показывает или заменяет ссылку админа.
room-typed-standing = { $place }. { $name }: рейтинг { $rating }, побед { $wins } из { $played }
room-typed-who-hosts = { $names }: держит комнату
room-typed-who-ready = { $names }: на месте и наготове
room-typed-who-seated = { $names }: на месте
room-typed-who-queued = { $names }: № { $place } в очереди
room-typed-who-watches = { $names }: среди зрителей
