//! Words on the controls, over the field and clear of every shield's rail.

use bulwark_kit::ui::Ui;
use bulwark_sim::geometry::{CENTRE, UNIT, rail_point};
use bulwark_sim::{Mode, Phase, State, Vector};
use bulwark_words::{Text as Words, text};
use macroquad::math::{Rect, Vec2, vec2};

use super::players::{controls_in_words, moving_keys};
use crate::controls::Action;
use crate::look::palette::NIGHT;
use crate::look::{self, Pen, Text};
use crate::scene::{Layout, Scene};
use crate::window::App;

/// It lies over the field, so it goes once it has been read.
const GHOST_HINT_SECONDS: f32 = 7.0;
/// From the arena's centre to a first row. In arena units, as are the next three.
const PAST_COUNTDOWN: i32 = 240;
const PAST_NAME_TAGS: i32 = 305;
/// How far a shield and its glow reach in front of the rail.
const SHIELD_ROOM: i32 = 30;
const ROW_HEIGHT: i32 = 48;
const MIN_ROW_PIXELS: f32 = 15.0;

/// Tells each of `people` what moves their shield, and how to reach the menu. Returns whether any
/// of it lies in the arena's lower half.
pub fn draw_controls(app: &mut App, state: &State, people: &[usize], can_pause: bool) -> bool {
    let devices = &app.ui.devices;
    let has_pad = devices.pads.iter().any(|pad| pad.connected);
    let menu = match (can_pause, devices.touch_screen, has_pad) {
        (true, true, _) => text!("hint-pause-touch"),
        (true, false, true) => text!("hint-pause-pad"),
        (true, false, false) => text!("hint-pause-keys"),
        (false, true, _) => text!("hint-menu-touch"),
        (false, false, true) => text!("hint-menu-pad"),
        (false, false, false) => text!("hint-menu-keys"),
    };
    match *people {
        [] => false,
        [seat] => {
            let mut lines = lone_players_lines(app, state, has_pad);
            // The rows lie away from the player, and the shortest lies where there is least room.
            let is_below = seat < 2;
            if !is_below {
                lines.reverse();
            }
            for (row, line) in lines.iter().chain([&menu]).enumerate() {
                draw(&mut app.ui, PAST_COUNTDOWN, row, is_below, line, seat);
            }
            is_below
        }
        _ => {
            for (player, &seat) in people.iter().enumerate() {
                let words = controls_in_words(app, player, people.len());
                draw(
                    &mut app.ui,
                    PAST_NAME_TAGS,
                    row_of(seat),
                    seat >= 2,
                    &words,
                    seat,
                );
            }
            draw(&mut app.ui, PAST_NAME_TAGS, 2, true, &menu, people[0]);
            true
        }
    }
}

fn lone_players_lines(app: &App, state: &State, has_pad: bool) -> Vec<Words> {
    let settings = &app.settings;
    let pair = |set| {
        let keys = moving_keys(settings, set, &[Action::Left, Action::Right], "/");
        keys.map_or(text!("hint-arrows"), Words::plain)
    };
    let key = settings.label(settings.keys[0].key(Action::Catch));
    let [moving, holding, tapping] = if app.ui.devices.touch_screen {
        [
            text!("hint-move-touch"),
            text!("hint-hold-touch"),
            text!("hint-tap-touch"),
        ]
    } else if has_pad {
        [
            text!("hint-move-pad"),
            text!("hint-hold-pad"),
            text!("hint-tap-pad"),
        ]
    } else {
        [
            text!("hint-move-keys", first = pair(0), second = pair(1)),
            text!("hint-hold-keys", key),
            text!("hint-tap-keys", key),
        ]
    };
    let (options, taps) = (state.setup().options, settings.players[0].tap_to_catch);
    let lines = [
        Some(moving),
        options
            .catching
            .then_some(if taps { tapping } else { holding }),
        (options.mode == Mode::Siege).then(|| text!("hint-parry")),
    ];
    lines.into_iter().flatten().collect()
}

