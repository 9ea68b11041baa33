//! Passes what the session reports on to the runner, and puts its news into words.

use bulwark_platform::page;
use bulwark_session::{CloseReason, DesyncReport, Notice, Output, Refusal};
use serde_json::{Value, json};

use super::{Match, Online, report};
use crate::{Update, clean_text, picture::Picture};

const MAX_CHAT_LETTERS: usize = 200;

impl Online {
    pub(super) fn handle_output(&mut self, output: Output<Match>) {
        match output {
            Output::Started { state, seats, .. } => {
                let names = self.note_players();
                self.runner.begin(&state, names, seats);
                self.runner.picture = Some(Picture::new(&state));
            }
            Output::Predicted { events, state, .. } => self.runner.predicted(&events, &state),
            Output::Confirmed {
                inputs,
                events,
                state,
                ..
            } => self.runner.confirmed(&inputs.to_array(), events, &state),
            Output::Restored { state, .. } => self.runner.restored(&state),
            Output::Ended { state, reason, .. } => self.runner.end(&state, reason, self.figures()),
            Output::Desync(report) => self.handle_desync(&report),
            Output::Notice(notice) => self.handle_notice(notice),
            Output::Closed(CloseReason::Left) => match self.reenter() {
                Ok(true) => {}
                Ok(false) => self.close(Ok(())),
                Err(error) => self.close(Err(format!("{error:#}"))),
            },
            Output::Closed(CloseReason::Refused(
                refusal @ (Refusal::Protocol { .. } | Refusal::Rules { .. }),
            )) if page::address().is_some() => {
                self.close(Err(format!("{refusal}. Reload this page, or open the link from the host, to get its version")));
            }
            Output::Closed(reason) => self.close(Err(reason.to_string())),
            _ => {}
        }
    }

    /// How the network did, as fields of the `end` event.
    fn figures(&self) -> Value {
        let stats = self.peer.session().stats();
        let links: Vec<_> = self.peer.session().endpoint().traffic().map(|link| {
            json!({ "packets_sent": link.packets_sent, "bytes_sent": link.bytes_sent, "bytes_received": link.bytes_received })
        }).collect();
        json!({
            "rollbacks": stats.rollbacks,
            "input_delay": stats.input_delay_ticks,
            "ping_ms": stats.ping.map(|ping| ping.as_millis() as u64),
            "stalled_ms": stats.stalled.as_millis() as u64,
            "longest_stall_ms": stats.longest_stall.as_millis() as u64,
            "links": links,
        })
    }

    fn handle_desync(&mut self, report: &DesyncReport<Match>) {
        let (tick, saved) = (report.tick, report::save(report));
        self.runner.updates.log(
            "desync",
            json!({ "tick": tick, "report": saved.as_ref().ok() }),
        );
        self.runner.updates.notice(match saved {
            Ok(place) => {
                format!("the players' games differed at tick {tick}. A report is in {place}")
            }
            Err(error) => {
                format!("the players' games differed at tick {tick}. No report: {error:#}")
            }
        });
    }

    fn handle_notice(&mut self, notice: Notice) {
        let words = match notice {
            Notice::Chat { name, text, .. } => {
                let (name, text) = (
                    clean_text::name(&name),
                    clean_text::line(&text, MAX_CHAT_LETTERS),
                );
                return self.runner.updates.push(Update::Chat { name, text });
            }
            Notice::Joined {
                name,
                spectator: false,
            } => format!("{name} joined"),
            Notice::Joined {
                name,
                spectator: true,
            } => format!("{name} is watching"),
            Notice::Left { name } => format!("{name} left"),
            Notice::HostChanged { is_local: true, .. } => "you are the host now".into(),
            Notice::HostChanged { name, .. } => format!("{name} is the host now"),
            Notice::Dropped { seat, tick } => {
                self.runner
                    .updates
                    .log("dropped", json!({ "seat": seat, "tick": tick }));
                format!(
                    "a warlord stands in for {}",
                    self.evening.player_names()[seat]
                )
            }
            Notice::Rejoined { seat, tick } => {
                self.runner
                    .updates
                    .log("rejoined", json!({ "seat": seat, "tick": tick }));
                self.note_entry(seat, tick)
            }
            Notice::Resynced { tick } => {
                self.runner.updates.log("resynced", json!({ "tick": tick }));
                "back in sync".into()
            }
            Notice::TurnedAway(refusal) => format!("someone was turned away, and told: {refusal}"),
            Notice::Benched { is_local: true, .. } => {
                "your connection held the others up. You watch until it is steady".into()
            }
            Notice::Benched { name, .. } => format!("{name} has a poor connection"),
            Notice::FeedPaused => {
                "the players' connections are full, so the picture waits for room".into()
            }
            Notice::Seated { is_local: true, .. } => "you have a seat".into(),
            Notice::Seated { name, .. } => format!("{name} sat down"),
            Notice::Queued {
                is_local: false,
                name,
            } => format!("{name} joined the queue"),
            Notice::StoodUp {
                is_local: false,
                name,
            } => format!("{name} is watching"),
            Notice::Offline => "your connection is lost. Trying again".into(),
            Notice::BackOnline => "your connection is back".into(),
            Notice::RulesChanged => {
                "the host changed the rules, so say again that you are ready".into()
            }
            Notice::LobbyOpened => "the host went to the lobby".into(),
            _ => return,
        };
        self.runner.updates.notice(words);
    }
}
