//! One stretch of rollback play, with fixed players.
//!
//! A restart *freezes* an epoch: it confirms nothing more, but goes on guessing and exchanging
//! inputs. The next epoch takes those inputs over, so the picture need not stop.

use std::time::Duration;

use super::{
    Outputs,
    blame::lay_blame,
    delay::InputDelay,
    guesses::Guesses,
    log::InputLog,
    pace::Pace,
    predictor::{Predictor, Request},
    remote::Remote,
    sync,
    timeline::Timeline,
};
use crate::{
    EndReason, Frame, Game, MemberId, PerSeat, Stats,
    limits::Ticks,
    message::{Begin, Checkpoint, EpochId, InputPacket, Progress},
    net::Endpoint,
    room::Room,
};

/// Asks the caller what a local seat does, given the newest state.
pub(crate) type Controls<'a, G> = &'a mut dyn FnMut(&G, usize) -> Option<<G as Game>::Input>;

/// Where the ticks of an epoch go.
pub(super) struct Record<'a, G: Game> {
    pub timeline: &'a mut Timeline<G>,
    pub stats: &'a mut Stats,
    pub outputs: &'a mut Outputs<G>,
}

pub(super) struct Epoch<G: Game> {
    id: EpochId,
    /// The epoch that this one continues.
    previous_id: Option<EpochId>,
    start_tick: u32,
    /// The first tick that we play ourselves.
    entry_tick: u32,
    delay: InputDelay,
    seats: Vec<usize>,
    /// Kept until they are confirmed and acknowledged.
    own: InputLog<G>,
    /// The tick of our last input that differed from the one before.
    changed_tick: u32,
    remotes: Vec<Remote<G>>,
    predictor: Predictor<G>,
    guesses: Guesses<G>,
    pace: Pace,
    starts_at: Duration,
    /// Play that was not already under way starts when everyone's first input has come.
    is_under_way: bool,
    progressed_at: Duration,
    /// The end of our inputs when we froze.
    frozen_at: Option<u32>,
    diverged_at: Option<u32>,
}

impl<G: Game> Epoch<G> {
    /// The timeline is at the start. `before` is the epoch that this peer has just been playing.
    pub fn new(
        now: Duration,
        me: MemberId,
        room: &Room<G::Setup>,
        begin: &Begin<G>,
        before: Option<&Self>,
        nearest_ping: Duration,
        record: &mut Record<G>,
    ) -> Self {
        let start_tick = record.timeline.tick;
        let delay = InputDelay::new(
            room.input_delay,
            before.map(|epoch| epoch.delay),
            nearest_ping,
            G::LEAST_INPUT_DELAY,
            G::TICKS_PER_SECOND,
        );
        let before = before.filter(|_| begin.continuing.contains(&me));
        let entry_tick = |id| begin.entry_tick(id);
        let log = |id, kept: Option<&InputLog<G>>| {
            let mut log = kept.map_or(InputLog::new(start_tick), |log| {
                log.continued_from(start_tick)
            });
            log.absent_until(entry_tick(id));
            log
        };
        let others = room.players().filter(|entry| entry.id != me);
        let remotes: Vec<_> = others
            .map(|entry| {
                let (id, seats) = (entry.id, entry.seats.clone());
                let kept = before
                    .and_then(|epoch| epoch.remote(id))
                    .filter(|_| begin.continuing.contains(&id));
                let inputs = log(id, kept.map(|kept| &kept.inputs));
                let mut remote = Remote::new(id, seats, inputs, entry_tick(id), start_tick);
                kept.into_iter().for_each(|kept| remote.inherit_limit(kept));
                remote
            })
            .collect();
        let last = record
            .timeline
            .last_inputs(1)
            .pop()
            .unwrap_or(PerSeat::new(G::SEATS));
        let last: Vec<_> = remotes.iter().map(|remote| remote.share_of(last)).collect();
        let starts_at = now + Duration::from_millis(begin.pause_ms.into());
        let mut epoch = Self {
            id: begin.epoch,
            previous_id: before.map(|epoch| epoch.id),
            start_tick,
            entry_tick: entry_tick(me),
            delay,
            seats: room.seats_of(me),
            own: log(me, before.map(|epoch| &epoch.own)),
            changed_tick: start_tick,
            remotes,
            predictor: Predictor::new(start_tick, &last),
            guesses: Guesses::new(),
            pace: Pace::new(G::TICKS_PER_SECOND),
            starts_at,
            is_under_way: before.is_some_and(|epoch| epoch.is_under_way),
            progressed_at: starts_at,
            frozen_at: None,
            diverged_at: None,
        };
        let shown_tick = before
            .map_or(0, |epoch| epoch.predictor.tick())
            .min(epoch.own.end());
        while epoch.predictor.tick() < shown_tick && epoch.advance(record) {}
        epoch
    }

