//! The client's settings, with this window's key bindings in them.

use crate::controls::Bindings;

pub type Settings = bulwark_client::settings::Settings<Bindings>;
pub type SettingsFile = bulwark_client::settings::SettingsFile<Bindings>;

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use bulwark_client::settings::{Motion, Palette};
    use bulwark_kit::input::{Key, PadButton, PadKey, Stick};
    use bulwark_sim::Mode;

    use super::*;
    use crate::controls::Action;

    fn parse(text: &str) -> Result<Settings, String> {
        bulwark_client::settings::parse(text)
    }

    const VERSION_1: &str = include_str!("../../tests/fixtures/settings-v1.toml");
    const VERSION_2: &str = include_str!("../../tests/fixtures/settings-v2.toml");
    const VERSION_3: &str = include_str!("../../tests/fixtures/settings-v3.toml");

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
    fn version_2_is_read_and_older_ones_are_written_as_the_newest() {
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
                .starts_with("version = 3\n")
        );
    }

    #[test]
    fn version_3_is_read_and_version_2_gets_its_defaults() {
        let settings = parse(VERSION_3).unwrap();
        assert_eq!(settings.language.as_deref(), Some("pt-BR"));
        assert_eq!(
            (settings.motion, settings.palette),
            (Motion::Reduced, Palette::Deuteranopia)
        );
        assert_eq!(
            (settings.text_size.get(), settings.game_speed.get()),
            (150, 70)
        );
        assert!(settings.high_contrast && settings.reduces_motion() && !settings.allow_assists);
        let [first, second, ..] = settings.players;
        assert!(first.tap_to_catch && first.assists.long_shield && first.assists.arrival_mark);
        assert!(!second.tap_to_catch && second.assists.thick_wall && second.assists.wide_parry);
        assert_eq!(
            first.pad.meaning(PadKey::LeftTrigger),
            Some(PadButton::Accept)
        );
        assert_eq!(parse(&settings.export().unwrap()), Ok(settings));

        let old = parse(VERSION_2).unwrap();
        assert_eq!(
            (old.language, old.text_size.get(), old.game_speed.get()),
            (None, 100, 100)
        );
        assert_eq!(old.players, Settings::default().players);
    }

    #[test]
    fn newer_settings_are_read_as_people_type_them() {
        let typed = "language = ' pt_BR '\npalette = 'Tritanopia'\n\
            [[players]]\npad = { catch = 'Left Trigger', stick = ' RIGHT' }";
        let settings = parse(typed).unwrap();
        assert_eq!(settings.language.as_deref(), Some("pt-BR"));
        assert_eq!(settings.palette, Palette::Tritanopia);
        let pad = settings.players[0].pad;
        assert_eq!(
            (pad.keys()[4], pad.stick),
            (PadKey::LeftTrigger, Stick::Right)
        );
        assert_eq!(parse("language = ''"), Ok(Settings::default()));
        for (wrong, cause) in [
            ("language = '../en'", "no language tag"),
            ("motion = 'less'", "`reduced`"),
            ("text_size = 201", "not from 100 to 200"),
            (&"[[players]]\n".repeat(5), "4 is the most"),
        ] {
            assert!(parse(wrong).unwrap_err().contains(cause), "{wrong}");
        }
    }

    #[test]
    fn an_import_fills_in_only_what_was_not_chosen_here() {
        let mut ours = parse("volume = 10\n[[players]]\nassists.thick_wall = true").unwrap();
        ours.keys.bind(0, Action::Left, Key::named('q'));
        let before = ours.clone();
        assert!(ours.import("volume = 350").is_err() && ours == before);

        ours.import(VERSION_3).unwrap();
        assert_eq!(
            (ours.volume.get(), ours.music.get(), &*ours.name),
            (10, 40, "Zoë")
        );
        let assists = ours.players[0].assists;
        assert!(assists.thick_wall && assists.long_shield);
        assert_eq!(ours.keys, before.keys);
        assert_eq!(ours.label("W"), "W");
        let once = ours.clone();
        ours.import(VERSION_3).unwrap();
        assert_eq!(ours, once);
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
                "version = 4",
                "newer release: it has format version 4",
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
            parse("a_new_key = 1\nversion = 4")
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
