//! Flags and output that several commands have in common.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bulwark_client::phones::Phones;
use bulwark_client::seats::{SeatList, SeatName, seed_from_clock};
use bulwark_client::tron::MemoryFile;
use bulwark_platform::files;
use bulwark_sim::{
    Arena, ArenaOrder, Assists, BallSpeed, Error, MAX_ARENA_BYTES, MAX_STATE_BYTES,
    MAX_TUNING_BYTES, MAX_WINS, Mode, Options, Plan, SEATS, Setup, State, Tuning, Variant,
};

use crate::settings::Settings;

/// A mistake in the command line that clap cannot see. It ends the run with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// The help text of a `--seats` flag that takes people, and of one that does not.
pub const SEATS_HELP: &str = "The corners, clockwise from the top left: human, phone, remote, easy, medium, hard, champion, tron, random, idle, empty, or a name given by --bot";
pub const WARLORD_SEATS_HELP: &str = "The corners, clockwise from the top left: easy, medium, hard, champion, tron, random, idle, empty, or a name given by --bot";

/// The seed and the match options.
#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Match options")]
pub struct MatchArgs {
    /// Seed of the match's generator
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// The rules: classic or siege [default: classic, but a window without --ticks opens the mode last played]
    #[arg(long, value_name = "MODE")]
    pub mode: Option<Mode>,
    /// Siege's ground: one that `bulwark arena list` names, an arena's file, a share code, or `random`. Like the next three flags, it selects siege unless --mode is given [default: courtyard]
    #[arg(long, value_name = "NAME|FILE|CODE")]
    pub arena: Option<String>,
    /// Change siege's rules, as `bulwark arena list` describes. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub variant: Vec<Variant>,
    /// Runes appear, and go to whoever sends a ball through one
    #[arg(long)]
    pub runes: bool,
    /// Give a seat, from 0 to 3, every assist, or some of shield, wall, parry and mark, as in 0=shield,mark. May be repeated
    #[arg(long, value_name = "SEAT[=LIST]", value_parser = seat_with_assists)]
    assist: Vec<(usize, Assists)>,
    /// Override the mode's numbers from a TOML file; `balance --print-tuning` lists them
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Rounds needed to win
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_WINS)))]
    wins: u8,
    /// How fast balls fly
    #[arg(
        long,
        value_name = "SPEED",
        default_value = "normal",
        ignore_case = true
    )]
    ball_speed: Speed,
    /// One ball or two
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=2))]
    balls: u8,
    /// Shields only deflect
    #[arg(long)]
    no_catching: bool,
    /// Two against two: opposite corners are partners
    #[arg(long)]
    teams: bool,
    /// A fallen player keeps a short shield, as in siege they always do
    #[arg(long)]
    ghosts: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum Speed {
    Slow,
    Normal,
    Fast,
}

fn seat_with_assists(text: &str) -> Result<(usize, Assists), String> {
    let (seat, list) = text
        .split_once('=')
        .unwrap_or((text, "shield,wall,parry,mark"));
    let seat = (seat.trim().parse().ok().filter(|&seat| seat < SEATS))
        .ok_or("the seat must be 0, 1, 2 or 3")?;
    let mut assists = Assists::default();
    for name in list.split(',') {
        *match name.trim().to_lowercase().as_str() {
            "shield" => &mut assists.long_shield,
            "wall" => &mut assists.thick_wall,
            "parry" => &mut assists.wide_parry,
            "mark" => &mut assists.mark,
            _ => return Err(format!("{name:?} is not shield, wall, parry or mark")),
        } = true;
    }
    Ok((seat, assists))
}

impl MatchArgs {
    /// The mode that the flags ask for. Whatever only siege has asks for siege.
    fn chosen_mode(&self) -> Option<Mode> {
        let is_siege = self.arena.is_some()
            || self.runes
            || !self.variant.is_empty()
            || !self.assist.is_empty();
        self.mode.or(is_siege.then_some(Mode::Siege))
    }

    /// These flags as a window takes them: with the mode last played, unless they ask for one.
    /// A run up to a set tick is a script's, whose result must not hang on what was played before.
    pub fn for_window(mut self, stop_at_tick: Option<u32>) -> Self {
        let last_played = stop_at_tick.is_none().then(|| Settings::stored().mode);
        self.mode = self.chosen_mode().or(last_played);
        self
    }

    /// Gives `options` the arena, and adds the variants and runes.
    pub fn choose_ground(&self, options: &mut Options) -> Result<()> {
        match &self.arena {
            Some(word) if word.trim().eq_ignore_ascii_case("random") => {
                options.arena_order = ArenaOrder::Random;
            }
            Some(text) => read_plan(text)?.apply(options)?,
            None => {}
        }
        for &variant in &self.variant {
            options.variants.set(variant, true);
        }
        options.runes |= self.runes;
        Ok(())
    }

    /// All that --assist gives each seat.
    pub fn assists(&self) -> [Assists; SEATS] {
        let mut all = [Assists::default(); SEATS];
        for &(seat, more) in &self.assist {
            all[seat].long_shield |= more.long_shield;
            all[seat].thick_wall |= more.thick_wall;
            all[seat].wide_parry |= more.wide_parry;
            all[seat].mark |= more.mark;
        }
        all
    }

