//! Every time that this layer waits for. A timer that grows with the round trip says so.

use std::time::Duration;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

// Whether a peer is there.

/// Any packet serves as a heartbeat, so during play none is sent for its own sake.
pub(crate) const HEARTBEAT: Duration = ms(80);
/// Nobody waits for a spectator, and a player may have sixteen.
pub(crate) const SPECTATOR_HEARTBEAT: Duration = ms(1000);
/// Between heartbeats to a player who is lost, and to a spectator whose own is overdue.
pub(crate) const OVERDUE_HEARTBEAT: Duration = ms(200);
/// What is lost in a longer silence is a blackout, and says nothing of how full the path is.
pub(crate) const BLACKOUT: Duration = ms(250);
/// A silence that rollback cannot hide.
pub(crate) const GAP: Duration = ms(450);
/// How long a connection counts as poor after such a gap.
pub(crate) const POOR_AFTER_GAP: Duration = ms(3000);
/// The silence after which a peer is given up.
pub const LOST_AFTER: Duration = ms(4000);
/// The silence after which nothing more is sent to a peer, until it shows itself again.
pub(crate) const GONE_AFTER: Duration = ms(60_000);
/// With no peer and no server heard for this long, the fault is taken to be this machine's.
pub(crate) const CUT_OFF_AFTER: Duration = ms(1500);
/// With no server to ask, that is only a guess, which is given up after this long.
pub(crate) const CUT_OFF_GUESS: Duration = ms(6000);
/// A suspend stops the monotonic clock, so it shows only as such a leap of everyone else's.
pub(crate) const CLOCK_LEAP: Duration = ms(2000);

// The handshake.

/// Between copies of a hello that has no reply.
pub(crate) const HELLO_AGAIN: Duration = ms(400);
/// How long an unfinished handshake is kept. A reply, and a hello by a server, last [`GONE_AFTER`].
pub(crate) const HANDSHAKE_LIFE: Duration = ms(15_000);
/// Between looks at each connection's channels, and at who can forward to whom.
pub(crate) const SEARCH_EVERY: Duration = ms(100);

// The choice of a path.

/// A path is in doubt once its echo is this late, plus a quarter of its round trip.
pub(crate) const DOUBT_AFTER: Duration = ms(170);
/// With a spectator, that and the time between eager probes are so many times as long. Sixteen
/// of them must not fill a connection by looking for a way round its queue.
pub(crate) const SPECTATOR_CALM: u32 = 3;
/// Until one is measured. It is long, so that a distant peer's first path is not doubted.
pub(crate) const UNKNOWN_ROUND_TRIP: Duration = ms(400);
/// A path that has echoed for this long is used alone.
pub(crate) const STEADY_AFTER: Duration = ms(1000);
/// A route is named only once it has lasted this long.
pub(crate) const ROUTE_SETTLES: Duration = ms(500);
/// Past this much doubt, packets would only pile up in a path that queues them.
pub(crate) const STALE_AFTER: Duration = ms(1500);
/// A path is probed eagerly for this long after it is learnt, or falls into doubt.
pub(crate) const EAGER_FOR: Duration = ms(4000);
pub(crate) const EAGER_PROBE: Duration = ms(100);
pub(crate) const CALM_PROBE: Duration = ms(500);
/// The least time between probes of full size. It is four times as long once the search is calm.
pub(crate) const FULL_PROBE: Duration = ms(300);
/// How long the round trip of an unused path is believed.
pub(crate) const ROUND_TRIP_LIFE: Duration = ms(30_000);
/// Between searches for this machine's own addresses, which a router may have changed.
pub(crate) const FIND_ADDRESSES_EVERY: Duration = ms(2000);

// WebRTC.

/// With no direct path for this long, a channel is dialled again.
pub(crate) const REDIAL_AFTER: Duration = ms(5000);
/// The same between players who have no UDP path to wait on.
pub(crate) const QUICK_REDIAL_AFTER: Duration = ms(1000);
/// Between two dials. It doubles with each that fails, twice at most, unless the peer is lost.
pub(crate) const DIAL_PATIENCE: Duration = ms(8000);
/// A browser never reports a failed channel, so silence has to end one too.
pub(crate) const CHANNEL_LIFE: Duration = ms(30_000);

