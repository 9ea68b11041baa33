//! Strain, runes, assists, and the variants that have rules of their own.

use super::siege::{has, siege};
use super::*;
use crate::geometry::BRICKS;

const FAR_END: u16 = RAIL_END;

/// A ball of seat 0's has just flown through `rune`, on its way to seat 2.
fn after_taking(rune: Rune) -> State {
    let mut state = siege().under_attack(2, 0, 2);
    state.setup.options.runes = true;
    state.set_wall(0, 10);
    state.place_rune(rune, at(580, 580)).unwrap();
    let events = state.next_events(MIDDLE, false);
    assert!(
        matches!(events[0], Event::RuneTaken { seat: 0, .. }),
        "{events:?}"
    );
    assert_eq!(
        (state.runes().count(), state.corners()[0].feats.runes),
        (0, 1)
    );
    state
}

impl State {
    fn tap(&mut self, rest_ticks: u32) -> Vec<Event> {
        [
            self.run(4, MIDDLE, true),
            self.run(rest_ticks, MIDDLE, false),
        ]
        .concat()
    }

    fn carrying(mut self, rune: Rune) -> Self {
        self.board.balls[0].rune = Some(rune);
        self
    }

    /// Presses the button so long before the ball arrives, and gives the events of its arrival.
    fn press_ahead(&mut self, ticks: u32) -> Vec<Event> {
        self.run(self.arrival(0).unwrap().ticks - ticks, MIDDLE, false);
        self.next_events(MIDDLE, true)
    }
}

#[test]
fn one_whiff_is_free_and_mashing_shortens_the_shield_until_it_wears_off() {
    let mut state = siege();
    let whole = state.shield_half_length(0);
    assert_eq!(state.tap(26), [Event::Whiffed { seat: 0 }]);
    assert!(state.strain(0) > 0 && state.shield_half_length(0) == whole);
    for _ in 0..10 {
        assert_eq!(state.tap(26), [Event::Whiffed { seat: 0 }]);
    }
    assert!(state.shield_half_length(0) < whole * 2 / 3);
    assert!((state.shield_half_length(0) + state.strained_off(0) - whole).abs() < 10);
    state.run(state.siege().extras.most_strain.into(), MIDDLE, false);
    assert_eq!((state.strain(0), state.shield_half_length(0)), (0, whole));
}

#[test]
fn a_press_that_meets_a_ball_or_comes_before_the_serve_is_no_whiff() {
    let mut state = siege().under_attack(0, 2, 1);
    assert!(has(&state.next_events(MIDDLE, true), "Caught"));
    state.run(30, MIDDLE, false);
    assert_eq!(state.strain(0), 0);

    let mut waiting = State::new(*siege().setup()).unwrap();
    assert!(!has(&waiting.tap(40), "Whiffed"));
}

#[test]
fn a_parry_mends_the_wall_and_charging_a_blaze_strains() {
    let mut state = siege().under_a_blaze();
    state.set_wall(0, 10);
    assert!(has(&state.press_ahead(5), "Mended"));
    assert_eq!(
        state.bricks(0),
        10 + usize::from(state.siege().extras.parry_bricks)
    );

    let mut state = siege();
    state.give_ball(0).unwrap();
    assert!(has(&state.next_events(MIDDLE, true), "Ignited"));
    assert!(state.strain(0) > 0);
}

#[test]
fn the_flame_and_the_mending_act_at_once() {
    assert!(after_taking(Rune::Flame).is_blazing(0));
    let mended = after_taking(Rune::Mend);
    assert_eq!(
        mended.bricks(0),
        10 + usize::from(mended.siege().extras.mend_bricks)
    );
}

#[test]
fn the_ram_doubles_one_blow_and_goes_to_whoever_saves_it() {
    assert_eq!(after_taking(Rune::Ram).balls()[0].rune, Some(Rune::Ram));
    let broken = |mut state: State| {
        state.next_events(FAR_END, false);
        assert_eq!(state.balls()[0].rune, None);
        BRICKS - state.bricks(0)
    };
    let attack = siege().under_attack(0, 2, 4);
    assert_eq!(broken(attack.carrying(Rune::Ram)), 2 * broken(attack));

    let mut saved = attack.carrying(Rune::Ram);
    saved.next_events(MIDDLE, true);
    saved.run(5, MIDDLE, true);
    assert!(has(&saved.next_events(MIDDLE, false), "Thrown"));
    assert_eq!(
        (saved.balls()[0].sent_by, saved.balls()[0].rune),
        (Some(0), Some(Rune::Ram))
    );
}

