//! Plays rooms of four through a server's relay, for `tests/benchmarks/serve-relay`.
//!
//! Usage: `relay_load IP:PORT ROOMS PACKETS_PER_SECOND SECONDS`. It prints one JSON object.
//! Each frame carries the time at which it was written, so a delay includes this program's own.
//! It frames its messages itself, to take as little as it can of the machine that it measures.

use std::{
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
/// An input packet of 70 bytes, sealed and addressed.
const FRAME_BYTES: usize = 111;
/// The first byte of a whole message, and the second byte's flag for a mask.
const BINARY: u8 = 0x82;
const MASKED: u8 = 0x80;
/// How long the last frames have to arrive.
const GRACE: Duration = Duration::from_secs(1);

type Reader = BufReader<OwnedReadHalf>;

async fn read_message(reader: &mut Reader) -> io::Result<(u8, Vec<u8>)> {
    let [kind, length] = reader.read_u16().await?.to_be_bytes();
    let mut body = vec![0; length.into()];
    reader.read_exact(&mut body).await?;
    Ok((kind, body))
}

async fn enter(server: SocketAddr, room: u32) -> io::Result<(uuid::Uuid, Reader, OwnedWriteHalf)> {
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
    let id = event["IdAssigned"].as_str().unwrap_or_default().parse();
    Ok((id.map_err(io::Error::other)?, reader, writer))
}

/// The delay of each frame that arrives before `end`, in microseconds.
async fn listen(mut reader: Reader, epoch: Instant, end: Instant) -> Vec<u64> {
    let mut delays = Vec::new();
    let read_all = async {
        while let Ok((kind, body)) = read_message(&mut reader).await {
            if let (BINARY, Some(&sent)) = (kind, body.last_chunk()) {
                delays.push(epoch.elapsed().as_micros() as u64 - u64::from_le_bytes(sent));
            }
        }
    };
    let _ = timeout_at(end.into(), read_all).await;
    delays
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
    let mut players = Vec::new();
    for room in (0..rooms).flat_map(|room| [room; PLAYERS]) {
        players.push(enter(server.parse()?, room).await?);
    }
    let ids: Vec<_> = players.iter().map(|player| player.0).collect();
    let (epoch, period) = (Instant::now(), Duration::from_secs(1) / rate);
    let end = epoch + period * rate * seconds + GRACE;
    let (mut listeners, mut senders) = (JoinSet::new(), JoinSet::new());
    for (index, (own, reader, mut writer)) in players.into_iter().enumerate() {
        let room = ids.chunks(PLAYERS).find(|room| room.contains(&own));
        let others: Vec<_> = (room.into_iter().flatten().copied())
            .filter(|&id| id != own)
            .collect();
        // Real players tick at any phase.
        let phase = period * index as u32 / ids.len() as u32;
        let mut ticks = interval_at((epoch + phase).into(), period);
        listeners.spawn(listen(reader, epoch, end));
        senders.spawn(async move {
            for _ in 0..rate * seconds {
                ticks.tick().await;
                for other in &others {
                    send(&mut writer, other, epoch).await?;
                }
            }
            io::Result::Ok(writer)
        });
    }
    let mut delays = listeners.join_all().await.concat();
    senders
        .join_all()
        .await
        .into_iter()
        .try_for_each(|it| it.map(drop))?;
    delays.sort_unstable();
    let ms = |percent: usize| {
        delays
            .get(delays.len() * percent / 100)
            .map(|&it| it as f64 / 1e3)
    };
    let sent = ids.len() * (PLAYERS - 1) * (rate * seconds) as usize;
    let report =
        json!({"sent": sent, "arrived": delays.len(), "median_ms": ms(50), "p99_ms": ms(99)});
    println!("{report}");
    Ok(())
}
