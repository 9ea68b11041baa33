//! Why a session ends, or refuses someone or something.

use bulwark_session::{CloseReason, Denied, EndReason, MAX_INPUT_DELAY_TICKS, Refusal};
use bulwark_words::{Text, text};

use super::Problem;

impl Problem for EndReason {
    fn text(&self) -> Text {
        match self {
            Self::Over => text!("net-end-over"),
            Self::TickLimit => text!("net-end-tick-limit"),
            Self::RepeatedDesyncs => text!("net-end-repeated-desyncs"),
            Self::Interrupted => text!("net-end-interrupted"),
            _ => Text::plain(self.to_string()),
        }
    }
}

impl Problem for Refusal {
    fn text(&self) -> Text {
        match self {
            Self::Protocol { host, guest } => text!("net-refusal-protocol", host, guest),
            Self::Rules { host, guest } => text!("net-refusal-rules", host, guest),
            Self::Full => text!("net-refusal-full"),
            Self::TooManySpectators => text!("net-refusal-too-many-spectators"),
            Self::Barred => text!("net-refusal-barred"),
            Self::Removed => text!("net-refusal-removed"),
            _ => Text::plain(self.to_string()),
        }
    }
}

impl Problem for CloseReason {
    fn text(&self) -> Text {
        match self {
            Self::Left => text!("net-closed-left"),
            Self::PlayersGone => text!("net-closed-players-gone"),
            Self::HostUnreachable => text!("net-closed-host-unreachable"),
            Self::NoBandwidth => text!("net-closed-no-bandwidth"),
            Self::Refused(refusal) => refusal.text(),
            _ => Text::plain(self.to_string()),
        }
    }
}

impl Problem for Denied {
    fn text(&self) -> Text {
        match self {
            Self::NotHost => text!("net-denied-not-host"),
            Self::MatchRunning => text!("net-denied-match-running"),
            Self::NoSuchTarget => text!("net-denied-no-such-target"),
            Self::DelayTooLong => text!("net-denied-delay-too-long", ticks = MAX_INPUT_DELAY_TICKS),
            Self::TooFast => text!("net-denied-too-fast"),
            Self::NoSuchSeat => text!("net-denied-no-such-seat"),
            Self::OnlyWatching => text!("net-denied-only-watching"),
            _ => Text::plain(self.to_string()),
        }
    }
}
