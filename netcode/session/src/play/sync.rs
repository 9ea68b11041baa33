//! Keeping in step with the other players: the speed, and leaps.

use std::time::Duration;

use super::remote::Remote;
use crate::{Game, limits::Ticks, net::Endpoint};

/// The change of speed for each second of advantage, and its limit.
const SPEED_PER_SECOND: f32 = 1.2;
const MAX_SPEED_CHANGE: f32 = 0.06;
/// A peer this far behind what all the others have already shown leaps to catch up.
const LEAP_BEHIND: Duration = Duration::from_millis(50);
/// A queue can inflate the ping, and overshooting would make the others leap in turn.
const LONGEST_ONE_WAY: Duration = Duration::from_millis(167);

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
    endpoint: &Endpoint,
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
        true => (endpoint.ping(id).unwrap_or_default() / 2).min(LONGEST_ONE_WAY),
        false => Duration::ZERO,
    };
    shown_tick - tick + G::ticks_in(one_way)
}
