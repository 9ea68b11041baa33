//! The TCP connection under a websocket: straight, or through the HTTP proxy that the environment names.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use futures::{AsyncReadExt, AsyncWriteExt, FutureExt, future};
use futures_timer::Delay;
use hyper::StatusCode;
use smol::net::TcpStream;

use super::proxy::{PROXIES, Proxy, ip_of};
use crate::lan::is_public;

/// Some firewalls turn away a request that has none.
pub(super) const USER_AGENT: &str = concat!("Bulwark/", env!("CARGO_PKG_VERSION"));
/// A private address may also lie beyond the proxy, which is asked if the LAN is silent this long.
const LAN_HEAD_START: Duration = Duration::from_millis(500);
/// Behind a proxy, names and addresses are often not refused but ignored.
const LAN_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_HEAD_BYTES: usize = 16 * 1024;

/// `host` is as in a URL, so an IPv6 address has brackets.
pub(super) async fn connect(host: &str, port: u16, secure: bool) -> io::Result<TcpStream> {
    let Some(proxy) = PROXIES.choose(host, secure) else {
        return connect_to(host, port, |_| true).await;
    };
    // The proxy cannot be expected to reach this machine's LAN, whose names look like any others.
    let on_the_lan = smol::future::or(connect_to(host, port, is_on_the_lan), async {
        Delay::new(LAN_TIMEOUT).await;
        Err(io::Error::other("no answer"))
    });
    let is_lan_address = ip_of(host).is_some_and(is_on_the_lan);
    let by_proxy = async {
        if is_lan_address {
            Delay::new(LAN_HEAD_START).await;
        }
        tunnel(proxy, host, port)
            .await
            .map_err(|error| io::Error::other(format!("the proxy {proxy}: {}", describe(&error))))
    };
    match future::select(on_the_lan.boxed(), by_proxy.boxed()).await {
        future::Either::Left((Ok(stream), _)) | future::Either::Right((Ok(stream), _)) => {
            Ok(stream)
        }
        future::Either::Left((Err(_), by_proxy)) => by_proxy.await,
        future::Either::Right((Err(error), on_the_lan)) => on_the_lan.await.map_err(|_| error),
    }
}

async fn tunnel(proxy: &Proxy, host: &str, port: u16) -> io::Result<TcpStream> {
    let mut stream = connect_to(&proxy.host, proxy.port, |_| true).await?;
    let login = proxy.login.as_ref();
    let login = login.map_or(String::new(), |login| {
        format!("Proxy-Authorization: Basic {login}\r\n")
    });
    let request = format!(
        "CONNECT {host}:{port} HTTP/1.1\r\nHost: {host}:{port}\r\nUser-Agent: {USER_AGENT}\r\n{login}\r\n"
    );
    stream.write_all(request.as_bytes()).await?;
    // The server speaks only when spoken to, so nothing of its own can follow the proxy's answer.
    let (mut head, mut length) = (vec![0; MAX_HEAD_BYTES], 0);
    loop {
        match stream.read(&mut head[length..]).await? {
            0 => return Err(io::Error::other("it hung up")),
            count => length += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut response = httparse::Response::new(&mut headers);
        let parsed = response.parse(&head[..length]);
        let status = response
            .code
            .and_then(|code| StatusCode::from_u16(code).ok());
        let cause = match (parsed, status) {
            (Ok(httparse::Status::Partial), _) if length < MAX_HEAD_BYTES => continue,
            (Ok(httparse::Status::Complete(_)), Some(status)) if status.is_success() => {
                return Ok(stream);
            }
            (Ok(httparse::Status::Complete(_)), Some(status)) => {
                format!("it answered HTTP {}", name_status(status))
            }
            _ => "it speaks no HTTP".to_owned(),
        };
        return Err(io::Error::other(cause));
    }
}

/// Tries both address families at once, so that broken IPv6 costs no time.
async fn connect_to(
    host: &str,
    port: u16,
    is_allowed: fn(IpAddr) -> bool,
) -> io::Result<TcpStream> {
    let mut addresses = smol::net::resolve((host.trim_matches(['[', ']']), port)).await?;
    addresses.retain(|address| is_allowed(address.ip()));
    let (ipv4, ipv6): (Vec<_>, Vec<_>) = addresses.into_iter().partition(SocketAddr::is_ipv4);
    let families = [&ipv6[..], &ipv4[..]].into_iter();
    let attempts: Vec<_> = families
        .filter(|family| !family.is_empty())
        .map(|family| Box::pin(TcpStream::connect(family)))
        .collect();
    if attempts.is_empty() {
        return Err(io::Error::other("its name has no address"));
    }
    Ok(future::select_ok(attempts).await?.0)
}

/// Whether the address is private, or shares a subnet with this machine.
fn is_on_the_lan(address: IpAddr) -> bool {
    let is_beside = |own: if_addrs::Interface| match (own.addr, address) {
        (if_addrs::IfAddr::V4(own), IpAddr::V4(other)) => {
            own.ip & own.netmask == other & own.netmask
        }
        (if_addrs::IfAddr::V6(own), IpAddr::V6(other)) => {
            own.ip & own.netmask == other & own.netmask
        }
        _ => false,
    };
    !is_public(address)
        || if_addrs::get_if_addrs()
            .into_iter()
            .flatten()
            .any(is_beside)
}

/// Such as `403 Forbidden`. The words are the standard's, and never the other side's.
pub(super) fn name_status(status: StatusCode) -> String {
    let words = status.canonical_reason().unwrap_or_default();
    format!("{} {words}", status.as_u16()).trim_end().to_owned()
}

/// The error as the middle of a sentence.
pub(super) fn describe(error: &io::Error) -> String {
    let mut text = error.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    text
}
