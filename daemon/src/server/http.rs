//! HTTP: `/health`, and the upgrade to a WebSocket.

use super::hosts::Hosts;
use super::socket;
use crate::engine::{Health, Input, limits};
use heatsink_protocol::PROTOCOL;
use hyper::body::Incoming;
use hyper::header::{self, HeaderName};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::task::AbortHandle;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

/// Where the command line connects.
pub const CONTROL_PATH: &str = "/control";

const PLAIN_TEXT: (&str, &str) = ("content-type", "text/plain; charset=utf-8");
const ANY_ORIGIN: (&str, &str) = ("access-control-allow-origin", "*");

pub struct Server {
    pub engine: mpsc::Sender<Input>,
    pub health: watch::Receiver<Health>,
    pub hosts: Hosts,
    pub control_token: String,
    /// One permit for each WebSocket that may be open. The command line gets in without one.
    pub connections: Arc<Semaphore>,
}

impl Server {
    pub async fn accept(self: Arc<Self>, listener: TcpListener) {
        // Requests that never finish hold a socket each, so they are bounded too. The oldest gives way, and a
        // request that is sent at once always gets in.
        let mut unfinished = VecDeque::<AbortHandle>::new();
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            unfinished.retain(|request| !request.is_finished());
            if unfinished.len() >= limits::CONNECTIONS * 2
                && let Some(oldest) = unfinished.pop_front()
            {
                oldest.abort();
            }
            let Ok(local) = stream.set_nodelay(true).and_then(|()| stream.local_addr()) else {
                continue;
            };
            let server = self.clone();
            let service = service_fn(move |request| {
                std::future::ready(Ok::<_, Infallible>(server.respond(request, local.ip())))
            });
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(Duration::from_millis(limits::HELLO_WITHIN as u64))
                .max_buf_size(64 << 10)
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades();
            unfinished.push_back(tokio::spawn(connection).abort_handle());
        }
    }

    fn respond(self: &Arc<Self>, request: Request<Incoming>, local: IpAddr) -> Response<String> {
        if let Err(advice) = self.hosts.admit(text_of(&request, header::HOST), local) {
            // The module reads the status, to tell this from a daemon that is not running.
            let headers = [PLAIN_TEXT, ANY_ORIGIN];
            return response(StatusCode::FORBIDDEN, &headers, format!("{advice}\n"));
        }
        // A reverse proxy may leave its own prefix on the path.
        if request.uri().path().ends_with("/health")
            && [Method::GET, Method::HEAD, Method::OPTIONS].contains(request.method())
        {
            return self.health();
        }
        let Ok(upgrade) = create_response_with_body(&request, String::new) else {
            return plain(
                StatusCode::NOT_FOUND,
                "Heatsink is running. There is no page here: open your world in Foundry, and enable the Heatsink module.",
            );
        };
        let control = request.uri().path() == CONTROL_PATH;
        let permit = self.connections.clone().try_acquire_owned().ok();
        if permit.is_none() && !control {
            tracing::warn!("turned away one connection too many");
            return plain(
                StatusCode::SERVICE_UNAVAILABLE,
                "Heatsink has too many connections. Close some Foundry tabs.",
            );
        }
        // Comparing digests gives no hint of how much of a guess was right.
        if control
            && heatsink_text::digest(text_of(&request, header::AUTHORIZATION))
                != heatsink_text::digest(&self.control_token)
        {
            return plain(
                StatusCode::FORBIDDEN,
                "This is for the heatsink command. Run that instead.",
            );
        }
        tokio::spawn(self.clone().upgrade(request, control, permit));
        upgrade
    }

    async fn upgrade(
        self: Arc<Self>,
        request: Request<Incoming>,
        control: bool,
        _permit: Option<OwnedSemaphorePermit>,
    ) {
        let origin = text_of(&request, header::ORIGIN).to_owned();
        let Ok(stream) = hyper::upgrade::on(request).await else {
            return;
        };
        let stream = TokioIo::new(stream);
        if !control {
            socket::client(stream, origin, &self.engine).await;
        } else if socket::control(stream, &self.engine).await.is_none() {
            tracing::warn!("a request from the command line was cut off or unreadable");
        }
    }

    fn health(&self) -> Response<String> {
        let body = serde_json::json!({ "name": "heatsink", "version": env!("CARGO_PKG_VERSION"), "protocol": PROTOCOL, "rules": *self.health.borrow() });
        let headers = [
            ("content-type", "application/json"),
            ("cache-control", "no-store"),
            ANY_ORIGIN,
            ("access-control-allow-private-network", "true"),
        ];
        response(StatusCode::OK, &headers, body.to_string())
    }
}

/// A header that is missing or not text reads as empty, which matches no host and no token.
fn text_of<T>(request: &Request<T>, name: HeaderName) -> &str {
    request
        .headers()
        .get(name)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default()
}

fn plain(status: StatusCode, text: &str) -> Response<String> {
    response(status, &[PLAIN_TEXT], format!("{text}\n"))
}

fn response(status: StatusCode, headers: &[(&str, &str)], body: String) -> Response<String> {
    let builder = headers.iter().fold(
        Response::builder().status(status),
        |builder, (name, value)| builder.header(*name, *value),
    );
    builder.body(body).expect("the headers are constants")
}
