//! Hands what comes from the endpoint to the part of the session that it is for.

use super::Session;
use crate::{
    CloseReason, Game, MemberId, Notice, PROTOCOL_VERSION, Refusal, chat,
    message::Message,
    net::{Event, Mismatch},
    wire::decode,
};

impl<G: Game> Session<G> {
    /// Any bytes are safe: what is not understood is counted and dropped.
    pub(super) fn handle_event(&mut self, event: Event) {
        match event {
            Event::Message(from, bytes) => {
                if let Some(contact) = self.endpoint.contact(from) {
                    self.peers.set_contact(from, contact);
                }
                match Message::parse(from, &bytes) {
                    Some(message) => self.handle_message(from, message),
                    None => self.packets_refused += 1,
                }
            }
            Event::Datagram(from, bytes) => {
                let inputs = decode(&bytes);
                let accepted = inputs.and_then(|it| self.participation.handle_inputs(from, &it));
                self.packets_refused += u64::from(accepted.is_none());
            }
            Event::Reset(peer) => self.publisher.forget(peer),
            Event::Slept => {
                tracing::info!("a peer's clock shows that this machine was suspended");
                self.clock.note_sleep();
            }
            Event::Mismatch(mismatch) => self.handle_mismatch(mismatch),
        }
    }

    fn handle_mismatch(&mut self, mismatch: Mismatch) {
        fn by_role<T>(is_host: bool, ours: T, theirs: T) -> (T, T) {
            if is_host {
                (ours, theirs)
            } else {
                (theirs, ours)
            }
        }
        let refusal = match mismatch {
            Mismatch::Protocol(theirs) => {
                let (host, guest) = by_role(self.is_host(), PROTOCOL_VERSION, theirs);
                Refusal::Protocol { host, guest }
            }
            Mismatch::Rules(theirs) => {
                let (host, guest) = by_role(self.is_host(), self.endpoint.rules().into(), theirs);
                Refusal::Rules { host, guest }
            }
        };
        tracing::info!(%refusal, "met a peer that cannot play with this one");
        match self.is_host() && self.is_open() {
            true => self.notify(Notice::TurnedAway(refusal)),
            false => self.membership.note_mismatch(self.clock.now(), refusal),
        }
    }

    fn handle_message(&mut self, from: MemberId, message: Message<G>) {
        let now = self.clock.now();
        match message {
            Message::Goodbye => {
                self.peers.note_goodbye(from);
                self.endpoint.dismiss(from);
            }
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
                let ping = self.endpoint.ping(from).unwrap_or_default();
                self.participation.handle_feed(room, *feed, ping, outputs);
            }
            Message::LastState(last) if room.has_player(from) => {
                self.participation.handle_last_state(room, *last, outputs);
            }
            Message::Post(bytes) if self.chat.may_pass_on(self.clock.now(), room, from) => {
                self.notify(Notice::Post { from, bytes });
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
