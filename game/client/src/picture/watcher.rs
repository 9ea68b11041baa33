//! Watches one machine's picture as a player would, with a geometry of its own.

use bulwark_sim::geometry::{ARENA_SIZE, BALL_RADIUS, SHIELD_HALF_THICKNESS, UNIT, rail_point};
use bulwark_sim::{BALLS, BallStatus, Event, Obstacle, Placed, SEATS, State, Vector};

use super::model::{Machine, Table};

const RADIUS: f64 = (BALL_RADIUS / UNIT) as f64;
const TOUCH: f64 = RADIUS + (SHIELD_HALF_THICKNESS / UNIT) as f64;
/// Ticks at an odd speed that are no further apart than this are one spell.
const SPELL_GAP_TICKS: u32 = 12;

#[derive(Clone, Debug, Default)]
pub struct Watcher {
    pub events: Vec<Event>,
    /// Balls that were seen to turn at a shield, a side or an obstacle, and those that touched none.
    pub bounces: u32,
    pub bounces_off_air: u32,
    pub passes_through_shields: u32,
    /// Spells in which a ball seemed more than a third too fast or too slow.
    pub odd_speeds: u32,
    /// For each ball that came to a rail here, how many ticks it had been in the present, and
    /// whether it blazed.
    pub ticks_in_present: Vec<(u32, bool)>,
    balls: [Memory; BALLS],
}

#[derive(Clone, Copy, Debug, Default)]
struct Memory {
    turned_at: u32,
    odd_at: u32,
    in_present: u32,
    is_in_shield: bool,
}

fn distance(from: Vector, to: Vector) -> f64 {
    f64::from(from.x - to.x).hypot((from.y - to.y).into()) / f64::from(UNIT)
}

/// How far a point is in front of `seat`'s shield, and how far beyond its nearer tip.
fn from_shield(state: &State, seat: usize, point: Vector) -> (f64, f64) {
    let offset = point.point_to_own(seat) - rail_point(state.corners()[seat].shield);
    let units = |diagonal: i32| f64::from(diagonal) / 2f64.sqrt() / f64::from(UNIT);
    let half = f64::from(state.shield_half_length(seat) / UNIT);
    (
        units(offset.x + offset.y),
        units(offset.y - offset.x).abs() - half,
    )
}

/// How far a ball at `point` is from touching a side or an obstacle.
fn clearance(point: Vector, pieces: &[Placed]) -> f64 {
    let side = [point.x, point.y].map(|part| part.min(ARENA_SIZE - part) / UNIT);
    let gaps = pieces
        .iter()
        .filter(|piece| piece.kind.is_solid())
        .map(|piece| match piece.shape {
            Obstacle::Stone { centre, radius } => {
                distance(point, centre) - f64::from(radius / UNIT)
            }
            Obstacle::Wall { centre, half } => {
                let offset = point - centre;
                f64::from((offset.x.abs() - half.x).max(offset.y.abs() - half.y) / UNIT)
            }
        });
    gaps.fold(side[0].min(side[1]).into(), f64::min) - RADIUS
}

impl Table {
    /// Plays one tick, with a watcher at each of the first machines.
    pub fn step_watched(&mut self, watchers: &mut [Watcher]) {
        let mut shown: [Vec<Event>; SEATS] = Default::default();
        self.step(|machine, drawn| shown[machine].extend(drawn.events));
        for ((watcher, machine), events) in watchers.iter_mut().zip(&self.machines).zip(shown) {
            (0..BALLS).for_each(|ball| watcher.follow(machine, ball, &events));
            watcher.events.extend(events);
        }
    }
}

impl Watcher {
    /// The share of the balls, or of the blazes, that had been in the present for `least` ticks.
    pub fn share_in_present(&self, least: u32, blazes_only: bool) -> f64 {
        let balls = (self.ticks_in_present.iter()).filter(|(_, blazed)| *blazed || !blazes_only);
        balls.clone().filter(|(ticks, _)| *ticks >= least).count() as f64 / balls.count() as f64
    }

    /// Adds what was seen of another match.
    pub fn add(&mut self, other: &Self) {
        self.bounces += other.bounces;
        self.bounces_off_air += other.bounces_off_air;
        self.passes_through_shields += other.passes_through_shields;
        self.odd_speeds += other.odd_speeds;
        self.ticks_in_present.extend(&other.ticks_in_present);
    }

