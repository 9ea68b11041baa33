//! The check of an arena, run a little in each frame, and what it finds in words.

use bulwark_sim::{Check, Fault, MAX_ARENA_NAME_BYTES, MAX_PIECES, Plan, Problem, Refusal, Report};
use bulwark_words::{Text, text};
use web_time::{Duration, Instant};

use super::inspector::piece_title;

/// The check's share of a frame, and how much of it is played between looks at the clock.
const FRAME_SHARE: Duration = Duration::from_millis(8);
const SLICE_TICKS: u32 = 2_000;

enum Stage {
    Refused(Refusal),
    Playing(Box<Check>),
    Done(Report),
}

pub struct Verdict {
    /// What is being judged.
    plan: Plan,
    stage: Stage,
}

impl Verdict {
    pub fn new(plan: &Plan) -> Self {
        let stage =
            Check::new(plan).map_or_else(Stage::Refused, |check| Stage::Playing(Box::new(check)));
        Self {
            plan: plan.clone(),
            stage,
        }
    }

    /// Starts again if `plan` has changed. Unless the player `is_busy` with it, plays on.
    pub fn follow(&mut self, plan: &Plan, is_busy: bool) {
        if *plan != self.plan {
            *self = Self::new(plan);
        }
        let start = Instant::now();
        while let Stage::Playing(check) = &mut self.stage
            && !is_busy
            && start.elapsed() < FRAME_SHARE
        {
            if let Some(report) = check.advance(SLICE_TICKS) {
                self.stage = Stage::Done(report);
            }
        }
    }

    /// Whether it is within the limits. One that only plays badly may still be tried and shared.
    pub fn is_allowed(&self) -> bool {
        !matches!(self.stage, Stage::Refused(_))
    }

    /// Whether it has found no problem, once it knows.
    pub fn is_good(&self) -> Option<bool> {
        match &self.stage {
            Stage::Refused(_) => Some(false),
            Stage::Playing(_) => None,
            Stage::Done(report) => Some(report.is_ok()),
        }
    }

    /// The pieces that it names.
    pub fn blamed(&self) -> Vec<usize> {
        let blame = |problem: &Problem| match *problem {
            Problem::TrapsBall { piece } | Problem::BlocksRail { piece } => piece,
            _ => None,
        };
        match &self.stage {
            Stage::Refused(Refusal::Piece { index, .. }) => vec![*index],
            Stage::Done(report) => report.problems.iter().filter_map(blame).collect(),
            _ => Vec::new(),
        }
    }

    pub fn sentences(&self) -> Vec<Text> {
        match &self.stage {
            Stage::Refused(refusal) => vec![refusal_in_words(*refusal)],
            Stage::Playing(_) => vec![text!("editor-checking")],
            Stage::Done(report) if report.is_ok() => {
                vec![text!("editor-plays-well", seconds = report.median_seconds)]
            }
            Stage::Done(report) => report.problems.iter().map(|it| self.in_words(it)).collect(),
        }
    }

    fn in_words(&self, problem: &Problem) -> Text {
        let title = |index: usize| piece_title(index, self.plan.pieces[index].kind);
        match *problem {
            Problem::TrapsBall { piece: Some(index) } => {
                text!("editor-piece-traps", piece = title(index))
            }
            Problem::TrapsBall { piece: None } => text!("editor-traps"),
            Problem::BlocksRail { piece: Some(index) } => {
                text!("editor-piece-blocks", piece = title(index))
            }
            Problem::BlocksRail { piece: None } => text!("editor-blocks"),
            Problem::Drags { seconds } => text!("editor-drags", seconds),
        }
    }
}

pub fn refusal_in_words(refusal: Refusal) -> Text {
    let (piece, fault) = match refusal {
        Refusal::Name => return text!("editor-needs-name", most = MAX_ARENA_NAME_BYTES),
        Refusal::Players => return text!("editor-needs-players"),
        Refusal::TooManyPieces => return text!("editor-too-many", most = MAX_PIECES),
        Refusal::Piece { index, kind, fault } => (piece_title(index, kind), fault),
    };
    match fault {
        Fault::Outside => text!("editor-fault-outside", piece),
        Fault::Size | Fault::Hits | Fault::CannotMove => text!("editor-fault-values", piece),
        Fault::TooFast => text!("editor-fault-fast", piece),
        Fault::NearCastle => text!("editor-fault-castle", piece),
        Fault::CoversServe => text!("editor-fault-serve", piece),
        Fault::PortalBlocked => text!("editor-fault-portal", piece),
    }
}
