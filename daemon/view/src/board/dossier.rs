//! The enemies on the Heat board, each with its dossier. Players get only the names and the open tracks of those whom they know.

use crate::downtime::pursuer;
use crate::form::button::{Labelled, open};
use crate::form::{Builder, HasForm, choice, field, translated, verbatim};
use crate::runner::track;
use crate::viewer::Viewer;
use heatsink_game::campaign::{enemies, team};
use heatsink_game::getaway::records;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::getaway::witness;
use heatsink_game::state::Sighting;
use heatsink_game::state::TrackOwner;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    Action, EnemyAdd, EnemyArchive, EnemyEdit, EnemyId, EnemyKnows, EnemyMerge, EnemyView,
    KnownView, PursuerAdd, PursuerView, RuleSet, RunnerId,
};
use heatsink_text::{list, text};

pub fn views(viewer: Viewer) -> Vec<EnemyView> {
    if !viewer.gm {
        return known_to_players(viewer);
    }
    let table = viewer.table;
    let mut listed = enemies::listed(table);
    listed.retain(|(id, _)| !enemies::is_archived(table, id));
    if listed.is_empty() {
        return Vec::new();
    }
    let on_file = on_file(table);
    let can_merge = listed.len() > 1;
    let each = listed.into_iter();
    each.map(|(id, name)| view(viewer, id, name, &on_file, can_merge))
        .collect()
}

fn known_to_players(viewer: Viewer) -> Vec<EnemyView> {
    let mut known = viewer.table.state.enemies.all();
    known.retain(|(_, enemy)| enemy.is_watched());
    known.sort_by_key(|(_, enemy)| &enemy.name);
    // An id is made from the enemy's first name, which players may never have heard.
    let view = |(id, enemy): (&EnemyId, &heatsink_game::state::Enemy)| EnemyView {
        name: enemy.name.clone(),
        known: true,
        tracks: track::views(viewer, &TrackOwner::Enemy(id.clone())),
        ..EnemyView::default()
    };
    known.into_iter().map(view).collect()
}

/// A runner, and who holds their records.
struct OnFile {
    runner: RunnerId,
    holders: Vec<String>,
}

fn on_file(table: &Table) -> Vec<OnFile> {
    let mut runners = team(table);
    for guest in table.state.runs.values().flat_map(|run| &run.crew) {
        if !runners.contains(guest) {
            runners.push(guest.clone());
        }
    }
    let files = runners.into_iter().map(|runner| OnFile {
        holders: records::all_holders(table, &runner),
        runner,
    });
    files.filter(|file| !file.holders.is_empty()).collect()
}

fn view(
    viewer: Viewer,
    id: EnemyId,
    name: String,
    on_file: &[OnFile],
    can_merge: bool,
) -> EnemyView {
    let table = viewer.table;
    let record = enemies::record(table, &id);
    let held = on_file
        .iter()
        .filter(|file| records::is_among(table, &id, &name, &file.holders));
    let seen = record.iter().flat_map(|enemy| enemy.seen.iter().rev());
    EnemyView {
        tracks: track::views(viewer, &TrackOwner::Enemy(id.clone())),
        known: record.is_some_and(|enemy| enemy.known),
        knows: knows(table, &name),
        notes: record.map(|enemy| enemy.notes.clone()).unwrap_or_default(),
        opposition: enemies::opposes(table, &id),
        records: held
            .map(|file| table.name(&file.runner).to_owned())
            .collect(),
        seen: seen.map(|sighting| describe(table, sighting)).collect(),
        pursuits: pursuits(viewer, &id, &name),
        actions: buttons(table, &id, &name, can_merge),
        id,
        name,
    }
}

/// "Ada, on day 3: Dangerous driving (zone AA), 1 Heat".
fn describe(table: &Table, sighting: &Sighting) -> String {
    text!(
        "{runner}, on {date}: {sighting}, {heat} Heat",
        runner = table.name(table.heir(&sighting.runner)),
        date = table.date(sighting.day),
        sighting = sighting.label,
        heat = sighting.heat
    )
}

