//! Confidence intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The chance that a 95% interval misses.
pub(crate) const RISK: f64 = 0.05;

/// A lead must pass the critical value by so many standard errors to show in four runs of five.
pub(crate) const POWER_MARGIN: f64 = 0.8416;

/// An estimated number of matches, rounded up to two digits and then to a multiple of `unit`.
pub(crate) fn round_count(count: f64, unit: u64) -> u64 {
    let count = count.clamp(1.0, 1e15).ceil() as u64;
    count
        .next_multiple_of(10_u64.pow(count.ilog10().saturating_sub(1)))
        .next_multiple_of(unit)
}

/// How many standard errors an interval must span each way, when they come from so many `samples`.
pub(crate) fn critical_value(samples: u64, risk: f64) -> f64 {
    // The value has settled by this many degrees of freedom, and the library grows slow beyond.
    let freedom = samples.saturating_sub(1).clamp(1, 10_000) as f64;
    let distribution = StudentsT::new(0.0, 1.0, freedom).expect("the freedom is positive");
    distribution.inverse_cdf(1.0 - risk / 2.0)
}

/// Wilson's score interval, which stays honest at rates near 0 and 1.
pub(crate) fn wilson(rate: f64, trials: f64, critical: f64) -> [f64; 2] {
    let pull = critical * critical / trials;
    let centre = (rate + pull / 2.0) / (1.0 + pull);
    let half = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt() / (1.0 + pull);
    [
        (centre - half).clamp(0.0, rate),
        (centre + half).clamp(rate, 1.0),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_tables() {
        assert!((critical_value(11, RISK) - 2.228).abs() < 1e-3);
        assert!((critical_value(u64::MAX, RISK) - 1.960).abs() < 1e-3);
        let [low, high] = wilson(0.1, 100.0, 1.96);
        assert!((low - 0.0552).abs() < 1e-4 && (high - 0.1744).abs() < 1e-4);
    }
}
