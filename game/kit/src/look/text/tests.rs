use super::*;

fn awkward_names() -> Vec<String> {
    let names = [
        "Ярослава Мудрая",
        "Λεωνίδας ο Σπαρτιάτης",
        "織田信長と豊臣秀吉",
        "صلاح الدين الأيوبي",
        "छत्रपति शिवाजी महाराज, 1674",
        "a\u{1b}[31m\0b\r\nc\u{202e}d",
        "👩‍👩‍👧‍👦🏰🏰🏰🏰🏰🏰",
    ];
    let long = [
        "W".repeat(100_000),
        "城".repeat(500),
        format!("Z{}algo", "\u{301}".repeat(5_000)),
    ];
    names.into_iter().map(String::from).chain(long).collect()
}

#[test]
fn a_line_shrinks_only_if_that_saves_it_from_being_cut() {
    let (style, text) = (Text::body(20.0), "Medium warlord");
    let sizes = [1.0, 0.9, 0.5].map(|share| {
        let shrunk = style.within(style.width(text) * share).shrunk_for(text);
        (shrunk.size < style.size, shrunk.fit(text) == text)
    });
    assert_eq!(sizes, [(false, true), (true, true), (false, false)]);
}

#[test]
fn no_name_is_wider_than_its_room() {
    for name in awkward_names() {
        for style in [Text::body(18.0), Text::bold(11.0), Text::display(90.0)] {
            for room in [0.0, 5.0, 40.0, 200.0] {
                assert!(
                    style.within(room).width(&name) <= room + 0.2,
                    "{room}: {name:.20}"
                );
            }
        }
    }
}

#[test]
fn only_text_that_overflows_gets_an_ellipsis() {
    let style = Text::body(18.0);
    let style = style.within(style.width("Eleanor"));
    assert_eq!(style.fit("Eleanor"), "Eleanor");
    let cut = style.fit("Eleanor of Aquitaine");
    assert!(cut.starts_with("Ele") && cut.ends_with(ELLIPSIS), "{cut}");
}

#[test]
fn wrapping_keeps_every_letter_within_the_width() {
    let style = Text::body(18.0);
    for name in awkward_names() {
        let lines = style.wrap(&name, 90.0);
        assert!(
            lines.iter().all(|line| style.width(line) <= 90.0),
            "{name:.20}"
        );
        assert_eq!(
            lines.concat().replace(' ', ""),
            name.replace([' ', '\r', '\n'], "")
        );
    }
    assert_eq!(
        style.wrap("hold the wall\n\nnow", style.width("hold the")),
        ["hold the", "wall", "", "now"]
    );
    assert_eq!(style.wrap("ab", 0.0), ["a", "b"]);
}

#[test]
fn lines_break_where_their_script_allows() {
    let style = Text::body(18.0);
    for (text, room_for, expected) in [
        (
            "王を守れ。壁を守れ。",
            "王を守れ",
            &["王を守", "れ。壁を", "守れ。"][..],
        ),
        ("守住「城墙」", "守住「", &["守住", "「城", "墙」"]),
        (
            "la, le roi\u{a0}!",
            "la, le roi ",
            &["la, le", "roi\u{a0}!"],
        ),
        ("राजा की रक्षा", "राजा की र", &["राजा की", "रक्षा"]),
    ] {
        assert_eq!(style.wrap(text, style.width(room_for) + 0.5), expected);
    }
}

#[test]
fn a_title_keeps_to_one_face() {
    let [display, bold] = [Text::display(30.0), Text::bold(30.0)];
    assert_eq!(display.width("Tron 2: ферзь"), bold.width("Tron 2: ферзь"));
    assert_ne!(display.width("Tron 2: épée"), bold.width("Tron 2: épée"));
}

#[test]
fn control_characters_take_no_room() {
    let style = Text::body(18.0);
    assert_eq!(style.width("a\0\u{7}\u{202e}\u{200b}b"), style.width("ab"));
}

#[test]
fn a_phrase_in_another_script_goes_to_the_system_whole() {
    let runs = |text| -> Vec<&str> {
        let run = |placed: Placed<'static>| match placed.shape {
            Shape::Run(run, _) => Some(run),
            Shape::Glyph(..) => None,
        };
        Text::body(18.0).place(text).filter_map(run).collect()
    };
    assert_eq!(runs("Ada: صلاح 2 الدين and 織田!"), ["صلاح 2 الدين", "織田"]);
    assert_eq!(runs("ש\u{202e}ל"), ["ש", "ל"]);
}

#[test]
fn no_text_is_too_small_to_read() {
    assert_eq!(
        Text::bold(6.0).width("Ada"),
        Text::bold(MIN_SIZE).width("Ada")
    );
}

#[test]
fn every_face_shows_latin_greek_and_cyrillic() {
    for style in [Text::body(18.0), Text::bold(18.0), Text::display(18.0)] {
        assert!(
            style
                .place("Łódź Việt Ωμέγα Їжак…→")
                .all(|placed| matches!(placed.shape, Shape::Glyph(..)))
        );
    }
}
