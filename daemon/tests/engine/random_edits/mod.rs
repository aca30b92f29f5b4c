//! A random edit to a rules file loads with exactly its change, or is refused with the file untouched.

mod chooser;
mod lines;
mod model;
mod styles;

use chooser::Chooser;
use heatsink_rules::edit::{Draft, Edit, EditError, Setting};
use heatsink_rules::{DEFAULTS, Rulebook, recipes};
use model::Model;
use serde_json::{Value, json};
use std::{fs, path::Path};
use styles::STYLES;

#[derive(Debug, Default)]
struct Tally {
    made: usize,
    refused: usize,
    switched: usize,
}

/// Returns whether the edit was made.
fn check_edit(file: &Path, settings: &[Setting], tally: &mut Tally) -> bool {
    let before = fs::read_to_string(file).unwrap();
    let case = format!("{settings:?}\nin\n{before}");
    let old = Model::of(&before);
    let expected = old.after(settings);
    let saved = Draft::new(file, "", &Edit::Several(settings)).and_then(Draft::save);
    let after = fs::read_to_string(file).unwrap();
    match saved {
        Ok(_) => {
            let case = format!("{case}\ngave\n{after}");
            let expected = expected.expect(&case);
            assert!(Rulebook::open(file).is_ok(), "{case}");
            Model::of(&after).assert_is(&expected, &case);
            lines::assert_kept(&before, &after, &old.changes_to(&expected), &case);
            tally.made += usize::from(after != before);
            true
        }
        Err(error) => {
            assert_eq!(after, before, "{case}");
            match (&error, expected) {
                (EditError::InsideList(_), None) => {}
                (EditError::WouldNotLoad(_), Some(expected)) => {
                    let loads = Rulebook::parse(&expected.text()).is_ok();
                    assert!(!loads, "{error}\n{case}");
                }
                _ => panic!("{error}\n{case}"),
            }
            tally.refused += 1;
            false
        }
    }
}

fn check_off_and_on(file: &Path, entry: &[String], tally: &mut Tally) {
    let before = fs::read_to_string(file).unwrap();
    let path = model::under(entry, "enabled");
    if Model::of(&before).has(&path) {
        return;
    }
    let switch = |value| {
        let path = path.clone();
        [Setting { path, value }]
    };
    if check_edit(file, &switch(json!(false)), tally) {
        assert!(check_edit(file, &switch(Value::Null), tally));
        assert_eq!(fs::read_to_string(file).unwrap(), before, "{entry:?}");
        tally.switched += 1;
    }
}

/// Each edit starts from the file that the last one left.
fn edit_at_random(texts: &[String], edits_each: usize) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("house-rules.toml");
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut chooser = Chooser::new(seed);
    let mut tally = Tally::default();
    for text in texts {
        for style in STYLES {
            fs::write(&file, style(text)).unwrap();
            check_off_and_on(&file, &chooser.built_in_entry(), &mut tally);
            for _ in 0..edits_each {
                let now = Model::of(&fs::read_to_string(&file).unwrap());
                check_edit(&file, &chooser.edit(&now), &mut tally);
            }
        }
    }
    let files = texts.len() * STYLES.len();
    let edits = files * edits_each;
    println!("{tally:?}");
    assert!(tally.made - 2 * tally.switched > edits / 4, "{tally:?}");
    assert!(tally.refused > edits / 5, "{tally:?}");
    assert!(tally.switched > files / 2, "{tally:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn to_the_built_in_file() {
    edit_at_random(&[DEFAULTS.to_owned()], 25);
}

#[test]
fn to_each_recipe() {
    let as_file =
        |recipe: &recipes::Recipe| format!("{}format = 1\n{}", recipe.header, recipe.body);
    let texts: Vec<_> = recipes::all().iter().map(as_file).collect();
    edit_at_random(&texts, 3);
}
