//! The daily challenge: one match that follows from the date, and the check of a replay of it.

use bulwark_platform::clock;
use bulwark_sim::Variant::{
    Blitz, Glass, Heavy, HotPotato, Masons, Mortal, Plunder, RuneStorm, Tinder, Underdog,
};
use bulwark_sim::{
    Arena, Assists, Mode, Mulberry32, Playback, Replay, SEATS, Seat, Setup, State, Variant, Warlord,
};
use bulwark_words::{Text, text};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::PUPIL;
use crate::LocalPlan;

/// These lists are the challenge's own, so that a new arena or variant changes no day's match.
const ARENAS: [&str; 12] = [
    "courtyard",
    "crypt",
    "forge",
    "sentries",
    "whirlpool",
    "fair",
    "pillars",
    "beacons",
    "mill",
    "granary",
    "cloister",
    "eddies",
];
const VARIANTS: [Variant; 10] = [
    Glass, Tinder, HotPotato, Mortal, Heavy, Blitz, Masons, Plunder, Underdog, RuneStorm,
];
/// Not Tron, who would bring each player's own memory.
const RIVALS: [Warlord; 3] = [Warlord::Easy, Warlord::Medium, Warlord::Hard];
const YEARS: std::ops::RangeInclusive<u32> = 2020..=2199;

/// One day's challenge. Days are those of UTC, so that friends anywhere have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub Date);

/// How well the challenge was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub won: bool,
    /// From the first serve to the end.
    pub ticks: u32,
    /// The rivals' bricks that the player broke.
    pub bricks: u32,
}

impl Score {
    pub fn of(state: &State) -> Self {
        Self {
            won: state.winner() == Some(PUPIL),
            ticks: state.round_ticks(),
            bricks: state.corners()[PUPIL].statistics.bricks_broken,
        }
    }

    /// Greater is better: the quicker win, or else more bricks.
    pub fn rank(self) -> impl Ord + Copy {
        let ticks = std::cmp::Reverse(self.ticks);
        (self.won.then_some(ticks), self.bricks, ticks)
    }
}

/// A result that its replay bears out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub score: Score,
    pub assists: Assists,
}

impl Attempt {
    pub fn is_assisted(&self) -> bool {
        self.assists != Assists::default()
    }
}

/// Why a replay with a day's seed is no result of that day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OtherStart,
    Restored,
    StandIn,
    Unfinished,
}

impl Flaw {
    pub fn words(self) -> Text {
        match self {
            Self::OtherStart => text!("daily-flaw-other-start"),
            Self::Restored => text!("daily-flaw-restored"),
            Self::StandIn => text!("daily-flaw-stand-in"),
            Self::Unfinished => text!("daily-flaw-unfinished"),
        }
    }
}

/// What a replay with a day's seed turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub daily: Daily,
    pub attempt: Result<Attempt, Flaw>,
}

impl Claim {
    /// `None` unless the replay's seed is a date.
    pub fn of(replay: &Replay) -> Option<Self> {
        let daily = Daily::of_seed(replay.last_state().setup().seed)?;
        let attempt = daily.check(replay);
        Some(Self { daily, attempt })
    }

    /// The `daily` field of `replay --verify --json`.
    pub fn to_json(self) -> Value {
        let date = self.daily.0.to_string();
        match self.attempt {
            Ok(attempt @ Attempt { score, assists }) => json!({
                "date": date, "valid": true, "won": score.won, "ticks": score.ticks,
                "bricks": score.bricks, "assisted": attempt.is_assisted(), "assists": assists,
            }),
            Err(flaw) => json!({ "date": date, "valid": false, "reason": flaw.words().english() }),
        }
    }
}

impl Daily {
    pub fn today() -> Self {
        Self(TimeZone::UTC.to_datetime(clock::now()).date())
    }

    /// The date's own digits, so that a replay tells its day.
    pub fn seed(self) -> u32 {
        let date = self.0;
        date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
    }

    fn of_seed(seed: u32) -> Option<Self> {
        let year = Some(seed / 10_000).filter(|year| YEARS.contains(year))?;
        let date = Date::new(year as i16, (seed / 100 % 100) as i8, (seed % 100) as i8);
        date.ok().map(Self)
    }

    pub fn setup(self) -> Setup {
        let mut random = Mulberry32::new(!self.seed());
        let first_rival = random.below(RIVALS.len() as u32) as usize;
        let seats = std::array::from_fn(|seat| match seat {
            PUPIL => Seat::PERSON,
            _ => Seat::Warlord(RIVALS[(first_rival + seat) % RIVALS.len()]),
        });
        let mut setup = Setup::new(self.seed(), seats);
        let mut options = setup.options;
        // The arenas come in turn, so that no two days running feel the same.
        let arena = ARENAS[self.0.day_of_year() as usize % ARENAS.len()];
        options.arena = Arena::built_in(arena).expect("the challenge's arenas are built in");
        (options.mode, options.runes) = (Mode::Siege, random.below(2) == 0);
        let mut variant = || VARIANTS[random.below(VARIANTS.len() as u32) as usize];
        options.variants = [variant(), variant()].into_iter().collect();
        setup.set_options(options);
        setup
    }

    pub fn plan(self) -> LocalPlan {
        let mut plan = LocalPlan::new(self.setup(), vec![PUPIL]);
        plan.keeps_seed = true;
        plan
    }

