use serde::Deserialize;

use crate::error::check_range;
use crate::geometry::UNIT;
use crate::layout::layout;
use crate::{BallSpeed, Error, Mode, RAIL_END, SiegeTuning, TICKS_PER_SECOND};

pub(crate) const SECOND: u32 = TICKS_PER_SECOND;
/// No ball flies faster, in units a second, whatever the tuning and options.
pub(crate) const SPEED_LIMIT: u32 = 2_400;
/// No ball moves further along an axis in a tick, even with rounding.
pub(crate) const TOP_STEP: i32 = (SPEED_LIMIT * UNIT as u32 / SECOND * 101 / 100) as i32;
/// No timer in a round runs longer.
pub(crate) const TIMER_LIMIT_TICKS: i64 = 3_600 * SECOND as i64;

/// All that differs between the easy, medium and hard warlords.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tier {
    /// The most that its position is off, either way, in rail positions.
    pub wobble: u16,
    /// It ignores a ball further than this many units from its king.
    pub reaction_distance: u16,
    /// How often it catches an arriving ball.
    pub catch_percent: u8,
    /// Whether it aims its throws at a rival.
    pub aims: bool,
}

layout!(Tier {
    wobble,
    reaction_distance,
    catch_percent,
    aims
});

/// The numbers behind the rules. A match carries its own copy, so a replay outlives a retuning.
/// Times named `from` count from the round's first serve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tuning {
    /// The wait before a round's first serve.
    pub countdown_ticks: u32,
    /// The pause after a round that does not end the match.
    pub round_over_ticks: u32,
    /// When the second ball is served. It shows at the centre a second earlier.
    pub second_ball_from_ticks: u32,
    /// A ball's usual speed, in units a second.
    pub ball_speed: u32,
    /// The slow option's share of that speed.
    pub slow_percent: u32,
    /// The fast option's share of that speed.
    pub fast_percent: u32,
    /// A thrown ball's share of that speed.
    pub throw_percent: u32,
    /// Half of a shield's length, in units.
    pub shield_half_length: u32,
    /// A ghost's share of that length.
    pub ghost_percent: u32,
    /// Rail positions that a shield slides in a tick.
    pub shield_speed: u16,
    /// A ball held this long starts to burn its holder's wall.
    pub burn_after_ticks: u32,
    /// The time between burnt bricks.
    pub burn_every_ticks: u32,
    /// A ball held this long throws itself.
    pub hold_limit_ticks: u32,
    /// When walls start to crumble.
    pub crumble_from_ticks: u32,
    /// The time between crumbled bricks.
    pub crumble_every_ticks: u32,
    /// When balls start to speed up.
    pub haste_from_ticks: u32,
    /// Units a second that balls then gain each second.
    pub haste_per_second: u32,
    /// When shields start to shrink.
    pub shrink_from_ticks: u32,
    /// How long they take to vanish.
    pub shrink_ticks: u32,
    /// When kings start to fall by lot, one a second, so that no round can go on.
    pub collapse_from_ticks: u32,
    /// How long a warlord keeps one wobble.
    pub wobble_ticks: u32,
    /// How long a warlord that does not aim holds a ball, and `random` keeps a choice.
    pub pause_ticks: u32,
    /// How long a warlord that aims holds a ball at most.
    pub patience_ticks: u32,
    /// The easy warlord.
    pub easy: Tier,
    /// The medium warlord.
    pub medium: Tier,
    /// The hard warlord.
    pub hard: Tier,
    /// What siege adds. A classic match has none.
    #[serde(default)]
    pub siege: Option<SiegeTuning>,
}

layout!(Tuning {
    countdown_ticks, round_over_ticks, second_ball_from_ticks, ball_speed, slow_percent,
    fast_percent, throw_percent, shield_half_length, ghost_percent, shield_speed,
    burn_after_ticks, burn_every_ticks, hold_limit_ticks, crumble_from_ticks,
    crumble_every_ticks, haste_from_ticks, haste_per_second, shrink_from_ticks, shrink_ticks,
    collapse_from_ticks, wobble_ticks, pause_ticks, patience_ticks, easy, medium, hard
} since 2 { siege });

