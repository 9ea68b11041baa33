//! Who makes way for the queue after a match.

use std::cmp::Reverse;

use super::Entry;
use crate::{Rotation, SEATS};

/// The indices of the members who give up their seats, so that `needed` come free. Those who have
/// played the most matches in a row go first, and a machine's people go together.
pub(super) fn who_stands(
    rotation: Rotation,
    members: &[Entry],
    winners: [bool; SEATS],
    mut needed: usize,
) -> Vec<usize> {
    let may_stand = |entry: &Entry| match rotation {
        Rotation::Off => false,
        // A party that has had only some of its seats is owed a match together.
        _ if entry.seats_missing() > 0 && entry.streak < 2 => false,
        Rotation::WinnerStays => !entry.seats.iter().any(|&seat| winners[seat]),
        Rotation::TakeTurns => true,
    };
    let mut standing: Vec<_> = (0..members.len())
        .filter(|&index| !members[index].seats.is_empty() && may_stand(&members[index]))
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
    use crate::tests::scene::room_of;

    #[test]
    fn only_as_many_stand_as_are_waiting_and_the_longest_seated_first() {
        let mut members = room_of(4).members;
        (members[2].streak, members[3].streak) = (3, 2);
        let stand =
            |rotation, needed| who_stands(rotation, &members, [false, false, true, false], needed);
        assert_eq!(stand(Rotation::TakeTurns, 2), [2, 3]);
        assert_eq!(stand(Rotation::WinnerStays, 2), [3, 0]);
        assert_eq!(stand(Rotation::WinnerStays, 9), [3, 0, 1]);
        assert!(stand(Rotation::TakeTurns, 0).is_empty() && stand(Rotation::Off, 2).is_empty());
    }

    #[test]
    fn a_party_that_lacks_a_seat_stays_for_one_more_match() {
        let mut members = room_of(2).members;
        members[0].seats_wanted = 2;
        let stand = [1, 2].map(|streak| {
            members[0].streak = streak;
            who_stands(Rotation::TakeTurns, &members, [false; SEATS], 2)
        });
        assert_eq!(stand, [vec![1], vec![0, 1]]);
    }
}
