//! What stands on the board, apart from the rules that move it.

use serde::{Deserialize, Serialize};

use crate::geometry::{BRICKS, CENTRE, KING, UNIT, brick_centre};
use crate::layout::layout;
use crate::{
    BALLS, Feats, Input, MAX_PIECES, RUNES, Rune, RuneSpot, SEATS, Seat, Setup, SiegeCorner, Vector,
};

pub(crate) const WHOLE_WALL: u32 = (1 << BRICKS) - 1;

/// Of the bricks whose bits are set, the one nearest to a point of their own frame.
pub(crate) fn nearest_brick(bricks: u32, point: Vector) -> Option<usize> {
    (0..BRICKS)
        .filter(|brick| bricks >> brick & 1 == 1)
        .min_by_key(|&brick| (brick_centre(brick) - point).length_squared())
}

/// A wall of the `count` bricks nearest to the king.
pub(crate) fn innermost_bricks(count: u8) -> u32 {
    (0..count).fold(0, |wall, _| {
        wall | nearest_brick(!wall, KING).map_or(0, |brick| 1 << brick)
    })
}

/// Where a match stands. A `winner` is a living king of the winning side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[allow(missing_docs)]
pub enum Phase {
    /// Shields move, and the first ball waits.
    Countdown { ticks_left: u32 },
    /// Balls are in play.
    Playing,
    /// The pause between rounds.
    RoundOver { winner: u8, ticks_left: u32 },
    /// Nothing changes any more, but for the tick.
    MatchOver { winner: u8 },
}

/// What a ball is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[allow(missing_docs)]
pub enum BallStatus {
    /// Not on the board.
    Absent,
    /// At the centre, about to be served.
    Waiting,
    /// In play.
    Flying,
    /// On `seat`'s shield, for `ticks` so far.
    Held { seat: u8, ticks: u32 },
}

/// A fireball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ball {
    /// What it is doing.
    pub status: BallStatus,
    /// Its centre, in the arena.
    pub position: Vector,
    /// How far it moves in a tick.
    pub velocity: Vector,
    /// The seat whose shield touched it last: its owner.
    pub sent_by: Option<u8>,
    /// Whether it still has the speed of a throw.
    pub thrown: bool,
    /// Bounces since it last met a shield or a brick.
    pub(crate) idle_bounces: u8,
    /// In siege, what its speed and damage grow with: see [`State::danger`](crate::State::danger).
    /// It is 0 once the ball has spent itself on a wall, and in classic.
    #[serde(default)]
    pub heat: u8,
    /// Until it is served again, after it was taken back to the centre.
    #[serde(default)]
    pub(crate) wait_ticks: u8,
    /// In siege, the ticks for which it still rests where a shield struck it or let it go.
    #[serde(default)]
    pub rest: u8,
    /// The ram or the frost, if it carries one.
    #[serde(default)]
    pub rune: Option<Rune>,
    /// Whether a piece has turned it since it last met a shield or a brick.
    #[serde(default)]
    pub(crate) scattered: bool,
}

layout!(Ball {
    status, position, velocity, sent_by, thrown, idle_bounces
} since 2 { heat, wait_ticks } since 3 { rest, rune, scattered });

impl Ball {
    pub(crate) const ABSENT: Self = Self {
        status: BallStatus::Absent,
        position: CENTRE,
        velocity: Vector::new(0, 0),
        sent_by: None,
        thrown: false,
        idle_bounces: 0,
        heat: 0,
        wait_ticks: 0,
        rest: 0,
        rune: None,
        scattered: false,
    };

    pub(crate) fn flying(position: Vector, velocity: Vector) -> Self {
        Self {
            status: BallStatus::Flying,
            position,
            velocity,
            ..Self::ABSENT
        }
    }
}

/// What a seat has done over the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Statistics {
    /// Balls that its shield deflected or caught.
    pub saves: u32,
    /// Balls that it caught.
    pub catches: u32,
    /// Rivals' bricks broken by balls that it sent.
    pub bricks_broken: u32,
    /// Rival kings felled by balls that it sent.
    pub kings_felled: u32,
}

layout!(Statistics {
    saves,
    catches,
    bricks_broken,
    kings_felled
});

/// One corner of the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Corner {
    /// Whether its king stands.
    pub alive: bool,
    /// Bit `n` is set while brick `n` stands.
    pub bricks: u32,
    /// The shield's rail position.
    pub shield: u16,
    /// What the seat did in the last tick.
    pub input: Input,
    /// Whether a stand-in played that tick for an absent person.
    pub standing_in: bool,
    /// Rounds that its side has won.
    pub wins: u8,
    /// Its record in this match.
    pub statistics: Statistics,
    /// Its part in this round of siege.
    #[serde(default)]
    pub siege: SiegeCorner,
    /// Its record in this match of siege.
    #[serde(default)]
    pub feats: Feats,
}

