//! The built-in players. Each runs inside the simulation and makes the same input as a person.

mod aim;
mod champion;
mod runes;
mod threat;
mod tiers;
mod tron;

use serde::Deserialize;

use crate::board::Board;
use crate::candidates::candidates;
use crate::error::check_range;
use crate::layout::layout;
use crate::{
    BALLS, Candidate, Error, Input, Mode, Mulberry32, RAIL_END, SEATS, Seat, Setup, State, Tier,
    Vector, Warlord,
};
use aim::Aim;
use tiers::Arrival;
use tron::TronBrain;
pub use tron::TronMemory;

/// The time between a warlord's looks at the board in siege.
const GLANCE_TICKS: u8 = 4;

/// The board as one seat sees it.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub setup: &'a Setup,
    pub board: &'a Board,
    pub seat: usize,
    /// The set-up's, kept here so that inlining makes it a constant.
    pub mode: Mode,
}

impl<'a> View<'a> {
    fn of(state: &'a State, seat: usize) -> Self {
        Self {
            setup: &state.setup,
            board: &state.board,
            seat,
            mode: state.setup.options.mode,
        }
    }
}

/// What a warlord remembers from one tick to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Brain {
    wobble: i16,
    /// Until the next wobble, or `random`'s next choice.
    ticks_left: u32,
    arrivals: [Arrival; BALLS],
    aim: Option<Aim>,
    choice: Option<Candidate>,
    tron: TronBrain,
    /// In siege, what it last decided and does once more.
    #[serde(default)]
    repeat: Option<Input>,
    /// How often it does so after that.
    #[serde(default)]
    more_repeats: u8,
}

layout!(Brain {
    wobble, ticks_left, arrivals, aim, choice, tron
} since 2 { repeat } since 3 { more_repeats });

impl Brain {
    #[inline(always)]
    pub fn think(
        &mut self,
        warlord: Warlord,
        view: View,
        rng: &mut Mulberry32,
        tron_memory: &mut TronMemory,
    ) -> Input {
        match warlord {
            Warlord::Random => self.play_at_random(view, rng),
            Warlord::Tron => tron::think(self, view, rng, tron_memory),
            _ => self.play(warlord, view, rng),
        }
    }

    /// Looking is most of what a tick costs, so in siege a warlord only glances.
    #[inline(always)]
    fn play(&mut self, warlord: Warlord, view: View, rng: &mut Mulberry32) -> Input {
        let glances = view.mode == Mode::Siege;
        if glances && let Some(input) = self.repeat {
            match self.more_repeats.checked_sub(1) {
                Some(more) => self.more_repeats = more,
                None => self.repeat = None,
            }
            self.ticks_left = self.ticks_left.saturating_sub(1);
            return input;
        }
        let tier = tier_of(warlord, view.setup);
        let input = match warlord {
            Warlord::Champion => self.play_champion(tier, view, rng),
            _ => self.play_tier(tier, view, rng),
        };
        if glances {
            self.repeat = Some(input);
            // Under rules 2 it glances every other tick.
            if view.setup.tuning.siege_values().extras.are_in_force() {
                self.more_repeats = GLANCE_TICKS - 2;
            }
        }
        input
    }

    fn play_at_random(&mut self, view: View, rng: &mut Mulberry32) -> Input {
        let legal = candidates(view.setup, view.board, view.seat);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        // A throw is seen through, and a move is kept for a moment.
        let stands = |choice: &Candidate| {
            legal.contains(choice) && (self.ticks_left > 0 || matches!(choice, Candidate::Throw(_)))
        };
        if !self.choice.as_ref().is_some_and(stands) {
            self.choice = rng.pick(legal.iter().copied());
            self.ticks_left = view.setup.tuning.pause_ticks;
        }
        self.choice.map_or_else(Input::default, |choice| {
            choice.input_in(view.board, view.seat)
        })
    }

    pub fn validate(&self, setup: &Setup) -> Result<(), Error> {
        let most = if setup.rules() >= 3 { GLANCE_TICKS } else { 0 };
        check_range("a warlord's repeats", self.more_repeats, 0..=most.into())?;
        if let Some(input) = self.repeat {
            if !setup.is_siege() {
                return Err(Error::Impossible("a classic warlord has values of siege"));
            }
            check_range("a warlord's target", input.target, 0..=RAIL_END.into())?;
        }
        if let Some(aim) = self.aim {
            check_range("a warlord's victim", aim.victim, 0..=SEATS as i64 - 1)?;
            check_range("a warlord's aim", aim.position, 0..=RAIL_END.into())?;
        }
        self.tron.validate()
    }
}

/// Tron and `random` have no row of their own, and see as far as `hard`.
fn tier_of(warlord: Warlord, setup: &Setup) -> &Tier {
    match warlord {
        Warlord::Easy => &setup.tuning.easy,
        Warlord::Medium => &setup.tuning.medium,
        Warlord::Hard | Warlord::Tron | Warlord::Random => &setup.tuning.hard,
        Warlord::Champion => match &setup.tuning.siege {
            Some(siege) => &siege.champion,
            None => &champion::CLASSIC,
        },
    }
}

/// What a warlord has in mind, for showing to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thinking {
    /// Who is playing the seat.
    pub warlord: Warlord,
    /// The ball that it fears most.
    pub threat: Option<usize>,
    /// Where it expects that ball soon, in the arena.
    pub lead_point: Option<Vector>,
    /// The rail position that it is heading for. With a victim, this is its chosen throw.
    pub target: u16,
    /// The rival that it is aiming a held ball at.
    pub victim: Option<usize>,
}

impl State {
    /// What the warlord in `seat` has in mind, if one is playing there.
    pub fn thinking(&self, seat: usize) -> Option<Thinking> {
        let corner = &self.board.corners[seat];
        let warlord = match self.setup.seats[seat] {
            Seat::Warlord(warlord) => warlord,
            Seat::Person { stand_in } if corner.standing_in => stand_in,
            _ => return None,
        };
        let (view, tier) = (View::of(self, seat), tier_of(warlord, &self.setup));
        let threat = match warlord {
            Warlord::Random => None,
            Warlord::Champion => champion::threat(view, tier),
            _ => threat::choose(view, tier),
        };
        self.board.is_active(&self.setup, seat).then(|| Thinking {
            warlord,
            threat,
            lead_point: threat.map(|ball| threat::lead_point(view, ball)),
            target: corner.input.target,
            victim: self.brains[seat].aim.map(|aim| aim.victim.into()),
        })
    }
}

/// A warlord that works a person's controls from outside the state, on a generator of its own.
#[derive(Clone, Debug)]
pub struct Autopilot {
    warlord: Warlord,
    brain: Brain,
    rng: Mulberry32,
    tron_memory: TronMemory,
}

impl Autopilot {
    /// An autopilot for one seat.
    pub fn new(warlord: Warlord, seed: u32) -> Self {
        Self {
            warlord,
            brain: Brain::default(),
            rng: Mulberry32::new(seed),
            tron_memory: TronMemory::default(),
        }
    }

    /// Its input for the tick after `state`. Call this once a tick.
    pub fn input(&mut self, state: &State, seat: usize) -> Input {
        let view = View::of(state, seat);
        self.brain
            .think(self.warlord, view, &mut self.rng, &mut self.tron_memory)
    }
}
