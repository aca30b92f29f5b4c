//! Carries frames between one WebSocket and the engine.

use crate::engine::{Input, limits};
use futures_util::{SinkExt, StreamExt};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// A client that takes no data for this long is dropped.
const WRITE_WITHIN: Duration = Duration::from_secs(30);

/// Messages that are being written no longer count against the backlog, so only a few are taken at once.
const WRITTEN_TOGETHER: usize = 8;

async fn open<S: AsyncRead + AsyncWrite + Unpin>(stream: S) -> WebSocketStream<S> {
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .max_message_size(Some(limits::MESSAGE_BYTES))
        .max_frame_size(Some(limits::MESSAGE_BYTES));
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await
}

pub async fn client(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    origin: String,
    engine: &mpsc::Sender<Input>,
) {
    static CLIENTS: AtomicU64 = AtomicU64::new(0);
    let client = CLIENTS.fetch_add(1, Ordering::Relaxed);
    let mut socket = open(stream).await;
    let (outbox, mut inbox) = mpsc::channel(limits::BACKLOG);
    let mut input = Some(Input::Opened {
        client,
        origin,
        outbox,
    });
    let mut outgoing = Vec::new();
    let farewell = loop {
        // Writing comes first, so that a client cannot outrun its own answers.
        tokio::select! {
            biased;
            count = inbox.recv_many(&mut outgoing, WRITTEN_TOGETHER) => {
                let mut frames = futures_util::stream::iter(outgoing.drain(..).map(|text: String| Ok(Message::text(text))));
                if count == 0 || !matches!(timeout(WRITE_WITHIN, socket.send_all(&mut frames)).await, Ok(Ok(()))) {
                    break None;
                }
            }
            permit = engine.reserve(), if input.is_some() => match permit.ok().zip(input.take()) {
                Some((permit, input)) => permit.send(input),
                None => break None,
            },
            frame = socket.next(), if input.is_none() => match frame {
                Some(Ok(Message::Text(text))) => input = Some(Input::Frame { client, text: text.to_string() }),
                Some(Ok(Message::Binary(_))) => break Some((CloseCode::Unsupported, "Send JSON as text frames.".to_owned())),
                Some(Ok(_)) => {}
                Some(Err(Error::Capacity(_))) => {
                    break Some((CloseCode::Size, format!("A message can be at most {} MiB. Send it in parts.", limits::MESSAGE_BYTES >> 20)));
                }
                Some(Err(_)) | None => break None,
            },
        }
    };
    // Neither can be helped if it fails: the engine has stopped, or the client has gone.
    let _ = engine.send(Input::Closed { client }).await;
    let farewell = farewell.map(|(code, reason)| CloseFrame {
        code,
        reason: reason.into(),
    });
    let _ = timeout(Duration::from_secs(1), socket.close(farewell)).await;
}

/// Answers one request from the command line. Returns `None` if that did not get through.
pub async fn control(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    engine: &mpsc::Sender<Input>,
) -> Option<()> {
    let mut socket = open(stream).await;
    let frame = timeout(WRITE_WITHIN, socket.next()).await.ok()??.ok()?;
    let request = serde_json::from_slice(&frame.into_data()).ok()?;
    let (reply, answer) = oneshot::channel();
    engine.send(Input::Admin(request, reply)).await.ok()?;
    let answer = serde_json::to_string(&answer.await.ok()?).ok()?;
    socket.send(Message::text(answer)).await.ok()?;
    socket.close(None).await.ok()
}
