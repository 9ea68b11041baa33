//! The warlord that learns. Run with `--nocapture` to see the figures.

use std::sync::LazyLock;

use bulwark_sim::geometry::{CENTRE, UNIT};
use bulwark_sim::{
    Event, Mulberry32, NO_INPUTS, SEATS, Seat, Setup, State, TronMemory, Vector, Warlord,
};

const TRON: Seat = Seat::Warlord(Warlord::Tron);
const HARD: Seat = Seat::Warlord(Warlord::Hard);
const UNSEEN_SEEDS: u32 = 1_000_000;
const TRIAL_ROUNDS: u32 = 600;

fn start(seed: u32, corner: usize, player: Seat, others: Seat, memory: TronMemory) -> State {
    let mut seats = [others; SEATS];
    seats[corner] = player;
    State::with_tron_memory(Setup::new(seed, seats), memory).unwrap()
}

/// Plays until `corner` has won or fallen.
fn play(mut state: State, corner: usize) -> State {
    while state.winner().is_none() && state.corners()[corner].alive {
        state.step(&NO_INPUTS);
    }
    state
}

/// The memory after each number of rounds from 0 to 2,000, all played in corner 0.
fn train(first_seed: u32) -> Vec<TronMemory> {
    let mut memories = vec![TronMemory::default()];
    for round in 0..2_000 {
        let state = start(first_seed + round, 0, TRON, HARD, memories[round as usize]);
        memories.push(*play(state, 0).tron_memory());
    }
    memories
}

static TRAINED: LazyLock<Vec<TronMemory>> = LazyLock::new(|| train(0));

/// Each round starts from `memory`, on a seed that training never saw.
fn percent_won(player: Seat, others: Seat, memory: TronMemory) -> f64 {
    let wins = |round: &u32| {
        let corner = *round as usize % SEATS;
        play(
            start(UNSEEN_SEEDS + round, corner, player, others, memory),
            corner,
        )
        .winner()
            == Some(corner)
    };
    (0..TRIAL_ROUNDS).filter(wins).count() as f64 * 100.0 / f64::from(TRIAL_ROUNDS)
}

/// A ball's start and direction, in the defender's own frame.
#[derive(Clone, Copy)]
struct Shot(Vector, Vector);

#[derive(PartialEq)]
enum Fate {
    Stopped,
    Through { banked: bool },
    Wide,
}

impl Shot {
    /// From anywhere in the open outside the defender's quarter, in any direction.
    fn random(generator: &mut Mulberry32) -> Self {
        let mut within = |span: u32| (generator.next_u32() % (2 * span)) as i32 - span as i32;
        loop {
            let offset = Vector::new(within(480) * UNIT, within(480) * UNIT);
            let direction = Vector::new(within(1_000), within(1_000));
            let in_the_open = offset.x.abs() + offset.y.abs() < 620 * UNIT;
            if in_the_open && offset.x.max(offset.y) > 0 && direction != Vector::default() {
                return Self(CENTRE + offset, direction);
            }
        }
    }

    fn mirrored(self) -> Self {
        let mirror = |vector: Vector| Vector::new(vector.y, vector.x);
        Self(mirror(self.0), mirror(self.1))
    }

    /// What becomes of the shot, up to the first rail that it reaches, and the memory after it.
    fn fire(self, defender: Seat, corner: usize, memory: TronMemory) -> (Fate, TronMemory) {
        let mut state = start(1, corner, defender, Seat::Idle, memory);
        state
            .launch_ball(
                self.0.point_from_own(corner),
                self.1.direction_from_own(corner),
            )
            .unwrap();
        let mut banked = false;
        for _ in 0..360 {
            for event in state.step(&NO_INPUTS).iter() {
                match *event {
                    Event::Bounced { .. } => banked = true,
                    Event::Deflected { seat, .. } | Event::Caught { seat, .. }
                        if usize::from(seat) == corner =>
                    {
                        return (Fate::Stopped, *state.tron_memory());
                    }
                    Event::Deflected { .. } | Event::BrickLost { .. } => {
                        return (Fate::Wide, memory);
                    }
                    _ => {}
                }
            }
            let ball = state.balls()[0].position.point_to_own(corner);
            if ball.x + ball.y < 318 * UNIT {
                state.step(&NO_INPUTS);
                return (Fate::Through { banked }, *state.tron_memory());
            }
        }
        (Fate::Wide, memory)
    }
}

fn shots_where_hard(fate: &Fate, count: usize) -> Vec<Shot> {
    let mut generator = Mulberry32::new(7);
    std::iter::repeat_with(|| Shot::random(&mut generator))
        .filter(|shot| shot.fire(HARD, 0, TronMemory::default()).0 == *fate)
        .take(count)
        .collect()
}

static BANK_SHOTS: LazyLock<Vec<Shot>> =
    LazyLock::new(|| shots_where_hard(&Fate::Through { banked: true }, 200));

