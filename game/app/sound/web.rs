//! Output through the browser's Web Audio, which takes each cue as a WAV file.

use std::sync::{Arc, OnceLock};

use macroquad::{
    audio::{PlaySoundParams, Sound, load_sound_from_bytes, play_sound},
    experimental::coroutines::start_coroutine,
};

use super::{Cue, synth::RATE};

/// The cues that the browser has decoded so far.
pub struct Speaker(Arc<[OnceLock<Sound>; Cue::ALL.len()]>);

impl Speaker {
    /// Starts to make the cues, one a frame, so that the page opens without a pause.
    pub fn open() -> Option<Self> {
        let speaker = Self(Arc::default());
        let sounds = Arc::clone(&speaker.0);
        start_coroutine(async move {
            for (cue, slot) in Cue::ALL.into_iter().zip(sounds.iter()) {
                if let Ok(sound) = load_sound_from_bytes(&wav(&cue.samples())).await {
                    slot.get_or_init(|| sound);
                }
            }
        });
        Some(speaker)
    }

    /// Starts a cue.
    pub fn play(&self, cue: Cue, gain: f32, _pan: f32) {
        if let Some(sound) = self.0[cue as usize].get() {
            play_sound(
                sound,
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
        &RATE.to_le_bytes(),
        &(2 * RATE).to_le_bytes(),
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
