use serde::Deserialize;

use crate::Error;
use crate::error::check_range;
use crate::geometry::BRICKS;
use crate::layout::{is_default, layout};
use crate::tuning::SECOND;

/// The numbers behind strain, runes, some variants and the assists. In a match of rules 2 all are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Extras {
    /// The strain of a press that meets no ball. Strain is counted in the ticks that it takes to wear off.
    pub whiff_strain: u16,
    /// The strain of charging a ball to a blaze.
    pub blaze_strain: u16,
    /// The strain that costs nothing.
    pub free_strain: u16,
    /// The most strain that there is.
    pub most_strain: u16,
    /// The share of a shield that the most strain takes.
    pub strain_percent: u8,
    /// The share of a parry's time that it takes.
    pub strain_parry_percent: u8,
    /// The bricks that a parry mends.
    pub parry_bricks: u8,
    /// The time between runes. One that nobody takes stays three times as long.
    pub rune_every_ticks: u16,
    /// For how long the frost slows a shield.
    pub chill_ticks: u16,
    /// For how long the rune of reach lasts.
    pub reach_ticks: u16,
    /// The share that it adds to a shield.
    pub reach_percent: u8,
    /// The bricks that the rune of mending brings back.
    pub mend_bricks: u8,
    /// The time in which a wall grows a brick back, or 0 if it never does.
    pub regrow_every_ticks: u16,
    /// The share of the bricks that a ball breaks which join its owner's wall.
    pub plunder_percent: u8,
    /// The share that a shield has gained by the time that its whole wall has fallen.
    pub underdog_percent: u8,
    /// The share that the assist adds to a shield.
    pub assist_shield_percent: u8,
    /// The share of a blow's bricks that a thick wall loses.
    pub assist_blow_percent: u8,
    /// The time that the assist adds to a parry.
    pub assist_parry_ticks: u8,
}

layout!(Extras {
    whiff_strain,
    blaze_strain,
    free_strain,
    most_strain,
    strain_percent,
    strain_parry_percent,
    parry_bricks,
    rune_every_ticks,
    chill_ticks,
    reach_ticks,
    reach_percent,
    mend_bricks,
    regrow_every_ticks,
    plunder_percent,
    underdog_percent,
    assist_shield_percent,
    assist_blow_percent,
    assist_parry_ticks
});

impl Extras {
    pub(crate) const USUAL: Self = Self {
        whiff_strain: 360,
        blaze_strain: 480,
        free_strain: 600,
        most_strain: 1_200,
        strain_percent: 45,
        strain_parry_percent: 100,
        parry_bricks: 1,
        rune_every_ticks: 6 * SECOND as u16,
        chill_ticks: 4 * SECOND as u16,
        reach_ticks: 10 * SECOND as u16,
        reach_percent: 40,
        mend_bricks: 4,
        regrow_every_ticks: 0,
        plunder_percent: 0,
        underdog_percent: 0,
        assist_shield_percent: 50,
        assist_blow_percent: 60,
        assist_parry_ticks: 18,
    };

    /// False in a match of rules 2.
    #[inline]
    pub(crate) fn are_in_force(&self) -> bool {
        self.rune_every_ticks > 0
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        if is_default(self) {
            return Ok(());
        }
        for (name, value, allowed) in [
            ("strain_percent", self.strain_percent, 0..=90),
            ("strain_parry_percent", self.strain_parry_percent, 0..=100),
            ("parry_bricks", self.parry_bricks, 0..=BRICKS as i64),
            ("mend_bricks", self.mend_bricks, 0..=BRICKS as i64),
            ("plunder_percent", self.plunder_percent, 0..=100),
            ("assist_blow_percent", self.assist_blow_percent, 1..=100),
        ] {
            check_range(name, value, allowed)?;
        }
        let times = SECOND.into()..=u16::MAX.into();
        check_range("rune_every_ticks", self.rune_every_ticks, times)
    }
}
