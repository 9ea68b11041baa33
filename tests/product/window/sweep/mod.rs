//! Every screen, on a phone either way up and on a desktop, in every language and text size.

mod accented;
mod faults;
mod walk;
mod ways;

use std::path::Path;

use bulwark_words::Text;

use crate::structure::sources;
use walk::Walk;
use ways::WAYS;

const UPRIGHT: (u32, u32) = (390, 844);
const ON_ITS_SIDE: (u32, u32) = (667, 331);
const DESKTOP: (u32, u32) = (800, 600);

/// Three of these, with each `share` from 0 to 2, see every menu once.
fn sample(size: (u32, u32), text_size: u32, language: &'static str, share: usize) {
    let mut walk = Walk::new(size, text_size, language);
    walk.menus(WAYS, |number| number % 3 == share);
    walk.staged(|number| number % 12 == share);
    walk.finish();
}

#[test]
fn a_third_of_the_screens_suit_an_upright_phone_in_large_german() {
    sample(UPRIGHT, 200, "de", 0);
}

#[test]
fn a_third_of_the_screens_suit_a_phone_on_its_side_in_japanese() {
    sample(ON_ITS_SIDE, 100, "ja", 1);
}

#[test]
fn a_third_of_the_screens_suit_a_desktop_and_have_no_stray_word() {
    sample(DESKTOP, 100, accented::TAG, 2);
}

/// The ids of the headings that the code gives its pages.
fn headings() -> Vec<String> {
    let screens = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("game/app"));
    let calls = screens
        .iter()
        .flat_map(|(_, text)| text.split(".page(&text!(\"").skip(1));
    calls
        .filter_map(|rest| Some(rest.split_once("\")")?.0.to_owned()))
        .collect()
}

fn whole(size: (u32, u32), text_size: u32) {
    let mut walk = Walk::new(size, text_size, accented::TAG);
    walk.tries_every_language = true;
    walk.tuning();
    walk.menus(WAYS, |_| true);
    walk.results();
    walk.staged(|_| true);
    let mut missed = headings();
    assert!(missed.len() > 20, "the code was not read");
    missed.retain(|id| !walk.english.contains(&Text::new(id.clone()).english()));
    walk.finish();
    assert!(missed.is_empty(), "no way leads to the pages {missed:?}");
}

#[test]
#[ignore = "run by tests/shipping"]
fn every_screen_suits_an_upright_phone() {
    whole(UPRIGHT, 100);
}

#[test]
#[ignore = "run by tests/shipping"]
fn every_screen_suits_an_upright_phone_at_the_largest_text() {
    whole(UPRIGHT, 200);
}

#[test]
#[ignore = "run by tests/shipping"]
fn every_screen_suits_a_phone_on_its_side() {
    whole(ON_ITS_SIDE, 100);
}

#[test]
#[ignore = "run by tests/shipping"]
fn every_screen_suits_a_phone_on_its_side_at_the_largest_text() {
    whole(ON_ITS_SIDE, 200);
}

#[test]
#[ignore = "run by tests/shipping"]
fn every_screen_suits_a_desktop() {
    whole(DESKTOP, 100);
}

#[test]
#[ignore = "run by tests/shipping"]
fn every_screen_suits_a_desktop_at_the_largest_text() {
    whole(DESKTOP, 200);
}
