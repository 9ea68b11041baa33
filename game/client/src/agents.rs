//! Whatever works a local seat's controls in place of a person.

use bulwark_sim::{Autopilot, Input, RAIL_END, SEATS, State, Warlord};

/// A program in a local seat. It must never block.
pub trait Bot: Send {
    fn name(&self) -> &str;

    /// Its input for the tick after `state`. With `None`, the seat's stand-in plays.
    fn input(&mut self, state: &State, seat: usize) -> Option<Input>;

    /// Something to tell the player about it, once.
    fn take_news(&mut self) -> Option<String>;
}

pub struct Agents {
    bots: Vec<(usize, Box<dyn Bot>)>,
    /// The seat of each player at this machine, in the order that `bots` counts them.
    pub seats: Vec<usize>,
    autopilot_tier: Option<Warlord>,
    autopilots: [Option<Autopilot>; SEATS],
}

impl Agents {
    pub fn new(bots: Vec<(usize, Box<dyn Bot>)>, autopilot_tier: Option<Warlord>) -> Self {
        Self {
            bots,
            seats: Vec::new(),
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

    /// Shows the bots the result.
    pub fn end_match(&mut self, state: &State) {
        for (player, bot) in &mut self.bots {
            if let Some(&seat) = self.seats.get(*player) {
                bot.input(state, seat);
            }
        }
    }

    /// The local seats that people play, which leaves out those of bots.
    pub fn human_seats(&self) -> Vec<usize> {
        let is_bot = |player| self.bots.iter().any(|(place, _)| *place == player);
        let seats = self.seats.iter().enumerate();
        seats
            .filter(|(player, _)| !is_bot(*player))
            .map(|(_, seat)| *seat)
            .collect()
    }

    pub fn has_autopilot(&self) -> bool {
        self.autopilot_tier.is_some()
    }

    pub fn has_bots(&self) -> bool {
        !self.bots.is_empty()
    }

    /// The input of a local seat: its bot's, the autopilot's, or else its person's.
    pub fn input(
        &mut self,
        seat: usize,
        state: &State,
        person: &mut impl FnMut(usize, &State) -> Option<Input>,
    ) -> Option<Input> {
        let bot = self
            .bots
            .iter_mut()
            .find(|(player, _)| self.seats.get(*player) == Some(&seat));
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
