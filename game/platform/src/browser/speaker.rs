//! Output through the browser's Web Audio, which takes each clip as a WAV file.

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::SAMPLE_RATE;

/// A mono sound that the browser decodes in its own time.
pub struct Clip(Sound);

pub struct Speaker(AudioContext);

impl Speaker {
    pub fn open() -> Option<Self> {
        Some(Self(AudioContext::new()))
    }

    pub fn load(&self, samples: &[f32]) -> Clip {
        Clip(Sound::load(&self.0, &wav(samples)))
    }

    /// Starts a clip, always in the middle.
    pub fn play(&self, Clip(sound): &Clip, gain: f32, _pan: f32) {
        if sound.is_loaded() {
            sound.play(
                &self.0,
                PlaySoundParams {
                    looped: false,
                    volume: gain * 0.7,
                },
            );
        }
    }
}

/// A mono, 16-bit WAV file.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data_bytes = 2 * samples.len() as u32;
    let header: [&[u8]; 10] = [
        b"RIFF",
        &(36 + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &[1, 0, 1, 0],
        &SAMPLE_RATE.to_le_bytes(),
        &(2 * SAMPLE_RATE).to_le_bytes(),
        &[2, 0, 16, 0],
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    let mut file = header.concat();
    file.extend(
        samples
            .iter()
            .flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()),
    );
    file
}
