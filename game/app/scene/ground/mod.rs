//! Each arena's ground, which a shader paints once for each size that it is shown at.

use std::{cell::RefCell, collections::HashMap, mem::ManuallyDrop};

use bulwark_platform::display;
use bulwark_sim::{Arena, Look, Zone};
use macroquad::prelude::*;

use super::gpu::{self, CORNERS};
use super::layout::{CENTRE, Layout, length, units};

const COPY: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

/// The widest texture that every graphics card takes.
const LARGEST_TEXTURE: f32 = 4096.0;
/// One for the window, and one for a GIF that is being made meanwhile.
const KEPT_PAINTINGS: usize = 2;

struct Painting {
    arena: Arena,
    /// Of the graphics context that holds it.
    generation: u32,
    /// How much ground it covers, in units.
    span: Vec2,
    target: RenderTarget,
}

struct Painter {
    copy: Material,
    /// Each is compiled when its arena is first seen.
    shaders: HashMap<Arena, Material>,
    /// The last one used comes last.
    paintings: Vec<Painting>,
}

thread_local! {
    // Never dropped: by the time the thread ends, the graphics context is gone.
    static PAINTER: RefCell<ManuallyDrop<Painter>> = RefCell::new(ManuallyDrop::new(Painter {
        copy: gpu::material(COPY, None, Vec::new()),
        shaders: HashMap::new(),
        paintings: Vec::new(),
    }));
}

/// Covers the area of `whole` with the ground, as `camera` sees it, moved by `shake` units.
pub fn draw(arena: Arena, whole: &Layout, camera: &Layout, shake: Vec2) {
    // A shader cannot be compiled without a graphics context.
    let Some(generation) = display::graphics_generation() else {
        return;
    };
    let (area, span) = (whole.area, whole.span());
    let pixels = (area.size() * screen_dpi_scale())
        .round()
        .clamp(Vec2::ONE, Vec2::splat(LARGEST_TEXTURE));
    PAINTER.with_borrow_mut(|painter| {
        let texture = painter.painting(arena, generation, span, pixels);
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

impl Painter {
    fn painting(&mut self, arena: Arena, generation: u32, span: Vec2, pixels: Vec2) -> Texture2D {
        let fits = |kept: &Painting| {
            kept.generation == generation
                && (kept.arena, kept.span, kept.target.texture.size()) == (arena, span, pixels)
        };
        let painting = match self.paintings.iter().position(fits) {
            Some(index) => self.paintings.remove(index),
            None => Painting {
                arena,
                generation,
                span,
                target: self.paint(arena, span, pixels),
            },
        };
        if self.paintings.len() == KEPT_PAINTINGS {
            self.paintings.remove(0);
        }
        let texture = painting.target.texture.clone();
        self.paintings.push(painting);
        texture
    }

    fn paint(&mut self, arena: Arena, span: Vec2, pixels: Vec2) -> RenderTarget {
        let shader = self.shaders.entry(arena).or_insert_with(|| compile(arena));
        let target = render_target(pixels.x as u32, pixels.y as u32);
        push_camera_state();
        set_camera(&Camera2D {
            render_target: Some(target.clone()),
            ..Camera2D::default()
        });
        shader.set_uniform("Pixel", span.x / pixels.x);
        shader.set_uniform("Reach", reach(arena));
        let corners = CORNERS.map(|corner| (corner, CENTRE + corner * span / 2.0));
        gpu::draw_quad(shader, None, corners);
        pop_camera_state();
        target
    }
}

fn compile(arena: Arena) -> Material {
    let paving = match arena.look() {
        Look::Pillars => include_str!("pillars.glsl"),
        Look::Forge => include_str!("forge.glsl"),
        Look::Mill => include_str!("mill.glsl"),
        Look::Whirlpool => include_str!("whirlpool.glsl"),
        Look::Cloister => include_str!("cloister.glsl"),
        _ => include_str!("courtyard.glsl"),
    };
    let source = [
        include_str!("stone.glsl"),
        paving,
        include_str!("light.glsl"),
    ];
    let uniforms = ["Pixel", "Reach"].map(|name| UniformDesc::new(name, UniformType::Float1));
    gpu::material(&source.concat(), None, uniforms.into())
}

/// The radius of the arena's zone, or else of the circle that its obstacles stand on.
fn reach(arena: Arena) -> f32 {
    match (arena.zone(), arena.obstacles(0).next()) {
        (Some(Zone::Fire { radius } | Zone::Current { radius }), _) => length(radius),
        (None, Some(obstacle)) => units(obstacle.centre()).distance(CENTRE),
        (None, None) => 0.0,
    }
}
