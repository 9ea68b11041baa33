//! What peers say to each other, and the checks that it must pass before anything acts on it.

use serde::{Deserialize, Serialize};

use crate::{
    Game, Inputs, MAX_BOARD_BYTES, MAX_NOTE_BYTES, MemberId, PerSeat, Refusal,
    limits::{HISTORY_TICKS, MAX_CHAT_BYTES, MAX_NAME_BYTES, Ticks, is_bounded_text},
    room::{Room, SeatRequest},
    wire::{decode, runs},
};

/// A hundred days of play, which leaves sums of ticks far from overflowing.
const MAX_TICK: u32 = 1 << 30;
const MAX_PAUSE_MS: u16 = 2000;
const MAX_LISTED_PEERS: usize = 64;

/// Names an epoch. A match is named after its first.
pub(crate) type EpochId = u32;

/// Names the match to come, by the last one and the revision of the rules.
pub(crate) type NextMatch = (Option<EpochId>, u16);

/// Messages with their receivers, in the order of sending.
pub(crate) type Outgoing<G> = Vec<(MemberId, Message<G>)>;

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
    /// From a leader to its players.
    Begin(Box<Begin<G>>),
    /// From a player to a spectator that has asked it.
    Feed(Box<Feed<G>>),
    /// The same player has no room for the request with this serial number.
    Shed(u32),
    /// From a player to all spectators, whoever feeds them: the last state of its match.
    LastState(Box<LastState<G>>),
    /// Chat, from a member to its leader.
    Say(String),
    /// Chat, from a leader to its members.
    Said(MemberId, String),
    Goodbye,
    /// From one member to another, for the game to read.
    Post(Vec<u8>),
}

impl<G: Game> Message<G> {
    pub fn parse(from: MemberId, bytes: &[u8]) -> Option<Self> {
        decode(bytes).filter(|message| match message {
            Self::Status(status) => status.is_valid(G::SEATS),
            Self::Room(room) => room.leader == from && room.is_valid_for::<G>(),
            Self::Refuse(refusal) => matches!(refusal, Refusal::Full | Refusal::TooManySpectators),
            Self::Report(report) => report.is_valid(),
            Self::Begin(begin) => begin.is_valid(),
            Self::Feed(feed) => feed.is_valid(),
            Self::LastState(last) => last.lineup.is_valid::<G>() && last.snapshot.is_valid(),
            Self::Say(text) | Self::Said(_, text) => is_bounded_text(text, MAX_CHAT_BYTES),
            Self::Post(bytes) => bytes.len() <= MAX_BOARD_BYTES,
            Self::Shed(_) | Self::Goodbye => true,
        })
    }
}

fn are_valid<G: Game>(inputs: &[Inputs<G>], max_ticks: usize) -> bool {
    let is_valid =
        |tick: &Inputs<G>| tick.len() == G::SEATS && tick.iter().flatten().all(G::is_valid_input);
    inputs.len() <= max_ticks && inputs.iter().all(is_valid)
}

pub(crate) fn are_valid_names(names: &[String], seats: usize) -> bool {
    names.len() <= seats
        && names
            .iter()
            .all(|name| is_bounded_text(name, MAX_NAME_BYTES))
}

/// Where a peer stands and what it asks for. Peers act on the newest, so none can be missed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Status {
    /// Whom it follows: itself, if it leads.
    pub leader: Option<MemberId>,
    /// The leader whose room it asks to enter.
    pub wants: Option<MemberId>,
    /// The peers it hears, watchers aside.
    pub hears: Vec<MemberId>,
    pub names: Vec<String>,
    pub unnamed: bool,
    /// Counts the times that its people have been named, so that the room drops a needless number.
    pub renames: u8,
    pub queues: bool,
    /// It has not been in a room yet.
    pub is_new: bool,
    pub seats_wanted: u8,
    pub asks_for: Option<SeatRequest>,
    /// So each match, and each change of the rules, clears the mark.
    pub ready_for: Option<NextMatch>,
    /// The tick at which it saw a checksum differ.
    pub diverged: Option<(EpochId, u32)>,
    /// Its last tick, once reached: a datagram could be lost as it leaves.
    pub finished: Option<(EpochId, Checkpoint)>,
    /// The players whose inputs have kept it waiting, while it heard others.
    pub blames: Option<(EpochId, Vec<MemberId>)>,
    pub feed: Option<FeedRequest>,
    /// See [`crate::Session::own_room`].
    pub owns: bool,
    pub note: Vec<u8>,
}

impl Status {
    fn is_valid(&self, seats: usize) -> bool {
        self.hears.len() <= MAX_LISTED_PEERS
            && self
                .blames
                .as_ref()
                .is_none_or(|(_, players)| players.len() <= MAX_LISTED_PEERS)
            && self.note.len() <= MAX_NOTE_BYTES
            && are_valid_names(&self.names, seats)
            && usize::from(self.seats_wanted) <= seats
            && self.asks_for.is_none_or(|request| request.is_valid(seats))
    }
}

/// A peer's word for the checksum at a confirmed tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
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
    #[serde(with = "runs::by_seat")]
    pub inputs: Vec<Inputs<G>>,
}

