//! Sets and removes keys by changing their own bytes alone.
//!
//! toml_edit's document says where each key is. Printing that document again would change its line endings, and gather dotted keys that stand apart.

use super::error::EditError;
use super::inline::rewrite;
use super::outline::{Statement, comments, outline};
use super::rows::origins;
use super::settings::refuse_inside_list;
use super::value::{child, look_up, write_key, write_rows};
use std::ops::Range;
use toml::{Table, Value};

type Done = Result<(), EditError>;

/// TOML, with no byte-order mark.
pub struct Text(pub String);

impl Text {
    pub fn data(&self) -> Result<Table, EditError> {
        self.0.parse().map_err(|_| EditError::TooDeep)
    }

    /// Makes the key hold exactly this value. `None` removes it.
    pub fn set(&mut self, path: &[String], value: Option<&Value>) -> Done {
        let data = self.data()?;
        refuse_inside_list(&data, path)?;
        self.change(path, look_up(&data, path), value)
    }

    /// Makes the file hold exactly these keys, in this order. A last line that had no ending gets none.
    pub fn set_all(&mut self, data: &Table) -> Done {
        let is_ended = self.0.ends_with('\n');
        self.append("");
        self.change_keys(&[], &self.data()?, data)?;
        if !is_ended {
            self.0.truncate(self.0.trim_end_matches(['\r', '\n']).len());
        }
        Ok(())
    }

    fn change(&mut self, path: &[String], old: Option<&Value>, new: Option<&Value>) -> Done {
        match (old, new) {
            (Some(Value::Table(old)), Some(Value::Table(table))) => {
                self.change_keys(path, old, table)?;
                // A table with neither a heading nor braces is gone with its last key.
                if table.is_empty() && look_up(&self.data()?, path).is_none() {
                    self.put(path, new)?;
                }
                Ok(())
            }
            _ if old == new => Ok(()),
            (Some(Value::Array(old)), Some(Value::Array(rows)))
                if self.change_sections(path, old, rows)? =>
            {
                Ok(())
            }
            _ => self.put(path, new),
        }
    }

    /// Changes a list whose rows are `[[sections]]` that follow one another. Returns whether it is one, and stays one.
    fn change_sections(
        &mut self,
        path: &[String],
        old: &[Value],
        new: &[Value],
    ) -> Result<bool, EditError> {
        let statements = outline(&self.0)?;
        let rest = statements
            .iter()
            .skip_while(|statement| !statement.is_heading() || statement.path != path);
        let own: Vec<_> = rest
            .take_while(|statement| statement.path.starts_with(path))
            .collect();
        let rows: Vec<_> = own.chunk_by(|_, next| next.path != path).collect();
        if rows.len() != old.len()
            || rows.is_empty()
            || new.is_empty()
            || !new.iter().all(Value::is_table)
        {
            return Ok(false);
        }
        // A row's text is all that follows the row before it, and so has the comments above its heading.
        let start = own[0].lines.start;
        let ends: Vec<_> = rows
            .iter()
            .map(|row| row[row.len() - 1].lines.end)
            .collect();
        let bounds = [vec![start], ends].concat();
        let [single, repeated] = [
            format!("[{}]", write_key(path)),
            format!("[[{}]]", write_key(path)),
        ];
        let mut written = String::new();
        for (row, origin) in new.iter().zip(origins(old, new)) {
            let before = origin.map_or(format!("\n{repeated}\n"), |place| {
                self.0[bounds[place]..bounds[place + 1]].to_owned()
            });
            if !before.contains(&repeated) {
                return Ok(false);
            }
            let mut text = Self(before.replacen(&repeated, &single, 1));
            text.set(path, Some(row))?;
            written += &text.0.replacen(&single, &repeated, 1);
        }
        let span = start..bounds[rows.len()];
        let comments = lost_comments(&self.0[span.clone()], &written);
        self.replace(span, &(comments + &written));
        Ok(true)
    }

    fn change_keys(&mut self, path: &[String], old: &Table, new: &Table) -> Done {
        let mut later_keys = old.keys();
        for (key, value) in new {
            let path = child(path, key);
            let is_in_place = later_keys.any(|other| other == key);
            if is_in_place {
                self.change(&path, old.get(key), Some(value))?;
                continue;
            }
            if old.contains_key(key) {
                self.put(&path, None)?;
            }
            self.put(&path, Some(value))?;
        }
        for key in old.keys().filter(|key| !new.contains_key(*key)) {
            self.put(&child(path, key), None)?;
        }
        Ok(())
    }

    fn put(&mut self, path: &[String], value: Option<&Value>) -> Done {
        let statements = outline(&self.0)?;
        for statement in &statements {
            if let Some(span) = statement.value.clone()
                && let Some(inside) = path.strip_prefix(statement.path.as_slice())
                && (value.is_some() || !inside.is_empty())
            {
                let written = rewrite(&self.0[span.clone()], inside, value)?;
                let comments = lost_comments(&self.0[span.clone()], &written);
                self.replace(span, &written);
                self.insert_lines(statement.lines.start, &comments);
                return Ok(());
            }
        }
        self.remove(&statements, path);
        value.map_or(Ok(()), |value| self.insert(path, value))
    }

