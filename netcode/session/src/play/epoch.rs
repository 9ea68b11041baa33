//! One stretch of rollback play, with fixed players and a fixed input delay.

use std::{collections::VecDeque, time::Duration};

use super::{
    Outputs,
    pace::Pace,
    predictor::{Predictor, Request},
    remote::Remote,
    timeline::Timeline,
};
use crate::{
    EndReason, Frame, Game, Inputs, MemberId, Output, SEATS, Stats,
    limits::WINDOW_TICKS,
    mesh::{MAX_PAYLOAD_BYTES, Mesh},
    message::{Claim, EpochId, InputPacket, encode},
    room::Room,
};

/// While there is no new input to carry, packets still repeat the old ones this often.
const RESEND_EVERY: Duration = Duration::from_millis(16);
/// Two losses close together cut WebRTC's congestion window to 1,191 bytes a round trip, and it
/// queues the rest. Inputs keep within this share of that by going out less often at high ping.
const BYTES_PER_ROUND_TRIP: u32 = 750;
const LONGEST_GAP: Duration = Duration::from_millis(60);
/// Time sync: the change of speed for each tick of advantage, and its limit.
const SPEED_PER_TICK: f32 = 0.006;
const MAX_SPEED_CHANGE: f32 = 0.06;

/// Asks the caller what a local seat does, given the newest state.
pub(crate) type Controls<'a, G> = &'a mut dyn FnMut(&G, usize) -> Option<<G as Game>::Input>;

/// A simulated tick that is not final yet.
struct Guess<G: Game> {
    inputs: Inputs<G>,
    state: G,
    events: G::Events,
}

pub(crate) struct Epoch<G: Game> {
    id: EpochId,
    start_tick: u32,
    delay_ticks: u32,
    seats: Vec<usize>,
    /// Our inputs from frame `first_kept` on: those not yet confirmed, or not yet acknowledged.
    own: VecDeque<Inputs<G>>,
    first_kept: u32,
    remotes: Vec<Remote<G>>,
    predictor: Predictor<G>,
    /// They follow the timeline's tick. Frames past the end of the match have none.
    guesses: VecDeque<Guess<G>>,
    pace: Pace,
    pub starts_at: Duration,
    progressed_at: Duration,
    pub frozen: bool,
    pub diverged_at: Option<u32>,
}

impl<G: Game> Epoch<G> {
    pub fn new(
        id: EpochId,
        room: &Room<G::Setup>,
        me: MemberId,
        start_tick: u32,
        delay_ticks: u8,
        starts_at: Duration,
    ) -> Self {
        let others = room.players().filter(|entry| entry.id != me);
        let remotes: Vec<_> = others
            .map(|entry| Remote::new(entry.id, entry.seats.clone(), start_tick))
            .collect();
        Self {
            id,
            start_tick,
            delay_ticks: delay_ticks.into(),
            seats: room
                .entry(me)
                .map(|entry| entry.seats.clone())
                .unwrap_or_default(),
            own: VecDeque::new(),
            first_kept: 0,
            predictor: Predictor::new(remotes.len()),
            remotes,
            guesses: VecDeque::new(),
            pace: Pace::default(),
            starts_at,
            progressed_at: starts_at,
            frozen: false,
            diverged_at: None,
        }
    }

    fn produced(&self) -> u32 {
        self.first_kept + self.own.len() as u32
    }

    /// `None` if the packet is refused. One from another epoch is only late, or early.
    pub fn handle_packet(&mut self, from: MemberId, packet: &InputPacket<G>) -> Option<()> {
        if packet.epoch != self.id || self.frozen {
            return Some(());
        }
        let (frame, produced) = (self.predictor.frame(), self.produced());
        let remote = self.remotes.iter_mut().find(|remote| remote.id == from)?;
        remote.handle_packet(packet, frame, produced, WINDOW_TICKS + self.delay_ticks + 2)
    }

    pub fn handle_claim(&mut self, from: MemberId, epoch: EpochId, claim: Claim) {
        if let Some(remote) = self
            .remotes
            .iter_mut()
            .find(|remote| remote.id == from && epoch == self.id)
        {
            remote.note_claim(claim);
        }
    }

