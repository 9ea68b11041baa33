//! The desktop's session bus.

use zbus::Connection;

/// Whether the environment names one. A game that was started outside a session joins none.
pub fn has_session() -> bool {
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
}

/// Runs `talk` on a thread that nothing waits for, so that a missing or frozen bus holds nothing up.
pub fn in_background(talk: impl AsyncFnOnce(Connection) -> zbus::Result<()> + Send + 'static) {
    if has_session() {
        std::thread::spawn(move || {
            futures_lite::future::block_on(async { talk(Connection::session().await?).await })
        });
    }
}
