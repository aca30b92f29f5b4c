//! Shadowrun dice pools: building one from a sheet, rolling it, and spending Edge on it.

use crate::core::{CampaignStats, Ruling, RunnerStats, Table, Turn, conditions, gm_only, refuse};
use crate::state::Rolled;
use heatsink_protocol::{EntryKind, RollPlan, RunnerId, Sheet, Skill, Throw};
use heatsink_rules::dice::{self, MAX_POOL};
use heatsink_rules::{EDGE, EDGE_POINTS, Glitch};
use heatsink_text::{from_key, text};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pool {
    /// "Charisma 4 + Con 5".
    pub label: String,
    /// Below 0 when penalties outweigh the ratings; help may make that up.
    pub dice: i64,
    pub skill: u32,
    pub limit: Option<u32>,
    pub push_the_limit: bool,
    pub table_hits: Option<u32>,
    /// Hits were entered with no ratings, so there is no pool to speak of.
    pub unrated: bool,
}

impl Pool {
    pub fn of(table: &Table, runner: &RunnerId, plan: &RollPlan) -> Ruling<Self> {
        let sheet = table.sheet(runner)?;
        let mut pool = Self::of_ratings(table, sheet, plan)?;
        pool.add(sheet.pool_modifier, &text!("wounds and effects"));
        for (_, condition) in conditions::holding(table, runner) {
            pool.add(condition.dice, &condition.label);
        }
        pool.add(plan.modifier.unwrap_or(0), &text!("modifier"));
        if plan.push_the_limit {
            has_edge(table, runner)?;
            let edge = RunnerStats::of(table, runner).needed(EDGE)?;
            pool.add(edge.clamp(0.0, MAX_POOL.into()) as u32, &text!("Edge"));
        }
        if pool.dice > MAX_POOL.into() || plan.hits.is_some_and(|hits| hits > MAX_POOL) {
            refuse!("A roll has at most {MAX_POOL} dice or hits. Check the numbers.");
        }
        Ok(pool)
    }

    /// The pool as the sender of this command may choose it.
    pub fn chosen(turn: &Turn, runner: &RunnerId, plan: &RollPlan) -> Ruling<Self> {
        if plan.hits.is_some() && !turn.table.rules.dice.players_enter_hits {
            gm_only(
                turn.sender,
                text!("Only the GM can enter hits rolled at the table. Ask them."),
            )?;
        }
        let sheet = turn.table.sheet(runner)?;
        if !turn.sender.gm
            && plan.hits.is_none()
            && !sheet.skills.is_empty()
            && !is_on_the_sheet(sheet, plan)
        {
            refuse!(
                "Choose an attribute and a skill from {runner}'s sheet. For any other, ask the GM to make the roll.",
                runner = turn.table.name(runner)
            );
        }
        Self::of(&turn.table, runner, plan)
    }

    /// The attribute and the skill, from the sheet or else as typed, with specialisation or defaulting.
    fn of_ratings(table: &Table, sheet: &Sheet, plan: &RollPlan) -> Ruling<Self> {
        let rules = &table.rules.dice;
        let name = table.name(&sheet.uuid);
        let skill = sheet.skills.iter().find(|skill| skill.key == plan.skill);
        let key = attribute_key(plan, skill);
        let attribute = sheet
            .attributes
            .iter()
            .find(|attribute| attribute.key == key);
        let attribute_rating = attribute
            .map(|attribute| attribute.rating)
            .or(plan.attribute_rating);
        let skill_rating = skill.map(|skill| skill.rating).or(plan.skill_rating);
        let unrated = attribute_rating.zip(skill_rating).is_none();
        let (attribute_rating, skill_rating) = match attribute_rating.zip(skill_rating) {
            Some(ratings) => ratings,
            None if plan.hits.is_some() => (0, 0),
            None if sheet.skills.is_empty() => {
                refuse!("Enter the ratings of the attribute and the skill that {name} rolls.")
            }
            None => refuse!(
                "Choose an attribute and a skill from {name}'s sheet, or enter their ratings."
            ),
        };
        let attribute_label = match attribute {
            Some(attribute) => attribute.label.clone(),
            None => typed_label(&plan.attribute, text!("Attribute")),
        };
        let skill_label = match skill {
            Some(skill) => skill.label.clone(),
            None => typed_label(&plan.skill, text!("Skill")),
        };
        let limit = skill
            .and_then(|skill| skill.limit)
            .or(attribute.and_then(|attribute| attribute.limit));
        let limit = limit.filter(|limit| rules.limits && !plan.push_the_limit && *limit > 0);
        let mut pool = Self {
            label: format!("{attribute_label} {attribute_rating} + {skill_label} {skill_rating}"),
            dice: i64::from(attribute_rating) + i64::from(skill_rating),
            skill: skill_rating.max(0) as u32,
            limit: limit.map(|limit| limit as u32),
            push_the_limit: plan.push_the_limit,
            table_hits: plan.hits,
            unrated,
        };
        if pool.skill == 0 {
            if skill.is_some_and(|skill| !skill.can_default) {
                refuse!(
                    "{name} has no rating in {skill_label}, which cannot be defaulted on. Choose another skill."
                );
            }
            pool.add(rules.defaulting, &text!("defaulting"));
        } else if plan.specialisation {
            pool.add(rules.specialisation, &text!("specialisation"));
        }
        Ok(pool)
    }

