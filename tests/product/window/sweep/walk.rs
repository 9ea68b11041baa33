//! Opens screens one after another, and notes what is wrong with each.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use super::ways::{ESCAPE, REPLAY, STORED};
use super::{accented, faults};
use crate::support::display::{Display, Outline, Window};
use crate::support::network::Machine;
use crate::support::{BULWARK, Home, fixture};
use crate::window::finish::{BRIEF, write_brief_tuning};

/// A page that has just grown finds its place a few frames later.
const TIME_TO_SETTLE: Duration = Duration::from_secs(2);

pub struct Walk {
    size: (u32, u32),
    text_size: u32,
    language: &'static str,
    /// Whether each screen is also seen in all the other languages.
    pub tries_every_language: bool,
    home: Home,
    machine: Machine,
    checked: BTreeSet<String>,
    /// Each fault, with the first screen that had it.
    found: BTreeMap<String, String>,
    /// All that was drawn in English.
    pub english: BTreeSet<String>,
}

fn ids(outline: &Outline) -> Vec<&str> {
    outline.widgets.iter().map(|it| it.id.as_str()).collect()
}

fn now(window: &Window) -> Outline {
    window.wait_for("an outline", |outline| Some(outline.clone()))
}

/// Takes one step with the keyboard, and waits for the screen that it leads to.
fn step(window: &Window, id: &str) {
    let before = window.wait_for(id, |outline| {
        (id == ESCAPE || outline.has(id)).then(|| outline.clone())
    });
    match ids(&before).iter().position(|known| *known == id) {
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
    window.wait_for(&format!("the screen after {id}"), |outline| {
        let is_new = ids(outline).iter().any(|id| !before.has(id));
        let is_match = outline.widgets.is_empty() && outline.drawn != before.drawn;
        (is_new || (is_match && id != ESCAPE)).then_some(())
    });
}

/// Whether this many presses of Escape soon lead to the title. If not, starting afresh does no harm.
fn goes_back(window: &Window, title: &Outline, steps: usize) -> bool {
    window.press(&vec![ESCAPE; steps].join(" "));
    let deadline = Instant::now() + Duration::from_secs(1);
    window.wait_for("the title", |outline| {
        let is_back = ids(outline) == ids(title);
        (is_back || Instant::now() > deadline).then_some(is_back)
    })
}

impl Walk {
    pub fn new(size: (u32, u32), text_size: u32, language: &'static str) -> Self {
        let home = Home::new();
        // The name is in a script that no check takes for English.
        let settings =
            format!("name = 'Элеонора'\nlanguage = '{language}'\ntext_size = {text_size}");
        home.write("settings.toml", format!("frame_limit = 30\n{settings}"));
        for folder in ["languages", "record", "replays", "rooms"] {
            std::fs::create_dir(home.path(folder)).unwrap();
        }
        home.write(
            &format!("languages/{}.ftl", accented::TAG),
            accented::source(),
        );
        for (name, place) in STORED {
            let stored = std::fs::read_to_string(fixture(name)).unwrap();
            home.write(place, stored.replace("Player 2", "Пётр"));
        }
        write_brief_tuning(&home);
        home.json("duel train --games 20");
        home.json(&format!(
            "simulate --seats easy,easy,easy,easy {BRIEF} --record {REPLAY}"
        ));
        Self {
            size,
            text_size,
            language,
            tries_every_language: false,
            home,
            machine: Machine::new(),
            checked: BTreeSet::new(),
            found: BTreeMap::new(),
            english: BTreeSet::new(),
        }
    }

    fn open(&self, args: &str) -> Window {
        let mut command = self.machine.command(BULWARK);
        self.home.enter(&mut command).args(args.split_whitespace());
        Display::start(self.size.0, self.size.1).open(command)
    }

    fn open_title(&self) -> (Window, Outline) {
        // Or the title would offer the way back to a room.
        std::fs::remove_file(self.home.path("last-room.json")).ok();
        let window = self.open("");
        window.wait_for("the title", |outline| {
            outline.has("title-language").then_some(())
        });
        let title = now(&window);
        (window, title)
    }

    fn check(&mut self, window: &Window, name: &str) {
        if !self.checked.insert(name.to_owned()) {
            return;
        }
        let mut language = self.check_language(window, name);
        assert_eq!(language, self.language);
        while self.tries_every_language {
            window.press("F9");
            let has_changed = |outline: &Outline| (outline.language != language).then_some(());
            window.wait_for("the next language", has_changed);
            language = self.check_language(window, name);
            if language == self.language {
                break;
            }
        }
    }

    /// Returns the language that the screen is in.
    fn check_language(&mut self, window: &Window, name: &str) -> String {
        let deadline = Instant::now() + TIME_TO_SETTLE;
        let outline = window.wait_for("the page to settle", |outline| {
            let is_still = faults::of_layout(outline).is_empty() || Instant::now() > deadline;
            is_still.then(|| outline.clone())
        });
        let mut faults = faults::of_layout(&outline);
        match outline.language.as_str() {
            accented::TAG => faults.extend(faults::of_words(&outline)),
            "en" => self.english.extend(outline.drawn),
            _ => {}
        }
        let place = format!("{} {name}", outline.language);
        for fault in faults {
            // A later screen that fails to open would take the list along.
            println!("{place}: {fault}");
            self.found.entry(fault).or_insert_with(|| place.clone());
        }
        if let Ok(folder) = std::env::var("SCREENSHOTS") {
            // The outline is written before its frame is on the screen.
            std::thread::sleep(Duration::from_millis(500));
            let ((width, height), text) = (self.size, self.text_size);
            let file = format!("{folder}/{width}x{height} {text} {place}.png");
            window.screenshot().save(file).unwrap();
        }
        outline.language
    }

    /// Follows each of `ways`, and opens each entry of the title at which none of them starts.
    /// `takes` picks among all of those by their number.
    pub fn menus(&mut self, ways: &[&str], takes: impl Fn(usize) -> bool) {
        let (mut window, title) = self.open_title();
        self.check(&window, "title");
        let mut ways: Vec<Vec<_>> = ways.iter().map(|way| way.split(" > ").collect()).collect();
        for entry in ids(&title) {
            let opens_screen = !["title-quit", "title-mode"].contains(&entry);
            if opens_screen && !ways.iter().any(|way| way[0] == entry) {
                ways.push(vec![entry]);
            }
        }
        for (_, way) in ways.iter().enumerate().filter(|(number, _)| takes(*number)) {
            for (depth, id) in way.iter().enumerate() {
                step(&window, id);
                self.check(&window, &way[..=depth].join(", "));
            }
            // A match is not left by going back.
            if way.contains(&ESCAPE) || !goes_back(&window, &title, way.len()) {
                drop(window);
                (window, _) = self.open_title();
            }
        }
    }

    pub fn tuning(&mut self) {
        let window = self.open(&format!("host --seats human,remote,easy,easy {BRIEF}"));
        step(&window, "rules-tuning");
        self.check(&window, "tuning");
    }

    pub fn results(&mut self) {
        let window = self.open(&format!("replay {REPLAY}"));
        step(&window, "viewer-pause");
        self.check(&window, "viewer");
        step(&window, "viewer-take-over");
        self.check(&window, "take over");
        step(&window, ESCAPE);
        window.click_along("viewer-seek", 0.999);
        self.result(&window, "viewer's result");
        let window = self.open(&format!("play --seats human,human,human,tron {BRIEF}"));
        self.result(&window, "result");
    }

    fn result(&mut self, window: &Window, name: &str) {
        window.wait_for(name, |outline| outline.has("match-see-again").then_some(()));
        self.check(window, name);
        step(window, "match-see-again");
        self.check(window, &format!("{name}, again"));
    }

    /// Every picture that `bulwark studio` can stage, as its help lists them. They include the
    /// moments of a match, and the online screens that would need other people.
    pub fn staged(&mut self, takes: impl Fn(usize) -> bool) {
        let names = |help: String, after: &str| -> Vec<String> {
            let list = help.split_once(after).expect(after).1.lines().skip(1);
            let lines = list.take_while(|line| !line.trim().is_empty());
            let first_words =
                lines.filter_map(|line| line.split([' ', ':']).find(|it| it.len() > 1));
            first_words.map(String::from).collect()
        };
        let mut jobs = names(self.home.stdout("studio --help"), "Commands:");
        let takes_a_file = |job: &String| {
            let help = self.home.stdout(&format!("studio help {job}"));
            help.contains(&format!("{job} [OPTIONS] <FILE>"))
        };
        jobs.retain(takes_a_file);
        let moments = names(self.home.stdout("studio shot --help"), "Possible values:");
        jobs.extend(
            moments
                .iter()
                .map(|it| format!("shot --arena sentries --moment {it}")),
        );
        assert!(jobs.len() > 10, "the help was not read: {jobs:?}");
        jobs.push("menu --page lesson-end".into());
        let (width, height) = self.size;
        for (_, job) in jobs.iter().enumerate().filter(|(number, _)| takes(*number)) {
            let window = self.open(&format!("studio {job} - --width {width} --height {height}"));
            window.wait_for(job, |outline| (!outline.drawn.is_empty()).then_some(()));
            self.check(&window, job);
        }
    }

    pub fn finish(self) {
        let mut faults: Vec<_> = self
            .found
            .iter()
            .map(|(fault, place)| format!("{place}: {fault}"))
            .collect();
        faults.sort();
        let ((width, height), text) = (self.size, self.text_size);
        assert!(
            faults.is_empty(),
            "at {width}x{height}, {text}%:\n{}",
            faults.join("\n")
        );
    }
}
