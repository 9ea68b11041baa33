mode-name-classic = Классика
mode-name-siege = Осада
mode-about-classic = Долгая, упорная оборона, пока рушатся стены.
mode-about-siege = Короткие раунды: раскалите шар, пробейте стену, восстаньте.

warlord-name-easy = Лёгкий воевода
warlord-name-medium = Средний воевода
warlord-name-hard = Трудный воевода
warlord-name-champion = Чемпион
warlord-name-tron = Трон
warlord-name-random = Шальной воевода

warlord-rank-easy = Лёгкий
warlord-rank-medium = Средний
warlord-rank-hard = Трудный
warlord-rank-champion = Чемпион
warlord-rank-tron = Трон
warlord-rank-random = Шальной

warlord-about-easy = Медлит и мажет
warlord-about-medium = Иногда ловит
warlord-about-hard = Целит в слабейшего
warlord-about-champion = Предвидит каждый отскок
warlord-about-tron = Учит ваши приёмы
warlord-about-random = Играет наугад
role-local-about = На этом устройстве
role-online-about = Ждём друга
role-idle-about = Не двигается
role-empty-about = Здесь нет замка

role-local = Игрок здесь
role-online = Игрок по сети
role-idle = Спящий король
role-empty = Пусто
role-player = Игрок { $number }
