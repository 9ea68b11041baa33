//! Plays a clip in a scene of its own, slowing down and cutting closer as the blow lands.

use bulwark_sim::{Event, SEATS, TICKS_PER_SECOND};
use bulwark_words::{Text as Words, text_of};
use macroquad::prelude::*;

use super::Clip;
use crate::look::{Pen, Text, palette::*, seat_colour};
use crate::scene::layout::{Layout, from_own};
use crate::scene::{Scene, Show, View, banner};
use crate::sound::Sound;

/// The pace of play, by the seconds of the match before (negative) or after the blow.
const PACE: [(f32, f32); 5] = [
    (-0.55, 0.9),
    (-0.25, 0.22),
    (0.0, 0.14),
    (0.12, 0.25),
    (0.4, 0.8),
];
/// The camera cuts to a close-up at this time. One that moved over a castle would make it flash.
const CLOSE_UP_SECONDS: f32 = -0.35;
const CLOSE_UP_ZOOM: f32 = 1.9;
/// How much of the caption shows, by the same clock.
const CAPTION: [(f32, f32); 2] = [(-0.4, 0.0), (-0.25, 1.0)];
/// How much of the match's time is shown after the blow.
const AFTERMATH_SECONDS: f32 = 0.65;
/// The pace is taken afresh this often, so that a slow machine shows the same film.
const LONGEST_STEP_SECONDS: f32 = 1.0 / 60.0;

pub struct Film {
    clip: Clip,
    scene: Scene,
    /// How many ticks into the clip it is. It runs on past the end.
    position: f32,
}

impl Film {
    pub fn new(clip: Clip, names: [String; SEATS], show: Show) -> Self {
        let mut scene = Scene::new(&clip.ticks[0].state, names, [false; SEATS]);
        scene.show = Show {
            // In a close-up, a shake would cover too much of the picture.
            shake: false,
            hud: false,
            thinking: false,
            network: false,
            ..show
        };
        Self {
            clip,
            scene,
            position: 0.0,
        }
    }

