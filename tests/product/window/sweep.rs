//! Every screen, on a phone either way up and on a desktop.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::finish::{BRIEF, write_brief_tuning};
use crate::support::display::{Display, Outline, Window};
use crate::support::network::Machine;
use crate::support::{BULWARK, Home};

/// The shortest side of a control that a finger can hit, in pixels.
const FINGER: i32 = 40;

/// The way to each screen that the title does not open itself.
const DEEPER: &[&[&str]] = &[
    &["Learn to play", ESCAPE, "Skip the lesson"],
    &["Quick play", ESCAPE, "Restart"],
    &["Host online", "On this network"],
    &["Host online", "Relays and web page…"],
    &["Replays", "More", "Delete"],
    &["Tron's duel", "Change pieces"],
    &["Tron's duel", "Memory", "Forget everything"],
    &["Settings", "Change keys", "Reset all"],
];
const ESCAPE: &str = "Escape";
/// Named as the game names its own.
const REPLAY: &str = "replays/2026-09-30_10-00-00.replay";

fn is_in_reach(outline: &Outline, [x, y, w, h]: [i32; 4]) -> bool {
    let ([width, height], [up, down]) = (outline.size.map(|side| side as i32), outline.scrolls);
    x >= 0 && x + w <= width && y >= -up && y + h <= height + down
}

/// A page that has just grown finds its place a frame later.
fn settled(window: &Window) -> Outline {
    let deadline = Instant::now() + Duration::from_secs(5);
    window.wait_for("the page to settle", |outline| {
        let mut rects = outline.widgets.iter().map(|widget| widget.rect);
        (rects.all(|rect| is_in_reach(outline, rect)) || Instant::now() > deadline)
            .then(|| outline.clone())
    })
}

fn faults(outline: &Outline) -> Vec<String> {
    assert_eq!(outline.language, "en");
    let [width, height] = outline.size;
    let mut faults = Vec::new();
    for widget in &outline.widgets {
        let ([_, _, w, h], label) = (widget.rect, &widget.label);
        if !is_in_reach(outline, widget.rect) {
            faults.push(format!("{label:?} is out of reach"));
        }
        if width.min(height) < 500 && w.min(h) < FINGER {
            faults.push(format!("{label:?} is only {w}x{h}"));
        }
    }
    let (clipped, unreachable) = (outline.clipped.iter(), outline.unreachable.iter());
    faults.extend(clipped.map(|text| format!("{text:?} is clipped")));
    faults.extend(unreachable.map(|label| format!("no arrow key reaches {label:?}")));
    faults
}

fn labels(outline: &Outline) -> Vec<String> {
    let widgets = outline.widgets.iter();
    widgets.map(|widget| widget.label.clone()).collect()
}

fn now(window: &Window) -> Outline {
    window.wait_for("an outline", |outline| Some(outline.clone()))
}

/// Takes one step with the keyboard, and waits for the screen that it leads to.
fn step(window: &Window, label: &str) {
    let before = window.wait_for(label, |outline| {
        (label == ESCAPE || outline.has(label)).then(|| outline.clone())
    });
    match before.widgets.iter().position(|known| known.is(label)) {
        Some(index) => {
            let count = before.widgets.len();
            let tabs = (index + count - before.focus) % count;
            let keys = if tabs > count / 2 {
                "shift+Tab ".repeat(count - tabs)
            } else {
                "Tab ".repeat(tabs)
            };
            window.press(&format!("{keys}Return"));
        }
        None => window.press(ESCAPE),
    }
    // The frame in which a screen is left may lack some of its widgets, but has no new one.
    window.wait_for("the next screen", |outline| {
        let is_new = |label: &String| !labels(&before).contains(label);
        let is_match = outline.widgets.is_empty() && outline.shows("menu button");
        (labels(outline).iter().any(is_new) || (is_match && label != ESCAPE)).then_some(())
    });
}

/// Whether this many presses of Escape soon lead to the title. If not, starting afresh does no harm.
fn goes_back(window: &Window, title: &[String], steps: usize) -> bool {
    window.press(&vec![ESCAPE; steps].join(" "));
    let deadline = Instant::now() + Duration::from_millis(1500);
    window.wait_for("the title", |outline| {
        let is_back = labels(outline) == title;
        (is_back || Instant::now() > deadline).then_some(is_back)
    })
}

