//! What the fuzz target runs.

use super::{Link, Room, ms};
use crate::{Event, Mailbox, Path, Place};

const MAX_STEPS: usize = 16;

/// Hands the bytes to a host: as packets from a stranger, and under a member's own keys as frames
/// and as control messages.
///
/// # Panics
/// If an endpoint does, or if the host and another member can no longer talk.
pub fn survive_packets(mut data: &[u8]) {
    let (host, liar, bystander) = (0, 1, 2);
    let mut room = Room::new(0, Link::default());
    room.network.server.relays = true;
    (0..3).for_each(|_| _ = room.enter());
    room.run_until(|room| (1..3).all(|guest| room.route(host, guest).is_some()));
    let (host_id, bystander_id) = (room.id(host), room.id(bystander));
    for _ in 0..MAX_STEPS {
        let Some((&[selector, length], rest)) = data.split_first_chunk() else {
            break;
        };
        let bytes;
        (bytes, data) = rest.split_at(rest.len().min(length.into()));
        let stranger = Mailbox(Place::Server(0), [selector; 16]);
        let paths = [
            Path::Signalling(stranger),
            Path::Relay(stranger),
            Path::Udp(room.network.address(bystander, host)),
        ];
        // No fuzzer would guess an id, so some frames are given one.
        let aimed = [&bytes[..bytes.len().min(1)], &bystander_id.0, bytes].concat();
        let (kind, forger) = (usize::from(selector % 8), &mut room.members[liar].endpoint);
        match kind {
            0..3 => room.members[host]
                .endpoint
                .handle_packet(paths[kind], bytes),
            3 | 4 => forger.forge(host_id, bytes, true),
            5 => forger.forge(host_id, &aimed, true),
            _ => forger.forge(host_id, bytes, false),
        }
        room.run_for(ms([0, 8, 24, 120][usize::from(selector / 64)]));
    }
    (room.members[bystander].endpoint).send_message(host_id, b"still here", true);
    let heard = Event::Message(bystander_id, b"still here".to_vec());
    assert!(room.run_until(|room| room.members[host].events.contains(&heard)) < ms(100));
}
