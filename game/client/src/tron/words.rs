//! What Tron does and learns, in words that a child can follow. The window and terminal share them.

use bulwark_sim::TronMemory;
use bulwark_tron::duel::{
    Duel, Grid, Lesson, Lessons, Outcome, Outlook, Prospect, Reason, Rules, Training, TronMove,
};

use super::Rivalry;

/// A number with its noun: "1 move", "2 moves".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// One sentence for the result screen, from Tron's memory before a match and at its confirmed end.
pub fn learned(before: &TronMemory, after: &TronMemory) -> String {
    let known = count(after.shots().count(), "tricky shot");
    match after.strikes_since(before) {
        0 if after.strikes() == 0 => "No shot has fooled Tron yet, so it learned nothing.".into(),
        0 => format!("Tron learned nothing new. It knows {known}."),
        fresh => format!(
            "Tron struck out {} that let a ball through, and now knows {known}.",
            count(fresh, "shield position")
        ),
    }
}

/// How much Tron knows in the arena.
pub fn arena_summary(memory: &TronMemory) -> String {
    match memory.shots().count() {
        0 => "Tron has not missed a ball yet. Give it a corner in a match, and it will start to learn.".to_owned(),
        shots => format!(
            "Tron knows {}, and has struck out {} that let a ball through.",
            count(shots, "tricky shot"),
            count(memory.strikes(), "shield position"),
        ),
    }
}

/// Who meets whom, and how it has gone.
pub fn rivalry(rivalry: &Rivalry) -> String {
    let rules = rivalry.rules;
    format!(
        "Tron ({}) against the {}: {}.",
        rules.moves,
        rules.enemy,
        tally(rivalry)
    )
}

/// Duels played and lost, and moves struck out.
pub fn tally(rivalry: &Rivalry) -> String {
    let (games, strikes) = (
        count(rivalry.games, "duel"),
        count(rivalry.strikes(), "move"),
    );
    format!("{games}, {} lost, {strikes} struck out", rivalry.losses)
}

/// How much is left to teach.
pub fn left_to_learn(outlook: &Outlook) -> String {
    match (outlook.mistakes_in_reach(), outlook.mistakes()) {
        (_, 0) => {
            "Tron has no mistake left to strike out. It has nothing more to learn here.".to_owned()
        }
        (0, elsewhere) => format!(
            "Tron can still go wrong in {}, where no duel of yours can take it.",
            count(elsewhere, "position")
        ),
        (left, _) => format!(
            "Tron never thinks ahead, and can still go wrong in {}. Can you catch it?",
            count(left, "position")
        ),
    }
}

/// Why a new duel cannot be won and what would change that, unless it can be.
pub fn no_hope(rules: Rules, outlook: &Outlook) -> Option<String> {
    if outlook.can_be_caught() {
        return None;
    }
    Some(match Outlook::new(rules, &Lessons::BLANK).can_be_caught() {
        true => "Tron can no longer be caught, unless you make it forget under Memory.".to_owned(),
        false => format!(
            "From a fair opening, a {} can never catch a Tron with these moves.",
            rules.enemy
        ),
    })
}

/// What comes of the square that a hint names.
pub fn prospect(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Capture => "Capture Tron!",
        Prospect::Hope => "You are safe there, and may yet catch Tron.",
        Prospect::SafeOrHope => {
            "That keeps you safe for a draw. To catch Tron, you would have to take a risk."
        }
        Prospect::Draw => "Tron cannot be caught from here, but that keeps you safe for a draw.",
        Prospect::Danger => "No square is safe for long, but there you last longest.",
        Prospect::Lost => "But Tron reaches every square that you can, so this duel is lost.",
    }
}

/// Why Tron moved as it did.
pub fn reason(duel: &Duel, made: TronMove) -> String {
    let (to, enemy) = (made.to, duel.rules().enemy);
    let grid = Grid::new(duel.rules(), duel.lessons(), made.from);
    match made.reason {
        Reason::Capture => format!("Tron captures your {enemy} on {to}."),
        Reason::Open if !grid.struck.is_empty() => {
            let struck: Vec<_> = grid.struck.iter().map(ToString::to_string).collect();
            format!(
                "Tron remembers that {} lost from here, so it goes to {to}.",
                struck.join(" and ")
            )
        }
        Reason::Open if grid.safe.len() == 1 => format!("Tron goes to {to}, its only safe square."),
        Reason::Open => format!(
            "Tron has {} safe squares and picks {to} by chance.",
            grid.safe.len()
        ),
        Reason::AllStruck => format!(
            "Tron is cornered: it has struck out every safe move here. It tries {to} anyway."
        ),
        Reason::NoSafeMove => {
            format!("Tron is cornered: no square is safe. It has to step to {to}. Capture it!")
        }
    }
}

/// A headline and an explanation, once the duel is over.
pub fn ending(duel: &Duel) -> Option<(&'static str, String)> {
    let enemy = duel.rules().enemy;
    Some(match (duel.outcome()?, duel.lesson()) {
        (Outcome::EnemyWon, Some(lesson)) => ("You win, and Tron learns", explain(duel, lesson)),
        (Outcome::EnemyWon, None) => (
            "You win",
            "Tron was cornered from the start. It never had a choice, so it has no move to strike out.".to_owned(),
        ),
        (Outcome::TronWon, _) => (
            "Tron wins",
            format!("Your {enemy} stood where Tron could reach it, and Tron never misses a capture. It learns only when it loses."),
        ),
        (Outcome::Draw, _) if duel.moves_left() > 0 => {
            ("A draw", "These two pieces can never meet, so nobody can win.".to_owned())
        }
        (Outcome::Draw, _) => (
            "A draw",
            format!("Nobody captured in {} moves. The more Tron learns, the more duels end this way.", Duel::MOVE_LIMIT),
        ),
    })
}

fn explain(duel: &Duel, lesson: Lesson) -> String {
    let how = if Grid::new(duel.rules(), duel.lessons(), lesson.cornered)
        .safe
        .is_empty()
    {
        "left it no safe square"
    } else {
        "left it only moves that had lost before"
    };
    let number = lesson.position.reduced().map_or(0, |(row, _)| row + 1);
    format!(
        "Tron went from {} to {}, and your {} on {} {how}. So it strikes out that move in position {number}, however the board is turned or mirrored.",
        lesson.position.tron,
        lesson.struck,
        duel.rules().enemy,
        lesson.cornered.enemy,
    )
}

/// How a run of training duels went.
pub fn training(training: Training) -> String {
    let played = format!("Tron played {}", count(training.games, "duel"));
    let rest = format!("won {} and drew {}", training.wins, training.draws);
    match training.last_loss {
        Some(last) => format!(
            "{played}: it lost {}, {rest}. Its last loss was duel {last}.",
            training.losses
        ),
        None => format!("{played}: it lost none, {rest}."),
    }
}
