//! When, within one straight move, a point first touches a shape.

use crate::Vector;

/// Times are fractions of a move, out of this.
pub(crate) const WHOLE_MOVE: i64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    X,
    Y,
}

/// When a move enters the box that reaches `half` either way from the origin, and across which
/// axis. A move that starts inside enters at time 0.
pub(crate) fn enter_box(from: Vector, motion: Vector, half: Vector) -> Option<(i64, Axis)> {
    let (enter_x, leave_x) = cross_slab(from.x, motion.x, half.x)?;
    let (enter_y, leave_y) = cross_slab(from.y, motion.y, half.y)?;
    let (enter, axis) = if enter_x > enter_y {
        (enter_x, Axis::X)
    } else {
        (enter_y, Axis::Y)
    };
    (enter <= leave_x.min(leave_y)).then_some((enter.max(0), axis))
}

/// When a move enters and leaves the span from `-half` to `half`, if it is ever inside.
fn cross_slab(from: i32, motion: i32, half: i32) -> Option<(i64, i64)> {
    if from.min(from + motion) >= half || from.max(from + motion) <= -half {
        return None;
    }
    if motion == 0 {
        return Some((i64::MIN, i64::MAX));
    }
    let near_edge = -half * motion.signum();
    Some((
        time_to(near_edge - from, motion),
        time_to(-near_edge - from, motion),
    ))
}

/// When a move from inside leaves the square that reaches `half` either way from the origin.
pub(crate) fn leave_square(from: Vector, motion: Vector, half: i32) -> Option<(i64, Axis)> {
    let leave = |from: i32, motion: i32, axis| {
        ((from + motion).abs() > half)
            .then(|| (time_to(half * motion.signum() - from, motion), axis))
    };
    [
        leave(from.x, motion.x, Axis::X),
        leave(from.y, motion.y, Axis::Y),
    ]
    .into_iter()
    .flatten()
    .min_by_key(|&(time, _)| time)
}

/// When a move enters the circle of `radius` about the origin. A move that starts inside enters at
/// time 0, unless it is on its way out.
#[inline]
pub(crate) fn enter_circle(from: Vector, motion: Vector, radius: i32) -> Option<i64> {
    if from.x.abs() > radius + motion.x.abs() || from.y.abs() > radius + motion.y.abs() {
        return None;
    }
    let closing = -i128::from(from.dot(motion));
    let outside = i128::from(from.length_squared()) - i128::from(radius).pow(2);
    let length_squared = i128::from(motion.length_squared());
    let root = (closing.pow(2) - length_squared * outside).checked_isqrt()?;
    (closing > 0 && closing - root <= length_squared)
        .then(|| ((closing - root).max(0) * i128::from(WHOLE_MOVE) / length_squared) as i64)
}

/// Whether a move comes within `radius` of the origin.
pub(crate) fn touches_circle(from: Vector, motion: Vector, radius: i32) -> bool {
    let length_squared = motion.length_squared().max(1);
    let nearest =
        from + motion.scaled((-from.dot(motion)).clamp(0, length_squared), length_squared);
    nearest.length_squared() <= i64::from(radius).pow(2)
}

fn time_to(distance: i32, motion: i32) -> i64 {
    i64::from(distance) * WHOLE_MOVE / i64::from(motion)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALF: Vector = Vector::new(10, 10);

    #[test]
    fn a_move_that_jumps_over_a_shape_still_meets_it() {
        let (from, motion) = (Vector::new(-60, 0), Vector::new(200, 0));
        assert_eq!(
            enter_box(from, motion, HALF),
            Some((WHOLE_MOVE / 4, Axis::X))
        );
        assert!(touches_circle(from, motion, 1));
    }

    #[test]
    fn a_clipped_corner_counts_and_a_near_miss_does_not() {
        let motion = Vector::new(30, -30);
        assert!(enter_box(Vector::new(-6, 24), motion, HALF).is_some());
        assert_eq!(enter_box(Vector::new(-4, 26), motion, HALF), None);
    }

    #[test]
    fn leaving_a_face_is_no_contact() {
        assert_eq!(enter_box(Vector::new(10, 0), Vector::new(5, 1), HALF), None);
    }
}
