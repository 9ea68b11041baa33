//! What an arena's pieces do to a ball.

use super::steering::Targets;
use crate::board::Board;
use crate::flight::Contact;
use crate::geometry::{BALL_RADIUS, CENTRE};
use crate::sweep::{Axis, WHOLE_MOVE, enter_box, enter_circle};
use crate::tuning::SECOND;
use crate::{
    BallStatus, Event, Events, MAX_HITS, Obstacle, Piece, PieceKind, Placed, SEATS, State, Vector,
};

/// A ball's touch of one copy of a piece.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    piece: u8,
    turn: u8,
    /// The direction in which the surface faces.
    normal: Vector,
}

const _: () = assert!(MAX_HITS < 4, "a copy's damage has two bits");

impl Board {
    #[inline]
    fn damage_of(&self, piece: usize, turn: usize) -> u8 {
        self.damage[piece] >> (2 * turn) & 3
    }

    pub(crate) fn crack(&mut self, piece: u8, turn: u8) {
        if self.damage_of(piece.into(), turn.into()) < 3 {
            self.damage[usize::from(piece)] += 1 << (2 * turn);
        }
    }

    pub(crate) fn smash(&mut self, piece: u8, turn: u8) {
        self.damage[usize::from(piece)] |= 3 << (2 * turn);
    }
}

impl State {
    /// Every copy of the arena's pieces as it stands now, without the crates that have broken.
    pub fn placed(&self) -> impl Iterator<Item = Placed> + Clone + use<> {
        let board = self.board;
        let all = self.setup.options.arena.placed(board.round_ticks);
        all.filter_map(move |mut placed| {
            let damage = board.damage_of(placed.piece, placed.turn);
            placed.hits_left = placed.hits_left.saturating_sub(damage);
            (placed.kind != PieceKind::Crate || placed.hits_left > 0).then_some(placed)
        })
    }

    /// The shapes of those that balls bounce off.
    pub fn obstacles(&self) -> impl Iterator<Item = Obstacle> + Clone + use<> {
        self.placed().filter_map(Placed::obstacle)
    }

    /// When a move first touches something solid.
    pub(crate) fn piece_contact(&self, from: Vector, motion: Vector) -> Option<(i64, Contact)> {
        let mut first: Option<(i64, Contact)> = None;
        let stride = BALL_RADIUS + motion.x.abs().max(motion.y.abs());
        for (index, piece) in self.setup.options.arena.pieces().iter().enumerate() {
            if !piece.kind.is_solid() {
                continue;
            }
            let offset = piece.offset(self.board.round_ticks);
            let reach = piece.half() + Vector::new(stride, stride);
            for turn in turns_within(from, offset, reach) {
                let is_broken = piece.kind == PieceKind::Crate
                    && self.board.damage_of(index, turn) >= piece.hits;
                if !is_broken
                    && let Some((time, normal)) = sweep(piece.shape(offset, turn), from, motion)
                    && first.is_none_or(|(soonest, _)| time < soonest)
                {
                    let (piece, turn) = (index as u8, turn as u8);
                    first = Some((
                        time,
                        Contact::Piece(Touch {
                            piece,
                            turn,
                            normal,
                        }),
                    ));
                }
            }
        }
        first
    }

    pub(super) fn meet_piece(&mut self, index: usize, touch: Touch, events: &mut Events) {
        let Touch {
            piece,
            turn,
            normal,
        } = touch;
        let (ball, at) = (index as u8, self.board.balls[index].position);
        let Piece { kind, hits, .. } = self.setup.options.arena.pieces()[usize::from(piece)];
        let smashed = Event::Smashed {
            ball,
            piece,
            turn,
            at,
        };
        if kind == PieceKind::Crate && self.is_blazing(index) {
            self.board.smash(piece, turn);
            return events.push(smashed);
        }
        let velocity = self.board.balls[index].velocity;
        let push = normal.scaled(2 * velocity.dot(normal), normal.length_squared().max(1));
        self.board.balls[index].velocity = velocity - push;
        self.scatter(index);
        if kind == PieceKind::Bumper {
            self.aim_off_bumper(index, normal);
        }
        self.pace(index);
        events.push(Event::Bounced { ball, at });
        if kind == PieceKind::Bumper {
            events.push(Event::Bumped {
                ball,
                piece,
                turn,
                at,
            });
            self.heat_up(index, 1, events);
        } else if kind == PieceKind::Crate {
            self.board.crack(piece, turn);
            let is_whole = self.board.damage_of(piece.into(), turn.into()) < hits;
            let cracked = Event::Cracked {
                ball,
                piece,
                turn,
                at,
            };
            events.push(if is_whole { cracked } else { smashed });
        }
        self.count_stray(index);
    }

    /// A ball that a piece has turned is aimed at nobody, so the first side that it meets steers it.
    #[inline]
    fn scatter(&mut self, index: usize) {
        self.board.balls[index].scattered = self.siege().extras.are_in_force();
    }

