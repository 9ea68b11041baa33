//! Gamepads through gilrs, on a thread of its own, since a device may be slow to open.

use std::sync::mpsc::{Receiver, channel};

use crate::gamepads::Change;

pub struct Gamepads(Receiver<(usize, Change)>);

impl Gamepads {
    pub fn open() -> Self {
        let (_sender, changes) = channel();
        #[cfg(any(feature = "gamepads", not(target_os = "linux")))]
        std::thread::spawn(|| library::listen(_sender));
        Self(changes)
    }

    pub fn poll(&mut self) -> Vec<(usize, Change)> {
        self.0.try_iter().collect()
    }
}

#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
mod library {
    use std::sync::mpsc::Sender;
    use std::time::Duration;

    use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};

    use crate::gamepads::{Change, PadButton};

    /// Keeps an error that repeats from taking a whole core.
    const PAUSE: Duration = Duration::from_millis(2);

    /// Ends at once where the system offers no gamepads, which is no error.
    pub fn listen(changes: Sender<(usize, Change)>) -> Option<()> {
        let mut library = Gilrs::new().ok()?;
        let plugged = |pad: Gamepad| Change::Plugged(pad.os_name().to_owned());
        // Pads that were there from the start send no event to say so.
        for (id, pad) in library.gamepads() {
            changes.send((id.into(), plugged(pad))).ok()?;
        }
        loop {
            let Some(event) = library.next_event_blocking(None) else {
                std::thread::sleep(PAUSE);
                continue;
            };
            let change = match event.event {
                EventType::Connected => Some(plugged(library.gamepad(event.id))),
                EventType::Disconnected => Some(Change::Unplugged),
                EventType::ButtonPressed(button, _) => change_of(button, true),
                EventType::ButtonReleased(button, _) => change_of(button, false),
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Some(Change::Stick(0, tilt)),
                EventType::AxisChanged(Axis::LeftStickY, tilt, _) => Some(Change::Stick(1, -tilt)),
                _ => None,
            };
            if let Some(change) = change {
                changes.send((event.id.into(), change)).ok()?;
            }
        }
    }

    fn change_of(button: Button, down: bool) -> Option<Change> {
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
            _ => return None,
        };
        Some(Change::Button(meaning, down))
    }
}
