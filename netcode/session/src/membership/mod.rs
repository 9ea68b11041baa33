//! Which room this peer is in, and in what role. docs/rollback.md draws the states.

mod admit;
mod bench;
mod company;
mod election;
mod grants;
mod leader;
mod merge;
mod reservations;
#[cfg(test)]
mod tests;
mod turns;
mod undo;

use std::time::Duration;

use company::Company;
use election::{Election, chosen_heir, deposer};
pub(crate) use leader::Leader;
use merge::KnownKeys;

use crate::{
    CloseReason, Game, MAX_SEATS, MemberId, Refusal, limits::UNDO_TIME, message::EpochId,
    net::Card, peers::Peers, room::Room,
};

/// How long a newcomer that met an incompatible peer waits for a compatible one.
const MISMATCH_PATIENCE: Duration = Duration::from_secs(1);
/// How long a leader that has asked to enter a better room leaves its own as it is.
const MOVING_PATIENCE: Duration = Duration::from_secs(3);
/// For this long after blaming its leader, a player takes an heir's word that most others did too.
const BLAME_LASTS: Duration = Duration::from_secs(3);
/// A member that was removed waits this much longer than the host has, for a last-moment undo.
const UNDO_GRACE: Duration = Duration::from_secs(1);

/// What the rest of the session knows that bears on the room.
#[derive(Clone, Copy, Default)]
pub(crate) struct Situation {
    /// The last epoch of the room's match that began here.
    pub epoch: Option<EpochId>,
    /// The newest confirmed tick of that match.
    pub tick: u32,
    /// A player that is heard, yet has long kept that epoch from going on.
    pub staller: Option<MemberId>,
    pub woke_lately: bool,
    /// This machine has lost its own connection, so silence says nothing about anyone else.
    pub is_offline: bool,
    /// The same, or it has only just come back and what it knows of the others is old.
    pub is_out_of_touch: bool,
    /// See [`Game::is_out`].
    pub is_out: [bool; MAX_SEATS],
}

enum Role<G: Game> {
    /// In no room yet. It may have met a peer that it cannot play with.
    Outside {
        mismatch: Option<(Refusal, Duration)>,
    },
    /// Outside again, and asking to be let back in.
    Removed {
        refusal: Refusal,
        until: Duration,
    },
    Following {
        room: Room<G::Setup>,
        blamed_leader_at: Option<Duration>,
    },
    Electing(Election<G::Setup>),
    Leading(Box<Leader<G>>),
}

pub(crate) struct Membership<G: Game> {
    card: Card,
    me: MemberId,
    role: Role<G>,
    /// The leader of a better room, and since when we have wanted one.
    wants: Option<(MemberId, Duration)>,
    known_keys: KnownKeys,
    company: Company,
}

impl<G: Game> Membership<G> {
    /// It leads `room`, if there is one.
    pub fn new(card: Card, room: Option<Room<G::Setup>>) -> Self {
        let mut known_keys = KnownKeys::default();
        known_keys.note(&room.as_ref().map(Room::keys).unwrap_or_default());
        Self {
            card,
            me: card.id(),
            role: room.map_or(Role::Outside { mismatch: None }, |room| {
                Role::Leading(Box::new(Leader::new(room)))
            }),
            wants: None,
            known_keys,
            company: Company::default(),
        }
    }

    pub fn room(&self) -> Option<&Room<G::Setup>> {
        match &self.role {
            Role::Outside { .. } | Role::Removed { .. } => None,
            Role::Following { room, .. } => Some(room),
            Role::Electing(election) => Some(election.room()),
            Role::Leading(leader) => Some(leader.room()),
        }
    }

    /// Whom we follow: ourselves if we lead, and an heir even before it has a room.
    pub fn leader(&self) -> Option<MemberId> {
        match &self.role {
            Role::Electing(election) => election.heir(),
            _ => self.room().map(|room| room.leader),
        }
    }

    pub fn wants(&self) -> Option<MemberId> {
        self.wants.map(|(leader, _)| leader)
    }

    /// Why we were removed, and when we stop waiting for that to be undone.
    pub fn removal(&self) -> Option<(&Refusal, Duration)> {
        match &self.role {
            Role::Removed { refusal, until } => Some((refusal, *until)),
            _ => None,
        }
    }

    /// How long we, as the leader, can still undo the removal of a member.
    pub fn undo_time(&self, now: Duration, id: MemberId) -> Option<Duration> {
        match &self.role {
            Role::Leading(leader) => leader.undo_time(now, id),
            _ => None,
        }
    }

    /// Whether we lead a room that all the others have left for good.
    pub fn is_deserted(&self, peers: &Peers<G::Setup>) -> bool {
        self.is_leading() && self.company.has_gone(peers)
    }

    pub fn is_leading(&self) -> bool {
        matches!(self.role, Role::Leading(_))
    }

    /// Whether we lead, and the players wait to hear of a new epoch.
    pub fn is_restarting(&self) -> bool {
        matches!(&self.role, Role::Leading(leader) if leader.is_restarting())
    }

    pub fn leading(&mut self) -> Option<&mut Leader<G>> {
        match &mut self.role {
            Role::Leading(leader) => Some(leader),
            _ => None,
        }
    }

    /// Whether we are about to leave for a better room.
    pub fn is_moving(&self, now: Duration) -> bool {
        self.wants
            .is_some_and(|(_, since)| now - since < MOVING_PATIENCE)
    }

    pub fn note_mismatch(&mut self, now: Duration, refusal: Refusal) {
        if let Role::Outside { mismatch } = &mut self.role {
            mismatch.get_or_insert((refusal, now));
        }
    }

