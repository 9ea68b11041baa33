### A party: one screen, with phones as controllers.

party-title = Party
party-how = Scan this with a phone on the same Wi-Fi, and it becomes your controller.
party-link = Or open { $link }
party-no-network = This machine is on no network, so no phone can reach it. Connect it, then open Party again.
# Under a small QR code.
party-scan = Scan to take a corner
party-stand-in = A warlord holds each corner until its phone is there. Latecomers can scan during the match.
party-rules = Rules
party-start = Start
party-nobody = nobody is in the party yet. Go back, and scan the code

## Who plays a corner, in about 16 letters.

party-phone = Phone
party-keys = Keys or pad

## The state of a corner, in about 24 letters.

party-phone-awaited = Waiting for a phone
# $number is the one that the page of assists knows this person by.
party-phone-here = Player { $number }, on a phone
party-phone-away = The phone is away

## The page on a phone.

controller-name = Your name
# A switch for someone who cannot hold a button down.
controller-taps = Tap, not hold
# A switch for vibration, in about 10 letters.
controller-buzz = Buzz
# The big button, with room for about 10 letters.
controller-catch = Catch
controller-drag = Drag or tap to move your shield
# What a screen reader calls the slider.
controller-rail = Your shield, from left to right
controller-top-left = Top left
controller-top-right = Top right
controller-bottom-right = Bottom right
controller-bottom-left = Bottom left

## One line of news on the phone. Keep each under about 80 letters.

controller-connecting = Connecting…
controller-reconnecting = The game is out of reach. A warlord plays for you while this tries again.
controller-wrong-code = This code is not the party's. Scan the one on the screen.
controller-full = Every corner is taken. You get the next one that comes free.
controller-no-script = This page needs JavaScript. Allow it, then reload.
controller-waiting = You are in. Watch the big screen.
controller-playing = Hold Catch to catch a ball.
controller-playing-taps = Tap Catch just before a ball comes.
controller-holding = Aim, then let go to throw.
controller-holding-taps = Aim, then tap Catch to throw.
controller-fallen = Your king has fallen.
controller-won = You won!
controller-lost = The match is over.