    fn remote(&self, id: MemberId) -> Option<&Remote<G>> {
        self.active().find(|remote| remote.id == id)
    }

    fn active(&self) -> impl Iterator<Item = &Remote<G>> + Clone {
        self.remotes.iter().filter(|remote| !remote.is_leaving)
    }

    /// `None` if the packet is refused. One from another epoch is only late, or early.
    pub fn handle_packet(&mut self, from: MemberId, packet: &InputPacket<G>) -> Option<()> {
        if packet.epoch != self.id {
            // Its inputs stand, so nobody waits for the new epoch to reach it.
            let is_on_its_way =
                |remote: &&mut Remote<G>| remote.id == from && remote.is_on_its_way();
            if Some(packet.epoch) == self.previous_id
                && let Some(remote) = self.remotes.iter_mut().find(is_on_its_way)
            {
                remote.take_inputs(packet, self.own.end());
            }
            return Some(());
        }
        let remote = self.remotes.iter_mut().find(|remote| remote.id == from)?;
        match remote.is_leaving {
            true => Some(()),
            false => remote.handle_packet(packet, self.predictor.tick(), self.own.end()),
        }
    }

    pub fn handle_checkpoint(&mut self, from: MemberId, epoch: EpochId, checkpoint: Checkpoint) {
        let remote = self.remotes.iter_mut().find(|remote| remote.id == from);
        if let Some(remote) = remote.filter(|_| epoch == self.id) {
            remote.note_checkpoint(checkpoint);
        }
    }

    /// Plays the ticks that `elapsed` has made due and compares checksums. Gives the time lost.
    pub fn update(
        &mut self,
        now: Duration,
        elapsed: Duration,
        endpoint: &Endpoint,
        controls: Controls<G>,
        record: &mut Record<G>,
    ) -> Duration {
        let tick_before = record.timeline.tick;
        self.follow_lag(elapsed);
        for remote in &mut self.remotes {
            remote.follow_ping(endpoint.ping(remote.id).unwrap_or_default());
        }
        self.sample_until(
            self.start_tick + u32::from(self.delay_ticks()).max(1),
            record.timeline,
            controls,
        );
        self.is_under_way |= now >= self.starts_at
            && self
                .active()
                .all(|remote| remote.inputs.end() > self.start_tick);
        let mut lost = elapsed;
        if self.is_under_way && now >= self.starts_at {
            let mut pace = self.pace;
            pace.elapse(
                elapsed.min(now - self.starts_at),
                sync::speed(&self.remotes),
            );
            lost = pace.run(|| self.tick(controls, record));
            self.pace = pace;
            let leap = sync::ticks_behind(
                &self.remotes,
                self.predictor.tick(),
                self.entry_tick,
                endpoint,
            );
            let leapt = (0..leap)
                .take_while(|_| self.tick(controls, record))
                .count();
            self.remotes
                .iter_mut()
                .for_each(|remote| remote.note_leap(leapt as u32));
        }
        if record.timeline.finish().is_some() {
            lost = Duration::ZERO;
        }
        if now >= self.starts_at {
            let tick = self.predictor.tick();
            // One who is still entering sees every link through its own recent trouble.
            let judged = if self.entry_tick <= tick {
                lost
            } else {
                Duration::ZERO
            };
            lay_blame(
                &mut self.remotes,
                endpoint,
                tick,
                self.is_under_way,
                elapsed,
                judged,
            );
        }
        if record.timeline.tick > tick_before {
            self.progressed_at = now;
        }
        let divergences = self
            .remotes
            .iter_mut()
            .filter_map(|remote| remote.find_divergence(record.timeline));
        self.diverged_at = self.diverged_at.or(divergences.min());
        lost
    }

