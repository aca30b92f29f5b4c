//! The least changes to the crew's splits that spare a sink from being compromised. Each keeps a split even.

use super::sink::Sink;
use super::split::{Load, Spread, available, left, taking_part};
use super::steps::under_way;
use crate::core::Table;
use heatsink_protocol::RunnerId;
use std::cmp::Reverse;

/// One runner's split as it stands, and what could be made of it.
pub struct Splitter<'t, 'a> {
    table: &'t Table<'a>,
    pub runner: &'t RunnerId,
    pub now: Spread<'a>,
    /// What the rest of the crew puts on each sink.
    others: Load,
    /// The sinks of the even split, in the order that they take the remainder.
    sharing: Vec<Sink<'a>>,
    fallback: Option<Sink<'a>>,
}

/// Another split, and what it costs.
pub struct Alternative<'a> {
    pub spread: Spread<'a>,
    /// The Heat that leaves the sinks that it was to land on.
    pub moved: u32,
    /// The sinks that take more than they did, and end over capacity. None is newly compromised.
    pub overfilled: Vec<Sink<'a>>,
    /// How far over capacity they end, in all.
    excess: i64,
    /// How many of this runner's sinks are compromised all the same.
    compromised: usize,
    /// What the whole crew then puts on each sink.
    load: Load,
}

impl<'t, 'a> Splitter<'t, 'a> {
    pub fn new(table: &'t Table<'a>, runner: &'t RunnerId, load: &Load) -> Option<Self> {
        let now = Spread::of(table, runner).ok()?;
        let mut others = load.clone();
        others.remove(&now);
        let available = available(table, runner);
        let fallback = available.iter().find(|sink| sink.is_fallback(table));
        let split = &under_way(table).ok()?.member(runner).split;
        Some(Self {
            table,
            runner,
            now,
            others,
            fallback: fallback.cloned(),
            sharing: taking_part(table, split, available),
        })
    }

