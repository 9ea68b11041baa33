practice-title = Тренировка
practice-name-parry = Парирование
practice-name-throw = Меткий бросок
practice-name-bank = Бросок от борта
practice-about-parry = Десять раз летит пламя. Чем позже рискнёте нажать, тем больше очков.
practice-about-throw = Десять бросков в кольцо, которое сжимается, а под конец движется.
practice-about-bank = Десять бросков, и каждый должен отскочить от борта.

practice-how-parry = Встречайте пламя и нажимайте { $button } в самый миг удара.
practice-how-throw = Зажмите { $button }, чтобы поймать. Наведите щит на кольцо и отпустите.
practice-how-throw-tap = Нажмите { $button }, чтобы поймать. Наведите щит на кольцо и нажмите снова.
practice-how-bank = Поймайте шар и бросьте его в кольцо от борта.

outcome-parried = Парировано за { $millis } мс до удара: +{ $points }
outcome-early = На { $millis } мс раньше, чем нужно
outcome-late = На { $millis } мс позже, чем нужно
outcome-hasty = Два нажатия подряд. Нажимайте один раз
outcome-not-pressed = Отбито, но не парировано. Нажмите в миг удара
outcome-wide = Мимо на { $widths ->
        [one] { $widths } диаметр
        [few] { $widths } диаметра
       *[other] { $widths } диаметров
    } шара
outcome-hit = В кольце: +{ $points }
outcome-straight = Это напрямую. Бросайте от борта
outcome-not-caught = Сначала поймайте. Вот он снова

practice-no-medal = Без медали
practice-bronze = Бронза
practice-silver = Серебро
practice-gold = Золото
practice-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
practice-best = Рекорд: { $points } · { $medal }
practice-best-assisted = Рекорд с помощью: { $points } · { $medal }
practice-untried = Ещё не пробовали
practice-new-best = Ваш новый рекорд
practice-new-best-assisted = Ваш новый рекорд с помощью
practice-next-medal = { $medal } — от { $points }
practice-again = Ещё раз
practice-restart = Заново
practice-restart-title = Начать упражнение заново?
practice-restart-yes = Да, заново
practice-leave-title = Выйти из упражнения?
practice-stop-text = Набранные очки не зачтутся.

daily-title = Испытание дня
daily-of = Испытание дня за { $date }
daily-about = Один матч в день, общий для всех. Повтор докажет другу ваш результат.
daily-goal = Победите трёх воевод как можно быстрее. Попыток сколько угодно. Новое испытание — в полночь по UTC.
daily-play = Играть
daily-results = Результаты дня
daily-sharing = Результат — это повтор. Игра проверит его и покажет здесь, если это честный сегодняшний матч.
daily-save = Сохранить мой лучший
daily-saved = Сохранено: { $place }
daily-open = Открыть повтор друга
daily-streak = Победы { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд

daily-won = победа за { $seconds } с
daily-lost = поражение, { $bricks ->
        [one] разбит { $bricks } кирпич
        [few] разбито { $bricks } кирпича
       *[other] разбито { $bricks } кирпичей
    }
daily-best = Ваш рекорд дня: { $score }
daily-best-assisted = Ваш рекорд дня с помощью: { $score }
daily-standing = { $name }: { $score }
daily-standing-assisted = { $name }, с помощью: { $score }
daily-verdict = Ваш результат: { $score }. Ваш рекорд дня: { $best }.
daily-verdict-best = Ваш рекорд дня: { $score }.
daily-verified = Подлинный результат испытания дня за { $date }: { $score }, без помощи.
daily-verified-assisted = Подлинный результат испытания дня за { $date }: { $score }. Помощь: { $assists }.

daily-refused = Это не результат испытания дня за { $date }. { $reason }
daily-flaw-other-start = Он начинается не так, как матч того дня в этой версии.
daily-flaw-restored = В нём есть скачок к положению, до которого игра не доходила.
daily-flaw-stand-in = Часть матча сыграл воевода.
daily-flaw-unfinished = Матч не доигран до конца.
