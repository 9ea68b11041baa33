//! Answers STUN's binding requests, which tell a peer its address as the internet sees it.

use std::{
    hash::{BuildHasher, RandomState},
    net::SocketAddr,
    time::Instant,
};

use bulwark_net::{Bucket, Rate};
use rtc_stun::{
    fingerprint::FINGERPRINT,
    message::{BINDING_REQUEST, BINDING_SUCCESS, Message},
    xoraddr::XorMappedAddress,
};
use tokio::net::UdpSocket;

const MAX_REQUEST_BYTES: usize = 1280;
/// Answers to one address. A sender can be forged, so this bounds what a victim would get.
const ANSWERS: Rate = Rate {
    burst: 200,
    per_second: 50,
};
/// Addresses share this many buckets, which bounds the memory.
const BUCKETS: usize = 1024;

pub(super) async fn serve(socket: UdpSocket) {
    let mut buckets = vec![Bucket::default(); BUCKETS];
    let began = Instant::now();
    let (hasher, mut buffer) = (RandomState::new(), [0; MAX_REQUEST_BYTES]);
    loop {
        // An error here is about one datagram, such as an earlier answer that bounced.
        let Ok((length, sender)) = socket.recv_from(&mut buffer).await else {
            continue;
        };
        let bucket = &mut buckets[hasher.hash_one(sender.ip()) as usize % BUCKETS];
        if bucket.take(began.elapsed(), 1, ANSWERS)
            && let Some(answer) = answer(&buffer[..length], sender)
        {
            let _ = socket.try_send_to(&answer, sender);
        }
    }
}

pub(crate) fn answer(datagram: &[u8], sender: SocketAddr) -> Option<Vec<u8>> {
    let mut request = Message::new();
    request.unmarshal_binary(datagram).ok()?;
    (request.typ == BINDING_REQUEST).then_some(())?;
    let (ip, port) = (sender.ip(), sender.port());
    let mut answer = Message::new();
    let built = answer.build(&[
        Box::new(request.transaction_id),
        Box::new(BINDING_SUCCESS),
        Box::new(XorMappedAddress { ip, port }),
        Box::new(FINGERPRINT),
    ]);
    built.ok().map(|()| answer.raw)
}
