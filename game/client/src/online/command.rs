//! The host's controls. A window, a typed line and an admin elsewhere all work them through here.

use bulwark_session::{Denied, Game, Lobby, MemberId, Policy, Rotation, SeatUse};
use bulwark_sim::{SEATS, Setup};
use bulwark_transport::RoomCode;
use bulwark_words::{Text, text};
use serde::{Deserialize, Serialize};

use super::board::set_listed;
use super::{Match, Online, PersonId, cup::CUP_SIZES, rules};

/// How many commands can wait for the end of a match.
const MAX_DEFERRED: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub enum Command {
    Start,
    /// Ends the running match without a result.
    Abandon,
    Remove(MemberId),
    Bar(MemberId),
    Readmit(MemberId),
    StandUp(MemberId),
    /// For everyone in the room.
    Mute(PersonId, bool),
    Configure(Box<Setup>, [SeatUse; SEATS]),
    /// As it was typed.
    Arena(String),
    Wins(u8),
    Rotation(Rotation),
    DropIn(bool),
    Swap(usize, usize),
    InputDelay(Option<u8>),
    /// In seconds.
    IdleLimit(u32),
    AllowAssists(bool),
    /// Begins a cup, or calls it off.
    Cup(bool),
    NewAdminLink,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Denial {
    NoControls,
    OwnerAway,
    MatchRunning,
    NoMatch,
    NoSuchGuest,
    NobodySeated,
    NoRivals,
    NoSuchArena,
    CupSize,
    SharedMachine,
    TooFast,
    Impossible,
}

impl From<Denied> for Denial {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::NotHost => Self::NoControls,
            Denied::MatchRunning => Self::MatchRunning,
            Denied::NoSuchTarget => Self::NoSuchGuest,
            Denied::TooFast => Self::TooFast,
            _ => Self::Impossible,
        }
    }
}

impl From<Denial> for Text {
    fn from(problem: Denial) -> Self {
        let (least, most) = CUP_SIZES.into_inner();
        match problem {
            Denial::NoControls => text!("room-problem-no-controls"),
            Denial::OwnerAway => text!("room-problem-owner-away"),
            Denial::MatchRunning => text!("room-problem-match-running"),
            Denial::NoMatch => text!("room-problem-no-match"),
            Denial::NoSuchGuest => text!("room-problem-no-such-guest"),
            Denial::NobodySeated => text!("room-problem-nobody-seated"),
            Denial::NoRivals => text!("room-problem-no-rivals"),
            Denial::NoSuchArena => text!("room-problem-no-such-arena"),
            Denial::CupSize => text!("room-problem-cup-size", least, most),
            Denial::SharedMachine => text!("room-problem-shared-machine"),
            Denial::TooFast => text!("room-problem-too-fast"),
            Denial::Impossible => text!("room-problem-impossible"),
        }
    }
}

/// From one machine to another. All but the first are the host's.
#[derive(Serialize, Deserialize)]
pub(super) enum Post {
    Command(Command),
    Refused(Denial),
    Deferred,
    /// With the seconds that are left.
    IdleWarning(u32),
    StandUp,
    AdminCode(String),
}

impl Online {
    /// Carries a command out, or sends it to the host, whose refusal comes as a notice. A change of
    /// the rules waits for the end of a running match.
    pub fn command(&mut self, command: Command) -> Result<(), Text> {
        let lobby = self.lobby().filter(|_| self.has_controls());
        let lobby = lobby.ok_or(Denial::NoControls)?;
        let mut members = lobby.members.iter();
        let host = members.find(|it| it.is_host).ok_or(Denial::OwnerAway)?;
        Ok(match host.is_local {
            true => self.obey(host.id, command),
            // What a guest who leads had done would be undone as the owner takes over.
            false if self.owns_room() => {
                self.defer(self.peer.session().endpoint().card().id(), command)
            }
            false => self.post(host.id, Post::Command(command)),
        }?)
    }

    pub(super) fn post(&mut self, to: MemberId, post: Post) -> Result<(), Denial> {
        if to == self.peer.session().endpoint().card().id() {
            self.heed(post);
            return Ok(());
        }
        let bytes = postcard::to_stdvec(&post).map_err(|_| Denial::Impossible)?;
        Ok(self.peer.session_mut().post(to, bytes)?)
    }

    /// A member that cannot be told has gone, and the room will notice.
    pub(super) fn tell_member(&mut self, to: MemberId, post: Post) {
        let _ = self.post(to, post);
    }

    pub(super) fn handle_post(&mut self, from: MemberId, bytes: &[u8]) {
        let (Ok(post), Some(lobby)) = (postcard::from_bytes(bytes), self.lobby()) else {
            return;
        };
        let Some(sender) = lobby.members.iter().find(|it| it.id == from) else {
            return;
        };
        let outcome = match post {
            Post::Command(command) if self.is_admin(sender) => self.obey(from, command),
            Post::Command(_) => Err(Denial::NoControls),
            post if sender.is_host => return self.heed(post),
            _ => Ok(()),
        };
        if let Err(problem) = outcome {
            self.tell_member(from, Post::Refused(problem));
        }
    }

