//! A ggrs session that never meets the network.
//!
//! ggrs panics on several malformed packets, reads the real clock, and starts with five round trips.
//! So its socket ends here: its handshake is answered on the spot, what else it sends is dropped,
//! and the only packets it gets are written below, from inputs that are already checked and in order.
//! It is not given this machine's own inputs, which need no guessing and which it would only encode
//! into packets for nobody.

use std::{
    marker::PhantomData,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use ggrs::{GgrsRequest, NonBlockingSocket, P2PSession, PlayerType, SessionBuilder, SessionState};
use serde::{Deserialize, Serialize};

use super::log::InputLog;
use crate::{Game, Inputs, PerSeat, limits::PREDICTOR_TICKS};

/// Its handshake takes five round trips, and each poll completes one.
const MAX_HANDSHAKE_POLLS: usize = 16;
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
    /// Go back to this tick.
    RollBackTo(u32),
    /// With the inputs of the other machines.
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
    /// The tick of ggrs's frame 1. Frame 0 is not played: it only gives the first guesses.
    start_tick: u32,
}

impl<G: Game> Predictor<G> {
    /// Until its inputs come, each remote is guessed to repeat its entry in `last_inputs`.
    pub fn new(start_tick: u32, last_inputs: &[Inputs<G>]) -> Self {
        let remotes = last_inputs.len();
        let socket = Socket::default();
        let build = || {
            let mut builder = SessionBuilder::new()
                .with_num_players(remotes.max(1))?
                .with_max_prediction_window(PREDICTOR_TICKS as usize)
                .with_disconnect_timeout(NEVER)
                .with_disconnect_notify_delay(NEVER);
            // ggrs needs one player.
            if remotes == 0 {
                builder = builder.add_player(PlayerType::Local, 0)?;
            }
            for player in 0..remotes {
                builder = builder.add_player(PlayerType::Remote(player), player)?;
            }
            builder.start_p2p_session(socket.clone())
        };
        let mut session = build().expect("each player is added once");
        let is_running = (0..MAX_HANDSHAKE_POLLS).any(|_| {
            session.poll_remote_clients();
            session.current_state() == SessionState::Running
        });
        assert!(is_running, "`Body` mirrors the pinned version of ggrs");
        socket.mailbox().handshake_done = true;
        let mut predictor = Self {
            session,
            socket,
            remotes: vec![Fed::default(); remotes],
            start_tick,
        };
        for (remote, &inputs) in last_inputs.iter().enumerate() {
            predictor.post(remote, std::iter::once(inputs));
        }
        predictor.advance().for_each(drop);
        predictor
    }

    /// The tick reached.
    pub fn tick(&self) -> u32 {
        self.start_tick + self.session.current_frame() as u32 - 1
    }

    /// The newest final tick, once the requests of the last [`Self::advance`] are met.
    pub fn final_tick(&self) -> u32 {
        let fed_until = self
            .remotes
            .iter()
            .map(|fed| self.start_tick + fed.frames - 1);
        fed_until.fold(self.tick(), u32::min)
    }

    /// Takes a remote's next inputs from `log`, but none for the future: ggrs's queue is short.
    pub fn feed(&mut self, remote: usize, log: &InputLog<G>) {
        let next = self.start_tick + self.remotes[remote].frames - 1;
        let end = log.end().min(self.tick() + 1);
        if next < end {
            self.post(remote, log.since(next).take((end - next) as usize));
        }
    }

    fn post(&mut self, remote: usize, frames: impl Iterator<Item = Inputs<G>>) {
        let start_frame = self.remotes[remote].frames;
        let fed = &mut self.remotes[remote];
        let mut deltas = Vec::new();
        for inputs in frames {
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
            connect_status: vec![(false, ggrs::NULL_FRAME); self.remotes.len()],
            disconnect_requested: false,
            start_frame: start_frame as i32,
            ack_frame: ggrs::NULL_FRAME,
            bytes: bitfield_rle::encode(deltas),
        };
        self.socket.mailbox().post(remote, &body);
    }

