//! `bulwark doctor`: what this network allows, and what to do about it.

use std::time::Duration;

use anyhow::Result;
use bulwark_client::clean_text;
use bulwark_client::online::{Audience, findings, relay_urls};
use bulwark_transport::{Checks, Diagnosis, Doctor, NextStep, ServerUrl, Udp};
use serde_json::{Value, json};

use super::network::{ice_servers, nostr_relays};
use super::shared::print_line;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark doctor                                  this network alone; nobody is contacted
  bulwark doctor --internet                       before hosting for distant friends
  bulwark doctor --server wss://play.example.org")]
pub struct Args {
    /// Also try what `host --internet` uses: public STUN servers, Nostr relays and the router
    #[arg(long)]
    internet: bool,
    /// Try this server
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,
    /// Try this Nostr relay, instead of the usual ones. May be repeated
    #[arg(long, value_name = "URL")]
    nostr: Vec<String>,
    /// Try this STUN or TURN server, instead of the public ones. May be repeated
    #[arg(long, value_name = "URL")]
    ice: Vec<String>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let relays = nostr_relays(&args.nostr, args.internet)?;
    let mut checks = Checks::default();
    checks.servers.extend(args.server);
    checks.nostr_relays = relays.map_or(Vec::new(), |relays| relay_urls(&relays.ways()));
    checks.ice = ice_servers(&args.ice, args.internet)?;
    checks.port = args.internet;
    let mut doctor = Doctor::start(checks);
    let found = loop {
        match doctor.poll() {
            Some(found) => break found,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    };
    if args.json {
        return print_line(as_json(&found));
    }
    for finding in findings(&found) {
        let mark = if finding.is_good { "yes" } else { "NO" };
        let text = clean_text::message(&finding.text);
        print_line(format!("{mark:4}{:14}{text}", finding.subject))?;
    }
    print_line(format!("\nNext: {}", Audience::Terminal.next_step(&found)))
}

fn as_json(found: &Diagnosis) -> Value {
    let server = found.server.as_ref().map(|server| match server {
        Ok(server) => json!({ "ok": true, "relays": server.relays }),
        Err(error) => json!({ "ok": false, "error": error.to_string() }),
    });
    let nostr = found.nostr.iter().map(|(url, state)| {
        json!({ "url": url, "ok": state.is_ok(), "error": state.as_ref().err().map(ToString::to_string) })
    });
    let port = found.port.as_ref().map(|port| match port {
        Ok(address) => json!({ "ok": true, "address": address }),
        Err(error) => json!({ "ok": false, "error": error.to_string() }),
    });
    let udp = found.udp.map(|udp| match udp {
        Udp::Blocked => "blocked",
        Udp::StrictRouter => "strict_router",
        Udp::OrdinaryRouter => "ordinary_router",
        Udp::Open => "open",
        _ => "some_router",
    });
    let next = match found.next_step() {
        NextStep::JoinANetwork => "join_a_network",
        NextStep::SetTheClock => "set_the_clock",
        NextStep::GetOnline => "get_online",
        NextStep::CheckTheServer => "check_the_server",
        NextStep::FindAMeetingPlace => "find_a_meeting_place",
        NextStep::FindARelay => "find_a_relay",
        NextStep::PlayOnThisNetwork => "play_on_this_network",
        NextStep::Play => "play",
    };
    json!({
        "addresses": found.addresses,
        "proxy": found.proxy,
        "server": server,
        "nostr": nostr.collect::<Vec<_>>(),
        "udp": udp,
        "port": port,
        "routes": {
            "direct": found.allows_direct(),
            "turn": found.has_turn.then(|| found.allows_turn()),
            "server": found.allows_server_relay(),
        },
        "next": next,
        "advice": Audience::Terminal.next_step(found).english(),
    })
}
