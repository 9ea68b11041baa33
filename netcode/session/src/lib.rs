//! Lobby, epochs and rollback for a deterministic game, without sockets.
