//! Sumo for two, online. Push with the arrow keys, or add `--bot` to play without a window.

mod rules;

use std::{error::Error, fs, thread, time::Duration};

use bulwark_session::{Config, Game, Output, Phase, SeatUse, Session, Token};
use bulwark_transport::{self as transport, Event, Invite, Peer, Role, RoomCode, Server, Way};
use macroquad::prelude::*;
use rules::{BODY, RING, Stick, Sumo};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: sumo host THIS_MACHINES_IP:PORT [--bot], or sumo join INVITE [--bot]";
const TOKEN_FILE: &str = "sumo.token";

/// The token owns the seat, so a process that is started again gets it back.
fn token() -> Result<Token> {
    if !fs::exists(TOKEN_FILE)? {
        fs::write(TOKEN_FILE, Token::generate().to_string())?;
    }
    Ok(fs::read_to_string(TOKEN_FILE)?.parse()?)
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let [_, command, place, flags @ ..] = &args[..] else {
        return Err(USAGE.into());
    };
    let me = Config::new("sumo 1", token()?, vec!["Wrestler".into()]);
    let (invite, role, session, _server) = match command.as_str() {
        "host" => {
            // The players meet at this server. Once they have, the match does not need it.
            let server = Server::start(transport::ServerConfig::new(place.parse()?))?;
            let invite = Invite::new(RoomCode::random(), [Way::Server(server.address().into())])?;
            println!("invite {invite}");
            let session = Session::host(me, (), [SeatUse::Host, SeatUse::Guest]);
            (invite, Role::Host, session, Some(server))
        }
        "join" => (place.parse()?, Role::Guest, Session::join(me), None),
        _ => return Err(USAGE.into()),
    };
    let mut peer = Peer::open(transport::Config::new(invite, role), session)?;
    if flags == ["--bot"] {
        loop {
            update(&mut peer, Sumo::charge)?;
            thread::sleep(Duration::from_millis(4));
        }
    }
    macroquad::Window::new("Sumo", async move {
        let axis = |less, more| i8::from(is_key_down(more)) - i8::from(is_key_down(less));
        let keys = |_: &Sumo, _| {
            [
                axis(KeyCode::Left, KeyCode::Right),
                axis(KeyCode::Up, KeyCode::Down),
            ]
        };
        while update(&mut peer, keys)
            .inspect_err(|error| eprintln!("{error}"))
            .is_ok()
        {
            draw(peer.session());
            next_frame().await;
        }
    });
    Ok(())
}

/// All the netcode that a frame needs.
fn update(peer: &mut Peer<Sumo>, controls: impl Fn(&Sumo, usize) -> Stick) -> Result<()> {
    peer.update(|state, seat| Some(controls(state, seat)));
    while let Some(event) = peer.poll_event() {
        if let Event::Failed(error) = event {
            return Err(error.into());
        }
    }
    let session = peer.session_mut();
    while let Some(output) = session.poll_output() {
        match output {
            Output::Confirmed { tick, checksum, .. } if tick % Sumo::TICKS_PER_SECOND == 0 => {
                println!("tick {tick} checksum {checksum:016x}");
            }
            Output::Ended { state, .. } => println!("result {:?}", state.points),
            Output::Notice(notice) => println!("{notice:?}"),
            Output::Closed(reason) => return Err(reason.into()),
            _ => {}
        }
    }
    let is_full = session
        .lobby()
        .is_some_and(|lobby| lobby.is_full() && !lobby.in_match);
    if session.is_host() && is_full {
        session.start(Sumo::START)?;
    }
    Ok(())
}

fn draw(session: &Session<Sumo>) {
    let middle = vec2(screen_width(), screen_height()) / 2.0;
    let scale = 0.8 * middle.min_element() / RING as f32;
    clear_background(DARKBLUE);
    draw_poly(middle.x, middle.y, 96, RING as f32 * scale, 0.0, SKYBLUE);
    let mut words = "Waiting for the other player".to_owned();
    if let Some(frame) = session.frame() {
        for (seat, colour) in [RED, GOLD].into_iter().enumerate() {
            // The screen's rate is not the game's, so draw between the last two ticks.
            let place = |state: &Sumo| IVec2::from(state.wrestlers[seat].place).as_vec2();
            let at = middle + scale * place(frame.previous).lerp(place(frame.current), frame.blend);
            draw_poly(at.x, at.y, 48, BODY as f32 * scale, 0.0, colour);
        }
        if session.phase() == Phase::Playing {
            let ([red, gold], ticks) = (frame.confirmed.points, frame.current.ticks_left);
            words = format!(
                "Red {red}, gold {gold}, {} s left",
                ticks / Sumo::TICKS_PER_SECOND
            );
        }
    }
    draw_text(&words, 20.0, 36.0, 32.0, WHITE);
}
