//! The budget, the streams, the measures of quality and the limits, each by itself.

use std::time::Duration;

use crate::{
    Bucket, MAX_PAYLOAD_BYTES, Rate,
    budget::{Budget, Load},
    cipher::ReplayWindow,
    connection::{
        quality::Quality,
        stream::{Receiver, Repeats, Sender},
    },
    packet::{Ack, Chunk, Contents, Frame, Heartbeat, StreamId},
    testbed::ms,
    timers::LONGEST_SEND_GAP,
};

#[test]
fn a_burst_passes_then_the_rate_and_idling_earns_no_more_than_a_burst() {
    let (mut bucket, burst, per_second) = (Bucket::default(), 10, 2);
    let passed = [0, 1, 100].map(|seconds| {
        let take = |_: &u8| bucket.take(ms(1000 * seconds), 1, Rate { burst, per_second });
        (0..99).filter(take).count()
    });
    assert_eq!(passed, [10, 2, 10]);
}

#[test]
fn a_number_is_new_once_even_if_it_is_overtaken() {
    let mut window = ReplayWindow::default();
    let numbers = [2, 1, 2, 200, 3, 1, 258, 2, 258, 0];
    let are_new = [
        true, true, false, true, true, false, true, false, false, false,
    ];
    assert_eq!(numbers.map(|number| window.is_new(number)), are_new);
}

#[test]
fn the_largest_chunk_fits_after_the_largest_heartbeat_and_acknowledgements() {
    let mut contents = Contents::of(&Frame::Heartbeat(Heartbeat {
        sequence: u32::MAX,
        sent_ms: u64::MAX,
        loss_percent: 100,
        flags: 3,
    }));
    let (next, beyond) = (u32::MAX, u32::MAX);
    (0..2).for_each(|_| contents.push(&Frame::Ack(StreamId::Control, Ack { next, beyond })));
    assert_eq!(contents.room(), MAX_PAYLOAD_BYTES);
    let (before, bytes) = (contents.0.len(), &[0; MAX_PAYLOAD_BYTES]);
    let (number, last) = (u32::MAX, true);
    contents.push(&Frame::Chunk(
        StreamId::Messages,
        Chunk {
            number,
            last,
            bytes,
        },
    ));
    assert!(contents.0.len() - before <= MAX_PAYLOAD_BYTES + 11);
}

/// How many bytes go out in one second, with no end of them waiting.
fn bytes_in(budget: &mut Budget, second: u64, load: Load) -> usize {
    let mut bytes = 0;
    for now in (0..100).map(|step| ms(second * 1000 + step * 10)) {
        budget.adjust(now, || load);
        while budget.has_room(now) {
            budget.spend(now, 370);
            bytes += 500;
        }
    }
    bytes
}

#[test]
fn it_grows_on_a_clear_link_falls_on_a_full_one_and_waits_for_the_players_to_recover() {
    let mut budget = Budget::default();
    let loads = [
        Load::Clear,
        Load::Clear,
        Load::Full,
        Load::Recovering,
        Load::Recovering,
    ];
    let bytes: Vec<_> = (0..)
        .zip(loads)
        .map(|(second, load)| bytes_in(&mut budget, second, load))
        .collect();
    assert!(
        bytes[1] > bytes[0] * 5 / 4 && bytes[0] > 12_000,
        "{bytes:?}"
    );
    assert!(
        bytes[3] < bytes[1] / 2 && bytes[4] <= bytes[3] + 500,
        "{bytes:?}"
    );
    assert!(budget.is_short(ms(5000)));
}

