//! Runes: they appear about the middle, and go to the owner of a ball that flies through one.

use serde::{Deserialize, Serialize};

use super::add_one;
use crate::board::Board;
use crate::geometry::{BALL_RADIUS, BRICKS, CENTRE, UNIT};
use crate::layout::layout;
use crate::tuning::SECOND;
use crate::{BallStatus, Corner, Error, Event, Events, PieceKind, State, Vector};

/// The most runes that are ever on the board.
pub const RUNES: usize = 3;
/// A rune's radius.
pub const RUNE_RADIUS: i32 = 30 * UNIT;
/// A ball whose centre comes this near to a rune's takes it.
const TOUCH: i32 = RUNE_RADIUS + BALL_RADIUS;
/// Runes lie between these distances from the middle.
const RING: [i32; 2] = [80 * UNIT, 270 * UNIT];
/// A rune is drawn this long before it appears, so that online every peer knows where it will be.
const DRAWN_AHEAD_TICKS: u32 = SECOND;
/// A crowded arena goes without a rune after so many places have been tried.
const TRIES: usize = 8;

/// What a rune gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rune {
    /// The ball blazes at once.
    Flame,
    /// The ball breaks twice the bricks at its next hit, whoever owns it by then.
    Ram,
    /// The ball slows the next rival's shield that it meets, unless that one catches or parries it.
    Frost,
    /// A longer shield for a while, or until it blocks a blaze.
    Reach,
    /// The rail turns away the next ball that passes the shield, unless it blazes.
    Ward,
    /// Some fallen bricks come back.
    Mend,
}

impl Rune {
    /// Every rune.
    pub const ALL: &[Self] = &[
        Self::Flame,
        Self::Ram,
        Self::Frost,
        Self::Reach,
        Self::Ward,
        Self::Mend,
    ];

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flame => "flame",
            Self::Ram => "ram",
            Self::Frost => "frost",
            Self::Reach => "reach",
            Self::Ward => "ward",
            Self::Mend => "mend",
        }
    }
}

/// A rune on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuneSpot {
    /// Which it is.
    pub rune: Rune,
    /// Its centre, in the arena.
    pub at: Vector,
    /// The tick of the round at which it appears.
    pub from_ticks: u32,
    /// The tick at which it goes, if nobody takes it.
    pub until_ticks: u32,
}

layout!(RuneSpot {
    rune,
    at,
    from_ticks,
    until_ticks
});

impl RuneSpot {
    #[inline]
    fn shows(&self, round_ticks: u32) -> bool {
        (self.from_ticks..self.until_ticks).contains(&round_ticks)
    }

    pub(crate) fn is_in_reach(&self) -> bool {
        let allowed = CENTRE.x - RING[1]..=CENTRE.x + RING[1];
        allowed.contains(&self.at.x) && allowed.contains(&self.at.y)
    }
}

impl Board {
    #[inline]
    pub(crate) fn runes(&self) -> impl Iterator<Item = RuneSpot> + Clone + use<> {
        let now = self.round_ticks;
        let spots = self.runes.into_iter().flatten();
        spots.filter(move |spot| spot.shows(now))
    }

    #[inline]
    pub(super) fn has_reach(&self, seat: usize) -> bool {
        self.round_ticks < self.corners[seat].siege.reach_until
    }
}

impl State {
    /// The runes that can be taken now.
    pub fn runes(&self) -> impl Iterator<Item = RuneSpot> + Clone + use<> {
        self.board.runes()
    }

    /// Whether the rune of reach has lengthened `seat`'s shield.
    pub fn has_reach(&self, seat: usize) -> bool {
        self.board.has_reach(seat)
    }

    /// Whether the frost has slowed `seat`'s shield.
    pub fn is_chilled(&self, seat: usize) -> bool {
        self.board.round_ticks < self.board.corners[seat].siege.chilled_until
    }

    /// Puts a rune on the board, for a drill. If the board is full, another makes room.
    ///
    /// # Errors
    /// If the match has no runes, or the point is over 270 units from the middle along an axis.
    pub fn place_rune(&mut self, rune: Rune, at: Vector) -> Result<(), Error> {
        self.edit(|drill| {
            let slot = drill.board.runes.iter().position(Option::is_none);
            drill.board.runes[slot.unwrap_or(0)] = Some(RuneSpot {
                rune,
                at,
                from_ticks: drill.board.round_ticks,
                until_ticks: drill.rune_expiry(),
            });
        })
    }

    fn rune_expiry(&self) -> u32 {
        self.board.round_ticks + RUNES as u32 * u32::from(self.siege().extras.rune_every_ticks)
    }

