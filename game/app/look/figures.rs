//! The outlines of Tron and the chess pieces, shared by the window and the printed sheet.
//!
//! A figure stands in a box from -50 to 50 on both axes, with y pointing down.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use bulwark_tron::duel::Piece;

pub type Point = [f32; 2];

/// What a part is painted with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// The side's own colour. These parts together make the silhouette.
    Body,
    /// A dark detail.
    Ink,
    /// A bright detail.
    Shine,
}

/// A polygon whose corners can all be seen from its middle, as the window's pen needs.
pub struct Part {
    pub tone: Tone,
    pub corners: Vec<Point>,
}

pub fn tron() -> &'static [Part] {
    static TRON: LazyLock<Vec<Part>> = LazyLock::new(robot);
    &TRON
}

pub fn enemy(piece: Piece) -> &'static [Part] {
    static PIECES: LazyLock<[Vec<Part>; 5]> = LazyLock::new(|| Piece::ALL.map(chess_piece));
    &PIECES[piece as usize]
}

fn robot() -> Vec<Part> {
    use Tone::{Body, Ink, Shine};
    vec![
        bar(Body, [0.0, -29.0], [1.8, 7.0]),
        disc(Body, [0.0, -37.0], 5.5),
        bar(Body, [0.0, -4.0], [36.0, 8.0]),
        bar(Body, [0.0, 21.0], [8.0, 6.0]),
        smooth(lathe(&[
            [17.0, 25.0],
            [25.0, 28.0],
            [28.0, 41.0],
            [26.0, 42.0],
        ])),
        bar(Body, [0.0, -4.0], [29.0, 22.0]),
        bar(Ink, [0.0, -7.0], [22.0, 11.0]),
        disc(Shine, [-10.0, -7.0], 5.0),
        disc(Shine, [10.0, -7.0], 5.0),
        bar(Ink, [0.0, 10.5], [9.0, 1.4]),
        disc(Shine, [0.0, 34.0], 3.0),
    ]
}

fn chess_piece(piece: Piece) -> Vec<Part> {
    use Tone::{Body, Ink, Shine};
    let body = |corners: &[Point]| Part {
        tone: Body,
        corners: corners.to_vec(),
    };
    let stem = || lathe(&[[10.0, 2.0], [10.5, 12.0], [13.0, 21.0], [19.0, 29.0]]);
    let collar = || bar(Body, [0.0, 2.0], [18.0, 3.5]);
    let neckline = || bar(Ink, [0.0, -2.0], [11.5, 0.9]);
    let mut parts = match piece {
        Piece::King => vec![
            bar(Body, [0.0, -34.0], [3.0, 10.0]),
            bar(Body, [0.0, -36.0], [9.0, 3.0]),
            smooth(lathe(&[
                [4.0, -27.0],
                [22.0, -24.0],
                [21.0, -16.0],
                [11.0, -2.0],
                [11.0, 3.0],
            ])),
            stem(),
            collar(),
            neckline(),
            disc(Ink, [0.0, -14.0], 3.0),
        ],
        Piece::Queen => {
            let tips = [
                [-30.0, -21.0],
                [-17.0, -33.0],
                [0.0, -38.0],
                [17.0, -33.0],
                [30.0, -21.0],
            ];
            let point = |[x, y]: Point| {
                let root = x * 0.23;
                [
                    body(&[[x, y], [root + 7.5, 0.0], [root - 7.5, 0.0]]),
                    disc(Body, [x, y], 4.2),
                ]
            };
            tips.into_iter()
                .flat_map(point)
                .chain([stem(), collar(), neckline()])
                .collect()
        }
        Piece::Rook => vec![
            bar(Body, [-17.5, -28.0], [5.5, 9.0]),
            bar(Body, [0.0, -28.0], [5.5, 9.0]),
            bar(Body, [17.5, -28.0], [5.5, 9.0]),
            lathe(&[[23.0, -26.0], [23.0, -18.0], [15.0, -10.0]]),
            lathe(&[[14.5, -12.0], [16.5, 20.0], [21.0, 29.0]]),
            bar(Ink, [0.0, -11.0], [15.0, 0.9]),
            bar(Ink, [0.0, 5.0], [2.5, 7.0]),
        ],
        Piece::Bishop => vec![
            disc(Body, [0.0, -39.0], 4.5),
            smooth(lathe(&[
                [1.0, -37.0],
                [13.0, -26.0],
                [19.0, -12.0],
                [12.0, -1.0],
                [9.0, 2.0],
            ])),
            stem(),
            collar(),
            neckline(),
            Part {
                tone: Ink,
                corners: vec![[9.0, -29.0], [12.0, -26.0], [1.0, -13.0], [-1.5, -15.0]],
            },
        ],
        Piece::Knight => vec![
            body(&[[-10.0, -27.0], [-7.0, -43.0], [4.0, -30.0]]),
            smooth(body(&[
                [-19.0, 31.0],
                [-19.0, 22.0],
                [-4.0, 4.0],
                [-6.0, -34.0],
                [14.0, -32.0],
                [28.0, -10.0],
                [26.0, 20.0],
                [22.0, 31.0],
            ])),
            smooth(body(&[
                [4.0, -34.0],
                [-14.0, -30.0],
                [-21.0, -18.0],
                [-35.0, -2.0],
                [-25.0, 8.0],
                [-14.0, -1.0],
                [6.0, -2.0],
            ])),
            disc(Ink, [-10.0, -20.0], 2.8),
            disc(Ink, [-27.0, -2.0], 1.5),
            disc(Shine, [-10.8, -20.8], 0.9),
        ],
    };
    parts.extend([
        bar(Body, [0.0, 31.0], [23.0, 4.0]),
        bar(Body, [0.0, 38.0], [28.0, 4.5]),
        bar(Ink, [0.0, 33.5], [22.0, 0.9]),
    ]);
    parts
}

/// A turned shape, from its half width at each height.
fn lathe(profile: &[Point]) -> Part {
    let left = profile.iter().rev().map(|&[x, y]| [-x, y]);
    Part {
        tone: Tone::Body,
        corners: profile.iter().copied().chain(left).collect(),
    }
}

fn disc(tone: Tone, [x, y]: Point, radius: f32) -> Part {
    let corner = |step: u8| {
        let (sin, cos) = (TAU * f32::from(step) / 16.0).sin_cos();
        [x + radius * cos, y + radius * sin]
    };
    Part {
        tone,
        corners: (0..16).map(corner).collect(),
    }
}

/// A rectangle with softened corners.
fn bar(tone: Tone, [x, y]: Point, [half_width, half_height]: Point) -> Part {
    let radius = 0.45 * half_width.min(half_height);
    let corner = |step: u8| {
        let (quarter, within) = (f32::from(step / 4), f32::from(step % 4) / 3.0);
        let (sin, cos) = (TAU * (quarter + within) / 4.0).sin_cos();
        let (down, right) = (TAU * (quarter + 0.5) / 4.0).sin_cos();
        [
            x + right.signum() * (half_width - radius) + radius * cos,
            y + down.signum() * (half_height - radius) + radius * sin,
        ]
    };
    Part {
        tone,
        corners: (0..16).map(corner).collect(),
    }
}

/// Rounds an outline by cutting every corner twice.
fn smooth(mut part: Part) -> Part {
    for _ in 0..2 {
        let edges = part.corners.iter().zip(part.corners.iter().cycle().skip(1));
        let cut = |(a, b): (&Point, &Point)| {
            [0.25, 0.75].map(|share| [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share))
        };
        part.corners = edges.flat_map(cut).collect();
    }
    part
}
