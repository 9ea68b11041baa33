//! Sound effects, all synthesised as the game starts.

mod score;
mod synth;

use bulwark_kit::ui::Feedback;
use bulwark_platform::{Clip, Speaker};

pub use score::Cue;

/// Plays cues. Without a sound device it does nothing, and says nothing.
pub struct Sound {
    speaker: Option<Speaker>,
    /// The cues that have been made so far, by their numbers.
    clips: Vec<Clip>,
    gain: f32,
}

impl Sound {
    /// Opens the default device, at full volume.
    pub fn open() -> Self {
        Self {
            speaker: Speaker::open(),
            clips: Vec::new(),
            gain: 1.0,
        }
    }

    /// Makes one more cue. Called each frame, it lets the window open without a pause.
    pub fn prepare(&mut self) {
        if let (Some(speaker), Some(cue)) = (&self.speaker, Cue::ALL.get(self.clips.len())) {
            self.clips.push(speaker.load(&cue.samples()));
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
        if let (Some(speaker), Some(clip)) = (&self.speaker, self.clips.get(cue as usize))
            && self.gain > 0.0
        {
            speaker.play(clip, self.gain, pan.clamp(-1.0, 1.0));
        }
    }
}

impl From<Feedback> for Cue {
    fn from(feedback: Feedback) -> Self {
        match feedback {
            Feedback::Move => Self::Move,
            Feedback::Select => Self::Select,
            Feedback::Back => Self::Back,
        }
    }
}
