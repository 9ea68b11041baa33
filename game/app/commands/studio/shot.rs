//! Plays a seeded match up to a chosen moment, and saves what the window shows.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bulwark_platform::files;
use bulwark_sim::{
    Arena, Assists, Autopilot, BallStatus, Event, Mode, NO_INPUTS, Phase, SEATS, Seat, Setup,
    State, TICKS_PER_SECOND, Variant, Warlord,
};
use bulwark_words::text;
use macroquad::prelude::*;

use super::{FRAME_SECONDS, FRAME_TICKS};
use crate::scene::finish::gif_writer::GifWriter;
use crate::scene::{Scene, View};
use crate::screens::arena::Finish;
use crate::window::{App, Next, Screen};

/// A moving picture shows every third frame, which makes 20 a second.
const FRAMES_PER_PICTURE: u32 = 3;
const PICTURE_CENTISECONDS: u16 = 5;
const SEEDS_TO_TRY: u32 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Where to save the picture: as a PPM file, or with --seconds as a GIF
    file: PathBuf,
    #[arg(long, value_enum)]
    moment: Moment,
    /// Let this many seconds of a round pass first
    #[arg(long, default_value_t = 0)]
    after: u16,
    /// Make a moving picture, of this many seconds up to the moment
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=30))]
    seconds: Option<u8>,
    /// The first seed to try, of those whose match has such a moment
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Play siege in this arena
    #[arg(long)]
    arena: Option<Arena>,
    /// Play with this variant of siege
    #[arg(long)]
    variant: Vec<Variant>,
    /// Give the player every assist
    #[arg(long)]
    assists: bool,
    /// Play two against two, with ghosts
    #[arg(long)]
    teams: bool,
    /// Show the warlords' thinking
    #[arg(long)]
    thinking: bool,
    /// The name of the player in the first corner
    #[arg(long, default_value = "")]
    name: String,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Moment {
    Countdown,
    /// All kings stand, and the player holds one ball while the other flies
    Aim,
    /// The same, but a warlord holds the ball
    Threat,
    /// A blaze is about to reach the player's rail
    Blaze,
    /// A blaze has just been parried
    Parry,
    /// A blaze has just stunned a shield
    Shock,
    /// A hot ball rests on a shield
    Rest,
    /// A ball has just taken a rune
    Rune,
    /// The player mashes the button
    Mash,
    /// A king has just fallen
    Fall,
    /// A king has just risen again
    Rise,
    /// A round has been won
    Round,
    /// The deciding blow, in slow motion
    Finish,
    Result,
}

impl Moment {
    fn has_come(self, state: &State, events: &[Event]) -> bool {
        let all_stand = state.corners().iter().all(|corner| corner.alive);
        let one_flies = state
            .balls()
            .iter()
            .any(|ball| ball.status == BallStatus::Flying);
        let is_charged =
            |ball: usize| state.setup().options.mode == Mode::Classic || state.danger(ball) > 70;
        let aims = |seat: usize| {
            let has_aimed = |&ball: &usize| {
                matches!(
                    state.balls()[ball].status,
                    BallStatus::Held { ticks: 8.., .. }
                )
            };
            all_stand
                && one_flies
                && state
                    .held_ball(seat)
                    .filter(has_aimed)
                    .is_some_and(is_charged)
        };
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        match self {
            Self::Countdown => matches!(state.phase(), Phase::Countdown { .. }),
            Self::Aim => aims(0),
            Self::Threat => (1..SEATS).any(aims),
            Self::Blaze => state.balls().iter().enumerate().any(|(index, ball)| {
                let warning = || state.warning(index).filter(|warning| warning.seat == 0);
                state.is_blazing(index)
                    && ball.status == BallStatus::Flying
                    && warning().is_some_and(|warning| (22..26).contains(&warning.ticks))
            }),
            Self::Parry => happened(|event| matches!(event, Event::Parried { .. })),
            Self::Shock => happened(|event| matches!(event, Event::Shocked { .. })),
            Self::Rest => (0..2)
                .any(|ball| state.danger(ball) > 40 && (4..8).contains(&state.balls()[ball].rest)),
            Self::Rune => happened(|event| matches!(event, Event::RuneTaken { .. })),
            Self::Mash => {
                state.strain(0) > 90
                    && happened(|event| matches!(event, Event::Whiffed { seat: 0 }))
            }
            Self::Fall => happened(|event| matches!(event, Event::KingFell { .. })),
            Self::Rise => happened(|event| matches!(event, Event::KingRose { .. })),
            Self::Round => matches!(state.phase(), Phase::RoundOver { .. }),
            Self::Finish | Self::Result => state.winner().is_some(),
        }
    }

