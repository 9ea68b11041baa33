//! A session and what carries it: the network, or for a picture of a screen, nothing.

use bulwark_session::{Lobby, Phase, Session};
use bulwark_sim::{Input, Setup};
use bulwark_transport::{Event, Peer, Transport};

use super::Match;

pub(super) enum Link {
    Network(Box<Peer<Match>>),
    Staged(Box<Staged>),
}

/// A session that stands still, with the room that it is to be shown in.
pub(super) struct Staged {
    pub session: Session<Match>,
    pub lobby: Lobby<Setup>,
    pub phase: Phase,
}

impl From<Peer<Match>> for Link {
    fn from(peer: Peer<Match>) -> Self {
        Self::Network(Box::new(peer))
    }
}

impl Link {
    pub fn session(&self) -> &Session<Match> {
        match self {
            Self::Network(peer) => peer.session(),
            Self::Staged(staged) => &staged.session,
        }
    }

    pub fn session_mut(&mut self) -> &mut Session<Match> {
        match self {
            Self::Network(peer) => peer.session_mut(),
            Self::Staged(staged) => &mut staged.session,
        }
    }

    pub fn staged(&self) -> Option<&Staged> {
        match self {
            Self::Network(_) => None,
            Self::Staged(staged) => Some(staged),
        }
    }

    fn peer(&self) -> Option<&Peer<Match>> {
        match self {
            Self::Network(peer) => Some(peer),
            Self::Staged(_) => None,
        }
    }

    pub fn transport(&self) -> Option<&Transport> {
        self.peer().map(Peer::transport)
    }

    pub fn is_signalling_up(&self) -> bool {
        self.peer().is_none_or(Peer::is_signalling_up)
    }

    /// Takes in what has arrived, and gives what happened at the meeting places.
    pub fn receive(&mut self) -> Vec<Event> {
        let Self::Network(peer) = self else {
            return Vec::new();
        };
        peer.receive();
        std::iter::from_fn(|| peer.poll_event()).collect()
    }

    pub fn advance(&mut self, controls: impl FnMut(&Match, usize) -> Option<Input>) {
        if let Self::Network(peer) = self {
            peer.advance(controls);
        }
    }
}
