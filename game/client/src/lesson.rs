//! The first lesson: siege's real rules, with one ball that is served and taken back by a script.

use bulwark_sim::geometry::{BRICKS, CENTRE, UNIT};
use bulwark_sim::{Event, Input, RAIL_END, SEATS, Seat, State, TICKS_PER_SECOND, Vector};

use crate::practice::range::{self, NEVER, ParryTimer};
use crate::practice::{Outcome, PUPIL};

/// The two kings to fell, each with the rail position from which a throw goes straight at him.
const TARGETS: [(usize, u16); 2] = [(0, 1_500), (2, 8_500)];
/// Where the pupil is sent, and where the balls come, in turn.
const MARKS: [u16; 2] = [2_400, 7_600];
const NEAR_ENOUGH: u16 = 800;
/// How long the shield must stay on a mark.
const DWELL_TICKS: u32 = TICKS_PER_SECOND / 8;
/// A ball waits this long at the centre: longer after new words, which take time to read.
const SERVE_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
const READING_TICKS: u32 = TICKS_PER_SECOND * 2;
/// How long a ball flies on once the pupil is done with it, unless it was thrown.
const AFTERMATH_TICKS: u32 = TICKS_PER_SECOND / 2;
const THROW_TICKS: u32 = TICKS_PER_SECOND * 2;
/// A little longer than in a match.
const PARRY_TICKS: u8 = 30;
/// A blaze that was missed comes more slowly the next time, from this long before it lands.
const APPROACH_TICKS: u32 = TICKS_PER_SECOND / 2;
const SLOWEST_PACE: f32 = 0.25;
/// As far off as it can be and stay clear of the words.
const BLAZE_START: Vector = Vector::new(660 * UNIT, 350 * UNIT);

/// What the pupil is learning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Move,
    Block,
    Parry,
    Catch,
    Aim,
    Done,
}

/// What went wrong with the last ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It passed the shield.
    Missed,
    /// It met the shield with the button up.
    NotHeld,
    /// It was a blaze, and was not parried.
    Unparried(Outcome),
    /// It was thrown, and felled nobody.
    Wide,
}

pub struct Lesson {
    state: State,
    step: Step,
    /// Marks reached, or balls blocked, in this step.
    successes: usize,
    dwell_ticks: u32,
    shots: usize,
    ball: Shot,
    slip: Option<Slip>,
    timer: ParryTimer,
    /// Blazes that met the shield and were not parried.
    mistimed: u32,
}

#[derive(Clone, Copy)]
enum Shot {
    /// Kept at the centre for so many more ticks.
    Waiting(u32),
    /// On its way to the pupil, or in their hands.
    Live,
    /// To be taken back after so many more ticks.
    Spent(u32),
}

impl Default for Lesson {
    fn default() -> Self {
        let mut seats = [Seat::PERSON; SEATS];
        seats[1] = Seat::Empty;
        let mut setup = range::ageless(seats);
        let tuning = &mut setup.tuning;
        tuning.ball_speed = 360;
        tuning.throw_percent = 150;
        // Gentler than in a match, so that a first, long press of a key does not overshoot.
        tuning.shield_speed = 170;
        // Nothing hurries a pupil.
        (tuning.burn_after_ticks, tuning.hold_limit_ticks) = (NEVER, NEVER);
        if let Some(siege) = &mut tuning.siege {
            siege.parry_ticks = PARRY_TICKS;
            siege.walls = [0, 0, 0, BRICKS as u8];
        }
        let mut lesson = Self {
            state: State::new(setup).expect("the lesson's set-up is valid"),
            step: Step::Move,
            successes: 0,
            dwell_ticks: 0,
            shots: 0,
            ball: Shot::Waiting(READING_TICKS),
            slip: None,
            timer: ParryTimer::default(),
            mistimed: 0,
        };
        lesson.park_ball();
        lesson
    }
}

impl Lesson {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn slip(&self) -> Option<Slip> {
        self.slip
    }

    pub fn is_holding(&self) -> bool {
        self.state.held_ball(PUPIL).is_some()
    }

    /// The king to aim at next, while the pupil holds the ball.
    pub fn target(&self) -> Option<usize> {
        self.next_target().map(|(seat, _)| seat)
    }

