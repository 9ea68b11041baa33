//! A few instruments, and the courtyard's echo. Times are in seconds and pitches in hertz.

use std::f32::consts::{PI, TAU};

use bulwark_platform::SAMPLE_RATE;
use macroquad::rand::RandGenerator;

const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;
/// A decay reaches e to this power at its end, which cannot be heard.
const DECAY: f32 = -6.0;

/// The speed that raises a clip by so many semitones.
pub fn rate(semitones: i8) -> f32 {
    (f32::from(semitones) / 12.0).exp2()
}

pub fn hertz(semitones_above_d3: i8) -> f32 {
    146.83 * rate(semitones_above_d3)
}

/// A mono sound, built by laying voices over each other.
pub struct Synth {
    samples: Vec<f32>,
    random: RandGenerator,
}

impl Default for Synth {
    fn default() -> Self {
        let random = RandGenerator::new();
        random.srand(1);
        Self {
            samples: Vec::new(),
            random,
        }
    }
}

impl Synth {
    /// A lute's string.
    pub fn pluck(self, start: f32, pitch: f32, seconds: f32) -> Self {
        self.partials(
            start,
            pitch,
            seconds,
            &[(1.0, 1.0), (2.0, 0.5), (3.0, 0.28), (4.0, 0.12)],
        )
    }

    /// Struck metal, whose overtones are not whole multiples.
    pub fn bell(self, start: f32, pitch: f32, seconds: f32) -> Self {
        self.partials(
            start,
            pitch,
            seconds,
            &[
                (1.0, 0.7),
                (2.0, 0.4),
                (2.76, 0.42),
                (4.07, 0.22),
                (5.4, 0.16),
            ],
        )
    }

    /// A drum, whose pitch falls as it is struck.
    pub fn drum(mut self, start: f32, pitch: f32, seconds: f32) -> Self {
        let mut phase = 0.0;
        self.add(start, seconds, |time| {
            phase += TAU * pitch * (1.0 + 0.9 * (-time * 45.0).exp()) * SAMPLE_SECONDS;
            (phase.sin() + 0.25 * (phase * 1.6).sin()) * (DECAY * time / seconds).exp()
        });
        self
    }

    /// A brass note, which grows brighter as it swells.
    pub fn horn(mut self, start: f32, pitch: f32, seconds: f32) -> Self {
        self.add(start, seconds + 0.06, |time| {
            let swell = (time / 0.035).min(1.0) * ((seconds + 0.06 - time) / 0.11).min(1.0);
            let phase = TAU * pitch * time + 0.25 * time.min(0.6) * (TAU * 5.5 * time).sin();
            0.4 * swell * (phase + 2.4 * swell * phase.sin()).sin()
        });
        self
    }

    /// Three bowed strings, a shade apart, that take `attack` to speak.
    pub fn bowed(mut self, pitch: f32, seconds: f32, attack: f32, brightness: f32) -> Self {
        for (detune, gain) in [(1.0, 1.0), (0.9965, 0.4), (1.0045, 0.35)] {
            self.add(0.0, seconds, |time| {
                let swell = (time / attack).min(1.0) * ((seconds - time) / 0.2).min(1.0);
                let phase = TAU * (pitch * detune * time).fract();
                gain * swell * (phase + brightness * phase.sin()).sin()
            });
        }
        self
    }

    /// A breath, and then a soft tone whose vibrato grows.
    pub fn flute(mut self, pitch: f32, seconds: f32) -> Self {
        self.add(0.0, seconds, |time| {
            let swell = (time / 0.045).min(1.0) * ((seconds - time) / 0.5).min(1.0);
            let phase = TAU * pitch * time + 0.7 * time.min(0.6) * (TAU * 5.0 * time).sin();
            swell * (phase + 0.45 * phase.sin()).sin()
        });
        self.noise(0.0, (3.0 * pitch, 2.0 * pitch), 0.12, 0.2)
    }

    /// Wind, fire or an impact: noise through a band that sweeps between two pitches.
    pub fn noise(mut self, start: f32, (from, to): (f32, f32), seconds: f32, gain: f32) -> Self {
        let random = RandGenerator::new();
        random.srand(self.random.rand().into());
        let (mut low, mut band) = (0.0, 0.0);
        self.add(start, seconds, |time| {
            let along = time / seconds;
            let tuning = 2.0 * (PI * (from + (to - from) * along.sqrt()) * SAMPLE_SECONDS).sin();
            low += tuning * band;
            band += tuning * (random.gen_range(-1.0, 1.0) - low - 0.8 * band);
            // A narrow band lets less through.
            0.35 * gain * band / tuning.sqrt() * (1.0 - along).powi(3)
        });
        self
    }

    /// Stones that land one after another.
    pub fn rubble(mut self, start: f32, stones: u8, seconds: f32) -> Self {
        for _ in 0..stones {
            let (along, pitch): (f32, f32) = (
                self.random.gen_range(0.0, 1.0),
                self.random.gen_range(700.0, 3000.0),
            );
            self = self.noise(
                start + along * seconds,
                (pitch, pitch * 0.7),
                0.035,
                1.3 - along,
            );
        }
        self
    }

    /// Adds the echo, and scales the loudest sample to `peak`.
    pub fn finish(self, peak: f32) -> Vec<f32> {
        let mut samples = self.samples;
        samples.resize(samples.len() + index(0.3), 0.0);
        for (delay, feedback) in [(0.031, 0.2), (0.047, 0.17), (0.083, 0.15)] {
            let (delay, mut dulled) = (index(delay), 0.0);
            for i in delay..samples.len() {
                dulled += 0.3 * (samples[i - delay] - dulled);
                samples[i] += dulled * feedback;
            }
        }
        let loudest = samples
            .iter()
            .fold(f32::MIN_POSITIVE, |most, sample| most.max(sample.abs()));
        samples
            .iter()
            .map(|sample| sample * peak / loudest)
            .collect()
    }

    /// Sines at `(multiple of the pitch, gain)`, of which the higher die sooner.
    fn partials(mut self, start: f32, pitch: f32, seconds: f32, partials: &[(f32, f32)]) -> Self {
        for &(multiple, gain) in partials {
            let seconds = seconds / multiple.sqrt();
            self.add(start, seconds, |time| {
                gain * (TAU * pitch * multiple * time).sin() * (DECAY * time / seconds).exp()
            });
        }
        self
    }

    fn add(&mut self, start: f32, seconds: f32, mut voice: impl FnMut(f32) -> f32) {
        let (first, count) = (index(start), index(seconds));
        self.samples
            .resize(self.samples.len().max(first + count), 0.0);
        for (i, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            let time = i as f32 * SAMPLE_SECONDS;
            // A millisecond's attack keeps the start from clicking.
            *sample += voice(time) * (time * 1000.0).min(1.0);
        }
    }
}

fn index(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}
