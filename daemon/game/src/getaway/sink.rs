//! Finds sinks, from the sheets and the record together, and reads their numbers.

use super::heat::record_mut;
use super::sink_name::{deleted_item, told_apart};
use crate::core::{
    Ruling, RunnerStats, Table, Turn, number_in, refusal_with_form, refuse, unworkable,
};
use crate::state::{InPlay, SinkRecord};
use heatsink_protocol::{Amount, Item, Refusal, RunnerId, SinkId, SinkStatsSet};
use heatsink_rules::dice::term::Roller;
use heatsink_rules::formula::{self, Number};
use heatsink_rules::{
    AboutSink, Capacity, FormulaKind, Overflow, RuleFormula, RunnerValues, SinkKind, SinkValues,
    Unworkable, Wanted,
};
use heatsink_text::{from_key, list, text};
use std::sync::LazyLock;

/// A SIN, contact, lifestyle or the like, as it stands now.
#[derive(Debug, Clone)]
pub struct Sink<'a> {
    pub id: SinkId,
    /// The sink that holds its Heat: itself, unless it is joined to another.
    pub holder: SinkId,
    /// With a number, where that tells it from a namesake.
    pub name: String,
    /// As the sheet has it, or last had it.
    pub plain_name: String,
    pub runner_name: &'a str,
    /// `None` while its kind is switched off. It then keeps its Heat, dormant.
    pub kind: Option<&'a SinkKind>,
    pub item: Option<&'a Item>,
    /// Its item or its actor is gone.
    pub missing: bool,
}

/// A sink with nothing to remember has a blank record.
pub fn record<'a>(table: &'a Table, sink: &SinkId) -> &'a SinkRecord {
    static BLANK: LazyLock<SinkRecord> = LazyLock::new(SinkRecord::default);
    table.state.sinks.get(sink).unwrap_or(&BLANK)
}

/// A runner's sinks that have a record.
pub fn recorded(table: &Table, runner: &RunnerId) -> Vec<SinkId> {
    let first = SinkId::first_of(runner);
    let records = table
        .state
        .sinks
        .stretch(&first, |id| id.runner() == runner);
    records.into_iter().map(|(id, _)| id.clone()).collect()
}

/// The place of the next sink that the GM adds to this runner.
pub fn next_by_hand(table: &Table, runner: &RunnerId) -> u32 {
    let sinks = recorded(table, runner);
    let places = sinks.iter().filter_map(|sink| record(table, sink).added);
    places.max().map_or(0, |last| last + 1)
}

fn items<'a>(
    table: &Table<'a>,
    runner: &RunnerId,
    kind: &str,
) -> impl Iterator<Item = &'a Item> + use<'a> {
    let source = table.system().and_then(|system| system.sinks.get(kind));
    let sheet = table.facts.sheets.get(runner);
    let items = sheet.into_iter().flat_map(|sheet| &sheet.items);
    items.filter(move |item| source.is_some_and(|source| source.item == item.item_type))
}

impl<'a> Sink<'a> {
    pub fn find(table: &Table<'a>, id: &SinkId) -> Ruling<Self> {
        let runner = id.runner();
        let kind = table.rules.sinks.get(id.kind());
        let innate = kind.filter(|kind| kind.innate && id.item().is_none());
        let item = items(table, runner, id.kind()).find(|item| Some(item.id.as_str()) == id.item());
        let record = table.state.sinks.get(id);
        let (name, on_sheet) = match (innate, item, record) {
            (Some(kind), ..) if table.sheet(runner).is_ok() => (&kind.label, true),
            (_, Some(item), _) => (&item.name, true),
            (.., Some(record)) => {
                let name = deleted_item(table, id).map_or(&record.name, |item| &item.name);
                (name, record.by_hand || kind.is_none())
            }
            _ => refuse!("That sink is not on the sheet. Choose another."),
        };
        let joined_to = record.and_then(|record| record.joined_to.as_ref());
        Ok(Self {
            id: id.clone(),
            holder: joined_to.unwrap_or(id).clone(),
            name: told_apart(table, id, name),
            plain_name: name.clone(),
            runner_name: table.name(runner),
            kind,
            item,
            missing: !on_sheet || table.is_gone(runner),
        })
    }

