//! Sparks, rubble, smoke and shake. They have a generator of their own, and never touch the rules.

use std::f32::consts::TAU;

use bulwark_sim::{BALLS, BallStatus, SEATS};
use macroquad::{prelude::*, rand::RandGenerator};

use super::picture::{Heat, Shown, ShownBall};
use super::{castle, fire, gpu::Lights, layout};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
};

const MAX_PARTICLES: usize = 900;
/// Units between the flames of a trail.
const TRAIL_SPACING: f32 = 3.5;
/// A ball that moves further in one frame has been put there, and leaves no trail.
const LONGEST_TRAIL: f32 = 250.0;
/// Units between the emblems on a ball's path.
const STAMP_SPACING: f32 = 75.0;
/// However many kings fall at once, the whole picture brightens no more often than this.
const FLASH_INTERVAL_SECONDS: f32 = 1.0;
const WIDEST_SHAKE: f32 = 10.0;
/// A quicker shake makes every edge of a castle flash. Three flashes a second are the most allowed.
const SHAKES_PER_SECOND: f32 = 2.0;
const WHITE_HOT: Color = Color::from_hex(0xffe6a8);
const DULL_RED: Color = Color::from_hex(0xc8240c);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flame,
    /// A flame that keeps its colour, which is that of a ball's owner.
    Livery,
    Spark,
    Stone,
    Dust,
    Ripple,
    /// The emblem of a ball's owner, left on its path.
    Stamp(usize),
}

#[derive(Clone, Copy)]
struct Particle {
    kind: Kind,
    at: Vec2,
    velocity: Vec2,
    size: f32,
    colour: Color,
    /// From 0 at its birth to 1 at its end.
    age: f32,
    life_seconds: f32,
}

/// What broke a ball's straight path between two frames.
#[derive(Clone, Copy)]
pub enum Turn {
    Bounce(Vec2),
    Portal,
}

pub struct Effects {
    particles: Vec<Particle>,
    random: RandGenerator,
    /// How hard the arena shakes, how bright the flash is, and how far each shield is knocked
    /// back: each from 0 to 1.
    tremor: f32,
    pub flash: f32,
    pub recoil: [f32; SEATS],
    seconds_to_next_flash: f32,
    /// The way that the arena was last knocked, and how long ago.
    knock: (Vec2, f32),
    /// How far each ball has flown since its last emblem.
    unstamped: [f32; BALLS],
}

