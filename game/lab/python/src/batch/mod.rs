//! Many matches, stepped together on several threads and without the GIL.

mod episodes;
mod rows;

use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::game::Game;
use crate::refusal;
use crate::rules::Rules;
use episodes::{Episodes, Plan};
use rows::{Arrays, Rows};

/// Each thread's share comes in several parts, so that one that is late loses some of them.
const PARTS_PER_THREAD: usize = 4;

#[pyclass(module = "bulwark._engine")]
pub struct Batch {
    plan: Plan,
    matches: Vec<Episodes>,
    features: usize,
    /// With the process that started it: a forked child has none of its threads.
    pool: Option<(ThreadPool, u32)>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        rules: &Rules,
        count: u32,
        threads: usize,
        max_cycles: Option<u64>,
        time_limit: Option<u64>,
        resets_at_once: bool,
    ) -> PyResult<Self> {
        let plan = Plan {
            rules: rules.clone(),
            saved: None,
            seed_stride: count,
            max_cycles,
            time_limit,
            resets_at_once,
        };
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let pool = pool.transpose().map_err(|error| {
            PyRuntimeError::new_err(format!("cannot start {threads} threads: {error}"))
        })?;
        Ok(Self {
            matches: vec![Episodes::start(&plan, 0); count as usize],
            features: rules.feature_names().len(),
            plan,
            pool: pool.map(|pool| (pool, std::process::id())),
        })
    }

    /// Starts each match that has a seed, and from `saved` if there is one, as its later episodes will.
    fn reset(
        &mut self,
        python: Python,
        arrays: Arrays,
        seeds: Vec<Option<u32>>,
        saved: Option<&Game>,
    ) -> PyResult<()> {
        self.plan.saved = saved.map(|game| game.0);
        for (episodes, seed) in self.matches.iter_mut().zip(seeds) {
            episodes.due = seed;
        }
        self.each(python, arrays, |episodes, plan, rows| {
            if let Some(seed) = episodes.due {
                episodes.reset(plan, seed, rows);
            }
        })
    }

    /// Every match as it stands.
    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.matches).map_err(refusal)
    }

    /// Goes on from what `to_json` gave.
    fn restore(&mut self, json: &str, saved: Option<&Game>) -> PyResult<()> {
        self.matches = serde_json::from_str(json).map_err(refusal)?;
        self.plan.saved = saved.map(|game| game.0);
        Ok(())
    }

    fn step(&mut self, python: Python, arrays: Arrays) -> PyResult<()> {
        self.each(python, arrays, Episodes::step)
    }

    /// A copy of one match as it stands.
    fn game(&self, index: usize) -> PyResult<Game> {
        let missing = || PyIndexError::new_err(format!("there is no match {index}"));
        Ok(Game(self.matches.get(index).ok_or_else(missing)?.state))
    }

    /// Of the episodes in play.
    #[getter]
    fn seeds(&self) -> Vec<u32> {
        self.matches.iter().map(|episodes| episodes.seed).collect()
    }
}

impl Batch {
    fn each(
        &mut self,
        python: Python,
        mut arrays: Arrays,
        act: impl Fn(&mut Episodes, &Plan, &mut Rows) + Sync,
    ) -> PyResult<()> {
        let (plan, matches) = (&self.plan, &mut self.matches);
        let agents = plan.rules.agents.len();
        let mut rows = arrays.rows(matches.len() * agents, self.features)?;
        let work = |(part, mut rows): (&mut [Episodes], Rows)| {
            for episodes in part {
                act(episodes, plan, &mut rows.split_off(agents));
            }
        };
        let pool = (self.pool.as_ref()).filter(|(_, owner)| *owner == std::process::id());
        python.detach(|| {
            let Some((pool, _)) = pool else {
                return work((matches, rows));
            };
            let size = (matches.len()).div_ceil(pool.current_num_threads() * PARTS_PER_THREAD);
            let parts: Vec<_> = (matches.chunks_mut(size))
                .map(|part| {
                    let rows = rows.split_off(part.len() * agents);
                    (part, rows)
                })
                .collect();
            pool.install(|| parts.into_par_iter().for_each(work));
        });
        Ok(())
    }
}
