//! What a player is promised, in virtual time.

use bulwark_person::Skill;
use bulwark_sim::{Arena, BallStatus, Input, Inputs, Mode, NO_INPUTS, Seat, Setup, Vector};

use super::model::{Line, Table};
use super::watcher::Watcher;
use super::*;

const APART: [usize; SEATS] = [0, 1, 2, 3];
const FAR: Line = Line::new(250.0, 0.0, 0.05, 1);

/// Classic, and siege in each arena.
fn setups() -> impl Iterator<Item = Setup> {
    let arenas = Arena::ALL.iter().copied().map(Some).chain([None]);
    arenas.zip(1..).map(|(arena, seed)| setup(seed, arena))
}

fn setup(seed: u32, arena: Option<Arena>) -> Setup {
    let mut setup = Setup::new(seed, [Seat::PERSON; SEATS]);
    setup.options.wins = 99;
    if let Some(arena) = arena {
        (setup.options.mode, setup.options.arena) = (Mode::Siege, arena);
        setup.options.runes = seed.is_multiple_of(2);
    }
    setup.settled()
}

/// All that the first machine saw of 20 s in each set-up.
#[derive(Debug, Default)]
struct Seen {
    watcher: Watcher,
    flaws: Flaws,
    plain: Flaws,
}

fn play(owners: [usize; SEATS], lines: &[Line]) -> Seen {
    let mut seen = Seen::default();
    for setup in setups() {
        let mut table = Table::new(setup, Skill::Casual, owners, lines);
        let mut watchers = [Watcher::default()];
        (0..20 * TICKS_PER_SECOND).for_each(|_| table.step_watched(&mut watchers));
        seen.watcher.add(&watchers[0]);
        let picture = &table.machines[0].picture;
        for (sum, more) in [
            (&mut seen.flaws, picture.flaws()),
            (&mut seen.plain, picture.plain_flaws()),
        ] {
            sum.corrections += more.corrections;
            sum.retracted_hits += more.retracted_hits;
        }
    }
    seen
}

fn far() -> &'static Seen {
    static SEEN: std::sync::OnceLock<Seen> = std::sync::OnceLock::new();
    SEEN.get_or_init(|| play(APART, &[FAR; SEATS]))
}

/// Every ball is in the present as it arrives, and a blaze while its parry can still be timed.
#[track_caller]
fn assert_in_time(Seen { watcher, .. }: &Seen) {
    let shares = [(1, false), (8, true), (18, false)];
    let [all, blazes, early] =
        shares.map(|(ticks, blazes)| watcher.share_in_present(ticks, blazes));
    assert!(
        watcher.ticks_in_present.len() > 40 && early > 0.85,
        "{watcher:?}"
    );
    assert!(all == 1.0 && blazes == 1.0, "{all} {blazes} {watcher:?}");
}

#[test]
fn most_corrections_and_all_false_hits_go_at_250_ms() {
    let Seen { flaws, plain, .. } = far();
    assert!(
        plain.corrections > 100 && plain.retracted_hits > 3,
        "{plain:?}"
    );
    assert!(
        flaws.corrections * 20 < plain.corrections,
        "{flaws:?} of {plain:?}"
    );
    assert_eq!(flaws.retracted_hits, 0);
}

#[test]
fn a_ball_is_in_the_present_before_it_arrives() {
    assert_in_time(far());
}

#[test]
fn that_holds_for_two_people_at_one_machine() {
    assert_in_time(&play([0, 0, 1, 2], &[FAR; 3]));
}

#[test]
fn only_a_correction_bends_a_balls_speed_by_more_than_a_third() {
    assert!(
        far().watcher.odd_speeds <= far().flaws.corrections,
        "{:?}",
        far()
    );
}

#[test]
fn no_ball_bounces_off_air_or_passes_through_a_shield() {
    let watcher = &far().watcher;
    assert!(watcher.bounces > 200, "{watcher:?}");
    assert_eq!(
        (watcher.bounces_off_air, watcher.passes_through_shields),
        (0, 0)
    );
}

#[test]
fn at_60_ms_a_ball_all_but_never_jumps_and_comes_with_time_to_parry() {
    let seen = play(APART, &[Line::new(60.0, 0.0, 0.03, 0); SEATS]);
    assert!(
        seen.flaws.corrections <= 2 && seen.plain.corrections > 40,
        "{seen:?}"
    );
    assert!(seen.watcher.share_in_present(18, false) > 0.9, "{seen:?}");
}

