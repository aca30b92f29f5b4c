//! The forms that change one entry of the rules.

use crate::harness::*;
use heatsink::engine::Input;
use heatsink_rules::{DEFAULTS, Rulebook, recipes};
use std::fs;

/// A form as the module holds it: the command that opened it, the edits, and what it was told to keep.
pub struct Open {
    draft: Value,
    pub form: Form,
}

impl Open {
    pub fn new(game: &mut Game, key: &str) -> Self {
        let draft = json!({ "type": "rules-entry", "key": key });
        let form = game.form(&gm(), draft.clone());
        Self { draft, form }
    }

    pub fn enter(&mut self, game: &mut Game, id: &str, value: impl Into<Value>) {
        if !self.has(id) && self.has("more") {
            self.press(game, "more");
        }
        let path = self.field(id).path.clone();
        self.draft[&path[0]][&path[1]] = value.into();
        self.refresh(game);
    }

    pub fn press(&mut self, game: &mut Game, id: &str) {
        if !self.has(id) && self.has("more") {
            self.enter(game, "more", true);
        }
        self.enter(game, id, self.field(id).value.clone());
    }

    fn refresh(&mut self, game: &mut Game) {
        for name in &self.form.keep {
            self.draft[name] = self.form.command[name].clone();
        }
        self.form = game.form(&gm(), self.draft.clone());
    }

    #[track_caller]
    pub fn field(&self, id: &str) -> &Field {
        field_at(&self.form, &["fields", id])
    }

    pub fn help(&self, id: &str) -> Help {
        self.field(id).help.clone().unwrap()
    }

    pub fn has(&self, id: &str) -> bool {
        let mut fields = self.form.fields.iter();
        fields.any(|field| field.path == ["fields", id])
    }

    #[track_caller]
    pub fn refuses(&self, because: &str) {
        let refusal = self.form.refusal.as_ref().unwrap();
        assert!(refusal.message.contains(because), "{refusal:?}");
        assert_eq!(self.form.expect, None);
    }

    #[track_caller]
    fn submission(&self) -> Value {
        assert_eq!(self.form.refusal, None);
        let Form {
            command, expect, ..
        } = &self.form;
        let draft = json!({ "command": self.draft });
        json!({ "type": "command", "command": command, "expect": expect, "draft": draft })
    }

    #[track_caller]
    pub fn save(&self, game: &mut Game) {
        assert_done(game.ask(&gm(), self.submission()));
    }
}

#[track_caller]
fn assert_done(outcome: Outcome) {
    assert!(matches!(outcome, Outcome::Done { .. }), "{outcome:?}");
}

fn file(game: &Game) -> String {
    fs::read_to_string(game.folder.path().join("house-rules.toml")).unwrap()
}

/// As an editor would, before the daemon has noticed.
fn write(game: &Game, text: &str) {
    fs::write(game.folder.path().join("house-rules.toml"), text).unwrap();
}

fn game_with(text: &str) -> Game {
    let mut game = Game::new();
    write(&game, text);
    game.input(Input::Rules(Box::new(Rulebook::parse(text))));
    game.pump();
    game
}

#[test]
fn a_change_is_previewed_and_touches_its_own_value_alone() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "sinks.sin");
    open.enter(game, "capacity", "rating + 1");
    assert!(mentions(&open.form.preview, "was rating, now rating + 1"));
    assert!(mentions(&open.form.preview, "different capacities"));
    assert_eq!(file(game), DEFAULTS);
    open.save(game);
    let changed = DEFAULTS.replace("capacity = \"rating\"", "capacity = \"rating + 1\"");
    assert_eq!(file(game), changed);
}

