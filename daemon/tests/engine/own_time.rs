//! Each runner's own time: downtimes for some, days that are kept, and several runs at once.

use crate::harness::*;

fn days_left(game: &Game, runner: &str) -> Option<u32> {
    game.views[runner].planner.as_ref()?.days_left
}

fn table(game: &Game) -> &TableView {
    game.table.as_ref().unwrap()
}

/// Ada is on “Docks” in zone A, and Bo on “Tower” in zone AAA. Returns the runs' ids.
fn two_runs(game: &mut Game) -> [RunId; 2] {
    game.gm(json!({ "type": "run-start", "name": "Docks", "crew": ["Ada"], "zone": "A" }));
    game.gm(json!({ "type": "run-start", "name": "Tower", "crew": ["Bo"], "zone": "AAA" }));
    [0, 1].map(|index| table(game).runs[index].id.clone())
}

fn drive(game: &mut Game, runner: &str) {
    game.gm(
        json!({ "type": "trigger-record", "trigger": "dangerous-driving", "runners": [runner] }),
    );
}

fn reach_the_split(game: &mut Game, run: &RunId, lead: &str) {
    game.gm(json!({ "type": "getaway-start", "run": run }));
    game.gm(json!({ "type": "getaway-lead", "runner": lead }));
    game.pool(lead, json!({ "hits": 0 }));
    game.gm(json!({ "type": "getaway-roll", "part": "lead", "run": run }));
    game.gm(json!({ "type": "getaway-step", "step": "apply", "run": run }));
}

#[test]
fn n1_an_absent_runner_keeps_their_days_and_spends_them_during_the_run() {
    let mut game = Game::new();
    game.set_heat("Bo/contact/contact", 9);
    game.open_downtime(14);
    game.refuses(
        json!({ "type": "run-start", "crew": ["Ada"] }),
        "A downtime is open for Ada",
    );
    let form = game.form(
        &gm(),
        json!({ "type": "run-start", "crew": ["Ada"], "close_downtime": true }),
    );
    assert!(
        form.notes
            .contains(&"Not yet spent, and so lost: Ada (14 days).".to_owned())
    );

    let entries = game.gm(form.command);
    assert!(entries.iter().all(|entry| entry.kind != EntryKind::Roll));
    assert_eq!(
        [days_left(&game, "Ada"), days_left(&game, "Bo")],
        [None, Some(14)]
    );
    let help = json!({ "type": "remedy-work", "sink": "Bo/contact/contact", "remedy": "contact-aid", "days": 14 });
    game.try_as(&player("Bo"), help).unwrap();
    assert_eq!(game.heat("Bo/contact/contact"), 7);
    assert_eq!(game.close_downtime().len(), 1);
}

#[test]
fn n2_days_can_differ_and_the_calendar_moves_by_the_most() {
    let mut game = Game::new();
    game.set_heat(PERSONAL, 5);
    game.set_heat("Bo/personal", 5);
    game.gm(json!({ "type": "downtime-open", "each": { "Ada": 30, "Bo": 7 } }));
    assert_eq!(table(&game).day, 30);
    let rest = |sink| json!({ "type": "remedy-work", "sink": sink, "remedy": "personal-rest", "days": 30 });
    game.ada(rest(PERSONAL));
    assert_eq!(game.heat(PERSONAL), 1);
    game.refuses(rest("Bo/personal"), "Bo has 7 days left");
}

#[test]
fn n3_unspent_days_can_be_kept() {
    let mut game = Game::new();
    game.open_downtime(14);
    game.ada(json!({ "type": "downtime-spend", "runner": "Ada", "days": 7, "note": "Training" }));
    assert!(
        game.last_card()
            .contains("Ada spends 7 days on “Training”.")
    );
    game.gm(json!({ "type": "downtime-close", "keep": true }));
    assert_eq!(
        game.mirrors["Ada"]
            .planner
            .as_ref()
            .unwrap()
            .kept
            .as_deref(),
        Some("7 days")
    );
    game.open_downtime(10);
    assert_eq!((days_left(&game, "Ada"), table(&game).day), (Some(17), 24));
}

