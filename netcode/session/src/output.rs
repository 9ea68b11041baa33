//! What a session tells its caller, in order.

use serde::{Deserialize, Serialize};

use crate::{Game, Inputs, MemberId, Player};

/// One thing that happened. "Tick N" is always the state after N steps.
///
/// `Started`, `Confirmed`, `Restored` and `Ended` form the record of a match: stepping the state
/// of the last `Started` or `Restored` with each `Confirmed` input gives each confirmed state.
#[non_exhaustive]
pub enum Output<G: Game> {
    /// A match began here: at tick 0, or later for one who joins a running match.
    Started {
        /// The tick of `state`.
        tick: u32,
        /// The first state.
        state: G,
        /// The seats played at this machine. None for a spectator.
        seats: Vec<usize>,
    },
    /// A tick was simulated, perhaps from guessed inputs. A rollback repeats ticks.
    Predicted {
        /// The tick that the step reached.
        tick: u32,
        /// What happened in the step.
        events: G::Events,
        /// The state after the step.
        state: G,
    },
    /// A tick became final. It always follows the last `Started`, `Confirmed` or `Restored` by one.
    Confirmed {
        /// The tick that the step reached.
        tick: u32,
        /// What each seat did.
        inputs: Inputs<G>,
        /// What happened in the step.
        events: G::Events,
        /// The state after the step.
        state: G,
        /// The checksum of `state`.
        checksum: u64,
    },
    /// The confirmed state was replaced. The tick can be earlier or later than the last one.
    Restored {
        /// The tick of `state`.
        tick: u32,
        /// The state from which play continues.
        state: G,
    },
    /// Peers disagreed. Every peer gets one report, then [`Notice::Resynced`] or the end.
    Desync(Box<DesyncReport<G>>),
    /// The match is over here, and the lobby is open again.
    Ended {
        /// The last confirmed tick.
        tick: u32,
        /// The last confirmed state.
        state: G,
        /// Why it ended.
        reason: EndReason,
    },
    /// Something to tell the player.
    Notice(Notice),
    /// The session is finished and has said its goodbyes. Nothing follows.
    Closed(CloseReason),
}

/// Two states that should have been equal.
#[non_exhaustive]
pub struct DesyncReport<G: Game> {
    /// The first tick at which checksums were seen to differ.
    pub tick: u32,
    /// The tick of both states.
    pub state_tick: u32,
    /// The state from which everyone continues.
    pub majority: G,
    /// The state that was outvoted.
    pub minority: G,
    /// Whether this peer was outvoted.
    pub outvoted: bool,
    /// The last confirmed inputs, oldest first. The last one led to `state_tick`.
    pub inputs: Vec<Inputs<G>>,
    /// The fields that differ, in words.
    pub differences: Vec<String>,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum EndReason {
    /// The game has its result.
    #[error("the match is over")]
    Over,
    /// [`crate::Config::stop_at_tick`] was reached.
    #[error("the requested tick was reached")]
    TickLimit,
    /// Repairs did not hold.
    #[error(
        "the players' games kept drifting apart, even after repairs; check that everyone runs the same build"
    )]
    RepeatedDesyncs,
    /// This peer left, or the others finished without it.
    #[error("this machine left the match before its end")]
    Interrupted,
}

