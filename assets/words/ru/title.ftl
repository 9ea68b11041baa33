title-name = Bulwark
title-motto = Четыре короля. Четыре стены. Одна корона.
title-learn = Обучение
title-quick-play = Быстрая игра
title-mode = Режим: { $mode }

title-campaign = Кампания
title-local = Локальный матч
title-host = Создать игру
title-join = Войти в игру
title-party = Вечеринка

title-record = Статистика
title-replays = Повторы
title-duel = Дуэль Трона
title-guide = Как играть
title-quit = Выход

title-resume-hosting = Открыть снова
title-rejoin = Вернуться
title-forget = Забыть
title-forget-question = Забыть эту комнату?
title-forget-warning = Главное меню больше не приведёт в неё. Если хозяином были вы, её правила и счёт пропадут.
title-forget-yes = Да, забыть
