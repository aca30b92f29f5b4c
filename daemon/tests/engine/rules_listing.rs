//! The House rules window lists the rules in force, and keeps the GM's secrets from players.

use crate::harness::*;
use heatsink_rules::compare::differences;
use heatsink_rules::{DEFAULTS, Rulebook};

fn page(game: &mut Game, from: &Sender) -> RulesPage {
    match game.ask(from, json!({ "type": "rules" })) {
        Outcome::Rules(page) => *page,
        other => panic!("no page: {other:?}"),
    }
}

fn lines(page: RulesPage) -> impl Iterator<Item = RulesLine> {
    page.subjects.into_iter().flat_map(|subject| subject.lines)
}

#[track_caller]
fn line(game: &mut Game, key: &str) -> RulesLine {
    let found = lines(page(game, &gm())).find(|line| line.key == key);
    found.unwrap_or_else(|| panic!("no line for {key}"))
}

#[track_caller]
fn press(game: &mut Game, key: &str, button: &str) {
    let label = Label::Key(format!("action.{button}"));
    let actions = line(game, key).actions;
    let action = actions.iter().find(|action| action.label == label);
    let form = game.form(&gm(), action.expect(button).command.clone());
    assert_eq!(form.refusal, None, "{button} of {key}");
    game.gm(form.command);
}

fn playing(text: &str) -> Game {
    let mut game = Game::new();
    std::fs::write(game.folder.path().join("house-rules.toml"), text).unwrap();
    game.gm(json!({ "type": "rules-edit", "text": text, "was": text }));
    game
}

const HOUSE: &str = r#"format = 1
zones = { aaa = 5, Docks = 1, B.enabled = false }
dice.limits = true
triggers.dangerous-driving = { heat = "2 + zone", note = "Sirens." }
sinks.lifestyle.enabled = false
tracks.alert = { label = "Alert", size = 6 }
"#;

#[test]
fn each_line_says_how_it_differs_from_the_built_in_rules() {
    let mut game = playing(HOUSE);
    let differing: Vec<_> = lines(page(&mut game, &gm()))
        .filter(|line| line.standing != Standing::BuiltIn && !line.key.starts_with("systems"))
        .map(|line| format!("{} {:?}", line.key, line.standing))
        .collect();
    assert_eq!(
        differing,
        [
            "zones.B Off",
            "zones.AAA Changed",
            "zones.Docks Added",
            "triggers.dangerous-driving Changed",
            "sinks.lifestyle Off",
            "remedies.lifestyle-cleanup Off",
            "dice.limits Changed",
            "tracks.alert Added",
        ]
    );
    let driving = line(&mut game, "triggers.dangerous-driving");
    assert_eq!(driving.title, "Dangerous driving");
    assert_eq!(
        json!(driving.facts[1]),
        json!({ "name": "Heat gained", "value": "2 + zone", "built_in": "0 + zone" })
    );
    assert_eq!(line(&mut game, "remedies.lifestyle-cleanup").actions, []);
}

#[test]
fn the_buttons_lead_back_to_the_built_in_rules() {
    let mut game = playing(HOUSE);
    press(&mut game, "zones.B", "rules-on");
    press(&mut game, "zones.AAA", "rules-put-back");
    press(&mut game, "zones.Docks", "rules-delete");
    press(&mut game, "dice.limits", "rules-put-back");
    press(&mut game, "triggers.dangerous-driving", "rules-put-back");
    press(&mut game, "sinks.lifestyle", "rules-on");
    press(&mut game, "tracks.alert", "rules-off");
    assert_eq!(line(&mut game, "tracks.alert").standing, Standing::Off);
    press(&mut game, "tracks.alert", "rules-on");
    assert_eq!(line(&mut game, "tracks.alert").standing, Standing::Added);
    press(&mut game, "tracks.alert", "rules-delete");
    let file = Rulebook::open(&game.folder.path().join("house-rules.toml")).unwrap();
    assert_eq!(differences(&Rulebook::built_in(), &file), [""; 0]);
}

