//! Ratings from finishing orders, by the Plackett-Luce model: the winner is drawn from the table in
//! proportion to strength, then the second from those who are left, and so on.
//!
//! This crate is internal to Bulwark: any release may change it.

use std::collections::BTreeMap;

/// Rating points for one unit of log strength. As in Elo, 400 points are odds of ten to one.
pub const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// The most entrants in one finishing order.
pub const MAX_TABLE: usize = 4;
const MAX_STEPS: usize = 100;
const TOLERANCE: f64 = 1e-10;

/// How often each finishing order came about. Entrants are numbered from 0.
pub type Orders<Entrant> = BTreeMap<Vec<Entrant>, u64>;
type Matrix = Vec<Vec<f64>>;

/// The most likely ratings to within a tenth of a point, with a mean of 0. It takes time and memory
/// by the square of `entrants`, where [`Ratings::fit`] takes time by the cube.
pub fn points<E: Copy + Into<usize>>(entrants: usize, orders: &Orders<E>) -> Vec<f64> {
    let (strengths, _) = most_likely(entrants, orders, 0.1 / SCALE);
    strengths.iter().map(|strength| strength * SCALE).collect()
}

/// The log strengths, by Newton's method, and the information about them.
fn most_likely<E: Copy + Into<usize>>(
    entrants: usize,
    orders: &Orders<E>,
    tolerance: f64,
) -> (Vec<f64>, Matrix) {
    let mut strengths = vec![0.0; entrants];
    let mut sums = Sums::new(&strengths, orders);
    for _ in 0..MAX_STEPS {
        let step = solve(&sums.information, &sums.score);
        let longest = step
            .iter()
            .fold(0.0, |most: f64, part| most.max(part.abs()));
        if longest < tolerance {
            break;
        }
        // Far from the answer, a whole step overshoots.
        for (strength, part) in strengths.iter_mut().zip(step) {
            *strength += part / longest.max(1.0);
        }
        sums = Sums::new(&strengths, orders);
    }
    (strengths, sums.information)
}

/// Ratings with their errors.
pub struct Ratings {
    /// In points, with a mean of 0.
    pub points: Vec<f64>,
    /// The covariance of the log strengths if the model is true.
    model: Matrix,
    /// The same as the matches' own spread gives it (the sandwich estimate), which needs no true model.
    robust: Matrix,
}

