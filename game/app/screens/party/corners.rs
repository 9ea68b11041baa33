//! A party's four corners, and who holds each.

use bulwark_client::names;
use bulwark_client::phones::{Guest, Phones};
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Named, Ui};
use bulwark_sim::{SEATS, Seat, Warlord};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use crate::screens::arena::controls_in_words;
use crate::screens::lobby::corners::{Card, draw_card};
use crate::window::App;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Phone,
    /// Someone at this machine's keys, mouse or pads.
    Keys,
    Built(Seat),
}

const HOLDERS: [Holder; 8] = [
    Holder::Phone,
    Holder::Keys,
    Holder::Built(Seat::Warlord(Warlord::Easy)),
    Holder::Built(Seat::Warlord(Warlord::Medium)),
    Holder::Built(Seat::Warlord(Warlord::Hard)),
    Holder::Built(Seat::Warlord(Warlord::Champion)),
    Holder::Built(Seat::Warlord(Warlord::Tron)),
    Holder::Built(Seat::Empty),
];

impl Holder {
    pub fn role(self) -> Role {
        match self {
            Self::Phone | Self::Keys => Role::Local,
            Self::Built(seat) => Role::Built(seat),
        }
    }

    pub fn seat(self) -> Seat {
        self.role().seat()
    }

    fn name(self) -> Words {
        match self {
            Self::Phone => text!("party-phone"),
            Self::Keys => text!("party-keys"),
            Self::Built(_) => names::role(self.role()),
        }
    }
}

/// `players` are the people's seats, and the first `at_keys` of them are at this machine's own controls.
pub fn card(
    app: &App,
    seat: usize,
    holder: Holder,
    players: &[usize],
    at_keys: usize,
    phones: &Phones,
) -> Card {
    let mut card = Card::plain(seat, holder.role());
    let Some(player) = players.iter().position(|own| *own == seat) else {
        return card;
    };
    let number = player + 1;
    if holder == Holder::Keys {
        card.name = names::player(number).into();
        card.status = controls_in_words(app, player, at_keys);
    } else if let Some(Guest { name, is_present }) = phones.guest(seat) {
        card.ready = is_present;
        card.status = match is_present {
            true => text!("party-phone-here", number).into(),
            false => text!("party-phone-away").into(),
        };
        if !name.is_empty() {
            card.name = name;
        }
    } else {
        card.status = text!("party-phone-awaited").into();
    }
    card
}

pub fn show(
    ui: &mut Ui,
    body: &mut Rect,
    holders: &mut [Holder],
    cards: &[Card; SEATS],
    teams: bool,
) {
    let height = if ui.phone() { 142.0 } else { 130.0 };
    for seats in [[0, 1], [3, 2]] {
        for (seat, rect) in seats.into_iter().zip(ui.split::<2>(ui.take(body, height))) {
            let foot = draw_card(ui, rect, seat, holders[seat].role(), &cards[seat], teams);
            let mut index = HOLDERS
                .iter()
                .position(|it| *it == holders[seat])
                .unwrap_or(0);
            let title = crate::look::seat_title(seat);
            let label = Named(format!("party-corner-{seat}"), &title);
            ui.picker(foot, &label, &mut index, &HOLDERS.map(Holder::name));
            holders[seat] = HOLDERS[index];
        }
    }
    ui.hint(body, &text!("party-stand-in"));
}
