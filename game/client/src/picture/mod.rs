//! What an online match looks like at this machine, tick by tick.
//!
//! The newest ticks rest on guesses about the other players, and a ball that meets their shields in
//! a guess jumps when the truth arrives. So each ball is drawn at a tick of its own: the present at
//! a rail that is played here, and at any other rail a tick that its player has been heard from.
//! On the way between, it runs a little fast or slow, and its rest on a shield is cut short or drawn
//! out. This is known as a local perception filter.
//! Shields, walls, obstacles and events keep time with the balls.

mod arrival;
mod audit;
mod ball;
mod events;
#[cfg(test)]
mod model;
mod pieces;
#[cfg(test)]
mod tests;
mod timeline;
#[cfg(test)]
mod watcher;

use std::array::from_fn;
use std::time::Duration;

use bulwark_sim::{BALLS, Ball, Event, Placed, SEATS, State, TICKS_PER_SECOND};

use audit::Audit;
pub use audit::Flaws;
use ball::DrawnBall;
use events::EventFilter;
pub use pieces::placed_at;
use timeline::Timeline;

/// No ball is drawn further in the past than this many ticks.
const MAX_LAG: f64 = 30.0;
/// The usual lateness of a seat's inputs moves this far toward each tick's. That finds the median, in
/// which a blackout counts for little.
const LATENESS_STEP: f64 = 0.06;
/// Added to that lateness, for jitter and for a lost packet.
const SPARE_TICKS: f64 = 0.5;
/// Any shot can make up this much lag, so a near player is given room for more than that.
const CHEAP_LAG: f64 = 10.0;
/// A player whose input stands still sends less often, so this much silence is no sign of trouble.
const QUIET_TICKS: f64 = 4.0;

/// Where a seat's inputs come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// This machine.
    Here,
    /// Another machine, whose inputs have arrived up to this tick.
    Remote { heard: u32 },
    /// Nowhere that has to be guessed: a warlord, an empty corner, or a spectator's feed.
    Known,
}

/// One tick as it is drawn.
pub struct Drawn<'a> {
    pub tick: u32,
    /// The present, with the balls and corners as they are drawn.
    pub state: &'a State,
    /// The present, as it is guessed.
    pub guess: &'a State,
    /// What is first seen and heard now.
    pub events: Vec<Event>,
}

/// Give it every guessed and confirmed tick, and then [`advance`](Self::advance) it.
pub struct Picture {
    timeline: Timeline,
    /// The present.
    tick: u32,
    /// The newest tick that is confirmed, and that both balls have reached.
    settled_tick: u32,
    /// When the newest state became one that ends the match.
    over_since: Option<Duration>,
    /// By how many ticks each seat's inputs usually trail the present.
    lateness: [f64; SEATS],
    balls: [DrawnBall; BALLS],
    events: EventFilter,
    previous: State,
    current: State,
    audit: Audit,
    /// The same count for a picture that would draw the newest guess.
    plain_audit: Audit,
}

impl Picture {
    pub fn new(state: &State) -> Self {
        Self {
            timeline: Timeline::new(state),
            tick: state.tick(),
            settled_tick: state.tick(),
            over_since: None,
            lateness: [0.0; SEATS],
            balls: from_fn(|index| DrawnBall::new(state, index)),
            events: EventFilter::default(),
            previous: *state,
            current: *state,
            audit: Audit::default(),
            plain_audit: Audit::default(),
        }
    }

    /// Cuts to a state that play did not lead to.
    pub fn restore(&mut self, state: &State) {
        *self = Self {
            lateness: self.lateness,
            audit: Audit::continuing(self.flaws()),
            plain_audit: Audit::continuing(self.plain_flaws()),
            ..Self::new(state)
        };
    }

    /// Takes a guessed tick, in place of any earlier guess at it or at what follows it.
    pub fn predicted(&mut self, state: &State, events: &[Event]) {
        self.timeline.predict(state, events);
    }

    /// Takes the next final tick.
    pub fn confirmed(&mut self, state: &State, events: &[Event]) {
        self.timeline.confirm(state, events);
    }

    /// Draws each tick up to `present`, and shows it to `watch`.
    pub fn advance(
        &mut self,
        now: Duration,
        present: u32,
        sources: [Source; SEATS],
        mut watch: impl FnMut(Drawn),
    ) {
        self.timeline.drop_guesses_after(present);
        // No tick follows the end of a match, but the last ball still has to get there.
        let is_over = self.timeline.state(present).winner().is_some();
        self.over_since = is_over.then(|| self.over_since.unwrap_or(now));
        let overtime = self.over_since.map_or(0.0, |since| {
            now.saturating_sub(since).as_secs_f64() * f64::from(TICKS_PER_SECOND)
        });
        let last = present + overtime.min(MAX_LAG) as u32;
        let is_stale = overtime > MAX_LAG && self.settled_tick < self.timeline.confirmed_tick();
        // A restart can take guessed ticks back, and the end can be confirmed after the last tick.
        if last < self.tick || is_stale {
            self.tick = last.saturating_sub(1);
        }
        while self.tick < last {
            self.tick += 1;
            let events = self.draw(sources);
            watch(Drawn {
                tick: self.tick,
                state: &self.current,
                guess: self.timeline.state(self.tick),
                events,
            });
        }
        self.audit.judge(&self.timeline);
        self.plain_audit.judge(&self.timeline);
        let oldest = self.tick.saturating_sub(MAX_LAG as u32 + 2);
        self.timeline.forget_before(oldest.min(self.settled_tick));
    }

