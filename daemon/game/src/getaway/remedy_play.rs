//! Carrying a remedy out: the days, the roll and the nuyen that take Heat off a sink.

use super::heat::{announce_heat, set_heat};
use super::pool::{Pool, attribute_key, may_take_second_chance, second_chance};
use super::remedy::{Remedy, Stage};
use super::sink::record;
use crate::campaign::downtime::has_days;
use crate::core::{Event, Needs, Play, Ruling, RunnerStats, Table, Turn, gm_only, refuse};
use crate::state::{Project, Rolled, Wait};
use heatsink_protocol::{
    Amount, EntryKind, RemedyFinish, RemedyRoll, RemedySecondChance, RemedyUse, RemedyWork,
    RuleSet, RunnerId, SinkId,
};
use heatsink_rules::RemedyRemoves;
use heatsink_rules::dice::term::Roller;
use heatsink_text::{list, text};

/// Only the days that the remedy can use are spent. One that needs nothing but days repeats while they last.
impl Play for RemedyWork {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let remedy = to_use(turn, &self.sink, &self.remedy)?;
        at_stage(&turn.table, &remedy, |stage| {
            matches!(stage, Stage::Work(_))
        })?;
        has_days(&turn.table, remedy.runner(), self.days)?;
        if remedy.days_that_fit(&turn.table) == 0 {
            refuse!(
                "“{remedy}” was last finished too late in this downtime to begin again. Come back to it in the next.",
                remedy = remedy.rules.label
            );
        }
        // Work repeats until the Heat is gone, so its entries would count the Heat.
        if !turn.table.rules.visibility.numbers {
            turn.end_players_preview();
        }
        let mut days = self.days;
        while let Stage::Work(needed) = remedy.stage(&turn.table)
            && let spent @ 1.. = days.min(needed).min(remedy.days_that_fit(&turn.table))
            && remedy.sink.heat(&turn.table) > 0
        {
            days -= spent;
            put_in_days(turn, &remedy, spent)?;
            if remedy.stage(&turn.table) == Stage::Finish && !remedy.rules.is_paid_for() {
                finish(turn, &remedy, 0)?;
                turn.fire_rules()?;
                if turn
                    .preview
                    .iter()
                    .any(|preview| !preview.unsure.is_empty())
                {
                    turn.end_preview();
                }
            }
        }
        Ok(())
    }
}

impl Play for RemedyRoll {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let remedy = to_use(turn, &self.sink, &self.remedy)?;
        let runner = remedy.runner();
        let label = &remedy.rules.label;
        at_stage(&turn.table, &remedy, |stage| stage == Stage::Roll)?;
        let skills = &turn.table.sheet(runner)?.skills;
        if let Some(skill) = skills.iter().find(|skill| skill.key == self.roll.skill)
            && !remedy.can_be_rolled_with(
                &turn.table,
                attribute_key(&self.roll, Some(skill)),
                skill,
            )
        {
            let choices = list(remedy.rules.rolls.iter().map(|roll| &roll.label));
            refuse!("“{label}” cannot be rolled with that. The choices are {choices}.");
        }
        let pool = Pool::chosen(turn, runner, &self.roll)?;
        // A missing stat is found before the dice.
        remedy.price(&turn.table, 1)?;
        remedy.removes(&turn.table, 1, remedy.rules.min_spend.max(1))?;
        let rolled = pool.roll(
            turn,
            runner,
            text!(
                "{runner} rolls for “{label}”",
                runner = remedy.sink.runner_name
            ),
        )?;
        keep_roll(turn, &remedy, rolled)
    }
}

impl Play for RemedySecondChance {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let remedy = to_use(turn, &self.sink, &self.remedy)?;
        let Some(rolled) = remedy.rolled(&turn.table).cloned() else {
            refuse!("This remedy has no roll waiting. Roll it first.")
        };
        let rolled = second_chance(turn, remedy.runner(), rolled)?;
        keep_roll(turn, &remedy, rolled)
    }
}

impl Play for RemedyFinish {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let remedy = to_use(turn, &self.sink, &self.remedy)?;
        at_stage(&turn.table, &remedy, |stage| stage == Stage::Finish)?;
        if !remedy.rules.is_paid_for() {
            return finish(turn, &remedy, 0);
        }
        let Some(offered) = self.spent else {
            refuse!(
                "Enter how much {currency} to spend.",
                currency = remedy.currency(&turn.table)
            )
        };
        finish(turn, &remedy, offered)
    }
}

