party-title = Вечеринка
party-how = Отсканируйте код телефоном в той же сети Wi-Fi, и он станет вашим пультом.
party-link = Или откройте { $link }
party-no-network = Устройство не в сети, и телефонам до него не достучаться. Подключите его и снова откройте «Вечеринку».
party-scan = Сканируйте и играйте
party-stand-in = Пока нет телефона, угол держит воевода. Опоздавшие могут отсканировать код во время матча.
party-rules = Правила
party-start = Начать
party-nobody = на вечеринке пока никого. Вернитесь и отсканируйте код

party-phone = Телефон
party-keys = Клавиши/геймпад

party-phone-awaited = Ждём телефон
party-phone-here = Игрок { $number }, с телефона
party-phone-away = Телефон не на связи

controller-name = Ваше имя
controller-taps = Без удержания
controller-buzz = Вибрация
controller-catch = Ловить
controller-drag = Ведите или коснитесь, чтобы двигать щит
controller-rail = Ваш щит, слева направо
controller-top-left = Слева вверху
controller-top-right = Справа вверху
controller-bottom-right = Справа внизу
controller-bottom-left = Слева внизу

controller-connecting = Подключаемся…
controller-reconnecting = Нет связи с игрой. Пробуем снова, а за вас пока играет воевода.
controller-wrong-code = Это код не от этой вечеринки. Отсканируйте тот, что на экране.
controller-full = Все углы заняты. Первый свободный будет вашим.
controller-no-script = Странице нужен JavaScript. Разрешите его и обновите её.
controller-waiting = Вы в игре. Смотрите на большой экран.
controller-playing = Зажмите «Ловить», чтобы поймать шар.
controller-playing-taps = Нажмите «Ловить», когда шар подлетает.
controller-holding = Прицельтесь и отпустите для броска.
controller-holding-taps = Прицельтесь и нажмите «Ловить» для броска.
controller-fallen = Ваш король пал.
controller-won = Вы победили!
controller-lost = Матч окончен.
