//! What each cue sounds like. Everything with a pitch is in D, so that cues agree when they overlap.

use super::synth::{Synth, hertz as note};

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The focus moves in a menu.
    Move,
    /// A button is pressed.
    Select,
    /// A menu is left.
    Back,
    /// Something is refused, or has gone wrong.
    Error,
    /// A message or a player arrives.
    Notice,
    /// One beat of a countdown.
    Count,
    /// A ball enters play.
    Serve,
    /// A ball meets the arena's side.
    Bounce,
    /// A ball meets a shield.
    Deflect,
    /// A ball is caught.
    Catch,
    /// A ball is thrown.
    Throw,
    /// A ball breaks a brick.
    Brick,
    /// A held ball burns a brick.
    Burn,
    /// A brick falls of age.
    Crumble,
    /// The round grows more dangerous.
    Alarm,
    /// A king falls.
    KingFalls,
    /// A round is decided.
    Round,
    /// The match is won.
    Victory,
    /// The match is lost.
    Defeat,
    /// A ball bursts into a blaze.
    Ignite,
    /// A blaze is sent back.
    Parry,
    /// A blaze stuns the shield that blocks it.
    Shock,
    /// A held ball is knocked loose.
    Fumble,
    /// One blow breaks several bricks.
    Blast,
    /// A ball comes back off a sealed corner.
    Rebound,
    /// A ball crosses the forge's fire.
    Stoke,
    /// A fallen king stands again.
    KingRises,
    /// The balls begin to hit harder.
    Fury,
    /// A held ball gains heat.
    Charge,
    /// A step of the lesson is done.
    Success,
    /// A press meets no ball.
    Whiff,
    /// Such presses break a shield's tips off.
    Strain,
    /// Bricks grow back.
    Mend,
    /// A ball springs off a bumper.
    Bump,
    /// A ball damages a crate.
    Crack,
    /// A crate falls apart.
    Smash,
    /// A ball passes through a portal.
    Warp,
    /// A rune appears.
    RuneAppears,
    /// A ball takes a rune.
    RuneTaken,
    /// A ball takes the ram.
    Ram,
    /// A ball takes the frost, or gives it to a shield.
    Frost,
    /// A ward goes up.
    Ward,
    /// A ward is spent.
    WardBreaks,
    /// A hot ball springs from its rest on a shield.
    Loose,
}

impl Cue {
    /// Every cue, in the order of its number.
    pub(super) const ALL: [Self; 44] = [
        Self::Move,
        Self::Select,
        Self::Back,
        Self::Error,
        Self::Notice,
        Self::Count,
        Self::Serve,
        Self::Bounce,
        Self::Deflect,
        Self::Catch,
        Self::Throw,
        Self::Brick,
        Self::Burn,
        Self::Crumble,
        Self::Alarm,
        Self::KingFalls,
        Self::Round,
        Self::Victory,
        Self::Defeat,
        Self::Ignite,
        Self::Parry,
        Self::Shock,
        Self::Fumble,
        Self::Blast,
        Self::Rebound,
        Self::Stoke,
        Self::KingRises,
        Self::Fury,
        Self::Charge,
        Self::Success,
        Self::Whiff,
        Self::Strain,
        Self::Mend,
        Self::Bump,
        Self::Crack,
        Self::Smash,
        Self::Warp,
        Self::RuneAppears,
        Self::RuneTaken,
        Self::Ram,
        Self::Frost,
        Self::Ward,
        Self::WardBreaks,
        Self::Loose,
    ];

