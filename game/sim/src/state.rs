use serde::Deserialize;

use crate::board::Board;
use crate::layout::layout;
use crate::warlord::{Brain, View};
use crate::{
    BALLS, Ball, Corner, Error, Events, Input, Inputs, Mode, Mulberry32, Phase, RAIL_END, SEATS,
    Seat, Setup, TronMemory,
};

/// A whole match at one tick. Saving it is a plain copy.
///
/// Methods that take a seat panic unless it is below [`SEATS`]. A state that serde brought from
/// outside must pass [`State::validate`] before it is stepped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(crate) tick: u32,
    pub(crate) setup: Setup,
    #[serde(rename = "generator")]
    pub(crate) rng: Mulberry32,
    #[serde(rename = "arena")]
    pub(crate) board: Board,
    #[serde(rename = "warlords")]
    pub(crate) brains: [Brain; SEATS],
    pub(crate) tron_memory: TronMemory,
}

layout!(State {
    tick, setup, rng as "generator", board as "arena", brains as "warlords", tron_memory
});

impl State {
    /// The start of a match, in which Tron knows nothing.
    ///
    /// # Errors
    /// As [`Setup::validate`].
    pub fn new(setup: Setup) -> Result<Self, Error> {
        Self::with_tron_memory(setup, TronMemory::default())
    }

    /// The start of a match, in which all Tron seats share `tron_memory`.
    ///
    /// # Errors
    /// As [`Setup::validate`].
    pub fn with_tron_memory(setup: Setup, tron_memory: TronMemory) -> Result<Self, Error> {
        let setup = setup.settled().with_arena_drawn();
        setup.validate()?;
        Ok(Self {
            tick: 0,
            setup,
            rng: Mulberry32::new(setup.seed),
            board: Board::new(&setup),
            brains: [Brain::default(); SEATS],
            tron_memory,
        })
    }

    /// Plays one tick.
    #[inline]
    pub fn step(&mut self, inputs: &Inputs) -> Events {
        let mut events = Events::default();
        self.step_into(inputs, &mut events);
        // Returning `events` copies all its room, and most ticks have none to return.
        if events.is_empty() {
            return Events::default();
        }
        events
    }

    fn step_into(&mut self, inputs: &Inputs, events: &mut Events) {
        self.tick = self.tick.saturating_add(1);
        if self.winner().is_some() {
            return;
        }
        match self.setup.options.mode {
            Mode::Classic => self.play_tick(Mode::Classic, inputs, events),
            Mode::Siege => self.play_tick(Mode::Siege, inputs, events),
        }
    }

    /// Inlined once for each mode, so that neither pays for the other's branches.
    #[inline(always)]
    fn play_tick(&mut self, mode: Mode, inputs: &Inputs, events: &mut Events) {
        // All seats decide before anything moves, so that none sees further than another.
        // Written out, so that each seat's turn of the board is a constant.
        let [first, second, third, fourth] = *inputs;
        self.decide(mode, 0, first);
        self.decide(mode, 1, second);
        self.decide(mode, 2, third);
        self.decide(mode, 3, fourth);
        match mode {
            Mode::Classic => self.slide_shields(),
            Mode::Siege => self.work_shields(events),
        }
        self.advance_round(mode, events);
    }

    #[inline(always)]
    fn decide(&mut self, mode: Mode, seat: usize, input: Option<Input>) {
        let corner = &mut self.board.corners[seat];
        let warlord = match (self.setup.seats[seat], input) {
            (Seat::Empty | Seat::Idle, _) => return,
            (Seat::Person { .. }, Some(input)) => {
                corner.standing_in = false;
                corner.input = Input {
                    target: input.target.min(RAIL_END),
                    ..input
                };
                return;
            }
            (Seat::Person { stand_in }, None) => {
                corner.standing_in = true;
                stand_in
            }
            (Seat::Warlord(warlord), _) => warlord,
        };
        if self.board.is_active(&self.setup, seat) {
            let view = View {
                setup: &self.setup,
                board: &self.board,
                seat,
                mode,
            };
            self.board.corners[seat].input =
                self.brains[seat].think(warlord, view, &mut self.rng, &mut self.tron_memory);
        }
    }

    /// Steps taken since the start of the match.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// What the match was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Where the match stands.
    pub fn phase(&self) -> Phase {
        self.board.phase
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u16 {
        self.board.round
    }

    /// Ticks since this round's first serve.
    pub fn round_ticks(&self) -> u32 {
        self.board.round_ticks
    }

    /// The four corners.
    pub fn corners(&self) -> &[Corner; SEATS] {
        &self.board.corners
    }

    /// Both balls, in play or not.
    pub fn balls(&self) -> &[Ball; BALLS] {
        &self.board.balls
    }

    /// The ball on `seat`'s shield.
    pub fn held_ball(&self, seat: usize) -> Option<usize> {
        self.board.held_by(seat).map(|(ball, _)| ball)
    }

    /// Half the length of `seat`'s shield now: less for a ghost or late in a round, and 0 for none.
    pub fn shield_half_length(&self, seat: usize) -> i32 {
        self.board.shield_half_length(&self.setup, seat)
    }

    /// The winning seat, once the match is over. With teams, its ally has won too.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        match self.board.phase {
            Phase::MatchOver { winner } => Some(winner.into()),
            _ => None,
        }
    }

    /// What Tron knows at this tick. Store it from confirmed states alone.
    pub fn tron_memory(&self) -> &TronMemory {
        &self.tron_memory
    }

    /// Restarts the generator, so that playouts from one state differ.
    pub fn reseed(&mut self, seed: u32) {
        self.rng = Mulberry32::new(seed);
    }

    /// Hands a corner that is in play to another player, as a playout does.
    ///
    /// # Errors
    /// If the corner is empty or would become so.
    pub fn reseat(&mut self, seat: usize, player: Seat) -> Result<(), Error> {
        if player == Seat::Empty || self.setup.seats[seat] == Seat::Empty {
            return Err(Error::Impossible(
                "a corner cannot be emptied or filled during a match",
            ));
        }
        self.setup.seats[seat] = player;
        self.board.corners[seat].standing_in = false;
        Ok(())
    }

    /// Damages the state for good while leaving it valid, to try a desync detector.
    pub fn corrupt(&mut self) {
        self.rng.next_u32();
        let saves = &mut self.board.corners[0].statistics.saves;
        *saves = saves.wrapping_add(1);
    }
}
