//! A program of the lab's in a seat of a match that runs in real time.

use bulwark_client::Bot;
use bulwark_lab::LiveBot;
use bulwark_sim::{Input, State};

struct Seated(LiveBot);

pub fn seat_bot(bot: LiveBot) -> Box<dyn Bot> {
    Box::new(Seated(bot))
}

impl Bot for Seated {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn input(&mut self, state: &State, seat: usize) -> Option<Input> {
        self.0.input(state, seat)
    }

    fn take_news(&mut self) -> Option<String> {
        self.0.take_takeover().map(|takeover| takeover.to_string())
    }
}
