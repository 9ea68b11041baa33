form-piece =
    { $piece ->
        [king] 国王
        [rook] 战车
        [bishop] 主教
        [knight] 骑士
       *[other] 皇后
    }

duel-title = 特隆对{ form-piece }
duel-your-move = 轮到你了
duel-thinking = 特隆正在思考
duel-moves-left = 还剩{ $count }步
duel-knows = 特隆知道的一切

duel-new = 新的决斗
duel-hint = 提示
duel-practise = 让它练习
duel-pieces = 更换棋子
duel-print = 打印图纸
duel-memory = 记忆

duel-give-up = 放弃这场决斗？
duel-give-up-why = 这场决斗不计入记录，特隆也学不到东西。
duel-play-on = 继续下
duel-yes-new = 是，重新开始
duel-yes-practise = 是，练习
duel-yes-pieces = 是，更换
duel-yes-leave = 是，离开

duel-grid-capture = { $number } · 吃子
duel-grid-cornered = { $number } · 被困
duel-grid-learned = { $number } · 学会

duel-legend-dot = 特隆能走这里
duel-legend-cross = 你能攻击这里
duel-legend-capture = 特隆能吃子
duel-legend-strike = 已划掉：输过

duel-opening = 你是蓝色的{ form-piece }。走到蓝叉上，设法让特隆没有安全格。避开它的红点，否则会被吃掉。
duel-opening-hopeless = 你是蓝色的{ form-piece }。{ $reason }尽量避开它的红点，坚持得越久越好。
duel-own-piece = 那是你的{ form-piece }。现在选一个蓝叉。
duel-cannot-go = 不行：{ form-piece }不能从{ $from }走到{ $to }。请选一个蓝叉。
duel-out-of-turn = 还没轮到你。
duel-looks-up = 它在记忆里查找棋盘。这是局面{ $number }。它要找一个没有叉、也没被划掉的红点。
duel-looks-up-mirrored = 它在记忆里查找棋盘。这是局面{ $number }的镜像。它要找一个没有叉、也没被划掉的红点。
duel-looks-up-turned = 它在记忆里查找棋盘。这是旋转后的局面{ $number }。它要找一个没有叉、也没被划掉的红点。
duel-now-you = 现在你来试试。
duel-try = 试试金色的格子{ $square }。{ $prospect }
duel-not-loaded = { $problem }在此之前，你一离开，特隆就会忘记这些决斗。
tron-prospect-capture = 吃掉特隆！
tron-prospect-hope = 那里很安全，而且还有机会抓住特隆。
tron-prospect-safe-or-hope = 这样可以稳保和棋。想抓住特隆，就得冒险。
tron-prospect-draw = 从这里抓不到特隆，但这样可以稳保和棋。
tron-prospect-danger = 没有哪一格能一直安全，但那里撑得最久。
tron-prospect-lost = 但你能去的格子特隆都够得着，这场决斗输定了。
tron-captures = 特隆在{ $to }吃掉了你的{ form-piece }。
tron-remembers = 特隆记得从这里走{ $struck }输过，所以走到{ $to }。
tron-only-square = 特隆走到{ $to }，这是它唯一的安全格。
tron-by-chance = 特隆有{ $count }个安全格，随机选了{ $to }。
tron-all-struck = 特隆被困住了：这里的安全走法都被它划掉了。它还是试了{ $to }。
tron-no-safe-move = 特隆被困住了：没有安全格。它只能走到{ $to }。吃掉它！

tron-loses-and-learns = 你赢了，特隆学到了
tron-lesson-no-square = 特隆从{ $from }走到{ $to }，而你在{ $square }的{ form-piece }让它没有安全格。所以它在局面{ $number }中划掉这一步，无论棋盘怎样旋转或镜像。
tron-lesson-only-struck = 特隆从{ $from }走到{ $to }，而你在{ $square }的{ form-piece }让它只剩输过的走法。所以它在局面{ $number }中划掉这一步，无论棋盘怎样旋转或镜像。
tron-loses = 你赢了
tron-loses-why = 特隆一开始就被困住了。它从来没得选，所以没有可划掉的走法。
tron-wins = 特隆赢了
tron-wins-why = 你的{ form-piece }停在特隆够得着的地方，而特隆从不错过吃子。它只有输了才会学习。
tron-draw = 和棋
tron-draw-apart = 这两个棋子永远不会相遇，所以谁也赢不了。
tron-draw-limit = { $count }步之内谁也没吃子。特隆学得越多，这样结束的决斗就越多。

