//! What this player's eyes need of the picture. The window sets it once a frame.

use std::cell::Cell;

use bulwark_client::settings::Palette;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    pub palette: Palette,
    /// A black floor with nothing on it but what matters to play.
    pub high_contrast: bool,
    /// Only what the rules move may move.
    pub reduced_motion: bool,
    /// By how many percent the words over the arena are larger than usual.
    pub larger_text: u16,
}

impl Sight {
    pub fn text_scale(self) -> f32 {
        1.0 + f32::from(self.larger_text) / 100.0
    }
}

thread_local! {
    static SIGHT: Cell<Sight> = Cell::default();
}

pub fn sight() -> Sight {
    SIGHT.get()
}

pub fn set_sight(sight: Sight) {
    SIGHT.set(sight);
}

/// The seats' colours. None is yellow or orange: those belong to the fireballs. Every palette keeps
/// the four hues, so that friends with different ones still agree on who is "Violet".
pub(super) fn seat_colours(palette: Palette) -> [u32; 4] {
    match palette {
        Palette::Usual => [0xe5484d, 0x459df5, 0xb57cf2, 0x4cc470],
        Palette::Protanopia => [0xe8523e, 0xa0d0ff, 0x7c48ff, 0x8cf05a],
        Palette::Deuteranopia => [0xd03458, 0xa6ccff, 0x8048ff, 0x8cf05a],
        Palette::Tritanopia => [0xf43d5d, 0x2068d0, 0xd868f8, 0x78ff58],
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::{Mat3, Vec3, vec3};

    use super::*;
    use crate::look::{palette::NIGHT, seat_colour};

    /// A distance in CIELAB, at which small moving things are told apart at a glance. About 2 can
    /// just be seen side by side.
    const DISTINCT: f32 = 45.0;

    /// Each kind at its most severe, by rows, on linear RGB (Machado, Oliveira and Fernandes, 2009).
    #[rustfmt::skip]
    const BLINDNESSES: [(Palette, [f32; 9]); 3] = [
        (Palette::Protanopia, [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998]),
        (Palette::Deuteranopia, [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881]),
        (Palette::Tritanopia, [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039]),
    ];
    const TO_XYZ: [f32; 9] = [
        0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505,
    ];

    fn by_rows(rows: &[f32; 9]) -> Mat3 {
        Mat3::from_cols_array(rows).transpose()
    }

    /// A colour as `eye` sees it, in XYZ.
    fn seen(eye: Mat3, colour: macroquad::color::Color) -> Vec3 {
        let linear = ((colour.to_vec().truncate() + 0.055) / 1.055).powf(2.4);
        by_rows(&TO_XYZ) * (eye * linear).clamp(Vec3::ZERO, Vec3::ONE)
    }

    fn seats_as_seen(palette: Palette, eye: Mat3) -> [Vec3; 4] {
        set_sight(Sight {
            palette,
            ..Sight::default()
        });
        [0, 1, 2, 3].map(|seat| seen(eye, seat_colour(seat)))
    }

    fn least_distance(palette: Palette, eye: Mat3) -> f32 {
        let lab = seats_as_seen(palette, eye).map(|xyz| {
            let Vec3 { x, y, z } = (xyz / vec3(0.9505, 1.0, 1.089)).powf(1.0 / 3.0);
            vec3(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
        });
        let pairs = (0..4).flat_map(|one| (0..one).map(move |other| (one, other)));
        (pairs.map(|(one, other)| lab[one].distance(lab[other]))).fold(f32::MAX, f32::min)
    }

    #[test]
    fn each_palette_keeps_four_seats_apart_where_the_usual_one_does_not() {
        for (palette, rows) in BLINDNESSES {
            let eye = by_rows(&rows);
            let [own, usual] = [palette, Palette::Usual].map(|it| least_distance(it, eye));
            assert!(
                own > DISTINCT && usual < DISTINCT / 2.0,
                "{palette:?}: {own}, {usual}"
            );
            // A friend at the same screen sees it too.
            assert!(
                least_distance(palette, Mat3::IDENTITY) > DISTINCT,
                "{palette:?}"
            );
        }
    }

    #[test]
    fn every_seat_stands_out_from_the_night_by_three_to_one() {
        for (palette, rows) in BLINDNESSES {
            let eye = by_rows(&rows);
            for seat in seats_as_seen(palette, eye) {
                let contrast = (seat.y + 0.05) / (seen(eye, NIGHT).y + 0.05);
                assert!(contrast > 3.0, "{palette:?}: {contrast}");
            }
        }
    }
}
