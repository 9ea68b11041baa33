//! Spreads events over the relays: each goes to one, and to another if it seems not to have arrived.

use std::time::Duration;

use web_time::Instant;

use super::{
    budget::PUBLIC_LIMIT, connection::News, envelope::Address, event::Event, relay::Relay,
};

const KEPT_FOR: Duration = Duration::from_secs(10);
/// A relay that takes longer to pass an event on is slow, and another is tried.
const PASS_TIMEOUT: Duration = Duration::from_millis(600);
/// The receiver's own connection to a relay may be what is broken.
const ACKNOWLEDGE_TIMEOUT: Duration = Duration::from_millis(1500);
const MAX_COPIES: usize = 3;

struct Sent {
    relay: usize,
    at: Instant,
    is_passed: bool,
}

struct Posted {
    number: u64,
    event: Event,
    at: Instant,
    /// Those who have yet to acknowledge it.
    receivers: Vec<Address>,
    copies: Vec<Sent>,
}

#[derive(Default)]
pub(super) struct Outbox(Vec<Posted>);

impl Outbox {
    pub(super) fn post(
        &mut self,
        number: u64,
        event: Event,
        receivers: Vec<Address>,
        now: Instant,
    ) {
        self.0.push(Posted {
            number,
            event,
            at: now,
            receivers,
            copies: Vec::new(),
        });
    }

    /// `receiver` has every event for it up to this number.
    pub(super) fn acknowledge(&mut self, receiver: Address, number: u64) {
        for posted in self.0.iter_mut().filter(|posted| posted.number <= number) {
            posted.receivers.retain(|&other| other != receiver);
        }
    }

    /// Notes what the relay at this index has done with this peer's events.
    pub(super) fn note(&mut self, relay: usize, news: &News) {
        for Posted { event, copies, .. } in &mut self.0 {
            let Some(index) = copies.iter().position(|copy| copy.relay == relay) else {
                continue;
            };
            match news {
                News::Passed(id) if *id == event.id => copies[index].is_passed = true,
                News::Bounced(id) if *id == event.id => _ = copies.remove(index),
                News::Lost => _ = copies.remove(index),
                _ => {}
            }
        }
    }

    /// Those whom some event has yet to reach.
    pub(super) fn receivers(&self) -> impl Iterator<Item = Address> {
        self.0.iter().flat_map(|posted| posted.receivers.clone())
    }

    pub(super) fn forget_old(&mut self, now: Instant) {
        (self.0).retain(|posted| now - posted.at < KEPT_FOR && !posted.receivers.is_empty());
    }

    /// Sends what is due to `receiver`, by the relays at the indices in `routes`.
    pub(super) fn flush(
        &mut self,
        receiver: Address,
        routes: &[usize],
        relays: &mut [Relay],
        now: Instant,
    ) {
        for posted in &mut self.0 {
            if posted.receivers.contains(&receiver)
                && let Some(relay) = posted.next_relay(routes, relays, now)
            {
                relays[relay].publish(&posted.event, now);
                posted.copies.push(Sent {
                    relay,
                    at: now,
                    is_passed: false,
                });
            }
        }
    }
}

impl Posted {
    fn next_relay(&self, routes: &[usize], relays: &[Relay], now: Instant) -> Option<usize> {
        let copies: Vec<_> = self
            .copies
            .iter()
            .filter(|copy| routes.contains(&copy.relay))
            .collect();
        let is_passed = copies.iter().any(|copy| copy.is_passed);
        let may_take = |&index: &usize| {
            let budget = &relays[index].budget;
            let Some(waited) = copies.last().map(|copy| now - copy.at) else {
                return budget.left(now) > 0;
            };
            // A copy that is only a precaution must leave room for the next guest's handshake.
            let is_due = match is_passed {
                true => {
                    copies.len() == 1
                        && waited > ACKNOWLEDGE_TIMEOUT
                        && budget.load(now) < PUBLIC_LIMIT / 2
                }
                false => copies.len() < MAX_COPIES && waited > PASS_TIMEOUT,
            };
            is_due && budget.spare(now) > 0 && copies.iter().all(|copy| copy.relay != index)
        };
        routes
            .iter()
            .copied()
            .filter(may_take)
            .min_by_key(|&index| {
                let (budget, delay) = (&relays[index].budget, relays[index].delay(now));
                (
                    budget.spare(now) == 0,
                    delay > PASS_TIMEOUT,
                    budget.load(now),
                    delay,
                )
            })
    }
}
