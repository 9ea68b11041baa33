//! Games with other seats and rates than Bulwark's. What is a duration must last as long in each.

use crate::{
    Denied, Notice, Phase, SeatUse, Session,
    testbed::{Link, Toy, ToyPlayer, World, ms},
};

fn playing<const SEATS: usize, const RATE: u32>() -> World<ToyPlayer<SEATS, RATE>> {
    let link = Link {
        delay: ms(40),
        jitter: ms(10),
        loss_percent: 3,
        duplicate_percent: 0,
    };
    let mut world = World::<ToyPlayer<SEATS, RATE>>::new(1, link);
    world.gather(SEATS, |_, _| {});
    world.start(Toy::default());
    world.run_for(ms(1000));
    world
}

fn plays_through_a_crash<const SEATS: usize, const RATE: u32>() {
    let mut world = playing::<SEATS, RATE>();
    let watcher = world.watch(20);
    let tick = world[0].shown_tick();
    world.run_for(ms(10_000));
    assert!((world[0].shown_tick() - tick).abs_diff(10 * RATE) <= RATE / 10);
    let behind = world[0].shown_tick() - world[watcher].shown_tick();
    assert!(
        (RATE / 5..RATE * 3 / 4).contains(&behind),
        "{behind} of {RATE}"
    );

    world[0].crashed = true;
    world.run_for(ms(6000));
    let back = world.join(0);
    let countdown = |world: &World<ToyPlayer<SEATS, RATE>>| match world[back].session.phase() {
        Phase::Resuming { remaining } => Some(remaining),
        _ => None,
    };
    world.run_until("it counts down", |world| countdown(world).is_some());
    assert!((ms(1400)..=ms(2000)).contains(&countdown(&world).unwrap()));
    let everyone: Vec<_> = (1..SEATS).chain([back]).collect();
    world.run_until("all play", |world| world.play_together(&everyone));
    assert!(
        world[1]
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::Rejoined { seat: 0, .. }))
    );
    world.win(SEATS - 1);
    world.run_until("it hosts again", |world| world[back].session.is_host());
    let lobby = world[back].session.lobby().unwrap();
    assert_eq!((lobby.seats.len(), lobby.score.len()), (SEATS, SEATS));
    assert_eq!(lobby.score[0].name, format!("P{}", SEATS - 1));
}

#[test]
fn two_at_60_hz_play_through_the_hosts_crash() {
    plays_through_a_crash::<2, 60>();
}

#[test]
fn eight_at_20_hz_play_through_the_hosts_crash() {
    plays_through_a_crash::<8, 20>();
}

#[test]
fn at_60_hz_a_player_guesses_for_half_a_second_and_then_waits() {
    let mut world = playing::<2, 60>();
    world.network.cut(&[0], &[1]);
    world.run_for(ms(2000));
    let guessed = world[0].session.stats().predicted_ticks;
    assert!((28..=33).contains(&guessed), "{guessed}");
}

#[test]
fn a_game_for_two_has_no_third_seat_and_opens_no_room_of_four() {
    let mut world = playing::<2, 60>();
    world.win(0);
    let session = &mut world[0].session;
    assert_eq!(session.sit(Some(2)), Err(Denied::NoSuchSeat));
    assert_eq!(session.swap_seats(0, 2), Err(Denied::NoSuchSeat));
    assert_eq!(
        session.configure(String::new(), [SeatUse::Guest; 4]),
        Err(Denied::NoSuchSeat)
    );
    let saved = World::playing(2)[0].session.saved().unwrap();
    assert!(Session::<Toy<2, 60>>::resume(world.config(0), saved).is_err());
}
