//! The leader's care of its room: who is dropped or benched, who comes in, and who sits where.

use std::{collections::BTreeMap, time::Duration};

use super::{
    Situation,
    admit::{Answer, answer},
    bench::Bench,
    election::AGREEMENT_GRACE,
    grants,
    reservations::Reservations,
    turns::Turns,
    undo::Undo,
};
use crate::{
    EndReason, Game, MemberId, PerSeat, Policy, Refusal, SeatUse,
    limits::LOST_AFTER,
    message::{Begin, Checkpoint, Report},
    peers::Peers,
    restart::{History, Restart},
    room::{self, Entry, Presence, Room},
};

/// A member that follows another may have voted us out, and the rest of that news takes a moment.
const STRAYING_GRACE: Duration = Duration::from_secs(1);
/// A host that lost the role gets it back between matches, once its connection has been steady so long.
const HOST_PROBATION: Duration = Duration::from_secs(1);
/// The same in mid-match, for a room's owner alone. A new leader means a new epoch, which can stall
/// everyone if it fails again, but only the owner can store what the room does.
const OWNER_PROBATION: Duration = Duration::from_secs(10);

pub(crate) struct Leader<G: Game> {
    room: Room<G::Setup>,
    restart: Restart<G>,
    bench: Bench,
    reservations: Reservations,
    turns: Turns,
    undo: Undo,
    /// Since when each member could have known that we lead it.
    enrolled_at: BTreeMap<MemberId, Duration>,
    /// The applications turned down, so that each is answered once.
    refused: Vec<(MemberId, Duration)>,
}

impl<G: Game> Leader<G> {
    pub(super) fn new(mut room: Room<G::Setup>) -> Self {
        grants::lend_seats::<G>(&mut room);
        Self {
            room,
            restart: Restart::new(),
            bench: Bench::default(),
            reservations: Reservations::default(),
            turns: Turns::default(),
            undo: Undo::default(),
            enrolled_at: BTreeMap::new(),
            refused: Vec::new(),
        }
    }

    pub(super) fn take_over(peers: &Peers<G::Setup>, mut room: Room<G::Setup>) -> Self {
        room.leader = peers.me();
        room.set_presence(peers.me(), Presence::Present);
        let enrolled_at = room
            .members
            .iter()
            .map(|entry| (entry.id, peers.now()))
            .collect();
        Self {
            enrolled_at,
            ..Self::new(room)
        }
    }

    pub(super) fn depose(peers: &Peers<G::Setup>, room: Room<G::Setup>) -> Self {
        let deposed = room.leader;
        let mut leader = Self::take_over(peers, room);
        leader.bench(peers.now(), deposed, "most players blame it");
        leader
    }

    pub(super) fn room(&self) -> &Room<G::Setup> {
        &self.room
    }

    /// The usual leader, once it is fit to lead again.
    pub(super) fn returning_host(&self, peers: &Peers<G::Setup>) -> Option<MemberId> {
        let host = self.room.entry(self.room.usual_leader)?;
        let probation = match self.is_between_matches() {
            true => HOST_PROBATION,
            false if self.room.owner == Some(host.card.key) => OWNER_PROBATION,
            false => return None,
        };
        Some(host.id).filter(|&id| {
            id != peers.me()
                && self.room.has_player(id)
                && !self.restart.is_gathering()
                && peers.still_follows(id, peers.me())
                && peers.steady_for(id).min(self.enrolled_for(peers, id)) >= probation
        })
    }

    /// Brings the members up to date. Gives those newly turned away.
    pub fn tend_members(
        &mut self,
        peers: &Peers<G::Setup>,
        situation: Situation,
    ) -> Vec<(MemberId, Refusal)> {
        if !situation.is_out_of_touch {
            self.judge_connections(peers, situation);
        }
        let refusals = self.admit(peers);
        grants::grant::<G>(&mut self.room, peers, situation.is_out);
        self.enrolled_at.retain(|&id, _| self.room.is_present(id));
        refusals
    }

    /// Drops, benches and passes over those whose connections fail, and brings back the recovered.
    fn judge_connections(&mut self, peers: &Peers<G::Setup>, situation: Situation) {
        while let Some((id, why)) = self.next_to_drop(peers) {
            tracing::info!(member = %id, why, "dropping a member");
            match peers.has_said_goodbye(id) {
                true => self.room.note_gone(id, Presence::Left),
                false => self.room.remove(id),
            }
        }
        self.reservations.release_due(&mut self.room, peers);
        self.undo.forget_the_gone(peers);
        self.room.bans.forget_removals(|id| peers.is_lost(id));
        while let Some((id, why)) = self.next_to_bench(peers, situation) {
            match self.room.running() {
                Some(_) => self.bench(peers.now(), id, why),
                None => self.room.remove(id),
            }
        }
        let mut benched = self
            .room
            .members
            .iter()
            .filter(|entry| entry.is_benched())
            .map(|entry| entry.id);
        if let Some(id) = benched.find(|&id| self.bench.may_return(&self.room, peers, id)) {
            self.room.set_presence(id, Presence::Present);
            self.enrolled_at.insert(id, peers.now());
        }
        self.turns.pass_over_the_silent(&mut self.room, peers);
    }

