//! Runs a cup in a room. The host keeps the bracket on the board, and each machine takes or gives up
//! its own seat by it.

use bulwark_session::{Lobby, Member, SeatUse};
use bulwark_sim::{SEATS, Seat, Setup};
use bulwark_words::{and_list, text};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::board::Note;
use super::{Cup, Denial, Entrant, Heat, MatchResult, Online, PersonId};

/// The rules that a cup changes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct BeforeCup {
    players: [Seat; SEATS],
    seats: [SeatUse; SEATS],
    teams: bool,
    drop_in: bool,
}

impl Online {
    /// The cup that is being played, or the last one until the next match.
    pub fn cup(&self) -> Option<&Cup> {
        self.board.cup.as_ref()
    }

    /// The heat that is played now or next.
    pub fn heat(&self) -> Option<&Heat> {
        self.cup()?.heat()
    }

    /// Enters all who have a seat or wait for one, and opens every corner to them.
    pub(super) fn begin_cup(&mut self, lobby: &Lobby<Setup>) -> Result<(), Denial> {
        let plays = |it: &&Member| it.present && wants_a_seat(lobby, it);
        let mut members: Vec<_> = lobby.members.iter().filter(plays).collect();
        let is_alone = |one: &&Member| {
            one.names.len() == 1 && members.iter().filter(|it| it.key == one.key).count() == 1
        };
        if !members.iter().all(is_alone) {
            return Err(Denial::SharedMachine);
        }
        members.sort_by_key(|member| self.seed_of(lobby, member));
        let entrant = |member: &&Member| Entrant {
            person: PersonId::of(member),
            name: member.names[0].clone(),
        };
        let cup = Cup::new(members.iter().map(entrant).collect()).ok_or(Denial::CupSize)?;
        let (mut setup, mut policy) = (lobby.setup, lobby.policy);
        (setup.options.teams, policy.drop_in) = (false, false);
        for seat in &mut setup.seats {
            *seat = match *seat {
                Seat::Warlord(stand_in) | Seat::Person { stand_in } => Seat::Person { stand_in },
                Seat::Empty | Seat::Idle => Seat::PERSON,
            };
        }
        // A seat that is only lent looks open until it is taken back.
        self.peer.session_mut().set_policy(policy)?;
        let seats = self.lobby().map_or(lobby.seats, |now| now.seats);
        let opened = seats.map(|seat| match seat {
            SeatUse::Closed => SeatUse::Guest,
            open => open,
        });
        self.peer.session_mut().configure(setup, opened)?;
        let before = BeforeCup {
            players: lobby.setup.seats,
            seats: seats.to_array(),
            teams: lobby.setup.options.teams,
            drop_in: lobby.policy.drop_in,
        };
        self.edit_board(|board| {
            board.cup = Some(cup);
            board.before_cup.get_or_insert(before);
        });
        Ok(())
    }

    /// By the standings, and then by the evening's score.
    fn seed_of(&self, lobby: &Lobby<Setup>, member: &Member) -> [usize; 2] {
        let mut rows = self.board.standings.iter();
        let places = [
            rows.position(|row| row.person == PersonId::of(member)),
            (lobby.score.iter()).position(|row| member.names.contains(&row.name)),
        ];
        places.map(|place| place.unwrap_or(usize::MAX))
    }

    pub(super) fn count_heat(&mut self, result: &MatchResult) {
        if let Some((_, order)) = &mut self.played_heat {
            *order = result.people().map(|(person, _)| person).collect();
        }
        self.tend_cup();
    }

    /// Whoever leads enters the last heat's result, since the lead may pass as the heat ends. After
    /// the cup it gives the room its own rules back.
    pub(super) fn tend_cup(&mut self) {
        self.read_board();
        let heat = self.heat().cloned();
        self.played_heat.take_if(|it| Some(&it.0) != heat.as_ref());
        if let Some((_, order)) = self.played_heat.clone() {
            self.edit_board(|it| it.cup.iter_mut().for_each(|cup| cup.finish_heat(&order)));
        }
        let is_over = self.heat().is_none() && self.is_host();
        if let Some(before) = self.board.before_cup.filter(|_| is_over)
            && let Some(Lobby { mut setup, .. }) = self.lobby().filter(|it| !it.in_match)
        {
            (setup.seats, setup.options.teams) = (before.players, before.teams);
            let session = self.peer.session_mut();
            // They were the room's rules once, so it takes them.
            let _ = session.configure(setup, before.seats);
            let _ = session.set_drop_in(before.drop_in);
            self.edit_board(|board| board.before_cup = None);
        }
    }

    /// Sits down for this machine's heat, stands for the others, and sits again after the cup.
    pub(super) fn follow_cup(&mut self, lobby: &Lobby<Setup>) {
        self.tell_cup();
        let Some(me) = lobby.local().filter(|_| !self.is_spectator()) else {
            return;
        };
        let is_due = self.heat().map(|heat| is_in(heat, me));
        let session = self.peer.session_mut();
        match is_due {
            Some(false) if wants_a_seat(lobby, me) => {
                session.stand();
                self.has_made_way = true;
            }
            Some(true) if !wants_a_seat(lobby, me) && !lobby.in_match => drop(session.sit(None)),
            None if std::mem::take(&mut self.has_made_way) => drop(session.sit(None)),
            _ => {}
        }
    }

    fn tell_cup(&mut self) {
        if self.told_cup == self.board.cup {
            return;
        }
        let before = std::mem::replace(&mut self.told_cup, self.board.cup.clone());
        let updates = &mut self.runner.updates;
        let Some(cup) = &self.board.cup else {
            if before.is_some_and(|cup| cup.heat().is_some()) {
                updates.log("cup", json!({ "rounds": [], "champion": null }));
                updates.notice(text!("cup-news-called-off"));
            }
            return;
        };
        let heat = |heat: &Heat| {
            let (all, through) = (names(&heat.entrants), names(heat.through()));
            json!({ "players": all, "played": heat.is_played, "through": through })
        };
        let rounds = cup.rounds.iter().map(|it| it.iter().map(heat).collect());
        let (rounds, champion): (Vec<Vec<_>>, _) = (rounds.collect(), cup.champion());
        let champion = champion.map(|it| &it.name);
        updates.log("cup", json!({ "rounds": rounds, "champion": champion }));
        match (cup.heat().map(|it| and_list(names(&it.entrants))), champion) {
            (Some(names), _) if cup.rounds_to_come().is_empty() => {
                updates.notice(text!("cup-news-final", names));
            }
            (Some(names), _) => updates.notice(text!("cup-news-heat", names)),
            (None, Some(name)) => updates.notice(text!("cup-news-champion", name)),
            (None, None) => {}
        }
    }
}

fn names<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> Vec<&'a str> {
    entrants.into_iter().map(|it| it.name.as_str()).collect()
}

fn wants_a_seat(lobby: &Lobby<Setup>, member: &Member) -> bool {
    !member.seats.is_empty() || lobby.place_in_queue(member.id).is_some()
}

/// A host without a window may share its key with its owner's window.
pub(super) fn is_in(heat: &Heat, member: &Member) -> bool {
    heat.has(PersonId::of(member)) && !Note::of(member).only_hosts
}
