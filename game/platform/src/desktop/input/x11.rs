//! A second connection to the X server, which hears the keys sent to the game's window and no others.
//!
//! miniquad keeps a key's place to itself and has no input method, so under its events a Russian
//! keyboard cannot say which key went up, and a dead key does nothing.

#![allow(unsafe_code, reason = "input methods exist only in Xlib, a C library")]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::zeroed;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{self, Display, Window, XEvent, XIC, XKeyEvent, Xlib};
use xkeysym::Keysym;

use super::places;
use crate::input::{KeyEvent, Modifiers, Place};
use crate::target::x11::Connection;

const CORE_KEYBOARD: u32 = 0x100;
const MAX_COMMITTED_BYTES: usize = 1024;

/// Set when the input method's own process ends, which frees its context.
static METHOD_ENDED: AtomicBool = AtomicBool::new(false);

/// The connection lasts as long as the process, so `display` is valid in every call.
pub struct Keyboard {
    x: Xlib,
    display: *mut Display,
    window: Window,
    /// Opened when text is first expected, since that reads the whole table of accents.
    context: Option<XIC>,
    expects_text: bool,
    /// What the keys were last said to type.
    labels: Vec<Option<char>>,
}

impl Keyboard {
    /// Call this on the window's thread. `None` without GLX, or with key codes that are not a PC's.
    pub fn open() -> Option<Self> {
        let Connection {
            x, display, window, ..
        } = Connection::open()?;
        let keyboard = Self {
            x,
            display,
            window,
            context: None,
            expects_text: false,
            labels: Vec::new(),
        };
        if keyboard.symbol(places::RETURN, 0) != Keysym::Return {
            return None;
        }
        let events = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        // SAFETY: the window has just answered.
        unsafe {
            (keyboard.x.XSelectInput)(display, window, events);
            (keyboard.x.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            (keyboard.x.XSync)(display, xlib::False);
        }
        Some(keyboard)
    }

    /// Only while text is expected do keys pass through the input method.
    pub fn expect_text(&mut self, at: Option<[f32; 2]>) {
        if std::mem::replace(&mut self.expects_text, at.is_some()) == at.is_some() {
            return;
        }
        self.context = self.live_context().or_else(|| self.open_context());
        self.focus_context(self.expects_text);
    }

    /// What has happened since the last call. `stirred` says that miniquad has had a key, a click
    /// or a change of focus. Waiting for that keeps keys from overtaking the click before them.
    pub fn poll(&mut self, stirred: bool) -> Vec<KeyEvent> {
        let mut events = Vec::new();
        if !(stirred || self.expects_text || self.labels.is_empty()) {
            return events;
        }
        // SAFETY: events and states are plain data, and each event is read as the kind that it is.
        unsafe {
            // The answer also brings in every event that miniquad has had.
            let mut state: xlib::XkbStateRec = zeroed();
            (self.x.XkbGetState)(self.display, CORE_KEYBOARD, &mut state);
            while (self.x.XPending)(self.display) > 0 {
                let mut event: XEvent = zeroed();
                (self.x.XNextEvent)(self.display, &mut event);
                let kind = event.get_type();
                let is_key = matches!(kind, xlib::KeyPress | xlib::KeyRelease);
                let taken =
                    (self.expects_text || !is_key) && (self.x.XFilterEvent)(&mut event, 0) != 0;
                match kind {
                    xlib::KeyPress if !taken => self.press(&mut event.key, &mut events),
                    xlib::KeyRelease => events.push(KeyEvent::Up(self.place_of(&event.key))),
                    xlib::FocusIn => self.focus_context(self.expects_text),
                    xlib::FocusOut => {
                        self.focus_context(false);
                        events.push(KeyEvent::LetGo);
                    }
                    xlib::MappingNotify => {
                        (self.x.XRefreshKeyboardMapping)(&mut event.mapping);
                    }
                    _ => {}
                }
            }
            let layout = self.layout(state.group.into());
            let labels: Vec<_> = layout.iter().map(|place| place.letter).collect();
            if std::mem::replace(&mut self.labels, labels) != self.labels {
                events.extend(layout.into_iter().map(KeyEvent::Label));
            }
        }
        events
    }

    /// What each key types in the first of the player's layouts, by which miniquad names keys.
    pub fn first_layout(&self) -> Vec<Place> {
        self.layout(0)
    }

    fn layout(&self, group: c_int) -> Vec<Place> {
        places::typing_keys()
            .map(|(keycode, _)| places::place(keycode, self.symbol(keycode, group)))
            .collect()
    }

    fn symbol(&self, keycode: u8, group: c_int) -> Keysym {
        // SAFETY: a code or group that is out of range gives no symbol.
        let in_group =
            |group| unsafe { (self.x.XkbKeycodeToKeysym)(self.display, keycode, group, 0) };
        let symbol = Some(in_group(group)).filter(|symbol| *symbol != 0);
        Keysym::new(symbol.unwrap_or_else(|| in_group(0)) as u32)
    }

    fn place_of(&self, key: &XKeyEvent) -> Place {
        let (keycode, group) = (key.keycode as u8, (key.state >> 13 & 3) as c_int);
        places::place(keycode, self.symbol(keycode, group))
    }

    fn press(&self, key: &mut XKeyEvent, events: &mut Vec<KeyEvent>) {
        let held = |mask| key.state & mask != 0;
        let modifiers = Modifiers {
            shift: held(xlib::ShiftMask),
            ctrl: held(xlib::ControlMask),
            alt: held(xlib::Mod1Mask),
            logo: held(xlib::Mod4Mask),
        };
        // Composed text comes as a press of no key.
        if key.keycode != 0 {
            events.push(KeyEvent::Down(self.place_of(key), modifiers));
        }
        if !modifiers.ctrl && !modifiers.logo {
            events.push(KeyEvent::Text(self.text_of(key)));
        }
    }

    fn text_of(&self, key: &mut XKeyEvent) -> String {
        let (mut bytes, mut symbol, mut status) = ([0_u8; MAX_COMMITTED_BYTES], 0, 0);
        let (buffer, room) = (bytes.as_mut_ptr().cast::<c_char>(), bytes.len() as c_int);
        let Some(context) = self.live_context().filter(|_| self.expects_text) else {
            // SAFETY: the buffer has that much room.
            unsafe { (self.x.XLookupString)(key, buffer, room, &mut symbol, null_mut()) };
            return Keysym::new(symbol as u32).key_char().into_iter().collect();
        };
        // SAFETY: likewise, and the context is live.
        let length = unsafe {
            (self.x.Xutf8LookupString)(context, key, buffer, room, &mut symbol, &mut status)
        };
        String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into_owned()
    }

    fn live_context(&self) -> Option<XIC> {
        self.context
            .filter(|_| !METHOD_ENDED.load(Ordering::Relaxed))
    }

    fn focus_context(&self, focused: bool) {
        let change = if focused {
            self.x.XSetICFocus
        } else {
            self.x.XUnsetICFocus
        };
        if let Some(context) = self.live_context() {
            // SAFETY: the context is live.
            unsafe { change(context) };
        }
    }

    /// The player's own input method, or else Xlib's, which knows dead keys and Compose.
    fn open_context(&self) -> Option<XIC> {
        extern "C" fn ended(_: xlib::XIM, _: xlib::XPointer, _: xlib::XPointer) {
            METHOD_ENDED.store(true, Ordering::Relaxed);
        }
        const END: *mut c_void = null_mut();
        // SAFETY: strings end in NUL, lists end in a null pointer, and Xlib copies the callback.
        // No other thread of the game asks the C library about characters.
        unsafe {
            let locale = libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
            if locale.is_null() || CStr::from_ptr(locale) == c"C" {
                libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
            }
            METHOD_ENDED.store(false, Ordering::Relaxed);
            [c"", c"@im=none"].into_iter().find_map(|choice| {
                (self.x.XSetLocaleModifiers)(choice.as_ptr());
                let method = (self.x.XOpenIM)(self.display, null_mut(), null_mut(), null_mut());
                if method.is_null() {
                    return None;
                }
                let callback = xlib::XIMCallback {
                    client_data: null_mut(),
                    callback: Some(ended),
                };
                let on_end = c"destroyCallback".as_ptr();
                (self.x.XSetIMValues)(method, on_end, &raw const callback, END);
                let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as xlib::XID;
                let (styled, in_window) = (c"inputStyle".as_ptr(), c"clientWindow".as_ptr());
                let context =
                    (self.x.XCreateIC)(method, styled, style, in_window, self.window, END);
                (!context.is_null()).then_some(context)
            })
        }
    }
}