    fn aim_off_bumper(&mut self, index: usize, normal: Vector) {
        let reflected = self.board.balls[index].velocity;
        self.steer(index, Targets::LivingRival);
        if self.board.balls[index].velocity.dot(normal) <= 0 {
            self.board.balls[index].velocity = reflected;
        }
    }

    /// Lets a ball feel what its centre is in. Each kind acts once a tick at most, however many overlap.
    #[inline(never)]
    pub(super) fn feel_zones(&mut self, index: usize, came_from: Vector, events: &mut Events) {
        let (mut is_bent, mut is_stoked) = (false, false);
        for number in 0..self.setup.options.arena.pieces().len() {
            let (piece, ball) = (
                &self.setup.options.arena.pieces()[number],
                &self.board.balls[index],
            );
            if piece.kind.is_solid() || ball.status != BallStatus::Flying {
                continue;
            }
            let Some(turn) = copy_around(piece, ball.position) else {
                continue;
            };
            match piece.kind {
                PieceKind::Current if !is_bent => {
                    is_bent = true;
                    self.drift(index, piece.clockwise, piece.is_central());
                }
                PieceKind::Current => {}
                _ if copy_around(piece, came_from).is_some() => {}
                PieceKind::Portal => return self.warp(index, number, turn, events),
                _ if is_stoked => {}
                _ => {
                    is_stoked = true;
                    events.push(Event::Stoked { ball: index as u8 });
                    self.heat_up(index, self.siege().fire_heat, events);
                }
            }
        }
    }

    pub(super) fn is_in_current(&self, point: Vector) -> bool {
        let arena = &self.setup.options.arena;
        let bends =
            |piece: &Piece| piece.kind == PieceKind::Current && copy_around(piece, point).is_some();
        arena.is_near_zone(point) && arena.pieces().iter().any(bends)
    }

    /// One in the middle is too small to hold a ball. Others might together, so time in them counts as straying.
    fn drift(&mut self, index: usize, clockwise: bool, is_central: bool) {
        self.scatter(index);
        let side = if clockwise { 1 } else { -1 };
        self.turn(index, side, self.siege().current_radius);
        if !is_central && self.board.round_ticks.is_multiple_of(SECOND) {
            self.count_stray(index);
        }
    }

    fn warp(&mut self, index: usize, piece: usize, turn: usize, events: &mut Events) {
        let offset = self.setup.options.arena.pieces()[piece].start();
        let ball = &mut self.board.balls[index];
        events.push(Event::Warped {
            ball: index as u8,
            piece: piece as u8,
            turn: turn as u8,
            at: ball.position,
        });
        ball.position = ball.position - offset.direction_from_own(turn).scaled(2, 1);
        self.scatter(index);
        self.count_stray(index);
    }
}

/// The turns whose copy of a box holds `point`. The unturned box is at `offset` from the middle.
#[inline(always)]
fn turns_within(point: Vector, offset: Vector, half: Vector) -> impl Iterator<Item = usize> {
    let holds = |turn: usize| {
        let gap = ((point - CENTRE).direction_to_own(turn) - offset).abs();
        u8::from((gap.x <= half.x) & (gap.y <= half.y)) << turn
    };
    let mut turns = holds(0) | holds(1) | holds(2) | holds(3);
    std::iter::from_fn(move || {
        let turn = turns.trailing_zeros() as usize;
        turns &= turns.wrapping_sub(1);
        (turn < SEATS).then_some(turn)
    })
}

/// The turn of the copy of a still, round piece that `point` is in.
#[inline(always)]
fn copy_around(piece: &Piece, point: Vector) -> Option<usize> {
    let (offset, radius) = (piece.start(), i64::from(piece.half().x));
    (0..piece.copies()).find(|&turn| {
        ((point - CENTRE).direction_to_own(turn) - offset).length_squared() <= radius.pow(2)
    })
}

/// When a ball's move touches a shape, and the direction in which the surface faces there.
fn sweep(shape: Obstacle, from: Vector, motion: Vector) -> Option<(i64, Vector)> {
    let offset = from - shape.centre();
    match shape {
        Obstacle::Stone { radius, .. } => {
            let time = enter_circle(offset, motion, radius + BALL_RADIUS)?;
            Some((time, offset + motion.scaled(time, WHOLE_MOVE)))
        }
        Obstacle::Wall { half, .. } => {
            let margin = Vector::new(BALL_RADIUS, BALL_RADIUS);
            let (time, axis) = enter_box(offset, motion, half + margin)?;
            let normal = match axis {
                Axis::X => Vector::new(offset.x, 0),
                Axis::Y => Vector::new(0, offset.y),
            };
            (normal.dot(motion) < 0).then_some((time, normal))
        }
    }
}
