use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::error::check_range;
use crate::layout::{is_default, layout};
use crate::{
    Arena, ArenaOrder, Assists, BALLS, Error, Extras, Mode, SEATS, Tuning, Variant, Variants,
};

/// The most rounds that a match may ask for.
pub const MAX_WINS: u8 = 99;

/// A built-in player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Warlord {
    /// Late, wobbly, and never catches.
    Easy,
    /// Steadier, and sometimes catches.
    Medium,
    /// Exact, and aims its throws.
    Hard,
    /// Learns from the balls that it misses.
    Tron,
    /// Picks any legal candidate: the baseline.
    Random,
    /// Foresees bounces, parries, and picks its moment to attack.
    Champion,
}

impl Warlord {
    /// Every warlord.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Tron,
        Self::Random,
        Self::Champion,
    ];

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Tron => "tron",
            Self::Random => "random",
            Self::Champion => "champion",
        }
    }
}

impl fmt::Display for Warlord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Warlord {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = |warlord: &&Self| warlord.name().eq_ignore_ascii_case(text.trim());
        Self::ALL
            .iter()
            .find(named)
            .copied()
            .ok_or_else(|| Error::UnknownWarlord(text.into()))
    }
}

/// Who plays a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// No king, wall or shield.
    Empty,
    /// A king whose shield never moves.
    Idle,
    /// A built-in player.
    Warlord(Warlord),
    /// Anyone whose inputs come from outside: a local or remote person, or a bot.
    Person {
        /// Plays every tick for which the seat has no input.
        stand_in: Warlord,
    },
}

impl Seat {
    /// A person with the usual stand-in.
    pub const PERSON: Self = Self::Person {
        stand_in: Warlord::Medium,
    };
}

/// How fast balls fly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum BallSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// What players choose for a match. Start from `Options::default()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// Rounds needed to win the match, from 1 to [`MAX_WINS`].
    pub wins: u8,
    /// How fast balls fly.
    pub ball_speed: BallSpeed,
    /// One ball or two.
    pub balls: u8,
    /// Whether the button catches.
    pub catching: bool,
    /// Two against two: opposite corners are partners.
    pub teams: bool,
    /// Whether a fallen player keeps a short shield that deflects. In siege they always do.
    pub ghosts: bool,
    /// The rules. Changing them in a set-up changes its tuning: see [`Setup::set_options`].
    pub mode: Mode,
    /// The ground that siege is played on. Classic ignores it, and the options below.
    pub arena: Arena,
    /// Whether the arena changes from match to match.
    pub arena_order: ArenaOrder,
    /// Whether runes appear.
    pub runes: bool,
    /// Changing them in a set-up changes its tuning too.
    pub variants: Variants,
}

layout!(Options {
    wins, ball_speed, balls, catching, teams, ghosts
} since 2 { mode, arena } since 3 { arena_order, runes, variants });

impl Default for Options {
    fn default() -> Self {
        Self {
            wins: 1,
            ball_speed: BallSpeed::Normal,
            balls: 2,
            catching: true,
            teams: false,
            ghosts: false,
            mode: Mode::Classic,
            arena: Arena::COURTYARD,
            arena_order: ArenaOrder::Fixed,
            runes: false,
            variants: Variants::default(),
        }
    }
}

impl Options {
    /// Whether the fallen play on: by choice in classic, and always in siege.
    #[inline]
    pub fn has_ghosts(&self) -> bool {
        self.ghosts || self.mode == Mode::Siege
    }

    /// The arena's name, or `random` if each match draws its own.
    pub fn arena_name(&self) -> &str {
        match self.arena_order {
            ArenaOrder::Random => "random",
            _ => self.arena.name(),
        }
    }

    /// Whether runes appear, by choice or by a variant.
    #[inline]
    pub fn has_runes(&self) -> bool {
        self.runes || self.variants.contains(Variant::RuneStorm)
    }
}

/// Everything that is settled before a match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Starts the match's generator.
    pub seed: u32,
    /// Who plays each corner.
    pub seats: [Seat; SEATS],
    /// The players' choices.
    pub options: Options,
    /// The numbers behind the rules.
    pub tuning: Tuning,
    /// The help that each seat has. Classic has none.
    #[serde(default)]
    pub assists: [Assists; SEATS],
    /// The variants that the tuning already holds.
    #[serde(default)]
    tuned_for: Variants,
}

layout!(Setup {
    seed,
    seats,
    options,
    tuning
} since 3 { assists, tuned_for });

impl Setup {
    /// A set-up with the default options and tuning.
    pub fn new(seed: u32, seats: [Seat; SEATS]) -> Self {
        Self {
            seed,
            seats,
            options: Options::default(),
            tuning: Tuning::default(),
            assists: Default::default(),
            tuned_for: Variants::default(),
        }
    }

