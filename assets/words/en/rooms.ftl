### Rooms that last from week to week, their standings, and cups.

rooms-title = My rooms
rooms-about = A room of your own keeps its link, rules and standings from one evening to the next.
# A button. $name is the room's.
rooms-open = Open { $name }
# A button: to host the room at another place, such as over the internet. About 12 letters.
rooms-move = Move
rooms-name = Name of a new room
rooms-make = Make a room
rooms-delete-title = Delete { $name }?
rooms-delete-text = Its link stops working, and its standings are lost.
rooms-delete-yes = Yes, delete
rooms-recent = Rooms you have visited
rooms-forget = Forget
rooms-forget-title = Forget { $name }?
rooms-forget-text = You will need its link to come back.
rooms-forget-yes = Yes, forget

room-waiting-title = The host is away
room-waiting-about = This room is closed just now. Stay here, and you will go in as soon as its host opens it.
room-waiting-doubt = If your friends are in it already, something between you and them is in the way.

## What can go wrong with a room's files. $cause is a clause with no full stop.

room-bad-name = a room's name has from 1 to { $most } letters
room-name-taken = there is a room called { $name } already
room-open-already = { $name } is open already, in another window or process
room-file-damaged = cannot use { $file }, which is left as it is
room-line-damaged = line { $number } is damaged
room-another-room = it is another room
room-standings-full = { $file } is full
room-not-stored = The room's rules and bars are not being saved: { $cause }.
room-result-not-stored = That result is not saved in the standings: { $cause }.

## News in the chat.

room-news-waiting = The room's host is away. Waiting for it to come back.
room-news-deferred = That will be done when this match is over.
room-news-deserted = All the players have gone, so the match is ended.
room-news-muted = The host has muted you, so nobody reads that.
room-news-stood-up = You have given up your seat. Take one again when you want to play.
room-news-idle-warning = { $seconds ->
    [one] The others are waiting. Get ready within { $seconds } second, or you lose your seat.
   *[other] The others are waiting. Get ready within { $seconds } seconds, or you lose your seat.
}
room-news-idle = { $seconds ->
    [one] { $name } is not ready, and loses their seat in { $seconds } second.
   *[other] { $name } is not ready, and loses their seat in { $seconds } seconds.
}

## Why one of the host's controls did nothing.

room-problem-no-controls = Only the host or an admin can do that.
room-problem-owner-away = That has to wait until the host is back.
room-problem-match-running = A match is running. Wait for its end.
room-problem-no-match = No match is running.
room-problem-no-such-guest = There is no such guest.
room-problem-nobody-seated = Nobody has a seat.
room-problem-no-rivals = A match needs rivals.
room-problem-no-such-arena = That is neither the name nor the code of an arena.
room-problem-cup-size = A cup needs from { $least } to { $most } people who have a seat or wait for one.
room-problem-shared-machine = In a cup, everyone needs a machine of their own.
room-problem-too-fast = Too many messages. Wait a moment.
room-problem-impossible = That cannot be done in this room.

## The admin link gives a guest the host's controls.

admin-title = Admin link
admin-about = Whoever enters by it has the host's controls.
admin-copy = Copy admin link
admin-copied = Admin link copied. Send it only to people you trust.
admin-replace = Replace it
admin-replace-title = Replace the admin link?
admin-replace-text = The old one stops working, and the other admins lose the host's controls. The ordinary link stays as it is.
admin-replace-yes = Yes, replace
invite-admin-link = The admin link is { $invite }
invite-admin-link-button = You can copy the admin link under People.

## Standings. A column's heading has room for about 8 letters.

standings-title = Standings
standings-empty = The standings start with the first result of a room that lasts.
standings-rating = Rating
standings-wins = Wins
standings-played = Played
standings-about = A rating comes from the order in which people finish. The average is 1000.
# A name with a mark, which the next line explains.
standings-assisted = { $name } *
standings-assisted-about = * Has played with assists.

## A cup is a knockout. A heat is one of its matches.

cup-title = Cup
cup-about = A cup is for { $least } to { $most } people, and takes everyone who has a seat or waits for one. It seats each heat by itself, and the best two go through.
cup-begin = Start a cup
cup-call-off = Call the cup off
cup-call-off-title = Call the cup off?
cup-call-off-text = Its bracket is lost. The matches that were played still count.
cup-call-off-yes = Yes, call it off
cup-play-on = Play on
# A column's heading, of about 16 letters.
cup-first-round = First round
cup-semi-finals = Semi-finals
cup-final = Final
# In a heat whose players are not known yet.
cup-undecided = To be decided
cup-news-heat = Next heat: { $names }.
cup-news-final = The final: { $names }.
cup-news-champion = { $name } wins the cup!
cup-news-called-off = The cup is called off.

## Commands that are typed in the chat after a slash. The commands themselves stay English.

room-typed-done = Done.
room-typed-unknown = There is no command called { $word }. Type /help for a list.
room-typed-nobody = Nobody here is called { $name }.
room-typed-no-admin-link = Only the host and the admins of a room that lasts have an admin link.
# $usage is a command, and $purpose one of those below.
room-typed-usage = { $usage }: { $purpose }
room-typed-help-help = Lists the commands.
room-typed-help-who = Lists everyone in the room.
room-typed-help-say = Writes in the chat.
room-typed-help-ignore = Hides somebody's chat from you.
room-typed-help-mute = Hides somebody's chat from everyone, or without the host's controls, from you.
room-typed-help-unmute = Shows their chat again.
room-typed-help-kick = Removes somebody, who can come back.
room-typed-help-bar = Removes somebody for good.
room-typed-help-unbar = Lets them in again.
room-typed-help-stand = Has somebody give up their seat.
room-typed-help-sit = Takes a seat, or a place in the queue.
room-typed-help-start = Starts a match now, whoever is ready.
room-typed-help-abandon = Ends the match without a result.
room-typed-help-arena = Chooses the arena, draws one for each match, or plays them in turn.
room-typed-help-wins = Sets the rounds needed to win.
room-typed-help-rotation = Chooses who makes way for the queue.
room-typed-help-cup = Starts a cup, or calls it off.
room-typed-help-standings = Shows the standings.
room-typed-help-admin = Shows the admin link, or replaces it.
room-typed-standing = { $place }. { $name }: rating { $rating }, won { $wins } of { $played }
room-typed-who-hosts = { $names }: keeps the room open
room-typed-who-ready = { $names }: seated and ready
room-typed-who-seated = { $names }: seated
room-typed-who-queued = { $names }: number { $place } in the queue
room-typed-who-watches = { $names }: watching
