//! Command lines as text that a shell reads back word for word.

/// `word`, quoted if the shell would otherwise split or expand it.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:,=+@".contains(c) || (cfg!(windows) && c == '\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The command that is running, without these flags and their values, or these switches.
pub fn own_command_without(flags: &[&str], switches: &[&str]) -> String {
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        match word.split_once('=') {
            Some((flag, _)) if flags.contains(&flag) => {}
            None if flags.contains(&word.as_str()) => drop(words.next()),
            None if switches.contains(&word.as_str()) => {}
            _ => kept.push(quoted(&word)),
        }
    }
    kept.join(" ")
}
