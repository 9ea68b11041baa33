### The check of the network.

doctor-check = Check my network
doctor-title = Your network
doctor-checking = Checking… This takes up to ten seconds.
doctor-again = Check again
doctor-internet = Check the internet too
doctor-internet-hint = Checking the internet contacts Nostr relays and STUN servers.

## Each finding is shown as "subject: what was found", and the game adds the full stop.

doctor-network = This network
doctor-network-none = this machine is on none
doctor-network-addresses = this machine is { $addresses }
doctor-proxy = HTTP proxy
doctor-proxy-used = servers and relays beyond this network are reached through { $proxy }
doctor-server = Server
doctor-server-answers = { $server } answers
doctor-server-relays = { $server } answers and relays play
doctor-server-does-not-relay = { $server } answers, but does not relay play
doctor-server-unreachable = cannot reach { $server } ({ $cause })
doctor-nostr = Nostr relays
doctor-nostr-working = { $working } of { $all } work
doctor-nostr-none = 0 of { $all } work ({ $cause })
doctor-nostr-wrong-clock = 0 of { $all } work (this machine's clock is wrong)
doctor-udp = Direct links
doctor-udp-blocked = UDP seems blocked, since no STUN server answers
doctor-udp-strict = a strict router allows them only to friends with no router
doctor-udp-ordinary = an ordinary router allows them to most friends
doctor-udp-open = no router is in the way
doctor-udp-likely = likely, since UDP gets out
doctor-turn = TURN relay
doctor-turn-named = named, and UDP gets out; its password was not tried
doctor-turn-out-of-reach = out of reach without UDP
doctor-port = Open port
doctor-port-open = a host here can be reached at { $address }
doctor-port-double-nat = the router sits behind another

## The advice.

doctor-next = What to do next
doctor-join-a-network = Connect this machine to Wi-Fi or a cable.
doctor-set-the-clock = Set this machine's date, time and time zone.
doctor-get-online = Get this machine online. On a hotel's or a campus's Wi-Fi, open any web page and sign in.
doctor-check-the-server = Check the address. If it came in an invite, ask for a new one, hosted with "Over the internet".
doctor-find-a-meeting-place = Under Host online, name a Nostr relay that this network allows, or a server.
doctor-ask-for-a-relay = Ask the host to use a server that relays play.
doctor-find-a-relay = Have the match hosted through a server, which relays play, or try another network.
doctor-play-on-this-network = Friends on this network can join you. For distant ones, check the internet too.
doctor-play-with-server = Nothing is in the way here. If joining still fails, ask for a new invite.
doctor-play = Nothing is in the way here. If a friend cannot link with you, have them run this check too.
