//! The exact odds of a Getaway's final roll.

use super::pool::{Pool, glitches};
use crate::core::{CampaignStats, Facts, Ruling, Table};
use crate::state::{Rolled, State};
use heatsink_rules::dice::MAX_POOL;
use heatsink_rules::dice::odds::Odds;
use heatsink_rules::{Help, Rules};

/// The lead's extra dice.
pub fn help(table: &Table, hits: u32, skill: u32) -> Ruling<u32> {
    Ok(CampaignStats(table)
        .work_out(&table.rules.getaway.help, &Help { hits, skill })?
        .min(MAX_POOL))
}

/// A helper's hits, in three parts by what they do to the lead's limit. Together the parts are certain.
#[derive(Debug, Clone, Default)]
pub struct Helper {
    plain: Odds,
    raising: Odds,
    spoiling: Odds,
}

impl Helper {
    pub fn rolled(rolled: &Rolled) -> Self {
        let mut helper = Self::default();
        helper.add(rolled.hits as usize, rolled.glitch, 1.0);
        helper
    }

    pub fn planned(table: &Table, pool: &Pool) -> Ruling<Self> {
        let rules = table.rules;
        if let Some(hits) = pool.table_hits {
            return Ok(Self::rolled(&Rolled {
                hits,
                ..Rolled::default()
            }));
        }
        let (size, hit_on) = (pool.size(0), rules.dice.hit_on);
        if !rules.dice.limits {
            return Ok(Self {
                plain: Odds::pool(size, hit_on, pool.push_the_limit),
                ..Self::default()
            });
        }
        // Glitches matter here, so ones and hits are counted together. Exploding dice end on one of five faces.
        let (sixes, faces) = if pool.push_the_limit {
            (Odds::exploding_sixes(size), 5)
        } else {
            (Odds::certain(0), 6)
        };
        let mut helper = Self::default();
        for (ones, ones_chance) in Odds::binomial(size, 1.0 / f64::from(faces)).results() {
            let others = Odds::binomial(
                size - ones as u32,
                f64::from(faces + 1 - hit_on) / f64::from(faces - 1),
            );
            for (sixes, sixes_chance) in sixes.results() {
                let glitch = glitches(table, ones as u32, size + sixes as u32)?;
                for (hits, chance) in others.results() {
                    let hits =
                        (hits + sixes).min(pool.limit.map_or(usize::MAX, |limit| limit as usize));
                    helper.add(hits, glitch, ones_chance * sixes_chance * chance);
                }
            }
        }
        Ok(helper)
    }

    fn add(&mut self, hits: usize, glitch: bool, chance: f64) {
        let part = match (hits, glitch) {
            (0, true) => &mut self.spoiling,
            (1.., false) => &mut self.raising,
            _ => &mut self.plain,
        };
        part.add(hits, chance);
    }

    fn all(&self) -> Odds {
        let mut all = self.plain.clone();
        all.mix(&self.raising, 1.0);
        all.mix(&self.spoiling, 1.0);
        all
    }
}

/// The chance of each number of hits on the final roll.
pub fn final_roll<'a>(
    table: &Table,
    lead: &Pool,
    helpers: impl IntoIterator<Item = &'a Helper>,
) -> Ruling<Odds> {
    let rules = table.rules;
    if let Some(hits) = lead.table_hits {
        return Ok(Odds::certain(hits));
    }
    // The helpers' total hits, by how many of them raise the limit; and apart, where a critical glitch spoils that.
    let (mut by_raisers, mut spoiled) = (vec![Odds::certain(0)], Odds::default());
    for helper in helpers {
        if lead.limit.is_none() {
            by_raisers[0] = by_raisers[0].plus(&helper.all());
            continue;
        }
        spoiled = spoiled.plus(&helper.all());
        let mut next = vec![Odds::default(); by_raisers.len() + 1];
        for (raisers, hits) in by_raisers.iter().enumerate() {
            next[raisers].mix(&hits.plus(&helper.plain), 1.0);
            next[raisers + 1].mix(&hits.plus(&helper.raising), 1.0);
            spoiled.mix(&hits.plus(&helper.spoiling), 1.0);
        }
        by_raisers = next;
    }
    by_raisers[0].mix(&spoiled, 1.0);
    let mut result = Odds::default();
    for (hits, raisers) in by_raisers.iter().zip(0..) {
        let mut extra_dice = Odds::default();
        for (hits, chance) in hits.results() {
            extra_dice.add(help(table, hits as u32, lead.skill)? as usize, chance);
        }
        let limit = lead
            .limit
            .map(|limit| limit + raisers * u32::from(rules.getaway.help_limit));
        for (extra, chance) in extra_dice.results() {
            result.mix(
                &Odds::pool(
                    lead.size(extra as u32),
                    rules.dice.hit_on,
                    lead.push_the_limit,
                )
                .capped(limit),
                chance,
            );
        }
    }
    Ok(result)
}

/// The same for bare numbers of dice, with no limits and no Edge, in a new campaign.
pub fn plain_final_roll(rules: &Rules, lead: u32, skill: u32, helpers: &[u32]) -> Ruling<Odds> {
    let helpers: Vec<_> = helpers
        .iter()
        .map(|size| Helper {
            plain: Odds::pool(*size, rules.dice.hit_on, false),
            ..Helper::default()
        })
        .collect();
    let (state, facts) = (State::default(), Facts::default());
    final_roll(
        &Table::new(&state, &facts, rules),
        &Pool {
            dice: lead.into(),
            skill,
            ..Pool::default()
        },
        &helpers,
    )
}
