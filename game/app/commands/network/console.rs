//! The commands that a person or a script types on standard input.

use std::io::{BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bulwark_client::online::{Denial, Online};
use bulwark_words::Text;

/// The rest of a longer line is passed over.
const MAX_LINE_BYTES: u64 = 4096;
const BACKGROUND_PAUSE: Duration = Duration::from_secs(1);

pub struct Console {
    lines: Receiver<String>,
    /// One that came too fast for the room, and is tried again.
    held: Option<String>,
}

impl Console {
    /// The end of the input ends nothing else, since a service has none.
    pub fn open() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            stay_running_in_background();
            let mut input = std::io::stdin().lock();
            loop {
                match read_line(&mut input) {
                    Ok(Some(line)) => drop(sender.send(line)),
                    Err(_) if input.is_terminal() => std::thread::sleep(BACKGROUND_PAUSE),
                    _ => return,
                }
            }
        });
        Self { lines, held: None }
    }

    /// Obeys the next line, once there is a room. Returns why it was refused, if it was.
    pub fn obey(&mut self, online: &mut Online) -> Option<Text> {
        self.held = self.held.take().or_else(|| self.lines.try_recv().ok());
        let is_in = online.lobby().is_some() && !online.awaits_controls();
        let line = self.held.take_if(|_| is_in)?;
        let refusal = online.obey_line(&line).err()?;
        if refusal == Text::from(Denial::TooFast) {
            self.held = Some(line);
            return None;
        }
        Some(refusal)
    }
}

fn read_line(input: &mut impl BufRead) -> std::io::Result<Option<String>> {
    let mut line = Vec::new();
    let count = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if count as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((count > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// A job that a shell runs with `&` is stopped when it reads the terminal. Now the read only fails.
#[cfg(unix)]
fn stay_running_in_background() {
    use nix::sys::signal::{SigSet, Signal};
    let _ = SigSet::from(Signal::SIGTTIN).thread_block();
}

#[cfg(not(unix))]
fn stay_running_in_background() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_long_line_is_not_taken_for_another_command() {
        let text = format!(
            "say {} kick Bo\nhelp",
            "a".repeat(MAX_LINE_BYTES as usize - 4)
        );
        let mut input = text.as_bytes();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        assert_eq!((lines.len(), &*lines[1]), (2, "help"));
    }
}
