//! The scene's shaders, all of which run on WebGL 1.

use std::{cell::RefCell, mem::ManuallyDrop};

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use crate::look::Pen;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying vec2 uv;
varying lowp vec4 tint;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
    tint = color0 / 255.0;
}";

const FLAT: &str = "#version 100
varying lowp vec4 tint;
void main() { gl_FragColor = tint; }";

const SOFT_DISC: &str = "#version 100
precision mediump float;
varying vec2 uv;
varying lowp vec4 tint;
void main() {
    float strength = max(1.0 - dot(uv, uv), 0.0);
    gl_FragColor = tint * (strength * strength * strength);
}";

/// macroquad takes at most 5,000 indices at a time.
const LIGHTS_PER_MESH: usize = 800;
pub const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];

struct Gpu {
    flat: Material,
    light: Material,
    /// An empty mesh that keeps its memory from one batch of lights to the next.
    spare: Option<Mesh>,
}

thread_local! {
    // Never dropped: by the time the thread ends, the graphics context is gone.
    static GPU: RefCell<ManuallyDrop<Gpu>> = RefCell::new(ManuallyDrop::new(Gpu::new()));
}

impl Gpu {
    fn new() -> Self {
        // Premultiplied: a colour with no alpha adds light, and one with alpha covers, as smoke.
        let blend = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::Value(BlendValue::SourceAlpha),
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        Self {
            flat: material(FLAT, Some(over), Vec::new()),
            light: material(SOFT_DISC, Some(blend), Vec::new()),
            spare: None,
        }
    }
}

/// Compiles a fragment shader.
pub fn material(
    fragment: &str,
    color_blend: Option<BlendState>,
    uniforms: Vec<UniformDesc>,
) -> Material {
    let pipeline_params = PipelineParams {
        color_blend,
        ..PipelineParams::default()
    };
    let params = MaterialParams {
        pipeline_params,
        uniforms,
        ..MaterialParams::default()
    };
    let source = ShaderSource::Glsl {
        vertex: VERTEX,
        fragment,
    };
    load_material(source, params).expect("the shaders are valid GLSL 100")
}

/// Draws four corners, each a position and a texture coordinate.
pub fn draw_quad(material: &Material, texture: Option<Texture2D>, corners: [(Vec2, Vec2); 4]) {
    let mut mesh = mesh(texture);
    add_quad(&mut mesh, corners, WHITE);
    draw_with(material, &mesh);
}

/// Draws shapes, but no text, without reading a texture: the dearest step for a software renderer.
pub fn untextured(draw: impl FnOnce()) {
    GPU.with_borrow(|gpu| gl_use_material(&gpu.flat));
    draw();
    gl_use_default_material();
}

/// A batch of soft lights, each a single quadrilateral.
pub struct Lights {
    pen: Pen,
    mesh: Mesh,
}

impl Lights {
    /// Draws the lights that `add` adds, in `pen`'s frame.
    pub fn draw(pen: Pen, add: impl FnOnce(&mut Self)) {
        let mut lights = Self {
            pen,
            mesh: GPU
                .with_borrow_mut(|gpu| gpu.spare.take())
                .unwrap_or_else(|| mesh(None)),
        };
        add(&mut lights);
        lights.flush();
        GPU.with_borrow_mut(|gpu| gpu.spare = Some(lights.mesh));
    }

    pub fn spot(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.streak(at, Vec2::ZERO, radius, colour);
    }

    /// A light that is drawn out by `stretch`, both ways.
    pub fn streak(&mut self, at: Vec2, stretch: Vec2, radius: f32, colour: Color) {
        let direction = stretch.try_normalize().unwrap_or(Vec2::X);
        self.add(
            at,
            [direction * radius + stretch, direction.perp() * radius],
            colour,
            0.0,
        );
    }

    /// A puff that hides what is behind it.
    pub fn smoke(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.add(at, [Vec2::X * radius, Vec2::Y * radius], colour, colour.a);
    }

    fn add(&mut self, at: Vec2, [along, across]: [Vec2; 2], colour: Color, cover: f32) {
        let tint = Color::from_vec(colour.to_vec() * colour.a).with_alpha(cover);
        let corners = CORNERS.map(|corner| {
            (
                self.pen.point(at + along * corner.x + across * corner.y),
                corner,
            )
        });
        add_quad(&mut self.mesh, corners, tint);
        if self.mesh.vertices.len() == 4 * LIGHTS_PER_MESH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        GPU.with_borrow(|gpu| draw_with(&gpu.light, &self.mesh));
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }
}

fn mesh(texture: Option<Texture2D>) -> Mesh {
    Mesh {
        vertices: Vec::new(),
        indices: Vec::new(),
        texture,
    }
}

/// Adds four corners, each a position and a texture coordinate.
fn add_quad(mesh: &mut Mesh, corners: [(Vec2, Vec2); 4], colour: Color) {
    let first = mesh.vertices.len() as u16;
    mesh.indices
        .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    mesh.vertices
        .extend(corners.map(|(at, uv)| Vertex::new2(at.extend(0.0), uv, colour)));
}

pub fn draw_with(material: &Material, mesh: &Mesh) {
    gl_use_material(material);
    draw_mesh(mesh);
    gl_use_default_material();
}
