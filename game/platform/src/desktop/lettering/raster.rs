//! Turns one glyph into pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use image::imageops::{self, FilterType};
use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::lettering::Picture;

/// Draws a glyph whose baseline starts `at`, from the font's picture of it or else from its outline.
pub fn glyph(
    picture: &mut Picture,
    face: &Face,
    glyph: GlyphId,
    at: [f32; 2],
    size: f32,
) -> Option<()> {
    bitmap(picture, face, glyph, at, size).or_else(|| outline(picture, face, glyph, at, size))
}

/// Stands for a letter that no font has.
pub fn empty_box(picture: &mut Picture, [x, y]: [f32; 2], size: f32) {
    let [width, height, stroke] = [0.55, 0.7, 0.07].map(|ems| (ems * size).ceil() as u32);
    let corner = [x + 0.1 * size, y - height as f32];
    let on_edge = |at, length| at < stroke || at + stroke >= length;
    for (column, row) in (0..height).flat_map(|row| (0..width).map(move |column| (column, row))) {
        if on_edge(column, width) || on_edge(row, height) {
            put(picture, corner, column, row, [255; 4]);
        }
    }
}

fn bitmap(
    picture: &mut Picture,
    face: &Face,
    glyph: GlyphId,
    [x, y]: [f32; 2],
    size: f32,
) -> Option<()> {
    let stored = face.glyph_raster_image(glyph, size as u16)?;
    let image = image::load_from_memory(stored.data).ok()?.into_rgba8();
    let scale = size / f32::from(stored.pixels_per_em.max(1));
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale).ceil());
    let corner = [
        x + f32::from(stored.x) * scale,
        y - f32::from(stored.y) * scale - height,
    ];
    let scaled = imageops::resize(&image, width as u32, height as u32, FilterType::Triangle);
    for (column, row, pixel) in scaled.enumerate_pixels() {
        put(picture, corner, column, row, pixel.0);
    }
    Some(())
}

fn outline(
    picture: &mut Picture,
    face: &Face,
    glyph: GlyphId,
    [x, y]: [f32; 2],
    size: f32,
) -> Option<()> {
    let (bounds, scale) = (
        face.glyph_bounding_box(glyph)?,
        size / f32::from(face.units_per_em()),
    );
    let [left, right, low, high] = [bounds.x_min, bounds.x_max, bounds.y_min, bounds.y_max]
        .map(|units| f32::from(units) * scale);
    let corner = [(x + left).floor() - 1.0, (y - high).floor() - 1.0];
    let mut path = Path {
        rasterizer: Rasterizer::new((right - left) as usize + 4, (high - low) as usize + 4),
        origin: point(x - corner[0], y - corner[1]),
        scale,
        start: Point::default(),
        last: Point::default(),
    };
    face.outline_glyph(glyph, &mut path)?;
    path.rasterizer.for_each_pixel_2d(|column, row, coverage| {
        let white = [255, 255, 255, (coverage * 255.0) as u8];
        put(picture, corner, column, row, white);
    });
    Some(())
}

/// Where glyphs meet, as joined letters do, their cover adds up and leaves no seam.
fn put(picture: &mut Picture, corner: [f32; 2], column: u32, row: u32, colour: [u8; 4]) {
    let (x, y) = (corner[0] + column as f32, corner[1] + row as f32);
    let inside =
        (0.0..picture.width as f32).contains(&x) && (0.0..picture.height as f32).contains(&y);
    if inside && colour[3] > 0 {
        let pixel = &mut picture.rgba[(y as usize * picture.width + x as usize) * 4..][..4];
        pixel[..3].copy_from_slice(&colour[..3]);
        pixel[3] = pixel[3].saturating_add(colour[3]);
    }
}

struct Path {
    rasterizer: Rasterizer,
    origin: Point,
    scale: f32,
    start: Point,
    last: Point,
}

impl Path {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + point(x * self.scale, -y * self.scale)
    }

    /// Moves on, and returns both ends of the step.
    fn step(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.point(x, y);
        (std::mem::replace(&mut self.last, to), to)
    }
}

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.step(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.step(x, y);
        self.rasterizer.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((from, to), control) = (self.step(x, y), self.point(x1, y1));
        self.rasterizer.draw_quad(from, control, to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((from, to), first, second) = (self.step(x, y), self.point(x1, y1), self.point(x2, y2));
        self.rasterizer.draw_cubic(from, first, second, to);
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.last, self.start);
    }
}
