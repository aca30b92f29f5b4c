//! A GM's connection to the daemon.

use crate::daemon::Daemon;
use crate::process::Socket;
use serde_json::{Value, json};
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

pub struct Client {
    socket: Socket,
    hello: Value,
    requests: u64,
}

/// The time until a reply has arrived, and every frame up to it.
pub struct Answer {
    pub time: Duration,
    pub frames: Vec<Utf8Bytes>,
}

impl Answer {
    pub fn result(&self) -> Value {
        last_of(&self.frames)["result"].take()
    }
}

fn last_of(frames: &[Utf8Bytes]) -> Value {
    serde_json::from_str(&frames[frames.len() - 1]).expect("it is JSON")
}

fn hello(id: &str, foundry_id: &str, code: &str) -> Value {
    let world =
        json!({ "id": id, "foundry_id": foundry_id, "title": foundry_id, "system": "shadowrun5e" });
    json!({ "type": "hello", "protocol": 1, "world": world, "code": code })
}

impl Client {
    pub fn pair(daemon: &Daemon, world: &str) -> Self {
        let mut client = Self::greet(daemon, hello(world, world, &daemon.pairing_code()));
        client.hello["token"] = client.welcome()["token"].take();
        client.hello["code"].take();
        client
    }

    /// Comes with a known world under another name, and says that it is a copy.
    pub fn copy(daemon: &Daemon, world: &str, name: &str) {
        let mut hello = hello(world, name, &daemon.pairing_code());
        let denial = Self::greet(daemon, hello.clone()).read_until(r#"{"type":"denied""#);
        let denial = last_of(&denial);
        let answers = denial["question"]["answers"].as_array();
        let is_a_copy = |answer: &&Value| answer["label"].to_string().contains("copy");
        let answer = answers.and_then(|answers| answers.iter().find(is_a_copy));
        hello["answer"] = json!({ "id": answer.expect("a copy is offered")["id"] });
        Self::greet(daemon, hello).welcome();
    }

    fn greet(daemon: &Daemon, hello: Value) -> Self {
        let mut client = Self {
            socket: daemon.process.connect(),
            hello: hello.clone(),
            requests: 0,
        };
        client.say(&hello);
        client
    }

    /// Also waits for the first views.
    fn welcome(&mut self) -> Value {
        let welcome = last_of(&self.read_until(r#"{"type":"welcome""#));
        self.read_until(r#"{"type":"update""#);
        welcome
    }

    pub fn reconnect(&mut self, daemon: &Daemon) {
        self.socket = daemon.process.connect();
        self.say(&self.hello.clone());
        self.welcome();
    }

    pub fn say(&mut self, message: &Value) {
        let frame = Message::text(message.to_string());
        self.socket.send(frame).expect("the daemon listens");
    }

    /// Reads up to and including the first frame that starts like this.
    pub fn read_until(&mut self, start: &str) -> Vec<Utf8Bytes> {
        let mut frames = Vec::new();
        loop {
            let frame = self.socket.read().and_then(Message::into_text);
            let frame = frames.push_mut(frame.expect("the daemon answers"));
            if frame.starts_with(start) {
                return frames;
            }
        }
    }

    pub fn ask(&mut self, ask: Value) -> Answer {
        self.requests += 1;
        // Real ids are random, which costs the index more than a counter would.
        let id = format!("{:016x}", self.requests.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let gm = json!({ "id": "gm", "name": "GM", "gm": true });
        let request = json!({ "type": "request", "id": id, "from": gm, "ask": ask });
        let start = Instant::now();
        self.say(&request);
        let frames = self.read_until(r#"{"type":"reply""#);
        let time = start.elapsed();
        let reply = &frames[frames.len() - 1];
        assert!(!reply.contains(r#""result":{"type":"refused""#), "{reply}");
        Answer { time, frames }
    }

    /// Returns the form, which must be ready to send, and the time that it took.
    pub fn form(&mut self, command: &Value) -> (Value, Duration) {
        let answer = self.ask(json!({ "type": "form", "command": command }));
        let form = answer.result();
        assert!(form["refusal"].is_null(), "{}", form["refusal"]);
        (form, answer.time)
    }
}