    fn heed(&mut self, post: Post) {
        let news = match post {
            Post::Command(_) => return,
            Post::Refused(problem) => problem.into(),
            Post::Deferred => text!("room-news-deferred"),
            Post::IdleWarning(seconds) => text!("room-news-idle-warning", seconds),
            Post::StandUp => {
                self.peer.session_mut().stand();
                text!("room-news-stood-up")
            }
            Post::AdminCode(code) => {
                self.admin_code = code.parse().ok();
                return self.tell_admin_link();
            }
        };
        self.runner.updates.notice(news);
    }

    fn obey(&mut self, from: MemberId, command: Command) -> Result<(), Denial> {
        let lobby = self.lobby().filter(|_| self.is_host());
        let lobby = lobby.ok_or(Denial::OwnerAway)?;
        let waits = matches!(
            command,
            Command::Arena(_) | Command::Wins(_) | Command::Rotation(_) | Command::Cup(true)
        );
        if let Command::Arena(name) = &command {
            rules::with_arena(lobby.setup, name)?;
        }
        if waits && lobby.in_match {
            return self.defer(from, command);
        }
        self.carry_out(from, command, &lobby)?;
        self.store_room();
        Ok(())
    }

    fn defer(&mut self, from: MemberId, command: Command) -> Result<(), Denial> {
        if self.deferred.len() >= MAX_DEFERRED {
            return Err(Denial::MatchRunning);
        }
        self.deferred.push((from, command));
        self.tell_member(from, Post::Deferred);
        Ok(())
    }

    pub(super) fn obey_deferred(&mut self) {
        if self.owns_room() && !self.is_host() {
            return;
        }
        for (from, command) in std::mem::take(&mut self.deferred) {
            if let Err(problem) = self.obey(from, command) {
                self.tell_member(from, Post::Refused(problem));
            }
        }
    }

    fn carry_out(
        &mut self,
        from: MemberId,
        command: Command,
        lobby: &Lobby<Setup>,
    ) -> Result<(), Denial> {
        let (session, mut setup) = (self.peer.session_mut(), lobby.setup);
        match command {
            Command::Start
                if (0..SEATS).all(|seat| lobby.occupant(seat).is_none())
                    && self.board.name.is_some() =>
            {
                return Err(Denial::NobodySeated);
            }
            Command::Start => self.start()?,
            Command::Abandon if !lobby.in_match => return Err(Denial::NoMatch),
            Command::Abandon => session.abandon()?,
            Command::Remove(id) => session.remove(id)?,
            Command::Bar(id) => session.bar(id)?,
            Command::Readmit(id) => session.readmit(id)?,
            Command::StandUp(id) => self.post(id, Post::StandUp)?,
            Command::Mute(person, is_on) => {
                self.edit_board(|board| set_listed(&mut board.rules.muted, person, is_on));
            }
            Command::Configure(setup, seats) => self.configure(*setup, seats)?,
            Command::Arena(name) => {
                self.configure(rules::with_arena(setup, &name)?, lobby.seats.to_array())?;
            }
            Command::Wins(wins) => {
                setup.options.wins = wins;
                self.configure(setup, lobby.seats.to_array())?;
            }
            Command::Rotation(rotation) => {
                let mut policy: Policy = lobby.policy;
                policy.rotation = rotation;
                session.set_policy(policy)?;
            }
            Command::DropIn(is_on) => session.set_drop_in(is_on)?,
            Command::Swap(one, other) => session.swap_seats(one, other)?,
            Command::InputDelay(ticks) => session.set_input_delay(ticks)?,
            Command::IdleLimit(seconds) => {
                self.edit_board(|board| board.rules.idle_limit = Some(seconds.max(1)));
            }
            Command::AllowAssists(may) => self.edit_board(|it| it.rules.refuses_assists = !may),
            Command::Cup(true) => self.begin_cup(lobby)?,
            Command::Cup(false) => self.edit_board(|board| board.cup = None),
            Command::NewAdminLink => self.replace_admin_link(from, lobby)?,
        }
        Ok(())
    }

    fn configure(&mut self, setup: Setup, seats: [SeatUse; SEATS]) -> Result<(), Denial> {
        if !Match::is_valid_setup(&setup) {
            return Err(Denial::Impossible);
        }
        // Nobody is there to play a seat of a host that only keeps the room.
        let is_vain = |seat| seat == SeatUse::Host && self.note.only_hosts;
        let seats = seats.map(|seat| if is_vain(seat) { SeatUse::Guest } else { seat });
        Ok(self.peer.session_mut().configure(setup, seats)?)
    }

    /// Every admin loses the controls, except the one who asks.
    fn replace_admin_link(&mut self, from: MemberId, lobby: &Lobby<Setup>) -> Result<(), Denial> {
        match (&self.owner, &self.board.name) {
            (Some(_), _) => self.admin_code = Some(RoomCode::random()),
            (None, Some(_)) => return Err(Denial::OwnerAway),
            (None, None) => return Err(Denial::Impossible),
        }
        let mut guests = lobby.members.iter().filter(|it| !it.is_local);
        let asker = guests.find(|it| it.id == from).map(PersonId::of);
        self.edit_board(|board| board.rules.admins = Vec::from_iter(asker));
        // It is stored before anybody has it.
        self.store_room();
        if let Some(code) = self.admin_code.filter(|_| asker.is_some()) {
            self.tell_member(from, Post::AdminCode(code.to_string()));
        }
        self.tell_admin_link();
        Ok(())
    }
}
