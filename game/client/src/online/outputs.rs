//! Passes what the session reports on to the runner, and puts its news into words.

use bulwark_platform::page;
use bulwark_session::{CloseReason, DesyncReport, EndReason, Notice, Output, Refusal};
use bulwark_words::{Text, text};
use serde_json::{Value, json};

use super::{Match, Online, report};
use crate::{clean_text, picture::Picture, problem::Problem};

impl Online {
    pub(super) fn handle_output(&mut self, output: Output<Match>) {
        match output {
            Output::Started { state, seats, .. } => {
                let names = self.note_players();
                self.runner.begin(&state, names, seats);
                self.runner.picture = Some(Picture::new(&state));
                self.played_arena = Some(state.setup().options.arena);
                self.read_board();
                self.played_heat = self.heat().map(|heat| (heat.clone(), Vec::new()));
            }
            Output::Predicted { events, state, .. } => self.runner.predicted(&events, &state),
            Output::Confirmed {
                inputs,
                events,
                state,
                ..
            } => self.runner.confirmed(&inputs.to_array(), events, &state),
            Output::Restored { state, .. } => self.runner.restored(&state),
            Output::Ended { state, reason, .. } => {
                self.runner.end(&state, reason, self.figures());
                self.halves.last_state = (reason == EndReason::Over).then(|| Box::new(state.0));
                self.count();
            }
            Output::Desync(report) => self.handle_desync(&report),
            Output::Notice(notice) => self.handle_notice(notice),
            Output::Closed(CloseReason::Left) => match self.reenter() {
                Ok(true) => {}
                Ok(false) => self.close(Ok(())),
                Err(error) => self.close(Err(error.text())),
            },
            Output::Closed(CloseReason::Refused(
                refusal @ (Refusal::Protocol { .. } | Refusal::Rules { .. }),
            )) if page::address().is_some() => {
                self.close(Err(text!(
                    "online-reload-for-version",
                    refusal = refusal.text()
                )));
            }
            Output::Closed(CloseReason::PlayersGone) if self.wait_for_host() => {}
            Output::Closed(reason) => self.close(Err(reason.text())),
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
            Ok(place) => text!("news-desync", tick, place),
            Err(error) => text!("news-desync-no-report", tick, cause = error.text()),
        });
    }

    fn handle_notice(&mut self, notice: Notice) {
        let updates = &mut self.runner.updates;
        let news = match notice {
            Notice::Chat { from, name, text } => return self.hear(from, &name, &text),
            Notice::Post { from, bytes } => return self.handle_post(from, &bytes),
            Notice::Counted {
                id,
                checksum,
                players,
            } => {
                self.halves.counted = Some((id, checksum, players));
                return self.count();
            }
            Notice::Dropped { seat, tick } => {
                updates.log("dropped", json!({ "seat": seat, "tick": tick }));
                text!("news-stand-in", name = self.evening.player_names()[seat])
            }
            Notice::Rejoined { seat, tick } => {
                updates.log("rejoined", json!({ "seat": seat, "tick": tick }));
                self.note_entry(seat, tick)
            }
            Notice::Resynced { tick } => {
                updates.log("resynced", json!({ "tick": tick }));
                text!("news-resynced")
            }
            // The cup says who plays, and all the rest would be told of each change of seats.
            Notice::Seated { .. } | Notice::Queued { .. } | Notice::StoodUp { .. }
                if self.board.cup.is_some() =>
            {
                return;
            }
            notice => match in_words(notice) {
                Some(news) => news,
                None => return,
            },
        };
        self.runner.updates.notice(news);
    }
}

fn in_words(notice: Notice) -> Option<Text> {
    // A machine has up to four names, with commas between them.
    let clean = |names: String| clean_text::line(&names, 4 * (clean_text::NAME_LETTERS + 2));
    Some(match notice {
        Notice::Joined {
            name,
            spectator: false,
        } => text!("news-joined", name = clean(name)),
        Notice::Joined { name, .. }
        | Notice::StoodUp {
            name,
            is_local: false,
        } => text!("news-watching", name = clean(name)),
        Notice::Left { name } => text!("news-left", name = clean(name)),
        Notice::HostChanged { is_local: true, .. } => text!("news-you-host"),
        Notice::HostChanged { name, .. } => text!("news-new-host", name = clean(name)),
        Notice::TurnedAway(refusal) => text!("news-turned-away", refusal = refusal.text()),
        Notice::Benched { is_local: true, .. } => text!("news-you-are-benched"),
        Notice::Benched { name, .. } => text!("news-benched", name = clean(name)),
        Notice::FeedPaused => text!("news-feed-paused"),
        Notice::Seated { is_local: true, .. } => text!("news-you-sat-down"),
        Notice::Seated { name, .. } => text!("news-sat-down", name = clean(name)),
        Notice::Queued {
            name,
            is_local: false,
        } => text!("news-queued", name = clean(name)),
        Notice::Offline => text!("news-offline"),
        Notice::BackOnline => text!("news-back-online"),
        Notice::RulesChanged => text!("news-rules-changed"),
        Notice::LobbyOpened => text!("news-lobby-opened"),
        _ => return None,
    })
}
