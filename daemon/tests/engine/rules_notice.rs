//! The change notice says what a rule does, and players are told only what is no secret.

use crate::harness::*;
use heatsink_rules::recipes;

fn notice(game: &mut Game, rules: &str) -> Vec<String> {
    game.gm(json!({ "type": "rules-dismiss" }));
    game.rules(rules);
    game.rules_view.clone().unwrap().change.unwrap().changes
}

fn recipe(name: &str) -> &'static str {
    recipes::named(name).unwrap().body
}

#[test]
fn a_new_changed_or_removed_rule_is_told_in_words() {
    let mut game = Game::new();
    assert_eq!(
        notice(&mut game, recipe("heat-fades")),
        ["The rule “Heat fades” is new. Every 30 days, for each sink: add −1 to its Heat"]
    );
    let weekly = notice(&mut game, &recipe("heat-fades").replace("30", "7"));
    assert!(
        weekly[0].contains("has changed. Now: Every 7 days"),
        "{weekly:?}"
    );
    assert_eq!(
        notice(&mut game, recipe("under-watch")),
        [
            "The rule “Heat fades” is removed",
            "The condition “Under watch” is new. For a runner, while personal.heat > street_cred: \
             −1 die on their rolls and “Someone is always looking your way.”"
        ]
    );
    let blades = notice(&mut game, recipe("blades-in-the-dark")).join("\n");
    assert!(
        blades
            .contains("“Wanted level” is new. One for the crew, with a gauge of 4, never above 4")
    );
    assert!(blades.contains("When Crew Heat changes, if crew_heat >= 9: add 1 to Wanted level"));
}

#[test]
fn a_new_order_of_rules_is_a_change() {
    let rule = |key| format!("when.{key} = {{ on = 'run-end', say = 'Hello' }}\n");
    let mut game = Game::new();
    game.rules(&(rule("a") + &rule("b")));
    assert_eq!(
        notice(&mut game, &(rule("b") + &rule("a"))),
        ["The rules now fire in this order: “B” and “A”"]
    );
}

#[test]
fn the_players_are_told_no_secret() {
    let secrets = r#"
        tracks.mole = { secret = true }
        choices.leak = { Mole = 1 }
        when.dig = { label = "The mole digs", on = "button", inputs = { leak = "leak" }, add = { mole = "leak" }, draw = "dirt" }
        tables.dirt = { label = "The mole's finds", roll = "1d6", results = [{ say = "A mole!" }] }
        when.whisper = { label = "Mole reminder", on = "run-end", tell_gm = "Play the mole." }
        when.rumours = { on = "run-end", each = "runner", if = "mole > 3", add = { notoriety = "mole" } }
        conditions.uneasy = { if = "mole > 1" }
        triggers.records-on-file.heat = "1 + mole"
        hunted.actions.other.done = { add = { mole = "1" }, tell_gm = "The mole saw it." }
    "#;
    let mut game = Game::new();
    let rules = [secrets, recipe("enemy-clocks"), recipe("fallout")].concat();
    let for_gm = notice(&mut game, &rules).join("\n").to_lowercase();
    game.gm(json!({ "type": "rules-announce" }));
    let card = game.last_card().to_lowercase();
    for secret in [
        "mole",
        "clock",
        "seen enough",
        "takes note",
        "door",
        "rumours",
        "uneasy",
    ] {
        assert!(for_gm.contains(secret), "{secret}");
        assert!(!card.contains(secret), "{secret}: {card}");
    }
    assert!(card.contains("a patrol asks after"), "{card}");
}

#[test]
fn keys_have_the_names_that_their_forms_give_them() {
    let remedy = "remedies.lawyer = { sink = 'sin', removes = 1, wait_days = 7 }";
    let mut game = Game::new();
    assert_eq!(
        notice(&mut game, remedy),
        ["Remedies › Lawyer is new: Kind of sink: sin; Heat removed: 1; Days to wait: 7"]
    );
    assert_eq!(
        notice(&mut game, &remedy.replace('7', "9")),
        ["Remedies › Lawyer › Days to wait: was 7, now 9"]
    );
}

#[test]
fn a_name_of_the_gms_own_is_not_taken_for_a_key() {
    assert_eq!(
        notice(&mut Game::new(), "choices.size = { max = 2 }"),
        ["Choices › Size is new: Max: 2"]
    );
}

#[test]
fn b4_a_switch_reads_the_same_in_the_notice_and_in_the_list() {
    let mut game = Game::new();
    game.rules("dice.limits = true");
    let change = game.rules_view.clone().unwrap().change.unwrap();
    assert_eq!(change.changes, ["Dice › Limits cap hits: was no, now yes"]);
    let page = crate::rules_versions::page(&mut game, None);
    let mut lines = page.subjects.iter().flat_map(|subject| &subject.lines);
    let fact = &lines.find(|line| line.key == "dice.limits").unwrap().facts[0];
    assert_eq!(
        (fact.built_in.as_deref(), fact.value.as_str()),
        (Some("no"), "yes")
    );
}

#[test]
fn b6_a_change_to_a_pursuit_names_its_pursuers() {
    let mut game = Game::on("swade");
    for (name, hunted) in [("Ares", false), ("Lone Star", true)] {
        game.gm(json!({ "type": "pursuer-add", "name": name, "die": 8, "hunted": hunted, "skip_foreshadowing": true }));
    }
    game.rules("hunted.heat.wild_die = 6");
    let change = game.rules_view.clone().unwrap().change.unwrap();
    assert_eq!(change.effects, ["1 pursuer plays by other rules: Ares."]);
}
