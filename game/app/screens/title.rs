//! The first screen: the name, the menu, and warlords playing behind them.

use bulwark_client::clean_text::sentence;
use bulwark_client::online::Visit;
use bulwark_client::seats::Role;
use bulwark_client::{LocalPlan, names};
use bulwark_kit::ui::{Question, Ui, cut_left, cut_right};
use bulwark_platform::ABILITIES;
use bulwark_sim::{Mode, Warlord};
use bulwark_words::{Text as Words, text};
use macroquad::math::{Rect, vec2};

use super::arena::LocalMatch;
use super::campaign::CampaignScreen;
use super::duel::DuelScreen;
use super::guide::Guide;
use super::language::{self, LanguageScreen};
use super::lesson::LessonScreen;
use super::lobby::LocalLobby;
use super::online::{HostScreen, JoinScreen, MyRooms, OnlineScreen};
use super::party::PartyScreen;
use super::practice::PracticeScreen;
use super::preferences::SettingsScreen;
use super::record::RecordScreen;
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
            true => text!("title-resume-hosting"),
            false => text!("title-rejoin"),
        };
        let mut row = ui.take(body, 50.0);
        let forget = cut_right(&mut row, ui.px(92.0));
        cut_right(&mut row, ui.px(8.0));
        if ui.primary(row, &label) {
            return self.visit.take()?;
        }
        let question = Question {
            title: &text!("title-forget-question"),
            text: &text!("title-forget-warning"),
            safe: &text!("common-cancel"),
            risky: &text!("title-forget-yes"),
        };
        if ui.risky_button(forget, &text!("title-forget"), &question) {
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

/// The ways to play, two in a row.
fn ways_to_play() -> Vec<(Words, Open)> {
    let mut ways: Vec<(Words, Open)> = vec![
        (text!("title-campaign"), |_| {
            Ok(Box::<CampaignScreen>::default())
        }),
        (text!("title-local"), |app| {
            Ok(Box::new(LocalLobby::new(app)))
        }),
        (text!("practice-title"), |_| {
            Ok(Box::<PracticeScreen>::default())
        }),
        (text!("title-host"), |_| Ok(Box::new(HostScreen::new()))),
        (text!("title-join"), |_| Ok(Box::new(JoinScreen::new()))),
    ];
    if ABILITIES.listen {
        ways.push((text!("title-party"), |app| {
            Ok(Box::new(PartyScreen::new(app)?))
        }));
    }
    ways
}

/// All else, smaller and three in a row.
fn other_pages() -> Vec<(Words, Open)> {
    vec![
        (text!("rooms-title"), |_| Ok(Box::<MyRooms>::default())),
        (text!("title-record"), |_| Ok(Box::new(RecordScreen::new()))),
        (text!("title-replays"), |_| Ok(Box::new(ReplayList::new()))),
        (text!("title-duel"), |_| Ok(Box::new(DuelScreen::new()))),
        (text!("title-guide"), |_| Ok(Box::<Guide>::default())),
        (text!("title-editor"), |_| Ok(super::editor::shelf())),
    ]
}

const SETTINGS: Open = |_| Ok(Box::new(SettingsScreen));
const LANGUAGE: Open = |_| Ok(LanguageScreen::boxed());
/// The height of the lesser buttons.
const SMALL: f32 = 36.0;

fn offer(
    ui: &mut Ui,
    body: &mut Rect,
    entries: &[(Words, Open)],
    across: usize,
    height: f32,
) -> Option<Open> {
    let mut chosen = None;
    for entries in entries.chunks(across) {
        let row = ui.take(body, height);
        for (index, (label, open)) in entries.iter().enumerate() {
            let is_pressed = ui.button(ui.part(row, index, entries.len()), label);
            chosen = chosen.or(is_pressed.then_some(*open));
        }
    }
    chosen
}

/// The last row. Also returns whether the player wants to quit.
fn offer_settings(ui: &mut Ui, body: &mut Rect) -> (Option<Open>, bool) {
    let (row, count) = (ui.take(body, SMALL), 2 + usize::from(ABILITIES.quit));
    let settings = ui.button(ui.part(row, 0, count), &text!("common-settings"));
    let language = language::button(ui, ui.part(row, 1, count));
    let quit = ABILITIES.quit && ui.button(ui.part(row, count - 1, count), &text!("title-quit"));
    (
        settings
            .then_some(SETTINGS)
            .or(language.then_some(LANGUAGE)),
        quit,
    )
}

fn draw_name(ui: &mut Ui, body: &mut Rect) {
    let name = ui.take_pixels(body, ui.plain_px(150.0));
    let crown = vec2(name.center().x, name.y + ui.plain_px(22.0));
    look::crown(Pen::SCREEN, crown, ui.plain_px(26.0), GOLD);
    Text::display(ui.plain_px(104.0)).centred().draw(
        &text!("title-name"),
        name.center() + vec2(0.0, ui.plain_px(24.0)),
    );
    let motto = ui.take(body, 33.0);
    ui.text(
        motto,
        &text!("title-motto"),
        Text::body(ui.px(20.0)).centred().shadowed(),
    );
}

/// Quick play beside its mode, and above them the lesson for someone who has not had it.
fn offer_play(ui: &mut Ui, body: &mut Rect, is_newcomer: bool, mode: &mut Mode) -> Option<Open> {
    let mut row = ui.take(body, if ui.short() { 44.0 } else { 58.0 });
    let learns = is_newcomer && ui.primary(row, &text!("title-learn"));
    let button = if is_newcomer {
        row = ui.row(body);
        Ui::button
    } else {
        Ui::primary
    };
    let [play, switch] = ui.split(row);
    let plays = button(ui, play, &text!("title-quick-play"));
    if ui.button(switch, &text!("title-mode", mode = names::mode(*mode))) {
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
        let mut body = ui.column(if ui.short() { 880.0 } else { 420.0 });
        let mut beside = ui.short().then(|| cut_left(&mut body, ui.px(430.0)));
        if let Some(beside) = &mut beside {
            beside.w -= ui.px(24.0);
            beside.y += ui.px(40.0);
        }
        draw_name(ui, beside.as_mut().unwrap_or(&mut body));
        let visit = self.offer_return(ui, &mut body);
        let is_newcomer = app.progress.is_newcomer();
        let quick = offer_play(ui, &mut body, is_newcomer, &mut app.settings.mode);
        let way = offer(ui, &mut body, &ways_to_play(), 2, 44.0);
        if !ui.short() {
            let middle = ui.take(&mut body, 10.0).center();
            look::divider(middle, body.w, ui.px(1.0));
        }
        let page = offer(ui, &mut body, &other_pages(), 3, SMALL);
        let (settings, quit) = offer_settings(ui, beside.as_mut().unwrap_or(&mut body));
        let chosen = quick.or(way).or(page).or(settings);
        body.y = beside.map_or(body.y, |beside| beside.y.max(body.y));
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
