//! Takes a recipe out of a file again, with the comments that came with it.

use super::error::EditError;
use super::outline::{Statement, outline};
use super::recipe_parts::{Part, Standing, parts, standing};
use super::splice::Text;
use super::value::{child, look_up, read_key};
use crate::merge::{ENABLED, built_in};
use crate::recipes::Recipe;

/// Starts the comment that follows a recipe's header if it has lines under the file's own headings.
pub const LINES_ELSEWHERE: &str = "# It has lines under ";

/// Starts a comment under a recipe's header that keeps a value of the GM's own, as JSON.
pub const BEFORE: &str = "# Taking this recipe out brings back your ";

/// What the recipe brought goes, even if it has been changed since. A built-in key is put back only if it still holds
/// the recipe's value.
pub fn remove(text: &mut Text, recipe: &Recipe) -> Result<(), EditError> {
    let file = text.data()?;
    if standing(recipe, &text.0, &file) == Standing::Out {
        return Ok(());
    }
    let mut leaving = parts(recipe);
    leaving.retain(|part| part.is_in(&file));
    remove_comments(text, recipe, &leaving)?;
    for part in &leaving {
        if came_with(text, recipe, &part.path)? {
            text.set(&part.path, None)?;
        } else {
            text.set(&part.path, part.built_in.as_ref())?;
        }
    }
    remove_leftovers(text, recipe)?;
    for (path, value) in remove_header(text, recipe) {
        let owner = path.strip_suffix(&[ENABLED.to_owned()]).unwrap_or(&path);
        if leaving.iter().any(|part| part.path.starts_with(owner)) {
            text.set(&path, Some(&value))?;
        }
    }
    Ok(())
}

/// A line that stands above the recipe's header was the file's own before the recipe changed it.
fn came_with(text: &Text, recipe: &Recipe, path: &[String]) -> Result<bool, EditError> {
    let Some(header) = text.0.find(&recipe.title_line()) else {
        return Ok(false);
    };
    let statements = outline(&text.0)?;
    let holds = |line: &&Statement| !line.is_heading() && path.starts_with(&line.path);
    let line = statements.iter().find(holds);
    Ok(line.is_some_and(|line| line.lines.start > header))
}

/// Removes each comment and empty line of the recipe that still stands above the line that it was about.
fn remove_comments(text: &mut Text, recipe: &Recipe, leaving: &[Part]) -> Result<(), EditError> {
    let mut done = 0;
    for statement in outline(recipe.body)? {
        let above = &recipe.body[done..statement.lines.start];
        done = statement.lines.end;
        let is_brought = |part: &Part| statement.path.starts_with(&part.path);
        let is_changed = |part: &Part| part.path.starts_with(&statement.path);
        if leaving.iter().any(is_brought) {
            remove_above(text, &statement, above)?;
        } else if leaving.iter().any(is_changed) {
            remove_above(text, &statement, above.trim_start())?;
        }
    }
    Ok(())
}

fn remove_above(text: &mut Text, statement: &Statement, lines: &str) -> Result<(), EditError> {
    let statements = outline(&text.0)?;
    if let Some(own) = statements.iter().find(|own| own.path == statement.path) {
        cut_before(text, own.lines.start, lines);
    }
    Ok(())
}

/// Cuts these whole lines out if they end at this place. Returns where that place is afterwards.
fn cut_before(text: &mut Text, place: usize, lines: &str) -> usize {
    let mut start = place;
    for line in lines.lines().rev() {
        match text.0[..start].split_inclusive('\n').next_back() {
            Some(own) if own.trim_end() == line => start -= own.len(),
            _ => return place,
        }
    }
    text.0.replace_range(start..place, "");
    start
}

/// Removes the tables of the recipe that are left empty, or only repeat the built-in rules.
fn remove_leftovers(text: &mut Text, recipe: &Recipe) -> Result<(), EditError> {
    for statement in outline(recipe.body)?.iter().rev() {
        let file = text.data()?;
        let table = look_up(&file, &statement.path).and_then(|value| value.as_table());
        let Some(table) = table else { continue };
        let is_built_in =
            |(key, value)| look_up(built_in(), &child(&statement.path, key)) == Some(value);
        let repeats = came_with(text, recipe, &statement.path)?
            && table
                .iter()
                .map(|(key, value)| (key.as_str(), value))
                .all(is_built_in);
        if table.is_empty() || repeats {
            if statement.is_heading() {
                remove_above(text, statement, "\n")?;
            }
            text.set(&statement.path, None)?;
        }
    }
    Ok(())
}

/// Returns the values of the GM's own that it kept.
fn remove_header(text: &mut Text, recipe: &Recipe) -> Vec<(Vec<String>, toml::Value)> {
    let Some(start) = text.0.find(&recipe.title_line()) else {
        return Vec::new();
    };
    let is_ours = |own: &&str| {
        own.starts_with(LINES_ELSEWHERE)
            || own.starts_with(BEFORE)
            || recipe.header.lines().any(|line| line == own.trim_end())
    };
    let lines: Vec<_> = text.0[start..]
        .split_inclusive('\n')
        .take_while(is_ours)
        .collect();
    let kept = lines.iter().filter_map(|line| {
        let (key, value) = line.strip_prefix(BEFORE)?.split_once(" = ")?;
        Some((read_key(key).ok()?, serde_json::from_str(value).ok()?))
    });
    let kept = kept.collect();
    let length = lines.concat().len();
    text.0.replace_range(start..start + length, "");
    cut_before(text, start, "\n");
    kept
}
