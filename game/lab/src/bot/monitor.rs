//! What a run keeps an eye on while a bot plays: its refused lines, and its log.

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

const LOG_HEADING: &str =
    "# bulwark-log 1: seconds, seat, bot, then > to the bot, < from it, ! its standard error\n";
const MAX_LOG_BYTES: usize = 64 << 20;

/// Which way a line went.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    ToBot,
    FromBot,
    Stderr,
}

/// Shared between a run and the threads that talk to one of its bots.
#[derive(Debug, Default)]
pub(crate) struct Monitor {
    /// Ends any wait for the bot.
    stop: Arc<AtomicBool>,
    /// Whether its standard error passes through us, as it must to be logged.
    pub(super) reads_stderr: bool,
    refused_lines: AtomicU64,
    /// With the bot's label in it.
    log: Mutex<Option<(Arc<Log>, String)>>,
}

impl Monitor {
    pub fn new(stop: Arc<AtomicBool>, reads_stderr: bool) -> Self {
        Self {
            stop,
            reads_stderr,
            ..Self::default()
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub(super) fn count_refusal(&self) {
        self.refused_lines.fetch_add(1, Relaxed);
    }

    /// The lines refused since this was last called.
    pub fn take_refused_lines(&self) -> u64 {
        self.refused_lines.swap(0, Relaxed)
    }

    pub fn set_log(&self, log: Option<(Arc<Log>, String)>) {
        *lock(&self.log) = log;
    }

    pub(super) fn note(&self, stream: Stream, line: &[u8]) {
        if let Some((log, label)) = &*lock(&self.log) {
            log.add(label, stream, line);
        }
    }
}

/// Everything that was said in one match, by all its bots.
#[derive(Debug)]
pub(crate) struct Log {
    started: Instant,
    text: Mutex<String>,
}

impl Log {
    pub fn new() -> Self {
        Self {
            started: Instant::now(),
            text: Mutex::new(LOG_HEADING.into()),
        }
    }

    fn add(&self, label: &str, stream: Stream, line: &[u8]) {
        let mut text = lock(&self.text);
        if text.len() > MAX_LOG_BYTES {
            return;
        }
        let seconds = self.started.elapsed().as_secs_f64();
        let mark = match stream {
            Stream::ToBot => '>',
            Stream::FromBot => '<',
            Stream::Stderr => '!',
        };
        // The log will be shown on a terminal, and one line must stay one.
        let line = String::from_utf8_lossy(line.trim_ascii_end())
            .replace(|c: char| c.is_control() && c != '\t', "\u{fffd}");
        let _ = writeln!(text, "{seconds:.6} {label} {mark} {line}");
        if text.len() > MAX_LOG_BYTES {
            let _ = writeln!(text, "# cut off at {} MiB", MAX_LOG_BYTES >> 20);
        }
    }

    pub fn take_text(&self) -> String {
        std::mem::take(&mut lock(&self.text))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
