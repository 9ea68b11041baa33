//! A private X server, and the real game window on it, worked with xdotool.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use image::RgbImage;
use serde::Deserialize;
use serde_json::Value;

/// Long enough for software rendering on a busy machine. A passing test never waits it out.
const PATIENCE: Duration = Duration::from_secs(120);

/// Two clicks in one place are a double click unless this long apart.
pub const DOUBLE_CLICK: Duration = Duration::from_millis(800);

/// An Xvfb screen. With no window manager, give each window a display of its own.
pub struct Display {
    server: Child,
    name: String,
    size: (u32, u32),
    is_painted: bool,
}

impl Display {
    pub fn start(width: u32, height: u32) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the window tests need Xvfb (Debian: xvfb)");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(!number.trim().is_empty(), "Xvfb did not start");
        Self {
            server,
            name: format!(":{}", number.trim()),
            size: (width, height),
            is_painted: std::env::var_os("SCREENSHOTS").is_some(),
        }
    }

    /// For a test that looks at pixels. Otherwise Mesa takes every call but fills none, which is
    /// six sevenths of a frame's cost.
    pub fn painted(mut self) -> Self {
        self.is_painted = true;
        self
    }

    /// With another keyboard layout, such as `fr`.
    pub fn with_layout(self, layout: &str) -> Self {
        let set = Command::new("setxkbmap")
            .args(["-display", &self.name, layout])
            .status();
        assert!(set.expect("the window tests need setxkbmap").success());
        self
    }

    /// The value for `DISPLAY`.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn signal(&self, signal: &str) {
        Command::new("kill")
            .args([signal, &self.server.id().to_string()])
            .status()
            .ok();
    }

    /// Runs a `bulwark` command here, and waits until its window fills the screen.
    pub fn open(self, mut command: Command) -> Window {
        let mut process = command
            .env("DISPLAY", &self.name)
            .env("BULWARK_OUTLINE", "1")
            .env("LP_NUM_THREADS", "1")
            .env("LP_NO_RAST", (!self.is_painted).to_string())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let seen = Arc::<Mutex<Seen>>::default();
        let readers = vec![
            read_lines(process.stdout.take().unwrap(), &seen, |seen, line| {
                seen.stdout.push(line)
            }),
            read_lines(process.stderr.take().unwrap(), &seen, |seen, line| {
                match serde_json::from_str(&line) {
                    Ok(outline) => seen.outline = Some(outline),
                    Err(_) => seen.stderr += &(line + "\n"),
                }
            }),
        ];
        let window = Window {
            process,
            seen,
            readers,
            last_click: Mutex::default(),
            display: self,
        };
        window.wait_until("the first frame", |seen| seen.outline.as_ref().map(|_| ()));
        let (width, height) = window.display.size;
        window.xdotool(&format!(
            "search --name Bulwark windowmove 0 0 windowsize {width} {height}"
        ));
        window.wait_for("the window to fill the screen", |outline| {
            (outline.size == [width, height]).then_some(())
        });
        window
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Unlike SIGKILL, this lets the server remove its socket.
        self.signal("-TERM");
        self.signal("-CONT");
        self.server.wait().ok();
    }
}

/// What the window says that it shows.
#[derive(Clone, Debug, Deserialize)]
pub struct Outline {
    pub size: [u32; 2],
    pub language: String,
    pub widgets: Vec<Widget>,
    pub focus: usize,
    pub texts: Vec<String>,
    /// How far the page can still move up and down.
    pub scrolls: [i32; 2],
    /// Every text that the frame drew.
    pub drawn: Vec<String>,
    pub clipped: Vec<String>,
    pub unreachable: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Widget {
    pub id: String,
    pub label: String,
    /// Left, top, width and height.
    pub rect: [i32; 4],
}

impl Widget {
    pub fn is(&self, id_or_label: &str) -> bool {
        self.id == id_or_label || self.label == id_or_label
    }
}

impl Outline {
    pub fn has(&self, id: &str) -> bool {
        self.widgets.iter().any(|widget| widget.is(id))
    }

    pub fn shows(&self, text: &str) -> bool {
        let labels = self.widgets.iter().map(|widget| &widget.label);
        self.texts
            .iter()
            .chain(labels)
            .any(|shown| shown.contains(text))
    }
}

#[derive(Default)]
struct Seen {
    outline: Option<Outline>,
    stdout: Vec<String>,
    stderr: String,
}

pub struct Window {
    process: Child,
    seen: Arc<Mutex<Seen>>,
    readers: Vec<std::thread::JoinHandle<()>>,
    last_click: Mutex<Option<[i32; 2]>>,
    display: Display,
}

impl Window {
    /// Runs xdotool with these space-separated words, such as `keydown a`.
    pub fn xdotool(&self, words: &str) {
        self.tool("xdotool", words.split(' '));
    }

    /// Presses and releases keys, given by their X names with spaces between.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Presses Enter for each line feed, which xdotool would type as a key of its own.
    pub fn type_text(&self, text: &str) {
        for line in text.split_inclusive('\n') {
            self.tool("xdotool", ["type", "--", line.trim_end_matches('\n')]);
            if line.ends_with('\n') {
                self.press("Return");
            }
        }
    }

