//! Which language suits someone's wishes.

use unic_langid::LanguageIdentifier;

/// A BCP 47 tag as it is usually written, from any case or from a POSIX name such as `pt_BR.UTF-8`.
pub fn tidy_tag(tag: &str) -> Option<String> {
    parse(tag).map(|parsed| parsed.to_string())
}

fn parse(tag: &str) -> Option<LanguageIdentifier> {
    let tag = tag.split(['.', '@', ';']).next()?.trim().replace('_', "-");
    // A subtag of one letter starts the extensions, which choose no language.
    let subtags: Vec<_> = tag.split('-').take_while(|part| part.len() > 1).collect();
    let has_language = (2..=3).contains(&subtags.first()?.len());
    subtags.join("-").parse().ok().filter(|_| has_language)
}

/// Chinese is asked for by region, and offered by script.
fn script(tag: &LanguageIdentifier) -> Option<&str> {
    let region = tag.region.as_ref().map(|region| region.as_str());
    match (&tag.script, tag.language.as_str(), region) {
        (Some(script), ..) => Some(script.as_str()),
        (None, "zh", Some("TW" | "HK" | "MO")) => Some("Hant"),
        (None, "zh", _) => Some("Hans"),
        _ => None,
    }
}

/// The best of `offered` for the first wish that any of them meets.
pub fn negotiate(
    wishes: impl IntoIterator<Item = impl AsRef<str>>,
    offered: &[impl AsRef<str>],
) -> Option<String> {
    let best_for = |wish: LanguageIdentifier| {
        let distance = |offer: &str| {
            let offer = parse(offer).filter(|offer| offer.language == wish.language)?;
            Some((
                script(&offer) != script(&wish),
                offer.region != wish.region,
                offer.region.is_some(),
            ))
        };
        let offers = offered.iter().map(AsRef::as_ref);
        let ranked = offers.filter_map(|offer| Some((distance(offer)?, offer)));
        ranked.min().map(|(_, offer)| offer.to_owned())
    };
    wishes
        .into_iter()
        .find_map(|wish| best_for(parse(wish.as_ref())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wish_finds_its_language_however_it_is_written() {
        let offered = ["en", "es", "pt", "pt-PT", "zh-Hans", "zh-Hant"];
        for (wishes, expected) in [
            ("pt-BR", Some("pt")),
            ("pt_PT.UTF-8@euro", Some("pt-PT")),
            (" ES-mx ", Some("es")),
            ("es-419-u-nu-latn", Some("es")),
            ("zh", Some("zh-Hans")),
            ("zh_CN.GB18030", Some("zh-Hans")),
            ("zh-SG", Some("zh-Hans")),
            ("zh-TW", Some("zh-Hant")),
            ("zh-HK", Some("zh-Hant")),
            ("zh-hant", Some("zh-Hant")),
            ("zh-Hans-HK", Some("zh-Hans")),
            ("sv,es;q=0.8,en;q=0.5", Some("es")),
            ("en-GB,es", Some("en")),
            ("C.UTF-8,POSIX,,../en,sv", None),
        ] {
            let found = negotiate(wishes.split(','), &offered);
            assert_eq!(found.as_deref(), expected, "{wishes}");
        }
    }
}
