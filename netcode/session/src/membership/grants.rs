//! The leader's answer to what its members ask for: names, ready marks and seats.

use crate::{
    Game, MAX_SEATS, PerSeat,
    peers::Peers,
    room::{Entry, Room, agreed_swap},
};

pub(super) fn grant<G: Game>(
    room: &mut Room<G::Setup>,
    peers: &Peers<G::Setup>,
    is_out: [bool; MAX_SEATS],
) {
    let (next_match, is_running) = (room.next_match(), room.running().is_some());
    for index in 0..room.members.len() {
        let entry = &mut room.members[index];
        let status = peers.status(entry.id).filter(|_| entry.is_present());
        entry.ready = status.is_some_and(|status| status.ready_for == Some(next_match));
        // A new process has yet to learn what the room remembers of it, and a peer that this one
        // has only just met has said nothing.
        let Some(status) = status.filter(|status| !status.is_new && status.leader.is_some()) else {
            continue;
        };
        entry.take_requests(status);
        if !is_running || entry.seats_wanted == 0 {
            entry.seats.truncate(entry.seats_wanted.into());
        }
        room.rename(index, status);
    }
    let owns = |entry: &&Entry| {
        let claims = peers.status(entry.id).is_some_and(|status| status.owns);
        claims && room.owner == Some(entry.card.key) && entry.is_present() && !entry.card.watcher
    };
    let owners = room.members.iter().filter(owns).map(|entry| entry.id);
    let owner = owners.max_by_key(|&id| id == room.usual_leader);
    room.usual_leader = owner.unwrap_or(room.usual_leader);
    for index in (0..room.members.len()).filter(|_| !is_running) {
        if let Some((from, to)) = agreed_swap(&room.members, &room.members[index]) {
            swap_seats::<G>(room, from, to);
        }
    }
    let players: Vec<_> = room.players().map(|entry| entry.id).collect();
    let is_out = PerSeat::from_fn(G::SEATS, |seat| is_out[seat] && is_running);
    room.fill_seats_with(is_out, |entry| {
        let reaches = |&id| id == entry.id || peers.hear_each_other(id, entry.id);
        !is_running || (entry.seats.is_empty() && players.iter().all(reaches))
    });
}

/// Whether it was done. A seat that is not for a person can only move if the game allows it.
pub(super) fn swap_seats<G: Game>(room: &mut Room<G::Setup>, one: usize, other: usize) -> bool {
    let are_open = room.seating.is_open[one] && room.seating.is_open[other];
    let may_swap = are_open || G::swap_seats(&mut room.setup, one, other);
    if may_swap {
        room.seating.swap(&mut room.members, one, other);
    }
    may_swap
}

/// Brings the seats that latecomers may borrow into line with the set-up and the policy.
pub(super) fn lend_seats<G: Game>(room: &mut Room<G::Setup>) {
    let can_be_lent = |seat| room.policy.drop_in && G::can_lend_seat(&room.setup, seat);
    room.seating.set_spares(&mut room.members, can_be_lent);
}
