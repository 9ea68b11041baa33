//! What the button costs. A press that meets no ball strains the arm, and so does charging a blaze.
//! A little strain is free, and more shortens the shield and narrows the parry until it wears off.

use super::add_one;
use crate::board::Board;
use crate::geometry::BRICKS;
use crate::{Event, Events, Phase, Setup, State};

impl Board {
    fn strain_ticks(&self, setup: &Setup, seat: usize) -> u32 {
        let until = self.corners[seat].siege.strained_until;
        let most = setup.tuning.siege_values().extras.most_strain;
        until.saturating_sub(self.round_ticks).min(most.into())
    }

    /// The share of its usual length that a shield has in siege.
    #[inline]
    pub(crate) fn shield_percent(&self, setup: &Setup, seat: usize) -> u32 {
        let (extras, corner) = (&setup.tuning.siege_values().extras, &self.corners[seat]);
        let lost = (BRICKS as u32).saturating_sub(corner.bricks.count_ones());
        let percent = 100
            + u32::from(extras.assist_shield_percent) * u32::from(setup.assists[seat].long_shield)
            + u32::from(extras.reach_percent) * u32::from(self.has_reach(seat))
            + u32::from(extras.underdog_percent) * u32::from(corner.alive) * lost / BRICKS as u32;
        percent * (100 - self.strained_share(setup, seat, extras.strain_percent)) / 100
    }

    /// How much strain has taken of something, if the most strain takes `whole`.
    #[inline]
    pub(crate) fn strained_share(&self, setup: &Setup, seat: usize, whole: u8) -> u32 {
        let extras = &setup.tuning.siege_values().extras;
        match (self.strain_ticks(setup, seat)).checked_sub(extras.free_strain.into()) {
            None | Some(0) => 0,
            Some(costly) => {
                let span = u32::from(extras.most_strain - extras.free_strain);
                u32::from(whole) * costly / span
            }
        }
    }
}

impl State {
    /// How strained `seat`'s arm is, from 0 to 100.
    pub fn strain(&self, seat: usize) -> u8 {
        let most = u32::from(self.siege().extras.most_strain);
        (self.board.strain_ticks(&self.setup, seat) * 100).div_ceil(most.max(1)) as u8
    }

    /// How much longer each half of `seat`'s shield would be with no strain.
    pub fn strained_off(&self, seat: usize) -> i32 {
        let most = self.siege().extras.strain_percent;
        let percent = self.board.strained_share(&self.setup, seat, most) as i32;
        self.shield_half_length(seat) * percent / (100 - percent)
    }

    pub(super) fn add_strain(&mut self, seat: usize, ticks: u16) {
        if ticks > 0 {
            let strain = self.board.strain_ticks(&self.setup, seat) + u32::from(ticks);
            let strain = strain.min(self.siege().extras.most_strain.into());
            self.board.corners[seat].siege.strained_until = self.board.round_ticks + strain;
        }
    }

    /// A press has missed once it can neither catch nor parry, or another follows it.
    #[inline(never)]
    pub(super) fn judge_press(&mut self, seat: usize, is_new: bool, events: &mut Events) {
        let strain = self.siege().extras.whiff_strain;
        let counts =
            strain > 0 && self.board.phase == Phase::Playing && self.board.held_by(seat).is_none();
        let is_spent = !self.board.corners[seat].input.button && !self.is_parrying(seat);
        let corner = &mut self.board.corners[seat];
        let has_missed = corner.siege.press_is_open && (is_new || is_spent);
        corner.siege.press_is_open = counts && (is_new || !is_spent);
        if counts && has_missed {
            add_one(&mut corner.feats.whiffs);
            self.add_strain(seat, strain);
            events.push(Event::Whiffed { seat: seat as u8 });
        }
    }
}
