//! What a shield does in siege: heat a rally, charge a throw, and block or parry a blaze.

use super::add_one;
use super::steering::Targets;
use crate::{Ball, BallStatus, Event, Events, SEATS, State};

/// The frost divides a shield's speed by this.
const CHILL_DIVISOR: u16 = 4;

impl State {
    /// Slides the shields, and times the parries.
    #[inline(always)]
    pub(crate) fn work_shields(&mut self, events: &mut Events) {
        let holder = |ball: &Ball| match ball.status {
            BallStatus::Held { seat, .. } => 1 << seat,
            _ => 0,
        };
        let holders: u8 = holder(&self.board.balls[0]) | holder(&self.board.balls[1]);
        let speed = self.setup.tuning.shield_speed;
        for seat in 0..SEATS {
            let corner = &mut self.board.corners[seat];
            let siege = &corner.siege;
            // Most shields only slide, and one test for that is much quicker than several.
            let is_busy = (holders >> seat & 1 | siege.stunned_ticks | siege.parry_rest_ticks) != 0;
            let is_pressed = corner.input.button | siege.was_pressed | siege.press_is_open;
            if is_busy | is_pressed | (self.board.round_ticks < siege.chilled_until) {
                self.work_shield(seat, holders >> seat & 1 == 1, events);
            } else {
                corner.slide(speed);
            }
        }
    }

    #[inline(always)]
    fn work_shield(&mut self, seat: usize, is_holding: bool, events: &mut Events) {
        let full_speed = self.setup.tuning.shield_speed;
        let (carry_percent, rest) = (self.siege().carry_percent, self.siege().parry_rest_ticks);
        let corner = &mut self.board.corners[seat];
        if corner.siege.stunned_ticks > 0 {
            corner.siege.stunned_ticks -= 1;
        } else if is_holding {
            corner.slide((u32::from(full_speed) * u32::from(carry_percent)).div_ceil(100) as u16);
        } else if self.board.round_ticks < corner.siege.chilled_until {
            corner.slide(full_speed.div_ceil(CHILL_DIVISOR));
        } else {
            corner.slide(full_speed);
        }
        let (siege, button) = (&mut corner.siege, corner.input.button);
        let is_new_press = button && !siege.was_pressed;
        siege.parry_rest_ticks = match siege.parry_rest_ticks {
            0 if is_new_press => rest,
            ticks => ticks.saturating_sub(1),
        };
        siege.was_pressed = button;
        if is_new_press || siege.press_is_open {
            self.judge_press(seat, is_new_press, events);
        }
    }

    pub(crate) fn meet_shield_in_siege(&mut self, index: usize, seat: usize, events: &mut Events) {
        let incoming = self.board.balls[index];
        let is_attack = self.is_blazing(index) && self.is_rival(incoming.sent_by, seat);
        let parries = self.is_parrying(seat);
        let held = self.board.held_by(seat);
        let wants_catch = self.board.corners[seat].input.button && self.setup.options.catching;
        let catches = wants_catch && held.is_none() && !is_attack;
        self.board.corners[seat].siege.press_is_open = false;
        self.meet_frost(index, seat, catches || parries, events);
        if catches {
            // Halving it gives the defenders time to see any charge coming.
            let heat = (incoming.heat.min(self.siege().blaze_heat) / 2).max(1);
            return self.catch(index, seat, heat, events);
        }

        self.deflect(index, seat, events);
        let targets = if self.board.corners[seat].alive {
            Targets::AnyRival
        } else {
            Targets::LivingRival
        };
        if !self.is_heading_for_rune(index) {
            self.steer(index, targets);
        }
        if let Some((dropped, _)) = held {
            self.fumble(dropped, seat, events);
        }
        if !is_attack {
            self.board.balls[index].heat = incoming.heat;
            self.heat_up(index, 1, events);
        } else if parries {
            self.parry(index, seat, incoming.heat, events);
        } else {
            self.take_shock(index, seat, incoming, events);
        }
        self.begin_rest(index);
    }

    /// For how many ticks a ball would rest if it left a shield with the heat that it has now.
    pub fn rest_of(&self, ball: usize) -> u8 {
        let heat = self.board.balls[ball].heat;
        (self.setup.tuning.siege.as_ref()).map_or(0, |tuning| tuning.rest_ticks(heat))
    }

    pub(crate) fn begin_rest(&mut self, index: usize) {
        if self.board.balls[index].status == BallStatus::Flying {
            self.board.balls[index].rest = self.rest_of(index);
        }
    }

    /// A blow on a shield knocks the ball that it holds loose, and the charge is lost.
    fn fumble(&mut self, index: usize, seat: usize, events: &mut Events) {
        self.board.balls[index].heat = 1;
        events.push(Event::Fumbled {
            ball: index as u8,
            seat: seat as u8,
        });
        self.throw(index, seat, events);
    }

    fn parry(&mut self, index: usize, seat: usize, heat: u8, events: &mut Events) {
        self.set_heat(index, heat + 1);
        let corner = &mut self.board.corners[seat];
        corner.siege.parry_rest_ticks = 0;
        add_one(&mut corner.feats.parries);
        events.push(Event::Parried {
            ball: index as u8,
            seat: seat as u8,
            at: self.board.balls[index].position,
        });
        self.mend(seat, self.siege().extras.parry_bricks, events);
    }

    /// A blocked blaze spends its heat on what stands behind the shield.
    fn take_shock(&mut self, index: usize, seat: usize, blaze: Ball, events: &mut Events) {
        let whole_blow = u16::from(self.blow_of(blaze.heat));
        let bricks = (whole_blow * u16::from(self.siege().shock_percent)).div_ceil(100) as u8;
        let stun_ticks = self.siege().stun_ticks;
        self.set_heat(index, 1);
        let corner = &mut self.board.corners[seat];
        (corner.siege.stunned_ticks, corner.siege.reach_until) = (stun_ticks, 0);
        events.push(Event::Shocked {
            ball: index as u8,
            seat: seat as u8,
            at: blaze.position,
        });
        if corner.bricks != 0 {
            self.blow(seat, &blaze, bricks, events);
        } else if corner.alive && bricks > 0 {
            self.slay(index, seat, blaze.sent_by, events);
        }
    }

    /// Heats a ball that `seat` has held for `held_ticks`.
    pub(crate) fn charge(
        &mut self,
        index: usize,
        seat: usize,
        held_ticks: u32,
        events: &mut Events,
    ) {
        if held_ticks.is_multiple_of(self.siege().charge_ticks.into()) && !self.is_blazing(index) {
            self.heat_up(index, 1, events);
            if self.is_blazing(index) {
                self.add_strain(seat, self.siege().extras.blaze_strain);
            }
        }
    }
}
