//! Carries frames between one WebSocket and the engine.

use crate::engine::{Frame, Input, limits};
use futures_util::{SinkExt, StreamExt};
use heatsink_protocol::{LinkHello, ServerMessage};
use heatsink_text::text;
use serde_json::json;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::Server;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Instant;
use tokio::io::{BufReader, ReadBuf};

/// A client that takes no data for this long is dropped.
const WRITE_WITHIN: Duration = Duration::from_secs(30);

/// Messages that are being written no longer count against the backlog, so only a few are taken at once.
const WRITTEN_TOGETHER: usize = 8;

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

async fn open<S: Stream>(stream: S, largest: usize) -> WebSocketStream<S> {
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .max_message_size(Some(largest))
        .max_frame_size(Some(largest));
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await
}

/// Reads one byte at a time. A WebSocket's limits are fixed when it opens, so the hello is read by one of its own, which
/// must take nothing that follows.
struct Sip<R>(R);

impl<R: AsyncRead + Unpin> AsyncRead for Sip<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let mut byte = [0];
        let mut one = ReadBuf::new(&mut byte);
        ready!(Pin::new(&mut self.0).poll_read(context, &mut one))?;
        buffer.put_slice(one.filled());
        Poll::Ready(Ok(()))
    }
}

/// Waits for the hello, which says what kind of client this is, and so which limits it has.
pub async fn greet(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    origin: String,
    server: Arc<Server>,
) {
    let mut stream = BufReader::with_capacity(1 << 10, stream);
    let (reader, writer) = tokio::io::split(&mut stream);
    let mut first = open(
        tokio::io::join(Sip(reader), writer),
        limits::LINK_MESSAGE_BYTES,
    )
    .await;
    let hello = async {
        loop {
            match read(first.next().await, limits::LINK_MESSAGE_BYTES) {
                Ok(None) => {}
                Ok(Some(text)) => return Ok(text),
                Err(farewell) => return Err(farewell),
            }
        }
    };
    let hello = timeout(Duration::from_millis(limits::HELLO_WITHIN as u64), hello).await;
    match hello.unwrap_or(Err(None)) {
        Ok(hello) => {
            drop(first);
            tokio::spawn(async move { client(stream, origin, hello, &server).await });
        }
        Err(farewell) => close(first, farewell).await,
    }
}

/// Why a connection is closed, if there is anyone left to tell.
type Farewell = Option<(CloseCode, String)>;

/// `None` for a frame that is no message.
fn read(frame: Option<Result<Message, Error>>, largest: usize) -> Result<Option<String>, Farewell> {
    match frame {
        Some(Ok(Message::Text(text))) => Ok(Some(text.to_string())),
        Some(Ok(Message::Binary(_))) => Err(Some((
            CloseCode::Unsupported,
            "Send JSON as text frames.".to_owned(),
        ))),
        Some(Ok(_)) => Ok(None),
        Some(Err(Error::Capacity(_))) => {
            let most = if largest < 1 << 20 {
                format!("{} KiB", largest >> 10)
            } else {
                format!("{} MiB", largest >> 20)
            };
            Err(Some((
                CloseCode::Size,
                format!("A message can be at most {most}. Send it in parts."),
            )))
        }
        Some(Err(_)) | None => Err(None),
    }
}

async fn close(mut socket: WebSocketStream<impl Stream>, farewell: Farewell) {
    let farewell = farewell.map(|(code, reason)| CloseFrame {
        code,
        reason: reason.into(),
    });
    // The client may have gone.
    let _ = timeout(Duration::from_secs(1), socket.close(farewell)).await;
}

async fn client(stream: impl Stream, origin: String, hello: String, server: &Server) {
    static CLIENTS: AtomicU64 = AtomicU64::new(0);
    let is_link = serde_json::from_str::<LinkHello>(&hello).is_ok();
    let (room, largest) = if is_link {
        (&server.links, limits::LINK_MESSAGE_BYTES)
    } else {
        (&server.paired, limits::MESSAGE_BYTES)
    };
    let mut socket = open(stream, largest).await;
    let Ok(_permit) = room.try_acquire() else {
        tracing::warn!("turned away one connection too many");
        let denial = ServerMessage::Denied(limits::exceeded(text!(
            "Heatsink has too many connections. Try again in a minute."
        )));
        let _ = timeout(
            WRITE_WITHIN,
            socket.send(Message::text(json!(denial).to_string())),
        )
        .await;
        return close(socket, None).await;
    };
    let (client, engine) = (CLIENTS.fetch_add(1, Ordering::Relaxed), &server.engine);
    let (outbox, mut inbox) = mpsc::channel(limits::BACKLOG);
    if engine
        .send(Input::Opened {
            client,
            origin,
            outbox,
        })
        .await
        .is_err()
    {
        return;
    }
    let mut unheard = Some(hello);
    let place = Arc::new(Semaphore::new(1));
    let turn = || async {
        Some((
            place.clone().acquire_owned().await.ok()?,
            engine.reserve().await.ok()?,
        ))
    };
    let (opened, mut frames) = (Instant::now(), limits::Bucket::default());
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
            turn = turn(), if unheard.is_some() => match turn.zip(unheard.take()) {
                Some(((place, queue), text)) => queue.send(Input::Frame(Frame { client, text, place: Some(place) })),
                None => break None,
            },
            frame = socket.next(), if unheard.is_none() => {
                if is_link && !frames.has_room(limits::LINK_RATE, opened.elapsed().as_millis() as i64) {
                    break Some((CloseCode::Policy, "That is too much at once. Send less.".to_owned()));
                }
                frames.spend(limits::LINK_RATE);
                match read(frame, largest) {
                    Ok(text) => unheard = text,
                    Err(farewell) => break farewell,
                }
            }
        }
    };
    // Its last message is heard first. There is no turn if the engine has stopped.
    if let Some((_place, queue)) = turn().await {
        queue.send(Input::Closed { client });
    }
    close(socket, farewell).await;
}

/// Answers one request from the command line. Returns `None` if that did not get through.
pub async fn control(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send,
    engine: &mpsc::Sender<Input>,
) -> Option<()> {
    let mut socket = open(stream, limits::MESSAGE_BYTES).await;
    let frame = timeout(WRITE_WITHIN, socket.next()).await.ok()??.ok()?;
    let request = serde_json::from_slice(&frame.into_data()).ok()?;
    let (reply, answer) = oneshot::channel();
    engine.send(Input::Admin(request, reply)).await.ok()?;
    let answer = serde_json::to_string(&answer.await.ok()?).ok()?;
    socket.send(Message::text(answer)).await.ok()?;
    socket.close(None).await.ok()
}
