use fastrand::Rng;

use super::drops;
use crate::{
    message::{Checkpoint, InputPacket, Message, Status},
    testbed::{Toy, ToyInput, World, ms, survive_messages},
    wire::encode,
};

const STICK: Option<ToyInput> = Some(ToyInput {
    person: 1,
    stick: 0,
    wins: false,
});

fn refused(world: &World, machine: usize) -> u64 {
    world[machine].session.stats().packets_refused
}

fn say(world: &mut World, from: usize, to: usize, message: &Message<Toy>) {
    let to = world[to].session.id();
    world[from].session.forge_message(to, &encode(message));
}

#[test]
fn impossible_input_packets_are_refused_and_the_match_goes_on() {
    let spoilers: [fn(&mut InputPacket<Toy>); 7] = [
        |packet| packet.first_tick += 1000,
        |packet| packet.first_tick = u32::MAX,
        |packet| (packet.shown_tick, packet.lead) = (packet.first_tick + 1000, 0),
        |packet| packet.inputs.push(STICK),
        |packet| packet.inputs.clear(),
        |packet| packet.needs_tick = u32::MAX,
        |packet| {
            packet.inputs[0] = Some(ToyInput {
                person: 1,
                stick: 255,
                wins: false,
            })
        },
    ];
    let mut world = World::playing(2);
    for (count, spoil) in (1..).zip(spoilers) {
        let (epoch, confirmed) = world[0].session.position().unwrap();
        let first_tick = confirmed.tick;
        let mut packet = InputPacket {
            epoch,
            first_tick,
            ticks: 1,
            inputs: vec![STICK],
            needs_tick: 0,
            shown_tick: 0,
            lead: 0,
            confirmed,
            frozen_at: None,
        };
        spoil(&mut packet);
        let host = world[0].session.id();
        world[1].session.forge_datagram(host, &encode(&packet));
        world.run_for(ms(20));
        assert_eq!(refused(&world, 0), count);
    }
    world.win(1);
    assert_eq!(world[0].session.stats().epochs, 1);
}

#[test]
fn a_spectator_cannot_send_inputs() {
    let mut world = World::playing(2);
    let watcher = world.watch(5);
    world.run_for(ms(500));
    let (epoch, confirmed) = world[0].session.position().unwrap();
    let packet = InputPacket::<Toy> {
        epoch,
        first_tick: confirmed.tick,
        ticks: 9,
        inputs: vec![STICK; 9],
        needs_tick: 0,
        shown_tick: 0,
        lead: 0,
        confirmed,
        frozen_at: None,
    };
    let host = world[0].session.id();
    world[watcher]
        .session
        .forge_datagram(host, &encode(&packet));
    world.run_for(ms(20));
    assert_eq!(refused(&world, 0), 1);
}

#[test]
fn a_guest_that_claims_to_hear_nobody_is_the_one_dropped() {
    let mut world = World::playing(4);
    world.run_for(ms(1000));
    let status = Status {
        hears: Vec::new(),
        ..world[1].session.standing().0
    };
    say(&mut world, 1, 0, &Message::Status(status));
    world.run_for(ms(500));
    assert!(matches!(drops(&world[3])[..], [(1, _)]));
}

#[test]
fn checksums_that_differ_between_equal_states_end_the_match_rather_than_loop() {
    let mut world = World::playing(2);
    for _ in 0..4 {
        let (epoch, claim) = world[1].session.position().unwrap();
        let status = Status {
            diverged: Some((epoch, claim.tick)),
            ..world[1].session.standing().0
        };
        say(&mut world, 1, 0, &Message::Status(status));
        world.run_for(ms(1000));
    }
    assert_eq!(
        world[1].endings[0].reason,
        crate::EndReason::RepeatedDesyncs
    );
    assert!(world[1].desyncs[0].differences.is_empty());
}

#[test]
fn a_crowd_of_passers_by_does_not_push_out_a_sleeping_player() {
    let mut world = World::playing(2);
    world[1].next_at += ms(60_000);
    for person in 10..90 {
        let visitor = world.watch(person);
        world.run_until("it is in", |world| world[visitor].session.lobby().is_some());
        world[visitor].session.leave();
        world.run_for(ms(700));
    }
    world.run_until("both play", |world| {
        world.now > ms(62_000) && world.play_together(&[0, 1])
    });
}

#[test]
fn a_guest_cannot_pose_as_the_leader_of_a_larger_room() {
    let mut world = World::playing(4);
    let (liar, (status, room)) = (world[3].session.id(), world[3].session.standing());
    let (status, mut room) = (
        Status {
            leader: Some(liar),
            ..status
        },
        room.unwrap().clone(),
    );
    room.leader = liar;
    room.set_presence(room.founder, crate::room::Presence::Benched);
    for victim in 0..3 {
        say(&mut world, 3, victim, &Message::Status(status.clone()));
        say(&mut world, 3, victim, &Message::Room(room.clone()));
    }
    world.run_for(ms(5000));
    assert!(world[0].session.is_host());
    assert!(
        (1..3)
            .all(|victim| world[victim].session.standing().0.leader == Some(world[0].session.id()))
    );
}

#[test]
fn rooms_that_make_no_sense_are_refused() {
    let spoilers: [fn(&mut crate::room::Room<String>); 6] = [
        |room| room.members[1].seats = vec![4],
        |room| room.members[1].seats = vec![0],
        |room| room.members.push(room.members[1].clone()),
        |room| room.members[0].names = vec!["\x1b[2J".into()],
        |room| room.input_delay = Some(200),
        |room| room.setup = "x".repeat(101),
    ];
    let mut world = World::playing(2);
    for (count, spoil) in (1..).zip(spoilers) {
        let mut room = world[0].session.standing().1.unwrap().clone();
        spoil(&mut room);
        say(&mut world, 0, 1, &Message::Room(room));
        world.run_for(ms(20));
        assert_eq!(refused(&world, 1), count);
    }
    world.win(1);
}

#[test]
fn a_player_that_is_heard_but_sends_no_inputs_is_dropped() {
    let mut world = World::playing(3);
    let (epoch, _) = world[2].session.position().unwrap();
    // Told by the host alone that the match is over, it stops playing but stays in the room.
    let mut room = world[0].session.standing().1.unwrap().clone();
    room.finish(
        Checkpoint {
            tick: epoch,
            checksum: 0,
        },
        crate::EndReason::Interrupted,
        None,
    );
    say(&mut world, 0, 2, &Message::Room(room));
    let took = world.run_until("it is dropped", |world| !drops(&world[0]).is_empty());
    assert!(
        (ms(6000)..ms(6500)).contains(&took) && drops(&world[0])[0].0 == 2,
        "{took:?}"
    );
}

/// Steps of mostly zeros, which leave the message beneath them almost right.
fn noise(rng: &mut Rng) -> Vec<u8> {
    let mut data = Vec::new();
    for _ in 0..12 {
        let length = rng.u8(..120);
        data.extend([rng.u8(..), length]);
        data.extend((0..length).map(|_| if rng.u8(..40) == 0 { rng.u8(..) } else { 0 }));
    }
    data
}

#[test]
fn seeded_noise_harms_no_session() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        println!("seed {seed}");
        survive_messages(&[&[rng.u8(..)][..], &noise(&mut rng)].concat());
    }
}
