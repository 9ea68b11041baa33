//! The result of an online match, with the evening's score and the chat beside it.

use bulwark_client::online::{Command, Online};
use bulwark_kit::ui::{Ui, cut_right, inset};
use bulwark_session::{Lobby, Member};
use bulwark_sim::{Setup, State};
use bulwark_words::{comma_list, text};
use macroquad::math::Rect;

use super::chat::Chat;
use super::lobby::obstacle;
use super::{Choice, Page, cup, people, report, seat};
use crate::look::palette::NIGHT;
use crate::look::{self, Pen};
use crate::screens::arena::MatchView;
use crate::window::App;

/// A guest may read the result for this long before following the host to the lobby.
const READING_SECONDS: f32 = 4.0;

pub struct ResultPage {
    state: State,
    seconds: f32,
}

impl ResultPage {
    pub fn new(state: State) -> Self {
        Self {
            state,
            seconds: 0.0,
        }
    }

    pub fn show(
        &mut self,
        app: &mut App,
        match_view: &mut MatchView,
        online: &mut Online,
        chat: &mut Chat,
    ) -> Choice {
        let Some(lobby) = online.lobby() else {
            return Choice::Lobby;
        };
        if lobby.host_in_lobby || eager(&lobby).next().is_some() {
            match_view.finish.cut_short();
        }
        let mut area = app.ui.area();
        let side = (!match_view.finish.is_playing()).then(|| cut_side(&app.ui, &mut area));
        let place = match_view.result_in(app, &self.state, area, &news(&lobby, online));
        let ui = &mut app.ui;
        let choice = place.and_then(|place| buttons(ui, place, &lobby, online));
        let Some(side) = side.filter(|_| !match_view.finish.is_playing()) else {
            return choice.unwrap_or(Choice::Stay);
        };
        let aside = beside(ui, side, place.is_some(), &lobby, online, chat);
        self.seconds += app.seconds;
        let is_done = self.seconds > READING_SECONDS || lobby.local().is_some_and(|me| me.ready);
        let follows = (lobby.host_in_lobby && is_done && !ui.typing()).then_some(Choice::Lobby);
        choice.or(aside).or(follows).unwrap_or(Choice::Stay)
    }
}

fn eager(lobby: &Lobby<Setup>) -> impl Iterator<Item = &Member> {
    let others = lobby.members.iter().filter(|it| it.ready && !it.is_local);
    others.filter(|member| !Online::only_hosts(member))
}

fn news(lobby: &Lobby<Setup>, online: &Online) -> String {
    let eager: Vec<_> = eager(lobby).map(seat::party).collect();
    let next = match online.cup() {
        Some(cup) => cup::outlook(cup),
        None if lobby.host_in_lobby => Some(text!("rematch-host-in-lobby")),
        None if eager.is_empty() => None,
        None => Some(text!("rematch-eager", names = comma_list(eager))),
    };
    let lines = seat::own_status(lobby).into_iter().chain(next);
    lines.map(String::from).collect::<Vec<_>>().join("\n")
}

fn buttons(ui: &mut Ui, place: Rect, lobby: &Lobby<Setup>, online: &mut Online) -> Option<Choice> {
    let me = lobby.local()?;
    let [rematch, to_lobby, leave] = ui.split(place);
    let is_queued = lobby.place_in_queue(me.id).is_some();
    let is_in_charge = me.is_host && !online.starts_itself();
    if is_in_charge || !me.seats.is_empty() {
        let give = match online.heat() {
            Some(_) => text!("online-ready"),
            None => text!("rematch-ask"),
        };
        if ui.pledge(rematch, [&give, &text!("rematch-waiting")], me.ready) {
            online.session_mut().set_ready(!me.ready);
        }
    } else if is_queued {
        // A hand that is still on the catch key must not cost the place.
        ui.disabled(rematch, &text!("rematch-queued"));
    } else {
        seat::button(ui, rematch, lobby, online);
    }
    let to_lobby = ui.button(to_lobby, &text!("online-lobby")) || ui.back();
    let asks_to_leave = ui.button(leave, &text!("common-leave"));
    if seat::leaves_room(ui, asks_to_leave, lobby, online) {
        return Some(Choice::Leave);
    }
    if is_in_charge && to_lobby {
        online.session_mut().set_ready(false);
        report(ui, online.session_mut().open_lobby());
    }
    to_lobby.then_some(Choice::Lobby)
}

/// Starts the rematch once the host and every guest have asked for it.
pub fn start_rematch_when_due(ui: &mut Ui, online: &mut Online) {
    let is_due = |lobby: Lobby<Setup>| {
        lobby.local().is_some_and(|me| me.is_host && me.ready) && obstacle(&lobby).is_none()
    };
    if !online.starts_itself() && online.lobby().is_some_and(is_due) {
        online.session_mut().set_ready(false);
        report(ui, online.command(Command::Start));
    }
}

/// Takes the right of a wide window, or the foot of an upright one.
fn cut_side(ui: &Ui, area: &mut Rect) -> Rect {
    if area.w > area.h {
        return cut_right(area, ui.px(310.0).min(area.w * 0.4));
    }
    let h = ui.px(330.0).min(area.h * 0.4);
    area.h -= h;
    Rect {
        y: area.bottom(),
        h,
        ..*area
    }
}

/// Until the result's own buttons may be pressed, this has none either.
fn beside(
    ui: &mut Ui,
    side: Rect,
    has_buttons: bool,
    lobby: &Lobby<Setup>,
    online: &mut Online,
    chat: &mut Chat,
) -> Option<Choice> {
    Pen::SCREEN.rect(side, look::fade(NIGHT, 0.5));
    let most = ui.px(620.0);
    let panel = inset(side, ui.px(8.0), ui.px(8.0).max((side.h - most) / 2.0));
    look::panel(panel, ui.px(1.0));
    let mut body = inset(panel, ui.px(12.0), ui.px(12.0));
    let top = ui.take(&mut body, 38.0);
    if panel.h < most * 0.9 {
        people::score_line(ui, &mut body, lobby);
    } else {
        people::score(ui, &mut body, lobby, 6);
    }
    let log_height = body.h - top.h - ui.px(8.0);
    let log = ui.take_pixels(&mut body, log_height);
    if !has_buttons {
        chat.draw_log(ui, log);
        return None;
    }
    let [list, settings] = ui.split(top);
    let (label, page) = match online.cup() {
        Some(_) => (text!("cup-title"), Page::Cup),
        None => (text!("people-title"), Page::People),
    };
    let list = ui.button(list, &label).then_some(Choice::Page(page));
    let settings = ui
        .button(settings, &text!("common-settings"))
        .then_some(Choice::Settings);
    let row = ui.take(&mut body, 38.0);
    chat.show_in(ui, log, row, online);
    list.or(settings)
}