/// Each part is played if the remedy has come that far.
impl Play for RemedyUse {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let found = to_use(turn, &self.sink, &self.remedy)?;
        let (sink, remedy) = (|| self.sink.clone(), || self.remedy.clone());
        let first_stage = found.stage(&turn.table);
        if let (Stage::Work(_), Some(days)) = (first_stage, self.days) {
            RemedyWork {
                sink: sink(),
                remedy: remedy(),
                days,
            }
            .play(turn)?;
        }
        if let (Stage::Roll, Some(roll)) = (found.stage(&turn.table), self.roll.clone()) {
            RemedyRoll {
                sink: sink(),
                remedy: remedy(),
                roll,
            }
            .play(turn)?;
        }
        if first_stage == Stage::Finish {
            return RemedyFinish {
                sink: sink(),
                remedy: remedy(),
                spent: self.spent,
            }
            .play(turn);
        }
        if turn.log.is_empty() {
            return at_stage(&turn.table, &found, |_| false);
        }
        // A refusal here would throw the roll away, and a player could roll until it suited them.
        match (found.stage(&turn.table), self.spent) {
            (Stage::Finish, Some(offered @ 1..)) if found.rules.is_paid_for() => {
                finish_if_it_can(turn, &found, offered)
            }
            _ => Ok(()),
        }
    }
}

fn to_use<'a>(turn: &Turn<'a>, sink: &SinkId, key: &str) -> Ruling<Remedy<'a>> {
    let remedy = Remedy::find(&turn.table, sink, key)?;
    if remedy.needs_the_gm(&turn.table) {
        gm_only(
            turn.sender,
            text!("Only the GM can use a remedy for a runner who is on a run. Ask them."),
        )?;
    }
    Ok(remedy)
}

/// A roll's price and its Second Chance end with the downtime. One that costs nothing is accepted, and counts before the
/// risks; one that was not paid for is lost.
pub fn close_open_rolls<'r>(
    turn: &mut Turn,
    runners: impl IntoIterator<Item = &'r RunnerId>,
) -> Ruling {
    let projects = runners
        .into_iter()
        .flat_map(|runner| &turn.table.runner(runner).projects);
    let rolled: Vec<_> = projects
        .filter(|project| project.rolled.is_some())
        .cloned()
        .collect();
    for project in &rolled {
        if let Ok(remedy) = Remedy::find(&turn.table, &project.sink, &project.remedy)
            && !remedy.rules.is_paid_for()
            && bargain(&turn.table, &remedy, 0, None).is_ok()
        {
            finish(turn, &remedy, 0)?;
            continue;
        }
        let runner = project.sink.runner();
        turn.table
            .state
            .runners
            .edit(runner)
            .projects
            .retain(|other| other != project);
        let rules = turn.table.rules.remedies.get(&project.remedy);
        let text = text!(
            "{runner}'s “{remedy}” was rolled and not finished in time, so the roll is lost.",
            runner = turn.table.name(runner),
            remedy = rules.map_or(&project.remedy, |rules| &rules.label)
        );
        turn.log.warn(text).sink(&project.sink).chat();
    }
    Ok(())
}

/// Ends the remedies that a compromise spoils, on a sink and on those joined to it.
pub fn end_unfinished(turn: &mut Turn, holder: &SinkId) {
    let mut sinks = record(&turn.table, holder).joiners.clone();
    sinks.push(holder.clone());
    let remedies = &turn.table.rules.remedies;
    for sink in &sinks {
        let is_spoiled = |project: &mut Project| {
            let rules = remedies.get(&project.remedy);
            project.sink == *sink && rules.is_some_and(|rules| rules.ends_on_compromise)
        };
        let projects = &mut turn.table.state.runners.edit(sink.runner()).projects;
        for ended in projects.extract_if(.., is_spoiled) {
            let text = text!(
                "“{remedy}” ends unfinished.",
                remedy = remedies[&ended.remedy].label
            );
            turn.log.warn(text).sink(sink).chat();
        }
    }
}