tron-tally = 决斗{ $games }场，输{ $losses }场，划掉{ $strikes }步
tron-no-mistakes = 特隆已经没有可划掉的错误，在这里没什么可学的了。
tron-mistakes-out-of-reach = 特隆在{ $count }个局面中仍会出错，但你的决斗到不了那些局面。
tron-mistakes = 特隆从不往后想，在{ $count }个局面中仍会出错。你能抓住它吗？
tron-no-longer-caught = 已经抓不到特隆了，除非你在“记忆”中让它遗忘。
tron-never-caught = 在公平的开局下，{ form-piece }永远抓不到这样走的特隆。
tron-trained = 特隆决斗了{ $games }场：{ $losses }负、{ $wins }胜、{ $draws }和。最后一次输在第{ $last }场。
tron-trained-unbeaten = 特隆决斗了{ $games }场：一场未输，{ $wins }胜、{ $draws }和。
tron-learned-nothing = 还没有哪一球骗过特隆，所以它什么也没学到。
tron-learned-nothing-new = 特隆没学到新东西。它认识{ $shots }种刁钻球路。
tron-learned = 特隆划掉了{ $strikes }个漏球的盾牌位置，现在认识{ $shots }种刁钻球路。
tron-arena-blank = 特隆还没漏过球。在对局中给它一个角落，它就会开始学习。
tron-arena-knows = 特隆认识{ $shots }种刁钻球路，已划掉{ $strikes }个漏球的盾牌位置。
tron-cannot-load = 无法使用 { $file } 中特隆的记忆（{ $cause }）。文件保持原样：移走或删除它即可从头开始
tron-cannot-save = 无法保存特隆的记忆

memory-title = 特隆的记忆
memory-afresh = 从头开始
memory-arena = 在竞技场
memory-shots = 球路
memory-shots-hint = 每张图都是一个突破了特隆的球。面对这种球路，它在任何角落都不会再站到划掉的位置。
memory-duel = 在决斗中
memory-duels = 决斗
memory-no-duel = 特隆还没有决斗过。
memory-rivalry = 对{ form-piece }，走法 { $moves }
memory-page = 第{ $page }页，共{ $pages }页
memory-forget = 遗忘
memory-forget-arena = 遗忘竞技场
memory-forget-all = 全部遗忘
memory-forget-question = 要让特隆遗忘吗？
memory-forget-arena-why = 特隆会忘记在竞技场学到的所有球路，重犯以前的错误。
memory-forget-duel-why = 特隆会忘记用走法 { $moves } 对{ form-piece }时学到的东西，重犯以前的错误。
memory-forget-all-why = 特隆会忘记竞技场和所有决斗中的一切，重犯以前的错误。
memory-keep = 保留
memory-yes-forget = 是，遗忘

pieces-title = 选择棋子
pieces-play = 开始
pieces-usual = 默认走法
pieces-yours = 你的棋子
pieces-tron = 特隆的走法
pieces-hint = 选一个格子来添加或移除走法。旋转和镜像后的走法也会一起改变。
pieces-last-move = 特隆至少需要一种走法。请先添加另一种，再移除这一种。
pieces-balance = 在33个局面中，特隆能在{ $captures }个中吃子，在{ $cornered }个中没有安全走法。
piece-name-king = 国王
piece-name-queen = 皇后
piece-name-rook = 战车
piece-name-bishop = 主教
piece-name-knight = 骑士
piece-moves-king = 任意方向走一格
piece-moves-queen = 直走或斜走，格数不限
piece-moves-rook = 直走，格数不限
piece-moves-bishop = 斜走，格数不限
piece-moves-knight = 跳两格再横移一格

sheet-saved = 打印图纸已保存到 { $file }
sheet-downloaded = 打印图纸已下载。
sheet-subtitle = 33个局面，轮到特隆走。它的走法（向前，向右）：{ $moves }
sheet-dot = 特隆能走到这里。
sheet-cross = { form-piece }攻击这一格。
sheet-target = 特隆能吃子。
sheet-strike = 已划掉：这一步输过决斗。
sheet-heading = 你来当机器
sheet-step-coins = 在大棋盘上放两枚硬币：特隆和{ form-piece }。
sheet-step-find =
    你先走。然后找到与棋盘相同的小图。
    可能需要旋转棋盘，或看它的镜像。
sheet-step-move =
    特隆能吃子就吃。否则走到任意一个没有叉、
    也没被划掉的点。没有这样的点，它就被困住了。
sheet-step-strike = 如果特隆被困而输，就划掉导致被困的那一步。
sheet-step-draw = 你走满{ $count }步就是和棋。再来一局吧！
