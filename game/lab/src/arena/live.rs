//! A bot in real time: the game never waits for it.

use std::sync::mpsc::{Receiver, Sender, channel};

use bulwark_sim::{Input, State};

use super::{ArenaTurn, Plan, takeover};
use crate::bot::Conversation;
use crate::{Bot, Fault, Takeover};

enum Errand {
    Start,
    Ask,
    End,
}

enum News {
    Ready,
    Chose(Plan),
    Failed(Fault),
}

#[derive(PartialEq)]
enum Activity {
    Starting,
    Free,
    Thinking,
    /// On an observation from a match that has since ended.
    ThinkingInVain,
    Replaced,
}

/// A bot that works a person's controls while the clock runs. It plays match after match, and ends
/// soon after it is dropped.
pub struct LiveBot {
    bot: Bot,
    /// At most one question is ever open, which keeps both queues short.
    errands: Sender<(Errand, ArenaTurn)>,
    news: Receiver<News>,
    activity: Activity,
    /// The seed, seat and latest tick of the match that the bot has been told of.
    playing: Option<(u32, usize, u32)>,
    plan: Option<Plan>,
    takeover: Option<Takeover>,
}

impl LiveBot {
    /// Starts the bot in the background.
    pub fn start(bot: Bot) -> Self {
        let (errands, inbox) = channel();
        let (outbox, news) = channel();
        let errand_runner = bot.clone();
        let thread_outbox = outbox.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            if let Err(fault) = run_errands(&errand_runner, &inbox, &thread_outbox) {
                let _ = thread_outbox.send(News::Failed(fault));
            }
        });
        if let Err(error) = thread {
            let _ = outbox.send(News::Failed(Fault::of_the_system(error)));
        }
        Self {
            bot,
            errands,
            news,
            activity: Activity::Starting,
            playing: None,
            plan: None,
            takeover: None,
        }
    }

    /// The bot's name.
    pub fn name(&self) -> &str {
        self.bot.name()
    }

    /// The input for the tick after `state`, at once: while an answer is late, the last one holds.
    /// It is `None`, so that the stand-in plays, until the bot is ready and once it is replaced.
    /// Call it with the final state too, so that the bot learns the result.
    pub fn input(&mut self, state: &State, seat: usize) -> Option<Input> {
        self.read_news(state, seat);
        if matches!(self.activity, Activity::Starting | Activity::Replaced) {
            return None;
        }
        self.follow_match(state, seat);
        let is_decided = self.plan.is_some_and(|plan| plan.stands(state, seat));
        if self.activity == Activity::Free && !is_decided && !state.candidates(seat).is_empty() {
            self.send(Errand::Ask, state, seat);
            self.activity = Activity::Thinking;
        }
        Some(
            self.plan
                .map_or_else(Input::default, |plan| plan.input(state, seat)),
        )
    }

    /// Why the bot was replaced, once.
    pub fn take_takeover(&mut self) -> Option<Takeover> {
        self.takeover.take()
    }

    fn read_news(&mut self, state: &State, seat: usize) {
        while let Ok(news) = self.news.try_recv() {
            self.activity = match news {
                News::Chose(plan) if self.activity == Activity::Thinking => {
                    self.plan = Some(plan);
                    Activity::Free
                }
                News::Ready | News::Chose(_) => Activity::Free,
                News::Failed(fault) => {
                    self.takeover = Some(takeover(&self.bot, state, seat, fault));
                    Activity::Replaced
                }
            };
        }
    }

    fn follow_match(&mut self, state: &State, seat: usize) {
        let seed = state.setup().seed;
        let continues = self.playing.is_some_and(|(old_seed, old_seat, old_tick)| {
            (old_seed, old_seat) == (seed, seat) && old_tick <= state.tick()
        });
        let is_over = state.winner().is_some();
        if continues && is_over {
            self.send(Errand::End, state, seat);
        } else if !continues && !is_over {
            self.send(Errand::Start, state, seat);
            self.plan = None;
            if self.activity == Activity::Thinking {
                self.activity = Activity::ThinkingInVain;
            }
        }
        self.playing = (!is_over).then_some((seed, seat, state.tick()));
    }

    fn send(&self, errand: Errand, state: &State, seat: usize) {
        // If the thread has ended, its last news says why.
        let _ = self.errands.send((
            errand,
            ArenaTurn {
                state: *state,
                seat,
            },
        ));
    }
}

fn run_errands(
    bot: &Bot,
    errands: &Receiver<(Errand, ArenaTurn)>,
    news: &Sender<News>,
) -> Result<(), Fault> {
    let mut conversation = Conversation::open(bot, true)?;
    // News that nobody reads is no matter: the errands end too.
    let _ = news.send(News::Ready);
    for (errand, turn) in errands {
        match errand {
            Errand::Start => conversation.start_match(&turn.state, turn.seat)?,
            Errand::End => conversation.end_match(&turn.state, turn.seat)?,
            Errand::Ask => {
                let _ = news.send(News::Chose(conversation.ask(&turn)?));
            }
        }
    }
    Ok(())
}
