//! The notices that a change of the room amounts to.

use crate::{
    EndReason, MemberId, Notice,
    room::{Entry, Room},
};

pub(super) fn changes<S>(me: MemberId, old: &Room<S>, new: &Room<S>) -> Vec<Notice> {
    let left = present(old).filter(|entry| !new.is_present(entry.id));
    let left = left.map(|entry| Notice::Left { name: entry.name() });
    let joined = present(new).filter(|entry| !old.is_present(entry.id));
    let joined = joined.map(|entry| Notice::Joined {
        name: entry.name(),
        spectator: entry.seats.is_empty(),
    });
    let benched = present(new).filter(|entry| entry.is_benched() && !old.is_benched(entry.id));
    let benched = benched.map(|entry| Notice::Benched {
        name: entry.name(),
        is_local: entry.id == me,
    });
    let moved = present(new).filter_map(|entry| seating(me, old.entry(entry.id)?, entry));
    let host = new.entry(new.leader).filter(|host| host.id != old.leader);
    let host = host.map(|host| Notice::HostChanged {
        name: host.name(),
        is_local: host.id == me,
    });
    let was_ready = old.entry(me).is_some_and(|entry| entry.ready);
    let rules = was_ready && new.rules_revision != old.rules_revision;
    let lobby = new.is_host_in_lobby && !old.is_host_in_lobby && new.leader != me;
    (left.chain(joined).chain(benched).chain(moved).chain(host))
        .chain(counted(new).filter(|_| old.play != new.play))
        .chain(rules.then_some(Notice::RulesChanged))
        .chain(lobby.then_some(Notice::LobbyOpened))
        .collect()
}

fn counted<S>(room: &Room<S>) -> Option<Notice> {
    let play = room.play?;
    let (last, _) = (play.finish).filter(|(_, reason)| *reason == EndReason::Over)?;
    Some(Notice::Counted {
        id: play.match_id,
        checksum: last.checksum,
        players: room.shares.players(room.seat_count()).to_vec(),
    })
}

fn present<S>(room: &Room<S>) -> impl Iterator<Item = &Entry> {
    room.members.iter().filter(|entry| entry.is_present())
}

fn seating(me: MemberId, old: &Entry, new: &Entry) -> Option<Notice> {
    let (name, is_local) = (new.name(), new.id == me);
    let standing = |entry: &Entry| (!entry.seats.is_empty(), entry.seats_wanted > 0);
    match standing(new) {
        now if now == standing(old) || !old.is_present() => None,
        (true, _) => Some(Notice::Seated { name, is_local }),
        (false, true) => Some(Notice::Queued { name, is_local }),
        (false, false) => Some(Notice::StoodUp { name, is_local }),
    }
}