/// Refuses, saying what is needed first, unless the remedy is at a stage that `fits`.
fn at_stage(table: &Table, remedy: &Remedy, fits: impl Fn(Stage) -> bool) -> Ruling {
    let label = &remedy.rules.label;
    if remedy.sink.heat(table) == 0 && remedy.rolled(table).is_none() {
        refuse!(
            "{sink} has no Heat to remove. Choose another sink.",
            sink = remedy.sink.title()
        );
    }
    match remedy.stage(table) {
        stage if fits(stage) => Ok(()),
        Stage::Barred(day) => {
            let wait = day - table.day();
            let date = table.date(day);
            refuse!("“{label}” was used too lately. Try again on {date}, in {wait:# day|# days}.")
        }
        Stage::Work(days) => {
            refuse!(
                "“{label}” is in progress. Put in {days:# more day|# more days} of downtime first."
            )
        }
        Stage::Wait(day) => refuse!(
            "“{label}” is in progress. Come back to it on {day}.",
            day = table.date(day)
        ),
        Stage::Roll => refuse!("“{label}” is ready for its roll. Make that next."),
        Stage::Finish => refuse!("“{label}” is ready to be finished. Do that next."),
    }
}

fn project_mut<'a>(table: &'a mut Table, remedy: &Remedy) -> &'a mut Project {
    let began = remedy.began(table);
    let projects = &mut table.state.runners.edit(remedy.runner()).projects;
    match projects
        .iter()
        .position(|project| remedy.is_done_by(project))
    {
        Some(index) => &mut projects[index],
        None => projects.push_mut(Project {
            remedy: remedy.key.to_owned(),
            sink: remedy.sink.id.clone(),
            began,
            ..Project::default()
        }),
    }
}

fn put_in_days(turn: &mut Turn, remedy: &Remedy, days: u32) -> Ruling {
    let Remedy { key, rules, sink } = remedy;
    turn.table.time_mut(sink.runner())?.days_spent += days;
    let project = project_mut(&mut turn.table, remedy);
    project.days += days;
    let text = text!(
        "{runner} puts {days:# day|# days} into “{label}” ({sink}): {done} of {needed}.",
        runner = sink.runner_name,
        label = rules.label,
        sink = sink.name,
        done = project.days,
        needed = rules.days
    );
    turn.log.moved(project.days - days, project.days);
    turn.log.note(text).sink(&sink.id).rule(&["remedies", key]);
    Ok(())
}

/// The remedy finishes at once, unless the player has a choice to make.
fn keep_roll(turn: &mut Turn, remedy: &Remedy, rolled: Rolled) -> Ruling {
    let may_reroll = may_take_second_chance(&turn.table, remedy.runner(), &rolled).is_ok();
    project_mut(&mut turn.table, remedy).rolled = Some(rolled);
    if may_reroll || remedy.rules.is_paid_for() {
        return Ok(());
    }
    finish_if_it_can(turn, remedy, 0)
}

fn finish_if_it_can(turn: &mut Turn, remedy: &Remedy, offered: u32) -> Ruling {
    if remedy.hides_terms(&turn.table) {
        turn.end_players_preview();
    }
    if let Err(refusal) = bargain(&turn.table, remedy, offered, None) {
        let text = text!(
            "The roll stands, and waits to be finished. {message}",
            message = refusal.message
        );
        turn.log.warn(text).sink(&remedy.sink.id).chat();
        return Ok(());
    }
    finish(turn, remedy, offered)
}

/// What an offer buys.
struct Bargain {
    removed: u32,
    cost: u32,
    /// For each point, where it is bought by the point.
    price: Option<u32>,
}

/// `by_dice` is what it removes, where dice have said. Until then it is taken to remove everything.
fn bargain(table: &Table, remedy: &Remedy, offered: u32, by_dice: Option<u32>) -> Ruling<Bargain> {
    let rules = remedy.rules;
    if offered < rules.min_spend {
        refuse!(
            "“{label}” takes at least {least}. Offer that or more.",
            label = rules.label,
            least = remedy.money(table, rules.min_spend)
        );
    }
    let heat = remedy.sink.heat(table);
    let hits = remedy.hits(table);
    let most = remedy
        .removes(table, hits, offered)?
        .or(by_dice)
        .unwrap_or(heat)
        .min(heat);
    let price = remedy.price(table, hits)?;
    let (removed, cost) = match price {
        None => (most, offered),
        Some(0) => (most, 0),
        Some(price) if (1..price).contains(&offered) && remedy.hides_price(table) => {
            refuse!("That does not buy one point. Offer more, or 0 to give this roll up.")
        }
        Some(price) if (1..price).contains(&offered) => {
            let price = remedy.money(table, price);
            refuse!("One point costs {price}. Offer that or more, or 0 to give this roll up.")
        }
        Some(price) => {
            let removed = most.min(offered / price);
            (removed, removed * price)
        }
    };
    let at_stake = if remedy.hides_outcome(table) {
        offered
    } else {
        cost
    };
    if at_stake > 0
        && RunnerStats::of(table, remedy.runner()).to_spend(rules.paid_in())? < at_stake.into()
    {
        refuse!(
            "{runner} does not have that much {currency}. Spend less.",
            runner = remedy.sink.runner_name,
            currency = remedy.currency(table)
        );
    }
    Ok(Bargain {
        removed,
        cost,
        price,
    })
}

