//! What peers tell each other through signalling, sealed from end to end.
//!
//! Three messages introduce two peers: a knock, then a greeting each way.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::Transport;
use crate::{
    IceServers, PeerId, Role,
    keys::{Envelope, PairKeys, PublicKey, id_of},
    link::LinkSignal,
    neighbour::{Frame, Neighbour, Path},
};

const MAX_NEIGHBOURS: usize = 64;
/// The sender of whatever a peer carries, which has no socket.
const NO_SOCKET: [u8; 16] = [0; 16];

/// In JSON, so that a later version can add fields and kinds.
#[derive(Serialize, Deserialize)]
pub(super) enum Letter {
    Greeting(Greeting),
    Handshake { attempt: u32, signal: LinkSignal },
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Greeting {
    spectator: bool,
    wants_reply: bool,
    /// The host's servers, which its guests use too.
    ice: IceServers,
    /// Where the sender waits to hear that the host has moved.
    recall: Vec<SocketAddr>,
}

impl Transport {
    /// Asks whoever is at the end of `path` for a greeting. A carrier needs to know who that is.
    pub(super) fn knock(&mut self, path: Path, to: Option<PeerId>) {
        if let Some(sender) = self.own_socket(path) {
            self.post(path, to, self.identity.knock(&sender));
        }
    }

    pub(super) fn write(&mut self, path: Path, to: PeerId, letter: &Letter) {
        if let Some(neighbour) = self.neighbours.get(&to)
            && let Some(envelope) = self.seal(path, &neighbour.keys, letter)
        {
            self.post(path, Some(to), envelope);
        }
    }

    fn seal(&self, path: Path, keys: &PairKeys, letter: &Letter) -> Option<Vec<u8>> {
        let text = serde_json::to_vec(letter).ok()?;
        Some(keys.seal_letter(&self.own_socket(path)?, &text))
    }

    fn own_socket(&self, path: Path) -> Option<[u8; 16]> {
        match path {
            Path::At(address) => Some(self.places.own_id(address.place)?.0.into_bytes()),
            Path::Through(_) => Some(NO_SOCKET),
        }
    }

    fn post(&mut self, path: Path, to: Option<PeerId>, envelope: Vec<u8>) {
        match (path, to) {
            (Path::At(address), _) => self.places.send(address, envelope),
            (Path::Through(carrier), Some(to)) => {
                self.send_frame(carrier, Frame::Carry(to, envelope));
            }
            (Path::Through(_), None) => {}
        }
    }

    /// `None` if the envelope is refused.
    pub(super) fn read(&mut self, path: Path, envelope: &[u8]) -> Option<()> {
        let sender = match path {
            Path::At(address) => address.id.0.into_bytes(),
            Path::Through(_) => NO_SOCKET,
        };
        match Envelope::parse(envelope)? {
            Envelope::Knock { from, proof } => {
                self.identity.admits(&from, &proof, &sender).then_some(())?;
                let greeting = self.greeting(true);
                let envelope = self.seal(path, &self.identity.pair(&from)?, &greeting)?;
                self.post(path, Some(id_of(&from)), envelope);
            }
            Envelope::Letter { from, sealed } => {
                let letter = self.open_letter(&from, &sender, sealed)?;
                let id = id_of(&from);
                let neighbour = self.neighbours.get_mut(&id)?;
                neighbour.signalled_at = self.now;
                match letter {
                    Letter::Greeting(greeting) => self.handle_greeting(path, id, greeting),
                    Letter::Handshake { attempt, signal } => {
                        neighbour.handle_handshake(path, attempt, signal);
                    }
                }
            }
        }
        Some(())
    }

    /// A stranger's greeting that opens has proved the code, and makes it a neighbour.
    fn open_letter(
        &mut self,
        from: &PublicKey,
        sender: &[u8; 16],
        sealed: &[u8],
    ) -> Option<Letter> {
        let open =
            |keys: &mut PairKeys| serde_json::from_slice(&keys.open_letter(sender, sealed)?).ok();
        let id = id_of(from);
        if let Some(neighbour) = self.neighbours.get_mut(&id) {
            return open(&mut neighbour.keys);
        }
        let mut keys = self.identity.pair(from)?;
        let letter = open(&mut keys)?;
        let Letter::Greeting(greeting) = &letter else {
            return None;
        };
        let watchers = usize::from(greeting.spectator) + usize::from(self.role == Role::Spectator);
        if watchers == 2 || !self.make_room() {
            return None;
        }
        tracing::info!(peer = id.0, spectator = greeting.spectator, "greeted");
        let mut neighbour = Neighbour::new(id, self.id() < id, keys, self.now);
        neighbour.is_spectator = greeting.spectator;
        neighbour.set_urgent(watchers == 0);
        self.neighbours.insert(id, neighbour);
        Some(letter)
    }

    /// Whether there is room for one more neighbour, if need be in place of one that has left.
    fn make_room(&mut self) -> bool {
        if self.neighbours.len() >= MAX_NEIGHBOURS {
            self.neighbours
                .retain(|_, neighbour| neighbour.route().is_some() || neighbour.is_in_the_room());
        }
        self.neighbours.len() < MAX_NEIGHBOURS
    }

    fn greeting(&mut self, wants_reply: bool) -> Letter {
        Letter::Greeting(Greeting {
            spectator: self.role == Role::Spectator,
            wants_reply,
            ice: self.host_ice.clone(),
            recall: self.recall.addresses(&self.places),
        })
    }

    fn handle_greeting(&mut self, path: Path, id: PeerId, greeting: Greeting) {
        if self.role != Role::Host && self.host_ice.is_empty() {
            self.host_ice = greeting.ice;
        }
        self.recall.remember(id, greeting.recall);
        if greeting.wants_reply {
            let reply = self.greeting(false);
            self.write(path, id, &reply);
        }
        if let Path::At(address) = path {
            self.with_neighbour(id, |neighbour, around| neighbour.found_at(address, around));
        }
    }
}
