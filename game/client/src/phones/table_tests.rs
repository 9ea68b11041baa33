use bulwark_sim::{NO_INPUTS, Seat, Setup};

use super::*;

/// Keys in the first corner, phones in the second and the fourth, and a warlord between them.
fn table() -> Table {
    let mut table = Table::default();
    table.assign([None, Some(1), None, Some(2)]);
    table.seat(&[0, 1, 3]);
    table
}

fn id(tab: &str, device: &str) -> PhoneId {
    PhoneId {
        tab: tab.into(),
        device: device.into(),
    }
}

fn state() -> State {
    State::new(Setup::new(1, [Seat::PERSON; SEATS])).unwrap()
}

fn steer(target: u16, button: bool) -> Request {
    Request::Steer {
        target,
        button,
        taps: false,
    }
}

fn targets(table: &mut Table, now: Instant) -> [Option<u16>; SEATS] {
    std::array::from_fn(|seat| Some(table.input(seat, &state(), now)?.target))
}

#[test]
fn each_phone_gets_the_next_free_corner_and_steers_no_other() {
    let (mut table, now) = (table(), Instant::now());
    let [ann, bo] = ["ann", "bo"].map(|name| table.enter(id(name, name), now).unwrap());
    assert_eq!(table.enter(id("cy", "cy"), now), None);
    table.hear(ann, steer(100, false), now);
    table.hear(bo, steer(u16::MAX, false), now);
    let steered = targets(&mut table, now);
    assert_eq!(steered, [None, Some(100), None, Some(RAIL_END)]);
    let names_a_seat = r#"{"steer":{"target":1,"button":true,"taps":false,"seat":0}}"#;
    assert!(serde_json::from_str::<Request>(names_a_seat).is_err());
}

#[test]
fn a_warlord_holds_the_corner_of_a_silent_phone_until_it_speaks() {
    let (mut table, now) = (table(), Instant::now());
    let ann = table.enter(id("ann", "ann"), now).unwrap();
    assert_eq!(targets(&mut table, now + SILENCE)[1], None);
    table.hear(ann, steer(7, false), now + SILENCE);
    assert_eq!(targets(&mut table, now + SILENCE)[1], Some(7));
}

#[test]
fn a_reload_or_a_second_scan_gets_the_same_corner_and_name() {
    let (mut table, now) = (table(), Instant::now());
    let first = table.enter(id("tab", "ann"), now).unwrap();
    table.hear(first, Request::Name(" <b>Ann\u{1b}\n".into()), now);
    let reloaded = table.enter(id("tab", "ann"), now).unwrap();
    table.hear(first, steer(1, false), now);
    table.hang_up(first);
    assert_eq!(table.view(first), None);
    assert_eq!(targets(&mut table, now)[1], Some(RAIL_END / 2));

    table.hang_up(reloaded);
    assert_eq!(targets(&mut table, now)[1], None);
    let scanned = table.enter(id("new tab", "ann"), now).unwrap();
    assert_eq!(table.view(scanned).unwrap().seat, Some(1));
    assert_eq!(table.guest(1, now).unwrap().name, "<b>Ann");
}

#[test]
fn a_corner_passes_on_only_after_five_minutes_or_when_it_is_closed() {
    let (mut table, now) = (table(), Instant::now());
    let [ann, bo] = ["ann", "bo"].map(|name| table.enter(id(name, name), now).unwrap());
    table.hear(ann, Request::Name("Ann".into()), now);
    table.hang_up(ann);
    let later = now + KEPT_FOR;
    table.hear(bo, steer(0, false), later);
    assert_eq!(table.enter(id("cy", "cy"), later - SILENCE), None);
    let cy = table.enter(id("cy", "cy"), later).unwrap();
    assert_eq!(table.view(cy).unwrap().seat, Some(1));
    assert_eq!(table.guest(1, later).unwrap().name, "");
    table.assign([None, Some(1), Some(2), None]);
    assert!(table.view(bo).is_none() && table.enter(id("di", "di"), later).is_some());
}

#[test]
fn taps_between_two_ticks_are_played_but_do_not_pile_up() {
    let (mut table, now) = (table(), Instant::now());
    let ann = table.enter(id("ann", "ann"), now).unwrap();
    for (taps, played) in [(1, [1, 0, 0, 0, 0, 0]), (50, [1, 0, 1, 0, 0, 0])] {
        for button in [true, false].repeat(taps) {
            table.hear(ann, steer(0, button), now);
        }
        let tick = |_| u8::from(table.input(1, &state(), now).unwrap().button);
        assert_eq!([(); 6].map(tick), played);
    }
}

#[test]
fn a_phone_feels_its_own_corner_and_hears_how_the_match_ended() {
    let (mut table, now) = (table(), Instant::now());
    let phones = ["ann", "bo"].map(|name| table.enter(id(name, name), now).unwrap());
    assert_eq!(table.view(phones[0]).unwrap().status, Status::Waiting);
    let mut state = state();
    while state.winner().is_none() {
        let events = state.step(&NO_INPUTS);
        table.follow(&state, &events);
    }
    for view in phones.map(|phone| table.view(phone).unwrap()) {
        let corner = &state.corners()[view.seat.unwrap()];
        assert_eq!(view.status == Status::Won, corner.alive);
        assert_eq!(view.buzzes.falls, u32::from(!corner.alive));
        assert!(view.buzzes.hits > 0 && view.buzzes.saves > 0);
    }
}