    /// A sink that play can use.
    pub fn usable(table: &Table<'a>, id: &SinkId) -> Ruling<Self> {
        let sink = Self::find(table, id)?;
        sink.switched_on()?;
        if sink.missing {
            let title = sink.title();
            refuse!("{title} is no longer on the sheet. The GM can relink it on the Heat board.");
        }
        Ok(sink)
    }

    pub fn switched_on(&self) -> Ruling<&'a SinkKind> {
        let Some(kind) = self.kind else {
            refuse!(
                "The house rules have switched off this kind of sink. Switch it on again to use {value}.",
                value = self.title()
            )
        };
        Ok(kind)
    }

    /// Every sink of a runner, in the order of the rules file.
    pub fn all_of(table: &Table<'a>, runner: &RunnerId) -> Vec<Self> {
        let kinds = &table.rules.sinks;
        let mut ids = Vec::new();
        for (key, kind) in kinds {
            if kind.innate {
                ids.push(SinkId::innate(runner, key));
            }
            ids.extend(
                items(table, runner, key).map(|item| SinkId::of_item(runner, key, &item.id)),
            );
        }
        for id in recorded(table, runner) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids.sort_by_key(|id| kinds.get_index_of(id.kind()).unwrap_or(usize::MAX));
        ids.iter()
            .filter_map(|id| Self::find(table, id).ok())
            .collect()
    }

    /// A runner's usable sinks of one kind.
    pub fn of_kind(table: &Table<'a>, runner: &RunnerId, kind: &str) -> Vec<Self> {
        let mut sinks = Self::all_of(table, runner);
        sinks.retain(|sink| sink.is_usable() && sink.id.kind() == kind);
        sinks
    }

    pub fn runner(&self) -> &RunnerId {
        self.id.runner()
    }

    pub fn kind_label(&self) -> String {
        match self.kind {
            Some(kind) => kind.label.clone(),
            None => from_key(self.id.kind()),
        }
    }

    /// "SIN “Ann Smith”".
    pub fn short_title(&self) -> String {
        if self.is_innate() {
            return self.name.clone();
        }
        text!(
            "{kind} “{name}”",
            kind = self.kind_label(),
            name = self.name
        )
    }

    /// "Kestrel's SIN “Ann Smith”".
    pub fn title(&self) -> String {
        text!(
            "{owner}'s {thing}",
            owner = self.runner_name,
            thing = self.short_title()
        )
    }

    pub fn is_innate(&self) -> bool {
        self.kind.is_some_and(|kind| kind.innate)
    }

    pub fn is_usable(&self) -> bool {
        self.kind.is_some() && !self.missing
    }

    /// Whether another sink holds its Heat.
    pub fn is_joiner(&self) -> bool {
        self.holder != self.id
    }

    /// Whether it stands on several sheets.
    pub fn is_joined(&self, table: &Table) -> bool {
        !record(table, &self.holder).joiners.is_empty()
    }

    /// The same sink on each sheet that has it, with the holder first.
    pub fn on_each_sheet(&self, table: &Table<'a>) -> Vec<Self> {
        let joiners = &record(table, &self.holder).joiners;
        let ids = [&self.holder].into_iter().chain(joiners);
        ids.filter_map(|id| Self::find(table, id).ok()).collect()
    }

    /// The same sink, on the first sheet for which it is in play.
    pub fn in_use(&self, table: &Table<'a>) -> Option<Self> {
        self.on_each_sheet(table)
            .into_iter()
            .find(|sink| sink.in_play(table))
    }

    /// A joined sink that burns does so for everyone, so it has one set of stats. Any other has each runner's own.
    pub fn has_common_stats(&self) -> bool {
        self.overflow() == Some(Overflow::Compromise)
    }

    /// The sink whose record has the stats that the GM enters for this one.
    pub fn rated_by(&self) -> &SinkId {
        if self.has_common_stats() {
            &self.holder
        } else {
            &self.id
        }
    }

    /// Its item, or that item as it was last seen.
    pub fn last_item(&self, table: &Table<'a>) -> Option<&'a Item> {
        self.item.or_else(|| deleted_item(table, &self.id))
    }

    pub fn overflow(&self) -> Option<Overflow> {
        self.kind.map(|kind| kind.overflow)
    }

    pub fn heat(&self, table: &Table) -> u32 {
        record(table, &self.holder).heat
    }

    pub fn in_play(&self, table: &Table) -> bool {
        record(table, &self.id).play == InPlay::Yes || self.is_named_by_pending(table)
    }

    /// A player has said that it came into play, and the GM has yet to agree.
    pub fn is_proposed(&self, table: &Table) -> bool {
        record(table, &self.id).play == InPlay::Proposed && !self.in_play(table)
    }

    pub fn is_named_by_pending(&self, table: &Table) -> bool {
        let pending = &table.runner(self.runner()).pending;
        pending.iter().any(|entry| entry.sinks.contains(&self.id))
    }

    pub fn is_broadcast(&self, table: &Table) -> bool {
        table
            .state
            .runs
            .values()
            .any(|run| run.broadcasts.get(self.runner()) == Some(&self.id))
    }

    /// Whether it takes its runner's Heat when no other sink is in play.
    pub fn is_fallback(&self, table: &Table) -> bool {
        self.id.kind() == table.rules.getaway.fallback && self.id.item().is_none()
    }

    pub fn stats<'t>(&'t self, table: &'t Table<'t>) -> SinkStats<'t> {
        SinkStats {
            table,
            sink: self,
            runner: RunnerStats::of(table, self.runner()),
        }
    }

    /// Changes one of its stats on its item, and in the GM's own value where there is one.
    pub fn add_to_stat(&self, turn: &mut Turn, stat: &str, amount: Amount) {
        let stats = self.stats(&turn.table);
        let after = Amount::nearest(stats.get(stat).unwrap_or(0.0)) + amount;
        let on_item = stats.on_item(stat).zip(
            stats
                .place_of(stat)
                .map(|(actor, item, path)| (actor, item.path_to(path))),
        );
        if on_item.is_none()
            || record(&turn.table, self.rated_by())
                .stats
                .contains_key(stat)
        {
            record_mut(&mut turn.table, self.rated_by())
                .stats
                .insert(stat.to_owned(), after.to_f64());
        }
        if let Some((value, (actor, path))) = on_item {
            let fitting = amount.max(-Amount::nearest(value.max(0.0)));
            if fitting != Amount::ZERO {
                turn.add_to_sheet(&actor, &path, fitting);
            }
        }
    }

    /// `None` when a stat that it needs is not known.
    pub fn capacity(&self, table: &Table) -> Ruling<Option<u32>> {
        let Some(kind) = self.kind else {
            return Ok(None);
        };
        let stats = self.stats(table);
        match kind.capacity.work_out(&Capacity, &stats) {
            Ok(capacity) => Ok(Some(capacity)),
            Err(Unworkable::Missing(_)) => Ok(None),
            Err(broken) => Err(unworkable(broken, |wanted| stats.explain_missing(&wanted))),
        }
    }

    pub fn has_secret_capacity(&self) -> bool {
        self.kind.is_some_and(|kind| kind.capacity.reads_a_secret())
    }

    pub fn is_over(&self, table: &Table) -> Ruling<bool> {
        let heat = self.heat(table);
        Ok(heat > 0
            && self
                .capacity(table)?
                .is_some_and(|capacity| heat > capacity))
    }

    /// An import leaves some stats at 0, and such a sink is then compromised by its first point of Heat.
    pub fn zero_warning(&self, table: &Table) -> Option<String> {
        let kind = self.kind?;
        if kind.overflow != Overflow::Compromise || self.capacity(table) != Ok(Some(0)) {
            return None;
        }
        let entered = &record(table, self.rated_by()).stats;
        let (_, label) = kind.stats.iter().find(|(stat, _)| {
            kind.capacity.uses(stat)
                && !entered.contains_key(*stat)
                && self.stats(table).on_item(stat) == Some(0.0)
        })?;
        Some(text!(
            "{value} has {label} 0, so any Heat compromises it. Imports often leave this 0: set it on the sheet, or under Stats.",
            value = self.title()
        ))
    }
}