    /// Where on the rail the pupil's shield should be, if anywhere.
    pub fn mark(&self) -> Option<u16> {
        match (self.step, self.ball) {
            (Step::Done, _) | (_, Shot::Spent(_)) => None,
            _ if self.is_holding() => self.next_target().map(|(_, mark)| mark),
            _ => Some(self.shot_mark()),
        }
    }

    pub fn is_on_mark(&self) -> bool {
        let shield = self.state.corners()[PUPIL].shield;
        self.mark()
            .is_some_and(|mark| mark.abs_diff(shield) <= NEAR_ENOUGH)
    }

    /// How long until the blaze that is to be parried lands.
    pub fn blaze_ticks(&self) -> Option<u32> {
        let is_coming = self.step == Step::Parry && matches!(self.ball, Shot::Live);
        let warning = self.state.warning(0).filter(|_| is_coming)?;
        (warning.seat == PUPIL && self.state.is_blazing(0)).then_some(warning.ticks)
    }

    /// Whether a press now would parry it.
    pub fn is_time_to_parry(&self) -> bool {
        self.blaze_ticks()
            .is_some_and(|ticks| ticks <= PARRY_TICKS.into())
    }

    /// The share of the usual speed at which time should pass, so that anyone can time a parry in the end.
    pub fn pace(&self) -> f32 {
        match self.blaze_ticks() {
            Some(..=APPROACH_TICKS) => (1.0 / (1.0 + self.mistimed as f32)).max(SLOWEST_PACE),
            _ => 1.0,
        }
    }

    /// Plays one tick. Returns its events, and whether the pupil did what was asked in it.
    pub fn tick(&mut self, input: Input) -> (Vec<Event>, bool) {
        if self.step != Step::Done && self.state.round_ticks() + 1 >= NEVER {
            *self = Self::default();
        }
        let inputs =
            std::array::from_fn(|seat| Some(if seat == PUPIL { input } else { dodge(seat) }));
        let mut events = self.state.step(&inputs).to_vec();
        let mut succeeded = self.step == Step::Move && self.reach_mark();
        let timing = self.timer.watch(&self.state, &events);
        if self.step == Step::Parry {
            succeeded = timing.is_some_and(|outcome| self.judge_parry(outcome));
        } else {
            for event in &events {
                succeeded |= self.judge(*event);
            }
        }
        if self.step != Step::Done {
            events.extend(self.manage_ball(&events));
        }
        (events, succeeded)
    }

    fn next_target(&self) -> Option<(usize, u16)> {
        let stands = |(seat, _): &(usize, u16)| self.state.corners()[*seat].alive;
        TARGETS
            .into_iter()
            .find(stands)
            .filter(|_| self.is_holding())
    }

    fn shot_mark(&self) -> u16 {
        MARKS[self.shots % MARKS.len()]
    }

    fn reach_mark(&mut self) -> bool {
        self.dwell_ticks = if self.is_on_mark() {
            self.dwell_ticks + 1
        } else {
            0
        };
        if self.dwell_ticks < DWELL_TICKS {
            return false;
        }
        self.shots += 1;
        self.count_toward(Step::Block);
        true
    }

    /// Moving, blocking and parrying are each done once for every mark.
    fn count_toward(&mut self, next: Step) {
        (self.successes, self.slip) = (self.successes + 1, None);
        if self.successes == MARKS.len() {
            (self.step, self.successes) = (next, 0);
        }
    }

    /// Returns whether a blaze on its way was parried.
    fn judge_parry(&mut self, outcome: Outcome) -> bool {
        match outcome {
            _ if !matches!(self.ball, Shot::Live) => {}
            Outcome::Parried { .. } => {
                self.ball = Shot::Spent(AFTERMATH_TICKS / 2);
                self.count_toward(Step::Catch);
                return true;
            }
            Outcome::Wide { .. } => (self.ball, self.slip) = (Shot::Spent(0), Some(Slip::Missed)),
            _ => {
                self.mistimed += 1;
                (self.ball, self.slip) = (Shot::Spent(0), Some(Slip::Unparried(outcome)));
            }
        }
        false
    }