    /// Plays the ticks that `elapsed` has made due, and compares checksums.
    pub fn update(
        &mut self,
        now: Duration,
        elapsed: Duration,
        timeline: &mut Timeline<G>,
        controls: Controls<G>,
        stats: &mut Stats,
        outputs: &mut Outputs<G>,
    ) {
        if self.frozen {
            return;
        }
        let tick_before = timeline.tick;
        self.sample_until(self.delay_ticks.max(1), timeline, controls);
        // Waiting for everyone's first input starts all together, and leaves no guess without a basis.
        if now >= self.starts_at && self.remotes.iter().all(|remote| remote.received > 0) {
            let mut pace = std::mem::take(&mut self.pace);
            pace.elapse(elapsed.min(now - self.starts_at), self.speed());
            pace.run(|| {
                timeline.finish().is_none() && self.tick(timeline, controls, stats, outputs)
            });
            self.pace = pace;
        }
        if timeline.tick > tick_before {
            self.progressed_at = now;
        }
        let divergence = self
            .remotes
            .iter_mut()
            .filter_map(|remote| remote.find_divergence(timeline))
            .min();
        self.diverged_at = self.diverged_at.or(divergence);
    }

    /// Those ahead slow down as much as those behind speed up, so the match keeps real time.
    fn speed(&self) -> f32 {
        let total: f32 = self.remotes.iter().map(Remote::advantage_ticks).sum();
        let advantage = total / self.remotes.len().max(1) as f32;
        1.0 - (advantage * SPEED_PER_TICK).clamp(-MAX_SPEED_CHANGE, MAX_SPEED_CHANGE)
    }

    fn sample_until(&mut self, frames: u32, timeline: &Timeline<G>, controls: Controls<G>) {
        while self.produced() < frames {
            let state = self
                .guesses
                .back()
                .map_or(&timeline.state, |guess| &guess.state);
            let mut inputs = [None; SEATS];
            for &seat in &self.seats {
                // The others would refuse an invalid one, and the match would stall.
                inputs[seat] = controls(state, seat).filter(G::is_valid_input);
            }
            self.own.push_back(inputs);
            for remote in &mut self.remotes {
                remote.send_at = Duration::ZERO;
            }
        }
    }

    /// Whether the game moved on.
    fn tick(
        &mut self,
        timeline: &mut Timeline<G>,
        controls: Controls<G>,
        stats: &mut Stats,
        outputs: &mut Outputs<G>,
    ) -> bool {
        let frame = self.predictor.frame();
        self.sample_until(frame + self.delay_ticks + 1, timeline, controls);
        for (index, remote) in self.remotes.iter_mut().enumerate() {
            self.predictor.feed(index, &mut remote.queue);
        }
        for request in self
            .predictor
            .advance(self.own[(frame - self.first_kept) as usize])
        {
            match request {
                Request::RollBackTo(target) => {
                    self.guesses
                        .truncate((self.start_tick + target - timeline.tick) as usize);
                    stats.rollbacks += 1;
                    stats.last_rollback_ticks = frame - target;
                    stats.deepest_rollback_ticks = stats.deepest_rollback_ticks.max(frame - target);
                }
                Request::Step(inputs) => self.guess(inputs, timeline, outputs),
            }
        }
        while timeline.tick < self.start_tick + self.predictor.final_frames()
            && let Some(Guess {
                inputs,
                state,
                events,
            }) = self.guesses.pop_front()
        {
            timeline.confirm(inputs, state, events, outputs);
        }
        let acked = self.remotes.iter().map(|remote| remote.acked);
        let first_needed = acked.fold(timeline.tick - self.start_tick, u32::min);
        self.own.drain(..(first_needed - self.first_kept) as usize);
        self.first_kept = first_needed;
        self.predictor.frame() > frame
    }

    fn guess(&mut self, inputs: Inputs<G>, timeline: &Timeline<G>, outputs: &mut Outputs<G>) {
        let tick = timeline.tick + self.guesses.len() as u32;
        let newest = self
            .guesses
            .back()
            .map_or(&timeline.state, |guess| &guess.state);
        if let Some((state, events)) = timeline.step(tick, newest, &inputs) {
            outputs.push_back(Output::Predicted {
                tick: tick + 1,
                events: events.clone(),
            });
            self.guesses.push_back(Guess {
                inputs,
                state,
                events,
            });
        }
    }

