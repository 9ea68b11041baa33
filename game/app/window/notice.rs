//! Says what went wrong, until the player has read it.

use bulwark_client::clean_text::sentence;
use bulwark_words::text;

use super::{App, Next, Screen};

pub struct Notice {
    text: String,
}

impl Notice {
    pub fn boxed(error: &anyhow::Error) -> Box<dyn Screen> {
        Box::new(Self {
            text: sentence(error),
        })
    }
}

impl Screen for Notice {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let ui = &mut app.ui;
        let mut body = ui.page(&text!("window-notice"), 560.0);
        ui.paragraph(&mut body, &self.text);
        let row = ui.row(&mut body);
        let done = ui.primary(row, &text!("common-ok")) || ui.back();
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}
