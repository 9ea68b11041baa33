//! The settings screen, and those that it leads to.

mod keys;
mod pads;
mod sight;

use std::sync::LazyLock;

use bulwark_client::clean_text::sentence;
use bulwark_client::settings::Within;
use bulwark_kit::ui::{Field, Ui};
use bulwark_platform::{ABILITIES, log, page, storage};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::assists::{self, AssistsScreen, player_names};
use super::language;
use crate::look::Text;
use crate::look::palette::{BAD, MUTED};
use crate::settings::Settings;
use crate::sound::Cue;
use crate::window::{App, Next, Screen};

pub static NAME_FIELD: LazyLock<Field<Words>> = LazyLock::new(|| Field {
    label: text!("settings-name"),
    max_chars: 24,
    is_draft: false,
});

/// The screens that the first leads to.
#[derive(Clone, Copy)]
pub enum Page {
    Sight,
    Assists,
    Keys,
    Pads,
    Language,
}

impl Page {
    pub fn open(self) -> Box<dyn Screen> {
        match self {
            Self::Sight => Box::new(sight::SightScreen),
            Self::Assists => Box::new(AssistsScreen::new(0)),
            Self::Keys => Box::<keys::KeysScreen>::default(),
            Self::Pads => Box::<pads::PadsScreen>::default(),
            Self::Language => language::LanguageScreen::boxed(),
        }
    }
}

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let problem = app.settings_problem().map(str::to_owned);
        let App {
            ui,
            settings,
            sound,
            ..
        } = app;
        let (mut opened, mut renews) = (None, false);
        let mut body = ui.page(&text!("common-settings"), 820.0);
        if let Some(problem) = problem {
            ui.wrapped(&mut body, &problem, Text::body(ui.px(17.0)).colour(BAD));
            let row = ui.row(&mut body);
            renews = ui.button(row, &text!("settings-start-afresh"));
        }
        let volume = settings.volume;
        ui.two_columns(&mut body, 0.5, |ui, column, body| {
            if column == 0 {
                sight_and_sound(ui, body, settings);
                you(ui, body, settings);
            } else {
                let chosen = [
                    accessibility(ui, body, settings),
                    controls(ui, body, settings),
                ];
                opened = chosen.into_iter().flatten().next().map(Page::open);
            }
        });
        if settings.volume != volume {
            sound.play(Cue::Deflect);
        }
        offer_log(ui, &mut body);
        let done = assists::done(ui, body);
        if renews {
            app.start_new_settings_file();
        }
        opened.map_or(done, Next::Push)
    }
}

fn offer_log(ui: &mut Ui, body: &mut Rect) {
    if !ABILITIES.download {
        let path = storage::describe(log::NAME);
        let style = Text::body(ui.px(16.0)).colour(MUTED);
        return ui.wrapped(body, &text!("settings-log-path", path), style);
    }
    let row = ui.row(body);
    if ui.button(row, &text!("settings-log-download"))
        && let Err(error) = page::download(log::NAME)
    {
        ui.toast(sentence(error));
    }
}

fn sight_and_sound(ui: &mut Ui, body: &mut Rect, settings: &mut Settings) {
    ui.section(body, &text!("settings-sight-and-sound"));
    percent(ui, body, &text!("settings-volume"), &mut settings.volume);
    percent(ui, body, &text!("settings-music"), &mut settings.music);
    let switches = [
        (text!("settings-full-screen"), &mut settings.full_screen),
        (text!("settings-shake"), &mut settings.shake),
        (text!("settings-flashes"), &mut settings.flashes),
    ];
    for (label, on) in switches {
        let row = ui.row(body);
        ui.toggle(row, &label, on);
    }
}

fn you(ui: &mut Ui, body: &mut Rect, settings: &mut Settings) {
    ui.section(body, &text!("settings-name-heading"));
    let row = ui.row(body);
    ui.text_field(row, &NAME_FIELD, &mut settings.name);
}

fn accessibility(ui: &mut Ui, body: &mut Rect, settings: &Settings) -> Option<Page> {
    ui.section(body, &text!("settings-accessibility"));
    let row = ui.row(body);
    let sight = ui.button(row, &text!("settings-sight"));
    let row = ui.row(body);
    let assists = assists::button(ui, row, settings, 0);
    let row = ui.row(body);
    let language = language::button(ui, row);
    (sight.then_some(Page::Sight))
        .or(assists.then_some(Page::Assists))
        .or(language.then_some(Page::Language))
}

fn controls(ui: &mut Ui, body: &mut Rect, settings: &mut Settings) -> Option<Page> {
    ui.section(body, &text!("settings-controls"));
    let [keys, pads] = ui.split(ui.row(body));
    let keys = ui.button(keys, &text!("settings-keys"));
    let pads = ui.button(pads, &text!("settings-pads"));
    percent(
        ui,
        body,
        &text!("settings-key-speed"),
        &mut settings.key_speed,
    );
    let (row, mut player) = (ui.row(body), usize::from(settings.mouse_player.get()));
    let [first, second, third, _] = player_names();
    let (nobody, last) = (text!("settings-mouse-nobody"), text!("settings-mouse-last"));
    let owners = [nobody, first, second, third, last];
    if ui.choice(row, &text!("settings-mouse"), &mut player, &owners) {
        settings.mouse_player.set(player as u16);
    }
    ui.hint(body, &text!("settings-alone-hint"));
    (keys.then_some(Page::Keys)).or(pads.then_some(Page::Pads))
}

fn percent<const MIN: u16>(
    ui: &mut Ui,
    body: &mut Rect,
    label: &Words,
    setting: &mut Within<MIN, 100>,
) {
    let (row, mut share) = (ui.row(body), setting.share());
    if ui.slider(row, label, &mut share) {
        setting.set((share * 100.0).round() as u16);
    }
}

/// A choice among `values`, which `name` words.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    body: &mut Rect,
    label: &Words,
    (setting, values): (&mut T, &[T]),
    name: impl Fn(T) -> Words,
) {
    let names: Vec<_> = values.iter().copied().map(name).collect();
    let mut index = values.iter().position(|it| it == setting).unwrap_or(0);
    let row = ui.row(body);
    if ui.choice(row, label, &mut index, &names) {
        *setting = values[index];
    }
}