fn pursuits(viewer: Viewer, id: &EnemyId, name: &str) -> Vec<PursuerView> {
    let table = viewer.table;
    if !table.plays(RuleSet::Hunted) {
        return Vec::new();
    }
    let view = |id: &String| Some(pursuer::view(viewer, id, table.state.pursuers.get(id)?));
    enemies::pursuers_of(table, id, name)
        .iter()
        .filter_map(view)
        .collect()
}

fn buttons(table: &Table, id: &EnemyId, name: &str, can_merge: bool) -> Vec<Action> {
    let mut buttons = vec![open!(EnemyEdit { id: id.clone() })];
    if table.plays(RuleSet::Hunted) {
        buttons.push(
            open!(PursuerAdd {
                name: name.to_owned()
            })
            .labelled("enemy-pursue"),
        );
    }
    if table.plays(RuleSet::Getaway)
        && table
            .state
            .sinks
            .values()
            .any(|sink| !sink.compromises.is_empty())
    {
        buttons.push(open!(EnemyKnows { id: id.clone() }));
    }
    if can_merge {
        buttons.push(open!(EnemyMerge { id: id.clone() }));
    }
    buttons.push(open!(EnemyArchive { id: id.clone() }));
    buttons
}

fn knows(table: &Table, enemy: &str) -> Vec<KnownView> {
    let mut known = Vec::new();
    for (id, record) in table.state.sinks.all() {
        let mut compromises = record.compromises.iter();
        if let Some(first) = compromises.find(|past| {
            past.known_to()
                .any(|name| enemies::is_same_name(name, enemy))
        }) && let Ok(sink) = Sink::find(table, id)
        {
            let (owner, thing) = (sink.runner_name, sink.kind_label());
            let detail = if first.moved_in {
                text!("{owner}'s {thing}")
            } else {
                text!(
                    "{owner}'s {thing}, since {date}",
                    date = table.date(first.day)
                )
            };
            known.push(KnownView {
                sink: id.clone(),
                name: sink.name.clone(),
                detail,
            });
        }
    }
    known
}

impl HasForm for EnemyAdd {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let mut archived = enemies::listed(table);
        archived.retain(|(id, _)| enemies::is_archived(table, id));
        let names = || archived.iter().map(|(_, name)| name);
        let options = names().map(|name| choice(name, verbatim(name))).collect();
        form.suggest(
            field!(self.name),
            translated("enemy-name"),
            options,
            &self.name,
        );
        form.prose(field!(self.notes), translated("enemy-notes"), "");
        if !archived.is_empty() {
            form.note(text!("To bring an enemy back from the archive, enter its name. The archive holds {names}.", names = list(names())));
        }
        Ok(())
    }
}

impl HasForm for EnemyEdit {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let name = enemies::name(table, &self.id)?;
        let notes = enemies::record(table, &self.id).map_or("", |enemy| &enemy.notes);
        form.keep_only_edits();
        form.text(field!(self.name), translated("enemy-name"), &name);
        form.prose(field!(self.notes), translated("enemy-notes"), notes);
        let is_known = enemies::record(table, &self.id).is_some_and(|enemy| enemy.known);
        form.switch(field!(self.known), translated("enemy-known"), is_known);
        Ok(())
    }
}

impl HasForm for EnemyMerge {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let name = enemies::name(table, &self.id)?;
        form.note(text!(
            "The enemy that you choose keeps its name, and takes over from {name}."
        ));
        let mut others = enemies::listed(table);
        others.retain(|(id, _)| *id != self.id && !enemies::is_archived(table, id));
        let options = others.iter().map(|(id, name)| choice(id, verbatim(name)));
        let label = translated("enemy-into");
        form.ask_select::<EnemyId>(field!(self.into), label, options.collect(), None);
        Ok(())
    }
}

impl HasForm for EnemyKnows {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let known: Vec<_> = knows(table, &enemies::name(table, &self.id)?)
            .into_iter()
            .map(|known| known.sink)
            .collect();
        let options = witness::burned(table)
            .into_iter()
            .map(|sink| choice(&sink.id, verbatim(sink.title())));
        form.ticks(
            field!(self.sinks),
            translated("enemy-knows"),
            options.collect(),
            &known,
        );
        Ok(())
    }
}

impl HasForm for EnemyArchive {}
