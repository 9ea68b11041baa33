//! Turns the ways in which a window can fail to open into messages.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};

const REMEDY: &str = "Run Bulwark from a desktop session (Wayland needs XWayland), \
    or use a command that needs no window, such as `simulate` or `host --headless`";
const SLOW_DISPLAY: Duration = Duration::from_secs(8);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Fails if there is plainly no display, so that a command can stop before it does anything else.
pub fn check() -> Result<()> {
    if cfg!(target_os = "linux") && display_name().is_empty() {
        bail!("there is no display to open a window on: DISPLAY is not set. {REMEDY}");
    }
    Ok(())
}

/// Runs `open`, which must call its argument once the window is up.
///
/// miniquad reports a dead display, a missing library and missing OpenGL by panicking.
pub fn open_window(open: impl FnOnce(Box<dyn FnOnce()>)) -> Result<()> {
    check()?;
    let is_open = Arc::new(AtomicBool::new(false));
    let [for_hook, for_watch, for_window] = [(); 3].map(|()| Arc::clone(&is_open));
    let (usual_hook, window_thread) = (panic::take_hook(), std::thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if for_hook.load(Ordering::Relaxed) || std::thread::current().id() != window_thread {
            tracing::error!("{info}");
            usual_hook(info);
        }
    }));
    std::thread::spawn(move || {
        std::thread::sleep(SLOW_DISPLAY);
        if !for_watch.load(Ordering::Relaxed) {
            eprintln!(
                "The display {} has not answered yet. Ctrl+C stops waiting.",
                display_name()
            );
        }
    });

    let opened = Box::new(move || {
        for_window.store(true, Ordering::Relaxed);
        catch_interrupts();
    });
    let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| open(opened))) else {
        return Ok(());
    };
    if is_open.load(Ordering::Relaxed) {
        panic::resume_unwind(panic);
    }
    let cause = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    let cause = match cause {
        Some(cause) if cause.contains("XOpenDisplay") => "nothing answers there, or it refused us",
        Some(cause) => cause,
        None => "it has no OpenGL",
    };
    bail!(
        "cannot open a window on the display {}: {cause}. {REMEDY}",
        display_name()
    )
}

/// A desktop never takes the graphics context away.
pub fn graphics_generation() -> Option<u32> {
    Some(0)
}

/// Whether Ctrl+C or the system has asked the process to end.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// The first signal closes the window as its own button does. A second does not wait for that.
fn catch_interrupts() {
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    };
    // This fails only where the command has a handler of its own.
    ctrlc::set_handler(handler).ok();
}

fn display_name() -> String {
    std::env::var("DISPLAY")
        .unwrap_or_default()
        .escape_debug()
        .to_string()
}
