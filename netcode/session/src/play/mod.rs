//! This peer's part in matches: reporting for an epoch, beginning it, playing or watching, the end.

mod blame;
mod current;
mod delay;
mod epoch;
mod guesses;
mod log;
mod pace;
mod playback;
mod predictor;
mod remote;
mod sync;
mod timeline;

use std::{collections::VecDeque, time::Duration};

pub(crate) use current::Match;
pub(crate) use epoch::Controls;

pub(crate) use timeline::{Timeline, replay};

use crate::{
    Config, EndReason, Game, MemberId, Output,
    message::{
        Begin, Checkpoint, EpochId, Feed, FeedContent, InputPacket, LastState, Lineup, Report,
        Snapshot,
    },
    net::Endpoint,
    room::Room,
};

pub(crate) type Outputs<G> = VecDeque<Output<G>>;

pub(crate) struct Participation<G: Game> {
    me: MemberId,
    stop_at: Option<u32>,
    /// Passed from match to match until it has happened.
    corrupt_at: Option<u32>,
    /// The current or last match.
    current: Option<Match<G>>,
    /// The last epoch that we reported for.
    reported: Option<EpochId>,
    /// We came from another room, so our state has no say until we are given one.
    is_newcomer: bool,
}

impl<G: Game> Participation<G> {
    pub fn new(me: MemberId, config: &Config) -> Self {
        Self {
            me,
            stop_at: config.stop_at_tick,
            corrupt_at: config.inject_desync_at,
            current: None,
            reported: None,
            is_newcomer: false,
        }
    }

    pub fn current(&self) -> Option<&Match<G>> {
        self.current.as_ref()
    }

    /// Our part of the match that `room` is playing, or last played.
    pub fn in_room(&self, room: &Room<G::Setup>) -> Option<&Match<G>> {
        self.current()
            .filter(|current| Some(current.id()) == room.match_id())
    }

    /// The same, if we play it, and so can vouch for it to a spectator.
    pub fn source_in(&self, room: &Room<G::Setup>) -> Option<&Match<G>> {
        self.in_room(room)
            .filter(|current| current.is_playing() && !self.is_newcomer)
    }

    /// Where a feed of the room's match could go on from.
    pub fn feed_position(&self, room: &Room<G::Setup>) -> Option<Checkpoint> {
        self.in_room(room)
            .filter(|_| !self.is_newcomer)?
            .feed_position()
    }

    /// We have left one room for `room`.
    pub fn note_move(&mut self, room: &Room<G::Setup>) {
        self.is_newcomer |= room
            .running()
            .is_some_and(|play| Some(play.epoch) != self.reported);
    }

    /// Whether there is news that the other peers should have at once.
    pub fn update(
        &mut self,
        now: Duration,
        elapsed: Duration,
        endpoint: &mut Endpoint,
        controls: Controls<G>,
        outputs: &mut Outputs<G>,
    ) -> bool {
        let Some(current) = self
            .current
            .as_mut()
            .filter(|current| current.ended().is_none())
        else {
            return false;
        };
        let news = |current: &Match<G>| {
            (
                current.diverged(),
                current.finished(),
                current.blames(),
                current.ended(),
            )
        };
        let before = news(current);
        current.update(now, elapsed, endpoint, controls, outputs);
        self.corrupt_at = current.timeline().corrupt_at;
        news(current) != before
    }

    /// Ends a match that the room has left behind, and gives the report for an epoch that is new.
    pub fn keep_up(
        &mut self,
        room: &Room<G::Setup>,
        worst_ping: Duration,
        outputs: &mut Outputs<G>,
    ) -> Option<Report<G>> {
        let running = room.running();
        if let Some(current) = &mut self.current {
            if running.is_none_or(|play| play.match_id != current.id()) {
                current.end_now(room.play.and_then(|play| play.finish), outputs);
            } else if !room.has_player(self.me) {
                current.start_watching();
            }
        }
        let play =
            running.filter(|play| Some(play.epoch) != self.reported && room.has_player(self.me))?;
        self.reported = Some(play.epoch);
        let current = self
            .current
            .as_mut()
            .filter(|current| current.id() == play.match_id);
        Some(Report {
            epoch: play.epoch,
            progress: current
                .and_then(|current| current.freeze(room))
                .filter(|_| !self.is_newcomer),
            worst_ping_ms: worst_ping.as_millis() as u16,
        })
    }

