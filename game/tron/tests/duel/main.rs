//! The duel's rules, and the learner against an exhaustive solver.

mod solver;

use std::collections::{BTreeSet, HashSet};

use bulwark_tron::duel::{
    Duel, Grid, IllegalMove, Lessons, Moves, Outcome, Outlook, Piece, Position, Reason, Rules,
    Side, Square, Trapper, train,
};
use bulwark_tron::{Situation, Symmetry};
use solver::{Cell, Solver};

const MOVE_SETS: [&[Cell]; 10] = [
    &[[1, 0], [2, 0], [2, 1]],
    &[[1, 0]],
    &[[1, 1]],
    &[[2, 1]],
    &[[3, 0]],
    &[[1, 0], [1, 1]],
    &[[1, 0], [2, 1]],
    &[[2, 0], [2, 1]],
    &[[1, 0], [2, 2], [3, 1]],
    &[[1, 1], [2, 0], [3, 2], [3, 3]],
];

fn every_game() -> impl Iterator<Item = (Rules, Solver)> {
    MOVE_SETS.into_iter().flat_map(|steps| {
        let text: Vec<_> = steps.iter().map(|[a, b]| format!("{a},{b}")).collect();
        let moves = text.join(" ").parse().unwrap();
        Piece::ALL.map(|enemy| (Rules { enemy, moves }, Solver::new(enemy, steps)))
    })
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn at(tron: &str, enemy: &str) -> Position {
    Position {
        tron: square(tron),
        enemy: square(enemy),
    }
}

fn rules(enemy: Piece, moves: &str) -> Rules {
    Rules {
        enemy,
        moves: moves.parse().unwrap(),
    }
}

#[test]
fn the_240_placements_reduce_to_33_positions() {
    assert_eq!(Position::placements().count(), 240);
    let orbit = |at: Position| {
        Symmetry::all()
            .map(|s| at.image(s))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(
        Position::placements()
            .map(orbit)
            .collect::<HashSet<_>>()
            .len(),
        33
    );
    assert_eq!(Position::distinct().len(), 33);
    for position in Position::placements() {
        let (row, symmetry) = position.reduced().unwrap();
        assert_eq!(position.image(symmetry), Position::distinct()[row]);
    }
}

#[test]
fn the_values_known_for_the_queen_come_out() {
    let mut lessons = Lessons::default();
    let table = Grid::table(Rules::default(), &lessons);
    assert_eq!(table.iter().filter(|grid| grid.capture).count(), 16);
    let mates = |table: &[Grid]| -> Vec<_> {
        table
            .iter()
            .filter(|grid| grid.cornered())
            .map(|grid| grid.position)
            .collect()
    };
    assert_eq!(mates(&table), [at("a1", "b2")]);

    let mistakes = |lessons: &Lessons| Outlook::new(Rules::default(), lessons).mistakes();
    assert_eq!(mistakes(&lessons), 5);
    assert_eq!(train(Rules::default(), &mut lessons, 300, 7).losses, 5);
    assert_eq!(mistakes(&lessons), 0);
    let table = Grid::table(Rules::default(), &lessons);
    assert_eq!(table.iter().map(Grid::strikes).sum::<usize>(), 5);
    assert_eq!(mates(&table), [at("a1", "b2")], "the other 32 can be held");
}

#[test]
fn both_pieces_move_as_the_solver_says() {
    let cells = |squares: Vec<Square>| squares.into_iter().map(Cell::from).collect::<BTreeSet<_>>();
    for (rules, solver) in every_game() {
        for position in Position::placements() {
            let (tron, enemy) = (position.tron.into(), position.enemy.into());
            let expected = solver.tron_moves(tron).into_iter().collect();
            assert_eq!(cells(rules.tron_moves(position).collect()), expected);
            let expected = solver.enemy_moves(tron, enemy).into_iter().collect();
            assert_eq!(cells(rules.enemy_moves(position).collect()), expected);
        }
    }
}

/// No open move from a position that can be held loses, so no enemy can ever beat this Tron there.
#[test]
fn trained_tron_agrees_with_the_solver_in_every_placement() {
    for (rules, solver) in every_game() {
        let mut lessons = Lessons::default();
        train(rules, &mut lessons, 500, 3);
        for position in Position::placements() {
            let grid = Grid::new(rules, &lessons, position);
            let (tron, enemy) = (position.tron.into(), position.enemy.into());
            let can_be_held = !grid.capture && !solver.is_lost(tron, enemy);
            assert!(!(can_be_held && grid.cornered()), "{rules:?} {position:?}");
            for &to in &grid.safe {
                let (struck, loses) = (
                    grid.struck.contains(&to),
                    solver.move_loses(to.into(), enemy),
                );
                assert!(
                    loses || !struck,
                    "a good move is struck: {rules:?} {position:?} {to}"
                );
                assert!(
                    struck || !loses || !can_be_held,
                    "a bad move is left: {rules:?} {position:?} {to}"
                );
            }
        }
    }
}

#[test]
fn tron_captures_stays_safe_and_never_repeats_a_struck_move() {
    for (rules, solver) in every_game() {
        let (mut lessons, mut struck) = (Lessons::default(), HashSet::new());
        let mut trapper = Trapper::new(rules, 5);
        for (seed, start) in (0..).zip(Position::placements()) {
            let mut duel = Duel::from_position(rules, lessons, start, Side::Tron, seed);
            while let Some(made) = duel.move_tron() {
                let (from, enemy) = (made.from, Cell::from(made.from.enemy));
                let mut moves = solver.tron_moves(from.tron.into());
                if moves.contains(&enemy) {
                    assert_eq!(made.to, from.enemy);
                    break;
                }
                moves.retain(|&to| !solver.enemy_moves(to, enemy).contains(&to));
                assert!(moves.is_empty() || moves.contains(&made.to.into()));
                moves.retain(|&to| !struck.contains(&(from, to)));
                assert!(moves.is_empty() || moves.contains(&made.to.into()));
                duel.move_enemy(trapper.choose(&duel).unwrap()).unwrap();
            }
            assert!(duel.outcome().is_some());
            lessons = *duel.lessons();
            if let Some(lesson) = duel.lesson() {
                let image = |s| (lesson.position.image(s), Cell::from(lesson.struck.image(s)));
                struck.extend(Symmetry::all().map(image));
            }
        }
    }
}

#[test]
fn a_loss_strikes_the_move_that_led_to_checkmate() {
    let (rules, start) = (Rules::default(), at("a2", "d2"));
    let mut duel = (0..100)
        .map(|seed| Duel::from_position(rules, Lessons::BLANK, start, Side::Tron, seed))
        .find_map(|mut duel| (duel.move_tron()?.to == square("a1")).then_some(duel))
        .unwrap();
    duel.move_enemy(square("b2")).unwrap();
    let forced = duel.move_tron().unwrap();
    assert_eq!(forced.reason, Reason::NoSafeMove);
    assert_eq!(duel.lessons(), &Lessons::BLANK, "it has not lost yet");
    duel.move_enemy(forced.to).unwrap();
    let lesson = duel.lesson().unwrap();
    assert_eq!(
        (lesson.position, lesson.struck, lesson.cornered),
        (start, square("a1"), at("a1", "b2"))
    );
    assert_eq!(
        Grid::new(rules, duel.lessons(), start).struck,
        [square("a1")]
    );
}

#[test]
fn the_lesson_travels_backward() {
    let rules = rules(Piece::Queen, "1,0");
    let (mut lessons, mut trapper) = (Lessons::default(), Trapper::new(rules, 1));
    let travelled = (0..200).any(|_| {
        let duel = trapper.spar(lessons);
        lessons = *duel.lessons();
        let cornered = duel
            .lesson()
            .map(|lesson| Grid::new(rules, &lessons, lesson.cornered));
        cornered.is_some_and(|grid| grid.cornered() && !grid.safe.is_empty())
    });
    assert!(travelled);
}

#[test]
fn a_duel_that_nobody_can_win_is_a_draw() {
    let apart = rules(Piece::Bishop, "1,1");
    let duel = Duel::from_position(apart, Lessons::BLANK, at("a1", "b1"), Side::Enemy, 0);
    assert_eq!(duel.outcome(), Some(Outcome::Draw));

    let mut lessons = Lessons::default();
    train(Rules::default(), &mut lessons, 200, 1);
    let duel = Trapper::new(Rules::default(), 2).spar(lessons);
    assert_eq!(
        (duel.outcome(), duel.moves_left()),
        (Some(Outcome::Draw), 0)
    );
}

#[test]
fn an_illegal_move_changes_nothing() {
    let start = Duel::from_position(
        Rules::default(),
        Lessons::BLANK,
        at("b1", "a1"),
        Side::Enemy,
        0,
    );
    let mut duel = start.clone();
    for (to, why) in [
        ("a1", "standing still"),
        ("b3", "a knight's move"),
        ("c1", "behind Tron"),
    ] {
        assert!(duel.move_enemy(square(to)).is_err(), "{why}");
    }
    assert_eq!((duel.move_tron(), &duel), (None, &start));
    duel.move_enemy(square("a4")).unwrap();
    assert_eq!(duel.move_enemy(square("a3")), Err(IllegalMove::OutOfTurn));
}

#[test]
fn openings_vary_and_can_be_held() {
    let solver = Solver::new(Piece::Queen, MOVE_SETS[0]);
    let openings: HashSet<_> = (0..30)
        .map(|seed| Duel::new(Rules::default(), Lessons::BLANK, seed).position())
        .collect();
    assert!(openings.len() > 5);
    for Position { tron, enemy } in openings {
        assert!(!solver.move_loses(tron.into(), enemy.into()));
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in [
        "1,0 2,0 2,1",
        " 2, 1  0,1\t-2 ,0\r\n",
        "1,0; 2,0; 1,-2; 2,1",
    ] {
        assert_eq!(text.parse(), Ok(Moves::default()), "{text}");
    }
    assert_eq!(Moves::default().to_string(), "1,0 2,0 2,1");
    for text in [
        "",
        "0,0",
        "4,0",
        "1",
        "1,0,2",
        "a,b",
        "-2147483648,0",
        "99999999999,1",
    ] {
        assert!(text.parse::<Moves>().is_err(), "{text}");
    }
    assert_eq!("1,0".parse::<Moves>().unwrap().toggled(0, -1), None);
    assert_eq!(" KNIGHT ".parse(), Ok(Piece::Knight));
    assert!("pawn".parse::<Piece>().is_err());
}
