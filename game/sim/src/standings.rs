//! How a match came out: the finishing order and the awards.

use std::cmp::Reverse;

use crate::{Corner, SEATS, Seat, State};

/// Something that one seat did more of than any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Who earned it.
    pub seat: usize,
    /// Its name, such as `Kingslayer`.
    pub title: &'static str,
    /// How many.
    pub count: u32,
    /// What was counted, in words that follow the count, such as `kings felled`.
    pub counted: &'static str,
}

struct Category {
    title: &'static str,
    /// For one, and for more.
    counted: [&'static str; 2],
    count: fn(&Corner) -> u32,
}

/// The rarest feats come first.
const CATEGORIES: [Category; 8] = [
    Category {
        title: "Revenant",
        counted: ["return from the dead", "returns from the dead"],
        count: |corner| corner.feats.returns,
    },
    Category {
        title: "Duellist",
        counted: ["blaze parried", "blazes parried"],
        count: |corner| corner.feats.parries,
    },
    Category {
        title: "Kingslayer",
        counted: ["king felled", "kings felled"],
        count: |corner| corner.statistics.kings_felled,
    },
    Category {
        title: "Firestarter",
        counted: ["ball set ablaze", "balls set ablaze"],
        count: |corner| corner.feats.blazes,
    },
    Category {
        title: "Wrecker",
        counted: ["brick broken", "bricks broken"],
        count: |corner| corner.statistics.bricks_broken,
    },
    Category {
        title: "Iron Wall",
        counted: ["save", "saves"],
        count: |corner| corner.statistics.saves,
    },
    Category {
        title: "Battering Ram",
        counted: ["brick in one blow", "bricks in one blow"],
        count: |corner| corner.feats.biggest_blow,
    },
    Category {
        title: "Safe Hands",
        counted: ["catch", "catches"],
        count: |corner| corner.statistics.catches,
    },
];

impl State {
    /// The seats in play, best first: by rounds won, then by who lasted longer in this round, then
    /// by bricks broken. Classic does not record the order of falls.
    pub fn finishing_order(&self) -> Vec<usize> {
        let in_play = |&seat: &usize| self.setup.seats[seat] != Seat::Empty;
        let mut seats: Vec<usize> = (0..SEATS).filter(in_play).collect();
        seats.sort_by_key(|&seat| {
            let corner = &self.board.corners[seat];
            Reverse((
                corner.wins,
                corner.alive,
                corner.siege.fall_number,
                corner.statistics.bricks_broken,
            ))
        });
        seats
    }

    /// At most one award for each seat, the rarest first. A tie earns none.
    pub fn awards(&self) -> Vec<Award> {
        let mut awards: Vec<Award> = Vec::new();
        for category in &CATEGORIES {
            let counts = self.board.corners.each_ref().map(category.count);
            let count = counts.into_iter().max().unwrap_or(0);
            let mut leaders = (0..SEATS).filter(|&seat| counts[seat] == count);
            if let (Some(seat), None) = (leaders.next(), leaders.next())
                && awards.iter().all(|award| award.seat != seat)
            {
                awards.push(Award {
                    seat,
                    title: category.title,
                    count,
                    counted: category.counted[usize::from(count != 1)],
                });
            }
        }
        awards
    }
}
