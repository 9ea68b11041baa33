//! Modelled people who play over a bad wire in virtual time, each from their own picture.
//!
//! The rules and the picture are the real ones. The session is a small model: clocks agree, a packet
//! carries every input so far, and a missing input is guessed to repeat the last.

use std::array::from_fn;
use std::time::Duration;

use bulwark_person::{Person, Skill};
use bulwark_sim::{Input, Inputs, Mulberry32, SEATS, Seat, Setup, State, TICKS_PER_SECOND};

use super::{Drawn, Picture, Source, as_seen, has_touched};

/// As in the session, a change is news for so many ticks, and so is a touch of the ball.
const NEWS_TICKS: u32 = 8;
const URGENT_TICKS: u32 = 3;
/// The ticks between packets with news, and with none. Those with a touch go in each tick.
const NEWS_GAP_TICKS: u32 = 3;
const IDLE_GAP_TICKS: u32 = 4;

/// One machine's connection. A path has half of the trouble of each of its ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub round_trip_ms: f64,
    /// Up to this much more, each way.
    pub jitter_ms: f64,
    pub loss: f64,
    pub input_delay: u32,
    /// Nothing passes for the first of these numbers of ticks, once in every second one.
    pub blackout: Option<(u32, u32)>,
}

impl Line {
    pub const fn new(round_trip_ms: f64, jitter_ms: f64, loss: f64, input_delay: u32) -> Self {
        Self {
            round_trip_ms,
            jitter_ms,
            loss,
            input_delay,
            blackout: None,
        }
    }
}

pub struct Machine {
    pub seats: Vec<usize>,
    pub picture: Picture,
    line: Line,
    pub confirmed: State,
    /// Each guessed tick's inputs, and the state that they lead to.
    guesses: Vec<(Inputs, State)>,
    /// How many of each seat's inputs it has.
    heard: [u32; SEATS],
    /// When each of its seats last sent a packet, and until when it sends in each tick.
    sent_at: [u32; SEATS],
    urgent_until: [u32; SEATS],
    /// When each packet arrives, its seat, and how many inputs it carries.
    packets: Vec<(f64, usize, u32)>,
}

pub struct Table {
    pub machines: Vec<Machine>,
    pub tick: u32,
    people: [Person; SEATS],
    /// Each seat's inputs so far, and the last tick at which one changed.
    inputs: [(Vec<Input>, u32); SEATS],
    dice: Mulberry32,
}

impl Table {
    /// `owners` gives the machine of each seat, as an index into `lines`.
    pub fn new(mut setup: Setup, skill: Skill, owners: [usize; SEATS], lines: &[Line]) -> Self {
        setup.seats = [Seat::PERSON; SEATS];
        let state = State::new(setup).expect("the set-up is valid");
        let mut dice = Mulberry32::new(!setup.seed);
        let machine = |(index, &line)| Machine {
            seats: (0..SEATS).filter(|&seat| owners[seat] == index).collect(),
            picture: Picture::new(&state),
            line,
            confirmed: state,
            guesses: Vec::new(),
            heard: [0; SEATS],
            sent_at: [0; SEATS],
            urgent_until: [0; SEATS],
            packets: Vec::new(),
        };
        Self {
            machines: lines.iter().enumerate().map(machine).collect(),
            tick: 0,
            people: from_fn(|seat| Person::new(seat, skill, true, dice.next_u32()).on_keys()),
            inputs: Default::default(),
            dice,
        }
    }

    /// Plays one tick. `watch` gets each machine's index and what it draws.
    pub fn step(&mut self, mut watch: impl FnMut(usize, Drawn)) {
        for index in 0..self.machines.len() {
            for seat in self.machines[index].seats.clone() {
                self.sample(index, seat);
            }
        }
        self.tick += 1;
        let now = Duration::from_secs(self.tick.into()) / TICKS_PER_SECOND;
        for (index, machine) in self.machines.iter_mut().enumerate() {
            machine.receive(self.tick);
            machine.simulate(self.tick, &self.inputs);
            let sources = from_fn(|seat| match machine.seats.contains(&seat) {
                true => Source::Here,
                false => Source::Remote {
                    heard: machine.heard[seat],
                },
            });
            (machine.picture).advance(now, self.tick, sources, |drawn| watch(index, drawn));
        }
        for index in 0..self.machines.len() {
            for seat in self.machines[index].seats.clone() {
                self.send(index, seat);
            }
        }
    }

