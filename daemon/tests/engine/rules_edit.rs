//! Editing the rules file touches only what was changed, and loses nothing.

use crate::harness::*;
use heatsink_rules::compare::differences;
use heatsink_rules::edit::{Draft, Edit, EditError, Setting};
use heatsink_rules::{DEFAULTS, MAX_FILE_BYTES, Rulebook, recipes};
use std::{fs, path::PathBuf};

#[track_caller]
fn set(file: &str, key: &str, value: Value) -> String {
    let edit = Edit::Set { key, value: &value };
    edit.apply(file.as_bytes()).unwrap().text
}

fn add(file: &str, name: &str, replace: bool) -> Result<String, EditError> {
    let recipe = recipes::named(name).unwrap();
    let edited = Edit::Add { recipe, replace }.apply(file.as_bytes())?;
    Ok(edited.text)
}

fn file_of(game: &Game) -> PathBuf {
    game.folder.path().join("house-rules.toml")
}

fn set_aaa(heat: u32) -> Value {
    json!({ "type": "rules-edit", "key": "zones.AAA", "value": heat })
}

#[test]
fn an_edit_changes_its_own_bytes_alone() {
    for (before, key, value, after) in [
        (
            "[zones]\nA  =  1  # one\n",
            "zones.A",
            json!(2),
            "[zones]\nA  =  2  # one\n",
        ),
        (
            "[zones]\nA = 1\n\n# Dice\n[dice]",
            "zones.B",
            json!(2),
            "[zones]\nA = 1\nB = 2\n\n# Dice\n[dice]",
        ),
        (
            "[zones]\n# Why\nA = 1\nB = 1\n",
            "zones.A",
            Value::Null,
            "[zones]\n# Why\nB = 1\n",
        ),
        (
            "zones.A = 1\ndice.hit_on = 4\nzones.B = 1",
            "zones.C",
            json!(1),
            "zones.A = 1\ndice.hit_on = 4\nzones.B = 1\nzones.C = 1",
        ),
        (
            "zones = { A = 1 }\n",
            "zones.B",
            json!(2),
            "zones = { A = 1, B = 2 }\n",
        ),
        (
            "zones = { A = 1, B = 2 }\n",
            "zones.B",
            Value::Null,
            "zones = { A = 1 }\n",
        ),
        (
            "zones = {A=1,B=2}\n",
            "zones.A",
            Value::Null,
            "zones = {B=2}\n",
        ),
        ("zones = {}\n", "zones.A", json!(1), "zones = { A = 1 }\n"),
        (
            "zones = {\n  A = 1 # one\n}\n",
            "zones.B",
            json!(2),
            "zones = {\n  A = 1, # one\n  B = 2\n}\n",
        ),
        (
            "zones = {\n  A = 1, # one\n  B = 2\n}\n",
            "zones.B",
            Value::Null,
            "zones = {\n  A = 1 # one\n}\n",
        ),
        (
            "[zones]\nA = 1 # one\n",
            "zones.A.enabled",
            json!(false),
            "[zones]\nA = { was = 1, enabled = false } # one\n",
        ),
        (
            "[zones]\nA = 1 # one\nB = 1\n",
            "zones",
            json!({ "A": 1, "C": 3 }),
            "[zones]\nA = 1 # one\nC = 3\n",
        ),
        (
            "# End\n",
            "dice.limits",
            json!(true),
            "# End\n\n[dice]\nlimits = true\n",
        ),
        (
            "[triggers.a]\nheat = 1\n[dice]\n",
            "triggers.b",
            json!({ "heat": "2" }),
            "[triggers.a]\nheat = 1\n\n[triggers.b]\nheat = \"2\"\n[dice]\n",
        ),
        (
            "[triggers.a]\nheat = 1\n# Dice\n[dice]\n",
            "triggers.a",
            Value::Null,
            "# Dice\n[dice]\n",
        ),
        (
            "[[remedies.contact-aid.rolls]]\nattribute = 'logic'\nskill = 'con'\n",
            "remedies.contact-aid.rolls",
            json!([]),
            "\n[remedies.contact-aid]\nrolls = []\n",
        ),
    ] {
        let unix = |text: &str| format!("format = 1\n{text}");
        let windows = |text: &str| format!("\u{feff}{}", unix(text).replace('\n', "\r\n"));
        assert_eq!(set(&unix(before), key, value.clone()), unix(after));
        assert_eq!(set(&windows(before), key, value), windows(after));
    }
}