impl<G: Game> Snapshot<G> {
    pub fn opening(state: G) -> Self {
        Self {
            tick: 0,
            state,
            inputs: Vec::new(),
        }
    }

    fn is_valid(&self) -> bool {
        let max_inputs = G::SNAPSHOT_INPUTS.min(self.tick as usize);
        self.tick <= MAX_TICK && are_valid::<G>(&self.inputs, max_inputs) && self.state.is_valid()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            tick: self.tick,
            checksum: self.state.checksum(),
        }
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
    /// None from one who was not playing this match here, and whose state has no say.
    pub progress: Option<Progress<G>>,
    pub worst_ping_ms: u16,
}

/// What one player holds at a restart.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Progress<G: Game> {
    /// The epoch that it was playing.
    pub epoch: EpochId,
    /// Its seats in that epoch.
    pub seats: Vec<usize>,
    /// It had only just entered, so the others may be far ahead of it.
    pub is_catching_up: bool,
    pub snapshot: Snapshot<G>,
    /// What its own seats did after the snapshot, so that nobody else can say otherwise.
    #[serde(with = "runs::by_seat")]
    pub own_inputs: Vec<Inputs<G>>,
}

impl<G: Game> Report<G> {
    fn is_valid(&self) -> bool {
        self.progress.as_ref().is_none_or(|progress| {
            progress.seats.len() <= G::SEATS
                && progress.snapshot.is_valid()
                && are_valid::<G>(&progress.own_inputs, G::SNAPSHOT_INPUTS)
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Begin<G: Game> {
    pub epoch: EpochId,
    pub snapshot: Snapshot<G>,

    pub pause_ms: u16,
    /// How many desyncs this match has had.
    pub desyncs: u8,
    /// The tick at which a desync was seen, and the state that was outvoted.
    pub outvoted: Option<(u32, G)>,
    /// The players who come from one epoch. The inputs that they gave in it still stand.
    pub continuing: Vec<MemberId>,
    /// The players whose seats stay with the stand-in for [`Ticks::ENTRY_TICKS`].
    pub entering: Vec<MemberId>,
}

impl<G: Game> Begin<G> {
    /// The first tick that a player plays itself.
    pub fn entry_tick(&self, id: MemberId) -> u32 {
        self.snapshot.tick + G::ENTRY_TICKS * u32::from(self.entering.contains(&id))
    }

    fn is_valid(&self) -> bool {
        self.pause_ms <= MAX_PAUSE_MS
            && self.snapshot.is_valid()
            && self.continuing.len() + self.entering.len() <= MAX_LISTED_PEERS
            && self
                .outvoted
                .as_ref()
                .is_none_or(|(_, state)| state.is_valid())
    }
}

/// Who plays an epoch, and on what terms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub epoch: EpochId,
    pub start_tick: u32,

    pub desyncs: u8,
    /// Each seat's player, and the tick from which it plays.
    pub owners: PerSeat<Option<(MemberId, u32)>>,
}

impl Lineup {
    fn is_valid<G: Game>(&self) -> bool {
        self.owners.len() == G::SEATS
    }
}

/// A spectator's request to be fed by one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FeedRequest {
    pub feeder: MemberId,
    pub match_id: EpochId,
    /// Tells the answers from those to an earlier request.
    pub serial: u32,
    /// Where to go on from. With none, the spectator needs a state.
    pub has: Option<Checkpoint>,
}

/// Confirmed play for a spectator.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Feed<G: Game> {
    pub serial: u32,
    /// In the first feed, with each state, and whenever it changes.
    pub lineup: Option<Lineup>,
    pub content: FeedContent<G>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum FeedContent<G: Game> {
    State(Snapshot<G>),
    /// And where they lead.
    Inputs(#[serde(with = "runs::by_seat")] Vec<Inputs<G>>, Checkpoint),
}

impl<G: Game> Feed<G> {
    fn is_valid(&self) -> bool {
        self.lineup.is_none_or(|lineup| lineup.is_valid::<G>())
            && match &self.content {
                FeedContent::State(snapshot) => snapshot.is_valid(),
                FeedContent::Inputs(inputs, _) => are_valid::<G>(inputs, HISTORY_TICKS),
            }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct LastState<G: Game> {
    pub match_id: EpochId,
    pub lineup: Lineup,
    pub snapshot: Snapshot<G>,
}

/// The one datagram: a player's inputs that the other has not acknowledged. The input of a tick is
/// the one that leads from it to the next.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct InputPacket<G: Game> {
    #[serde(with = "postcard::fixint::le")]
    pub epoch: EpochId,
    pub first_tick: u32,
    pub ticks: u8,
    /// The ticks of each of the sender's seats in turn. It has no way to name another's.
    #[serde(with = "runs")]
    pub inputs: Vec<Option<G::Input>>,
    /// The first tick for which the sender lacks the receiver's input.
    pub needs_tick: u32,
    /// The tick that the sender shows.
    pub shown_tick: u32,
    /// How far the sender seems to itself to be ahead, in quarter ticks.
    pub lead: i16,
    pub confirmed: Checkpoint,
    /// The sender has reported for a new epoch with its inputs up to here. Later ones are only for
    /// guessing, since the leader would not accept a state that rests on them.
    pub frozen_at: Option<u32>,
}
