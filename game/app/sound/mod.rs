//! Sound effects, all synthesised when the game starts.

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod score;
mod synth;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native::Speaker;
pub use score::Cue;
#[cfg(target_arch = "wasm32")]
use web::Speaker;

/// Plays cues. Without a sound device it does nothing, and says nothing.
pub struct Sound {
    speaker: Option<Speaker>,
    gain: f32,
}

impl Sound {
    /// Opens the default device, at full volume.
    pub fn open() -> Self {
        Self {
            speaker: Speaker::open(),
            gain: 1.0,
        }
    }

    /// Sets the volume, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        // Loudness grows far more slowly than amplitude.
        self.gain = volume.clamp(0.0, 1.0).powi(2);
    }

    /// Plays a cue in the middle.
    pub fn play(&self, cue: Cue) {
        self.play_at(cue, 0.0);
    }

    /// Plays a cue between the left (`pan` -1) and the right (1). Browsers play it in the middle.
    pub fn play_at(&self, cue: Cue, pan: f32) {
        if let Some(speaker) = self.speaker.as_ref().filter(|_| self.gain > 0.0) {
            speaker.play(cue, self.gain, pan.clamp(-1.0, 1.0));
        }
    }
}
