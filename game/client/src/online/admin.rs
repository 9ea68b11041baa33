//! The admin link: an invite with a second secret, which gives a guest the host's controls.

use std::time::Duration;

use bulwark_session::{Member, net::Key};
use bulwark_transport::RoomCode;
use web_time::Instant;

use super::board::Note;
use super::{Online, PersonId};

/// It comes after a `?`, since a shell takes `&` for the end of the command.
const PARAMETER: &str = "admin=";
const TIME_TO_CHECK: Duration = Duration::from_secs(3);

/// The admin secret in an invite or a link, however it was pasted.
pub fn admin_code(text: &str) -> Option<RoomCode> {
    let text = text.to_lowercase().replace("&amp;", "&");
    let mut parameters = text.split(['?', '#', '&']).skip(1);
    let value = parameters.find_map(|rest| rest.strip_prefix(PARAMETER))?;
    let letters = value.chars().filter(char::is_ascii_alphanumeric);
    letters.take(16).collect::<String>().parse().ok()
}

/// The secret itself is never sent, so a guest who leads for a while does not learn it.
pub(super) fn proof(code: RoomCode, key: &Key) -> [u8; 32] {
    let secret = blake3::derive_key("bulwark 4 admin proof", code.to_string().as_bytes());
    blake3::keyed_hash(&secret, key).into()
}

pub(super) fn has_proof(code: RoomCode, member: &Member) -> bool {
    Note::of(member).admin_proof == Some(proof(code, &member.key))
}

impl Online {
    /// Whether this machine is the host or an admin.
    pub fn has_controls(&self) -> bool {
        let me = PersonId::new(&self.peer.session().endpoint().card().key, 0);
        self.is_host() || self.owns_room() || self.board.rules.admins.contains(&me)
    }

    /// Whether it came by an admin link that the owner has not had time to check.
    pub fn awaits_controls(&self) -> bool {
        let is_new = |at: Instant| at.elapsed() < TIME_TO_CHECK;
        self.admin_code.is_some() && !self.has_controls() && self.arrived_at.is_some_and(is_new)
    }

    pub fn is_admin(&self, member: &Member) -> bool {
        self.board.rules.admins.contains(&PersonId::of(member)) && !Self::only_hosts(member)
    }

    /// For the room's owner, and for a guest who came by it.
    pub fn admin_invite(&self) -> Option<String> {
        self.with_admin_code(self.invite()?.to_string())
    }

    /// The same as a link for a browser.
    pub fn admin_link(&self) -> Option<String> {
        self.with_admin_code(self.link()?)
    }

    fn with_admin_code(&self, invite: String) -> Option<String> {
        let has_its_use = self.owner.is_some() || self.has_controls();
        let code = self.admin_code.filter(|_| has_its_use)?;
        Some(format!("{invite}?{PARAMETER}{code}"))
    }
}

#[cfg(test)]
mod tests {
    use bulwark_transport::Invite;

    use super::*;

    #[test]
    fn an_admin_link_is_an_invite_too_however_it_is_pasted() {
        let (room, code) = ("k3x9-2mfq-7hd4-w8ab", "aaaa-bbbb-cccc-dddd");
        for text in [
            format!("10.0.0.1:3536/#{room}?admin={code}"),
            format!("Come: <http://10.0.0.1:3536/#join={room}?admin={code}>."),
            format!("10.0.0.1:3536/#{room}&amp;ADMIN={} ", code.to_uppercase()),
        ] {
            assert_eq!(admin_code(&text), code.parse().ok(), "{text}");
            assert_eq!(text.parse::<Invite>().unwrap().room.to_string(), room);
        }
        assert_eq!(admin_code(&format!("10.0.0.1:3536/#{room}")), None);
    }

    #[test]
    fn a_proof_holds_for_one_key_and_one_link() {
        let [code, next] = [RoomCode::random(), RoomCode::random()];
        assert_ne!(proof(code, &[1; 32]), proof(code, &[2; 32]));
        assert_ne!(proof(code, &[1; 32]), proof(next, &[1; 32]));
    }
}