#[test]
fn the_preview_names_the_one_roll_that_is_removed_or_renamed() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "remedies.lifestyle-cleanup");
    open.enter(game, "rolls.3.label", "Lie doggo");
    assert!(mentions(&open.form.preview, "and gains “Lie doggo”"));
    let mut open = Open::new(game, "remedies.lifestyle-cleanup");
    open.press(game, "rolls.2.removed");
    assert!(mentions(
        &open.form.preview,
        "Rolls: loses “Logic + Hacking”"
    ));
    assert!(!mentions(&open.form.preview, "etiquette"));
}

#[test]
fn an_editors_save_is_kept_and_the_same_key_is_replaced_only_when_asked() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "remedies.contact-aid");
    open.enter(game, "days", 3);
    let outside = DEFAULTS.replace("Help them out", "Lend a hand");
    write(game, &outside);
    open.refresh(game);
    assert_eq!(open.field("label").value, "Lend a hand");
    let unaware = open.submission();

    write(game, &outside.replacen("days = 7", "days = 9", 1));
    let Outcome::Refused(refusal) = game.ask(&gm(), unaware) else {
        panic!("the editor's value was overridden")
    };
    assert_eq!(refusal.code, Code::Stale);
    open.refresh(game);
    open.refuses("remedies.contact-aid.days is now 9");
    open.draft["replace"] = true.into();
    open.refresh(game);
    open.save(game);
    assert_eq!(file(game), outside.replacen("days = 7", "days = 3", 1));
}

#[test]
fn a_new_trigger_takes_its_key_from_its_name_and_keeps_what_was_typed() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "triggers");
    assert_eq!(open.form.refusal, None);
    open.enter(game, "label", "?");
    open.refuses("Give the trigger a name");
    open.enter(game, "label", "Dangerous Driving");
    open.refuses("of this name already");
    open.enter(game, "label", "Gunfire, “loud”");
    open.refuses("Fill in “Heat gained”");
    let hint = "\"\"\"\n[zones]\nAAA = 9 # ' \\ }";
    open.enter(game, "hint", hint);
    for (row, name, kind) in [(0, "Shots fired", "number"), (1, "id", "sin")] {
        open.press(game, "inputs.rows");
        open.enter(game, &format!("inputs.{row}.name"), name);
        open.enter(game, &format!("inputs.{row}"), kind);
    }
    open.enter(game, "heat", "shots_fired");
    open.save(game);
    let rules = game.engine().rules();
    let trigger = &rules.triggers["gunfire-loud"];
    assert_eq!(trigger.hint, hint);
    assert!(trigger.inputs.keys().eq(["shots_fired", "id"]));
    assert_eq!(rules.zones["AAA"], 2);
}

/// Each field is typed in turn, and every formula's field must then list its names.
fn add(game: &mut Game, collection: &str, fields: Value) -> Open {
    let mut open = Open::new(game, collection);
    for pair in fields.as_array().unwrap() {
        open.enter(game, pair[0].as_str().unwrap(), pair[1].clone());
    }
    for field in &open.form.fields {
        let names = field.help.as_ref().map_or(0, |help| help.names.len());
        assert!(field.control != Control::Formula || names > 0, "{field:?}");
    }
    open.save(game);
    open
}

#[test]
fn a_new_sink_and_its_remedy_are_on_the_heat_tabs_at_once() {
    let game = &mut game_with(DEFAULTS);
    let fields = json!([
        ["label", "Face"],
        ["innate", true],
        ["capacity", "charisma + 1"]
    ]);
    let open = add(game, "sinks", fields);
    assert!(open.help("capacity").gives.contains("5 for Ada"));
    assert!(mentions(&open.form.preview, "3 sinks are new"));
    game.set_heat("Ada/face", 3);

    let fields = json!([
        ["label", "Surgery"],
        ["sink", "face"],
        ["days", 2],
        ["removes", "heat"]
    ]);
    let open = add(game, "remedies", fields);
    assert!(open.help("removes").gives.contains("3 for Ada"));
    assert!(mentions(
        &open.form.preview,
        "1 sink has different remedies"
    ));
    game.open_downtime(7);
    game.gm(json!({ "type": "remedy-work", "sink": "Ada/face", "remedy": "surgery", "days": 2 }));
    assert_eq!(game.heat("Ada/face"), 0);
}

