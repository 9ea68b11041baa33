//! The rooms that this machine keeps, and those that it has lately been a guest in.

use anyhow::{Result, ensure};
use bulwark_client::clean_text::{NAME_LETTERS, sentence};
use bulwark_client::online::recent::{self, RecentRoom};
use bulwark_client::online::{LastingRoom, Online};
use bulwark_kit::ui::{Field, Named, Question, Ui};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::standings::StandingsScreen;
use super::{HostScreen, OnlineScreen, report};
use crate::look::Text;
use crate::look::palette::BAD;
use crate::settings::Settings;
use crate::window::{App, Next, Notice, Screen};

/// `bulwark standings` has the rest.
const MAX_ROWS_SHOWN: usize = 100;

type Opened = Option<Result<Box<dyn Screen>>>;

#[derive(Default)]
pub struct MyRooms {
    /// They are read again after each change, and after each other screen.
    lists: Option<(Vec<Result<LastingRoom>>, Vec<RecentRoom>)>,
    name: String,
}

impl MyRooms {
    fn kept(&mut self, ui: &mut Ui, body: &mut Rect, settings: &Settings) -> Opened {
        let rooms = &mut self.lists.as_mut()?.0;
        for index in 0..rooms.len() {
            let room = match &rooms[index] {
                Ok(room) => room,
                Err(error) => {
                    ui.wrapped(body, &sentence(error), Text::body(ui.px(16.0)).colour(BAD));
                    continue;
                }
            };
            let name = room.name().to_owned();
            let row = ui.row(body);
            let opens = ui.primary(row, &text!("rooms-open", name));
            let [table, place, delete] = ui.split(ui.take(body, 38.0));
            let shows = ui.button(table, &text!("standings-title"));
            let moves = ui.button(place, &text!("rooms-move"));
            let question = Question {
                title: &text!("rooms-delete-title", name),
                text: &text!("rooms-delete-text"),
                safe: &text!("common-cancel"),
                risky: &text!("rooms-delete-yes"),
            };
            if ui.risky_button(delete, &text!("common-delete"), &question) {
                report(ui, room.delete());
                self.lists = None;
                return None;
            } else if shows {
                return Some(standings(room));
            } else if moves {
                return Some(Ok(Box::new(HostScreen::for_room(name))));
            } else if opens {
                let options = super::options(vec![settings.name.clone()]);
                let online = rooms
                    .remove(index)
                    .and_then(|it| Online::open_room(options, it));
                return Some(online.map(OnlineScreen::boxed));
            }
        }
        None
    }

    fn new_room(&mut self, ui: &mut Ui, body: &mut Rect) -> Opened {
        let field = Field {
            label: text!("rooms-name"),
            max_chars: NAME_LETTERS,
            is_draft: true,
        };
        let [name, button] = ui.split(ui.row(body));
        let is_entered = ui.text_field(name, &field, &mut self.name);
        if !(ui.button(button, &text!("rooms-make")) || is_entered) {
            return None;
        }
        let check = |name: &str| {
            ensure!(
                LastingRoom::find(name)?.is_none(),
                text!("room-name-taken", name)
            );
            Ok(())
        };
        let checked: Result<()> = check(self.name.trim());
        let name = checked.is_ok().then(|| std::mem::take(&mut self.name));
        report(ui, checked);
        Some(Ok(Box::new(HostScreen::for_room(name?))))
    }

    fn recent(&mut self, ui: &mut Ui, body: &mut Rect, settings: &Settings) -> Opened {
        let rooms = self.lists.as_ref()?.1.clone();
        if !rooms.is_empty() {
            ui.section(body, &text!("rooms-recent"));
        }
        let mut opened = None;
        for (index, room) in rooms.iter().enumerate() {
            let label = match room.lasts {
                true => Words::plain(&room.label),
                false => text!("join-game-of", name = room.label),
            };
            let [enter, forget] = ui.split(ui.row(body));
            if ui.button(enter, &Named(format!("rooms-recent-{index}"), &label)) {
                opened = Some(OnlineScreen::revisit(room, settings));
            }
            let question = Question {
                title: &text!("rooms-forget-title", name = label),
                text: &text!("rooms-forget-text"),
                safe: &text!("common-cancel"),
                risky: &text!("rooms-forget-yes"),
            };
            if ui.risky_button(forget, &text!("rooms-forget"), &question) {
                report(ui, recent::forget(room));
                self.lists = None;
            }
        }
        opened
    }
}

fn standings(room: &LastingRoom) -> Result<Box<dyn Screen>> {
    let (mut rows, room) = (room.standings()?.table(), room.name().to_owned());
    rows.truncate(MAX_ROWS_SHOWN);
    Ok(Box::new(StandingsScreen { room, rows }))
}

impl Screen for MyRooms {
    fn frame(&mut self, app: &mut App) -> Next {
        let kept = || LastingRoom::all().unwrap_or_else(|error| vec![Err(error)]);
        self.lists.get_or_insert_with(|| (kept(), recent::list()));
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut body = ui.page(&text!("rooms-title"), 580.0);
        ui.hint(&mut body, &text!("rooms-about"));
        let opened = [
            self.kept(ui, &mut body, settings),
            self.new_room(ui, &mut body),
            self.recent(ui, &mut body, settings),
        ];
        let row = ui.footer(&mut body);
        let back = ui.button(row, &text!("common-back")) || ui.back();
        ui.end_page(body);
        match opened.into_iter().flatten().next() {
            Some(opened) => {
                self.lists = None;
                Next::Push(opened.unwrap_or_else(|error| Notice::boxed(&error)))
            }
            None if back => Next::Back,
            None => Next::Stay,
        }
    }
}
