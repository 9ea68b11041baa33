//! Keeping in step with the other players: the input delay, the speed, and leaps.

use std::time::Duration;

use super::remote::Remote;
use crate::{Game, limits::Ticks, mesh::Mesh};

/// The change of speed for each second of advantage, and its limit.
const SPEED_PER_SECOND: f32 = 1.2;
const MAX_SPEED_CHANGE: f32 = 0.06;
/// A peer this far behind what all the others have already shown leaps to catch up.
const LEAP_BEHIND: Duration = Duration::from_millis(50);
/// A queue can inflate the ping, and overshooting would make the others leap in turn.
const LONGEST_ONE_WAY: Duration = Duration::from_millis(167);

/// Half the one-way time, so that rollback hides the other half: 2 ticks up to a 100 ms round trip.
pub(crate) fn input_delay_for(ping: Duration) -> u8 {
    let round_trip_ticks = ping.as_millis() * 120 / 1000;
    (round_trip_ticks / 4).clamp(2, 8) as u8
}

/// How far ahead this peer reads its own inputs. No other peer depends on it.
pub(super) struct InputDelay {
    ticks: u8,
    follows_ping: bool,
}

impl InputDelay {
    pub fn new(ticks: u8, follows_ping: bool) -> Self {
        Self {
            ticks,
            follows_ping,
        }
    }

    pub fn ticks(&self) -> u8 {
        self.ticks
    }

    /// A match can begin on a relay, before quicker links open. The delay only ever shortens, since
    /// one that wandered would spoil a player's timing.
    pub fn follow(&mut self, pings: impl Iterator<Item = Option<Duration>>) {
        let wanted = pings.map(|ping| ping.map_or(self.ticks, input_delay_for));
        if let Some(wanted) = wanted.max().filter(|_| self.follows_ping) {
            self.ticks = self.ticks.min(wanted);
        }
    }
}

/// Everyone steers towards the median player, so one who is out of step slows nobody down.
pub(super) fn speed<G: Game>(remotes: &[Remote<G>]) -> f32 {
    let mut advantages: Vec<_> = remotes
        .iter()
        .filter_map(Remote::advantage_ticks)
        .chain([0.0])
        .collect();
    advantages.sort_unstable_by(f32::total_cmp);
    let median = (advantages[(advantages.len() - 1) / 2] + advantages[advantages.len() / 2]) / 2.0;
    let seconds = median / G::TICKS_PER_SECOND as f32;
    1.0 - (seconds * SPEED_PER_SECOND).clamp(-MAX_SPEED_CHANGE, MAX_SPEED_CHANGE)
}

/// How far to leap: after entering, or after a hitch of our own that the others played through.
pub(super) fn ticks_behind<G: Game>(
    remotes: &[Remote<G>],
    tick: u32,
    entry_tick: u32,
    mesh: &Mesh,
) -> u32 {
    let shown = remotes
        .iter()
        .filter_map(|remote| Some((remote.shown_tick()?, remote.id)));
    let Some((shown_tick, id)) = shown
        .min()
        .filter(|&(shown, _)| shown > tick + G::ticks_in(LEAP_BEHIND))
    else {
        return 0;
    };
    let one_way = match tick < entry_tick {
        true => (mesh.ping(id).unwrap_or_default() / 2).min(LONGEST_ONE_WAY),
        false => Duration::ZERO,
    };
    shown_tick - tick + G::ticks_in(one_way)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testbed::ms;

    #[test]
    fn the_input_delay_follows_the_ping_between_two_and_eight_ticks() {
        let delays = [0, 99, 100, 200, 250, 5000].map(|ping| input_delay_for(ms(ping)));
        assert_eq!(delays, [2, 2, 3, 6, 7, 8]);
    }

    #[test]
    fn the_input_delay_shortens_with_the_longest_ping_and_never_grows() {
        let mut delay = InputDelay::new(8, true);
        let pings = [None, Some(200), Some(300), Some(60)];
        let delays = pings.map(|ping| {
            delay.follow([Some(ms(20)), ping.map(ms)].into_iter());
            delay.ticks()
        });
        assert_eq!(delays, [8, 6, 6, 2]);
    }
}
