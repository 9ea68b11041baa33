//! A spectator's side of the feed: which player it asks, and when it gives up.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    MemberId, Route,
    message::{Checkpoint, EpochId, FeedRequest},
    peers::Peers,
    room::Room,
};

/// Two heartbeats on a spectator's link.
const FEEDER_SILENCE: Duration = Duration::from_millis(2200);
/// A feeder that works is kept at least this long.
const SWITCH_EVERY: Duration = Duration::from_secs(2);
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug, PartialEq)]
pub(crate) enum FeedProblem {
    /// Every player has just turned us down.
    Paused,
    /// And none has fed us since.
    GaveUp,
}

#[derive(Default)]
pub(crate) struct Subscription {
    request: Option<FeedRequest>,
    serial: u32,
    asked_at: Duration,
    /// Whether the feeder has answered the request.
    is_answered: bool,
    shed_at: BTreeMap<MemberId, Duration>,
    paused_at: Option<Duration>,
}

impl Subscription {
    pub fn request(&self) -> Option<FeedRequest> {
        self.request
    }

    /// Asks the best player for the room's match, from `has` on or else with a state.
    pub fn update<S>(
        &mut self,
        room: &Room<S>,
        peers: &Peers<S>,
        has: Option<Checkpoint>,
    ) -> Option<FeedProblem> {
        let now = peers.now();
        let place = room.audience().position(|entry| entry.id == peers.me());
        let (Some(play), Some(place)) = (room.running(), place) else {
            *self = Self {
                serial: self.serial,
                ..Self::default()
            };
            return None;
        };
        self.shed_at.retain(|_, at| now - *at < ASK_AGAIN_AFTER);
        let feeders = self.feeders(room, peers);
        let kept = self.request.filter(|request| {
            request.match_id == play.match_id && feeders.contains(&request.feeder)
        });
        let best = (!feeders.is_empty()).then(|| feeders[place % feeders.len()]);
        let is_settled = self.is_answered && now - self.asked_at >= SWITCH_EVERY;
        let feeder = kept
            .filter(|_| !is_settled)
            .map(|request| request.feeder)
            .or(best);
        let needs_state =
            |request: FeedRequest| has.is_none() && (self.is_answered || request.has.is_some());
        if kept.is_none_or(|request| Some(request.feeder) != feeder || needs_state(request)) {
            self.ask(now, feeder, play.match_id, has);
        }
        match self.paused_at {
            Some(at) => (now - at >= PATIENCE).then_some(FeedProblem::GaveUp),
            None if feeder.is_none() && !self.shed_at.is_empty() => {
                self.paused_at = Some(now);
                Some(FeedProblem::Paused)
            }
            None => None,
        }
    }

    fn ask(
        &mut self,
        now: Duration,
        feeder: Option<MemberId>,
        match_id: EpochId,
        has: Option<Checkpoint>,
    ) {
        (self.serial, self.asked_at, self.is_answered) = (self.serial.wrapping_add(1), now, false);
        self.request = feeder.map(|feeder| FeedRequest {
            feeder,
            match_id,
            serial: self.serial,
            has,
        });
    }

    /// The players worth asking: those on a link of our own if there are any. The leader comes
    /// last, as it has the room to send.
    fn feeders<S>(&self, room: &Room<S>, peers: &Peers<S>) -> Vec<MemberId> {
        let is_there = |id: &MemberId| {
            peers.is_listening(*id)
                && peers.silence(*id) < FEEDER_SILENCE
                && !self.shed_at.contains_key(id)
        };
        let is_direct = |id: &MemberId| {
            matches!(
                peers.contact(*id).and_then(|contact| contact.route),
                Some(Route::Direct | Route::Turn | Route::Server)
            )
        };
        let mut feeders: Vec<_> = room
            .players()
            .map(|entry| entry.id)
            .filter(is_there)
            .collect();
        if feeders.iter().any(is_direct) {
            feeders.retain(is_direct);
        }
        feeders.sort_by_key(|&id| id == room.leader);
        feeders
    }

    fn is_for_request(&self, from: MemberId, serial: u32) -> bool {
        self.request
            .is_some_and(|request| (request.feeder, request.serial) == (from, serial))
    }

    /// Whether a feed answers the request in force.
    pub fn accept(&mut self, from: MemberId, serial: u32) -> bool {
        let is_wanted = self.is_for_request(from, serial);
        if is_wanted {
            (self.is_answered, self.paused_at) = (true, None);
        }
        is_wanted
    }

    pub fn handle_shed(&mut self, now: Duration, from: MemberId, serial: u32) {
        if self.is_for_request(from, serial) {
            self.shed_at.insert(from, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{Scene, id};

    const HAS: Option<Checkpoint> = Some(Checkpoint {
        tick: 9,
        checksum: 9,
    });

    #[test]
    fn spectators_spread_over_the_players_and_leave_one_that_falls_silent() {
        let feeder_of = |me, silent| {
            let (mut subscription, mut scene) = (
                Subscription::default(),
                Scene::playing(me, 3).with_spectators(&[5, 6, 7]),
            );
            subscription.update(&scene.room, &scene.peers, None);
            scene.silence(silent, 2500);
            subscription.update(&scene.room, &scene.peers, HAS);
            subscription.request().unwrap().feeder
        };
        assert_eq!([5, 6, 7].map(|me| feeder_of(me, 9)), [1, 2, 0].map(id));
        assert_eq!([5, 6, 7].map(|me| feeder_of(me, 1)), [2, 2, 0].map(id));
    }

    #[test]
    fn one_that_all_players_shed_is_told_keeps_asking_and_gives_up_after_half_a_minute() {
        let (mut subscription, mut scene) = (
            Subscription::default(),
            Scene::playing(5, 2).with_spectators(&[5]),
        );
        let (mut troubles, mut requests) = (Vec::new(), 0);
        for second in 0..33 {
            troubles.extend(
                subscription
                    .update(&scene.room, &scene.peers, HAS)
                    .map(|trouble| (second, trouble)),
            );
            if let Some(request) = subscription.request() {
                subscription.handle_shed(scene.peers.now(), request.feeder, request.serial);
                requests += 1;
            }
            scene.pass(1000);
        }
        assert_eq!(
            troubles,
            [(2, FeedProblem::Paused), (32, FeedProblem::GaveUp)]
        );
        assert_eq!(requests, 14);
    }
}
