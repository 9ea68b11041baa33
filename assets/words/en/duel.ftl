### Tron's duel, on a 4x4 board against a chess piece, in words that a child can follow.
### $from, $to and $square are squares, such as b3.

# A language may have any form-… messages that its grammar needs, such as one for each case.
form-piece =
    { $piece ->
        [king] king
        [rook] rook
        [bishop] bishop
        [knight] knight
       *[other] queen
    }

duel-title = Tron against the { form-piece }
duel-your-move = Your move
duel-thinking = Tron is thinking
duel-moves-left = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } left
duel-knows = All that Tron knows

## Seven buttons in a row, with room for about 15 letters each.

duel-new = New duel
duel-hint = Hint
duel-practise = Let it practise
duel-pieces = Change pieces
duel-print = Sheet to print
duel-memory = Memory

## A question, and its answers.

duel-give-up = Give up this duel?
duel-give-up-why = It will not be counted, and Tron learns nothing from it.
duel-play-on = Play on
duel-yes-new = Yes, start anew
duel-yes-practise = Yes, practise
duel-yes-pieces = Yes, change
duel-yes-leave = Yes, leave

## Under each small grid, with room for about 8 letters after the number.

duel-grid-capture = { $number } · capture
duel-grid-cornered = { $number } · cornered
duel-grid-learned = { $number } · learned

## The key to the marks, with room for about 20 letters.

duel-legend-dot = Tron can go here
duel-legend-cross = You attack this
duel-legend-capture = Tron can capture
duel-legend-strike = Struck out: it lost

## Remarks beside the board.

duel-opening = You are the blue { form-piece }. Move to a blue cross, and try to leave Tron no safe square. Keep off its red dots, or it will capture you.
# $reason is tron-no-longer-caught or tron-never-caught.
duel-opening-hopeless = You are the blue { form-piece }. { $reason } Keep off its red dots for as long as you can.
duel-own-piece = That is your { form-piece }. Now pick a blue cross.
duel-cannot-go = Not there: the { form-piece } cannot go from { $from } to { $to }. Pick a blue cross.
duel-out-of-turn = It is not your turn.
duel-looks-up = It looks the board up in its memory. This is position { $number }. It wants a red dot with no cross that is not struck out.
duel-looks-up-mirrored = It looks the board up in its memory. This is position { $number }, seen in a mirror. It wants a red dot with no cross that is not struck out.
duel-looks-up-turned = It looks the board up in its memory. This is position { $number }, turned round. It wants a red dot with no cross that is not struck out.
duel-now-you = Now you try.
# $prospect is a tron-prospect message.
duel-try = Try { $square }, the golden square. { $prospect }
# $problem is a whole sentence.
duel-not-loaded = { $problem } Until then, Tron forgets these duels when you leave.
tron-prospect-capture = Capture Tron!
tron-prospect-hope = You are safe there, and may yet catch Tron.
tron-prospect-safe-or-hope = That keeps you safe for a draw. To catch Tron, you would have to take a risk.
tron-prospect-draw = Tron cannot be caught from here, but that keeps you safe for a draw.
tron-prospect-danger = No square is safe for long, but there you last longest.
tron-prospect-lost = But Tron reaches every square that you can, so this duel is lost.
tron-captures = Tron captures your { form-piece } on { $to }.
# $struck is a list of squares.
tron-remembers = Tron remembers that { $struck } lost from here, so it goes to { $to }.
tron-only-square = Tron goes to { $to }, its only safe square.
tron-by-chance = Tron has { $count ->
        [one] { $count } safe square
       *[other] { $count } safe squares
    } and picks { $to } by chance.
tron-all-struck = Tron is cornered: it has struck out every safe move here. It tries { $to } anyway.
tron-no-safe-move = Tron is cornered: no square is safe. It has to step to { $to }. Capture it!

## The end of a duel: a headline, and why.

tron-loses-and-learns = You win, and Tron learns
tron-lesson-no-square = Tron went from { $from } to { $to }, and your { form-piece } on { $square } left it no safe square. So it strikes out that move in position { $number }, however the board is turned or mirrored.
tron-lesson-only-struck = Tron went from { $from } to { $to }, and your { form-piece } on { $square } left it only moves that had lost before. So it strikes out that move in position { $number }, however the board is turned or mirrored.
tron-loses = You win
tron-loses-why = Tron was cornered from the start. It never had a choice, so it has no move to strike out.
tron-wins = Tron wins
tron-wins-why = Your { form-piece } stood where Tron could reach it, and Tron never misses a capture. It learns only when it loses.
tron-draw = A draw
tron-draw-apart = These two pieces can never meet, so nobody can win.
tron-draw-limit = Nobody captured in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }. The more Tron learns, the more duels end this way.

## What Tron has learned.

tron-tally = { $games ->
        [one] { $games } duel
       *[other] { $games } duels
    }, { $losses } lost, { $strikes ->
        [one] { $strikes } move
       *[other] { $strikes } moves
    } struck out
