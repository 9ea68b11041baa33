//! Ratings from finishing orders, by the Plackett-Luce model: the winner is drawn from the table in
//! proportion to strength, then the second from those who are left, and so on.

use std::collections::BTreeMap;

/// Rating points for one unit of log strength. As in Elo, 400 points are odds of ten to one.
pub(super) const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
const MAX_STEPS: usize = 100;
const TOLERANCE: f64 = 1e-10;

/// How often each finishing order of entrants came about.
pub(super) type Orders = BTreeMap<Vec<u8>, u64>;
type Matrix = Vec<Vec<f64>>;

pub(super) struct Ratings {
    /// In points, with a mean of 0.
    pub points: Vec<f64>,
    /// The covariance of the log strengths if the model is true.
    model: Matrix,
    /// The same as the matches' own spread gives it (the sandwich estimate), which needs no true model.
    robust: Matrix,
}

impl Ratings {
    /// The most likely ratings, by Newton's method.
    pub fn fit(entrants: usize, orders: &Orders) -> Self {
        let mut strengths = vec![0.0; entrants];
        let mut sums = Sums::new(&strengths, orders);
        for _ in 0..MAX_STEPS {
            let step = times(&inverse(sums.information.clone()), &sums.score);
            let longest = step
                .iter()
                .fold(0.0, |most: f64, part| most.max(part.abs()));
            if longest < TOLERANCE {
                break;
            }
            // Far from the answer, a whole step overshoots.
            for (strength, part) in strengths.iter_mut().zip(step) {
                *strength += part / longest.max(1.0);
            }
            sums = Sums::new(&strengths, orders);
        }
        let model = inverse(sums.information);
        let robust = model
            .iter()
            .map(|row| times(&model, &times(&sums.spread, row)))
            .collect();
        Self {
            points: strengths.iter().map(|strength| strength * SCALE).collect(),
            model,
            robust,
        }
    }

    /// The standard error of an entrant's distance from the mean, in points.
    pub fn error(&self, entrant: usize) -> f64 {
        let share = 1.0 / self.points.len() as f64;
        self.error_of(|other| f64::from(other == entrant) - share)
    }

    pub fn error_of_difference(&self, one: usize, another: usize) -> f64 {
        self.error_of(|entrant| f64::from(entrant == one) - f64::from(entrant == another))
    }

    /// The larger estimate is taken, since a few matches that happen to agree show no spread.
    fn error_of(&self, weight: impl Fn(usize) -> f64) -> f64 {
        let weights: Vec<f64> = (0..self.points.len()).map(weight).collect();
        let variance = |covariance| dot(&weights, &times(covariance, &weights));
        variance(&self.model).max(variance(&self.robust)).sqrt() * SCALE
    }
}

/// Of the log likelihood: its gradient, its negated Hessian, and the squares of each match's gradient.
struct Sums {
    score: Vec<f64>,
    information: Matrix,
    spread: Matrix,
}

impl Sums {
    fn new(strengths: &[f64], orders: &Orders) -> Self {
        let entrants = strengths.len();
        let mut sums = Self {
            score: vec![0.0; entrants],
            // Only differences can be known. This holds the mean at 0, and adds nothing to their errors.
            information: vec![vec![1.0; entrants]; entrants],
            spread: vec![vec![0.0; entrants]; entrants],
        };
        let odds: Vec<f64> = strengths.iter().map(|strength| strength.exp()).collect();
        for (order, &count) in orders {
            sums.add(&odds, order, count as f64);
        }
        // One drawn duel for each entrant, shared among its rivals, keeps the rating of one who never
        // loses finite.
        let spread = sums.spread.clone();
        for one in 0..entrants as u8 {
            for other in (0..entrants as u8).filter(|&other| other != one) {
                sums.add(&odds, &[one, other], 0.5 / (entrants - 1) as f64);
            }
        }
        Self { spread, ..sums }
    }

    fn add(&mut self, odds: &[f64], order: &[u8], weight: f64) {
        let entrant = |place: usize| usize::from(order[place]);
        let mut score = [0.0; bulwark_sim::SEATS];
        for drawn in 0..order.len() - 1 {
            let left = drawn..order.len();
            let total: f64 = left.clone().map(|place| odds[entrant(place)]).sum();
            let chance = |place| odds[entrant(place)] / total;
            score[drawn] += 1.0;
            for place in left.clone() {
                score[place] -= chance(place);
                for other in left.clone() {
                    self.information[entrant(place)][entrant(other)] +=
                        weight * chance(place) * (f64::from(place == other) - chance(other));
                }
            }
        }
        for place in 0..order.len() {
            self.score[entrant(place)] += weight * score[place];
            for other in 0..order.len() {
                self.spread[entrant(place)][entrant(other)] += weight * score[place] * score[other];
            }
        }
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn times(matrix: &Matrix, vector: &[f64]) -> Vec<f64> {
    matrix.iter().map(|row| dot(row, vector)).collect()
}

/// Gauss-Jordan in place. A positive definite matrix needs no choice of pivots.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= divisor);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            for (cell, above) in row.iter_mut().zip(&pivot_row) {
                *cell -= factor * above;
            }
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}