    /// How many frames later the picture is best.
    fn delay_frames(self) -> u32 {
        match self {
            Self::Aim | Self::Threat | Self::Blaze | Self::Rest => 0,
            Self::Parry | Self::Shock | Self::Rune | Self::Mash => 7,
            Self::Countdown | Self::Fall | Self::Rise => 16,
            Self::Round => 60,
            Self::Finish | Self::Result => 150,
        }
    }
}

/// A match in which a warlord works the first corner's controls.
struct Stage {
    state: State,
    scene: Scene,
    finish: Finish,
    player: Autopilot,
    mashes: bool,
}

impl Stage {
    fn new(args: &Args) -> Result<Self> {
        let (player, rivals) = match args.arena {
            None => (
                Warlord::Hard,
                [Warlord::Hard, Warlord::Medium, Warlord::Hard],
            ),
            Some(_) => (
                Warlord::Champion,
                [Warlord::Champion, Warlord::Hard, Warlord::Champion],
            ),
        };
        let [second, third, fourth] = rivals.map(Seat::Warlord);
        let mut setup = Setup::new(args.seed, [Seat::PERSON, second, third, fourth]);
        let options = &mut setup.options;
        (options.wins, options.teams, options.ghosts) = (3, args.teams, args.teams);
        if let Some(arena) = args.arena {
            (options.mode, options.arena) = (Mode::Siege, arena);
        }
        options.variants = args.variant.iter().copied().collect();
        options.runes = args.moment == Moment::Rune;
        if args.assists {
            setup.assists[0] = Assists::FULL;
        }
        let state = State::new(setup)?;
        let names = [
            args.name.clone(),
            String::new(),
            String::new(),
            String::new(),
        ];
        let mut scene = Scene::new(&state, names, [true, false, false, false]);
        scene.show.thinking = args.thinking;
        // Either would change every pixel of a moving picture.
        (scene.show.shake, scene.show.flashes) = (args.seconds.is_none(), args.seconds.is_none());
        Ok(Self {
            state,
            scene,
            finish: Finish::default(),
            player: Autopilot::new(player, args.seed),
            mashes: args.moment == Moment::Mash,
        })
    }

    fn play_frame(&mut self) -> Vec<Event> {
        let mut all_events = Vec::new();
        for _ in 0..FRAME_TICKS {
            let mut inputs = NO_INPUTS;
            let mut input = self.player.input(&self.state, 0);
            input.button |= self.mashes && self.state.tick() % 20 < 6;
            inputs[0] = Some(input);
            let events = self.state.step(&inputs);
            self.scene.happened(self.state.tick(), &events);
            self.finish.record(&self.state, &events);
            all_events.extend_from_slice(&events);
        }
        self.scene.update(&View::still(&self.state), FRAME_SECONDS);
        all_events
    }

    /// Plays up to the moment, and gives the tick at which its picture is best.
    fn find(mut self, args: &Args) -> Option<u32> {
        while self.state.winner().is_none() {
            let events = self.play_frame();
            let is_late_enough =
                self.state.round_ticks() >= u32::from(args.after) * TICKS_PER_SECOND;
            if is_late_enough && args.moment.has_come(&self.state, &events) {
                return Some(self.state.tick() + args.moment.delay_frames() * FRAME_TICKS);
            }
        }
        None
    }
}

