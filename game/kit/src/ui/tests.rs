//! Whole frames of widgets that draw nothing, and so need no window.

use bulwark_platform::reader::{Page, Request};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::*;

const WINDOW: Vec2 = vec2(400.0, 400.0);
const ALL: Rect = Rect::new(0.0, 0.0, WINDOW.x, WINDOW.y);
const CORNER: Rect = Rect::new(0.0, 0.0, 44.0, 44.0);

fn new_ui() -> Ui {
    Ui {
        devices: Devices::without_window(),
        ..Ui::default()
    }
}

/// A frame long enough that no two clicks are a double click.
fn frame<T>(ui: &mut Ui, screen: impl FnOnce(&mut Ui) -> T) -> T {
    ui.begin_frame_in(WINDOW, 1.0);
    let result = screen(ui);
    ui.end_frame();
    ui.devices.forget_edges();
    result
}

fn is_clicked(ui: &mut Ui, label: &str) -> bool {
    frame(ui, |ui| ui.hotspot(ALL, label).clicked)
}

fn touch(ui: &mut Ui, phase: TouchPhase, id: u64, at: Vec2) {
    ui.devices.touch_event(phase, id, at.x, at.y);
}

fn hold(ui: &mut Ui, by_finger: bool, is_down: bool) {
    let at = ALL.center();
    match (by_finger, is_down) {
        (true, true) => touch(ui, TouchPhase::Started, 1, at),
        (true, false) => touch(ui, TouchPhase::Ended, 1, at),
        (false, true) => (ui.devices).mouse_button_down_event(MouseButton::Left, at.x, at.y),
        (false, false) => (ui.devices).mouse_button_up_event(MouseButton::Left, at.x, at.y),
    }
}

#[test]
fn a_press_counts_only_for_the_widget_and_the_screen_where_it_began() {
    for by_finger in [false, true] {
        for (pressed_on, changes_screen, counts) in [
            (Some("Leave"), false, true),
            (Some("Leave"), true, false),
            (Some("Rematch"), false, false),
            (None, false, false),
            (None, true, false),
        ] {
            let mut ui = new_ui();
            let first = |ui: &mut Ui| pressed_on.map(|label| ui.hotspot(ALL, label));
            frame(&mut ui, first);
            hold(&mut ui, by_finger, true);
            frame(&mut ui, first);
            if changes_screen {
                ui.reset_view();
            }
            assert!(!is_clicked(&mut ui, "Leave"));
            hold(&mut ui, by_finger, false);
            let case = format!("{by_finger} {pressed_on:?} {changes_screen}");
            assert_eq!(is_clicked(&mut ui, "Leave"), counts, "{case}");

            is_clicked(&mut ui, "Leave");
            hold(&mut ui, by_finger, true);
            hold(&mut ui, by_finger, false);
            assert!(is_clicked(&mut ui, "Leave"), "the next click, {case}");
        }
    }
}

#[test]
fn a_second_finger_taps_while_the_first_steers_and_the_first_then_presses_nothing() {
    let mut ui = new_ui();
    hold(&mut ui, true, true);
    assert!(!frame(&mut ui, |ui| ui.overlay_button(CORNER)));
    assert_eq!(ui.overlay_buttons(), [CORNER]);
    touch(&mut ui, TouchPhase::Started, 2, CORNER.center());
    assert!(!frame(&mut ui, |ui| ui.overlay_button(CORNER)));
    touch(&mut ui, TouchPhase::Ended, 2, CORNER.center());
    assert!(frame(&mut ui, |ui| ui.overlay_button(CORNER)));

    is_clicked(&mut ui, "Leave");
    assert!(ui.overlay_buttons().is_empty());
    hold(&mut ui, true, false);
    assert!(!is_clicked(&mut ui, "Leave"));
}