#[test]
fn the_own_shields_are_never_late_even_in_a_blackout() {
    let line = Line {
        blackout: Some((36, 480)),
        ..FAR
    };
    let siege = setup(3, Some(Arena::built_in("mill").unwrap()));
    let mut table = Table::new(siege, Skill::Casual, [0, 1, 0, 2], &[line; 3]);
    let mut moves = 0;
    for _ in 0..20 * TICKS_PER_SECOND {
        table.step(|_, _| {});
        let machine = &table.machines[0];
        let shields = |state: &State| [0, 2].map(|seat| state.corners()[seat].shield);
        assert_eq!(machine.picture.current().tick(), table.tick);
        assert_eq!(
            shields(machine.picture.current()),
            shields(machine.present())
        );
        moves += u32::from(shields(machine.picture.previous()) != shields(machine.present()));
    }
    assert!(moves > 200, "{moves}");
}

#[test]
fn a_crate_breaks_and_a_rune_goes_as_the_drawn_ball_gets_there() {
    let granary = setup(2, Arena::built_in("granary"));
    let mut table = Table::new(granary, Skill::Casual, APART, &[FAR; SEATS]);
    let mut changes = [0, 0];
    while changes.iter().any(|&count| count < 3) {
        assert!(table.tick < 300 * TICKS_PER_SECOND, "{changes:?}");
        let mut events = Vec::new();
        table.step(|machine, drawn| {
            events.extend(drawn.events.into_iter().filter(|_| machine == 0))
        });
        let picture = &table.machines[0].picture;
        let (before, now) = (picture.previous(), picture.current());
        for event in events {
            match event {
                Event::Smashed { .. } => {
                    assert!(now.placed().count() < before.placed().count());
                    changes[0] += 1;
                }
                Event::RuneTaken { at, .. } => {
                    let is_there = |state: &State| state.runes().any(|spot| spot.at == at);
                    assert!(is_there(before) && !is_there(now));
                    changes[1] += 1;
                }
                _ => {}
            }
        }
    }
}

#[test]
fn with_nothing_to_guess_the_picture_is_the_state() {
    for setup in setups() {
        let mut table = Table::new(setup, Skill::Casual, [0; SEATS], &[Line::default()]);
        for _ in 0..15 * TICKS_PER_SECOND {
            table.step(|_, drawn| assert_eq!(drawn.state, drawn.guess));
        }
        assert_eq!(table.machines[0].picture.flaws(), Flaws::default());
    }
}

/// Seat 0 is played here, and the others are heard up to the confirmed tick.
struct Viewer {
    picture: Picture,
    confirmed: State,
    now: Duration,
}

impl Viewer {
    fn new(confirmed: State) -> Self {
        Self {
            picture: Picture::new(&confirmed),
            confirmed,
            now: Duration::ZERO,
        }
    }

    fn confirm(&mut self, inputs: &Inputs) -> Vec<Event> {
        let events = self.confirmed.step(inputs);
        self.picture.confirmed(&self.confirmed, &events);
        events.to_vec()
    }

    /// Guesses up to `ticks` afresh, as far as the match goes, and gives what is newly shown.
    fn guess(&mut self, inputs: &Inputs, ticks: u32) -> Vec<Event> {
        let mut guess = self.confirmed;
        while guess.tick() < self.confirmed.tick() + ticks && guess.winner().is_none() {
            let events = guess.step(inputs);
            self.picture.predicted(&guess, &events);
        }
        let heard = self.confirmed.tick();
        let mut sources = [Source::Remote { heard }; SEATS];
        sources[0] = Source::Here;
        self.now += Duration::from_micros(8_334);
        let mut shown = Vec::new();
        (self.picture).advance(self.now, guess.tick(), sources, |drawn| {
            shown.extend(drawn.events)
        });
        shown
    }
}

#[test]
fn a_match_that_is_rolled_back_in_every_tick_shows_each_event_once() {
    for mode in [Mode::Classic, Mode::Siege] {
        let mut setup = Setup::new(5, [Seat::Warlord(bulwark_sim::Warlord::Easy); SEATS]);
        (setup.options.mode, setup.options.wins) = (mode, 1);
        let mut viewer = Viewer::new(State::new(setup).unwrap());
        let (mut happened, mut shown) = (Vec::new(), Vec::new());
        while viewer.confirmed.winner().is_none() {
            happened.extend(viewer.confirm(&NO_INPUTS));
            shown.extend(viewer.guess(&NO_INPUTS, 12));
        }
        (0..40).for_each(|_| shown.extend(viewer.guess(&NO_INPUTS, 0)));
        assert!(matches!(shown.last(), Some(Event::MatchWon { .. })));
        let [happened, shown] = [happened, shown].map(|events| {
            let mut words: Vec<_> = events.iter().map(|event| format!("{event:?}")).collect();
            words.sort();
            words
        });
        assert!(happened.len() > 100);
        assert_eq!(shown, happened);
    }
}

