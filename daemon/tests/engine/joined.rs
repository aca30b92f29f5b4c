//! One contact or safehouse on several sheets.

use crate::harness::*;

const BOS: &str = "Bo/contact/contact";

/// The fixer's Loyalty is 3 for Ada, who holds the Heat, and 1 for Bo.
fn one_fixer() -> Game {
    let mut game = Game::new();
    game.edit("Bo", |sheet| {
        let values = &mut sheet.items[1].values;
        values.insert("system.loyalty".into(), Scalar::Number(1.0));
    });
    game.gm(json!({ "type": "sink-join", "sink": BOS, "to": CONTACT }));
    game
}

#[test]
fn u8_a_joined_contact_works_on_when_its_holders_item_or_actor_is_deleted() {
    for whole_actor in [false, true] {
        let mut game = one_fixer();
        game.set_heat(CONTACT, 4);
        if whole_actor {
            game.delete("Ada");
        } else {
            game.edit("Ada", |sheet| drop(sheet.items.remove(1)));
        }
        assert_eq!(game.heat(BOS), 4);
        assert_eq!(game.sink(BOS).capacity, Some(1));
        game.open_downtime(7);
        assert_eq!(game.close_downtime(), [2]);
    }
}

#[test]
fn u8_each_runner_has_their_own_stats_and_the_risk_is_rolled_once() {
    let mut game = one_fixer();
    for heat in [2, 4] {
        game.set_heat(BOS, heat);
        game.open_downtime(7);
        assert_eq!(game.close_downtime(), [heat as usize / 2]);
    }
    game.gm(json!({ "type": "sink-stats-set", "sink": BOS, "stats": { "loyalty": 5 } }));
    assert_eq!(game.sink(CONTACT).capacity, Some(3));
    assert_eq!(game.sink(BOS).capacity, Some(5));
}

#[test]
fn u8_a_joined_safehouse_has_one_capacity_that_outlasts_its_holder() {
    let mut game = Game::new();
    let bos = "Bo/lifestyle/lifestyle";
    game.set("security", 5);
    game.gm(json!({ "type": "sink-join", "sink": bos, "to": HOME }));
    assert_eq!(game.sink(bos).capacity, Some(5));
    game.edit("Ada", |sheet| drop(sheet.items.remove(2)));
    assert_eq!(game.sink(bos).capacity, Some(2));
}

#[test]
fn u8_a_change_to_the_sheet_that_rates_a_joined_safehouse_shows_on_every_other() {
    let mut game = Game::new();
    let [bos, cys] = ["Bo/lifestyle/lifestyle", "Cy/lifestyle/lifestyle"];
    for sink in [bos, cys] {
        game.gm(json!({ "type": "sink-join", "sink": sink, "to": HOME }));
    }
    game.edit("Ada", |sheet| drop(sheet.items.remove(2)));
    game.edit("Bo", |sheet| {
        let values = &mut sheet.items[2].values;
        values.insert("system.security".into(), Scalar::Number(4.0));
    });
    for sink in [HOME, bos, cys] {
        assert_eq!(game.sink(sink).capacity, Some(4), "{sink}");
    }

    game.gm(json!({ "type": "sink-join", "sink": bos, "to": null }));
    assert_eq!(game.sink(cys).capacity, Some(2));
    game.gm(json!({ "type": "undo" }));
    assert_eq!(game.sink(cys).capacity, Some(4));
    game.edit("Bo", |sheet| drop(sheet.items.remove(2)));
    assert_eq!(game.sink(cys).capacity, Some(2));
}

#[test]
fn u8_its_history_is_each_runners_and_shows_none_of_anothers_stats() {
    let mut game = one_fixer();
    game.gm(json!({ "type": "sink-stats-set", "sink": CONTACT, "stats": { "loyalty": 9 } }));
    game.set_heat(CONTACT, 4);
    game.set_heat(SIN, 2);
    for topic in [json!({ "runner": "Bo" }), json!({ "sink": BOS })] {
        let actions = game.history(&player("Bo"), topic);
        let entries: Vec<_> = actions.into_iter().flat_map(|past| past.entries).collect();
        assert_eq!(entries.iter().map(|entry| entry.heat).sum::<i64>(), 4);
        assert!(!mentions(&entries, "9"), "{entries:?}");
    }
    let ask = json!({ "type": "history", "sink": BOS });
    let Outcome::History { notes, .. } = game.ask(&player("Bo"), ask) else {
        panic!("no history")
    };
    assert!(notes[0].starts_with("It holds 1 safely"), "{notes:?}");
}

#[test]
fn w5_a_joined_sinks_view_names_its_holder_so_that_its_heat_is_counted_once() {
    let mut game = Game::new();
    game.gm(json!({ "type": "sink-join", "sink": "Bo/contact/contact", "to": CONTACT }));
    game.set_heat(CONTACT, 24);
    let sinks = game.mirrors.values().flat_map(|view| &view.sinks);
    let held = sinks.filter(|sink| sink.joined_to.is_none());
    assert_eq!(held.filter_map(|sink| sink.heat).sum::<u32>(), 24);
}

#[test]
fn a_joined_hideout_keeps_its_entered_security_when_its_holder_is_retired() {
    let mut game = Game::new();
    let joiner = "Bo/lifestyle/lifestyle";
    game.gm(json!({ "type": "sink-join", "sink": joiner, "to": HOME }));
    game.gm(json!({ "type": "sink-stats-set", "sink": HOME, "stats": { "security": 5 } }));
    game.edit("Ada", |sheet| {
        sheet.items.retain(|item| item.id != "lifestyle")
    });
    game.gm(json!({ "type": "sink-retire", "sink": HOME }));
    assert_eq!(game.sink(joiner).capacity, Some(5));
}
