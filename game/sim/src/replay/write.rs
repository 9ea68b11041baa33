use serde::Serialize;

use super::{Header, LINE_TICKS, REPLAY_FORMAT, Record, Run};
use crate::saved::Label;
use crate::{Inputs, SEATS, State};

/// Turns confirmed ticks into the text of a replay. The caller stores that text as it comes.
#[derive(Debug)]
pub struct ReplayWriter {
    /// What a reader of the replay so far would hold.
    state: State,
    runs: Vec<Run>,
    text: String,
}

impl ReplayWriter {
    /// Starts a replay from `state`, which may be in the middle of a match.
    pub fn new(state: &State, names: [String; SEATS]) -> Self {
        #[derive(Serialize)]
        struct FirstLine {
            #[serde(flatten)]
            label: Label,
            #[serde(flatten)]
            header: Header,
        }
        let mut writer = Self {
            state: *state,
            runs: Vec::new(),
            text: String::new(),
        };
        writer.write_line(&FirstLine {
            label: REPLAY_FORMAT.label(state),
            header: Header {
                names,
                state: *state,
            },
        });
        writer
    }

    /// Records one tick: its inputs, and the state `after` it. Should the inputs not lead there, as
    /// on a peer that has desynced, the replay takes that state whole and so still shows what the
    /// peer saw.
    pub fn record(&mut self, inputs: &Inputs, after: &State) {
        self.state.step(inputs);
        let run = Run::of_one_tick(inputs);
        match self.runs.last_mut() {
            Some(last) if last.1 == run.1 => last.0 += 1,
            _ => self.runs.push(run),
        }
        let ticks_in_line: u32 = self.runs.iter().map(|run| run.ticks()).sum();
        if self.state.tick().is_multiple_of(LINE_TICKS) || ticks_in_line == LINE_TICKS {
            self.write_runs();
        }
        self.restore(after);
    }

    /// Records that play goes on from `state`, unless the replay is there already.
    pub fn restore(&mut self, state: &State) {
        if self.state != *state {
            self.write_runs();
            self.state = *state;
            self.write_line(&Record::Restore(Box::new(*state)));
        }
    }

    /// The whole lines written since the last call. There is a new one every second of play.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Closes the replay, and gives the text not yet taken.
    pub fn finish(mut self) -> String {
        self.write_runs();
        self.write_line(&Record::End {
            tick: self.state.tick(),
            checksum: self.state.checksum(),
        });
        self.text
    }

    fn write_runs(&mut self) {
        if !self.runs.is_empty() {
            let runs = std::mem::take(&mut self.runs);
            self.write_line(&Record::Play {
                runs,
                tick: self.state.tick(),
                checksum: self.state.checksum(),
            });
        }
    }

    fn write_line(&mut self, line: &impl Serialize) {
        self.text += &serde_json::to_string(line).expect("a replay is plain data");
        self.text.push('\n');
    }
}
