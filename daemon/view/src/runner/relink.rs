//! The forms that mend the link between sheets and Heat.

use super::matching::{new_sheet, pair, pair_in_place};
use crate::form::choices::{all_actors, carries_heat, offered_runners, runner_choices};
use crate::form::{Builder, HasForm, Path, choice, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::{Ruling, Table, refuse};
use heatsink_protocol::{
    Choice, Label, RunnerId, RunnerRelink, RunnerRetire, SinkId, SinkJoin, SinkRelink, SinkRetire,
};
use heatsink_text::{list, same_name, text};
use serde_json::json;
use std::collections::BTreeMap;

/// Old sinks, each with the one that takes over from it.
type Matches = BTreeMap<SinkId, Option<SinkId>>;

/// The form of one missing sink is the form of all that its sheet has lost.
impl HasForm for SinkRelink {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let old = Sink::find(table, &self.sink)?;
        let runner = old.runner();
        let mut options = takers(table, &old, runner);
        let mut lost = Sink::all_of(table, runner);
        lost.retain(|sink| {
            let lost_too = old.missing && sink.missing && !takers(table, sink, runner).is_empty();
            sink.id == old.id || lost_too
        });
        if options.is_empty() && lost.len() < 2 {
            refuse!(
                "The sheet has no other {kind} to take over. Add one to the sheet, or retire this one.",
                kind = old.kind_label()
            );
        }
        let proposals = pair_in_place(table, runner, &lost);
        let proposal = proposals.get(&old.id).cloned();
        form.clear(field!(self.others));
        if lost.len() < 2 {
            form.ask_select(field!(self.to), translated("relink-to"), options, proposal);
            return Ok(());
        }

        form.note(text!(
            "The sheet has lost several items. Choose the one that takes over from each."
        ));
        options.push(choice(&old.id, translated("no-match")));
        let proposal = proposal.unwrap_or(old.id.clone());
        let to = form.select(field!(self.to), label(table, &old), options, Some(proposal));
        lost.retain(|sink| sink.id != old.id);
        let fields = MatchFields {
            path: field!(self.others),
            given: &self.others,
            proposals,
        };
        let mut matches = fields.lay_out(table, form, &lost, runner);
        matches.insert(old.id.clone(), to);
        note_merges(table, form, &matches);
        Ok(())
    }
}

impl HasForm for RunnerRelink {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let old = &self.runner;
        let old_name = table.known_name(old)?;
        // A fresh import has no player yet, so every actor is offered.
        let mut others = all_actors(table);
        others.retain(|other| other != old);
        if others.is_empty() {
            refuse!("There is no other runner to take over. Import or create the new actor first.");
        }
        let proposal = new_sheet(table, old, &others);
        others.sort_by_key(|other| Some(other) != proposal.as_ref());
        let mut options = runner_choices(table, &others);
        for (option, other) in options.iter_mut().zip(&others) {
            if carries_heat(table, other) {
                option.hint = text!("has Heat already");
            }
        }
        form.clear(field!(self.sinks));
        let to = form.ask_select(field!(self.to), translated("new-sheet"), options, proposal);
        form.note(text!("“{old_name}” is the old sheet. Its Heat, its history and its place in the team go to the new one."));
        let Some(to) = to else { return Ok(()) };
        if carries_heat(table, &to) {
            form.note(text!(
                "“{to}” has Heat already. If that is the old sheet, cancel, and relink from there.",
                to = table.name(&to)
            ));
        }

        let mut sinks = Sink::all_of(table, old);
        sinks.retain(|sink| !sink.is_innate());
        let mut new_sinks = Sink::all_of(table, &to);
        new_sinks.retain(Sink::is_usable);
        let fields = MatchFields {
            path: field!(self.sinks),
            given: &self.sinks,
            proposals: pair(table, &sinks, &new_sinks),
        };
        sinks.retain(|sink| has_something_to_move(table, sink));
        let matches = fields.lay_out(table, form, &sinks, &to);
        note_merges(table, form, &matches);
        Ok(())
    }
}

fn has_something_to_move(table: &Table, sink: &Sink) -> bool {
    let runner = table.runner(sink.runner());
    table.state.sinks.get(&sink.id).is_some()
        || sink.in_play(table)
        || sink.is_broadcast(table)
        || runner.projects.iter().any(|work| work.sink == sink.id)
        || runner.waits.iter().any(|wait| wait.sink == sink.id)
}

