//! One other player in an epoch: its inputs, its checksums, and how far ahead of it we run.

use std::{collections::VecDeque, time::Duration};

use super::{log::InputLog, timeline::Timeline};
use crate::{
    Game, Inputs, MemberId, PerSeat, Route,
    limits::{LEAD_TICKS, Ticks},
    message::{Checkpoint, InputPacket},
    net::{Endpoint, MAX_PAYLOAD_BYTES},
    wire::encode,
};

/// The share of each new sample in the running mean of the lead.
const LEAD_SMOOTHING: f32 = 0.12;
const QUARTERS: f32 = 4.0;
/// A tick that is shown this long after the last one means that the player has leapt.
const LEAP: Duration = Duration::from_millis(200);
/// A change goes out at the full rate for this long, and so is repeated a few times.
const NEWS_LASTS: Duration = Duration::from_millis(67);
/// What is [urgent](Game::is_urgent) waits for one part in this many of the gap that the link asks for.
const URGENT_GAP_PARTS: u32 = 4;
/// A link that asks for a longer gap is short of room, and gets nothing extra.
const ROOMY_GAP: Duration = Duration::from_millis(40);
const MOST_EXTRA_WINDOW: Duration = Duration::from_millis(50);
/// An input that is held is guessed rightly, so only confirmation waits for it.
const IDLE_SEND_GAP: Duration = Duration::from_millis(32);
/// A player is blamed once it has cost us this much time more than is forgiven.
const BLAME_AFTER: Duration = Duration::from_millis(80);
/// One part in this many of all time is forgiven.
const FORGIVENESS: u32 = 50;

pub(super) struct Remote<G: Game> {
    pub id: MemberId,
    pub seats: Vec<usize>,
    pub inputs: InputLog<G>,
    /// The first tick that it plays itself.
    pub entry_tick: u32,
    /// The first tick for which it lacks our input.
    pub needs_tick: u32,
    /// The newest tick at which its checksum matched ours.
    pub agreed_tick: u32,
    /// The newest tick that it has said it has confirmed, in this epoch.
    pub reached_tick: Option<u32>,
    /// Checkpoints for ticks not yet confirmed here, oldest first.
    unchecked: VecDeque<Checkpoint>,
    /// The next epoch will not have it, so nothing waits for it, and its inputs are only guesses.
    pub is_leaving: bool,
    frozen_at: Option<u32>,
    /// Stands in for `frozen_at` until it is known to have begun this epoch.
    inherited_limit: Option<u32>,
    /// How far we may run ahead of its inputs.
    window_ticks: u32,
    sent_at: Duration,
    /// The end of our inputs then.
    sent_end: u32,
    /// When the link to it has room for a packet.
    room_at: Duration,
    shown_tick: Option<u32>,
    our_lead: f32,
    their_lead: f32,
    cost: Duration,
}

impl<G: Game> Remote<G> {
    /// How far beyond another's inputs any player's can be.
    const REACH_TICKS: u32 = G::ENTRY_TICKS + LEAD_TICKS;

    pub fn new(
        id: MemberId,
        seats: Vec<usize>,
        inputs: InputLog<G>,
        entry_tick: u32,
        start_tick: u32,
    ) -> Self {
        Self {
            id,
            seats,
            inputs,
            entry_tick,
            needs_tick: start_tick,
            agreed_tick: start_tick,
            reached_tick: None,
            unchecked: VecDeque::new(),
            is_leaving: false,
            frozen_at: None,
            inherited_limit: None,
            window_ticks: G::WINDOW_TICKS,
            sent_at: Duration::ZERO,
            sent_end: start_tick,
            room_at: Duration::ZERO,
            shown_tick: None,
            our_lead: 0.0,
            their_lead: 0.0,
            cost: Duration::ZERO,
        }
    }

    /// A far player's inputs spend more of the window on the way, so it gets a little more.
    pub fn follow_ping(&mut self, ping: Duration) {
        self.window_ticks = G::WINDOW_TICKS + G::ticks_in((ping / 6).min(MOST_EXTRA_WINDOW));
    }