    fn follow_lag(&mut self, elapsed: Duration) {
        if self.is_frozen() || self.predictor.tick() <= self.entry_tick {
            return;
        }
        let rivals = || self.active().filter(|remote| remote.has_seats());
        let lag = |remote: &Remote<G>| {
            remote
                .shown_tick()
                .map(|_| self.own.end().saturating_sub(remote.needs_tick))
        };
        let lag_ticks = match rivals().next() {
            Some(_) => rivals().filter_map(lag).min(),
            None => Some(0),
        };
        if let Some(lag_ticks) = lag_ticks {
            let are_controls_still = self.own.end() - self.changed_tick > 2;
            self.delay
                .follow(elapsed, G::time_of(lag_ticks), are_controls_still);
        }
    }

    fn sample_until(&mut self, end: u32, timeline: &Timeline<G>, controls: Controls<G>) {
        while self.own.end() < end {
            let mut inputs = PerSeat::new(G::SEATS);
            for &seat in &self.seats {
                // The others would refuse an invalid one, and the match would stall.
                inputs[seat] =
                    controls(self.guesses.newest(timeline), seat).filter(G::is_valid_input);
            }
            if self.own.since(self.own.end().saturating_sub(1)).next() != Some(inputs) {
                self.changed_tick = self.own.end();
            }
            self.own.push(inputs);
        }
    }

    /// Whether the game moved on.
    fn tick(&mut self, controls: Controls<G>, record: &mut Record<G>) -> bool {
        let tick = self.predictor.tick();
        self.confirm(record.timeline, record.outputs);
        // A player that we blame is about to be benched, so we go on while the others' votes travel.
        let is_awaited = |remote: &Remote<G>| remote.window_end() <= tick && !remote.is_blamed();
        if record.timeline.finish().is_some()
            || tick >= record.timeline.tick + G::MAX_GUESSED_TICKS
            || self.active().any(is_awaited)
        {
            return false;
        }
        self.sample_until(
            tick + u32::from(self.delay_ticks()) + 1,
            record.timeline,
            controls,
        );
        self.advance(record)
    }

    fn advance(
        &mut self,
        Record {
            timeline,
            stats,
            outputs,
        }: &mut Record<G>,
    ) -> bool {
        let tick = self.predictor.tick();
        for (index, remote) in self.remotes.iter_mut().enumerate() {
            if remote.is_leaving {
                remote.inputs.absent_until(tick + 1);
            }
            self.predictor.feed(index, &remote.inputs);
        }
        let mut next_tick = tick;
        for request in self.predictor.advance() {
            match request {
                Request::RollBackTo(target) => {
                    self.guesses.roll_back_to(target, timeline);
                    next_tick = target;
                    stats.rollbacks += 1;
                    stats.last_rollback_ticks = tick - target;
                    stats.deepest_rollback_ticks = stats.deepest_rollback_ticks.max(tick - target);
                }
                Request::Step(mut inputs) => {
                    let own = self.own.since(next_tick).next();
                    let own = own.expect("a tick is sampled before it is played");
                    self.seats.iter().for_each(|&seat| inputs[seat] = own[seat]);
                    self.guesses.step(inputs, timeline, outputs);
                    next_tick += 1;
                }
            }
        }
        self.confirm(timeline, outputs);
        let first_needed = self
            .active()
            .map(|remote| remote.needs_tick)
            .fold(timeline.tick, u32::min);
        self.own.forget_before(first_needed);
        for remote in &mut self.remotes {
            remote.inputs.forget_before(timeline.tick);
        }
        self.predictor.tick() > tick
    }

    fn confirm(&mut self, timeline: &mut Timeline<G>, outputs: &mut Outputs<G>) {
        if !self.is_frozen() {
            let limits = self.remotes.iter().map(Remote::confirmable_tick);
            let tick = limits.fold(self.predictor.final_tick(), u32::min);
            self.guesses.confirm_until(tick, timeline, outputs);
        }
    }

