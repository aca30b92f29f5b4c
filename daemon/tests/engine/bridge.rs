//! The door, the lease, the outbox and the limits.

use crate::harness::*;
use heatsink::engine::Input;
use heatsink::engine::admin::AdminRequest;

const ORIGIN: &str = "https://foundry.test";

fn heard(link: &mut Link) -> Vec<ServerMessage> {
    std::iter::from_fn(|| link.inbox.try_recv().ok())
        .map(|text| serde_json::from_str(&text).unwrap())
        .collect()
}

fn denial(game: &mut Game, origin: &str, extra: Value) -> Refusal {
    let mut link = game.open(origin, extra);
    let [ServerMessage::Denied(refusal)] = &heard(&mut link)[..] else {
        panic!("it was let in, or told more than no")
    };
    assert!(link.inbox.is_closed());
    refusal.clone()
}

fn bribe(spent: u32) -> Value {
    json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": spent })
}

#[test]
fn a_code_works_once_however_it_is_typed_and_not_for_long() {
    let mut game = Game::new();
    let [code, late] = [(); 2].map(|()| game.new_code());
    let mut link = game.open(
        ORIGIN,
        json!({ "code": format!(" {} ", code.to_lowercase().replace('-', " ")) }),
    );
    assert!(matches!(
        heard(&mut link)[0],
        ServerMessage::Welcome { token: Some(_), .. }
    ));
    assert_eq!(
        denial(&mut game, ORIGIN, json!({ "code": code })).code,
        Code::BadCode
    );
    game.now += 15 * 60_000;
    assert_eq!(
        denial(&mut game, ORIGIN, json!({ "code": late })).code,
        Code::BadCode
    );
}

#[test]
fn guesses_are_rate_limited_but_paired_browsers_still_get_in() {
    let mut game = Game::new();
    let code = game.new_code();
    (0..5).for_each(|_| {
        assert_eq!(
            denial(&mut game, ORIGIN, json!({ "code": "000000" })).code,
            Code::BadCode
        )
    });
    assert_eq!(
        denial(&mut game, ORIGIN, json!({ "code": code })).code,
        Code::Limit
    );
    game.reconnect();
    game.now += 60_000;
    assert!(matches!(
        heard(&mut game.open(ORIGIN, json!({ "code": code })))[0],
        ServerMessage::Welcome { .. }
    ));
}

#[test]
fn another_protocol_version_is_told_which_side_to_update() {
    let mut game = Game::new();
    assert!(
        denial(&mut game, ORIGIN, json!({ "protocol": 2, "world": null }))
            .message
            .contains("Update the Heatsink daemon")
    );
    assert!(
        denial(&mut game, ORIGIN, json!({ "protocol": 0 }))
            .message
            .contains("Update the module")
    );
}

#[test]
fn a_copied_world_gets_a_campaign_of_its_own_and_a_moved_one_keeps_its() {
    let mut game = Game::new();
    game.set_heat(SIN, 3);
    let renamed = WorldInfo {
        foundry_id: "seattle-2".into(),
        title: "Copy".into(),
        ..game.info.clone()
    };
    let copied = game.answer_for(&renamed, "It is a copy");
    let mut link = game.open(ORIGIN, json!({ "world": renamed, "answer": copied }));
    let ServerMessage::Welcome {
        world: copy,
        token: Some(_),
        ..
    } = heard(&mut link).remove(0)
    else {
        panic!()
    };
    game.set_heat(SIN, 1);
    assert_eq!(
        game.engine().world(&copy).unwrap().state.sinks[&SIN.into()].heat,
        3
    );
    assert!(
        game.administer(AdminRequest::ExportOrder { world: None })
            .unwrap_err()
            .contains("--world")
    );

    let moved = game.answer_for(&renamed, "It was moved");
    game.open(ORIGIN, json!({ "world": renamed, "answer": moved }));
    game.info = renamed;
    game.restart();
    assert_eq!(game.heat(SIN), 1);
}

