//! Short stories, and the fault simulator, over the testbed.

mod desync;
mod faults;
mod guards;
mod lobby;
mod partitions;
mod play;
mod simulator;
mod spectators;
mod takeover;

use crate::{
    Notice,
    testbed::{Link, Machine, World, ms},
};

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

fn has_rejoined(machine: &Machine, wanted: usize) -> bool {
    machine
        .notices
        .iter()
        .any(|notice| matches!(notice, Notice::Rejoined { seat, .. } if *seat == wanted))
}