    /// Names a new epoch if the players have changed or their checksums differ.
    pub fn tend_match(&mut self, peers: &Peers<G::Setup>, situation: Situation) {
        self.room.slept =
            self.room.participants().count() == 1 && (self.room.slept || situation.woke_lately);
        self.restart.keep_up(peers.now(), &mut self.room);
        if self.room.running().is_some() {
            self.room.follow_shares(situation.tick);
        }
        let has_diverged = self
            .room
            .running()
            .is_some_and(|play| peers.divergence(&self.room, play.epoch).is_some());
        if has_diverged && !self.restart.is_gathering() {
            self.restart.restart(peers.now(), &mut self.room);
        }
    }

    fn bench(&mut self, now: Duration, id: MemberId, why: &str) {
        tracing::info!(member = %id, why, "benching a player");
        self.room.set_presence(id, Presence::Benched);
        self.bench.note(now, id);
    }

    fn guests(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.room
            .members
            .iter()
            .filter(|entry| entry.is_present() && entry.id != self.room.leader)
    }

    fn enrolled_for(&self, peers: &Peers<G::Setup>, id: MemberId) -> Duration {
        self.enrolled_at
            .get(&id)
            .map_or(Duration::MAX, |&at| peers.now() - at)
    }

    fn next_to_drop(&self, peers: &Peers<G::Setup>) -> Option<(MemberId, &'static str)> {
        let has_strayed = |entry: &&Entry| {
            let id = entry.id;
            // News is slow to reach a spectator, and cannot reach a player whose link is down.
            let grace = if entry.card.watcher {
                LOST_AFTER
            } else {
                AGREEMENT_GRACE
            };
            let could_know = self.enrolled_for(peers, id) >= grace
                && (!entry.is_benched() || peers.steady_for(id) >= grace);
            could_know
                && peers.following_for(id) >= STRAYING_GRACE
                && !peers.sides_with(id, peers.me())
        };
        let lost = self.guests().find(|entry| peers.is_lost(entry.id));
        let why_lost = |id| {
            if peers.has_said_goodbye(id) {
                "it left"
            } else {
                "it is silent"
            }
        };
        (lost.map(|entry| (entry.id, why_lost(entry.id)))).or_else(|| {
            self.guests()
                .find(has_strayed)
                .map(|entry| (entry.id, "it follows another"))
        })
    }

    /// A player that is still there, yet keeps the others from playing.
    fn next_to_bench(
        &self,
        peers: &Peers<G::Setup>,
        situation: Situation,
    ) -> Option<(MemberId, &'static str)> {
        let mut players = self
            .guests()
            .filter(|entry| self.room.is_player(entry))
            .map(|entry| entry.id);
        let epoch = situation.epoch.filter(|_| self.room.running().is_some());
        let blamed = epoch
            .and_then(|epoch| players.find(|&id| peers.votes_against(&self.room, epoch, id) >= 2));
        let staller = situation.staller.filter(|_| epoch.is_some());
        [
            (blamed, "two players blame it"),
            (
                self.one_of_a_cut_pair(peers),
                "it cannot reach another player",
            ),
            (self.restart.overdue(peers.now()), "it does not report"),
            (staller, "it sends no inputs"),
        ]
        .into_iter()
        .find_map(|(id, why)| {
            Some((
                id.filter(|&id| id != peers.me() && self.room.has_player(id))?,
                why,
            ))
        })
    }

    /// Of two players who cannot reach each other even by relay, one has to go: the one whose
    /// connection is poor here too, else the one cut off from more players, else the higher seat.
    fn one_of_a_cut_pair(&self, peers: &Peers<G::Setup>) -> Option<MemberId> {
        let is_settled = |entry: &&Entry| {
            self.room.is_player(entry) && self.enrolled_for(peers, entry.id) >= AGREEMENT_GRACE
        };
        let players = self.guests().filter(is_settled);
        let blame = |entry: &Entry| {
            let others = players.clone().filter(|other| other.id != entry.id);
            let cuts = others
                .filter(|other| !peers.hear_each_other(entry.id, other.id))
                .count();
            let is_poor = peers
                .contact(entry.id)
                .is_none_or(|contact| contact.is_poor);
            (cuts > 0).then_some((is_poor, cuts, entry.seats.iter().min().copied(), entry.id))
        };
        players.clone().filter_map(blame).max().map(|(.., id)| id)
    }

