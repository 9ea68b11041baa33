//! The detail of an [`Error`](crate::Error), typed so that a game can word it in any language.

/// What is wrong with an invite, an address or a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Flaw {
    #[error("it is empty")]
    Empty,
    #[error("it is far too long")]
    TooLong,
    #[error("it needs from 1 to 16 ways to the host")]
    WayCount,
    #[error("the link names no room")]
    NoRoom,
    #[error("it lacks either the address or the room code")]
    Incomplete,
    #[error("its room code has a character that no code has")]
    CodeCharacter,
    #[error("its room code is not 16 letters long")]
    CodeLength,
    #[error("its address starts with none of ws, wss, http and https")]
    Scheme,
    #[error("it names no valid host")]
    Host,
    #[error("its port is not a number from 1 to 65535")]
    Port,
    #[error("at most 8 servers of 512 bytes each are allowed")]
    IceLimit,
    #[error("it has no scheme")]
    NoScheme,
    #[error("TURN works over UDP only")]
    TurnOverTcp,
    #[error("it starts with neither stun: nor turn:")]
    IceScheme,
    #[error("its host or port is not valid")]
    IceAddress,
    #[error("a TURN server needs a user and a password")]
    NoLogin,
    #[error("all TURN servers must share one user and password")]
    TwoLogins,
    #[error("no authority that this machine trusts signed it")]
    UnknownIssuer,
    #[error("it is out of date, or this machine's clock is wrong")]
    Expired,
    #[error("it is for another name")]
    WrongName,
    #[error("it is not valid for a server")]
    Invalid,
}
