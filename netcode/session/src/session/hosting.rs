//! What only the host can ask for.

use super::Session;
use crate::{
    BadRoom, Denied, Game, MAX_INPUT_DELAY_TICKS, MemberId, PerSeat, Policy, SavedRoom, SeatUse,
    membership::Leader,
};

impl<G: Game> Session<G> {
    /// Changes the match options and what each seat is for. A guest whose seat is taken away joins
    /// the queue. A change to the options clears every ready mark.
    ///
    /// # Errors
    /// [`Denied::NotHost`], [`Denied::MatchRunning`], or [`Denied::NoSuchSeat`] unless `seats` names each seat.
    pub fn configure(
        &mut self,
        setup: G::Setup,
        seats: impl Into<PerSeat<SeatUse>>,
    ) -> Result<(), Denied> {
        let seats: PerSeat<SeatUse> = seats.into();
        if seats.len() != G::SEATS {
            return Err(Denied::NoSuchSeat);
        }
        self.leader_between_matches()?;
        let had = self.local_seats().len();
        self.leader()?.configure(setup, seats);
        let has = self.local_seats().len();
        if has != had {
            self.requests.want_seats(has);
        }
        Ok(())
    }

    /// Says how seats pass to latecomers and to the queue. A change clears every ready mark.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::MatchRunning`].
    pub fn set_policy(&mut self, policy: Policy) -> Result<(), Denied> {
        self.leader_between_matches()?.set_policy(policy);
        Ok(())
    }

    /// Turns [`Policy::drop_in`] on or off, in a running match too, and keeps the ready marks.
    /// Turning it off takes back the seats that were lent.
    ///
    /// # Errors
    /// [`Denied::NotHost`].
    pub fn set_drop_in(&mut self, is_on: bool) -> Result<(), Denied> {
        self.leader()?.set_drop_in(is_on);
        Ok(())
    }

    /// Exchanges two seats, whoever is in them.
    ///
    /// # Errors
    /// [`Denied::NotHost`], [`Denied::MatchRunning`] or [`Denied::NoSuchSeat`].
    pub fn swap_seats(&mut self, one: usize, other: usize) -> Result<(), Denied> {
        let leader = self.leader_between_matches()?;
        (one.max(other) < G::SEATS && leader.swap_seats(one, other))
            .then_some(())
            .ok_or(Denied::NoSuchSeat)
    }

    /// Fixes everyone's input delay from the next epoch on. With `None`, each player's own follows
    /// its connection.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::DelayTooLong`].
    pub fn set_input_delay(&mut self, ticks: Option<u8>) -> Result<(), Denied> {
        if ticks > Some(MAX_INPUT_DELAY_TICKS) {
            return Err(Denied::DelayTooLong);
        }
        self.leader()?.set_input_delay(ticks);
        Ok(())
    }

    /// Removes a member, who may join again. During a match, stand-ins or the queue take its seats.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::NoSuchTarget`].
    pub fn remove(&mut self, member: MemberId) -> Result<(), Denied> {
        let now = self.clock.now();
        (self.leader()?.remove_guest(now, member, false)).ok_or(Denied::NoSuchTarget)
    }

    /// Removes a member and bars its token, unless another member has the same one.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::NoSuchTarget`].
    pub fn bar(&mut self, member: MemberId) -> Result<(), Denied> {
        let now = self.clock.now();
        (self.leader()?.remove_guest(now, member, true)).ok_or(Denied::NoSuchTarget)
    }

    /// Undoes [`Session::remove`] or [`Session::bar`]. A peer that is still in
    /// [`crate::Phase::Removed`] comes back by itself, to the seats that it had. Whoever has taken
    /// one of them meanwhile goes back to the head of the queue.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::NoSuchTarget`].
    pub fn readmit(&mut self, member: MemberId) -> Result<(), Denied> {
        self.leader()?.readmit(member).ok_or(Denied::NoSuchTarget)
    }

    /// Starts the evening's score afresh.
    ///
    /// # Errors
    /// [`Denied::NotHost`].
    pub fn reset_score(&mut self) -> Result<(), Denied> {
        self.leader()?.reset_score();
        Ok(())
    }

    /// Tells the guests that the host has left the last result for the lobby.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::MatchRunning`].
    pub fn open_lobby(&mut self) -> Result<(), Denied> {
        self.leader_between_matches()?.open_lobby();
        Ok(())
    }

    /// Starts a match or a rematch from `state`, with whoever is seated. An open seat is played by
    /// its stand-in until somebody joins.
    ///
    /// # Errors
    /// [`Denied::NotHost`] or [`Denied::MatchRunning`].
    pub fn start(&mut self, state: G) -> Result<(), Denied> {
        let now = self.clock.now();
        self.leader_between_matches()?.start(now, state);
        Ok(())
    }

    /// Ends the running match, if there is one, without a result.
    ///
    /// # Errors
    /// [`Denied::NotHost`].
    pub fn abandon(&mut self) -> Result<(), Denied> {
        self.leader()?.abandon();
        Ok(())
    }

    /// Makes the room this token's own. A later process that [resumes](Session::resume) it and
    /// calls this leads again, even after a goodbye and whoever has led meanwhile.
    ///
    /// # Errors
    /// [`Denied::NotHost`].
    pub fn own_room(&mut self) -> Result<(), Denied> {
        self.leader()?.own_room();
        self.requests.owns = true;
        Ok(())
    }

    /// Puts the set-up, the policy and the bars of `saved` in place of what another host has made
    /// of them. For a guest it does nothing.
    ///
    /// # Errors
    /// If `saved` is not as [`Session::saved`] gave it.
    pub fn reinstate(&mut self, saved: SavedRoom<G::Setup>) -> Result<(), BadRoom> {
        let kept = saved.open::<G>(self.endpoint.card())?;
        if let Ok(leader) = self.leader() {
            leader.reinstate(kept);
        }
        Ok(())
    }

    /// Our role as leader, for a change that the others should hear of at once.
    pub(super) fn leader(&mut self) -> Result<&mut Leader<G>, Denied> {
        self.organise_soon();
        let is_open = self.is_open();
        self.membership
            .leading()
            .filter(|_| is_open)
            .ok_or(Denied::NotHost)
    }

    fn leader_between_matches(&mut self) -> Result<&mut Leader<G>, Denied> {
        self.leader()?;
        // The caller may have read `Ended` before the room has; the others hear of it first.
        self.finish_match();
        Some(self.leader()?)
            .filter(|leader| leader.is_between_matches())
            .ok_or(Denied::MatchRunning)
    }
}