#[test]
fn n4_each_run_has_its_own_zone_marks_and_getaway() {
    let mut game = Game::new();
    let [docks, _] = two_runs(&mut game);
    drive(&mut game, "Ada");
    drive(&mut game, "Bo");
    game.play("Bo/sin/sin");
    assert_eq!([game.pending("Ada"), game.pending("Bo")], [1, 2]);
    reach_the_split(&mut game, &docks, "Ada");
    assert_eq!(
        Vec::from_iter(game.players_getaways.keys()),
        [docks.as_str()]
    );
    game.gm(json!({ "type": "getaway-apply", "run": docks }));
    assert_eq!(
        [game.pending("Ada"), game.heat(PERSONAL), game.pending("Bo")],
        [0, 1, 2]
    );
    assert_eq!(game.sink("Bo/sin/sin").marks, [Mark::InPlay]);
    assert!(game.players_getaways.is_empty());
    assert_eq!(table(&game).run.as_ref().unwrap().name, "Tower");
}

#[test]
fn a_downtime_for_some_moves_no_calendar_and_rolls_for_nobody_else() {
    let mut game = Game::new();
    game.set_heat(CONTACT, 9);
    game.set_heat("Cy/contact/contact", 10);
    game.gm(json!({ "type": "downtime-open", "days": 7, "runners": ["Ada"] }));
    assert_eq!((table(&game).day, days_left(&game, "Cy")), (0, None));
    game.gm(json!({ "type": "downtime-open", "days": 3, "runners": ["Bo"], "advance": true }));
    assert_eq!(table(&game).day, 3);
    assert!(
        game.form(&gm(), json!({ "type": "downtime-close" }))
            .refusal
            .is_some()
    );
    assert_eq!(game.close_downtime().len(), 1);
}

#[test]
fn a_busy_runner_a_command_for_two_runs_and_too_many_days_are_refused_by_name() {
    let mut game = Game::new();
    let [docks, _] = two_runs(&mut game);
    game.gm(json!({ "type": "downtime-open", "days": 7 }));
    let both = json!({ "type": "trigger-record", "trigger": "dangerous-driving", "runners": ["Ada", "Bo"] });
    for (command, because) in [
        (
            json!({ "type": "run-start", "crew": ["Ada"] }),
            "under way for Ada: “Docks”",
        ),
        (
            json!({ "type": "run-edit", "run": docks, "crew": ["Ada", "Cy"] }),
            "Cy is in a downtime",
        ),
        (
            json!({ "type": "downtime-open", "days": 1, "runners": ["Bo"] }),
            "under way for Bo: “Tower”",
        ),
        (json!({ "type": "getaway-start" }), "“Docks” and “Tower”"),
        (json!({ "type": "getaway-apply" }), "“Docks” and “Tower”"),
        (both, "“Docks” and “Tower”"),
        (
            json!({ "type": "run-end", "run": "gone" }),
            "That run is over",
        ),
        (
            json!({ "type": "downtime-adjust", "runner": "Cy", "days": 3651 }),
            "Cy would have 3651 days",
        ),
        (
            json!({ "type": "downtime-spend", "runner": "Cy", "days": 8 }),
            "Cy has 7 days left",
        ),
        (
            json!({ "type": "downtime-spend", "runner": "Ada", "days": 1 }),
            "Ada is in no downtime",
        ),
    ] {
        game.refuses(command, because);
    }
    let more_days = json!({ "type": "downtime-adjust", "runner": "Cy", "days": 99 });
    assert_eq!(
        game.try_as(&player("Cy"), more_days).unwrap_err().code,
        Code::Forbidden
    );
}

#[test]
fn a_free_runners_sink_is_lent_to_the_run_that_the_gm_picks() {
    let mut game = Game::new();
    let [docks, tower] = two_runs(&mut game);
    let home = "Cy/lifestyle/lifestyle";
    let refusal = game.try_as(
        &gm(),
        json!({ "type": "sink-play", "sink": home, "play": true, "shared": true }),
    );
    let mut command = refusal.unwrap_err().fix.unwrap().command;
    assert!(field_at(&game.form(&gm(), command.clone()), &["run"]).unanswered);
    command["run"] = json!(tower);
    game.gm(command);
    for (run, runner) in [(&docks, "Ada"), (&tower, "Bo")] {
        drive(&mut game, runner);
        reach_the_split(&mut game, run, runner);
        game.gm(json!({ "type": "getaway-apply", "run": run }));
    }
    assert_eq!([game.heat(PERSONAL), game.heat(home)], [1, 2]);
    assert_eq!(game.sink(home).marks, []);
}