#[test]
fn what_is_typed_stays_a_value() {
    let typed = "\"\"\" ''' \\ }]\r\n[zones]\nAAA = 9 # \u{7f}\u{0}é";
    let file = set(DEFAULTS, "triggers.sin-name.hint", json!(typed));
    let data: toml::Table = file.parse().unwrap();
    assert_eq!(data["triggers"]["sin-name"]["hint"].as_str(), Some(typed));
    assert_eq!(file.lines().count(), DEFAULTS.lines().count());
}

#[track_caller]
fn several(file: &str, pairs: &[(&str, Value)]) -> String {
    let setting = |(key, value): &(&str, Value)| Setting {
        path: key.split('.').map(str::to_owned).collect(),
        value: value.clone(),
    };
    let settings: Vec<_> = pairs.iter().map(setting).collect();
    let edit = Edit::Several(&settings);
    edit.apply(file.as_bytes()).unwrap().text
}

#[test]
fn a_new_entry_is_a_section_in_the_order_given_and_its_keys_can_change_places() {
    let rule = "format = 1\n\n[when.pay]\non = \"button\"\nlet = { z = \"1\", a = \"z\" }\nsay = \"{a}\"\n";
    let added = several(
        "format = 1\n",
        &[
            ("when.pay.on", json!("button")),
            ("when.pay.let.z", json!("1")),
            ("when.pay.let.a", json!("z")),
            ("when.pay.say", json!("{a}")),
        ],
    );
    assert_eq!(added, rule);
    assert_eq!(
        set(rule, "when.pay.let", json!({ "a": "z", "z": "1" })),
        rule
    );
    let turned = several(
        rule,
        &[
            ("when.pay.let", Value::Null),
            ("when.pay.let.a", json!("1")),
            ("when.pay.let.z", json!("a")),
        ],
    );
    let expected = rule.replace("z = \"1\", a = \"z\"", "a = \"1\", z = \"a\"");
    assert_eq!(turned, expected);

    let beside = several(
        DEFAULTS,
        &[
            ("triggers.loud.label", json!("Loud")),
            ("triggers.loud.heat", json!("2")),
        ],
    );
    let section = "\n[triggers.loud]\nlabel = \"Loud\"\nheat = \"2\"\n\n[dice]\n";
    assert_eq!(beside, DEFAULTS.replace("\n[dice]\n", section));
}

#[test]
fn an_emptied_table_stays_only_where_it_says_something() {
    for (before, key, after) in [
        ("\n[dice]\nlimits = true\n", "dice.limits", ""),
        ("dice.limits = true # Mine\n", "dice.limits", "# Mine\n"),
        ("zones.A = { enabled = false }\n", "zones.A.enabled", ""),
        ("zones.A = false\n", "zones.A.enabled", ""),
        (
            "[hunted.actions.nap]\ndone = { text = 'Z' }\n",
            "hunted.actions.nap.done.text",
            "[hunted.actions.nap]\n",
        ),
        (
            "[triggers.failed-test]\nheat = 1\ninputs.n = 'number'\n",
            "triggers.failed-test.inputs.n",
            "[triggers.failed-test]\nheat = 1\ninputs = {}\n",
        ),
    ] {
        let file = |text: &str| format!("format = 1\n{text}");
        assert_eq!(set(&file(before), key, Value::Null), file(after));
    }
}

