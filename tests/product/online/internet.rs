//! Servers, routers and relays. The "internet" here is a private switch like any other.

use super::*;

const TWO_PEOPLE: &str = "human,remote,hard,easy";

#[test]
fn without_flags_nothing_is_sent_beyond_the_lan() {
    let machine = Machine::new();
    machine.run(
        "nft 'table ip watch { chain out { type filter hook output priority 0;
            ip daddr { 10.77.0.1, 127.0.0.1, 224.0.0.22, 224.0.0.251 } udp dport != 53 accept;
            meta l4proto != udp ip daddr { 10.77.0.1, 127.0.0.1, 224.0.0.22, 224.0.0.251 } accept;
            counter drop; }; }'",
    );
    let host = host(&machine, TWO_PEOPLE, "");
    assert_play_on_together(&[&host, &join(&machine, &host, "")]);
    let nothing_left = || {
        machine
            .run("nft list table ip watch")
            .contains("packets 0 ")
    };
    assert!(nothing_left());

    let with_stun = super::host(&machine, TWO_PEOPLE, "--ice stun:10.77.0.9:3478");
    assert_play_on_together(&[&with_stun, &join(&machine, &with_stun, "")]);
    assert!(!nothing_left(), "the counter sees nothing");
}

#[test]
fn through_serve_even_the_host_gets_its_seat_back() {
    let machine = Machine::new();
    let page = tempfile::tempdir().unwrap();
    std::fs::write(page.path().join("index.html"), "the page").unwrap();
    let command = format!(
        "serve --listen 10.77.0.1:0 --json --web {}",
        page.path().display()
    );
    let mut server = Peer::start(&machine, &command);
    let url = server.wait_for("serving")["server"].take();
    let host = host(
        &machine,
        TWO_PEOPLE,
        &format!("--server {}", url.as_str().unwrap()),
    );
    let link = host.wait_for("invite")["link"].as_str().unwrap().to_owned();
    assert_eq!(
        machine.run(&format!("curl -fsS --noproxy '*' '{link}'")),
        "the page"
    );
    let guest = Peer::start(&machine, &join_command(&link, ""));
    guest.wait_for_tick(120);

    host.signal("KILL");
    assert_all_see("dropped", &0.into(), &[&guest]);
    let back = host.start_again(&machine, &join_command(&host.invite(), ""));
    assert_eq!(seat(&back), 0);
    assert_play_on_together(&[&guest, &back]);
    server.signal("INT");
    server.expect_exit(0);
}

fn wait_for_port(machine: &Machine, server: &Peer, port: u16) {
    let listens = || {
        machine
            .run(&format!("ss -Htuln sport = :{port}"))
            .lines()
            .next()
            .map(drop)
    };
    server.wait_until("an open port", listens);
}

#[test]
fn an_unmodified_matchbox_server_does_the_signalling() {
    let machine = Machine::new();
    // cargo install --locked matchbox_server@0.15.0
    let server = Peer::spawn(machine.command("matchbox_server").arg("10.77.0.1:4000"));
    wait_for_port(&machine, &server, 4000);
    let mut lost = Peer::start(
        &machine,
        &join_command("10.77.0.1:4000/0000-0000-0000-0000", ""),
    );
    let host = host(&machine, TWO_PEOPLE, "--server ws://10.77.0.1:4000");
    let guest = join(&machine, &host, "");
    assert!(host.wait_for("invite")["link"].is_null());
    lost.expect_exit(1);
    lost.wait_for_text("nobody is in that room");
    // By now the probes have had to prove the server alive.
    guest.wait_for_tick(1200);
    assert_play_on_together(&[&host, &guest]);
    assert!(!host.output().contains("signalling server is gone"));
}

/// A machine behind a router of its own.
struct Household {
    router: Machine,
    computer: Machine,
}

/// miniupnpd refuses the ranges that are reserved for examples.
const HUB: &str = "11.0.0.1";

fn internet() -> Machine {
    let hub = Machine::new();
    hub.run(&format!(
        "ip address flush dev switch; ip address add {HUB}/24 dev switch"
    ));
    hub
}

