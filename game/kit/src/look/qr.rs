//! A link as a QR code, for a friend's phone.

use macroquad::color::{BLACK, WHITE};
use macroquad::math::{Rect, Vec2};
use macroquad::window::screen_dpi_scale;
use qrcode::{Color, EcLevel, QrCode};

use super::Pen;

/// The white border that scanners need, in modules.
const QUIET_ZONE: usize = 3;

pub struct QrPicture(QrCode);

impl QrPicture {
    /// `None` if the link is too long for a QR code.
    pub fn new(link: &str) -> Option<Self> {
        // A screen has no smudges to correct for, and fewer modules are larger ones.
        QrCode::with_error_correction_level(link, EcLevel::L)
            .ok()
            .map(Self)
    }

    /// Draws it in the middle of `rect`, on whole device pixels.
    pub fn draw(&self, rect: Rect) {
        let (width, density) = (self.0.width(), screen_dpi_scale());
        let modules = (width + 2 * QUIET_ZONE) as f32;
        let module = (rect.size().min_element() * density / modules)
            .floor()
            .max(1.0)
            / density;
        let corner =
            ((rect.center() - Vec2::splat(module * modules / 2.0)) * density).round() / density;
        let pen = Pen::SCREEN.at(corner, module);
        pen.rect(Rect::new(0.0, 0.0, modules, modules), WHITE);
        for (x, y) in (0..width * width).map(|index| (index % width, index / width)) {
            if self.0[(x, y)] == Color::Dark {
                pen.rect(
                    Rect::new((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32, 1.0, 1.0),
                    BLACK,
                );
            }
        }
    }
}
