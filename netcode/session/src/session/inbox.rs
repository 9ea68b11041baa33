//! Hands each packet that passed the mesh to the part of the session that it is for.

use std::time::Duration;

use super::Session;
use crate::{
    CloseReason, Game, LinkId, MemberId, Notice,
    mesh::{Mismatch, Received},
    message::{Message, Status, decode},
};

impl<G: Game> Session<G> {
    /// Takes a packet from a link. Any bytes are safe: what is not understood is counted and dropped.
    pub fn handle_packet(&mut self, now: Duration, link: LinkId, packet: &[u8]) {
        self.set_time(now);
        match self.mesh.receive(link, packet) {
            None => self.packets_refused += 1,
            Some(Received::Nothing) => {}
            Some(Received::Mismatch(mismatch)) => self.handle_mismatch(mismatch),
            Some(Received::Datagram(from, bytes)) => self.handle_datagram(from, bytes),
            Some(Received::Messages(from, messages)) => {
                messages
                    .iter()
                    .for_each(|bytes| self.handle_message(from, bytes));
            }
        }
    }

    fn handle_mismatch(&mut self, mismatch: Mismatch) {
        if self.is_host() && self.is_open() {
            self.notify(Notice::TurnedAway(mismatch.into_refusal(true)));
        } else if self.mismatch.is_none() {
            self.mismatch = Some((mismatch.into_refusal(false), self.clock.now()));
        }
    }

    fn handle_datagram(&mut self, from: MemberId, bytes: &[u8]) {
        let epoch = self
            .current
            .as_mut()
            .and_then(|current| current.playing_mut());
        let accepted = decode(bytes)
            .and_then(|packet| epoch.map_or(Some(()), |epoch| epoch.handle_packet(from, &packet)));
        self.packets_refused += u64::from(accepted.is_none());
    }

    fn handle_message(&mut self, from: MemberId, bytes: &[u8]) {
        let Some(message) = Message::<G>::parse(from, bytes) else {
            self.packets_refused += 1;
            return;
        };
        let is_open = self.is_open();
        let is_from_leader = self.room.as_ref().is_some_and(|room| room.leader == from);
        let peer = self.peers.entry(from).or_default();
        match message {
            Message::Goodbye => peer.said_goodbye = true,
            _ if !is_open || peer.said_goodbye => return,
            Message::Status(status) => self.handle_status(from, status),
            Message::Room(room) => {
                peer.room = Some(room);
                peer.room_is_news = true;
                // What follows in the stream may rest on it.
                return self.organise();
            }
            Message::Refuse(refusal)
                if self.status.leader.is_none() && self.status.wants == Some(from) =>
            {
                self.close(CloseReason::Refused(refusal));
            }
            Message::Report(report) => self.handle_report(from, *report),
            Message::Say(text) => self.pass_on_chat(from, text),
            Message::Begin(begin) if is_from_leader => self.begin(*begin),
            Message::Feed(feed) if is_from_leader => return self.handle_feed(feed),
            Message::Said(author, text) if is_from_leader => self.show_chat(author, text),
            // From a leader that we have just left, or never had.
            Message::Refuse(_) | Message::Begin(_) | Message::Feed(_) | Message::Said(..) => return,
        }
        self.organise_soon();
    }

    fn handle_status(&mut self, from: MemberId, status: Status) {
        if let Some((id, claim)) = status.finished
            && let Some(epoch) = self
                .current
                .as_mut()
                .and_then(|current| current.playing_mut())
        {
            epoch.handle_claim(from, id, claim);
        }
        let peer = self.peers.entry(from).or_default();
        if status.leader != Some(from) {
            peer.room = None;
        }
        if status.wants != peer.status.wants {
            peer.asking_since = self.clock.now();
            peer.refused = false;
        }
        peer.status = status;
    }
}
