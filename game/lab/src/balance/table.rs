//! Which line-ups are played, and what is measured of each.

use bulwark_person::Model;
use bulwark_sim::{Arena, Mode, Options, SEATS};

use super::Contender;
use super::measures::{CORNERS, Measure, PACE, PLAYERS, WON_BY_A_BALL, first_wins};

/// A part of the balance table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// How long rounds and waits are, among people.
    Pace,
    /// Whether the better player wins.
    Ranks,
    /// Whether any corner is favoured, in each built-in arena for four.
    Corners,
    /// Whether a simple habit with the button beats careful play. Siege alone has this and the next.
    Habits,
    /// Whether the assists make up for a slow reaction.
    Assists,
}

impl Part {
    /// Every part.
    pub const ALL: [Self; 5] = [
        Self::Pace,
        Self::Ranks,
        Self::Corners,
        Self::Habits,
        Self::Assists,
    ];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pace => "pace",
            Self::Ranks => "ranks",
            Self::Corners => "corners",
            Self::Habits => "habits",
            Self::Assists => "assists",
        }
    }
}

/// Rounds of one line-up, and what is measured on them.
pub(super) struct Trial {
    pub line_up: String,
    pub players: [Contender; SEATS],
    /// In place of the run's.
    pub arena: Option<Arena>,
    pub measures: Vec<Measure>,
}

/// Each habit, and the most that it may win against careful people.
const HABITS: [(&str, f64); 8] = [
    ("never", 15.0),
    ("mash=0.5", 15.0),
    ("mash=2", 15.0),
    ("mash=4", 15.0),
    ("mash=7.5", 15.0),
    ("hold", 30.0),
    ("tap", 30.0),
    ("charge", 30.0),
];

pub(super) fn trials(parts: &[Part], options: &Options) -> Vec<Trial> {
    let is_siege = options.mode == Mode::Siege;
    let chosen = Part::ALL.into_iter().filter(|part| parts.contains(part));
    let trials = chosen.flat_map(|part| match part {
        Part::Pace => pace(),
        Part::Ranks => ranks(),
        Part::Corners => corners(options),
        Part::Habits if is_siege => habits(),
        Part::Assists if is_siege => assists(),
        Part::Habits | Part::Assists => Vec::new(),
    });
    trials.collect()
}

/// A line-up of the user's.
pub(super) fn chosen(name: &str, players: [Contender; SEATS]) -> Trial {
    let has_people = players.iter().any(|player| player.person.is_some());
    let [bricks, round, touches, ending] = PACE;
    let corners = Measure {
        least: None,
        most: None,
        ..CORNERS
    };
    let mut measures = vec![PLAYERS, corners, bricks, round, ending];
    measures.extend(has_people.then_some(touches));
    Trial {
        line_up: name.into(),
        players,
        arena: None,
        measures,
    }
}

fn trial(line_up: &str, players: [&str; SEATS], measures: &[Measure]) -> Trial {
    Trial {
        line_up: line_up.into(),
        players: players.map(|name| name.parse().expect("a test plays the table")),
        arena: None,
        measures: measures.to_vec(),
    }
}

fn against<'a>(one: &'a str, three: &'a str) -> [&'a str; SEATS] {
    [one, three, three, three]
}

/// With people who never press the button, and then with careful ones.
fn both_ways(line_up: &str, players: [&str; SEATS], measures: &[Measure]) -> [Trial; 2] {
    let mut never = trial(line_up, players, measures);
    for person in never
        .players
        .iter_mut()
        .flat_map(|player| &mut player.person)
    {
        person.habit = bulwark_person::Habit::Never;
    }
    [
        never,
        trial(&format!("{line_up} (catching)"), players, measures),
    ]
}

fn pace() -> Vec<Trial> {
    let line_ups = [
        ("four novices", ["novice"; SEATS]),
        ("four casual", ["casual"; SEATS]),
        ("four skilled", ["skilled"; SEATS]),
        (
            "novice, easy, medium, easy",
            ["novice", "easy", "medium", "easy"],
        ),
    ];
    let trials = line_ups.map(|(line_up, players)| both_ways(line_up, players, &PACE));
    trials.into_iter().flatten().collect()
}

fn ranks() -> Vec<Trial> {
    let at_least = |least| [first_wins(Some(least), None)];
    let people = both_ways(
        "skilled, three casual",
        against("skilled", "casual"),
        &at_least(55.0),
    );
    let warlords = [
        ("medium", "easy", 40.0),
        ("hard", "medium", 50.0),
        ("champion", "hard", 75.0),
    ]
    .map(|(one, three, least)| {
        trial(
            &format!("{one}, three {three}"),
            against(one, three),
            &at_least(least),
        )
    });
    let others = [
        trial(
            "idle, easy, medium, easy",
            ["idle", "easy", "medium", "easy"],
            &[first_wins(None, Some(3.0))],
        ),
        trial("four champions", ["champion"; SEATS], &[WON_BY_A_BALL]),
    ];
    people.into_iter().chain(warlords).chain(others).collect()
}

fn corners(options: &Options) -> Vec<Trial> {
    let mut arenas = vec![options.arena];
    if options.mode == Mode::Siege && options.arena.is_built_in() {
        arenas = Arena::ALL.to_vec();
        arenas.retain(|arena| usize::from(arena.players()) == SEATS);
    }
    let in_arena = |arena: Arena| {
        [("casual", "casual:never"), ("hard", "hard")].map(|(name, player)| Trial {
            arena: Some(arena),
            ..trial(
                &format!("four {name}, {arena}"),
                [player; SEATS],
                &[CORNERS],
            )
        })
    };
    arenas.into_iter().flat_map(in_arena).collect()
}

fn habits() -> Vec<Trial> {
    let mut trials = Vec::new();
    for model in Model::ALL.map(Model::name) {
        for skill in ["casual", "skilled"] {
            let careful = format!("{skill}:{model}");
            trials.extend(HABITS.map(|(habit, most)| {
                let one = format!("{careful}:{habit}");
                let measure = Measure {
                    name: "Wins of a habit, against three careful people",
                    ..first_wins(None, Some(most))
                };
                trial(&one, against(&one, &careful), &[measure])
            }));
        }
    }
    trials
}

fn assists() -> Vec<Trial> {
    let measure = Measure {
        name: "Wins with full assists, 500 ms late, against three casual",
        ..first_wins(Some(20.0), Some(30.0))
    };
    let assisted = |habit| {
        let one = format!("casual:{habit}:late=500:assists");
        trial(&one, against(&one, "casual"), &[measure])
    };
    ["never", "tap"].map(assisted).into()
}
