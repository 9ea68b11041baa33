//! Whatever works a local seat's controls in place of a person.

use bulwark_sim::{Autopilot, Input, RAIL_END, SEATS, State, Warlord};

/// A program in a local seat. It must never block.
pub trait Bot: Send {
    /// Its input for the tick after `state`. With `None`, the seat's stand-in plays.
    fn input(&mut self, state: &State, seat: usize) -> Option<Input>;

    /// Something to tell the player about it, once.
    fn take_news(&mut self) -> Option<String>;
}

#[cfg(not(target_arch = "wasm32"))]
impl Bot for bulwark_lab::LiveBot {
    fn input(&mut self, state: &State, seat: usize) -> Option<Input> {
        Self::input(self, state, seat)
    }

    fn take_news(&mut self) -> Option<String> {
        self.take_takeover().map(|takeover| takeover.to_string())
    }
}

pub struct Pilots {
    bots: Vec<(usize, Box<dyn Bot>)>,
    autopilot_tier: Option<Warlord>,
    autopilots: [Option<Autopilot>; SEATS],
}

impl Pilots {
    pub fn new(bots: Vec<(usize, Box<dyn Bot>)>, autopilot_tier: Option<Warlord>) -> Self {
        Self {
            bots,
            autopilot_tier,
            autopilots: Default::default(),
        }
    }

    pub fn begin_match(&mut self, seed: u32) {
        // Each seat gets a stream that is neither the match's nor another seat's.
        let seed_for =
            |seat: usize| seed.rotate_left(16) ^ 0x9e37_79b9u32.wrapping_mul(seat as u32 + 1);
        self.autopilots =
            std::array::from_fn(|seat| Some(Autopilot::new(self.autopilot_tier?, seed_for(seat))));
    }

    /// Shows the bots the result. `seats` are the local players', in order.
    pub fn end_match(&mut self, state: &State, seats: &[usize]) {
        for (player, bot) in &mut self.bots {
            if let Some(&seat) = seats.get(*player) {
                bot.input(state, seat);
            }
        }
    }

    pub fn is_bot(&self, player: usize) -> bool {
        self.bots.iter().any(|(place, _)| *place == player)
    }

    /// The input of the local player at `player` in the list of names, who sits in `seat`.
    pub fn input(
        &mut self,
        player: Option<usize>,
        seat: usize,
        state: &State,
        person: &mut impl FnMut(usize, &State) -> Option<Input>,
    ) -> Option<Input> {
        let bot = self
            .bots
            .iter_mut()
            .find(|(place, _)| Some(*place) == player);
        let input = match (bot, &mut self.autopilots[seat]) {
            (Some((_, bot)), _) => bot.input(state, seat),
            (None, Some(autopilot)) => Some(autopilot.input(state, seat)),
            (None, None) => person(seat, state),
        };
        input.map(|input| Input {
            target: input.target.min(RAIL_END),
            ..input
        })
    }

    pub fn take_news(&mut self) -> Option<String> {
        self.bots.iter_mut().find_map(|(_, bot)| bot.take_news())
    }
}
