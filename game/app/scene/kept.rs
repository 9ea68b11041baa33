//! Shapes that seldom change, which are worked out only when they do.

use std::cell::RefCell;

use macroquad::prelude::*;

use crate::look::{self, Pen, Recording, Sight};

/// The scale, the pixels' density and the sight that a recording was made for.
type Conditions = (f32, f32, Sight);

/// `Key` is all else that the shapes depend on.
pub struct Kept<Key>(RefCell<Option<((Key, Conditions), Recording)>>);

impl<Key> Default for Kept<Key> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Key: PartialEq> Kept<Key> {
    /// Draws what `shapes` would with `pen`, which must be neither turned nor faded.
    pub fn draw(&self, pen: Pen, key: Key, shapes: impl FnOnce(Pen)) {
        let key = (key, (pen.scale(), screen_dpi_scale(), look::sight()));
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(old, _)| *old != key);
        let record = || Recording::of(|| shapes(Pen::SCREEN.at(Vec2::ZERO, pen.scale())));
        let (_, recording) = kept.get_or_insert_with(|| (key, record()));
        recording.draw(pen.point(Vec2::ZERO));
    }
}
