//! Tap to catch and tap to throw, for someone who cannot hold a button.

use bulwark_sim::{BallStatus, State, TICKS_PER_SECOND};

/// How long after a tap the shield catches what comes.
const READY_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Holds a seat's button for its player. A tap never makes more than one press, so it is no mashing.
#[derive(Clone, Copy, Debug, Default)]
pub struct TapToCatch {
    was_down: bool,
    /// The button is held for the player for this many more ticks, or while it has a ball.
    ticks_left: u32,
    has_ball: bool,
    /// The button was let go in the last tick, so that this tick's press is a fresh one.
    owes_parry: bool,
}

impl TapToCatch {
    /// The button for the next tick, given whether the player's own is down.
    pub fn button(&mut self, down: bool, state: &State, seat: usize) -> bool {
        if !state.setup().options.catching {
            return down;
        }
        let holds = state.held_ball(seat).is_some();
        self.follow(down, holds, || is_under_attack(state, seat))
    }

    fn follow(&mut self, down: bool, holds: bool, is_attacked: impl FnOnce() -> bool) -> bool {
        let is_tap = !std::mem::replace(&mut self.was_down, down) && down;
        let is_ready = self.ticks_left > 0;
        let has_lost_ball = std::mem::replace(&mut self.has_ball, holds) && !holds;
        self.ticks_left = match () {
            () if std::mem::take(&mut self.owes_parry) => 1,
            () if is_tap && holds => 0,
            () if is_tap && is_attacked() => {
                self.owes_parry = is_ready;
                u32::from(!is_ready)
            }
            () if is_tap => READY_TICKS,
            () if has_lost_ball => 0,
            () if holds || down => self.ticks_left,
            () => self.ticks_left.saturating_sub(1),
        };
        self.ticks_left > 0
    }
}

/// Whether a blaze is on its way to the seat's rail.
fn is_under_attack(state: &State, seat: usize) -> bool {
    state.balls().iter().enumerate().any(|(index, ball)| {
        ball.status == BallStatus::Flying
            && state.is_blazing(index)
            && state.warning(index).is_some_and(|it| it.seat == seat)
    })
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Event, Input, Mode, Seat, Setup, Warlord};

    use super::*;

    /// One letter a tick: `t` for a finger on the button, `h` for a ball in hand, `T` for both,
    /// and `b` for a finger with a blaze on its way. The answer has `#` where the button is down.
    fn buttons(ticks: &str) -> String {
        let mut tap = TapToCatch::default();
        let follow = |it| tap.follow("tTb".contains(it), "hT".contains(it), || it == 'b');
        let downs = ticks.chars().map(follow);
        downs.map(|down| if down { '#' } else { '.' }).collect()
    }

    #[test]
    fn one_tap_catches_and_the_next_throws() {
        assert_eq!(buttons(".t..hhhTTh..t"), ".######.....#");
        // The ball was knocked loose, or threw itself.
        assert_eq!(buttons("t.hh.."), "####..");
        let long_hold = format!("t{}", "h".repeat(1000));
        assert!(!buttons(&long_hold).contains('.'));
    }

    #[test]
    fn taps_that_catch_nothing_are_one_press_that_ends_by_itself() {
        let wait = ".".repeat(300);
        let expected = "#".repeat(4 + READY_TICKS as usize);
        assert_eq!(
            buttons(&format!("t.t.t{wait}")).trim_end_matches('.'),
            expected
        );
    }

    #[test]
    fn a_tap_at_a_blaze_is_a_fresh_press_and_readies_no_catch() {
        assert_eq!(buttons(".bb.."), ".##..");
        assert_eq!(buttons("t..b..."), "###.#..");
    }

    #[test]
    fn a_player_who_only_taps_catches_throws_and_parries_in_a_siege() {
        let hard = Seat::Warlord(Warlord::Hard);
        let mut setup = Setup::new(7, [Seat::PERSON, hard, hard, hard]);
        let mut options = setup.options;
        options.mode = Mode::Siege;
        setup.set_options(options);
        let (mut state, mut tap) = (State::new(setup).unwrap(), TapToCatch::default());
        let (mut caught, mut parried, mut held_for, mut longest_hold) = (0, 0, 0, 0);
        while state.winner().is_none() && (caught < 3 || parried < 1) {
            let coming = (0..state.balls().len()).filter_map(|ball| state.warning(ball));
            let next = coming.filter(|it| it.seat == 0).min_by_key(|it| it.ticks);
            held_for = state.held_ball(0).map_or(0, |_| held_for + 1);
            longest_hold = longest_hold.max(held_for);
            let taps =
                held_for == 60 || (held_for == 0 && next.as_ref().is_some_and(|it| it.ticks == 8));
            let input = Input {
                target: next.map_or(5000, |it| it.position),
                button: tap.button(taps, &state, 0),
            };
            for event in state.step(&[Some(input), None, None, None]).iter() {
                caught += u32::from(matches!(event, Event::Caught { seat: 0, .. }));
                parried += u32::from(matches!(event, Event::Parried { seat: 0, .. }));
            }
        }
        assert!(caught >= 3 && parried >= 1, "{caught} {parried}");
        assert_eq!(longest_hold, 60);
    }
}
