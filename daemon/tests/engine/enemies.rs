//! Enemies: their dossiers, and the GM's warnings.

use crate::harness::*;
use heatsink_game::Table;
use heatsink_game::campaign::enemies;
use heatsink_game::state::State;
use heatsink_rules::Rulebook;

const BO_SIN: &str = "Bo/sin/sin";

fn dossiers(game: &Game) -> &[EnemyView] {
    &game.table.as_ref().unwrap().enemies
}

fn names(game: &Game) -> Vec<&str> {
    dossiers(game)
        .iter()
        .map(|enemy| enemy.name.as_str())
        .collect()
}

#[track_caller]
fn dossier(game: &Game, name: &str) -> EnemyView {
    let found = dossiers(game).iter().find(|enemy| enemy.name == name);
    found.unwrap().clone()
}

fn known(game: &Game, name: &str) -> Vec<String> {
    let knows = dossier(game, name).knows;
    knows.iter().map(|known| known.sink.to_string()).collect()
}

fn add(game: &mut Game, name: &str) -> EnemyId {
    game.gm(json!({ "type": "enemy-add", "name": name }));
    dossier(game, name).id
}

fn burn(game: &mut Game, sink: &str, enemy: &str) {
    game.set_heat(sink, 9);
    game.gm(json!({ "type": "sink-compromise", "sink": sink, "enemy": enemy }));
}

fn start_run_against(game: &mut Game, enemy: &str) -> Vec<Entry> {
    game.gm(json!({ "type": "run-start", "crew": CREW, "zone": "A", "opposition": enemy }))
}

fn trigger(key: &str) -> Value {
    json!({ "type": "trigger-record", "trigger": key, "runners": ["Ada"] })
}

fn both_rule_sets() -> Game {
    let mut game = Game::new();
    game.gm(json!({ "type": "rule-sets-choose", "sets": "both" }));
    game
}

#[test]
fn names_that_differ_in_case_or_spacing_are_one_enemy() {
    let mut game = both_rule_sets();
    burn(&mut game, SIN, " Lone  Star");
    burn(&mut game, HOME, "lonestar");
    game.gm(json!({ "type": "pursuer-add", "name": "LONE STAR", "die": 8 }));
    assert_eq!(names(&game), ["Lone Star"]);
    assert_eq!(known(&game, "Lone Star"), [HOME, SIN]);
    assert_eq!(dossier(&game, "Lone Star").pursuits.len(), 1);
    game.refuses(
        json!({ "type": "enemy-add", "name": "lone star" }),
        "already an enemy",
    );
    game.refuses(
        json!({ "type": "enemy-add", "name": " " }),
        "Type the enemy's name",
    );
}

#[test]
fn the_gm_is_warned_when_a_known_sin_is_broadcast_against_that_enemy() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    let broadcast = json!({ "type": "sink-broadcast", "sink": SIN });
    start_run_against(&mut game, "Renraku");
    assert!(!mentions(&game.gm(broadcast.clone()), "knows"));
    assert!(!game.waits_for("knows"));
    game.gm(json!({ "type": "run-end" }));

    let ares = dossier(&game, "Ares").id;
    start_run_against(&mut game, ares.as_str());
    let preview = game.form(&gm(), broadcast.clone()).preview;
    assert!(mentions(&preview, "Ares already knows"));
    let for_ada = json!([
        game.form(&player("Ada"), broadcast.clone()),
        game.ada(broadcast)
    ]);
    assert!(!for_ada.to_string().contains("Ares"));
    assert!(game.waits_for("which is being broadcast"));
}

#[test]
fn the_gm_is_warned_of_a_known_sink_however_it_is_used() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    burn(&mut game, HOME, "Ares");
    game.play(HOME);
    assert!(mentions(
        &start_run_against(&mut game, "Ares"),
        "Ares already knows"
    ));
    assert!(game.waits_for("which is in play"));

    let rules = Rulebook::built_in();
    let (key, _) = rules
        .triggers
        .iter()
        .find(|(_, rule)| rule.broadcast)
        .unwrap();
    let mut scan = trigger(key);
    assert!(mentions(
        &game.form(&gm(), scan.clone()).preview,
        "Ares already knows"
    ));
    for other in ["Renraku", ""] {
        scan["seen_by"] = other.into();
        assert!(!mentions(&game.form(&gm(), scan.clone()).preview, "knows"));
    }
    let play = json!({ "type": "sink-play", "sink": SIN, "play": true });
    assert!(mentions(&game.gm(play), "Ares already knows"));
}

