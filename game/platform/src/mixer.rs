//! Adds clips up into stereo frames. A desktop plays through this, and a browser has its own.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use crate::SAMPLE_RATE;

/// The most effects that sound at once, and the most notes that sound or wait.
const MAX_VOICES: [usize; 2] = [24, 72];
/// The time constants, in seconds, of a note's release and of a change in the music's gain.
pub const RELEASE_SECONDS: f32 = 0.09;
pub const FADE_SECONDS: f32 = 0.12;
/// A released note is dropped once it is this faint.
const INAUDIBLE: f32 = 0.002;

/// How a clip is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub gain: f32,
    /// From the left (-1) to the right (1).
    pub pan: f32,
    /// 2 is twice as fast, and an octave higher.
    pub rate: f32,
}

/// When a note of the music is held, in seconds of the speaker's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

/// One playing of a clip.
pub struct Voice {
    samples: Arc<[f32]>,
    gains: [f32; 2],
    rate: f64,
    /// The frames at which a note starts and is released. An effect starts at once, and rings out.
    frames: Option<(u64, u64)>,
    position: f64,
    level: f32,
}

impl Voice {
    /// A note of the music if it has a `span`, and otherwise an effect.
    pub fn new(samples: Arc<[f32]>, tone: Tone, span: Option<Span>) -> Self {
        let (right, left) = ((tone.pan + 1.0) * FRAC_PI_4).sin_cos();
        let frame = |seconds: f64| (seconds * f64::from(SAMPLE_RATE)) as u64;
        Self {
            samples,
            gains: [left * tone.gain, right * tone.gain],
            rate: tone.rate.into(),
            frames: span.map(|span| (frame(span.start), frame(span.end))),
            position: 0.0,
            level: 1.0,
        }
    }

    /// Adds its part to the frames from `first` on. Returns whether any of it is left.
    fn add_to(&mut self, out: &mut [f32], first: u64) -> bool {
        let (start, release) = self.frames.unwrap_or((0, u64::MAX));
        let frames = out.chunks_exact_mut(2).zip(first..);
        for (frame, number) in frames.skip(start.saturating_sub(first) as usize) {
            let index = self.position as usize;
            let Some(&[before, after]) = self.samples.get(index..index + 2) else {
                return false;
            };
            let between = (self.position - index as f64) as f32;
            let sample = (before + (after - before) * between) * self.level;
            frame[0] += sample * self.gains[0];
            frame[1] += sample * self.gains[1];
            self.position += self.rate;
            if number >= release {
                self.level -= self.level / (RELEASE_SECONDS * SAMPLE_RATE as f32);
            }
        }
        self.level > INAUDIBLE
    }
}

/// It allocates nothing as it plays, so it may run on the device's thread.
pub struct Mixer {
    /// The effects, and the notes.
    voices: [Vec<Voice>; 2],
    frames: u64,
    music_gain: f32,
    /// What the music's gain glides to.
    pub wanted_music_gain: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            voices: MAX_VOICES.map(Vec::with_capacity),
            frames: 0,
            music_gain: 0.0,
            wanted_music_gain: 0.0,
        }
    }
}

impl Mixer {
    /// The seconds that have been written.
    pub fn now(&self) -> f64 {
        self.frames as f64 / f64::from(SAMPLE_RATE)
    }

    /// With too many of its kind, the oldest gives way.
    pub fn start(&mut self, voice: Voice) {
        let kind = usize::from(voice.frames.is_some());
        if self.voices[kind].len() == MAX_VOICES[kind] {
            self.voices[kind].remove(0);
        }
        self.voices[kind].push(voice);
    }

    /// Writes the next stereo frames.
    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        let [effects, notes] = &mut self.voices;
        notes.retain_mut(|voice| voice.add_to(out, self.frames));
        for frame in out.chunks_exact_mut(2) {
            let change = self.wanted_music_gain - self.music_gain;
            // Ending the glide keeps the gain from sinking into slow, subnormal numbers.
            self.music_gain += if change.abs() < 1e-3 {
                change
            } else {
                change / (FADE_SECONDS * SAMPLE_RATE as f32)
            };
            frame.iter_mut().for_each(|side| *side *= self.music_gain);
        }
        effects.retain_mut(|voice| voice.add_to(out, self.frames));
        // Many sounds at once are squeezed, not clipped.
        out.iter_mut().for_each(|sample| *sample = sample.tanh());
        self.frames += out.len() as u64 / 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: usize = SAMPLE_RATE as usize;

    fn voice(gain: f32, pan: f32, rate: f32, span: Option<Span>) -> Voice {
        let samples = (0..2 * SECOND).map(|n| 0.5 * (n as f32 / 10.0).sin());
        Voice::new(samples.collect(), Tone { gain, pan, rate }, span)
    }

    /// The left and right peaks of the next second.
    fn peaks(mixer: &mut Mixer) -> [f32; 2] {
        let mut out = vec![9.0; 2 * SECOND];
        out.chunks_mut(512).for_each(|chunk| mixer.fill(chunk));
        [0, 1].map(|side| {
            out.iter()
                .skip(side)
                .step_by(2)
                .fold(0.0, |most, sample| sample.abs().max(most))
        })
    }

    #[test]
    fn a_clip_plays_once_on_its_side_at_its_volume_and_rate() {
        let mut mixer = Mixer::default();
        mixer.start(voice(1.0, -1.0, 2.0, None));
        let [loud, right] = peaks(&mut mixer);
        assert!(loud > 0.3 && right < 0.001);
        assert_eq!(peaks(&mut mixer), [0.0, 0.0]);
        mixer.start(voice(0.1, -1.0, 1.0, None));
        peaks(&mut mixer);
        assert!((0.01..loud / 8.0).contains(&peaks(&mut mixer)[0]));
    }

    #[test]
    fn a_note_waits_for_its_time_is_released_and_obeys_the_musics_gain() {
        for (gain, is_heard) in [(1.0, true), (0.0, false)] {
            let mut mixer = Mixer {
                wanted_music_gain: gain,
                ..Mixer::default()
            };
            let (start, end) = (1.0, 1.2);
            mixer.start(voice(1.0, 0.0, 1.0, Some(Span { start, end })));
            let heard = [0; 3].map(|_| peaks(&mut mixer)[0] > 0.0);
            assert_eq!(heard, [false, is_heard, false]);
            assert_eq!(mixer.now(), 3.0);
        }
    }

    #[test]
    fn a_flood_of_effects_is_bounded_and_cuts_no_note_short() {
        let mut mixer = Mixer::default();
        let (start, end) = (0.0, 1.0);
        mixer.start(voice(1.0, 0.0, 1.0, Some(Span { start, end })));
        (0..100).for_each(|_| mixer.start(voice(1.0, 0.0, 1.0, None)));
        assert_eq!(mixer.voices.each_ref().map(Vec::len), [MAX_VOICES[0], 1]);
        assert!(peaks(&mut mixer).iter().all(|&peak| peak <= 1.0));
    }
}
