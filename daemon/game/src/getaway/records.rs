//! Whose records an enemy holds, as a quality such as "Records on File (Renraku)" says.

use crate::campaign::enemies;
use crate::core::Table;
use heatsink_protocol::{EnemyId, RunnerId};
use heatsink_rules::Trigger;

/// What follows the quality's name, for each time that the runner has it. It is empty where the sheet names nobody.
pub fn holders(table: &Table, runner: &RunnerId, wanted: &str) -> Vec<String> {
    let wanted = wanted.to_lowercase();
    let qualities = table
        .sheet(runner)
        .into_iter()
        .flat_map(|sheet| &sheet.qualities);
    let holder = |quality: &String| {
        let quality = quality.trim().to_lowercase();
        Some(words_of(quality.strip_prefix(&wanted)?).join(" "))
    };
    qualities.filter_map(holder).collect()
}

/// The [`holders`] by the quality of any trigger.
pub fn all_holders(table: &Table, runner: &RunnerId) -> Vec<String> {
    let qualities = table.rules.triggers.values().filter_map(quality_of);
    qualities
        .flat_map(|quality| holders(table, runner, quality))
        .collect()
}

/// The quality that says who holds a runner's records, if this trigger needs them.
pub fn quality_of(trigger: &Trigger) -> Option<&str> {
    trigger.quality.as_deref().filter(|_| trigger.needs_records)
}

/// Whether one of the [`holders`] is this enemy, by its name or an earlier one.
pub fn is_among(table: &Table, enemy: &EnemyId, name: &str, holders: &[String]) -> bool {
    let record = enemies::record(table, enemy);
    let formerly = record.into_iter().flat_map(|enemy| &enemy.formerly);
    let mut names = formerly.map(String::as_str).chain([name]);
    names.any(|name| holders.iter().any(|holder| is_meant(holder, name)))
}

/// A sheet's "Renraku" is the GM's "Renraku Computer Systems", and the other way round.
fn is_meant(holder: &str, name: &str) -> bool {
    let holder = words_of(holder);
    let name = words_of(name);
    if holder.is_empty() || name.is_empty() {
        return false;
    }
    holder.concat() == name.concat() || holder.starts_with(&name) || name.starts_with(&holder)
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
