//! How long a newcomer tries to get into its room, and why it gives up.

use std::time::Duration;

use crate::{
    Meeting, Place, Places,
    timers::{GREETING_PATIENCE, PATH_PATIENCE},
};

/// Opening WebRTC on a lossy wire can take this many times as long as meeting the first peer did.
const PATH_TO_MEETING: u32 = 15;
/// On the same wire, a meeting by Nostr takes twice as long as one at a server.
const PATH_TO_NOSTR_MEETING: u32 = PATH_TO_MEETING.div_ceil(2);

/// Why a newcomer should give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No meeting place lets it in. [`Places::outage`] says why.
    NoPlace,
    /// It is in the room, and nobody greets it.
    EmptyRoom,
    /// It has met others, but has no path to any.
    NoPath,
}

/// A peer that has not reached its room yet.
pub(crate) struct Arrival {
    pub hosts: bool,
    patience: Duration,
    began_at: Duration,
    /// Each place that answers gets the whole time for a greeting.
    pub entered_at: Option<Duration>,
    greeted_at: Option<Duration>,
}

impl Arrival {
    pub fn new(now: Duration, meeting: &Meeting) -> Self {
        Self {
            hosts: meeting.hosts,
            patience: meeting.patience,
            began_at: now,
            entered_at: None,
            greeted_at: None,
        }
    }

    pub fn verdict(
        &mut self,
        now: Duration,
        places: &Places,
        has_company: bool,
    ) -> Option<Failure> {
        let spent = now - self.began_at;
        if has_company {
            let meeting = *self.greeted_at.get_or_insert(spent);
            let [least, most] = PATH_PATIENCE;
            let factor = match places.is_open(Place::Nostr) {
                true => PATH_TO_NOSTR_MEETING,
                false => PATH_TO_MEETING,
            };
            let patience = (meeting * factor).clamp(least, most);
            let is_late = spent > patience.max(meeting + GREETING_PATIENCE);
            // A server that has turned the room away says more than the lack of a path.
            let failure = (places.all_failed()).map_or(Failure::NoPath, |_| Failure::NoPlace);
            return is_late.then_some(failure);
        }
        match places.all_failed() {
            Some(may_mend) if !may_mend || spent >= self.patience => Some(Failure::NoPlace),
            Some(_) => None,
            None => (now - self.entered_at? > GREETING_PATIENCE).then_some(Failure::EmptyRoom),
        }
    }
}
