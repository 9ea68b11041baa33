use std::sync::Arc;

use crate::*;

const RUSSIAN: &str = "
common-back = Назад
common-decimal-mark = ,
common-list-and = { $first } и { $next }
common-percent = { $misspelt } %
walls = { $count ->
    [one] { $count } стена
    [few] { $count } стены
    [many] { $count } стен
   *[other] { $count } стены
}
";

fn read_russian() {
    use_language(Arc::new(Language::new("ru", [RUSSIAN.into()])));
}

#[test]
fn a_kept_text_follows_the_language_and_stays_english_for_a_log() {
    let text = text!("common-setting", name = "Ada", value = text!("common-back"));
    let before = text.as_str();
    read_russian();
    assert_eq!([before, &text], ["Ada: Back", "Ada: Назад"]);
    assert_eq!(text.english(), before);
    assert_eq!(in_english(|| text.to_string()), before);
    assert_eq!(text.to_string(), "Ada: Назад");
}

#[test]
fn numbers_take_the_plural_and_the_decimal_mark_of_the_language() {
    read_russian();
    let walls = [1, 3, 11, 21].map(|count| text!("walls", count));
    assert_eq!(walls, ["1 стена", "3 стены", "11 стен", "21 стена"]);
    assert_eq!(text!("walls", count = Decimal(1.0, 1)), "1,0 стены");
    for count in [f64::NAN, f64::INFINITY, f64::MAX, 1e-30, -0.5, -2.0] {
        assert!(text!("walls", count).contains(" стен"), "{count}");
    }
}

#[test]
fn english_stands_in_for_a_missing_or_faulty_message() {
    read_russian();
    assert_eq!(text!("common-cancel"), "Cancel");
    assert_eq!(text!("common-percent", value = 5), "5%");
}

#[test]
fn a_players_text_is_never_read_as_a_message() {
    for name in ["common-back", "{ common-back }", "007", ""] {
        assert_eq!(Text::plain(name), name);
        assert_eq!(and_list([name, name]), *format!("{name} and {name}"));
    }
}

#[test]
fn lists_are_joined_as_the_language_does() {
    read_russian();
    let lists = [0, 1, 2, 3].map(|count| and_list(&["A", "B", "C"][..count]));
    assert_eq!(lists, ["", "A", "A и B", "A, B и C"]);
}

#[test]
fn a_family_finds_its_members_by_name() {
    assert_eq!(text_of("common", "Decimal_mark"), ".");
    assert_eq!(try_text_of("common", "nothing"), None);
}

#[test]
fn a_script_gets_its_messages_with_their_variables_left_in() {
    let messages = Language::english().messages("common-perc");
    assert_eq!(messages, [("common-percent".into(), "{$value}%".into())]);
}
