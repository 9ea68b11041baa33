//! Chat. Every line goes through the leader, so all read the lines in one order.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    Denied, MemberId, Notice,
    limits::{MAX_CHAT_BYTES, bounded_text},
    net::Bucket,
    room::Room,
};

/// Two lines a second, in bursts of up to eight.
const LINE_COST: Duration = Duration::from_millis(500);
const BURST: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(crate) struct Chat {
    own: Bucket,
    /// What each author has spent while we lead.
    authors: BTreeMap<MemberId, Bucket>,
}

impl Chat {
    /// Our own line, as it may be sent.
    pub fn write(&mut self, now: Duration, text: &str) -> Result<String, Denied> {
        match self.own.spend(now, LINE_COST, BURST) {
            true => Ok(bounded_text(text, MAX_CHAT_BYTES)),
            false => Err(Denied::TooFast),
        }
    }

    /// Whether the leader of `room` passes on a line by `author`.
    pub fn may_pass_on<S>(&mut self, now: Duration, room: &Room<S>, author: MemberId) -> bool {
        self.authors.retain(|&id, _| room.is_present(id));
        // Twice the sender's own burst, since the network can bunch lines up.
        room.is_present(author)
            && self
                .authors
                .entry(author)
                .or_default()
                .spend(now, LINE_COST, 2 * BURST)
    }
}

/// A line as its readers get it, unless the author is no member.
pub(crate) fn notice<S>(room: &Room<S>, from: MemberId, text: String) -> Option<Notice> {
    let name = room.entry(from)?.names.first().cloned().unwrap_or_default();
    Some(Notice::Chat { from, name, text })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testbed::ms,
        tests::scene::{id, room_of},
    };

    #[test]
    fn our_own_lines_are_cleaned_and_limited_to_a_burst_and_then_two_a_second() {
        let mut chat = Chat::default();
        assert_eq!(chat.write(ms(0), "gg\n"), Ok("gg".into()));
        let mut written = |now| (0..100).filter(|_| chat.write(now, "x").is_ok()).count();
        assert_eq!([written(ms(0)), written(ms(1000))], [7, 2]);
    }

    #[test]
    fn the_leader_limits_each_member_by_itself_and_ignores_strangers() {
        let (mut chat, room) = (Chat::default(), room_of(3));
        let mut passed = |author| {
            (0..100)
                .filter(|_| chat.may_pass_on(ms(0), &room, id(author)))
                .count()
        };
        assert_eq!([passed(1), passed(2), passed(9)], [16, 16, 0]);
        assert_eq!(notice(&room, id(9), "hello".into()), None);
    }
}
