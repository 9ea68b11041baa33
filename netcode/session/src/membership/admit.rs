//! Who may enter the room, and as whom.

use std::time::Duration;

use crate::{
    Refusal,
    message::Status,
    net::Card,
    peers::Peers,
    room::{Entry, Past, Room},
};

/// A member silent for this long is taken to be the earlier process of a newcomer with its token.
const REPLACE_AFTER: Duration = Duration::from_secs(1);
/// A member heard this long after such a newcomer asked is another process, and still running.
const PROOF_OF_LIFE: Duration = Duration::from_millis(300);

pub(super) enum Answer {
    Enter(Entry, Past),
    Wait,
    Refuse(Refusal),
}

pub(super) fn answer<S>(
    room: &Room<S>,
    peers: &Peers<S>,
    card: Card,
    status: &Status,
    asking_since: Duration,
    is_owed_seats: bool,
) -> Answer {
    // A process that was replaced may still have its request on record.
    if !card.watcher && peers.silence(card.id()) >= REPLACE_AFTER {
        return Answer::Wait;
    }
    let Some(past) = past_of(room, peers, &card, status, asking_since) else {
        return Answer::Wait;
    };
    let entry = room.entry_for(Entry::applying(card, status), status, past);
    let replaced = match past {
        Past::Member(index) => Some(room.members[index].id),
        _ => None,
    };
    if let Some(refusal) =
        lack_of_room(room, &entry, status.queues || is_owed_seats).filter(|_| replaced.is_none())
    {
        return Answer::Refuse(refusal);
    }
    let mut others = room.players().filter(|other| Some(other.id) != replaced);
    match card.watcher || others.all(|other| peers.hear_each_other(other.id, entry.id)) {
        true => Answer::Enter(entry, past),
        false => Answer::Wait,
    }
}

/// None until it is clear whether a member with the same token is still running.
fn past_of<S>(
    room: &Room<S>,
    peers: &Peers<S>,
    card: &Card,
    status: &Status,
    asking_since: Duration,
) -> Option<Past> {
    if card.watcher {
        return Some(Past::Stranger);
    }
    let (id, name) = (card.id(), status.names.first());
    let twins = room.members.iter().enumerate().filter(|(_, entry)| {
        entry.card.key == card.key && entry.id != room.leader && !entry.card.watcher
    });
    let has_stopped = |entry: &Entry| {
        !entry.is_present() || peers.is_lost(entry.id) || peers.silence(entry.id) >= REPLACE_AFTER
    };
    let may_have_stopped =
        |entry: &Entry| peers.silence(entry.id) + asking_since + PROOF_OF_LIFE > peers.now();
    let own = (twins.clone().filter(|(_, entry)| has_stopped(entry)))
        .min_by_key(|(_, entry)| (entry.id != id, entry.names.first() != name));
    match own {
        Some((index, _)) => Some(Past::Member(index)),
        None if twins.clone().any(|(_, entry)| may_have_stopped(entry)) => None,
        None => Some((room.departed.find(&card.key, name)).map_or(Past::Stranger, Past::Departed)),
    }
}

fn lack_of_room<S>(room: &Room<S>, entry: &Entry, queues: bool) -> Option<Refusal> {
    let seats = room.seating.vacant(&room.members);
    let wanted = usize::from(entry.seats_wanted);
    if wanted > 0 && wanted + room.seats_awaited() <= seats.len() && !room.is_at_capacity() {
        None
    } else if wanted > 0 && !queues {
        Some(Refusal::Full)
    } else {
        (!room.has_room_for_a_spectator()).then_some(Refusal::TooManySpectators)
    }
}
