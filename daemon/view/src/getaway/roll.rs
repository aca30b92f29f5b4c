//! The forms of Shadowrun rolls. Each shows its pool, its chances and who will see it.

use crate::form::{Builder, HasForm, Path, choice, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::getaway::pool::{Pool, has_edge};
use heatsink_game::getaway::risk;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{Audience, RollPlan, Sheet, SinkRisk, Skill};
use heatsink_rules::dice::odds::Odds;
use heatsink_text::text;
use serde::Deserialize;
use std::cmp::Reverse;

pub fn seen_by_all() -> String {
    text!("Everyone sees this roll, in chat.")
}

/// How many numbers of hits a form gives the chance of.
const CHANCES_SHOWN: u32 = 4;

pub struct RollFields<'a> {
    /// Where the roll sits in the command.
    pub at: Path,
    pub sheet: &'a Sheet,
    /// What the fields start with.
    pub plan: &'a RollPlan,
    /// Whether an attribute, by its key, may be rolled with a skill.
    pub allows: &'a dyn Fn(&str, &Skill) -> bool,
}

impl RollFields<'_> {
    pub fn lay_out(&self, viewer: Viewer, form: &mut Builder) {
        let Self {
            at, sheet, plan, ..
        } = self;
        form.clear(at.clone());
        match self.skills().as_slice() {
            [] if !viewer.gm && !sheet.skills.is_empty() => form.note(text!(
                "No skill on the sheet fits. Add one there, or ask the GM to make the roll."
            )),
            [] => self.typed_ratings(form),
            skills => self.chosen_ratings(form, skills),
        }
        form.number(
            field!(plan.modifier).under(at),
            translated("modifier"),
            plan.modifier.unwrap_or(0),
        );
        form.switch(
            field!(plan.specialisation).under(at),
            translated("specialisation"),
            plan.specialisation,
        );
        if has_edge(viewer.table, &sheet.uuid).is_ok() {
            form.switch(
                field!(plan.push_the_limit).under(at),
                translated("push-the-limit"),
                plan.push_the_limit,
            );
        }
        if viewer.gm || viewer.table.rules.dice.players_enter_hits {
            form.number(
                field!(plan.hits).under(at),
                translated("table-hits"),
                plan.hits,
            );
        }
        self.show_pool(viewer.table, form);
    }

    /// A roll that cannot be made as it stands gets its refusal from the preview.
    fn show_pool(&self, table: &Table, form: &mut Builder) {
        if let Some(Ok(plan)) = form.value(&self.at).map(RollPlan::deserialize)
            && plan.hits.is_none()
            && let Ok(pool) = Pool::of(table, &self.sheet.uuid, &plan)
        {
            form.note(format!("{}.", pool.describe()));
            show_chances(table, form, &pool);
        }
        form.note(seen_by_all());
    }

    /// Those that can be rolled, best first.
    fn skills(&self) -> Vec<&Skill> {
        let attributes = &self.sheet.attributes;
        let mut skills: Vec<_> = self.sheet.skills.iter().collect();
        skills.retain(|skill| skill.rating > 0 || skill.can_default);
        skills.retain(|skill| {
            attributes
                .iter()
                .any(|attribute| (self.allows)(&attribute.key, skill))
        });
        skills.sort_by_key(|skill| (Reverse(skill.rating), &skill.label));
        skills
    }

    fn typed_ratings(&self, form: &mut Builder) {
        let Self { at, plan, .. } = self;
        form.text(
            field!(plan.skill).under(at),
            translated("skill"),
            &plan.skill,
        );
        form.number(
            field!(plan.skill_rating).under(at),
            translated("skill-rating"),
            plan.skill_rating,
        );
        form.text(
            field!(plan.attribute).under(at),
            translated("attribute"),
            &plan.attribute,
        );
        form.number(
            field!(plan.attribute_rating).under(at),
            translated("attribute-rating"),
            plan.attribute_rating,
        );
    }

    fn chosen_ratings(&self, form: &mut Builder, skills: &[&Skill]) {
        let Self { at, plan, .. } = self;
        let rated = |label: &str, rating: i32| verbatim(format!("{label} {rating}"));
        let options = skills
            .iter()
            .map(|skill| choice(&skill.key, rated(&skill.label, skill.rating)));
        let key = form.select(
            field!(plan.skill).under(at),
            translated("skill"),
            options.collect(),
            Some(plan.skill.clone()),
        );
        let chosen = skills.iter().find(|skill| Some(&skill.key) == key.as_ref());
        let skill = chosen.unwrap_or(&skills[0]);

        // The skill's usual attribute comes first, and has no key: it follows the skill until the player picks another.
        let mut attributes: Vec<_> = self.sheet.attributes.iter().collect();
        attributes.retain(|attribute| (self.allows)(&attribute.key, skill));
        attributes.sort_by_key(|attribute| attribute.key != skill.attribute);
        let options = attributes.iter().map(|attribute| {
            let key = if attribute.key == skill.attribute {
                ""
            } else {
                &attribute.key
            };
            choice(key, rated(&attribute.label, attribute.rating))
        });
        form.select(
            field!(plan.attribute).under(at),
            translated("attribute"),
            options.collect(),
            Some(plan.attribute.clone()),
        );
    }
}

/// The chance of at least so many hits, for the numbers around the likeliest.
fn show_chances(table: &Table, form: &mut Builder, pool: &Pool) {
    let odds =
        Odds::pool(pool.size(0), table.rules.dice.hit_on, pool.push_the_limit).capped(pool.limit);
    let fewest = (odds.mean() as u32).saturating_sub(1).max(1);
    for hits in fewest..fewest + CHANCES_SHOWN {
        let enough = odds
            .results()
            .filter(|(result, _)| *result >= hits as usize);
        let chance = enough.fold(0.0, |sum, (_, chance)| sum + chance);
        form.chance(
            verbatim(text!("{hits:# hit|# hits} or more")),
            chance.min(1.0),
        );
    }
}

impl HasForm for SinkRisk {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let sink = Sink::usable(table, &self.sink)?;
        let Some(dice) = risk::risk_dice(table, &sink)? else {
            return Ok(());
        };
        form.note(text!(
            "The risk roll is {dice:# die|# dice}, and any hit counts."
        ));
        let is_secret = risk::audience(table, &sink) == Audience::Secret;
        form.note(if is_secret {
            text!("Only you see this roll.")
        } else {
            seen_by_all()
        });
        let quiet = Odds::pool(dice, table.rules.dice.hit_on, false).chance(0);
        form.chance(verbatim(text!("No hit")), quiet);
        form.chance(verbatim(text!("A hit")), 1.0 - quiet);
        Ok(())
    }
}
