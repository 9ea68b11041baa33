//! What a league leaves behind. It is all counts, so shards add up to the whole exactly.

use bulwark_sim::{Options, SEATS, Seat, Setup, TronMemory, Tuning};
use serde::{Deserialize, Serialize};

use super::ratings::Orders;
use super::{League, Sprt, SprtStatus, sprt};
use crate::contest::{Ledger, saved, seeds};
use crate::{Error, Played};

const COMMAND: &str = "league";
const FORMAT_VERSION: u32 = 1;

/// The sums of one run, or of several merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeagueResults {
    pub(super) terms: Terms,
    pub(super) seeds: seeds::Stretches,
    #[serde(with = "as_list")]
    pub(super) orders: Orders,
    /// How often each entrant sat in each corner.
    pub(super) corners: Vec<[u64; SEATS]>,
    #[serde(flatten)]
    pub(super) ledger: Ledger,
}

/// What runs must have in common to be merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub entrants: Vec<String>,
    pub seats: Vec<Seat>,
    pub options: Options,
    tuning: Tuning,
    tron_memory: TronMemory,
    test: Option<Sprt>,
}

impl LeagueResults {
    /// The largest file that [`LeagueResults::from_json`] should be given.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(league: &League) -> Self {
        let (setup, entrants) = (league.setup.settled(), &league.entrants);
        let bots: Vec<_> = entrants.iter().map(|entrant| entrant.bot.clone()).collect();
        Self {
            terms: Terms {
                entrants: entrants
                    .iter()
                    .map(|entrant| entrant.name.clone())
                    .collect(),
                seats: entrants.iter().map(|entrant| entrant.seat).collect(),
                options: setup.options,
                tuning: setup.tuning,
                tron_memory: league.tron_memory,
                test: league.sprt,
            },
            seeds: Vec::new(),
            orders: Orders::new(),
            corners: vec![[0; SEATS]; entrants.len()],
            ledger: Ledger::new(&bots),
        }
    }

    /// The numbers that its matches were played with.
    pub fn tuning(&self) -> Tuning {
        self.terms.tuning
    }

    /// Matches played.
    pub fn matches(&self) -> u64 {
        seeds::count(&self.seeds).unwrap_or(0)
    }

    pub(super) fn add(&mut self, played: &Played) {
        let entrants = played
            .finishing_order
            .iter()
            .map(|&seat| played.order[seat] as u8);
        let mut order: Vec<u8> = entrants.collect();
        // Partners finish as one.
        if self.terms.options.teams {
            order.dedup();
        }
        *self.orders.entry(order).or_default() += 1;
        for (corner, entrant) in played.order.into_iter().enumerate() {
            self.corners[entrant][corner] += 1;
        }
        seeds::add(&mut self.seeds, played.seed);
        self.ledger.add(played);
    }

    pub(super) fn sprt_status(&self) -> Option<SprtStatus> {
        Some(self.terms.test?.status(sprt::scores(&self.orders)))
    }

    /// Takes up a stopped run, which must have started at `first_seed`.
    pub(super) fn resume(&mut self, earlier: &Self, first_seed: u32) -> Result<(), Error> {
        self.join(earlier)?;
        seeds::check_start(&self.seeds, first_seed, self.matches())
    }

    /// Adds a run over other seeds. The sum is what a single run over all the seeds would give.
    ///
    /// # Errors
    /// If the runs differ in anything but their seeds, share a seed, or are sequential tests.
    /// Nothing is then changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        if self.terms.test.is_some() || other.terms.test.is_some() {
            return Err(Error::Results(
                "a sequential test chose when to stop, so its error rates would not hold for a sum; use --resume".into(),
            ));
        }
        self.join(other)
    }

    fn join(&mut self, other: &Self) -> Result<(), Error> {
        let keys = [
            "entrants",
            "seats",
            "options",
            "tuning",
            "tron_memory",
            "test",
        ];
        saved::check_alike(&self.terms, &other.terms, &keys)?;
        let seeds = seeds::union(&self.seeds, &other.seeds)?;
        self.ledger.merge(&other.ledger)?;
        self.seeds = seeds;
        for (order, count) in &other.orders {
            *self.orders.entry(order.clone()).or_default() += count;
        }
        for (ours, theirs) in self
            .corners
            .as_flattened_mut()
            .iter_mut()
            .zip(other.corners.as_flattened())
        {
            *ours += theirs;
        }
        Ok(())
    }

    /// Lets these results be joined with a run whose bots were other programs.
    pub fn forget_programs(&mut self) {
        self.ledger.programs.clear();
    }

    /// The results as a versioned file.
    pub fn to_json(&self) -> String {
        let rules = self.terms.seats.iter().map(|&seat| {
            let mut setup = Setup::new(0, [seat; SEATS]);
            setup.set_options(self.terms.options);
            setup.tuning = self.terms.tuning;
            setup.rules()
        });
        saved::write(COMMAND, FORMAT_VERSION, rules.max().unwrap_or(1), self)
    }

    /// Reads what [`LeagueResults::to_json`] wrote.
    ///
    /// # Errors
    /// If the text is cut off, foreign, from a later release, or does not add up.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        saved::read(text, COMMAND, FORMAT_VERSION, Self::adds_up)
    }

    fn adds_up(&self) -> bool {
        let (entrants, matches) = (self.terms.entrants.len(), self.matches());
        let sides = if self.terms.options.teams { 2 } else { SEATS };
        let is_order = |order: &Vec<u8>| {
            order.len() == sides && order.iter().all(|&entrant| usize::from(entrant) < entrants)
        };
        let total = |counts: &mut dyn Iterator<Item = &u64>| {
            counts.map(|&count| u128::from(count)).sum::<u128>()
        };
        (2..=League::MAX_ENTRANTS).contains(&entrants)
            && [self.terms.seats.len(), self.corners.len()] == [entrants; 2]
            && self.terms.test.is_none_or(|test| test.validate().is_ok())
            && matches > 0
            && self.orders.keys().all(is_order)
            && total(&mut self.orders.values()) == matches.into()
            && total(&mut self.corners.as_flattened().iter()) == (SEATS as u64 * matches).into()
            && self.ledger.adds_up(entrants, matches)
    }
}

/// JSON has no lists as keys, so a map is stored as its pairs.
mod as_list {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Orders;

    pub fn serialize<S: Serializer>(orders: &Orders, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(orders)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Orders, D::Error> {
        Vec::<(Vec<u8>, u64)>::deserialize(deserializer).map(Orders::from_iter)
    }
}