impl Default for Tuning {
    fn default() -> Self {
        Self {
            countdown_ticks: 3 * SECOND,
            round_over_ticks: 5 * SECOND / 2,
            second_ball_from_ticks: 15 * SECOND,
            ball_speed: 480,
            slow_percent: 75,
            fast_percent: 125,
            throw_percent: 140,
            shield_half_length: 46,
            ghost_percent: 60,
            shield_speed: 280,
            burn_after_ticks: 3 * SECOND / 2,
            burn_every_ticks: SECOND / 2,
            hold_limit_ticks: 4 * SECOND,
            crumble_from_ticks: 35 * SECOND,
            crumble_every_ticks: 9 * SECOND / 4,
            haste_from_ticks: 100 * SECOND,
            haste_per_second: 3,
            shrink_from_ticks: 200 * SECOND,
            shrink_ticks: 60 * SECOND,
            collapse_from_ticks: 300 * SECOND,
            wobble_ticks: SECOND / 2,
            pause_ticks: SECOND / 4,
            patience_ticks: SECOND,
            easy: Tier {
                wobble: 2_000,
                reaction_distance: 420,
                catch_percent: 0,
                aims: false,
            },
            medium: Tier {
                wobble: 1_200,
                reaction_distance: 700,
                catch_percent: 15,
                aims: false,
            },
            hard: Tier {
                wobble: 200,
                reaction_distance: 2_000,
                catch_percent: 50,
                aims: true,
            },
            siege: None,
        }
    }
}

impl Tier {
    pub(crate) fn validate(&self) -> Result<(), Error> {
        check_range("wobble", self.wobble, 0..=RAIL_END.into())?;
        check_range("catch_percent", self.catch_percent, 0..=100)
    }
}

impl Tuning {
    /// A mode's default tuning. `Tuning::default()` is classic's.
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::default(),
            Mode::Siege => Self::of_siege(),
        }
    }

    /// The distance that a ball sent off at `round_ticks` moves in a tick.
    pub(crate) fn ball_step(&self, option: BallSpeed, round_ticks: u32, thrown: bool) -> i32 {
        let hasty_seconds = round_ticks.saturating_sub(self.haste_from_ticks) / SECOND;
        let usual = self.ball_speed + hasty_seconds * self.haste_per_second;
        let chosen = match option {
            BallSpeed::Slow => usual * self.slow_percent / 100,
            BallSpeed::Normal => usual,
            BallSpeed::Fast => usual * self.fast_percent / 100,
        };
        let speed = if thrown {
            chosen * self.throw_percent / 100
        } else {
            chosen
        };
        (speed.min(SPEED_LIMIT) * UNIT as u32 / SECOND) as i32
    }

    /// These bounds keep every sum in the rules from overflowing, and every divisor above zero.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        for (name, ticks) in [
            ("countdown_ticks", self.countdown_ticks),
            ("round_over_ticks", self.round_over_ticks),
            ("second_ball_from_ticks", self.second_ball_from_ticks),
            ("burn_after_ticks", self.burn_after_ticks),
            ("burn_every_ticks", self.burn_every_ticks),
            ("hold_limit_ticks", self.hold_limit_ticks),
            ("crumble_from_ticks", self.crumble_from_ticks),
            ("crumble_every_ticks", self.crumble_every_ticks),
            ("haste_from_ticks", self.haste_from_ticks),
            ("shrink_from_ticks", self.shrink_from_ticks),
            ("shrink_ticks", self.shrink_ticks),
            ("collapse_from_ticks", self.collapse_from_ticks),
            ("wobble_ticks", self.wobble_ticks),
            ("pause_ticks", self.pause_ticks),
            ("patience_ticks", self.patience_ticks),
        ] {
            check_range(name, ticks, 1..=TIMER_LIMIT_TICKS)?;
        }
        for (name, percent) in [
            ("slow_percent", self.slow_percent),
            ("fast_percent", self.fast_percent),
            ("throw_percent", self.throw_percent),
            ("ghost_percent", self.ghost_percent),
        ] {
            check_range(name, percent, 10..=300)?;
        }
        check_range("ball_speed", self.ball_speed, 100..=SPEED_LIMIT.into())?;
        check_range("haste_per_second", self.haste_per_second, 0..=100)?;
        check_range("shield_half_length", self.shield_half_length, 1..=200)?;
        check_range("shield_speed", self.shield_speed, 1..=RAIL_END.into())?;
        for tier in [self.easy, self.medium, self.hard] {
            tier.validate()?;
        }
        self.siege.iter().try_for_each(SiegeTuning::validate)
    }
}
