//! Sinks and runners that share a name, or change theirs.

use crate::harness::*;

fn names_of_sins(view: &RunnerView) -> Vec<&str> {
    let sins = view.sinks.iter().filter(|sink| sink.kind == "sin");
    sins.map(|sink| sink.name.as_str()).collect()
}

#[test]
fn u3_a_namesake_keeps_its_number_whatever_happens_to_the_others() {
    let mut game = Game::new();
    game.rules("[visibility]\nnumbers = false");
    game.edit("Ada", |sheet| sheet.items.push(sin_item("z", "Ann", 6)));
    game.edit("Ada", |sheet| {
        sheet.items.insert(0, sin_item("a", "Ann", 1))
    });
    assert_eq!(
        names_of_sins(&game.views["Ada"]),
        ["Ann #3", "Ann", "Ann #2"]
    );
    game.edit("Ada", |sheet| sheet.items.retain(|item| item.id != "z"));
    game.restart();
    assert_eq!(names_of_sins(&game.mirrors["Ada"]), ["Ann #3", "Ann"]);
    let entries = game.gm(json!({ "type": "heat-set", "sink": "Ada/sin/a", "heat": 1 }));
    assert!(mentions(&entries, "Ada's SIN “Ann #3”"));
    game.edit("Ada", |sheet| sheet.items.retain(|item| item.id != "sin"));
    assert_eq!(names_of_sins(&game.views["Ada"]), ["Ann"]);
}

#[test]
fn u3_sinks_that_are_added_by_hand_are_numbered_in_turn() {
    let mut game = Game::new();
    for rating in 2..=6 {
        let stats = json!({ "rating": rating - 1 });
        game.gm(json!({ "type": "sink-add", "runner": "Ada", "kind": "sin", "name": "Ann", "stats": stats }));
        let name = format!("Ann #{rating}");
        let added = game.views["Ada"]
            .sinks
            .iter()
            .find(|sink| sink.name == name);
        assert_eq!(added.unwrap().capacity, Some(rating - 1));
    }
}

#[test]
fn u3_runners_of_one_name_are_told_apart_but_a_double_is_not_given_away() {
    let mut game = Game::new();
    game.edit("0", |sheet| sheet.name = "Ada".into());
    game.restart();
    let form = game.form(&gm(), json!({ "type": "run-start" }));
    let offered = option_words(field_at(&form, &["crew"]));
    assert_eq!(offered, ["Ada", "Ada #2", "Bo", "Cy"]);
    assert_eq!(game.views["0"].name, "Ada #2");

    game.edit("Ada", |sheet| sheet.player_owned = false);
    assert_eq!(game.mirrors["0"].name, "Ada");
    assert_eq!(game.views["Ada"].name, "Ada #1");
    game.edit("0", |sheet| sheet.name = "Zed".into());
    assert_eq!(game.views["Ada"].name, "Ada");
}

#[test]
fn u7_a_deleted_item_goes_by_its_last_name() {
    let mut game = Game::new();
    game.set_heat(CONTACT, 2);
    game.edit("Ada", |sheet| sheet.items[1].name = "Mr Johnson".into());
    game.edit("Ada", |sheet| drop(sheet.items.remove(1)));
    assert_eq!(game.sink(CONTACT).name, "Mr Johnson");

    // Neither many later deletions, nor a restart, nor a new sheet bring the old name back.
    let many = (0..150).map(|id| sin_item(&id.to_string(), "Burner", 1));
    game.edit("Ada", |sheet| sheet.items = many.collect());
    game.edit("Ada", |sheet| sheet.items.clear());
    game.restart();
    assert_eq!(game.sink(CONTACT).name, "Mr Johnson");
    assert_eq!(game.world().facts.sheets["Ada"].past.deleted.len(), 101);
    game.edit("New", |sheet| sheet.items.clear());
    game.gm(json!({ "type": "runner-relink", "runner": "Ada", "to": "New" }));
    assert_eq!(game.sink("New/contact/contact").name, "Mr Johnson");
}
