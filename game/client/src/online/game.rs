//! The arena as a game that a session can drive.

use std::ops::Deref;
use std::time::Duration;

use bulwark_session::{Game, Inputs};
use bulwark_sim::{Events, Input, RAIL_END, SEATS, Seat, Setup, State, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::picture::has_touched;

/// A [`State`] that a session can step. It reads as the state.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Match(pub State);

impl Deref for Match {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl Game for Match {
    const SEATS: usize = SEATS;
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    /// Two ticks of it cost a modelled person three parries in ten.
    const LEAST_INPUT_DELAY: Duration = Duration::ZERO;

    type Input = Input;
    type Events = Events;
    type Setup = Setup;

    fn step(&mut self, inputs: &Inputs<Self>) -> Events {
        self.0.step(&inputs.to_array())
    }

    fn checksum(&self) -> u64 {
        self.0.checksum().0
    }

    fn is_over(&self) -> bool {
        self.0.winner().is_some()
    }

    fn is_valid(&self) -> bool {
        self.0.validate().is_ok()
    }

    fn is_valid_input(input: &Input) -> bool {
        input.target <= RAIL_END
    }

    /// A lobby may have no rivals while the host edits it. Starting checks for those.
    fn is_valid_setup(setup: &Setup) -> bool {
        matches!(setup.validate(), Ok(()) | Err(bulwark_sim::Error::NoRivals))
    }

    /// The others draw a ball at this shield only when they have heard what it did.
    fn is_urgent(events: &Events, seat: usize) -> bool {
        has_touched(events, seat)
    }

    fn differences(&self, other: &Self) -> Vec<String> {
        self.0.differences(&other.0)
    }

    fn corrupt(&mut self) {
        self.0.corrupt();
    }

    fn has_won(&self, seat: usize) -> bool {
        (self.winner()).is_some_and(|winner| self.setup().allied(winner, seat))
    }

    fn can_lend_seat(setup: &Setup, seat: usize) -> bool {
        matches!(setup.seats[seat], Seat::Warlord(_))
    }

    fn is_out(&self, seat: usize) -> bool {
        !self.corners()[seat].alive
    }

    fn swap_seats(setup: &mut Setup, one: usize, other: usize) -> bool {
        setup.seats.swap(one, other);
        setup.assists.swap(one, other);
        true
    }
}

#[cfg(test)]
mod tests {
    use bulwark_session::check_determinism;
    use bulwark_sim::{Mode, Mulberry32, Warlord};

    use super::*;

    #[test]
    fn a_match_of_either_mode_comes_out_the_same_however_it_is_rolled_back() {
        for mode in [Mode::Classic, Mode::Siege] {
            let stand_ins = [Warlord::Easy, Warlord::Medium, Warlord::Hard, Warlord::Tron];
            let mut setup = Setup::new(7, stand_ins.map(|stand_in| Seat::Person { stand_in }));
            (setup.options.mode, setup.options.wins) = (mode, 1);
            let (mut dice, mut hand) = (Mulberry32::new(7), None);
            // One person comes and goes, and stand-ins play the rest.
            let controls = |_: &Match, seat| {
                if dice.below(80) == 0 {
                    hand = (dice.below(4) > 0).then(|| Input {
                        target: dice.below(RAIL_END.into()) as u16,
                        button: dice.below(2) == 0,
                    });
                }
                hand.filter(|_| seat == 0)
            };
            let start = Match(State::new(setup).unwrap());
            let end = check_determinism(start, 60_000, controls).unwrap();
            assert!(end.is_over(), "{mode:?}");
        }
    }
}
