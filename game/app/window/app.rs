//! What every screen shares, and the work that each frame does around them.

use std::time::Duration;

use bulwark_client::campaign::Progress;
use bulwark_client::clean_text::sentence;
use bulwark_client::seats::Role;
use bulwark_client::settings::Within;
use bulwark_kit::input::{InputSource, key_cap};
use bulwark_kit::ui::Ui;
use bulwark_platform::reader::ScreenReader;
use bulwark_platform::window::Window;
use bulwark_platform::{ABILITIES, display, tasks};
use bulwark_sim::{Options, Phase, SEATS, State};
use bulwark_words::text;
use macroquad::input::KeyCode;
use macroquad::window::clear_background;
use web_time::Instant;

use super::demo::Demo;
use super::desk::Desk;
use super::full_screen::FullScreen;
use super::language::Languages;
use super::pace::Activity;
use crate::look::{self, palette};
use crate::scene::finish::GifExport;
use crate::settings::{Settings, SettingsFile};
use crate::sound::{Mood, Sound};

/// After a longer gap than this, such as sleep, the game goes on instead of racing to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

/// How soon a menu shows what another window has stored.
const RELOAD_INTERVAL: Duration = Duration::from_secs(1);

/// Which overlays are on. They stay so from one match to the next.
#[derive(Default)]
pub struct Overlays {
    pub thinking: bool,
    pub network: bool,
}

pub struct App {
    pub ui: Ui,
    pub settings: Settings,
    pub languages: Languages,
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
    reloaded_at: Instant,
    frame_start: Instant,
    desk: Desk,
    /// The graphics context's generation, unless that is lost.
    graphics: Option<u32>,
    window: Window,
    reader: ScreenReader,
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
        let (mut ui, window) = (Ui::default(), Window::attach());
        let languages = Languages::open(settings.language.as_deref(), &mut ui);
        if let Some(problem) = settings_file.problem() {
            ui.toast(problem);
        }
        Self {
            ui,
            settings,
            languages,
            progress: Progress::open(),
            sound: Sound::open(),
            seconds: 0.0,
            overlays: Overlays::default(),
            gif: None,
            lobby: None,
            demo: Demo::new(),
            settings_file,
            reloaded_at: Instant::now(),
            frame_start: Instant::now(),
            desk: Desk::default(),
            graphics: display::graphics_generation(),
            reader: ScreenReader::attach(&window),
            window,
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
        // An online match runs on under its settings.
        if self.desk.activity != Activity::Match {
            self.desk.activity = Activity::Still;
        }
        self.demo.draw(self.ui.area(), self.seconds, &self.settings);
    }

    /// Has this frame's music and pace follow a match.
    pub fn accompany(&mut self, state: &State, is_running: bool) {
        self.desk.activity = match state.phase() {
            Phase::MatchOver { .. } => Activity::Moving,
            _ if is_running => Activity::Match,
            _ => Activity::Still,
        };
        self.sound.mood = match state.phase() {
            Phase::RoundOver { .. } | Phase::MatchOver { .. } => Mood::Silent,
            _ if is_running => Mood::Battle(state.tension()),
            _ => Mood::Calm,
        };
    }

    /// Says that the mouse has a shield in this frame, so that the pointer stays in the window.
    pub fn steer_with_mouse(&mut self) {
        self.desk.mouse_steers = true;
    }

    /// Why the settings file is neither read nor written, if so.
    pub fn settings_problem(&self) -> Option<&str> {
        self.settings_file.problem()
    }

    /// Replaces a settings file that cannot be used, and keeps the old one beside it.
    pub fn start_new_settings_file(&mut self) {
        self.ui
            .toast(match self.settings_file.start_afresh(&self.settings) {
                Ok(place) => text!("file-set-aside", place).into(),
                Err(error) => sentence(error),
            });
    }

    /// Writes the settings if they have changed.
    fn save_settings(&mut self) {
        if let Err(problem) = self.settings_file.save(&self.settings) {
            self.ui.toast(problem);
        }
    }

    /// Takes in what other windows and tabs have stored. A running match does not wait for a disk.
    fn reload_stored(&mut self) {
        if self.desk.activity != Activity::Match && self.reloaded_at.elapsed() > RELOAD_INTERVAL {
            self.reloaded_at = Instant::now();
            self.settings_file.reload(&mut self.settings);
            self.progress.reload();
        }
    }

    /// Nobody can play while the picture is gone, and afterwards every texture is blank.
    fn follow_graphics(&mut self) {
        let graphics = display::graphics_generation();
        if std::mem::replace(&mut self.graphics, graphics) == graphics {
            return;
        }
        self.ui.devices.lost_focus = true;
        if graphics.is_some() {
            look::renew_atlas();
        }
        if self.gif.take().is_some() {
            self.ui.toast(text!("window-gif-lost"));
        }
    }

    pub(super) fn begin_frame(&mut self) {
        self.reload_stored();
        self.ui.devices.pad_maps = self.settings.players.map(|player| player.pad);
        self.input.poll(&mut self.ui.devices);
        self.follow_graphics();
        (self.languages).follow(self.settings.language.as_deref(), &mut self.ui);
        (self.desk).begin_frame(
            &self.window,
            &self.ui.devices,
            self.frame_start,
            self.seconds,
        );
        let now = Instant::now();
        self.seconds = (now - self.frame_start).min(LONGEST_FRAME).as_secs_f32();
        self.frame_start = now;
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
        let request = self.reader.take_request();
        if request.is_some() {
            self.desk.pace.wake();
        }
        self.ui.hear_reader(self.reader.is_listening(), request);
        self.ui.set_text_size(self.settings.text_size.share());
        look::set_sight(look::Sight {
            palette: self.settings.palette,
            high_contrast: self.settings.high_contrast,
            reduced_motion: self.settings.reduces_motion(),
            larger_text: self.settings.text_size.get() - 100,
        });
        self.ui.begin_frame(self.seconds);
        if let Some(news) = GifExport::advance(&mut self.gif) {
            self.ui.toast(news);
        }
        if let Some(news) = self.ui.devices.clipboard.news.take() {
            self.ui.toast(news);
        }
        if let Some(player) = self.ui.devices.unplugged {
            self.ui
                .toast(text!("window-pad-unplugged", number = player + 1));
        }
        clear_background(palette::NIGHT);
    }

    pub(super) fn end_frame(&mut self) {
        let feedback = self.ui.end_frame();
        if let Some(page) = self.ui.take_page() {
            (self.reader).show(&self.window, !self.ui.devices.unfocused, page);
        }
        if let Some(feedback) = feedback {
            self.sound.play(feedback.into());
        }
        // Queued keys, a GIF and the making of sounds all go on by one step a frame.
        if feedback.is_some() || self.gif.is_some() || self.sound.is_loading() {
            self.desk.pace.wake();
        }
        self.desk.end_frame(&self.ui.devices);
        if self.desk.is_hidden() || self.graphics.is_none() {
            // This drops the frame's triangles before the driver gets them.
            clear_background(palette::NIGHT);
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
