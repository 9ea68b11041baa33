//! What a caller can read from a session at any moment.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Game, MemberId, PerSeat, Policy, Route, SeatUse, net::Key};

/// What the session is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// No host has admitted this peer yet. The caller decides how long to wait.
    Joining,
    /// Before a match, or after one.
    Lobby,
    /// The match runs.
    Playing,
    /// Players have been silent for over half a second.
    Waiting {
        /// Their seats. Empty if only a host without a seat is silent.
        seats: Vec<usize>,
        /// The time until stand-ins take over.
        takeover_in: Duration,
    },
    /// A match runs, and this machine has lost its own connection.
    Offline,
    /// The match is frozen while the players agree on a state.
    Syncing,
    /// The match is about to go on, or this machine is about to take its seats in it.
    Resuming {
        /// The time until it does.
        remaining: Duration,
    },
    /// The session is saying goodbye, or has done so.
    Closed,
    /// The host has removed this peer, and may still undo it.
    Removed {
        /// Whether it is barred too.
        barred: bool,
        /// The time until the session closes.
        remaining: Duration,
    },
}

/// The lobby as it stands. It lasts through matches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lobby<S> {
    /// The host's match options.
    pub setup: S,
    /// What each seat is for.
    pub seats: PerSeat<SeatUse>,
    /// Everyone, in order of arrival.
    pub members: Vec<Member>,
    /// The host's choice of input delay in ticks, or `None` for each player's own.
    pub input_delay: Option<u8>,
    /// How seats pass to those who have none.
    pub policy: Policy,
    /// Those who wait for a seat, the next in line first.
    pub queue: Vec<MemberId>,
    /// The seats that [`crate::Session::sit`] could get now.
    pub vacant: Vec<usize>,
    /// The evening's score, best first.
    pub score: Vec<Standing>,
    /// Those whom the host could [readmit](crate::Session::readmit), the latest last.
    pub removed: Vec<Removed>,
    /// Whether the host has yet to count the last match that was started.
    pub in_match: bool,
    /// Whether the host has left the last match's result. See [`crate::Session::open_lobby`].
    pub host_in_lobby: bool,
}

impl<S> Lobby<S> {
    /// This machine.
    pub fn local(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.is_local)
    }

    /// A member's place in the queue, counted from 1.
    pub fn place_in_queue(&self, member: MemberId) -> Option<usize> {
        Some(self.queue.iter().position(|&id| id == member)? + 1)
    }

    /// The member who owns a seat, and the name of the person in it.
    pub fn occupant(&self, seat: usize) -> Option<(&Member, &str)> {
        self.members.iter().find_map(|member| {
            let person = member.seats.iter().position(|&owned| owned == seat)?;
            let name = member.names.get(person).or(member.names.first());
            Some((member, name.map_or("", String::as_str)))
        })
    }

    /// Whether every seat for a person has one.
    pub fn is_full(&self) -> bool {
        (0..self.seats.len())
            .all(|seat| self.seats[seat] == SeatUse::Closed || self.occupant(seat).is_some())
    }

    /// Whether every seated guest is ready. The host shows it by starting.
    pub fn guests_are_ready(&self) -> bool {
        let mut members = self.members.iter();
        members.all(|member| member.is_host || member.seats.is_empty() || member.ready)
    }
}

/// One machine in the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// For [`crate::Session::bar`].
    pub id: MemberId,
    /// The public half of its token, which is the same in every room and after every restart.
    pub key: Key,
    /// What it has given to [`crate::Session::set_note`], which may be anything.
    pub note: Vec<u8>,
    /// The people at that machine.
    pub names: Vec<String>,
    /// Their seats, in the order of `names`. None for a spectator.
    pub seats: Vec<usize>,
    /// Their ready mark. Each match clears it, and each change of the rules.
    pub ready: bool,
    /// Whether they lead the lobby now. The role moves on when the host goes.
    pub is_host: bool,
    /// Whether it is this machine.
    pub is_local: bool,
    /// False once they have left or been lost, while their seats or their place are kept.
    pub present: bool,
    /// The round trip from this machine, once measured.
    pub ping: Option<Duration>,
    /// Whether packets to them go through a third peer.
    pub relayed: bool,
    /// How this machine reaches them. `None` for itself, and while there is no way.
    pub route: Option<Route>,
    /// Whether they only watch until their connection is steady. See [`crate::Notice::Benched`].
    pub benched: bool,
    /// Whether their connection has lately been silent, slow or very lossy. When that is so of
    /// every other player, and there are several, this machine's own is the poor one.
    pub poor_connection: bool,
    /// The seat that they would like. If it is taken, its person can agree by asking for theirs.
    pub asks_for: Option<usize>,
    /// Whether they have yet to give a name. See [`crate::Config::unnamed`].
    pub unnamed: bool,
}

/// The person for whom a seat of a match counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Their machine, as it was when it last had the seat.
    pub member: MemberId,
    /// See [`Member::key`].
    pub key: Key,
    /// Their place among that machine's [names](Member::names).
    pub person: usize,
    /// Their name.
    pub name: String,
}

/// One person's line in the evening's score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Their name.
    pub name: String,
    /// How many matches they have won.
    pub wins: u32,
    /// How many they have played to the end.
    pub played: u32,
    /// Whether they are in the room.
    pub present: bool,
}

/// Someone whom the host has removed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removed {
    /// For [`crate::Session::readmit`].
    pub id: MemberId,
    /// Their first name.
    pub name: String,
    /// Whether they are kept from joining again.
    pub barred: bool,
    /// For the host, how much longer a readmission brings them back by itself. After that it only
    /// lifts a bar.
    pub undo_time: Option<Duration>,
}

/// The states to draw.
#[non_exhaustive]
pub struct Frame<'a, G: Game> {
    /// The tick of `current`.
    pub tick: u32,
    /// The newest state, which may rest on guessed inputs.
    pub current: &'a G,
    /// The state one tick earlier.
    pub previous: &'a G,
    /// How far to blend from `previous` to `current`, from 0 to 1.
    pub blend: f32,
    /// The newest final state.
    pub confirmed: &'a G,
}

/// Figures for the current or last match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The longest round trip to another player.
    pub ping: Option<Duration>,
    /// The input delay that this peer plays with, or 0 while it watches.
    pub input_delay_ticks: u8,
    /// How many epochs have begun here.
    pub epochs: u32,
    /// The newest final tick.
    pub confirmed_tick: u32,
    /// How many ticks beyond it rest on guesses.
    pub predicted_ticks: u32,
    /// How many rollbacks there have been.
    pub rollbacks: u64,
    /// How many ticks the last one went back.
    pub last_rollback_ticks: u32,
    /// How many ticks the deepest one went back.
    pub deepest_rollback_ticks: u32,
    /// The newest tick, with its checksum, up to which every other player agrees with this peer.
    pub agreed: Option<(u32, u64)>,
    /// The tick at which peers diverged, until it is repaired.
    pub diverged_at: Option<u32>,
    /// Bytes handed to the transport since the session began.
    pub bytes_sent: u64,
    /// Packets thrown away as malformed, forged or too frequent since the session began.
    pub packets_refused: u64,
    /// For how long, in all, this peer could not advance since its first tick.
    pub stalled: Duration,
    /// The longest such time in one piece.
    pub longest_stall: Duration,
}
