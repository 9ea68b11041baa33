//! A question over the page, before something that cannot be undone.

use macroquad::math::Rect;

use super::focus::{Nav, Placed};
use super::widgets::BODY_SIZE;
use super::{Ui, inset};
use crate::look::{self, Text};

pub struct Question<'a> {
    pub title: &'a str,
    pub text: &'a str,
    /// The answer that changes nothing. It has the focus at first, and going back gives it too.
    pub safe: &'a str,
    pub risky: &'a str,
}

/// A question that is open.
pub struct Asking {
    /// The page's widgets and focus, which it gets back afterwards.
    below: (Vec<Placed>, usize),
    /// This frame's step, which the page must not see.
    nav: Option<Nav>,
    seen: bool,
}

impl Ui {
    /// Once the player has answered: whether with the risky answer.
    ///
    /// Call this last in each frame until then. The widgets before it are only drawn.
    pub fn confirm(&mut self, question: &Question) -> Option<bool> {
        let mut asking = self.asking.take().unwrap_or_else(|| {
            self.pointer.use_up();
            (self.editing, self.wanted_focus) = (None, None);
            let widgets = std::mem::take(&mut self.view.widgets);
            Asking {
                below: (widgets, std::mem::take(&mut self.view.focus)),
                nav: None,
                seen: true,
            }
        });
        self.placed.clear();
        self.outline.clear();
        (self.covered, self.nav) = (false, asking.nav);

        let padding = self.px(18.0);
        let width = self.px(520.0).min(self.window.x - padding);
        let style = Text::body(self.px(BODY_SIZE));
        let lines = style.wrap(question.text, width - 2.0 * padding).len();
        let mut fixed = Rect::default();
        self.take(&mut fixed, 56.0);
        self.footer(&mut fixed);
        let height = fixed.y + lines as f32 * style.line_height() + 1.5 * padding;
        let centre = self.area().center();
        let panel = Rect::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        );
        look::veil(0.7);
        look::panel(panel, self.px(1.0));
        let mut body = inset(panel, padding, padding / 2.0);
        let heading = self.take(&mut body, 56.0);
        self.heading(heading, question.title);
        self.paragraph(&mut body, question.text);
        let [safe, risky] = self.split(self.footer(&mut body));
        let kept = self.primary(safe, question.safe) | self.back();
        let answer = (self.button(risky, question.risky) || kept).then_some(!kept);

        (self.covered, self.nav) = (true, None);
        asking.seen = answer.is_none();
        self.asking = Some(asking);
        answer
    }

    pub(super) fn begin_asking_frame(&mut self) {
        if let Some(asking) = &mut self.asking {
            (asking.nav, asking.seen, self.covered) = (self.nav.take(), false, true);
            self.edits.clear();
        }
    }

    pub(super) fn end_asking_frame(&mut self) {
        if self.asking.as_ref().is_some_and(|asking| !asking.seen) {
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
        }
    }
}
