### Practice: three drills of ten balls each, and the daily challenge.

practice-title = Practice
practice-name-parry = The parry
practice-name-throw = The aimed throw
# A bank shot bounces off a side of the arena, as in billiards.
practice-name-bank = The bank shot
practice-about-parry = Ten blazes. The later you dare to press, the more you score.
practice-about-throw = Ten throws at a ring that shrinks, and at last moves.
practice-about-bank = Ten throws that must bounce off a side on their way.

## Beside the arena. $button is one of the lesson's, such as "the bottom button".

practice-how-parry = Meet each blaze, and tap { $button } just as it lands.
practice-how-throw = Hold { $button } to catch. Slide to aim, and let go to hit the ring.
practice-how-throw-tap = Tap { $button } to catch. Slide to aim, and tap to hit the ring.
practice-how-bank = Catch the ball, and throw it off a side into the ring.

## How one ball went. "ms" is milliseconds.

outcome-parried = Parried, { $millis } ms before it landed: +{ $points }
outcome-early = Too early by { $millis } ms
outcome-late = Too late by { $millis } ms
outcome-hasty = Too soon after your last press. Press only once
outcome-not-pressed = Blocked, but not parried. Press as it lands
outcome-wide = Wide by { $widths ->
        [one] { $widths } ball's width
       *[other] { $widths } balls' widths
    }
outcome-hit = In the ring: +{ $points }
outcome-straight = That went straight. Bounce it off a side
outcome-not-caught = Catch it first. Here it comes again

## Results. $medal is one of the next four.

practice-no-medal = No medal
practice-bronze = Bronze
practice-silver = Silver
practice-gold = Gold
practice-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
practice-best = Best: { $points } · { $medal }
practice-best-assisted = Best with assists: { $points } · { $medal }
practice-untried = Not tried yet
practice-new-best = Your best so far
practice-new-best-assisted = Your best so far with assists
practice-next-medal = { $medal } begins at { $points }
practice-again = Try again
practice-restart = Restart
practice-restart-title = Restart the drill?
practice-restart-yes = Yes, restart
practice-leave-title = Leave the drill?
practice-stop-text = Its points so far will not count.

## The daily challenge: one match a day, the same for everyone.

daily-title = Daily challenge
daily-of = Daily challenge of { $date }
daily-about = One match a day, the same for everyone. Send its replay to a friend as proof.
daily-goal = Beat three warlords as quickly as you can. Try as often as you like. A new challenge begins at midnight UTC.
daily-play = Play
daily-results = Today's results
daily-sharing = A result is its replay. The game plays it through, and lists it here if it is a fair match of this day.
daily-save = Save my best replay
daily-saved = Saved in { $place }
daily-open = Open a friend's replay
daily-streak = Won { $days ->
        [one] { $days } day
       *[other] { $days } days
    } running

## A result. One of these two is the $score, or the $best, of the messages below.

daily-won = won in { $seconds } s
daily-lost = lost, with { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    } broken
daily-best = Your best today: { $score }
daily-best-assisted = Your best today with assists: { $score }
daily-standing = { $name }: { $score }
daily-standing-assisted = { $name }, with assists: { $score }
daily-verdict = Your result: { $score }. Your best today: { $best }.
daily-verdict-best = Your best today: { $score }.
daily-verified = A true result of the daily challenge of { $date }: { $score }, without assists.
daily-verified-assisted = A true result of the daily challenge of { $date }: { $score }. Assists: { $assists }.

## A replay that is no result. $reason is one of the four sentences after it.

daily-refused = Not a result of the daily challenge of { $date }. { $reason }
daily-flaw-other-start = It does not begin as that day's match does in this release.
daily-flaw-restored = It jumps to a position that play did not lead to.
daily-flaw-stand-in = A warlord played part of it.
daily-flaw-unfinished = It was not played to the end.