    /// Takes `options`. If the tuning is not one of their mode, it becomes that mode's default, and a
    /// variant sets the values that are its own, so change the tuning afterwards. Classic drops all
    /// that is siege's. Starting a match does the same to options that were set directly.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        if self.tuning.siege.is_some() != self.is_siege() {
            (self.tuning, self.tuned_for) = (Tuning::of(options.mode), Variants::default());
        }
        let needs_extras = self.needs_extras();
        let Some(siege) = &mut self.tuning.siege else {
            return self.drop_what_is_sieges();
        };
        if needs_extras && !siege.extras.are_in_force() {
            siege.extras = Extras::USUAL;
        }
        self.tuning
            .change_variants(self.tuned_for, options.variants);
        self.tuned_for = options.variants;
    }

    fn drop_what_is_sieges(&mut self) {
        let Options {
            arena,
            arena_order,
            runes,
            variants,
            ..
        } = &mut self.options;
        (*arena, *arena_order, *runes, *variants) = Default::default();
        (self.assists, self.tuned_for) = Default::default();
    }

    /// A tuning that was stored under rules 2 has no numbers for these.
    fn needs_extras(&self) -> bool {
        let options = &self.options;
        options.runes
            || !options.variants.is_empty()
            || !is_default(&self.assists)
            || !options.arena.is_of_rules_2()
            || options.arena_order != ArenaOrder::Fixed
    }

    /// The set-up of the match after this one: with a new `seed`, and the next arena if they go in turn.
    #[must_use]
    pub fn for_next_match(mut self, seed: u32) -> Self {
        self.seed = seed;
        if self.options.arena_order == ArenaOrder::InTurn {
            self.options.arena = self.options.arena.next(self.players());
        }
        self.with_arena_drawn()
    }

    pub(crate) fn with_arena_drawn(mut self) -> Self {
        if self.options.arena_order == ArenaOrder::Random {
            self.options.arena = Arena::drawn(self.seed, self.players());
        }
        self
    }

    fn players(&self) -> usize {
        self.seats
            .iter()
            .filter(|&&seat| seat != Seat::Empty)
            .count()
    }

    /// This set-up as a match would start from it: see [`Setup::set_options`].
    #[must_use]
    pub fn settled(mut self) -> Self {
        self.set_options(self.options);
        self
    }

    /// The oldest version of the rules that can play this: 1, or 2 with siege or a champion, or 3
    /// with what siege has gained since, which includes its usual tuning.
    pub fn rules(&self) -> u32 {
        let is_champion = |seat: &Seat| {
            matches!(
                seat,
                Seat::Warlord(Warlord::Champion)
                    | Seat::Person {
                        stand_in: Warlord::Champion
                    }
            )
        };
        if self.is_siege() && self.has_more_than_rules_2() {
            3
        } else if self.is_siege() || self.seats.iter().any(is_champion) {
            2
        } else {
            1
        }
    }

    fn has_more_than_rules_2(&self) -> bool {
        let tuning = self.tuning.siege_values();
        tuning.rest > 0 || tuning.extras.are_in_force() || self.needs_extras()
    }

    #[inline]
    pub(crate) fn is_siege(&self) -> bool {
        self.options.mode == Mode::Siege
    }

    /// Whether two seats win and lose together. Every seat is its own ally.
    pub fn allied(&self, seat: usize, other: usize) -> bool {
        seat == other || (self.options.teams && seat % 2 == other % 2)
    }

    /// Checks that a match can be played from this set-up.
    ///
    /// # Errors
    /// Names the number that is out of range, or says that there are no rivals.
    pub fn validate(&self) -> Result<(), Error> {
        check_range("wins", self.options.wins, 1..=MAX_WINS.into())?;
        check_range("balls", self.options.balls, 1..=BALLS as i64)?;
        self.tuning.validate()?;
        match self.sides(|seat| self.seats[seat] != Seat::Empty) {
            Sides::Several => Ok(()),
            Sides::None | Sides::One(_) => Err(Error::NoRivals),
        }
    }

    /// How many sides the seats that pass `counts` belong to.
    pub(crate) fn sides(&self, counts: impl Fn(usize) -> bool) -> Sides {
        let mut seats = (0..SEATS).filter(|&seat| counts(seat));
        match seats.next() {
            None => Sides::None,
            Some(first) if seats.all(|seat| self.allied(first, seat)) => Sides::One(first),
            Some(_) => Sides::Several,
        }
    }
}

#[derive(PartialEq)]
pub(crate) enum Sides {
    None,
    /// With the lowest seat of that side.
    One(usize),
    Several,
}
