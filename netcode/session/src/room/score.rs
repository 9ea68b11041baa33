//! The evening's score. Each person's tally travels with their entry, so every member holds it all.

use std::cmp::Reverse;

use super::{Departed, Entry, Party, Presence, entry::Tally};
use crate::{Player, Standing};

/// Counts a match for the `players` of its seats, wherever they are now.
pub(super) fn count(
    members: &mut [Entry],
    departed: &mut Departed,
    players: &[Option<Player>],
    winners: &[bool],
) {
    for entry in members.iter_mut() {
        let stays = !entry.seats.is_empty() && entry.presence != Presence::Left;
        entry.streak = entry.streak.saturating_add(1) * u16::from(stays);
    }
    for (player, &has_won) in players.iter().zip(winners) {
        let Some(player) = player else { continue };
        let here = (members.iter_mut())
            .filter(|entry| entry.card.key == player.key && !entry.card.watcher)
            .max_by_key(|entry| entry.id == player.member);
        let tallies = match (here, departed.find(&player.key, Some(&player.name))) {
            (Some(entry), gone) if entry.id == player.member || gone.is_none() => {
                &mut entry.tallies
            }
            (_, Some(index)) => &mut departed.party_mut(index).tallies,
            _ => continue,
        };
        tallies.resize(tallies.len().max(player.person + 1), Tally::default());
        let tally = &mut tallies[player.person];
        tally.played = tally.played.saturating_add(1);
        tally.wins = tally.wins.saturating_add(has_won.into());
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
    fn a_match_counts_for_its_players_even_if_they_have_gone() {
        let mut room = room_of(3);
        room.follow_shares(0);
        let (players, mut departed) = (room.shares.players(4), Departed::default());
        let mut members = room.members;
        count(
            &mut members,
            &mut departed,
            &players,
            &[false, false, true, false],
        );
        departed.add(members.pop().unwrap().party());
        count(
            &mut members,
            &mut departed,
            &players,
            &[false, true, true, false],
        );
        let rows = standings(&members, departed.parties());
        let rows = rows.iter().map(|row| (&*row.name, row.wins, row.played));
        assert!(rows.eq([("P2", 2, 2), ("P1", 1, 2), ("P0", 0, 2)]));
    }
}
