//! A knockout in heats of up to four. The best two of each go through, until one heat is left.

use std::ops::RangeInclusive;

use bulwark_sim::SEATS;
use serde::{Deserialize, Serialize};

use super::PersonId;

pub const CUP_SIZES: RangeInclusive<usize> = 5..=16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub person: PersonId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// In finishing order, once it is played.
    pub entrants: Vec<Entrant>,
    /// How many go through. Of the final, one does.
    pub places: usize,
    pub is_played: bool,
}

impl Heat {
    pub fn has(&self, person: PersonId) -> bool {
        self.entrants.iter().any(|it| it.person == person)
    }

    /// Those who have gone through.
    pub fn through(&self) -> impl Iterator<Item = &Entrant> {
        let count = if self.is_played { self.places } else { 0 };
        self.entrants.iter().take(count)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    /// Those that have been drawn.
    pub rounds: Vec<Vec<Heat>>,
}

impl Cup {
    /// `seeded` has the strongest first.
    pub fn new(seeded: Vec<Entrant>) -> Option<Self> {
        CUP_SIZES.contains(&seeded.len()).then(|| Self {
            rounds: vec![draw(seeded)],
        })
    }

    /// Whether one that came from a peer is of a size to draw.
    pub(super) fn is_valid(&self) -> bool {
        let is_sound = |heat: &Heat| heat.entrants.len() <= SEATS && heat.places <= 2;
        (1..=3).contains(&self.rounds.len())
            && (self.rounds.iter()).all(|it| (1..=4).contains(&it.len()) && it.iter().all(is_sound))
    }

    /// The heat that is played now or next. There is none once the cup is over.
    pub fn heat(&self) -> Option<&Heat> {
        self.rounds.last()?.iter().find(|heat| !heat.is_played)
    }

    pub fn champion(&self) -> Option<&Entrant> {
        match &self.rounds.last()?[..] {
            [last] => last.through().next(),
            _ => None,
        }
    }

    /// How many heats each of the rounds that are yet to be drawn will have.
    pub fn rounds_to_come(&self) -> Vec<usize> {
        let next = |&heats: &usize| (heats > 1).then(|| (2 * heats).div_ceil(SEATS));
        let rounds = std::iter::successors(self.rounds.last().map(Vec::len), next);
        rounds.skip(1).collect()
    }

    /// Ends the heat with these people in this order. Whoever is not among them comes last.
    pub fn finish_heat(&mut self, order: &[PersonId]) {
        let place = |it: &Entrant| order.iter().position(|&person| person == it.person);
        if let Some(heat) = self.heat_mut()
            && heat.entrants.iter().any(|it| place(it).is_some())
        {
            (heat.entrants).sort_by_key(|it| place(it).unwrap_or(usize::MAX));
            heat.is_played = true;
            self.move_on();
        }
    }

    /// Takes somebody out of the heat.
    pub fn withdraw(&mut self, person: PersonId) {
        if let Some(heat) = self.heat_mut() {
            heat.entrants.retain(|it| it.person != person);
        }
        self.move_on();
    }

    fn heat_mut(&mut self) -> Option<&mut Heat> {
        self.rounds.last_mut()?.iter_mut().find(|it| !it.is_played)
    }

    /// Passes the heats that would put nobody out, and draws each round that is due.
    fn move_on(&mut self) {
        while let Some(round) = self.rounds.last_mut() {
            (round.iter_mut()).for_each(|it| it.is_played |= it.entrants.len() <= it.places);
            if round.len() <= 1 || round.iter().any(|heat| !heat.is_played) {
                return;
            }
            // The winners are seeded above the runners-up.
            let at = |place| round.iter().filter_map(move |it| it.through().nth(place));
            let seeded = at(0).chain(at(1)).cloned().collect();
            self.rounds.push(draw(seeded));
        }
    }
}

/// Deals the entrants there and back again, so that the heats are alike in size and strength.
fn draw(seeded: Vec<Entrant>) -> Vec<Heat> {
    let count = seeded.len().div_ceil(SEATS).max(1);
    let mut heats = vec![Vec::new(); count];
    for (seed, entrant) in seeded.into_iter().enumerate() {
        let step = seed % (2 * count);
        heats[step.min(2 * count - 1 - step)].push(entrant);
    }
    let heat = |entrants: Vec<Entrant>| Heat {
        places: if count == 1 {
            1
        } else {
            2.min(entrants.len() - 1)
        },
        entrants,
        is_played: false,
    };
    heats.into_iter().map(heat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cup(size: u8) -> Option<Cup> {
        let entrant = |number| Entrant {
            person: PersonId::new(&[number; 32], 0),
            name: number.to_string(),
        };
        Cup::new((0..size).map(entrant).collect())
    }

    fn people(heat: &Heat) -> Vec<PersonId> {
        heat.entrants.iter().map(|it| it.person).collect()
    }

    #[test]
    fn in_a_cup_of_any_size_all_play_each_heat_matters_and_the_best_wins() {
        assert!(cup(4).is_none() && cup(17).is_none());
        for size in 5..=16 {
            let mut cup = cup(size).unwrap();
            let (foreseen, mut played) = (cup.rounds_to_come(), Vec::new());
            while let Some(heat) = cup.heat() {
                assert!(heat.entrants.len() > heat.places && cup.is_valid());
                // The last seed is the best.
                let mut order = people(heat);
                order.sort_by(|one, other| other.cmp(one));
                played.extend(order.clone());
                cup.finish_heat(&order);
            }
            played.sort();
            played.dedup();
            assert_eq!(played.len(), usize::from(size));
            assert_eq!(cup.champion().unwrap().name, (size - 1).to_string());
            assert!(cup.rounds[1..].iter().map(Vec::len).eq(foreseen), "{size}");
        }
    }

    #[test]
    fn a_cup_from_which_people_keep_withdrawing_still_ends() {
        for size in 5..=16 {
            let mut cup = cup(size).unwrap();
            while let Some(heat) = cup.heat() {
                cup.withdraw(heat.entrants[0].person);
            }
            assert!(cup.is_valid() && cup.champion().is_some());
        }
    }

    #[test]
    fn a_match_of_strangers_decides_nothing_and_one_who_did_not_play_comes_last() {
        let mut cup = cup(8).unwrap();
        let (before, first) = (cup.clone(), people(cup.heat().unwrap()));
        cup.finish_heat(&[PersonId::new(&[99; 32], 0)]);
        assert_eq!(cup, before);
        cup.finish_heat(&first[1..]);
        assert_eq!(
            people(&cup.rounds[0][0]),
            [&first[1..], &first[..1]].concat()
        );
    }
}