    fn draw(&mut self, sources: [Source; SEATS]) -> Vec<Event> {
        let lags = from_fn(|seat| self.lag_at_rail(seat, sources[seat]));
        let (timeline, tick) = (&self.timeline, self.tick);
        for ball in &mut self.balls {
            ball.keep_time(timeline, tick, sources, lags);
        }
        let reached = self.balls.each_ref().map(DrawnBall::tick);
        let settled_before = self.settled_tick;
        self.settled_tick = (reached.into_iter())
            .fold(timeline.confirmed_tick(), u32::min)
            .max(settled_before);
        let settled = timeline.state(self.settled_tick);

        let due = events::due(timeline, settled_before + 1..=tick, |tick, cause| {
            tick <= self.settled_tick || cause.has_come(tick, reached, sources)
        });
        let corners = from_fn(|seat| {
            let mut corner = match sources[seat] {
                Source::Here => timeline.state(tick).corners()[seat],
                _ => {
                    let lag = pieces::lag_of_shield(seat, lags[seat], &self.balls);
                    pieces::slide(timeline, &self.current, seat, f64::from(tick) - lag)
                }
            };
            let certain = &settled.corners()[seat];
            (corner.alive, corner.wins) = (certain.alive, certain.wins);
            corner.bricks = certain.bricks & !events::lost_bricks(&due, seat, self.settled_tick);
            corner
        });
        let balls = (self.balls.each_mut()).map(|ball| ball.place(timeline, settled, &corners));
        let guess = timeline.state(tick);
        self.previous = self.current;
        let unsettled = due.iter().filter(|(tick, _)| *tick > self.settled_tick);
        self.current = (guess.with_pieces(balls, corners))
            .with_ground(settled, unsettled.map(|&(_, event)| event));

        let times = self.balls.each_ref().map(DrawnBall::time);
        let rushes = self.balls.each_ref().map(DrawnBall::has_rushed);
        let mends = events::mends(timeline, settled_before + 1..=tick);
        self.audit.note_balls(&self.current, times, rushes);
        self.audit.note_walls(&self.current, settled.round(), mends);
        (self.plain_audit).note_balls(guess, [tick.into(); BALLS], [false; BALLS]);
        self.plain_audit.note_walls(guess, guess.round(), mends);
        self.events.pass(&due, self.settled_tick)
    }

    /// How far in the past a ball should be as it meets `seat`'s rail.
    fn lag_at_rail(&mut self, seat: usize, source: Source) -> f64 {
        let Source::Remote { heard } = source else {
            return 0.0;
        };
        let (late, usual) = (
            f64::from(self.tick) - f64::from(heard),
            &mut self.lateness[seat],
        );
        *usual += (late - *usual).clamp(-LATENESS_STEP, LATENESS_STEP);
        (*usual + SPARE_TICKS)
            .max((*usual + QUIET_TICKS).min(CHEAP_LAG))
            .max(late - QUIET_TICKS)
            .clamp(0.0, MAX_LAG)
    }

    /// The last tick as it is drawn: the present, with each ball and corner from its own time.
    pub fn current(&self) -> &State {
        &self.current
    }

    /// The tick before that.
    pub fn previous(&self) -> &State {
        &self.previous
    }

    /// The newest confirmed state that the balls have reached. Falls and wins are shown from it.
    pub fn settled(&self) -> &State {
        self.timeline.state(self.settled_tick)
    }

    /// The whole state that each ball is drawn from, which says where it is going.
    pub fn ball_states(&self) -> [State; BALLS] {
        (self.balls.each_ref()).map(|ball| *self.timeline.state(ball.tick()))
    }

    /// The arena's pieces, `fraction` of the way from the previous tick to the current one.
    pub fn placed(&self, fraction: f32) -> Vec<Placed> {
        let is_moving = self.current.round_ticks() > self.previous.round_ticks();
        let blend = f64::from(is_moving) * f64::from(1.0 - fraction);
        placed_at(&self.current, |centre, radius| {
            pieces::lag_of_stone(centre, radius, &self.balls) + blend
        })
    }

    /// How many ticks in the past each ball is drawn.
    pub fn lags(&self) -> [f64; BALLS] {
        self.balls.each_ref().map(DrawnBall::lag)
    }

    /// What was wrong with the picture so far, by the confirmed ticks.
    pub fn flaws(&self) -> Flaws {
        self.audit.flaws
    }

    /// What would have been wrong with a picture of the newest guess.
    pub fn plain_flaws(&self) -> Flaws {
        self.plain_audit.flaws
    }
}

/// Whether `seat`'s shield has just sent a ball on its way, or caught one.
pub fn has_touched(events: &[Event], seat: usize) -> bool {
    events.iter().any(|event| match *event {
        Event::Deflected { seat: by, .. }
        | Event::Caught { seat: by, .. }
        | Event::Thrown { seat: by, .. } => usize::from(by) == seat,
        _ => false,
    })
}

/// The present as a player knows it who sees these `balls`.
pub fn as_seen(present: &State, balls: [Ball; BALLS]) -> State {
    present.with_pieces(balls, *present.corners())
}
