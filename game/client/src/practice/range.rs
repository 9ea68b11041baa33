//! What the lesson and the drills share: an arena without a clock, and a ball that a script serves.

use bulwark_sim::geometry::{BALL_RADIUS, rail_point};
use bulwark_sim::{BallStatus, Event, Mode, SEATS, Seat, Setup, State, TICKS_PER_SECOND, Vector};

/// The pupil has the corner of Quick play and the campaign.
pub const PUPIL: usize = 3;
/// The longest that a timer of the rules may be set to.
pub(crate) const NEVER: u32 = 3_600 * TICKS_PER_SECOND;
/// A press this soon after a blaze has landed was meant for it.
const LATE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// So was one whose parry ended this shortly before.
const EARLY_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

/// Siege with one ball, in a round that does not age, and without strain.
pub(crate) fn ageless(seats: [Seat; SEATS]) -> Setup {
    let mut setup = Setup::new(1, seats);
    (setup.options.mode, setup.options.balls) = (Mode::Siege, 1);
    let mut setup = setup.settled();
    let tuning = &mut setup.tuning;
    for timer in [
        &mut tuning.crumble_from_ticks,
        &mut tuning.haste_from_ticks,
        &mut tuning.shrink_from_ticks,
        &mut tuning.collapse_from_ticks,
    ] {
        *timer = NEVER;
    }
    if let Some(siege) = &mut tuning.siege {
        (siege.fury_every_ticks, siege.fall_fury, siege.returns) = (NEVER, 0, 0);
        // One mistimed press must not make the next ball harder.
        siege.extras.whiff_strain = 0;
    }
    setup
}

/// Puts the ball at `from`, aimed at a place on the pupil's rail.
pub(crate) fn aim_ball(state: &mut State, from: Vector, mark: u16, blazes: bool) {
    let heading = rail_point(mark).point_from_own(PUPIL) - from;
    state
        .launch_ball(from, heading)
        .expect("every serve starts in the arena");
    if let Some(siege) = state.setup().tuning.siege.filter(|_| blazes) {
        state.set_heat(0, siege.blaze_heat);
    }
}

/// A place just in front of the middle of a corner's rail.
pub(crate) fn before_rail(seat: usize) -> Vector {
    let ahead = Vector::new(7 * BALL_RADIUS, 7 * BALL_RADIUS);
    (rail_point(5_000) + ahead).point_from_own(seat)
}

/// Whether the ball has met the pupil's wall, or is flying away from their corner.
pub(crate) fn has_passed(state: &State, events: &[Event]) -> bool {
    let ball = state.balls()[0];
    let own = ball.velocity.direction_to_own(PUPIL);
    hits_wall(events) || (ball.status == BallStatus::Flying && own.x + own.y > 0)
}

/// Whether the ball itself has met a wall. A blocked blaze breaks bricks from afar.
pub(crate) fn hits_wall(events: &[Event]) -> bool {
    let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
    happened(|event| matches!(event, Event::Blasted { .. }))
        && !happened(|event| matches!(event, Event::Shocked { .. }))
}

pub(crate) fn distance(one: Vector, other: Vector) -> i32 {
    let gap = one - other;
    f64::from(gap.x).hypot(gap.y.into()) as i32
}

/// What became of one ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The press came so long before the blaze.
    Parried {
        millis: u32,
    },
    /// The parry had ended so long before the blaze came.
    Early {
        millis: u32,
    },
    Late {
        millis: u32,
    },
    /// The press was in time, but followed another too closely to count.
    Hasty,
    NotPressed,
    /// The ball passed the shield, or the ring, by so many of its own widths.
    Wide {
        widths: u32,
    },
    /// The throw landed in the ring: at its centre with 100, and at its rim with 0.
    Hit {
        closeness: u32,
    },
    /// A bank shot met no side.
    Straight,
    NotCaught,
}

impl Outcome {
    /// A miss by a length of the arena's.
    pub(crate) fn wide(gap: i32) -> Self {
        Self::Wide {
            widths: (gap.max(1) as u32).div_ceil(2 * BALL_RADIUS as u32),
        }
    }
}

/// Times the pupil's presses against one blaze.
#[derive(Clone, Copy, Default)]
pub(crate) struct ParryTimer {
    was_down: bool,
    pressed_at: Option<u32>,
    /// The last tick in which a blaze would have been parried.
    parrying_at: Option<u32>,
    landed_at: Option<u32>,
    /// From the shield's tip to the ball's edge, as the ball reaches the rail.
    gap: i32,
}

impl ParryTimer {
    /// Forgets all but whether the button is down.
    pub fn restart(&mut self) {
        (self.pressed_at, self.parrying_at, self.landed_at) = (None, None, None);
    }

    /// Takes the state after each tick, also while the ball waits, and says how the blaze was met.
    pub fn watch(&mut self, state: &State, events: &[Event]) -> Option<Outcome> {
        let (now, corner) = (state.tick(), &state.corners()[PUPIL]);
        let is_press = !std::mem::replace(&mut self.was_down, corner.input.button) && self.was_down;
        if let Some(landed) = self.landed_at {
            let millis = millis(now - landed);
            return match is_press {
                true => Some(Outcome::Late { millis }),
                false => (now - landed >= LATE_TICKS).then_some(Outcome::NotPressed),
            };
        }
        if is_press {
            self.pressed_at = Some(now);
        }
        if state.is_parrying(PUPIL) {
            self.parrying_at = Some(now);
        }
        if let Some(warning) = state.warning(0).filter(|warning| warning.seat == PUPIL) {
            let apart = distance(rail_point(warning.position), rail_point(corner.shield));
            self.gap = apart - state.shield_half_length(PUPIL) - BALL_RADIUS;
        }
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        if happened(|event| matches!(event, Event::Parried { .. })) {
            let millis = millis(now - self.pressed_at.unwrap_or(now));
            return Some(Outcome::Parried { millis });
        }
        if happened(|event| matches!(event, Event::Shocked { .. })) {
            self.landed_at = Some(now);
            return self.fault_before(now);
        }
        has_passed(state, events).then(|| Outcome::wide(self.gap))
    }

    /// What was wrong with a press before the blaze landed, if there was one.
    fn fault_before(&self, landed: u32) -> Option<Outcome> {
        let pressed = self.pressed_at?;
        match self.parrying_at.filter(|ended| *ended >= pressed) {
            Some(ended) => (self.was_down || landed - ended <= EARLY_TICKS).then(|| {
                let millis = millis((landed - ended).max(1));
                Outcome::Early { millis }
            }),
            None => (landed - pressed <= EARLY_TICKS).then_some(Outcome::Hasty),
        }
    }
}

fn millis(ticks: u32) -> u32 {
    (ticks * 1_000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
}
