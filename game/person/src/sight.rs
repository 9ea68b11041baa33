//! What a modelled person has seen of the balls.

use std::collections::VecDeque;

use bulwark_sim::{BALLS, Ball, BallStatus, State};

/// While a ball bends, where it will arrive is worked out again only this often.
const STALE_TICKS: u32 = 8;

/// A ball that is coming to the person's rail.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub ball: usize,
    /// From the moment that was seen.
    pub ticks: u32,
    pub position: u16,
    /// How far it moves in a tick.
    pub step: f64,
    pub blazes: bool,
}

#[derive(Clone, Copy, Debug)]
struct Glimpse {
    ball: Ball,
    blazes: bool,
    tick: u32,
    /// The tick and the rail position at which it truly arrives.
    arrival: Option<(u32, u16)>,
}

#[derive(Clone, Debug)]
pub struct Sight {
    seat: usize,
    late_ticks: usize,
    bounces: u8,
    /// Oldest first.
    seen: VecDeque<[Glimpse; BALLS]>,
    /// Each ball as it was when its arrival was last worked out.
    judged: [Option<Glimpse>; BALLS],
    knows: bool,
}

impl Sight {
    pub fn new(seat: usize, late_ticks: usize, bounces: u8) -> Self {
        Self {
            seat,
            late_ticks,
            bounces,
            seen: VecDeque::new(),
            judged: [None; BALLS],
            knows: false,
        }
    }

    pub fn late_ticks(&self) -> f64 {
        self.late_ticks as f64
    }

    /// Call this once a tick. One who `knows` sees where each ball will truly arrive.
    pub fn look(&mut self, state: &State, knows: bool) {
        self.knows = knows;
        if self.seen.len() > self.late_ticks {
            self.seen.pop_front();
        }
        let glimpses = std::array::from_fn(|ball| self.glimpse(state, ball));
        self.seen.push_back(glimpses);
    }

    fn glimpse(&mut self, state: &State, index: usize) -> Glimpse {
        let (ball, tick) = (state.balls()[index], state.tick());
        let mut glimpse = Glimpse {
            ball,
            blazes: state.is_blazing(index),
            tick,
            arrival: None,
        };
        if !self.knows || ball.status != BallStatus::Flying || ball.rest > 0 {
            self.judged[index] = None;
            return glimpse;
        }
        let holds = |judged: &Glimpse| {
            judged.ball.velocity == ball.velocity || tick.wrapping_sub(judged.tick) < STALE_TICKS
        };
        if let Some(judged) = self.judged[index].filter(holds) {
            glimpse.arrival = judged.arrival;
        } else {
            let arrival = state.arrival(index).filter(|at| at.seat == self.seat);
            glimpse.arrival = arrival.map(|at| (tick + at.ticks, at.position));
            self.judged[index] = Some(glimpse);
        }
        glimpse
    }

    /// The ball that seemed, a moment ago, to be the first to arrive.
    pub fn threat(&self) -> Option<Threat> {
        let threat = |(ball, glimpse): (usize, &Glimpse)| {
            let (ticks, position) = if self.knows {
                let (tick, position) = glimpse.arrival?;
                (tick.checked_sub(glimpse.tick)?, position)
            } else {
                let crossing = glimpse.ball.crossing(self.seat, self.bounces)?;
                (crossing.ticks, crossing.position)
            };
            let velocity = glimpse.ball.velocity;
            Some(Threat {
                ball,
                ticks,
                position,
                step: f64::from(velocity.x).hypot(velocity.y.into()),
                blazes: glimpse.blazes,
            })
        };
        let threats = self.seen.front()?.iter().enumerate().filter_map(threat);
        threats.min_by_key(|threat| (threat.ticks, threat.position))
    }
}
