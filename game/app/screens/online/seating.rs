//! The four corners of an online lobby: who sits where, and how they change places.

use bulwark_client::clean_text;
use bulwark_client::online::{Command, Online};
use bulwark_client::seats::Role;
use bulwark_kit::ui::Ui;
use bulwark_session::{Lobby, Member, SeatUse};
use bulwark_sim::{SEATS, Setup};
use bulwark_words::{Text as Words, text};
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
    fn label(self) -> Words {
        match self {
            Self::Sit => text!("seating-sit"),
            Self::Remove => text!("people-remove"),
            Self::Pick => text!("seating-pick"),
            Self::MoveFrom(_) => text!("seating-move"),
            Self::AskFrom(_) => text!("seating-ask"),
            Self::AcceptFrom(_) => text!("seating-accept"),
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
        let has_controls = online.has_controls();
        let actions: [_; SEATS] =
            std::array::from_fn(|seat| self.action(lobby, me, has_controls, seat));
        let cards = std::array::from_fn(|seat| Card {
            button: actions[seat].map(Action::label),
            ..card(lobby, seat, online)
        });
        let offer = match has_controls && self.swap == Swap::Off {
            true => Offer::Online,
            false => Offer::Nothing,
        };
        let pressed = corners::show(
            ui,
            body,
            roles,
            &cards,
            offer,
            &online.setup_as_seated(lobby),
        );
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
            Action::MoveFrom(from) if has_controls => {
                report(ui, online.command(Command::Swap(from, seat)));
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
            Swap::Picking => text!("seating-which"),
            Swap::From(seat) => text!("seating-where", corner = look::seat_title(seat)),
            Swap::Off => seat::own_status(lobby).unwrap_or_else(|| outlook(lobby, me)),
        };
        if me.seats.is_empty() && !online.has_controls() {
            self.swap = Swap::Off;
            let [place] = seat::strip(ui, body, &words);
            return seat::button(ui, place, lobby, online);
        }
        let [swap, place] = seat::strip(ui, body, &words);
        if self.swap != Swap::Off {
            if ui.button(swap, &text!("common-cancel")) || ui.back() {
                self.swap = Swap::Off;
            }
        } else if ui.button(swap, &text!("seating-swap")) {
            self.swap = match me.seats[..] {
                [only] if !online.has_controls() => Swap::From(only),
                _ => Swap::Picking,
            };
        }
        seat::button(ui, place, lobby, online);
    }

    fn action(
        &self,
        lobby: &Lobby<Setup>,
        me: &Member,
        has_controls: bool,
        seat: usize,
    ) -> Option<Action> {
        let other = lobby.occupant(seat).map(|(member, _)| member);
        let other = other.filter(|member| !member.is_local);
        let wanted = other.and_then(|other| other.asks_for);
        match (self.swap, wanted.filter(|wanted| me.seats.contains(wanted))) {
            (Swap::Picking, _) => {
                (has_controls || me.seats.contains(&seat)).then_some(Action::Pick)
            }
            (Swap::From(from), _) if from == seat => None,
            (Swap::From(from), _) if other.is_some() && !has_controls => {
                Some(Action::AskFrom(from))
            }
            (Swap::From(from), _) => Some(Action::MoveFrom(from)),
            (Swap::Off, Some(own)) => Some(Action::AcceptFrom(own)),
            (Swap::Off, None) if has_controls => {
                other.filter(|it| !it.is_host).map(|_| Action::Remove)
            }
            (Swap::Off, None) => {
                (me.seats.is_empty() && lobby.vacant.contains(&seat)).then_some(Action::Sit)
            }
        }
    }
}

/// What matters most to someone who has a seat.
fn outlook(lobby: &Lobby<Setup>, me: &Member) -> Words {
    let watching = lobby
        .members
        .iter()
        .filter(|member| member.seats.is_empty() && !Online::only_hosts(member));
    let next = (lobby.members.iter()).find(|member| Some(&member.id) == lobby.queue.first());
    match (me.asks_for, next, watching.count()) {
        (Some(seat), ..) => text!("seating-asked", corner = look::seat_title(seat)),
        (_, Some(next), _) => text!("seating-next", name = seat::party(next)),
        _ if !lobby.is_full() => text!("seating-waiting"),
        (.., 0) => text!("seating-all-seated"),
        (.., count) => text!("seating-watching", count),
    }
}

pub fn role(lobby: &Lobby<Setup>, seat: usize) -> Role {
    match lobby.seats[seat] {
        SeatUse::Host => Role::Local,
        SeatUse::Guest => Role::Remote,
        SeatUse::Closed => Role::Built(lobby.setup.seats[seat]),
    }
}

fn card(lobby: &Lobby<Setup>, seat: usize, online: &Online) -> Card {
    let Some((member, name)) = lobby.occupant(seat) else {
        return Card::plain(seat, role(lobby, seat));
    };
    let (standing, status_colour) = people::standing(member, online);
    Card {
        name: clean_text::name(name),
        status: text!(
            "online-two-facts",
            first = standing,
            next = people::connection(member)
        )
        .into(),
        status_colour,
        ready: member.ready,
        button: None,
    }
}
