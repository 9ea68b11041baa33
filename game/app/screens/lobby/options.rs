//! The options of a match.

use bulwark_kit::ui::Ui;
use bulwark_sim::{Arena, BallSpeed, Mode, Options};
use macroquad::math::Rect;

use super::capitalised;
use crate::look::Text;
use crate::look::palette::{GOLD, MUTED};

const SPEEDS: [BallSpeed; 3] = [BallSpeed::Slow, BallSpeed::Normal, BallSpeed::Fast];
const SPEED_NAMES: [&str; 3] = ["Slow", "Normal", "Fast"];
const CATCHING: &str = "Catching";
const GHOSTS: &str = "Ghosts";
const TEAMS: &str = "Two against two";
const USUAL_MOST_WINS: u8 = 9;

pub fn edit(ui: &mut Ui, body: &mut Rect, options: &mut Options) {
    let [mode, arena] = ui.split(ui.take(body, 38.0));
    pick(ui, mode, "Mode", &mut options.mode, Mode::ALL, |mode| {
        mode.to_string()
    });
    if options.mode == Mode::Siege {
        pick(
            ui,
            arena,
            "Arena",
            &mut options.arena,
            &Arena::ALL,
            |arena| arena.to_string(),
        );
    } else {
        ui.disabled(arena, &capitalised(ground(options).name()));
    }
    describe_ground(ui, body, options);
    let counts: Vec<_> = (1..=USUAL_MOST_WINS.max(options.wins))
        .map(|wins| wins.to_string())
        .collect();
    options.wins = 1 + choice(
        ui,
        body,
        "Rounds to win",
        usize::from(options.wins - 1),
        &counts,
    ) as u8;
    options.ball_speed = SPEEDS[choice(
        ui,
        body,
        "Ball speed",
        options.ball_speed as usize,
        &SPEED_NAMES,
    )];
    options.balls = 1 + choice(
        ui,
        body,
        "Balls",
        usize::from(options.balls - 1),
        &["One", "Two"],
    ) as u8;
    let [left, right] = ui.split(ui.take(body, 38.0));
    ui.toggle(left, CATCHING, &mut options.catching);
    if options.mode == Mode::Siege {
        ui.disabled(right, "Ghosts always");
    } else {
        ui.toggle(right, GHOSTS, &mut options.ghosts);
    }
    let row = ui.take(body, 38.0);
    ui.toggle(row, TEAMS, &mut options.teams);
}

/// The options as a guest sees them.
pub fn show(ui: &mut Ui, body: &mut Rect, options: Options) {
    let numbers = [
        ("Mode", capitalised(options.mode.name())),
        ("Arena", capitalised(ground(&options).name())),
        ("Rounds to win", options.wins.to_string()),
        (
            "Ball speed",
            SPEED_NAMES[options.ball_speed as usize].to_owned(),
        ),
        ("Balls", options.balls.to_string()),
    ];
    let switches = [
        (CATCHING, options.catching),
        (GHOSTS, options.has_ghosts()),
        (TEAMS, options.teams),
    ]
    .map(|(label, on)| (label, if on { "On" } else { "Off" }.to_owned()));
    ui.section(body, "The host's rules");
    for (label, value) in numbers.into_iter().chain(switches) {
        let row = ui.take(body, 22.0);
        Text::body(ui.px(18.0)).colour(MUTED).draw_in(label, row);
        Text::bold(ui.px(18.0))
            .colour(GOLD)
            .right()
            .draw_in(&value, row);
        ui.note(&format!("{label}: {value}"));
        if label == "Arena" {
            describe_ground(ui, body, &options);
        }
    }
}

/// Classic has the courtyard alone, but the choice is kept for a return to siege.
fn ground(options: &Options) -> Arena {
    if options.mode == Mode::Siege {
        options.arena
    } else {
        Arena::COURTYARD
    }
}

fn describe_ground(ui: &mut Ui, body: &mut Rect, options: &Options) {
    let (row, words) = (ui.take(body, 16.0), ground(options).description());
    let style = Text::body(ui.px(16.0)).colour(MUTED).centred();
    ui.text(row, words, style.within(row.w).shrunk_for(words));
}

fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    value: &mut T,
    all: &[T],
    name: fn(T) -> String,
) {
    let names: Vec<_> = all.iter().map(|item| capitalised(&name(*item))).collect();
    let mut index = all.iter().position(|item| item == value).unwrap_or(0);
    ui.picker(rect, label, &mut index, &names);
    *value = all[index];
}

fn choice(
    ui: &mut Ui,
    body: &mut Rect,
    label: &str,
    mut index: usize,
    names: &[impl AsRef<str>],
) -> usize {
    let row = ui.take(body, 38.0);
    ui.choice(row, label, &mut index, names);
    index
}
