//! Tries a bot in the situations that it will meet, and says what it gets wrong.

use std::time::{Duration, Instant};

use bulwark_sim::{Autopilot, NO_INPUTS, Seat, Setup, State, TICKS_PER_SECOND, Warlord};
use bulwark_tron::duel::{Duel, Lessons, Rules};
use serde::Serialize;
use serde_json::json;

use crate::arena::ArenaTurn;
use crate::bot::{Conversation, Refusal, Turn};
use crate::{Bot, Error, Fault, Reason};

/// Enough to meet each kind of moment, and few enough for a bot that searches.
const TURNS_IN_A_TRIAL: usize = 120;
const TRIAL_TIME: Duration = Duration::from_secs(3);
const STRAY_LINE_WAIT: Duration = Duration::from_millis(100);
const TICK: Duration = Duration::from_micros(1_000_000 / TICKS_PER_SECOND as u64);

/// How one part of the check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// As it should.
    Ok,
    /// The bot can play, but its author should know.
    Warning,
    /// The bot breaks the protocol.
    Failed,
}

/// One part of the check.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What was tried.
    pub trial: &'static str,
    /// How it went.
    pub grade: Grade,
    /// What happened, and what to do about it.
    pub detail: String,
}

/// All that a check found. It stops early if the bot would have lost its seat.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// Whether nothing failed.
    pub passed: bool,
    /// Each part, in order.
    pub findings: Vec<Finding>,
}

/// Checks a bot for the arena.
///
/// # Errors
/// If the system would not start it.
pub fn check_arena_bot(bot: &Bot) -> Result<Check, Error> {
    examine(bot, |exam| {
        let mut plain = opening(0);
        exam.trial("the countdown", |exam| exam.play_from(plain))?;
        autopilot_until(&mut plain, |turn| turn.state.round_ticks() > 0);
        exam.trial("a ball in flight", |exam| exam.play_from(plain))?;
        let mut holding = opening(1);
        autopilot_until(&mut holding, |turn| {
            turn.state.held_ball(turn.seat).is_some()
        });
        exam.trial("a ball in hand", |exam| exam.play_from(holding))?;
        let mut late = opening(2);
        autopilot_until(&mut late, |turn| {
            let corners = turn.state.corners();
            corners[turn.seat].alive && corners.iter().filter(|corner| corner.alive).count() == 2
        });
        exam.trial("two kings left", |exam| exam.play_from(late))?;
        exam.trial("an unknown message", |exam| {
            exam.send_unknown_message()?;
            exam.play_from(opening(3))
        })
    })
}

/// Checks a bot for the duel.
///
/// # Errors
/// If the system would not start it.
pub fn check_duel_bot(bot: &Bot) -> Result<Check, Error> {
    examine(bot, |exam| {
        exam.trial("five duels", |exam| {
            (0..5).try_for_each(|seed| exam.play_duel(seed))
        })?;
        exam.trial("an unknown message", |exam| {
            exam.send_unknown_message()?;
            exam.play_duel(5)
        })
    })
}

fn opening(seat: usize) -> ArenaTurn {
    let mut seats = [Seat::Warlord(Warlord::Medium); 4];
    seats[seat] = Seat::PERSON;
    let state = State::new(Setup::new(0, seats)).expect("four rivals are a valid set-up");
    ArenaTurn { state, seat }
}

/// Lets `hard` play the seat, seed after seed, until the wanted moment comes.
fn autopilot_until(turn: &mut ArenaTurn, is_wanted: impl Fn(&ArenaTurn) -> bool) {
    let start = turn.state;
    for seed in 0.. {
        turn.state = start;
        turn.state.reseed(seed);
        let mut pilot = Autopilot::new(Warlord::Hard, seed);
        while turn.state.winner().is_none() {
            if is_wanted(turn) {
                return;
            }
            let mut inputs = NO_INPUTS;
            inputs[turn.seat] = Some(pilot.input(&turn.state, turn.seat));
            turn.state.step(&inputs);
        }
    }
}

/// The bot has lost its seat, so the check cannot go on.
struct Stopped;

struct Exam<T> {
    conversation: Conversation<T>,
    findings: Vec<Finding>,
    record: Record,
}

#[derive(Default)]
struct Record {
    /// The first mistake of the trial under way.
    mistake: Option<String>,
    answer_times: Vec<Duration>,
}

