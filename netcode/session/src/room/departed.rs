//! The parties that have gone, whose names and scores the room keeps.

use serde::{Deserialize, Serialize};

use super::Party;
use crate::net::Key;

const MAX_PARTIES: usize = 24;

/// The latest to go is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Departed(Vec<Party>);

impl Departed {
    pub fn is_valid(&self, seats: usize) -> bool {
        self.0.len() <= MAX_PARTIES && self.0.iter().all(|party| party.is_valid(seats))
    }

    pub fn parties(&self) -> &[Party] {
        &self.0
    }

    /// When there are too many, one without a score is forgotten first.
    pub fn add(&mut self, party: Party) {
        self.0.push(party);
        if self.0.len() > MAX_PARTIES {
            let idle = self.0.iter().position(|party| !party.has_played());
            self.0.remove(idle.unwrap_or(0));
        }
    }

    /// Of several with one token, the one with that name, or else the latest.
    pub fn find(&self, key: &Key, name: Option<&String>) -> Option<usize> {
        let own = (0..self.0.len()).filter(|&index| self.0[index].key == *key);
        own.max_by_key(|&index| self.0[index].names.first() == name)
    }

    pub fn party_mut(&mut self, index: usize) -> &mut Party {
        &mut self.0[index]
    }

    pub fn take(&mut self, index: usize) -> Party {
        self.0.remove(index)
    }

    /// On a new evening, whoever returns may be fewer people, or want a seat again.
    pub fn clear_scores(&mut self) {
        for party in &mut self.0 {
            (party.tallies, party.seats_wanted) = (Vec::new(), None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        room::{Entry, entry::Tally},
        tests::scene::card,
    };

    fn party(person: u8, name: &str) -> Party {
        Entry::new(card(person), vec![name.into()], Vec::new()).party()
    }

    #[test]
    fn a_stream_of_visitors_does_not_push_a_score_out() {
        let (mut departed, mut player) = (Departed::default(), party(1, "Ada"));
        player.tallies.push(Tally { wins: 0, played: 1 });
        departed.add(player);
        (2..100).for_each(|person| departed.add(party(person, "Guest")));
        assert!(departed.is_valid(4));
        assert_eq!(departed.find(&card(1).key, None), Some(0));
    }

    #[test]
    fn two_tabs_of_one_browser_are_told_apart_by_name() {
        let departed = Departed(vec![party(1, "Ada"), party(1, "Bo")]);
        let find = |name: &str| departed.find(&card(1).key, Some(&name.into()));
        assert_eq!([find("Ada"), find("Guest")], [Some(0), Some(1)]);
    }
}
