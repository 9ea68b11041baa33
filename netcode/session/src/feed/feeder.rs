//! A player's side of the feed: whom it feeds, how far each has got, and whom it sheds.

use std::time::Duration;

use crate::{
    Game, MAX_SPECTATORS, MemberId,
    limits::Ticks,
    message::{Checkpoint, EpochId, Feed, FeedContent, FeedRequest, Lineup, Message, Outgoing},
    peers::Peers,
    play::Timeline,
    room::Room,
};

/// Ten packets a second. More would be mostly headers.
const FEED_EVERY: Duration = Duration::from_millis(100);
/// A spectator gets a state at most this often, however often it asks.
const STATE_EVERY: Duration = Duration::from_secs(1);
/// On a full connection, one spectator is shed each time that any is this far behind.
const SHED_BEHIND: Duration = Duration::from_secs(1);
const SHED_EVERY: Duration = Duration::from_secs(1);
const ADMIT_ONE_MORE_EVERY: Duration = Duration::from_secs(4);

/// The match that a player feeds from.
pub(crate) struct Source<'a, G: Game> {
    pub match_id: EpochId,
    pub lineup: Lineup,
    pub timeline: &'a Timeline<G>,
    /// Only ticks that every player agrees on are fed, so that spectators never see a desync.
    pub agreed_tick: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    Steady,
    /// The same, while this machine's connection is too full to keep up.
    Short,
    /// Everything, now: no more will follow.
    Last,
}

struct Subscriber {
    id: MemberId,
    serial: u32,
    /// Where what it has been sent leads.
    has: Option<Checkpoint>,
    lineup: Option<Lineup>,
    state_at: Option<Duration>,
    is_shed: bool,
}

pub(crate) struct Feeder {
    /// In order of asking. The last is shed first.
    subscribers: Vec<Subscriber>,
    capacity: usize,
    capacity_changed_at: Duration,
}

impl Default for Feeder {
    fn default() -> Self {
        Self {
            subscribers: Vec::new(),
            capacity: MAX_SPECTATORS,
            capacity_changed_at: Duration::ZERO,
        }
    }
}

impl Feeder {
    pub fn feed<G: Game>(
        &mut self,
        source: &Source<G>,
        room: &Room<G::Setup>,
        peers: &Peers<G::Setup>,
        timing: Timing,
    ) -> Outgoing<G> {
        self.take_requests(source.match_id, room, peers);
        let is_behind = |subscriber: &Subscriber| {
            subscriber
                .has
                .is_some_and(|has| has.tick + G::ticks_in(SHED_BEHIND) < source.agreed_tick)
        };
        let is_overloaded = timing == Timing::Short
            && self
                .subscribers
                .iter()
                .any(|subscriber| !subscriber.is_shed && is_behind(subscriber));
        let mut outgoing = self.shed(room, peers.now(), is_overloaded);
        for subscriber in self
            .subscribers
            .iter_mut()
            .filter(|subscriber| !subscriber.is_shed)
        {
            if (timing == Timing::Last || peers.is_ready_for_news(subscriber.id))
                && let Some(feed) = subscriber.next(source, peers.now(), timing)
            {
                outgoing.push((subscriber.id, Message::Feed(Box::new(feed))));
            }
        }
        outgoing
    }

    fn take_requests<S>(&mut self, match_id: EpochId, room: &Room<S>, peers: &Peers<S>) {
        let request_of = |id| {
            let request = peers
                .status(id)?
                .feed
                .filter(|_| room.is_present(id) && peers.is_listening(id));
            request.filter(|request| request.feeder == peers.me() && request.match_id == match_id)
        };
        self.subscribers
            .retain(|subscriber| request_of(subscriber.id).is_some());
        for id in room.audience().map(|entry| entry.id) {
            let Some(FeedRequest { serial, has, .. }) = request_of(id) else {
                continue;
            };
            let has = has.filter(|has| has.tick < u32::MAX / 2);
            let fresh = |state_at| Subscriber {
                id,
                serial,
                has,
                lineup: None,
                state_at,
                is_shed: false,
            };
            match self
                .subscribers
                .iter_mut()
                .find(|subscriber| subscriber.id == id)
            {
                Some(subscriber) if subscriber.serial == serial => {}
                Some(subscriber) => *subscriber = fresh(subscriber.state_at),
                None => self.subscribers.push(fresh(None)),
            }
        }
    }

    /// A benched player is never shed.
    fn shed<G: Game>(
        &mut self,
        room: &Room<G::Setup>,
        now: Duration,
        is_overloaded: bool,
    ) -> Outgoing<G> {
        let may_be_shed =
            |subscriber: &Subscriber| !subscriber.is_shed && !room.is_benched(subscriber.id);
        let unchanged_for = now - self.capacity_changed_at;
        if is_overloaded && unchanged_for >= SHED_EVERY {
            let fed = self
                .subscribers
                .iter()
                .filter(|subscriber| may_be_shed(subscriber))
                .count();
            (self.capacity, self.capacity_changed_at) = (fed.saturating_sub(1), now);
        } else if unchanged_for >= ADMIT_ONE_MORE_EVERY && self.capacity < MAX_SPECTATORS {
            (self.capacity, self.capacity_changed_at) = (self.capacity + 1, now);
        }
        let surplus = self
            .subscribers
            .iter_mut()
            .filter(|subscriber| may_be_shed(subscriber))
            .skip(self.capacity);
        let shed = |subscriber: &mut Subscriber| {
            tracing::info!(spectator = %subscriber.id, "no bandwidth to feed a spectator");
            subscriber.is_shed = true;
            (subscriber.id, Message::Shed(subscriber.serial))
        };
        surplus.map(shed).collect()
    }
}

