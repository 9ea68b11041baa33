//! The evening's score. Each person's tally travels with their entry, so every member holds it all.

use std::cmp::Reverse;

use super::{Entry, Party, Presence, entry::Tally};
use crate::Standing;

/// Counts a match for whoever has the seats at its end.
pub(super) fn count(members: &mut [Entry], winners: &[bool]) {
    for entry in members {
        if entry.seats.is_empty() || entry.presence == Presence::Left {
            entry.streak = 0;
            continue;
        }
        entry.streak = entry.streak.saturating_add(1);
        let people = entry.tallies.len().max(entry.seats.len());
        entry.tallies.resize(people, Tally::default());
        for (tally, &seat) in entry.tallies.iter_mut().zip(&entry.seats) {
            tally.played = tally.played.saturating_add(1);
            tally.wins = tally.wins.saturating_add(winners[seat].into());
        }
    }
}

/// Everyone who has played, by most wins, then by fewest matches, then by name.
pub(super) fn standings(members: &[Entry], departed: &[Party]) -> Vec<Standing> {
    let here = (members.iter()).map(|entry| (&entry.names, &entry.tallies, entry.is_present()));
    let gone = (departed.iter()).map(|party| (&party.names, &party.tallies, false));
    let rows = here.chain(gone).flat_map(|(names, tallies, present)| {
        (names.iter().zip(tallies)).map(move |(name, tally)| Standing {
            name: name.clone(),
            wins: tally.wins.into(),
            played: tally.played.into(),
            present,
        })
    });
    let mut rows: Vec<_> = rows.filter(|row| row.played > 0).collect();
    rows.sort_by_cached_key(|row| (Reverse(row.wins), row.played, row.name.clone()));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::room_of;

    #[test]
    fn a_match_counts_for_one_who_was_lost_but_not_for_one_who_left() {
        let mut members = room_of(3).members;
        count(&mut members, &[false, false, true, false]);
        (members[1].presence, members[2].presence) = (Presence::Absent, Presence::Left);
        count(&mut members, &[false, true, true, false]);
        let gone = members.pop().unwrap().party();
        let rows = standings(&members, &[gone]);
        let rows = rows.iter().map(|row| (&*row.name, row.wins, row.played));
        assert!(rows.eq([("P2", 1, 1), ("P1", 1, 2), ("P0", 0, 2)]));
    }
}
