//! From the room's rules to one match: its arena, its seed and each person's assists.

use bulwark_session::{Lobby, SeatUse};
use bulwark_sim::{ArenaOrder, Assists, Mode, Plan, SEATS, Seat, Setup};

use super::board::Note;
use super::{Audience, Denial, Match, Online};
use crate::seats::seed_from_clock;

/// `setup` in the arena that was typed: a name, a share code, `random` or `rotate`.
pub(super) fn with_arena(mut setup: Setup, typed: &str) -> Result<Setup, Denial> {
    let mut options = setup.options;
    options.mode = Mode::Siege;
    match typed.trim().to_lowercase().as_str() {
        "random" => options.arena_order = ArenaOrder::Random,
        "rotate" => options.arena_order = ArenaOrder::InTurn,
        _ => {
            let plan = typed.parse::<Plan>().map_err(|_| Denial::NoSuchArena)?;
            (options.variants, options.runes) = Default::default();
            plan.apply(&mut options).map_err(|_| Denial::NoSuchArena)?;
        }
    }
    setup.set_options(options);
    Ok(setup)
}

impl Online {
    /// The assists that the people here would like, in the order of their names.
    pub fn set_assists(&mut self, assists: [Assists; SEATS]) {
        if std::mem::replace(&mut self.note.assists, assists) != assists {
            self.publish_note();
        }
    }

    pub fn allows_assists(&self) -> bool {
        !self.board.rules.refuses_assists
    }

    /// The lobby's set-up, with the assists of whoever has each seat now.
    pub fn setup_as_seated(&self, lobby: &Lobby<Setup>) -> Setup {
        let mut setup = lobby.setup;
        let may_have = self.allows_assists() && setup.options.mode == Mode::Siege;
        for member in lobby.members.iter().filter(|_| may_have) {
            let own = member.seats.iter().zip(Note::of(member).assists);
            for (&seat, assists) in own.filter(|(_, assists)| assists.any()) {
                setup.assists[seat] = assists;
            }
        }
        setup
    }

    /// If the arenas take turns and the lobby's has had its own, moves on to the next.
    pub(super) fn turn_arena(&mut self) {
        let is_due = |lobby: &Lobby<Setup>| {
            let options = lobby.setup.options;
            options.arena_order == ArenaOrder::InTurn && Some(options.arena) == self.played_arena
        };
        if let Some(lobby) = self.played_arena.and_then(|_| self.lobby()).filter(is_due) {
            let next = lobby.setup.for_next_match(lobby.setup.seed);
            if self.peer.session_mut().configure(next, lobby.seats).is_ok() {
                self.played_arena = None;
            }
        }
    }

    /// Starts a match, or a rematch, from the lobby's set-up. Stand-ins play the seats left open.
    pub fn start(&mut self) -> Result<(), Denial> {
        self.turn_arena();
        let lobby = self.lobby().ok_or(Denial::NoControls)?;
        let mut setup = self.setup_as_seated(&lobby);
        setup.seed = self.next_seed.unwrap_or_else(seed_from_clock);
        // A person who hosts may turn drop-in on in mid-match.
        let may_lend = lobby.policy.drop_in || self.audience == Audience::Window;
        for (seat, seat_use) in setup.seats.iter_mut().zip(lobby.seats) {
            // A warlord's seat heeds no input, so the warlord becomes a person's stand-in.
            if let Seat::Warlord(stand_in) = *seat
                && (may_lend || seat_use != SeatUse::Closed)
            {
                *seat = Seat::Person { stand_in };
            }
        }
        let state = self.runner.first_state(setup);
        let state = state.map_err(|_| Denial::NoRivals)?;
        self.peer.session_mut().start(Match(state))?;
        self.next_seed = self.next_seed.map(|seed| seed.wrapping_add(1));
        self.auto_start = None;
        self.edit_board(|board| drop(board.cup.take_if(|cup| cup.heat().is_none())));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arena_is_chosen_by_name_or_code_and_selects_siege() {
        let classic = Setup::new(1, [Seat::PERSON; SEATS]);
        let options = |typed: &str| with_arena(classic, typed).map(|setup| setup.options);
        let forge = options(" Forge").unwrap();
        assert_eq!((forge.mode, forge.arena.name()), (Mode::Siege, "forge"));
        assert_eq!(options(&Plan::of(&forge).code().unwrap()), Ok(forge));
        assert_eq!(options("ROTATE").unwrap().arena_order, ArenaOrder::InTurn);
        let with_runes = "name = 'Mine'\nrunes = true\nvariants = ['glass']";
        let code = Plan::from_toml(with_runes).unwrap().code().unwrap();
        let mine = with_arena(classic, &code).unwrap();
        assert!(mine.options.runes);
        assert_eq!(with_arena(mine, "forge").unwrap().options, forge);
        assert_eq!(options("moon"), Err(Denial::NoSuchArena));
    }
}
