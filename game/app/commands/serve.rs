//! `bulwark serve`: signalling, STUN, a relay and the web page, for anyone's matches.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use bulwark_client::online::listening::{
    NO_WEB_CLIENT, USUAL_ADDRESS, as_others_see, find_web_client,
};
use bulwark_transport::{Server, ServerConfig, ServerUrl};
use serde_json::json;

use super::network::stop_requests;
use super::shared::print_line;

const REPORT_EVERY: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark serve --listen 0.0.0.0:3536
  bulwark host --server ws://SERVER:3536     then, on a player's machine")]
pub struct Args {
    /// Where to listen, for TCP and for STUN over UDP
    #[arg(long, value_name = "IP:PORT", default_value_t = USUAL_ADDRESS)]
    listen: SocketAddr,
    /// The web client to hand out [default: `web` beside this program, or target/web]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = ServerConfig::DEFAULT_MAX_ROOMS)]
    max_rooms: usize,
    /// Do not relay play for those who get no direct link
    #[arg(long)]
    no_relay: bool,
    /// Print the addresses, and each time that it is full, as JSON lines
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let stop = stop_requests()?;
    let mut config = ServerConfig::new(args.listen);
    config.web_client = find_web_client(args.web.as_deref())?;
    config.max_rooms = args.max_rooms;
    config.relay = !args.no_relay;
    let has_page = config.web_client.is_some();
    let server = Server::start(config)?;
    let address = as_others_see(server.address()).into_iter().next();
    let address = address.unwrap_or(server.address());
    let link = has_page.then(|| ServerUrl::from(address).page());
    if args.json {
        print_line(
            json!({ "event": "serving", "server": format!("ws://{address}"), "link": link }),
        )?;
    } else {
        print_line(format!(
            "Serving. Hosts run: bulwark host --server ws://{address}"
        ))?;
        print_line(link.map_or(NO_WEB_CLIENT.into(), |link| {
            format!("Or in a browser: {link}")
        }))?;
    }
    report_until_stopped(&server, &stop, args.json);
    Ok(())
}

/// Tells the operator whenever someone was turned away, and when that has ended.
fn report_until_stopped(server: &Server, stop: &Receiver<()>, json: bool) {
    let (mut told, mut was_full) = (0, false);
    while stop.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
        let status = server.status();
        let (rooms, peers, turned_away) = (status.rooms, status.peers, status.turned_away - told);
        let (event, words) = match (turned_away, status.is_busy) {
            (0, false) if was_full => ("open", "Taking new rooms again".to_owned()),
            (0, _) => continue,
            (_, true) => (
                "full",
                format!("Full: relaying takes all its cores, so {turned_away} were turned away"),
            ),
            (_, false) => (
                "full",
                format!("Full: {turned_away} were turned away. --max-rooms sets the most rooms"),
            ),
        };
        (told, was_full) = (status.turned_away, turned_away > 0);
        tracing::warn!(rooms, peers, turned_away, "{event}");
        // A closed stream ends nobody's match.
        let _ = match json {
            true => print_line(json!({
                "event": event, "rooms": rooms, "peers": peers,
                "turned_away": turned_away, "busy": status.is_busy,
            })),
            false => print_line(format!("{words} ({rooms} rooms, {peers} peers).")),
        };
    }
}
