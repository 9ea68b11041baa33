//! Keeps every ball on its way to somebody. A ball is turned only as it bounces, so that its line
//! can always be read.

use crate::geometry::rail_point;
use crate::{SEATS, Seat, State, Vector};

/// A turned ball is sent between these rail positions.
const FIRST_MARK: u16 = 1_000;
const LAST_MARK: u16 = 9_000;
/// About the reach of a shield, in rail positions.
const NEAR_SHIELD: u16 = 1_800;

/// Whose rail a ball may be sent to. It is never that of its owner's side.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Targets {
    /// The fallen too, so that they stay in the game.
    AnyRival,
    LivingRival,
}

impl State {
    /// Whether a ball of `owner`'s is an attack on `seat`. One that nobody owns attacks everyone.
    pub(crate) fn is_rival(&self, owner: Option<u8>, seat: usize) -> bool {
        owner.is_none_or(|owner| !self.setup.allied(owner.into(), seat))
    }

    /// Leaves a ball that is heading for a target's rail, and turns any other to the nearest one.
    /// The caller sets its speed.
    pub(super) fn steer(&mut self, index: usize, targets: Targets) {
        let ball = self.board.balls[index];
        let to = |seat: usize, mark: u16| rail_point(mark).point_from_own(seat) - ball.position;
        let is_target = |&seat: &usize| {
            self.is_rival(ball.sent_by, seat)
                && (self.board.corners[seat].alive
                    || (targets == Targets::AnyRival && self.setup.seats[seat] != Seat::Empty))
        };
        // Counting from the ball's own quarter breaks ties alike for every corner.
        let quarter = ball.position.quarter();
        let seats = (1..=SEATS)
            .map(|step| (quarter + step) % SEATS)
            .filter(is_target);
        let is_heading_for = |seat: usize| {
            to(seat, FIRST_MARK).cross(ball.velocity) <= 0
                && to(seat, LAST_MARK).cross(ball.velocity) >= 0
        };
        if seats.clone().any(is_heading_for) {
            return;
        }
        let alignment = |&seat: &usize| {
            let middle = to(seat, (FIRST_MARK + LAST_MARK) / 2);
            middle.dot(ball.velocity) / middle.length_squared().isqrt().max(1)
        };
        if let Some(seat) = seats.max_by_key(alignment) {
            // A scattered ball may be a throw, whose trajectory must not hang on the generator.
            let mark = if ball.scattered {
                let own = ball.position.point_to_own(seat);
                FIRST_MARK + (own.depth() % i32::from(LAST_MARK - FIRST_MARK)) as u16
            } else {
                self.pick_mark(seat)
            };
            let heading = to(seat, mark);
            if heading != Vector::default() {
                self.board.balls[index].velocity = heading;
            }
        }
    }

    /// A place on `seat`'s rail, seldom the one that its shield covers: standing still must not pay.
    fn pick_mark(&mut self, seat: usize) -> u16 {
        let shield = self.board.corners[seat].shield;
        let mut draw = || FIRST_MARK + self.rng.below((LAST_MARK - FIRST_MARK).into()) as u16;
        match draw() {
            mark if mark.abs_diff(shield) < NEAR_SHIELD => draw(),
            mark => mark,
        }
    }

    /// Aims a new ball at any living king, each as likely as another.
    pub(crate) fn serve_in_siege(&mut self, index: usize) {
        let living = (0..SEATS).filter(|&seat| self.board.corners[seat].alive);
        if let Some(seat) = self.rng.pick(living) {
            let mark = self.pick_mark(seat);
            let ball = &mut self.board.balls[index];
            ball.velocity = rail_point(mark).point_from_own(seat) - ball.position;
        }
        self.set_heat(index, 1);
    }
}
