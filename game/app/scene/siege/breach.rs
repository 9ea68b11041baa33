//! Where a wall is open: the gaps through which a ball could reach the king.

use bulwark_sim::geometry::{BRICK_CELLS, BRICKS};

/// A wall stands this many cells from its corner.
const YARD_CELLS: i32 = 3;

/// Whether a brick's cell borders on the king's yard.
pub fn is_innermost(brick: usize) -> bool {
    let (column, row) = BRICK_CELLS[brick];
    column.max(row) == YARD_CELLS && column != row
}

/// The fallen bricks that lie on a way from the field to the king.
pub fn open_cells(stands: [bool; BRICKS]) -> [bool; BRICKS] {
    let is_outermost = |brick: usize| {
        let (column, row) = BRICK_CELLS[brick];
        [(column + 1, row), (column, row + 1)]
            .iter()
            .any(|cell| !BRICK_CELLS.contains(cell))
    };
    let (from_field, from_yard) = (flood(stands, is_outermost), flood(stands, is_innermost));
    std::array::from_fn(|brick| from_field[brick] && from_yard[brick])
}

/// The gaps that can be reached, side by side, from the gaps for which `is_source` holds.
fn flood(stands: [bool; BRICKS], is_source: impl Fn(usize) -> bool) -> [bool; BRICKS] {
    let mut reached = [false; BRICKS];
    let mut edge: Vec<usize> = (0..BRICKS)
        .filter(|&brick| !stands[brick] && is_source(brick))
        .collect();
    while let Some(brick) = edge.pop() {
        if !std::mem::replace(&mut reached[brick], true) {
            let (column, row) = BRICK_CELLS[brick];
            let touches = |(x, y): (i32, i32)| x.abs_diff(column) + y.abs_diff(row) == 1;
            edge.extend((0..BRICKS).filter(|&other| !stands[other] && touches(BRICK_CELLS[other])));
        }
    }
    reached
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_without(gaps: &[(i32, i32)]) -> Vec<(i32, i32)> {
        let open = open_cells(BRICK_CELLS.map(|cell| !gaps.contains(&cell)));
        (0..BRICKS)
            .filter(|&brick| open[brick])
            .map(|brick| BRICK_CELLS[brick])
            .collect()
    }

    #[test]
    fn only_a_way_right_through_is_a_breach() {
        assert_eq!(open_without(&[]), []);
        assert_eq!(open_without(&[(4, 1), (5, 1)]), [], "a dent");
        assert_eq!(
            open_without(&[(3, 0), (4, 1), (5, 1)]),
            [],
            "gaps that meet at a corner"
        );
        assert_eq!(open_without(&[(3, 3), (4, 3)]), [], "the yard's own corner");
        let tunnel = [(3, 0), (4, 0), (4, 1), (5, 1)];
        assert_eq!(open_without(&[&tunnel[..], &[(0, 5)]].concat()), tunnel);
        assert_eq!(open_without(&BRICK_CELLS), BRICK_CELLS);
    }
}