impl Household {
    /// The router is 11.0.0.`number`. With `fully-random` as `nat_flags`, STUN alone cannot get through.
    fn new(hub: &Machine, number: u8, nat_flags: &str) -> Self {
        let router = hub.attach(&format!("11.0.0.{number}"));
        router.add_switch(&format!("192.168.{number}.1"));
        router.run(&format!(
            "echo 1 >/proc/sys/net/ipv4/ip_forward
             nft 'table inet router {{
                chain upnp_forward {{ }}; chain upnp_in {{ }}; chain upnp_out {{ }};
                chain arriving {{ type nat hook prerouting priority -100; jump upnp_in; }};
                chain leaving {{ type nat hook postrouting priority 100; oifname eth0 masquerade {nat_flags}; }};
                chain own {{ type filter hook input priority 0; iifname eth0 ct state new drop; }};
                chain passing {{ type filter hook forward priority 0; iifname eth0 ct state new ct status & dnat == 0 drop; }};
             }}'"
        ));
        let computer = router.attach(&format!("192.168.{number}.2"));
        computer.run(&format!("ip route replace default via 192.168.{number}.1"));
        Self { router, computer }
    }
}

fn coturn(hub: &Machine) -> Peer {
    let flags = format!(
        "-n --no-cli --no-tls --no-dtls --no-tcp --listening-ip {HUB} --relay-ip {HUB} --relay-threads 1 \
         --denied-peer-ip 192.168.0.0-192.168.255.255 \
         --lt-cred-mech --realm test --user ann:secret --verbose --log-file stdout --pidfile pid --db db"
    );
    let server = Peer::spawn(
        hub.command("stdbuf")
            .args(["-oL", "turnserver"])
            .args(flags.split_whitespace()),
    );
    wait_for_port(hub, &server, 3478);
    server
}

#[test]
fn two_peers_behind_strict_nats_meet_through_turn() {
    let hub = internet();
    let homes = [2, 3].map(|number| Household::new(&hub, number, "fully-random"));
    let relay = coturn(&hub);
    let server = Peer::start(&hub, &format!("serve --listen {HUB}:3536 --json"));
    server.wait_for("serving");
    let flags = format!("--server {HUB}:3536 --ice turn:ann:secret@{HUB}:3478");
    let host = host(&homes[0].computer, TWO_PEOPLE, &flags);
    // The guest has no flag: it learns of the relay from the host.
    let guest = join(&homes[1].computer, &host, "");
    assert_play_on_together(&[&host, &guest]);

    drop(relay);
    assert_all_see("dropped", &1.into(), &[&host]);
}

#[test]
fn upnp_opens_the_hosts_port_and_stun_gets_through_both_nats() {
    let hub = internet();
    let homes = [2, 3].map(|number| Household::new(&hub, number, ""));
    let _stun = coturn(&hub);
    let flags = format!("--internet --ice stun:{HUB}:3478");

    let unreachable = host(&homes[0].computer, TWO_PEOPLE, &flags);
    assert!(unreachable.invite().starts_with("192.168.2.2:3536/"));
    unreachable.wait_for_text("cannot reach you: no router answered UPnP");
    drop(unreachable);

    let settings = "ext_ifname=eth0\nlistening_ip=switch\nhttp_port=5000\nenable_upnp=yes\nsecure_mode=yes\n\
        uuid=00000000-0000-0000-0000-000000000001\nupnp_table_name=router\nupnp_nat_table_name=router\n\
        upnp_forward_chain=upnp_forward\nupnp_nat_chain=upnp_in\nupnp_nat_postrouting_chain=upnp_out\n";
    let script = format!("echo '{settings}' >conf; exec /usr/sbin/miniupnpd -d -f conf -P pid");
    let gateway = Peer::spawn(homes[0].router.command("sh").args(["-c", &script]));
    wait_for_port(&homes[0].router, &gateway, 1900);
    let is_open = || {
        homes[0]
            .router
            .run("nft list chain inet router upnp_in")
            .contains("3536")
    };

    let mut host = host(&homes[0].computer, TWO_PEOPLE, &flags);
    assert!(
        host.invite().starts_with("11.0.0.2:3536/") && is_open(),
        "{}",
        host.output()
    );
    let guest = join(&homes[1].computer, &host, "");
    assert_play_on_together(&[&host, &guest]);
    host.signal("INT");
    host.expect_exit(0);
    gateway.wait_until("the port closed", || (!is_open()).then_some(()));
}
