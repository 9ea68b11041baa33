//! Variants, and the list of what is unusual about a match.

use bulwark_sim::{Arena, Assists, Change, Mode, NO_INPUTS, Setup, State, Variant, Variants};

use super::{MIXED, siege};

fn with(mut setup: Setup, variants: &[Variant]) -> Setup {
    let mut options = setup.options;
    options.variants = variants.iter().copied().collect();
    setup.set_options(options);
    setup
}

fn usual() -> Setup {
    siege(1, MIXED, Arena::COURTYARD)
}

#[test]
fn each_variant_changes_the_match_and_no_other_variant() {
    let length = |setup: Setup| {
        [1, 2, 3, 4].map(|seed| {
            let mut state = State::new(setup.for_next_match(seed)).unwrap();
            while state.winner().is_none() {
                state.step(&NO_INPUTS);
            }
            state.tick()
        })
    };
    let keys = |variants: &[Variant]| {
        let mut plain = usual();
        plain.tuning = with(usual(), variants).tuning;
        plain.changes()
    };
    let mut each = Vec::new();
    for &variant in Variant::ALL {
        assert_ne!(
            length(with(usual(), &[variant])),
            length(usual()),
            "{variant}"
        );
        assert_eq!(
            variant.name().to_uppercase().parse::<Variant>().unwrap(),
            variant
        );
        assert_eq!(serde_json::json!(variant), variant.name());
        each.extend(keys(&[variant]));
    }
    let all = keys(Variant::ALL);
    assert!(all.len() == each.len() && each.iter().all(|change| all.contains(change)));
}

#[test]
fn turning_variants_on_and_off_keeps_a_hosts_tuning() {
    let mut tuned = usual();
    tuned.tuning = tuned.tuning.with_overrides("ball_speed = 700").unwrap();
    let varied = with(tuned, Variant::ALL);
    assert_eq!(
        (
            varied.tuning.ball_speed,
            varied.tuning.siege.unwrap().returns
        ),
        (700, 0)
    );
    assert_eq!(with(varied, &[]), tuned);

    let mut overruled = varied;
    overruled.tuning = varied.tuning.with_overrides("siege.returns = 2").unwrap();
    assert_eq!(State::new(overruled).unwrap().setup(), &overruled);
}

#[test]
fn every_unusual_rule_is_listed() {
    assert_eq!(usual().changes(), []);
    let mut setup = with(usual(), &[Variant::Mortal]);
    setup.tuning = setup
        .tuning
        .with_overrides("hard.aims = false\nsiege.rest = 0")
        .unwrap();
    (setup.options.balls, setup.options.runes, setup.assists[2]) = (1, true, Assists::FULL);
    let rest = usual().tuning.siege.unwrap().rest.to_string();
    let tuning = |key: &str, value: &str, usual: &str| Change::Tuning {
        key: key.into(),
        value: value.into(),
        usual: usual.into(),
    };
    assert_eq!(
        setup.changes(),
        [
            Change::OneBall,
            tuning("hard.aims", "false", "true"),
            tuning("siege.rest", "0", &rest),
        ]
    );

    setup.options.mode = Mode::Classic;
    assert_eq!(setup.changes(), [Change::OneBall]);
    let classic = setup.settled();
    assert_eq!(
        (classic.options.variants, classic.assists),
        (Variants::default(), Default::default())
    );
}
