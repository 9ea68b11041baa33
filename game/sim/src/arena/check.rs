//! Plays an arena, to find what its limits cannot: that it is no good to play.

use serde::Serialize;

use super::{Arena, MAX_PIECES, Plan, Refusal};
use crate::geometry::{BALL_RADIUS, UNIT};
use crate::{
    BALLS, BallStatus, Event, NO_INPUTS, Options, RAIL_STOPS, SEATS, Seat, Setup, State,
    TICKS_PER_SECOND, Variant, Vector, Warlord,
};

const ROUNDS: usize = 40;
/// With fewer of a corner's 11 throws reaching another rail, its rail is blocked.
const LEAST_OPEN_THROWS: u8 = 4;
/// With more of the flights ending in a new serve, balls are trapped.
const MOST_TRAPPED_PERCENT: u32 = 3;
/// With a longer median, rounds drag.
const MOST_SECONDS: u32 = 90;
/// A round is given up after this long, when the clock would start to end it.
const LAST_TICK: u32 = 120 * TICKS_PER_SECOND;

/// Something that spoils an arena. A `piece` is the one most to blame, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Problem {
    /// Balls often rattle among the pieces until they are served again.
    #[error("It traps balls{}, so that they have to be served again.", at(*piece))]
    TrapsBall { piece: Option<usize> },
    /// Few throws get from a rail to another.
    #[error("It blocks the rails{}: few throws reach another corner.", at(*piece))]
    BlocksRail { piece: Option<usize> },
    /// The median round takes so many seconds, or more.
    #[error("Its rounds drag: half take {seconds} s or more, and the limit is {MOST_SECONDS} s.")]
    Drags { seconds: u32 },
}

fn at(piece: Option<usize>) -> String {
    piece.map_or_else(String::new, |piece| format!(" at piece {}", piece + 1))
}

/// What a [`Check`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// None, if the arena plays well.
    #[serde(skip)]
    pub problems: Vec<Problem>,
    /// How many rounds `medium` warlords played.
    pub rounds: u32,
    /// The median round, from its first serve.
    pub median_seconds: u32,
    /// How many of a corner's 11 throws reach another corner's rail.
    pub open_throws: u8,
    /// How often a ball flew to a shield or a wall, or was trapped on the way.
    pub flights: u32,
    /// The share of those in which it was trapped.
    pub trapped_percent: u32,
}

impl Report {
    /// Whether it has no problem.
    pub fn is_ok(&self) -> bool {
        self.problems.is_empty()
    }
}

/// How often each piece was at fault.
#[derive(Clone, Debug, Default)]
struct Blame([u32; MAX_PIECES]);

impl Blame {
    /// Blames the piece that a ball at `point` touches, if it touches one.
    fn add(&mut self, arena: &Arena, round_ticks: u32, point: Vector) {
        let gaps =
            (arena.placed(round_ticks)).map(|placed| (placed.shape.gap(point), placed.piece));
        if let Some((gap, piece)) = gaps.min()
            && gap < 2 * BALL_RADIUS + 20 * UNIT
        {
            self.0[piece] += 1;
        }
    }

    fn worst(&self) -> Option<usize> {
        let blamed = (0..MAX_PIECES).rev().filter(|&piece| self.0[piece] > 0);
        blamed.max_by_key(|&piece| self.0[piece])
    }
}

/// A trial of an arena, which can be made a little at a time. It always finds the same.
#[derive(Clone, Debug)]
pub struct Check {
    state: State,
    /// Of the rounds played so far.
    round_ticks: Vec<u32>,
    arrivals: u32,
    trapped: u32,
    traps: Blame,
}

