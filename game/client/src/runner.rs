//! The life of a match at this machine, whatever makes its ticks.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_session::EndReason;
use bulwark_sim::{Events, Inputs, SEATS, Setup, State, TICKS_PER_SECOND, TronMemory};
use bulwark_words::text;
use serde_json::{Value, json};
use web_time::Instant;

use crate::agents::{Agents, Bot, Pilot};
use crate::phones::Phones;
use crate::picture::{Picture, Source};
use crate::record::{self, Player, Tally};
use crate::recording::Recorder;
use crate::trace::Trace;
use crate::tron::{MemoryFile, seats_tron};
use crate::updates::{Update, UpdateQueue};

const CHECKSUM_INTERVAL_TICKS: u32 = TICKS_PER_SECOND;

/// How this machine runs its matches, local or online.
#[derive(Default)]
pub struct RunOptions {
    /// The players that are programs, each with its place among the players at this machine.
    pub bots: Vec<(usize, Box<dyn Bot>)>,
    /// The phones of those players that have one for a controller.
    pub phones: Option<Phones>,
    /// Works the controls of every other player here.
    pub autopilot: Option<Pilot>,
    pub memory: MemoryFile,
    /// Where to put a copy of the first match's replay.
    pub record: Option<PathBuf>,
    /// Where to write the balls of each online match, as drawn and as confirmed.
    pub trace: Option<PathBuf>,
    pub stop_at_tick: Option<u32>,
    /// Takes each JSON event line.
    pub json_log: Option<fn(&str)>,
}

/// Takes the ticks of one match after another, and makes replays, lessons and updates of them.
pub struct Runner {
    pub agents: Agents,
    pub updates: UpdateQueue,
    /// There for an online match, whose ticks are not shown as they come.
    pub picture: Option<Picture>,
    trace: Option<Trace>,
    created_at: Instant,
    memory: MemoryFile,
    /// What Tron knew, if the match began from this machine's memory, and so adds to it.
    lent: Option<TronMemory>,
    /// Why the file of `--record` or `--trace` is not whole.
    pub record_failure: Option<String>,
    record: Option<PathBuf>,
    /// There while a match runs.
    recorder: Option<Recorder>,
    /// Of the current or last match.
    tally: Tally,
}

impl Runner {
    pub fn new(options: RunOptions) -> Self {
        let mut agents = Agents::new(options.bots, options.autopilot);
        agents.phones = options.phones;
        Self {
            agents,
            updates: UpdateQueue::new(options.json_log),
            picture: None,
            created_at: Instant::now(),
            trace: options.trace.map(Trace::new),
            memory: options.memory,
            lent: None,
            record_failure: None,
            record: options.record,
            recorder: None,
            tally: Tally::default(),
        }
    }

    /// The state that a match starts from, if it is started here. With a damaged memory, Tron plays untrained.
    pub fn first_state(&mut self, setup: Setup) -> Result<State> {
        let untrained = State::new(setup)?;
        let trained = self.memory.start(setup);
        self.lent = trained
            .as_ref()
            .ok()
            .filter(|_| seats_tron(&setup))
            .map(|state| *state.tron_memory());
        Ok(trained.unwrap_or_else(|problem| {
            self.updates.notice(problem);
            untrained
        }))
    }

    pub fn is_running(&self) -> bool {
        self.recorder.is_some()
    }

    /// A match begins here, perhaps in its middle. `seats` are those of this machine's players, in their order.
    pub fn begin(&mut self, state: &State, names: [String; SEATS], seats: Vec<usize>) {
        let (seed, tick) = (state.setup().seed, state.tick());
        tracing::info!(seed, tick, ?seats, options = ?state.setup().options, "match began");
        self.agents.seats.clone_from(&seats);
        self.agents.begin_match(seed);
        self.tally = Tally::default();
        if let Some(phones) = &self.agents.phones {
            phones.seat(&seats);
            phones.follow(state, &[]);
        }
        self.recorder = Some(Recorder::start(state, names, self.record.take()));
        self.updates.log(
            "start",
            json!({ "seed": seed, "seat": seats.first(), "seats": seats, "tick": tick }),
        );
        self.updates.push(Update::Started {
            state: Box::new(*state),
            seats,
        });
        self.report_problems();
    }

    /// One tick that may rest on guessed inputs. A rollback repeats ticks.
    pub fn predicted(&mut self, events: &Events, state: &State) {
        if let Some(picture) = &mut self.picture {
            picture.predicted(state, events);
        }
    }

