//! An arena that is being edited, and its history. It may be past the limits meanwhile.

use bulwark_sim::{Fault, MAX_PIECES, Motion, Piece, PieceKind, Plan, Refusal};
use macroquad::math::{Vec2, vec2};

/// Places and sizes go by steps of this many units.
pub const GRID: i16 = 10;
pub const MIDDLE: Vec2 = Vec2::splat(500.0);
pub const LONGEST_SECONDS: u8 = 60;
const MAX_UNDOS: usize = 500;

/// The part of a piece that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Body,
    Size,
    /// Where a sliding piece turns back.
    FarEnd,
}

pub struct Draft {
    pub plan: Plan,
    pub selected: Option<usize>,
    /// The plan after the last whole change, which is one step of the history.
    settled: Plan,
    undos: Vec<Plan>,
    redos: Vec<Plan>,
}

impl Draft {
    pub fn new(plan: Plan) -> Self {
        Self {
            selected: (!plan.pieces.is_empty()).then_some(0),
            settled: plan.clone(),
            plan,
            undos: Vec::new(),
            redos: Vec::new(),
        }
    }

    pub fn piece(&self) -> Option<Piece> {
        self.plan.pieces.get(self.selected?).copied()
    }

    /// Replaces the selected piece. One that would move too fast is slowed.
    pub fn set_piece(&mut self, mut piece: Piece) {
        let is_too_fast = |piece| {
            let alone = Plan {
                pieces: vec![piece],
                ..Plan::default()
            };
            matches!(
                alone.arena(),
                Err(Refusal::Piece {
                    fault: Fault::TooFast,
                    ..
                })
            )
        };
        while seconds_of(piece.motion) < LONGEST_SECONDS && is_too_fast(piece) {
            piece.motion = taking(piece.motion, seconds_of(piece.motion) + 1);
        }
        if let Some(index) = self.selected {
            self.plan.pieces[index] = piece;
        }
    }

    /// Adds a piece where there is room, and selects it. False if the arena is full.
    pub fn add(&mut self, kind: PieceKind) -> bool {
        if self.plan.pieces.len() >= MAX_PIECES {
            return false;
        }
        let spots = [200, 350, 80]
            .into_iter()
            .flat_map(|y| [500, 420, 580].map(|x| [x, y]));
        let is_free = |at: &[i16; 2]| {
            let mut with_it = self.plan.clone();
            with_it.pieces.push(Piece::new(kind, *at));
            with_it.arena().is_ok() && !self.plan.pieces.iter().any(|other| other.at == *at)
        };
        let at = spots.clone().find(is_free).unwrap_or([500, 200]);
        self.selected = Some(self.plan.pieces.len());
        self.plan.pieces.push(Piece::new(kind, at));
        true
    }

    pub fn remove(&mut self) {
        if let Some(index) = self.selected {
            self.plan.pieces.remove(index);
            self.keep_selection();
        }
    }

    /// Where a handle of the selected piece's unturned copy is.
    pub fn handle(&self, handle: Handle) -> Option<Vec2> {
        let piece = self.piece()?;
        Some(match (handle, piece.motion) {
            (Handle::Body, _) => point(piece.at),
            (Handle::Size, _) if piece.kind.is_round() => {
                point(piece.at) + point([piece.radius, 0])
            }
            (Handle::Size, _) => point(piece.at) + point(piece.size) / 2.0,
            (Handle::FarEnd, Motion::Slide { to, .. }) => point(to),
            (Handle::FarEnd, _) => return None,
        })
    }

    /// Brings that handle as near to `to` as the grid and the piece's sizes allow.
    pub fn drag(&mut self, handle: Handle, to: Vec2) {
        let Some(mut piece) = self.piece() else {
            return;
        };
        let (least, most) = piece.kind.sizes().into_inner();
        let reach = (to - point(piece.at)).abs();
        match (handle, &mut piece.motion) {
            (Handle::Body, motion) => {
                if let Motion::Slide { to: end, .. } = motion {
                    *end = snapped(point(*end) + point(snapped(to)) - point(piece.at));
                }
                piece.at = snapped(to);
            }
            (Handle::Size, _) if piece.kind.is_round() => {
                piece.radius = ((reach.length() / 2.0).round() as i16)
                    .saturating_mul(2)
                    .clamp(least, most);
            }
            (Handle::Size, _) => {
                piece.size = snapped(2.0 * reach).map(|side| side.clamp(least, most))
            }
            (Handle::FarEnd, Motion::Slide { to: end, .. }) => *end = snapped(to),
            (Handle::FarEnd, _) => {}
        }
        self.set_piece(piece);
    }

    /// Whether there are changes that are not settled.
    pub fn is_changing(&self) -> bool {
        self.plan != self.settled
    }

    /// Makes all changes since the last call one step of the history.
    pub fn settle(&mut self) {
        if self.is_changing() {
            self.undos
                .push(std::mem::replace(&mut self.settled, self.plan.clone()));
            self.undos
                .drain(..self.undos.len().saturating_sub(MAX_UNDOS));
            self.redos.clear();
        }
    }