    fn sample(&mut self, index: usize, seat: usize) {
        let (machine, (inputs, changed_at)) = (&mut self.machines[index], &mut self.inputs[seat]);
        let seen = as_seen(machine.present(), *machine.picture.current().balls());
        let input = self.people[seat].input(&seen);
        if inputs.last() != Some(&input) {
            *changed_at = self.tick;
        }
        machine.heard[seat] = self.tick + machine.line.input_delay + 1;
        inputs.resize(machine.heard[seat] as usize, input);
    }

    fn send(&mut self, index: usize, seat: usize) {
        let (inputs, changed_at) = &self.inputs[seat];
        let sender = &mut self.machines[index];
        let gap = match self.tick - changed_at {
            _ if self.tick < sender.urgent_until[seat] => 1,
            ..=NEWS_TICKS => NEWS_GAP_TICKS,
            _ => IDLE_GAP_TICKS,
        };
        if self.tick < sender.sent_at[seat] + gap {
            return;
        }
        sender.sent_at[seat] = self.tick;
        let from = sender.line;
        for (_, machine) in (self.machines.iter_mut().enumerate()).filter(|(to, _)| *to != index) {
            let mut draw = || f64::from(self.dice.next_u32()) / f64::from(u32::MAX);
            let mean = |part: fn(&Line) -> f64| (part(&from) + part(&machine.line)) / 2.0;
            let is_dark = |line: &Line| {
                (line.blackout)
                    .is_some_and(|(length, period)| self.tick % period >= period - length)
            };
            if draw() >= mean(|line| line.loss) && !is_dark(&from) && !is_dark(&machine.line) {
                let ms =
                    mean(|line| line.round_trip_ms) / 2.0 + draw() * mean(|line| line.jitter_ms);
                let arrival = f64::from(self.tick - 1) + ms / 1000.0 * f64::from(TICKS_PER_SECOND);
                machine.packets.push((arrival, seat, inputs.len() as u32));
            }
        }
    }
}

impl Machine {
    pub fn present(&self) -> &State {
        (self.guesses.last()).map_or(&self.confirmed, |(_, state)| state)
    }

    /// Takes the packets that have come by the start of the step to `tick`.
    fn receive(&mut self, tick: u32) {
        self.packets.retain(|&(arrival, seat, count)| {
            let has_come = arrival <= f64::from(tick - 1);
            if has_come {
                self.heard[seat] = self.heard[seat].max(count);
            }
            !has_come
        });
    }

    fn simulate(&mut self, tick: u32, logs: &[(Vec<Input>, u32); SEATS]) {
        let heard = self.heard;
        let inputs_of = |tick: u32| -> Inputs {
            from_fn(|seat| {
                let known = &logs[seat].0[..heard[seat].min(tick + 1) as usize];
                Some(known.last().copied().unwrap_or_default())
            })
        };
        let right = (self.confirmed.tick()..)
            .zip(&self.guesses)
            .take_while(|(tick, (inputs, _))| *inputs == inputs_of(*tick))
            .count();
        self.guesses.truncate(right);
        let mut state = *self.present();
        while state.tick() < tick {
            let inputs = inputs_of(state.tick());
            let events = state.step(&inputs);
            self.picture.predicted(&state, &events);
            for &seat in &self.seats {
                if state.tick() == tick && has_touched(&events, seat) {
                    self.urgent_until[seat] = tick + URGENT_TICKS;
                }
            }
            self.guesses.push((inputs, state));
        }
        let newly_final = heard.into_iter().fold(tick, u32::min) - self.confirmed.tick();
        for (inputs, _) in self.guesses.drain(..newly_final as usize) {
            let events = self.confirmed.step(&inputs);
            self.picture.confirmed(&self.confirmed, &events);
        }
    }
}
