//! The one texture behind all drawing: a white texel for shapes, and a bounded cache of glyphs.

use std::{cell::RefCell, collections::HashMap, mem::ManuallyDrop};

use bulwark_platform::lettering::{self, OVERHANG};
use macroquad::prelude::*;

use super::fonts;
use super::line::{self, SYSTEM_EM, Shape};

const SIDE: u16 = 2048;
/// The white block in the corner, and the gap between glyphs.
const MARGIN: u16 = 2;
const LARGEST_GLYPH_PX: f32 = 640.0;
const LARGEST_RUN_PX: f32 = 200.0;

/// The largest size at which a shape is rasterised, so that it fits.
pub fn largest_px(shape: Shape) -> f32 {
    match shape {
        Shape::Glyph(..) => LARGEST_GLYPH_PX,
        Shape::Run(run, bold) => {
            let ems = (line::run_width(run, bold) + 2.0 * OVERHANG) * SYSTEM_EM;
            (f32::from(SIDE - 1) / ems)
                .floor()
                .clamp(1.0, LARGEST_RUN_PX)
        }
    }
}

/// Where a glyph lies, in device pixels from the pen and in the texture.
#[derive(Clone, Copy, Default)]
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
    /// By font, glyph and size.
    glyphs: HashMap<(u8, u16, u16), Sprite>,
    /// By text, boldness, size, and whether it is the part in colour.
    runs: HashMap<(String, bool, u16, bool), Sprite>,
    /// Takes the triangles in place of macroquad, while it is being made.
    recording: Option<Recording>,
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

/// Starts a new texture, for when the old one has lost its picture.
pub fn renew_atlas() {
    ATLAS.with_borrow_mut(|atlas| **atlas = Atlas::new());
}

/// Shapes, but no text, kept as triangles so that they can be drawn again without being worked out.
#[derive(Default)]
pub struct Recording(Vec<(Vec<Vertex>, Vec<u16>)>);

impl Recording {
    /// Well under the 5,000 that macroquad takes at a time.
    const INDICES_PER_PART: usize = 1_500;

    /// Keeps what `shapes` draws, and shows none of it.
    pub fn of(shapes: impl FnOnce()) -> Self {
        ATLAS.with_borrow_mut(|atlas| atlas.recording = Some(Self::default()));
        shapes();
        ATLAS.with_borrow_mut(|atlas| atlas.recording.take().unwrap_or_default())
    }

    /// Draws it, moved by `offset` pixels.
    pub fn draw(&self, offset: Vec2) {
        let moved = |vertex: &Vertex| Vertex {
            position: vertex.position + offset.extend(0.0),
            ..*vertex
        };
        for (vertices, indices) in &self.0 {
            draw(|atlas| {
                atlas.mesh.vertices.extend(vertices.iter().map(moved));
                atlas.mesh.indices.extend_from_slice(indices);
            });
        }
    }

    fn add(&mut self, mesh: &Mesh) {
        let is_full = |indices: &[u16]| indices.len() + mesh.indices.len() > Self::INDICES_PER_PART;
        if self.0.last().is_none_or(|(_, indices)| is_full(indices)) {
            self.0.push(Default::default());
        }
        let (vertices, indices) = self.0.last_mut().expect("there is a part");
        indices.extend(
            mesh.indices
                .iter()
                .map(|index| index + vertices.len() as u16),
        );
        vertices.extend_from_slice(&mesh.vertices);
    }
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
            glyphs: HashMap::new(),
            runs: HashMap::new(),
            recording: None,
        }
    }

    /// Hands the triangles so far to macroquad.
    pub fn flush(&mut self) {
        match &mut self.recording {
            _ if self.mesh.indices.is_empty() => {}
            Some(recording) => recording.add(&self.mesh),
            None => draw_mesh(&self.mesh),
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

    /// The white part of a shape, or the part in colour, rasterised on first use.
    pub fn sprite(&mut self, shape: Shape, size_px: u16, in_colour: bool) -> Sprite {
        match shape {
            Shape::Glyph(font, index) => {
                if let Some(sprite) = self.glyphs.get(&(font, index, size_px)) {
                    return *sprite;
                }
                let (metrics, coverage) =
                    fonts::font(font).rasterize_indexed(index, size_px.into());
                let image = Image {
                    bytes: coverage.into_iter().flat_map(white).collect(),
                    width: metrics.width as u16,
                    height: metrics.height as u16,
                };
                let top = -metrics.ymin as f32 - metrics.height as f32;
                let sprite = self.store(&image, vec2(metrics.xmin as f32, top));
                self.glyphs.insert((font, index, size_px), sprite);
                sprite
            }
            Shape::Run(run, bold) => {
                let key = (run.to_owned(), bold, size_px, in_colour);
                if let Some(sprite) = self.runs.get(&key) {
                    return *sprite;
                }
                let picture = lettering::paint(run, bold, f32::from(size_px) * SYSTEM_EM);
                let part = |pixel: &[u8]| match *pixel {
                    [255, 255, 255, alpha] if !in_colour => white(alpha),
                    [red, green, blue, alpha] if in_colour && red & green & blue != 255 => {
                        [red, green, blue, alpha]
                    }
                    _ => [0; 4],
                };
                let image = Image {
                    bytes: picture.rgba.chunks(4).flat_map(part).collect(),
                    width: picture.width as u16,
                    height: picture.height as u16,
                };
                let sprite = self.store(&image, -Vec2::from(picture.origin.map(|at| at as f32)));
                self.runs.insert(key, sprite);
                sprite
            }
        }
    }

    /// Copies an image into the texture, if it shows anything. A full cache starts afresh.
    fn store(&mut self, image: &Image, corner: Vec2) -> Sprite {
        let Image { width, height, .. } = *image;
        if width > SIDE || image.bytes.chunks(4).all(|pixel| pixel[3] == 0) {
            return Sprite::default();
        }
        let (x, y) = loop {
            if let Some(corner) = self.shelves.place(width, height) {
                break corner;
            }
            // macroquad keeps the old texture until the frame that uses it has been drawn.
            self.flush();
            *self = Self::new();
        };
        if let Some(texture) = &self.mesh.texture {
            texture.update_part(image, x.into(), y.into(), width.into(), height.into());
        }
        let [x, y, width, height, side] = [x, y, width, height, SIDE].map(f32::from);
        Sprite {
            bounds: Rect::new(corner.x, corner.y, width, height),
            uv: Rect::new(x / side, y / side, width / side, height / side),
        }
    }
}

/// Light strokes on a dark ground look thin when blended without gamma, so they are thickened.
fn white(alpha: u8) -> [u8; 4] {
    let thickened = (f32::from(alpha) / 255.0).powf(0.8) * 255.0;
    [255, 255, 255, thickened as u8]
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
