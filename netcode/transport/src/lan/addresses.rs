//! This machine's addresses, and which of them a friend is likeliest to reach.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

/// More would make an invite too long for a chat line.
const MAX_IPV4: usize = 3;
const MAX_IPV6: usize = 1;

/// What an interface leads to, the likeliest to have a friend on it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Lan,
    Tunnel,
    /// A bridge to this machine's own containers or virtual machines.
    Internal,
}

impl Kind {
    fn of(name: &str, is_point_to_point: bool) -> Self {
        const TUNNELS: [&str; 10] = [
            "tun",
            "tap",
            "utun",
            "wg",
            "ppp",
            "ipsec",
            "zt",
            "tailscale",
            "hamachi",
            "nordlynx",
        ];
        const INTERNAL: [&str; 11] = [
            "docker",
            "br-",
            "virbr",
            "vmnet",
            "vboxnet",
            "lxcbr",
            "lxdbr",
            "podman",
            "cni",
            "vethernet (wsl",
            "vmware",
        ];
        let name = name.to_ascii_lowercase();
        let starts_with_any = |marks: &[&str]| marks.iter().any(|mark| name.starts_with(mark));
        if starts_with_any(&INTERNAL) {
            Self::Internal
        } else if is_point_to_point || starts_with_any(&TUNNELS) || name.contains("vpn") {
            Self::Tunnel
        } else {
            Self::Lan
        }
    }
}

struct OwnAddress {
    kind: Kind,
    address: IpAddr,
    /// Whether the default route starts here.
    is_routed: bool,
}

/// The addresses at which others may reach this machine, the likeliest first: a LAN's before a
/// VPN's, and IPv4 before IPv6. There are at most four, and none needs a gateway.
pub fn local_addresses() -> Vec<IpAddr> {
    let best = best_of(own_addresses()).into_iter();
    best.map(|own| own.address).collect()
}

fn own_addresses() -> Vec<OwnAddress> {
    let routed = [
        IpAddr::from(Ipv4Addr::new(192, 0, 2, 1)),
        IpAddr::from(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1)),
    ]
    .map(source_towards);
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    interfaces
        .filter(|interface| interface.is_oper_up() || routed.contains(&Some(interface.ip())))
        .map(|interface| OwnAddress {
            kind: Kind::of(&interface.name, interface.is_p2p()),
            address: interface.ip(),
            is_routed: routed.contains(&Some(interface.ip())),
        })
        .collect()
}

/// Connecting a UDP socket sends nothing. It only consults the routing table.
fn source_towards(target: IpAddr) -> Option<IpAddr> {
    let any = match target {
        IpAddr::V4(_) => IpAddr::from(Ipv4Addr::UNSPECIFIED),
        IpAddr::V6(_) => IpAddr::from(Ipv6Addr::UNSPECIFIED),
    };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((target, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn best_of(mut own: Vec<OwnAddress>) -> Vec<OwnAddress> {
    own.retain(|own| match own.address {
        // An IPv6-only carrier gives every phone the same address in 192.0.0.0/29.
        IpAddr::V4(address) => {
            !address.is_loopback() && !matches!(address.octets(), [192, 0, 0, _])
        }
        // A link-local one needs an interface's number, which is another on each machine.
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    if own.iter().any(|own| own.kind != Kind::Internal) {
        own.retain(|own| own.kind != Kind::Internal || own.is_routed);
    }
    own.sort_by_key(|own| {
        let is_self_assigned =
            matches!(own.address, IpAddr::V4(address) if address.is_link_local());
        (
            own.kind,
            is_self_assigned,
            own.address.is_ipv6(),
            !own.is_routed,
        )
    });
    let mut room = [MAX_IPV4, MAX_IPV6];
    own.retain(|own| {
        let room = &mut room[usize::from(own.address.is_ipv6())];
        std::mem::replace(room, room.saturating_sub(1)) > 0
    });
    own
}

/// Whether an address can be reached from across the internet, as far as its range tells.
pub(crate) fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            let is_reserved = matches!(
                address.octets(),
                // In turn: no network, a provider's NAT, IPv6-only carriers, VPN clients, multicast.
                [0, ..]
                    | [100, 64..=127, ..]
                    | [192, 0, 0, _]
                    | [198, 18..=19, ..]
                    | [224..=255, ..]
            );
            !(is_reserved
                || address.is_private()
                || address.is_loopback()
                || address.is_link_local()
                || address.is_documentation())
        }
        IpAddr::V6(address) => match address.segments() {
            [0x2001, 0xdb8, ..] => false,
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is an interface's name and address. A `*` marks the default route.
    fn best(interfaces: &[(&str, &str)]) -> Vec<String> {
        let own = interfaces.iter().map(|&(name, address)| OwnAddress {
            kind: Kind::of(name, false),
            address: address.parse().unwrap(),
            is_routed: name.ends_with('*'),
        });
        let best = best_of(own.collect()).into_iter();
        best.map(|own| own.address.to_string()).collect()
    }

    #[test]
    fn the_lan_comes_before_a_vpn_that_has_the_default_route() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wg0*", "10.8.0.2"),
            ("wlan0", "fe80::1"),
            ("wlan0", "2a00::1"),
            ("wlan0*", "2a00::2"),
            ("wlan0", "192.168.1.20"),
        ];
        assert_eq!(best(&interfaces), ["192.168.1.20", "2a00::2", "10.8.0.2"]);
    }

    #[test]
    fn ipv6_alone_or_a_self_assigned_address_is_a_network() {
        assert_eq!(
            best(&[("clat*", "192.0.0.4"), ("wwan0", "2a00::1")]),
            ["2a00::1"]
        );
        assert_eq!(best(&[("eth0", "169.254.3.4")]), ["169.254.3.4"]);
        assert!(best(&[("lo", "127.0.0.1"), ("lo", "::1")]).is_empty());
    }

    #[test]
    fn only_addresses_that_the_internet_routes_are_public() {
        let private = "0.0.0.0 10.0.0.1 100.64.0.1 100.127.0.1 127.0.0.1 169.254.0.1 172.16.0.1 \
            192.0.0.2 192.0.2.1 192.168.0.1 198.18.0.1 198.19.255.1 240.0.0.1 \
            :: ::1 fe80::1 fd00::1 2001:db8::1 ::ffff:10.0.0.1";
        let public = "11.0.0.1 100.128.0.1 192.0.1.1 198.17.0.1 198.20.0.1 2a00::1 ::ffff:11.0.0.1";
        for (addresses, expected) in [(private, false), (public, true)] {
            for address in addresses.split_whitespace() {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
    }
}