#[test]
fn the_frost_slows_a_shield_that_does_not_catch_it() {
    assert_eq!(after_taking(Rune::Frost).balls()[0].rune, Some(Rune::Frost));
    let frosted = siege().under_attack(0, 2, 2).carrying(Rune::Frost);
    let (mut struck, mut catching) = (frosted, frosted);
    assert!(has(&struck.next_events(MIDDLE, false), "Chilled"));
    struck.run(4, FAR_END, false);
    assert_eq!(
        struck.corners()[0].shield,
        MIDDLE + struck.setup.tuning.shield_speed
    );
    catching.next_events(MIDDLE, true);
    assert!(!catching.is_chilled(0) && catching.balls()[0].rune.is_none());
}

#[test]
fn reach_lengthens_a_shield_until_it_blocks_a_blaze() {
    let mut state = after_taking(Rune::Reach).under_a_blaze();
    assert!(state.shield_half_length(0) > state.shield_half_length(1));
    assert!(has(&state.next_events(MIDDLE, false), "Shocked"));
    assert_eq!(state.shield_half_length(0), state.shield_half_length(1));
}

#[test]
fn a_ward_turns_one_ball_away_but_not_a_blaze() {
    let mut held = after_taking(Rune::Ward).under_attack(0, 2, 3);
    assert!(has(&held.next_events(FAR_END, false), "Rebounded"));
    assert_eq!(
        (held.corners()[0].siege.ward, held.balls()[0].sent_by),
        (false, Some(0))
    );

    let mut broken = after_taking(Rune::Ward).under_a_blaze();
    assert!(matches!(
        broken.next_events(FAR_END, false)[..],
        [Event::WardBroke { .. }]
    ));
    assert!(has(&broken.next_events(FAR_END, false), "Blasted"));
}

#[test]
fn a_ball_that_nobody_owns_or_that_is_spent_takes_no_rune() {
    for (owner, heat) in [(None, 1), (Some(1), 0)] {
        let mut state = siege().under_attack(0, 2, heat);
        (state.setup.options.runes, state.board.balls[0].sent_by) = (true, owner);
        state.place_rune(Rune::Ward, at(400, 400)).unwrap();
        assert!(has(&state.next_events(MIDDLE, false), "Deflected"));
    }
}

#[test]
fn warlords_aim_throws_and_deflections_at_a_rune() {
    let takes = |warlord, start: State| {
        let taken = (0..20).filter(|&seed| {
            let mut state = start;
            (state.setup.options.runes, state.setup.seats[0]) = (true, Seat::Warlord(warlord));
            state
                .setup
                .tuning
                .siege
                .as_mut()
                .unwrap()
                .champion
                .catch_percent = 0;
            state.reseed(seed);
            state.place_rune(Rune::Ward, at(560, 330)).unwrap();
            state.run(220, MIDDLE, false);
            state.corners()[0].feats.runes > 0
        });
        taken.count()
    };
    let mut holding = siege();
    holding.give_ball(0).unwrap();
    assert_eq!(takes(Warlord::Hard, holding), 20);
    let attack = siege().under_attack(0, 2, 1);
    let [aimed, by_luck] = [Warlord::Champion, Warlord::Easy].map(|warlord| takes(warlord, attack));
    assert!(aimed > by_luck + 2, "{aimed} against {by_luck}");
}

#[test]
fn each_assist_helps_its_own_seat_alone() {
    let assisted = |mut state: State| {
        state.setup.assists[0] = Assists::FULL;
        state
    };
    let state = assisted(siege());
    assert!(state.shield_half_length(0) > state.shield_half_length(1));
    assert_eq!(state.shield_half_length(1), siege().shield_half_length(0));

    let early = u32::from(siege().parry_ticks(0)) + 6;
    assert!(has(&siege().under_a_blaze().press_ahead(early), "Shocked"));
    assert!(has(
        &assisted(siege()).under_a_blaze().press_ahead(early),
        "Parried"
    ));

    let [thin, thick] = [siege(), assisted(siege())].map(|state| {
        let mut state = state.fallen(1).under_a_blaze();
        state.next_events(FAR_END, false);
        state.bricks(0)
    });
    assert!(thin < thick && thick < BRICKS);
}

#[test]
fn walls_regrow_plunder_fills_them_and_the_underdogs_shield_grows() {
    let varied = |variant| {
        let mut state = siege();
        let mut options = state.setup.options;
        options.variants.set(variant, true);
        state.setup.set_options(options);
        state.set_wall(2, 5);
        state
    };
    let mut masons = varied(Variant::Masons);
    masons.run(8 * SECOND, MIDDLE, false);
    assert_eq!((masons.bricks(0), masons.bricks(2)), (BRICKS, 7));

    let mut plunder = varied(Variant::Plunder).under_a_blaze();
    plunder.next_events(FAR_END, false);
    assert_eq!(
        plunder.bricks(2),
        5 + (BRICKS - plunder.bricks(0)).div_ceil(2)
    );

    let underdog = varied(Variant::Underdog);
    assert!(underdog.shield_half_length(2) > underdog.shield_half_length(0) * 4 / 3);
}