    /// Sends each player all that it has not acknowledged, so that the next packet makes good a loss.
    pub fn send(&mut self, now: Duration, timeline: &Timeline<G>, mesh: &mut Mesh) {
        if self.frozen {
            return;
        }

        // Nobody may confirm a tick past our last, or a restart could begin beyond it.
        let end = self
            .produced()
            .min(timeline.stop_at().saturating_sub(self.start_tick));
        for remote in &mut self.remotes {
            if now < remote.send_at.max(remote.room_at) {
                continue;
            }
            let mut frames = u8::try_from(end.saturating_sub(remote.acked)).unwrap_or(u8::MAX);
            let datagram = loop {
                let unacked = self
                    .own
                    .range((remote.acked - self.first_kept) as usize..)
                    .take(frames.into());
                let datagram = encode(&InputPacket::<G> {
                    epoch: self.id,
                    first_frame: remote.acked,
                    frames,
                    inputs: (self.seats.iter())
                        .flat_map(|&seat| unacked.clone().map(move |inputs| inputs[seat]))
                        .collect(),
                    received: remote.received,
                    frame: self.predictor.frame(),
                    lead: remote.lead_in_quarters(),
                    confirmed: timeline.claim(),
                });
                if datagram.len() <= MAX_PAYLOAD_BYTES {
                    break datagram;
                }
                frames /= 2;
            };
            mesh.send_datagram(remote.id, &datagram);
            let share = mesh.ping(remote.id).unwrap_or_default() * datagram.len() as u32
                / BYTES_PER_ROUND_TRIP;
            remote.room_at = now + share.min(LONGEST_GAP);
            remote.send_at = now + RESEND_EVERY;
        }
    }

    /// The newest tick up to which every other player agrees.
    pub fn agreed_tick(&self, timeline: &Timeline<G>) -> u32 {
        self.remotes
            .iter()
            .map(|remote| remote.agreed_tick)
            .fold(timeline.tick, u32::min)
    }

    /// The players who are not known to have confirmed the timeline's last tick.
    fn short_of_the_end<'a>(
        &'a self,
        timeline: &'a Timeline<G>,
    ) -> impl Iterator<Item = &'a Remote<G>> {
        let may_play_on = timeline.finish() == Some(EndReason::TickLimit);
        self.remotes.iter().filter(move |remote| {
            remote.agreed_tick < timeline.tick
                && !(may_play_on && remote.reached_tick > timeline.tick)
        })
    }

    /// Why the match ends, once everyone has reached its last tick.
    pub fn agreed_finish(&self, timeline: &Timeline<G>) -> Option<EndReason> {
        let reason = timeline.finish().filter(|_| self.diverged_at.is_none())?;
        self.short_of_the_end(timeline)
            .next()
            .is_none()
            .then_some(reason)
    }

    /// The player that has held the match up for longer than `patience`.
    pub fn staller(
        &self,
        now: Duration,
        patience: Duration,
        timeline: &Timeline<G>,
    ) -> Option<MemberId> {
        if self.frozen || now < self.progressed_at + patience {
            return None;
        }
        let slowest = match timeline.finish() {
            Some(_) => self.short_of_the_end(timeline).next(),
            None => self.remotes.iter().min_by_key(|remote| remote.received),
        };
        slowest.map(|remote| remote.id)
    }

    /// What our seats did after the timeline's tick.
    pub fn unconfirmed_inputs(&self, timeline: &Timeline<G>) -> Vec<Inputs<G>> {
        self.own
            .range((timeline.tick - self.start_tick - self.first_kept) as usize..)
            .copied()
            .collect()
    }

    pub fn frame<'a>(&'a self, timeline: &'a Timeline<G>) -> Frame<'a, G> {
        let mut guessed = self.guesses.iter().rev().map(|guess| &guess.state);
        let (current, previous) = match guessed.next() {
            Some(newest) => (newest, guessed.next().unwrap_or(&timeline.state)),
            None => (&timeline.state, &timeline.previous),
        };
        let tick = timeline.tick + self.guesses.len() as u32;
        let is_moving = !self.frozen
            && self.predictor.frame() > 0
            && tick == self.start_tick + self.predictor.frame();
        let blend = if is_moving { self.pace.blend() } else { 1.0 };
        Frame {
            tick,
            current,
            previous,
            blend,
            confirmed: &timeline.state,
        }
    }
}
