//! The floor, which a shader paints once for each size that it is shown at, and the pools in it.

mod surface;

use std::{cell::RefCell, collections::HashMap, f32::consts::TAU, mem::ManuallyDrop};

use bulwark_platform::display;
use bulwark_sim::Look;
use macroquad::prelude::*;

use super::gpu::{self, CORNERS};
use super::layout::{CENTRE, Layout, SIDE};
use crate::look::{self, Pen};
use surface::{POOL_RADIUS, Surface};

const COPY: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

/// The widest texture that every graphics card takes.
const LARGEST_TEXTURE: f32 = 4096.0;
const POOL_PIXELS: f32 = 512.0;
/// One floor for the window, and one for a GIF that is being made meanwhile. And coals and water.
const KEPT_PAINTINGS: usize = 2;

struct Painting {
    surface: Surface,
    /// Of the graphics context that holds it.
    generation: u32,
    /// How much ground it covers, in units.
    span: Vec2,
    target: RenderTarget,
}

struct Painter {
    copy: Material,
    /// Each is compiled when its paving is first seen.
    shaders: HashMap<&'static str, Material>,
    /// The floors, and the pools. The last one used comes last.
    paintings: [Vec<Painting>; 2],
}

thread_local! {
    // Never dropped: by the time the thread ends, the graphics context is gone.
    static PAINTER: RefCell<ManuallyDrop<Painter>> = RefCell::new(ManuallyDrop::new(Painter {
        copy: gpu::material(COPY, None, Vec::new()),
        shaders: HashMap::new(),
        paintings: Default::default(),
    }));
}

/// Covers the area of `whole` with the ground, as `camera` sees it, moved by `shake` units.
pub fn draw(floor: Look, whole: &Layout, camera: &Layout, shake: Vec2) {
    if look::sight().high_contrast {
        return gpu::untextured(|| draw_plain(camera.pen().at(shake, 1.0), whole.area));
    }
    // A shader cannot be compiled without a graphics context.
    let Some(generation) = display::graphics_generation() else {
        return;
    };
    let (area, span) = (whole.area, whole.span());
    let pixels = (area.size() * screen_dpi_scale())
        .round()
        .clamp(Vec2::ONE, Vec2::splat(LARGEST_TEXTURE));
    PAINTER.with_borrow_mut(|painter| {
        let texture = painter.painting(surface::floor(floor).0, generation, span, pixels);
        // Blending between texels is dear for a software renderer, and only a close-up needs it.
        texture.set_filter(if camera == whole {
            FilterMode::Nearest
        } else {
            FilterMode::Linear
        });
        let middle = 0.5 + (camera.focus - CENTRE - shake) / span;
        let corners = CORNERS.map(|corner| {
            (
                area.center() + corner * area.size() / 2.0,
                middle + corner * camera.span() / span / 2.0,
            )
        });
        gpu::draw_quad(&painter.copy, Some(texture), corners);
    });
}

/// Black, within a white line whose inner edge is the arena's.
fn draw_plain(pen: Pen, area: Rect) {
    Pen::SCREEN.rect(area, BLACK);
    pen.outline(
        &CORNERS.map(|corner| CENTRE + corner * (SIDE / 2.0 + 3.0)),
        6.0,
        WHITE,
    );
}

/// A look's floor from afar.
pub fn colour(floor: Look) -> Color {
    if look::sight().high_contrast {
        BLACK
    } else {
        surface::floor(floor).1
    }
}

/// Fills a disc about `pen`'s origin with coals, which keep their size.
pub fn draw_coals(pen: Pen, radius: f32) {
    draw_pool(
        surface::COALS,
        pen,
        radius,
        Vec2::splat((radius / POOL_RADIUS).min(1.0)),
    );
}

/// Fills a disc about `pen`'s origin with a whirl, whose `way` is 1 for clockwise, or else -1.
pub fn draw_water(pen: Pen, radius: f32, way: f32) {
    draw_pool(surface::WATER, pen, radius, vec2(1.0, way));
}

fn draw_pool(surface: Surface, pen: Pen, radius: f32, share: Vec2) {
    const SIDES: u16 = 40;
    let Some(generation) = display::graphics_generation() else {
        return;
    };
    let vertex = |side: u16| {
        let way = Vec2::from_angle(f32::from(side) * TAU / f32::from(SIDES));
        Vertex::new2(
            pen.point(way * radius).extend(0.0),
            0.5 + 0.5 * way * share,
            WHITE,
        )
    };
    PAINTER.with_borrow_mut(|painter| {
        let (span, pixels) = (Vec2::splat(2.0 * POOL_RADIUS), Vec2::splat(POOL_PIXELS));
        let mesh = Mesh {
            vertices: (0..SIDES).map(vertex).collect(),
            indices: (2..SIDES).flat_map(|side| [0, side - 1, side]).collect(),
            texture: Some(painter.painting(surface, generation, span, pixels)),
        };
        gpu::draw_with(&painter.copy, &mesh);
    });
}

impl Painter {
    fn painting(
        &mut self,
        surface: Surface,
        generation: u32,
        span: Vec2,
        pixels: Vec2,
    ) -> Texture2D {
        let is_pool = [surface::COALS, surface::WATER].contains(&surface);
        let paintings = &mut self.paintings[usize::from(is_pool)];
        let fits = |kept: &Painting| {
            kept.generation == generation
                && (kept.surface, kept.span, kept.target.texture.size()) == (surface, span, pixels)
        };
        let painting = match paintings.iter().position(fits) {
            Some(index) => paintings.remove(index),
            None => {
                let shader =
                    (self.shaders.entry(surface.paving)).or_insert_with(|| compile(surface.paving));
                let target = paint(shader, surface, span, pixels);
                Painting {
                    surface,
                    generation,
                    span,
                    target,
                }
            }
        };
        if paintings.len() == KEPT_PAINTINGS {
            paintings.remove(0);
        }
        let texture = painting.target.texture.clone();
        paintings.push(painting);
        texture
    }
}

fn paint(shader: &Material, surface: Surface, span: Vec2, pixels: Vec2) -> RenderTarget {
    let target = render_target(pixels.x as u32, pixels.y as u32);
    push_camera_state();
    set_camera(&Camera2D {
        render_target: Some(target.clone()),
        ..Camera2D::default()
    });
    shader.set_uniform("Pixel", span.x / pixels.x);
    shader.set_uniform("Size", surface.size);
    shader.set_uniform("Moon", surface.moon);
    shader.set_uniform("Tint", surface.tint);
    shader.set_uniform("Seams", surface.seams);
    let corners = CORNERS.map(|corner| (corner, CENTRE + corner * span / 2.0));
    gpu::draw_quad(shader, None, corners);
    pop_camera_state();
    target
}

fn compile(paving: &str) -> Material {
    let source = [
        include_str!("stone.glsl"),
        paving,
        include_str!("light.glsl"),
    ];
    let numbers = ["Pixel", "Size"].map(|name| UniformDesc::new(name, UniformType::Float1));
    let colours = ["Moon", "Tint", "Seams"].map(|name| UniformDesc::new(name, UniformType::Float3));
    gpu::material(
        &source.concat(),
        None,
        numbers.into_iter().chain(colours).collect(),
    )
}
