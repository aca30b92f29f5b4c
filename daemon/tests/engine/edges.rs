//! The clock, observers, clients that stop reading, and stored rules that no longer parse.

use crate::harness::*;
use heatsink::engine::{Input, limits};
use heatsink_rules::Rulebook;
use heatsink_store::Version;

const ORIGIN: &str = "https://foundry.test";
const HOUR: i64 = 3_600_000;

fn heard(link: &mut Link) -> Vec<ServerMessage> {
    let texts = std::iter::from_fn(|| link.inbox.try_recv().ok());
    texts
        .map(|text| serde_json::from_str(&text).unwrap())
        .collect()
}

/// Beats, and returns whether that won the lease.
fn takes_over(game: &mut Game, link: &mut Link) -> bool {
    game.input(frame(link.id, json!({ "type": "beat" }).to_string()));
    heard(link).contains(&ServerMessage::Lease { held: true })
}

#[test]
fn d11_the_lease_lasts_as_long_whatever_the_clock_is_set_to() {
    for error in [-HOUR, HOUR] {
        let mut game = Game::new();
        let mut standby = game.open(ORIGIN, json!({}));
        game.clock_error = error;
        game.now += 11_000;
        assert!(!takes_over(&mut game, &mut standby));
        game.now += 2000;
        assert!(takes_over(&mut game, &mut standby));
    }
}

#[test]
fn d11_a_code_that_was_made_with_the_clock_ahead_does_not_last_until_then() {
    let mut game = Game::new();
    let next_year = game.now + 365 * 24 * HOUR;
    let code = game.code_made_at(next_year);
    let answer = heard(&mut game.open(ORIGIN, json!({ "code": code })));
    assert!(matches!(&answer[0], ServerMessage::Denied(refusal) if refusal.code == Code::BadCode));
}

#[test]
fn an_observer_takes_the_lease_neither_from_a_frozen_bridge_nor_from_a_closed_one() {
    let mut game = Game::new();
    let mut observer = game.open(ORIGIN, json!({ "observer": true }));
    game.now += 60_000;
    assert!(!takes_over(&mut game, &mut observer));
    game.input(Input::Closed {
        client: game.link.id,
    });
    assert!(!takes_over(&mut game, &mut observer));
}

#[test]
fn d16_what_waits_for_a_client_is_bounded_in_bytes() {
    let mut game = Game::new();
    let mut slow = game.open(ORIGIN, json!({}));
    // A reply repeats its request's id, so a long one makes a large message cheaply.
    let id = "x".repeat(1 << 20);
    let request = json!({ "type": "request", "id": id, "from": gm(), "ask": { "type": "lease" } });
    let request = request.to_string();
    let ask = |game: &mut Game, client| {
        let text = request.clone();
        game.input(frame(client, text));
    };
    let reader = game.link.id;
    for _ in 0..20 {
        ask(&mut game, slow.id);
        ask(&mut game, reader);
        assert!(game.link.inbox.try_recv().is_ok());
    }
    assert!(slow.inbox.is_closed() && !game.link.inbox.is_closed());
    let waiting = std::iter::from_fn(|| slow.inbox.try_recv().ok());
    let bytes: usize = waiting.map(|text| text.len()).sum();
    assert!(bytes <= limits::BACKLOG_BYTES + request.len(), "{bytes}");
}

const OUTDATED: &str = "format = 1\nallowed_before = true";

fn with_outdated_rules(file: &str) -> Game {
    let mut game = Game::new();
    game.set_heat(SIN, 2);
    let version = Version {
        text: OUTDATED.into(),
        revision: 7,
        at: None,
        note: String::new(),
    };
    game.store()
        .rules_files()
        .add_version(None, &version)
        .unwrap();
    std::fs::write(game.folder.path().join("house-rules.toml"), file).unwrap();
    game.restart();
    game.input(Input::Rules(Box::new(Rulebook::parse(file))));
    game.pump();
    game
}

fn last_good(game: &Game) -> String {
    game.store()
        .rules_files()
        .last_good(None)
        .unwrap()
        .unwrap()
        .text
}

#[test]
fn d14_stored_rules_that_no_longer_parse_give_way_to_the_file() {
    let file = "format = 1\nzones.AAA = 9";
    let mut game = with_outdated_rules(file);
    assert_eq!(game.engine().rules().text, file);
    assert_eq!((last_good(&game).as_str(), game.heat(SIN)), (file, 2));
    let view = game.rules_view.unwrap();
    assert_eq!((view.revision, view.problem, view.change), (8, None, None));
}

#[test]
fn d14_if_the_file_does_not_parse_either_the_gm_is_told_which_rules_are_played() {
    let mut game = with_outdated_rules(OUTDATED);
    let problem = game.rules_view.clone().unwrap().problem.unwrap();
    assert!(
        problem.cause.contains("the built-in ones count"),
        "{problem:?}"
    );
    game.set_heat(SIN, 3);
    let cited = game.history(&gm(), json!({})).remove(0).rules;
    assert!(game.store().rules_texts().find(&cited).unwrap().is_some());
    assert_eq!(last_good(&game), OUTDATED);

    game.rules("zones.AAA = 9");
    assert_eq!(game.rules_view.unwrap().problem, None);
}
