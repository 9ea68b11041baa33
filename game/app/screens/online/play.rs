//! An online match, its interruptions and its result.

use bulwark_client::Update;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::Online;
use bulwark_kit::input::PadButton;
use bulwark_session::{EndReason, Phase};
use bulwark_sim::geometry::ARENA_SIZE;
use bulwark_sim::{SEATS, State, Vector};
use macroquad::math::Rect;

use super::Choice;
use super::chat::Chat;
use super::connection::SharedGame;
use super::lobby::{obstacle, report};
use crate::look;
use crate::scene::{self, Layout, Network, View};
use crate::screens::arena::{MatchView, Players};
use crate::window::App;

pub struct MatchPage {
    match_view: MatchView,
    menu_open: bool,
    ended: Option<EndReason>,
    /// The host has asked for a rematch, which starts when all guests have too.
    wants_rematch: bool,
}

impl MatchPage {
    pub fn new(state: &State, names: [String; SEATS], people: &[usize]) -> Self {
        Self {
            match_view: MatchView::new(state, names, people),
            menu_open: false,
            ended: None,
            wants_rematch: false,
        }
    }

    pub fn steer(&self, app: &App, players: &mut Players) {
        if self.menu_open {
            players.release();
        } else {
            players.observe(app, &Layout::new(app.ui.area()));
        }
    }

    pub fn absorb(&mut self, update: Update) {
        self.match_view.absorb(&update);
        if let Update::Ended { reason, .. } = update {
            (self.ended, self.menu_open) = (Some(reason), false);
        }
    }

    /// Whether stand-ins should play for the people here, who are in the menu.
    pub fn is_away(&self) -> bool {
        self.menu_open
    }

    pub fn show(
        &mut self,
        app: &mut App,
        SharedGame { online, .. }: &mut SharedGame,
        chat: &mut Chat,
    ) -> Choice {
        let Some(frame) = online.session().frame() else {
            return Choice::Lobby;
        };
        let view = View {
            previous: frame.previous,
            current: frame.current,
            fraction: frame.blend,
            confirmed: frame.confirmed,
        };
        self.follow_session(online);
        self.match_view.show(app, &view, app.seconds);
        match self.ended {
            Some(EndReason::Over) if self.match_view.scene.result_is_due(&view) => {
                let last = *view.confirmed;
                return self.result(app, online, &last);
            }
            None | Some(EndReason::Over | EndReason::TickLimit) => {}
            Some(reason) => {
                app.ui.toast(sentence(reason));
                return Choice::Lobby;
            }
        }
        if self.menu_open {
            return self.menu(app, online, chat);
        }
        if let Some((title, detail)) = self.interruption(online) {
            scene::banner(app.ui.area(), &title, &detail);
            app.ui.note(&title);
        }
        let layout = Layout::new(app.ui.area());
        let [from, to] = [0, ARENA_SIZE].map(|end| layout.to_window(Vector::new(end, end)));
        chat.show_fresh(
            &mut app.ui,
            Rect::new(from.x, from.y, to.x - from.x, to.y - from.y),
        );
        if self.match_view.controls(app, view.current) && self.ended.is_none() {
            self.menu_open = true;
            app.ui.reset_view();
        }
        Choice::Stay
    }

    fn follow_session(&mut self, online: &Online) {
        let (stats, scene) = (online.session().stats(), &mut self.match_view.scene);
        let lobby = online.session().lobby();
        let occupant = |seat| lobby.as_ref()?.occupant(seat).map(|(member, _)| member);
        scene.network = Some(Network {
            ping_ms: stats.ping.map(|ping| ping.as_millis() as u32),
            diverged_at: stats.diverged_at,
            input_delay_ticks: stats.input_delay_ticks.into(),
            poor_seats: std::array::from_fn(|seat| {
                occupant(seat).is_some_and(|member| member.poor_connection)
            }),
        });
        // Someone who has left keeps their name on the result.
        for (shown, name) in scene
            .names
            .iter_mut()
            .zip(online.seat_names())
            .filter(|(_, name)| !name.is_empty())
        {
            *shown = name;
        }
    }