    fn admit(&mut self, peers: &Peers<G::Setup>) -> Vec<(MemberId, Refusal)> {
        let (mut refusals, refused_before) = (Vec::new(), std::mem::take(&mut self.refused));
        for (since, card, status) in peers.applicants() {
            let (id, room) = (card.id(), &mut self.room);
            if room.is_present(id) || peers.is_lost(id) || room.bans.refusal_for(&card).is_some() {
                continue;
            }
            let is_owed_seats = self.undo.is_owed_seats(id);
            match answer(room, peers, card, status, since, is_owed_seats) {
                Answer::Wait => continue,
                Answer::Refuse(refusal) => {
                    self.refused.push((id, since));
                    refusals
                        .extend((!refused_before.contains(&(id, since))).then_some((id, refusal)));
                    continue;
                }
                Answer::Enter(entry, past) => {
                    room.admit(entry, past);
                    if let Some(seats) = self.undo.take_seats(id) {
                        room.give_back(id, &seats);
                    }
                    if matches!(past, room::Past::Member(_))
                        && room.running().is_some()
                        && room.has_player(id)
                        && room.players().count() > 2
                        && self.bench.has_relapsed(id)
                    {
                        room.set_presence(id, Presence::Benched);
                    }
                }
            }
            self.enrolled_at.insert(id, peers.now());
        }
        refusals
    }

    pub(super) fn is_restarting(&self) -> bool {
        self.restart.is_gathering()
    }

    pub fn is_between_matches(&self) -> bool {
        self.room.running().is_none()
    }

    pub fn configure(&mut self, setup: G::Setup, seats: PerSeat<SeatUse>) {
        if self.room.setup != setup {
            self.note_new_rules();
        }
        self.room.setup = setup;
        self.room.set_seat_uses(seats);
        grants::lend_seats::<G>(&mut self.room);
    }

    pub fn set_policy(&mut self, policy: Policy) {
        if self.room.policy != policy {
            self.note_new_rules();
        }
        self.room.policy = policy;
        grants::lend_seats::<G>(&mut self.room);
    }

    pub fn set_drop_in(&mut self, is_on: bool) {
        self.room.policy.drop_in = is_on;
        grants::lend_seats::<G>(&mut self.room);
    }

    fn note_new_rules(&mut self) {
        self.room.rules_revision = self.room.rules_revision.wrapping_add(1);
        (self.room.members.iter_mut()).for_each(|entry| entry.ready = false);
    }

    pub fn swap_seats(&mut self, one: usize, other: usize) -> bool {
        grants::swap_seats::<G>(&mut self.room, one, other)
    }

    pub fn set_board(&mut self, board: Vec<u8>) {
        self.room.board = board;
    }

    pub fn own_room(&mut self) {
        self.room.owner = self.room.entry(self.room.leader).map(|own| own.card.key);
    }

    /// Takes the rules and the bars of `kept`, and sends away whoever is under those.
    pub fn reinstate(&mut self, kept: Room<G::Setup>) {
        if self.room.setup != kept.setup {
            self.note_new_rules();
        }
        let room = &mut self.room;
        (room.setup, room.bans, room.input_delay) = (kept.setup, kept.bans, kept.input_delay);
        room.seating.is_open = kept.seating.is_open;
        self.set_policy(kept.policy);
        let is_barred = |entry: &&Entry| self.room.bans.refusal_for(&entry.card).is_some();
        let barred: Vec<_> = self.guests().filter(is_barred).map(|it| it.id).collect();
        (barred.into_iter()).for_each(|id| self.room.note_gone(id, Presence::Left));
    }

    pub fn abandon(&mut self) {
        if self.room.running().is_some() {
            (self.room).finish(Checkpoint::default(), EndReason::Interrupted, None);
        }
    }

    pub fn reset_score(&mut self) {
        self.room.clear_score();
    }

    pub fn open_lobby(&mut self) {
        self.room.is_host_in_lobby = self.room.play.is_some();
    }

    pub fn set_input_delay(&mut self, ticks: Option<u8>) {
        self.room.input_delay = ticks;
    }

    /// `None` if there is no such guest.
    pub fn remove_guest(&mut self, now: Duration, id: MemberId, bars: bool) -> Option<()> {
        let room = &mut self.room;
        let mut guests = room.members.iter().filter(|entry| entry.id != room.leader);
        let entry = guests.find(|entry| entry.id == id)?;
        tracing::info!(member = %id, bars, "removing a member");
        self.undo.note(now, id, entry.seats.clone());
        room.bans.add(entry, &room.members, bars);
        room.note_gone(id, Presence::Left);
        Some(())
    }

    pub(super) fn undo_time(&self, now: Duration, id: MemberId) -> Option<Duration> {
        self.undo.time_left(now, id)
    }

    /// `None` if it is not among the removed.
    pub fn readmit(&mut self, id: MemberId) -> Option<()> {
        self.room.bans.lift(id).then_some(())
    }

    pub fn start(&mut self, now: Duration, opening: G) {
        self.room.prepare_match();
        self.restart.open_match(now, &mut self.room, opening);
    }

    pub fn handle_report(&mut self, now: Duration, from: MemberId, report: Report<G>) {
        self.restart
            .handle_report(now, &mut self.room, from, report);
    }

    /// What the players begin with, once they have all reported.
    pub fn conclude_restart(&mut self, now: Duration, history: &History<G>) -> Option<Begin<G>> {
        self.restart.conclude(now, &mut self.room, history)
    }

    pub fn finish(&mut self, last: Checkpoint, reason: EndReason, state: &G) {
        let winners = (reason == EndReason::Over)
            .then(|| PerSeat::from_fn(G::SEATS, |seat| state.has_won(seat)));
        self.room.finish(last, reason, winners);
    }
}
