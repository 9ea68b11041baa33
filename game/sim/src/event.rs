use std::ops::Deref;

use arrayvec::ArrayVec;

use crate::{Rune, Vector};

/// Something that happened in a tick: the only door from the rules to sound and effects.
/// `at` is a point in the arena, `ball` an index into the balls, and `by` the seat that last sent
/// the ball on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// The countdown shows a new number.
    Countdown { seconds_left: u8 },
    /// A ball left the centre.
    Served { ball: u8 },
    /// A ball bounced off a side of the arena, or an obstacle.
    Bounced { ball: u8, at: Vector },
    /// A shield turned a ball away.
    Deflected { ball: u8, seat: u8, at: Vector },
    /// A shield caught a ball.
    Caught { ball: u8, seat: u8, at: Vector },
    /// A held ball went back into play.
    Thrown { ball: u8, seat: u8, at: Vector },
    /// A wall lost a brick.
    BrickLost {
        seat: u8,
        brick: u8,
        cause: BrickLoss,
    },
    /// A king fell, and the rest of his wall with him.
    KingFell { seat: u8, by: Option<u8> },
    /// The round got harder.
    PressureRose(Pressure),
    /// One side is left standing, and `winner` is a living king of it.
    RoundWon { winner: u8 },
    /// That round decided the match.
    MatchWon { winner: u8 },
    /// A ball burst into a blaze, in flight or in hand. This and the events below are siege's.
    Ignited { ball: u8, by: Option<u8> },
    /// A well-timed press sent a blaze back. It follows the ball's `Deflected`.
    Parried { ball: u8, seat: u8, at: Vector },
    /// A blaze was blocked but not parried, and stunned the shield. It follows `Deflected`.
    Shocked { ball: u8, seat: u8, at: Vector },
    /// The other ball knocked a held one loose. `Thrown` follows.
    Fumbled { ball: u8, seat: u8 },
    /// One blow took so many `bricks`. It follows their `BrickLost`.
    Blasted {
        seat: u8,
        by: Option<u8>,
        at: Vector,
        bricks: u8,
    },
    /// A ball came back off the sealed rail of a corner with no king.
    Rebounded { ball: u8, seat: u8, at: Vector },
    /// A ball entered a fire.
    Stoked { ball: u8 },
    /// A fallen king felled a rival, and stands again. It follows that `KingFell`.
    KingRose { seat: u8 },
    /// Time has made the balls hit harder.
    FuryRose,
    /// A bumper flung a ball away. It follows `Bounced`. `piece` and `turn` are as in
    /// [`Placed`](crate::Placed).
    Bumped {
        ball: u8,
        piece: u8,
        turn: u8,
        at: Vector,
    },
    /// A crate took a hit, and still stands. It follows `Bounced`.
    Cracked {
        ball: u8,
        piece: u8,
        turn: u8,
        at: Vector,
    },
    /// A crate broke. It follows `Bounced`, unless a blaze went straight through.
    Smashed {
        ball: u8,
        piece: u8,
        turn: u8,
        at: Vector,
    },
    /// A ball entered a portal, and is now in the opposite copy.
    Warped {
        ball: u8,
        piece: u8,
        turn: u8,
        at: Vector,
    },
    /// A rune can be taken from now on.
    RuneAppeared { rune: Rune, at: Vector },
    /// A ball of `seat`'s flew through a rune.
    RuneTaken {
        rune: Rune,
        ball: u8,
        seat: u8,
        at: Vector,
    },
    /// A frosted ball slowed a shield.
    Chilled { seat: u8 },
    /// A ward is spent. It follows `Rebounded`, unless a blaze went straight through.
    WardBroke { ball: u8, seat: u8, at: Vector },
    /// A wall got back the bricks whose bits are set.
    Mended { seat: u8, bricks: u32 },
    /// A press met no ball, and strained the arm.
    Whiffed { seat: u8 },
}

/// What took a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BrickLoss {
    /// A ball hit it.
    Hit,
    /// Its owner held a ball too long.
    Burnt,
    /// The round has gone on long enough for walls to crumble.
    Crumbled,
}

/// The stages that force a round to its end, in their usual order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pressure {
    /// Walls lose bricks by themselves.
    Crumble,
    /// Balls speed up.
    Haste,
    /// Shields shrink.
    Shrink,
    /// Kings fall by lot.
    Collapse,
}

/// Above the most that one tick can hold: 21 events from the clock and the buttons, five from a round's
/// last fall, and for each ball three bumpers, a fumbled shock or a ram's blow, a rune, a zone and a fall.
const MAX_EVENTS: usize = 104;

/// One tick's events, in order. Reads as a slice, and needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events(ArrayVec<Event, MAX_EVENTS>);

impl Events {
    pub(crate) fn push(&mut self, event: Event) {
        self.0.push(event);
    }
}

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}