    /// Corrects wrong guesses, then goes one tick further unless the window is used up.
    pub fn advance(&mut self) -> impl Iterator<Item = Request<G>> + use<G> {
        let alone = match self.remotes.is_empty() {
            true => self.session.add_local_input(0, PerSeat::default()),
            false => Ok(()),
        };
        let requests = alone.and_then(|()| self.session.advance_frame());
        let requests = requests.expect("the session runs and has its local input");
        let start_tick = self.start_tick;
        requests
            .into_iter()
            .filter_map(move |request| match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, None, None);
                    None
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    Some(Request::RollBackTo(start_tick + frame as u32 - 1))
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let of_seat =
                        |seat: usize| inputs.iter().find_map(|(player, _)| *player.get(seat)?);
                    Some(Request::Step(PerSeat::from_fn(G::SEATS, of_seat)))
                }
            })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::testbed::{Toy, ToyInput};

    const START: u32 = 500;

    fn stick(seat: usize, stick: u8) -> Inputs<Toy> {
        let input = ToyInput {
            person: 0,
            stick,
            wins: false,
        };
        PerSeat::from_fn(4, |index| (index == seat).then_some(input))
    }

    /// Advances once, and keeps `played` as the inputs of each tick since the start.
    fn advance(predictor: &mut Predictor<Toy>, played: &mut Vec<Inputs<Toy>>) -> Option<u32> {
        let mut rolled_back_to = None;
        for request in predictor.advance() {
            match request {
                Request::RollBackTo(tick) => {
                    played.truncate((tick - START) as usize);
                    rolled_back_to = Some(tick);
                }
                Request::Step(inputs) => played.push(inputs),
            }
        }
        assert_eq!(predictor.tick(), START + played.len() as u32);
        rolled_back_to
    }

    #[test]
    fn it_guesses_the_last_input_and_rolls_back_to_the_first_wrong_guess() {
        let (mut predictor, mut played) = (Predictor::new(START, &[stick(1, 7)]), Vec::new());
        (0..5).for_each(|_| assert_eq!(advance(&mut predictor, &mut played), None));
        assert_eq!(
            (&played[..], predictor.final_tick()),
            (&[stick(1, 7); 5][..], START)
        );

        let mut log = InputLog::new(START);
        [7, 7, 9]
            .into_iter()
            .for_each(|value| log.push(stick(1, value)));
        predictor.feed(0, &log);
        assert_eq!(advance(&mut predictor, &mut played), Some(START + 2));
        assert_eq!(played, [7, 7, 9, 9, 9, 9].map(|value| stick(1, value)));
        assert_eq!(predictor.final_tick(), START + 3);
    }

    #[test]
    fn it_stops_before_its_queue_overflows() {
        let (mut predictor, mut played) = (Predictor::new(START, &[stick(1, 7)]), Vec::new());
        (0..200).for_each(|_| assert_eq!(advance(&mut predictor, &mut played), None));
        assert!((PREDICTOR_TICKS - 1..=PREDICTOR_TICKS).contains(&(played.len() as u32)));
    }

    #[test]
    fn final_ticks_have_the_true_inputs_however_early_or_late_they_come() {
        for seed in 0..20 {
            let (mut rng, remotes) = (Rng::with_seed(seed), seed as usize % 5);
            let mut predictor = Predictor::<Toy>::new(START, &vec![PerSeat::new(4); remotes]);
            let mut logs: Vec<_> = (0..remotes).map(|_| InputLog::new(START)).collect();
            let mut played = Vec::new();
            for _ in 0..3000 {
                for (seat, log) in logs.iter_mut().enumerate() {
                    let burst = if rng.u8(..100) == 0 { rng.u8(..200) } else { 0 };
                    (0..burst).for_each(|_| log.push(stick(seat, rng.u8(..3))));
                    predictor.feed(seat, log);
                }
                advance(&mut predictor, &mut played);
            }
            let ticks = (predictor.final_tick() - START) as usize;
            assert!(ticks > 1000, "{ticks}");
            for (seat, log) in logs.iter().enumerate() {
                let mut pairs = played[..ticks].iter().zip(log.since(START));
                assert!(
                    pairs.all(|(played, given)| played[seat] == given[seat]),
                    "seed {seed}"
                );
            }
        }
    }
}
