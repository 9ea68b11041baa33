//! An online game in a terminal.

use std::io::Write;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bulwark_client::Update;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::{MatchResult, Online};
use bulwark_client::outcome::outcome_words;
use bulwark_session::{EndReason, Phase};
use bulwark_sim::Input;

use super::console::Console;
use crate::commands::shared::print_line;

/// A quarter of a tick.
const UPDATE_INTERVAL: Duration = Duration::from_millis(2);
/// While nobody else is there.
const SLEEP_INTERVAL: Duration = Duration::from_millis(40);
/// Long enough for the last goodbye to leave this machine.
const FLUSH_TIME: Duration = Duration::from_millis(30);
/// How long a guest stays after its last match, for the host to count it.
const SCORE_PATIENCE: Duration = Duration::from_secs(2);

const NO_TURN: &str = "the others left before you had a turn. Ask for a new invite";

/// Gets a message for each Ctrl-C or request to terminate.
pub fn stop_requests() -> Result<Receiver<()>> {
    let (sender, requests) = mpsc::channel();
    ctrlc::set_handler(move || {
        let _ = sender.send(());
    })?;
    Ok(requests)
}

pub fn run(mut online: Online, matches: Option<u32>, json: bool) -> Result<()> {
    let (stop, mut console) = (stop_requests()?, Console::open());
    // With --json, standard output belongs to the event lines. A closed stream ends nobody's match.
    let say = |words: &str| match json {
        true => drop(writeln!(std::io::stderr(), "{words}")),
        false => drop(print_line(words)),
    };
    let mut stay = Stay::new(&online, matches);
    while online.outcome().is_none() {
        let is_asleep = online.is_asleep() && online.owns_room();
        let pause = if is_asleep {
            SLEEP_INTERVAL
        } else {
            UPDATE_INTERVAL
        };
        if stop.recv_timeout(pause).is_ok() {
            online.leave();
        }
        if let Some(refusal) = console.obey(&mut online) {
            say(&sentence(refusal));
        }
        online.update(|_, _| Some(Input::default()));
        while let Some(update) = online.poll() {
            in_words(&update).inspect(|words| say(words));
            stay.follow(&update, &mut online);
        }
        stay.leave_when_due(&mut online);
        if online.phase() == Phase::Lobby {
            stay.tend_lobby(&mut online)?;
        }
    }
    std::thread::sleep(FLUSH_TIME);
    // The players' goodbyes can reach a spectator together with the result.
    let outcome = online.outcome().filter(|_| !stay.saw_last_result);
    let failure = (stay.failure)
        .or_else(|| outcome?.clone().err().map(String::from))
        .or(online.record_failure().map(String::from));
    failure.map_or(Ok(()), |message| Err(anyhow!(message)))
}

fn in_words(update: &Update) -> Option<String> {
    Some(match update {
        Update::Started { state, seats } => {
            let seat = seats.first();
            let part = seat.map_or("Watching".into(), |seat| format!("Playing seat {seat}"));
            let (tick, seed) = (state.tick(), state.setup().seed);
            format!("{part} from tick {tick}, with seed {seed}.")
        }
        Update::Ended { state, .. } => outcome_words(state),
        Update::Counted(result) => finishing_order(result),
        Update::Chat { name, text } => format!("{name}: {text}"),
        Update::Notice(news) => sentence(news),
        Update::Answer(text) => text.to_string(),
        Update::Shown { .. } | Update::Confirmed { .. } | Update::Restored => return None,
    })
}

fn finishing_order(result: &MatchResult) -> String {
    let names: Vec<_> = result.players.iter().map(|it| it.name.as_str()).collect();
    format!("Finishing order: {}.", names.join(", "))
}

/// How long this process stays, by `--matches` and `--queue`.
#[derive(Default)]
struct Stay {
    /// None for a host that stays until it is stopped.
    matches_left: Option<u32>,
    rematch_due: bool,
    saw_last_result: bool,
    /// A guest has yet to see the room's first match.
    awaits_host: bool,
    /// One that queues stays beyond its number of matches until it has played.
    is_owed_a_turn: bool,
    done_at: Option<Instant>,
    failure: Option<String>,
}

impl Stay {
    fn new(online: &Online, matches: Option<u32>) -> Self {
        Self {
            matches_left: matches.or((!online.owns_room()).then_some(1)),
            awaits_host: !online.is_host(),
            is_owed_a_turn: online.queues() && !online.owns_room(),
            ..Self::default()
        }
    }

    fn follow(&mut self, update: &Update, online: &mut Online) {
        match *update {
            Update::Started { .. } => {
                (self.rematch_due, self.awaits_host, self.done_at) = (false, false, None);
            }
            // No mishap of one match closes a room that lasts.
            Update::Ended { reason, .. } if online.owns_room() && reason != EndReason::Over => {}
            Update::Ended { reason, .. } => {
                self.matches_left = self.matches_left.map(|left| left.saturating_sub(1));
                if reason == EndReason::RepeatedDesyncs {
                    self.failure = Some(reason.to_string());
                }
                self.rematch_due = self.matches_left != Some(0) && self.failure.is_none();
                self.saw_last_result = !self.rematch_due && reason == EndReason::Over;
                if self.saw_last_result {
                    self.done_at = Some(Instant::now());
                } else if !self.rematch_due {
                    online.leave();
                }
            }
            _ => {}
        }
    }

    fn leave_when_due(&mut self, online: &mut Online) {
        let is_done =
            (self.done_at).is_some_and(|at| is_free_to_leave(online, at, self.is_owed_a_turn));
        let is_deserted = online.session().is_deserted() && online.room_name().is_none();
        if self.is_owed_a_turn && online.phase() != Phase::Closed && (is_done || is_deserted) {
            self.failure = Some(NO_TURN.into());
            online.leave();
        } else if is_done {
            online.leave();
        }
        let has_a_turn =
            || online.phase() == Phase::Playing && !online.session().local_seats().is_empty();
        self.is_owed_a_turn = self.is_owed_a_turn && !has_a_turn();
    }

    /// Nobody is here to press the buttons.
    fn tend_lobby(&mut self, online: &mut Online) -> Result<()> {
        let Some(lobby) = online.lobby() else {
            return Ok(());
        };
        let is_in_charge = online.is_host() && !online.starts_itself();
        if self.awaits_host && (!lobby.score.is_empty() || online.room_name().is_some()) {
            (self.rematch_due, self.awaits_host) = (true, false);
        } else if self.awaits_host && is_in_charge {
            self.failure =
                Some("the host left before the match began. Ask for a new invite".into());
            online.leave();
        }
        let plays_on = self.done_at.is_none() || self.is_owed_a_turn;
        if plays_on && !is_in_charge && lobby.local().is_some_and(|own| !own.ready) {
            online.session_mut().set_ready(true);
        }
        if self.rematch_due && is_in_charge && lobby.guests_are_ready() {
            online.start().map_err(bulwark_words::Text::from)?;
        }
        Ok(())
    }
}

/// Whether a peer whose last match ended `at` that time has its score, and waits for no first turn.
fn is_free_to_leave(online: &Online, at: Instant, is_owed_a_turn: bool) -> bool {
    let Some(lobby) = online.session().lobby() else {
        return true;
    };
    let has_score = !lobby.in_match || at.elapsed() >= SCORE_PATIENCE;
    has_score && (!is_owed_a_turn || (online.is_host() && !online.starts_itself()))
}