struct Sweep {
    size: (u32, u32),
    home: Home,
    machine: Machine,
    found: BTreeSet<String>,
}

impl Sweep {
    fn open(&self, args: &str) -> Window {
        let mut command = self.machine.command(BULWARK);
        self.home.enter(&mut command).args(args.split_whitespace());
        Display::start(self.size.0, self.size.1).open(command)
    }

    fn open_title(&self) -> Window {
        let window = self.open("");
        // A page finds its place a frame after the window is resized.
        let focus = now(&window).focus;
        window.press("Tab");
        window.wait_for("the title", |outline| {
            (outline.focus != focus).then_some(())
        });
        window
    }

    fn check(&mut self, window: &Window, name: &str) {
        let faults = faults(&settled(window)).into_iter();
        self.found
            .extend(faults.map(|fault| format!("{name}: {fault}")));
        if let Ok(folder) = std::env::var("SCREENSHOTS") {
            // The outline is written before its frame is on the screen.
            std::thread::sleep(Duration::from_millis(500));
            let (width, height) = self.size;
            let file = format!("{folder}/{width}x{height} {name}.png");
            window.screenshot().save(file).unwrap();
        }
    }

    fn menus(&mut self) {
        let mut window = self.open_title();
        self.check(&window, "Title");
        let entries = labels(&now(&window));
        let opens_screen = |entry: &&String| *entry != "Quit" && !entry.starts_with("Mode: ");
        for entry in entries.iter().filter(opens_screen) {
            let alone = [entry.as_str()];
            let deeper = DEEPER.iter().filter(|path| path[0] == entry);
            let mut paths: Vec<&[&str]> = deeper.copied().collect();
            if paths.is_empty() {
                paths.push(&alone);
            }
            for path in paths {
                for (depth, label) in path.iter().enumerate() {
                    step(&window, label);
                    self.check(&window, &path[..=depth].join(", "));
                }
                // A match or a lobby is not left by going back.
                if path.contains(&ESCAPE) || !goes_back(&window, &entries, path.len()) {
                    // Or the title would offer the way back to a room.
                    drop(window);
                    std::fs::remove_file(self.home.path("last-room.json")).ok();
                    window = self.open_title();
                }
            }
        }
    }

    fn results(&mut self) {
        let window = self.open(&format!("replay {REPLAY}"));
        step(&window, "Pause");
        self.check(&window, "Viewer");
        window.click_along("Seek", 0.999);
        self.result(&window, "Viewer's result");
        let window = self.open(&format!("play --seats human,human,human,tron {BRIEF}"));
        window.wait_for_text("Pause: ");
        self.check(&window, "Three at one machine");
        self.result(&window, "Result");
    }

    fn result(&mut self, window: &Window, name: &str) {
        window.wait_for_text("Slow motion: ");
        window.press(ESCAPE);
        window.widget("See it again");
        self.check(window, name);
        step(window, "See it again");
        self.check(window, &format!("{name}, See it again"));
    }
}

fn sweep(width: u32, height: u32) {
    let home = Home::new();
    home.write("settings.toml", "frame_limit = 30\nname = \"Eleanor\"");
    write_brief_tuning(&home);
    home.json("duel train --games 20");
    std::fs::create_dir(home.path("replays")).unwrap();
    home.json(&format!(
        "simulate --seats easy,easy,easy,easy {BRIEF} --record {REPLAY}"
    ));
    let mut sweep = Sweep {
        size: (width, height),
        home,
        machine: Machine::new(),
        found: BTreeSet::new(),
    };
    sweep.menus();
    sweep.results();
    let found = sweep.found;
    assert!(found.is_empty(), "at {width}x{height}: {found:#?}");
}

#[test]
fn every_screen_suits_an_upright_phone() {
    sweep(390, 844);
}

#[test]
fn every_screen_suits_a_phone_on_its_side() {
    sweep(667, 331);
}

#[test]
fn every_screen_suits_a_desktop() {
    sweep(800, 600);
}
