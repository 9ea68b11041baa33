/// Why a run could not start or finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A `NAME=COMMAND` that cannot be read, or a league that cannot be played.
    #[error("{0}")]
    Spec(&'static str),
    /// A bot's port could not be opened.
    #[error("cannot listen for a bot on port {port} (choose another, or tcp:0 for any free one)")]
    Port {
        /// The port asked for.
        port: u16,
        /// What the system said.
        source: std::io::Error,
    },
    /// The system refused the threads.
    #[error("cannot start the threads: {0}; ask for fewer")]
    Threads(String),
    /// The system would not start a bot, which is no fault of the bot's.
    #[error("bot `{bot}` is not to blame: {detail}")]
    System {
        /// The bot's name.
        bot: String,
        /// What the system said, and what to do.
        detail: String,
    },
    /// Saved results cannot be read or merged.
    #[error("{0}")]
    Results(String),
    /// The rows asked for cannot be had.
    #[error("{0}")]
    Dataset(&'static str),
    /// The bot whose play was being recorded lost its seat.
    #[error("the rows would not be the bot's own, since {0}")]
    Teacher(crate::Takeover),
    /// A bot lost its seat in a playout.
    #[error("the chances would not be the bot's own, since {0}")]
    Playout(crate::Takeover),
    /// The rules refuse the set-up.
    #[error(transparent)]
    Rules(#[from] bulwark_sim::Error),
    /// Output could not be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The run was told to stop before it had any result.
    #[error("stopped before there was any result")]
    Stopped,
}

impl From<csv::Error> for Error {
    fn from(error: csv::Error) -> Self {
        Self::Io(match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => std::io::Error::other(format!("{other:?}")),
        })
    }
}
