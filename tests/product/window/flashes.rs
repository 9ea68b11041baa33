//! WCAG 2.3.1 over recorded frames: no more than three flashes in a second, general or red, over
//! more than a quarter of any field that is a third of the window wide and high.
//!
//! This is stricter than the rule, since it adds up pixels that do not flash in step.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::support::display::Display;
use crate::support::{BULWARK, Home};

const FRAMES_PER_SECOND: i32 = 60;
/// Three flashes are six transitions.
const TOO_MANY: usize = 7;
const LIMIT: f32 = 0.25;

/// When a pixel made its latest transitions, the oldest first.
#[derive(Clone, Copy)]
struct Transitions([i32; TOO_MANY]);

impl Transitions {
    fn add(&mut self, frame: i32) {
        self.0.rotate_left(1);
        self.0[TOO_MANY - 1] = frame;
    }

    fn are_too_many(&self, frame: i32) -> bool {
        frame - self.0[0] <= FRAMES_PER_SECOND
    }
}

#[derive(Clone, Copy)]
struct Pixel {
    /// The darkest and the brightest that it has been since its last transition.
    range: (f32, f32),
    last_rose: Option<bool>,
    /// Whether it was a saturated red after its last red transition, and its chromaticity since.
    hue: (bool, [f32; 2]),
    /// General, and red.
    transitions: [Transitions; 2],
}

impl Pixel {
    fn see(&mut self, [red, green, blue]: [f32; 3], frame: i32) {
        let light = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        let (low, high) = (self.range.0.min(light), self.range.1.max(light));
        self.range = (low, high);
        let rises = light - low >= 0.1 && low < 0.8 && self.last_rose != Some(true);
        if rises || (high - light >= 0.1 && light < 0.8 && self.last_rose != Some(false)) {
            (self.range, self.last_rose) = ((light, light), Some(rises));
            self.transitions[0].add(frame);
        }

        // Black has no chromaticity, so it is taken as a very dark grey.
        let [red, green, blue] = [red, green, blue].map(|channel| channel + 1e-4);
        let is_red = red >= 0.8 * (red + green + blue);
        let x = 0.4124 * red + 0.3576 * green + 0.1805 * blue;
        let z = 0.0193 * red + 0.1192 * green + 0.9505 * blue;
        let sum = x + 15.0 * (light + 1e-4) + 3.0 * z;
        let (now, (was_red, before)) = ([4.0 * x / sum, 9.0 * (light + 1e-4) / sum], self.hue);
        if is_red == was_red {
            // It keeps the peak or the valley, so that a slow change counts in full.
            if (now[0] > before[0]) == is_red {
                self.hue.1 = now;
            }
        } else if (now[0] - before[0]).powi(2) + (now[1] - before[1]).powi(2) > 0.2 * 0.2 {
            self.hue = (is_red, now);
            self.transitions[1].add(frame);
        }
    }
}

struct Meter {
    width: usize,
    pixels: Vec<Pixel>,
    linear: [f32; 256],
    frames: i32,
    /// The largest share of a field that has flashed too often: general, and red.
    worst: [f32; 2],
}

