//! Bots in lock step: the game waits for each answer.

use bulwark_sim::{Input, Inputs, NO_INPUTS, SEATS, State};

use super::{ArenaTurn, Plan, takeover};
use crate::bot::Conversation;
use crate::{Bot, Fault, Takeover};

/// The bots of one match at a time. Each must sit in a [`Seat::Person`](bulwark_sim::Seat::Person),
/// whose stand-in plays once the bot has failed. Dropping a crew ends its bots.
pub struct Crew {
    members: Vec<Option<Member>>,
    /// The member in each seat. The others sit this match out.
    seating: [usize; SEATS],
    takeovers: Vec<Takeover>,
}

struct Member {
    bot: Bot,
    conversation: Option<Conversation<ArenaTurn>>,
    in_match: bool,
    has_failed: bool,
    /// Whether it had answered the greeting when it failed.
    was_ready: bool,
    plan: Option<Plan>,
}

impl Crew {
    /// The bot of each seat. They start when first asked for an input.
    pub fn new(bots: [Option<Bot>; SEATS]) -> Self {
        Self::with_reserves(bots)
    }

    /// Any number of bots, of which the first four are seated.
    pub(crate) fn with_reserves(bots: impl IntoIterator<Item = Option<Bot>>) -> Self {
        let member = |bot| Member {
            bot,
            conversation: None,
            in_match: false,
            has_failed: false,
            was_ready: false,
            plan: None,
        };
        Self {
            members: bots.into_iter().map(|bot| bot.map(member)).collect(),
            seating: std::array::from_fn(|seat| seat),
            takeovers: Vec::new(),
        }
    }

    /// Seats these members for the next match. Those that have failed start afresh.
    pub(crate) fn arrange(&mut self, seating: [usize; SEATS]) {
        self.seating = seating;
        for member in self.members.iter_mut().flatten() {
            if std::mem::take(&mut member.has_failed) {
                member.bot.mark_restart();
            }
        }
    }

    /// Ends a member's bot, and leaves its seat to the stand-in from now on.
    pub(crate) fn dismiss(&mut self, index: usize) {
        self.members[index] = None;
    }

    /// The bot in a seat, even if it has failed in this match.
    pub(crate) fn bot(&self, seat: usize) -> Option<&Bot> {
        Some(&self.members[self.seating[seat]].as_ref()?.bot)
    }

    /// Whether the seat's bot failed in this match before it was ready.
    pub(crate) fn failed_to_start(&self, seat: usize) -> bool {
        let member = self.members[self.seating[seat]].as_ref();
        member.is_some_and(|member| member.has_failed && !member.was_ready)
    }

    /// Ends the processes of the seated bots, which start again when next asked.
    pub(crate) fn end_processes(&mut self) {
        for index in self.seating {
            if let Some(member) = &mut self.members[index] {
                member
                    .conversation
                    .take_if(|_| member.bot.address().is_none());
            }
        }
    }

    /// The inputs for the tick after `state`. This waits for every bot with a decision to make.
    pub fn inputs(&mut self, state: &State) -> Inputs {
        let mut inputs = NO_INPUTS;
        self.each(state, |member, seat| {
            inputs[seat] = Some(member.input(state, seat)?);
            Ok(())
        });
        inputs
    }

    /// Tells the bots that the match ends at `state`, and gives its takeovers.
    pub fn finish(&mut self, state: &State) -> Vec<Takeover> {
        self.each(state, |member, seat| {
            member.plan = None;
            match (
                std::mem::take(&mut member.in_match),
                &mut member.conversation,
            ) {
                (true, Some(conversation)) => conversation.end_match(state, seat),
                _ => Ok(()),
            }
        });
        std::mem::take(&mut self.takeovers)
    }

    /// Whether any bot is still in its seat.
    pub(crate) fn is_manned(&self) -> bool {
        let mut seated = self.seating.iter().flat_map(|&index| &self.members[index]);
        seated.any(|member| !member.has_failed)
    }

    fn each(
        &mut self,
        state: &State,
        mut act: impl FnMut(&mut Member, usize) -> Result<(), Fault>,
    ) {
        for (seat, index) in self.seating.into_iter().enumerate() {
            if let Some(member) = &mut self.members[index]
                && !member.has_failed
                && let Err(fault) = act(member, seat)
            {
                self.takeovers
                    .push(takeover(&member.bot, state, seat, fault));
                member.was_ready = member.conversation.take().is_some();
                (member.has_failed, member.in_match, member.plan) = (true, false, None);
            }
        }
    }
}

impl Member {
    fn input(&mut self, state: &State, seat: usize) -> Result<Input, Fault> {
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
