//! The Getaway, up to its dice: the stories, the lead and the pools.

use super::pool::{Pool, result};
use crate::core::{Needs, Play, Ruling, RunnerStats, Table, Turn, refuse};
use crate::state::{Getaway, Member, Rolled, Run};
use heatsink_protocol::{
    GetawayCancel, GetawayLead, GetawayNarrate, GetawayPool, GetawaySitOut, GetawayStart,
    GetawayStep, RollPlan, RuleSet, RunnerId, Step,
};
use heatsink_rules::GetawayRemoves;
use heatsink_text::text;

pub fn under_way<'a>(table: &'a Table) -> Ruling<&'a Getaway> {
    if table.current_run().is_none() && table.state.runs.values().count() > 1 {
        table.run()?;
    }
    match table.current_run().and_then(|run| run.getaway.as_ref()) {
        Some(getaway) => Ok(getaway),
        None => refuse!("No Getaway is under way. The GM can start one on the Heat board."),
    }
}

/// That of the run that this runner is on.
pub fn getaway_of<'a>(table: &'a Table, runner: &RunnerId) -> Option<&'a Getaway> {
    table.run_of(runner)?.getaway.as_ref()
}

pub fn none_under_way(run: &Run) -> Ruling {
    if run.getaway.is_some() {
        refuse!("A Getaway is under way. Finish or cancel it first.");
    }
    Ok(())
}

pub fn not_taking_part(table: &Table, runner: &RunnerId) -> Ruling {
    if getaway_of(table, runner).is_some() {
        refuse!("That runner is in the Getaway. Finish or cancel it first.");
    }
    Ok(())
}

pub fn final_roll_is_made(table: &Table) -> bool {
    under_way(table).is_ok_and(|getaway| getaway.final_roll().is_some())
}

/// The pending Heat that such a final roll takes off this runner.
pub fn relief(table: &Table, runner: &RunnerId, hits: u32, glitch: bool) -> Ruling<u32> {
    RunnerStats::of(table, runner).work_out(
        &table.rules.getaway.removes,
        &GetawayRemoves { hits, glitch },
    )
}

/// Whether a glitch changes that. The hits alone then do not give the chances.
pub fn glitches_matter(table: &Table) -> bool {
    let removes = &table.rules.getaway.removes;
    removes.uses(heatsink_rules::GLITCH) && !table.rules.has_own_name(heatsink_rules::GLITCH)
}

pub fn member_mut<'a>(table: &'a mut Table, runner: &RunnerId) -> Ruling<&'a mut Member> {
    under_way(table)?;
    if !table.crew().contains(runner) {
        let name = table.name(runner);
        refuse!("{name} is not in the crew. The GM can add them on the Heat board.");
    }
    Ok(getaway_mut(table)?
        .members
        .entry(runner.clone())
        .or_default())
}

/// Whoever has left the crew leaves the Getaway too.
pub fn follow_the_crew(turn: &mut Turn) -> Ruling {
    let run = turn.table.run_mut()?;
    let Some(getaway) = &mut run.getaway else {
        return Ok(());
    };
    if getaway.has_dice() {
        refuse!(
            "The Getaway's dice have been rolled, so the crew stays as it is. Undo the roll to change it."
        );
    }
    getaway.lead.take_if(|lead| !run.crew.contains(lead));
    getaway
        .members
        .retain(|runner, _| run.crew.contains(runner));
    Ok(())
}

impl Play for GetawayStart {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().on_run(&self.run).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let run = turn.table.run_mut()?;
        if run.getaway.is_some() {
            refuse!("The Getaway is already under way. Open it from the Heat board.");
        }
        run.getaway = Some(Getaway {
            id: turn.dice.id(),
            ..Getaway::default()
        });
        turn.log.note(text!("The Getaway begins."));
        Ok(())
    }
}

// A Getaway that has begun can be finished even if the rules file stops the world playing it, so the commands below
// ask for no rule set.

impl Play for GetawayCancel {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        before_the_dice(&turn.table)?;
        turn.table.run_mut()?.getaway = None;
        turn.log.note(text!(
            "The Getaway is cancelled, and the run goes on. Pending Heat stays as it is."
        ));
        Ok(())
    }
}

impl Play for GetawayStep {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let table = &mut turn.table;
        let getaway = under_way(table)?;
        // The last step can be left again, for a Second Chance.
        let back_to_the_roll = getaway.step == Step::Apply && self.step == Step::Roll;
        if self.step < getaway.step && !back_to_the_roll {
            before_the_dice(table)?;
        }
        match self.step {
            Step::Pools => {
                lead(getaway)?;
            }
            Step::Roll => {
                leads_plan(table)?;
            }
            Step::Apply if getaway.final_roll().is_none() => {
                refuse!("The lead has not rolled yet. Make the final roll first.")
            }
            Step::Narration | Step::Lead | Step::Apply => {}
        }
        getaway_mut(table)?.step = self.step;
        turn.log.note(text!(
            "The Getaway moves to step {step}.",
            step = self.step as u8 + 1
        ));
        Ok(())
    }
}

