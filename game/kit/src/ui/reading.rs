//! The frame's widgets and words as a page for a screen reader, and what the reader asks of them.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use bulwark_platform::reader::{Item, Page, Request, Role};
use macroquad::math::{Rect, Vec2};

use super::Ui;
use super::focus::Nav;

/// A reader has taken a piece of news in by then.
const NEWS_SECONDS: f32 = 5.0;
const MOST_NEWS: usize = 6;
/// Of the words that lie before a new page's first widget, this many are spoken.
const MOST_OPENING_TEXTS: usize = 3;

#[derive(Default)]
pub struct Reading {
    is_listening: bool,
    items: Vec<Item>,
    taken_ids: HashSet<u32>,
    /// Each with its number, and the time at which it came.
    news: VecDeque<(u32, String, f32)>,
    news_count: u32,
    /// The ids of the widgets of the last page that was given out, in their order.
    widget_ids: Vec<u32>,
    heading: Option<String>,
    /// This frame's request, with its widget's number.
    request: Option<(usize, Request)>,
    page: Option<Page>,
}

impl Reading {
    /// An item keeps its id while its `key` and the number of its namesakes before it stay.
    pub fn add(&mut self, role: Role, key: impl Hash, name: &str, rect: Rect) {
        if !self.is_listening || name.trim().is_empty() && !role.takes_focus() {
            return;
        }
        let mut hasher = DefaultHasher::new();
        (std::mem::discriminant(&role), key).hash(&mut hasher);
        let mut id = hasher.finish() as u32;
        while id == 0 || !self.taken_ids.insert(id) {
            id = id.wrapping_add(1);
        }
        self.items.push(Item {
            id,
            role,
            name: name.to_owned(),
            value: String::new(),
            hint: String::new(),
            rect: [rect.x, rect.y, rect.w, rect.h].map(f32::round),
        });
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.taken_ids.clear();
    }

    fn last_widget(&mut self) -> Option<&mut Item> {
        self.items.last_mut().filter(|it| it.role.takes_focus())
    }

    /// What a player who has just come to a page would read first, if this page is a new one.
    fn opening(&mut self) -> Vec<String> {
        let start = self.items.iter().rposition(|it| it.role == Role::Heading);
        let heading = start.map(|start| self.items[start].name.clone());
        if std::mem::replace(&mut self.heading, heading) == self.heading {
            return Vec::new();
        }
        let texts = self.items.iter().skip(start.unwrap_or(0));
        let texts = texts.take_while(|item| !item.role.takes_focus());
        let names = texts.map(|item| item.name.clone());
        names.take(MOST_OPENING_TEXTS).collect()
    }
}

impl Ui {
    /// Call this before a frame, with what a screen reader has asked for.
    pub fn hear_reader(&mut self, is_listening: bool, request: Option<(u32, Request)>) {
        let reading = &mut self.reading;
        reading.is_listening = is_listening;
        reading.request = request.and_then(|(id, request)| {
            Some((reading.widget_ids.iter().position(|it| *it == id)?, request))
        });
    }

    /// The frame that has just ended, unless no reader listens or the page has not settled.
    pub fn take_page(&mut self) -> Option<Page> {
        self.reading.page.take()
    }

    /// Has a screen reader speak news that is only drawn. Call it once for each piece.
    pub fn announce(&mut self, text: &str) {
        let reading = &mut self.reading;
        if reading.is_listening {
            reading.news_count = reading.news_count.wrapping_add(1);
            (reading.news).push_back((reading.news_count, text.to_owned(), self.seconds));
            if reading.news.len() > MOST_NEWS {
                reading.news.pop_front();
            }
        }
    }

    /// Gives a screen reader words that the screen has drawn itself in `rect`. Call it in every frame.
    pub fn read_out(&mut self, rect: Rect, text: &str) {
        self.tell(Role::Text, rect, text);
    }

    pub(super) fn tell(&mut self, role: Role, rect: Rect, text: &str) {
        self.outline.note(text);
        if !self.covered {
            self.reading.add(role, text, text, rect);
        }
    }

    /// Says more of the widget that was placed last.
    pub(super) fn tell_value(&mut self, role: Role, value: &str) {
        if let Some(item) = self.reading.last_widget().filter(|_| !self.covered) {
            (item.role, item.value) = (role, value.to_owned());
        }
    }

    /// Has a screen reader say these words with the widget just before them, if there is one.
    pub fn explain(&mut self, text: &str) {
        if let Some(item) = self.reading.last_widget().filter(|_| !self.covered) {
            text.clone_into(&mut item.hint);
        }
    }

    /// What the reader asks of the widget that was placed last.
    pub(super) fn request_for_last(&self) -> Option<Request> {
        let (index, request) = self.reading.request.as_ref()?;
        (index + 1 == self.placed.len() && !self.covered).then(|| request.clone())
    }

    /// A request moves the focus, and then does what a key would.
    pub(super) fn follow_request(&mut self) -> Option<usize> {
        let (index, request) = self.reading.request.clone()?;
        self.view.widgets.get(index)?;
        if index != self.view.focus {
            self.leave_field();
        }
        self.nav = match request {
            Request::Press => Some(Nav::Accept),
            Request::Step(way) => Some(Nav::Toward(Vec2::X * way as f32)),
            Request::Focus | Request::SetNumber(_) | Request::SetText(_) => None,
        };
        Some(index)
    }

    pub(super) fn finish_page_for_reader(&mut self) {
        if !self.reading.is_listening {
            return;
        }
        let opening = self.reading.opening();
        if !opening.is_empty() {
            self.announce(&opening.join("\n"));
        }
        let mut news = std::mem::take(&mut self.reading.news);
        news.retain(|(.., at)| self.seconds - at < NEWS_SECONDS);
        let (reading, dot) = (&mut self.reading, Rect::new(0.0, 0.0, 1.0, 1.0));
        for (number, text, _) in &news {
            reading.add(Role::News, number, text, dot);
        }
        reading.news = news;
        let widgets = reading.items.iter().filter(|item| item.role.takes_focus());
        reading.widget_ids = widgets.map(|item| item.id).collect();
        reading.page = Some(Page {
            language: bulwark_words::language().tag().to_owned(),
            density: self.devices.density(),
            focus: reading.widget_ids.get(self.view.focus).copied(),
            items: std::mem::take(&mut reading.items),
        });
    }

    /// The widgets are another screen's from now on.
    pub(super) fn forget_reader_widgets(&mut self) {
        self.reading.widget_ids.clear();
        self.reading.clear();
    }
}
