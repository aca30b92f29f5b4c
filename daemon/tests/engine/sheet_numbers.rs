//! What is written to a sheet is measured against the number that it stores.

use crate::harness::*;
use crate::when_rules::{playing, press};

fn changing(effect: &str) -> Game {
    playing(&format!(
        "stats.stress.default = 0
         systems.shadowrun5e.stats.stress = 'system.stress'
         when.go = {{ on = 'button', each = 'runner', {effect} }}"
    ))
}

fn go(game: &mut Game) -> Vec<Entry> {
    let mut command = press("go");
    command["runners"] = json!(["Ada"]);
    game.gm(command)
}

fn put(game: &mut Game, path: &str, value: Scalar) {
    game.edit("Ada", |sheet| drop(sheet.values.insert(path.into(), value)));
}

#[test]
fn m3_an_undo_takes_no_stat_below_0() {
    let mut game = changing("add = { public_awareness = '1' }");
    go(&mut game);
    game.set("public_awareness", 0);
    assert!(mentions(
        &game.gm(json!({ "type": "undo" })),
        "out of its range"
    ));
    assert_eq!(game.stat("Ada", "public_awareness"), 0);
}

#[test]
fn m4_a_range_is_about_the_stored_value() {
    let mut game = changing("add = { notoriety = '-1' }");
    game.set("notoriety", 2);
    game.set_heat(SIN, 1);
    game.edit("Ada", |sheet| {
        let paths = ["system.notoriety", "system.nuyen"];
        sheet.stored = paths.map(|path| (path.into(), Scalar::Number(0.0))).into();
    });
    go(&mut game);
    assert_eq!(game.stat("Ada", "notoriety"), 2);
    let bribe = json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": 50 });
    game.refuses(bribe, "does not have that much");
}

#[test]
fn m5_a_value_that_cannot_be_read_is_not_changed_beside_the_sheet() {
    let mut game = changing("add = { stress = '2' }");
    for _ in ["lacking", "unreadable"] {
        assert!(mentions(&go(&mut game), "system.stress cannot be read"));
        put(&mut game, "system.stress", Scalar::Text("no number".into()));
    }
    put(&mut game, "system.stress", Scalar::Number(5.0));
    assert!(mentions(&go(&mut game), "5 → 7"));
    assert_eq!(game.stat("Ada", "stress"), 7);
}

#[test]
fn m6_a_fraction_is_set_away_too() {
    let mut game = changing("set = { nuyen = '0' }");
    put(&mut game, "system.nuyen", Scalar::Number(100.5));
    assert!(mentions(&go(&mut game), "100.5 → 0"));
    assert_eq!(
        game.sheets["Ada"].values["system.nuyen"],
        Scalar::Number(0.0)
    );
    game.restart();
    game.gm(json!({ "type": "undo" }));
    assert_eq!(
        game.sheets["Ada"].values["system.nuyen"],
        Scalar::Number(100.5)
    );
}

#[test]
fn m8_on_a_run_a_remedy_is_the_gms_and_notoriety_the_players() {
    let mut game = Game::new();
    game.set_heat(SIN, 4);
    game.reach_split([1, 0, 0], 0);
    let bribe = json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": 50 });
    let refusal = game.try_as(&player("Ada"), bribe.clone()).unwrap_err();
    assert_eq!(refusal.code, Code::Forbidden);
    assert!(!json!(game.mirrors).to_string().contains("remedy-finish"));
    game.ada(json!({ "type": "notoriety-take", "runner": "Ada", "from": { SIN: 4 } }));
    game.set_heat(SIN, 4);
    game.gm(bribe);
}

#[test]
fn r8_a_number_with_a_comma_or_three_decimals_is_refused() {
    let mut game = Game::new();
    game.set_heat(SIN, 4);
    for command in [
        json!({ "type": "trigger-record", "trigger": "failed-test", "runners": ["Ada"], "inputs": { "net_hits": "1,5" } }),
        json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": "1.000" }),
    ] {
        let form = game.form(&gm(), command);
        assert!(form.refusal.unwrap().message.contains("not a plain number"));
        assert_eq!(form.expect, None);
    }
}
