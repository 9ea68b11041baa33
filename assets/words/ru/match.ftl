match-paused = Пауза
match-resume = Продолжить
match-restart = Заново
match-restart-question = Начать матч заново?
match-restart-yes = Да, заново
match-leave = Покинуть матч
match-leave-question = Покинуть матч?
match-leave-yes = Да, выйти
match-ends-here = Этот матч закончится без победителя.
match-thinking = Мысли воевод (F1)
match-network = Данные сети (F2)
match-ready = Внимание

match-tap-to-throw = Для броска нажмите «Ловить»
match-hurry = Зажмите «Ловить», чтобы промотать раунд
match-hurry-taps = Нажмите «Ловить», чтобы промотать раунд
match-catch = Ловить
match-parry = Парируй

match-continue = Дальше
match-fight-again = Снова в бой
match-try-again = Ещё раз
match-rematch = Реванш
match-result = Итог
match-see-again = Пересмотреть
match-gif-save = Сохр. GIF
match-gif-saving = Сохраняем…
match-gif-not-saved = GIF не сохранён: { $cause }
match-blow = Решающий удар
match-blow-press = Решающий удар · любая кнопка — пропустить
match-blow-tap = Решающий удар · касание — пропустить

match-replay-not-saved = повтор не сохраняется: { $cause }
match-trace-not-saved = трассировка не сохраняется: { $cause }
match-tron-not-saved = выученное Троном не сохранено: { $cause }
match-record-not-saved = этот матч не попал в статистику: { $cause }

controls-drag = Пальцем в своём углу
controls-any = Мышь, клавиши, геймпад
controls-arrows = Стрелки
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = Геймпад / { $moves } + { $catch }
controls-mouse-or-keys = Мышь / { $moves } + { $catch }

hint-pause-touch = Пауза: кнопка вверху
hint-pause-pad = Пауза: Start или Esc
hint-pause-keys = Пауза: Esc
hint-menu-touch = Меню: кнопка вверху
hint-menu-pad = Меню: Start или Esc
hint-menu-keys = Меню: Esc
hint-move-touch = Щит: ведите пальцем где угодно
hint-move-pad = Щит: стик или крестовина
hint-move-keys = Щит: мышь, { $first } или { $second }
hint-arrows = стрелки
hint-hold-touch = Ловить: держите второй палец
hint-hold-pad = Ловить: зажмите нижнюю кнопку
hint-hold-keys = Ловить: зажмите ЛКМ или { $key }
hint-tap-touch = Ловить и бросать: касание
hint-tap-pad = Ловить и бросать: нижняя кнопка
hint-tap-keys = Ловить и бросать: ЛКМ или { $key }
hint-parry = Парировать: «Ловить» в миг удара

hint-ghost-rise = Свергните короля, чтобы восстать
hint-ghost-ally = Бейтесь дальше за союзника
hint-ghost-choose = Бейтесь: вам решать, кто победит