/// Rolls the dice in the remedy's `removes`, if it has any.
fn roll_removal(turn: &mut Turn, remedy: &Remedy, spent: u32) -> Ruling<Option<u32>> {
    let Some(formula) = remedy
        .rules
        .removes
        .as_ref()
        .filter(|removes| removes.has_dice())
    else {
        return Ok(None);
    };
    // An offer that would be refused is refused before the dice.
    bargain(&turn.table, remedy, spent, None)?;
    let own = RemedyRemoves {
        heat: remedy.sink.heat(&turn.table),
        hits: remedy.hits(&turn.table),
        spent,
    };
    let removal = |table: &Table, roller: Roller| {
        let stats = remedy.sink.stats(table);
        stats.work_out(&stats.rolled(formula, &own, roller)?, &own)
    };
    turn.foresee(
        formula.reads_a_secret(),
        |table, roller, budget| match removal(table, roller) {
            Ok(removed) if budget.spend(formula.work()).is_ok() => {
                text!("It removes {removed}", removed = removed.min(own.heat))
            }
            _ => text!("It is refused"),
        },
    );
    let (removed, dice) = turn.with_dice(removal);
    let audience = turn.table.audience_of_roll(formula.reads_a_secret());
    let text = text!(
        "{runner} rolls for what “{remedy}” removes.",
        runner = remedy.sink.runner_name,
        remedy = remedy.rules.label
    );
    turn.log
        .add(EntryKind::Roll, text)
        .sink(&remedy.sink.id)
        .dice(dice)
        .rule(&["remedies", remedy.key])
        .audience(audience);
    removed.map(Some)
}

fn finish(turn: &mut Turn, remedy: &Remedy, offered: u32) -> Ruling {
    let Remedy { key, rules, sink } = remedy;
    if remedy.hides_terms(&turn.table) {
        turn.end_players_preview();
    }
    let by_dice = roll_removal(turn, remedy, offered)?;
    let Bargain {
        removed,
        cost,
        price,
    } = bargain(&turn.table, remedy, offered, by_dice)?;
    turn.add_to_stat(sink.runner(), rules.paid_in(), -Amount::from(cost));

    let day = remedy.ends_on(&turn.table);
    let rolled = remedy.rolled(&turn.table);
    let dice = rolled
        .into_iter()
        .flat_map(|rolled| rolled.throws.clone())
        .collect();
    let runner = turn.table.state.runners.edit(sink.runner());
    runner
        .projects
        .retain(|project| !remedy.is_done_by(project));
    if rules.wait_days > 0 || rules.calendar_days > 0 {
        runner
            .waits
            .retain(|wait| wait.remedy != *key || wait.sink != sink.id);
        runner.waits.push(Wait {
            remedy: (*key).to_owned(),
            sink: sink.id.clone(),
            day,
        });
    }

    let gives_up = offered == 0 && price.is_some_and(|price| price > 0);
    let (runner, label, title) = (sink.runner_name, &rules.label, sink.short_title());
    let text = if gives_up {
        text!("{runner} pays nothing, and gives up “{label}” for {title}.")
    } else {
        text!("{runner} finishes “{label}” for {title}.")
    };
    let money = |amount| remedy.money(&turn.table, amount);
    let is_secret = rules.price.iter().any(|price| price.reads_a_secret());
    let detail = match price.filter(|_| !is_secret) {
        Some(price) => text!(
            "{cost} at {price} a point",
            cost = money(cost),
            price = money(price)
        ),
        None if cost > 0 => money(cost),
        None => String::new(),
    };
    let rest = sink.heat(&turn.table) - removed;
    set_heat(turn, sink, rest, EntryKind::Removed, text, &detail)
        .dice(dice)
        .rule(&["remedies", key])
        .chat();
    announce_heat(turn, sink, -i64::from(removed))?;
    if gives_up {
        return Ok(());
    }
    turn.announce(Event::RemedyFinished {
        sink: sink.id.clone(),
        remedy: (*key).to_owned(),
        removed,
        spent: cost,
    })
}
