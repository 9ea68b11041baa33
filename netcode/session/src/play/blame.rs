//! Whose fault a stall is.

use std::time::Duration;

use super::remote::Remote;
use crate::{Game, limits::WAITING_AFTER, net::Endpoint};

/// Only a peer that has heard another player this lately can tell that a stall is not its own fault.
const HEARD_LATELY: Duration = Duration::from_millis(250);

/// Charges the time `lost` at `tick` to a silent player, or else to a poor connection: one with late
/// inputs if there is such. Lateness alone proves nothing, since a stall spreads.
pub(super) fn lay_blame<G: Game>(
    remotes: &mut [Remote<G>],
    endpoint: &Endpoint,
    tick: u32,
    is_under_way: bool,
    elapsed: Duration,
    lost: Duration,
) {
    let mut suspects = Vec::new();
    if !lost.is_zero() {
        let contacts: Vec<_> = remotes
            .iter()
            .filter(|remote| !remote.is_leaving)
            .filter_map(|remote| Some((remote, endpoint.contact(remote.id)?)))
            .collect();
        let mut heard = contacts
            .iter()
            .filter(|(_, contact)| contact.silence < HEARD_LATELY);
        let (hears_another, hears_a_sound_link) = (
            heard.clone().count() > 0,
            is_under_way && heard.any(|(_, contact)| !contact.is_poor),
        );
        for (remote, contact) in contacts {
            let is_silent = hears_another && contact.silence >= WAITING_AFTER;
            if is_silent || (hears_a_sound_link && contact.is_poor && remote.entry_tick <= tick) {
                let is_late = remote.window_end() <= tick + 2;
                suspects.push((remote.id, is_silent || is_late));
            }
        }
    }
    let is_any_late = suspects.iter().any(|&(_, is_late)| is_late);
    for remote in remotes {
        let is_at_fault = suspects.contains(&(remote.id, is_any_late));
        remote.charge(elapsed, if is_at_fault { lost } else { Duration::ZERO });
    }
}
