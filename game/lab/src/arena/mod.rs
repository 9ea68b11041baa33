//! Bots in the arena.

mod crew;
mod exact;
mod features;
mod live;
mod observation;
mod siege;
mod turn;

use bulwark_sim::{Seat, State, Warlord};
use serde_json::json;

use crate::bot::Conversation;
use crate::{Bot, Fault, Takeover};
pub use crew::Crew;
pub use exact::ExactChoice;
pub use features::{feature_names, features, write_features};
pub use live::LiveBot;
pub(crate) use turn::{ArenaTurn, Plan};

impl Conversation<ArenaTurn> {
    pub(crate) fn start_match(&mut self, state: &State, seat: usize) -> Result<(), Fault> {
        let setup = state.setup();
        self.start(json!({ "seed": setup.seed, "seat": seat, "options": setup.options, "tuning": setup.tuning }))
    }

    pub(crate) fn end_match(&mut self, state: &State, seat: usize) -> Result<(), Fault> {
        let winner = state.winner();
        self.tell(
            "end",
            json!({
                "tick": state.tick(),
                "winner": winner.map(|winner| observation::relative(winner, seat)),
                "won": winner.is_some_and(|winner| state.setup().allied(winner, seat)),
            }),
        )
    }
}

fn takeover(bot: &Bot, state: &State, seat: usize, fault: Fault) -> Takeover {
    Takeover {
        bot: bot.name().into(),
        seed: state.setup().seed,
        seat,
        tick: state.tick(),
        stand_in: match state.setup().seats[seat] {
            Seat::Person { stand_in } | Seat::Warlord(stand_in) => stand_in,
            Seat::Empty | Seat::Idle => Warlord::Random,
        },
        fault,
    }
}