#[test]
fn a_tap_on_a_scroll_arrow_scrolls_and_presses_nothing() {
    for (x, is_on_arrow) in [(200.0, true), (100.0, false)] {
        let mut ui = new_ui();
        ui.view.sheet.height = 1000.0;
        is_clicked(&mut ui, "Leave");
        ui.view.sheet.hidden = [0.0, 600.0];
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            touch(&mut ui, phase, 1, vec2(x, 388.0));
        }
        assert_eq!(is_clicked(&mut ui, "Leave"), !is_on_arrow);
        assert_eq!(ui.view.sheet.scroll > 100.0, is_on_arrow);
    }
}

#[test]
fn going_back_undoes_an_edit_but_keeps_a_draft() {
    for (is_draft, key, expected) in [
        (false, KeyCode::Escape, "Ada"),
        (false, KeyCode::Enter, "Adam"),
        (false, KeyCode::Tab, "Adam"),
        (true, KeyCode::Escape, "Adam"),
    ] {
        let field = Field {
            label: "Name",
            max_chars: 9,
            is_draft,
        };
        let (mut ui, mut text) = (new_ui(), "Ada".to_owned());
        let mut goes_back = |ui: &mut Ui| {
            frame(ui, |ui| {
                ui.edit_field(ALL, &field, &mut text);
                ui.back()
            })
        };
        goes_back(&mut ui);
        ui.devices.char_event('m', KeyMods::default(), false);
        goes_back(&mut ui);
        assert!(ui.typing());
        ui.devices.key_down_event(key, KeyMods::default(), false);
        assert!(!goes_back(&mut ui) && !ui.typing());
        assert_eq!(text, expected, "{is_draft} {key:?}");
    }
}

/// A frame of two buttons for a reader. Returns which were clicked, and the page.
fn read(ui: &mut Ui, request: Option<(u32, Request)>) -> ([bool; 2], Page) {
    ui.hear_reader(true, request);
    let clicked = frame(ui, |ui| {
        ui.read_out(ALL, "Ada is here");
        [CORNER, ALL].map(|rect| ui.hotspot(rect, "Remove").clicked)
    });
    (clicked, ui.take_page().unwrap())
}

#[test]
fn a_reader_presses_the_very_widget_that_it_was_shown() {
    let mut ui = new_ui();
    let page = read(&mut ui, None).1;
    let [text, first, second] = [0, 1, 2].map(|index| page.items[index].id);
    assert_eq!(page.focus, Some(first));
    assert_eq!(
        read(&mut ui, Some((text, Request::Press))),
        ([false; 2], page)
    );
    let (clicked, page) = read(&mut ui, Some((second, Request::Press)));
    assert_eq!((clicked, page.focus), ([false, true], Some(second)));
    ui.reset_view();
    assert_eq!(read(&mut ui, Some((second, Request::Press))).0, [false; 2]);
}

#[test]
fn news_comes_once_and_nothing_is_kept_without_a_reader() {
    let mut ui = new_ui();
    ui.announce("Unheard");
    is_clicked(&mut ui, "Leave");
    assert!(ui.take_page().is_none());
    read(&mut ui, None);
    ui.announce("Ada has fallen");
    let news = |ui: &mut Ui| {
        let items = read(ui, None).1.items.into_iter();
        items.filter(|it| it.role == Role::News).collect::<Vec<_>>()
    };
    let first = news(&mut ui);
    assert_eq!((first.len(), &*first[0].name), (1, "Ada has fallen"));
    assert_eq!(news(&mut ui), first);
    assert_eq!((0..5).map(|_| news(&mut ui).len()).last(), Some(0));
}

#[test]
fn down_moves_a_page_through_the_words_below_its_last_widget() {
    let mut ui = new_ui();
    is_clicked(&mut ui, "Leave");
    (ui.view.sheet.height, ui.view.sheet.hidden) = (1000.0, [0.0, 600.0]);
    (ui.devices).key_down_event(KeyCode::Down, KeyMods::default(), false);
    is_clicked(&mut ui, "Leave");
    assert!(ui.view.sheet.scroll > 100.0);
}