    /// Reading the replay has shown that its inputs lead to its end. This checks all that lies around them.
    fn check(self, replay: &Replay) -> Result<Attempt, Flaw> {
        let mut playback = Playback::new(replay.clone());
        let assists = playback.state().setup().assists[PUPIL];
        let mut setup = self.setup();
        setup.assists = [Assists::default(); SEATS];
        setup.assists[PUPIL] = assists;
        if State::new(setup).ok().as_ref() != Some(playback.state()) {
            return Err(Flaw::OtherStart);
        }
        if replay.restores() > 0 {
            return Err(Flaw::Restored);
        }
        while playback.step().is_some() {
            if playback.state().corners()[PUPIL].standing_in {
                return Err(Flaw::StandIn);
            }
        }
        if playback.state().winner().is_none() {
            return Err(Flaw::Unfinished);
        }
        let score = Score::of(playback.state());
        Ok(Attempt { score, assists })
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Autopilot, Input, NO_INPUTS, ReplayWriter};
    use jiff::civil::date;

    use super::*;

    const DAY: Daily = Daily(date(2027, 3, 14));

    /// Has a champion work the controls. `meddle` may change the state and the input of each tick.
    fn claim(
        first: State,
        mut meddle: impl FnMut(&mut State, &mut Option<Input>) -> bool,
    ) -> (Claim, State) {
        let (mut state, mut hands) = (first, Autopilot::new(Warlord::Champion, 1));
        let mut writer = ReplayWriter::new(&state, Default::default());
        let mut inputs = NO_INPUTS;
        while state.winner().is_none() {
            inputs[PUPIL] = Some(hands.input(&state, PUPIL));
            if !meddle(&mut state, &mut inputs[PUPIL]) {
                break;
            }
            state.step(&inputs);
            writer.record(&inputs, &state);
        }
        let replay = Replay::parse(&writer.finish()).unwrap();
        (Claim::of(&replay).unwrap(), state)
    }

    fn start(change: impl FnOnce(&mut Setup)) -> State {
        let mut setup = DAY.setup();
        change(&mut setup);
        State::new(setup).unwrap()
    }

    #[test]
    fn a_fair_result_is_verified_with_its_assists() {
        let slowed = Assists {
            slowed: true,
            ..Assists::default()
        };
        for assists in [Assists::default(), Assists::FULL, slowed] {
            let (claim, last) = claim(start(|setup| setup.assists[PUPIL] = assists), |_, _| true);
            let attempt = claim.attempt.unwrap();
            assert_eq!((claim.daily, attempt.assists), (DAY, assists));
            assert_eq!(attempt.score.ticks, last.round_ticks());
            assert_eq!(attempt.score.won, last.corners()[PUPIL].alive);
            assert_eq!(claim.to_json()["assisted"], assists != Assists::default());
        }
    }

    #[test]
    fn any_other_start_is_refused() {
        let (mut reseeded, mut thinned, mut later) = (start(|_| {}), start(|_| {}), start(|_| {}));
        reseeded.reseed(1);
        thinned.set_wall(0, 1);
        later.step(&NO_INPUTS);
        for first in [
            reseeded,
            thinned,
            later,
            start(|setup| setup.seats[0] = Seat::Idle),
            start(|setup| setup.tuning.shield_speed += 1),
            start(|setup| setup.options.balls = 1),
            start(|setup| setup.assists[0] = Assists::FULL),
            start(|setup| setup.seed += 1),
        ] {
            assert_eq!(claim(first, |_, _| true).0.attempt, Err(Flaw::OtherStart));
        }
    }

    #[test]
    fn meddling_on_the_way_is_refused() {
        let at_one_tick = |change: fn(&mut State, &mut Option<Input>) -> bool| {
            let meddle =
                |state: &mut State, input: &mut _| state.tick() != 300 || change(state, input);
            claim(start(|_| {}), meddle).0.attempt
        };
        let restored = at_one_tick(|state, _| {
            state.set_wall(0, 1);
            true
        });
        assert_eq!(restored, Err(Flaw::Restored));
        assert_eq!(
            at_one_tick(|_, input| input.take().is_some()),
            Err(Flaw::StandIn)
        );
        assert_eq!(at_one_tick(|_, _| false), Err(Flaw::Unfinished));
    }

    #[test]
    fn every_day_has_a_match_unlike_the_day_before_and_is_known_by_its_seed() {
        let mut before = DAY.setup();
        for day in DAY.0.series(jiff::Span::new().days(1)).skip(1).take(800) {
            let setup = Daily(day).setup();
            assert_eq!(*State::new(setup).unwrap().setup(), setup);
            assert_ne!(setup.options.arena, before.options.arena, "{day}");
            assert_eq!(Daily::of_seed(setup.seed), Some(Daily(day)));
            before = setup;
        }
        assert_eq!([7, 20_270_230, u32::MAX].map(Daily::of_seed), [None; 3]);
    }

    #[test]
    fn a_days_choices_never_change() {
        let Setup {
            seed,
            options,
            seats,
            ..
        } = DAY.setup();
        let variants: Vec<_> = options.variants.iter().collect();
        assert_eq!((seed, options.arena.name()), (20_270_314, "crypt"));
        assert_eq!(
            (variants, options.runes, seats[0]),
            (vec![Blitz], false, Seat::Warlord(Warlord::Medium))
        );
    }
}
