//! Every screen, on a phone either way up and on a desktop.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::slow_home;
use crate::support::BULWARK;
use crate::support::display::{Display, Outline, Window};
use crate::support::network::Machine;

/// The shortest side of a control that a finger can hit, in pixels.
const FINGER: i32 = 40;

/// The way to each screen that the title does not open itself.
const DEEPER: &[&[&str]] = &[
    &["Quick play", ESCAPE],
    &["Host online", "On this network"],
    &["Tron's duel", "Change pieces"],
    &["Tron's duel", "Memory", "Forget everything"],
    &["Settings", "Change keys"],
];
const ESCAPE: &str = "Escape";

fn faults(outline: &Outline) -> Vec<String> {
    let ([width, height], [up, down]) = (outline.size.map(|side| side as i32), outline.scrolls);
    let mut faults = Vec::new();
    for widget in &outline.widgets {
        let ([x, y, w, h], label) = (widget.rect, &widget.label);
        if x < 0 || x + w > width || y < -up || y + h > height + down {
            faults.push(format!("{label:?} is out of reach"));
        }
        if width.min(height) < 500 && w.min(h) < FINGER {
            faults.push(format!("{label:?} is only {w}x{h}"));
        }
    }
    faults.extend(
        outline
            .clipped
            .iter()
            .map(|text| format!("{text:?} is clipped")),
    );
    let unreachable = outline.unreachable.iter();
    faults.extend(unreachable.map(|label| format!("no arrow key reaches {label:?}")));
    faults
}

fn labels(outline: &Outline) -> Vec<String> {
    outline
        .widgets
        .iter()
        .map(|widget| widget.label.clone())
        .collect()
}

/// Takes one step with the keyboard, and returns the screen that it leads to.
fn step(window: &Window, label: &str) -> Outline {
    let before = window.wait_for(label, |outline| {
        (label == ESCAPE || labels(outline).contains(&label.to_owned())).then(|| outline.clone())
    });
    match labels(&before).iter().position(|known| known == label) {
        Some(index) => {
            let tabs = (index + before.widgets.len() - before.focus) % before.widgets.len();
            window.press(&format!("{}Return", "Tab ".repeat(tabs)));
        }
        None => window.press(ESCAPE),
    }
    window.wait_for("the next screen", |outline| {
        (labels(outline) != labels(&before)).then_some(())
    });
    // The frame in which a screen is left may already lack some of its widgets.
    let mut last = before;
    loop {
        let now = window.wait_for("an outline", |outline| Some(outline.clone()));
        if labels(&now) == labels(&last) {
            return now;
        }
        last = now;
        std::thread::sleep(Duration::from_millis(400));
    }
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

fn sweep(width: u32, height: u32) {
    let (home, machine) = (slow_home("name = \"Eleanor\""), Machine::new());
    home.json("duel train --games 20");
    let open = || {
        let mut command = machine.command(BULWARK);
        home.enter(&mut command);
        let window = Display::start(width, height).open(command);
        // A page finds its place a frame after the window is resized.
        let focus = window.wait_for("the title", |outline| Some(outline.focus));
        window.press("Tab");
        let title = window.wait_for("the title", |outline| {
            (outline.focus != focus).then(|| outline.clone())
        });
        (window, title)
    };
    let (mut window, title) = open();
    let mut found: BTreeSet<_> = faults(&title).into_iter().collect();
    let entries = labels(&title);
    for entry in entries.iter().filter(|entry| *entry != "Quit") {
        let (alone, mut way) = ([entry.as_str()], String::new());
        let deeper = DEEPER.iter().filter(|path| path[0] == entry);
        let paths: Vec<&[&str]> = deeper.copied().collect();
        for path in if paths.is_empty() {
            vec![&alone[..]]
        } else {
            paths
        } {
            way.clear();
            for label in path {
                way += &format!("{label} > ");
                let screen = step(&window, label);
                found.extend(faults(&screen).iter().map(|fault| format!("{way}{fault}")));
                if let Ok(folder) = std::env::var("SCREENSHOTS") {
                    let name = format!("{folder}/{width}x{height} {way}.png").replace(" > ", "-");
                    window.screenshot().save(name).unwrap();
                }
            }
            // A match or a lobby is not left by going back.
            if !goes_back(&window, &entries, path.len()) {
                window = open().0;
            }
        }
    }
    assert!(found.is_empty(), "at {width}x{height}: {found:#?}");
}

#[test]
fn every_screen_suits_an_upright_phone() {
    sweep(390, 844);
}

#[test]
fn every_screen_suits_a_phone_on_its_side() {
    sweep(844, 390);
}

#[test]
fn every_screen_suits_a_desktop() {
    sweep(800, 600);
}