    fn follow(&mut self, machine: &Machine, index: usize, events: &[Event]) {
        let picture = &machine.picture;
        let (before, now) = (picture.previous(), picture.current());
        let (from, to, tick) = (before.balls()[index], now.balls()[index], now.tick());
        let speed_of = |velocity| distance(velocity, Vector::default());
        let truth = picture.ball_states()[index].balls()[index];
        let true_speed = speed_of(truth.velocity);
        // A turn lies somewhere within the tick's move, and the shield moves too.
        let slack = speed_of(from.velocity).max(speed_of(to.velocity)) + 2.0;
        let shield_step = f64::from(now.setup().tuning.shield_speed) * 0.043;
        let memory = &mut self.balls[index];

        for &event in events {
            let touches = match event {
                Event::Deflected { ball, seat, .. } if usize::from(ball) == index => {
                    memory.is_in_shield = false;
                    let (height, beyond) = from_shield(now, seat.into(), to.position);
                    // A blaze that it blocks knocks a rune of reach off it.
                    let [was, is] = [before, now].map(|it| it.shield_half_length(seat.into()));
                    let beyond = beyond - f64::from((was - is).max(0) / UNIT);
                    let is_felled = to.status != BallStatus::Flying;
                    is_felled || (height <= TOUCH + slack && beyond <= RADIUS + slack + shield_step)
                }
                Event::Bounced { ball, .. } if usize::from(ball) == index => {
                    to.status != BallStatus::Flying
                        || clearance(to.position, &picture.placed(1.0)) <= slack
                        || clearance(to.position, &Vec::from_iter(before.placed())) <= slack
                }
                _ => continue,
            };
            self.bounces += 1;
            self.bounces_off_air += u32::from(!touches);
        }

        let is_flying = [from, to]
            .iter()
            .all(|ball| ball.status == BallStatus::Flying);
        let turn = distance(from.velocity, to.velocity) / true_speed;
        let has_own_event = events.iter().any(|event| {
            matches!(*event, Event::Bounced { ball, .. } | Event::Deflected { ball, .. }
                | Event::Warped { ball, .. } | Event::Ignited { ball, .. } | Event::Stoked { ball } if usize::from(ball) == index)
        });
        // It ignores a tick with a turn in it, which cuts the corner, a rest, and the end of a round.
        let is_in_play = truth.status == BallStatus::Flying && from.rest == 0;
        if !is_flying || !is_in_play || has_own_event || turn > 0.7 {
            memory.turned_at = tick;
        }
        let pace = distance(from.position, to.position) / true_speed;
        let heights = (0..SEATS).map(|seat| from_shield(now, seat, to.position).0);
        let height = heights.fold(f64::MAX, f64::min);
        // Among bricks it turns in most ticks, and at a shield it rests.
        let is_clear = height > 0.0 && (pace >= 1.0 || height > TOUCH + 2.0 * true_speed);
        if tick > memory.turned_at + 2 && is_clear && (pace - 1.0).abs() > 1.0 / 3.0 + 0.005 {
            self.odd_speeds += u32::from(tick > memory.odd_at + SPELL_GAP_TICKS);
            memory.odd_at = tick;
        }

        let lateness = distance(to.position, machine.present().balls()[index].position);
        let is_present = picture.lags()[index] == 0.0 && lateness <= 2.0 * RADIUS;
        for seat in (0..SEATS).filter(|&seat| now.shield_half_length(seat) > 0) {
            let (was, _) = from_shield(before, seat, from.position);
            let (is, beyond) = from_shield(now, seat, to.position);
            let has_met = events.iter().any(|event| {
                matches!(*event, Event::Deflected { ball, seat: by, .. } | Event::Caught { ball, seat: by, .. }
                    if usize::from(ball) == index && usize::from(by) == seat)
            });
            let arrives = from.status == BallStatus::Flying
                && was > TOUCH + 0.1
                && (is <= TOUCH + 0.1 || has_met);
            if arrives && machine.seats.contains(&seat) && to.status != BallStatus::Absent {
                self.ticks_in_present
                    .push((memory.in_present, before.is_blazing(index)));
            }
            if is_flying && was > 0.0 && is <= 0.0 {
                memory.is_in_shield = beyond < 0.0 && !has_met;
            }
            if is_flying && was > -TOUCH && is <= -TOUCH {
                self.passes_through_shields += u32::from(std::mem::take(&mut memory.is_in_shield));
            }
        }
        memory.in_present = if is_present { memory.in_present + 1 } else { 0 };
    }
}
