//! An online match and its interruptions.

use bulwark_client::Update;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::Online;
use bulwark_session::{EndReason, Phase};
use bulwark_sim::geometry::ARENA_SIZE;
use bulwark_sim::{SEATS, State, Vector};
use bulwark_words::{Decimal, Text, and_list, text};
use macroquad::math::Rect;

use super::chat::Chat;
use super::chat_box::ChatBox;
use super::connection::SharedGame;
use super::result::ResultPage;
use super::{Choice, menu, seat};
use crate::scene::{self, Layout, Network};
use crate::screens::arena::{MatchView, Players};
use crate::window::App;

pub struct MatchPage {
    match_view: MatchView,
    /// The seats that people here play.
    seats: Vec<usize>,
    pub menu_open: bool,
    chat_box: ChatBox,
    ended: Option<EndReason>,
    result: Option<ResultPage>,
}

impl MatchPage {
    pub fn new(state: &State, names: [String; SEATS], people: &[usize]) -> Self {
        Self {
            match_view: MatchView::new(state, names, people),
            seats: people.to_vec(),
            menu_open: false,
            chat_box: ChatBox::default(),
            ended: None,
            result: None,
        }
    }

    pub fn steer(&self, app: &App, players: &mut Players) {
        if self.is_away() {
            players.release();
        } else {
            players.observe(app, &Layout::new(app.ui.area()));
        }
    }

    /// Hands over the controls when someone here drops in or stands up.
    pub fn follow_seats(&mut self, app: &mut App, game: &mut SharedGame) {
        let seats = game.online.human_seats();
        let frame = game.online.session().frame();
        if let Some(frame) = frame.filter(|_| seats != self.seats && self.ended.is_none()) {
            game.players = Players::new(&seats, frame.confirmed, &app.settings);
            self.match_view = MatchView::new(frame.confirmed, game.online.seat_names(), &seats);
            self.seats = seats;
        }
    }

    pub fn absorb(&mut self, update: Update) {
        self.match_view.absorb(&update);
        if let Update::Ended { reason, .. } = update {
            (self.ended, self.menu_open) = (Some(reason), false);
        }
    }

    /// Whether stand-ins should play for the people here, who are in the menu or the chat.
    pub fn is_away(&self) -> bool {
        self.menu_open || self.chat_box.is_open()
    }

    pub fn has_result(&self) -> bool {
        self.result.is_some()
    }

    /// Draws the arena. Returns whether there still is a match to show.
    pub fn draw(&mut self, app: &mut App, online: &Online) -> bool {
        let (Some(frame), Some(picture)) = (online.session().frame(), online.picture()) else {
            return false;
        };
        let view = self.match_view.scene.follow(picture, frame.blend);
        self.follow_session(online);
        self.match_view.show(app, &view, app.seconds);
        match self.ended {
            Some(EndReason::Over) if self.match_view.scene.result_is_due(&view) => {
                let last = view.confirmed;
                self.result.get_or_insert_with(|| ResultPage::new(*last));
            }
            None | Some(EndReason::Over | EndReason::TickLimit) => {}
            Some(EndReason::Interrupted) if online.phase() == Phase::Lobby => {
                app.ui.toast(text!("online-match-ended"));
                return false;
            }
            Some(reason) => {
                app.ui.toast(sentence(reason));
                return false;
            }
        }
        true
    }

    /// Shows what lies over the arena.
    pub fn show(&mut self, app: &mut App, online: &mut Online, chat: &mut Chat) -> Choice {
        // A line that is being written is finished first.
        if let Some(result) = self.result.as_mut().filter(|_| !self.chat_box.is_open()) {
            return result.show(app, &mut self.match_view, online, chat);
        }
        if self.menu_open {
            let choice = menu::show(app, online, chat);
            self.menu_open = !matches!(choice, Choice::Back);
            return choice;
        }
        if let Some((title, detail)) = self.interruption(online) {
            scene::banner(app.ui.area(), &title, &detail);
            app.ui.note(&title);
        }
        if self.chat_box.frame(app, chat, online) {
            return Choice::Stay;
        }
        let layout = Layout::new(app.ui.area());
        let [from, to] = [0, ARENA_SIZE].map(|end| layout.to_window(Vector::new(end, end)));
        let arena = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        if self.ended.is_none() {
            seat::over_arena(&mut app.ui, arena, online);
        }
        let frame = online.session().frame();
        if frame.is_some_and(|frame| self.match_view.controls(app, frame.current))
            && self.ended.is_none()
        {
            self.menu_open = true;
            app.ui.reset_view();
        }
        if self.match_view.has_hint_below {
            chat.hold_back(app.seconds);
        } else {
            chat.show_fresh(&mut app.ui, arena, app.overlays.network);
        }
        Choice::Stay
    }

    fn follow_session(&mut self, online: &Online) {
        let (stats, scene) = (online.session().stats(), &mut self.match_view.scene);
        let lobby = online.lobby();
        let occupant = |seat| lobby.as_ref()?.occupant(seat).map(|(member, _)| member);
        scene.network = Some(Network {
            ping_ms: stats.ping.map(|ping| ping.as_millis() as u32),
            diverged_at: stats.diverged_at,
            input_delay_ticks: stats.input_delay_ticks.into(),
            predicted_ticks: stats.predicted_ticks,
            rollbacks: (stats.rollbacks, stats.last_rollback_ticks),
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

    fn interruption(&self, online: &Online) -> Option<(Text, Text)> {
        let members = online.lobby()?.members;
        let is_benched = members
            .iter()
            .any(|member| member.is_local && member.benched);
        Some(match online.phase() {
            _ if is_benched => (text!("banner-benched"), text!("banner-benched-about")),
            Phase::Waiting { seats, takeover_in } => {
                let names = seats
                    .iter()
                    .map(|seat| self.match_view.scene.names[*seat].as_str());
                let title = match seats.is_empty() {
                    true => text!("banner-waiting-for-host"),
                    false => text!("banner-waiting", names = and_list(names)),
                };
                // With no player left to run the match, a spectator waits on past the takeover.
                let is_watching = online.session().local_seats().is_empty();
                let seconds = takeover_in.as_secs_f32().ceil().max(1.0) as u32;
                match is_watching && takeover_in.is_zero() {
                    true => (title, text!("banner-waiting-on")),
                    false => (title, text!("banner-takeover", seconds)),
                }
            }
            Phase::Offline => (text!("banner-offline"), text!("banner-offline-about")),
            Phase::Syncing => (text!("banner-syncing"), text!("banner-syncing-about")),
            Phase::Resuming { remaining } => {
                let seconds = Decimal(remaining.as_secs_f64(), 1);
                (
                    text!("banner-resuming"),
                    text!("banner-resuming-about", seconds),
                )
            }
            _ => return None,
        })
    }
}
