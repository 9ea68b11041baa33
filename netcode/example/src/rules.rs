//! The rules: two wrestlers slide on ice, and score by pushing each other out of the ring.

use bulwark_session::{Game, Inputs};
use serde::{Deserialize, Serialize};

// Whole numbers come out the same on every machine, and floats may not.
pub const RING: i32 = 30_000;
pub const BODY: i32 = 4_000;
const PUSH: i32 = 24;
const MATCH_TICKS: u32 = 60 * Sumo::TICKS_PER_SECOND;

/// The way that a wrestler pushes: -1, 0 or 1 along each axis.
pub type Stick = [i8; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wrestler {
    pub place: [i32; 2],
    speed: [i32; 2],
}

impl Wrestler {
    const fn at(x: i32, y: i32) -> Self {
        let (place, speed) = ([x, y], [0; 2]);
        Self { place, speed }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sumo {
    pub wrestlers: [Wrestler; 2],
    pub points: [u8; 2],
    pub ticks_left: u32,
}

fn dot(a: [i32; 2], b: [i32; 2]) -> i64 {
    i64::from(a[0]) * i64::from(b[0]) + i64::from(a[1]) * i64::from(b[1])
}

fn minus(a: [i32; 2], b: [i32; 2]) -> [i32; 2] {
    [a[0] - b[0], a[1] - b[1]]
}

impl Sumo {
    pub const START: Self = Self {
        wrestlers: [Wrestler::at(-RING / 2, BODY), Wrestler::at(RING / 2, -BODY)],
        points: [0; 2],
        ticks_left: MATCH_TICKS,
    };

    /// A bot's move: straight at the rival.
    pub fn charge(&self, seat: usize) -> Stick {
        minus(self.wrestlers[1 - seat].place, self.wrestlers[seat].place)
            .map(|way| way.signum() as i8)
    }
}

impl Game for Sumo {
    const SEATS: usize = 2;
    const TICKS_PER_SECOND: u32 = 60;

    type Input = Stick;
    type Events = ();
    type Setup = ();

    fn step(&mut self, inputs: &Inputs<Self>) {
        for (wrestler, input) in self.wrestlers.iter_mut().zip(*inputs) {
            // A seat with no input has lost its player for now. Its stand-in heads for the middle.
            let stick = input.unwrap_or(wrestler.place.map(|at| -at.signum() as i8));
            for (axis, push) in stick.into_iter().enumerate() {
                wrestler.speed[axis] += PUSH * i32::from(push) - wrestler.speed[axis] / 32;
                wrestler.place[axis] += wrestler.speed[axis];
            }
        }
        let [a, b] = &mut self.wrestlers;
        let (gap, closing) = (minus(b.place, a.place), minus(a.speed, b.speed));
        if dot(gap, gap) < i64::from(2 * BODY).pow(2) && dot(gap, closing) > 0 {
            for (axis, way) in gap.into_iter().enumerate() {
                let bounce = (i64::from(way) * dot(gap, closing) / dot(gap, gap)) as i32;
                a.speed[axis] -= bounce;
                b.speed[axis] += bounce;
            }
        }
        let is_out = |one: &Wrestler| dot(one.place, one.place) > i64::from(RING).pow(2);
        if let Some(loser) = self.wrestlers.iter().position(is_out) {
            self.points[1 - loser] = self.points[1 - loser].saturating_add(1);
            self.wrestlers = Self::START.wrestlers;
        }
        self.ticks_left -= 1;
    }

    fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    fn has_won(&self, seat: usize) -> bool {
        self.points[seat] > self.points[1 - seat]
    }

    // What a peer sends is checked before it is used, so that no peer can overflow `step`.
    fn is_valid(&self) -> bool {
        let mut pairs = self.wrestlers.iter().flat_map(|one| [one.place, one.speed]);
        pairs.all(|pair| pair.iter().all(|number| (-RING..=RING).contains(number)))
    }

    fn is_valid_input(stick: &Stick) -> bool {
        stick.iter().all(|push| (-1..=1).contains(push))
    }

    fn is_valid_setup((): &()) -> bool {
        true
    }
}
