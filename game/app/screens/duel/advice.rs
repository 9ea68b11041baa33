//! What the player can hope for in a duel, and which move to suggest.

use std::collections::{BTreeMap, BTreeSet};

use bulwark_tron::duel::{Duel, Grid, Lessons, Position, Rules, Square, Trapper};

/// Where Tron may go from a position, or `None` if it captures.
fn replies(duel: &Duel, at: Position) -> Option<Vec<Square>> {
    let grid = Grid::new(duel.rules(), duel.lessons(), at);
    let choices = [grid.open(), grid.safe, grid.tron_moves];
    let first = choices.into_iter().find(|moves| !moves.is_empty());
    (!grid.capture).then(|| first.unwrap_or_default())
}

/// Whether the player, who is to move, could win if Tron made every mistake that it still can.
pub fn can_win(duel: &Duel) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![duel.position()]);
    while let Some(at) = waiting.pop() {
        if !seen.insert(at) {
            continue;
        }
        for enemy in duel.rules().enemy_moves(at) {
            match replies(duel, Position { enemy, ..at }) {
                _ if enemy == at.tron => return true,
                Some(moves) if moves.is_empty() => return true,
                Some(moves) => {
                    waiting.extend(moves.into_iter().map(|tron| Position { tron, enemy }))
                }
                None => {}
            }
        }
    }
    false
}

/// Whether these pieces can ever beat Tron, even before it has learned anything.
pub fn can_ever_win(rules: Rules) -> bool {
    Trapper::new(rules, 0).traps_left(&Lessons::BLANK) > 0
        || can_win(&Duel::new(rules, Lessons::BLANK, 0))
}

/// The square to suggest, with the reason in words. `None` unless the player is to move.
pub fn hint(duel: &Duel, trapper: &mut Trapper) -> Option<(Square, String)> {
    let (at, trap) = (duel.position(), trapper.choose(duel)?);
    let lasting = moves_lasted(duel);
    let lasts = |to| lasts_after(duel, &lasting, at, to).min(duel.moves_left() + 1);
    // The trapper looks only one move ahead for its own safety.
    let best = duel
        .legal_moves()
        .into_iter()
        .max_by_key(|to| (lasts(*to), *to == trap))?;
    let reason = if best == at.tron {
        "Capture Tron!"
    } else if lasts(best) == 0 {
        "But Tron reaches every square that you can, so this duel is lost."
    } else if lasts(best) < duel.moves_left() {
        "No square is safe for long, but there you last longest."
    } else if can_win(duel) {
        "Tron is easiest to trap in a corner."
    } else {
        "Tron cannot be caught from here, but that keeps you safe for a draw."
    };
    Some((best, format!("Try {best}, the golden square. {reason}")))
}

/// For each placement with the player to move, how many moves they can be sure to survive.
fn moves_lasted(duel: &Duel) -> BTreeMap<Position, u32> {
    let mut lasting: BTreeMap<_, _> = Position::placements().map(|at| (at, u32::MAX)).collect();
    loop {
        let best = |at: &Position| {
            let moves = duel.rules().enemy_moves(*at);
            let lasts = moves.map(|to| lasts_after(duel, &lasting, *at, to));
            (*at, lasts.max().unwrap_or(0))
        };
        let next: BTreeMap<_, _> = lasting.keys().map(best).collect();
        if next == lasting {
            return lasting;
        }
        lasting = next;
    }
}

fn lasts_after(duel: &Duel, lasting: &BTreeMap<Position, u32>, at: Position, enemy: Square) -> u32 {
    if enemy == at.tron {
        return u32::MAX;
    }
    replies(duel, Position { enemy, ..at }).map_or(0, |moves| {
        let onward = moves
            .into_iter()
            .map(|tron| lasting[&Position { tron, enemy }]);
        onward.min().unwrap_or(u32::MAX).saturating_add(1)
    })
}

#[cfg(test)]
mod tests {
    use bulwark_tron::duel::{Outcome, Piece};

    use super::*;

    fn against(enemy: Piece) -> Rules {
        Rules {
            enemy,
            ..Rules::default()
        }
    }

    #[test]
    fn the_usual_moves_cannot_be_beaten_by_a_rook_bishop_or_knight() {
        let hopeless = Piece::ALL
            .into_iter()
            .filter(|piece| !can_ever_win(against(*piece)));
        assert_eq!(
            hopeless.collect::<Vec<_>>(),
            [Piece::Rook, Piece::Bishop, Piece::Knight]
        );
    }

    #[test]
    fn a_player_who_takes_the_hints_is_captured_only_after_a_warning() {
        let mut unwarned = 0;
        for (piece, seed) in Piece::ALL
            .into_iter()
            .flat_map(|piece| (0..8).map(move |seed| (piece, seed)))
        {
            let mut duel = Duel::new(against(piece), Lessons::BLANK, seed);
            let (mut trapper, had_hope) = (Trapper::new(duel.rules(), seed), can_win(&duel));
            let mut warned = None;
            while let Some((to, words)) = hint(&duel, &mut trapper) {
                warned.get_or_insert(words.contains("last longest") || words.contains("lost"));
                duel.move_enemy(to).unwrap();
                duel.move_tron();
            }
            assert!(had_hope || duel.outcome() != Some(Outcome::EnemyWon));
            if warned == Some(false) {
                unwarned += 1;
                assert_ne!(duel.outcome(), Some(Outcome::TronWon), "{piece} {seed}");
            }
        }
        assert!(unwarned >= 16, "{unwarned}");
    }
}
