//! The margins: each seat's banner, name and round pips, the clock, and how the link is doing.

use bulwark_sim::{SEATS, Seat, State, TICKS_PER_SECOND};
use bulwark_words::{Text as Words, text};
use macroquad::prelude::*;

use super::layout::{BORDER, CENTRE, Layout, SIDE, outward};
use super::{Network, Scene, View, banner, siege};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
    seat_colour, seat_title,
};

/// More rounds than this are shown as a number.
const MAX_PIPS: u8 = 5;
/// From a banner's rod to its pips.
const CARD_HEIGHT: f32 = 330.0;
/// From its rod to its tip.
const BANNER_HEIGHT: f32 = 205.0;
/// The lower cards stay below the clock and the link's figures.
const BELOW_CLOCK: f32 = 575.0;
/// How far a low card reaches above and below its middle, and from the arena's edge.
const LOW_CARD: Vec2 = vec2(390.0, 48.0);

/// A number of ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A phone's pixels are few, so its HUD is drawn larger.
fn upright_scale(layout: &Layout) -> f32 {
    (layout.margin() / 150.0).min(1.45)
}

fn clock_scale(layout: &Layout) -> f32 {
    if layout.is_upright() {
        upright_scale(layout) * 0.85
    } else {
        1.0
    }
}

fn clock_style(unit: f32) -> Text {
    Text::bold(32.0 * unit).centred().shadowed()
}

pub fn prepare_clock(layout: &Layout) {
    let pen = layout.pen().at(CENTRE, clock_scale(layout));
    clock_style(pen.scale())
        .faded(0.0)
        .draw("1234567890", pen.point(Vec2::ZERO));
}

/// The top of a lower card that must end at `bottom`, and the share of its size that its banner keeps.
fn squeezed_card(bottom: f32) -> (f32, f32) {
    let top = (bottom - CARD_HEIGHT).max(BELOW_CLOCK);
    let share = 1.0 - (top + CARD_HEIGHT - bottom) / BANNER_HEIGHT;
    (top, share.max(0.25))
}

impl Scene {
    pub(super) fn draw_hud(&self, layout: &Layout, view: &View) {
        let (pen, room) = (layout.pen(), layout.margin());
        let seats = (0..SEATS).filter(|&seat| view.current.setup().seats[seat] != Seat::Empty);
        // The button's upper left corner, in arena units.
        let button = self.keep_clear.map_or(Vec2::INFINITY, |button| {
            (button.point() - pen.point(Vec2::ZERO)) / pen.scale()
        });
        let mut has_room_for_link = true;
        let [clock_pen, link_pen] = if layout.is_upright() {
            let scale = upright_scale(layout);
            let reach = SIDE / 2.0 + BORDER + 72.0 * scale;
            has_room_for_link = CENTRE.y + reach + LOW_CARD.y * scale < button.y;
            for seat in seats {
                let side = -outward(seat).signum();
                let (mut at, mut width) = (CENTRE + side * vec2(SIDE / 2.0, reach), LOW_CARD.x);
                let mut scale = scale;
                if side.y > 0.0 && !has_room_for_link {
                    // The two lower cards share what the button leaves of their row.
                    let end = (button.x - 12.0).min(SIDE);
                    (at.x, width, scale) = (at.x.min(end), width.min(end / 2.0), scale.min(1.0));
                }
                self.draw_low_card(
                    pen.at(at, scale),
                    view.confirmed,
                    seat,
                    side.x,
                    width / scale,
                );
            }
            [-1.0, 1.0].map(|side| pen.at(CENTRE + vec2(0.0, side * reach), clock_scale(layout)))
        } else {
            // Text shrinks only so far, so on a small screen it needs more than its share.
            let width = room.min(f32::max(330.0, 130.0 / pen.scale()));
            let reach = SIDE / 2.0 + BORDER + width / 2.0;
            for seat in seats {
                let side = -outward(seat).signum();
                let (top, banner_share) = match side.y < 0.0 {
                    true => (6.0, 1.0),
                    false if button.x > CENTRE.x + reach + width / 2.0 => squeezed_card(SIDE),
                    false => squeezed_card(button.y.min(SIDE)),
                };
                self.draw_tall_card(
                    pen.at(vec2(CENTRE.x + side.x * reach, top), 1.0),
                    view.confirmed,
                    seat,
                    width - 16.0,
                    banner_share,
                );
            }
            [-1.0, 1.0].map(|side| pen.at(CENTRE + vec2(side * reach, 0.0), 1.0))
        };
        let unit = clock_pen.scale();
        let round = text!("scene-round", round = view.current.round());
        banner::title_within(&round, 40.0 * unit, f32::max(190.0 * unit, 70.0))
            .draw(&round, clock_pen.point(vec2(0.0, -22.0)));
        clock_style(unit).draw(
            &clock(view.current.round_ticks()),
            clock_pen.point(vec2(0.0, 24.0)),
        );
        self.draw_fury(clock_pen.at(vec2(0.0, -104.0), 1.0), view.current);
        if let Some(network) = self.network.filter(|_| has_room_for_link) {
            draw_link(link_pen, network);
        }
    }

