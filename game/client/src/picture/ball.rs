//! The time and the place at which one ball is drawn.

use bulwark_sim::geometry::{ARENA_SIZE, BALL_RADIUS, rail_point};
use bulwark_sim::{Ball, BallStatus, Corner, PieceKind, SEATS, State, Vector};

use super::arrival::{self, Arrival, Onward, TOUCH, height, nearest_seat};
use super::timeline::{LEAP, Timeline, is_decided, length, scaled, tick_of};
use super::{MAX_LAG, Source};

/// A ball seems at most this much faster or slower than it is.
pub const MAX_BEND: f64 = 1.0 / 3.0;
/// What its clock may take of that. The rest is room for a glide.
const CLOCK_BEND: f64 = 0.325;
/// A ball that comes here is in the present this long before it arrives, where there is time: about
/// a person's reaction.
const WANTED_PRESENT_TICKS: f64 = 40.0;
/// A blaze rushes rather than have less than this, since its parry has to be timed.
const LEAST_BLAZE_TICKS: f64 = 10.0;
/// The same for any other ball, which only has to be met.
const LEAST_PRESENT_TICKS: f64 = 3.0;
/// To spare a rush, a ball that should come back here meets another player's shield up to this many
/// ticks into the guesses, and leaves their hand up to this many. A wrong guess then moves it little.
const TRUSTED_BOUNCE_TICKS: f64 = 3.0;
const TRUSTED_HOLD_TICKS: f64 = 1.2;
/// A rush, once it is needed, leaves this much.
const RUSHED_PRESENT_TICKS: f64 = 18.0;
/// The share of a rush that each tick takes.
const RUSH_SHARE: f64 = 0.35;
/// A ball that goes to another player is at its lag this long before it arrives.
const WANTED_PAST_TICKS: f64 = 8.0;
/// A change of lag is spread over at least this long, so that jitter does not shake the ball.
const SMOOTHING_TICKS: f64 = 4.0;
/// A ball that has not turned is followed ahead this often.
const FORECAST_TICKS: u32 = 4;
/// The share of an error in place that each tick takes away: a factor of e in 60 ms.
const GLIDE_SHARE: f64 = 0.13;
pub const WIDTH: f64 = 2.0 * BALL_RADIUS as f64;

#[derive(Clone, Copy)]
struct Forecast {
    arrival: Option<Arrival>,
    /// The arrival after that, once a guess has got so far.
    onward: Option<Onward>,
    made_at: u32,
    /// The ball's velocity then.
    velocity: Vector,
}

pub struct DrawnBall {
    index: usize,
    /// In ticks behind the present.
    lag: f64,
    /// The time at which it is drawn, and the same a tick ago.
    time: f64,
    time_before: f64,
    /// How much of the time between them was a rest that is not shown.
    skipped: f64,
    forecast: Option<Forecast>,
    /// It could not reach the present in time at a third over its speed.
    is_rushing: bool,
    /// Where the timeline had it when it was last placed.
    anchor: Option<Vector>,
    /// How far from there it is drawn, while it glides after a wrong guess.
    error: Vector,
    drawn: Ball,
    /// Where the timeline has it at `time`, if it is in play.
    pub in_play: Option<(BallStatus, Vector)>,
}

impl DrawnBall {
    pub fn new(state: &State, index: usize) -> Self {
        Self {
            index,
            lag: 0.0,
            time: state.tick().into(),
            time_before: state.tick().into(),
            skipped: 0.0,
            forecast: None,
            is_rushing: false,
            anchor: None,
            error: Vector::default(),
            drawn: state.balls()[index],
            in_play: None,
        }
    }

