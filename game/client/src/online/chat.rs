//! Chat: free text, phrases that each reader has in their own language, and muting.

use bulwark_session::{Member, MemberId};
use bulwark_words::{Text, text, text_of};
use serde_json::json;

use super::board::set_listed;
use super::{Audience, Denial, Online, PersonId, recent};
use crate::{Update, clean_text};

const MAX_CHAT_LETTERS: usize = 200;
/// The first letter of a line, as it travels, says what the rest is.
const TEXT: char = 't';
const PHRASE: char = 'p';

/// For those who have no keyboard at hand.
#[derive(Clone, Copy, PartialEq)]
pub struct Phrase(&'static str);

impl Phrase {
    pub const ALL: [Self; 6] = [
        Self("good-luck"),
        Self("well-played"),
        Self("one-more"),
        Self("right-back"),
        Self("oops"),
        Self("good-night"),
    ];

    pub fn text(self) -> Text {
        text_of("chat-phrase", self.0)
    }
}

fn read(line: &str) -> Option<Text> {
    if let Some(id) = line.strip_prefix(PHRASE) {
        return Phrase::ALL
            .into_iter()
            .find(|it| it.0 == id)
            .map(Phrase::text);
    }
    let text = clean_text::line(line.strip_prefix(TEXT)?, MAX_CHAT_LETTERS);
    (!text.is_empty()).then(|| Text::plain(text))
}

impl Online {
    pub fn say(&mut self, text: &str) -> Result<(), Text> {
        self.send_line(format!(
            "{TEXT}{}",
            clean_text::line(text, MAX_CHAT_LETTERS)
        ))
    }

    pub fn say_phrase(&mut self, phrase: Phrase) -> Result<(), Text> {
        self.send_line(format!("{PHRASE}{}", phrase.0))
    }

    fn send_line(&mut self, line: String) -> Result<(), Text> {
        Ok(self.peer.session_mut().chat(&line).map_err(Denial::from)?)
    }

    /// Hides a member's chat from this machine alone. A window remembers that, in every room.
    pub fn ignore(&mut self, member: &Member, is_on: bool) {
        let person = PersonId::of(member);
        set_listed(&mut self.ignored, person, is_on);
        if self.audience == Audience::Window
            && let Err(error) = recent::set_ignored(person, is_on)
        {
            self.runner.updates.notice(error);
        }
    }

    pub fn is_ignored(&self, member: &Member) -> bool {
        self.ignored.contains(&PersonId::of(member))
    }

    /// Whether the host has hidden a member's chat from everyone.
    pub fn is_muted(&self, member: &Member) -> bool {
        // A host without a window may share its key with its owner's window.
        let is_twin = member.is_host && Self::only_hosts(member);
        self.board.rules.muted.contains(&PersonId::of(member)) && !is_twin
    }

    pub(super) fn hear(&mut self, from: MemberId, name: &str, line: &str) {
        self.read_board();
        let (Some(text), Some(lobby)) = (read(line), self.lobby()) else {
            return;
        };
        let author = lobby.members.iter().find(|member| member.id == from);
        let is_own = author.is_some_and(|author| author.is_local);
        let is_muted = author.is_some_and(|author| self.is_muted(author));
        if is_own && is_muted {
            return self.runner.updates.answer(text!("room-news-muted"));
        }
        if is_muted || (!is_own && author.is_some_and(|author| self.is_ignored(author))) {
            return;
        }
        let name = clean_text::name(name);
        let fields = json!({ "name": name, "text": text.english(), "own": is_own });
        self.runner.updates.log("chat", fields);
        self.runner.updates.push(Update::Chat { name, text });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_travels_as_its_id_and_typed_text_stays_text() {
        assert_eq!(read("poops").unwrap().id(), "chat-phrase-oops");
        assert_eq!(read("tpoops { $x }\u{202e}").unwrap(), "poops { $x }");
        assert_eq!(
            [read("pcommon-ok"), read("t "), read("")],
            [None, None, None]
        );
    }
}
