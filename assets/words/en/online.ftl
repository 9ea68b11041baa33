### Playing online: hosting, joining, the lobby, chat and the news of a room.

## The names of people who have given none. Up to 20 letters.

online-name-host = Host
online-name-guest = Guest
online-name-spectator = Spectator
online-give-a-name = You are { $name }. Give a name in the menu.
# Two short facts on one line, as in "Ready · 24 ms direct". $first may be two already.
online-two-facts = { $first } · { $next }

## Hosting. Nostr, STUN and LAN are names.

host-title = Host online
host-where = Where do this room's guests come from? Its link depends on that.
host-opening = Opening the room…
host-lan = On this network
host-lan-about = For friends on the same Wi-Fi or LAN. Nobody else is contacted.
host-internet = Over the internet
host-internet-about = For friends anywhere. Uses public Nostr relays and STUN, and asks your router for a port.
host-internet-about-browser = For friends anywhere, with no server. Uses public Nostr relays and STUN.
host-server = Through a server
host-server-field = Server address
# A button, and a verb. About 10 letters.
host-go = Host
host-far = Beyond this network (Nostr, STUN)
host-extras = Relays and web page…
host-relays-field = Your own Nostr relays
host-relays-about = With spaces between them. They replace the public ones.
host-page-field = Web page for links
host-page-about = Where the web client is published, for friends who have nothing installed.
host-bad-relay = { $word } is no Nostr relay's address. Give wss://HOST or ws://HOST:PORT
host-many-relays = at most { $most } Nostr relays are allowed
host-bad-page = that is not a web page's address. Give https://HOST/FOLDER/

## Joining.

join-title = Join online
join-field = Invite or link
join-paste = Paste and join
join-go = Join
join-no-invite = ask the host for the invite, and paste it here
join-lan = Games on this network
join-lan-empty = None so far. A game shows here if its host lists it.
join-game-of = { $name }'s game
join-who = Who is joining
# Names the choice among the next four.
join-party = At this machine
join-watch-only = Watch only
join-one = One player
join-two = Two players
join-three = Three players
online-joining = Joining
online-joining-about = Knocking at the gate…
online-leaving = Leaving
online-leaving-about = Saying goodbye…
online-sent-away = The host sent you away, but can undo it for { $seconds } s more.

## What can go wrong. $cause and $refusal are clauses with no full stop.

failure-title = Ill tidings
failure-try-again = Try again
online-busy-host = the host is there, but its connection is too slow to let you in. Try again
online-no-host = others are in the room, but no host answers there: it has left, or there is no path to it. Ask for a new invite, through a server if the host is still there
online-reload-for-version = { $refusal }. Reload this page, or open the link from the host, to get its version
online-address-mistake = the page's address has a mistake in "{ $name }"
online-browser-no-server = a browser cannot run a server
online-browser-no-lan = a browser can neither list nor see the games on this network
online-delete-file = delete { $file } to get a new one
online-no-token = without a seat token, a restart will not get your seat back: { $cause }
online-no-way-back = after a crash the title will not lead back here: { $cause }
online-no-way-back-to-match = after a crash you could not come back to this match: { $cause }
online-match-ended = The match has ended without a result here.

## The invite. Its buttons have room for about 20 letters.

invite-title = Invite friends
invite-making = Making an invite…
invite-copy = Copy invite
invite-copied = Invite copied. A friend pastes it under Join online.
invite-copy-link = Copy web link
invite-link-copied = Link copied. It opens the game in a browser.
invite-copy-lan-link = Copy link for this Wi-Fi
invite-lan-link-copied = Link copied. It opens the game on this network.
invite-link-is-local = Link: this network only
# "It" is a QR code.
invite-scan = Or scan it with a phone
invite-scan-on-lan = Or scan it on this Wi-Fi
invite-no-link = there is no link for browsers: a page on https can reach only wss:// servers and Nostr relays
invite-new-relays = The room is at other Nostr relays. The invite is now { $invite }
invite-new-address = This machine has a new address. The invite is now { $invite }
invite-signalling-lost = The signalling server is gone, perhaps with the host. Play goes on, but nobody can join or rejoin until it is back.
invite-relays-lost = No way to the room answers, not even its Nostr relays. Play goes on, but nobody can join or rejoin until one is back.
invite-works-again = The signalling server is back, so the invite works again.
# $problem is a sentence with no full stop.
invite-port-only = { $problem }. The invite still works through the port that the router opened.
invite-lan-only = { $problem }. The invite as it is works on this network.
invite-lan-only-no-nostr = { $problem }. No Nostr relay works either. The invite as it is works on this network.
invite-nostr-only = The router opened no port, so distant friends come through Nostr and need a direct link. If one cannot join, host through a server.

