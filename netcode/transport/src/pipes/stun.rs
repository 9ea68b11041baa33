//! Asks STUN servers at which address the world sees a socket.

use std::{net::SocketAddr, time::Duration};

use futures::channel::mpsc;
use rtc_stun::{
    message::{BINDING_REQUEST, Getter, Message, TransactionId, is_stun_message},
    xoraddr::XorMappedAddress,
};
use web_time::Instant;

use crate::{IceServers, platform};

const RETRY_INTERVAL: Duration = Duration::from_millis(300);
const MAX_TRIES: u32 = 12;

struct Query {
    server: SocketAddr,
    id: TransactionId,
    tries: u32,
    retry_at: Instant,
}

/// All servers are looked up and asked at once, so a silent one holds up nothing.
pub(crate) struct StunQueries {
    looked_up: mpsc::UnboundedReceiver<SocketAddr>,
    queries: Vec<Query>,
}

impl StunQueries {
    pub(crate) fn start(ice: &IceServers) -> Self {
        let (found, looked_up) = mpsc::unbounded();
        for server in ice.hosts_and_ports() {
            let found = found.clone();
            platform::spawn(async move {
                let addresses = smol::net::resolve(server).await.unwrap_or_default();
                for is_v4 in [true, false] {
                    if let Some(&address) = addresses.iter().find(|at| at.is_ipv4() == is_v4) {
                        let _ = found.unbounded_send(address);
                    }
                }
            });
        }
        Self {
            looked_up,
            queries: Vec::new(),
        }
    }

    /// The requests to send now.
    pub(crate) fn due(&mut self, now: Instant) -> Vec<(Vec<u8>, SocketAddr)> {
        while let Ok(server) = self.looked_up.try_recv() {
            self.queries.push(Query {
                server,
                id: TransactionId::new(),
                tries: 0,
                retry_at: now,
            });
        }
        let is_due = |query: &&mut Query| query.tries < MAX_TRIES && query.retry_at <= now;
        let requests = self.queries.iter_mut().filter(is_due).filter_map(|query| {
            query.tries += 1;
            query.retry_at = now + RETRY_INTERVAL;
            let mut request = Message::new();
            request
                .build(&[Box::new(query.id), Box::new(BINDING_REQUEST)])
                .ok()?;
            Some((request.raw, query.server))
        });
        requests.collect()
    }

    /// The address in a datagram, if that answers one of the queries.
    pub(crate) fn read_answer(&mut self, datagram: &[u8]) -> Option<SocketAddr> {
        const ID_BYTES: std::ops::Range<usize> = 8..20;
        let id = datagram
            .get(ID_BYTES)
            .filter(|_| is_stun_message(datagram))?;
        let index = self.queries.iter().position(|query| query.id.0 == id)?;
        self.queries.swap_remove(index);
        let (mut answer, mut seen_at) = (Message::new(), XorMappedAddress::default());
        answer.unmarshal_binary(datagram).ok()?;
        seen_at.get_from(&answer).ok()?;
        Some(SocketAddr::new(seen_at.ip, seen_at.port))
    }
}
