//! The screens of play at one machine, opened as a picture needs them.

use std::path::PathBuf;

use bulwark_client::practice::{Daily, PUPIL, Skill};
use bulwark_lab::Person;

use super::shot::MenuShot;
use crate::screens::campaign::CampaignScreen;
use crate::screens::guide::Guide;
use crate::screens::lesson::{self, LessonScreen};
use crate::screens::lobby::{LocalLobby, options};
use crate::screens::practice::{DailyScreen, DrillScreen, PracticeScreen};
use crate::window::{App, Next, Screen};

#[derive(clap::Args)]
pub struct Args {
    /// Where to save the picture, as a PPM file
    file: PathBuf,
    #[arg(long, value_enum, default_value = "drill-result")]
    page: Page,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Page {
    Lobby,
    Arenas,
    Variants,
    Campaign,
    Guide,
    Lesson,
    LessonEnd,
    Practice,
    Daily,
    Drill,
    /// The parry drill, after a modelled person has played it
    DrillResult,
}

struct LessonEnd;

impl Screen for LessonEnd {
    fn frame(&mut self, app: &mut App) -> Next {
        lesson::ending(app)
    }
}

/// Opens the page in its first frame, since that takes the window's settings.
impl Screen for Args {
    fn frame(&mut self, app: &mut App) -> Next {
        let lobby = |page| {
            let mut lobby = LocalLobby::new(app);
            lobby.panel.page = page;
            Box::new(lobby)
        };
        let screen: Box<dyn Screen> = match self.page {
            Page::Lobby => lobby(None),
            Page::Arenas => lobby(Some(options::Page::Arenas)),
            Page::Variants => lobby(Some(options::Page::Variants)),
            Page::Campaign => Box::<CampaignScreen>::default(),
            Page::Guide => Box::<Guide>::default(),
            Page::Lesson => Box::new(LessonScreen::new(app)),
            Page::LessonEnd => Box::new(LessonEnd),
            Page::Practice => Box::<PracticeScreen>::default(),
            Page::Daily => Box::new(DailyScreen::new(Daily::today())),
            Page::Drill => Box::new(DrillScreen::new(app, Skill::Bank)),
            Page::DrillResult => {
                let mut person = Person::new(PUPIL, bulwark_lab::Skill::Casual, true, 1);
                let mut screen = DrillScreen::new(app, Skill::Parry);
                while !screen.drill.is_done() {
                    screen.drill.tick(person.input(screen.drill.state()));
                }
                Box::new(screen)
            }
        };
        Next::Replace(Box::new(MenuShot::new(screen, self.file.clone())))
    }
}
