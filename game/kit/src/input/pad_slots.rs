//! Which player has which gamepad.

use bulwark_platform::gamepads::{Change, PadButton, PadKey, PadMap, Stick};
use macroquad::math::Vec2;

use super::Devices;
use super::pad::Pad;

#[derive(Default)]
pub struct PadSlots {
    /// The id and model of each player's pad. An unplugged one is remembered, so that it gets its player back.
    owners: [Option<(usize, String)>; 4],
    hands: [Hands; 4],
}

/// What is being done to a pad, before its map gives that a meaning.
#[derive(Default)]
struct Hands {
    /// Each key keeps the meaning that it went down with, since the map may change meanwhile.
    held: Vec<(PadKey, PadButton)>,
    sticks: [Vec2; 2],
}

impl Hands {
    fn set_key(&mut self, key: PadKey, down: bool, map: PadMap, pad: &mut Pad) {
        if down {
            pad.pressed_key.get_or_insert(key);
            self.held
                .extend(map.meaning(key).map(|button| (key, button)));
        } else {
            self.held.retain(|(held, _)| *held != key);
        }
        for (index, button) in pad.buttons.iter_mut().enumerate() {
            button.set(self.held.iter().any(|(_, held)| *held as usize == index));
        }
    }

    fn tilt(&self, stick: Stick) -> Vec2 {
        let [left, right] = self.sticks;
        match stick {
            Stick::Either if right.length() > left.length() => right,
            Stick::Either | Stick::Left => left,
            Stick::Right => right,
            Stick::Neither => Vec2::ZERO,
        }
    }
}

impl PadSlots {
    pub fn hear(&mut self, id: usize, change: Change, devices: &mut Devices) {
        let pads = &mut devices.pads;
        let is_own = |slot: &usize| self.owners[*slot].as_ref().is_some_and(|pad| pad.0 == id);
        let slot = (0..4).filter(is_own).find(|slot| pads[*slot].connected);
        match (change, slot) {
            (Change::Plugged(model), None) => {
                if let Some(slot) = self.slot_for(id, &model, pads) {
                    (self.owners[slot], pads[slot].connected) = (Some((id, model)), true);
                }
            }
            (Change::Unplugged, Some(slot)) => {
                (pads[slot], self.hands[slot]) = Default::default();
                devices.unplugged = Some(slot);
            }
            (Change::Button(key, down), Some(slot)) => {
                self.hands[slot].set_key(key, down, devices.pad_maps[slot], &mut pads[slot]);
            }
            (Change::Stick(axis, tilt), Some(slot)) => {
                self.hands[slot].sticks[axis / 2][axis % 2] = tilt;
            }
            _ => {}
        }
    }

    /// Gives each pad the tilt of the stick that its player steers with.
    pub fn choose_sticks(&self, devices: &mut Devices) {
        for (slot, hands) in self.hands.iter().enumerate() {
            devices.pads[slot].stick = hands.tilt(devices.pad_maps[slot].stick);
        }
    }

    /// The free slot that this pad had, or else that one of its model had, or else the first.
    fn slot_for(&self, id: usize, model: &str, pads: &[Pad; 4]) -> Option<usize> {
        let unlikeness = |slot: &usize| match &self.owners[*slot] {
            Some((old_id, old_model)) if old_model == model => u8::from(*old_id != id),
            _ => 2,
        };
        let free = (0..4).filter(|slot| !pads[*slot].connected);
        free.min_by_key(unlikeness)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plugs two pads in and out again. Returns the player whom `id` and `model` then steer.
    fn player_after_replugging(models: [&str; 2], id: usize, model: &str) -> Option<usize> {
        let (mut slots, mut devices) = (PadSlots::default(), Devices::default());
        for (id, model) in models.into_iter().enumerate() {
            slots.hear(id, Change::Plugged(model.into()), &mut devices);
        }
        assert!(!devices.interrupted());
        for id in 0..2 {
            slots.hear(id, Change::Unplugged, &mut devices);
            assert!(devices.interrupted() && devices.unplugged == Some(id));
        }
        slots.hear(id, Change::Plugged(model.into()), &mut devices);
        slots.hear(id, Change::Button(PadKey::South, true), &mut devices);
        devices.pads.iter().position(Pad::is_in_use)
    }

    #[test]
    fn a_map_gives_keys_and_sticks_their_meaning() {
        let (mut slots, mut devices) = (PadSlots::default(), Devices::default());
        slots.hear(9, Change::Plugged("a".into()), &mut devices);
        let mut held_after = |key, down, devices: &mut Devices| {
            slots.hear(9, Change::Button(key, down), devices);
            let buttons = [PadButton::Accept, PadButton::Cancel, PadButton::Shoulder];
            buttons.map(|button| u8::from(devices.pads[0].button(button).held))
        };
        assert_eq!(
            held_after(PadKey::LeftTrigger, true, &mut devices),
            [0, 0, 1]
        );
        devices.pad_maps[0].bind(PadButton::Accept, PadKey::LeftTrigger);
        assert_eq!(held_after(PadKey::LeftTrigger, false, &mut devices), [0; 3]);
        assert_eq!(held_after(PadKey::South, true, &mut devices), [0; 3]);
        assert_eq!(
            held_after(PadKey::LeftTrigger, true, &mut devices),
            [1, 0, 0]
        );
        devices.pad_maps[0].bind(PadButton::Accept, PadKey::East);
        assert_eq!(
            devices.pad_maps[0].meaning(PadKey::LeftTrigger),
            Some(PadButton::Cancel)
        );
        devices.pad_maps[0].spare_buttons = false;
        assert_eq!(devices.pad_maps[0].meaning(PadKey::RightTrigger), None);

        slots.hear(9, Change::Stick(0, 0.3), &mut devices);
        slots.hear(9, Change::Stick(3, 1.0), &mut devices);
        let tilts = Stick::ALL.map(|stick| {
            devices.pad_maps[0].stick = stick;
            slots.choose_sticks(&mut devices);
            devices.pads[0].stick
        });
        assert_eq!(tilts, [Vec2::Y, Vec2::X * 0.3, Vec2::Y, Vec2::ZERO]);
    }

    #[test]
    fn a_pad_gets_its_own_player_back_and_a_new_one_fills_the_first_gap() {
        assert_eq!(player_after_replugging(["a", "b"], 0, "b"), Some(1));
        assert_eq!(player_after_replugging(["a", "a"], 1, "a"), Some(1));
        assert_eq!(player_after_replugging(["a", "b"], 1, "c"), Some(0));
    }
}