    /// A hanging banner, from `pen`'s origin down.
    fn draw_tall_card(&self, pen: Pen, state: &State, seat: usize, width: f32, banner_share: f32) {
        let (unit, alive) = (pen.scale(), self.picture.shown.corners[seat].alive);
        let banner = pen.at(Vec2::ZERO, banner_share);
        let pen = pen.at(vec2(0.0, BANNER_HEIGHT * (banner_share - 1.0)), 1.0);
        draw_gonfalon(
            banner,
            seat,
            alive,
            (self.sway() * 1.3 + seat as f32 * 2.0).sin(),
        );
        if let Some(partner) = siege::partner(state, seat) {
            look::crest(banner, partner, vec2(46.0, 176.0), 25.0);
        }
        let (name, role) = self.card_styles(seat, unit, width);
        name.centred()
            .draw(&self.name(seat), pen.point(vec2(0.0, 236.0)));
        let words = self.role(state, seat);
        let below = 236.0 + f32::max(35.0, 11.0 / unit);
        role.shrunk_for(&words)
            .centred()
            .draw(&words, pen.point(vec2(0.0, below)));
        draw_pips(pen.at(vec2(0.0, below + 37.0), 1.0), state, seat, 0.0);
    }

    /// A crest at the arena's left (`side` -1) or right edge, with its text towards the middle.
    fn draw_low_card(&self, pen: Pen, state: &State, seat: usize, side: f32, width: f32) {
        let alive = self.picture.shown.corners[seat].alive;
        look::crest(
            pen.faded(if alive { 1.0 } else { 0.35 }),
            seat,
            vec2(-side * 34.0, 0.0),
            42.0,
        );
        if let Some(partner) = siege::partner(state, seat) {
            look::crest(pen, partner, vec2(-side * 58.0, 32.0), 19.0);
        }
        let (name, role) = self.card_styles(seat, pen.scale(), width - 84.0);
        let [name, role] = [name, role].map(|style| if side < 0.0 { style } else { style.right() });
        name.draw(&self.name(seat), pen.point(vec2(-side * 84.0, -32.0)));
        let words = self.role(state, seat);
        role.shrunk_for(&words)
            .draw(&words, pen.point(vec2(-side * 84.0, 1.0)));
        draw_pips(pen.at(vec2(-side * 84.0, 34.0), 1.0), state, seat, -side);
    }

    fn card_styles(&self, seat: usize, unit: f32, width: f32) -> (Text, Text) {
        let name = Text::bold(31.0 * unit).colour(if self.picture.shown.corners[seat].alive {
            PARCHMENT
        } else {
            MUTED
        });
        let role = Text::body(24.0 * unit).colour(match self.own[seat] {
            _ if self.has_poor_connection(seat) => BAD,
            true => GOLD,
            false => MUTED,
        });
        (
            name.shadowed().within(width * unit),
            role.shadowed().within(width * unit),
        )
    }

    fn has_poor_connection(&self, seat: usize) -> bool {
        self.network.is_some_and(|network| network.poor_seats[seat])
    }

