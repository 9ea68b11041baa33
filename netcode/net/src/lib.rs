//! One encrypted connection to each peer of a room, over whichever path works.
//!
//! An [`Endpoint`] has no sockets and no clock. Whoever drives it sets the time, hands it what has
//! arrived, calls [`Endpoint::flush`], and carries out its [`Action`]s. `bulwark-transport` does that
//! with real sockets, and [`testbed`] with simulated ones, so every decision here can be tested in
//! virtual time. The layer above sends messages and datagrams, and takes [`Event`]s.

mod arrival;
mod bucket;
mod budget;
mod cipher;
mod connection;
mod endpoint;
mod handshake;
mod identity;
mod io;
mod packet;
mod places;
#[cfg(any(test, feature = "testbed"))]
pub mod testbed;
#[cfg(test)]
mod tests;
pub mod timers;

pub use arrival::Failure;
pub use bucket::{Bucket, Rate};
pub use connection::{Contact, Route, Traffic};
pub use endpoint::{Endpoint, Event, Mismatch};
pub use identity::{BadToken, Card, Identity, Key, PeerId, Token, random_bytes};
pub use io::{
    Action, ChannelEvent, ChannelId, Mailbox, Meeting, Outage, Path, Place, PlaceEvent, SocketId,
    Welcome, names_a_machine,
};
pub use packet::{MAX_PACKET_BYTES, MAX_PAYLOAD_BYTES, PROTOCOL_VERSION};
pub use places::Places;
