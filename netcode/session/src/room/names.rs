//! Names that tell people apart.

/// Short enough for the number to show wherever names are cut.
const STEM_CHARS: usize = 20;

fn stem(name: &str) -> &str {
    let end = name.char_indices().nth(STEM_CHARS);
    name[..end.map_or(name.len(), |(at, _)| at)].trim()
}

/// Whether `shown` is `requested`, or that with a number.
pub(super) fn is_form_of(shown: &str, requested: &str) -> bool {
    let number = (shown.strip_prefix(stem(requested))).and_then(|rest| rest.strip_prefix(' '));
    shown == requested || number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Each name that is requested, with a number if it is `taken`. A person keeps the form that was
/// `shown` before.
pub(super) fn distinct(requested: &[String], shown: &[String], taken: &[&String]) -> Vec<String> {
    let plain = |name: &str| name.trim().to_lowercase();
    let mut taken: Vec<_> = taken.iter().map(|name| plain(name)).collect();
    let choose = |(person, request): (usize, &String)| {
        let kept = shown.get(person).filter(|name| is_form_of(name, request));
        let numbered = (2..).map(|number| format!("{} {number}", stem(request)));
        let name = (kept.into_iter().chain([request]).cloned().chain(numbered))
            .find(|name| name.is_empty() || !taken.contains(&plain(name)))
            .unwrap_or_default();
        taken.push(plain(&name));
        name
    };
    requested.iter().enumerate().map(choose).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(requested: &[&str], shown: &[&str], taken: &[&str]) -> Vec<String> {
        let [requested, shown, taken] = [requested, shown, taken]
            .map(|names| names.iter().map(ToString::to_string).collect::<Vec<_>>());
        distinct(&requested, &shown, &taken.iter().collect::<Vec<_>>())
    }

    #[test]
    fn a_name_that_is_taken_gets_the_lowest_free_number_and_keeps_it() {
        let taken = ["ADA ", "Ada 2"];
        assert_eq!(
            named(&["Ada", "Ada", "Bo"], &[], &taken),
            ["Ada 3", "Ada 4", "Bo"]
        );
        assert_eq!(named(&["Ada"], &["Ada 3"], &[]), ["Ada 3"]);
        assert_eq!(named(&["Adam"], &["Ada 3"], &taken), ["Adam"]);
    }

    #[test]
    fn a_long_name_makes_way_for_its_number() {
        let long = "é".repeat(64);
        assert_eq!(named(&[&long], &[], &[&long]), ["é".repeat(20) + " 2"]);
    }
}