#[test]
fn an_event_that_a_rollback_moves_is_not_new_but_a_second_one_is() {
    let (ball, seat, at) = (0, 1, Vector::default());
    let (deflected, caught) = (
        Event::Deflected { ball, seat, at },
        Event::Caught { ball, seat, at },
    );
    let mut filter = EventFilter::default();
    assert_eq!(filter.pass(&[(10, deflected)], 0), [deflected]);
    assert_eq!(filter.pass(&[], 1), []);
    assert_eq!(filter.pass(&[(12, caught)], 2), []);
    assert_eq!(
        filter.pass(&[(12, caught), (14, deflected)], 12),
        [deflected]
    );
    assert_eq!(filter.pass(&[(14, deflected)], 14), []);
}

#[test]
fn a_fall_and_a_win_wait_for_confirmation() {
    let setup = Setup::new(5, [Seat::Idle, Seat::Empty, Seat::Idle, Seat::Empty]);
    let (mut ended, mut before) = (State::new(setup).unwrap(), None);
    while ended.winner().is_none() {
        before = Some(ended);
        ended.step(&NO_INPUTS);
    }
    let (mut viewer, loser) = (Viewer::new(before.unwrap()), 2 - ended.winner().unwrap());
    for _ in 0..100 {
        assert_eq!(viewer.guess(&NO_INPUTS, 5), []);
        let drawn = viewer.picture.current();
        assert!(drawn.corners()[loser].alive && drawn.balls()[0].status == BallStatus::Flying);
        assert_eq!(viewer.picture.settled().winner(), None);
    }
    let events = viewer.confirm(&NO_INPUTS);
    assert_eq!(viewer.guess(&NO_INPUTS, 0), events);
    assert!(!viewer.picture.current().corners()[loser].alive);
    assert_eq!(viewer.picture.settled(), &ended);
}

/// The ball's longest step, and the corrections, when a throw is heard so many ticks `late`.
fn hear_throw(late: u32) -> (f64, u32) {
    let press = |button| {
        let input = Input {
            button,
            ..Input::default()
        };
        [Some(input); SEATS]
    };
    let mut state = State::new(setup(1, Some(Arena::COURTYARD))).unwrap();
    state.give_ball(2).unwrap();
    let mut viewer = Viewer::new(state);
    // Nobody knows yet how late seat 2 is, so its throw is first drawn as a hold.
    viewer.guess(&press(true), late);
    let mut longest_step = 0.0_f64;
    for _ in 0..60 {
        viewer.confirm(&press(false));
        viewer.guess(&press(false), late);
        let [from, to] = [viewer.picture.previous(), viewer.picture.current()];
        let step = timeline::length(to.balls()[0].position - from.balls()[0].position);
        longest_step = longest_step.max(step);
    }
    (longest_step, viewer.picture.flaws().corrections)
}

#[test]
fn a_ball_waits_in_a_rivals_hand_until_the_throw_is_heard() {
    let (longest_step, corrections) = hear_throw(30);
    assert!(longest_step < ball::WIDTH, "{longest_step}");
    assert_eq!(corrections, 0);
}

#[test]
fn a_throw_that_comes_too_late_to_hide_glides_and_is_counted_once() {
    let (longest_step, corrections) = hear_throw(44);
    assert!(
        (ball::WIDTH..2.0 * ball::WIDTH).contains(&longest_step),
        "{longest_step}"
    );
    assert_eq!(corrections, 1);
}

#[test]
fn it_follows_a_restart_that_takes_ticks_back_and_a_repair() {
    let mut viewer =
        Viewer::new(State::new(setup(1, Some(Arena::built_in("mill").unwrap()))).unwrap());
    let start = viewer.confirmed;
    for ticks in [100, 0, 3, 60, 1] {
        (0..200).for_each(|_| _ = viewer.confirm(&NO_INPUTS));
        viewer.guess(&NO_INPUTS, 100);
        viewer.guess(&NO_INPUTS, ticks);
        assert_eq!(
            viewer.picture.current().tick(),
            viewer.confirmed.tick() + ticks
        );
    }
    viewer.picture.restore(&start);
    viewer.confirmed = start;
    viewer.guess(&NO_INPUTS, 4);
    assert_eq!(viewer.picture.current().tick(), 4);
}