    pub fn begin(
        &mut self,
        now: Duration,
        room: &Room<G::Setup>,
        begin: &Begin<G>,
        nearest_ping: Duration,
        outputs: &mut Outputs<G>,
    ) {
        let is_repeat = self
            .current()
            .is_some_and(|current| current.is_playing() && current.lineup().epoch == begin.epoch);
        let play = room.running().filter(|play| play.epoch == begin.epoch);
        let Some(play) = play.filter(|_| !is_repeat && room.has_player(self.me)) else {
            return;
        };
        let start_tick = begin.snapshot.tick;
        let lineup = Lineup {
            epoch: begin.epoch,
            start_tick,

            desyncs: begin.desyncs,
            owners: room
                .owners()
                .map(|owner| owner.map(|id| (id, begin.entry_tick(id)))),
        };
        let (me, was_newcomer) = (self.me, std::mem::take(&mut self.is_newcomer));
        let (current, is_continued) =
            self.continue_or_open(room, play.match_id, lineup, &begin.snapshot, outputs);
        if is_continued && let Some(outvoted) = &begin.outvoted {
            current.report_desync(&begin.snapshot, outvoted, was_newcomer, outputs);
        }
        let returning = (was_newcomer && start_tick > 0).then_some(me);
        current.adopt(begin.snapshot.clone(), outputs);
        current.begin(now, me, room, begin, nearest_ping, outputs);
        current.set_lineup(lineup, returning, outputs);
    }

    /// A match that ended in a part cut off from the rest starts afresh when the parts meet.
    fn continue_or_open(
        &mut self,
        room: &Room<G::Setup>,
        id: EpochId,
        lineup: Lineup,
        snapshot: &Snapshot<G>,
        outputs: &mut Outputs<G>,
    ) -> (&mut Match<G>, bool) {
        if let Some(other) = self.current.as_mut().filter(|current| current.id() != id) {
            other.end_now(None, outputs);
        }
        self.current.take_if(|current| {
            current.id() != id
                || (current.ended().is_some()
                    && current.timeline().checkpoint() != snapshot.checkpoint())
        });
        let is_continued = self.current.is_some();
        let current = self.current.get_or_insert_with(|| {
            let timeline = Timeline::new(snapshot.clone(), self.stop_at, self.corrupt_at);
            Match::open(id, lineup, timeline, room.seats_of(self.me), outputs)
        });
        (current, is_continued)
    }

    /// Takes a feed that answers our request for the room's match.
    pub fn handle_feed(
        &mut self,
        room: &Room<G::Setup>,
        feed: Feed<G>,
        ping: Duration,
        outputs: &mut Outputs<G>,
    ) {
        match (feed.content, feed.lineup) {
            (FeedContent::State(snapshot), Some(lineup)) => {
                self.watch_from(room, lineup, snapshot, outputs)
            }
            (FeedContent::State(_), None) => {}
            (FeedContent::Inputs(inputs, reaches), lineup) => {
                if let Some(current) = self.current.as_mut().filter(|current| {
                    Some(current.id()) == room.match_id()
                        && !current.is_playing()
                        && !current.timeline().state.is_over()
                }) {
                    current.extend(inputs, reaches, ping);
                    lineup
                        .into_iter()
                        .for_each(|lineup| current.set_lineup(lineup, None, outputs));
                }
            }
        }
    }

    pub fn handle_last_state(
        &mut self,
        room: &Room<G::Setup>,
        last: LastState<G>,
        outputs: &mut Outputs<G>,
    ) {
        let is_news = self
            .feed_position(room)
            .is_none_or(|has| has.tick <= last.snapshot.tick);
        if is_news && room.match_id() == Some(last.match_id) {
            self.watch_from(room, last.lineup, last.snapshot, outputs);
        }
    }

    fn watch_from(
        &mut self,
        room: &Room<G::Setup>,
        lineup: Lineup,
        snapshot: Snapshot<G>,
        outputs: &mut Outputs<G>,
    ) {
        let has_ended = !self.is_newcomer
            && self
                .in_room(room)
                .is_some_and(|current| current.ended().is_some());
        let Some(play) = room
            .running()
            .filter(|_| !has_ended && !room.has_player(self.me))
        else {
            return;
        };
        self.is_newcomer = false;
        let (current, _) = self.continue_or_open(room, play.match_id, lineup, &snapshot, outputs);
        current.start_watching();
        current.adopt(snapshot, outputs);
        current.set_lineup(lineup, None, outputs);
    }

    /// `None` if the packet is refused.
    pub fn handle_inputs(&mut self, from: MemberId, packet: &InputPacket<G>) -> Option<()> {
        self.current
            .as_mut()
            .map_or(Some(()), |current| current.handle_inputs(from, packet))
    }

    pub fn handle_checkpoint(&mut self, from: MemberId, epoch: EpochId, checkpoint: Checkpoint) {
        if let Some(current) = &mut self.current {
            current.handle_checkpoint(from, epoch, checkpoint);
        }
    }

    /// Ends the match here, and says why the current or last one ended.
    pub fn leave(&mut self, outputs: &mut Outputs<G>) -> Option<EndReason> {
        let current = self.current.as_mut()?;
        current.end_now(None, outputs);
        current.ended()
    }
}