/// Tells the fallen in siege what they can still do. Returns whether that is in the lower half.
pub fn draw_for_ghosts(ui: &mut Ui, scene: &Scene, state: &State, people: &[usize]) -> bool {
    let is_new_ghost = |seat: &usize| {
        let seconds = scene.ghost_seconds(*seat);
        seconds > 0.0 && seconds < GHOST_HINT_SECONDS && state.phase() == Phase::Playing
    };
    for seat in people.iter().copied().filter(is_new_ghost) {
        let words = match (state.can_return(seat), state.setup().options.teams) {
            (true, _) => text!("hint-ghost-rise"),
            (false, true) => text!("hint-ghost-ally"),
            (false, false) => text!("hint-ghost-choose"),
        };
        draw(ui, PAST_NAME_TAGS, row_of(seat), seat >= 2, &words, seat);
    }
    people.iter().any(|seat| *seat >= 2 && is_new_ghost(seat))
}

/// The two corners of a half have a row each.
fn row_of(seat: usize) -> usize {
    [1, 0, 1, 0][seat]
}

/// Rows count outward, from `first` arena units above or below the centre.
fn draw(ui: &mut Ui, first: i32, row: usize, is_below: bool, text: &str, seat: usize) {
    let layout = Layout::new(ui.area());
    let centre = layout.to_window(CENTRE);
    let pixels =
        |units: i32| layout.to_window(Vector::new(0, CENTRE.y + units * UNIT)).y - centre.y;
    let height = pixels(ROW_HEIGHT).min(ui.px(31.0)).max(MIN_ROW_PIXELS);
    let outer_edge = pixels(first) + height * (row + 1) as f32;
    let padding = 0.28 * height;
    let style = Text::bold((0.7 * height).min(ui.px(18.0)))
        .colour(look::shade(look::seat_colour(seat), 0.6))
        .centred()
        .within(width_between_shields(layout, outer_edge) - 2.0 * padding)
        .shrunk_for(text);
    let size = vec2(style.width(text) + 2.0 * padding, height - ui.px(2.0));
    let way = if is_below { Vec2::Y } else { Vec2::NEG_Y };
    let corner = centre + way * (outer_edge - height / 2.0) - size / 2.0;
    let plate = Rect::new(corner.x, corner.y, size.x, size.y);
    Pen::SCREEN.rounded(plate, ui.px(7.0), look::fade(NIGHT, 0.7));
    ui.text(plate, text, style);
}

/// In pixels, as is the distance above or below the centre. The four rails lie on a diamond.
fn width_between_shields(layout: Layout, from_centre: f32) -> f32 {
    let rail = rail_point(0);
    let front = Vector::new(rail.x + SHIELD_ROOM * UNIT, rail.y);
    let reach = (layout.to_window(CENTRE) - layout.to_window(front)).element_sum();
    2.0 * (reach - from_centre)
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{RAIL_END, SEATS};

    use super::*;

    #[test]
    fn the_widest_hint_covers_no_place_of_any_shield() {
        for (width, height) in [(390.0, 844.0), (844.0, 390.0), (1200.0, 760.0)] {
            let layout = Layout::new(Rect::new(0.0, 0.0, width, height));
            for from_centre in [60.0, 110.0, 160.0] {
                let half = vec2(
                    width_between_shields(layout, from_centre) / 2.0,
                    from_centre,
                );
                assert!(half.x > 50.0, "{half}");
                for (seat, position) in (0..SEATS).flat_map(|seat| {
                    (0..=RAIL_END)
                        .step_by(100)
                        .map(move |position| (seat, position))
                }) {
                    let shield = layout.to_window(rail_point(position).point_from_own(seat));
                    let gap = (shield - layout.to_window(CENTRE)).abs() - half;
                    assert!(gap.max_element() > 5.0, "{width}x{height}: {shield}");
                }
            }
        }
    }
}
