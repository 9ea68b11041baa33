//! What peers say to each other, and the checks that it must pass before anything acts on it.

use serde::{Deserialize, Serialize};

use crate::{
    Game, Inputs, MAX_INPUT_DELAY_TICKS, MemberId, Refusal, SEATS,
    limits::{MAX_CHAT_BYTES, MAX_NAME_BYTES, is_bounded_text},
    room::Room,
};

/// How many of the last inputs travel with a state: more than any two players can be apart.
pub(crate) const SNAPSHOT_INPUTS: usize = 64;
/// How many of the last inputs a peer keeps, and so the most in one [`Feed`].
pub(crate) const HISTORY_TICKS: usize = 1024;
/// A hundred days of play, which leaves sums of ticks far from overflowing.
const MAX_TICK: u32 = 1 << 30;
const MAX_PAUSE_MS: u16 = 2000;
const MAX_HEARD: usize = 64;

/// Names an epoch. A match is named after its first.
pub(crate) type EpochId = u32;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let buffer = Vec::with_capacity(128);
    postcard::to_extend(value, buffer)
        .expect("the `Game` trait requires types that postcard can write")
}

pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

/// Delivered once and in order.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Message<G: Game> {
    /// From everyone to everyone, whenever it changes.
    Status(Status),
    /// From a leader to everyone, whenever it changes.
    Room(Room<G::Setup>),
    /// From a leader to a peer that wants to join.
    Refuse(Refusal),
    /// From a player to its leader, on seeing a new epoch in the room.
    Report(Box<Report<G>>),
    /// From a leader to its players, and to a spectator that needs a state.
    Begin(Box<Begin<G>>),
    /// From a leader to a spectator.
    Feed(Feed<G>),
    /// Chat, from a member to its leader.
    Say(String),
    /// Chat, from a leader to its members.
    Said(MemberId, String),
    Goodbye,
}

impl<G: Game> Message<G> {
    pub fn parse(from: MemberId, bytes: &[u8]) -> Option<Self> {
        decode(bytes).filter(|message| match message {
            Self::Status(status) => status.is_valid(),
            Self::Room(room) => {
                room.leader == from && room.is_valid() && G::is_valid_setup(&room.setup)
            }
            Self::Refuse(refusal) => matches!(refusal, Refusal::Full | Refusal::TooManySpectators),
            Self::Report(report) => report.is_valid(),
            Self::Begin(begin) => begin.is_valid(),
            Self::Feed(feed) => are_valid::<G>(&feed.inputs, HISTORY_TICKS),
            Self::Say(text) | Self::Said(_, text) => is_bounded_text(text, MAX_CHAT_BYTES),
            Self::Goodbye => true,
        })
    }
}

fn are_valid<G: Game>(inputs: &[Inputs<G>], max_ticks: usize) -> bool {
    inputs.len() <= max_ticks && inputs.iter().flatten().flatten().all(G::is_valid_input)
}

pub(crate) fn are_valid_names(names: &[String]) -> bool {
    names.len() <= SEATS
        && names
            .iter()
            .all(|name| is_bounded_text(name, MAX_NAME_BYTES))
}

/// Where a peer stands and what it wishes. Peers act on the newest, so none can be missed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Status {
    /// Whom it follows: itself, if it leads.
    pub leader: Option<MemberId>,
    /// The leader whose room it asks to enter.
    pub wants: Option<MemberId>,
    /// The peers it hears, watchers aside.
    pub hears: Vec<MemberId>,
    pub names: Vec<String>,
    pub seats_wanted: u8,
    /// Ready for the match that follows this one, so that each match clears the mark.
    pub ready_after: Option<Option<EpochId>>,
    /// The tick at which it saw a checksum differ.
    pub diverged: Option<(EpochId, u32)>,
    /// Its last tick, once reached: a datagram could be lost as it leaves.
    pub finished: Option<(EpochId, Claim)>,
    /// A spectator whose feed no longer fits its state.
    pub needs_state: bool,
}

impl Status {
    fn is_valid(&self) -> bool {
        self.hears.len() <= MAX_HEARD
            && are_valid_names(&self.names)
            && usize::from(self.seats_wanted) <= SEATS
    }
}

/// A peer's word for the checksum at a confirmed tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub tick: u32,
    #[serde(with = "postcard::fixint::le")]
    pub checksum: u64,
}

/// A confirmed state, with the inputs that led to it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Snapshot<G: Game> {
    pub tick: u32,
    pub state: G,
    pub inputs: Vec<Inputs<G>>,
}

impl<G: Game> Snapshot<G> {
    fn is_valid(&self) -> bool {
        let max_inputs = SNAPSHOT_INPUTS.min(self.tick as usize);
        self.tick <= MAX_TICK && are_valid::<G>(&self.inputs, max_inputs) && self.state.is_valid()
    }

    /// The inputs that lead from `tick` to this state, if it has them all.
    pub fn inputs_since(&self, tick: u32) -> Option<&[Inputs<G>]> {
        let missing = self.tick.checked_sub(tick)? as usize;
        Some(&self.inputs[self.inputs.len().checked_sub(missing)?..])
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Report<G: Game> {
    pub epoch: EpochId,
    /// None from a newcomer, whose state has no say.
    pub snapshot: Option<Snapshot<G>>,
    /// What its own seats did after the snapshot, so that nobody else can say otherwise.
    pub own_inputs: Vec<Inputs<G>>,
    pub worst_ping_ms: u16,
}

impl<G: Game> Report<G> {
    fn is_valid(&self) -> bool {
        self.snapshot.as_ref().is_none_or(Snapshot::is_valid)
            && are_valid::<G>(&self.own_inputs, SNAPSHOT_INPUTS)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Begin<G: Game> {
    pub epoch: EpochId,
    pub snapshot: Snapshot<G>,
    pub delay_ticks: u8,
    pub pause_ms: u16,
    /// How many desyncs this match has had.
    pub desyncs: u8,
    /// The tick at which a desync was seen, and the state that was outvoted.
    pub dissent: Option<(u32, G)>,
}

impl<G: Game> Begin<G> {
    fn is_valid(&self) -> bool {
        self.delay_ticks <= MAX_INPUT_DELAY_TICKS
            && self.pause_ms <= MAX_PAUSE_MS
            && self.snapshot.is_valid()
            && self
                .dissent
                .as_ref()
                .is_none_or(|(_, state)| state.is_valid())
    }
}

/// Confirmed inputs for a spectator.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Feed<G: Game> {
    pub epoch: EpochId,
    pub inputs: Vec<Inputs<G>>,
    /// Where they lead.
    pub reaches: Claim,
}

/// The one datagram: a player's inputs that the other has not acknowledged. Frames count from the
/// start of the epoch.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct InputPacket<G: Game> {
    #[serde(with = "postcard::fixint::le")]
    pub epoch: EpochId,
    pub first_frame: u32,
    pub frames: u8,
    /// The frames of each of the sender's seats in turn. It has no way to name another's.
    #[serde(with = "crate::repeats")]
    pub inputs: Vec<Option<G::Input>>,
    /// How many of the receiver's frames the sender has.
    pub received: u32,
    /// The frame that the sender shows.
    pub frame: u32,
    /// How far the sender seems to itself to be ahead, in quarter ticks.
    pub lead: i8,
    pub confirmed: Claim,
}
