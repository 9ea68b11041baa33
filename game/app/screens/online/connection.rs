//! An online game that stays connected while the window draws no frames.
//!
//! A system may stop a window's frames while it is minimised or dragged. Natively a thread then
//! runs the game. In a browser the page keeps calling for frames.

use std::sync::{Arc, Mutex, MutexGuard};

use web_time::Instant;

use crate::online::Online;
use crate::screens::arena::Players;

pub struct Live {
    pub online: Online,
    pub players: Players,
    pub in_menu: bool,
    pub last_frame: Instant,
}

impl Live {
    /// Runs the game up to now. While nobody is watching the arena, stand-ins play.
    pub fn advance(&mut self, watched: bool) {
        self.online.update(|seat, _| {
            self.players
                .input(seat)
                .filter(|_| watched && !self.in_menu)
        });
    }
}

pub struct Connection(Arc<Mutex<Live>>);

impl Connection {
    pub fn new(online: Online) -> Self {
        let live = Live {
            online,
            players: Players::default(),
            in_menu: false,
            last_frame: Instant::now(),
        };
        let live = Arc::from(Mutex::new(live));
        #[cfg(not(target_arch = "wasm32"))]
        native::keep_alive(Arc::downgrade(&live));
        Self(live)
    }

    pub fn lock(&self) -> MutexGuard<'_, Live> {
        self.0.lock().expect("the online game has not panicked")
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::sync::{Mutex, Weak};
    use std::time::Duration;

    use super::{Connection, Live};

    const PAUSE: Duration = Duration::from_millis(4);
    /// Frames that come sooner than this do all the stepping, each with the newest input.
    const LATE_FRAME: Duration = Duration::from_millis(40);
    const AWAY: Duration = Duration::from_millis(750);

    pub fn keep_alive(live: Weak<Mutex<Live>>) {
        std::thread::spawn(move || {
            while let Some(live) = live.upgrade() {
                let Ok(mut game) = live.lock() else { return };
                let gap = game.last_frame.elapsed();
                if gap > LATE_FRAME {
                    game.advance(gap < AWAY);
                }
                drop(game);
                drop(live);
                std::thread::sleep(PAUSE);
            }
        });
    }

    /// Says goodbye, which takes a second at most, so that the others need not wait for a timeout.
    impl Drop for Connection {
        fn drop(&mut self) {
            let Ok(mut game) = self.0.lock() else { return };
            game.online.leave();
            while game.online.outcome().is_none() {
                game.advance(false);
                std::thread::sleep(PAUSE);
            }
        }
    }
}
