//! What the fuzz target runs. It panics if a session does, or if its record stops verifying.

use super::{Toy, World, ms};
use crate::{
    Game,
    message::{
        Begin, Feed, FeedContent, InputPacket, LastState, Lineup, Message, Progress, Report,
        Snapshot,
    },
    wire::encode,
};

const HOST: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;
const MAX_STEPS: usize = 16;

/// A host, a guest and a watcher, in the lobby or just into a match.
fn scene(in_match: bool) -> World {
    let mut world = World::lan();
    world.expects_agreement = false;
    world.gather(2, |_, _| {});
    world.watch(2);
    world.run_until("the watcher is in", |world| {
        world[WATCHER].session.lobby().is_some()
    });
    if in_match {
        world.start(Toy::endless());
    }
    world
}

/// Splits `data` into steps: a selector byte, a length byte, and that many bytes.
fn steps(mut data: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let next = move || {
        let ([selector, length], rest) = data.split_first_chunk()?;
        let (bytes, rest) = rest.split_at(rest.len().min((*length).into()));
        data = rest;
        Some((usize::from(*selector), bytes))
    };
    std::iter::from_fn(next).take(MAX_STEPS)
}

/// Has members send the bytes under their own seals: as they are, or laid over a message that is
/// right for the moment, which takes them past the checks of epochs and identities.
pub fn survive_messages(data: &[u8]) {
    let Some((first, data)) = data.split_first() else {
        return;
    };
    let mut world = scene(first & 1 == 1);
    let mut host_lied = false;
    for (selector, noise) in steps(data) {
        let (from, to) = [
            (GUEST, HOST),
            (WATCHER, HOST),
            (HOST, GUEST),
            ([HOST, GUEST][usize::from(first >> 1 & 1)], WATCHER),
        ][selector % 4];
        host_lied |= from == HOST;
        let (is_datagram, mut bytes) = template(&world, from, selector / 4 % 16);
        bytes.resize(bytes.len().max(noise.len()), 0);
        bytes
            .iter_mut()
            .zip(noise)
            .for_each(|(byte, noise)| *byte ^= noise);
        let to = world[to].session.id();
        match is_datagram {
            true => world[from].session.forge_datagram(to, &bytes),
            false => world[from].session.forge_message(to, &bytes),
        }
        world.run_for(ms([0, 5, 20, 100][selector / 64]));
    }
    world.run_for(ms(100));
    assert!(
        host_lied || world[HOST].steered == 0,
        "a guest steered the host's seat"
    );
}

/// Whether it is a datagram, and its bytes.
fn template(world: &World, from: usize, kind: usize) -> (bool, Vec<u8>) {
    let session = &world[from].session;
    let (status, Some(room)) = session.standing() else {
        return (false, Vec::new());
    };
    let epoch = room.play.map_or(0, |play| play.epoch);
    let state = session
        .frame()
        .map_or_else(Toy::endless, |frame| frame.confirmed.clone());
    let tick = world[from].tick();
    let confirmed = crate::message::Checkpoint {
        tick,
        checksum: state.checksum(),
    };
    let inputs = vec![world[from].last_inputs];
    let snapshot = Snapshot {
        tick: tick + 1,
        state: state.clone(),
        inputs: inputs.clone(),
    };
    let players: Vec<_> = room.players().map(|entry| entry.id).collect();
    let owners = room.owners().map(|owner| owner.map(|id| (id, tick)));
    let lineup = Lineup {
        epoch,
        start_tick: tick,
        desyncs: 0,
        owners,
    };
    let serial = world[WATCHER]
        .session
        .standing()
        .0
        .feed
        .map_or(0, |request| request.serial);
    let feed = |content| {
        Message::Feed(Box::new(Feed {
            serial,
            lineup: Some(lineup),
            content,
        }))
    };
    let message = match kind {
        0 => return (false, Vec::new()),
        1 => return (true, Vec::new()),
        2 | 12 => {
            let inputs = vec![world[from].last_inputs[from]; 8];
            let packet = InputPacket::<Toy> {
                epoch,
                first_tick: tick,
                ticks: 8,
                inputs,
                needs_tick: tick,
                shown_tick: tick,
                lead: 0,
                confirmed,
                frozen_at: None,
            };
            return (true, encode(&packet));
        }
        3 | 13 => Message::Status(status),
        4 | 14 => Message::Room(room.clone()),
        5 => Message::Report(Box::new(Report {
            epoch,
            progress: Some(Progress {
                epoch,
                seats: session.local_seats(),
                is_catching_up: false,
                snapshot,
                own_inputs: inputs,
            }),
            worst_ping_ms: 0,
        })),
        6 | 7 => {
            let lists = if kind == 6 {
                (players, Vec::new())
            } else {
                (Vec::new(), players)
            };
            Message::Begin(Box::new(Begin {
                epoch,
                snapshot,
                pause_ms: 0,
                desyncs: 0,
                outvoted: Some((tick, state)),
                continuing: lists.0,
                entering: lists.1,
            }))
        }
        8 => feed(FeedContent::State(snapshot)),
        9 => Message::Shed(serial),
        10 => Message::LastState(Box::new(LastState {
            match_id: epoch,
            lineup,
            snapshot,
        })),
        _ => feed(FeedContent::Inputs(inputs, confirmed)),
    };
    (false, encode(&message))
}
