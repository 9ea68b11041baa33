//! Bots in lock step: the game waits for each answer.

use bulwark_sim::{Input, Inputs, NO_INPUTS, SEATS, State};

use super::{ArenaTurn, Plan, takeover};
use crate::bot::Conversation;
use crate::{Bot, Fault, Takeover};

/// The bots of one match at a time. Each must sit in a [`Seat::Person`](bulwark_sim::Seat::Person),
/// whose stand-in plays once the bot has failed. Dropping a crew ends its bots.
pub struct Crew {
    members: [Option<Member>; SEATS],
    takeovers: Vec<Takeover>,
}

struct Member {
    bot: Bot,
    seat: usize,
    conversation: Option<Conversation<ArenaTurn>>,
    in_match: bool,
    plan: Option<Plan>,
}

impl Crew {
    /// The bot of each seat. They start when first asked for an input.
    pub fn new(bots: [Option<Bot>; SEATS]) -> Self {
        let mut crew = Self {
            members: Default::default(),
            takeovers: Vec::new(),
        };
        crew.enlist(&bots);
        crew
    }

    /// Makes the crew consist of `bots`, keeping those that are running.
    pub(crate) fn enlist(&mut self, bots: &[Option<Bot>; SEATS]) {
        for (seat, (member, bot)) in self.members.iter_mut().zip(bots).enumerate() {
            *member = bot.as_ref().map(|bot| {
                member.take().unwrap_or_else(|| Member {
                    bot: bot.clone(),
                    seat,
                    conversation: None,
                    in_match: false,
                    plan: None,
                })
            });
        }
    }

    /// Moves bot `order[seat]` to each seat, for the next match.
    pub(crate) fn arrange(&mut self, order: [usize; SEATS]) {
        for (seat, index) in order.into_iter().enumerate() {
            if let Some(member) = &mut self.members[index] {
                member.seat = seat;
            }
        }
    }

    /// The inputs for the tick after `state`. This waits for every bot with a decision to make.
    pub fn inputs(&mut self, state: &State) -> Inputs {
        let mut inputs = NO_INPUTS;
        self.each(state, |member| {
            inputs[member.seat] = Some(member.input(state)?);
            Ok(())
        });
        inputs
    }

    /// Tells the bots that the match ends at `state`, and gives its takeovers.
    pub fn finish(&mut self, state: &State) -> Vec<Takeover> {
        self.each(state, |member| {
            member.plan = None;
            match (
                std::mem::take(&mut member.in_match),
                &mut member.conversation,
            ) {
                (true, Some(conversation)) => conversation.end_match(state, member.seat),
                _ => Ok(()),
            }
        });
        std::mem::take(&mut self.takeovers)
    }

    /// Whether any bot is still in its seat.
    pub(crate) fn is_manned(&self) -> bool {
        self.members.iter().any(Option::is_some)
    }

    /// Whether bot `index` is still in its seat.
    pub(crate) fn has(&self, index: usize) -> bool {
        self.members[index].is_some()
    }

    fn each(&mut self, state: &State, mut act: impl FnMut(&mut Member) -> Result<(), Fault>) {
        for place in &mut self.members {
            if let Some(member) = place
                && let Err(fault) = act(member)
            {
                self.takeovers
                    .push(takeover(&member.bot, state, member.seat, fault));
                *place = None;
            }
        }
    }
}

impl Member {
    fn input(&mut self, state: &State) -> Result<Input, Fault> {
        let seat = self.seat;
        let conversation = match &mut self.conversation {
            Some(conversation) => conversation,
            none => none.insert(Conversation::open(&self.bot, false)?),
        };
        if !std::mem::replace(&mut self.in_match, true) {
            conversation.start_match(state, seat)?;
        }
        if state.candidates(seat).is_empty() {
            return Ok(state.corners()[seat].input);
        }
        let plan = match self.plan.filter(|plan| plan.stands(state, seat)) {
            Some(plan) => plan,
            None => *self.plan.insert(conversation.ask(&ArenaTurn {
                state: *state,
                seat,
            })?),
        };
        Ok(plan.input(state, seat))
    }
}
