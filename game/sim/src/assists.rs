//! Help for one seat, so that people of any speed can share a match of siege.

use serde::Deserialize;

use crate::layout::layout;
use crate::{Error, SEATS, State};

/// The help that one seat has. How much each gives is in [`Extras`](crate::Extras).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// Its shield is longer.
    pub long_shield: bool,
    /// A blow breaks fewer of its bricks.
    pub thick_wall: bool,
    /// A press parries for longer.
    pub wide_parry: bool,
    /// Its player is shown each ball's [`State::arrival`]. The rules ignore this.
    pub mark: bool,
    /// Its player had the game slowed down. The rules ignore this too.
    pub slowed: bool,
}

layout!(Assists {
    long_shield,
    thick_wall,
    wide_parry,
    mark,
    slowed
});

impl Assists {
    /// All that can be had at full speed.
    pub const FULL: Self = Self {
        long_shield: true,
        thick_wall: true,
        wide_parry: true,
        mark: true,
        slowed: false,
    };

    /// Whether there is any.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl State {
    /// The same match with other assists from now on. Classic has none.
    ///
    /// # Errors
    /// If the board is not possible with them.
    pub fn with_assists(mut self, assists: [Assists; SEATS]) -> Result<Self, Error> {
        self.edit(|state| {
            state.setup.assists = assists;
            state.setup = state.setup.settled();
        })?;
        Ok(self)
    }

    /// For how long a press of `seat`'s button parries: longer with the assist, and shorter under strain.
    pub fn parry_ticks(&self, seat: usize) -> u8 {
        let tuning = self.siege();
        let more = tuning.extras.assist_parry_ticks * u8::from(self.setup.assists[seat].wide_parry);
        let whole = u32::from(tuning.parry_ticks.saturating_add(more));
        let strained =
            self.board
                .strained_share(&self.setup, seat, tuning.extras.strain_parry_percent);
        (whole * (100 - strained) / 100) as u8
    }

    /// How many of `seat`'s bricks a blow of so many breaks.
    pub(crate) fn softened(&self, seat: usize, bricks: u8) -> u8 {
        if !self.setup.assists[seat].thick_wall {
            return bricks;
        }
        let percent = self.siege().extras.assist_blow_percent;
        (u16::from(bricks) * u16::from(percent)).div_ceil(100) as u8
    }
}