#[test]
fn fifty_runs_can_be_under_way() {
    let mut game = Game::new();
    let names: Vec<_> = (0..51).map(|number| format!("Runner{number}")).collect();
    game.sheets
        .extend(names.iter().map(|name| (name.clone(), sheet(name))));
    game.edit("Ada", |_| {});
    for name in &names[..50] {
        game.gm(json!({ "type": "run-start", "crew": [name] }));
    }
    game.refuses(
        json!({ "type": "run-start", "crew": [names[50]] }),
        "50 runs are under way",
    );
}

#[test]
fn a_runs_undo_leaves_the_other_crew_alone() {
    let mut game = Game::new();
    game.gm(json!({ "type": "run-start", "crew": ["Ada"], "zone": "A" }));
    let first = table(&game).runs[0].id.clone();
    drive(&mut game, "Ada");
    // It names no run, and is played again beside another.
    game.gm(json!({ "type": "getaway-start" }));
    game.gm(json!({ "type": "run-start", "crew": ["Bo"], "zone": "AAA" }));
    let second = table(&game).runs[1].id.clone();
    drive(&mut game, "Bo");
    reach_the_split(&mut game, &second, "Bo");

    game.gm(json!({ "type": "undo", "run": first }));
    game.gm(json!({ "type": "undo", "run": first }));
    assert_eq!([game.pending("Ada"), game.pending("Bo")], [0, 2]);
    assert_eq!(game.getaways[second.as_str()].step, Step::Apply);
    game.gm(json!({ "type": "undo" }));
    assert_eq!(game.getaways[second.as_str()].step, Step::Roll);

    drive(&mut game, "Ada");
    game.gm(json!({ "type": "undo", "run": second, "whole": true }));
    assert!(game.getaways.is_empty());
    assert_eq!([game.pending("Ada"), game.pending("Bo")], [1, 2]);
}

#[test]
fn a_finished_getaway_is_undone_from_between_runs_and_rests_only_on_what_is_shared() {
    for is_shared in [false, true] {
        let mut game = Game::new();
        if is_shared {
            game.gm(json!({ "type": "sink-join", "sink": "Bo/contact/contact", "to": CONTACT }));
        }
        let [docks, tower] = two_runs(&mut game);
        for (run, runner) in [(&docks, "Ada"), (&tower, "Bo")] {
            drive(&mut game, runner);
            game.play(&format!("{runner}/contact/contact"));
            reach_the_split(&mut game, run, runner);
        }
        game.gm(json!({ "type": "getaway-apply", "run": docks }));
        assert!(
            game.sink("Bo/contact/contact")
                .marks
                .contains(&Mark::InPlay)
        );
        assert!(!game.sink(CONTACT).marks.contains(&Mark::InPlay));
        game.gm(json!({ "type": "getaway-apply", "run": tower }));
        let undo = json!({ "type": "undo", "run": docks });
        if is_shared {
            assert_eq!(game.heat(CONTACT), 3);
            game.refuses(undo, "1 later action rests on this one");
        } else {
            game.gm(undo);
            assert_eq!(
                [game.pending("Ada"), game.heat("Bo/contact/contact")],
                [1, 2]
            );
        }
    }
}

