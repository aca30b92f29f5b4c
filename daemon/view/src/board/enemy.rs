//! The field in which the GM picks an enemy, or types a new one.

use crate::form::{Builder, Path, choice, translated, verbatim};
use heatsink_game::Table;
use heatsink_game::campaign::enemies;
use heatsink_protocol::{Choice, EnemyId, Label};

/// It may be left empty. Its value is a name, which [`enemies::named`] takes as it does an id.
pub fn enemy_field(
    table: &Table,
    form: &mut Builder,
    path: Path,
    label: Label,
    known: Option<EnemyId>,
) {
    let given = form.given_text(&path).map(str::to_owned);
    let text = given.unwrap_or_else(|| known.unwrap_or_default().to_string());
    let text = enemies::name(table, &text.as_str().into()).unwrap_or(text);
    form.suggest(path, label, suggestions(table), &text);
}

/// The names of the enemies that are not archived.
pub fn suggestions(table: &Table) -> Vec<Choice> {
    let mut listed = enemies::listed(table);
    listed.retain(|(id, _)| !enemies::is_archived(table, id));
    listed
        .iter()
        .map(|(_, name)| choice(name, verbatim(name)))
        .collect()
}

pub fn seen_by_field(table: &Table, form: &mut Builder, path: Path) {
    let opposition = enemies::opposition(table);
    enemy_field(table, form, path, translated("seen-by"), opposition);
}
