use serde::{Deserialize, Serialize};

use crate::SEATS;

/// The far end of a rail. A rail position is a fraction of this, counted clockwise round the king.
pub const RAIL_END: u16 = 10_000;

/// What a seat does in one tick, whoever works it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// The rail position that the shield slides toward. Anything past [`RAIL_END`] means the end.
    pub target: u16,
    /// Held to catch a ball, and let go to throw it.
    pub button: bool,
}

impl Default for Input {
    /// The middle of the rail, where every shield starts.
    fn default() -> Self {
        Self {
            target: RAIL_END / 2,
            button: false,
        }
    }
}

/// One tick's inputs by seat. Only a person's seat reads its entry, and `None` there means that the
/// person is absent, so that the seat's stand-in warlord plays.
pub type Inputs = [Option<Input>; SEATS];

/// The inputs of a tick with nobody present.
pub const NO_INPUTS: Inputs = [None; SEATS];
