//! A slow request pauses its own world, and no other.

use crate::harness::*;
use heatsink::engine::{Input, limits};
use heatsink_store::Store;

fn command(id: &str, command: Value) -> Value {
    request(id, json!({ "type": "command", "command": command }))
}

fn set_heat(id: &str, heat: u32) -> Value {
    command(id, json!({ "type": "heat-set", "sink": SIN, "heat": heat }))
}

fn undo() -> Value {
    command("slow", json!({ "type": "undo" }))
}

/// Each reply that has come, with the code of its refusal.
fn replies(link: &mut Link) -> Vec<(String, Option<Code>)> {
    let frames = std::iter::from_fn(|| link.inbox.try_recv().ok());
    let reply = |text: String| match serde_json::from_str(&text).unwrap() {
        ServerMessage::Reply {
            id,
            result: Outcome::Refused(refusal),
            ..
        } => Some((id, Some(refusal.code))),
        ServerMessage::Reply { id, .. } => Some((id, None)),
        _ => None,
    };
    frames.filter_map(reply).collect()
}

fn answered<const N: usize>(ids: [&str; N]) -> [(String, Option<Code>); N] {
    ids.map(|id| (id.to_owned(), None))
}

fn finish_the_jobs(game: &mut Game) {
    game.runs_jobs = true;
    game.engine().run_jobs();
}

#[test]
fn another_world_plays_on_and_the_world_that_asked_is_answered_in_order() {
    let edit = json!({ "type": "rules-edit", "key": "zones.AAA", "value": 5 });
    let slow_asks = [
        json!({ "type": "chart" }),
        json!({ "type": "history", "search": "nothing" }),
        json!({ "type": "recap" }),
        json!({ "type": "rules" }),
        json!({ "type": "form", "command": { "type": "undo" } }),
        json!({ "type": "command", "command": { "type": "undo" } }),
        json!({ "type": "form", "command": edit }),
        json!({ "type": "command", "command": edit }),
    ];
    let mut game = Game::new();
    let berlin =
        json!({ "id": "berlin", "foundry_id": "berlin", "title": "Berlin", "system": "swade" });
    let code = game.new_code();
    let mut berlin = game.open("", json!({ "world": berlin, "code": code }));
    for (round, ask) in slow_asks.into_iter().enumerate() {
        let [slow, later, other] = ["slow", "later", "other"].map(|id| format!("{id} {round}"));
        game.set_heat(SIN, 1);
        game.runs_jobs = false;
        game.say(request(&slow, ask));
        game.say(set_heat(&later, 2));
        let text = command(&other, json!({ "type": "calendar-advance", "days": 1 })).to_string();
        game.input(Input::Frame {
            client: berlin.id,
            text,
        });
        assert_eq!(replies(&mut berlin), answered([&other]));
        assert_eq!(replies(&mut game.link), []);

        finish_the_jobs(&mut game);
        assert_eq!(replies(&mut game.link), answered([&slow, &later]));
        game.reconnect();
        assert_eq!(game.heat(SIN), 2);
    }
}

#[test]
fn an_undo_that_is_sent_again_while_it_is_being_worked_out_is_done_once() {
    let mut game = Game::new();
    game.set_heat(SIN, 1);
    game.set_heat(SIN, 2);
    game.runs_jobs = false;
    game.say(undo());
    game.reconnect();
    game.say(undo());
    finish_the_jobs(&mut game);
    game.pump();
    assert_eq!((game.world().seq, game.heat(SIN)), (3, 1));
}

#[test]
fn an_undo_that_was_worked_out_for_a_campaign_is_refused_once_an_import_has_replaced_it() {
    let mut game = Game::new();
    game.set_heat(SIN, 1);
    let export = game.export();
    game.set_heat(SIN, 2);
    game.runs_jobs = false;
    game.say(undo());
    assert!(game.step());
    let planned = game.engine().jobs().pop().unwrap().run();

    game.import(&export).unwrap();
    game.input(Input::Found(planned));
    assert_eq!(
        replies(&mut game.link),
        [("slow".to_owned(), Some(Code::Stale))]
    );
    assert_eq!((game.world().seq, game.heat(SIN)), (1, 1));
}

#[test]
fn a_client_that_sends_too_much_while_it_is_paused_is_dropped() {
    let mut game = Game::new();
    game.runs_jobs = false;
    game.say(request("slow", json!({ "type": "chart" })));
    for _ in 0..limits::INBOX {
        game.say(json!({ "type": "beat" }));
    }
    assert!(!game.link.inbox.is_closed());
    game.say(json!({ "type": "beat" }));
    assert!(game.link.inbox.is_closed());
    finish_the_jobs(&mut game);
    game.reconnect();
    game.set_heat(SIN, 1);
}

#[test]
fn the_original_plays_on_while_it_is_copied_and_the_copy_starts_as_it_was_at_the_answer() {
    let mut game = Game::new();
    for action in 0..100 {
        game.set_heat(SIN, 1 + action % 2);
    }
    game.gm(json!({ "type": "undo" }));
    let copy = WorldInfo {
        foundry_id: "trial".into(),
        ..game.info.clone()
    };
    let answer = game.answer_for(&copy, "It is a copy");
    game.runs_jobs = false;
    let mut copy = game.open(
        &game.origin.clone(),
        json!({ "world": copy, "answer": answer }),
    );
    let text = set_heat("early", 0).to_string();
    game.input(Input::Frame {
        client: copy.id,
        text,
    });

    let mut played = 0;
    while copy.inbox.is_empty() {
        played += 1;
        game.set_heat(PERSONAL, played);
        assert!(game.step());
    }
    assert_eq!(played, 3);
    assert_eq!(replies(&mut copy), answered(["early"]));
    game.restart();
    let worlds = Store::open_checked(game.folder.path())
        .unwrap()
        .campaigns()
        .all()
        .unwrap();
    let lengths = Vec::from_iter(
        worlds
            .iter()
            .map(|world| (world.info.foundry_id.as_str(), world.seq)),
    );
    assert_eq!(lengths, [("seattle", 104), ("trial", 102)]);
}
