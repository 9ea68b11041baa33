//! Copy and paste, for which no frame waits.

use bulwark_platform::clipboard::{self, Reply};
use bulwark_words::text;
use macroquad::input::KeyCode;
use macroquad::miniquad::KeyMods;
use macroquad::time::get_time;

use super::{Stroke, is_shortcut};

/// How long keys wait behind a paste, for the program that holds the clipboard.
const PATIENCE_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct Clipboard {
    /// What the last paste found.
    pub text: String,
    /// What to tell the player of a copy, or of a paste that failed.
    pub news: Option<String>,
    /// With the news for when it has worked.
    copying: Option<(Reply<()>, Option<String>)>,
    /// With the time at which it was asked.
    reading: Option<(Reply<String>, f64)>,
    /// The keys for pasting, and all that have followed them.
    waiting: Vec<Stroke>,
}

impl Clipboard {
    /// `done` becomes the news once the text really is on the clipboard.
    pub fn copy(&mut self, text: &str, done: Option<&str>) {
        self.copying = Some((clipboard::write(text), done.map(str::to_owned)));
    }

    /// Does what the keys for pasting do.
    pub fn paste(&mut self) {
        self.waiting.push(Stroke::Key {
            code: KeyCode::V,
            modifiers: KeyMods {
                ctrl: true,
                ..KeyMods::default()
            },
            repeat: false,
        });
    }

    /// Holds a paste back until its text has come, and with it the later strokes, such as Enter.
    pub(super) fn poll(&mut self, strokes: &mut Vec<Stroke>) {
        if let Some((reply, done)) = &mut self.copying
            && let Some(outcome) = reply.take()
        {
            self.news = match outcome {
                Ok(()) => done.take(),
                Err(error) => {
                    Some(text!("clipboard-not-copied", cause = format!("{error:#}")).into())
                }
            };
            self.copying = None;
        }
        self.waiting.append(strokes);
        if self.waiting.first().is_some_and(Stroke::is_paste) {
            let Some(text) = self.read() else { return };
            let paste = self.waiting.remove(0);
            match text {
                Ok(text) => {
                    self.text = text;
                    strokes.push(paste);
                }
                Err(cause) => {
                    self.news = Some(text!("clipboard-not-pasted", cause).into());
                    self.waiting.retain(|stroke| !stroke.is_paste());
                }
            }
        }
        let next_paste = self.waiting.iter().position(Stroke::is_paste);
        strokes.extend(
            self.waiting
                .drain(..next_paste.unwrap_or(self.waiting.len())),
        );
    }

    fn read(&mut self) -> Option<Result<String, String>> {
        let (reply, asked_at) = self
            .reading
            .get_or_insert_with(|| (clipboard::read(), get_time()));
        let text = match reply.take() {
            Some(text) => text.map_err(|error| format!("{error:#}")),
            None if get_time() - *asked_at < PATIENCE_SECONDS => return None,
            None => Err(text!("clipboard-no-answer").into()),
        };
        self.reading = None;
        Some(text)
    }

    /// Whether an answer is still to come.
    pub(super) fn is_busy(&self) -> bool {
        self.copying.is_some() || !self.waiting.is_empty()
    }
}

impl Stroke {
    pub fn is_paste(&self) -> bool {
        match *self {
            Self::Key {
                code: KeyCode::V,
                modifiers,
                ..
            } => is_shortcut(modifiers),
            Self::Key {
                code: KeyCode::Insert,
                modifiers,
                ..
            } => modifiers.shift,
            _ => false,
        }
    }
}
