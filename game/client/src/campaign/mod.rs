//! The campaign: short battles of siege for one player or two, and how far they have come.

mod battles;
mod progress;

use bulwark_sim::{SEATS, Seat, Setup, State};

use crate::practice::PUPIL;
pub use battles::{Battle, Company, Rival, parse};
pub use progress::{MAX_BYTES, NAME, Progress, Record, Wins, merge};

/// The player's corner, and that of a second player.
pub const PLAYER: usize = PUPIL;
pub const PARTNER: usize = 1;
pub const MOST_STARS: u8 = 3;
/// The bricks that must still stand for the second star, and for the third.
pub const STAR_BRICKS: [u32; 2] = [6, 13];

/// The battle that a match was, from 0. A replay does not name it, but has its arena and its rivals:
/// their walls, or if those have been retuned since, their names.
pub fn battle_of(
    battles: &[Battle],
    setup: &Setup,
    names: &[String; SEATS],
) -> Option<(usize, Company)> {
    let marks = |setup: &Setup| (setup.seats, setup.tuning.siege.map(|siege| siege.walls));
    let is_named = |rival: &Rival| {
        matches!(setup.seats[rival.corner], Seat::Warlord(_))
            && names[rival.corner] == rival.name().english()
    };
    let mut all = (0..battles.len()).flat_map(|index| Company::ALL.map(|it| (index, it)));
    all.find(|&(index, company)| {
        let (battle, rivals) = (&battles[index], battles[index].rivals(company));
        let count = |is_kind: fn(&&Seat) -> bool| setup.seats.iter().filter(is_kind).count();
        battle.arena.name() == setup.options.arena.name()
            && count(|seat| matches!(seat, Seat::Warlord(_))) == rivals.len()
            && count(|seat| matches!(seat, Seat::Person { .. })) == company.seats().len()
            && (rivals.iter().all(is_named) || marks(&battle.setup(company, 0)) == marks(setup))
    })
}

/// What a battle has earned: no stars unless it is won, and more for a wall that still stands. Of
/// two players' walls, the better counts.
pub fn stars(state: &State) -> u8 {
    let setup = state.setup();
    let is_won = (state.winner()).is_some_and(|winner| setup.allied(winner, PLAYER));
    let people = [PLAYER, PARTNER].into_iter();
    let bricks = people
        .filter(|&seat| matches!(setup.seats[seat], Seat::Person { .. }))
        .map(|seat| state.corners()[seat].bricks.count_ones())
        .max();
    let for_wall = STAR_BRICKS.iter().filter(|least| bricks >= Some(**least));
    u8::from(is_won) * (1 + for_wall.count() as u8)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use bulwark_sim::{Arena, NO_INPUTS};

    use super::*;

    const FILE: &str = include_str!("../../../../assets/campaign/battles.toml");

    pub fn battles() -> Vec<Battle> {
        parse(FILE).unwrap()
    }

    #[test]
    fn the_battles_visit_every_arena_and_have_their_words() {
        let battles = battles();
        let arenas: HashSet<_> = battles.iter().map(|battle| battle.arena).collect();
        assert_eq!(arenas, Arena::ALL.iter().copied().collect::<HashSet<_>>());
        for battle in &battles {
            let rivals = Company::ALL.iter().flat_map(|it| battle.rivals(*it));
            let own = [battle.title(), battle.story(), battle.advice()];
            for text in rivals.map(Rival::name).chain(own) {
                assert!(text.starts_with(char::is_uppercase), "{text}");
            }
        }
    }

    #[test]
    fn a_mistake_in_the_file_is_named() {
        for (right, wrong, cause) in [
            ("\"twins\"", "\"gate\"", "`gate` comes twice"),
            ("corner = 1", "corner = 3", "`odo` has corner 3"),
            ("corner = 1", "corner = 9", "`odo` has corner 9"),
            ("bricks = 6", "bricks = 22", "`gate` cannot be fought"),
            ("\"pillars\"", "\"pillows\"", "pillows"),
            ("\"plunder\"", "\"blunder\"", "blunder"),
        ] {
            let error = parse(&FILE.replacen(right, wrong, 1)).unwrap_err();
            assert!(format!("{error:#}").contains(cause), "{error:#}");
        }
    }

    #[test]
    fn a_battle_is_known_by_its_walls_or_its_names_and_without_both_is_none() {
        let battles = battles();
        for (index, battle) in battles.iter().enumerate() {
            for company in Company::ALL {
                let state = State::new(battle.setup(company, 3)).unwrap();
                let known = Some((index, company));
                assert_eq!(
                    battle_of(&battles, state.setup(), &Default::default()),
                    known
                );
                let mut retuned = battle.plan(company, 3);
                retuned.setup.tuning.siege.as_mut().unwrap().walls[0] = 1;
                assert_eq!(battle_of(&battles, &retuned.setup, &retuned.names), known);
                assert_eq!(
                    battle_of(&battles, &retuned.setup, &Default::default()),
                    None
                );
            }
        }
    }

    #[test]
    fn stars_come_from_a_win_and_from_the_best_wall_of_the_people() {
        let mut seen = HashSet::new();
        for (seed, battle) in (0..120).zip(battles().iter().cycle()) {
            let company = Company::ALL[seed as usize / 60];
            let mut state = State::new(battle.setup(company, seed)).unwrap();
            while state.winner().is_none() {
                assert_eq!(stars(&state), 0);
                state.step(&NO_INPUTS);
            }
            let stands = |seat: usize| state.corners()[seat].alive;
            let is_won = stands(PLAYER) || (state.setup().options.teams && stands(PARTNER));
            assert_eq!(stars(&state) > 0, is_won);
            if let Some(&seat) = company.seats().iter().rfind(|seat| stands(**seat)) {
                state.set_wall(PLAYER, 0);
                for (bricks, earned) in [(5, 1), (6, 2), (12, 2), (13, 3)] {
                    state.set_wall(seat, bricks);
                    assert_eq!(stars(&state), earned);
                }
                seen.insert(Some(seat));
            } else {
                seen.insert(None);
            }
        }
        assert_eq!(seen.len(), 3);
    }
}
