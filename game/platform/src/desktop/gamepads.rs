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

    use crate::gamepads::{Change, PadKey};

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
                EventType::AxisChanged(Axis::RightStickX, tilt, _) => Some(Change::Stick(2, tilt)),
                EventType::AxisChanged(Axis::RightStickY, tilt, _) => Some(Change::Stick(3, -tilt)),
                _ => None,
            };
            if let Some(change) = change {
                changes.send((event.id.into(), change)).ok()?;
            }
        }
    }

    fn change_of(button: Button, down: bool) -> Option<Change> {
        let key = match button {
            Button::DPadLeft => PadKey::Left,
            Button::DPadRight => PadKey::Right,
            Button::DPadUp => PadKey::Up,
            Button::DPadDown => PadKey::Down,
            Button::South => PadKey::South,
            Button::East => PadKey::East,
            Button::West => PadKey::West,
            Button::North => PadKey::North,
            Button::LeftTrigger => PadKey::LeftShoulder,
            Button::RightTrigger => PadKey::RightShoulder,
            Button::LeftTrigger2 => PadKey::LeftTrigger,
            Button::RightTrigger2 => PadKey::RightTrigger,
            Button::LeftThumb => PadKey::LeftStick,
            Button::RightThumb => PadKey::RightStick,
            Button::Select => PadKey::Select,
            Button::Start => PadKey::Start,
            _ => return None,
        };
        Some(Change::Button(key, down))
    }
}
