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
    /// The same in every language. Several widgets may share one.
    pub id: String,
    pub label: String,
    /// Left and right change this widget's value, so they cannot also leave it.
    pub adjustable: bool,
    pub takes_text: bool,
}

/// Each widget's id, with `#2`, `#3` and so on after one that an earlier widget has too.
pub fn unique_ids(widgets: &[Placed]) -> impl Iterator<Item = String> {
    widgets
        .iter()
        .enumerate()
        .map(|(index, Placed { id, .. })| {
            match widgets[..index].iter().filter(|it| it.id == *id).count() {
                0 => id.clone(),
                earlier => format!("{id}#{}", earlier + 1),
            }
        })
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
        Nav::Toward(way)
            if way.y > 0.0
                && let Some(top) = next_column(widgets, current) =>
        {
            top
        }
        Nav::Toward(way) => match nearest_toward(widgets, from.rect, way) {
            Some(index) if !from.adjustable && !goes_back(widgets, current, index, way) => index,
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

/// Whether Down leads into a longer column to the left, from whose foot it would only come round again.
fn goes_back(widgets: &[Placed], from: usize, to: usize, way: Vec2) -> bool {
    way.y > 0.0 && to < from && widgets[to].rect.right() <= widgets[from].rect.x
}

/// The top of the next column, from the foot of one. Down would otherwise pass that column by.
fn next_column(widgets: &[Placed], current: usize) -> Option<usize> {
    let from = widgets[current].rect;
    let in_row = |to: Rect| to.y < from.bottom() - 1.0 && to.bottom() > from.y + 1.0;
    let next = (current + 1..widgets.len()).find(|index| !in_row(widgets[*index].rect))?;
    let to = widgets[next].rect;
    (to.y < from.y && to.x >= from.right()).then_some(next)
}

/// The widgets that no run of arrow keys reaches from `start`.
pub fn out_of_reach(widgets: &[Placed], start: usize) -> impl Iterator<Item = &Placed> {
    let (mut reached, mut waiting) = (vec![false; widgets.len()], vec![start]);
    while let Some(index) = waiting.pop() {
        if reached.get(index) == Some(&false) {
            reached[index] = true;
            let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            waiting.extend(ways.map(|way| step(widgets, index, Nav::Toward(way))));
        }
    }
    let missed = widgets.iter().zip(reached).filter(|(_, reached)| !reached);
    missed.map(|(widget, _)| widget)
}

fn nearest_toward(widgets: &[Placed], from: Rect, way: Vec2) -> Option<usize> {
    let across = way.perp().abs();
    let cost = |to: Rect| {
        let offset = to.center() - from.center();
        let half_sizes = (to.size() + from.size()) / 2.0;
        let gap_ahead = offset.dot(way) - half_sizes.dot(way.abs());
        let gap_aside = (offset.abs() - half_sizes).dot(across);
        let distance = (gap_ahead + 3.0 * gap_aside.max(0.0)).round() as i32;
        // On a board with no gaps, a square that only shares a corner is as near as the one ahead.
        (gap_ahead > -1.0).then_some((distance, gap_aside > -1.0))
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
            new.id != old.id,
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
            id: index.to_string(),
            label: index.to_string(),
            adjustable,
            takes_text: false,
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
    fn down_passes_through_both_columns_to_the_footer() {
        let mut widgets = grid(false);
        widgets[..4].sort_by_key(|widget| widget.rect.x as i32);
        widgets.truncate(5);
        let next = [0, 1, 2, 3].map(|from| step(&widgets, from, Nav::Toward(Vec2::Y)));
        assert_eq!(next, [1, 2, 3, 4]);
    }

    #[test]
    fn a_board_without_gaps_is_crossed_in_straight_lines() {
        let mut board = grid(false);
        for square in &mut board {
            (square.rect.w, square.rect.h) = (110.0, 50.0);
        }
        assert_eq!(step(&board, 2, Nav::Toward(Vec2::X)), 3);
        assert_eq!(out_of_reach(&board, 0).count(), 0);
    }

    #[test]
    fn a_widget_under_another_is_out_of_reach() {
        let mut widgets = grid(false);
        assert_eq!(out_of_reach(&widgets, 0).count(), 0);
        widgets.insert(3, widgets[2].clone());
        assert_eq!(out_of_reach(&widgets, 0).count(), 1);
    }

    #[test]
    fn the_focus_stays_on_its_widget_when_an_earlier_one_goes() {
        let widgets = grid(false);
        assert_eq!(follow(&widgets[1..], &widgets[4]), 3);
    }
}
