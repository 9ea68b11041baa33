//! Hands each packet that passed the mesh to the part of the session that it is for.

use std::time::Duration;

use super::Session;
use crate::{
    CloseReason, Game, LinkId, MemberId, Notice, chat,
    mesh::{Delivery, Mismatch, Received},
    message::Message,
    wire::decode,
};

impl<G: Game> Session<G> {
    /// Takes a packet from a link. Any bytes are safe: what is not understood is counted and dropped.
    pub fn handle_packet(&mut self, now: Duration, link: LinkId, packet: &[u8]) {
        self.set_time(now);
        match self.mesh.receive(link, packet) {
            None => self.packets_refused += 1,
            Some(Received::Nothing) => {}
            Some(Received::Mismatch(mismatch)) => self.handle_mismatch(mismatch),
            Some(Received::Delivery(delivery)) => self.handle_delivery(delivery),
        }
    }

    fn handle_mismatch(&mut self, mismatch: Mismatch) {
        let refusal = mismatch.into_refusal(self.is_host());
        tracing::info!(%refusal, "met a peer that cannot play with this one");
        match self.is_host() && self.is_open() {
            true => self.notify(Notice::TurnedAway(refusal)),
            false => self.membership.note_mismatch(self.clock.now(), refusal),
        }
    }

    fn handle_delivery(&mut self, delivery: Delivery) {
        let from = delivery.from;
        if delivery.shows_we_slept {
            tracing::info!(peer = %from, "a peer's clock shows that this machine was suspended");
            self.clock.note_sleep();
        }
        if !delivery.messages.is_empty()
            && let Some(contact) = self.mesh.contact(from)
        {
            self.peers.set_contact(from, contact);
        }
        for bytes in &delivery.messages {
            match Message::parse(from, bytes) {
                Some(message) => self.handle_message(from, message),
                None => self.packets_refused += 1,
            }
        }
        for bytes in delivery.datagrams {
            let accepted =
                decode(bytes).and_then(|packet| self.participation.handle_inputs(from, &packet));
            self.packets_refused += u64::from(accepted.is_none());
        }
    }

    fn handle_message(&mut self, from: MemberId, message: Message<G>) {
        let now = self.clock.now();
        match message {
            Message::Goodbye => self.peers.note_goodbye(from),
            _ if !self.is_open() || self.peers.has_said_goodbye(from) => return,
            Message::Status(status) => {
                if let Some((epoch, checkpoint)) = status.finished {
                    self.participation
                        .handle_checkpoint(from, epoch, checkpoint);
                }
                self.peers.set_status(now, from, status);
            }
            Message::Room(room) => {
                self.peers.set_room(room);
                // What follows in the stream may rest on it.
                return self.organise();
            }
            Message::Refuse(refusal) => {
                if self.membership.leader().is_none() && self.membership.wants() == Some(from) {
                    self.close(CloseReason::Refused(refusal));
                }
            }
            Message::Report(report) => {
                if let Some(leader) = self.membership.leading() {
                    leader.handle_report(now, from, *report);
                }
            }
            Message::Say(text) => self.pass_on_chat(from, text),
            Message::Shed(serial) => self.subscription.handle_shed(now, from, serial),
            message => return self.handle_from_member(from, message),
        }
        self.organise_soon();
    }

    /// What fails the checks here is from a room or a feeder that we have just left, or never had.
    fn handle_from_member(&mut self, from: MemberId, message: Message<G>) {
        let Some(room) = self.membership.room() else {
            return;
        };
        let outputs = &mut self.outputs;
        match message {
            Message::Begin(begin) if room.leader == from => {
                self.participation.begin(
                    self.clock.now(),
                    room,
                    &begin,
                    self.peers.nearest_ping(room),
                    outputs,
                );
                self.organise_soon();
            }
            Message::Feed(feed) if self.subscription.accept(from, feed.serial) => {
                let ping = self.mesh.ping(from).unwrap_or_default();
                self.participation.handle_feed(room, *feed, ping, outputs);
            }
            Message::LastState(last) if room.has_player(from) => {
                self.participation.handle_last_state(room, *last, outputs);
            }
            Message::Said(author, text) if room.leader == from => {
                chat::notice(room, author, text)
                    .into_iter()
                    .for_each(|notice| self.notify(notice));
            }
            _ => {}
        }
    }
}
