//! Which relays a peer stays at, and which of them a host's invite names.

use std::time::Duration;

use web_time::Instant;

use super::{
    MAX_RELAYS, NostrError, WELL_KNOWN_RELAYS,
    budget::{NAMED_LIMIT, PUBLIC_LIMIT},
    envelope::{MAX_LISTED_RELAYS, RelayTag, RoomKey},
    relay::{LONGEST_RETRY, Relay, Standing},
};

const KEPT_BY_A_HOST: usize = 6;
/// A guest also goes wherever the other members say that they are.
const KEPT_BY_A_GUEST: usize = 2;
const NAMED_IN_AN_INVITE: usize = 4;
/// Once one relay works, how long the invite waits for the others that it could name.
const CHOICE_TIME: Duration = Duration::from_secs(1);
/// How long it waits for the first.
const INVITE_PATIENCE: Duration = Duration::from_secs(3);
/// An invite changes only when all its relays have missed their retry while others worked.
const RENAME_AFTER: Duration = LONGEST_RETRY.saturating_add(Duration::from_secs(10));
/// Reserves stay open this long after a search, for a handshake that has begun on one.
const LINGER: Duration = Duration::from_secs(10);
/// How long a reserve that failed is left alone, while any relay works.
const RESERVE_RETRY: Duration = Duration::from_secs(300);

/// Where another member can be reached.
#[derive(Default)]
pub(super) struct Whereabouts {
    /// The relays at which it says it stays.
    pub(super) listed: Vec<RelayTag>,
    /// Those that have brought its events.
    pub(super) heard_on: Vec<RelayTag>,
}

pub(super) struct Pool {
    pub(super) relays: Vec<Relay>,
    topic: String,
    is_host: bool,
    /// What the invite names.
    named: Vec<String>,
    is_invite_ready: bool,
    /// Since when relays have worked, but none that the invite names.
    unnamed_since: Option<Instant>,
    opened_at: Instant,
    searched_at: Instant,
}

impl Pool {
    pub(super) fn new(
        named: &[String],
        reserves: &[String],
        room: &RoomKey,
        is_host: bool,
        now: Instant,
    ) -> Self {
        let named = &named[..named.len().min(MAX_RELAYS)];
        let mut relays: Vec<Relay> = Vec::new();
        for url in named.iter().chain(reserves) {
            let standing = match named.contains(url) {
                true => Standing::Named,
                false => Standing::Reserve,
            };
            let is_public = !reserves.is_empty() || WELL_KNOWN_RELAYS.contains(&&**url);
            let limit = if is_public { PUBLIC_LIMIT } else { NAMED_LIMIT };
            if relays.iter().all(|relay| relay.url != *url) {
                relays.push(Relay::new(
                    url.clone(),
                    room.relay_tag(url),
                    standing,
                    limit,
                    now,
                ));
            }
        }
        Self {
            relays,
            topic: room.topic(),
            is_host,
            named: named.to_vec(),
            is_invite_ready: !named.is_empty(),
            unnamed_since: None,
            opened_at: now,
            searched_at: now,
        }
    }

    pub(super) fn is_up(&self) -> bool {
        self.relays.iter().any(Relay::is_up)
    }

    /// Whether the invite names relays, and none of them is up.
    pub(super) fn misses_the_named(&self) -> bool {
        let is_named_and_up = |relay: &Relay| relay.is_up() && self.named.contains(&relay.url);
        !self.named.is_empty() && !self.relays.iter().any(is_named_and_up)
    }

    /// The error that says the most, if every relay has failed.
    pub(super) fn failure(&self) -> Option<NostrError> {
        let failures: Option<Vec<_>> = self.relays.iter().map(Relay::failure).collect();
        let telling = failures?.into_iter().max_by_key(|error| error.rank());
        Some(telling.map_or_else(|| NostrError::unreachable("none is named"), Clone::clone))
    }

    pub(super) fn invite_relays(&self) -> Option<&[String]> {
        self.is_invite_ready.then_some(&self.named)
    }

    /// What this peer tells the others of its whereabouts.
    pub(super) fn listed(&self) -> Vec<RelayTag> {
        let in_use = self.relays.iter().filter(|relay| relay.is_in_use());
        in_use
            .map(|relay| relay.tag)
            .take(MAX_LISTED_RELAYS)
            .collect()
    }

