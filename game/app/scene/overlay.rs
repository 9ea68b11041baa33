//! Two views behind the scenes: what the warlords think, and what the network does.

use bulwark_client::names;
use bulwark_sim::{RAIL_STOPS, SEATS, State, Thinking};
use bulwark_words::{Text as Words, text};
use macroquad::prelude::*;

use super::layout::{self, CENTRE, Layout, units};
use super::{Scene, View, hud, picture::Shown};
use crate::look::{Pen, Text, palette::*, seat_colour, seat_title};

/// A throw's path fades at each bounce, but at most once in this many units.
const SHORTEST_LEG: f32 = 250.0;
const BARS: usize = 60;
const BAR_SECONDS: f32 = 0.1;
/// The depth that fills the graph: half a second.
const FULL_DEPTH: f32 = 60.0;

/// What happened in a tenth of a second.
#[derive(Clone, Copy, Default)]
struct Bar {
    deepest: u32,
    /// Whether a correction was found.
    was_seen: bool,
}

/// The last few seconds of rollbacks, oldest first.
pub struct Rollbacks {
    bars: [Bar; BARS],
    seconds: f32,
    /// How many rollbacks and corrections have been noted.
    counts: (u64, u32),
}

impl Default for Rollbacks {
    fn default() -> Self {
        Self {
            bars: [Bar::default(); BARS],
            seconds: 0.0,
            counts: (0, 0),
        }
    }
}

impl Rollbacks {
    pub fn note(&mut self, (rollbacks, last_depth): (u64, u32), corrections: u32) {
        let bar = &mut self.bars[BARS - 1];
        if rollbacks > self.counts.0 {
            bar.deepest = bar.deepest.max(last_depth);
        }
        bar.was_seen |= corrections > self.counts.1;
        self.counts = (rollbacks, corrections);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        while self.seconds >= BAR_SECONDS {
            self.seconds -= BAR_SECONDS;
            self.bars.rotate_left(1);
            self.bars[BARS - 1] = Bar::default();
        }
    }

    /// The deepest in the last second.
    pub fn recent(&self) -> u32 {
        let depths = self.bars[BARS - 10..].iter().map(|bar| bar.deepest);
        depths.max().unwrap_or(0)
    }
}

impl Scene {
    pub(super) fn draw_network_overlay(&self, layout: &Layout, view: &View) {
        let (Some(network), Some(timing)) = (self.network, &self.timing) else {
            return;
        };
        let (pen, unit) = (layout.pen().at(vec2(CENTRE.x, 630.0), 1.0), layout.unit);
        pen.rounded(
            Rect::new(-240.0, 0.0, 480.0, 358.0),
            10.0,
            fade(NIGHT, 0.72),
        );
        let ticks = |count: u32| text!("network-ticks", count);
        let figure = |figure: &dyn ToString| Words::plain(figure.to_string());
        let [first, second] = timing.lags.map(|lag| lag.round() as u32);
        let rows = [
            (text!("network-ping"), hud::ping_in_words(network)),
            (text!("network-delay"), ticks(network.input_delay_ticks)),
            (text!("network-confirmed"), figure(&view.confirmed.tick())),
            (
                text!("network-checksum"),
                figure(&view.confirmed.checksum()),
            ),
            (text!("network-predicting"), ticks(network.predicted_ticks)),
            (text!("network-depth"), ticks(self.rollbacks.recent())),
            (
                text!("network-lags"),
                text!("network-lag-ticks", first, second),
            ),
            (
                text!("network-corrections"),
                figure(&timing.flaws.corrections),
            ),
            (
                text!("network-false-hits"),
                figure(&timing.flaws.retracted_hits),
            ),
        ];
        for (row, (label, value)) in rows.iter().enumerate() {
            let y = 26.0 + 30.0 * row as f32;
            Text::body(22.0 * unit)
                .colour(MUTED)
                .draw(label, pen.point(vec2(-220.0, y)));
            Text::bold(22.0 * unit)
                .right()
                .draw(value, pen.point(vec2(220.0, y)));
        }
        for (place, bar) in self.rollbacks.bars.iter().enumerate() {
            let left = place as f32 * 6.0 - 180.0;
            let share = (bar.deepest as f32 / FULL_DEPTH).min(1.0);
            let height = 2.0 + 48.0 * share;
            pen.rect(
                Rect::new(left, 344.0 - height, 4.5, height),
                mix(GOOD, BAD, share),
            );
            if bar.was_seen {
                pen.disc(vec2(left + 2.25, 337.0 - height), 4.5, PARCHMENT);
            }
        }
    }
}

pub fn draw_thinking(pen: Pen, state: &State, shown: &Shown) {
    for seat in 0..SEATS {
        let Some(thinking) = state.thinking(seat) else {
            continue;
        };
        let (colour, target) = (
            shade(seat_colour(seat), 0.35),
            layout::rail(seat, thinking.target.into()),
        );
        let warlord = names::warlord_rank(thinking.warlord);
        let caption = if state.held_ball(seat).is_some() {
            draw_throws(pen, state, seat, thinking, colour);
            match thinking.victim {
                Some(victim) => text!("thinking-aims", warlord, victim = seat_title(victim)),
                None => text!("thinking-no-plan", warlord),
            }
        } else if let (Some(ball), Some(lead)) = (
            thinking.threat.and_then(|ball| shown.balls[ball]),
            thinking.lead_point,
        ) {
            // Each seat's ring has its own size, since several may fear one ball.
            let lead = units(lead);
            pen.ring(ball.at, 22.0 + 5.0 * seat as f32, 2.0, colour);
            pen.line(ball.at, lead, 2.0, colour);
            pen.line(lead, target, 1.6, fade(colour, 0.45));
            for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
                pen.line(lead - arm, lead + arm, 3.0, colour);
            }
            text!("thinking-tracking", warlord)
        } else {
            text!("thinking-no-threat", warlord)
        };
        let marker = [vec2(11.0, 0.0), vec2(27.0, -9.0), vec2(27.0, 9.0)];
        pen.at(target, 1.0)
            .facing(layout::outward(seat))
            .polygon(&marker, colour);
        let style = Text::bold(23.0 * pen.scale())
            .colour(colour)
            .centred()
            .shadowed();
        style.draw(
            &caption,
            pen.point(layout::from_own(seat, vec2(275.0, 275.0))),
        );
    }
}

/// The 11 throws, with the chosen one lit.
fn draw_throws(pen: Pen, state: &State, seat: usize, thinking: Thinking, colour: Color) {
    for stop in RAIL_STOPS {
        let chosen = thinking.victim.is_some() && stop == thinking.target;
        let points: Vec<Vec2> = state
            .trajectory(seat, stop)
            .into_iter()
            .map(units)
            .collect();
        // A bend is made of many short legs, which are no bounces.
        let mut gone = 0.0;
        for (leg, ends) in points.windows(2).enumerate() {
            let bounces = leg.min((gone / SHORTEST_LEG) as usize);
            gone += ends[0].distance(ends[1]);
            if bounces >= 3 {
                break;
            }
            let (width, opacity) = if chosen {
                (3.5, 1.0)
            } else {
                (1.5, 0.42 / (bounces + 1) as f32)
            };
            pen.line(ends[0], ends[1], width, fade(colour, opacity));
        }
    }
    let Some(victim) = thinking.victim else {
        return;
    };
    let sights = pen.at(layout::king(victim), 1.0);
    sights.ring(Vec2::ZERO, 44.0, 3.0, colour);
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        sights.line(arm * 34.0, arm * 54.0, 3.0, colour);
    }
}
