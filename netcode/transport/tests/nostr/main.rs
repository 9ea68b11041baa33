//! Meeting through Nostr relays, each test inside a network namespace of its own.
#![cfg(target_os = "linux")]

mod pool;
mod relays;

use std::{
    process::Command,
    time::{Duration, Instant},
};

use async_tungstenite::tungstenite::http::StatusCode;
use bulwark_transport::nostr::{NostrError, NostrSignaller};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use relays::{FakeRelay, Fault, RealRelay};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const SECRET: [u8; 32] = [1; 32];

/// Whether this is the private network. If not, it runs the calling test again in one.
fn in_private_network() -> bool {
    const INSIDE: &str = "BULWARK_TEST_IN_NAMESPACE";
    if std::env::var_os(INSIDE).is_some() {
        return true;
    }
    let output = Command::new(format!("{PROJECT}/tests/private-network"))
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(INSIDE, "1")
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(
        output.status.success() && text.contains("1 passed"),
        "{text}"
    );
    false
}

#[track_caller]
fn wait_until(mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(90);
    while !done() {
        assert!(Instant::now() < deadline, "timed out");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A signaller, with all that it has reported.
struct Member {
    signaller: NostrSignaller,
    id: Option<PeerId>,
    announced: Vec<PeerId>,
    left: Vec<PeerId>,
    signals: Vec<(PeerId, Vec<u8>)>,
    errors: Vec<NostrError>,
    /// How much time its clock has skipped.
    skipped: Duration,
}

impl Member {
    fn new(urls: &[&String], secret: [u8; 32], seeking: bool) -> Self {
        let urls: Vec<String> = urls.iter().map(|&url| url.clone()).collect();
        Self::of(NostrSignaller::open(&urls, secret, seeking, Instant::now()))
    }

    fn of(signaller: NostrSignaller) -> Self {
        Self {
            signaller,
            skipped: Duration::ZERO,
            id: None,
            announced: Vec::new(),
            left: Vec::new(),
            signals: Vec::new(),
            errors: Vec::new(),
        }
    }

    fn entered(urls: &[&String], secret: [u8; 32], seeking: bool) -> Self {
        let mut member = Self::new(urls, secret, seeking);
        wait_until(|| member.update().id.is_some());
        member
    }

    fn update(&mut self) -> &mut Self {
        while let Some(news) = self.signaller.poll(Instant::now() + self.skipped) {
            match news {
                Ok(PeerEvent::IdAssigned(id)) => self.id = Some(id),
                Ok(PeerEvent::NewPeer(id)) => self.announced.push(id),
                Ok(PeerEvent::PeerLeft(id)) => self.left.push(id),
                Ok(PeerEvent::Signal { sender, data }) => self.signals.push((sender, data)),
                Err(error) => self.errors.push(error),
            }
        }
        self
    }

    fn run_beside(&mut self, other: &mut Self, done: impl Fn(&Self, &Self) -> bool) {
        wait_until(|| done(self.update(), other.update()));
    }

    /// Sends signals of all sizes, and checks that just those arrive, in order.
    fn pass_signals(&mut self, other: &mut Self) {
        let (sender, receiver) = (self.id.unwrap(), other.id.unwrap());
        let sent = [900, 4000, 0, 200, 200].map(|length| (sender, vec![length as u8; length]));
        for (_, data) in sent.clone() {
            self.signaller.send(PeerRequest::Signal { receiver, data });
        }
        self.run_beside(other, |_, other| other.signals.len() >= sent.len());
        assert_eq!(std::mem::take(&mut other.signals), sent);
    }
}

fn meet(urls: &[&String]) -> (Member, Member) {
    let host = Member::entered(urls, SECRET, false);
    introduce(host, Member::entered(urls, SECRET, true))
}

fn introduce(mut host: Member, mut guest: Member) -> (Member, Member) {
    host.run_beside(&mut guest, |host, guest| {
        guest.id.is_some_and(|id| host.announced.contains(&id))
    });
    guest.signaller.set_seeking(false);
    host.pass_signals(&mut guest);
    guest.pass_signals(&mut host);
    assert!(guest.announced.is_empty());
    (host, guest)
}

#[test]
fn peers_meet_through_either_real_relay() {
    if in_private_network() {
        for (implementation, port) in [("python", 7001), ("rust", 7002)] {
            let relay = RealRelay::start(implementation, port, 0);
            let (mut host, guest) = meet(&[&relay.url]);
            let gone = guest.id.unwrap();
            drop(guest);
            wait_until(|| host.update().left == [gone]);
            // The relay may still have that guest's announcements.
            meet(&[&relay.url]);
        }
    }
}

#[test]
fn a_lying_relay_can_bring_in_neither_forgeries_nor_another_room() {
    if in_private_network() {
        let relay = FakeRelay::start(Fault::Lying);
        let mut stranger = Member::entered(&[&relay.url], [2; 32], false);
        let (mut host, mut guest) = meet(&[&relay.url]);
        stranger.signaller.set_seeking(true);
        let before = relay.state().events.len();
        host.run_beside(&mut stranger, |_, _| relay.state().events.len() > before);
        guest.pass_signals(&mut host);
        assert!(!host.announced.contains(&stranger.id.unwrap()));
        assert!(stranger.announced.is_empty() && stranger.signals.is_empty());
    }
}

#[test]
fn a_probe_or_a_signal_that_is_turned_away_for_now_is_sent_again_on_the_same_connection() {
    if in_private_network() {
        std::thread::scope(|scope| {
            for reason in [
                "rate-limited: wait",
                "mute: no one was listening",
                "error: try later",
            ] {
                for number in [1, 2] {
                    scope.spawn(move || {
                        let relay = FakeRelay::start(Fault::Once(number, reason));
                        let (host, guest) = meet(&[&relay.url]);
                        assert!(
                            host.errors.is_empty() && guest.errors.is_empty(),
                            "{reason}"
                        );
                        assert_eq!(relay.state().connections_ever, 2, "{reason}");
                    });
                }
            }
        });
    }
}

#[test]
fn a_host_only_listens_and_a_guest_backs_off() {
    if in_private_network() {
        let relay = FakeRelay::start(Fault::None);
        let mut host = Member::entered(&[&relay.url], SECRET, false);
        let mut guest = Member::entered(&[&relay.url], SECRET, true);
        let began = Instant::now();
        host.run_beside(&mut guest, |host, _| {
            began.elapsed() > Duration::from_secs(2) && !host.announced.is_empty()
        });
        // The host's probe, and announcements at 0, 1.5 and 4.5 s. A busy machine may get that far.
        assert!(relay.state().events.len() <= 1 + 3);
    }
}

#[test]
fn peers_find_each_other_again_after_the_only_relay_restarts() {
    if in_private_network() {
        let relay = RealRelay::start("rust", 7002, 0);
        let (mut host, mut guest) = meet(&[&relay.url]);
        drop(relay);
        host.run_beside(&mut guest, |host, guest| {
            host.errors.len() + guest.errors.len() == 2
        });
        assert!(matches!(host.errors[..], [NostrError::Unreachable { .. }]));
        let _relay = RealRelay::start("rust", 7002, 0);
        host.run_beside(&mut guest, |host, guest| {
            host.signaller.is_up() && guest.signaller.is_up()
        });
        host.pass_signals(&mut guest);
    }
}

#[test]
fn a_wrong_clock_a_refusal_and_an_http_error_have_their_own_messages() {
    if in_private_network() {
        let error_at = |url: &String| {
            let mut member = Member::new(&[&"ws://127.0.0.1:9".to_owned(), url], SECRET, false);
            wait_until(|| !member.update().errors.is_empty());
            member.errors.remove(0)
        };
        let refusing = |reason| FakeRelay::start(Fault::Refusing(reason)).url;
        let an_hour_ahead = RealRelay::start("python", 7001, 3600);
        assert_eq!(error_at(&an_hour_ahead.url), NostrError::WrongClock);
        assert_eq!(
            error_at(&refusing("invalid: ephemeral event expired")),
            NostrError::WrongClock
        );
        let message = error_at(&refusing("restricted: pay first")).to_string();
        assert!(message.contains("(restricted: pay first)"), "{message}");
        let busy = FakeRelay::start(Fault::Http(StatusCode::SERVICE_UNAVAILABLE));
        let message = error_at(&busy.url).to_string();
        assert!(
            message.contains("HTTP 503 Service Unavailable"),
            "{message}"
        );
    }
}
