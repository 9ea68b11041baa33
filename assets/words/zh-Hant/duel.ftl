form-piece =
    { $piece ->
        [king] 國王
        [rook] 城堡
        [bishop] 主教
        [knight] 騎士
       *[other] 皇后
    }

duel-title = 特隆對{ form-piece }
duel-your-move = 輪到你了
duel-thinking = 特隆正在思考
duel-moves-left = 還剩{ $count }步
duel-knows = 特隆知道的一切

duel-new = 新的決鬥
duel-hint = 提示
duel-practise = 讓它練習
duel-pieces = 更換棋子
duel-print = 列印圖紙
duel-memory = 記憶

duel-give-up = 放棄這場決鬥？
duel-give-up-why = 這場決鬥不計入記錄，特隆也學不到東西。
duel-play-on = 繼續下
duel-yes-new = 是，重新開始
duel-yes-practise = 是，練習
duel-yes-pieces = 是，更換
duel-yes-leave = 是，離開

duel-grid-capture = { $number } · 吃子
duel-grid-cornered = { $number } · 被困
duel-grid-learned = { $number } · 學會

duel-legend-dot = 特隆能走這裡
duel-legend-cross = 你能攻擊這裡
duel-legend-capture = 特隆能吃子
duel-legend-strike = 已劃掉：輸過

duel-opening = 你是藍色的{ form-piece }。走到藍叉上，設法讓特隆沒有安全格。避開它的紅點，否則會被吃掉。
duel-opening-hopeless = 你是藍色的{ form-piece }。{ $reason }儘量避開它的紅點，堅持得越久越好。
duel-own-piece = 那是你的{ form-piece }。現在選一個藍叉。
duel-cannot-go = 不行：{ form-piece }不能從{ $from }走到{ $to }。請選一個藍叉。
duel-out-of-turn = 還沒輪到你。
duel-looks-up = 它在記憶裡查詢棋盤。這是局面{ $number }。它要找一個沒有叉、也沒被劃掉的紅點。
duel-looks-up-mirrored = 它在記憶裡查詢棋盤。這是局面{ $number }的鏡像。它要找一個沒有叉、也沒被劃掉的紅點。
duel-looks-up-turned = 它在記憶裡查詢棋盤。這是旋轉後的局面{ $number }。它要找一個沒有叉、也沒被劃掉的紅點。
duel-now-you = 現在你來試試。
duel-try = 試試金色的格子{ $square }。{ $prospect }
duel-not-loaded = { $problem }在此之前，你一離開，特隆就會忘記這些決鬥。
tron-prospect-capture = 吃掉特隆！
tron-prospect-hope = 那裡很安全，而且還有機會抓住特隆。
tron-prospect-safe-or-hope = 這樣可以穩保和棋。想抓住特隆，就得冒險。
tron-prospect-draw = 從這裡抓不到特隆，但這樣可以穩保和棋。
tron-prospect-danger = 沒有哪一格能一直安全，但那裡撐得最久。
tron-prospect-lost = 但你能去的格子特隆都夠得著，這場決鬥輸定了。
tron-captures = 特隆在{ $to }吃掉了你的{ form-piece }。
tron-remembers = 特隆記得從這裡走{ $struck }輸過，所以走到{ $to }。
tron-only-square = 特隆走到{ $to }，這是它唯一的安全格。
tron-by-chance = 特隆有{ $count }個安全格，隨機選了{ $to }。
tron-all-struck = 特隆被困住了：這裡的安全走法都被它劃掉了。它還是試了{ $to }。
tron-no-safe-move = 特隆被困住了：沒有安全格。它只能走到{ $to }。吃掉它！

tron-loses-and-learns = 你贏了，特隆學到了
tron-lesson-no-square = 特隆從{ $from }走到{ $to }，而你在{ $square }的{ form-piece }讓它沒有安全格。所以它在局面{ $number }中劃掉這一步，無論棋盤怎樣旋轉或鏡像。
tron-lesson-only-struck = 特隆從{ $from }走到{ $to }，而你在{ $square }的{ form-piece }讓它只剩輸過的走法。所以它在局面{ $number }中劃掉這一步，無論棋盤怎樣旋轉或鏡像。
tron-loses = 你贏了
tron-loses-why = 特隆一開始就被困住了。它從來沒得選，所以沒有可劃掉的走法。
tron-wins = 特隆贏了
tron-wins-why = 你的{ form-piece }停在特隆夠得著的地方，而特隆從不錯過吃子。它只有輸了才會學習。
tron-draw = 和棋
tron-draw-apart = 這兩個棋子永遠不會相遇，所以誰也贏不了。
tron-draw-limit = { $count }步之內誰也沒吃子。特隆學得越多，這樣結束的決鬥就越多。

