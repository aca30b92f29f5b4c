//! Everything on the table at one moment: the state, the sheets and the rules, read together.

use super::namesakes::Namesakes;
use super::refusal::Ruling;
use crate::refuse;
use crate::state::{Draft, Runner, State, TrackOwner};
use heatsink_protocol::{
    Amount, Audience, Difference, Entry, RuleSet, RuleSets, RunId, RunnerId, Sheet, Write,
};
use heatsink_rules::{Rules, System};
use heatsink_text::{alphabetical, did_you_mean, list, text};
use jiff::Span;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

pub struct Table<'a> {
    pub state: Draft<'a>,
    pub rules: &'a Rules,
    pub facts: &'a Facts,
    /// What the command under way adds to the sheets.
    pub writes: Vec<Write>,
    /// The run that the command, or the view, is about.
    pub(super) run: Option<RunId>,
}

/// What is known from Foundry. It cannot be undone, so it is kept apart from the [`State`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Facts {
    pub system: String,
    /// Shared, so that the facts are quick to copy.
    pub sheets: BTreeMap<RunnerId, Arc<Sheet>>,
    /// The actors that the world no longer has. Their last sheets are kept.
    pub gone: BTreeSet<RunnerId>,
    /// The writes that have yet to reach their sheets, oldest first.
    pub writes: Vec<Write>,
    /// The chat card behind each pending entry that was stored without it, by the entry's id.
    pub traced_cards: BTreeMap<String, String>,
    /// The players' plans, as the bridge last read them. They are not stored.
    pub plans: BTreeMap<RunnerId, ReadPlan>,
    namesakes: Namesakes,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ReadPlan {
    pub text: String,
    pub is_damaged: bool,
    /// Whether some of its steps may still be waiting.
    pub is_due: bool,
    /// The id of each step that has had its turn, with what came of it.
    pub played: Vec<(String, Vec<Entry>)>,
}

impl Facts {
    pub fn put_sheet(&mut self, sheet: Sheet) {
        if let Some(last) = self.sheets.get(&sheet.uuid) {
            self.namesakes.remove(last);
        }
        self.namesakes.add(&sheet);
        self.sheets.insert(sheet.uuid.clone(), Arc::new(sheet));
    }
}

/// How good an actor's claim is to a name that others bear too.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Deleted,
    Relinked,
    Bystander,
    Runner,
}

impl<'a> Table<'a> {
    /// The same table, without what this one has been changed by.
    pub fn afresh(&self) -> Self {
        Self {
            run: self.run.clone(),
            ..Self::new(self.state.before, self.facts, self.rules)
        }
    }

    pub fn new(state: &'a State, facts: &'a Facts, rules: &'a Rules) -> Self {
        Self {
            state: Draft::new(state),
            rules,
            facts,
            writes: Vec::new(),
            run: None,
        }
    }

    /// `None` until the GM has chosen, in a game system that the rules file does not list.
    pub fn rule_sets(&self) -> Option<&RuleSets> {
        let chosen = self.state.campaign.sets.as_ref();
        chosen.or_else(|| self.rules.rule_sets.get(&self.facts.system))
    }

    pub fn plays(&self, rule_set: RuleSet) -> bool {
        self.plays_any(|played| played == rule_set)
    }

    /// Whether any rule set that this world plays passes the test.
    pub fn plays_any(&self, test: impl Fn(RuleSet) -> bool) -> bool {
        self.rule_sets().is_some_and(|sets| sets.iter().any(test))
    }

