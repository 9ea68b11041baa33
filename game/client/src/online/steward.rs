//! What a host does by itself: it starts the matches of an unattended room and of a cup, stands idle
//! players up, and ends a match that every person has left.

use std::collections::BTreeMap;
use std::time::Duration;

use bulwark_session::{Lobby, Member, MemberId, SeatUse};
use bulwark_sim::Setup;
use bulwark_words::text;
use web_time::Instant;

use super::command::Post;
use super::{Audience, Heat, Online, PersonId, heats};
use crate::clean_text;

const USUAL_IDLE_LIMIT: Duration = Duration::from_secs(60);
const LONGEST_WARNING: Duration = Duration::from_secs(15);
/// How long a member has to stand up once it is told to.
const TIME_TO_STAND: Duration = Duration::from_secs(5);
/// With a seat free, a match waits this long for a friend who is just behind.
const GATHERING_TIME: Duration = Duration::from_secs(3);
/// How long warlords play on for people who are lost, and may be reloading.
const DESERTED_AFTER: Duration = Duration::from_secs(10);
/// In a cup with no keeper to call it off.
const LONGEST_BREAK: Duration = Duration::from_secs(240);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    /// With the seconds that are left.
    Warn(u32),
    StandUp,
    Remove,
}

/// Since when each of those who keep the others waiting has done so, and how many steps that has taken.
struct Idlers<Id>(BTreeMap<Id, (Instant, usize)>);

impl<Id> Default for Idlers<Id> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Id: Copy + Ord> Idlers<Id> {
    fn steps(&mut self, now: Instant, idle: &[Id], limit: Duration) -> Vec<(Id, Step)> {
        self.0.retain(|id, _| idle.contains(id));
        let warning = LONGEST_WARNING.min(limit / 2);
        let plan = [
            (
                limit - warning,
                Step::Warn(warning.as_secs_f32().ceil() as u32),
            ),
            (limit, Step::StandUp),
            (limit + TIME_TO_STAND, Step::Remove),
        ];
        let due = |&id: &Id| {
            let (since, taken) = self.0.entry(id).or_insert((now, 0));
            let (_, step) = plan
                .get(*taken)
                .filter(|(after, _)| now - *since >= *after)?;
            *taken += 1;
            Some((id, *step))
        };
        idle.iter().filter_map(due).collect()
    }
}

#[derive(Default)]
pub(super) struct Steward {
    seated: Idlers<MemberId>,
    entrants: Idlers<PersonId>,
    /// Who has seats, and when the last of them came.
    table: Option<(Vec<MemberId>, Instant)>,
    deserted_since: Option<Instant>,
    /// Since when nobody of the next heat has been ready.
    break_since: Option<Instant>,
}

fn seated(lobby: &Lobby<Setup>) -> impl Iterator<Item = &Member> + Clone {
    (lobby.members.iter()).filter(|member| member.present && !member.seats.is_empty())
}

impl Online {
    /// Whether a match starts once its players are ready, without anyone pressing Start.
    pub fn starts_itself(&self) -> bool {
        self.board.is_unattended || self.heat().is_some()
    }

    /// Whether nobody else is in the room or at its door, so that updates can be rare.
    pub fn is_asleep(&self) -> bool {
        let session = self.peer.session();
        let mut contacts = session.endpoint().contacts();
        !self.runner.is_running() && contacts.all(|(_, contact)| !contact.is_alive)
    }

    pub(super) fn tend_table(&mut self, lobby: &Lobby<Setup>) {
        if !self.is_host() {
            self.steward = Steward::default();
        } else if lobby.in_match {
            (self.steward.seated, self.steward.entrants) = Default::default();
            self.steward.break_since = None;
            self.end_deserted_match(lobby);
        } else if let Some(heat) = self.heat().cloned() {
            self.tend_heat(lobby, &heat);
        } else {
            self.tend_seats(lobby);
        }
    }

    /// An autopilot in the host's seat keeps no room awake, unless there is no seat for anyone else.
    fn has_company(&self, lobby: &Lobby<Setup>) -> bool {
        let is_open = lobby.policy.drop_in || lobby.seats.contains(&SeatUse::Guest);
        let is_furniture = is_open && self.owner.is_some() && self.audience == Audience::Terminal;
        seated(lobby).any(|member| !(member.is_local && is_furniture))
    }

    fn end_deserted_match(&mut self, lobby: &Lobby<Setup>) {
        if !self.board.is_unattended || self.has_company(lobby) {
            self.steward.deserted_since = None;
            return;
        }
        let since = self.steward.deserted_since.get_or_insert_with(Instant::now);
        if since.elapsed() >= DESERTED_AFTER || self.peer.session().is_deserted() {
            self.steward.deserted_since = None;
            if self.peer.session_mut().abandon().is_ok() {
                self.runner.updates.notice(text!("room-news-deserted"));
            }
        }
    }

    fn idle_limit(&self) -> Option<Duration> {
        let chosen = self.board.rules.idle_limit;
        (chosen.map(|seconds| Duration::from_secs(seconds.into())))
            .or(self.starts_itself().then_some(USUAL_IDLE_LIMIT))
    }

