//! What a screen reader is told of the window, and what it may ask for.

use serde::{Deserialize, Serialize};

pub use crate::target::reader::ScreenReader;

/// All that is on screen, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Page {
    /// A BCP 47 tag.
    pub language: String,
    /// Device pixels in one window pixel.
    pub density: f32,
    pub items: Vec<Item>,
    pub focus: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    /// Above 0, unlike any other on the page, and the same for as long as the item stays.
    pub id: u32,
    pub role: Role,
    pub name: String,
    /// What a choice, a slider or a field shows.
    pub value: String,
    /// The words that explain a control.
    pub hint: String,
    /// Left, top, width and height, in window pixels.
    pub rect: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Role {
    Heading,
    Text,
    /// Spoken as it appears, wherever the focus is.
    News,
    Button,
    /// A button that cannot be pressed now.
    Disabled,
    Switch {
        on: bool,
    },
    Choice {
        index: usize,
        count: usize,
    },
    Slider {
        now: u16,
        min: u16,
        max: u16,
    },
    Field,
}

impl Role {
    pub fn takes_focus(self) -> bool {
        !matches!(
            self,
            Self::Heading | Self::Text | Self::News | Self::Disabled
        )
    }
}

/// What a reader asks of an item.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Request {
    Focus,
    Press,
    /// Down (-1) or up (1).
    Step(i32),
    SetNumber(f32),
    SetText(String),
}
