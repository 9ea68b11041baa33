//! Private networks made of Linux namespaces, which no packet can leave. They need no root.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::Arc,
};

use tempfile::NamedTempFile;

/// One network namespace. It lasts until it is dropped and its programs have ended.
pub struct Machine {
    /// Keeps the namespace open, and ends with its standard input even if the test is killed.
    keeper: Child,
    /// What its programs see as `/etc/hosts`.
    names: Option<Arc<NamedTempFile>>,
}

impl Machine {
    /// The address of a machine from [`Machine::new`].
    pub const ADDRESS: &str = "10.77.0.1";

    /// A machine with loopback and a LAN of its own. Most tests run all their peers on one.
    pub fn new() -> Self {
        let mut unshare = Command::new("unshare");
        unshare.arg("--map-root-user");
        let machine = Self::keep(unshare);
        machine.add_switch(Self::ADDRESS);
        machine.run("ip route add default dev switch");
        machine
    }

    /// Gives it, and the machines attached to it later, these lines of a hosts file.
    pub fn with_names(mut self, lines: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("127.0.0.1 localhost\n{lines}\n")).unwrap();
        self.names = Some(Arc::new(file));
        self
    }

    /// Turns IPv6 on for one interface, at `address` in its /64.
    pub fn add_ipv6(&self, interface: &str, address: &str) {
        self.run(&format!(
            "cd /proc/sys/net/ipv6/conf/{interface}; echo 0 >accept_dad; echo 0 >disable_ipv6
             ip address add {address}/64 dev {interface}"
        ));
    }

    /// Gives it a VPN at `address` that takes the default route and leads nowhere.
    pub fn add_vpn(&self, address: &str) {
        self.run(&format!(
            "ip link add tun0 type veth peer name far; ip link set far up; ip link set tun0 up
             ip address add {address}/24 dev tun0; ip route replace default dev tun0"
        ));
    }

    /// Another machine on this one's switch, at `address` in its /24.
    pub fn attach(&self, address: &str) -> Self {
        let mut other = Self::keep(self.command("unshare"));
        other.names = self.names.clone();
        let id = other.keeper.id();
        self.run(&format!(
            "ip link add port{id} type veth peer name eth0 netns {id}
             ip link set port{id} master switch up"
        ));
        other.run(&format!(
            "ip address add {address}/24 dev eth0; ip link set eth0 up; ip route add default dev eth0"
        ));
        other
    }

    /// Gives this machine a switch, with itself on it at `address`.
    pub fn add_switch(&self, address: &str) {
        // A bridge has no carrier until something is plugged in.
        self.run(&format!(
            "ip link add switch type bridge; ip link add plug type veth peer name cable
             ip link set plug master switch up; ip link set cable up
             ip address add {address}/24 dev switch; ip link set switch up"
        ));
    }

    /// A command that runs `program` on this machine. The child's process id is the program's.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        for name in ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command.args(["--user", "--net", "--preserve-credentials", "--target"]);
        command.arg(self.keeper.id().to_string()).arg("--");
        if let Some(names) = &self.names {
            let script = r#"mount --bind "$0" /etc/hosts; exec "$@""#;
            command.args(["unshare", "--mount", "sh", "-ec", script]);
            command.arg(names.path());
        }
        command.arg(program);
        command
    }

    /// Runs a shell script, which must succeed, and gives its output.
    pub fn run(&self, script: &str) -> String {
        let output = self
            .command("sh")
            .args(["-ec", script])
            .output()
            .expect("nsenter runs");
        assert!(
            output.status.success(),
            "{script}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn keep(mut unshare: Command) -> Self {
        // IPv6 would give peers a way round the cuts and routers that tests set up for IPv4.
        let script = "ip link set lo up
            echo 1 2>/dev/null >/proc/sys/net/ipv6/conf/default/disable_ipv6 || true
            echo ready; exec cat";
        let mut keeper = unshare
            .args(["--net", "sh", "-ec", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("unshare runs: install util-linux");
        let mut line = String::new();
        BufReader::new(keeper.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        assert_eq!(
            line, "ready\n",
            "these tests need iproute2 and unprivileged user namespaces"
        );
        Self {
            keeper,
            names: None,
        }
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = self.keeper.kill();
        let _ = self.keeper.wait();
    }
}
