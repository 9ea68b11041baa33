//! Who may enter the room, and into which seats.

use std::time::Duration;

use crate::{
    Refusal,
    mesh::Card,
    peers::Peers,
    room::{Entry, Room},
};

/// A member silent for this long is taken to be the earlier process of a newcomer with its token.
const REPLACE_AFTER: Duration = Duration::from_secs(1);
/// A member heard this long after such a newcomer asked is another process, and still running.
const PROOF_OF_LIFE: Duration = Duration::from_millis(300);

#[derive(Debug, PartialEq)]
pub(super) enum Answer {
    /// Into the entry at this index.
    Return(usize),
    Enter(Vec<usize>),
    Wait,
    Refuse(Refusal),
}

pub(super) fn answer<S>(
    room: &Room<S>,
    peers: &Peers<S>,
    card: &Card,
    seats_wanted: usize,
    asking_since: Duration,
) -> Answer {
    let watch = || match room.has_room_for_a_spectator() {
        true => Answer::Enter(Vec::new()),
        false => Answer::Refuse(Refusal::TooManySpectators),
    };
    if card.watcher {
        return watch();
    }
    let (id, members) = (card.id(), || room.members.iter());
    let same_token = |entry: &Entry| {
        entry.card.key == card.key && entry.id != room.leader && !entry.seats.is_empty()
    };
    let has_stopped =
        |entry: &Entry| peers.is_lost(entry.id) || peers.silence(entry.id) >= REPLACE_AFTER;
    let may_have_stopped =
        |entry: &Entry| peers.silence(entry.id) + asking_since + PROOF_OF_LIFE > peers.now();
    let own_entry = (members().position(|entry| entry.id == id))
        .or_else(|| members().position(|entry| same_token(entry) && has_stopped(entry)));

    let free_seats = room.free_seats();
    let answer = match own_entry {
        Some(index) => Answer::Return(index),
        None if members().any(|entry| same_token(entry) && may_have_stopped(entry)) => {
            return Answer::Wait;
        }
        None if seats_wanted == 0 => return watch(),
        None if seats_wanted > free_seats.len() || room.is_at_capacity() => {
            return Answer::Refuse(Refusal::Full);
        }
        None => Answer::Enter(free_seats[..seats_wanted].to_vec()),
    };
    let replaced = own_entry.map(|index| room.members[index].id);
    let mut others = room.players().filter(|entry| Some(entry.id) != replaced);
    match others.all(|entry| peers.hear_each_other(entry.id, id)) {
        true => answer,
        false => Answer::Wait,
    }
}
