//! Worlds share one rules file until they are given their own, and an import offers its campaign's rules.

use crate::{harness::*, rules_versions::*};
use std::fs;

/// Opens another world in Foundry, and pairs it.
fn visit(game: &mut Game, id: &str, title: &str) {
    game.info.id = id.into();
    game.info.foundry_id = id.into();
    game.info.title = title.into();
    game.token = None;
    game.reconnect();
}

fn berlin(game: &mut Game) {
    visit(game, "berlin", "Berlin");
}

fn seattle(game: &mut Game) {
    visit(game, "seattle", "Seattle");
}

/// Denver and Berlin, which share a file. The game is in Berlin.
fn two_worlds() -> Game {
    let mut game = Game::new();
    game.info.title = "Denver".into();
    game.reconnect();
    save(&mut game, &with_aaa(20));
    berlin(&mut game);
    game
}

fn file_view(game: &mut Game) -> RulesFileView {
    page(game, None).file.unwrap()
}

fn own(game: &mut Game, own: bool) {
    game.gm(json!({ "type": "rules-file", "own": own }));
}

fn notice(game: &Game) -> Option<String> {
    let change = game.rules_view.clone().unwrap().change?;
    Some(change.changes.concat())
}

fn export_played_under(rules: &str) -> String {
    let mut game = Game::new();
    save(&mut game, rules);
    game.set_heat(SIN, 3);
    game.export()
}

/// The buttons of the offer on the board.
fn offer(game: &Game) -> Option<Vec<Value>> {
    let waiting = game.waiting();
    let offer = waiting.iter().find(|it| it.text.contains("house rules"))?;
    Some(offer.actions.iter().map(|it| it.command.clone()).collect())
}

#[test]
fn a_world_is_told_who_shares_its_file_and_its_own_tweaks_reach_nobody() {
    let mut game = two_worlds();
    let shared = file_view(&mut game);
    assert_eq!(shared.shared_with, ["Denver"]);
    let form = game.form(&gm(), json!({ "type": "rules-add", "recipe": "gunfire" }));
    assert!(form.notes.concat().contains("nothing changes for Denver"));

    let button = &shared.actions[0];
    assert!(button.form);
    let form = game.form(&gm(), button.command.clone());
    assert!(form.notes[0].contains("a copy of the shared rules"));
    assert!(game.try_as(&player("Ada"), form.command.clone()).is_err());
    game.gm(form.command);
    assert_eq!(
        file_of(&game),
        game.folder.path().join("house-rules-of-berlin.toml")
    );
    assert_eq!(on_disk(&game), with_aaa(20));
    assert_eq!(notice(&game), None);
    assert!(file_view(&mut game).shared_with.is_empty());

    let health = game.engine().health();
    set_aaa(&mut game, 21);
    assert!(notice(&game).unwrap().contains("was 20, now 21"));
    assert_eq!(game.engine().health(), health);
    let berlins = versions(&mut game)[1].actions[0].command.clone();

    seattle(&mut game);
    assert_eq!(file_view(&mut game).text, with_aaa(20));
    assert_eq!(file_view(&mut game).shared_with, ["Denver"]);
    game.refuses(berlins, "no such version");
    set_aaa(&mut game, 30);
    berlin(&mut game);
    game.restart();
    assert_eq!(file_view(&mut game).text, with_aaa(21));
    assert!(notice(&game).unwrap().contains("was 20, now 21"));
}

#[test]
fn a_world_plays_its_own_last_good_rules_and_its_mistake_is_its_own() {
    let mut game = two_worlds();
    own(&mut game, true);
    let heat_of_records = |game: &mut Game| {
        let command =
            json!({ "type": "trigger-record", "trigger": "records-on-file", "runners": ["Ada"] });
        game.form(&gm(), command).preview[0].heat
    };
    save(
        &mut game,
        "format = 1\ntriggers.records-on-file.heat = '17'",
    );
    save(&mut game, "[");
    assert!(game.rules_view.as_ref().unwrap().problem.is_some());
    game.restart();
    assert_eq!(heat_of_records(&mut game), 17);
    seattle(&mut game);
    assert_eq!(game.rules_view.as_ref().unwrap().problem, None);
    assert_ne!(heat_of_records(&mut game), 17);
}

#[test]
fn going_back_to_the_shared_file_deletes_nothing() {
    let mut game = two_worlds();
    own(&mut game, true);
    set_aaa(&mut game, 21);
    game.gm(json!({ "type": "rules-dismiss" }));
    let own_file = file_of(&game);
    let button = file_view(&mut game).actions[0].command.clone();
    let notes = game.form(&gm(), button.clone()).notes.concat();
    assert!(notes.contains("was 21, now 20"));
    game.gm(button);
    assert!(notice(&game).unwrap().contains("was 21, now 20"));
    game.restart();
    assert_eq!(file_view(&mut game).text, with_aaa(20));
    assert_eq!(fs::read_to_string(&own_file).unwrap(), with_aaa(21));

    fs::write(&own_file, with_aaa(22)).unwrap();
    own(&mut game, true);
    assert_eq!(file_of(&game), own_file);
    assert_eq!(on_disk(&game), with_aaa(20));
    go_back(&mut game, 1);
    assert_eq!(on_disk(&game), with_aaa(22));
    own(&mut game, true);
    assert_eq!(on_disk(&game), with_aaa(22));
}

