//! The eight ways to turn or flip a square onto itself.

/// A rotation or reflection of a square about its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    swap_axes: bool,
    negate_x: bool,
    negate_y: bool,
}

impl Symmetry {
    /// All eight, beginning with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            swap_axes: bits & 1 != 0,
            negate_x: bits & 2 != 0,
            negate_y: bits & 4 != 0,
        })
    }

    /// The image of a direction, or of a point measured from the centre.
    pub fn apply(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let [x, y] = if self.swap_axes { [y, x] } else { [x, y] };
        [
            if self.negate_x { -x } else { x },
            if self.negate_y { -y } else { y },
        ]
    }

    /// Whether this exchanges left and right.
    pub fn is_reflection(self) -> bool {
        self.swap_axes ^ self.negate_x ^ self.negate_y
    }
}
