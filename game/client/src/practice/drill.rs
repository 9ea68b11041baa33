//! A drill: ten balls under siege's real rules, each judged and scored.

use bulwark_sim::geometry::{BRICKS, CENTRE, UNIT, project_on_rail, rail_point};
use bulwark_sim::{
    Assists, Event, Input, Mulberry32, NO_INPUTS, RAIL_END, SEATS, Seat, State, TICKS_PER_SECOND,
    Vector,
};

use super::range::{self, NEVER, Outcome, PUPIL, ParryTimer};

pub const BALLS_IN_DRILL: usize = 10;
pub const MOST_POINTS: u32 = 100 * BALLS_IN_DRILL as u32;
/// From this ball on, blazes come from the neighbours, and the throw's ring moves.
const HARDER_FROM: usize = 6;
const FIRST_SERVE_TICKS: u32 = 3 * TICKS_PER_SECOND;
const SERVE_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
/// How long a ball flies on once it has been judged.
const AFTERMATH_TICKS: u32 = TICKS_PER_SECOND / 4;
/// A ring lies within these positions of a rival's rail, and moves by so many either way.
const RING_PLACES: std::ops::RangeInclusive<u16> = 2_000..=8_000;
const SWAY: f32 = 1_400.0;
const SWAY_SECONDS: f32 = 3.0;
/// A bank shot's first leg is longer than this, so that grazing one's own side is not asked for.
const SHORTEST_BANK: i32 = 400 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Parry,
    Throw,
    Bank,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Parry, Self::Throw, Self::Bank];

    /// Its name in the stored results, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Parry => "parry",
            Self::Throw => "throw",
            Self::Bank => "bank",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn points(self) -> u32 {
        match self {
            Self::Bronze => 350,
            Self::Silver => 600,
            Self::Gold => 800,
        }
    }

    pub fn of(points: u32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .rfind(|medal| points >= medal.points())
    }
}

impl Outcome {
    /// From 50 to 100 for a success: more for a later parry, or a truer throw.
    pub fn points(self) -> u32 {
        match self {
            Self::Parried { millis } => 100 - (millis / 3).min(50),
            Self::Hit { closeness } => 50 + closeness / 2,
            _ => 0,
        }
    }
}

/// What a throw is to hit.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: Vector,
    pub radius: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The ball waits for so many more ticks.
    Waiting(u32),
    /// It is on its way to the pupil, or in their hands.
    Coming,
    Thrown {
        has_bounced: bool,
    },
    /// It is taken back after so many more ticks.
    Spent(u32),
}

pub struct Drill {
    skill: Skill,
    state: State,
    random: Mulberry32,
    phase: Phase,
    /// Where on the pupil's rail a blaze will land.
    mark: u16,
    /// Where a throw should land, before the ring's sway.
    target: Vector,
    timer: ParryTimer,
    outcomes: Vec<Outcome>,
    /// The latest outcome. A ball that was not caught is served again, and is only here.
    news: Option<Outcome>,
    /// Where the last throw landed, and its ring at that moment.
    landing: Option<(Vector, Ring)>,
}

impl Drill {
    pub fn new(skill: Skill, assists: Assists, seed: u32) -> Self {
        let mut seats = [Seat::Idle; SEATS];
        seats[PUPIL] = Seat::PERSON;
        let mut setup = range::ageless(seats);
        setup.assists[PUPIL] = assists;
        let mut drill = Self {
            skill,
            state: State::new(setup).expect("a drill's set-up is valid"),
            random: Mulberry32::new(seed),
            phase: Phase::Waiting(FIRST_SERVE_TICKS),
            mark: 0,
            target: CENTRE,
            timer: ParryTimer::default(),
            outcomes: Vec::new(),
            news: None,
            landing: None,
        };
        drill.choose_shot();
        drill
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// One for each ball so far.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn news(&self) -> Option<Outcome> {
        self.news
    }

    pub fn points(&self) -> u32 {
        self.outcomes.iter().map(|outcome| outcome.points()).sum()
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.len() == BALLS_IN_DRILL
    }

    /// Where the last throw landed and where its ring was, until the next ball is served.
    pub fn landing(&self) -> Option<(Vector, Ring)> {
        self.landing
    }

    /// The ring to hit, `ticks` from now.
    pub fn ring_in(&self, ticks: u32) -> Option<Ring> {
        let ball = self.outcomes.len();
        let (first_radius, sway) = match self.skill {
            Skill::Parry => return None,
            Skill::Throw if ball >= HARDER_FROM => (75, SWAY),
            Skill::Throw => (65, 0.0),
            Skill::Bank => (85, 0.0),
        };
        let turns = (self.state.tick() + ticks) as f32 / (SWAY_SECONDS * TICKS_PER_SECOND as f32);
        let place = 5_000.0 + sway * (turns * std::f32::consts::TAU).sin();
        let shift = rail_point(place as u16) - rail_point(5_000);
        Some(Ring {
            centre: self.target + shift.direction_from_own(nearest_rail(self.target).0),
            radius: (first_radius - 3 * ball as i32) * UNIT,
        })
    }

