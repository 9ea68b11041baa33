//! A replay in motion: its position, its pace, and the scene that shows it.

use bulwark_sim::{Event, Playback, Replay, SEATS, State, TICKS_PER_SECOND};

use crate::scene::{Scene, View};
use crate::screens::arena::Finish;

const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub struct ReplayPlayer {
    pub scene: Scene,
    pub finish: Finish,
    /// The frame and the seat of each king's fall.
    pub falls: Vec<(u32, usize)>,
    playback: Playback,
    previous: State,
    /// How far the picture is from `previous` to the playback's state, from 0 to 1.
    fraction: f32,
}

impl ReplayPlayer {
    pub fn new(replay: Replay) -> Self {
        let names = super::names(&replay);
        let (mut playback, mut falls) = (Playback::new(replay), Vec::new());
        let mut finish = Finish::default();
        while let Some(events) = playback.step() {
            finish.record(playback.state(), &events);
            falls.extend(events.iter().filter_map(|event| match *event {
                Event::KingFell { seat, .. } => Some((playback.frame(), seat.into())),
                _ => None,
            }));
        }
        playback.seek(0);
        let previous = *playback.state();
        Self {
            scene: Scene::new(&previous, names, [false; SEATS]),
            finish,
            falls,
            playback,
            previous,
            fraction: 1.0,
        }
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn frame(&self) -> u32 {
        self.playback.frame()
    }

    pub fn has_ended(&self) -> bool {
        self.frame() == self.replay().frames()
    }

    pub fn view(&self) -> View<'_> {
        view(&self.previous, &self.playback, self.fraction)
    }

    /// Plays `seconds` of the match. Past the end, only the flames move.
    pub fn play(&mut self, seconds: f32) {
        self.fraction += seconds / TICK_SECONDS;
        while self.fraction > 1.0 && self.advance() {
            self.fraction -= 1.0;
        }
        self.fraction = self.fraction.min(1.0);
        self.show(seconds);
    }

    /// Moves on exactly one tick.
    pub fn step(&mut self) {
        self.advance();
        self.fraction = 1.0;
        self.show(TICK_SECONDS);
    }

    pub fn seek(&mut self, frame: u32) {
        self.playback.seek(frame);
        self.finish.rewind();
        self.cut();
    }

    fn advance(&mut self) -> bool {
        let before = *self.playback.state();
        let Some(events) = self.playback.step() else {
            return false;
        };
        self.previous = before;
        if self.playback.state().tick().checked_sub(1) == Some(before.tick()) {
            self.scene.happened(self.playback.state().tick(), &events);
        } else {
            self.cut();
        }
        true
    }

    fn cut(&mut self) {
        self.previous = *self.playback.state();
        self.scene.cut_to(&self.previous);
    }

    fn show(&mut self, seconds: f32) {
        self.scene.update(
            &view(&self.previous, &self.playback, self.fraction),
            seconds,
        );
    }
}

fn view<'a>(previous: &'a State, playback: &'a Playback, fraction: f32) -> View<'a> {
    View {
        previous,
        fraction,
        ..View::still(playback.state())
    }
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{NO_INPUTS, ReplayWriter, Seat, Setup, Warlord};

    use super::*;

    /// A player of a whole match, and the state at each of its frames.
    fn recorded() -> (ReplayPlayer, Vec<State>) {
        let mut state = State::new(Setup::new(3, [Seat::Warlord(Warlord::Easy); SEATS])).unwrap();
        let (mut writer, mut states) = (ReplayWriter::new(&state, Default::default()), vec![state]);
        while state.winner().is_none() {
            state.step(&NO_INPUTS);
            writer.record(&NO_INPUTS, &state);
            states.push(state);
        }
        (
            ReplayPlayer::new(Replay::parse(&writer.finish()).unwrap()),
            states,
        )
    }

    #[test]
    fn playing_stepping_and_seeking_show_the_recorded_states() {
        let (mut player, states) = recorded();
        (0..100).for_each(|_| player.play(0.1));
        assert!(player.frame().abs_diff(10 * TICKS_PER_SECOND) <= 1);
        for frame in [4_000, 7, 2_500] {
            player.seek(frame as u32);
            assert_eq!(player.view().current, &states[frame]);
            player.step();
            assert_eq!(
                [player.view().previous, player.view().current],
                [&states[frame], &states[frame + 1]]
            );
        }
        player.seek(u32::MAX);
        player.play(1.0);
        assert!(player.has_ended());
        assert_eq!(Some(player.view().current), states.last());
    }

    #[test]
    fn each_fall_is_marked_at_its_frame() {
        let (player, states) = recorded();
        assert_eq!(player.falls.len(), 3);
        for &(frame, seat) in &player.falls {
            assert_eq!(
                [frame - 1, frame].map(|frame| states[frame as usize].corners()[seat].alive),
                [true, false]
            );
        }
    }
}
