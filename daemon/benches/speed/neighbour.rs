//! How long a command waits while another world's heaviest requests run.

use crate::client::Client;
use crate::daemon::Daemon;
use crate::figures::{compare, median};
use crate::rules;
use crate::table::Table;
use crate::veteran::{quiet_sink, uuid};
use serde_json::{Value, json};
use std::thread;
use std::time::{Duration, Instant};

/// How often each request is made.
const TRIES: usize = 5;
/// Nearly as far back as an undo reaches.
const DEPTH: usize = 280;

struct Neighbour {
    table: Table,
    /// The median of its commands while nothing else runs, in milliseconds.
    usual: f64,
}

impl Neighbour {
    /// The time of a command, and of the bridge's duties that follow it, so that no pause of the daemon goes unseen.
    fn play(&mut self) -> Duration {
        let start = Instant::now();
        self.table.round_trip();
        start.elapsed()
    }

    /// It plays on while `heavy` runs. The figure is the median of each try's slowest command.
    fn plays_beside(&mut self, name: &str, tries: usize, mut heavy: impl FnMut(usize) + Send) {
        let (mut slowest, mut lasted) = (Vec::new(), Vec::new());
        for attempt in 0..tries {
            let start = Instant::now();
            thread::scope(|scope| {
                let heavy = scope.spawn(|| heavy(attempt));
                let mut longest = self.play();
                while !heavy.is_finished() {
                    longest = longest.max(self.play());
                }
                slowest.push(longest);
            });
            lasted.push(start.elapsed());
        }
        let measure = format!(
            "The slowest command beside {name} ({:.0} ms)",
            median(&lasted)
        );
        compare(&measure, "ms", median(&slowest), self.usual);
    }
}

/// `long` plays the world of that name, whose chart has not been drawn since the start.
pub fn waits(daemon: &Daemon, long: &mut Table) {
    let mut table = Table::join(daemon, "neighbour", 6);
    let usual = median(&Vec::from_iter((0..500).map(|_| table.round_trip())));
    let mut neighbour = Neighbour { table, usual };

    neighbour.plays_beside("the first chart", 1, |_| _ = long.chart());
    neighbour.plays_beside("heatsink log", TRIES, |_| {
        drop(daemon.run(&["log", "--world", "long"]))
    });
    neighbour.plays_beside("copying the world", TRIES, |attempt| {
        Client::copy(daemon, "long", &format!("copy {attempt}"));
    });
    let mut early = Vec::from_iter((0..TRIES).map(|runner| harmless_action(long, runner + 1)));
    long.play(DEPTH);
    neighbour.plays_beside("a deep undo", TRIES, |_| {
        long.confirm(json!({ "type": "undo", "action": early.pop() }));
    });
    rules::add(long, 200);
    neighbour.plays_beside("the form and save of 200 rules", TRIES, |attempt| {
        long.confirm(rules::edit(30 + attempt));
    });
}

/// Returns the id of an action on which nothing later will rest.
fn harmless_action(table: &mut Table, runner: usize) -> Value {
    let sink = quiet_sink(&uuid(runner));
    table.command(json!({ "type": "heat-set", "sink": sink, "heat": 1 }));
    let history = table.client.ask(json!({ "type": "history", "sink": sink }));
    history.result()["deeds"][0]["id"].take()
}
