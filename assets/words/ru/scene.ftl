seat-crimson = Алый
seat-azure = Лазурный
seat-violet = Лиловый
seat-emerald = Зелёный

scene-round = Раунд { $round }
scene-you = Вы
scene-ally = Союзник
scene-your-ally = Ваш союзник
scene-with-partner = Союзник: { $partner }
scene-poor-connection = Плохая связь
scene-ghost = Призрак
scene-ghost-may-rise = Пока призрак
scene-fallen = Король пал
scene-stand-in = Играет замена
scene-wins-of = { $won } из { $needed }
scene-fury = Ярость { $level }
scene-ping = { $ms } мс
scene-ping-unknown = – мс
scene-in-sync = синхронно
scene-diverged = рассинхрон
scene-diverged-tick = такт { $tick }

scene-parry-now = Парируй!
scene-parried = Парировано!
scene-stunned = Оглушён
scene-fumbled = Шар выбит
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
scene-chilled = Заморожен
scene-strained = Не частите!

scene-defend = Защищайте короля
scene-match-point = Матчбол
scene-assisted = { $name } играет с помощью
scene-takes-rune = { $name } берёт руну «{ $rune }»
scene-crumble = Стены осыпаются
scene-haste = Огонь ускоряется
scene-shrink = Щиты стираются
scene-collapse = Замки рушатся
scene-fells = { $victor } бьёт — { $fallen } падает
scene-has-fallen = { $fallen }: король пал
scene-rises = { $name } восстаёт
scene-wins = { $name } побеждает
scene-team-wins = { $name } и { $partner } побеждают
scene-round-of = Раунд { $round } · до { $wins ->
        [one] { $wins } победы
        [few] { $wins } побед
       *[other] { $wins } побед
    }

finish-blow-ghost = { $victor } бьёт с того света — { $fallen } падает
finish-blow-parry = { $victor } парирует — { $fallen } падает
finish-blow-blaze = { $victor } бьёт пламенем — { $fallen } падает
finish-blow-bare = { $victor } бьёт, оставшись без стены, — { $fallen } падает
finish-blow-throw = { $victor } бросает — { $fallen } падает
finish-gif-saved = GIF сохранён: { $place }
finish-gif-not-saved = GIF не сохранён: { $cause }

result-column-rounds = Раунды
result-column-kings = Короли
result-column-bricks = Кирпичи
result-column-saves = Отбито
result-column-catches = Поймано
result-column-parries = Парир.
result-one-round = Раунд длился { $length }
result-rounds = { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[other] { $rounds } раундов
    } · последний длился { $length }
result-row = Место { $place }: { $name } { $award }

award-revenant = Феникс · { $count ->
        [one] { $count } возвращение
        [few] { $count } возвращения
       *[other] { $count } возвращений
    } с того света
award-duellist = Дуэлянт · { $count ->
        [one] { $count } парирование
        [few] { $count } парирования
       *[other] { $count } парирований
    }
award-kingslayer = Гроза королей · { $count ->
        [one] свергнут { $count } король
        [few] свергнуто { $count } короля
       *[other] свергнуто { $count } королей
    }
award-firestarter = Поджигатель · { $count ->
        [one] зажжён { $count } шар
        [few] зажжено { $count } шара
       *[other] зажжено { $count } шаров
    }
award-wrecker = Крушитель · { $count ->
        [one] разбит { $count } кирпич
        [few] разбито { $count } кирпича
       *[other] разбито { $count } кирпичей
    }
award-iron-wall = Железная стена · { $count ->
        [one] отбит { $count } шар
        [few] отбито { $count } шара
       *[other] отбито { $count } шаров
    }
award-battering-ram = Таран · { $count ->
        [one] { $count } кирпич
        [few] { $count } кирпича
       *[other] { $count } кирпичей
    } одним ударом
award-safe-hands = Цепкие руки · { $count ->
        [one] пойман { $count } шар
        [few] поймано { $count } шара
       *[other] поймано { $count } шаров
    }

thinking-tracking = { $warlord }: следит
thinking-no-threat = { $warlord }: угрозы нет
thinking-no-plan = { $warlord }: плана нет
thinking-aims = { $warlord }: цель — { $victim }

network-ping = Пинг
network-delay = Задержка ввода
network-confirmed = Подтв. такт
network-checksum = Контр. сумма
network-predicting = Прогноз
network-depth = Глубина отката
network-lags = Отставание шаров
network-corrections = Поправки
network-false-hits = Ложные удары
network-ticks = { $count ->
        [one] { $count } такт
        [few] { $count } такта
       *[other] { $count } тактов
    }
network-lag-ticks = { $first } и { $second ->
        [one] { $second } такт
        [few] { $second } такта
       *[other] { $second } тактов
    }
