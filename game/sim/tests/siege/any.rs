//! Random arenas and set-ups, all valid.

use bulwark_sim::{
    Arena, Assists, Look, MAX_HITS, MAX_PIECES, Motion, Piece, PieceKind, Plan, Seat, Setup,
    Variant, Warlord,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::siege;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

fn pieces() -> impl Strategy<Value = Piece> {
    let place = || [0..=1_000i16, 0..=1_000i16];
    let motion = prop_oneof![
        Just(Motion::Still),
        (-30..30i8).prop_map(|seconds| Motion::Orbit { seconds }),
        (place(), 1..20u8).prop_map(|(to, seconds)| Motion::Slide { to, seconds }),
    ];
    let sized =
        select(PieceKind::ALL).prop_flat_map(|kind| (Just(kind), [kind.sizes(), kind.sizes()]));
    (sized, place(), motion, 1..=MAX_HITS, any::<bool>()).prop_map(
        |((kind, size), at, motion, hits, clockwise)| {
            let mut piece = Piece::new(kind, at);
            match kind {
                PieceKind::Wall => piece.size = size,
                PieceKind::Crate => (piece.size, piece.hits) = (size, hits),
                PieceKind::Current => (piece.radius, piece.clockwise) = (size[0], clockwise),
                _ => piece.radius = size[0],
            }
            if kind.can_move() {
                piece.motion = motion;
            }
            piece
        },
    )
}

/// Each keeps those of some random pieces that the limits allow.
pub fn plans() -> impl Strategy<Value = Plan> {
    let offered = proptest::collection::vec(pieces(), 1..3 * MAX_PIECES);
    let variants = subsequence(Variant::ALL, 0..=Variant::ALL.len());
    (offered, variants, select(Look::ALL), any::<bool>()).prop_map(
        |(offered, variants, look, runes)| {
            let mut plan = Plan {
                look,
                runes,
                variants: variants.into(),
                ..Plan::default()
            };
            for piece in offered {
                plan.pieces.push(piece);
                if plan.arena().is_err() {
                    plan.pieces.pop();
                }
            }
            plan
        },
    )
}

pub fn setups() -> impl Strategy<Value = Setup> {
    let warlords = proptest::array::uniform4(select(Warlord::ALL));
    let speed = prop_oneof![Just(2_400u32), 480..2_400u32];
    let plan = prop_oneof![1 => select(Arena::ALL.to_vec()).prop_map(Plan::from), 3 => plans()];
    (any::<u32>(), warlords, plan, speed, any::<[bool; 5]>()).prop_map(
        |(seed, warlords, plan, speed, [teams, catching, idle, empty, assisted])| {
            let mut setup = siege(seed, warlords, Arena::COURTYARD);
            plan.apply(&mut setup.options).unwrap();
            setup.tuning.ball_speed = speed;
            (setup.options.teams, setup.options.catching) = (teams, catching);
            if idle {
                setup.seats[1] = Seat::Idle;
            }
            if empty {
                setup.seats[2] = Seat::Empty;
            }
            if assisted {
                setup.assists[0] = Assists::FULL;
            }
            setup.settled()
        },
    )
}
