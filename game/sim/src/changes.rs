//! What is unusual about a match, for a lobby to show.

use crate::{BallSpeed, Options, Setup, Tuning, Variants};

/// One rule that differs from the usual in a match's mode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Change {
    /// So many rounds win the match.
    Wins(u8),
    /// Balls are slow or fast.
    BallSpeed(BallSpeed),
    /// There is no second ball.
    OneBall,
    /// Shields only deflect.
    NoCatching,
    /// Two against two.
    Teams,
    /// The fallen play on in classic.
    Ghosts,
    /// A value of the tuning is not what the mode and the variants make it. All three are written as
    /// in a tuning file.
    Tuning {
        key: String,
        value: String,
        usual: String,
    },
}

impl Setup {
    /// Every rule that differs from the usual, apart from those that a lobby shows in places of their
    /// own: the mode, the ground with its runes and variants, the seats and their assists.
    pub fn changes(&self) -> Vec<Change> {
        let setup = self.settled();
        let (options, usual) = (&setup.options, Options::default());
        let chosen = [
            (options.wins != usual.wins, Change::Wins(options.wins)),
            (
                options.ball_speed != usual.ball_speed,
                Change::BallSpeed(options.ball_speed),
            ),
            (options.balls != usual.balls, Change::OneBall),
            (!options.catching, Change::NoCatching),
            (options.teams, Change::Teams),
            (options.ghosts && !setup.is_siege(), Change::Ghosts),
        ];
        (chosen.into_iter())
            .filter_map(|(differs, change)| differs.then_some(change))
            .chain(setup.tuning_changes())
            .collect()
    }

    fn tuning_changes(&self) -> impl Iterator<Item = Change> {
        let mut usual = Tuning::of(self.options.mode);
        usual.change_variants(Variants::default(), self.options.variants);
        let differences = self.tuning.differences(&usual).into_iter();
        differences.map(|(pointer, value, usual)| {
            // A value of later rules is left out while it is zero.
            let shown = |value: serde_json::Value| value.to_string().replace("null", "0");
            Change::Tuning {
                key: crate::overrides::key_of(&pointer),
                value: shown(value),
                usual: shown(usual),
            }
        })
    }
}