impl Meter {
    fn new(width: usize, height: usize) -> Self {
        let pixel = Pixel {
            range: (1.0, 0.0),
            last_rose: None,
            hue: (false, [0.198, 0.468]),
            transitions: [Transitions([-1000; TOO_MANY]); 2],
        };
        let linear = std::array::from_fn(|level| match level as f32 / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        Self {
            width,
            pixels: vec![pixel; width * height],
            linear,
            frames: 0,
            worst: [0.0; 2],
        }
    }

    fn see(&mut self, rgb: &[u8]) {
        for (pixel, colour) in self.pixels.iter_mut().zip(rgb.chunks_exact(3)) {
            let linear = |channel: usize| self.linear[usize::from(colour[channel])];
            pixel.see([linear(0), linear(1), linear(2)], self.frames);
        }
        self.worst = [0, 1].map(|kind| self.worst[kind].max(self.fullest_field(kind)));
        self.frames += 1;
    }

    /// By a table of the sums above and left of each pixel.
    fn fullest_field(&self, kind: usize) -> f32 {
        let (stride, height) = (self.width + 1, self.pixels.len() / self.width);
        let mut sums = vec![0_u32; stride * (height + 1)];
        for (y, row) in self.pixels.chunks(self.width).enumerate() {
            let mut in_row = 0;
            for (x, pixel) in row.iter().enumerate() {
                in_row += u32::from(pixel.transitions[kind].are_too_many(self.frames));
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + in_row;
            }
        }
        let (across, down, mut most) = (self.width / 3, height / 3, 0);
        for y in 0..=height - down {
            for top in y * stride..=y * stride + self.width - across {
                let bottom = top + down * stride;
                most =
                    most.max(sums[bottom + across] + sums[top] - sums[bottom] - sums[top + across]);
            }
        }
        most as f32 / (across * down) as f32
    }
}

/// The worst shares in a recording with the default settings, after `tamper` has had each frame.
fn measure(args: &str, [width, height]: [usize; 2], tamper: impl Fn(i32, &mut [u8])) -> [f32; 2] {
    let (home, display) = (Home::new(), Display::start(width as u32, height as u32));
    let words = format!("studio --width {width} --height {height} record {args}");
    let mut process = (home
        .enter(&mut Command::new(BULWARK))
        .args(words.split_whitespace()))
    .env("DISPLAY", display.name())
    .env("LP_NUM_THREADS", "1")
    .stdout(Stdio::piped())
    .spawn()
    .unwrap();
    let mut pictures = BufReader::new(process.stdout.take().unwrap());
    let (mut meter, mut rgb) = (Meter::new(width, height), vec![0; 3 * width * height]);
    while pictures.skip_until(b'\n').unwrap() > 0 {
        pictures.read_exact(&mut rgb).unwrap();
        tamper(meter.frames, &mut rgb);
        meter.see(&rgb);
    }
    assert!(process.wait().unwrap().success() && meter.frames > 6 * FRAMES_PER_SECOND);
    println!(
        "{args}: {} frames, general and red shares {:.3?}",
        meter.frames, meter.worst
    );
    meter.worst
}

/// Whether two seconds of a square that changes colour so often are over each limit.
fn strobe(colours: [[u8; 3]; 2], side: usize, frames_each: usize) -> [bool; 2] {
    let mut meter = Meter::new(60, 60);
    for frame in 0..120 {
        let is_lit = |pixel: usize| pixel % 60 < side && pixel / 60 < side;
        let colour = |pixel| colours[usize::from(is_lit(pixel)) * (frame / frames_each % 2)];
        meter.see(&(0..60 * 60).flat_map(colour).collect::<Vec<_>>());
    }
    meter.worst.map(|share| share > LIMIT)
}

#[test]
fn the_meter_fails_what_the_rule_fails_and_nothing_else() {
    let (black, white) = ([0; 3], [255; 3]);
    assert_eq!(strobe([black, white], 11, 7), [true, false]);
    assert_eq!(
        strobe([black, white], 10, 7),
        [false; 2],
        "a quarter of a field"
    );
    assert_eq!(
        strobe([black, white], 60, 11),
        [false; 2],
        "under three a second"
    );
    assert_eq!(
        strobe([black, [85; 3]], 60, 7),
        [false; 2],
        "under a tenth of the light"
    );
    assert_eq!(
        strobe([[235; 3], white], 60, 7),
        [false; 2],
        "both are bright"
    );
    assert_eq!(
        strobe([[127; 3], [255, 0, 0]], 60, 7),
        [false, true],
        "red, of the same light"
    );
}

#[test]
#[ignore = "run by tests/shipping"]
fn busy_rounds_and_their_finishes_are_within_the_limits_and_one_with_lightning_is_not() {
    for args in [
        "--seed 2",
        "--seed 3 --arena fair",
        "--seed 1 --arena forge",
        "--seed 5 --arena crypt",
    ] {
        let worst = measure(&format!("--seconds 8 {args}"), [512, 384], |_, _| {});
        assert!(
            worst.iter().all(|share| *share < LIMIT),
            "{args}: {worst:?}"
        );
    }
    let lightning = |frame: i32, rgb: &mut [u8]| {
        let light = if frame % 15 < 2 { 90 } else { 0 };
        rgb.iter_mut()
            .for_each(|channel| *channel = channel.saturating_add(light));
    };
    assert!(measure("--seconds 2", [320, 240], lightning)[0] > LIMIT);
}