    pub fn system(&self) -> Option<&'a System> {
        self.rules.systems.get(&self.facts.system)
    }

    /// A zone's name as the rules file spells it, and its Heat.
    pub fn zone(&self, name: &str) -> Ruling<(&'a str, i32)> {
        let Some(zone) = self.rules.zone(name) else {
            let hint = did_you_mean(name, self.rules.zones.keys());
            refuse!("The house rules have no zone called {name}. {hint}")
        };
        Ok(zone)
    }

    pub fn day(&self) -> u32 {
        self.state.campaign.day
    }

    /// A day as a sentence says it: "day 12", or "14 March 2076".
    pub fn date(&self, day: u32) -> String {
        self.calendar_date(day)
            .unwrap_or_else(|| text!("day {day}"))
    }

    /// "14 March 2076". `None` until day 0 has a date, and after the year 9999.
    pub fn calendar_date(&self, day: u32) -> Option<String> {
        let first = self.state.campaign.first_date?;
        let since = Span::new().try_days(day).ok()?;
        let date = first.checked_add(since).ok()?;
        Some(heatsink_text::date(date))
    }

    pub fn sheet(&self, runner: &RunnerId) -> Ruling<&'a Sheet> {
        match self.facts.sheets.get(runner) {
            Some(sheet) if sheet.members.is_none() => Ok(sheet),
            _ => refuse!(
                "Heatsink does not know that runner. Choose a player character from this world's Actors."
            ),
        }
    }

    /// A runner with nothing to remember has a blank record.
    pub fn runner(&self, runner: &RunnerId) -> &Runner {
        static BLANK: LazyLock<Runner> = LazyLock::new(Runner::default);
        self.state.runners.get(runner).unwrap_or(&BLANK)
    }

    /// Of several namesakes, one goes by the name alone if its claim is the best, or is as good as any and the oldest.
    pub fn name(&self, runner: &RunnerId) -> &'a str {
        let Some(sheet) = self.facts.sheets.get(runner) else {
            return "?";
        };
        let namesakes = self.facts.namesakes.called(&sheet.name);
        if namesakes.len() < 2 {
            return &sheet.name;
        }
        let claim = self.claim(runner);
        let mut others = namesakes.iter().filter(|other| other.runner != *runner);
        let keeps_the_name = if namesakes[0].runner == *runner {
            others.all(|other| self.claim(&other.runner) <= claim)
        } else {
            others.all(|other| self.claim(&other.runner) < claim)
        };
        match namesakes.iter().find(|own| own.runner == *runner) {
            Some(own) if !keeps_the_name => &own.numbered,
            _ => &sheet.name,
        }
    }

    /// A runner's name never gives away that the GM has a double of them. It does not change in the middle of a command.
    fn claim(&self, runner: &RunnerId) -> Claim {
        let state = self.state.before;
        let record = state.runners.get(runner);
        if self.is_gone(runner) {
            Claim::Deleted
        } else if record.is_some_and(|record| record.moved_to.is_some()) {
            Claim::Relinked
        } else if self.is_played(runner) || state.campaign.added.contains(runner) {
            Claim::Runner
        } else {
            Claim::Bystander
        }
    }

    /// Refuses an actor that is no runner.
    pub fn known_name(&self, runner: &RunnerId) -> Ruling<&'a str> {
        self.sheet(runner)?;
        Ok(self.name(runner))
    }

    /// "Ada, Bo and Cy".
    pub fn names<'b>(&self, runners: impl IntoIterator<Item = &'b RunnerId>) -> String {
        list(runners.into_iter().map(|runner| self.name(runner)))
    }

    pub fn is_gone(&self, runner: &RunnerId) -> bool {
        self.facts.gone.contains(runner)
    }

    /// Whether a player owns the actor. A sheet that does not say counts as a player's.
    pub fn is_played(&self, runner: &RunnerId) -> bool {
        let sheet = self.sheet(runner);
        sheet.is_ok_and(|sheet| sheet.player_owned)
    }

    /// The sheet that stands for this runner today: itself, until it is relinked.
    pub fn heir<'b>(&'b self, mut runner: &'b RunnerId) -> &'b RunnerId {
        // Counting the steps would end a ring.
        for _ in 1..self.facts.sheets.len() {
            match &self.runner(runner).moved_to {
                Some(next) => runner = next,
                None => break,
            }
        }
        runner
    }

    /// The runners whose actors are in the world, by name.
    pub fn present(&self) -> Vec<RunnerId> {
        let mut sheets: Vec<_> = self.facts.sheets.values().collect();
        sheets.retain(|sheet| sheet.members.is_none() && !self.is_gone(&sheet.uuid));
        sheets.sort_by_cached_key(|sheet| (alphabetical(&sheet.name), sheet.past.arrival));
        sheets.iter().map(|sheet| sheet.uuid.clone()).collect()
    }

    /// Checks a choice of runners, and drops repeats.
    pub fn chosen(&self, runners: &[RunnerId]) -> Ruling<Vec<RunnerId>> {
        let mut chosen = Vec::new();
        for runner in runners {
            self.sheet(runner)?;
            if !chosen.contains(runner) {
                chosen.push(runner.clone());
            }
        }
        Ok(chosen)
    }

    /// Where the game system keeps this stat, if it does.
    pub fn stat_path(&self, stat: &str) -> Option<&'a str> {
        Some(self.system()?.stats.get(stat)?)
    }

    /// The stat that the game system keeps at this path.
    pub fn stat_at(&self, path: &str) -> Option<&'a str> {
        let mut stats = self.system()?.stats.iter();
        stats.find_map(|(stat, known)| (known == path).then_some(stat.as_str()))
    }

    /// The number at a write's path, counting the writes that are still on their way to it.
    pub fn written_value(&self, actor: &RunnerId, path: &str) -> Option<Amount> {
        let value = super::number_in(self, self.facts.sheets.get(actor)?.value_at(path)?)?;
        Some(Amount::nearest(value) + self.owed(actor, path))
    }

    /// What the writes that are still on their way will add at this path.
    pub fn owed(&self, actor: &RunnerId, path: &str) -> Amount {
        let writes = self.writes_for(actor);
        writes
            .filter_map(|write| write.add.get(path))
            .copied()
            .sum()
    }

    /// Who sees a roll. Its dice would give away a secret that it reads, and can be as many as an amount of Heat.
    pub fn audience_of_roll(&self, reads_a_secret: bool) -> Audience {
        if reads_a_secret || !self.rules.visibility.numbers {
            return Audience::Secret;
        }
        Audience::Chat
    }

    /// What the number at a write's path is called.
    pub fn label_at(&self, path: &str) -> Option<&'a str> {
        let Some((_, on_the_item)) = heatsink_protocol::Item::in_path(path) else {
            return self.rules.label_of(self.stat_at(path)?);
        };
        self.system()?.sinks.iter().find_map(|(kind, source)| {
            let (stat, _) = source
                .stats
                .iter()
                .find(|(_, known)| *known == on_the_item)?;
            Some(self.rules.sinks[kind].stats[stat].as_str())
        })
    }

    /// A track's value for one of its owners.
    pub fn track(&self, key: &str, owner: &TrackOwner) -> i32 {
        self.rules.tracks[key].held(self.state.tracks.get(&owner.track(key)))
    }

    /// How this runner's sheet differs from the record, until the GM has answered for it.
    pub fn difference(&self, runner: &RunnerId) -> Option<&'a Difference> {
        let difference = self.facts.sheets.get(runner)?.past.difference.as_ref();
        difference.filter(|_| !self.is_gone(runner))
    }

    /// The writes that have yet to reach this actor, oldest first.
    pub fn writes_for<'b>(&'b self, actor: &'b RunnerId) -> impl Iterator<Item = &'b Write> {
        let waiting = self.facts.writes.iter().chain(&self.writes);
        waiting.filter(move |write| write.actor == *actor)
    }
}
