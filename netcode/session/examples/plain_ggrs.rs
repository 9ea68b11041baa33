//! Plain ggrs over UDP, with a game that only counts: the baseline in `tests/bench online-wire`.
//!
//! Usage: `plain_ggrs SEAT INPUT_DELAY SECONDS ADDRESS ADDRESS ADDRESS ADDRESS`
//!
//! It prints the game's own event lines, and follows the time sync that ggrs recommends.

use std::{
    error::Error,
    net::SocketAddr,
    thread,
    time::{Duration, Instant},
};

use bulwark_sim::{SEATS, TICKS_PER_SECOND};
use ggrs::{
    GgrsRequest, P2PSession, PlayerType, PredictRepeatLast, SessionBuilder, SessionState,
    UdpNonBlockingSocket,
};

/// As far as Bulwark predicts. ggrs's default is 8.
const WINDOW_TICKS: usize = 60;
const TICKS: i32 = TICKS_PER_SECOND as i32;

struct Counting;

impl ggrs::Config for Counting {
    type Input = u16;
    type InputPredictor = PredictRepeatLast;
    type State = ();
    type Address = SocketAddr;
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(([seat, delay, seconds], addresses)) = arguments.split_first_chunk() else {
        return Err("give a seat, an input delay, the seconds to play and four addresses".into());
    };
    let seat: usize = seat.parse()?;
    let addresses = addresses.iter().take(SEATS).map(|text| text.parse());
    let addresses: Vec<SocketAddr> = addresses.collect::<Result<_, _>>()?;
    let mut builder = SessionBuilder::<Counting>::new()
        .with_num_players(SEATS)?
        .with_fps(TICKS as usize)?
        .with_input_delay(delay.parse()?)
        .with_max_prediction_window(WINDOW_TICKS)
        .with_disconnect_timeout(Duration::from_secs(60));
    for (other, &address) in addresses.iter().enumerate() {
        let player = if other == seat {
            PlayerType::Local
        } else {
            PlayerType::Remote(address)
        };
        builder = builder.add_player(player, other)?;
    }
    let port = addresses
        .get(seat)
        .ok_or("that seat has no address")?
        .port();
    let mut session = builder.start_p2p_session(UdpNonBlockingSocket::bind_to_port(port)?)?;
    while session.current_state() != SessionState::Running {
        session.poll_remote_clients();
        thread::sleep(Duration::from_millis(2));
    }
    println!(r#"{{"event":"start","seat":{seat},"tick":0}}"#);
    let stall = play(&mut session, seat, Duration::from_secs(seconds.parse()?))?.as_millis();
    println!(r#"{{"event":"end","input_delay":{delay},"longest_stall_ms":{stall}}}"#);
    Ok(())
}

/// Plays for so long, and gives the longest stall but for the first and last second.
fn play(
    session: &mut P2PSession<Counting>,
    seat: usize,
    time: Duration,
) -> Result<Duration, Box<dyn Error>> {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let tick = second / TICKS as u32;
    let (mut due, mut advanced_at, mut longest_stall, mut told) = (start, start, Duration::ZERO, 0);
    while start.elapsed() < time {
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let frame = session.current_frame();
        session.events().for_each(drop);
        session.add_local_input(seat, (frame / 16) as u16)?;
        for request in session.advance_frame()? {
            if let GgrsRequest::SaveGameState { cell, frame } = request {
                cell.save(frame, Some(()), None);
            }
        }
        let now = Instant::now();
        if session.current_frame() == frame {
            if (second..time - second).contains(&(now - start)) {
                longest_stall = longest_stall.max(now - advanced_at);
            }
            due = now + tick / 4;
            continue;
        }
        advanced_at = now;
        due += if session.frames_ahead() > 1 {
            tick * 11 / 10
        } else {
            tick
        };
        if session.confirmed_frame() >= told + TICKS {
            told += TICKS;
            println!(r#"{{"event":"checksum","tick":{told},"checksum":0}}"#);
        }
    }
    Ok(longest_stall)
}