    pub fn size(&self, help: u32) -> u32 {
        (self.dice + i64::from(help)).max(0) as u32
    }

    /// Empty for a pool that is unrated.
    pub fn describe(&self) -> String {
        if self.unrated {
            return String::new();
        }
        let pool = text!(
            "{sum} = {dice:# die|# dice}",
            sum = self.label,
            dice = self.size(0)
        );
        match self.limit {
            Some(limit) => text!("{pool}, limit {limit}"),
            None => pool,
        }
    }

    pub fn add(&mut self, amount: impl Into<i64>, cause: &str) {
        let amount = amount.into();
        if amount != 0 {
            let sign = if amount < 0 { '−' } else { '+' };
            self.dice += amount;
            self.label += &format!(" {sign} {} {cause}", amount.abs());
        }
    }

    /// Rolls, and logs "Ada helps: 3 hits." The `deed` is the part before the colon.
    pub fn roll(&self, turn: &mut Turn, runner: &RunnerId, deed: String) -> Ruling<Rolled> {
        let rules = &turn.table.rules.dice;
        let name = turn.table.name(runner);
        if self.push_the_limit {
            spend_edge(turn, runner);
        }
        let mut rolled = Rolled {
            pool: self.describe(),
            edge_spent: self.push_the_limit,
            ..Rolled::default()
        };
        if let Some(hits) = self.table_hits {
            rolled.hits = hits;
        } else {
            let throw = dice::pool(
                turn.dice,
                name,
                self.size(0),
                rules.hit_on,
                self.push_the_limit,
            );
            rolled.limit = self.limit;
            add_throw(&mut rolled, throw, &turn.table)?;
        }
        let text = if self.unrated {
            text!("{deed}: {result}.", result = result(&rolled))
        } else {
            text!(
                "{deed} ({pool}): {result}.",
                pool = rolled.pool,
                result = result(&rolled)
            )
        };
        log_roll(turn, runner, text, rolled.throws.clone());
        Ok(rolled)
    }
}

fn is_on_the_sheet(sheet: &Sheet, plan: &RollPlan) -> bool {
    let skill = sheet.skills.iter().find(|skill| skill.key == plan.skill);
    let key = attribute_key(plan, skill);
    skill.is_some()
        && sheet
            .attributes
            .iter()
            .any(|attribute| attribute.key == key)
}

/// With no attribute named, a roll uses the skill's usual one.
pub fn attribute_key<'a>(plan: &'a RollPlan, skill: Option<&'a Skill>) -> &'a str {
    match skill {
        Some(skill) if plan.attribute.is_empty() => &skill.attribute,
        _ => &plan.attribute,
    }
}

pub fn glitches(table: &Table, ones: u32, dice: u32) -> Ruling<bool> {
    Ok(CampaignStats(table).work_out(&table.rules.dice.glitch, &Glitch { ones, dice })? > 0)
}

pub fn is_critical(rolled: &Rolled) -> bool {
    rolled.glitch && rolled.hits == 0
}

