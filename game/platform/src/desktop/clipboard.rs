//! The system's clipboard, through arboard. Another program may be frozen while it holds that, so
//! each request has a thread.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use anyhow::Result;
use arboard::{Clipboard, Error};

/// On X11 a copied text lasts only as long as a connection of the program that copied it.
static KEPT: Mutex<Option<Clipboard>> = Mutex::new(None);

/// The answer to a request.
pub struct Reply<T>(Receiver<Result<T>>);

impl<T: Send + 'static> Reply<T> {
    fn to(request: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        std::thread::spawn(move || sender.send(request()).ok());
        Self(receiver)
    }

    /// Gives it once, when it has come.
    pub fn take(&mut self) -> Option<Result<T>> {
        self.0.try_recv().ok()
    }
}

pub fn write(text: &str) -> Reply<()> {
    let text = text.to_owned();
    Reply::to(|| {
        let mut clipboard = Clipboard::new()?;
        clipboard.set_text(text)?;
        if let Ok(mut kept) = KEPT.lock() {
            *kept = Some(clipboard);
        }
        Ok(())
    })
}

/// The text is empty if the clipboard holds none.
pub fn read() -> Reply<String> {
    Reply::to(|| match Clipboard::new()?.get_text() {
        Err(Error::ContentNotAvailable) => Ok(String::new()),
        text => Ok(text?),
    })
}

/// A desktop lets a program copy at any time, so it need not know.
pub fn expect_copy_at(_button: [f32; 4], _text: &str) {}
