//! The protocol's rules of order, which are the same for the arena and the duel.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::allowance::Allowance;
use super::link::Link;
use super::wire::Request;
use super::{Answer, Bot, Fault, PROTOCOL_VERSION, Query, Reason, Refusal, Status};

const MAX_REFUSALS_IN_A_TURN: usize = 10;
/// Time for a bot to save its work at the end of a run.
const EXIT_GRACE: Duration = Duration::from_secs(1);
/// Time for a replaced bot to be told why.
const FAULT_GRACE: Duration = Duration::from_millis(20);

/// Which flat row of numbers a bot has asked for with each observation.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Features {
    None,
    Usual,
    /// In siege, the extra features too.
    Extra,
}

/// A game at a moment when one player must choose.
pub(crate) trait Turn: Clone {
    const GAME: &str;
    type Choice;

    fn observation(&self, features: Features) -> impl Serialize;
    fn candidates(&self) -> impl Serialize;
    /// The candidates that a query asks for.
    fn query(&self, query: &Query) -> Result<impl Serialize, Refusal> {
        if query.corner.is_some() || query.target.is_some() {
            return Err(Refusal::new(
                Status::Malformed,
                "`corner` and `target` belong to the arena",
            ));
        }
        Ok(self.candidates())
    }
    fn choose(&self, answer: &Answer) -> Result<Self::Choice, Refusal>;
    /// Carries out a choice, up to the player's next one.
    fn play(&mut self, choice: Self::Choice);
    /// Plays a choice in a private copy, where it may come with those of rivals.
    fn step(&mut self, answer: &Answer) -> Result<(), Refusal> {
        let choice = self.choose(answer)?;
        self.play(choice);
        Ok(())
    }
    fn reseed(&mut self, seed: u32) -> Result<(), Refusal>;
}

#[derive(Serialize)]
struct Message<'a, Body> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
struct Sight<Observation> {
    turn: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    #[serde(flatten)]
    observation: Observation,
}

/// A bot that has said it is ready. After a [`Fault`] it is of no further use.
pub(crate) struct Conversation<T> {
    link: Link,
    turn_limit: Duration,
    turn: u64,
    features: Features,
    slots: BTreeMap<u8, T>,
    refusals: Vec<Refusal>,
}

impl<T: Turn> Conversation<T> {
    pub fn open(bot: &Bot, live: bool) -> Result<Self, Fault> {
        let mut conversation = Self {
            link: bot.link()?,
            turn_limit: bot.limits.turn,
            turn: 0,
            features: Features::None,
            slots: BTreeMap::new(),
            refusals: Vec::new(),
        };
        let greeted = conversation.greet(bot, live);
        conversation.dismiss_on_fault(greeted)?;
        Ok(conversation)
    }