#[test]
fn an_entry_that_is_switched_off_and_on_gives_back_the_same_file() {
    let own = "format = 1\nzones = {AAA=3}\ntriggers.sin-name = {heat='1'}\n[hunted.tiers]\nd4 = 'Few' # Mine";
    for file in [DEFAULTS, "format = 1", "format = 1\r\n", own] {
        for entry in ["zones.AAA", "triggers.sin-name", "hunted.tiers.d4"] {
            let key = format!("{entry}.enabled");
            let off = set(file, &key, json!(false));
            assert_ne!(off, file);
            assert_eq!(set(&off, &key, Value::Null), file);
        }
    }
    let by_hand = set(own, "zones.AAA.enabled", json!(false)).replace("false", "true");
    let book = |text| Rulebook::parse(text).unwrap();
    assert_eq!(differences(&book(own), &book(&by_hand)), [""; 0]);
}

#[test]
fn every_recipe_goes_into_one_file_with_its_comments_and_only_once() {
    for start in [DEFAULTS, "format = 1"] {
        let mut file = start.to_owned();
        for recipe in recipes::all() {
            let alone = Rulebook::parse(&format!("format = 1\n{}", recipe.body)).unwrap();
            let added = Rulebook::parse(&add(start, recipe.name, false).unwrap()).unwrap();
            assert!(!differences(&Rulebook::built_in(), &alone).is_empty());
            assert_eq!(differences(&alone, &added), [""; 0], "{}", recipe.name);
            file = add(&file, recipe.name, false).unwrap();
        }
        for recipe in recipes::all() {
            assert_eq!(add(&file, recipe.name, false).unwrap(), file);
            assert!(file.contains(recipe.header));
            for (_, comment) in recipe.body.lines().filter_map(|line| line.split_once('#')) {
                assert!(file.contains(comment), "{comment}");
            }
        }
    }
}

#[test]
fn a_recipe_names_the_gms_own_value_and_replaces_it_only_when_told_to() {
    let file = set(DEFAULTS, "calendar.risk_every_days", json!(14));
    let refusal = add(&file, "monthly-risk", false).unwrap_err().to_string();
    assert!(refusal.contains("calendar.risk_every_days from 14 to 30"));
    let replaced = add(&file, "monthly-risk", true).unwrap();
    assert!(replaced.contains("risk_every_days = 30    # 0: one"));

    let off = "format = 1\ntriggers = { gunfire = { enabled = false } }";
    let refusal = add(off, "gunfire", false).unwrap_err().to_string();
    assert!(refusal.contains("triggers.gunfire.enabled from false to true"));
    let replaced = Rulebook::parse(&add(off, "gunfire", true).unwrap()).unwrap();
    assert!(replaced.triggers.contains_key("gunfire"));
}

#[test]
fn an_edit_is_saved_and_live_when_it_is_answered_and_keeps_an_outside_save() {
    let mut game = Game::new();
    let file = file_of(&game);
    fs::write(&file, "format = 1\n# Mine\nzones.B = 4\n").unwrap();
    game.gm(set_aaa(5));
    let saved = fs::read_to_string(&file).unwrap();
    assert_eq!(saved, "format = 1\n# Mine\nzones.B = 4\nzones.AAA = 5\n");
    assert_eq!(game.engine().rules().text, saved);
    // The outside save is a revision of its own.
    assert_eq!(game.rules_view.as_ref().unwrap().revision, 3);

    game.gm(json!({ "type": "rules-add", "recipe": "gunfire" }));
    assert!(game.engine().rules().triggers.contains_key("gunfire"));
    game.gm(json!({ "type": "rules-edit", "key": "triggers.gunfire", "value": null }));
    assert!(!game.engine().rules().triggers.contains_key("gunfire"));
}