fn stopped(shots: &[Shot], corner: usize, memory: TronMemory) -> usize {
    shots
        .iter()
        .filter(|shot| shot.fire(TRON, corner, memory).0 == Fate::Stopped)
        .count()
}

#[test]
fn it_stops_bank_shots_that_beat_hard_in_every_corner_and_mirror() {
    let mirrored: Vec<_> = BANK_SHOTS.iter().map(|shot| shot.mirrored()).collect();
    for corner in 0..SEATS {
        for shots in [&*BANK_SHOTS, &mirrored] {
            for rounds in [200, 2_000] {
                let stopped = stopped(shots, corner, TRAINED[rounds]);
                assert!(
                    stopped >= 180,
                    "{stopped} in corner {corner} after {rounds} rounds"
                );
            }
        }
    }
}

#[test]
fn every_training_run_learns_the_bank_shots() {
    let rounds = [0, 20, 60, 200, 500, 1_000, 2_000];
    println!("bank shots stopped, of 200, after {rounds:?} rounds:");
    for memories in [&*TRAINED, &train(10_000), &train(20_000), &train(30_000)] {
        let curve = rounds.map(|rounds| stopped(&BANK_SHOTS, 0, memories[rounds]));
        println!("{curve:?}");
        assert!(curve.last() >= Some(&180));
    }
}

#[test]
fn it_still_stops_what_hard_stops() {
    let stopped = stopped(&shots_where_hard(&Fate::Stopped, 2_000), 0, TRAINED[2_000]);
    println!("{stopped} of 2,000 shots that hard stops");
    assert!(stopped >= 1_980);
}

#[test]
fn it_beats_three_hard_after_200_rounds_and_does_not_decline() {
    let [blank, early, late] =
        [0, 200, 2_000].map(|rounds| percent_won(TRON, HARD, TRAINED[rounds]));
    println!("won {blank:.1}% untrained, {early:.1}% after 200 rounds, {late:.1}% after 2,000");
    assert!(early >= 50.0 && early > blank);
    assert!(late >= early);
}

#[test]
fn untrained_it_is_at_least_as_good_as_easy() {
    let (easy, medium) = (Seat::Warlord(Warlord::Easy), Seat::Warlord(Warlord::Medium));
    let [tron, easy] =
        [TRON, easy].map(|player| percent_won(player, medium, TronMemory::default()));
    println!("against three medium: untrained Tron {tron:.1}%, easy {easy:.1}%");
    assert!(tron >= easy && tron >= 25.0);
}

/// So all that it gains, it gains from the table.
#[test]
fn until_its_first_strike_it_plays_exactly_as_hard() {
    assert_eq!(stopped(&BANK_SHOTS, 0, TronMemory::default()), 0);
    for seed in 0..20 {
        let [mut tron, mut hard] =
            [TRON, HARD].map(|player| start(seed, 0, player, HARD, TronMemory::default()));
        while tron.tron_memory().strikes() == 0 && tron.winner().is_none() {
            assert_eq!(
                (tron.corners(), tron.balls()),
                (hard.corners(), hard.balls())
            );
            tron.step(&NO_INPUTS);
            hard.step(&NO_INPUTS);
        }
    }
}

#[test]
fn a_miss_strikes_one_option_and_a_save_strikes_none() {
    let mut mastered = 0;
    for shot in BANK_SHOTS.iter() {
        let mut memory = TronMemory::default();
        for _ in 0..4 {
            let (fate, after) = shot.fire(TRON, 0, memory);
            if fate == Fate::Stopped {
                assert_eq!(after, memory);
                mastered += 1;
                break;
            }
            assert!(after.strikes_since(&memory) <= 1);
            memory = after;
        }
    }
    println!("{mastered} of 200 bank shots stopped by the fourth try");
    assert!(mastered >= 180);
}

#[test]
fn a_miss_that_is_no_fault_of_the_option_strikes_nothing() {
    let (mut shrunk_misses, mut lessons) = (0, 0);
    for seed in 0..20 {
        let mut setup = Setup::new(seed, [TRON, HARD, HARD, HARD]);
        setup.tuning.shrink_from_ticks = 1;
        setup.tuning.shrink_ticks = 2_400;
        let end = play(State::new(setup).unwrap(), 0);
        shrunk_misses += u32::from(!end.corners()[0].alive);
        lessons += end.tron_memory().strikes();
    }
    assert!(shrunk_misses > 0);
    assert_eq!(lessons, 0);
}

#[test]
fn a_state_saved_in_the_middle_of_a_lesson_goes_on_the_same() {
    let mut state = start(4, 0, TRON, HARD, TRAINED[5]);
    let straight = play(state, 0);
    while state.tick() < straight.tick() {
        if state.tick().is_multiple_of(37) {
            state = State::from_json(&state.to_json()).unwrap();
        }
        state.step(&NO_INPUTS);
    }
    assert_eq!(state.checksum(), straight.checksum());
}