#[test]
fn records_on_file_warns_unless_that_enemy_holds_them() {
    let mut game = Game::new();
    let renraku = add(&mut game, "Renraku Computer Systems");
    game.edit("Ada", |sheet| {
        sheet.qualities = vec!["Records on File (Renraku)".into()]
    });
    assert_eq!(dossier(&game, "Renraku Computer Systems").records, ["Ada"]);
    game.gm(json!({ "type": "enemy-edit", "id": renraku, "name": "Red Samurai" }));
    start_run_against(&mut game, "Red Samurai");
    assert!(!mentions(
        &game.gm(trigger("records-on-file")),
        "does not hold"
    ));
    assert!(!game.waits_for("does not hold"));

    game.gm(json!({ "type": "run-edit", "opposition": "Ares" }));
    assert!(dossier(&game, "Ares").records.is_empty());
    assert!(mentions(
        &game.gm(trigger("records-on-file")),
        "Ares does not hold Ada's records"
    ));
    let void = game.waiting()[0].actions[0].command.clone();
    game.gm(void);
    assert_eq!(game.pending("Ada"), 1);
    assert!(!game.waits_for("does not hold"));
}

#[test]
fn a_dossier_lists_the_latest_twenty_triggers_that_it_saw() {
    let mut game = Game::new();
    start_run_against(&mut game, "Ares");
    for heat in 1..=21 {
        let mut call = trigger("because");
        call["inputs"] = json!({ "heat": heat });
        game.gm(call);
    }
    let seen = dossier(&game, "Ares").seen;
    assert_eq!(seen.len(), 20);
    assert_eq!(seen[0], "Ada, on day 0: The GM's call, 21 Heat");
}

#[test]
fn one_form_names_who_learned_of_a_runs_compromises() {
    let mut game = Game::new();
    game.reach_split([20, 20, 0], 0);
    game.gm(json!({ "type": "run-edit", "opposition": "Ares" }));
    for sink in [SIN, HOME, BO_SIN] {
        game.play(sink);
    }
    game.apply();
    assert!(known(&game, "Ares").is_empty());
    assert!(game.waits_for("3 compromises have no enemy"));
    let one = game.form(
        &gm(),
        json!({ "type": "compromise-name", "sink": SIN, "index": 0 }),
    );
    assert_eq!(one.command["enemy"], "Ares");

    let each = json!({ HOME: { "0": "Renraku" } });
    let form = game.form(&gm(), json!({ "type": "compromises-name", "each": each }));
    assert_eq!(option_words(field_at(&form, &["enemy"])), ["Ares"]);
    game.gm(form.command);
    assert_eq!(known(&game, "Ares"), [SIN, BO_SIN]);
    assert_eq!(known(&game, "Renraku"), [HOME]);
    assert!(!game.waits_for("compromise"));
}

#[test]
fn a_rename_reaches_its_compromises_and_leaves_the_name_that_players_know() {
    let mut game = both_rule_sets();
    burn(&mut game, SIN, "Mr Johnson");
    let id = dossier(&game, "Mr Johnson").id;
    let pursue = &dossier(&game, "Mr Johnson").actions[1];
    let form = game.form(&gm(), pursue.command.clone());
    game.gm(form.command);
    game.gm(json!({ "type": "enemy-edit", "id": id, "name": "Ares", "notes": "Wants it back." }));
    let ares = dossier(&game, "Ares");
    assert_eq!(names(&game), ["Ares"]);
    assert_eq!(ares.id, id);
    assert_eq!(ares.notes, "Wants it back.");
    assert_eq!(ares.pursuits.len(), 1);
    assert_eq!(game.sink(SIN).compromises[0].enemy.as_deref(), Some("Ares"));
    assert_eq!(
        game.mirrors["Ada"].pursuers[0].name.as_deref(),
        Some("Mr Johnson")
    );

    let namesake = add(&mut game, "Mr Johnson");
    assert_ne!(namesake, id);
    game.refuses(
        json!({ "type": "enemy-edit", "id": namesake, "name": "ares" }),
        "merge the two",
    );
}

#[test]
fn a_merge_hands_everything_over_and_can_be_undone() {
    let mut game = both_rule_sets();
    game.gm(json!({ "type": "enemy-add", "name": "Ares", "notes": "One." }));
    game.gm(json!({ "type": "enemy-add", "name": "Knight Errant", "notes": "Two." }));
    burn(&mut game, SIN, "Knight Errant");
    game.gm(json!({ "type": "pursuer-add", "name": "Knight Errant", "die": 8 }));
    start_run_against(&mut game, "Knight Errant");
    game.gm(trigger("dangerous-driving"));
    let before = dossiers(&game).to_vec();
    let gone = &before[1].id;
    game.refuses(
        json!({ "type": "enemy-merge", "id": gone, "into": gone }),
        "itself",
    );
    game.gm(json!({ "type": "enemy-merge", "id": gone, "into": before[0].id }));
    let ares = dossier(&game, "Ares");
    assert_eq!(names(&game), ["Ares"]);
    assert_eq!(known(&game, "Ares"), [SIN]);
    assert_eq!(ares.notes, "One.\n\nTwo.");
    assert_eq!(
        (ares.opposition, ares.seen.len(), ares.pursuits.len()),
        (true, 1, 1)
    );
    game.refuses(
        json!({ "type": "run-edit", "opposition": gone }),
        "no longer on record",
    );
    game.gm(json!({ "type": "undo" }));
    assert_eq!(dossiers(&game), before);
}