    fn interruption(&self, online: &Online) -> Option<(String, String)> {
        let members = online.session().lobby()?.members;
        let is_benched = members
            .iter()
            .any(|member| member.is_local && member.benched);
        let seconds = |time: std::time::Duration| time.as_secs_f32().ceil().max(1.0);
        Some(match online.session().phase() {
            _ if is_benched => (
                "Poor connection".to_owned(),
                "A warlord plays for you until it is steady".to_owned(),
            ),
            Phase::Waiting { seats, takeover_in } => {
                let names: Vec<_> = seats
                    .iter()
                    .map(|seat| self.match_view.scene.names[*seat].as_str())
                    .collect();
                let who = if names.is_empty() {
                    "the host".to_owned()
                } else {
                    names.join(" and ")
                };
                (
                    format!("Waiting for {who}"),
                    format!("A warlord takes over in {}", seconds(takeover_in)),
                )
            }
            Phase::Syncing => (
                "Hold on".to_owned(),
                "Getting everyone back in step".to_owned(),
            ),
            Phase::Resuming { remaining } => (
                "Ready".to_owned(),
                format!("You play in {:.1}", remaining.as_secs_f32()),
            ),
            _ => return None,
        })
    }

    fn menu(&mut self, app: &mut App, online: &mut Online, chat: &mut Chat) -> Choice {
        look::veil(0.35);
        let mut body = app.ui.page("The match goes on", 460.0);
        let row = app.ui.row(&mut body);
        self.menu_open = !(app.ui.primary(row, "Back to the match")
            || app.ui.back()
            || app.ui.devices.pad_pressed(PadButton::Start));
        if !online.human_seats().is_empty() {
            app.ui
                .hint(&mut body, "A warlord holds your shield meanwhile.");
        }
        chat.show(&mut app.ui, &mut body, 100.0, online);
        MatchView::menu_switches(app, &mut body);
        let row = app.ui.row(&mut body);
        let leave = app.ui.button(row, "Leave match");
        app.ui.end_page(body);
        if leave { Choice::Leave } else { Choice::Stay }
    }

    fn result(&mut self, app: &mut App, online: &mut Online, state: &State) -> Choice {
        let Some(lobby) = online.session().lobby() else {
            return Choice::Lobby;
        };
        let Some(me) = lobby.members.iter().find(|member| member.is_local) else {
            return Choice::Lobby;
        };
        let eager = lobby
            .members
            .iter()
            .filter(|member| member.ready && !member.is_local);
        let eager: Vec<_> = eager
            .filter_map(|member| member.names.first())
            .map(|name| bulwark_client::clean_text::name(name))
            .collect();
        let news = if eager.is_empty() {
            String::new()
        } else {
            self.match_view.finish.cut_short();
            format!("Ready for a rematch: {}", eager.join(", "))
        };
        let Some(buttons) = self.match_view.result(app, state, &news) else {
            return Choice::Stay;
        };

        let ui = &mut app.ui;
        let [rematch, to_lobby, leave] = ui.split(buttons);
        if me.seats.is_empty() && !me.is_host {
            ui.disabled(rematch, "Watching");
        } else if ui.pledge(rematch, ["Rematch", "Waiting…"], self.wants_rematch) {
            self.wants_rematch ^= true;
            online.session_mut().set_ready(self.wants_rematch);
        }
        let to_lobby = ui.button(to_lobby, "Lobby") || ui.back();
        if ui.button(leave, "Leave") {
            return Choice::Leave;
        }
        if me.is_host && self.wants_rematch {
            if !lobby.is_full() {
                ui.toast("A seat is free. Wait for a friend, or give it to a warlord.");
                return Choice::Lobby;
            }
            if obstacle(&lobby).is_none() {
                self.wants_rematch = false;
                report(ui, online.start());
            }
        }
        if to_lobby {
            Choice::Lobby
        } else {
            Choice::Stay
        }
    }
}