pub struct Shot {
    stage: Stage,
    args: Args,
    last_tick: u32,
    gif: Option<GifWriter>,
}

impl Shot {
    pub fn stage(mut args: Args) -> Result<Self> {
        let last_seed = args.seed.saturating_add(SEEDS_TO_TRY);
        let last_tick = loop {
            if let Some(tick) = Stage::new(&args)?.find(&args) {
                break tick;
            }
            ensure!(args.seed < last_seed, "these matches have no such moment");
            args.seed += 1;
        };
        let mut stage = Stage::new(&args)?;
        let length = u32::from(args.seconds.unwrap_or(0)) * TICKS_PER_SECOND;
        while stage.state.tick() + length < last_tick {
            stage.play_frame();
        }
        Ok(Self {
            stage,
            args,
            last_tick,
            gif: None,
        })
    }

    fn draw(&mut self, app: &mut App) {
        let Stage {
            state,
            scene,
            finish,
            ..
        } = &mut self.stage;
        let (view, area) = (View::still(state), app.ui.area());
        scene.draw(&view, area);
        if !scene.result_is_due(&view) {
            return;
        }
        if self.args.moment == Moment::Result {
            finish.cut_short();
        }
        // Long enough for the result's buttons to appear, or for the slow motion to near the blow.
        app.seconds = 2.4;
        if let Some(buttons) = finish.show(app, scene, state, area, "") {
            let [rematch, leave] = app.ui.split(buttons);
            app.ui.primary(rematch, &text!("match-rematch"));
            app.ui.button(leave, &text!("common-leave"));
        }
    }

    fn film(&mut self) -> Result<Next> {
        let picture = get_screen_data();
        let mut gif = match self.gif.take() {
            Some(gif) => gif,
            None => GifWriter::new(picture.width, picture.height)?,
        };
        gif.add(&picture, PICTURE_CENTISECONDS)?;
        if self.stage.state.tick() >= self.last_tick {
            files::write_atomically(&self.args.file, gif.finish()?)?;
            return Ok(Next::Quit);
        }
        self.gif = Some(gif);
        for _ in 0..FRAMES_PER_PICTURE {
            self.stage.play_frame();
        }
        Ok(Next::Stay)
    }
}

impl Screen for Shot {
    fn frame(&mut self, app: &mut App) -> Next {
        self.draw(app);
        match self.args.seconds {
            Some(_) => self.film().unwrap_or_else(Next::Fail),
            // The focus goes to its button a frame after that appears.
            None if self.args.moment == Moment::Result && app.ui.appearing() => Next::Stay,
            None => save_window(&self.args.file),
        }
    }
}

/// A menu, once whatever moves in it is under way.
pub struct MenuShot {
    menu: Box<dyn Screen>,
    frames_left: u32,
    file: PathBuf,
}

impl MenuShot {
    pub fn new(menu: Box<dyn Screen>, file: PathBuf) -> Self {
        Self {
            menu,
            frames_left: 60,
            file,
        }
    }
}

impl Screen for MenuShot {
    fn frame(&mut self, app: &mut App) -> Next {
        app.seconds = 4.0 * FRAME_SECONDS;
        self.menu.frame(app);
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left > 0 {
            Next::Stay
        } else {
            save_window(&self.file)
        }
    }
}

/// For the file `-`, the window stays open instead.
fn save_window(file: &Path) -> Next {
    if file == Path::new("-") {
        return Next::Stay;
    }
    files::write_atomically(file, ppm(&get_screen_data())).map_or_else(Next::Fail, |()| Next::Quit)
}

/// OpenGL's rows run from the bottom up.
pub fn ppm(screen: &Image) -> Vec<u8> {
    let mut file = format!("P6 {} {} 255\n", screen.width, screen.height).into_bytes();
    let rows = screen.get_image_data().chunks(screen.width.into()).rev();
    file.extend(
        rows.flatten()
            .flat_map(|&[red, green, blue, _]| [red, green, blue]),
    );
    file
}
