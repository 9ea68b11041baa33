//! Short stories, and the fault simulator, over the testbed.

mod bystanders;
mod connections;
mod delays;
mod desync;
mod evenings;
mod fairness;
mod faults;
mod games;
mod guards;
mod lobby;
mod merges;
mod outages;
mod partitions;
mod play;
mod reloads;
pub(crate) mod scene;
mod seats;
mod simulator;
mod spectators;
mod takeover;

use std::time::Duration;

use crate::{
    Notice,
    testbed::{Link, Machine, World, ms},
};

const SEATS: usize = 4;
const TICKS_PER_SECOND: u32 = 120;

/// The hardest link on which play has to keep its speed: 250 ms there and back, and 5% loss.
fn far_apart(seed: u64) -> World {
    World::new(
        seed,
        Link {
            delay: ms(120),
            jitter: ms(10),
            loss_percent: 5,
            duplicate_percent: 0,
        },
    )
}

/// The seats and ticks of a machine's `Dropped` notices.
fn drops(machine: &Machine) -> Vec<(usize, u32)> {
    let drop = |notice: &Notice| match *notice {
        Notice::Dropped { seat, tick } => Some((seat, tick)),
        _ => None,
    };
    machine.notices.iter().filter_map(drop).collect()
}

fn times_benched(machine: &Machine) -> usize {
    let is_own = |notice: &&Notice| matches!(notice, Notice::Benched { is_local: true, .. });
    machine.notices.iter().filter(is_own).count()
}

/// Runs `play`, and gives the worst share of full speed and the longest stall among `machines`.
fn speed_of(
    world: &mut World,
    machines: &[usize],
    play: impl FnOnce(&mut World),
) -> (f64, Duration) {
    let (since, ticks) = (
        world.now,
        machines
            .iter()
            .map(|&machine| world[machine].shown_tick())
            .collect::<Vec<_>>(),
    );
    play(world);
    let played = machines
        .iter()
        .zip(ticks)
        .map(|(&machine, tick)| world[machine].shown_tick().saturating_sub(tick));
    let stalls = machines
        .iter()
        .map(|&machine| world[machine].session.stats().longest_stall);
    let full = (world.now - since).as_secs_f64() * f64::from(TICKS_PER_SECOND);
    (
        f64::from(played.min().unwrap()) / full,
        stalls.max().unwrap(),
    )
}

fn has_rejoined(machine: &Machine, wanted: usize) -> bool {
    machine
        .notices
        .iter()
        .any(|notice| matches!(notice, Notice::Rejoined { seat, .. } if *seat == wanted))
}
