//! The band. Each instrument is one clip, which is played faster or slower for other pitches.

use super::super::synth::{Synth, hertz};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Strings,
    Lute,
    Flute,
    Bass,
    Drum,
    Jingles,
    Tabor,
    Viol,
    Horn,
}

impl Instrument {
    /// Every instrument, in the order of its number.
    pub const ALL: [Self; 9] = [
        Self::Strings,
        Self::Lute,
        Self::Flute,
        Self::Bass,
        Self::Drum,
        Self::Jingles,
        Self::Tabor,
        Self::Viol,
        Self::Horn,
    ];

    /// The pitch of its clip, in semitones above D3: about the middle of its part.
    pub fn own_pitch(self) -> i8 {
        match self {
            Self::Strings => 14,
            Self::Lute => 7,
            Self::Flute => 21,
            Self::Bass | Self::Drum => -10,
            Self::Jingles | Self::Tabor => 0,
            Self::Viol => 3,
            Self::Horn => 9,
        }
    }

    /// Where it sits, from the left (-1) to the right (1).
    pub fn pan(self) -> f32 {
        match self {
            Self::Lute | Self::Tabor => -0.35,
            Self::Viol | Self::Jingles => 0.4,
            Self::Flute => 0.2,
            Self::Horn => -0.2,
            Self::Strings | Self::Bass | Self::Drum => 0.0,
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let (clip, pitch) = (Synth::default(), hertz(self.own_pitch()));
        match self {
            Self::Strings => clip.bowed(pitch, 3.4, 0.35, 1.1),
            Self::Lute => clip
                .pluck(0.0, pitch, 1.3)
                .noise(0.0, (2600.0, 1400.0), 0.02, 0.25),
            Self::Flute => clip.flute(pitch, 1.7),
            Self::Bass => clip.pluck(0.0, pitch, 2.2),
            Self::Drum => clip
                .drum(0.0, pitch, 0.5)
                .noise(0.0, (900.0, 200.0), 0.06, 0.6),
            Self::Jingles => clip.noise(0.0, (6800.0, 6000.0), 0.11, 1.0).noise(
                0.02,
                (5600.0, 6400.0),
                0.09,
                0.6,
            ),
            Self::Tabor => clip
                .drum(0.0, hertz(7), 0.07)
                .noise(0.0, (3200.0, 1800.0), 0.2, 2.2),
            Self::Viol => clip.bowed(pitch, 0.5, 0.012, 2.6),
            Self::Horn => clip.horn(0.0, pitch, 1.2),
        }
        .finish(0.2)
    }
}
