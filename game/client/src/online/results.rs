//! A finished match as everyone in the room counts it.

use bulwark_platform::clock;
use bulwark_session::Player;
use bulwark_sim::{Mode, SEATS, Seat, State};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Online, PersonId};
use crate::{Update, clean_text, record};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    /// The same on every machine.
    pub id: ResultId,
    /// In seconds since 1970.
    pub at: u64,
    pub mode: Mode,
    pub arena: String,
    /// In finishing order.
    pub players: Vec<Placing>,
}

/// A corner, and whoever played most of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub seat: usize,
    /// None for a warlord.
    pub person: Option<PersonId>,
    pub name: String,
    pub won: bool,
    pub assisted: bool,
}

/// It is written in hex, since JavaScript has no number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ResultId(pub u64);

impl TryFrom<String> for ResultId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<ResultId> for String {
    fn from(id: ResultId) -> Self {
        format!("{:016x}", id.0)
    }
}

impl MatchResult {
    fn new(id: ResultId, state: &State, players: &[Option<Player>]) -> Self {
        let setup = state.setup();
        let placing = |seat: usize| {
            let player = players.get(seat).and_then(Option::as_ref);
            let name = match (player, setup.seats[seat]) {
                (Some(player), _) => clean_text::name(&player.name),
                (_, Seat::Warlord(tier) | Seat::Person { stand_in: tier }) => tier.name().into(),
                (_, Seat::Idle | Seat::Empty) => "idle".into(),
            };
            Placing {
                seat,
                person: player.map(|player| PersonId::new(&player.key, player.person)),
                name,
                won: (state.winner()).is_some_and(|winner| setup.allied(winner, seat)),
                assisted: setup.assists[seat].any(),
            }
        };
        let mut players: Vec<_> = state.finishing_order().into_iter().map(placing).collect();
        players.sort_by_key(|placing| !placing.won);
        Self {
            id,
            at: clock::since_epoch().as_secs(),
            mode: setup.options.mode,
            arena: clean_text::arena_name(setup.options.arena.name()),
            players,
        }
    }

    /// The people, in finishing order.
    pub fn people(&self) -> impl Iterator<Item = (PersonId, &Placing)> {
        (self.players.iter()).filter_map(|placing| Some((placing.person?, placing)))
    }

    /// As it may be stored and printed, if a peer has passed it on.
    pub(super) fn cleaned(mut self) -> Self {
        self.players.truncate(SEATS);
        (self.players.iter_mut()).for_each(|it| it.name = clean_text::name(&it.name));
        self.arena = clean_text::arena_name(&self.arena);
        self.at = self.at.min(clock::since_epoch().as_secs());
        self
    }
}

/// The two halves of a result, which come in either order.
#[derive(Default)]
pub(super) struct Halves {
    pub last_state: Option<Box<State>>,
    /// The match's name, its last checksum and its players.
    pub counted: Option<(u32, u64, Vec<Option<Player>>)>,
}

impl Online {
    /// Counts the last match, once this machine and the host have both seen it end.
    pub(super) fn count(&mut self) {
        let checksum = self.halves.last_state.as_ref().map(|it| it.checksum().0);
        let counted = self.halves.counted.take_if(|it| Some(it.1) == checksum);
        let (Some((id, checksum, players)), Some(state)) =
            (counted, self.halves.last_state.clone())
        else {
            return;
        };
        let result = MatchResult::new(ResultId(checksum ^ u64::from(id)), &state, &players);
        self.keep_result(&result);
        self.count_heat(&result);
        self.add_to_record(&state, &players);
        self.runner.updates.push(Update::Counted(Box::new(result)));
    }

    fn add_to_record(&mut self, state: &State, players: &[Option<Player>]) {
        let me = self.peer.session().endpoint().card().id();
        let player = |seat: usize| players.get(seat)?.as_ref();
        let Some(own) = (0..SEATS)
            .find(|&seat| player(seat).is_some_and(|it| it.member == me && it.person == 0))
        else {
            return;
        };
        let players = std::array::from_fn(|seat| record::Player {
            key: player(seat).map(|it| PersonId::new(&it.key, it.person).to_string()),
            name: player(seat).map_or(String::new(), |it| clean_text::name(&it.name)),
        });
        if !self.runner.agents.has_bots() && self.runner.played_most(own, state) {
            self.runner.keep(state, own, players, false);
        }
    }

    pub(super) fn log_result(&self, result: &MatchResult) {
        self.runner.updates.log("result", json!(result));
    }
}