layout!(Corner {
    alive, bricks, shield, input, standing_in, wins, statistics
} since 2 { siege, feats });

impl Corner {
    /// The bricks that stand, as indices into [`BRICK_CELLS`](crate::geometry::BRICK_CELLS).
    pub fn standing_bricks(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let bricks = self.bricks;
        (0..BRICKS).filter(move |brick| bricks >> brick & 1 == 1)
    }

    /// Moves the shield toward its target, by `speed` at most.
    #[inline]
    pub(crate) fn slide(&mut self, speed: u16) {
        let reach = (self.shield.saturating_sub(speed), self.shield + speed);
        self.shield = self.input.target.clamp(reach.0, reach.1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Board {
    pub phase: Phase,
    /// Counted from 1.
    pub round: u16,
    /// Ticks since the round's first serve.
    pub round_ticks: u32,
    pub corners: [Corner; SEATS],
    pub balls: [Ball; BALLS],
    /// The hits that each piece has taken, in two bits for each copy.
    #[serde(default)]
    pub damage: [u8; MAX_PIECES],
    /// Those that have yet to appear too.
    #[serde(default)]
    pub runes: [Option<RuneSpot>; RUNES],
}

layout!(Board {
    phase,
    round,
    round_ticks,
    corners,
    balls
} since 3 { damage, runes });

impl Board {
    pub fn new(setup: &Setup) -> Self {
        let corner = Corner {
            alive: false,
            bricks: 0,
            shield: Input::default().target,
            input: Input::default(),
            standing_in: false,
            wins: 0,
            statistics: Statistics::default(),
            siege: SiegeCorner::default(),
            feats: Feats::default(),
        };
        let mut board = Self {
            phase: Phase::Playing,
            round: 0,
            round_ticks: 0,
            corners: [corner; SEATS],
            balls: [Ball::ABSENT; BALLS],
            damage: [0; _],
            runes: [None; _],
        };
        board.start_round(setup);
        board
    }

    pub fn start_round(&mut self, setup: &Setup) {
        self.phase = Phase::Countdown {
            ticks_left: setup.tuning.countdown_ticks,
        };
        self.round = self.round.saturating_add(1);
        (self.round_ticks, self.damage, self.runes) = (0, [0; _], [None; _]);
        self.balls = [Ball::ABSENT; BALLS];
        self.balls[0].status = BallStatus::Waiting;
        for (seat, corner) in self.corners.iter_mut().enumerate() {
            corner.alive = setup.seats[seat] != Seat::Empty;
            corner.siege = SiegeCorner::default();
            corner.bricks = match &setup.tuning.siege {
                _ if !corner.alive => 0,
                Some(siege) => innermost_bricks(siege.walls[seat]),
                None => WHOLE_WALL,
            };
        }
    }

    /// The ball on `seat`'s shield, and for how many ticks it has been there.
    pub fn held_by(&self, seat: usize) -> Option<(usize, u32)> {
        self.balls
            .iter()
            .enumerate()
            .find_map(|(index, ball)| match ball.status {
                BallStatus::Held {
                    seat: holder,
                    ticks,
                } if usize::from(holder) == seat => Some((index, ticks)),
                _ => None,
            })
    }

    /// Whether the seat has a shield to work: as a living king, or as a ghost.
    pub fn is_active(&self, setup: &Setup, seat: usize) -> bool {
        self.corners[seat].alive || (setup.options.has_ghosts() && setup.seats[seat] != Seat::Empty)
    }

    pub fn is_blazing(&self, setup: &Setup, ball: usize) -> bool {
        self.balls[ball].heat >= setup.tuning.siege_values().blaze_heat
    }

    pub fn shield_half_length(&self, setup: &Setup, seat: usize) -> i32 {
        if !self.is_active(setup, seat) {
            return 0;
        }
        let tuning = &setup.tuning;
        let percent = if self.corners[seat].alive {
            100
        } else {
            tuning.ghost_percent
        };
        let mut whole = tuning.shield_half_length * UNIT as u32 * percent / 100;
        if setup.is_siege() {
            whole = whole * self.shield_percent(setup, seat) / 100;
        }
        let Some(shrunk_ticks) = self.round_ticks.checked_sub(tuning.shrink_from_ticks) else {
            return whole as i32;
        };
        let ticks_left = tuning.shrink_ticks.saturating_sub(shrunk_ticks);
        (u64::from(whole) * u64::from(ticks_left) / u64::from(tuning.shrink_ticks)) as i32
    }

    /// The distance that a ball sent off now moves in a tick.
    pub fn ball_step(&self, setup: &Setup, thrown: bool) -> i32 {
        setup
            .tuning
            .ball_step(setup.options.ball_speed, self.round_ticks, thrown)
    }
}
