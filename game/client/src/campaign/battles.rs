//! A battle, as `assets/campaign/battles.toml` gives it.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use bulwark_sim::geometry::BRICKS;
use bulwark_sim::{Arena, BallSpeed, Mode, SEATS, Seat, Setup, Variants, Warlord};
use bulwark_words::{Text, text_of};
use serde::{Deserialize, Deserializer, de::Error};

use super::{PARTNER, PLAYER};
use crate::LocalPlan;
use crate::format::check_version;

const VERSION: i64 = 1;

/// How many people fight a battle. Two are a team, in opposite corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Company {
    #[default]
    Alone,
    Together,
}

impl Company {
    pub const ALL: [Self; 2] = [Self::Alone, Self::Together];

    /// Their corners, player 1 first.
    pub fn seats(self) -> &'static [usize] {
        match self {
            Self::Alone => &[PLAYER],
            Self::Together => &[PLAYER, PARTNER],
        }
    }
}

/// A named warlord.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub corner: usize,
    name: String,
    pub warlord: Warlord,
    /// Of a whole wall's 21.
    pub bricks: u8,
}

impl Rival {
    pub fn name(&self) -> Text {
        text_of("rival-name", &self.name)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    /// Its name in the stored progress and in the language files, which never changes.
    pub id: String,
    #[serde(deserialize_with = "arena_by_name")]
    pub arena: Arena,
    #[serde(default)]
    variants: Variants,
    #[serde(default)]
    runes: bool,
    /// Whether someone who fights alone has the warlord in the far corner for an ally.
    #[serde(default)]
    teams: bool,
    balls: Option<u8>,
    #[serde(default)]
    ball_speed: BallSpeed,
    alone: Vec<Rival>,
    together: Vec<Rival>,
}

fn arena_by_name<'de, D: Deserializer<'de>>(from: D) -> Result<Arena, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// Reads a campaign, and checks that each of its battles can be fought.
pub fn parse(text: &str) -> Result<Vec<Battle>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        version: i64,
        battle: Vec<Battle>,
    }
    let file: File = toml::from_str(text)?;
    check_version(file.version, VERSION)?;
    let mut ids = BTreeSet::new();
    for battle in &file.battle {
        ensure!(ids.insert(&battle.id), "`{}` comes twice", battle.id);
        let checked = (Company::ALL.into_iter()).try_for_each(|company| battle.check(company));
        checked.with_context(|| format!("`{}` cannot be fought", battle.id))?;
    }
    Ok(file.battle)
}

impl Battle {
    pub fn title(&self) -> Text {
        text_of("battle-title", &self.id)
    }

    pub fn story(&self) -> Text {
        text_of("battle-story", &self.id)
    }

    /// One thing to try in it.
    pub fn advice(&self) -> Text {
        text_of("battle-advice", &self.id)
    }

    pub fn rivals(&self, company: Company) -> &[Rival] {
        match company {
            Company::Alone => &self.alone,
            Company::Together => &self.together,
        }
    }

    pub fn setup(&self, company: Company, seed: u32) -> Setup {
        let (mut seats, mut walls) = ([Seat::Empty; SEATS], [BRICKS as u8; SEATS]);
        for &seat in company.seats() {
            seats[seat] = Seat::PERSON;
        }
        for rival in self.rivals(company) {
            (seats[rival.corner], walls[rival.corner]) =
                (Seat::Warlord(rival.warlord), rival.bricks);
        }
        let mut setup = Setup::new(seed, seats);
        let mut options = setup.options;
        (options.mode, options.arena) = (Mode::Siege, self.arena);
        (options.variants, options.runes) = (self.variants, self.runes);
        options.teams = self.teams || company == Company::Together;
        options.balls = self.balls.unwrap_or(options.balls);
        options.ball_speed = self.ball_speed;
        setup.set_options(options);
        if let Some(siege) = &mut setup.tuning.siege {
            siege.walls = walls;
        }
        setup
    }

    pub fn plan(&self, company: Company, seed: u32) -> LocalPlan {
        let mut plan = LocalPlan::new(self.setup(company, seed), company.seats().to_vec());
        for rival in self.rivals(company) {
            plan.names[rival.corner] = rival.name().into();
        }
        plan
    }

    fn check(&self, company: Company) -> Result<()> {
        let mut taken = company.seats().to_vec();
        for Rival { corner, name, .. } in self.rivals(company) {
            let is_free = *corner < SEATS && !taken.contains(corner);
            ensure!(is_free, "`{name}` has corner {corner}, which is not free");
            taken.push(*corner);
        }
        Ok(self.setup(company, 0).validate()?)
    }
}
