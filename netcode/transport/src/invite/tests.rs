use super::*;

const CODE: &str = "k3x9-2mfq-7hd4-w801";
const PLAIN: &str = "game.lan:3536/#k3x9-2mfq-7hd4-w801";
const MANY: &str = "192.168.1.20:3536/or/85.10.20.30_3536/or/ip6.10046vg0000000000000000001_3536/or/nostr/#k3x9-2mfq-7hd4-w801";
const CHOSEN: &str = "10.0.0.1:3536/or/nostr+a.example+b.example_8443/#k3x9-2mfq-7hd4-w801";

fn server(text: &str) -> Way {
    Way::Server(text.parse().unwrap())
}

fn relay(text: &str) -> Way {
    Way::Nostr(text.parse().unwrap())
}

fn invite(ways: impl IntoIterator<Item = Way>) -> Invite {
    Invite::new(CODE.parse().unwrap(), ways).unwrap()
}

fn assert_reads_as(text: &str, expected: &str) {
    let invite = text.parse::<Invite>().map(|invite| invite.to_string());
    assert_eq!(invite.as_deref(), Ok(expected), "{text}");
}

#[test]
fn an_invite_survives_typing() {
    for text in [
        PLAIN,
        "GAME.LAN:3536#K3X92MFQ7HD4W801\r\n",
        "game.lan:3536 / # k3x9 2mfq 7hd4 w8Ol",
        "game.lan:3536/\\#k3x9-2mfq-7hd4-w801",
        "http://game.lan:3536/?fbclid=x#k3x9-2mfq-7hd4-w801&watch",
        "http://game.lan:3536/?join=0000-0000-0000-0000#k3x9-2mfq-7hd4-w801",
        "https://a.example/?join=game.lan:3536/#k3x9-2mfq-7hd4-w801",
        "https://a.example/#join=game.lan:3536/#k3x9-2mfq-7hd4-w801&watch",
        "https://a.example/#join=game.lan:3536/%23k3x9-2mfq-7hd4-w801",
        "game.lan:3536/k3x9-2mfq-7hd4-w801",
        "game.lan:3536/k3x9-2mfq-7hd4-w801#top",
        "  GAME.LAN:3536/K3X9-2MFQ-7HD4-W801\r\n",
        "game.lan:3536 / k3x9 2mfq 7hd4 w8Ol",
        "game.lan: 3536/k3x9-2mfq-7hd4-w801",
        "\"ws://game.lan:3536/k3x92mfq7hd4w801/\".",
        "<http://game.lan:3536/?join=k3x9-2mfq-7hd4-w801>",
        "HTTP://GAME.LAN:3536/?AUTOPILOT=HARD&JOIN=K3X9-2MFQ-7HD4-W801#top",
        "http://game.lan:3536/index.html?join=k3x9-2mfq-7hd4-w801?autopilot=easy",
        "http://game.lan:3536/?fbclid=x#join=k3x9-2mfq-7hd4-w801&watch",
        "http://game.lan:3536/?join=0000-0000-0000-0000#join=k3x9-2mfq-7hd4-w801",
        "http://game.lan:3536/k3x9-2mfq-7hd4-w801?utm_source=chat",
        "https://a.example/?join=game.lan%3A3536%2Fk3x9-2mfq-7hd4-w801",
    ] {
        assert_reads_as(text, PLAIN);
    }
    assert_reads_as(&MANY.to_uppercase().replace('-', " "), MANY);
}

#[test]
fn an_invite_survives_what_chat_programs_put_around_it() {
    let ipv6 = format!("[fd00::1]:3536/#{CODE}");
    for plain in [PLAIN, MANY, CHOSEN, &format!("nostr/#{CODE}"), &ipv6] {
        let link = plain.parse::<Invite>().unwrap();
        let link = link.link_from("https://a.example/play/");
        for text in [plain, &link] {
            for wrapping in [
                "bulwark join @ --name Ann",
                "[10:32] Ann: join me and/or watch @ thanks!",
                "Are you in? @?",
                "> @\r\n> see you",
                "**@**",
                "_@_",
                "~@~",
                "||@||",
                "```\n@\n```",
                "[@]",
                "[my game](@)",
                "[@](@)",
                "<@|my game>",
                "«\u{a0}@\u{a0}»",
                "来て「@」。",
                "👉@🔥",
                "\u{feff}\u{2068}@\u{2069}\u{200e}",
            ] {
                assert_reads_as(&wrapping.replace('@', text), plain);
            }
            assert_reads_as(&text.replace('-', "\u{2011}"), plain);
            assert_reads_as(&text.replace('/', "/\u{200b}"), plain);
            assert_reads_as(&text.replace("/or/", "/or/\n"), plain);
            assert_reads_as(&text.replace("-7hd4", "-\n7hd4"), plain);
        }
        let escaped = utf8_percent_encode(&link, percent_encoding::NON_ALPHANUMERIC);
        assert_reads_as(&format!("https://mail.example/?url={escaped}&n=1"), plain);
    }
    assert_reads_as(&format!("Invite:{MANY}"), MANY);
    assert_reads_as(&MANY.replacen("168.", "168.\n", 1), MANY);
}

