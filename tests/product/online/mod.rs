//! Online play between real processes, over real WebRTC, on private networks.

mod addresses;
mod doctor;
mod internet;
mod matches;
mod mishaps;
mod nostr;
mod proxy;
mod recovery;
mod refusals;
mod rooms;
mod route_table;
mod routes;
mod seats;
mod upnp;
mod wire;

use serde_json::Value;

use crate::support::network::Machine;
use crate::support::peer::Peer;

const TWO_PEOPLE: &str = "human,remote,hard,easy";
const PLAYING: &str = "--headless --json --autopilot medium --record match.replay";

/// A host whose match lasts until the test ends it, unless `flags` has `--ticks`.
fn host(machine: &Machine, seats: &str, flags: &str) -> Peer {
    Peer::start(
        machine,
        &format!("host --seats {seats} --seed 7 --wins 99 {PLAYING} {flags}"),
    )
}

fn join_command(invite: &str, flags: &str) -> String {
    format!("join {invite} {PLAYING} {flags}")
}

fn join(machine: &Machine, host: &Peer, flags: &str) -> Peer {
    Peer::start(machine, &join_command(&host.invite(), flags))
}

/// Runs `bulwark ARGUMENTS` with these variables in its environment.
fn start_with(machine: &Machine, variables: &[(&str, &str)], arguments: &str) -> Peer {
    let mut command = machine.command(crate::support::BULWARK);
    command.envs(variables.iter().copied());
    Peer::spawn(command.args(arguments.split_whitespace()))
}

fn tick(event: &Value) -> u64 {
    event["tick"].as_u64().unwrap()
}

fn newest_tick(peer: &Peer) -> u64 {
    let start = tick(&peer.wait_for("start"));
    peer.events("checksum").last().map_or(start, tick)
}

fn seat(peer: &Peer) -> Value {
    peer.wait_for("start")["seat"].take()
}

/// The route that `peer` last named for `other`'s seat.
fn route(peer: &Peer, other: &Peer) -> Option<String> {
    let seat = seat(other);
    let mut routes = peer.events("route").into_iter().rev();
    let last = routes.find(|event| event["seat"] == seat)?;
    Some(last["via"].as_str()?.to_owned())
}

/// Waits until two peers both name `via` as their route to the other, and checks that they play.
#[track_caller]
fn assert_play_by(via: &str, [first, second]: [&Peer; 2]) {
    for (peer, other) in [(first, second), (second, first)] {
        peer.wait_until(via, || route(peer, other).filter(|route| route == via));
    }
    assert_play_on_together(&[first, second]);
}

/// Waits until all the peers have played on for a while, and checks that they see the same match.
#[track_caller]
fn assert_play_on_together(peers: &[&Peer]) {
    let later = peers.iter().copied().map(newest_tick).max().unwrap() + 240;
    let first = peers[0].wait_for_tick(later);
    for peer in &peers[1..] {
        assert_eq!(peer.wait_for_tick(later), first);
    }
}

/// Waits for a peer's clean exit, and checks that its replay verifies to its last checksum. Gives
/// its `end` event, with the replay's count of `restores`: a jump would hide any fault before it.
#[track_caller]
fn assert_ends_with_a_true_replay(machine: &Machine, peer: &mut Peer) -> Value {
    peer.expect_exit(0);
    let mut end = peer.wait_for("end");
    let mut verify = peer.start_again(machine, "replay match.replay --verify --json");
    verify.expect_exit(0);
    let replayed: Value = serde_json::from_str(&verify.output()).unwrap();
    for field in ["tick", "checksum", "winner"] {
        assert_eq!(replayed[field], end[field], "{field}");
    }
    end["restores"] = replayed["restores"].clone();
    end
}

/// Ends each peer as Ctrl-C does, and checks its replay. Gives how many restores each has.
#[track_caller]
fn leave_with_true_replays<const N: usize>(machine: &Machine, mut peers: [Peer; N]) -> [u64; N] {
    peers.iter().for_each(|peer| peer.signal("INT"));
    let restores = |peer| assert_ends_with_a_true_replay(machine, peer)["restores"].as_u64();
    peers.each_mut().map(restores).map(Option::unwrap)
}

/// Waits for each peer's first event of a kind about `seat`, and checks that all name one tick.
#[track_caller]
fn assert_all_see(kind: &str, seat: &Value, peers: &[&Peer]) {
    let seen = |peer: &Peer| {
        peer.wait_until(kind, || {
            peer.events(kind)
                .into_iter()
                .find(|event| event["seat"] == *seat)
        })
    };
    let first = seen(peers[0]);
    peers[1..]
        .iter()
        .for_each(|peer| assert_eq!(seen(peer), first));
}
