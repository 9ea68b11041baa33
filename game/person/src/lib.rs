//! Models of a person at the controls. Their numbers are estimates, not measurements of people.

mod character;
mod sight;

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{Input, Mode, Mulberry32, RAIL_END, State, TICKS_PER_SECOND};

pub use character::{Character, Habit, Model, Skill};
use sight::{Sight, Threat};

const GLANCE_TICKS: u32 = 4;
const ERROR_TICKS: u32 = TICKS_PER_SECOND / 3;
/// Classic's usual speed, at which the errors are stated, as a step.
const USUAL_STEP: f64 = 480.0 * UNIT as f64 / TICKS_PER_SECOND as f64;
/// One who catches presses the button this long before the ball should arrive.
const CATCH_TICKS: f64 = 30.0;
/// One who parries means to press it this long before.
const PARRY_TICKS: f64 = 10.0;
/// A tap lasts this long.
const TAP_TICKS: f64 = 8.0;
/// One who mashes keeps the button down for half of the time, but for no longer than this.
const MASH_TICKS: f64 = 30.0;
/// From where a throw goes straight at each of the three other castles.
const THROWS: [u16; 3] = [1_500, 5_000, 8_500];

/// A modelled person, who works one seat from outside the state.
#[derive(Clone, Debug)]
pub struct Person {
    seat: usize,
    model: Model,
    habit: Habit,
    sight: Sight,
    /// The standard deviation at the usual speed, in rail positions.
    error: f64,
    rng: Mulberry32,
    /// In standard deviations, of place and of timing.
    slips: [f64; 2],
    wants_catch: bool,
    /// The ball that the slips were drawn for, in the knowing model.
    watched: Option<usize>,
    /// Where and at which tick to let a held ball go.
    throw: Option<(u16, u32)>,
    input: Input,
    /// Where the hand has brought the target, if it cannot jump.
    hand: Option<u16>,
}

impl Person {
    /// One who `catches` is [careful](Habit::Careful), and any other never presses the button.
    pub fn new(seat: usize, skill: Skill, catches: bool, seed: u32) -> Self {
        let habit = if catches {
            Habit::Careful
        } else {
            Habit::Never
        };
        Self::of(seat, Character::new(skill, habit), seed)
    }

    /// A person of any character.
    pub fn of(seat: usize, character: Character, seed: u32) -> Self {
        let (late_seconds, error, bounces) = character.skill.numbers();
        let late_seconds = character.late_seconds.unwrap_or(late_seconds);
        let late_ticks = late_seconds * character.clumsiness * f64::from(TICKS_PER_SECOND);
        Self {
            seat,
            model: character.model,
            habit: character.habit,
            sight: Sight::new(seat, late_ticks.round() as usize, bounces),
            error: error * character.clumsiness * f64::from(RAIL_END),
            rng: Mulberry32::new(seed),
            slips: [0.0; 2],
            wants_catch: false,
            watched: None,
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
        let (setup, tick) = (state.setup(), state.tick());
        // Only siege says where a ball will arrive.
        let knows = setup.options.mode == Mode::Siege
            && (self.model == Model::Knowing || setup.assists[self.seat].mark);
        self.sight.look(state, knows);
        if self.model == Model::Guessing && tick.is_multiple_of(ERROR_TICKS) {
            self.waver();
        }
        if tick.is_multiple_of(GLANCE_TICKS) {
            self.input = self.guard();
        }
        let button = match (self.habit, state.held_ball(self.seat)) {
            (Habit::Mashes(rate), _) => {
                let period = f64::from(TICKS_PER_SECOND) / rate;
                f64::from(tick) % period < MASH_TICKS.min(period / 2.0)
            }
            (Habit::Holds, _) => true,
            (Habit::Careful | Habit::Charges, Some(ball)) => return self.carry(state, ball),
            _ => self.input.button,
        };
        self.throw = None;
        Input {
            button,
            ..self.input
        }
    }

    fn waver(&mut self) {
        self.slips = [self.roughly_normal(), self.roughly_normal()];
        self.wants_catch = self.rng.below(3) == 0;
    }

    /// Some of a careful person's throws are quick, and some are charged to a blaze.
    fn carry(&mut self, state: &State, ball: usize) -> Input {
        let (target, until) = *self.throw.get_or_insert_with(|| {
            let hold = TICKS_PER_SECOND / 3 + self.rng.below(TICKS_PER_SECOND);
            (THROWS[self.rng.below(3) as usize], state.tick() + hold)
        });
        let button = match self.habit {
            Habit::Charges => !state.is_blazing(ball),
            _ => state.tick() < until,
        };
        Input { target, button }
    }

    fn guard(&mut self) -> Input {
        let threat = self.sight.threat();
        let watched = std::mem::replace(&mut self.watched, threat.map(|threat| threat.ball));
        let Some(threat) = threat else {
            return Input::default();
        };
        let mut target = f64::from(threat.position);
        match self.model {
            Model::Guessing => target += self.slips[0] * self.error * threat.step / USUAL_STEP,
            Model::Knowing if watched != self.watched => self.waver(),
            Model::Knowing => {}
        }
        Input {
            target: target.clamp(0.0, RAIL_END.into()) as u16,
            button: self.presses_for(threat),
        }
    }

    fn presses_for(&self, threat: Threat) -> bool {
        let late = self.sight.late_ticks();
        let ticks_left = f64::from(threat.ticks) - late + self.slips[1] * late / 4.0;
        match (self.habit, threat.blazes) {
            (Habit::Careful | Habit::Charges, true) => ticks_left <= PARRY_TICKS,
            (Habit::Taps, true) => (PARRY_TICKS - TAP_TICKS..=PARRY_TICKS).contains(&ticks_left),
            (Habit::Careful, false) => self.wants_catch && ticks_left <= CATCH_TICKS,
            (Habit::Charges, false) => ticks_left <= CATCH_TICKS,
            _ => false,
        }
    }

    /// The sum of three even draws from -1 to 1, whose standard deviation is 1.
    fn roughly_normal(&mut self) -> f64 {
        let draw = |_| f64::from(self.rng.next_u32()) / f64::from(u32::MAX) * 2.0 - 1.0;
        (0..3).map(draw).sum()
    }
}
