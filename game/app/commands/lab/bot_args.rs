//! `--bot` and its companions, for every command that seats bots.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use bulwark_client::clean_text;
use bulwark_client::seats::{SeatList, SeatName};
use bulwark_lab::{Bot, BotSpec, Entrant, Limits, LiveBot};
use bulwark_sim::{SEATS, Seat, Setup, Warlord};

use crate::commands::shared::{MatchArgs, People, UsageError, check_seats};

const DAY_MS: u64 = 86_400_000;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Bots")]
pub struct BotArgs {
    /// Name a bot: NAME=COMMAND runs a program, and NAME=tcp:PORT waits for one on 127.0.0.1
    #[arg(long = "bot", value_name = "NAME=COMMAND")]
    bots: Vec<BotSpec>,
    /// Who takes the seat of a bot that fails: random, easy, medium, hard, champion or tron
    #[arg(long, value_name = "WARLORD", default_value = "random")]
    stand_in: Warlord,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args, Clone, Debug)]
pub(super) struct LimitArgs {
    /// Milliseconds that a bot may take over one decision
    #[arg(long, value_name = "MS", default_value_t = Limits::default().turn.as_millis() as u64, value_parser = clap::value_parser!(u64).range(1..=DAY_MS))]
    time_limit: u64,
    /// Milliseconds that a bot may take to be ready [default: 10000, or 60000 on a port]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=DAY_MS))]
    start_limit: Option<u64>,
}

impl LimitArgs {
    /// Opens the bot's port, if it has one, and says where.
    pub fn open(&self, spec: &BotSpec) -> Result<Bot> {
        let mut limits = Limits::default();
        limits.turn = Duration::from_millis(self.time_limit);
        limits.start = self.start_limit.map(Duration::from_millis);
        let bot = Bot::new(spec, limits)?;
        if let Some(address) = bot.address() {
            note(format!("Waiting for bot {} on {address}", bot.name()));
        }
        Ok(bot)
    }
}

impl BotArgs {
    /// Checks the seats against `people` and the bots named, and gives each bot its stand-in.
    pub fn setup(&self, match_args: &MatchArgs, seats: &SeatList, people: People) -> Result<Setup> {
        let players = self.players(seats, people)?;
        let mut setup = match_args.setup(seats)?;
        setup.seats = players;
        Ok(setup)
    }

    /// The seats of [`Self::setup`] alone.
    pub fn players(&self, seats: &SeatList, people: People) -> Result<[Seat; SEATS]> {
        self.check_names()?;
        check_seats(seats, people, |name| {
            self.bots.iter().any(|bot| bot.name() == name)
        })?;
        if let Some(bot) = self
            .bots
            .iter()
            .find(|bot| !seats.0.contains(&bot.name().into()))
        {
            return Err(UsageError(format!(
                "--bot: `{}` has no seat; put its name in --seats",
                bot.name()
            ))
            .into());
        }
        let mut players = seats.0.each_ref().map(SeatName::seat);
        for (seat, name) in players.iter_mut().zip(&seats.0) {
            if self
                .bots
                .iter()
                .any(|bot| SeatName::from(bot.name()) == *name)
            {
                *seat = Seat::Person {
                    stand_in: self.stand_in,
                };
            }
        }
        Ok(players)
    }

    /// The bots' names, in the order given.
    pub fn names(&self) -> Vec<&str> {
        self.bots.iter().map(BotSpec::name).collect()
    }

    /// The entrants of a league. Each name must be a built-in player's or a bot's, and each bot named.
    pub(super) fn entrants(&self, names: &[SeatName]) -> Result<Vec<Entrant>> {
        let bots = self.all()?;
        if let Some(bot) = bots.iter().find(|bot| !names.contains(&bot.name().into())) {
            let name = bot.name();
            return Err(UsageError(format!(
                "--bot: `{name}` has no seat; put its name in --entrants"
            ))
            .into());
        }
        let entrant = |name: &SeatName| {
            let bot = bots.iter().find(|bot| SeatName::from(bot.name()) == *name);
            let seat = match name {
                _ if bot.is_some() => Seat::Person {
                    stand_in: self.stand_in,
                },
                SeatName::Human | SeatName::Phone | SeatName::Remote | SeatName::Bot(_) => {
                    return Err(UsageError(format!(
                        "--entrants: `{name}` is not easy, medium, hard, champion, tron, random, idle, or a name given by --bot"
                    )).into());
                }
                _ => name.seat(),
            };
            Ok(Entrant::new(name.to_string(), seat, bot.cloned()))
        };
        names.iter().map(entrant).collect()
    }

    /// Every bot, in the order given.
    pub fn all(&self) -> Result<Vec<Bot>> {
        self.check_names()?;
        self.bots
            .iter()
            .map(|spec| self.limits.open(spec))
            .collect()
    }

    /// The bot in each seat, for a [`bulwark_lab::Crew`] to play in lock step.
    pub fn seated(&self, seats: &SeatList) -> Result<[Option<Bot>; SEATS]> {
        let bots = self.all()?;
        let named = |seat: &SeatName| {
            bots.iter()
                .find(|bot| SeatName::from(bot.name()) == *seat)
                .cloned()
        };
        Ok(seats.0.each_ref().map(named))
    }

    /// The bot in each seat, started for play in real time.
    pub fn live(&self, seats: &SeatList) -> Result<[Option<LiveBot>; SEATS]> {
        Ok(self.seated(seats)?.map(|bot| bot.map(LiveBot::start)))
    }

    fn check_names(&self) -> Result<(), UsageError> {
        for (index, bot) in self.bots.iter().enumerate() {
            let name = bot.name();
            // Bots were called `champion` and `phone` before a seat was, so the bot has the first claim.
            let is_built_in = !matches!(
                name.into(),
                SeatName::Bot(_) | SeatName::Phone | SeatName::Warlord(Warlord::Champion)
            );
            if is_built_in || self.bots[..index].iter().any(|other| other.name() == name) {
                return Err(UsageError(format!(
                    "--bot: the name `{name}` is taken; choose another"
                )));
            }
        }
        Ok(())
    }
}

/// Tells the person at the terminal, without disturbing the results on standard output.
pub fn warn(message: impl Display) {
    note(format!("warning: {message}"));
}

pub(super) fn note(line: String) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "{}", clean_text::message(&line));
}
