//! A pool of relays, of which a host keeps a few.

use super::*;

fn urls(relays: &[FakeRelay]) -> Vec<String> {
    relays.iter().map(|relay| relay.url.clone()).collect()
}

fn working(count: usize) -> Vec<FakeRelay> {
    (0..count).map(|_| FakeRelay::start(Fault::None)).collect()
}

fn member(named: &[String], pool: &[String], is_guest: bool) -> Member {
    Member::of(NostrSignaller::with_pool(
        named,
        pool,
        SECRET,
        is_guest,
        Instant::now(),
    ))
}

/// A host, and the relays that its invite names.
fn host(pool: &[String]) -> (Member, Vec<String>) {
    let mut host = member(&[], pool, false);
    wait_until(|| !named_by(host.update()).is_empty());
    let named = named_by(&host);
    (host, named)
}

fn named_by(host: &Member) -> Vec<String> {
    host.signaller.invite_relays().unwrap_or_default().to_vec()
}

fn has_tested_all(member: &Member) -> bool {
    member.signaller.relays().all(|(_, state)| state.is_some())
}

#[test]
fn a_host_finds_the_relays_that_work_among_every_reported_fault() {
    if in_private_network() {
        let good = [
            Fault::None,
            Fault::NoEose,
            Fault::Lying,
            Fault::Slow(Duration::from_secs(2)),
        ];
        let bad = [
            Fault::Dead,
            Fault::Silent,
            Fault::Swallowing,
            Fault::SmallOnly,
            Fault::Http(StatusCode::FORBIDDEN),
            Fault::Refusing("pow: difficulty 28 is required"),
            Fault::Refusing("auth-required: log in"),
            Fault::Refusing("rate-limited: slow down"),
            Fault::Refusing("error: out of disk"),
            Fault::Refusing("invalid: too old"),
        ];
        let relays: Vec<_> = good.into_iter().chain(bad).map(FakeRelay::start).collect();
        let pool = urls(&relays);
        let (host, named) = host(&pool);
        assert!(
            named.iter().all(|url| pool[..good.len()].contains(url)),
            "{named:?}"
        );
        let (mut host, mut guest) = introduce(host, member(&named, &pool, true));
        host.run_beside(&mut guest, |host, _| has_tested_all(host));
        for (index, (_, state)) in host.signaller.relays().enumerate() {
            assert_eq!(
                state == Some(Ok(())),
                index < good.len(),
                "{index}: {state:?}"
            );
        }
        assert!(host.errors.is_empty() && guest.errors.is_empty());
        assert!(
            host.signals.is_empty() && guest.signals.is_empty(),
            "a late copy got through"
        );
    }
}

#[test]
fn a_host_keeps_six_replaces_those_that_stop_and_is_found_by_its_old_invite() {
    if in_private_network() {
        let relays = working(12);
        let pool = urls(&relays);
        let in_use = || relays.iter().filter(|relay| relay.state().connections > 0);
        let settle = |host: &mut Member| {
            wait_until(|| has_tested_all(host.update()));
            host.skipped += Duration::from_secs(11);
            wait_until(|| host.update().signaller.is_up() && in_use().count() == 6);
        };
        let (mut first, named) = host(&pool);
        settle(&mut first);
        drop(first);

        let mut resumed = member(&named, &pool, false);
        assert_eq!(named_by(&resumed), named);
        settle(&mut resumed);
        let (mut resumed, _) = introduce(resumed, member(&named, &[], true));

        for relay in relays.iter().filter(|relay| named.contains(&relay.url)) {
            relay.state().fault = Fault::Dead;
        }
        let is_alive = |relay: &&FakeRelay| !named.contains(&relay.url);
        wait_until(|| resumed.update().signaller.is_up() && in_use().filter(is_alive).count() >= 6);
        let (mut resumed, _) = introduce(resumed, member(&named, &pool, true));
        resumed.skipped += Duration::from_secs(41);
        let renamed = named_by(resumed.update());
        assert!(!renamed.is_empty() && renamed.iter().all(|url| !named.contains(url)));
    }
}

#[test]
fn a_guest_of_another_release_or_on_another_network_meets_the_host() {
    if in_private_network() {
        let relays = working(12);
        let all = urls(&relays);
        let (host, named) = host(&all[..6]);
        let (host, _) = introduce(host, member(&named, &all[6..], true));

        // It reaches none of the named relays, and only one of the host's others.
        let blocked = ["ws://127.0.0.1:9".to_owned()];
        let mut reached = all[6..].to_vec();
        reached.extend(all.iter().find(|url| !named.contains(url)).cloned());
        introduce(host, member(&blocked, &reached, true));

        let mut lost = member(&blocked, &all[6..], true);
        wait_until(|| lost.update().id.is_some());
        lost.skipped += Duration::from_secs(6);
        assert_eq!(lost.update().errors, [NostrError::OutOfReach]);
    }
}

/// Each pair takes turns with the signals of a handshake: a knock, two greetings, an offer, an
/// answer, and candidates. A signal's first byte is its turn.
#[test]
fn three_guests_who_arrive_together_cost_no_relay_more_than_eight_events_from_anyone() {
    const LENGTHS: [usize; 7] = [100, 200, 200, 1500, 1500, 400, 400];
    if in_private_network() {
        let relays = working(5);
        let pool = urls(&relays);
        let (host, named) = host(&pool);
        let mut members = vec![host];
        members.extend([(); 3].map(|()| member(&named, &pool, true)));
        let (mut begun, mut done) = (Vec::new(), Vec::new());
        wait_until(|| {
            for (index, member) in members.iter_mut().enumerate() {
                member.update();
                let mut turns = Vec::new();
                for other in std::mem::take(&mut member.announced) {
                    if index == 0 && !begun.contains(&other) {
                        begun.push(other);
                        turns.push((other, 0));
                    }
                }
                for (other, signal) in std::mem::take(&mut member.signals) {
                    member.signaller.set_seeking(false);
                    turns.push((other, signal[0] + 1));
                }
                for (receiver, turn) in turns {
                    let Some(&length) = LENGTHS.get(usize::from(turn)) else {
                        done.push(index);
                        continue;
                    };
                    let data = vec![turn; length];
                    member
                        .signaller
                        .send(PeerRequest::Signal { receiver, data });
                }
            }
            done.len() == 3
        });
        let most: Vec<_> = relays.iter().map(FakeRelay::most_from_one).collect();
        assert!(most.iter().all(|&count| count <= 8), "{most:?}");
    }
}

#[test]
fn a_peer_with_more_to_say_stops_at_eight_events() {
    if in_private_network() {
        let relay = FakeRelay::start(Fault::None);
        let pool = [relay.url.clone()];
        let (mut host, mut guest) = introduce(host(&pool).0, member(&pool, &pool, true));
        let (receiver, data) = (guest.id.unwrap(), vec![0; 30_000]);
        host.signaller.send(PeerRequest::Signal { receiver, data });
        host.run_beside(&mut guest, |_, _| relay.most_from_one() >= 8);
        let spent_at = Instant::now();
        host.run_beside(&mut guest, |_, _| {
            spent_at.elapsed() > Duration::from_secs(1)
        });
        assert_eq!(relay.most_from_one(), 8);
    }
}
