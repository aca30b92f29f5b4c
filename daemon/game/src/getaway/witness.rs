//! What an enemy sees of a run, and the GM's warnings of what it already knows.

use super::records;
use super::sink::{Sink, record};
use crate::campaign::enemies;
use crate::core::{Ruling, Table, Turn};
use crate::state::{Pending, Sighting};
use heatsink_protocol::{EnemyId, RunnerId};
use heatsink_text::text;

/// Whoever is named, and otherwise the run's opposition.
pub fn who_saw(turn: &mut Turn, seen_by: Option<&str>) -> Ruling<Option<EnemyId>> {
    match seen_by {
        Some(seen_by) => enemies::named_if_any(turn, seen_by),
        None => Ok(enemies::opposition(&turn.table)),
    }
}

/// Puts a trigger in the dossier of the enemy who saw it.
pub fn see(turn: &mut Turn, enemy: Option<&EnemyId>, runner: &RunnerId, entry: &Pending) -> Ruling {
    let Some(enemy) = enemy else { return Ok(()) };
    for sink in &entry.sinks {
        if let Ok(sink) = Sink::find(&turn.table, sink) {
            warn_if_known_to(turn, enemy, &sink);
        }
    }
    if let Some(text) = lacks_records(&turn.table, enemy, runner, entry) {
        turn.log.warn(text).runner(runner).secret();
    }
    let sighting = Sighting {
        pending: entry.id.clone(),
        day: turn.table.day(),
        runner: runner.clone(),
        label: entry.label.clone(),
        heat: entry.heat,
    };
    enemies::add_sightings(enemies::record_mut(&mut turn.table, enemy)?, [sighting]);
    Ok(())
}

/// Changes the sighting of a trigger to what `heat` says, or removes it for `None`.
pub fn correct_sighting(table: &mut Table, id: &str, heat: Option<u32>) {
    let is_it = |sighting: &Sighting| sighting.pending == id;
    let enemies = &mut table.state.enemies;
    for enemy in enemies.keys_where(|enemy| enemy.seen.iter().any(is_it)) {
        let seen = &mut enemies.edit(&enemy).seen;
        match heat {
            Some(heat) => seen
                .iter_mut()
                .filter(|seen| is_it(seen))
                .for_each(|seen| seen.heat = heat),
            None => seen.retain(|seen| !is_it(seen)),
        }
    }
}

/// Warns the GM when a sink that the opposition knows is used.
pub fn warn_if_known(turn: &mut Turn, sink: &Sink) {
    if let Some(enemy) = enemies::opposition(&turn.table) {
        warn_if_known_to(turn, &enemy, sink);
    }
}

fn warn_if_known_to(turn: &mut Turn, enemy: &EnemyId, sink: &Sink) {
    let Ok(name) = enemies::name(&turn.table, enemy) else {
        return;
    };
    if knows(&turn.table, &name, sink) {
        let text = text!("{name} already knows {sink}.", sink = sink.title());
        turn.log.warn(text).sink(&sink.id).secret();
    }
}

pub fn knows(table: &Table, enemy: &str, sink: &Sink) -> bool {
    let mut compromises = record(table, &sink.holder).compromises.iter();
    compromises.any(|past| enemies::is_same_name(&past.enemy, enemy))
}

/// The warning for Records on File, where the enemy who saw it does not hold the runner's.
pub fn lacks_records(
    table: &Table,
    enemy: &EnemyId,
    runner: &RunnerId,
    entry: &Pending,
) -> Option<String> {
    let trigger = table.rules.triggers.get(entry.trigger.as_deref()?)?;
    let quality = records::quality_of(trigger)?;
    let name = enemies::name(table, enemy).ok()?;
    if records::is_among(
        table,
        enemy,
        &name,
        &records::holders(table, runner, quality),
    ) {
        return None;
    }
    Some(text!(
        "{name} does not hold {runner}'s records. Check {quality} on the sheet.",
        runner = table.name(runner)
    ))
}
