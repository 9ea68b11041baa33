//! Those whom the host has removed or barred.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::{
    MemberId, Refusal, Removed,
    limits::{MAX_NAME_BYTES, is_bounded_text},
    net::Card,
};

const MAX_BANS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Scope {
    /// It may come back as a new process.
    Removed,
    /// Barred, but its token is another member's too, as in two tabs of one browser.
    Process,
    Token,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Ban {
    card: Card,
    name: String,
    scope: Scope,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bans(Vec<Ban>);

impl Bans {
    pub fn is_valid(&self) -> bool {
        self.0.len() <= MAX_BANS
            && (self.0.iter()).all(|ban| is_bounded_text(&ban.name, MAX_NAME_BYTES))
    }

    pub fn add(&mut self, entry: &Entry, members: &[Entry], bars: bool) {
        let is_twin = |other: &Entry| other.card.key == entry.card.key && other.id != entry.id;
        let scope = match (bars, members.iter().any(is_twin)) {
            (false, _) => Scope::Removed,
            (true, true) => Scope::Process,
            (true, false) => Scope::Token,
        };
        self.lift(entry.id);
        if self.0.len() == MAX_BANS {
            self.0.remove(0);
        }
        self.0.push(Ban {
            card: entry.card,
            name: entry.names.first().cloned().unwrap_or_default(),
            scope,
        });
    }

    /// Whether there was one.
    pub fn lift(&mut self, id: MemberId) -> bool {
        let count = self.0.len();
        self.0.retain(|ban| ban.card.id() != id);
        self.0.len() < count
    }

    /// A removal has done its work once the process has gone.
    pub fn forget_removals(&mut self, has_gone: impl Fn(MemberId) -> bool) {
        self.0
            .retain(|ban| ban.scope != Scope::Removed || !has_gone(ban.card.id()));
    }

    pub fn refusal_for(&self, card: &Card) -> Option<Refusal> {
        let covers = |ban: &&Ban| {
            ban.card == *card || (ban.scope == Scope::Token && ban.card.key == card.key)
        };
        self.0.iter().find(covers).map(|ban| match ban.scope {
            Scope::Removed => Refusal::Removed,
            Scope::Process | Scope::Token => Refusal::Barred,
        })
    }

    pub fn list(&self, undo_time: impl Fn(MemberId) -> Option<Duration>) -> Vec<Removed> {
        let removed = |ban: &Ban| Removed {
            id: ban.card.id(),
            name: ban.name.clone(),
            barred: ban.scope != Scope::Removed,
            undo_time: undo_time(ban.card.id()),
        };
        self.0.iter().map(removed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{card, id, room_of};

    fn next_process(person: u8) -> Card {
        Card {
            run: 1,
            ..card(person)
        }
    }

    #[test]
    fn a_removal_covers_the_process_and_a_bar_the_token_until_it_is_lifted() {
        let (mut bans, members) = (Bans::default(), room_of(3).members);
        bans.add(&members[1], &members, false);
        bans.add(&members[2], &members, true);
        assert_eq!(
            [card(1), next_process(1), next_process(2)].map(|card| bans.refusal_for(&card)),
            [Some(Refusal::Removed), None, Some(Refusal::Barred)]
        );
        bans.forget_removals(|_| true);
        assert_eq!([1, 2].map(|person| bans.lift(id(person))), [false, true]);
        assert_eq!(bans.refusal_for(&next_process(2)), None);
    }

    #[test]
    fn barring_the_hosts_second_tab_spares_the_hosts_next_process() {
        let (mut bans, mut members) = (Bans::default(), room_of(1).members);
        let twin = Card { run: 9, ..card(0) };
        members.push(Entry::new(twin, Vec::new(), Vec::new()));
        bans.add(&members[1], &members, true);
        assert_eq!(
            [twin, next_process(0)].map(|card| bans.refusal_for(&card)),
            [Some(Refusal::Barred), None]
        );
    }
}
