//! Tron's sparring partner. It looks ahead, as Tron never does.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Duel, Grid, Lessons, Outcome, Position, Rules, Side, Square, pick};
use crate::{Situation, Symmetry};

/// For each placement with Tron to move that the enemy can force a win from, the moves it needs.
#[derive(Clone, Debug)]
pub(super) struct ForcedWins {
    rules: Rules,
    moves_needed: BTreeMap<Position, u32>,
}

impl ForcedWins {
    pub(super) fn new(rules: Rules) -> Self {
        let mut wins = Self {
            rules,
            moves_needed: BTreeMap::new(),
        };
        for moves in 1.. {
            let found: Vec<_> = (Position::distinct().iter().copied())
                .filter(|&at| !wins.moves_needed.contains_key(&at) && !rules.tron_attacks(at))
                .filter(|&at| rules.safe_moves(at).all(|to| wins.punishes(at, to)))
                .collect();
            if found.is_empty() {
                break;
            }
            wins.moves_needed
                .extend(found.into_iter().flat_map(images).map(|at| (at, moves)));
        }
        wins
    }

    /// The first move of the enemy's quickest forced win, short of a capture.
    fn winning_reply(&self, at: Position) -> Option<Square> {
        let needed = |enemy| Some((self.moves_needed.get(&Position { enemy, ..at })?, enemy));
        let (_, reply) = self.rules.enemy_moves(at).filter_map(needed).min()?;
        Some(reply)
    }

    pub(super) fn invites_blunder(&self, grid: &Grid) -> bool {
        grid.open()
            .into_iter()
            .any(|to| self.punishes(grid.position, to))
    }

    fn punishes(&self, at: Position, tron: Square) -> bool {
        self.winning_reply(Position { tron, ..at }).is_some()
    }
}

/// One at random among the items with the highest score.
fn pick_best<T: Copy, S: Ord>(
    items: impl Iterator<Item = T>,
    score: impl Fn(T) -> S,
    generator: &mut fastrand::Rng,
) -> Option<T> {
    let scored: Vec<_> = items.map(|item| (score(item), item)).collect();
    let best = scored.iter().map(|(score, _)| score).max()?;
    let tied = scored.iter().filter(|(score, _)| score == best);
    pick(&tied.map(|&(_, item)| item).collect::<Vec<_>>(), generator)
}

fn images(at: Position) -> impl Iterator<Item = Position> {
    Symmetry::all().map(move |symmetry| at.image(symmetry))
}

/// Those with the highest score, in order. A placement scores as its mirror images do.
fn best_placements<S: Ord>(score: impl Fn(Position) -> S) -> Vec<Position> {
    let scored: Vec<_> = (Position::distinct().iter())
        .map(|&at| (score(at), at))
        .collect();
    let best = scored.iter().map(|(score, _)| score).max();
    let tied = scored.iter().filter(|(score, _)| Some(score) == best);
    let all: BTreeSet<_> = tied.flat_map(|&(_, at)| images(at)).collect();
    all.into_iter().collect()
}

/// The placements with the enemy to move that give both sides the best game these rules allow.
pub(super) fn fair_openings(wins: &ForcedWins) -> Vec<Position> {
    let rules = wins.rules;
    let score = |at: Position| {
        let mut escapes = rules.enemy_moves(at).map(|enemy| Position { enemy, ..at });
        (
            rules.can_meet(at) && rules.tron_moves(at).next().is_some(),
            !rules.enemy_attacks(at),
            escapes.any(|next| !rules.tron_attacks(next)),
            wins.winning_reply(at).is_none(),
            !rules.tron_attacks(at),
        )
    };
    best_placements(score)
}

/// An enemy that never misses a forced win, steers for positions in which Tron can still go wrong,
/// and plays one move in four at random so that no two duels need be alike.
#[derive(Clone, Debug)]
pub struct Trapper {
    wins: ForcedWins,
    generator: fastrand::Rng,
}

impl Trapper {
    /// An enemy for duels under `rules`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            wins: ForcedWins::new(rules),
            generator: fastrand::Rng::with_seed(seed),
        }
    }

    /// Its move, if the enemy is to move.
    pub fn choose(&mut self, duel: &Duel) -> Option<Square> {
        let (at, moves) = (duel.position(), duel.legal_moves());
        let forced = moves.contains(&at.tron).then_some(at.tron);
        if let Some(to) = forced.or_else(|| self.wins.winning_reply(at)) {
            return moves.contains(&to).then_some(to);
        }
        let sets_trap = self.generator.u32(..4) != 0;
        let score = |enemy| {
            let grid = Grid::new(duel.rules(), duel.lessons(), Position { enemy, ..at });

            (!grid.capture, sets_trap && self.wins.invites_blunder(&grid))
        };
        pick_best(moves.into_iter(), score, &mut self.generator)
    }

    /// Plays one whole duel, Tron first, from a position that Tron can hold if there is one.
    pub fn spar(&mut self, lessons: Lessons) -> Duel {
        let rules = self.wins.rules;
        let score = |at| {
            (
                !rules.tron_attacks(at),
                !self.wins.moves_needed.contains_key(&at),
            )
        };
        let start =
            pick(&best_placements(score), &mut self.generator).expect("the board has placements");
        let mut duel =
            Duel::from_position(rules, lessons, start, Side::Tron, self.generator.u64(..));
        while duel.outcome().is_none() {
            duel.move_tron();
            if let Some(to) = self.choose(&duel) {
                duel.move_enemy(to)
                    .expect("the trapper chooses among the legal moves");
            }
        }
        duel
    }
}

/// How a run of training duels went, from Tron's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Training {
    /// Duels played.
    pub games: u32,
    /// Duels that Tron won.
    pub wins: u32,
    /// Duels that nobody won.
    pub draws: u32,
    /// Duels that Tron lost.
    pub losses: u32,
    /// The number, from 1, of the last duel that Tron lost.
    pub last_loss: Option<u32>,
}

/// Plays `games` duels against a [`Trapper`], and adds what Tron learns to `lessons`.
pub fn train(rules: Rules, lessons: &mut Lessons, games: u32, seed: u64) -> Training {
    let mut trapper = Trapper::new(rules, seed);
    let mut training = Training {
        games,
        ..Training::default()
    };
    for game in 1..=games {
        let duel = trapper.spar(*lessons);
        *lessons = *duel.lessons();
        match duel.outcome() {
            Some(Outcome::TronWon) => training.wins += 1,
            Some(Outcome::EnemyWon) => {
                training.losses += 1;
                training.last_loss = Some(game);
            }
            Some(Outcome::Draw) | None => training.draws += 1,
        }
    }
    training
}
