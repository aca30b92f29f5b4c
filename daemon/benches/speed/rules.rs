//! The form of a house rule, with many rules and with many runners.

use crate::daemon::Daemon;
use crate::figures::{SAMPLES, compare, median};
use crate::table::Table;
use serde_json::{Value, json};
use std::fmt::Write;
use std::time::Instant;

/// Brings the world's file up to this many when rules, on triggers, days and compromises in turn.
pub fn add(table: &mut Table, count: usize) {
    let page = table.client.ask(json!({ "type": "rules" })).result();
    let mut text = page["file"]["text"]
        .as_str()
        .expect("the GM gets the file")
        .to_owned();
    let moments = [
        "on = 'trigger'\nif = 'amount > 20 + notoriety'",
        "on = 'days'\nevery = 7\neach = 'runner'\nif = 'total_heat > 40'",
        "on = 'compromise'\nif = 'street_cred > 10'",
    ];
    let lacking = count - text.matches("\n[when.").count();
    for (number, moment) in moments.iter().cycle().take(lacking).enumerate() {
        let effects = "add = { 'personal.heat' = '1' }\nsay = '{runner} is noticed.'";
        write!(
            text,
            "\n[when.rule-{number}]\nlabel = 'Rule {number}'\n{moment}\n{effects}\n"
        )
        .expect("a text takes more");
    }
    table.command(json!({ "type": "rules-edit", "text": text }));
    table.command(json!({ "type": "rules-dismiss" }));
}

/// The first of those rules, with another threshold typed in.
pub fn edit(threshold: usize) -> Value {
    let fields = json!({ "if": format!("amount > {threshold} + notoriety") });
    json!({ "type": "rules-entry", "key": "when.rule-0", "fields": fields })
}

pub fn forms() {
    let mut tables = [(20, 6), (200, 6), (20, 60)].map(|(rules, runners)| {
        let daemon = Daemon::start();
        let mut table = Table::join(&daemon, "world", runners);
        table.play(500);
        add(&mut table, rules);
        (daemon, table, Vec::new())
    });
    for sample in 0..SAMPLES {
        for (_, table, times) in &mut tables {
            times.push(table.client.form(&edit(30 + sample)).1);
        }
    }
    let [usual, many_rules, many_runners] = tables.map(|(_, _, times)| median(&times));
    compare(
        "A rule's form with 200 rules, against 20",
        "ms",
        many_rules,
        usual,
    );
    compare(
        "A rule's form with 60 runners, against 6",
        "ms",
        many_runners,
        usual,
    );
}

/// From a save in an editor to the new rules at a client.
pub fn saves(daemon: &Daemon, table: &mut Table) {
    let save = |heat: usize| {
        let start = Instant::now();
        let text = format!("format = 1\nzones.AAA = {}", heat + 3);
        std::fs::write(daemon.rules_file(), text).expect("the folder is ours");
        let mut updates =
            std::iter::repeat_with(|| table.client.read_until(r#"{"type":"update""#)).flatten();
        updates.find(|frame| frame.contains(r#""rules":{"#));
        let time = start.elapsed();
        table.let_the_daemon_finish();
        time
    };
    let saves = Vec::from_iter((0..SAMPLES).map(save));
    println!(
        "Rules saved, to new rules at a client: {:.1} ms",
        median(&saves)
    );
}
