//! Plays rooms of four through a server's relay, for the benchmarks `serve-relay` and `serve-full`.
//!
//! Usage: `relay_load IP:PORT ROOMS PACKETS_PER_SECOND SECONDS`. It prints one JSON object.
//! Each frame carries the time at which it was written, so a delay includes this program's own.
//! It frames its messages itself, to take as little as it can of the machine that it measures.

use std::{
    collections::BTreeSet,
    io,
    net::SocketAddr,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{
        TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    task::JoinSet,
    time::{interval_at, timeout_at},
};

const PLAYERS: usize = 4;
const ID_BYTES: usize = 16;
/// An input packet with its seal and its address.
const FRAME_BYTES: usize = 111;
/// The first byte of a whole message, and the second byte's flag for a mask.
const BINARY: u8 = 0x82;
const MASKED: u8 = 0x80;
/// The server lets new rooms relay one after another, so the first frames are not counted.
const WARM_UP_SECONDS: u32 = 10;
/// How long the last frames have to arrive.
const GRACE: Duration = Duration::from_secs(1);

type Reader = BufReader<OwnedReadHalf>;

async fn read_message(reader: &mut Reader) -> io::Result<(u8, Vec<u8>)> {
    let [kind, length] = reader.read_u16().await?.to_be_bytes();
    let mut body = vec![0; length.into()];
    reader.read_exact(&mut body).await?;
    Ok((kind, body))
}

type Player = (uuid::Uuid, Reader, OwnedWriteHalf);

/// None if the server is full.
async fn enter(server: SocketAddr, room: u32) -> io::Result<Option<Player>> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    let (reader, mut writer) = stream.into_split();
    let request = format!(
        "GET /{room} HTTP/1.1\r\nHost: bulwark\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    );
    writer.write_all(request.as_bytes()).await?;
    let mut reader = BufReader::new(reader);
    while reader.read_line(&mut String::new()).await? > "\r\n".len() {}
    let event: Value = serde_json::from_slice(&read_message(&mut reader).await?.1)?;
    if event == "ServerFull" {
        return Ok(None);
    }
    let id = event["IdAssigned"].as_str().unwrap_or_default().parse();
    Ok(Some((id.map_err(io::Error::other)?, reader, writer)))
}

/// The delay of each frame that arrives before `end`, in microseconds. None if the server is full.
async fn listen(mut reader: Reader, epoch: Instant, end: Instant) -> Option<Vec<u64>> {
    let (mut delays, counted_from) = (Vec::new(), u64::from(WARM_UP_SECONDS) * 1_000_000);
    while let Ok(Ok((kind, body))) = timeout_at(end.into(), read_message(&mut reader)).await {
        match (kind, body.last_chunk().copied().map(u64::from_le_bytes)) {
            (BINARY, Some(sent)) if sent >= counted_from => {
                delays.push(epoch.elapsed().as_micros() as u64 - sent);
            }
            _ if body == b"\"ServerFull\"" => return None,
            _ => {}
        }
    }
    Some(delays)
}

async fn send(writer: &mut OwnedWriteHalf, to: &uuid::Uuid, epoch: Instant) -> io::Result<()> {
    let sent = (epoch.elapsed().as_micros() as u64).to_le_bytes();
    let header = [BINARY, MASKED | FRAME_BYTES as u8, 0, 0, 0, 0];
    let padding = [0; FRAME_BYTES - ID_BYTES - size_of::<u64>()];
    let message = [&header[..], to.as_bytes(), &padding, &sent].concat();
    writer.write_all(&message).await
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [server, rooms, rate, seconds] = &arguments[..] else {
        return Err("usage: relay_load IP:PORT ROOMS PACKETS_PER_SECOND SECONDS".into());
    };
    let (rooms, rate, seconds): (u32, u32, u32) = (rooms.parse()?, rate.parse()?, seconds.parse()?);
    let (mut players, server) = (Vec::new(), server.parse()?);
    for room in 0..rooms {
        let entering = (0..PLAYERS).map(|_| enter(server, room));
        let entered = futures::future::try_join_all(entering).await?;
        players.extend(
            entered
                .into_iter()
                .collect::<Option<Vec<_>>>()
                .into_iter()
                .flatten(),
        );
    }
    let ids: Vec<_> = players.iter().map(|player| player.0).collect();
    let (epoch, period) = (Instant::now(), Duration::from_secs(1) / rate);
    let end = epoch + period * rate * (WARM_UP_SECONDS + seconds) + GRACE;
    let (mut listeners, mut senders) = (JoinSet::new(), JoinSet::new());
    for (index, (own, reader, mut writer)) in players.into_iter().enumerate() {
        let room = ids.chunks(PLAYERS).find(|room| room.contains(&own));
        let others: Vec<_> = (room.into_iter().flatten().copied())
            .filter(|&id| id != own)
            .collect();
        // Real players tick at any phase.
        let phase = period * index as u32 / ids.len() as u32;
        let mut ticks = interval_at((epoch + phase).into(), period);
        listeners.spawn(async move { (index / PLAYERS, listen(reader, epoch, end).await) });
        senders.spawn(async move {
            for _ in 0..rate * (WARM_UP_SECONDS + seconds) {
                ticks.tick().await;
                for other in &others {
                    send(&mut writer, other, epoch).await?;
                }
            }
            io::Result::Ok(writer)
        });
    }
    let heard = listeners.join_all().await;
    let refused = heard.iter().filter(|(_, delays)| delays.is_none());
    let refused: BTreeSet<_> = refused.map(|&(room, _)| room).collect();
    let admitted = ids.len() / PLAYERS - refused.len();
    let mut delays: Vec<_> = heard.into_iter().flat_map(|it| it.1).flatten().collect();
    delays.sort_unstable();
    let ms = |percent: usize| {
        delays
            .get(delays.len() * percent / 100)
            .map(|&it| it as f64 / 1e3)
    };
    let report = json!({
        "refused_rooms": rooms as usize - admitted,
        "sent": admitted * PLAYERS * (PLAYERS - 1) * (rate * seconds) as usize,
        "arrived": delays.len(), "median_ms": ms(50), "p99_ms": ms(99),
    });
    println!("{report}");
    Ok(())
}
