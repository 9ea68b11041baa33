//! Who sits where in each match of a league.
//!
//! Matches come in rounds of as many as there are entrants. A round takes one pattern of offsets and
//! shifts it through the entrants, which seats each of them once in each corner. The patterns are
//! ordered so that all pairs have met, and sat next to each other, about equally often at any time.

use bulwark_sim::{Mulberry32, SEATS};

use crate::contest::Order;

/// The patterns repeat after so many rounds. Up to 10 entrants, that is every table in every order.
const MAX_ROUNDS: usize = 512;
/// Choosing among more patterns than this gains nothing, and takes time.
const PATTERNS_TRIED: usize = 600;

pub(super) struct Schedule {
    entrants: usize,
    patterns: Vec<Order>,
}

impl Schedule {
    /// With fewer than four entrants some sit twice. With `teams`, each is its own partner.
    pub fn new(entrants: usize, teams: bool) -> Self {
        let is_table = |pattern: &Order| {
            let seats_of = |entrant| pattern.iter().filter(|&&other| other == entrant).count();
            match entrants {
                _ if teams => pattern[2] == 0 && pattern[1] == pattern[3] && pattern[1] != 0,
                ..SEATS => (0..entrants).all(|entrant| (1..=2).contains(&seats_of(entrant))),
                _ => pattern.iter().all(|&entrant| seats_of(entrant) == 1),
            }
        };
        let mut unused: Vec<Order> = (0..entrants.pow(3))
            .map(|code| {
                [
                    0,
                    code % entrants,
                    code / entrants % entrants,
                    code / entrants.pow(2),
                ]
            })
            .filter(is_table)
            .collect();
        let mut rng = Mulberry32::new(0);
        for last in (1..unused.len()).rev() {
            unused.swap(last, rng.below(last as u32 + 1) as usize);
        }

        // How often entrants at each distance in the list have met, and have been neighbours.
        let (mut met, mut followed) = (vec![0_u32; entrants], vec![0_u32; entrants]);
        let mut patterns = Vec::new();
        while !unused.is_empty() && patterns.len() < MAX_ROUNDS {
            let cost = |&index: &usize| {
                let [meetings, neighbours] =
                    [SEATS - 1, 1].map(|reach| distances(unused[index], reach, entrants));
                (
                    added_squares(&mut met, meetings),
                    added_squares(&mut followed, neighbours),
                )
            };
            let best = (0..unused.len().min(PATTERNS_TRIED))
                .min_by_key(cost)
                .expect("some are unused");
            let pattern = unused.swap_remove(best);
            distances(pattern, SEATS - 1, entrants).for_each(|distance| met[distance] += 1);
            distances(pattern, 1, entrants).for_each(|distance| followed[distance] += 1);
            patterns.push(pattern);
        }
        Self { entrants, patterns }
    }

    /// The entrant in each corner. It follows from the seed alone, so any range of seeds is a shard.
    pub fn table(&self, seed: u32) -> Order {
        let (round, shift) = (seed as usize / self.entrants, seed as usize % self.entrants);
        self.patterns[round % self.patterns.len()].map(|offset| (offset + shift) % self.entrants)
    }
}

/// From each seat's entrant to those up to `reach` seats on, clockwise.
fn distances(pattern: Order, reach: usize, entrants: usize) -> impl Iterator<Item = usize> + Clone {
    (0..SEATS * reach).map(move |pair| {
        let (seat, step) = (pair % SEATS, 1 + pair / SEATS);
        (pattern[(seat + step) % SEATS] + entrants - pattern[seat]) % entrants
    })
}

/// How much the sum of the squared counts would grow, which is least where they stay even.
fn added_squares(counts: &mut [u32], more: impl Iterator<Item = usize> + Clone) -> u32 {
    let mut growth = 0;
    for index in more.clone() {
        growth += 2 * counts[index] + 1;
        counts[index] += 1;
    }
    more.for_each(|index| counts[index] -= 1);
    growth
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_round_seats_everyone_in_every_corner_and_keeps_meetings_even() {
        for (entrants, teams) in [2, 3, 4, 5, 6, 7, 9, 12, 20]
            .into_iter()
            .flat_map(|n| [(n, false), (n, true)])
        {
            let schedule = Schedule::new(entrants, teams);
            let mut met = vec![vec![0; entrants]; entrants];
            for round in 0..100 {
                let mut seated = BTreeSet::new();
                for seed in round * entrants..(round + 1) * entrants {
                    let table = schedule.table(seed as u32);
                    let sides = if teams { 2 } else { entrants.min(SEATS) };
                    assert_eq!(BTreeSet::from(table).len(), sides);
                    assert!(!teams || table[..2] == table[2..]);
                    seated.extend(table.into_iter().enumerate());
                    for one in BTreeSet::from(table) {
                        BTreeSet::from(table)
                            .into_iter()
                            .for_each(|other| met[one][other] += 1);
                    }
                }
                assert_eq!(seated.len(), SEATS * entrants);
                let counts: BTreeSet<u32> = (0..entrants)
                    .flat_map(|one| met[one][..one].to_vec())
                    .collect();
                let spread = counts.last().unwrap() - counts.first().unwrap();
                assert!(
                    spread <= 4,
                    "{entrants} entrants, round {round}: {counts:?}"
                );
            }
        }
    }

    #[test]
    fn a_whole_cycle_plays_every_table_in_every_order_once() {
        let schedule = Schedule::new(6, false);
        let tables: BTreeSet<Order> = (0..360).map(|seed| schedule.table(seed)).collect();
        assert_eq!(tables.len(), 6 * 5 * 4 * 3);
    }
}