impl Default for Effects {
    fn default() -> Self {
        let random = RandGenerator::new();
        random.srand(1);
        Self {
            particles: Vec::with_capacity(MAX_PARTICLES),
            random,
            tremor: 0.0,
            flash: 0.0,
            recoil: [0.0; SEATS],
            seconds_to_next_flash: 0.0,
            knock: (Vec2::Y, 1.0),
            unstamped: [0.0; BALLS],
        }
    }
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        let drag = (-4.0 * seconds).exp();
        self.particles.retain_mut(|particle| {
            particle.at += particle.velocity * seconds;
            particle.velocity *= drag;
            particle.age += seconds / particle.life_seconds;
            particle.age < 1.0
        });
        self.tremor = (self.tremor - 1.7 * seconds).max(0.0);
        self.seconds_to_next_flash -= seconds;
        self.knock.1 += seconds;
        self.flash *= (-7.0 * seconds).exp();
        self.recoil = self.recoil.map(|recoil| recoil * (-11.0 * seconds).exp());
    }

    /// Leaves trails and rubble for what changed between two frames.
    pub fn follow(
        &mut self,
        before: &Shown,
        now: &Shown,
        turns: [Option<Turn>; BALLS],
        seconds: f32,
    ) {
        for (seat, (was, is)) in before.corners.iter().zip(&now.corners).enumerate() {
            for (brick, _) in was
                .bricks
                .iter()
                .zip(is.bricks)
                .enumerate()
                .filter(|&(_, (was, is))| *was > 0.0 && is == 0.0)
            {
                self.crumble(seat, brick, if is.alive { 9 } else { 4 });
            }
        }
        for (index, turn) in turns.into_iter().enumerate() {
            if let (Some(was), Some(is)) = (before.balls[index], now.balls[index]) {
                let (from, by) = match turn {
                    None => (was.at, was.at),
                    Some(Turn::Bounce(at)) => (was.at, at),
                    Some(Turn::Portal) => (is.at, is.at),
                };
                self.trail([from, by, is.at], is, seconds);
                self.stamp(index, from, is);
            }
        }
    }

    /// The eye cannot read the emblem on a fast ball, but it can read those that stay behind.
    fn stamp(&mut self, index: usize, from: Vec2, ball: ShownBall) {
        let (Some(owner), BallStatus::Flying) =
            (ball.heat.and_then(|heat| heat.owner), ball.status)
        else {
            return;
        };
        self.unstamped[index] += from.distance(ball.at);
        if self.unstamped[index] >= STAMP_SPACING {
            self.unstamped[index] = 0.0;
            let colour = shade(fire::flame_colour(ball), 0.55);
            self.add(Kind::Stamp(owner), from, Vec2::ZERO, 13.0, colour, 0.42);
        }
    }

    /// Sparks that fly towards `direction`, or all round if it is zero.
    pub fn sparks(&mut self, at: Vec2, direction: Vec2, count: usize, colour: Color) {
        for _ in 0..count {
            let velocity = (direction * 0.8 + self.scatter()) * 380.0;
            self.add(Kind::Spark, at, velocity, 2.6, colour, 0.5);
        }
    }

    pub fn ripple(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.add(
            Kind::Ripple,
            at,
            Vec2::ZERO,
            radius,
            colour,
            0.25 + radius / 600.0,
        );
    }

    /// A burst of fire, of `size` 1 for a brick.
    pub fn blast(&mut self, at: Vec2, size: f32) {
        for _ in 0..(7.0 * size) as usize {
            let velocity = self.scatter() * 130.0 * size;
            self.add(
                Kind::Flame,
                at,
                velocity,
                26.0 * size.sqrt(),
                EMBER,
                0.42 * size.sqrt(),
            );
        }
        self.sparks(at, Vec2::ZERO, (12.0 * size) as usize, EMBER);
    }

    /// Splinters that fly all round.
    pub fn shatter(&mut self, at: Vec2, count: usize, colour: Color) {
        for _ in 0..count {
            let (scatter, size) = (self.scatter(), self.random.gen_range(2.5, 6.0));
            self.add(
                Kind::Stone,
                at + scatter * 10.0,
                scatter * 260.0,
                size,
                colour,
                0.8,
            );
        }
    }

    pub fn jolt(&mut self, strength: f32) {
        if self.knock.1 * SHAKES_PER_SECOND >= 1.0 {
            self.knock = (self.scatter().normalize(), 0.0);
        }
        self.tremor = self.tremor.max(strength);
    }

    /// A king's end.
    pub fn topple(&mut self, at: Vec2, colour: Color) {
        self.blast(at, 5.0);
        self.ripple(at, 420.0, shade(colour, 0.3));
        self.ripple(at, 260.0, GOLD);
        self.jolt(1.0);
        if self.seconds_to_next_flash <= 0.0 {
            (self.flash, self.seconds_to_next_flash) = (1.0, FLASH_INTERVAL_SECONDS);
        }
    }

    /// A fountain of gold.
    pub fn celebrate(&mut self, at: Vec2, direction: Vec2) {
        for _ in 0..70 {
            let velocity = (direction + self.scatter() * 0.8) * 1100.0;
            self.add(Kind::Spark, at, velocity, 4.0, GOLD, 1.7);
        }
    }

    /// How far the arena is out of place, in units.
    pub fn shake(&self) -> Vec2 {
        let (way, seconds) = self.knock;
        way * (seconds * SHAKES_PER_SECOND * TAU).cos() * self.tremor * self.tremor * WIDEST_SHAKE
    }

    pub fn draw_solids(&self, pen: Pen) {
        for &Particle {
            kind,
            at,
            velocity,
            size,
            colour,
            age,
            life_seconds,
        } in &self.particles
        {
            match kind {
                Kind::Stone => {
                    let hop = (age * 2.5).min(1.0);
                    let turn = Vec2::from_angle(life_seconds * 90.0 + velocity.length() * 0.04);

                    let pen = pen
                        .at(at - vec2(0.0, 70.0 * hop * (1.0 - hop)), size)
                        .facing(turn)
                        .faded(4.0 - 4.0 * age);
                    castle::draw_chip(pen, colour);
                }
                Kind::Ripple => {
                    let left = 1.0 - age;
                    let spread = if look::sight().reduced_motion {
                        (60.0 / size).min(1.0)
                    } else {
                        1.0 - left.powi(3)
                    };
                    pen.ring(
                        at,
                        size * spread,
                        1.0 + size * 0.025 * left,
                        fade(colour, 0.7 * left * left),
                    );
                }
                Kind::Stamp(seat) => {
                    look::emblem(pen.faded(1.3 * (1.0 - age)), seat, at, size, colour)
                }
                Kind::Flame | Kind::Livery | Kind::Spark | Kind::Dust => {}
            }
        }
    }

    pub fn add_lights(&self, lights: &mut Lights) {
        for &Particle {
            kind,
            at,
            velocity,
            size,
            colour,
            age,
            ..
        } in &self.particles
        {
            let left = 1.0 - age;
            match kind {
                Kind::Flame => {
                    let heat = if age < 0.25 {
                        mix(WHITE_HOT, colour, 0.4 + age * 2.4)
                    } else {
                        mix(colour, DULL_RED, age * 1.6 - 0.4)
                    };
                    lights.spot(at, size * (0.3 + 0.7 * left), fade(heat, 0.5 * left));
                }
                Kind::Livery => {
                    let tint = shade(colour, (0.25 - age * 2.5).max(0.0));
                    lights.spot(at, size * (0.3 + 0.7 * left), fade(tint, 0.36 * left));
                }
                Kind::Spark => lights.streak(
                    at,
                    velocity * 0.022,
                    size,
                    fade(mix(WHITE_HOT, colour, age * 2.0), left * 1.6),
                ),
                Kind::Dust => lights.smoke(at, size * (0.6 + age), fade(colour, 0.5 * left * left)),
                Kind::Stone | Kind::Ripple | Kind::Stamp(_) => {}
            }
        }
    }

    fn crumble(&mut self, seat: usize, brick: usize, stones: usize) {
        let at = layout::brick(seat, brick);
        for _ in 0..stones {
            let (scatter, size) = (self.scatter(), self.random.gen_range(2.5, 6.5));
            let velocity = scatter * 170.0 + layout::outward(seat) * 50.0;
            self.add(
                Kind::Stone,
                at + scatter * 12.0,
                velocity,
                size,
                castle::rubble_colour(seat, brick),
                1.3,
            );
        }
        for _ in 0..stones / 3 {
            let velocity = self.scatter() * 70.0;
            self.add(Kind::Dust, at, velocity, 30.0, shade(STONE, -0.25), 1.1);
        }
    }

    fn trail(&mut self, [from, turn, to]: [Vec2; 3], ball: ShownBall, seconds: f32) {
        let (first_leg, travelled) = (from.distance(turn), from.distance(turn) + turn.distance(to));
        if travelled > LONGEST_TRAIL {
            return;
        }
        let (kind, size, life_seconds) = match ball.heat {
            Some(heat) => (
                if heat.owner.is_some() {
                    Kind::Livery
                } else {
                    Kind::Flame
                },
                12.0 + 13.0 * heat.danger,
                0.16 + 0.14 * heat.danger,
            ),
            None if ball.thrown => (Kind::Flame, 19.0, 0.36),
            None => (Kind::Flame, 16.0, 0.3),
        };
        let (colour, is_blaze) = (
            fire::flame_colour(ball),
            ball.heat.is_some_and(Heat::is_blaze),
        );
        // Siege's balls fly far in a frame, and would use up all the particles.
        let spacing = ball.heat.map_or(TRAIL_SPACING, |_| size / 4.0);
        // A ball in hand burns upwards, and gently, so as not to hide the shield.
        let (rise, flames) = match ball.status {
            BallStatus::Flying => (0.0, travelled / spacing),
            _ => (110.0, seconds * 70.0 + travelled / (4.0 * TRAIL_SPACING)),
        };
        let flames = (flames + self.random.gen_range(0.0, 1.0)) as usize;
        for flame in 0..flames {
            let along = (flame + 1) as f32 / flames as f32;
            let gone = along * travelled;
            let at = if gone < first_leg {
                from.lerp(turn, gone / first_leg)
            } else {
                to + (turn - to).normalize_or_zero() * (travelled - gone)
            };
            let drift = self.scatter() * 42.0 - vec2(0.0, rise);
            if let Some(particle) = self.add(kind, at, drift, size, colour, life_seconds) {
                particle.age = ((1.0 - along) * seconds / life_seconds).min(0.9);
            }
            if is_blaze && flame % 3 == 0 {
                self.add(Kind::Flame, at, drift * 7.0, 20.0, EMBER, 0.25);
            }
            if self.random.gen_range(0, 9) == 0 {
                self.add(Kind::Spark, at, drift * 2.5, 2.0, colour, 0.7);
            }
        }
    }

    /// A point of the unit disc.
    fn scatter(&self) -> Vec2 {
        Vec2::from_angle(self.random.gen_range(0.0, TAU))
            * self.random.gen_range(0.05_f32, 1.0).sqrt()
    }

    fn add(
        &mut self,
        kind: Kind,
        at: Vec2,
        velocity: Vec2,
        size: f32,
        colour: Color,
        life_seconds: f32,
    ) -> Option<&mut Particle> {
        let is_calm = look::sight().reduced_motion;
        let is_debris = matches!(kind, Kind::Spark | Kind::Stone | Kind::Dust);
        if self.particles.len() == MAX_PARTICLES || (is_calm && is_debris) {
            return None;
        }
        let velocity = if is_calm { Vec2::ZERO } else { velocity };
        let life_seconds = life_seconds * self.random.gen_range(0.65, 1.1);
        self.particles.push(Particle {
            kind,
            at,
            velocity,
            size,
            colour,
            age: 0.0,
            life_seconds,
        });
        self.particles.last_mut()
    }
}