#[test]
fn an_archived_enemy_returns_with_its_dossier_when_it_is_named() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    let archive = json!({ "type": "enemy-archive", "id": dossier(&game, "Ares").id });
    game.gm(archive.clone());
    assert!(names(&game).is_empty());
    assert!(mentions(
        &start_run_against(&mut game, "ares"),
        "back from the archive"
    ));
    assert_eq!(known(&game, "Ares"), [SIN]);
    game.refuses(archive, "opposition of this run");
}

#[test]
fn undoing_the_first_mention_of_an_enemy_leaves_the_later_ones() {
    let mut game = Game::new();
    burn(&mut game, SIN, "Ares");
    let first = game.history(&gm(), json!({}))[0].id.clone();
    burn(&mut game, BO_SIN, "Ares");
    game.gm(json!({ "type": "undo", "action": first }));
    assert_eq!(known(&game, "Ares"), [BO_SIN]);
}

/// Plays a command on a state that no command could have made.
fn play_on(state: &mut State, command: Value) -> Vec<Entry> {
    let facts = Game::new().world().facts.clone();
    let rules = Rulebook::built_in();
    let table = Table::new(state, &facts, &rules);
    let command = heatsink_game::read_command(&command).unwrap();
    let dice = &mut heatsink_rules::dice::Blanks::default();
    let decision =
        heatsink_game::decide(&table, &gm(), &command, dice, &Budget::for_a_request()).unwrap();
    assert!(decision.changes.iter().all(|change| state.apply(change)));
    decision.entries
}

fn listed(state: &State) -> Vec<(EnemyId, String)> {
    enemies::listed(&Table::new(
        state,
        &Default::default(),
        &Rulebook::built_in(),
    ))
}

#[test]
fn names_stored_before_there_were_enemies_are_enemies() {
    let stored = json!({
        "sinks": { SIN: { "compromises": [{ "day": 0, "enemy": "Ares" }, { "day": 1, "enemy": "Renraku" }] } },
        "pursuers": { "p": { "name": "ARES", "die": 8 } },
    });
    let mut state: State = serde_json::from_value(stored).unwrap();
    let [ares, renraku] = listed(&state).try_into().unwrap();
    assert_eq!([&ares.1, &renraku.1], ["Ares", "Renraku"]);
    play_on(
        &mut state,
        json!({ "type": "enemy-edit", "id": ares.0, "name": "Aztechnology" }),
    );
    assert_eq!(
        listed(&state),
        [(ares.0, "Aztechnology".to_owned()), renraku]
    );
}

#[test]
fn a_merge_keeps_the_higher_of_each_track_and_says_so() {
    let stored = json!({ "enemies": {
        "a": { "name": "Ares" }, "k": { "name": "Knight Errant" } },
        "tracks": { "enemy/a/clock": 4, "enemy/a/grudge": 1, "enemy/k/clock": 2, "enemy/k/grudge": 3, "enemy/k/leads": 1 } });
    let mut state: State = serde_json::from_value(stored).unwrap();
    let entries = play_on(
        &mut state,
        json!({ "type": "enemy-merge", "id": "k", "into": "a" }),
    );
    assert!(mentions(&entries, "keeps the higher"));
    assert_eq!(
        json!(state.tracks),
        json!({ "enemy/a/clock": 4, "enemy/a/grudge": 3, "enemy/a/leads": 1 })
    );
}

#[test]
fn players_get_nothing_of_enemies_and_cannot_ask() {
    let mut game = both_rule_sets();
    let id = add(&mut game, "SECRET");
    burn(&mut game, SIN, "SECRET");
    start_run_against(&mut game, "SECRET");
    game.gm(trigger("records-on-file"));
    game.ada(json!({ "type": "sink-broadcast", "sink": SIN }));
    game.gm(json!({ "type": "enemy-edit", "id": id, "notes": "SECRET" }));
    game.gm(json!({ "type": "undo" }));
    game.gm(json!({ "type": "redo" }));
    let history = game.history(&player("Ada"), json!({ "runner": "Ada" }));
    let all = json!([game.mirrors, game.chat, game.broadcast, history]).to_string();
    assert!(!all.contains("SECRET") && !all.contains(id.as_str()));
    for kind in [
        "enemy-add",
        "enemy-edit",
        "enemy-merge",
        "enemy-archive",
        "compromises-name",
        "run-edit",
    ] {
        let ask = json!({ "type": "form", "command": { "type": kind } });
        let outcome = game.ask(&player("Ada"), ask);
        assert!(
            matches!(
                outcome,
                Outcome::Refused(Refusal {
                    code: Code::Forbidden,
                    ..
                })
            ),
            "{kind}"
        );
    }
}

#[test]
fn a_merge_keeps_the_higher_value_of_a_track_that_is_below_zero() {
    let mut game = Game::new();
    game.rules("[tracks.mood]\nof = 'enemy'\nmin = -5");
    let [ares, aztech] = ["Ares", "Aztech"].map(|name| add(&mut game, name));
    game.gm(json!({ "type": "track-set", "track": "mood", "owner": ares, "value": -3 }));
    game.gm(json!({ "type": "enemy-merge", "id": aztech, "into": ares }));
    assert_eq!(dossier(&game, "Ares").tracks[0].value, 0);
}