    /// Plays one tick. Returns its events, and the ball's outcome if this tick settled it.
    pub fn tick(&mut self, input: Input) -> (Vec<Event>, Option<Outcome>) {
        if self.state.round_ticks() + 1 >= NEVER {
            self.state = State::new(*self.state.setup()).expect("it was valid before");
            self.choose_shot();
        }
        let mut inputs = NO_INPUTS;
        inputs[PUPIL] = Some(input);
        let mut events = self.state.step(&inputs).to_vec();
        let outcome = self.judge(&events);
        if let Some(outcome) = outcome {
            (self.news, self.phase) = (Some(outcome), Phase::Spent(AFTERMATH_TICKS));
            if outcome != Outcome::NotCaught {
                self.outcomes.push(outcome);
            }
        }
        self.manage_ball(&mut events);
        (events, outcome)
    }

    fn judge(&mut self, events: &[Event]) -> Option<Outcome> {
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        if self.skill == Skill::Parry {
            let outcome = self.timer.watch(&self.state, events);
            return outcome.filter(|_| self.phase == Phase::Coming);
        }
        match self.phase {
            Phase::Coming if happened(|event| matches!(event, Event::Thrown { .. })) => {
                self.phase = Phase::Thrown { has_bounced: false };
                None
            }
            Phase::Coming => range::has_passed(&self.state, events).then_some(Outcome::NotCaught),
            Phase::Thrown { has_bounced } => {
                let has_bounced =
                    has_bounced || happened(|event| matches!(event, Event::Bounced { .. }));
                self.phase = Phase::Thrown { has_bounced };
                self.judge_throw(has_bounced)
            }
            Phase::Waiting(_) | Phase::Spent(_) => None,
        }
    }

    /// A throw is judged in the tick before it reaches a rail, whatever stands there.
    fn judge_throw(&mut self, has_bounced: bool) -> Option<Outcome> {
        let at = match self.state.warning(0) {
            Some(warning) if warning.ticks > 1 => return None,
            Some(warning) => *warning.path.last()?,
            None => self.state.balls()[0].position,
        };
        let ring = self.ring_in(0)?;
        self.landing = Some((at, ring));
        let gap = range::distance(at, ring.centre);
        Some(if self.skill == Skill::Bank && !has_bounced {
            Outcome::Straight
        } else if gap > ring.radius {
            Outcome::wide(gap - ring.radius)
        } else {
            let closeness = (100 - 100 * gap / ring.radius) as u32;
            Outcome::Hit { closeness }
        })
    }

    fn manage_ball(&mut self, events: &mut Vec<Event>) {
        // With whole walls and one hit a ball, no king can fall.
        let hits_wall = range::hits_wall(events);
        match self.phase {
            Phase::Waiting(0) => {
                (self.phase, self.landing) = (Phase::Coming, None);
                events.push(Event::Served { ball: 0 });
            }
            Phase::Waiting(ticks) => {
                self.phase = Phase::Waiting(ticks - u32::from(!self.is_done()));
                self.park_ball();
            }
            Phase::Spent(ticks) if ticks > 0 && !hits_wall => self.phase = Phase::Spent(ticks - 1),
            Phase::Spent(_) => {
                self.phase = Phase::Waiting(SERVE_TICKS);
                self.choose_shot();
            }
            Phase::Coming | Phase::Thrown { .. } => {}
        }
        if self.phase == Phase::Waiting(SERVE_TICKS / 2) {
            (0..SEATS).for_each(|seat| self.state.set_wall(seat, BRICKS as u8));
        }
    }

    fn choose_shot(&mut self) {
        self.timer.restart();
        self.mark = 1_500 + self.random.below(7_000) as u16;
        self.park_ball();
        if self.news == Some(Outcome::NotCaught) {
            return;
        }
        let paths = (0..=RAIL_END).step_by(50);
        let targets: Vec<_> = paths
            .filter_map(|position| self.target_of(&self.state.trajectory(PUPIL, position)))
            .collect();
        self.target = targets[self.random.below(targets.len() as u32) as usize];
    }

    /// Where a throw with this path lands, if it is of the kind that the drill asks for.
    fn target_of(&self, path: &[Vector]) -> Option<Vector> {
        let end = match (self.skill, path) {
            (Skill::Bank, &[start, bounce, end]) => {
                (range::distance(start, bounce) > SHORTEST_BANK).then_some(end)?
            }
            (Skill::Parry | Skill::Throw, &[_, end]) => end,
            _ => return None,
        };
        let (seat, position) = nearest_rail(end);
        (seat != PUPIL && RING_PLACES.contains(&position)).then_some(end)
    }

    fn park_ball(&mut self) {
        let ball = self.outcomes.len();
        let (from, mark) = match self.skill {
            Skill::Parry if ball >= HARDER_FROM => (range::before_rail(2 * (ball % 2)), self.mark),
            Skill::Parry => (range::before_rail(1), self.mark),
            // Catching is not what these drills are about, so the ball comes to the shield.
            Skill::Throw | Skill::Bank => (CENTRE, self.state.corners()[PUPIL].shield),
        };
        range::aim_ball(&mut self.state, from, mark, self.skill == Skill::Parry);
    }
}

/// The corner that a point is nearest to, and the place on its rail.
fn nearest_rail(point: Vector) -> (usize, u16) {
    let own = |seat| point.point_to_own(seat);
    let seat = (0..SEATS).min_by_key(|&seat| own(seat).x + own(seat).y);
    let seat = seat.expect("there are corners");
    (seat, project_on_rail(own(seat)))
}
