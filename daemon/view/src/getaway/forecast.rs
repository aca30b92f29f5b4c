//! The odds that the Getaway dialog shows before the final roll.

use heatsink_game::getaway::odds::{self, Helper};
use heatsink_game::getaway::pool::Pool;
use heatsink_game::getaway::stakes::Stakes;
use heatsink_game::getaway::steps::relief;
use heatsink_game::state::{Getaway, Member};
use heatsink_game::{Ruling, Table};
use heatsink_protocol::RunnerId;
use heatsink_rules::dice::MAX_POOL;
use heatsink_rules::dice::odds::Odds;
use heatsink_text::text;
use std::collections::BTreeMap;

pub struct Forecast<'a> {
    table: &'a Table<'a>,
    getaway: &'a Getaway,
    /// The pools of those who are yet to roll.
    pub pools: BTreeMap<&'a RunnerId, Pool>,
    /// The final roll's odds under each runner who could still lead.
    by_lead: BTreeMap<&'a RunnerId, Odds>,
    pub warnings: Vec<String>,
}

impl<'a> Forecast<'a> {
    pub fn of(table: &'a Table<'a>, getaway: &'a Getaway) -> Self {
        let mut forecast = Self {
            table,
            getaway,
            pools: BTreeMap::new(),
            by_lead: BTreeMap::new(),
            warnings: Vec::new(),
        };
        let mut helpers = Vec::new();
        for runner in table.crew() {
            match forecast.take_in(runner, getaway.member(runner)) {
                Ok(Some(helper)) => helpers.push((runner, helper)),
                Ok(None) => {}
                Err(refusal) => forecast.warnings.push(refusal.message),
            }
        }
        for (lead, pool) in &forecast.pools {
            let others = helpers.iter().filter(|(runner, _)| runner != lead);
            if let Ok(odds) = odds::final_roll(table, pool, others.map(|(_, helper)| helper)) {
                forecast.by_lead.insert(lead, odds);
            }
        }
        forecast
    }

    /// Notes a runner's pool, and returns what they would add as a helper.
    fn take_in(&mut self, runner: &'a RunnerId, member: &Member) -> Ruling<Option<Helper>> {
        if let Some(rolled) = &member.rolled {
            return Ok(Some(Helper::rolled(rolled)));
        }
        let Some(plan) = &member.plan else {
            return Ok(None);
        };
        let pool = Pool::of(self.table, runner, plan)?;
        let helper = Helper::planned(self.table, &pool)?;
        self.pools.insert(runner, pool);
        Ok(Some(helper))
    }

    /// The final roll's hits, under the lead who is chosen.
    pub fn odds(&self) -> Option<&Odds> {
        self.by_lead.get(self.getaway.lead.as_ref()?)
    }

    /// `None` unless there is a choice of leads.
    pub fn mean_as_lead(&self, runner: &RunnerId) -> Option<f64> {
        let odds = self.by_lead.get(runner)?;
        (self.by_lead.len() > 1).then(|| odds.mean())
    }

    pub fn is_best_lead(&self, runner: &RunnerId) -> bool {
        let best = self.by_lead.values().map(Odds::mean).fold(0.0, f64::max);
        self.mean_as_lead(runner)
            .is_some_and(|mean| mean > best - 1e-9)
    }

    /// The chance that the final roll takes off all of this much Heat.
    pub fn chance_of_clean(&self, runner: &RunnerId, pending: u32) -> Option<f64> {
        if heatsink_game::getaway::steps::glitches_matter(self.table) {
            return None;
        }
        let mut clean = 0.0;
        for (hits, chance) in self.odds()?.results() {
            if relief(self.table, runner, hits as u32, false).is_ok_and(|relief| relief >= pending)
            {
                clean += chance;
            }
        }
        Some(f64::min(clean, 1.0))
    }

    /// The chance that nothing burns: for the whole crew, and for each of them.
    pub fn chances_that_nothing_burns(&self) -> Option<(f64, BTreeMap<&'a RunnerId, f64>)> {
        if heatsink_game::getaway::steps::glitches_matter(self.table) {
            return None;
        }
        let (table, odds) = (self.table, self.odds()?);
        let stakes = Stakes::of_crew(table);
        let mut crew = 0.0;
        let mut each: BTreeMap<_, _> = table.crew().iter().map(|runner| (runner, 0.0)).collect();
        for (hits, chance) in odds.results() {
            let load = stakes.load(hits as u32).ok()?;
            let mut are_all_safe = true;
            for (runner, safe) in &mut each {
                if stakes
                    .sinks_of(runner)
                    .iter()
                    .any(|sink| load.compromises(table, sink))
                {
                    are_all_safe = false;
                } else {
                    *safe = f64::min(*safe + chance, 1.0);
                }
            }
            if are_all_safe {
                crew = f64::min(crew + chance, 1.0);
            }
        }
        Some((crew, each))
    }

    /// Whether more hits from the helpers would change nothing.
    pub fn help_is_capped(&self) -> bool {
        let members = self.getaway.members.values();
        let hits = members
            .filter_map(|member| member.rolled.as_ref())
            .map(|rolled| rolled.hits)
            .sum();
        self.leads_pool().is_some_and(|pool| {
            let help = |hits| odds::help(self.table, hits, pool.skill);
            pool.limit.is_none() && help(hits) == help(hits + MAX_POOL)
        })
    }

    fn leads_pool(&self) -> Option<&Pool> {
        self.pools.get(self.getaway.lead.as_ref()?)
    }

    pub fn wasted_help(&self) -> Option<String> {
        let pool = self.leads_pool().filter(|pool| pool.table_hits.is_none())?;
        let most_help = odds::help(self.table, MAX_POOL, pool.skill);
        let lead = self.table.name(self.getaway.lead.as_ref()?);
        (self.table.crew().len() > 1 && most_help == Ok(0)).then(|| {
            text!("Help will be wasted: with that skill, {lead} gains no dice from it. Try another skill or lead.")
        })
    }
}
