//! Lines to and from a bot. Threads do the reading and writing, so that no bot can block the game.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::Duration;

use super::allowance::Allowance;
use super::monitor::{Monitor, Stream};
use super::process::{self, Process};
use super::{Fault, Reason};

const MAX_LINE_BYTES: usize = 65_536;
const MAX_UNREAD_LINES: usize = 1_024;
const READ_AHEAD_LINES: usize = 16;
/// A process that left the bot's group may hold its standard error open for ever.
const LAST_WORDS_LIMIT: Duration = Duration::from_secs(1);
/// The status with which a shell says that it found no such program.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };

enum Incoming {
    Line(Vec<u8>),
    TooLong,
    Closed { mid_line: bool },
}

enum Peer {
    Process(Process),
    Socket(TcpStream),
}

pub(super) struct Link {
    incoming: Receiver<Incoming>,
    outgoing: Option<SyncSender<Vec<u8>>>,
    peer: Peer,
    monitor: Arc<Monitor>,
    has_spoken: bool,
    /// After `peer`, so that it is dropped once the process has ended.
    stderr: Option<StderrReader>,
}

/// Passes a bot's standard error on to ours, and to its log. Dropping it waits for the last line.
struct StderrReader(Receiver<()>);

impl StderrReader {
    fn start(stderr: impl Read + Send + 'static, monitor: Arc<Monitor>) -> io::Result<Self> {
        let (reading, ended) = sync_channel(0);
        thread::Builder::new().spawn(move || {
            let (mut stderr, mut line) = (BufReader::new(stderr), Vec::new());
            while let Ok(1..) = (&mut stderr)
                .take(MAX_LINE_BYTES as u64)
                .read_until(b'\n', &mut line)
            {
                monitor.note(Stream::Stderr, &line);
                let _ = io::stderr().write_all(&line);
                line.clear();
            }
            drop(reading);
        })?;
        Ok(Self(ended))
    }
}

impl Drop for StderrReader {
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(LAST_WORDS_LIMIT);
    }
}

impl Link {
    pub fn spawn(command: &str, monitor: Arc<Monitor>) -> Result<Self, Fault> {
        Process::spawn(command, monitor.reads_stderr)
            .and_then(|(mut process, output, input)| {
                let stderr = process.take_stderr();
                let mut link = Self::new(Peer::Process(process), monitor, output, input, drop)?;
                link.stderr = stderr
                    .map(|stderr| StderrReader::start(stderr, link.monitor.clone()))
                    .transpose()?;
                Ok(link)
            })
            .map_err(Fault::of_the_system)
    }

    pub fn accept(
        listener: &TcpListener,
        limit: Duration,
        monitor: Arc<Monitor>,
    ) -> Result<Self, Fault> {
        let mut allowance = Allowance::new(limit);
        let stream = loop {
            match listener.accept() {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                accepted => break accepted,
            }
            if allowance.next_wait().is_none() || monitor.is_stopped() {
                let detail = format!("nothing connected to its port within {limit:?}");
                return Err(Fault::new(Reason::Missing, detail));
            }
            thread::sleep(Duration::from_millis(2));
        };
        let link = stream.and_then(|(stream, _)| {
            stream.set_nonblocking(false)?;
            // macOS refuses this once the bot has gone, which the reader will notice.
            let _ = stream.set_nodelay(true);
            let (reader, writer) = (stream.try_clone()?, stream.try_clone()?);
            Self::new(Peer::Socket(stream), monitor, reader, writer, |writer| {
                let _ = writer.shutdown(Shutdown::Write);
            })
        });
        link.map_err(|error| match error.kind() {
            io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset => Fault::request(),
            _ => Fault::of_the_system(error),
        })
    }

