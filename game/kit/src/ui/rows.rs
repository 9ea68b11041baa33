//! A page's rows make room for their words, so that no screen has to know the language or the text size.
//!
//! What is drawn in a row says what it needs, and the row at that place in the next frame gets it:
//! more height, or its parts one above the other.

use macroquad::math::Rect;

use super::column_of;

/// A row is at most this many times its usual height, for each of its parts.
const MOST_GROWTH: f32 = 8.0;
/// A row with more parts is a grid, which would lose its meaning.
const MOST_STACKED: usize = 8;
/// Stacking a row and then giving it its height takes fewer frames than this.
const MOST_TRIES: u8 = 4;
/// The height of a part that was empty, and so is left out of a stack.
const SLIVER: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Need {
    /// Of each part, in pixels, where that is more than usual.
    height: f32,
    /// A bit for each part that is to be stacked. With none they lie side by side.
    stacked: u8,
}

impl Need {
    fn or(self, other: Self) -> Self {
        Self {
            height: self.height.max(other.height),
            stacked: self.stacked | other.stacked,
        }
    }
}

/// What a page's rows have been granted, from one frame to the next.
#[derive(Clone, Default)]
pub struct Grants {
    needs: Vec<Need>,
    /// For how many frames the needs have been changing. Past `MOST_TRIES` it stays there, and
    /// they may then only grow, so that no page can go round between two layouts.
    tries: u8,
    /// Stands for the window, the text size and the language in which that was counted.
    setting: u64,
    had_room: bool,
}

impl Grants {
    /// Takes what the rows need. Returns whether they had it in this frame.
    pub fn update(&mut self, rows: Rows, setting: u64) -> bool {
        let rows = rows.rows;
        let has_new_rows = self.had_room && rows.len() != self.needs.len();
        if std::mem::replace(&mut self.setting, setting) != setting || has_new_rows {
            self.tries = 0;
        }
        let only_grows = self.tries > MOST_TRIES;
        let need = |row: &Row| {
            row.need().or(if only_grows {
                row.granted
            } else {
                Need::default()
            })
        };
        self.needs = rows.iter().map(need).collect();
        self.had_room = rows
            .iter()
            .zip(&self.needs)
            .all(|(row, need)| row.granted == *need);
        if !only_grows {
            self.tries = if self.had_room { 0 } else { self.tries + 1 };
        }
        self.had_room
    }
}

/// How a row was divided.
struct Split {
    whole: Rect,
    count: usize,
    gap: f32,
}

struct Row {
    rect: Rect,
    usual_height: f32,
    /// Whether a part without widgets or words is only a spacer.
    has_spacers: bool,
    granted: Need,
    split: Option<Split>,
    used: u8,
    wanted_height: f32,
    is_cramped: bool,
}

impl Row {
    fn part_height(&self) -> f32 {
        self.usual_height.max(self.granted.height)
    }

    fn part(&self, split: &Split, index: usize) -> Rect {
        let (stacked, height) = (self.granted.stacked, self.part_height());
        let (y, h) = match () {
            () if stacked == 0 => return column_of(split.whole, index, split.count, split.gap),
            () if stacked >> index & 1 == 0 => (-SLIVER * (index + 1) as f32, SLIVER),
            () => {
                let above = (stacked & ((1 << index) - 1)).count_ones();
                (above as f32 * (height + split.gap.round()), height)
            }
        };
        Rect::new(split.whole.x, self.rect.y + y, split.whole.w, h)
    }

    /// The part that holds `rect`, with its number, or else the whole row.
    fn find(&self, rect: Rect) -> Option<(Option<usize>, Rect)> {
        let point = rect.center().with_y(rect.y + (rect.h / 2.0).min(4.0));
        let part = self.split.as_ref().and_then(|split| {
            let parts = (0..split.count).map(|index| (Some(index), self.part(split, index)));
            parts.into_iter().find(|(_, part)| part.contains(point))
        });
        part.or(self.rect.contains(point).then_some((None, self.rect)))
    }

    fn need(&self) -> Need {
        let all = (self.split.as_ref()).map_or(0, |split| u8::MAX >> (MOST_STACKED - split.count));
        let height = self.wanted_height.min(MOST_GROWTH * self.usual_height);
        Need {
            height: if height > self.usual_height + 1.0 {
                height.round()
            } else {
                0.0
            },
            stacked: match self.is_cramped {
                true if self.has_spacers => self.used,
                true => all,
                false => 0,
            },
        }
    }
}

/// Where something lies among the rows.
#[derive(Clone, Copy)]
pub struct Place {
    row: usize,
    /// Whether it is as high as its row or part, and so gains from more height.
    pub can_grow: bool,
    pub usual_height: f32,
    /// For a part of a row: how much narrower it would be beside the others. That is 0 while it is.
    pub gained_width: Option<f32>,
}

/// The rows of the page that is being laid out.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    granted: Vec<Need>,
}

impl Rows {
    pub fn granting(grants: &Grants) -> Self {
        let (rows, granted) = (Vec::new(), grants.needs.clone());
        Self { rows, granted }
    }

