//! A made-up language that gives away any word which did not come from a language file.

use bulwark_words::{ENGLISH, built_in_source};

/// One of the tags that BCP 47 keeps for private use.
pub const TAG: &str = "qaa";
const PLAIN: &str = "aeiouyAEIOUY";
const ACCENTED: &str = "áéíóúýÁÉÍÓÚÝ";
/// What the people and the room are called in the fixtures and the staged pictures.
const NAMES: &str = "Ann Annie Bo Cyrus Dagny Eleanor Émile Flo Friday Gus Hana Ivo Juniper";

/// English with an accent on every vowel, which leaves it as wide as it was.
pub fn source() -> String {
    let english = built_in_source(ENGLISH).unwrap();
    let lines = english.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| accent_line(line) + "\n").collect()
}

fn accent_line(line: &str) -> String {
    let is_variant = line.trim_start().starts_with(['[', '*']);
    let start = match line.starts_with(' ') {
        true if is_variant => line.find(']'),
        true => None,
        false => line.find('='),
    };
    let (head, value) = line.split_at(start.unwrap_or(0));
    let mut is_code = false;
    let letters = value.chars().map(|letter| {
        is_code = letter == '{' || (is_code && letter != '}');
        let place = PLAIN.find(letter).filter(|_| !is_code);
        place
            .and_then(|at| ACCENTED.chars().nth(at))
            .unwrap_or(letter)
    });
    head.chars().chain(letters).collect()
}

/// Whether `text` has a word that is in no language. A path, an address or a code is no word.
pub fn has_stray_word(text: &str) -> bool {
    // An address, a share code, or a key of a tuning file.
    let is_literal = |piece: &&str| {
        piece.contains(['/', '_']) || ["bwa1-", "siege."].iter().any(|it| piece.starts_with(it))
    };
    let pieces = text.split_whitespace().filter(|piece| !is_literal(piece));
    let mut words = pieces.flat_map(|piece| piece.split(|letter: char| !letter.is_alphabetic()));
    // A single letter names a key or a square.
    let is_english = |word: &str| word.len() > 1 && word.contains(|letter| PLAIN.contains(letter));
    words.any(|word| is_english(word) && !NAMES.split(' ').any(|name| name == word))
}

#[test]
fn only_a_word_from_no_file_is_stray() {
    let accented = accent_line("result-wins = { $name } wins at E/W, a1");
    assert_eq!(accented, "result-wins = { $name } wíns át É/W, á1");
    assert!(!has_stray_word("Пётр wíns át /home/logs, á1, A"));
    assert!(has_stray_word("Пётр wíns at á1"));
}