    /// Refuses --assist, for a command whose players change corners.
    pub fn refuse_assists(&self) -> Result<()> {
        let message = "--assist: it belongs to a corner, and here the players change corners";
        ensure!(self.assist.is_empty(), UsageError(message.into()));
        Ok(())
    }

    fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        self.choose_ground(&mut options)?;
        options.mode = self.chosen_mode().unwrap_or(Mode::Classic);
        options.wins = self.wins;
        options.ball_speed = match self.ball_speed {
            Speed::Slow => BallSpeed::Slow,
            Speed::Normal => BallSpeed::Normal,
            Speed::Fast => BallSpeed::Fast,
        };
        options.balls = self.balls;
        options.catching = !self.no_catching;
        options.teams = self.teams;
        options.ghosts = self.ghosts;
        Ok(options)
    }

    /// A valid set-up, with a seed from the clock unless one was given.
    pub fn setup(&self, seats: &SeatList) -> Result<Setup> {
        let mut setup = Setup::new(
            self.seed.unwrap_or_else(seed_from_clock),
            seats.0.each_ref().map(SeatName::seat),
        );
        let options = self.options()?;
        setup.assists = self.assists();
        let assists = setup.assists;
        setup.set_options(options);
        ensure!(
            (setup.options, setup.assists) == (options, assists),
            UsageError("classic is played in the courtyard, with no variants, runes or assists; use --mode siege".into())
        );
        setup.tuning = self.tuned(setup.tuning)?;
        setup
            .validate()
            .map_err(|error| UsageError(format!("--seats: {error}")))?;
        Ok(setup)
    }

    /// `tuning` with the overrides of `--tuning`.
    pub fn tuned(&self, tuning: Tuning) -> Result<Tuning> {
        let Some(path) = &self.tuning else {
            return Ok(tuning);
        };
        tuning
            .with_overrides(&files::read_text(path, MAX_TUNING_BYTES)?)
            .with_context(|| format!("cannot use {}", path.display()))
    }
}

#[derive(clap::Args)]
pub struct MemoryArgs {
    /// Keep Tron's memory in this file instead of the usual one
    #[arg(long = "memory", id = "memory", value_name = "FILE", global = true)]
    pub path: Option<PathBuf>,
}

impl MemoryArgs {
    pub fn file(&self) -> MemoryFile {
        MemoryFile {
            path: self.path.clone(),
        }
    }
}

/// Which people a command can seat.
#[derive(Clone, Copy, PartialEq)]
pub enum People {
    Nobody,
    Local,
    LocalAndRemote,
}

/// Refuses a seat that the command cannot fill: a person, or a name for which `is_bot` is false.
pub fn check_seats(
    seats: &SeatList,
    people: People,
    is_bot: impl Fn(&str) -> bool,
) -> Result<(), UsageError> {
    for (seat, name) in seats.0.iter().enumerate() {
        let remedy = match name {
            SeatName::Phone if is_bot("phone") => continue,
            SeatName::Human | SeatName::Phone | SeatName::Remote if people == People::Nobody => {
                "but this command seats no people; name a warlord or a bot"
            }
            SeatName::Remote if people == People::Local => {
                "but nobody can join a local match; use `bulwark host`"
            }
            SeatName::Bot(name) if !is_bot(name) => {
                "which is not human, phone, remote, easy, medium, hard, champion, tron, random, idle, empty, or a name given by --bot"
            }
            _ => continue,
        };
        return Err(UsageError(format!(
            "--seats: seat {seat} is `{name}`, {remedy}"
        )));
    }
    Ok(())
}

/// Prints a line at once. Unlike `println!`, it does not panic when the reader has gone.
pub fn print_line(line: impl Display) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    writeln!(stdout, "{line}")?;
    Ok(stdout.flush()?)
}

pub fn print_controller(phones: &Phones) -> Result<()> {
    print_line(format!("Phones on this network open: {}", phones.link()))
}

/// Reads a file that `simulate --save-state` wrote.
pub fn read_state(path: &Path) -> Result<State> {
    State::from_json(&files::read_text(path, MAX_STATE_BYTES)?)
        .with_context(|| format!("cannot use {}", path.display()))
}

/// The arena that `text` means: a built-in one, or else a file, or else a share code or a link.
pub fn read_plan(text: &str) -> Result<Plan> {
    let path = Path::new(text);
    let parsed = text.parse();
    let is_path = match &parsed {
        Ok(_) if Arena::built_in(text).is_some() => false,
        Err(Error::UnknownName { .. }) => path.exists() || text.contains(['.', '/', '\\']),
        _ => path.exists(),
    };
    if is_path {
        let plan = Plan::from_toml(&files::read_text(path, MAX_ARENA_BYTES)?);
        return plan.with_context(|| format!("cannot use {}", path.display()));
    }
    parsed.map_err(|error| match error {
        Error::UnknownName { .. } => UsageError(format!("{error}, a file or a share code")).into(),
        _ => anyhow::Error::new(error).context("cannot use that arena"),
    })
}
