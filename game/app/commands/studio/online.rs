//! Pictures of the online screens, which need no network.

use std::path::PathBuf;

use anyhow::Result;

use super::shot::MenuShot;
use crate::screens::OnlineShot as Shot;
use crate::window::Screen;

#[derive(clap::Args)]
pub struct File {
    /// Where to save the picture, as a PPM file
    file: PathBuf,
}

#[derive(clap::Subcommand)]
pub enum Job {
    /// Save a picture of a room's lobby, as its host sees it
    OnlineLobby(File),
    /// The same, as a guest sees it
    OnlineGuest(File),
    /// The same, during a cup
    OnlineCup(File),
    /// Save a picture of the list of people
    People(File),
    /// Save a picture of a room's standings
    Standings(File),
    /// Save a picture of a cup's bracket
    Bracket(File),
    /// Save a picture of an online match
    OnlineMatch(File),
    /// Save a picture of its menu
    OnlineMenu(File),
    /// Save a picture of its result
    OnlineResult(File),
    /// Save a picture of a guest who waits for the host
    Waiting(File),
    /// Save a picture of a guest who was removed
    Removed(File),
    /// Save a picture of a room that could not be entered
    OnlineFailure(File),
}

impl Job {
    pub fn screen(self) -> Result<Box<dyn Screen>> {
        let (shot, File { file }) = match self {
            Self::OnlineLobby(file) => (Shot::Lobby, file),
            Self::OnlineGuest(file) => (Shot::Guest, file),
            Self::OnlineCup(file) => (Shot::Cup, file),
            Self::People(file) => (Shot::People, file),
            Self::Standings(file) => (Shot::Standings, file),
            Self::Bracket(file) => (Shot::Bracket, file),
            Self::OnlineMatch(file) => (Shot::Match, file),
            Self::OnlineMenu(file) => (Shot::Menu, file),
            Self::OnlineResult(file) => (Shot::Result, file),
            Self::Waiting(file) => (Shot::Waiting, file),
            Self::Removed(file) => (Shot::Removed, file),
            Self::OnlineFailure(file) => (Shot::Failure, file),
        };
        Ok(Box::new(MenuShot::new(shot.screen()?, file)))
    }
}
