//! Who makes way for the queue after a match.

use std::cmp::Reverse;

use super::Entry;
use crate::Rotation;

/// The indices of the members who give up their seats, since the queue wants more than are `free`.
/// Those who have played the most matches in a row go first, and a machine's people go together.
pub(super) fn who_stands(
    rotation: Rotation,
    members: &[Entry],
    winners: &[bool],
    free: usize,
) -> Vec<usize> {
    let is_due = |entry: &Entry| match rotation {
        Rotation::Off => false,
        Rotation::WinnerStays => !entry.seats.iter().any(|&seat| winners[seat]),
        Rotation::TakeTurns => true,
    };
    let whole = (members.iter()).filter(|entry| is_due(entry) && entry.seats_missing() == 0);
    let to_be_had = free + whole.map(|entry| entry.seats.len()).sum::<usize>();
    // A party that has only some of its seats keeps them and its place, if the rest can be had.
    let may_stand = |entry: &Entry| {
        !entry.seats.is_empty()
            && is_due(entry)
            && !(1..=to_be_had).contains(&entry.seats_missing())
    };
    let awaited: usize = members.iter().map(Entry::seats_awaited).sum();
    let mut needed = awaited.saturating_sub(free);
    let mut standing: Vec<_> = (0..members.len())
        .filter(|&index| may_stand(&members[index]))
        .collect();
    standing.sort_by_key(|&index| Reverse(members[index].streak));
    standing.retain(|&index| {
        let is_needed = needed > 0;
        needed = needed.saturating_sub(members[index].seats.len());
        is_needed
    });
    standing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{card, room_of};

    fn with_queue(mut members: Vec<Entry>, seats_wanted: u8) -> Vec<Entry> {
        members.push(Entry {
            seats_wanted,
            ..Entry::new(card(4), Vec::new(), Vec::new())
        });
        members
    }

    #[test]
    fn only_as_many_stand_as_are_waiting_and_the_longest_seated_first() {
        let mut members = room_of(4).members;
        (members[2].streak, members[3].streak) = (3, 2);
        let stand = |rotation, waiting| {
            let members = with_queue(members.clone(), waiting);
            who_stands(rotation, &members, &[false, false, true, false], 0)
        };
        assert_eq!(stand(Rotation::TakeTurns, 2), [2, 3]);
        assert_eq!(stand(Rotation::WinnerStays, 2), [3, 0]);
        assert_eq!(stand(Rotation::WinnerStays, 4), [3, 0, 1]);
        assert!(stand(Rotation::TakeTurns, 0).is_empty() && stand(Rotation::Off, 2).is_empty());
    }

    #[test]
    fn a_party_that_lacks_a_seat_stays_unless_it_could_not_get_one() {
        let mut members = with_queue(room_of(2).members, 2);
        (members[0].seats_wanted, members[0].streak) = (2, 5);
        let stand =
            |rotation, free| who_stands(rotation, &members, &[false, true, false, false], free);
        assert_eq!(stand(Rotation::TakeTurns, 0), [1]);
        assert_eq!(stand(Rotation::WinnerStays, 0), [0]);
        assert!(stand(Rotation::WinnerStays, 1).is_empty());
    }
}