/// "3 hits, and a glitch".
pub fn result(rolled: &Rolled) -> String {
    let hits = if hits_on_the_dice(rolled) > rolled.hits {
        text!("{hits:# hit|# hits} (at the limit)", hits = rolled.hits)
    } else {
        text!("{hits:# hit|# hits}", hits = rolled.hits)
    };
    if rolled.throws.is_empty() {
        text!("{hits}, rolled at the table")
    } else if is_critical(rolled) {
        text!("{hits}, and a critical glitch")
    } else if rolled.glitch {
        text!("{hits}, and a glitch")
    } else {
        hits
    }
}

pub fn may_take_second_chance(table: &Table, runner: &RunnerId, rolled: &Rolled) -> Ruling {
    if rolled.edge_spent {
        refuse!("Edge has already been spent on this roll, so it stands.");
    }
    if rolled.glitch {
        refuse!("Second Chance cannot mend a glitch, so the roll stands.");
    }
    if rolled.throws.is_empty() {
        refuse!(
            "These hits were rolled at the table. Reroll there, and have the GM undo and enter them again."
        );
    }
    has_edge(table, runner)
}

/// Rerolls the dice that missed, read as they were on the first roll.
pub fn second_chance(turn: &mut Turn, runner: &RunnerId, mut rolled: Rolled) -> Ruling<Rolled> {
    may_take_second_chance(&turn.table, runner, &rolled)?;
    spend_edge(turn, runner);
    let rules = &turn.table.rules.dice;
    let first = &rolled.throws[0];
    let misses = first.faces.len() as u32 - first.total;
    let hit_on = first.hit_on.unwrap_or(rules.hit_on);
    let again = dice::pool(turn.dice, &text!("Second Chance"), misses, hit_on, false);
    rolled.edge_spent = true;
    add_throw(&mut rolled, again.clone(), &turn.table)?;
    let text = text!(
        "{runner} spends Edge on a Second Chance, and now has {rolled}.",
        runner = turn.table.name(runner),
        rolled = result(&rolled)
    );
    log_roll(turn, runner, text, vec![again]);
    Ok(rolled)
}

/// Reads the roll's hits and its glitch anew.
fn add_throw(rolled: &mut Rolled, throw: Throw, table: &Table) -> Ruling {
    rolled.throws.push(throw);
    let faces = || rolled.throws.iter().flat_map(|throw| &throw.faces);
    let ones = faces().filter(|face| **face == 1).count();
    rolled.glitch = glitches(table, ones as u32, faces().count() as u32)?;
    rolled.hits = hits_on_the_dice(rolled).min(rolled.limit.unwrap_or(u32::MAX));
    Ok(())
}

fn hits_on_the_dice(rolled: &Rolled) -> u32 {
    rolled.throws.iter().map(|throw| throw.total).sum()
}

fn log_roll(turn: &mut Turn, runner: &RunnerId, text: String, dice: Vec<Throw>) {
    turn.log
        .add(EntryKind::Roll, text)
        .runner(runner)
        .dice(dice)
        .rule(&["dice"])
        .chat();
}

pub fn has_edge(table: &Table, runner: &RunnerId) -> Ruling {
    let name = table.name(runner);
    let points = RunnerStats::of(table, runner)
        .to_spend(EDGE_POINTS)?
        .to_f64();
    let cost = edge_cost(table);
    if points >= f64::from(cost) {
        return Ok(());
    }
    if points < 1.0 {
        refuse!("{name} has no Edge left. Roll without it.");
    }
    refuse!("That takes {cost} Edge, and {name} has {points}. Roll without it.")
}

/// What Push the Limit and Second Chance each cost.
fn edge_cost(table: &Table) -> u8 {
    let of_system = table.system().and_then(|system| system.edge_cost);
    of_system.unwrap_or(table.rules.dice.edge_cost)
}

fn spend_edge(turn: &mut Turn, runner: &RunnerId) {
    let cost = edge_cost(&turn.table);
    turn.add_to_stat(runner, EDGE_POINTS, (-i64::from(cost)).into());
}

fn typed_label(typed: &str, otherwise: String) -> String {
    match typed.trim() {
        "" => otherwise,
        typed => from_key(typed),
    }
}
