//! The warlord for people who beat `hard`. It has a player's shield and a player's input, but
//! foresees bounces, angles its deflections, and charges a throw only while it can afford to.

use super::tiers::Arrival;
use super::{Brain, View, aim, runes};
use crate::geometry::{ALONG_PER_RAIL_STEP, KING, UNIT, clamp_to_rail, diagonal};
use crate::{BALLS, Crossing, Input, Mulberry32, SEATS, Tier};

/// Its row in classic, whose tuning has none for it.
pub(super) const CLASSIC: Tier = Tier {
    wobble: 200,
    reaction_distance: 2_000,
    catch_percent: 70,
    aims: true,
};
const BOUNCES_FORESEEN: u8 = 2;
/// It decides on the button this long before a ball arrives.
const PRESS_TICKS: u32 = 6;
/// It catches only if the other ball is further off than this, and lets go at half of it.
const SAFE_TICKS: u32 = 70;
/// For a rune it meets a ball up to this far toward its shield's tip.
const RUNE_PERCENT: i32 = 60;

impl Brain {
    pub(super) fn play_champion(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> Input {
        self.renew_wobble(tier, view, rng);
        let crossings = crossings(view, tier);
        let soonest = crossings.into_iter().flatten().min();
        let guard = soonest.map_or(Input::default().target, |crossing| {
            let off_centre = if tier.aims {
                angle(view, crossing.position)
            } else {
                0
            };
            clamp_to_rail(i32::from(crossing.position) + off_centre + i32::from(self.wobble))
        });
        let Some((ball, held_ticks)) = view.board.held_by(view.seat) else {
            self.aim = None;
            return Input {
                target: guard,
                button: self.wants_press(crossings, tier, view, rng),
            };
        };
        self.arrivals = Default::default();
        self.aim = aim::choose(view, self.aim).filter(|_| tier.aims);
        match self.aim {
            Some(aim) if soonest.is_none_or(|other| other.ticks > SAFE_TICKS / 2) => {
                aim.input(view, ball, held_ticks)
            }
            _ => Input {
                target: guard,
                button: false,
            },
        }
    }

    fn wants_press(
        &mut self,
        crossings: [Option<Crossing>; BALLS],
        tier: &Tier,
        view: View,
        rng: &mut Mulberry32,
    ) -> bool {
        let is_within = |ball: usize, ticks| crossings[ball].is_some_and(|at| at.ticks <= ticks);
        for (ball, arrival) in self.arrivals.iter_mut().enumerate() {
            if !is_within(ball, PRESS_TICKS) {
                *arrival = Arrival::Away;
            } else if *arrival == Arrival::Away {
                let is_worth_it = view.board.is_blazing(view.setup, ball)
                    || !is_within((ball + 1) % BALLS, SAFE_TICKS);
                *arrival = Arrival::roll(if is_worth_it { tier.catch_percent } else { 0 }, rng);
            }
        }
        self.arrivals.contains(&Arrival::Catch)
    }
}

/// The ball that will arrive first.
pub(super) fn threat(view: View, tier: &Tier) -> Option<usize> {
    let crossings = crossings(view, tier);
    (0..BALLS)
        .filter(|&ball| crossings[ball].is_some())
        .min_by_key(|&ball| crossings[ball])
}

fn crossings(view: View, tier: &Tier) -> [Option<Crossing>; BALLS] {
    let king = KING.point_from_own(view.seat);
    let sight_squared = (i64::from(tier.reaction_distance) * i64::from(UNIT)).pow(2);
    view.board.balls.each_ref().map(|ball| {
        let is_in_sight = (ball.position - king).length_squared() <= sight_squared;
        is_in_sight.then(|| ball.crossing(view.seat, BOUNCES_FORESEEN))?
    })
}

/// How far from the ball to put the shield's middle, so that it deflects through a rune, or else
/// toward the weakest rival.
fn angle(view: View, position: u16) -> i32 {
    if view.setup.options.has_runes()
        && let Some(offset) = runes::deflection_offset(view, position, RUNE_PERCENT)
    {
        return offset;
    }
    let half_length = view.board.shield_half_length(view.setup, view.seat);
    let off_centre = diagonal(half_length) / ALONG_PER_RAIL_STEP * 3 / 5;
    match aim::victim(view).map(|victim| (victim + SEATS - view.seat) % SEATS) {
        Some(1) => off_centre,
        Some(3) => -off_centre,
        _ => 0,
    }
}
