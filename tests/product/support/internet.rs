//! A private "internet", with the kinds of network that players have, and the servers on it.

use std::cell::Cell;

use super::network::Machine;
use super::peer::Peer;

/// miniupnpd refuses the ranges that are reserved for examples.
pub const HUB: &str = "11.0.0.1";
/// The hub again, so that one STUN server can pass for two.
pub const SECOND_HUB: &str = "11.0.0.254";
const HUB_IPV6: &str = "2a00::1";
/// The name of both `HUB` and the hub's IPv6 address.
pub const HUB_NAME: &str = "hub.test";
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Network {
    /// Public IPv4 and IPv6 addresses, and no firewall.
    Open,
    /// A home router that keeps one port for all destinations.
    Ordinary,
    /// A router that gives each destination another port.
    Strict,
    /// An ordinary router behind another.
    TwoRouters,
    /// An ordinary router that passes only TCP.
    NoUdp,
    /// A public IPv6 address and no IPv4, behind a firewall that lets only answers in.
    Ipv6Only,
}

/// A computer, and the routers between it and the hub, the outermost first.
pub struct Household {
    pub computer: Machine,
    pub routers: Vec<Machine>,
    number: u8,
}

impl Household {
    /// Another computer behind the same router, at `.last`.
    pub fn add_computer(&self, last: u8) -> Machine {
        computer_behind(self.routers.last().unwrap(), self.number, last)
    }

    /// Has the router next to the computer answer UPnP. `settings` are more lines for miniupnpd.
    pub fn start_upnp(&self, settings: &str) -> Peer {
        let settings = format!(
            "ext_ifname=eth0\nlistening_ip=switch\nhttp_port=5000\nenable_upnp=yes\nsecure_mode=yes\n\
             uuid=00000000-0000-0000-0000-000000000001\nupnp_table_name=router\nupnp_nat_table_name=router\n\
             upnp_forward_chain=upnp_forward\nupnp_nat_chain=upnp_in\nupnp_nat_postrouting_chain=upnp_out\n{settings}"
        );
        let script = format!("echo '{settings}' >conf; exec /usr/sbin/miniupnpd -d -f conf -P pid");
        let router = self.routers.last().unwrap();
        Peer::listening(router, 1900, router.command("sh").args(["-c", &script]))
    }
}

pub struct Internet {
    pub hub: Machine,
    last_number: Cell<u8>,
}

impl Internet {
    pub fn new() -> Self {
        Self::with_hub_names("")
    }

    /// The hub has these names too.
    pub fn with_hub_names(more: &str) -> Self {
        // Chromium looks a STUN server's name up with a dot at its end.
        let names = format!("{HUB_NAME} {HUB_NAME}.");
        let hub = Machine::new().with_names(&format!("{HUB} {names} {more}\n{HUB_IPV6} {names}"));
        hub.run(&format!(
            "ip address flush dev switch
             ip address add {HUB}/24 dev switch; ip address add {SECOND_HUB}/24 dev switch"
        ));
        hub.add_ipv6("switch", HUB_IPV6);
        Self {
            hub,
            last_number: Cell::new(1),
        }
    }

    /// The first household is at 11.0.0.2, with 192.168.2.2 behind it, and the next at .3.
    pub fn household(&self, network: Network) -> Household {
        let mut number = self.next_number();
        let outermost = self.hub.attach(&format!("11.0.0.{number}"));
        if matches!(network, Network::Open | Network::Ipv6Only) {
            outermost.add_ipv6("eth0", &format!("2a00::{number}"));
            outermost.run("ip -6 route add default dev eth0");
            if network == Network::Ipv6Only {
                outermost.run(
                    "ip -4 address flush dev eth0
                     nft 'table ip6 firewall { chain own { type filter hook input priority 0;
                        iifname eth0 meta l4proto { tcp, udp } ct state new drop; }; }'",
                );
            }
            return Household {
                computer: outermost,
                routers: Vec::new(),
                number,
            };
        }
        make_router(&outermost, number, network);
        let mut routers = vec![outermost];
        if network == Network::TwoRouters {
            routers.push(computer_behind(&routers[0], number, 2));
            number = self.next_number();
            make_router(&routers[1], number, network);
        }
        Household {
            computer: computer_behind(routers.last().unwrap(), number, 2),
            routers,
            number,
        }
    }

    /// `bulwark serve` on port 3536 of all the hub's addresses.
    pub fn serve(&self, flags: &str) -> Peer {
        let server = Peer::start(&self.hub, &format!("serve --json {flags}"));
        server.wait_for("serving");
        server
    }

    /// coturn on port 3478, for STUN, and for TURN as `ann:secret`.
    pub fn coturn(&self) -> Peer {
        let flags = format!(
            "-n --no-cli --no-tls --no-dtls --no-tcp --relay-ip {HUB} --relay-threads 1 \
             --listening-ip {HUB} --listening-ip {SECOND_HUB} --listening-ip {HUB_IPV6} \
             --denied-peer-ip 192.168.0.0-192.168.255.255 \
             --lt-cred-mech --realm test --user ann:secret --log-file stdout --pidfile pid --db db"
        );
        let mut command = self.hub.command("turnserver");
        Peer::listening(&self.hub, 3478, command.args(flags.split_whitespace()))
    }

    /// `tests/nostr/pool.py`, whose certificate is `pool.pem` in its folder.
    pub fn nostr_pool(&self) -> Peer {
        let mut command = self
            .hub
            .command(format!("{PROJECT}/target/tools/nostr/bin/python"));
        command
            .arg(format!("{PROJECT}/tests/nostr/pool.py"))
            .arg("443");
        Peer::listening(&self.hub, 443, &mut command)
    }

    fn next_number(&self) -> u8 {
        self.last_number.set(self.last_number.get() + 1);
        self.last_number.get()
    }
}

/// A Nostr relay. `arguments` follow the port, as `tests/nostr/relay.py` describes.
pub fn nostr_relay(machine: &Machine, implementation: &str, port: u16, arguments: &[&str]) -> Peer {
    let mut command = machine.command(format!("{PROJECT}/target/tools/nostr/bin/python"));
    command
        .arg(format!("{PROJECT}/tests/nostr/relay.py"))
        .args([implementation, &port.to_string()]);
    Peer::listening(machine, port, command.args(arguments))
}

fn make_router(router: &Machine, number: u8, network: Network) {
    let ports = if network == Network::Strict {
        "fully-random"
    } else {
        ""
    };
    let no_udp = if network == Network::NoUdp {
        "meta l4proto udp drop;"
    } else {
        ""
    };
    router.add_switch(&format!("192.168.{number}.1"));
    router.run(&format!(
        "echo 1 >/proc/sys/net/ipv4/ip_forward
         nft 'table inet router {{
            chain upnp_forward {{ }}; chain upnp_in {{ }}; chain upnp_out {{ }};
            chain arriving {{ type nat hook prerouting priority -100; jump upnp_in; }};
            chain leaving {{ type nat hook postrouting priority 100; oifname eth0 masquerade {ports}; }};
            chain own {{ type filter hook input priority 0; iifname eth0 ct state new drop; }};
            chain passing {{ type filter hook forward priority 0; {no_udp} iifname eth0 ct state new ct status & dnat == 0 drop; }};
         }}'"
    ));
}

fn computer_behind(router: &Machine, number: u8, last: u8) -> Machine {
    let computer = router.attach(&format!("192.168.{number}.{last}"));
    computer.run(&format!("ip route replace default via 192.168.{number}.1"));
    computer
}
