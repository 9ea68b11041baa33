//! The checks that make a state from a file or a peer safe to step.

use crate::board::WHOLE_WALL;
use crate::error::check_range;
use crate::flight::{MAX_IDLE_BOUNCES, ROOM};
use crate::geometry::CENTRE;
use crate::layout::is_default;
use crate::setup::Sides;
use crate::siege::MAX_STRAY_BOUNCES;
use crate::tuning::{TIMER_LIMIT_TICKS, TOP_STEP};
use crate::{
    Ball, BallStatus, Corner, Error, Phase, RAIL_END, SEATS, Seat, State, TICKS_PER_SECOND, Vector,
};

const LAST_SEAT: i64 = SEATS as i64 - 1;

impl State {
    /// Checks a state that came from outside. One that passes can be stepped to its end, and never
    /// panics on the way.
    ///
    /// # Errors
    /// Names the first value that no match could hold.
    pub fn validate(&self) -> Result<(), Error> {
        self.setup.validate()?;
        require(
            self.setup == self.setup.settled(),
            "the tuning, the arena or the assists do not fit the mode and its variants",
        )?;
        self.validate_phase()?;
        self.validate_later_parts()?;
        for seat in 0..SEATS {
            self.validate_corner(seat)?;
            self.brains[seat].validate(&self.setup)?;
        }
        self.board
            .balls
            .iter()
            .try_for_each(|ball| self.validate_ball(ball))
    }

    fn validate_phase(&self) -> Result<(), Error> {
        // The collapse fells a king a second, so those that stand bound the round's age.
        let fallen = self.board.corners.iter().filter(|corner| !corner.alive);
        let latest =
            self.setup.tuning.collapse_from_ticks + fallen.count() as u32 * TICKS_PER_SECOND - 1;
        check_range("round_ticks", self.board.round_ticks, 0..=latest.into())?;
        if let Phase::Countdown { ticks_left } | Phase::RoundOver { ticks_left, .. } =
            self.board.phase
        {
            check_range("ticks_left", ticks_left, 0..=TIMER_LIMIT_TICKS)?;
        }
        let standing = self.setup.sides(|seat| self.board.corners[seat].alive);
        let expected = match self.board.phase {
            Phase::Countdown { .. } | Phase::Playing => Sides::Several,
            Phase::RoundOver { winner, .. } | Phase::MatchOver { winner } => {
                Sides::One(winner.into())
            }
        };
        require(
            standing == expected,
            "the phase does not fit the kings that stand",
        )
    }

    /// A checksum of older rules would not cover these.
    fn validate_later_parts(&self) -> Result<(), Error> {
        let board = &self.board;
        let has_runes = self.setup.options.has_runes();
        require(
            (board.runes.iter().flatten()).all(|spot| has_runes && spot.is_in_reach())
                && (has_runes || board.balls.iter().all(|ball| ball.rune.is_none())),
            "a rune is where none can be",
        )?;
        let is_plain =
            |corner: &Corner| corner.siege.is_of_rules_2() && corner.feats.is_of_rules_2();
        require(
            self.setup.rules() >= 3
                || (is_default(&board.damage)
                    && board.balls.iter().all(|ball| !ball.scattered)
                    && board.corners.iter().all(is_plain)),
            "it has values of later rules than its own",
        )
    }

    fn validate_corner(&self, seat: usize) -> Result<(), Error> {
        let corner = &self.board.corners[seat];
        let most_wins = self.setup.options.wins - u8::from(self.winner().is_none());
        check_range("a corner's wins", corner.wins, 0..=most_wins.into())?;
        check_range("a corner's bricks", corner.bricks, 0..=WHOLE_WALL.into())?;
        check_range("a shield's position", corner.shield, 0..=RAIL_END.into())?;
        check_range(
            "a shield's target",
            corner.input.target,
            0..=RAIL_END.into(),
        )?;
        require(
            self.setup.is_siege() || (is_default(&corner.siege) && is_default(&corner.feats)),
            "a classic corner has values of siege",
        )?;
        require(
            !corner.alive || self.setup.seats[seat] != Seat::Empty,
            "an empty corner has a king",
        )
    }

    fn validate_ball(&self, ball: &Ball) -> Result<(), Error> {
        let top_step = i64::from(TOP_STEP);
        for (place, step) in [
            (ball.position.x, ball.velocity.x),
            (ball.position.y, ball.velocity.y),
        ] {
            check_range(
                "a ball's position",
                place,
                (CENTRE.x - ROOM).into()..=(CENTRE.x + ROOM).into(),
            )?;
            check_range("a ball's velocity", step, -top_step..=top_step)?;
        }
        check_range("a ball's sender", ball.sent_by.unwrap_or(0), 0..=LAST_SEAT)?;
        let (bounces, heat, wait) = match &self.setup.tuning.siege {
            Some(siege) => (MAX_STRAY_BOUNCES, siege.most_heat(), u8::MAX),
            None => (MAX_IDLE_BOUNCES, 0, 0),
        };
        check_range(
            "a ball's idle bounces",
            ball.idle_bounces,
            0..=bounces.into(),
        )?;
        check_range("a ball's heat", ball.heat, 0..=heat.into())?;
        check_range("a ball's wait", ball.wait_ticks, 0..=wait.into())?;
        let rest = (self.setup.tuning.siege).map_or(0, |siege| siege.rest_ticks(heat));
        check_range("a ball's rest", ball.rest, 0..=rest.into())?;
        match ball.status {
            BallStatus::Held { seat, ticks } => {
                check_range("a ball's holder", seat, 0..=LAST_SEAT)?;
                check_range("a ball's held ticks", ticks, 0..=TIMER_LIMIT_TICKS)?;
                let seat = usize::from(seat);
                require(
                    self.board.corners[seat].alive
                        || (self.setup.is_siege() && self.board.is_active(&self.setup, seat)),
                    "a fallen king holds a ball",
                )
            }
            BallStatus::Flying => require(
                ball.velocity != Vector::default(),
                "a flying ball stands still",
            ),
            BallStatus::Absent | BallStatus::Waiting => Ok(()),
        }
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Error> {
    holds.then_some(()).ok_or(Error::Impossible(otherwise))
}
