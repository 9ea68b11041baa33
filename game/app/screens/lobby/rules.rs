//! A match's ground and rules, as a player reads them.

use bulwark_client::names;
use bulwark_kit::ui::{Ui, column_of};
use bulwark_sim::{BallSpeed, Change, Mode, Options};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::arenas;
use crate::look::palette::{GOLD, MUTED};
use crate::look::{self, Text};
use crate::window::Next;

/// One of `count` columns, which stay side by side however long their words are.
pub fn column(ui: &Ui, rect: Rect, index: usize, count: usize) -> Rect {
    column_of(rect, index, count, ui.px(8.0))
}

/// Has `fill` lay out words beside a square picture at the top left of `body`.
pub fn beside(ui: &mut Ui, body: &mut Rect, side: f32, fill: impl FnOnce(&mut Ui, &mut Rect)) {
    let indent = side + ui.px(12.0);
    let mut rest = Rect {
        x: body.x + indent,
        w: body.w - indent,
        ..*body
    };
    fill(ui, &mut rest);
    body.y = rest.y.max(body.y + side + ui.px(8.0));
}

/// A rule's name, and a quieter line on what it does.
pub fn explain(ui: &mut Ui, body: &mut Rect, name: &str, about: &str) {
    ui.wrapped(body, name, Text::bold(ui.px(18.0)).colour(GOLD));
    body.y -= ui.px(8.0);
    ui.wrapped(body, about, Text::body(ui.px(16.0)).colour(MUTED));
}

/// The runes, if they are on, and each variant.
pub fn extra_names(options: &Options) -> Vec<Words> {
    let runes = options.runes.then(|| text!("rules-runes"));
    runes
        .into_iter()
        .chain(options.variants.iter().map(look::variant_title))
        .collect()
}

/// The arena with its picture, and then the runes and variants, each explained.
pub fn show_ground(ui: &mut Ui, body: &mut Rect, options: &Options) {
    let side = ui.px(84.0).min(body.w / 3.0);
    arenas::draw(
        Rect {
            w: side,
            h: side,
            ..*body
        },
        options,
    );
    beside(ui, body, side, |ui, body| {
        let name = setting(text!("rules-arena"), arenas::title(options));
        explain(ui, body, &name, &arenas::description(options));
    });
    if options.runes {
        explain(ui, body, &text!("rules-runes"), &text!("rules-runes-about"));
    }
    for variant in options.variants.iter() {
        explain(
            ui,
            body,
            &look::variant_title(variant),
            &look::variant_description(variant),
        );
    }
}

/// The mode, the ground, and every option that is not the usual one. Assists show at their corners.
pub fn show(ui: &mut Ui, body: &mut Rect, options: &Options, changes: &[Change]) {
    let (mode, style) = (options.mode, Text::bold(ui.px(18.0)).colour(GOLD));
    ui.wrapped(
        body,
        &setting(text!("rules-mode"), names::mode(mode)),
        style,
    );
    if mode == Mode::Siege {
        show_ground(ui, body, options);
    }
    for words in changes.iter().filter_map(option_words) {
        ui.wrapped(body, &words, style);
    }
}

/// Returns `Next::Back` once the player is done with it.
pub fn tuning_page(ui: &mut Ui, changes: &[Change]) -> Next {
    let mut body = ui.page(&text!("rules-tuning-title"), 560.0);
    show_tuning(ui, &mut body, changes);
    let foot = ui.footer(&mut body);
    let is_done = ui.primary(foot, &text!("common-done")) || ui.back();
    ui.end_page(body);
    if is_done { Next::Back } else { Next::Stay }
}

/// What a `--tuning` file has changed, by the keys of that file.
pub fn show_tuning(ui: &mut Ui, body: &mut Rect, changes: &[Change]) {
    for change in changes {
        if let Change::Tuning { key, value, usual } = change {
            let style = Text::body(ui.px(16.0)).colour(GOLD);
            ui.wrapped(body, &text!("rules-tuned", key, value, usual), style);
        }
    }
}

fn option_words(change: &Change) -> Option<Words> {
    Some(match *change {
        Change::Wins(wins) => text!("common-setting", name = text!("rules-wins"), value = wins),
        Change::BallSpeed(speed) => setting(text!("rules-speed"), speed_name(speed)),
        Change::OneBall => setting(text!("rules-two-balls"), text!("common-off")),
        Change::NoCatching => setting(text!("rules-catching"), text!("common-off")),
        Change::Teams => setting(text!("rules-teams"), text!("common-on")),
        Change::Ghosts => setting(text!("rules-ghosts"), text!("common-on")),
        Change::Tuning { .. } => return None,
    })
}

pub fn speed_name(speed: BallSpeed) -> Words {
    match speed {
        BallSpeed::Slow => text!("rules-speed-slow"),
        BallSpeed::Normal => text!("rules-speed-normal"),
        BallSpeed::Fast => text!("rules-speed-fast"),
    }
}

fn setting(name: Words, value: Words) -> Words {
    text!("common-setting", name, value)
}
