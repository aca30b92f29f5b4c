//! What enemies learn and know, as it waits for the GM: who learned of a compromise, and what is used against them.

use super::enemy::{enemy_field, suggestions};
use crate::form::button::open;
use crate::form::{Builder, HasForm, Path, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::campaign::enemies;
use heatsink_game::getaway::compromise::{Unnamed, unnamed};
use heatsink_game::getaway::sink::{Sink, record};
use heatsink_game::getaway::witness::{knows, lacks_records};
use heatsink_game::state::Run;
use heatsink_game::{Ruling, Table, refuse};
use heatsink_protocol::{
    CompromiseName, CompromisesName, EnemyId, PendingVoid, RuleSet, SinkCompromise, SinkReveal,
    TriggerRecord, Waiting,
};
use heatsink_text::text;

pub fn waiting(table: &Table) -> Vec<Waiting> {
    let mut found = Vec::new();
    if !table.plays(RuleSet::Getaway) {
        return found;
    }
    for run in table.runs() {
        found.extend(known_sinks_in_use(table, run));
        found.extend(records_not_held(table, run));
    }
    let waiting = unnamed(table).len();
    if waiting > 1 {
        found.push(Waiting::new(
            text!("{waiting:# compromise has|# compromises have} no enemy named yet."),
            [open!(CompromisesName {})],
        ));
    }
    found
}

fn known_sinks_in_use(table: &Table, run: &Run) -> Vec<Waiting> {
    let mut found = Vec::new();
    let opposition = run.opposition.as_ref();
    let Some(enemy) = opposition.and_then(|enemy| enemies::name(table, enemy).ok()) else {
        return found;
    };
    for (id, held) in table.state.sinks.all() {
        if held.compromises.is_empty() {
            continue;
        }
        let users = held.joiners.iter().chain([id]);
        for sink in users.filter_map(|id| Sink::usable(table, id).ok()) {
            let text = if sink.is_broadcast(table) {
                text!(
                    "{enemy} knows {sink}, which is being broadcast.",
                    sink = sink.title()
                )
            } else if sink.in_play(table) {
                text!(
                    "{enemy} knows {sink}, which is in play.",
                    sink = sink.title()
                )
            } else {
                continue;
            };
            if run.crew.contains(sink.runner()) && knows(table, &enemy, &sink) {
                let runners = vec![sink.runner().clone()];
                let mut actions = vec![open!(TriggerRecord { runners })];
                actions.extend(
                    sink.is_broadcast(table)
                        .then(|| crate::runner::stakes::stop_button(&sink)),
                );
                found.push(Waiting::new(text, actions).urgent());
            }
        }
    }
    found
}

/// A trigger that is recorded with one click has no preview to warn in.
fn records_not_held(table: &Table, run: &Run) -> Vec<Waiting> {
    let mut found = Vec::new();
    for (enemy, dossier) in table.state.enemies.all() {
        for sighting in &dossier.seen {
            let runner = &sighting.runner;
            let mut pending = table.runner(runner).pending.iter();
            if let Some(entry) = pending.find(|entry| entry.id == sighting.pending)
                && entry.run.as_ref() == Some(&run.id)
                && let Some(text) = lacks_records(table, enemy, runner, entry)
                && !found.iter().any(|other: &Waiting| other.text == text)
            {
                let void = open!(PendingVoid {
                    runner: runner.clone(),
                    id: entry.id.clone()
                });
                found.push(Waiting::new(text, [void]).urgent());
            }
        }
    }
    found
}

impl HasForm for SinkCompromise {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        who_learns_field(table, form, field!(self.enemy));
        Ok(())
    }
}

impl HasForm for SinkReveal {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        who_learns_field(table, form, field!(self.enemy));
        Ok(())
    }
}

fn who_learns_field(table: &Table, form: &mut Builder, path: Path) {
    let opposition = enemies::opposition(table);
    enemy_field(table, form, path, translated("enemy"), opposition);
}

impl HasForm for CompromiseName {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let holder = Sink::find(table, &self.sink)?.holder;
        let compromise = record(table, &holder).compromises.get(self.index);
        let suspect = compromise.and_then(|compromise| compromise.suspect.clone());
        enemy_field(
            table,
            form,
            field!(self.enemy),
            translated("enemy"),
            suspect,
        );
        Ok(())
    }
}

impl HasForm for CompromisesName {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let waiting = unnamed(table);
        if waiting.is_empty() {
            refuse!("Every compromise has its enemy named. Close this form.");
        }
        let for_all = form.given_text(&field!(self.enemy)).map(str::to_owned);
        let suspect = common_suspect(&waiting);
        enemy_field(
            table,
            form,
            field!(self.enemy),
            translated("enemy-of-all"),
            suspect,
        );
        form.clear(field!(self.each));
        let options = suggestions(table);
        for Unnamed {
            sink,
            index,
            compromise,
        } in waiting
        {
            let path = field!(self.each).at(&sink.id).at(index);
            let typed = form
                .given_text(&path)
                .or(for_all.as_deref())
                .map(str::to_owned);
            let suspect = compromise
                .suspect
                .and_then(|id| enemies::name(table, &id).ok());
            let name = typed.or(suspect).unwrap_or_default();
            let label = text!(
                "{sink}, on {date}",
                sink = sink.title(),
                date = table.date(compromise.day)
            );
            form.suggest(path, verbatim(label), options.clone(), &name);
        }
        form.note(text!("Empty a box to name that one later."));
        Ok(())
    }
}

fn common_suspect(waiting: &[Unnamed]) -> Option<EnemyId> {
    let first = &waiting.first()?.compromise.suspect;
    let all_agree = waiting
        .iter()
        .all(|other| other.compromise.suspect == *first);
    first.clone().filter(|_| all_agree)
}
