//! Which player has which gamepad.

use bulwark_platform::gamepads::Change;

use super::Devices;
use super::pad::Pad;

/// The id and model of each player's pad. An unplugged one is remembered, so that it gets its player back.
#[derive(Default)]
pub struct PadSlots([Option<(usize, String)>; 4]);

impl PadSlots {
    pub fn hear(&mut self, id: usize, change: Change, devices: &mut Devices) {
        let pads = &mut devices.pads;
        let is_own = |slot: &usize| self.0[*slot].as_ref().is_some_and(|pad| pad.0 == id);
        let slot = (0..4).filter(is_own).find(|slot| pads[*slot].connected);
        match (change, slot) {
            (Change::Plugged(model), None) => {
                if let Some(slot) = self.slot_for(id, &model, pads) {
                    (self.0[slot], pads[slot].connected) = (Some((id, model)), true);
                }
            }
            (Change::Unplugged, Some(slot)) => {
                (pads[slot], devices.unplugged) = (Pad::default(), Some(slot));
            }
            (Change::Button(button, down), Some(slot)) => {
                pads[slot].buttons[button as usize].set(down);
            }
            (Change::Stick(axis, tilt), Some(slot)) => pads[slot].stick[axis] = tilt,
            _ => {}
        }
    }

    /// The free slot that this pad had, or else that one of its model had, or else the first.
    fn slot_for(&self, id: usize, model: &str, pads: &[Pad; 4]) -> Option<usize> {
        let unlikeness = |slot: &usize| match &self.0[*slot] {
            Some((old_id, old_model)) if old_model == model => u8::from(*old_id != id),
            _ => 2,
        };
        let free = (0..4).filter(|slot| !pads[*slot].connected);
        free.min_by_key(unlikeness)
    }
}

#[cfg(test)]
mod tests {
    use bulwark_platform::gamepads::PadButton;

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
        slots.hear(id, Change::Button(PadButton::Accept, true), &mut devices);
        devices.pads.iter().position(Pad::is_in_use)
    }

    #[test]
    fn a_pad_gets_its_own_player_back_and_a_new_one_fills_the_first_gap() {
        assert_eq!(player_after_replugging(["a", "b"], 0, "b"), Some(1));
        assert_eq!(player_after_replugging(["a", "a"], 1, "a"), Some(1));
        assert_eq!(player_after_replugging(["a", "b"], 1, "c"), Some(0));
    }
}
