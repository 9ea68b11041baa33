/// Why a set-up, a saved state or a replay was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nobody would have a rival.
    #[error("a match needs at least two rivals; fill another corner")]
    NoRivals,
    /// A number lies outside what the rules allow.
    #[error("{name} is {value}, but must be from {min} to {max}")]
    #[allow(missing_docs)]
    OutOfRange {
        name: &'static str,
        value: i64,
        min: i64,
        max: i64,
    },
    /// Parts of a state contradict each other.
    #[error("the state is impossible: {0}")]
    Impossible(&'static str),
    /// No warlord has this name.
    #[error(
        "there is no warlord called {0:?}; choose easy, medium, hard, champion, tron or random"
    )]
    UnknownWarlord(String),
    /// The text is some other kind of file.
    #[error("it is not a Bulwark {expected}: {found}")]
    #[allow(missing_docs)]
    Foreign {
        expected: &'static str,
        found: String,
    },
    /// A later release wrote the file.
    #[error(
        "it comes from a newer release: it has {what} version {found}, and this Bulwark knows version {known}; update Bulwark"
    )]
    #[allow(missing_docs)]
    UnknownVersion {
        what: &'static str,
        found: u32,
        known: u32,
    },
    /// The file stops before its end.
    #[error("it is cut off {0}; use a complete copy")]
    Cut(String),
    /// The file is of the right kind, but cannot be read.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The file is past its size limit.
    #[error("it is larger than the limit of {0} bytes")]
    TooLarge(usize),
    /// Playing a replay's inputs does not give the states that it recorded.
    #[error(
        "at tick {tick} it recorded checksum {recorded}, but its inputs give {computed}; the file was changed or damaged"
    )]
    #[allow(missing_docs)]
    Diverged {
        tick: u32,
        recorded: crate::Checksum,
        computed: crate::Checksum,
    },
    /// No mode, arena or variant has this name.
    #[error("there is no {kind} called {name:?}; choose one of {choices}")]
    #[allow(missing_docs)]
    UnknownName {
        kind: &'static str,
        name: String,
        choices: String,
    },
    /// A tuning file has a key or a value that cannot be used.
    #[error("`{key:.60}` {problem}")]
    #[allow(missing_docs)]
    Tuning { key: String, problem: String },
    /// An arena is past a limit.
    #[error(transparent)]
    Arena(#[from] crate::Refusal),
    /// The text holds no share code, or one that is cut off or mistyped.
    #[error("it is not a whole share code of an arena; copy it again, from `bwa1-` to its end")]
    BadCode,
}

/// Refuses a `value` outside `allowed`.
pub(crate) fn check_range(
    name: &'static str,
    value: impl Into<i64>,
    allowed: std::ops::RangeInclusive<i64>,
) -> Result<(), Error> {
    let value = value.into();
    if allowed.contains(&value) {
        return Ok(());
    }
    let (min, max) = allowed.into_inner();
    Err(Error::OutOfRange {
        name,
        value,
        min,
        max,
    })
}
