### The campaign: a road of battles.

campaign-title = Campaign
campaign-fight = Fight
# A stop on the road.
campaign-battle = Battle { $number }
campaign-battle-named = Battle { $number }: { $title }
campaign-won = { $won } of { $all ->
        [one] { $all } battle
       *[other] { $all } battles
    } won
# Beside a picture of a star.
campaign-stars = { $stars } of { $all }
campaign-crowned = The crown is yours. Every battle stays open, for the stars that are left.
campaign-crowned-with-all = The crown is yours, with every star.
# The quickest win, in seconds.
campaign-best = Best: { $seconds } s
campaign-best-assisted = Best with assists: { $seconds } s
# A switch between one player and two at this machine.
campaign-players = Players
campaign-alone = One player
campaign-together = Two players
# $rank is the warlord's strength, such as "Easy".
campaign-rival = { $rank }, { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    }
campaign-ally = Your ally, { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    }

## After a win. $headline is one of the next two sentences, and $earned one of the three after them.

campaign-verdict = { $headline } { $earned }
campaign-battle-won = Battle { $number } is won.
campaign-last-won = The crown is yours.
campaign-one-star = One star. Keep { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    } for two stars.
campaign-two-stars = Two stars. Keep { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    } for three stars.
campaign-three-stars = All three stars.

## When progress, or the results of practice, cannot be saved. $cause is in English.

campaign-unreadable = Progress is not saved: { $cause }. The file is left as it is.
campaign-unwritable = Progress is not saved: { $cause }.
campaign-start-afresh = Put that file aside, and start a new one
campaign-put-aside = The old file is now { $place }

## The rivals' names. Write them in your own script if that is usual.

rival-name-aldric = Aldric
rival-name-anselm = Anselm
rival-name-brenna = Brenna
rival-name-corvin = Corvin
rival-name-grim = Grim
rival-name-gudrun = Gudrun
rival-name-hob = Hob
rival-name-isolde = Isolde
rival-name-maud = Maud
rival-name-morwen = Morwen
rival-name-nessa = Nessa
rival-name-odo = Odo
rival-name-osric = Osric
rival-name-percival = Percival
rival-name-ragna = Ragna
rival-name-sigrid = Sigrid
rival-name-tilda = Tilda
rival-name-tron = Tron
rival-name-wat = Wat
rival-name-wilmot = Wilmot

## Each battle has a title, a story that is told with dry humour, and a piece of advice.

battle-title-gate = The Toll Gate
battle-story-gate = Baron Odo has put a gate across the road to the crown, and he charges by the foot.
battle-advice-gate = Meet the ball with the end of your shield to send it off at an angle.

battle-title-twins = Two of a Kind
battle-story-twins = The twins agree on nothing, except that your castle would suit them.
battle-advice-twins = Every touch heats the ball. A hot ball flies faster and breaks more bricks.

battle-title-ruin = The Old Temple
battle-story-ruin = Abbess Maud keeps the temple, and has never once returned a borrowed thing.
battle-advice-ruin = Hold a caught ball until it blazes. A blaze hurts even when it is blocked.

battle-title-forge = Hammer and Tongs
battle-story-forge = Brenna arms half the realm, and tries her wares on the other half.
battle-advice-forge = A blaze cannot be caught. Tap catch just as it lands, and you parry it.

battle-title-fair = Fair Play
battle-story-fair = Tilda runs every stall at the fair, and nobody has ever won a prize.
battle-advice-fair = Send a ball through a rune, and the rune is yours.

battle-title-granary = The Tithe Barn
battle-story-granary = Reeve Osric takes a tenth of everything. He has come for your bricks.
battle-advice-granary = Bricks that you break join your wall. A blaze smashes straight through a crate.

battle-title-mill = A Friend in Need
battle-story-mill = The millers have dammed Brenna's river. She will stand with you, this once.
battle-advice-mill = Your ally has the far corner. If either of you is left standing, you both win.

battle-title-lists = A Point of Honour
battle-story-lists = Sir Percival demands satisfaction, in armour so heavy that he arrived a day late.
battle-advice-lists = Shields are long and slow here. Bank a throw, and he cannot get across in time.

battle-title-strait = The Drowned Court
battle-story-strait = Captain Isolde rules whatever the whirlpool brings her. Today it brings you.
battle-advice-strait = The current bends a shot clockwise. Watch the line, not the ball.

battle-title-watch = The Night Watch
battle-story-watch = Sigrid's masons mend by night whatever you break by day.
battle-advice-watch = Walls grow back, so keep at one rival until that king falls.

battle-title-cloister = A Vow of Silence
battle-story-cloister = Prior Anselm has not spoken in thirty years. He has spent them practising.
battle-advice-cloister = The walls along the sides turn a wide shot early. Stay ready after each touch.

battle-title-feud = The Old Feud
battle-story-feud = Ragna and Corvin have fought for so long that a new enemy is a treat.
battle-advice-feud = If you fall, play on: fell a king with your ghost's shield, and you rise again.

battle-title-crypt = Family Plot
battle-story-crypt = Sexton Grim keeps the old kings below, and has measured a shelf for you.
battle-advice-crypt = Nobody rises here. A ball that enters a portal comes out of the one opposite.

battle-title-beacons = The Beacons Are Lit
battle-story-beacons = Word of you has reached the hills, and they have set fire to it.
battle-advice-beacons = Balls blaze early here. One press in time is worth ten in a hurry.

battle-title-furnace = Three Crowns
battle-story-furnace = Three rulers have signed a peace. Its only clause is you.
battle-advice-furnace = They aim at the weakest wall. See that it is not yours.

battle-title-machine = The Thing in the Mill
battle-story-machine = Tron has no temper and no pride, and it remembers every ball that got past.
battle-advice-machine = Tron learns from each miss, and keeps it for next time. Vary your shots.

battle-title-eddies = The Witch of the Weir
battle-story-eddies = Nessa reads the future in the runes. Yours, she says, is short.
battle-advice-eddies = Runes come thick and fast. Take the ones that your rivals need.

battle-title-feast = A Warm Welcome
battle-story-feast = Tilda is the queen's jester now, and has laid you a place. Every dish is served flaming.
battle-advice-feast = A held ball burns almost at once. Choose your target before you catch.

battle-title-champion = The Queen's Champion
battle-story-champion = Sir Aldric has never lost a brick that he meant to keep.
battle-advice-champion = He parries most blazes. Throw yours while he is busy with the other ball.

battle-title-crown = One Crown
battle-story-crown = Queen Morwen waits on open ground, with her champion and her machine.
battle-advice-crown = They are rivals too. Let them wear each other down, and pick your moment.
