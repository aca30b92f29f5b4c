//! Every version of a rules file is listed, and going back to one loses nothing.

use crate::harness::*;
use heatsink::engine::Input;
use std::{fs, path::PathBuf};

pub fn page(game: &mut Game, before: Option<u32>) -> RulesPage {
    match game.ask(&gm(), json!({ "type": "rules", "before": before })) {
        Outcome::Rules(page) => RulesPage::clone(&page),
        other => panic!("{other:?}"),
    }
}

pub fn versions(game: &mut Game) -> Vec<RulesVersion> {
    page(game, None).versions
}

/// The file that the game's world plays.
pub fn file_of(game: &Game) -> PathBuf {
    game.rules_view.as_ref().unwrap().file.clone().into()
}

pub fn on_disk(game: &Game) -> String {
    fs::read_to_string(file_of(game)).unwrap()
}

pub fn with_aaa(heat: u32) -> String {
    format!("format = 1\n# Mine\nzones.AAA = {heat}\n")
}

pub fn set_aaa(game: &mut Game, heat: u32) {
    game.gm(json!({ "type": "rules-edit", "key": "zones.AAA", "value": heat }));
}

/// Saves the world's file as an editor does, and reports it as the watcher does.
pub fn save(game: &mut Game, text: &str) {
    fs::write(file_of(game), text).unwrap();
    report(game, text);
}

fn report(game: &mut Game, text: &str) {
    game.input(Input::RulesSaved {
        file: file_of(game),
        bytes: Ok(text.into()),
    });
    game.pump();
}

pub fn go_back(game: &mut Game, steps: usize) {
    let button = versions(game)[steps].actions[0].command.clone();
    game.gm(button);
}

#[test]
fn saves_and_edits_are_listed_in_order_whatever_the_clock_says() {
    let mut game = Game::new();
    save(&mut game, &with_aaa(20));
    game.now -= 3_600_000;
    set_aaa(&mut game, 21);
    let edited_at = game.now as u64;
    save(&mut game, &(with_aaa(21) + "# A thought\n"));
    game.restart();

    let listed = versions(&mut game);
    assert_eq!(listed.len(), 4);
    assert_eq!(listed[0].changes, ["Only comments or layout changed."]);
    assert!(
        listed[1].changes[0].contains("was 20, now 21"),
        "{listed:?}"
    );
    assert_eq!(listed[1].at, Some(edited_at));
    assert!(listed[2].at > listed[1].at);
    assert_eq!(listed[3].changes, ["The built-in rules."]);
    assert!(listed[0].actions.is_empty());
    assert!(listed[1].actions[0].form);
}

#[test]
fn going_back_writes_that_text_as_a_new_version() {
    let mut game = Game::new();
    save(&mut game, &with_aaa(20));
    set_aaa(&mut game, 21);
    let button = versions(&mut game)[1].actions[0].command.clone();
    let refusal = game.try_as(&player("Ada"), button.clone()).unwrap_err();
    assert!(refusal.message.contains("GM"), "{refusal:?}");
    // The second is a double click.
    game.gm(button.clone());
    game.gm(button);
    assert_eq!(on_disk(&game), with_aaa(20));
    assert_eq!(game.engine().rules().text, with_aaa(20));

    let listed = versions(&mut game);
    assert_eq!(listed.len(), 4);
    assert_eq!(listed[0].changes[0], "Back to an earlier version.");
    assert!(listed[0].changes[1].contains("was 21, now 20"));
    go_back(&mut game, 1);
    assert_eq!(on_disk(&game), with_aaa(21));
    game.refuses(
        json!({ "type": "rules-revert", "version": 999 }),
        "no such version",
    );
}

#[test]
fn a_save_that_the_watcher_has_not_reported_is_a_version_of_its_own() {
    let mut game = Game::new();
    save(&mut game, &with_aaa(20));
    fs::write(file_of(&game), with_aaa(30)).unwrap();
    go_back(&mut game, 1);
    assert_eq!(on_disk(&game), "format = 1\n");

    // The watcher's report comes too late.
    report(&mut game, &with_aaa(30));
    assert_eq!(game.engine().rules().text, "format = 1\n");
    go_back(&mut game, 1);
    assert_eq!(on_disk(&game), with_aaa(30));

    fs::write(file_of(&game), with_aaa(40)).unwrap();
    set_aaa(&mut game, 41);
    go_back(&mut game, 1);
    assert_eq!(on_disk(&game), with_aaa(40));
}

