### Words that many screens share.

# This language's name for itself, as the list of languages shows it.
language-name = English
# Its name in English, for a machine that has no font for its script.
language-name-in-english = English
# What stands between the whole part of a number and its fraction, as in 2.5.
common-decimal-mark = .

common-back = Back
common-cancel = Cancel
common-ok = OK
common-done = Done
# A button that closes a panel.
# The two states of a switch.
common-on = On
common-off = Off
common-yes = Yes
common-no = No
common-delete = Delete
common-paste = Paste
common-save = Save
# A button that leaves a match or a room.
common-leave = Leave
common-settings = Settings
common-percent = { $value }%
# A setting and its value, as in "Music: 50%".
common-setting = { $name }: { $value }
# Two whole sentences, one after the other.
common-sentences = { $first } { $next }
# Ends the report of a problem, which has no full stop of its own.
common-full-stop = { $sentence }.
# As in "cannot read settings.toml: it is not UTF-8 text".
common-because = { $problem }: { $cause }

## Lists. $first may be a list itself: "Ada, Bo" and "Cy".

common-list-comma = { $first }, { $next }
common-list-and = { $first } and { $next }

## The keyboard on the screen, for a gamepad. Its keys have room for about 8 letters.

keyboard-shift = Shift
keyboard-space = Space
keyboard-erase = Erase
