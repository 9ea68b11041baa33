use super::*;
use crate::geometry::{BRICKS, CENTRE};

/// As [`scene`], in siege.
pub(super) fn siege() -> State {
    let mut setup = *scene(Seat::PERSON).setup();
    setup.options.mode = Mode::Siege;
    let mut state = State::new(setup).unwrap();
    state.setup.tuning.second_ball_from_ticks = 3_600 * SECOND;
    state.board.phase = Phase::Playing;
    state.board.balls = [Ball::ABSENT; BALLS];
    state
}

impl State {
    /// A ball of `owner`'s on its way down the diagonal to `seat`'s king.
    pub(super) fn under_attack(mut self, seat: usize, owner: u8, heat: u8) -> Self {
        let heading = Vector::new(-1_000, -1_000).direction_from_own(seat);
        self.board.balls[0] = Ball::flying(CENTRE, heading);
        self.board.balls[0].sent_by = Some(owner);
        self.set_heat(0, heat);
        self
    }

    pub(super) fn under_a_blaze(self) -> Self {
        self.under_attack(0, 2, self.siege().blaze_heat)
    }

    pub(super) fn fallen(mut self, seat: usize) -> Self {
        self.fell_king(seat, None, &mut Events::default());
        self
    }

    pub(super) fn bricks(&self, seat: usize) -> usize {
        self.corners()[seat].standing_bricks().count()
    }

    fn speed(&self) -> i64 {
        self.balls()[0].velocity.length_squared().isqrt()
    }
}

pub(super) fn has(events: &[Event], name: &str) -> bool {
    events
        .iter()
        .any(|event| format!("{event:?}").starts_with(name))
}

#[test]
fn a_rally_gets_faster_until_it_blazes() {
    for heat in 1..siege().siege().blaze_heat {
        let mut state = siege().under_attack(0, 2, heat);
        let before = state.speed();
        let events = state.next_events(MIDDLE, false);
        assert_eq!(
            (state.balls()[0].heat, state.balls()[0].sent_by),
            (heat + 1, Some(0))
        );
        assert!(state.speed() > before);
        assert_eq!(has(&events, "Ignited"), state.danger(0) == 100);
        assert_eq!(state.is_blazing(0), heat + 1 == state.siege().blaze_heat);
    }
}

#[test]
fn a_ball_rests_on_a_shield_the_longer_the_hotter_and_hides_its_heading() {
    for (heat, ticks) in [(1, 8), (7, 14)] {
        let mut state = siege().under_attack(0, 2, heat);
        state.next_events(MIDDLE, false);
        let struck = state.balls()[0].position;
        assert_eq!(state.warning(0), None);
        assert!((0..SEATS).all(|seat| state.balls()[0].crossing(seat, 1).is_none()));
        state.run(ticks, MIDDLE, false);
        assert_eq!(state.balls()[0].position, struck);
        assert!(state.warning(0).is_some());
        state.run(1, MIDDLE, false);
        assert_ne!(state.balls()[0].position, struck);
    }
}

#[test]
fn heat_and_fury_break_more_bricks_and_a_hit_spends_the_heat() {
    let broken = |state: State, heat| {
        let mut state = state.under_attack(0, 2, heat);
        let foretold = state.blow_size(0).into();
        state.next_events(0, false);
        assert_eq!(
            (BRICKS - state.bricks(0), state.balls()[0].heat),
            (foretold, 0)
        );
        foretold
    };
    assert_eq!((broken(siege(), 0), broken(siege(), 1)), (1, 1));
    assert_eq!((broken(siege(), 8), broken(siege(), 12)), (2, 3));
    assert!(broken(siege().fallen(1), 7) > broken(siege(), 7));
}

#[test]
fn a_hot_ball_that_passes_the_shield_always_finds_the_castle() {
    for y in (20..330).step_by(10) {
        let mut state = siege().with_ball(0, (500, y), (-5, 0));
        state.set_heat(0, 1);
        state.run(SECOND, if y < 170 { RAIL_END } else { 0 }, false);
        assert!(state.bricks(0) < BRICKS, "{y}");
    }
}

#[test]
fn holding_charges_a_blaze_in_plain_sight() {
    let mut state = siege().under_attack(0, 2, 7);
    assert!(has(&state.next_events(MIDDLE, true), "Caught"));
    let caught = state.tick();
    assert_eq!(
        state.next_events(MIDDLE, true),
        [Event::Ignited {
            ball: 0,
            by: Some(0)
        }]
    );
    assert!(state.tick() - caught >= SECOND / 2);
    let warning = state.warning(0).unwrap();
    assert_eq!((warning.seat, warning.position), (2, MIDDLE));
    state.run(1, MIDDLE, false);
    assert!(has(&state.run(warning.ticks, MIDDLE, false), "Shocked"));
}

