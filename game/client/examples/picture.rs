//! The online picture in virtual time. `tests/benchmarks/virtual-picture` runs this.
//!
//! Usage: `picture wires MINUTES SEED` or `picture fairness ROUNDS SEED`

#[path = "../src/picture/model.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod model;
#[path = "../src/picture/watcher.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod watcher;

use bulwark_client::picture::{Drawn, Picture, Source, as_seen, has_touched};
use bulwark_person::Skill;
use bulwark_sim::{Arena, Event, Mode, Phase, SEATS, Seat, Setup, TICKS_PER_SECOND};
use model::{Line, Table};
use watcher::Watcher;

const NEAR: Line = Line::new(20.0, 0.0, 0.0, 0);
/// Each with its lines, how many machines are measured, and the targets for corrections and false hits.
const WIRES: [(&str, [Line; SEATS], usize, [f64; 2]); 5] = [
    (
        "60 ms, 3%",
        [Line::new(60.0, 0.0, 0.03, 0); SEATS],
        4,
        [1.0, 0.1],
    ),
    (
        "150 ms, 3%, jitter",
        [Line::new(130.0, 20.0, 0.03, 0); SEATS],
        4,
        [2.0, 0.1],
    ),
    (
        "250 ms, 5%",
        [Line::new(250.0, 0.0, 0.05, 1); SEATS],
        4,
        [5.0, 0.2],
    ),
    (
        "300 ms, 10%",
        [Line::new(300.0, 0.0, 0.1, 2); SEATS],
        4,
        [8.0, 0.3],
    ),
    (
        "20 ms, with one at 250",
        [NEAR, NEAR, NEAR, Line::new(480.0, 0.0, 0.0, 1)],
        3,
        [3.0, 0.1],
    ),
];

