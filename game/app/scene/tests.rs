use std::time::Duration;

use bulwark_client::picture::Source;
use bulwark_sim::{NO_INPUTS, Seat, Setup, Vector};

use super::*;

const FRAME_SECONDS: f32 = 1.0 / 120.0;

/// Shows one frame of `picture` as an online match does, and gives its sounds.
fn frame(scene: &mut Scene, picture: &mut online::Picture, now: u64, present: u32) -> Vec<Cue> {
    let now = Duration::from_secs(now) / TICKS_PER_SECOND;
    picture.advance(now, present, [Source::Known; SEATS], |drawn| {
        scene.happened(drawn.tick, &drawn.events);
    });
    let view = scene.follow(picture, 1.0);
    scene.update(&view, FRAME_SECONDS);
    scene.cues.iter().map(|&(cue, ..)| cue).collect()
}

#[test]
fn a_fall_and_a_win_are_shown_and_heard_only_when_confirmed() {
    let setup = Setup::new(5, [Seat::Idle, Seat::Empty, Seat::Idle, Seat::Empty]);
    let mut ended = State::new(setup).unwrap();
    let (before, events) = loop {
        let (before, events) = (ended, ended.step(&NO_INPUTS));
        if ended.winner().is_some() {
            break (before, events);
        }
    };
    let loser = 2 - ended.winner().unwrap();
    let own = std::array::from_fn(|seat| seat == loser);
    let mut scene = Scene::new(&before, Default::default(), own);
    let mut picture = online::Picture::new(&before);
    let bricks = scene.picture.shown.corners[loser].bricks;

    picture.predicted(&ended, &events);
    for now in 0..600 {
        assert_eq!(frame(&mut scene, &mut picture, now, ended.tick()), []);
    }
    let shown = scene.picture.shown.corners[loser];
    assert!(shown.alive && shown.bricks == bricks && shown.shield_half_length > 0.0);
    assert!(scene.picture.shown.balls[0].is_some() && scene.notices.is_empty());
    let view = scene.follow(&picture, 1.0);
    assert!(!scene.result_is_due(&view));

    picture.confirmed(&ended, &events);
    let cues = frame(&mut scene, &mut picture, 600, ended.tick());
    assert_eq!(cues, [Cue::KingFalls, Cue::Defeat]);
    assert!(!scene.picture.shown.corners[loser].alive);
    assert!(scene.picture.shown.balls[0].is_none());
    assert!(
        scene.notices[0]
            .text
            .contains(look::seat_title(loser).as_str())
    );
    (601..1200).for_each(|now| _ = frame(&mut scene, &mut picture, now, ended.tick()));
    let view = scene.follow(&picture, 1.0);
    assert!(scene.result_is_due(&view));
}

#[test]
fn the_overlay_shows_a_rollbacks_depth_for_a_second() {
    let mut rollbacks = overlay::Rollbacks::default();
    for (seconds, depth) in [(0.5, 9), (0.6, 0)] {
        rollbacks.note((1, 9), 0);
        rollbacks.advance(seconds);
        assert_eq!(rollbacks.recent(), depth);
    }
}

#[test]
fn the_arena_and_its_margins_fit_any_window() {
    for (width, height) in [
        (800.0, 600.0),
        (3840.0, 2160.0),
        (700.0, 700.0),
        (390.0, 844.0),
        (5120.0, 600.0),
    ] {
        let area = Rect::new(0.0, 0.0, width, height);
        let layout = Layout::new(area);
        let size = bulwark_sim::geometry::ARENA_SIZE;
        assert!(
            [0, size]
                .iter()
                .all(|&end| area.contains(layout.to_window(Vector::new(end, end))))
        );
        assert!(layout.margin() >= 179.9, "{width}x{height}");
    }
}