    /// Returns whether the event is what was asked for.
    fn judge(&mut self, event: Event) -> bool {
        let is_live = matches!(self.ball, Shot::Live);
        match event {
            Event::Deflected { .. } | Event::Caught { .. }
                if is_live && self.step == Step::Block =>
            {
                self.ball = Shot::Spent(AFTERMATH_TICKS);
                self.count_toward(Step::Parry);
                return true;
            }
            Event::Caught { .. } if is_live => {
                self.slip = None;
                return std::mem::replace(&mut self.step, Step::Aim) == Step::Catch;
            }
            Event::Deflected { .. } if is_live => self.fail(Slip::NotHeld),
            Event::Blasted { .. } if is_live => self.fail(Slip::Missed),
            Event::Thrown { .. } if is_live => self.ball = Shot::Spent(THROW_TICKS),
            Event::KingFell { .. } => {
                (self.ball, self.slip) = (Shot::Waiting(SERVE_TICKS), None);
                self.shots += 1;
                return true;
            }
            Event::MatchWon { .. } => self.step = Step::Done,
            // A throw that comes back off a shield or a sealed rail is over.
            Event::Deflected { .. } | Event::Rebounded { .. } => self.ball = Shot::Spent(0),
            _ => {}
        }
        false
    }

    fn fail(&mut self, slip: Slip) {
        (self.ball, self.slip) = (Shot::Spent(AFTERMATH_TICKS), Some(slip));
    }

    fn manage_ball(&mut self, events: &[Event]) -> Option<Event> {
        let ball = self.state.balls()[0];
        match self.ball {
            Shot::Waiting(0) => {
                self.ball = Shot::Live;
                return Some(Event::Served { ball: 0 });
            }
            Shot::Waiting(ticks) => {
                self.ball = Shot::Waiting(ticks - u32::from(self.step != Step::Move));
                self.park_ball();
            }
            // Past the shield, a ball may also come out again without touching the wall.
            Shot::Live if self.step != Step::Parry && range::has_passed(&self.state, events) => {
                self.fail(Slip::Missed);
            }
            Shot::Live => {}
            Shot::Spent(0) => {
                if ball.thrown && self.step == Step::Aim {
                    self.slip = Some(Slip::Wide);
                }
                let has_news = self.slip.is_some() || self.successes == 0;
                self.ball = Shot::Waiting(if has_news { READING_TICKS } else { SERVE_TICKS });
                self.shots += usize::from(self.slip.is_none());
                self.state.set_wall(PUPIL, BRICKS as u8);
                self.timer.restart();
                self.park_ball();
            }
            Shot::Spent(ticks) => self.ball = Shot::Spent(ticks - 1),
        }
        None
    }

    /// Aims the ball at the next mark: from the centre, or a blaze from further off.
    fn park_ball(&mut self) {
        let (blazes, mark) = (self.step == Step::Parry, self.shot_mark());
        let from = if blazes { BLAZE_START } else { CENTRE };
        range::aim_ball(&mut self.state, from, mark, blazes);
    }
}

