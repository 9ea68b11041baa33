//! A bot's process, tied to ours so that it and its own children end when we do, even in a crash.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::allowance::Allowance;

pub(super) struct Process {
    child: Child,
    _leash: leash::Leash,
}

impl Process {
    /// Runs `command` through the shell. Its standard error is ours, unless it is to be read.
    pub fn spawn(command: &str, pipes_stderr: bool) -> io::Result<(Self, ChildStdout, ChildStdin)> {
        let stderr = if pipes_stderr {
            Stdio::piped()
        } else {
            Stdio::inherit()
        };
        let (mut child, _leash) = leash::spawn(command, stderr)?;
        let output = child.stdout.take().expect("it was piped");
        let input = child.stdin.take().expect("it was piped");
        Ok((Self { child, _leash }, output, input))
    }

    pub fn take_stderr(&mut self) -> Option<ChildStderr> {
        self.child.stderr.take()
    }

    /// How it ended. A process closes its output a moment before its status can be read.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let mut allowance = Allowance::new(Duration::from_millis(500));
        loop {
            match self.child.try_wait() {
                Ok(None) if allowance.next_wait().is_some() => {
                    std::thread::sleep(Duration::from_millis(1));
                }
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Whether the system has room for as many processes as a bot's shell needs, and a few to spare for
/// those that a failed start has just given back.
pub(super) fn check_room() -> io::Result<()> {
    let idlers: io::Result<Vec<_>> = (0..3).map(|_| Process::spawn("exit", false)).collect();
    idlers.map(drop)
}

fn shell(program: &str, flag: &str) -> Command {
    let mut shell = Command::new(program);
    shell.arg(flag).stdin(Stdio::piped()).stdout(Stdio::piped());
    shell
}

#[cfg(unix)]
mod leash {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Stdio};

    /// The leader of the bot's process group. It waits on a pipe that only we hold, and kills the
    /// group when that closes, which the system sees to however we end.
    pub struct Leash(Child);

    pub fn spawn(command: &str, stderr: Stdio) -> io::Result<(Child, Leash)> {
        let shell = || super::shell("/bin/sh", "-c");
        let leader = "trap '' HUP INT TERM; read -r line; kill -s KILL 0";
        let leash = Leash(shell().arg(leader).process_group(0).spawn()?);
        let child = shell()
            .arg(command)
            .stderr(stderr)
            .process_group(leash.0.id() as i32)
            .spawn()?;
        Ok((child, leash))
    }

    impl Drop for Leash {
        fn drop(&mut self) {
            // Waiting closes the pipe first.
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod leash {
    use std::io;
    use std::os::windows::{io::AsRawHandle, process::CommandExt};
    use std::process::{Child, Stdio};

    pub use win32job::Job as Leash;

    pub fn spawn(command: &str, stderr: Stdio) -> io::Result<(Child, Leash)> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Leash::create_with_limit_info(&limits)?;
        // Left to itself, cmd exits with 1 for a missing program, though its error level is 9009.
        // The caret and `call` keep the level from being read before the command has run.
        let child = super::shell("cmd", "/S")
            .raw_arg(format!("/C \"{command}& call exit %^errorlevel%\""))
            .stderr(stderr)
            .spawn()?;
        job.assign_process(child.as_raw_handle() as isize)?;
        Ok((child, job))
    }
}
