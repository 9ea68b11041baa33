//! Whatever works a local seat's controls in place of a person.

use std::str::FromStr;

use bulwark_person::{Person, Skill};
use bulwark_sim::{Autopilot, BALLS, Ball, Error, Input, RAIL_END, SEATS, State, Warlord};

use crate::phones::Phones;
use crate::picture::as_seen;

/// Who works the controls under `--autopilot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pilot {
    /// It reads the newest state.
    Warlord(Warlord),
    /// A modelled person, who sees the balls as they are drawn.
    Person(Skill),
}

impl FromStr for Pilot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let people = Skill::ALL.map(|skill| (skill.name(), Self::Person(skill)));
        let warlords = (Warlord::ALL.iter()).map(|&tier| (tier.name(), Self::Warlord(tier)));
        let all: Vec<_> = warlords.chain(people).collect();
        let named = (all.iter()).find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named.map(|&(_, pilot)| pilot).ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|&(name, _)| name).collect();
            Error::UnknownName {
                kind: "autopilot",
                name: text.into(),
                choices: names.join(", "),
            }
        })
    }
}

/// A [`Pilot`] at work in one seat.
enum Hands {
    Warlord(Box<Autopilot>),
    Person(Box<Person>),
}

/// A program in a local seat. It must never block.
pub trait Bot: Send {
    fn name(&self) -> &str;

    /// Its input for the tick after `state`. With `None`, the seat's stand-in plays.
    fn input(&mut self, state: &State, seat: usize) -> Option<Input>;

    /// Something to tell the player about it, once.
    fn take_news(&mut self) -> Option<String>;
}

pub struct Agents {
    bots: Vec<(usize, Box<dyn Bot>)>,
    pub phones: Option<Phones>,
    /// The seat of each player at this machine, in the order that `bots` counts them.
    pub seats: Vec<usize>,
    /// The balls as they were last drawn, if that is not as the state has them.
    pub seen_balls: Option<[Ball; BALLS]>,
    pilot: Option<Pilot>,
    autopilots: [Option<Hands>; SEATS],
}

impl Agents {
    pub fn new(bots: Vec<(usize, Box<dyn Bot>)>, pilot: Option<Pilot>) -> Self {
        Self {
            bots,
            phones: None,
            seats: Vec::new(),
            seen_balls: None,
            pilot,
            autopilots: Default::default(),
        }
    }

    pub fn begin_match(&mut self, seed: u32) {
        // Each seat gets a stream that is neither the match's nor another seat's.
        let seed_for =
            |seat: usize| seed.rotate_left(16) ^ 0x9e37_79b9u32.wrapping_mul(seat as u32 + 1);
        self.seen_balls = None;
        self.autopilots = std::array::from_fn(|seat| {
            Some(match self.pilot? {
                Pilot::Warlord(tier) => Hands::Warlord(Autopilot::new(tier, seed_for(seat)).into()),
                Pilot::Person(skill) => {
                    let person = Person::new(seat, skill, true, seed_for(seat));
                    Hands::Person(Box::new(person.on_keys()))
                }
            })
        });
    }

    /// Shows the bots the result.
    pub fn end_match(&mut self, state: &State) {
        for (player, bot) in &mut self.bots {
            if let Some(&seat) = self.seats.get(*player) {
                bot.input(state, seat);
            }
        }
    }

    /// The local seats of people at this machine's own controls, and so not those of bots or phones.
    pub fn human_seats(&self) -> Vec<usize> {
        let mut seats = self.people_seats();
        seats.retain(|seat| self.phone_in(*seat).is_none());
        seats
    }

    /// The same, with those of phones.
    pub fn people_seats(&self) -> Vec<usize> {
        let is_bot = |player| self.bots.iter().any(|(place, _)| *place == player);
        let seats = self.seats.iter().enumerate();
        seats
            .filter(|(player, _)| !is_bot(*player))
            .map(|(_, seat)| *seat)
            .collect()
    }

    fn phone_in(&self, seat: usize) -> Option<&Phones> {
        let player = self.seats.iter().position(|own| *own == seat)?;
        (self.phones.as_ref()).filter(|phones| phones.has_player(player))
    }

    pub fn has_autopilot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn has_bots(&self) -> bool {
        !self.bots.is_empty()
    }

    /// The input of a local seat: its phone's, its bot's, the autopilot's, or else its person's.
    pub fn input(
        &mut self,
        seat: usize,
        state: &State,
        person: &mut impl FnMut(usize, &State) -> Option<Input>,
    ) -> Option<Input> {
        if let Some(phones) = self.phone_in(seat) {
            return phones.input(seat, state);
        }
        let bot = self
            .bots
            .iter_mut()
            .find(|(player, _)| self.seats.get(*player) == Some(&seat));
        let input = match (bot, &mut self.autopilots[seat]) {
            (Some((_, bot)), _) => bot.input(state, seat),
            (None, Some(Hands::Warlord(warlord))) => Some(warlord.input(state, seat)),
            (None, Some(Hands::Person(model))) => {
                let balls = self.seen_balls.unwrap_or(*state.balls());
                Some(model.input(&as_seen(state, balls)))
            }
            (None, None) => person(seat, state),
        };
        input.map(|input| Input {
            target: input.target.min(RAIL_END),
            ..input
        })
    }

    pub fn take_news(&mut self) -> Option<String> {
        self.bots.iter_mut().find_map(|(_, bot)| bot.take_news())
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Seat, Setup, Vector, geometry::CENTRE};

    use super::*;

    #[test]
    fn an_autopilot_is_a_warlord_or_a_person_in_any_case() {
        assert_eq!(" Casual".parse().ok(), Some(Pilot::Person(Skill::Casual)));
        assert_eq!("HARD".parse().ok(), Some(Pilot::Warlord(Warlord::Hard)));
        let refusal = "fierce".parse::<Pilot>().unwrap_err().to_string();
        assert!(
            refusal.contains("easy") && refusal.contains("skilled"),
            "{refusal}"
        );
    }

    #[test]
    fn a_modelled_person_goes_step_by_step_for_the_ball_as_it_is_drawn() {
        let heading = |x, y| {
            let mut state = State::new(Setup::new(1, [Seat::PERSON; SEATS])).unwrap();
            state.launch_ball(CENTRE, Vector::new(x, y)).unwrap();
            state
        };
        let (truth, drawn) = (heading(-300, -450), heading(-450, -300));
        let mut agents = Agents::new(Vec::new(), Some(Pilot::Person(Skill::Skilled)));
        agents.begin_match(1);
        agents.seen_balls = Some(*drawn.balls());
        let targets = [(); 30].map(|()| agents.input(0, &truth, &mut |_, _| None).unwrap().target);
        let speed = truth.setup().tuning.shield_speed;
        assert_eq!(targets[0], RAIL_END / 2 + speed);
        assert!(targets[29] > RAIL_END / 2 + 2 * speed, "{targets:?}");
    }
}
