//! The sums that a player wants from their record.

use std::cmp::Reverse;

use bulwark_platform::clock;
use bulwark_sim::{Mode, Warlord};
use jiff::Timestamp;

use super::{Played, Player, Rival};
use crate::clean_text;

const MOST_PERIODS: usize = 12;
/// A share of fewer matches says little.
const LEAST_IN_A_PERIOD: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub played: u64,
    pub won: u64,
    pub assisted: u64,
    pub parries_tried: u64,
    pub parries_made: u64,
}

impl Score {
    fn add(&mut self, played: &Played) {
        self.played += 1;
        self.won += u64::from(played.won);
        self.assisted += u64::from(played.assisted);
        self.parries_tried += u64::from(played.parries.tried);
        self.parries_made += u64::from(played.parries.made);
    }

    fn of(matches: &[&Played]) -> Self {
        let mut score = Self::default();
        matches.iter().for_each(|played| score.add(played));
        score
    }

    /// From 0 to 1, as is the next.
    pub fn win_share(&self) -> Option<f32> {
        (self.played > 0).then(|| self.won as f32 / self.played as f32)
    }

    pub fn parry_share(&self) -> Option<f32> {
        (self.parries_tried > 0).then(|| self.parries_made as f32 / self.parries_tried as f32)
    }
}

/// A run of matches, and one point of the trend.
#[derive(Debug, PartialEq)]
pub struct Period {
    /// When its first and last match ended, in seconds since 1970.
    pub span: [u64; 2],
    pub score: Score,
}

impl Period {
    /// The same two moments as days of the player's calendar, such as 2026-12-31.
    pub fn days(&self) -> [String; 2] {
        let zone = clock::local_time().time_zone().clone();
        self.span.map(|at| {
            let moment = Timestamp::from_second(at as i64).unwrap_or_default();
            zone.to_datetime(moment).date().to_string()
        })
    }
}

/// A person, by the name that they last played under.
#[derive(Clone, Debug, PartialEq)]
pub struct Friend {
    pub key: Option<String>,
    pub name: String,
}

/// Each list has what was played most first.
#[derive(Default)]
pub struct Summary {
    pub total: Score,
    pub modes: Vec<(Mode, Score)>,
    /// Those of siege.
    pub arenas: Vec<(String, Score)>,
    pub warlords: Vec<(Warlord, Score)>,
    pub friends: Vec<(Friend, Score)>,
    /// The oldest first.
    pub trend: Vec<Period>,
}

impl Summary {
    /// `matches` come oldest first.
    pub fn of(matches: &[&Played]) -> Self {
        let in_siege = |played: &Played| {
            let name = (played.mode == Mode::Siege).then(|| clean_text::arena_name(&played.arena));
            Vec::from_iter(name)
        };
        Self {
            total: Score::of(matches),
            modes: group(matches, |played| vec![played.mode], PartialEq::eq),
            arenas: group(matches, in_siege, PartialEq::eq),
            warlords: group(matches, warlords, PartialEq::eq),
            friends: group(matches, friends, Friend::is),
            trend: trend(matches),
        }
    }
}

impl Friend {
    fn is(&self, other: &Self) -> bool {
        self.key == other.key && (self.key.is_some() || self.name == other.name)
    }
}

fn warlords(played: &Played) -> Vec<Warlord> {
    let plays = |warlord: &Warlord| played.rivals.contains(&Rival::Warlord(*warlord));
    Warlord::ALL.iter().copied().filter(plays).collect()
}

fn friends(played: &Played) -> Vec<Friend> {
    let friend = |rival: &Rival| match rival {
        Rival::Friend(Player { key, name }) => Some(Friend {
            key: key.clone(),
            name: clean_text::name(name),
        }),
        Rival::Warlord(_) => None,
    };
    played.rivals.iter().filter_map(friend).collect()
}

/// Of labels that are `same`, the latest stands.
fn group<T>(
    matches: &[&Played],
    labels: impl Fn(&Played) -> Vec<T>,
    same: impl Fn(&T, &T) -> bool,
) -> Vec<(T, Score)> {
    let mut rows: Vec<(T, Score)> = Vec::new();
    for played in matches.iter().rev() {
        for label in labels(played) {
            match rows.iter_mut().find(|(known, _)| same(known, &label)) {
                Some((_, score)) => score.add(played),
                None => rows.push((label, Score::of(&[played]))),
            }
        }
    }
    rows.sort_by_key(|(_, score)| Reverse(score.played));
    rows
}

/// Runs of equal length, give or take a match, since play comes in evenings and not day by day.
fn trend(matches: &[&Played]) -> Vec<Period> {
    let count = (matches.len() / LEAST_IN_A_PERIOD).min(MOST_PERIODS);
    let start = |period: usize| period * matches.len() / count;
    let period = |run: &[&Played]| Period {
        span: [run[0].at, run[run.len() - 1].at],
        score: Score::of(run),
    };
    (0..count)
        .map(|index| period(&matches[start(index)..start(index + 1)]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::store::tests::fixture;
    use super::*;

    fn wins<T>(rows: &[(T, Score)], name: impl Fn(&T) -> &str) -> Vec<(&str, u64, u64)> {
        let rows = rows.iter();
        rows.map(|(label, score)| (name(label), score.won, score.played))
            .collect()
    }

    #[test]
    fn a_friend_is_their_key_through_a_rename_and_beside_a_namesake() {
        let matches = fixture();
        let summary = Summary::of(&matches.iter().collect::<Vec<_>>());
        assert_eq!(
            wins(&summary.friends, |friend| &friend.name),
            [("Annie", 1, 2), ("Ann", 1, 1), ("Player 2", 0, 1)]
        );
        assert_eq!(
            wins(&summary.warlords, |warlord| warlord.name()),
            [("easy", 2, 3), ("hard", 0, 1)]
        );
        assert_eq!(
            wins(&summary.modes, |mode| mode.name()),
            [("siege", 3, 5), ("classic", 0, 1)]
        );
        assert_eq!(
            wins(&summary.arenas, |name| name),
            [("courtyard", 2, 3), ("mill", 1, 2)]
        );
        let total = summary.total;
        assert_eq!((total.assisted, total.parry_share()), (1, Some(0.5)));
        let trend = summary.trend.iter().map(|period| period.score.won);
        assert_eq!(trend.collect::<Vec<_>>(), [1, 2]);
    }

    #[test]
    fn the_trend_has_every_match_in_a_dozen_points_at_most() {
        let played = &fixture()[0];
        for (count, points) in [(0, 0), (2, 0), (3, 1), (35, 11), (1001, 12)] {
            let trend = trend(&vec![played; count]);
            assert_eq!(trend.len(), points);
            let total: u64 = trend.iter().map(|period| period.score.played).sum();
            assert!(points == 0 || total == count as u64);
        }
    }
}
