//! Text in any script, set in the system's fonts.

pub use crate::target::lettering::*;

/// How far a picture reaches above and below the baseline, in ems. Piled-up accents end there.
pub const ASCENT: f32 = 1.3;
pub const DESCENT: f32 = 0.6;
/// Room to either side, in ems, for strokes that overhang.
pub const OVERHANG: f32 = 0.25;

/// One line of text: white, but for emoji.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Where the baseline starts.
    pub origin: [usize; 2],
    /// Not premultiplied.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// With room for a line `width` ems long, at `size` pixels to the em.
    pub(crate) fn blank(width: f32, size: f32) -> Self {
        let pixels = |ems: f32| (ems * size).ceil() as usize;
        let (width, height) = (pixels(width + 2.0 * OVERHANG), pixels(ASCENT + DESCENT));
        Self {
            width,
            height,
            origin: [pixels(OVERHANG), pixels(ASCENT)],
            rgba: vec![0; width * height * 4],
        }
    }
}
