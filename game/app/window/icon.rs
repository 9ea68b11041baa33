//! The window's icon: a crown over battlements.

use macroquad::color::{BLANK, Color};
use macroquad::miniquad::conf::Icon;

use crate::look::palette::{EMBER, GOLD, SLATE, STONE};

const PICTURE: [&[u8; 16]; 16] = [
    b" .............. ",
    b"................",
    b"...#...##...#...",
    b"...##..##..##...",
    b"...##########...",
    b"...####oo####...",
    b"...##########...",
    b"................",
    b"..===..==..===..",
    b"..===..==..===..",
    b"..============..",
    b"..============..",
    b"..=====..=====..",
    b"..=====..=====..",
    b"................",
    b" .............. ",
];

pub fn icon() -> Icon {
    Icon {
        small: pixels(16),
        medium: pixels(32),
        big: pixels(64),
    }
}

fn pixels<const BYTES: usize>(side: usize) -> [u8; BYTES] {
    std::array::from_fn(|byte| {
        let (x, y) = (byte / 4 % side, byte / 4 / side);
        let colour: Color = match PICTURE[y * 16 / side][x * 16 / side] {
            b'#' => GOLD,
            b'o' => EMBER,
            b'=' => STONE,
            b'.' => SLATE,
            _ => BLANK,
        };
        <[u8; 4]>::from(colour)[byte % 4]
    })
}
