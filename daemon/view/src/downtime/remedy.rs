//! Remedies, in the planner.

use crate::form::button::{Labelled, open, send};
use crate::form::{Builder, HasForm, field, translated, verbatim};
use crate::getaway::roll::RollFields;
use crate::viewer::Viewer;
use heatsink_game::Ruling;
use heatsink_game::core::RunnerStats;
use heatsink_game::getaway::pool::{self, may_take_second_chance};
use heatsink_game::getaway::remedy::{Remedy, Stage};
use heatsink_game::getaway::sink::Sink;
use heatsink_protocol::{
    RemedyFinish, RemedyRoll, RemedySecondChance, RemedyUse, RemedyView, RemedyWork, RollPlan,
    SinkId,
};
use heatsink_rules::{FormulaKind, HITS, NUYEN, RuleFormula, SPENT};
use heatsink_text::{labelled, list, text};

/// The remedies that could do something for this sink.
pub fn views(viewer: Viewer, sink: &Sink) -> Vec<RemedyView> {
    let table = viewer.table;
    let mut remedies = Remedy::all_for(table, sink);
    remedies.retain(|remedy| sink.heat(table) > 0 || remedy.rolled(table).is_some());
    remedies.iter().map(|remedy| view(viewer, remedy)).collect()
}

fn view(viewer: Viewer, remedy: &Remedy) -> RemedyView {
    let table = viewer.table;
    let id = || remedy.sink.id.clone();
    let key = || remedy.key.to_owned();
    let mut actions = Vec::new();
    let mut status = String::new();
    match remedy.stage(table) {
        Stage::Barred(day) => status = text!("Not again until {day}.", day = table.date(day)),
        Stage::Wait(day) => {
            status = text!(
                "The days are in. It can be finished on {day}.",
                day = table.date(day)
            )
        }
        Stage::Work(_) if table.unspent(remedy.runner()).days == 0 => {}
        Stage::Work(_) if remedy.days_that_fit(table) == 0 => {
            status = text!("No more of it fits in this downtime.")
        }
        Stage::Work(_) => actions.push(open!(RemedyWork {
            sink: id(),
            remedy: key()
        })),
        Stage::Roll => {
            status = text!("Ready to roll.");
            actions.push(open!(RemedyRoll {
                sink: id(),
                remedy: key()
            }));
        }
        Stage::Finish => {
            let finish = open!(RemedyFinish {
                sink: id(),
                remedy: key()
            });
            actions.push(if remedy.rules.is_paid_for() {
                finish.labelled("pay")
            } else {
                finish
            });
        }
    }
    if let Some(rolled) = remedy.rolled(table) {
        status = text!("Rolled {pool}.", pool = pool::result(rolled));
        if may_take_second_chance(table, remedy.runner(), rolled).is_ok()
            && !is_enough(viewer, remedy)
        {
            actions.push(
                send(RemedySecondChance {
                    sink: id(),
                    remedy: key(),
                })
                .labelled("second-chance"),
            );
        }
    }
    if !viewer.gm && remedy.needs_the_gm(table) && !actions.is_empty() {
        actions.clear();
        status = text!("On a run, ask the GM.");
    }
    let days = u32::from(remedy.rules.days);
    let project = remedy.project(table).filter(|_| days > 0);
    RemedyView {
        remedy: key(),
        sink: id(),
        label: remedy.rules.label.clone(),
        sink_name: remedy.sink.name.clone(),
        heat: viewer.amount(remedy.sink.heat(table)),
        terms: terms(viewer, remedy),
        progress: project.map(|project| (project.days.min(days), days)),
        status,
        actions,
    }
}

/// Whether this viewer can see that the hits already take all the Heat off.
fn is_enough(viewer: Viewer, remedy: &Remedy) -> bool {
    let table = viewer.table;
    let removes = remedy.removes(table, remedy.hits(table), 0).ok().flatten();
    let may_know = viewer.gm || !remedy.hides_outcome(table);
    may_know && !remedy.rules.is_paid_for() && removes >= Some(remedy.sink.heat(table))
}

/// "7 days · a roll · removes 1".
pub(super) fn terms(viewer: Viewer, remedy: &Remedy) -> String {
    let table = viewer.table;
    let rules = remedy.rules;
    let mut terms = Vec::new();
    if rules.days > 0 {
        terms.push(text!("{days:# day|# days}", days = rules.days));
    }
    if rules.calendar_days > 0 {
        terms.push(text!(
            "then a wait until {days:# day|# days} after it began",
            days = rules.calendar_days
        ));
    }
    if !rules.rolls.is_empty() {
        terms.push(text!("a roll"));
    }
    if let Some(price) = &rules.price {
        let with = |hits, _| Some(remedy.money(table, remedy.price(table, hits).ok()??));
        terms.push(text!(
            "each point costs {amount}",
            amount = in_words(viewer, remedy, price, &remedy.money(table, 1), with)
        ));
    }
    if let Some(removes) = &rules.removes {
        let with = |hits, spent| Some(remedy.removes(table, hits, spent).ok()??.to_string());
        terms.push(text!(
            "removes {amount}",
            amount = in_words(viewer, remedy, removes, "1", with)
        ));
    }
    if rules.wait_days > 0 {
        terms.push(text!("once in {days:# day|# days}", days = rules.wait_days));
    }
    terms.join(" · ")
}

