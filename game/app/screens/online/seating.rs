//! The four corners of an online lobby: who sits where, and how they change places.

use bulwark_client::clean_text;
use bulwark_client::online::Online;
use bulwark_client::seats::Role;
use bulwark_kit::ui::Ui;
use bulwark_session::{Lobby, Member, SeatUse};
use bulwark_sim::{SEATS, Setup};
use macroquad::math::Rect;

use super::{people, report, seat};
use crate::look;
use crate::screens::lobby::corners::{self, Card, Offer};

/// How far the player has come in swapping two corners.
#[derive(Clone, Copy, Default, PartialEq)]
enum Swap {
    #[default]
    Off,
    Picking,
    From(usize),
}

/// A button on a corner's card.
#[derive(Clone, Copy)]
enum Action {
    Sit,
    Remove,
    Pick,
    MoveFrom(usize),
    AskFrom(usize),
    AcceptFrom(usize),
}

impl Action {
    fn label(self) -> &'static str {
        match self {
            Self::Sit => "Sit here",
            Self::Remove => "Remove",
            Self::Pick => "Move this one",
            Self::MoveFrom(_) => "Move here",
            Self::AskFrom(_) => "Ask to swap",
            Self::AcceptFrom(_) => "Accept the swap",
        }
    }
}

#[derive(Default)]
pub struct Seating {
    swap: Swap,
}

impl Seating {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        body: &mut Rect,
        roles: &mut [Role; SEATS],
        lobby: &Lobby<Setup>,
        online: &mut Online,
    ) {
        let Some(me) = lobby.local() else { return };
        self.own_row(ui, body, lobby, me, online);
        let actions: [_; SEATS] = std::array::from_fn(|seat| self.action(lobby, me, seat));
        let cards = std::array::from_fn(|seat| Card {
            button: actions[seat].map(Action::label),
            ..card(lobby, seat)
        });
        let offer = match me.is_host && self.swap == Swap::Off {
            true => Offer::Online,
            false => Offer::Nothing,
        };
        let pressed = corners::show(ui, body, roles, &cards, offer, lobby.setup.options.teams);
        // A machine with two corners is still sent away only once.
        for member in &lobby.members {
            let removes = |seat: &usize| matches!(actions[*seat], Some(Action::Remove));
            if member.seats.iter().any(removes) {
                let is_pressed =
                    pressed.is_some_and(|seat| member.seats.contains(&seat) && removes(&seat));
                people::send_away(ui, is_pressed, member, false, online);
            }
        }
        let Some((seat, action)) = pressed.and_then(|seat| Some((seat, actions[seat]?))) else {
            return;
        };
        self.swap = Swap::Off;
        match action {
            Action::Sit => report(ui, online.sit(Some(seat))),
            Action::Remove => {}
            Action::Pick => self.swap = Swap::From(seat),
            Action::MoveFrom(from) if me.is_host => {
                report(ui, online.session_mut().swap_seats(from, seat));
            }
            Action::MoveFrom(from) | Action::AskFrom(from) | Action::AcceptFrom(from) => {
                report(ui, online.session_mut().move_to(from, seat));
            }
        }
    }

    fn own_row(
        &mut self,
        ui: &mut Ui,
        body: &mut Rect,
        lobby: &Lobby<Setup>,
        me: &Member,
        online: &mut Online,
    ) {
        let words = match self.swap {
            Swap::Picking => "Which corner moves?".to_owned(),
            Swap::From(seat) => format!("Where does {} go?", look::seat_title(seat)),
            Swap::Off => seat::own_status(lobby).unwrap_or_else(|| outlook(lobby, me)),
        };
        if me.seats.is_empty() && !me.is_host {
            self.swap = Swap::Off;
            let [place] = seat::strip(ui, body, &words);
            return seat::button(ui, place, lobby, online);
        }
        let [swap, place] = seat::strip(ui, body, &words);
        if self.swap != Swap::Off {
            if ui.button(swap, "Cancel") || ui.back() {
                self.swap = Swap::Off;
            }
        } else if ui.button(swap, "Swap corners") {
            self.swap = match me.seats[..] {
                [only] if !me.is_host => Swap::From(only),
                _ => Swap::Picking,
            };
        }
        seat::button(ui, place, lobby, online);
    }

    fn action(&self, lobby: &Lobby<Setup>, me: &Member, seat: usize) -> Option<Action> {
        let other = lobby.occupant(seat).map(|(member, _)| member);
        let other = other.filter(|member| !member.is_local);
        let wanted = other.and_then(|other| other.asks_for);
        match (self.swap, wanted.filter(|wanted| me.seats.contains(wanted))) {
            (Swap::Picking, _) => (me.is_host || me.seats.contains(&seat)).then_some(Action::Pick),
            (Swap::From(from), _) if from == seat => None,
            (Swap::From(from), _) if other.is_some() && !me.is_host => Some(Action::AskFrom(from)),
            (Swap::From(from), _) => Some(Action::MoveFrom(from)),
            (Swap::Off, Some(own)) => Some(Action::AcceptFrom(own)),
            (Swap::Off, None) if me.is_host => other.map(|_| Action::Remove),
            (Swap::Off, None) => {
                (me.seats.is_empty() && lobby.vacant.contains(&seat)).then_some(Action::Sit)
            }
        }
    }
}

/// What matters most to someone who has a seat.
fn outlook(lobby: &Lobby<Setup>, me: &Member) -> String {
    let watching = lobby
        .members
        .iter()
        .filter(|member| member.seats.is_empty());
    let next = (lobby.members.iter()).find(|member| Some(&member.id) == lobby.queue.first());
    match (me.asks_for, next, watching.count()) {
        (Some(seat), ..) => format!("You have asked for {}", look::seat_title(seat)),
        (_, Some(next), _) => format!("Next in the queue: {}", seat::party(next)),
        _ if !lobby.is_full() => "Waiting for players".to_owned(),
        (.., 0) => "Everyone has a seat".to_owned(),
        (.., count) => format!("{count} watching"),
    }
}

pub fn role(lobby: &Lobby<Setup>, seat: usize) -> Role {
    match lobby.seats[seat] {
        SeatUse::Host => Role::Local,
        SeatUse::Guest => Role::Remote,
        SeatUse::Closed => Role::Built(lobby.setup.seats[seat]),
    }
}

fn card(lobby: &Lobby<Setup>, seat: usize) -> Card {
    let Some((member, name)) = lobby.occupant(seat) else {
        return Card::plain(seat, role(lobby, seat));
    };
    let (standing, status_colour) = people::standing(member);
    Card {
        name: clean_text::name(name),
        status: format!("{standing} · {}", people::connection(member)),
        status_colour,
        ready: member.ready,
        button: None,
    }
}
