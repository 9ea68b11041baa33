//! The table itself: symmetry, and its stored forms.

use std::collections::HashSet;

use bulwark_tron::duel::{Grid, Lessons, Position, Rules, Square, train};
use bulwark_tron::{Learner, Situation, Symmetry};

fn trained() -> Lessons {
    let mut lessons = Lessons::default();
    train(Rules::default(), &mut lessons, 100, 1);
    lessons
}

#[test]
fn there_are_eight_symmetries_and_four_are_reflections() {
    let images: HashSet<_> = Symmetry::all().map(|s| s.apply([2, 1])).collect();
    assert_eq!(images.len(), 8);
    for symmetry in Symmetry::all() {
        let ([a, b], [c, d]) = (symmetry.apply([1, 0]), symmetry.apply([0, 1]));
        assert_eq!(symmetry.is_reflection(), a * d - b * c < 0);
    }
}

#[test]
fn a_strike_holds_in_every_mirror_image_and_nowhere_else() {
    for position in Position::placements() {
        let mut lessons = Lessons::default();
        lessons.strike(position, 6);
        let expected: HashSet<_> = Symmetry::all()
            .map(|s| (position.image(s), Position::option_image(6, s)))
            .collect();
        for other in Position::placements() {
            let struck = lessons.struck(other);
            for option in 0..16 {
                assert_eq!(struck.contains(option), expected.contains(&(other, option)));
            }
        }
        lessons.restore(position, 6);
        assert_eq!(lessons, Lessons::BLANK);
    }
}

#[test]
fn a_table_survives_text_and_binary_forms() {
    let lessons = trained();
    assert_ne!(lessons, Lessons::BLANK);
    let json = serde_json::to_string(&lessons).unwrap();
    assert_eq!(serde_json::from_str::<Lessons>(&json).unwrap(), lessons);
    let bytes = postcard::to_stdvec(&lessons).unwrap();
    assert_eq!(postcard::from_bytes::<Lessons>(&bytes).unwrap(), lessons);
}

#[test]
fn a_cut_or_garbled_table_is_refused() {
    for text in [
        "0".repeat(131),
        "0".repeat(136),
        "g".repeat(132),
        "é".repeat(66),
    ] {
        let error = serde_json::from_value::<Lessons>(text.into()).unwrap_err();
        assert!(error.to_string().contains("33 rows"), "{error}");
    }
    assert!(postcard::from_bytes::<Lessons>(&[2, 0, 0]).is_err());
    assert!(serde_json::from_str::<Square>("[4, 0]").is_err());
}

#[test]
fn a_strike_on_a_move_that_is_not_safe_is_ignored() {
    let everything: Lessons = serde_json::from_value("f".repeat(132).into()).unwrap();
    for grid in Grid::table(Rules::default(), &everything) {
        assert_eq!(grid.struck, grid.safe);
    }
}

#[test]
fn merging_makes_only_the_other_copys_changes_and_leaves_a_way_out() {
    let table = |rows: &str| serde_json::from_value::<Learner<3>>(rows.into()).unwrap();
    let mut own = table("000000110005");
    own.merge(&table("000100030000"), &table("000300020002"), 3);
    assert_eq!(own, table("000200100002"));
}
