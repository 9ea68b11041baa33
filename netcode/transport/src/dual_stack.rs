//! Sockets that listen on IPv4 and IPv6 alike.
//!
//! Each family gets a socket of its own, since systems differ in whether one can serve both.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, UdpSocket},
};

use socket2::{Domain, Socket, Type};

const BACKLOG: i32 = 1024;

/// Non-blocking listeners: the one asked for, then its twin if `address` is unspecified.
pub fn tcp(address: SocketAddr) -> io::Result<Vec<TcpListener>> {
    let listen = |socket: Socket| socket.listen(BACKLOG).map(|()| socket.into());
    bind_both(address, Type::STREAM)?
        .into_iter()
        .map(listen)
        .collect()
}

/// The same for UDP.
pub(crate) fn udp(address: SocketAddr) -> io::Result<Vec<UdpSocket>> {
    let sockets = bind_both(address, Type::DGRAM)?;
    Ok(sockets.into_iter().map(Into::into).collect())
}

fn bind_both(address: SocketAddr, kind: Type) -> io::Result<Vec<Socket>> {
    let mut sockets = vec![bind(address, kind)?];
    if address.ip().is_unspecified()
        && let Some(bound) = sockets[0].local_addr()?.as_socket()
    {
        let other_family = match address {
            SocketAddr::V4(_) => IpAddr::from(Ipv6Addr::UNSPECIFIED),
            SocketAddr::V6(_) => Ipv4Addr::UNSPECIFIED.into(),
        };
        match bind((other_family, bound.port()).into(), kind) {
            Ok(twin) => sockets.push(twin),
            Err(error) => tracing::info!(%error, "listening on one address family only"),
        }
    }
    Ok(sockets)
}

fn bind(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    // A server that restarts gets its port back at once. On Windows this would share the port.
    socket.set_reuse_address(cfg!(unix) && kind == Type::STREAM)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}
