//! Counts, while a match runs, what its last state does not say.

use bulwark_platform::clock;
use bulwark_sim::{BALLS, Event, Inputs, SEATS, Seat, State, TICKS_PER_SECOND};

use super::{Parries, Played, Player, Rival};

/// A press this long before a blaze arrives, or after it has stunned the shield, was meant to parry it.
const TRY_TICKS: u32 = TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, Default)]
struct Corner {
    /// Those that a person played, and no stand-in.
    ticks: u32,
    parries: Parries,
    was_pressed: bool,
    /// Presses before this tick belong to a try that has been counted.
    trying_until: u32,
    /// A press before this tick is too late for the last blaze.
    late_until: u32,
}

impl Corner {
    fn try_parry(&mut self, tick: u32) {
        if tick >= self.trying_until {
            self.parries.tried += 1;
            self.trying_until = tick + 2 * TRY_TICKS;
        }
    }

    fn follow(&mut self, seat: usize, button: bool, events: &[Event], state: &State) {
        let tick = state.tick();
        let is_press = button && !self.was_pressed;
        (self.ticks, self.was_pressed) = (self.ticks + 1, button);
        for event in events {
            match *event {
                Event::Parried { seat: own, .. } if usize::from(own) == seat => {
                    self.try_parry(tick);
                    self.parries.made += 1;
                    (self.trying_until, self.late_until) = (0, 0);
                }
                Event::Shocked { seat: own, .. } if usize::from(own) == seat => {
                    self.late_until = tick + TRY_TICKS;
                }
                _ => {}
            }
        }
        if is_press && (tick < self.late_until || is_under_fire(state, seat)) {
            self.try_parry(tick);
        }
    }
}

fn is_under_fire(state: &State, seat: usize) -> bool {
    let blazes = (0..BALLS).filter(|ball| state.is_blazing(*ball));
    (blazes.filter_map(|ball| state.arrival(ball)))
        .any(|arrival| arrival.seat == seat && arrival.ticks <= TRY_TICKS)
}

#[derive(Default)]
pub struct Tally([Corner; SEATS]);

impl Tally {
    /// Takes a final tick. `seats` are this machine's.
    pub fn follow(&mut self, seats: &[usize], inputs: &Inputs, events: &[Event], state: &State) {
        for &seat in seats {
            if let Some(input) = inputs[seat] {
                self.0[seat].follow(seat, input.button, events, state);
            }
        }
    }

    pub fn played_most(&self, seat: usize, state: &State) -> bool {
        self.0[seat].ticks > state.tick() / 2
    }

    /// The match for the record, if it has a winner.
    pub fn played(
        &self,
        state: &State,
        seat: usize,
        players: [Player; SEATS],
        is_helped: bool,
    ) -> Option<Played> {
        let setup = state.setup();
        let rival = |(other, player): (usize, Player)| match setup.seats[other] {
            _ if setup.allied(seat, other) => None,
            Seat::Warlord(warlord) => Some(Rival::Warlord(warlord)),
            Seat::Person { stand_in } if player == Player::default() => {
                Some(Rival::Warlord(stand_in))
            }
            Seat::Person { .. } => Some(Rival::Friend(player)),
            Seat::Empty | Seat::Idle => None,
        };
        Some(Played {
            at: clock::since_epoch().as_secs(),
            checksum: state.checksum().to_string(),
            mode: setup.options.mode,
            arena: setup.options.arena.name().to_owned(),
            won: setup.allied(seat, state.winner()?),
            assisted: is_helped || setup.assists[seat].any(),
            parries: self.0[seat].parries,
            rivals: players.into_iter().enumerate().filter_map(rival).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Autopilot, Input, Mode, NO_INPUTS, Setup, Warlord};

    use super::*;

    /// A siege in which a champion steers the first corner, and `press` may change its button.
    fn play(teams: bool, press: impl Fn(Input, &State) -> bool) -> (Tally, State) {
        let champion = Seat::Warlord(Warlord::Champion);
        let mut setup = Setup::new(5, [Seat::PERSON, champion, Seat::PERSON, Seat::PERSON]);
        (setup.options.mode, setup.options.wins) = (Mode::Siege, 3);
        setup.options.teams = teams;
        let (mut state, mut tally) = (State::new(setup).unwrap(), Tally::default());
        let mut hands = Autopilot::new(Warlord::Champion, 1);
        while state.winner().is_none() {
            let (mut inputs, input) = (NO_INPUTS, hands.input(&state, 0));
            let button = press(input, &state);
            inputs[0] = Some(Input { button, ..input });
            let events = state.step(&inputs);
            tally.follow(&[0, 2], &inputs, &events, &state);
        }
        (tally, state)
    }

    #[test]
    fn parries_made_are_the_rules_own_count_and_each_miss_is_one_more_try() {
        let (tally, state) = play(false, |input, _| input.button);
        let Parries { tried, made } = tally.0[0].parries;
        assert!(made > 0 && tried >= made);
        assert_eq!(made, state.corners()[0].feats.parries);

        let (tally, _) = play(false, |_, _| false);
        assert_eq!(tally.0[0].parries, Parries::default());
        let (tally, _) = play(false, |_, state| {
            state.corners()[0].siege.stunned_ticks % 2 == 1
        });
        let Parries { tried, made } = tally.0[0].parries;
        assert!(tried > made, "{tried} tried, {made} made");
    }

    #[test]
    fn an_ally_is_no_rival_and_a_corner_that_nobody_played_is_a_warlord() {
        let (tally, state) = play(true, |input, _| input.button);
        assert!(tally.played_most(0, &state) && !tally.played_most(2, &state));
        let named = |name: &str| Player {
            key: None,
            name: name.into(),
        };
        let rivals = |last| {
            let players = ["Me", "", "Ally", last].map(named);
            let played = tally.played(&state, 0, players, false).unwrap();
            assert_eq!(played.won, state.winner().unwrap() % 2 == 0);
            played.rivals
        };
        let champion = Rival::Warlord(Warlord::Champion);
        assert_eq!(rivals("Bo"), [champion.clone(), Rival::Friend(named("Bo"))]);
        assert_eq!(rivals(""), [champion, Rival::Warlord(Warlord::Medium)]);
    }
}
