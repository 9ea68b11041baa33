//! Asks the router to pass the signalling port on to this machine.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use igd_next::{
    AddAnyPortError, AddPortError, Gateway, GetExternalIpError, PortMappingProtocol::TCP,
    RequestError, SearchOptions,
};

use crate::{Error, lan::is_public, local_addresses};

/// A router may wait 3 s before it answers, and a slow one takes as long again to describe itself.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(8);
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
        thread::spawn(move || match own_public_address() {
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
        });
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

/// An IPv6 address does not count, since many friends have no IPv6 to reach it with.
pub(crate) fn own_public_address() -> Option<IpAddr> {
    let mut own = local_addresses().into_iter();
    own.find(|&address| address.is_ipv4() && is_public(address))
}

/// A router that answers UPnP and is on the internet.
pub(crate) struct Router {
    gateway: Gateway,
    /// This machine's address on the router's network.
    local: IpAddr,
    pub(crate) public: IpAddr,
}

impl Router {
    /// Searches every network at once, since the default route may be a VPN's.
    pub(crate) fn find(port: u16) -> Result<Self, Error> {
        let (report, outcomes) = mpsc::channel();
        for local in local_addresses().into_iter().filter(IpAddr::is_ipv4) {
            let report = report.clone();
            thread::spawn(move || {
                let mut options = SearchOptions::default();
                (options.bind_addr, options.timeout) = ((local, 0).into(), Some(SEARCH_TIMEOUT));
                if let Ok(gateway) = igd_next::search_gateway(options) {
                    let _ = report.send(Self::question(gateway, local, port));
                }
            });
        }
        drop(report);
        let mut failure = no_mapping(port, "no router answered UPnP");
        for outcome in outcomes {
            match outcome {
                Ok(router) => return Ok(router),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    fn question(gateway: Gateway, local: IpAddr, port: u16) -> Result<Self, Error> {
        let no_address = || {
            let cause = "the router reports no address on the internet, \
                         so it is offline or sits behind another router";
            no_mapping(port, cause)
        };
        match gateway.get_external_ip() {
            Ok(public) if is_public(public) => Ok(Self {
                gateway,
                local,
                public,
            }),
            Ok(public) if public.is_unspecified() => Err(no_address()),
            Ok(public) => Err(Error::DoubleNat(public)),
            Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) => {
                Err(no_address())
            }
            Err(error) => Err(refusal(port, &error)),
        }
    }
}

pub(crate) fn no_mapping(port: u16, cause: &str) -> Error {
    Error::NoPortMapping {
        port,
        cause: cause.to_owned(),
    }
}

fn refusal(port: u16, error: &dyn std::error::Error) -> Error {
    // The router's own words could hold anything.
    let words: String = error.to_string().escape_debug().take(120).collect();
    no_mapping(
        port,
        &format!("the router refused to open a port ({words})"),
    )
}

struct Lease {
    gateway: Gateway,
    local: SocketAddr,
    public: SocketAddr,
    seconds: u32,
}

impl Lease {
    fn obtain(port: u16) -> Result<Self, Error> {
        const PERMANENT: u32 = 0;
        let Router {
            gateway,
            local,
            public,
        } = Router::find(port)?;
        let local = SocketAddr::new(local, port);
        let map = |seconds| {
            let public_port = match gateway.add_port(TCP, port, local, seconds, LABEL) {
                Ok(()) => port,
                Err(AddPortError::OnlyPermanentLeasesSupported) => {
                    return Err(AddAnyPortError::OnlyPermanentLeasesSupported);
                }
                Err(_) => gateway.add_any_port(TCP, local, seconds, LABEL)?,
            };
            Ok((public_port, seconds))
        };
        let mapped = match map(LEASE_SECONDS) {
            Err(AddAnyPortError::OnlyPermanentLeasesSupported) => map(PERMANENT),
            other => other,
        };
        let (public_port, seconds) = mapped.map_err(|error| refusal(port, &error))?;
        Ok(Self {
            gateway,
            local,
            public: (public, public_port).into(),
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
