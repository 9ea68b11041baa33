//! How a warlord goes for a rune: with a throw, or with the angle of a deflection.

use super::View;
use crate::geometry::{
    ALONG_PER_RAIL_STEP, BALL_RADIUS, KING, RAIL_DEPTH, diagonal, project_on_rail, rail_point,
};
use crate::shield::TIP_SLOPE;

/// The rail position from which a throw passes through the nearest rune.
#[inline(never)]
pub(super) fn throw_position(view: View) -> Option<u16> {
    let runes = view.board.runes();
    let from_king = (runes.map(|spot| spot.at.point_to_own(view.seat) - KING))
        .min_by_key(|from_king| from_king.depth())?;
    let to_rail = from_king.scaled((RAIL_DEPTH - KING.depth()).into(), from_king.depth().into());
    Some(project_on_rail(KING + to_rail))
}

/// How far to put the shield's middle from a ball that arrives at `position`, so that it deflects
/// through a rune. It strays no more than `most_percent` of the way to the shield's tip.
#[inline(never)]
pub(super) fn deflection_offset(view: View, position: u16, most_percent: i32) -> Option<i32> {
    let slopes = view.board.runes().map(|spot| {
        let line = spot.at.point_to_own(view.seat) - rail_point(position);
        line.along() * 1_000 / line.depth()
    });
    let slope = slopes.min_by_key(|slope| slope.abs())?;
    (slope.abs() <= TIP_SLOPE * most_percent / 100).then(|| {
        let reach = diagonal(view.board.shield_half_length(view.setup, view.seat) + BALL_RADIUS);
        -(reach / ALONG_PER_RAIL_STEP * slope / TIP_SLOPE)
    })
}
