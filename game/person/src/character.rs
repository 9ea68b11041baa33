//! What sets one modelled person apart from another.

/// How well a modelled person plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// Sees 370 ms late, errs by 9% of the rail, and foresees no bounce.
    Novice,
    /// 270 ms, 6%, and one bounce.
    Casual,
    /// 200 ms, 3.5%, and one bounce.
    Skilled,
}

impl Skill {
    /// Every skill, the least first.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Casual, Self::Skilled];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
        }
    }

    /// Its lateness in seconds, its error as a share of the rail, and the bounces that it foresees.
    pub(crate) fn numbers(self) -> (f64, f64, u8) {
        match self {
            Self::Novice => (0.37, 0.09, 0),
            Self::Casual => (0.27, 0.06, 1),
            Self::Skilled => (0.2, 0.035, 1),
        }
    }
}

/// How a modelled person judges a ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Model {
    /// Extends its straight line. The error wavers, and grows with the ball's speed.
    #[default]
    Guessing,
    /// Knows exactly where it will arrive, whatever is in the way, and only sees it late. The error
    /// in timing a press is drawn once for each flight.
    Knowing,
}

impl Model {
    /// Both models.
    pub const ALL: [Self; 2] = [Self::Guessing, Self::Knowing];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guessing => "guessing",
            Self::Knowing => "knowing",
        }
    }
}

/// What a modelled person does with the button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Catches a third of the balls, holds each for a while, and tries to parry every blaze.
    Careful,
    /// Never presses it.
    Never,
    /// Tries to parry every blaze, and never holds it.
    Taps,
    /// Presses it so many times a second, whatever happens.
    Mashes(f64),
    /// Never lets it go.
    Holds,
    /// Catches every ball and charges it to a blaze, and tries to parry every blaze.
    Charges,
}

/// All that a modelled person is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// How well they play.
    pub skill: Skill,
    /// How they judge a ball.
    pub model: Model,
    /// What they do with the button.
    pub habit: Habit,
    /// How late they see, if not as their skill says.
    pub late_seconds: Option<f64>,
    /// Their lateness and error, as a share of the usual.
    pub clumsiness: f64,
}

impl Character {
    /// One of the first model, as clumsy as usual.
    pub fn new(skill: Skill, habit: Habit) -> Self {
        Self {
            skill,
            model: Model::Guessing,
            habit,
            late_seconds: None,
            clumsiness: 1.0,
        }
    }
}
