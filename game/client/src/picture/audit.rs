//! Holds what was drawn against what was confirmed.

use std::collections::VecDeque;

use bulwark_sim::{BALLS, BallStatus, SEATS, State, Vector};

use super::ball::WIDTH;
use super::timeline::{Timeline, length, tick_of};

/// What a player could see to be wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flaws {
    /// Spells in which a ball was drawn more than its width from its true place at the time shown,
    /// or flew more than a third too fast.
    pub corrections: u32,
    /// Times that a wall got back bricks that it was seen to lose.
    pub retracted_hits: u32,
}

struct Sighting {
    time: f64,
    position: Vector,
    has_rushed: bool,
}

#[derive(Default)]
pub struct Audit {
    pub flaws: Flaws,
    /// For each ball, those that wait for their ticks to be confirmed.
    sightings: [VecDeque<Sighting>; BALLS],
    was_astray: [bool; BALLS],
    /// The round and the number of bricks with which each living king was last drawn.
    walls: [Option<(u16, u32)>; SEATS],
}

impl Audit {
    pub fn continuing(flaws: Flaws) -> Self {
        Self {
            flaws,
            ..Self::default()
        }
    }

    /// Takes one tick's balls, which show `times`.
    pub fn note_balls(&mut self, drawn: &State, times: [f64; BALLS], rushes: [bool; BALLS]) {
        for (index, ball) in drawn.balls().iter().enumerate() {
            if ball.status != BallStatus::Absent {
                self.sightings[index].push_back(Sighting {
                    time: times[index],
                    position: ball.position,
                    has_rushed: rushes[index],
                });
            }
        }
    }

    /// Takes one tick's walls, which are those of `round`. One that the rules mend may grow.
    pub fn note_walls(&mut self, drawn: &State, round: u16, mends: [bool; SEATS]) {
        for ((last, corner), is_mended) in self.walls.iter_mut().zip(drawn.corners()).zip(mends) {
            let wall = corner.alive.then_some((round, corner.bricks.count_ones()));
            let has_grown = (last.zip(wall)).is_some_and(|(was, is)| was.0 == is.0 && was.1 < is.1);
            self.flaws.retracted_hits += u32::from(has_grown && !is_mended);
            *last = wall;
        }
    }

    /// Judges the sightings whose ticks are now confirmed.
    pub fn judge(&mut self, timeline: &Timeline) {
        let is_confirmed = |seen: &mut Sighting| tick_of(seen.time) <= timeline.confirmed_tick();
        for (index, sightings) in self.sightings.iter_mut().enumerate() {
            while let Some(seen) = sightings.pop_front_if(is_confirmed) {
                let truth = timeline.position(index, seen.time);
                let is_astray = seen.has_rushed
                    || truth.is_some_and(|truth| length(truth - seen.position) > WIDTH);
                self.flaws.corrections += u32::from(is_astray && !self.was_astray[index]);
                self.was_astray[index] = is_astray;
            }
        }
    }
}
