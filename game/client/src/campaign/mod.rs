//! The campaign: twelve short battles of siege, and how far the player has come.

mod battles;
mod progress;

use bulwark_sim::geometry::BRICKS;
use bulwark_sim::{Arena, BallSpeed, Mode, SEATS, Seat, Setup, State, Warlord};

use crate::LocalPlan;
use crate::lesson::PUPIL;
pub use battles::BATTLES;
pub use progress::{Progress, Record};

/// The player's corner.
pub const PLAYER: usize = PUPIL;
pub const MOST_STARS: u8 = 3;
/// The bricks that must still stand for the second star, and for the third.
pub const STAR_BRICKS: [u32; 2] = [6, 13];

/// A named warlord.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub name: &'static str,
    pub warlord: Warlord,
    /// Of a whole wall's 21.
    pub bricks: u8,
}

#[derive(Debug)]
pub struct Battle {
    /// Its name in the stored progress, which never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub story: &'static str,
    /// One thing to try in it.
    pub advice: &'static str,
    pub arena: &'static str,
    /// The other three corners, clockwise from the top left. With `teams`, the middle one is an ally.
    pub rivals: [Option<Rival>; SEATS - 1],
    pub teams: bool,
    pub balls: u8,
    pub ball_speed: BallSpeed,
}

impl Battle {
    pub fn setup(&self, seed: u32) -> Setup {
        let rival = |seat: usize| self.rivals.get(seat).copied().flatten();
        let seats = std::array::from_fn(|seat| match rival(seat) {
            Some(rival) => Seat::Warlord(rival.warlord),
            None if seat == PLAYER => Seat::PERSON,
            None => Seat::Empty,
        });
        let mut setup = Setup::new(seed, seats);
        let arena = Arena::built_in(self.arena).unwrap_or_default();
        let options = &mut setup.options;
        (options.mode, options.arena, options.teams) = (Mode::Siege, arena, self.teams);
        (options.balls, options.ball_speed) = (self.balls, self.ball_speed);
        let mut setup = setup.settled();
        if let Some(siege) = &mut setup.tuning.siege {
            siege.walls =
                std::array::from_fn(|seat| rival(seat).map_or(BRICKS as u8, |rival| rival.bricks));
        }
        setup
    }

    pub fn plan(&self, seed: u32) -> LocalPlan {
        let mut plan = LocalPlan::new(self.setup(seed), vec![PLAYER]);
        for (name, rival) in plan.names.iter_mut().zip(self.rivals) {
            *name = rival.map_or("", |rival| rival.name).to_owned();
        }
        plan
    }
}

/// The battle that a match was, from 0. A replay does not name it, but has its rivals and its arena.
pub fn battle_of(setup: &Setup, names: &[String; SEATS]) -> Option<usize> {
    BATTLES.iter().position(|battle| {
        let is_seated = |(seat, rival): (usize, &Option<Rival>)| match (rival, setup.seats[seat]) {
            (Some(rival), Seat::Warlord(_)) => names[seat] == rival.name,
            (None, Seat::Empty) => true,
            _ => false,
        };
        battle.arena == setup.options.arena.name()
            && battle.rivals.iter().enumerate().all(is_seated)
    })
}

/// What a battle has earned: no stars unless it is won, and more for a wall that still stands.
pub fn stars(state: &State) -> u8 {
    let is_won = state
        .winner()
        .is_some_and(|winner| state.setup().allied(winner, PLAYER));
    let bricks = state.corners()[PLAYER].bricks.count_ones();
    let for_wall = STAR_BRICKS.iter().filter(|least| bricks >= **least).count();
    u8::from(is_won) * (1 + for_wall as u8)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use bulwark_sim::NO_INPUTS;

    use super::*;

    #[test]
    fn the_battles_are_distinct_and_visit_every_arena() {
        let ids: HashSet<_> = BATTLES.iter().map(|battle| battle.id).collect();
        let arenas: HashSet<_> = BATTLES.iter().map(|battle| battle.arena).collect();
        assert_eq!((ids.len(), arenas.len()), (BATTLES.len(), 6));
    }

    #[test]
    fn a_battle_is_known_by_its_rivals_and_the_same_match_without_them_is_none() {
        for (index, battle) in BATTLES.iter().enumerate() {
            let LocalPlan { setup, names, .. } = battle.plan(3);
            assert_eq!(battle_of(&setup, &names), Some(index));
            assert_eq!(battle_of(&setup, &Default::default()), None);
        }
    }

    #[test]
    fn stars_come_from_a_win_and_from_the_wall_that_is_left() {
        let mut seen = HashSet::new();
        for (seed, battle) in (0..120).zip(BATTLES.iter().cycle()) {
            let mut state = State::new(battle.setup(seed)).unwrap();
            while state.winner().is_none() {
                assert_eq!(stars(&state), 0);
                state.step(&NO_INPUTS);
            }
            let ally_stands = battle.teams && state.corners()[1].alive;
            assert_eq!(
                stars(&state) > 0,
                state.corners()[PLAYER].alive || ally_stands
            );
            if state.corners()[PLAYER].alive {
                for (bricks, earned) in [(5, 1), (6, 2), (12, 2), (13, 3)] {
                    state.set_wall(PLAYER, bricks);
                    assert_eq!(stars(&state), earned);
                }
            }
            seen.insert(stars(&state) > 0);
        }
        assert_eq!(seen.len(), 2);
    }
}