tron-tally = 決鬥{ $games }場，輸{ $losses }場，劃掉{ $strikes }步
tron-no-mistakes = 特隆已經沒有可劃掉的錯誤，在這裡沒什麼可學的了。
tron-mistakes-out-of-reach = 特隆在{ $count }個局面中仍會出錯，但你的決鬥到不了那些局面。
tron-mistakes = 特隆從不往後想，在{ $count }個局面中仍會出錯。你能抓住它嗎？
tron-no-longer-caught = 已經抓不到特隆了，除非你在「記憶」中讓它遺忘。
tron-never-caught = 在公平的開局下，{ form-piece }永遠抓不到這樣走的特隆。
tron-trained = 特隆決鬥了{ $games }場：{ $losses }負、{ $wins }勝、{ $draws }和。最後一次輸在第{ $last }場。
tron-trained-unbeaten = 特隆決鬥了{ $games }場：一場未輸，{ $wins }勝、{ $draws }和。
tron-learned-nothing = 還沒有哪一球騙過特隆，所以它什麼也沒學到。
tron-learned-nothing-new = 特隆沒學到新東西。它認識{ $shots }種刁鑽球路。
tron-learned = 特隆劃掉了{ $strikes }個漏球的盾牌位置，現在認識{ $shots }種刁鑽球路。
tron-arena-blank = 特隆還沒漏過球。在對局中給它一個角落，它就會開始學習。
tron-arena-knows = 特隆認識{ $shots }種刁鑽球路，已劃掉{ $strikes }個漏球的盾牌位置。
tron-cannot-load = 無法使用 { $file } 中特隆的記憶（{ $cause }）。檔案保持原樣：移走或刪除它即可從頭開始
tron-cannot-save = 無法儲存特隆的記憶

memory-title = 特隆的記憶
memory-afresh = 從頭開始
memory-arena = 在競技場
memory-shots = 球路
memory-shots-hint = 每張圖都是一個突破了特隆的球。面對這種球路，它在任何角落都不會再站到劃掉的位置。
memory-duel = 在決鬥中
memory-duels = 決鬥
memory-no-duel = 特隆還沒有決鬥過。
memory-rivalry = 對{ form-piece }，走法 { $moves }
memory-page = 第{ $page }頁，共{ $pages }頁
memory-forget = 遺忘
memory-forget-arena = 遺忘競技場
memory-forget-all = 全部遺忘
memory-forget-question = 要讓特隆遺忘嗎？
memory-forget-arena-why = 特隆會忘記在競技場學到的所有球路，重犯以前的錯誤。
memory-forget-duel-why = 特隆會忘記用走法 { $moves } 對{ form-piece }時學到的東西，重犯以前的錯誤。
memory-forget-all-why = 特隆會忘記競技場和所有決鬥中的一切，重犯以前的錯誤。
memory-keep = 保留
memory-yes-forget = 是，遺忘

pieces-title = 選擇棋子
pieces-play = 開始
pieces-usual = 預設走法
pieces-yours = 你的棋子
pieces-tron = 特隆的走法
pieces-hint = 選一個格子來新增或移除走法。旋轉和鏡像後的走法也會一起改變。
pieces-last-move = 特隆至少需要一種走法。請先新增另一種，再移除這一種。
pieces-balance = 在33個局面中，特隆能在{ $captures }個中吃子，在{ $cornered }個中沒有安全走法。
piece-name-king = 國王
piece-name-queen = 皇后
piece-name-rook = 城堡
piece-name-bishop = 主教
piece-name-knight = 騎士
piece-moves-king = 任意方向走一格
piece-moves-queen = 直走或斜走，格數不限
piece-moves-rook = 直走，格數不限
piece-moves-bishop = 斜走，格數不限
piece-moves-knight = 跳兩格再橫移一格

sheet-saved = 列印圖紙已儲存到 { $file }
sheet-downloaded = 列印圖紙已下載。
sheet-subtitle = 33個局面，輪到特隆走。它的走法（向前，向右）：{ $moves }
sheet-dot = 特隆能走到這裡。
sheet-cross = { form-piece }攻擊這一格。
sheet-target = 特隆能吃子。
sheet-strike = 已劃掉：這一步輸過決鬥。
sheet-heading = 你來當機器
sheet-step-coins = 在大棋盤上放兩枚硬幣：特隆和{ form-piece }。
sheet-step-find =
    你先走。然後找到與棋盤相同的小圖。
    可能需要旋轉棋盤，或看它的鏡像。
sheet-step-move =
    特隆能吃子就吃。否則走到任意一個沒有叉、
    也沒被劃掉的點。沒有這樣的點，它就被困住了。
sheet-step-strike = 如果特隆被困而輸，就劃掉導致被困的那一步。
sheet-step-draw = 你走滿{ $count }步就是和棋。再來一局吧！
