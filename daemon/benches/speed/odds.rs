//! The cases of `tests/fixtures/odds.json`, worked out by Heatsink and by icepool. Each gives milliseconds for them all.

use crate::median;
use heatsink_game::getaway::odds::plain_final_roll;
use heatsink_game::hunted::contest::Contest;
use heatsink_protocol::Trait;
use heatsink_rules::Rulebook;
use serde::Deserialize;
use std::{hint::black_box, path::Path, process::Command, time::Instant};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/odds.json");

#[derive(Deserialize)]
struct Cases {
    getaway: Vec<Getaway>,
    downtime: Vec<Downtime>,
}

#[derive(Deserialize)]
struct Getaway {
    lead: u32,
    skill: u32,
    helpers: Vec<u32>,
}

#[derive(Deserialize)]
struct Downtime {
    r#trait: String,
    modifier: i32,
    against: String,
    hunted: bool,
}

pub fn ours() -> f64 {
    let cases: Cases = serde_json::from_slice(&std::fs::read(CASES).expect("the fixture is there"))
        .expect("it is JSON");
    let rules = Rulebook::built_in();
    let sides = |die: &str| die[1..].parse().expect("a die is written as d8");
    let times = (0..1001).map(|_| {
        let start = Instant::now();
        for case in black_box(&cases.getaway) {
            black_box(
                plain_final_roll(&rules, case.lead, case.skill, &case.helpers)
                    .expect("the rules are built in"),
            );
        }
        for case in black_box(&cases.downtime) {
            let runner = Trait {
                die: sides(&case.r#trait),
                modifier: case.modifier,
                wild_die: 6,
                ..Trait::default()
            };
            let pursuer = Some((sides(&case.against), case.hunted));
            black_box(
                Contest {
                    rules: &rules.hunted,
                    runner,
                    pursuer,
                }
                .chances(),
            );
        }
        start.elapsed()
    });
    median(&Vec::from_iter(times))
}

pub fn icepool() -> f64 {
    let run = |command: &mut Command| {
        let output = command.output().expect("Python 3 is installed");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    };
    let packages = Path::new(env!("CARGO_TARGET_TMPDIR")).join("icepool");
    run(Command::new("python3")
        .args(["-m", "pip", "install", "icepool==2.1.3", "--target"])
        .arg(&packages));
    let script = include_str!("odds.py");
    let printed = run(Command::new("python3")
        .args(["-c", script, CASES])
        .env("PYTHONPATH", packages));
    printed.trim().parse().expect("the script prints a number")
}
