//! The first screen: the name, the menu, and warlords playing behind them.

use bulwark_client::LocalPlan;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::Visit;
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Question, Ui, cut_left, cut_right};
use bulwark_platform::ABILITIES;
use bulwark_sim::{Mode, Warlord};
use macroquad::math::{Rect, vec2};

use super::arena::LocalMatch;
use super::campaign::CampaignScreen;
use super::duel::DuelScreen;
use super::guide::Guide;
use super::lesson::LessonScreen;
use super::lobby::{LocalLobby, capitalised};
use super::online::{HostScreen, JoinScreen, OnlineScreen};
use super::preferences::SettingsScreen;
use super::replays::ReplayList;
use crate::look::palette::{GOLD, MUTED, NIGHT};
use crate::look::{self, Pen, Text};
use crate::window::{App, Next, Notice, Screen};

/// A first match that a newcomer can win, with one rival who shows how catching works.
const QUICK_PLAY: [Role; 4] = [
    Role::warlord(Warlord::Easy),
    Role::warlord(Warlord::Medium),
    Role::warlord(Warlord::Easy),
    Role::Local,
];

const FORGET: Question = Question {
    title: "Forget that room?",
    text: "The title will no longer lead back to it. If you hosted it, its rules and score are lost.",
    safe: "Cancel",
    risky: "Yes, forget",
};

pub struct Title {
    first: Option<Box<dyn Screen>>,
    /// The room to go back to. It is read again after each other screen.
    visit: Option<Option<Visit>>,
}

impl Title {
    /// Opens on `first`, if there is one, with the menu there to come back to.
    pub fn boxed(first: Option<Box<dyn Screen>>) -> Box<dyn Screen> {
        Box::new(Self { first, visit: None })
    }

    /// Returns the room, if the player wants to go back to it.
    fn offer_return(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Visit> {
        let visit = self.visit.get_or_insert_with(Visit::last);
        let label = match visit.as_ref()?.was_host() {
            true => "Resume hosting",
            false => "Rejoin",
        };
        let mut row = ui.take(body, 50.0);
        let forget = cut_right(&mut row, ui.px(92.0));
        cut_right(&mut row, ui.px(8.0));
        if ui.primary(row, label) {
            return self.visit.take()?;
        }
        if ui.risky_button(forget, "Forget", &FORGET) {
            *visit = None;
            if let Err(error) = Visit::forget() {
                ui.toast(sentence(error));
            }
        }
        None
    }
}

type Open = fn(&mut App) -> anyhow::Result<Box<dyn Screen>>;

const LEARN: Open = |app| Ok(Box::new(LessonScreen::new(app)));
const PLAY: Open = |app| {
    let plan = LocalPlan::of(QUICK_PLAY, app.settings.match_options());
    Ok(Box::new(LocalMatch::new(plan, app)?))
};

const MENU: &[&[(&str, Open)]] = &[
    &[
        ("Campaign", |_| Ok(Box::<CampaignScreen>::default())),
        ("Local match", |app| Ok(Box::new(LocalLobby::new(app)))),
    ],
    &[
        ("Host online", |_| Ok(Box::new(HostScreen::new()))),
        ("Join online", |_| Ok(Box::new(JoinScreen::new()))),
    ],
    &[
        ("Replays", |_| Ok(Box::new(ReplayList::new()))),
        ("Tron's duel", |_| Ok(Box::new(DuelScreen::new()))),
    ],
    &[
        ("How to play", |_| Ok(Box::<Guide>::default())),
        ("Settings", |_| Ok(Box::new(SettingsScreen))),
    ],
];

fn draw_name(ui: &mut Ui, body: &mut Rect) {
    let name = ui.take(body, 150.0);
    let crown = vec2(name.center().x, name.y + ui.px(22.0));
    look::crown(Pen::SCREEN, crown, ui.px(26.0), GOLD);
    Text::display(ui.px(104.0))
        .centred()
        .draw("Bulwark", name.center() + vec2(0.0, ui.px(24.0)));
    let motto = ui.take(body, 33.0);
    ui.text(
        motto,
        "Four kings. Four walls. One crown.",
        Text::body(ui.px(20.0)).centred().shadowed(),
    );
}

/// Quick play beside its mode, and above them the lesson for someone who has not had it.
fn offer_play(ui: &mut Ui, body: &mut Rect, is_newcomer: bool, mode: &mut Mode) -> Option<Open> {
    let mut row = ui.take(body, if ui.short() { 44.0 } else { 58.0 });
    let learns = is_newcomer && ui.primary(row, "Learn to play");
    let button = if is_newcomer {
        row = ui.row(body);
        Ui::button
    } else {
        Ui::primary
    };
    let [play, switch] = ui.split(row);
    let plays = button(ui, play, "Quick play");
    if ui.button(switch, &format!("Mode: {}", capitalised(mode.name()))) {
        let mut onward = Mode::ALL.iter().cycle().skip_while(|known| *known != mode);
        *mode = *onward.nth(1).expect("the modes go round");
    }
    learns.then_some(LEARN).or(plays.then_some(PLAY))
}

impl Screen for Title {
    fn frame(&mut self, app: &mut App) -> Next {
        if let Some(first) = self.first.take() {
            return Next::Push(first);
        }
        if app.ui.narrow() || app.ui.short() {
            // The castles are then right behind the menu.
            app.backdrop();
        } else {
            app.draw_demo();
        }
        let ui = &mut app.ui;

        Pen::SCREEN.glow(ui.area().center(), ui.px(520.0), look::fade(NIGHT, 0.9));
        // In a low window the name stands beside the menu.
        let mut body = ui.column(if ui.short() { 840.0 } else { 380.0 });
        if ui.short() {
            let mut beside = cut_left(&mut body, ui.px(430.0));
            beside.y += ui.px(50.0);
            draw_name(ui, &mut beside);
        } else {
            draw_name(ui, &mut body);
        }
        let visit = self.offer_return(ui, &mut body);
        let is_newcomer = app.progress.is_newcomer();
        let mut chosen = offer_play(ui, &mut body, is_newcomer, &mut app.settings.mode);
        for entries in MENU {
            let row = ui.row(&mut body);
            for (index, (label, open)) in entries.iter().enumerate() {
                chosen = ui
                    .button(ui.part(row, index, entries.len()), label)
                    .then_some(*open)
                    .or(chosen);
            }
        }
        let quit = ABILITIES.quit && {
            let [_, middle, _] = ui.split(ui.take(&mut body, 36.0));
            ui.button(middle, "Quit")
        };
        ui.end_page(body);
        let corner = ui.area().size() - vec2(ui.px(12.0), ui.px(16.0));
        Text::body(ui.px(14.0))
            .colour(MUTED)
            .right()
            .draw(env!("CARGO_PKG_VERSION"), corner);
        match (visit.map(OnlineScreen::resume)).or_else(|| chosen.map(|open| open(app))) {
            Some(opened) => {
                self.visit = None;
                Next::Push(opened.unwrap_or_else(|error| Notice::boxed(&error)))
            }
            None if quit => Next::Quit,
            None => Next::Stay,
        }
    }
}