impl Subscriber {
    /// The inputs that it lacks or, if they are not kept or it has another past, the state.
    fn next<G: Game>(
        &mut self,
        source: &Source<G>,
        now: Duration,
        timing: Timing,
    ) -> Option<Feed<G>> {
        let timeline = source.timeline;
        let (until, least_ticks) = match timing {
            Timing::Last => (timeline.tick, 1),
            _ => (source.agreed_tick, G::ticks_in(FEED_EVERY)),
        };
        let is_just_ahead = |has: Checkpoint| {
            (1..=G::SNAPSHOT_INPUTS as u32).contains(&has.tick.saturating_sub(timeline.tick))
        };
        let content = match self.has {
            Some(has) if is_just_ahead(has) => return None,
            Some(has) if timeline.checkpoint_at(has.tick) == Some(has) => {
                let reaches = timeline
                    .checkpoint_at(until)
                    .filter(|_| until >= has.tick + least_ticks)?;
                self.has = Some(reaches);
                FeedContent::Inputs(timeline.inputs_between(has.tick, until)?, reaches)
            }
            _ if timing != Timing::Last
                && self.state_at.is_some_and(|at| now - at < STATE_EVERY) =>
            {
                return None;
            }
            _ => {
                (self.has, self.lineup, self.state_at) =
                    (Some(timeline.checkpoint()), None, Some(now));
                FeedContent::State(timeline.snapshot(0))
            }
        };
        let is_new = self.lineup.replace(source.lineup) != Some(source.lineup);
        Some(Feed {
            serial: self.serial,
            lineup: is_new.then_some(source.lineup),
            content,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        message::Snapshot,
        room::Presence,
        testbed::Toy,
        tests::scene::{MATCH, Scene, id},
    };

    fn timeline_at(tick: u32) -> Timeline<Toy> {
        let mut timeline = Timeline::new(Snapshot::opening(Toy::endless()), None, None);
        (0..tick).for_each(|_| timeline.play([None; 4].into(), &mut Default::default()));
        timeline
    }

    fn ask(scene: &mut Scene, person: u8, serial: u32, has: Option<Checkpoint>) {
        scene.say(person, |status| {
            status.feed = Some(FeedRequest {
                feeder: id(0),
                match_id: MATCH,
                serial,
                has,
            })
        });
    }

    /// What is sent when the players agree up to `tick`, in words.
    fn feed(
        feeder: &mut Feeder,
        scene: &Scene,
        tick: u32,
        timing: Timing,
    ) -> Vec<(MemberId, String)> {
        let lineup = Lineup {
            epoch: MATCH,
            start_tick: 0,
            desyncs: 0,
            owners: [None; 4].into(),
        };
        let source = Source {
            match_id: MATCH,
            lineup,
            timeline: &timeline_at(tick + 5),
            agreed_tick: tick,
        };
        let describe = |message| match message {
            Message::Feed(feed) => match *feed {
                Feed {
                    content: FeedContent::State(state),
                    ..
                } => format!("state {}", state.tick),
                Feed {
                    content: FeedContent::Inputs(inputs, to),
                    ..
                } => format!("{} to {}", inputs.len(), to.tick),
            },
            _ => "shed".to_owned(),
        };
        let outgoing = feeder
            .feed(&source, &scene.room, &scene.peers, timing)
            .into_iter();
        outgoing
            .map(|(to, message)| (to, describe(message)))
            .collect()
    }

    #[test]
    fn a_spectator_gets_a_state_only_if_it_cannot_go_on_from_what_it_has() {
        let (mut feeder, mut scene) = (
            Feeder::default(),
            Scene::playing(0, 2).with_spectators(&[5, 6, 7]),
        );
        ask(&mut scene, 5, 1, None);
        ask(&mut scene, 6, 1, Some(timeline_at(40).checkpoint()));
        ask(
            &mut scene,
            7,
            1,
            Some(Checkpoint {
                tick: 40,
                checksum: 1,
            }),
        );
        let expected = [(5, "state 105"), (6, "60 to 100"), (7, "state 105")];
        assert_eq!(
            feed(&mut feeder, &scene, 100, Timing::Steady),
            expected.map(|(to, sent)| (id(to), sent.to_owned()))
        );
        assert_eq!(
            feed(&mut feeder, &scene, 112, Timing::Steady),
            [(id(6), "12 to 112".to_owned())]
        );
        ask(&mut scene, 5, 2, None);
        assert_eq!(
            feed(&mut feeder, &scene, 113, Timing::Steady),
            [],
            "states are rationed"
        );
    }

    #[test]
    fn a_full_connection_sheds_the_newest_spectator_first_and_never_a_benched_player() {
        let (mut feeder, mut scene) = (
            Feeder::default(),
            Scene::playing(0, 3).with_spectators(&[5, 6]),
        );
        scene.room.set_presence(id(2), Presence::Benched);
        for person in [2, 5, 6] {
            ask(&mut scene, person, 1, Some(timeline_at(0).checkpoint()));
        }
        let mut shed = Vec::new();
        for round in 1..=3 {
            scene.pass(1000);
            let sent = feed(&mut feeder, &scene, 200 * round, Timing::Short).into_iter();
            shed.extend(sent.filter(|(_, sent)| sent == "shed").map(|(to, _)| to));
        }
        assert_eq!(shed, [id(6), id(5)]);
    }
}
