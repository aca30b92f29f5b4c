//! Faults that were seen at the table, where the daemon's part was wrong.

use crate::{harness::*, rules_truth::effects};

fn burn(game: &mut Game, sink: &str, enemy: &str) {
    game.set_heat(sink, 9);
    game.gm(json!({ "type": "sink-compromise", "sink": sink, "enemy": enemy }));
}

fn offers(actions: &[Action], command: &str) -> bool {
    actions
        .iter()
        .any(|action| action.command["type"] == command)
}

#[test]
fn t3_a_player_stops_a_broadcast_and_its_warning_goes() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    game.gm(json!({ "type": "run-start", "crew": CREW, "opposition": "Ares" }));
    game.ada(json!({ "type": "sink-broadcast", "sink": SIN }));
    assert!(game.waits_for("being broadcast"));
    let no_sin = game.mirrors["Ada"]
        .stakes
        .clone()
        .unwrap()
        .sins
        .pop()
        .unwrap();
    game.ada(no_sin.choose.unwrap().command);
    assert!(!game.waits_for("being broadcast") && game.sink(SIN).marks.is_empty());
}

#[test]
fn t4_the_dossier_changes_who_knows_a_sink_and_adds_a_second_enemy() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    game.gm(json!({ "type": "enemy-add", "name": "Shiawase" }));
    let [ares, shiawase] =
        [0, 1].map(|index| game.table.as_ref().unwrap().enemies[index].id.clone());
    let known_to = |game: &Game| game.sink(SIN).compromises[0].enemy.clone().unwrap();
    game.gm(json!({ "type": "enemy-knows", "id": shiawase, "sinks": [SIN] }));
    assert_eq!(known_to(&game), "Ares and Shiawase");
    game.gm(json!({ "type": "enemy-merge", "id": ares, "into": shiawase }));
    assert_eq!(known_to(&game), "Shiawase");
    game.gm(json!({ "type": "undo" }));
    game.gm(json!({ "type": "enemy-knows", "id": ares, "sinks": [] }));
    assert_eq!(known_to(&game), "Shiawase");
    game.refuses(
        json!({ "type": "enemy-knows", "id": ares, "sinks": [HOME] }),
        "never been compromised",
    );
}

#[test]
fn t8_the_notice_of_new_rules_follows_play() {
    let mut game = Game::new();
    game.gm(json!({ "type": "rules-dismiss" }));
    game.set_heat(SIN, 4);
    game.rules("sinks.sin.capacity = \"rating - 1\"");
    assert!(effects(&game).contains("over"), "{}", effects(&game));
    game.set_heat(SIN, 0);
    assert!(!effects(&game).contains("over"), "{}", effects(&game));
}

#[test]
fn t9_a_joined_contact_is_told_of_the_runner_who_uses_it() {
    let mut game = Game::new();
    let his = "Bo/contact/contact";
    game.gm(json!({ "type": "sink-join", "sink": his, "to": CONTACT }));
    game.set_heat(CONTACT, 4);
    game.load([5]);
    game.gm(json!({ "type": "sink-risk", "sink": CONTACT }));
    game.reach_split([0, 2, 0], 0);
    game.play(his);
    assert!(game.waits_for("Bo's Contact “Fixer” is secretly compromised, and is being used now"));
    let reveal = game
        .waiting()
        .into_iter()
        .find(|item| item.urgent)
        .unwrap()
        .actions[0]
        .command
        .clone();
    game.gm(reveal);
    assert!(game.last_card().starts_with("Bo's Contact"));
    game.apply();
    let lines = &game.chat.last().unwrap().lines;
    let landing = lines
        .iter()
        .find(|line| line.text.contains("takes Heat"))
        .unwrap()
        .group
        .clone()
        .unwrap();
    assert_eq!(
        (landing.name.as_str(), landing.summary.as_deref()),
        ("Bo", Some("2 to Fixer."))
    );
}

#[test]
fn t10_moving_in_gives_no_date_refuses_nonsense_and_marks_a_join_that_overflows() {
    let mut game = Game::new();
    game.gm(json!({ "type": "calendar-date", "date": "2076-03-14" }));
    game.gm(json!({ "type": "move-in", "compromises": { SIN: 1 } }));
    let past = &game.sink(SIN).compromises[0];
    assert!(past.moved_in && past.date.is_none());
    game.refuses(
        json!({ "type": "move-in", "sink_stats": { HOME: { "security": -2 } } }),
        "Security cannot be below 0",
    );
    game.refuses(
        json!({ "type": "move-in", "compromises": { PERSONAL: 1 } }),
        "never compromised",
    );
    let his = "Bo/contact/contact";
    for (ticked, warning) in [(false, ""), (true, "Over capacity")] {
        let form = game.form(&gm(), json!({ "type": "move-in", "heat": { CONTACT: 2, his: 2 }, "join": { his: { CONTACT: ticked } } }));
        assert_eq!(
            form.grids[0]
                .rows
                .iter()
                .find(|row| row.key == his)
                .unwrap()
                .warning,
            warning
        );
    }
}

#[test]
fn t11_the_whole_history_can_be_reached_and_a_gauge_names_its_run() {
    let mut game = Game::new();
    game.gm(json!({ "type": "run-start", "crew": CREW, "name": "Back to the docks" }));
    game.set_heat(SIN, 2);
    game.gm(json!({ "type": "run-end" }));
    for _ in 0..1051 {
        game.gm(json!({ "type": "enemy-add", "name": "Ares" }));
        game.gm(json!({ "type": "undo" }));
    }
    assert_eq!(game.history(&gm(), json!({ "skip": 2102 })).len(), 3);
    assert_eq!(game.history(&gm(), json!({ "search": "docks" })).len(), 3);
    let gauge = game.history(&player("Ada"), json!({ "sink": SIN }));
    assert_eq!(
        gauge[0].episode.as_ref().unwrap().title,
        "Back to the docks"
    );
}

#[test]
fn t12_chat_says_that_a_runner_is_no_longer_ready_to_lie_low() {
    let mut game = Game::on("swade");
    game.gm(
        json!({ "type": "pursuer-add", "name": "The Don", "die": 8, "skip_foreshadowing": true }),
    );
    game.gm(json!({ "type": "downtime-open", "actions": 1 }));
    for stance in ["agreed", "undecided"] {
        game.ada(json!({ "type": "lie-low-agree", "runner": "Ada", "stance": stance }));
    }
    assert!(
        game.last_card()
            .contains("Ada is no longer ready to lie low")
    );
}

#[test]
fn t12_second_chance_is_not_offered_once_the_hits_cover_all_the_heat() {
    for (pending, is_offered) in [(2, false), (3, true)] {
        let mut game = Game::new();
        game.set("edge.uses", 2);
        game.start_getaway([1, pending, 0]);
        game.pool("Ada", json!({ "skill": "pilot" }));
        game.load([5, 5, 2, 2, 2, 2, 2, 2, 2, 2]);
        game.final_roll();
        assert_eq!(
            offers(&game.getaway().crew[0].actions, "getaway-second-chance"),
            is_offered
        );
    }
}

#[test]
fn t13_the_chart_has_what_each_burn_cost() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    let Outcome::Chart(chart) = game.ask(&gm(), json!({ "type": "chart" })) else {
        panic!()
    };
    assert_eq!(chart.series[0].burned, [9]);
}