    /// Moves on by `seconds` of the viewer's time.
    pub fn advance(&mut self, seconds: f32, sound: Option<&Sound>) {
        let steps = (seconds / LONGEST_STEP_SECONDS).ceil();
        for _ in 0..steps as u32 {
            let played = seconds / steps * between(&PACE, self.since_blow());
            let shown = index(&self.clip, self.position);
            self.position += played * TICKS_PER_SECOND as f32;
            for tick in &self.clip.ticks[shown + 1..=index(&self.clip, self.position)] {
                // The win has had its fanfare already.
                let mut events = tick.events.clone();
                events.retain(|event| {
                    !matches!(event, Event::RoundWon { .. } | Event::MatchWon { .. })
                });
                self.scene.happened(tick.state.tick(), &events);
            }
            self.scene.update(&view(&self.clip, self.position), played);
            if let Some(sound) = sound {
                self.scene.play(sound);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.since_blow() >= AFTERMATH_SECONDS
    }

    /// Who felled whom, and how.
    pub fn caption(&self) -> Words {
        let Clip {
            victim,
            victor,
            manner,
            ..
        } = self.clip;
        match manner.zip(victor).filter(|_| victor != Some(victim)) {
            Some((manner, victor)) => text_of("finish-blow", manner)
                .with("victor", self.scene.short_name(victor))
                .with("fallen", self.scene.short_name(victim)),
            None => self.scene.news_of_fall(victim, victor),
        }
    }

    /// Draws it over the whole of `area`, with a `footnote` under its caption.
    pub fn draw(&self, area: Rect, footnote: &str) {
        self.draw_from(Layout::new(area), footnote);
    }

    pub(super) fn draw_for_gif(&self, area: Rect) {
        crate::look::with_any_text_size(|| self.draw_from(Layout::bare(area), "Bulwark"));
    }

    fn draw_from(&self, whole: Layout, footnote: &str) {
        let is_close =
            self.since_blow() >= CLOSE_UP_SECONDS && !crate::look::sight().reduced_motion;
        let focus = from_own(self.clip.victim, Vec2::splat(200.0));
        let camera = whole.zoomed(focus, if is_close { CLOSE_UP_ZOOM } else { 1.0 });
        let opacity = between(&CAPTION, self.since_blow());
        self.scene
            .draw_through(&view(&self.clip, self.position), &whole, &camera);

        // The caption keeps to the edge that the victim is not at, and waits for the close-up.
        let (area, side) = (whole.area, if self.clip.victim < 2 { 1.0 } else { -1.0 });
        let unit = (area.size().min_element() / 560.0)
            .max(0.7 / screen_dpi_scale())
            .min(area.w / 480.0);
        let pen = Pen::SCREEN.at(
            area.center() + vec2(0.0, side * (area.h / 2.0 - 46.0 * unit)),
            unit,
        );
        let colour = seat_colour(self.clip.victor.unwrap_or(self.clip.victim));
        banner::draw_band(
            pen.faded(opacity),
            Vec2::ZERO,
            vec2((area.w / unit / 2.0).min(420.0), 38.0),
            colour,
        );
        let caption = self.caption();
        banner::title_within(&caption, 34.0 * unit, area.w * 0.94)
            .faded(opacity)
            .draw(&caption, pen.point(vec2(0.0, -9.0)));
        Text::body(16.0 * unit)
            .colour(mix(MUTED, PARCHMENT, 0.5))
            .shadowed()
            .centred()
            .within(area.w * 0.94)
            .draw(footnote, pen.point(vec2(0.0, 23.0)));
    }

    fn since_blow(&self) -> f32 {
        (self.position - (self.clip.ticks.len() - 1) as f32) / TICKS_PER_SECOND as f32
    }
}

/// The tick that is shown at `position`.
fn index(clip: &Clip, position: f32) -> usize {
    (position.ceil() as usize).min(clip.ticks.len() - 1)
}

fn view(clip: &Clip, position: f32) -> View<'_> {
    let shown = index(clip, position);
    View {
        previous: &clip.ticks[shown.saturating_sub(1)].state,
        fraction: (position + 1.0 - shown as f32).min(1.0),
        ..View::still(&clip.ticks[shown].state)
    }
}

/// The value at `time`, on straight lines between `(time, value)` keys.
fn between(keys: &[(f32, f32)], time: f32) -> f32 {
    keys.windows(2).fold(keys[0].1, |value, pair| {
        let [(start, from), (end, to)] = [pair[0], pair[1]];
        value + (to - from) * ((time - start) / (end - start)).clamp(0.0, 1.0)
    })
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{Mode, NO_INPUTS, Options, Seat, Setup, State, Warlord};

    use super::super::RecentTicks;
    use super::*;

    /// Plays a match to its end and a little further, recording the ticks that are `kept`.
    fn played(mode: Mode, seed: u32, kept: impl Fn(&State) -> bool) -> (RecentTicks, State) {
        let mut setup = Setup::new(seed, [Seat::Warlord(Warlord::Hard); SEATS]);
        let mut options = Options::default();
        options.mode = mode;
        setup.set_options(options);
        let (mut state, mut recent) = (State::new(setup).unwrap(), RecentTicks::default());
        while state.winner().is_none() {
            assert!(recent.clip().is_none());
            let events = state.step(&NO_INPUTS);
            if kept(&state) {
                recent.record(&state, &events);
            }
        }
        let mut later = state;
        for _ in 0..500 {
            let events = later.step(&NO_INPUTS);
            recent.record(&later, &events);
        }
        (recent, state)
    }

    #[test]
    fn the_film_ends_on_the_last_fall_and_lasts_as_long_at_any_frame_rate() {
        for (mode, seed) in [Mode::Classic, Mode::Siege]
            .into_iter()
            .flat_map(|mode| (0..6).map(move |seed| (mode, seed)))
        {
            let (recent, last) = played(mode, seed, |_| true);
            let clip = recent.clip().unwrap();
            assert!(clip.ticks[clip.ticks.len() - 2].state.corners()[clip.victim].alive);
            let lengths = [10.0, 144.0].map(|rate| {
                let (mut film, mut seconds) = (
                    Film::new(clip.clone(), Default::default(), Show::default()),
                    0.0,
                );
                while !film.is_over() {
                    film.advance(1.0 / rate, None);
                    seconds += 1.0 / rate;
                }
                assert_eq!(view(&film.clip, film.position).current, &last);
                assert!(!film.scene.picture.shown.corners[clip.victim].alive);
                assert!(
                    film.caption()
                        .contains(crate::look::seat_title(clip.victim).as_str())
                );
                seconds
            });
            assert!((3.5..6.0).contains(&lengths[0]), "{lengths:?}");
            assert!((lengths[0] - lengths[1]).abs() < 0.2, "{lengths:?}");
        }
    }

    #[test]
    fn a_clip_never_spans_a_gap_and_an_unseen_end_gives_none() {
        let end = played(Mode::Siege, 1, |_| true).1.tick();
        let (recent, _) = played(Mode::Siege, 1, |state| state.tick() != end - 30);
        assert_eq!(recent.clip().unwrap().ticks.len(), 30);
        for missed in [end - 1, end] {
            assert!(
                played(Mode::Siege, 1, |state| state.tick() != missed)
                    .0
                    .clip()
                    .is_none()
            );
        }
    }
}