    /// The tick at which we have to wait for it.
    pub fn window_end(&self) -> u32 {
        self.inputs.end() + self.window_ticks
    }

    pub fn has_seats(&self) -> bool {
        !self.seats.is_empty()
    }

    /// The newest tick that may be confirmed with its inputs.
    pub fn confirmable_tick(&self) -> u32 {
        [self.frozen_at, self.inherited_limit]
            .into_iter()
            .flatten()
            .fold(self.inputs.end(), u32::min)
    }

    /// Whether it continues from the last epoch, and has yet to be heard in this one.
    pub fn is_on_its_way(&self) -> bool {
        self.inherited_limit.is_some() && !self.is_leaving
    }

    pub fn inherit_limit(&mut self, before: &Self) {
        self.inherited_limit = Some(before.confirmable_tick());
    }

    /// Its part of one tick's inputs.
    pub fn share_of(&self, inputs: Inputs<G>) -> Inputs<G> {
        PerSeat::from_fn(G::SEATS, |seat| {
            inputs[seat].filter(|_| self.seats.contains(&seat))
        })
    }

    /// Takes only the inputs, if the packet is possible.
    pub fn take_inputs(&mut self, packet: &InputPacket<G>, our_end: u32) -> Option<()> {
        let end = packet.first_tick.checked_add(packet.ticks.into())?;
        let is_possible = packet.first_tick <= self.inputs.end()
            && end.max(packet.shown_tick) <= our_end + Self::REACH_TICKS
            && packet.needs_tick <= our_end
            && packet.inputs.len() == usize::from(packet.ticks) * self.seats.len()
            && packet.inputs.iter().flatten().all(G::is_valid_input);
        is_possible.then_some(())?;

        for tick in self.inputs.end()..end {
            let own = (packet.inputs.iter())
                .skip((tick - packet.first_tick) as usize)
                .step_by(packet.ticks.into());
            let mut inputs = PerSeat::new(G::SEATS);
            self.seats
                .iter()
                .zip(own)
                .for_each(|(&seat, &input)| inputs[seat] = input);
            self.inputs.push(inputs);
        }
        Some(())
    }

    /// `our_end` is the end of our own inputs. `None` if no honest peer could have sent the packet.
    pub fn handle_packet(
        &mut self,
        packet: &InputPacket<G>,
        our_tick: u32,
        our_end: u32,
    ) -> Option<()> {
        self.take_inputs(packet, our_end)?;
        (self.frozen_at, self.inherited_limit) = (self.frozen_at.or(packet.frozen_at), None);
        // Its inputs prove that it has most of ours, so withholding acknowledgements grows nothing.
        let proven = self.inputs.end().saturating_sub(Self::REACH_TICKS);
        self.needs_tick = self.needs_tick.max(packet.needs_tick).max(proven);
        if Some(packet.shown_tick) >= self.shown_tick {
            let lead = (i64::from(our_tick) - i64::from(packet.shown_tick)) as f32;
            let leapt = self
                .shown_tick
                .is_none_or(|last| packet.shown_tick > last + G::ticks_in(LEAP));
            self.our_lead += (lead - self.our_lead) * if leapt { 1.0 } else { LEAD_SMOOTHING };
            self.their_lead = f32::from(packet.lead) / QUARTERS;
            self.shown_tick = Some(packet.shown_tick);
        }
        self.note_checkpoint(packet.confirmed);
        Some(())
    }

    /// Whether it is time for a packet. `changed_tick` is that of our last input that was new.
    pub fn is_due_a_packet(&self, now: Duration, changed_tick: u32, our_end: u32) -> bool {
        let has_news =
            changed_tick >= self.needs_tick && our_end - changed_tick <= G::ticks_in(NEWS_LASTS);
        !self.is_leaving && now >= self.room_at && (has_news || now >= self.sent_at + IDLE_SEND_GAP)
    }

