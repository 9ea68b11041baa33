//! The window for other eyes and hands: a screen reader, the desktop's wishes, and large text.

use std::process::Command;

use serde_json::{Value, json};

use super::controls::{LASTING, shield_when};
use super::desk::{Service, wait_for_file};
use super::{close, open, open_with, slow_home};
use crate::support::display::{Display, Window};
use crate::support::{BULWARK, Home, succeeded};

/// Debian's own, which has its `python3-gi`.
const PYTHON: &str = "/usr/bin/python3";
const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/product/support");
/// Unlike the system's, it starts no service by itself.
const BUS_CONFIG: &str = r#"<busconfig><type>session</type><listen>unix:tmpdir=.</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow eavesdrop="true"/></policy></busconfig>"#;

/// A home with a session bus of its own.
struct Desktop {
    bus: Service,
    home: Home,
    variables: [String; 2],
}

impl Desktop {
    fn new() -> Self {
        let home = slow_home("");
        home.write("bus.conf", BUS_CONFIG);
        let address = format!("unix:path={}", home.path("bus").display());
        let daemon = format!("dbus-daemon --config-file=bus.conf --address={address}");
        let bus = Service::start(&home, &daemon);
        wait_for_file(&home, "bus", "dbus-daemon");
        let address = format!("DBUS_SESSION_BUS_ADDRESS={address}");
        Self {
            bus,
            home,
            variables: [address, "GSETTINGS_BACKEND=memory".into()],
        }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("env");
        self.home
            .enter(&mut command)
            .env_remove("AT_SPI_BUS_ADDRESS");
        command.args(&self.variables).arg(program);
        command
    }

    fn serve(&self, line: &str) -> Service {
        let variables = self.variables.join(" ");
        Service::start(
            &self.home,
            &format!("env -u AT_SPI_BUS_ADDRESS {variables} {line}"),
        )
    }

    fn open(&self) -> Window {
        open_with(self.command(BULWARK), &self.home, "")
    }

    fn start_accessibility_bus(&self) -> Launcher {
        let line = "/usr/libexec/at-spi-bus-launcher --launch-immediately >/dev/null";
        let launcher = Launcher(self.serve(line));
        self.gdbus("wait --session --timeout=60 org.a11y.Bus");
        launcher
    }

    /// A screen reader does this as it starts.
    fn enable_accessibility(&self) {
        self.gdbus(
            "call --session --dest org.a11y.Bus --object-path /org/a11y/bus \
            --method org.freedesktop.DBus.Properties.Set org.a11y.Status IsEnabled <true>",
        );
    }

    fn gdbus(&self, args: &str) {
        succeeded(
            &self
                .command("gdbus")
                .args(args.split(' '))
                .output()
                .unwrap(),
        );
    }

    /// Fails, with nothing, if the page changes while it is being read.
    fn reader(&self, args: &[&str]) -> Option<Value> {
        let mut python = self.command(PYTHON);
        let output = python
            .arg(format!("{SCRIPTS}/screen_reader.py"))
            .args(args)
            .output()
            .unwrap();
        let trouble = String::from_utf8_lossy(&output.stderr);
        assert!(
            !trouble.contains("ModuleNotFound") && !trouble.contains("Namespace"),
            "{trouble}"
        );
        (output.status.success())
            .then(|| serde_json::from_slice(&output.stdout).unwrap_or_default())
    }

    /// Waits for the item with this name to be as wanted.
    fn read(&self, window: &Window, name: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        window.poll(name, || {
            let items = self.reader(&["list"])?;
            let mut items = items.as_array()?.iter();
            items
                .find(|item| item["name"] == name && wanted(item))
                .cloned()
        })
    }

    fn ask(&self, window: &Window, args: &[&str]) {
        window.poll(args[1], || self.reader(args));
    }
}

/// at-spi2-core's launcher, whose one child is the accessibility bus.
struct Launcher(Service);

impl Launcher {
    fn signal_bus(&self, signal: &str) -> bool {
        let parent = self.0.id().to_string();
        let sent = Command::new("pkill").args([signal, "-P", &parent]).status();
        sent.is_ok_and(|status| status.success())
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.signal_bus("-KILL");
    }
}

fn is(item: &Value, state: &str) -> bool {
    item["states"].as_array().unwrap().contains(&json!(state))
}

#[test]
fn a_screen_reader_reads_the_title_and_starts_a_match() {
    let desktop = Desktop::new();
    let _launcher = desktop.start_accessibility_bus();
    let window = desktop.open();
    desktop.enable_accessibility();
    desktop.read(&window, "Four kings. Four walls. One crown.", |it| {
        it["role"] == "label"
    });
    desktop.read(&window, "Learn to play", |it| {
        it["role"] == "push button" && is(it, "focused")
    });
    desktop.ask(&window, &["press", "Quick play"]);
    shield_when(&window, 3, |_| true);
    close(window);
}

