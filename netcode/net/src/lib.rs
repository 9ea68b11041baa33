//! Who a peer is, in a room of peers.

mod identity;

pub use identity::{BadToken, Card, Key, PeerId, Token, random_bytes};