impl Check {
    /// The start of a trial of `plan`, with its variants and runes.
    ///
    /// # Errors
    /// As [`Plan::arena`].
    pub fn new(plan: &Plan) -> Result<Self, Refusal> {
        let mut options = Options::default();
        plan.apply(&mut options)?;
        // These make rounds long on purpose, which is no fault of the ground.
        for slow in [Variant::Masons, Variant::Plunder, Variant::Underdog] {
            options.variants.set(slow, false);
        }
        let seats = std::array::from_fn(|seat| match (plan.players, seat) {
            (2, 1 | 3) => Seat::Empty,
            _ => Seat::Warlord(Warlord::Medium),
        });
        let mut setup = Setup::new(0, seats);
        setup.set_options(options);
        Ok(Self {
            state: start(setup),
            round_ticks: Vec::new(),
            arrivals: 0,
            trapped: 0,
            traps: Blame::default(),
        })
    }

    /// Plays so many `ticks` at most, and reports if the trial is over.
    pub fn advance(&mut self, ticks: u32) -> Option<Report> {
        for _ in 0..ticks {
            if self.round_ticks.len() == ROUNDS {
                return Some(self.report());
            }
            self.step();
        }
        None
    }

    /// How much of the trial is done.
    pub fn percent(&self) -> u8 {
        (self.round_ticks.len() * 100 / ROUNDS) as u8
    }

    /// Plays the rest of the trial.
    pub fn finish(mut self) -> Report {
        self.advance(u32::MAX).expect("every round is cut short")
    }

    fn step(&mut self) {
        let before = *self.state.balls();
        let events = self.state.step(&NO_INPUTS);
        let (state, mut has_fall) = (&self.state, false);
        for event in events.iter() {
            match event {
                Event::Deflected { .. } | Event::Caught { .. } | Event::Blasted { .. } => {
                    self.arrivals += 1;
                }
                Event::KingFell { .. } => has_fall = true,
                _ => {}
            }
        }
        for ball in (0..BALLS).filter(|_| !has_fall) {
            let statuses = (before[ball].status, state.balls()[ball].status);
            if statuses == (BallStatus::Flying, BallStatus::Waiting) {
                self.trapped += 1;
                let arena = &state.setup().options.arena;
                (self.traps).add(arena, state.round_ticks(), before[ball].position);
            }
        }
        if state.winner().is_some() || state.round_ticks() >= LAST_TICK {
            self.round_ticks.push(state.round_ticks());
            self.state = start(state.setup().for_next_match(self.round_ticks.len() as u32));
        }
    }

    fn report(&self) -> Report {
        let mut rounds = self.round_ticks.clone();
        rounds.sort_unstable();
        let seconds = rounds[ROUNDS / 2] / TICKS_PER_SECOND;
        let flights = self.arrivals + self.trapped;
        let trapped_percent = self.trapped * 100 / flights.max(1);
        let (open_throws, blocks) = self.try_throws();
        let problems = [
            (trapped_percent > MOST_TRAPPED_PERCENT).then_some(Problem::TrapsBall {
                piece: self.traps.worst(),
            }),
            (open_throws < LEAST_OPEN_THROWS).then_some(Problem::BlocksRail {
                piece: blocks.worst(),
            }),
            (seconds > MOST_SECONDS).then_some(Problem::Drags { seconds }),
        ];
        Report {
            problems: problems.into_iter().flatten().collect(),
            rounds: ROUNDS as u32,
            median_seconds: seconds,
            open_throws,
            flights,
            trapped_percent,
        }
    }

    /// How many throws are open, and what the others strike first. All corners are alike.
    fn try_throws(&self) -> (u8, Blame) {
        let mut setup = *self.state.setup();
        setup.seats = [Seat::Idle; SEATS];
        let (state, mut open, mut blocks) = (start(setup), 0, Blame::default());
        for stop in RAIL_STOPS {
            let flight = state.trial_throw(0, stop).follow_path();
            match (flight.arrival, flight.path.get(1)) {
                (Some(arrival), _) if arrival.seat != 0 => open += 1,
                (_, Some(&point)) => blocks.add(&setup.options.arena, 0, point),
                _ => {}
            }
        }
        (open, blocks)
    }
}

fn start(setup: Setup) -> State {
    State::new(setup).expect("it has rivals and the usual tuning")
}
