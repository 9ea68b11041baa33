//! Reads and writes `settings.toml`, and never replaces one that it cannot read.

use super::Settings;
use crate::storage;

const NAME: &str = "settings.toml";
const MAX_BYTES: usize = 64 * 1024;
const HEADER: &str = "# Bulwark's settings. Leave a line out to get its default.\n";

pub struct SettingsFile {
    /// As last read or written, so that the file is only touched for a change.
    stored: Settings,
    problem: Option<String>,
}

impl SettingsFile {
    /// Gives the defaults if the file is missing or has a mistake.
    pub fn open() -> (Self, Settings) {
        let (stored, problem) = match read() {
            Ok(settings) => (settings, None),
            Err(problem) => {
                eprintln!("{problem}");
                (Settings::default(), Some(problem))
            }
        };
        (
            Self {
                stored: stored.clone(),
                problem,
            },
            stored,
        )
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), String> {
        if *settings == self.stored || self.problem.is_some() {
            return Ok(());
        }
        // The file may have been edited while the game ran.
        read().inspect_err(|problem| self.problem = Some(problem.clone()))?;
        let text = toml::to_string(settings).expect("settings are plain TOML");
        storage::write(NAME, &format!("{HEADER}{text}"))
            .map_err(|error| format!("The settings were not saved: {error:#}"))?;
        self.stored = settings.clone();
        Ok(())
    }
}

fn read() -> Result<Settings, String> {
    let problem = match storage::read(NAME, MAX_BYTES) {
        Ok(text) => match parse(&text.unwrap_or_default()) {
            Ok(settings) => return Ok(settings),
            Err(mistake) => format!("{}, {mistake}", storage::describe(NAME)),
        },
        Err(error) => format!("{error:#}"),
    };
    Err(format!(
        "{problem}. Correct or delete the file and start again: until then it is left as it is, and no settings are saved."
    ))
}

fn parse(text: &str) -> Result<Settings, String> {
    toml::from_str(text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        let line = 1 + before.iter().filter(|byte| **byte == b'\n').count();
        // The message quotes the file, which may hold anything.
        let message: String = error
            .message()
            .chars()
            .filter(|letter| !letter.is_control())
            .take(300)
            .collect();
        format!("line {line}: {message}")
    })
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;
    use crate::controls::{Action, Key};

    const VERSION_1: &str = include_str!("../../../tests/fixtures/settings-v1.toml");

    #[test]
    fn version_1_is_read_and_survives_writing() {
        let settings = parse(VERSION_1).unwrap();
        assert_eq!(
            (
                settings.name.as_str(),
                settings.volume.get(),
                settings.shake
            ),
            ("Zoë", 35, false)
        );
        assert_eq!(settings.keys[1].key(Action::Catch), Key::Code(KeyCode::Kp0));
        assert_eq!(settings.label(Key::Code(KeyCode::W)), "Z");
        assert_eq!(parse(&toml::to_string(&settings).unwrap()), Ok(settings));
    }

    #[test]
    fn a_file_as_notepad_saves_it_means_the_same() {
        let saved = format!("\u{feff}\r\n{}", VERSION_1.replace('\n', "  \r\n"));
        assert_eq!(parse(&saved), Ok(parse(VERSION_1).unwrap()));
        assert_eq!(parse(""), Ok(Settings::default()));
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        for (right, wrong, cause) in [
            ("volume = 35", "volume = 350", "350 is not from 0 to 100"),
            ("volume = 35", "volume = loud", "quoted"),
            ("shake = false", "shaek = false", "unknown field `shaek`"),
            ("shake = false", "shake = \"no\"", "boolean"),
            ("version = 1", "version = 2", "format version 2"),
            (
                "catch = \"Num 0\"",
                "catch = \"Numb 0\"",
                "\"Numb 0\" is not a key",
            ),
        ] {
            let line = 1 + VERSION_1.lines().position(|line| line == right).unwrap();
            let message = parse(&VERSION_1.replace(right, wrong)).unwrap_err();
            assert!(
                message.starts_with(&format!("line {line}: ")) && message.contains(cause),
                "{message}"
            );
        }
    }

    #[test]
    fn deep_nesting_is_a_mistake_like_any_other() {
        assert!(
            parse(&format!("name = {}", "[".repeat(MAX_BYTES)))
                .unwrap_err()
                .starts_with("line 1: ")
        );
    }
}
