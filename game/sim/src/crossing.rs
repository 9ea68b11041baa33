//! Where a ball would reach a rail, as a player who watches it would guess.

use crate::flight::{ROOM, reflected};
use crate::geometry::{CENTRE, RAIL_DEPTH, project_on_rail};
use crate::shield::FACE_DEPTH;
use crate::sweep::{WHOLE_MOVE, leave_square};
use crate::{Ball, BallStatus};

/// No guess looks further ahead than this, for each straight stretch.
const HORIZON_TICKS: i64 = 512;

/// When and where a ball reaches a rail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Crossing {
    /// Whole ticks until then.
    pub ticks: u32,
    /// The rail position.
    pub position: u16,
}

impl Ball {
    /// Where this ball reaches `seat`'s rail if it flies straight, with up to `bounces` off the
    /// sides. It knows of no obstacle or zone, and gives `None` if another rail comes first,
    /// or while the ball rests, which shows no heading.
    pub fn crossing(&self, seat: usize, bounces: u8) -> Option<Crossing> {
        if self.status != BallStatus::Flying || self.rest > 0 {
            return None;
        }
        let mut at = self.position.point_to_own(seat);
        let mut velocity = self.velocity.direction_to_own(seat);
        let mut ticks = 0;
        for bounces_left in (0..=bounces).rev() {
            let closing = -i64::from(velocity.depth());
            if closing > 0 && at.depth() >= RAIL_DEPTH {
                let gap = i64::from(at.depth() - FACE_DEPTH).max(0);
                let is_near = gap < closing * HORIZON_TICKS;
                if let Some(there) = is_near.then(|| at + velocity.scaled(gap, closing))
                    && there.x.min(there.y) >= CENTRE.x - ROOM
                {
                    return Some(Crossing {
                        ticks: (ticks + gap / closing) as u32,
                        position: project_on_rail(there),
                    });
                }
            }
            if bounces_left == 0 {
                break;
            }
            let motion = velocity.scaled(HORIZON_TICKS, 1);
            let (time, axis) = leave_square(at - CENTRE, motion, ROOM)?;
            at = at + motion.scaled(time, WHOLE_MOVE);
            if at.point_to_own(at.quarter()).depth() < FACE_DEPTH {
                break;
            }
            velocity = reflected(velocity, axis);
            ticks += HORIZON_TICKS * time / WHOLE_MOVE;
        }
        None
    }
}
