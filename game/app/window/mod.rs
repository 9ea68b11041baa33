//! The window: one loop over a stack of screens.

mod app;
mod demo;
mod desk;
mod full_screen;
mod icon;
mod language;
mod notice;
mod pace;

use std::cell::Cell;
use std::rc::Rc;

use anyhow::Result;
use bulwark_kit::ui::View;
use bulwark_platform::{display, input};
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

pub use app::App;
pub use notice::Notice;

/// One thing that fills the window, such as a menu or a match.
pub trait Screen {
    /// Takes one frame's input and draws the frame.
    fn frame(&mut self, app: &mut App) -> Next;

    /// Called once as the screen leaves the stack, also when the window closes.
    fn close(&mut self, _app: &mut App) {}
}

/// What follows a frame.
pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Returns to the screen below, or closes the window if there is none.
    Back,
    Quit,
    /// Like `Back`, and tells the player why. From the last screen, the command fails with it.
    Fail(anyhow::Error),
}

/// Opens the window on the screen that `first` makes.
///
/// Natively this returns when the window closes. In a browser it returns at once.
pub fn run(first: impl FnOnce(&mut App) -> Result<Box<dyn Screen>> + 'static) -> Result<()> {
    let failure = Rc::new(Cell::new(None));
    let report = Rc::clone(&failure);
    let open = move |opened: Box<dyn FnOnce()>| {
        macroquad::Window::from_config(config(), async move {
            opened();
            report.set(show(first).await.err());
        });
    };
    display::open_window(open)?;
    failure.take().map_or(Ok(()), Err)
}

fn config() -> Conf {
    Conf {
        window_title: "Bulwark".to_owned(),
        window_width: 1200,
        window_height: 760,
        high_dpi: true,
        icon: Some(icon::icon()),
        platform: Platform {
            linux_wm_class: "bulwark",
            ..Platform::default()
        },
        ..Conf::default()
    }
}

async fn show(first: impl FnOnce(&mut App) -> Result<Box<dyn Screen>>) -> Result<()> {
    tracing::info!("window opened");
    prevent_quit();
    let mut app = App::new();
    // Each screen is kept with the view of the one below it.
    let mut stack = vec![(first(&mut app)?, View::default())];
    let mut failure = None;
    while let Some((screen, _)) = stack.last_mut() {
        app.begin_frame();
        let next = screen.frame(&mut app);
        app.end_frame();
        let next = if is_quit_requested() || display::interrupted() {
            Next::Quit
        } else {
            next
        };
        let (leaving, coming) = match next {
            Next::Stay => (0, None),
            Next::Push(screen) => (0, Some(screen)),
            Next::Replace(screen) => (1, Some(screen)),
            Next::Back => (1, None),
            Next::Quit => (stack.len(), None),
            Next::Fail(error) if stack.len() == 1 => {
                failure = Some(error);
                (1, None)
            }
            Next::Fail(error) => (1, Some(Notice::boxed(&error))),
        };
        for (mut screen, below) in stack.split_off(stack.len() - leaving).into_iter().rev() {
            screen.close(&mut app);
            app.ui.swap_view(below);
        }
        if let Some(screen) = coming {
            stack.push((screen, app.ui.swap_view(View::default())));
        }
        input::catch_back(stack.len() > 1);
        app.rest();
        next_frame().await;
    }
    failure.map_or(Ok(()), Err)
}