    /// Brings the picture up to the `present`.
    pub fn draw(&mut self, present: u32, sources: [Source; SEATS]) {
        let Some(picture) = &mut self.picture else {
            return;
        };
        picture.advance(self.created_at.elapsed(), present, sources, |drawn| {
            if let Some(trace) = self.trace.as_mut().filter(|_| self.recorder.is_some()) {
                trace.drawn(&drawn);
            }
            self.updates.show(drawn.tick, drawn.events);
        });
        self.agents.seen_balls = Some(*picture.current().balls());
        if self.trace.as_ref().is_some_and(Trace::is_due) {
            self.write_trace();
        }
    }

    /// A full disk must not end a match, so a failure only stops the trace.
    fn write_trace(&mut self) {
        if let Some(Err(error)) = self.trace.as_mut().map(Trace::write) {
            let words = text!("match-trace-not-saved", cause = format!("{error:#}"));
            (self.trace, self.record_failure) = (None, Some(words.english()));
            self.updates.notice(words);
        }
    }

    /// One final tick: its inputs, what happened in it, and the state after it.
    pub fn confirmed(&mut self, inputs: &Inputs, events: Events, state: &State) {
        if let Some(recorder) = &mut self.recorder {
            recorder.record(inputs, state);
        }
        if let Some(phones) = &self.agents.phones {
            phones.follow(state, &events);
        }
        self.tally
            .follow(&self.agents.seats, inputs, &events, state);
        let tick = state.tick();
        if tick.is_multiple_of(CHECKSUM_INTERVAL_TICKS) {
            self.updates.log(
                "checksum",
                json!({ "tick": tick, "checksum": state.checksum() }),
            );
        }
        if let Some(trace) = &mut self.trace {
            trace.confirmed(state);
        }
        match &mut self.picture {
            Some(picture) => picture.confirmed(state, &events),
            None => self.updates.show(tick, events.to_vec()),
        }
        self.updates.push(Update::Confirmed {
            events: events.to_vec(),
            state: Box::new(*state),
        });
        self.report_problems();
    }

    /// Play goes on from a state that the inputs did not lead to.
    pub fn restored(&mut self, state: &State) {
        if let Some(recorder) = &mut self.recorder {
            recorder.restore(state);
        }
        if let Some(picture) = &mut self.picture {
            picture.restore(state);
        }
        self.updates.push(Update::Restored);
    }

    /// Closes the replay, keeps what Tron learned, and logs the result with the fields of `figures`.
    pub fn end(&mut self, state: &State, reason: EndReason, mut figures: Value) {
        let (tick, checksum, winner) = (state.tick(), state.checksum(), state.winner());
        if let Some(picture) = &self.picture {
            for (prefix, flaws) in [("", picture.flaws()), ("plain_", picture.plain_flaws())] {
                figures[format!("{prefix}corrections")] = flaws.corrections.into();
                figures[format!("{prefix}retracted_hits")] = flaws.retracted_hits.into();
            }
        }
        self.write_trace();
        tracing::info!(tick, %checksum, ?winner, ?reason, %figures, "match ended");
        if let Some(recorder) = &mut self.recorder {
            recorder.finish();
        }
        self.agents.end_match(state);
        self.report_problems();
        self.recorder = None;
        if let Some(known) = self.lent.take()
            && let Err(error) = self.memory.add_to_arena(&known, state.tron_memory())
        {
            self.updates
                .notice(text!("match-tron-not-saved", cause = format!("{error:#}")));
        }
        figures["tick"] = tick.into();
        figures["checksum"] = json!(checksum);
        figures["winner"] = json!(winner);
        figures["reason"] = reason.to_string().into();
        self.updates.log("end", figures);
        self.updates.push(Update::Ended {
            state: Box::new(*state),
            reason,
        });
    }

    /// Adds a match that has been won to the record of whoever played `seat` here.
    pub fn keep(&mut self, state: &State, seat: usize, players: [Player; SEATS], is_slowed: bool) {
        let is_helped = is_slowed || self.agents.has_autopilot();
        let played = self.tally.played(state, seat, players, is_helped);
        if let Some(Err(error)) = played.map(record::add) {
            (self.updates).notice(text!(
                "match-record-not-saved",
                cause = format!("{error:#}")
            ));
        }
    }

    /// Whether a player here, and no stand-in, played most of the last match in this seat.
    pub fn played_most(&self, seat: usize, state: &State) -> bool {
        self.tally.played_most(seat, state)
    }

    /// Tells the player what went wrong without stopping the match.
    fn report_problems(&mut self) {
        while let Some(failure) = self.recorder.as_mut().and_then(Recorder::take_failure) {
            let words = text!(
                "match-replay-not-saved",
                cause = format!("{:#}", failure.cause)
            );
            self.updates.notice(&words);
            if failure.was_asked_for {
                self.record_failure = Some(words.english());
            }
        }
        if let Some(news) = self.agents.take_news() {
            self.updates.notice(news);
        }
    }
}
