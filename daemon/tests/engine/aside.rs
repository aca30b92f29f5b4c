//! A slow request pauses its own world, and no other.

use crate::harness::*;
use crate::rules_versions::{page, save};
use heatsink::engine::Input;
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
        game.input(frame(berlin.id, text));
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
    let expect = game.form(&gm(), json!({ "type": "undo" })).expect;
    game.runs_jobs = false;
    game.say(request(
        "slow",
        json!({ "type": "command", "command": { "type": "undo" }, "expect": expect }),
    ));
    assert!(game.step());
    let planned = game.engine().jobs().pop().unwrap().run();

    game.import(&export).unwrap();
    game.input(Input::Found(planned));
    finish_the_jobs(&mut game);
    assert_eq!(
        replies(&mut game.link),
        [("slow".to_owned(), Some(Code::Stale))]
    );
    assert_eq!((game.world().seq, game.heat(SIN)), (1, 1));
}

#[test]
fn an_edit_of_the_rules_keeps_what_an_editor_saves_while_it_is_being_worked_out() {
    for (is_shared, aaa) in [(false, 4), (false, 5), (true, 5)] {
        let mut game = Game::new();
        save(&mut game, "format = 1\nzones.AAA = 4\n");
        if is_shared {
            let berlin = json!({ "id": "berlin", "foundry_id": "berlin", "title": "Berlin", "system": "swade" });
            let code = game.new_code();
            game.open("", json!({ "world": berlin, "code": code }));
        }
        game.runs_jobs = false;
        game.say(command(
            "edit",
            json!({ "type": "rules-edit", "key": "zones.AAA", "value": aaa }),
        ));
        assert!(game.step());
        let drafted = game.engine().jobs().pop().unwrap().run();

        save(&mut game, "format = 1\nzones.AAA = 4\nzones.A = 9\n");
        game.input(Input::Found(drafted));
        finish_the_jobs(&mut game);
        assert!(matches!(game.pump(), Some(Outcome::Done { .. })));
        let played = page(&mut game, None).file.unwrap().text;
        assert_eq!(
            played,
            format!("format = 1\nzones.AAA = {aaa}\nzones.A = 9\n")
        );
    }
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
    game.input(frame(copy.id, text));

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