#[test]
fn a_new_track_can_be_used_by_a_new_condition() {
    let game = &mut game_with(DEFAULTS);
    let fields = json!([["label", "Wanted level"], ["of", "runner"], ["size", 5]]);
    let open = add(game, "tracks", fields);
    assert_eq!(open.help("label").hint, "Formulas call it wanted_level.");
    game.gm(json!({ "type": "track-set", "track": "wanted_level", "owner": "Ada", "value": 3 }));

    let fields = json!([["label", "Jumpy"], ["if", "wanted_level > 2"], ["dice", -1]]);
    let open = add(game, "conditions", fields);
    assert!(
        open.help("if")
            .gives
            .starts_with("It gives 1 for Ada, 0 for")
    );
    assert!(mentions(
        &open.form.preview,
        "The Heat tab changes for Ada."
    ));
    assert_eq!(game.views["Ada"].conditions[0].label, "Jumpy");
}

#[test]
fn a_blank_form_lists_the_names_of_its_formulas() {
    let game = &mut game_with(DEFAULTS);
    for (collection, id, name) in [
        ("triggers", "heat", "notoriety"),
        ("sinks", "capacity", "notoriety"),
        ("sinks", "risk_dice", "capacity"),
        ("remedies", "removes", "heat"),
        ("conditions", "if", "notoriety"),
        ("tables", "roll", "day"),
        ("when", "if", "day"),
    ] {
        let mut open = Open::new(game, collection);
        open.enter(game, id, "");
        let names = open.help(id).names;
        let is_listed = names.iter().any(|listed| listed.value == name);
        assert!(is_listed, "{collection} {id}: {names:?}");
    }
}

#[test]
fn quotes_and_brackets_stay_in_a_label_and_cannot_be_a_key() {
    let game = &mut game_with(DEFAULTS);
    let typed = r#"Dock "9".x] = 1 # '"#;
    let mut open = Open::new(game, "zones");
    open.enter(game, "name", typed);
    open.enter(game, "value", 3);
    open.refuses("letters, digits, spaces");
    add(game, "tracks", json!([["label", typed]]));
    assert_eq!(game.engine().rules().tracks["dock_9_x_1"].label, typed);
}

#[test]
fn a_field_that_a_program_gets_wrong_is_refused_and_not_passed_over() {
    let game = &mut game_with(DEFAULTS);
    let entry =
        |fields| json!({ "type": "rules-entry", "key": "triggers.runner-name", "fields": fields });
    for (fields, because) in [
        (json!({ "haet": "1" }), "no field haet"),
        (json!({ "inputs": { "n": "number" } }), "no field inputs"),
        (json!({ "inputs.n": "number" }), "no field inputs.n"),
        (json!({ "inputs.400": "number" }), "no field inputs.400"),
        (json!({ "broadcast": "yes" }), "takes true or false"),
        (json!({ "hint": ["a"] }), "takes a text"),
    ] {
        game.refuses(entry(fields), because);
    }
    assert_eq!(file(game), DEFAULTS);
    game.gm(entry(json!({ "inputs.0.name": "n", "inputs.0": "number" })));
    let trigger = &game.engine().rules().triggers["runner-name"];
    assert!(trigger.inputs.keys().eq(["n"]));
}

