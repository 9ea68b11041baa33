//! Who plays a corner in a balance run, and how the command line names them.

use std::str::FromStr;

use bulwark_person::{Character, Habit, Model, Skill};
use bulwark_sim::{Assists, Seat, TICKS_PER_SECOND};

/// One player of a line-up.
///
/// It is read from a warlord's name, `idle`, `empty`, or a person's skill and any traits, as in
/// `casual:mash=7.5` or `casual:late=500:never:assists`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contender {
    pub(super) seat: Seat,
    pub(super) person: Option<Character>,
    pub(super) assists: Assists,
}

impl Contender {
    pub(super) fn seated(seat: Seat) -> Self {
        Self {
            seat,
            person: None,
            assists: Assists::default(),
        }
    }

    /// Takes one trait of a person's.
    fn take(&mut self, word: &str) -> Option<()> {
        let person = self.person.as_mut()?;
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let number = |most: f64| {
            let number = value.trim().parse().ok();
            number.filter(|&number: &f64| number > 0.0 && number <= most)
        };
        match (name.trim(), value.is_empty()) {
            ("careful", true) => person.habit = Habit::Careful,
            ("never", true) => person.habit = Habit::Never,
            ("tap", true) => person.habit = Habit::Taps,
            ("hold", true) => person.habit = Habit::Holds,
            ("charge", true) => person.habit = Habit::Charges,
            ("mash", _) => person.habit = Habit::Mashes(number(f64::from(TICKS_PER_SECOND / 2))?),
            ("late", _) => person.late_seconds = Some(number(2_000.0)? / 1_000.0),
            ("guessing", true) => person.model = Model::Guessing,
            ("knowing", true) => person.model = Model::Knowing,
            ("assists", true) => self.assists = Assists::FULL,
            ("shield", true) => self.assists.long_shield = true,
            ("wall", true) => self.assists.thick_wall = true,
            ("parry", true) => self.assists.wide_parry = true,
            ("mark", true) => self.assists.mark = true,
            _ => return None,
        }
        Some(())
    }
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let mut words = text.split(':').map(str::trim);
        let name = words.next().unwrap_or_default();
        let skill = Skill::ALL.into_iter().find(|skill| skill.name() == name);
        let mut contender = Self::seated(match name {
            _ if skill.is_some() => Seat::PERSON,
            "idle" => Seat::Idle,
            "empty" => Seat::Empty,
            _ => Seat::Warlord(name.parse().map_err(|_| {
                format!("{name:.40?} is not novice, casual, skilled, a warlord, idle or empty")
            })?),
        });
        contender.person = skill.map(|skill| Character::new(skill, Habit::Careful));
        for word in words {
            contender.take(word).ok_or_else(|| {
                format!(
                    "{name} cannot be {word:.40?}. A person can be careful, never, tap, hold, charge, mash=RATE (up to 60), late=MS (up to 2000), guessing, knowing, assists, shield, wall, parry or mark"
                )
            })?;
        }
        Ok(contender)
    }
}
