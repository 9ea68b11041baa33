campaign-title = Кампания
campaign-fight = В бой
campaign-battle = Битва { $number }
campaign-battle-named = Битва { $number }: { $title }
campaign-won = Выиграно { $won } из { $all ->
        [one] { $all } битвы
        [few] { $all } битв
       *[other] { $all } битв
    }
campaign-stars = { $stars } из { $all }
campaign-crowned = Корона ваша. Все битвы открыты: соберите оставшиеся звёзды.
campaign-crowned-with-all = Корона ваша, и все звёзды тоже.
campaign-best = Рекорд: { $seconds } с
campaign-best-assisted = Рекорд с помощью: { $seconds } с
campaign-players = Игроки
campaign-alone = Один игрок
campaign-together = Два игрока
campaign-rival = { $rank }, { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    }
campaign-ally = Союзник, { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    }

campaign-verdict = { $headline } { $earned }
campaign-battle-won = Битва { $number } выиграна.
campaign-last-won = Корона ваша.
campaign-one-star = Одна звезда. Для двух сберегите { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    }.
campaign-two-stars = Две звезды. Для трёх сберегите { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    }.
campaign-three-stars = Все три звезды.

campaign-unreadable = Прогресс не сохраняется: { $cause }. Файл оставлен как есть.
campaign-unwritable = Прогресс не сохраняется: { $cause }.
campaign-start-afresh = Отложить этот файл и начать новый
campaign-put-aside = Старый файл теперь здесь: { $place }

rival-name-aldric = Олдрик
rival-name-anselm = Ансельм
rival-name-brenna = Бренна
rival-name-corvin = Корвин
rival-name-grim = Грим
rival-name-gudrun = Гудрун
rival-name-hob = Хоб
rival-name-isolde = Изольда
rival-name-maud = Мод
rival-name-morwen = Морвен
rival-name-nessa = Несса
rival-name-odo = Одо
rival-name-osric = Озрик
rival-name-percival = Персиваль
rival-name-ragna = Рагна
rival-name-sigrid = Сигрид
rival-name-tilda = Тильда
rival-name-tron = Трон
rival-name-wat = Уот
rival-name-wilmot = Уилмот

battle-title-gate = Застава
battle-story-gate = Барон Одо перегородил дорогу к короне и берёт пошлину с каждой ноги.
battle-advice-gate = Встретьте шар краем щита, и он отлетит под углом.

battle-title-twins = Два сапога пара
battle-story-twins = Близнецы согласны лишь в одном: ваш замок им бы подошёл.
battle-advice-twins = Каждое касание греет шар. Горячий шар летит быстрее и бьёт больше кирпичей.

battle-title-ruin = Старый храм
battle-story-ruin = Аббатиса Мод хранит храм, а заодно и всё, что когда-либо брала взаймы.
battle-advice-ruin = Держите пойманный шар, пока он не станет пламенем. Пламя вредит, даже если его отбить.

battle-title-forge = Молот и наковальня
battle-story-forge = Бренна вооружает полкоролевства, а на другой половине испытывает товар.
battle-advice-forge = Пламя не поймать. Нажмите «Ловить» в самый миг удара, чтобы парировать.

battle-title-fair = Без обмана
battle-story-fair = Тильда держит все балаганы на ярмарке, и приза не выиграл ещё никто.
battle-advice-fair = Пошлите шар сквозь руну, и она ваша.

battle-title-granary = Десятина
battle-story-granary = Староста Озрик берёт десятую часть от всего. Он пришёл за вашими кирпичами.
battle-advice-granary = Разбитые вами кирпичи идут в вашу стену. Пламя пробивает ящик насквозь.

battle-title-mill = Друг в беде
battle-story-mill = Мельники запрудили реку Бренны. Так и быть, на этот раз она за вас.
battle-advice-mill = Союзник — в дальнем углу. Если устоит хоть один из вас, победите оба.

battle-title-lists = Дело чести
battle-story-lists = Сэр Персиваль требует сатисфакции. Его латы так тяжелы, что он опоздал на день.
battle-advice-lists = Щиты здесь длинные и медленные. Бросайте от борта, и он не успеет.

battle-title-strait = Затонувший двор
battle-story-strait = Капитан Изольда правит всем, что принесёт водоворот. Сегодня он принёс вас.
battle-advice-strait = Течение закручивает бросок по часовой стрелке. Следите за линией, а не за шаром.

battle-title-watch = Ночной дозор
battle-story-watch = Каменщики Сигрид чинят за ночь всё, что вы ломаете за день.
battle-advice-watch = Стены отрастают, так что бейте по одному сопернику, пока его король не падёт.

battle-title-cloister = Обет молчания
battle-story-cloister = Приор Ансельм молчит уже тридцать лет. Все эти годы он тренировался.
battle-advice-cloister = Боковые стены рано разворачивают косой бросок. Будьте начеку после каждого касания.

battle-title-feud = Старая вражда
battle-story-feud = Рагна и Корвин воюют так давно, что новый враг для них праздник.
battle-advice-feud = Пали? Играйте дальше: свергните короля щитом призрака, и вы восстанете.

battle-title-crypt = Фамильный склеп
battle-story-crypt = Могильщик Грим стережёт в подземелье старых королей и уже отмерил полку для вас.
battle-advice-crypt = Здесь никто не восстаёт. Шар влетает в портал и вылетает из портала напротив.

battle-title-beacons = Маяки зажжены
battle-story-beacons = Весть о вас дошла до холмов, и там её подожгли.
battle-advice-beacons = Здесь шары рано становятся пламенем. Одно нажатие вовремя лучше десяти впопыхах.

battle-title-furnace = Три короны
battle-story-furnace = Три правителя подписали мир. Единственный его пункт — вы.
battle-advice-furnace = Они целят в самую слабую стену. Пусть она будет не вашей.

battle-title-machine = Нечто на мельнице
battle-story-machine = Трон не знает ни гнева, ни гордости, зато помнит каждый пропущенный шар.
battle-advice-machine = Трон учится на каждом промахе и ничего не забывает. Бросайте по-разному.

battle-title-eddies = Ведьма с запруды
battle-story-eddies = Несса читает будущее по рунам. Ваше, говорит она, будет недолгим.
battle-advice-eddies = Руны сыплются градом. Забирайте те, что нужны соперникам.

battle-title-feast = Тёплый приём
battle-story-feast = Тильда теперь шут королевы и ждёт вас к столу. Все блюда подают горящими.
battle-advice-feast = Пойманный шар жжётся почти сразу. Выберите цель, прежде чем ловить.

battle-title-champion = Чемпион королевы
battle-story-champion = Сэр Олдрик не потерял ни одного кирпича, которым дорожил.
battle-advice-champion = Он почти всегда парирует пламя. Бросайте, пока он занят другим шаром.

battle-title-crown = Одна корона
battle-story-crown = Королева Морвен ждёт в чистом поле со своим чемпионом и своей машиной.
battle-advice-crown = Они тоже соперники. Пусть измотают друг друга, а вы ловите момент.