impl Play for GetawayNarrate {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(&self.runner).on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let name = turn.table.name(&self.runner);
        let story = self.text.trim();
        member_mut(&mut turn.table, &self.runner)?.narration = Some(story.to_owned());
        let text = match story {
            "" => text!("{name} has told their part."),
            story => text!("{name}: “{story}”"),
        };
        turn.log.note(text).runner(&self.runner);
        Ok(())
    }
}

impl Play for GetawayLead {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().about(&self.runner).on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let table = &mut turn.table;
        before_the_dice(table)?;
        member_mut(table, &self.runner)?.sits_out = false;
        getaway_mut(table)?.lead = Some(self.runner.clone());
        let text = text!(
            "{runner} leads the Getaway.",
            runner = table.name(&self.runner)
        );
        turn.log.note(text).runner(&self.runner);
        Ok(())
    }
}

impl Play for GetawayPool {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(&self.runner).on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let runner = &self.runner;
        let name = turn.table.name(runner);
        let earlier = member_to_plan(&mut turn.table, runner)?.table_hits();
        let mut plan = self.roll.clone();
        let pool = if earlier.is_some() && plan.hits.is_none() && !may_enter_hits(turn) {
            // Whoever cannot enter hits cannot erase them either.
            plan.hits = earlier;
            Pool::of(&turn.table, runner, &plan)?
        } else {
            Pool::chosen(turn, runner, &plan)?
        };
        if let Some(hits) = earlier.filter(|_| plan.hits != earlier) {
            let text =
                text!("This replaces the {hits:# hit|# hits} that {name} rolled at the table.");
            turn.log.warn(text).runner(runner);
        }
        let text = match plan.hits {
            Some(hits) => text!("{name} has {hits}.", hits = table_result(hits)),
            None => text!("{name} will roll {pool}.", pool = pool.describe()),
        };
        turn.log.note(text).runner(runner);
        let member = member_mut(&mut turn.table, runner)?;
        member.plan = Some(plan);
        member.sits_out = false;
        Ok(())
    }
}

fn may_enter_hits(turn: &Turn) -> bool {
    turn.sender.gm || turn.table.rules.dice.players_enter_hits
}

/// "7 hits, rolled at the table".
pub fn table_result(hits: u32) -> String {
    result(&Rolled {
        hits,
        ..Rolled::default()
    })
}

impl Play for GetawaySitOut {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(&self.runner).on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let name = turn.table.name(&self.runner);
        let may_erase_hits = may_enter_hits(turn);
        let member = member_to_plan(&mut turn.table, &self.runner)?;
        if member.table_hits().is_some() && !may_erase_hits {
            refuse!(
                "{name} has rolled at the table, and those hits stand. Ask the GM to sit them out."
            );
        }
        member.plan = None;
        member.sits_out = true;
        if under_way(&turn.table)?.is_led_by(&self.runner) {
            refuse!("{name} leads, and cannot sit out. The GM can change the lead.");
        }
        let text = text!("{name} sits out, and still gains from the final roll.");
        turn.log.note(text).runner(&self.runner);
        Ok(())
    }
}

pub(super) fn getaway_mut<'a>(table: &'a mut Table) -> Ruling<&'a mut Getaway> {
    under_way(table)?;
    Ok(table.run_mut()?.getaway.get_or_insert_default())
}

/// A member whose dice are still to be rolled.
fn member_to_plan<'a>(table: &'a mut Table, runner: &RunnerId) -> Ruling<&'a mut Member> {
    if !under_way(table)?.may_choose_pool(runner) {
        before_the_dice(table)?;
    }
    member_mut(table, runner)
}

pub(super) fn before_the_dice(table: &Table) -> Ruling {
    if under_way(table)?.has_dice() {
        refuse!(
            "Dice have been rolled, and they stand. To go back, the GM can use Undo on the Heat board."
        );
    }
    Ok(())
}

pub(super) fn lead(getaway: &Getaway) -> Ruling<&RunnerId> {
    match &getaway.lead {
        Some(lead) => Ok(lead),
        None => refuse!("The Getaway has no lead. Choose one first."),
    }
}

pub(super) fn leads_plan(table: &Table) -> Ruling<(RunnerId, RollPlan)> {
    let getaway = under_way(table)?;
    let lead = lead(getaway)?;
    let Some(plan) = &getaway.member(lead).plan else {
        let name = table.name(lead);
        refuse!("{name} leads, but has no dice pool. Choose one for them, or change the lead.")
    };
    Ok((lead.clone(), plan.clone()))
}