    fn new<W: Write + Send + 'static>(
        peer: Peer,
        monitor: Arc<Monitor>,
        reader: impl Read + Send + 'static,
        mut writer: W,
        close: fn(W),
    ) -> io::Result<Self> {
        let (arrivals, incoming) = sync_channel(READ_AHEAD_LINES);
        let (outgoing, departures) = sync_channel::<Vec<u8>>(MAX_UNREAD_LINES);
        thread::Builder::new().spawn(move || read_lines(reader, &arrivals))?;
        thread::Builder::new().spawn(move || {
            // A bot that has gone is noticed by the reader.
            let _ = departures
                .iter()
                .try_for_each(|line| writer.write_all(&line));
            close(writer);
        })?;
        Ok(Self {
            incoming,
            outgoing: Some(outgoing),
            peer,
            monitor,
            has_spoken: false,
            stderr: None,
        })
    }

    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    pub fn send(&mut self, line: Vec<u8>) -> Result<(), Fault> {
        self.monitor.note(Stream::ToBot, &line);
        match self.outgoing.as_ref().map(|lines| lines.try_send(line)) {
            Some(Err(TrySendError::Full(_))) => Err(Fault::new(
                Reason::Flood,
                format!("it kept writing while {MAX_UNREAD_LINES} lines waited for it to read"),
            )),
            _ => Ok(()),
        }
    }

    /// The next line that is not blank, or `None` once the time is spent or the run is stopped.
    pub fn receive(&mut self, allowance: &mut Allowance) -> Result<Option<Vec<u8>>, Fault> {
        while let Some(wait) = allowance.next_wait().filter(|_| !self.monitor.is_stopped()) {
            if let Some(line) = self.next_line(wait)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self, wait: Duration) -> Result<Option<Vec<u8>>, Fault> {
        match self.incoming.recv_timeout(wait) {
            Ok(Incoming::Line(line)) => {
                self.monitor.note(Stream::FromBot, &line);
                self.has_spoken = true;
                Ok(Some(line))
            }
            Ok(Incoming::TooLong) => Err(Fault::new(
                Reason::Flood,
                format!("it sent a line of over {MAX_LINE_BYTES} bytes"),
            )),
            Ok(Incoming::Closed { mid_line }) => Err(self.departure(mid_line)),
            Err(RecvTimeoutError::Disconnected) => Err(self.departure(false)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }

    /// Ends the bot's input, and says whether it then left by itself within `grace`.
    pub fn close(&mut self, grace: Duration) -> bool {
        if self.outgoing.take().is_none() {
            return false;
        }
        let mut allowance = Allowance::new(grace);
        while let Some(wait) = allowance.next_wait() {
            if self.next_line(wait).is_err() {
                return true;
            }
        }
        false
    }

    fn departure(&mut self, mid_line: bool) -> Fault {
        let when = if mid_line {
            " in the middle of a line"
        } else {
            ""
        };
        let (reason, detail) = match &mut self.peer {
            Peer::Socket(_) if !self.has_spoken && !mid_line => return Fault::request(),
            Peer::Socket(_) => (Reason::Disconnected, format!("it disconnected{when}")),
            Peer::Process(process) => match process.exit_status() {
                Some(status) if status.code() == Some(NOT_FOUND) => (
                    Reason::Missing,
                    "its program was not found; check the command".into(),
                ),
                Some(status) => {
                    // A shell that cannot fork exits as a broken bot would.
                    if !self.has_spoken
                        && let Err(error) = process::check_room()
                    {
                        return Fault::of_the_system(error);
                    }
                    (Reason::Exited, format!("it exited{when} ({status})"))
                }
                None => (Reason::Exited, format!("it closed its output{when}")),
            },
        };
        Fault::new(reason, detail)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if let Peer::Socket(stream) = &self.peer {
            // This frees both threads. It fails only if the bot has gone already.
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

fn read_lines(reader: impl Read, arrivals: &SyncSender<Incoming>) {
    let mut reader = BufReader::new(reader);
    let last = loop {
        let mut line = Vec::new();
        // A failed read leaves the line unfinished, which is all that matters.
        let _ = (&mut reader)
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut line);
        let is_blank = line.trim_ascii().is_empty();
        match line.last() {
            Some(b'\n') if is_blank => {}
            Some(b'\n') => {
                if arrivals.send(Incoming::Line(line)).is_err() {
                    return;
                }
            }
            _ if line.len() > MAX_LINE_BYTES => break Incoming::TooLong,
            _ => {
                break Incoming::Closed {
                    mid_line: !is_blank,
                };
            }
        }
    };
    let _ = arrivals.send(last);
}
