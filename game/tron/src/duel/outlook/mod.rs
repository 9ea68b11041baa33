//! What the enemy can hope for against a Tron that knows what it knows now.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::training::{ForcedWins, fair_openings};
use super::{Duel, Grid, Lessons, Position, Rules, Square, Trapper, pick};
use crate::{Situation, Symmetry};

const NEVER: u32 = u32::MAX;

/// A value for each pair of squares.
type Table<T> = [T; 256];

fn index(at: Position) -> usize {
    usize::from(at.tron.option()) * 16 + usize::from(at.enemy.option())
}

/// What becomes of the enemy after the best move that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The move captures Tron.
    Capture,
    /// The enemy can keep safe to the end, and may yet win.
    Hope,
    /// The enemy can keep safe to the end, but could win only by giving that up.
    SafeOrHope,
    /// The enemy can keep safe to the end, and cannot win.
    Draw,
    /// Tron may yet force a capture, whatever the enemy does.
    Danger,
    /// Tron captures at once, whatever the enemy does.
    Lost,
}

/// Every duel that can follow under one set of rules and lessons, searched to its end.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// The placements that a duel may start from.
    openings: Vec<Position>,
    enemy_moves: Table<Vec<Square>>,
    /// Where Tron may go. There is nowhere if it captures.
    replies: Table<Option<Vec<Square>>>,
    /// With Tron to move: whether it has an open move after which the enemy can force a win.
    can_go_wrong: Table<bool>,
    /// With the enemy to move: how many moves it needs to win, if Tron makes every mistake.
    moves_to_win: Table<u32>,
    /// With the enemy to move: how many moves it can be sure to survive.
    moves_lasted: Table<u32>,
}

impl Outlook {
    /// Searches all placements.
    pub fn new(rules: Rules, lessons: &Lessons) -> Self {
        let wins = ForcedWins::new(rules);
        let mut outlook = Self {
            openings: fair_openings(&wins),
            enemy_moves: std::array::from_fn(|_| Vec::new()),
            replies: std::array::from_fn(|_| None),
            can_go_wrong: [false; 256],
            moves_to_win: [NEVER; 256],
            moves_lasted: [NEVER; 256],
        };
        for grid in Grid::table(rules, lessons) {
            let can_go_wrong = !grid.capture && wins.invites_blunder(&grid);
            let enemy_moves: Vec<_> = rules.enemy_moves(grid.position).collect();
            let choices = [grid.open(), grid.safe, grid.tron_moves];
            let replies = choices.into_iter().find(|moves| !moves.is_empty());
            let replies = replies.unwrap_or_default();
            for symmetry in Symmetry::all() {
                let at = index(grid.position.image(symmetry));
                let image = |moves: &[Square]| moves.iter().map(|to| to.image(symmetry)).collect();
                outlook.enemy_moves[at] = image(&enemy_moves);
                outlook.replies[at] = (!grid.capture).then(|| image(&replies));
                outlook.can_go_wrong[at] = can_go_wrong;
            }
        }
        while outlook.look_further() {}
        if outlook.can_be_caught() {
            let moves_to_win = outlook.moves_to_win;
            (outlook.openings).retain(|at| moves_to_win[index(*at)] <= Duel::MOVE_LIMIT);
        }
        outlook
    }

    /// Whether a new duel can be won, if Tron makes every mistake that it still can.
    pub fn can_be_caught(&self) -> bool {
        let mut openings = self.openings.iter();
        openings.any(|at| self.moves_to_win[index(*at)] <= Duel::MOVE_LIMIT)
    }

    /// In how many of the 33 positions Tron still has an open move that loses.
    pub fn mistakes(&self) -> usize {
        let distinct = Position::distinct().iter();
        distinct.filter(|at| self.can_go_wrong[index(**at)]).count()
    }

    /// How many of those a new duel can come to.
    pub fn mistakes_in_reach(&self) -> usize {
        let (mut waiting, mut seen) = (self.openings.clone(), [false; 256]);
        let mut rows = BTreeSet::new();
        while let Some(from) = waiting.pop() {
            for &enemy in &self.enemy_moves[index(from)] {
                let at = Position { enemy, ..from };
                if std::mem::replace(&mut seen[index(at)], true) {
                    continue;
                }
                if self.can_go_wrong[index(at)] {
                    rows.extend(at.reduced().map(|(row, _)| row));
                }
                waiting.extend(self.after_reply(at));
            }
        }
        rows.len()
    }

    /// The enemy's best move in a duel under these rules and lessons, if it is to move.
    pub fn hint(&self, duel: &Duel, trapper: &mut Trapper) -> Option<(Square, Prospect)> {
        let (from, left, trap) = (duel.position(), duel.moves_left(), trapper.choose(duel)?);
        let after = |enemy| Position { enemy, ..from };
        let lasts = |to| self.lasts_after(after(to)).min(left);
        let may_win = |to| self.needs_after(after(to)) <= left;
        let moves = &self.enemy_moves[index(from)];
        // The trapper looks only one move ahead for its own safety.
        let best = *(moves.iter()).max_by_key(|&&to| (lasts(to), may_win(to), to == trap))?;
        let prospect = match lasts(best) {
            _ if best == from.tron => Prospect::Capture,
            0 => Prospect::Lost,
            moves if moves < left => Prospect::Danger,
            _ if may_win(best) => Prospect::Hope,
            _ if moves.iter().any(|&to| may_win(to)) => Prospect::SafeOrHope,
            _ => Prospect::Draw,
        };
        Some((best, prospect))
    }

    /// A fair opening: one that can be won, if any can.
    pub(super) fn opening(&self, generator: &mut fastrand::Rng) -> Position {
        pick(&self.openings, generator).expect("the board has placements")
    }

    /// Carries both tables at least one move further. Returns whether anything changed.
    fn look_further(&mut self) -> bool {
        let before = (self.moves_to_win, self.moves_lasted);
        for from in Position::placements() {
            let moves = self.enemy_moves[index(from)].iter();
            let after = moves.map(|&enemy| Position { enemy, ..from });
            let needs = after.clone().map(|at| self.needs_after(at)).min();
            let lasts = after.map(|at| self.lasts_after(at)).max();
            self.moves_to_win[index(from)] = needs.unwrap_or(NEVER);
            self.moves_lasted[index(from)] = lasts.unwrap_or(0);
        }
        before != (self.moves_to_win, self.moves_lasted)
    }

    fn after_reply(&self, at: Position) -> impl Iterator<Item = Position> {
        let replies = self.replies[index(at)].iter().flatten();
        replies.map(move |&tron| Position { tron, ..at })
    }

    /// The moves to a win, counting the one that led to `at`.
    fn needs_after(&self, at: Position) -> u32 {
        match &self.replies[index(at)] {
            _ if at.enemy == at.tron => 1,
            // Tron loses for want of a move, unless that was the enemy's last.
            Some(replies) if replies.is_empty() => 2,
            _ => (self.after_reply(at))
                .map(|next| self.moves_to_win[index(next)].saturating_add(1))
                .min()
                .unwrap_or(NEVER),
        }
    }

    /// The moves survived, counting the one that led to `at`.
    fn lasts_after(&self, at: Position) -> u32 {
        match &self.replies[index(at)] {
            _ if at.enemy == at.tron => NEVER,
            None => 0,
            Some(_) => (self.after_reply(at))
                .map(|next| self.moves_lasted[index(next)].saturating_add(1))
                .min()
                .unwrap_or(NEVER),
        }
    }
}
