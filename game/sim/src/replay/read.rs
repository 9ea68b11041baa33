use super::{Header, LINE_TICKS, MAX_REPLAY_BYTES, REPLAY_FORMAT, Record};
use crate::{Checksum, Error, Inputs, MAX_STATE_BYTES, SEATS, State};

/// Above the longest match that the options allow, which is about 35 hours.
const MAX_FRAMES: u32 = 16_000_000;

/// A replay that has been played through once and found to match its own checksums.
///
/// Its *frames* count recorded steps from 0. They equal ticks unless the recording began in the
/// middle of a match or holds a restore.
#[derive(Clone, Debug)]
pub struct Replay {
    header: Header,
    /// Each run's inputs, with the first frame after it.
    runs: Vec<(u32, Inputs)>,
    /// States to seek from, by frame: the first, each restored one, and some between.
    keyframes: Vec<(u32, State)>,
    last: State,
    restores: usize,
    complete: bool,
}

impl Replay {
    /// Reads a replay and checks it. One that was cut off, as by a crash, is read up to the cut.
    ///
    /// # Errors
    /// If the text is too large, foreign, from a later release, damaged, or fails a checksum.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_REPLAY_BYTES {
            return Err(Error::TooLarge(MAX_REPLAY_BYTES));
        }
        let mut lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
            .peekable();
        let first_line = lines.next().map_or("", |(_, line)| line);
        // A foreign file's first value may span lines, and should be named rather than called cut.
        let opening = if first_line.contains(REPLAY_FORMAT.name) {
            first_line
        } else {
            text
        };
        let header: Header =
            REPLAY_FORMAT.read(&opening[..opening.floor_char_boundary(MAX_STATE_BYTES)])?;
        header.state.validate()?;
        let mut replay = Self {
            runs: Vec::new(),
            keyframes: vec![(0, header.state)],
            last: header.state,
            restores: 0,
            complete: false,
            header,
        };
        while let Some((number, line)) = lines.next() {
            let damaged = |cause: &str| Error::Damaged(format!("line {number} {cause}"));
            if replay.complete {
                return Err(damaged("comes after the end"));
            }
            if line.len() > MAX_STATE_BYTES {
                return Err(damaged("is too long"));
            }
            match serde_json::from_str(line) {
                Ok(Record::Play { runs, .. })
                    if runs.iter().map(|run| run.ticks()).sum::<u32>() > LINE_TICKS =>
                {
                    return Err(damaged("holds more than a second of play"));
                }
                Ok(record) => replay.apply(record)?,
                Err(error) if error.is_eof() && lines.peek().is_none() => break,
                Err(error) => {
                    return Err(damaged(&format!(
                        "cannot be read at column {}",
                        error.column()
                    )));
                }
            }
            if replay.frames() > MAX_FRAMES {
                return Err(damaged("is past the longest possible match"));
            }
        }
        Ok(replay)
    }

    fn apply(&mut self, record: Record) -> Result<(), Error> {
        const KEYFRAME_SPACING: u32 = 30 * LINE_TICKS;
        match record {
            Record::Play {
                runs,
                tick,
                checksum,
            } => {
                for run in runs.into_iter().filter(|run| run.ticks() > 0) {
                    let inputs = run.inputs();
                    for _ in 0..run.ticks() {
                        self.last.step(&inputs);
                    }
                    self.runs.push((self.frames() + run.ticks(), inputs));
                }
                if self.frames() - self.keyframe_at(self.frames()).0 >= KEYFRAME_SPACING {
                    self.keyframes.push((self.frames(), self.last));
                }
                self.check(tick, checksum)
            }
            Record::Restore(state) => {
                state.validate()?;
                self.last = *state;
                self.restores += 1;
                self.keyframes.push((self.frames(), self.last));
                Ok(())
            }
            Record::End { tick, checksum } => {
                self.complete = true;
                self.check(tick, checksum)
            }
        }
    }

    fn check(&self, tick: u32, recorded: Checksum) -> Result<(), Error> {
        let computed = self.last.checksum();
        if computed != recorded {
            Err(Error::Diverged {
                tick,
                recorded,
                computed,
            })
        } else if tick != self.last.tick() {
            Err(Error::Damaged(format!(
                "the line for tick {} says {tick}",
                self.last.tick()
            )))
        } else {
            Ok(())
        }
    }

    /// The players' names as recorded. They are users' text: clean them before showing them.
    pub fn names(&self) -> &[String; SEATS] {
        &self.header.names
    }

    /// The state at the last frame.
    pub fn last_state(&self) -> &State {
        &self.last
    }

    /// How many steps were recorded.
    pub fn frames(&self) -> u32 {
        self.runs.last().map_or(0, |&(end, _)| end)
    }

    /// How often play went on from a state that the inputs did not lead to.
    pub fn restores(&self) -> usize {
        self.restores
    }

    /// False if the recording stops without its closing line.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The latest keyframe at or before `frame`.
    pub(super) fn keyframe_at(&self, frame: u32) -> &(u32, State) {
        &self.keyframes[self.keyframes.partition_point(|&(start, _)| start <= frame) - 1]
    }

    /// The inputs of the step from `frame`.
    pub(super) fn inputs_at(&self, frame: u32) -> Option<&Inputs> {
        self.runs
            .get(self.runs.partition_point(|&(end, _)| end <= frame))
            .map(|(_, inputs)| inputs)
    }
}
