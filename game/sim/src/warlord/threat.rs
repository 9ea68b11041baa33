//! Which ball a warlord watches, and where it expects that ball to be.

use super::View;
use crate::geometry::{KING, UNIT};
use crate::shield::FACE_DEPTH;
use crate::{Ball, BallStatus, Mode, TICKS_PER_SECOND, Tier, Vector};

/// A ball that is heading in counts as this much nearer.
const HEADING_IN_BONUS: i64 = 250 * UNIT as i64;
const LEAD_MS: i64 = 120;

#[derive(Clone, Copy)]
struct Sighting {
    ball: usize,
    distance_squared: i64,
    heading_in: bool,
}

impl Sighting {
    fn outranks(self, other: Self) -> bool {
        match (self.heading_in, other.heading_in) {
            (true, false) => !exceeds_by_bonus(self.distance_squared, other.distance_squared),
            (false, true) => exceeds_by_bonus(other.distance_squared, self.distance_squared),
            _ => self.distance_squared < other.distance_squared,
        }
    }
}

/// Whether `far > near + bonus`, from the squares of both distances. Squaring twice is exact, and
/// much quicker than the two integer square roots that it saves.
fn exceeds_by_bonus(far_squared: i64, near_squared: i64) -> bool {
    let excess = far_squared - near_squared - HEADING_IN_BONUS.pow(2);
    excess > 0
        && i128::from(excess) * i128::from(excess)
            > i128::from(4 * HEADING_IN_BONUS.pow(2)) * i128::from(near_squared)
}

/// The flying ball with the lowest score: its distance to the king, less the bonus if heading in.
#[inline(always)]
pub(super) fn choose(view: View, tier: &Tier) -> Option<usize> {
    let king = KING.point_from_own(view.seat);
    let sight_squared = (i64::from(tier.reaction_distance) * i64::from(UNIT)).pow(2);
    let mut best: Option<Sighting> = None;
    for (index, ball) in view.board.balls.iter().enumerate() {
        let to_king = king - ball.position;
        let sighting = Sighting {
            ball: index,
            distance_squared: to_king.length_squared(),
            heading_in: ball.velocity.dot(to_king) > 0,
        };
        if ball.status == BallStatus::Flying
            && sighting.distance_squared <= sight_squared
            && best.is_none_or(|best| sighting.outranks(best))
        {
            best = Some(sighting);
        }
    }
    best.map(|sighting| sighting.ball)
}

/// A straight line, even through a side: bank shots are meant to fool a warlord. Siege's balls are
/// so fast that the line has to stop at the rail, or the most exact warlord would miss the most.
#[inline(always)]
pub(super) fn lead_point(view: View, ball: usize) -> Vector {
    let Ball {
        position, velocity, ..
    } = view.board.balls[ball];
    let lead = velocity.scaled(LEAD_MS * i64::from(TICKS_PER_SECOND), 1_000);
    if view.mode == Mode::Siege {
        let gap = (position.point_to_own(view.seat).depth() - FACE_DEPTH).max(0);
        let closing = -lead.direction_to_own(view.seat).depth();
        if closing > gap {
            return position + lead.scaled(gap.into(), closing.into());
        }
    }
    position + lead
}
