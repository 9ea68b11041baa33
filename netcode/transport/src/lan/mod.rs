//! The local network: this machine's addresses on it, and games announced there by mDNS.

mod addresses;

use std::collections::BTreeMap;

use mdns_sd::{ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{Error, Invite, secure_random};
pub(crate) use addresses::is_public;
pub use addresses::local_addresses;

const SERVICE: &str = "_bulwark._tcp.local.";
const MAX_GAMES: usize = 64;
const MAX_NAME_LETTERS: usize = 48;
/// A record's key and value share 255 bytes.
const MAX_VALUE_BYTES: usize = 240;

/// The keys under which an invite is announced, a piece each.
fn invite_keys() -> impl Iterator<Item = String> {
    ["", "2", "3", "4", "5"]
        .map(|suffix| format!("invite{suffix}"))
        .into_iter()
}

fn lan_error(error: mdns_sd::Error) -> Error {
    Error::Lan(error.to_string())
}

/// Tells everyone on the LAN about a game, invite included, until it is dropped.
pub struct LanAnnouncement {
    daemon: ServiceDaemon,
}

impl LanAnnouncement {
    /// Starts announcing.
    ///
    /// # Errors
    /// If this machine is on no network, or mDNS does not start.
    pub fn start(host_name: &str, invite: &Invite) -> Result<Self, Error> {
        let addresses = local_addresses();
        if addresses.is_empty() {
            return Err(Error::NoNetwork);
        }
        let instance = format!("bulwark-{:016x}", secure_random());
        let name: String = host_name.chars().take(MAX_NAME_LETTERS).collect();
        let mut properties = vec![("name".to_owned(), name)];
        let invite = invite.to_string();
        let pieces = invite.as_bytes().chunks(MAX_VALUE_BYTES);
        properties
            .extend(invite_keys().zip(pieces.map(|piece| String::from_utf8_lossy(piece).into())));
        let machine = format!("{instance}.local.");
        // The port is in the invite.
        let service = ServiceInfo::new(
            SERVICE,
            &instance,
            &machine,
            &addresses[..],
            0,
            &properties[..],
        );
        let announcement = Self {
            daemon: ServiceDaemon::new().map_err(lan_error)?,
        };
        announcement
            .daemon
            .register(service.map_err(lan_error)?)
            .map_err(lan_error)?;
        Ok(announcement)
    }
}

impl Drop for LanAnnouncement {
    fn drop(&mut self) {
        // Shutting down also says goodbye for the service.
        let _ = self.daemon.shutdown();
    }
}

/// A game whose host announces it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LanGame {
    /// What its host calls itself: a stranger's text, to be cleaned before it is shown.
    pub host_name: String,
    /// The way in.
    pub invite: Invite,
}

/// Listens for games on the LAN until it is dropped.
pub struct LanBrowser {
    daemon: ServiceDaemon,
    events: mdns_sd::Receiver<ServiceEvent>,
    games: BTreeMap<String, LanGame>,
}

impl LanBrowser {
    /// Starts listening.
    ///
    /// # Errors
    /// If mDNS does not start.
    pub fn start() -> Result<Self, Error> {
        let daemon = ServiceDaemon::new().map_err(lan_error)?;
        let events = daemon.browse(SERVICE).map_err(lan_error)?;
        Ok(Self {
            daemon,
            events,
            games: BTreeMap::new(),
        })
    }

    /// The games known now, in a steady order.
    pub fn games(&mut self) -> Vec<LanGame> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.games.len() < MAX_GAMES => {
                    let text = |key: &str| service.get_property_val_str(key).unwrap_or_default();
                    let invite: String = invite_keys().map(|key| text(&key)).collect();
                    if let Ok(invite) = invite.parse() {
                        let game = LanGame {
                            host_name: text("name").to_owned(),
                            invite,
                        };
                        self.games.insert(service.get_fullname().to_owned(), game);
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.games.remove(&name)),
                _ => {}
            }
        }
        self.games.values().cloned().collect()
    }
}

impl Drop for LanBrowser {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}
