use std::str::FromStr;

use super::{Arena, ArenaOrder, Look, Piece, Refusal, code, limits};
use crate::{Error, Mode, Options, SEATS, Variants};

/// An arena as its file or share code gives it, with the rules that it is meant to be played by.
/// It may be past the limits until [`Plan::arena`] says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// What it is called.
    pub name: String,
    /// Its floor and mood.
    pub look: Look,
    /// How many it is made for: 2 or 4.
    pub players: u8,
    /// Each is turned four ways.
    pub pieces: Vec<Piece>,
    /// The variants that come with it.
    pub variants: Variants,
    /// Whether runes come with it.
    pub runes: bool,
}

impl Default for Plan {
    /// An empty arena.
    fn default() -> Self {
        Self {
            name: "untitled".into(),
            look: Look::default(),
            players: SEATS as u8,
            pieces: Vec::new(),
            variants: Variants::default(),
            runes: false,
        }
    }
}

impl From<Arena> for Plan {
    fn from(arena: Arena) -> Self {
        Self {
            name: arena.name().into(),
            look: arena.look(),
            players: arena.players(),
            pieces: arena.pieces().to_vec(),
            ..Self::default()
        }
    }
}

impl Plan {
    /// A match's arena, with its variants and runes.
    pub fn of(options: &Options) -> Self {
        Self {
            variants: options.variants,
            runes: options.runes,
            ..options.arena.into()
        }
    }

    /// The arena.
    ///
    /// # Errors
    /// Names the first piece that is past a limit.
    pub fn arena(&self) -> Result<Arena, Refusal> {
        limits::check(self)?;
        Ok(Arena::of(self))
    }

    /// Makes `options` a siege in this arena, and adds its variants and runes.
    ///
    /// # Errors
    /// As [`Plan::arena`]. The options are then unchanged.
    pub fn apply(&self, options: &mut Options) -> Result<(), Refusal> {
        options.arena = self.arena()?;
        (options.mode, options.arena_order) = (Mode::Siege, ArenaOrder::Fixed);
        options.variants = options
            .variants
            .iter()
            .chain(self.variants.iter())
            .collect();
        options.runes |= self.runes;
        Ok(())
    }
}

impl FromStr for Plan {
    type Err = Error;

    /// Reads a built-in arena's name, a share code or a link.
    fn from_str(text: &str) -> Result<Self, Error> {
        if code::find(text).is_some() {
            return Self::from_code(text);
        }
        Arena::built_in(text).map(Self::from).ok_or_else(|| {
            let names: Vec<_> = Arena::ALL.iter().map(Arena::name).collect();
            Error::UnknownName {
                kind: "arena",
                name: text.chars().take(60).collect(),
                choices: names.join(", "),
            }
        })
    }
}
