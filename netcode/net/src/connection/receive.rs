//! What a genuine packet from the peer does.

use std::time::Duration;

use super::{Connection, path::Kind};
use crate::{
    Action, Event, Path, PeerId, Places, Rate,
    packet::{Control, Frame, Heartbeat, StreamId, frames},
};

/// A player sends each other player about 60 a second.
const PACKETS: Rate = Rate {
    burst: 4000,
    per_second: 4000,
};
/// Each may make this machine probe some addresses, or start a handshake.
const CONTROL_MESSAGES: Rate = Rate {
    burst: 256,
    per_second: 32,
};

/// What a packet leaves for the endpoint to do.
#[derive(Default)]
pub(crate) struct Delivery {
    pub events: Vec<Event>,
    pub actions: Vec<Action>,
    /// Packets to pass on, each with its receiver.
    pub forward: Vec<(PeerId, Vec<u8>)>,
    /// Packets that have been passed on to us, each with its sender.
    pub forwarded: Vec<(PeerId, Vec<u8>)>,
}

impl Connection {
    /// The contents of a packet, if it is the peer's.
    pub fn open(&self, counter: u32, sealed: &[u8]) -> Option<Vec<u8>> {
        self.keys.as_ref()?.cipher.open(counter, sealed)
    }

    /// Takes contents that have opened. `None` if they are malformed or beyond a limit.
    pub fn receive(
        &mut self,
        now: Duration,
        (path, counter): (Path, u32),
        contents: &[u8],
        places: &Places,
    ) -> Option<Delivery> {
        let mut delivery = Delivery::default();
        let frames = frames(contents).filter(|_| !self.is_broken)?;
        let is_passing = |it: &Frame| matches!(it, Frame::Forward(..) | Frame::Forwarded(..));
        let bucket = &mut self.buckets[usize::from(frames.iter().any(is_passing))];
        let keys = self.keys.as_mut()?;
        // A copy proves nothing, not even where its author is.
        if !keys.window.is_new(counter) {
            return Some(delivery);
        }
        bucket.take(now, 1, PACKETS).then_some(())?;
        keys.confirmed_at.get_or_insert(now);
        self.note_arrival(now, path, counter, places);
        let is_signal = matches!(path, Path::Signalling(_));
        for frame in frames {
            match frame {
                Frame::Ack(StreamId::Control, ack) => self.control.sender.handle_ack(ack),
                Frame::Chunk(StreamId::Control, chunk) => {
                    let is_repeat = self.control.receiver.has(&chunk);
                    // Nostr's relays are spared an acknowledgement that nobody has waited for.
                    if let Path::Signalling(mailbox) = path
                        && (!path.is_by_nostr() || is_repeat)
                    {
                        self.owe_signal(mailbox);
                    }
                    let messages = self.control.receiver.handle_chunk(chunk);
                    self.is_broken |= messages.is_err();
                    for message in messages.ok()? {
                        self.buckets[2]
                            .take(now, 1, CONTROL_MESSAGES)
                            .then_some(())?;
                        let message: Control = postcard::from_bytes(&message).ok()?;
                        self.handle_control(now, message, &mut delivery.actions);
                    }
                }
                Frame::Padding => {}
                _ if is_signal => return None,
                Frame::Probe => self.paths.add(now, path).owes_echo = true,
                Frame::Echo(echo) => {
                    if let Some(sample) = self.paths.note_echo(now, echo) {
                        self.quality.sample_ping(now, sample);
                    }
                }
                Frame::Heartbeat(heartbeat) => {
                    if self.paths.get(path).is_some() {
                        self.paths.add(now, path).chosen_at = Some(now);
                    }
                    // The rest may have come already, by another path.
                    if !self.sequences.is_new(heartbeat.sequence) {
                        break;
                    }
                    let slept = self.note_heartbeat(now, path, &heartbeat);
                    delivery.events.extend(slept.then_some(Event::Slept));
                }
                Frame::Ack(StreamId::Messages, ack) => self.messages.sender.handle_ack(ack),
                Frame::Chunk(StreamId::Messages, chunk) => {
                    let messages = self.messages.receiver.handle_chunk(chunk);
                    self.is_broken |= messages.is_err();
                    let messages = messages.ok()?.into_iter();
                    (delivery.events).extend(messages.map(|it| Event::Message(self.id, it)));
                }
                Frame::Datagram(it) => delivery.events.push(Event::Datagram(self.id, it.to_vec())),
                // A packet is forwarded once.
                Frame::Forward(..) | Frame::Forwarded(..) if matches!(path, Path::Player(_)) => {
                    return None;
                }
                Frame::Forward(to, packet) => delivery.forward.push((to, packet.to_vec())),
                Frame::Forwarded(from, packet) => delivery.forwarded.push((from, packet.to_vec())),
            }
        }
        Some(delivery)
    }

    /// Whatever path a packet came by is one to try. That is how a peer behind a strict router is
    /// found, and one that has moved.
    fn note_arrival(&mut self, now: Duration, path: Path, counter: u32, places: &Places) {
        self.touched_at = now;
        let is_newest = counter > self.newest_counter;
        self.newest_counter = self.newest_counter.max(counter);
        if let Path::Relay(mailbox) | Path::Signalling(mailbox) = path {
            let is_at_this_place = self.mailboxes.iter().any(|known| known.0 == mailbox.0);
            // A straggler from a connection that the peer has replaced must not lead back to it.
            if is_newest || !is_at_this_place {
                self.find_at(now, mailbox, false, places);
            }
        }
        let is_known = match path {
            Path::Signalling(_) => false,
            Path::Relay(_) => self.paths.get(path).is_some(),
            _ => true,
        };
        if is_known {
            let state = self.paths.add(now, path);
            state.arrived = state.arrived.max(Some((counter, now)));
        }
    }

    /// Whether it shows that this machine has been suspended.
    fn note_heartbeat(&mut self, now: Duration, path: Path, heartbeat: &Heartbeat) -> bool {
        let heard_at = self.quality.heard_at();
        self.owes_heartbeat |= heartbeat.has(Heartbeat::WANTS_REPLY) || !self.is_alive(now);
        // A player who forwards is a way round the cause, and no cure.
        let state = self.paths.get(path).filter(|it| it.kind != Kind::Player);
        let learnt_at = state.map(|state| state.learnt_at);
        self.quality.note(now, heartbeat, learnt_at > heard_at)
    }
}
