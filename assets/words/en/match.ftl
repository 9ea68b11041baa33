### What lies over a match: its menu, its hints and the buttons of its result.

match-paused = Paused
match-resume = Resume
match-restart = Restart
match-restart-question = Restart the match?
match-restart-yes = Yes, restart
match-leave = Leave match
match-leave-question = Leave the match?
match-leave-yes = Yes, leave
# "This one" is the match.
match-ends-here = This one ends here, with no winner.
match-thinking = Warlords' thinking (F1)
match-network = Network figures (F2)
# A banner just before a paused match goes on.
match-ready = Ready

## "Catch" is the name of the one button.

match-tap-to-throw = Tap catch to throw
match-hurry = Hold catch to hurry to the end of the round
match-hurry-taps = Tap catch to hurry to the end of the round
# The button on a touch screen, with room for about 9 letters.
match-catch = Catch
match-parry = Parry

## The result.

match-continue = Continue
match-fight-again = Fight again
match-try-again = Try again
match-rematch = Rematch
# A button that goes back from the slow motion.
match-result = Result
match-see-again = See it again
match-gif-save = Save GIF
match-gif-saving = Saving…
match-gif-not-saved = The GIF was not saved: { $cause }
match-blow = The deciding blow
match-blow-press = The deciding blow · press anything to skip
match-blow-tap = The deciding blow · tap to skip

## Trouble that does not stop a match. $cause is an error's own words.

match-replay-not-saved = the replay is not being saved: { $cause }
match-trace-not-saved = the trace is not being saved: { $cause }
match-tron-not-saved = what Tron learned is not saved: { $cause }
match-record-not-saved = this match is not in your record: { $cause }

## One player's controls, in about 26 letters. $moves is four keys, and $catch one.

controls-drag = Drag in your corner
controls-any = Mouse, keys or pad
# The four arrow keys.
controls-arrows = Arrows
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = Pad, or { $moves } + { $catch }
controls-mouse-or-keys = Mouse, or { $moves } + { $catch }

## Short hints over the arena as a match begins. Keep each under about 36 letters.

hint-pause-touch = Pause: top button
hint-pause-pad = Pause: Start or Esc
hint-pause-keys = Pause: Esc
hint-menu-touch = Menu: top button
hint-menu-pad = Menu: Start or Esc
hint-menu-keys = Menu: Esc
hint-move-touch = Move: drag anywhere
hint-move-pad = Move: stick or d-pad
# Each is a pair of keys such as A/D, or the next message.
hint-move-keys = Move: mouse, { $first } or { $second }
hint-arrows = arrows
hint-hold-touch = Catch: hold a second finger
hint-hold-pad = Catch: hold the bottom button
hint-hold-keys = Catch: hold click or { $key }
hint-tap-touch = Catch or throw: tap
hint-tap-pad = Catch or throw: bottom button
hint-tap-keys = Catch or throw: click or { $key }
hint-parry = Parry a blaze: tap catch as it lands

## Hints for a player whose king has fallen.

hint-ghost-rise = Fell a king to rise again
hint-ghost-ally = Fight on for your ally
hint-ghost-choose = Fight on: choose who wins
