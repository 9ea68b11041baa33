//! What `host`, `join` and `watch` share: their flags, and running with or without a window.

mod console;
mod headless;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use bulwark_client::online::{Audience, Online, Options, Relays};
use bulwark_client::{Pilot, RunOptions};
use bulwark_platform::display;
use bulwark_sim::{Assists, SEATS};
use bulwark_transport::{BadLink, IceServers};

pub use self::headless::stop_requests;
use super::paths::distinct_files;
use super::shared::{UsageError, print_controller};
use crate::screens::OnlineScreen;
use crate::screens::party::{WithCode, open_phones};
use crate::settings::SettingsFile;
use crate::window;

#[derive(clap::Args)]
#[command(next_help_heading = "Taking part")]
pub struct PeerArgs {
    /// Your name. Repeat it for each person at this machine
    #[arg(long = "name", value_name = "NAME")]
    pub names: Vec<String>,
    /// Use public STUN servers. A host without --server also meets its guests through public Nostr
    /// relays, and opens its port by UPnP
    #[arg(long)]
    pub internet: bool,
    /// Use this STUN or TURN server instead: stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT. Guests
    /// without this flag use the host's. May be repeated
    #[arg(long, value_name = "URL")]
    ice: Vec<String>,
    /// Save a replay of the first match
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Leave at this confirmed tick, counted from the start of the match
    #[arg(long, value_name = "N")]
    pub ticks: Option<u32>,
    /// Print events as JSON, one object a line
    #[arg(long)]
    json: bool,
    /// Run without a window. A host starts as soon as every remote seat is filled
    #[arg(long, help_heading = "Without a window")]
    pub headless: bool,
    /// Let a warlord work this machine's controls: easy, medium, hard, champion, tron or random. Or a
    /// modelled person, who plays from the picture: novice, casual or skilled
    #[arg(long, value_name = "TIER", help_heading = "Without a window")]
    autopilot: Option<Pilot>,
    /// Play with every assist, if the host allows them. A window takes each person's from the settings
    #[arg(long, requires = "headless", help_heading = "Without a window")]
    assists: bool,
    /// Stay for this many matches [default: 1, or for the host of a room that lasts, all]
    #[arg(long, value_name = "N", requires = "headless", help_heading = "Without a window", value_parser = clap::value_parser!(u32).range(1..))]
    matches: Option<u32>,
    /// Delay each packet sent, by at most 5000 ms
    #[arg(long, value_name = "MS", default_value_t = 0, help_heading = "Trying the netcode", value_parser = clap::value_parser!(u64).range(..=5000))]
    lag: u64,
    /// Lose this share of the packets sent
    #[arg(long, value_name = "PERCENT", default_value = "0", help_heading = "Trying the netcode", value_parser = parse_percent)]
    loss: f64,
    /// Write the balls as they are drawn and as they are confirmed, one JSON object a line
    #[arg(long, value_name = "FILE", help_heading = "Trying the netcode")]
    trace: Option<PathBuf>,
    /// Corrupt this peer's state once, at this tick
    #[arg(long, value_name = "TICK", help_heading = "Trying the netcode")]
    inject_desync: Option<u32>,
    /// Run the match's clock this many times too fast. Every peer needs the same value
    #[arg(long, value_name = "N", hide = true, value_parser = clap::value_parser!(u32).range(1..=100))]
    clock_speed: Option<u32>,
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim().trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("give a number from 0 to 100")
}

/// The servers that `--ice` names, or else with `--internet` those of the settings.
pub fn ice_servers(named: &[String], internet: bool) -> Result<IceServers, UsageError> {
    match IceServers::try_from(named.to_vec()) {
        Ok(none) if none.is_empty() && internet => Ok(SettingsFile::open().1.internet_ice(none)),
        ice => ice.map_err(|error| UsageError(format!("--ice: {error}"))),
    }
}

/// The relays that `--nostr` names, or else with `--internet` those of the settings.
pub fn nostr_relays(named: &[String], internet: bool) -> Result<Option<Relays>, UsageError> {
    if named.is_empty() {
        return Ok(internet.then(|| SettingsFile::open().1.nostr_relays));
    }
    match Relays::try_from(named.to_vec()) {
        Ok(none) if none.is_default() => Err(bulwark_words::Text::plain("give a relay's address")),
        relays => relays.map(Some),
    }
    .map_err(|error| UsageError(format!("--nostr: {error}")))
}

/// Makes a phone the next player at this machine, under `name` until it gives its own.
pub fn add_phone(options: &mut Options, name: String) -> Result<()> {
    let phones = options.run.phones.take().map_or_else(open_phones, Ok)?;
    phones.add_player(options.names.len());
    options.names.push(name);
    options.run.phones = Some(phones);
    Ok(())
}

impl PeerArgs {
    /// Checks the flags and the display, before anything is opened.
    pub fn options(&self) -> Result<Options> {
        let ice = ice_servers(&self.ice, self.internet)?;
        if !self.headless {
            display::check()?;
        }
        let files = [("--record", &self.record), ("--trace", &self.trace)];
        distinct_files(files)?;
        for (flag, file) in files {
            let Some(file) = file else { continue };
            // Better now than after friends have joined.
            let folder = file
                .parent()
                .filter(|folder| !folder.as_os_str().is_empty());
            anyhow::ensure!(
                folder.is_none_or(|folder| folder.is_dir()) && !file.is_dir(),
                "cannot write {}: give {flag} a file in a folder that exists",
                file.display()
            );
        }
        Ok(Options {
            names: self.names.clone(),
            queue: false,
            assists: [if self.assists {
                Assists::FULL
            } else {
                Assists::default()
            }; SEATS],
            admin_code: None,
            run: RunOptions {
                autopilot: self.autopilot,
                record: self.record.clone(),
                trace: self.trace.clone(),
                stop_at_tick: self.ticks,
                json_log: self.json.then_some(bulwark_platform::console::print),
                ..RunOptions::default()
            },
            audience: if self.headless {
                Audience::Terminal
            } else {
                Audience::Window
            },
            ice,
            bad_link: BadLink {
                lag: Duration::from_millis(self.lag),
                loss_percent: self.loss,
            },
            inject_desync_at: self.inject_desync,
            clock_speed: self.clock_speed,
        })
    }

    pub fn run(&self, online: Online) -> Result<()> {
        let phones = online.phones().cloned();
        if let Some(phones) = phones.as_ref().filter(|_| !self.json) {
            print_controller(phones)?;
        }
        if self.headless {
            headless::run(online, self.matches, self.json)
        } else {
            // This keeps the game connected while the window opens.
            let screen = OnlineScreen::new(online);
            window::run(|_| Ok(WithCode::around(Box::new(screen), phones)))
        }
    }
}