    /// Whether something urgent may go out now. It goes once in a tick, and only by a direct path: on
    /// any other a packet costs more, and a thin line may already be full.
    pub fn is_due_urgent_news(&self, now: Duration, our_end: u32, endpoint: &Endpoint) -> bool {
        let route = endpoint.contact(self.id).and_then(|it| it.route);
        let gap = self.room_at - self.sent_at;
        route == Some(Route::Direct)
            && !self.is_leaving
            && self.has_seats()
            && self.sent_end < our_end
            && gap <= ROOMY_GAP
            && now >= self.sent_at + gap / URGENT_GAP_PARTS
    }

    /// Sends all that it has not acknowledged, so that the next packet makes good a loss. `packet`
    /// gives the packet for a number of ticks.
    pub fn send(
        &mut self,
        now: Duration,
        end: u32,
        endpoint: &mut Endpoint,
        packet: impl Fn(&Self, u8) -> InputPacket<G>,
    ) {
        let mut ticks = u8::try_from(end.saturating_sub(self.needs_tick)).unwrap_or(u8::MAX);
        let datagram = loop {
            let datagram = encode(&packet(self, ticks));
            if datagram.len() <= MAX_PAYLOAD_BYTES {
                break datagram;
            }
            ticks /= 2;
        };
        self.sent_end = end;
        (self.sent_at, self.room_at) = (now, now + endpoint.send_datagram(self.id, datagram));
    }

    pub fn note_checkpoint(&mut self, checkpoint: Checkpoint) {
        const MAX_UNCHECKED: usize = 128;
        if Some(checkpoint.tick) > self.reached_tick && self.unchecked.len() < MAX_UNCHECKED {
            self.reached_tick = Some(checkpoint.tick);
            self.unchecked.push_back(checkpoint);
        }
    }

    /// Compares the checkpoints that can be compared by now, and gives the tick of one that differs.
    pub fn find_divergence(&mut self, timeline: &Timeline<G>) -> Option<u32> {
        while let Some(checkpoint) = self
            .unchecked
            .pop_front_if(|checkpoint| checkpoint.tick <= timeline.tick)
        {
            match timeline.checkpoint_at(checkpoint.tick) {
                Some(ours) if ours == checkpoint => {
                    self.agreed_tick = self.agreed_tick.max(checkpoint.tick)
                }
                Some(_) => return Some(checkpoint.tick),
                None => {}
            }
        }
        None
    }

    /// Time has passed, of which waiting for this player has cost us `lost`.
    pub fn charge(&mut self, elapsed: Duration, lost: Duration) {
        let cost = (self.cost + lost).saturating_sub(elapsed / FORGIVENESS);
        // Blame lasts a few seconds, so that votes can meet.
        let is_fresh_blame = cost >= BLAME_AFTER && !lost.is_zero();
        self.cost = if is_fresh_blame {
            2 * BLAME_AFTER
        } else {
            cost
        };
    }

    pub fn is_blamed(&self) -> bool {
        self.cost >= BLAME_AFTER
    }

    /// The tick that it showed when it last wrote, once it is in step with the rest.
    pub fn shown_tick(&self) -> Option<u32> {
        self.shown_tick
            .filter(|&tick| tick >= self.entry_tick && !self.is_leaving)
    }

    pub fn lead_in_quarters(&self) -> i16 {
        (self.our_lead * QUARTERS) as i16
    }

    /// We have played this many ticks at once.
    pub fn note_leap(&mut self, ticks: u32) {
        self.our_lead += ticks as f32;
        self.their_lead -= ticks as f32;
    }

    /// How many ticks ahead of it we run. Each side's lead includes the latency, which cancels.
    pub fn advantage_ticks(&self) -> Option<f32> {
        let our_lead = f32::from(self.lead_in_quarters()) / QUARTERS;
        self.shown_tick()
            .map(|_| (our_lead - self.their_lead) / 2.0)
    }
}
