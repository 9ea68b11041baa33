//! A question over the page, before something that cannot be undone.

use macroquad::math::Rect;

use super::focus::{Nav, Placed};
use super::layout::Sheet;
use super::widgets::BODY_SIZE;
use super::{Label, Named, Ui};
use crate::look::{self, Text};

/// Hands that were steering a moment ago must not move the focus off the safe answer.
const STEADY_SECONDS: f32 = 0.4;

pub struct Question<'a> {
    pub title: &'a str,
    pub text: &'a str,
    /// The answer that changes nothing. It has the focus at first, and going back gives it too.
    pub safe: &'a str,
    pub risky: &'a str,
}

/// A question that is open.
pub struct Asking {
    /// Its title, its text and its two answers, which also tell it from the page's other questions.
    words: [String; 4],
    opened_at: f32,
    /// The page's widgets and focus, which it gets back afterwards.
    below: (Vec<Placed>, usize),
    /// The question is a page of its own.
    sheet: Sheet,
    /// This frame's step, which the page must not see.
    nav: Option<Nav>,
    /// Whether the page has the question in this frame too. If not, it no longer applies.
    seen: bool,
    agreed: bool,
}

impl Ui {
    /// A button that asks before it acts. Returns true once the player has agreed.
    pub fn risky_button(
        &mut self,
        rect: Rect,
        label: &(impl Label + ?Sized),
        question: &Question,
    ) -> bool {
        let pressed = self.button(rect, label);
        self.confirmed(pressed, question)
    }

    /// Opens the question if `asks`. Call it in every frame: it returns true in the one after the
    /// player has given the risky answer.
    pub fn confirmed(&mut self, asks: bool, question: &Question) -> bool {
        let words = [question.title, question.text, question.safe, question.risky];
        match &mut self.asking {
            Some(asking) if asking.words == words => {
                asking.seen = true;
                return asking.agreed;
            }
            None if asks => {
                self.disown_press();
                (self.editing, self.wanted_focus, self.covered) = (None, None, true);
                self.asking = Some(Asking {
                    words: words.map(str::to_owned),
                    opened_at: self.seconds,
                    below: (
                        std::mem::take(&mut self.view.widgets),
                        std::mem::take(&mut self.view.focus),
                    ),
                    sheet: Sheet::default(),
                    nav: None,
                    seen: true,
                    agreed: false,
                });
                self.nav = None;
            }
            _ => {}
        }
        false
    }

    pub(super) fn holds_focus_still(&self) -> bool {
        let is_new = |asking: &Asking| self.seconds - asking.opened_at < STEADY_SECONDS;
        matches!(self.nav, Some(Nav::Toward(_))) && self.asking.as_ref().is_some_and(is_new)
    }

    /// The question scrolls, and the page below it stays where it was.
    pub(super) fn with_top_sheet(&mut self, work: impl FnOnce(&mut Self)) {
        let swap = |ui: &mut Self| {
            if let Some(asking) = &mut ui.asking {
                std::mem::swap(&mut asking.sheet, &mut ui.view.sheet);
            }
        };
        swap(self);
        work(self);
        swap(self);
    }

    pub(super) fn begin_asking_frame(&mut self) {
        if let Some(asking) = &mut self.asking {
            (asking.nav, asking.seen, self.covered) = (self.nav.take(), false, true);
            self.edits.clear();
        }
    }

    pub(super) fn end_asking_frame(&mut self) {
        let Some(mut asking) = self.asking.take() else {
            return;
        };
        let mut stays = asking.seen && !asking.agreed;
        if stays {
            self.placed.clear();
            self.outline.clear();
            self.reading.clear();
            (self.covered, self.nav, self.wanted_focus) = (false, asking.nav, None);
            std::mem::swap(&mut asking.sheet, &mut self.view.sheet);
            let answer = self.draw_question(&asking.words);
            std::mem::swap(&mut asking.sheet, &mut self.view.sheet);
            (self.covered, self.nav) = (true, None);
            (stays, asking.agreed) = (answer != Some(false), answer == Some(true));
        }
        self.asking = Some(asking);
        if !stays {
            self.stop_asking();
            self.placed.clone_from(&self.view.widgets);
            // The page's widgets are as they were before the answer changed anything.
            self.settling = true;
        }
    }

    pub(super) fn stop_asking(&mut self) {
        if let Some(asking) = self.asking.take() {
            (self.view.widgets, self.view.focus) = asking.below;
            self.covered = false;
            self.disown_press();
        }
    }

    /// Once the player has answered: whether with the risky answer.
    fn draw_question(&mut self, [title, text, safe, risky]: &[String; 4]) -> Option<bool> {
        look::veil(0.7);
        let mut body = self.page(title, 520.0);
        self.wrapped(&mut body, text, Text::body(self.px(BODY_SIZE)).centred());
        let [left, right] = self.split(self.footer(&mut body));
        let kept = self.primary(left, &Named("question-safe", safe)) | self.back();
        let agreed = self.button(right, &Named("question-risky", risky));
        self.end_page(body);
        (agreed || kept).then_some(!kept)
    }
}
