//! Replays: a first state and the confirmed inputs after it, one JSON value a line.

mod playback;
mod read;
mod write;

use serde::{Deserialize, Serialize};

use crate::saved::Format;
use crate::{Checksum, Input, Inputs, RAIL_END, SEATS, State, TICKS_PER_SECOND};
pub use playback::Playback;
pub use read::Replay;
pub use write::ReplayWriter;

/// The largest replay that is read.
pub const MAX_REPLAY_BYTES: usize = 256 << 20;

const REPLAY_FORMAT: Format = Format {
    name: "bulwark-replay",
    noun: "replay",
    version: 1,
};
/// The most ticks in one line, and so the most that a crash can lose.
const LINE_TICKS: u32 = TICKS_PER_SECOND;

/// The first line, beside its label.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Header {
    names: [String; SEATS],
    state: State,
}

/// Each line after the first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Record {
    /// Steps, and the tick and checksum that they lead to.
    Play {
        runs: Vec<Run>,
        tick: u32,
        checksum: Checksum,
    },
    /// Play goes on from a state that the inputs did not lead to, after a rejoin or a repair.
    Restore(Box<State>),
    /// Shows that nothing was cut off.
    End { tick: u32, checksum: Checksum },
}

/// A number of ticks with the same inputs. An input is packed as twice its target plus its button.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Run(u8, [Option<u16>; SEATS]);

impl Run {
    fn of_one_tick(inputs: &Inputs) -> Self {
        Self(
            1,
            inputs.map(|input| {
                input.map(|input| input.target.min(RAIL_END) * 2 + u16::from(input.button))
            }),
        )
    }

    fn ticks(self) -> u32 {
        self.0.into()
    }

    fn inputs(self) -> Inputs {
        self.1.map(|packed| {
            packed.map(|packed| Input {
                target: packed / 2,
                button: packed % 2 == 1,
            })
        })
    }
}