    /// The height of a row that is usually `rect`. One within another row keeps its own.
    pub fn add(&mut self, rect: Rect, gap: f32, has_spacers: bool) -> f32 {
        if self.rows.iter().any(|row| row.find(rect).is_some()) {
            return rect.h;
        }
        let granted = (self.granted.get(self.rows.len()).copied()).unwrap_or_default();
        let parts = granted.stacked.count_ones().max(1) as f32;
        let h = parts * (rect.h.max(granted.height) + gap) - gap;
        self.rows.push(Row {
            rect: Rect { h, ..rect },
            usual_height: rect.h,
            has_spacers,
            granted,
            split: None,
            used: 0,
            wanted_height: 0.0,
            is_cramped: false,
        });
        h
    }

    /// Makes the row that `strip` was cut from, if any, high enough for it.
    pub fn hold(&mut self, strip: Rect) {
        for row in &mut self.rows {
            if let Some((_, part)) = row.find(strip).filter(|(_, it)| it.h <= row.part_height()) {
                row.wanted_height = row.wanted_height.max(strip.bottom() - part.y);
            }
        }
    }

    /// Only the first division of a row can be stacked.
    pub fn part(&mut self, whole: Rect, index: usize, count: usize, gap: f32) -> Rect {
        let is_row = |row: &&mut Row| row.rect.contains(whole.center()) && spans(whole, row.rect);
        let row = self.rows.iter_mut().rfind(is_row);
        let Some(row) = row.filter(|_| (2..=MOST_STACKED).contains(&count) && index < count) else {
            return column_of(whole, index, count, gap);
        };
        row.split.get_or_insert(Split { whole, count, gap });
        match &row.split {
            Some(split) if split.whole == whole && split.count == count => row.part(split, index),
            _ => column_of(whole, index, count, gap),
        }
    }

    /// Notes that a widget or some words lie in `rect`.
    pub fn occupy(&mut self, rect: Rect) -> Option<Place> {
        let mut rows = self.rows.iter_mut().enumerate().rev();
        let (number, (index, part), row) =
            rows.find_map(|(at, it)| Some((at, it.find(rect)?, it)))?;
        row.used |= index.map_or(0, |index| 1 << index);
        let gained = |split: &Split| part.w - column_of(split.whole, 0, split.count, split.gap).w;
        Some(Place {
            row: number,
            usual_height: row.usual_height,
            can_grow: spans(rect, part) && part.h <= row.part_height(),
            gained_width: index.and(row.split.as_ref()).map(gained),
        })
    }

    pub fn ask_for_height(&mut self, place: Place, height: f32) {
        let row = &mut self.rows[place.row];
        if place.can_grow {
            row.wanted_height = row.wanted_height.max(height);
        }
    }

    pub fn ask_for_stack(&mut self, place: Place) {
        self.rows[place.row].is_cramped = true;
    }
}

fn spans(rect: Rect, row: Rect) -> bool {
    (rect.y - row.y).abs() < 1.0 && (rect.h - row.h).abs() < 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROW: Rect = Rect::new(10.0, 100.0, 320.0, 40.0);
    const GAP: f32 = 10.0;

    /// Lays out a row of three parts until it is still. `fill` is given each part's place.
    fn settle(used: &[usize], fill: impl Fn(&mut Rows, usize, Place)) -> (f32, Vec<Rect>) {
        let mut grants = Grants::default();
        for _ in 0..10 {
            let mut rows = Rows::granting(&grants);
            let h = rows.add(ROW, GAP, true);
            let part = |index: &usize| rows.part(Rect { h, ..ROW }, *index, 3, GAP);
            let parts: Vec<_> = used.iter().map(part).collect();
            for (index, part) in used.iter().zip(&parts) {
                let place = rows.occupy(*part).unwrap();
                fill(&mut rows, *index, place);
            }
            if grants.update(rows, 0) {
                return (h, parts);
            }
        }
        panic!("the row never lay still");
    }

    #[test]
    fn a_row_is_as_high_as_its_highest_part_needs() {
        let (height, parts) = settle(&[0, 2], |rows, index, place| {
            rows.ask_for_height(place, 30.0 * (index + 1) as f32);
        });
        assert_eq!(
            (height, parts[1]),
            (90.0, Rect::new(230.0, 100.0, 100.0, 90.0))
        );
    }

    #[test]
    fn cramped_parts_are_stacked_without_the_spacers() {
        let (height, parts) = settle(&[0, 2], |rows, _, place| rows.ask_for_stack(place));
        assert_eq!((height, parts), (90.0, vec![ROW, Rect { y: 150.0, ..ROW }]));
    }

    #[test]
    fn a_row_that_is_never_content_comes_to_rest_with_the_most_that_it_asked_for() {
        let (height, _) = settle(&[0, 1], |rows, _, place| {
            if place.gained_width == Some(0.0) {
                rows.ask_for_stack(place);
            }
        });
        assert_eq!(height, 90.0);
    }

    #[test]
    fn a_row_holds_what_is_cut_from_it() {
        let mut rows = Rows::default();
        rows.add(ROW, GAP, false);
        rows.hold(Rect::new(50.0, 120.0, 100.0, 70.0));
        let mut grants = Grants::default();
        grants.update(rows, 0);
        assert_eq!(Rows::granting(&grants).add(ROW, GAP, false), 90.0);
    }
}
