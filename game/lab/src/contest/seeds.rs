//! The seeds that a run has played, as the first and last of each stretch, in order.

use crate::Error;

pub(crate) type Stretches = Vec<[u32; 2]>;

/// `count` seeds from `first`, which go round at the end.
pub(crate) fn span(first: u32, count: u64) -> Stretches {
    match count
        .checked_sub(1)
        .map(|rest| first.wrapping_add(rest as u32))
    {
        None => Vec::new(),
        Some(last) if last < first => vec![[0, last], [first, u32::MAX]],
        Some(last) => vec![[first, last]],
    }
}

pub(crate) fn add(seeds: &mut Stretches, seed: u32) {
    seeds.push([seed; 2]);
    join(seeds);
}

/// The seeds of both runs, if they share none.
pub(crate) fn union(ours: &[[u32; 2]], theirs: &[[u32; 2]]) -> Result<Stretches, Error> {
    let mut seeds = [ours, theirs].concat();
    join(&mut seeds);
    match first_shared(&seeds) {
        None => Ok(seeds),
        Some(seed) => Err(Error::Results(format!(
            "both runs played seed {seed}, which would count twice; give each run a range of its own with --seed"
        ))),
    }
}

/// `None` if the stretches are backward, out of order, or overlap.
pub(crate) fn count(seeds: &[[u32; 2]]) -> Option<u64> {
    let length = |[first, last]: &[u32; 2]| Some(u64::from(last.checked_sub(*first)?) + 1);
    first_shared(seeds)
        .is_none()
        .then(|| seeds.iter().map(length).sum())?
}

/// How many of the seeds are `least` or above.
pub(crate) fn count_from(seeds: &[[u32; 2]], least: u32) -> u64 {
    let length =
        |&[first, last]: &[u32; 2]| (u64::from(last) + 1).saturating_sub(first.max(least).into());
    seeds.iter().map(length).sum()
}

/// Checks that a run to be resumed played `count` seeds from `first`, and no others.
pub(crate) fn check_start(seeds: &[[u32; 2]], first: u32, count: u64) -> Result<(), Error> {
    if seeds == span(first, count) {
        return Ok(());
    }
    Err(Error::Results(format!(
        "it played seeds {}, but this run starts at {first} and leaves none out",
        describe(seeds)
    )))
}

pub(crate) fn describe(seeds: &[[u32; 2]]) -> String {
    let stretches: Vec<String> = seeds
        .iter()
        .map(|[first, last]| format!("{first} to {last}"))
        .collect();
    stretches.join(", ")
}

/// Sorts, and makes neighbours one.
fn join(ranges: &mut Stretches) {
    ranges.sort_unstable();
    ranges.dedup_by(|[first, last], [_, earlier_last]| {
        let touches = earlier_last.checked_add(1) == Some(*first);
        if touches {
            *earlier_last = *last;
        }
        touches
    });
}

fn first_shared(sorted: &[[u32; 2]]) -> Option<u32> {
    sorted
        .windows(2)
        .find(|pair| pair[1][0] <= pair[0][1])
        .map(|pair| pair[1][0])
}
