use super::*;
use crate::{
    room::Presence,
    testbed::Toy,
    tests::scene::{MATCH, Scene, card, id},
};

const IN_MATCH: Situation = Situation {
    tick: 0,
    epoch: Some(MATCH),
    staller: None,
    woke_lately: false,
    is_offline: false,
    is_out_of_touch: false,
    is_out: [false; MAX_SEATS],
};

fn member_of(scene: &Scene, me: u8) -> Membership<Toy> {
    let mut membership = Membership::new(card(me), (me == 0).then(|| scene.room.clone()));
    assert_eq!(membership.update(&scene.peers, IN_MATCH), Ok(me != 0));
    membership
}

/// One round, and then whom it follows.
fn update(membership: &mut Membership<Toy>, scene: &Scene) -> Option<MemberId> {
    membership.update(&scene.peers, IN_MATCH).unwrap();
    if let Some(leader) = membership.leading() {
        leader.tend_members(&scene.peers, IN_MATCH);
    }
    membership.leader()
}

fn blame(scene: &mut Scene, voters: &[u8], suspect: Option<u8>) {
    for &voter in voters {
        scene.say(voter, |status| {
            status.blames = suspect.map(|suspect| (MATCH, vec![id(suspect)]))
        });
    }
}

#[test]
fn a_lost_leader_is_followed_by_the_lowest_seat_that_will_lead() {
    let mut scene = Scene::playing(2, 4);
    let mut membership = member_of(&scene, 2);
    scene.silence(0, 3999);
    assert_eq!(update(&mut membership, &scene), Some(id(0)));
    scene.silence(0, 4000);
    assert_eq!(update(&mut membership, &scene), Some(id(1)));
    scene.pass(1500);
    assert_eq!(update(&mut membership, &scene), Some(id(2)));
    let room = membership.room().unwrap();
    assert_eq!(room.owners()[..], [None, None, Some(id(2)), Some(id(3))]);
    assert!(membership.is_leading() && room.usual_leader == id(2));
}

#[test]
fn it_takes_most_of_the_players_to_depose_a_leader_and_it_gets_the_role_back_after_the_match() {
    let mut scene = Scene::playing(1, 4);
    let mut membership = member_of(&scene, 1);
    blame(&mut scene, &[1, 2], Some(0));
    assert_eq!(update(&mut membership, &scene), Some(id(0)));
    blame(&mut scene, &[3], Some(0));
    assert_eq!(update(&mut membership, &scene), Some(id(1)));
    assert!(membership.room().unwrap().is_benched(id(0)));

    blame(&mut scene, &[1, 2, 3], None);
    (0..4).for_each(|person| scene.say(person, |status| status.leader = Some(id(1))));
    for time_ms in [3000, 60_000] {
        scene.pass(time_ms);
        assert_eq!(update(&mut membership, &scene), Some(id(1)));
    }
    membership.leading().unwrap().abandon();
    assert_eq!(update(&mut membership, &scene), Some(id(0)));
}

#[test]
fn votes_from_two_epochs_add_up_only_against_a_poor_connection() {
    let mut scene = Scene::playing(1, 3);
    let mut membership = member_of(&scene, 1);
    blame(&mut scene, &[1], Some(0));
    scene.say(2, |status| status.blames = Some((MATCH + 1, vec![id(0)])));
    assert_eq!(update(&mut membership, &scene), Some(id(0)));
    let mut contact = *scene.peers.contact(id(0)).unwrap();
    contact.is_poor = true;
    scene.peers.set_contact(id(0), contact);
    assert_eq!(update(&mut membership, &scene), Some(id(1)));
}

#[test]
fn an_heirs_word_alone_moves_only_a_player_that_blames_the_leader_too() {
    let mut scene = Scene::playing(2, 4);
    let mut membership = member_of(&scene, 2);
    let mut theirs = scene.room.clone();
    theirs.leader = id(1);
    theirs.set_presence(id(0), Presence::Benched);
    scene.say(1, |status| status.leader = Some(id(1)));
    scene.peers.set_room(theirs);
    assert_eq!(update(&mut membership, &scene), Some(id(0)));
    blame(&mut scene, &[2], Some(0));
    assert_eq!(update(&mut membership, &scene), Some(id(1)));
}

#[test]
fn a_room_that_arrives_late_is_not_confirmed_by_a_player_who_has_since_been_lost() {
    for (silence_ms, leader) in [(0, 1), (4000, 0)] {
        let mut scene = Scene::playing(2, 4);
        let mut membership = member_of(&scene, 2);
        let mut theirs = scene.room.clone();
        theirs.leader = id(1);
        theirs.set_presence(id(0), Presence::Benched);
        theirs.set_presence(id(2), Presence::Benched);
        for person in [1, 3] {
            scene.say(person, |status| status.leader = Some(id(1)));
        }
        scene.silence(3, silence_ms);
        scene.peers.set_room(theirs);
        assert_eq!(update(&mut membership, &scene), Some(id(leader)));
    }
}

#[test]
fn two_votes_bench_a_player_and_each_relapse_doubles_its_probation() {
    let mut scene = Scene::playing(0, 3);
    let mut membership = member_of(&scene, 0);
    let mut is_benched = |scene: &Scene| {
        update(&mut membership, scene);
        membership.room().unwrap().is_benched(id(2))
    };
    for probation_ms in [3000, 6000, 12_000, 12_000] {
        blame(&mut scene, &[0], Some(2));
        assert!(!is_benched(&scene));
        blame(&mut scene, &[1], Some(2));
        assert!(is_benched(&scene));
        blame(&mut scene, &[0, 1], None);
        scene.pass(2000);
        scene.silence(2, 0);
        scene.pass(probation_ms - 1);
        assert!(is_benched(&scene));
        scene.pass(1);
        assert!(!is_benched(&scene));
    }
}

#[test]
fn an_applicant_that_has_fallen_silent_is_let_in_only_once_it_is_heard_again() {
    let mut scene = Scene::playing(0, 2);
    scene.room.seating.is_open[2] = true;
    let mut membership = member_of(&scene, 0);
    scene.meet(2);
    scene.say(2, |status| {
        (status.leader, status.wants) = (None, Some(id(0)))
    });
    let is_in = [1000, 0].map(|silence_ms| {
        scene.silence(2, silence_ms);
        update(&mut membership, &scene);
        membership.room().unwrap().is_present(id(2))
    });
    assert_eq!(is_in, [false, true]);
}

#[test]
fn an_applicant_is_turned_down_once_and_let_in_when_a_seat_is_free() {
    let mut scene = Scene::playing(0, 2);
    scene.room.play = None;
    let mut membership = member_of(&scene, 0);
    scene.meet(3);
    scene.say(3, |status| {
        (status.leader, status.wants, status.seats_wanted) = (None, Some(id(0)), 1)
    });
    scene.say(1, |status| status.seats_wanted = 1);
    let leader = membership.leading().unwrap();
    assert_eq!(
        leader.tend_members(&scene.peers, IN_MATCH),
        [(id(3), Refusal::Full)]
    );
    assert_eq!(leader.tend_members(&scene.peers, IN_MATCH), []);
    scene.peers.note_goodbye(id(1));
    leader.tend_members(&scene.peers, IN_MATCH);
    assert_eq!(leader.room().seats_of(id(3)), [1]);
}
