## The shelf: the page from which an arena is opened in the editor.

# On the title.
title-editor = Arena editor
shelf-title = Arena editor
shelf-new = New arena
# A new arena's name, until its maker changes it. At most 32 bytes.
shelf-new-name = My arena
# In an empty field.
shelf-code = A friend's code or link
shelf-paste = Paste and open
shelf-open = Open
shelf-bad-code = That is not a whole arena code. A code starts with “bwa”: copy all of it.
shelf-newer-code = That code is from a newer release. Update Bulwark to open it.
shelf-own = Your arenas
shelf-none = None yet. What you save in the editor, or keep from a host, appears here and in every lobby.
shelf-built-in = Start from a built-in arena
shelf-delete-title = Delete this arena?
shelf-delete-text = “{ $name }” will be gone for good, unless someone has its code.
shelf-delete-yes = Yes, delete
shelf-not-deleted = The arena was not deleted. { $cause }
shelf-full = There is room for { $most } arenas. Delete one first
# The cause follows, after a colon.
shelf-damaged = { $file } is left as it is, since it cannot be read
shelf-too-many = There are too many files in { $folder } to show them all.

## The editor. Buttons and values are half a narrow column wide: about 16 letters.

editor-title = Arena editor
# The picture, as a screen reader names it.
editor-canvas = The arena. Press to pick up the selected piece
editor-empty = Choose a piece above. It appears four times, so that every corner is treated alike.
editor-carrying = Click or tap where it goes. Or steer it with the arrows or the pad, and confirm.
editor-name = Name
editor-look = Look
editor-piece = Piece
editor-move = Move
editor-remove = Remove
# The point at which a sliding piece turns back.
editor-move-far-end = Move the far end
editor-radius = Radius
editor-radius-of = Radius { $units }
editor-width = Width
editor-width-of = Width { $units }
editor-height = Height
editor-height-of = Height { $units }
editor-strength = Strength
editor-hits =
    { $hits ->
        [one] Takes { $hits } hit
       *[other] Takes { $hits } hits
    }
editor-way = Direction
editor-motion = Motion
editor-still = Stands still
editor-slides = Slides
editor-clockwise = Clockwise
editor-anticlockwise = Anticlockwise
editor-lap = Time for a lap
# s is for seconds.
editor-seconds = { $seconds } s a lap
editor-undo = Undo
editor-redo = Redo
editor-rules = Rules…
editor-share = Share…
# Play it now, against warlords.
editor-try = Try it
editor-saved = “{ $name }” is among your arenas.
editor-not-saved = The arena was not saved. { $cause }
editor-leave-title = Leave without saving?
editor-leave-text = Your latest changes to this arena will be lost.
editor-leave-yes = Yes, leave

## The kinds of piece: the button that adds one, one of an arena's pieces, and what the kind does.

editor-add-stone = Add a stone
editor-numbered-stone = Stone { $number }
editor-about-stone = Stone: balls bounce off it. It can slide, or circle the middle.
editor-add-wall = Add a wall
editor-numbered-wall = Wall { $number }
editor-about-wall = Wall: balls bounce off its flat sides.
editor-add-bumper = Add a bumper
editor-numbered-bumper = Bumper { $number }
editor-about-bumper = Bumper: it heats a ball and sends it at a rival. It can move too.
editor-add-crate = Add a crate
editor-numbered-crate = Crate { $number }
editor-about-crate = Crate: it breaks after some hits. A blaze smashes straight through.
editor-add-portal = Add a portal
editor-numbered-portal = Portal { $number }
editor-about-portal = Portal: a ball that enters comes out of the opposite one.
editor-add-fire = Add a fire
editor-numbered-fire = Fire { $number }
editor-about-fire = Fire: it heats a ball that enters.
editor-add-current = Add a current
editor-numbered-current = Current { $number }
editor-about-current = Current: it bends the path of a ball.

## The floors that an arena can have.

editor-floor-courtyard = Flagstones
editor-floor-pillars = Marble
editor-floor-forge = Basalt
editor-floor-mill = Oak boards
editor-floor-whirlpool = Wet cobbles
editor-floor-cloister = Garden
editor-floor-crypt = Crypt
editor-floor-fair = Fairground
editor-floor-granary = Barn
editor-floor-meadow = Meadow

## What the check finds. $piece is a name such as "Stone 2".

editor-checking = Playing some rounds here, to check it…
editor-plays-well =
    { $seconds ->
        [one] It plays well. A round lasts about { $seconds } second.
       *[other] It plays well. A round lasts about { $seconds } seconds.
    }
editor-piece-traps = { $piece } traps the ball. Leave a wider way out.
editor-traps = Balls get trapped here. Leave wider ways out.
editor-piece-blocks = { $piece } blocks the throws from a rail. Move it, or make it smaller.
editor-blocks = Too few throws get from a rail to a rival. Clear some ground.
editor-drags =
    { $seconds ->
        [one] Rounds drag on for about { $seconds } second. Open more ways to the castles.
       *[other] Rounds drag on for about { $seconds } seconds. Open more ways to the castles.
    }
editor-needs-name = The arena needs a name of at most { $most } bytes.
editor-needs-players = An arena is for two players or for four.
editor-too-many = An arena has room for { $most } pieces.
editor-fault-outside = { $piece } reaches outside the arena.
editor-fault-values = { $piece } has a size, strength or motion that its kind cannot have.
editor-fault-fast = { $piece } moves too fast.
editor-fault-castle = { $piece } comes too near to a castle.
editor-fault-serve = { $piece } covers the middle, where balls are served.
editor-fault-portal = { $piece } needs clear ground around it.

## The rules that come with an arena, and sharing it.

editor-rules-title = This arena's rules
editor-players = Players
editor-for-four = For four players
editor-for-two = For two players
editor-runes = Runes
editor-share-title = Share this arena
editor-share-text = The code holds the whole arena and its rules. A friend pastes it into the arena editor.
editor-copy-code = Copy the code
editor-code-copied = The code is on the clipboard.
editor-copy-link = Copy a link
editor-link-copied = The link is on the clipboard.
editor-no-link = For a link too, give the game's web page under Host online.
