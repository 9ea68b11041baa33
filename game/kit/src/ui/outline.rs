//! A description of what is on screen, for tests and tools that cannot read pixels.
//!
//! With `BULWARK_OUTLINE` set, each change is written to stderr as one line of JSON.

use bulwark_platform::console;
use macroquad::math::Vec2;
use serde_json::json;

use super::View;
use super::focus::{self, Placed};
use crate::look;

pub struct Outline {
    wanted: bool,
    texts: Vec<String>,
    published: String,
}

impl Default for Outline {
    fn default() -> Self {
        Self {
            wanted: console::wants_outline(),
            texts: Vec::new(),
            published: String::new(),
        }
    }
}

impl Outline {
    pub fn note(&mut self, text: &str) {
        if self.wanted {
            self.texts.push(text.to_owned());
        }
    }

    pub fn clear(&mut self) {
        self.texts.clear();
        look::take_clipped();
    }

    pub fn publish(&mut self, size: Vec2, view: &View, hidden: [f32; 2]) {
        if !self.wanted {
            return;
        }
        let describe = |(Placed { rect, label, .. }, id): (&Placed, String)| json!({ "id": id, "label": label, "rect": ([rect.x, rect.y, rect.w, rect.h].map(|side| side as i32)) });
        let ids = focus::unique_ids(&view.widgets);
        let widgets: Vec<_> = view.widgets.iter().zip(ids).map(describe).collect();
        let unreachable = focus::out_of_reach(&view.widgets, view.focus);
        let line = json!({
            "size": size.as_uvec2().to_array(),
            "language": bulwark_words::language().tag(),
            "widgets": widgets,
            "focus": view.focus,
            "texts": self.texts,
            "scrolls": hidden.map(|pixels| pixels.ceil() as i32),
            "clipped": look::take_clipped(),
            "drawn": look::Text::take_drawn(),
            "unreachable": unreachable.map(|widget| &widget.label).collect::<Vec<_>>(),
        })
        .to_string();
        if line != self.published {
            console::remark(&line);
            self.published = line;
        }
    }
}