    fn greet(&mut self, bot: &Bot, live: bool) -> Result<(), Fault> {
        let time_limit_ms = self.turn_limit.as_millis() as u64;
        let hello = json!({ "protocol": PROTOCOL_VERSION, "game": T::GAME, "live": live, "time_limit_ms": time_limit_ms });
        self.tell("hello", hello)?;
        let mut allowance = Allowance::new(bot.start_limit());
        loop {
            match self.request("`ready`", &mut allowance)? {
                Request::Ready { protocol: PROTOCOL_VERSION, features, extra_features } => {
                    self.features = match (features, extra_features) {
                        (_, true) => Features::Extra,
                        (true, false) => Features::Usual,
                        (false, false) => Features::None,
                    };
                    return Ok(());
                }
                Request::Ready { protocol, .. } => {
                    let detail = format!("it speaks protocol {protocol}, and this game speaks {PROTOCOL_VERSION}");
                    return Err(Fault::new(Reason::Version, detail));
                }
                _ => self.refuse(Refusal::new(
                    Status::OutOfTurn,
                    format!(r#"first answer `hello` with {{"type":"ready","protocol":{PROTOCOL_VERSION}}}"#),
                ))?,
            }
        }
    }

    /// Sends a message that needs no answer.
    pub fn tell(&mut self, kind: &str, body: impl Serialize) -> Result<(), Fault> {
        let mut line = serde_json::to_vec(&Message { kind, body }).expect("messages are objects");
        line.push(b'\n');
        self.link.send(line)
    }

    /// Announces a new game, to which the saved copies of the last do not belong.
    pub fn start(&mut self, details: impl Serialize) -> Result<(), Fault> {
        self.slots.clear();
        self.tell("start", details)
    }

    /// Shows the bot the game, and serves its requests until it makes a legal choice.
    pub fn ask(&mut self, game: &T) -> Result<T::Choice, Fault> {
        let choice = self.serve_turn(game);
        self.dismiss_on_fault(choice)
    }

    fn serve_turn(&mut self, game: &T) -> Result<T::Choice, Fault> {
        self.turn += 1;
        self.refusals.clear();
        self.show("observation", None, game)?;
        let mut allowance = Allowance::new(self.turn_limit);
        let mut copy = game.clone();
        loop {
            let changed = match self.request("action", &mut allowance)? {
                Request::Action(answer) => {
                    match self.check_turn(&answer).and_then(|()| game.choose(&answer)) {
                        Ok(choice) => return Ok(choice),
                        Err(refusal) => Err(refusal),
                    }
                }
                Request::Query(query) => {
                    match if query.copy { &copy } else { game }.query(&query) {
                        Ok(candidates) => {
                            self.tell(
                                "candidates",
                                json!({ "status": Status::Ok as u16, "candidates": candidates }),
                            )?;
                            continue;
                        }
                        Err(refusal) => Err(refusal),
                    }
                }
                Request::Save { slot } => {
                    self.slots.insert(slot, copy.clone());
                    self.tell(
                        "saved",
                        json!({ "status": Status::Ok as u16, "slot": slot }),
                    )?;
                    continue;
                }
                Request::Step(answer) => self.check_turn(&answer).and_then(|()| copy.step(&answer)),
                Request::Restore { slot, seed } => {
                    self.restored(game, slot, seed).map(|saved| copy = saved)
                }
                Request::Ready { .. } => Err(Refusal::new(
                    Status::OutOfTurn,
                    "`ready` answers `hello` alone; an observation needs an `action`",
                )),
            };
            match changed {
                Ok(()) => self.show("copy", Some(Status::Ok), &copy)?,
                Err(refusal) => self.refuse(refusal)?,
            }
        }
    }

    fn check_turn(&self, answer: &Answer) -> Result<(), Refusal> {
        match answer.turn {
            Some(turn) if turn != self.turn => Err(Refusal::new(
                Status::OutOfTurn,
                format!("that answers turn {turn}, but this is turn {}", self.turn),
            )),
            _ => Ok(()),
        }
    }

    fn restored(&self, game: &T, slot: Option<u8>, seed: Option<u32>) -> Result<T, Refusal> {
        let saved = slot.map_or(Some(game), |slot| self.slots.get(&slot));
        let mut copy = saved.cloned().ok_or_else(|| {
            Refusal::new(
                Status::EmptySlot,
                "nothing was saved in that slot during this game",
            )
        })?;
        seed.map_or(Ok(()), |seed| copy.reseed(seed))?;
        Ok(copy)
    }

    fn show(&mut self, kind: &str, status: Option<Status>, game: &T) -> Result<(), Fault> {
        let sight = Sight {
            turn: self.turn,
            status: status.map(|status| status as u16),
            observation: game.observation(self.features),
        };
        self.tell(kind, sight)
    }

    fn request(&mut self, awaited: &str, allowance: &mut Allowance) -> Result<Request, Fault> {
        let limit = allowance.limit;
        loop {
            let Some(line) = self.link.receive(allowance)? else {
                let hint = match self.refusals.last() {
                    Some(refusal) => format!("after a refusal: {}", refusal.reason),
                    None => "so check that it ends each line and flushes it".into(),
                };
                let detail = format!("it sent no {awaited} within {limit:?}, {hint}");
                return Err(Fault::new(Reason::Timeout, detail));
            };
            match Request::parse(&line) {
                Ok(request) => return Ok(request),
                Err(refusal) => self.refuse(refusal)?,
            }
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Result<(), Fault> {
        self.link.monitor().count_refusal();
        self.tell(
            "error",
            json!({ "status": refusal.status as u16, "reason": refusal.reason }),
        )?;
        if self.refusals.len() + 1 == MAX_REFUSALS_IN_A_TURN {
            let detail = format!(
                "{MAX_REFUSALS_IN_A_TURN} of its lines were refused in one turn, the last for: {}",
                refusal.reason
            );
            return Err(Fault::new(Reason::Nonsense, detail));
        }
        self.refusals.push(refusal);
        Ok(())
    }

    fn dismiss_on_fault<R>(&mut self, result: Result<R, Fault>) -> Result<R, Fault> {
        // A wait that a stopped run cut short is no fault of the bot's.
        if let Err(fault) = &result
            && !self.link.monitor().is_stopped()
        {
            // A bot that cannot be told is being dismissed anyway.
            let _ = self.tell("replaced", fault);
            self.link.close(FAULT_GRACE);
        }
        result
    }

    /// What was refused in the latest turn, or before the first.
    pub fn refusals(&self) -> &[Refusal] {
        &self.refusals
    }

    /// Whether the bot speaks within `wait`, when nothing was asked of it.
    pub fn speaks_unasked(&mut self, wait: Duration) -> Result<bool, Fault> {
        Ok(self.link.receive(&mut Allowance::new(wait))?.is_some())
    }

    /// Ends the bot's input, and says whether it then left by itself.
    pub fn leaves_politely(mut self) -> bool {
        self.link.close(EXIT_GRACE)
    }
}

impl<T> Drop for Conversation<T> {
    fn drop(&mut self) {
        self.link.close(EXIT_GRACE);
    }
}
