//! At any speed and in any valid arena and with any variants, every round ends, and no ball leaves the arena,
//! passes through anything or stays trapped.

use bulwark_sim::geometry::{
    BALL_RADIUS, BRICK_SIZE, KING, KING_RADIUS, UNIT, brick_centre, rail_point,
};
use bulwark_sim::{
    Arena, BALLS, BallStatus, Event, NO_INPUTS, Obstacle, Placed, RAIL_STOPS, SEATS, Seat, State,
    TICKS_PER_SECOND, Vector, Warlord,
};
use proptest::prelude::*;
use proptest::sample::select;

use super::any::{config, setups};
use super::siege;

/// Rounding may leave a ball this far inside a thing.
const ROUNDING: i32 = 20;
/// A piece may move onto a ball by this much before the ball bounces.
const MOVING_OVERLAP: i32 = 6 * UNIT;

fn is_in_box(offset: Vector, half: Vector) -> bool {
    let margin = BALL_RADIUS - ROUNDING;
    offset.x.abs() < half.x + margin && offset.y.abs() < half.y + margin
}

fn is_in_disc(offset: Vector, radius: i32) -> bool {
    f64::from(offset.x).hypot(offset.y.into()) < f64::from(radius + BALL_RADIUS - ROUNDING)
}

/// What a ball at `at` would be inside of.
fn overlap(state: &State, at: Vector) -> Option<&'static str> {
    let is_in = |placed: Placed| match placed.shape {
        Obstacle::Stone { centre, radius } => is_in_disc(
            at - centre,
            radius - MOVING_OVERLAP * i32::from(placed.moves),
        ),
        Obstacle::Wall { centre, half } => is_in_box(at - centre, half),
    };
    if (state.placed()).any(|placed| placed.kind.is_solid() && is_in(placed)) {
        return Some("an obstacle");
    }
    state
        .corners()
        .iter()
        .enumerate()
        .find_map(|(seat, corner)| {
            let (own, half) = (
                at.point_to_own(seat),
                Vector::new(BRICK_SIZE / 2, BRICK_SIZE / 2),
            );
            if own.x + own.y > 400 * UNIT {
                None
            } else if corner
                .standing_bricks()
                .any(|brick| is_in_box(own - brick_centre(brick), half))
            {
                Some("a brick")
            } else {
                (corner.alive && is_in_disc(own - KING, KING_RADIUS)).then_some("a king")
            }
        })
}

/// The seat whose shield or seal a straight move went through.
fn rail_passed(before: &State, after: &State, from: Vector, to: Vector) -> Option<usize> {
    (0..SEATS).find(|&seat| {
        let shield = rail_point(after.corners()[seat].shield);
        let [from, to] = [from, to].map(|at| at.point_to_own(seat) - shield);
        let (outside, inside) = (from.x + from.y, to.x + to.y);
        let along = |at: Vector| f64::from(at.y - at.x) / 2f64.sqrt();
        let share = f64::from(outside) / f64::from(outside - inside);
        let crossed_at = along(from) + (along(to) - along(from)) * share;
        let is_covered = crossed_at.abs() < after.shield_half_length(seat).into();
        // A ball may be between a seal and its rail as the king falls.
        let is_sealed = before.is_sealed(seat) && after.is_sealed(seat);
        outside > 0 && inside <= 0 && (is_covered || is_sealed)
    })
}

fn concerns(event: &Event, index: usize) -> bool {
    match *event {
        Event::Bounced { ball, .. }
        | Event::Deflected { ball, .. }
        | Event::Warped { ball, .. }
        | Event::Rebounded { ball, .. } => usize::from(ball) == index,
        // A brick may grow where a ball has just been.
        Event::Blasted { .. } | Event::KingFell { .. } | Event::Mended { .. } => true,
        _ => false,
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn no_ball_passes_through_anything(setup in setups()) {
        let mut state = State::new(setup).unwrap();
        while state.winner().is_none() {
            let before = state;
            let events = state.step(&NO_INPUTS);
            // This also bounds the round's age, and the balls' places.
            state.validate().unwrap();
            for index in 0..BALLS {
                let (was, is) = (before.balls()[index], state.balls()[index]);
                if was.status != BallStatus::Flying || is.status != BallStatus::Flying {
                    continue;
                }
                prop_assert_eq!(overlap(&state, is.position), None, "tick {}", state.tick());
                if events.iter().any(|event| concerns(event, index)) {
                    continue;
                }
                let motion = is.position - was.position;
                for quarter in 1..4 {
                    let part = Vector::new(motion.x * quarter / 4, motion.y * quarter / 4);
                    prop_assert_eq!(overlap(&state, was.position + part), None, "tick {}", state.tick());
                }
                prop_assert_eq!(rail_passed(&before, &state, was.position, is.position), None);
            }
        }
    }

    #[test]
    fn every_ball_keeps_reaching_somebody(setup in setups()) {
        let mut state = State::new(setup).unwrap();
        // Ten strays end a flight, and each is a second in a current or a crossing of the arena.
        let limit = 10 * (1_000 * TICKS_PER_SECOND / setup.tuning.ball_speed + TICKS_PER_SECOND);
        let mut strayed = [0; BALLS];
        while state.winner().is_none() {
            let events = state.step(&NO_INPUTS);
            for (index, (ticks, ball)) in strayed.iter_mut().zip(state.balls()).enumerate() {
                let is_met = |event: &Event| match event {
                    Event::Bounced { .. } | Event::Rebounded { .. } | Event::Warped { .. } | Event::Mended { .. } => false,
                    Event::Blasted { .. } => ball.heat == 0,
                    _ => concerns(event, index),
                };
                let strays = ball.status == BallStatus::Flying && !events.iter().any(is_met);
                *ticks = if strays { *ticks + 1 } else { 0 };
                prop_assert!(*ticks < limit, "{} tick {} {:?}", setup.options.arena, state.tick(), ball);
            }
        }
    }

    #[test]
    fn a_throw_goes_where_its_trajectory_and_warning_say(
        arena in select(Arena::ALL.to_vec()),
        stop in select(&RAIL_STOPS[..]),
        seat in 0..SEATS,
        charge_ticks in 60..200,
    ) {
        let mut setup = siege(0, [Warlord::Easy; SEATS], arena);
        setup.seats = [Seat::PERSON; SEATS];
        setup.options.balls = 1;
        let mut state = State::new(setup).unwrap();
        state.give_ball(seat).unwrap();
        let all = |target, button| [Some(bulwark_sim::Input { target, button }); SEATS];
        for _ in 0..charge_ticks {
            state.step(&all(stop, true));
        }
        let (path, warning) = (state.trajectory(seat, stop), state.warning(0).unwrap());
        prop_assert_eq!(&path, &warning.path);
        state.step(&all(stop, false));
        let mut events = Vec::new();
        for _ in 0..warning.ticks {
            events = state.step(&all(warning.position, false)).to_vec();
        }
        let arrival = Event::Deflected { ball: 0, seat: warning.seat as u8, at: path[path.len() - 1] };
        prop_assert!(events.contains(&arrival), "{:?}, not {:?}", events, arrival);
    }
}
