//! A runner's stats: what the GM has entered, or else what the sheet says.

use super::refusal::{Ruling, refusal, refusal_with_form, unworkable};
use super::table::Table;
use crate::state::TrackOwner;
use heatsink_protocol::{Amount, Refusal, RuleSet, RunnerId, Scalar, SinkId, StatsSet};
use heatsink_rules::formula::{self, Number};
use heatsink_rules::{
    AboutNothing, AboutRunner, CampaignValues, EDGE, EDGE_POINTS, FormulaKind, Range, RuleFormula,
    Rules, RunnerValues, TrackOf, Wanted,
};
use heatsink_text::{from_key, list, text};
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub struct RunnerStats<'a> {
    table: &'a Table<'a>,
    runner: &'a RunnerId,
}

impl<'a> RunnerStats<'a> {
    pub fn of(table: &'a Table<'a>, runner: &'a RunnerId) -> Self {
        Self { table, runner }
    }

    /// A default stands in for a value that the sheet lacks, and never for one that cannot be read.
    pub fn get(&self, stat: &str) -> Option<f64> {
        let default = self.default(stat).filter(|_| self.reported(stat).is_none());
        self.entered(stat)
            .or_else(|| self.on_sheet(stat))
            .or(default)
    }

    pub fn entered(&self, stat: &str) -> Option<f64> {
        self.table.runner(self.runner).stats.get(stat).copied()
    }

    fn default(&self, stat: &str) -> Option<f64> {
        Some(self.table.rules.stats.get(stat)?.default?.into())
    }

