//! Takes connections, within a limit that idle ones cannot use up.

use std::{collections::VecDeque, time::Duration};

use axum::Router;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinHandle,
    time::{Instant, sleep, timeout, timeout_at},
};

/// Connections that have not become a websocket: page downloads, and those that say nothing.
/// Past this, each new one takes the place of the oldest.
const MAX_CONNECTIONS: usize = 512;
/// Time enough to ask for a websocket, so that a crowd arriving at once does not evict itself.
const MIN_STAY: Duration = Duration::from_millis(500);
const MAX_HEADER_BYTES: usize = 16 * 1024;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(180);

/// Serves `router` until its runtime is dropped.
pub async fn accept(listeners: Vec<TcpListener>, router: Router) {
    let mut connections = VecDeque::<(Instant, JoinHandle<()>)>::new();
    loop {
        let arrivals = listeners.iter().map(|it| Box::pin(it.accept()));
        let arrival = futures::future::select_all(arrivals).await.0;
        connections.retain(|(_, task)| !task.is_finished());
        // An error means no file descriptor is left, and so no place either.
        if (arrival.is_err() || connections.len() >= MAX_CONNECTIONS)
            && let Some((since, mut oldest)) = connections.pop_front()
        {
            let _ = timeout_at(since + MIN_STAY, &mut oldest).await;
            oldest.abort();
        }
        match arrival {
            Ok((stream, _)) => {
                let task = tokio::spawn(serve(stream, router.clone()));
                connections.push_back((Instant::now(), task));
            }
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn serve(stream: TcpStream, router: Router) {
    crate::platform::keep_prompt(&stream);
    let connection = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    let _ = timeout(DOWNLOAD_TIMEOUT, connection).await;
}