#[test]
fn a_blocked_blaze_breaks_bricks_and_stuns_even_with_the_button_held() {
    let mut state = siege().under_a_blaze();
    let events = state.next_events(MIDDLE, true);
    assert!(has(&events, "Shocked") && !has(&events, "Caught"));
    assert!(state.bricks(0) < BRICKS && !state.is_blazing(0));
    state.run(state.siege().stun_ticks.into(), 0, false);
    assert_eq!(state.corners()[0].shield, MIDDLE);
    state.run(1, 0, false);
    assert!(state.corners()[0].shield < MIDDLE);
}

#[test]
fn a_blocked_blaze_fells_a_king_with_no_wall() {
    let mut state = siege().under_a_blaze();
    state.set_wall(0, 0);
    let fall = Event::KingFell {
        seat: 0,
        by: Some(2),
    };
    assert!(state.next_events(MIDDLE, false).contains(&fall));
}

#[test]
fn a_timely_press_parries_and_mashing_does_not() {
    let start = siege().under_a_blaze();
    let flight = start.warning(0).unwrap().ticks;
    let mut timely = start;
    timely.run(flight - 5, MIDDLE, false);
    assert!(has(&timely.run(5, MIDDLE, true), "Parried"));
    assert_eq!(
        (timely.bricks(0), timely.balls()[0].sent_by),
        (BRICKS, Some(0))
    );
    assert!(timely.is_blazing(0) && timely.speed() > start.speed());

    let mut masher = start;
    let events: Vec<_> = (0..flight)
        .flat_map(|tick| masher.run(1, MIDDLE, tick % 2 == 0))
        .collect();
    assert!(has(&events, "Shocked"));
}

#[test]
fn a_partners_blaze_does_no_harm_to_a_shield() {
    let mut state = siege().under_a_blaze();
    state.setup.options.teams = true;
    assert!(!has(&state.next_events(MIDDLE, false), "Shocked"));
    assert!(state.is_blazing(0));
    state.run(state.balls()[0].rest.into(), MIDDLE, false);
    assert_ne!(state.warning(0).unwrap().seat, 2);
}

#[test]
fn charging_slows_the_shield_and_the_other_ball_spoils_it() {
    let mut state = siege();
    state.give_ball(0).unwrap();
    let mut moved = state;
    moved.run(1, 0, true);
    assert!(MIDDLE - moved.corners()[0].shield < state.setup.tuning.shield_speed);
    let mut state = state.with_ball(1, (400, 400), (-4, -4));
    assert!(has(&state.next_events(MIDDLE, true), "Fumbled"));
    assert_eq!((state.held_ball(0), state.balls()[0].heat), (None, 1));
}

#[test]
fn a_fallen_corner_sends_a_ball_on_to_a_living_rival_of_its_owner() {
    let mut state = siege().fallen(0).fallen(1).under_attack(0, 2, 3);
    assert!(has(&state.next_events(0, false), "Rebounded"));
    assert_eq!(state.warning(0).unwrap().seat, 3);
    assert_eq!(
        (state.balls()[0].sent_by, state.balls()[0].heat),
        (Some(2), 3)
    );
}

#[test]
fn the_fallen_catch_and_rise_once_by_felling_a_king() {
    let mut state = siege().fallen(0).under_attack(0, 2, 1);
    assert!(has(&state.next_events(MIDDLE, true), "Caught"));
    let avenge = |state: State, victim: usize| {
        let mut state = state.under_attack(victim, 0, 8);
        state.set_wall(victim, 0);
        state.next_events(MIDDLE, false);
        assert!(!state.corners()[victim].alive);
        state
    };
    let risen = avenge(state, 1);
    assert_eq!(risen.bricks(0), usize::from(risen.siege().return_bricks));
    assert!(risen.corners()[0].alive && risen.balls()[0].status == BallStatus::Waiting);
    let again = avenge(risen.fallen(0), 2);
    assert_eq!(again.winner(), Some(3));
    assert_eq!(again.finishing_order(), [3, 2, 0, 1]);
    let award = again.awards()[0];
    assert_eq!((award.seat, award.title, award.count), (0, "Revenant", 1));
}

#[test]
fn the_fire_heats_a_ball_once_and_the_current_bends_it() {
    let crossed = |arena| {
        let mut state = siege().with_ball(0, (750, 750), (-4, -4));
        state.setup.options.arena = arena;
        state.set_heat(0, 1);
        state.run(100, MIDDLE, false);
        state.balls()[0]
    };
    assert_eq!(
        crossed(Arena::built_in("forge").unwrap()).heat,
        1 + siege().siege().fire_heat
    );
    let (straight, bent) = (
        crossed(Arena::COURTYARD),
        crossed(Arena::built_in("whirlpool").unwrap()),
    );
    assert!(straight.velocity.cross(bent.velocity) > 0);
}

#[test]
fn a_handicap_keeps_the_innermost_bricks() {
    let mut setup = *siege().setup();
    setup.tuning.siege.as_mut().unwrap().walls = [2, 0, 21, 9];
    let state = State::new(setup).unwrap();
    assert_eq!([0, 1, 2, 3].map(|seat| state.bricks(seat)), [2, 0, 21, 9]);
    assert!(state.corners()[0].standing_bricks().eq([3, 10]));
}