/// News for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// Someone came into the lobby.
    Joined {
        /// Their names, joined with commas.
        name: String,
        /// Whether they only watch.
        spectator: bool,
    },
    /// Someone left the lobby, or was lost.
    Left {
        /// Their names, joined with commas.
        name: String,
    },
    /// Another member is the host now.
    HostChanged {
        /// Their names, joined with commas.
        name: String,
        /// Whether it is this machine.
        is_local: bool,
    },
    /// A line of chat, this machine's own included.
    Chat {
        /// Who wrote it.
        from: MemberId,
        /// Their first name.
        name: String,
        /// The line, without control characters.
        text: String,
    },
    /// The stand-in plays this seat from this tick.
    Dropped {
        /// The seat.
        seat: usize,
        /// The last tick that the person played.
        tick: u32,
    },
    /// A person plays this seat again from this tick.
    Rejoined {
        /// The seat.
        seat: usize,
        /// The last tick that the stand-in played.
        tick: u32,
    },
    /// After a desync, everyone continues from one state.
    Resynced {
        /// The tick of that state.
        tick: u32,
    },
    /// The host turned somebody away. The reason is worded for the one refused.
    TurnedAway(Refusal),
    /// Someone's connection held the others up. They watch, and stand-ins keep their seats, until
    /// it has been steady for a while. [`Notice::Dropped`] and [`Notice::Rejoined`] give the ticks.
    Benched {
        /// Their names, joined with commas.
        name: String,
        /// Whether it is this machine.
        is_local: bool,
    },
    /// No player's connection has room for this spectator now. It keeps asking.
    FeedPaused,
    /// Someone who was watching has sat down.
    Seated {
        /// Their names, joined with commas.
        name: String,
        /// Whether it is this machine.
        is_local: bool,
    },
    /// Someone has joined the queue, or has had to make way for it.
    Queued {
        /// Their names, joined with commas.
        name: String,
        /// Whether it is this machine.
        is_local: bool,
    },
    /// Someone has given up their seats or their place in the queue, and watches.
    StoodUp {
        /// Their names, joined with commas.
        name: String,
        /// Whether it is this machine.
        is_local: bool,
    },
    /// This machine has lost its own connection, and keeps trying.
    Offline,
    /// It has its connection again.
    BackOnline,
    /// The host has changed the rules, which has cleared this machine's ready mark.
    RulesChanged,
    /// The host has left the result for the lobby.
    LobbyOpened,
    /// The host has counted a match that had a result. This comes just before or after [`Output::Ended`].
    Counted {
        /// Names the match, alike on every machine.
        id: u32,
        /// The checksum of its last state.
        checksum: u64,
        /// For each seat, the person who played most of it, if that was not the game.
        players: Vec<Option<Player>>,
    },
    /// A member has [posted](crate::Session::post) something to this machine.
    Post {
        /// Who sent it.
        from: MemberId,
        /// What it sent, which may be anything.
        bytes: Vec<u8>,
    },
}

/// Why a peer may not take part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The two builds speak different protocols.
    #[error(
        "the host speaks network protocol {host} and the guest speaks {guest}; both need the same version of the game"
    )]
    Protocol {
        /// The host's version.
        host: u16,
        /// The guest's version.
        guest: u16,
    },
    /// The two builds play by different rules.
    #[error(
        "the host plays by rules \"{host}\" and the guest by \"{guest}\"; both need the same version of the game"
    )]
    Rules {
        /// The host's rules.
        host: String,
        /// The guest's rules.
        guest: String,
    },
    /// Too few seats are free.
    #[error("the match is full; watch it instead, or ask the host to open a seat")]
    Full,
    /// The limit of spectators is reached.
    #[error("the match is full of spectators; try again when one has left")]
    TooManySpectators,
    /// The host removed this peer, and barred it.
    #[error("the host has barred you from the room; ask them for an invite to a new game")]
    Barred,
    /// The host removed this peer, which may join again.
    #[error("the host removed you from the room; the same invite lets you in again")]
    Removed,
}

/// Why a session finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CloseReason {
    /// [`crate::Session::leave`] was called, or the tick limit was reached.
    #[error("left the game")]
    Left,
    /// The host would not have this peer.
    #[error(transparent)]
    Refused(Refusal),
    /// A spectator has nobody left to watch.
    #[error("all the players have left, or can no longer be reached")]
    PlayersGone,
    /// A spectator still hears a player, but not the host.
    #[error("the connection to the host was lost; try watching again")]
    HostUnreachable,
    /// The players' connections were too full to feed this spectator.
    #[error("the players' connections have no room for another spectator; try again later")]
    NoBandwidth,
}

/// A request that cannot be met now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Denied {
    /// Only the host may ask for it.
    #[error("only the host can do that")]
    NotHost,
    /// It has to wait for the end of the match.
    #[error("a match is running; wait for its end")]
    MatchRunning,
    /// No such member, or the host itself.
    #[error("there is no such guest")]
    NoSuchTarget,
    /// The input delay is over [`crate::MAX_INPUT_DELAY_TICKS`].
    #[error(
        "the input delay can be at most {} ticks",
        crate::MAX_INPUT_DELAY_TICKS
    )]
    DelayTooLong,
    /// Too many lines of chat in too short a time.
    #[error("too many messages; wait a moment")]
    TooFast,
    /// The seat does not exist, or is not this machine's to move.
    #[error("that seat cannot be moved")]
    NoSuchSeat,
    /// A session from [`crate::Session::watch`] has no links to the other spectators, so it cannot play.
    #[error("a spectator has to join in order to play")]
    OnlyWatching,
    /// A note, a board or a post is over its limit.
    #[error("that is too long to send")]
    TooLong,
}
