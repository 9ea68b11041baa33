//! A model of a person at the controls. Its numbers are estimates, not measurements of people.

use std::collections::VecDeque;

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{BALLS, Ball, Input, Mulberry32, RAIL_END, State, TICKS_PER_SECOND};

const GLANCE_TICKS: u32 = 4;
const ERROR_TICKS: u32 = TICKS_PER_SECOND / 3;
/// Classic's usual speed, at which the errors are stated, as a step.
const USUAL_STEP: f64 = 480.0 * UNIT as f64 / TICKS_PER_SECOND as f64;
/// One who catches presses the button this long before the ball should arrive.
const CATCH_TICKS: f64 = 30.0;
/// One who parries means to press it this long before.
const PARRY_TICKS: f64 = 10.0;
/// From where a throw goes straight at each of the three other castles.
const THROWS: [u16; 3] = [1_500, 5_000, 8_500];

/// How well a modelled person plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// Sees 370 ms late, errs by 9% of the rail, and foresees no bounce.
    Novice,
    /// 270 ms, 6%, and one bounce.
    Casual,
    /// 200 ms, 3.5%, and one bounce.
    Skilled,
}

impl Skill {
    /// Every skill, the least first.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Casual, Self::Skilled];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
        }
    }
}

/// What all the modelled people of a round have in common.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// As in [`Person::new`].
    pub catches: bool,
    /// Their lateness and error, as a share of the usual.
    pub clumsiness: f64,
}

/// A modelled person, who works one seat from outside the state.
#[derive(Clone, Debug)]
pub struct Person {
    seat: usize,
    late_ticks: usize,
    /// The standard deviation at the usual speed, in rail positions.
    error: f64,
    bounces: u8,
    catches: bool,
    rng: Mulberry32,
    /// The balls as they were, oldest first, each with whether it blazed.
    seen: VecDeque<[(Ball, bool); BALLS]>,
    /// In standard deviations, of place and of timing.
    slips: [f64; 2],
    wants_catch: bool,
    /// Where and at which tick to let a held ball go.
    throw: Option<(u16, u32)>,
    input: Input,
    /// Where the hand has brought the target, if it cannot jump.
    hand: Option<u16>,
}

impl Person {
    /// One who `catches` catches a third of the balls, and tries to parry every blaze.
    pub fn new(seat: usize, skill: Skill, catches: bool, seed: u32) -> Self {
        let clumsiness = 1.0;
        Self::with_habits(
            seat,
            skill,
            Habits {
                catches,
                clumsiness,
            },
            seed,
        )
    }

    /// One who is clumsier or defter than usual.
    pub fn with_habits(seat: usize, skill: Skill, habits: Habits, seed: u32) -> Self {
        let (late_seconds, error, bounces) = match skill {
            Skill::Novice => (0.37, 0.09, 0),
            Skill::Casual => (0.27, 0.06, 1),
            Skill::Skilled => (0.2, 0.035, 1),
        };
        let late_ticks = late_seconds * habits.clumsiness * f64::from(TICKS_PER_SECOND);
        Self {
            seat,
            late_ticks: late_ticks.round() as usize,
            error: error * habits.clumsiness * f64::from(RAIL_END),
            bounces,
            catches: habits.catches,
            rng: Mulberry32::new(seed),
            seen: VecDeque::new(),
            slips: [0.0; 2],
            wants_catch: false,
            throw: None,
            input: Input::default(),
            hand: None,
        }
    }

    /// The same person on keys: the target travels at the shield's speed, and does not jump. The
    /// shield moves much as before, but another machine cannot tell where it will stop.
    #[must_use]
    pub fn on_keys(self) -> Self {
        let hand = Some(self.input.target);
        Self { hand, ..self }
    }

    /// The input for the tick after `state`. Call this once a tick.
    pub fn input(&mut self, state: &State) -> Input {
        let mut input = self.intend(state);
        if let Some(hand) = &mut self.hand {
            let speed = state.setup().tuning.shield_speed;
            *hand = (input.target).clamp(hand.saturating_sub(speed), *hand + speed);
            input.target = *hand;
        }
        input
    }

    fn intend(&mut self, state: &State) -> Input {
        if self.seen.len() > self.late_ticks {
            self.seen.pop_front();
        }
        let sight = |ball| (state.balls()[ball], state.is_blazing(ball));
        self.seen.push_back(std::array::from_fn(sight));
        if state.tick().is_multiple_of(ERROR_TICKS) {
            self.slips = [self.roughly_normal(), self.roughly_normal()];
            self.wants_catch = self.rng.below(3) == 0;
        }
        if state.tick().is_multiple_of(GLANCE_TICKS) {
            self.input = self.guard();
        }
        if state.held_ball(self.seat).is_none() {
            self.throw = None;
            return self.input;
        }
        // Some throws are quick, and some are charged to a blaze.
        let (target, until) = *self.throw.get_or_insert_with(|| {
            let hold = TICKS_PER_SECOND / 3 + self.rng.below(TICKS_PER_SECOND);
            (THROWS[self.rng.below(3) as usize], state.tick() + hold)
        });
        Input {
            target,
            button: state.tick() < until,
        }
    }

    fn guard(&self) -> Input {
        let coming = self.seen[0].iter().filter_map(|(ball, blazes)| {
            Some((ball.crossing(self.seat, self.bounces)?, ball, *blazes))
        });
        let Some((crossing, ball, blazes)) = coming.min_by_key(|&(crossing, ..)| crossing) else {
            return Input::default();
        };
        let step = f64::from(ball.velocity.x).hypot(ball.velocity.y.into());
        let target = f64::from(crossing.position) + self.slips[0] * self.error * step / USUAL_STEP;
        let late = self.late_ticks as f64;
        let ticks_left = f64::from(crossing.ticks) - late + self.slips[1] * late / 4.0;
        let presses = if blazes {
            ticks_left <= PARRY_TICKS
        } else {
            self.wants_catch && ticks_left <= CATCH_TICKS
        };
        Input {
            target: target.clamp(0.0, RAIL_END.into()) as u16,
            button: self.catches && presses,
        }
    }

    /// The sum of three even draws from -1 to 1, whose standard deviation is 1.
    fn roughly_normal(&mut self) -> f64 {
        let draw = |_| f64::from(self.rng.next_u32()) / f64::from(u32::MAX) * 2.0 - 1.0;
        (0..3).map(draw).sum()
    }
}
