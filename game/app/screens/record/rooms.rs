//! The way back to the rooms that the player was last in.

use bulwark_client::online::recent::RecentRoom;
use bulwark_kit::ui::{Named, Ui};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

/// My rooms has the rest.
const MOST_SHOWN: usize = 4;

/// Returns the room that the player picked.
pub fn show<'a>(ui: &mut Ui, body: &mut Rect, rooms: &'a [RecentRoom]) -> Option<&'a RecentRoom> {
    if !rooms.is_empty() {
        ui.section(body, &text!("record-rooms"));
    }
    let mut picked = None;
    for pair in rooms[..rooms.len().min(MOST_SHOWN)].chunks(2) {
        for (room, rect) in pair.iter().zip(ui.split::<2>(ui.take(body, 38.0))) {
            let name = Words::plain(&room.label);
            picked = picked.or(ui
                .button(rect, &Named("record-room", &name))
                .then_some(room));
        }
    }
    picked
}