    /// The line under a name.
    fn role(&self, state: &State, seat: usize) -> Words {
        let (corner, setup) = (&self.picture.shown.corners[seat], state.setup());
        let partner = (seat + 2) % SEATS;
        // A corner that nobody has taken is its warlord's own, though it is open to a person.
        let stands_in = state.corners()[seat].standing_in;
        let player = match setup.seats[seat] {
            Seat::Person { stand_in } if stands_in && self.names[seat].is_empty() => {
                Seat::Warlord(stand_in)
            }
            player => player,
        };
        match player {
            _ if self.has_poor_connection(seat) => text!("scene-poor-connection"),
            _ if !corner.alive && siege::may_rise(state, seat) => text!("scene-ghost-may-rise"),
            _ if !corner.alive && corner.shield_half_length > 0.0 => text!("scene-ghost"),
            _ if !corner.alive => text!("scene-fallen"),
            Seat::Person { .. } if stands_in => text!("scene-stand-in"),
            _ if self.own[seat] => text!("scene-you"),
            _ if setup.options.teams && self.own[partner] => text!("scene-your-ally"),
            _ if setup.options.teams && setup.seats[partner] != Seat::Empty => {
                text!("scene-with-partner", partner = seat_title(partner))
            }
            Seat::Warlord(warlord) => bulwark_client::names::warlord(warlord),
            _ => Words::plain(""),
        }
    }
}

/// A banner on a rod. A fallen king's is dark and torn.
fn draw_gonfalon(pen: Pen, seat: usize, alive: bool, sway: f32) {
    let colour = if alive {
        seat_colour(seat)
    } else {
        mix(seat_colour(seat), SLATE, 0.78)
    };
    let trim = if alive { GOLD } else { shade(BRONZE, -0.4) };
    let hang = |(x, y): (f32, f32)| vec2(x + sway * 3.0 * (y / 200.0).powi(2), y);
    let hem: &[(f32, f32)] = if alive {
        &[(58.0, 162.0), (0.0, 202.0), (-58.0, 162.0)]
    } else {
        &[
            (58.0, 150.0),
            (36.0, 138.0),
            (28.0, 178.0),
            (8.0, 148.0),
            (-10.0, 186.0),
            (-26.0, 142.0),
            (-58.0, 166.0),
        ]
    };
    let cloth: Vec<Vec2> = [(-58.0, 8.0), (58.0, 8.0)]
        .iter()
        .chain(hem)
        .copied()
        .map(hang)
        .collect();
    pen.at(vec2(5.0, 7.0), 1.0)
        .polygon(&cloth, fade(NIGHT, 0.55));
    pen.polygon(&cloth, (shade(colour, -0.12), shade(colour, -0.52)));
    for (left, right, depth) in [
        (-58.0, -34.0, 0.3),
        (-8.0, -34.0, 0.0),
        (8.0, 30.0, 0.16),
        (44.0, 30.0, 0.16),
        (58.0, 44.0, 0.3),
    ] {
        let (fold, flat) = (fade(NIGHT, depth), fade(NIGHT, 0.0));
        let (near, far) = if depth > 0.2 {
            (fold, flat)
        } else {
            (flat, fold)
        };
        pen.quad([
            (hang((left, 8.0)), near),
            (hang((right, 8.0)), far),
            (hang((right, 150.0)), flat),
            (hang((left, 150.0)), flat),
        ]);
    }
    if alive {
        pen.outline(
            &[
                (-49.0, 24.0),
                (49.0, 24.0),
                (49.0, 157.0),
                (0.0, 191.0),
                (-49.0, 157.0),
            ]
            .map(hang),
            2.2,
            fade(trim, 0.85),
        );
    }
    look::emblem(pen, seat, hang((1.5, 94.0)), 37.0, shade(colour, -0.65));
    look::emblem(
        pen,
        seat,
        hang((0.0, 91.0)),
        37.0,
        if alive {
            PARCHMENT
        } else {
            shade(MUTED, -0.45)
        },
    );
    pen.rounded(
        Rect::new(-70.0, 3.0, 140.0, 8.0),
        3.0,
        (trim, shade(BRONZE, -0.4)),
    );
    for end in [-72.0, 72.0] {
        pen.disc(vec2(end, 7.0), 7.0, (shade(trim, 0.3), shade(BRONZE, -0.3)));
    }
}

