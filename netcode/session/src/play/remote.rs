//! One other player in an epoch: its inputs, its checksums, and how far ahead of it we run.

use std::{collections::VecDeque, time::Duration};

use super::timeline::Timeline;
use crate::{
    Game, Inputs, MemberId, SEATS,
    message::{Claim, InputPacket},
};

/// The share of each new sample in the running mean of the lead.
const LEAD_SMOOTHING: f32 = 0.08;
const QUARTERS: f32 = 4.0;

pub(super) struct Remote<G: Game> {
    pub id: MemberId,
    seats: Vec<usize>,
    /// How many of its frames have come.
    pub received: u32,
    /// The last of them, which the predictor has yet to take.
    pub queue: VecDeque<Inputs<G>>,
    /// How many of our frames it has.
    pub acked: u32,
    /// The newest tick at which its checksum matched ours.
    pub agreed_tick: u32,
    /// The newest tick that it has confirmed.
    pub reached_tick: u32,
    /// Claims for ticks not yet confirmed here, oldest first.
    unchecked: VecDeque<Claim>,
    /// When it is due a packet.
    pub send_at: Duration,
    /// When the link to it has room for one.
    pub room_at: Duration,
    frame: u32,
    our_lead: f32,
    their_lead: f32,
}

impl<G: Game> Remote<G> {
    pub fn new(id: MemberId, seats: Vec<usize>, start_tick: u32) -> Self {
        Self {
            id,
            seats,
            received: 0,
            queue: VecDeque::new(),
            acked: 0,
            agreed_tick: start_tick,
            reached_tick: start_tick,
            unchecked: VecDeque::new(),
            send_at: Duration::ZERO,
            room_at: Duration::ZERO,
            frame: 0,
            our_lead: 0.0,
            their_lead: 0.0,
        }
    }

    /// `produced` counts our own frames, and `reach` is how far beyond the other's inputs any
    /// player's can be. `None` if no honest peer could have sent the packet.
    pub fn handle_packet(
        &mut self,
        packet: &InputPacket<G>,
        our_frame: u32,
        produced: u32,
        reach: u32,
    ) -> Option<()> {
        let end = packet.first_frame.checked_add(packet.frames.into())?;
        let is_possible = packet.first_frame <= self.received
            && end.max(packet.frame) <= produced + reach
            && packet.received <= produced
            && packet.inputs.len() == usize::from(packet.frames) * self.seats.len()
            && packet.inputs.iter().flatten().all(G::is_valid_input);
        is_possible.then_some(())?;

        for frame in self.received..end {
            let own = (packet.inputs.iter())
                .skip((frame - packet.first_frame) as usize)
                .step_by(packet.frames.into());
            let mut inputs = [None; SEATS];
            self.seats
                .iter()
                .zip(own)
                .for_each(|(&seat, &input)| inputs[seat] = input);
            self.queue.push_back(inputs);
        }
        self.received = self.received.max(end);
        // Its frames prove that it has most of ours, so withholding acknowledgements grows nothing.
        self.acked = self
            .acked
            .max(packet.received)
            .max(self.received.saturating_sub(reach));
        if packet.frame >= self.frame {
            self.frame = packet.frame;
            self.our_lead +=
                (our_frame as f32 - packet.frame as f32 - self.our_lead) * LEAD_SMOOTHING;
            self.their_lead = f32::from(packet.lead) / QUARTERS;
        }
        self.note_claim(packet.confirmed);
        Some(())
    }

    pub fn note_claim(&mut self, claim: Claim) {
        const MAX_UNCHECKED: usize = 128;
        if claim.tick > self.reached_tick && self.unchecked.len() < MAX_UNCHECKED {
            self.reached_tick = claim.tick;
            self.unchecked.push_back(claim);
        }
    }

    /// Compares the claims that can be compared by now, and gives the tick of one that differs.
    pub fn find_divergence(&mut self, timeline: &Timeline<G>) -> Option<u32> {
        while let Some(claim) = self
            .unchecked
            .pop_front_if(|claim| claim.tick <= timeline.tick)
        {
            match timeline.claim_at(claim.tick) {
                Some(ours) if ours == claim => self.agreed_tick = claim.tick,
                Some(_) => return Some(claim.tick),
                None => {}
            }
        }
        None
    }

    pub fn lead_in_quarters(&self) -> i8 {
        (self.our_lead * QUARTERS) as i8
    }

    /// How many ticks ahead of it we run. Each side's lead includes the latency, which cancels.
    pub fn advantage_ticks(&self) -> f32 {
        let our_lead = f32::from(self.lead_in_quarters()) / QUARTERS;
        (our_lead - self.their_lead) / 2.0
    }
}
