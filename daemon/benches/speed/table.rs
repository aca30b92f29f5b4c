//! A bridge that plays run after run with crews of six.

use crate::client::Client;
use crate::daemon::Daemon;
use crate::veteran::{RECIPES, quiet_sink, run, sheet, uuid};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::time::Duration;

const CREW: usize = 6;

pub struct Table {
    pub client: Client,
    runners: usize,
    runs: usize,
    /// One for each run that is open at once. They take turns.
    scripts: VecDeque<Script>,
    /// The id of the latest run to start.
    latest_run: Value,
}

#[derive(Default)]
struct Script {
    run: Value,
    commands: VecDeque<Value>,
}

impl Table {
    pub fn join(daemon: &Daemon, world: &str, runners: usize) -> Self {
        let mut table = Self {
            client: Client::pair(daemon, world),
            runners,
            runs: 0,
            scripts: [Script::default()].into(),
            latest_run: Value::Null,
        };
        table.report_sheets();
        for recipe in RECIPES {
            table.command(json!({ "type": "rules-add", "recipe": recipe }));
        }
        table.command(json!({ "type": "rules-dismiss" }));
        table.command(json!({ "type": "heat-set", "sink": quiet_sink(&uuid(0)), "heat": 1 }));
        table
    }

    /// The daemon asks for this at a start, and whenever the rules change.
    pub fn report_sheets(&mut self) {
        for runner in 0..self.runners {
            self.client
                .say(&json!({ "type": "sheets", "sheets": [sheet(runner)] }));
        }
        let present = Vec::from_iter((0..self.runners).map(uuid));
        self.client
            .say(&json!({ "type": "sheets", "sheets": [], "present": present }));
        self.let_the_daemon_finish();
    }

    /// Has several crews play at once, each ten commands ahead of the next.
    pub fn open_runs(&mut self, count: usize) {
        while self.scripts.len() < count {
            self.play(10 * self.scripts.len());
            self.scripts.push_back(Script::default());
        }
    }

    /// Plays the next command of the run.
    pub fn round_trip(&mut self) -> Duration {
        let mut script = self.scripts.pop_front().expect("there is a crew");
        let is_new = script.commands.is_empty();
        if is_new {
            let seats = (0..CREW).map(|seat| uuid((self.runs * CREW + seat) % self.runners));
            script.commands = run(&Vec::from_iter(seats));
            self.runs += 1;
        }
        let mut command = script.commands.pop_front().expect("a run has commands");
        if command["type"]
            .as_str()
            .is_some_and(|name| name.starts_with("getaway"))
        {
            command["run"] = script.run.clone();
        }
        let time = self.command(command);
        if is_new {
            script.run = self.latest_run.take();
        }
        self.scripts.push_back(script);
        time
    }

    pub fn play(&mut self, commands: usize) {
        for _ in 0..commands {
            self.round_trip();
        }
    }

    pub fn chart(&mut self) -> Duration {
        self.client.ask(json!({ "type": "chart" })).time
    }

    pub fn quiet_history(&mut self) -> Duration {
        let sink = quiet_sink(&uuid(0));
        self.client
            .ask(json!({ "type": "history", "sink": sink }))
            .time
    }

    pub fn command(&mut self, command: Value) -> Duration {
        self.carry_out(json!({ "type": "command", "command": command }))
    }

    /// Opens a command's form, and sends it as the module does.
    pub fn confirm(&mut self, command: Value) {
        let (form, _) = self.client.form(&command);
        let draft = json!({ "command": command });
        self.carry_out(json!({ "type": "command", "command": form["command"], "expect": form["expect"], "draft": draft }));
    }

    /// A command's views arrive before its reply, so they are part of the time.
    fn carry_out(&mut self, ask: Value) -> Duration {
        #[derive(Deserialize)]
        struct Frame {
            duties: Option<Duties>,
            table: Option<heatsink_protocol::TableView>,
        }
        #[derive(Deserialize)]
        struct Duties {
            reading: Option<heatsink_protocol::Reading>,
            cards: Vec<heatsink_protocol::Card>,
            writes: Vec<heatsink_protocol::Write>,
        }
        let answer = self.client.ask(ask);
        for frame in answer.frames {
            let Frame { duties, table } = serde_json::from_str(&frame).expect("it is JSON");
            if let Some(run) = table.as_ref().and_then(|table| table.runs.last()) {
                self.latest_run = json!(run.id);
            }
            let Some(Duties {
                reading,
                cards,
                writes,
            }) = duties
            else {
                continue;
            };
            if reading.is_some() {
                self.report_sheets();
            }
            for card in cards {
                self.client
                    .say(&json!({ "type": "posted", "card": card.id }));
            }
            for write in writes {
                let runner = (0..self.runners).find(|runner| uuid(*runner) == write.actor.as_str());
                let mut sheet = sheet(runner.expect("it is one of ours"));
                sheet["receipt"] = json!(write.id);
                self.client
                    .say(&json!({ "type": "sheets", "sheets": [sheet] }));
            }
        }
        self.let_the_daemon_finish();
        answer.time
    }

    /// So that it takes no time from whatever is measured next.
    pub fn let_the_daemon_finish(&mut self) {
        self.client.ask(json!({ "type": "lease" }));
    }
}
