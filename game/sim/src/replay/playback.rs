use super::Replay;
use crate::{Events, State};

/// A position in a replay, which can step and seek.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    frame: u32,
    state: State,
}

impl Playback {
    /// The start of `replay`.
    pub fn new(replay: Replay) -> Self {
        Self {
            frame: 0,
            state: replay.keyframe_at(0).1,
            replay,
        }
    }

    /// The replay being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The position, from 0 to [`Replay::frames`].
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// The state at this position.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Moves on one frame, or gives `None` at the end.
    pub fn step(&mut self) -> Option<Events> {
        let events = self.state.step(self.replay.inputs_at(self.frame)?);
        self.frame += 1;
        let (keyframe, state) = self.replay.keyframe_at(self.frame);
        if *keyframe == self.frame {
            self.state = *state;
        }
        Some(events)
    }

    /// Jumps to `frame`, or to the end if that comes first. It replays 30 seconds at most.
    pub fn seek(&mut self, frame: u32) {
        (self.frame, self.state) = *self.replay.keyframe_at(frame);
        while self.frame < frame && self.step().is_some() {}
    }
}
