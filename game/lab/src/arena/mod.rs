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
pub use features::{
    EXTRA_FEATURES, extra_feature_names, extra_features, feature_names, features,
    write_extra_features, write_features,
};
pub use live::LiveBot;
pub(crate) use turn::{ArenaTurn, Plan};

impl Conversation<ArenaTurn> {
    pub(crate) fn start_match(&mut self, state: &State, seat: usize) -> Result<(), Fault> {
        let setup = state.setup();
        let mut options = json!(setup.options);
        // Each observation has the arena's pieces, so here it needs only its name.
        if let Some(arena) = options.get_mut("arena") {
            *arena = setup.options.arena.name().into();
        }
        self.start(
            json!({ "seed": setup.seed, "seat": seat, "options": options, "tuning": setup.tuning }),
        )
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
