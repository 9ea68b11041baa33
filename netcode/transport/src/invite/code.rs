//! A room's code, and the name and keys that are derived from it.

use std::{fmt, str::FromStr};

use bulwark_net::random_bytes;

use crate::{Error, Flaw};

/// Crockford's base 32, which has no letters that pass for digits.
pub(super) const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LETTERS: usize = 16;
const NAME_PREFIX: &str = "b2-";

/// The secret of a room: 80 bits, written as four groups of four letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; CODE_LETTERS]);

impl RoomCode {
    /// A code that nobody can guess.
    pub fn random() -> Self {
        Self(random_bytes().map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    /// What servers call this room. The code cannot be worked out from it.
    pub fn public_name(&self) -> String {
        let hash = blake3::Hash::from(self.derive_key("bulwark 2 room name"));
        format!("{NAME_PREFIX}{}", &hash.to_hex()[..32])
    }

    /// Whether a room's name is one that [`public_name`](Self::public_name) gives.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_public_name(name: &str) -> bool {
        name.starts_with(NAME_PREFIX) && name.len() == NAME_PREFIX.len() + 32
    }

    pub(crate) fn derive_key(&self, purpose: &str) -> [u8; 32] {
        blake3::derive_key(purpose, &self.0)
    }
}

impl FromStr for RoomCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = text
            .chars()
            .filter(|&letter| letter != '-' && !letter.is_whitespace())
            .map(|letter| digit_of(letter).map(|digit| ALPHABET[digit]))
            .collect::<Option<Vec<u8>>>()
            .ok_or(Error::BadInvite(Flaw::CodeCharacter))?;
        let code = letters.try_into();
        code.map(Self)
            .map_err(|_| Error::BadInvite(Flaw::CodeLength))
    }
}

/// The value of a letter of base 32, as a person may have typed it.
pub(super) fn digit_of(letter: char) -> Option<usize> {
    match letter.to_ascii_lowercase() {
        'o' => Some(0),
        'i' | 'l' => Some(1),
        letter => ALPHABET.iter().position(|&byte| letter == char::from(byte)),
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(4).map(String::from_utf8_lossy).collect();
        out.write_str(&groups.join("-"))
    }
}

/// Shows the public name, so that no log holds the code.
impl fmt::Debug for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "RoomCode({})", self.public_name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_of_a_code_varies_over_the_whole_alphabet() {
        let mut unseen = [(); CODE_LETTERS].map(|()| ALPHABET.to_vec());
        for _ in 0..2000 {
            let code = RoomCode::random();
            for (letters, seen) in unseen.iter_mut().zip(code.0) {
                letters.retain(|&letter| letter != seen);
            }
            if unseen.iter().all(Vec::is_empty) {
                return;
            }
        }
        panic!("never seen: {unseen:?}");
    }

    /// Two builds that derived different names would never meet.
    #[test]
    fn the_public_name_is_pinned_and_is_all_that_debug_shows() {
        let code: RoomCode = "k3x9-2mfq-7hd4-w801".parse().unwrap();
        assert_eq!(
            format!("{code:?}"),
            "RoomCode(b2-2cd631424c2f9f8c965f8e5b61c515d9)"
        );
    }
}
