//! Sound effects and music, all synthesised as the game starts.

mod music;
mod score;
mod synth;

use bulwark_kit::ui::Feedback;
use bulwark_platform::mixer::Tone;
use bulwark_platform::{Clip, Speaker};

pub use music::Mood;
use music::{Instrument, Music};
pub use score::Cue;

/// The steps by which a cue climbs as its ball heats: a pentatonic scale, which suits every chord.
const HEAT_STEPS: [i8; 6] = [0, 3, 5, 7, 10, 12];

/// Plays cues and music. Without a sound device it does nothing, and says nothing.
pub struct Sound {
    speaker: Option<Speaker>,
    /// The cues, and then the instruments, that have been made so far, by their numbers.
    clips: Vec<Clip>,
    gain: f32,
    music: Music,
    /// As the speaker was last told.
    music_gain: f32,
    /// For this frame. It is calm again in the next, unless a match says otherwise.
    pub mood: Mood,
}

impl Sound {
    /// Opens the default device, at full volume.
    pub fn open() -> Self {
        Self {
            speaker: Speaker::open(),
            clips: Vec::new(),
            gain: 1.0,
            music: Music::default(),
            music_gain: 0.0,
            mood: Mood::Calm,
        }
    }

    /// Does a frame's work. The volumes are from 0 to 1, and that of the music is a share of the whole.
    pub fn update(&mut self, volume: f32, music_volume: f32) {
        // Loudness grows far more slowly than amplitude.
        self.gain = volume.powi(2);
        let mood = std::mem::take(&mut self.mood);
        let Some(speaker) = self.speaker.as_ref().filter(|it| it.has_output()) else {
            return;
        };
        // Making one clip in each frame lets the window open without a pause.
        if let Some(samples) = samples_of(self.clips.len()) {
            return self.clips.push(speaker.load(&samples));
        }
        let (mood, gain) = match self.gain * music_volume.powi(2) {
            gain if gain > 0.0 && mood != Mood::Silent => (mood, gain),
            _ => (Mood::Silent, 0.0),
        };
        if std::mem::replace(&mut self.music_gain, gain) != gain {
            speaker.set_music_gain(gain);
        }
        let band = &self.clips[Cue::ALL.len()..];
        self.music.advance(speaker.now(), mood, |part, tone, span| {
            speaker.play(&band[part as usize], tone, Some(span));
        });
    }

    /// Whether there are clips to be made, which takes a frame each.
    pub fn is_loading(&self) -> bool {
        let has_output = self.speaker.as_ref().is_some_and(Speaker::has_output);
        has_output && self.clips.len() < Cue::ALL.len() + Instrument::ALL.len()
    }

    /// Plays a cue in the middle.
    pub fn play(&self, cue: Cue) {
        self.play_at(cue, 0.0);
    }

    /// Plays a cue between the left (`pan` -1) and the right (1).
    pub fn play_at(&self, cue: Cue, pan: f32) {
        self.play_heated(cue, pan, 0);
    }

    /// Plays a cue up to an octave higher, as a ball's `danger` goes from 0 to 100.
    pub fn play_heated(&self, cue: Cue, pan: f32, danger: u8) {
        if let (Some(speaker), Some(clip)) = (&self.speaker, self.clips.get(cue as usize))
            && self.gain > 0.0
        {
            let step = usize::from(danger.min(100)) * (HEAT_STEPS.len() - 1) / 100;
            let tone = Tone {
                gain: self.gain,
                pan: pan.clamp(-1.0, 1.0),
                rate: synth::rate(HEAT_STEPS[step]),
            };
            speaker.play(clip, tone, None);
        }
    }
}

fn samples_of(clip: usize) -> Option<Vec<f32>> {
    match clip.checked_sub(Cue::ALL.len()) {
        None => Some(Cue::ALL[clip].samples()),
        Some(part) => Instrument::ALL.get(part).map(|part| part.samples()),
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
