//! The share code: `bwa1-`, then a plan's postcard bytes and two check bytes in base 32.

use data_encoding::BASE32_NOPAD;
use xxhash_rust::xxh3::xxh3_64;

use super::stored::Packed;
use super::{Plan, Refusal};
use crate::{Error, Variant};

const PREFIX: &str = "bwa";
const VERSION: u32 = 1;
const CHECK_BYTES: usize = 2;
/// More than the code of any arena within the limits.
const MAX_LETTERS: usize = 400;

impl Plan {
    /// Its share code.
    ///
    /// # Errors
    /// As [`Plan::arena`].
    pub fn code(&self) -> Result<String, Refusal> {
        let rules = (self.variants.bits() << 1) | u16::from(self.runes);
        let packed = (Packed::of(&self.arena()?), rules);
        let mut bytes = postcard::to_stdvec(&packed).expect("a plan is plain data");
        bytes.extend(check_of(&bytes));
        let letters = BASE32_NOPAD.encode(&bytes).to_ascii_lowercase();
        Ok(format!("{PREFIX}{VERSION}-{letters}"))
    }

    /// Reads the first share code in `text`, which may be a link or a line of chat.
    ///
    /// # Errors
    /// If there is none, or it is mistyped, from a later release or past the limits.
    pub fn from_code(text: &str) -> Result<Self, Error> {
        let (version, letters) = find(text).ok_or(Error::BadCode)?;
        if version > VERSION {
            return Err(Error::UnknownVersion {
                what: "arena",
                found: version,
                known: VERSION,
            });
        }
        let plan = decode(letters).ok_or(Error::BadCode)?;
        plan.arena()?;
        Ok(plan)
    }
}

/// The version and the letters of the first thing in `text` that starts as a code does.
pub(super) fn find(text: &str) -> Option<(u32, &str)> {
    let lower = text.to_ascii_lowercase();
    lower.match_indices(PREFIX).find_map(|(start, _)| {
        let rest = &text[start + PREFIX.len()..];
        let version = rest.chars().next()?.to_digit(10)?;
        let letters = rest[1..].strip_prefix('-')?;
        let mut words = letters.split(|letter: char| !letter.is_ascii_alphanumeric());
        Some((version, words.next()?))
    })
}

fn decode(letters: &str) -> Option<Plan> {
    let letters = (letters.len() <= MAX_LETTERS).then(|| letters.to_ascii_uppercase())?;
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let (body, check) = bytes.split_last_chunk()?;
    let ((packed, rules), _): ((Packed, u16), _) =
        (*check == check_of(body)).then(|| postcard::take_from_bytes(body).ok())??;
    let is_on = |variant: &&Variant| rules >> 1 & variant.bit() != 0;
    let plan = Plan {
        variants: Variant::ALL.iter().filter(is_on).copied().collect(),
        runes: rules & 1 == 1,
        ..packed.unpack()?
    };
    (plan.variants.bits() == rules >> 1).then_some(plan)
}

fn check_of(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    (xxh3_64(bytes) as u16).to_le_bytes()
}
