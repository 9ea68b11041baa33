//! The list of stored replays, and the viewer.

mod list;
mod manage;
mod open;
mod player;
mod takeover;
mod viewer;

use anyhow::{Context, Result};
use bulwark_client::campaign::battle_of;
use bulwark_client::practice::{Claim, Daily, Score};
use bulwark_client::{clean_text, names};
use bulwark_platform::storage::{self, Entry};
use bulwark_sim::{MAX_REPLAY_BYTES, Mode, Replay, SEATS, Seat, TICKS_PER_SECOND};
use bulwark_words::{Decimal, Text as Words, and_list, text};

use super::assists;
use super::campaign::BATTLES;
use crate::look;
pub use list::ReplayList;
pub use open::OpenScreen;
pub use takeover::TakeoverScreen;
pub use viewer::Viewer;

pub fn read_text(entry: &Entry) -> Result<String> {
    storage::read(&entry.name, MAX_REPLAY_BYTES)?
        .with_context(|| text!("replays-removed", place = storage::describe(&entry.name)))
}

pub fn read(entry: &Entry) -> Result<Replay> {
    Replay::parse(&read_text(entry)?).with_context(|| {
        text!(
            "replays-cannot-play",
            place = storage::describe(&entry.name)
        )
    })
}

/// A replay may come from anyone, so its names are cleaned. Outside the campaign, a warlord goes by
/// its colour.
pub fn names(replay: &Replay) -> [String; SEATS] {
    let setup = replay.last_state().setup();
    let mut names = std::array::from_fn(|seat| match setup.seats[seat] {
        Seat::Warlord(_) => String::new(),
        _ => clean_text::name(&replay.names()[seat]),
    });
    if let Some((index, company)) = battle_of(&BATTLES, setup, replay.names()) {
        for rival in BATTLES[index].rivals(company) {
            names[rival.corner] = rival.name().into();
        }
    }
    names
}

/// What was played: a daily challenge, a battle of the campaign, or else a mode and its arena.
fn subject(replay: &Replay, claim: Option<Claim>) -> Words {
    if let Some(Claim {
        daily,
        attempt: Ok(_),
    }) = claim
    {
        return text!("daily-of", date = date_words(daily));
    }
    let setup = replay.last_state().setup();
    let (mode, arena) = (setup.options.mode, setup.options.arena);
    match battle_of(&BATTLES, setup, replay.names()) {
        Some((index, _)) => text!(
            "campaign-battle-named",
            number = index + 1,
            title = BATTLES[index].title()
        ),
        None if mode == Mode::Siege => text!(
            "replays-pair",
            first = names::mode(mode),
            second = look::arena_title(&arena)
        ),
        None => names::mode(mode),
    }
}

pub fn date_words(Daily(date): Daily) -> Words {
    let (day, month, year) = (date.day(), date.month(), date.year().to_string());
    text!("replays-date", day, month, year)
}

pub fn score_words(Score { won, ticks, bricks }: Score) -> Words {
    let seconds = Decimal(f64::from(ticks) / f64::from(TICKS_PER_SECOND), 2);
    match won {
        true => text!("daily-won", seconds),
        false => text!("daily-lost", bricks),
    }
}

/// Whether a replay is a fair result of a daily challenge, and with what help.
pub fn claim_words(Claim { daily, attempt }: Claim) -> Words {
    let date = date_words(daily);
    let attempt = match attempt {
        Ok(attempt) => attempt,
        Err(flaw) => return text!("daily-refused", date, reason = flaw.words()),
    };
    let score = score_words(attempt.score);
    match attempt.is_assisted() {
        true => text!(
            "daily-verified-assisted",
            date,
            score,
            assists = and_list(assists::names(attempt.assists))
        ),
        false => text!("daily-verified", date, score),
    }
}

#[cfg(test)]
mod tests {
    use bulwark_client::LocalPlan;
    use bulwark_client::campaign::Company;
    use bulwark_sim::{ReplayWriter, State};

    use super::*;

    fn recorded(plan: LocalPlan) -> Replay {
        let writer = ReplayWriter::new(&State::new(plan.setup).unwrap(), plan.names);
        Replay::parse(&writer.finish()).unwrap()
    }

    #[test]
    fn a_replay_names_its_battle_and_rivals_or_else_its_mode_and_arena() {
        let battle = recorded(BATTLES[1].plan(Company::Alone, 1));
        assert_eq!(subject(&battle, None), "Battle 2: Two of a Kind");
        assert_eq!(names(&battle), ["Wat", "", "Wilmot", "Player 1"]);

        let mut plan = BATTLES[3].plan(Company::Alone, 1);
        plan.names[0] = "easy".to_owned();
        plan.setup.seats[0] = Seat::Warlord(bulwark_sim::Warlord::Tron);
        let other = recorded(plan);
        assert_eq!(subject(&other, None), "Siege · Forge");
        assert_eq!(names(&other), ["", "", "", "Player 1"]);
    }
}