/// A sink's own stats, and behind them its runner's.
pub struct SinkStats<'a> {
    table: &'a Table<'a>,
    sink: &'a Sink<'a>,
    runner: RunnerStats<'a>,
}

impl SinkStats<'_> {
    /// What the GM has entered, or else what the item says, or else what the GM has entered for its holder.
    pub fn get(&self, stat: &str) -> Option<f64> {
        let entered_for = |sink| record(self.table, sink).stats.get(stat).copied();
        entered_for(self.sink.rated_by())
            .or_else(|| self.on_item(stat))
            .or_else(|| entered_for(&self.sink.holder))
    }

    /// It counts the writes that are still on their way to the item.
    pub fn on_item(&self, stat: &str) -> Option<f64> {
        let (actor, item, path) = self.place_of(stat)?;
        let owed = self.table.owed(&actor, &item.path_to(path));
        Some(number_in(self.table, item.values.get(path)?)? + owed.to_f64())
    }

    /// The item that has the stat, with its actor and the stat's path on it.
    fn place_of(&self, stat: &str) -> Option<(RunnerId, &Item, &str)> {
        let path = self
            .table
            .system()?
            .sinks
            .get(self.sink.id.kind())?
            .stats
            .get(stat)?;
        if self.sink.has_common_stats() && self.sink.is_joined(self.table) {
            let first = self
                .sink
                .on_each_sheet(self.table)
                .into_iter()
                .find(|sink| !sink.missing)?;
            return Some((first.runner().clone(), first.item?, path));
        }
        Some((self.sink.runner().clone(), self.sink.item?, path))
    }

    pub fn work_out<K>(&self, formula: &RuleFormula<K>, own: &K) -> Ruling<u32>
    where
        K: FormulaKind<About = AboutSink>,
    {
        let result = formula.work_out(own, self);
        result.map_err(|problem| unworkable(problem, |wanted| self.explain_missing(&wanted)))
    }

    pub fn rolled<K>(
        &self,
        formula: &RuleFormula<K>,
        own: &K,
        roller: Roller,
    ) -> Ruling<RuleFormula<K>>
    where
        K: FormulaKind<About = AboutSink>,
    {
        let result = formula.rolled(own, self, roller);
        result.map_err(|problem| unworkable(problem, |wanted| self.explain_missing(&wanted)))
    }

    fn explain_missing(&self, wanted: &Wanted) -> Refusal {
        match wanted {
            Wanted::SinkStat(stat) => self.lacks(stat),
            _ => self.runner.explain_missing(wanted),
        }
    }

    /// The refusal for a missing stat, which names the sink's other missing stats too.
    pub fn lacks(&self, stat: &str) -> Refusal {
        let stats = self.sink.kind.iter().flat_map(|kind| &kind.stats);
        let missing = stats.filter(|(key, _)| *key == stat || self.get(key).is_none());
        let message = text!(
            "{sink} has no {missing}. The GM can enter what is missing in that sink's ⋯ menu, under Stats.",
            sink = self.sink.title(),
            missing = list(missing.map(|(_, label)| label))
        );
        let form = SinkStatsSet {
            sink: self.sink.id.clone(),
            ..SinkStatsSet::default()
        };
        refusal_with_form(message, "enter-stats", form)
    }
}

impl RunnerValues for SinkStats<'_> {
    fn runner_value(&self, wanted: &Wanted) -> Option<Number> {
        self.runner.runner_value(wanted)
    }
}

impl SinkValues for SinkStats<'_> {
    fn burned(&self) -> Number {
        formula::whole(record(self.table, &self.sink.holder).compromises.len() as u32)
    }
    fn sink_stat(&self, stat: &str) -> Option<Number> {
        self.get(stat).and_then(formula::number)
    }
}