## The lobby.

online-lobby = Lobby
online-start = Start
# A button by which a player says so, and the one that takes it back.
online-ready = Ready
online-not-ready = Not ready
online-needs-rivals = A match needs rivals
online-awaits-ready = Waiting until all are ready
online-list-on-lan = List on this network

## One line above the corners, of about 30 letters. $corner is a colour's name.

seating-waiting = Waiting for players
seating-all-seated = Everyone has a seat
seating-watching = { $count ->
    [one] { $count } watching
   *[other] { $count } watching
}
seating-next = Next in the queue: { $name }
seating-asked = You have asked for { $corner }
seating-which = Which corner moves?
seating-where = Where does { $corner } go?

## Buttons for seats, of about 14 letters.

seating-swap = Swap corners
seating-sit = Sit here
seating-pick = Move this one
seating-move = Move here
seating-ask = Ask to swap
seating-accept = Accept the swap
seat-take = Take a seat
seat-queue = Join the queue
seat-unqueue = Leave the queue
seat-stand = Stand up
# In place of those, while a cup gives out the seats.
seat-cup-decides = Cup under way

## Standing up, and leaving.

seat-unqueue-title = Leave the queue?
seat-unqueue-text = Those behind you move up.
seat-stand-title = Stand up?
seat-stand-for-queue = The next in the queue gets your corner.
seat-stand-for-warlord = A warlord plays on in your corner.
seat-keep = Keep my place
seat-give-up = Give it up
seat-you-watch = You are watching
seat-you-are-next = You are watching, next in the queue
seat-you-are-queued = You are watching, number { $place } in the queue
leave-title = Leave the room?
leave-as-owner = The room closes until you open it again under My rooms. Its link, rules and standings are kept.
leave-as-host = You stop hosting, and the invite may stop working.
leave-as-player = The match goes on without you.
leave-as-guest = You need the invite to come back.
leave-no = Stay
leave-yes = Yes, leave

## The host's choices. With drop-in, a latecomer takes a warlord's corner in a running match.

policy-drop-in = Drop-in
policy-drop-in-on = Drop-in is on
policy-drop-in-off = Drop-in is off
policy-drop-in-about = A latecomer now takes a warlord's corner in the running match.
policy-end-drop-in-title = Turn drop-in off?
policy-end-drop-in-text = Whoever has taken a warlord's corner gives it back.
policy-end-drop-in-no = Keep it on
policy-end-drop-in-yes = Yes, turn it off
# Who makes way for the queue after a match. It names the choice among the next three.
policy-rotation = Rotation
policy-keep-seats = Keep your seats
policy-winner-stays = Winner stays
policy-take-turns = Take turns
policy-assists = Allow assists
policy-no-assists = No assists
policy-delay = Input delay
policy-delay-by-ping = By ping
policy-delay-fixed = { $delay } ms
policy-abandon = End the match
policy-abandon-title = End the match?
policy-abandon-text = It stops for everyone, and counts for nobody.
policy-abandon-yes = Yes, end it

## The list of people. Its buttons have room for about 10 letters.

people-title = People
people-in-room = In the room
people-remove = Remove
people-remove-title = Remove { $name }?
people-remove-text = They leave the room, but the invite still lets them in. You can undo this under People.
people-remove-yes = Remove them
# To keep somebody out for good.
people-bar = Bar
people-bar-title = Bar { $name }?
people-bar-text = They leave the room, and the invite no longer lets them in. You can undo this under People.
people-bar-yes = Bar them
people-let-stay = Let them stay
# To hide somebody's chat from oneself.
people-mute = Mute
people-mute-for-all = Mute for all
people-unmute = Unmute
people-sent-away = Sent away
people-undo = Undo