    fn tend_seats(&mut self, lobby: &Lobby<Setup>) {
        let is_auto = self.board.is_unattended;
        let is_ready = |it: &&Member| it.ready || (it.is_local && !is_auto);
        let late: Vec<_> = seated(lobby).filter(|it| !is_ready(it)).collect();
        // Someone who only waits for friends keeps nobody waiting.
        let is_eager =
            |it: &Member| it.ready || (it.is_local && self.audience == Audience::Terminal);
        let others_wait = seated(lobby).any(is_eager) || !lobby.queue.is_empty();
        let limit = self.idle_limit().filter(|_| others_wait);
        self.hurry(
            if limit.is_some() { &late } else { &[] },
            limit.unwrap_or_default(),
        );

        let (now, ids): (_, Vec<_>) = (Instant::now(), seated(lobby).map(|it| it.id).collect());
        let came_at = match self.steward.table.take() {
            Some((before, at)) if ids.iter().all(|id| before.contains(id)) => at,
            _ => now,
        };
        self.steward.table = Some((ids, came_at));
        let is_gathered = lobby.is_full() || now - came_at >= GATHERING_TIME;
        if is_auto && late.is_empty() && is_gathered && self.has_company(lobby) {
            // Without rivals the room waits for an admin to mend its seats.
            let _ = self.start();
        }
    }

    fn hurry(&mut self, late: &[&Member], limit: Duration) {
        let ids: Vec<_> = late.iter().map(|member| member.id).collect();
        for (id, step) in self.steward.seated.steps(Instant::now(), &ids, limit) {
            let member = late.iter().find(|it| it.id == id).filter(|it| !it.is_local);
            let name = member.map(|member| clean_text::name(&member.names.join(", ")));
            match step {
                Step::Warn(_) if self.heat().is_some() => {}
                Step::Warn(seconds) => {
                    self.tell_member(id, Post::IdleWarning(seconds));
                    let news = name.map(|name| text!("room-news-idle", name, seconds));
                    news.into_iter()
                        .for_each(|it| self.runner.updates.notice(it));
                }
                Step::StandUp => self.tell_member(id, Post::StandUp),
                Step::Remove => drop(self.peer.session_mut().remove(id)),
            }
        }
    }

    fn tend_heat(&mut self, lobby: &Lobby<Setup>, heat: &Heat) {
        if lobby.members.iter().all(|it| it.is_local || !it.present) {
            return self.edit_board(|board| board.cup = None);
        }
        let intruders: Vec<_> = seated(lobby).filter(|it| !heats::is_in(heat, it)).collect();
        self.hurry(&intruders, TIME_TO_STAND);
        let here = |person: PersonId| {
            let mut members = lobby.members.iter();
            members.find(|it| it.present && person.is_at(it) && heats::is_in(heat, it))
        };
        let people = heat.entrants.iter().map(|entrant| entrant.person);
        let is_ready =
            |&person: &PersonId| here(person).is_some_and(|it| it.ready && !it.seats.is_empty());
        let (ready, mut late): (Vec<_>, Vec<_>) = people.partition(is_ready);
        if late.is_empty() && intruders.is_empty() {
            let _ = self.start();
            return;
        }
        // While none of them is ready they are taking a break, and only those who have gone lose time.
        if !ready.is_empty() {
            self.steward.break_since = None;
        }
        let since = self.steward.break_since.get_or_insert_with(Instant::now);
        let is_break =
            ready.is_empty() && !(self.board.is_unattended && since.elapsed() > LONGEST_BREAK);
        late.retain(|&person| !is_break || here(person).is_none());
        let limit = self.idle_limit().unwrap_or(USUAL_IDLE_LIMIT);
        for (person, step) in self.steward.entrants.steps(Instant::now(), &late, limit) {
            match (step, here(person)) {
                (Step::Warn(seconds), Some(member)) => {
                    self.tell_member(member.id, Post::IdleWarning(seconds));
                }
                (Step::Warn(_), None) => {}
                _ => self.edit_board(|it| it.cup.iter_mut().for_each(|cup| cup.withdraw(person))),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second of each step, for a player who is idle in these.
    fn steps(limit: u64, is_idle: impl Fn(u64) -> bool) -> Vec<(u64, Step)> {
        let (mut idlers, start) = (Idlers::default(), Instant::now());
        let at = |second| {
            let idle = Vec::from_iter(is_idle(second).then_some(1));
            let now = start + Duration::from_secs(second);
            let steps = idlers.steps(now, &idle, Duration::from_secs(limit));
            steps.first().map(|&(_, step)| (second, step))
        };
        (0..200).filter_map(at).collect()
    }

    #[test]
    fn an_idle_player_is_warned_then_stood_up_and_only_then_removed() {
        let all = [
            (45, Step::Warn(15)),
            (60, Step::StandUp),
            (65, Step::Remove),
        ];
        assert_eq!(steps(60, |_| true), all);
        assert_eq!(steps(60, |second| second <= 60), all[..2]);
        assert_eq!(steps(4, |second| second < 4), [(2, Step::Warn(2))]);
    }

    #[test]
    fn getting_ready_starts_the_wait_afresh() {
        assert_eq!(steps(60, |second| second % 40 > 0), []);
    }
}