/// Rounds won, in a row that lies right of the origin (`lean` 1), left of it (-1) or across it (0).
fn draw_pips(pen: Pen, state: &State, seat: usize, lean: f32) {
    const SPACING: f32 = 30.0;
    let (won, needed) = (state.corners()[seat].wins, state.setup().options.wins);
    if needed == 1 {
        return;
    }
    if needed > MAX_PIPS {
        let style = Text::bold(26.0 * pen.scale())
            .colour(GOLD)
            .centred()
            .shadowed();
        style.draw(
            &text!("scene-wins-of", won, needed),
            pen.point(vec2(lean * 48.0, 0.0)),
        );
        return;
    }
    for pip in 0..needed {
        let x = (f32::from(pip) + 0.5 + (lean - 1.0) * f32::from(needed) / 2.0) * SPACING;
        pen.disc(vec2(x, 0.0), 11.5, (BRONZE, shade(BRONZE, -0.4)));
        let face = if pip < won {
            (shade(GOLD, 0.6), mix(GOLD, EMBER, 0.4))
        } else {
            (NIGHT, SLATE)
        };
        pen.disc(vec2(x, 0.0), 9.0, face);
    }
}

pub fn ping_in_words(network: Network) -> Words {
    match network.ping_ms {
        Some(ms) => text!("scene-ping", ms),
        None => text!("scene-ping-unknown"),
    }
}

fn draw_link(pen: Pen, network: Network) {
    let unit = pen.scale();
    let (bars, colour) = match network.ping_ms {
        None => (0, MUTED),
        Some(0..60) => (4, GOOD),
        Some(60..120) => (3, GOOD),
        Some(120..200) => (2, GOLD),
        Some(_) => (1, BAD),
    };
    for bar in 0..4_u8 {
        let height = 9.0 + 6.0 * f32::from(bar);
        pen.rounded(
            Rect::new(f32::from(bar) * 11.0 - 20.0, -26.0 - height, 7.0, height),
            1.5,
            if bar < bars { colour } else { IRON },
        );
    }
    let ping = ping_in_words(network);
    Text::bold(28.0 * unit)
        .centred()
        .shadowed()
        .draw(&ping, pen.point(Vec2::ZERO));
    let style = Text::body(24.0 * unit).centred().shadowed();
    match network.diverged_at {
        None => style
            .colour(GOOD)
            .draw(&text!("scene-in-sync"), pen.point(vec2(0.0, 34.0))),
        Some(tick) => {
            style
                .colour(BAD)
                .draw(&text!("scene-diverged"), pen.point(vec2(0.0, 34.0)));
            style.colour(BAD).draw(
                &text!("scene-diverged-tick", tick),
                pen.point(vec2(0.0, 62.0)),
            )
        }
    };
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{NO_INPUTS, Setup, Warlord};

    use super::*;

    #[test]
    fn a_warlord_stands_in_only_for_someone() {
        let stand_in = Warlord::Medium;
        let mut state = State::new(Setup::new(1, [Seat::Person { stand_in }; SEATS])).unwrap();
        state.step(&NO_INPUTS);
        let scene = Scene::new(
            &state,
            ["Ada", "", "", ""].map(String::from),
            [false; SEATS],
        );
        let roles = [0, 1].map(|seat| scene.role(&state, seat).to_string());
        assert_eq!(roles, ["Stand-in plays", "Medium warlord"]);
    }

    #[test]
    fn a_lower_card_ends_above_a_button_and_below_the_clock() {
        assert_eq!(squeezed_card(SIDE), (SIDE - CARD_HEIGHT, 1.0));
        for bottom in [780.0, 826.0, 950.0] {
            let (top, share) = squeezed_card(bottom);
            let end = top + CARD_HEIGHT - BANNER_HEIGHT * (1.0 - share);
            assert!(top >= BELOW_CLOCK && (end - bottom).abs() < 0.1, "{bottom}");
        }
    }
}
