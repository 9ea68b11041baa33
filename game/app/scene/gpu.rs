//! The scene's shaders, all of which run on WebGL 1.

use std::{cell::RefCell, mem::ManuallyDrop};

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::layout::{CENTRE, Layout};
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

const COPY: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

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
/// The widest texture that every graphics card takes.
const LARGEST_TEXTURE: f32 = 4096.0;
const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];

struct Gpu {
    paving: Material,
    copy: Material,
    flat: Material,
    light: Material,
    /// The courtyard, as last painted.
    courtyard: Option<RenderTarget>,
}

thread_local! {
    // Never dropped: by the time the thread ends, the graphics context is gone.
    static GPU: RefCell<ManuallyDrop<Gpu>> = RefCell::new(ManuallyDrop::new(Gpu::new()));
}

impl Gpu {
    fn new() -> Self {
        let material = |fragment, color_blend, uniforms| {
            let pipeline_params = PipelineParams {
                color_blend,
                ..PipelineParams::default()
            };
            let params = MaterialParams {
                pipeline_params,
                uniforms,
                ..MaterialParams::default()
            };
            load_material(
                ShaderSource::Glsl {
                    vertex: VERTEX,
                    fragment,
                },
                params,
            )
            .expect("the shaders are valid GLSL 100")
        };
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
            paving: material(
                include_str!("courtyard.frag"),
                None,
                vec![UniformDesc::new("Pixel", UniformType::Float1)],
            ),
            copy: material(COPY, None, Vec::new()),
            light: material(SOFT_DISC, Some(blend), Vec::new()),
            courtyard: None,
        }
    }

    fn paint_courtyard(&self, layout: &Layout, pixels: Vec2) -> RenderTarget {
        let target = render_target(pixels.x as u32, pixels.y as u32);
        target.texture.set_filter(FilterMode::Nearest);
        let reach = layout.area.size() / layout.unit / 2.0;
        set_camera(&Camera2D {
            render_target: Some(target.clone()),
            ..Camera2D::default()
        });
        self.paving.set_uniform("Pixel", 2.0 * reach.x / pixels.x);
        let mut mesh = mesh(None);
        add_quad(
            &mut mesh,
            CORNERS.map(|corner| (corner, CENTRE + corner * reach)),
            WHITE,
        );
        draw_with(&self.paving, &mesh);
        set_default_camera();
        target
    }
}

/// Covers the layout's area with the courtyard, moved by `shake` units.
pub fn draw_courtyard(layout: &Layout, shake: Vec2) {
    let area = layout.area;
    let pixels = (area.size() * screen_dpi_scale())
        .round()
        .clamp(Vec2::ONE, Vec2::splat(LARGEST_TEXTURE));
    GPU.with_borrow_mut(|gpu| {
        if gpu
            .courtyard
            .as_ref()
            .is_none_or(|painted| painted.texture.size() != pixels)
        {
            gpu.courtyard = Some(gpu.paint_courtyard(layout, pixels));
        }
        let mut mesh = mesh(
            gpu.courtyard
                .as_ref()
                .map(|painted| painted.texture.clone()),
        );
        let middle = 0.5 - shake * layout.unit / area.size();
        add_quad(
            &mut mesh,
            CORNERS.map(|corner| {
                (
                    area.center() + corner * area.size() / 2.0,
                    middle + corner / 2.0,
                )
            }),
            WHITE,
        );
        draw_with(&gpu.copy, &mesh);
    });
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
            mesh: mesh(None),
        };
        add(&mut lights);
        lights.flush();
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

fn draw_with(material: &Material, mesh: &Mesh) {
    gl_use_material(material);
    draw_mesh(mesh);
    gl_use_default_material();
}
