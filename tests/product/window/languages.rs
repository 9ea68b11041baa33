//! Which language the window takes, and a player's own language files.

use crate::support::display::{Display, Outline, Window};
use crate::support::{BULWARK, Home, fixture};

fn open(home: &Home, variables: &[(&str, &str)]) -> Window {
    let mut command = std::process::Command::new(BULWARK);
    home.enter(&mut command).env_remove("LANGUAGE");
    command.envs(variables.iter().copied());
    Display::start(640, 480).open(command)
}

fn wait_for_language(window: &Window, tag: &str) -> Outline {
    window.wait_for(tag, |outline| {
        (outline.language == tag).then(|| outline.clone())
    })
}

fn calm_home(settings: &str) -> Home {
    let home = Home::new();
    home.write("settings.toml", format!("frame_limit = 20\n{settings}"));
    std::fs::create_dir(home.path("languages")).unwrap();
    home
}

#[test]
fn the_window_follows_the_system_until_the_player_chooses_and_commands_stay_english() {
    let home = calm_home("");
    let window = open(&home, &[("LC_ALL", "zh_TW.UTF-8")]);
    wait_for_language(&window, "zh-Hant");
    window.click("title-language");
    assert_eq!(window.widget("language-hi").label, "हिन्दी");
    window.click("language-de");
    assert!(wait_for_language(&window, "de").shows("KI-Modell"));
    assert_eq!(window.widget("common-back").label, "Zurück");
    let stored = || home.read("settings.toml");
    window.poll("the setting", || {
        stored().contains("language = \"de\"").then_some(())
    });

    let printed = home.stdout("memory");
    assert!(printed.contains("Tron has not missed a ball"));

    window.click("language-automatic");
    wait_for_language(&window, "zh-Hant");
}

#[test]
fn a_players_files_correct_a_language_and_add_one_and_their_mistakes_are_named() {
    let home = calm_home("language = 'pt_PT'");
    let as_notepad_saves = "\u{feff}common-back = Recuar\r\n\r\ncommon-bakc = x\r\n";
    home.write("languages/PT-pt.FTL", as_notepad_saves);
    home.write(
        "languages/sv.ftl",
        std::fs::read(fixture("language-v1.ftl")).unwrap(),
    );
    let window = open(&home, &[]);
    window
        .wait_for_text("PT-pt.FTL, linha 3: o jogo não tem nenhuma mensagem chamada common-bakc.");
    window.click("title-language");
    assert_eq!(window.widget("common-back").label, "Recuar");
    window.wait_for_text("Idioma");

    window.click("language-export");
    let exported = window.poll("the words", || {
        std::fs::read_to_string(home.path("languages/pt-words.txt")).ok()
    });
    assert!(exported.contains("\ncommon-back = Voltar\n"));

    assert_eq!(window.widget("language-sv").label, "Svenska");
    window.click("language-sv");
    assert!(wait_for_language(&window, "sv").shows("Språk"));
    assert_eq!(window.widget("common-back").label, "Back");

    home.write("languages/sv.ftl", format!("\na = {}", "{".repeat(9999)));
    window.click("language-sv");
    window.wait_for_text("sv.ftl, line 2: this message is too long or too complex");
}

#[test]
fn a_language_with_no_font_here_gives_english_and_says_why() {
    let home = calm_home("language = 'ja'");
    home.write("fonts.conf", "<fontconfig><dir>/nowhere</dir></fontconfig>");
    let fonts = home.path("fonts.conf");
    let window = open(&home, &[("FONTCONFIG_FILE", fonts.to_str().unwrap())]);
    window.wait_for_text("This machine has no font for Japanese");
    wait_for_language(&window, "en");
    window.click("title-language");
    assert_eq!(window.widget("language-hi").label, "Hindi (no font)");
    window.click("language-ru");
    wait_for_language(&window, "ru");
}
