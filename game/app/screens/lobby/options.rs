//! The options of a match.

use bulwark_kit::ui::Ui;
use bulwark_sim::{BallSpeed, Options};
use macroquad::math::Rect;

use crate::look::Text;
use crate::look::palette::{GOLD, MUTED};

const SPEEDS: [BallSpeed; 3] = [BallSpeed::Slow, BallSpeed::Normal, BallSpeed::Fast];
const SPEED_NAMES: [&str; 3] = ["Slow", "Normal", "Fast"];
const USUAL_MOST_WINS: u8 = 9;

pub fn edit(ui: &mut Ui, body: &mut Rect, options: &mut Options) {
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
    for (label, on) in switches(options) {
        let row = ui.take(body, 38.0);
        ui.toggle(row, label, on);
    }
}

/// The options as a guest sees them.
pub fn show(ui: &mut Ui, body: &mut Rect, mut options: Options) {
    let numbers = [
        ("Rounds to win", options.wins.to_string()),
        (
            "Ball speed",
            SPEED_NAMES[options.ball_speed as usize].to_owned(),
        ),
        ("Balls", options.balls.to_string()),
    ];
    let switches = switches(&mut options)
        .map(|(label, on)| (label, if *on { "On" } else { "Off" }.to_owned()));
    ui.section(body, "The host's rules");
    for (label, value) in numbers.into_iter().chain(switches) {
        let row = ui.take(body, 31.0);
        Text::body(ui.px(18.0)).colour(MUTED).draw_in(label, row);
        Text::bold(ui.px(18.0))
            .colour(GOLD)
            .right()
            .draw_in(&value, row);
        ui.note(&format!("{label}: {value}"));
    }
}

fn switches(options: &mut Options) -> [(&'static str, &mut bool); 3] {
    [
        ("Catching", &mut options.catching),
        ("Two against two", &mut options.teams),
        ("The fallen play on as ghosts", &mut options.ghosts),
    ]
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
