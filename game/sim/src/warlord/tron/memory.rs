//! The arena as the learner sees it: shots are the situations, and rail positions the options.

use bulwark_tron::{Learner, Options, Situation, Symmetry};
use serde::{Deserialize, Serialize};

use crate::geometry::CENTRE;
use crate::layout::layout;
use crate::{RAIL_END, Vector};

pub(super) const OPTIONS: u8 = 11;
pub(super) const OPTION_SPACING: u16 = RAIL_END / (OPTIONS as u16 - 1);

/// Coarse, so that one miss teaches many shots. Following the ball makes up for the lost detail.
const BANDS: i32 = 4;
const HEADINGS: i32 = 12;
/// A heading is measured as `y / (|x| + |y|)`, in thousandths. A ball that enters the top left
/// quarter from the right can reach the rail only between these two.
const FIRST_SLOPE: i32 = -800;
const SLOPE_SPAN: i32 = 1_300;

/// Where, and at what heading, a ball enters a quarter. Both are in the arena's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub from_centre: Vector,
    pub velocity: Vector,
}

layout!(Entry {
    from_centre,
    velocity
});

impl Situation for Entry {
    fn image(self, symmetry: Symmetry) -> Self {
        let image = |vector: Vector| {
            let [x, y] = symmetry.apply([vector.x, vector.y]);
            Vector::new(x, y)
        };
        Self {
            from_centre: image(self.from_centre),
            velocity: image(self.velocity),
        }
    }

    fn option_image(option: u8, symmetry: Symmetry) -> u8 {
        if symmetry.is_reflection() && option < OPTIONS {
            OPTIONS - 1 - option
        } else {
            option
        }
    }

    /// The table keeps the image in which the ball enters the top left quarter from the right.
    fn row(self) -> Option<usize> {
        let Self {
            from_centre: at,
            velocity,
        } = self;
        let by_the_right_edge = (at.y, velocity.y.abs()) <= (at.x, velocity.x.abs());
        if at.x >= 0 || velocity.x >= 0 || !by_the_right_edge {
            return None;
        }
        let slope = velocity.y * 1_000 / (velocity.x.abs() + velocity.y.abs()) - FIRST_SLOPE;
        let band = (-at.y * BANDS / CENTRE.y).min(BANDS - 1);
        (0..SLOPE_SPAN)
            .contains(&slope)
            .then(|| (band * HEADINGS + slope * HEADINGS / SLOPE_SPAN) as usize)
    }
}

/// What Tron has learned in the arena. One table serves every corner and both of its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TronMemory(Learner<{ (BANDS * HEADINGS) as usize }>);

impl TronMemory {
    pub(super) fn struck(&self, entry: Entry) -> Options {
        self.0.struck(entry)
    }

    /// Strikes out the option that let a ball through. The one where the ball came in is cleared,
    /// since a like shot may have struck it, so a situation never runs out of options.
    pub(super) fn learn(&mut self, entry: Entry, stood: u8, reached: u8) {
        self.0.strike(entry, stood);
        self.0.restore(entry, reached);
    }

    /// Learns here what another copy learned on its way from `before` to `after`.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        self.0.merge(&before.0, &after.0, OPTIONS);
    }

    /// Each kind of shot that has fooled Tron: a point at which it enters and its direction, in
    /// Tron's own frame, and the rail positions that are struck out against it.
    pub fn shots(&self) -> impl Iterator<Item = (Vector, Vector, Vec<u16>)> {
        (0..).zip(self.0.rows()).filter_map(|(row, struck)| {
            let (band, heading) = (row / HEADINGS, row % HEADINGS);
            let y = CENTRE.y - (2 * band + 1) * CENTRE.y / (2 * BANDS);
            let slope = FIRST_SLOPE + (2 * heading + 1) * SLOPE_SPAN / (2 * HEADINGS);
            let options = (0..OPTIONS).filter(|&option| struck.contains(option));
            let places: Vec<_> = options
                .map(|option| u16::from(option) * OPTION_SPACING)
                .collect();
            (!places.is_empty()).then(|| {
                (
                    Vector::new(CENTRE.x, y),
                    Vector::new(slope.abs() - 1_000, slope),
                    places,
                )
            })
        })
    }

    /// How many rail positions are struck out, over all shots.
    pub fn strikes(&self) -> usize {
        self.strikes_since(&Self::default())
    }

    /// How many of those were not struck out in `earlier`.
    pub fn strikes_since(&self, earlier: &Self) -> usize {
        let fresh = |(now, then): (Options, Options)| {
            (0..OPTIONS)
                .filter(|&option| now.contains(option) && !then.contains(option))
                .count()
        };
        self.0.rows().zip(earlier.0.rows()).map(fresh).sum()
    }
}
