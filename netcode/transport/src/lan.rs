//! The local network: this machine's address on it, and games announced there by mDNS.

use std::{
    collections::BTreeMap,
    net::{IpAddr, Ipv4Addr, UdpSocket},
};

use mdns_sd::{ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{Error, Invite, secure_random};

const SERVICE: &str = "_bulwark._tcp.local.";
const MAX_GAMES: usize = 64;
const MAX_NAME_LETTERS: usize = 48;

/// The address at which others on the LAN reach this machine.
pub fn lan_address() -> Option<Ipv4Addr> {
    lan_interface().map(|(_, address)| address)
}

/// The interface of the default route or, without one, the first with an address.
pub(crate) fn lan_interface() -> Option<(String, Ipv4Addr)> {
    // Connecting a UDP socket sends nothing. It only consults the routing table.
    const ANYWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);
    let routed = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
        .and_then(|socket| socket.connect(ANYWHERE).and_then(|()| socket.local_addr()))
        .map(|address| address.ip())
        .ok();
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    interfaces
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() => Some((interface.name, address)),
            _ => None,
        })
        .min_by_key(|&(_, address)| Some(address.into()) != routed)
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
        let address = IpAddr::from(lan_address().ok_or(Error::NoNetwork)?);
        let instance = format!("bulwark-{:016x}", secure_random());
        let name: String = host_name.chars().take(MAX_NAME_LETTERS).collect();
        let properties = [("name", name), ("invite", invite.to_string())];
        let machine = format!("{instance}.local.");
        // The port is in the invite.
        let service = ServiceInfo::new(SERVICE, &instance, &machine, address, 0, &properties[..]);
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
                    let text = |key| service.get_property_val_str(key).unwrap_or_default();
                    if let Ok(invite) = text("invite").parse() {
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
