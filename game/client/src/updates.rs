//! What a game tells the outside: updates for a screen, and JSON lines for scripts.

use std::collections::VecDeque;

use bulwark_session::EndReason;
use bulwark_sim::{Event, State};
use bulwark_words::{Text, in_english};
use serde_json::{Value, json};

use crate::{clean_text::sentence, online::MatchResult, problem::Problem};

/// A window that is not drawing does not poll.
const MAX_WAITING: usize = 2048;

/// One thing to show or sound, in order.
pub enum Update {
    /// A match began here, perhaps in its middle. `seats` are this machine's.
    Started {
        state: Box<State>,
        seats: Vec<usize>,
    },
    /// These events are seen and heard in the picture of `tick`. Each comes once.
    Shown {
        tick: u32,
        events: Vec<Event>,
    },
    /// A tick became final, and led to `state`.
    Confirmed {
        events: Vec<Event>,
        state: Box<State>,
    },
    /// Play goes on from another state, after a rejoin or a repair.
    Restored,
    Ended {
        state: Box<State>,
        reason: EndReason,
    },
    /// An online match that had a winner has been counted. It follows `Ended`, or comes just before.
    Counted(Box<MatchResult>),
    Chat {
        name: String,
        text: Text,
    },
    /// News, to be shown as a [`sentence`].
    Notice(Text),
    /// The answer to a typed command, which may hold a secret. It is shown as it is.
    Answer(Text),
}

pub struct UpdateQueue {
    waiting: VecDeque<Update>,
    json_log: Option<fn(&str)>,
}

impl UpdateQueue {
    pub fn new(json_log: Option<fn(&str)>) -> Self {
        Self {
            waiting: VecDeque::new(),
            json_log,
        }
    }

    pub fn push(&mut self, update: Update) {
        if self.waiting.len() == MAX_WAITING {
            // Old sparks and sounds go first, since nobody misses them.
            let is_effect =
                |old: &Update| matches!(old, Update::Shown { .. } | Update::Confirmed { .. });
            self.waiting
                .remove(self.waiting.iter().position(is_effect).unwrap_or(0));
        }
        self.waiting.push_back(update);
    }

    pub fn show(&mut self, tick: u32, events: Vec<Event>) {
        if !events.is_empty() {
            self.push(Update::Shown { tick, events });
        }
    }

    pub fn pop(&mut self) -> Option<Update> {
        self.waiting.pop_front()
    }

    /// Tells the player something, as a sentence.
    pub fn notice(&mut self, news: impl Problem) {
        let english = in_english(|| sentence(&news));
        tracing::info!("notice: {english}");
        self.log("notice", json!({ "text": english }));
        self.push(Update::Notice(news.text()));
    }

    /// Tells the player something that stays out of the log.
    pub fn answer(&mut self, text: Text) {
        self.push(Update::Answer(text));
    }

    /// Logs one event line. `fields` is a JSON object with at least one field.
    pub fn log(&self, event: &str, fields: Value) {
        if let Some(log) = self.json_log {
            // By hand, so that the name comes first.
            log(&format!(
                "{{\"event\":\"{event}\",{}",
                &fields.to_string()[1..]
            ));
        }
    }
}
