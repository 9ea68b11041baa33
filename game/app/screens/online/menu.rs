//! The menu of an online match, which does not stop for it.

use bulwark_client::clean_text::sentence;
use bulwark_client::online::Online;
use bulwark_kit::input::PadButton;
use bulwark_words::text;

use super::chat::{Chat, LOG_HEIGHT};
use super::{Choice, Page, policy, seat};
use crate::look;
use crate::screens::arena::MatchView;
use crate::screens::preferences::NAME_FIELD;
use crate::window::App;

pub fn show(app: &mut App, online: &mut Online, chat: &mut Chat) -> Choice {
    let Some(lobby) = online.lobby() else {
        return Choice::Back;
    };
    look::veil(0.35);
    let App { ui, settings, .. } = app;
    let mut body = ui.page(&text!("online-menu-title"), 480.0);
    let mut choice = Choice::Stay;
    let row = ui.row(&mut body);
    if ui.primary(row, &text!("online-menu-back"))
        || ui.back()
        || ui.devices.pad_pressed(PadButton::Start)
    {
        choice = Choice::Back;
    }
    let status = seat::own_status(&lobby).map(sentence);
    ui.hint(
        &mut body,
        &status.unwrap_or_else(|| text!("online-menu-stand-in").into()),
    );
    let [name, place] = ui.split(ui.row(&mut body));
    ui.text_field(name, &NAME_FIELD, &mut settings.name);
    seat::button(ui, place, &lobby, online);
    let [list, own] = ui.split(ui.row(&mut body));
    if ui.button(list, &text!("people-title")) {
        choice = Choice::Page(Page::People);
    }
    if ui.button(own, &text!("common-settings")) {
        choice = Choice::Settings;
    }
    policy::in_match(ui, &mut body, &lobby, online);
    chat.show(ui, &mut body, LOG_HEIGHT, online);
    if !ui.devices.touch_screen {
        ui.hint(&mut body, &text!("online-menu-chat"));
    }
    MatchView::menu_switches(app, &mut body);
    let row = app.ui.row(&mut body);
    let asks_to_leave = app.ui.button(row, &text!("online-menu-leave"));
    if seat::leaves_room(&mut app.ui, asks_to_leave, &lobby, online) {
        choice = Choice::Leave;
    }
    app.ui.end_page(body);
    choice
}