#[test]
fn an_edit_for_all_worlds_reaches_the_others() {
    let mut game = Game::new();
    let code = game.new_code();
    let world = json!({ "id": "other", "foundry_id": "berlin", "title": "Berlin", "system": "shadowrun5e" });
    let hello = json!({ "world": world, "code": code, "token": null });
    let mut other = game.open("https://foundry.test", hello);
    game.gm(json!({ "type": "rules-edit", "key": "zones.AAA", "value": 5, "all_worlds": true }));
    let heard: String = std::iter::from_fn(|| other.inbox.try_recv().ok()).collect();
    assert!(heard.contains("was 2, now 5"), "{heard}");
}

#[test]
fn a_refused_edit_leaves_the_file_alone() {
    let mut game = Game::new();
    let file = file_of(&game);
    fs::write(&file, DEFAULTS).unwrap();
    let edit =
        |key: &str, value: Value| json!({ "type": "rules-edit", "key": key, "value": value });
    game.refuses(
        edit("sinks.sin.capacity", json!("ratng")),
        "Did you mean rating?",
    );
    game.refuses(edit("zones]\n[x", json!(1)), "Write it with dots");
    game.refuses(edit("", json!(1)), "Write it with dots");
    game.refuses(edit("hunted.steps.0", json!(1)), "is a list");
    game.refuses(edit("hunted.steps", json!([null])), "empty item");
    game.refuses(
        json!({ "type": "rules-edit", "key": "zones.A" }),
        "a key and its value",
    );
    game.refuses(
        json!({ "type": "rules-add", "recipe": "gunfir" }),
        "Did you mean gunfire?",
    );
    for command in [
        set_aaa(5),
        json!({ "type": "rules-add", "recipe": "gunfire" }),
    ] {
        let refusal = game.try_as(&player("Ada"), command).unwrap_err();
        assert_eq!(refusal.code, Code::Forbidden);
    }
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    game.refuses(set_aaa(5), "Make it writable");
    assert_eq!(fs::read_to_string(&file).unwrap(), DEFAULTS);
}

#[test]
fn the_whole_text_replaces_only_the_file_that_it_was_made_from() {
    let mut game = Game::new();
    let file = file_of(&game);
    let long = format!("format = 1\n#{}", "-".repeat(MAX_FILE_BYTES - 12));
    game.gm(json!({ "type": "rules-edit", "text": long }));
    assert_eq!(fs::read_to_string(&file).unwrap(), long);
    game.refuses(
        json!({ "type": "rules-edit", "text": long + "-" }),
        "256 KiB",
    );

    let replace = json!({ "type": "rules-edit", "text": "format = 1\n" });
    fs::write(&file, "format = 1\n# Mine").unwrap();
    game.refuses(replace.clone(), "saved from somewhere else");
    fs::write(&file, "format = 1\r\n[zones").unwrap();
    game.refuses(replace, "mistake in line 2");
    game.refuses(set_aaa(5), "Fix that in your editor");
    game.gm(json!({ "type": "rules-edit", "text": "format = 1\n", "was": "format = 1\n[zones" }));
    assert_eq!(fs::read_to_string(&file).unwrap(), "format = 1\r\n");
}

#[test]
fn a_save_between_reading_and_writing_is_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.toml");
    fs::write(&file, "format = 1").unwrap();
    let edit = Edit::Set {
        key: "zones.A",
        value: &json!(3),
    };
    let draft = Draft::new(&file, DEFAULTS, &edit).unwrap();
    fs::write(&file, "format = 1 # Mine").unwrap();
    assert!(matches!(draft.save(), Err(EditError::SavedMeanwhile)));
    assert_eq!(fs::read_to_string(&file).unwrap(), "format = 1 # Mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut game = Game::new();
    let target = game.folder.path().join("shared.toml");
    fs::write(&target, "format = 1\n").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o664)).unwrap();
    symlink("shared.toml", file_of(&game)).unwrap();
    game.gm(set_aaa(5));
    assert!(file_of(&game).is_symlink());
    assert!(fs::read_to_string(&target).unwrap().contains("AAA = 5"));
    let mode = fs::metadata(&target).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o664);
}

