//! A made-up evening with no network under it, for pictures of the online screens.

use std::time::Duration;

use anyhow::{Context, Result};
use bulwark_platform::page::Presence;
use bulwark_session::{
    Config, EndReason, Lobby, MemberId, Route, SeatUse, Session, Standing, Token,
};
use bulwark_sim::{Mode, NO_INPUTS, SEATS, Seat, Setup, State, TICKS_PER_SECOND};
use bulwark_transport::{self as transport, Role, RoomCode};

use super::link::{Link, Staged};
use super::standings::Row;
use super::{Audience, Cup, Entrant, Match, Online, PersonId, Phase, Phrase, Room, Waiting};
use crate::{RunOptions, Update, picture::Picture, runner::Runner};

/// None has a plain vowel, so a test of the screens' words takes none for English.
const NAMES: [&str; 10] = [
    "Björn",
    "Léá",
    "Дарья",
    "Jörg",
    "Máté",
    "Bjørk",
    "Пётр",
    "Öznür",
    "Lúcás",
    "Þór",
];
const ROOM: &str = "Fjörd";
const INVITE: &str = "192.168.1.20:3536/#k3x9-2mfq-7hd4-w8ab";
const PAGE: &str = "http://192.168.1.20:3536/";

/// What a made-up evening is to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Staging {
    HostsLobby,
    GuestsLobby,
    Cup,
    Match,
    Result,
    Waiting,
    Removed,
}

impl Online {
    pub fn staged(staging: Staging) -> Result<Self> {
        let mut setup = Setup::new(7, [Seat::PERSON; SEATS]);
        setup.options.mode = Mode::Siege;
        setup.set_options(setup.options);
        let config = Config::new("", Token::from([1; 32]), vec![NAMES[0].into()]);
        let seats = [
            SeatUse::Host,
            SeatUse::Guest,
            SeatUse::Guest,
            SeatUse::Guest,
        ];
        let mut session = Session::host(config.clone(), setup, seats);
        let lobby = lobby(session.lobby().context("a host has a lobby")?, staging);
        let mut runner = Runner::new(RunOptions::default());
        if matches!(staging, Staging::Match | Staging::Result) {
            play(&mut session, &mut runner, setup, staging == Staging::Result)?;
        }
        let phase = match staging {
            Staging::Match => Phase::Playing,
            Staging::Waiting => Phase::Joining,
            Staging::Removed => Phase::Removed {
                barred: false,
                remaining: Duration::from_secs(12),
            },
            _ => Phase::Lobby,
        };
        let people = lobby.members.iter().map(PersonId::of).zip(NAMES);
        let people: Vec<_> = people.map(|(id, name)| (id, name.to_owned())).collect();
        let staged = Staged {
            session,
            lobby: lobby.clone(),
            phase,
        };
        let (link, room) = (Link::Staged(Box::new(staged)), Room::at(INVITE.parse()?));
        let presence = Presence::begin(|page| page.to_owned());
        let mut online = Self::assemble(link, runner, room, presence, Audience::Window);
        online.evening.seat(&lobby);
        (online.has_entered, online.page) = (true, PAGE.parse().ok());
        online.admin_code = (staging != Staging::GuestsLobby).then(RoomCode::random);
        online.board.name = Some(ROOM.into());
        online.board.standings = people.iter().zip(1..).map(row).collect();
        online.board.cup = cup(&people).filter(|_| staging == Staging::Cup);
        if staging == Staging::Waiting {
            let network = transport::Config::new(online.room.own.clone(), Role::Guest);
            online.waiting = Some(Waiting::new(config, network));
            online.wait_for_host();
        }
        let (name, text) = (NAMES[1].to_owned(), Phrase::ALL[0].text());
        online.runner.updates.push(Update::Chat { name, text });
        Ok(online)
    }
}

fn lobby(mut lobby: Lobby<Setup>, staging: Staging) -> Lobby<Setup> {
    let (own, local) = (
        lobby.members[0].clone(),
        usize::from(staging == Staging::GuestsLobby),
    );
    let member = |(index, name): (usize, &str)| {
        let mut member = own.clone();
        (member.id, member.key) = (MemberId([index as u8; 8]), [index as u8 + 1; 32]);
        (member.names, member.ready) = (vec![name.into()], index == 2);
        member.seats = Vec::from_iter((index < SEATS).then_some(index));
        (member.is_host, member.is_local) = (index == 0, index == local);
        (member.ping, member.route) = (Some(Duration::from_millis(24)), Some(Route::Direct));
        member
    };
    lobby.members = NAMES.into_iter().enumerate().map(member).collect();
    let standing = |(name, wins): (&str, u32)| {
        let mut row = Standing::default();
        (row.name, row.wins, row.played, row.present) = (name.into(), wins, 4, true);
        row
    };
    lobby.score = NAMES.into_iter().zip([3, 2, 1, 0]).map(standing).collect();
    lobby.queue = lobby.members[SEATS..].iter().map(|it| it.id).collect();
    (lobby.vacant, lobby.in_match) = (Vec::new(), staging == Staging::Match);
    lobby
}

/// Has the session show a match some seconds in, or at its end.
fn play(
    session: &mut Session<Match>,
    runner: &mut Runner,
    setup: Setup,
    to_end: bool,
) -> Result<()> {
    let mut state = State::new(setup)?;
    while state.winner().is_none() && (to_end || state.tick() < 8 * TICKS_PER_SECOND) {
        state.step(&NO_INPUTS);
    }
    session.start(Match(state))?;
    session.update(Duration::ZERO, |_, _| None);
    (runner.picture, runner.agents.seats) = (Some(Picture::new(&state)), vec![0]);
    let (state, seats, reason) = (Box::new(state), vec![0], EndReason::Over);
    runner.updates.push(Update::Started {
        state: state.clone(),
        seats,
    });
    if to_end {
        runner.updates.push(Update::Ended { state, reason });
    }
    Ok(())
}

fn row(((person, name), place): (&(PersonId, String), u32)) -> Row {
    Row {
        place,
        name: name.clone(),
        rating: 1190 - 35 * place as i32,
        wins: 34 - 3 * place,
        played: 70 - place * place / 2,
        assisted: if place == 4 { 12 } else { 0 },
        ..Row::new(*person)
    }
}

/// Its first round is played.
fn cup(people: &[(PersonId, String)]) -> Option<Cup> {
    let entrant = |(person, name): (PersonId, String)| Entrant { person, name };
    let mut cup = Cup::new(people.iter().cloned().map(entrant).collect())?;
    let order: Vec<_> = people.iter().map(|(person, _)| *person).collect();
    (0..3).for_each(|_| cup.finish_heat(&order));
    Some(cup)
}
