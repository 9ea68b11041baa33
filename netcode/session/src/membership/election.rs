//! Who leads next, when the leader is lost, is voted out for its connection, or hands over.

use std::time::Duration;

use crate::{
    CloseReason, MemberId,
    limits::WAITING_AFTER,
    message::EpochId,
    peers::Peers,
    room::{Entry, Room},
};

/// How long peers may take to notice the same loss, and so to agree on a new leader.
pub(super) const AGREEMENT_GRACE: Duration = Duration::from_millis(1500);
/// How long a member that hears no player waits for one. Its own cable may be the one that is out.
pub(super) const RETURN_PATIENCE: Duration = Duration::from_secs(60);

/// The same for a spectator that hears a player or has had a goodbye, and so has a connection.
const CONNECTED_PATIENCE: Duration = Duration::from_secs(20);

/// The time between two leaders.
pub(super) struct Election<S> {
    /// As the last leader left it.
    room: Room<S>,
    /// None for a spectator that has given up on every player.
    heir: Option<MemberId>,
    since: Duration,
    /// Those that we have given up as leaders.
    rejected: Vec<MemberId>,
}

impl<S: Clone> Election<S> {
    pub fn of(now: Duration, room: Room<S>, heir: MemberId) -> Self {
        Self {
            room,
            heir: Some(heir),
            since: now,
            rejected: Vec::new(),
        }
    }

    pub fn after_loss(peers: &Peers<S>, room: Room<S>) -> Self {
        let leader = room.leader;
        let mut election = Self::of(peers.now(), room, leader);
        election.reject(peers, leader);
        election
    }

    pub fn room(&self) -> &Room<S> {
        &self.room
    }

    pub fn wait_afresh(&mut self, now: Duration) {
        self.since = now;
    }

    pub fn heir(&self) -> Option<MemberId> {
        self.heir
    }

    /// The room that the heir takes over.
    pub fn remaining_room(&self) -> Room<S> {
        let mut room = self.room.clone();
        room.leader = self.heir.unwrap_or(room.leader);
        self.rejected.iter().for_each(|&id| room.remove(id));
        room
    }

    /// `epoch` is the one that we last played.
    pub fn update(&mut self, peers: &Peers<S>, epoch: Option<EpochId>) {
        let Some(heir) = self.heir.filter(|&heir| heir != peers.me()) else {
            return;
        };
        // An heir that has fallen silent is waited for in full, as those who already follow it will.
        let has_had_time =
            peers.now() - self.since >= AGREEMENT_GRACE && peers.silence(heir) < WAITING_AFTER;
        let blames_it_too = epoch.is_some_and(|epoch| peers.blames(peers.me(), epoch, heir));
        if let Some(deposer) = deposer(&self.room, peers, heir, blames_it_too) {
            (self.heir, self.since) = (Some(deposer), peers.now());
        } else if has_failed(peers, heir, has_had_time) {
            self.reject(peers, heir);
        }
    }

    fn reject(&mut self, peers: &Peers<S>, leader: MemberId) {
        self.rejected.push(leader);
        self.heir = first_in_line(&self.room, |id| {
            !peers.is_lost(id) && !self.rejected.contains(&id)
        });
        self.since = peers.now();
    }

    pub fn check_anyone_is_left(&self, peers: &Peers<S>) -> Result<(), CloseReason> {
        let mut players = self.room.participants().map(|entry| entry.id);
        let is_connected = |id| peers.is_listening(id) || peers.has_said_goodbye(id);
        let patience = match players.clone().any(is_connected) {
            true => CONNECTED_PATIENCE,
            false => RETURN_PATIENCE,
        };
        if self.heir.is_some() {
            Ok(())
        } else if players.clone().all(|id| peers.has_said_goodbye(id)) {
            Err(CloseReason::PlayersGone)
        } else if peers.now() - self.since < patience {
            Ok(())
        } else if players.any(|id| peers.is_listening(id)) {
            Err(CloseReason::HostUnreachable)
        } else {
            Err(CloseReason::PlayersGone)
        }
    }
}

/// The lowest seat that is playing, or else the lowest on the bench, or else a member without a
/// seat. One that only watches cannot lead.
fn first_in_line<S>(room: &Room<S>, is_eligible: impl Fn(MemberId) -> bool) -> Option<MemberId> {
    let eligible = room.participants().filter(|entry| is_eligible(entry.id));
    eligible
        .min_by_key(|entry| (entry.is_benched(), entry.seats.iter().min()))
        .or_else(|| {
            room.audience()
                .find(|entry| !entry.card.watcher && is_eligible(entry.id))
        })
        .map(|entry| entry.id)
}

/// Whether `leader` is lost, has left us out, or does not lead although it `should_lead` by now.
pub(super) fn has_failed<S>(peers: &Peers<S>, leader: MemberId, should_lead: bool) -> bool {
    peers.is_lost(leader)
        || has_left_us_out(peers, leader)
        || (should_lead && !peers.follows(leader, leader))
}

fn has_left_us_out<S>(peers: &Peers<S>, leader: MemberId) -> bool {
    peers
        .room_of(leader)
        .is_some_and(|theirs| !theirs.is_present(peers.me()))
}

/// Whether it falls to us to bench the leader, because most players blame it.
pub(super) fn may_depose<S>(room: &Room<S>, peers: &Peers<S>, epoch: EpochId) -> bool {
    room.running().is_some()
        && 2 * peers.votes_against(room, epoch, room.leader) > room.players().count()
        && first_in_line(room, |id| id != room.leader) == Some(peers.me())
}

fn may_succeed<S>(ours: &Room<S>, peers: &Peers<S>, heir: MemberId) -> bool {
    ours.participants().any(|entry| entry.id == heir)
        && !peers.is_lost(heir)
        && !has_left_us_out(peers, heir)
}

/// The player that the leader of `ours` has handed over to.
pub(super) fn chosen_heir<S>(ours: &Room<S>, peers: &Peers<S>) -> Option<MemberId> {
    let heir = peers.leader_of(ours.leader)?;
    (heir != ours.leader && ours.has_player(heir) && may_succeed(ours, peers, heir)).then_some(heir)
}

/// The member of `ours` that has benched `leader`. Its own word is enough only for one who
/// `blames_it_too` about that leader too.
pub(super) fn deposer<S>(
    ours: &Room<S>,
    peers: &Peers<S>,
    leader: MemberId,
    blames_it_too: bool,
) -> Option<MemberId> {
    let has_deposed = |theirs: &&Room<S>| {
        let is_loyal =
            |entry: &Entry| entry.id != peers.me() && peers.still_follows(entry.id, theirs.leader);
        let is_confirmed = theirs.players().count() >= 2 && theirs.players().all(is_loyal);
        theirs.match_id() == ours.match_id()
            && theirs.is_benched(leader)
            && (blames_it_too || is_confirmed)
            && may_succeed(ours, peers, theirs.leader)
    };
    peers.rooms().find(has_deposed).map(|theirs| theirs.leader)
}
