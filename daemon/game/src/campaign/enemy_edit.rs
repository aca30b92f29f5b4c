//! The GM's bookkeeping of enemies. Its history is secret.

use super::enemies::{
    add_sightings, checked_name, find, is_archived, is_same_name, name, named, pursuers_of,
    record_mut,
};
use crate::campaign::enemies::opposes;
use crate::core::{Needs, Play, Ruling, Table, Turn, refuse};
use crate::state::TrackOwner;
use crate::state::{Compromise, Enemy};
use heatsink_protocol::{EnemyAdd, EnemyArchive, EnemyEdit, EnemyId, EnemyMerge};
use heatsink_text::text;
use indexmap::IndexSet;

impl Play for EnemyAdd {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let known = find(&turn.table, &self.name);
        let is_active = known
            .as_ref()
            .is_some_and(|id| !is_archived(&turn.table, id));
        let id = named(turn, &self.name)?;
        let name = name(&turn.table, &id)?;
        if is_active {
            refuse!("{name} is already an enemy. Open its dossier on the Heat board.");
        }
        if known.is_none() {
            turn.log.note(text!("{name} is now an enemy.")).secret();
        }
        add_notes(&mut record_mut(&mut turn.table, &id)?.notes, &self.notes);
        Ok(())
    }
}

impl Play for EnemyEdit {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let old = record_mut(&mut turn.table, &self.id)?.clone();
        let new_name = checked_name(self.name.as_deref().unwrap_or(&old.name))?;
        if new_name != old.name {
            rename(turn, &self.id, &old.name, &new_name)?;
        }
        let notes = self.notes.as_deref().map_or(old.notes.as_str(), str::trim);
        if notes != old.notes {
            record_mut(&mut turn.table, &self.id)?.notes = notes.to_owned();
            turn.log
                .note(text!("The notes on {new_name} are changed."))
                .secret();
        }
        if let Some(known) = self.known.filter(|known| *known != old.known) {
            record_mut(&mut turn.table, &self.id)?.known = known;
            let text = if known {
                text!("The players now see {new_name}, and its tracks that are no secret.")
            } else {
                text!("The players no longer see {new_name}.")
            };
            turn.log.note(text).secret();
        }
        if turn.log.is_empty() {
            refuse!("Nothing is changed yet. Edit the name or the notes.");
        }
        Ok(())
    }
}

fn rename(turn: &mut Turn, id: &EnemyId, old: &str, new: &str) -> Ruling {
    if let Some(other) = find(&turn.table, new).filter(|other| other != id) {
        let taken = name(&turn.table, &other)?;
        refuse!("There is already an enemy called {taken}. Choose another name, or merge the two.");
    }
    turn.log
        .note(text!("The enemy {old} is now called {new}."))
        .secret();
    let enemy = record_mut(&mut turn.table, id)?;
    enemy.name = new.to_owned();
    remember_name(enemy, old);
    hand_over(turn, id, old, id)
}

impl Play for EnemyMerge {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let old = record_mut(&mut turn.table, &self.id)?.clone();
        let heir_name = name(&turn.table, &self.into)?;
        if self.id == self.into {
            refuse!("An enemy cannot be merged with itself. Choose another.");
        }
        let text = text!(
            "{old} is merged into {heir_name}, which takes over its whole dossier.",
            old = old.name
        );
        turn.log.note(text).secret();
        named(turn, self.into.as_str())?;
        let heir = record_mut(&mut turn.table, &self.into)?;
        add_notes(&mut heir.notes, &old.notes);
        add_sightings(heir, old.seen);
        for former in old.formerly.iter().chain([&old.name]) {
            remember_name(heir, former);
        }
        let [from, into] = [&self.id, &self.into].map(|enemy| TrackOwner::Enemy(enemy.clone()));
        if crate::house::track::keep_the_higher(&mut turn.table, &from, &into) {
            let text = text!("On each track, {heir_name} keeps the higher of the two values.");
            turn.log.note(text).secret();
        }
        turn.table.state.enemies.remove(&self.id);
        hand_over(turn, &self.id, &old.name, &self.into)
    }
}

impl Play for EnemyArchive {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let name = name(&turn.table, &self.id)?;
        if is_archived(&turn.table, &self.id) {
            refuse!("{name} is already archived. Add an enemy of that name to bring it back.");
        }
        if opposes(&turn.table, &self.id) {
            refuse!("{name} is the opposition of this run. Name another, or end the run first.");
        }
        if !pursuers_of(&turn.table, &self.id, &name).is_empty() {
            refuse!("{name} is still a pursuer. Remove the pursuer first.");
        }
        record_mut(&mut turn.table, &self.id)?.archived = true;
        let text =
            text!("{name} is archived. Its dossier is kept, and returns when you name it again.");
        turn.log.note(text).secret();
        Ok(())
    }
}

/// Makes all that named the old enemy name its heir. Players may know a pursuer's name, so that stays.
fn hand_over(turn: &mut Turn, old: &EnemyId, old_name: &str, heir: &EnemyId) -> Ruling {
    let Turn { table, log, .. } = turn;
    let heir_name = name(table, heir)?;
    for id in pursuers_of(table, old, old_name) {
        let pursuer = table.state.pursuers.edit(&id);
        pursuer.enemy = Some(heir.clone());
        if pursuer.name != heir_name {
            let text = text!(
                "Its pursuer is still called {pursuer}. Edit the pursuer to change that.",
                pursuer = pursuer.name
            );
            log.warn(text).secret();
        }
    }
    for run in table
        .state
        .runs
        .keys_where(|run| run.opposition.as_ref() == Some(old))
    {
        table.state.runs.edit(&run).opposition = Some(heir.clone());
    }
    hand_over_compromises(table, old, old_name, heir)
}

fn hand_over_compromises(
    table: &mut Table,
    old: &EnemyId,
    old_name: &str,
    heir: &EnemyId,
) -> Ruling {
    let heir_name = name(table, heir)?;
    let renamed = |name: &String| {
        if is_same_name(name, old_name) {
            heir_name.clone()
        } else {
            name.clone()
        }
    };
    let is_suspected = |past: &Compromise| past.suspect.as_ref() == Some(old);
    let sinks = &mut table.state.sinks;
    for id in sinks.keys_where(|sink| !sink.compromises.is_empty()) {
        for past in &mut sinks.edit(&id).compromises {
            let names: IndexSet<_> = past.known_to().map(renamed).collect();
            past.set_known_to(names.into_iter().collect());
            if is_suspected(past) {
                past.suspect = Some(heir.clone());
            }
        }
    }
    Ok(())
}

fn remember_name(enemy: &mut Enemy, former: &str) {
    let is_former = |name: &String| is_same_name(name, former);
    if !is_former(&enemy.name) && !enemy.formerly.iter().any(is_former) {
        enemy.formerly.push(former.to_owned());
    }
}

fn add_notes(notes: &mut String, more: &str) {
    *notes = format!("{notes}\n\n{}", more.trim()).trim().to_owned();
}
