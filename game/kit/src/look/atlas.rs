//! The one texture behind all drawing: a white texel for shapes, and a bounded cache of glyphs.

use std::{cell::RefCell, collections::HashMap, mem::ManuallyDrop};

use macroquad::prelude::*;

const SIDE: u16 = 2048;
/// The white block in the corner, and the gap between glyphs.
const MARGIN: u16 = 2;
/// The largest size at which a glyph is rasterised, so that any one of them fits.
pub const LARGEST_GLYPH_PX: f32 = 640.0;

/// A font's number, a glyph's index in it, and its size in device pixels.
pub type GlyphKey = (u8, u16, u16);

/// Where a glyph lies, in device pixels from the pen and in the texture.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub bounds: Rect,
    pub uv: Rect,
}

/// Hands out rectangles of the texture, row by row.
#[derive(Default)]
struct Shelves {
    x: u16,
    y: u16,
    height: u16,
}

impl Shelves {
    fn place(&mut self, width: u16, height: u16) -> Option<(u16, u16)> {
        if self.x + width > SIDE {
            *self = Self {
                x: 0,
                y: self.y + self.height + MARGIN,
                height: 0,
            };
        }
        if self.y + height > SIDE {
            return None;
        }
        let corner = (self.x, self.y);
        self.x += width + MARGIN;
        self.height = self.height.max(height);
        Some(corner)
    }
}

/// The texture, and the mesh in which each shape is put together.
pub struct Atlas {
    pub mesh: Mesh,
    /// Logical pixels to one device pixel.
    pub pixel: f32,
    shelves: Shelves,
    sprites: HashMap<GlyphKey, Sprite>,
}

thread_local! {
    // Never dropped: by the time the thread ends, the graphics context is gone.
    static ATLAS: RefCell<ManuallyDrop<Atlas>> = RefCell::new(ManuallyDrop::new(Atlas::new()));
}

/// Draws the triangles that `build` adds.
pub fn draw(build: impl FnOnce(&mut Atlas)) {
    ATLAS.with_borrow_mut(|atlas| {
        atlas.pixel = 1.0 / screen_dpi_scale();
        build(atlas);
        atlas.flush();
    });
}

impl Atlas {
    fn new() -> Self {
        let side = usize::from(SIDE);
        let texture = Texture2D::from_rgba8(SIDE, SIDE, &vec![0; side * side * 4]);
        texture.set_filter(FilterMode::Nearest);
        let white = Image::gen_image_color(MARGIN, MARGIN, WHITE);
        texture.update_part(&white, 0, 0, MARGIN.into(), MARGIN.into());
        Self {
            mesh: Mesh {
                vertices: Vec::new(),
                indices: Vec::new(),
                texture: Some(texture),
            },
            pixel: 1.0 / screen_dpi_scale(),
            shelves: Shelves {
                x: 2 * MARGIN,
                y: 0,
                height: MARGIN,
            },
            sprites: HashMap::new(),
        }
    }

    /// Hands the triangles so far to macroquad.
    pub fn flush(&mut self) {
        if !self.mesh.indices.is_empty() {
            draw_mesh(&self.mesh);
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    /// Adds an untextured vertex.
    #[inline]
    pub fn vertex(&mut self, at: Vec2, colour: Color) {
        const WHITE_TEXEL: f32 = 1.0 / SIDE as f32;
        self.textured_vertex(at, Vec2::splat(WHITE_TEXEL), colour);
    }

    /// Adds a vertex that shows the texture at `uv`.
    #[inline]
    pub fn textured_vertex(&mut self, at: Vec2, uv: Vec2, colour: Color) {
        let byte = |channel: f32| (channel * 255.0) as u8;
        self.mesh.vertices.push(Vertex {
            position: at.extend(0.0),
            uv,
            color: [
                byte(colour.r),
                byte(colour.g),
                byte(colour.b),
                byte(colour.a),
            ],
            normal: Vec4::ZERO,
        });
    }

    /// Joins three vertices, numbered from the last flush.
    #[inline]
    pub fn triangle(&mut self, a: usize, b: usize, c: usize) {
        self.mesh
            .indices
            .extend_from_slice(&[a as u16, b as u16, c as u16]);
    }

    /// Joins four vertices that go round a quadrilateral.
    #[inline]
    pub fn quad(&mut self, a: usize, b: usize, c: usize, d: usize) {
        self.triangle(a, b, c);
        self.triangle(a, c, d);
    }

    /// The sprite of a glyph, rasterised on first use. A full cache starts afresh.
    pub fn sprite(&mut self, key: GlyphKey, font: &fontdue::Font) -> Sprite {
        if let Some(sprite) = self.sprites.get(&key) {
            return *sprite;
        }
        let (metrics, coverage) = font.rasterize_indexed(key.1, key.2.into());
        let (width, height) = (metrics.width as u16, metrics.height as u16);
        let (x, y) = loop {
            if let Some(corner) = self.shelves.place(width, height) {
                break corner;
            }
            // macroquad keeps the old texture until the frame that uses it has been drawn.
            self.flush();
            *self = Self::new();
        };
        if let Some(texture) = self.mesh.texture.as_ref().filter(|_| !coverage.is_empty()) {
            // Light strokes on a dark ground look thin when blended without gamma.
            let thicken = |alpha: u8| ((f32::from(alpha) / 255.0).powf(0.8) * 255.0) as u8;
            let bytes = coverage
                .iter()
                .flat_map(|&alpha| [255, 255, 255, thicken(alpha)])
                .collect();
            let image = Image {
                bytes,
                width,
                height,
            };
            texture.update_part(&image, x.into(), y.into(), width.into(), height.into());
        }
        let (width, height, side) = (f32::from(width), f32::from(height), f32::from(SIDE));
        let sprite = Sprite {
            bounds: Rect::new(
                metrics.xmin as f32,
                -metrics.ymin as f32 - height,
                width,
                height,
            ),
            uv: Rect::new(
                f32::from(x) / side,
                f32::from(y) / side,
                width / side,
                height / side,
            ),
        };
        self.sprites.insert(key, sprite);
        sprite
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shelves_never_overlap_and_run_out() {
        let mut shelves = Shelves::default();
        let mut placed: Vec<Rect> = Vec::new();
        for n in 0.. {
            let (width, height) = (40 + n * 37 % 200, 30 + n * 53 % 150);
            let Some((x, y)) = shelves.place(width, height) else {
                break;
            };
            assert!(x + width <= SIDE && y + height <= SIDE);
            let rect = Rect::new(x.into(), y.into(), width.into(), height.into());
            assert!(placed.iter().all(|other| !other.overlaps(&rect)));
            placed.push(rect);
        }
        assert!(placed.len() > 100);
    }
}
