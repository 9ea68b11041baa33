//! An online game that stays connected while the window draws no frames.
//!
//! A system may stop a window's frames while it is minimised or dragged. Natively a thread then
//! runs the game. In a browser the page keeps calling for frames.

use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use bulwark_client::online::Online;
use bulwark_platform::tasks;
use web_time::Instant;

use crate::screens::arena::Players;

const PAUSE: Duration = Duration::from_millis(4);
/// Frames that come sooner than this do all the stepping, each with the newest input.
const LATE_FRAME: Duration = Duration::from_millis(40);
const AWAY: Duration = Duration::from_millis(750);

pub struct SharedGame {
    pub online: Online,
    pub players: Players,
    pub in_menu: bool,
    pub last_frame: Instant,
}

impl SharedGame {
    /// Runs the game up to now. While nobody is watching the arena, stand-ins play.
    pub fn advance(&mut self, watched: bool) {
        self.online.update(|seat, state| {
            self.players
                .input(seat, state)
                .filter(|_| watched && !self.in_menu)
        });
    }
}

pub struct Connection(Arc<Mutex<SharedGame>>);

impl Connection {
    pub fn new(online: Online) -> Self {
        let game = SharedGame {
            online,
            players: Players::default(),
            in_menu: false,
            last_frame: Instant::now(),
        };
        let game = Arc::from(Mutex::new(game));
        let shared = Arc::downgrade(&game);
        tasks::repeat_in_background(PAUSE, move || keep_alive(&shared));
        Self(game)
    }

    pub fn share(&self) -> Arc<Mutex<SharedGame>> {
        Arc::clone(&self.0)
    }
}

pub fn lock(game: &Mutex<SharedGame>) -> MutexGuard<'_, SharedGame> {
    game.lock().expect("the online game has not panicked")
}

/// Runs the game if its frames are late. Says whether there still is a game.
fn keep_alive(shared: &Weak<Mutex<SharedGame>>) -> bool {
    let Some(shared) = shared.upgrade() else {
        return false;
    };
    let Ok(mut game) = shared.lock() else {
        return false;
    };
    let gap = game.last_frame.elapsed();
    // A lobby draws few frames, and waiting for them would add to every ping.
    if gap > LATE_FRAME || game.online.session().frame().is_none() {
        game.advance(gap < AWAY);
    }
    true
}

/// Says goodbye, which takes a second at most, so that the others need not wait for a timeout.
impl Drop for Connection {
    fn drop(&mut self) {
        let Ok(mut game) = self.0.lock() else { return };
        game.online.leave();
        tasks::repeat_and_wait(PAUSE, || {
            game.advance(false);
            game.online.outcome().is_none()
        });
    }
}