    /// Decides whom to follow. Gives whether we have moved into another room.
    pub fn update(
        &mut self,
        peers: &Peers<G::Setup>,
        situation: Situation,
    ) -> Result<bool, CloseReason> {
        if situation.is_offline {
            self.company.wait_afresh();
            if let Role::Electing(election) = &mut self.role {
                election.wait_afresh(peers.now());
            }
            return self.check_anyone_is_left(peers).map(|()| false);
        }
        self.read_room_of(peers, self.leader())?;
        if let Some(role) = self.next_role(peers, situation) {
            self.role = role;
            self.read_room_of(peers, self.leader())?;
        }
        let own = merge::OwnRoom {
            room: self.room(),
            leader: self.leader(),
            wants: self.wants(),
            known_keys: &self.known_keys,
            woke_lately: situation.woke_lately,
        };
        let since = self.wants.map_or(peers.now(), |(_, since)| since);
        self.wants = own.better_room(peers).map(|leader| (leader, since));
        let has_moved = self.read_room_of(peers, self.wants())?;
        if has_moved {
            self.wants = None;
        }
        if let Role::Electing(election) = &self.role
            && election.heir() == Some(self.me)
            && !self.is_moving(peers.now())
        {
            self.role = Role::Leading(Box::new(Leader::take_over(
                peers,
                election.remaining_room(),
            )));
        }
        let keys = self.room().map(Room::keys).unwrap_or_default();
        self.known_keys.note(&keys);
        let others = self.room().map(|room| Company::of(room, self.me));
        self.company.note(peers.now(), others.unwrap_or_default());
        self.check_anyone_is_left(peers).map(|()| has_moved)
    }

    /// Takes `leader`'s room as ours, if it has us in it. Gives whether it has.
    fn read_room_of(
        &mut self,
        peers: &Peers<G::Setup>,
        leader: Option<MemberId>,
    ) -> Result<bool, CloseReason> {
        let Some(theirs) = leader.and_then(|id| peers.room_of(id)) else {
            return Ok(false);
        };
        if let Some(refusal) = theirs.bans.refusal_for(&self.card) {
            return self.note_removal(peers.now(), refusal).map(|()| false);
        }
        match &mut self.role {
            _ if !theirs.is_present(self.me) => return Ok(false),
            Role::Following { room, .. } if room == theirs => {}
            Role::Following { room, .. } if room.leader == theirs.leader => room.clone_from(theirs),
            role => {
                *role = Role::Following {
                    room: theirs.clone(),
                    blamed_leader_at: None,
                }
            }
        }
        Ok(true)
    }

    fn note_removal(&mut self, now: Duration, refusal: Refusal) -> Result<(), CloseReason> {
        let until = match self.removal() {
            Some((_, until)) => until,
            None if self.room().is_some() => now + UNDO_TIME,
            None => return Err(CloseReason::Refused(refusal)),
        };
        self.role = Role::Removed { refusal, until };
        Ok(())
    }

    fn next_role(&mut self, peers: &Peers<G::Setup>, situation: Situation) -> Option<Role<G>> {
        let (me, now) = (self.me, peers.now());
        let follow =
            |room: &Room<G::Setup>, heir| Role::Electing(Election::of(now, room.clone(), heir));
        match &mut self.role {
            Role::Outside { .. } | Role::Removed { .. } => None,
            Role::Electing(election) => {
                election.update(peers, situation.epoch);
                // An heir can fail before its first room goes out, and is then voted out like a leader.
                let awaits_another = election.heir().is_some_and(|heir| heir != me);
                let epoch = situation.epoch.filter(|_| awaits_another)?;
                let room = election.remaining_room();
                election::may_depose(&room, peers, epoch)
                    .then(|| Role::Leading(Box::new(Leader::depose(peers, room))))
            }
            Role::Leading(leader) => {
                let heir = deposer(leader.room(), peers, me, false)
                    .or_else(|| leader.returning_host(peers));
                heir.map(|heir| follow(leader.room(), heir))
            }
            Role::Following {
                room,
                blamed_leader_at,
            } => {
                if situation
                    .epoch
                    .is_some_and(|epoch| peers.blames(me, epoch, room.leader))
                {
                    *blamed_leader_at = Some(now);
                }
                let blames_it_too = blamed_leader_at.is_some_and(|at| now - at < BLAME_LASTS);
                let heir = chosen_heir(room, peers)
                    .or_else(|| deposer(room, peers, room.leader, blames_it_too));
                if let Some(heir) = heir {
                    Some(follow(room, heir))
                } else if election::has_failed(peers, room.leader, true) {
                    Some(Role::Electing(Election::after_loss(peers, room.clone())))
                } else if situation
                    .epoch
                    .is_some_and(|epoch| election::may_depose(room, peers, epoch))
                {
                    Some(Role::Leading(Box::new(Leader::depose(peers, room.clone()))))
                } else {
                    None
                }
            }
        }
    }

    fn check_anyone_is_left(&self, peers: &Peers<G::Setup>) -> Result<(), CloseReason> {
        match &self.role {
            Role::Removed { refusal, until } if peers.now() >= *until + UNDO_GRACE => {
                Err(CloseReason::Refused(refusal.clone()))
            }
            _ if self.wants.is_some() => Ok(()),
            Role::Electing(election) => election.check_anyone_is_left(peers),
            Role::Outside {
                mismatch: Some((refusal, met_at)),
            } if peers.now() - *met_at >= MISMATCH_PATIENCE => {
                Err(CloseReason::Refused(refusal.clone()))
            }
            _ => Ok(()),
        }
    }
}
