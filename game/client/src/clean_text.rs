//! Makes other people's text safe to draw and to print.

use bulwark_sim::MAX_ARENA_NAME_BYTES;
use bulwark_words::text;
use unicode_segmentation::UnicodeSegmentation;

use crate::problem::Problem;

/// The most letters in a player's name.
pub const NAME_LETTERS: usize = 24;
/// A letter with more marks on it than this would tower over its neighbours.
const CHARS_PER_LETTER: usize = 8;
const SENTENCE_LETTERS: usize = 400;

/// A player's name: one trimmed line of at most [`NAME_LETTERS`] letters.
pub fn name(text: &str) -> String {
    line(text, NAME_LETTERS)
}

/// A name as an arena may have it.
pub fn arena_name(text: &str) -> String {
    let name = line(text, MAX_ARENA_NAME_BYTES);
    let end = name.floor_char_boundary(MAX_ARENA_NAME_BYTES);
    name[..end].trim_end().to_owned()
}

/// One trimmed line of at most `max_letters` letters, with nothing that could steer a terminal.
pub fn line(text: &str, max_letters: usize) -> String {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let visible: String = spaced.chars().filter(|&c| !steers(c)).collect();
    let letters = visible.trim().graphemes(true).take(max_letters);
    letters
        .flat_map(|letter| letter.chars().take(CHARS_PER_LETTER))
        .collect()
}

/// A message for a terminal: its line breaks stay, and any other control character shows as `�`.
pub fn message(text: &str) -> String {
    text.replace(|c| c != '\n' && steers(c), "\u{fffd}")
}

/// Turns an error with its causes into a clean sentence with a capital and a full stop.
pub fn sentence(problem: impl Problem) -> String {
    let text = line(&problem.text(), SENTENCE_LETTERS);
    // A file's name keeps its case.
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_file = first_word.trim_end_matches('.').contains(['.', '/', '\\']);
    let mut letters = text.chars();
    let first = if is_file { None } else { letters.next() };
    let capital = first.into_iter().flat_map(char::to_uppercase);
    let sentence: String = capital.chain(letters).collect();
    match sentence.ends_with(['.', '!', '?', '…', '。', '！', '？', '।']) {
        true => sentence,
        false => text!("common-full-stop", sentence).into(),
    }
}

/// Control characters, and the marks that reverse the direction of whatever follows them.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept() {
        for text in ["Åsa", "Ярослава", "王小明", "ليلى", "👩‍👩‍👧"] {
            assert_eq!(name(text), text);
        }
    }

    #[test]
    fn nothing_that_steers_a_terminal_is_left() {
        assert_eq!(name("  a\u{1b}[2J\r\nb\u{202e}c\u{9b} "), "a[2J bc");
        assert_eq!(message("a\u{1b}]0;b\u{7}\nc"), "a\u{fffd}]0;b\u{fffd}\nc");
    }

    #[test]
    fn length_is_bounded_in_letters_and_in_marks() {
        assert_eq!(name(&"é".repeat(500)), "é".repeat(NAME_LETTERS));
        assert_eq!(
            name(&format!("a{}", "\u{301}".repeat(500))).chars().count(),
            CHARS_PER_LETTER
        );
    }
}
