### The modes of play, and who can play a corner.

mode-name-classic = Classic
mode-name-siege = Siege
mode-about-classic = A long, steady defence while the walls crumble.
mode-about-siege = Short rounds: heat the ball, break through, and rise again.

## A warlord is a player that the computer works. Tron is a name. Each has room for about 20 letters.

warlord-name-easy = Easy warlord
warlord-name-medium = Medium warlord
warlord-name-hard = Hard warlord
warlord-name-champion = Champion
warlord-name-tron = Tron
warlord-name-random = Random warlord

## The same, where it is plain that a warlord is meant.

warlord-rank-easy = Easy
warlord-rank-medium = Medium
warlord-rank-hard = Hard
warlord-rank-champion = Champion
warlord-rank-tron = Tron
warlord-rank-random = Random

## One short line on a corner's card, of about 26 letters.

warlord-about-easy = Slow and shaky
warlord-about-medium = Steady, may catch
warlord-about-hard = Aims at the weakest
warlord-about-champion = Sees every bounce coming
warlord-about-tron = Learns your tricks
warlord-about-random = Has no plan at all
role-local-about = At this machine
role-online-about = Waiting for a friend
role-idle-about = Never moves
role-empty-about = No castle here

## Who plays a corner.

role-local = Local player
role-online = Online player
role-idle = Idle king
role-empty = Empty
role-player = Player { $number }
