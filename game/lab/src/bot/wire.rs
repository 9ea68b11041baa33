//! The lines that a bot may send, and the ways in which one is refused.

use serde::Deserialize;

/// The version of the bot protocol that this build speaks.
pub const PROTOCOL_VERSION: u32 = 1;

/// The codes follow HTTP's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ok = 200,
    Malformed = 400,
    EmptySlot = 404,
    OutOfTurn = 409,
    OutOfRange = 416,
    NotACandidate = 422,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub status: Status,
    pub reason: String,
}

impl Refusal {
    pub fn new(status: Status, reason: impl Into<String>) -> Self {
        Self {
            status,
            reason: reason.into(),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Request {
    Ready {
        protocol: u32,
        #[serde(default)]
        features: bool,
        #[serde(default)]
        extra_features: bool,
    },
    Query(Query),
    Action(Answer),
    Step(Answer),
    Save {
        slot: u8,
    },
    Restore {
        slot: Option<u8>,
        seed: Option<u32>,
    },
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Query {
    #[serde(default)]
    pub copy: bool,
    /// Whose candidates, counted from the bot.
    pub corner: Option<i64>,
    /// Asks for the choices at this rail position alone.
    pub target: Option<i64>,
}

/// Names a candidate, by its index or by its own fields.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Answer {
    pub turn: Option<u64>,
    pub candidate: Option<i64>,
    pub position: Option<f64>,
    pub button: Option<bool>,
    pub hold: Option<i64>,
    #[serde(default)]
    pub exact: bool,
    #[serde(default)]
    pub charge: bool,
    pub to: Option<[i64; 2]>,
    /// Any rail position, in place of a candidate.
    pub target: Option<i64>,
    /// What other corners do meanwhile, in a `step`.
    pub rivals: Option<Vec<Answer>>,
    /// Whose choice this is, among `rivals`.
    pub corner: Option<i64>,
}

impl Answer {
    pub fn names_a_choice(&self) -> bool {
        self.candidate.is_some()
            || self.position.is_some()
            || self.button.is_some()
            || self.to.is_some()
            || self.target.is_some()
    }

    /// Refuses a choice that speaks for others, where only the bot's own is wanted.
    pub fn check_alone(&self) -> Result<(), Refusal> {
        if self.rivals.is_some() || self.corner.is_some() {
            return Err(Refusal::new(
                Status::Malformed,
                "only a `step` in the arena takes `rivals`, and only each of those a `corner`",
            ));
        }
        Ok(())
    }

    /// The candidate at the given index, or else the first that `is_described`.
    pub fn pick<T: Copy>(
        &self,
        candidates: &[T],
        is_described: impl Fn(&T) -> bool,
    ) -> Result<T, Refusal> {
        self.check_alone()?;
        let describes = self.position.is_some() || self.to.is_some();
        let found = match (self.candidate, self.target) {
            (Some(index), None) if !describes && self.button.is_none() => usize::try_from(index)
                .ok()
                .and_then(|index| candidates.get(index)),
            (None, None) if describes => candidates.iter().find(|&each| is_described(each)),
            _ => {
                return Err(Refusal::new(
                    Status::Malformed,
                    "name the choice in one way: by `candidate`, `position` or `target` (in the duel, `candidate` or `to`)",
                ));
            }
        };
        found.copied().ok_or_else(|| {
            let reason = match candidates.len() {
                0 => "there are no candidates now".into(),
                count => format!("that is none of the {count} candidates; send QUERY for them"),
            };
            Refusal::new(Status::NotACandidate, reason)
        })
    }
}

impl Request {
    pub fn parse(line: &[u8]) -> Result<Self, Refusal> {
        let line = line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(line)
            .trim_ascii();
        if line.eq_ignore_ascii_case(b"QUERY") {
            return Ok(Self::Query(Query::default()));
        }
        let problem = if line.starts_with(b"{") {
            match serde_json::from_slice(line) {
                Ok(request) => return Ok(request),
                Err(error) => excerpt(&error.to_string(), 160),
            }
        } else {
            "it is neither QUERY nor a JSON object (write logs to standard error)".into()
        };
        let start = excerpt(&String::from_utf8_lossy(line), 60);
        Err(Refusal::new(
            Status::Malformed,
            format!("`{start}`: {problem}"),
        ))
    }
}

/// The start of a bot's text, with nothing in it that could steer a terminal.
fn excerpt(text: &str, length: usize) -> String {
    let plain = |c: char| {
        if c.is_ascii_graphic() || c == ' ' {
            c
        } else {
            '?'
        }
    };
    text.chars().take(length).map(plain).collect()
}
