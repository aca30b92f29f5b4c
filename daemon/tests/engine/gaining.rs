use crate::harness::*;

fn record(trigger: &str, inputs: Value) -> Value {
    json!({ "type": "trigger-record", "trigger": trigger, "runners": ["Ada"], "inputs": inputs })
}

fn gain(game: &mut Game, trigger: &str, inputs: Value) -> u32 {
    let before = game.pending("Ada");
    game.gm(record(trigger, inputs));
    game.pending("Ada") - before
}

#[test]
fn g1_a_broadcast_sin_in_each_zone() {
    let mut game = Game::new();
    assert_eq!(
        ["B", "A", "AA", "AAA"].map(|zone| gain(
            &mut game,
            "sin-broadcast",
            json!({ "zone": zone })
        )),
        [3, 4, 4, 5]
    );
    assert_eq!(
        game.views["Ada"].causes[3].figures,
        "7 − SIN rating 4 + zone 2"
    );
}

#[test]
fn g2_a_name_on_a_good_sin_is_never_negative() {
    let mut game = Game::new();
    for (rating, heat) in [(6, 1), (9, 0)] {
        game.set("rating", rating);
        assert_eq!(gain(&mut game, "sin-name", json!({ "zone": "none" })), heat);
    }
}

#[test]
fn g3_a_street_name_counts_above_three_and_ignores_the_zone() {
    let mut game = Game::new();
    game.gm(json!({ "type": "run-start", "crew": CREW, "zone": "AAA" }));
    for (notoriety, awareness, heat) in [(3, 3, 0), (2, 5, 5), (4, 0, 4)] {
        game.set("notoriety", notoriety);
        game.set("public_awareness", awareness);
        assert_eq!(gain(&mut game, "runner-name", json!({})), heat);
    }
}

#[test]
fn g4_dangerous_driving() {
    let mut game = Game::new();
    assert_eq!(
        ["C", "AA", "aaa"].map(|zone| gain(
            &mut game,
            "dangerous-driving",
            json!({ "zone": zone })
        )),
        [0, 1, 2]
    );
    game.refuses(
        record("dangerous-driving", json!({ "zone": "AAAA" })),
        "Did you mean AAA?",
    );
}

#[test]
fn g5_records_on_file_is_one_anywhere_and_the_form_says_who_has_them() {
    let mut game = Game::new();
    game.gm(json!({ "type": "run-start", "crew": CREW, "zone": "AAA" }));
    assert_eq!(gain(&mut game, "records-on-file", json!({})), 1);
    game.edit("Bo", |sheet| {
        sheet.qualities = vec!["records on file (Ares)".into()]
    });
    let form = game.form(
        &gm(),
        json!({ "type": "trigger-record", "trigger": "records-on-file" }),
    );
    assert_eq!(
        form.fields[1]
            .options
            .iter()
            .map(|option| &*option.hint)
            .collect::<Vec<_>>(),
        ["", "has Records on File", ""]
    );
}

#[test]
fn g6_a_failed_test_costs_its_net_hits_and_at_least_one() {
    let mut game = Game::new();
    assert_eq!(
        [3, 0].map(|hits| gain(&mut game, "failed-test", json!({ "net_hits": hits }))),
        [3, 1]
    );
    assert!(game.last_card().contains("The failure is cancelled."));
}

#[test]
fn g7_a_sin_that_is_no_longer_broadcast_can_still_be_recorded() {
    let mut game = Game::new();
    game.edit("Ada", |sheet| {
        sheet.items.push(Item {
            id: "other".into(),
            ..sheet.items[0].clone()
        })
    });
    game.start_run();
    game.refuses(
        record("sin-broadcast", json!({ "zone": "B" })),
        "Choose which SIN",
    );
    game.ada(json!({ "type": "sink-broadcast", "sink": "Ada/sin/other" }));
    assert_eq!(
        gain(
            &mut game,
            "sin-broadcast",
            json!({ "sin": SIN, "zone": "B" })
        ),
        3
    );
    assert!(game.sink(SIN).marks.contains(&Mark::InPlay));
}

#[test]
fn g8_heat_gained_after_the_final_roll_waits_and_keeps_its_sin_in_play() {
    let mut game = Game::new();
    game.reach_split([1, 0, 0], 9);
    gain(&mut game, "sin-broadcast", json!({ "zone": "B" }));
    game.apply();
    gain(&mut game, "sin-name", json!({ "zone": "A" }));
    game.start_run();
    assert_eq!((game.pending("Ada"), game.heat(SIN)), (7, 0));
    assert_eq!(game.sink(SIN).marks, [Mark::InPlay]);
}

#[test]
fn the_run_remembers_the_zone_and_the_broadcast_sin_and_a_repeat_is_pointed_out() {
    let mut game = Game::new();
    game.edit("Ada", |sheet| {
        sheet.items.push(Item {
            id: "other".into(),
            ..sheet.items[0].clone()
        })
    });
    game.start_run();
    let first = game.gm(record(
        "sin-broadcast",
        json!({ "sin": "Ada/sin/other", "zone": "AAA" }),
    ));
    let form = game.form(
        &gm(),
        json!({ "type": "trigger-record", "runners": ["Ada"] }),
    );
    assert_eq!(
        (
            &form.command["inputs"]["zone"],
            &form.command["each"]["Ada"]["sin"]
        ),
        (&json!("AAA"), &json!("Ada/sin/other"))
    );
    assert!(!mentions(&first, "already recorded") && mentions(&form.preview, "already recorded"));
    game.gm(form.command);
    assert_eq!(game.pending("Ada"), 10);
}

#[test]
fn the_gm_can_void_an_entry_and_set_any_heat() {
    let mut game = Game::new();
    gain(&mut game, "sin-broadcast", json!({ "zone": "B" }));
    game.gm(
        json!({ "type": "pending-void", "runner": "Ada", "id": game.views["Ada"].causes[0].id }),
    );
    assert_eq!((game.pending("Ada"), game.sink(SIN).marks.len()), (0, 0));
    game.set_heat(SIN, 9);
    assert_eq!(
        (game.sink(SIN).level, game.sink(SIN).compromises.len()),
        (Level::Over, 0)
    );
}

#[test]
fn a_chat_card_is_taken_once() {
    let mut game = Game::new();
    let take = json!({ "type": "trigger-record", "trigger": "failed-test", "runners": ["Ada"], "inputs": { "net_hits": 2 }, "card": "message" });
    game.gm(take.clone());
    game.refuses(take, "already been taken");
}

#[test]
fn a_formula_that_fails_in_play_refuses_the_whole_command_and_names_the_rule() {
    let mut game = Game::new();
    game.rules("[triggers.odd]\nheat = \"6 / notoriety\"");
    game.set("notoriety", 2);
    game.refuses(
        json!({ "type": "trigger-record", "trigger": "odd", "runners": CREW }),
        "triggers.odd.heat cannot be worked out: it divides by zero",
    );
    assert_eq!(game.pending("Ada"), 0);
}

#[test]
fn a_sin_stays_in_play_when_the_gm_lowers_the_pending_heat_unless_to_nothing() {
    let mut game = Game::new();
    game.start_run();
    let set = |heat: u32| json!({ "type": "pending-set", "runner": "Ada", "heat": heat });
    game.gm(set(3));
    game.gm(record("sin-name", json!({ "zone": "AA" })));
    game.gm(set(3));
    assert!(game.sink(SIN).marks.contains(&Mark::InPlay));
    game.gm(set(0));
    assert!(!game.sink(SIN).marks.contains(&Mark::InPlay));
}
