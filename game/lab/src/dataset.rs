//! Rows of (observation, candidates, action, outcome), streamed as CSV.

use std::io::Write;
use std::num::NonZeroU32;

use bulwark_sim::{Candidate, Input, Mode, Phase, RAIL_STOPS, SEATS, Setup, State, TronMemory};

use crate::{Bot, Crew, Error, Takeover, feature_names, features, progress_bar};

const MOST_CANDIDATES: usize = 2 * RAIL_STOPS.len();
/// After this many matches on end without a row, there will be none.
const MAX_BARREN_MATCHES: u32 = 2_000;

/// Which moments become rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rows {
    /// Any moment of play.
    Whole,
    /// Moments at which only two kings stand.
    Endgame,
    /// Half of each, from separate matches.
    Mixed,
}

/// What the rows are for. Each purpose has seeds of its own, so no match is in two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Seeds from 0.
    Train,
    /// Seeds from 1,000,000,000.
    Validation,
    /// Seeds from 2,000,000,000.
    Test,
}

impl Split {
    /// How many seeds each split has.
    pub const SEEDS: u32 = 1_000_000_000;
}

/// A data set to be made. Start from [`Dataset::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dataset {
    /// The matches. Its seed is the first to be played, counted from the start of the split.
    pub setup: Setup,
    /// The bot in each seat, if any.
    pub bots: [Option<Bot>; SEATS],
    /// What Tron knows at the start of each match.
    pub tron_memory: TronMemory,
    /// The seats whose play is recorded.
    pub teachers: [bool; SEATS],
    /// Which moments are recorded.
    pub kind: Rows,
    /// Which seeds are played.
    pub split: Split,
    /// The time between two rows of a seat.
    pub every_ticks: NonZeroU32,
}

struct Row {
    seat: usize,
    tick: u32,
    features: Vec<f32>,
    candidates: usize,
    action: usize,
    won: bool,
    ticks_left: u32,
}

impl Dataset {
    /// Training rows from every seat and tick of whole matches.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            bots: Default::default(),
            tron_memory: TronMemory::default(),
            teachers: [true; SEATS],
            kind: Rows::Whole,
            split: Split::Train,
            every_ticks: NonZeroU32::MIN,
        }
    }

    /// Writes exactly `rows` rows, holding one match in memory at a time. Gives the takeovers.
    ///
    /// # Errors
    /// If writing fails, the split runs out of seeds, a teacher is replaced, or the teachers never
    /// play such moments.
    pub fn write(&self, rows: u64, output: impl Write) -> Result<Vec<Takeover>, Error> {
        let mut csv = csv::Writer::from_writer(output);
        let words = |words: &[&str]| words.iter().map(ToString::to_string).collect::<Vec<_>>();
        let legal = (0..MOST_CANDIDATES)
            .map(|index| format!("legal{index}"))
            .collect();
        let (before, after) = (
            words(&["version", "seed", "seat", "tick"]),
            words(&["action", "outcome", "ticks_left"]),
        );
        let mode = self.setup.options.mode;
        // The second version of the format has siege's columns too.
        let version: u32 = if mode == Mode::Classic { 1 } else { 2 };
        csv.write_record([before, feature_names(mode), legal, after].concat())?;

        let [mut whole_left, mut endgame_left] = match self.kind {
            Rows::Whole => [rows, 0],
            Rows::Endgame => [0, rows],
            Rows::Mixed => [rows - rows / 2, rows / 2],
        };
        let progress = progress_bar(rows, "rows");
        let mut crew = Crew::new(self.bots.clone());
        let mut takeovers = Vec::new();
        let mut barren_matches = 0;
        let mut seeds = self.setup.seed..Split::SEEDS;
        while whole_left + endgame_left > 0 {
            let offset = seeds.next().ok_or(Error::Dataset(
                "the split has no more seeds; start from a lower one",
            ))?;
            let seed = self.split as u32 * Split::SEEDS + offset;
            let endgame_only = endgame_left > whole_left;
            let left = if endgame_only {
                &mut endgame_left
            } else {
                &mut whole_left
            };
            let (state, found) = self.play(seed, endgame_only, &mut crew)?;
            takeovers.extend(crew.finish(&state));
            if let Some(error) = takeovers.iter().find_map(Takeover::system_error) {
                return Err(error);
            }
            if let Some(takeover) = takeovers
                .iter()
                .find(|takeover| self.teachers[takeover.seat])
            {
                return Err(Error::Teacher(takeover.clone()));
            }
            barren_matches = if found.is_empty() {
                barren_matches + 1
            } else {
                0
            };
            if barren_matches == MAX_BARREN_MATCHES {
                return Err(Error::Dataset(
                    "2,000 matches gave no row; record a stronger player, whole games, or more often",
                ));
            }
            for row in found.iter().take(*left as usize) {
                let legal: [u8; MOST_CANDIDATES] =
                    std::array::from_fn(|index| (index < row.candidates).into());
                let place = (version, seed, row.seat, row.tick);
                csv.serialize((
                    place,
                    &row.features[..],
                    legal,
                    row.action,
                    u8::from(row.won),
                    row.ticks_left,
                ))?;
                *left -= 1;
            }
            progress.set_position(rows - whole_left - endgame_left);
        }
        csv.flush()?;
        Ok(takeovers)
    }

    fn play(
        &self,
        seed: u32,
        endgame_only: bool,
        crew: &mut Crew,
    ) -> Result<(State, Vec<Row>), Error> {
        let mut setup = self.setup;
        setup.seed = seed;
        let mut state = State::with_tron_memory(setup, self.tron_memory)?;
        let mut rows: Vec<Row> = Vec::new();
        let mut round_start = 0;
        while state.winner().is_none() {
            let kings = state.corners().iter().filter(|corner| corner.alive).count();
            let is_playing = state.phase() == Phase::Playing;
            let is_due =
                is_playing && state.tick() % self.every_ticks == 0 && (kings == 2 || !endgame_only);
            let before = is_due.then_some(state);
            state.step(&crew.inputs(&state));
            for (before, seat) in before
                .iter()
                .flat_map(|before| (0..SEATS).map(move |seat| (before, seat)))
            {
                let candidates = before.candidates(seat);
                if self.teachers[seat]
                    && let Some(action) = nearest(candidates, state.corners()[seat].input)
                {
                    let (tick, features, candidates) =
                        (before.tick(), features(before, seat), candidates.len());
                    rows.push(Row {
                        seat,
                        tick,
                        features,
                        candidates,
                        action,
                        won: false,
                        ticks_left: 0,
                    });
                }
            }
            if is_playing
                && let Phase::RoundOver { winner, .. } | Phase::MatchOver { winner } = state.phase()
            {
                for row in &mut rows[round_start..] {
                    row.won = setup.allied(winner.into(), row.seat);
                    row.ticks_left = state.tick() - row.tick;
                }
                round_start = rows.len();
            }
        }
        Ok((state, rows))
    }
}

/// The candidate closest to what was played. A warlord may stand between two of them.
fn nearest(candidates: &[Candidate], played: Input) -> Option<usize> {
    (0..candidates.len()).min_by_key(|&index| match candidates[index] {
        Candidate::Move(input) => (
            input.button != played.button,
            input.target.abs_diff(played.target),
        ),
        Candidate::Throw(target) => (false, target.abs_diff(played.target)),
    })
}
