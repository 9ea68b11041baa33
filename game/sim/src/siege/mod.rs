//! The rules that siege adds. One number, a ball's heat, sets its speed and its damage.

mod extras;
mod falls;
mod flight;
mod mending;
mod pieces;
mod runes;
mod shield;
mod steering;
mod strain;
mod tuning;
mod warning;

use serde::Deserialize;

use crate::board::Board;
use crate::geometry::{BRICKS, UNIT};
use crate::layout::layout;
use crate::tuning::SPEED_LIMIT;
use crate::{BallStatus, Event, Events, Phase, SEATS, Seat, Setup, State, TICKS_PER_SECOND};
pub use extras::Extras;
pub(crate) use flight::MAX_STRAY_BOUNCES;
pub(crate) use pieces::Touch;
pub use runes::{RUNE_RADIUS, RUNES, Rune, RuneSpot};
use tuning::MAX_FURY;
pub use tuning::SiegeTuning;
pub use warning::{Arrival, Warning};

/// A corner's part in this round of siege. In classic it keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SiegeCorner {
    /// Until its shield can slide again, after it blocked a blaze.
    pub stunned_ticks: u8,
    /// Until a press of the button can parry again.
    pub parry_rest_ticks: u8,
    /// Whether the button was down a tick ago.
    pub(crate) was_pressed: bool,
    /// How often its king has risen.
    pub returns: u8,
    /// Which of the round's falls was its king's latest, counted from 1.
    pub fall_number: u8,
    /// Whether its rail will turn away the next ball that passes the shield.
    #[serde(default)]
    pub ward: bool,
    /// Whether its last press has yet to meet a ball or be judged a whiff.
    #[serde(default)]
    pub(crate) press_is_open: bool,
    /// The tick of the round at which its strain will have worn off.
    #[serde(default)]
    pub(crate) strained_until: u32,
    /// The same for the frost.
    #[serde(default)]
    pub(crate) chilled_until: u32,
    /// The same for the rune of reach.
    #[serde(default)]
    pub(crate) reach_until: u32,
}

layout!(SiegeCorner {
    stunned_ticks,
    parry_rest_ticks,
    was_pressed,
    returns,
    fall_number
} since 3 { ward, press_is_open, strained_until, chilled_until, reach_until });

impl SiegeCorner {
    pub(crate) fn is_of_rules_2(&self) -> bool {
        !(self.ward || self.press_is_open)
            && [self.strained_until, self.chilled_until, self.reach_until] == [0; 3]
    }
}

/// What a seat has done over a whole match of siege, beside its [`Statistics`](crate::Statistics).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Feats {
    /// Balls that it set ablaze.
    pub blazes: u32,
    /// Blazes that it parried.
    pub parries: u32,
    /// How often its king rose again.
    pub returns: u32,
    /// The most bricks of a rival that it broke at once.
    pub biggest_blow: u32,
    /// Presses that met no ball.
    #[serde(default)]
    pub whiffs: u32,
    /// Runes that it took.
    #[serde(default)]
    pub runes: u32,
}

layout!(Feats {
    blazes,
    parries,
    returns,
    biggest_blow
} since 3 { whiffs, runes });

impl Feats {
    pub(crate) fn is_of_rules_2(&self) -> bool {
        [self.whiffs, self.runes] == [0; 2]
    }
}

impl Board {
    fn fury(&self, setup: &Setup) -> u32 {
        let has_fallen =
            |&seat: &usize| !self.corners[seat].alive && setup.seats[seat] != Seat::Empty;
        setup.tuning.siege.as_ref().map_or(0, |tuning| {
            let fallen = (0..SEATS).filter(has_fallen).count() as u32;
            let by_age = self.round_ticks / tuning.fury_every_ticks;
            MAX_FURY.min(by_age + fallen * u32::from(tuning.fall_fury))
        })
    }

    /// The speed that its heat and the fury give a ball, as a share of the usual.
    fn speed_percent(&self, setup: &Setup, ball: usize) -> u32 {
        let tuning = setup.tuning.siege_values();
        100 + u32::from(self.balls[ball].heat) * u32::from(tuning.heat_percent)
            + u32::from(self.is_blazing(setup, ball)) * u32::from(tuning.blaze_percent)
            + self.fury(setup) * u32::from(tuning.fury_speed_percent)
    }
}

