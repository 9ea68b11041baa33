//! A sequential probability ratio test of the first entrant against the second.
//!
//! A match scores the share of the pairs of their seats in which the first finished ahead: one of
//! five values. Its mean is the chance that their difference in rating predicts. The test is the
//! generalised one: each hypothesis gets the likeliest spread of scores that has its mean.

use serde::{Deserialize, Serialize};

use super::ratings::{Orders, SCALE};
use crate::Error;

const MAX_POINTS: f64 = 1_000.0;
/// Closer leads, or smaller risks, would take longer than any run.
const LEAST_GAP: f64 = 0.5;
const LEAST_RISK: f64 = 1e-6;
const QUARTERS: usize = 4;
const BISECTIONS: usize = 40;

/// Matches by their score, in quarters.
pub(super) type Scores = [u64; QUARTERS + 1];

/// Asks whether the first entrant leads the second by `high` rating points, or only by `low`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    low: f64,
    high: f64,
    alpha: f64,
    beta: f64,
}

/// Which hypothesis a test has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    /// The lead is more than `low`.
    Passed,
    /// The lead is less than `high`.
    Failed,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SprtStatus {
    /// What was asked.
    #[serde(flatten)]
    pub test: Sprt,
    /// The log likelihood ratio of `high` to `low`.
    pub llr: f64,
    /// The test ends when the ratio leaves these.
    pub bounds: [f64; 2],
    /// Matches in which the first was ahead in none of the pairs, a quarter, and so on.
    pub scores: [u64; 5],
    /// `None` while it is open, and in a spoiled run.
    pub decision: Option<Decision>,
}

impl Sprt {
    /// A lead of `low` passes with the chance `alpha`, and one of `high` fails with the chance `beta`.
    ///
    /// # Errors
    /// If the leads are out of order, under half a point apart or beyond 1,000 points, or a chance is
    /// not between a millionth and a half.
    pub fn new([low, high]: [f64; 2], alpha: f64, beta: f64) -> Result<Self, Error> {
        let test = Self {
            low,
            high,
            alpha,
            beta,
        };
        test.validate().map(|()| test)
    }

    /// The two leads that it tells apart.
    pub fn leads(&self) -> [f64; 2] {
        [self.low, self.high]
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        if !(-MAX_POINTS <= self.low
            && self.low + LEAST_GAP <= self.high
            && self.high <= MAX_POINTS)
        {
            return Err(Error::Spec(
                "the test takes two leads from -1000 to 1000 points, the lower first and at least 0.5 apart, as in 0,20",
            ));
        }
        if ![self.alpha, self.beta]
            .iter()
            .all(|&risk| (LEAST_RISK..0.5).contains(&risk))
        {
            return Err(Error::Spec(
                "the test's alpha and beta are at least 0.000001, and below 0.5",
            ));
        }
        Ok(())
    }

    pub(super) fn status(&self, scores: Scores) -> SprtStatus {
        let [low, high] = self
            .leads()
            .map(|lead| cost_of_mean(&scores, 1.0 / (1.0 + (-lead / SCALE).exp())));
        let llr = low - high;
        let bounds = [
            (self.beta / (1.0 - self.alpha)).ln(),
            ((1.0 - self.beta) / self.alpha).ln(),
        ];
        let decision = if llr <= bounds[0] {
            Some(Decision::Failed)
        } else {
            (llr >= bounds[1]).then_some(Decision::Passed)
        };
        SprtStatus {
            test: *self,
            llr,
            bounds,
            scores,
            decision,
        }
    }
}

/// In quarters. `None` unless both entrants are at the table.
pub(super) fn score(order: &[u8]) -> Option<usize> {
    let (mut firsts, mut seconds, mut pairs_ahead) = (0, 0, 0);
    for entrant in order {
        match entrant {
            0 => firsts += 1,
            1 => (seconds, pairs_ahead) = (seconds + 1, pairs_ahead + firsts),
            _ => {}
        }
    }
    (QUARTERS * pairs_ahead).checked_div(firsts * seconds)
}

pub(super) fn scores(orders: &Orders) -> Scores {
    let mut scores = Scores::default();
    for (order, count) in orders {
        if let Some(score) = score(order) {
            scores[score] += count;
        }
    }
    scores
}

/// The log likelihood that is lost by holding the scores to this mean. With a Lagrange multiplier
/// `m`, it is the greatest sum of `ln(1 + m * (score - mean))` that leaves no chance negative.
fn cost_of_mean(scores: &Scores, mean: f64) -> f64 {
    let seen = || {
        let counted = scores.iter().enumerate().filter(|&(_, &count)| count > 0);
        counted.map(|(score, &count)| (score as f64 / QUARTERS as f64 - mean, count as f64))
    };
    let (mut least, mut most) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..BISECTIONS {
        let middle = f64::midpoint(least, most);
        let slope: f64 = seen()
            .map(|(gap, count)| count * gap / (1.0 + middle * gap))
            .sum();
        *(if slope > 0.0 { &mut least } else { &mut most }) = middle;
    }
    let multiplier = f64::midpoint(least, most);
    seen()
        .map(|(gap, count)| count * (multiplier * gap).ln_1p())
        .sum()
}
