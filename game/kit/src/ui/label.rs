//! What a widget is called: by a player, and in every language.

use bulwark_words::Text;

/// A message, or a player's own text, which is its own id.
pub trait Label {
    fn words(&self) -> &str;

    fn id(&self) -> &str {
        self.words()
    }
}

/// A label with an id of the caller's choice, where one message names several widgets.
pub struct Named<I, L>(pub I, pub L);

impl<I: AsRef<str>, L: Label> Label for Named<I, L> {
    fn words(&self) -> &str {
        self.1.words()
    }

    fn id(&self) -> &str {
        self.0.as_ref()
    }
}

impl Label for Text {
    fn words(&self) -> &str {
        self
    }

    fn id(&self) -> &str {
        Text::id(self)
    }
}

impl Label for str {
    fn words(&self) -> &str {
        self
    }
}

impl Label for String {
    fn words(&self) -> &str {
        self
    }
}

impl<L: Label + ?Sized> Label for &L {
    fn words(&self) -> &str {
        L::words(self)
    }

    fn id(&self) -> &str {
        L::id(self)
    }
}