impl State {
    pub(crate) fn siege(&self) -> &SiegeTuning {
        self.setup.tuning.siege_values()
    }

    /// Whether a ball is ablaze: it cannot be caught, and hurts even when it is blocked.
    pub fn is_blazing(&self, ball: usize) -> bool {
        self.board.is_blazing(&self.setup, ball)
    }

    /// A ball's heat as a percentage of a blaze's. For a held ball this is its charge.
    pub fn danger(&self, ball: usize) -> u8 {
        let heat = u32::from(self.board.balls[ball].heat);
        (heat * 100 / u32::from(self.siege().blaze_heat)).min(100) as u8
    }

    /// Whether a blaze that met `seat`'s shield now would be parried.
    pub fn is_parrying(&self, seat: usize) -> bool {
        let (tuning, rest) = (
            self.siege(),
            self.board.corners[seat].siege.parry_rest_ticks,
        );
        rest > tuning
            .parry_rest_ticks
            .saturating_sub(self.parry_ticks(seat))
            && self.board.held_by(seat).is_none()
    }

    /// Whether balls rebound from the whole of `seat`'s rail, as they do where no king stands.
    pub fn is_sealed(&self, seat: usize) -> bool {
        self.setup.is_siege() && !self.board.corners[seat].alive
    }

    /// Whether `seat` has fallen, and would rise again by felling a rival.
    pub fn can_return(&self, seat: usize) -> bool {
        self.is_sealed(seat)
            && self.setup.seats[seat] != Seat::Empty
            && self.board.corners[seat].siege.returns < self.siege().returns
    }

    /// How much faster and harder balls are than at the start of the round. It rises with time, and with each
    /// fallen king. It is 0 in classic.
    pub fn fury(&self) -> u32 {
        self.board.fury(&self.setup)
    }

    /// How tense the round is, from 0 to 100, for music: the weakest wall and the hottest ball.
    pub fn tension(&self) -> u8 {
        if self.board.phase != Phase::Playing {
            return 0;
        }
        let living = self.board.corners.iter().filter(|corner| corner.alive);
        let weakest = living
            .clone()
            .map(|corner| corner.bricks.count_ones())
            .min();
        let worn = 40 - weakest.unwrap_or(0) * 40 / BRICKS as u32;
        let fallen = 15 * (SEATS - living.count()).min(2) as u32;
        let heat = u32::from(self.danger(0).max(self.danger(1))) * 30 / 100;
        (worn + fallen + heat) as u8
    }

    /// Gives a flying ball the speed that its heat calls for.
    pub(crate) fn pace(&mut self, index: usize) {
        let ball = &self.board.balls[index];
        if ball.status == BallStatus::Flying {
            let usual = self.board.ball_step(&self.setup, ball.thrown) as u32;
            let step = usual * self.board.speed_percent(&self.setup, index) / 100;
            let limit = SPEED_LIMIT * UNIT as u32 / TICKS_PER_SECOND;
            self.board.balls[index].velocity = ball.velocity.with_length(step.min(limit) as i32);
        }
    }

    /// Adds heat, up to a blaze, which is to the credit of the ball's owner.
    fn heat_up(&mut self, index: usize, more: u8, events: &mut Events) {
        if !self.is_blazing(index) {
            let heat = self.board.balls[index].heat.saturating_add(more);
            self.board.balls[index].heat = heat.min(self.siege().blaze_heat);
            if self.is_blazing(index) {
                let by = self.board.balls[index].sent_by;
                if let Some(owner) = by {
                    add_one(&mut self.board.corners[usize::from(owner)].feats.blazes);
                }
                let ball = index as u8;
                events.push(Event::Ignited { ball, by });
            }
        }
        self.pace(index);
    }

    /// What happens at set times.
    #[inline(always)]
    pub(crate) fn keep_siege_time(&mut self, events: &mut Events) {
        let (now, every) = (self.board.round_ticks, self.siege().fury_every_ticks);
        // The first test spares most ticks a division.
        if now.trailing_zeros() >= every.trailing_zeros() && now.is_multiple_of(every) {
            events.push(Event::FuryRose);
        }
        if self.setup.options.has_runes() {
            self.tend_runes(events);
        }
        if self.siege().extras.regrow_every_ticks > 0 {
            self.regrow_walls(events);
        }
    }
}

fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}
