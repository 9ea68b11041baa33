//! A running `bulwark` process on a private network, followed through its JSON lines.

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

use super::network::Machine;

/// Generous, since the machine may be busy. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

type Lines = Arc<Mutex<Vec<String>>>;

/// A process that is killed when this is dropped.
pub struct Peer {
    child: Child,
    home: Arc<TempDir>,
    stdout: Lines,
    stderr: Lines,
    readers: Vec<JoinHandle<()>>,
}

impl Peer {
    /// Runs `bulwark ARGUMENTS`, split at spaces, in a new folder that is also its BULWARK_HOME.
    pub fn start(machine: &Machine, arguments: &str) -> Self {
        Self::start_in(Arc::new(TempDir::new().unwrap()), machine, arguments)
    }

    /// Runs `bulwark ARGUMENTS` with this peer's folder, and so with its seat tokens.
    pub fn start_again(&self, machine: &Machine, arguments: &str) -> Self {
        Self::start_in(self.home.clone(), machine, arguments)
    }

    /// Runs any command, such as a server that a test needs.
    pub fn spawn(command: &mut Command) -> Self {
        Self::spawn_in(Arc::new(TempDir::new().unwrap()), command)
    }

    /// Runs a server's command, and waits until it has opened `port` on its `machine`.
    #[track_caller]
    pub fn listening(machine: &Machine, port: u16, command: &mut Command) -> Self {
        let server = Self::spawn(command);
        let sockets = || machine.run(&format!("ss -Htuln sport = :{port}"));
        server.wait_until("an open port", || sockets().lines().next().map(drop));
        server
    }

    fn start_in(home: Arc<TempDir>, machine: &Machine, arguments: &str) -> Self {
        let mut command = machine.command(env!("CARGO_BIN_EXE_bulwark"));
        Self::spawn_in(home, command.args(arguments.split_whitespace()))
    }

    fn spawn_in(home: Arc<TempDir>, command: &mut Command) -> Self {
        command
            .current_dir(home.path())
            .env("BULWARK_HOME", home.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (stdout, stderr) = (Lines::default(), Lines::default());
        let readers = vec![
            collect(child.stdout.take().unwrap(), stdout.clone()),
            collect(child.stderr.take().unwrap(), stderr.clone()),
        ];
        Self {
            child,
            home,
            stdout,
            stderr,
            readers,
        }
    }

    /// Its working folder and BULWARK_HOME.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The events of one kind so far.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let lines = self.stdout.lock().unwrap();
        let events = lines
            .iter()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        events.filter(|event| event["event"] == kind).collect()
    }

    /// All that it has printed, on both streams.
    pub fn output(&self) -> String {
        [&self.stdout, &self.stderr]
            .map(|lines| lines.lock().unwrap().join("\n"))
            .join("\n")
    }

    /// Waits until `probe` finds something.
    #[track_caller]
    pub fn wait_until<T>(&self, what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let ended = self.readers.iter().all(JoinHandle::is_finished);
            if let Some(found) = probe() {
                return found;
            }
            assert!(
                !ended && Instant::now() < deadline,
                "never saw {what} in:\n{}",
                self.output()
            );
            thread::sleep(Duration::from_millis(25));
        }
    }

    /// Waits for the first event of a kind.
    #[track_caller]
    pub fn wait_for(&self, kind: &str) -> Value {
        self.wait_until(kind, || self.events(kind).into_iter().next())
    }

    /// Waits until it has printed `text`.
    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        self.wait_until(text, || self.output().contains(text).then_some(()));
    }

    /// Waits for the first checksum at or after `tick`.
    #[track_caller]
    pub fn wait_for_tick(&self, tick: u64) -> Value {
        self.wait_until(&format!("tick {tick}"), || {
            self.events("checksum")
                .into_iter()
                .find(|event| event["tick"].as_u64() >= Some(tick))
        })
    }

    /// Waits for a host's invite.
    #[track_caller]
    pub fn invite(&self) -> String {
        self.wait_for("invite")["invite"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Writes a line to its standard input.
    pub fn type_line(&self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Sends a signal, named as for `kill`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
    }

    #[track_caller]
    pub fn wait_for_end(&self) {
        let ended = || {
            self.readers
                .iter()
                .all(JoinHandle::is_finished)
                .then_some(())
        };
        self.wait_until("the end of the process", ended);
    }

    /// Waits for the process to end, and checks its exit status. It must never have panicked.
    #[track_caller]
    pub fn expect_exit(&mut self, code: i32) {
        self.wait_for_end();
        let status: ExitStatus = self.child.wait().unwrap();
        let output = self.output();
        assert!(
            status.code() == Some(code) && !output.contains("panicked"),
            "{status}:\n{output}"
        );
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if thread::panicking() {
            eprintln!(
                "--- process {} printed:\n{}",
                self.child.id(),
                self.output()
            );
        }
    }
}

fn collect(stream: impl Read + Send + 'static, lines: Lines) -> JoinHandle<()> {
    thread::spawn(move || {
        for line in BufReader::new(stream).lines().map_while(Result::ok) {
            lines.lock().unwrap().push(line);
        }
    })
}
