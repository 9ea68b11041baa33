//! Named changes to siege. Each is a tuning file in `assets/variants`, and no two share a key, so
//! any can be combined.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::assets::{asset, description};
use crate::layout::{Encoder, Layout};
use crate::mode::find_named;
use crate::{Error, Mode, Tuning};

/// A named change to siege.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Variant {
    // Share codes hold these by their place, so a new one goes last.
    Glass,
    Tinder,
    HotPotato,
    Mortal,
    Heavy,
    Blitz,
    Masons,
    Plunder,
    Underdog,
    RuneStorm,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Glass,
        Self::Tinder,
        Self::HotPotato,
        Self::Mortal,
        Self::Heavy,
        Self::Blitz,
        Self::Masons,
        Self::Plunder,
        Self::Underdog,
        Self::RuneStorm,
    ];

    fn name_and_file(self) -> (&'static str, &'static str) {
        macro_rules! named {
            ($name:literal) => {
                ($name, asset!("variants", $name))
            };
        }
        match self {
            Self::Glass => named!("glass"),
            Self::Tinder => named!("tinder"),
            Self::HotPotato => named!("hot-potato"),
            Self::Mortal => named!("mortal"),
            Self::Heavy => named!("heavy"),
            Self::Blitz => named!("blitz"),
            Self::Masons => named!("masons"),
            Self::Plunder => named!("plunder"),
            Self::Underdog => named!("underdog"),
            Self::RuneStorm => named!("rune-storm"),
        }
    }

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        self.name_and_file().0
    }

    /// One line about it.
    pub fn description(self) -> &'static str {
        description(self.name_and_file().1)
    }

    /// Siege's usual tuning, with this variant.
    pub(crate) fn tuning(self) -> Tuning {
        let tuned = Tuning::of(Mode::Siege).with_overrides(self.name_and_file().1);
        tuned.expect("a test reads the variants")
    }

    pub(crate) const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().replace(['_', ' '], "-");
        find_named("variant", Self::ALL, Self::name, &name)
    }
}

/// A set of variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Variant>", into = "Vec<Variant>")]
pub struct Variants(u16);

impl Variants {
    /// Whether `variant` is on.
    #[inline]
    pub fn contains(self, variant: Variant) -> bool {
        self.0 & variant.bit() != 0
    }

    /// Turns `variant` on or off.
    pub fn set(&mut self, variant: Variant, on: bool) {
        self.0 = (self.0 & !variant.bit()) | (variant.bit() * u16::from(on));
    }

    /// Those that are on, in the order of [`Variant::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Variant> + Clone {
        let all = Variant::ALL.iter().copied();
        all.filter(move |&variant| self.contains(variant))
    }

    /// Whether none is on.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }
}

impl FromIterator<Variant> for Variants {
    fn from_iter<I: IntoIterator<Item = Variant>>(variants: I) -> Self {
        Self((variants.into_iter()).fold(0, |bits, variant| bits | variant.bit()))
    }
}

impl From<Vec<Variant>> for Variants {
    fn from(variants: Vec<Variant>) -> Self {
        variants.into_iter().collect()
    }
}

impl From<Variants> for Vec<Variant> {
    fn from(variants: Variants) -> Self {
        variants.iter().collect()
    }
}

impl Layout for Variants {
    #[inline(always)]
    fn encode(&self, rules: u32, encoder: &mut Encoder) {
        self.0.encode(rules, encoder);
    }
}

impl Tuning {
    /// Undoes each variant that is only in `from`, and applies each that is only in `to`. Values
    /// that none of those touches are kept.
    pub(crate) fn change_variants(&mut self, from: Variants, to: Variants) {
        for variant in Variants(from.0 ^ to.0).iter() {
            let (usual, varied) = (Self::of(Mode::Siege), variant.tuning());
            if to.contains(variant) {
                self.follow(&usual, &varied);
            } else {
                self.follow(&varied, &usual);
            }
        }
    }
}
