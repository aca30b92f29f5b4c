//! Puts a recipe into a file: its new headings at the end, and its other values under the file's own headings.

use super::error::{EditError, Override};
use super::outline::{Statement, outline};
use super::recipe_parts::parts;
use super::remove_recipe::{BEFORE, LINES_ELSEWHERE};
use super::splice::Text;
use super::value::{child, look_up, write_key, write_value};
use crate::merge::{ENABLED, built_in, is_whole};
use crate::recipes::Recipe;
use heatsink_text::list;
use toml::{Table, Value};

/// A key that the file does not yet have as the recipe wants it.
struct Wanted {
    path: Vec<String>,
    value: Value,
}

/// Returns the values of the GM's own that have been overridden.
pub fn add(text: &mut Text, recipe: &Recipe) -> Result<Vec<Override>, EditError> {
    let clashes = clashes(&text.0, &text.data()?, recipe);
    let own = own_values(&text.0, &text.data()?, recipe);
    if find_all_wanted(&text.data()?, recipe).is_empty() && clashes.is_empty() {
        return Ok(Vec::new());
    }
    // An entry of the GM's own makes way whole, so that the two are not merged.
    for (path, _) in own.iter().filter(|(_, value)| value.is_table()) {
        text.set(path, None)?;
    }
    let file = text.data()?;
    let wanted = find_all_wanted(&file, recipe);
    let sections = Sections::sort(text, &file, recipe)?;
    if !text.0.contains(&recipe.title_line()) {
        text.append(&format!("\n{}", recipe.header));
        if !sections.shared.is_empty() {
            let headings = list(&sections.shared);
            text.append(&format!("{LINES_ELSEWHERE}{headings}, above.\n"));
        }
        for (path, value) in own.iter().chain(&switched_off(&wanted)) {
            let value = serde_json::to_string(value).expect("a table's keys are text");
            text.append(&format!("{BEFORE}{} = {value}\n", write_key(path)));
        }
    }
    if !sections.new.is_empty() {
        text.append(&sections.new);
    }
    for Wanted { path, value } in &wanted {
        text.set(path, Some(value))?;
    }
    for (path, comment) in &sections.other_comments {
        let is_changed =
            |wanted: &Wanted| wanted.path.starts_with(path) || path.starts_with(&wanted.path);
        if wanted.iter().any(is_changed) {
            text.insert_above(path, comment)?;
        }
    }
    Ok(clashes)
}

/// The values of the GM's own that adding the recipe would override.
pub fn clashes(text: &str, file: &Table, recipe: &Recipe) -> Vec<Override> {
    let data = recipe.data();
    let mut wanted = find_all_wanted(file, recipe);
    for (path, own) in own_values(text, file, recipe) {
        if let Some(value) = look_up(&data, &path)
            .filter(|value| **value != own)
            .cloned()
        {
            wanted.retain(|wanted| !wanted.path.starts_with(&path));
            wanted.push(Wanted { path, value });
        }
    }
    overrides(file, &wanted)
}

/// What the GM has written where the recipe's parts go, if it is not in the file already.
fn own_values(text: &str, file: &Table, recipe: &Recipe) -> Vec<(Vec<String>, Value)> {
    if text.contains(&recipe.title_line()) {
        return Vec::new();
    }
    let own = parts(recipe).into_iter().filter_map(|part| {
        let own = look_up(file, &part.path).filter(|own| Some(*own) != part.built_in.as_ref())?;
        let is_only_a_switch = own
            .as_table()
            .is_some_and(|entry| entry.keys().eq(["enabled"]));
        (!is_only_a_switch).then(|| (part.path, own.clone()))
    });
    own.collect()
}

/// The switches that the recipe turns back on, as the GM had them.
fn switched_off(wanted: &[Wanted]) -> Vec<(Vec<String>, Value)> {
    let is_a_switch = |wanted: &&Wanted| {
        wanted.path.ends_with(&[ENABLED.to_owned()]) && wanted.value == true.into()
    };
    let switches = wanted.iter().filter(is_a_switch);
    switches
        .map(|wanted| (wanted.path.clone(), false.into()))
        .collect()
}

fn find_all_wanted(file: &Table, recipe: &Recipe) -> Vec<Wanted> {
    let mut wanted = Vec::new();
    find_wanted(file, &recipe.data(), &[], &mut wanted);
    wanted
}

fn find_wanted(file: &Table, recipe: &Table, path: &[String], found: &mut Vec<Wanted>) {
    let is_switched_off = file.get("enabled") == Some(&Value::Boolean(false));
    if is_switched_off && !recipe.contains_key("enabled") {
        found.push(Wanted {
            path: child(path, "enabled"),
            value: Value::Boolean(true),
        });
    }
    for (key, value) in recipe {
        let path = child(path, key);
        match (file.get(key), value) {
            (Some(own), _) if own == value => {}
            (Some(Value::Table(own)), Value::Table(inner)) if !is_whole(&path) => {
                find_wanted(own, inner, &path, found);
            }
            _ => found.push(Wanted {
                path,
                value: value.clone(),
            }),
        }
    }
}

/// A file starts as a copy of the built-in rules, so a value is the GM's own only where it differs from those.
fn overrides(file: &Table, wanted: &[Wanted]) -> Vec<Override> {
    let mut found = Vec::new();
    for Wanted { path, value } in wanted {
        if let Some(own) = look_up(file, path)
            && Some(own) != look_up(built_in(), path)
        {
            found.push(Override {
                key: write_key(path),
                own: write_value(own),
                recipe: write_value(value),
            });
        }
    }
    found
}

/// A recipe's sections, by whether the file can take them as they are written.
#[derive(Default)]
struct Sections {
    /// Those that it can, with their comments.
    new: String,
    /// The headings of the others.
    shared: Vec<String>,
    /// The comments in the others, each with the key that it stands above.
    other_comments: Vec<(Vec<String>, String)>,
}

impl Sections {
    fn sort(text: &Text, file: &Table, recipe: &Recipe) -> Result<Self, EditError> {
        let own_statements = outline(&text.0)?;
        let is_new = |section: &[String]| {
            let closes_it = |own: &Statement| !own.is_heading() && section.starts_with(&own.path);
            look_up(file, section).is_none() && !own_statements.iter().any(closes_it)
        };
        let mut sections = Self::default();
        let mut done = 0;
        for statement in outline(recipe.body)? {
            let comment = recipe.body[done..statement.lines.start].trim_start();
            if is_new(&statement.section) {
                sections.new += &recipe.body[done..statement.lines.end];
            } else {
                if statement.is_heading() {
                    let heading = format!("[{}]", write_key(&statement.path));
                    sections.shared.push(heading);
                }
                if !comment.is_empty() {
                    let comments = &mut sections.other_comments;
                    comments.push((statement.path, comment.to_owned()));
                }
            }
            done = statement.lines.end;
        }
        Ok(sections)
    }
}