    /// The working relays that are the likeliest to reach a member.
    pub(super) fn routes_to(&self, member: &Whereabouts) -> Vec<usize> {
        let tests: [&dyn Fn(&Relay) -> bool; 3] = [
            &|relay| member.listed.contains(&relay.tag),
            &|relay| member.heard_on.contains(&relay.tag) && relay.is_in_use(),
            &Relay::is_in_use,
        ];
        let passing = |test: &dyn Fn(&Relay) -> bool| {
            let passes = |&index: &usize| self.relays[index].is_up() && test(&self.relays[index]);
            (0..self.relays.len()).filter(passes).collect::<Vec<_>>()
        };
        let mut choices = tests.into_iter().map(passing);
        choices
            .find(|routes| !routes.is_empty())
            .unwrap_or_default()
    }

    /// Keeps relays in common with a member, whose event the one at `index` has brought.
    pub(super) fn follow(&mut self, member: &Whereabouts, index: usize) {
        let is_shared = self.relays.iter().any(|relay| {
            let is_there =
                member.listed.contains(&relay.tag) || member.heard_on.contains(&relay.tag);
            is_there && relay.is_in_use()
        });
        if !is_shared {
            self.keep(index, MAX_LISTED_RELAYS);
        }
        for index in 0..self.relays.len() {
            if member.listed.contains(&self.relays[index].tag) {
                self.keep(index, KEPT_BY_A_HOST);
            }
        }
    }

    /// Opens and closes connections. `is_astray` says that a guest has found nobody where the
    /// invite led, and so tries every relay.
    pub(super) fn tend(&mut self, is_astray: bool, now: Instant) {
        let wanted = if self.is_host {
            KEPT_BY_A_HOST
        } else {
            KEPT_BY_A_GUEST
        };
        for index in 0..self.relays.len() {
            if !is_astray && self.relays[index].is_up() {
                self.keep(index, wanted);
            }
        }
        let (is_searching, is_up) = (is_astray || self.held() < wanted, self.is_up());
        if is_searching {
            self.searched_at = now;
        }
        for relay in &mut self.relays {
            let is_worth_a_try =
                !is_up || relay.failure().is_none() || now > relay.retry_at + RESERVE_RETRY;
            if relay.standing != Standing::Reserve || (is_searching && is_worth_a_try) {
                relay.connect(&self.topic, now);
            } else if now - self.searched_at > LINGER {
                relay.hang_up();
            }
        }
        if self.is_host {
            self.name_relays(now);
        }
    }

    /// How many relays this peer stays at, or is connecting to with no reason for doubt.
    fn held(&self) -> usize {
        let is_held =
            |relay: &&Relay| relay.standing != Standing::Reserve && relay.failure().is_none();
        self.relays.iter().filter(is_held).count()
    }

    fn keep(&mut self, index: usize, most: usize) {
        let relay = &self.relays[index];
        if relay.standing == Standing::Reserve && relay.failure().is_none() && self.held() < most {
            self.relays[index].standing = Standing::Kept;
        }
    }

    fn name_relays(&mut self, now: Instant) {
        let is_tested = self.relays.iter().all(|relay| relay.outcome.is_some());
        if !self.is_up() {
            self.is_invite_ready |= is_tested || now - self.opened_at > INVITE_PATIENCE;
        }
        if !self.is_up() || !(self.named.is_empty() || self.misses_the_named()) {
            self.unnamed_since = None;
            return;
        }
        let waited = now - *self.unnamed_since.get_or_insert(now);
        let is_time = match self.named.is_empty() {
            true => is_tested || waited > CHOICE_TIME || self.listed().len() >= NAMED_IN_AN_INVITE,
            false => waited > RENAME_AFTER,
        };
        if is_time {
            let mut best: Vec<_> = self.relays.iter_mut().filter(|it| it.is_in_use()).collect();
            best.sort_by_key(|relay| relay.delay(now));
            best.truncate(NAMED_IN_AN_INVITE);
            self.named = best.iter().map(|relay| relay.url.clone()).collect();
            (best.into_iter()).for_each(|relay| relay.standing = Standing::Named);
            self.is_invite_ready = true;
            tracing::info!(relays = ?self.named, "chose the Nostr relays of the invite");
        }
    }
}