#[test]
fn switching_off_and_on_leaves_the_file_as_it_was() {
    let mut game = playing(DEFAULTS);
    for key in [
        "zones.AAA",
        "triggers.sin-broadcast",
        "sinks.contact",
        "hunted.tiers.d4",
    ] {
        press(&mut game, key, "rules-off");
        assert_eq!(line(&mut game, key).standing, Standing::Off);
        press(&mut game, key, "rules-on");
    }
    let file = std::fs::read_to_string(game.folder.path().join("house-rules.toml"));
    assert_eq!(file.unwrap(), DEFAULTS);
}

#[test]
fn a_value_of_the_gms_own_is_still_there_after_being_switched_off() {
    let text = "format = 1\n[zones]\nAAA = 5 # Ours\nDocks = 1\n[stats]\nluck = \"Luck\"\n";
    let mut game = playing(text);
    for key in ["zones.AAA", "zones.Docks", "stats.luck"] {
        press(&mut game, key, "rules-off");
        assert_eq!(line(&mut game, key).standing, Standing::Off);
        press(&mut game, key, "rules-on");
        assert_eq!(game.engine().rules().text, text);
    }
}

#[test]
fn subjects_that_the_world_does_not_play_stand_aside() {
    let mut game = Game::on("swade");
    let subjects = page(&mut game, &gm()).subjects;
    assert_eq!(subjects[0].key, "hunted");
    assert_eq!(subjects.last().unwrap().key, "systems");
    assert!(
        subjects
            .iter()
            .any(|subject| subject.key == "zones" && subject.aside)
    );
    let for_players = page(&mut game, &player("Ada")).subjects;
    let keys: Vec<_> = for_players.iter().map(|subject| &subject.key).collect();
    assert_eq!(
        keys,
        ["hunted", "hunted.actions", "hunted.tiers", "visibility"]
    );
}

#[test]
fn players_read_the_same_page_whatever_the_secrets() {
    let secrets = r#"
tracks.mole = { secret = true }
tracks.grudge = { of = "enemy" }
tracks.shelved = { secret = true, enabled = false }
when.dig = { on = "run-end", add = { mole = "1" }, draw = "plots" }
when.whisper = { on = "button", inputs = { who = "traitors" }, tell_gm = "The fixer talks." }
tables.plots = { roll = "1d6", results = [{ tell_gm = "An ambush." }] }
choices.traitors = { Fixer = 1 }
hunted.actions.recovery.success.tell_gm = "The doctor talks."
"#;
    let read = |text: &str, from: &Sender| {
        let mut game = playing(text);
        game.gm(json!({ "type": "rule-sets-choose", "sets": "both" }));
        page(&mut game, from)
    };
    let with_secrets = format!("{HOUSE}{secrets}");
    let seen = read(&with_secrets, &player("Ada"));
    assert_eq!(seen, read(HOUSE, &player("Ada")));
    assert!(seen.recipes.is_empty() && seen.versions.is_empty() && seen.file.is_none());
    let seen = json!(seen).to_string();
    assert!(seen.contains("Alert") && !seen.contains("command"));
    let for_the_gm = json!(read(&with_secrets, &gm()).subjects).to_string();
    for secret in [
        "Mole",
        "Shelved",
        "An ambush",
        "The fixer talks",
        "The doctor talks",
    ] {
        assert!(for_the_gm.contains(secret), "{secret}");
    }
}

#[test]
fn a_formula_that_names_a_secret_track_is_kept_from_players() {
    let mut game = playing(
        r#"format = 1
tracks.mole = { secret = true }
triggers.dangerous-driving.heat = "zone + mole"
conditions.watched = { if = "mole > 2" }
"#,
    );
    let seen = json!(page(&mut game, &player("Ada"))).to_string();
    assert!(seen.contains("the GM's secret") && !seen.contains("Watched"));
    assert!(!seen.to_lowercase().contains("mole"));
}

#[test]
fn a_zone_that_the_file_spells_in_two_ways_can_be_switched_off() {
    let mut game = playing("format = 1\n[zones]\nAAA = 3\naaa = 5\n");
    press(&mut game, "zones.AAA", "rules-off");
    assert!(!game.engine().rules().zones.contains_key("AAA"));
}
