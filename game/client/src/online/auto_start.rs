//! The first match of a host that nobody is at.

use std::collections::BTreeMap;
use std::time::Duration;

use bulwark_session::MemberId;
use web_time::Instant;

use super::Online;

/// How long the match waits for a guest who has come without a name.
const TIME_FOR_A_NAME: Duration = Duration::from_secs(8);
/// And after each change to that name, which comes a letter at a time.
const TIME_FOR_A_LETTER: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A guest who came without a name.
struct Naming {
    names: Vec<String>,
    came_at: Instant,
    done_at: Instant,
}

impl Naming {
    fn new(names: &[String], now: Instant) -> Self {
        Self {
            names: names.to_vec(),
            came_at: now,
            done_at: now + TIME_FOR_A_NAME,
        }
    }

    fn is_done(&mut self, names: &[String], unnamed: bool, now: Instant) -> bool {
        if self.names != names {
            self.names = names.to_vec();
            self.done_at = (now + TIME_FOR_A_LETTER).min(self.came_at + LONGEST_WAIT);
        } else if !unnamed && self.done_at == self.came_at + TIME_FOR_A_NAME {
            // It has settled for the name that it was given.
            self.done_at = now;
        }
        now >= self.done_at
    }
}

#[derive(Default)]
pub(super) struct AutoStart(BTreeMap<MemberId, Naming>);

impl Online {
    /// Starts once every seat is filled, and each guest has a name, is ready or has had its time.
    pub(super) fn start_when_due(&mut self) {
        self.name_autopilot();
        let Some(AutoStart(naming)) = &mut self.auto_start else {
            return;
        };
        let Some(lobby) = self
            .peer
            .session()
            .lobby()
            .filter(|_| self.published.is_some())
        else {
            return;
        };
        naming.retain(|&id, _| lobby.members.iter().any(|member| member.id == id));
        let (now, mut is_due) = (Instant::now(), lobby.is_full());
        let seated = lobby.members.iter().filter(|guest| !guest.seats.is_empty());
        for guest in seated.filter(|member| !member.is_host) {
            if guest.unnamed {
                (naming.entry(guest.id)).or_insert_with(|| Naming::new(&guest.names, now));
            }
            let has_name = (naming.get_mut(&guest.id))
                .is_none_or(|naming| naming.is_done(&guest.names, guest.unnamed, now));
            is_due &= guest.present && (guest.ready || has_name);
        }
        if is_due && let Err(denial) = self.start() {
            self.close(Err(denial.into()));
        }
    }

    /// Nobody will type a name for an autopilot, so no host should wait for one.
    fn name_autopilot(&mut self) {
        if self.runner.agents.has_autopilot()
            && let Some(lobby) = self.peer.session().lobby()
            && let Some(own) = lobby.local().filter(|own| own.unnamed)
        {
            self.peer.session_mut().set_names(own.names.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second in which a guest is done, if its name grows by a letter in each of those `typing`.
    fn done_after(typing: std::ops::Range<u64>) -> Option<u64> {
        let (came_at, mut name) = (Instant::now(), String::from("Guest"));
        let mut naming = Naming::new(&[name.clone()], came_at);
        (0..60).find(|second| {
            name.extend(typing.contains(second).then_some('a'));
            let now = came_at + Duration::from_secs(*second);
            naming.is_done(&[name.clone()], name == "Guest", now)
        })
    }

    #[test]
    fn a_guest_has_eight_seconds_to_begin_a_name_and_half_a_minute_to_end_it() {
        assert_eq!([0..0, 7..12, 2..60].map(done_after), [8, 14, 30].map(Some));
    }
}
