### The first screen.

# The game's name. Leave it as it is.
title-name = Bulwark
title-motto = Four kings. Four walls. One crown.
title-learn = Learn to play
title-quick-play = Quick play
# $mode is Siege or Classic.
title-mode = Mode: { $mode }

## Buttons with room for about 18 letters.

title-campaign = Campaign
title-local = Local match
title-host = Host online
title-join = Join online
# A get-together at one screen, with phones as controllers.
title-party = Party

## Buttons with room for about 14 letters.

# The player's wins and other figures over time.
title-record = Your record
title-replays = Replays
title-duel = Tron's duel
title-guide = How to play
title-quit = Quit

## The way back to an online room after a crash.

title-resume-hosting = Resume hosting
title-rejoin = Rejoin
title-forget = Forget
title-forget-question = Forget that room?
title-forget-warning = The title will no longer lead back to it. If you hosted it, its rules and score are lost.
title-forget-yes = Yes, forget
