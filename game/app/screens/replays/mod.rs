//! The list of stored replays, and the viewer.

mod list;
mod manage;
mod player;
mod viewer;

use bulwark_client::campaign::{BATTLES, battle_of};
use bulwark_client::clean_text;
use bulwark_sim::{Mode, Replay, SEATS, Seat};

use super::lobby::capitalised;
pub use list::ReplayList;
pub use viewer::Viewer;

/// A replay may come from anyone, so its names are cleaned. Outside the campaign, a warlord goes by
/// its colour.
pub fn names(replay: &Replay) -> [String; SEATS] {
    let setup = replay.last_state().setup();
    let is_battle = battle_of(setup, replay.names()).is_some();
    std::array::from_fn(|seat| match setup.seats[seat] {
        Seat::Warlord(_) if !is_battle => String::new(),
        _ => clean_text::name(&replay.names()[seat]),
    })
}

/// What was played: a battle of the campaign, or else a mode and its arena.
fn subject(replay: &Replay) -> String {
    let setup = replay.last_state().setup();
    let (mode, arena) = (setup.options.mode, setup.options.arena);
    match battle_of(setup, replay.names()) {
        Some(index) => format!("Battle {}: {}", index + 1, BATTLES[index].title),
        None if mode == Mode::Siege => format!("Siege · {}", capitalised(arena.name())),
        None => capitalised(mode.name()),
    }
}

#[cfg(test)]
mod tests {
    use bulwark_client::LocalPlan;
    use bulwark_sim::{ReplayWriter, State};

    use super::*;

    fn recorded(plan: LocalPlan) -> Replay {
        let writer = ReplayWriter::new(&State::new(plan.setup).unwrap(), plan.names);
        Replay::parse(&writer.finish()).unwrap()
    }

    #[test]
    fn a_replay_names_its_battle_and_rivals_or_else_its_mode_and_arena() {
        let battle = recorded(BATTLES[1].plan(1));
        assert_eq!(subject(&battle), "Battle 2: Two of a Kind");
        assert_eq!(names(&battle), ["Wat", "", "Wilmot", "Player 1"]);

        let mut plan = BATTLES[3].plan(1);
        plan.names[0] = "easy".to_owned();
        let other = recorded(plan);
        assert_eq!(subject(&other), "Siege · Forge");
        assert_eq!(names(&other), ["", "", "", "Player 1"]);
    }
}