fn setup(seed: u32, arena: Option<Arena>, wins: u8) -> Setup {
    let mut setup = Setup::new(seed, [Seat::PERSON; SEATS]);
    setup.options.wins = wins;
    if let Some(arena) = arena {
        (setup.options.mode, setup.options.arena) = (Mode::Siege, arena);
        setup.options.runes = seed.is_multiple_of(3);
    }
    setup.settled()
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Plays each wire for so many `minutes` in each of `arenas`, where `None` is classic.
fn wires(arenas: &[Option<Arena>], minutes: u32, seed: u32) {
    for (label, lines, measured, targets) in WIRES {
        let mut counts = [[0; 4]; SEATS];
        let mut watchers: [Watcher; SEATS] = Default::default();
        for (&arena, seed) in arenas.iter().zip(seed..) {
            let mut table = Table::new(setup(seed, arena, 99), Skill::Casual, [0, 1, 2, 3], &lines);
            let mut fresh: [Watcher; SEATS] = Default::default();
            for _ in 0..minutes * 60 * TICKS_PER_SECOND {
                table.step_watched(&mut fresh);
            }
            for (seat, machine) in table.machines.iter().enumerate() {
                let [own, plain] = [machine.picture.flaws(), machine.picture.plain_flaws()];
                let more = [
                    own.corrections,
                    own.retracted_hits,
                    plain.corrections,
                    plain.retracted_hits,
                ];
                (counts[seat].iter_mut().zip(more)).for_each(|(count, more)| *count += more);
                watchers[seat].add(&fresh[seat]);
            }
        }
        let per_minute = |count: u32| f64::from(count) / f64::from(minutes * arenas.len() as u32);
        let worst =
            |count: &dyn Fn(usize) -> u32| per_minute((0..measured).map(count).max().unwrap_or(0));
        let [corrections, hits, plain, plain_hits] =
            [0, 1, 2, 3].map(|kind| worst(&|seat| counts[seat][kind]));
        println!(
            "{label}: {corrections:.1} corrections a minute ({}: {}) and {hits:.2} false hits ({}: {}); \
            {plain:.1} and {plain_hits:.2} without the cure",
            targets[0],
            verdict(corrections <= targets[0]),
            targets[1],
            verdict(hits <= targets[1]),
        );
        let mut all = Watcher::default();
        watchers[..measured]
            .iter()
            .for_each(|watcher| all.add(watcher));
        let share = |least, blazes_only| 100.0 * all.share_in_present(least, blazes_only);
        println!(
            "  {:.1} odd speeds, {:.2} bounces off air and {:.2} passes through a shield a minute; \
            in the present on arrival {:.1}%, and for 18 ticks {:.1}%",
            worst(&|seat| watchers[seat].odd_speeds),
            worst(&|seat| watchers[seat].bounces_off_air),
            worst(&|seat| watchers[seat].passes_through_shields),
            share(1, false),
            share(18, false)
        );
        if arenas != [None] {
            println!(
                "  blazes in the present for 8 ticks {:.1}%, and for 18 {:.1}%",
                share(8, true),
                share(18, true)
            );
        }
    }
}

/// One seat's share of the rounds, and of the blazes at its shield those that it parried.
fn odd_one_out(
    rounds: u32,
    seed: u32,
    lines: impl Fn(usize) -> ([usize; SEATS], Vec<Line>),
) -> [f64; 3] {
    let (mut wins, mut parries, mut shocks) = (0, 0, 0);
    for seed in seed..seed + rounds {
        let (odd, arena) = (
            seed as usize % SEATS,
            Arena::ALL[seed as usize / SEATS % Arena::ALL.len()],
        );
        let (owners, lines) = lines(odd);
        let mut table = Table::new(setup(seed, Some(arena), 1), Skill::Casual, owners, &lines);
        while !matches!(table.machines[0].confirmed.phase(), Phase::MatchOver { .. }) {
            table.step(|machine, drawn: Drawn| {
                let is_shock = |event: &&Event| matches!(**event, Event::Shocked { seat, .. } if usize::from(seat) == odd);
                shocks += u32::from(machine == owners[odd]) * drawn.events.iter().filter(is_shock).count() as u32;
            });
        }
        wins += u32::from(table.machines[0].confirmed.winner() == Some(odd));
        parries += table.machines[0].confirmed.corners()[odd].feats.parries;
    }
    let ratio = |part: u32, whole: u32| f64::from(part) / f64::from(whole);
    [
        ratio(wins, rounds),
        ratio(parries, rounds),
        ratio(parries, parries + shocks),
    ]
}

fn fairness(rounds: u32, seed: u32) {
    let couch = odd_one_out(rounds, seed, |_| ([0; SEATS], vec![Line::default()]));
    let far = odd_one_out(rounds, seed, |odd| {
        let line = |seat| {
            if seat == odd {
                Line::new(280.0, 0.0, 0.0, 0)
            } else {
                NEAR
            }
        };
        ([0, 1, 2, 3], (0..SEATS).map(line).collect())
    });
    let error = 100.0 * (0.25 * 0.75 / f64::from(rounds)).sqrt();
    println!(
        "One who is 150 ms from the others wins {:.1}% of {rounds} rounds, with a standard error of {error:.1} \
        (22 to 28: {}); on a couch, {:.1}%",
        100.0 * far[0],
        verdict((0.22..=0.28).contains(&far[0])),
        100.0 * couch[0],
    );
    println!(
        "Parries a round: {:.2}, and {:.2} on a couch (within a tenth: {}). Of the blazes that met the shield: {:.1}% and {:.1}%",
        far[1],
        couch[1],
        verdict((far[1] / couch[1] - 1.0).abs() <= 0.1),
        100.0 * far[2],
        100.0 * couch[2],
    );
}

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [job, amount, seed] = &arguments[..] else {
        anyhow::bail!("usage: picture wires MINUTES SEED, or picture fairness ROUNDS SEED");
    };
    let (amount, seed) = (amount.parse()?, seed.parse()?);
    match job.as_str() {
        "wires" => {
            println!("Siege, {amount} minutes in each arena; the worst player");
            wires(
                &Arena::ALL.iter().copied().map(Some).collect::<Vec<_>>(),
                amount,
                seed,
            );
            println!("Classic, {amount} minutes");
            wires(&[None], amount, seed);
        }
        "fairness" => fairness(amount, seed),
        _ => anyhow::bail!("there is no job called {job}; choose wires or fairness"),
    }
    Ok(())
}