#[test]
fn f8_a_retry_is_applied_once_even_across_a_restart() {
    let mut game = Game::new();
    let ask = json!({ "type": "command", "command": { "type": "trigger-record", "trigger": "records-on-file", "runners": ["Ada"] } });
    game.say(json!({ "type": "request", "id": "once", "from": gm(), "ask": ask }));
    game.restart();
    assert!(
        matches!(game.request("once", &gm(), ask.clone()), Outcome::Done { entries } if entries[0].heat == 1)
    );
    assert_eq!(
        (
            game.pending("Ada"),
            game.mirrors["Ada"].pending,
            game.chat.len()
        ),
        (1, Some(1), 1)
    );
    game.request(
        "once",
        &Sender {
            id: "another".into(),
            ..gm()
        },
        ask,
    );
    assert_eq!(game.pending("Ada"), 2);
}

#[test]
fn waiting_writes_count_against_the_sheet_and_each_arrives_once() {
    let mut game = Game::new();
    game.rules("remedies.sin-bribe.wait_days = 0");
    game.set("nuyen", 1000);
    game.set_heat(SIN, 20);
    game.acknowledges = false;
    game.ada(bribe(600));
    game.refuses(bribe(600), "does not have that much");
    game.ada(bribe(300));
    game.input(Input::Tick);
    game.pump();
    assert_eq!(game.stat("Ada", "nuyen"), 400);
    game.acknowledges = true;
    game.restart();
    assert_eq!(
        (
            game.stat("Ada", "nuyen"),
            game.chat.len(),
            game.world().effects().len()
        ),
        (100, 2, 0)
    );
}