    fn reported(&self, stat: &str) -> Option<&'a Scalar> {
        let sheet = self.table.facts.sheets.get(self.runner)?;
        sheet.values.get(self.table.stat_path(stat)?)
    }

    /// The path where the rules expect the stat, if the sheet has no number there and the GM has entered none.
    pub fn unreadable_path(&self, stat: &str) -> Option<&'a str> {
        let is_known = self.entered(stat).or_else(|| self.on_sheet(stat)).is_some();
        self.table.stat_path(stat).filter(|_| !is_known)
    }

    pub fn needed(&self, stat: &str) -> Ruling<f64> {
        self.get(stat).ok_or_else(|| self.lacks(stat))
    }

    /// The sheet's value, counting the writes that are still on their way to it.
    pub fn on_sheet(&self, stat: &str) -> Option<f64> {
        Some(self.read(stat, self.reported(stat)?)? + self.owed(stat).to_f64())
    }

    /// The number that the sheet stores, before any effect, and without the writes that are on their way.
    pub fn as_last_read(&self, stat: &str) -> Option<Amount> {
        let sheet = self.table.facts.sheets.get(self.runner)?;
        let stored = sheet.stored.get(self.table.stat_path(stat)?);
        self.read(stat, stored.or(self.reported(stat))?)
            .map(Amount::nearest)
    }

    /// An empty box is 0, where that is the stat's default.
    fn read(&self, stat: &str, value: &Scalar) -> Option<f64> {
        let is_blank = value.text().is_some_and(|text| text.trim().is_empty());
        let blank = self
            .default(stat)
            .filter(|default| is_blank && *default == 0.0);
        number_in(self.table, value).or(blank)
    }

    fn owed(&self, stat: &str) -> Amount {
        let path = self.table.stat_path(stat);
        path.map_or(Amount::ZERO, |path| self.table.owed(self.runner, path))
    }

    fn stored(&self, stat: &str) -> Option<Amount> {
        Some(self.as_last_read(stat)? + self.owed(stat))
    }

    /// How much of it can be paid. What an effect adds cannot.
    pub fn to_spend(&self, stat: &str) -> Ruling<Amount> {
        let value = Amount::nearest(self.needed(stat)?);
        Ok(-self.room_for(stat, -value.max(Amount::ZERO)))
    }

    /// As much of a change as keeps the stat in its range. That is about the GM's own value where there is one, and
    /// otherwise about the stored one.
    pub fn room_for(&self, stat: &str, change: Amount) -> Amount {
        let stored = self.stored(stat).filter(|_| self.entered(stat).is_none());
        let value = stored.or_else(|| self.get(stat).map(Amount::nearest));
        value.map_or(change, |value| self.keep_in_range(stat, value, change))
    }

    /// The same for the sheet alone.
    pub fn room_on_sheet(&self, stat: &str, change: Amount) -> Amount {
        self.stored(stat)
            .map_or(change, |value| self.keep_in_range(stat, value, change))
    }

    /// A value that is out of range already goes no further out. One with no lower end does not cross below 0.
    pub fn keep_in_range(&self, stat: &str, value: Amount, change: Amount) -> Amount {
        let least = self
            .range(stat)
            .and_then(|range| range.min)
            .map(Amount::from);
        let least = least.or((value >= Amount::ZERO).then_some(Amount::ZERO));
        let most = self.ceiling(stat).map(Amount::nearest);
        let change = least.map_or(change, |least| change.max(least.min(value) - value));
        most.map_or(change, |most| change.min(most.max(value) - value))
    }

    /// The game system's own range for the stat, or else the general one.
    fn range(&self, stat: &str) -> Option<&'a Range> {
        let own = self
            .table
            .system()
            .and_then(|system| system.ranges.get(stat));
        own.or(self.table.rules.ranges.get(stat))
    }

    /// The most that its range lets the stat be.
    fn ceiling(&self, stat: &str) -> Option<f64> {
        let range = self.range(stat)?;
        let rating = range
            .max_stat
            .as_ref()
            .and_then(|other| self.on_sheet(other).or(self.get(other)));
        let limits = [range.max.map(f64::from), rating];
        limits.into_iter().flatten().reduce(f64::min)
    }

    pub fn work_out<K>(&self, formula: &RuleFormula<K>, own: &K) -> Ruling<u32>
    where
        K: FormulaKind<About = AboutRunner>,
    {
        let result = formula.work_out(own, self);
        result.map_err(|problem| unworkable(problem, |wanted| self.explain_missing(&wanted)))
    }

    pub fn explain_missing(&self, wanted: &Wanted) -> Refusal {
        match wanted {
            Wanted::RunnerStat(name)
            | Wanted::SinkStat(name)
            | Wanted::Input(name)
            | Wanted::InputHeat(name)
            | Wanted::InputStat { stat: name, .. } => self.lacks(name),
            _ => refusal(text!(
                "A value that the house rules need is not known. Check the rules file."
            )),
        }
    }

    /// Whether they have a quality, Edge or Hindrance whose name starts so, in any case.
    pub fn has(&self, wanted: &str) -> bool {
        let wanted = wanted.to_lowercase();
        let fits = |quality: &String| quality.trim().to_lowercase().starts_with(&wanted);
        self.table
            .sheet(self.runner)
            .is_ok_and(|sheet| sheet.qualities.iter().any(fits))
    }

    /// The stats that the rules in play need and that have no value, in the order of the rules file.
    pub fn missing(&self) -> Vec<&'a str> {
        let rules = self.table.rules;
        let is_needed = |stat: &str| {
            (self.table.plays(RuleSet::Getaway) && getaway_needs(rules, stat))
                || (self.table.plays(RuleSet::Hunted) && hunted_needs(rules, stat))
                || house_rules_need(rules, stat)
        };
        let stats = rules.stats.keys().map(String::as_str);
        stats
            .filter(|stat| self.get(stat).is_none() && is_needed(stat))
            .collect()
    }

    /// "Street Cred, Notoriety and Nuyen".
    pub fn labels(&self, stats: &[&str]) -> String {
        let rules = self.table.rules;
        let label = |stat: &&str| {
            rules
                .label_of(stat)
                .map_or_else(|| from_key(stat), str::to_owned)
        };
        list(stats.iter().map(label))
    }

    /// The refusal for a missing stat, which names the others too, so that one visit to the form is enough.
    fn lacks(&self, stat: &str) -> Refusal {
        let mut missing = self.missing();
        missing.retain(|other| *other != stat);
        let (runner, stat) = (self.table.name(self.runner), self.labels(&[stat]));
        let message = if missing.is_empty() {
            text!(
                "{runner}'s sheet gives no value for {stat}. The GM can enter what is missing in the Heat tab, under Stats."
            )
        } else {
            text!(
                "{runner}'s sheet gives no value for {stat}, nor for {others}. The GM can enter what is missing in the Heat tab, under Stats.",
                others = self.labels(&missing)
            )
        };
        let form = StatsSet {
            runner: self.runner.clone(),
            ..StatsSet::default()
        };
        refusal_with_form(message, "enter-stats", form)
    }
}

fn getaway_needs(rules: &Rules, stat: &str) -> bool {
    let mut triggers = rules.triggers.values();
    let for_a_sink = rules.sinks.values().any(|kind| {
        let for_risk = kind.risk_dice.iter().any(|dice| dice.uses(stat));
        (kind.capacity.uses(stat) || for_risk) && !kind.stats.contains_key(stat)
    });
    let for_a_remedy = rules.remedies.values().any(|remedy| {
        remedy.price.iter().any(|price| price.uses(stat))
            || remedy.removes.iter().any(|removes| removes.uses(stat))
            || (stat == remedy.paid_in() && remedy.is_paid_for())
    });
    [EDGE, EDGE_POINTS].contains(&stat)
        || rules.getaway.removes.uses(stat)
        || triggers.any(|trigger| trigger.heat.uses(stat))
        || for_a_sink
        || for_a_remedy
}

