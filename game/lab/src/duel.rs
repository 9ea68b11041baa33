//! Tron's duel over the bot protocol. The bot is the chess piece.

use bulwark_sim::Mulberry32;
use bulwark_tron::duel::{Duel, Grid, Lessons, Outcome, Rules, Square};
use serde::Serialize;
use serde_json::json;

use crate::bot::{Answer, Conversation, Refusal, Status, Turn};
use crate::{Bot, Fault, progress_bar};

/// How a bot fared against Tron.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DuelReport {
    /// Duels played.
    pub games: u32,
    /// Duels that the bot's piece won.
    pub enemy_wins: u32,
    /// Duels that Tron won.
    pub tron_wins: u32,
    /// Duels that nobody won.
    pub draws: u32,
    /// The duel, from 1, in which random moves took over from the bot.
    pub replaced_in: Option<u32>,
    /// Why they did.
    pub takeover: Option<Fault>,
}

/// Plays `games` duels between `bot` and Tron, and adds what Tron learns to `lessons`.
pub fn play_duels(
    bot: &Bot,
    rules: Rules,
    lessons: &mut Lessons,
    games: u32,
    seed: u64,
) -> DuelReport {
    let mut report = DuelReport {
        games,
        ..DuelReport::default()
    };
    let mut stand_in = Mulberry32::new(seed as u32);
    let mut conversation = Conversation::open(bot, false);
    let progress = progress_bar(games.into(), "duels");
    for game in 1..=games {
        let seed = seed.wrapping_add((game - 1).into());
        let mut duel = Duel::new(rules, *lessons, seed);
        conversation = conversation.and_then(|mut conversation| {
            conversation.play_duel(&mut duel, seed, Conversation::ask)?;
            Ok(conversation)
        });
        if conversation.is_err() {
            report.replaced_in.get_or_insert(game);
        }
        while duel.outcome().is_none() {
            let moves = duel.legal_moves();
            duel.play(moves[stand_in.below(moves.len() as u32) as usize]);
        }
        *match duel.outcome() {
            Some(Outcome::EnemyWon) => &mut report.enemy_wins,
            Some(Outcome::TronWon) => &mut report.tron_wins,
            _ => &mut report.draws,
        } += 1;
        *lessons = *duel.lessons();
        progress.inc(1);
    }
    report.takeover = conversation.err();
    report
}

impl Conversation<Duel> {
    pub(crate) fn play_duel(
        &mut self,
        duel: &mut Duel,
        seed: u64,
        mut ask: impl FnMut(&mut Self, &Duel) -> Result<Square, Fault>,
    ) -> Result<(), Fault> {
        self.start(json!({ "seed": seed, "rules": duel.rules() }))?;
        while duel.outcome().is_none() {
            let square = ask(self, duel)?;
            duel.play(square);
        }
        let won = duel.outcome() == Some(Outcome::EnemyWon);
        self.tell(
            "end",
            json!({ "outcome": duel.outcome(), "won": won, "lesson": duel.lesson() }),
        )
    }
}

impl Turn for Duel {
    const GAME: &str = "duel";
    type Choice = Square;

    fn observation(&self, _: crate::bot::Features) -> impl Serialize {
        let position = self.position();
        let threats = self
            .outcome()
            .is_none()
            .then(|| Grid::new(self.rules(), self.lessons(), position).tron_moves);
        json!({
            "tron": position.tron,
            "enemy": position.enemy,
            "tron_moves": threats.unwrap_or_default(),
            "moves_left": self.moves_left(),
            "outcome": self.outcome(),
        })
    }

    fn candidates(&self) -> impl Serialize {
        let describe = |(index, to)| json!({ "candidate": index, "kind": "move", "to": to });
        self.legal_moves()
            .into_iter()
            .enumerate()
            .map(describe)
            .collect::<Vec<_>>()
    }

    fn choose(&self, answer: &Answer) -> Result<Square, Refusal> {
        answer.pick(&self.legal_moves(), |square| {
            answer.to == Some([square.x().into(), square.y().into()])
        })
    }

    fn play(&mut self, square: Square) {
        self.move_enemy(square).expect("a choice is a legal move");
        self.move_tron();
    }

    fn reseed(&mut self, _seed: u32) -> Result<(), Refusal> {
        Err(Refusal::new(
            Status::Malformed,
            "a duel cannot be given a new `seed`",
        ))
    }
}
