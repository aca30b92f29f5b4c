//! House rules made up from a seed.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

const TRACKS: &str = "tracks.alert.size = 6\ntracks.stash.of = 'runner'\ntracks.echo = {}\n";
const SECRET_TRACKS: &str =
    "tracks.doom.secret = true\ntracks.grudge = { of = 'runner', secret = true }\n";

/// Each has a runner. Nothing that they set off leads back to them.
const EVENTS: [&str; 8] = [
    "on = 'trigger'",
    "on = 'trigger'",
    "on = 'days', every = 7, each = 'runner'",
    "on = 'days', every = 10, each = 'sink'",
    "on = 'run-end', each = 'runner'",
    "on = 'downtime-close', each = 'runner'",
    "on = 'remedy'",
    "on = 'button', each = 'runner', players = true",
];
const TESTS: [&str; 6] = [
    "1",
    "1",
    "alert < 4",
    "stash == 2",
    "total_heat > 2",
    "pending + day > 9",
];
const TARGETS: [&str; 6] = [
    "alert",
    "stash",
    "pending",
    "'personal.heat'",
    "notoriety",
    "nuyen",
];
const AMOUNTS: [&str; 6] = [
    "1",
    "-1",
    "2",
    "min(alert, 3)",
    "min(stash, 2) - 1",
    "min(pending, 2)",
];

/// Rules that other rules set off.
const FOLLOWERS: [&str; 4] = [
    "on = 'track', track = 'alert', if = 'alert == 3', set.alert = '0', add.echo = '1', say = 'Lockdown.'",
    "on = 'track', track = 'stash', if = 'amount > 0', add.echo = 'day'",
    "on = 'heat', add.echo = 'amount + 2'",
    "on = 'compromise', add.stash = '1'",
];

pub struct RandomRules {
    rng: StdRng,
}

impl RandomRules {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: StdRng::seed_from_u64(seed),
        }
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices.choose(&mut self.rng).unwrap()
    }

    fn effect(&mut self, dice: &str) -> String {
        let verb = self.pick(&["add", "add", "add", "set"]);
        let target = self.pick(&TARGETS);
        format!("{verb}.{target} = '{}{dice}'", self.pick(&AMOUNTS))
    }

    /// Rules that players can read. `dice` is added to some of their amounts.
    pub fn open(&mut self, dice: &'static str) -> String {
        let mut file = TRACKS.to_owned();
        for number in 0..6 {
            let (event, test, dice) = (
                self.pick(&EVENTS),
                self.pick(&TESTS),
                self.pick(&["", dice]),
            );
            let effect = self.effect(dice);
            file += &format!("when.open-{number} = {{ {event}, if = '{test}', {effect} }}\n");
        }
        for (number, rule) in FOLLOWERS.iter().enumerate() {
            if self.rng.random_bool(0.7) {
                file += &format!("when.follower-{number} = {{ {rule} }}\n");
            }
        }
        file
    }

    /// Secret rules, with `NAME` wherever twins may name them differently. What they do to open numbers does not hang on
    /// a secret's value, and what they do to secrets does.
    pub fn secret(&mut self) -> String {
        let mut file = SECRET_TRACKS.to_owned();
        for number in 0..5 {
            let (event, test, effect) = (
                self.pick(&EVENTS[..7]),
                self.pick(&TESTS),
                self.effect(" + 1d6 - 3"),
            );
            let secret = match self.rng.random_range(0..4) {
                0 => format!("secret = true, if = '{test}', {effect}, say = 'Sirens.'"),
                1 => format!("if = 'doom + grudge >= 0 and {test}', {effect}"),
                2 => format!("if = '{test}', draw = 'NAME'"),
                _ => format!("if = '1d6 > 2 and {test}', tell_gm = 'NAME {{runner}}'"),
            };
            file += &format!("when.NAME-{number} = {{ {event}, {secret} }}\n");
            let event = self.pick(&EVENTS[..7]);
            file += &format!(
                "when.NAME-plot-{number} = {{ {event}, if = 'doom > grudge', add.grudge = '1d6' }}\n"
            );
        }
        let effect = self.effect("");
        file + &format!(
            "tables.NAME = {{ secret = true, roll = '1d6', results = [{{ up_to = 2, tell_gm = 'NAME' }}, {{ {effect} }}] }}
             when.NAME-button = {{ on = 'button', add.doom = '1', add.alert = '1' }}
             when.NAME-watch = {{ on = 'track', track = 'doom', if = 'doom > 20', set.doom = '0' }}
             when.pry = {{ on = 'button', each = 'runner', players = true, inputs.n = 'number', if = 'doom >= n', add.grudge = 'n' }}
             conditions.NAME = {{ if = 'doom < 0', text = 'NAME', dice = -1 }}
             conditions.NAME-shown = {{ label = 'Jumpy', if = 'doom >= 0 and stash > 1', dice = -1 }}\n"
        )
    }
}
