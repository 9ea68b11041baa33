//! `bulwark studio`, for developers: screenshots of staged matches, and the frame benchmark.

mod frames;
mod menus;
mod online;
mod record;
mod shot;

use std::path::PathBuf;

use anyhow::Result;
use macroquad::prelude::*;

use crate::screens::duel::DuelScreen;
use crate::screens::preferences::{Page, SettingsScreen};
use crate::screens::{Title, editor};
use crate::window::{self, App, Next, Screen};

/// How many frames the window gets to take its size.
const RESIZE_FRAMES: u32 = 300;
/// A frame at 60 Hz is two ticks.
const FRAME_TICKS: u32 = 2;
const FRAME_SECONDS: f32 = FRAME_TICKS as f32 / bulwark_sim::TICKS_PER_SECOND as f32;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
    /// The window's width, in pixels
    #[arg(long, global = true, default_value_t = 1280, value_parser = clap::value_parser!(u16).range(200..=4096))]
    width: u16,
    /// The window's height, in pixels
    #[arg(long, global = true, default_value_t = 720, value_parser = clap::value_parser!(u16).range(200..=4096))]
    height: u16,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Save a picture of one moment of a match
    Shot(shot::Args),
    /// Save a picture of the title screen
    Title {
        /// Where to save the picture, as a PPM file
        file: PathBuf,
    },
    /// Save a picture of Tron's duel
    Duel {
        /// Where to save the picture, as a PPM file
        file: PathBuf,
    },
    /// Save a picture of a page of the settings
    Settings {
        /// Where to save the picture, as a PPM file
        file: PathBuf,
        #[arg(long, value_enum, default_value = "main")]
        page: SettingsPage,
    },
    /// Save a picture of the arena editor
    Editor {
        /// Where to save the picture, as a PPM file
        file: PathBuf,
        /// The built-in arena or the share code to open
        #[arg(long, default_value = "granary")]
        arena: bulwark_sim::Plan,
    },
    #[command(flatten)]
    Online(online::Job),
    /// Save a picture of the local lobby, the campaign, the lesson or practice
    Menu(menus::Args),
    /// Time the frames of the busiest scene
    Frames(frames::Args),
    /// Print the busiest round's end and its slow motion, as 60 PPM pictures a second
    Record(record::Args),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SettingsPage {
    Main,
    Sight,
    Assists,
    Keys,
    Pads,
}

impl SettingsPage {
    fn open(self) -> Box<dyn Screen> {
        match self {
            Self::Main => Box::new(SettingsScreen),
            Self::Sight => Page::Sight.open(),
            Self::Assists => Page::Assists.open(),
            Self::Keys => Page::Keys.open(),
            Self::Pads => Page::Pads.open(),
        }
    }
}

impl Job {
    fn stage(self) -> Result<Box<dyn Screen>> {
        Ok(match self {
            Job::Shot(args) => Box::new(shot::Shot::stage(args)?),
            Job::Title { file } => Box::new(shot::MenuShot::new(Title::boxed(None), file)),
            Job::Duel { file } => {
                let duel = DuelScreen::with(Default::default(), Default::default(), 1);
                Box::new(shot::MenuShot::new(Box::new(duel), file))
            }
            Job::Settings { file, page } => Box::new(shot::MenuShot::new(page.open(), file)),
            Job::Editor { file, arena } => Box::new(shot::MenuShot::new(editor::edit(arena), file)),
            Job::Menu(args) => Box::new(args),
            Job::Record(args) => Box::new(record::Recorder::new(args)?),
            Job::Online(job) => job.screen()?,
            Job::Frames(args) => Box::new(frames::Benchmark::new(args)?),
        })
    }
}

pub fn run(args: Args) -> Result<()> {
    let size = vec2(args.width.into(), args.height.into());
    window::run(move |_| {
        request_new_screen_size(size.x, size.y);
        Ok(Box::new(Sized {
            // Only now, since names are worded in the window's language as they are staged.
            job: args.job.stage()?,
            size,
            waited_frames: 0,
        }))
    })
}

/// Starts a job once the window has its size.
struct Sized {
    job: Box<dyn Screen>,
    size: Vec2,
    waited_frames: u32,
}

impl Screen for Sized {
    fn frame(&mut self, app: &mut App) -> Next {
        // The picture takes its new size a frame after the window does.
        self.waited_frames += 1;
        match app.ui.area().size() == self.size {
            true if self.waited_frames > 3 => self.job.frame(app),
            false if self.waited_frames > RESIZE_FRAMES => Next::Fail(anyhow::anyhow!(
                "the window cannot take that size here: run this under Xvfb"
            )),
            _ => Next::Stay,
        }
    }
}
