//! The controller's page, in the language of the phone that asks for it.

use bulwark_words::Language;

/// More wishes than a browser sends.
const MAX_LANGUAGES: usize = 16;

/// The contents of `assets/controller`, which the game supplies.
#[derive(Clone, Copy)]
pub struct PageFiles {
    /// Has `{{ID}}` where a message goes, `{{language}}`, and `{{words}}` for all of them as JSON.
    pub html: &'static str,
    pub script: &'static str,
    pub style: &'static str,
}

impl PageFiles {
    /// `accepted` is an `Accept-Language` header, in which browsers put the favourite first.
    pub fn worded_for(&self, accepted: &str) -> String {
        let wishes = accepted.split(',').take(MAX_LANGUAGES);
        let language =
            Language::best_for(wishes.flat_map(|it| it.split(';').next()).map(str::trim));
        fill(self.html, language.tag(), language.messages("controller-"))
    }
}

fn fill(html: &str, tag: &str, messages: Vec<(String, String)>) -> String {
    let mut page = html.replace("{{language}}", tag);
    let mut words = serde_json::Map::new();
    for (id, wording) in messages {
        let escaped = (wording.replace('&', "&amp;").replace('<', "&lt;")).replace('"', "&quot;");
        page = page.replace(&format!("{{{{{id}}}}}"), &escaped);
        words.insert(id, wording.into());
    }
    let words = serde_json::Value::from(words).to_string();
    page.replace("{{words}}", &words.replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_stays_text_wherever_it_goes() {
        let html = r#"<p lang="{{language}}" title="{{a}}"><script>{{words}}</script>"#;
        let page = fill(html, "de", vec![("a".into(), "\"</script>&".into())]);
        let expected = r#"<p lang="de" title="&quot;&lt;/script>&amp;"><script>{"a":"\"\u003c/script>&"}</script>"#;
        assert_eq!(page, expected);
    }
}
