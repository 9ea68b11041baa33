//! The log that a player can attach to a bug report.
//!
//! It takes the `tracing` events of Bulwark's own crates alone, since a library may log an address
//! with an invite's code or a password in it.

use std::fmt;
use std::io::{self, Write};

use anyhow::Result;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

use crate::{clock, storage};

/// The log's name in [`storage`].
pub const NAME: &str = "logs/bulwark.log";
const FOLDER: &str = "logs";
/// At this size the older half of the log goes.
const MAX_BYTES: usize = 256 << 10;
const MAX_LINE_BYTES: usize = 2 << 10;

/// Starts to log. The file appears with the first event.
pub fn start() {
    let is_ours =
        |event: &Metadata| event.target().starts_with("bulwark") && *event.level() <= Level::INFO;
    let timer: fn(&mut Writer) -> fmt::Result = |out| write!(out, "{:.3}", clock::now());
    let lines = tracing_subscriber::fmt::layer()
        .with_timer(timer)
        .map_event_format(InEnglish)
        .with_writer(|| Log);
    tracing_subscriber::registry()
        .with(lines.with_filter(filter_fn(is_ours)))
        .init();
}

/// Whoever reads a bug report may not read its sender's language.
struct InEnglish<F>(F);

impl<S, N, F> FormatEvent<S, N> for InEnglish<F>
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
    F: FormatEvent<S, N>,
{
    fn format_event(&self, context: &FmtContext<S, N>, out: Writer, event: &Event) -> fmt::Result {
        bulwark_words::in_english(|| self.0.format_event(context, out, event))
    }
}

struct Log;

impl Write for Log {
    /// Takes one whole event. A full disk loses it, and must not disturb the game.
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(&event[..event.len().min(MAX_LINE_BYTES)]);
        append(&format!(
            "{}\n",
            text.trim_end().replace(char::is_control, " ")
        ))
        .ok();
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn append(line: &str) -> Result<()> {
    // Other processes may share the log, so its size is looked up each time.
    let log = storage::list(FOLDER)?
        .into_iter()
        .find(|entry| entry.name == NAME);
    match log {
        None => storage::create(NAME, "")?,
        Some(log) if log.bytes as usize + line.len() > MAX_BYTES => {
            let text = storage::read(NAME, 2 * MAX_BYTES)
                .ok()
                .flatten()
                .unwrap_or_default();
            storage::write(NAME, newest_lines(&text, MAX_BYTES / 2))?;
        }
        Some(_) => {}
    }
    storage::append(NAME, line)
}

/// The whole lines at the end of `text` that fit in `max_bytes`.
fn newest_lines(text: &str, max_bytes: usize) -> &str {
    let mut starts = text.match_indices('\n').map(|(end, _)| end + 1);
    starts
        .find(|start| text.len() - start <= max_bytes)
        .map_or("", |start| &text[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_keeps_whole_lines_from_the_end() {
        let text = "oldest\nZoë\nnewest\n";
        assert_eq!(
            [12, 11, 6].map(|bytes| newest_lines(text, bytes)),
            ["Zoë\nnewest\n", "newest\n", ""]
        );
    }
}