#[test]
#[ignore = "run by tests/shipping"]
fn a_screen_reader_hears_the_focus_and_changes_each_kind_of_setting() {
    let desktop = Desktop::new();
    let launcher = desktop.start_accessibility_bus();
    desktop.enable_accessibility();
    let (window, home) = (desktop.open(), &desktop.home);
    desktop.read(&window, "Settings", |_| true);
    home.write("heard", "");
    let _listener = desktop.serve(&format!(
        "{PYTHON} {SCRIPTS}/screen_reader.py listen >heard"
    ));
    let hears =
        |words: &str| window.poll(words, || home.read("heard").contains(words).then_some(()));
    hears("listening");
    desktop.ask(&window, &["press", "Settings"]);
    hears(r#"{"said": "Settings"#);
    desktop.read(&window, "Settings", |it| it["role"] == "heading");
    desktop.read(&window, "Volume", |it| {
        it["role"] == "slider" && it["value"] == 70.0
    });
    window.press("Down");
    hears(r#"{"focus": "Music"}"#);

    desktop.ask(&window, &["set", "Volume", "35"]);
    desktop.read(&window, "Flashes", |it| {
        is(it, "checked") || is(it, "pressed")
    });
    desktop.ask(&window, &["press", "Flashes"]);
    desktop.read(&window, "Flashes", |it| {
        !is(it, "checked") && !is(it, "pressed")
    });
    desktop.ask(&window, &["set", "Your name", "Zoë"]);
    desktop.read(&window, "Your name", |it| it["value"] == "Zoë");
    desktop.ask(&window, &["press", "Mouse goes to: Last player"]);
    let mouse = desktop.read(&window, "Mouse goes to: Nobody", |it| is(it, "focused"));
    assert!(mouse["hint"].as_str().unwrap().starts_with("Alone at"));
    let saved = home.read("settings.toml");
    for line in [
        "volume = 35",
        "flashes = false",
        "name = \"Zoë\"",
        "mouse_player = 0",
    ] {
        assert!(saved.contains(line), "{line} is not in {saved}");
    }

    desktop.ask(&window, &["press", "Change keys"]);
    desktop.ask(&window, &["press", "Reset all"]);
    hears(r#"{"said": "Reset all keys?\nAll four"#);
    desktop.ask(&window, &["press", "Cancel"]);
    desktop.read(&window, "Reset all", |it| is(it, "focused"));

    assert!(launcher.signal_bus("-STOP"));
    window.press("Escape Escape");
    window.click("Quick play");
    shield_when(&window, 3, |_| true);
    close(window);
}

#[test]
fn a_frozen_session_bus_holds_up_neither_the_start_nor_a_match_nor_the_exit() {
    let desktop = Desktop::new();
    desktop.bus.signal("-STOP");
    let window = desktop.open();
    window.click("Quick play");
    shield_when(&window, 3, |_| true);
    close(window);
}

#[test]
fn the_desktops_wish_for_less_motion_is_followed_as_it_changes() {
    let desktop = Desktop::new();
    let portal = desktop.serve(&format!("{PYTHON} {SCRIPTS}/portal.py"));
    wait_for_file(&desktop.home, "portal", "python3-gi");
    let window = desktop.open();
    window.click("Settings");
    window.click("settings-sight");
    window.wait_for_text("Motion is reduced");
    portal.signal("-USR1");
    window.wait_for_text("Motion is full");
}

#[test]
#[ignore = "run by tests/shipping"]
fn one_tap_of_a_key_or_the_mouse_holds_the_button_for_a_while() {
    let home = slow_home("[[players]]\ntap_to_catch = true");
    let window = open(
        &home,
        &format!("play --seats human,empty,idle,empty {LASTING}"),
    );
    for tap in ["key space", "mousemove 400 300 click 1"] {
        shield_when(&window, 0, |shield| !shield.button);
        window.xdotool(tap);
        shield_when(&window, 0, |shield| shield.button);
        let since = std::time::Instant::now();
        shield_when(&window, 0, |shield| !shield.button);
        assert!(since.elapsed().as_millis() > 1000, "{tap}");
    }
}

#[test]
#[ignore = "run by tests/shipping"]
fn large_text_on_a_phone_stacks_the_widgets_and_keeps_the_focus_in_sight() {
    let home = slow_home("");
    let mut bulwark = Command::new(BULWARK);
    home.enter(&mut bulwark);
    let window = Display::start(390, 844).open(bulwark);
    window.click("Settings");
    window.click("settings-sight");
    let usual = window.widget("sight-text-size").rect;
    window.click_along("sight-text-size", 0.56);
    window.wait_for_text("Text size: 200%");
    window.wait_for("a larger row", |outline| {
        (outline.widgets[0].rect[3] > usual[3] * 3 / 2).then_some(())
    });
    window.press("Escape");
    window.wait_for("the settings, at that size too", |outline| {
        let rect = |id| Some(outline.widgets.iter().find(|it| it.id == id)?.rect);
        let (sight, assists) = (rect("settings-sight")?, rect("assists-button")?);
        let focus = outline.widgets[outline.focus].rect;
        let is_in_sight = focus[1] >= 0 && focus[1] + focus[3] <= 844;
        (sight[0] == assists[0]
            && sight[3] > usual[3] * 3 / 2
            && is_in_sight
            && outline.clipped.is_empty())
        .then_some(())
    });
}
