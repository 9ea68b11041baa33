//! What the settings change about a local match: each person's assists, and its speed.

use bulwark_client::LocalPlan;
use bulwark_sim::{Assists, SEATS, Setup};

use crate::settings::Settings;

/// It is applied as each match begins, so that no menu can ease one without marking it.
pub struct Ease {
    /// Those that the plan came with, which stand.
    given: [Assists; SEATS],
    /// The seats of the people here, player 1 first.
    people: Vec<usize>,
    takes_assists: bool,
    may_slow: bool,
}

impl Ease {
    pub fn of(plan: &LocalPlan) -> Self {
        let run = &plan.run;
        // A script's result must not hang on the settings.
        let is_attended = run.stop_at_tick.is_none();
        Self {
            given: plan.setup.assists,
            people: plan.players[..plan.players.len() - run.bots.len()].to_vec(),
            takes_assists: is_attended,
            may_slow: is_attended && run.bots.is_empty() && run.phones.is_none(),
        }
    }

    pub fn speed(&self, settings: &Settings) -> f32 {
        match self.may_slow {
            true => settings.game_speed.share(),
            false => 1.0,
        }
    }

    pub fn assist(&self, setup: &mut Setup, settings: &Settings) {
        for (player, &seat) in self.people.iter().enumerate() {
            let assists = &mut setup.assists[seat];
            *assists = match self.takes_assists && !self.given[seat].any() {
                true => settings.assists(player),
                false => self.given[seat],
            };
            assists.slowed = self.speed(settings) < 1.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use bulwark_client::LocalGame;
    use bulwark_client::seats::Role;
    use bulwark_sim::Warlord;

    use super::*;

    /// The assists of a match of two people, and its tick after half a second.
    fn eased(stop_at_tick: Option<u32>) -> ([Assists; SEATS], u32) {
        let mut settings = Settings::default();
        settings.game_speed.set(50);
        settings.players[1].assists.thick_wall = true;
        let easy = Role::warlord(Warlord::Easy);
        let roles = [easy, Role::Local, easy, Role::Local];
        let mut plan = LocalPlan::of(roles, settings.match_options());
        plan.run.stop_at_tick = stop_at_tick;
        let ease = Ease::of(&plan);
        ease.assist(&mut plan.setup, &settings);
        plan.speed = ease.speed(&settings);
        let mut game = LocalGame::start(plan).unwrap();
        game.advance(0.5, |_, _| None);
        (game.state().setup().assists, game.state().tick())
    }

    #[test]
    fn each_person_has_their_own_assists_and_a_slow_match_is_marked() {
        let (assists, tick) = eased(None);
        assert_eq!(assists.map(|it| it.thick_wall), [false, false, false, true]);
        assert_eq!(assists.map(|it| it.slowed), [false, true, false, true]);
        assert_eq!(tick, 30);
        assert_eq!(eased(Some(1000)), (Default::default(), 60));
    }
}
