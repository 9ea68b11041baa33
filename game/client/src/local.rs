//! Matches at one machine, where a clock makes the ticks and each is final at once.

use anyhow::Result;
use bulwark_session::EndReason;
use bulwark_sim::{Input, Inputs, Mulberry32, Options, SEATS, Seat, Setup, State};
use serde_json::json;

use crate::phones::Phones;
use crate::record::Player;
use crate::runner::{RunOptions, Runner};
use crate::seats::{Role, seed_from_clock};
use crate::{TickClock, Update, names};

/// What is settled before a local match.
pub struct LocalPlan {
    pub setup: Setup,
    /// The seats of the people at the controls, player 1 first. Those of phones and bots follow them.
    pub players: Vec<usize>,
    pub names: [String; SEATS],
    pub run: RunOptions,
    /// Whether it goes into the player's record.
    pub counts: bool,
    /// Whether a rematch has the same seed.
    pub keeps_seed: bool,
    /// The share of the full speed at which it runs.
    pub speed: f32,
    /// Where it and each rematch begin, in place of the set-up's first tick.
    from: Option<Box<State>>,
}

impl LocalPlan {
    pub fn new(setup: Setup, people: Vec<usize>) -> Self {
        let name = |seat| {
            people
                .iter()
                .position(|own| *own == seat)
                .map(|player| names::player(player + 1).into())
        };
        Self {
            setup,
            names: std::array::from_fn(|seat| name(seat).unwrap_or_default()),
            players: people,
            run: RunOptions::default(),
            counts: true,
            keeps_seed: false,
            speed: 1.0,
            from: None,
        }
    }

    /// Plays on from `state`, in which `people` already have a person's seat.
    pub fn from_state(state: State, people: Vec<usize>) -> Self {
        Self {
            counts: false,
            from: Some(Box::new(state)),
            ..Self::new(*state.setup(), people)
        }
    }

    /// Gives these seats to phones, which fill them clockwise.
    pub fn add_phones(&mut self, phones: Phones, seats: impl IntoIterator<Item = usize>) {
        let mut places = [None; SEATS];
        for seat in seats {
            places[seat] = Some(self.players.len());
            self.players.push(seat);
        }
        phones.assign(places);
        phones.seat(&self.players);
        self.run.phones = Some(phones);
    }

    pub fn of(roles: [Role; SEATS], options: Options) -> Self {
        let mut setup = Setup::new(seed_from_clock(), roles.map(Role::seat));
        setup.set_options(options);
        Self::new(
            setup,
            (0..SEATS)
                .filter(|seat| roles[*seat] == Role::Local)
                .collect(),
        )
    }
}

/// A match and its rematches.
pub struct LocalGame {
    runner: Runner,
    players: Vec<usize>,
    names: [String; SEATS],
    stop_at_tick: Option<u32>,
    counts: bool,
    keeps_seed: bool,
    speed: f32,
    from: Option<Box<State>>,
    clock: TickClock,
    previous: State,
    current: State,
}

impl LocalGame {
    pub fn start(plan: LocalPlan) -> Result<Self> {
        let stop_at_tick = plan.run.stop_at_tick;
        let mut runner = Runner::new(plan.run);
        let state = match &plan.from {
            Some(state) => state.with_assists(plan.setup.assists)?,
            None => runner.first_state(plan.setup)?,
        };
        if let Some(phones) = &runner.agents.phones {
            (runner.updates).log("invite", json!({ "link": phones.link() }));
        }
        let mut game = Self {
            runner,
            players: plan.players,
            names: plan.names,
            stop_at_tick,
            counts: plan.counts,
            keeps_seed: plan.keeps_seed,
            speed: plan.speed,
            from: plan.from,
            clock: TickClock::default(),
            previous: state,
            current: state,
        };
        game.begin(state);
        Ok(game)
    }

    fn begin(&mut self, state: State) {
        (self.previous, self.current) = (state, state);
        (self.runner).begin(&state, self.names(), self.players.clone());
    }

