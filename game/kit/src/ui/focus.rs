//! Which widget the keyboard and gamepads act on, and how that moves.

use macroquad::math::{Rect, Vec2};

/// One step through a menu, from a key or a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Toward(Vec2),
    Next,
    Previous,
    Accept,
    Back,
}

/// A widget as it was laid out in one frame.
#[derive(Clone, Debug)]
pub struct Placed {
    pub rect: Rect,
    pub label: String,
    /// Left and right change this widget's value, so they cannot also leave it.
    pub adjustable: bool,
}

/// The widget that has the focus after `nav`.
pub fn step(widgets: &[Placed], current: usize, nav: Nav) -> usize {
    let count = widgets.len();
    let Some(from) = widgets.get(current) else {
        return 0;
    };
    match nav {
        Nav::Next => (current + 1) % count,
        Nav::Previous => (current + count - 1) % count,
        Nav::Toward(way) if from.adjustable && way.y == 0.0 => current,
        Nav::Toward(way) => match nearest_toward(widgets, from.rect, way) {
            Some(index) if !from.adjustable => index,
            _ if way.y == 0.0 => current,
            // Reading order reaches a neighbour that left and right cannot, and wraps at the ends.
            _ => step(
                widgets,
                current,
                if way.y > 0.0 {
                    Nav::Next
                } else {
                    Nav::Previous
                },
            ),
        },
        Nav::Accept | Nav::Back => current,
    }
}

fn nearest_toward(widgets: &[Placed], from: Rect, way: Vec2) -> Option<usize> {
    let across = way.perp().abs();
    let cost = |to: Rect| {
        let offset = to.center() - from.center();
        let half_sizes = (to.size() + from.size()) / 2.0;
        let gap_ahead = offset.dot(way) - half_sizes.dot(way.abs());
        let gap_aside = (offset.abs() - half_sizes).dot(across).max(0.0);
        (gap_ahead > -1.0).then_some((gap_ahead + 3.0 * gap_aside).round() as i32)
    };
    let costs = widgets
        .iter()
        .enumerate()
        .filter_map(|(index, to)| Some((cost(to.rect)?, index)));
    costs.min().map(|(_, index)| index)
}

/// Where the focus belongs once widgets have come or gone: on the same one, or else the nearest.
pub fn follow(widgets: &[Placed], old: &Placed) -> usize {
    let cost = |new: &Placed| {
        (
            new.label != old.label,
            new.rect.center().distance(old.rect.center()) as i32,
        )
    };
    (0..widgets.len())
        .min_by_key(|index| cost(&widgets[*index]))
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(adjustable: bool) -> Vec<Placed> {
        let place = |index: usize| Placed {
            rect: Rect::new(
                (index % 2) as f32 * 110.0,
                (index / 2) as f32 * 50.0,
                100.0,
                40.0,
            ),
            label: index.to_string(),
            adjustable,
        };
        (0..6).map(place).collect()
    }

    #[test]
    fn the_focus_moves_as_the_eye_does() {
        let moves = [Vec2::X, Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X];
        assert_eq!(
            moves.map(|way| step(&grid(false), 2, Nav::Toward(way))),
            [3, 4, 0, 2]
        );
    }

    #[test]
    fn down_alone_reaches_every_adjustable_widget() {
        let next: Vec<_> = (0..6)
            .map(|from| step(&grid(true), from, Nav::Toward(Vec2::Y)))
            .collect();
        assert_eq!(next, [1, 2, 3, 4, 5, 0]);
    }

    #[test]
    fn the_focus_stays_on_its_widget_when_an_earlier_one_goes() {
        let widgets = grid(false);
        assert_eq!(follow(&widgets[1..], &widgets[4]), 3);
    }
}
