//! The arenas in `assets/arenas`.

use std::ops::Deref;
use std::sync::LazyLock;

use super::{Arena, Plan};
use crate::Mulberry32;
use crate::assets::{asset, description};

const FILES: [&str; 13] = [
    asset!("arenas", "courtyard"),
    asset!("arenas", "pillars"),
    asset!("arenas", "forge"),
    asset!("arenas", "mill"),
    asset!("arenas", "whirlpool"),
    asset!("arenas", "cloister"),
    asset!("arenas", "crypt"),
    asset!("arenas", "fair"),
    asset!("arenas", "granary"),
    asset!("arenas", "sentries"),
    asset!("arenas", "eddies"),
    asset!("arenas", "beacons"),
    asset!("arenas", "lists"),
];

static ARENAS: LazyLock<[Arena; FILES.len()]> = LazyLock::new(|| {
    FILES.map(|file| Arena::of(&Plan::from_toml(file).expect("a test reads the built-in arenas")))
});

/// The type of [`Arena::ALL`], which reads as a slice.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInArenas;

impl Deref for BuiltInArenas {
    type Target = [Arena];

    fn deref(&self) -> &[Arena] {
        &*ARENAS
    }
}

impl IntoIterator for BuiltInArenas {
    type Item = &'static Arena;
    type IntoIter = std::slice::Iter<'static, Arena>;

    fn into_iter(self) -> Self::IntoIter {
        ARENAS.iter()
    }
}

impl Arena {
    /// Every built-in arena.
    pub const ALL: BuiltInArenas = BuiltInArenas;

    /// The built-in arena of this name, whatever its case and the spaces round it.
    pub fn built_in(name: &str) -> Option<Self> {
        let is_named = |arena: &&Self| arena.name().eq_ignore_ascii_case(name.trim());
        ARENAS.iter().find(is_named).copied()
    }

    /// Whether it is one of [`Arena::ALL`], and not just named like one.
    pub fn is_built_in(&self) -> bool {
        ARENAS.contains(self)
    }

    /// One line about a built-in arena. Any other has an empty one.
    pub fn description(&self) -> &'static str {
        let place = ARENAS.iter().position(|arena| arena == self);
        place.map_or("", |place| description(FILES[place]))
    }

    /// The built-in arena after this one that suits so many `players`.
    #[must_use]
    pub fn next(&self, players: usize) -> Self {
        let mut later = ARENAS.iter().skip_while(|&arena| arena != self).skip(1);
        *later
            .find(|arena| arena.suits(players))
            .unwrap_or(&ARENAS[0])
    }

    /// A built-in arena that suits so many `players`, each as likely as another.
    pub(crate) fn drawn(seed: u32, players: usize) -> Self {
        let suited = ARENAS.iter().filter(|arena| arena.suits(players));
        *Mulberry32::new(seed).pick(suited).unwrap_or(&ARENAS[0])
    }

    fn suits(&self, players: usize) -> bool {
        players <= self.players.into()
    }
}