    pub fn send(&mut self, now: Duration, timeline: &Timeline<G>, endpoint: &mut Endpoint) {
        // Nobody may confirm a tick past our last, or a restart could begin beyond it.
        let end = self.own.end().min(timeline.stop_at());
        let packet = |remote: &Remote<G>, ticks: u8| {
            let unacked = self.own.since(remote.needs_tick).take(ticks.into());
            InputPacket {
                epoch: self.id,
                first_tick: remote.needs_tick,
                ticks,
                inputs: self
                    .seats
                    .iter()
                    .flat_map(|&seat| unacked.clone().map(move |inputs| inputs[seat]))
                    .collect(),
                needs_tick: remote.inputs.end(),
                shown_tick: self.predictor.tick(),
                lead: remote.lead_in_quarters(),
                confirmed: timeline.checkpoint(),
                frozen_at: self.frozen_at,
            }
        };
        let is_urgent = self.guesses.has_urgent_news(&self.seats);
        for remote in &mut self.remotes {
            if remote.is_due_a_packet(now, self.changed_tick, self.own.end())
                || (is_urgent && remote.is_due_urgent_news(now, end, endpoint))
            {
                remote.send(now, end, endpoint, packet);
            }
        }
    }

    /// Confirms nothing more, and stops waiting for the players for whom `is_leaving` holds.
    pub fn freeze(&mut self, is_leaving: impl Fn(MemberId) -> bool) {
        self.frozen_at.get_or_insert(self.own.end());
        for remote in &mut self.remotes {
            remote.is_leaving |= is_leaving(remote.id);
        }
    }

    pub fn delay_ticks(&self) -> u8 {
        self.delay.ticks()
    }

    pub fn heard_tick(&self, seat: usize) -> Option<u32> {
        let remote = self.active().find(|remote| remote.seats.contains(&seat))?;
        Some(remote.inputs.end())
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen_at.is_some()
    }

    pub fn diverged_at(&self) -> Option<u32> {
        self.diverged_at
    }

    pub fn blamed(&self) -> Vec<MemberId> {
        self.active()
            .filter(|remote| remote.is_blamed())
            .map(|remote| remote.id)
            .collect()
    }

    /// How long until the people here are in control.
    pub fn countdown(&self, now: Duration) -> Duration {
        let ticks = self.entry_tick.saturating_sub(self.predictor.tick());
        self.starts_at.saturating_sub(now) + G::time_of(ticks)
    }

    /// The newest tick up to which every other player agrees, but for those still entering.
    pub fn agreed_tick(&self, timeline: &Timeline<G>) -> u32 {
        let agreed = |remote: &Remote<G>| remote.agreed_tick.max(remote.entry_tick);
        self.remotes
            .iter()
            .map(agreed)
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
                && !(may_play_on && remote.reached_tick > Some(timeline.tick))
        })
    }

    /// Why the match ends, once everyone has reached its last tick.
    pub fn agreed_finish(&self, timeline: &Timeline<G>) -> Option<EndReason> {
        let reason = timeline
            .finish()
            .filter(|_| self.diverged_at.is_none() && !self.is_frozen())?;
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
        if self.is_frozen() || now < self.progressed_at + patience {
            return None;
        }
        let slowest = match timeline.finish() {
            Some(_) => self.short_of_the_end(timeline).next(),
            None => self.remotes.iter().min_by_key(|remote| remote.inputs.end()),
        };
        slowest.map(|remote| remote.id)
    }

    /// What this peer holds, with the inputs that any other player may lack.
    pub fn progress(&self, timeline: &Timeline<G>) -> Progress<G> {
        let reached = self.active().map(|remote| remote.reached_tick.unwrap_or(0));
        let behind_ticks = timeline.tick - reached.fold(timeline.tick, u32::min);
        Progress {
            epoch: self.id,
            seats: self.seats.clone(),
            is_catching_up: timeline.tick < self.entry_tick,
            snapshot: timeline.snapshot(G::SNAPSHOT_INPUTS.min(behind_ticks as usize)),
            own_inputs: self
                .own
                .since(timeline.tick)
                .take(G::SNAPSHOT_INPUTS)
                .collect(),
        }
    }

    pub fn frame<'a>(&'a self, timeline: &'a Timeline<G>) -> Frame<'a, G> {
        let mut frame = self.guesses.frame(timeline);
        if frame.tick > self.start_tick && frame.tick == self.predictor.tick() {
            frame.blend = self.pace.blend();
        }
        frame
    }
}