    /// The same sinks with the remainder elsewhere, where that is enough. Otherwise the least change of sinks, and
    /// the least Notoriety, as far as each spares the sink.
    pub fn ways_to_spare(&self, sink: &Sink) -> Vec<Alternative<'a>> {
        let spares = |way: &Alternative| !way.load.compromises(self.table, sink);
        let with_notoriety = |points| {
            self.spread_over(self.sharing.clone(), points)
                .filter(spares)
        };
        if let Some(odd_point) = with_notoriety(self.now.notoriety) {
            return vec![odd_point];
        }
        let mut ways = Vec::from_iter(self.least_change_of_sinks(sink, spares));
        let most = left(self.table, self.runner) / self.heat_per_point();
        if !self.others.compromises(self.table, sink) {
            ways.extend((self.now.notoriety + 1..=most).find_map(with_notoriety));
        }
        ways
    }

    fn least_change_of_sinks(
        &self,
        sink: &Sink,
        is_enough: impl Fn(&Alternative) -> bool,
    ) -> Option<Alternative<'a>> {
        let choices = self.choices_of_sinks(sink).into_iter();
        let ways = choices.filter_map(|sinks| self.spread_over(sinks, self.now.notoriety));
        ways.filter(is_enough)
            .min_by_key(|way| (way.moved, way.compromised, way.excess))
    }

    /// The sinks that could share, with and without the one to spare and the fallback. Of the others, the fullest are
    /// left out first.
    fn choices_of_sinks(&self, sink: &Sink) -> Vec<Vec<Sink<'a>>> {
        let mut others = self.sharing.clone();
        others.retain(|other| other.holder != sink.holder && !other.is_fallback(self.table));
        others.sort_by_key(|other| Reverse(self.room_in(other)));
        let mut choices = Vec::new();
        for kept in (0..=others.len()).rev() {
            for keeps_sink in [true, false] {
                let mut sinks = self.sharing.clone();
                sinks.retain(|candidate| {
                    let is_kept = |other: &Sink| other.id == candidate.id;
                    let is_the_sink = keeps_sink && candidate.holder == sink.holder;
                    !candidate.is_fallback(self.table)
                        && (is_the_sink || others[..kept].iter().any(is_kept))
                });
                if !self.table.rules.getaway.fallback_always_shares {
                    choices.push(sinks.clone());
                }
                sinks.extend(self.fallback.clone());
                choices.push(sinks);
            }
        }
        choices
    }

    /// `None` if there are no sinks, or if it would compromise one that is safe now.
    fn spread_over(&self, mut sinks: Vec<Sink<'a>>, notoriety: u32) -> Option<Alternative<'a>> {
        let table = self.table;
        let heat = left(table, self.runner) - notoriety * self.heat_per_point();
        let least_share = heat.checked_div(sinks.len() as u32)?;
        let before = self.load_now();
        // The remainder goes where it compromises nothing, then where it fits, then where it was.
        sinks.sort_by_cached_key(|sink| {
            let mut load = self.others.clone();
            load.add(&Spread::even(vec![sink.clone()], least_share + 1, 0));
            let had_it = self.now.share_of(&sink.id) > Some(least_share);
            let was_safe = !before.compromises(table, sink);
            let compromises = load.compromises(table, sink);
            (
                compromises && was_safe,
                compromises,
                load.overfills(table, sink),
                !had_it,
            )
        });
        let spread = Spread::even(sinks, heat, notoriety);
        let mut load = self.others.clone();
        load.add(&spread);

        let sinks = || spread.shares.iter().map(|(sink, _)| sink);
        if sinks().any(|sink| load.compromises(table, sink) && !before.compromises(table, sink)) {
            return None;
        }
        let overfilled: Vec<_> = sinks()
            .filter(|sink| load.overfills(table, sink) && load.on(sink) > before.on(sink))
            .cloned()
            .collect();
        let rooms = overfilled.iter().flat_map(|sink| load.room_in(table, sink));
        let excess = -rooms.sum::<i64>();
        let shed = |(sink, share): &(Sink, u32)| {
            share.saturating_sub(spread.share_of(&sink.id).unwrap_or(0))
        };
        Some(Alternative {
            moved: self.now.shares.iter().map(shed).sum(),
            compromised: sinks().filter(|sink| load.compromises(table, sink)).count(),
            overfilled,
            excess,
            spread,
            load,
        })
    }

    fn load_now(&self) -> Load {
        let mut load = self.others.clone();
        load.add(&self.now);
        load
    }

    fn room_in(&self, sink: &Sink) -> i64 {
        self.others.room_in(self.table, sink).unwrap_or(i64::MAX)
    }

    fn heat_per_point(&self) -> u32 {
        self.table.rules.notoriety.heat_per_point.into()
    }
}

/// For a sink that no one runner can spare: those who load it take their Heat elsewhere, one after another, until the
/// rest fits. An override is left alone.
pub fn together<'t, 'a>(
    table: &'t Table<'a>,
    runners: &[&'t RunnerId],
    sink: &Sink,
    load: &Load,
) -> Option<Vec<(Splitter<'t, 'a>, Alternative<'a>)>> {
    let mut load = load.clone();
    let mut changes = Vec::new();
    for runner in runners {
        let splitter = Splitter::new(table, runner, &load)?;
        if splitter.now.forced {
            continue;
        }
        let spares = |way: &Alternative| !way.load.compromises(table, sink);
        if let Some(last) = splitter.least_change_of_sinks(sink, spares) {
            changes.push((splitter, last));
            return Some(changes);
        }
        let leaves_it = |way: &Alternative| {
            let mut shares = way.spread.shares.iter();
            shares.all(|(other, _)| other.holder != sink.holder)
        };
        if let Some(way) = splitter.least_change_of_sinks(sink, leaves_it) {
            load = way.load.clone();
            changes.push((splitter, way));
        }
    }
    None
}
