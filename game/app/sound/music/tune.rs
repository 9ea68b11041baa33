//! The composition: sixteen bars of a jig in D minor, and the parts that join in as it grows tense.
//!
//! Pitches are semitones above D3, as in the cues. Intensity runs from 0, in a menu, to 1.

use super::Instrument;

/// Quavers in a bar, in four beats of three.
pub const BAR: usize = 12;
const BEAT: usize = 3;

/// A root, and a voicing that moves as little as it can from one chord to the next.
#[derive(Clone, Copy)]
struct Chord(i8, [i8; 3]);

const D_MINOR: Chord = Chord(0, [7, 12, 15]);
const F_MAJOR: Chord = Chord(3, [7, 10, 15]);
const G_MINOR: Chord = Chord(5, [8, 12, 17]);
const A_MINOR: Chord = Chord(-5, [7, 10, 14]);
const B_FLAT: Chord = Chord(-4, [8, 12, 15]);
const C_MAJOR: Chord = Chord(-2, [5, 10, 14]);

/// A letter is a quaver of the melody, from D4 up and small for the octave above. B is flat.
/// A dash holds a note, and a full stop is a rest.
const BARS: [(Chord, &[u8; BAR]); 16] = [
    (D_MINOR, b"D--F-GA--d--"),
    (C_MAJOR, b"C--G-AG--E--"),
    (D_MINOR, b"F-GA-Cd--A--"),
    (A_MINOR, b"C--A-GE-----"),
    (B_FLAT, b"F--B-Cd--B--"),
    (F_MAJOR, b"C--A-GF--A--"),
    (G_MINOR, b"B-AG-FD--G--"),
    (A_MINOR, b"E--A-GE--..."),
    (B_FLAT, b"d--d-ef--d--"),
    (C_MAJOR, b"e--e-fg--e--"),
    (D_MINOR, b"f-ed-Cd--A--"),
    (F_MAJOR, b"C--f--C--A--"),
    (G_MINOR, b"B--d-CB--G--"),
    (B_FLAT, b"F-GB-Cd--f--"),
    (C_MAJOR, b"e--C-de--g--"),
    (D_MINOR, b"f-ed-----..."),
];

/// One note of one part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub pitch: i8,
    pub quavers: f32,
    pub gain: f32,
}

/// The length of a quaver: 90 beats a minute at rest, and 138 at the height of a round.
pub fn quaver_seconds(intensity: f32) -> f32 {
    60.0 / (90.0 + 48.0 * intensity) / BEAT as f32
}

/// The notes that start on a quaver, which is counted from the start of the piece.
pub fn notes(quaver: usize, intensity: f32) -> Vec<Note> {
    use Instrument::*;
    let (bar, step) = (quaver / BAR, quaver % BAR);
    let (Chord(root, voicing), melody) = BARS[bar % BARS.len()];
    let is_repeat = bar / BARS.len() % 2 == 1;
    let ends_phrase = bar % 4 == 3 && step >= BAR - BEAT;
    let accent = if step % BEAT == 0 { 1.0 } else { 0.65 };
    // A part fades in over a tenth of the range.
    let from = |entry: f32| ((intensity - entry) * 10.0).clamp(0.0, 1.0);
    let mut notes = Vec::new();
    let mut play = |instrument, pitch, quavers, gain: f32| {
        if gain > 0.0 {
            notes.push(Note {
                instrument,
                pitch,
                quavers,
                gain,
            });
        }
    };

    if step == 0 {
        for pitch in voicing {
            play(Strings, pitch, BAR as f32, 0.3);
        }
    }
    let figure = [[0, 1, 2, 3, 2, 1], [0, 2, 1, 3, 1, 2]][usize::from(is_repeat)];
    let broken = [root, voicing[0], voicing[1], voicing[2]][figure[step % figure.len()]];
    play(Lute, broken, 2.0, 0.6 * accent);

    if let Some((pitch, quavers)) = melody_at(melody, step) {
        // While all is calm, the flute sits out the first half of each repeat.
        let rests = is_repeat && bar % BARS.len() < BARS.len() / 2;
        let presence = if rests { from(0.45) } else { 1.0 };
        play(Flute, pitch, quavers - 0.3, 0.42 * presence);
        play(Horn, pitch - 12, quavers - 0.4, 0.62 * from(0.72));
    }
    match step {
        0 | 6 => play(Bass, root - 12, 3.0, 0.4 + 0.4 * from(0.08)),
        3 | 9 => play(Bass, root - 5, 2.0, 0.55 * from(0.3)),
        _ => {}
    }
    match step {
        0 | 6 => play(Drum, -12, 3.0, 0.9 * from(0.1)),
        _ if ends_phrase => play(Drum, -5, 1.5, 0.6 * from(0.25)),
        5 | 11 => play(Drum, -5, 1.0, 0.45 * from(0.35)),
        3 | 9 => play(Drum, -12, 2.0, 0.7 * from(0.62)),
        _ => {}
    }
    match step {
        3 | 9 => play(Tabor, 0, 2.0, 0.6 * from(0.42)),
        _ => play(Tabor, 0, 0.5, 0.25 * accent * from(0.85)),
    }
    if step % BEAT != 1 {
        play(Jingles, 0, 1.0, 0.28 * accent * from(0.3));
    }
    let gallop = root + [0, 0, 7, 0, 0, 12][step % 6];
    play(Viol, gallop, 0.5, 0.5 * accent * from(0.55));
    notes
}

/// The pitch and length of the melody's note, if one starts on this step.
fn melody_at(melody: &[u8; BAR], step: usize) -> Option<(i8, f32)> {
    const SCALE: [i8; 7] = [0, 2, 3, 5, 7, 8, 10];
    let letter = melody[step];
    let degree = b"DEFGABC"
        .iter()
        .position(|name| name.eq_ignore_ascii_case(&letter))?;
    let octave = if letter.is_ascii_lowercase() { 24 } else { 12 };
    let held = melody[step + 1..].iter().take_while(|sign| **sign == b'-');
    Some((octave + SCALE[degree], 1.0 + held.count() as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_note_is_in_the_key_and_every_beat_is_in_its_chord() {
        let class = |pitch: i8| pitch.rem_euclid(12);
        for quaver in 0..2 * BARS.len() * BAR {
            let Chord(root, voicing) = BARS[quaver / BAR % BARS.len()].0;
            let intervals = voicing.map(|pitch| class(pitch - root));
            assert!(intervals.contains(&0) && intervals.contains(&7));
            assert!(intervals.contains(&3) != intervals.contains(&4));
            for note in notes(quaver, 1.0) {
                use Instrument::{Drum, Jingles, Tabor};
                assert!([0, 2, 3, 5, 7, 8, 10].contains(&class(note.pitch)));
                if quaver % BEAT == 0 && ![Drum, Tabor, Jingles].contains(&note.instrument) {
                    let interval = class(note.pitch - root);
                    assert!(intervals.contains(&interval), "{note:?} at {quaver}");
                }
            }
        }
    }

    #[test]
    fn parts_join_in_as_the_intensity_rises() {
        let parts = [0.0, 0.25, 0.45, 0.65, 1.0].map(|intensity| {
            let bar: Vec<_> = (0..BAR).flat_map(|step| notes(step, intensity)).collect();
            let plays = |part: &&Instrument| bar.iter().any(|note| note.instrument == **part);
            Instrument::ALL.iter().filter(plays).count()
        });
        assert_eq!(parts, [4, 5, 7, 8, Instrument::ALL.len()]);
    }
}
