//! An arena's TOML file. A state's JSON holds the same keys.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Look, Motion, Piece, PieceKind, Plan};
use crate::layout::is_default;
use crate::overrides::{plain_key, read_toml};
use crate::{Error, Variants};

/// The largest arena file that is read.
pub const MAX_ARENA_BYTES: usize = 16 << 10;
const VERSION: u32 = 1;
const NOUN: &str = "arena file";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sheet<P> {
    #[serde(default, skip_serializing_if = "is_default")]
    version: Option<u32>,
    name: String,
    #[serde(default)]
    look: Look,
    #[serde(default, skip_serializing_if = "is_default")]
    players: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    variants: Variants,
    #[serde(default, skip_serializing_if = "is_default")]
    runes: bool,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    piece: Vec<P>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    kind: PieceKind,
    at: [i16; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<[i16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clockwise: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    orbit_seconds: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slide_to: Option<[i16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slide_seconds: Option<u8>,
}

impl Plan {
    /// Reads an arena's file.
    ///
    /// # Errors
    /// If the text is too large, no such file, from a later release, or past the limits.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_ARENA_BYTES {
            return Err(Error::TooLarge(MAX_ARENA_BYTES));
        }
        let plan = Sheet::read(in_lower_case(read_toml(text, NOUN)?))?;
        plan.arena()?;
        Ok(plan)
    }

    /// Its file.
    pub fn to_toml(&self) -> String {
        let sheet = Sheet {
            version: Some(VERSION),
            ..Sheet::of(self)
        };
        toml::to_string(&sheet).expect("a plan is plain data")
    }
}

/// Every key and word, apart from the arena's name.
fn in_lower_case(value: Value) -> Value {
    let entry = |(key, value): (String, Value)| match plain_key(&key) {
        key if key == "name" => (key, value),
        key => (key, in_lower_case(value)),
    };
    match value {
        Value::String(word) => word.trim().to_lowercase().replace(['_', ' '], "-").into(),
        Value::Array(items) => items.into_iter().map(in_lower_case).collect(),
        Value::Object(entries) => entries.into_iter().map(entry).collect(),
        other => other,
    }
}

impl Sheet<Entry> {
    pub fn of(plan: &Plan) -> Self {
        Self {
            version: None,
            name: plan.name.clone(),
            look: plan.look,
            players: Some(plan.players).filter(|&players| players != Plan::default().players),
            variants: plan.variants,
            runes: plan.runes,
            piece: plan.pieces.iter().map(Entry::of).collect(),
        }
    }
}

impl Sheet<Value> {
    pub fn read(value: Value) -> Result<Plan, Error> {
        if let Some(found) = value["version"].as_u64()
            && found > VERSION.into()
        {
            return Err(Error::UnknownVersion {
                what: "arena",
                found: found.try_into().unwrap_or(u32::MAX),
                known: VERSION,
            });
        }
        let foreign = |found: String| Error::Foreign {
            expected: NOUN,
            found: format!("{found:.300}").replace(char::is_control, " "),
        };
        let sheet = Self::deserialize(value).map_err(|error| foreign(error.to_string()))?;
        let piece = |(index, entry): (usize, Value)| {
            let entry = Entry::deserialize(entry).map_err(|error| error.to_string());
            (entry.and_then(Entry::piece))
                .map_err(|cause| foreign(format!("piece {}: {cause}", index + 1)))
        };
        Ok(Plan {
            name: sheet.name,
            look: sheet.look,
            players: sheet.players.unwrap_or(Plan::default().players),
            pieces: (sheet.piece.into_iter().enumerate().map(piece)).collect::<Result<_, _>>()?,
            variants: sheet.variants,
            runes: sheet.runes,
        })
    }
}

impl Entry {
    fn of(piece: &Piece) -> Self {
        let (orbit_seconds, slide) = match piece.motion {
            Motion::Still => (None, None),
            Motion::Orbit { seconds } => (Some(seconds), None),
            Motion::Slide { to, seconds } => (None, Some((to, seconds))),
        };
        let (slide_to, slide_seconds) = slide.unzip();
        Self {
            kind: piece.kind,
            at: piece.at,
            radius: piece.kind.is_round().then_some(piece.radius),
            size: (!piece.kind.is_round()).then_some(piece.size),
            hits: (piece.kind == PieceKind::Crate).then_some(piece.hits),
            clockwise: (piece.kind == PieceKind::Current).then_some(piece.clockwise),
            orbit_seconds,
            slide_to,
            slide_seconds,
        }
    }

    fn piece(self) -> Result<Piece, String> {
        let usual = Piece::new(self.kind, self.at);
        let kind = self.kind;
        for (key, is_given, is_allowed) in [
            ("radius", self.radius.is_some(), kind.is_round()),
            ("size", self.size.is_some(), !kind.is_round()),
            ("hits", self.hits.is_some(), kind == PieceKind::Crate),
            (
                "clockwise",
                self.clockwise.is_some(),
                kind == PieceKind::Current,
            ),
        ] {
            if is_given && !is_allowed {
                return Err(format!("a {} has no `{key}`", kind.name()));
            }
        }
        let motion = match (self.orbit_seconds, self.slide_to, self.slide_seconds) {
            (None, None, None) => Motion::Still,
            (Some(seconds), None, None) => Motion::Orbit { seconds },
            (None, Some(to), Some(seconds)) => Motion::Slide { to, seconds },
            _ => return Err("give `orbit_seconds`, or `slide_to` with `slide_seconds`".into()),
        };
        Ok(Piece {
            radius: self.radius.unwrap_or(usual.radius),
            size: self.size.unwrap_or(usual.size),
            hits: self.hits.unwrap_or(usual.hits),
            clockwise: self.clockwise.unwrap_or(usual.clockwise),
            motion,
            ..usual
        })
    }
}
