//! Arenas' files, share codes, limits and check.

use bulwark_sim::{
    Arena, ArenaOrder, Check, Error, Fault, MAX_PIECES, Motion, Piece, PieceKind, Plan, Problem,
    Refusal, SEATS, Seat, Setup, State, Variant, Warlord,
};
use proptest::prelude::*;

use super::any::{config, plans};
use super::{MIXED, siege};

const MOAT: &str = r#"
name = "Moat"
look = "crypt"
variants = ["hot-potato"]
runes = true

[[piece]]
kind = "bumper"
at = [500, 300]
orbit_seconds = -12

[[piece]]
kind = "crate"
at = [500, 60]
size = [40, 80]
"#;

fn plan_of(pieces: &[Piece]) -> Plan {
    Plan {
        pieces: pieces.to_vec(),
        ..Plan::default()
    }
}

fn wall(at: [i16; 2], size: [i16; 2]) -> Piece {
    Piece {
        size,
        ..Piece::new(PieceKind::Wall, at)
    }
}

#[test]
fn every_file_in_assets_is_built_in_and_plays_well() {
    let count = |folder: &str| {
        let folder = format!("{}/../../assets/{folder}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_dir(folder).unwrap().count()
    };
    assert_eq!(count("arenas"), Arena::ALL.len());
    assert_eq!(count("variants"), Variant::ALL.len());
    assert_eq!(Arena::ALL[0], Arena::COURTYARD);
    for &arena in Arena::ALL {
        let report = Check::new(&arena.into()).unwrap().finish();
        assert!(report.is_ok(), "{arena}: {report:?}");
        assert!(arena.description().ends_with('.'), "{arena}");
        assert!(Plan::from(arena).code().unwrap().len() <= 64, "{arena}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    let plan = Plan::from_toml(MOAT).unwrap();
    assert_eq!(plan.pieces[0].motion, Motion::Orbit { seconds: -12 });
    assert_eq!((plan.pieces[0].radius, plan.pieces[1].hits), (30, 2));
    assert!(plan.runes && plan.variants.contains(Variant::HotPotato));
    let shouted = MOAT.to_uppercase().replace("MOAT", "Moat");
    let shouted = shouted.replace("TRUE", "true").replace('_', "-");
    let text = format!("\u{feff}{}", shouted.replace('\n', " \r\n\r\n"));
    assert_eq!(Plan::from_toml(&text).unwrap(), plan);
}

#[test]
fn a_bad_file_is_refused_by_its_piece() {
    for (old, new, cause) in [
        (
            "[40, 80]",
            "[40, 800]",
            "piece 2, a crate, needs sides of 20 to 120",
        ),
        (
            "[500, 60]",
            "[250, 150]",
            "piece 2, a crate, comes within 56 units of a rail",
        ),
        (
            "[500, 60]",
            "[500, 480]",
            "piece 2, a crate, comes within 30 units of the middle",
        ),
        ("[500, 60]", "[500, -1]", "piece 2, a crate, is outside"),
        ("[500, 60]", "[500, 1e9]", "piece 2: invalid type"),
        ("-12", "-2", "piece 1, a bumper, moves faster than 150"),
        ("-12", "0", "piece 1, a bumper, moves faster"),
        ("\"bumper\"", "\"fire\"", "piece 1, a fire, cannot move"),
        ("\"bumper\"", "\"lake\"", "piece 1: unknown variant `lake`"),
        (
            "orbit_seconds = -12",
            "slide_seconds = 12",
            "piece 1: give `orbit_seconds`, or",
        ),
        (
            "size = [40, 80]",
            "radius = 9",
            "piece 2: a crate has no `radius`",
        ),
        (
            "size = [40, 80]",
            "hits = 4",
            "piece 2, a crate, must break after 1 to 3",
        ),
        ("size", "sise", "piece 2: unknown field `sise`"),
        ("Moat", "\\u001b[2J", "its name must be"),
        ("Moat", &"m".repeat(33), "its name must be"),
        ("runes = true", "players = 3", "`players` must be 2 or 4"),
        ("runes = true", "version = 2\ntide = 1", "newer release"),
        (
            "runes = true",
            &format!("a = {}", "[".repeat(9_000)),
            "line 5",
        ),
        ("runes = true", &"#".repeat(20_000), "larger than"),
    ] {
        let error = Plan::from_toml(&MOAT.replace(old, new)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_portal_needs_room_and_an_arena_has_an_end() {
    let portal = Piece::new(PieceKind::Portal, [500, 200]);
    let passing = Piece {
        motion: Motion::Orbit { seconds: 20 },
        ..Piece::new(PieceKind::Stone, [300, 300])
    };
    let blocked = Refusal::Piece {
        index: 1,
        kind: PieceKind::Portal,
        fault: Fault::PortalBlocked,
    };
    assert_eq!(plan_of(&[passing, portal]).arena(), Err(blocked));
    assert!(plan_of(&[portal; MAX_PIECES]).arena().is_ok());
    assert_eq!(
        plan_of(&[portal; MAX_PIECES + 1]).arena(),
        Err(Refusal::TooManyPieces)
    );
}

#[test]
fn a_code_is_found_in_a_link_and_a_mistyped_one_is_refused() {
    let plan = Plan::from_toml(MOAT).unwrap();
    let code = plan.code().unwrap();
    for text in [
        format!(" {}\r\n", code.to_uppercase()),
        format!("https://example.org/bwa/#arena={code}&lang=fr"),
        format!("Try this é: {code}."),
    ] {
        assert_eq!(text.parse::<Plan>().unwrap(), plan);
    }
    for place in "bwa1-".len()..code.len() {
        let mut mistyped = code.clone();
        let other = if &code[place..=place] == "a" {
            "q"
        } else {
            "a"
        };
        mistyped.replace_range(place..=place, other);
        assert!(matches!(mistyped.parse::<Plan>(), Err(Error::BadCode)));
        assert!(matches!(code[..place].parse::<Plan>(), Err(Error::BadCode)));
    }
    let newer = code.replace("bwa1", "bwa2").parse::<Plan>();
    assert!(matches!(newer, Err(Error::UnknownVersion { .. })));
}

#[test]
fn the_check_finds_each_problem_and_the_same_in_slices() {
    let problems = |plan: &Plan| Check::new(plan).unwrap().finish().problems;
    let stone = Piece::new(PieceKind::Stone, [500, 40]);
    let cage = plan_of(&[stone, wall([500, 400], [220, 20])]);
    assert!(problems(&cage).contains(&Problem::TrapsBall { piece: Some(1) }));

    let pens = plan_of(&[wall([500, 200], [20, 400]), wall([430, 430], [140, 20])]);
    let found = problems(&pens);
    assert!(
        found
            .iter()
            .any(|problem| matches!(problem, Problem::BlocksRail { piece: Some(_) }))
    );

    let mut check = Check::new(&cage).unwrap();
    let sliced = std::iter::repeat_with(|| check.advance(9_999))
        .flatten()
        .next()
        .unwrap();
    assert!(sliced.problems.contains(&Problem::Drags { seconds: 120 }));
    assert_eq!(
        (sliced, check.percent()),
        (Check::new(&cage).unwrap().finish(), 100)
    );
}

#[test]
fn random_and_rotating_arenas_suit_the_players() {
    let played = |seats: [Seat; SEATS], order| {
        let mut setup = siege(0, MIXED, Arena::COURTYARD);
        (setup.seats, setup.options.arena_order) = (seats, order);
        let matches = (1..200).map(|seed| {
            setup = setup.for_next_match(seed);
            State::new(setup).unwrap().setup().options.arena
        });
        matches.collect::<std::collections::HashSet<_>>().len()
    };
    let hard = Seat::Warlord(Warlord::Hard);
    for order in [ArenaOrder::Random, ArenaOrder::InTurn] {
        assert_eq!(played([hard; SEATS], order), Arena::ALL.len() - 1);
        assert_eq!(
            played([hard, Seat::Empty, hard, Seat::Empty], order),
            Arena::ALL.len()
        );
    }
    assert_eq!(played([hard; SEATS], ArenaOrder::Fixed), 1);
}

#[test]
fn the_stored_cloister_is_the_old_one() {
    let old: Arena = serde_json::from_str("\"cloister\"").unwrap();
    let new = Arena::built_in("cloister").unwrap();
    assert!(old != new && !old.is_built_in());
    for arena in [old, new] {
        let json = serde_json::to_string(&arena).unwrap();
        assert_eq!(serde_json::from_str::<Arena>(&json).unwrap(), arena);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_plan_survives_its_file_its_code_a_state_and_the_wire(plan in plans()) {
        prop_assert_eq!(&Plan::from_toml(&plan.to_toml()).unwrap(), &plan);
        let code = plan.code().unwrap();
        prop_assert!(code.len() <= 300, "{}", code);
        prop_assert_eq!(&Plan::from_code(&code).unwrap(), &plan);
        let mut setup = siege(0, MIXED, Arena::COURTYARD);
        plan.apply(&mut setup.options).unwrap();
        let state = State::new(setup).unwrap();
        prop_assert_eq!(State::from_json(&state.to_json()).unwrap(), state);
        let bytes = postcard::to_stdvec(state.setup()).unwrap();
        prop_assert_eq!(&postcard::from_bytes::<Setup>(&bytes).unwrap(), state.setup());
    }

    #[test]
    fn a_draft_of_any_numbers_is_drawn_and_judged_without_a_panic(
        kind in proptest::sample::select(PieceKind::ALL),
        [x, y, radius, width, height, to_x, to_y] in any::<[i16; 7]>(),
        (hits, seconds, ticks) in any::<(u8, u8, u32)>(),
    ) {
        let orbit = Motion::Orbit { seconds: seconds as i8 };
        for motion in [orbit, Motion::Slide { to: [to_x, to_y], seconds }] {
            for radius in [radius, 40] {
                let piece = Piece { kind, at: [x, y], radius, size: [width, height], hits, clockwise: true, motion };
                prop_assert_eq!(piece.placed(0, ticks).count(), SEATS);
                prop_assert!(plan_of(&[piece]).arena().is_err() || (0..=1_000).contains(&x));
            }
        }
    }
}
