//! Music that follows the tension.
//!
//! Nothing is rendered ahead. Each frame hands the speaker the notes of the next moment, timed by
//! the speaker's own clock, so the beat is steady at any frame rate and the tempo is free to change.

mod instrument;
mod tune;

use bulwark_platform::mixer::{Span, Tone};

use super::synth::rate;
pub use instrument::Instrument;

/// How far ahead notes are handed over. A longer gap between two frames is a gap in the music.
const LOOKAHEAD_SECONDS: f64 = 0.35;
/// Time for a note to reach the device.
const HEAD_START_SECONDS: f64 = 0.06;
/// The music answers danger at once, and takes its time to trust a calm.
const RISE_SECONDS: f32 = 0.8;
const FALL_SECONDS: f32 = 4.0;

/// What the music should be like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    /// A menu or a pause.
    #[default]
    Calm,
    /// A round, with its tension from 0 to 100.
    Battle(u8),
    /// A round is decided, and its fanfare is heard alone.
    Silent,
}

/// Keeps the place in the tune.
#[derive(Default)]
pub struct Music {
    quaver: usize,
    /// When that quaver falls, by the speaker's clock.
    due: f64,
    intensity: f32,
}

impl Music {
    /// Gives `play` the notes that start soon after `now`.
    pub fn advance(&mut self, now: f64, mood: Mood, mut play: impl FnMut(Instrument, Tone, Span)) {
        let wanted = match mood {
            Mood::Calm => 0.0,
            // Few rounds reach the top of the scale.
            Mood::Battle(tension) => (0.2 + f32::from(tension) / 100.0).min(1.0),
            Mood::Silent => return *self = Self::default(),
        };
        if self.due < now {
            // After a stall the tune goes on from where it was, and does not rush to catch up.
            self.due = now + HEAD_START_SECONDS;
        }
        while self.due < now + LOOKAHEAD_SECONDS {
            let seconds = tune::quaver_seconds(self.intensity);
            for note in tune::notes(self.quaver, self.intensity) {
                let tone = Tone {
                    gain: note.gain,
                    pan: note.instrument.pan(),
                    rate: rate(note.pitch - note.instrument.own_pitch()),
                };
                let (start, end) = (self.due, self.due + f64::from(note.quavers * seconds));
                play(note.instrument, tone, Span { start, end });
            }
            let change = wanted - self.intensity;
            let lag = if change > 0.0 {
                RISE_SECONDS
            } else {
                FALL_SECONDS
            };
            self.intensity += change * seconds / lag;
            self.due += f64::from(seconds);
            self.quaver += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use bulwark_platform::SAMPLE_RATE;
    use bulwark_platform::mixer::{Mixer, Voice};

    use super::*;

    /// Stereo samples, with so many frames of the window in each second.
    fn render(mood: Mood, seconds: usize, frames_a_second: usize) -> Vec<f32> {
        let clips = Instrument::ALL.map(|part| Arc::<[f32]>::from(part.samples()));
        let (mut music, mut mixer) = (Music::default(), Mixer::default());
        mixer.wanted_music_gain = 1.0;
        let second = 2 * SAMPLE_RATE as usize;
        let mut out = vec![0.0; seconds * second];
        for frame in out.chunks_mut(second / frames_a_second) {
            music.advance(mixer.now(), mood, |part, tone, span| {
                mixer.start(Voice::new(clips[part as usize].clone(), tone, Some(span)));
            });
            mixer.fill(frame);
        }
        out
    }

    fn loudness(samples: &[f32]) -> f32 {
        (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
    }

    #[test]
    fn it_grows_with_the_tension_and_leaves_room_for_the_effects() {
        let moods = [Mood::Calm, Mood::Battle(30), Mood::Battle(100)];
        let takes = moods.map(|mood| render(mood, 10, 60));
        let [calm, tense, wild] = takes.each_ref().map(|take| loudness(take));
        assert!(
            1.1 * calm < tense && 1.1 * tense < wild,
            "{calm} {tense} {wild}"
        );
        for take in &takes {
            assert!(take.iter().all(|sample| sample.abs() < 0.6));
            let mut tenths = take.chunks(SAMPLE_RATE as usize / 5).skip(2);
            assert!(tenths.all(|tenth| loudness(tenth) > 0.005), "a gap");
        }
        assert_eq!(loudness(&render(Mood::Silent, 1, 60)), 0.0);
    }

    #[test]
    fn the_frame_rate_makes_no_difference() {
        let [slow, fast] = [5, 180].map(|frames| render(Mood::Battle(100), 6, frames));
        assert!(slow.iter().zip(fast).all(|(a, b)| (a - b).abs() < 0.001));
    }

    #[test]
    fn a_stall_is_not_followed_by_a_heap_of_notes() {
        let (mut music, mut starts) = (Music::default(), Vec::new());
        music.advance(0.0, Mood::Calm, |_, _, _| {});
        music.advance(60.0, Mood::Calm, |_, _, span| starts.push(span.start));
        assert!((1..10).contains(&starts.len()) && starts.iter().all(|start| *start > 60.0));
    }
}