#[test]
fn a_host_with_every_kind_of_way_fits_a_chat_line() {
    let addresses = [
        "192.168.1.20:3536",
        "85.10.20.30:3536",
        "[2001:db8::1]:3536",
    ];
    let ways = [Way::DefaultNostr].into_iter().chain(addresses.map(server));
    assert_eq!(invite(ways).to_string(), MANY);
    assert_eq!(invite([Way::DefaultNostr]).to_string().len(), 26);

    let mut longest = crate::nostr::WELL_KNOWN_RELAYS;
    longest.sort_by_key(|url| std::cmp::Reverse(url.len()));
    let chosen = longest[..4].iter().map(|url| relay(url));
    let ways = addresses.map(server).into_iter().chain(chosen);
    let text = invite(ways.chain([Way::DefaultNostr])).to_string();
    assert!(text.len() <= 200, "{text}");
}

#[test]
fn the_relays_that_a_host_chose_come_before_the_pool() {
    let ways = [
        server("10.0.0.1:3536"),
        relay("wss://a.example"),
        relay("wss://b.example:8443"),
        Way::DefaultNostr,
    ];
    assert_eq!(CHOSEN.parse::<Invite>().unwrap().ways(), ways);
}

#[test]
fn every_form_with_the_code_in_its_path_is_read() {
    for ways in [
        "192.168.1.20:3536",
        "wss://example.org/bulwark",
        "nostr",
        "192.168.1.20:3536/or/85.10.20.30_3536/or/nostr",
        "nostr/relay.example.org/or/nostr/ws/10.0.0.2_7000",
    ] {
        assert_reads_as(&format!("{ways}/{CODE}"), &format!("{ways}/#{CODE}"));
    }
}

#[test]
fn a_clicked_invite_leads_to_the_page_and_its_server_gets_no_code() {
    for text in [MANY, CHOSEN] {
        let (requested, code) = text.split_once('#').unwrap();
        let (server, path) = requested.split_at(requested.find('/').unwrap());
        assert_eq!(code, CODE);
        let link = relative_link(path).unwrap();
        let up = format!("./{}", "../".repeat(path.matches('/').count() - 1));
        let query = link.strip_prefix(&up).unwrap();
        assert!(query.starts_with('?') && !query.contains('#'), "{link}");
        assert_reads_as(&format!("http://{server}/{query}#{code}"), text);
    }
    for path in ["/", "/index.html", "/or/", "/or/nothing/"] {
        assert_eq!(relative_link(path), None, "{path}");
    }
}

#[test]
fn any_two_ways_come_back_from_the_text_and_from_links() {
    let ways = [
        server("10.0.0.1:80"),
        server("[fd00::1]:3536"),
        server("[ffff::ffff]"),
        server("wss://example.org/Signal"),
        server("localhost"),
        server("my_box.lan"),
        relay("wss://relay.example/Nostr"),
        relay("ws://10.0.0.2:7000"),
        Way::DefaultNostr,
    ];
    for (index, first) in ways.iter().enumerate() {
        for second in &ways[index..] {
            let invite = invite([first.clone(), second.clone()]);
            assert_eq!(invite.ways().first(), Some(first));
            assert_eq!(invite.ways().last(), Some(second));
            assert_eq!(invite.to_string().parse(), Ok(invite.clone()));
            for page in [&invite.server.page(), "https://example.net/play/?join=old"] {
                let link = invite.link_from(page);
                assert!(!link.split('#').next().unwrap().contains(CODE));
                assert_eq!(link.parse(), Ok(invite.clone()), "{link}");
            }
        }
    }
}

#[test]
fn a_released_path_with_the_word_or_in_it_is_one_server() {
    let invite: Invite = format!("wss://a.example/or/signal/{CODE}").parse().unwrap();
    assert_eq!(invite.ways(), [server("wss://a.example/or/signal")]);
}

#[test]
fn a_link_stays_readable_and_leaves_out_its_own_server() {
    for (invite, page, value) in [
        (PLAIN, "http://a.lan/", &*PLAIN.replace('#', "")),
        (PLAIN, "http://game.lan:3536/", CODE),
        (
            MANY,
            "http://192.168.1.20:3536/",
            &MANY[18..].replace('#', ""),
        ),
        (
            "[fd00::1]:80/k3x9-2mfq-7hd4-w801",
            "http://a.lan/",
            "%5Bfd00::1%5D:80/k3x9-2mfq-7hd4-w801",
        ),
    ] {
        let link = invite.parse::<Invite>().unwrap().link_from(page);
        assert_eq!(link, format!("{page}#join={value}"));
    }
}

#[test]
fn a_bad_invite_is_told_what_it_lacks() {
    let crowded: String = (1..=16).map(|port| format!("/or/a.lan_{port}")).collect();
    for (text, cause) in [
        (" ", "empty"),
        ("k3x9-2mfq-7hd4-w801", "lacks"),
        ("ws://game.lan:3536", "lacks"),
        ("game.lan:3536/k3x9-2mfq", "16 letters"),
        ("game.lan:3536/#k3x9-2mfq", "16 letters"),
        ("game.lan:3536/#", "no room"),
        ("#k3x9-2mfq-7hd4-w801", "host"),
        ("Come: game.lan:3536/k3x9-2mfq, quick!", "character"),
        ("game.lan:3536/k3x9-2mfq-7hd4-w8é0", "character"),
        ("game.lan:99999/k3x9-2mfq-7hd4-w801", "port"),
        ("\u{1b}[2J/k3x9-2mfq-7hd4-w801", "host"),
        ("ftp://game.lan/k3x9-2mfq-7hd4-w801", "starts with"),
        ("http://game.lan/?autopilot=hard", "no room"),
        (&format!("a.lan{crowded}/{CODE}"), "16 ways"),
        (&"x".repeat(2000), "too long"),
    ] {
        let message = text.parse::<Invite>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