fn examine<T: Turn>(
    bot: &Bot,
    trials: impl FnOnce(&mut Exam<T>) -> Result<(), Stopped>,
) -> Result<Check, Error> {
    let findings = match Conversation::open(bot, false) {
        Err(Fault {
            reason: Reason::System,
            detail,
        }) => {
            let bot = bot.name().into();
            return Err(Error::System { bot, detail });
        }
        Err(fault) => vec![finding("the greeting", Grade::Failed, fault.detail)],
        Ok(conversation) => {
            let record = Record {
                mistake: conversation.refusals().first().map(refused),
                ..Record::default()
            };
            let mut exam = Exam {
                conversation,
                findings: Vec::new(),
                record,
            };
            match exam
                .trial("the greeting", |_| Ok(()))
                .and_then(|()| trials(&mut exam))
            {
                Ok(()) => exam.conclude(),
                Err(Stopped) => exam.findings,
            }
        }
    };
    Ok(Check {
        passed: findings
            .iter()
            .all(|finding| finding.grade != Grade::Failed),
        findings,
    })
}

fn finding(trial: &'static str, grade: Grade, detail: impl Into<String>) -> Finding {
    Finding {
        trial,
        grade,
        detail: detail.into(),
    }
}

fn refused(refusal: &Refusal) -> String {
    format!(
        "a line was refused with status {}: {}",
        refusal.status as u16, refusal.reason
    )
}

impl Record {
    fn ask<T: Turn>(
        &mut self,
        conversation: &mut Conversation<T>,
        turn: &T,
    ) -> Result<T::Choice, Fault> {
        let started = Instant::now();
        let choice = conversation.ask(turn)?;
        self.answer_times.push(started.elapsed());
        self.mistake = self
            .mistake
            .take()
            .or_else(|| conversation.refusals().first().map(refused));
        Ok(choice)
    }
}

impl<T: Turn> Exam<T> {
    fn trial(
        &mut self,
        name: &'static str,
        play: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Stopped> {
        let spoke = play(self).and_then(|()| self.conversation.speaks_unasked(STRAY_LINE_WAIT));
        let mistake = match &spoke {
            Err(fault) => Some(format!("it would lose its seat: {}", fault.detail)),
            Ok(spoke) => self.record.mistake.take().or(spoke.then(|| {
                "it sent a line that nothing asked for; answer `hello` and each `observation` once, and no other message".into()
            })),
        };
        self.findings.push(match mistake {
            Some(mistake) => finding(name, Grade::Failed, mistake),
            None => finding(name, Grade::Ok, ""),
        });
        // After a stray line, every answer would belong to an earlier question.
        if spoke == Ok(false) {
            Ok(())
        } else {
            Err(Stopped)
        }
    }

    /// Later releases may add messages, which a bot must pass over.
    fn send_unknown_message(&mut self) -> Result<(), Fault> {
        self.conversation.tell(
            "unknown",
            json!({ "note": "ignore a type that you do not know" }),
        )
    }

    fn conclude(mut self) -> Vec<Finding> {
        let times = &mut self.record.answer_times;
        times.sort();
        if let Some(slowest) = times.last() {
            let median = times[times.len() / 2];
            let figures = format!("a median of {median:.2?} a turn, and {slowest:.2?} at worst");
            self.findings
                .push(if median > TICK && T::GAME == ArenaTurn::GAME {
                    let detail = format!(
                        "{figures}; a tick is {TICK:.1?}, so in live play it will answer late"
                    );
                    finding("speed", Grade::Warning, detail)
                } else {
                    finding("speed", Grade::Ok, figures)
                });
        }
        self.findings.push(if self.conversation.leaves_politely() {
            finding("leaving", Grade::Ok, "")
        } else {
            finding(
                "leaving",
                Grade::Warning,
                "it stayed after its input ended; exit then, or be killed a second later",
            )
        });
        self.findings
    }
}

impl Exam<ArenaTurn> {
    fn play_from(&mut self, mut turn: ArenaTurn) -> Result<(), Fault> {
        self.conversation.start_match(&turn.state, turn.seat)?;
        let started = Instant::now();
        for _ in 0..TURNS_IN_A_TRIAL {
            if turn.state.candidates(turn.seat).is_empty() || started.elapsed() > TRIAL_TIME {
                break;
            }
            let plan = self.record.ask(&mut self.conversation, &turn)?;
            turn.play(plan);
        }
        self.conversation.end_match(&turn.state, turn.seat)
    }
}

impl Exam<Duel> {
    fn play_duel(&mut self, seed: u64) -> Result<(), Fault> {
        let mut duel = Duel::new(Rules::default(), Lessons::BLANK, seed);
        self.conversation
            .play_duel(&mut duel, seed, |conversation, duel| {
                self.record.ask(conversation, duel)
            })
    }
}
