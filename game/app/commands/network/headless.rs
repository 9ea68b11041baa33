//! An online game in a terminal.

use std::io::Write;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bulwark_client::Update;
use bulwark_client::online::Online;
use bulwark_client::outcome::outcome_words;
use bulwark_session::{EndReason, Phase};
use bulwark_sim::Input;

use crate::commands::shared::print_line;

/// A quarter of a tick.
const UPDATE_INTERVAL: Duration = Duration::from_millis(2);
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

pub fn run(mut online: Online, mut matches_left: u32, json: bool) -> Result<()> {
    let stop = stop_requests()?;
    // With --json, standard output belongs to the event lines. A closed stream ends nobody's match.
    let say = |words: &str| match json {
        true => drop(writeln!(std::io::stderr(), "{words}")),
        false => drop(print_line(words)),
    };
    let mut failure = None;
    let (mut rematch_due, mut saw_last_result) = (false, false);
    let mut awaits_host = !online.session().is_host();
    // One that queues stays beyond its number of matches until it has played.
    let (mut is_owed_a_turn, mut done_at) = (online.queues(), None);
    while online.outcome().is_none() {
        if stop.recv_timeout(UPDATE_INTERVAL).is_ok() {
            online.leave();
        }
        online.update(|_, _| Some(Input::default()));
        while let Some(update) = online.poll() {
            match update {
                Update::Started { state, seats } => {
                    (rematch_due, awaits_host, done_at) = (false, false, None);
                    let part = seats
                        .first()
                        .map_or("Watching".into(), |seat| format!("Playing seat {seat}"));
                    say(&format!(
                        "{part} from tick {}, with seed {}.",
                        state.tick(),
                        state.setup().seed
                    ));
                }
                Update::Ended { state, reason } => {
                    say(&outcome_words(&state));
                    matches_left = matches_left.saturating_sub(1);
                    if reason == EndReason::RepeatedDesyncs {
                        failure = Some(reason.to_string());
                    }
                    rematch_due = matches_left > 0 && failure.is_none();
                    saw_last_result = !rematch_due && reason == EndReason::Over;
                    if saw_last_result {
                        done_at = Some(Instant::now());
                    } else if !rematch_due {
                        online.leave();
                    }
                }
                Update::Chat { name, text } => say(&format!("{name}: {text}")),
                Update::Notice(text) => say(&text),
                Update::Shown { .. } | Update::Confirmed { .. } | Update::Restored => {}
            }
        }
        let is_done = done_at.is_some_and(|at| is_free_to_leave(&online, at, is_owed_a_turn));
        let is_open = online.session().phase() != Phase::Closed;
        if is_owed_a_turn && is_open && (is_done || online.session().is_deserted()) {
            failure = Some(NO_TURN.into());
            online.leave();
        } else if is_done {
            online.leave();
        }
        let session = online.session();
        is_owed_a_turn = is_owed_a_turn
            && (session.phase() != Phase::Playing || session.local_seats().is_empty());
        if online.session().phase() == Phase::Lobby {
            if awaits_host && has_score(&online) {
                (rematch_due, awaits_host) = (true, false);
            } else if awaits_host && online.session().is_host() {
                failure = Some("the host left before the match began. Ask for a new invite".into());
                online.leave();
            }
            tend_lobby(&mut online, rematch_due)?;
        }
    }
    std::thread::sleep(FLUSH_TIME);
    // The players' goodbyes can reach a spectator together with the result.
    if !saw_last_result {
        failure = failure.or_else(|| online.outcome()?.clone().err());
    }
    failure = failure.or(online.record_failure().map(String::from));
    failure.map_or(Ok(()), |message| Err(anyhow!(message)))
}

/// Whether a peer whose last match ended `at` that time has its score, and waits for no first turn.
fn is_free_to_leave(online: &Online, at: Instant, is_owed_a_turn: bool) -> bool {
    let Some(lobby) = online.session().lobby() else {
        return true;
    };
    let has_score = !lobby.in_match || at.elapsed() >= SCORE_PATIENCE;
    has_score && (!is_owed_a_turn || online.session().is_host())
}

fn has_score(online: &Online) -> bool {
    (online.session().lobby()).is_some_and(|lobby| !lobby.score.is_empty())
}

/// Nobody is here to press the buttons.
fn tend_lobby(online: &mut Online, rematch_due: bool) -> Result<()> {
    let Some(lobby) = online.session().lobby() else {
        return Ok(());
    };
    if lobby
        .members
        .iter()
        .any(|member| member.is_local && !member.is_host && !member.ready)
    {
        online.session_mut().set_ready(true);
    }
    if rematch_due && online.session().is_host() && lobby.guests_are_ready() {
        online.start()?;
    }
    Ok(())
}