#[test]
fn a_frozen_bridge_loses_its_lease_and_is_refused_when_it_wakes() {
    let mut game = Game::new();
    let mut standby = game.open(ORIGIN, json!({}));
    game.set_heat(SIN, 1);
    assert!(heard(&mut standby).iter().all(|message| match message {
        ServerMessage::Update(update) => update.duties.is_none(),
        other => matches!(other, ServerMessage::Welcome { .. }),
    }));
    assert!(matches!(
        game.ask(&gm(), json!({ "type": "lease" })),
        Outcome::Done { .. }
    ));
    game.now += 15_000;
    game.input(frame(standby.id, json!({ "type": "beat" }).to_string()));
    assert_eq!(heard(&mut standby)[0], ServerMessage::Lease { held: true });
    assert!(matches!(
        game.ask(&gm(), json!({ "type": "lease" })),
        Outcome::Refused(Refusal {
            code: Code::NotBridge,
            ..
        })
    ));
    game.set("street_cred", 9);
    assert_eq!(game.sink(PERSONAL).capacity, Some(2));
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_play_goes_on() {
    let mut game = Game::new();
    let slow = game.open(ORIGIN, json!({}));
    (0..=heatsink::engine::limits::BACKLOG as u32).for_each(|heat| game.set_heat(SIN, heat));
    assert!(slow.inbox.is_closed() && game.heat(SIN) == 512);
}

#[test]
fn a_flooding_player_is_slowed_alone() {
    let mut game = Game::new();
    let play = |sink: &str| json!({ "type": "command", "command": { "type": "sink-play", "sink": sink, "play": true } });
    let accepted = (0..200)
        .filter(|id| {
            matches!(
                game.request(&format!("flood{id}"), &player("Ada"), play(SIN)),
                Outcome::Done { .. }
            )
        })
        .count();
    assert_eq!(accepted, 60);
    assert!(matches!(
        game.request("flood0", &player("Ada"), play(SIN)),
        Outcome::Done { .. }
    ));
    assert!(matches!(
        game.request("other", &player("Bo"), play("Bo/sin/sin")),
        Outcome::Done { .. }
    ));
    assert!(matches!(
        game.ask(&player("Ada"), play(SIN)),
        Outcome::Done { .. }
    ));
}

#[test]
fn input_past_a_limit_or_out_of_shape_is_refused() {
    let mut game = Game::new();
    game.start_getaway([0; 3]);
    for (command, because) in [
        (
            json!({ "type": "getaway-narrate", "runner": "Ada", "text": "é".repeat(2001) }),
            "2000 characters",
        ),
        (
            json!({ "type": "heat-set", "sink": SIN, "heat": 10_000 }),
            "9999 Heat",
        ),
        (
            json!({ "type": "heat-set", "sink": SIN, "heat": 1e12 }),
            "at most 1000000000",
        ),
        (
            json!({ "type": "heat-set", "sink": SIN, "heat": 1.5 }),
            "whole number",
        ),
        (
            json!({ "type": "heat-set", "sink": SIN, "heat": -1 }),
            "whole number",
        ),
        (
            json!({ "type": "heat-set", "sink": SIN, "haet": 1 }),
            "unknown field `haet`",
        ),
        (
            json!({ "type": "getaway-pool", "runner": "Ada", "roll": { "skill": "pilot", "modifier": 91 } }),
            "at most 100 dice",
        ),
        (
            json!({ "type": "run-edit", "crew": vec!["Ada"; 5000] }),
            "too large",
        ),
        (
            json!({ "type": "calendar-advance", "days": 3651 }),
            "3650 days",
        ),
    ] {
        game.refuses(command, because);
    }
    game.gm(json!({ "type": "getaway-narrate", "runner": "Ada", "text": "é".repeat(2000) }));
}

#[test]
fn a_read_only_database_refuses_and_play_resumes_when_it_is_mended() {
    let mut game = Game::new();
    game.set_heat(SIN, 4);
    game.engine().store().set_read_only(true).unwrap();
    game.refuses(bribe(50), "make that folder writable");
    let folder = game.folder.path().display().to_string();
    assert!(
        !game
            .try_as(&player("Ada"), bribe(50))
            .unwrap_err()
            .message
            .contains(&folder)
    );
    game.set("street_cred", 9);
    game.rules("notoriety.heat_per_point = 5");
    assert_eq!(
        (
            game.heat(SIN),
            game.stat("Ada", "nuyen"),
            game.engine().health().ok
        ),
        (4, 50_000, false)
    );
    game.engine().store().set_read_only(false).unwrap();
    game.input(Input::Tick);
    game.ada(bribe(50));
    assert_eq!(
        (
            game.heat(SIN),
            game.sink(PERSONAL).capacity,
            game.engine().rules().notoriety.heat_per_point
        ),
        (2, Some(9), 5)
    );
}

#[test]
fn a_relink_and_its_undo_never_reorder_writes_that_are_on_their_way() {
    for undo in [false, true] {
        let mut game = Game::new();
        let trade = |runner: &str| json!({ "type": "notoriety-take", "runner": runner, "from": { format!("{runner}/personal"): 4 } });
        game.set_heat(PERSONAL, 4);
        game.set_heat("Bo/personal", 8);
        game.delete("Ada");
        game.gm(trade("Ada"));
        game.acknowledges = false;
        if !undo {
            game.gm(trade("Bo"));
        }
        game.gm(json!({ "type": "runner-relink", "runner": "Ada", "to": "Bo" }));
        if undo {
            game.gm(json!({ "type": "undo" }));
            game.gm(trade("Bo"));
        }
        game.acknowledges = true;
        game.restart();
        assert_eq!(
            (
                game.stat("Bo", "notoriety"),
                game.world().facts.writes.len()
            ),
            (2, 0),
            "undo: {undo}"
        );
    }
}

#[test]
fn an_npc_has_a_mirror_only_while_it_has_heat_or_a_part_in_play() {
    let mut game = Game::new();
    game.edit("Cy", |sheet| sheet.player_owned = false);
    assert!(!game.mirrors.contains_key("Cy"));
    for command in [
        json!({ "type": "heat-set", "sink": "Cy/personal", "heat": 1 }),
        json!({ "type": "pending-set", "runner": "Cy", "heat": 1 }),
        json!({ "type": "team-set", "runners": ["Ada", "Cy"] }),
        json!({ "type": "run-start", "crew": ["Cy"] }),
    ] {
        game.gm(command.clone());
        assert!(game.mirrors.contains_key("Cy"), "{command}");
        game.gm(json!({ "type": "undo" }));
        assert!(!game.mirrors.contains_key("Cy"), "{command}");
    }
    game.edit("Cy", |sheet| sheet.player_owned = true);
    assert!(game.mirrors.contains_key("Cy"));
}