#[test]
fn a_files_name_is_plain_and_takes_no_other_files_place() {
    let mut game = Game::new();
    let theirs = game.folder.path().join("house-rules-of-koln.toml");
    fs::write(&theirs, "# Not Heatsink's").unwrap();
    for (id, title, name) in [
        ("a", "../Köln: ?", "house-rules-of-koln-2.toml"),
        ("b", "Köln", "house-rules-of-koln-3.toml"),
        ("c", "", "house-rules-of.toml"),
    ] {
        visit(&mut game, id, title);
        own(&mut game, true);
        assert_eq!(file_of(&game), game.folder.path().join(name));
    }
    assert_eq!(fs::read_to_string(theirs).unwrap(), "# Not Heatsink's");
}

#[test]
fn a_copied_world_gets_a_copy_of_its_originals_own_file() {
    let mut game = two_worlds();
    own(&mut game, true);
    set_aaa(&mut game, 21);
    let originals = file_of(&game);
    let copy = WorldInfo {
        foundry_id: "berlin-2".into(),
        ..game.info.clone()
    };
    let hello = json!({ "world": copy, "answer": game.answer_for(&copy, "It is a copy") });
    game.link = game.open("https://foundry.test", hello);
    game.pump();
    assert_ne!(file_of(&game), originals);
    assert_eq!(file_view(&mut game).text, with_aaa(21));
    set_aaa(&mut game, 22);
    assert_eq!(fs::read_to_string(originals).unwrap(), with_aaa(21));
}

#[test]
fn an_import_offers_its_rules_and_taking_them_changes_no_other_world() {
    let mut game = two_worlds();
    let shared = file_of(&game);
    let report = game.import(&export_played_under(&with_aaa(33))).unwrap();
    assert!(report.contains("use-imported --world berlin"), "{report}");
    game.restart();
    assert_eq!(file_view(&mut game).text, with_aaa(20));

    let take = offer(&game).unwrap().remove(0);
    let notes = game.form(&gm(), take.clone()).notes.concat();
    assert!(notes.contains("nothing changes for Denver") && notes.contains("was 20, now 33"));
    game.gm(take.clone());
    assert_eq!(on_disk(&game), with_aaa(33));
    assert_eq!(fs::read_to_string(shared).unwrap(), with_aaa(20));
    assert_eq!(offer(&game), None);
    game.refuses(take, "No imported house rules");

    let mut elsewhere = Game::new();
    elsewhere.import(&game.export()).unwrap();
    let take = offer(&elsewhere).unwrap().remove(0);
    elsewhere.gm(take);
    assert!(!file_view(&mut elsewhere).own);
    assert_eq!(on_disk(&elsewhere), with_aaa(33));

    go_back(&mut game, 1);
    assert_eq!(on_disk(&game), with_aaa(20));
}

#[test]
fn an_offer_ends_when_it_is_declined_or_another_import_brings_the_same_rules() {
    let mut game = two_worlds();
    let other = export_played_under(&with_aaa(33));
    game.import(&other).unwrap();
    let decline = offer(&game).unwrap().remove(1);
    game.gm(decline);
    assert_eq!(offer(&game), None);
    game.restart();
    assert_eq!(offer(&game), None);
    assert_eq!(file_view(&mut game).text, with_aaa(20));

    game.import(&other).unwrap();
    assert!(offer(&game).is_some());
    let report = game
        .import(&export_played_under("format = 1\nzones.AAA = 20"))
        .unwrap();
    assert!(!report.contains("house rules"), "{report}");
    assert_eq!(offer(&game), None);
}

#[test]
fn w1_a_change_in_one_world_is_for_that_world_unless_it_is_for_all() {
    let first = |game: &mut Game| page(game, None).versions.last().unwrap().version;
    for all_worlds in [false, true] {
        for mut command in [
            json!({ "type": "rules-add", "recipe": "heat-fades" }),
            json!({ "type": "rules-edit", "key": "zones.AAA", "value": 5 }),
            json!({ "type": "rules-entry", "key": "zones.AAA", "fields": { "value": 5 } }),
            json!({ "type": "rules-revert" }),
        ] {
            let mut game = two_worlds();
            if command["type"] == "rules-revert" {
                save(&mut game, &with_aaa(21));
                command["version"] = first(&mut game).into();
            }
            let shared = game.engine().rules().text.clone();
            command["all_worlds"] = all_worlds.into();
            let form = game.form(&gm(), command);
            assert_eq!(field_at(&form, &["all_worlds"]).value, all_worlds);
            assert_eq!(
                form.notes.concat().contains("nothing changes for Denver"),
                !all_worlds
            );

            game.gm(form.command);
            assert_ne!(file_view(&mut game).text, shared);
            assert_eq!(file_view(&mut game).own, !all_worlds);
            assert_eq!(game.engine().rules().text == shared, !all_worlds);
        }
    }
}

#[test]
fn w4_each_world_is_offered_its_own_imported_rules() {
    let mut game = two_worlds();
    let in_berlin = game.import(&export_played_under(&with_aaa(7))).unwrap();
    seattle(&mut game);
    let in_seattle = game.import(&export_played_under(&with_aaa(8))).unwrap();
    for (report, name, aaa) in [(in_berlin, "berlin", 7), (in_seattle, "seattle", 8)] {
        let file = format!("imported-house-rules-of-{name}.toml");
        assert!(report.contains(&file), "{report}");
        assert_eq!(
            fs::read_to_string(game.folder.path().join(file)).unwrap(),
            with_aaa(aaa)
        );
    }
}

#[test]
fn worlds_that_share_a_file_each_read_its_versions_in_their_own_language() {
    let mut game = two_worlds();
    let english = page(&mut game, None).versions;
    game.info.language = "de".into();
    seattle(&mut game);
    let german = page(&mut game, None).versions;
    assert_eq!(english[0].version, german[0].version);
    assert_ne!(english[0].changes, german[0].changes);
}
