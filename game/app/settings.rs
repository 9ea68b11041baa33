//! The client's settings, with this window's key bindings in them.

use crate::controls::Bindings;

pub type Settings = bulwark_client::settings::Settings<Bindings>;
pub type SettingsFile = bulwark_client::settings::SettingsFile<Bindings>;

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use bulwark_kit::input::Key;
    use bulwark_sim::Mode;

    use super::*;
    use crate::controls::Action;

    fn parse(text: &str) -> Result<Settings, String> {
        bulwark_client::settings::parse(text)
    }

    const VERSION_1: &str = include_str!("../../tests/fixtures/settings-v1.toml");
    const VERSION_2: &str = include_str!("../../tests/fixtures/settings-v2.toml");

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
    fn version_2_is_read_and_is_what_version_1_is_written_as() {
        let settings = parse(VERSION_2).unwrap();
        assert_eq!((settings.music.get(), settings.mode), (40, Mode::Classic));
        assert!(settings.page.is_some() && !settings.ice.is_empty());
        assert_eq!(settings.duel.unwrap().enemy.to_string(), "rook");
        assert_ne!(settings.nostr_relays, Settings::default().nostr_relays);
        assert_eq!(parse(&toml::to_string(&settings).unwrap()), Ok(settings));

        let upgraded = parse(VERSION_1).unwrap();
        assert_eq!(upgraded.mode, Mode::Siege);
        assert!(
            toml::to_string(&upgraded)
                .unwrap()
                .starts_with("version = 2\n")
        );
    }

    #[test]
    fn a_mode_is_read_in_any_case_and_a_wrong_one_lists_the_choices() {
        assert_eq!(parse("mode = ' CLASSIC '").unwrap().mode, Mode::Classic);
        assert!(
            parse("mode = 'seige'")
                .unwrap_err()
                .contains("classic, siege")
        );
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
            (
                "version = 1",
                "version = 3",
                "newer release: it has format version 3",
            ),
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
    fn a_newer_file_is_named_as_that_before_its_unknown_keys() {
        assert!(
            parse("a_new_key = 1\nversion = 3")
                .unwrap_err()
                .starts_with("line 2: it is from a newer release")
        );
    }

    #[test]
    fn a_slip_costs_only_its_own_setting() {
        let mut expected = parse(VERSION_1).unwrap();
        expected.volume = Settings::default().volume;
        for slip in [
            "volume = loud",
            "volume = 350",
            "volmue = 35",
            "volume 35",
            "volume = \"35",
            "volume =",
        ] {
            let text = VERSION_1.replace("volume = 35", slip);
            assert_eq!(bulwark_client::settings::salvage(&text), expected, "{slip}");
        }
    }

    #[test]
    fn changes_to_different_keys_in_two_windows_both_hold() {
        let before = Settings::default();
        let (mut theirs, mut ours, mut both) = (before.clone(), before.clone(), before.clone());
        for settings in [&mut theirs, &mut both] {
            settings.keys.bind(0, Action::Left, Key::named('q'));
            settings.learn_label("W", "Z".into());
            settings.shake = false;
        }
        for settings in [&mut ours, &mut both] {
            settings.keys.bind(0, Action::Right, Key::named('e'));
            settings.keys.bind(2, Action::Up, Key::named('u'));
            settings.learn_label("A", "Q".into());
        }
        let merged = bulwark_client::settings::merge(&theirs, &before, &ours);
        assert_eq!(merged.unwrap(), both);
    }

    #[test]
    fn deep_nesting_is_a_mistake_like_any_other() {
        assert!(
            parse(&format!("name = {}", "[".repeat(64 * 1024)))
                .unwrap_err()
                .starts_with("line 1: ")
        );
    }
}