## What somebody is, in a word or two under their name.

people-host = Host
people-admin = Admin
people-guest = Guest
people-you = You
people-away = Away
people-ready = Ready
people-not-ready = Not ready
people-muted = Muted
people-muted-for-all = Muted for all
people-only-hosts = Keeps the room open
people-barred = Barred
people-removed = Removed
people-barred-undo = Barred · { $seconds } s to undo
people-removed-undo = Removed · { $seconds } s to undo
seat-watches = watching
seat-is-next = next in the queue
seat-is-queued = number { $place } in the queue

## How somebody is reached. $ping is in milliseconds, and TURN is a name.

people-route-you = you
people-route-kept = seat kept
people-route-connecting = connecting
people-route-direct = { $ping } ms direct
people-route-turn = { $ping } ms via TURN
people-route-server = { $ping } ms via server
people-route-player = { $ping } ms via player

## The evening's score.

people-score = Tonight's score
people-score-empty = It starts with the first result.
people-score-heading = won / played
people-score-figures = { $wins } / { $played }
# $list has several of the next.
people-wins-tonight = Wins tonight: { $list }
people-wins-of = { $name } { $wins }

## Chat. A phrase's button has room for about 14 letters.

chat-field = Say something
chat-empty = Chat and news appear here
# One button changes between the lines that were said and the phrases to pick from.
chat-lines = Chat
chat-phrases = Phrases
chat-line = { $name }: { $text }
chat-phrase-good-luck = Good luck!
chat-phrase-well-played = Well played!
chat-phrase-one-more = One more?
chat-phrase-right-back = Be right back
chat-phrase-oops = Oops!
chat-phrase-good-night = Good night!

## News in the chat. $name may be several people at one machine.

news-joined = { $name } joined.
news-watching = { $name } is watching.
news-left = { $name } left.
news-back = { $name } is back.
news-takes-over = { $name } takes over a corner.
news-stand-in = A warlord stands in for { $name }.
news-sat-down = { $name } sat down.
news-you-sat-down = You have a seat.
news-queued = { $name } joined the queue.
news-queue-next = You are next in the queue for a seat.
news-queue-place = You are number { $place } in the queue for a seat.
news-new-host = { $name } is the host now.
news-you-host = You are the host now.
news-turned-away = Someone was turned away, and told: { $refusal }.
news-benched = { $name } has a poor connection.
news-you-are-benched = Your connection held the others up. You watch until it is steady.
news-feed-paused = The players' connections are full, so the picture waits.
news-offline = Your connection is lost. Trying again.
news-back-online = Your connection is back.
news-rules-changed = The host changed the rules, so say again that you are ready.
news-lobby-opened = The host went to the lobby.
news-desync = The players' games differed at tick { $tick }. A report is in { $place }.
news-desync-no-report = The players' games differed at tick { $tick }. No report: { $cause }.
news-resynced = Back in sync.

## The menu of an online match, which does not stop for it.

online-menu-title = The match goes on
online-menu-back = Back to the match
online-menu-stand-in = A warlord holds your shield meanwhile.
online-menu-chat = In the match, Enter or a pad's right button opens chat.
online-menu-leave = Leave match

## A banner across the arena: a short title, and one line under it.

banner-benched = Poor connection
banner-benched-about = A warlord plays for you until it is steady
banner-waiting = Waiting for { $names }
banner-waiting-for-host = Waiting for the host
banner-waiting-on = The match goes on if a player comes back
banner-takeover = A warlord takes over in { $seconds }
banner-offline = Connection lost
banner-offline-about = This device is offline. Trying again
banner-syncing = Hold on
banner-syncing-about = Getting everyone back in step
banner-resuming = Ready
banner-resuming-about = You play in { $seconds }

## The result of an online match. Its buttons have room for about 12 letters.

rematch-ask = Rematch
rematch-waiting = Waiting…
rematch-queued = In the queue
rematch-eager = Ready for a rematch: { $names }
rematch-host-in-lobby = The host has gone to the lobby
