### What can go wrong online. The game adds the capital letter and the last full stop.
### $cause is what a system, a router or a server said, usually in English. $flaw is a net-flaw message.

net-bad-invite = that is not an invite: { $flaw }. Copy the whole invite or link from the host; one looks like 192.168.1.20:3536/#k3x9-2mfq-7hd4-w8ab
net-bad-server = that is not a server address: { $flaw }. Give HOST:PORT, ws://HOST:PORT or wss://HOST
net-bad-ice = that is not a usable STUN or TURN server: { $flaw }. Give stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT
net-unreachable = cannot reach { $server } ({ $cause }). The host may have left, taking the signalling server along, or a router or firewall is in the way. Ask for a new invite; a host who is far away must host over the internet or through a server
net-unreachable-hosting = cannot reach { $server } ({ $cause }). Check the address, and that the server is running, or host without one
net-empty-room = nobody is in that room: the match is over, or the invite is mistyped. Ask the host for a new invite
net-room-full = that room is full. Try again when someone has left
net-server-full = the server is full, and takes no new match. Try again later, or use another
net-no-path = found the room, but no path to its players: the routers or firewalls between you let no direct link through, and there is no relay. Have the match hosted through a server that relays play, or try another network
net-no-network = this machine is on no network. Connect it to Wi-Fi or a cable and try again
net-port-in-use = port { $port } is in use. Close the program that has it, or pick another port
net-listen = cannot listen on { $address } ({ $cause }). Listen on an address of this machine, such as 0.0.0.0:3536
net-no-port-mapping = friends on the internet cannot reach you: { $cause }. Turn on UPnP in the router, or forward TCP port { $port } to this machine and put your public address in the invite, or host through a server
net-double-nat = friends on the internet cannot reach you: your router's own address, { $address }, is private, so it sits behind another router or your provider's. Host through a server, or let a friend host
net-lan = games on this network cannot be listed ({ $cause }). Pass the invite on by hand
net-own-socket = this machine cannot open a connection to other players: { $cause }
net-untrusted = the certificate of { $server } is refused: { $flaw }. Ask its owner to mend it or, if it is your own, add its authority to those that this machine trusts
net-nostr-unreachable = cannot reach any Nostr relay ({ $cause }). Check that this machine is online, or host through other relays or a server
net-nostr-refused = no Nostr relay takes this game's messages ({ $cause }). Host through other relays or a server
net-nostr-wrong-clock = this machine's clock is wrong, so the Nostr relays refuse its messages. Set the date, the time and the time zone, and try again
net-nostr-out-of-reach = none of the host's Nostr relays can be reached from this network, and nobody answers at the others. Ask for a new invite, or try another network

## "It" is an invite or an address, and in the last four a certificate.

net-flaw-empty = it is empty
net-flaw-too-long = it is far too long
net-flaw-way-count = it needs from 1 to 16 ways to the host
net-flaw-no-room = the link names no room
net-flaw-incomplete = it lacks either the address or the room code
net-flaw-code-character = its room code has a character that no code has
net-flaw-code-length = its room code is not 16 letters long
net-flaw-scheme = its address starts with none of ws, wss, http and https
net-flaw-host = it names no valid host
net-flaw-port = its port is not a number from 1 to 65535
net-flaw-ice-limit = at most 8 servers of 512 bytes each are allowed
net-flaw-no-scheme = it has no scheme
net-flaw-turn-over-tcp = TURN works over UDP only
net-flaw-ice-scheme = it starts with neither stun: nor turn:
net-flaw-ice-address = its host or port is not valid
net-flaw-no-login = a TURN server needs a user and a password
net-flaw-two-logins = all TURN servers must share one user and password
net-flaw-unknown-issuer = no authority that this machine trusts signed it
net-flaw-expired = it is out of date, or this machine's clock is wrong
net-flaw-wrong-name = it is for another name
net-flaw-invalid = it is not valid for a server

## Why a match ends, a room turns someone away, or a request is refused.

net-end-over = the match is over
net-end-tick-limit = the requested tick was reached
net-end-repeated-desyncs = the players' games kept drifting apart, even after repairs; check that everyone runs the same build
net-end-interrupted = this machine left the match before its end
net-refusal-protocol = the host speaks network protocol { $host } and the guest speaks { $guest }; both need the same version of the game
net-refusal-rules = the host plays by rules "{ $host }" and the guest by "{ $guest }"; both need the same version of the game
net-refusal-full = the match is full; watch it instead, or ask the host to open a seat
net-refusal-too-many-spectators = the match is full of spectators; try again when one has left
net-refusal-barred = the host has barred you from the room; ask them for an invite to a new game
net-refusal-removed = the host removed you from the room; the same invite lets you in again
net-closed-left = left the game
net-closed-players-gone = all the players have left, or can no longer be reached
net-closed-host-unreachable = the connection to the host was lost; try watching again
net-closed-no-bandwidth = the players' connections have no room for another spectator; try again later
net-denied-not-host = only the host can do that
net-denied-match-running = a match is running; wait for its end
net-denied-no-such-target = there is no such guest
net-denied-delay-too-long = the input delay can be at most { $ticks } ticks
net-denied-too-fast = too many messages; wait a moment
net-denied-no-such-seat = that seat cannot be moved
net-denied-only-watching = a spectator has to join in order to play
