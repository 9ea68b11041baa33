//! Whom a warlord throws at, and from where.

use serde::Deserialize;

use super::{View, runes};
use crate::geometry::{ARENA_SIZE, KING};
use crate::layout::layout;
use crate::shield::release;
use crate::{Input, Mode, RAIL_STOPS, SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Aim {
    pub victim: u8,
    pub position: u16,
}

layout!(Aim { victim, position });

impl Aim {
    /// Carries `ball` to the position and lets go there, in siege once it blazes.
    #[inline]
    pub fn input(self, view: View, ball: usize, held_ticks: u32) -> Input {
        let is_ready = view.board.corners[view.seat].shield == self.position
            && (view.mode == Mode::Classic || view.board.is_blazing(view.setup, ball));
        Input {
            target: self.position,
            button: !is_ready && held_ticks < view.setup.tuning.patience_ticks,
        }
    }
}

/// The living rival with the fewest bricks. Ties go clockwise, which favours no corner.
#[inline]
pub(super) fn victim(view: View) -> Option<usize> {
    (1..SEATS)
        .map(|step| (view.seat + step) % SEATS)
        .filter(|&rival| view.board.corners[rival].alive && !view.setup.allied(view.seat, rival))
        .min_by_key(|&rival| view.board.corners[rival].bricks.count_ones())
}

/// The throw through a rune, or else the one that points most directly at the [`victim`]. `current` is
/// kept while its victim stays the same.
pub(super) fn choose(view: View, current: Option<Aim>) -> Option<Aim> {
    let victim = victim(view)?;
    if view.setup.options.has_runes()
        && let Some(position) = runes::throw_position(view)
    {
        let victim = victim as u8;
        return Some(Aim { victim, position });
    }
    if current.is_some_and(|aim| usize::from(aim.victim) == victim) {
        return current;
    }
    let directness = |&position: &u16| {
        let shot = release(view.setup, view.board, view.seat, position);
        let to_victim = KING.point_from_own(victim) - shot.position;
        // All throws are equally fast, so this is the cosine between the two, scaled.
        shot.velocity.dot(to_victim.with_length(ARENA_SIZE))
    };
    let position = RAIL_STOPS.into_iter().max_by_key(directness)?;
    Some(Aim {
        victim: victim as u8,
        position,
    })
}