    /// Takes back the changes that are not settled.
    pub fn cancel(&mut self) {
        self.plan = self.settled.clone();
        self.keep_selection();
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(plan) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.settled, plan));
            self.cancel();
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(plan) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.settled, plan));
            self.cancel();
        }
    }

    /// The newest plan that is within the limits.
    pub fn last_allowed(&self) -> Option<&Plan> {
        let mut plans = [&self.plan, &self.settled]
            .into_iter()
            .chain(self.undos.iter().rev());
        plans.find(|plan| plan.arena().is_ok())
    }

    fn keep_selection(&mut self) {
        let last = self.plan.pieces.len().checked_sub(1);
        self.selected = last.map(|last| self.selected.map_or(last, |index| index.min(last)));
    }
}

pub fn point([x, y]: [i16; 2]) -> Vec2 {
    vec2(x.into(), y.into())
}

pub fn snapped(at: Vec2) -> [i16; 2] {
    let steps = at.clamp(Vec2::ZERO, 2.0 * MIDDLE) / f32::from(GRID);
    steps.to_array().map(|steps| steps.round() as i16 * GRID)
}

/// How long one lap takes, or 0.
pub fn seconds_of(motion: Motion) -> u8 {
    match motion {
        Motion::Still => 0,
        Motion::Orbit { seconds } => seconds.unsigned_abs(),
        Motion::Slide { seconds, .. } => seconds,
    }
}

/// The same motion, with a lap of so many `seconds`.
pub fn taking(motion: Motion, seconds: u8) -> Motion {
    let seconds = seconds.min(LONGEST_SECONDS);
    match motion {
        Motion::Still => motion,
        Motion::Orbit { seconds: old } if old < 0 => Motion::Orbit {
            seconds: -(seconds as i8),
        },
        Motion::Orbit { .. } => Motion::Orbit {
            seconds: seconds as i8,
        },
        Motion::Slide { to, .. } => Motion::Slide { to, seconds },
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::Mulberry32;

    use super::*;

    fn with(kind: PieceKind) -> Draft {
        let mut draft = Draft::new(Plan::default());
        assert!(draft.add(kind));
        draft.settle();
        draft
    }

    #[test]
    fn each_kind_arrives_within_the_limits_and_a_full_arena_takes_no_more() {
        for &kind in PieceKind::ALL {
            let mut draft = with(kind);
            assert_eq!(draft.plan.arena().err(), None, "{kind:?}");
            while draft.add(kind) {}
            assert_eq!(draft.plan.pieces.len(), MAX_PIECES);
        }
    }

    #[test]
    fn a_whole_drag_is_one_step_and_a_cancelled_one_is_none() {
        let mut draft = with(PieceKind::Wall);
        let placed = draft.plan.clone();
        (0..30).for_each(|step| draft.drag(Handle::Body, vec2(503.0, 200.0 + 4.0 * step as f32)));
        draft.settle();
        assert_eq!(draft.piece().unwrap().at, [500, 320]);
        draft.drag(Handle::Size, vec2(9e9, 322.0));
        assert_eq!(draft.piece().unwrap().size, [400, 10]);
        draft.cancel();
        draft.undo();
        assert_eq!(draft.plan, placed);
    }

    #[test]
    fn a_piece_that_is_moved_outward_slows_down_to_stay_allowed() {
        let mut draft = with(PieceKind::Stone);
        draft.drag(Handle::Body, vec2(500.0, 400.0));
        let motion = Motion::Orbit { seconds: -5 };
        draft.set_piece(Piece {
            motion,
            ..draft.piece().unwrap()
        });
        assert_eq!(draft.piece().unwrap().motion, motion);
        draft.drag(Handle::Body, vec2(500.0, 250.0));
        assert_eq!(
            draft.piece().unwrap().motion,
            Motion::Orbit { seconds: -11 }
        );
        assert_eq!(draft.plan.arena().err(), None);
    }

    #[test]
    fn any_edits_are_undone_and_redone_exactly() {
        for seed in 0..20 {
            let (mut random, mut draft) = (Mulberry32::new(seed), Draft::new(Plan::default()));
            let mut below = |limit: usize| random.next_u32() as usize % limit;
            let mut history = vec![draft.plan.clone()];
            for _ in 0..60 {
                let to = vec2(below(1400) as f32, below(1400) as f32) - 200.0;
                match below(5) {
                    0 | 1 => drop(draft.add(PieceKind::ALL[below(PieceKind::ALL.len())])),
                    2 => draft.remove(),
                    _ => draft.drag([Handle::Body, Handle::Size, Handle::FarEnd][below(3)], to),
                }
                draft.settle();
                history.push(draft.plan.clone());
            }
            history.dedup();
            for plan in history.iter().rev().skip(1) {
                draft.undo();
                assert_eq!(&draft.plan, plan);
                assert_eq!(draft.piece().is_some(), !plan.pieces.is_empty());
            }
            for plan in &history[1..] {
                draft.redo();
                assert_eq!(&draft.plan, plan);
            }
        }
    }
}
