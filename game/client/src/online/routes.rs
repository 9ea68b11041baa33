//! The route that each other player's packets take.

use std::time::Duration;

use bulwark_session::Route;
use bulwark_sim::SEATS;
use serde_json::json;
use web_time::Instant;

use super::Online;

const CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// What the `route` events have said so far.
#[derive(Default)]
pub(super) struct RouteLog {
    seats: [Option<&'static str>; SEATS],
    checked_at: Option<Instant>,
}

impl Online {
    pub(super) fn log_routes(&mut self) {
        if self
            .routes
            .checked_at
            .is_some_and(|at| at.elapsed() < CHECK_INTERVAL)
        {
            return;
        }
        self.routes.checked_at = Some(Instant::now());
        let Some(lobby) = self.peer.session().lobby() else {
            return;
        };
        for seat in 0..SEATS {
            let route = lobby
                .occupant(seat)
                .and_then(|(member, _)| member.route.map(Route::name));
            if std::mem::replace(&mut self.routes.seats[seat], route) != route
                && let Some(via) = route
            {
                tracing::info!(seat, via, "route");
                self.runner
                    .updates
                    .log("route", json!({ "seat": seat, "via": via }));
            }
        }
    }
}