#[test]
fn away_is_offered_only_where_it_spares_a_roll_and_the_gm_can_overrule_it() {
    let mut game = Game::new();
    game.set_heat(PERSONAL, 9);
    game.open_downtime(7);
    let away = |game: &Game, runner: &str| {
        let buttons = &game.mirrors[runner].planner.as_ref().unwrap().actions;
        buttons
            .iter()
            .find(|button| button.command["away"] == true)
            .cloned()
    };
    assert_eq!(away(&game, "Bo"), None);
    game.ada(away(&game, "Ada").unwrap().command);
    let mut form = game.form(&gm(), json!({ "type": "downtime-close" }));
    assert_eq!(field_at(&form, &["away", "Ada"]).value, true);
    form.command["away"]["Ada"] = false.into();
    let form = game.form(&gm(), form.command);
    assert!(
        form.notes
            .iter()
            .any(|note| note.starts_with("Risk rolls to come: Ada's"))
    );
    assert!(mentions(
        &game.gm(form.command),
        "Risk roll for Ada's Personal Heat"
    ));
}

#[test]
fn lie_low_waits_for_a_runner_who_is_on_a_run_and_actions_can_be_kept() {
    let mut game = Game::on("swade");
    game.gm(
        json!({ "type": "pursuer-add", "name": "Ares", "die": 12, "skip_foreshadowing": true }),
    );
    game.gm(json!({ "type": "run-start", "crew": ["Cy"] }));
    game.gm(json!({ "type": "downtime-open", "actions": 2 }));
    for runner in ["Ada", "Bo"] {
        game.gm(json!({ "type": "lie-low-agree", "runner": runner, "stance": "agreed" }));
    }
    assert!(game.waits_for("Lie Low waits for Cy, who is on a run"));
    game.gm(json!({ "type": "run-end" }));
    game.gm(json!({ "type": "downtime-open", "actions": 1 }));
    game.gm(json!({ "type": "lie-low-agree", "runner": "Cy", "stance": "agreed" }));
    assert_eq!(table(&game).pursuers[0].die, Some(6));
    game.gm(json!({ "type": "downtime-close", "keep": true }));
    game.gm(json!({ "type": "downtime-open", "actions": 2 }));
    let actions = |runner: &str| game.views[runner].planner.as_ref().unwrap().actions_left;
    assert_eq!([actions("Ada"), actions("Cy")], [Some(3), Some(2)]);
}

#[test]
fn a_world_that_another_gm_keeps_says_so_and_no_answer_empties_the_tabs_unwarned() {
    let mut game = Game::remembering();
    let kept_id = "another-world";
    game.info.id = kept_id.into();
    game.info.foundry_id = "community".into();
    game.token = None;
    game.memory = Some(Memory {
        stamp: "stamp.1".into(),
        runners: 30,
        keeper: "Morgan".into(),
        ..Memory::default()
    });
    game.reconnect();
    let question = game.question.clone().unwrap();
    assert_eq!(question.title, "Another GM's Heatsink keeps this world");
    assert!(question.advice.contains("Ask Morgan for a pairing code"));
    assert!(
        question
            .answers
            .iter()
            .all(|answer| answer.meaning.contains("are emptied"))
    );
    game.answer("Start a new campaign");
    assert_ne!(game.info.id, kept_id);
}

#[test]
fn kept_days_outlast_a_downtime_that_their_runner_joined_late() {
    let mut game = Game::new();
    game.open_downtime(3);
    game.gm(json!({ "type": "downtime-close", "keep": true }));
    game.gm(json!({ "type": "team-set", "runners": ["Bo", "Cy"] }));
    game.open_downtime(10);
    game.gm(json!({ "type": "team-set", "runners": CREW }));
    game.close_downtime();
    game.open_downtime(10);
    assert_eq!(
        game.views["Ada"].planner.as_ref().unwrap().days_left,
        Some(13)
    );
}

#[test]
fn a_relink_from_a_sheet_that_is_in_no_downtime_leaves_the_new_sheets_days_spent() {
    let mut game = Game::new();
    game.open_downtime(2);
    game.gm(json!({ "type": "downtime-close", "keep": true }));
    game.edit("New", |_| {});
    game.gm(json!({ "type": "downtime-open", "runners": ["New"], "days": 10 }));
    game.gm(json!({ "type": "downtime-spend", "runner": "New", "days": 7 }));
    game.gm(json!({ "type": "runner-relink", "runner": "Ada", "to": "New" }));
    assert_eq!(days_left(&game, "New"), Some(3));
}
