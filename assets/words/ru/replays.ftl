replays-title = Повторы
replays-none = Здесь сохраняется каждый ваш матч. Пока их нет.
replays-download = Скачать
replays-more = Ещё
replays-kept = Хранится
replays-page = Страница
replays-page-of = Стр. { $page } из { $pages }
replays-pair = { $first } · { $second }
replays-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
replays-time = { $date }, { $clock }
replays-received = Из файла
replays-won = Победа: { $name }
replays-team-won = Победа: { $name } и союзник
replays-unfinished = Не доигран
replays-cut-off = Обрезан
replays-long = Долгий матч: { $megabytes } МБ
replays-damaged = Не воспроизводится. Откройте, чтобы узнать почему
replays-open = Открыть файл
replays-open-about = Выберите присланный вам повтор. Игра проверит его и будет хранить среди ваших.

replays-removed = файл удалён ({ $place })
replays-cannot-play = не удаётся воспроизвести { $place }
replays-not-playable = этот файл не воспроизводится

replays-is-kept = Этот повтор хранится, пока вы его не удалите.
replays-not-kept = Старые повторы уступают место новым, если не нажать «Хранить».
replays-keep = Хранить
replays-delete-title = Удалить этот повтор?
replays-delete-text = Вернуть его будет нельзя.
replays-delete-yes = Да, удалить

viewer-play = Пуск
viewer-pause = Пауза
viewer-step-back = Шаг назад
viewer-step = Шаг
viewer-speed = Скорость
viewer-times = { $times }×
viewer-thinking = Мысли
viewer-take-over = Доиграть
viewer-seek = Перемотка
viewer-again = Сначала
viewer-tick = Такт { $tick }
viewer-result = { $subject } · такт { $tick }
viewer-end = Конец
viewer-left = Здесь матч покинули
viewer-cut-off = Здесь запись обрывается

takeover-about = Выберите угол и играйте с этого момента. За остальных сыграют воеводы. Повтор не изменится.
takeover-standing = { $name }, { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    }
takeover-fallen = { $name }, король пал