#[cfg(unix)]
#[test]
fn a_reader_that_has_the_file_open_never_finds_a_part_of_the_new_one() {
    let mut game = Game::new();
    fs::write(file_of(&game), "format = 1\n").unwrap();
    let opened_before = fs::File::open(file_of(&game)).unwrap();
    game.gm(set_aaa(5));
    let read = std::io::read_to_string(opened_before).unwrap();
    assert_eq!(read, "format = 1\n");
}

#[test]
fn a_missing_file_is_written_again_from_the_rules_in_force() {
    let mut game = Game::new();
    let file = file_of(&game);
    fs::write(&file, "format = 1\nzones.B = 4 # Mine\n").unwrap();
    game.gm(set_aaa(5));
    fs::remove_file(&file).unwrap();
    game.gm(set_aaa(6));
    let saved = fs::read_to_string(&file).unwrap();
    assert_eq!(saved, "format = 1\nzones.B = 4 # Mine\nzones.AAA = 6\n");
}

#[test]
fn a_file_that_comes_or_goes_between_reading_and_writing_is_left_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.toml");
    let draft = || {
        Draft::new(
            &file,
            DEFAULTS,
            &Edit::Set {
                key: "zones.A",
                value: &json!(3),
            },
        )
        .unwrap()
    };
    let from_nothing = draft();
    fs::write(&file, "format = 1").unwrap();
    assert!(matches!(
        from_nothing.save(),
        Err(EditError::SavedMeanwhile)
    ));
    assert_eq!(fs::read_to_string(&file).unwrap(), "format = 1");

    let from_the_file = draft();
    fs::remove_file(&file).unwrap();
    assert!(matches!(
        from_the_file.save(),
        Err(EditError::SavedMeanwhile)
    ));
    assert!(!file.exists());
}

#[test]
fn a_missing_folder_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("gone/rules.toml");
    let edit = Edit::Set {
        key: "zones.A",
        value: &json!(3),
    };
    let saved = Draft::new(&file, DEFAULTS, &edit).and_then(Draft::save);
    let message = saved.err().unwrap().to_string();
    assert!(message.contains("Put the folder back"), "{message}");
}

#[test]
fn b5_each_comment_stays_with_its_row() {
    let row = |up_to: u32, say: &str| json!({ "up_to": up_to, "say": say });
    let table = "format = 1\n[tables.t]\nroll = '1d6'\n";
    let in_brackets = "results = [ # Mine\n  # Calm\n  { up_to = 1, say = 'a' }, # one\n  { up_to = 2, say = 'b' }, # two\n  { up_to = 3, say = 'c' }, # three\n]\n";
    let in_sections = "[[tables.t.results]]\nup_to = 1 # one\nsay = 'a'\n\n# Loud\n[[tables.t.results]]\nup_to = 2 # two\nsay = 'b'\n\n[[tables.t.results]]\nup_to = 3 # three\nsay = 'c'\n";
    let changed = json!([row(1, "a"), row(2, "x"), row(3, "c")]);
    for (rows, was, now) in [
        (
            in_brackets,
            "{ up_to = 2, say = 'b' }",
            "{ up_to = 2, say = \"x\" }",
        ),
        (in_sections, "'b'", "\"x\""),
    ] {
        let file = format!("{table}{rows}");
        assert_eq!(
            set(&file, "tables.t.results", changed.clone()),
            file.replace(was, now)
        );
        let shorter = set(&file, "tables.t.results", json!([row(1, "a"), row(3, "c")]));
        for comment in ["one", "three"] {
            let own_line = |text: &str| {
                text.lines()
                    .find(|line| line.ends_with(comment))
                    .map(str::to_owned)
            };
            assert_eq!(own_line(&shorter), own_line(&file));
        }
    }
}
