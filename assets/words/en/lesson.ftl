### The first lesson, and the page on how to play.

## The five steps, side by side. Each has room for about 9 letters.

lesson-step-move = Move
lesson-step-block = Block
lesson-step-parry = Parry
lesson-step-catch = Catch
lesson-step-aim = Aim

## The button that catches and parries. It is the $button of the sentences below.

lesson-button-touch = the Catch button
lesson-button-pad = the bottom button
lesson-button-desk = the mouse button or { $key }

## Each task has a short title, and a sentence or two on how to do it.
## An id with "tap" is for a player who taps to catch and taps to throw, in place of holding.

lesson-move = Slide into the ring
lesson-move-touch = You are the king at the bottom left. Drag anywhere to slide your shield.
lesson-move-pad = You are the king at the bottom left. Push the stick to slide your shield.
# $first and $second are pairs of keys.
lesson-move-desk = You are the king at the bottom left. Use the mouse, { $first } or { $second } to slide your shield.
lesson-key-pair = { $left }/{ $right }
lesson-block = Block the fireball
lesson-block-how = Get in its way, or it breaks the wall that guards your king.
lesson-parry = Parry the blaze
lesson-parry-how = A blaze hurts even when it is blocked. Tap { $button } once, just as it lands.
# Shown for a quarter of a second, when it is time to press.
lesson-now = Now!
lesson-catch = Catch it
lesson-catch-how = Hold down { $button } before the ball arrives.
lesson-catch-tap-how = Tap { $button } while the ball is on its way.
lesson-aim = Keep holding, and aim
lesson-aim-tap = Now aim
lesson-aim-how = Slide into the ring. The ball flies straight out from your king.
lesson-throw = Let go to throw
lesson-throw-tap = Tap to throw
lesson-throw-how = A held ball heats up, and soon it is a blaze of your own.
lesson-fell = Catch, aim and throw
lesson-fell-how = Hold down { $button } to catch. Fell both kings to win.
lesson-fell-tap-how = Tap { $button } to catch. Fell both kings to win.

## What went wrong with the last ball.

lesson-missed = It got past. Here comes another.
lesson-not-held = Blocked. Now hold, and keep holding.
lesson-not-held-tap = Blocked. Tap once before it arrives.
lesson-wide = Wide. Let go inside the ring.
lesson-wide-tap = Wide. Tap inside the ring.

## The pause menu, and the end.

lesson-paused = Paused
lesson-resume = Resume
lesson-leave = Leave for now
lesson-leave-title = Leave the lesson?
lesson-leave-text = Next time it starts from its first step.
lesson-leave-yes = Yes, leave
lesson-skip = Skip the lesson
lesson-skip-title = Skip the lesson?
lesson-skip-text = The title will no longer offer it. It stays under How to play.
lesson-skip-yes = Yes, skip
lesson-ready = You are ready
lesson-ready-text = Real rivals block, catch and throw too. A ball that you hold too long burns your own wall, and pressing at nothing shortens your shield. Practice has a drill for the parry at full speed.
lesson-onward = On to the campaign
lesson-back = Back to the menu

## How to play: four moving pictures, each with a title and a caption.

guide-title = How to play
guide-guard = Guard your king
guide-guard-how = Slide your shield to turn fireballs away. Each touch makes a ball faster, and it hits harder.
guide-throw = Catch and charge
guide-throw-how = Hold the button to catch, slide to aim, let go to throw. A held ball soon blazes, and then burns your wall.
guide-throw-tap-how = Tap the button to catch, slide to aim, tap to throw. A held ball soon blazes, and then burns your wall.
guide-parry = Parry a blaze
guide-parry-how = A blaze breaks bricks even through your shield. Tap just as it lands to send it back. Mashing shortens your shield.
guide-fell = Fell the others
guide-fell-how = The last king standing wins. If you fall, play on as a ghost: fell a king, and you rise again.
guide-done = Got it
guide-lesson = Play the lesson

## Its table of controls: two headings, and then a row for each device.

guide-move = Move
guide-button = Catch, parry
guide-mouse = Mouse
guide-mouse-move = Point along your rail
guide-mouse-button = Left button
guide-keys = Keys
# The row under "Keys", with a second set of them.
guide-more-keys = or
guide-four-keys = { $up } { $left } { $down } { $right }
guide-pad = Gamepad
guide-pad-move = Stick or d-pad
guide-pad-button = Bottom button
guide-touch = Touch
guide-touch-move = Drag anywhere
guide-touch-button = A second finger