tron-no-mistakes = Tron has no mistake left to strike out. It has nothing more to learn here.
tron-mistakes-out-of-reach = Tron can still go wrong in { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }, where no duel of yours can take it.
tron-mistakes = Tron never thinks ahead, and can still go wrong in { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }. Can you catch it?
tron-no-longer-caught = Tron can no longer be caught, unless you make it forget under Memory.
tron-never-caught = From a fair opening, a { form-piece } can never catch a Tron with these moves.
tron-trained = Tron played { $games ->
        [one] { $games } duel
       *[other] { $games } duels
    }: it lost { $losses }, won { $wins } and drew { $draws }. Its last loss was duel { $last }.
tron-trained-unbeaten = Tron played { $games ->
        [one] { $games } duel
       *[other] { $games } duels
    }: it lost none, won { $wins } and drew { $draws }.
tron-learned-nothing = No shot has fooled Tron yet, so it learned nothing.
tron-learned-nothing-new = Tron learned nothing new. It knows { $shots ->
        [one] { $shots } tricky shot
       *[other] { $shots } tricky shots
    }.
tron-learned = Tron struck out { $strikes ->
        [one] { $strikes } shield position
       *[other] { $strikes } shield positions
    } that let a ball through, and now knows { $shots ->
        [one] { $shots } tricky shot
       *[other] { $shots } tricky shots
    }.
tron-arena-blank = Tron has not missed a ball yet. Give it a corner in a match, and it will start to learn.
tron-arena-knows = Tron knows { $shots ->
        [one] { $shots } tricky shot
       *[other] { $shots } tricky shots
    }, and has struck out { $strikes ->
        [one] { $strikes } shield position
       *[other] { $strikes } shield positions
    } that let a ball through.
tron-cannot-load = cannot use Tron's memory in { $file } ({ $cause }). The file is left as it is: move or delete it to start afresh
tron-cannot-save = cannot save Tron's memory

## The screen of Tron's memory. $moves is a row of figures, such as "1,0 2,0 2,1".

memory-title = Tron's memory
memory-afresh = Start afresh
memory-arena = In the arena
memory-shots = Shots
memory-shots-hint = Each picture is a shot that got past Tron. It no longer stands on a struck-out spot against that shot, in any corner.
memory-duel = In the duel
memory-duels = Duels
memory-no-duel = Tron has played no duel yet.
memory-rivalry = Against the { form-piece }, moving { $moves }
memory-page = Page { $page } of { $pages }
memory-forget = Forget
memory-forget-arena = Forget the arena
memory-forget-all = Forget everything
memory-forget-question = Make Tron forget?
memory-forget-arena-why = Tron will forget every shot that it has learned in the arena, and make its old mistakes again.
memory-forget-duel-why = Tron will forget what it has learned against the { form-piece }, moving { $moves }, and make its old mistakes again.
memory-forget-all-why = Tron will forget everything, in the arena and in every duel, and make its old mistakes again.
memory-keep = Keep it
memory-yes-forget = Yes, forget

## Choosing the pieces.

pieces-title = Choose the pieces
pieces-play = Play
pieces-usual = Usual moves
pieces-yours = Your piece
pieces-tron = Tron's moves
pieces-hint = Pick a square to add or remove a move. Its turned and mirrored twins come with it.
pieces-last-move = Tron needs at least one move. Add another before you take this one away.
pieces-balance = Of the 33 positions, Tron can capture in { $captures }. It has no safe move in { $cornered ->
        [one] { $cornered } position
       *[other] { $cornered } positions
    }.
piece-name-king = King
piece-name-queen = Queen
piece-name-rook = Rook
piece-name-bishop = Bishop
piece-name-knight = Knight
piece-moves-king = One square in any direction
piece-moves-queen = Any distance, straight or diagonally
piece-moves-rook = Any distance, in a straight line
piece-moves-bishop = Any distance, diagonally
piece-moves-knight = Jumps two squares and one to the side

## The sheet to print. Break the lines of the steps yourself, at about 70 letters.

sheet-saved = The sheet to print is { $file }
sheet-downloaded = The sheet to print is in your downloads.
sheet-subtitle = The 33 positions, with Tron to move. Its moves (forward, right): { $moves }
sheet-dot = Tron can move here.
sheet-cross = The { form-piece } attacks this square.
sheet-target = Tron can capture.
sheet-strike = Struck out: this move lost a duel.
sheet-heading = Be the machine
sheet-step-coins = Put two coins on the big board: Tron and the { form-piece }.
sheet-step-find =
    You move first. Then find the grid that matches the board.
    You may have to turn the board, or see it in a mirror.
sheet-step-move =
    Tron captures if it can. If not, it takes any dot that has no
    cross and is not struck out. With no such dot, it is cornered.
sheet-step-strike = If Tron is cornered and loses, strike out the move that led there.
sheet-step-draw = After { $count } of your moves it is a draw. Play again!