#[test]
fn a_broken_file_is_kept_when_the_gm_goes_back() {
    let mut game = Game::new();
    save(&mut game, &with_aaa(20));
    save(&mut game, "an evening's work [");
    let button = versions(&mut game)[0].actions[0].clone();
    assert!(button.form);
    let notes = game.form(&gm(), button.command.clone()).notes;
    assert!(notes.concat().contains("keeps a copy"), "{notes:?}");
    game.gm(button.command);
    assert_eq!(on_disk(&game), with_aaa(20));
    assert_eq!(game.rules_view.as_ref().unwrap().problem, None);
    assert!(versions(&mut game)[0].changes[0].contains("broken-house-rules-1.toml"));

    // This one is not UTF-8, and has not been noticed.
    fs::write(file_of(&game), b"# Cam\xe9ra").unwrap();
    go_back(&mut game, 2);
    let kept = |name| fs::read(game.folder.path().join(name)).unwrap();
    assert_eq!(kept("broken-house-rules-1.toml"), b"an evening's work [");
    assert_eq!(kept("broken-house-rules-2.toml"), b"# Cam\xe9ra");
}

#[test]
fn going_back_leaves_a_file_alone_that_cannot_be_written_or_kept() {
    let mut game = Game::new();
    save(&mut game, &with_aaa(20));
    let button = versions(&mut game)[1].actions[0].command.clone();

    fs::write(file_of(&game), with_aaa(30)).unwrap();
    game.store().set_read_only(true).unwrap();
    let refusal = game.try_as(&gm(), button.clone()).unwrap_err();
    assert_eq!(refusal.code, Code::Storage);
    game.store().set_read_only(false).unwrap();

    let mut permissions = fs::metadata(file_of(&game)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file_of(&game), permissions).unwrap();
    game.refuses(button, "read-only");
    assert_eq!(on_disk(&game), with_aaa(30));
}

#[test]
fn hundreds_of_versions_come_a_page_at_a_time_and_each_once() {
    let mut game = Game::new();
    for number in 1..200 {
        game.rules(&format!("# {number}"));
    }
    let mut listed = versions(&mut game);
    while let Some(last) = listed.last().filter(|last| !last.oldest) {
        let older = page(&mut game, Some(last.version)).versions;
        assert_eq!(older.len(), 10);
        listed.extend(older);
    }
    assert_eq!(listed.len(), 200);
    assert!(listed.is_sorted_by(|newer, older| newer.version > older.version));
    assert!(listed[1..].iter().all(|old| old.actions.len() == 1));
    game.gm(listed[198].actions[0].command.clone());
    assert_eq!(on_disk(&game), "format = 1\n# 1");
}

#[test]
fn s9_going_back_first_says_what_it_would_reveal() {
    let mut game = Game::new();
    save(&mut game, "format = 1\ntracks.doom = {}");
    save(&mut game, "format = 1\ntracks.doom.secret = true");
    game.gm(json!({ "type": "track-set", "track": "doom", "value": 5 }));
    let button = page(&mut game, None).versions[1].actions[0].clone();
    assert!(button.form);
    let notes = game.form(&gm(), button.command).notes.concat();
    assert!(
        notes.contains("shows players what was secret: the track “Doom”, which is at 5"),
        "{notes}"
    );
}

#[test]
fn k6_an_edit_that_is_sent_again_after_a_restart_is_not_made_again() {
    let mut game = Game::new();
    save(&mut game, &with_aaa(2));
    let edit = json!({ "type": "command", "command": { "type": "rules-edit", "key": "zones.AAA", "value": 5 } });
    game.request("edit", &gm(), edit.clone());
    game.restart();
    save(&mut game, &with_aaa(6));
    assert!(matches!(
        game.request("edit", &gm(), edit),
        Outcome::Done { .. }
    ));
    assert_eq!(game.engine().rules().zones["AAA"], 6);
}

#[test]
fn k7_text_that_could_not_be_read_is_copied_before_it_is_saved_over() {
    let mut game = Game::new();
    let windows_1252 = b"format = 1\n# Stra\xdfe\n";
    std::fs::write(game.folder.path().join("house-rules.toml"), windows_1252).unwrap();
    let form = game.form(&gm(), json!({ "type": "rules-edit" }));
    game.gm(form.command);
    let copy = std::fs::read(game.folder.path().join("broken-house-rules-1.toml"));
    assert_eq!(copy.unwrap(), windows_1252);
}

#[test]
fn r7_a_decimal_comma_is_refused_in_new_rules_and_named_in_those_that_were_played() {
    let slip = "format = 1\n[triggers.fame]\nheat = 'min(notoriety * 0,5, 3)'\n";
    let mut game = Game::new();
    save(&mut game, &with_aaa(2));
    save(&mut game, slip);
    let problem = game.rules_view.clone().unwrap().problem.unwrap();
    assert!(problem.line == 3 && problem.cause.contains("decimal point"));
    let edit = json!({ "type": "rules-edit", "text": slip.replace("0,5", "0,25"), "was": slip });
    game.refuses(edit, "decimal point");

    let played = heatsink_store::Version {
        text: slip.into(),
        revision: 9,
        at: None,
        note: String::new(),
    };
    game.store()
        .rules_files()
        .add_version(None, &played)
        .unwrap();
    game.restart();
    game.gm(json!({ "type": "rules-edit", "key": "zones.AAA", "value": 5 }));
    assert!(game.waits_for("Line 3 of the rules file may not play as you meant"));
}
