//! Reads real gamepads, which may be plugged in and out at any time.

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use super::pad::{Pad, PadButton};

pub struct Gamepads {
    /// `None` where the system offers no gamepads, which is no error.
    library: Option<Gilrs>,
    /// A pad keeps its player while others come and go, and a new one takes the first gap.
    slots: [Option<GamepadId>; 4],
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            library: Gilrs::new().ok(),
            slots: [None; 4],
        }
    }

    pub fn poll(&mut self, pads: &mut [Pad; 4]) {
        let Some(library) = &mut self.library else {
            return;
        };
        while let Some(event) = library.next_event() {
            let Some(slot) = self.slots.iter().position(|id| *id == Some(event.id)) else {
                continue;
            };
            let pad = &mut pads[slot];
            match event.event {
                EventType::ButtonPressed(button, _) => set(pad, button, true),
                EventType::ButtonReleased(button, _) => set(pad, button, false),
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => pad.stick.x = tilt,
                EventType::AxisChanged(Axis::LeftStickY, tilt, _) => pad.stick.y = -tilt,
                EventType::Disconnected => (self.slots[slot], *pad) = (None, Pad::default()),
                _ => {}
            }
        }
        // Pads that were there from the start send no event to say so.
        for (id, _) in library.gamepads() {
            if !self.slots.contains(&Some(id))
                && let Some(slot) = self.slots.iter().position(Option::is_none)
            {
                self.slots[slot] = Some(id);
                pads[slot].connected = true;
            }
        }
    }
}

fn set(pad: &mut Pad, button: Button, down: bool) {
    let meaning = match button {
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::Accept,
        Button::East => PadButton::Cancel,
        Button::Start => PadButton::Start,
        Button::LeftTrigger
        | Button::LeftTrigger2
        | Button::RightTrigger
        | Button::RightTrigger2 => PadButton::Shoulder,
        _ => return,
    };
    pad.buttons[meaning as usize].set(down);
}
