### The lobby of a match: who plays each corner, and by what rules.

lobby-local = Local match
lobby-start = Start
lobby-no-rivals = A match needs at least two rivals.
# Small, beside a player's name.
lobby-team = Team { $number }
# A button that leaves two players in the match. The next fills the empty corners again.
lobby-one-against-one = One against one
lobby-all-four = All four corners

## The options. A switch or button has room for about 12 letters before its row grows.

rules-hosts = The host's rules
rules-otherwise-usual = Every other rule is the usual one.
rules-mode = Mode
rules-wins = Rounds to win
rules-speed = Ball speed
rules-speed-slow = Slow
rules-speed-normal = Normal
rules-speed-fast = Fast
# The host has changed the ball's speed in a file. $speed is one of the three above.
rules-speed-tuned = { $speed }, tuned
rules-two-balls = Two balls
rules-catching = Catching
rules-teams = Two against two
rules-ghosts = Ghosts
# A number that the host has changed in a file. $key is its English name there, such as ball_speed.
rules-tuned = Tuned: { $key } is { $value }, not { $usual }
rules-tuning = Tuned rules ({ $count })…
rules-tuning-title = Tuned rules
# $rules is a list of variants.
rules-with = With: { $rules }

## Arenas.

rules-arena = Arena
rules-arenas = Choose an arena
rules-all-arenas = All arenas…
rules-random = Random
rules-random-about = A built-in arena is drawn for each match.
rules-in-turn = In turn
rules-in-turn-about = { $arena } first, then the next built-in arena after each match.
rules-own-arena = An arena that a player made.
rules-edit-arena = Edit this one
rules-own-arenas = Make or open…
rules-keep-arena = Keep this arena
rules-no-code = What you pasted holds no arena's code.

## Runes and variants. A variant is a named change to the rules.

rules-runes = Runes
rules-runes-about = Send a ball through a rune, and its power is yours.
rules-variants = Variants…
rules-variants-title = Variants and runes
rules-save-title = Save and share
rules-save-about = Save this mix among your arenas, or send its code to a friend. Its arena goes with it: { $arena }.
rules-save-name = Its name
rules-copy-code = Copy code
rules-code-copied = The code is copied. Paste it under All arenas.