#[test]
fn the_form_names_the_worlds_that_share_the_file_and_none_of_their_runners() {
    let game = &mut game_with(DEFAULTS);
    let code = game.new_code();
    let world = json!({ "id": "other", "foundry_id": "berlin", "title": "Berlin", "system": "shadowrun5e" });
    let hello = json!({ "world": world, "code": code, "token": null });
    let berlin = game.open("https://foundry.test", hello);
    let sheets = json!({ "type": "sheets", "sheets": [sheet("Uwe")], "present": ["Uwe"] });
    game.input(frame(berlin.id, sheets.to_string()));
    let mut command = json!({ "type": "rules-entry", "key": "sinks.sin", "all_worlds": true });
    let shared = "The rules file is shared, so this also goes for Berlin.";
    assert_eq!(game.form(&gm(), command.clone()).notes, [shared]);
    command["fields"] = json!({ "capacity": "rating + 1" });
    let form = game.form(&gm(), command.clone());
    assert!(form.notes[1].starts_with("It affects runners in Berlin today."));
    assert!(!json!(form).to_string().contains("Uwe"));

    game.gm(json!({ "type": "rules-file", "own": true }));
    assert_eq!(game.form(&gm(), command).notes, [""; 0]);
}

#[test]
fn a_name_that_is_switched_off_is_not_taken_over() {
    let game = &mut game_with("format = 1\n[zones]\naaa.enabled = false\n");
    let mut open = Open::new(game, "zones");
    open.enter(game, "name", "AAA");
    open.enter(game, "value", 5);
    open.refuses("is switched off");
}

#[test]
fn a_formula_lists_its_names_and_shows_its_mistake_or_its_result() {
    let game = &mut game_with(DEFAULTS);
    game.set("notoriety", 3);
    let mut open = Open::new(game, "triggers.dangerous-driving");
    for (typed, mistake) in [("(1 + 2", "closing bracket"), ("notoreity", "Did you mean")] {
        open.enter(game, "heat", typed);
        let help = open.help("heat");
        assert!(help.mistake.contains(mistake), "{help:?}");
        assert!(help.names.iter().any(|name| name.value == "zone"));
        open.refuses(mistake);
    }
    open.enter(game, "heat", "notoriety + zone");
    let gives = open.help("heat").gives;
    assert!(
        gives.starts_with("With zone at 2, it gives 5 for Ada"),
        "{gives}"
    );
}

#[test]
fn a_when_rule_shows_the_keys_of_its_event_and_keeps_its_rows_in_order() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "when");
    open.enter(game, "label", "Payday");
    open.enter(game, "on", "days");
    open.enter(game, "every", 30);
    assert!(!open.has("trigger") && !open.has("inputs.rows"));
    open.enter(game, "on", "trigger");
    assert!(open.has("trigger") && !open.has("every"));
    for (row, name, formula) in [(0, "z", "amount"), (1, "gone", "1"), (2, "a", "z + 1")] {
        open.press(game, "let.rows");
        open.enter(game, &format!("let.{row}.name"), name);
        open.enter(game, &format!("let.{row}"), formula);
    }
    open.press(game, "let.1.removed");
    open.press(game, "add.rows");
    assert!(option_words(open.field("add.0.name")).contains(&"Nuyen"));
    open.enter(game, "add.0.name", "personal.heat");
    open.enter(game, "add.0", "a");
    open.save(game);
    let rule = &game.engine().rules().when["payday"];
    assert!(rule.r#let.keys().eq(["z", "a"]));
    assert_eq!(rule.every, None);

    let mut open = Open::new(game, "when.payday");
    open.enter(game, "let.0.name", "y");
    open.enter(game, "let.1", "y + 1");
    open.save(game);
    let rule = &game.engine().rules().when["payday"];
    assert!(rule.r#let.keys().eq(["y", "a"]));
}

#[test]
fn a_tables_results_keep_the_order_typed() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "tables");
    open.enter(game, "label", "Fallout");
    open.enter(game, "roll", "1d6");
    open.press(game, "results.rows");
    for (row, target) in ["nuyen", "notoriety"].into_iter().enumerate() {
        open.press(game, "results.0.add.rows");
        open.enter(game, &format!("results.0.add.{row}.name"), target);
        open.enter(game, &format!("results.0.add.{row}"), "1");
    }
    open.save(game);
    let row = &game.engine().rules().tables["fallout"].results[0];
    assert!(row.effects.add.keys().eq(["nuyen", "notoriety"]));
}

