//! The four corners, laid out as they are in the arena, each with who plays it.

use bulwark_client::seats::Role;
use bulwark_kit::ui::{Ui, cut_left, cut_right, inset};
use bulwark_sim::{SEATS, Seat, Warlord};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::look::palette::{GOOD, MUTED};
use crate::look::{self, Pen, Text};

/// The tiers come first, in order of strength.
const WARLORDS: [Warlord; Warlord::ALL.len()] = [
    Warlord::Easy,
    Warlord::Medium,
    Warlord::Hard,
    Warlord::Champion,
    Warlord::Tron,
    Warlord::Random,
];

/// What a player reads in the lobby: the role's name, and a few words on it.
fn describe(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Local => ("Local player", "At this machine"),
        Role::Remote | Role::Built(Seat::Person { .. }) => {
            ("Online player", "Waiting for a friend")
        }
        Role::Built(Seat::Warlord(Warlord::Easy)) => ("Easy warlord", "Slow and shaky"),
        Role::Built(Seat::Warlord(Warlord::Medium)) => ("Medium warlord", "Steady, may catch"),
        Role::Built(Seat::Warlord(Warlord::Hard)) => ("Hard warlord", "Aims at the weakest"),
        Role::Built(Seat::Warlord(Warlord::Champion)) => ("Champion", "Sees every bounce coming"),
        Role::Built(Seat::Warlord(Warlord::Tron)) => ("Tron", "Learns your tricks"),
        Role::Built(Seat::Warlord(_)) => ("Random warlord", "Has no plan at all"),
        Role::Built(Seat::Idle) => ("Idle king", "Never moves"),
        Role::Built(Seat::Empty) => ("Empty", "No castle here"),
    }
}

/// What a corner's card says.
pub struct Card {
    pub name: String,
    pub status: String,
    pub status_colour: Color,
    pub ready: bool,
    /// A button at the card's foot, in place of its role.
    pub button: Option<bulwark_words::Text>,
}

impl Card {
    pub fn plain(seat: usize, role: Role) -> Self {
        Self {
            name: look::seat_title(seat).into(),
            status: describe(role).1.to_owned(),
            status_colour: MUTED,
            ready: false,
            button: None,
        }
    }
}

/// Which roles the player may give to a corner.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Local,
    Online,
    Nothing,
}

/// Returns the corner whose button was pressed, if any.
pub fn show(
    ui: &mut Ui,
    body: &mut Rect,
    roles: &mut [Role; SEATS],
    cards: &[Card; SEATS],
    offer: Offer,
    teams: bool,
) -> Option<usize> {
    let people = [Role::Local]
        .into_iter()
        .chain((offer == Offer::Online).then_some(Role::Remote));
    let warlords = WARLORDS.map(Role::warlord);
    let choices: Vec<_> = people
        .chain(warlords)
        .chain([Seat::Idle, Seat::Empty].map(Role::Built))
        .collect();
    let names: Vec<_> = choices.iter().map(|role| describe(*role).0).collect();
    let mut pressed = None;
    let height = if ui.phone() { 142.0 } else { 130.0 };
    for seats in [[0, 1], [3, 2]] {
        for (seat, rect) in seats.into_iter().zip(ui.split::<2>(ui.take(body, height))) {
            let foot = draw_card(ui, rect, seat, roles[seat], &cards[seat], teams);
            let mut index = choices
                .iter()
                .position(|role| *role == roles[seat])
                .unwrap_or(0);
            if let Some(label) = &cards[seat].button {
                pressed = pressed.or(ui.button(foot, label).then_some(seat));
            } else if offer == Offer::Nothing {
                // To a guest, the host's local players are online like any other.
                let role = if roles[seat] == Role::Local {
                    Role::Remote
                } else {
                    roles[seat]
                };
                ui.label(foot, describe(role).0);
            } else if ui.picker(foot, &look::seat_title(seat), &mut index, &names) {
                roles[seat] = choices[index];
            }
        }
    }
    pressed
}

/// Returns the room that is left for a widget.
pub fn draw_card(
    ui: &mut Ui,
    rect: Rect,
    seat: usize,
    role: Role,
    card: &Card,
    teams: bool,
) -> Rect {
    let presence = if role == Role::Built(Seat::Empty) {
        0.25
    } else {
        1.0
    };
    let (pen, colour) = (Pen::SCREEN.faded(presence), look::seat_colour(seat));
    look::well(rect, ui.px(1.0));
    pen.rect(
        inset(rect, ui.px(2.0), ui.px(2.0)),
        (look::fade(colour, 0.3), look::fade(colour, 0.03)),
    );
    let mut inner = inset(rect, ui.px(10.0), ui.px(10.0));
    let mut head = ui.take(&mut inner, 58.0);
    look::crest(
        pen,
        seat,
        cut_left(&mut head, ui.px(46.0)).center(),
        ui.px(22.0),
    );
    cut_left(&mut head, ui.px(8.0));
    let mut name = Rect {
        y: head.y + ui.px(3.0),
        h: ui.px(28.0),
        ..head
    };
    if card.ready {
        let tick = [vec2(-8.0, 0.0), vec2(-2.5, 6.0), vec2(8.0, -7.0)];
        Pen::SCREEN
            .at(cut_right(&mut name, ui.px(24.0)).center(), ui.px(1.0))
            .path(&tick, 3.5, GOOD);
    }
    if teams {
        let side = cut_right(&mut name, ui.px(46.0));
        ui.text(
            side,
            ["Team 1", "Team 2"][seat % 2],
            Text::bold(ui.px(13.0)).colour(MUTED).right(),
        );
    }
    ui.text(
        name,
        &card.name,
        Text::bold(ui.px(22.0)).faded(presence.max(0.5)),
    );
    let status = Rect {
        y: name.bottom(),
        h: ui.px(22.0),
        ..head
    };
    ui.text(
        status,
        &card.status,
        Text::body(ui.px(15.5))
            .colour(card.status_colour)
            .within(status.w)
            .shrunk_for(&card.status),
    );
    inner
}
