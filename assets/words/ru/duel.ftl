form-piece =
    { $piece ->
        [king] король
        [rook] ладья
        [bishop] слон
        [knight] конь
       *[other] ферзь
    }
form-genitive =
    { $piece ->
        [king] короля
        [rook] ладьи
        [bishop] слона
        [knight] коня
       *[other] ферзя
    }
form-blue =
    { $piece ->
        [king] синий король
        [rook] синяя ладья
        [bishop] синий слон
        [knight] синий конь
       *[other] синий ферзь
    }
form-your =
    { $piece ->
        [king] ваш король
        [rook] ваша ладья
        [bishop] ваш слон
        [knight] ваш конь
       *[other] ваш ферзь
    }
form-your-accusative =
    { $piece ->
        [king] вашего короля
        [rook] вашу ладью
        [bishop] вашего слона
        [knight] вашего коня
       *[other] вашего ферзя
    }

duel-title = Трон против { form-genitive }
duel-your-move = Ваш ход
duel-thinking = Трон думает
duel-moves-left = Ещё { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
duel-knows = Всё, что знает Трон

duel-new = Новая дуэль
duel-hint = Подсказка
duel-practise = Тренировка
duel-pieces = Фигуры
duel-print = Для печати
duel-memory = Память

duel-give-up = Бросить эту дуэль?
duel-give-up-why = Она не будет засчитана, и Трон ничему не научится.
duel-play-on = Играть дальше
duel-yes-new = Да, заново
duel-yes-practise = Да, тренировать
duel-yes-pieces = Да, сменить
duel-yes-leave = Да, выйти

duel-grid-capture = { $number } · взятие
duel-grid-cornered = { $number } · тупик
duel-grid-learned = { $number } · урок

duel-legend-dot = Сюда ходит Трон
duel-legend-cross = Сюда бьёте вы
duel-legend-capture = Трон может взять
duel-legend-strike = Вычеркнутый ход

duel-opening = Вы — { form-blue }. Ходите на синий крестик и старайтесь не оставить Трону безопасных полей. Не вставайте на красные точки, иначе он вас возьмёт.
duel-opening-hopeless = Вы — { form-blue }. { $reason } Держитесь подальше от красных точек, сколько сможете.
duel-own-piece = Это { form-your }. Теперь выберите синий крестик.
duel-cannot-go = Не туда: { form-piece } не ходит с { $from } на { $to }. Выберите синий крестик.
duel-out-of-turn = Сейчас не ваш ход.
duel-looks-up = Он ищет доску в памяти. Это позиция { $number }. Ему нужна невычеркнутая красная точка без крестика.
duel-looks-up-mirrored = Он ищет доску в памяти. Это позиция { $number } в зеркале. Ему нужна невычеркнутая красная точка без крестика.
duel-looks-up-turned = Он ищет доску в памяти. Это повёрнутая позиция { $number }. Ему нужна невычеркнутая красная точка без крестика.
duel-now-you = Теперь попробуйте вы.
duel-try = Попробуйте { $square }, золотое поле. { $prospect }
duel-not-loaded = { $problem } А пока Трон забудет эти дуэли, когда вы выйдете.
tron-prospect-capture = Берите Трона!
tron-prospect-hope = Там вы в безопасности и ещё можете поймать Трона.
tron-prospect-safe-or-hope = Так вы удержите ничью. Чтобы поймать Трона, придётся рискнуть.
tron-prospect-draw = Отсюда Трона не поймать, но так вы удержите ничью.
tron-prospect-danger = Надолго безопасных полей нет, но там вы продержитесь дольше всего.
tron-prospect-lost = Но Трон достаёт до всех ваших полей, так что дуэль проиграна.
tron-captures = Трон берёт { form-your-accusative } на { $to }.
tron-remembers = Трон помнит, что проигрывал отсюда ходом на { $struck }, и идёт на { $to }.
tron-only-square = Трон идёт на { $to }, единственное безопасное поле.
tron-by-chance = У Трона { $count ->
        [one] { $count } безопасное поле
        [few] { $count } безопасных поля
       *[other] { $count } безопасных полей
    }, и он наугад выбирает { $to }.
tron-all-struck = Трон в тупике: он вычеркнул здесь все безопасные ходы. Он всё же пробует { $to }.
tron-no-safe-move = Трон в тупике: безопасных полей нет. Ему приходится идти на { $to }. Берите его!

tron-loses-and-learns = Победа, и Трон учится
tron-lesson-no-square = Трон пошёл с { $from } на { $to }, и ему не осталось безопасных полей: на { $square } — { form-your }. Он вычёркивает этот ход в позиции { $number }, как бы доска ни была повёрнута или отражена.
tron-lesson-only-struck = Трон пошёл с { $from } на { $to }, и ему остались лишь уже проигрывавшие ходы: на { $square } — { form-your }. Он вычёркивает этот ход в позиции { $number }, как бы доска ни была повёрнута или отражена.
tron-loses = Вы победили
tron-loses-why = Трон был в тупике с самого начала. Выбора у него не было, так что вычёркивать нечего.
tron-wins = Трон победил
tron-wins-why = Трон мог достать { form-your-accusative }, а взятий он не упускает. Учится он только на поражениях.
tron-draw = Ничья
tron-draw-apart = Эти две фигуры никогда не встретятся, так что победить нельзя.
tron-draw-limit = За { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    } никто никого не взял. Чем больше Трон знает, тем чаще так бывает.

tron-tally = Дуэлей: { $games }, поражений: { $losses }, вычеркнуто: { $strikes }
tron-no-mistakes = У Трона не осталось ошибок. Здесь ему больше нечему учиться.
tron-mistakes-out-of-reach = Трон ещё может ошибиться в { $count ->
        [one] { $count } позиции
        [few] { $count } позициях
       *[other] { $count } позициях
    }, но туда не приведёт ни одна ваша дуэль.
tron-mistakes = Трон не думает наперёд и ещё может ошибиться в { $count ->
        [one] { $count } позиции
        [few] { $count } позициях
       *[other] { $count } позициях
    }. Поймаете его?
tron-no-longer-caught = Трона больше не поймать, если не заставить его забыть в разделе «Память».
tron-never-caught = При честном начале { form-piece } никогда не поймает Трона с такими ходами.
tron-trained = Трон сыграл { $games ->
        [one] { $games } дуэль
        [few] { $games } дуэли
       *[other] { $games } дуэлей
    }. Поражений: { $losses }, побед: { $wins }, ничьих: { $draws }. Последнее поражение было в дуэли { $last }.
tron-trained-unbeaten = Трон сыграл { $games ->
        [one] { $games } дуэль
        [few] { $games } дуэли
       *[other] { $games } дуэлей
    } без поражений. Побед: { $wins }, ничьих: { $draws }.
tron-learned-nothing = Ни один бросок ещё не обманул Трона, так что он ничему не научился.
tron-learned-nothing-new = Трон не узнал ничего нового. Он знает { $shots ->
        [one] { $shots } хитрый бросок
        [few] { $shots } хитрых броска
       *[other] { $shots } хитрых бросков
    }.
tron-learned = Трон вычеркнул { $strikes ->
        [one] { $strikes } неудачное положение
        [few] { $strikes } неудачных положения
       *[other] { $strikes } неудачных положений
    } щита и теперь знает { $shots ->
        [one] { $shots } хитрый бросок
        [few] { $shots } хитрых броска
       *[other] { $shots } хитрых бросков
    }.
tron-arena-blank = Трон ещё не пропустил ни одного шара. Дайте ему угол в матче, и он начнёт учиться.
tron-arena-knows = Трон знает { $shots ->
        [one] { $shots } хитрый бросок
        [few] { $shots } хитрых броска
       *[other] { $shots } хитрых бросков
    } и вычеркнул { $strikes ->
        [one] { $strikes } неудачное положение
        [few] { $strikes } неудачных положения
       *[other] { $strikes } неудачных положений
    } щита.
tron-cannot-load = не удаётся использовать память Трона в { $file } ({ $cause }). Файл оставлен как есть: переместите или удалите его, чтобы начать заново
tron-cannot-save = не удаётся сохранить память Трона

memory-title = Память Трона
memory-afresh = Начать заново
memory-arena = На арене
memory-shots = Броски
memory-shots-hint = Каждая картинка — бросок, который Трон пропустил. Против этого броска он больше не встаёт на вычеркнутое место ни в одном углу.
memory-duel = В дуэли
memory-duels = Дуэли
memory-no-duel = Трон ещё не сыграл ни одной дуэли.
memory-rivalry = Против { form-genitive }, ходы { $moves }
memory-page = Стр. { $page } из { $pages }
memory-forget = Забыть
memory-forget-arena = Забыть арену
memory-forget-all = Забыть всё
memory-forget-question = Стереть память Трона?
memory-forget-arena-why = Трон забудет все броски, выученные на арене, и повторит старые ошибки.
memory-forget-duel-why = Трон забудет, чему научился против { form-genitive } с ходами { $moves }, и повторит старые ошибки.
memory-forget-all-why = Трон забудет всё, и арену, и все дуэли, и повторит старые ошибки.
memory-keep = Оставить
memory-yes-forget = Да, забыть

pieces-title = Выберите фигуры
pieces-play = Играть
pieces-usual = Обычные ходы
pieces-yours = Ваша фигура
pieces-tron = Ходы Трона
pieces-hint = Выберите поле, чтобы добавить или убрать ход. Повёрнутые и зеркальные двойники идут вместе с ним.
pieces-last-move = Трону нужен хотя бы один ход. Добавьте другой, прежде чем убрать этот.
pieces-balance = Трон может взять фигуру в { $captures } из 33 позиций. Безопасного хода у него нет в { $cornered ->
        [one] { $cornered } позиции
        [few] { $cornered } позициях
       *[other] { $cornered } позициях
    }.
piece-name-king = Король
piece-name-queen = Ферзь
piece-name-rook = Ладья
piece-name-bishop = Слон
piece-name-knight = Конь
piece-moves-king = На одно поле в любую сторону
piece-moves-queen = По прямой или по диагонали
piece-moves-rook = На любое число полей по прямой
piece-moves-bishop = На любое число полей наискосок
piece-moves-knight = Прыжок на два поля и одно вбок

sheet-saved = Лист для печати: { $file }
sheet-downloaded = Лист для печати лежит в загрузках.
sheet-subtitle = 33 позиции, ход Трона. Его ходы (вперёд, вправо): { $moves }
sheet-dot = Сюда может пойти Трон.
sheet-cross = Это поле бьёт { form-piece }.
sheet-target = Трон может взять фигуру.
sheet-strike = Вычеркнут: этот ход проиграл дуэль.
sheet-heading = Станьте машиной
sheet-step-coins = Положите на большую доску две монеты: это Трон и { form-piece }.
sheet-step-find =
    Вы ходите первым. Затем найдите сетку, как на доске.
    Возможно, доску придётся повернуть или отразить.
sheet-step-move =
    Трон берёт фигуру, если может. Иначе идёт на невычеркнутую
    точку без крестика. Если такой нет, он в тупике.
sheet-step-strike = Если Трон проиграл в тупике, вычеркните ход, приведший туда.
sheet-step-draw = После { $count } ваших ходов — ничья. Сыграйте ещё!
