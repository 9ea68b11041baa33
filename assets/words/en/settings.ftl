### The settings, and the file that keeps them.

## Trouble with the file.

settings-not-saved = The settings were not saved: { $cause }
# $problem is the next message, or the system's reason.
settings-unusable = { $problem }. The file is left as it is, and no change is saved, until you correct it or start a new one in Settings.
# $mistake is the next message.
settings-mistake = { $file }, { $mistake }
settings-line = line { $line }: { $message }
settings-out-of-range = { $number } is not from { $min } to { $max }
settings-no-language = "{ $typed }" is no language tag; write one such as "en" or "pt-BR"
# Keep the three names in English: the file has them so.
settings-no-key = "{ $typed }" is not a key; write a letter or a name such as "Left", "Space" or "Num 4"
# $count is 5 or more.
settings-too-many-players = there are { $count } players, and 4 is the most
settings-too-long = the settings are over { $limit } bytes long
settings-start-afresh = Start a new settings file

## The first page.

settings-sight-and-sound = Sight and sound
settings-volume = Volume
settings-music = Music
settings-full-screen = Full screen
settings-shake = Screen shake
settings-flashes = Flashes
settings-name-heading = Your name online
# Shown in the field while it is empty.
settings-name = Your name
settings-accessibility = Accessibility
# A button, and the heading of the page that it opens.
settings-sight = Text, colours and motion
settings-controls = Controls
settings-keys = Change keys
# A button, and the heading of the page that it opens.
settings-pads = Gamepads
# How fast keys and sticks move a shield.
settings-key-speed = Key speed
# Its value is one of the next two, or settings-player.
settings-mouse = Mouse goes to
settings-mouse-nobody = Nobody
settings-mouse-last = Last player
settings-alone-hint = Alone at this machine, you can use every set of keys, the mouse and any gamepad.
settings-log-path = The log for a bug report is { $path }
settings-log-download = Download the log for a bug report
# One of the people at this machine, from 1 to 4.
settings-player = Player { $number }
# Only a screen reader says this. It names the widget that chooses among the players.
settings-whose = Settings for

## Text, colours and motion.

sight-text-size = Text size
sight-palette = Colours
sight-palette-usual = Usual
# The three kinds of colour blindness.
sight-palette-protanopia = Protanopia (red)
sight-palette-deuteranopia = Deuteranopia (green)
sight-palette-tritanopia = Tritanopia (blue)
sight-contrast = High contrast
sight-contrast-hint = A plain dark floor, and bright outlines on all that matters.
sight-motion = Motion
# The game does as the computer's or the phone's own setting says.
sight-motion-system = As the system
sight-motion-reduced = Reduced
sight-motion-full = Full
sight-motion-is-reduced = Motion is reduced: nothing shakes, flashes, zooms or drifts.
sight-motion-is-full = Motion is full. Reducing it stops the shaking, flashes, zooms and drifting sparks.

## Assists. They are ordinary choices, like a chair's height: never word them as cheats, or as being for weak players.

# A button. $count is from 0 to 4.
assists-button =
    { $count ->
        [0] Assists and tapping
       *[other] Assists: { $count } on
    }
assists-title = Assists
assists-tap = Tap to catch and throw
assists-tap-hint = No holding. Tap as a ball nears to catch it, and again to throw. A tap as a blaze lands still parries.
assists-shield = Longer shield
assists-shield-hint = It covers more of your rail.
assists-wall = Thicker wall
assists-wall-hint = Each blow breaks fewer bricks.
assists-parry = Wider parry
assists-parry-hint = You have more time to press.
assists-mark = Arrival mark
assists-mark-hint = Your rail shows where a ball will arrive.
# In a list of someone's assists: they played below full speed.
assists-slowed = Slower game
assists-everyone = For everyone
assists-speed = Game speed
assists-speed-hint = For matches on this machine, the campaign too. Online matches keep their full speed.
assists-allow = Allow assists when you host
assists-allow-hint = Each guest then brings their own.
assists-about = Assists let friends with different hands, eyes and practice share a good match. They work in siege, and everyone at the table can see them.

## Keys.

keys-title = Keys
# What a key or button does. The first four move the shield.
keys-left = Left
keys-right = Right
keys-up = Up
keys-down = Down
keys-catch = Catch
# Only a screen reader says this, of a key in the table. $action is one of the five above.
keys-cell = Player { $number }, { $action }
keys-press = Press a key
# The same on a phone, with room for about 7 letters.
keys-press-short = Press
keys-hint = Choose a key, then press its replacement. A shield slides the way that you push, so two directions are enough to play.
keys-reset = Reset all
keys-reset-title = Reset all keys?
keys-reset-text = All four players get the usual keys again.
keys-reset-yes = Yes, reset
keys-refused = That key cannot steer a shield. Try another.
keys-refused-ctrl = In a browser Ctrl cannot steer a shield: with W, it closes the tab. Try another key.

## The names of keys, as short as on the keyboard itself.

# The four arrow keys.
keycap-left = Left
keycap-right = Right
keycap-up = Up
keycap-down = Down
keycap-space = Space
keycap-enter = Enter
keycap-tab = Tab
keycap-backspace = Backspace
keycap-insert = Insert
keycap-delete = Delete
keycap-home = Home
keycap-end = End
keycap-page-up = Page Up
keycap-page-down = Page Down
keycap-caps-lock = Caps Lock
keycap-menu = Menu
keycap-left-shift = Left Shift
keycap-right-shift = Right Shift
keycap-left-ctrl = Left Ctrl
keycap-right-ctrl = Right Ctrl
keycap-left-alt = Left Alt
keycap-right-alt = Right Alt
# A key of the number pad. $key is a digit, a sign or Enter.
keys-numpad = Num { $key }

## Gamepads.

pads-unsupported = This build has no gamepad support. The release download has it.
pads-none = No gamepad is connected. Plug one in at any time.
# $numbers is a list such as "1 and 2".
pads-connected =
    { $count ->
        [one] Player { $numbers } has a gamepad.
       *[other] Players { $numbers } have gamepads.
    }
pads-stick = Steer with
pads-stick-either = Either stick
pads-stick-left = Left stick
pads-stick-right = Right stick
pads-stick-neither = Buttons only
pads-spares = Use spare buttons
pads-spares-hint = Shoulders and triggers also catch. In menus, pressing a stick chooses and Select goes back. So one hand is enough.
# What a button does: it catches a ball, and chooses in a menu.
pads-catch = Catch, choose
pads-back = Go back
pads-menu = Pause, menu
pads-press = Press a button
pads-reset = Reset
pads-reset-title = Reset this gamepad?
pads-reset-text = Player { $number } gets the usual buttons again.

## The names of a gamepad's buttons.

pad-left = D-pad left
pad-right = D-pad right
pad-up = D-pad up
pad-down = D-pad down
# The four under the right thumb.
pad-south = Bottom button
pad-east = Right button
pad-west = Left button
pad-north = Top button
pad-left-shoulder = Left shoulder
pad-right-shoulder = Right shoulder
pad-left-trigger = Left trigger
pad-right-trigger = Right trigger
pad-left-stick = Left stick press
pad-right-stick = Right stick press
pad-select = Select
pad-start = Start
