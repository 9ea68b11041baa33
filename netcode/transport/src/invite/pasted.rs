//! Finds an invite in what a chat or a mail has made of it.

use percent_encoding::percent_decode_str;

use super::Invite;
use crate::{Error, Flaw};

const MAX_TEXT_BYTES: usize = 1536;
/// The most words that spaces and line breaks can have cut one invite into.
const MAX_PIECES: usize = 12;
/// What stands around an invite and never in one.
const WRAPPERS: &str = "\"'`<>(){}|*\\“”„‘’«»‹›「」『』（），。！";
/// What stands around an invite, and can be part of one too.
const EDGES: &str = ".,;:!?_~…";

/// The invite in the fewest words of `text` that make one.
pub(super) fn find_invite(text: &str) -> Result<Invite, Error> {
    let all = tidy(text).map_err(Error::BadInvite)?;
    let text = clean(text);
    let words = text.split(|mark: char| mark.is_whitespace() || WRAPPERS.contains(mark));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    for count in 1..=MAX_PIECES.min(words.len()) {
        for end in count..=words.len() {
            let read_from = |start: usize| read(&words[start..end].concat());
            let Some(invite) = read_from(end - count) else {
                continue;
            };
            // A line break after a slash leaves an end that is an invite by itself.
            let is_a_start = |&start: &usize| is_part_of_an_address(words[start]);
            let longer = (0..end - count).rev().take_while(is_a_start);
            return Ok(longer.filter_map(read_from).last().unwrap_or(invite));
        }
    }
    // The word that looks most like an invite has the fault that is worth telling.
    let likeliest = words.iter().find(|word| is_part_of_an_address(word));
    let fault = likeliest.and_then(|word| Invite::parse(word).err());
    Invite::parse(&all).map_err(|error| fault.unwrap_or(error))
}

fn is_part_of_an_address(word: &str) -> bool {
    word.contains('/') && (word.contains(['.', ':']) || word.starts_with("nostr/"))
}

fn read(word: &str) -> Option<Invite> {
    let is_decoration = |mark: char| EDGES.contains(mark) || !mark.is_ascii();
    let word = word.trim_end_matches(|mark| mark == ']' || is_decoration(mark));
    let word = word.trim_start_matches(is_decoration);
    let unbracketed = word.strip_prefix('[');
    let unlabelled = word.split_once(':').map(|(_, rest)| rest);
    let unlabelled = unlabelled.filter(|rest| rest.starts_with(|mark: char| mark != '/'));
    [
        redirected(word).as_deref(),
        Some(word),
        unbracketed,
        unlabelled,
    ]
    .into_iter()
    .flatten()
    .filter_map(|text| Invite::parse(text).ok())
    .find(|invite| invite.server.is_plausible())
}

/// The link inside one that goes by way of a mail or chat service.
fn redirected(link: &str) -> Option<String> {
    let (_, query) = link.split_once('?')?;
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    pairs
        .filter(|(name, _)| ["url", "u", "q"].contains(name))
        .map(|(_, value)| percent_decode_str(value).decode_utf8_lossy().into_owned())
        .next()
}

/// Undoes typography: invisible marks go, and every dash becomes a hyphen.
fn clean(text: &str) -> String {
    let plain = |mark| match mark {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        mark => Some(mark),
    };
    let text: String = text.chars().filter_map(plain).collect();
    text.replace("&amp;", "&").replace("\\_", "_")
}

/// Drops the spaces, quotes and full stop that an address picks up.
pub(super) fn tidy(text: &str) -> Result<String, Flaw> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Flaw::TooLong);
    }
    let text: String = clean(text).split_whitespace().collect();
    match text.trim_matches(|mark| WRAPPERS.contains(mark) || ".,!".contains(mark)) {
        "" => Err(Flaw::Empty),
        text => Ok(text.to_owned()),
    }
}
