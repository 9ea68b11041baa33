//! What Tron does and learns, in words that a child can follow. The window and terminal share them.

use bulwark_sim::TronMemory;
use bulwark_tron::duel::{
    Duel, Grid, IllegalMove, Lesson, Lessons, Outcome, Outlook, Prospect, Reason, Rules, Training,
    TronMove,
};
use bulwark_words::{Text, and_list, text};

use super::Rivalry;

/// Gives a message `$piece`, by which it chooses its form of the enemy's name, and Tron's `$moves`.
pub fn under(rules: Rules, message: Text) -> Text {
    let message = message.with("piece", rules.enemy.to_string());
    message.with("moves", rules.moves.to_string())
}

/// One sentence for the result screen, from Tron's memory before a match and at its confirmed end.
pub fn learned(before: &TronMemory, after: &TronMemory) -> String {
    let shots = after.shots().count();
    String::from(match after.strikes_since(before) {
        0 if after.strikes() == 0 => text!("tron-learned-nothing"),
        0 => text!("tron-learned-nothing-new", shots),
        strikes => text!("tron-learned", strikes, shots),
    })
}

/// How much Tron knows in the arena.
pub fn arena_summary(memory: &TronMemory) -> Text {
    match memory.shots().count() {
        0 => text!("tron-arena-blank"),
        shots => text!("tron-arena-knows", shots, strikes = memory.strikes()),
    }
}

/// Who meets whom, and how it has gone, for a terminal.
pub fn rivalry(rivalry: &Rivalry) -> String {
    let (Rules { moves, enemy, .. }, tally) = (rivalry.rules, tally(rivalry));
    format!("Tron ({moves}) against the {enemy}: {tally}.")
}

/// Duels played and lost, and moves struck out.
pub fn tally(rivalry: &Rivalry) -> Text {
    let Rivalry { games, losses, .. } = rivalry;
    text!("tron-tally", games, losses, strikes = rivalry.strikes())
}

/// How much is left to teach.
pub fn left_to_learn(outlook: &Outlook) -> Text {
    match (outlook.mistakes_in_reach(), outlook.mistakes()) {
        (_, 0) => text!("tron-no-mistakes"),
        (0, count) => text!("tron-mistakes-out-of-reach", count),
        (count, _) => text!("tron-mistakes", count),
    }
}

/// Why a new duel cannot be won and what would change that, unless it can be.
pub fn no_hope(rules: Rules, outlook: &Outlook) -> Option<Text> {
    if outlook.can_be_caught() {
        return None;
    }
    Some(match Outlook::new(rules, &Lessons::BLANK).can_be_caught() {
        true => text!("tron-no-longer-caught"),
        false => under(rules, text!("tron-never-caught")),
    })
}

/// What comes of the square that a hint names.
pub fn prospect(prospect: Prospect) -> Text {
    match prospect {
        Prospect::Capture => text!("tron-prospect-capture"),
        Prospect::Hope => text!("tron-prospect-hope"),
        Prospect::SafeOrHope => text!("tron-prospect-safe-or-hope"),
        Prospect::Draw => text!("tron-prospect-draw"),
        Prospect::Danger => text!("tron-prospect-danger"),
        Prospect::Lost => text!("tron-prospect-lost"),
    }
}

/// Why the player's piece cannot go there.
pub fn refusal(rules: Rules, error: IllegalMove) -> Text {
    match error {
        IllegalMove::Unreachable { from, to, .. } => {
            let (from, to) = (from.to_string(), to.to_string());
            under(rules, text!("duel-cannot-go", from, to))
        }
        _ => text!("duel-out-of-turn"),
    }
}

/// Why Tron moved as it did.
pub fn reason(duel: &Duel, made: TronMove) -> Text {
    let to = made.to.to_string();
    let grid = Grid::new(duel.rules(), duel.lessons(), made.from);
    match made.reason {
        Reason::Capture => under(duel.rules(), text!("tron-captures", to)),
        Reason::Open if !grid.struck.is_empty() => {
            let struck = and_list(grid.struck.iter().map(ToString::to_string));
            text!("tron-remembers", struck, to)
        }
        Reason::Open if grid.safe.len() == 1 => text!("tron-only-square", to),
        Reason::Open => text!("tron-by-chance", count = grid.safe.len(), to),
        Reason::AllStruck => text!("tron-all-struck", to),
        Reason::NoSafeMove => text!("tron-no-safe-move", to),
    }
}

/// A headline and an explanation, once the duel is over.
pub fn ending(duel: &Duel) -> Option<(Text, Text)> {
    Some(match (duel.outcome()?, duel.lesson()) {
        (Outcome::EnemyWon, Some(lesson)) => {
            (text!("tron-loses-and-learns"), explain(duel, lesson))
        }
        (Outcome::EnemyWon, None) => (text!("tron-loses"), text!("tron-loses-why")),
        (Outcome::TronWon, _) => (
            text!("tron-wins"),
            under(duel.rules(), text!("tron-wins-why")),
        ),
        (Outcome::Draw, _) if duel.moves_left() > 0 => {
            (text!("tron-draw"), text!("tron-draw-apart"))
        }
        (Outcome::Draw, _) => (
            text!("tron-draw"),
            text!("tron-draw-limit", count = Duel::MOVE_LIMIT),
        ),
    })
}

fn explain(duel: &Duel, lesson: Lesson) -> Text {
    let cornered = Grid::new(duel.rules(), duel.lessons(), lesson.cornered);
    let message = match cornered.safe.is_empty() {
        true => text!("tron-lesson-no-square"),
        false => text!("tron-lesson-only-struck"),
    };
    let number = lesson.position.reduced().map_or(0, |(row, _)| row + 1);
    under(duel.rules(), message)
        .with("from", lesson.position.tron.to_string())
        .with("to", lesson.struck.to_string())
        .with("square", lesson.cornered.enemy.to_string())
        .with("number", number)
}

/// How a run of training duels went.
pub fn training(training: Training) -> Text {
    let Training {
        games,
        losses,
        wins,
        draws,
        ..
    } = training;
    match training.last_loss {
        Some(last) => text!("tron-trained", games, losses, wins, draws, last),
        None => text!("tron-trained-unbeaten", games, wins, draws),
    }
}