    #[inline(never)]
    pub(super) fn tend_runes(&mut self, events: &mut Events) {
        let now = self.board.round_ticks;
        let every = u32::from(self.siege().extras.rune_every_ticks);
        if now.is_multiple_of(every) {
            self.board.runes[(now / every) as usize % RUNES] = self.draw_rune();
        }
        for &RuneSpot { rune, at, .. } in
            (self.board.runes.iter().flatten()).filter(|spot| spot.from_ticks == now)
        {
            events.push(Event::RuneAppeared { rune, at });
        }
    }

    fn draw_rune(&mut self) -> Option<RuneSpot> {
        let whole = BRICKS as u32 - u32::from(self.siege().extras.mend_bricks);
        let is_worn = |corner: &Corner| corner.alive && corner.bricks.count_ones() <= whole;
        let can_mend = self.board.corners.iter().any(is_worn);
        let useful = (Rune::ALL.iter().copied()).filter(|&rune| rune != Rune::Mend || can_mend);
        let rune = self.rng.pick(useful)?;
        let at = (0..TRIES).find_map(|_| {
            let offset = Vector::new(self.rng.within(RING[1]), self.rng.within(RING[1]));
            let at = CENTRE + offset;
            ((RING[0]..=RING[1]).contains(&offset.length()) && self.has_room_for_rune(at))
                .then_some(at)
        })?;
        Some(RuneSpot {
            rune,
            at,
            from_ticks: self.board.round_ticks + DRAWN_AHEAD_TICKS,
            until_ticks: self.rune_expiry(),
        })
    }

    fn has_room_for_rune(&self, at: Vector) -> bool {
        let mut things = (self.placed())
            .filter(|placed| placed.kind.is_solid() || placed.kind == PieceKind::Portal);
        let mut others = self.board.runes.iter().flatten();
        things.all(|placed| placed.shape.gap(at) > RUNE_RADIUS)
            && others.all(|other| (other.at - at).length() > 3 * RUNE_RADIUS)
    }

    /// Whether a ball's straight line passes through a rune.
    pub(super) fn is_heading_for_rune(&self, index: usize) -> bool {
        let ball = &self.board.balls[index];
        self.runes().any(|spot| {
            let to_rune = spot.at - ball.position;
            let width = i64::from(TOUCH) * i64::from(ball.velocity.length());
            ball.velocity.dot(to_rune) > 0 && ball.velocity.cross(to_rune).abs() < width
        })
    }

    /// A ball that has spent itself on a wall takes nothing, and nor does one that nobody owns.
    #[inline(never)]
    pub(super) fn take_rune(&mut self, index: usize, events: &mut Events) {
        let (ball, now) = (self.board.balls[index], self.board.round_ticks);
        let Some(owner) = ball.sent_by else { return };
        let is_taken = |spot: &mut RuneSpot| {
            (spot.at - ball.position).length_squared() <= i64::from(TOUCH).pow(2)
                && spot.shows(now)
                && ball.heat > 0
                && ball.status == BallStatus::Flying
        };
        let mut slots = self.board.runes.iter_mut();
        if let Some(RuneSpot { rune, at, .. }) = slots.find_map(|slot| slot.take_if(is_taken)) {
            events.push(Event::RuneTaken {
                rune,
                ball: index as u8,
                seat: owner,
                at,
            });
            self.grant(rune, index, owner.into(), events);
        }
    }

    fn grant(&mut self, rune: Rune, index: usize, seat: usize, events: &mut Events) {
        let (extras, now) = (self.siege().extras, self.board.round_ticks);
        let corner = &mut self.board.corners[seat];
        add_one(&mut corner.feats.runes);
        match rune {
            Rune::Flame => self.heat_up(index, u8::MAX, events),
            Rune::Ram | Rune::Frost => self.board.balls[index].rune = Some(rune),
            Rune::Reach => corner.siege.reach_until = now + u32::from(extras.reach_ticks),
            Rune::Ward => corner.siege.ward = true,
            Rune::Mend => self.mend(seat, extras.mend_bricks, events),
        }
    }

    /// A rival's shield takes the frost off a ball, and is slowed unless its button is well timed.
    pub(super) fn meet_frost(
        &mut self,
        index: usize,
        seat: usize,
        is_met: bool,
        events: &mut Events,
    ) {
        let ball = self.board.balls[index];
        if ball.rune == Some(Rune::Frost) && self.is_rival(ball.sent_by, seat) {
            self.board.balls[index].rune = None;
            if !is_met {
                let until = self.board.round_ticks + u32::from(self.siege().extras.chill_ticks);
                self.board.corners[seat].siege.chilled_until = until;
                events.push(Event::Chilled { seat: seat as u8 });
            }
        }
    }
}
