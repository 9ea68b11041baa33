//! Words for the typed errors of the layers below, which know no language.

mod session;
mod sim;
mod transport;

use std::error::Error;

use bulwark_session::{CloseReason, Denied, EndReason, Refusal};
use bulwark_transport::nostr::NostrError;
use bulwark_words::{Text, text};

/// Something that went wrong, and that a player may be told.
pub trait Problem {
    fn text(&self) -> Text;
}

/// With all of its causes.
impl Problem for anyhow::Error {
    fn text(&self) -> Text {
        let chain = self.chain().map(word);
        let whole = chain.reduce(|problem, cause| text!("common-because", problem, cause));
        whole.unwrap_or_default()
    }
}

fn word(error: &(dyn Error + 'static)) -> Text {
    fn typed<P: Problem + Error + 'static>(error: &(dyn Error + 'static)) -> Option<Text> {
        error.downcast_ref().map(P::text)
    }
    let kinds = [
        typed::<Text>,
        typed::<bulwark_transport::Error>,
        typed::<bulwark_sim::Error>,
        typed::<NostrError>,
        typed::<Denied>,
        typed::<Refusal>,
        typed::<CloseReason>,
        typed::<EndReason>,
    ];
    let known = kinds.iter().find_map(|kind| kind(error));
    known.unwrap_or_else(|| Text::plain(error.to_string()))
}

impl Problem for Text {
    fn text(&self) -> Text {
        self.clone()
    }
}

impl Problem for str {
    fn text(&self) -> Text {
        Text::plain(self)
    }
}

impl Problem for String {
    fn text(&self) -> Text {
        Text::plain(self)
    }
}

impl<P: Problem + ?Sized> Problem for &P {
    fn text(&self) -> Text {
        P::text(self)
    }
}

#[cfg(test)]
mod tests {
    use bulwark_transport::Invite;
    use bulwark_words::{Language, use_language};

    use super::*;
    use crate::clean_text::sentence;

    #[test]
    fn a_typed_error_is_worded_wherever_it_stands_in_a_chain() {
        let error = anyhow::Error::from("".parse::<Invite>().unwrap_err());
        let error = error.context(text!("file-cannot-read", file = "a.txt"));
        assert_eq!(error.text().english(), format!("{error:#}"));

        use_language(Language::best_for(["ja"]));
        let shown = sentence(&error);
        assert!(shown.contains("a.txt") && shown.ends_with('。'), "{shown}");
        for english in ["cannot", "invite", "empty"] {
            assert!(!shown.contains(english), "{shown}");
        }
    }
}