    /// Ends this match, and starts another with a seed that follows from its own, once `adjust` has changed its set-up.
    pub fn rematch(&mut self, speed: f32, adjust: impl FnOnce(&mut Setup)) -> Result<()> {
        self.leave();
        let mut setup = *self.current.setup();
        if !self.keeps_seed {
            setup = setup.for_next_match(Mulberry32::new(setup.seed).next_u32());
        }
        adjust(&mut setup);
        let state = match &self.from {
            Some(state) => state.with_assists(setup.assists)?,
            None => self.runner.first_state(setup)?,
        };
        self.speed = speed;
        self.begin(state);
        Ok(())
    }

    /// Plays the ticks of this much more time. `person` is asked once a tick for each person's seat.
    pub fn advance(
        &mut self,
        seconds: f32,
        mut person: impl FnMut(usize, &State) -> Option<Input>,
    ) {
        for _ in 0..self.clock.advance(seconds * self.speed) {
            self.previous = self.current;
            if self.end_reason().is_some() || !self.runner.is_running() {
                return self.leave();
            }
            let inputs: Inputs =
                std::array::from_fn(|seat| match self.current.setup().seats[seat] {
                    Seat::Person { .. } => {
                        self.runner.agents.input(seat, &self.current, &mut person)
                    }
                    _ => None,
                });
            let events = self.current.step(&inputs);
            self.runner.confirmed(&inputs, events, &self.current);
        }
    }

    /// Ends the match where it stands, unless it has ended.
    pub fn leave(&mut self) {
        if self.runner.is_running() {
            let reason = self.end_reason().unwrap_or(EndReason::Interrupted);
            self.runner
                .end(&self.current, reason, json!({ "rollbacks": 0 }));
            self.keep_in_record();
        }
    }

    fn keep_in_record(&mut self) {
        let has_played = |seat: &usize| self.runner.played_most(*seat, &self.current);
        let first = self.people_seats().into_iter().find(has_played);
        let Some(seat) = first.filter(|_| self.counts) else {
            return;
        };
        let names = self.names();
        let players = std::array::from_fn(|seat| {
            let player = self.players.iter().position(|own| *own == seat);
            let name = match player.filter(|_| has_played(&seat)) {
                Some(player) if names[seat].is_empty() => names::player(player + 1).into(),
                Some(_) => names[seat].clone(),
                None => String::new(),
            };
            Player { key: None, name }
        });
        (self.runner).keep(&self.current, seat, players, self.speed < 1.0);
    }

    pub fn poll(&mut self) -> Option<Update> {
        self.runner.updates.pop()
    }

    /// The last two states, and how far the present lies between them.
    pub fn frame(&self) -> (&State, &State, f32) {
        (&self.previous, &self.current, self.clock.fraction())
    }

    pub fn state(&self) -> &State {
        &self.current
    }

    /// With those that people have given on their phones so far.
    pub fn names(&self) -> [String; SEATS] {
        let mut names = self.names.clone();
        for (player, name) in self.phones().map(Phones::names).unwrap_or_default() {
            if let Some(&seat) = self.players.get(player) {
                names[seat] = name;
            }
        }
        names
    }

    pub fn phones(&self) -> Option<&Phones> {
        self.runner.agents.phones.as_ref()
    }

    /// The seats of all people here, player 1 first, whether they steer with a phone or not.
    pub fn people_seats(&self) -> Vec<usize> {
        self.runner.agents.people_seats()
    }

    pub fn human_seats(&self) -> Vec<usize> {
        self.runner.agents.human_seats()
    }

    pub fn has_bots(&self) -> bool {
        self.runner.agents.has_bots()
    }

    /// Whether a script runs this match up to a set tick.
    pub fn has_limit(&self) -> bool {
        self.stop_at_tick.is_some()
    }

    pub fn reached_limit(&self) -> bool {
        self.has_limit() && self.end_reason().is_some()
    }

    fn end_reason(&self) -> Option<EndReason> {
        if self.current.winner().is_some() {
            return Some(EndReason::Over);
        }
        self.stop_at_tick
            .filter(|limit| self.current.tick() >= *limit)
            .map(|_| EndReason::TickLimit)
    }
}
