//! What every screen shares, and the work that each frame does around them.

use std::time::Duration;

use bulwark_client::campaign::Progress;
use bulwark_client::clean_text::sentence;
use bulwark_client::seats::Role;
use bulwark_client::settings::Within;
use bulwark_kit::input::{InputSource, key_cap};
use bulwark_kit::ui::Ui;
use bulwark_platform::window::Window;
use bulwark_platform::{ABILITIES, tasks};
use bulwark_sim::{Options, Phase, SEATS, State};
use macroquad::input::KeyCode;
use macroquad::window::clear_background;
use web_time::Instant;

use super::demo::Demo;
use super::full_screen::FullScreen;
use crate::look::{self, palette};
use crate::scene::finish::GifExport;
use crate::settings::{Settings, SettingsFile};
use crate::sound::{Mood, Sound};

/// After a longer gap than this, such as sleep, the game goes on instead of racing to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

/// Which overlays are on. They stay so from one match to the next.
#[derive(Default)]
pub struct Overlays {
    pub thinking: bool,
    pub network: bool,
}

pub struct App {
    pub ui: Ui,
    pub settings: Settings,
    pub progress: Progress,
    pub sound: Sound,
    /// The time since the last frame.
    pub seconds: f32,
    pub overlays: Overlays,
    /// A GIF that is being made. It goes on whatever screen follows.
    pub gif: Option<GifExport>,
    /// The local lobby's choices, as it was last left.
    pub lobby: Option<([Role; SEATS], Options)>,
    demo: Demo,
    settings_file: SettingsFile,
    frame_start: Instant,
    window: Window,
    full_screen: FullScreen,
    input: InputSource,
}

impl App {
    pub(super) fn new() -> Self {
        look::FONTS.install();
        let (settings_file, mut settings) = SettingsFile::open();
        settings.full_screen &= ABILITIES.open_in_full_screen;
        let input = InputSource::open();
        settings.keys.find_places(&input.first_layout());
        let mut ui = Ui::default();
        if let Some(problem) = settings_file.problem() {
            ui.toast(problem);
        }
        Self {
            ui,
            settings,
            progress: Progress::open(),
            sound: Sound::open(),
            seconds: 0.0,
            overlays: Overlays::default(),
            gif: None,
            lobby: None,
            demo: Demo::new(),
            settings_file,
            frame_start: Instant::now(),
            window: Window::attach(),
            full_screen: FullScreen::default(),
            input,
        }
    }

    /// Draws what lies behind a menu.
    pub fn backdrop(&mut self) {
        self.draw_demo();
        look::veil(0.62);
    }

    /// Draws warlords at play, over the whole window.
    pub fn draw_demo(&mut self) {
        self.demo.draw(self.ui.area(), self.seconds, &self.settings);
    }

    /// Has this frame's music follow a match.
    pub fn accompany(&mut self, state: &State, is_running: bool) {
        self.sound.mood = match state.phase() {
            Phase::RoundOver { .. } | Phase::MatchOver { .. } => Mood::Silent,
            _ if is_running => Mood::Battle(state.tension()),
            _ => Mood::Calm,
        };
    }

    /// Why the settings file is neither read nor written, if so.
    pub fn settings_problem(&self) -> Option<&str> {
        self.settings_file.problem()
    }

    /// Replaces a settings file that cannot be used, and keeps the old one beside it.
    pub fn start_new_settings_file(&mut self) {
        self.ui
            .toast(match self.settings_file.start_afresh(&self.settings) {
                Ok(place) => format!("The old file is now {place}"),
                Err(error) => sentence(error),
            });
    }

    /// Writes the settings if they have changed.
    fn save_settings(&mut self) {
        if let Err(problem) = self.settings_file.save(&self.settings) {
            self.ui.toast(problem);
        }
    }

    pub(super) fn begin_frame(&mut self) {
        let now = Instant::now();
        self.seconds = (now - self.frame_start).min(LONGEST_FRAME).as_secs_f32();
        self.frame_start = now;
        self.input.poll(&mut self.ui.devices);
        self.window.update(self.ui.devices.mouse_button.held);
        if !self.ui.devices.labels.is_empty() {
            self.settings.keys.find_places(&self.ui.devices.labels);
        }
        for &(key, typed) in &self.ui.devices.labels {
            self.settings.learn_label(key, key_cap(typed));
        }
        self.settings.full_screen ^= self.ui.devices.pressed(KeyCode::F11);
        let [volume, music] = [self.settings.volume, self.settings.music].map(Within::share);
        self.sound.update(volume, music);
        self.ui.begin_frame(self.seconds);
        if let Some(news) = GifExport::advance(&mut self.gif) {
            self.ui.toast(news);
        }
        clear_background(palette::NIGHT);
    }

    pub(super) fn end_frame(&mut self) {
        if let Some(feedback) = self.ui.end_frame() {
            self.sound.play(feedback.into());
        }
        let setting = &mut self.settings.full_screen;
        self.full_screen
            .follow(&mut self.window, setting, self.seconds);
        self.save_settings();
    }

    /// Waits out the rest of the frame limit.
    pub(super) fn rest(&self) {
        let frame = Duration::from_secs(1) / u32::from(self.settings.frame_limit.get());
        tasks::rest(frame.saturating_sub(self.frame_start.elapsed()));
    }
}