/// A formula that hangs on the roll or the spend is shown by examples. `with` works it out for so many hits and nuyen.
fn in_words<K: FormulaKind>(
    viewer: Viewer,
    remedy: &Remedy,
    formula: &RuleFormula<K>,
    one: &str,
    with: impl Fn(u32, u32) -> Option<String>,
) -> String {
    if formula.reads_a_secret() && !viewer.gm {
        return text!("an amount that the GM keeps secret");
    }
    let hits = remedy.hits(viewer.table);
    let awaits_roll = formula.uses(HITS) && remedy.rolled(viewer.table).is_none();
    let examples = || {
        if formula.uses(SPENT) {
            let least = remedy.rules.min_spend.max(1);
            let round = 10_u32.saturating_pow(least.ilog10() + 1);
            let example = |spent| {
                let (result, money) = (with(hits, spent)?, remedy.money(viewer.table, spent));
                Some(text!("{result} for {money}"))
            };
            let examples = [
                example(least)?,
                example(round)?,
                example(round.saturating_mul(10))?,
            ];
            Some(text!(
                "{examples}, and so on",
                examples = examples.join(", ")
            ))
        } else if awaits_roll && formula.source() == HITS {
            Some(text!("{one} for each hit"))
        } else if awaits_roll {
            Some(text!(
                "{one} with 1 hit, {four} with 4, and so on",
                one = with(1, 0)?,
                four = with(4, 0)?
            ))
        } else {
            with(hits, 0)
        }
    };
    let shown = examples().filter(|_| viewer.may_work_out(formula));
    shown.unwrap_or_else(|| formula.source().to_owned())
}

/// Finds the remedy that a form is about, and states its terms.
fn introduce<'a>(
    viewer: Viewer<'a>,
    form: &mut Builder,
    sink: &SinkId,
    key: &str,
) -> Ruling<Remedy<'a>> {
    let remedy = Remedy::find(viewer.table, sink, key)?;
    form.note(labelled(&remedy.rules.label, terms(viewer, &remedy)) + ".");
    Ok(remedy)
}

impl HasForm for RemedyWork {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let remedy = introduce(viewer, form, &self.sink, &self.remedy)?;
        let free = viewer.table.unspent(remedy.runner()).days;
        form.note(text!(
            "{days:# day|# days} left in this downtime.",
            days = free
        ));
        let useful = match remedy.stage(viewer.table) {
            Stage::Work(needed) => needed.min(remedy.days_that_fit(viewer.table)),
            _ => 0,
        };
        form.number(field!(self.days), translated("days"), useful);
        Ok(())
    }
}

impl HasForm for RemedyRoll {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let remedy = introduce(viewer, form, &self.sink, &self.remedy)?;
        let choices = list(remedy.rules.rolls.iter().map(|roll| &roll.label));
        form.note(text!("The choices: {choices}."));
        let fields = RollFields {
            at: field!(self.roll),
            sheet: viewer.table.sheet(remedy.runner())?,
            plan: &RollPlan::default(),
            allows: &|attribute, skill| remedy.can_be_rolled_with(viewer.table, attribute, skill),
        };
        fields.lay_out(viewer, form);
        Ok(())
    }
}

impl HasForm for RemedyFinish {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let table = viewer.table;
        let remedy = introduce(viewer, form, &self.sink, &self.remedy)?;
        let rules = remedy.rules;
        if !rules.is_paid_for() {
            return Ok(());
        }
        if let Some(owned) = RunnerStats::of(table, remedy.runner()).get(rules.paid_in()) {
            form.note(text!(
                "{runner} has {money}.",
                runner = remedy.sink.runner_name,
                money = remedy.money(table, owned.floor())
            ));
        }
        let hits = remedy.hits(table);
        let shows_price = rules.price.iter().all(|price| viewer.may_work_out(price));
        let price = remedy.price(table, hits)?.filter(|_| shows_price);
        let least = price.unwrap_or(0).max(rules.min_spend);
        let label = match rules.paid_in() {
            NUYEN => translated("spent"),
            _ => verbatim(text!(
                "{currency} to spend",
                currency = remedy.currency(table)
            )),
        };
        let spent = form.number(field!(self.spent), label, least).unwrap_or(0.0);
        let overshoots = remedy.removes(table, hits, spent as u32)? > Some(remedy.sink.heat(table));
        let may_know = viewer.gm || !remedy.hides_outcome(table);
        if overshoots && may_know && price.is_none() && spent > rules.min_spend.into() {
            form.note(text!("That pays for more Heat than there is. Try less."));
        }
        Ok(())
    }
}

impl HasForm for RemedySecondChance {}
impl HasForm for RemedyUse {}
