//! Asks the router to pass the signalling port on to this machine.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use igd_next::{Gateway, PortMappingProtocol::TCP, SearchOptions};

use crate::{Error, lan_address};

const SEARCH_TIMEOUT: Duration = Duration::from_secs(3);
/// Short enough that a crash does not leave the port open for long.
const LEASE_SECONDS: u32 = 1200;
const RENEW_INTERVAL: Duration = Duration::from_secs(LEASE_SECONDS as u64 / 3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const LABEL: &str = "Bulwark";

/// A port opened by UPnP, renewed while this lives and closed when it is dropped.
#[derive(Debug)]
pub struct PortMapping {
    outcome: mpsc::Receiver<Result<SocketAddr, Error>>,
    stop: mpsc::Sender<()>,
    opened: Arc<AtomicBool>,
}

impl PortMapping {
    /// Starts asking, on a thread of its own.
    pub fn request(port: u16) -> Self {
        let (report, outcome) = mpsc::channel();
        let (stop, stopped) = mpsc::channel();
        let opened = Arc::new(AtomicBool::new(false));
        let has_opened = opened.clone();
        thread::spawn(
            move || match lan_address().filter(|&own| is_public(own.into())) {
                // No router is in the way.
                Some(own) => drop(report.send(Ok((own, port).into()))),
                None => match Lease::obtain(port) {
                    Ok(lease) => {
                        has_opened.store(true, Ordering::Relaxed);
                        let _ = report.send(Ok(lease.public));
                        lease.hold(&stopped);
                    }
                    Err(error) => drop(report.send(Err(error))),
                },
            },
        );
        Self {
            outcome,
            stop,
            opened,
        }
    }

    /// The address that friends can reach, or why there is none. It is given once.
    pub fn poll(&mut self) -> Option<Result<SocketAddr, Error>> {
        self.outcome.try_recv().ok()
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        if self.opened.load(Ordering::Relaxed) {
            // The process may be about to exit. The channel closes when the thread is done.
            while self.outcome.recv_timeout(CLOSE_TIMEOUT).is_ok() {}
        }
    }
}

struct Lease {
    gateway: Gateway,
    local: SocketAddr,
    public: SocketAddr,
    seconds: u32,
}

impl Lease {
    fn obtain(port: u16) -> Result<Self, Error> {
        let failure = |cause: String| Error::NoPortMapping { port, cause };
        let refusal = |error: &dyn std::error::Error| {
            // The router's own words could hold anything.
            let words: String = error.to_string().escape_debug().take(120).collect();
            failure(format!("the router refused to open a port ({words})"))
        };
        let mut options = SearchOptions::default();
        options.timeout = Some(SEARCH_TIMEOUT);
        let gateway = igd_next::search_gateway(options)
            .map_err(|_| failure("no router answered UPnP".to_owned()))?;
        let public_ip = gateway.get_external_ip().map_err(|error| refusal(&error))?;
        if !is_public(public_ip) {
            return Err(Error::DoubleNat(public_ip));
        }
        let mut local = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
            .and_then(|socket| {
                socket
                    .connect(gateway.addr)
                    .and_then(|()| socket.local_addr())
            })
            .map_err(|error| failure(error.to_string()))?;
        local.set_port(port);
        let same_port = |seconds| gateway.add_port(TCP, port, local, seconds, LABEL);
        let (public_port, seconds) = match same_port(LEASE_SECONDS) {
            Ok(()) => (port, LEASE_SECONDS),
            Err(igd_next::AddPortError::OnlyPermanentLeasesSupported) => same_port(0)
                .map(|()| (port, 0))
                .map_err(|error| refusal(&error))?,
            Err(_) => {
                let other = gateway.add_any_port(TCP, local, LEASE_SECONDS, LABEL);
                (other.map_err(|error| refusal(&error))?, LEASE_SECONDS)
            }
        };
        Ok(Self {
            gateway,
            local,
            public: (public_ip, public_port).into(),
            seconds,
        })
    }

    fn hold(&self, stopped: &mpsc::Receiver<()>) {
        let port = self.public.port();
        while stopped.recv_timeout(RENEW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            // The lease outlasts two failed renewals.
            let _ = self
                .gateway
                .add_port(TCP, port, self.local, self.seconds, LABEL);
        }
        let _ = self.gateway.remove_port(TCP, port);
    }
}

fn is_public(address: IpAddr) -> bool {
    let IpAddr::V4(address) = address else {
        return true;
    };
    let shared_by_provider = matches!(address.octets(), [100, 64..=127, ..]);
    !(address.is_private()
        || address.is_loopback()
        || address.is_link_local()
        || address.is_unspecified()
        || shared_by_provider)
}