/// One select for each old sink.
struct MatchFields<'a> {
    path: Path,
    given: &'a Matches,
    proposals: BTreeMap<SinkId, SinkId>,
}

impl MatchFields<'_> {
    fn lay_out(self, table: &Table, form: &mut Builder, old: &[Sink], to: &RunnerId) -> Matches {
        let mut matches = Matches::new();
        for sink in old {
            let mut options = takers(table, sink, to);
            options.push(choice((), translated("no-match")));
            let path = self.path.clone().at(&sink.id);
            let proposal = self.proposals.get(&sink.id).cloned();
            let chosen = form.select(path, label(table, sink), options, proposal);
            // "No match" is sent only where it was chosen, or it would outlast a change of sheet.
            if chosen.is_some() || self.given.get(&sink.id) == Some(&None) {
                matches.insert(sink.id.clone(), chosen);
            }
        }
        form.set(&self.path, json!(matches));
        matches
    }
}

/// The sinks of a runner that could take over from `old`.
fn takers(table: &Table, old: &Sink, runner: &RunnerId) -> Vec<Choice> {
    let mut sinks = Sink::of_kind(table, runner, old.id.kind());
    sinks.retain(|sink| sink.id != old.id);
    let offer = |sink: &Sink| Choice {
        hint: figures(table, sink),
        ..choice(&sink.id, verbatim(&sink.name))
    };
    sinks.iter().map(offer).collect()
}

fn label(table: &Table, sink: &Sink) -> Label {
    match figures(table, sink).as_str() {
        "" => verbatim(sink.short_title()),
        figures => verbatim(format!("{} ({figures})", sink.short_title())),
    }
}

/// "Rating 4, Heat 3". These forms are the GM's alone.
fn figures(table: &Table, sink: &Sink) -> String {
    let as_last_seen = Sink {
        item: sink.last_item(table),
        ..sink.clone()
    };
    let stats = as_last_seen.stats(table);
    let mut figures = Vec::new();
    for (stat, label) in sink.kind.iter().flat_map(|kind| &kind.stats) {
        figures.extend(stats.get(stat).map(|value| format!("{label} {value}")));
    }
    if sink.heat(table) > 0 {
        figures.push(text!("Heat {heat}", heat = sink.heat(table)));
    }
    figures.join(", ")
}

/// Points out where the GM has sent several old sinks to one new one.
fn note_merges(table: &Table, form: &mut Builder, matches: &Matches) {
    let mut merged = BTreeMap::<_, Vec<_>>::new();
    for (old, new) in matches {
        if let Some(new) = new
            && let Ok(old) = Sink::find(table, old)
        {
            merged.entry(new).or_default().push(old.short_title());
        }
    }
    for titles in merged.values().filter(|titles| titles.len() > 1) {
        form.note(text!(
            "{titles} become one sink, and their Heat is added up.",
            titles = list(titles)
        ));
    }
}

impl HasForm for SinkJoin {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let sink = Sink::find(table, &self.sink)?;
        if sink.is_joiner() {
            form.clear(field!(self.to));
            return Ok(());
        }
        let mut others = Vec::new();
        for runner in offered_runners(table) {
            others.extend(Sink::of_kind(table, &runner, sink.id.kind()));
        }
        others.retain(|other| other.holder.runner() != sink.runner());
        others.retain(|other| other.runner() != sink.runner());
        if others.is_empty() {
            refuse!(
                "No other runner has a {kind} to join this one to. Add it to their sheet first.",
                kind = sink.kind_label()
            );
        }
        form.note(if sink.has_common_stats() {
            text!("The two become one sink, with the stats of the one that you choose here.")
        } else {
            text!("The two share their Heat from now on. Each runner keeps the stats on their own sheet.")
        });
        let is_namesake = |other: &Sink| same_name(&other.plain_name, &sink.plain_name);
        others.sort_by_key(|other| !is_namesake(other));
        let first = &others[0];
        let mut namesakes = others.iter().filter(|other| is_namesake(other));
        // Two runners' "Fake SIN" are seldom the same SIN.
        let is_evident = !sink.has_common_stats()
            && is_namesake(first)
            && namesakes.all(|other| other.holder == first.holder);
        let options = others
            .iter()
            .map(|other| choice(&other.id, verbatim(other.title())));
        form.ask_select(
            field!(self.to),
            translated("join-to"),
            options.collect(),
            is_evident.then(|| first.id.clone()),
        );
        Ok(())
    }
}

impl HasForm for SinkRetire {}
impl HasForm for RunnerRetire {}