/// The targets keep their shields at the end of the rail that a straight throw is far from.
fn dodge(seat: usize) -> Input {
    Input {
        target: if seat == TARGETS[0].0 { 0 } else { RAIL_END },
        button: false,
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::Mulberry32;

    use super::*;
    use crate::tap::TapToCatch;

    /// Follows the marks, `error` to one side and `late_ticks` after each change of task.
    fn seconds_to_finish(mut lesson: Lesson, error: i16, late_ticks: u32) -> u32 {
        let (mut input, mut task, mut waited) = (Input::default(), None, 0);
        let mut steps = vec![lesson.step()];
        let (mut cued, mut seconds) = (0.0, 0.0);
        for _ in 0..120 * TICKS_PER_SECOND {
            let now = Some((lesson.step(), lesson.mark(), lesson.is_holding()));
            waited = if task == now { waited + 1 } else { 0 };
            task = now;
            if waited >= late_ticks {
                input.target = lesson
                    .mark()
                    .map_or(input.target, |mark| mark.saturating_add_signed(error));
                let aimed = lesson.is_holding() && waited > 2 * late_ticks.max(40);
                input.button = lesson.step() >= Step::Catch && !aimed;
            }
            // Like a person, this pupil reacts in real time, which the lesson may stretch.
            cued = if lesson.is_time_to_parry() {
                cued + 1.0 / lesson.pace()
            } else {
                0.0
            };
            if lesson.step() == Step::Parry {
                input.button = cued > late_ticks.min(TICKS_PER_SECOND / 2) as f32;
            }
            seconds += 1.0 / (lesson.pace() * TICKS_PER_SECOND as f32);
            lesson.tick(input);
            steps.push(lesson.step());
            if lesson.step() == Step::Done {
                steps.dedup();
                assert!(
                    steps
                        .windows(2)
                        .all(|pair| pair[0] as u8 + 1 == pair[1] as u8)
                );
                assert_eq!(lesson.state().winner(), Some(PUPIL));
                return seconds as u32;
            }
        }
        panic!("stuck at {:?} with an error of {error}", lesson.step());
    }

    #[test]
    fn a_slow_and_inexact_pupil_is_done_in_under_a_minute() {
        for error in (-8..=8).map(|tenths| 100 * tenths) {
            let seconds = seconds_to_finish(Lesson::default(), error, 3 * TICKS_PER_SECOND / 2);
            assert!(seconds < 60, "{seconds} s with an error of {error}");
        }
    }

    #[test]
    fn someone_who_can_only_tap_finishes_it() {
        for late_ticks in [12, 36, 60] {
            let (mut lesson, mut tap) = (Lesson::default(), TapToCatch::default());
            let (mut target, mut cued) = (5_000, 0.0);
            for _ in 0..90 * TICKS_PER_SECOND {
                target = lesson.mark().unwrap_or(target);
                let is_cue = match lesson.step() {
                    Step::Parry => lesson.is_time_to_parry(),
                    _ if lesson.is_holding() => lesson.is_on_mark(),
                    step => step >= Step::Catch && matches!(lesson.ball, Shot::Live),
                };
                let was_holding = lesson.is_holding();
                cued = if is_cue {
                    cued + 1.0 / lesson.pace()
                } else {
                    0.0
                };
                let is_down = (late_ticks as f32..late_ticks as f32 + 8.0).contains(&cued);
                let button = tap.button(is_down, lesson.state(), PUPIL);
                lesson.tick(Input { target, button });
                cued *= f32::from(was_holding == lesson.is_holding());
            }
            assert_eq!(lesson.step(), Step::Done, "{late_ticks} ticks late");
        }
    }

    #[test]
    fn no_step_passes_without_its_skill() {
        for (moves, parries, stuck_at, slip) in [
            (false, false, Step::Move, None),
            (
                true,
                false,
                Step::Parry,
                Some(Slip::Unparried(Outcome::NotPressed)),
            ),
            (true, true, Step::Catch, Some(Slip::NotHeld)),
        ] {
            let (mut lesson, mut input) = (Lesson::default(), Input::default());
            for _ in 0..90 * TICKS_PER_SECOND {
                input.target = lesson.mark().filter(|_| moves).unwrap_or(input.target);
                input.button = parries && lesson.is_time_to_parry();
                lesson.tick(input);
            }
            assert_eq!((lesson.step(), lesson.slip()), (stuck_at, slip));
        }
    }

    #[test]
    fn after_any_flailing_it_can_still_be_finished() {
        for seed in 0..200 {
            let (mut lesson, mut random) = (Lesson::default(), Mulberry32::new(seed));
            for _ in 0..random.below(400) {
                let input = Input {
                    target: random.below(RAIL_END.into()) as u16,
                    button: random.below(2) == 0,
                };
                for _ in 0..random.below(90) {
                    let (before, (events, _)) = (lesson.step(), lesson.tick(input));
                    let fell = |event: &Event| matches!(event, Event::KingFell { .. });
                    assert!(
                        before == Step::Aim || !events.iter().any(fell),
                        "seed {seed}"
                    );
                }
            }
            assert!(lesson.state().corners()[PUPIL].alive, "seed {seed}");
            seconds_to_finish(lesson, 0, 0);
        }
    }
}
