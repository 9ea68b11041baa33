//! The four corners, laid out as they are in the arena, each with who plays it.

use bulwark_client::names;
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Named, Ui, cut_left, cut_right, inset};
use bulwark_sim::{Arena, ArenaOrder, Mode, SEATS, Seat, Setup, Warlord};
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::look::palette::{GOOD, MUTED};
use crate::look::{self, Pen, Text};
use crate::screens::assists;

const EMPTY: Role = Role::Built(Seat::Empty);
const RIVAL: Role = Role::warlord(Warlord::Medium);
/// The tiers come first, in order of strength.
const WARLORDS: [Warlord; Warlord::ALL.len()] = [
    Warlord::Easy,
    Warlord::Medium,
    Warlord::Hard,
    Warlord::Champion,
    Warlord::Tron,
    Warlord::Random,
];

/// What a corner's card says.
pub struct Card {
    pub name: String,
    pub status: String,
    pub status_colour: Color,
    pub ready: bool,
    /// A button at the card's foot, in place of its role.
    pub button: Option<Words>,
}

impl Card {
    pub fn plain(seat: usize, role: Role) -> Self {
        Self {
            name: look::seat_title(seat).into(),
            status: names::role_description(role).into(),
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
    setup: &Setup,
) -> Option<usize> {
    let people = [Role::Local]
        .into_iter()
        .chain((offer == Offer::Online).then_some(Role::Remote));
    let warlords = WARLORDS.map(Role::warlord);
    let choices: Vec<_> = people
        .chain(warlords)
        .chain([Seat::Idle, Seat::Empty].map(Role::Built))
        .collect();
    let names: Vec<_> = choices.iter().copied().map(names::role).collect();
    let mut pressed = None;
    let columns = if body.w < ui.px(400.0) { 1 } else { 2 };
    for seats in [0, 1, 3, 2].chunks(columns) {
        let (top, style) = (*body, Text::body(ui.px(15.0)).colour(GOOD));
        let width = super::rules::column(ui, top, 0, columns).w - ui.px(20.0);
        let lines = |seat: &usize| Some(style.wrap(&assist_words(setup, *seat)?, width).len());
        let more = seats.iter().filter_map(lines).max().unwrap_or(0) as f32 * style.line_height();
        let height = ui.px(if ui.phone() { 142.0 } else { 130.0 }) + more;
        let row = ui.take_pixels(body, height);
        for (place, &seat) in seats.iter().enumerate() {
            let rect = super::rules::column(ui, row, place, columns);
            let (card, role) = (&cards[seat], &mut roles[seat]);
            let mut foot = draw_card(ui, rect, seat, *role, card, setup.options.teams);
            if let Some(words) = assist_words(setup, seat) {
                ui.wrapped(&mut foot.offset(vec2(0.0, ui.px(-7.0))), &words, style);
            }
            (foot.y, foot.h) = (foot.y + more, foot.h - more);
            let mut index = choices.iter().position(|it| it == role).unwrap_or(0);
            let label = Named(format!("lobby-corner-{seat}"), look::seat_title(seat));
            if let Some(label) = &card.button {
                pressed = pressed.or(ui.button(foot, label).then_some(seat));
            } else if offer == Offer::Nothing {
                // To a guest, the host's local players are online like any other.
                let role = if *role == Role::Local {
                    Role::Remote
                } else {
                    *role
                };
                ui.label(foot, &names::role(role));
            } else if ui.picker(foot, &label, &mut index, &names) {
                *role = choices[index];
            }
        }
    }
    pressed
}

fn assist_words(setup: &Setup, seat: usize) -> Option<Words> {
    let names = assists::names(setup.assists[seat]);
    (!names.is_empty()).then(|| comma_list(names))
}

/// One click for one against one, and one more for all four corners again.
pub fn line_up_button(ui: &mut Ui, rect: Rect, roles: &mut [Role; SEATS], setup: &mut Setup) {
    if roles.iter().filter(|role| **role != EMPTY).count() == 2 {
        if ui.button(rect, &text!("lobby-all-four")) {
            fill_corners(roles, setup);
        }
    } else if ui.button(rect, &text!("lobby-one-against-one")) {
        pair_off(roles, setup);
    }
}

/// The two who most want to play face each other, people before warlords, in the arena made for two.
fn pair_off(roles: &mut [Role; SEATS], setup: &mut Setup) {
    let mut seats = [0, 2, 1, 3];
    seats.sort_by_key(|&seat| match roles[seat] {
        Role::Local => 0,
        Role::Remote => 1,
        Role::Built(Seat::Warlord(_)) => 2,
        Role::Built(_) => 3,
    });
    let [first, second] = [seats[0], seats[1]].map(|seat| match roles[seat] {
        EMPTY => RIVAL,
        role => role,
    });
    *roles = [EMPTY; SEATS];
    (roles[seats[0]], roles[(seats[0] + 2) % SEATS]) = (first, second);
    let mut options = setup.options;
    options.teams = false;
    let is_unchosen = options.arena == Arena::COURTYARD && options.arena_order == ArenaOrder::Fixed;
    if options.mode == Mode::Siege && is_unchosen {
        let for_two = Arena::ALL.iter().find(|arena| arena.players() == 2);
        options.arena = for_two.copied().unwrap_or(options.arena);
    }
    setup.set_options(options);
}

fn fill_corners(roles: &mut [Role; SEATS], setup: &mut Setup) {
    *roles = roles.map(|role| if role == EMPTY { RIVAL } else { role });
    let mut options = setup.options;
    if options.arena.players() == 2 {
        options.arena = Arena::COURTYARD;
    }
    setup.set_options(options);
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
    let presence = if role == EMPTY { 0.25 } else { 1.0 };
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
        let team = text!("lobby-team", number = seat % 2 + 1);
        let style = Text::bold(ui.px(13.0)).colour(MUTED).right();
        ui.text(cut_right(&mut name, style.width(&team) + 3.0), &team, style);
    }
    ui.text(
        name,
        &card.name,
        Text::bold(ui.px(22.0)).faded(presence.max(0.5)),
    );
    let style = |size| Text::body(ui.px(size)).colour(card.status_colour);
    let one_line = style(15.5).within(head.w).shrunk_for(&card.status);
    let (style, rise, height) = match one_line.wrap(&card.status, head.w).len() <= 1 {
        true => (one_line, 0.0, 22.0),
        false => (style(13.5), 3.0, 36.0),
    };
    let status = Rect {
        y: name.bottom() - ui.px(rise),
        h: ui.px(height),
        ..head
    };
    ui.text(status, &card.status, style);
    inner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_against_one_keeps_the_people_and_puts_them_in_opposite_corners() {
        let (hard, local, remote) = (Role::warlord(Warlord::Hard), Role::Local, Role::Remote);
        for (mut roles, paired) in [
            ([local, RIVAL, hard, RIVAL], [local, EMPTY, hard, EMPTY]),
            ([hard, local, remote, hard], [EMPTY, local, EMPTY, remote]),
            ([local, local, hard, EMPTY], [local, EMPTY, local, EMPTY]),
            ([EMPTY, EMPTY, EMPTY, local], [EMPTY, RIVAL, EMPTY, local]),
        ] {
            let mut setup = Setup::new(1, [Seat::PERSON; SEATS]);
            (setup.options.mode, setup.options.teams) = (Mode::Siege, true);
            pair_off(&mut roles, &mut setup);
            assert_eq!(roles, paired);
            assert_eq!(
                (setup.options.teams, setup.options.arena.players()),
                (false, 2)
            );
            fill_corners(&mut roles, &mut setup);
            assert!(!roles.contains(&EMPTY) && setup.options.arena == Arena::COURTYARD);
        }
    }
}