    /// Comments stay, each on a line of its own. A section that has none takes the empty line above it along.
    fn remove(&mut self, statements: &[Statement], path: &[String]) {
        let is_under = |statement: &&Statement| statement.path.starts_with(path);
        let mut removed = Vec::new();
        for statement in statements.iter().filter(is_under) {
            let mut lines = statement.lines.clone();
            let is_in_it = |other: &&Statement| other.section == statement.path;
            if statement.is_heading()
                && let Some(last) = statements.iter().rfind(is_in_it)
                && comments(&self.0[lines.start..last.lines.end]).is_empty()
                && let Some(above) = self.0[..lines.start].split_inclusive('\n').next_back()
                && above.trim().is_empty()
            {
                lines.start -= above.len();
            }
            removed.push(lines);
        }
        for lines in removed.into_iter().rev() {
            let comments = lost_comments(&self.0[lines.clone()], "");
            self.replace(lines, &comments);
        }
    }

    /// The file does not have this key.
    fn insert(&mut self, path: &[String], value: &Value) -> Done {
        if let Some(table) = as_section(path, value) {
            return self.insert_table(path, table);
        }
        let statements = outline(&self.0)?;
        let parent = &path[..path.len() - 1];
        let is_sibling = |statement: &&Statement| {
            parent.starts_with(&statement.section) && statement.path.starts_with(parent)
        };
        match statements.iter().rfind(is_sibling) {
            Some(sibling) => {
                let line = write_line(&path[sibling.section.len()..], value);
                self.insert_lines(sibling.lines.end, &line);
            }
            None if parent.is_empty() => self.insert_lines(0, &write_line(path, value)),
            None => self.insert_section(parent, &write_line(&path[parent.len()..], value))?,
        }
        Ok(())
    }

    /// A table that holds nothing but sections needs no heading of its own.
    fn insert_table(&mut self, path: &[String], table: &Table) -> Done {
        let mut lines = String::new();
        let mut sections = Vec::new();
        for (key, value) in table {
            let inner = child(path, key);
            match as_section(&inner, value) {
                Some(section) => sections.push((inner, section)),
                None => lines += &write_line(&inner[path.len()..], value),
            }
        }
        if !lines.is_empty() || sections.is_empty() {
            self.insert_section(path, &lines)?;
        }
        for (inner, section) in sections {
            self.insert_table(&inner, section)?;
        }
        Ok(())
    }

    /// A new heading follows the last of its closest kin, or else everything.
    fn insert_section(&mut self, path: &[String], lines: &str) -> Done {
        let statements = outline(&self.0)?;
        let last_of_kin = (1..=path.len()).rev().find_map(|length| {
            let is_kin = |statement: &&Statement| statement.section.starts_with(&path[..length]);
            statements.iter().rfind(is_kin)
        });
        let at = last_of_kin.map_or(self.0.len(), |statement| statement.lines.end);
        self.insert_lines(at, &format!("\n[{}]\n{lines}", write_key(path)));
        Ok(())
    }

    /// Puts whole lines above the line that holds this key, or above the first line under it.
    pub fn insert_above(&mut self, path: &[String], lines: &str) -> Done {
        let statements = outline(&self.0)?;
        let holds = |statement: &&Statement| {
            statement.path.starts_with(path)
                || !statement.is_heading() && path.starts_with(&statement.path)
        };
        if let Some(statement) = statements.iter().find(holds) {
            self.insert_lines(statement.lines.start, lines);
        }
        Ok(())
    }

    pub fn append(&mut self, lines: &str) {
        self.insert_lines(self.0.len(), lines);
    }

    fn insert_lines(&mut self, at: usize, lines: &str) {
        if at == 0 || self.0[..at].ends_with('\n') {
            self.replace(at..at, lines);
        } else {
            self.replace(at..at, &format!("\n{lines}"));
        }
    }

    /// New lines end as the file's first one does.
    fn replace(&mut self, span: Range<usize>, text: &str) {
        let first_line = self.0.split_inclusive('\n').next();
        let mut text = text.replace("\r\n", "\n");
        if first_line.is_some_and(|line| line.ends_with("\r\n")) {
            text = text.replace('\n', "\r\n");
        }
        self.0.replace_range(span, &text);
    }
}

/// The table, if the built-in file gives such a one a heading. It writes the others in braces.
fn as_section<'a>(path: &[String], value: &'a Value) -> Option<&'a Table> {
    let steps: Vec<_> = path.iter().map(String::as_str).collect();
    match steps[..] {
        ["zones" | "stats" | "ranges" | "rule_sets", _] => None,
        [_] | [_, _] | ["hunted", "actions", _] | ["systems", _, _] => value.as_table(),
        _ => None,
    }
}

fn write_line(key: &[String], value: &Value) -> String {
    format!("{} = {}\n", write_key(key), write_rows(value))
}

/// The comments that only the old text has, as whole lines.
fn lost_comments(old: &str, new: &str) -> String {
    let kept = comments(new);
    let mut lines = String::new();
    for comment in comments(old) {
        if !kept.contains(&comment) {
            lines += comment;
            lines.push('\n');
        }
    }
    lines
}
