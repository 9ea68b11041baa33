## The built-in arenas. A description is one line across the arena, of about 60 letters.

arena-name-courtyard = Courtyard
arena-about-courtyard = Open ground, with nowhere to hide.
arena-name-pillars = Pillars
arena-about-pillars = Pillars scatter the shots between neighbours.
arena-name-forge = Forge
arena-about-forge = A ball that crosses the fire comes out hotter.
arena-name-mill = Mill
arena-about-mill = Circling stones open and close the long shot.
arena-name-whirlpool = Whirlpool
arena-about-whirlpool = The current bends every shot through the middle.
arena-name-cloister = Cloister
arena-about-cloister = Walls make a covered walk between neighbours.
arena-name-crypt = Crypt
arena-about-crypt = A ball that enters a portal leaves by the opposite one.
arena-name-fair = Fair
arena-about-fair = Bumpers heat a ball, and send it at a rival.
arena-name-granary = Granary
arena-about-granary = Crates stand between neighbours until they are broken.
arena-name-sentries = Sentries
arena-about-sentries = Stones pace across the short shots.
arena-name-eddies = Eddies
arena-about-eddies = Four small currents bend the short shots.
arena-name-beacons = Beacons
arena-about-beacons = Fires make the short shot the hot one.
# The field on which two knights joust.
arena-name-lists = Lists
arena-about-lists = A field for two, with bumpers for bank shots.

## Runes, which go to whoever sends a ball through one. A name is one short word.

rune-name-flame = Flame
rune-about-flame = The ball blazes at once. Parry it.
# As in a battering ram.
rune-name-ram = Ram
rune-about-ram = The ball breaks twice the bricks. Save it, and it is yours.
rune-name-frost = Frost
rune-about-frost = The ball slows the next shield that blocks it. Catch or parry it.
rune-name-reach = Reach
rune-about-reach = Your shield is longer for a while. A blaze that it blocks knocks that off.
rune-name-ward = Ward
rune-about-ward = Your whole rail turns away the next ball that passes. A blaze breaks through.
rune-name-mend = Mend
rune-about-mend = Some of your bricks grow back. A whole wall gains nothing.

## Variants, which change the rules and can be combined.

variant-name-glass = Glass
variant-about-glass = Walls are thin: every gap counts.
variant-name-tinder = Tinder
variant-about-tinder = Balls blaze at half the heat.
variant-name-hot-potato = Hot potato
variant-about-hot-potato = A held ball charges twice as fast, and soon burns.
variant-name-mortal = Mortal
variant-about-mortal = The fallen never rise.
variant-name-heavy = Heavy
variant-about-heavy = Shields are long and slow.
variant-name-blitz = Blitz
variant-about-blitz = The fury rises three times as fast.
variant-name-masons = Masons
variant-about-masons = Walls grow back.
variant-name-plunder = Plunder
variant-about-plunder = The bricks that you break join your wall.
variant-name-underdog = Underdog
variant-about-underdog = Your shield grows as your wall falls.
variant-name-rune-storm = Rune storm
variant-about-rune-storm = Runes appear three times as often.
