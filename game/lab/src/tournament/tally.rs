//! Sums from which any win rate and its error follow. Matches that share a seed are not independent,
//! so the seed is the unit of sampling. The sums are integers, so they add up alike in any order.

use bulwark_sim::SEATS;
use serde::{Deserialize, Serialize};

use crate::statistics::{POWER_MARGIN, RISK, critical_value, wilson};

/// Each entrant's wins in a seed, and then the number of its matches.
const TERMS: usize = SEATS + 1;

/// Fewer seeds than this may agree by chance, and understate the spread.
const SEEDS_THAT_SHOW_SPREAD: u64 = 20;

/// How much each entrant's win counts for.
pub(super) type Weights = [f64; SEATS];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tally {
    pub seeds: u64,
    sums: [u64; TERMS],
    products: [[u64; TERMS]; TERMS],
}

impl Tally {
    pub fn of_one_seed(wins: [u64; SEATS], matches: u64) -> Self {
        let sums: [u64; TERMS] = std::array::from_fn(|term| *wins.get(term).unwrap_or(&matches));
        Self {
            seeds: 1,
            sums,
            products: sums.map(|row| sums.map(|column| row * column)),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.seeds += other.seeds;
        for row in 0..TERMS {
            self.sums[row] += other.sums[row];
            for column in 0..TERMS {
                self.products[row][column] += other.products[row][column];
            }
        }
    }

    pub fn matches(&self) -> u64 {
        self.sums[SEATS]
    }

    pub fn wins(&self, entrant: usize) -> u64 {
        self.sums[entrant]
    }

    /// Whether `seeds` seeds of up to `orders` matches each could have given these sums.
    pub fn is_possible(&self, seeds: u64, orders: u64) -> bool {
        self.seeds == seeds
            && (seeds.max(1)..=seeds * orders).contains(&self.matches())
            && self.sums.iter().all(|&sum| sum <= self.matches())
            && self
                .products
                .as_flattened()
                .iter()
                .all(|&product| product <= self.matches() * orders)
    }

    /// The weighted wins per match, and the cluster-robust variance of that mean.
    fn estimate(&self, weights: Weights) -> (f64, f64) {
        let matches = self.matches() as f64;
        let mean = (0..SEATS)
            .map(|entrant| weights[entrant] * self.sums[entrant] as f64)
            .sum::<f64>()
            / matches;
        let factor = |term: usize| *weights.get(term).unwrap_or(&-mean);
        let pairs = (0..TERMS).flat_map(|row| (0..TERMS).map(move |column| (row, column)));
        let squared_residuals: f64 = pairs
            .map(|(row, column)| factor(row) * factor(column) * self.products[row][column] as f64)
            .sum();
        let seeds = self.seeds as f64;
        (
            mean,
            squared_residuals.max(0.0) / matches.powi(2) * seeds / (seeds - 1.0).max(1.0),
        )
    }

    /// An entrant's win rate, with Wilson's interval on the number of independent matches that would
    /// be as precise. That is taken to be no more than the matches and no fewer than the seeds.
    pub fn win_rate(&self, entrant: usize) -> (f64, [f64; 2]) {
        let (rate, variance) =
            self.estimate(std::array::from_fn(|other| f64::from(other == entrant)));
        let (seeds, matches) = (self.seeds as f64, self.matches() as f64);
        let trials = match rate * (1.0 - rate) {
            0.0 => seeds,
            spread => (spread / variance).clamp(seeds, matches),
        };
        (rate, wilson(rate, trials, critical_value(self.seeds, RISK)))
    }

    /// A difference between win rates, with an interval that misses it with the chance `risk`.
    pub fn difference(&self, weights: Weights, risk: f64) -> (f64, [f64; 2]) {
        let (mean, variance) = self.estimate(weights);
        // A few seeds that happen to agree show no spread, but the next might overturn them.
        let error = variance.sqrt().max(1.0 / self.seeds as f64);
        let half = error * critical_value(self.seeds, risk);
        (mean, [(mean - half).max(-1.0), (mean + half).min(1.0)])
    }

    /// The seeds with which a true difference of `lead` is found real in four runs of five, where
    /// one of so many `sides` wins each match.
    pub fn seeds_needed(
        &self,
        weights: Weights,
        sides: usize,
        lead: f64,
        risk: f64,
        orders: u64,
    ) -> u64 {
        let mut seed_variance = self.estimate(weights).1 * self.seeds as f64;
        if self.seeds < SEEDS_THAT_SHOW_SPREAD {
            let among_equals: f64 = weights
                .iter()
                .map(|weight| weight * weight / sides as f64)
                .sum();
            seed_variance = seed_variance.max(among_equals / orders as f64);
        }
        let is_enough = |&seeds: &u64| {
            let error = (seed_variance / seeds as f64).sqrt();
            critical_value(seeds, risk) * error.max(1.0 / seeds as f64) + POWER_MARGIN * error
                < lead
        };
        std::iter::successors(Some(self.seeds + 1), |seeds| {
            seeds.checked_add(1 + seeds / 20)
        })
        .find(is_enough)
        .unwrap_or(u64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::Mulberry32;

    use super::*;

    /// Entrants 0 and 1 are equals, but each seed favours one of them in nine matches of ten.
    fn lopsided_seeds(rng: &mut Mulberry32) -> Tally {
        let mut tally = Tally::default();
        for _ in 0..40 {
            let favourite = rng.below(2) as usize;
            let mut wins = [0; SEATS];
            for _ in 0..24 {
                wins[favourite ^ usize::from(rng.below(10) == 0)] += 1;
            }
            tally.add(&Tally::of_one_seed(wins, 24));
        }
        tally
    }

    #[test]
    fn intervals_cover_the_truth_when_seeds_decide_matches() {
        let mut rng = Mulberry32::new(1);
        let covers = |[low, high]: [f64; 2], truth: f64| u32::from(low <= truth && truth <= high);
        let (mut grouped, mut naive, mut differences) = (0, 0, 0);
        for _ in 0..1_000 {
            let tally = lopsided_seeds(&mut rng);
            let (rate, interval) = tally.win_rate(0);
            grouped += covers(interval, 0.5);
            naive += covers(wilson(rate, tally.matches() as f64, 1.96), 0.5);
            differences += covers(tally.difference([1.0, -1.0, 0.0, 0.0], RISK).1, 0.0);
        }
        assert!((930..=980).contains(&grouped), "{grouped}");
        assert!((930..=980).contains(&differences), "{differences}");
        assert!(naive < 500, "{naive}");
    }

    #[test]
    fn one_seed_proves_nothing() {
        let tally = Tally::of_one_seed([4, 0, 0, 0], 4);
        assert!(tally.win_rate(0).1[0] < 0.25);
        assert!(tally.difference([1.0, -1.0, 0.0, 0.0], RISK).1[0] < 0.0);
    }
}
