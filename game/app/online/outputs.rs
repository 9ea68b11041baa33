//! Turns what the session reports into replays, reports, event lines and words.

use bulwark_session::{CloseReason, DesyncReport, EndReason, Notice, Output};
use bulwark_sim::{Checksum, State, TICKS_PER_SECOND};
use serde_json::json;

use super::{Happening, Match, Online, report};
use crate::{clean_text, recording::Recorder};

const CHECKSUM_INTERVAL_TICKS: u32 = TICKS_PER_SECOND;
const MAX_CHAT_LETTERS: usize = 200;

impl Online {
    pub(super) fn handle_output(&mut self, output: Output<Match>) {
        match output {
            Output::Started { state, seats, .. } => self.handle_start(state.0, seats),
            Output::Predicted { tick, events } if !events.is_empty() => {
                self.outbox.push(Happening::Predicted { tick, events });
            }
            Output::Confirmed {
                tick,
                inputs,
                events,
                state,
                checksum,
            } => {
                if let Some(recorder) = &mut self.recorder {
                    recorder.record(&inputs, &state);
                }
                if tick.is_multiple_of(CHECKSUM_INTERVAL_TICKS) {
                    self.outbox.log(
                        "checksum",
                        json!({ "tick": tick, "checksum": Checksum(checksum) }),
                    );
                }
                if !events.is_empty() {
                    self.outbox.push(Happening::Confirmed { tick, events });
                }
            }
            Output::Restored { state, .. } => {
                if let Some(recorder) = &mut self.recorder {
                    recorder.restore(&state);
                }
                self.outbox.push(Happening::Restored);
            }
            Output::Desync(report) => self.handle_desync(&report),
            Output::Ended { state, reason, .. } => self.handle_end(state.0, reason),
            Output::Notice(notice) => self.handle_notice(notice),
            Output::Closed(CloseReason::Left) => self.close(Ok(())),
            #[cfg(target_arch = "wasm32")]
            Output::Closed(CloseReason::Refused(
                refusal @ (bulwark_session::Refusal::Protocol { .. }
                | bulwark_session::Refusal::Rules { .. }),
            )) => self.close(Err(format!(
                "{refusal}. Reload this page, or open the link from the host, to get its version"
            ))),
            Output::Closed(reason) => self.close(Err(reason.to_string())),
            _ => {}
        }
        if let Some(failure) = self.recorder.as_mut().and_then(Recorder::take_failure) {
            self.outbox
                .notice(format!("the replay is not being saved: {failure:#}"));
        }
    }

    fn handle_start(&mut self, state: State, seats: Vec<usize>) {
        let seed = state.setup().seed;
        self.pilots.begin_match(seed);
        self.recorder = Some(Recorder::start(
            &state,
            self.seat_names(),
            self.record.take(),
        ));
        let fields =
            json!({ "seed": seed, "seat": seats.first(), "seats": seats, "tick": state.tick() });
        self.outbox.log("start", fields);
        self.outbox.push(Happening::Started {
            state: Box::new(state),
            seats,
        });
    }

    fn handle_end(&mut self, state: State, reason: EndReason) {
        if let Some(recorder) = &mut self.recorder {
            recorder.finish();
        }
        if std::mem::take(&mut self.lent_tron_memory)
            && let Err(error) = self.memory.keep(&state)
        {
            self.outbox
                .notice(format!("what Tron learned is not saved: {error:#}"));
        }
        self.pilots.end_match(&state, &self.session.local_seats());
        let stats = self.session.stats();
        let links: Vec<_> = self.transport.traffic().map(|(_, link)| {
            json!({ "packets_sent": link.packets_sent, "bytes_sent": link.bytes_sent, "bytes_received": link.bytes_received })
        }).collect();
        let fields = json!({
            "tick": state.tick(),
            "checksum": state.checksum(),
            "winner": state.winner(),
            "rollbacks": stats.rollbacks,
            "reason": reason.to_string(),
            "input_delay": stats.input_delay_ticks,
            "ping_ms": stats.ping.map(|ping| ping.as_millis() as u64),
            "links": links,
        });
        self.outbox.log("end", fields);
        self.outbox.push(Happening::Ended {
            state: Box::new(state),
            reason,
        });
    }

    fn handle_desync(&mut self, report: &DesyncReport<Match>) {
        let (tick, saved) = (report.tick, report::save(report));
        self.outbox.log(
            "desync",
            json!({ "tick": tick, "report": saved.as_ref().ok() }),
        );
        self.outbox.notice(match saved {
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
                return self.outbox.push(Happening::Chat { name, text });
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
                self.outbox
                    .log("dropped", json!({ "seat": seat, "tick": tick }));
                format!("a warlord stands in for {}", self.seat_names()[seat])
            }
            Notice::Rejoined { seat, tick } => {
                self.outbox
                    .log("rejoined", json!({ "seat": seat, "tick": tick }));
                format!("{} is back", self.seat_names()[seat])
            }
            Notice::Resynced { tick } => {
                self.outbox.log("resynced", json!({ "tick": tick }));
                "back in sync".into()
            }
            Notice::TurnedAway(refusal) => format!("someone was turned away, and told: {refusal}"),
            _ => return,
        };
        self.outbox.notice(words);
    }
}
