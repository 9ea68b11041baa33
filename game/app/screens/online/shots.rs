//! Each online screen in a made-up evening, for `bulwark studio`.

use anyhow::Result;
use bulwark_client::online::{Online, Staging};
use bulwark_transport::Error;

use super::failure::FailureScreen;
use super::{OnlineScreen, Page};
use crate::window::Screen;

#[derive(Clone, Copy)]
pub enum Shot {
    Lobby,
    Guest,
    People,
    Standings,
    Cup,
    Bracket,
    Match,
    Menu,
    Result,
    Waiting,
    Removed,
    Failure,
}

impl Shot {
    pub fn screen(self) -> Result<Box<dyn Screen>> {
        let (staging, page) = match self {
            Self::Lobby | Self::Failure => (Staging::HostsLobby, None),
            Self::Guest => (Staging::GuestsLobby, None),
            Self::People => (Staging::HostsLobby, Some(Page::People)),
            Self::Standings => (Staging::HostsLobby, Some(Page::Standings)),
            Self::Cup => (Staging::Cup, None),
            Self::Bracket => (Staging::Cup, Some(Page::Cup)),
            Self::Match | Self::Menu => (Staging::Match, None),
            Self::Result => (Staging::Result, None),
            Self::Waiting => (Staging::Waiting, None),
            Self::Removed => (Staging::Removed, None),
        };
        let online = Online::staged(staging)?;
        if matches!(self, Self::Failure) {
            return Ok(FailureScreen::boxed(Error::NoPath, &online));
        }
        Ok(Box::new(OnlineScreen {
            pages: Vec::from_iter(page),
            opens_menu: matches!(self, Self::Menu),
            ..OnlineScreen::new(online)
        }))
    }
}
