//! What an online game tells the outside: happenings for a screen, and JSON lines for scripts.

use std::collections::VecDeque;

use bulwark_session::EndReason;
use bulwark_sim::{Events, State};
use serde_json::{Value, json};

use crate::clean_text;

/// A window that is not drawing does not poll.
const MAX_WAITING: usize = 2048;
const MAX_NOTICE_LETTERS: usize = 400;

/// One thing to show or sound, in order.
pub enum Happening {
    /// A match began here, perhaps in its middle. `seats` are this machine's.
    Started {
        state: Box<State>,
        #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "for --headless"))]
        seats: Vec<usize>,
    },
    /// A tick was played, perhaps on guessed inputs. A rollback repeats ticks.
    Predicted {
        tick: u32,
        events: Events,
    },
    /// A tick became final.
    Confirmed {
        tick: u32,
        events: Events,
    },
    /// Play goes on from another state, after a rejoin or a repair.
    Restored,
    Ended {
        #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "for --headless"))]
        state: Box<State>,
        reason: EndReason,
    },
    Chat {
        name: String,
        text: String,
    },
    /// News in words, safe to draw and to print.
    Notice(String),
}

pub(super) struct Outbox {
    waiting: VecDeque<Happening>,
    json_log: Option<fn(&str)>,
}

impl Outbox {
    pub fn new(json_log: Option<fn(&str)>) -> Self {
        Self {
            waiting: VecDeque::new(),
            json_log,
        }
    }

    pub fn push(&mut self, happening: Happening) {
        if self.waiting.len() == MAX_WAITING {
            // Old sparks and sounds go first, since nobody misses them.
            let is_effect = |old: &Happening| {
                matches!(
                    old,
                    Happening::Predicted { .. } | Happening::Confirmed { .. }
                )
            };
            self.waiting
                .remove(self.waiting.iter().position(is_effect).unwrap_or(0));
        }
        self.waiting.push_back(happening);
    }

    pub fn pop(&mut self) -> Option<Happening> {
        self.waiting.pop_front()
    }

    /// Tells the player something, as a sentence.
    pub fn notice(&mut self, text: impl ToString) {
        let text = sentence(&text.to_string());
        self.log("notice", json!({ "text": text }));
        self.push(Happening::Notice(text));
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

/// Turns an error's wording into a clean sentence with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let text = clean_text::line(text, MAX_NOTICE_LETTERS);
    let mut letters = text.trim_end_matches('.').chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .chain(['.'])
        .collect()
}
