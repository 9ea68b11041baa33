//! The outlook against a search of its own, for all 2,555 pairings and all that Tron learns in them.

use super::*;
use crate::duel::{Moves, Outcome, Piece, Side};

fn every_pairing() -> impl Iterator<Item = Rules> {
    let steps: Vec<_> = (1..4)
        .flat_map(|long| (0..=long).map(move |short| format!("{long},{short}")))
        .collect();
    (1..1 << steps.len()).flat_map(move |set: u32| {
        let chosen = (0..steps.len()).filter(|step| set >> step & 1 != 0);
        let text: Vec<_> = chosen.map(|step| steps[step].as_str()).collect();
        let moves: Moves = text.join(" ").parse().unwrap();
        Piece::ALL.map(|enemy| Rules { enemy, moves })
    })
}

/// Plays on from some placements in every way that the rules of the duel allow.
struct Search {
    rules: Rules,
    table: Vec<Grid>,
}

impl Search {
    /// The grids that Tron can face after one move of the enemy's, and whether that can capture.
    fn enemy_turn(&self, from: Position) -> (Vec<&Grid>, bool) {
        let moves = self.rules.enemy_moves(from);
        let rows: Vec<_> = moves
            .map(|enemy| Position { enemy, ..from }.reduced())
            .collect();
        let grids = rows.iter().flatten().map(|(row, _)| &self.table[*row]);
        (grids.collect(), rows.contains(&None))
    }

    /// The grids that can follow, passing only through those `allowed`, and whether Tron can be
    /// caught on the way. Two such searches fit into one duel.
    fn explore(&self, starts: &[Position], allowed: fn(&Grid) -> bool) -> (Vec<&Grid>, bool) {
        let (mut front, mut met, mut is_caught) = (starts.to_vec(), Vec::<&Grid>::new(), false);
        for _ in 0..Duel::MOVE_LIMIT / 2 {
            for from in std::mem::take(&mut front) {
                let (grids, captures) = self.enemy_turn(from);
                is_caught |= captures;
                for grid in grids
                    .into_iter()
                    .filter(|grid| !grid.capture && allowed(grid))
                {
                    if met.iter().all(|known| known.position != grid.position) {
                        met.push(grid);
                        let replies = match () {
                            () if !grid.cornered() => grid.open(),
                            () if !grid.safe.is_empty() => grid.safe.clone(),
                            () => grid.tron_moves.clone(),
                        };
                        front.extend(replies.into_iter().map(|tron| Position {
                            tron,
                            ..grid.position
                        }));
                    }
                }
            }
        }
        (met, is_caught)
    }

    /// The open moves in these grids that a duel could end by striking out.
    fn lessons<'a>(&self, grids: impl IntoIterator<Item = &'a Grid>) -> Vec<(Position, Square)> {
        let choosing = grids.into_iter().filter(|grid| !grid.capture);
        choosing
            .flat_map(|grid| grid.open().into_iter().map(|to| (grid.position, to)))
            .filter(|&(at, tron)| self.explore(&[Position { tron, ..at }], Grid::cornered).1)
            .collect()
    }
}

/// Takes every hint, and holds each to what comes of it.
fn follow_hints(outlook: &Outlook, mut duel: Duel) {
    let (mut trapper, mut told) = (Trapper::new(duel.rules(), 1), Vec::new());
    while let Some((to, prospect)) = outlook.hint(&duel, &mut trapper) {
        told.push(prospect);
        duel.move_enemy(to).unwrap();
        duel.move_tron();
    }
    let (outcome, case) = (duel.outcome().unwrap(), (duel.rules(), &told));
    for (turn, prospect) in told.iter().enumerate() {
        let is_last = turn + 1 == told.len();
        let is_true = match prospect {
            Prospect::Capture => is_last && outcome == Outcome::EnemyWon,
            Prospect::Lost => is_last && outcome == Outcome::TronWon,
            Prospect::Hope | Prospect::SafeOrHope => outcome != Outcome::TronWon,
            Prospect::Draw => outcome == Outcome::Draw,
            Prospect::Danger => !is_last,
        };
        assert!(is_true, "{case:?}");
    }
    assert!(
        outlook.can_be_caught() || outcome != Outcome::EnemyWon,
        "{case:?}"
    );
    assert!(
        outlook.mistakes_in_reach() > 0 || duel.lesson().is_none(),
        "{case:?}"
    );
}

#[test]
fn what_is_said_of_a_duel_is_true_in_every_pairing_from_the_first_lesson_to_the_last() {
    assert_eq!(every_pairing().count(), 2555);
    for (seed, rules) in (0..).zip(every_pairing()) {
        let (mut lessons, fair) = (Lessons::BLANK, fair_openings(&ForcedWins::new(rules)));
        let fair: Vec<_> = fair
            .into_iter()
            .filter(|at| Position::distinct().contains(at))
            .collect();
        for stage in 0.. {
            let outlook = Outlook::new(rules, &lessons);
            let table = Grid::table(rules, &lessons);
            let search = Search { rules, table };
            let (met, is_caught) = search.explore(&fair, |_| true);
            let (in_reach, anywhere) = (search.lessons(met), search.lessons(&search.table));
            let case = (rules, stage);
            assert_eq!(outlook.can_be_caught(), is_caught, "{case:?}");
            assert_eq!(
                outlook.mistakes_in_reach() == 0,
                in_reach.is_empty(),
                "{case:?}"
            );
            assert_eq!(outlook.mistakes() == 0, anywhere.is_empty(), "{case:?}");
            let opening = outlook.opening(&mut fastrand::Rng::with_seed(seed));
            assert_eq!(
                search.explore(&[opening], |_| true).1,
                is_caught,
                "{case:?}"
            );
            if stage == 0 || anywhere.is_empty() {
                let duel = Duel::from_position(rules, lessons, opening, Side::Enemy, seed);
                follow_hints(&outlook, duel);
            }
            if anywhere.is_empty() {
                break;
            }
            for (at, to) in if in_reach.is_empty() {
                anywhere
            } else {
                in_reach
            } {
                lessons.strike(at, to.option());
            }
        }
    }
}

#[test]
fn the_usual_moves_can_be_caught_by_a_king_or_queen_until_tron_has_practised() {
    let is_caught = |enemy: &Piece| {
        let rules = Rules {
            enemy: *enemy,
            ..Rules::default()
        };
        Outlook::new(rules, &Lessons::BLANK).can_be_caught()
    };
    let winners: Vec<_> = Piece::ALL.into_iter().filter(is_caught).collect();
    assert_eq!(winners, [Piece::King, Piece::Queen]);

    let (rules, mut lessons) = (Rules::default(), Lessons::BLANK);
    assert_eq!(Outlook::new(rules, &lessons).mistakes_in_reach(), 5);
    crate::duel::train(rules, &mut lessons, 100, 7);
    let outlook = Outlook::new(rules, &lessons);
    assert_eq!((outlook.can_be_caught(), outlook.mistakes()), (false, 0));
}