    pub fn lag(&self) -> f64 {
        self.lag
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn tick(&self) -> u32 {
        tick_of(self.time)
    }

    /// Whether it has just flown more than a third too fast.
    pub fn has_rushed(&self) -> bool {
        self.pace() > 1.0 + MAX_BEND
    }

    /// The ticks of flight that it has just been drawn to make.
    fn pace(&self) -> f64 {
        self.time - self.time_before - self.skipped
    }

    /// Moves its clock on to the `present`. `lags` are those that suit each seat's rail.
    pub fn keep_time(
        &mut self,
        timeline: &Timeline,
        present: u32,
        sources: [Source; SEATS],
        lags: [f64; SEATS],
    ) {
        self.time_before = f64::from(present) - 1.0 - self.lag;
        let state = timeline.state(tick_of(self.time_before));
        let ball = &state.balls()[self.index];
        let least = match state.is_blazing(self.index) {
            true => LEAST_BLAZE_TICKS,
            false => LEAST_PRESENT_TICKS,
        };
        let corner = nearest_seat(ball.position);
        let is_in_castle = height(ball.position, corner) <= -TOUCH;
        let was_rushing = std::mem::take(&mut self.is_rushing);
        let forecast = self.forecast(timeline, present, ball);
        // What is left of its rest after this tick. Nobody can see a resting ball's clock.
        let rest =
            f64::from(tick_of(self.time_before) + u32::from(ball.rest)) - self.time_before - 1.0;
        let rest = if ball.rest > 0 { rest.max(0.0) } else { 0.0 };
        self.skipped = 0.0;
        // The most that it can have at a rival's shield, and still come back here without a rush.
        let mut most_lag = MAX_LAG;
        let gain = match forecast.arrival {
            _ if ball.status == BallStatus::Flying && is_in_castle => {
                self.gain_toward(lags[corner], 0.0)
            }
            Some(Arrival { seat, tick, .. }) => {
                let ticks_left = f64::from(tick) - self.time_before;
                let comes_back =
                    (forecast.onward).filter(|next| sources[next.seat] == Source::Here);
                let trusted = match ball.status {
                    BallStatus::Held { .. } => TRUSTED_HOLD_TICKS,
                    _ => TRUSTED_BOUNCE_TICKS,
                };
                let lag = comes_back.map_or(lags[seat], |next| {
                    let flight = f64::from(next.tick - tick) - next.rest;
                    let affordable = next.rest + recoverable(flight - least - 1.0);
                    // Where a rush will be needed anyway, a guess would only add to it.
                    match lags[seat] - trusted <= affordable {
                        true => {
                            most_lag = affordable;
                            affordable.min(lags[seat])
                        }
                        false => lags[seat],
                    }
                });
                let flight = ticks_left - rest - WANTED_PAST_TICKS;
                match sources[seat] {
                    Source::Here if rest > 0.0 => self.skip(rest),
                    Source::Here => self.gain_to_be_present(ticks_left, least, was_rushing),
                    _ if rest > 0.0 && self.lag > lag => self.skip(rest.min(self.lag - lag)),
                    // It waits for as much as a slow flight could not add.
                    _ if rest > 0.0 => {
                        (self.lag - lag + flight.max(0.0) * CLOCK_BEND).clamp(-1.0, 0.0)
                    }
                    _ => self.gain_toward(lag, flight),
                }
            }
            None if ball.status == BallStatus::Absent => self.gain_toward(0.0, 0.0),
            None => 0.0,
        };
        self.lag = (self.lag - gain).clamp(0.0, MAX_LAG);
        self.time = f64::from(present) - self.lag;
        if let Some(heard) = self.awaited_touch(timeline, ball, sources) {
            let wanted = f64::from(present) - f64::from(heard).max(self.time_before);
            self.lag = wanted.min(most_lag).clamp(self.lag, MAX_LAG);
            self.time = f64::from(present) - self.lag;
        }
        let status = timeline.state(self.tick()).balls()[self.index].status;
        self.in_play = (timeline.position(self.index, self.time))
            .filter(|_| status != BallStatus::Waiting)
            .map(|position| (status, position));
    }

    /// How far the player has been heard whose shield has the ball, or is just meeting it. It waits
    /// there for a lost packet, since a late catch or a move would shift it by several widths.
    fn awaited_touch(
        &self,
        timeline: &Timeline,
        before: &Ball,
        sources: [Source; SEATS],
    ) -> Option<u32> {
        let now = &timeline.state(self.tick()).balls()[self.index];
        let seat = match (before.status, now.status) {
            (BallStatus::Held { seat, .. }, _) | (_, BallStatus::Held { seat, .. }) => seat,
            _ if before.rest == 0 && now.rest > 0 => now.sent_by?,
            _ => return None,
        };
        match sources[usize::from(seat)] {
            Source::Remote { heard } => Some(heard),
            _ => None,
        }
    }

    fn forecast(&mut self, timeline: &Timeline, present: u32, ball: &Ball) -> Forecast {
        self.forecast.take_if(|forecast| {
            forecast.velocity != ball.velocity
                || present.abs_diff(forecast.made_at) >= FORECAST_TICKS
        });
        *self.forecast.get_or_insert_with(|| {
            let arrival = (ball.status != BallStatus::Absent)
                .then(|| arrival::next(timeline, self.index, tick_of(self.time_before)))
                .flatten();
            Forecast {
                arrival,
                onward: arrival.and_then(|first| arrival::onward(timeline, self.index, first)),
                made_at: present,
                velocity: ball.velocity,
            }
        })
    }

    /// Sheds lag by leaving out up to so many `ticks` of a rest.
    fn skip(&mut self, ticks: f64) -> f64 {
        self.skipped = ticks.min(self.lag);
        self.skipped
    }

    /// How much lag to shed in this tick, so as to have `lag` after `ticks` of flight.
    fn gain_toward(&self, lag: f64, ticks: f64) -> f64 {
        let surplus = self.lag - lag;
        let gain = surplus / (ticks - surplus).max(SMOOTHING_TICKS);
        // Halving for ever would never get there.
        match surplus.abs() < CLOCK_BEND / SMOOTHING_TICKS {
            true => surplus,
            false => gain.clamp(-CLOCK_BEND, CLOCK_BEND),
        }
    }

    /// The same for a ball that reaches a rail of this machine after `ticks_left` of flight.
    fn gain_to_be_present(&mut self, ticks_left: f64, least: f64, was_rushing: bool) -> f64 {
        let shortfall = |margin: f64| self.lag - recoverable(ticks_left - margin);
        let ticks_to_spare = |margin: f64| (ticks_left - self.lag - margin).max(1.0);
        let gain = (self.lag / ticks_to_spare(WANTED_PRESENT_TICKS)).min(CLOCK_BEND);
        if !was_rushing && shortfall(least) <= MAX_BEND {
            return gain;
        }
        let missing = shortfall(RUSHED_PRESENT_TICKS).max(0.0) * (1.0 + CLOCK_BEND);
        let share = RUSH_SHARE.max(1.0 / ticks_to_spare(least));
        let rush = (missing * share).max(missing.min(1.0));
        self.is_rushing = rush < missing;
        gain + rush
    }

    /// The ball as it is drawn at its time. Its velocity is the one that it seems to have.
    pub fn place(
        &mut self,
        timeline: &Timeline,
        settled: &State,
        corners: &[Corner; SEATS],
    ) -> Ball {
        let state = timeline.state(self.tick());
        if is_decided(state) && !is_decided(settled) {
            return self.coast();
        }
        let mut ball = state.balls()[self.index];
        let (before, anchor) = (
            timeline.position(self.index, self.time_before),
            timeline.position(self.index, self.time),
        );
        match (self.drawn.status, ball.status, self.anchor.zip(before)) {
            (BallStatus::Held { .. }, BallStatus::Held { .. }, _) => {}
            // A ball that only a guess took back to the centre has not flown from there.
            (BallStatus::Waiting, ..) | (_, BallStatus::Waiting, _) | (.., None) => {
                self.error = Vector::default();
            }
            // It would glide across the arena, if a portal has taken it a tick sooner or later.
            (.., Some((guessed, truth)))
                if has_portals(state) && length(guessed - truth) > LEAP => {}
            (.., Some((guessed, truth))) => self.error = self.error + guessed - truth,
        }
        self.anchor = anchor;
        ball.position = anchor.unwrap_or(ball.position);
        if let BallStatus::Held { seat, .. } = ball.status {
            let (seat, (from, to, fraction)) = (usize::from(seat), timeline.around(self.time));
            let point = |corner: &Corner| rail_point(corner.shield).point_from_own(seat);
            let [from, to] = [from, to].map(|state| point(&state.corners()[seat]));
            ball.position =
                ball.position + point(&corners[seat]) - from - scaled(to - from, fraction);
        }
        self.glide(&ball);
        ball.position = within_arena(ball.position + self.error);
        // A ball that is kept waiting still has a heading.
        let pace = self.pace().clamp(1.0 - MAX_BEND, 1.0 + MAX_BEND);
        ball.velocity = scaled(ball.velocity, pace);
        self.drawn = ball;
        ball
    }

    /// Shrinks the error. One too small to be seen waits rather than bend the speed too far.
    fn glide(&mut self, ball: &Ball) {
        if self.error == Vector::default() {
            return;
        }
        let speed = length(ball.velocity);
        let is_hidden = length(self.error) <= WIDTH && ball.status == BallStatus::Flying;
        let step = ball.position + self.error - self.drawn.position;
        let fits = |share: &f64| {
            !is_hidden || (length(step - scaled(self.error, *share)) / speed - 1.0).abs() < MAX_BEND
        };
        let share = [1.0, 0.5, 0.25, 0.1].map(|part| part * GLIDE_SHARE);
        let share = share.into_iter().find(fits).unwrap_or(0.0);
        self.error = scaled(self.error, 1.0 - share);
    }

    /// A round's end clears the board. While that end is a guess, a ball flies on as far as a rail.
    fn coast(&mut self) -> Ball {
        let Ball {
            position, velocity, ..
        } = &mut self.drawn;
        let next = *position + *velocity;
        if height(next, nearest_seat(next)) > TOUCH {
            *position = within_arena(next);
            velocity.x *= if position.x == next.x { 1 } else { -1 };
            velocity.y *= if position.y == next.y { 1 } else { -1 };
        }
        (self.anchor, self.error) = (Some(*position), Vector::default());
        self.drawn
    }
}

/// How much lag a ball can shed in so many `ticks` of flight, without a rush.
fn recoverable(ticks: f64) -> f64 {
    ticks.max(0.0) * CLOCK_BEND / (1.0 + CLOCK_BEND)
}

fn has_portals(state: &State) -> bool {
    let pieces = state.setup().options.arena.pieces();
    pieces.iter().any(|piece| piece.kind == PieceKind::Portal)
}

fn within_arena(point: Vector) -> Vector {
    let [x, y] = [point.x, point.y].map(|part| part.clamp(BALL_RADIUS, ARENA_SIZE - BALL_RADIUS));
    Vector::new(x, y)
}