#[test]
fn messages_arrive_whole_and_in_order_when_two_packets_in_three_are_lost() {
    let sent: Vec<Vec<u8>> = vec![vec![1], (0..100_000).map(|n| n as u8).collect(), vec![3; 9]];
    let (mut sender, mut receiver) = (Sender::default(), Receiver::default());
    sent.iter()
        .for_each(|message| sender.push(message, true).unwrap());
    let (mut received, mut packets) = (Vec::new(), 0);
    for second in 0..200 {
        let now = Duration::from_secs(second);
        while let Some(chunk) = sender.take_due(now, None, Repeats::Early, usize::MAX) {
            packets += 1;
            if packets % 3 == 0 {
                received.extend(receiver.handle_chunk(chunk).unwrap());
            }
        }
        if let Some(ack) = receiver.take_ack() {
            sender.handle_ack(ack);
        }
    }
    assert_eq!(received, sent);
    assert_eq!(sender.queued_chunks(), 0);
}

#[test]
fn a_message_without_end_is_refused_at_the_limit() {
    let mut receiver = Receiver::default();
    let accepted = (0..).take_while(|&number| {
        receiver
            .handle_chunk(Chunk {
                number,
                last: false,
                bytes: &[0; 1024],
            })
            .is_ok()
    });
    assert_eq!(accepted.count(), 256);
}

#[test]
fn a_peer_that_acknowledges_nothing_cannot_grow_the_queue_for_ever() {
    let mut sender = Sender::default();
    assert_eq!(
        (0..)
            .take_while(|_| sender.push(&[0], false).is_ok())
            .count(),
        1024
    );
}

/// Hears a packet every 20 ms over `span`, if `comes`, with the given round trip.
fn hear(quality: &mut Quality, span: std::ops::Range<u64>, ping_ms: u64, comes: fn(u64) -> bool) {
    for now_ms in span.step_by(20).filter(|now_ms| comes(now_ms / 20)) {
        let heartbeat = Heartbeat {
            sequence: now_ms as u32 / 20,
            sent_ms: now_ms,
            ..Heartbeat::default()
        };
        assert!(!quality.note(ms(now_ms), &heartbeat, false));
        quality.sample_ping(ms(now_ms), ms(ping_ms));
    }
}

#[test]
fn a_rising_ping_backs_off_and_one_that_stays_high_becomes_usual() {
    let mut quality = Quality::default();
    hear(&mut quality, 1000..3000, 40, |_| true);
    assert_eq!((quality.is_full(), quality.back_off()), (false, ms(0)));
    hear(&mut quality, 3000..3600, 200, |_| true);
    assert_eq!(
        (quality.is_full(), quality.back_off()),
        (true, LONGEST_SEND_GAP)
    );
    hear(&mut quality, 3600..18_000, 200, |_| true);
    assert_eq!((quality.is_full(), quality.back_off()), (false, ms(0)));
}

#[test]
fn loss_is_measured_and_a_short_blackout_is_neither_loss_nor_a_gap() {
    let mut quality = Quality::default();
    hear(&mut quality, 1000..9000, 40, |packet| packet % 100 < 85);
    assert_eq!(
        (quality.worse_loss_percent(), quality.is_poor(ms(9000))),
        (0, false)
    );
    hear(&mut quality, 9000..19_000, 40, |packet| packet % 3 > 0);
    assert!((28..36).contains(&quality.worse_loss_percent()) && quality.is_poor(ms(19_000)));
    assert_eq!(quality.steady_for(ms(19_000)), ms(18_000));
    hear(&mut quality, 19_500..20_000, 40, |_| true);
    assert_eq!(quality.steady_for(ms(20_000)), ms(500));
}

#[test]
fn only_a_clock_that_outruns_ours_shows_that_we_slept() {
    let shows_sleep = |our_step_ms: u64, their_step_ms: u64| {
        let mut quality = Quality::default();
        quality.note(ms(0), &Heartbeat::default(), false);
        quality.note(
            ms(our_step_ms),
            &Heartbeat {
                sequence: 1,
                sent_ms: their_step_ms,
                ..Heartbeat::default()
            },
            false,
        )
    };
    assert!(shows_sleep(20, 30_000) && shows_sleep(60_000, 65_000));
    assert!(!shows_sleep(30_000, 30_000) && !shows_sleep(30_000, 20));
}
