use serde::Deserialize;

use crate::error::check_range;
use crate::geometry::BRICKS;
use crate::layout::layout;
use crate::tuning::{SECOND, TIMER_LIMIT_TICKS};
use crate::{Error, Extras, SEATS, Tier, Tuning};

/// Each parry heats a blaze further, this many times at most.
const HEAT_PAST_BLAZE: u8 = 4;
/// Fury rises no further.
pub(super) const MAX_FURY: u32 = 20;
/// No blow breaks more bricks.
pub(super) const MAX_BLOW: u8 = 8;

/// The numbers behind the rules that siege adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SiegeTuning {
    /// The share of the usual speed that each point of heat adds.
    pub heat_percent: u8,
    /// The heat at which a ball blazes.
    pub blaze_heat: u8,
    /// The share of the usual speed that a blaze adds besides.
    pub blaze_percent: u8,
    /// The time in which a held ball gains a point of heat.
    pub charge_ticks: u8,
    /// The share of its speed that a shield keeps while it holds a ball.
    pub carry_percent: u8,
    /// For how long a press of the button parries.
    pub parry_ticks: u8,
    /// The time from a press that parried nothing until the next one counts.
    pub parry_rest_ticks: u8,
    /// For how long a blocked blaze stops the shield.
    pub stun_ticks: u8,
    /// The share of a hit's bricks that a blocked blaze breaks.
    pub shock_percent: u8,
    /// Hundredths of a brick that each point of heat adds to a hit on a wall.
    pub blow_percent: u8,
    /// Hundredths of a brick that each level of fury adds.
    pub fury_percent: u8,
    /// The share of the usual speed that each level of fury adds.
    pub fury_speed_percent: u8,
    /// The levels of fury that each fallen king adds.
    pub fall_fury: u8,
    /// The time between levels of fury.
    pub fury_every_ticks: u32,
    /// The radius, in units, of a ball's turn toward the king once it is past his shield.
    pub pull_radius: u16,
    /// The wait for a ball that felled a king to be served again.
    pub serve_ticks: u8,
    /// How often in a round a fallen king may rise, by felling a rival.
    pub returns: u8,
    /// The bricks that he rises with.
    pub return_bricks: u8,
    /// The bricks that each corner starts a round with: a handicap.
    pub walls: [u8; SEATS],
    /// The heat that a fire adds.
    pub fire_heat: u8,
    /// The radius, in units, of a ball's turn in a current.
    pub current_radius: u16,
    /// The champion. Its catch chance is its chance to parry.
    pub champion: Tier,
    /// For how long a ball rests as it leaves a shield, besides a tick for each point of its heat.
    /// With 0 it does not rest. Online, the news of the touch travels in this time.
    #[serde(default)]
    pub rest: u8,
    /// Strain, runes, variants and assists.
    #[serde(default)]
    pub extras: Extras,
}

layout!(SiegeTuning {
    heat_percent,
    blaze_heat,
    blaze_percent,
    charge_ticks,
    carry_percent,
    parry_ticks,
    parry_rest_ticks,
    stun_ticks,
    shock_percent,
    blow_percent,
    fury_percent,
    fury_speed_percent,
    fall_fury,
    fury_every_ticks,
    pull_radius,
    serve_ticks,
    returns,
    return_bricks,
    walls,
    fire_heat,
    current_radius,
    champion
} since 3 { rest, extras });

impl SiegeTuning {
    pub(crate) const DEFAULT: Self = Self {
        heat_percent: 10,
        blaze_heat: 8,
        blaze_percent: 10,
        charge_ticks: 14,
        carry_percent: 80,
        parry_ticks: 18,
        parry_rest_ticks: 54,
        stun_ticks: 42,
        shock_percent: 75,
        blow_percent: 18,
        fury_percent: 65,
        fury_speed_percent: 7,
        fall_fury: 4,
        fury_every_ticks: 11 * SECOND,
        pull_radius: 150,
        serve_ticks: 72,
        returns: 1,
        return_bricks: 5,
        walls: [BRICKS as u8; SEATS],
        fire_heat: 1,
        current_radius: 950,
        champion: Tier {
            wobble: 420,
            reaction_distance: 2_000,
            catch_percent: 55,
            aims: true,
        },
        rest: 6,
        extras: Extras::USUAL,
    };

    /// For how long a ball of this `heat` rests as it leaves a shield.
    pub(crate) fn rest_ticks(&self, heat: u8) -> u8 {
        if self.rest == 0 { 0 } else { self.rest + heat }
    }

    pub(crate) fn most_heat(&self) -> u8 {
        self.blaze_heat + HEAT_PAST_BLAZE
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        for (name, value, allowed) in [
            ("heat_percent", self.heat_percent, 0..=100),
            ("blaze_heat", self.blaze_heat, 2..=100),
            ("charge_ticks", self.charge_ticks, 1..=255),
            ("carry_percent", self.carry_percent, 10..=100),
            ("shock_percent", self.shock_percent, 0..=100),
            ("fury_speed_percent", self.fury_speed_percent, 0..=100),
            ("fall_fury", self.fall_fury, 0..=MAX_FURY.into()),
            ("serve_ticks", self.serve_ticks, 1..=255),
            ("rest", self.rest, 0..=60),
            ("returns", self.returns, 0..=9),
            ("return_bricks", self.return_bricks, 0..=BRICKS as i64),
        ] {
            check_range(name, value, allowed)?;
        }
        for bricks in self.walls {
            check_range("walls", bricks, 0..=BRICKS as i64)?;
        }
        check_range(
            "fury_every_ticks",
            self.fury_every_ticks,
            1..=TIMER_LIMIT_TICKS,
        )?;
        check_range("pull_radius", self.pull_radius, 50..=10_000)?;
        // A tighter turn would fit inside the current, and hold a ball there.
        check_range("current_radius", self.current_radius, 300..=10_000)?;
        self.extras.validate()?;
        self.champion.validate()
    }
}

impl Tuning {
    pub(crate) fn of_siege() -> Self {
        let classic = Self::default();
        let tier = |wobble, reaction_distance, catch_percent, aims| Tier {
            wobble,
            reaction_distance,
            catch_percent,
            aims,
        };
        Self {
            countdown_ticks: 2 * SECOND,
            second_ball_from_ticks: 2 * SECOND,
            ball_speed: 710,
            throw_percent: 110,
            shield_half_length: 72,
            ghost_percent: 80,
            shield_speed: 400,
            burn_after_ticks: 2 * SECOND,
            burn_every_ticks: SECOND / 3,
            hold_limit_ticks: 3 * SECOND,
            crumble_from_ticks: 120 * SECOND,
            crumble_every_ticks: SECOND,
            haste_from_ticks: 130 * SECOND,
            haste_per_second: 10,
            shrink_from_ticks: 150 * SECOND,
            shrink_ticks: 30 * SECOND,
            collapse_from_ticks: 200 * SECOND,
            patience_ticks: 3 * SECOND / 2,
            easy: tier(1_350, 680, 0, false),
            medium: tier(1_100, 800, 15, false),
            hard: tier(850, 2_000, 30, true),
            siege: Some(SiegeTuning::DEFAULT),
            ..classic
        }
    }

    /// Classic has none of its own, and reads these only where they make no difference.
    #[inline]
    pub(crate) fn siege_values(&self) -> &SiegeTuning {
        self.siege.as_ref().unwrap_or(&SiegeTuning::DEFAULT)
    }
}
