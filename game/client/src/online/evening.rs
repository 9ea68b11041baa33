//! Tells the player, and scripts, of this machine's seats, its place in the queue and the score.

use std::time::Duration;

use bulwark_session::{Lobby, Member, MemberId, Standing};
use bulwark_sim::{SEATS, Seat, Setup};
use bulwark_words::{Text, text};
use serde_json::json;
use web_time::Instant;

use super::Online;
use crate::{clean_text, updates::UpdateQueue};

const CHECK_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Player {
    member: Option<MemberId>,
    pub name: String,
}

impl Player {
    pub fn in_seat(lobby: &Lobby<Setup>, seat: usize) -> Self {
        let player = |(member, name): (&Member, _)| Self {
            member: Some(member.id),
            name: clean_text::name(name),
        };
        lobby.occupant(seat).map(player).unwrap_or_default()
    }
}

/// What has been told so far.
#[derive(Default)]
pub(super) struct Evening {
    /// Who last played each seat of the current or last match.
    players: [Player; SEATS],
    place: Option<usize>,
    /// Each person's name, wins and matches.
    score: Vec<(String, u32, u32)>,
    checked_at: Option<Instant>,
}

impl Evening {
    pub fn player_names(&self) -> [String; SEATS] {
        self.players.each_ref().map(|player| player.name.clone())
    }

    pub fn seat(&mut self, lobby: &Lobby<Setup>) {
        self.players = std::array::from_fn(|seat| Player::in_seat(lobby, seat));
    }

    fn follow_renames(&mut self, lobby: &Lobby<Setup>) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            let occupant = Player::in_seat(lobby, seat);
            if lobby.in_match && occupant.member == player.member {
                *player = occupant;
            }
        }
    }

    fn tell_place(&mut self, lobby: &Lobby<Setup>, updates: &mut UpdateQueue) {
        let place = lobby.local().and_then(|own| lobby.place_in_queue(own.id));
        if std::mem::replace(&mut self.place, place) == place {
            return;
        }
        updates.log("queue", json!({ "place": place }));
        match place {
            Some(1) => updates.notice(text!("news-queue-next")),
            Some(place) => updates.notice(text!("news-queue-place", place)),
            None => {}
        }
    }

    fn tell_score(&mut self, standings: &[Standing], updates: &mut UpdateQueue) {
        let row = |row: &Standing| (clean_text::name(&row.name), row.wins, row.played);
        let score: Vec<_> = standings.iter().map(row).collect();
        if score != self.score {
            let rows = (score.iter()).map(
                |(name, wins, played)| json!({ "name": name, "wins": wins, "played": played }),
            );
            updates.log("score", json!({ "score": rows.collect::<Vec<_>>() }));
            self.score = score;
        }
    }
}

impl Online {
    pub(super) fn follow_evening(&mut self) {
        if (self.evening.checked_at).is_none_or(|at| at.elapsed() >= CHECK_INTERVAL) {
            self.tell_evening();
            self.tend_room();
        }
    }

    pub(super) fn tell_evening(&mut self) {
        self.evening.checked_at = Some(Instant::now());
        if let Some(lobby) = self.peer.session().lobby() {
            self.evening.follow_renames(&lobby);
            self.evening.tell_place(&lobby, &mut self.runner.updates);
            (self.evening).tell_score(&lobby.score, &mut self.runner.updates);
        }
    }

    /// A match begins here. Gives its players' names.
    pub(super) fn note_players(&mut self) -> [String; SEATS] {
        if let Some(lobby) = self.peer.session().lobby() {
            self.evening.seat(&lobby);
        }
        self.evening.player_names()
    }

    /// A person plays `seat` from `tick` on. Gives the news in words.
    pub(super) fn note_entry(&mut self, seat: usize, tick: u32) -> Text {
        let lobby = self.peer.session().lobby();
        let player =
            (lobby.as_ref()).map_or_else(Player::default, |lobby| Player::in_seat(lobby, seat));
        let name = player.name.clone();
        let is_same = std::mem::replace(&mut self.evening.players[seat], player).name == name;
        let seats = self.peer.session().local_seats();
        // A latecomer first sees the match with itself in the warlord's corner.
        let has_dropped_in = seats.contains(&seat)
            && lobby.is_some_and(|lobby| matches!(lobby.setup.seats[seat], Seat::Warlord(_)));
        if !is_same && seats.first() == Some(&seat) {
            let seed = self
                .peer
                .session()
                .frame()
                .map(|frame| frame.current.setup().seed);
            let fields = json!({ "seed": seed, "seat": seat, "seats": seats, "tick": tick });
            self.runner.updates.log("start", fields);
        }
        match is_same && !has_dropped_in {
            true => text!("news-back", name),
            false => text!("news-takes-over", name),
        }
    }
}