fn hunted_needs(rules: &Rules, stat: &str) -> bool {
    let actions = rules.hunted.actions.values();
    let rewards = actions.flat_map(|action| action.rewards());
    let mut amounts = rewards.flat_map(|(_, reward)| &reward.amount);
    amounts.any(|amount| amount.uses(stat))
}

fn house_rules_need(rules: &Rules, stat: &str) -> bool {
    let mut wanted = rules
        .when
        .values()
        .flat_map(|rule| rule.bound.names.values());
    wanted.any(|wanted| matches!(wanted, Wanted::RunnerStat(name) if name == stat))
        || rules
            .conditions
            .values()
            .any(|condition| condition.r#if.uses(stat))
}

impl RunnerValues for RunnerStats<'_> {
    fn runner_value(&self, wanted: &Wanted) -> Option<Number> {
        let table = self.table;
        let record = table.runner(self.runner);
        Some(match wanted {
            Wanted::RunnerStat(stat) => formula::number(self.get(stat)?)?,
            Wanted::Track(key) if table.rules.tracks[key].of == TrackOf::Runner => {
                formula::whole(table.track(key, &TrackOwner::Runner(self.runner.clone())))
            }
            Wanted::Pending => formula::whole(record.pending_heat()),
            Wanted::TotalHeat => formula::whole(heat_on(table, [self.runner])),
            Wanted::InDowntime => formula::whole(table.downtime_of(self.runner).is_some()),
            Wanted::DaysLeft => formula::whole(table.unspent(self.runner).days),
            Wanted::InnateHeat(kind) => {
                let sink = table.state.sinks.get(&SinkId::innate(self.runner, kind));
                formula::whole(sink.map_or(0, |sink| sink.heat))
            }
            Wanted::Quality(quality) => formula::whole(self.has(quality)),
            _ => CampaignStats(table).campaign_value(wanted)?,
        })
    }
}

/// The Heat on all of these runners' sinks. One that is joined counts once.
fn heat_on<'r>(table: &Table, runners: impl IntoIterator<Item = &'r RunnerId>) -> i64 {
    let sinks = &table.state.sinks;
    let theirs = runners
        .into_iter()
        .flat_map(|runner| sinks.stretch(&SinkId::first_of(runner), |id| id.runner() == runner));
    let holders: BTreeSet<_> = theirs
        .map(|(id, record)| record.joined_to.as_ref().unwrap_or(id))
        .collect();
    let records = holders.into_iter().filter_map(|holder| sinks.get(holder));
    records.map(|record| i64::from(record.heat)).sum()
}

/// What every formula can use.
pub struct CampaignStats<'a>(pub &'a Table<'a>);

impl CampaignStats<'_> {
    pub fn work_out<K>(&self, formula: &RuleFormula<K>, own: &K) -> Ruling<u32>
    where
        K: FormulaKind<About = AboutNothing>,
    {
        let result = formula.work_out(own, self);
        result.map_err(|problem| {
            unworkable(problem, |_| {
                unreachable!("the campaign has all of its names")
            })
        })
    }
}

impl CampaignValues for CampaignStats<'_> {
    fn campaign_value(&self, wanted: &Wanted) -> Option<Number> {
        let Self(table) = self;
        match wanted {
            Wanted::Day => Some(formula::whole(table.day())),
            Wanted::Track(key) if table.rules.tracks[key].of == TrackOf::Crew => {
                Some(formula::whole(table.track(key, &TrackOwner::Crew)))
            }
            Wanted::TeamHeat => Some(formula::whole(heat_on(table, &super::team::team(table)))),
            _ => None,
        }
    }
}

/// A sheet may hold a number as text, or as one of the words that the rules file lists for its game system.
pub fn number_in(table: &Table, value: &Scalar) -> Option<f64> {
    let text = match value {
        Scalar::Number(number) => return Some(*number),
        Scalar::Switch(on) => return Some(f64::from(*on)),
        Scalar::Text(text) => text,
    };
    match table.system().and_then(|system| system.words.get(text)) {
        Some(number) => Some(f64::from(*number)),
        None => text
            .trim()
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite()),
    }
}

/// "Nuyen -100 and Notoriety +1", from amounts by path.
pub fn describe_writes<'a>(
    table: &Table,
    amounts: impl IntoIterator<Item = (&'a String, &'a Amount)>,
) -> String {
    let amounts = amounts.into_iter();
    list(
        amounts
            .map(|(path, amount)| format!("{} {amount:+}", table.label_at(path).unwrap_or(path))),
    )
}