#[test]
fn what_is_emptied_or_removed_does_not_come_back_from_the_built_in_rules() {
    for text in [DEFAULTS, "format = 1\n"] {
        let game = &mut game_with(text);
        let mut open = Open::new(game, "triggers.dangerous-driving");
        open.press(game, "inputs.0.removed");
        open.enter(game, "heat", "1");
        open.save(game);
        let mut open = Open::new(game, "hunted.actions.favour");
        open.press(game, "critical.present");
        open.enter(game, "failure.amount", "");
        open.save(game);
        let mut open = Open::new(game, "systems.shadowrun5e");
        open.press(game, "stats.0.removed");
        open.save(game);
        let rules = game.engine().rules();
        assert!(
            !rules.systems["shadowrun5e"]
                .stats
                .contains_key("street_cred")
        );
        assert!(rules.triggers["dangerous-driving"].inputs.is_empty());
        let favour = &rules.hunted.actions["favour"];
        assert_eq!(favour.critical, None);
        assert_eq!(favour.failure.as_ref().unwrap().amount, None);
    }
}

#[test]
fn every_entry_of_every_recipe_opens_with_no_mistake_and_no_change() {
    for recipe in recipes::all() {
        let game = &mut game_with(DEFAULTS);
        game.gm(json!({ "type": "rules-add", "recipe": recipe.name, "replace": true }));
        for (section, entries) in recipe.data() {
            for name in entries.as_table().into_iter().flat_map(toml::Table::keys) {
                let is_off = entries[name].get("enabled").is_some();
                let key = format!("{section}.\"{name}\"");
                if is_off || key == "hunted.\"actions\"" {
                    continue;
                }
                let form = Open::new(game, &key).form;
                assert_eq!(form.refusal, None, "{key}");
                assert!(mentions(&form.preview, "Nothing changes."), "{key}");
            }
        }
    }
}

#[test]
fn an_edit_that_is_sent_again_is_done_once() {
    let game = &mut game_with(DEFAULTS);
    let mut open = Open::new(game, "zones");
    open.enter(game, "name", "Barrens");
    open.enter(game, "value", 3);
    assert_done(game.request("lost", &gm(), open.submission()));
    game.restart();
    assert_done(game.request("lost", &gm(), open.submission()));
    game.gm(json!({ "type": "rules-edit", "key": "zones.Barrens", "value": null }));
    assert_done(game.request("lost", &gm(), open.submission()));
    assert_eq!(file(game), DEFAULTS);
}

#[test]
fn players_can_neither_open_nor_send_an_edit() {
    let game = &mut game_with(DEFAULTS);
    for command in [
        json!({ "type": "rules-entry", "key": "zones.AAA" }),
        json!({ "type": "rules-entry", "key": "zones.AAA", "fields": { "value": 0 } }),
        json!({ "type": "rules-edit" }),
    ] {
        for ask in ["form", "command"] {
            let outcome = game.ask(&player("Ada"), json!({ "type": ask, "command": command }));
            assert!(matches!(outcome, Outcome::Refused(_)), "{outcome:?}");
        }
    }
    assert_eq!(file(game), DEFAULTS);
}

#[test]
fn the_whole_file_is_previewed_and_its_mistake_has_a_line() {
    let game = &mut game_with(DEFAULTS);
    let form = game.form(&gm(), json!({ "type": "rules-edit" }));
    assert_eq!(field_at(&form, &["text"]).value, DEFAULTS);
    let typed = |text: &str| json!({ "type": "rules-edit", "text": text, "was": DEFAULTS });
    let form = game.form(&gm(), typed(&DEFAULTS.replace("AAA = 2", "AAA = 3")));
    assert!(mentions(&form.preview, "was 2, now 3"));
    let form = game.form(&gm(), typed("format = 1\n[zones]\nAAA = high\n"));
    assert!(form.refusal.unwrap().message.contains("line 3"));
}
