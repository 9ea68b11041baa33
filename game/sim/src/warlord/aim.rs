//! Whom a warlord throws at, and from where.

use serde::{Deserialize, Serialize};

use super::View;
use crate::geometry::{ARENA_SIZE, KING};
use crate::shield::release;
use crate::{RAIL_STOPS, SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Aim {
    pub victim: u8,
    pub position: u16,
}

/// The throw that points most directly at the living rival with the fewest bricks. `current` is
/// kept while its victim stays the same, since the answer would not change.
pub(super) fn choose(view: View, current: Option<Aim>) -> Option<Aim> {
    // Ties go to the next seat clockwise, which favours no corner.
    let victim = (1..SEATS)
        .map(|step| (view.seat + step) % SEATS)
        .filter(|&rival| view.arena.corners[rival].alive && !view.setup.allied(view.seat, rival))
        .min_by_key(|&rival| view.arena.corners[rival].bricks.count_ones())?;
    if current.is_some_and(|aim| usize::from(aim.victim) == victim) {
        return current;
    }
    let directness = |&position: &u16| {
        let shot = release(view.setup, view.arena, view.seat, position);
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
