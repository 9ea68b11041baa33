//! An exhaustive solver that shares nothing with the crate: no symmetry, its own move generator,
//! and a search over all moves of both sides, unsafe ones too.

use std::collections::HashSet;

use bulwark_tron::duel::Piece;

pub type Cell = [i32; 2];

pub struct Solver {
    piece: Piece,
    steps: Vec<Cell>,
    /// (Tron, enemy), with Tron to move.
    lost: HashSet<(Cell, Cell)>,
}

fn on_board(cell: &Cell) -> bool {
    cell.iter().all(|value| (0..4).contains(value))
}

fn jumps([x, y]: Cell, steps: &[Cell]) -> Vec<Cell> {
    let signs = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
    let both_ways = steps.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
    both_ways
        .flat_map(|[a, b]| signs.map(|[p, q]| [x + a * p, y + b * q]))
        .filter(on_board)
        .collect()
}

impl Solver {
    pub fn new(piece: Piece, steps: &[Cell]) -> Self {
        let mut solver = Self {
            piece,
            steps: steps.to_vec(),
            lost: HashSet::new(),
        };
        let cells = || (0..16).map(|index| [index % 4, index / 4]);
        loop {
            let lost: HashSet<_> = cells()
                .flat_map(|tron| cells().map(move |enemy| (tron, enemy)))
                .filter(|&(tron, enemy)| {
                    let moves = solver.tron_moves(tron);
                    tron != enemy && moves.iter().all(|&to| solver.move_loses(to, enemy))
                })
                .collect();
            if lost == solver.lost {
                return solver;
            }
            solver.lost = lost;
        }
    }

    pub fn tron_moves(&self, tron: Cell) -> Vec<Cell> {
        jumps(tron, &self.steps)
    }

    pub fn enemy_moves(&self, tron: Cell, enemy: Cell) -> Vec<Cell> {
        let directions: &[Cell] = match self.piece {
            Piece::King => return jumps(enemy, &[[1, 0], [1, 1]]),
            Piece::Knight => return jumps(enemy, &[[2, 1]]),
            Piece::Rook => &[[1, 0]],
            Piece::Bishop => &[[1, 1]],
            Piece::Queen => &[[1, 0], [1, 1]],
        };
        let mut moves = Vec::new();
        for mut cell in jumps(enemy, directions) {
            let step = [cell[0] - enemy[0], cell[1] - enemy[1]];
            while on_board(&cell) {
                moves.push(cell);
                if cell == tron {
                    break;
                }
                cell = [cell[0] + step[0], cell[1] + step[1]];
            }
        }
        moves
    }

    pub fn is_lost(&self, tron: Cell, enemy: Cell) -> bool {
        self.lost.contains(&(tron, enemy))
    }

    /// Whether the enemy can force a win once Tron has moved to `to`.
    pub fn move_loses(&self, to: Cell, enemy: Cell) -> bool {
        let replies = self.enemy_moves(to, enemy);
        to != enemy
            && replies
                .iter()
                .any(|&reply| reply == to || self.is_lost(to, reply))
    }
}