    pub(super) fn samples(self) -> Vec<f32> {
        let clip = Synth::default();
        let (clip, peak) = match self {
            Self::Move => (clip.pluck(0.0, note(31), 0.05), 0.1),
            Self::Select => (
                clip.pluck(0.0, note(19), 0.18).pluck(0.055, note(24), 0.3),
                0.24,
            ),
            Self::Back => (
                clip.pluck(0.0, note(19), 0.15).pluck(0.055, note(12), 0.25),
                0.2,
            ),
            Self::Error => (clip.horn(0.0, note(1), 0.1).horn(0.12, note(0), 0.18), 0.24),
            Self::Notice => (
                clip.bell(0.0, note(31), 0.3).bell(0.09, note(36), 0.45),
                0.18,
            ),
            Self::Count => (
                clip.drum(0.0, note(0), 0.35)
                    .noise(0.0, (1400.0, 500.0), 0.07, 0.5),
                0.45,
            ),
            Self::Serve => (
                clip.drum(0.0, note(-5), 0.4)
                    .noise(0.0, (250.0, 2200.0), 0.6, 1.2)
                    .horn(0.0, note(12), 0.22),
                0.45,
            ),
            Self::Bounce => (
                clip.drum(0.0, note(7), 0.08)
                    .noise(0.0, (1100.0, 600.0), 0.04, 0.7),
                0.2,
            ),
            Self::Deflect => (
                clip.bell(0.0, note(24), 0.34)
                    .drum(0.0, note(7), 0.07)
                    .noise(0.0, (4200.0, 2500.0), 0.035, 1.2),
                0.42,
            ),
            Self::Catch => (
                clip.drum(0.0, note(3), 0.14)
                    .noise(0.0, (2400.0, 300.0), 0.22, 1.3),
                0.38,
            ),
            Self::Throw => (
                clip.drum(0.0, note(-2), 0.16)
                    .noise(0.0, (400.0, 3200.0), 0.42, 2.0),
                0.45,
            ),
            Self::Brick => (
                clip.drum(0.0, note(-5), 0.2)
                    .noise(0.0, (1500.0, 400.0), 0.18, 1.6)
                    .rubble(0.03, 8, 0.28),
                0.55,
            ),
            Self::Burn => (
                clip.noise(0.0, (5000.0, 2600.0), 0.45, 0.7)
                    .rubble(0.0, 9, 0.35),
                0.3,
            ),
            Self::Crumble => (
                clip.noise(0.0, (420.0, 160.0), 0.4, 1.4)
                    .rubble(0.02, 6, 0.35),
                0.2,
            ),
            Self::Alarm => (clip.bell(0.0, note(7), 1.0).bell(0.4, note(7), 1.3), 0.42),
            Self::KingFalls => (
                clip.drum(0.0, note(-14), 0.9)
                    .noise(0.0, (1600.0, 70.0), 1.2, 2.6)
                    .rubble(0.08, 22, 0.9)
                    .bell(0.12, note(0), 1.7),
                0.8,
            ),
            Self::Round => (
                clip.fanfare(0.35, &[(7, 0.14), (12, 0.14), (19, 0.55)]),
                0.42,
            ),
            Self::Victory => (
                clip.fanfare(
                    0.35,
                    &[
                        (7, 0.13),
                        (7, 0.13),
                        (7, 0.13),
                        (12, 0.39),
                        (16, 0.2),
                        (19, 0.2),
                        (24, 0.9),
                    ],
                )
                .horn(1.53, note(16), 0.9)
                .drum(1.53, note(-12), 0.8),
                0.55,
            ),
            Self::Defeat => (
                clip.fanfare(0.35, &[(7, 0.36), (3, 0.36), (2, 0.36), (0, 0.9)])
                    .drum(1.43, note(-12), 0.8),
                0.42,
            ),
            Self::Ignite => (
                clip.drum(0.0, note(-12), 0.35)
                    .noise(0.0, (200.0, 3600.0), 0.7, 2.4)
                    .horn(0.04, note(12), 0.16)
                    .horn(0.04, note(19), 0.16),
                0.55,
            ),
            Self::Parry => (
                clip.bell(0.0, note(36), 0.9)
                    .bell(0.0, note(31), 0.7)
                    .drum(0.0, note(0), 0.14)
                    .noise(0.0, (6500.0, 3000.0), 0.09, 2.0),
                0.62,
            ),
            Self::Shock => (
                clip.drum(0.0, note(-12), 0.4)
                    .bell(0.0, note(6), 0.5)
                    .bell(0.0, note(7), 0.5)
                    .noise(0.0, (2600.0, 200.0), 0.3, 2.0),
                0.6,
            ),
            Self::Fumble => (
                clip.pluck(0.0, note(19), 0.1)
                    .pluck(0.06, note(15), 0.1)
                    .pluck(0.12, note(10), 0.2),
                0.36,
            ),
            Self::Blast => (
                clip.drum(0.0, note(-17), 0.55)
                    .noise(0.0, (1100.0, 90.0), 0.6, 2.6)
                    .rubble(0.05, 16, 0.55),
                0.66,
            ),
            Self::Rebound => (
                clip.drum(0.0, note(0), 0.16).pluck(0.0, note(12), 0.25),
                0.26,
            ),
            Self::Stoke => (
                clip.noise(0.0, (300.0, 1500.0), 0.35, 1.5)
                    .rubble(0.0, 4, 0.2),
                0.28,
            ),
            Self::KingRises => (
                clip.bell(0.3, note(12), 0.8)
                    .bell(0.42, note(19), 0.8)
                    .bell(0.54, note(24), 0.9)
                    .bell(0.66, note(31), 1.3)
                    .horn(0.54, note(12), 0.6)
                    .horn(0.54, note(7), 0.6),
                0.55,
            ),
            Self::Fury => (
                clip.drum(0.0, note(-12), 0.4)
                    .drum(0.16, note(-12), 0.6)
                    .horn(0.16, note(-12), 0.45)
                    .horn(0.16, note(-5), 0.45),
                0.36,
            ),
            Self::Charge => (
                clip.pluck(0.0, note(19), 0.16)
                    .noise(0.0, (1800.0, 3000.0), 0.08, 0.3),
                0.2,
            ),
            Self::Success => (
                clip.pluck(0.0, note(24), 0.3)
                    .pluck(0.07, note(31), 0.3)
                    .bell(0.14, note(36), 0.6),
                0.32,
            ),
            Self::Whiff => (clip.noise(0.0, (900.0, 2200.0), 0.1, 1.0), 0.09),
            Self::Strain => (
                clip.noise(0.0, (5200.0, 1800.0), 0.06, 1.5)
                    .pluck(0.0, note(6), 0.12)
                    .rubble(0.02, 3, 0.1),
                0.26,
            ),
            Self::Mend => (
                clip.drum(0.0, note(7), 0.07)
                    .drum(0.08, note(12), 0.07)
                    .pluck(0.16, note(24), 0.3),
                0.26,
            ),
            Self::Bump => (
                clip.drum(0.0, note(5), 0.26)
                    .drum(0.03, note(17), 0.14)
                    .bell(0.0, note(31), 0.2),
                0.45,
            ),
            Self::Crack => (
                clip.drum(0.0, note(2), 0.09)
                    .noise(0.0, (900.0, 2600.0), 0.09, 1.8),
                0.38,
            ),
            Self::Smash => (
                clip.drum(0.0, note(-7), 0.2)
                    .noise(0.0, (2400.0, 500.0), 0.25, 2.0)
                    .rubble(0.03, 12, 0.35),
                0.5,
            ),
            Self::Warp => (
                clip.noise(0.0, (3600.0, 300.0), 0.16, 1.0)
                    .bell(0.0, note(34), 0.15)
                    .bell(0.06, note(22), 0.15)
                    .bell(0.12, note(41), 0.3),
                0.34,
            ),
            Self::RuneAppears => (
                clip.bell(0.0, note(38), 0.6).bell(0.12, note(43), 0.7),
                0.16,
            ),
            Self::RuneTaken => (
                clip.bell(0.0, note(24), 0.3)
                    .bell(0.05, note(31), 0.3)
                    .bell(0.1, note(36), 0.3)
                    .bell(0.15, note(43), 0.5),
                0.38,
            ),
            Self::Ram => (
                clip.drum(0.0, note(-12), 0.3)
                    .horn(0.0, note(0), 0.14)
                    .horn(0.14, note(7), 0.26),
                0.46,
            ),
            Self::Frost => (
                clip.bell(0.0, note(48), 0.3)
                    .bell(0.06, note(46), 0.3)
                    .bell(0.12, note(41), 0.5)
                    .noise(0.0, (7000.0, 4500.0), 0.4, 0.6),
                0.3,
            ),
            Self::Ward => (
                clip.horn(0.0, note(12), 0.4)
                    .horn(0.0, note(19), 0.4)
                    .bell(0.1, note(36), 0.8),
                0.36,
            ),
            Self::WardBreaks => (
                clip.bell(0.0, note(37), 0.3)
                    .bell(0.04, note(30), 0.4)
                    .noise(0.0, (6000.0, 1500.0), 0.3, 1.6)
                    .rubble(0.02, 8, 0.25),
                0.44,
            ),
            Self::Loose => (
                clip.noise(0.0, (700.0, 3800.0), 0.14, 1.6)
                    .drum(0.0, note(-2), 0.06),
                0.24,
            ),
        };
        clip.finish(peak)
    }
}

impl Synth {
    /// Two horns, an octave apart, play `(semitones above D3, seconds)` in turn.
    fn fanfare(mut self, mut start: f32, tune: &[(i8, f32)]) -> Self {
        for &(pitch, seconds) in tune {
            self = self.horn(start, note(pitch), seconds).horn(
                start,
                note(pitch - 12) * 1.003,
                seconds,
            );
            start += seconds;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_its_own_audible_sound_without_clipping_or_a_click() {
        let clips = Cue::ALL.map(Cue::samples);
        for (number, (cue, samples)) in Cue::ALL.into_iter().zip(&clips).enumerate() {
            assert_eq!(cue as usize, number);
            assert!(
                samples.iter().all(|sample| sample.abs() < 0.9),
                "{cue:?} clips"
            );
            assert!(
                samples.iter().any(|sample| sample.abs() > 0.05),
                "{cue:?} is silent"
            );
            assert!(
                samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
                "{cue:?} clicks"
            );
            assert!(!clips[..number].contains(samples), "{cue:?} is a copy");
        }
    }
}