// Servers and Nostr.

/// How long a server has to answer a connection.
pub(crate) const OPENING_PATIENCE: Duration = ms(9000);
/// While no place works, another connection is begun this often beside those that are opening.
/// TCP waits ever longer after each loss, so a fresh one often gets in first.
pub const RACE_EVERY: Duration = ms(2000);
/// How long a server has to answer a ping.
pub(crate) const SERVER_PATIENCE: Duration = ms(6000);
/// The silence after which a server is pinged.
pub(crate) const SERVER_PING: Duration = ms(4000);
/// The same while play depends on it. After half as long again, and a round trip and a half, a second
/// connection is opened beside the first.
pub(crate) const URGENT_SERVER_PING: Duration = ms(130);
/// While play depends on a server, it is pinged this often whatever comes from it. Any ping that has
/// no answer for twice as long brings a second connection: TCP can stall in one direction alone.
pub(crate) const UPLINK_PING: Duration = ms(1000);
/// Between tries at a server that has just been lost, or that a guest is waiting at.
pub(crate) const EAGER_RETRY: Duration = ms(500);
pub(crate) const CALM_RETRY: Duration = ms(2000);
/// For an address that has never answered, while another way works.
pub(crate) const SPARE_RETRY: Duration = ms(30_000);
/// Before a signal is sent again by a server, and by Nostr, whose relays are other people's.
pub(crate) const SIGNAL_AGAIN: Duration = ms(1500);
pub(crate) const NOSTR_SIGNAL_AGAIN: Duration = ms(6000);

// A newcomer.

/// How long a guest waits for a room that is not there, whose host or server may be restarting.
pub const ROOM_PATIENCE: Duration = ms(5000);
/// Those in a room greet a newcomer at once, so this much silence means that it is empty.
pub(crate) const GREETING_PATIENCE: Duration = ms(6000);
/// The least and the most time that a guest gives its paths to open. A slow meeting earns more.
pub(crate) const PATH_PATIENCE: [Duration; 2] = [ms(9000), ms(30_000)];

// The pace of packets.

/// Just under a frame at 60 Hz. A packet's headers cost more than its inputs.
pub(crate) const SHORTEST_SEND_GAP: Duration = ms(15);
/// Beyond a LAN a wait of half the ping, up to this, adds little to it and saves a third.
pub(crate) const DISTANT_SEND_GAP: Duration = ms(24);
/// On a full path.
pub(crate) const LONGEST_SEND_GAP: Duration = ms(80);
/// However large the datagrams. WebRTC and a relay would queue what UDP can take.
pub(crate) const LARGE_UDP_SEND_GAP: Duration = ms(60);
pub(crate) const LARGE_SEND_GAP: Duration = ms(160);
/// Beyond the round trip, before a chunk is sent again.
pub(crate) const RESEND_MARGIN: Duration = ms(30);
/// Between changes of what spectators may be sent.
pub(crate) const BUDGET_EVERY: Duration = ms(250);
/// Between samples of the ping.
pub(crate) const PING_EVERY: Duration = ms(40);
/// The lowest ping is remembered for one or two of these, so a slower path soon counts as usual.
pub(crate) const LOWEST_PING_LIFE: Duration = ms(4000);

const _: () = {
    // Play moves to another path, or to a new connection to its server, before it shows a gap.
    assert!(HEARTBEAT.as_millis() + DOUBT_AFTER.as_millis() < GAP.as_millis());
    assert!(2 * URGENT_SERVER_PING.as_millis() < GAP.as_millis());
    // Neither an idle relay nor a full path is taken for a dead one.
    assert!(HEARTBEAT.as_millis() < URGENT_SERVER_PING.as_millis());
    assert!(LONGEST_SEND_GAP.as_millis() <= HEARTBEAT.as_millis());
    // A spectator can miss a heartbeat or two, and a peer that is dialled is not yet gone.
    assert!(3 * SPECTATOR_HEARTBEAT.as_millis() < LOST_AFTER.as_millis());
    assert!(4 * DIAL_PATIENCE.as_millis() < GONE_AFTER.as_millis());
};
