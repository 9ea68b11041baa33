## The four seats, named for their heraldic colours. They serve as names for players who have none.

seat-crimson = Crimson
seat-azure = Azure
seat-violet = Violet
seat-emerald = Emerald

## Beside the arena. The line under a name has room for about 18 letters.

scene-round = Round { $round }
scene-you = You
scene-ally = Ally
scene-your-ally = Your ally
scene-with-partner = With { $partner }
scene-poor-connection = Poor connection
scene-ghost = Ghost
# A fallen king who can still come back to life.
scene-ghost-may-rise = Ghost, may rise
scene-fallen = Fallen
# A warlord plays for a person who is away.
scene-stand-in = Stand-in plays
# Rounds won, of those needed.
scene-wins-of = { $won } of { $needed }
# The longer a round lasts, the harder the balls hit.
scene-fury = Fury { $level }
scene-ping = { $ms } ms
scene-ping-unknown = – ms
scene-in-sync = in sync
# Two short lines, one above the other: the players' games no longer agree, and since when.
scene-diverged = out of sync
scene-diverged-tick = tick { $tick }

## Shouted for a moment beside a shield. One or two short words.

# An order: press now.
scene-parry-now = Parry!
scene-parried = Parried!
scene-stunned = Stunned
# The held ball was knocked loose.
scene-fumbled = Fumbled
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
# The shield is slowed by frost.
scene-chilled = Chilled
# The shield has shrunk, because the button was pressed again and again with no ball there.
scene-strained = Don't mash!

## Across the arena.

scene-defend = Defend your king
scene-match-point = Match point
scene-assisted = { $name } plays with assists
# Said aloud, for a screen reader.
scene-takes-rune = { $name } takes { $rune }
scene-crumble = The walls begin to crumble
scene-haste = The fire quickens
scene-shrink = The shields wear away
scene-collapse = The castles are collapsing
scene-fells = { $victor } fells { $fallen }
scene-has-fallen = { $fallen } has fallen
scene-rises = { $name } rises again
scene-wins = { $name } wins
scene-team-wins = { $name } and { $partner } win
scene-round-of = Round { $round } · first to { $wins }

## The deciding blow, in slow motion.

finish-blow-ghost = { $victor } fells { $fallen } from beyond the grave
finish-blow-parry = { $victor } fells { $fallen } with a parry
finish-blow-blaze = { $victor } fells { $fallen } with a blaze
# It is the victor who has no wall left.
finish-blow-bare = { $victor } fells { $fallen } with no wall left
finish-blow-throw = { $victor } fells { $fallen } with a throw
finish-gif-saved = The GIF is in { $place }
finish-gif-not-saved = The GIF was not saved: { $cause }

## The result. A column's heading has room for about 8 letters.

result-column-rounds = Rounds
result-column-kings = Kings
result-column-bricks = Bricks
# Balls kept out.
result-column-saves = Saves
result-column-catches = Catches
result-column-parries = Parries
# $length is minutes and seconds, such as 1:05.
result-one-round = The round took { $length }
result-rounds =
    { $rounds ->
        [one] { $rounds } round · the last one took { $length }
       *[other] { $rounds } rounds · the last one took { $length }
    }
# A row, as it is read aloud. $award may be empty.
result-row = Place { $place }: { $name } { $award }

## An award's name, and what earned it.

award-revenant =
    { $count ->
        [one] Revenant · { $count } return from the dead
       *[other] Revenant · { $count } returns from the dead
    }
award-duellist =
    { $count ->
        [one] Duellist · { $count } blaze parried
       *[other] Duellist · { $count } blazes parried
    }
award-kingslayer =
    { $count ->
        [one] Kingslayer · { $count } king felled
       *[other] Kingslayer · { $count } kings felled
    }
award-firestarter =
    { $count ->
        [one] Firestarter · { $count } ball set ablaze
       *[other] Firestarter · { $count } balls set ablaze
    }
award-wrecker =
    { $count ->
        [one] Wrecker · { $count } brick broken
       *[other] Wrecker · { $count } bricks broken
    }
award-iron-wall =
    { $count ->
        [one] Iron Wall · { $count } save
       *[other] Iron Wall · { $count } saves
    }
award-battering-ram =
    { $count ->
        [one] Battering Ram · { $count } brick in one blow
       *[other] Battering Ram · { $count } bricks in one blow
    }
award-safe-hands =
    { $count ->
        [one] Safe Hands · { $count } catch
       *[other] Safe Hands · { $count } catches
    }

## What a warlord has in mind.

thinking-tracking = { $warlord }: tracking
thinking-no-threat = { $warlord }: no threat
thinking-no-plan = { $warlord }: no plan
thinking-aims = { $warlord }: aims at { $victim }

## The network's figures. A tick is one step of the game, a 120th of a second.

network-ping = Ping
network-delay = Input delay
network-confirmed = Confirmed tick
network-checksum = Checksum
network-predicting = Predicting
network-depth = Rollback depth
# How far in the past each of the two balls is drawn.
network-lags = Balls drawn back
network-corrections = Corrections
network-false-hits = False hits
network-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }
network-lag-ticks = { $first } and { $second } ticks