    /// Waits for the widget with this id, or with exactly this label, to be in sight.
    pub fn widget(&self, label: &str) -> Widget {
        self.wait_for(label, |outline| {
            let in_sight =
                |widget: &&Widget| widget.is(label) && widget.rect[1] < outline.size[1] as i32;
            outline.widgets.iter().find(in_sight).cloned()
        })
    }

    pub fn click(&self, label: &str) {
        self.click_along(label, 0.5);
    }

    /// Clicks a widget at this share of its width.
    pub fn click_along(&self, label: &str, share: f32) {
        let [x, y, width, height] = self.widget(label).rect;
        let [x, y] = [x + (width as f32 * share) as i32, y + height / 2];
        let last = self.last_click.lock().unwrap().replace([x, y]);
        if last.is_some_and(|last| (last[0] - x).abs().max((last[1] - y).abs()) < 40) {
            std::thread::sleep(DOUBLE_CLICK);
        }
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// Waits until a label or a text contains `text`.
    pub fn wait_for_text(&self, text: &str) {
        self.wait_for(text, |outline| outline.shows(text).then_some(()));
    }

    pub fn wait_for<T>(&self, what: &str, found: impl Fn(&Outline) -> Option<T>) -> T {
        self.wait_until(what, |seen| found(seen.outline.as_ref()?))
    }

    /// Waits for the line of `--json` output that is the `nth`, from 0, with this `event`.
    pub fn event(&self, event: &str, nth: usize) -> Value {
        self.wait_until(event, |seen| {
            let lines = seen
                .stdout
                .iter()
                .filter_map(|line| serde_json::from_str::<Value>(line).ok());
            lines.filter(|line| line["event"] == event).nth(nth)
        })
    }

    pub fn screenshot(&self) -> RgbImage {
        assert!(self.display.is_painted, "ask for `Display::painted`");
        let picture = self.tool("sh", ["-c", "xwd -root -silent | xwdtopnm"]);
        image::load_from_memory(&picture)
            .expect("xwd and xwdtopnm (Debian: x11-apps, netpbm) make a picture")
            .to_rgb8()
    }

    /// Takes screenshots until one shows what is wanted.
    pub fn wait_for_picture<T>(&self, what: &str, found: impl Fn(&RgbImage) -> Option<T>) -> T {
        self.poll(what, || found(&self.screenshot()))
    }

    /// Stops the X server, and so the window's frames, for as long as `meanwhile` runs.
    pub fn while_frozen(&self, meanwhile: impl FnOnce()) {
        self.display.signal("-STOP");
        meanwhile();
        self.display.signal("-CONT");
    }

    /// Asks the process to end, as Ctrl+C in its terminal does.
    pub fn interrupt(&self) {
        self.signal("-INT");
    }

    pub fn signal(&self, signal: &str) {
        self.tool("kill", [signal, &self.process.id().to_string()]);
    }

    /// Runs a line of the shell on this window's display, and returns its output.
    pub fn shell(&self, line: &str) -> String {
        String::from_utf8(self.tool("sh", ["-c", line])).unwrap()
    }

    /// Waits for the process to end. Returns its status and all that it wrote but outlines.
    pub fn finish(mut self) -> (ExitStatus, String) {
        self.poll("the process to end", || self.has_ended().then_some(()));
        let status = self.process.wait().unwrap();
        let seen = self.seen.lock().unwrap();
        (
            status,
            format!("{}\n{}", seen.stdout.join("\n"), seen.stderr),
        )
    }

    /// Runs an X client on this window's display, and returns its output.
    pub fn tool<'a>(&self, program: &str, args: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
        let mut command = Command::new(program);
        command
            .args(args)
            .env("DISPLAY", self.display.name())
            .env("LC_ALL", "C.UTF-8");
        let output = command
            .output()
            .unwrap_or_else(|error| panic!("the window tests need {program}: {error}"));
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    fn has_ended(&self) -> bool {
        self.readers.iter().all(|reader| reader.is_finished())
    }

    fn wait_until<T>(&self, what: &str, found: impl Fn(&Seen) -> Option<T>) -> T {
        self.poll(what, || found(&self.seen.lock().unwrap()))
    }

    /// Asks until there is an answer.
    pub fn poll<T>(&self, what: &str, found: impl Fn() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let hopeless = self.has_ended() || Instant::now() > deadline;
            if let Some(found) = found() {
                return found;
            }
            if hopeless {
                let Seen {
                    outline,
                    stdout,
                    stderr,
                } = std::mem::take(&mut *self.seen.lock().unwrap());
                panic!(
                    "gave up waiting for {what:?}\nscreen: {outline:?}\nstdout: {stdout:?}\nstderr: {stderr}"
                );
            }
            std::thread::sleep(Duration::from_millis(15));
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn read_lines(
    stream: impl Read + Send + 'static,
    seen: &Arc<Mutex<Seen>>,
    keep: fn(&mut Seen, String),
) -> std::thread::JoinHandle<()> {
    let seen = Arc::clone(seen);
    std::thread::spawn(move || {
        for line in BufReader::new(stream).lines().map_while(Result::ok) {
            keep(&mut seen.lock().unwrap(), line);
        }
    })
}
