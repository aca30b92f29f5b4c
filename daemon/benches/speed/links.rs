//! The players' own links, open beside a table.

use crate::daemon::Daemon;
use crate::process::Socket;
use crate::table::Table;
use crate::veteran::uuid;
use serde_json::json;
use std::io::ErrorKind;
use tokio_tungstenite::tungstenite::{Error, Message};

pub struct Links {
    sockets: Vec<Socket>,
    /// In KiB.
    pub memory_of_each: f64,
}

impl Links {
    /// Opens one for each of the first runners.
    pub fn open(daemon: &Daemon, table: &mut Table, count: usize) -> Self {
        let invite = |runner: usize| {
            let command = json!({ "type": "invite", "runner": uuid(runner) });
            let result = table
                .client
                .ask(json!({ "type": "command", "command": command }))
                .result();
            let link = result["text"]
                .as_str()
                .and_then(|link| link.split_once('#'));
            json!({ "type": "hello", "protocol": 1, "invitation": link.expect("it is a link").1 })
        };
        let hellos = Vec::from_iter((0..count).map(invite));
        let before = daemon.process.memory();
        let mut sockets = Vec::new();
        for hello in hellos {
            let link = sockets.push_mut(daemon.process.connect());
            link.send(Message::text(hello.to_string()))
                .expect("the daemon listens");
            while !link
                .read()
                .expect("it is let in")
                .to_string()
                .starts_with(r#"{"type":"update""#)
            {}
            link.get_ref().set_nonblocking(true).expect("it is TCP");
        }
        Self {
            sockets,
            memory_of_each: (daemon.process.memory() - before) * 1024.0 / count as f64,
        }
    }

    /// The players' phones are other computers, so their reading is no part of any time.
    pub fn read(&mut self) {
        for link in &mut self.sockets {
            loop {
                match link.read() {
                    Ok(frame) if frame.to_string() == r#"{"type":"beat"}"# => {
                        link.send(frame).expect("the daemon listens");
                    }
                    Ok(_) => {}
                    Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                    Err(error) => panic!("a link was closed: {error}"),
                }
            }
        }
    }
}
