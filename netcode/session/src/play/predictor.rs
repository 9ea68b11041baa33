//! A ggrs session that never meets the network.
//!
//! ggrs panics on several malformed packets, reads the real clock, and starts with five round trips.
//! So its socket ends here: its handshake is answered on the spot, what else it sends is dropped,
//! and the only packets it gets are written below, from inputs that are already checked and in order.

use std::{
    collections::VecDeque,
    marker::PhantomData,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use ggrs::{GgrsRequest, NonBlockingSocket, P2PSession, PlayerType, SessionBuilder, SessionState};
use serde::{Deserialize, Serialize};

use crate::{Game, Inputs, limits::WINDOW_TICKS};

/// The player number of this machine. The others follow.
const LOCAL: usize = 0;
/// ggrs must never disconnect anyone: it can panic when it does.
const NEVER: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

struct Types<G>(PhantomData<fn() -> G>);

impl<G: Game> ggrs::Config for Types<G> {
    /// A player is a machine, with `None` in the seats that are not its own.
    type Input = Inputs<G>;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The epoch keeps every unconfirmed state anyway, so ggrs's cells stay empty.
    type State = ();
    type Address = usize;
}

/// The first variants of ggrs's private `MessageBody`, field for field.
#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        connect_status: Vec<(bool, i32)>,
        disconnect_requested: bool,
        start_frame: i32,
        ack_frame: i32,
        bytes: Vec<u8>,
    },
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    bincode::serialize(value).expect("plain data always serializes")
}

#[derive(Default)]
struct Mailbox {
    for_ggrs: Vec<(usize, ggrs::Message)>,
    handshake_done: bool,
}

impl Mailbox {
    fn post(&mut self, player: usize, body: &Body) {
        const MAGIC: u16 = 1;
        let message = bincode::deserialize(&to_bytes(&(MAGIC, body)));
        self.for_ggrs.push((
            player,
            message.expect("`Body` mirrors the pinned version of ggrs"),
        ));
    }
}

#[derive(Clone, Default)]
struct Socket(Arc<Mutex<Mailbox>>);

impl Socket {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.0
            .lock()
            .expect("only the thread that holds the predictor locks it")
    }
}

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, player: &usize) {
        let mut mailbox = self.mailbox();
        if !mailbox.handshake_done
            && let Ok((_, Body::SyncRequest(nonce))) =
                bincode::deserialize::<(u16, Body)>(&to_bytes(message))
        {
            mailbox.post(*player, &Body::SyncReply(nonce));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        std::mem::take(&mut self.mailbox().for_ggrs)
    }
}

pub(super) enum Request<G: Game> {
    /// Forget the frames from this one on.
    RollBackTo(u32),
    Step(Inputs<G>),
}

#[derive(Clone, Default)]
struct Fed {
    frames: u32,
    /// ggrs encodes each input as its difference from the one before.
    last_bytes: Vec<u8>,
}

pub(super) struct Predictor<G: Game> {
    session: P2PSession<Types<G>>,
    socket: Socket,
    remotes: Vec<Fed>,
}

impl<G: Game> Predictor<G> {
    pub fn new(remotes: usize) -> Self {
        let socket = Socket::default();
        let build = || {
            // The epoch delays inputs itself. ggrs would fill the first frames with blank ones.
            let mut builder = SessionBuilder::new()
                .with_num_players(remotes + 1)?
                .with_input_delay(0)
                .with_max_prediction_window(WINDOW_TICKS as usize)
                .with_disconnect_timeout(NEVER)
                .with_disconnect_notify_delay(NEVER)
                .add_player(PlayerType::Local, LOCAL)?;
            for player in 1..=remotes {
                builder = builder.add_player(PlayerType::Remote(player), player)?;
            }
            builder.start_p2p_session(socket.clone())
        };
        let mut session = build().expect("each player is added once");
        while session.current_state() != SessionState::Running {
            session.poll_remote_clients();
        }
        socket.mailbox().handshake_done = true;
        Self {
            session,
            socket,
            remotes: vec![Fed::default(); remotes],
        }
    }

    pub fn frame(&self) -> u32 {
        self.session.current_frame() as u32
    }

    /// How many frames are final, once the requests of the last [`Self::advance`] are met.
    pub fn final_frames(&self) -> u32 {
        self.remotes
            .iter()
            .map(|fed| fed.frames)
            .fold(self.frame(), u32::min)
    }

    /// Takes a remote's next inputs from `queue`, but none for the future: ggrs's queue is short.
    pub fn feed(&mut self, remote: usize, queue: &mut VecDeque<Inputs<G>>) {
        let start_frame = self.remotes[remote].frames;
        let count = queue.len().min((self.frame() + 1 - start_frame) as usize);
        if count == 0 {
            return;
        }
        let fed = &mut self.remotes[remote];
        let mut deltas = Vec::new();
        for inputs in queue.drain(..count) {
            let bytes = to_bytes(&inputs);
            deltas.extend((bytes.len() as u16).to_le_bytes());
            let before = fed.last_bytes.iter().chain(std::iter::repeat(&0));
            deltas.extend(bytes.iter().zip(before).map(|(byte, before)| byte ^ before));
            *fed = Fed {
                frames: fed.frames + 1,
                last_bytes: bytes,
            };
        }
        let body = Body::Input {
            connect_status: vec![(false, ggrs::NULL_FRAME); self.remotes.len() + 1],
            disconnect_requested: false,
            start_frame: start_frame as i32,
            // ggrs would otherwise keep its own inputs to resend.
            ack_frame: i32::MAX,
            bytes: bitfield_rle::encode(deltas),
        };
        self.socket.mailbox().post(remote + 1, &body);
    }

    /// Corrects wrong guesses, then goes one frame further unless the window is used up.
    pub fn advance(&mut self, local: Inputs<G>) -> impl Iterator<Item = Request<G>> + use<G> {
        let requests = self
            .session
            .add_local_input(LOCAL, local)
            .and_then(|()| self.session.advance_frame());
        let requests = requests.expect("the session runs and has its local input");
        requests.into_iter().filter_map(|request| match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, None, None);
                None
            }
            GgrsRequest::LoadGameState { frame, .. } => Some(Request::RollBackTo(frame as u32)),
            GgrsRequest::AdvanceFrame { inputs } => {
                let of_seat = |seat: usize| inputs.iter().find_map(|(player, _)| player[seat]);
                Some(Request::Step(std::array::from_fn(of_seat)))
            }
        })
    }
}