impl Ratings {
    /// The most likely ratings.
    pub fn fit<E: Copy + Into<usize>>(entrants: usize, orders: &Orders<E>) -> Self {
        let (strengths, information) = most_likely(entrants, orders, TOLERANCE);
        let (model, spread) = (inverse(information), spread(&strengths, orders));
        let robust = model
            .iter()
            .map(|row| times(&model, &times(&spread, row)))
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

    /// The standard error of the difference between two entrants, in points.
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

/// Of the log likelihood: its gradient, and its negated Hessian.
struct Sums {
    score: Vec<f64>,
    information: Matrix,
}

impl Sums {
    fn new<E: Copy + Into<usize>>(strengths: &[f64], orders: &Orders<E>) -> Self {
        let odds: Vec<f64> = strengths.iter().map(|strength| strength.exp()).collect();
        let mut sums = Self::before_any_match(&odds);
        for (order, &count) in orders {
            let (weight, entrant) = (count as f64, |place: usize| order[place].into());
            let score = score_of(&odds, order, |place, other, information| {
                sums.information[entrant(place)][entrant(other)] += weight * information;
            });
            for (place, part) in score.iter().enumerate().take(order.len()) {
                sums.score[entrant(place)] += weight * part;
            }
        }
        sums
    }

    /// One drawn duel for each entrant, shared among its rivals, keeps the rating of one who never
    /// loses finite.
    fn before_any_match(odds: &[f64]) -> Self {
        let weight = 1.0 / (odds.len().max(2) - 1) as f64;
        let row = |(one, own): (usize, &f64)| {
            let chances = odds.iter().map(|other| own / (own + other));
            let score = chances.clone().map(|chance| weight * (0.5 - chance));
            let duels: Vec<f64> = chances.map(|it| weight * it * (1.0 - it)).collect();
            // Only differences can be known. The 1 holds the mean at 0, and adds nothing to their errors.
            let mut row: Vec<f64> = duels.iter().map(|duel| 1.0 - duel).collect();
            row[one] += duels.iter().sum::<f64>();
            (score.sum::<f64>(), row)
        };
        let (score, information) = odds.iter().enumerate().map(row).unzip();
        Self { score, information }
    }
}

/// One match's gradient, by place. `inform` is given each term of its negated Hessian, by two places.
fn score_of<E: Copy + Into<usize>>(
    odds: &[f64],
    order: &[E],
    mut inform: impl FnMut(usize, usize, f64),
) -> [f64; MAX_TABLE] {
    let mut score = [0.0; MAX_TABLE];
    let odds: [f64; MAX_TABLE] =
        std::array::from_fn(|place| order.get(place).map_or(0.0, |&it| odds[it.into()]));
    for drawn in 0..order.len().saturating_sub(1) {
        let total: f64 = odds[drawn..].iter().sum();
        let chances = odds.map(|own| own / total);
        score[drawn] += 1.0;
        for place in drawn..order.len() {
            score[place] -= chances[place];
            for other in drawn..order.len() {
                let information = chances[place] * (f64::from(place == other) - chances[other]);
                inform(place, other, information);
            }
        }
    }
    score
}

/// The squares of each match's gradient.
fn spread<E: Copy + Into<usize>>(strengths: &[f64], orders: &Orders<E>) -> Matrix {
    let odds: Vec<f64> = strengths.iter().map(|strength| strength.exp()).collect();
    let mut spread = vec![vec![0.0; odds.len()]; odds.len()];
    for (order, &count) in orders {
        let score = score_of(&odds, order, |_, _, _| {});
        for (&one, first) in order.iter().zip(score) {
            for (&other, second) in order.iter().zip(score) {
                spread[one.into()][other.into()] += count as f64 * first * second;
            }
        }
    }
    spread
}

/// The vector that a positive definite `matrix` takes to `goal`, by conjugate gradients scaled by
/// its diagonal. It is near enough for a step of Newton's.
fn solve(matrix: &Matrix, goal: &[f64]) -> Vec<f64> {
    let scaled = |rest: &[f64]| -> Vec<f64> {
        let parts = rest.iter().enumerate();
        parts.map(|(at, part)| part / matrix[at][at]).collect()
    };
    let (mut answer, mut rest) = (vec![0.0; goal.len()], goal.to_vec());
    let mut way = scaled(&rest);
    let mut size = dot(&rest, &way);
    let enough = size * 1e-16;
    for _ in 0..MAX_STEPS {
        if size <= enough {
            break;
        }
        let moved = times(matrix, &way);
        let length = size / dot(&way, &moved);
        for at in 0..goal.len() {
            answer[at] += length * way[at];
            rest[at] -= length * moved[at];
        }
        let next = scaled(&rest);
        let last_size = std::mem::replace(&mut size, dot(&rest, &next));
        for (part, next) in way.iter_mut().zip(next) {
            *part = next + size / last_size * *part;
        }
    }
    answer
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_ratings_are_the_full_ones_even_of_groups_that_hardly_meet() {
        let mut orders: Orders<u16> = (0..39).map(|at| (vec![at, at + 1], 9)).collect();
        orders.extend((0..37).map(|at| (vec![at + 2, at, at + 3, at + 1], 2)));
        let (quick, full) = (points(41, &orders), Ratings::fit(41, &orders).points);
        assert!(quick.iter().zip(&full).all(|(a, b)| (a - b).abs() < 0.2));
        assert!(quick[0] > quick[20] + 100.0 && quick.iter().sum::<f64>().abs() < 1.0);
    }

    #[test]
    fn nobody_and_one_alone_can_be_rated() {
        let orders = Orders::from([(vec![0_u16], 3)]);
        assert_eq!(points(1, &orders), [0.0]);
        assert!(points(0, &Orders::<u16>::new()).is_empty());
    }
}
