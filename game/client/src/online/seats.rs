//! Taking a seat, and who has which.

use anyhow::Result;
use bulwark_session::{Config, Denied, Lobby, Session};
use bulwark_sim::{SEATS, Seat};
use bulwark_transport::{self as transport, Peer, Role};

use super::{Online, evening::Player};

/// What a spectator needs to enter again as a guest, since only guests have connections to everyone.
pub(super) struct Reentry {
    pub config: Config,
    pub network: transport::Config,
    /// Once it has asked to, the seat that it would like.
    pub wish: Option<Option<usize>>,
}

impl Online {
    /// Takes a free seat, `seat` if possible, or else a place in the queue.
    pub fn sit(&mut self, seat: Option<usize>) -> Result<(), Denied> {
        let Some(reentry) = &mut self.reentry else {
            return self.peer.session_mut().sit(seat);
        };
        if let Some(own) = self.peer.session().lobby().as_ref().and_then(Lobby::local)
            && !own.unnamed
        {
            reentry.config.names.clone_from(&own.names);
            reentry.config.unnamed = false;
        }
        reentry.wish = Some(seat);
        self.peer.session_mut().leave();
        Ok(())
    }

    /// Whether this machine waits for a seat when none is free.
    pub fn queues(&self) -> bool {
        self.queues
    }

    /// Whether this machine came only to watch, and has not asked for a seat since.
    pub fn is_spectator(&self) -> bool {
        self.reentry.is_some()
    }

    /// Follows a spectator's goodbye with its entry as a guest, if that is why it left.
    pub(super) fn reenter(&mut self) -> Result<bool> {
        let Some(mut reentry) = self.reentry.take_if(|reentry| reentry.wish.is_some()) else {
            return Ok(false);
        };
        if reentry.config.unnamed {
            reentry.config.names = vec![super::usual_name(Role::Guest).into()];
        }
        (reentry.config.queues, reentry.network.role) = (true, Role::Guest);
        self.enter_anew(Peer::open(reentry.network, Session::join(reentry.config))?.into());
        self.peer.session_mut().sit(reentry.wish.flatten())?;
        self.queues = true;
        Ok(true)
    }

    /// Whether a latecomer could play any warlord's corner of the running match.
    pub fn can_lend_corners(&self) -> bool {
        self.peer.session().frame().is_some_and(|frame| {
            let mut seats = frame.confirmed.setup().seats.iter();
            !seats.any(|seat| matches!(seat, Seat::Warlord(_)))
        })
    }

    /// The name of each seat's person in the current or last match. Without one, it is empty.
    pub fn seat_names(&self) -> [String; SEATS] {
        match self.lobby().filter(|lobby| lobby.in_match) {
            Some(lobby) if self.runner.is_running() => {
                std::array::from_fn(|seat| Player::in_seat(&lobby, seat).name)
            }
            _ => self.evening.player_names(),
        }
    }
}
